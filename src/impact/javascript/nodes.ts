// Makes the shared syntax, at the places of Babel's nodes.

import type { Node } from "@babel/types";
import { type Expression, lambda, literal, operation, type Statement } from "../flow/syntax.js";
import { indexAt, lineStarts } from "../offsets.js";
import type { Script } from "./markup.js";

export class Builder {
  private readonly starts: number[];

  constructor(protected readonly script: Script) {
    this.starts = lineStarts(script.text);
  }

  placeOf(node: Node): { line: number; start: number } {
    const offset = this.script.originOf(node.start ?? 0);
    const at = indexAt(this.starts, offset);
    return { line: at + 1, start: offset - (this.starts[at] ?? 0) };
  }

  lineOf(node: Node): number {
    return this.placeOf(node).line;
  }

  sourceOf({ start, end }: Node): string {
    return this.script.code.slice(start ?? 0, end ?? 0);
  }

  string(node: Node, value: string, isTall = false): Expression {
    const { line, start } = this.placeOf(node);
    return { is: "string", value, isTall, line, start: start + Number(node.type === "StringLiteral") };
  }
}

/** The name of a property that is written out, as in `a.b`, `a["b"]` and `{ b: 1 }`. */
export function keyOf(key: Node, isComputed: boolean | null | undefined): string | undefined {
  if (key.type === "StringLiteral") return key.value;
  if (key.type === "PrivateName") return `#${key.id.name}`;
  if (isComputed) return undefined;
  return "name" in key && typeof key.name === "string" ? key.name : undefined;
}

export const nothing = (line: number): Expression => literal(null, line);

/** A value of which nothing is known, once the operands have been looked at. */
export const opaque = (line: number, ...operands: Expression[]): Expression => operation("opaque", line, operands);

/** A function of no parameters, for code that is run only if it turns out to matter. */
export const deferred = (line: number, body: Statement[]): Expression => lambda({ parameters: [], body }, line);

import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { childPath } from "../model/types.js";
import { obtain } from "../support/collections.js";
import type { KeyPath } from "./problems.js";

const SYNTAX_HINTS: Record<string, string> = {
  CommaExpected: "a comma is missing",
  PropertyNameExpected: "a key in double quotes should come here; is there a comma too many?",
  ValueExpected: "a value should come here; is there a comma too many?",
  InvalidCommentToken: "JSON has no comments",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  ColonExpected: "a colon is missing",
  InvalidEscapeCharacter: "a backslash must be written twice; paths take / on every system",
  UnexpectedEndOfString: "a closing quote is missing",
};

/** Where things stand in a contract's text. Loaded only when there is something to point at. */
export class ContractLines {
  private readonly syntaxErrors: ParseError[] = [];
  private readonly root: Node | undefined;
  private readonly lineStarts: number[];
  private readonly columnLines = new Map<string, Map<string, number>>();

  constructor(text: string) {
    this.root = parseTree(text, this.syntaxErrors, { disallowComments: true });
    this.lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
  }

  private lineAt(offset: number): number {
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  private static child(node: Node | undefined, key: string | number): Node | undefined {
    if (typeof key === "number") return node?.type === "array" ? node.children?.[key] : undefined;
    return node?.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
  }

  /** The line of a key, or of the nearest thing around it that exists. */
  lineOf(place: KeyPath): number {
    let node = this.root;
    for (const key of place) {
      const child = ContractLines.child(node, key);
      if (!child) break;
      node = child;
    }
    return this.lineAt((node?.parent?.type === "property" ? node.parent : node)?.offset ?? 0);
  }

  /** A column's own line, or else its dataset's. */
  lineOfColumn(dataset: string, column: string | null): number {
    const lines = obtain(this.columnLines, dataset, () => {
      const found = new Map<string, number>();
      const visit = (list: Node | undefined, pathOf: (name: string) => string): void => {
        for (const node of list?.children ?? []) {
          const [name, type] = ["name", "type"].map((key) => ContractLines.child(node, key));
          const path = pathOf(String(name?.value).normalize("NFC"));
          found.set(path, this.lineAt((name ?? node).offset));
          visit(ContractLines.child(node, "fields"), (child) => childPath(path, String(type?.value), child));
        }
      };
      visit(["datasets", dataset, "columns"].reduce(ContractLines.child, this.root), (name) => name);
      return found;
    });
    return (column === null ? undefined : lines.get(column)) ?? this.lineOf(["datasets", dataset]);
  }

  syntaxError(): { line: number; hint: string } {
    const [first] = this.syntaxErrors;
    const hint = first && SYNTAX_HINTS[printParseErrorCode(first.error)];
    return { line: this.lineAt(first?.offset ?? 0), hint: hint ?? "unexpected text" };
  }

  repeatedKey(node = this.root): { line: number; key: string } | undefined {
    const seen = new Set<string>();
    for (const child of node?.children ?? []) {
      const key = child.type === "property" ? String(child.children?.[0]?.value) : undefined;
      if (key !== undefined && seen.has(key)) return { line: this.lineAt(child.offset), key };
      if (key !== undefined) seen.add(key);
      const nested = this.repeatedKey(child);
      if (nested) return nested;
    }
    return undefined;
  }
}

// The language of `select` and its kin: `town`, `"town"`, `-id`, `day:amount`, `2`, `starts_with("q")`.

import type { Call } from "../flow/call.js";
import { carried, columnAt, columnNamed, columnsIn, narrowed, without } from "../flow/frames.js";
import type { Expression } from "../flow/syntax.js";
import type { Trace } from "../flow/trace.js";
import { type Column, type Frame, leavesOf, numberOf, stringOf, textsOf, type Value } from "../flow/values.js";
import { type Lazy, lazy, nameIn, requireColumn } from "./quoted.js";

const MATCHES: Record<string, (name: string, part: string) => boolean> = {
  starts_with: (name, part) => name.startsWith(part),
  ends_with: (name, part) => name.endsWith(part),
  contains: (name, part) => name.includes(part),
};

/** The name of the function that a lowered call calls. */
export function calleeOf(expression: Expression | undefined): string {
  if (expression?.is !== "call") return "";
  const { callee } = expression;
  const [name] = callee.is === "operation" ? callee.operands : [];
  return callee.is === "name" ? callee.name : name?.is === "string" ? name.value : "";
}

/** R counts from 1. The column keeps the name that it has in the frame. */
export function columnNumber(frame: Frame, number: number, trace: Trace): Column {
  const column = columnAt(frame, number - 1, trace);
  return { ...column, name: frame.positions ? [...frame.columns.keys()][number - 1] : undefined };
}

/** The columns of a frame that some arguments choose or drop. */
export class Selection {
  /** Under their new names, where the argument has a label. */
  readonly chosen: Column[] = [];
  /** The old name of each of `chosen`. */
  readonly names: string[] = [];
  readonly dropped: Column[] = [];
  /** It also takes columns that it does not name. */
  isWide = false;

  constructor(
    readonly frame: Frame,
    private readonly call: Call,
  ) {}

  /** Adds what a value stands for: columns, names, or positions. */
  add(value: Value | undefined, isDropped = false, label?: string): this {
    const [{ frame }, { trace }] = [this, this.call];
    for (const [key, part] of value?.kind === "dict" ? value.entries : [[undefined, value] as const]) {
      for (const leaf of leavesOf([part])) {
        requireColumn(leaf, trace);
        const number = numberOf(leaf);
        const numbered = number === undefined ? leaf : columnNumber(frame, Math.abs(number), trace);
        const column = leaf.kind === "text" ? columnNamed(frame, leaf, trace) : numbered;
        if (column.kind !== "column" || column.name === undefined) {
          if (!nameIn(leaf) && leaf.kind !== "constant") trace.escape(frame);
          this.isWide ||= !nameIn(leaf);
        } else this.take(column, isDropped || Number(number) < 0, stringOf(key) ?? label);
      }
    }
    this.isWide ||= value?.kind === "list" && (value.isOpen === true || value.of !== undefined);
    return this;
  }

  /** Adds what a quoted argument, or a part of it, stands for. */
  addQuoted(arg: Lazy, part: Expression | undefined, isDropped: boolean): void {
    const [{ frame, call }, { trace }] = [this, this.call];
    const callee = calleeOf(part);
    const inner =
      part?.is === "call" ? part.args.map(({ value }) => value) : part?.is === "operation" ? part.operands : [];
    const operator = part?.is === "operation" ? part.operator : "";
    const forced = (each: Expression | undefined) => arg.force(frame, each);
    // Names that come from a variable are used on the argument's line, not on the verb's.
    trace.at.line = part?.line ?? trace.at.line;
    if (/^[-!]$/.test(operator) && inner.length === 1) this.addQuoted(arg, inner[0], !isDropped);
    else if (/^(c|all_of|one_of|matches_all)$/.test(callee) || /^[&|]$/.test(operator))
      for (const each of inner) this.addQuoted(arg, each, isDropped);
    else if (callee === "any_of") trace.guard(() => this.addQuoted(arg, inner[0], isDropped));
    else if (callee === "%vars")
      for (const each of inner)
        this.addQuoted(lazy(forced(each), call), lazy(forced(each), call).expression, isDropped);
    else if (operator === ":" && !inner.every(({ is }) => is === "constant"))
      this.carry(this.between(inner.map(forced)), isDropped);
    else if (/^(starts_with|ends_with|contains|matches|num_range|everything|where|last_col)$/.test(callee)) {
      const [parts, matches] = [textsOf(forced(inner[0])), MATCHES[callee]];
      const isMatch = (name: string) => parts.some(({ value }) => matches?.(name.toLowerCase(), value.toLowerCase()));
      this.carry(matches && parts.length > 0 ? [...frame.columns.keys()].filter(isMatch) : undefined, isDropped);
    } else this.add(forced(part), isDropped, arg.label?.value);
  }

  /** The frame that `select` gives. */
  result(): Frame {
    const { frame, chosen, dropped, isWide } = this;
    if (chosen.length === 0) return without(frame, dropped);
    return without({ ...narrowed(frame, chosen), whole: isWide ? frame.whole : [], isComplete: false }, dropped);
  }

  private take(column: Column, isDropped: boolean, name = column.name): void {
    (isDropped ? this.dropped : this.chosen).push(isDropped ? column : { ...column, name });
    if (!isDropped) this.names.push(column.name ?? "");
  }

  /** Takes columns that the code does not name. Where it is not known which, all are chosen and none is dropped. */
  private carry(names: string[] | undefined, isDropped: boolean): void {
    for (const name of names ?? (isDropped ? [] : this.frame.columns.keys()))
      this.take(carried(this.frame, name), isDropped);
    this.isWide ||= !isDropped;
  }

  /** The names in `day:amount`, if both ends are known. */
  private between(ends: Value[]): string[] | undefined {
    const [{ frame }, { trace }] = [this, this.call];
    const names = [...frame.columns.keys()];
    for (const end of ends) requireColumn(end, trace);
    const [from = -1, to = -1] = ends.map((end) => {
      const [column] =
        end.kind === "constant" ? [columnNumber(frame, Number(end.value), trace)] : columnsIn(frame, [end], trace);
      return names.indexOf(column?.name ?? "");
    });
    return from < 0 || to < 0 ? undefined : names.slice(Math.min(from, to), Math.max(from, to) + 1);
  }
}

export function selectionOf(frame: Frame, args: (Lazy | undefined)[], call: Call): Selection {
  const selection = new Selection(frame, call);
  for (const arg of args) if (arg && !arg.isEmpty) selection.addQuoted(arg, arg.expression, false);
  return selection;
}

// The language of `select` and its kin: `town`, `"town"`, `-id`, `day:amount`, `2`, `starts_with("q")`.
import type { Call } from "../flow/call.js";
import { columnAt, columnNamed, columnsIn, narrowed, originsOf, without } from "../flow/frames.js";
import type { Expression } from "../flow/syntax.js";
import type { Trace } from "../flow/trace.js";
import {
  type Column,
  constantOf,
  derived,
  type Frame,
  leavesOf,
  stringOf,
  textsOf,
  type Value,
} from "../flow/values.js";
import { type Lazy, lazy, nameIn, requireColumn } from "./quoted.js";

export interface Selection {
  /** Under their new names, where the argument has a label. */
  chosen: { from: string; column: Column }[];
  dropped: Column[];
  /** It also takes columns that it does not name. */
  isWide: boolean;
}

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

/** Adds what a value stands for: columns, names, or positions. */
export function selectValue(
  frame: Frame,
  value: Value,
  selection: Selection,
  isDropped: boolean,
  trace: Trace,
  label?: string,
): void {
  for (const [key, part] of value.kind === "dict" ? value.entries : [[undefined, value] as const]) {
    for (const leaf of leavesOf([part])) {
      requireColumn(leaf, trace);
      const number = constantOf(leaf);
      const column =
        leaf.kind === "text"
          ? columnNamed(frame, leaf, trace)
          : typeof number === "number"
            ? columnNumber(frame, Math.abs(number), trace)
            : leaf;
      if (column.kind !== "column" || column.name === undefined) {
        if (!nameIn(leaf) && leaf.kind !== "constant") trace.escape(frame);
        selection.isWide ||= !nameIn(leaf);
      } else if (isDropped || Number(number) < 0) selection.dropped.push(column);
      else
        selection.chosen.push({
          from: column.name,
          column: { ...column, name: stringOf(key) ?? label ?? column.name },
        });
    }
  }
  selection.isWide ||= value.kind === "list" && (value.isOpen === true || value.of !== undefined);
}

export function selectionOf(frame: Frame, args: (Lazy | undefined)[], call: Call): Selection {
  const { trace } = call;
  const selection: Selection = { chosen: [], dropped: [], isWide: false };
  const carry = (names: string[], isDropped: boolean): void => {
    const columns = names.map((name): Column => ({ ...derived([], name), origins: originsOf(frame, name) }));
    if (isDropped) selection.dropped.push(...columns);
    else selection.chosen.push(...columns.map((column) => ({ from: column.name ?? "", column })));
    selection.isWide ||= !isDropped;
  };

  function visit(arg: Lazy, part: Expression | undefined, isDropped: boolean): void {
    const callee = calleeOf(part);
    const inner =
      part?.is === "call" ? part.args.map(({ value }) => value) : part?.is === "operation" ? part.operands : [];
    const operator = part?.is === "operation" ? part.operator : "";
    const forced = (each: Expression | undefined) => arg.force(frame, each);
    // Names that come from a variable are used on the argument's line, not on the verb's.
    trace.at.line = part?.line ?? trace.at.line;
    if (/^[-!]$/.test(operator) && inner.length === 1) visit(arg, inner[0], !isDropped);
    else if (/^(c|all_of|one_of|matches_all)$/.test(callee) || /^[&|]$/.test(operator))
      for (const each of inner) visit(arg, each, isDropped);
    else if (callee === "any_of") trace.guard(() => visit(arg, inner[0], isDropped));
    else if (callee === "%vars")
      for (const each of inner) visit(lazy(forced(each), call), lazy(forced(each), call).expression, isDropped);
    else if (operator === ":" && !inner.every(({ is }) => is === "constant")) {
      const names = [...frame.columns.keys()];
      const ends = inner.map(forced);
      for (const end of ends) requireColumn(end, trace);
      const [from = -1, to = -1] = ends.map((end) => {
        const [column] =
          end.kind === "constant" ? [columnNumber(frame, Number(end.value), trace)] : columnsIn(frame, [end], trace);
        return names.indexOf(column?.name ?? "");
      });
      carry(
        from < 0 || to < 0 ? (isDropped ? [] : names) : names.slice(Math.min(from, to), Math.max(from, to) + 1),
        isDropped,
      );
    } else if (/^(starts_with|ends_with|contains|matches|num_range|everything|where|last_col)$/.test(callee)) {
      const [parts, matches] = [textsOf(forced(inner[0])), MATCHES[callee]];
      const isMatch = (name: string) => parts.some(({ value }) => matches?.(name.toLowerCase(), value.toLowerCase()));
      carry(
        [...frame.columns.keys()].filter((name) => (matches && parts.length > 0 ? isMatch(name) : !isDropped)),
        isDropped,
      );
    } else selectValue(frame, forced(part), selection, isDropped, trace, arg.label?.value);
  }

  for (const arg of args) if (arg && !arg.isEmpty) visit(arg, arg.expression, false);
  return selection;
}

/** The frame that `select` gives. */
export function selected(frame: Frame, { chosen, dropped, isWide }: Selection): Frame {
  if (chosen.length === 0) return without(frame, dropped);
  const result = narrowed(
    frame,
    chosen.map(({ column }) => column),
  );
  return without({ ...result, whole: isWide ? frame.whole : [], isComplete: false }, dropped);
}

// Comparisons, arithmetic, and the joining of strings and lists.
import { chained, itemsOf } from "./collections.js";
import { columnIfAny, stacked, withEachOrigin } from "./frames.js";
import { comparedWith, mentionsOf } from "./needs.js";
import { concatenated } from "./strings.js";
import type { Trace } from "./trace.js";
import {
  across,
  constant,
  constantOf,
  derived,
  either,
  numberOf,
  optionsOf,
  stringOf,
  textsOf,
  unknown,
  type Value,
} from "./values.js";

/** Only strings are compared, and only those that hold no pattern: a number or a flag may change as a loop goes round. */
function folded(operator: string, left: Value, right: Value): boolean | undefined {
  const plain = (value: Value) =>
    value.kind === "text" && value.nameOf === undefined && !/[*?]/.test(value.value) ? stringOf(value) : undefined;
  const isMembership = operator.endsWith("in");
  if (isMembership && (right.kind !== "list" || right.isOpen || right.items.length === 0)) return undefined;
  const [own, others] = [plain(left), (isMembership && right.kind === "list" ? right.items : [right]).map(plain)];
  if (own === undefined || others.includes(undefined)) return undefined;
  return others.includes(own) === (operator === "==" || operator === "in");
}

function compare(operator: string, left: Value, right: Value, trace: Trace): Value {
  const isMembership = operator.endsWith("in");
  for (const each of isMembership ? optionsOf(right) : []) {
    const frame = each.kind === "list" ? each.of : each.kind === "frame" ? each : undefined;
    for (const name of textsOf(left)) if (frame && name.nameOf === undefined) columnIfAny(frame, name, trace);
  }
  const labelsFor = (side: Value, other: Value) =>
    optionsOf(side).flatMap((each) => (each.kind === "column" ? comparedWith(each, other, trace) : []));
  // `"a" in "abc"` looks for a part of the text.
  const needs = isMembership && right.kind === "text" ? [] : labelsFor(left, right);
  if (!isMembership) needs.push(...labelsFor(right, left));
  const known = folded(operator, left, right);
  return known === undefined ? derived([...mentionsOf([left, right]), ...needs]) : constant(known);
}

function combine(operator: string, left: Value, right: Value, trace: Trace): Value {
  const number = numberOf(right);
  if (operator === "-" && constantOf(left) === null && number !== undefined) return constant(-number);
  const column = [left, right].find((side) => side.kind === "column");
  if (column) return derived(mentionsOf([left, right]), column.name);
  if (left.kind === "frame" || right.kind === "frame")
    return across(stacked([left, right]), (frame) =>
      frame.kind === "frame" ? withEachOrigin(frame, { altered: true }) : frame,
    );
  if (operator === "+" && (left.kind === "list" || right.kind === "list"))
    return chained([itemsOf(left, trace), itemsOf(right, trace)]);
  return operator === "+" && (left.kind === "text" || right.kind === "text") ? concatenated([left, right]) : unknown;
}

export function operate(operator: string, operands: Value[], trace: Trace): Value {
  const [left = unknown, right] = operands;
  if (operator === "await") return left;
  if (operator === "or" || operator === "and") return either(operands);
  if (!right) return across(left, (each) => combine(operator, constant(null), each, trace));
  if (/^(==|!=|in|not in)$/.test(operator)) return compare(operator, left, right, trace);
  if (operator.startsWith("is")) return unknown;
  return across(left, (a) => across(right, (b) => combine(operator, a, b, trace)));
}

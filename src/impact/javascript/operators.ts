// The operations that the lowering makes.

import type { Runtime } from "../flow/call.js";
import { LONGEST_LIST } from "../flow/collections.js";
import { namesOf } from "../flow/frames.js";
import type { Trace } from "../flow/trace.js";
import { across, type Dict, dict, either, many, optionsOf, unknown, type Value } from "../flow/values.js";
import { iterated, SPREAD, spreadOf } from "./objects.js";
import { typed } from "./schemas.js";

/** The code copes without this field: its absence is no fault, and its use here is guarded. */
export function tested(value: Value, trace: Trace): Value {
  for (const each of optionsOf(value)) {
    if (each.kind !== "column") continue;
    if (each.name !== undefined) trace.make(each.name);
    for (const use of trace.uses.slice(trace.at.usesBefore))
      if (each.origins.some(({ column }) => column === use.column)) use.guarded = true;
  }
  return value;
}

/** `Object.keys` and `for…in`. */
export const keysOf = (value: Value): Value =>
  across(value, (each) => {
    if (each.kind === "frame") return { ...many(...namesOf(each)), of: each };
    return many(...(each.kind === "dict" ? each.entries.map(([key]) => (key === SPREAD ? unknown : key)) : [unknown]));
  });

function objectOf(operands: Value[]): Dict {
  const entries = operands.flatMap((key, at): Dict["entries"] => {
    const value = operands[at + 1] ?? unknown;
    if (at % 2 === 1) return [];
    return key.kind === "constant" && key.value === null
      ? spreadOf(value)
      : [[key.kind === "text" ? { ...key, isKey: true } : key.kind === "column" ? unknown : key, value]];
  });
  return dict(entries.slice(-LONGEST_LIST));
}

export function operateOn(operator: string, operands: Value[], runtime: Runtime): Value | undefined {
  const { trace } = runtime;
  const [first = unknown, second = unknown] = operands;
  switch (operator) {
    case "opaque":
      return unknown;
    case "last":
      return operands.at(-1);
    case "tested":
      return tested(first, trace);
    case "default":
      return /^(unknown|constant|either|column)$/.test(first.kind) ? either([tested(first, trace), second]) : first;
    case "typed":
      return typed(first, second, runtime);
    case "object":
      return objectOf(operands);
    case "keys":
      return keysOf(first);
    case "items":
      return first.kind === "frame" && first.shape === "cells" ? first : iterated(first, trace);
    case "each":
      return iterated(first, trace);
    default: {
      // Sums of numbers lead to no name, and would only multiply the options.
      const isText = operator === "+" && operands.flatMap(optionsOf).some(({ kind }) => kind === "text");
      const isNegative = operator === "-" && operands.length === 1 && first.kind === "constant";
      return isText || isNegative || /^(==|!=|in|or)$/.test(operator) ? undefined : unknown;
    }
  }
}

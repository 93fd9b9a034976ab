// `left_join` and its kin, and `merge`. A side that holds no target's columns is not a `Frame`, and its names are not known.

import { allArguments, argument, type Run } from "../flow/call.js";
import { columnsIn, oneFrame, stacked, without } from "../flow/frames.js";
import type { Trace } from "../flow/trace.js";
import { derived, dict, optionsOf, textsOf, unknown, type Value } from "../flow/values.js";
import { lazyArguments } from "./quoted.js";
import { calleeOf } from "./selection.js";

/** `"id"`, `c("shop" = "id")` or `join_by(shop == id)`, as the keys of each side. */
export function keysOf(by: Value | undefined): [Value[], Value[]] {
  const pairs = optionsOf(by).flatMap((each) =>
    each.kind === "dict"
      ? each.entries.map(([key, value]) => [key.kind === "text" ? key : value, value])
      : [[each, each]],
  );
  return [pairs.map(([left = unknown]) => left), pairs.map(([, right = unknown]) => right)];
}

/** The result has the left side's keys. A name that both sides have gets a suffix. */
export function joined(tables: (Value | undefined)[], keys: Value[][], suffixes: string[], trace: Trace): Value {
  const sides = tables.map(oneFrame);
  const results = sides.flatMap((side, at) => {
    if (!side) return [];
    const own = columnsIn(side, keys[at] ?? [], trace);
    // With no key named, the join is on all the names that the sides share.
    if (keys.flat().length === 0) trace.escape(side);
    const shared =
      keys.flat().length === 0 ? [...(sides[0]?.columns.keys() ?? [])].map((name) => derived([], name)) : own;
    const result = without(side, at === 1 ? shared : []);
    for (const [name, origins] of [...result.columns]) {
      const isKey = shared.some((key) => key.name === name);
      if (!suffixes[at] || isKey) continue;
      result.columns.set(name + suffixes[at], origins);
      if (sides[1 - at]?.columns.has(name)) result.columns.delete(name);
    }
    return [at === 1 ? { ...result, keys: undefined } : result];
  });
  return stacked(results, true);
}

const join: Run = (call) => {
  const { name, named, trace } = call;
  const tables = [argument(call, 0, "x"), named.get("y") ?? call.args[named.has("x") ? 0 : 1]];
  const [left, right] = keysOf(named.get("by") ?? call.args[2]);
  const keys = [left, right].map((own, at) => [named.get(at === 0 ? "by.x" : "by.y") ?? own].flat());
  const given = textsOf(named.get("suffix"), named.get("suffixes")).map(({ value }) => value);
  const result = joined(tables, keys, given.length > 0 ? given : [".x", ".y"], trace);
  return /^(semi|anti)/.test(name) ? (tables[0] ?? unknown) : result;
};

const joinBy: Run = (call) => {
  const entries = lazyArguments(call).map((arg): [Value, Value] => {
    const parts = arg.expression?.is === "operation" ? arg.expression.operands : [arg.expression];
    const [left = unknown, right = left] = parts.map((part) =>
      arg.force(unknown, part?.is === "call" && calleeOf(part) === "%symbol" ? part.args[0]?.value : part),
    );
    return [left, right];
  });
  return dict(entries);
};

export const JOIN_FUNCTIONS: Record<string, Run> = {
  "left_join right_join inner_join full_join semi_join anti_join merge join": join,
  "%join_by": joinBy,
  "bind_rows rbind rbindlist rbind.fill list_rbind union_all": (call) => stacked(allArguments(call)),
  "bind_cols cbind": (call) => stacked(allArguments(call), true),
};

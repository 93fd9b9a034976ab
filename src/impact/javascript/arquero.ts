// Arquero's verbs name columns in strings, and in table expressions such as `d => op.sum(d.amount)`.

import type { Call } from "../flow/call.js";
import {
  assignColumn,
  bind,
  carried,
  columnNamed,
  columnsIn,
  copyOf,
  narrowed,
  renamed,
  rowOf,
  stacked,
} from "../flow/frames.js";
import { derived, type Frame, leavesOf, many, stringOf, textsOf, unknown, type Value } from "../flow/values.js";
import { callOther } from "./methods.js";
import { namedEntries } from "./objects.js";

/** `op.sum("amount")` and `aq.desc("amount")`. */
export function arqueroFunction({ name, args }: Call): Value {
  const [first = unknown] = args;
  if (name === "arquero.escape") return first;
  const isSelector = /\.(not|all|range|matches|startswith|endswith)$/.test(name);
  return { ...derived(textsOf(first).map((each) => ({ name: each }))), isWide: isSelector };
}

export function callOnTable(table: Frame, call: Call): Value {
  const { name, args, trace } = call;
  const expression = (value: Value): Value => {
    const result = value.kind === "function" ? call.invoke(value, [rowOf(table), unknown]) : value;
    bind(table, [result], trace);
    return result;
  };
  const named = (values = args) => {
    const plain = leavesOf(values).filter(({ kind }) => kind !== "dict");
    return columnsIn(table, plain.map(expression), trace);
  };
  const withDerived = (result: Frame): Frame => {
    for (const [key, value] of leavesOf(args).flatMap(namedEntries))
      assignColumn(result, key.value, expression(value), trace);
    return result;
  };
  const newNames = () =>
    leavesOf(args)
      .flatMap(namedEntries)
      .map(([from, to]) => [columnNamed(table, from, trace).name ?? "", stringOf(to) ?? ""] as const);
  if (/^(filter|orderby|dedupe)$/.test(name)) return named() && table;
  if (/^(slice|sample|reify|unorder|params|print)$/.test(name)) return table;
  if (/^(numRows|numCols|columnNames)$/.test(name)) return unknown;
  if (/^(array|values)$/.test(name)) return many(...named(args.slice(0, 1)));
  if (/^(column|get|getter)$/.test(name)) return named(args.slice(0, 1))[0] ?? unknown;
  if (name === "objects") return many(rowOf(table));
  if (name === "object") return rowOf(table);
  if (name === "ungroup") return { ...table, keys: undefined };
  if (name === "groupby") return withDerived(copyOf(table, { keys: named().flatMap((column) => column.name ?? []) }));
  if (name === "derive") return withDerived(copyOf(table));
  if (name === "rollup") return withDerived(narrowed(table, []));
  if (name === "count") return narrowed(table, []);
  if (name === "rename") return renamed(table, new Map(newNames()), true);
  if (name === "select") {
    const names = newNames();
    const kept = [...named(), ...names.map(([from]) => carried(table, from))];
    return renamed(narrowed(table, kept), new Map(names), true);
  }
  if (/^(concat|union)$/.test(name)) return stacked([table, ...args]);
  return callOther({ ...call, args: [table, ...args] });
}

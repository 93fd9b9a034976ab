// `$`, `[[` and `[`, data.table's `x[i, j, by]`, and assignments to them.

import { argument, type Call, type Run } from "../flow/call.js";
import { itemAt, lookUp, store } from "../flow/collections.js";
import { documentMember } from "../flow/documents.js";
import {
  changed,
  columnNamed,
  columnsIn,
  copyOf,
  guessAt,
  lenient,
  relabelled,
  renamed,
  withEachOrigin,
} from "../flow/frames.js";
import type { Trace } from "../flow/trace.js";
import {
  across,
  constant,
  constantOf,
  derived,
  dict,
  type Frame,
  framesIn,
  type List,
  leavesOf,
  list,
  many,
  numberOf,
  optionsOf,
  partOf,
  stringOf,
  type Text,
  text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { joined, keysOf } from "./joins.js";
import { type Lazy, lazy, lazyArguments, nameIn, take } from "./quoted.js";
import { calleeOf, columnNumber, Selection, selectionOf } from "./selection.js";
import { mutated, only, setColumn } from "./verbs.js";

/** In a plain data frame, `$` also takes the start of a name. */
function member(frame: Frame, name: Text, trace: Trace): Value {
  if (frame.shape === "row") return documentMember(frame, name, trace);
  const starting = [...frame.columns.keys()].filter((column) => column.startsWith(name.value));
  const isPartial = frame.library !== "tibble" && !frame.columns.has(name.value) && starting.length > 0;
  if (!isPartial) return columnNamed(frame, name, trace);
  return columnNamed(guessAt(frame), { ...name, value: starting[0] ?? "" }, trace);
}

/** `x[[key]]`, and `x$key` if `isDollar`. */
export function element(owner: Value, key: Value, trace: Trace, isDollar = false): Value {
  return across(owner, (each) =>
    across(key, (wanted) => {
      const number = numberOf(wanted);
      if (each.kind === "frame") {
        const frame = optionsOf(owner).filter(({ kind }) => kind !== "constant").length > 1 ? lenient(each) : each;
        if (wanted.kind === "text") return isDollar ? member(frame, wanted, trace) : columnNamed(frame, wanted, trace);
        if (number !== undefined) return columnNumber(frame, number, trace);
        trace.escape(frame);
        return derived();
      }
      if (each.kind === "dict")
        return number !== undefined ? (each.entries[number - 1]?.[1] ?? unknown) : lookUp(each, wanted, trace);
      if (each.kind === "list") return itemAt(each, number && number > 0 ? constant(number - 1) : unknown, trace);
      if (each.kind === "column") return wanted.kind === "text" ? documentMember(each, wanted, trace) : each;
      if (each.kind === "external") return trace.stored.get(`${each.name}.${stringOf(wanted)}`) ?? unknown;
      return each.kind === "text" ? each : unknown;
    }),
  );
}

function columnsOf(frame: Frame, key: Value, isDropping: boolean, call: Call): Value {
  const selection = new Selection(frame, call).add(key);
  const [first, ...others] = selection.chosen;
  return isDropping && first && others.length === 0 && !selection.isWide ? first : selection.result();
}

/** The arguments of `.(a, b = c)`, `list(…)` and `:=`, which a data.table quotes once more. */
function partsOf(arg: Lazy): Lazy[] | undefined {
  const { expression } = arg;
  if (expression?.is !== "call" || !/^(\.|list)$/.test(calleeOf(expression))) return undefined;
  return expression.args.map(({ name, value }) => ({
    label: name === undefined ? undefined : text(name),
    expression: value,
    isEmpty: false,
    force: (table, part = value) => arg.force(table, part),
  }));
}

/** `:=` changes the table in place. */
function assignInPlace(frame: Frame, j: Lazy, isSomeRows: boolean, call: Call): Frame {
  const { trace } = call;
  const args = (j.expression?.is === "call" ? j.expression.args : []).map(({ value }) =>
    lazy(j.force(undefined, value), call),
  );
  const labelled = args.filter(({ label }) => label);
  const { result } = mutated(frame, labelled, call);
  const [names, value] = args.filter(({ label }) => !label).map((arg) => arg.force(frame));
  for (const name of textsOf(names))
    setColumn(result, name, constantOf(value) === null ? constant(null) : unknown, trace);
  if (names && textsOf(names).length === 0) trace.escape(result);
  // The other rows keep their values.
  for (const [name, origins] of isSomeRows ? frame.columns : [])
    if (result.columns.get(name) !== origins) result.columns.set(name, changed(origins, { altered: true }));
  return Object.assign(frame, result);
}

function query(table: Frame, args: Lazy[], call: Call): Value {
  const { trace } = call;
  const [on, subset] = [take(args, "on", false), take(args, ".SDcols", false)];
  const [i, j, by] = [take(args, "i"), take(args, "j"), take(args, "by keyby")];
  const rows = i?.force(on ? unknown : table);
  let frame = table;
  if (on || framesIn(rows).length > 0) {
    const bare = on && partsOf(on)?.map((part) => [part.label, nameIn(part.force(unknown))] as const);
    const keys = bare
      ? [bare.map(([left, right]) => left ?? right ?? unknown), bare.map(([, right]) => right ?? unknown)]
      : keysOf(on?.force(unknown));
    frame = framesIn(joined([table, rows], keys, [], trace))[0] ?? table;
  }
  if (subset) selectionOf(frame, [{ ...subset, label: undefined }], call);
  const grouping = by ? mutated(frame, partsOf(by) ?? [], call) : { result: frame, names: [] };
  if (by && !partsOf(by)) {
    const value = by.force(frame);
    const names = value.kind === "text" ? value.value.split(",").map((name) => partOf(value, name.trim())) : [value];
    grouping.names.push(...columnsIn(frame, names, trace).flatMap(({ name }) => name ?? []));
  }
  if (!j || j.isEmpty) return frame;
  if (calleeOf(j.expression) === "%:=") return assignInPlace(frame, j, !i?.isEmpty, call);
  const parts = partsOf(j);
  if (parts) {
    const { result, names } = mutated(grouping.result, parts, call, true);
    return only(result, [...grouping.names, ...names]);
  }
  const value = j.force(frame);
  const listed = nameIn(value)?.value.startsWith("..") ? call.scope.get(nameIn(value)?.value.slice(2) ?? "") : value;
  if (framesIn(value).length > 0) return value;
  const namesColumns = leavesOf([listed]).some(({ kind }) => kind === "text" || kind === "constant");
  if (listed && namesColumns) return columnsOf(frame, listed, false, call);
  return by ? only(grouping.result, grouping.names) : value;
}

/** `x[…]` */
function subset(call: Call): Value {
  const { trace } = call;
  const [first, ...args] = lazyArguments(call);
  const owner = first?.force() ?? unknown;
  const [table] = framesIn(owner).filter(({ library }) => library === "data.table");
  if (table) return query(table, args, call);
  // The owner may be some other data.table, whose columns hide those in sight.
  const keys = args
    .filter(({ label }) => label?.value !== "drop")
    .map((arg) =>
      arg.isEmpty ? undefined : arg.force(args.length > 1 && owner.kind === "unknown" ? unknown : undefined),
    );
  return across(owner, (each) => {
    const key = keys.at(-1);
    if (each.kind === "frame") {
      const frame = each === owner ? each : lenient(each);
      return key ? columnsOf(frame, key, keys.length > 1 && each.library !== "tibble", call) : frame;
    }
    const isOne = key?.kind === "text" || Number(constantOf(key)) > 0;
    if (each.kind === "list" && !isOne) return { ...each, isOpen: true };
    if (each.kind === "column") return each;
    if (each.kind === "unknown") trace.escape(list(keys.flatMap((one) => one ?? [])));
    return element(each, key ?? unknown, trace);
  });
}

function assignToFrame(owner: Frame, value: Value, keys: Value[], trace: Trace): Frame {
  const frame = copyOf(owner);
  const key = keys.at(-1) ?? unknown;
  const isSomeRows = keys.length > 1 && keys[0]?.kind !== "slice";
  trace.escape(value);
  if (leavesOf([key]).some(({ kind }) => kind !== "text")) {
    for (const each of leavesOf([key]))
      if (Number(constantOf(each)) > 0) columnNumber(frame, Number(constantOf(each)), trace);
    return { ...withEachOrigin(frame, { altered: true }), isComplete: false };
  }
  for (const name of textsOf(key)) {
    if (isSomeRows)
      frame.columns.set(name.value, changed(columnNamed(lenient(frame), name, trace).origins, { altered: true }));
    else setColumn(frame, name, value, trace);
  }
  return frame;
}

/** `names(x)[2] <- "a"` and `names(x)[names(x) == "a"] <- "b"` give the list of names with some of them new. */
function assignToNames(names: List, frame: Frame, value: Value, key: Value | undefined, trace: Trace): Value {
  const [items, news] = [[...names.items], textsOf(value)];
  for (const [index, each] of leavesOf([key]).entries()) {
    const number = numberOf(each);
    if (number !== undefined) columnNumber(frame, number, trace);
    if (number === undefined ? each.kind !== "text" : !frame.positions) return unknown;
    const at = number === undefined ? items.findIndex((item) => stringOf(item) === stringOf(each)) : number - 1;
    if (at >= 0) items[at] = news[index] ?? unknown;
  }
  return { ...names, items };
}

/** The value that `x` has after `x[keys] <- value`. */
function assigned({ args: [owner = unknown, value = unknown, ...keys], trace }: Call): Value {
  return across(owner, (each) => {
    const [key = unknown] = keys;
    if (each.kind === "frame") return assignToFrame(each, value, keys, trace);
    if (each.kind === "column") return { ...each, origins: changed(each.origins, { altered: true }) };
    if (each.kind === "list" && each.of) return assignToNames(each, each.of, value, key, trace);
    if (each.kind === "list" && (key.kind !== "text" || each.items.length > 0))
      return many(...each.items.slice(0, 100), value);
    if (each.kind === "dict" || each.kind === "list") {
      const named = each.kind === "dict" ? each : dict();
      store(named, key, value, trace);
      return named;
    }
    for (const name of textsOf(key)) trace.make(name.value);
    trace.escape(value);
    return each;
  });
}

/** `names(x) <- value`, `setNames(x, value)` */
function named({ args: [owner = unknown, value], trace }: Call): Value {
  return across(owner, (each) => {
    if (each.kind === "list" && value?.kind === "list" && !each.isOpen)
      return dict(each.items.map((item, at) => [value.items[at] ?? unknown, item]));
    if (each.kind !== "frame") return each;
    const names = value?.kind === "list" ? value.items : [];
    const old = [...each.columns.keys()];
    const kept = names.filter((name) => name.kind === "text" && name.nameOf !== undefined);
    if (kept.length === 0 || kept.length === names.length || names.some((name) => stringOf(name) === undefined))
      return relabelled(each, value?.kind === "text" ? list([value]) : value, trace);
    const pairs = names.flatMap((name, at) =>
      kept.includes(name) ? [] : [[old[at] ?? "", stringOf(name) ?? ""] as const],
    );
    return renamed(each, new Map(pairs), true);
  });
}

function setNames(call: Call): Value {
  const [old, now] = [argument(call, 1, "old"), argument(call, 2, "new")];
  for (const frame of framesIn(call.args[0])) {
    const [names, news] = [now && columnsIn(frame, [old], call.trace), textsOf(now)];
    const pairs = names?.map(({ name = "" }, at) => [name, news[at]?.value ?? ""] as const);
    Object.assign(frame, pairs ? renamed(frame, new Map(pairs), true) : relabelled(frame, old, call.trace));
  }
  return call.args[0] ?? unknown;
}

export const INDEXING_FUNCTIONS: Record<string, Run> = {
  $: ({ args: [owner = unknown, key = unknown], trace }) => element(owner, key, trace, true),
  "%[[": (call) => {
    const [owner = unknown, ...keys] = lazyArguments(call).map((arg) => arg.force());
    return element(owner, keys.at(-1) ?? unknown, call.trace);
  },
  "getElement pluck extract2 use_series": ({ args: [owner = unknown, key = unknown], trace }) =>
    element(owner, nameIn(key) ?? key, trace),
  "%[": subset,
  "%:=": (call) => list(lazyArguments(call).map((arg) => arg.force())),
  "[<- [[<-": assigned,
  "names<- colnames<- setNames set_names set_colnames": named,
  setnames: setNames,
};

// Objects, arrays and rows: what their members are, and what assigning one does.

import { groupBy, obtain } from "../../support/collections.js";
import type { Runtime } from "../flow/call.js";
import { itemAt, itemsOf, lookUp, store } from "../flow/collections.js";
import { documentMember } from "../flow/documents.js";
import { changed, columnAt, guessAt, namesOf, oneFrame, originsOf } from "../flow/frames.js";
import type { Trace } from "../flow/trace.js";
import {
  across,
  constant,
  constantOf,
  type Dict,
  dict,
  dictValues,
  either,
  entriesOf,
  type Frame,
  type List,
  list,
  many,
  optionsOf,
  stringOf,
  type Text,
  text,
  unknown,
  type Value,
} from "../flow/values.js";

/** The key of a row, or of anything else that is no plain object, that was spread into an object. */
export const SPREAD = constant(Number.NaN);

export const object = (members: Record<string, Value> = {}): Dict =>
  dict(Object.entries(members).map(([key, value]) => [text(key), value]));

/** An object or a `Map` whose keys are not known. */
export const mapOf = (value: Value): Dict => dict([[unknown, value]]);

/** A member that the code has written out in an object, such as an option. */
export const option = (owner: Value | undefined, name: string): Value | undefined =>
  entriesOf(owner).findLast(([key]) => stringOf(key) === name)?.[1];

export const namedEntries = (owner: Value | undefined): [Text, Value][] =>
  optionsOf(owner)
    .flatMap(entriesOf)
    .filter((entry): entry is [Text, Value] => entry[0].kind === "text");

const DEEPEST_MERGE = 4;

/** Any one of the values, with all the arrays as one and all the objects as one. Updates of a state would multiply otherwise. */
export function merged(values: Value[], depth = 0): Value {
  // A state must stay the same object, to see what is put into it later.
  if (depth > 0 && new Set(values).size === 1) return values[0] ?? unknown;
  const options = optionsOf(either(values));
  if (options.length < 2 || depth > DEEPEST_MERGE) return either(options);
  const lists = options.filter((each) => each.kind === "list");
  const dicts = options.filter((each) => each.kind === "dict");
  const byKey = groupBy(dicts.flatMap(entriesOf), ([key]) => (key === SPREAD ? key : stringOf(key)));
  const entries: Dict["entries"] = Array.from(byKey.values(), (same) => [
    same[0]?.[0] ?? unknown,
    merged(dictValues(dict(same)), depth + 1),
  ]);
  const items = lists.flatMap((each) => each.items);
  return either([
    ...(lists.length > 1 ? [many(...(items.length > 0 ? [merged(items, depth + 1)] : []))] : lists),
    ...(dicts.length > 1 ? [dict(entries.sort(([a], [b]) => Number(b === SPREAD) - Number(a === SPREAD)))] : dicts),
    ...options.filter(({ kind }) => kind !== "list" && kind !== "dict"),
  ]);
}

export function spreadOf(value: Value): Dict["entries"] {
  const options = optionsOf(merged([value]));
  const others = options.filter(({ kind }) => kind !== "dict" && kind !== "constant");
  const own = options.flatMap(entriesOf);
  return others.length > 0 ? [[SPREAD, either(others)], ...own] : own;
}

/** What iterating gives. Only a `Map` of all objects can be iterated, and gives pairs. */
export function iterated(value: Value, trace: Trace): List {
  if (value.kind === "either")
    return many(...value.options.flatMap((each) => (each.kind === "constant" ? [] : iterated(each, trace).items)));
  if (value.kind === "dict") return many(...value.entries.map((entry) => list([...entry])));
  return value.kind === "frame" && value.isGuess ? many(value) : itemsOf(value, trace);
}

export const elementOf = (value: Value | undefined, trace: Trace): Value =>
  either(iterated(value ?? unknown, trace).items);

/** What code that was not followed may have made of the rows in a value. */
export function guessed(value: Value): Value {
  const frame = oneFrame(value);
  return frame ? guessAt(frame) : unknown;
}

/** Can a row have only the file's fields? Not once some of the rows have been where they could be given others. */
const isClosed = ({ whole }: Frame): boolean => whole.every(({ followed }) => followed);

/** The rows that code has put into fields of its own, as in `country.cities = cities.filter(…)`. */
const attached = new WeakMap<Frame["columns"], Map<string, Value>>();

function fieldOf(row: Frame, name: Text, trace: Trace): Value {
  const own = attached.get(row.columns)?.get(name.value);
  if (own && originsOf(row, name.value).length === 0) return own;
  // A guess may be a list of rows, or an object that holds one.
  if (row.isGuess && !row.columns.has(name.value)) return name.value === "length" ? unknown : row;
  if (row.shape === "cells") return unknown;
  return trace.unsure(() => documentMember(row, name, trace), !isClosed(row));
}

function entryOf(owner: Dict, name: Text, runtime: Runtime): Value {
  const candidates: Value[] = [];
  const has = (row: Value) => row.kind === "frame" && originsOf(row, name.value).length > 0;
  const own = owner.entries.findLastIndex(
    ([key, value]) => stringOf(key) === name.value || (key === SPREAD && has(value)),
  );
  const open = owner.entries.filter(([key], at) => at >= own && (at === own || stringOf(key) === undefined));
  for (const [key, value] of open) {
    const isGetter = value.kind === "function" && value.definition.role === "getter";
    if (key !== SPREAD) candidates.push(isGetter ? runtime.invoke(value, []) : value);
    else if (own < 0 || has(value) || value.kind === "either") {
      const isAlone = open.length === 1 && value.kind === "frame";
      candidates.push(
        runtime.trace.unsure(() => across(value, (each) => memberOf(each, name, runtime) ?? unknown), !isAlone),
      );
    }
  }
  return either(candidates);
}

export function memberOf(owner: Value, name: Text, runtime: Runtime): Value | undefined {
  const { trace } = runtime;
  // A module of data, or a library, is its own default export.
  const isModule = name.value === "default" && !(owner.kind === "frame" && owner.columns.has("default"));
  if (isModule && /^(frame|list|file|text|external)$/.test(owner.kind)) return owner;
  switch (owner.kind) {
    case "frame":
      return fieldOf(owner, name, trace);
    case "column":
      return documentMember(owner, name, trace);
    case "dict":
      return isModule ? (option(owner, "default") ?? owner) : entryOf(owner, name, runtime);
    case "list": {
      const row = name.value === "columns" ? oneFrame(owner) : undefined;
      // `value` is that of a ref of Vue's.
      return row ? { ...list(namesOf(row)), of: row } : name.value === "value" ? owner : unknown;
    }
    case "file":
      return /^(body|buffer|data|responseText)$/.test(name.value) ? owner : unknown;
    case "unknown":
      // The owner may be a row that was lost sight of.
      trace.possibleNames.add([name]);
      return unknown;
    default:
      return undefined;
  }
}

/** A name that is worked out may be meant for another kind of record, so its absence proves nothing. */
export function indexOf(owner: Value, keys: Value, runtime: Runtime): Value {
  const { trace } = runtime;
  return across(keys, (key) => {
    const [name, at] = [stringOf(key), constantOf(key)];
    if (key.kind === "text" && name !== undefined)
      return trace.unsure(() => memberOf(owner, key, runtime) ?? runtime.member(owner, name));
    if (owner.kind === "list") return itemAt(owner, key, trace);
    if (owner.kind === "column" || (owner.kind === "frame" && owner.isGuess)) return owner;
    if (owner.kind === "frame" && owner.shape === "cells" && typeof at === "number") return columnAt(owner, at, trace);
    if (owner.kind === "dict") {
      trace.escape(list(owner.entries.flatMap(([each, value]) => (each === SPREAD ? [value] : []))));
      const found = optionsOf(lookUp(owner, key, trace));
      return either(found.length > 1 ? found.filter((each) => each !== unknown) : found);
    }
    trace.escape(owner.kind === "instance" ? list([...owner.attributes.values()]) : owner);
    return unknown;
  });
}

/** One row stands for all, and an assignment may reach only some of them. So a field never stops being the file's. */
function assignField(row: Frame, key: Value, value: Value, trace: Trace): void {
  trace.escape(value);
  if (key.kind !== "text" || stringOf(key) === undefined) {
    for (const [name, origins] of row.columns) row.columns.set(name, changed(origins, { altered: true }));
    row.isComplete = false;
    return;
  }
  if (oneFrame(value)) obtain(attached, row.columns, () => new Map()).set(key.value, value);
  const old = originsOf(row, key.value);
  // In `d.amount = +d.amount` both sides have to follow a rename.
  const isFromItself = trace.hasJustUsed(old);
  if (isFromItself) trace.use(old, key);
  trace.make(key.value);
  row.columns.set(key.value, changed(old, { altered: true, ...(!isFromItself && { certainty: "possible" }) }));
}

export function putInto(owner: Value, key: Value, value: Value, { trace }: Runtime): boolean {
  if (owner.kind === "frame") for (const each of optionsOf(key)) assignField(owner, each, value, trace);
  else if (owner.kind === "list") Object.assign(owner, many(either([...owner.items, value])));
  else if (owner.kind === "dict") {
    // Handlers run in any order, so an object that is emptied may still hold its rows.
    const isReset = value.kind === "constant" || (value.kind === "list" && value.items.length === 0);
    const old = isReset ? option(owner, stringOf(key) ?? "") : undefined;
    if (key.kind === "text") trace.make(key.value);
    store(owner, key.kind === "column" ? unknown : key, old && oneFrame(old) ? old : value, trace);
  } else return false;
  return true;
}

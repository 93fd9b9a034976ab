// Lists and dicts, which hold names, paths and frames.

import { copyOf, rowOf } from "./frames.js";
import { comparedWith } from "./needs.js";
import type { Trace } from "./trace.js";
import {
  across,
  constantOf,
  type Dict,
  dictKeys,
  either,
  type Frame,
  type List,
  list,
  many,
  stringOf,
  unknown,
  type Value,
} from "./values.js";

/** A longer list keeps its first items, and counts as open. */
export const LONGEST_LIST = 5000;

function elementOf(frame: Frame, trace: Trace): Value {
  if (frame.shape === "groups") return list([unknown, copyOf(frame, { shape: "table", keys: undefined })]);
  if (frame.shape === "records" || frame.shape === "iloc") return rowOf(frame);
  trace.escape(frame);
  return unknown;
}

/** What iterating over the value gives. */
export function itemsOf(value: Value, trace: Trace): List {
  if (value.kind === "list") return value;
  if (value.kind === "dict") return list(dictKeys(value));
  if (value.kind === "either")
    return {
      ...list(value.options.flatMap((option) => itemsOf(option, trace).items).slice(0, LONGEST_LIST)),
      isOpen: true,
    };
  if (value.kind === "frame") return many(elementOf(value, trace));
  if (value.kind === "file") value.wasAdvanced = true;
  // A line stands for its file, until a parser or other code takes it.
  return many(value.kind === "column" || value.kind === "file" ? value : unknown);
}

export const keyOf = (value: Value | undefined) => stringOf(value) ?? constantOf(value);

export function lookUp(dict: Dict, key: Value, trace: Trace, fallback: Value = unknown): Value {
  if (key.kind === "column") comparedWith(key, dict, trace);
  return across(key, (each) => {
    const wanted = keyOf(each);
    const exact = dict.entries.findLast(([other]) => wanted !== undefined && keyOf(other) === wanted);
    if (exact) return exact[1];
    const candidates = dict.entries.filter(([other]) => wanted === undefined || keyOf(other) === undefined);
    return either([
      ...candidates.map(([, value]) => value),
      ...(wanted === undefined && candidates.length > 0 ? [] : [fallback]),
    ]);
  });
}

export function store(dict: Dict, key: Value, value: Value, trace: Trace): void {
  const wanted = keyOf(key);
  const at = dict.entries.findIndex(([other]) => keyOf(other) === wanted);
  const old = dict.entries[at]?.[1];
  if (old) dict.entries[at] = [key, trace.isConditional || wanted === undefined ? either([old, value]) : value];
  else if (dict.entries.length < LONGEST_LIST) dict.entries.push([key, value]);
}

export function itemAt({ items, isOpen, of }: List, key: Value, trace: Trace): Value {
  if (key.kind === "slice") {
    const ends = [key.from, key.to].map((end) => (end ? constantOf(end) : null));
    const isKnown = !isOpen && !of && ends.every((end) => end === null || typeof end === "number");
    return isKnown ? list(items.slice(Number(ends[0] ?? 0), Number(ends[1] ?? items.length))) : many(...items);
  }
  if (of) {
    trace.escape(of);
    return unknown;
  }
  const at = constantOf(key);
  return !isOpen && typeof at === "number" ? (items.at(at) ?? unknown) : either(items);
}

export function extend(self: List, more: List, trace: Trace): Value {
  for (const item of more.items.slice(0, LONGEST_LIST - self.items.length)) self.items.push(item);
  self.isOpen ||= more.isOpen || trace.isConditional || self.items.length >= LONGEST_LIST;
  return self;
}

/** The items of several lists, one after another. */
export function chained(parts: List[]): List {
  const items = parts.flatMap((part) => part.items);
  return {
    ...list(items.slice(0, LONGEST_LIST)),
    isOpen: items.length > LONGEST_LIST || parts.some(({ isOpen }) => isOpen),
  };
}

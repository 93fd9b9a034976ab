// The methods of lists and dicts.

import { allArguments, type Call } from "../flow/call.js";
import { extend, itemsOf, keyOf, lookUp, store } from "../flow/collections.js";
import { columnsIn, lenient } from "../flow/frames.js";
import {
  type Dict,
  derived,
  dictValues,
  either,
  type List,
  list,
  many,
  optionsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { callOnText } from "./paths.js";

export function callOnList(self: List, call: Call): Value {
  const { name, args, trace } = call;
  const [first = unknown] = args;
  if (name === "append" || name === "add") return extend(self, list([first]), trace);
  if (name === "insert") return extend(self, many(args[1] ?? unknown), trace);
  if (name === "extend" || name === "update") return extend(self, itemsOf(first, trace), trace);
  if (name === "pop") return either(self.items);
  if (/^(copy|tolist|to_list|astype|sort)$/.test(name)) return { ...self, items: [...self.items] };
  if (self.of && /^(index|get_loc|remove|drop|difference|isin)$/.test(name)) {
    columnsIn(lenient(self.of), [first], trace);
    return name === "drop" || name === "difference" ? many(...self.items) : derived();
  }
  if (name === "issubset" && first.kind === "list" && first.of) columnsIn(lenient(first.of), [self], trace);
  if (name === "remove")
    self.items = self.items.filter((item) => keyOf(item) === undefined || keyOf(item) !== keyOf(first));
  if (!self.of) return unknown;
  // The methods of `df.columns.str` apply to each name.
  const edit = (item: Value) =>
    name === "map" ? call.invoke(first, [item]) : item.kind === "text" ? callOnText(item, call) : unknown;
  return { ...self, items: self.items.map(edit) };
}

export function callOnDict(self: Dict, call: Call): Value {
  const { name, args, trace } = call;
  const [first = unknown, second] = args;
  if (name === "get" || name === "pop") return lookUp(self, first, trace, second);
  if (name === "keys") return itemsOf(self, trace);
  if (name === "values") return list(dictValues(self));
  if (name === "items") return list(self.entries.map((entry) => list([...entry])));
  if (name === "copy") return { ...self, entries: [...self.entries] };
  if (name === "setdefault") {
    store(self, first, either([lookUp(self, first, trace, second), second ?? unknown]), trace);
    return lookUp(self, first, trace);
  }
  for (const other of optionsOf(first)) {
    if (name === "update" && other.kind === "dict")
      for (const [key, value] of [...other.entries]) store(self, key, value, trace);
    else trace.escape(...allArguments(call));
  }
  return unknown;
}

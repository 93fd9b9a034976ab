// Python's own functions, and those of its standard library that are not about paths.

import { argument, type Call, first, type Run } from "../flow/call.js";
import { itemsOf } from "../flow/collections.js";
import { copyOf } from "../flow/frames.js";
import { madeNumber } from "../flow/needs.js";
import { joinedPath } from "../flow/strings.js";
import { harmless } from "../flow/unknown-code.js";
import {
  across,
  dict,
  either,
  entriesOf,
  external,
  list,
  many,
  text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { UNKNOWN } from "../language.js";
import { columnAttribute } from "./columns.js";

/** `sorted(rows, key=…)` and its kin call a function with each item. */
function eachThrough(callee: Value | undefined, source: Value = unknown, call: Call): Value[] {
  const { items } = itemsOf(source, call.trace);
  for (const item of callee ? items : []) call.invoke(callee, [item]);
  return items;
}

const unchanged: Run = (call) =>
  across(first(call), (value) => (value.kind === "frame" && value.shape !== "row" ? harmless(call) : value));

export const BUILT_INS: Record<string, Run> = {
  "print len type isinstance repr display range pprint.pprint IPython.display.display os.stat os.remove os.makedirs":
    harmless,
  hasattr: (call) => {
    for (const { value } of textsOf(call.args[1])) call.trace.ask(value);
    return unknown;
  },
  str: unchanged,
  "float int": (call) =>
    across(first(call), (value) => {
      if (value.kind !== "column") return unknown;
      madeNumber(value, call.name === "int", call.trace);
      return columnAttribute(value, "");
    }),
  "list tuple set frozenset iter reversed tqdm.tqdm tqdm.auto.tqdm itertools.islice": (call) => {
    const { items, ...rest } = call.args.length > 0 ? itemsOf(first(call), call.trace) : list([]);
    return { ...rest, items: [...items] };
  },
  sorted: (call) => many(...eachThrough(call.named.get("key"), call.args[0], call)),
  "min max next": (call) => either(eachThrough(call.named.get("key"), call.args[0], call)),
  filter: (call) => {
    call.trace.unfiltered.clear();
    return many(...eachThrough(call.args[0], call.args[1], call));
  },
  map: ({ args: [callee, source = unknown], invoke, trace }) => {
    const all = itemsOf(source, trace);
    return { ...all, items: all.items.map((item) => invoke(callee, [item])) };
  },
  enumerate: (call) => {
    const { items, isOpen } = itemsOf(first(call), call.trace);
    return { kind: "list", items: items.map((item) => list([unknown, item])), isOpen };
  },
  zip: (call) => {
    const sides = call.args.map((side) => itemsOf(side, call.trace));
    if (sides.some(({ isOpen }) => isOpen)) return many(list(sides.map(({ items }) => either(items))));
    return list((sides[0]?.items ?? []).map((_, at) => list(sides.map(({ items }) => items[at] ?? unknown))));
  },
  "dict collections.OrderedDict": (call) => {
    const [source] = call.args;
    if (source?.kind === "frame") return copyOf(source);
    const items = source && source.kind !== "dict" ? itemsOf(source, call.trace).items : [];
    const pairs = [...entriesOf(source), ...items.map((pair) => (pair.kind === "list" ? pair.items : []))];
    const entries = [...pairs, ...Array.from(call.named, ([key, value]) => [text(key), value])];
    return dict(entries.map(([key = unknown, value = unknown]) => [key, value]));
  },
  "collections.defaultdict": (call) => dict(call.args[0] && [[unknown, call.invoke(call.args[0], [])]]),
  "copy.copy copy.deepcopy pyspark.sql.functions.broadcast": (call) =>
    across(first(call), (value) => (value.kind === "frame" ? copyOf(value) : value)),
  "operator.itemgetter": ({ name, args }) => external(name, { key: either(args) }),
  "pytest.param": ({ args }) => (args.length === 1 ? (args[0] ?? unknown) : list(args)),
  "os.scandir": (call) => many(joinedPath([argument(call, 0, "path") ?? text("."), unknown])),
  "os.listdir": () => many(text(UNKNOWN)),
  "argparse.ArgumentParser": () => external("argparse.parser", {}),
};

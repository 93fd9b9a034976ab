// The methods of arrays, maps and strings, with the functions of lodash and d3-array that do the same.

import { byWord, type Call } from "../flow/call.js";
import { extend } from "../flow/collections.js";
import { columnsIn } from "../flow/frames.js";
import { comparedWith } from "../flow/needs.js";
import { frameOf } from "../flow/reads.js";
import { concatenated, edited, joinedWith } from "../flow/strings.js";
import { callUnknown } from "../flow/unknown-code.js";
import {
  across,
  type Dict,
  dictValues,
  either,
  type Frame,
  type List,
  leavesOf,
  list,
  many,
  optionsOf,
  partOf,
  pathIn,
  stringOf,
  type Text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { elementOf, guessed, indexOf, iterated, mapOf, namedEntries, putInto } from "./objects.js";
import { tested } from "./operators.js";

/** A function that is given a data file's path or text may be a reader that is not known, as `$.ajax` is. */
function mayBeRead({ args, trace }: Call): Frame[] {
  const paths = textsOf(...leavesOf(args, true).map(pathIn));
  return paths
    .filter(({ value }) => /^\S+\.\w+$/.test(value) && trace.mayNameTarget(value))
    .flatMap(({ value }) => trace.resolve(value))
    .map((match) => frameOf({ ...match, certainty: "possible" }, { library: "javascript", shape: "row" }, trace));
}

/** Code that is not known may give its callbacks the rows, name their fields in strings, or return them. */
export function callOther(call: Call): Value {
  const { args, trace } = call;
  const guess = guessed(list([...args, ...mayBeRead(call)]));
  if (guess.kind !== "frame") return callUnknown(call);
  trace.escape(guess);
  const isFunction = ({ kind }: Value) => kind === "function";
  for (const callee of leavesOf(args, true).filter(isFunction)) trace.escape(call.invoke(callee, [guess, guess]));
  callUnknown({ ...call, args: args.filter((each) => !isFunction(each)) });
  columnsIn(guess, textsOf(...args), trace);
  return guess;
}

const MOST_UNROLLED = 50;

/** A list of names or paths is gone through one by one, and any other list once. */
function itemsToVisit(self: List, { trace }: Call): Value[] {
  const isUnrolled =
    self.items.length <= MOST_UNROLLED && textsOf(...self.items.map(valuesOf)).some((each) => trace.matters(each));
  return isUnrolled ? [...self.items] : [either(self.items)];
}
const valuesOf = (value: Value): Value => (value.kind === "dict" ? list(dictValues(value)) : value);

/** What a function makes of an item. lodash also takes a field's name, or an object of fields to match. */
export function through(callee: Value | undefined, item: Value, call: Call, ...more: Value[]): Value {
  const field = (key: Value) => across(item, (each) => indexOf(each, key, call));
  if (!callee) return item;
  if (callee.kind === "text") return field(callee);
  if (callee.kind === "list") return list(callee.items.map((each) => through(each, item, call)));
  if (callee.kind === "dict") return list(namedEntries(callee).map(([key]) => field(key)));
  return call.invoke(callee, [item, ...more]);
}

const mapped = (self: List, call: Call, callee = call.args[0]): Value[] =>
  itemsToVisit(self, call).map((item) => through(callee, item, call, unknown, self));

const flat = (items: Value[], { trace }: Call): List =>
  many(...items.flatMap(optionsOf).flatMap((item) => (item.kind === "list" ? iterated(item, trace).items : item)));

const opened = (self: List): List => (self.isOpen ? self : many(...self.items));

type Method = (self: List, call: Call) => Value;

/** Calls the first argument as a test of each item, and then gives the result. */
const testing =
  (result: Method): Method =>
  (self, call) => {
    for (const outcome of mapped(self, call)) tested(outcome, call.trace);
    return result(self, call);
  };

const visiting =
  (result: Method): Method =>
  (self, call) => {
    for (const callee of call.args) if (callee.kind !== "constant") mapped(self, call, callee);
    return result(self, call);
  };

const anItem: Method = (self) => either(self.items);
const notKnown: Method = () => unknown;

/** `d3.group` and its kin nest once for each key. */
function grouped(self: List, call: Call): Value {
  const name = call.name;
  const [reduce, ...keys] = /rollup/i.test(name) ? call.args : [undefined, ...call.args];
  const leaf = reduce ? call.invoke(reduce, [self]) : name.startsWith("index") ? anItem(self, call) : opened(self);
  for (const key of keys) mapped(self, call, key);
  if (name.startsWith("flat")) return many(list([...keys.map(() => unknown), leaf]));
  return keys.reduce<Value>((inner) => (name.endsWith("s") ? many(list([unknown, inner])) : mapOf(inner)), leaf);
}

const ARRAY_METHODS = byWord<Method>({
  map: (self, call) => ({
    ...list(mapped(self, call)),
    isOpen: self.isOpen || itemsToVisit(self, call).length !== self.items.length,
  }),
  flatMap: (self, call) => flat(mapped(self, call), call),
  "flat flatten merge": (self, call) => flat(self.items, call),
  "filter reject takeWhile": testing(opened),
  "find findLast": testing(anItem),
  "some every findIndex findLastIndex": testing(notKnown),
  "forEach each sum sumBy mean meanBy median mode extent deviation variance count cumsum maxIndex minIndex countBy":
    visiting(notKnown),
  "min max": (self, call) => either(mapped(self, call)),
  "minBy maxBy least greatest": visiting(anItem),
  "sortBy uniqBy": visiting(opened),
  orderBy: (self, call) => visiting(opened)(self, { ...call, args: call.args.slice(0, 1) }),
  groupBy: visiting((self) => mapOf(opened(self))),
  keyBy: visiting((self, call) => mapOf(anItem(self, call))),
  "group groups rollup rollups index indexes flatGroup flatRollup": grouped,
  quantile: (self, call) => {
    mapped(self, call, call.args[1]);
    return unknown;
  },
  groupSort: (self, call) => {
    call.invoke(call.args[0], [self, self]);
    return many(...mapped(self, call, call.args[1]));
  },
  "sort toSorted": (self, call) => {
    for (const callee of call.args) through(callee, anItem(self, call), call, anItem(self, call));
    return opened(self);
  },
  "reduce reduceRight": (self, call) => {
    const [callee, start = anItem(self, call)] = call.args;
    return itemsToVisit(self, call).reduce((sum, item) => call.invoke(callee, [sum, item, unknown, self]), start);
  },
  "slice splice reverse toReversed values shuffle uniq take toArray cloneDeep union": opened,
  "at pop shift first last head sample": anItem,
  concat: (self, call) => flat([self, ...call.args], call),
  "push unshift add": (self, { args, trace }) => extend(self, many(...args), trace),
  entries: (self, call) => many(list([unknown, anItem(self, call)])),
  "chunk partition": testing((self) => many(opened(self))),
  "keys delete clear size": notKnown,
  "includes indexOf has": (self, { args, trace }) => {
    for (const each of optionsOf(args[0])) if (each.kind === "column") comparedWith(each, self, trace);
    if (self.of) for (const name of textsOf(args[0])) trace.ask(name.value);
    return unknown;
  },
  join: (self, { args: [glue = unknown] }) => (self.isOpen ? unknown : joinedWith(glue, self.items)),
  // A stream of rows.
  on: (self, call) => {
    call.invoke(call.args[1], stringOf(call.args[0]) === "data" ? [anItem(self, call)] : []);
    return self;
  },
});

export const callOnList = (self: List, call: Call): Value | undefined => ARRAY_METHODS.get(call.name)?.(self, call);

/** `_.sortBy(rows, "town")` and `d3.max(rows, f)`. `call.name` is the function's own. */
export function callWithList(call: Call): Value | undefined {
  const [source = unknown, ...args] = call.args;
  if (!ARRAY_METHODS.has(call.name) || /^(merge|keys|values|entries|has)$/.test(call.name)) return undefined;
  const isMap = call.name !== "cloneDeep" && source.kind === "dict";
  if (call.name === "cloneDeep" && source.kind !== "list") return source;
  return callOnList(iterated(isMap ? valuesOf(source) : source, call.trace), { ...call, args });
}

export function callOnMap(self: Dict, call: Call): Value | undefined {
  const [key = unknown, value = unknown] = call.args;
  switch (call.name) {
    case "get":
      return indexOf(self, key, call);
    case "set":
      putInto(self, key, value, call);
      return self;
    case "values":
      return many(...dictValues(self));
    case "entries":
      return self;
    case "forEach":
      return call.invoke(key, [elementOf(valuesOf(self), call.trace), unknown]);
    default:
      return /^(has|keys|delete|clear|hasOwnProperty)$/.test(call.name) ? many(unknown) : undefined;
  }
}

export function callOnText(self: Text, call: Call): Value {
  const [first, second] = call.args.map(stringOf);
  if (/^(toString|trim|normalize)$/.test(call.name)) return self;
  if (call.name === "toLowerCase") return edited(self, self.value.toLowerCase());
  if (call.name === "concat") return concatenated([self, ...call.args]);
  if (call.name === "replace" && first && second !== undefined)
    return { ...self, value: self.value.replace(first, () => second) };
  if (call.name === "split" && first && stringOf(self))
    return list(self.value.split(first).map((part) => partOf(self, part)));
  return callOther(call);
}

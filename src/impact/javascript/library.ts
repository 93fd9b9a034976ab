// The language's own functions, and those of Node.js that are about paths.

import { byWord, type Call, first, type Run } from "../flow/call.js";
import { columnIfAny } from "../flow/frames.js";
import { dirname, joinedPath } from "../flow/strings.js";
import { harmless, writing } from "../flow/unknown-code.js";
import {
  type Dict,
  dict,
  either,
  external,
  inherited,
  list,
  many,
  optionsOf,
  text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { UNKNOWN } from "../language.js";
import { promise } from "./frameworks.js";
import { SHARED_THIS } from "./lower-expressions.js";
import { callOnList } from "./methods.js";
import { elementOf, guessed, iterated, mapOf, putInto, SPREAD, spreadOf } from "./objects.js";
import { keysOf, tested } from "./operators.js";

const itemsIn: Run = (call) => (call.args[0] ? many(...iterated(first(call), call.trace).items) : many());

/** `Object.entries`. Going through a row's fields may depend on any of them. */
function pairsOf(call: Call): Dict["entries"] {
  return optionsOf(first(call)).flatMap((owner): Dict["entries"] => {
    if (owner.kind === "list" || owner.kind === "column") return [[unknown, elementOf(owner, call.trace)]];
    return spreadOf(owner).map(([key, value]) => {
      if (key !== SPREAD) return [key, value];
      call.trace.escape(value);
      return [unknown, value.kind === "frame" && value.isGuess ? value : unknown];
    });
  });
}

const fromPairs: Run = (call) => {
  const pairs = call.args[0] ? optionsOf(elementOf(first(call), call.trace)) : [];
  const values = pairs.map((pair) => (pair.kind === "list" ? (pair.items.at(-1) ?? unknown) : guessed(pair)));
  return values.length > 0 ? mapOf(either(values)) : dict();
};

/** `Array.from(rows, f)` for `rows.map(f)`. */
const asMethod =
  (name: string): Run =>
  (call) =>
    callOnList(iterated(first(call), call.trace), { ...call, name, args: call.args.slice(1) }) ?? unknown;

function assign(call: Call): Value {
  const [target = unknown, ...sources] = call.args;
  if (target.kind === "dict") target.entries.push(...sources.flatMap(spreadOf));
  else {
    for (const [key, value] of sources.flatMap(spreadOf))
      for (const each of optionsOf(target))
        if (each.kind === "instance" && key.kind === "text") each.attributes.set(key.value, value);
        else if (each.kind === "list" || !putInto(each, key, value, call)) call.trace.escape(value);
  }
  return target;
}

function construct(call: Call): Value {
  const [callee = unknown, ...args] = call.args;
  const made = call.invoke(callee, args.length > 0 || callee.kind === "external" ? args : [unknown]);
  return callee.kind === "function" ? (callee.scope.get(SHARED_THIS) ?? unknown) : made;
}

function callSuper(call: Call): Value {
  const [base = unknown, self = unknown, ...args] = call.args;
  const parent = base.kind === "class" ? inherited(base, "constructor") : undefined;
  if (parent?.kind === "function") return call.invoke({ ...parent, self }, args);
  // React's components keep what they are given.
  if (self.kind === "instance") self.attributes.set("props", args[0] ?? unknown);
  return unknown;
}

export const BUILT_INS = byWord<Run>({
  "%new": construct,
  "%super": callSuper,
  Promise: promise,
  "Promise.resolve Object.freeze structuredClone url.fileURLToPath path.normalize encodeURI Buffer.from": first,
  "Promise.all Cypress.Promise.all": (call) => iterated(first(call), call.trace),
  Set: itemsIn,
  "Map Object.fromEntries": fromPairs,
  "Array.from": asMethod("map"),
  "Object.groupBy Map.groupBy": asMethod("groupBy"),
  "Object.keys": (call) => keysOf(first(call)),
  "Object.values": (call) => many(...pairsOf(call).map(([, value]) => value)),
  "Object.entries": (call) => many(...pairsOf(call).map((pair) => list(pair))),
  "Object.assign": assign,
  "Object.hasOwn": ({ args: [row, name], trace }) => {
    for (const each of textsOf(name)) if (row?.kind === "frame") columnIfAny(row, each, trace);
    return unknown;
  },
  "Boolean Array.isArray": (call) => tested(first(call), call.trace) && unknown,
  "JSON.stringify": (call) => {
    call.trace.escape(first(call));
    return external("JSON.text", { of: first(call) });
  },
  "console.log console.info console.warn console.error console.debug console.table console.dir Error fs.existsSync fs.statSync fs.stat fs.access":
    harmless,
  "path.join path.resolve path.posix.join": ({ args }) => joinedPath(args),
  "path.dirname": (call) => dirname(call.args[0]),
  URL: ({ args: [path = unknown, base] }) => (base ? joinedPath([dirname(base), path]) : path),
  "process.cwd": () => text("."),
  "fs.readdirSync fs.readdir": () => many(text(UNKNOWN)),
  "fs.writeFileSync fs.writeFile fs.appendFileSync fs.appendFile fs.createWriteStream fs.writeJson fs.writeJsonSync fs.outputFile Bun.write":
    (call) => writing(call.args[0], { ...call, args: call.args.slice(1) }),
});

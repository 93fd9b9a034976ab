// How d3 hands rows to callbacks: through selections, and through generators such as `d3.line()`.

import type { Call } from "../flow/call.js";
import { type External, external, framesOf, list, many, stringOf, text, unknown, type Value } from "../flow/values.js";
import { callOther, callWithList, through } from "./methods.js";
import { elementOf, guessed, iterated, object } from "./objects.js";

export const SELECTION = "d3.selection";
export const GENERATOR = "d3.generator";
const EVENT = /^(e|ev|evt|event|_\w*|mouse\w*)$/i;

/** Elements keep their data, so a new selection may have any that the script has bound. */
export class Selections {
  private script = "";
  private bound: Value[] = [];
  private isReselected = false;

  private enter({ trace }: Call): void {
    if (this.script !== trace.script) Object.assign(this, { script: trace.script, bound: [], isReselected: false });
  }

  private anyDatum(call: Call): Value {
    this.enter(call);
    this.isReselected = true;
    call.trace.escape(list(this.bound));
    return guessed(list(this.bound));
  }

  private bind(datum: Value, call: Call): Value {
    this.enter(call);
    if (framesOf(datum).length > 0) this.bound.push(datum);
    if (this.isReselected) call.trace.escape(datum);
    return external(SELECTION, { datum });
  }

  /** `settings` has the elements' `datum`, or after `selectAll` that of their `parent`. */
  call(self: Value, call: Call): Value {
    const { name, args, trace } = call;
    const [first, second] = args;
    const settings = self.kind === "external" ? self.settings : undefined;
    const own = settings?.get("datum");
    const datum = () => own ?? this.anyDatum(call);
    const isCallable = (value: Value) =>
      value.kind === "function" || value.kind === "external" || value.kind === "either";
    if (name === "data" || name === "datum") {
      if (!first) return name === "data" ? many(datum()) : datum();
      const given = first.kind === "function" ? call.invoke(first, [settings?.get("parent") ?? datum()]) : first;
      const each = name === "data" ? elementOf(given, trace) : given;
      if (second) call.invoke(second, [each]);
      return this.bind(each, call);
    }
    if (name === "selectAll") return external(SELECTION, own && { parent: own });
    if (name === "merge") return own ? self : (first ?? self);
    if (name === "node" || name === "nodes") return unknown;
    if (name === "call" && first?.kind === "function") call.invoke(first, [self, ...args.slice(1)]);
    else if (name === "call") callOther({ ...call, args: args.slice(1) });
    else if (name === "join") for (const callee of args.filter(isCallable)) call.invoke(callee, [self]);
    else {
      for (const callee of args.filter(isCallable)) {
        const [one, two] = callee.kind === "function" ? callee.definition.parameters.map((each) => each.name) : ["d"];
        // Since version 6, a listener is given the event first.
        const hasEvent =
          name === "on" && (EVENT.test(one ?? "") || (two !== undefined && !/^(i|idx|index)$/.test(two)));
        const takesDatum = (hasEvent ? two : one) !== undefined && (own !== undefined || callee.kind === "function");
        const given = takesDatum ? datum() : unknown;
        if (callee.kind === "function" || own)
          call.invoke(callee, hasEvent ? [unknown, given] : name === "sort" ? [given, given] : [given, unknown]);
      }
    }
    return self;
  }
}

/** What each generator makes of one row, and of all the rows. */
const RESULTS: Record<string, (row: Value, rows: Value) => Value> = {
  line: () => unknown,
  area: () => unknown,
  bisector: () => unknown,
  pie: (data) => many(object({ data })),
  bin: (_, rows) => many(rows),
  histogram: (_, rows) => many(rows),
  stack: (data) => many(many(object({ data }))),
};
/** These are given one datum. */
const OF_ONE = /^(arc|symbol|link\w*)$/;

const settingOf = (generator: External, name: string): Value => generator.settings?.get(name) ?? unknown;

export function generate(generator: External, call: Call): Value {
  const kind = stringOf(settingOf(generator, "kind")) ?? "";
  const [rows = unknown] = call.args;
  const row = OF_ONE.test(kind) ? rows : elementOf(rows, call.trace);
  let group = rows;
  for (const [name, setting] of generator.settings ?? []) {
    if (name === "keys") through(setting.kind === "function" ? unknown : iterated(setting, call.trace), row, call);
    else if (name === "rollup") group = call.invoke(setting, [rows]);
    else if (setting.kind === "function") call.invoke(setting, [row, name.startsWith("sort") ? row : unknown]);
  }
  if (kind !== "nest") return RESULTS[kind]?.(row, rows) ?? unknown;
  const depth = [...(generator.settings?.keys() ?? [])].filter((name) => name.startsWith("key ")).length;
  return Array.from({ length: depth }).reduce<Value>((inner) => many(object({ values: inner, value: inner })), group);
}

export function callOnGenerator(generator: External, call: Call): Value {
  const [first] = call.args;
  if (/^(left|right|center|centroid|entries)$/.test(call.name)) return generate(generator, call);
  if (call.name === "map" || call.name === "object") return callOther(call);
  if (first) generator.settings?.set(call.name === "key" ? `key ${generator.settings.size}` : call.name, first);
  return generator;
}

/** `call.name` is without `d3.`. */
export function callD3(call: Call): Value | undefined {
  const { name, args } = call;
  if (/^(select|selectAll|create)$/.test(name)) return external(SELECTION);
  if (name === "autoType") return args[0];
  if (/^(ascending|descending)$/.test(name)) return unknown;
  const kind = name.replace(/^(svg|layout)\.|Radial$/g, "");
  if (!Object.hasOwn(RESULTS, kind) && !OF_ONE.test(kind) && kind !== "nest") return callWithList(call);
  return external(GENERATOR, { ...Object.fromEntries(args.entries()), kind: text(kind) });
}

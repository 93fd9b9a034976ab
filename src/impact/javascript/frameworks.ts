// How components, state and test runners pass values around.

import { obtain } from "../../support/collections.js";
import { words } from "../../support/text.js";
import { byWord, type Call, first, type Run } from "../flow/call.js";
import {
  across,
  type Dict,
  dict,
  dictValues,
  type External,
  either,
  external,
  framesOf,
  type Instance,
  inherited,
  leavesOf,
  list,
  optionsOf,
  stringOf,
  text,
  unknown,
  type Value,
} from "../flow/values.js";
import { SHARED_THIS } from "./lower-expressions.js";
import { callOther } from "./methods.js";
import { elementOf, merged, namedEntries, object, option, putInto, SPREAD, spreadOf } from "./objects.js";

/** A value that a callback sets later. Whoever holds it sees that. */
type Cell = Value & { kind: "either" };
const cellOf = (start: Value = unknown): Cell => ({ kind: "either", options: optionsOf(start) });
const setterOf = (cell: Cell): External => external("%set", { cell });
const result: Run = (call) => call.invoke(call.args[0], []);

/** React's state, by the line of its `useState`. */
export class State {
  private readonly cells = new Map<string, Cell>();
  private readonly provided = new Set<Value>();
  private changes = 0;

  use(call: Call): Value {
    const { file, line } = call.trace.at;
    const [start] = call.args;
    const cell = obtain(this.cells, `${line}:${file}`, () => cellOf(list([])));
    this.set(cell, start?.kind === "function" ? result(call) : (start ?? unknown));
    return list([cell, setterOf(cell)]);
  }

  /** A call of a state's setter, or of a context's provider. */
  update(cell: Cell, call: Call): Value {
    const [first = unknown] = call.args;
    const isProvider = call.name === "%provide";
    const given = first.kind === "function" ? call.invoke(first, [cell]) : first;
    const value = isProvider ? (option(first, "value") ?? unknown) : given;
    for (const each of isProvider ? [cell, value, ...namedEntries(value).map(([, part]) => part)] : [])
      this.provided.add(each);
    // Not all of a context's consumers are sure to be found.
    if (this.provided.has(cell)) call.trace.escape(value);
    this.set(cell, value);
    return unknown;
  }

  private set(cell: Cell, value: Value): void {
    const kinds = () => `${framesOf(cell).length > 0} ${[...new Set(cell.options.map(({ kind }) => kind))]}`;
    const before = kinds();
    const isBlank = (each: Value) => each.kind === "list" && each.items.length === 0;
    cell.options = optionsOf(merged([...cell.options.filter((each) => !isBlank(each)), value]));
    if (kinds() !== before) this.changes++;
  }

  /** Runs a component, and again if that has put something new in its state. */
  settled(call: Call): Value {
    const before = this.changes;
    const rendered = result(call);
    return this.changes === before ? rendered : result(call);
  }
}

const LISTENS = /(^|\.)(on|once|addEventListener|click|change|ready|setTimeout|setInterval|requestAnimationFrame)$/;

/** A listener may be added before the data is read, and yet runs after that. */
export class Listeners {
  private waiting: { listener: Value; readsSeen: number }[] = [];

  note({ name, args, trace }: Call): void {
    for (const listener of LISTENS.test(name) ? args : [])
      if (listener.kind === "function") this.waiting.push({ listener, readsSeen: trace.readsSeen });
  }

  /** Call it at the end of a file. */
  run(call: Call): Value {
    const isDue = ({ listener }: (typeof this.waiting)[0]) =>
      listener.kind === "function" && listener.scope.file === call.scope.file;
    const due = this.waiting.filter(isDue);
    this.waiting = this.waiting.filter((each) => !isDue(each));
    for (const { listener, readsSeen } of due) if (readsSeen < call.trace.readsSeen) call.invoke(listener, []);
    return unknown;
  }
}

/** An element of the page shows its attributes, and calls its handlers. */
function element(call: Call): Value {
  const [props = unknown] = call.args;
  for (const [key, value] of spreadOf(props)) {
    if (key === SPREAD || stringOf(key)?.startsWith("use:")) call.trace.escape(value);
    else if (value.kind === "function") call.invoke(value, []);
    else if (/^(href|src)$/.test(stringOf(key) ?? "")) call.trace.handOver(value);
  }
  return unknown;
}

const LIFE_CYCLE = words(`componentWillMount UNSAFE_componentWillMount componentDidMount componentWillReceiveProps
  UNSAFE_componentWillReceiveProps shouldComponentUpdate componentDidUpdate render`);

function setState(component: Instance, change: Value, call: Call): void {
  const old = component.attributes.get("state") ?? object();
  const added = change.kind === "function" ? call.invoke(change, [old]) : change;
  const state = dict([...spreadOf(old)]);
  for (const [key, value] of spreadOf(added))
    if (key === SPREAD) state.entries.unshift([key, value]);
    else putInto(state, key, value, call);
  component.attributes.set("state", state);
  if (framesOf(added).length > 0) call.invoke(call.member(component, "render"), []);
}

/** The component comes as a function that gives it, so that its module is parsed only if it is given something of note. */
function render(call: Call): Value {
  const [lookUp, props = unknown] = call.args;
  const matters = leavesOf(dictValues(dict(spreadOf(props))), true).some(
    (each) =>
      /^(frame|file|function|column)$/.test(each.kind) ||
      (each.kind === "external" && each.name === "%set") ||
      (each.kind === "text" && call.trace.matters(each)),
  );
  if (!matters) return unknown;
  across(call.invoke(lookUp, []), (component) => {
    if (component.kind !== "class") return call.invoke(component, [props]);
    const instance = call.invoke(component, [props]);
    if (instance.kind !== "instance") return unknown;
    const derive = inherited(instance, "getDerivedStateFromProps");
    if (derive) setState(instance, call.invoke(derive, [props, call.member(instance, "state")]), call);
    for (const hook of LIFE_CYCLE) if (inherited(instance, hook)) call.invoke(call.member(instance, hook), [props]);
    return unknown;
  });
  return unknown;
}

/** Puts the members of a Vue component's options on its `this`. */
function vueOptions(call: Call): Value {
  const [options, self] = call.args;
  if (self?.kind !== "dict") return unknown;
  const computed = namedEntries(option(options, "computed")).map(([key, value]): Dict["entries"][0] => [
    key,
    value.kind === "function"
      ? { ...value, definition: Object.create(value.definition, { role: { value: "getter" } }) }
      : value,
  ]);
  self.entries.push(...namedEntries(option(options, "methods")), ...computed);
  for (const name of ["setup", "data", "created", "mounted"]) {
    const hook = option(options, name);
    if (hook) self.entries.push(...namedEntries(hook.kind === "function" ? call.invoke(hook, [self]) : hook));
  }
  return unknown;
}

function context(call: Call): Value {
  const cell = cellOf(call.args[0]);
  return object({ Provider: external("%provide", { cell }), value: cell });
}

export const FRAMEWORKS = byWord<Run>({
  $$element: element,
  $$render: render,
  "%options": vueOptions,
  "react.useMemo vue.computed computed $derived.by": result,
  [`react.memo react.forwardRef vue.ref vue.shallowRef vue.reactive vue.toRefs vue.unref vue.defineComponent ref
    reactive defineComponent withDefaults $state $state.raw $derived cy.wrap`]: first,
  "$props defineProps": ({ scope }) => scope.get("$$props") ?? unknown,
  "react.useRef": ({ args }) => object({ current: args[0] ?? unknown }),
  "react.useCallback": (call) => result(call) && first(call),
  "react.createContext": context,
  "react.useContext": ({ args }) => option(args[0], "value") ?? unknown,
  "cy.get": (call) => option(call.scope.get(SHARED_THIS), stringOf(call.args[0])?.slice(1) ?? "") ?? unknown,
  "test.each it.each describe.each": (call) => external("%test", { given: elementOf(call.args[0], call.trace) }),
});

export function promise(call: Call): Value {
  const cell = cellOf(list([]));
  call.invoke(call.args[0], [setterOf(cell), unknown]);
  return cell;
}

/** Playwright's `test.extend({ orders: async ({}, use) => use(rows) })` gives each test its fixtures. */
export function extendTest(base: External, call: Call): Value {
  const given = dict([...spreadOf(base.settings?.get("given") ?? object())]);
  for (const [name, fixture] of namedEntries(call.args[0])) {
    const [cell, own] = [cellOf(list([])), fixture.kind === "list" ? (fixture.items[0] ?? unknown) : fixture];
    if (own.kind === "function") call.invoke(own, [given, setterOf(cell)]);
    given.entries.push([name, own.kind === "function" ? either(cell.options) : own]);
  }
  return external("%test", { given });
}

export function runTest({ settings }: External, call: Call): Value {
  for (const body of call.args) if (body.kind === "function") call.invoke(body, [settings?.get("given") ?? unknown]);
  return unknown;
}

/** The methods of promises, of Cypress's chains and of React's classes. A promise is taken for its value. */
export function callOnAny(owner: Value, call: Call): Value | undefined {
  const [callback = unknown, ...rest] = call.args;
  if (call.name === "then" || call.name === "subscribe") {
    for (const other of rest) call.invoke(other, []);
    return call.invoke(callback, [owner]);
  }
  if (call.name === "catch" || call.name === "finally") return call.invoke(callback, []) && owner;
  if (call.name === "spread" && owner.kind === "list") return call.invoke(callback, owner.items);
  if (call.name === "as" && callback.kind === "text" && framesOf(owner).length > 0)
    return putInto(call.scope.get(SHARED_THIS) ?? unknown, text(callback.value), owner, call) ? owner : undefined;
  if (call.name !== "setState" || owner.kind !== "instance" || inherited(owner, call.name)) return undefined;
  setState(owner, callback, call);
  return callOther({ ...call, args: rest });
}

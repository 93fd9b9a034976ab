// R hands a function its arguments unevaluated, so dplyr and its kin can look a bare name up among a table's columns first.

import { words } from "../../support/text.js";
import type { Call, Runtime } from "../flow/call.js";
import { columnNamed, lenient } from "../flow/frames.js";
import { Scope } from "../flow/scope.js";
import { type Definition, type Expression, returning, type Statement, variable } from "../flow/syntax.js";
import type { Trace } from "../flow/trace.js";
import {
  across,
  type External,
  external,
  type Frame,
  framesIn,
  leavesOf,
  type Text,
  text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { workspaceOf } from "./modules.js";

/** An argument that is worked out only when the function asks, or a formula. purrr calls a formula as a function. */
export class Quoted implements Definition {
  readonly parameters: Definition["parameters"];
  readonly body: Statement[];

  constructor(
    /** Nothing for an empty argument, as in `x[, 1]`. */
    readonly expression: Expression | undefined,
    readonly label: Expression | undefined,
    readonly isFormula = false,
  ) {
    const fallbackOf = (name: string) => (name === "." ? variable(".x", expression?.line ?? 0) : undefined);
    this.parameters = isFormula ? [".x", ".y", "."].map((name) => ({ name, fallback: fallbackOf(name) })) : [];
    this.body = expression ? [returning(expression)] : [];
  }
}

/** The variable that holds the table whose columns are in sight. No R name is spelled so. */
const MASK = "%mask";

export const maskOf = ({ scope }: Runtime): Frame | undefined => framesIn(scope.get(MASK))[0];

/** One argument of a function that quotes them. */
export interface Lazy {
  label: Text | undefined;
  expression?: Expression | undefined;
  isEmpty: boolean;
  /** Works out the argument, or a part of it, with this table's columns in sight. Left out, those around the call stay so. */
  force(table?: Value, part?: Expression): Value;
}

export function lazy(value: Value, runtime: Runtime, label?: Text): Lazy {
  if (value.kind !== "function" || !(value.definition instanceof Quoted))
    return { label, isEmpty: false, force: (table) => inject(value, framesIn(table)[0], runtime.trace) };
  const { expression, label: written } = value.definition;
  const force = (table?: Value, part = expression): Value => {
    const { trace } = runtime;
    const { file, line } = trace.at;
    const scope = table ? new Scope(value.scope.file, value.scope) : value.scope;
    if (table) scope.set(MASK, table);
    trace.at.file = scope.file;
    const result = part ? runtime.evaluate(part, scope) : unknown;
    Object.assign(trace.at, { file, line });
    return result;
  };
  return { label: written && textsOf(force(undefined, written))[0], expression, isEmpty: !expression, force };
}

export const lazyArguments = (call: Call): Lazy[] => [
  ...call.args.map((value) => lazy(value, call)),
  ...Array.from(call.named, ([name, value]) => lazy(value, call, text(name))),
];

/** Takes the argument with one of these labels out of the list, or else the first that has none. */
export function take(args: Lazy[], labels: string, isPositional = true): Lazy | undefined {
  const labelled = args.findIndex(({ label }) => label && words(labels).has(label.value));
  const at = labelled < 0 && isPositional ? args.findIndex(({ label }) => !label) : labelled;
  return at < 0 ? undefined : args.splice(at, 1)[0];
}

export const formulasIn = (values: (Value | undefined)[]): Value[] =>
  leavesOf(values).filter(
    (each) => each.kind === "function" && each.definition instanceof Quoted && each.definition.isFormula,
  );

/** A bare name that is no variable. It may be a library's function, or be meant as a column by a function that quotes it. */
export const symbol = (name: Text, mask?: Frame): External => external(name.value, { symbol: name, mask });

export function nameIn(value: Value | undefined): Text | undefined {
  const name = value?.kind === "external" ? value.settings?.get("symbol") : undefined;
  return name?.kind === "text" ? name : undefined;
}

/** `%symbol(name, variable)`: a column of the table in sight, or else the variable. */
export function lookUpSymbol(call: Call): Value {
  const [name, variable = unknown] = call.args;
  if (name?.kind !== "text") return variable;
  const mask = maskOf(call);
  // Only a name that both sides of a join had gets a suffix, and then the plain name is gone.
  if (/\.[xy]$/.test(name.value) && mask?.columns.has(name.value)) mask.columns.delete(name.value.slice(0, -2));
  if (mask?.columns.has(name.value)) return columnNamed(mask, name, call.trace);
  if (name.value === ".data" || name.value === ".SD") return mask ?? unknown;
  const isUnbound = variable.kind === "external" && variable.name === name.value && !variable.settings;
  // In a formula, a dot stands for all the other columns.
  if (isUnbound && name.value === ".") call.trace.escape(mask);
  return isUnbound ? symbol(name, mask) : variable;
}

/** The columns that were passed on as bare names, as in `f(orders, town)`. */
export function inject(value: Value, mask: Frame | undefined, trace: Trace): Value {
  if (!mask) return value;
  if (value.kind === "list" && !value.of)
    return { ...value, items: value.items.map((item) => (nameIn(item) ? inject(item, mask, trace) : item)) };
  return across(value, (each) => {
    const name = nameIn(each);
    if (each.kind === "unknown" || (each.kind === "column" && each.origins.length === 0)) trace.escape(mask);
    return name ? columnNamed(lenient(mask), name, trace) : each;
  });
}

/** R's own data, and Shiny's. */
const BUILT_IN = /^(\..*|pi|letters|LETTERS|month\.(name|abb)|state\.\w+|input|params|n)$/;

/** Here only a column or a variable makes sense, so a name that is neither is a fault. */
export function requireColumn(value: Value | undefined, trace: Trace): void {
  const name = nameIn(value);
  const [mask] = value?.kind === "external" ? framesIn(value.settings?.get("mask")) : [];
  if (!name || !mask?.isComplete || BUILT_IN.test(name.value)) return;
  // A script may count on a variable that another has left in the workspace, or that it loads.
  const mayLoad = /\b(load|attach|data|list2env)\(/.test(trace.codebase.text(trace.script) ?? "");
  if (!mayLoad && !workspaceOf(trace.codebase).assigns(name.value)) trace.miss(mask, name);
}

/** The functions whose arguments are quoted. Each is a key of the tables as `%name`. */
export const QUOTING =
  words(`filter arrange slice slice_max slice_min slice_head slice_tail slice_sample top_n sample_n sample_frac distinct
  group_by count add_count tally summarise summarize reframe mutate transmute transform with within subset select rename relocate pull
  pivot_longer gather pivot_wider spread separate separate_rows separate_wider_delim unite drop_na fill complete unnest nest across if_any if_all c_across pick
  mutate_at summarise_at summarize_at group_by_at select_at filter_at rename_with column_to_rownames tabyl join_by aes vars qplot cols cols_only
  setkey setorder := ddply`);

import { words } from "../../support/text.js";
import type { Expression } from "./syntax.js";
import type { Trace } from "./trace.js";
import type { Value, Variables } from "./values.js";

/** What the interpreter lends to a language's tables. */
export interface Runtime {
  trace: Trace;
  /** The variables at the place that is being run. */
  scope: Variables;
  /** Calls a function that was passed as an argument. With no arguments, its parameters are not known. */
  invoke(callee: Value | undefined, args: Value[], named?: ReadonlyMap<string, Value>): Value;
  /** `owner.name`, for any value: a module of the repository, an instance, or whatever the language knows. */
  member(owner: Value, name: string): Value;
  evaluate(expression: Expression, scope: Variables): Value;
  /** Runs another file as if it stood here, as R's `source` does. False if it does not parse. */
  include(file: string): boolean;
}

export interface Arguments {
  args: Value[];
  named: ReadonlyMap<string, Value>;
  /** It has more arguments, such as `**options`, that are not known. */
  isOpen: boolean;
}

/** A call, with its arguments worked out. */
export interface Call extends Arguments, Runtime {
  /** A function's dotted name, or a method's own. */
  name: string;
}

export type Run = (call: Call) => Value;

/** The argument at a position, or under one of these keywords. */
export const argument = ({ args, named }: Arguments, position: number, ...keywords: string[]): Value | undefined =>
  args[position] ?? keywords.map((keyword) => named.get(keyword)).find(Boolean);

export const allArguments = ({ args, named }: Arguments): Value[] => [...args, ...named.values()];

/** Turns rows such as `["head tail", same]` into a map with an entry for each word. */
export const byWord = <T>(rows: [names: string, entry: T][]): Map<string, T> =>
  new Map(rows.flatMap(([names, entry]) => Array.from(words(names), (name) => [name, entry] as const)));

import { words } from "../../support/text.js";
import type { Expression } from "./syntax.js";
import type { Trace } from "./trace.js";
import { unknown, type Value, type Variables } from "./values.js";

/** What the interpreter lends to a language's tables. */
export interface Runtime {
  trace: Trace;
  /** The variables at the place that is being run. */
  scope: Variables;
  /** Calls a function that was passed as an argument. With no arguments, its parameters are not known. */
  invoke(callee: Value | undefined, args: Value[], named?: ReadonlyMap<string, Value>): Value;
  /** `owner.name`, for any value: a module of the repository, an instance, or whatever the language knows. */
  member(owner: Value, name: string): Value;
  /** `owner[key]`, likewise. */
  index(owner: Value, key: Value): Value;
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

/** The argument under the first of these keywords that is given. */
export const keyword = ({ named }: Arguments, ...keywords: string[]): Value | undefined =>
  keywords.map((each) => named.get(each)).find(Boolean);

/** The argument at a position, or under one of these keywords. */
export const argument = (call: Arguments, position: number, ...keywords: string[]): Value | undefined =>
  call.args[position] ?? keyword(call, ...keywords);

export const allArguments = ({ args, named }: Arguments): Value[] => [...args, ...named.values()];

export const first = ({ args }: Arguments): Value => args[0] ?? unknown;

/** Gives a table such as `{ "head tail": same }` an entry for each word. A later table overrides an earlier one. */
export const byWord = <T>(...tables: Record<string, T>[]): Map<string, T> =>
  new Map(
    tables.flatMap(Object.entries).flatMap(([names, entry]) => Array.from(words(names), (name) => [name, entry])),
  );

import { HOLE } from "../../sql/text.js";

// What a template computes with. No value is an object of the host, so a template can reach nothing but these.

/** What only a warehouse, the environment or a package that is not installed could tell. */
export class Unknown {
  constructor(readonly text = HOLE) {}
}

/** A dictionary that prints as text of its own, as a dbt relation does. */
export class Printable extends Map<Value, Value> {
  text = "";
}

export type Callable = (args: Value[], named: Map<string, Value>) => Value;
export type Value = string | number | boolean | null | undefined | Unknown | Callable | Value[] | Map<Value, Value>;

export const UNKNOWN_VALUE = new Unknown();

/** Lists that print in round brackets, as in `status in {{ ('a', 'b') }}`. */
export const TUPLES = new WeakSet<Value[]>();

/**
 * Ends the name of a column that a template got from the warehouse. It is not written anywhere, so it changes with the
 * file and nothing breaks. Comparisons ignore it.
 */
export const LISTED = "\uE002";
export const isListed = (value: Value): boolean => typeof value === "string" && value.includes(LISTED);
export const unlisted = (text: string): string => text.replaceAll(LISTED, "");

export class LimitError extends Error {}

const MAX_SIZE = 2_000_000;

/** Bounds the time and memory of a rendering. A step is one node of the template, or 16 characters or items. */
export class Budget {
  constructor(public steps: number) {}

  spend(size = 0): void {
    this.steps -= 1 + size / 16;
    if (this.steps < 0 || size > MAX_SIZE) throw new LimitError("The template is too costly to render.");
  }
}

export const sizeOf = (value: Value): number =>
  typeof value === "string" || Array.isArray(value) ? value.length : value instanceof Map ? value.size : 0;

export function textOf(value: Value, budget: Budget, quoted = false): string {
  budget.spend(sizeOf(value));
  const inner = (item: Value) => textOf(item, budget, true);
  if (typeof value === "string") return quoted ? `'${value}'` : value;
  if (value instanceof Unknown || value instanceof Printable) return value.text;
  if (Array.isArray(value) && TUPLES.has(value)) return `(${value.map(inner).join(", ")})`;
  if (Array.isArray(value)) return `[${value.map(inner).join(", ")}]`;
  if (value instanceof Map) return `{${Array.from(value, (pair) => pair.map(inner).join(": ")).join(", ")}}`;
  if (typeof value === "boolean") return value ? "True" : "False";
  return value === null ? "None" : typeof value === "number" ? String(value) : "";
}

export const isTrue = (value: Value): boolean =>
  Array.isArray(value) || value instanceof Map ? sizeOf(value) > 0 : Boolean(value);

/** What a loop goes over. Something unknown is one unknown item. */
export function itemsOf(value: Value): Value[] {
  if (value instanceof Unknown) return [UNKNOWN_VALUE];
  if (Array.isArray(value)) return value;
  return value instanceof Map ? [...value.keys()] : typeof value === "string" ? [...value] : [];
}

export function memberOf(value: Value, key: Value): Value {
  if (value instanceof Unknown || key instanceof Unknown || value === undefined) return UNKNOWN_VALUE;
  if (value instanceof Map) return value.get(typeof key === "string" ? unlisted(key) : key);
  return typeof key === "number" && (typeof value === "string" || Array.isArray(value)) ? value.at(key) : undefined;
}

export function areEqual(a: Value, b: Value, budget: Budget): boolean {
  if (typeof a === "string" && typeof b === "string") return unlisted(a) === unlisted(b);
  return a === b || (Array.isArray(a) && Array.isArray(b) && textOf(a, budget) === textOf(b, budget));
}

/** Turns what YAML gives into values. */
export function fromData(data: unknown): Value {
  if (Array.isArray(data)) return data.map(fromData);
  if (typeof data !== "object" || data === null) return data as Value;
  return new Map(Object.entries(data).map(([key, item]) => [key, fromData(item)]));
}

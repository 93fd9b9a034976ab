import { decimal, decimalParts, INT96, type TypeName, timestamp } from "./types.js";
import type { ExampleValue, Values } from "./value-traits.js";

export type { ExampleValue, Values };

/** What a value in a format without declared types can be. A column's `kinds` is the OR of its values' bits. */
export const Kind = {
  /** Empty, a null marker, JSON's `null`, or a key that a record lacks. */
  NULL: 1 << 0,
  BOOLEAN: 1 << 1,
  /** Digits with no point and no leading zero. */
  WHOLE: 1 << 2,
  /** Written with a decimal mark, even `1.0`. */
  FRACTION: 1 << 3,
  /** Has an exponent, or is an infinity: only a float holds it. */
  FLOAT: 1 << 4,
  /** Digits with a leading zero, like `00501`: text. */
  PADDED: 1 << 5,
  DATE: 1 << 6,
  TIME: 1 << 7,
  /** A date and time without a zone. */
  TIMESTAMP: 1 << 8,
  /** A date and time with a zone or offset. */
  ZONED: 1 << 9,
  UUID: 1 << 10,
  /** Text in braces or brackets. */
  JSON_TEXT: 1 << 11,
  /** Any other text. After it a scanner need only look for the column's first null. */
  TEXT: 1 << 12,
  OBJECT: 1 << 13,
  ARRAY: 1 << 14,
  /** Beside BOOLEAN or a number: stored as such, as in JSON, so it is not also text. */
  NATIVE: 1 << 15,
  /** Beside TIME, TIMESTAMP or ZONED: the finest unit that has a digit other than zero. */
  MILLIS: 1 << 16,
  MICROS: 1 << 17,
  NANOS: 1 << 18,
  /** Beside WHOLE: below zero. */
  NEGATIVE: 1 << 19,
  /** Beside WHOLE: OVER_n is set, with all before it, when v (for a negative, -v - 1) needs more than n bits. */
  OVER_7: 1 << 20,
  OVER_8: 1 << 21,
  OVER_15: 1 << 22,
  OVER_16: 1 << 23,
  OVER_31: 1 << 24,
  OVER_32: 1 << 25,
  OVER_63: 1 << 26,
  OVER_64: 1 << 27,
} as const;

/** The kinds that have a date in them. */
export const DATED = Kind.DATE | Kind.TIMESTAMP | Kind.ZONED;

export const EXAMPLE_LENGTH = 80;

export const NO_VALUES: Values = { kinds: 0, digits: 0, scale: 0, narrowest: 0 };

export function mergeValues(a: Values, b: Values): Values {
  return {
    kinds: a.kinds | b.kinds,
    digits: Math.max(a.digits, b.digits),
    scale: Math.max(a.scale, b.scale),
    narrowest: a.narrowest && b.narrowest ? Math.min(a.narrowest, b.narrowest) : a.narrowest || b.narrowest,
  };
}

/** Would merging `added` into `known` change it? */
export function addsTo({ kinds, digits, scale, narrowest }: Values, known: Values): boolean {
  const isNarrower = narrowest !== 0 && (known.narrowest === 0 || narrowest < known.narrowest);
  return (kinds & ~known.kinds) !== 0 || digits > known.digits || scale > known.scale || isNarrower;
}

const SUBSECOND = Kind.MILLIS | Kind.MICROS | Kind.NANOS;
const ANY_WHOLE = Kind.WHOLE | Kind.NEGATIVE | Kind.NATIVE | (Kind.OVER_64 * 2 - Kind.OVER_7);
const ANY_EXACT = ANY_WHOLE | Kind.FRACTION;
const ANY_NUMBER = ANY_EXACT | Kind.FLOAT;
const ANY_TEXT = ~(Kind.NATIVE | Kind.OBJECT | Kind.ARRAY);
const MAX_PRECISION = 38;

/** The kinds that each type holds. */
const HOLDS = new Map<TypeName, number>([
  ["Boolean", Kind.BOOLEAN | Kind.NATIVE],
  ["Int8", ANY_WHOLE & ~Kind.OVER_7],
  ["Int16", ANY_WHOLE & ~Kind.OVER_15],
  ["Int32", ANY_WHOLE & ~Kind.OVER_31],
  ["Int64", ANY_WHOLE & ~Kind.OVER_63],
  ["UInt8", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_8],
  ["UInt16", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_16],
  ["UInt32", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_32],
  ["UInt64", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_64],
  ["Float16", ANY_NUMBER],
  ["Float32", ANY_NUMBER],
  ["Float64", ANY_NUMBER],
  ["Utf8", ANY_TEXT],
  ["Binary", ANY_TEXT],
  ["Uuid", Kind.UUID],
  ["Date32", Kind.DATE],
  ["Date64", Kind.DATE],
  ["Struct", Kind.OBJECT],
  ["Map", Kind.OBJECT],
  ["List", Kind.ARRAY],
  ["Json", ~0],
  ["Variant", ~0],
  [INT96, DATED | SUBSECOND],
]);
for (const [unit, fine] of [
  ["s", 0],
  ["ms", Kind.MILLIS],
  ["us", Kind.MILLIS | Kind.MICROS],
  ["ns", SUBSECOND],
] as const) {
  HOLDS.set(`Time(${unit})`, Kind.TIME | fine);
  HOLDS.set(timestamp(unit, false), Kind.DATE | Kind.TIMESTAMP | fine);
  HOLDS.set(timestamp(unit, true), Kind.DATE | Kind.ZONED | fine);
}

const only = (values: Values, kinds: number): boolean => (values.kinds & ~(kinds | Kind.NULL)) === 0;

/** Does the type hold every one of the values? Nulls fit anything. */
export function fits(values: Values, type: TypeName): boolean {
  const holds = HOLDS.get(type);
  if (holds !== undefined) return only(values, holds);
  const parts = decimalParts(type);
  if (!parts) return only(values, 0);
  return only(values, ANY_EXACT) && values.scale <= parts.scale && values.digits <= parts.precision - parts.scale;
}

/** Narrowest first. Timestamps start at `us`, so that files with and without fractions of a second agree. */
const INFERRED: TypeName[] = [
  ...["Null", "Boolean", "Int64", "Float64", "Date32", "Time(us)", "Time(ns)"],
  ...["Timestamp(us)", "Timestamp(ns)", "Timestamp(us, UTC)", "Timestamp(ns, UTC)", "Utf8", "Struct", "List"],
];

/** The type that the values suggest. They always fit it. */
export function inferType(values: Values): TypeName {
  const wouldRound = (values.kinds & Kind.OVER_63) !== 0 && only(values, ANY_EXACT);
  const candidates = wouldRound ? [decimal(MAX_PRECISION, Math.min(values.scale, MAX_PRECISION)), "Utf8"] : INFERRED;
  return candidates.find((type) => fits(values, type)) ?? "Json";
}

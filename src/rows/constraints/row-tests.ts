// The constraints that each row meets or breaks by itself: `values`, `min`, `max` and `pattern`. A null meets them all.

import { cellText, rangeText } from "../../formats/batch/cells.js";
import { Tag, type Vector } from "../../model/batch.js";
import type { ContractColumn } from "../../model/contract.js";
import { DAY_MS } from "../../model/duration.js";
import { GateError, messageOf } from "../../support/errors.js";
import { type Constraint, comparedAs } from "./declared.js";
import { KeySet, type KeyStore, type RowListener } from "./key-set.js";
import { type TypedBatch, type TypedColumn, valuesVector } from "./typed-table.js";

/** Tells of each row of a batch that breaks the constraint. */
export type RowTest = (batch: TypedBatch, column: TypedColumn, onBroken: RowListener) => void;

const MOST_REMEMBERED = 10_000;

/** Nothing for a constraint that needs other rows to tell. */
export async function rowTestOf(
  { name, columns: [column] }: Constraint,
  store: KeyStore,
): Promise<RowTest | undefined> {
  if (!column) return undefined;
  if (name === "min" || name === "max") return boundTest(column, name);
  if (name === "values") return listTest(column, store);
  return name === "pattern" ? patternTest(column) : undefined;
}

const written = (values: readonly unknown[], type: string): Vector => valuesVector(values.map(String), type);

function listTest({ values = [], type }: ContractColumn, store: KeyStore): RowTest {
  const allowed = new KeySet(store);
  allowed.add([written(values, type)], values.length, 0, store.newOwner(), () => {});
  return (batch, column, onBroken) => {
    const isText = comparedAs(type) === "text" && !/^(Utf8|Uuid)$/.test(column.field.type);
    allowed.lookUp(
      [isText ? batch.asText(column) : batch.cells(column)],
      batch.batch.rows,
      batch.batch.firstRow,
      onBroken,
    );
    allowed.settle();
  };
}

function boundTest(declared: ContractColumn, name: "min" | "max"): RowTest {
  const { type } = declared;
  const bound = written([declared[name]], type);
  const sign = name === "min" ? -1 : 1;
  const isWholeDay =
    name === "max" && type.startsWith("Timestamp") && String(declared.max).length === "2026-01-31".length;
  const limit = (bound.numbers[0] as number) + (isWholeDay ? DAY_MS - 1 : 0);
  const limitNanos = isWholeDay ? 999_999 : (bound.nanos?.[0] ?? 0);
  /** For a value that is the same double as the bound. */
  const isBeyond = (vector: Vector, cell: number): boolean => {
    const tag = vector.tags[cell];
    if (tag === Tag.MOMENT || tag === Tag.TIME) return sign * ((vector.nanos?.[cell] ?? 0) - limitNanos) > 0;
    if (type.startsWith("Float") || (tag !== Tag.LONG_NUMBER && bound.tags[0] !== Tag.LONG_NUMBER)) return false;
    return sign * compareDigits(cellText(vector, cell, type) as string, cellText(bound, 0, type) as string) > 0;
  };
  return (batch, column, onBroken) => {
    const vector = batch.cells(column);
    const { length, tags, numbers } = vector;
    const next = (from: number) => nextNotBelow(numbers, from, length, sign, sign * limit);
    for (let cell = next(0); cell < length; cell = next(cell + 1)) {
      const number = numbers[cell] as number;
      if (tags[cell] === Tag.NULL) continue;
      // As in SQL, NaN lies above every number.
      const isBroken = Number.isNaN(number) ? name === "max" : number !== limit || isBeyond(vector, cell);
      if (isBroken) onBroken(batch.batch.firstRow + cell, 0);
    }
  };
}

/** Nearly every value is well within its bound, and a loop that only skips them compiles to little. */
function nextNotBelow(numbers: Float64Array, from: number, end: number, sign: number, limit: number): number {
  let cell = from;
  while (cell < end && sign * (numbers[cell] as number) < limit) cell++;
  return cell;
}

function compareDigits(...numbers: [string, string]): number {
  const parts = numbers.map((number) =>
    /e/.test(number) ? [String(BigInt(Math.trunc(Number(number))))] : number.split("."),
  );
  const scale = Math.max(...parts.map(([, fraction = ""]) => fraction.length));
  const [a = 0n, b = 0n] = parts.map(([whole, fraction = ""]) => BigInt(whole + fraction.padEnd(scale, "0")));
  return a < b ? -1 : Number(a > b);
}

async function patternTest({ name, pattern = "" }: ContractColumn): Promise<RowTest> {
  const { RE2JS } = await import("re2js");
  let compiled: InstanceType<typeof RE2JS>;
  try {
    compiled = RE2JS.compile(pattern);
  } catch (error) {
    const cause = messageOf(error).replace("error parsing regexp: ", "");
    throw new GateError(`The pattern of "${name}" is not valid in RE2 (${cause}). Correct it.`);
  }
  const matches = nativeOf(pattern) ?? compiled;
  const remembered = new Map<string, boolean>();
  return (batch, column, onBroken) => {
    const cells = batch.asText(column);
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells.tags[cell] === Tag.NULL) continue;
      const text = rangeText(cells, cell);
      const isMatch = (matches === compiled ? remembered.get(text) : undefined) ?? matches.test(text);
      if (matches === compiled && remembered.size < MOST_REMEMBERED) remembered.set(text, isMatch);
      if (!isMatch) onBroken(batch.batch.firstRow + cell, 0);
    }
  };
}

const ATOM = String.raw`(?:[\w @:/-]|\\[d.+]|\[(?:\w-\w|[\w .@]|\\d)+-?\])`;
const FIXED_SHAPE = new RegExp(String.raw`^\^(?:${ATOM}(?:\{\d{1,3}\})?)*(?:${ATOM}(?:[+*?]|\{\d+,\d*\}))?\$?$`);

/**
 * JavaScript's own engine is many times faster, but can take exponential time. An anchored pattern in which only the
 * last part has a choice of lengths, such as `^[A-Z]{2}-\d+$`, cannot; and it means the same in both.
 */
const nativeOf = (pattern: string): RegExp | undefined => (FIXED_SHAPE.test(pattern) ? new RegExp(pattern) : undefined);

// Single cells, for examples and for the few rows that a kernel has picked out.

import { type Batch, Tag, type Vector } from "../../model/batch.js";
import { DAY_MS } from "../../model/duration.js";
import { isTimestamp, type TypeName } from "../../model/types.js";
import { familyOf } from "../../model/unify.js";
import { obtain } from "../../support/collections.js";
import { VectorBuilder } from "./builder.js";

const LAST_MOMENT = 8.64e15;
const MOST_REMEMBERED_DAYS = 50_000;
const MOST_ROWS = 8192;
const MOST_CELLS = 1 << 19;

/** How many rows make a batch of this many columns. */
export const batchRows = (columns: number): number =>
  Math.max(64, Math.min(MOST_ROWS, Math.floor(MOST_CELLS / (columns || 1))));

/** The bytes of a text cell; or, in CSV and JSON, a null's marker. */
export const rangeText = ({ bytes, ranges }: Vector, cell: number): string =>
  bytes.toString("utf8", ranges[2 * cell], ranges[2 * cell + 1]);

/** A value spelled as SQL reads it, alike in every format. `type` tells a date from a midnight, and gives the zone. */
export function cellText(vector: Vector, cell: number, type: TypeName): string | null {
  const number = vector.numbers[cell] as number;
  switch (vector.tags[cell]) {
    case Tag.NULL:
      return null;
    case Tag.NUMBER:
    case Tag.NESTED:
      return numberText(number);
    case Tag.BOOLEAN:
      return number ? "true" : "false";
    case Tag.MOMENT:
      return momentText(number, vector.nanos?.[cell] ?? 0, type);
    case Tag.TIME:
      return timeText(number, vector.nanos?.[cell] ?? 0, type);
    case Tag.BYTES:
      return vector.bytes.toString("hex", vector.ranges[2 * cell], vector.ranges[2 * cell + 1]).replace(/../g, "\\x$&");
    default:
      return rangeText(vector, cell);
  }
}

/** Small fractions are in plain digits too, as a decimal column would have them. */
function numberText(number: number): string {
  const text = String(number);
  if (!(Math.abs(number) < 1e-6 && Math.abs(number) >= 1e-38)) return text;
  const [, sign, first, rest = "", exponent] = /^(-?)(\d)(?:\.(\d+))?e-(\d+)$/.exec(text) ?? [];
  return `${sign}0.${"0".repeat(Number(exponent) - 1)}${first}${rest}`;
}

const days = new Map<number, string>();

function dayText(day: number): string {
  if (days.size > MOST_REMEMBERED_DAYS) days.clear();
  return obtain(days, day, () => new Date(day * DAY_MS).toISOString().replace(/^\+0*|T.*/g, ""));
}

function momentText(milliseconds: number, nanos: number, type: TypeName): string {
  // Beyond some 270,000 years there is no calendar date to give.
  if (!(Math.abs(milliseconds) <= LAST_MOMENT)) return milliseconds < 0 ? "-infinity" : "infinity";
  const day = Math.floor(milliseconds / DAY_MS);
  const ofDay = milliseconds - day * DAY_MS;
  if (ofDay + nanos === 0 && !isTimestamp(type)) return dayText(day);
  return `${dayText(day)} ${clockText(ofDay, nanos)}${type.includes("UTC") ? "+00" : ""}`;
}

function timeText(milliseconds: number, nanos: number, type: TypeName): string {
  const digits = 3 * ["Duration(s)", "Duration(ms)", "Duration(us)", "Duration(ns)"].indexOf(type);
  if (digits < 0) return clockText(milliseconds, nanos);
  return `${scaled((BigInt(milliseconds) * 1_000_000n + BigInt(nanos)) / 10n ** BigInt(9 - digits), digits)} seconds`;
}

const two = (part: number): string => (part < 10 ? `0${Math.floor(part)}` : `${Math.floor(part)}`);

function clockText(milliseconds: number, nanos: number): string {
  const clock = `${two(milliseconds / 3_600_000)}:${two((milliseconds / 60_000) % 60)}:${two((milliseconds / 1000) % 60)}`;
  const fraction = (milliseconds % 1000) * 1e6 + nanos;
  return fraction ? `${clock}.${String(fraction).padStart(9, "0").replace(/0+$/, "")}` : clock;
}

/** A decimal's digits, from the integer that stores it. */
export function scaled(value: bigint, scale: number): string {
  if (Math.abs(scale) > 100) return `${value}e${-scale}`;
  if (scale <= 0) return String(value * 10n ** BigInt(-scale));
  const digits = String(value < 0n ? -value : value).padStart(scale + 1, "0");
  return `${value < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** Whether two cells hold one value. Two nulls do, and so do two NaNs. */
export function sameCell(a: Vector, i: number, b: Vector, j: number): boolean {
  const tag = Math.min(a.tags[i] as number, Tag.TEXT);
  if (tag !== Math.min(b.tags[j] as number, Tag.TEXT)) return false;
  if (tag === Tag.NULL) return true;
  if (tag >= Tag.LONG_NUMBER) {
    return a.bytes.compare(b.bytes, b.ranges[2 * j], b.ranges[2 * j + 1], a.ranges[2 * i], a.ranges[2 * i + 1]) === 0;
  }
  const [x, y] = [a.numbers[i], b.numbers[j]];
  const hasNanos = tag === Tag.MOMENT || tag === Tag.TIME;
  return (x === y || Object.is(x, y)) && (!hasNanos || (a.nanos?.[i] ?? 0) === (b.nanos?.[j] ?? 0));
}

/** Some rows of a vector. */
export function pickRows(vector: Vector, rows: Uint32Array): Vector {
  const { offsets } = vector;
  const builder = new VectorBuilder();
  if (!offsets) {
    builder.addPicked(vector, rows);
    return builder.finish();
  }
  const cells: number[] = [];
  const ends = new Uint32Array(rows.length + 1);
  for (const [at, row] of rows.entries()) {
    for (let cell = offsets[row] as number; cell < (offsets[row + 1] as number); cell++) cells.push(cell);
    ends[at + 1] = cells.length;
  }
  builder.addPicked(vector, Uint32Array.from(cells));
  return builder.finish(ends);
}

/** A batch that makes each whole column at most once. */
export function batchOf(
  rows: number,
  firstRow: number,
  make: (index: number) => Vector,
  lineOf?: Batch["lineOf"],
): Batch {
  const made: Vector[] = [];
  const column = (index: number, picked?: Uint32Array): Vector => {
    made[index] ??= make(index);
    return picked ? pickRows(made[index], picked) : made[index];
  };
  return { rows, firstRow, column, lineOf };
}

const TAGS: Record<string, number> = {
  ...{ number: Tag.NUMBER, Boolean: Tag.BOOLEAN, Date: Tag.MOMENT, Timestamp: Tag.MOMENT, Time: Tag.TIME },
  ...{ Struct: Tag.NESTED, List: Tag.NESTED, Map: Tag.NESTED, Union: Tag.NESTED, Variant: Tag.NESTED },
};

/** Tells which cells the reader has parsed as values of the type. It parses no text. */
export function cellsOfType({ tags, numbers }: Vector, type: TypeName): (cell: number) => boolean {
  const wanted = TAGS[familyOf(type)];
  const step = /^U?Int/.test(type) ? 1 : type.startsWith("Date") ? DAY_MS : 0;
  return (cell) =>
    (tags[cell] === Tag.LONG_NUMBER ? Tag.NUMBER : tags[cell]) === wanted &&
    (step === 0 || (numbers[cell] as number) % step === 0);
}

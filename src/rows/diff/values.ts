import { cellText, sameCell } from "../../formats/batch/cells.js";
import { type BatchColumn, Tag, type Vector } from "../../schema/batch.js";
import { shorten } from "../../support/text.js";

/** How far two numbers may lie apart and still be the same: in their own unit, or as a share of the larger. */
export interface Tolerance {
  absolute: number;
  relative: number;
}

export interface Equality {
  blankIsNull: boolean;
  tolerance?: Tolerance | undefined;
}

/** One row's value in one column, copied out of its batch. */
export interface Value {
  /** Null for a null. */
  text: string | null;
  number?: number;
  /** Of a date or a time: milliseconds. */
  time?: number;
  isText?: true;
}

const LONGEST_TEXT = 500;

const isNumber = (tag: number | undefined): boolean => tag === Tag.NUMBER || tag === Tag.LONG_NUMBER;

const isBlank = ({ tags, ranges, numbers }: Vector, at: number): boolean =>
  tags[at] === Tag.NULL ||
  (tags[at] === Tag.TEXT && ranges[2 * at] === ranges[2 * at + 1]) ||
  (tags[at] === Tag.NUMBER && Number.isNaN(numbers[at]));

function isForgiven(a: Vector, i: number, b: Vector, j: number, { blankIsNull, tolerance }: Equality): boolean {
  if (blankIsNull && isBlank(a, i) && isBlank(b, j)) return true;
  if (!tolerance || !isNumber(a.tags[i]) || !isNumber(b.tags[j])) return false;
  const [x, y] = [a.numbers[i] as number, b.numbers[j] as number];
  const larger = Math.max(Math.abs(x), Math.abs(y));
  const allowed = tolerance.absolute + tolerance.relative * larger;
  // As doubles, 1.01 and 1 lie a little more than 0.01 apart.
  return Number.isFinite(larger) && Math.abs(x - y) <= allowed + Math.min(allowed, Number.EPSILON * larger);
}

function isSameList(a: Vector, i: number, b: Vector, j: number, equality: Equality): boolean {
  const [from, to] = cellsOf(a, i);
  const [start, end] = cellsOf(b, j);
  if (to - from !== end - start) return false;
  for (let at = from, other = start; at < to; at++, other++)
    if (!sameCell(a, at, b, other) && !isForgiven(a, at, b, other, equality)) return false;
  return true;
}

const cellsOf = ({ offsets }: Vector, row: number): [number, number] =>
  offsets ? [offsets[row] as number, offsets[row + 1] as number] : [row, row + 1];

/** Compares row `atA[n]` of `a` with row `atB[n]` of `b`. Writes each `n` that differs to `into`, and gives their number. */
export function findDifferences(
  [a, atA]: [Vector, Uint32Array],
  [b, atB]: [Vector, Uint32Array],
  equality: Equality,
  into: Uint32Array,
): number {
  let found = 0;
  if (a.offsets || b.offsets) {
    for (let nth = 0; nth < atA.length; nth++)
      if (!isSameList(a, atA[nth] as number, b, atB[nth] as number, equality)) into[found++] = nth;
    return found;
  }
  for (let nth = 0; nth < atA.length; nth++) {
    const i = atA[nth] as number;
    const j = atB[nth] as number;
    if (!sameCell(a, i, b, j) && !isForgiven(a, i, b, j, equality)) into[found++] = nth;
  }
  return found;
}

/** Inside a list, a row has several cells, which are given as JSON. */
export function rowText(vector: Vector, row: number, { type }: BatchColumn): string | null {
  const one = (at: number): string | null => {
    if (vector.tags[at] !== Tag.NESTED) return cellText(vector, at, type);
    return type === "Struct" ? "{…}" : `[${vector.numbers[at]} ${vector.numbers[at] === 1 ? "item" : "items"}]`;
  };
  if (!vector.offsets) return one(row);
  const [from, to] = cellsOf(vector, row);
  const items = Array.from({ length: to - from }, (_, nth) => {
    const text = one(from + nth);
    return vector.tags[from + nth] === Tag.TEXT ? JSON.stringify(text) : String(text);
  });
  return `[${items.join(", ")}]`;
}

export function valueAt(vector: Vector, row: number, column: BatchColumn): Value {
  const written = rowText(vector, row, column);
  const text = written && shorten(written, LONGEST_TEXT);
  const tag = vector.offsets ? Tag.NESTED : vector.tags[row];
  if (isNumber(tag)) return { text, number: vector.numbers[row] as number };
  if (tag === Tag.MOMENT || tag === Tag.TIME) return { text, time: vector.numbers[row] as number };
  return tag === Tag.TEXT ? { text, isText: true } : { text };
}

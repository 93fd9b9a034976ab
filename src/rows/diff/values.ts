import { cellText, sameCell } from "../../formats/batch/cells.js";
import { type BatchColumn, Tag, type Vector } from "../../model/batch.js";
import { shorten } from "../../support/text.js";
import { upTo } from "./selection.js";

/** How far two numbers may lie apart and still be the same: in their own unit, or as a share of the larger. */
export interface Tolerance {
  absolute: number;
  relative: number;
}

export interface Equality {
  blankIsNull: boolean;
  comparesMarkers: boolean;
  tolerance?: Tolerance | undefined;
}

/** One row's value in one column, copied out of its batch. */
export interface Value {
  /** Null for a null. */
  text: string | null;
  /** Of a null in CSV: how it is written, if not as an empty cell. */
  marker?: string;
  number?: number;
  /** Of a date or a time: milliseconds. */
  time?: number;
  isText?: true;
}

const LONGEST_TEXT = 500;

/** A tag of the row diff's own. Like those above `LONG_NUMBER`, it is compared by its bytes. */
const MARKER = 100;
const SPACE = 32;

/** Tells a null marker in CSV from an empty cell: `NA` may be Namibia, and readers differ over it. */
export function withMarkers(vector: Vector): Vector {
  const { tags, ranges, bytes, length } = vector;
  for (let cell = 0; cell < length; cell++) {
    if (tags[cell] !== Tag.NULL) continue;
    for (let at = ranges[2 * cell] as number; at < (ranges[2 * cell + 1] as number); at++)
      if ((bytes[at] as number) > SPACE) tags[cell] = MARKER;
  }
  return vector;
}

const isNumber = (tag: number | undefined): boolean => tag === Tag.NUMBER || tag === Tag.LONG_NUMBER;

const isBlank = ({ tags, ranges, numbers }: Vector, at: number): boolean =>
  tags[at] === Tag.NULL ||
  (tags[at] === Tag.TEXT && ranges[2 * at] === ranges[2 * at + 1]) ||
  (tags[at] === Tag.NUMBER && Number.isNaN(numbers[at]));

function isForgiven(
  a: Vector,
  i: number,
  b: Vector,
  j: number,
  { blankIsNull, comparesMarkers, tolerance }: Equality,
): boolean {
  if (blankIsNull && isBlank(a, i) && isBlank(b, j)) return true;
  if (!comparesMarkers && (a.tags[i] === MARKER ? isBlank(b, j) : b.tags[j] === MARKER && isBlank(a, i))) return true;
  if (!tolerance || !isNumber(a.tags[i]) || !isNumber(b.tags[j])) return false;
  const [x, y] = [a.numbers[i] as number, b.numbers[j] as number];
  const larger = Math.max(Math.abs(x), Math.abs(y));
  const allowed = tolerance.absolute + tolerance.relative * larger;
  // As doubles, 1.01 and 1 lie a little more than 0.01 apart.
  return Number.isFinite(larger) && Math.abs(x - y) <= allowed + Math.min(allowed, Number.EPSILON * larger);
}

const cellsOf = ({ offsets }: Vector, row: number): [number, number] =>
  offsets ? [offsets[row] as number, offsets[row + 1] as number] : [row, row + 1];

/** A vector, and some of its rows. */
type Rows = [Vector, Uint32Array];

/** Compares row `atA[n]` of `a` with row `atB[n]` of `b`. Writes each `n` that differs to `into`, and gives their number. */
export function findDifferences([a, atA]: Rows, [b, atB]: Rows, equality: Equality, into: Uint32Array): number {
  if (a.offsets || b.offsets) return findDifferentLists([a, atA], [b, atB], equality, into);
  let found = 0;
  const suspects = findUnlike(a, atA, b, atB, into);
  for (let at = 0; at < suspects; at++) {
    const nth = into[at] as number;
    const i = atA[nth] as number;
    const j = atB[nth] as number;
    const isOtherText = a.tags[i] === Tag.TEXT && b.tags[j] === Tag.TEXT;
    if (isOtherText || (!sameCell(a, i, b, j) && !isForgiven(a, i, b, j, equality))) into[found++] = nth;
  }
  return found;
}

/** Lines up the cells of the lists that are equally long, and compares those. */
function findDifferentLists([a, atA]: Rows, [b, atB]: Rows, equality: Equality, into: Uint32Array): number {
  const isDifferent = new Uint8Array(atA.length);
  const [mine, theirs, owners] = [new Uint32Array(a.length), new Uint32Array(a.length), new Uint32Array(a.length)];
  const [offsets, otherOffsets] = [a.offsets ?? upTo(a.length + 1), b.offsets ?? upTo(b.length + 1)];
  let cells = 0;
  for (let nth = 0; nth < atA.length; nth++) {
    const start = offsets[atA[nth] as number] as number;
    const otherStart = otherOffsets[atB[nth] as number] as number;
    const length = (offsets[(atA[nth] as number) + 1] as number) - start;
    if (length !== (otherOffsets[(atB[nth] as number) + 1] as number) - otherStart) isDifferent[nth] = 1;
    for (let at = 0; at < length && !isDifferent[nth]; at++, cells++) {
      mine[cells] = start + at;
      theirs[cells] = otherStart + at;
      owners[cells] = nth;
    }
  }
  const flat = (vector: Vector, at: Uint32Array): Rows => [{ ...vector, offsets: undefined }, at.subarray(0, cells)];
  const unlike = new Uint32Array(cells);
  for (const cell of unlike.subarray(0, findDifferences(flat(a, mine), flat(b, theirs), equality, unlike)))
    isDifferent[owners[cell] as number] = 1;
  let found = 0;
  for (let nth = 0; nth < atA.length; nth++) if (isDifferent[nth]) into[found++] = nth;
  return found;
}

const viewOf = ({ buffer, byteOffset, length }: Buffer): DataView => new DataView(buffer, byteOffset, length);

/** Passes over the cells that are stored alike, which most are. `sameCell` would call native code for each text. */
function findUnlike(a: Vector, atA: Uint32Array, b: Vector, atB: Uint32Array, into: Uint32Array): number {
  const { tags, numbers, ranges } = a;
  const { tags: otherTags, numbers: otherNumbers, ranges: otherRanges } = b;
  const [bytes, otherBytes] = [viewOf(a.bytes), viewOf(b.bytes)];
  const hasNanos = a.nanos !== undefined || b.nanos !== undefined;
  let found = 0;
  for (let nth = 0; nth < atA.length; nth++) {
    const i = atA[nth] as number;
    const j = atB[nth] as number;
    const tag = tags[i] as number;
    if (tag === otherTags[j]) {
      if (tag < Tag.LONG_NUMBER) {
        if (tag === Tag.NULL || (numbers[i] === otherNumbers[j] && !hasNanos)) continue;
      } else {
        const start = ranges[2 * i] as number;
        const otherStart = otherRanges[2 * j] as number;
        const length = (ranges[2 * i + 1] as number) - start;
        const isAsLong = length === (otherRanges[2 * j + 1] as number) - otherStart;
        if (isAsLong && areSameBytes(bytes, start, otherBytes, otherStart, length)) continue;
      }
    }
    into[found++] = nth;
  }
  return found;
}

function areSameBytes(a: DataView, from: number, b: DataView, start: number, length: number): boolean {
  let at = 0;
  for (; at + 4 <= length; at += 4) if (a.getInt32(from + at, true) !== b.getInt32(start + at, true)) return false;
  for (; at < length; at++) if (a.getUint8(from + at) !== b.getUint8(start + at)) return false;
  return true;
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
  if (tag === MARKER) return { text: null, marker: text ?? "" };
  if (isNumber(tag)) return { text, number: vector.numbers[row] as number };
  if (tag === Tag.MOMENT || tag === Tag.TIME) return { text, time: vector.numbers[row] as number };
  return tag === Tag.TEXT ? { text, isText: true } : { text };
}

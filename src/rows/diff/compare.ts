// Finds the cells that differ between matched rows.
import { sameCell } from "../../formats/batch/cells.js";
import { type CodedVector, Tag, type Vector } from "../../model/batch.js";
import { Scratch } from "../../support/scratch.js";
import { type Rows, upTo, withoutCodes } from "./selection.js";
import { isNumber, MARKER } from "./values.js";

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

type AnyRows = Rows<Vector | CodedVector>;

const scratch = new Scratch();

/** Compares the `n`th row of `a` with the `n`th of `b`. Writes each `n` that differs to `into`, and gives their number. */
export function findDifferences(a: AnyRows, b: AnyRows, equality: Equality, into: Uint32Array): number {
  scratch.free();
  return (a[0].offsets || b[0].offsets ? findDifferentLists : findDifferentCells)(a, b, equality, into);
}

function findDifferentCells([a, atA]: AnyRows, [b, atB]: AnyRows, equality: Equality, into: Uint32Array): number {
  return "codes" in a && "codes" in b
    ? findDifferentCodes([a, atA], [b, atB], equality, into)
    : findDifferentValues(withoutCodes([a, atA], scratch), withoutCodes([b, atB], scratch), equality, into);
}

function findDifferentValues([a, atA]: Rows, [b, atB]: Rows, equality: Equality, into: Uint32Array): number {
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

/** By the old version's dictionary: for each of its codes, one in `other` that was found to be the same value, or -1. */
const translations = new WeakMap<Vector, { other: Vector; codes: Int32Array }>();

function findDifferentCodes(
  [a, atA]: Rows<CodedVector>,
  [b, atB]: Rows<CodedVector>,
  equality: Equality,
  into: Uint32Array,
): number {
  let known = translations.get(a.dictionary);
  if (known?.other !== b.dictionary) {
    known = { other: b.dictionary, codes: new Int32Array(a.dictionary.length).fill(-1) };
    translations.set(a.dictionary, known);
  }
  const suspects = into.subarray(0, findUntranslated(a.codes, atA, b.codes, atB, known.codes, into));
  if (suspects.length === 0) return 0;
  const [mine, theirs] = [codesOf(suspects, atA, a.codes), codesOf(suspects, atB, b.codes)];
  const unlike = scratch.array(Uint32Array, suspects.length);
  const count = findDifferentValues([a.dictionary, mine], [b.dictionary, theirs], equality, unlike);
  for (let at = 0; at < count; at++) {
    const place = unlike[at] as number;
    into[at] = suspects[place] as number;
    theirs[place] = known.codes[mine[place] as number] as number;
  }
  learn(known.codes, mine, theirs);
  return count;
}

function learn(translation: Int32Array, codes: Uint32Array, others: Uint32Array): void {
  for (let at = 0; at < codes.length; at++) translation[codes[at] as number] = others[at] as number;
}

function findUntranslated(
  a: Int32Array,
  atA: Uint32Array,
  b: Int32Array,
  atB: Uint32Array,
  translation: Int32Array,
  into: Uint32Array,
): number {
  let found = 0;
  for (let nth = 0; nth < atA.length; nth++)
    if (translation[a[atA[nth] as number] as number] !== b[atB[nth] as number]) into[found++] = nth;
  return found;
}

function codesOf(chosen: Uint32Array, at: Uint32Array, codes: Int32Array): Uint32Array {
  const picked = scratch.array(Uint32Array, chosen.length);
  for (let nth = 0; nth < chosen.length; nth++) picked[nth] = codes[at[chosen[nth] as number] as number] as number;
  return picked;
}

/** Lines up the cells of the lists that are equally long, and compares those. */
function findDifferentLists([a, atA]: AnyRows, [b, atB]: AnyRows, equality: Equality, into: Uint32Array): number {
  const isDifferent = scratch.array(Uint8Array, atA.length).fill(0);
  const list = () => scratch.array(Uint32Array, a.length);
  const [mine, theirs, owners, unlike] = [list(), list(), list(), list()];
  const [offsets, otherOffsets] = [a.offsets ?? upTo(a.length + 1), b.offsets ?? upTo(b.length + 1)];
  let cells = 0;
  let found = 0;
  for (let nth = 0; nth < atA.length; nth++) {
    const start = offsets[atA[nth] as number] as number;
    const otherStart = otherOffsets[atB[nth] as number] as number;
    const length = (offsets[(atA[nth] as number) + 1] as number) - start;
    if (length !== (otherOffsets[(atB[nth] as number) + 1] as number) - otherStart) {
      isDifferent[nth] = found = 1;
      continue;
    }
    for (let at = 0; at < length; at++, cells++) {
      mine[cells] = start + at;
      theirs[cells] = otherStart + at;
      owners[cells] = nth;
    }
  }
  const count = findDifferentCells([a, mine.subarray(0, cells)], [b, theirs.subarray(0, cells)], equality, unlike);
  if (found + count === 0) return 0;
  for (const cell of unlike.subarray(0, count)) isDifferent[owners[cell] as number] = 1;
  found = 0;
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
  if (length < 4) {
    for (let at = 0; at < length; at++) if (a.getUint8(from + at) !== b.getUint8(start + at)) return false;
    return true;
  }
  // The last word overlaps the one before it.
  let unlike = a.getInt32(from + length - 4, true) ^ b.getInt32(start + length - 4, true);
  for (let at = 0; at + 4 < length; at += 4) unlike |= a.getInt32(from + at, true) ^ b.getInt32(start + at, true);
  return unlike === 0;
}

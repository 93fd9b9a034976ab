// The loops behind src/formats/batch: typing the cells of a text file, and hashing cells of any format.
import { MOMENT, NULL, NUMBER, PENDING, TEXT, TIME } from "./batch-tags";
import { readValue, shortNumber, value } from "./batch-values";
import { hashCell, mix, vector } from "./batch-vector";
import { byteAt, digitsIn, isPadding, POINT, SPACE, ZERO } from "./bytes";
import { decimalMark, hasCompactDates, isEmptyNull, isNull, markerStarts, mayBeMarker, mayMarkerStartWithDigit } from "./settings";
import { isUuid } from "./values";

export { tagsUsed, useVector } from "./batch-vector";
export { useSettings } from "./settings";

// `Mode` of src/formats/batch/text-batch.ts.
const AS_WRITTEN = 0;
const EXACT = 1;
const FLOAT = 2;
const MIXED = 3;
const UUID = 4;

let quote = 0;
let escaper = 0;
let dropsSpace = false;
let isJson = false;
/** Some cell of the last `readCells` has nanoseconds. */
export let hasNanos = false;

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

/** A quoted cell with `quoteByte` or `escapeByte` in it has escapes. With `isPadded`, a space follows each delimiter. */
export function useSyntax(quoteByte: i32, escapeByte: i32, isPadded: bool, json: bool): void {
  quote = quoteByte;
  escaper = escapeByte;
  dropsSpace = isPadded;
  isJson = json;
}

/**
 * Fills the vector from one column of a tape. A cell there is its start and end, of which `origin` is the vector's
 * first byte; the next row's is `stride` bytes on. Returns how many cells are left `PENDING`.
 */
export function readCells(first: usize, stride: usize, origin: u32, mode: i32, reading: i32): i32 {
  const text = vector.bytes;
  const tags = vector.tags;
  const numbers = vector.numbers;
  const ranges = vector.ranges;
  const mark = decimalMark(reading);
  const isText = mode === AS_WRITTEN && !isJson;
  const isTyped = (mode === EXACT || mode === FLOAT) && !isJson && !hasCompactDates() && mark === POINT;
  let pending = 0;
  hasNanos = false;
  const done = isTyped ? readShortIntegers(first, stride, origin) : <usize>0;
  for (let cell = done, at = first + done * stride, count = vector.length; cell < count; cell++, at += stride) {
    if (isText) {
      cell = readPlainTexts(at, stride, origin, cell);
      at = first + cell * stride;
      if (cell === count) break;
    }
    const start = load<u32>(at) - origin;
    const end = load<u32>(at, 4) - origin;
    const from = text + start;
    const to = text + end;
    store<u64>(ranges + (cell << 3), <u64>start | (<u64>end << 32));
    // Most cells show by their first byte that they are no null.
    const isFilled = from < to && byteAt(from) > SPACE && !mayBeMarker(from);
    let tag: u8;
    if (isFilled && isTyped) {
      const number = shortNumber(from, <i32>(end - start));
      store<f64>(numbers + (cell << 3), number);
      tag = number >= 0 ? NUMBER : keepValue(cell, readValue(from, to, POINT, mode === FLOAT));
    } else tag = isJson ? readJson(cell, from, to, mode) : readCell(cell, from, to, mode, reading);
    store<u8>(tags + cell, tag);
    pending += i32(tag === PENDING);
  }
  return pending;
}

/** Reads cells while each is one to eight digits, as most ids and counts are. A loop with no calls stays in registers. */
function readShortIntegers(first: usize, stride: usize, origin: u32): usize {
  const text = vector.bytes;
  const numbers = vector.numbers;
  const ranges = vector.ranges;
  const count = vector.length;
  const origins = <u64>origin | (<u64>origin << 32);
  if (mayMarkerStartWithDigit()) return 0;
  let cell: usize = 0;
  for (let at = first; cell < count; cell++, at += stride) {
    const range = load<u64>(at) - origins;
    const length = <i32>(range >> 32) - <i32>range;
    if (<u32>(length - 1) > 7) break;
    const word = load<u64>(text + <u32>range);
    const digits = (word ^ 0x3030303030303030) << ((8 - length) << 3);
    const isPadded = <u8>word === ZERO && length > 1;
    if (((digits + 0x7676767676767676) | digits) & 0x8080808080808080 || isPadded) break;
    store<u64>(ranges + (cell << 3), range);
    store<f64>(numbers + (cell << 3), <f64><i32>digitsIn(digits, 8));
  }
  memory.fill(vector.tags, NUMBER, cell);
  return cell;
}

/** Reads cells from one on, while each is empty or is text as it stands. Those come in any order, so no branch tells them. */
function readPlainTexts(first: usize, stride: usize, origin: u32, firstCell: usize): usize {
  const text = vector.bytes;
  const tags = vector.tags;
  const ranges = vector.ranges;
  const markers = markerStarts();
  const quoteByte = quote;
  const quotes = i8x16.splat(<i8>quote);
  const escapers = i8x16.splat(<i8>escaper);
  const emptyTag = isEmptyNull() ? NULL : TEXT;
  let cell = firstCell;
  for (let at = first, count = vector.length; cell < count; cell++, at += stride) {
    const start = load<u32>(at) - origin;
    const end = load<u32>(at, 4) - origin;
    const byte = byteAt(text + start);
    const head = v128.load(text + start);
    const rest = v128.load(text + start, 16);
    const escapes =
      i8x16.bitmask(v128.or(i8x16.eq(head, quotes), i8x16.eq(head, escapers))) |
      (i8x16.bitmask(v128.or(i8x16.eq(rest, quotes), i8x16.eq(rest, escapers))) << 16);
    const mayHaveEscapes = i32(byteAt(text + end) === quoteByte) & i32(<u32>ctz(escapes) < end - start);
    if (mayHaveEscapes | ((byteAt(markers + byte) | i32(byte <= SPACE)) & i32(start < end))) break;
    store<u32>(ranges + (cell << 3), start);
    store<u32>(ranges + (cell << 3), end, 4);
    store<u8>(tags + cell, select<u8>(TEXT, emptyTag, start < end));
  }
  return cell;
}

@inline
function isMarker(start: usize, end: usize): bool {
  let from = start;
  let to = end;
  while (from < to && isPadding(byteAt(from))) from++;
  while (from < to && isPadding(byteAt(to - 1))) to--;
  return isNull(from, to);
}

function readCell(cell: usize, start: usize, end: usize, mode: i32, reading: i32): u8 {
  if (isMarker(start, end)) return NULL;
  let from = start;
  if (dropsSpace && byteAt(start) === SPACE && byteAt(end) !== quote) {
    store<u32>(vector.ranges + (cell << 3), ++from - vector.bytes);
  }
  if (mode === AS_WRITTEN) return byteAt(end) === quote && hasEscapes(from, end) ? PENDING : TEXT;
  if (mode === UUID && isLowerUuid(from, end)) return TEXT;
  if (hasCompactDates()) return PENDING;
  // Columns that are aligned by hand.
  while (from + 1 < end && byteAt(from) === SPACE) from++;
  const tag = readValue(from, end, decimalMark(reading), mode === FLOAT);
  if (tag !== PENDING) store<u32>(vector.ranges + (cell << 3), from - vector.bytes);
  // SQL would not read a decimal comma.
  if (tag === NUMBER && decimalMark(reading) !== POINT) store<u64>(vector.ranges + (cell << 3), 0);
  return keepValue(cell, tag);
}

function readJson(cell: usize, start: usize, end: usize, mode: i32): u8 {
  if (byteAt(end) !== quote) {
    if (start === end) return NULL;
    if ((byteAt(start) | 32) === 0x7b) return PENDING;
    return mode === AS_WRITTEN ? TEXT : keepValue(cell, readValue(start, end, POINT, mode === FLOAT));
  }
  if (hasEscapes(start, end)) return PENDING;
  if (isMarker(start, end)) return NULL;
  if (mode === AS_WRITTEN || mode === MIXED) return TEXT;
  // An empty string stands for a missing date.
  if (start === end) return NULL;
  if (mode === UUID && isLowerUuid(start, end)) return TEXT;
  const tag = readValue(start, end, POINT, false);
  return (tag === MOMENT || tag === TIME) && !hasCompactDates() ? keepValue(cell, tag) : PENDING;
}

function isLowerUuid(start: usize, end: usize): bool {
  if (end - start !== 36 || !isUuid(start)) return false;
  // Only a capital letter lacks this bit.
  const bits = v128.and(v128.and(v128.load(start), v128.load(start + 16)), v128.load(start + 20));
  return i8x16.all_true(v128.and(bits, i8x16.splat(0x20)));
}

@inline
function keepValue(cell: usize, tag: u8): u8 {
  store<f64>(vector.numbers + (cell << 3), value.number);
  if ((tag === MOMENT || tag === TIME) && value.nanos !== 0) {
    if (!hasNanos) memory.fill(vector.nanos, 0, vector.length << 2);
    hasNanos = true;
    store<u32>(vector.nanos + (cell << 2), value.nanos);
  }
  return tag;
}

@inline
function hasEscapes(start: usize, end: usize): bool {
  for (let at = start; at < end; at += 16) {
    const bytes = v128.load(at);
    const found = i8x16.bitmask(v128.or(i8x16.eq(bytes, i8x16.splat(<i8>quote)), i8x16.eq(bytes, i8x16.splat(<i8>escaper))));
    if (found !== 0) return at + ctz(found) < end;
  }
  return false;
}

/** Folds the vector into the hash of each row. Unless 0, `offsets` says which cells are each row's. */
export function hashRows(hashes: usize, rows: usize, offsets: usize, blankIsNull: bool): void {
  for (let row: usize = 0; row < rows; row++) {
    let hash = load<u64>(hashes + (row << 3));
    if (offsets === 0) hash = mix(hash) ^ hashCell(row, blankIsNull);
    else {
      const end = load<u32>(offsets + (row << 2), 4);
      for (let cell = load<u32>(offsets + (row << 2)); cell < end; cell++) hash = mix(hash) ^ hashCell(cell, blankIsNull);
      hash = mix(hash + 1);
    }
    store<u64>(hashes + (row << 3), hash);
  }
}

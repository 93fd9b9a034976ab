// The common spellings of src/formats/text/classify.ts, read straight from bytes. What is not sure is `UNKNOWN`.
import { byteAt, COLON, digitRun, MINUS, PLUS, POINT, SLASH, ZERO } from "./bytes";
import { clock, namedMonth, nameFirst, yearFirst, yearLast } from "./dates";
import { BOOLEAN, JSON_TEXT, TIME, UNKNOWN, UUID } from "./kinds";
import { exponent, fraction, groupedNumber, wholeNumber } from "./numbers";
import { decimalMark } from "./settings";
import { IN_BRACKETS, traits } from "./traits";

const LOWER_CASE = 0x20202020;
const TRUE = 0x65757274;
const FALS = 0x736c6166;
const ALSE = 0x65736c61;
const BRACKET = 40;
const LONGEST = 64;

/**
 * The kinds of a value that has lost its padding and is not null; the rest goes to `traits`. `useSettings` comes
 * first, and 48 bytes past the end must be readable.
 */
@inline
export function classify(start: usize, end: usize, reading: i32): i32 {
  traits.digits = 0;
  traits.scale = 0;
  traits.narrowest = 0;
  traits.varies = false;
  traits.spelling = 0;
  const sign = byteAt(start);
  const at = start + (<usize>(sign === MINUS) | <usize>(sign === PLUS));
  if (at >= end) return UNKNOWN;
  const count = digitRun(at, end);
  const next = byteAt(at + count);
  if ((count === 0 && next > ZERO) || end - start > <usize>LONGEST) return word(start, end);
  const startsWithZero = byteAt(at) === ZERO;
  if (at + count === end) return startsWithZero && at > start ? UNKNOWN : wholeNumber(at, count, sign === MINUS);

  if (next === decimalMark(reading) && (count === 1 || !startsWithZero)) {
    const kinds = fraction(at + count + 1, end, startsWithZero ? 0 : count);
    traits.varies = kinds !== UNKNOWN && decimalMark(0) !== decimalMark(1);
    if (kinds !== UNKNOWN) return kinds;
  }
  if (count === 4 && at === start && (next === MINUS || next === SLASH)) return yearFirst(start, end, next);
  if (count > 0) return otherNumeric(start, at, end, count, reading);
  return sign === BRACKET && byteAt(end - 1) === BRACKET + 1 ? debit(start + 1, end - 1, reading) : UNKNOWN;
}

/** The digits between an accountant's brackets. */
function debit(start: usize, end: usize, reading: i32): i32 {
  traits.spelling = IN_BRACKETS;
  const count = digitRun(start, end);
  const startsWithZero = byteAt(start) === ZERO;
  if (count === 0 || (startsWithZero && count > 1)) return UNKNOWN;
  if (start + count === end) return startsWithZero ? UNKNOWN : wholeNumber(start, count, true);
  if (byteAt(start + count) !== decimalMark(reading)) return groupedNumber(start, end, count, reading, true);
  traits.varies = decimalMark(0) !== decimalMark(1);
  return fraction(start + count + 1, end, startsWithZero ? 0 : count);
}

/** `count` digits start at `at`, after any sign. */
function otherNumeric(start: usize, at: usize, end: usize, count: i32, reading: i32): i32 {
  const next = byteAt(at + count);
  let kinds = UNKNOWN;
  if (count <= 2 && at === start) {
    if (next === COLON) return clock(start, end, TIME);
    if (byteAt(at + count + 1) > COLON) kinds = namedMonth(start, end, count, next);
    else if (next === SLASH || next === MINUS || next === POINT) kinds = yearLast(start, end, count, next, reading);
  }
  if (kinds === UNKNOWN) kinds = groupedNumber(at, end, count, reading, byteAt(start) === MINUS);
  if (kinds === UNKNOWN && (count === 1 || byteAt(at) !== ZERO)) kinds = exponent(at + count, end);
  return kinds === UNKNOWN ? word(start, end) : kinds;
}

@inline
export function isBoolean(start: usize, length: i32): bool {
  const opening = load<i32>(start) | LOWER_CASE;
  // One branch for both words, as they tend to alternate at random.
  const isTrue = <i32>(length === 4) & <i32>(opening === TRUE);
  const isFalse = <i32>(length === 5) & <i32>(opening === FALS) & <i32>((load<i32>(start + 1) | LOWER_CASE) === ALSE);
  return (isTrue | isFalse) !== 0;
}

function word(start: usize, end: usize): i32 {
  const length = <i32>(end - start);
  if (isBoolean(start, length)) return BOOLEAN;
  if (length === 36 && isUuid(start)) return UUID;
  const first = byteAt(start);
  if ((first | 32) === 0x7b) return byteAt(end - 1) === first + 2 ? JSON_TEXT : UNKNOWN;
  return nameFirst(start, end);
}

export function isUuid(start: usize): bool {
  if (byteAt(start + 8) !== MINUS || byteAt(start + 13) !== MINUS) return false;
  if (byteAt(start + 18) !== MINUS || byteAt(start + 23) !== MINUS) return false;
  return hexMask(start) === 0xdeff && hexMask(start + 16) === 0xff7b && hexMask(start + 20) === 0xfff7;
}

function hexMask(at: usize): i32 {
  const bytes = v128.load(at);
  const digits = i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(<i8>ZERO)), i8x16.splat(10));
  const letters = i8x16.lt_u(i8x16.sub(v128.or(bytes, i8x16.splat(32)), i8x16.splat(0x61)), i8x16.splat(6));
  return i8x16.bitmask(v128.or(digits, letters));
}

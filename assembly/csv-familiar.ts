// Most values show by their shape alone that they cannot widen their column, in a fraction of the time it takes to
// classify them. Each loop passes over such cells of the tape, and gives the first of which it is not sure. It makes no
// calls and sets its constants first, as V8 then keeps it in registers.
import { daysSince1970, LETTER_T, MS_IN_DAY, plainNumber } from "./batch-values";
import { byteAt, keepFirst, MINUS, SPACE, twoDigits, ZERO } from "./bytes";
import { Column, FINISHED, FORKED, TEXT_WITHOUT_NULL } from "./csv-column";
import { BOOLEAN, DATE, FRACTION, NEGATIVE, NULL, OVER_7, TIMESTAMP, WHOLE } from "./kinds";
import { decimalMark, hasCompactDates, ISO, isEmptyNull, isIsoUsual, markerStarts, mayMarkerStartWithDigit } from "./settings";
import { TIME_AFTER_SPACE, TIME_AFTER_T } from "./traits";
import { isBoolean } from "./values";

/** By how many of the `OVER_n` kinds a column has: the digits of the longest whole number that can have no more. */
const MOST_DIGITS = memory.data<u8>([2, 2, 4, 4, 9, 9, 15]);
/** By a month's two digits, as a hexadecimal number: those of its last day. The leap day is left to a closer look. */
const LAST_DAYS = memory.data<u16>([0, 0x301, 0x208, 0x301, 0x300, 0x301, 0x300, 0x301, 0x301, 0x300, 0, 0, 0, 0, 0, 0, 0x301, 0x300, 0x301, 0, 0, 0, 0, 0, 0, 0]);

// V8 would build a constant vector anew for each cell.
/** Adding the first makes the ten digits the lowest signed bytes, of which the second is the highest. */
const DIGIT_TEST = memory.data<u64>([0x5050505050505050, 0x5050505050505050, 0x8989898989898989, 0x8989898989898989], 16);
const REVERSED = memory.data<u8>([6, 5, 4, 3, 2, 1, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255], 16);

/** With `counts`, the column also gets the nulls and the range of the cells that were passed. */
@inline
export function passFamiliar(column: Column, first: usize, last: usize, step: usize, counts: bool): usize {
  const mode = column.mode;
  const kinds = column.kinds;
  if (mode === FINISHED && !counts) return last;
  if (mode >= TEXT_WITHOUT_NULL) return passTexts(column, first, last, step);
  if (mode === FORKED || hasCompactDates()) return first;
  if (kinds & BOOLEAN) return passBooleans(column, first, last, step);
  if (mayMarkerStartWithDigit()) return first;
  if (kinds & (WHOLE | FRACTION)) return passNumbers(column, first, last, step, counts);
  if (!(column.spellings & (1 << ISO)) || !isIsoUsual()) return first;
  return passMoments(column, first, last, step, counts);
}

@inline
function takesEmpty(column: Column): i32 {
  return i32((column.kinds & NULL) !== 0 && isEmptyNull());
}

function passTexts(column: Column, first: usize, last: usize, step: usize): usize {
  const markers = markerStarts();
  const isEmptyOdd = takesEmpty(column) ^ 1;
  let nulls = 0;
  let at = first;
  for (; at < last; at += step) {
    const start = load<u32>(at);
    const byte = byteAt(start);
    // Empty cells come at random, so they are told without a branch.
    const isEmpty = i32(start === load<u32>(at, 4));
    if (select<i32>(isEmptyOdd, byteAt(markers + byte) | i32(byte <= SPACE), isEmpty)) break;
    nulls += isEmpty;
  }
  column.nulls += nulls;
  return at;
}

function passBooleans(column: Column, first: usize, last: usize, step: usize): usize {
  const markers = markerStarts();
  let at = first;
  for (; at < last; at += step) {
    const start = load<u32>(at);
    const length = <i32>(load<u32>(at, 4) - start);
    if (length === 0 && takesEmpty(column)) column.nulls++;
    else if (byteAt(markers + byteAt(start)) || !isBoolean(start, length)) break;
  }
  return at;
}

/**
 * Reading a value takes longer than checking its shape. So each gets a rank from its first characters, which never falls
 * as values rise, and only one whose rank lies at or beyond the ends so far is read for the range.
 */
function passNumbers(column: Column, first: usize, last: usize, step: usize, counts: bool): usize {
  const kinds = column.kinds;
  const mark = kinds & FRACTION ? decimalMark(column.reading) : -1;
  const mostWhole = <u32>column.digits;
  const mostScale = <u32>column.scale;
  const shortest = <u32>column.narrowest;
  const overs = min(6, ctz(~(kinds / OVER_7)));
  const longest = kinds & WHOLE ? min(mostWhole, <u32>byteAt(MOST_DIGITS + overs)) : 0;
  const takesWholeSign = (kinds & NEGATIVE) !== 0;
  const takesSign = !byteAt(markerStarts() + MINUS);
  const shift = v128.load(DIGIT_TEST);
  const nine = v128.load(DIGIT_TEST, 16);
  const reversed = v128.load(REVERSED);
  let lowest = i64.MAX_VALUE;
  let highest = i64.MIN_VALUE;
  let span: u64 = 0;
  let at = first;
  for (; at < last; at += step) {
    let start = load<u32>(at);
    let length = load<u32>(at, 4) - start;
    if (length - 1 > 14) {
      if (length !== 0 || !takesEmpty(column)) break;
      column.nulls++;
      continue;
    }
    const sign = u32(byteAt(start) === MINUS) & u32(takesSign);
    start += sign;
    length -= sign;
    const bytes = v128.load(start);
    const others = <u32>i8x16.bitmask(i8x16.gt_s(i8x16.add(bytes, shift), nine)) | (u32.MAX_VALUE << length);
    const whole = ctz(others);
    const isZero = u32(byteAt(start) === ZERO);
    if (whole === length) {
      if (length > longest) break;
      if (length < shortest) break;
      if ((isZero & u32(length + sign > 1)) | (sign & u32(!takesWholeSign))) break;
    } else {
      // A fraction parts the readings unless the mark is pinned, so in mode AGREED it is known only under a pin.
      if (ctz(others & (others - 1)) !== length) break;
      if (byteAt(start + whole) !== mark) break;
      if (length - whole - 1 > mostScale) break;
      if (whole - 1 >= select<u32>(1, mostWhole, isZero)) break;
    }
    if (!counts) continue;
    const leading = v128.and(bytes, v128.load(keepFirst(length)));
    const rank = ((<i64>whole << 56) | i64x2.extract_lane(i8x16.swizzle(leading, reversed), 0)) ^ -<i64>sign;
    if (<u64>(rank - lowest) < span) continue;
    // A rank tells all of a short number, so an equal one need not be read.
    const margin = i64(length > 6);
    lowest = min(lowest, rank + margin);
    highest = max(highest, rank - margin);
    span = highest < lowest ? 0 : highest - lowest + 1;
    const size = plainNumber(start, length, whole);
    column.widen(sign ? -size : size);
  }
  return at;
}

/** `2026-01-31`, and the same with `T23:59:59`. The date is its rank. */
function passMoments(column: Column, first: usize, last: usize, step: usize, counts: bool): usize {
  const dateLength = column.kinds & DATE ? 10 : -1;
  const spellings = column.kinds & TIMESTAMP ? column.spellings : 0;
  // Each byte lies between those of "0000-00-00" and "9999-19-39", or of "00:00:00" and "29:59:59".
  const earliestDate = i64x2(0x2d30302d30303030, 0x3030);
  const dateSpans = i64x2(0x0009010009090909, 0xffffffffffff0903);
  const earliestTime = i64x2(0x30303a30303a3030, 0);
  const timeSpans = i64x2(0x0905000905000902, 0);
  let lowest = i64.MAX_VALUE;
  let highest = i64.MIN_VALUE;
  let at = first;
  for (; at < last; at += step) {
    const start = load<u32>(at);
    const length = <i32>(load<u32>(at, 4) - start);
    if (length === 19) {
      const gap = byteAt(start + 10);
      if (!(spellings & select<i32>(TIME_AFTER_T, TIME_AFTER_SPACE * i32(gap === SPACE), gap === LETTER_T))) break;
      if (v128.any_true(i8x16.sub_sat_u(i8x16.sub(v128.load64_zero(start + 11), earliestTime), timeSpans))) break;
      if (twoDigits(start + 11) > 23) break;
    } else if (length !== dateLength) {
      if (length !== 0 || !takesEmpty(column)) break;
      column.nulls++;
      continue;
    }
    const digits = i8x16.sub(v128.load(start), earliestDate);
    if (v128.any_true(i8x16.sub_sat_u(digits, dateSpans))) break;
    const rank = i64x2.extract_lane(i8x16.shuffle(digits, digits, 9, 8, 6, 5, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0), 0);
    const month = ((<u32>rank >> 16) & 15) | ((<u32>rank >> 20) & 16);
    if ((<u32>rank & 0xffff) - 1 >= <u32>load<u16>(LAST_DAYS + (month << 1))) break;
    if (!counts || (rank > lowest && rank < highest)) continue;
    const year = twoDigits(start) * 100 + twoDigits(start + 2);
    if (year === 0) break;
    lowest = min(lowest, rank);
    highest = max(highest, rank);
    const days = daysSince1970(year, twoDigits(start + 5), twoDigits(start + 8));
    const seconds = length === 19 ? (twoDigits(start + 11) * 60 + twoDigits(start + 14)) * 60 + twoDigits(start + 17) : 0;
    column.widen(<f64>days * MS_IN_DAY + <f64>(seconds * 1000));
  }
  return at;
}

// Reads the plainest spellings of numbers, dates and times. The host's classifier reads every other, more slowly.
import { BOOLEAN, LONG_NUMBER, MOMENT, NUMBER, PENDING, TIME } from "./batch-tags";
import { byteAt, COLON, digitMask, digitRun, eightDigits, MINUS, PLUS, POINT, SPACE, twoDigits, ZERO } from "./bytes";
import { isIsoUsual } from "./settings";
import { isBoolean } from "./values";

/** What `readValue` last read. */
export namespace value {
  export let number: f64 = 0;
  export let nanos: u32 = 0;
}

const POWERS = memory.data<f64>([
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20,
]);
const MOST_SAFE: u64 = (1 << 53) - 1;
const DAYS_IN_MONTH = memory.data<u8>([0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]);
export const MS_IN_DAY: f64 = 86_400_000;
export const LETTER_T = 0x54;
const LETTER_Z = 0x5a;

@inline
function power(exponent: i32): f64 {
  return load<f64>(POWERS + (exponent << 3));
}

@inline
function withDigits(before: u64, start: usize, count: i32): u64 {
  let digits = before;
  for (let at = 0; at < count; at += 8) {
    const some = min(8, count - at);
    digits = digits * <u64><i64>power(some) + eightDigits(start + at, some);
  }
  return digits;
}

const FROM_THE_END = memory.data<i8>([-16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1], 16);
/** By these, twos of digits are added up to fours, and those to eights. */
const WEIGHTS = memory.data<i16>([100, 1, 100, 1, 100, 1, 100, 1, 10000, 1, 10000, 1, 10000, 1, 10000, 1], 16);

/** Up to 15 characters, all digits but for a decimal mark after the first `whole`. */
@inline
export function plainNumber(start: usize, length: i32, whole: i32): f64 {
  const hasMark = i32(whole < length);
  // The digits move to the right end, with zeros before them.
  let places = i8x16.add(v128.load(FROM_THE_END), i8x16.splat(<i8>(length - hasMark)));
  places = i8x16.sub(places, i8x16.ge_s(places, i8x16.splat(<i8>whole)));
  const digits = i8x16.swizzle(v128.and(v128.load(start), i8x16.splat(15)), places);
  const twos = i16x8.shr_u(i16x8.mul(digits, i16x8.splat(2561)), 8);
  const fours = i32x4.dot_i16x8_s(twos, v128.load(WEIGHTS));
  const eights = i32x4.dot_i16x8_s(i16x8.narrow_i32x4_s(fours, fours), v128.load(WEIGHTS, 16));
  const unscaled = <i64>i32x4.extract_lane(eights, 0) * 100_000_000 + i32x4.extract_lane(eights, 1);
  return <f64>unscaled / power(length - hasMark - whole);
}

/** The same where the characters are not yet known to be such, with a point for the mark; else -1. */
@inline
export function shortNumber(start: usize, length: i32): f64 {
  const others = ~digitMask(start) & ((1 << length) - 1);
  const whole = others === 0 ? length : ctz(others);
  if (length > 15 || (byteAt(start) === ZERO && whole > 1)) return -1;
  if (others && (others & (others - 1) || byteAt(start + whole) !== POINT || whole === 0 || whole === length - 1)) return -1;
  return plainNumber(start, length, whole);
}

/** The tag of a value that is not null. With `isFloat`, a long fraction is rounded and not kept as digits. */
export function readValue(start: usize, end: usize, mark: i32, isFloat: bool): u8 {
  const isNegative = byteAt(start) === MINUS;
  const at = start + <usize>isNegative;
  if (at >= end) return PENDING;
  if (byteAt(start + 4) === MINUS && end - start >= 10 && !isNegative) return readMoment(start, end);
  const count = digitRun(at, end);
  if (count === 0) {
    value.number = <f64>(end - start === 4);
    return isBoolean(start, <i32>(end - start)) ? BOOLEAN : PENDING;
  }
  const next = byteAt(at + count);
  if (at + count < end && next !== mark) {
    value.number = 0;
    return count === 2 && !isNegative && readClock(start, end) === end ? TIME : PENDING;
  }
  const startsWithZero = byteAt(at) === ZERO;
  if (count > 19 || (startsWithZero && count > 1)) return PENDING;
  const whole = withDigits(0, at, count);
  if (at + count === end) {
    value.number = isNegative ? -<f64>whole : <f64>whole;
    return whole > MOST_SAFE ? LONG_NUMBER : NUMBER;
  }
  const fraction = at + count + 1;
  if (fraction >= end) return PENDING;
  const scale = digitRun(fraction, end);
  let zeros = 0;
  if (startsWithZero) while (zeros < scale && byteAt(fraction + zeros) === ZERO) zeros++;
  const digits = (startsWithZero ? 0 : count) + scale - zeros;
  if (fraction + scale < end || scale > 20 || digits > 18) return PENDING;
  // Kept as digits, it must be in the one spelling that every format gives it.
  const isLong = digits > 15 && !isFloat;
  if (isLong && (mark !== POINT || byteAt(end - 1) === ZERO)) return PENDING;
  const unscaled = <i64>withDigits(whole, fraction, scale);
  const size = unscaled <= <i64>MOST_SAFE ? <f64>unscaled / power(scale) : quotient(unscaled, power(scale));
  value.number = isNegative ? -size : size;
  return isLong ? LONG_NUMBER : NUMBER;
}

/** The nearest double to a quotient whose dividend a double would round: a first guess, mended by its exact remainder. */
function quotient(dividend: i64, divisor: f64): f64 {
  const rounded = <f64>dividend;
  const guess = rounded / divisor;
  const product = guess * divisor;
  const guessHigh = upperHalf(guess);
  const divisorHigh = upperHalf(divisor);
  const guessLow = guess - guessHigh;
  const divisorLow = divisor - divisorHigh;
  // Dekker's product: what rounding took from `product`.
  const lost = guessHigh * divisorHigh - product + guessHigh * divisorLow + guessLow * divisorHigh + guessLow * divisorLow;
  return guess + (rounded - product - lost + <f64>(dividend - <i64>rounded)) / divisor;
}

@inline
function upperHalf(number: f64): f64 {
  const spread = number * 134217729;
  return spread - (spread - number);
}

@inline
export function daysSince1970(year: i32, month: i32, day: i32): i32 {
  // Years are counted from March, so that the leap day comes last.
  const isEarly = u32(month < 3);
  const years = <u32>year - isEarly;
  const months = <u32>month - 3 + 12 * isEarly;
  const centuries = (years * 5243) >> 19;
  return <i32>(years * 365 + (years >> 2) - centuries + (centuries >> 2) + ((979 * months + 15) >> 5)) + day - 719469;
}

/** `2026-01-31`, with or without a time and a zone. */
@inline
function readMoment(start: usize, end: usize): u8 {
  const isShaped = end - start >= 10 && (digitMask(start) & 0x3ff) === 0b1101101111 && byteAt(start + 7) === MINUS;
  if (!isShaped || !isIsoUsual()) return PENDING;
  const year = twoDigits(start) * 100 + twoDigits(start + 2);
  const month = twoDigits(start + 5);
  const day = twoDigits(start + 8);
  if (year === 0 || <u32>(month - 1) > 11 || day === 0 || day > byteAt(DAYS_IN_MONTH + month)) return PENDING;
  value.number = <f64>daysSince1970(year, month, day) * MS_IN_DAY;
  value.nanos = 0;
  if (end - start === 10) return MOMENT;
  if (byteAt(start + 10) !== LETTER_T && byteAt(start + 10) !== SPACE) return PENDING;
  const zone = readClock(start + 11, end);
  if (zone === 0) return PENDING;
  if (zone === end || (zone + 1 === end && byteAt(zone) === LETTER_Z)) return MOMENT;
  const sign = byteAt(zone);
  const hasMinutes = zone + 6 === end && byteAt(zone + 3) === COLON && (digitMask(zone + 4) & 3) === 3;
  if ((sign !== PLUS && sign !== MINUS) || (digitMask(zone + 1) & 3) !== 3 || !(hasMinutes || zone + 3 === end)) return PENDING;
  const minutes = hasMinutes ? twoDigits(zone + 4) : 0;
  if (twoDigits(zone + 1) > 23 || minutes > 59) return PENDING;
  value.number -= <f64>((sign === PLUS ? 60_000 : -60_000) * (twoDigits(zone + 1) * 60 + minutes));
  return MOMENT;
}

/** Adds `23:59:59` and any fraction to `value`. Returns where they end, or 0 if there is no such time. */
@inline
function readClock(start: usize, end: usize): usize {
  const isShaped = (digitMask(start) & 0xff) === 0b11011011 && byteAt(start + 2) === COLON && byteAt(start + 5) === COLON;
  if (start + 8 > end || !isShaped) return 0;
  const hours = twoDigits(start);
  const minutes = twoDigits(start + 3);
  const seconds = twoDigits(start + 6);
  if (hours > 23 || minutes > 59 || seconds > 59) return 0;
  value.number += <f64>(((hours * 60 + minutes) * 60 + seconds) * 1000);
  value.nanos = 0;
  if (start + 9 >= end || byteAt(start + 8) !== POINT) return start + 8;
  const count = digitRun(start + 9, end);
  if (count === 0 || count > 9) return 0;
  const nanos = <u32>withDigits(0, start + 9, count) * <u32>power(9 - count);
  value.number += <f64>(nanos / 1_000_000);
  value.nanos = nanos % 1_000_000;
  return start + 9 + count;
}

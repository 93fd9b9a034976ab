// Every function here may read, but never heeds, up to 16 bytes past the end it is given.

export const TAB = 9;
export const LF = 10;
export const CR = 13;
export const SPACE = 32;
export const PLUS = 43;
export const COMMA = 44;
export const MINUS = 45;
export const POINT = 46;
export const SLASH = 47;
export const ZERO = 48;
export const COLON = 58;

@inline
export function byteAt(at: usize): i32 {
  return <i32>load<u8>(at);
}

@inline
export function isPadding(byte: i32): bool {
  return byte === SPACE || byte === TAB;
}

/** One bit for each of 16 bytes, set for a digit. */
@inline
export function digitMask(at: usize): i32 {
  return i8x16.bitmask(i8x16.lt_u(i8x16.sub(v128.load(at), i8x16.splat(<i8>ZERO)), i8x16.splat(10)));
}

/** How many digits start here. */
@inline
export function digitRun(start: usize, end: usize): i32 {
  let run = ctz(~digitMask(start));
  if (run === 16) while (start + run < end && <u32>(byteAt(start + run) - ZERO) < 10) run++;
  return min(run, <i32>(end - start));
}

const ONES_THEN_ZEROS = memory.data<i64>([-1, -1, -1, -1, 0, 0, 0, 0]);

/** The place of a mask of 32 bytes that keeps the first `count`, which are at most 32. */
@inline
export function keepFirst(count: usize): usize {
  return ONES_THEN_ZEROS + 32 - count;
}

@inline
export function twoDigits(at: usize): i32 {
  return byteAt(at) * 10 + byteAt(at + 1) - ZERO * 11;
}

export function sameBytes(a: usize, b: usize, length: i32): bool {
  for (let at = 0; at < length; at++) if (byteAt(a + at) !== byteAt(b + at)) return false;
  return true;
}

/** One to eight digits at once: pairs, then fours, then all. */
@inline
export function eightDigits(start: usize, count: i32): u64 {
  return digitsIn(load<u64>(start), count);
}

@inline
export function digitsIn(word: u64, count: i32): u64 {
  let digits = (word << ((8 - count) << 3)) & 0x0f0f0f0f0f0f0f0f;
  digits = ((digits * 2561) >> 8) & 0x00ff00ff00ff00ff;
  digits = ((digits * 6553601) >> 16) & 0x0000ffff0000ffff;
  return (digits * 42949672960001) >> 32;
}

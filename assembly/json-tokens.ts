import { BOOLEAN, FLOAT, FRACTION, NATIVE, NEGATIVE, NULL, OVER_7, WHOLE } from "./kinds";

// Each token reader gives the address just past its token, or one of these.
export const WRONG: usize = 0;
/** The bytes so far end within it. */
export const CUT: usize = 1;

export let line: f64 = 1;
/** The latest string has a backslash in it. */
export let escaped = false;

/** The traits of the latest literal, as in src/model/values.ts. */
export let kinds: i32 = 0;
export let digits: i32 = 0;
export let scale: i32 = 0;
export let narrowest: i32 = 0;

export function resetLines(): void {
  line = 1;
}

@inline
export function skipSpace(from: usize): usize {
  return load<u8>(from) > 0x20 ? from : skipSomeSpace(from);
}

function skipSomeSpace(from: usize): usize {
  let at = from;
  while (true) {
    const byte = load<u8>(at);
    if (byte === 0x0d || (byte === 0x0a && load<u8>(at - 1) !== 0x0d)) line++;
    else if (byte !== 0x20 && byte !== 0x0a && byte !== 0x09) return at;
    at++;
  }
}

@inline
export function stringEnd(quote: usize, end: usize): usize {
  const stop = nextSpecial(quote + 1);
  escaped = load<u8>(stop) !== 0x22;
  return escaped ? escapedStringEnd(stop, end) : stop + 1;
}

/** The next quote, backslash or control character. The zeros after the input end the search. */
@inline
function nextSpecial(from: usize): usize {
  let at = from;
  let found = 0;
  do {
    const bytes = v128.load(at);
    const marks = v128.or(i8x16.eq(bytes, i8x16.splat(0x22)), i8x16.eq(bytes, i8x16.splat(0x5c)));
    found = i8x16.bitmask(v128.or(marks, i8x16.lt_u(bytes, i8x16.splat(0x20))));
    at += 16;
  } while (found === 0);
  return at - 16 + ctz(found);
}

function escapedStringEnd(special: usize, end: usize): usize {
  let at = special;
  while (load<u8>(at) === 0x5c) {
    const byte = load<u8>(++at);
    if (byte === 0x75) {
      for (let left = 4; left > 0; left--) if (!isHex(load<u8>(++at))) return failure(at, end);
    } else if (!isShortEscape(byte)) return failure(at, end);
    at = nextSpecial(at + 1);
  }
  return load<u8>(at) === 0x22 ? at + 1 : failure(at, end);
}

/** A number, `true`, `false` or `null`; or `NaN` or an infinity, which Python writes. */
@inline
export function literalEnd(start: usize, end: usize): usize {
  digits = scale = narrowest = 0;
  const first = start + usize(load<u8>(start) === 0x2d);
  return isDigit(load<u8>(first)) ? numberEnd(first, first > start, end) : wordEnd(start, first, end);
}

function wordEnd(start: usize, first: usize, end: usize): usize {
  const word = load<u32>(start);
  kinds = BOOLEAN | NATIVE;
  if (word === 0x65757274) return start + 4;
  if (word === 0x736c6166 && load<u8>(start, 4) === 0x65) return start + 5;
  kinds = NULL;
  if (word === 0x6c6c756e) return start + 4;
  if ((word & 0xffffff) === 0x4e614e) return start + 3;
  kinds = FLOAT | NATIVE;
  if (load<u64>(first) === 0x7974696e69666e49) return first + 8;
  let at = first;
  while (u32((load<u8>(at) | 0x20) - 0x61) < 26) at++;
  return failure(at, end);
}

function numberEnd(first: usize, isNegative: bool, end: usize): usize {
  let at = first;
  let whole: u64 = 0;
  for (; isDigit(load<u8>(at)); at++) whole = whole * 10 + (load<u8>(at) - 0x30);
  const length = i32(at - first);
  const isZero = load<u8>(first) === 0x30;
  if (isZero && length > 1) return WRONG;
  digits = isZero ? 0 : length;
  if (load<u8>(at) === 0x2e) {
    const point = at++;
    if (!isDigit(load<u8>(at))) return failure(at, end);
    while (isDigit(load<u8>(at))) at++;
    let last = at - 1;
    while (load<u8>(last) === 0x30) last--;
    scale = i32(last - point);
    kinds = FRACTION | NATIVE;
  } else {
    narrowest = length;
    kinds = wholeKinds(whole, length, isNegative && !isZero);
  }
  if ((load<u8>(at) | 0x20) === 0x65) {
    at += load<u8>(at, 1) === 0x2b || load<u8>(at, 1) === 0x2d ? 2 : 1;
    if (!isDigit(load<u8>(at))) return failure(at, end);
    while (isDigit(load<u8>(at))) at++;
    digits = scale = narrowest = 0;
    kinds = FLOAT | NATIVE;
  }
  return at >= end ? CUT : at;
}

/** Only the highest OVER bit. Twenty digits may have wrapped, so they claim the highest of all and get a second look. */
@inline
function wholeKinds(whole: u64, length: i32, isNegative: bool): i32 {
  const bits = length > 19 ? 65 : 64 - i32(clz(whole - u64(isNegative)));
  const sign = WHOLE | NATIVE | (isNegative ? NEGATIVE : 0);
  if (bits <= 7) return sign;
  // OVER_7, OVER_15, OVER_31 and OVER_63 are every other bit; a power of two lands on one of them exactly.
  const octave = 28 - clz(bits);
  return sign | (OVER_7 << (2 * octave + i32(popcnt(bits) > 1)));
}

@inline
function failure(at: usize, end: usize): usize {
  return at >= end ? CUT : WRONG;
}

@inline
function isDigit(byte: u32): bool {
  return byte - 0x30 < 10;
}

function isHex(byte: u32): bool {
  return isDigit(byte) || (byte | 0x20) - 0x61 < 6;
}

/** One of `" \ / b f n r t`. */
function isShortEscape(byte: u32): bool {
  if (byte === 0x22 || byte === 0x5c || byte === 0x2f) return true;
  return byte === 0x62 || byte === 0x66 || byte === 0x6e || byte === 0x72 || byte === 0x74;
}

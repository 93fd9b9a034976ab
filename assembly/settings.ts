// A dataset's text settings, as src/formats/text/kernel-settings.ts lays them out.
import { byteAt, sameBytes, ZERO } from "./bytes";

const MARKS = 256;
const COMPACT_DATES = 258;
const EMPTY_IS_NULL = 259;
const DATE_ORDERS = 260;
const NULL_MARKERS = 284;

// The layouts and orders of dates.
export const SLASHES = 0;
export const SLASHES_SHORT_YEAR = 1;
export const DASHES = 2;
export const POINTS = 3;
export const YEAR_FIRST_SLASHES = 4;
export const ISO = 5;
export const NAMED_SHORT_YEAR = 6;
export const NAMED = 7;
export const NAMED_SPACES = 8;
export const NAME_FIRST = 9;
export const WEEKDAY_FIRST = 10;
export const POINTS_SHORT_YEAR = 11;
export const MONTH_FIRST = 1;

let settings: usize = 0;

export function useSettings(at: usize): void {
  settings = at;
}

@inline
export function decimalMark(reading: i32): i32 {
  return byteAt(settings + MARKS + reading);
}

@inline
export function hasCompactDates(): bool {
  return byteAt(settings + COMPACT_DATES) !== 0;
}

@inline
export function dateOrder(layout: i32, reading: i32): i32 {
  return byteAt(settings + DATE_ORDERS + layout * 2 + reading);
}

/** False under a pinned format such as YYYY-DD-MM. */
@inline
export function isIsoUsual(): bool {
  return dateOrder(ISO, 0) === MONTH_FIRST;
}

@inline
export function isEmptyNull(): bool {
  return byteAt(settings + EMPTY_IS_NULL) !== 0;
}

/** The place of 256 flags, one for each byte that a null marker starts with. */
@inline
export function markerStarts(): usize {
  return settings;
}

/** Some null marker starts with this byte. */
@inline
export function mayBeMarker(start: usize): bool {
  return byteAt(settings + byteAt(start)) !== 0;
}

@inline
export function mayMarkerStartWithDigit(): bool {
  return (load<u64>(settings + ZERO) | load<u16>(settings + ZERO + 8)) !== 0;
}

/** The value must have lost its padding. */
@inline
export function isNull(start: usize, end: usize): bool {
  if (start === end) return isEmptyNull();
  return mayBeMarker(start) && markerIndex(start, end) >= 0;
}

/** Which of the null markers the value is; else -1. */
export function markerIndex(start: usize, end: usize): i32 {
  const length = <i32>(end - start);
  for (let at = settings + NULL_MARKERS, index = 0; load<i32>(at) !== 0; at += 4 + load<i32>(at), index++) {
    if (load<i32>(at) === length && sameBytes(at + 4, start, length)) return index;
  }
  return -1;
}

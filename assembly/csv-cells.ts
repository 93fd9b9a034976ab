// Finds where each cell of a CSV file ends. Input always ends with a line break, so only a quote can run past it.
import { byteAt, CR, isPadding, LF, SPACE, sameBytes } from "./bytes";

// `CellForm` of src/formats/text/csv/kernel.ts.
export const PLAIN = 0;
export const QUOTED = 1;
/** Text follows the closing quote, so the quotes are part of the value. */
export const STRAY = 2;
/** Like `STRAY`, but the quotes span lines: one of them was never meant to open a cell. */
export const BROKEN = 3;
/** The input ends inside the quotes. */
export const OPEN = 4;

let delimiterAt: usize = 0;
let delimiterLength = 1;
export let delimiter = 0;
/** -1 for none. */
export let quote = 0;
export let escaper = 0;

/** The cell that `readCell` last read. */
export namespace cell {
  export let start: usize = 0;
  export let end: usize = 0;
  export let form = PLAIN;
  /** Line breaks inside cells. It only grows; the caller resets it. */
  export let breaks = 0;
}

export function useSyntax(at: usize, length: i32, quoteByte: i32, escapeByte: i32): void {
  delimiterAt = at;
  delimiterLength = length;
  delimiter = byteAt(at);
  quote = quoteByte;
  escaper = escapeByte;
}

@inline
export function isBreak(byte: i32): bool {
  return byte === LF || byte === CR;
}

@inline
export function afterBreak(at: usize): usize {
  return at + (load<u16>(at) === (CR | (LF << 8)) ? 2 : 1);
}

@inline
export function afterDelimiter(at: usize): usize {
  return at + delimiterLength;
}

/** The next line break, or byte `a` or `b`. */
@inline
export function find(from: usize, a: i32, b: i32): usize {
  let at = from;
  let found = 0;
  do {
    const bytes = v128.load(at);
    const breaks = v128.or(i8x16.eq(bytes, i8x16.splat(<i8>LF)), i8x16.eq(bytes, i8x16.splat(<i8>CR)));
    const wanted = v128.or(i8x16.eq(bytes, i8x16.splat(<i8>a)), i8x16.eq(bytes, i8x16.splat(<i8>b)));
    found = i8x16.bitmask(v128.or(breaks, wanted));
    at += 16;
  } while (found === 0);
  return at - 16 + ctz(found);
}

/** The next line break, or else `end`. */
export function lineEnd(start: usize, end: usize): usize {
  for (let at = start; at < end; at += 16) {
    const bytes = v128.load(at);
    const found = i8x16.bitmask(v128.or(i8x16.eq(bytes, i8x16.splat(<i8>LF)), i8x16.eq(bytes, i8x16.splat(<i8>CR))));
    if (found !== 0) return min(at + ctz(found), end);
  }
  return end;
}

@inline
function isStop(at: usize): bool {
  return isBreak(byteAt(at)) || sameBytes(at, delimiterAt, delimiterLength);
}

function findStop(from: usize): usize {
  let at = find(from, delimiter, delimiter);
  while (!isStop(at)) at = find(at + 1, delimiter, delimiter);
  return at;
}

@inline
export function hasLongDelimiter(): bool {
  return delimiterLength > 1;
}

/** No quote can open the cell that starts here. */
@inline
function isPlain(start: usize): bool {
  return byteAt(start) !== quote && byteAt(start) !== SPACE;
}

/** Whether the cell that ends here is `QUOTED`. For reading its value, any other form is `PLAIN`. */
@inline
export function formOf(end: usize): i32 {
  return byteAt(end) === quote ? QUOTED : PLAIN;
}

/** Where a plain cell ends, under a delimiter of one byte. */
@inline
function plainStop(start: usize): usize {
  return find(start, delimiter, delimiter);
}

/** Returns where the delimiter or line break after the cell is. */
@inline
export function readCell(start: usize, limit: usize): usize {
  if (!isPlain(start) || hasLongDelimiter()) return readOtherCell(start, limit);
  const stop = plainStop(start);
  cell.start = start;
  cell.end = stop;
  cell.form = PLAIN;
  return stop;
}

function readOtherCell(start: usize, limit: usize): usize {
  let opening = start;
  while (byteAt(opening) === SPACE) opening++;
  // A run of spaces between aligned columns is one delimiter.
  cell.start = delimiter === SPACE ? opening : start;
  cell.form = PLAIN;
  let rest = cell.start;
  if (byteAt(opening) === quote) {
    const breaks = cell.breaks;
    const closing = findClosing(opening + 1, limit);
    if (closing >= limit) {
      cell.breaks = breaks;
      cell.form = OPEN;
      return limit;
    }
    rest = closing + 1;
    while (isPadding(byteAt(rest)) && !isStop(rest)) rest++;
    if (isStop(rest)) {
      cell.start = opening + 1;
      cell.end = closing;
      cell.form = QUOTED;
      return rest;
    }
    cell.form = cell.breaks === breaks ? STRAY : BROKEN;
  }
  cell.end = findStop(rest);
  return cell.end;
}

function findClosing(from: usize, limit: usize): usize {
  let at = from;
  while (at < limit) {
    at = find(at, quote, escaper);
    const byte = byteAt(at);
    const next = byteAt(at + 1);
    if (isBreak(byte)) {
      cell.breaks++;
      at = afterBreak(at);
    } else if (byte !== quote) {
      at += next === quote || next === escaper ? 2 : 1;
    } else if (next === quote) {
      at += 2;
    } else {
      return at;
    }
  }
  return limit;
}

/** Takes the spaces and tabs off the cell. */
@inline
export function unpad(): void {
  if (byteAt(cell.start) > SPACE && byteAt(cell.end - 1) > SPACE) return;
  while (cell.start < cell.end && isPadding(byteAt(cell.start))) cell.start++;
  while (cell.start < cell.end && isPadding(byteAt(cell.end - 1))) cell.end--;
}

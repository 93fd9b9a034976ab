// Notes the usual records on the tape: one line, a cell for each column, and no escapes. It finds the ends of many cells
// at once, and makes no calls, so that it stays in registers.
import { byteAt, CR, LF, SPACE } from "./bytes";
import { afterBreak, delimiter, escaper, find, isBreak, quote } from "./csv-cells";
import { FIRST_CELL, noteRange, RECORD, tape } from "./csv-tape";

const HASH = 35;
const LESS_THAN = 60;

/** Of the records that were last noted. */
export namespace noted {
  export let end: usize = 0;
  /** As `rowEnds` of csv.kernel.ts. */
  export let rowEnds = 0;
}

@inline
function stopsIn(bytes: v128, delimiters: v128, feeds: v128, returns: v128): u32 {
  return i8x16.bitmask(v128.or(v128.or(i8x16.eq(bytes, feeds), i8x16.eq(bytes, returns)), i8x16.eq(bytes, delimiters)));
}

/** One bit for each of 64 bytes, set for any of the three. */
@inline
function stopsFrom(at: usize, a: v128, b: v128, c: v128): u64 {
  const low = stopsIn(v128.load(at), a, b, c) | (stopsIn(v128.load(at, 16), a, b, c) << 16);
  const high = stopsIn(v128.load(at, 32), a, b, c) | (stopsIn(v128.load(at, 48), a, b, c) << 16);
  return <u64>low | (<u64>high << 32);
}

/** Goes on while the tape has room, up to the first record that needs a closer look. Gives the number of records. */
export function notePlainRecords(first: usize, limit: usize, width: i32, firstLine: f64): i32 {
  const quoteByte = quote;
  const delimiterByte = delimiter;
  const delimiters = i8x16.splat(<i8>delimiterByte);
  const feeds = i8x16.splat(<i8>LF);
  const returns = i8x16.splat(<i8>CR);
  const rowBytes = tape.rowBytes;
  const lastRow = tape.last;
  let row = tape.end;
  let start = first;
  let rows = 0;
  let rowEnds = 0;
  while (start < limit && row <= lastRow) {
    // The first cell may show that the row is blank, a comment or the start of a merge conflict.
    const opening = byteAt(start + usize(byteAt(start) === quoteByte));
    if (opening <= HASH || opening === LESS_THAN || opening === quoteByte || opening === delimiterByte) break;
    // Cells past the tape's width fall where the next row will go.
    let cell = row + FIRST_CELL;
    const lastCell = cell + ((width - 1) << 3);
    let base = start;
    let stops = stopsFrom(base, delimiters, feeds, returns);
    let at = start;
    let stop: usize;
    while (true) {
      const byte = byteAt(at);
      if (byte === quoteByte) {
        stop = find(at + 1, quoteByte, escaper);
        noteRange(cell, at + 1, stop);
        if (byteAt(stop) !== quoteByte) stop = 0;
        else stops = stopsFrom((base = ++stop + 1), delimiters, feeds, returns);
      } else if (byte === SPACE && (delimiterByte === SPACE || byteAt(at + 1) === quoteByte || byteAt(at + 1) === SPACE)) {
        stop = 0;
      } else {
        for (; stops === 0; stops = stopsFrom(base, delimiters, feeds, returns)) base += 64;
        stop = base + <usize>ctz(stops);
        stops &= stops - 1;
        noteRange(cell, at, stop);
      }
      if (cell === lastCell || byteAt(stop) !== delimiterByte) break;
      at = stop + 1;
      cell += 8;
    }
    if (stop === 0 || cell !== lastCell || !isBreak(byteAt(stop))) break;
    rowEnds |= 1 << i32(load<u32>(cell) === load<u32>(cell, 4));
    store<f64>(row, firstLine + rows++);
    noteRange(row + RECORD, start, stop);
    row += rowBytes;
    start = afterBreak(stop);
  }
  tape.end = row;
  noted.end = start;
  noted.rowEnds = rowEnds;
  return rows;
}

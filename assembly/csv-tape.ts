// Notes where each cell lies while the scanner passes it, so that a profile needs no second pass over the file.
// A row of the tape is its line as a 64-bit float, then the 32-bit start and end of the record and of each cell.

import { hashBytes } from "./batch-vector";

/** The host must take the tape's rows now. Their cells lie between `start` and `end`. */
@external("host", "tape")
declare function onTape(at: usize, rows: i32, start: usize, end: usize): void;

const TAPE_BYTES = 128 * 1024;
/** Has room for one row of the widest table. */
const TAPE = memory.data(8 * TAPE_BYTES, 16);

/** How many cells of each row are noted; 0 when nobody asks. */
let width = 0;
let row = TAPE;
let rows = 0;
let textStart: usize = 0;

export function useTape(cells: i32): void {
  width = cells;
}

@inline
export function startTape(start: usize): void {
  row = TAPE;
  rows = 0;
  textStart = start;
}

@inline
export function noteCell(index: i32, start: usize, end: usize): void {
  if (index < width) store<u64>(row + (index << 3), <u64>start | (<u64>end << 32), 16);
}

/** Only this makes the noted cells count, so a record may be left half read and scanned again. */
@inline
export function noteRow(line: f64, cells: i32, start: usize, end: usize): void {
  if (width === 0) return;
  store<f64>(row, line);
  store<u64>(row, <u64>start | (<u64>end << 32), 8);
  for (let index = cells; index < width; index++) noteCell(index, end, end);
  const rowBytes = (width + 2) << 3;
  row += rowBytes;
  rows++;
  if (row + rowBytes > TAPE + TAPE_BYTES) flushTape(end);
}

const HASHES = memory.data(TAPE_BYTES / 2, 8);

/** While the host takes the tape: gives the place of a 64-bit hash of each of its records. */
export function hashRecords(): usize {
  for (let at = 0, noted = TAPE; at < rows; at++, noted += (width + 2) << 3) {
    const start = load<u32>(noted, 8);
    store<u64>(HASHES + (at << 3), hashBytes(start, load<u32>(noted, 12) - start));
  }
  return HASHES;
}

/** Must come before the window moves. */
export function flushTape(end: usize): void {
  if (rows > 0) onTape(TAPE, rows, textStart, end);
  startTape(end);
}

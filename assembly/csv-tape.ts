// Where each cell of the latest rows lies. The scanner notes it, and then takes the values a column at a time.
// A row of the tape is its line as a 64-bit float, then the 32-bit start and end of the record and of each cell.

/** It stays in the processor's cache, unless a table is so wide that it would then hold few rows. */
const USUAL_BYTES: usize = 128 * 1024;
const FEW_ROWS: usize = 512;
/** Has room for one row of the widest table. */
const MOST_BYTES: usize = 1024 * 1024;
/** Twice that, as the cells of a record that are not wanted are noted past its row. */
export const TAPE = memory.data(2 * 1024 * 1024, 16);
export const RECORD = 8;
export const FIRST_CELL = 16;

export namespace tape {
  /** How many cells of each row are noted. */
  export let width = 0;
  export let rowBytes: usize = 0;
  /** Where the next row goes. */
  export let end: usize = 0;
  /** No row starts after this. */
  export let last: usize = 0;
}

export function useTape(cells: i32): void {
  tape.width = cells;
  tape.rowBytes = FIRST_CELL + (cells << 3);
  tape.last = TAPE + min(max(USUAL_BYTES, FEW_ROWS * tape.rowBytes), MOST_BYTES) - tape.rowBytes;
}

@inline
export function noteRange(at: usize, start: usize, end: usize): void {
  store<u32>(at, start);
  store<u32>(at, end, 4);
}

@inline
export function noteCell(index: i32, start: usize, end: usize): void {
  if (index < tape.width) noteRange(tape.end + FIRST_CELL + (index << 3), start, end);
}

/** Only this makes the noted cells count, so a record may be left half read. A missing cell lies just past the record. */
export function noteRow(line: f64, cells: i32, start: usize, end: usize): void {
  store<f64>(tape.end, line);
  noteRange(tape.end + RECORD, start, end);
  for (let index = cells; index < tape.width; index++) noteCell(index, end + 1, end + 1);
  tape.end += tape.rowBytes;
}

/**
 * Moves the tape's records, each with the byte that ends it, to lie end to end from `to` on, and gives where they end.
 * The tape then tells their places as if the first were at `place`.
 */
export function packRecords(to: usize, place: usize): usize {
  let packed = to;
  for (let row = TAPE; row < tape.end; row += tape.rowBytes) {
    const start = load<u32>(row, RECORD);
    const length = load<u32>(row, RECORD + 4) + 1 - start;
    memory.copy(packed, start, length);
    const shift = i32x4.splat(<i32>(place + packed - to - start));
    for (let at = row + RECORD; at < row + tape.rowBytes; at += 8) v128.store64_lane(at, i32x4.add(v128.load64_zero(at), shift), 0);
    packed += length;
  }
  return packed;
}

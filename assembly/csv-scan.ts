// Splits a CSV file into records and cells.
import { byteAt, CR, digitRun, LF } from "./bytes";
import { afterBreak, afterDelimiter, BROKEN, cell, hasLongDelimiter, isBreak, lineEnd, OPEN, QUOTED, readCell, unpad } from "./csv-cells";
import { notePlainRecords, noted } from "./csv-plain-records";
import { noteCell, noteRow, TAPE, tape, useTape } from "./csv-tape";
import { typeColumns } from "./csv-values";

/** The host must take the tape's rows now. Their cells lie between `start` and `end`. */
@external("host", "tape")
declare function onTape(at: usize, rows: i32, start: usize, end: usize): void;
/** A row with too few cells, or with values beyond the header's. Returns whether its values count. */
@external("host", "ragged")
declare function onRagged(line: f64, cells: i32, isLast: bool, start: usize): bool;
@external("host", "conflict")
declare function onConflict(line: f64): void;
@external("host", "cell")
declare function onCell(start: usize, end: usize, form: i32): void;
@external("host", "row")
declare function onRow(line: f64, start: usize, end: usize): void;

const HASH = 35;
/** "<<<<<<< ", with which git opens a merge conflict. */
const CONFLICT: u64 = 0x203c3c3c3c3c3c3c;

/** The line of the next record. */
export let line: f64 = 1;
/** The line of the quote that the last call found still open; else 0. */
export let openQuoteLine: f64 = 0;
/** The line of the quote at which the last call stopped, as it closes in the middle of a later cell; else 0. */
export let brokenQuoteLine: f64 = 0;
/** How the rows of full width have ended: `RowEnd` of src/formats/text/csv/ragged.ts. */
export let rowEnds = 0;

export const MOST_PICKED = 8192;
/** Lines, as ascending 64-bit floats. */
export const PICKED = memory.data(8 * MOST_PICKED, 8);
export let nextPicked = 0;
let pickedCount = 0;
let isPicking = false;

/** 0 if no value is to be looked at. */
let columns: usize = 0;
let width = 0;
/** The width without the unnamed columns at the end. */
let namedWidth = 0;
let isTapeWanted = false;
let tapeStart: usize = 0;

/** The scan is to type the values of the `Column`s that lie here. */
export function useColumns(at: usize, count: i32, namedCount: i32): void {
  columns = at;
  width = count;
  namedWidth = namedCount;
  rowEnds = 0;
  isTapeWanted = false;
  useTape(count);
}

/** After `useColumns`: the scan only notes where the first `cells` of each row lie. */
export function skipValues(cells: i32): void {
  columns = 0;
  useTape(cells);
}

/** After `useColumns`: the host gets each tape, and the columns get its counts. */
export function handOverTapes(): void {
  isTapeWanted = true;
}

/** Must come before the window moves. */
export function flushTape(end: usize): void {
  if (tape.end > TAPE && columns) typeColumns(columns, namedWidth, isTapeWanted);
  if (tape.end > TAPE && isTapeWanted) onTape(TAPE, <i32>((tape.end - TAPE) / tape.rowBytes), tapeStart, end);
  tape.end = TAPE;
  tapeStart = end;
}

/** From now on `scan` reads only the records that start on the first `count` lines at `PICKED`; all if it is -1. */
export function pickLines(count: i32): void {
  isPicking = count >= 0;
  pickedCount = count;
  nextPicked = 0;
}

/** Only counts the line breaks on the way. */
function skipTo(wanted: f64, start: usize, limit: usize): usize {
  let at = start;
  let left = <i32>min(wanted - line, 1e9);
  const lines = left;
  for (; at + 64 < limit; at += 64) {
    const breaks = <i32>popcnt(breaksIn(at) | (breaksIn(at + 16) << 16) | (breaksIn(at + 32) << 32) | (breaksIn(at + 48) << 48));
    if (breaks >= left) break;
    left -= breaks;
  }
  for (; left > 0 && at < limit; left--) at = afterBreak(lineEnd(at, limit));
  line += lines - left;
  return at;
}

/** One bit for each of 16 bytes, set for the last byte of a line break. */
@inline
function breaksIn(at: usize): u64 {
  const bytes = v128.load(at);
  const loneReturns = v128.andnot(i8x16.eq(bytes, i8x16.splat(<i8>CR)), i8x16.eq(v128.load(at, 1), i8x16.splat(<i8>LF)));
  return i8x16.bitmask(v128.or(i8x16.eq(bytes, i8x16.splat(<i8>LF)), loneReturns));
}

@inline
export function startTape(at: usize): void {
  openQuoteLine = 0;
  brokenQuoteLine = 0;
  tape.end = TAPE;
  tapeStart = at;
}

/** Returns where the first unfinished record starts. */
export function scan(start: usize, limit: usize): usize {
  startTape(start);
  let at = start;
  for (let isFull = true; isFull; flushTape(at)) {
    at = noteRecords(at, limit);
    isFull = tape.end > tape.last;
  }
  return at;
}

/** The same, but it stops once the tape is full. */
export function noteRecords(start: usize, limit: usize): usize {
  let at = start;
  while (at < limit && tape.end <= tape.last) {
    if (isPicking) {
      if (nextPicked === pickedCount) break;
      at = skipTo(load<f64>(PICKED + (nextPicked << 3)), at, limit);
      if (at >= limit) break;
    }
    const rows = hasLongDelimiter() ? 0 : notePlainRecords(at, isPicking ? at + 1 : limit, width, line);
    if (rows > 0) {
      at = noted.end;
      rowEnds |= noted.rowEnds;
      nextPicked += rows;
      line += rows;
      continue;
    }
    if (byteAt(at) === LF) {
      const blanks = min(ctz(~i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(<i8>LF)))), <i32>(limit - at));
      at += blanks;
      line += blanks;
      continue;
    }
    if (load<u64>(at) === CONFLICT) onConflict(line);
    cell.breaks = 0;
    const end = noteRecord(at, limit);
    if (end === limit) break;
    nextPicked++;
    line += cell.breaks + 1;
    at = afterBreak(end);
  }
  return at;
}

/** Takes any record. Returns where its line break is, or `limit` if a quote is open. */
function noteRecord(start: usize, limit: usize): usize {
  let overflows = false;
  let at = start;
  let index = 0;
  while (true) {
    const stop = readCell(at, limit);
    if (cell.form >= BROKEN) return giveUp(start, limit);
    const isEmpty = cell.start === cell.end;
    noteCell(index, cell.start, cell.end);
    if (index === 0 || index >= width) unpad();
    if (index === 0 && (cell.start === cell.end || byteAt(start) === HASH)) {
      const end = skipIfNoData(start, limit);
      if (end !== limit) return end;
    }
    if (index++ >= width && cell.start < cell.end) overflows = true;
    if (isBreak(byteAt(stop))) {
      if (!overflows && index >= namedWidth) rowEnds |= 1 << <i32>isEmpty;
      else if (!onRagged(line, index, afterBreak(stop) === limit, start)) return stop;
      noteRow(line, index, start, stop);
      return stop;
    }
    at = afterDelimiter(stop);
  }
}

/** Where a row of empty cells or a one-cell comment ends. For any other row: `limit`, with `cell` as it was. */
function skipIfNoData(start: usize, limit: usize): usize {
  const breaks = cell.breaks;
  let stop = readCell(start, limit);
  // `#1001` is more likely an order number on a line that was cut short.
  const isComment = byteAt(start) === HASH && digitRun(start + 1, limit) === 0;
  if (isComment && isBreak(byteAt(stop)) && namedWidth > 1) return stop;
  // This is how a table of one column writes a null.
  if (width > 1 || cell.form !== QUOTED) {
    for (unpad(); cell.form <= QUOTED && cell.start === cell.end; unpad()) {
      if (isBreak(byteAt(stop))) return stop;
      stop = readCell(afterDelimiter(stop), limit);
    }
  }
  readCell(start, limit);
  unpad();
  cell.breaks = breaks;
  return limit;
}

/** Names the line on which the record's bad quote opens. */
function giveUp(start: usize, limit: usize): usize {
  let quoteLine = line;
  cell.breaks = 0;
  for (let stop = readCell(start, limit); cell.form < BROKEN; stop = readCell(afterDelimiter(stop), limit)) {
    quoteLine = line + cell.breaks;
  }
  if (cell.form === OPEN) openQuoteLine = quoteLine;
  else brokenQuoteLine = quoteLine;
  return limit;
}

/** Hands over every cell of up to `most` records, blank ones too. Returns where it stopped. */
export function split(start: usize, limit: usize, most: i32, stopsIfBroken: bool): usize {
  let at = start;
  openQuoteLine = 0;
  brokenQuoteLine = 0;
  for (let left = most; left > 0 && at < limit; left--) {
    cell.breaks = 0;
    let stop = readCell(at, limit);
    for (; cell.form !== OPEN; stop = readCell(afterDelimiter(stop), limit)) {
      if (stopsIfBroken && cell.form === BROKEN) {
        giveUp(at, limit);
        return at;
      }
      onCell(cell.start, cell.end, cell.form);
      if (isBreak(byteAt(stop))) break;
    }
    if (cell.form === OPEN) {
      openQuoteLine = line + cell.breaks;
      break;
    }
    onRow(line, at, afterBreak(stop));
    line += cell.breaks + 1;
    at = afterBreak(stop);
  }
  return at;
}

/** Whether the first `most` records, blank lines aside, are soundly quoted and have this many cells. */
export function isEven(start: usize, limit: usize, cells: i32, most: i32): bool {
  for (let at = start, left = most; left > 0 && at < limit; ) {
    let count = 1;
    let stop = readCell(at, limit);
    for (; cell.form <= QUOTED && !isBreak(byteAt(stop)); count++) stop = readCell(afterDelimiter(stop), limit);
    if (stop > at && (cell.form > QUOTED || count !== cells)) return false;
    if (stop > at) left--;
    at = afterBreak(stop);
  }
  return true;
}

// Passes over the cells of a CSV file that say nothing new about their column, and hands the few others to
// src/formats/text/csv/kernel.ts, which keeps the tallies and writes them back here.
import { byteAt, digitRun } from "./bytes";
import {
  lineEnd,
  afterBreak,
  afterDelimiter,
  BROKEN,
  cell,
  hasLongDelimiter,
  isBreak,
  isDelimiter,
  isPlain,
  OPEN,
  plainStop,
  QUOTED,
  readCell,
  stopsFrom,
  unpad,
} from "./csv-cells";
import { AGREED, Column, FINISHED, FORKED, isFamiliar, TEXT_WITHOUT_NULL } from "./csv-column";
import { flushTape, noteCell, noteRow, startTape } from "./csv-tape";
import { NULL, UNKNOWN } from "./kinds";
import { hasCompactDates, isNull, markerIndex } from "./settings";
import { FIRST_MARKER, MARKER_BITS, traits } from "./traits";
import { classify } from "./values";

export { lineEnd, useSyntax } from "./csv-cells";
export { hashRecords, useTape } from "./csv-tape";
export { useSettings } from "./settings";

@external("host", "value")
declare function onValue(
  column: i32, line: f64, start: usize, end: usize, form: i32, kinds: i32, digits: i32, scale: i32, narrowest: i32,
  isNewSpelling: bool,
): void;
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

/** Memory from here on is the host's to lay out. */
export const free = __heap_base;
/** The line of the next record. */
export let line: f64 = 1;
/** Where the record that `scan` is in starts. */
export let recordStart: usize = 0;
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
let isOnlyNoting = false;

let columns: usize = 0;
let width = 0;
/** The width without the unnamed columns at the end. */
let namedWidth = 0;
/** How many columns `isFamiliar` may judge: none where the settings give plain digits another meaning. */
let glanceWidth = 0;

export function useColumns(at: usize, count: i32, namedCount: i32): void {
  columns = at;
  width = count;
  namedWidth = namedCount;
  glanceWidth = hasCompactDates() || hasLongDelimiter() ? 0 : count;
  rowEnds = 0;
  isOnlyNoting = false;
}

/** After `useColumns`: the scan only notes where cells lie, and looks at no value. */
export function skipValues(): void {
  for (let index = 0; index < width; index++) columnAt(index).mode = FINISHED;
  isOnlyNoting = !hasLongDelimiter();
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
  for (; line < wanted && at < limit; line++) at = afterBreak(lineEnd(at, limit));
  return at;
}

/** Returns where the first unfinished record starts. Scanning its first cells again later does no harm. */
export function scan(start: usize, limit: usize): usize {
  let at = start;
  openQuoteLine = 0;
  brokenQuoteLine = 0;
  startTape(start);
  while (at < limit) {
    if (isPicking) {
      if (nextPicked === pickedCount) break;
      at = skipTo(load<f64>(PICKED + (nextPicked << 3)), at, limit);
      if (at >= limit) break;
    }
    recordStart = at;
    if (load<u64>(at) === CONFLICT) onConflict(line);
    cell.breaks = 0;
    let end = isOnlyNoting ? noteRecord(at, limit) : 0;
    if (end === 0) {
      cell.breaks = 0;
      end = scanRecord(at, limit);
    }
    if (end === limit) break;
    nextPicked++;
    line += cell.breaks + 1;
    at = afterBreak(end);
  }
  flushTape(at);
  return at;
}

/** A shortcut through `scanRecord` that finds many cells' ends at once. Returns 0 for a record that needs a closer look. */
@inline
function noteRecord(start: usize, limit: usize): usize {
  // The first cell may show that the row is blank or a comment.
  const first = start + usize(!isPlain(start));
  if (byteAt(first) <= HASH || !isPlain(first) || isDelimiter(byteAt(first)) || isDelimiter(byteAt(start))) return 0;
  let base = start;
  let stops = stopsFrom(base);
  let at = start;
  let index = 0;
  while (true) {
    let stop: usize;
    if (isPlain(at)) {
      for (; stops === 0; stops = stopsFrom(base)) base += 32;
      stop = base + ctz(stops);
      stops &= stops - 1;
      noteCell(index, at, stop);
    } else {
      stop = readCell(at, limit);
      if (cell.form >= BROKEN) return 0;
      noteCell(index, cell.start, cell.end);
      base = stop + 1;
      stops = stopsFrom(base);
    }
    at = stop + 1;
    index++;
    if (!isBreak(byteAt(stop))) continue;
    if (index !== width) return 0;
    noteRow(line, width, start, stop);
    return stop;
  }
}

/** Returns where the record's line break is, or `limit` if a quote is open. */
@inline
function scanRecord(start: usize, limit: usize): usize {
  let at = start;
  let index = 0;
  let overflows = false;
  // The first cell may show that the row is blank or a comment.
  let glancedWidth = byteAt(start) > HASH && !isDelimiter(byteAt(start)) ? glanceWidth : 0;
  while (true) {
    let stop = plainStop(at);
    let isEmpty = stop === at;
    noteCell(index, at, stop);
    if (index >= glancedWidth || !isPlain(at) || !isFamiliar(columnAt(index), at, stop)) {
      stop = readCell(at, limit);
      if (cell.form >= BROKEN) return giveUp(start, limit);
      const cellStart = cell.start;
      const cellEnd = cell.end;
      isEmpty = cellStart === cellEnd;
      unpad();
      if (index === 0 && (cell.start === cell.end || byteAt(start) === HASH)) {
        const end = skipIfNoData(start, limit);
        if (end !== limit) return end;
      }
      noteCell(index, cellStart, cellEnd);
      if (index < width) consider(index, cellStart, cellEnd);
      else if (cell.start < cell.end) overflows = true;
      glancedWidth = glanceWidth;
    }
    index++;
    if (isBreak(byteAt(stop))) {
      if (!overflows && index >= namedWidth) rowEnds |= 1 << <i32>isEmpty;
      else if (!onRagged(line, index, afterBreak(stop) === limit, start)) return stop;
      noteRow(line, index, start, stop);
      return stop;
    }
    at = afterDelimiter(stop);
  }
}

@inline
function columnAt(index: i32): Column {
  return changetype<Column>(columns + index * offsetof<Column>());
}

@inline
function consider(index: i32, cellStart: usize, cellEnd: usize): void {
  const column = columnAt(index);
  const mode = column.mode;
  if (mode === FINISHED) return;
  if (isNull(cell.start, cell.end)) {
    const marker = cell.start === cell.end ? 0 : FIRST_MARKER << (markerIndex(cell.start, cell.end) % MARKER_BITS);
    if (column.kinds & NULL && !(marker & ~column.spellings)) return;
    column.spellings |= marker;
    onValue(index, line, cellStart, cellEnd, cell.form, marker ? UNKNOWN : NULL, 0, 0, 0, false);
    return;
  }
  if (mode === TEXT_WITHOUT_NULL) return;
  let kinds = classify(cell.start, cell.end, column.reading);
  const newSpelling = kinds === UNKNOWN ? 0 : traits.spelling & ~column.spellings;
  column.spellings |= newSpelling;
  if (mode === FORKED) {
    if (!newSpelling && isKnownBothWays(column, kinds)) return;
    kinds = UNKNOWN;
  } else if (traits.varies && mode === AGREED) {
    kinds = UNKNOWN;
  } else if (!newSpelling && isKnown(kinds, column.kinds, column.digits, column.scale, column.narrowest)) {
    return;
  }
  onValue(index, line, cellStart, cellEnd, cell.form, kinds, traits.digits, traits.scale, traits.narrowest, newSpelling !== 0);
}

@inline
function isKnown(kinds: i32, knownKinds: i32, digits: i32, scale: i32, narrowest: i32): bool {
  const isNarrower = <u32>(traits.narrowest - 1) < <u32>(narrowest - 1);
  const isWider = <i32>(traits.digits > digits) | <i32>(traits.scale > scale);
  return ((kinds & ~knownKinds) | <i32>(kinds === UNKNOWN) | <i32>isNarrower | isWider) === 0;
}

function isKnownBothWays(column: Column, kinds: i32): bool {
  if (!isKnown(kinds, column.kinds, column.digits, column.scale, column.narrowest)) return false;
  const other = classify(cell.start, cell.end, 1);
  return isKnown(other, column.otherKinds, column.otherDigits, column.otherScale, column.otherNarrowest);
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

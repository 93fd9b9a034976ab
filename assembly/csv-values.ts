// Types the cells on the tape. It passes over those that say nothing new about their column, and hands the few others to
// src/formats/text/csv/scan.ts, which keeps the tallies and writes them back here.
import { LONG_NUMBER, MOMENT, NUMBER, PENDING } from "./batch-tags";
import { readValue, value } from "./batch-values";
import { cell, formOf, unpad } from "./csv-cells";
import { AGREED, Column, FINISHED, FORKED, TEXT_WITHOUT_NULL } from "./csv-column";
import { passFamiliar } from "./csv-familiar";
import { FIRST_CELL, RECORD, TAPE, tape } from "./csv-tape";
import { NULL, UNKNOWN } from "./kinds";
import { decimalMark, hasCompactDates, isNull, markerIndex } from "./settings";
import { FIRST_MARKER, MARKER_BITS, traits } from "./traits";
import { classify } from "./values";

@external("host", "value")
declare function onValue(
  column: i32, line: f64, start: usize, end: usize, form: i32, kinds: i32, digits: i32, scale: i32, narrowest: i32,
  isNewSpelling: bool,
): void;

/** Where the record starts whose value the host is told of. */
export let recordStart: usize = 0;

/** With `counts`, each column is left with the nulls and the range of its cells on this tape. */
export function typeColumns(columns: usize, namedWidth: i32, counts: bool): void {
  const step = tape.rowBytes;
  for (let index = 0; index < tape.width; index++) {
    const column = changetype<Column>(columns + index * offsetof<Column>());
    column.startCounts();
    const offset = <usize>(FIRST_CELL + (index << 3));
    const last = tape.end + offset;
    for (let at = TAPE + offset; (at = passFamiliar(column, at, last, step, counts)) < last; at += step) {
      lookAt(column, index, at - offset, index < namedWidth, counts);
    }
  }
}

@inline
function lookAt(column: Column, index: i32, row: usize, isNamed: bool, counts: bool): void {
  const start = load<u32>(row + (index << 3), FIRST_CELL);
  const end = load<u32>(row + (index << 3), FIRST_CELL + 4);
  const line = load<f64>(row);
  recordStart = load<u32>(row, RECORD);
  if (start > load<u32>(row, RECORD + 4)) {
    column.nulls++;
    if (isNamed && !(column.kinds & NULL)) onValue(index, line, start, end, 0, NULL, 0, 0, 0, false);
    return;
  }
  cell.start = start;
  cell.end = end;
  unpad();
  if (isNull(cell.start, cell.end)) {
    column.nulls++;
    if (column.mode !== FINISHED) considerNull(column, index, line, start, end);
    return;
  }
  if (column.mode < TEXT_WITHOUT_NULL) consider(column, index, line, start, end);
  if (counts) count(column);
}

@inline
function considerNull(column: Column, index: i32, line: f64, start: usize, end: usize): void {
  const marker = cell.start === cell.end ? 0 : FIRST_MARKER << (markerIndex(cell.start, cell.end) % MARKER_BITS);
  if (column.kinds & NULL && !(marker & ~column.spellings)) return;
  column.spellings |= marker;
  onValue(index, line, start, end, formOf(end), marker ? UNKNOWN : NULL, 0, 0, 0, false);
}

@inline
function consider(column: Column, index: i32, line: f64, start: usize, end: usize): void {
  const mode = column.mode;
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
  onValue(index, line, start, end, formOf(end), kinds, traits.digits, traits.scale, traits.narrowest, newSpelling !== 0);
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

/** Adds a value that is no null. Where only the host can read it, the column has no counts for this tape. */
@inline
function count(column: Column): void {
  if (!column.isCounted || (column.mode >= TEXT_WITHOUT_NULL && cell.start < cell.end)) return;
  const isReadable = column.mode !== FORKED && cell.start < cell.end && !hasCompactDates();
  const tag = isReadable ? readValue(cell.start, cell.end, decimalMark(column.reading), true) : PENDING;
  if (tag === PENDING) column.isCounted = 0;
  else if (tag === NUMBER || tag === LONG_NUMBER || tag === MOMENT) column.widen(value.number);
}

// Checks JSON's grammar, follows each value to its column, and calls src/formats/text/json/scanner.ts only for what may be
// news: an unknown key, a missing one, a value that widens its column. It can stop and resume between any two tokens.
import { Column, closeObject, enterMember, forgetColumns, newColumn, openObject } from "./json-columns";
import { CUT, line, literalEnd, resetLines, skipSpace, stringEnd, WRONG } from "./json-tokens";
import { ARRAY, OBJECT } from "./kinds";

export { useSettings } from "./settings";
export { line, newColumn };

declare function onValue(column: usize, start: usize, end: usize, line: f64): void;
declare function onItems(column: usize): usize;

/** What may come next. Mirrored by `EXPECTED` in src/formats/text/json/faults.ts. */
enum Next {
  DOCUMENT,
  FIRST_RECORD,
  RECORD,
  AFTER_RECORD,
  FIRST_KEY,
  KEY,
  COLON,
  FIRST_ITEM,
  VALUE,
  AFTER_MEMBER,
  AFTER_ITEM,
}

/** Mirrored by `Stop` in scanner.ts. */
enum Stop {
  NONE,
  MORE,
  PAUSE,
  SYNTAX,
  DEPTH,
}

/** An open object or array. */
@unmanaged
class Frame {
  column!: Column;
  /** From the record's start, which moves when the buffer is refilled. */
  offset: usize;
  line: f64;
  isObject: bool;
}
const FRAME_BYTES: usize = 24;

export let next: i32 = Next.DOCUMENT;
export let at: usize = 0;
export let depth: i32 = 0;
export let records: f64 = 0;
export let recordStart: usize = 0;
export let recordLine: f64 = 0;
export let isArray = false;

let frames: usize = 0;
let maxDepth: i32 = 0;
/** The column that the next value belongs to. */
let target = changetype<Column>(0);

/** Forgets the last file. */
export function reset(depthLimit: i32, hasNullMarkers: bool): void {
  heap.reset();
  forgetColumns(hasNullMarkers);
  resetLines();
  frames = heap.alloc(FRAME_BYTES * (depthLimit + 1));
  maxDepth = depthLimit + 1;
  next = Next.DOCUMENT;
  depth = 0;
  records = 0;
  isArray = false;
}

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

/** Reads from `from` to `end`, where 64 zero bytes must follow. `recordAt` is where the open record now starts. */
export function scan(root: Column, recordAt: usize, from: usize, end: usize, pauseAt: f64): Stop {
  recordStart = recordAt;
  at = from;
  let stop = Stop.NONE;
  while (stop === Stop.NONE) {
    stop = depth > 0 ? withinRecord(end) : betweenRecords(root, end);
    if (stop === Stop.NONE && records === pauseAt && depth === 0) stop = Stop.PAUSE;
  }
  return stop;
}

function betweenRecords(root: Column, end: usize): Stop {
  at = skipSpace(at);
  if (at >= end) return Stop.MORE;
  const byte = load<u8>(at);
  if (byte === 0x7b && next !== Next.AFTER_RECORD && (next !== Next.DOCUMENT || !isArray)) {
    recordStart = at;
    recordLine = line;
    next = Next.FIRST_KEY;
    return open(root, at++, true);
  }
  if (byte === 0x2c && next === Next.AFTER_RECORD) next = Next.RECORD;
  else if (byte === 0x5d && (next === Next.AFTER_RECORD || next === Next.FIRST_RECORD)) next = Next.DOCUMENT;
  else if (next !== Next.DOCUMENT) return Stop.SYNTAX;
  else if (byte === 0x5b && (isArray || records === 0)) next = Next.FIRST_RECORD;
  // Files joined end to end keep their byte-order marks.
  else if ((load<u32>(at) & 0xffffff) === 0xbfbbef) at += 2;
  else return Stop.SYNTAX;
  if (next === Next.FIRST_RECORD) isArray = true;
  at++;
  return Stop.NONE;
}

/** Reads tokens until the record ends. */
function withinRecord(end: usize): Stop {
  let stop = Stop.NONE;
  while (stop === Stop.NONE && depth > 0) {
    at = skipSpace(at);
    if (at >= end) return Stop.MORE;
    const byte = load<u8>(at);
    if (next === Next.KEY) stop = key(end);
    else if (next === Next.VALUE) stop = value(end);
    else if (next === Next.AFTER_MEMBER) stop = byte === 0x7d ? close() : mark(0x2c, Next.KEY);
    else if (next === Next.FIRST_KEY) stop = byte === 0x7d ? close() : key(end);
    else if (next === Next.COLON) stop = mark(0x3a, Next.VALUE);
    else if (byte === 0x5d) stop = close();
    else {
      const list = top().column;
      if (!list.item) list.item = onItems(changetype<usize>(list));
      target = changetype<Column>(list.item);
      stop = next === Next.FIRST_ITEM ? value(end) : mark(0x2c, Next.VALUE);
    }
  }
  return stop;
}

@inline
function top(): Frame {
  return changetype<Frame>(frames + FRAME_BYTES * (depth - 1));
}

@inline
function mark(byte: i32, then: Next): Stop {
  if (load<u8>(at) !== byte) return Stop.SYNTAX;
  at++;
  next = then;
  return Stop.NONE;
}

@inline
function key(end: usize): Stop {
  const after = load<u8>(at) === 0x22 ? stringEnd(at, end) : WRONG;
  if (after <= CUT) return after === CUT ? Stop.MORE : Stop.SYNTAX;
  target = enterMember(top().column, at, after);
  const hasColon = load<u8>(after) === 0x3a;
  at = after + usize(hasColon);
  next = hasColon ? Next.VALUE : Next.COLON;
  return Stop.NONE;
}

@inline
function value(end: usize): Stop {
  const start = at;
  const byte = load<u8>(start);
  if (byte === 0x7b || byte === 0x5b) {
    next = byte === 0x7b ? Next.FIRST_KEY : Next.FIRST_ITEM;
    return open(target, at++, byte === 0x7b);
  }
  const after = byte === 0x22 ? stringEnd(start, end) : literalEnd(start, end);
  if (after <= CUT) return after === CUT ? Stop.MORE : Stop.SYNTAX;
  const isKnown = byte === 0x22 ? target.knowsString(start + 1, after - 1) : target.knowsLiteral();
  if (!isKnown) onValue(changetype<usize>(target), start, after, line);
  const isMember = top().isObject;
  const hasComma = isMember && load<u8>(after) === 0x2c;
  at = after + usize(hasComma);
  next = hasComma ? Next.KEY : isMember ? Next.AFTER_MEMBER : Next.AFTER_ITEM;
  return Stop.NONE;
}

function open(column: Column, start: usize, isObject: bool): Stop {
  if (depth === maxDepth) return Stop.DEPTH;
  depth++;
  const frame = top();
  frame.column = column;
  frame.offset = start - recordStart;
  frame.line = line;
  frame.isObject = isObject;
  if (isObject) openObject(column);
  return Stop.NONE;
}

function close(): Stop {
  const frame = top();
  const column = frame.column;
  at++;
  if (frame.isObject) closeObject(column, frame.line);
  if (!(column.kinds & (frame.isObject ? OBJECT : ARRAY))) {
    onValue(changetype<usize>(column), recordStart + frame.offset, at, frame.line);
  }
  if (--depth > 0) next = top().isObject ? Next.AFTER_MEMBER : Next.AFTER_ITEM;
  else {
    next = isArray ? Next.AFTER_RECORD : Next.DOCUMENT;
    records++;
  }
  return Stop.NONE;
}

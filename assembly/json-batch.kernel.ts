// Sorts the values of JSON records into their columns, for src/formats/text/json/batches.ts. The scan has checked the
// grammar, so this only finds where each value lies. A zero byte ends the input.
import { hashBytes, mix } from "./batch-vector";
import { byteAt, COLON, COMMA, CR, LF, SPACE } from "./bytes";

/** The field that a struct's key belongs to; 0 if it is not wanted. */
@external("host", "key")
declare function onKey(struct: usize, start: usize, end: usize): usize;

// `Shape` of src/formats/text/json/batches.ts.
const STRUCT = 1;
const LIST = 2;
const MAP = 3;
/** A map of the keys of a struct that are not its fields. */
const REST = 4;

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const OPEN_OBJECT = 0x7b;
const SLOTS: u32 = 1 << 15;

/** A cell is a value's start and end, a string's without its quotes. A container's is its length, then 1. A null's is zero. */
@unmanaged
class Field {
  /** src/formats/text/json/batches.ts reads the first two by their position. */
  cells: usize;
  length: u32;
  room: u32;
  shape: i32;
  /** A list's items or a map's values, and a map's keys; 0 if they are not wanted. */
  items: usize;
  keys: usize;

  /** Where the cell is. Any that were left out before it are nulls. */
  @inline
  cellAt(index: u32): usize {
    if (index >= this.room) this.grow(index);
    for (; this.length <= index; this.length++) store<u64>(this.cells + (this.length << 3), 0);
    return this.cells + (index << 3);
  }

  private grow(index: u32): void {
    this.room = max(16, 2 * index);
    const cells = heap.alloc(this.room << 3);
    memory.copy(cells, this.cells, this.length << 3);
    this.cells = cells;
  }
}

/** Where the first record that was not read starts, and its line. */
export let rest: usize = 0;
export let line: f64 = 1;
let text: usize = 0;
let known: usize = 0;
let knownCount: u32 = 0;

export function reset(): void {
  heap.reset();
  line = 1;
  known = heap.alloc(SLOTS << 4);
  memory.fill(known, 0, SLOTS << 4);
  knownCount = 0;
}

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function newField(shape: i32, items: usize, keys: usize): Field {
  const field = changetype<Field>(heap.alloc(offsetof<Field>()));
  field.cells = field.length = field.room = 0;
  field.shape = shape;
  field.items = items;
  field.keys = keys;
  return field;
}

export function clear(field: Field): void {
  field.length = 0;
}

/** Makes the field this long, and gives its cells. */
export function cellsOf(field: Field, length: u32): usize {
  if (length > 0) field.cellAt(length - 1);
  return field.cells;
}

/** Reads up to `most` whole records, and writes the line of each. Cells are counted from `start`. Returns how many. */
export function readRecords(root: Field, start: usize, lines: usize, most: u32): u32 {
  text = start;
  let rows: u32 = 0;
  for (let at = start; ; rows++) {
    for (; byteAt(at) !== OPEN_OBJECT && byteAt(at) !== 0; at++) countLine(at);
    rest = at;
    if (rows === most || byteAt(at) === 0) return rows;
    const firstLine = line;
    at = value(root, rows, at);
    store<f64>(lines + (rows << 3), firstLine);
    if (at !== 0) continue;
    line = firstLine;
    return rows;
  }
}

@inline
function countLine(at: usize): void {
  if (byteAt(at) === CR || (byteAt(at) === LF && byteAt(at - 1) !== CR)) line++;
}

/** Passes over space, and over the commas and colons too. */
@inline
function skipGap(from: usize): usize {
  let at = from;
  for (let byte = byteAt(at); <u32>(byte - 1) < <u32>SPACE || byte === COMMA || byte === COLON; byte = byteAt(++at)) countLine(at);
  return at;
}

/** Where the closing quote is; 0 if the input ends first. */
@inline
function closingQuote(opening: usize): usize {
  let at = opening + 1;
  while (true) {
    const bytes = v128.load(at);
    const marks = v128.or(i8x16.eq(bytes, i8x16.splat(<i8>QUOTE)), i8x16.eq(bytes, i8x16.splat(<i8>BACKSLASH)));
    const found = i8x16.bitmask(v128.or(marks, i8x16.eq(bytes, i8x16.splat(0))));
    at += found === 0 ? 16 : ctz(found);
    if (found === 0) continue;
    if (byteAt(at) !== BACKSLASH) return byteAt(at) === QUOTE ? at : 0;
    at += 2;
  }
}

@inline
function note(field: Field, index: u32, start: usize, end: usize): void {
  if (changetype<usize>(field)) store<u64>(field.cellAt(index), <u64>(start - text) | (<u64>(end - text) << 32));
}

/** Makes the value the field's cell at `index`. Returns where it ends, or 0 if the input ends first. */
function value(field: Field, index: u32, start: usize): usize {
  const byte = byteAt(start);
  const shape = changetype<usize>(field) ? field.shape : 0;
  const scalar = shape ? changetype<Field>(0) : field;
  if (byte === QUOTE) {
    const end = closingQuote(start);
    if (end !== 0) note(scalar, index, start + 1, end);
    return end === 0 ? 0 : end + 1;
  }
  if ((byte | 32) === OPEN_OBJECT) {
    const fits = byte === OPEN_LIST ? shape === LIST : shape === STRUCT || shape === MAP;
    const end = fits ? container(field, index, start) : skipContainer(start);
    if (end !== 0) note(scalar, index, start, end);
    return end;
  }
  let end = start;
  while (byteAt(end) > SPACE && byteAt(end) !== COMMA && (byteAt(end) | 32) !== OPEN_OBJECT + 2) end++;
  // `null` and `NaN` are nulls.
  if ((byte | 32) === 0x6e) note(scalar, index, text, text);
  else note(scalar, index, start, end);
  return end > start && byteAt(end) !== 0 ? end : 0;
}

function container(field: Field, index: u32, start: usize): usize {
  store<u32>(field.cellAt(index), 1, 4);
  let at = skipGap(start + 1);
  while ((byteAt(at) | 32) !== OPEN_OBJECT + 2) {
    if (field.shape === LIST) at = entry(field, index, 0, 0, at);
    else {
      const keyEnd = byteAt(at) === QUOTE ? closingQuote(at) : 0;
      if (keyEnd === 0) return 0;
      const member = field.shape === MAP ? field : memberOf(field, at + 1, keyEnd);
      const isEntry = changetype<usize>(member) !== 0 && (member === field || member.shape === REST);
      const next = skipGap(keyEnd + 1);
      at = isEntry ? entry(member, index, at + 1, keyEnd, next) : value(member, index, next);
    }
    if (at === 0) return 0;
    at = skipGap(at);
  }
  return at + 1;
}

/** One more item of a list, or entry of a map. */
function entry(field: Field, index: u32, keyStart: usize, keyEnd: usize, start: usize): usize {
  const cell = field.cellAt(index);
  store<u64>(cell, (load<u64>(cell) + 1) | (1 << 32));
  const keys = changetype<Field>(field.keys);
  const items = changetype<Field>(field.items);
  if (field.keys) note(keys, keys.length, keyStart, keyEnd);
  if (!field.items) return value(items, 0, start);
  items.cellAt(items.length);
  return value(items, items.length - 1, start);
}

function skipContainer(start: usize): usize {
  for (let at = start, depth = 0; byteAt(at) !== 0; at++) {
    const byte = byteAt(at);
    if (byte === QUOTE) at = closingQuote(at);
    else if ((byte | 32) === OPEN_OBJECT) depth++;
    else if ((byte | 32) === OPEN_OBJECT + 2 && --depth === 0) return at + 1;
    else countLine(at);
    if (at === 0) break;
  }
  return 0;
}

/** The host is asked once for each spelling of a key, until the table is full. */
@inline
function memberOf(struct: Field, start: usize, end: usize): Field {
  const hash = mix(hashBytes(start, <i32>(end - start)) + changetype<usize>(struct)) | 1;
  let slot = <u32>(hash >> 32) & (SLOTS - 1);
  while (load<u64>(known + (slot << 4)) !== hash && load<u64>(known + (slot << 4)) !== 0) slot = (slot + 1) & (SLOTS - 1);
  if (load<u64>(known + (slot << 4)) === hash) return changetype<Field>(load<u32>(known + (slot << 4), 8));
  const member = onKey(changetype<usize>(struct), start, end);
  if (knownCount++ < SLOTS / 2) {
    store<u64>(known + (slot << 4), hash);
    store<u32>(known + (slot << 4), member, 8);
  }
  return changetype<Field>(member);
}

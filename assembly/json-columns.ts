import { SPACE } from "./bytes";
import { digits, escaped, kinds, line, narrowest, scale } from "./json-tokens";
import { DATE, NULL, TEXT, TIME, TIMESTAMP, UUID, ZONED } from "./kinds";
import { isNull } from "./settings";
import { traits } from "./traits";
import { classify } from "./values";

declare function onKey(column: usize, start: usize, end: usize): usize;
declare function onAbsent(column: usize, line: f64): void;
declare function onRepeat(column: usize, line: f64): void;

let hasMarkers = false;

/** src/formats/text/json/kernel.ts reads and writes the fields down to `hits` by their position. */
@unmanaged
export class Column {
  /** What the column is known to hold already. */
  kinds: i32;
  digits: i32;
  scale: i32;
  narrowest: i32;
  /** The kinds that it holds when dates are read with the day first. */
  dayFirstKinds: i32;
  /** It has held a date that the two readings take differently. */
  isForked: u32;
  hasEmptyString: u32;
  /** The column of its lists' items. */
  item: usize;
  /** Where the values of keys used as data go. */
  rest: usize;
  /** Every key goes to `rest`. */
  isMap: u32;
  /** How many objects it has held, which also numbers the open one. */
  objects: u32;
  /** How many of its parent's objects it was in. */
  hits: u32;

  /** The bits of `traits.spelling` that the host has had an example of. */
  spellings: i32;
  firstLine: f64;
  /** The parent's object that it was last in. */
  lastSeenIn: u32;
  /** A steady member has been in every object so far. They form a list. */
  isSteady: bool;
  firstSteady: usize;
  nextSteady: usize;
  steadyCount: u32;
  steadySeen: u32;
  /** Records mostly repeat their keys in order, so each key remembers the one after it. */
  firstKey: usize;
  /** Where to find, and to note, the key that comes next. */
  guess: usize;

  @inline
  knowsLiteral(): bool {
    if (kinds & ~this.kinds || digits > this.digits || scale > this.scale) return false;
    return narrowest === 0 || narrowest >= this.narrowest;
  }

  @inline
  knowsString(start: usize, end: usize): bool {
    if (!escaped && isNull(start, end)) return (this.kinds & NULL) !== 0;
    if (start === end) return this.hasEmptyString !== 0;
    if (this.kinds & this.dayFirstKinds & TEXT) return (this.kinds & NULL) !== 0 || !mayHideMarker(start, end);
    return this.knowsDateOrUuid(start, end);
  }

  private knowsDateOrUuid(start: usize, end: usize): bool {
    if (!(this.kinds & TEXT)) {
      if (!isAmong(classify(start, end, 0), this.kinds) || this.isNewSpelling()) return false;
      if (!this.isForked) return !traits.varies;
    }
    if (this.dayFirstKinds & TEXT) return true;
    return isAmong(classify(start, end, 1), this.dayFirstKinds) && !this.isNewSpelling();
  }

  @inline
  private isNewSpelling(): bool {
    const isNew = (traits.spelling & ~this.spellings) !== 0;
    this.spellings |= traits.spelling;
    return isNew;
  }
}

@inline
function isAmong(found: i32, known: i32): bool {
  return (found & (DATE | TIME | TIMESTAMP | ZONED | UUID)) !== 0 && (found & ~known) === 0;
}

/** A null marker may be padded, or spelled with escapes. */
@inline
function mayHideMarker(start: usize, end: usize): bool {
  return hasMarkers && (escaped || load<u8>(start) === SPACE || load<u8>(end - 1) === SPACE);
}

/** One spelling of a key, with its quotes. The bytes follow. */
@unmanaged
class Key {
  following: usize;
  sameBucket: usize;
  parent!: Column;
  column!: Column;
  length: usize;
}

const BUCKETS: u32 = 1 << 14;
/** One name has endless spellings, so only this many bytes of them are kept. */
const KEY_BYTES: isize = 16 << 20;

let buckets: usize = 0;
let keyBytesLeft: isize = 0;

export function forgetColumns(markersArePinned: bool): void {
  hasMarkers = markersArePinned;
  buckets = zeroed(BUCKETS * sizeof<usize>());
  keyBytesLeft = KEY_BYTES;
}

export function newColumn(): usize {
  return zeroed(offsetof<Column>());
}

@inline
export function openObject(column: Column): void {
  if (column.objects++ === 0) column.firstLine = line;
  column.steadySeen = 0;
  column.guess = changetype<usize>(column) + offsetof<Column>("firstKey");
}

/** The column for the value of the key between `start` and `end`. */
@inline
export function enterMember(parent: Column, start: usize, end: usize): Column {
  const member = parent.isMap ? changetype<Column>(parent.rest) : memberFor(parent, start, end);
  if (changetype<usize>(member) === parent.rest) return member;
  if (member.lastSeenIn === parent.objects) onRepeat(changetype<usize>(member), line);
  else {
    if (member.hits++ === 0) welcome(parent, member);
    member.lastSeenIn = parent.objects;
    parent.steadySeen += u32(member.isSteady);
  }
  return member;
}

function welcome(parent: Column, member: Column): void {
  if (parent.objects > 1) {
    onAbsent(changetype<usize>(member), parent.firstLine);
    return;
  }
  member.isSteady = true;
  member.nextSteady = parent.firstSteady;
  parent.firstSteady = changetype<usize>(member);
  parent.steadyCount++;
}

/** Reports the members that this object is the first to lack. */
export function closeObject(parent: Column, objectLine: f64): void {
  let link = changetype<usize>(parent) + offsetof<Column>("firstSteady");
  while (parent.steadyCount > parent.steadySeen) {
    const member = changetype<Column>(load<usize>(link));
    if (member.lastSeenIn === parent.objects) link = changetype<usize>(member) + offsetof<Column>("nextSteady");
    else {
      store<usize>(link, member.nextSteady);
      member.isSteady = false;
      parent.steadyCount--;
      onAbsent(changetype<usize>(member), objectLine);
    }
  }
}

@inline
function memberFor(parent: Column, start: usize, end: usize): Column {
  const guessed = load<usize>(parent.guess);
  if (!guessed || !spells(guessed, start, end - start)) return lookUp(parent, start, end - start);
  parent.guess = guessed;
  return changetype<Key>(guessed).column;
}

function lookUp(parent: Column, start: usize, length: usize): Column {
  let hash = changetype<u32>(parent);
  for (let at = start; at < start + length; at++) hash = (hash ^ load<u8>(at)) * 0x01000193;
  const bucket = buckets + ((hash ^ (hash >> 15)) & (BUCKETS - 1)) * sizeof<usize>();
  let key = load<usize>(bucket);
  while (key && !(changetype<Key>(key).parent === parent && spells(key, start, length))) {
    key = changetype<Key>(key).sameBucket;
  }
  if (!key) {
    const member = changetype<Column>(onKey(changetype<usize>(parent), start, start + length));
    if (changetype<usize>(member) === parent.rest || keyBytesLeft < isize(length)) return member;
    key = remember(bucket, start, length);
    changetype<Key>(key).parent = parent;
    changetype<Key>(key).column = member;
  }
  store<usize>(parent.guess, key);
  parent.guess = key;
  return changetype<Key>(key).column;
}

function remember(bucket: usize, start: usize, length: usize): usize {
  const size = offsetof<Key>() + length + 16;
  const key = zeroed(size);
  keyBytesLeft -= size;
  memory.copy(key + offsetof<Key>(), start, length);
  changetype<Key>(key).length = length;
  changetype<Key>(key).sameBucket = load<usize>(bucket);
  store<usize>(bucket, key);
  return key;
}

@inline
function spells(key: usize, start: usize, length: usize): bool {
  if (changetype<Key>(key).length !== length) return false;
  let at: usize = 0;
  let same = 0;
  do {
    same = ctz(~i8x16.bitmask(i8x16.eq(v128.load(key + offsetof<Key>() + at), v128.load(start + at))));
    at += same;
  } while (same === 16 && at < length);
  return at >= length;
}

function zeroed(bytes: usize): usize {
  const address = heap.alloc(bytes);
  memory.fill(address, 0, bytes);
  return address;
}

// Exact sets of keys, for src/rows/constraints/key-set.ts. Each key belongs to the first file that had it, its owner.
import { LONG_NUMBER, MOMENT, NULL, NUMBER, TEXT, TIME } from "./batch-tags";
import { hashBytes, mix, vector } from "./batch-vector";

export { tagsUsed, useVector } from "./batch-vector";

// What a row's key is. An integer is its own head; any other key's head is the address of its bytes, then their length.
const NO_KEY: u8 = 0;
const INTEGER: u8 = 1;
const BYTES: u8 = 2;
/** In a spilled record: the key is looked for, and not added. */
const LOOKUP: u8 = 4;

/** `PARTITIONS` of src/rows/constraints/spill.ts. */
const PARTITIONS = 64;
const HASHED: u64 = 1 << 63;
const ABSENT: u32 = 0xffffffff;
const RECORD_BYTES = 20;
const AHEAD: usize = 256;
const CACHED_KEYS: u32 = 1 << 14;

/** Neighbouring integers of one owner share a slot, so a counter takes half a byte for each row. */
@unmanaged
class Slot {
  /** An integer's bits but the last five, or a hash with its top bit set. 0 where the slot is free. */
  name: u64;
  /** One bit for each of 32 integers; or the address of a length and the key's bytes. */
  content: u32;
  owner: u32;
}

@unmanaged
class KeySet {
  slots: usize;
  mask: u32;
  size: u32;
  /** Never read. It keeps `fetch` from being compiled away. */
  fetched: u32;

  @inline
  slotAt(index: u32): Slot {
    return changetype<Slot>(this.slots + ((index & this.mask) << 4));
  }

  /** The owner of the key, or `ABSENT`. A key that is absent becomes `owner`'s, unless that is `ABSENT` too. */
  @inline
  integer(head: u64, owner: u32): u32 {
    const name = blockOf(head);
    const bit = <u32>1 << <u32>head;
    let own = changetype<Slot>(0);
    let index = homeOf(name);
    for (; this.slotAt(index).name !== 0; index++) {
      const slot = this.slotAt(index);
      if (slot.name !== name) continue;
      if (slot.content & bit && !isRetired(slot.owner)) return slot.owner;
      if (slot.owner === owner) own = slot;
    }
    if (changetype<usize>(own)) own.content |= bit;
    else if (owner !== ABSENT) this.fill(index, name, bit, owner);
    return ABSENT;
  }

  /** Adds the 32 integers of a slot at once, unless the set knows of that slot. */
  addBlock(head: u64, owner: u32): bool {
    const name = blockOf(head);
    let index = homeOf(name);
    for (; this.slotAt(index).name !== 0; index++) if (this.slotAt(index).name === name) return false;
    this.fill(index, name, 0xffffffff, owner);
    return true;
  }

  bytes(start: usize, length: u32, owner: u32): u32 {
    const name = hashBytes(start, length) | HASHED;
    let index = homeOf(name);
    for (; this.slotAt(index).name !== 0; index++) {
      const slot = this.slotAt(index);
      if (slot.name !== name || load<u32>(slot.content) !== length) continue;
      if (memory.compare(slot.content + 4, start, length) !== 0) continue;
      if (!isRetired(slot.owner)) return slot.owner;
      if (owner !== ABSENT) slot.owner = owner;
      return ABSENT;
    }
    if (owner !== ABSENT) this.fill(index, name, keep(start, length), owner);
    return ABSENT;
  }

  @inline
  private fill(index: u32, name: u64, content: u32, owner: u32): void {
    const slot = this.slotAt(index);
    slot.name = name;
    slot.content = content;
    slot.owner = owner;
    this.size++;
  }
}

@inline
function blockOf(integer: u64): u64 {
  return (integer >> 5) | (1 << 62);
}

@inline
function homeOf(name: u64): u32 {
  return <u32>((name * 0x9e3779b97f4a7c15) >> 32);
}

/** How much the sets have taken. Nothing is freed before `reset`. */
export let used: usize = 0;
let arena: usize = 0;
let arenaLeft: usize = 0;
let retired: usize = 0;
let retiredCount: u32 = 0;

let kinds: usize = 0;
let heads: usize = 0;
let rows: usize = 0;

export function reset(): void {
  heap.reset();
  used = arenaLeft = 0;
  retiredCount = 0;
}

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

function zeroed(bytes: usize): usize {
  const address = heap.alloc(bytes);
  memory.fill(address, 0, bytes);
  used += bytes;
  return address;
}

@inline
function copy(to: usize, from: usize, length: usize): void {
  // Every buffer here has slack at its end.
  for (let at: usize = 0; at < length; at += 16) v128.store(to + at, v128.load(from + at));
}

function keep(start: usize, length: usize): u32 {
  if (length + 4 > arenaLeft) {
    arenaLeft = max<usize>(1 << 16, length + 4);
    arena = heap.alloc(arenaLeft + 16);
    used += arenaLeft;
  }
  store<u32>(arena, length);
  copy(arena + 4, start, length);
  arena += length + 4;
  arenaLeft -= length + 4;
  return <u32>(arena - 4 - length);
}

/** One byte for each owner, set where its keys no longer count. */
export function useRetired(at: usize, count: u32): void {
  retired = at;
  retiredCount = count;
}

@inline
function isRetired(owner: u32): bool {
  return owner < retiredCount && load<u8>(retired + owner) !== 0;
}

export function newSet(): usize {
  return zeroed(offsetof<KeySet>());
}

/** The bytes of the table that would hold this many more keys; 0 if the present one does. */
export function growthFor(set: KeySet, more: u32): usize {
  const needed = ((set.size + more) / 3) * 4 + 8;
  return needed <= set.mask ? 0 : <usize>16 << (32 - clz(needed));
}

export function reserve(set: KeySet, more: u32): void {
  const bytes = growthFor(set, more);
  if (bytes === 0) return;
  const old = set.slots;
  const oldBytes = old ? <usize>(set.mask + 1) << 4 : <usize>0;
  set.slots = zeroed(bytes);
  set.mask = <u32>(bytes >> 4) - 1;
  for (let at = old; at < old + oldBytes; at += 16) {
    if (load<u64>(at) === 0) continue;
    let index = homeOf(load<u64>(at));
    while (set.slotAt(index).name !== 0) index++;
    v128.store(changetype<usize>(set.slotAt(index)), v128.load(at));
  }
}

export function useKeys(kindsAt: usize, headsAt: usize, count: usize): void {
  kinds = kindsAt;
  heads = headsAt;
  rows = count;
}

/** The most bytes that the vector adds to its rows' keys. */
export function cellBytes(): f64 {
  let bytes = <u64>rows * 13;
  for (let cell: usize = 0; cell < rows; cell++) {
    const range = vector.ranges + (cell << 3);
    if (load<u8>(vector.tags + cell) >= LONG_NUMBER) bytes += load<u32>(range, 4) - load<u32>(range);
  }
  return <f64>bytes;
}

/** Adds the vector's cells to each row's key, which moves to `to`. A null leaves a row without a key. */
export function addColumn(to: usize, isFirst: bool, isOnly: bool): void {
  let out = to;
  for (let row = isOnly ? smallIntegers() : 0; row < rows; row++) {
    const tag = load<u8>(vector.tags + row);
    const head = heads + (row << 3);
    // Adding zero makes -0 into 0.
    const number = load<f64>(vector.numbers + (row << 3)) + 0;
    if (isOnly && tag === NUMBER && number === trunc(number) && abs(number) < 0x20000000000000) {
      store<u8>(kinds + row, INTEGER);
      store<i64>(head, <i64>number);
    } else if (tag === NULL || (!isFirst && load<u8>(kinds + row) === NO_KEY)) store<u8>(kinds + row, NO_KEY);
    else {
      const start = out;
      if (!isFirst) {
        copy(out, load<u32>(head), load<u32>(head, 4));
        out += load<u32>(head, 4);
      }
      out = writeCell(out, row, tag, number);
      store<u8>(kinds + row, BYTES);
      store<u32>(head, start);
      store<u32>(head, out - start, 4);
    }
  }
}

/** Most keys are integers below 2^51, and these are made two at a time. Returns the first row that it left. */
function smallIntegers(): usize {
  const tags = vector.tags;
  const numbers = vector.numbers;
  const to = heads;
  const count = rows;
  // Adding this rounds a number to an integer, and leaves that in the low bits.
  const shift = f64x2.splat(0x18000000000000);
  const limit = f64x2.splat(0x8000000000000);
  let row: usize = 0;
  for (; row + 2 <= count && load<u16>(tags + row) === <u16>NUMBER * 0x101; row += 2) {
    const pair = v128.load(numbers + (row << 3));
    const shifted = f64x2.add(pair, shift);
    const fits = v128.and(f64x2.eq(f64x2.sub(shifted, shift), pair), f64x2.lt(f64x2.abs(pair), limit));
    if (!i64x2.all_true(fits)) break;
    v128.store(to + (row << 3), i64x2.sub(shifted, shift));
  }
  memory.fill(kinds, INTEGER, row);
  return row;
}

@inline
function writeCell(out: usize, cell: usize, tag: u8, number: f64): usize {
  store<u8>(out, min(tag, TEXT));
  if (tag >= LONG_NUMBER) {
    const start = load<u32>(vector.ranges + (cell << 3));
    const length = load<u32>(vector.ranges + (cell << 3), 4) - start;
    store<u32>(out, length, 1);
    copy(out + 5, vector.bytes + start, length);
    return out + 5 + length;
  }
  store<f64>(out, number === number ? number : NaN, 1);
  if (tag !== MOMENT && tag !== TIME) return out + 9;
  store<u32>(out, vector.nanos ? load<u32>(vector.nanos + (cell << 2)) : 0, 9);
  return out + 13;
}

/**
 * Adds each row's key, and lists the rows whose key was there. With `ABSENT` for the owner it adds none, and lists those
 * whose key was not. Each is written as its row, then the key's owner. Returns how many.
 */
export function apply(set: KeySet, owner: u32, out: usize): usize {
  const kindsAt = kinds;
  const headsAt = heads;
  const end = rows;
  let count: usize = 0;
  for (let first: usize = 0; first < end; first += AHEAD) {
    const last = min(first + AHEAD, end);
    if (set.size > CACHED_KEYS && !isRun(first, last)) fetch(set, first, last);
    for (let row = first; row < last; row++) {
      const kind = load<u8>(kindsAt + row);
      if (kind === NO_KEY) continue;
      const head = load<u64>(headsAt + (row << 3));
      if (kind === INTEGER && owner !== ABSENT && (head & 31) === 0 && row + 32 <= last && isRun(row, row + 32)) {
        if (set.addBlock(head, owner)) {
          row += 31;
          continue;
        }
      }
      const found = kind === INTEGER ? set.integer(head, owner) : set.bytes(<u32>head, <u32>(head >> 32), owner);
      if ((found === ABSENT) === (owner === ABSENT)) store<u64>(out + (count++ << 3), <u64>row | (<u64>found << 32));
    }
  }
  return count;
}

/** Whether these rows' keys count up by one, as ids often do. */
@inline
function isRun(first: usize, end: usize): bool {
  const kindsAt = kinds;
  const headsAt = heads;
  const origin = load<u64>(headsAt + (first << 3)) - <u64>first;
  let row = first;
  while (row < end && load<u8>(kindsAt + row) === INTEGER && load<u64>(headsAt + (row << 3)) === origin + <u64>row) row++;
  return row === end;
}

/** Reads the slots of the next keys in one go, so that the processor waits for memory once and not for each. */
function fetch(set: KeySet, first: usize, end: usize): void {
  let bits: u32 = 0;
  for (let row = first; row < end; row++) {
    const head = load<u64>(heads + (row << 3));
    const kind = load<u8>(kinds + row);
    if (kind !== NO_KEY) bits |= set.slotAt(homeOf(kind === INTEGER ? blockOf(head) : hashBytes(<u32>head, <i32>(head >> 32)) | HASHED)).owner;
  }
  set.fetched = bits;
}

/** Makes the keys in some slots the rows, and writes each one's owner. There must be room for 32 a slot. Returns their bytes. */
export function takeSlots(set: KeySet, first: u32, count: u32, owners: usize): i32 {
  if (first > set.mask || !set.slots) return -1;
  let bytes = 0;
  rows = 0;
  for (let index = first; index < first + count && index <= set.mask; index++) {
    const slot = set.slotAt(index);
    if (slot.name & HASHED) {
      bytes += load<u32>(slot.content);
      addRow(BYTES, <u64>(slot.content + 4) | (<u64>load<u32>(slot.content) << 32), slot.owner, owners);
    } else {
      for (let bits = slot.content; bits !== 0; bits &= bits - 1) addRow(INTEGER, (slot.name << 5) | ctz(bits), slot.owner, owners);
    }
  }
  return bytes;
}

@inline
function addRow(kind: u8, head: u64, owner: u32, owners: usize): void {
  store<u8>(kinds + rows, kind);
  store<u64>(heads + (rows << 3), head);
  store<u32>(owners + (rows++ << 2), owner);
}

@inline
function partitionOf(kind: u8, head: u64): usize {
  const hash = kind === INTEGER ? mix(blockOf(head)) : hashBytes(<u32>head, <i32>(head >> 32));
  return <usize>(hash >> 8) & (PARTITIONS - 1);
}

/**
 * Writes a record for each row, sorted by partition, and where each partition's end. A record is the owner, the row,
 * the kind, the head and any bytes. Unless 0, `owners` has an owner for each row.
 */
export function scatter(out: usize, ends: usize, owner: u32, owners: usize, firstRow: u32, isLookup: bool): void {
  memory.fill(ends, 0, PARTITIONS << 2);
  for (let row: usize = 0; row < rows; row++) {
    const kind = load<u8>(kinds + row);
    const head = load<u64>(heads + (row << 3));
    if (kind === NO_KEY) continue;
    const end = ends + (partitionOf(kind, head) << 2);
    store<u32>(end, load<u32>(end) + RECORD_BYTES + (kind === BYTES ? <u32>(head >> 32) : 0));
  }
  for (let at = ends, start: u32 = 0; at < ends + (PARTITIONS << 2); at += 4) {
    const bytes = load<u32>(at);
    store<u32>(at, start);
    start += bytes;
  }
  for (let row: usize = 0; row < rows; row++) {
    const kind = load<u8>(kinds + row);
    const head = load<u64>(heads + (row << 3));
    if (kind === NO_KEY) continue;
    const end = ends + (partitionOf(kind, head) << 2);
    const record = out + load<u32>(end);
    const length: u32 = kind === BYTES ? <u32>(head >> 32) : 0;
    store<u32>(record, owners ? load<u32>(owners + (row << 2)) : owner);
    store<u32>(record, firstRow + <u32>row, 4);
    store<u32>(record, kind | (isLookup ? LOOKUP : 0), 8);
    store<u64>(record, head, 12);
    if (length > 0) memory.copy(record + RECORD_BYTES, <u32>head, length);
    store<u32>(end, load<u32>(end) + RECORD_BYTES + length);
  }
}

/** As `apply`, for spilled records. Each that it lists is written as its owner, its row, then the key's owner. */
export function replay(set: KeySet, start: usize, end: usize, out: usize): usize {
  let count: usize = 0;
  reserve(set, <u32>(end - start) / RECORD_BYTES);
  for (let record = start; record < end; ) {
    const kind = load<u32>(record, 8);
    const length: u32 = kind & BYTES ? load<u32>(record, 16) : 0;
    const owner = kind & LOOKUP ? ABSENT : load<u32>(record);
    if (!isRetired(owner)) {
      const found = kind & BYTES ? set.bytes(record + RECORD_BYTES, length, owner) : set.integer(load<u64>(record, 12), owner);
      store<u64>(out + count * 12, load<u64>(record));
      store<u32>(out + count * 12, found, 8);
      count += usize((found === ABSENT) === (owner === ABSENT));
    }
    record += RECORD_BYTES + length;
  }
  return count;
}

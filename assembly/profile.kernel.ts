// The loops behind src/formats/profile/profiler.ts. Each takes one column of a batch of rows.
import { LONG_NUMBER, MOMENT, NESTED, NULL, NUMBER, TEXT } from "./batch-tags";
import { hashCell, mix, vector } from "./batch-vector";
import { HASHED, idOf, NULL_ID } from "./profile-ids";
import { KeySet } from "./profile-keys";
import { Labels } from "./profile-labels";
import { budget, zeroed } from "./profile-memory";

export { tagsUsed, useVector } from "./batch-vector";
export { zeroed };

/** `SKETCH_BITS` of src/formats/profile/distinct.ts. */
const SKETCH_BITS = 10;

const AHEAD = 64;

/** Forgets the last table. */
export function reset(keyBytes: isize, labelBytes: isize): void {
  heap.reset();
  budget.keys = keyBytes;
  budget.labels = labelBytes;
}

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function newKeySet(mostIds: u32): KeySet {
  const keys = changetype<KeySet>(zeroed(offsetof<KeySet>()));
  keys.mostIds = mostIds;
  return keys;
}

export function newLabels(most: u32): Labels {
  const labels = changetype<Labels>(zeroed(offsetof<Labels>()));
  labels.most = most;
  labels.grow();
  return labels;
}

/** src/formats/profile/kernel.ts reads these by their position. */
@unmanaged
class Counts {
  /** Empty text and empty lists count too. */
  nulls: f64;
  texts: f64;
  min: f64;
  max: f64;
}

export function newCounts(): Counts {
  const counts = changetype<Counts>(zeroed(offsetof<Counts>()));
  counts.min = Infinity;
  counts.max = -Infinity;
  return counts;
}

export function addCounts(counts: Counts, nulls: f64, min: f64, max: f64): void {
  counts.nulls += nulls;
  if (min < counts.min) counts.min = min;
  if (max > counts.max) counts.max = max;
}

/** How many cells one of the vector's stands for. Unless 0, `weights` has that for each. */
@inline
function weightOf(cell: usize, weights: usize): i32 {
  return weights ? load<i32>(weights + (cell << 2)) : 1;
}

export function count(counts: Counts, weights: usize): void {
  const tags = vector.tags;
  const numbers = vector.numbers;
  const ranges = vector.ranges;
  let nulls = 0;
  let texts = 0;
  let min = counts.min;
  let max = counts.max;
  for (let cell: usize = 0, length = vector.length; cell < length; cell++) {
    const tag = load<u8>(tags + cell);
    const weight = weightOf(cell, weights);
    if (weight === 0) continue;
    if (tag >= TEXT) {
      const isEmpty = i32(load<u32>(ranges + (cell << 3)) === load<u32>(ranges + (cell << 3), 4));
      nulls += isEmpty * weight;
      texts += (isEmpty ^ 1) * weight;
    } else if (tag === NUMBER || tag === MOMENT || tag === LONG_NUMBER) {
      const number = load<f64>(numbers + (cell << 3));
      if (number < min && number > -Infinity) min = number;
      if (number > max && number < Infinity) max = number;
    } else nulls += weight * i32(tag === NULL || (tag === NESTED && load<f64>(numbers + (cell << 3)) === 0));
  }
  counts.nulls += <f64>nulls;
  counts.texts += <f64>texts;
  counts.min = min;
  counts.max = max;
}

/** False once the column has proved to be free text, or no text. */
export function countLabels(labels: Labels, weights: usize): bool {
  const text = vector.bytes;
  const tags = vector.tags;
  const ranges = vector.ranges;
  for (let cell: usize = 0, count = vector.length; cell < count; cell++) {
    const tag = load<u8>(tags + cell);
    const weight = weightOf(cell, weights);
    if (weight === 0) continue;
    if (i32(tag !== NULL) & i32(tag !== TEXT)) return false;
    // A null's range means nothing.
    const range = load<u64>(ranges + (cell << 3)) & -<i64>(tag === TEXT);
    if (!labels.add(text + <u32>range, <i32>(range >> 32) - <i32>range, weight)) return false;
  }
  return true;
}

/** Writes each cell's id. */
export function identify(ids: usize): void {
  for (let cell: usize = 0, count = vector.length; cell < count; cell++) store<u64>(ids + (cell << 3), idAt(cell));
}

@inline
function idAt(cell: usize): u64 {
  const tag = load<u8>(vector.tags + cell);
  if (tag === NUMBER) {
    const number = load<f64>(vector.numbers + (cell << 3));
    if (number >= 0 && number < 1e16 && number === trunc(number)) return <u64><i64>number;
  } else if (tag >= LONG_NUMBER) {
    const start = load<u32>(vector.ranges + (cell << 3));
    const length = <i32>(load<u32>(vector.ranges + (cell << 3), 4) - start);
    return length > 0 ? idOf(vector.bytes + start, length) : NULL_ID;
  }
  return tag === NULL ? NULL_ID : hashCell(cell, false) | HASHED;
}

/** In a pair, a null is a value like any other. */
export function identifyPairs(left: usize, right: usize, ids: usize, rows: usize): void {
  for (let at: usize = 0, last = rows << 3; at < last; at += 8) {
    store<u64>(ids + at, mix(mix(load<u64>(left + at) + 1) ^ load<u64>(right + at)) | HASHED);
  }
}

/** Returns the first row whose id was met before, or -1. It stops once `mostExtraRows` have been. */
export function findRepeats(keys: KeySet, ids: usize, rows: i32, mostExtraRows: u32): i32 {
  let first = -1;
  for (let row = keys.extendRun(ids, rows); row < rows; row++) {
    if ((row & (AHEAD - 1)) === 0) keys.fetch(ids + (row << 3), min(AHEAD, rows - row));
    const id = load<u64>(ids + (row << 3));
    if (id === NULL_ID || !keys.add(id)) continue;
    if (first < 0) first = row;
    if (keys.extraRows >= mostExtraRows) break;
  }
  return first;
}

/** Adds the ids to the registers of a HyperLogLog sketch. */
export function sketch(registers: usize, ids: usize, rows: usize): void {
  for (let at = ids, last = ids + (rows << 3); at < last; at += 8) {
    const hash = mix(load<u64>(at) + 1);
    const register = registers + <usize>(hash >> (64 - SKETCH_BITS));
    store<u8>(register, max(<i32>load<u8>(register), <i32>clz(hash << SKETCH_BITS) + 1));
  }
}

// The vector that the host has laid out in memory: `Vector` of src/model/batch.ts.
import { LONG_NUMBER, MOMENT, NULL, NUMBER, TEXT, TIME } from "./batch-tags";

export namespace vector {
  export let length: usize = 0;
  export let tags: usize = 0;
  export let numbers: usize = 0;
  /** 0 if it has none. */
  export let nanos: usize = 0;
  export let ranges: usize = 0;
  export let bytes: usize = 0;
}

export function useVector(length: usize, tags: usize, numbers: usize, nanos: usize, ranges: usize, bytes: usize): void {
  vector.length = length;
  vector.tags = tags;
  vector.numbers = numbers;
  vector.nanos = nanos;
  vector.ranges = ranges;
  vector.bytes = bytes;
}

/** 1 if some tag needs `numbers`, plus 2 if some needs `bytes`. */
export function tagsUsed(tags: usize, length: usize): i32 {
  memory.fill(tags + length, NULL, 16);
  let lowest = i8x16.splat(-1);
  let highest = i8x16.splat(0);
  for (let at = tags; at < tags + length; at += 16) {
    lowest = i8x16.min_u(lowest, i8x16.sub(v128.load(at), i8x16.splat(1)));
    highest = i8x16.max_u(highest, v128.load(at));
  }
  const hasNumbers = v128.any_true(i8x16.lt_u(lowest, i8x16.splat(LONG_NUMBER)));
  return i32(hasNumbers) | (i32(v128.any_true(i8x16.ge_u(highest, i8x16.splat(LONG_NUMBER)))) << 1);
}

/** Spreads every bit of `value` over the result. No two values give the same one. */
@inline
export function mix(value: u64): u64 {
  let bits = value * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 32)) * 0xd6e8feb86659fd93;
  return bits ^ (bits >> 29);
}

@inline
export function hashBytes(start: usize, length: i32): u64 {
  let hash = <u64>(length + 1) * 0xc2b2ae3d27d4eb4f;
  if (length === 0) return hash;
  let at = start;
  let left = length;
  for (; left > 8; left -= 8, at += 8) hash = mix(hash ^ load<u64>(at));
  return mix(hash ^ (load<u64>(at) << ((8 - left) << 3)));
}

export const NULL_HASH: u64 = 0x6a09e667f3bcc909;

/** Equal for cells that hold one value. With `blankIsNull`, empty text and NaN are nulls, as they are in a text file. */
@inline
export function hashCell(cell: usize, blankIsNull: bool): u64 {
  const tag = load<u8>(vector.tags + cell);
  if (tag === NULL) return NULL_HASH;
  if (tag >= LONG_NUMBER) {
    const start = load<u32>(vector.ranges + (cell << 3));
    const length = <i32>(load<u32>(vector.ranges + (cell << 3), 4) - start);
    return length === 0 && blankIsNull ? NULL_HASH : hashBytes(vector.bytes + start, length) + u64(tag < TEXT);
  }
  // Adding zero makes -0 into 0.
  const number = load<f64>(vector.numbers + (cell << 3)) + 0;
  if (number !== number) return blankIsNull ? NULL_HASH : NULL_HASH + 1;
  const bits = reinterpret<u64>(number);
  const hash = mix((bits ^ (bits >> 32)) + 0x510e527fade682d1);
  if (tag === NUMBER) return hash;
  const nanos: u64 = vector.nanos && (tag === MOMENT || tag === TIME) ? load<u32>(vector.nanos + (cell << 2)) : 0;
  return mix(hash + (nanos << 8) + tag);
}

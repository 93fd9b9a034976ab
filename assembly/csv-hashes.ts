// Hashes each record of the tape as it is written. It takes 32 bytes at a step, with the rounds of XXH64.
import { mix } from "./batch-vector";
import { keepFirst } from "./bytes";
import { RECORD, TAPE, tape } from "./csv-tape";

/** Has room for the rows of the narrowest table. */
const HASHES = memory.data(64 * 1024, 8);

@inline
function round(lane: u64, word: u64): u64 {
  return rotl<u64>(lane + word * 0xc2b2ae3d27d4eb4f, 31) * 0x9e3779b185ebca87;
}

@inline
export function hashRecord(start: usize, end: usize): u64 {
  let a = <u64>(end - start);
  let b: u64 = 1;
  let c: u64 = 2;
  let d: u64 = 3;
  let at = start;
  for (; at + 32 < end; at += 32) {
    a = round(a, load<u64>(at));
    b = round(b, load<u64>(at, 8));
    c = round(c, load<u64>(at, 16));
    d = round(d, load<u64>(at, 24));
  }
  const keep = keepFirst(end - at);
  a = round(a, load<u64>(at) & load<u64>(keep));
  b = round(b, load<u64>(at, 8) & load<u64>(keep, 8));
  c = round(c, load<u64>(at, 16) & load<u64>(keep, 16));
  d = round(d, load<u64>(at, 24) & load<u64>(keep, 24));
  return mix(round(round(round(a, b), c), d));
}

/** Gives the place of a 64-bit hash for each row. */
export function hashRecords(): usize {
  const rowBytes = tape.rowBytes;
  for (let row = TAPE, to = HASHES, end = tape.end; row < end; row += rowBytes, to += 8) {
    store<u64>(to, hashRecord(load<u32>(row, RECORD), load<u32>(row, RECORD + 4)));
  }
  return HASHES;
}

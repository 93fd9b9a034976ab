// Pairs the rows of two lists by their hashes, which are two words for each row.
import type { Memory } from "../../support/scratch.js";
import { RowIndex } from "./row-index.js";

/** After a row that differs, the next few are tried. After 16, 32, 64… in a run, this many times as far ahead is. */
const LOOK_AHEAD = { rows: 4, perMiss: 16 };
/** The index takes about this many rows at a time, so that it stays in the processor's cache. */
const INDEXED_ROWS = 16_384;

interface List {
  hashes: Int32Array;
  partners: Int32Array;
}

/** For each row of `a`, and of `b`: its partner in the other list, or -1. */
export function pairRows(a: Int32Array, b: Int32Array, memory: Memory): [Int32Array, Int32Array] {
  const listOf = (hashes: Int32Array) => ({ hashes, partners: memory.array(Int32Array, hashes.length / 2).fill(-1) });
  const [first, second] = [listOf(a), listOf(b)];
  const pairs = pairInOrder(a, b, first.partners, second.partners);
  const [fewer, more] = a.length <= b.length ? [first, second] : [second, first];
  if (pairs < fewer.partners.length) pairMoved(fewer, more, pairs, memory);
  return [first.partners, second.partners];
}

/** The rows that have no partner. With `numbers`, each is given as its number there. */
export function unpaired(partners: Int32Array, numbers: Uint32Array | undefined, memory: Memory): Uint32Array {
  const rows = memory.array(Uint32Array, partners.length);
  let count = 0;
  for (let nth = 0; nth < partners.length; nth++)
    if ((partners[nth] as number) < 0) rows[count++] = numbers ? (numbers[nth] as number) : nth;
  return rows.subarray(0, count);
}

/** Most rows keep their order, and finding those takes no index. Gives their number. */
function pairInOrder(a: Int32Array, b: Int32Array, ofA: Int32Array, ofB: Int32Array): number {
  let pairs = 0;
  for (let i = 0, j = 0, misses = 0; i < ofA.length && j < ofB.length; i++, j++) {
    const low = a[2 * i] as number;
    const otherLow = b[2 * j] as number;
    if (low !== otherLow) {
      const reach = misses >= 16 && (misses & (misses - 1)) === 0 ? misses * LOOK_AHEAD.perMiss : LOOK_AHEAD.rows;
      for (let ahead = 1; ahead <= reach; ahead++) {
        if (i + ahead < ofA.length && a[2 * (i + ahead)] === otherLow) i += ahead;
        else if (j + ahead < ofB.length && b[2 * (j + ahead)] === low) j += ahead;
        else continue;
        break;
      }
    }
    misses++;
    if (a[2 * i] !== b[2 * j] || a[2 * i + 1] !== b[2 * j + 1]) continue;
    ofA[i] = j;
    ofB[j] = i;
    misses = 0;
    pairs++;
  }
  return pairs;
}

function pairMoved(fewer: List, more: List, pairs: number, memory: Memory): void {
  const shares = 2 ** Math.ceil(Math.log2(Math.max(1, (fewer.partners.length - pairs) / INDEXED_ROWS)));
  const [mine, theirs] = [unpairedIn(fewer, pairs, shares, memory), unpairedIn(more, pairs, shares, memory)];
  const index = new RowIndex(mine[0]?.length);
  for (const [share, rows] of mine.entries()) {
    index.clear();
    addAll(index, fewer.hashes, rows);
    takeAll(index, rows, fewer.partners, more, theirs[share] as Uint32Array);
  }
}

/** The rows without a partner, in shares by their hash. Each share ascends. */
function unpairedIn({ hashes, partners }: List, pairs: number, shares: number, memory: Memory): Uint32Array[] {
  const rows = memory.array(Uint32Array, partners.length - pairs);
  const ends = new Int32Array(shares + 1);
  if (shares > 1) countShares(hashes, partners, ends);
  for (let share = 1; share < shares; share++) (ends[share] as number) += ends[share - 1] as number;
  fillShares(hashes, partners, ends, rows);
  return Array.from({ length: shares }, (_, share) => rows.subarray(ends[share - 1] ?? 0, ends[share]));
}

function countShares(hashes: Int32Array, partners: Int32Array, counts: Int32Array): void {
  const mask = counts.length - 2;
  for (let row = 0; row < partners.length; row++)
    if ((partners[row] as number) < 0) (counts[((hashes[2 * row + 1] as number) & mask) + 1] as number)++;
}

function fillShares(hashes: Int32Array, partners: Int32Array, next: Int32Array, rows: Uint32Array): void {
  const mask = next.length - 2;
  for (let row = 0; row < partners.length; row++)
    if ((partners[row] as number) < 0) rows[(next[(hashes[2 * row + 1] as number) & mask] as number)++] = row;
}

function addAll(index: RowIndex, hashes: Int32Array, rows: Uint32Array): void {
  for (let nth = 0; nth < rows.length; nth++) index.add(hashes, rows[nth] as number);
}

function takeAll(index: RowIndex, indexed: Uint32Array, ofIndexed: Int32Array, list: List, rows: Uint32Array): void {
  const { hashes, partners } = list;
  for (let nth = 0; nth < rows.length; nth++) {
    const row = rows[nth] as number;
    const found = index.take(hashes, row);
    if (found < 0) continue;
    partners[row] = indexed[found] as number;
    ofIndexed[indexed[found] as number] = row;
  }
}

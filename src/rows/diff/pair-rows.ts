// Pairs the rows of two lists by their hashes, which are two words for each row.
import type { Memory } from "../../support/scratch.js";
import { RowIndex } from "./row-index.js";

/** After a row that differs, the next few are tried. After many in a run, ever fewer are, but ever further ahead. */
const LOOK_AHEAD = { rows: 4, many: 16, perMiss: 16 };
/** The index takes about this many rows at a time, so that it stays in the processor's cache. */
const INDEXED_ROWS = 8192;
/** Copies of the hashes of more rows than this are made a part at a time, to bound their memory. */
const MANY = { rows: 2_000_000, parts: 4 };
const TAKEN = 0xffffffff;

/** One list's rows. Those that are `left` ascend, and the two lists' `paired` rows belong together. */
export interface Pairing {
  paired: Uint32Array;
  left: Uint32Array;
}

function countInto(rows: Uint32Array, count: number, from: number, to: number): number {
  for (let row = from; row < to; row++) rows[count + row - from] = row;
  return count + to - from;
}

/** A list while its rows are sorted out. */
class RowList {
  readonly rows: number;
  readonly paired: Uint32Array;
  readonly left: Uint32Array;
  pairs = 0;
  leftCount = 0;
  next = 0;

  constructor(
    readonly hashes: Int32Array,
    mostPairs: number,
    memory: Memory,
  ) {
    this.rows = hashes.length / 2;
    this.paired = memory.array(Uint32Array, mostPairs);
    this.left = memory.array(Uint32Array, this.rows);
  }

  /** Takes the next rows up to `end`, of which those before `pairedEnd` have a partner. */
  advance(pairedEnd: number, end: number): void {
    if (this.paired.length > 0) this.pairs = countInto(this.paired, this.pairs, this.next, pairedEnd);
    this.leftCount = countInto(this.left, this.leftCount, pairedEnd, end);
    this.next = end;
  }

  result(): Pairing {
    return { paired: this.paired.subarray(0, this.pairs), left: this.left.subarray(0, this.leftCount) };
  }
}

interface Wanted {
  /** Else only the rows that are left are given. */
  listsPairs: boolean;
  /** If a list has no more rows than this out of order, they are left. */
  fewMoved: number;
}

export function pairRows(a: Int32Array, b: Int32Array, memory: Memory, wanted: Wanted): [Pairing, Pairing] {
  const mostPairs = wanted.listsPairs ? Math.min(a.length, b.length) / 2 : 0;
  const [first, second] = [new RowList(a, mostPairs, memory), new RowList(b, mostPairs, memory)];
  pairInOrder(first, second);
  const [fewer, more] = first.leftCount <= second.leftCount ? [first, second] : [second, first];
  if (fewer.leftCount > wanted.fewMoved) pairMoved(fewer, more, memory);
  return [first.result(), second.result()];
}

/** Most rows keep their order, and finding those takes no index. */
function pairInOrder(first: RowList, second: RowList): void {
  while (first.next < first.rows && second.next < second.rows) advanceBoth(first, second);
  first.advance(first.next, first.rows);
  second.advance(second.next, second.rows);
}

/** Goes past a run of equal rows, and on to the next two that are equal. */
function advanceBoth(first: RowList, second: RowList): void {
  const { hashes: a } = first;
  const { hashes: b } = second;
  const run = equalRun(a, 2 * first.next, b, 2 * second.next);
  const pairedEnd = first.next + run;
  const otherPairedEnd = second.next + run;
  let misses = 0;
  let ahead = 0;
  let otherAhead = 0;
  while (pairedEnd + misses < first.rows && otherPairedEnd + misses < second.rows) {
    const isLost = misses >= LOOK_AHEAD.many;
    const reach = isLost ? misses * LOOK_AHEAD.perMiss : LOOK_AHEAD.rows;
    ahead = distanceTo(a, pairedEnd + misses, reach, b, otherPairedEnd + misses);
    otherAhead = ahead < 0 ? distanceTo(b, otherPairedEnd + misses, reach, a, pairedEnd + misses) : 0;
    if (otherAhead >= 0) break;
    misses += isLost ? misses : 1;
  }
  first.advance(pairedEnd, Math.min(first.rows, pairedEnd + misses + Math.max(0, ahead)));
  second.advance(otherPairedEnd, Math.min(second.rows, otherPairedEnd + misses + Math.max(0, otherAhead)));
}

function equalRun(a: Int32Array, from: number, b: Int32Array, start: number): number {
  const most = Math.min(a.length - from, b.length - start);
  let words = 0;
  while (words < most && a[from + words] === b[start + words]) words++;
  return words >> 1;
}

/** How far after `from` a row is like `row` of `others`, or -1. */
function distanceTo(hashes: Int32Array, from: number, reach: number, others: Int32Array, row: number): number {
  const low = others[2 * row];
  const high = others[2 * row + 1];
  const end = Math.min(hashes.length, 2 * (from + reach + 1));
  for (let at = 2 * from; at < end; at += 2) if (hashes[at] === low && hashes[at + 1] === high) return (at >> 1) - from;
  return -1;
}

/** Some of the rows that are left, by their places among those, with their hashes. */
interface Share {
  places: Uint32Array;
  hashes: Int32Array;
}

function pairMoved(fewer: RowList, more: RowList, memory: Memory): void {
  const shares = 2 ** Math.ceil(Math.log2(Math.max(1, fewer.leftCount / INDEXED_ROWS)));
  const atOnce = fewer.leftCount > MANY.rows ? shares / MANY.parts : shares;
  const [mine, theirs] = [splitByHash(fewer, shares, atOnce, memory), splitByHash(more, shares, atOnce, memory)];
  const index = new RowIndex(Math.min(fewer.leftCount, INDEXED_ROWS));
  for (let first = 0; first < shares; first += atOnce) {
    const others = theirs(first);
    for (const [at, share] of mine(first).entries()) {
      index.clear();
      addAll(index, share.hashes);
      takeAll(index, fewer, share.places, more, others[at] as Share);
    }
  }
  for (const list of [fewer, more]) list.leftCount = dropTaken(list.left, list.leftCount);
}

/** Splits the rows that are left by their hash, and gives `atOnce` shares from any one on. Each share ascends. */
function splitByHash({ hashes, left, leftCount }: RowList, shares: number, atOnce: number, memory: Memory) {
  const rows = left.subarray(0, leftCount);
  const starts = new Int32Array(shares + 1);
  countShares(hashes, rows, starts);
  let most = 0;
  for (let share = 1; share <= shares; share++) {
    (starts[share] as number) += starts[share - 1] as number;
    if (share % atOnce === 0) most = Math.max(most, (starts[share] as number) - (starts[share - atOnce] as number));
  }
  const all = { places: memory.array(Uint32Array, most), hashes: memory.array(Int32Array, 2 * most) };
  return (first: number): Share[] => {
    const next = starts.slice(first, first + atOnce).map((start) => start - (starts[first] as number));
    fillShares(hashes, rows, shares - 1, first, next, all);
    return Array.from(next, (end, share) => {
      const start = next[share - 1] ?? 0;
      return { places: all.places.subarray(start, end), hashes: all.hashes.subarray(2 * start, 2 * end) };
    });
  };
}

function countShares(hashes: Int32Array, rows: Uint32Array, counts: Int32Array): void {
  const mask = counts.length - 2;
  for (let at = 0; at < rows.length; at++)
    (counts[((hashes[2 * (rows[at] as number) + 1] as number) & mask) + 1] as number)++;
}

/** `next` has a place in `into` for each share from `first` on. */
function fillShares(
  hashes: Int32Array,
  rows: Uint32Array,
  mask: number,
  first: number,
  next: Int32Array,
  into: Share,
): void {
  const { places, hashes: copies } = into;
  for (let at = 0; at < rows.length; at++) {
    if (rows[at] === TAKEN) continue;
    const word = 2 * (rows[at] as number);
    const high = hashes[word + 1] as number;
    const share = (high & mask) - first;
    if (share < 0 || share >= next.length) continue;
    const to = (next[share] as number)++;
    places[to] = at;
    copies[2 * to] = hashes[word] as number;
    copies[2 * to + 1] = high;
  }
}

function addAll(index: RowIndex, hashes: Int32Array): void {
  for (let nth = 0; 2 * nth < hashes.length; nth++) index.add(hashes, nth);
}

function takeAll(
  index: RowIndex,
  indexed: RowList,
  indexedPlaces: Uint32Array,
  list: RowList,
  { places, hashes }: Share,
): void {
  for (let nth = 0; nth < places.length; nth++) {
    const found = index.take(hashes, nth);
    if (found < 0) continue;
    take(indexed, indexedPlaces[found] as number);
    take(list, places[nth] as number);
  }
}

function take(list: RowList, place: number): void {
  if (list.paired.length > 0) list.paired[list.pairs++] = list.left[place] as number;
  list.left[place] = TAKEN;
}

function dropTaken(rows: Uint32Array, count: number): number {
  let kept = 0;
  for (let at = 0; at < count; at++) if (rows[at] !== TAKEN) rows[kept++] = rows[at] as number;
  return kept;
}

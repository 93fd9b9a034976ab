const NONE = -1;

/**
 * Finds rows by a 64-bit hash. Rows are numbered as they are added, and those with one hash are taken in that order.
 * It takes about 18 bytes a row, where a `Map` takes several times that and stops at 16 million entries.
 */
export class RowIndex {
  size = 0;
  private hashes: Int32Array;
  /** The next row in the same bucket. */
  private next: Int32Array;
  /** For each bucket, its first row and its last. */
  private ends: Int32Array;

  constructor(capacity = 64) {
    const rows = Math.max(capacity, 64);
    this.hashes = new Int32Array(2 * rows);
    this.next = new Int32Array(rows);
    this.ends = new Int32Array(2 ** Math.ceil(Math.log2(rows))).fill(NONE);
  }

  clear(): void {
    this.size = 0;
    this.ends.fill(NONE);
  }

  /** `hashes` has two words a row, here and below. */
  add(hashes: Int32Array, at: number): void {
    if (this.size === this.next.length) this.grow();
    const row = this.size++;
    this.hashes[2 * row] = hashes[2 * at] as number;
    this.hashes[2 * row + 1] = hashes[2 * at + 1] as number;
    this.link(row);
  }

  /** Removes the first row that has this hash and gives its number, or -1. */
  take(hashes: Int32Array, at: number): number {
    const { ends, next, hashes: own } = this;
    const low = hashes[2 * at] as number;
    const high = hashes[2 * at + 1] as number;
    const bucket = (low << 1) & (ends.length - 1);
    for (let row = ends[bucket] as number, previous = NONE; row !== NONE; previous = row, row = next[row] as number) {
      if (own[2 * row] !== low || own[2 * row + 1] !== high) continue;
      if (previous === NONE) ends[bucket] = next[row] as number;
      else next[previous] = next[row] as number;
      if (next[row] === NONE) ends[bucket + 1] = previous;
      next[row] = row;
      return row;
    }
    return NONE;
  }

  has(hashes: Int32Array, at: number): boolean {
    const { next, hashes: own } = this;
    const [low, high] = [hashes[2 * at] as number, hashes[2 * at + 1]];
    let row = this.ends[(low << 1) & (this.ends.length - 1)] as number;
    while (row !== NONE && (own[2 * row] !== low || own[2 * row + 1] !== high)) row = next[row] as number;
    return row !== NONE;
  }

  /** Of `values`, which has one for each row, those of the rows that are left. A row that was taken points to itself. */
  untaken(values: Uint32Array): Uint32Array {
    const { next, size } = this;
    let left = 0;
    for (let row = 0; row < size; row++) if (next[row] !== row) left++;
    const found = new Uint32Array(left);
    for (let row = 0, at = 0; at < left; row++) if (next[row] !== row) found[at++] = values[row] as number;
    return found;
  }

  private link(row: number): void {
    const { ends, next } = this;
    const bucket = ((this.hashes[2 * row] as number) << 1) & (ends.length - 1);
    const last = ends[bucket + 1] as number;
    if (last === NONE) ends[bucket] = row;
    else next[last] = row;
    ends[bucket + 1] = row;
    next[row] = NONE;
  }

  private grow(): void {
    const { hashes, next, size } = this;
    this.hashes = new Int32Array(4 * size);
    this.hashes.set(hashes);
    this.next = new Int32Array(2 * size);
    this.ends = new Int32Array(2 * this.ends.length).fill(NONE);
    for (let row = 0; row < size; row++) {
      if (next[row] === row) this.next[row] = row;
      else this.link(row);
    }
  }
}

// Exact sets of keys, in memory up to a limit and on disk past it.

import type { Vector } from "../../model/batch.js";
import { obtain } from "../../support/collections.js";
import { KeyKernel } from "./key-kernel.js";
import { PARTITIONS, Spill } from "./spill.js";

/** For all the sets of a run. docs/reference/constraints.md states it. */
export const KEY_BYTES = 96 * 1024 * 1024;
/** A set is left in memory while it needs no more than this at once, however many others there are. */
const SMALL_SHARE = 1 / 64;
const NO_OWNER = -1;
const RECORD_BYTES = 20;
const SLOTS_AT_ONCE = 4096;

/** Hears of a row, counted in its table. For a repeat, `first` is the owner of the key. */
export type RowListener = (row: number, first: number) => void;

/** The memory that a run's sets share, and the owners of their keys: one for each time that a file's keys are added. */
export class KeyStore {
  readonly kernel = new KeyKernel();
  readonly spills: Spill[] = [];
  retired = new Uint8Array(0);
  private owners = 0;

  constructor(
    readonly mostBytes: number,
    readonly temporaryFolder: string | undefined,
  ) {}

  newOwner(): number {
    return this.owners++;
  }

  /** The owner's keys no longer count. */
  retire(owner: number): void {
    if (owner >= this.retired.length) this.retired = Uint8Array.from(Buffer.concat([this.retired], 2 * this.owners));
    this.retired[owner] = 1;
    this.kernel.useRetired(this.retired);
  }

  close(): void {
    for (const spill of this.spills.splice(0)) spill.close();
    this.kernel.release();
  }
}

/** A row with a null among its cells has no key. Once the set is on disk, listeners hear nothing until `settle`. */
export class KeySet {
  private readonly address: number;
  private spill: Spill | undefined;
  private keyBytes = 0;
  private readonly listeners = new Map<number, RowListener>();
  private readonly lookups = new Map<RowListener, number>();

  constructor(private readonly store: KeyStore) {
    this.address = store.kernel.exports.newSet();
  }

  /** Adds the keys of a batch's rows, and tells of each that was there already. */
  add(vectors: readonly Vector[], rows: number, firstRow: number, owner: number, onRepeat: RowListener): void {
    const { kernel, mostBytes } = this.store;
    const { exports } = kernel;
    if (!this.spill) {
      const growth = exports.growthFor(this.address, rows);
      const isLarge = Math.max(growth, this.keyBytes) > mostBytes * SMALL_SHARE;
      if (isLarge && exports.used.value + growth > mostBytes) this.moveToDisk();
    }
    const bytes = kernel.loadKeys(vectors, rows);
    if (this.spill) {
      this.listeners.set(owner, onRepeat);
      this.write(rows, bytes, owner, 0, firstRow, false);
      return;
    }
    const before = exports.used.value;
    exports.reserve(this.address, rows);
    this.apply(rows, firstRow, owner, onRepeat);
    this.keyBytes += exports.used.value - before;
  }

  /** Tells of each row whose key is not in the set. */
  lookUp(vectors: readonly Vector[], rows: number, firstRow: number, onMissing: RowListener): void {
    const { kernel } = this.store;
    const bytes = kernel.loadKeys(vectors, rows);
    if (!this.spill) {
      kernel.exports.reserve(this.address, 0);
      this.apply(rows, firstRow, NO_OWNER, onMissing);
      return;
    }
    const asker = obtain(this.lookups, onMissing, () => this.store.newOwner());
    this.listeners.set(asker, onMissing);
    this.write(rows, bytes, asker, 0, firstRow, true);
  }

  /** Gives the answers that are owed. They do not come in the order of the rows. */
  settle(): void {
    const { spill, listeners } = this;
    if (!spill || listeners.size === 0) return;
    for (const partition of spill.partitions) {
      const kernel = new KeyKernel();
      const { exports } = kernel;
      kernel.useRetired(this.store.retired);
      const set = exports.newSet();
      for (const run of spill.read(partition)) {
        const [at, out] = [kernel.records.load(run), kernel.out.reserve(run.length)];
        const found = kernel.words(out, 3 * exports.replay(set, at, at + run.length, out));
        for (let word = 0; word < found.length; word += 3) {
          listeners.get(found[word] as number)?.(found[word + 1] as number, found[word + 2] as number);
        }
      }
      kernel.release();
    }
    listeners.clear();
    this.lookups.clear();
  }

  private apply(rows: number, firstRow: number, owner: number, listener: RowListener): void {
    const { kernel } = this.store;
    const out = kernel.out.reserve(8 * rows);
    const found = kernel.words(out, 2 * kernel.exports.apply(this.address, owner, out));
    for (let word = 0; word < found.length; word += 2)
      listener(firstRow + (found[word] as number), found[word + 1] as number);
  }

  private moveToDisk(): void {
    const { kernel, spills, temporaryFolder } = this.store;
    this.spill = new Spill(temporaryFolder);
    spills.push(this.spill);
    const most = 32 * SLOTS_AT_ONCE;
    for (let first = 0; ; first += SLOTS_AT_ONCE) {
      kernel.useRows(most);
      const owners = kernel.owners.reserve(4 * most);
      const bytes = kernel.exports.takeSlots(this.address, first, SLOTS_AT_ONCE, owners);
      if (bytes < 0) return;
      this.write(most, bytes, 0, owners, 0, false);
    }
  }

  private write(
    rows: number,
    keyBytes: number,
    owner: number,
    owners: number,
    firstRow: number,
    isLookup: boolean,
  ): void {
    const { kernel } = this.store;
    const spill = this.spill as Spill;
    const [out, ends] = [kernel.records.reserve(RECORD_BYTES * rows + keyBytes), kernel.out.reserve(4 * PARTITIONS)];
    kernel.exports.scatter(out, ends, owner, owners, firstRow, isLookup);
    const bounds = [0, ...kernel.words(ends, PARTITIONS)];
    const records = new Uint8Array(kernel.exports.memory.buffer, out);
    for (const [at, partition] of spill.partitions.entries())
      spill.add(partition, records.subarray(bounds[at], bounds[at + 1]));
  }
}

// Finds the ids that repeat. Rising whole numbers are kept as runs, so a counter takes no memory. Small ones in any other
// order take a bit each, and the rest go in a hash table.
import { mix } from "./batch-vector";
import { NULL_ID } from "./profile-ids";
import { budget, zeroed } from "./profile-memory";

const FIRST_SLOTS: u32 = 256;
const CACHED_SLOTS: u32 = 1 << 15;
const FIRST_RUNS: u32 = 16;
const MOST_RUNS: u32 = 1 << 16;
/** A run is its first and last id. */
const RUN_BYTES: u32 = 16;
/** Ids below this have a bit, in pages that are made on first use. */
const SMALL_IDS: u64 = 1 << 25;
const PAGE_IDS: u32 = 4096;
/** The low bits of a slot: the id has been met twice, and the slot is in use. */
const REPEATED: u64 = 1;
const USED: u64 = 2;

/** src/formats/profile/kernel.ts reads the fields down to `falls` by their position. */
@unmanaged
export class KeySet {
  /** Different ids that were met more than once. */
  repeats: u32;
  /** Rows whose id had been met before. */
  extraRows: u32;
  /** Once memory has run out, the table follows only one id in 2 ** `thinning`. */
  thinning: u32;
  /** How many ids did not follow on from the one before, and how many were lower or no whole number. */
  starts: u32;
  falls: u32;

  /** One more than the last id. */
  next: u64;
  /** Ids in the table. */
  size: u32;
  runCount: u32;
  /** Where each page of bits is. There are none until a small id fails to rise. */
  pages: usize;
  runRoom: u32;
  runs: usize;
  slots: usize;
  mask: u32;
  /** The rows of its table, where that is known. */
  mostIds: u32;
  /** Never read. It keeps `fetch` from being compiled away. */
  fetched: u32;

  /** Whether the id was met before. */
  @inline
  add(id: u64): bool {
    this.starts += u32(id !== this.next || this.starts === 0);
    this.falls += u32(id < this.next) | u32(id >= NULL_ID);
    this.next = id + 1;
    if (id >= NULL_ID) return this.addToTable(id, false);
    const lastEnd = this.runs + this.runCount * RUN_BYTES - 8;
    const isRising = this.runCount === 0 || id > load<u64>(lastEnd);
    if (id < SMALL_IDS && (this.pages || !isRising || this.runCount === MOST_RUNS)) {
      if (!this.pages) this.startPages();
      return this.setBit(<u32>id) && this.addToTable(id, true);
    }
    if (!isRising) return this.addToTable(id, this.isInRuns(id));
    if (this.runCount === MOST_RUNS) return this.addToTable(id, false);
    if (this.runCount > 0 && id === load<u64>(lastEnd) + 1) store<u64>(lastEnd, id);
    else this.startRun(id);
    return false;
  }

  /** Takes the first ids for as long as they rise, as `add` would, and gives their number. */
  extendRun(ids: usize, count: i32): i32 {
    if (this.runCount === 0 || this.pages) return 0;
    let last = load<u64>(this.runs + this.runCount * RUN_BYTES - 8);
    let taken = 0;
    const runsBefore = this.runCount;
    for (; taken < count; taken++) {
      const id = load<u64>(ids + (taken << 3));
      if (id <= last || id >= NULL_ID || this.runCount === MOST_RUNS) break;
      if (id !== last + 1) this.startRun(id);
      store<u64>(this.runs + this.runCount * RUN_BYTES - 8, (last = id));
    }
    this.starts += this.runCount - runsBefore;
    if (taken > 0) this.next = last + 1;
    return taken;
  }

  /** Reads the slots of the next ids in one go, so that the processor waits for memory once and not for each. */
  fetch(ids: usize, count: i32): void {
    if (this.mask < CACHED_SLOTS) return;
    let bits: u32 = 0;
    for (let at = ids; at < ids + (count << 3); at += 8) {
      bits |= load<u32>(this.slots + ((<u32>(mix(load<u64>(at)) >> 2) & this.mask) << 3));
    }
    this.fetched = bits;
  }

  @inline
  private byteOf(id: u32): usize {
    const entry = this.pages + ((id / PAGE_IDS) << 2);
    if (!load<usize>(entry)) store<usize>(entry, zeroed(PAGE_IDS >> 3));
    return load<usize>(entry) + ((id % PAGE_IDS) >> 3);
  }

  /** Gives whether it was set before. */
  @inline
  private setBit(id: u32): bool {
    const at = this.byteOf(id);
    const bits = <u32>load<u8>(at);
    store<u8>(at, bits | (1 << (id & 7)));
    return ((bits >> (id & 7)) & 1) !== 0;
  }

  private startPages(): void {
    this.pages = zeroed((<u32>SMALL_IDS / PAGE_IDS) << 2);
    for (let run = this.runs; run < this.runs + this.runCount * RUN_BYTES; run += RUN_BYTES) {
      const end = <u32>min(load<u64>(run, 8) + 1, SMALL_IDS);
      for (let id = <u32>min(load<u64>(run), SMALL_IDS); id < end; ) {
        const isWholeByte = (id & 7) === 0 && id + 8 <= end;
        if (isWholeByte) store<u8>(this.byteOf(id), 255);
        else this.setBit(id);
        id += select(8, 1, isWholeByte);
      }
    }
  }

  private startRun(id: u64): void {
    if (this.runCount === this.runRoom) {
      this.runRoom = max(FIRST_RUNS, this.runRoom * 2);
      const runs = heap.alloc(this.runRoom * RUN_BYTES);
      memory.copy(runs, this.runs, this.runCount * RUN_BYTES);
      this.runs = runs;
    }
    const run = this.runs + this.runCount++ * RUN_BYTES;
    store<u64>(run, id);
    store<u64>(run, id, 8);
  }

  /** The id must not lie past the last run. */
  private isInRuns(id: u64): bool {
    let low: u32 = 0;
    for (let high = this.runCount - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (load<u64>(this.runs + middle * RUN_BYTES, 8) < id) low = middle + 1;
      else high = middle;
    }
    return load<u64>(this.runs + low * RUN_BYTES) <= id;
  }

  private addToTable(id: u64, isKnown: bool): bool {
    if (this.size * 4 >= this.mask * 3) this.makeRoom();
    const entry = (mix(id) & ~REPEATED) | USED;
    if (!isKnown && !this.follows(entry)) return false;
    const slot = this.slotOf(entry);
    const held = load<u64>(slot);
    const isRepeat = isKnown || held !== 0;
    this.size += u32(held === 0);
    store<u64>(slot, entry | u64(isRepeat));
    if (!isRepeat) return false;
    this.extraRows++;
    this.repeats += u32((held & REPEATED) === 0);
    return true;
  }

  @inline
  private follows(entry: u64): bool {
    return <u32>clz(entry) >= this.thinning;
  }

  /** The slot that holds the entry, or the empty one where it belongs. */
  @inline
  private slotOf(entry: u64): usize {
    let index = <u32>(entry >> 2) & this.mask;
    let held = load<u64>(this.slots + (index << 3));
    while (held !== 0 && (held ^ entry) > REPEATED) {
      index = (index + 1) & this.mask;
      held = load<u64>(this.slots + (index << 3));
    }
    return this.slots + (index << 3);
  }

  private makeRoom(): void {
    const old = this.slots;
    const oldCount = old ? this.mask + 1 : 0;
    let count = max(FIRST_SLOTS, oldCount * 2);
    // So many ids without a repeat are likely a key, so the table gets its last size at once.
    while (oldCount >= CACHED_SLOTS && this.extraRows === 0 && (count >> 2) * 3 < this.mostIds && <isize>(count << 5) < budget.keys) count *= 2;
    if (old && <isize>(count << 3) > budget.keys) return this.thin();
    budget.keys -= count << 3;
    this.slots = zeroed(count << 3);
    this.mask = count - 1;
    for (let index: u32 = 0; index < oldCount; index++) {
      const entry = load<u64>(old + (index << 3));
      if (entry !== 0) store<u64>(this.slotOf(entry), entry);
    }
  }

  /** Forgets half of the ids, in place. Starting after an empty slot means that each entry that stays can only move back. */
  private thin(): void {
    this.thinning++;
    let empty: u32 = 0;
    while (load<u64>(this.slots + (empty << 3)) !== 0) empty++;
    for (let step: u32 = 1; step <= this.mask; step++) {
      const slot = this.slots + (((empty + step) & this.mask) << 3);
      const entry = load<u64>(slot);
      if (entry === 0) continue;
      store<u64>(slot, 0);
      if (this.follows(entry)) store<u64>(this.slotOf(entry), entry);
      else this.size--;
    }
  }
}

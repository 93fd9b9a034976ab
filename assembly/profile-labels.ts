// Counts each different value of a column, for as long as they are few and short.
import { hashBytes } from "./batch-vector";
import { budget, zeroed } from "./profile-memory";

const FIRST_SLOTS: u32 = 32;
const LONGEST_LABEL = 200;

/** src/formats/profile/kernel.ts reads these fields, and those of `Labels`, by their position. */
@unmanaged
class Slot {
  hash: u64;
  count: u32;
  /** A byte for the length, then the text. */
  text: usize;
}

@unmanaged
export class Labels {
  slots: usize;
  mask: u32;
  size: u32;
  most: u32;

  /** False once the column has proved to be free text. */
  @inline
  add(start: usize, length: i32, cells: u32): bool {
    const hash = hashBytes(start, length) | (1 << 63);
    const slot = this.slotOf(hash);
    slot.count += cells;
    return slot.hash !== 0 || this.welcome(slot, hash, start, length);
  }

  @inline
  private slotOf(hash: u64): Slot {
    let index = <u32>hash & this.mask;
    while (this.slotAt(index).hash !== hash && this.slotAt(index).hash !== 0) index = (index + 1) & this.mask;
    return this.slotAt(index);
  }

  @inline
  private slotAt(index: u32): Slot {
    return changetype<Slot>(this.slots + index * offsetof<Slot>());
  }

  private welcome(slot: Slot, hash: u64, start: usize, length: i32): bool {
    if (++this.size > this.most || length > LONGEST_LABEL || budget.labels < 0) return false;
    budget.labels -= length + 32;
    slot.hash = hash;
    slot.text = heap.alloc(length + 1);
    store<u8>(slot.text, length);
    memory.copy(slot.text + 1, start, length);
    if (this.size * 2 > this.mask) this.grow();
    return true;
  }

  grow(): void {
    const old = this.slots;
    const oldBytes = old ? <usize>(this.mask + 1) * offsetof<Slot>() : 0;
    this.mask = max(FIRST_SLOTS - 1, this.mask * 2 + 1);
    this.slots = zeroed((this.mask + 1) * offsetof<Slot>());
    budget.labels -= oldBytes * 2;
    for (let at = old; at < old + oldBytes; at += offsetof<Slot>()) {
      const hash = changetype<Slot>(at).hash;
      if (hash !== 0) memory.copy(changetype<usize>(this.slotOf(hash)), at, offsetof<Slot>());
    }
  }
}

// Counts each different value of a column, for as long as they are few and short.
import { hashBytes } from "./batch-vector";
import { keepFirst } from "./bytes";
import { budget, zeroed } from "./profile-memory";

const FIRST_SLOTS: u32 = 32;
const LONGEST_LABEL = 200;

/** Labels are mostly short, and their lengths come in any order, so those take no loop. */
@inline
function hashLabel(start: usize, length: i32): u64 {
  if (length > 24) return hashBytes(start, length);
  const keep = keepFirst(length);
  const first = (load<u64>(start) & load<u64>(keep)) * 0x9e3779b97f4a7c15;
  const second = (load<u64>(start, 8) & load<u64>(keep, 8)) * 0xd6e8feb86659fd93;
  const third = (load<u64>(start, 16) & load<u64>(keep, 16)) * 0xc2b2ae3d27d4eb4f;
  return rotl<u64>((rotl<u64>(first, 32) + rotl<u64>(second, 21) + rotl<u64>(third, 43) + length) * 0x9e3779b185ebca87, 20);
}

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

  /** False once the column has proved to be free text. Empty text gets a slot too, but is no label. */
  @inline
  add(start: usize, length: i32, cells: u32): bool {
    const hash = hashLabel(start, length) | (1 << 32);
    const slot = this.slotOf(hash);
    slot.count += cells;
    return slot.hash !== 0 || this.welcome(slot, hash, start, length);
  }

  @inline
  private slotOf(hash: u64): Slot {
    let index = <u32>hash & this.mask;
    let slot = this.slotAt(index);
    while (slot.hash !== hash) {
      if (slot.hash === 0) break;
      slot = this.slotAt((index = (index + 1) & this.mask));
    }
    return slot;
  }

  @inline
  private slotAt(index: u32): Slot {
    return changetype<Slot>(this.slots + index * offsetof<Slot>());
  }

  private welcome(slot: Slot, hash: u64, start: usize, length: i32): bool {
    if ((this.size += u32(length > 0)) > this.most || length > LONGEST_LABEL || budget.labels < 0) return false;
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

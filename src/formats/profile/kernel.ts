import wasm from "#kernels/profile";
import { PROFILE_LIMITS } from "../../model/profile.js";
import { instantiate } from "../../support/wasm.js";
import { type VectorExports, VectorKernel } from "../batch/kernel.js";

/** The exports of assembly/profile.kernel.ts. */
interface Exports extends VectorExports {
  reset(keyBytes: number, labelBytes: number): void;
  zeroed(bytes: number): number;
  newKeySet(mostIds: number): number;
  newLabels(most: number): number;
  newCounts(): number;
  count(counts: number, weights: number): void;
  addCounts(counts: number, nulls: number, min: number, max: number): void;
  countLabels(labels: number, weights: number): number;
  identify(ids: number): void;
  identifyPairs(left: number, right: number, ids: number, rows: number): void;
  findRepeats(keys: number, ids: number, rows: number, mostExtraRows: number): number;
  sketch(registers: number, ids: number, rows: number): void;
}

/** The 32-bit fields at the front of a `KeySet` in assembly/profile-keys.ts. */
const KEY_FIELDS = ["repeats", "extraRows", "thinning", "starts", "falls"] as const;
const LABEL_SLOT_WORDS = 4;

/** Its memory cannot shrink, but using it again costs less than a second one that waits for the garbage collector. */
let idle: Exports | undefined;

/** One instance, which serves one table at a time. A `Set` of strings would take ten times the time and memory. */
export class ProfileKernel extends VectorKernel<Exports> {
  readonly weights = this.area();
  private view: Buffer | undefined;

  constructor(keyBytes: number) {
    super(idle ?? instantiate<Exports>(wasm));
    idle = undefined;
    this.exports.reset(keyBytes, PROFILE_LIMITS.labelBytes);
  }

  /** Goes on from what `leave` gave, at the same addresses. */
  restore(memory: Uint8Array): void {
    this.exports.allocate(memory.length - this.exports.allocate(0));
    this.memory.set(memory);
  }

  /** Releases it, and gives a copy of all that it has allocated and counted. */
  leave(): Uint8Array {
    const end = this.exports.allocate(0);
    this.release();
    return Buffer.from(this.memory.subarray(0, end));
  }

  release(): void {
    idle = this.exports;
  }

  get memory(): Buffer {
    // Growing empties the old view.
    if (!this.view?.length) this.view = Buffer.from(this.exports.memory.buffer);
    return this.view;
  }

  keyField(keys: number, field: (typeof KEY_FIELDS)[number]): number {
    return this.memory.readUInt32LE(keys + 4 * KEY_FIELDS.indexOf(field));
  }

  /** A `Counts` in assembly/profile.kernel.ts. */
  countsAt(counts: number): { nulls: number; texts: number; min: number; max: number } {
    const [nulls = 0, texts = 0, min = 0, max = 0] = new Float64Array(this.exports.memory.buffer, counts, 4);
    return { nulls, texts, min, max };
  }

  /** Each label of a `Labels` in assembly/profile-labels.ts, with its count. */
  labelsAt(labels: number): [string, number][] {
    const { memory } = this;
    const words = (memory.readUInt32LE(labels + 4) + 1) * LABEL_SLOT_WORDS;
    const slots = new Uint32Array(memory.buffer, memory.readUInt32LE(labels), words);
    const found: [string, number][] = [];
    for (let slot = 0; slot < words; slot += LABEL_SLOT_WORDS) {
      const count = slots[slot + 2] as number;
      const text = slots[slot + 3] as number;
      if (count > 0 && memory[text])
        found.push([memory.toString("utf8", text + 1, text + 1 + (memory[text] as number)), count]);
    }
    return found;
  }
}

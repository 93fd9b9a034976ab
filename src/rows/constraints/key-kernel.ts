import wasm from "#kernels/keys";
import { type VectorExports, VectorKernel } from "../../formats/batch/kernel.js";
import type { Vector } from "../../model/batch.js";
import { instantiate } from "../../support/wasm.js";

/** The exports of assembly/keys.kernel.ts. */
interface Exports extends VectorExports {
  used: WebAssembly.Global;
  reset(): void;
  useRetired(at: number, count: number): void;
  newSet(): number;
  growthFor(set: number, more: number): number;
  reserve(set: number, more: number): void;
  useKeys(kinds: number, heads: number, rows: number): void;
  cellBytes(): number;
  addColumn(to: number, isFirst: boolean, isOnly: boolean): void;
  apply(set: number, owner: number, out: number): number;
  takeSlots(set: number, first: number, count: number, owners: number): number;
  scatter(out: number, ends: number, owner: number, owners: number, firstRow: number, isLookup: boolean): void;
  replay(set: number, start: number, end: number, out: number): number;
}

/** Memory cannot shrink, so an instance that is done with is used again. */
const idle: Exports[] = [];

export class KeyKernel extends VectorKernel<Exports> {
  readonly kinds = this.area();
  readonly heads = this.area();
  readonly owners = this.area();
  readonly records = this.area();
  readonly out = this.area();
  private readonly keyBytes = [this.area(), this.area()] as const;
  private readonly retired = this.area();

  constructor() {
    super(idle.pop() ?? instantiate<Exports>(wasm));
    this.exports.reset();
  }

  release(): void {
    if (!idle.includes(this.exports)) idle.push(this.exports);
  }

  useRetired(flags: Uint8Array): void {
    this.exports.useRetired(this.retired.load(flags), flags.length);
  }

  useRows(rows: number): void {
    this.exports.useKeys(this.kinds.reserve(rows), this.heads.reserve(8 * rows), rows);
  }

  /** Makes a key of each row's cells. Returns the most bytes that the keys can have. */
  loadKeys(vectors: readonly Vector[], rows: number): number {
    this.useRows(rows);
    let bytes = 0;
    for (const [index, vector] of vectors.entries()) {
      this.load(vector);
      bytes += this.exports.cellBytes();
      this.exports.addColumn(this.keyBytes[(index % 2) as 0].reserve(bytes), index === 0, vectors.length === 1);
    }
    return bytes;
  }

  words(at: number, count: number): Uint32Array {
    return new Uint32Array(this.exports.memory.buffer, at, count);
  }
}

import wasm from "#kernels/batch";
import type { Vector } from "../../model/batch.js";
import { once } from "../../support/collections.js";
import { instantiate } from "../../support/wasm.js";

/** What every kernel that works on vectors exports; see assembly/batch-vector.ts. */
export interface VectorExports {
  memory: WebAssembly.Memory;
  allocate(bytes: number): number;
  tagsUsed(tags: number, length: number): number;
  useVector(length: number, tags: number, numbers: number, nanos: number, ranges: number, bytes: number): void;
}

/** The exports of assembly/batch.kernel.ts. */
interface BatchExports extends VectorExports {
  hasNanos: WebAssembly.Global;
  useSettings(at: number): void;
  useSyntax(quote: number, escaper: number, isPadded: boolean, isJson: boolean): void;
  readCells(first: number, stride: number, origin: number, mode: number, reading: number): number;
  hashRows(hashes: number, rows: number, offsets: number, blankIsNull: boolean): void;
}

/** A kernel reads whole SIMD words, so it may look this far past what it is given. */
const SLACK = 64;
const [USES_NUMBERS, USES_BYTES] = [1, 2];

/** A part of a kernel's memory that is used again and again, and grows as needed. */
export class Area {
  at = 0;
  private size = 0;
  private held: ArrayBufferView | undefined;

  constructor(private readonly exports: VectorExports) {}

  /** What it held is lost. */
  reserve(bytes: number): number {
    this.held = undefined;
    if (bytes + SLACK <= this.size) return this.at;
    this.size = 2 * bytes + SLACK;
    this.at = this.exports.allocate(this.size);
    return this.at;
  }

  load({ buffer, byteOffset, byteLength }: ArrayBufferView, bytes = byteLength): number {
    const at = this.reserve(bytes);
    new Uint8Array(this.exports.memory.buffer).set(new Uint8Array(buffer, byteOffset, Math.min(bytes, byteLength)), at);
    return at;
  }

  /** As `load`, for a view whose content never changes: the columns of a batch often share their bytes. */
  loadOnce(view: ArrayBufferView): number {
    if (this.held !== view) this.load(view);
    this.held = view;
    return this.at;
  }

  copyTo({ buffer, byteOffset }: ArrayBufferView, bytes: number): void {
    new Uint8Array(buffer, byteOffset, bytes).set(new Uint8Array(this.exports.memory.buffer, this.at, bytes));
  }
}

/** A kernel, with room for one vector. Copying a vector in costs about a nanosecond for each cell. */
export class VectorKernel<Exports extends VectorExports> {
  readonly tags: Area;
  readonly numbers: Area;
  readonly nanos: Area;
  readonly ranges: Area;
  readonly bytes: Area;

  constructor(readonly exports: Exports) {
    this.tags = this.area();
    this.numbers = this.area();
    this.nanos = this.area();
    this.ranges = this.area();
    this.bytes = this.area();
  }

  area(): Area {
    return new Area(this.exports);
  }

  load({ length, tags, numbers, nanos, ranges, bytes }: Vector): void {
    // Most vectors use only one of the two large arrays.
    const used = this.exports.tagsUsed(this.tags.load(tags, length), length);
    this.exports.useVector(
      length,
      this.tags.at,
      used & USES_NUMBERS ? this.numbers.load(numbers, 8 * length) : this.numbers.reserve(8 * length),
      nanos ? this.nanos.load(nanos, 4 * length) : 0,
      used & USES_BYTES ? this.ranges.load(ranges, 8 * length) : this.ranges.reserve(8 * length),
      used & USES_BYTES ? this.bytes.loadOnce(bytes) : 0,
    );
  }
}

class BatchKernel extends VectorKernel<BatchExports> {
  readonly settings = this.area();
  readonly tape = this.area();
  readonly offsets = this.area();
  readonly hashes = this.area();
}

/** It keeps nothing between calls, so every reader shares it. */
export const batchKernel = once(() => new BatchKernel(instantiate<BatchExports>(wasm)));

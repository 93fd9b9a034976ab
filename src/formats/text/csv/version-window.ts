import type { ByteSource } from "../../../support/bytes.js";
import { LF } from "./input.js";
import type { Kernel } from "./kernel.js";

/** So far ahead two versions may meet again. */
export const WINDOW_BYTES = 1024 * 1024;
/** A file's end is always kept, as totals and notes may stand there. */
const END_BYTES = 32 * 1024;
/** The kernel writes whole vectors. */
const SLACK = 64;
/** The words of a `Version` in assembly/csv-common.ts. */
const [AT, LIMIT, COPY, WORDS] = [0, 1, 2, 4];

/** One of two versions of a file in a kernel's memory, and what is kept of the part that has passed. */
export class VersionWindow {
  keptBytes = 0;
  passedBytes = 0;
  /** Memory that is never written costs nothing. */
  private readonly room: Buffer;
  private readonly base: number;
  private readonly copyAt: number;
  private readonly fields: number;
  private start: number;
  private end: number;
  private bytesRead = 0;

  /** The `nth` window from `free` on. It can keep one window more than `mostKept` bytes. */
  constructor(
    private readonly source: ByteSource,
    readonly size: number,
    private readonly kernel: Kernel,
    { free, nth, mostKept }: { free: number; nth: number; mostKept: number },
  ) {
    this.room = Buffer.allocUnsafeSlow(mostKept + WINDOW_BYTES);
    this.base = free + nth * 2 * (WINDOW_BYTES + SLACK);
    this.copyAt = this.base + WINDOW_BYTES + SLACK;
    kernel.reserve(this.copyAt + WINDOW_BYTES);
    this.fields = kernel.exports.VERSIONS.value / 4 + nth * WORDS;
    [this.start, this.end] = [this.base, this.base];
  }

  /** Where the kernel has got to. */
  get at(): number {
    return this.kernel.words[this.fields + AT] as number;
  }

  /** What the kernel has passed since the window was filled. */
  get passed(): Buffer {
    return this.kernel.bytes.subarray(this.start, this.at);
  }

  get kept(): Buffer {
    return this.room.subarray(0, this.keptBytes);
  }

  /** Shows the kernel at least `wanted` bytes, if there are so many and they fit. */
  async fill(wanted: number): Promise<void> {
    const { bytes, words } = this.kernel;
    const size = Math.min(wanted + END_BYTES, WINDOW_BYTES);
    bytes.copyWithin(this.base, this.start, this.end);
    [this.start, this.end] = [this.base, this.base + this.end - this.start];
    this.end += await this.readInto(bytes.subarray(this.end, this.base + size));
    words[this.fields + AT] = this.start;
    words[this.fields + LIMIT] = this.afterLastLine(this.end - END_BYTES);
    words[this.fields + COPY] = this.copyAt;
  }

  /** Passes the whole lines in the first `size` bytes. */
  skip(size: number): void {
    this.kernel.words[this.fields + AT] = this.afterLastLine(Math.min(this.start + size, this.end));
  }

  /** Keeps what was passed: as it is, or as the kernel has copied it. */
  keep(isWhole: boolean): void {
    const { bytes, words } = this.kernel;
    this.add(isWhole ? this.passed : bytes.subarray(this.copyAt, words[this.fields + COPY]));
    this.passedBytes += this.at - this.start;
    this.start = this.at;
  }

  async keepRest(): Promise<void> {
    this.add(this.kernel.bytes.subarray(this.start, this.end));
    this.keptBytes += await this.readInto(this.room.subarray(this.keptBytes));
  }

  private async readInto(room: Buffer): Promise<number> {
    const part = await this.source.read(this.bytesRead, Math.min(room.length, this.size - this.bytesRead), room);
    room.set(part);
    this.bytesRead += part.length;
    return part.length;
  }

  private add(bytes: Uint8Array): void {
    this.room.set(bytes, this.keptBytes);
    this.keptBytes += bytes.length;
  }

  private afterLastLine(end: number): number {
    return this.start + this.kernel.bytes.subarray(this.start, end).lastIndexOf(LF) + 1;
  }
}

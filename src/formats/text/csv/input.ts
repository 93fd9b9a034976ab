import type { ByteSource } from "../../../support/bytes.js";
import { BadFileError } from "../../../support/errors.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { Classifier } from "../classify.js";
import { type DecodeOptions, NOTHING, Utf8Decoder } from "../decode.js";
import { kernelSettings } from "../kernel-settings.js";
import { Kernel } from "./kernel.js";

export const LF = 10;
export const CR = 13;
const END_OF_FILE_MARK = 0x1a;
/** Small enough to stay in the processor's cache between being copied and being scanned. */
const WINDOW_BYTES = 128 * 1024;
/** So much of a window waits for the next, as it may turn out to hold the totals and notes at the file's end. */
export const TAIL_BYTES = 16 * 1024;
const QUOTE_FIX = 'Close it, or set "quote" (--quote) to "none" if quotes are ordinary text in this file.';

/** A window that slides over a file's UTF-8, inside a kernel's memory. */
export class Input {
  readonly decoder: Utf8Decoder;
  readonly kernel: Kernel;
  /** The unread part of the window, as positions in `kernel.bytes`. */
  start: number;
  end: number;
  /** The line at `start`. */
  line = 1;
  /** The window reaches the end of the file, and ends with a line break. */
  isComplete = false;
  /** That last line break is not the file's own. */
  endsMidLine = false;
  private readonly base: number;
  /** A small file's bytes, or else its chunks. */
  private content: Uint8Array | AsyncIterator<Uint8Array>;
  private waiting: Buffer = NOTHING;
  private isDrained = false;
  private bytesTaken = 0;
  private windowBytes = WINDOW_BYTES;

  constructor(source: ByteSource, classifier: Classifier, options: DecodeOptions) {
    this.decoder = new Utf8Decoder(options);
    this.content = source.whole?.() ?? source.chunks()[Symbol.asyncIterator]();
    this.kernel = Kernel.take();
    this.base = this.kernel.prepare(kernelSettings(classifier));
    this.start = this.base;
    this.end = this.base;
  }

  /** Makes the window `size` bytes long, whatever the sizes of the source's chunks, unless the file ends first. */
  async fill(size: number): Promise<void> {
    this.kernel.bytes.copyWithin(this.base, this.start, this.end);
    this.end -= this.start - this.base;
    this.start = this.base;
    while (!this.isComplete && this.end - this.start < size) {
      if (this.waiting.length > 0) {
        this.append(size - (this.end - this.start));
      } else if (this.isDrained) {
        this.complete();
      } else if (this.content instanceof Uint8Array) {
        this.isDrained = true;
        this.waiting = await this.decoder.push(this.content, true);
      } else {
        const next = await this.content.next();
        this.isDrained = next.done === true;
        this.bytesTaken += next.value?.length ?? 0;
        this.waiting = await this.decoder.push(next.value ?? NOTHING, this.isDrained);
      }
    }
  }

  /** Takes the rest of a large file's bytes from elsewhere. */
  continueWith(chunksFrom: (offset: number) => AsyncIterator<Uint8Array>): void {
    this.content = chunksFrom(this.bytesTaken);
  }

  /** Puts UTF-8 in the window, in place of the source's bytes. */
  load(bytes: Buffer): void {
    this.waiting = bytes;
    this.append(bytes.length);
    this.kernel.bytes[this.end] = 0;
  }

  /** Where the window's last whole line ends. A CR at the very end may be half of a CRLF. */
  get limit(): number {
    if (this.isComplete) return this.end;
    return this.lineStart(this.kernel.bytes[this.end - 1] === CR ? this.end - 1 : this.end);
  }

  /** Where the line that holds this position starts, or else the window does. */
  lineStart(position: number): number {
    const { bytes } = this.kernel;
    let at = bytes[position] === LF && bytes[position - 1] === CR && position < this.end ? position - 1 : position;
    while (at > this.start && bytes[at - 1] !== LF && bytes[at - 1] !== CR) at--;
    return Math.max(at, this.start);
  }

  /** Each column costs some work for each window, so a wide table gets longer ones. */
  suit(columns: number): void {
    this.windowBytes = Math.min(Math.max(WINDOW_BYTES, 2048 * columns), 8 * WINDOW_BYTES);
  }

  /** Doubling keeps the work on a long record, which is scanned anew each time, in proportion to its length. */
  refill(): Promise<void> {
    const wanted = Math.max(this.windowBytes, 2 * (this.end - this.start));
    return this.fill(Math.min(wanted, LIMITS.recordBytes.most + TAIL_BYTES + 1));
  }

  tooLong(quoteLine: number): BadFileError {
    if (!quoteLine) return pastLimit("recordBytes", "Check that this is a CSV file with line breaks.", this.line);
    return pastLimit("recordBytes", `A quote opens on this line and is not closed. ${QUOTE_FIX}`, quoteLine);
  }

  close(): unknown {
    this.kernel.release();
    return this.isDrained || this.content instanceof Uint8Array ? undefined : this.content.return?.();
  }

  private append(most: number): void {
    const length = Math.min(most, this.waiting.length);
    this.kernel.reserve(this.end + length);
    const isAll = length === this.waiting.length;
    this.kernel.bytes.set(isAll ? this.waiting : this.waiting.subarray(0, length), this.end);
    this.end += length;
    this.waiting = isAll ? NOTHING : this.waiting.subarray(length);
  }

  private complete(): void {
    const { bytes } = this.kernel;
    this.isComplete = true;
    if (this.end > this.start && bytes[this.end - 1] === END_OF_FILE_MARK) this.end--;
    this.endsMidLine = this.end > this.start && bytes[this.end - 1] !== LF && bytes[this.end - 1] !== CR;
    if (this.endsMidLine) bytes[this.end++] = LF;
    // What an earlier window left here must not turn a final CR into a CRLF.
    bytes[this.end] = 0;
  }
}

export function unclosedQuote(line: number): BadFileError {
  return new BadFileError(`A quote opens on this line and is not closed where its cell ends. ${QUOTE_FIX}`, line);
}

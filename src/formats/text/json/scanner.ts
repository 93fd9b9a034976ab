import { LIMITS, pastLimit } from "../../limits.js";
import type { Classifier } from "../classify.js";
import { kernelSettings } from "../kernel-settings.js";
import type { Exports, Kernel } from "./kernel.js";
import { StringClassifier } from "./strings.js";

/** UTF-8 from its start, each time it is called. A chunk is valid only until the next is asked for. */
export type Text = () => AsyncIterable<Buffer>;

/** Why the kernel stopped. */
const Stop = { MORE: 1, PAUSE: 2, SYNTAX: 3, DEPTH: 4 };
const SLICE = 256 * 1024;
/** The kernel reads ahead, and relies on zeros after the input. */
const PADDING = 64;
const SMALL_BUFFER = 4 * SLICE;
/** Enough of the text around a fault to describe it. */
const CONTEXT = 4096;

/** The grammar is broken at the scanner's position. */
export class SyntaxFault extends Error {}

/** Feeds one file to a kernel, keeping the open record in one piece. */
export class Scanner {
  /** `run` pauses when this many records have been read. */
  pauseAt = -1;
  isCutShort = false;
  /** For a document, which may be of any size: the offset to keep bytes from, in place of the open record's. */
  keepFrom?: number;
  readonly state: Exports;
  /** The bytes lie between `start` and `end`. One more lies before them, to tell whether a CR came last. */
  private start: number;
  private end: number;
  private capacity = SMALL_BUFFER;
  private at: number;
  private recordAt: number;
  /** How many bytes came before `start`. */
  private dropped = 0;

  constructor(
    private readonly kernel: Kernel,
    classifier: Classifier = new StringClassifier({}),
  ) {
    this.state = kernel.exports;
    this.state.reset(LIMITS.depth.most, classifier.nullValues.size > 0);
    const settings = kernelSettings(classifier);
    const settingsAt = this.state.allocate(settings.length);
    kernel.memory.set(settings, settingsAt);
    this.state.useSettings(settingsAt);
    this.start = this.end = this.at = this.recordAt = this.newBuffer();
    kernel.memory.fill(0, this.start - 1, this.start + PADDING);
  }

  /**
   * `root` is the column that records belong to. It calls `pause` at each pause, and yields if that says so. With
   * `keepFrom` it yields after each slice.
   */
  async *run(chunks: AsyncIterable<Buffer>, root: number, pause = () => true): AsyncGenerator<void> {
    // A token that is cut is read again from its start, so wait for twice as much. A fault waits for its context.
    let wanted = 0;
    for await (const chunk of chunks) {
      for (let offset = 0; offset < chunk.length; offset += SLICE) {
        this.append(chunk.subarray(offset, offset + SLICE));
        if (this.end - this.at < wanted && this.end - this.recordAt <= LIMITS.recordBytes.most) continue;
        let stop = this.scan(root);
        for (; stop === Stop.PAUSE; stop = this.scan(root)) if (pause()) yield;
        if (stop === Stop.SYNTAX && this.end - this.at >= CONTEXT) throw new SyntaxFault();
        wanted = stop === Stop.SYNTAX ? CONTEXT : 2 * (this.end - this.at);
        if (this.keepFrom !== undefined) yield;
      }
    }
    let stop = this.scan(root);
    for (; stop === Stop.PAUSE; stop = this.scan(root)) if (pause()) yield;
    this.isCutShort = stop === Stop.MORE && this.state.next.value !== 0;
    if (this.isCutShort || stop === Stop.SYNTAX) throw new SyntaxFault();
  }

  offsetOf(address: number): number {
    return this.dropped + address - this.start;
  }

  addressOf(offset: number): number {
    return offset - this.dropped + this.start;
  }

  /** During a pause: the record just read. */
  get record(): string {
    return this.kernel.memory.toString("utf8", this.state.recordStart.value, this.at);
  }

  /** The text from the scanner's position on; at most a few lines of it. */
  get ahead(): string {
    return this.kernel.memory.toString("utf8", this.at, Math.min(this.end, this.at + CONTEXT));
  }

  /** Has the open record a line that starts with a brace, as the next record of JSON Lines would? */
  get runsIntoNextRecord(): boolean {
    return this.kernel.memory.subarray(this.recordAt, Math.min(this.end, this.at + CONTEXT)).includes("\n{");
  }

  private scan(root: number): number {
    const { state } = this;
    const stop = state.scan(root, this.recordAt, this.at, this.end, this.pauseAt);
    this.at = state.at.value;
    if (this.keepFrom !== undefined) this.recordAt = Math.min(this.at, this.addressOf(this.keepFrom));
    else this.recordAt = state.depth.value > 0 ? state.recordStart.value : this.at;
    if (stop === Stop.DEPTH) throw pastLimit("depth", "Flatten the record.", state.line.value);
    if (stop !== Stop.PAUSE && this.end - this.recordAt > LIMITS.recordBytes.most) {
      throw pastLimit("recordBytes", "Split the record, or close the quote that is open.", state.recordLine.value);
    }
    return stop;
  }

  private append(bytes: Buffer): void {
    const kept = this.end - this.recordAt;
    this.dropped += this.recordAt - this.start;
    if (kept + bytes.length > this.capacity) {
      // Memory that is never written to costs nothing, so one step is enough.
      this.capacity = LIMITS.recordBytes.most + SMALL_BUFFER;
      this.start = this.newBuffer();
    }
    const { memory } = this.kernel;
    if (this.recordAt !== this.start) memory.copyWithin(this.start - 1, this.recordAt - 1, this.end);
    this.at += this.start - this.recordAt;
    this.recordAt = this.start;
    this.end = this.start + kept + bytes.length;
    memory.set(bytes, this.start + kept);
    memory.fill(0, this.end, this.end + PADDING);
  }

  private newBuffer(): number {
    return this.state.allocate(1 + this.capacity + PADDING) + 1;
  }
}

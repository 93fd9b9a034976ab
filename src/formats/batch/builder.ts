import { Tag, type Vector } from "../../model/batch.js";

const NO_BYTES = Buffer.alloc(0);
const NO_CELLS = { tags: new Uint8Array(0), numbers: new Float64Array(0), ranges: new Uint32Array(0) };
/** A double keeps any decimal with this many digits apart from every other. */
const EXACT_DIGITS = 15;
/** Below this, a loop is faster than a call to native code. */
export const SHORT_BYTES = 48;

/** Fills a vector a cell or a run at a time. `reset` starts the next one in the same memory. */
export class VectorBuilder {
  /** Where the next cell goes. */
  length = 0;
  tags = NO_CELLS.tags;
  numbers = NO_CELLS.numbers;
  ranges = NO_CELLS.ranges;
  nanos: Uint32Array | undefined;
  /** Another vector's or a file's bytes, which cells point into until one needs bytes of its own. */
  private borrowed: Buffer | undefined;
  private own = NO_BYTES;
  private used = 0;

  reset(borrowed?: Buffer): this {
    this.length = 0;
    this.used = 0;
    this.nanos = undefined;
    this.borrowed = borrowed;
    return this;
  }

  finish(offsets?: Uint32Array): Vector {
    const { length, tags, numbers, nanos, ranges } = this;
    return { length, tags, numbers, nanos, ranges, bytes: this.borrowed ?? this.own.subarray(0, this.used), offsets };
  }

  get byteLength(): number {
    return this.used;
  }

  /** Makes room for `count` more cells. */
  reserve(count: number): void {
    if (this.length + count <= this.tags.length) return;
    const size = Math.max(this.length + count, 2 * this.tags.length, 16);
    // For a small table, making a buffer costs more than filling it.
    const memory = new ArrayBuffer(17 * size);
    this.numbers = copied(this.numbers, new Float64Array(memory, 0, size));
    this.ranges = copied(this.ranges, new Uint32Array(memory, 8 * size, 2 * size));
    this.tags = copied(this.tags, new Uint8Array(memory, 16 * size));
    this.nanos &&= copied(this.nanos, new Uint32Array(size));
  }

  addNull(): void {
    this.add(Tag.NULL, 0);
  }

  add(tag: number, number: number, nanos = 0): void {
    if (this.length === this.tags.length) this.reserve(1);
    this.tags[this.length] = tag;
    this.numbers[this.length] = number;
    if (nanos > 0 || this.nanos) this.nanosArray()[this.length] = nanos;
    this.length++;
  }

  addText(text: string, tag: number = Tag.TEXT, number = 0): void {
    this.makeRoom(3 * text.length);
    this.addRange(tag, number, this.own.write(text, this.used));
  }

  addBytes(bytes: Uint8Array, start: number, end: number, tag: number = Tag.TEXT, number = 0): void {
    this.makeRoom(end - start);
    const { own, used } = this;
    if (end - start > SHORT_BYTES) own.set(bytes.subarray(start, end), used);
    else for (let at = start; at < end; at++) own[used + at - start] = bytes[at] as number;
    this.addRange(tag, number, end - start);
  }

  /** A number in plain digits, such as `-12.50`, kept exactly. */
  addDecimal(digits: string): void {
    const number = Number(digits);
    const plain = digits.includes(".") ? digits.replace(/\.?0*$/, "").replace(/^(-?)\./, "$10.") : digits;
    const isExact = plain.includes(".")
      ? plain.replace(/^[-0.]+|\./g, "").length <= EXACT_DIGITS
      : Number.isSafeInteger(number);
    if (isExact) this.add(Tag.NUMBER, number);
    else this.addText(plain, Tag.LONG_NUMBER, number);
  }

  /** A copy of one cell, which outlasts its batch. */
  addCell({ tags, numbers, nanos, ranges, bytes }: Vector, cell: number): void {
    const tag = tags[cell] as number;
    if (tag < Tag.LONG_NUMBER) this.add(tag, numbers[cell] ?? 0, nanos?.[cell]);
    else this.addBytes(bytes, ranges[2 * cell] as number, ranges[2 * cell + 1] as number, tag, numbers[cell] ?? 0);
  }

  /** The source's cells at these indexes, and a null for each that is negative. `tag` is for when all will have that one. */
  addPicked(source: Vector, indexes: Int32Array | Uint32Array, tag?: number): void {
    this.reserve(indexes.length);
    const { length: at } = this;
    if (tag === undefined) pickTags(this.tags, at, source.tags, indexes);
    else this.tags.fill(tag, at, at + indexes.length);
    if (source.numbers.length > 0) pickNumbers(this.numbers, at, source.numbers, indexes);
    if (source.bytes.length > 0) pickRanges(this.ranges, at, source.ranges, indexes, this.share(source.bytes));
    else if (source.ranges.length > 0) this.ranges.fill(0, 2 * at, 2 * (at + indexes.length));
    if (source.nanos) {
      const nanos = this.nanosArray();
      for (let cell = 0; cell < indexes.length; cell++) nanos[at + cell] = source.nanos[indexes[cell] as number] ?? 0;
    }
    this.length += indexes.length;
  }

  /** A run of the source's cells, whose bytes must be in order. */
  addSlice(source: Vector, start: number, end: number): void {
    this.reserve(end - start);
    const { length: at, ranges } = this;
    this.tags.set(source.tags.subarray(start, end), at);
    this.numbers.set(source.numbers.subarray(start, end), at);
    if (source.nanos) this.nanosArray().set(source.nanos.subarray(start, end), at);
    this.length += end - start;
    if (source.ranges.length === 0) return;
    if (source.bytes.length === 0) return void ranges.fill(0, 2 * at, 2 * this.length);
    // Only the run's own bytes are taken, as a kernel copies all of a vector's.
    const from = source.ranges.subarray(2 * start, 2 * end);
    const [first, last] = source.numbers.length > 0 ? [0, source.bytes.length] : [from[0] ?? 0, from.at(-1) ?? 0];
    shiftRanges(ranges, 2 * at, from, this.share(source.bytes.subarray(first, last)) - first);
  }

  nanosArray(): Uint32Array {
    this.nanos ??= new Uint32Array(this.tags.length);
    return this.nanos;
  }

  /** Lets cells point into these bytes. Returns how far their positions move. */
  private share(bytes: Buffer): number {
    if (this.used === 0) this.borrowed ??= bytes;
    if (this.borrowed === bytes) return 0;
    this.makeRoom(bytes.length);
    this.own.set(bytes, this.used);
    this.used += bytes.length;
    return this.used - bytes.length;
  }

  private makeRoom(bytes: number): void {
    const { borrowed } = this;
    const needed = (borrowed?.length ?? this.used) + bytes;
    if (needed > this.own.length) {
      this.own = copied(
        this.own.subarray(0, this.used),
        Buffer.allocUnsafeSlow(Math.max(256, Math.ceil(1.5 * needed))),
      );
    }
    if (!borrowed) return;
    this.own.set(borrowed);
    this.used = borrowed.length;
    this.borrowed = undefined;
  }

  private addRange(tag: number, number: number, bytes: number): void {
    this.add(tag, number);
    this.ranges[2 * this.length - 2] = this.used;
    this.used += bytes;
    this.ranges[2 * this.length - 1] = this.used;
  }
}

function copied<T extends { set(values: ArrayLike<number>): void }>(from: ArrayLike<number>, to: T): T {
  to.set(from);
  return to;
}

type Indexes = Int32Array | Uint32Array;

function shiftRanges(to: Uint32Array, at: number, from: Uint32Array, shift: number): void {
  for (let index = 0; index < from.length; index++) to[at + index] = (from[index] as number) + shift;
}

function pickTags(to: Uint8Array, at: number, from: Uint8Array, indexes: Indexes): void {
  for (let cell = 0; cell < indexes.length; cell++) {
    const index = indexes[cell] as number;
    to[at + cell] = index < 0 ? Tag.NULL : (from[index] as number);
  }
}

function pickNumbers(to: Float64Array, at: number, from: Float64Array, indexes: Indexes): void {
  for (let cell = 0; cell < indexes.length; cell++) {
    const index = indexes[cell] as number;
    if (index >= 0) to[at + cell] = from[index] as number;
  }
}

function pickRanges(to: Uint32Array, at: number, from: Uint32Array, indexes: Indexes, shift: number): void {
  for (let cell = 0, out = 2 * at; cell < indexes.length; cell++, out += 2) {
    const index = 2 * (indexes[cell] as number);
    to[out] = index < 0 ? 0 : (from[index] as number) + shift;
    to[out + 1] = index < 0 ? 0 : (from[index + 1] as number) + shift;
  }
}

import { LIMITS } from "../../limits.js";
import { footerTooLarge } from "../columns.js";

/** Offsets may point at one string many times over, so the text that comes out is counted, not the bytes that go in. */
interface Flatbuffer {
  bytes: Buffer;
  textLeft: number;
}

const LEAST_TEXT_COST = 64;

/**
 * A table in a flatbuffer, its fields read by slot number. An offset that leads outside throws a `RangeError`.
 * apache-arrow takes longer to load than a check to run, and throws on list views and run-end encoding.
 */
export class Table {
  private constructor(
    private readonly buffer: Flatbuffer,
    private readonly at: number,
  ) {}

  static root(bytes: Buffer): Table {
    return new Table({ bytes, textLeft: LIMITS.footerBytes.most }, bytes.readUInt32LE(0));
  }

  /** A signed number of `width` bytes. */
  number(slot: number, width: 1 | 2 | 4 | 8, fallback = 0): number {
    const at = this.field(slot);
    if (!at) return fallback;
    const { bytes } = this.buffer;
    return width === 8 ? Number(bytes.readBigInt64LE(at)) : bytes.readIntLE(at, width);
  }

  text(slot: number): string {
    const bytes = this.structs(slot, 1);
    this.buffer.textLeft -= Math.max(bytes.length, LEAST_TEXT_COST);
    if (this.buffer.textLeft < 0) throw footerTooLarge();
    return bytes.toString();
  }

  table(slot: number): Table | undefined {
    const at = this.field(slot);
    return at ? new Table(this.buffer, this.follow(at)) : undefined;
  }

  *tables(slot: number): Generator<Table> {
    const { start, length } = this.vector(slot, 4);
    for (let at = start; at < start + length; at += 4) yield new Table(this.buffer, this.follow(at));
  }

  /** The bytes of a vector of structs, each `width` bytes long. */
  structs(slot: number, width: number): Buffer {
    const { start, length } = this.vector(slot, width);
    return this.buffer.bytes.subarray(start, start + length);
  }

  private vector(slot: number, width: number): { start: number; length: number } {
    const at = this.field(slot);
    if (!at) return { start: 0, length: 0 };
    const start = this.follow(at) + 4;
    const length = this.buffer.bytes.readUInt32LE(start - 4) * width;
    if (start + length > this.buffer.bytes.length) throw new RangeError("A vector passes the end of its flatbuffer.");
    return { start, length };
  }

  private follow(at: number): number {
    return at + this.buffer.bytes.readUInt32LE(at);
  }

  /** Where the field is; 0 if it is left out. */
  private field(slot: number): number {
    const { bytes } = this.buffer;
    const vtable = this.at - bytes.readInt32LE(this.at);
    const entry = 4 + 2 * slot;
    const offset = entry < bytes.readInt16LE(vtable) ? bytes.readInt16LE(vtable + entry) : 0;
    return offset && this.at + offset;
  }
}

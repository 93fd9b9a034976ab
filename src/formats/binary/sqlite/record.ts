// A row as SQLite stores it: a header with each value's serial type, and then the values.
import { LIMITS } from "../../limits.js";
import { damaged, type Pages } from "./pages.js";

/** An integer may be a number or a bigint. */
export type Stored = null | bigint | number | string | Buffer;

/** Where a row's record lies. */
export interface Row {
  /** Absent in a table WITHOUT ROWID. */
  rowid: bigint | number | undefined;
  bytes: Buffer;
  start: number;
  end: number;
}

/** The bytes of serial types 0 to 9: null, six sizes of integer, a real, and the constants 0 and 1. */
const FIXED_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];
/** From here on, an even serial type is a blob and an odd one is text. */
const FIRST_SIZED = 12;

/** Finds the values of one row after another, and decodes only those that are asked for. */
export class RecordReader {
  count = 0;
  /** Where each value starts, and where the last ends. */
  readonly starts: number[] = [];
  private readonly serialTypes: number[] = [];
  private bytes: Buffer = Buffer.alloc(0);

  constructor(private readonly pages: Pages) {}

  open({ bytes, start, end }: Row): this {
    const header = new Cursor(bytes, start);
    const headerEnd = start + header.length();
    let [count, at] = [0, headerEnd];
    for (; header.at < headerEnd && at <= end && count <= LIMITS.columns.most; count++) {
      const type = header.length();
      this.serialTypes[count] = type;
      this.starts[count] = at;
      const size = type < FIRST_SIZED ? FIXED_BYTES[type] : Math.floor((type - FIRST_SIZED) / 2);
      if (size === undefined) throw damaged();
      at += size;
    }
    if (at > end || header.at !== headerEnd) throw damaged();
    this.starts[count] = at;
    this.bytes = bytes;
    this.count = count;
    return this;
  }

  isUtf8(place: number): boolean {
    const type = this.serialTypes[place] as number;
    return place < this.count && type > FIRST_SIZED && type % 2 === 1 && this.pages.isUtf8;
  }

  /** Nothing in a row that was written before its table gained this column. */
  value(place: number): Stored | undefined {
    if (place >= this.count) return undefined;
    const { bytes, starts } = this;
    const type = this.serialTypes[place] as number;
    const start = starts[place] as number;
    const end = starts[place + 1] as number;
    if (type === 0) return null;
    if (type <= 5) return bytes.readIntBE(start, end - start);
    if (type === 6) return bytes.readBigInt64BE(start);
    if (type === 7) return bytes.readDoubleBE(start);
    if (type <= 9) return type - 8;
    return type % 2 === 0 ? bytes.subarray(start, end) : this.pages.text(bytes.subarray(start, end));
  }
}

export class Cursor {
  constructor(
    readonly bytes: Buffer,
    public at: number,
  ) {}

  /** A varint that counts something. */
  length(): number {
    const value = this.integer();
    return typeof value === "number" ? value : Number(BigInt.asUintN(64, value));
  }

  /** A varint: up to eight groups of seven bits, then a whole ninth byte. A number holds seven groups. */
  integer(): number | bigint {
    let value = 0;
    for (let group = 0; group < 7; group++) {
      const byte = this.byte();
      value = value * 128 + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
    const eighth = this.byte();
    const long = (BigInt(value) << 7n) | BigInt(eighth & 0x7f);
    return eighth < 0x80 ? long : BigInt.asIntN(64, (long << 8n) | BigInt(this.byte()));
  }

  private byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw damaged();
    return byte;
  }
}

/** The bytes ended inside a value. In a first slice of a header or footer that only means: read more. */
export class OutOfBytes extends Error {
  /** `needed` is the least length that would have done. */
  constructor(readonly needed: number) {
    super("a length in it points past the end");
  }
}

/** Reads the bytes and base-128 numbers that Thrift, Avro and Protocol Buffers are made of. */
export class Cursor {
  constructor(
    readonly bytes: Buffer,
    public at = 0,
    readonly end = bytes.length,
  ) {}

  byte(): number {
    if (this.at >= this.end) throw new OutOfBytes(this.at + 1);
    return this.bytes[this.at++] as number;
  }

  varint(): number {
    let byte = this.byte();
    let value = byte & 127;
    for (let weight = 128; byte > 127; weight *= 128) {
      if (weight > 2 ** 63) throw new Error("a number in it has no end");
      byte = this.byte();
      value += (byte & 127) * weight;
    }
    return value;
  }

  /** A zigzag-encoded signed number. */
  integer(): number {
    const folded = this.varint();
    return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
  }

  advance(length: number): void {
    if (length < 0) throw new Error("a length in it is negative");
    if (length > this.end - this.at) throw new OutOfBytes(this.at + length);
    this.at += length;
  }

  take(length: number): Buffer {
    this.advance(length);
    return this.bytes.subarray(this.at - length, this.at);
  }
}

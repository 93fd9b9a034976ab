// LZ4 and LZO. hyparquet-compressors has no LZO, and its LZ4 must be told the output's length and cannot follow a
// match into the block before, as Arrow's frames do.
import { Cursor } from "../binary/cursor.js";
import { overfull } from "./faults.js";

/** Grows as needed, up to `most` bytes. */
class Output {
  private bytes = Buffer.allocUnsafeSlow(4096);
  private length = 0;

  constructor(private readonly most: number) {}

  literal(input: Cursor, length: number): void {
    input.advance(length);
    this.reserve(length);
    const { bytes, length: at } = this;
    const from = input.at - length;
    if (length > 32) input.bytes.copy(bytes, at, from, input.at);
    else for (let i = 0; i < length; i++) bytes[at + i] = input.bytes[from + i] as number;
    this.length += length;
  }

  /** Byte by byte, as a match may overlap what it writes. */
  match(distance: number, length: number): void {
    if (distance === 0 || distance > this.length) throw new Error("its compressed data is damaged");
    this.reserve(length);
    const { bytes } = this;
    for (let i = this.length, end = i + length; i < end; i++) bytes[i] = bytes[i - distance] as number;
    this.length += length;
  }

  result(): Buffer {
    return this.bytes.subarray(0, this.length);
  }

  private reserve(more: number): void {
    const needed = this.length + more;
    if (needed > this.most) throw overfull();
    if (needed > this.bytes.length) this.bytes = Buffer.concat([this.result()], Math.min(2 * needed, this.most));
  }
}

const pair = (input: Cursor): number => input.byte() | (input.byte() << 8);

export function lz4Block(block: Buffer, most: number): Buffer {
  const output = new Output(most);
  lz4Sequences(new Cursor(block), output);
  return output.result();
}

/** Parquet's first LZ4: blocks that each follow two lengths, as Hadoop writes them; or, from other writers, one bare block. */
export function lz4Hadoop(stored: Buffer, most: number): Buffer {
  const blocks: Buffer[] = [];
  let [at, length] = [0, 0];
  for (; at + 8 <= stored.length; at += 8 + stored.readUInt32BE(at + 4)) {
    length += stored.readUInt32BE(at);
    blocks.push(stored.subarray(at + 8, at + 8 + stored.readUInt32BE(at + 4)));
  }
  const output = new Output(most);
  for (const block of at === stored.length && length === most ? blocks : [stored])
    lz4Sequences(new Cursor(block), output);
  return output.result();
}

const LZ4_MAGIC = 0x184d2204;
const Lz4Flag = { DICTIONARY: 1, CONTENT_SIZE: 8, BLOCK_CHECKSUM: 16 } as const;
const STORED = 2 ** 31;

export function lz4Frame(frame: Buffer, most: number): Buffer {
  const input = new Cursor(frame);
  const word = () => input.take(4).readUInt32LE();
  if (word() !== LZ4_MAGIC) throw new Error("its compressed data is not LZ4");
  const flags = input.byte();
  input.advance(2 + (flags & Lz4Flag.CONTENT_SIZE ? 8 : 0) + (flags & Lz4Flag.DICTIONARY ? 4 : 0));
  const output = new Output(most);
  for (let size = word(); size !== 0; size = word()) {
    if (size >= STORED) output.literal(input, size - STORED);
    else lz4Sequences(new Cursor(input.take(size)), output);
    if (flags & Lz4Flag.BLOCK_CHECKSUM) input.advance(4);
  }
  return output.result();
}

function lz4Sequences(input: Cursor, output: Output): void {
  const extended = (nibble: number): number => {
    let length = nibble;
    for (let byte = nibble === 15 ? 255 : 0; byte === 255; length += byte) byte = input.byte();
    return length;
  };
  for (;;) {
    const token = input.byte();
    output.literal(input, extended(token >> 4));
    if (input.at === input.end) return;
    output.match(pair(input), extended(token & 15) + 4);
  }
}

/** LZO1X. An opcode below 16 means one of three things, by how many literals came just before it. */
export function lzoBlock(block: Buffer, most: number): Buffer {
  const input = new Cursor(block);
  const output = new Output(most);
  let literals = (block[0] ?? 0) > 17 ? input.byte() - 17 : 0;
  for (;;) {
    output.literal(input, literals);
    const code = input.byte();
    if (code < 16 && literals === 0) {
      literals = 3 + lzoLength(input, code, 15);
      continue;
    }
    const match = code >= 16 && code < 64 ? lzoFarMatch(input, code) : lzoNearMatch(input, code, literals);
    if (!match) return output.result();
    output.match(match.distance, match.length);
    literals = match.literals;
  }
}

interface LzoMatch {
  distance: number;
  length: number;
  /** How many follow it. */
  literals: number;
}

function lzoNearMatch(input: Cursor, code: number, literalsBefore: number): LzoMatch {
  const literals = code & 3;
  if (code >= 64) return { distance: (input.byte() << 3) + ((code >> 2) & 7) + 1, length: (code >> 5) + 1, literals };
  const distance = (input.byte() << 2) + (code >> 2) + 1;
  return literalsBefore > 3 ? { distance: distance + 2048, length: 3, literals } : { distance, length: 2, literals };
}

/** Nothing at the marker that ends a block. */
function lzoFarMatch(input: Cursor, code: number): LzoMatch | undefined {
  const length = 2 + lzoLength(input, code, code >= 32 ? 31 : 7);
  const operand = pair(input);
  const literals = operand & 3;
  if (code >= 32) return { distance: (operand >> 2) + 1, length, literals };
  const beyond = ((code & 8) << 11) + (operand >> 2);
  return beyond === 0 ? undefined : { distance: 16_384 + beyond, length, literals };
}

function lzoLength(input: Cursor, code: number, mask: number): number {
  if (code & mask) return code & mask;
  let length = mask;
  let byte = input.byte();
  for (; byte === 0; byte = input.byte()) length += 255;
  return length + byte;
}

import type { ByteSource } from "../../../support/bytes.js";

const HEADER = 32;
const FRAME_HEADER = 24;
const MAGIC = { littleEndian: 0x377f0682, bigEndian: 0x377f0683 };

/** The committed part of a write-ahead log, whose pages replace those of the main file. */
export interface Log {
  /** Of the whole database. */
  pageCount: number;
  frames: number;
  page(number: number): Promise<Buffer | undefined>;
}

/** Like SQLite, it takes the first frame with a wrong salt or checksum for the end of the log. */
export async function readLog(source: ByteSource, pageSize: number): Promise<Log | undefined> {
  const copy = async (offset: number, length: number) => Buffer.from(await source.read(offset, length));
  const header = await copy(0, HEADER);
  if (header.length < HEADER || !Object.values(MAGIC).includes(header.readUInt32BE(0))) return undefined;
  const checksum = new Checksum(header.readUInt32BE(0) === MAGIC.littleEndian);
  if (header.readUInt32BE(8) !== pageSize || !checksum.add(header.subarray(0, 24)).matches(header, 24))
    return undefined;

  const committed = new Map<number, number>();
  const pending = new Map<number, number>();
  let pageCount = 0;
  const frameSize = FRAME_HEADER + pageSize;
  for (let offset = HEADER; ; offset += frameSize) {
    const frame = await copy(offset, frameSize);
    if (frame.length < frameSize || !frame.subarray(8, 16).equals(header.subarray(16, 24))) break;
    if (!checksum.add(frame.subarray(0, 8)).add(frame.subarray(FRAME_HEADER)).matches(frame, 16)) break;
    pending.set(frame.readUInt32BE(0), offset + FRAME_HEADER);
    if (frame.readUInt32BE(4) === 0) continue;
    pageCount = frame.readUInt32BE(4);
    for (const [number, place] of pending) committed.set(number, place);
    pending.clear();
  }
  if (pageCount === 0) return undefined;
  const page = async (number: number) => {
    const offset = committed.get(number);
    return offset === undefined ? undefined : copy(offset, pageSize);
  };
  return { pageCount, frames: committed.size, page };
}

class Checksum {
  private first = 0;
  private second = 0;

  constructor(private readonly littleEndian: boolean) {}

  add(bytes: Buffer): this {
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at < bytes.length; at += 8) {
      this.first = (this.first + words.getInt32(at, this.littleEndian) + this.second) | 0;
      this.second = (this.second + words.getInt32(at + 4, this.littleEndian) + this.first) | 0;
    }
    return this;
  }

  matches(bytes: Buffer, at: number): boolean {
    return bytes.readInt32BE(at) === this.first && bytes.readInt32BE(at + 4) === this.second;
  }
}

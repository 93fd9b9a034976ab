// Cuts a column chunk's stored bytes into pages.
import { crc32 } from "node:zlib";
import { parquetHeader } from "hyparquet/src/column.js";
import type { PageHeader } from "hyparquet/src/types.js";
import { asBuffer, type ByteSource } from "../../../support/bytes.js";
import { Scratch } from "../../../support/scratch.js";

const READ_BYTES = 256 * 1024;
/** A page header is small, but for its statistics. */
const HEADER_BYTES = 1024;

export const badHeader = () => new Error("a page's header is damaged");

export class ChunkInput {
  private scratch = new Scratch();
  /** A copy of what comes next, as several columns share the source. */
  private ahead: Buffer = Buffer.alloc(0);

  constructor(
    private readonly source: ByteSource,
    private at: number,
    private readonly end: number,
  ) {}

  /** The body lasts until the next call. */
  async nextPage(): Promise<{ header: PageHeader; body: Buffer }> {
    const { header, length: headerBytes } = await this.header();
    const { compressed_page_size: stored, uncompressed_page_size: plain, crc } = header;
    if (!(stored >= 0 && plain >= 0 && stored <= this.end - this.at + HEADER_BYTES)) throw badHeader();
    const length = headerBytes + stored;
    const body = (await this.peek(length)).subarray(headerBytes, length);
    if (crc !== undefined && crc32(body) !== crc >>> 0) throw new Error("a page does not match its checksum");
    this.ahead = this.ahead.subarray(length);
    this.at += length;
    return { header, body };
  }

  close(): void {
    this.scratch.free();
  }

  private async header(): Promise<{ header: PageHeader; length: number }> {
    const left = this.end - this.at;
    if (left <= 0) throw new Error("a column has fewer values than its row group");
    for (let wanted = HEADER_BYTES; ; wanted *= 16) {
      const front = await this.peek(Math.min(wanted, left));
      const reader = { view: new DataView(front.buffer, front.byteOffset, front.length), offset: 0 };
      try {
        const header = parquetHeader(reader);
        if (reader.offset < front.length || front.length >= left) return { header, length: reader.offset };
      } catch {
        if (front.length >= left) throw badHeader();
      }
    }
  }

  private async peek(length: number): Promise<Buffer> {
    if (this.ahead.length >= length) return this.ahead;
    const wanted = Math.max(length, Math.min(READ_BYTES, this.end - this.at));
    const scratch = new Scratch();
    const bytes = asBuffer(scratch.array(Uint8Array, wanted));
    let filled = this.ahead.copy(bytes);
    this.scratch.free();
    this.scratch = scratch;
    // A local source uses its own buffer again for short reads.
    const most = this.source.descriptor ? READ_BYTES : wanted;
    for (let got = 1; got > 0 && filled < wanted; filled += got) {
      const part = await this.source.read(this.at + filled, Math.min(most, wanted - filled));
      bytes.set(part, filled);
      got = part.length;
    }
    if (filled < length) throw new Error("it ends inside a page");
    this.ahead = bytes.subarray(0, filled);
    return this.ahead;
  }
}

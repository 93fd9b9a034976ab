// Reads a column chunk's pages in turn. hyparquet's own column reader would hold a whole chunk, as JS values.
import { crc32 } from "node:zlib";
import { parquetHeader } from "hyparquet/src/column.js";
import type { Encoding, PageHeader } from "hyparquet/src/types.js";
import type { Vector } from "../../../model/batch.js";
import type { ByteSource } from "../../../support/bytes.js";
import { BLOCK_CODECS, type BlockCodec, type Decompress } from "../../codecs/blocks.js";
import { UnreadableRowsError } from "../columns.js";
import { Cursor } from "../cursor.js";
import type { Chunk } from "./chunks.js";
import { decodeValues, isOneRun, unpackHybrid, unpackOldLevels } from "./encodings.js";
import type { SchemaNode } from "./layout.js";
import { leafType } from "./types.js";

export interface DataPage {
  /** Values and nulls together. */
  entries: number;
  /** Its size once decompressed. */
  bytes: number;
  /** Absent where every entry has a value. */
  definitions: Int32Array | undefined;
  /** Absent outside a list. */
  repetitions: Int32Array | undefined;
  /** The page's own values, or its chunk's dictionary. */
  values: () => Vector;
  /** For each value, its place in the dictionary. */
  indexes: Int32Array | undefined;
}

/** By parquet.thrift's CompressionCodec. LZO, the fourth, is framed in a way that no current writer shares. */
export const CODECS: (BlockCodec | undefined)[] = [
  "none",
  "snappy",
  "gzip",
  undefined,
  "brotli",
  "lz4Hadoop",
  "zstd",
  "lz4",
];

const READ_BYTES = 256 * 1024;
/** A page header is small, but for its statistics. */
const HEADER_BYTES = 1024;
/** Memory is taken by what a header claims. Writers aim at 1 MiB and 20,000 rows. */
const MOST_PAGE = { bytes: 512 * 1024 * 1024, entries: 200_000_000 };

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** `entries` is how many the chunk must have. */
export async function* pagesOf(
  source: ByteSource,
  chunk: Chunk,
  entries: number,
  leaf: SchemaNode,
): AsyncGenerator<DataPage> {
  const codec = CODECS[chunk.codec];
  if (!chunk.pages) throw new UnreadableRowsError("Its rows are encrypted. Check a copy that is not.");
  if (!codec) throw new UnreadableRowsError("Its rows are compressed in a way that is not read. Use snappy or zstd.");
  const decoder = new PageDecoder(leaf, await BLOCK_CODECS[codec]());
  const input = new ChunkInput(source, chunk.pages.start, chunk.pages.start + chunk.pages.bytes);
  for (let left = entries; left > 0; ) {
    const { header, body } = await input.nextPage();
    if (header.uncompressed_page_size > MOST_PAGE.bytes) {
      if (header.uncompressed_page_size > chunk.plainBytes) throw badHeader();
      throw new UnreadableRowsError("A page of its rows passes the limit of 512 MiB. Write it with smaller pages.");
    }
    const page = decoder.decode(header, body, left);
    left -= page?.entries ?? 0;
    if (page?.entries) yield page;
  }
}

/** Decodes the pages of one chunk. */
class PageDecoder {
  private dictionary?: { size: number; values: () => Vector };

  constructor(
    private readonly leaf: SchemaNode,
    private readonly decompress: Decompress,
  ) {}

  /** Nothing for a dictionary, which it keeps. */
  decode(header: PageHeader, body: Buffer, mostEntries: number): DataPage | undefined {
    if (header.type === "INDEX_PAGE") return undefined;
    const { element, level } = this.leaf;
    const about = header.dictionary_page_header ?? header.data_page_header ?? header.data_page_header_v2;
    const entries = about?.num_values ?? -1;
    if (!about || !(entries >= 0 && entries <= MOST_PAGE.entries)) throw badHeader();
    const valuesOf = (bytes: Buffer, encoding: Encoding, count: number) =>
      once(decodeValues(bytes, encoding, count, element, leafType(element)));
    const bytes = header.uncompressed_page_size;
    if (header.dictionary_page_header) {
      this.dictionary = { size: entries, values: valuesOf(this.plain(body, bytes), "PLAIN", entries) };
      return undefined;
    }
    if (entries > mostEntries) throw new Error("a column has more values than its row group");
    const { repetitions, definitions, stored } = this.split(header, body, entries);
    const present = definitions ? countOf(definitions, level) : entries;
    const page = { entries, bytes, repetitions, definitions: present < entries ? definitions : undefined };
    if (present === 0 || !about.encoding?.endsWith("_DICTIONARY")) {
      const values = valuesOf(present > 0 ? stored : stored.subarray(0, 0), about.encoding, present);
      return { ...page, values, indexes: undefined };
    }
    if (!this.dictionary) throw new Error("a page lacks its dictionary");
    const indexes = unpackHybrid(stored.subarray(1), stored[0] ?? 0, present, this.dictionary.size - 1);
    return { ...page, values: this.dictionary.values, indexes };
  }

  /** The first version of a data page compresses its levels too, and starts each kind with its length. */
  private split(header: PageHeader, body: Buffer, entries: number) {
    const { uncompressed_page_size: length, data_page_header: first, data_page_header_v2: second } = header;
    const input = new Cursor(second ? body : this.plain(body, length));
    const levels = (isDefinition: boolean, bytes?: number, encoding?: Encoding) => {
      const most = isDefinition ? this.leaf.level : this.leaf.depth;
      const width = 32 - Math.clz32(most);
      if (most === 0) return void input.advance(bytes ?? 0);
      if (encoding === "BIT_PACKED")
        return unpackOldLevels(input.take(Math.ceil((entries * width) / 8)), width, entries);
      const stored = input.take(bytes ?? input.take(4).readUInt32LE());
      return isDefinition && isOneRun(stored, entries, most) ? undefined : unpackHybrid(stored, width, entries, most);
    };
    const repetitions = levels(false, second?.repetition_levels_byte_length, first?.repetition_level_encoding);
    const definitions = levels(true, second?.definition_levels_byte_length, first?.definition_level_encoding);
    const rest = input.bytes.subarray(input.at);
    return { repetitions, definitions, stored: second?.is_compressed ? this.plain(rest, length - input.at) : rest };
  }

  private plain(stored: Buffer, length: number): Buffer {
    const plain = length > 0 ? this.decompress(stored, length) : stored.subarray(0, 0);
    if (plain.length < length) throw new Error("a page is shorter than its header says");
    return plain;
  }
}

const badHeader = () => new Error("a page's header is damaged");

export function countOf(levels: Int32Array, level: number, start = 0, end = levels.length): number {
  let count = 0;
  for (let at = start; at < end; at++) if (levels[at] === level) count++;
  return count;
}

class ChunkInput {
  /** A copy of what comes next, as several columns share the source. */
  private ahead = Buffer.alloc(0);

  constructor(
    private readonly source: ByteSource,
    private at: number,
    private readonly end: number,
  ) {}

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
    this.ahead = Buffer.from(await this.source.read(this.at, wanted));
    if (this.ahead.length < length) throw new Error("it ends inside a page");
    return this.ahead;
  }
}

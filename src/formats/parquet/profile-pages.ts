// Reads one leaf's pages in turn. hyparquet's own column reader would hold a whole chunk, as JS values.
import { parquetHeader } from "hyparquet/src/column.js";
import { CompressionCodecs } from "hyparquet/src/constants.js";
import type { PageHeader } from "hyparquet/src/types.js";
import { snappyUncompressor } from "hysnappy";
import { asBuffer, type ByteSource } from "../../support/bytes.js";
import type { RowGroup } from "./chunks.js";
import type { SchemaNode as Node } from "./layout.js";
import { decodeValues, unpackHybrid, type Values } from "./page-values.js";

export interface Page {
  rows: number;
  /** The page's own values, or its chunk's dictionary. */
  values: Values;
  isDictionary: boolean;
  /** For each row, the index of its value, or -1 for a null. Absent where each row's index is its own. */
  indexes?: Int32Array | undefined;
}

type Decompress = (stored: Uint8Array, plainLength: number) => Uint8Array;

const READ_BYTES = 256 * 1024;
/** A page header is small, but for its statistics. */
const HEADER_BYTES = 16 * 1024;
/** Memory is taken by what a header claims. Writers aim at 1 MiB and 20,000 rows. */
const MOST_PAGE = { bytes: 128 * 1024 * 1024, rows: 20_000_000 };

let snappy: Decompress | undefined;

async function decompressorOf(codec = "unknown"): Promise<Decompress> {
  if (codec === "UNCOMPRESSED") return (stored) => stored;
  if (codec === "SNAPPY") {
    snappy ??= snappyUncompressor();
    return snappy;
  }
  if (codec === "ZSTD") {
    const { decompress } = await import("fzstd");
    return (stored, length) => decompress(stored, new Uint8Array(length));
  }
  if (codec === "GZIP" || codec === "BROTLI") {
    const { gunzipSync, brotliDecompressSync } = await import("node:zlib");
    const inflate = codec === "GZIP" ? gunzipSync : brotliDecompressSync;
    return (stored, length) => inflate(stored, { maxOutputLength: length });
  }
  const { decompressLz4, decompressLz4Raw } = await import("hyparquet-compressors");
  if (codec.startsWith("LZ4")) return codec === "LZ4" ? decompressLz4 : decompressLz4Raw;
  throw new Error(`its pages are compressed with ${codec}`);
}

/** The leaf must not lie in a list. */
export async function* pagesOf(source: ByteSource, groups: RowGroup[], leaf: Node): AsyncGenerator<Page> {
  for (const { rows, chunks } of groups) {
    const chunk = chunks[leaf.firstLeaf];
    if (!chunk?.pages) throw new Error("a column's pages are out of reach");
    const decompress = await decompressorOf(CompressionCodecs[chunk.codec]);
    const decoder = new PageDecoder(leaf, decompress, chunk.nulls === 0);
    const input = new ChunkInput(source, chunk.pages.start, chunk.pages.start + chunk.pages.bytes);
    for (let left = rows; left > 0; ) {
      const { header, body } = await input.nextPage();
      const page = decoder.decode(header, asBuffer(body));
      left -= page?.rows ?? 0;
      if (left < 0) throw new Error("a column has more rows than its row group");
      if (page?.rows) yield page;
    }
  }
}

/** Decodes the pages of one chunk. */
class PageDecoder {
  private dictionary?: Values;

  constructor(
    private readonly leaf: Node,
    private readonly decompress: Decompress,
    private readonly hasNoNulls: boolean,
  ) {}

  /** Nothing for a dictionary, which it keeps. */
  decode(header: PageHeader, body: Buffer): Page | undefined {
    const { element, level } = this.leaf;
    const about = header.dictionary_page_header ?? header.data_page_header ?? header.data_page_header_v2;
    const rows = about?.num_values ?? -1;
    if (!about || !(rows >= 0 && rows <= MOST_PAGE.rows)) throw new Error("a page's header is damaged");
    const parts = this.split(header, body);
    if (header.dictionary_page_header) {
      this.dictionary = decodeValues(parts.values, "PLAIN", rows, element);
      return undefined;
    }
    const hasLevels = level > 0 && !this.hasNoNulls;
    const levels = hasLevels ? unpackHybrid(parts.levels, 32 - Math.clz32(level), rows) : undefined;
    const present = levels ? numberPresent(levels, level) : rows;
    if (present === 0)
      return { rows, values: decodeValues(body, "PLAIN", 0, element), isDictionary: false, indexes: levels };
    if (!about.encoding.endsWith("_DICTIONARY")) {
      const values = decodeValues(parts.values, about.encoding, present, element);
      return { rows, values, isDictionary: false, indexes: present < rows ? levels : undefined };
    }
    if (!this.dictionary) throw new Error("a page lacks its dictionary");
    const stored = unpackHybrid(parts.values.subarray(1), parts.values[0] ?? 0, present);
    const indexes = levels && present < rows ? levels.map((at) => (at < 0 ? at : (stored[at] as number))) : stored;
    return { rows, values: this.dictionary, isDictionary: true, indexes };
  }

  /** The first version of a data page compresses its levels too, and starts them with their length. */
  private split(header: PageHeader, body: Buffer): { levels: Buffer; values: Buffer } {
    const { uncompressed_page_size: length, data_page_header: first, data_page_header_v2: second } = header;
    const plain = (stored: Buffer, size: number) => (size > 0 ? asBuffer(this.decompress(stored, size)) : stored);
    if (second) {
      const end = second.repetition_levels_byte_length + second.definition_levels_byte_length;
      const values = second.is_compressed === false ? body.subarray(end) : plain(body.subarray(end), length - end);
      return { levels: body.subarray(second.repetition_levels_byte_length, end), values };
    }
    const page = plain(body, length);
    const hasLevels = first !== undefined && this.leaf.level > 0;
    if (hasLevels && first.definition_level_encoding !== "RLE") throw new Error("its levels are in an old encoding");
    const end = hasLevels ? 4 + page.readUInt32LE() : 0;
    return { levels: page.subarray(4, end), values: page.subarray(end) };
  }
}

/** Replaces each row's level by the index of its value, or by -1 for a null. Returns how many values there are. */
function numberPresent(levels: Int32Array, presentLevel: number): number {
  let present = 0;
  for (let row = 0; row < levels.length; row++) levels[row] = levels[row] === presentLevel ? present++ : -1;
  return present;
}

class ChunkInput {
  /** A copy of what comes next, as several columns share the source. */
  private ahead: Uint8Array = new Uint8Array(0);

  constructor(
    private readonly source: ByteSource,
    private at: number,
    private readonly end: number,
  ) {}

  async nextPage(): Promise<{ header: PageHeader; body: Uint8Array }> {
    const front = await this.peek(Math.min(HEADER_BYTES, this.end - this.at));
    const reader = { view: new DataView(front.buffer, front.byteOffset, front.length), offset: 0 };
    const header = parquetHeader(reader);
    const { compressed_page_size: stored, uncompressed_page_size: plain } = header;
    if (!(stored >= 0 && Math.max(stored, plain) <= MOST_PAGE.bytes)) throw new Error("a page is too large");
    const length = reader.offset + stored;
    const body = (await this.peek(length)).subarray(reader.offset, length);
    this.ahead = this.ahead.subarray(length);
    this.at += length;
    return { header, body };
  }

  private async peek(length: number): Promise<Uint8Array> {
    if (this.ahead.length >= length) return this.ahead;
    const wanted = Math.max(length, Math.min(READ_BYTES, this.end - this.at));
    this.ahead = new Uint8Array(await this.source.read(this.at, wanted));
    if (this.ahead.length < length) throw new Error("it ends inside a page");
    return this.ahead;
  }
}

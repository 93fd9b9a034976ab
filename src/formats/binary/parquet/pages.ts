// Reads a column chunk's pages in turn. hyparquet's own column reader would hold a whole chunk, as JS values.

import type { Encoding, PageHeader } from "hyparquet/src/types.js";
import type { Vector } from "../../../model/batch.js";
import type { ByteSource } from "../../../support/bytes.js";
import { once } from "../../../support/collections.js";
import { copyInto, LASTING, type Memory, Scratch } from "../../../support/scratch.js";
import { VectorBuilder } from "../../batch/builder.js";
import { BLOCK_CODECS, type BlockCodec, type Decompress } from "../../codecs/blocks.js";
import { UnreadableRowsError } from "../columns.js";
import { Cursor } from "../cursor.js";
import { badHeader, ChunkInput } from "./chunk-input.js";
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
  /** Inside a list: the entries at which rows start. */
  rowStarts: Int32Array | undefined;
  /** The page's own values; or its chunk's dictionary, which ends with a null from the first page that has one. */
  values: () => Vector;
  /** For each value, its place in the dictionary. */
  indexes: Int32Array | undefined;
  /** Holds all of these but a dictionary. */
  scratch: Scratch;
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

/** Memory is taken by what a header claims. Writers aim at 1 MiB and 20,000 rows. */
const MOST_PAGE = { bytes: 512 * 1024 * 1024, entries: 200_000_000 };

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
  try {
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
  } finally {
    input.close();
  }
}

/** Decodes the pages of one chunk. */
class PageDecoder {
  private dictionary?: { size: number; values: () => Vector; hasNull?: boolean };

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
    const valuesOf = (bytes: Buffer, encoding: Encoding, count: number, memory: Memory) =>
      decodeValues(bytes, encoding, count, element, leafType(element), memory);
    const bytes = header.uncompressed_page_size;
    if (header.dictionary_page_header) {
      const values = valuesOf(this.plain(body, bytes, LASTING), "PLAIN", entries, LASTING);
      this.dictionary = { size: entries, values: once(values) };
      return undefined;
    }
    if (entries > mostEntries) throw new Error("a column has more values than its row group");
    const scratch = new Scratch();
    const { repetitions, definitions, stored } = this.split(header, body, entries, scratch);
    const present = definitions ? countOf(definitions, level) : entries;
    const rowStarts = repetitions && rowStartsIn(repetitions, scratch);
    const page = { entries, bytes, repetitions, rowStarts, definitions: present < entries ? definitions : undefined };
    if (present === 0 || !about.encoding?.endsWith("_DICTIONARY")) {
      const values = once(valuesOf(present > 0 ? stored : stored.subarray(0, 0), about.encoding, present, scratch));
      return { ...page, values, indexes: undefined, scratch };
    }
    if (!this.dictionary) throw new Error("a page lacks its dictionary");
    const { size, values, hasNull } = this.dictionary;
    if (page.definitions && !hasNull) this.dictionary = { size, values: once(() => withNull(values())), hasNull: true };
    const indexes = unpackHybrid(stored.subarray(1), stored[0] ?? 0, present, size - 1, scratch);
    return { ...page, values: this.dictionary.values, indexes, scratch };
  }

  /** The first version of a data page compresses its levels too, and starts each kind with its length. */
  private split(header: PageHeader, body: Buffer, entries: number, memory: Memory) {
    const { uncompressed_page_size: length, data_page_header: first, data_page_header_v2: second } = header;
    const input = new Cursor(second ? body : this.plain(body, length, memory));
    const levels = (isDefinition: boolean, bytes?: number, encoding?: Encoding) => {
      const most = isDefinition ? this.leaf.level : this.leaf.depth;
      const width = 32 - Math.clz32(most);
      if (most === 0) return void input.advance(bytes ?? 0);
      if (encoding === "BIT_PACKED")
        return unpackOldLevels(input.take(Math.ceil((entries * width) / 8)), width, entries);
      const stored = input.take(bytes ?? input.take(4).readUInt32LE());
      return isDefinition && isOneRun(stored, entries, most)
        ? undefined
        : unpackHybrid(stored, width, entries, most, memory);
    };
    const repetitions = levels(false, second?.repetition_levels_byte_length, first?.repetition_level_encoding);
    const definitions = levels(true, second?.definition_levels_byte_length, first?.definition_level_encoding);
    const rest = input.bytes.subarray(input.at);
    if (!second) return { repetitions, definitions, stored: rest };
    const stored = second.is_compressed ? this.plain(rest, length - input.at, memory) : copyInto(memory, rest);
    return { repetitions, definitions, stored };
  }

  /** The stored bytes are overwritten by the next page's, so these are never the same. */
  private plain(stored: Buffer, length: number, memory: Memory): Buffer {
    const plain = length > 0 ? this.decompress(stored, length, memory) : stored.subarray(0, 0);
    if (plain.length < length) throw new Error("a page is shorter than its header says");
    return plain.buffer === stored.buffer ? copyInto(memory, plain) : plain;
  }
}

function withNull(values: Vector): Vector {
  const builder = new VectorBuilder();
  builder.reserve(values.length + 1);
  builder.addSlice(values, 0, values.length);
  builder.addNull();
  const { numbers, ranges } = values;
  // An array that no value uses stays empty, which spares picking from it.
  return { ...builder.finish(), ...(numbers.length === 0 && { numbers }), ...(ranges.length === 0 && { ranges }) };
}

function rowStartsIn(repetitions: Int32Array, memory: Memory): Int32Array {
  const starts = memory.array(Int32Array, repetitions.length + 1);
  let rows = 0;
  for (let entry = 0; entry < repetitions.length; entry++) {
    starts[rows] = entry;
    // Adds 1 for a level of 0. Lists' lengths vary, so a branch would often be guessed wrong.
    rows += ((repetitions[entry] as number) - 1) >>> 31;
  }
  return starts.subarray(0, rows);
}

export function countOf(levels: Int32Array, level: number, start = 0, end = levels.length): number {
  let count = 0;
  for (let at = start; at < end; at++) if (levels[at] === level) count++;
  return count;
}

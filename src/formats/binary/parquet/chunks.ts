// What a footer says of each column chunk. Field numbers are those of parquet.thrift.
import type { Thrift } from "./thrift.js";

export interface Chunk {
  codec: number;
  /** Where its pages start, and their length. Absent if they are encrypted. */
  pages?: { start: number; bytes: number };
  /** The length of its pages once decompressed. */
  plainBytes: number;
  /** Values and nulls together. */
  entries: number;
  nulls?: number;
  /** In the plain encoding. */
  min?: Buffer;
  max?: Buffer;
}

export interface RowGroup {
  rows: number;
  firstRow: number;
  /** By leaf. */
  chunks: Chunk[];
}

const Group = { COLUMNS: 1, NUM_ROWS: 3 } as const;
const ColumnChunk = { META_DATA: 3, CRYPTO_METADATA: 8 } as const;
const MetaData = {
  CODEC: 4,
  NUM_VALUES: 5,
  PLAIN_SIZE: 6,
  COMPRESSED_SIZE: 7,
  DATA_OFFSET: 9,
  DICTIONARY_OFFSET: 11,
  STATISTICS: 12,
} as const;
const Statistics = { OLD_MAX: 1, OLD_MIN: 2, NULL_COUNT: 3, MAX: 5, MIN: 6 } as const;
const BINARY = 8;
/** Only numbers have their range read. */
const LONGEST_BOUND = 8;

/** `thrift` stands at the list of row groups. */
export function readRowGroups(thrift: Thrift, leaves: number): RowGroup[] {
  const groups: RowGroup[] = [];
  for (let left = thrift.structs(), firstRow = 0; left > 0; left--) {
    const group: RowGroup = { rows: 0, firstRow, chunks: [] };
    for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
      if (id === Group.NUM_ROWS) group.rows = thrift.integer();
      else if (id !== Group.COLUMNS) thrift.skip();
      else for (let chunks = thrift.structs(); chunks > 0; chunks--) group.chunks.push(readChunk(thrift));
    }
    if (group.chunks.length !== leaves || group.rows < 0) throw new Error("a row group does not match its schema");
    if (group.rows > 0) groups.push(group);
    firstRow += group.rows;
  }
  return groups;
}

function readChunk(thrift: Thrift): Chunk {
  const chunk: Chunk = { codec: 0, entries: 0, plainBytes: 0 };
  let isOutOfReach = false;
  for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
    isOutOfReach ||= id === ColumnChunk.CRYPTO_METADATA;
    if (id === ColumnChunk.META_DATA) readMetaData(thrift, chunk);
    else thrift.skip();
  }
  return isOutOfReach ? { ...chunk, pages: undefined } : chunk;
}

function readMetaData(thrift: Thrift, chunk: Chunk): void {
  const pages = { start: Number.POSITIVE_INFINITY, bytes: 0 };
  for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
    if (id === MetaData.CODEC) chunk.codec = thrift.integer();
    else if (id === MetaData.NUM_VALUES) chunk.entries = thrift.integer();
    else if (id === MetaData.PLAIN_SIZE) chunk.plainBytes = thrift.integer();
    else if (id === MetaData.COMPRESSED_SIZE) pages.bytes = thrift.integer();
    else if (id === MetaData.STATISTICS) readStatistics(thrift, chunk);
    // Some writers give an offset of 0 for a dictionary that they do not have.
    else if (id === MetaData.DATA_OFFSET || id === MetaData.DICTIONARY_OFFSET) {
      pages.start = Math.min(pages.start, thrift.integer() || pages.start);
    } else thrift.skip();
  }
  chunk.pages = pages;
}

function readStatistics(thrift: Thrift, chunk: Chunk): void {
  for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
    if (id === Statistics.NULL_COUNT) {
      const nulls = thrift.integer();
      if (nulls >= 0) chunk.nulls = nulls;
    } else if (thrift.type === BINARY) {
      const bound = thrift.take(thrift.varint());
      if (bound.length > LONGEST_BOUND) continue;
      if (id === Statistics.MIN || id === Statistics.OLD_MIN) chunk.min = Buffer.from(bound);
      if (id === Statistics.MAX || id === Statistics.OLD_MAX) chunk.max = Buffer.from(bound);
    } else thrift.skip();
  }
}

// Adds up the null statistics of chosen leaves over a footer's row groups.

import { LIMITS } from "../../limits.js";
import { damaged } from "../columns.js";
import { type Thrift, Wire } from "./thrift.js";

export interface Counts {
  /** Values and nulls together. */
  entries: number;
  /** Entries without a value, for whatever reason: a null here, a null parent or an empty list. */
  absent: number;
  /** Every row group gave its `absent`; else that is only a lower bound. */
  isExact: boolean;
  /** Where its last page ends in the file. */
  end: number;
  /** Entries at each definition level, if every row group gave them. */
  levels?: number[];
}

const ROW_GROUP_COLUMNS = 1;
const CHUNK_META_DATA = 3;
const MetaData = {
  NUM_VALUES: 5,
  COMPRESSED_SIZE: 7,
  DATA_OFFSET: 9,
  DICTIONARY_OFFSET: 11,
  STATISTICS: 12,
  SIZE_STATISTICS: 16,
} as const;
/** By id, the type of each field that a column chunk's metadata must have. Parquet's libraries refuse a file without one. */
const REQUIRED_TYPES = [0, Wire.I32, Wire.LIST, 0, Wire.I32, Wire.I64, Wire.I64, Wire.I64, 0, Wire.I64];
const REQUIRED_FIELDS = REQUIRED_TYPES.reduce((bits, type, id) => (type ? bits | (1 << id) : bits), 0);
const NULL_COUNT = 3;
const DEFINITION_LEVELS = 3;
const MOST_LEVELS = 2 * LIMITS.depth.most + 1;

/** `wanted` has an entry for each leaf up to the last that is wanted; the result has counts for those that are. */
export function countLeaves(thrift: Thrift, leafCount: number, wanted: boolean[]): (Counts | undefined)[] {
  const totals: (Counts | undefined)[] = [];
  for (let groupsLeft = thrift.structs(); groupsLeft > 0; groupsLeft--) {
    for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
      if (id !== ROW_GROUP_COLUMNS) {
        thrift.skip();
        continue;
      }
      if (thrift.structs() !== leafCount) throw damaged("Parquet", "a row group does not match its schema");
      for (let leaf = 0; leaf < leafCount; leaf++) {
        if (groupsLeft === 1 && leaf >= wanted.length) return totals;
        if (wanted[leaf]) totals[leaf] = add(totals[leaf], readChunk(thrift));
        else thrift.skip(Wire.STRUCT);
      }
    }
  }
  return totals;
}

function add(total: Counts | undefined, chunk: Counts): Counts {
  if (!total) return chunk;
  const { levels } = chunk;
  return {
    entries: total.entries + chunk.entries,
    absent: total.absent + chunk.absent,
    end: Math.max(total.end, chunk.end),
    isExact: total.isExact && chunk.isExact,
    levels: total.levels?.length === levels?.length ? total.levels?.map((n, i) => n + (levels?.[i] ?? 0)) : undefined,
  };
}

function readChunk(thrift: Thrift): Counts {
  // An encrypted column may keep even its number of entries to itself.
  const counts: Counts = { entries: Number.NaN, absent: 0, isExact: false, end: 0, levels: undefined };
  for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
    if (id === CHUNK_META_DATA && thrift.type === Wire.STRUCT) readMetaData(thrift, counts);
    else thrift.skip();
  }
  return counts;
}

function readMetaData(thrift: Thrift, counts: Counts): void {
  let missing = REQUIRED_FIELDS;
  let start = 0;
  let bytes = 0;
  for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
    if (thrift.type === REQUIRED_TYPES[id]) missing &= ~(1 << id);
    if (id === MetaData.NUM_VALUES && thrift.type === Wire.I64) counts.entries = thrift.integer();
    else if (id === MetaData.COMPRESSED_SIZE && thrift.type === Wire.I64) bytes = thrift.integer();
    else if (id === MetaData.DATA_OFFSET && thrift.type === Wire.I64) start = thrift.integer();
    else if (id === MetaData.DICTIONARY_OFFSET && thrift.type === Wire.I64)
      start = Math.min(start, thrift.integer() || start);
    else if (id === MetaData.STATISTICS && thrift.type === Wire.STRUCT) readNullCount(thrift, counts);
    else if (id === MetaData.SIZE_STATISTICS && thrift.type === Wire.STRUCT) readLevels(thrift, counts);
    else thrift.skip();
  }
  counts.end = start + bytes;
  if (missing !== 0) throw damaged("Parquet", "its footer is damaged");
}

function readNullCount(thrift: Thrift, counts: Counts): void {
  for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
    if (id === NULL_COUNT && thrift.type === Wire.I64) {
      // Some writers say -1 for "not counted".
      const absent = thrift.integer();
      counts.isExact = absent >= 0;
      counts.absent = Math.max(absent, 0);
    } else thrift.skip();
  }
}

function readLevels(thrift: Thrift, counts: Counts): void {
  for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
    if (id === DEFINITION_LEVELS && thrift.type === Wire.LIST) {
      const length = thrift.list();
      if (length > MOST_LEVELS) throw damaged("Parquet", "its statistics do not match its schema");
      counts.levels = [];
      for (let i = 0; i < length; i++) counts.levels.push(thrift.integer());
    } else thrift.skip();
  }
}

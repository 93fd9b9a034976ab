// Decodes the levels and values of one page. Dictionary indexes and plain values, which nearly every file uses, go
// straight to typed arrays, several times faster than hyparquet makes its arrays of JS values. It decodes the rest.

import { readDataPage } from "hyparquet/src/datapage.js";
import type { ColumnDecoder, DataPageHeader, Encoding, SchemaElement } from "hyparquet/src/types.js";
import { Tag, type Vector } from "../../../model/batch.js";
import { DAY_MS } from "../../../model/duration.js";
import type { TypeName } from "../../../model/types.js";
import { copyInto, LASTING, type Memory } from "../../../support/scratch.js";
import { VectorBuilder } from "../../batch/builder.js";
import { bytesVector, evenRanges, numbersVector, unpackFlags } from "../../batch/stored.js";
import { unpackRuns } from "../../codecs/kernel.js";
import { UnreadableRowsError } from "../columns.js";
import { Cursor } from "../cursor.js";

const JULIAN_1970 = 2_440_588;
const ARRAYS = { INT32: Int32Array, INT64: BigInt64Array, FLOAT: Float32Array, DOUBLE: Float64Array } as const;
const OTHER_ENCODINGS = /^(RLE|BYTE_STREAM_SPLIT|ALP|DELTA_.*)$/;

/** Parquet's mix of runs and bit-packed groups, for levels and dictionary indexes. No value may pass `most`. */
export function unpackHybrid(bytes: Buffer, width: number, count: number, most: number, memory: Memory): Int32Array {
  if (width > 32) throw new Error("a page's indexes are too wide");
  const values = memory.array(Int32Array, count);
  if (width === 0 && most >= 0) return values.fill(0);
  const unpacked = unpackRuns(bytes, width, count);
  if (!unpacked) throw new Error("a page has fewer values than it says");
  if (unpacked.highest > most) throw new Error("a level or an index in a page is out of range");
  values.set(unpacked.values);
  return values;
}

/** Whether the levels are one run of the highest, as in a page without nulls. */
export function isOneRun(bytes: Buffer, count: number, level: number): boolean {
  const input = new Cursor(bytes);
  const header = count > 0 ? input.varint() : 1;
  return header % 2 === 0 && header >= 2 * count && bytes[input.at] === level;
}

/** The first encoding of levels, which packs bits from the highest down. */
export function unpackOldLevels(bytes: Buffer, width: number, count: number): Int32Array {
  const levels = new Int32Array(count);
  for (let bit = 0; bit < count * width; bit++) {
    const at = Math.floor(bit / width);
    levels[at] = ((levels[at] as number) << 1) | (((bytes[bit >> 3] as number) >> (7 - (bit & 7))) & 1);
  }
  return levels;
}

/**
 * `bytes` hold `count` values and no levels. Damage is found now; what is returned makes the cells, which can wait
 * until someone wants them.
 */
export function decodeValues(
  bytes: Buffer,
  encoding: Encoding,
  count: number,
  element: SchemaElement,
  type: TypeName,
  memory = LASTING,
): () => Vector {
  if (encoding === "PLAIN" || count === 0) return plainValues(bytes, count, element, type, memory);
  if (!OTHER_ENCODINGS.test(encoding)) {
    throw new UnreadableRowsError("Its rows are in a Parquet encoding that driftgate does not know. Update driftgate.");
  }
  const schemaPath = [{ element: { ...element, repetition_type: "REQUIRED" } }];
  const decoder = { type: element.type, element, schemaPath } as ColumnDecoder;
  // It reads past a view's end unawares, so damage shows only in a buffer of the page's own length.
  const { dataPage } = readDataPage(
    copyInto(LASTING, bytes),
    { num_values: count, encoding } as DataPageHeader,
    decoder,
  );
  if (element.type?.endsWith("BYTE_ARRAY")) return () => packedValues(dataPage as Uint8Array[], type);
  return () => numbersVector(Array.isArray(dataPage) ? Uint8Array.from(dataPage) : dataPage, type);
}

function plainValues(
  bytes: Buffer,
  count: number,
  element: SchemaElement,
  type: TypeName,
  memory: Memory,
): () => Vector {
  const { type: physical = "BYTE_ARRAY", type_length: length = 0 } = element;
  if (physical === "BYTE_ARRAY") {
    const ranges = plainRanges(bytes, count, memory);
    return () => bytesVector(bytes, ranges, type, memory);
  }
  const array = physical in ARRAYS ? ARRAYS[physical as keyof typeof ARRAYS] : undefined;
  const width = array?.BYTES_PER_ELEMENT ?? (physical === "BOOLEAN" ? 1 / 8 : physical === "INT96" ? 12 : length);
  if (bytes.length < count * width) throw new Error("a page has fewer values than it says");
  if (array) {
    // A typed array must start at a multiple of its width.
    const aligned = () => (bytes.byteOffset % width === 0 ? bytes : copyInto(memory, bytes));
    const view = ({ buffer, byteOffset }: Uint8Array) => new array(buffer as ArrayBuffer, byteOffset, count);
    return () => numbersVector(view(aligned()), type, memory);
  }
  if (physical === "BOOLEAN") return () => numbersVector(unpackFlags(bytes, count, memory), type, memory);
  return () =>
    physical === "INT96" ? oldTimestamps(bytes, count) : bytesVector(bytes, evenRanges(count, width), type);
}

/** Each value follows its length. */
function plainRanges(bytes: Buffer, count: number, memory: Memory): Uint32Array {
  if (4 * count > bytes.length) throw new Error("a page has fewer values than it says");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const ranges = memory.array(Uint32Array, 2 * count);
  const end = followLengths(view, ranges);
  // Some writers pad a page with zeros.
  if (end > bytes.length || bytes.subarray(end).some(Boolean)) throw new Error("a page's values do not fill it");
  return ranges;
}

function followLengths(view: DataView, ranges: Uint32Array): number {
  let end = 0;
  for (let at = 0; at < ranges.length; at += 2) {
    ranges[at] = end + 4;
    end += 4 + view.getUint32(end, true);
    ranges[at + 1] = end;
  }
  return end;
}

function packedValues(values: Uint8Array[], type: TypeName): Vector {
  const ranges = new Uint32Array(2 * values.length);
  for (let index = 0, end = 0; index < values.length; index++) {
    ranges[2 * index] = end;
    end += (values[index] as Uint8Array).length;
    ranges[2 * index + 1] = end;
  }
  return bytesVector(Buffer.concat(values), ranges, type);
}

/** The nanoseconds of the day, then the Julian day. */
function oldTimestamps(bytes: Buffer, count: number): Vector {
  const builder = new VectorBuilder();
  for (let at = 0; at < 12 * count; at += 12) {
    const nanos = bytes.readInt32LE(at + 4) * 2 ** 32 + bytes.readUInt32LE(at);
    const milliseconds = Math.floor(nanos / 1e6);
    const midnight = (bytes.readInt32LE(at + 8) - JULIAN_1970) * DAY_MS;
    builder.add(Tag.MOMENT, midnight + milliseconds, nanos - milliseconds * 1e6);
  }
  return builder.finish();
}

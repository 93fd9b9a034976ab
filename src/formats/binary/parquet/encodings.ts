// Decodes the levels and values of one page. Dictionary indexes and plain values, which nearly every file uses, go
// straight to typed arrays, several times faster than hyparquet makes its arrays of JS values. It decodes the rest.
import { readDataPage } from "hyparquet/src/datapage.js";
import type { ColumnDecoder, DataPageHeader, Encoding, SchemaElement } from "hyparquet/src/types.js";
import { Tag, type Vector } from "../../../model/batch.js";
import type { TypeName } from "../../../model/types.js";
import { VectorBuilder } from "../../batch/builder.js";
import { MS_IN_DAY } from "../../batch/cells.js";
import { bytesVector, evenRanges, numbersVector, unpackFlags } from "../../batch/stored.js";
import { UnreadableRowsError } from "../columns.js";
import { Cursor } from "../cursor.js";

/** A value of this many bits, at any offset in its first byte, lies within one 32-bit word. */
const WORD_BITS = 25;
const JULIAN_1970 = 2_440_588;
const ARRAYS = { INT32: Int32Array, INT64: BigInt64Array, FLOAT: Float32Array, DOUBLE: Float64Array } as const;
const OTHER_ENCODINGS = /^(RLE|BYTE_STREAM_SPLIT|ALP|DELTA_.*)$/;

/** Parquet's mix of runs and bit-packed groups, for levels and dictionary indexes. No value may pass `most`. */
export function unpackHybrid(bytes: Buffer, width: number, count: number, most: number): Int32Array {
  if (width > 32) throw new Error("a page's indexes are too wide");
  const values = new Int32Array(count);
  if (width === 0 && most >= 0) return values;
  const input = new Cursor(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let done = 0; done < count; ) {
    const header = input.varint();
    if (header === 0) throw new Error("a page has fewer values than it says");
    const isPacked = header % 2 === 1;
    const end = Math.min(count, done + (isPacked ? 4 * (header - 1) : header / 2));
    const start = input.at;
    input.advance(((isPacked ? end - done : 1) * width + 7) >>> 3);
    let highest = isPacked ? 0 : bitsAt(bytes, start, 0, width);
    if (!isPacked) values.fill(highest, done, end);
    else if (width <= WORD_BITS && input.at + 4 <= bytes.length)
      highest = unpackBits(view, start, width, values, done, end);
    else {
      for (let at = done; at < end; at++) {
        const value = bitsAt(bytes, start, (at - done) * width, width);
        values[at] = value;
        highest = Math.max(highest, value);
      }
    }
    if (highest > most) throw new Error("a level or an index in a page is out of range");
    done = end;
  }
  return values;
}

/** Whether the levels are one run of the highest, as in a page without nulls. */
export function isOneRun(bytes: Buffer, count: number, level: number): boolean {
  const input = new Cursor(bytes);
  const header = count > 0 ? input.varint() : 1;
  return header % 2 === 0 && header >= 2 * count && bytes[input.at] === level;
}

/** Returns the highest value. */
function unpackBits(
  view: DataView,
  start: number,
  width: number,
  values: Int32Array,
  from: number,
  to: number,
): number {
  const mask = (1 << width) - 1;
  let highest = 0;
  for (let at = from, bit = 0; at < to; at++, bit += width) {
    const value = (view.getInt32(start + (bit >>> 3), true) >> (bit & 7)) & mask;
    values[at] = value;
    if (value > highest) highest = value;
  }
  return highest;
}

function bitsAt(bytes: Buffer, start: number, bit: number, width: number): number {
  const length = ((bit & 7) + width + 7) >>> 3;
  return length === 0 ? 0 : Math.floor(bytes.readUIntLE(start + (bit >>> 3), length) / (1 << (bit & 7))) % 2 ** width;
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
): () => Vector {
  if (encoding === "PLAIN" || count === 0) return plainValues(bytes, count, element, type);
  if (!OTHER_ENCODINGS.test(encoding)) {
    throw new UnreadableRowsError("Its rows are in a Parquet encoding that driftgate does not know. Update driftgate.");
  }
  const schemaPath = [{ element: { ...element, repetition_type: "REQUIRED" } }];
  const decoder = { type: element.type, element, schemaPath } as ColumnDecoder;
  const { dataPage } = readDataPage(bytes, { num_values: count, encoding } as DataPageHeader, decoder);
  if (element.type?.endsWith("BYTE_ARRAY")) return () => packedValues(dataPage as Uint8Array[], type);
  return () => numbersVector(Array.isArray(dataPage) ? Uint8Array.from(dataPage) : dataPage, type);
}

function plainValues(bytes: Buffer, count: number, element: SchemaElement, type: TypeName): () => Vector {
  const { type: physical = "BYTE_ARRAY", type_length: length = 0 } = element;
  if (physical === "BYTE_ARRAY") {
    const ranges = plainRanges(bytes, count);
    return () => bytesVector(bytes, ranges, type);
  }
  const array = physical in ARRAYS ? ARRAYS[physical as keyof typeof ARRAYS] : undefined;
  const width = array?.BYTES_PER_ELEMENT ?? (physical === "BOOLEAN" ? 1 / 8 : physical === "INT96" ? 12 : length);
  if (bytes.length < count * width) throw new Error("a page has fewer values than it says");
  if (array) {
    // A typed array must start at a multiple of its width.
    const aligned = () => (bytes.byteOffset % width === 0 ? bytes : new Uint8Array(bytes));
    const view = ({ buffer, byteOffset }: Uint8Array) => new array(buffer as ArrayBuffer, byteOffset, count);
    return () => numbersVector(view(aligned()), type);
  }
  if (physical === "BOOLEAN") return () => numbersVector(unpackFlags(bytes, count), type);
  return () =>
    physical === "INT96" ? oldTimestamps(bytes, count) : bytesVector(bytes, evenRanges(count, width), type);
}

/** Each value follows its length. */
function plainRanges(bytes: Buffer, count: number): Uint32Array {
  if (4 * count > bytes.length) throw new Error("a page has fewer values than it says");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const ranges = new Uint32Array(2 * count);
  let end = 0;
  for (let index = 0; index < count; index++) {
    ranges[2 * index] = end + 4;
    end += 4 + view.getUint32(end, true);
    ranges[2 * index + 1] = end;
  }
  // Some writers pad a page with zeros.
  if (end > bytes.length || bytes.subarray(end).some(Boolean)) throw new Error("a page's values do not fill it");
  return ranges;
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
    const midnight = (bytes.readInt32LE(at + 8) - JULIAN_1970) * MS_IN_DAY;
    builder.add(Tag.MOMENT, midnight + milliseconds, nanos - milliseconds * 1e6);
  }
  return builder.finish();
}

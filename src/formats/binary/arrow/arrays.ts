// The arrays of one record batch, as Columnar.rst lays them out. Slot numbers are those of Message.fbs.
import { Tag, type Vector } from "../../../model/batch.js";
import { decimalParts } from "../../../model/types.js";
import { VectorBuilder } from "../../batch/builder.js";
import { scaled } from "../../batch/cells.js";
import {
  bytesTag,
  bytesVector,
  evenRanges,
  nullVector,
  numbersVector,
  requireUtf8,
  unpackFlags,
} from "../../batch/stored.js";
import { BLOCK_CODECS } from "../../codecs/blocks.js";
import { overfull } from "../../codecs/faults.js";
import { type Container, type Message, nodesOf } from "./container.js";
import type { Table } from "./flatbuffer.js";
import type { ArrowField } from "./schema.js";

const Slot = { LENGTH: 0, BUFFERS: 2, COMPRESSION: 3, VARIADIC_COUNTS: 4 } as const;
/** A buffer's offset, then its length. */
const BUFFER_BYTES = 16;
const VIEW_BYTES = 16;
const INLINE_VIEW_BYTES = 12;
/** zstd's best case: a block of 128 KiB from four bytes. */
const MOST_EXPANSION = 32_768;
const BUFFERS: Record<string, number> = { null: 0, runs: 0, struct: 1, fixedList: 1, sparse: 1, bytes: 3, listView: 3 };

export const mismatch = (): Error => new Error("a batch in it does not match its header");

export interface ArrowArray {
  field: ArrowField;
  length: number;
  /** Each starts at a multiple of eight bytes. The first is empty where nothing is null, and absent from a union. */
  buffers: Buffer[];
  children: ArrowArray[];
  /** The cells of an array that has no children, whatever their validity; made on first use. */
  cells?: Vector;
}

const longs = (bytes: Buffer): number[] =>
  Array.from({ length: bytes.length / 8 }, (_, at) => Number(bytes.readBigInt64LE(8 * at)));

/** The arrays of these fields; nothing for one that is not wanted, whose bytes stay unread. */
export async function readArrays(
  container: Container,
  { end, bodyLength }: Message,
  batch: Table | undefined,
  fields: ArrowField[],
  isWanted: (place: number) => boolean,
): Promise<{ rows: number; arrays: (ArrowArray | undefined)[] }> {
  if (!batch) throw mismatch();
  // The header is gone with the next read.
  const rows = batch.number(Slot.LENGTH, 8);
  const nodes = longs(nodesOf(batch)).reverse();
  const places = longs(batch.structs(Slot.BUFFERS, BUFFER_BYTES)).reverse();
  const variadicCounts = longs(batch.structs(Slot.VARIADIC_COUNTS, 8)).reverse();
  const codec = batch.table(Slot.COMPRESSION)?.number(0, 1);
  const decompress = codec === undefined ? undefined : await BLOCK_CODECS[codec === 0 ? "lz4Frame" : "zstd"]();

  const nextBuffer = async (isRead: boolean): Promise<Buffer> => {
    const [offset = -1, length = -1] = [places.pop(), places.pop()];
    if (offset < 0 || length < 0 || offset + length > bodyLength) throw mismatch();
    const stored = isRead ? await container.bytes(end - bodyLength + offset, length) : Buffer.alloc(0);
    if (!decompress || stored.length === 0) return aligned(stored, true);
    const plainLength = Number(stored.readBigInt64LE());
    if (plainLength === -1 || plainLength === 0) return aligned(stored.subarray(8, plainLength ? undefined : 8), true);
    if (plainLength > MOST_EXPANSION * length) throw overfull();
    const plain = decompress(stored.subarray(8), plainLength);
    if (plain.length !== plainLength) throw mismatch();
    return aligned(plain, false);
  };
  const nextArray = async (field: ArrowField, isRead: boolean): Promise<ArrowArray> => {
    const [length = -1, nulls = -1] = [nodes.pop(), nodes.pop()];
    if (length < 0 || nulls > length) throw mismatch();
    const { layout } = field;
    const count = layout === "views" ? 2 + (variadicCounts.pop() ?? 0) : (BUFFERS[layout] ?? 2);
    const array: ArrowArray = { field, length, buffers: [], children: [] };
    for (let left = count; left > 0; left--) array.buffers.push(await nextBuffer(isRead));
    for (const child of field.children) array.children.push(await nextArray(child, isRead));
    if (isRead && count > 0 && layout !== "sparse" && layout !== "dense") checkValidity(array, nulls);
    return array;
  };
  const arrays: (ArrowArray | undefined)[] = [];
  for (const [place, field] of fields.entries()) {
    const array = await nextArray(field, isWanted(place));
    if (array.length !== rows) throw mismatch();
    arrays.push(isWanted(place) ? array : undefined);
  }
  return { rows, arrays };
}

function aligned(bytes: Buffer, mustCopy: boolean): Buffer {
  return mustCopy || bytes.byteOffset % 8 !== 0 ? Buffer.from(new Uint8Array(bytes).buffer) : bytes;
}

function checkValidity({ length, buffers }: ArrowArray, nulls: number): void {
  const validity = buffers[0] as Buffer;
  if (nulls === 0 || (nulls < 0 && validity.length === 0)) {
    buffers[0] = validity.subarray(0, 0);
    return;
  }
  if (8 * validity.length < length) throw mismatch();
  let valid = 0;
  for (let at = 0; at < length; at++) valid += ((validity[at >> 3] as number) >> (at & 7)) & 1;
  if (nulls > 0 && valid !== length - nulls) throw mismatch();
}

const INTEGERS = { 1: Int8Array, 2: Int16Array, 4: Int32Array, 8: BigInt64Array } as const;
const UNSIGNED = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array, 8: BigUint64Array } as const;

/** A view of a buffer that holds `count` numbers. */
function typed({ width, storedType }: ArrowField, bytes: Buffer | undefined, count: number) {
  if (!bytes || bytes.length < count * width) throw mismatch();
  const floats = storedType === "Float64" ? Float64Array : storedType === "Float32" ? Float32Array : undefined;
  const View = floats ?? (/^(UInt|Float16)/.test(storedType) ? UNSIGNED : INTEGERS)[width as 1];
  return new View(bytes.buffer as ArrayBuffer, bytes.byteOffset, count);
}

/** Offsets, sizes or a dictionary's keys. */
export function integersOf({ field, buffers }: ArrowArray, buffer: number, count: number): ArrayLike<number> {
  const values = typed(field, buffers[buffer], count);
  return field.width === 8 ? numbersVector(values, "Int64").numbers : (values as ArrayLike<number>);
}

/** Each value's start, and then the last one's end. They must rise, and stay within `most`. */
export function offsetsOf(array: ArrowArray, most: number): ArrayLike<number> {
  const offsets = array.length === 0 ? [0] : integersOf(array, 1, array.length + 1);
  for (let at = 0, last = 0; at <= array.length; last = offsets[at++] as number) {
    if ((offsets[at] as number) < last || (offsets[at] as number) > most)
      throw new Error("a value points outside its column");
  }
  return offsets;
}

export function cellsOf(array: ArrowArray): Vector {
  array.cells ??= makeCells(array);
  return array.cells;
}

function makeCells(array: ArrowArray): Vector {
  const { field, length, buffers } = array;
  const { layout, width, storedType } = field;
  const { type } = field.column;
  const [, values = Buffer.alloc(0), data = Buffer.alloc(0)] = buffers;
  if (layout === "null") return nullVector(length);
  if (layout === "views") return viewCells(array);
  if (layout === "bytes") {
    const offsets = offsetsOf(array, data.length);
    const ranges = new Uint32Array(2 * length);
    for (let at = 0; at < ranges.length; at++) ranges[at] = offsets[(at + 1) >> 1] as number;
    return bytesVector(data, ranges, type);
  }
  if (values.length < length * width) throw mismatch();
  if (storedType === "Boolean") return numbersVector(unpackFlags(values, length), storedType);
  if (storedType.startsWith("FixedSizeBinary")) return bytesVector(values, evenRanges(length, width), type);
  if (storedType === "Interval") return intervalCells(values, length, width);
  if (width <= 8) return numbersVector(typed(field, values, length), storedType);
  // A wide decimal, which other formats store with its highest byte first.
  const reversed = Buffer.from(values.subarray(0, length * width)).reverse();
  const ranges = evenRanges(length, width).map((_, at) => (length - 1 - (at >> 1) + (at & 1)) * width);
  return bytesVector(reversed, ranges, decimalParts(storedType) ? storedType : type);
}

function viewCells({ field, length, buffers }: ArrowArray): Vector {
  const [validity, views = Buffer.alloc(0), ...data] = buffers;
  const [builder, tag] = [new VectorBuilder(), bytesTag(field.column.type)];
  for (let cell = 0, at = 0; cell < length; cell++, at += VIEW_BYTES) {
    const isNull = validity?.length && !(((validity[cell >> 3] as number) >> (cell & 7)) & 1);
    const size = isNull ? 0 : views.readUInt32LE(at);
    const isInline = size <= INLINE_VIEW_BYTES;
    const [bytes, start] = isInline ? [views, at + 4] : [data[views.readUInt32LE(at + 8)], views.readUInt32LE(at + 12)];
    if (!bytes || start + size > bytes.length) throw new Error("a value points outside its column");
    if (tag === Tag.TEXT) requireUtf8(bytes, start, start + size);
    builder.addBytes(bytes, start, start + size, tag);
  }
  return builder.finish();
}

function intervalCells(values: Buffer, length: number, width: number): Vector {
  const builder = new VectorBuilder();
  for (let at = 0; at < length * width; at += width) {
    const word = (index: number) => values.readInt32LE(at + 4 * index);
    if (width === 4) builder.addText(`${word(0)} months`);
    else if (width === 8) builder.addText(`${word(0)} days ${word(1)} milliseconds`);
    else builder.addText(`${word(0)} months ${word(1)} days ${scaled(values.readBigInt64LE(at + 8), 9)} seconds`);
  }
  return builder.finish();
}

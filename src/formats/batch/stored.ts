// Turns values as binary formats store them into cells: a decimal gets its scale, and a timestamp its unit.

import { isUtf8 } from "node:buffer";
import { Tag, type Vector } from "../../model/batch.js";
import { DAY_MS } from "../../model/duration.js";
import { decimalParts, type TypeName } from "../../model/types.js";
import { LASTING, type Memory } from "../../support/scratch.js";
import { SHORT_BYTES, VectorBuilder } from "./builder.js";
import { scaled } from "./cells.js";

export type StoredNumbers =
  | Int8Array
  | Uint8Array
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | BigInt64Array
  | BigUint64Array
  | Float32Array
  | Float64Array;

const NONE = { numbers: new Float64Array(0), ranges: new Uint32Array(0), bytes: Buffer.alloc(0) };
const WORD = 2 ** 32;
/** The powers of ten that a double holds exactly. */
const POWERS = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const NANOS_IN: Record<string, number> = { s: 1e9, ms: 1e6, us: 1e3, ns: 1 };

/** Adds one stored integer of a column, given as its high and low 32 bits. */
export type AddInteger = (builder: VectorBuilder, high: number, low: number) => void;

export function integerAdder(type: TypeName): AddInteger {
  if (type === "Date32") return (builder, high, low) => builder.add(Tag.MOMENT, (high * WORD + low) * DAY_MS);
  if (type === "Date64") {
    return (builder, high, low) => builder.add(Tag.MOMENT, Math.floor((high * WORD + low) / DAY_MS) * DAY_MS);
  }
  const nanos = NANOS_IN[/^(?:Time|Timestamp|Duration)\((\w+)/.exec(type)?.[1] ?? ""];
  if (nanos) return tickAdder(type.startsWith("Timestamp") ? Tag.MOMENT : Tag.TIME, nanos);
  const scale = decimalParts(type)?.scale ?? 0;
  const divisor = POWERS[scale];
  const most = scale === 0 ? Number.MAX_SAFE_INTEGER : divisor ? 1e15 - 1 : -1;
  return (builder, high, low) => {
    const value = high * WORD + low;
    if (Math.abs(value) <= most) builder.add(Tag.NUMBER, value / (divisor as number));
    else if (scale === 0) builder.addText(longDigits(high, low), Tag.LONG_NUMBER, value);
    else builder.addDecimal(scaled((BigInt(high) << 32n) + BigInt(low), scale));
  };
}

/** Long division by words keeps every step exact, where a BigInt for each value would take most of the time. */
function tickAdder(tag: number, nanosInTick: number): AddInteger {
  const inMillisecond = 1e6 / nanosInTick;
  if (inMillisecond <= 1) return (builder, high, low) => builder.add(tag, (high * WORD + low) * (nanosInTick / 1e6));
  return (builder, high, low) => {
    const upper = Math.floor(high / inMillisecond);
    const rest = (high - upper * inMillisecond) * WORD + low;
    const lower = Math.floor(rest / inMillisecond);
    builder.add(tag, upper * WORD + lower, (rest - lower * inMillisecond) * nanosInTick);
  };
}

const longDigits = (high: number, low: number): string => String((BigInt(high) << 32n) + BigInt(low));

/** The double with the digits that a 32-bit float is printed with, so that a stored 0.1 equals a written one. */
export function widenFloat(value: number): number {
  if (value === 0 || !Number.isFinite(value)) return value;
  const exponent = Math.floor(Math.log10(Math.abs(value)));
  for (let digits = 6; digits <= 9; digits++) {
    const power = POWERS[digits - 1 - exponent];
    const short = power ? Math.round(value * power) / power : Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}

function halfFloat(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? 1024 + fraction : 2 * fraction) * 2 ** (exponent - 25);
}

function plainVector(tag: number, length: number, parts: Partial<typeof NONE | Vector>, memory: Memory): Vector {
  const { numbers = NONE.numbers, ranges = NONE.ranges, bytes = NONE.bytes } = parts;
  return {
    length,
    tags: memory.array(Uint8Array, length).fill(tag),
    numbers,
    nanos: undefined,
    ranges,
    bytes,
    offsets: undefined,
  };
}

export const nullVector = (length: number): Vector => plainVector(Tag.NULL, length, {}, LASTING);

/** Booleans come as 0 and 1, and half floats as their bits. */
export function numbersVector(values: StoredNumbers, type: TypeName, memory = LASTING): Vector {
  const { length } = values;
  const vectorOf = (numbers: Float64Array, tag: number = Tag.NUMBER) => plainVector(tag, length, { numbers }, memory);
  if (values instanceof Float64Array) return vectorOf(values);
  if (values instanceof BigInt64Array || values instanceof BigUint64Array) return longsVector(values, type, memory);
  const isUnsigned = type === "UInt32" && values instanceof Int32Array;
  const numbers = memory.array(Float64Array, length);
  numbers.set(isUnsigned ? new Uint32Array(values.buffer, values.byteOffset, length) : values);
  if (type === "Boolean") return vectorOf(numbers, Tag.BOOLEAN);
  if (type === "Float16") return vectorOf(numbers.map(halfFloat));
  if (type === "Float32") return vectorOf(numbers.map(widenFloat));
  if (/^U?Int/.test(type)) return vectorOf(numbers);
  const [builder, add] = [new VectorBuilder(), integerAdder(type)];
  builder.reserve(length);
  for (let at = 0; at < length; at++) add(builder, (numbers[at] as number) >> 31, (numbers[at] as number) >>> 0);
  return builder.finish();
}

function longsVector(
  { buffer, byteOffset, length }: BigInt64Array | BigUint64Array,
  type: TypeName,
  memory: Memory,
): Vector {
  const words = new Int32Array(buffer, byteOffset, 2 * length);
  const numbers = type === "Int64" ? safeIntegers(words, memory.array(Float64Array, length)) : undefined;
  if (numbers) return plainVector(Tag.NUMBER, length, { numbers }, memory);
  const [builder, add] = [new VectorBuilder(), integerAdder(type)];
  builder.reserve(length);
  const isUnsigned = type === "UInt64";
  for (let at = 0; at < words.length; at += 2) {
    const high = words[at + 1] as number;
    add(builder, isUnsigned ? high >>> 0 : high, (words[at] as number) >>> 0);
  }
  return builder.finish();
}

/** Nothing if a double would round one of them. */
function safeIntegers(words: Int32Array, numbers: Float64Array): Float64Array | undefined {
  for (let at = 0; at < numbers.length; at++) {
    const high = words[2 * at + 1] as number;
    if (high >= 0x200000 || high <= -0x200000) return undefined;
    numbers[at] = high * WORD + ((words[2 * at] as number) >>> 0);
  }
  return numbers;
}

/** Adds one value that is stored as bytes. */
export type AddBytes = (builder: VectorBuilder, bytes: Buffer, start: number, end: number) => void;

/** Nothing where the bytes are the value. A decimal is a big-endian integer. */
export function bytesAdder(type: TypeName): AddBytes | undefined {
  const scale = decimalParts(type)?.scale;
  if (scale !== undefined) return decimalAdder(type, scale);
  if (type === "Float16")
    return (builder, bytes, start) => builder.add(Tag.NUMBER, halfFloat(bytes.readUInt16LE(start)));
  if (type === "Uuid") {
    return (builder, bytes, start, end) =>
      builder.addText(bytes.toString("hex", start, end).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"));
  }
  if (type !== "Interval") return undefined;
  return (builder, bytes, start) => {
    const [months, days, milliseconds] = [0, 4, 8].map((offset) => bytes.readUInt32LE(start + offset));
    builder.addText(`${months} months ${days} days ${milliseconds} milliseconds`);
  };
}

function decimalAdder(type: TypeName, scale: number): AddBytes {
  const add = integerAdder(type);
  return (builder, bytes, start, end) => {
    let value = start < end ? bytes.readInt8(start) : 0;
    for (let at = start + 1; at < end; at++) value = value * 256 + (bytes[at] as number);
    if (Number.isSafeInteger(2 * value)) return add(builder, Math.floor(value / WORD), value >>> 0);
    builder.addDecimal(
      scaled(BigInt.asIntN(8 * (end - start), BigInt(`0x${bytes.toString("hex", start, end)}`)), scale),
    );
  };
}

export const bytesTag = (type: TypeName): number => (type === "Utf8" || type === "Json" ? Tag.TEXT : Tag.BYTES);

/** The usual readers refuse a file whose text is not UTF-8. */
export function requireUtf8(bytes: Buffer, start: number, end: number): void {
  let bits = end - start > SHORT_BYTES ? 128 : 0;
  if (bits === 0) for (let at = start; at < end; at++) bits |= bytes[at] as number;
  if (bits > 127 && !isUtf8(bytes.subarray(start, end))) throw new Error("some text in it is not UTF-8");
}

/** `ranges` has the start and end of each value in `bytes`. */
export function bytesVector(bytes: Buffer, ranges: Uint32Array, type: TypeName, memory = LASTING): Vector {
  const add = bytesAdder(type);
  if (type === "Utf8" && !isUtf8(bytes))
    for (let at = 0; at < ranges.length; at += 2) requireUtf8(bytes, ranges[at] as number, ranges[at + 1] as number);
  if (!add) return plainVector(bytesTag(type), ranges.length / 2, { ranges, bytes }, memory);
  const builder = new VectorBuilder();
  builder.reserve(ranges.length / 2);
  for (let at = 0; at < ranges.length; at += 2) add(builder, bytes, ranges[at] as number, ranges[at + 1] as number);
  return builder.finish();
}

/** The ranges of `count` values of one width that lie end to end. */
export function evenRanges(count: number, width: number): Uint32Array {
  const ranges = new Uint32Array(2 * count);
  for (let at = 0; at < ranges.length; at++) ranges[at] = ((at + 1) >> 1) * width;
  return ranges;
}

/** One byte for each of `count` bits, lowest first. */
export function unpackFlags(bytes: Uint8Array, count: number, memory = LASTING): Uint8Array {
  const flags = memory.array(Uint8Array, count);
  for (let at = 0; at < count; at++) flags[at] = ((bytes[at >> 3] as number) >> (at & 7)) & 1;
  return flags;
}

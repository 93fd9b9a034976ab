"use strict";
let node_buffer = require("node:buffer");
const require_batch = require("./batch.js");
const require_check = require("./check.js");
const require_core = require("./core.js");
const require_scratch = require("./scratch.js");
// src/formats/batch/stored.ts
const NONE = {
	numbers: new Float64Array(0),
	ranges: new Uint32Array(0),
	bytes: Buffer.alloc(0)
};
const WORD = 2 ** 32;
const POWERS = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const NANOS_IN = {
	s: 1e9,
	ms: 1e6,
	us: 1e3,
	ns: 1
};
function integerAdder(type) {
	if (type === "Date32") return (builder, high, low) => builder.add(require_batch.Tag.MOMENT, (high * WORD + low) * require_check.DAY_MS);
	if (type === "Date64") return (builder, high, low) => builder.add(require_batch.Tag.MOMENT, Math.floor((high * WORD + low) / require_check.DAY_MS) * require_check.DAY_MS);
	const nanos = NANOS_IN[/^(?:Time|Timestamp|Duration)\((\w+)/.exec(type)?.[1] ?? ""];
	if (nanos) return tickAdder(type.startsWith("Timestamp") ? require_batch.Tag.MOMENT : require_batch.Tag.TIME, nanos);
	const scale = require_core.decimalParts(type)?.scale ?? 0;
	const divisor = POWERS[scale];
	const most = scale === 0 ? Number.MAX_SAFE_INTEGER : divisor ? 1e15 - 1 : -1;
	return (builder, high, low) => {
		const value = high * WORD + low;
		if (Math.abs(value) <= most) builder.add(require_batch.Tag.NUMBER, value / divisor);
		else if (scale === 0) builder.addText(longDigits(high, low), require_batch.Tag.LONG_NUMBER, value);
		else builder.addDecimal(require_batch.scaled((BigInt(high) << 32n) + BigInt(low), scale));
	};
}
function tickAdder(tag, nanosInTick) {
	const inMillisecond = 1e6 / nanosInTick;
	if (inMillisecond <= 1) return (builder, high, low) => builder.add(tag, (high * WORD + low) * (nanosInTick / 1e6));
	return (builder, high, low) => {
		const upper = Math.floor(high / inMillisecond);
		const rest = (high - upper * inMillisecond) * WORD + low;
		const lower = Math.floor(rest / inMillisecond);
		builder.add(tag, upper * WORD + lower, (rest - lower * inMillisecond) * nanosInTick);
	};
}
const longDigits = (high, low) => String((BigInt(high) << 32n) + BigInt(low));
function widenFloat(value) {
	if (value === 0 || !Number.isFinite(value)) return value;
	const exponent = Math.floor(Math.log10(Math.abs(value)));
	for (let digits = 6; digits <= 9; digits++) {
		const power = POWERS[digits - 1 - exponent];
		const short = power ? Math.round(value * power) / power : Number(value.toPrecision(digits));
		if (Math.fround(short) === value) return short;
	}
	return value;
}
function halfFloat(bits) {
	const [sign, exponent, fraction] = [
		bits >> 15 ? -1 : 1,
		bits >> 10 & 31,
		bits & 1023
	];
	if (exponent === 31) return fraction ? NaN : sign * Number.POSITIVE_INFINITY;
	return sign * (exponent ? 1024 + fraction : 2 * fraction) * 2 ** (exponent - 25);
}
function plainVector(tag, length, parts, memory) {
	const { numbers = NONE.numbers, ranges = NONE.ranges, bytes = NONE.bytes } = parts;
	return {
		length,
		tags: memory.array(Uint8Array, length).fill(tag),
		numbers,
		nanos: void 0,
		ranges,
		bytes,
		offsets: void 0
	};
}
const nullVector = (length) => plainVector(require_batch.Tag.NULL, length, {}, require_scratch.LASTING);
function numbersVector(values, type, memory = require_scratch.LASTING) {
	const { length } = values;
	const vectorOf = (numbers, tag = require_batch.Tag.NUMBER) => plainVector(tag, length, { numbers }, memory);
	if (values instanceof Float64Array) return vectorOf(values);
	if (values instanceof BigInt64Array || values instanceof BigUint64Array) return longsVector(values, type, memory);
	const isUnsigned = type === "UInt32" && values instanceof Int32Array;
	const numbers = memory.array(Float64Array, length);
	numbers.set(isUnsigned ? new Uint32Array(values.buffer, values.byteOffset, length) : values);
	if (type === "Boolean") return vectorOf(numbers, require_batch.Tag.BOOLEAN);
	if (type === "Float16") return vectorOf(numbers.map(halfFloat));
	if (type === "Float32") return vectorOf(numbers.map(widenFloat));
	if (/^U?Int/.test(type)) return vectorOf(numbers);
	const [builder, add] = [new require_batch.VectorBuilder(), integerAdder(type)];
	builder.reserve(length);
	for (let at = 0; at < length; at++) add(builder, numbers[at] >> 31, numbers[at] >>> 0);
	return builder.finish();
}
function longsVector({ buffer, byteOffset, length }, type, memory) {
	const words = new Int32Array(buffer, byteOffset, 2 * length);
	const numbers = type === "Int64" ? safeIntegers(words, memory.array(Float64Array, length)) : void 0;
	if (numbers) return plainVector(require_batch.Tag.NUMBER, length, { numbers }, memory);
	const [builder, add] = [new require_batch.VectorBuilder(), integerAdder(type)];
	builder.reserve(length);
	const isUnsigned = type === "UInt64";
	for (let at = 0; at < words.length; at += 2) {
		const high = words[at + 1];
		add(builder, isUnsigned ? high >>> 0 : high, words[at] >>> 0);
	}
	return builder.finish();
}
function safeIntegers(words, numbers) {
	for (let at = 0; at < numbers.length; at++) {
		const high = words[2 * at + 1];
		if (high >= 2097152 || high <= -2097152) return void 0;
		numbers[at] = high * WORD + (words[2 * at] >>> 0);
	}
	return numbers;
}
function bytesAdder(type) {
	const scale = require_core.decimalParts(type)?.scale;
	if (scale !== void 0) return decimalAdder(type, scale);
	if (type === "Float16") return (builder, bytes, start) => builder.add(require_batch.Tag.NUMBER, halfFloat(bytes.readUInt16LE(start)));
	if (type === "Uuid") return (builder, bytes, start, end) => builder.addText(bytes.toString("hex", start, end).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"));
	if (type !== "Interval") return void 0;
	return (builder, bytes, start) => {
		const [months, days, milliseconds] = [
			0,
			4,
			8
		].map((offset) => bytes.readUInt32LE(start + offset));
		builder.addText(`${months} months ${days} days ${milliseconds} milliseconds`);
	};
}
function decimalAdder(type, scale) {
	const add = integerAdder(type);
	return (builder, bytes, start, end) => {
		let value = start < end ? bytes.readInt8(start) : 0;
		for (let at = start + 1; at < end; at++) value = value * 256 + bytes[at];
		if (Number.isSafeInteger(2 * value)) return add(builder, Math.floor(value / WORD), value >>> 0);
		builder.addDecimal(require_batch.scaled(BigInt.asIntN(8 * (end - start), BigInt(`0x${bytes.toString("hex", start, end)}`)), scale));
	};
}
const bytesTag = (type) => type === "Utf8" || type === "Json" ? require_batch.Tag.TEXT : require_batch.Tag.BYTES;
function requireUtf8(bytes, start, end) {
	let bits = end - start > 48 ? 128 : 0;
	if (bits === 0) for (let at = start; at < end; at++) bits |= bytes[at];
	if (bits > 127 && !(0, node_buffer.isUtf8)(bytes.subarray(start, end))) throw new Error("some text in it is not UTF-8");
}
function bytesVector(bytes, ranges, type, memory = require_scratch.LASTING) {
	const add = bytesAdder(type);
	if (type === "Utf8" && !(0, node_buffer.isUtf8)(bytes)) for (let at = 0; at < ranges.length; at += 2) requireUtf8(bytes, ranges[at], ranges[at + 1]);
	if (!add) return plainVector(bytesTag(type), ranges.length / 2, {
		ranges,
		bytes
	}, memory);
	const builder = new require_batch.VectorBuilder();
	builder.reserve(ranges.length / 2);
	for (let at = 0; at < ranges.length; at += 2) add(builder, bytes, ranges[at], ranges[at + 1]);
	return builder.finish();
}
function evenRanges(count, width) {
	const ranges = new Uint32Array(2 * count);
	for (let at = 0; at < ranges.length; at++) ranges[at] = (at + 1 >> 1) * width;
	return ranges;
}
function unpackFlags(bytes, count, memory = require_scratch.LASTING) {
	const flags = memory.array(Uint8Array, count);
	for (let at = 0; at < count; at++) flags[at] = bytes[at >> 3] >> (at & 7) & 1;
	return flags;
}
exports.bytesAdder = bytesAdder;
exports.bytesTag = bytesTag;
exports.bytesVector = bytesVector;
exports.evenRanges = evenRanges;
exports.integerAdder = integerAdder;
exports.nullVector = nullVector;
exports.numbersVector = numbersVector;
exports.requireUtf8 = requireUtf8;
exports.unpackFlags = unpackFlags;
exports.widenFloat = widenFloat;

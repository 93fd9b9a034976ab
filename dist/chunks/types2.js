"use strict";
const require_core = require("./core.js");
const require_binary = require("./binary.js");
// node_modules/hyparquet/src/constants.js
const ParquetTypes = [
	"BOOLEAN",
	"INT32",
	"INT64",
	"INT96",
	"FLOAT",
	"DOUBLE",
	"BYTE_ARRAY",
	"FIXED_LEN_BYTE_ARRAY"
];
const Encodings = [
	"PLAIN",
	"GROUP_VAR_INT",
	"PLAIN_DICTIONARY",
	"RLE",
	"BIT_PACKED",
	"DELTA_BINARY_PACKED",
	"DELTA_LENGTH_BYTE_ARRAY",
	"DELTA_BYTE_ARRAY",
	"RLE_DICTIONARY",
	"BYTE_STREAM_SPLIT",
	"ALP"
];
const FieldRepetitionTypes = [
	"REQUIRED",
	"OPTIONAL",
	"REPEATED"
];
const ConvertedTypes = [
	"UTF8",
	"MAP",
	"MAP_KEY_VALUE",
	"LIST",
	"ENUM",
	"DECIMAL",
	"DATE",
	"TIME_MILLIS",
	"TIME_MICROS",
	"TIMESTAMP_MILLIS",
	"TIMESTAMP_MICROS",
	"UINT_8",
	"UINT_16",
	"UINT_32",
	"UINT_64",
	"INT_8",
	"INT_16",
	"INT_32",
	"INT_64",
	"JSON",
	"BSON",
	"INTERVAL"
];
const CompressionCodecs = [
	"UNCOMPRESSED",
	"SNAPPY",
	"GZIP",
	"LZO",
	"BROTLI",
	"LZ4",
	"ZSTD",
	"LZ4_RAW"
];
const PageTypes = [
	"DATA_PAGE",
	"INDEX_PAGE",
	"DICTIONARY_PAGE",
	"DATA_PAGE_V2"
];
const EdgeInterpolationAlgorithms = [
	"SPHERICAL",
	"VINCENTY",
	"THOMAS",
	"ANDOYER",
	"KARNEY"
];
// node_modules/hyparquet/src/thrift.js
const STOP = 0;
const TRUE = 1;
const FALSE = 2;
const BYTE = 3;
const I16 = 4;
const I32 = 5;
const I64 = 6;
const DOUBLE = 7;
const BINARY = 8;
const LIST = 9;
const STRUCT = 12;
const FIELD_NAMES = [];
for (let i = 0; i < 32; i++) FIELD_NAMES.push(`field_${i}`);
function deserializeTCompactProtocol(reader) {
	const value = {};
	let fid = 0;
	while (true) {
		if (reader.offset >= reader.view.byteLength) throw new Error("thrift struct ended without STOP");
		const byte = reader.view.getUint8(reader.offset++);
		const type = byte & 15;
		if (type === STOP) break;
		const delta = byte >> 4;
		fid = delta ? fid + delta : readZigZag(reader);
		value[FIELD_NAMES[fid] ?? `field_${fid}`] = readElement(reader, type);
	}
	return value;
}
function readElement(reader, type) {
	switch (type) {
		case TRUE: return true;
		case FALSE: return false;
		case BYTE: return reader.view.getInt8(reader.offset++);
		case I16:
		case I32: return readZigZag(reader);
		case I64: return readZigZagBigInt(reader);
		case DOUBLE: {
			const value = reader.view.getFloat64(reader.offset, true);
			reader.offset += 8;
			return value;
		}
		case BINARY: {
			const stringLength = readVarInt(reader);
			if (reader.offset + stringLength > reader.view.byteLength) throw new Error(`thrift binary length ${stringLength} exceeds remaining ${reader.view.byteLength - reader.offset} bytes`);
			const strBytes = new Uint8Array(reader.view.buffer, reader.view.byteOffset + reader.offset, stringLength);
			reader.offset += stringLength;
			return strBytes;
		}
		case LIST: {
			const byte = reader.view.getUint8(reader.offset++);
			const elemType = byte & 15;
			let listSize = byte >> 4;
			if (listSize === 15) listSize = readVarInt(reader);
			const boolType = elemType === TRUE || elemType === FALSE;
			const values = new Array(listSize);
			for (let i = 0; i < listSize; i++) values[i] = boolType ? readElement(reader, BYTE) === 1 : readElement(reader, elemType);
			return values;
		}
		case STRUCT: return deserializeTCompactProtocol(reader);
		default: throw new Error(`thrift unhandled type: ${type}`);
	}
}
function readVarInt(reader) {
	let result = 0;
	let shift = 0;
	while (true) {
		const byte = reader.view.getUint8(reader.offset++);
		result |= (byte & 127) << shift;
		if (!(byte & 128)) return result;
		shift += 7;
	}
}
function readZigZag(reader) {
	const zigzag = readVarInt(reader);
	return zigzag >>> 1 ^ -(zigzag & 1);
}
function readZigZagBigInt(reader) {
	const { view } = reader;
	let result = 0;
	let shift = 0;
	while (shift < 28) {
		const byte = view.getUint8(reader.offset++);
		result |= (byte & 127) << shift;
		if (!(byte & 128)) return BigInt(result >>> 1 ^ -(result & 1));
		shift += 7;
	}
	let zigzag = BigInt(result);
	let bigShift = 28n;
	while (true) {
		const byte = view.getUint8(reader.offset++);
		zigzag |= BigInt(byte & 127) << bigShift;
		if (!(byte & 128)) break;
		bigShift += 7n;
	}
	return zigzag >> 1n ^ -(zigzag & 1n);
}
// src/formats/binary/parquet/types.ts
const UNITS = {
	MILLIS: "ms",
	MICROS: "us",
	NANOS: "ns"
};
const PHYSICAL = {
	BOOLEAN: "Boolean",
	INT32: "Int32",
	INT64: "Int64",
	INT96: require_core.INT96,
	FLOAT: "Float32",
	DOUBLE: "Float64",
	BYTE_ARRAY: "Binary"
};
const ANNOTATED = {
	STRING: "Utf8",
	UTF8: "Utf8",
	ENUM: "Utf8",
	JSON: "Json",
	BSON: "Binary",
	UUID: "Uuid",
	NULL: "Null",
	FLOAT16: "Float16",
	DATE: "Date32",
	INTERVAL: "Interval",
	GEOMETRY: "Geometry",
	GEOGRAPHY: "Geography",
	TIME_MILLIS: "Time(ms)",
	TIME_MICROS: "Time(us)",
	TIMESTAMP_MILLIS: require_core.timestamp("ms", true),
	TIMESTAMP_MICROS: require_core.timestamp("us", true),
	INT_8: "Int8",
	INT_16: "Int16",
	INT_32: "Int32",
	INT_64: "Int64",
	UINT_8: "UInt8",
	UINT_16: "UInt16",
	UINT_32: "UInt32",
	UINT_64: "UInt64"
};
function leafType(element) {
	const type = fromLogical(element.logical_type) ?? fromConverted(element) ?? fromPhysical(element);
	if (!type) throw require_binary.damaged("Parquet", "a column in its schema has no type");
	return type;
}
function fromLogical(logical) {
	switch (logical?.type) {
		case "DECIMAL": return require_binary.decimalOf(logical.precision, logical.scale);
		case "TIME": return `Time(${UNITS[logical.unit]})`;
		case "TIMESTAMP": return require_core.timestamp(UNITS[logical.unit], logical.isAdjustedToUTC);
		case "INTEGER": return ANNOTATED[`${logical.isSigned ? "" : "U"}INT_${logical.bitWidth}`];
		default: return ANNOTATED[logical?.type ?? ""];
	}
}
function fromConverted({ converted_type, precision, scale = 0 }) {
	return converted_type === "DECIMAL" ? require_binary.decimalOf(precision, scale) : converted_type && ANNOTATED[converted_type];
}
function fromPhysical({ type, type_length }) {
	if (type !== "FIXED_LEN_BYTE_ARRAY") return type && PHYSICAL[type];
	return typeof type_length === "number" && type_length >= 0 ? `FixedSizeBinary(${type_length})` : void 0;
}
exports.CompressionCodecs = CompressionCodecs;
exports.ConvertedTypes = ConvertedTypes;
exports.EdgeInterpolationAlgorithms = EdgeInterpolationAlgorithms;
exports.Encodings = Encodings;
exports.FieldRepetitionTypes = FieldRepetitionTypes;
exports.PageTypes = PageTypes;
exports.ParquetTypes = ParquetTypes;
exports.deserializeTCompactProtocol = deserializeTCompactProtocol;
exports.leafType = leafType;
exports.readVarInt = readVarInt;
exports.readZigZagBigInt = readZigZagBigInt;

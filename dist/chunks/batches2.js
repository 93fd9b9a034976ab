"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_stored = require("./stored.js");
const require_binary = require("./binary.js");
const require_scratch = require("./scratch.js");
const require_blocks = require("./blocks.js");
let node_zlib = require("node:zlib");
const require_types = require("./types2.js");
const require_check = require("./check.js");
const require_kernel = require("./kernel.js");
// src/formats/binary/parquet/levels.ts
const isCellForCell = ({ page }, { depth }, leaf) => !page.definitions && depth === leaf.depth;
function addToEach(into, numbers, added) {
	for (let at = 0; at < numbers.length; at++) into[at] = numbers[at] + added;
}
function countCells({ page, start, end }, { depth, cell }, offsets, before) {
	const { definitions } = page;
	const repetitions = page.repetitions;
	let cells = before;
	for (let entry = start, row = 0; entry < end; entry++) {
		const repetition = repetitions[entry];
		if (repetition === 0) offsets[row++] = cells;
		if (repetition <= depth && (!definitions || definitions[entry] >= cell)) cells++;
	}
	return cells;
}
function withNulls({ page, start, end, firstValue }, { cell, present }, ofNull, picked) {
	const { indexes } = page;
	const definitions = page.definitions;
	let cells = 0;
	for (let entry = start, value = firstValue; entry < end; entry++) {
		const level = definitions[entry];
		if (level === present) picked[cells++] = indexes ? indexes[value++] : value++;
		else if (level >= cell) picked[cells++] = ofNull;
	}
	return picked.subarray(0, cells);
}
function addContainers(builder, piece, levels, leaf) {
	const { page, start, end } = piece;
	const { definitions, repetitions } = page;
	const { depth, cell, present } = levels;
	const isList = levels.kind === "list";
	builder.reserve(end - start);
	const { tags, numbers } = builder;
	let cells = builder.length;
	const leafLevel = leaf.level;
	if (isCellForCell(piece, levels, leaf) && leafLevel >= present) {
		builder.length += end - start;
		tags.fill(require_batch.Tag.NESTED, cells, builder.length);
		numbers.fill(0, cells, builder.length);
		return;
	}
	for (let entry = start; entry < end; entry++) {
		const level = definitions ? definitions[entry] : leafLevel;
		const repetition = repetitions ? repetitions[entry] : 0;
		if (repetition <= depth && level >= cell) {
			tags[cells] = level >= present ? require_batch.Tag.NESTED : require_batch.Tag.NULL;
			numbers[cells++] = isList && level > present ? 1 : 0;
		} else if (isList && repetition === depth + 1) {
			if (level <= present || !numbers[cells - 1]) throw new Error("a list in it goes on though it is empty");
			numbers[cells - 1]++;
		}
	}
	builder.length = cells;
}
// node_modules/hyparquet/src/schema.js
function getMaxRepetitionLevel(schemaPath) {
	let maxLevel = 0;
	for (const { element } of schemaPath) if (element.repetition_type === "REPEATED") maxLevel++;
	return maxLevel;
}
function getMaxDefinitionLevel(schemaPath) {
	let maxLevel = 0;
	for (const { element } of schemaPath.slice(1)) if (element.repetition_type !== "REQUIRED") maxLevel++;
	return maxLevel;
}
// node_modules/hyparquet/src/alp.js
const POW10 = [
	1,
	10,
	100,
	1e3,
	1e4,
	1e5,
	1e6,
	1e7,
	1e8,
	1e9,
	1e10,
	1e11,
	1e12,
	1e13,
	1e14,
	1e15,
	1e16,
	1e17,
	1e18
];
const POW10_NEG = [
	1,
	.1,
	.01,
	.001,
	1e-4,
	1e-5,
	1e-6,
	1e-7,
	1e-8,
	1e-9,
	1e-10,
	1e-11,
	1e-12,
	1e-13,
	1e-14,
	1e-15,
	1e-16,
	1e-17,
	1e-18
];
const POW10F = POW10.slice(0, 11).map(Math.fround);
const POW10F_NEG = POW10_NEG.slice(0, 11).map(Math.fround);
function alpDecode(reader, count, type) {
	if (type === "FLOAT") return alpDecodeFloat(reader, count);
	else if (type === "DOUBLE") return alpDecodeDouble(reader, count);
	else throw new Error(`ALP encoding unsupported type: ${type}`);
}
function readAlpHeader(reader) {
	const { view } = reader;
	const compressionMode = view.getUint8(reader.offset++);
	if (compressionMode !== 0) throw new Error(`ALP unsupported compression mode: ${compressionMode}`);
	const integerEncoding = view.getUint8(reader.offset++);
	if (integerEncoding !== 0) throw new Error(`ALP unsupported integer encoding: ${integerEncoding}`);
	const logVectorSize = view.getUint8(reader.offset++);
	if (logVectorSize < 3 || logVectorSize > 15) throw new Error(`ALP invalid log_vector_size: ${logVectorSize}`);
	const vectorSize = 1 << logVectorSize;
	const numElements = view.getInt32(reader.offset, true);
	reader.offset += 4;
	const numVectors = Math.ceil(numElements / vectorSize);
	const offsetArrayStart = reader.offset;
	reader.offset += numVectors * 4;
	return {
		vectorSize,
		numElements,
		numVectors,
		offsetArrayStart
	};
}
function alpDecodeFloat(reader, count) {
	const { view } = reader;
	const { vectorSize, numElements, numVectors, offsetArrayStart } = readAlpHeader(reader);
	if (numElements !== count) throw new Error(`ALP num_elements ${numElements} does not match expected ${count}`);
	const output = new Float32Array(count);
	const outputBytes = new Uint8Array(output.buffer);
	for (let v = 0; v < numVectors; v++) {
		reader.offset = offsetArrayStart + view.getUint32(offsetArrayStart + v * 4, true);
		const outputOffset = v * vectorSize;
		const n = Math.min(vectorSize, numElements - outputOffset);
		const exponent = view.getUint8(reader.offset++);
		const factor = view.getUint8(reader.offset++);
		const numExceptions = view.getUint16(reader.offset, true);
		reader.offset += 2;
		const frameOfReference = view.getInt32(reader.offset, true);
		reader.offset += 4;
		const deltas = unpackBits(reader, n, view.getUint8(reader.offset++));
		const mulFactor = POW10F[factor];
		const mulExponent = POW10F_NEG[exponent];
		for (let i = 0; i < n; i++) {
			const encoded = deltas[i] + frameOfReference | 0;
			output[outputOffset + i] = Math.fround(Math.fround(encoded) * mulFactor) * mulExponent;
		}
		patchExceptions(reader, numExceptions, 4, outputBytes, outputOffset);
	}
	return output;
}
function alpDecodeDouble(reader, count) {
	const { view } = reader;
	const { vectorSize, numElements, numVectors, offsetArrayStart } = readAlpHeader(reader);
	if (numElements !== count) throw new Error(`ALP num_elements ${numElements} does not match expected ${count}`);
	const output = new Float64Array(count);
	const outputBytes = new Uint8Array(output.buffer);
	for (let v = 0; v < numVectors; v++) {
		reader.offset = offsetArrayStart + view.getUint32(offsetArrayStart + v * 4, true);
		const outputOffset = v * vectorSize;
		const n = Math.min(vectorSize, numElements - outputOffset);
		const exponent = view.getUint8(reader.offset++);
		const factor = view.getUint8(reader.offset++);
		const numExceptions = view.getUint16(reader.offset, true);
		reader.offset += 2;
		const frameOfReference = view.getBigInt64(reader.offset, true);
		reader.offset += 8;
		const bitWidth = view.getUint8(reader.offset++);
		const mulFactor = POW10[factor];
		const mulExponent = POW10_NEG[exponent];
		const forNumber = Number(frameOfReference);
		if (bitWidth <= 32 && Number.isSafeInteger(forNumber)) {
			const deltas = unpackBits(reader, n, bitWidth);
			for (let i = 0; i < n; i++) output[outputOffset + i] = (deltas[i] + forNumber) * mulFactor * mulExponent;
		} else {
			const deltas = unpackBitsBig(reader, n, bitWidth);
			for (let i = 0; i < n; i++) {
				const encoded = BigInt.asIntN(64, deltas[i] + frameOfReference);
				output[outputOffset + i] = Number(encoded) * mulFactor * mulExponent;
			}
		}
		patchExceptions(reader, numExceptions, 8, outputBytes, outputOffset);
	}
	return output;
}
function patchExceptions(reader, numExceptions, byteSize, outputBytes, outputOffset) {
	if (!numExceptions) return;
	const { view } = reader;
	const positionsStart = reader.offset;
	const valuesStart = positionsStart + numExceptions * 2;
	const source = new Uint8Array(view.buffer, view.byteOffset + valuesStart, numExceptions * byteSize);
	for (let e = 0; e < numExceptions; e++) {
		const dest = (outputOffset + view.getUint16(positionsStart + e * 2, true)) * byteSize;
		outputBytes.set(source.subarray(e * byteSize, (e + 1) * byteSize), dest);
	}
	reader.offset = valuesStart + numExceptions * byteSize;
}
function unpackBits(reader, count, bitWidth) {
	const output = new Uint32Array(count);
	if (!bitWidth) return output;
	const { view } = reader;
	const start = reader.offset;
	const modulus = 2 ** bitWidth;
	let bitPos = 0;
	for (let i = 0; i < count; i++) {
		let byteIndex = start + (bitPos >>> 3);
		const shift = bitPos & 7;
		let value = view.getUint8(byteIndex++) >>> shift;
		let bits = 8 - shift;
		while (bits < bitWidth) {
			value += view.getUint8(byteIndex++) * 2 ** bits;
			bits += 8;
		}
		output[i] = value % modulus;
		bitPos += bitWidth;
	}
	reader.offset = start + Math.ceil(count * bitWidth / 8);
	return output;
}
function unpackBitsBig(reader, count, bitWidth) {
	const output = new BigUint64Array(count);
	if (!bitWidth) return output;
	const { view } = reader;
	const start = reader.offset;
	const mask = (1n << BigInt(bitWidth)) - 1n;
	let buffer = 0n;
	let bitsInBuffer = 0;
	let byteIndex = start;
	for (let i = 0; i < count; i++) {
		while (bitsInBuffer < bitWidth) {
			buffer |= BigInt(view.getUint8(byteIndex++)) << BigInt(bitsInBuffer);
			bitsInBuffer += 8;
		}
		output[i] = buffer & mask;
		buffer >>= BigInt(bitWidth);
		bitsInBuffer -= bitWidth;
	}
	reader.offset = start + Math.ceil(count * bitWidth / 8);
	return output;
}
// node_modules/hyparquet/src/delta.js
function deltaBinaryUnpack(reader, count, output) {
	if (output instanceof Int32Array) {
		deltaBinaryUnpackInt32(reader, count, output);
		return;
	}
	const blockSize = require_types.readVarInt(reader);
	const miniblockPerBlock = require_types.readVarInt(reader);
	require_types.readVarInt(reader);
	let value = require_types.readZigZagBigInt(reader);
	let outputIndex = 0;
	output[outputIndex++] = value;
	const valuesPerMiniblock = blockSize / miniblockPerBlock;
	while (outputIndex < count) {
		const minDelta = require_types.readZigZagBigInt(reader);
		const bitWidths = new Uint8Array(miniblockPerBlock);
		for (let i = 0; i < miniblockPerBlock; i++) bitWidths[i] = reader.view.getUint8(reader.offset++);
		for (let i = 0; i < miniblockPerBlock && outputIndex < count; i++) {
			const bitWidth = bitWidths[i];
			if (bitWidth) {
				let bitpackPos = 0;
				let miniblockCount = valuesPerMiniblock;
				const mask = (1n << BigInt(bitWidth)) - 1n;
				while (miniblockCount && outputIndex < count) {
					let bits = BigInt(reader.view.getUint32(reader.offset, true) >>> bitpackPos) & mask;
					bitpackPos += bitWidth;
					while (bitpackPos >= 32) {
						bitpackPos -= 32;
						reader.offset += 4;
						if (bitpackPos) bits |= BigInt(reader.view.getUint32(reader.offset, true)) << BigInt(bitWidth - bitpackPos) & mask;
					}
					const delta = minDelta + bits;
					value += delta;
					output[outputIndex++] = value;
					miniblockCount--;
				}
				if (miniblockCount) reader.offset += Math.ceil((miniblockCount * bitWidth + bitpackPos) / 8);
			} else for (let j = 0; j < valuesPerMiniblock && outputIndex < count; j++) {
				value += minDelta;
				output[outputIndex++] = value;
			}
		}
	}
}
function deltaBinaryUnpackInt32(reader, count, output) {
	const blockSize = require_types.readVarInt(reader);
	const miniblockPerBlock = require_types.readVarInt(reader);
	require_types.readVarInt(reader);
	let value = readZigZagInt33(reader);
	let outputIndex = 0;
	output[outputIndex++] = value;
	const valuesPerMiniblock = blockSize / miniblockPerBlock;
	const { view } = reader;
	while (outputIndex < count) {
		const minDelta = readZigZagInt33(reader);
		const bitWidthsOffset = reader.offset;
		let offset = bitWidthsOffset + miniblockPerBlock;
		for (let i = 0; i < miniblockPerBlock && outputIndex < count; i++) {
			const bitWidth = view.getUint8(bitWidthsOffset + i);
			const end = offset + valuesPerMiniblock * bitWidth / 8;
			let bitOffset = 0;
			for (let j = 0; j < valuesPerMiniblock && outputIndex < count; j++) {
				let residual = 0;
				let bitsRead = 0;
				while (bitsRead < bitWidth) {
					const bitsToRead = Math.min(8 - bitOffset, bitWidth - bitsRead);
					if (bitsRead < 32) residual |= (view.getUint8(offset) >>> bitOffset & (1 << bitsToRead) - 1) << bitsRead;
					bitsRead += bitsToRead;
					bitOffset += bitsToRead;
					if (bitOffset === 8) {
						bitOffset = 0;
						offset++;
					}
				}
				value = value + minDelta + residual | 0;
				output[outputIndex++] = value;
			}
			offset = end;
		}
		reader.offset = offset;
	}
}
function readZigZagInt33(reader) {
	const start = reader.offset;
	const low = require_types.readVarInt(reader);
	const high = reader.offset - start === 5 ? reader.view.getUint8(start + 4) >>> 4 & 1 : 0;
	return (low >>> 1 | high << 31) ^ -(low & 1);
}
function deltaLengthByteArray(reader, count, output) {
	const lengths = new Int32Array(count);
	deltaBinaryUnpack(reader, count, lengths);
	for (let i = 0; i < count; i++) {
		output[i] = new Uint8Array(reader.view.buffer, reader.view.byteOffset + reader.offset, lengths[i]);
		reader.offset += lengths[i];
	}
}
const SHORT_COPY = 32;
function deltaByteArray(reader, count, output) {
	const prefixData = new Int32Array(count);
	deltaBinaryUnpack(reader, count, prefixData);
	const suffixData = new Int32Array(count);
	deltaBinaryUnpack(reader, count, suffixData);
	let sharedLength = 0;
	for (let i = 0; i < count; i++) {
		const prefix = prefixData[i];
		if (prefix) sharedLength += prefix + suffixData[i];
	}
	const shared = new Uint8Array(sharedLength);
	const page = new Uint8Array(reader.view.buffer, reader.view.byteOffset, reader.view.byteLength);
	let write = 0;
	let { offset } = reader;
	for (let i = 0; i < count; i++) {
		const prefix = prefixData[i];
		const suffix = suffixData[i];
		if (prefix) {
			const previous = output[i - 1];
			const value = shared.subarray(write, write + prefix + suffix);
			if (prefix < SHORT_COPY) for (let j = 0; j < prefix; j++) value[j] = previous[j];
			else value.set(previous.subarray(0, prefix));
			if (suffix < SHORT_COPY) for (let j = 0; j < suffix; j++) value[prefix + j] = page[offset + j];
			else value.set(page.subarray(offset, offset + suffix), prefix);
			output[i] = value;
			write += prefix + suffix;
		} else output[i] = page.subarray(offset, offset + suffix);
		offset += suffix;
	}
	reader.offset = offset;
}
// node_modules/hyparquet/src/encoding.js
function readRleBitPackedHybrid(reader, width, output, length) {
	if (length === void 0) {
		length = reader.view.getUint32(reader.offset, true);
		reader.offset += 4;
	}
	const startOffset = reader.offset;
	let seen = 0;
	while (seen < output.length) {
		const header = require_types.readVarInt(reader);
		if (header & 1) seen = readBitPacked(reader, header, width, output, seen);
		else {
			const count = header >>> 1;
			readRle(reader, count, width, output, seen);
			seen += count;
		}
	}
	reader.offset = startOffset + length;
}
function readRle(reader, count, bitWidth, output, seen) {
	const width = bitWidth + 7 >> 3;
	let value = 0;
	for (let i = 0; i < width; i++) value |= reader.view.getUint8(reader.offset++) << (i << 3);
	for (let i = 0; i < count; i++) output[seen + i] = value;
}
function readBitPacked(reader, header, bitWidth, output, seen) {
	let count = header >> 1 << 3;
	const mask = (1 << bitWidth) - 1;
	let data = 0;
	if (reader.offset < reader.view.byteLength) data = reader.view.getUint8(reader.offset++);
	else if (mask) throw new Error(`parquet bitpack offset ${reader.offset} out of range`);
	let left = 8;
	let right = 0;
	while (count) if (right > 8) {
		right -= 8;
		left -= 8;
		data >>>= 8;
	} else if (left - right < bitWidth) {
		data |= reader.view.getUint8(reader.offset) << left;
		reader.offset++;
		left += 8;
	} else {
		if (seen < output.length) output[seen++] = data >> right & mask;
		count--;
		right += bitWidth;
	}
	return seen;
}
function byteStreamSplit(reader, count, type, typeLength) {
	const width = byteWidth(type, typeLength);
	const bytes = new Uint8Array(count * width);
	for (let b = 0; b < width; b++) for (let i = 0; i < count; i++) bytes[i * width + b] = reader.view.getUint8(reader.offset++);
	if (type === "FLOAT") return new Float32Array(bytes.buffer);
	else if (type === "DOUBLE") return new Float64Array(bytes.buffer);
	else if (type === "INT32") return new Int32Array(bytes.buffer);
	else if (type === "INT64") return new BigInt64Array(bytes.buffer);
	else if (type === "FIXED_LEN_BYTE_ARRAY") {
		const split = new Array(count);
		for (let i = 0; i < count; i++) split[i] = bytes.subarray(i * width, (i + 1) * width);
		return split;
	}
	throw new Error(`parquet byte_stream_split unsupported type: ${type}`);
}
function byteWidth(type, typeLength) {
	switch (type) {
		case "INT32":
		case "FLOAT": return 4;
		case "INT64":
		case "DOUBLE": return 8;
		case "FIXED_LEN_BYTE_ARRAY":
			if (!typeLength) throw new Error("parquet byteWidth missing type_length");
			return typeLength;
		default: throw new Error(`parquet unsupported type: ${type}`);
	}
}
// node_modules/hyparquet/src/plain.js
function readPlain(reader, type, count, fixedLength) {
	if (count === 0) return [];
	if (type === "BOOLEAN") return readPlainBoolean(reader, count);
	else if (type === "INT32") return readPlainInt32(reader, count);
	else if (type === "INT64") return readPlainInt64(reader, count);
	else if (type === "INT96") return readPlainInt96(reader, count);
	else if (type === "FLOAT") return readPlainFloat(reader, count);
	else if (type === "DOUBLE") return readPlainDouble(reader, count);
	else if (type === "BYTE_ARRAY") return readPlainByteArray(reader, count);
	else if (type === "FIXED_LEN_BYTE_ARRAY") {
		if (!fixedLength) throw new Error("parquet missing fixed length");
		return readPlainByteArrayFixed(reader, count, fixedLength);
	} else throw new Error(`parquet unhandled type: ${type}`);
}
function readPlainBoolean(reader, count) {
	const values = new Array(count);
	for (let i = 0; i < count; i++) {
		const byteOffset = reader.offset + (i / 8 | 0);
		const bitOffset = i % 8;
		const byte = reader.view.getUint8(byteOffset);
		values[i] = (byte & 1 << bitOffset) !== 0;
	}
	reader.offset += Math.ceil(count / 8);
	return values;
}
function readPlainInt32(reader, count) {
	const values = (reader.view.byteOffset + reader.offset) % 4 ? new Int32Array(align(reader.view.buffer, reader.view.byteOffset + reader.offset, count * 4)) : new Int32Array(reader.view.buffer, reader.view.byteOffset + reader.offset, count);
	reader.offset += count * 4;
	return values;
}
function readPlainInt64(reader, count) {
	const values = (reader.view.byteOffset + reader.offset) % 8 ? new BigInt64Array(align(reader.view.buffer, reader.view.byteOffset + reader.offset, count * 8)) : new BigInt64Array(reader.view.buffer, reader.view.byteOffset + reader.offset, count);
	reader.offset += count * 8;
	return values;
}
function readPlainInt96(reader, count) {
	const values = new Array(count);
	for (let i = 0; i < count; i++) {
		const low = reader.view.getBigInt64(reader.offset + i * 12, true);
		const high = reader.view.getInt32(reader.offset + i * 12 + 8, true);
		values[i] = BigInt(high) << 64n | low;
	}
	reader.offset += count * 12;
	return values;
}
function readPlainFloat(reader, count) {
	const values = (reader.view.byteOffset + reader.offset) % 4 ? new Float32Array(align(reader.view.buffer, reader.view.byteOffset + reader.offset, count * 4)) : new Float32Array(reader.view.buffer, reader.view.byteOffset + reader.offset, count);
	reader.offset += count * 4;
	return values;
}
function readPlainDouble(reader, count) {
	const values = (reader.view.byteOffset + reader.offset) % 8 ? new Float64Array(align(reader.view.buffer, reader.view.byteOffset + reader.offset, count * 8)) : new Float64Array(reader.view.buffer, reader.view.byteOffset + reader.offset, count);
	reader.offset += count * 8;
	return values;
}
function readPlainByteArray(reader, count) {
	const values = new Array(count);
	for (let i = 0; i < count; i++) {
		const length = reader.view.getUint32(reader.offset, true);
		reader.offset += 4;
		values[i] = new Uint8Array(reader.view.buffer, reader.view.byteOffset + reader.offset, length);
		reader.offset += length;
	}
	return values;
}
function readPlainByteArrayFixed(reader, count, fixedLength) {
	const values = new Array(count);
	for (let i = 0; i < count; i++) {
		values[i] = new Uint8Array(reader.view.buffer, reader.view.byteOffset + reader.offset, fixedLength);
		reader.offset += fixedLength;
	}
	return values;
}
function align(buffer, offset, size) {
	const aligned = new ArrayBuffer(size);
	new Uint8Array(aligned).set(new Uint8Array(buffer, offset, size));
	return aligned;
}
// node_modules/hyparquet/src/datapage.js
function readDataPage(bytes, daph, { type, element, schemaPath }) {
	const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
	const reader = {
		view,
		offset: 0
	};
	let dataPage;
	const repetitionLevels = readRepetitionLevels(reader, daph, schemaPath);
	const { definitionLevels, numNulls } = readDefinitionLevels(reader, daph, schemaPath);
	const nValues = daph.num_values - numNulls;
	if (daph.encoding === "PLAIN") dataPage = readPlain(reader, type, nValues, element.type_length);
	else if (daph.encoding === "PLAIN_DICTIONARY" || daph.encoding === "RLE_DICTIONARY" || daph.encoding === "RLE") {
		const bitWidth = type === "BOOLEAN" ? 1 : view.getUint8(reader.offset++);
		if (bitWidth) {
			dataPage = new Array(nValues);
			if (type === "BOOLEAN") {
				readRleBitPackedHybrid(reader, bitWidth, dataPage);
				dataPage = dataPage.map((x) => !!x);
			} else readRleBitPackedHybrid(reader, bitWidth, dataPage, view.byteLength - reader.offset);
		} else dataPage = new Uint8Array(nValues);
	} else if (daph.encoding === "BYTE_STREAM_SPLIT") dataPage = byteStreamSplit(reader, nValues, type, element.type_length);
	else if (daph.encoding === "ALP") dataPage = alpDecode(reader, nValues, type);
	else if (daph.encoding === "DELTA_BINARY_PACKED") {
		dataPage = type === "INT32" ? new Int32Array(nValues) : new BigInt64Array(nValues);
		deltaBinaryUnpack(reader, nValues, dataPage);
	} else if (daph.encoding === "DELTA_LENGTH_BYTE_ARRAY") {
		dataPage = new Array(nValues);
		deltaLengthByteArray(reader, nValues, dataPage);
	} else if (daph.encoding === "DELTA_BYTE_ARRAY") {
		dataPage = new Array(nValues);
		deltaByteArray(reader, nValues, dataPage);
	} else throw new Error(`parquet unsupported encoding: ${daph.encoding}`);
	return {
		definitionLevels,
		repetitionLevels,
		dataPage
	};
}
function readRepetitionLevels(reader, daph, schemaPath) {
	const maxRepetitionLevel = getMaxRepetitionLevel(schemaPath);
	const values = levelArray(maxRepetitionLevel, daph.num_values);
	if (maxRepetitionLevel) readRleBitPackedHybrid(reader, bitWidth(maxRepetitionLevel), values);
	return values;
}
function readDefinitionLevels(reader, daph, schemaPath) {
	const maxDefinitionLevel = getMaxDefinitionLevel(schemaPath);
	if (!maxDefinitionLevel) return {
		definitionLevels: new Uint8Array(0),
		numNulls: 0
	};
	const definitionLevels = levelArray(maxDefinitionLevel, daph.num_values);
	readRleBitPackedHybrid(reader, bitWidth(maxDefinitionLevel), definitionLevels);
	let numNulls = daph.num_values;
	for (let i = 0; i < definitionLevels.length; i++) if (definitionLevels[i] === maxDefinitionLevel) numNulls--;
	return {
		definitionLevels,
		numNulls
	};
}
function bitWidth(value) {
	return 32 - Math.clz32(value);
}
function levelArray(maxLevel, length) {
	return maxLevel > 255 ? new Uint32Array(length) : new Uint8Array(maxLevel ? length : 0);
}
// node_modules/hyparquet/src/column.js
function parquetHeader(reader) {
	const header = require_types.deserializeTCompactProtocol(reader);
	return {
		type: require_types.PageTypes[header.field_1],
		uncompressed_page_size: header.field_2,
		compressed_page_size: header.field_3,
		crc: header.field_4,
		data_page_header: header.field_5 && {
			num_values: header.field_5.field_1,
			encoding: require_types.Encodings[header.field_5.field_2],
			definition_level_encoding: require_types.Encodings[header.field_5.field_3],
			repetition_level_encoding: require_types.Encodings[header.field_5.field_4],
			statistics: pageStatistics(header.field_5.field_5)
		},
		index_page_header: header.field_6,
		dictionary_page_header: header.field_7 && {
			num_values: header.field_7.field_1,
			encoding: require_types.Encodings[header.field_7.field_2],
			is_sorted: header.field_7.field_3
		},
		data_page_header_v2: header.field_8 && {
			num_values: header.field_8.field_1,
			num_nulls: header.field_8.field_2,
			num_rows: header.field_8.field_3,
			encoding: require_types.Encodings[header.field_8.field_4],
			definition_levels_byte_length: header.field_8.field_5,
			repetition_levels_byte_length: header.field_8.field_6,
			is_compressed: header.field_8.field_7 === void 0 ? true : header.field_8.field_7,
			statistics: pageStatistics(header.field_8.field_8)
		}
	};
}
function pageStatistics(stats) {
	return stats && {
		max: stats.field_1,
		min: stats.field_2,
		null_count: stats.field_3,
		distinct_count: stats.field_4,
		max_value: stats.field_5,
		min_value: stats.field_6,
		is_max_value_exact: stats.field_7,
		is_min_value_exact: stats.field_8
	};
}
// src/formats/binary/parquet/chunk-input.ts
const READ_BYTES = 262144;
const HEADER_BYTES = 1024;
const badHeader = () => new Error("a page's header is damaged");
var ChunkInput = class {
	source;
	at;
	end;
	scratch = new require_scratch.Scratch();
	ahead = Buffer.alloc(0);
	constructor(source, at, end) {
		this.source = source;
		this.at = at;
		this.end = end;
	}
	async nextPage() {
		const { header, length: headerBytes } = await this.header();
		const { compressed_page_size: stored, uncompressed_page_size: plain, crc } = header;
		if (!(stored >= 0 && plain >= 0 && stored <= this.end - this.at + HEADER_BYTES)) throw badHeader();
		const length = headerBytes + stored;
		const body = (await this.peek(length)).subarray(headerBytes, length);
		if (crc !== void 0 && (0, node_zlib.crc32)(body) !== crc >>> 0) throw new Error("a page does not match its checksum");
		this.ahead = this.ahead.subarray(length);
		this.at += length;
		return {
			header,
			body
		};
	}
	close() {
		this.scratch.free();
	}
	async header() {
		const left = this.end - this.at;
		if (left <= 0) throw new Error("a column has fewer values than its row group");
		for (let wanted = HEADER_BYTES;; wanted *= 16) {
			const front = await this.peek(Math.min(wanted, left));
			const reader = {
				view: new DataView(front.buffer, front.byteOffset, front.length),
				offset: 0
			};
			try {
				const header = parquetHeader(reader);
				if (reader.offset < front.length || front.length >= left) return {
					header,
					length: reader.offset
				};
			} catch {
				if (front.length >= left) throw badHeader();
			}
		}
	}
	async peek(length) {
		if (this.ahead.length >= length) return this.ahead;
		const wanted = Math.max(length, Math.min(READ_BYTES, this.end - this.at));
		const scratch = new require_scratch.Scratch();
		const bytes = require_core.asBuffer(scratch.array(Uint8Array, wanted));
		let filled = this.ahead.copy(bytes);
		this.scratch.free();
		this.scratch = scratch;
		const most = this.source.descriptor ? READ_BYTES : wanted;
		for (let got = 1; got > 0 && filled < wanted; filled += got) {
			const part = await this.source.read(this.at + filled, Math.min(most, wanted - filled));
			bytes.set(part, filled);
			got = part.length;
		}
		if (filled < length) throw new Error("it ends inside a page");
		this.ahead = bytes.subarray(0, filled);
		return this.ahead;
	}
};
// src/formats/binary/parquet/encodings.ts
const JULIAN_1970 = 2440588;
const ARRAYS = {
	INT32: Int32Array,
	INT64: BigInt64Array,
	FLOAT: Float32Array,
	DOUBLE: Float64Array
};
const OTHER_ENCODINGS = /^(RLE|BYTE_STREAM_SPLIT|ALP|DELTA_.*)$/;
function unpackHybrid(bytes, width, count, most, memory) {
	if (width > 32) throw new Error("a page's indexes are too wide");
	const values = memory.array(Int32Array, count);
	if (width === 0 && most >= 0) return values.fill(0);
	const unpacked = require_kernel.unpackRuns(bytes, width, count);
	if (!unpacked) throw new Error("a page has fewer values than it says");
	if (unpacked.highest > most) throw new Error("a level or an index in a page is out of range");
	values.set(unpacked.values);
	return values;
}
function isOneRun(bytes, count, level) {
	const input = new require_binary.Cursor(bytes);
	const header = count > 0 ? input.varint() : 1;
	return header % 2 === 0 && header >= 2 * count && bytes[input.at] === level;
}
function unpackOldLevels(bytes, width, count) {
	const levels = new Int32Array(count);
	for (let bit = 0; bit < count * width; bit++) {
		const at = Math.floor(bit / width);
		levels[at] = levels[at] << 1 | bytes[bit >> 3] >> 7 - (bit & 7) & 1;
	}
	return levels;
}
function decodeValues(bytes, encoding, count, element, type, memory = require_scratch.LASTING) {
	if (encoding === "PLAIN" || count === 0) return plainValues(bytes, count, element, type, memory);
	if (!OTHER_ENCODINGS.test(encoding)) throw new require_binary.UnreadableRowsError("Its rows are in a Parquet encoding that driftgate does not know. Update driftgate.");
	const schemaPath = [{ element: {
		...element,
		repetition_type: "REQUIRED"
	} }];
	const decoder = {
		type: element.type,
		element,
		schemaPath
	};
	const { dataPage } = readDataPage(require_scratch.copyInto(require_scratch.LASTING, bytes), {
		num_values: count,
		encoding
	}, decoder);
	if (element.type?.endsWith("BYTE_ARRAY")) return () => packedValues(dataPage, type);
	return () => require_stored.numbersVector(Array.isArray(dataPage) ? Uint8Array.from(dataPage) : dataPage, type);
}
function plainValues(bytes, count, element, type, memory) {
	const { type: physical = "BYTE_ARRAY", type_length: length = 0 } = element;
	if (physical === "BYTE_ARRAY") {
		const ranges = plainRanges(bytes, count, memory);
		return () => require_stored.bytesVector(bytes, ranges, type, memory);
	}
	const array = physical in ARRAYS ? ARRAYS[physical] : void 0;
	const width = array?.BYTES_PER_ELEMENT ?? (physical === "BOOLEAN" ? 1 / 8 : physical === "INT96" ? 12 : length);
	if (bytes.length < count * width) throw new Error("a page has fewer values than it says");
	if (array) {
		const aligned = () => bytes.byteOffset % width === 0 ? bytes : require_scratch.copyInto(memory, bytes);
		const view = ({ buffer, byteOffset }) => new array(buffer, byteOffset, count);
		return () => require_stored.numbersVector(view(aligned()), type, memory);
	}
	if (physical === "BOOLEAN") return () => require_stored.numbersVector(require_stored.unpackFlags(bytes, count, memory), type, memory);
	return () => physical === "INT96" ? oldTimestamps(bytes, count) : require_stored.bytesVector(bytes, require_stored.evenRanges(count, width), type);
}
function plainRanges(bytes, count, memory) {
	if (4 * count > bytes.length) throw new Error("a page has fewer values than it says");
	const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
	const ranges = memory.array(Uint32Array, 2 * count);
	const end = followLengths(view, ranges);
	if (end > bytes.length || bytes.subarray(end).some(Boolean)) throw new Error("a page's values do not fill it");
	return ranges;
}
function followLengths(view, ranges) {
	let end = 0;
	for (let at = 0; at < ranges.length; at += 2) {
		ranges[at] = end + 4;
		end += 4 + view.getUint32(end, true);
		ranges[at + 1] = end;
	}
	return end;
}
function packedValues(values, type) {
	const ranges = new Uint32Array(2 * values.length);
	for (let index = 0, end = 0; index < values.length; index++) {
		ranges[2 * index] = end;
		end += values[index].length;
		ranges[2 * index + 1] = end;
	}
	return require_stored.bytesVector(Buffer.concat(values), ranges, type);
}
function oldTimestamps(bytes, count) {
	const builder = new require_batch.VectorBuilder();
	for (let at = 0; at < 12 * count; at += 12) {
		const nanos = bytes.readInt32LE(at + 4) * 2 ** 32 + bytes.readUInt32LE(at);
		const milliseconds = Math.floor(nanos / 1e6);
		const midnight = (bytes.readInt32LE(at + 8) - JULIAN_1970) * require_check.DAY_MS;
		builder.add(require_batch.Tag.MOMENT, midnight + milliseconds, nanos - milliseconds * 1e6);
	}
	return builder.finish();
}
// src/formats/binary/parquet/pages.ts
const CODECS = [
	"none",
	"snappy",
	"gzip",
	void 0,
	"brotli",
	"lz4Hadoop",
	"zstd",
	"lz4"
];
const MOST_PAGE = {
	bytes: 536870912,
	entries: 2e8
};
async function* pagesOf(source, chunk, entries, leaf) {
	const codec = CODECS[chunk.codec];
	if (!chunk.pages) throw new require_binary.UnreadableRowsError("Its rows are encrypted. Check a copy that is not.");
	if (!codec) throw new require_binary.UnreadableRowsError("Its rows are compressed in a way that is not read. Use snappy or zstd.");
	const decoder = new PageDecoder(leaf, await require_blocks.BLOCK_CODECS[codec]());
	const input = new ChunkInput(source, chunk.pages.start, chunk.pages.start + chunk.pages.bytes);
	try {
		for (let left = entries; left > 0;) {
			const { header, body } = await input.nextPage();
			if (header.uncompressed_page_size > MOST_PAGE.bytes) {
				if (header.uncompressed_page_size > chunk.plainBytes) throw badHeader();
				throw new require_binary.UnreadableRowsError("A page of its rows passes the limit of 512 MiB. Write it with smaller pages.");
			}
			const page = decoder.decode(header, body, left);
			left -= page?.entries ?? 0;
			if (page?.entries) yield page;
		}
	} finally {
		input.close();
	}
}
var PageDecoder = class {
	leaf;
	decompress;
	dictionary;
	constructor(leaf, decompress) {
		this.leaf = leaf;
		this.decompress = decompress;
	}
	decode(header, body, mostEntries) {
		if (header.type === "INDEX_PAGE") return void 0;
		const { element, level } = this.leaf;
		const about = header.dictionary_page_header ?? header.data_page_header ?? header.data_page_header_v2;
		const entries = about?.num_values ?? -1;
		if (!about || !(entries >= 0 && entries <= MOST_PAGE.entries)) throw badHeader();
		const valuesOf = (bytes, encoding, count, memory) => decodeValues(bytes, encoding, count, element, require_types.leafType(element), memory);
		const bytes = header.uncompressed_page_size;
		if (header.dictionary_page_header) {
			const values = valuesOf(this.plain(body, bytes, require_scratch.LASTING), "PLAIN", entries, require_scratch.LASTING);
			this.dictionary = {
				size: entries,
				values: require_core.once(values)
			};
			return;
		}
		if (entries > mostEntries) throw new Error("a column has more values than its row group");
		const scratch = new require_scratch.Scratch();
		const { repetitions, definitions, stored } = this.split(header, body, entries, scratch);
		const present = definitions ? countOf(definitions, level) : entries;
		const page = {
			entries,
			bytes,
			repetitions,
			rowStarts: repetitions && rowStartsIn(repetitions, scratch),
			definitions: present < entries ? definitions : void 0
		};
		if (present === 0 || !about.encoding?.endsWith("_DICTIONARY")) {
			const values = require_core.once(valuesOf(present > 0 ? stored : stored.subarray(0, 0), about.encoding, present, scratch));
			return {
				...page,
				values,
				indexes: void 0,
				scratch
			};
		}
		if (!this.dictionary) throw new Error("a page lacks its dictionary");
		const { size, values, hasNull } = this.dictionary;
		if (page.definitions && !hasNull) this.dictionary = {
			size,
			values: require_core.once(() => withNull(values())),
			hasNull: true
		};
		const indexes = unpackHybrid(stored.subarray(1), stored[0] ?? 0, present, size - 1, scratch);
		return {
			...page,
			values: this.dictionary.values,
			indexes,
			scratch
		};
	}
	split(header, body, entries, memory) {
		const { uncompressed_page_size: length, data_page_header: first, data_page_header_v2: second } = header;
		const input = new require_binary.Cursor(second ? body : this.plain(body, length, memory));
		const levels = (isDefinition, bytes, encoding) => {
			const most = isDefinition ? this.leaf.level : this.leaf.depth;
			const width = 32 - Math.clz32(most);
			if (most === 0) return void input.advance(bytes ?? 0);
			if (encoding === "BIT_PACKED") return unpackOldLevels(input.take(Math.ceil(entries * width / 8)), width, entries);
			const stored = input.take(bytes ?? input.take(4).readUInt32LE());
			return isDefinition && isOneRun(stored, entries, most) ? void 0 : unpackHybrid(stored, width, entries, most, memory);
		};
		const repetitions = levels(false, second?.repetition_levels_byte_length, first?.repetition_level_encoding);
		const definitions = levels(true, second?.definition_levels_byte_length, first?.definition_level_encoding);
		const rest = input.bytes.subarray(input.at);
		if (!second) return {
			repetitions,
			definitions,
			stored: rest
		};
		return {
			repetitions,
			definitions,
			stored: second.is_compressed ? this.plain(rest, length - input.at, memory) : require_scratch.copyInto(memory, rest)
		};
	}
	plain(stored, length, memory) {
		const plain = length > 0 ? this.decompress(stored, length, memory) : stored.subarray(0, 0);
		if (plain.length < length) throw new Error("a page is shorter than its header says");
		return plain.buffer === stored.buffer ? require_scratch.copyInto(memory, plain) : plain;
	}
};
function withNull(values) {
	const builder = new require_batch.VectorBuilder();
	builder.reserve(values.length + 1);
	builder.addSlice(values, 0, values.length);
	builder.addNull();
	const { numbers, ranges } = values;
	return {
		...builder.finish(),
		...numbers.length === 0 && { numbers },
		...ranges.length === 0 && { ranges }
	};
}
function rowStartsIn(repetitions, memory) {
	const starts = memory.array(Int32Array, repetitions.length + 1);
	let rows = 0;
	for (let entry = 0; entry < repetitions.length; entry++) {
		starts[rows] = entry;
		rows += repetitions[entry] - 1 >>> 31;
	}
	return starts.subarray(0, rows);
}
function countOf(levels, level, start = 0, end = levels.length) {
	let count = 0;
	for (let at = start; at < end; at++) if (levels[at] === level) count++;
	return count;
}
// src/formats/binary/parquet/chunk-cursor.ts
const ENOUGH_BYTES = 4194304;
var ChunkCursor = class {
	pages;
	leaf;
	queue = [];
	entry = 0;
	value = 0;
	row = 0;
	started = 0;
	isDrained = false;
	pieces = [];
	rows = 0;
	scratch = new require_scratch.Scratch();
	constructor(pages, leaf) {
		this.pages = pages;
		this.leaf = leaf;
	}
	async ready(wanted) {
		for (;;) {
			const whole = this.started - Number(this.leaf.depth > 0 && !this.isDrained);
			const bytes = this.queue.reduce((sum, page) => sum + page.bytes, 0);
			if (whole >= wanted || this.isDrained || whole > 0 && bytes > ENOUGH_BYTES) return Math.min(whole, wanted);
			const next = await this.pages.next();
			if (next.done) this.isDrained = true;
			else {
				const { entries, repetitions, rowStarts } = next.value;
				if (this.started === 0 && repetitions?.[0]) throw new Error("a list in it starts in the middle");
				this.queue.push(next.value);
				this.started += rowStarts?.length ?? entries;
			}
		}
	}
	take(rows) {
		this.leavePieces();
		this.rows = rows;
		this.started -= rows;
		for (let left = rows, page = this.queue[0]; page; page = this.queue[0]) {
			const { entries, definitions } = page;
			const start = this.entry;
			const rowStarts = page.rowStarts?.subarray(this.row, this.row + left);
			const end = page.rowStarts ? page.rowStarts[this.row + left] ?? entries : Math.min(entries, start + left);
			const taken = rowStarts?.length ?? end - start;
			left -= taken;
			if (end > start) this.pieces.push({
				page,
				start,
				end,
				firstValue: this.value,
				rowStarts
			});
			this.entry = end;
			this.row += taken;
			this.value += definitions ? countOf(definitions, this.leaf.level, start, end) : end - start;
			if (end < entries) return;
			this.queue.shift();
			[this.entry, this.value, this.row] = [
				0,
				0,
				0
			];
		}
	}
	async close() {
		this.leavePieces();
		await this.pages.return(void 0);
	}
	vector(levels, builder) {
		builder.reset();
		for (const piece of this.pieces) if (levels.kind === "leaf") this.addValues(builder, piece, levels);
		else addContainers(builder, piece, levels, this.leaf);
		return builder.finish(this.offsets(levels));
	}
	coded(levels) {
		const { pieces } = this;
		const dictionary = pieces.every(({ page }) => page.indexes) ? pieces[0]?.page.values() : void 0;
		if (!dictionary || pieces.some(({ page }) => page.values() !== dictionary)) return void 0;
		const parts = pieces.map((piece) => this.placesIn(piece, levels, dictionary.length - 1));
		const length = parts.reduce((sum, part) => sum + part.length, 0);
		const codes = parts.length > 1 ? this.scratch.array(Int32Array, length) : parts[0];
		let at = 0;
		for (const part of parts.length > 1 ? parts : []) {
			codes.set(part, at);
			at += part.length;
		}
		return {
			length,
			offsets: this.offsets(levels),
			dictionary,
			codes
		};
	}
	pick(levels, rows) {
		const builder = new require_batch.VectorBuilder();
		let [first, next] = [0, 0];
		for (const piece of this.pieces) {
			const { page, start, end, firstValue } = piece;
			const from = next;
			while (rows[next] < first + end - start) next++;
			const known = next > from ? this.placesIn(piece, levels) : void 0;
			for (const row of rows.subarray(from, next)) {
				const index = known?.[row - first] ?? firstValue + row - first;
				if (index < 0) builder.addNull();
				else builder.addCell(page.values(), index);
			}
			first += end - start;
		}
		return builder.finish();
	}
	leavePieces() {
		for (const { page, end } of this.pieces) if (end === page.entries) page.scratch.free();
		this.scratch.free();
		this.pieces = [];
	}
	placesIn(piece, levels, ofNull = -1) {
		const { page, start, end, firstValue } = piece;
		if (page.definitions) return withNulls(piece, levels, ofNull, this.scratch.array(Int32Array, end - start));
		return page.indexes?.subarray(firstValue, firstValue + end - start);
	}
	addValues(builder, piece, levels) {
		const { page, start, end, firstValue } = piece;
		const places = this.placesIn(piece, levels);
		if (places) builder.addPicked(page.values(), places, page.definitions ? void 0 : onlyTag(page.values()));
		else builder.addSlice(page.values(), firstValue, firstValue + end - start);
	}
	offsets(levels) {
		if (levels.depth === 0) return void 0;
		const offsets = this.scratch.array(Uint32Array, this.rows + 1);
		let [row, cells] = [0, 0];
		for (const piece of this.pieces) {
			const rowStarts = piece.rowStarts;
			const into = offsets.subarray(row);
			if (!isCellForCell(piece, levels, this.leaf)) cells = countCells(piece, levels, into, cells);
			else {
				addToEach(into, rowStarts, cells - piece.start);
				cells += piece.end - piece.start;
			}
			row += rowStarts.length;
		}
		offsets[row] = cells;
		return offsets;
	}
};
const onlyTags = new WeakMap();
function onlyTag(dictionary) {
	if (!onlyTags.has(dictionary)) {
		const tags = require_core.asBuffer(dictionary.tags.subarray(0, dictionary.length));
		onlyTags.set(dictionary, tags.includes(require_batch.Tag.LONG_NUMBER) ? void 0 : tags[0]);
	}
	return onlyTags.get(dictionary);
}
// src/formats/binary/parquet/batches.ts
var batches_exports = require_rolldown_runtime.__exportAll({
	partsOf: () => partsOf,
	readBatches: () => readBatches
});
const DIGEST_READ_BYTES = 1048576;
const FEW_ROWS = 16;
const columnAt = (tree, places) => places.reduce((parent, place) => parent.fields?.[place], { fields: tree.columns });
function storageOf(tree, { places }) {
	const column = columnAt(tree, places);
	if (column.type === "Null" && !tree.nodes.has(column)) {
		const key = storageOf(tree, { places: places.with(-1, 0) });
		return key && {
			leaf: key.leaf,
			levels: {
				...key.levels,
				present: Number.POSITIVE_INFINITY,
				kind: "struct"
			}
		};
	}
	const own = tree.nodes.get(column);
	const item = !own && column.type === "List" ? tree.nodes.get(column.fields?.[0]) : void 0;
	const node = own ?? item?.parent;
	const { firstLeaf = 0, endLeaf = 0 } = own ?? item ?? {};
	if (!node || firstLeaf === endLeaf) return void 0;
	let repeated = node;
	while (repeated && repeated.element.repetition_type !== "REPEATED") repeated = repeated.parent;
	const kind = column.type === "Struct" ? "struct" : require_batch.isContainer(column) ? "list" : "leaf";
	const levels = {
		depth: node.depth,
		cell: node.depth > 0 ? repeated?.level ?? 0 : 0,
		present: node.level,
		kind
	};
	return {
		leaf: tree.leaves[firstLeaf],
		levels
	};
}
const chunkOf = ({ chunks }, leaf) => chunks[leaf.firstLeaf];
async function* readBatches({ source, tree, groups }, columns, parts) {
	const stored = columns.map((column) => storageOf(tree, column));
	if (columns.some(({ places }) => columnAt(tree, places).type === "Variant")) throw new require_binary.UnreadableRowsError("The values of a Variant column cannot be read. Check another column.");
	const builders = columns.map(() => new require_batch.VectorBuilder());
	const wanted = parts && new Set(parts);
	for (const [place, group] of groups.entries()) {
		if (wanted && !wanted.has(place)) continue;
		const cursors = new Map();
		for (const { leaf } of stored.filter((each) => each !== void 0)) {
			const chunk = chunkOf(group, leaf);
			const pages = () => pagesOf(source, chunk, leaf.depth > 0 ? chunk.entries : group.rows, leaf);
			require_core.obtain(cursors, leaf, () => new ChunkCursor(pages(), leaf));
		}
		for (let done = 0; done < group.rows;) {
			let rows = Math.min(require_batch.batchRows(columns.length), group.rows - done);
			for (const cursor of cursors.values()) rows = await cursor.ready(rows);
			if (rows <= 0) throw new Error("a column has fewer rows than its row group");
			for (const cursor of cursors.values()) cursor.take(rows);
			const batch = require_batch.batchOf(rows, group.firstRow + done, (index) => {
				const { leaf, levels } = stored[index] ?? {};
				if (leaf && levels) return cursors.get(leaf).vector(levels, builders[index]);
				return columns[index]?.isRepeated ? {
					...require_stored.nullVector(0),
					offsets: new Uint32Array(rows + 1)
				} : require_stored.nullVector(rows);
			});
			const column = (index, picked) => {
				const { leaf, levels } = stored[index] ?? {};
				if (!(picked && picked.length * FEW_ROWS < rows && picked.every((row, at) => row >= (picked[at - 1] ?? 0))) || !leaf || levels?.kind !== "leaf" || leaf.depth > 0) return batch.column(index, picked);
				return cursors.get(leaf).pick(levels, picked);
			};
			const codes = [];
			const coded = (index) => {
				const { leaf, levels } = stored[index] ?? {};
				if (leaf && levels?.kind === "leaf") codes[index] ??= cursors.get(leaf).coded(levels);
				return codes[index];
			};
			yield {
				...batch,
				column,
				coded
			};
			done += rows;
		}
		for (const cursor of cursors.values()) await cursor.close();
	}
}
function partsOf({ source, tree, groups }) {
	return groups.map((group) => ({
		rows: group.rows,
		bytes(column) {
			const { leaf } = storageOf(tree, column) ?? {};
			return (leaf && chunkOf(group, leaf).pages?.bytes) ?? 0;
		},
		async digest(column) {
			const { createHash, randomUUID } = process.getBuiltinModule("node:crypto");
			const { leaf, levels } = storageOf(tree, column) ?? {};
			const { codec, pages } = leaf ? chunkOf(group, leaf) : {
				codec: 0,
				pages: void 0
			};
			const hash = createHash("sha1").update(JSON.stringify([
				column.type,
				leaf?.element.type,
				levels,
				codec,
				group.rows
			]));
			const end = pages ? pages.start + pages.bytes : 0;
			for (let at = pages?.start ?? 0; at < end; at += DIGEST_READ_BYTES) hash.update(await source.read(at, Math.min(DIGEST_READ_BYTES, end - at)));
			return leaf && !pages ? randomUUID() : hash.digest("base64");
		}
	}));
}
Object.defineProperty(exports, "batches_exports", {
	enumerable: true,
	get: function() {
		return batches_exports;
	}
});
exports.decodeValues = decodeValues;
exports.readBatches = readBatches;
exports.storageOf = storageOf;

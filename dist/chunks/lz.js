"use strict";
const require_binary = require("./binary.js");
const require_faults = require("./faults.js");
// src/formats/codecs/lz.ts
var Output = class {
	most;
	bytes = Buffer.allocUnsafeSlow(4096);
	length = 0;
	constructor(most) {
		this.most = most;
	}
	literal(input, length) {
		input.advance(length);
		this.reserve(length);
		const { bytes, length: at } = this;
		const from = input.at - length;
		if (length > 32) input.bytes.copy(bytes, at, from, input.at);
		else for (let i = 0; i < length; i++) bytes[at + i] = input.bytes[from + i];
		this.length += length;
	}
	match(distance, length) {
		if (distance === 0 || distance > this.length) throw new Error("its compressed data is damaged");
		this.reserve(length);
		const { bytes } = this;
		for (let i = this.length, end = i + length; i < end; i++) bytes[i] = bytes[i - distance];
		this.length += length;
	}
	result() {
		return this.bytes.subarray(0, this.length);
	}
	reserve(more) {
		const needed = this.length + more;
		if (needed > this.most) throw require_faults.overfull();
		if (needed > this.bytes.length) this.bytes = Buffer.concat([this.result()], Math.min(2 * needed, this.most));
	}
};
const pair = (input) => input.byte() | input.byte() << 8;
function lz4Block(block, most) {
	const output = new Output(most);
	lz4Sequences(new require_binary.Cursor(block), output);
	return output.result();
}
function lz4Hadoop(stored, most) {
	const blocks = [];
	let [at, length] = [0, 0];
	for (; at + 8 <= stored.length; at += 8 + stored.readUInt32BE(at + 4)) {
		length += stored.readUInt32BE(at);
		blocks.push(stored.subarray(at + 8, at + 8 + stored.readUInt32BE(at + 4)));
	}
	const output = new Output(most);
	for (const block of at === stored.length && length === most ? blocks : [stored]) lz4Sequences(new require_binary.Cursor(block), output);
	return output.result();
}
const LZ4_MAGIC = 407708164;
const Lz4Flag = {
	DICTIONARY: 1,
	CONTENT_SIZE: 8,
	BLOCK_CHECKSUM: 16
};
const STORED = 2 ** 31;
function lz4Frame(frame, most) {
	const input = new require_binary.Cursor(frame);
	const word = () => input.take(4).readUInt32LE();
	if (word() !== LZ4_MAGIC) throw new Error("its compressed data is not LZ4");
	const flags = input.byte();
	input.advance(2 + (flags & Lz4Flag.CONTENT_SIZE ? 8 : 0) + (flags & Lz4Flag.DICTIONARY ? 4 : 0));
	const output = new Output(most);
	for (let size = word(); size !== 0; size = word()) {
		if (size >= STORED) output.literal(input, size - STORED);
		else lz4Sequences(new require_binary.Cursor(input.take(size)), output);
		if (flags & Lz4Flag.BLOCK_CHECKSUM) input.advance(4);
	}
	return output.result();
}
function lz4Sequences(input, output) {
	const extended = (nibble) => {
		let length = nibble;
		for (let byte = nibble === 15 ? 255 : 0; byte === 255; length += byte) byte = input.byte();
		return length;
	};
	for (;;) {
		const token = input.byte();
		output.literal(input, extended(token >> 4));
		if (input.at === input.end) return;
		output.match(pair(input), extended(token & 15) + 4);
	}
}
function lzoBlock(block, most) {
	const input = new require_binary.Cursor(block);
	const output = new Output(most);
	let literals = (block[0] ?? 0) > 17 ? input.byte() - 17 : 0;
	for (;;) {
		output.literal(input, literals);
		const code = input.byte();
		if (code < 16 && literals === 0) {
			literals = 3 + lzoLength(input, code, 15);
			continue;
		}
		const match = code >= 16 && code < 64 ? lzoFarMatch(input, code) : lzoNearMatch(input, code, literals);
		if (!match) return output.result();
		output.match(match.distance, match.length);
		literals = match.literals;
	}
}
function lzoNearMatch(input, code, literalsBefore) {
	const literals = code & 3;
	if (code >= 64) return {
		distance: (input.byte() << 3) + (code >> 2 & 7) + 1,
		length: (code >> 5) + 1,
		literals
	};
	const distance = (input.byte() << 2) + (code >> 2) + 1;
	return literalsBefore > 3 ? {
		distance: distance + 2048,
		length: 3,
		literals
	} : {
		distance,
		length: 2,
		literals
	};
}
function lzoFarMatch(input, code) {
	const length = 2 + lzoLength(input, code, code >= 32 ? 31 : 7);
	const operand = pair(input);
	const literals = operand & 3;
	if (code >= 32) return {
		distance: (operand >> 2) + 1,
		length,
		literals
	};
	const beyond = ((code & 8) << 11) + (operand >> 2);
	return beyond === 0 ? void 0 : {
		distance: 16384 + beyond,
		length,
		literals
	};
}
function lzoLength(input, code, mask) {
	if (code & mask) return code & mask;
	let length = mask;
	let byte = input.byte();
	for (; byte === 0; byte = input.byte()) length += 255;
	return length + byte;
}
exports.lz4Block = lz4Block;
exports.lz4Frame = lz4Frame;
exports.lz4Hadoop = lz4Hadoop;
exports.lzoBlock = lzoBlock;

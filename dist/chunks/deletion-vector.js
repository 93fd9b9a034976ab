"use strict";
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_live_files = require("./live-files.js");
// src/formats/lake/deletion-vector.ts
const MAGIC = 0x6439d3d1;
const [WITHOUT_RUNS, WITH_RUNS] = [12346, 12347];
const MOST_IN_ARRAY = 4096;
const MOST_DELETED = 5e7;
const u16 = (input) => input.take(2).readUInt16LE();
const u32 = (input) => input.take(4).readUInt32LE();
async function readDeletionVector(source, offset) {
	const length = require_core.asBuffer(await source.read(offset, 4)).readUInt32BE();
	if (length > require_core.LIMITS.footerBytes.most) throw new Error("a deletion vector is longer than it may be");
	return deletedRows(require_core.asBuffer(await source.read(offset + 4, length)));
}
function deletedRows(bytes) {
	const input = new require_binary.Cursor(bytes);
	if (u32(input) !== MAGIC) throw new Error("a deletion vector has an unknown layout");
	const rows = [];
	for (let left = input.take(8).readUInt32LE(); left > 0; left--) addBitmap(input, u32(input) * 2 ** 32, rows);
	return rows;
}
function addBitmap(input, base, rows) {
	const cookie = u32(input);
	const hasRuns = (cookie & 65535) === WITH_RUNS;
	if (!hasRuns && cookie !== WITHOUT_RUNS) throw new Error("a deletion vector is damaged");
	const containers = hasRuns ? (cookie >>> 16) + 1 : u32(input);
	const runFlags = input.take(hasRuns ? Math.ceil(containers / 8) : 0);
	const headers = new require_binary.Cursor(input.take(4 * containers));
	if (!hasRuns || containers >= 4) input.advance(4 * containers);
	for (let at = 0; at < containers; at++) {
		const [start, size] = [base + u16(headers) * 65536, u16(headers) + 1];
		const add = (row) => {
			if (rows.push(start + row) > MOST_DELETED) throw tooManyDeleted();
		};
		if ((runFlags[at >> 3] ?? 0) & 1 << (at & 7)) for (let runs = u16(input); runs > 0; runs--) for (let row = u16(input), last = row + u16(input); row <= last; row++) add(row);
		else if (size <= MOST_IN_ARRAY) for (let left = size; left > 0; left--) add(u16(input));
		else {
			const bits = input.take(8192);
			for (let row = 0; row < 65536; row++) if ((bits[row >> 3] ?? 0) & 1 << (row & 7)) add(row);
		}
	}
}
const tooManyDeleted = () => require_live_files.cannotReadRows("one file has over 50 million deleted rows", "Compact the table.");
exports.deletedRows = deletedRows;
exports.readDeletionVector = readDeletionVector;

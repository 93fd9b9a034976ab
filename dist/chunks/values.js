"use strict";
const require_cells = require("./cells.js");
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_hash = require("./hash.js");
// src/rows/diff/selection.ts
const SIDES = ["before", "after"];
const OTHER = {
	before: "after",
	after: "before"
};
let counting = new Uint32Array(0);
function upTo(length) {
	if (counting.length < length) counting = new Uint32Array(2 * length).map((_, at) => at);
	return counting.subarray(0, length);
}
function remembering(decode) {
	const vectors = [];
	return (index) => vectors[index] ??= decode(index);
}
const rowNumber = ({ numbers, firstRow }, row) => numbers?.[row] ?? firstRow + row;
function select(batch, rows) {
	return {
		at: rows,
		column: batch.column,
		row: (nth) => rowNumber(batch, rows[nth]),
		line: (nth) => batch.lineOf?.(rows[nth])
	};
}
function narrow({ at, column, row, line }, kept) {
	return {
		at: kept.map((nth) => at[nth]),
		column,
		row: (nth) => row(kept[nth]),
		line: (nth) => line(kept[nth])
	};
}
function hashesOf(vectors, rows, blankIsNull) {
	const hashes = new Uint32Array(2 * rows);
	require_hash.hashRows(vectors, rows, hashes, { blankIsNull });
	return new Int32Array(hashes.buffer);
}
// src/rows/diff/values.ts
const LONGEST_TEXT = 500;
const MARKER = 100;
const SPACE = 32;
function withMarkers(vector) {
	const { tags, ranges, bytes, length } = vector;
	for (let cell = 0; cell < length; cell++) {
		if (tags[cell] !== require_batch.Tag.NULL) continue;
		for (let at = ranges[2 * cell]; at < ranges[2 * cell + 1]; at++) if (bytes[at] > SPACE) tags[cell] = MARKER;
	}
	return vector;
}
const isNumber = (tag) => tag === require_batch.Tag.NUMBER || tag === require_batch.Tag.LONG_NUMBER;
const isBlank = ({ tags, ranges, numbers }, at) => tags[at] === require_batch.Tag.NULL || tags[at] === require_batch.Tag.TEXT && ranges[2 * at] === ranges[2 * at + 1] || tags[at] === require_batch.Tag.NUMBER && Number.isNaN(numbers[at]);
function isForgiven(a, i, b, j, { blankIsNull, comparesMarkers, tolerance }) {
	if (blankIsNull && isBlank(a, i) && isBlank(b, j)) return true;
	if (!comparesMarkers && (a.tags[i] === MARKER ? isBlank(b, j) : b.tags[j] === MARKER && isBlank(a, i))) return true;
	if (!tolerance || !isNumber(a.tags[i]) || !isNumber(b.tags[j])) return false;
	const [x, y] = [a.numbers[i], b.numbers[j]];
	const larger = Math.max(Math.abs(x), Math.abs(y));
	const allowed = tolerance.absolute + tolerance.relative * larger;
	return Number.isFinite(larger) && Math.abs(x - y) <= allowed + Math.min(allowed, Number.EPSILON * larger);
}
const cellsOf = ({ offsets }, row) => offsets ? [offsets[row], offsets[row + 1]] : [row, row + 1];
function findDifferences([a, atA], [b, atB], equality, into) {
	if (a.offsets || b.offsets) return findDifferentLists([a, atA], [b, atB], equality, into);
	let found = 0;
	const suspects = findUnlike(a, atA, b, atB, into);
	for (let at = 0; at < suspects; at++) {
		const nth = into[at];
		const i = atA[nth];
		const j = atB[nth];
		if (a.tags[i] === require_batch.Tag.TEXT && b.tags[j] === require_batch.Tag.TEXT || !require_cells.sameCell(a, i, b, j) && !isForgiven(a, i, b, j, equality)) into[found++] = nth;
	}
	return found;
}
function findDifferentLists([a, atA], [b, atB], equality, into) {
	const isDifferent = new Uint8Array(atA.length);
	const [mine, theirs, owners] = [
		new Uint32Array(a.length),
		new Uint32Array(a.length),
		new Uint32Array(a.length)
	];
	const [offsets, otherOffsets] = [a.offsets ?? upTo(a.length + 1), b.offsets ?? upTo(b.length + 1)];
	let cells = 0;
	for (let nth = 0; nth < atA.length; nth++) {
		const start = offsets[atA[nth]];
		const otherStart = otherOffsets[atB[nth]];
		const length = offsets[atA[nth] + 1] - start;
		if (length !== otherOffsets[atB[nth] + 1] - otherStart) isDifferent[nth] = 1;
		for (let at = 0; at < length && !isDifferent[nth]; at++, cells++) {
			mine[cells] = start + at;
			theirs[cells] = otherStart + at;
			owners[cells] = nth;
		}
	}
	const flat = (vector, at) => [{
		...vector,
		offsets: void 0
	}, at.subarray(0, cells)];
	const unlike = new Uint32Array(cells);
	for (const cell of unlike.subarray(0, findDifferences(flat(a, mine), flat(b, theirs), equality, unlike))) isDifferent[owners[cell]] = 1;
	let found = 0;
	for (let nth = 0; nth < atA.length; nth++) if (isDifferent[nth]) into[found++] = nth;
	return found;
}
const viewOf = ({ buffer, byteOffset, length }) => new DataView(buffer, byteOffset, length);
function findUnlike(a, atA, b, atB, into) {
	const { tags, numbers, ranges } = a;
	const { tags: otherTags, numbers: otherNumbers, ranges: otherRanges } = b;
	const [bytes, otherBytes] = [viewOf(a.bytes), viewOf(b.bytes)];
	const hasNanos = a.nanos !== void 0 || b.nanos !== void 0;
	let found = 0;
	for (let nth = 0; nth < atA.length; nth++) {
		const i = atA[nth];
		const j = atB[nth];
		const tag = tags[i];
		if (tag === otherTags[j]) {
			if (tag < require_batch.Tag.LONG_NUMBER) {
				if (tag === require_batch.Tag.NULL || numbers[i] === otherNumbers[j] && !hasNanos) continue;
			} else {
				const start = ranges[2 * i];
				const otherStart = otherRanges[2 * j];
				const length = ranges[2 * i + 1] - start;
				if (length === otherRanges[2 * j + 1] - otherStart && areSameBytes(bytes, start, otherBytes, otherStart, length)) continue;
			}
		}
		into[found++] = nth;
	}
	return found;
}
function areSameBytes(a, from, b, start, length) {
	let at = 0;
	for (; at + 4 <= length; at += 4) if (a.getInt32(from + at, true) !== b.getInt32(start + at, true)) return false;
	for (; at < length; at++) if (a.getUint8(from + at) !== b.getUint8(start + at)) return false;
	return true;
}
function rowText(vector, row, { type }) {
	const one = (at) => {
		if (vector.tags[at] !== require_batch.Tag.NESTED) return require_cells.cellText(vector, at, type);
		return type === "Struct" ? "{…}" : `[${vector.numbers[at]} ${vector.numbers[at] === 1 ? "item" : "items"}]`;
	};
	if (!vector.offsets) return one(row);
	const [from, to] = cellsOf(vector, row);
	return `[${Array.from({ length: to - from }, (_, nth) => {
		const text = one(from + nth);
		return vector.tags[from + nth] === require_batch.Tag.TEXT ? JSON.stringify(text) : String(text);
	}).join(", ")}]`;
}
function valueAt(vector, row, column) {
	const written = rowText(vector, row, column);
	const text = written && require_core.shorten(written, LONGEST_TEXT);
	const tag = vector.offsets ? require_batch.Tag.NESTED : vector.tags[row];
	if (tag === MARKER) return {
		text: null,
		marker: text ?? ""
	};
	if (isNumber(tag)) return {
		text,
		number: vector.numbers[row]
	};
	if (tag === require_batch.Tag.MOMENT || tag === require_batch.Tag.TIME) return {
		text,
		time: vector.numbers[row]
	};
	return tag === require_batch.Tag.TEXT ? {
		text,
		isText: true
	} : { text };
}
exports.OTHER = OTHER;
exports.SIDES = SIDES;
exports.findDifferences = findDifferences;
exports.hashesOf = hashesOf;
exports.narrow = narrow;
exports.remembering = remembering;
exports.rowNumber = rowNumber;
exports.rowText = rowText;
exports.select = select;
exports.upTo = upTo;
exports.valueAt = valueAt;
exports.withMarkers = withMarkers;

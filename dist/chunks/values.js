"use strict";
const require_core = require("./core.js");
const require_batch = require("./batch.js");
const require_scratch = require("./scratch.js");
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
		coded: batch.coded,
		row: (nth) => rowNumber(batch, rows[nth]),
		line: (nth) => batch.lineOf?.(rows[nth])
	};
}
function narrow({ at, column, coded, row, line }, kept) {
	return {
		at: kept.map((nth) => at[nth]),
		column,
		coded,
		row: (nth) => row(kept[nth]),
		line: (nth) => line(kept[nth])
	};
}
function withoutCodes([column, at], memory = require_scratch.LASTING) {
	if (!("codes" in column)) return [column, at];
	const { dictionary, codes } = column;
	const places = memory.array(Uint32Array, at.length);
	for (let nth = 0; nth < at.length; nth++) places[nth] = codes[at[nth]];
	return [dictionary, places];
}
function flatColumn({ coded, column }, index) {
	const codes = coded?.(index);
	return codes && !codes.offsets ? codes : column(index);
}
const rowsIn = (selection, index) => withoutCodes([flatColumn(selection, index), selection.at]);
function placeIn(selection, index, nth) {
	const [column, row] = [flatColumn(selection, index), selection.at[nth]];
	return "codes" in column ? [column.dictionary, column.codes[row]] : [column, row];
}
function hashesOf(vectors, rows, blankIsNull, memory = require_scratch.LASTING) {
	const hashes = memory.array(Uint32Array, 2 * rows);
	require_batch.hashRows(vectors, rows, hashes, { blankIsNull });
	return new Int32Array(hashes.buffer, 0, hashes.length);
}
const LEAD_IN = 15;
const SPACE = 32;
function withMarkers(vector) {
	const { tags, ranges, bytes, length } = vector;
	for (let cell = tags.indexOf(require_batch.Tag.NULL); cell >= 0 && cell < length; cell = tags.indexOf(require_batch.Tag.NULL, cell + 1)) for (let at = ranges[2 * cell]; at < ranges[2 * cell + 1]; at++) if (bytes[at] > SPACE) tags[cell] = 100;
	return vector;
}
function asText(vector, { type }) {
	const builder = new require_batch.VectorBuilder();
	for (let cell = 0; cell < vector.length; cell++) {
		const text = require_batch.cellText(vector, cell, type);
		if (text === null) builder.addNull();
		else builder.addText(text);
	}
	return builder.finish(vector.offsets);
}
function sharedStart(a, b, shown) {
	if (a === null || b === null) return 0;
	let length = 0;
	while (length < a.length && a[length] === b[length]) length++;
	const start = length < shown - LEAD_IN ? 0 : length - LEAD_IN;
	return /[\udc00-\udfff]/.test(a[start] ?? "") ? start - 1 : start;
}
const textFrom = (text, start) => start > 0 && text !== null ? `…${text.slice(start)}` : text;
const isNumber = (tag) => tag === require_batch.Tag.NUMBER || tag === require_batch.Tag.LONG_NUMBER;
function itemText(vector, at, type) {
	if (vector.tags[at] !== require_batch.Tag.NESTED) return require_batch.cellText(vector, at, type);
	return type === "Struct" ? "{…}" : `[${vector.numbers[at]} ${vector.numbers[at] === 1 ? "item" : "items"}]`;
}
function rowText(vector, row, { type }) {
	if (!vector.offsets) return itemText(vector, row, type);
	const [from = 0, to = 0] = vector.offsets.subarray(row);
	return `[${Array.from({ length: to - from }, (_, nth) => {
		const text = itemText(vector, from + nth, type);
		return vector.tags[from + nth] === require_batch.Tag.TEXT ? JSON.stringify(text) : String(text);
	}).join(", ")}]`;
}
function valueAt(vector, row, column, start = 0) {
	const written = textFrom(rowText(vector, row, column), start);
	const text = written && require_core.shorten(written, 500);
	const tag = vector.offsets ? require_batch.Tag.NESTED : vector.tags[row];
	if (tag === 100) return {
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
exports.asText = asText;
exports.hashesOf = hashesOf;
exports.isNumber = isNumber;
exports.narrow = narrow;
exports.placeIn = placeIn;
exports.remembering = remembering;
exports.rowNumber = rowNumber;
exports.rowText = rowText;
exports.rowsIn = rowsIn;
exports.select = select;
exports.sharedStart = sharedStart;
exports.textFrom = textFrom;
exports.upTo = upTo;
exports.valueAt = valueAt;
exports.withMarkers = withMarkers;
exports.withoutCodes = withoutCodes;

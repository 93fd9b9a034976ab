"use strict";
const require_text_batch = require("./text-batch.js");
const require_csv = require("./csv.js");
// src/formats/text/csv/tape.ts
const wordsInRow = (width) => 2 * (2 + width);
var TapeBatches = class {
	classifier;
	readers = [];
	syntax;
	rows = 0;
	constructor(syntax, classifier) {
		this.classifier = classifier;
		this.syntax = {
			...syntax,
			unescape: (text) => require_csv.withoutEscapes(text, syntax)
		};
	}
	of(tape, columns) {
		const { words, rows, width, text, origin } = tape;
		const stride = wordsInRow(width);
		const lines = new Float64Array(words.buffer, words.byteOffset, words.length / 2);
		const whole = [];
		this.rows += rows;
		return {
			rows,
			firstRow: this.rows - rows,
			lineOf: (row) => lines[row * stride / 2],
			column: (index, picked) => {
				const column = columns[index];
				const cells = {
					count: rows,
					words,
					first: wordsInRow(column.place),
					stride,
					text,
					origin
				};
				if (!picked) whole[index] ??= this.readerOf(index, column).read(cells);
				else delete whole[index];
				return whole[index] ?? this.readerOf(index, column).read(pickCells(cells, picked));
			}
		};
	}
	readerOf(index, { type, reading = 0 }) {
		const known = this.readers[index];
		if (known?.type === type && known.reading === reading) return known;
		this.readers[index] = new require_text_batch.TextColumnReader(type, reading, this.syntax, this.classifier);
		return this.readers[index];
	}
};
function pickCells({ words, first, stride, text, origin }, rows) {
	const picked = new Uint32Array(2 * rows.length);
	for (let at = 0; at < rows.length; at++) {
		const from = rows[at] * stride + first;
		picked[2 * at] = words[from];
		picked[2 * at + 1] = words[from + 1];
	}
	return {
		count: rows.length,
		words: picked,
		first: 0,
		stride: 2,
		text,
		origin
	};
}
exports.TapeBatches = TapeBatches;
exports.wordsInRow = wordsInRow;

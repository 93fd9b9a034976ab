"use strict";
const require_batch = require("./batch.js");
const require_written = require("./written.js");
const require_xlsx = require("./xlsx.js");
// src/formats/binary/xlsx/batches.ts
const EXACT_LENGTH = 15;
async function* readBatches({ body, nameAt }, columns, classifier) {
	const builders = columns.map(() => new require_batch.VectorBuilder());
	const places = new Map();
	const named = new Set();
	const most = require_batch.batchRows(columns.length);
	let firstRow = 0;
	for await (const some of body) for (let from = 0; from < some.length; from += most) {
		const rows = some.slice(from, from + most);
		for (const { cells } of rows) for (const { index } of cells) {
			if (!named.has(index)) places.set(nameAt(index), index);
			named.add(index);
		}
		const make = (index) => {
			const [column, builder] = [columns[index], builders[index].reset()];
			addColumn(builder, rows, places.get(column.name) ?? -1, column, classifier);
			return builder.finish();
		};
		yield require_batch.batchOf(rows.length, firstRow, make, (row) => rows[row]?.line);
		firstRow += rows.length;
	}
}
function addColumn(builder, rows, place, column, classifier) {
	const { type } = column;
	const { reading } = column.path[0];
	const isText = require_written.isTextType(type);
	for (const { cells } of rows) {
		const cell = cells[place]?.index === place ? cells[place] : cells.find(({ index }) => index === place);
		if (!cell || cell.kind === "missing") builder.addNull();
		else if (isText || !require_xlsx.isPlainNumber(cell, classifier)) require_written.addWritten(builder, cell.text, type, classifier, reading);
		else if (cell.text.length > EXACT_LENGTH && /^-?\d+$/.test(cell.text)) builder.addDecimal(cell.text);
		else builder.add(require_batch.Tag.NUMBER, Number(cell.text));
	}
}
exports.readBatches = readBatches;

"use strict";
let node_fs = require("node:fs");
const require_core = require("./core.js");
const require_spreadsheet = require("./spreadsheet.js");
const require_base = require("./base.js");
const require_table_pair = require("./table-pair.js");
const require_values = require("./values.js");
// src/rows/diff/changed-rows.ts
const OWN_COLUMNS = [
	"_file",
	"_change",
	"_line",
	"_columns"
];
const UNMATCHED = {
	before: "removed",
	after: "added"
};
const BLOCK_ROWS = 4096;
var ChangedRowsFile = class {
	spool = require_base.temporaryFile();
	position = 0;
	places = new Map();
	tables = new Map();
	sinkFor(file, columns, shared) {
		const blocks = [];
		this.tables.set(file, blocks);
		const placeOf = ({ name, type }) => type === "Struct" ? -1 : require_core.obtain(this.places, name, () => this.places.size);
		const after = columns.after.map(placeOf);
		const places = {
			after,
			before: columns.before.map((column, at) => at < shared ? after[at] : placeOf(column))
		};
		const names = columns.after.map(({ name }) => name);
		const lineOf = (side, rows, nth, change, changed = []) => {
			const cells = new Array(this.places.size).fill("");
			for (const [index, column] of columns[side].entries()) {
				const place = places[side][index];
				if (place >= 0) cells[place] = require_spreadsheet.spreadsheetCell(require_values.rowText(rows.column(index), rows.at[nth], column));
			}
			return [...[
				file,
				change,
				String(rows.line(nth) ?? ""),
				changed.map((index) => names[index]).join(", ")
			].map((text) => require_spreadsheet.spreadsheetCell(text || null)), ...cells].join();
		};
		const write = (rows, linesOf) => {
			for (let start = 0; start < rows; start += BLOCK_ROWS) {
				const lines = Array.from({ length: Math.min(BLOCK_ROWS, rows - start) }, (_, nth) => linesOf(start + nth));
				blocks.push(this.spooled(lines.flat()));
			}
		};
		return {
			changed: (rows, changed) => write(changed.length, (nth) => Object.values(require_table_pair.bothSides((side) => lineOf(side, rows[side], nth, side, changed[nth])))),
			unmatched: (side, rows) => write(rows.at.length, (nth) => [lineOf(side, rows, nth, UNMATCHED[side])])
		};
	}
	save(path) {
		require_core.writeAtomically(path, this.text());
	}
	close() {
		(0, node_fs.closeSync)(this.spool);
	}
	spooled(lines) {
		const data = Buffer.from(JSON.stringify(lines));
		const block = {
			position: this.position,
			bytes: data.length,
			width: this.places.size
		};
		for (let done = 0; done < data.length;) done += (0, node_fs.writeSync)(this.spool, data, done, void 0, this.position + done);
		this.position += data.length;
		return block;
	}
	*text() {
		yield `${[...OWN_COLUMNS, ...this.places.keys()].map(require_spreadsheet.spreadsheetCell).join()}\n`;
		for (const file of [...this.tables.keys()].sort()) for (const { position, bytes, width } of this.tables.get(file) ?? []) {
			const data = Buffer.allocUnsafe(bytes);
			(0, node_fs.readSync)(this.spool, data, 0, bytes, position);
			const ending = `${",".repeat(this.places.size - width)}\n`;
			yield JSON.parse(data.toString()).join(ending) + ending;
		}
	}
};
exports.ChangedRowsFile = ChangedRowsFile;

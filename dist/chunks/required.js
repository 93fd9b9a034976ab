"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_flagged = require("./flagged.js");
const require_table = require("./table.js");
const require_flagged_rows = require("./flagged-rows.js");
// src/rows/constraints/required.ts
async function withUnprovenFiles(table, unproven) {
	const { schema } = table;
	const live = await table.liveFiles?.();
	if (!live) return table;
	const files = live.files.filter(({ filled }) => unproven.some(([column, member]) => member || !filled.has(schema.columns.indexOf(column))));
	return {
		...table,
		rows: async () => require_batch.folderRows(async () => ({
			...live,
			files
		}), schema)
	};
}
function rowsWithNull(batch, field, parent) {
	const { tags, offsets, length } = batch.column(field);
	if (!tags.subarray(0, length).includes(require_batch.Tag.NULL)) return new Uint32Array(0);
	const around = parent < 0 ? void 0 : batch.column(parent).tags;
	const rows = [];
	for (let row = 0; row < batch.rows; row++) {
		let cell = offsets ? offsets[row] : row;
		const end = offsets ? offsets[row + 1] : row + 1;
		while (cell < end && (tags[cell] !== require_batch.Tag.NULL || around?.[cell] === require_batch.Tag.NULL)) cell++;
		if (cell < end) rows.push(row);
	}
	return Uint32Array.from(rows);
}
async function nullsInRequired(whole, options) {
	const unproven = require_core.unprovenRequired(whole.schema.columns, whole.dataset.columns);
	const table = await withUnprovenFiles(whole, unproven);
	const all = require_batch.batchColumns(table.schema.columns);
	const placeOf = (columns, column) => columns.findIndex(({ path }) => path.at(-1) === column);
	const nullRows = (batch, columns, chain) => rowsWithNull(batch, placeOf(columns, chain.at(-1)), chain.at(-2)?.type === "Struct" ? placeOf(columns, chain.at(-2)) : -1);
	const needed = all.filter(({ path }) => unproven.some((chain) => chain.slice(-2).includes(path.at(-1))));
	const broken = new Set();
	for await (const batch of (await require_table.rowsOf(table)).batches(needed)) for (const chain of unproven) if (!broken.has(chain) && nullRows(batch, needed, chain).length > 0) broken.add(chain);
	if (broken.size === 0) return [];
	const typed = new require_flagged_rows.TypedTable({
		...table,
		dataset: {
			...table.dataset,
			columns: []
		}
	});
	const found = unproven.filter((chain) => broken.has(chain)).map((chain) => {
		const name = all[placeOf(all, chain.at(-1))]?.name ?? "";
		const file = new require_flagged.FlaggedFile(require_flagged.flaggedName(table.datasetName, table.path, {
			name,
			sql: ""
		}), options);
		return {
			chain,
			flagged: new require_flagged_rows.FlaggedRows(typed.columns, [], file)
		};
	});
	try {
		for await (const batch of typed.batches(typed.columns)) for (const { chain, flagged } of found) for (const row of flagged.rowsOf(batch, nullRows(batch.batch, batch.stored, chain))) flagged.add(row);
		return found.map(({ chain, flagged }) => ({
			column: chain.at(-1),
			rows: flagged.all.count,
			flaggedFile: flagged.file.keep()
		}));
	} finally {
		for (const { flagged } of found) flagged.file.discard();
	}
}
exports.nullsInRequired = nullsInRequired;

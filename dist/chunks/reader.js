"use strict";
const require_core = require("./core.js");
// src/formats/reader.ts
async function readEachTable(tables, { wantsTable, onBadTable }, read) {
	const results = [];
	for (const table of tables.filter(({ name }) => name === void 0 || wantsTable?.(name) !== false)) try {
		results.push(await read(table));
	} catch (error) {
		if (!(error instanceof require_core.BadFileError && onBadTable && table.name !== void 0)) throw error;
		onBadTable(table.name, error);
	}
	return results;
}
exports.readEachTable = readEachTable;

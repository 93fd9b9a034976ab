"use strict";
const require_batch = require("./batch.js");
const require_nested = require("./nested.js");
const require_parquet = require("./parquet.js");
// src/formats/binary/parquet/plain-rows.ts
async function* plainRows(source, paths) {
	const [scan] = await require_parquet.read(source, { statistics: true });
	if (!scan) return;
	const isWanted = (name) => paths.some((path) => name === path || name.startsWith(`${path}.`) || path.startsWith(`${name}.`));
	const columns = require_batch.batchColumns(scan.schema.columns).filter(({ name }) => isWanted(name));
	for await (const batch of require_parquet.batches(source, scan.schema, { columns })) {
		const tops = columns.flatMap(({ name, path }, index) => path.length === 1 ? {
			name,
			json: require_nested.jsonSpellerOf(batch, columns, index)
		} : []);
		for (let row = 0; row < batch.rows; row++) {
			const values = tops.map(({ name, json }) => [name, JSON.parse(json(row))]).filter(([, value]) => value !== null);
			if (values.length > 0) yield Object.fromEntries(values);
		}
	}
}
exports.plainRows = plainRows;

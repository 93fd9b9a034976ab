"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
// src/formats/batch/table-rows.ts
function tableRows(open, schema, options, provenance) {
	if (schema.headerOnly || schema.format === "orc") return void 0;
	const opened = async () => {
		const { format, source } = await open();
		return {
			reader: await require_core.readerOf(format),
			source
		};
	};
	const withParts = async (use) => {
		const { reader, source } = await opened();
		try {
			return await use(await reader.parts?.(source) ?? []);
		} finally {
			source.close();
		}
	};
	return {
		columns: require_batch.comparedColumns(schema),
		async *batches(columns, parts, lines) {
			const { reader, source } = await opened();
			try {
				yield* reader.batches?.(source, schema, {
					...options,
					columns,
					parts,
					lines
				}, provenance) ?? [];
			} finally {
				source.close();
			}
		},
		withParts: schema.format === "parquet" ? withParts : void 0
	};
}
function folderRows(liveFiles, schema) {
	let live;
	return {
		columns: require_batch.comparedColumns(schema),
		async *batches(columns) {
			live ??= liveFiles();
			yield* (await Promise.resolve().then(() => require("./table-batches.js"))).tableBatches(await live, columns);
		}
	};
}
exports.folderRows = folderRows;
exports.tableRows = tableRows;

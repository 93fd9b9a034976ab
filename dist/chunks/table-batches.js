"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_written = require("./written.js");
const require_binary = require("./binary.js");
const require_batches = require("./batches2.js");
const require_open = require("./open.js");
const require_text = require("./text.js");
const require_live_files = require("./live-files.js");
// src/formats/lake/table-batches.ts
async function* tableBatches(table, columns) {
	let firstRow = 0;
	for (const file of table.files) {
		const deleted = Float64Array.from(await file.deleted?.() ?? []).sort();
		const source = table.folder.open(file.path);
		try {
			if (file.bytes > 4096 && await source.size() < 4096 && require_core.signsOf(await source.read(0, 4096)).isLfsPointer) throw require_live_files.cannotReadRows("its files are in Git LFS", "Check them out first.");
			const parquet = await require_open.openParquet(source);
			const origins = columns.map((column) => originOf(column, table.columns, parquet.tree, file));
			const stored = [...new Set(origins.flatMap((origin) => origin.stored ?? []))];
			let next = 0;
			for await (const batch of require_binary.withDamage("Parquet", async () => require_batches.readBatches(parquet, stored))) {
				const from = next;
				while (deleted[next] < batch.firstRow + batch.rows) next++;
				const kept = next > from ? keptRows(batch, deleted.subarray(from, next)) : void 0;
				const rows = kept?.length ?? batch.rows;
				const make = (index) => {
					const origin = origins[index];
					const vector = origin.stored && batch.column(stored.indexOf(origin.stored), kept);
					return vector && origin.isStored ? vector : filled(origin, columns[index], vector, rows);
				};
				const coded = (index) => {
					const { stored: column, isStored } = origins[index];
					return column && isStored && !kept ? batch.coded?.(stored.indexOf(column)) : void 0;
				};
				if (rows > 0) yield {
					...require_batch.batchOf(rows, firstRow, make),
					coded
				};
				firstRow += rows;
			}
		} catch (thrown) {
			const error = require_binary.asDamage("Parquet", thrown);
			if (error instanceof require_core.StorageError || error instanceof require_core.BadFileError) error.message = `Its file ${file.path} cannot be read. ${error.message}`;
			throw error;
		} finally {
			source.close();
		}
	}
}
function keptRows({ rows, firstRow }, deleted) {
	const isDeleted = new Uint8Array(rows);
	for (const row of deleted) isDeleted[row - firstRow] = 1;
	return Uint32Array.from(isDeleted.keys()).filter((row) => !isDeleted[row]);
}
const storedColumns = new WeakMap();
function originOf({ places }, fields, tree, file) {
	const byColumn = () => new Map(require_batch.batchColumns(tree.columns).map((each) => [each.path.at(-1), each]));
	const known = require_core.obtain(storedColumns, tree, byColumn);
	const idOf = (column) => tree.nodes.get(column)?.element.field_id;
	const hasIds = tree.columns.some((column) => idOf(column) !== void 0);
	let [field, column] = [void 0, void 0];
	for (const [depth, place] of places.entries()) {
		const inside = (field?.fields ?? fields)[place];
		const siblings = column ? column.fields ?? [] : tree.columns;
		const isMatch = (each) => hasIds && inside.id !== void 0 ? idOf(each) === inside.id : inside.storedAs.some((name) => require_core.cleanName(name).toLowerCase() === each.name.toLowerCase());
		const found = field && field.type !== "Struct" ? siblings[place] : siblings.find(isMatch);
		if (!found || !known.has(found)) {
			const isLast = depth === places.length - 1;
			const constant = depth === 0 && file.constants.has(place) ? file.constants.get(place) : inside.initial;
			let isEmpty = false;
			places.slice(depth + 1).reduce((parent, at) => {
				isEmpty ||= parent.type !== "Struct";
				return parent.fields?.[at];
			}, inside);
			return {
				stored: known.get(column),
				isStored: false,
				constant: isLast ? constant ?? null : null,
				isEmpty
			};
		}
		[field, column] = [inside, found];
	}
	return {
		stored: known.get(column),
		isStored: true,
		constant: null,
		isEmpty: false
	};
}
function filled({ constant, isEmpty }, { type }, around, rows) {
	const [value, builder] = [new require_batch.VectorBuilder(), new require_batch.VectorBuilder()];
	if (isEmpty) return builder.finish(new Uint32Array(rows + 1));
	if (constant === null) value.addNull();
	else require_written.addWritten(value, constant, type, require_text.classifierFor({
		nullValues: [],
		decimal: "."
	}));
	const indexes = new Int32Array(around?.length ?? rows);
	for (let cell = 0; around && cell < around.length; cell++) if (around.tags[cell] === require_batch.Tag.NULL) indexes[cell] = -1;
	builder.addPicked(value.finish(), indexes);
	return builder.finish(around?.offsets);
}
exports.tableBatches = tableBatches;

"use strict";
const require_cells = require("./cells.js");
const require_text = require("./text.js");
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_fingerprints = require("./fingerprints.js");
// src/gate/engine/misfits.ts
const MOST_MISFITS = 1e4;
function fingerprintsOf(cells) {
	const sorted = cells.toSorted();
	if (cells.length > 50) return [`all-${cells.length}-${require_fingerprints.shortHash(JSON.stringify(sorted))}`];
	return sorted.map((text, at) => require_fingerprints.shortHash(`${text} ${at - sorted.indexOf(text)}`)).sort();
}
function holds(type, { tags, numbers }, cell) {
	const [tag, number = 0] = [tags[cell], numbers[cell]];
	if (tag === require_batch.Tag.NUMBER || tag === require_batch.Tag.LONG_NUMBER) return require_core.familyOf(type) === "number" && (Number.isInteger(number) || !/^U?Int/.test(type));
	if (tag === require_batch.Tag.MOMENT) return type.startsWith("Timestamp") || type.startsWith("Date") && number % 864e5 === 0;
	if (tag === require_batch.Tag.TIME) return type.startsWith("Time(");
	return tag === require_batch.Tag.BOOLEAN ? type === "Boolean" : tag === require_batch.Tag.NESTED && /^(Struct|List|Map)$/.test(type);
}
async function misfitsIn(file, { schema }, { column_name, expected_type }, job, run) {
	const options = {
		...require_core.readOptionsOf(job, run.settings),
		profile: void 0
	};
	const rows = await run.reader.rows(file, schema, options);
	const column = rows?.columns.find(({ name }) => name === column_name);
	if (!rows || !column || expected_type === null) return void 0;
	const type = expected_type;
	const classifier = require_text.classifierFor(options);
	const mayBeText = schema.positional || !(require_core.familyOf(type) === "number" || type === "Boolean");
	const misfits = [[], []];
	let filled = 0;
	for await (const batch of rows.batches([{
		...column,
		type: type === "Utf8" ? column.type : type
	}])) {
		const vector = batch.column(0);
		for (let cell = 0; cell < vector.length; cell++) {
			if (vector.tags[cell] === require_batch.Tag.NULL) continue;
			filled++;
			if (holds(type, vector, cell)) continue;
			const text = require_cells.cellText(vector, cell, type) ?? "";
			const isText = mayBeText && vector.tags[cell] === require_batch.Tag.TEXT;
			for (const way of [0, 1]) if (!isText || !require_core.fits(classifier.classify(text, way), type)) misfits[way].push(text);
		}
		if (misfits.every(({ length }) => length > MOST_MISFITS)) return void 0;
	}
	const [fewer = [], more = []] = misfits.sort((a, b) => a.length - b.length);
	const cells = fewer.length > 0 ? fewer : more;
	return cells.length > 0 ? {
		cells,
		fitting: filled - cells.length
	} : void 0;
}
async function withMisfits(change, table, job, run) {
	const found = await misfitsIn(job.file, table, change, job, run);
	if (!found) return change;
	const { cells, fitting } = found;
	return {
		...change,
		misfits: cells.length,
		...cells.length <= fitting && { fingerprints: fingerprintsOf(cells) }
	};
}
function retyped(columns, types, parent) {
	return columns.map((column) => {
		const path = parent ? require_core.childPath(parent.path, parent.type, column.name) : column.name;
		const fields = column.fields && retyped(column.fields, types, {
			path,
			type: column.type
		});
		return {
			...column,
			fields,
			type: types.get(path) ?? column.type
		};
	});
}
async function withWaivedTypes(predecessor, waivers, job, run) {
	const { table, expectation, wasThere } = predecessor;
	const types = new Map(waivers.map(({ column = "", expected = "" }) => [column, expected]));
	const waived = new Set(waivers.flatMap(({ rows = [] }) => rows));
	for (const change of require_core.compare({
		...expectation,
		columns: retyped(expectation.columns, types)
	}, table)) {
		if (change.drift_status !== "DATA_TYPE_MUTATION" || !types.has(change.column_name ?? "")) continue;
		const found = await misfitsIn(table.file, table, change, job, run);
		if (!found || !fingerprintsOf(found.cells).every((each) => waived.has(each))) types.delete(change.column_name ?? "");
	}
	const isKept = ({ drift_status, column_name }) => drift_status === "DATA_TYPE_MUTATION" && types.has(column_name ?? "");
	return {
		...predecessor,
		expectation: {
			...expectation,
			columns: retyped(expectation.columns, types)
		},
		wasThere: (path, change) => !isKept(change) && wasThere?.(path, change)
	};
}
exports.withMisfits = withMisfits;
exports.withWaivedTypes = withWaivedTypes;

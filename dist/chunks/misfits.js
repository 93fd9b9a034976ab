"use strict";
const require_batch = require("./batch.js");
const require_text = require("./text.js");
const require_core = require("./core.js");
const require_fingerprints = require("./fingerprints.js");
// src/gate/engine/misfits.ts
const MOST_MISFITS = 1e4;
const fingerprintsOf = (cells) => require_fingerprints.fingerprintsFrom(cells.length > 50 ? {
	count: cells.length,
	sum: JSON.stringify(cells.toSorted())
} : cells);
var Misfits = class {
	type;
	fitsAsText;
	cells = [[], []];
	filled = 0;
	constructor(type, fitsAsText) {
		this.type = type;
		this.fitsAsText = fitsAsText;
	}
	get areTooMany() {
		return this.cells.every(({ length }) => length > MOST_MISFITS);
	}
	add(vector) {
		const isOfType = require_batch.cellsOfType(vector, this.type);
		for (let cell = 0; cell < vector.length; cell++) {
			if (vector.tags[cell] === require_batch.Tag.NULL) continue;
			this.filled++;
			if (isOfType(cell)) continue;
			const text = require_batch.cellText(vector, cell, this.type) ?? "";
			for (const way of [0, 1]) if (vector.tags[cell] !== require_batch.Tag.TEXT || !this.fitsAsText(text, way)) this.cells[way].push(text);
		}
	}
	result() {
		const [fewer = [], more = []] = this.cells.toSorted((a, b) => a.length - b.length);
		const cells = fewer.length > 0 ? fewer : more;
		return cells.length > 0 && !this.areTooMany ? {
			cells,
			fitting: this.filled - cells.length
		} : void 0;
	}
};
async function misfitsIn(file, { schema }, changes, job, run) {
	const options = {
		...require_core.readOptionsOf(job, run.settings),
		profile: void 0
	};
	const rows = changes.length > 0 ? await run.reader.rows(file, schema, options) : void 0;
	const columns = new Map(rows?.columns.map((column) => [column.name, column]));
	const classifier = require_text.classifierFor(options);
	const wanted = changes.flatMap((change) => {
		const [column, type] = [columns.get(change.column_name ?? ""), change.expected_type];
		if (!column || type === null) return [];
		const mayBeText = schema.positional || !(require_core.familyOf(type) === "number" || type === "Boolean");
		return {
			change,
			misfits: new Misfits(type, (text, way) => mayBeText && require_core.fits(classifier.classify(text, way), type)),
			column: {
				...column,
				type: type === "Utf8" ? column.type : type
			}
		};
	});
	for await (const batch of rows && wanted.length > 0 ? rows.batches(wanted.map(({ column }) => column)) : []) {
		for (const [at, { misfits }] of wanted.entries()) if (!misfits.areTooMany) misfits.add(batch.column(at));
		if (wanted.every(({ misfits }) => misfits.areTooMany)) break;
	}
	return new Map(wanted.map(({ change, misfits }) => [change, misfits.result()]));
}
async function withMisfits(changes, retypes, table, job, run) {
	const found = await misfitsIn(job.file, table, retypes, job, run);
	return changes.map((change) => {
		const { cells, fitting = 0 } = found.get(change) ?? {};
		if (!cells) return change;
		return {
			...change,
			misfits: cells.length,
			...cells.length <= fitting && { fingerprints: fingerprintsOf(cells) }
		};
	});
}
async function withWaivedTypes(predecessor, waivers, job, run) {
	const { table, expectation, wasThere } = predecessor;
	const types = new Map(waivers.map(({ column = "", expected = "" }) => [column, expected]));
	const waived = new Set(waivers.flatMap(({ rows = [] }) => rows));
	const isKept = ({ drift_status, column_name }) => drift_status === "DATA_TYPE_MUTATION" && types.has(column_name ?? "");
	const retype = (column, path) => ({
		...column,
		type: types.get(path) ?? column.type
	});
	const retyped = () => ({
		...expectation,
		columns: require_core.mapColumns(expectation.columns, retype)
	});
	const retypes = require_core.compare(retyped(), table).filter(isKept);
	const found = await misfitsIn(table.file, table, retypes, job, run);
	for (const change of retypes) {
		const cells = found.get(change)?.cells;
		if (!cells || !fingerprintsOf(cells).every((each) => waived.has(each))) types.delete(change.column_name ?? "");
	}
	return {
		...predecessor,
		expectation: retyped(),
		wasThere: (path, change) => !isKept(change) && wasThere?.(path, change)
	};
}
exports.withMisfits = withMisfits;
exports.withWaivedTypes = withWaivedTypes;

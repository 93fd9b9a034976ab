"use strict";
const require_core = require("./core.js");
const require_profile = require("./profile.js");
const require_batches = require("./batches2.js");
// src/formats/binary/parquet/profile.ts
const COLUMNS_AT_ONCE = 24;
const BOUND_BYTES = {
	INT32: 4,
	INT64: 8,
	FLOAT: 4,
	DOUBLE: 8
};
const isPlain = ({ isRepeated, path }) => !isRepeated && !path.at(-1)?.fields;
async function profileParquet(file, readsRows) {
	const { tree, groups } = file;
	const schema = {
		format: "parquet",
		columns: tree.columns
	};
	const rows = groups.reduce((sum, group) => sum + group.rows, 0);
	const knownOf = (column) => {
		const { nulls, range } = isPlain(column) ? fromFooter(column, file) : {};
		return nulls !== void 0 && range ? {
			nulls,
			range
		} : void 0;
	};
	const read = readsRows && await require_profile.profileOf(schema, (columns) => require_batches.readBatches(file, columns), {
		columnsAtOnce: COLUMNS_AT_ONCE,
		knownOf,
		rows
	});
	if (read && read.coverage !== "unread") return read;
	return {
		rows,
		columns: require_profile.profiledColumns(schema).filter(isPlain).slice(0, require_core.PROFILE_LIMITS.columns).map((column) => fromFooter(column, file)),
		keys: [],
		sampledRows: [],
		coverage: "footer"
	};
}
function fromFooter(column, { tree, groups }) {
	const { name, type } = column;
	const { element, level, firstLeaf } = require_batches.storageOf(tree, column).leaf;
	const width = require_core.isNumberType(type) || /^(Date|Timestamp)/.test(type) ? BOUND_BYTES[element.type ?? ""] : void 0;
	const numberIn = (bound) => width && bound?.length === width ? require_batches.decodeValues(bound, "PLAIN", 1, element, type)().numbers[0] : NaN;
	let [nulls, min, max] = [
		0,
		Number.POSITIVE_INFINITY,
		Number.NEGATIVE_INFINITY
	];
	for (const { rows, chunks } of groups) {
		const chunk = chunks[firstLeaf];
		nulls += type === "Null" ? rows : level === 0 ? 0 : chunk.nulls ?? NaN;
		if (chunk.nulls !== rows) [min, max] = [Math.min(min, numberIn(chunk.min)), Math.max(max, numberIn(chunk.max))];
	}
	const profile = {
		name,
		type,
		nulls: Number.isNaN(nulls) ? void 0 : nulls
	};
	if (Number.isFinite(min) && Number.isFinite(max)) profile.range = [min, max];
	return profile;
}
exports.profileParquet = profileParquet;

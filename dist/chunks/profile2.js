"use strict";
const require_core = require("./core.js");
const require_profile = require("./profile.js");
const require_batches = require("./batches2.js");
// src/formats/binary/parquet/profile.ts
const BOUND_BYTES = {
	INT32: 4,
	INT64: 8,
	FLOAT: 4,
	DOUBLE: 8
};
const isPlain = ({ isRepeated, path }) => !isRepeated && !path.at(-1)?.fields;
function footerProfile(file) {
	const columns = require_profile.profiledColumns({
		format: "parquet",
		columns: file.tree.columns
	}).filter(isPlain).slice(0, require_core.PROFILE_LIMITS.columns).map((column) => fromFooter(column, file));
	return {
		rows: file.groups.reduce((sum, group) => sum + group.rows, 0),
		columns,
		keys: [],
		sampledRows: [],
		coverage: "footer"
	};
}
function fromFooter(column, { tree, groups }) {
	const { name, type } = column;
	const { element, level, firstLeaf } = require_batches.storageOf(tree, column).leaf;
	const width = require_core.isNumber(type) || /^(Date|Timestamp)/.test(type) ? BOUND_BYTES[element.type ?? ""] : void 0;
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
exports.footerProfile = footerProfile;

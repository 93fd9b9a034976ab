"use strict";
const require_core = require("./core.js");
const require_batch = require("./batch.js");
const require_values = require("./values.js");
// src/rows/diff/table-pair.ts
const bothSides = (make) => ({
	before: make("before"),
	after: make("after")
});
function renamesIn(dropped, added) {
	const unmatched = (columns) => columns.flatMap(({ path: [column, inner], places: [index = 0] }) => column && !inner ? {
		column,
		index
	} : []);
	const { renames } = require_core.findRenames(unmatched(dropped), unmatched(added));
	const own = (columns, wanted) => columns.find(({ path }) => path.at(-1) === wanted);
	return new Map([...renames].map(([from, to]) => [own(added, to), own(dropped, from)]));
}
function byNameAndTurn(columns, ignoreCase) {
	const named = new Map();
	for (const column of columns) {
		let key = require_core.nameKey(column.name, ignoreCase);
		while (named.has(key)) key += "\0";
		named.set(key, column);
	}
	return named;
}
const isCsv = ({ scan }) => require_core.isDelimited(scan.schema);
const hasBlanks = (version) => isCsv(version) || version.scan.schema.format === "xlsx";
const isSpelledOtherwise = (column) => !require_batch.isContainer(column) && !/^(Utf8|Json|Uuid|Null|Variant)|Binary/.test(column.type);
function spellingOf(version) {
	const { format, columns } = version.scan.schema;
	const names = columns.map(({ name }) => name);
	return JSON.stringify([
		format,
		version.scan.layout?.delimiter,
		version.scan.layout?.quote,
		names
	]);
}
function isComparedAsText(pair, versions) {
	if (require_batch.isContainer(pair.before) || require_batch.isContainer(pair.after)) return false;
	if (pair.before.type === "Utf8" || pair.after.type === "Utf8") return true;
	const dates = bothSides((side) => require_core.columnLayout(versions[side].scan.layout ?? {}, pair[side].name)?.date ?? []);
	const isSettledBy = (open, settled) => open.some((orders) => orders.includes(" or ") && settled.some((one) => orders.split(" or ").includes(one)));
	return isSettledBy(dates.before, dates.after) || isSettledBy(dates.after, dates.before);
}
function pairVersions(before, after, ignoreCase) {
	const versions = {
		before,
		after
	};
	const named = bothSides((side) => byNameAndTurn(versions[side].rows.columns, ignoreCase));
	const lackedBy = (side, other) => [...named[other]].flatMap(([key, column]) => named[side].has(key) ? [] : column);
	const renames = renamesIn(lackedBy("after", "before"), lackedBy("before", "after"));
	const pairs = [...named.after].flatMap(([key, now]) => {
		const old = named.before.get(key) ?? renames.get(now);
		return old ? {
			before: old,
			after: now
		} : [];
	});
	const columns = bothSides((side) => {
		const paired = new Set(pairs.map((pair) => pair[side]));
		return [...pairs.map((pair) => versions[side].scan.layout && isComparedAsText(pair, versions) ? {
			...pair[side],
			type: "Utf8"
		} : pair[side]), ...[...named[side].values()].filter((column) => !paired.has(column))];
	});
	const areBothCsv = isCsv(before) && isCsv(after);
	const nulls = bothSides((side) => new Map(versions[side].profile.columns.map(({ name, nulls = 0 }) => [name, nulls])));
	const hasMarkers = bothSides((side) => pairs.map((pair) => {
		const [own = 0, other = 0] = [side, require_values.OTHER[side]].map((each) => nulls[each].get(pair[each].name));
		return areBothCsv || isCsv(versions[side]) && pair[require_values.OTHER[side]].type === "Utf8" && own > other;
	}));
	const needsText = bothSides((side) => pairs.map((pair) => !versions[side].scan.layout && pair[require_values.OTHER[side]].type === "Utf8" && isSpelledOtherwise(pair[side])));
	return {
		...versions,
		comparesMarkers: areBothCsv,
		columns,
		shared: pairs.length,
		areWrittenAlike: renames.size === 0 && spellingOf(before) === spellingOf(after),
		blankIsNull: hasBlanks(before) || hasBlanks(after),
		async *batches(side, width, parts, rows) {
			const converted = (vector, index) => {
				if (needsText[side][index]) return require_values.asText(vector, columns[side][index]);
				return hasMarkers[side][index] ? require_values.withMarkers(vector) : vector;
			};
			for await (const batch of versions[side].rows.batches(columns[side].slice(0, width), parts, rows)) yield {
				...batch,
				column: (index, picked) => converted(batch.column(index, picked), index),
				coded: (index) => needsText[side][index] ? void 0 : batch.coded?.(index)
			};
		}
	};
}
exports.bothSides = bothSides;
exports.pairVersions = pairVersions;

"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_profiler = require("./profiler.js");
// src/formats/profile/index.ts
var profile_exports = require_rolldown_runtime.__exportAll({
	mayReadRows: () => mayReadRows,
	profileOf: () => profileOf,
	profiledColumns: () => profiledColumns,
	profilerOf: () => profilerOf,
	withProfiles: () => withProfiles
});
const COLUMNS_AT_ONCE = 24;
const LATE_ROWS = 5e4;
async function mayReadRows(source, { profile }) {
	return profile === "all" || source.bytesFetched === 0 && await source.size() <= require_core.PROFILE_LIMITS.binaryFileBytes;
}
async function withProfiles(scans, reader, source, options, provenance) {
	const profiled = [];
	for (const scan of scans) {
		const { schema } = scan;
		const batches = (columns) => reader.batches?.(source, schema, {
			...options,
			columns
		}, provenance) ?? [];
		if (scan.profile || schema.headerOnly) profiled.push(scan);
		else {
			const readsRows = scan.layout !== void 0 || await mayReadRows(source, options);
			const footer = await reader.profile?.(source);
			if (!readsRows || !reader.batches) profiled.push({
				...scan,
				profile: footer ?? require_core.UNREAD
			});
			else if (footer && footer.rows >= LATE_ROWS && options.hasOtherVersion) profiled.push({
				...scan,
				profile: {
					...footer,
					isLate: true
				}
			});
			else {
				const profile = await profileOf(schema, batches, footer);
				profiled.push({
					...scan,
					profile: profile === require_core.UNREAD ? footer ?? require_core.UNREAD : profile
				});
			}
		}
	}
	return profiled;
}
const profiledColumns = (schema) => require_batch.comparedColumns(schema).filter(({ type }) => type !== "Struct");
function knownOf({ type, nulls, range }) {
	if (nulls === void 0) return void 0;
	return range ? {
		nulls,
		range
	} : type === "Boolean" ? { nulls } : void 0;
}
function profilerOf(columns, footer, watchesKeys = true) {
	const known = new Map(footer?.columns.map((column) => [column.name, knownOf(column)]));
	const isAmbiguous = known.size !== footer?.columns.length;
	return new require_profiler.Profiler(columns.map((column) => ({
		...column,
		known: isAmbiguous ? void 0 : known.get(column.name)
	})), {
		watchesKeys,
		rows: footer?.rows
	});
}
async function profileOf(schema, batches, footer) {
	const columnsAtOnce = footer ? COLUMNS_AT_ONCE : require_core.PROFILE_LIMITS.columns;
	const all = profiledColumns(schema);
	const columns = all.slice(0, require_core.PROFILE_LIMITS.columns);
	const keys = new Set(require_profiler.keyCandidates(columns));
	const first = columns.filter((_, index) => index < columnsAtOnce || keys.has(index));
	const groups = [first];
	const rest = columns.filter((_, index) => index >= columnsAtOnce && !keys.has(index));
	while (rest.length > 0) groups.push(rest.splice(0, columnsAtOnce));
	const parts = [];
	try {
		for (const group of groups) {
			const profiler = profilerOf(group, footer, group === first);
			for await (const batch of batches(group)) profiler.add(batch);
			parts.push(profiler.finish());
		}
	} catch (error) {
		if (error instanceof require_binary.UnreadableRowsError) return require_core.UNREAD;
		throw error;
	}
	const order = groups.flat();
	const made = new Map(parts.flatMap((part) => part.columns).map((column, at) => [order[at], column]));
	const profile = {
		...parts[0],
		columns: columns.flatMap((column) => made.get(column) ?? [])
	};
	return all.length > columns.length ? {
		...profile,
		coverage: "sampled"
	} : profile;
}
exports.profileOf = profileOf;
Object.defineProperty(exports, "profile_exports", {
	enumerable: true,
	get: function() {
		return profile_exports;
	}
});
exports.profiledColumns = profiledColumns;
exports.profilerOf = profilerOf;

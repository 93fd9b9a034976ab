"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_profiler = require("./profiler.js");
// src/formats/profile/index.ts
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
			const own = await reader.profile?.(source, readsRows);
			profiled.push({
				...scan,
				profile: own ?? (readsRows ? await profileOf(schema, batches) : require_core.UNREAD)
			});
		}
	}
	return profiled;
}
const profiledColumns = (schema) => require_batch.comparedColumns(schema).filter(({ type }) => type !== "Struct");
async function profileOf(schema, batches, { columnsAtOnce = require_core.PROFILE_LIMITS.columns, knownOf, rows } = {}) {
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
			const profiler = new require_profiler.Profiler(group.map((column) => ({
				...column,
				known: knownOf?.(column)
			})), {
				watchesKeys: group === first,
				rows
			});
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
exports.mayReadRows = mayReadRows;
exports.profileOf = profileOf;
exports.profiledColumns = profiledColumns;
exports.withProfiles = withProfiles;

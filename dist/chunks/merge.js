"use strict";
let node_fs = require("node:fs");
const require_core = require("./core.js");
const require_downstream = require("./downstream.js");
const require_rows = require("./rows.js");
// src/impact/merge.ts
function joinedGraph(graphs) {
	const idOf = ({ kind, file, name }) => JSON.stringify([
		kind,
		file,
		name
	]);
	const models = new Map();
	for (const graph of graphs) for (const node of graph) {
		const parents = node.after.flatMap((at) => graph[at] ? idOf(graph[at]) : []);
		require_core.obtain(models, idOf(node), () => ({
			...node,
			id: idOf(node),
			parents: []
		})).parents.push(...parents);
	}
	const holders = graphs.flat().filter(({ after }) => after.length === 0);
	return require_downstream.downstreamOf(holders.map((node) => ({ model: idOf(node) })), [...models.values()], (file) => file);
}
function joinedUses(parts) {
	const broken = parts.filter(({ isBroken }) => isBroken);
	const listing = broken.length > 0 ? broken : parts;
	const usedBy = require_rows.listOf(listing.flatMap((part) => part.usedBy));
	const unfollowed = require_rows.listOf(parts.flatMap((part) => part.unfollowed));
	const using = new Set(usedBy.map(({ file }) => file));
	const isMended = (part, file) => !using.has(file) || part.usedBy.some((use) => use.file === file);
	return {
		...parts[0],
		usedBy,
		unfollowed,
		isBroken: broken.length > 0,
		remaining: ["proven", "possible"].find((each) => parts.some(({ remaining }) => remaining === each)),
		edited: ["readers", "other"].find((each) => parts.some(({ edited }) => edited === each)),
		...parts.some(({ incomplete }) => incomplete) && { incomplete: true },
		role: require_core.strictest(parts.map(({ role }) => role)),
		isUnused: usedBy.length + unfollowed.length === 0 && parts.some(({ isUnused }) => isUnused),
		mended: require_rows.listOf(parts.flatMap((part) => part.mended.filter(({ file }) => isMended(part, file)))),
		downstream: joinedGraph(listing.map(({ downstream }) => downstream))
	};
}
// src/commands/merge.ts
const refuse = (path, reason) => require_core.about(path, new require_core.GateError(reason));
function readShard({ path, entry }) {
	let report;
	try {
		report = JSON.parse(require_core.decodeText((0, node_fs.readFileSync)(entry.location)));
	} catch {
		throw refuse(path, "It is not a whole JSON report. Save each shard's with `check --shard I/N -f json`.");
	}
	const { shard, errors, changes = [] } = report ?? {};
	if (shard && Number.isInteger(shard.index) && Number.isInteger(shard.count)) {
		const state = shard.state;
		if (state?.release !== "2.0.0") {
			const maker = typeof state?.release === "string" ? `driftgate ${state.release}` : "an older driftgate";
			throw refuse(path, `It was made by ${maker}, and this is ${require_core.VERSION}. Run the shards and merge with one version.`);
		}
		const { datasets, findings, errors, wholeRun, waivers, uses } = state;
		const lists = [
			datasets,
			findings,
			errors,
			wholeRun?.findings,
			wholeRun?.errors,
			waivers?.all,
			uses,
			changes
		];
		if (typeof state.baseline?.kind === "string" && lists.every(Array.isArray)) return {
			...shard,
			state,
			path,
			changes
		};
	}
	const cause = Array.isArray(errors) && !shard ? errors[0]?.reason : void 0;
	throw refuse(path, cause ? `It is the report of a run that failed: ${cause}` : "It is not a shard's report. Make it with `check --shard I/N`.");
}
async function merge(options, context) {
	if (options.files.length === 0 || options.files.some(require_core.isUri)) throw new require_core.UsageError("merge takes the shards' JSON reports, as local files: `driftgate merge shards/*.json`.");
	const found = await new require_core.Finder(require_core.locate(context.cwd), context.env).find(options.files);
	const empty = found.errors[0]?.file ?? found.matches.find(({ files }) => files.length === 0)?.pattern.text;
	const [first, ...rest] = found.matches.flatMap(({ files }) => files.sort(require_core.byPath)).map(readShard);
	if (empty !== void 0 || !first) throw refuse(empty ?? "", "There is no report here. Check that the shards' reports were downloaded.");
	const shards = new Map([[first.index, first]]);
	for (const shard of rest) {
		if (shard.run !== first.run || shard.count !== first.count) throw refuse(shard.path, `It is from another run than ${first.path}: its contract, files, options or number of shards differ. Run all the shards again.`);
		const twin = shards.get(shard.index);
		if (twin) throw refuse(shard.path, `It repeats shard ${shard.index} of ${shard.count}, which ${twin.path} holds. Give each shard once.`);
		shards.set(shard.index, shard);
	}
	const missing = Array.from({ length: first.count }, (_, at) => at + 1).filter((index) => !shards.has(index));
	if (missing.length > 0) throw new require_core.GateError(`Shard ${require_core.someOf(missing.map(String), 10)} of ${first.count} is missing, so some files were not checked. Check that every shard ran and saved its report.`);
	const builder = require_core.ReportBuilder.merged([first.state, ...rest.map(({ state }) => state)]);
	const uses = options.impact ? [first, ...rest].flatMap(({ state }) => state.uses) : [];
	for (const [key, parts] of require_core.groupBy(uses, ({ finding }) => require_core.rowKey(finding))) builder.uses.set(key, joinedUses(parts.map((part) => part.uses)));
	const sorted = [...new Map([first, ...rest].flatMap(({ changes = [] }) => changes).map((each) => [each.file, each])).values()].sort((a, b) => require_core.naturalOrder(a.file, b.file));
	return builder.report({ changes: sorted });
}
exports.merge = merge;

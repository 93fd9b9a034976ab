"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_base = require("./base.js");
const require_check = require("./check.js");
const require_unsafe_edits = require("./unsafe-edits.js");
// src/contract/check/edits.ts
var edits_exports = require_rolldown_runtime.__exportAll({ rebased: () => rebased });
function rebased(old, { finder }) {
	const prefix = require_core.pathFrom(finder.folder, old.folder);
	if (prefix === "") return old.contract;
	const moved = (text) => text.replace(/^!?/, (mark) => require_core.isUri(text.slice(mark.length)) ? mark : `${mark}${require_core.escapeGlob(prefix)}/`);
	const datasets = Object.entries(old.contract.datasets).map(([name, dataset]) => [name, {
		...dataset,
		files: dataset.files.map(moved)
	}]);
	return {
		...old.contract,
		ignore: old.contract.ignore?.map(moved),
		datasets: require_check.datasetsFrom(datasets)
	};
}
const addsOnly = (old, now) => old.files.every((text) => now.files.includes(text)) && now.files.every((text) => old.files.includes(text) || !text.startsWith("!"));
async function lostFiles(old, now, found, { finder }, ignore, base) {
	if (JSON.stringify(old.files) === JSON.stringify(now.files)) return [];
	const kept = new Map(found.files.map((file) => [file.entry.location, file]));
	const before = await finder.find([...old.files, ...ignore], { strict: true });
	const sheetsOf = ({ files }) => files.filter((text) => text.includes("#")).join();
	const isNarrowed = (file) => {
		const match = kept.get(file.entry.location);
		return !match || match.wantsTable !== void 0 && sheetsOf(old) !== sheetsOf(now) && !addsOnly(old, now);
	};
	const patterns = require_core.parsePatterns(old.files, finder.folder);
	const movedOut = (base?.changes ?? []).filter((each) => each.kind === "renamed" && require_core.covers(patterns, each.from) && !kept.has(each.location));
	return [
		...before.files.filter(isNarrowed).map(({ path }) => path),
		...before.errors.map(({ file }) => file ?? "").filter((text) => require_core.isUri(text)),
		...movedOut.map(({ location }) => require_core.pathFrom(finder.folder, location))
	].sort(require_core.naturalOrder);
}
async function idleExclusions(old, now, { finder }) {
	const added = now.files.filter((text) => text.startsWith("!") && !old.files.includes(text));
	const nameOf = (text) => text.slice(text.indexOf("/") + 1);
	const removed = new Set(old.files.filter((text) => text.startsWith("!") && !now.files.includes(text)).map(nameOf));
	const idle = [];
	for (const text of added.filter((each) => !removed.has(nameOf(each)))) if ((await finder.find([text.slice(1)])).files.length === 0) idle.push(text);
	return idle;
}
async function pinsThatMatter(old, now, files, run) {
	const shapeOf = async (file, dataset) => {
		const options = {
			...require_core.readOptionsFor(run.settings, require_core.expectDataset(dataset, run.settings.policy)),
			keepFaults: false
		};
		return (await run.reader.tables({ ...file }, options, { onPassedOver() {} }).catch(() => void 0))?.map(({ schema }) => Array.from(require_core.byColumnPath(schema.columns), ([path, { type }]) => path + type)).join();
	};
	const pins = [];
	for (const pin of require_core.TEXT_SETTINGS.filter((key) => old[key] === void 0 && now[key] !== void 0)) for (const file of files) {
		const unpinned = await shapeOf(file, {
			...now,
			[pin]: void 0
		});
		if (unpinned === void 0 || unpinned === await shapeOf(file, now)) continue;
		pins.push(pin);
		break;
	}
	return pins;
}
function hiddenChanges(old, now, { finder }, known, base) {
	const had = [...Object.values(old?.datasets ?? {}).map(({ files }) => files), require_core.asExclusions(old?.ignore)].map((texts) => require_core.parsePatterns(texts, finder.folder));
	const edited = base.changes.filter(({ kind, location }) => kind !== "added" && require_core.formatByName(location) && !known.has(location)).map(({ location }) => location).filter((location) => !had.some((own) => own.some(({ glob }) => require_core.isExcludedBy(glob, location))));
	return Object.entries(now.datasets).flatMap(([dataset, { files }]) => {
		const exclusions = require_core.parsePatterns(files, finder.folder).filter(({ excludes, table }) => excludes && !table);
		const hidden = edited.filter((location) => exclusions.some(({ glob }) => require_core.isExcludedBy(glob, location)));
		const paths = require_core.someOf(hidden.map((location) => require_core.pathFrom(finder.folder, location)), 3);
		const found = require_unsafe_edits.weakened("files", `A new exclusion hides this change's edit of ${paths}.`);
		return hidden.length > 0 ? [{
			dataset,
			change: found
		}] : [];
	});
}
async function reviewEdits({ old, now }, place, coverage, run, base) {
	const stateOf = base ? require_base.statesAgainst(base) : () => "unchanged";
	const edits = now && base ? hiddenChanges(old, now, place, coverage.known, base) : [];
	for (const [dataset, was] of Object.entries(old?.datasets ?? {})) {
		const is = now?.datasets[dataset];
		if (JSON.stringify(was) === JSON.stringify(is)) continue;
		const own = coverage.found.get(dataset);
		const files = own?.files ?? [];
		const evidence = {
			files: files.map((file) => ({
				path: file.path,
				state: stateOf(file)
			})).sort(require_core.byPath),
			positional: files.some(({ path }) => require_core.formatByName(path)?.positional),
			lost: is && own ? await lostFiles(was, is, own, place, require_core.asExclusions(now?.ignore), base) : [],
			idleExclusions: is ? await idleExclusions(was, is, place) : [],
			pinsThatMatter: is ? await pinsThatMatter(was, is, files, run) : []
		};
		for (const change of require_unsafe_edits.unsafeEdits(was, is, evidence, run.settings.policy)) edits.push({
			dataset,
			change
		});
	}
	return edits;
}
Object.defineProperty(exports, "edits_exports", {
	enumerable: true,
	get: function() {
		return edits_exports;
	}
});
exports.rebased = rebased;
exports.reviewEdits = reviewEdits;

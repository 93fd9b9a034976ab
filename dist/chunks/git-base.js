"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_changed_files = require("./changed-files.js");
let node_fs = require("node:fs");
const require_test_paths = require("./test-paths.js");
const require_inferred = require("./inferred.js");
const require_nearby_files = require("./nearby-files.js");
// src/gate/discover/sparse-checkout.ts
function leftOutOfCheckout(base, texts, folder) {
	if (base.absent.length === 0) return [];
	const patterns = require_core.parsePatterns(texts, folder);
	const isData = (location) => require_core.formatByName(location) !== void 0 && !require_core.pathFrom(folder, location).split("/").some((name) => name !== ".." && require_core.isNeverData(name));
	const reason = "The change touches it, but the sparse checkout leaves it out. Check out its folder too, or exclude it from `files`.";
	return base.absent.filter((location) => isData(location) && require_core.covers(patterns, location)).map((location) => ({
		file: require_core.pathFrom(folder, location),
		reason
	}));
}
// src/gate/plan/standalone.ts
async function seedsIn(files, context) {
	const tables = files.filter(({ path }) => /\.csv$/i.test(path));
	if (![...require_core.withFolders(tables.map(({ entry }) => require_core.parentOf(entry.location)))].some((folder) => (0, node_fs.existsSync)(`${folder}/dbt_project.yml`))) return [];
	const [{ seedsAmong }, { workingTree }] = await Promise.all([Promise.resolve().then(() => require("./seeds.js")).then((n) => n.seeds_exports), Promise.resolve().then(() => require("./sources.js")).then((n) => n.sources_exports)]);
	return seedsAmong(tables, await workingTree(context));
}
async function standaloneAmong(files, context) {
	const root = require_core.locate(require_core.gitRootOf(context.cwd) ?? context.cwd);
	const seeds = new Set(await seedsIn(files, context));
	return (file, evenInSeries) => seeds.has(file) || !evenInSeries && require_test_paths.isInTestFolder(require_core.pathFrom(root, file.entry.location));
}
// src/gate/routes/read-by-code.ts
const MOST_YAML_BYTES = 262144;
const isOfTools = (path) => /(^|\/)\.(github|git)\/|[/.-]lock\.\w+$/.test(path) || path.split("/").some((name) => name !== ".." && require_core.isNeverData(name.replace(/^\./, "")));
async function candidatesIn(trees, run, isOurs) {
	const { base, finder, before, patterns } = trees;
	const exclusions = require_core.parsePatterns(patterns, finder.folder).filter(({ excludes }) => excludes);
	const { store } = await finder.foldersAt(finder.folder);
	const fileIn = async (side, location) => {
		const entry = await side.stat(location);
		const path = require_core.pathFrom(finder.folder, location);
		return entry && !entry.problem ? {
			path,
			entry,
			store: side,
			mustBeData: true,
			root: "",
			documents: "opened"
		} : void 0;
	};
	const oldLocation = (change) => change.kind === "renamed" ? change.from : change.location;
	const wasUnchecked = (location) => {
		const selected = before.get(location);
		if (selected) return run.reader.wasPassedOver(selected);
		return require_core.pathFrom(finder.folder, location).split("/").some((name) => name.startsWith("."));
	};
	const candidates = [];
	for (const change of base.changes.filter(({ kind }) => kind !== "added")) {
		const location = oldLocation(change);
		if (!(require_core.formatByName(location) ?? require_core.documentFormat(location)) || !require_core.isInside(location, finder.folder)) continue;
		if (!wasUnchecked(location) || isOfTools(require_core.pathFrom(finder.folder, location))) continue;
		if (exclusions.some(({ glob }) => require_core.isExcludedBy(glob, location) || require_core.isExcludedBy(glob, change.location))) continue;
		const old = await fileIn(base.store, location);
		const now = change.kind === "deleted" ? void 0 : await fileIn(store, change.location);
		if (now && /\.ya?ml$/i.test(now.path) && await require_nearby_files.sizeOf(now) > MOST_YAML_BYTES) continue;
		const selected = trees.now.get(change.location);
		const isChecked = selected !== void 0 && !run.reader.wasPassedOver(selected);
		if (old && (now || change.kind === "deleted") && !isChecked && isOurs(now ?? old)) candidates.push({
			old,
			now
		});
	}
	return candidates;
}
async function check(candidates, builder, run, taken) {
	const history = new require_check.History(run, { errors: builder.errors });
	const versions = new Map();
	const deleted = [];
	for (const { old, now } of candidates) {
		if ((await history.read(old)).tables.length === 0) continue;
		if (now) versions.set(now, old);
		else deleted.push(old);
	}
	const sets = {
		newer: [...versions.keys()],
		deleted,
		fixed: "",
		placeOf: ({ path }) => path,
		oldVersionOf: (file) => versions.get(file),
		olderAround: async () => [],
		standsAlone: () => true
	};
	await require_inferred.checkInferred(sets, history, builder, run, { taken });
}
function showsData({ used_by = [], role_evidence, files }) {
	const isTable = !require_core.documentFormat(require_core.fileOf(files[0] ?? ""));
	return used_by.some(({ certainty }) => certainty === "proven") || isTable && role_evidence?.kind === "read-here";
}
async function checkFilesThatCodeReads(trees, builder, run, isOurs) {
	const candidates = run.settings.impact && !trees.areNamed ? await candidatesIn(trees, run, isOurs) : [];
	if (candidates.length === 0) return;
	const trial = new require_core.ReportBuilder(builder.baseline, {
		folder: builder.shown("").replace(/\/$/, ""),
		base: trees.base
	});
	const trialRun = new require_core.Run({
		...run.settings,
		values: "off"
	}, {
		...run.context,
		log() {}
	});
	await check(candidates, trial, trialRun, []).finally(() => trialRun.close());
	trial.errors = [];
	trial.findings = trial.findings.filter(({ change }) => change.severity === "breaking" || change.drift_status === "DATASET_MOVED");
	if (trial.findings.length === 0) return;
	const { rows } = await require_check.conclude(trial, trialRun);
	const read = new Set(rows.filter(showsData).flatMap(({ files }) => files.map(require_core.fileOf)));
	const data = candidates.filter(({ old, now }) => read.has(builder.shown((now ?? old).path)));
	const paths = new Set(data.map(({ old, now }) => (now ?? old).path));
	builder.findings = builder.findings.filter(({ path, change }) => !paths.has(path) || change.drift_status !== "UNCHECKED_FILE");
	await check(data, builder, run, builder.datasetNames());
}
// src/gate/routes/git-base.ts
async function checkChanges(trees, builder, run, scope) {
	const { base, baseVersions, places, untracked } = trees;
	const placeOf = (file) => places.get(file) ?? file.path;
	const matched = new Set(baseVersions.values());
	const isOurs = (file) => !scope.isLeftOut?.(file);
	const changed = trees.changed.filter(isOurs);
	const deleted = trees.gone.filter((file) => !matched.has(file) && isOurs(file));
	const shardKeyOf = (file) => require_check.folderPatternOf(placeOf(baseVersions.get(file) ?? file));
	const folders = [...new Set([...changed, ...deleted].map(shardKeyOf))].map((path) => ({ path }));
	const drawn = new Set((scope.shard?.draw(folders) ?? folders).map(({ path }) => path));
	const isMine = (file) => drawn.has(shardKeyOf(file));
	const elsewhere = new Set(deleted.filter((file) => !isMine(file)));
	const sets = {
		placeOf,
		fixed: "",
		newer: changed.filter(isMine),
		deleted: deleted.filter(isMine),
		otherNew: trees.changed.filter((file) => !isOurs(file) && !baseVersions.has(file)),
		oldVersionOf: (file) => baseVersions.get(file),
		olderAround: async (files) => (await require_changed_files.olderAround(files.map(placeOf), trees)).filter((file) => !elsewhere.has(file)),
		isUnchanged: ({ entry }) => base.isUnchanged(entry.location),
		standsAlone: await standaloneAmong([...changed.filter((file) => !baseVersions.has(file)), ...deleted], run.context),
		waivers: scope.waivers
	};
	const history = new require_check.History(run, { errors: builder.errors });
	await require_inferred.checkInferred(sets, history, builder, run, {
		taken: scope.taken,
		mustAgree: (file) => untracked.has(file),
		ifNewAndDamaged: require_core.IF_MEANT
	});
	await checkFilesThatCodeReads(trees, builder, run, (file) => isOurs(file) && (trees.before.has(file.entry.location) || trees.now.has(file.entry.location) || scope.shard?.owns(file.path) !== false));
	const withoutHistory = sets.newer.filter((file) => untracked.has(file)).map(({ path }) => path);
	if (withoutHistory.length > 0) run.context.log("warning", `Git does not track ${require_core.someOf(withoutHistory.sort(), 3)}, so there is no older version to compare with. Run \`driftgate init\` and commit the contract, to catch a change to such files.`);
}
function searchErrors({ base, patterns, areNamed, here, there, onBase }, { reader }) {
	const unmatchedBefore = new Set(areNamed ? reader.unmatched(there).map(({ file }) => file) : []);
	const matchesNothing = reader.unmatched(here).filter(({ file }) => unmatchedBefore.has(file));
	return [
		...here.errors,
		...there.errors,
		...matchesNothing,
		...leftOutOfCheckout(base, patterns, onBase.folder)
	];
}
exports.checkChanges = checkChanges;
exports.leftOutOfCheckout = leftOutOfCheckout;
exports.searchErrors = searchErrors;

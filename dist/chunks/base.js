"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_grouping = require("./grouping.js");
const require_event = require("./event.js");
const require_git = require("./git.js");
const require_inferred = require("./inferred.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
let node_timers_promises = require("node:timers/promises");
// src/gate/plan/file-states.ts
function statesAgainst(base) {
	const kinds = new Map(base.changes.map(({ location, kind }) => [location, kind]));
	return ({ entry: { location }, tableFolder }) => {
		if (base.isUnchanged(location)) return "unchanged";
		if (tableFolder) return base.changes.some((change) => change.location.startsWith(`${location}/`)) ? "modified" : "unknown";
		const kind = kinds.get(location);
		return kind === void 0 ? "unknown" : kind === "modified" ? kind : "added";
	};
}
// src/support/temporary.ts
function temporaryFile(parent = (0, node_os.tmpdir)()) {
	const path = (0, node_path.join)(parent, `driftgate-${crypto.randomUUID()}`);
	const file = (0, node_fs.openSync)(path, "wx+", 384);
	(0, node_fs.unlinkSync)(path);
	return file;
}
function removeOnDeath(folder) {
	const shell = (0, node_child_process.spawn)("/bin/sh", [
		"-c",
		"read -r _; rm -rf -- \"$0\"",
		folder
	], {
		cwd: "/",
		env: {},
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		detached: true
	});
	shell.on("error", () => {}).unref();
	return shell;
}
var TemporaryFolder = class {
	path;
	watcher;
	constructor(name, { RUNNER_TEMP, TMPDIR }) {
		this.path = (0, node_fs.realpathSync)((0, node_fs.mkdtempSync)((0, node_path.join)(RUNNER_TEMP || TMPDIR || (0, node_os.tmpdir)(), `driftgate-${name}-`)));
		if (!RUNNER_TEMP && process.platform !== "win32") this.watcher = removeOnDeath(this.path);
	}
	remove() {
		try {
			(0, node_fs.rmSync)(this.path, {
				recursive: true,
				force: true,
				maxRetries: 3
			});
		} catch {}
		this.watcher?.kill();
	}
};
// src/gate/plan/moves.ts
function matchBaseVersions({ now, before, changed, gone }, base) {
	const renamedFrom = new Map(base.changes.flatMap((change) => change.kind === "renamed" ? [[change.location, change.from]] : []));
	const converted = new Map(gone.map((file) => [require_core.withoutExtension(file.path), file]));
	const baseVersions = new Map();
	for (const file of changed) {
		const { location } = file.entry;
		const inside = () => file.tableFolder ? [...before.values()].findLast(({ path }) => path.startsWith(`${file.path}/`)) : void 0;
		const old = before.get(location) ?? converted.get(require_core.withoutExtension(file.path)) ?? before.get(renamedFrom.get(location) ?? "") ?? inside();
		if (old) baseVersions.set(file, old);
	}
	const taken = new Set(baseVersions.values());
	const byName = (files) => require_core.groupBy(files.values(), ({ path }) => require_core.baseName(path));
	const [oldNames, newNames, isChanged] = [
		byName(before),
		byName(now),
		new Set(changed)
	];
	const links = new Set(base.links);
	for (const old of gone.filter((file) => !taken.has(file))) {
		const isRival = ({ entry }) => !links.has(old.entry.location) || links.has(entry.location);
		const [[file, twin], namesakes] = [newNames, oldNames].map((names) => names.get(require_core.baseName(old.path))?.filter(isRival) ?? []);
		if (file && !twin && namesakes.length === 1 && isChanged.has(file) && !baseVersions.has(file)) baseVersions.set(file, old);
	}
	return baseVersions;
}
function placesInOldFolders({ now, before, changed }, baseVersions) {
	const places = new Map();
	const moved = [...baseVersions].filter(([file, old]) => file.path !== old.path);
	const moves = new Map(moved.map(([file, old]) => differingFolders(file.path, old.path)));
	if (moves.size === 0) return places;
	const [oldFolders, newFolders] = [foldersOf(before), foldersOf(now)];
	const whole = [...moves].filter(([to, from]) => !oldFolders.has(to) && !newFolders.has(from));
	for (const file of changed.filter((each) => !baseVersions.has(each))) {
		const [to, from] = whole.find(([folder]) => file.path.startsWith(folder)) ?? [];
		if (to !== void 0) places.set(file, from + file.path.slice(to.length));
	}
	return places;
}
function differingFolders(one, other) {
	const [left, right] = [one.split("/").slice(0, -1), other.split("/").slice(0, -1)];
	while (left.length > 1 && right.length > 1 && left.at(-1) === right.at(-1)) {
		left.pop();
		right.pop();
	}
	return [left.map((name) => `${name}/`).join(""), right.map((name) => `${name}/`).join("")];
}
function foldersOf(files) {
	const folders = new Set([""]);
	for (const { path } of files.values()) for (const { index } of path.matchAll(/\//g)) folders.add(path.slice(0, index + 1));
	return folders;
}
// src/gate/plan/changed-files.ts
var changed_files_exports = require_rolldown_runtime.__exportAll({
	findChanges: () => findChanges,
	mayTouchData: () => mayTouchData
});
const byLocation = ({ files }) => new Map(files.map((file) => [file.entry.location, file]));
const locationsIn = ({ changes }) => changes.flatMap((change) => change.kind === "renamed" ? [change.location, change.from] : change.location);
const mayTouchData = (base) => locationsIn(base).some(require_core.isWorthALook);
async function findChanges(base, given, finder) {
	const areNamed = given.some((text) => !text.startsWith("!"));
	const patterns = areNamed ? given : [".", ...given];
	const onBase = finder.over(base.store);
	const [stateOf, absent] = [statesAgainst(base), new Set(base.absent)];
	async function select(search) {
		const [here, there] = [await finder.find(patterns, search), await onBase.find(patterns, search)];
		const [now, before] = [byLocation(here), byLocation(there)];
		const touched = here.files.filter((file) => stateOf(file) !== "unchanged");
		const untracked = new Set(touched.filter((file) => stateOf(file) === "unknown" && !before.has(file.entry.location)));
		return {
			here,
			there,
			now,
			before,
			gone: there.files.filter(({ entry: { location } }) => !now.has(location) && !base.isUnchanged(location) && !absent.has(location)),
			untracked,
			changed: touched.filter((file) => areNamed || !untracked.has(file))
		};
	}
	const [onTheWay, links] = [require_core.withFolders([...locationsIn(base), ...base.links]), new Set(base.links)];
	const isBehindLink = (location) => links.size > 0 && [...require_core.withFolders([location])].some((each) => links.has(each));
	let trees = await select(areNamed ? {} : { wants: (location) => onTheWay.has(location) || isBehindLink(location) });
	const added = trees.changed.filter(({ entry }) => !trees.before.has(entry.location));
	if (!areNamed && added.some(({ tableFolder }) => tableFolder || trees.gone.length > 0)) trees = await select({});
	const baseVersions = matchBaseVersions(trees, base);
	const places = placesInOldFolders(trees, baseVersions);
	return {
		...trees,
		base,
		patterns,
		areNamed,
		finder,
		onBase,
		baseVersions,
		places
	};
}
async function olderAround(places, trees) {
	if (places.length === 0) return [];
	const { base, finder, onBase, before } = trees;
	const folders = new Set(places.map(require_check.folderPatternOf));
	const likes = new Set(places.flatMap((place) => require_inferred.withoutOwnFolder(place) ?? []));
	const isAround = (path) => folders.has(require_check.folderPatternOf(path)) || likes.has(require_inferred.withoutOwnFolder(path) ?? "");
	const [onTheWay, aboveLikes] = [require_core.withFolders([...folders].map((each) => each.slice(0, -1))), require_core.withFolders([...likes])];
	const wants = (location, isFolder) => {
		const path = require_core.pathFrom(finder.folder, location);
		if (!isFolder) return isAround(path);
		const [pattern, parent] = [require_check.folderPatternOf(`${path}/file`).slice(0, -1), require_core.parentOf(path)];
		return isAround(path) || onTheWay.has(pattern) || folders.has(pattern) || aboveLikes.has(parent) || parent === "" && likes.size > 0;
	};
	const patterns = [".", ...trees.patterns.filter((text) => text.startsWith("!"))];
	const old = byLocation(await onBase.find(patterns, { wants }));
	const towardsOld = require_core.withFolders([...old.keys(), ...before.keys()]);
	const now = byLocation(await finder.find(patterns, { wants: (location) => towardsOld.has(location) }));
	return Array.from(new Map([...old, ...before]), ([location, file]) => base.isUnchanged(location) && now.get(location) || file).filter(({ path }) => isAround(path));
}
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
	return (file, evenInSeries) => seeds.has(file) || !evenInSeries && require_grouping.isInTestFolder(require_core.pathFrom(root, file.entry.location));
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
		if (now && /\.ya?ml$/i.test(now.path) && await require_core.sizeOf(now) > MOST_YAML_BYTES) continue;
		const selected = trees.now.get(change.location);
		const isChecked = selected !== void 0 && !run.reader.wasPassedOver(selected);
		if (!old || !isOurs(now ?? old)) continue;
		if (change.kind === "deleted" || change.kind === "renamed" && isChecked) candidates.push({
			old,
			now: void 0
		});
		else if (now && !isChecked) candidates.push({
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
function showsData({ drift_status, used_by = [], role_evidence, files }) {
	const concernsAll = drift_status === "UNCHECKED_FILE" || !require_core.documentFormat(require_core.fileOf(files[0] ?? ""));
	return used_by.some(require_core.isProven) || concernsAll && role_evidence?.kind === "read-here";
}
function askAboutDamage(trial) {
	for (const { file, reason } of trial.errors.splice(0)) {
		if (!file?.endsWith(".json") || /(^|\/)\.\w/.test(file) || !reason.includes("not valid JSON")) continue;
		trial.addDataset({
			name: file,
			version: null,
			ignoreCase: false
		});
		trial.findings.push({
			dataset: file,
			path: file,
			change: require_core.changeOf("UNCHECKED_FILE", { severity: "breaking" })
		});
	}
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
	askAboutDamage(trial);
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
var git_base_exports = require_rolldown_runtime.__exportAll({
	checkChanges: () => checkChanges,
	searchErrors: () => searchErrors
});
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
		olderAround: async (files) => (await olderAround(files.map(placeOf), trees)).filter((file) => !elsewhere.has(file)),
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
// src/contract/declared/index.ts
var declared_exports = require_rolldown_runtime.__exportAll({ checkDeclared: () => checkDeclared });
const DESCRIPTORS = [
	"datapackage.json",
	"datapackage.yaml",
	"datapackage.yml"
];
const MOST_TOP_FOLDERS = 200;
async function checkDeclared(base, builder, run, scope) {
	const root = require_core.locate(require_core.gitRootOf(run.context.cwd) ?? run.context.cwd);
	const changed = locationsIn(base).filter(require_core.isWorthALook);
	if (changed.length === 0 || run.settings.text.headerOnly) return;
	const folders = [...require_core.withFolders(changed.map(require_core.parentOf))].filter((folder) => folder === root || require_core.isInside(folder, root));
	const descriptors = folders.flatMap((folder) => DESCRIPTORS.map((name) => `${folder}/${name}`).find(node_fs.existsSync) ?? []);
	const beside = (0, node_fs.readdirSync)(root, { withFileTypes: true }).filter((entry) => entry.isDirectory()).slice(0, MOST_TOP_FOLDERS).map(({ name }) => `${root}/${name}`);
	const hasDbt = [...folders, ...beside].some((folder) => (0, node_fs.existsSync)(`${folder}/dbt_project.yml`));
	if (descriptors.length > 0 || hasDbt) await (await Promise.resolve().then(() => require("./route.js"))).checkDeclarations({
		base,
		root,
		descriptors,
		hasDbt
	}, builder, run, scope);
}
// src/storage/git/checkout.ts
const QUESTIONS = [...[
	"--show-toplevel",
	"--show-prefix",
	"--show-cdup",
	"--show-object-format"
], ...[
	"--git-path",
	"objects",
	"--git-path",
	"shallow",
	"--absolute-git-dir"
]];
async function openCheckout(cwd, env, trusted = []) {
	const here = require_git.Git.in(cwd, {
		...env,
		LC_ALL: "C",
		GIT_TERMINAL_PROMPT: "0",
		GIT_OPTIONAL_LOCKS: "0"
	}, trusted);
	const ask = (...more) => here.run([
		"rev-parse",
		...QUESTIONS,
		...more
	]);
	const asking = ask("--verify", "HEAD^{commit}").catch(() => ask());
	const [answers, filters] = await Promise.all([asking, filtersOf(here)]).catch((error) => {
		if (!(error instanceof require_git.GitError)) throw error;
		throw new require_core.StorageError(`This is no usable git checkout (${error.said}). Run in one: after actions/checkout, say.`);
	});
	const [top = "", prefix = "", up = "", objectFormat = "", objects = "", shallow = "", gitFolder = "", head] = answers.split("\n");
	const realCwd = (0, node_fs.realpathSync)(cwd);
	return {
		git: here.at(top),
		head: head ?? require_git.NO_COMMIT,
		objectFormat,
		gitFolder,
		filters,
		objectsFolder: (0, node_path.resolve)(realCwd, objects),
		shallowFile: (0, node_path.resolve)(realCwd, shallow),
		...translator(cwd, prefix, (0, node_path.resolve)(cwd, up), top)
	};
}
async function filtersOf(git) {
	const listing = await git.ask([
		"config",
		"-z",
		"--get-regexp",
		"^filter\\..*\\.(clean|smudge|process)$"
	]) ?? "";
	const filters = new Map();
	for (const [, name = "", key = "", command] of listing.matchAll(/filter\.([^\n]+)\.(\w+)\n([^\0]*)\0/g)) if (name !== "lfs") filters.set(name, {
		...filters.get(name),
		[key]: command
	});
	return filters;
}
const asFolder = (path) => require_core.slashed(path).replace(/\/?$/, "/");
function translator(cwd, prefix, above, top) {
	const root = asFolder((0, node_fs.realpathSync)(above) === (0, node_fs.realpathSync)(top) ? above : top);
	const here = asFolder(cwd);
	const mounts = [
		[here, prefix],
		[root, ""],
		[asFolder(top), ""]
	];
	return {
		locationOf: (path) => path.startsWith(prefix) ? here + path.slice(prefix.length) : root + path,
		pathOf(location) {
			const folder = asFolder(location);
			const mount = mounts.find(([start]) => folder.startsWith(start));
			return mount && (mount[1] + folder.slice(mount[0].length)).slice(0, -1);
		}
	};
}
// src/storage/git/history.ts
const DEPTHS = [
	64,
	1024,
	2 ** 31 - 1
];
const FETCHABLE = /^(?![-+])[^\p{Cc} :*?[\\~^]+$/u;
var History = class {
	sidecar;
	head;
	constructor(sidecar) {
		this.sidecar = sidecar;
		this.head = sidecar.checkout.head;
	}
	async parentsOf(commit) {
		const [header = ""] = (await this.sidecar.git.run([
			"cat-file",
			"commit",
			commit
		])).split("\n\n");
		return header.match(/(?<=^parent )\w+$/gm) ?? [];
	}
	async obtain(commit) {
		return await this.sidecar.git.commitOf(commit) ?? this.#fetch(commit);
	}
	async tipOf(branch, { fresh }) {
		return (!fresh && this.sidecar.shallowCommits().size === 0 ? await this.sidecar.checkout.git.commitOf(`refs/remotes/origin/${branch}`) : void 0) ?? this.#fetch(`refs/heads/${branch}`);
	}
	async resolve(revision) {
		if (/^-|\p{Cc}/u.test(revision)) throw new require_core.UsageError(`The base ${JSON.stringify(revision)} is no git ref. Name a branch, a tag or a commit.`);
		const { git } = this.sidecar.checkout;
		const known = await git.commitOf(revision);
		if (known) return known;
		const [, name = "", steps = ""] = /^(.*?)((?:[~^]\d*)*)$/su.exec(revision) ?? [];
		const remote = (await this.sidecar.remote())?.name ?? "origin";
		const branch = [`${remote}/`, `refs/remotes/${remote}/`].reduce((rest, start) => rest.startsWith(start) ? rest.slice(start.length) : rest, name);
		const start = await git.commitOf(name) ?? await git.commitOf(`refs/remotes/${remote}/${name}`) ?? await this.#fetch(branch);
		if (!start) return void 0;
		for (const depth of DEPTHS) {
			if (await this.sidecar.git.commitOf(start + steps)) break;
			await this.#deepen([start], depth);
		}
		return this.sidecar.git.commitOf(start + steps);
	}
	async forkPoint(commit) {
		const tips = [commit, this.head];
		for (const depth of [...DEPTHS, void 0]) {
			const found = await this.sidecar.git.ask(["merge-base", ...tips]);
			if (found === commit || (await this.#cuts(found ? [...tips, `^${found}`] : tips)).length === 0) return found;
			if (depth) await this.#deepen(tips, depth);
		}
		throw new require_core.StorageError("The clone is too shallow to show where it left the base, and the rest could not be fetched. Check out with `fetch-depth: 0`, or run `git fetch --unshallow`.");
	}
	async #cuts(range) {
		const shallow = this.sidecar.shallowCommits();
		if (shallow.size === 0) return [];
		const ends = (await this.sidecar.git.run([
			"rev-list",
			"--max-parents=0",
			...range,
			"--"
		])).split("\n");
		const cuts = [];
		for (const end of ends) if (shallow.has(end) && (await this.parentsOf(end)).length > 0) cuts.push(end);
		return cuts;
	}
	async #deepen(tips, depth) {
		const cuts = await this.#cuts(tips);
		if (cuts.length > 0) await this.sidecar.fetchCommits(cuts, depth);
	}
	async #fetch(name) {
		return FETCHABLE.test(name) && await this.sidecar.fetchCommits([`+${name}:refs/fetched`], 1) ? this.sidecar.git.commitOf("refs/fetched") : void 0;
	}
};
// src/storage/git/blobs.ts
const LARGEST_IN_MEMORY = 2097152;
const IDLE_MS = 1e3;
var BlobReader = class {
	sidecar;
	#catFile;
	#idle;
	#queue = Promise.resolve();
	constructor(sidecar) {
		this.sidecar = sidecar;
	}
	load(id, companions, next) {
		const result = this.#queue.then(async () => {
			const present = this.sidecar.spool.find(id) ?? await this.#ask(id, next);
			if (present) return present;
			await this.sidecar.fetchBlobs([...new Set([id, ...companions()])]);
			const fetched = await this.#ask(id);
			if (fetched) return fetched;
			throw new require_core.StorageError("Its version on the base is neither here nor on the remote. Clone the repository again.");
		});
		this.#queue = result.catch(() => {});
		return result;
	}
	async #ask(id, next) {
		clearTimeout(this.#idle);
		this.#catFile ??= new CatFile(this.sidecar.startReader([
			"-c",
			"core.bigFileThreshold=8m",
			"cat-file",
			"--batch"
		]));
		const catFile = this.#catFile;
		try {
			const size = await catFile.request(id);
			if (size === void 0) return void 0;
			if (size <= LARGEST_IN_MEMORY) {
				if (next) catFile.requestAhead(next);
				return await inMemory(catFile, size);
			}
			return await this.sidecar.spool.add(id, (take) => catFile.content(size, take));
		} catch (error) {
			this.#stop();
			throw new require_core.StorageError(`Its version on the base could not be read (${require_core.messageOf(error)}). Run again.`);
		} finally {
			catFile.hold(false);
			this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
		}
	}
	#stop() {
		this.#catFile?.child.kill();
		this.#catFile = void 0;
	}
};
var CatFile = class {
	child;
	#output;
	#rest = Buffer.alloc(0);
	#complaint = "git stopped early";
	#ahead;
	#hasWasted = false;
	constructor(child) {
		this.child = child;
		this.#output = child.stdout[Symbol.asyncIterator]();
		child.on("error", (error) => child.stdout.destroy(error));
		child.stderr.on("data", (text) => {
			this.#complaint = text.toString().trim();
		});
		child.unref();
		for (const pipe of [child.stdin, child.stderr]) pipe.unref();
	}
	hold(busy) {
		this.child.stdout[busy ? "ref" : "unref"]();
	}
	async request(id) {
		this.hold(true);
		const ahead = this.#ahead;
		this.#ahead = void 0;
		if (ahead !== id) this.child.stdin.write(`${id}\n`);
		if (ahead !== void 0 && ahead !== id) {
			const unwanted = await this.#size();
			if (unwanted !== void 0) await this.content(unwanted, () => {});
			this.#hasWasted ||= (unwanted ?? 0) > LARGEST_IN_MEMORY;
		}
		return this.#size();
	}
	requestAhead(id) {
		if (this.#hasWasted) return;
		this.#ahead = id;
		this.child.stdin.write(`${id}\n`);
	}
	async #size() {
		const size = (await this.#line()).split(" ")[2];
		return size === void 0 ? void 0 : Number(size);
	}
	async content(size, take) {
		for (let left = size; left > 0;) {
			if (this.#rest.length === 0) this.#rest = await this.#next();
			const part = this.#rest.subarray(0, left);
			this.#rest = this.#rest.subarray(part.length);
			left -= part.length;
			take(part);
		}
		await this.#line();
	}
	async #line() {
		while (!this.#rest.includes("\n")) this.#rest = Buffer.concat([this.#rest, await this.#next()]);
		const end = this.#rest.indexOf("\n");
		const line = this.#rest.toString("latin1", 0, end);
		this.#rest = this.#rest.subarray(end + 1);
		return line;
	}
	async #next() {
		const { done, value } = await this.#output.next();
		if (done) throw new Error(this.#complaint);
		return value;
	}
};
async function inMemory(catFile, size) {
	const parts = [];
	await catFile.content(size, (part) => parts.push(part));
	const bytes = Buffer.concat(parts);
	return {
		size,
		read: (offset, length) => bytes.subarray(offset, offset + length),
		release() {}
	};
}
// src/storage/git/changes.ts
const UNKNOWN$1 = "";
async function findDifferences(sidecar, before, edits) {
	const found = {
		added: new Map(),
		deleted: new Map(),
		modified: [],
		renamed: new Map(),
		touched: new Set(),
		submodules: [],
		linksChanged: false
	};
	for (const [path, file] of edits) classify(found, path, before.get(path), file);
	pairIdentical(found);
	await pairSimilar(sidecar, found);
	return found;
}
function classify(found, path, old, file) {
	if (old?.id === file?.id && old?.mode === "120000" === (file?.mode === "120000")) return;
	found.touched.add(path);
	const modes = [old?.mode, file?.mode];
	if (modes.includes("120000")) found.linksChanged = true;
	if (modes.includes("160000")) found.submodules.push(path);
	const [was, is] = [old, file].map((side) => side?.mode === "160000" ? void 0 : side);
	if (was && is) found.modified.push(path);
	else if (was) found.deleted.set(path, was);
	else if (is) found.added.set(path, is);
}
const listWorkingTree = (git) => git.run([
	"ls-files",
	"-z",
	"-v",
	"--stage",
	"--modified",
	"--deleted",
	"--others",
	"--exclude-standard"
]);
function filesIn(listing) {
	const [files, removed] = [new Set(), []];
	for (const record of listing.split("\0").slice(0, -1)) {
		const path = record.slice(record.startsWith("?") ? 2 : record.indexOf("	") + 1);
		if (/^r/i.test(record)) removed.push(path);
		else files.add(path);
	}
	for (const path of removed) files.delete(path);
	return [...files].sort();
}
function editsSince(before, listing) {
	const edits = new Map();
	const [seen, removed] = [new Uint8Array(before.size), []];
	let next = 0;
	for (let start = 0, end = listing.indexOf("\0"); end >= 0; start = end + 1, end = listing.indexOf("\0", start)) {
		const tag = listing.charAt(start);
		const tab = tag === "?" ? start + 1 : listing.indexOf("	", start);
		const path = listing.slice(tab + 1, end);
		if (path.endsWith("/")) continue;
		const index = next < before.size && before.pathAt(next) === path ? next : before.indexOf(path);
		if (index !== void 0) {
			seen[index] = 1;
			next = index + 1;
		}
		const mode = tag === "?" ? "100644" : listing.slice(start + 2, start + 2 + 6);
		const id = tag === "H" || tag === "S" ? listing.slice(start + 3 + 6, tab - 2) : UNKNOWN$1;
		const old = index === void 0 ? void 0 : before.fileAt(index);
		if (old?.id !== id || old.mode !== mode) edits.set(path, {
			mode,
			id,
			isSkipped: tag === "S"
		});
		if (tag === "R") removed.push(path);
	}
	for (let index = seen.indexOf(0); index >= 0; index = seen.indexOf(0, index + 1)) removed.push(before.pathAt(index));
	for (const path of removed) edits.set(path, void 0);
	return edits;
}
async function hashEdited(git, before, edits) {
	const isFile = (path) => (0, node_fs.statSync)((0, node_path.join)(git.cwd, path), { throwIfNoEntry: false })?.isFile();
	const edited = [...edits].flatMap(([path, file]) => file?.id === UNKNOWN$1 && file.mode !== "120000" && before.get(path) && isFile(path) ? [[path, file]] : []);
	if (edited.length === 0) return;
	const quoted = edited.map(([path]) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`);
	const ids = (await git.run(["hash-object", "--stdin-paths"], quoted.join(""))).split("\n");
	for (const [index, [, file]] of edited.entries()) file.id = ids[index] ?? UNKNOWN$1;
}
function pair({ added, deleted, renamed }, from, to) {
	added.delete(to);
	deleted.delete(from);
	renamed.set(to, from);
}
function pairIdentical(found) {
	for (const likeness of [require_core.baseName, require_git.extensionOf]) {
		const sources = require_core.groupBy([...found.deleted].reverse(), ([path, { id }]) => id + likeness(path));
		for (const [path, { id }] of found.added) {
			const from = id === UNKNOWN$1 ? void 0 : sources.get(id + likeness(path))?.pop()?.[0];
			if (from !== void 0) pair(found, from, path);
		}
	}
}
async function pairSimilar(sidecar, found) {
	const sources = withCounterpart(found.deleted, found.added);
	const targets = withCounterpart(found.added, found.deleted);
	const anyId = sources[0]?.[1].id;
	if (!anyId) return;
	await sidecar.fetchBlobs(sources.map(([, { id }]) => id));
	const stage = (index, files) => {
		const git = require_git.withoutFilters(sidecar.git, sidecar.checkout.filters.keys()).withEnv({ GIT_INDEX_FILE: (0, node_path.join)(sidecar.folder, index) });
		const entries = files.map(([path, { id }]) => `100644 ${id || anyId}\t${path}\0`);
		return git.run([
			"update-index",
			"-z",
			"--index-info"
		], entries.join("")).then(() => git);
	};
	const [old, current] = await Promise.all([stage("deleted", sources), stage("added", targets)]);
	const tree = await old.run(["write-tree"]);
	const pairs = await current.run([
		"diff-index",
		"-z",
		"--name-status",
		"-M",
		"-l2000",
		"--diff-filter=R",
		tree
	]);
	for (const [, from = "", to = ""] of pairs.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)) pair(found, from, to);
}
function withCounterpart(files, others) {
	const extensions = new Set([...others.keys()].map(require_git.extensionOf));
	return [...files].filter(([path]) => extensions.has(require_git.extensionOf(path)));
}
// src/storage/seekable.ts
const CHUNK_BYTES = 262144;
function seekableFile(descriptor, release = () => (0, node_fs.closeSync)(descriptor)) {
	const { size } = (0, node_fs.fstatSync)(descriptor);
	let buffer = Buffer.alloc(0);
	const read = (offset, length) => {
		const wanted = Math.max(0, Math.min(length, size - offset));
		if (buffer.length < wanted) buffer = Buffer.allocUnsafe(wanted);
		return buffer.subarray(0, (0, node_fs.readSync)(descriptor, buffer, 0, wanted, offset));
	};
	return {
		size,
		read,
		release
	};
}
async function temporaryCopy(fill, folder) {
	const descriptor = temporaryFile(folder);
	try {
		await fill((bytes) => (0, node_fs.writeFileSync)(descriptor, bytes));
		return descriptor;
	} catch (error) {
		(0, node_fs.closeSync)(descriptor);
		throw error;
	}
}
function* chunksOf({ size, read }) {
	for (let offset = 0; offset < size; offset += CHUNK_BYTES) yield read(offset, CHUNK_BYTES);
}
function seekableSource(name, open) {
	let file;
	const opened = async () => file ??= await open();
	return {
		name,
		readAhead: 65536,
		bytesFetched: 0,
		load: opened,
		whole: () => file && file.size < CHUNK_BYTES ? file.read(0, file.size) : void 0,
		size: async () => (await opened()).size,
		read: async (offset, length) => (await opened()).read(offset, length),
		async tail(length) {
			const { size, read } = await opened();
			return read(Math.max(0, size - length), length);
		},
		async *chunks() {
			yield* chunksOf(await opened());
		},
		close() {
			file?.release();
			file = void 0;
		}
	};
}
// src/storage/git/store.ts
const MOST_LINKS = 40;
var CommitStore = class {
	sidecar;
	tree;
	touched;
	blobs;
	filters;
	concurrency = 4;
	#following;
	constructor(sidecar, tree, touched, blobs, filters) {
		this.sidecar = sidecar;
		this.tree = tree;
		this.touched = touched;
		this.blobs = blobs;
		this.filters = filters;
	}
	async list(folder) {
		const listing = {
			files: [],
			folders: []
		};
		const path = await this.#find(folder);
		if (path === void 0) return listing;
		const { tree } = this;
		const { records, subfolders } = tree.contentsOf(path);
		const prefix = node_path.posix.join(folder, "_").slice(0, -1);
		for (const index of records) {
			const [child, { mode, id }] = [tree.pathAt(index), tree.fileAt(index)];
			const location = prefix + require_core.baseName(child);
			if (mode !== "120000") {
				if (mode !== "160000") listing.files.push({
					location,
					version: id
				});
				continue;
			}
			const target = await this.#follow(child);
			const entry = this.#entry(location, target);
			if (entry) listing.files.push(entry);
			else if (target && tree.hasFolder(target) && !`${path}/`.startsWith(`${target}/`)) listing.folders.push(location);
		}
		for (const name of subfolders) listing.folders.push(prefix + name);
		return listing;
	}
	async stat(location) {
		return this.#entry(location, await this.#find(location));
	}
	open({ location }) {
		return seekableSource(location, async () => this.#load(await this.#find(location)));
	}
	#entry(location, path) {
		const file = path === void 0 ? void 0 : this.tree.get(path);
		return file && file.mode !== "160000" ? {
			location,
			version: file.id
		} : void 0;
	}
	async #load(path) {
		const file = path === void 0 ? void 0 : this.tree.get(path);
		if (path === void 0 || !file) throw new require_core.StorageError("The base has no such file. Check the path.");
		const isCompanion = (other) => require_git.extensionOf(other) === require_git.extensionOf(path) && (this.touched.has(other) || require_core.parentOf(other) === require_core.parentOf(path));
		const companions = () => this.tree.paths(isCompanion).flatMap((other) => this.#entry(other, other)?.version ?? []);
		const stored = await this.blobs.load(file.id, companions, this.#idAfter(path));
		if (file.mode === "120000") return stored;
		let checkedOut;
		try {
			checkedOut = await this.filters.apply(path, file.id) ?? stored;
			return checkedOut;
		} finally {
			if (checkedOut !== stored) stored.release();
		}
	}
	#idAfter(path) {
		if (!this.#following) {
			const changed = [...this.touched].filter((each) => this.#entry(each, each));
			const lists = [...require_core.groupBy(changed, require_git.extensionOf).values()];
			this.#following = new Map(lists.flatMap((paths) => paths.map((each, at) => [each, paths[at + 1] ?? ""])));
		}
		const next = this.#following.get(path);
		return next && this.tree.get(next)?.id;
	}
	async #find(location) {
		const path = this.sidecar.checkout.pathOf(location);
		return path && this.#follow(path);
	}
	async #follow(path, hops = 0) {
		const file = this.tree.get(path);
		if (file && file.mode !== "120000") return path;
		let link = path;
		while (link && this.tree.get(link)?.mode !== "120000") link = require_core.parentOf(link);
		if (!link) return path;
		const blob = await this.#load(link);
		const target = Buffer.from(blob.read(0, 4096)).toString();
		blob.release();
		const next = node_path.posix.join(require_core.parentOf(link), target, path.slice(link.length)).replace(/\/$/, "");
		if (hops === MOST_LINKS || target.startsWith("/") || /^\.\.(\/|$)/.test(next)) return void 0;
		return this.#follow(next === "." ? "" : next, hops + 1);
	}
};
// src/storage/git/open.ts
async function openBase(sidecar, commit) {
	const { checkout } = sidecar;
	const blobs = new BlobReader(sidecar);
	const reading = commit === require_git.NO_COMMIT ? Promise.resolve(new require_git.Tree("")) : require_git.readTree(sidecar, commit);
	const making = reading.then((files) => new require_git.Filters(sidecar, files, blobs));
	const git = checkout.filters.size > 0 ? await (await making).workingTreeGit() : checkout.git;
	const [tree, filters, listing] = await Promise.all([
		reading,
		making,
		listWorkingTree(git)
	]);
	const now = editsSince(tree, listing);
	await hashEdited(git, tree, now);
	const found = await findDifferences(sidecar, tree, now);
	const changed = [
		...found.added.keys(),
		...found.modified,
		...found.renamed.keys()
	];
	const isSame = (path) => !found.touched.has(path) && tree.get(path) !== void 0;
	const isLink = (path) => now.get(path)?.mode === "120000" || require_core.orElse(() => (0, node_fs.lstatSync)(checkout.locationOf(path)).isSymbolicLink());
	let touchedFolders;
	return {
		commit,
		store: new CommitStore(sidecar, tree, found.touched, blobs, filters),
		links: [...tree.links(), ...changed.filter(isLink)].map(checkout.locationOf),
		submodules: found.submodules.map(checkout.locationOf),
		filtered: () => [...filters.filtered].map(checkout.locationOf),
		workingFiles: (root) => checkout.pathOf(root) === "" ? filesIn(listing) : void 0,
		changes: listChanges(checkout, found),
		absent: changed.filter((path) => now.get(path)?.isSkipped).map(checkout.locationOf).filter((location) => !(0, node_fs.existsSync)(location)),
		isUnchanged(location) {
			const path = checkout.pathOf(location);
			if (path === void 0) return false;
			const file = now.has(path) ? now.get(path) : tree.get(path);
			if (file && file.mode !== "120000") return isSame(path);
			const target = found.linksChanged ? path : require_core.orElse(() => checkout.pathOf((0, node_fs.realpathSync)(location)));
			if (target === void 0) return false;
			touchedFolders ??= new Set(Array.from(found.touched).flatMap(require_core.foldersAbove));
			return tree.hasFolder(target) && !touchedFolders.has(target) || !found.linksChanged && isSame(target);
		}
	};
}
function listChanges({ locationOf }, { added, modified, deleted, renamed }) {
	const plain = (kind, paths) => Array.from(paths, (path) => ({
		kind,
		location: locationOf(path)
	}));
	return [
		...plain("added", added.keys()),
		...plain("modified", modified),
		...plain("deleted", deleted.keys()),
		...[...renamed].map(([to, from]) => ({
			kind: "renamed",
			location: locationOf(to),
			from: locationOf(from)
		}))
	].sort((a, b) => a.location < b.location ? -1 : 1);
}
// src/storage/git/remote.ts
const ACCESS = /^(http\.|url\.|credential\.|protocol\.|ssh\.|core\.(sshcommand|askpass|gitproxy)$)/;
async function findRemote(git, hints) {
	const config = await readConfig(git);
	const remotes = config.flatMap(({ key, value }) => {
		const name = /^remote\.(.+)\.url$/.exec(key)?.[1];
		return name ? [{
			name,
			url: value
		}] : [];
	});
	const remote = remotes.find(({ name }) => hints.ref?.replace(/^refs\/remotes\//, "").startsWith(`${name}/`)) ?? remotes.find(({ name }) => name === "origin") ?? remotes[0];
	if (!remote) return void 0;
	const settings = config.filter(({ scope, key }) => ["local", "worktree"].includes(scope) && ACCESS.test(key)).map(({ key, value }) => [key, value]);
	const server = require_core.githubServer(git.env).replace(/\/?$/, "/");
	const url = upstreamOf(remote.url, hints.fork);
	const ssh = hints.token ? sshAddress(url) : void 0;
	const webUrl = ssh && ssh.host === URL.parse(server)?.hostname ? server + ssh.path : void 0;
	const hasLogin = /^https?:\/\/[^/]*@/.test(remote.url) || await loginHeader(git, webUrl ?? remote.url);
	if (hints.token && !hasLogin) settings.push(tokenHeader(hints.token, server));
	return {
		name: remote.name,
		url,
		webUrl,
		settings
	};
}
function sshAddress(address) {
	const [, host, path = ""] = /^(?:git\+)?ssh:\/\/(?:[^@/]*@)?([^/:]+)(?::\d+)?\/(.*)$/.exec(address) ?? /^(?:[^@/]+@)?([^/:]{2,}):(?!\/\/)\/?(.*)$/.exec(address) ?? [];
	return host ? {
		host,
		path
	} : void 0;
}
async function loginHeader(git, address) {
	const header = await git.ask([
		"config",
		"--get-urlmatch",
		"http.extraheader",
		address
	]);
	const login = /^authorization:\s*(.+)$/i.exec(header ?? "")?.[1];
	require_core.keepSecret(login?.split(" ").at(-1));
	return login;
}
async function readConfig(git) {
	return [...(await git.run([
		"config",
		"--list",
		"--show-scope",
		"-z"
	])).matchAll(/([^\0]*)\0([^\0\n]*)(?:\n([^\0]*))?\0/g)].map(([, scope = "", key = "", value = "true"]) => ({
		scope,
		key,
		value
	}));
}
function tokenHeader(token, server) {
	return [`http.${server}.extraheader`, `Authorization: ${require_core.basicLogin("x-access-token", token)}`];
}
function upstreamOf(url, fork) {
	const [, host, name, ending] = /^(.*[/:])([^/:]+\/[^/]+?)(\.git)?\/?$/.exec(url) ?? [];
	return fork && name?.toLowerCase() === fork.head.toLowerCase() ? `${host}${fork.base}${ending ?? ""}` : url;
}
// src/storage/git/spool.ts
var SpooledFile = class {
	descriptor;
	#users = 1;
	constructor(descriptor) {
		this.descriptor = descriptor;
	}
	open() {
		this.#users++;
		return seekableFile(this.descriptor, () => this.release());
	}
	release() {
		if (--this.#users === 0) (0, node_fs.closeSync)(this.descriptor);
	}
};
var Spool = class {
	folder;
	#kept = new Map();
	constructor(folder) {
		this.folder = folder;
	}
	find(name) {
		return this.#kept.get(name)?.open();
	}
	async add(name, fill) {
		const file = new SpooledFile(await temporaryCopy(fill, this.folder));
		this.#drop(name);
		this.#kept.set(name, file);
		for (const oldest of [...this.#kept.keys()].slice(0, -8)) this.#drop(oldest);
		return file.open();
	}
	close() {
		for (const name of this.#kept.keys()) this.#drop(name);
	}
	#drop(name) {
		this.#kept.get(name)?.release();
		this.#kept.delete(name);
	}
};
// src/storage/git/sidecar.ts
const FETCH = [
	"fetch",
	"--quiet",
	"--no-tags",
	"--no-write-fetch-head",
	"--no-auto-gc",
	"--filter=blob:none"
];
const PAUSES_MS = [500, 2e3];
const PASSING_FAULT = /error: (5\d\d|429)|HTTP (5\d\d|429)|early EOF|reset by peer|timed out|too slow|Empty reply/i;
const REFUSAL = /Authentication failed|could not read Username|error: 40[13]|Permission denied|not found/i;
const UNKNOWN = /couldn't find remote ref|not our ref|unadvertised object/i;
var Sidecar = class {
	checkout;
	hints;
	folder;
	git;
	spool;
	#temporary;
	#readers = new Set();
	#remote;
	#hasSshFailed = false;
	constructor(checkout, hints) {
		this.checkout = checkout;
		this.hints = hints;
		this.#temporary = makeRepository(checkout);
		this.folder = this.#temporary.path;
		this.spool = new Spool(this.folder);
		this.git = checkout.git.withEnv({
			GIT_DIR: this.folder,
			GIT_WORK_TREE: checkout.git.cwd,
			GIT_INDEX_FILE: (0, node_path.join)(this.folder, "index"),
			GIT_COMMON_DIR: void 0,
			GIT_OBJECT_DIRECTORY: void 0
		});
	}
	remote() {
		this.#remote ??= findRemote(this.checkout.git, this.hints);
		return this.#remote;
	}
	shallowCommits() {
		const file = (0, node_path.join)(this.folder, "shallow");
		return new Set((0, node_fs.existsSync)(file) ? (0, node_fs.readFileSync)(file, "utf8").split("\n").filter(Boolean) : []);
	}
	async online(work) {
		const remote = await this.remote();
		if (!remote) return work(this.git);
		const from = (url) => this.git.withSettings([
			["http.lowSpeedLimit", "1"],
			["http.lowSpeedTime", "120"],
			...remote.settings,
			["protocol.version", "2"],
			["remote.driftgate.url", url],
			["remote.driftgate.promisor", "true"],
			["remote.driftgate.partialclonefilter", "blob:none"]
		]);
		if (!this.#hasSshFailed || !remote.webUrl) try {
			return await work(from(remote.url));
		} catch (error) {
			if (!remote.webUrl || !(error instanceof require_git.GitError) || UNKNOWN.test(error.said)) throw error;
			this.#hasSshFailed = true;
		}
		return work(from(remote.webUrl));
	}
	startReader(args) {
		const child = this.git.start(args);
		this.#readers.add(child.on("exit", () => this.#readers.delete(child)));
		return child;
	}
	close() {
		for (const reader of this.#readers) reader.kill();
		this.spool.close();
		this.#temporary.remove();
	}
	async fetchCommits(refspecs, depth) {
		const isShallow = (0, node_fs.existsSync)(this.checkout.shallowFile);
		return this.#fetch([], isShallow ? [`--depth=${depth}`] : [], refspecs);
	}
	async fetchBlobs(ids) {
		const missing = (await this.git.run([
			"cat-file",
			"--batch-check",
			"--buffer"
		], `${ids.join("\n")}\n`)).match(/^\w+(?= missing$)/gm);
		if (!missing) return;
		await this.#fetch([["fetch.negotiationAlgorithm", "noop"]], [], missing);
	}
	async #fetch(settings, flags, wanted) {
		if (!await this.remote()) return false;
		const args = [
			...FETCH,
			"--recurse-submodules=no",
			...flags,
			"--stdin",
			"driftgate"
		];
		for (let attempt = 0;; attempt++) try {
			await this.online((git) => git.withSettings(settings).run(args, `${wanted.join("\n")}\n`));
			return true;
		} catch (error) {
			if (!(error instanceof require_git.GitError)) throw error;
			if (UNKNOWN.test(error.said)) return false;
			const pause = PAUSES_MS[attempt];
			if (pause === void 0 || !PASSING_FAULT.test(error.said)) throw fetchFailure(error.said);
			await (0, node_timers_promises.setTimeout)(pause);
		}
	}
};
function fetchFailure(said) {
	const fix = REFUSAL.test(said) ? "Give the job the permission `contents: read`, or pass a `token` that can read the repository." : "Run again once the remote answers, or check out with `fetch-depth: 0` so that the base is already here.";
	return new require_core.StorageError(`The base could not be fetched (${said}). ${fix}`);
}
function makeRepository({ git, objectFormat, objectsFolder, shallowFile }) {
	try {
		const temporary = new TemporaryFolder("base", git.env);
		const folder = temporary.path;
		for (const name of [
			"refs",
			"objects/info",
			"objects/pack"
		]) (0, node_fs.mkdirSync)((0, node_path.join)(folder, name), { recursive: true });
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, "HEAD"), "ref: refs/heads/none\n");
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, "objects/info/alternates"), `${objectsFolder}\n`);
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, "config"), `[core]\nrepositoryformatversion = 1\nfsmonitor = false\nhooksPath = /dev/null\n[extensions]\nobjectformat = ${objectFormat}\n`);
		if ((0, node_fs.existsSync)(shallowFile)) (0, node_fs.copyFileSync)(shallowFile, (0, node_path.join)(folder, "shallow"));
		return temporary;
	} catch (error) {
		throw new require_core.StorageError(`No temporary folder could be made (${require_core.messageOf(error)}). Point TMPDIR at a writable one.`);
	}
}
// src/storage/github/base-commit.ts
const OTHER_BASE = "Name another commit with `base`, or set `base: none` to check against the contract alone.";
async function baseCommitOf(payload, history, env) {
	if (require_event.isPullRequestEvent(env)) return beforePullRequest(payload, history, env);
	if (env.GITHUB_SHA && !await descendsFrom(history, env.GITHUB_SHA)) throw new require_core.GateError(`The checkout does not hold the commit that this ${env.GITHUB_EVENT_NAME} is about. ${OTHER_BASE}`);
	return env.GITHUB_EVENT_NAME === "push" ? beforePush(payload, history) : beforeMergeGroup(payload, history);
}
async function requirePullRequestTree(payload, history) {
	const head = payload.pull_request?.head?.sha;
	if (!head || ![history.head, ...await history.parentsOf(history.head)].includes(head)) throw wrongTree();
}
function wrongTree() {
	return new require_core.GateError("The checkout is not the pull request, so its changes cannot be checked. Use the `pull_request` event with the default checkout. To comment on a fork's pull request, add a `workflow_run` job with `command: comment`.");
}
async function beforePullRequest(payload, history, env) {
	const { base, head } = payload.pull_request ?? {};
	const [onto, merged] = await history.parentsOf(history.head);
	const isRunCommit = history.head === env.GITHUB_SHA;
	if (onto && merged && history.head !== head?.sha && (merged === head?.sha || isRunCommit)) return obtain(history, onto);
	if (!(isRunCommit || !head?.sha || await descendsFrom(history, head.sha))) throw wrongTree();
	const tip = base?.ref && await history.tipOf(base.ref, { fresh: require_event.forkOf(payload) !== void 0 });
	const fork = tip && await history.forkPoint(tip);
	if (fork && fork !== history.head && fork !== head?.sha) return fork;
	return forkFrom(history, await obtain(history, base?.sha));
}
async function descendsFrom(history, commit) {
	return commit === history.head || !!await history.obtain(commit) && await history.forkPoint(commit) === commit;
}
async function beforeMergeGroup({ merge_group: group }, history) {
	const branch = group?.base_ref?.replace(/^refs\/heads\//, "");
	if (!branch) return obtain(history, group?.base_sha);
	const tip = await history.tipOf(branch, { fresh: false });
	if (!tip) throw new require_core.GateError(`The branch ${branch}, which the queue merges into, was not found. ${OTHER_BASE}`);
	const fork = await history.forkPoint(tip);
	return fork && fork !== history.head ? fork : obtain(history, group?.base_sha);
}
async function beforePush({ before, ref, forced, repository }, history) {
	const isNew = /^0+$/.test(before ?? "");
	const trunk = repository?.default_branch;
	if (trunk && ref === `refs/heads/${trunk}`) return isNew ? require_git.NO_COMMIT : obtain(history, before);
	if (!isNew && !(forced && trunk)) return obtain(history, before);
	const tip = trunk && await history.tipOf(trunk, { fresh: false });
	if (!tip) throw new require_core.GateError(`The default branch, which this push is compared with, was not found. ${OTHER_BASE}`);
	return await history.forkPoint(tip) ?? require_git.NO_COMMIT;
}
async function forkFrom(history, commit) {
	return await history.forkPoint(commit) ?? commit;
}
async function obtain(history, commit) {
	if (!commit || !/^[0-9a-f]{40,64}$/.test(commit)) throw new require_core.GateError(`The event names no base commit. ${OTHER_BASE}`);
	const found = await history.obtain(commit);
	if (found) return found;
	throw new require_core.GateError(`The base commit ${commit} is neither in the checkout nor on its remote: a force push may have removed it, or the checkout is of another repository. ${OTHER_BASE}`);
}
// src/gate/plan/base-from-git.ts
var base_from_git_exports = require_rolldown_runtime.__exportAll({
	baseFromGit: () => baseFromGit,
	checkoutOf: () => checkoutOf,
	openedBase: () => openedBase
});
const checkouts = new WeakMap();
const bases = new WeakMap();
const openedBase = (context) => bases.get(context);
function checkoutOf(context) {
	const { cwd, env, inAction } = context;
	return require_core.obtain(checkouts, inAction ? env : context, () => openCheckout(cwd, env, inAction ? [cwd] : []));
}
async function baseFromGit(ref, token, context) {
	const { env, log } = context;
	const isTarget = env.GITHUB_EVENT_NAME === "pull_request_target";
	const payload = !ref || isTarget || context.inAction && require_event.isPullRequestEvent(env) ? require_event.readPayload(env) : {};
	if (payload.deleted) return void 0;
	const sidecar = new Sidecar(await checkoutOf(context), {
		ref,
		token,
		fork: require_event.forkOf(payload)
	});
	context.atEnd?.(() => sidecar.close());
	const history = new History(sidecar);
	if (history.head === require_git.NO_COMMIT && ref !== "HEAD") throw new require_core.GateError("This git repository has no commit yet, so there is no base. Check out or make one first.");
	if (isTarget) await requirePullRequestTree(payload, history);
	if (ref === "none") return void 0;
	const commit = ref ? await namedBase(history, ref) : await baseCommitOf(payload, history, env);
	if (commit === require_git.NO_COMMIT) log("note", "No commit came before this change, so every file counts as new.");
	const base = await openBase(sidecar, commit);
	bases.set(context, base);
	return base;
}
async function namedBase(history, ref) {
	if (history.head === require_git.NO_COMMIT) return require_git.NO_COMMIT;
	const commit = await history.resolve(ref);
	if (commit) return forkFrom(history, commit);
	throw new require_core.GateError(`The base ${JSON.stringify(ref)} is neither in this repository nor on its remote. Name a branch, a tag or a commit's full id.`);
}
exports.TemporaryFolder = TemporaryFolder;
Object.defineProperty(exports, "base_from_git_exports", {
	enumerable: true,
	get: function() {
		return base_from_git_exports;
	}
});
Object.defineProperty(exports, "changed_files_exports", {
	enumerable: true,
	get: function() {
		return changed_files_exports;
	}
});
exports.checkChanges = checkChanges;
exports.checkoutOf = checkoutOf;
exports.chunksOf = chunksOf;
Object.defineProperty(exports, "declared_exports", {
	enumerable: true,
	get: function() {
		return declared_exports;
	}
});
exports.findChanges = findChanges;
exports.findRemote = findRemote;
Object.defineProperty(exports, "git_base_exports", {
	enumerable: true,
	get: function() {
		return git_base_exports;
	}
});
exports.leftOutOfCheckout = leftOutOfCheckout;
exports.locationsIn = locationsIn;
exports.loginHeader = loginHeader;
exports.mayTouchData = mayTouchData;
exports.searchErrors = searchErrors;
exports.seekableFile = seekableFile;
exports.seekableSource = seekableSource;
exports.sshAddress = sshAddress;
exports.statesAgainst = statesAgainst;
exports.temporaryCopy = temporaryCopy;
exports.temporaryFile = temporaryFile;

"use strict";
let node_util = require("node:util");
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_evolve = require("./evolve.js");
const require_edits = require("./edits.js");
const require_register = require("./register.js");
const require_branch_base = require("./branch-base.js");
// src/contract/accept/repoint.ts
const rootOf = (pattern) => /^(?:[^/*?[]*\/)*/.exec(pattern)?.[0] ?? "";
function differingStart(from, to) {
	const [left, right] = [from.split("/"), to.split("/")];
	while (left.length > 1 && right.length > 1 && left.at(-1) === right.at(-1)) [left.length, right.length] = [left.length - 1, right.length - 1];
	return [from.endsWith("/") ? `${left.join("/")}/` : from, to.endsWith("/") ? `${right.join("/")}/` : to].map((text) => text.replace(/^\/$/, "").replace(/\/\/$/, "/"));
}
function moved(dataset, pattern, patterns, [from, to], contract) {
	const move = (path) => path !== contract && path.startsWith(from) ? to + path.slice(from.length) : path;
	const moveWaiver = (waiver) => ({
		...waiver,
		files: waiver.files?.map(move)
	});
	const moveExclusion = (text) => /^![^*]/.test(text) ? `!${move(text.slice(1))}` : text;
	return {
		...dataset,
		files: [...new Set(dataset.files.flatMap((text) => text === pattern ? patterns : [moveExclusion(text)]))],
		earlier: dataset.earlier?.map((entry) => ({
			...entry,
			before: entry.before && move(entry.before),
			files: entry.files?.map(move)
		})),
		faults: dataset.faults?.map((fault) => ({
			...fault,
			file: move(fault.file)
		})),
		waivers: dataset.waivers?.map(moveWaiver)
	};
}
function likeness({ columns }, proposal) {
	const names = new Set(proposal.dataset.columns.map(({ name }) => name));
	const shared = columns.filter(({ name }) => names.has(name)).length;
	return shared / (names.size + columns.length - shared);
}
var Repointer = class {
	draft;
	coverage;
	base;
	run;
	proposals;
	taken = new Set();
	constructor(draft, coverage, base, run) {
		this.draft = draft;
		this.coverage = coverage;
		this.base = base;
		this.run = run;
	}
	async follow(name, pattern) {
		const dataset = this.draft.contract.datasets[name];
		const target = dataset && (this.newEnding(name, pattern) ?? await this.newPlace(dataset, pattern));
		if (!dataset || !target) return false;
		const [first = ""] = target;
		const next = moved(dataset, pattern, target, /[*?]/.test(pattern + first) || require_core.baseName(pattern) === require_core.baseName(first) ? differingStart(rootOf(pattern), rootOf(first)) : [require_core.fileOf(pattern), require_core.fileOf(first)], this.draft.file.name);
		this.draft.set(name, next, `${name}: moved from ${pattern} to ${target.join(", ")}`);
		return true;
	}
	newEnding(name, pattern) {
		const near = this.coverage.found.get(name)?.files.filter(({ isNearMiss }) => isNearMiss) ?? [];
		const spellings = near.map(({ path }) => require_core.withoutEnding(pattern) + path.slice(require_core.withoutEnding(path).length));
		const patterns = [...new Set(spellings)].filter((text) => near.some((file) => this.matches(text, file.path)));
		return patterns.length > 0 ? patterns : void 0;
	}
	matches(pattern, path) {
		const { folder } = this.draft.file.finder;
		return require_core.covers(require_core.parsePatterns([pattern], folder), require_core.locate(folder, require_core.fileOf(path)));
	}
	async newPlace(dataset, pattern) {
		const { folder } = this.draft.file.finder;
		const existing = {
			paths: [],
			names: [],
			folder,
			areNamed: true
		};
		this.proposals ??= require_register.proposeFromFiles(this.coverage.uncovered, existing, this.run).then(({ proposals }) => proposals);
		const free = (await this.proposals).filter((each) => !this.taken.has(each) && likeness(dataset, each) > 0);
		const old = require_core.parsePatterns([pattern], folder);
		const renamed = new Set(this.base?.changes.filter((each) => each.kind === "renamed" && require_core.covers(old, each.from)).map(({ location }) => location));
		const inNewFolder = ({ dataset: { files } }) => rootOf(files[0] ?? "") + pattern.slice(rootOf(pattern).length);
		const keepsNames = (each) => each.tables.every(({ path }) => this.matches(inNewFolder(each), path));
		const [byGit = [], ...guessed] = [
			({ tables }) => tables.some(({ path }) => renamed.has(require_core.locate(folder, require_core.fileOf(path)))),
			(each) => keepsNames(each) && likeness(dataset, each) >= .5,
			(each) => likeness(dataset, each) === 1
		].map((clue) => free.filter(clue));
		const [found] = [byGit.toSorted((a, b) => likeness(dataset, b) - likeness(dataset, a)), ...guessed.filter((fits) => fits.length === 1)].flat();
		if (!found) return void 0;
		this.taken.add(found);
		return keepsNames(found) && ![...this.coverage.known].some((location) => this.matches(inNewFolder(found), location)) ? [inNewFolder(found)] : found.dataset.files;
	}
};
// src/contract/accept/amend.ts
var Amendment = class {
	selection;
	base;
	run;
	draft;
	constructor(file, selection, base, run) {
		this.selection = selection;
		this.base = base;
		this.run = run;
		this.draft = new require_evolve.Draft(file);
		run.reader.remember();
	}
	async check(as, { isUnread = false } = {}) {
		const file = await this.draft.asFile();
		const base = as === "audit" ? void 0 : this.base;
		const onBase = base && await require_check.contractOnBase(file, base, this.run.context);
		const tables = new Map();
		const onTable = (name, table) => {
			require_core.obtain(tables, name, () => []).push(table);
			this.selection.hasFile(name, table.path);
		};
		const old = onBase ? require_edits.rebased(onBase, file) : as === "audit" || base ? void 0 : this.draft.file.contract;
		return {
			...await require_check.checkContract(file, this.run, {
				base,
				old,
				onTable,
				isUnread
			}),
			file,
			tables
		};
	}
	async followFiles({ builder, coverage }, mayDrop) {
		const { draft, selection } = this;
		const repointer = new Repointer(draft, coverage, this.base, this.run);
		const before = draft.updates.length;
		for (const { dataset: name = "", file: pattern } of builder.wholeRun.errors) {
			if (pattern === null || require_core.isUri(pattern) || selection.column !== void 0) continue;
			const [dataset, done] = [draft.contract.datasets[name], draft.updates.length];
			if (await repointer.follow(name, pattern)) {
				if ([pattern, ...draft.contract.datasets[name]?.files ?? []].some((text) => selection.hasFile(name, text))) continue;
				draft.contract.datasets[name] = dataset;
				draft.updates.length = done;
			} else if (mayDrop && selection.hasFile(name, pattern)) {
				const files = dataset.files.filter((text) => text !== pattern);
				const isGone = files.every((text) => text.startsWith("!"));
				draft.set(name, isGone ? void 0 : {
					...dataset,
					files
				}, `${name}: dropped ${isGone ? "the dataset" : `the pattern ${pattern}`}`);
			}
		}
		return draft.updates.length > before;
	}
	evolve({ tables, waivers, builder }, follows) {
		const { draft, selection, run } = this;
		const troubled = new Set(builder.errors.map(({ dataset }) => dataset));
		const { datasets } = draft.contract;
		const cellsKey = (path, { drift_status, column_name }) => JSON.stringify([
			path,
			drift_status,
			column_name
		]);
		const ofCells = new Set(builder.findings.flatMap(({ path, change }) => change.misfits && change.fingerprints ? cellsKey(path, change) : []));
		for (const name of Object.keys(datasets)) {
			if (!selection.hasDataset(name) || troubled.has(name)) continue;
			const dataset = datasets[name];
			const own = (tables.get(name) ?? []).sort(require_core.byPath);
			const declared = new require_check.DeclaredDataset(dataset, run.settings.policy);
			const isTaken = follows === "nothing" ? void 0 : isTrend(declared, own, follows, waivers);
			const evolution = require_evolve.evolveDataset(dataset, own, {
				policy: run.settings.policy,
				accepts: isTaken,
				referredTo: require_evolve.referencesTo(name, datasets, datasets).map(({ target }) => target),
				leavesOut: (path, change) => ofCells.has(cellsKey(path, change)) || !selection.hasFile(name, path) || !selection.hasColumn(change.column_name) || waivers.excuse(name, path, change) !== void 0
			});
			const layout = evolution || dataset.layout ? require_check.recordedLayout(own) ?? dataset.layout : void 0;
			if (evolution) draft.set(name, {
				...evolution.dataset,
				layout
			}, `${name}: ${evolution.summary}`, evolution.renames);
			else if (!(0, node_util.isDeepStrictEqual)(layout, dataset.layout)) draft.set(name, {
				...dataset,
				layout
			}, `${name}: recorded how its files are now written`);
		}
	}
	async register({ coverage, builder }, named) {
		const { draft, run } = this;
		const { folder } = draft.file.finder;
		const patterns = named.filter((text) => !(text in draft.contract.datasets));
		const found = named.length > 0 ? await require_register.findForContract(patterns, draft.file, run.context) : void 0;
		const files = found?.files.filter(({ entry }) => !coverage.known.has(entry.location)) ?? [...coverage.uncovered, ...coverage.passedOver((file) => run.reader.wasPassedOver(file))];
		const paths = [...coverage.found.values()].flatMap((each) => [...each.files.map(({ path }) => path), ...each.excluded.map((location) => require_core.pathFrom(folder, location))]);
		const names = Object.keys(draft.file.contract.datasets);
		const { proposals, errors } = await require_register.proposeFromFiles(files, {
			paths,
			names,
			folder,
			areNamed: found !== void 0
		}, run);
		for (const proposal of proposals) {
			draft.set(proposal.name, proposal.recorded, require_register.describeProposal(proposal));
			this.selection.hasFile(proposal.name, proposal.tables[0]?.path ?? "");
		}
		for (const { file, reason } of found ? [] : errors) run.context.log("warning", `${builder.shown(file ?? "")} was not registered. ${reason}`);
		const isUnmatched = ({ file }) => !this.selection.hasDataset(void 0) && !builder.wholeRun.errors.some((each) => each.file === file);
		return (found ? [
			...found.errors,
			...errors,
			...run.reader.unmatched(found).filter(isUnmatched)
		] : []).map((error) => ({
			...error,
			file: error.file && builder.shown(error.file)
		}));
	}
	ignoreUnreadable({ errors }) {
		const { draft, selection } = this;
		const paths = errors.flatMap((error) => {
			if (error.file === null || require_core.isUri(error.file) || require_core.isStalePattern(error) || !selection.hasColumn(null)) return [];
			const location = require_core.locate(this.run.context.cwd, require_core.fileOf(error.file));
			const path = require_core.pathFrom(draft.file.finder.folder, location);
			return selection.spellsOut(location) || require_core.mayBeIgnored(error) && selection.hasFile(null, path) ? path : [];
		});
		for (const path of new Set(paths)) {
			draft.ignore(path);
			selection.add(require_core.escapeGlob(path));
		}
		return paths.length > 0;
	}
	waive({ rows }, reason, counts) {
		const before = this.draft.updates.length;
		for (const row of rows.filter(counts)) {
			const waiver = this.selection.waiverFor(row);
			if (waiver) this.draft.waive(row.dataset ?? "", waiver, reason);
		}
		return this.draft.updates.length > before;
	}
};
function isTrend(declared, tables, follows, waivers) {
	const keyOf = ({ drift_status, column_name }) => `${drift_status} ${column_name}`;
	const has = tables.map((table) => new Set(declared.differences(table).map(keyOf)));
	const lastSound = new Map();
	return (path, change) => {
		const key = keyOf(change);
		if (!lastSound.has(key)) lastSound.set(key, tables.findLast((_, at) => !has[at]?.has(key))?.path);
		const sound = lastSound.get(key);
		if (sound === void 0) return true;
		const isLater = (each) => require_core.byPath(each, { path: sound }) > 0;
		if (follows === "newest") return isLater({ path }) || !require_core.isOrderedInTime(path, sound);
		return (change.renamed_to !== void 0 || tables.some((table) => isLater(table) && waivers.wasAccepted(table.path, change))) && isLater({ path }) && require_core.isOrderedInTime(path, sound);
	};
}
// src/contract/accept/selection.ts
var Selection = class {
	file;
	given;
	cwd;
	column;
	patterns;
	touched;
	constructor(file, given, cwd, column) {
		this.file = file;
		this.given = given;
		this.cwd = cwd;
		this.column = column;
		this.patterns = require_core.parsePatterns(given, require_core.locate(cwd));
		this.touched = new Set(given);
	}
	hasFile(dataset, path) {
		const isNamed = this.given.length === 0 || this.given.includes(dataset ?? "") || this.names(path, this.file.finder.folder);
		if (isNamed && dataset !== null) this.touched.add(dataset);
		return isNamed;
	}
	spellsOut = (location) => this.patterns.some(({ literal, excludes }) => literal === location && !excludes);
	add(dataset) {
		this.touched.add(dataset);
	}
	hasDataset = (name) => this.given.length === 0 || this.touched.has(name ?? "");
	hasColumn = (name) => this.column === void 0 || this.column === name;
	waiverFor({ waiver, dataset, files, in_contract, column_name, from }) {
		if (!waiver || !this.hasColumn(column_name)) return void 0;
		if (this.given.length === 0 || this.given.includes(dataset ?? "")) return waiver;
		if (in_contract) return this.hasDataset(dataset) || this.names(files[0] ?? "", this.cwd) ? waiver : void 0;
		const isNamed = (at) => this.names(files[at] ?? "", this.cwd) || at === 0 && this.names(from ?? "", this.cwd);
		const own = waiver.files?.filter((_, at) => isNamed(at)) ?? [];
		return own.length > 0 ? {
			...waiver,
			files: own
		} : void 0;
	}
	names(path, folder) {
		const [file, sheet] = require_core.splitTable(path);
		const speaking = require_core.matching(this.patterns, require_core.isUri(file) ? file : require_core.locate(folder, file));
		return path !== "" && require_core.keepsFile(speaking.filter(({ table }) => !table || table.test(sheet ?? "")));
	}
};
// src/commands/update.ts
const isBreaking = ({ severity }) => severity === "breaking";
async function update(options, context) {
	const { acceptBreaking, reason } = options;
	if (reason !== void 0 && (!acceptBreaking || reason.trim() === "")) throw new require_core.UsageError("reason says why a breaking change is safe. Give it some text, and add accept-breaking.");
	const file = await require_check.requireContract(options, context);
	const hasWaivers = [file.contract, ...Object.values(file.contract.datasets)].some(({ waivers }) => waivers);
	const base = acceptBreaking || hasWaivers ? await require_branch_base.branchBase(options, context) : void 0;
	return require_core.withRun(options, context, (run) => {
		return moveOn(new Amendment(file, new Selection(file, options.files, context.cwd), base, run), options, run);
	}, { writesWaivers: true });
}
async function moveOn(amendment, options, run) {
	const { context, reader } = run;
	const { acceptBreaking, reason, files } = options;
	const { draft, selection } = amendment;
	const isBlocked = ({ rows }) => rows.some((row) => isBreaking(row) && (files.length === 0 || selection.waiverFor(row) !== void 0));
	const hasErrors = ({ errors }) => errors.some(({ dataset }) => dataset === void 0 || selection.hasDataset(dataset));
	const refuse = (report) => {
		context.log("note", "The contract was left as it is, since `check` would not pass with the update.");
		return report;
	};
	const review = amendment.base && await amendment.check("pull request", { isUnread: true });
	const failures = review ? [...review.builder.errors, ...review.builder.wholeRun.errors] : [];
	const unread = new Set(failures.map(({ dataset }) => dataset));
	for (const spent of review?.builder.spentWaivers() ?? []) if (!unread.has(spent.dataset) && selection.hasDataset(spent.dataset)) draft.removeWaiver(spent);
	const audit = () => amendment.check("audit", { isUnread: true });
	let checked = await audit();
	if (await amendment.followFiles(checked, acceptBreaking)) checked = await audit();
	const shown = () => require_check.placeFindings(checked.file, checked).then(() => checked.builder.report());
	const before = checked.builder.report();
	if (hasErrors(before) || isBlocked(before) && !acceptBreaking) return refuse(await shown());
	amendment.evolve(checked, acceptBreaking ? "newest" : "nothing");
	const errors = await amendment.register(checked, files);
	if (errors.length > 0) return refuse(require_core.reportOf({
		...await shown(),
		errors
	}));
	let after = draft.updates.length > 0 ? (await amendment.check("audit")).builder.report() : await shown();
	if (acceptBreaking && !hasErrors(after)) {
		const asPullRequest = async () => require_check.conclude((await amendment.check("pull request")).builder, run);
		if (reason !== void 0) {
			amendment.waive(after, reason, isBreaking);
			after = await asPullRequest();
			if (amendment.waive(after, reason, isBreaking)) after = await asPullRequest();
		} else if (!isBlocked(after) && isBlocked(await asPullRequest())) context.log("note", "A pull request will ask for waivers for these edits. Run it again with --reason to have them written.");
	}
	if (hasErrors(after) || isBlocked(after)) return refuse(after);
	if (draft.updates.length > 0) require_core.writeAtomically(draft.file.location, (await draft.asFile()).text);
	else if (reason !== void 0) noteBase(amendment, context);
	return {
		...after,
		...reader.bytesFetched > 0 && { bytes_read: reader.bytesFetched },
		updates: draft.updates
	};
}
function noteBase({ base }, { log }) {
	if (!base) return;
	log("note", `Nothing needs a yes since the commit ${base.commit.slice(0, 7)}. If the change is older than that, add \`--base\` with the branch that it will merge into.`);
}
exports.Amendment = Amendment;
exports.Selection = Selection;
exports.noteBase = noteBase;
exports.update = update;

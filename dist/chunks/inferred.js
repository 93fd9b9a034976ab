"use strict";
const require_check = require("./check.js");
const require_core = require("./core.js");
const require_grouping = require("./grouping.js");
// src/gate/plan/neighbours.ts
const NEAREST = 50;
const FEWEST_LIKE_FOLDERS = 3;
function areParts(a, b) {
	if (require_core.tableRootOf(a) !== void 0 && require_core.tableRootOf(a) === require_core.tableRootOf(b)) return true;
	const [one, other] = [a, b].map((path) => require_core.withoutEnding(require_core.baseName(path)).toLowerCase());
	const restOf = (stem = "") => {
		const rest = stem.replace(require_grouping.SPLIT, "").replace(/(?<![a-z])of(?![a-z])|\P{L}/gu, "");
		return rest === "" || stem.search(require_grouping.SPLIT) >= 0 ? rest : void 0;
	};
	return restOf(one) !== void 0 && restOf(one) === restOf(other);
}
function withoutOwnFolder(path) {
	const cut = path.lastIndexOf("/");
	const start = path.lastIndexOf("/", cut - 1) + 1;
	return cut > start && !require_check.isSeriesFolder(path.slice(start, cut)) ? path.slice(0, start) + path.slice(cut + 1) : void 0;
}
var Neighbours = class {
	older;
	places;
	history;
	bySeries;
	inLikeFolders;
	agreements = new Map();
	lists = new Map();
	stems;
	seriesByFolder;
	moved = new Map();
	constructor(older, newer, places, history) {
		this.older = older;
		this.places = places;
		this.history = history;
		this.older = older.toSorted((a, b) => require_core.naturalOrder(places.placeOf(a), places.placeOf(b)));
		this.bySeries = require_core.groupBy(this.older, (file) => this.seriesOf(file).key);
		this.inLikeFolders = require_core.groupBy(this.older, (file) => withoutOwnFolder(places.placeOf(file)));
		this.stems = require_core.groupBy([...older, ...newer], (file) => require_core.withoutEnding(places.placeOf(file)));
		this.placeAmongPartitions(newer);
	}
	placeOf = (file) => this.moved.get(file) ?? this.places.placeOf(file);
	seriesOf(file) {
		return require_check.seriesOf(this.placeOf(file), this.places.fixed);
	}
	placeAmongPartitions(newer) {
		const partitioned = this.older.map(this.placeOf).filter((place) => require_core.tableRootOf(place) !== void 0);
		if (partitioned.length === 0) return;
		const folders = new Set(this.older.map((file) => this.seriesOf(file).folders));
		const byFolder = new Map(partitioned.map((place) => [require_check.folderPatternOf(place), place]));
		for (const file of newer.filter((each) => !folders.has(this.seriesOf(each).folders))) {
			const other = byFolder.get(require_check.folderPatternOf(this.placeOf(file)));
			if (other) this.moved.set(file, require_core.folderPrefix(other) + require_core.baseName(this.placeOf(file)));
		}
	}
	withKey(key) {
		return this.bySeries.get(key) ?? [];
	}
	alike(file) {
		const [place, { key }] = [this.placeOf(file), this.seriesOf(file)];
		const hasTwin = (this.stems.get(require_core.withoutEnding(place))?.length ?? 0) > 1;
		return require_core.obtain(this.lists, `${hasTwin} ${require_core.extensionOf(place)} ${key}`, () => {
			const alike = this.bySeries.get(key) ?? [];
			const sameFormat = alike.filter((old) => require_core.extensionOf(this.placeOf(old)) === require_core.extensionOf(place));
			return sameFormat.length > 0 || hasTwin ? sameFormat : alike;
		});
	}
	series(file) {
		const { isSeries, pattern } = this.seriesOf(file);
		if (!isSeries) return [];
		const alike = this.alike(file);
		if (require_core.tableRootOf(this.placeOf(file)) !== void 0) return alike;
		return require_core.obtain(this.lists, `${alike.length} ${pattern}`, () => alike.filter((old) => this.seriesOf(old).isSeries));
	}
	joinsOnlySeries(file) {
		const { folders, isSeries } = this.seriesOf(file);
		this.seriesByFolder ??= require_core.groupBy(Array.from(this.bySeries.values(), (files) => this.seriesOf(files.at(-1))).filter((each) => each.isSeries), (each) => each.folders);
		return isSeries && this.seriesByFolder.get(folders)?.length === 1;
	}
	async likeFolders(file) {
		const place = withoutOwnFolder(this.placeOf(file));
		const files = this.inLikeFolders.get(place) ?? [];
		if (place === void 0 || files.length < FEWEST_LIKE_FOLDERS) return [];
		const agree = await require_core.obtain(this.agreements, place, async () => {
			const sample = (await Promise.all(files.slice(-6).map((each) => this.history.read(each)))).flatMap(({ tables }) => tables.slice(0, 1)).map((table) => ({
				...table,
				fixed: ""
			}));
			if (!require_grouping.familiesOf(sample).some(({ tables }) => tables.length >= FEWEST_LIKE_FOLDERS)) return false;
			for (const each of files) this.moved.set(each, place);
			return true;
		});
		if (agree) this.moved.set(file, place);
		return agree ? files : [];
	}
	nearest(files, isWanted) {
		const folders = new Set(files.map((file) => require_check.folderPatternOf(this.placeOf(file))));
		const candidates = [...this.bySeries.values()].flatMap((alike) => [...require_core.groupBy(alike.filter(isWanted), (old) => this.seriesOf(old).pattern).values()]).flatMap((alike) => this.seriesOf(alike[0]).isSeries ? alike.slice(-1) : alike).filter((old) => folders.has(require_check.folderPatternOf(this.placeOf(old))));
		const [given, isCandidate] = [new Set(files), new Set(candidates)];
		const all = [...new Set([...candidates, ...files])].sort(require_core.byPath);
		const near = all.flatMap((file, at) => given.has(file) ? all.slice(Math.max(0, at - NEAREST), at + NEAREST) : []);
		return [...new Set(near)].filter((file) => isCandidate.has(file));
	}
};
// src/gate/plan/inferred-jobs.ts
var InferredPlan = class {
	placement;
	history;
	files;
	histories = new Map();
	newerBySeries;
	aroundEdited;
	constructor(placement, history) {
		this.placement = placement;
		this.history = history;
		this.files = [...placement.sets.newer, ...placement.deleted];
	}
	async jobFor(file) {
		const { sets } = this.placement;
		if (this.placement.deleted.has(file)) return this.deletionJob(file);
		const job = {
			file,
			waivers: sets.waivers,
			isChanged: true,
			isStrict: sets.areNamed
		};
		const version = this.placement.oldVersionOf(file);
		const predecessors = version ? await this.historyOfVersion(file, version) : [];
		if (predecessors.length > 0) {
			const rest = async () => require_check.restOfSeries(file, await this.olderInSeriesOf(file), (old) => sets.isUnchanged?.(old) === true, this.history);
			return {
				...job,
				file: {
					...file,
					mustBeData: true
				},
				predecessors,
				restOfSeries: sets.isUnchanged && rest
			};
		}
		const kin = version ? {
			files: await this.olderInSeriesOf(file),
			by: "series"
		} : this.placement.kin.get(file);
		job.isRewritten = version !== void 0;
		if (!kin?.files.length) return {
			...job,
			tables: this.placement.firstReads.get(file)
		};
		const older = await require_core.obtain(this.histories, kin.files, () => this.historyOfKin(kin));
		const mustBeData = kin.by === "series" && older.some(({ table }) => require_core.extensionOf(table.file.path) === require_core.extensionOf(file.path));
		return {
			...job,
			file: mustBeData ? {
				...file,
				mustBeData
			} : file,
			predecessors: older
		};
	}
	historyOfVersion(file, version) {
		const { areNamed, newer, oldVersionOf } = this.placement.sets;
		const read = () => this.history.of({
			version,
			of: file,
			hasMoved: !areNamed && require_check.isMove(version.path, file.path)
		});
		return areNamed && newer.length > 1 && oldVersionOf(newer[0]) === oldVersionOf(newer[1]) ? require_core.obtain(this.histories, version, read) : read();
	}
	async historyOfKin({ files, by }) {
		const past = by === "series" ? {
			series: files,
			paths: this.pathsInSeriesOf(files)
		} : { neighbours: files };
		return (await this.history.of(past)).map((predecessor) => ({
			...predecessor,
			isGuess: by === "likeness"
		}));
	}
	pathsInSeriesOf(files) {
		const { neighbours, sets } = this.placement;
		const { key } = neighbours.seriesOf(files[0]);
		this.newerBySeries ??= require_core.groupBy(sets.newer, (file) => neighbours.seriesOf(file).key);
		return [...neighbours.withKey(key), ...this.newerBySeries.get(key) ?? []].map(({ path }) => path);
	}
	async olderInSeriesOf(file) {
		const { sets, neighbours } = this.placement;
		if (!neighbours.seriesOf(file).isSeries) return [];
		this.aroundEdited ??= sets.olderAround(sets.newer.filter((each) => neighbours.seriesOf(each).isSeries)).then((older) => new Neighbours(older, [], sets, this.history));
		return (await this.aroundEdited).series(file);
	}
	async deletionJob(file) {
		const { tables, wasUnreadable } = await this.history.read(file);
		const deletion = this.placement.deletions.get(file);
		if (deletion && this.placement.sets.areNamed) return {
			file,
			deletion: "harmless"
		};
		if (tables.length > 0) return {
			file,
			tables,
			deletion: deletion ?? "last-file"
		};
		return wasUnreadable ? {
			file,
			deletion: "unreadable"
		} : void 0;
	}
};
// src/gate/plan/placement.ts
const grouped = ({ placeOf, fixed }, file, { schema }, isNew = false) => ({
	path: placeOf(file) + (schema.table === void 0 ? "" : `#${schema.table}`),
	fixed,
	schema,
	isNew,
	file
});
var Placement = class Placement {
	sets;
	neighbours;
	history;
	run;
	fixed;
	deleted;
	kin = new Map();
	deletions = new Map();
	replaced = new Map();
	firstReads = new Map();
	constructor(sets, neighbours, history, run) {
		this.sets = sets;
		this.neighbours = neighbours;
		this.history = history;
		this.run = run;
		this.fixed = sets.fixed;
		this.deleted = new Set(sets.deleted);
	}
	static async of(sets, history, run) {
		const added = sets.newer.filter((file) => !sets.oldVersionOf(file));
		const older = await sets.olderAround([...added, ...sets.deleted]);
		const neighbours = new Neighbours(older, [...added, ...sets.otherNew ?? []], sets, history);
		const placement = new Placement(sets, neighbours, history, run);
		const unplaced = [];
		for (const file of added) if (!await placement.placeByPath(file)) unplaced.push(file);
		const lone = await placement.placeDeleted(added);
		await placement.placeByColumns(unplaced, lone, sets.areNamed ? older : void 0);
		if (sets.areNamed && added.length === sets.newer.length) await placement.holdAllToOnlyDataset(added);
		placement.findReplacements();
		return placement;
	}
	placeOf = (file) => this.neighbours.placeOf(file);
	async placeByPath(file) {
		if (this.sets.standsAlone?.(file, true)) return true;
		const isAlone = this.sets.standsAlone?.(file, false) === true;
		const like = this.sets.areNamed || isAlone ? [] : await this.neighbours.likeFolders(file);
		const kin = like.length > 0 ? {
			files: like,
			by: "columns"
		} : {
			files: this.neighbours.series(file),
			by: "series"
		};
		if (kin.files.length > 0) this.kin.set(file, kin);
		return this.kin.has(file) || isAlone;
	}
	async placeDeleted(added) {
		const { neighbours, deleted, deletions, sets } = this;
		const keptOf = new Map();
		const kept = (files) => require_core.obtain(keptOf, files, () => files.filter((file) => !deleted.has(file)));
		const addedTo = require_core.groupBy(added, (file) => neighbours.seriesOf(file).key);
		const bySeries = new Map();
		const lone = [];
		for (const file of deleted) {
			if (sets.standsAlone?.(file, true)) continue;
			const series = neighbours.series(file);
			const gained = series.length > 0 && addedTo.get(neighbours.seriesOf(file).key) || [];
			if (!sets.areNamed && kept(await neighbours.likeFolders(file)).length > 0) deletions.set(file, "in-like-folder");
			else if (kept(series).length + gained.length > 0) {
				const pathsOf = (files) => files.map(({ path }) => path);
				const deletion = require_core.obtain(bySeries, series, () => require_check.deletionsFrom(pathsOf(kept(series)), pathsOf(gained)));
				deletions.set(file, deletion(file.path));
			} else if (!sets.standsAlone?.(file, false)) lone.push(file);
		}
		return lone;
	}
	async placeByColumns(added, lone, all) {
		const { neighbours, history, deleted, run } = this;
		const tables = [];
		await run.reader.each(added, async (file) => {
			for (const table of await this.readFirst(file)) tables.push(grouped(this, file, table, true));
		});
		const readOld = async (file) => {
			for (const table of (await history.read(file)).tables) tables.push(grouped(this, file, table));
		};
		const versions = new Set(added.length + lone.length === 0 ? this.sets.newer.map(this.sets.oldVersionOf) : []);
		await run.reader.each(all?.filter((file) => !versions.has(file)) ?? lone, readOld);
		const withData = [...new Set(tables.map(({ file }) => file))];
		if (!all) await run.reader.each(neighbours.nearest(withData, (old) => !deleted.has(old)), readOld);
		for (const family of require_grouping.familiesOf(tables)) {
			const filesOf = (isNew) => [...new Set(family.tables.filter((each) => each.isNew === isNew).map(({ file }) => file))];
			const [older, newer] = [filesOf(false), filesOf(true)];
			const kept = older.filter((file) => !deleted.has(file));
			const series = new Set(all ? [] : older.map((file) => neighbours.series(file)));
			const files = [...new Set([...older, ...[...series].flat()])].sort(require_core.byPath);
			for (const file of older.length > 0 ? newer.filter((each) => !this.kin.has(each)) : []) {
				const isSure = all || kept.length === 0 || areParts(this.placeOf(file), this.placeOf(kept.at(-1)));
				const isSeries = neighbours.seriesOf(older[0]).isSeries;
				const isBeside = !isSure && isSeries && neighbours.joinsOnlySeries(file);
				this.kin.set(file, {
					files,
					by: isBeside ? "columns" : !isSure ? "likeness" : isSeries ? "series" : "columns"
				});
			}
			for (const file of kept.length > 0 ? older : []) if (deleted.has(file)) this.deletions.set(file, "member");
		}
	}
	async readFirst(file) {
		const { reader, settings } = this.run;
		const likest = this.neighbours.alike(file).at(-1);
		const hint = likest && (await this.history.read(likest)).tables.at(-1);
		const options = {
			...require_core.readOptionsFor(settings, hint && require_core.expectTable(hint, settings.policy)),
			...require_core.forComparison(file, settings, "profile")
		};
		const errors = [];
		const tables = await reader.tables(file, options, {
			errors,
			onPassedOver() {}
		}).catch(() => []);
		if (tables.length > 0 && errors.length === 0) this.firstReads.set(file, tables);
		return tables;
	}
	async holdAllToOnlyDataset(added) {
		if (this.kin.size > 0) return;
		const tables = (await this.history.tablesRead()).map((table) => grouped(this, table.file, table));
		const [only, other] = require_grouping.familiesOf(tables);
		if (!only || other) return;
		const files = [...new Set(only.tables.map(({ file }) => file))];
		const by = this.neighbours.seriesOf(files[0]).isSeries ? "series" : "columns";
		for (const file of added) this.kin.set(file, {
			files,
			by
		});
	}
	findReplacements() {
		const single = [...this.kin].filter(([, { files }]) => files.length === 1);
		for (const [old, successors] of require_core.groupBy(single, ([, { files }]) => files[0])) {
			const [[file], other] = successors;
			if (!other && this.deleted.has(old) && require_check.isMove(this.placeOf(old), this.placeOf(file))) this.replaced.set(file, old);
		}
		for (const old of this.replaced.values()) this.deleted.delete(old);
		for (const old of [...new Set(Array.from(this.kin.values(), ({ files }) => files))].flat()) if (this.deleted.has(old) && !this.deletions.has(old)) this.deletions.set(old, "member");
	}
	oldVersionOf(file) {
		return this.sets.oldVersionOf(file) ?? this.replaced.get(file);
	}
};
// src/gate/routes/inferred.ts
const NOT_COMPARED = require_core.unchecked("Its old version could not be read, so the two were not compared.");
const inFile = (path, { schema }) => schema.table === void 0 ? path : `${path}#${schema.table}`;
async function checkInferred(sets, history, builder, run, how = {}) {
	const results = [];
	const intern = require_check.interner();
	const placement = await Placement.of(sets, history, run);
	const plan = new InferredPlan(placement, history);
	const jobFor = async (file) => {
		const job = await plan.jobFor(file);
		return job && how.adjust ? how.adjust(job, file) : job;
	};
	await require_core.runPlan({
		files: plan.files,
		jobFor
	}, run, ({ pairs, changes = [], ...evaluation }, job, file) => {
		for (const change of changes) builder.changes.push(change);
		const { predecessors = [], deletion, tables: deleted = [] } = job;
		const olderTables = deletion ? deleted.map((table) => ({
			...table,
			file
		})) : predecessors.map(({ table }) => table);
		const lean = ({ file, path, schema }) => ({
			file,
			path,
			schema: intern(schema)
		});
		const older = new Map(olderTables.map((table) => [inFile(file.path, table), lean(table)]));
		for (const table of evaluation.tables) {
			const predecessor = pairs.get(table);
			if (predecessor) older.set(table.path, lean(predecessor.table));
			else older.delete(table.path);
			how.onTable?.(table, job, predecessor !== void 0);
		}
		const tables = evaluation.tables.map(({ path, schema }) => ({
			path,
			schema: pairs.size > 0 ? intern(schema) : schema
		}));
		results.push({
			...evaluation,
			tables,
			file,
			older,
			coverage: require_core.coverageIn(pairs)
		});
	});
	const nameOf = await datasetNames(results, placement, history, how.taken ?? []);
	const { ignoreCase } = run.settings.policy;
	const isSure = how.isSure?.() ?? true;
	const datasetOf = new Map();
	for (const result of results) {
		const { file, tables, findings, older, coverage } = result;
		const version = placement.oldVersionOf(file);
		const wasUnreadable = version !== void 0 && (await history.read(version)).wasUnreadable;
		const advice = !result.isOutOfReach && !version && how.ifNewAndDamaged || "";
		const recurs = wasUnreadable && !result.isOutOfReach && { recurring: true };
		for (const error of result.errors) builder.errors.push({
			...error,
			...recurs,
			reason: error.reason + advice
		});
		for (const { path, schema } of tables.filter((table) => isSure || older.has(table.path))) {
			const [name, isNew] = [nameOf(result, path), !older.has(path)];
			builder.addDataset({
				name,
				version: null,
				ignoreCase,
				...isNew && how.mustAgree?.(file) && { mustAgree: true }
			});
			builder.addSchema(name, path, schema);
			builder.noteCoverage(name, coverage);
			datasetOf.set(path, name);
			const change = wasUnreadable ? NOT_COMPARED : require_core.changeOf("NEW_DATASET");
			if (isNew) builder.findings.push({
				dataset: name,
				path,
				change,
				sinceBase: true
			});
		}
		for (const finding of findings.filter(({ oldPaths }) => isSure || tables.length > 0 || !oldPaths)) {
			const name = nameOf(result, finding.path) ?? (finding.oldPaths ? file.path : null);
			if (name !== null) builder.addDataset({
				name,
				version: null,
				ignoreCase
			});
			builder.findings.push({
				...finding,
				dataset: name
			});
		}
	}
	return datasetOf;
}
async function datasetNames(results, placement, history, taken) {
	const known = new Map();
	const keyOf = (file, table) => inFile(file.path, table);
	const olderTables = [...await history.tablesRead(), ...results.flatMap(({ older }) => [...older.values()])];
	for (const table of olderTables) if (!known.has(keyOf(table.file, table))) known.set(keyOf(table.file, table), grouped(placement, table.file, table));
	const added = new Map();
	const joining = [];
	for (const { file, tables, older } of results) for (const table of tables) if (!older.has(table.path)) added.set(table.path, grouped(placement, file, table, true));
	else if (!placement.oldVersionOf(file)) joining.push(grouped(placement, file, table, true));
	const older = require_grouping.familiesOf([...known.values(), ...joining], taken).filter(({ tables }) => tables.some(({ isNew }) => !isNew));
	const families = [...older, ...require_grouping.familiesOf([...added.values()], [...taken, ...older.map(({ name }) => name)])];
	const names = new Map(families.flatMap(({ name, tables }) => tables.map((table) => [table, name])));
	return (result, path) => {
		const old = result.older.get(path);
		return names.get(old ? known.get(keyOf(old.file, old)) : added.get(path));
	};
}
exports.checkInferred = checkInferred;
exports.withoutOwnFolder = withoutOwnFolder;

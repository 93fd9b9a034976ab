"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_scan = require("./scan.js");
const require_inferred = require("./inferred.js");
// src/gate/discover/partitions.ts
const EARLIER = 5;
const stepOf = (location) => require_core.baseName(location).replace(/^[^=.]*=/, "");
const isStep = (location) => /\d/.test(stepOf(location));
const isFinerStep = (location) => /^((.*_)?([ymdh]|year|quarter|month|week|day|date|dt|hour|hr|min|minute|time|ts)=|q)?\d[^=]*$/i.test(require_core.baseName(location));
const isSetAside = (location) => /^(archived?|archives|backups?|bak|old|te?mp|trash|quarantine)$/i.test(require_core.baseName(location));
const YEAR_LAST = /(?<![\d-])(\d\d?)[-_.](\d\d?)[-_.]((?:19|20)\d\d)(?!\d)/;
const DATED = /^(.*?)(?<!\d)((?:19|20)\d\d(?:[-_.T:]?\d\d?)*)(?![\da-f])/;
function chronology(locations) {
	const dates = locations.flatMap((location) => [YEAR_LAST.exec(require_core.baseName(location))]).filter((date) => date !== null);
	const [isDayFirst, isMonthFirst] = [1, 2].map((part) => dates.some((date) => Number(date[part]) > 12));
	const respelled = (order) => (location) => stepOf(location).replace(YEAR_LAST, order);
	const [dayFirst, monthFirst] = [respelled("$3-$2-$1"), respelled("$3-$1-$2")];
	const lastTwo = (key) => locations.toSorted((a, b) => require_core.naturalOrder(key(a), key(b))).slice(-2).join();
	if (dates.length > 0 && isDayFirst === isMonthFirst && lastTwo(dayFirst) !== lastTwo(monthFirst)) throw new require_core.GateError("Its dates could have the day or the month first, so the newest is unknown. Name the two to compare.");
	return isDayFirst ? dayFirst : monthFirst;
}
function newestFirst(all) {
	const locations = all.filter((location) => !require_core.isNeverData(require_core.baseName(location)));
	const key = chronology(locations);
	return locations.sort((a, b) => require_core.naturalOrder(key(b), key(a)));
}
async function* partitionsIn(folders, steps) {
	for (const step of newestFirst(steps)) {
		const inner = (await folders.list(step)).folders.filter(isFinerStep);
		if (inner.length > 0) yield* partitionsIn(folders, inner);
		else yield step;
	}
}
async function newestTwo(finder, folders, steps) {
	const found = [];
	for await (const partition of partitionsIn(folders, steps)) {
		const { files, errors } = await finder.find([require_core.escapeGlob(partition)]);
		if (files.length + errors.length > 0 && found.push([partition]) === 7) break;
	}
	return lastTwoOf(found);
}
const lastTwoOf = ([newest, previous, ...earlier]) => newest && previous ? [[
	previous,
	newest,
	earlier.slice(0, EARLIER).reverse()
]] : [];
function pairsOfFiles(files) {
	const key = chronology(files);
	return [...require_core.groupBy(files, (file) => DATED.exec(key(file))?.[1] ?? require_check.templateOf(require_core.baseName(file), "").stem).values()].flatMap((alike) => lastTwoOf([...require_core.groupBy(alike, (file) => DATED.exec(key(file))?.[2] ?? file).values()]));
}
function stemOf(location) {
	const step = stepOf(location).toLowerCase();
	if (isFinerStep(location)) return "";
	return (DATED.exec(step)?.[1] ?? step).replace(/\P{L}/gu, "");
}
function seriesAmong(subfolders) {
	const alike = require_core.groupBy(subfolders.filter(isStep), stemOf);
	const stems = [...alike].flatMap(([stem, steps]) => steps.length > 1 || stem === "" ? [stem] : []);
	stems.sort((a, b) => b.length - a.length);
	const series = new Map();
	for (const [stem, steps] of alike) {
		const isDated = steps.some((step) => DATED.test(stepOf(step)));
		const joined = stems.find((each) => stem.startsWith(each)) ?? (isDated ? "" : void 0);
		if (joined !== void 0) require_core.obtain(series, joined, () => []).push(...steps);
	}
	return series;
}
async function latestPairs(finder, folder, isBranch = false) {
	const folders = await finder.foldersAt(folder);
	const listing = await folders.list(folder);
	const own = await lastTwoVersions(folders, folder);
	if (own) return own;
	const all = listing.folders.filter((location) => !require_core.isNeverData(require_core.baseName(location)));
	const numbered = require_core.groupBy(all.filter(isStep), (location) => require_core.baseName(location).replace(/\d+/g, ""));
	const inSeries = new Set([...numbered.values()].filter((alike) => alike.length > 1).flat());
	const tables = new Map();
	for (const location of all.filter((each) => !inSeries.has(each) && !isFinerStep(each))) {
		const pairs = await lastTwoVersions(folders, location);
		if (pairs) tables.set(location, pairs);
	}
	const subfolders = all.filter((location) => !tables.has(location));
	return [...[...tables.values()].flat(), ...await pairsAmong(finder, folders, listing, subfolders, isBranch || tables.size > 0)];
}
async function lastTwoVersions(folders, folder) {
	const versions = await (await (await require_core.tableFormatOf(folders, folder, await folders.list(folder)))?.load())?.lastTwoVersions({
		name: folder,
		list: async (subfolder) => (await folders.list(`${folder}/${subfolder}`)).files.map(({ location }) => require_core.baseName(location)),
		open: (path) => folders.store.open({ location: `${folder}/${path}` })
	});
	return versions && lastTwoOf(versions.reverse().map((version) => [version === "" ? folder : `${folder}@${version}`]));
}
async function pairsAmong(finder, folders, listing, subfolders, isBranch) {
	const series = seriesAmong(subfolders);
	const steps = new Set([...series.values()].flat());
	const others = subfolders.filter((each) => !steps.has(each));
	const unordered = others.filter((each) => steps.size > 0 && !isStep(each) && require_core.partitionsOf(`${require_core.baseName(each)}/`)[0]?.type === "Utf8");
	const pairs = [];
	for (const alike of series.values()) pairs.push(...await newestTwo(finder, folders, alike));
	pairs.push(...pairs.flatMap(([, newest]) => unordered.map((partition) => [newest, [partition]])));
	const files = newestFirst(listing.files.map(({ location }) => location).filter((file) => require_core.formatByName(file) ?? (isStep(file) && require_core.mayBeData(file))));
	pairs.push(...pairsOfFiles(files));
	const branches = others.filter((each) => !unordered.includes(each) && !(pairs.length > 0 && isSetAside(each)));
	pairs.push(...(await Promise.all(branches.map((branch) => latestPairs(finder, branch, true)))).flat());
	if (pairs.length > 0 || isBranch || steps.size > 0) return pairs;
	const undated = files.filter((file) => !DATED.test(require_core.baseName(file)));
	return undated.length > 1 ? lastTwoOf(undated.map((file) => [file])) : newestTwo(finder, folders, subfolders);
}
// src/gate/checks/value-drift/merge.ts
const SAMPLED_ROWS = 256;
function mergeProfiles(all) {
	const parts = all.some(({ rows }) => rows > 0) ? all.filter(({ rows }) => rows > 0) : all.slice(0, 1);
	const rows = require_core.rowsIn(parts);
	const starts = parts.map((_, at) => require_core.rowsIn(parts.slice(0, at)));
	const picks = parts.map(({ sampledRows, rows: own }) => spread(sampledRows.length, SAMPLED_ROWS * own / (rows || 1)));
	const inEveryPart = (items, nameOf) => [...require_core.groupBy(parts.flatMap(items), nameOf).values()].filter((alike) => alike.length === parts.length);
	return {
		rows,
		columns: inEveryPart((part) => part.columns, ({ name }) => name).map((alike) => mergeColumns(alike, picks)),
		keys: inEveryPart((part) => part.keys, ({ columns }) => columns.join("\0")).map(mergeKeys),
		sampledRows: parts.flatMap(({ sampledRows }, at) => (picks[at] ?? []).map((pick) => (starts[at] ?? 0) + (sampledRows[pick] ?? 0))),
		coverage: require_core.leastCoverage(all.map(({ coverage }) => coverage))
	};
}
function spread(length, wanted) {
	const taken = Math.min(length, Math.round(wanted));
	return Array.from({ length: taken }, (_, at) => Math.floor(at * length / taken));
}
function mergeColumns(parts, picks) {
	const { name, type } = parts.find((part) => part.type !== "Null") ?? parts[0];
	const merged = {
		name,
		type
	};
	const filled = parts.filter((part) => part.type !== "Null");
	if (parts.every(({ nulls }) => nulls !== void 0)) merged.nulls = require_core.sum(parts.map(({ nulls = 0 }) => nulls));
	if (parts.some(({ items }) => items !== void 0)) merged.items = require_core.sum(parts.map(({ items = 0 }) => items));
	if (filled.length === 0) return merged;
	if (filled.every(({ labels }) => labels)) {
		const alike = require_core.groupBy(filled.flatMap(({ labels = [] }) => labels), ([label]) => label);
		if (alike.size <= require_core.PROFILE_LIMITS.labels) merged.labels = Array.from(alike, ([label, counts]) => [label, require_core.sum(counts.map(([, rows]) => rows))]);
	}
	if (filled.every(({ sample }) => sample)) merged.sample = parts.flatMap(({ sample }, at) => (picks[at] ?? []).map((pick) => sample?.[pick] ?? null));
	if (filled.every(({ range }) => range)) {
		const ends = filled.flatMap(({ range = [] }) => range);
		merged.range = [ends.reduce((a, b) => Math.min(a, b)), ends.reduce((a, b) => Math.max(a, b))];
	}
	return merged;
}
function mergeKeys(parts) {
	const repeats = require_core.sum(parts.map((part) => part.repeats));
	const { columns, first } = parts.find((part) => part.first) ?? parts[0];
	return {
		columns,
		repeats,
		first,
		isLowerBound: parts.length > 1 || parts[0]?.isLowerBound || void 0
	};
}
// src/gate/routes/two-paths.ts
const isSingle = ({ files: [file, other], matches: [match] }) => !other && file !== void 0 && (file.tableFolder !== void 0 || file.entry.location === match?.pattern.literal);
function ignoringKeysAbove(sides) {
	const names = new Set(sides.flatMap(({ files }) => require_core.partitionsOf(`${files[0]?.root}/`)).map(({ name }) => name));
	const ignored = Array.from(names, (name) => ({
		name,
		type: "Null",
		optional: true
	}));
	return (expectation) => ({
		...expectation,
		partitions: [...expectation.partitions.filter(({ name }) => !names.has(name)), ...ignored]
	});
}
function fileSetsOf(from, to, series) {
	const label = series ?? (require_core.baseName(to.files[0]?.root ?? "").replace(/^\.*$/, "") || "data");
	const places = new Map();
	for (const side of [from, to]) for (const file of side.files) {
		const below = isSingle(side) ? require_core.baseName(file.path) : file.path.slice(file.root === "" ? 0 : file.root.length + 1);
		places.set(file, `${label}/${below}`);
	}
	const placeOf = (file) => places.get(file) ?? file.path;
	const [[old], [first]] = [from.files, to.files];
	if (series !== void 0 && first?.tableFolder?.version) places.set(first, `${label}/${label}`);
	if (isSingle(from) && isSingle(to) && old && first) places.set(old, placeOf(first));
	const byPlace = new Map(from.files.map((file) => [placeOf(file), file]));
	const byStem = new Map(from.files.map((file) => [require_core.withoutExtension(placeOf(file)), file]));
	const oldVersionOf = (file) => isSingle(from) ? old : byPlace.get(placeOf(file)) ?? byStem.get(require_core.withoutExtension(placeOf(file)));
	const matched = new Set(to.files.map(oldVersionOf));
	return {
		placeOf,
		oldVersionOf,
		fixed: label,
		newer: to.files,
		areNamed: true,
		deleted: isPart(from, to) ? [] : from.files.filter((file) => !matched.has(file)),
		olderAround: async () => from.files
	};
}
const isPart = (from, to) => isSingle(to) && !isSingle(from);
async function comparePaths(from, to, builder, run, partitions) {
	const { errors } = builder;
	errors.push(...from.errors, ...to.errors, ...run.reader.unmatched(from), ...run.reader.unmatched(to));
	const history = partitions?.history ?? new require_check.History(run, {
		errors,
		mustBeReadable: true
	});
	const sets = fileSetsOf(from, to, partitions?.series);
	const withoutKeys = ignoringKeysAbove([from, to]);
	const adjust = partitions?.adjust ?? ((job) => ({
		...job,
		predecessors: job.predecessors?.map((each) => ({
			...each,
			expectation: withoutKeys(each.expectation)
		}))
	}));
	let hasStranger = false;
	const datasets = await require_inferred.checkInferred(sets, history, builder, run, {
		adjust(job, file) {
			if (partitions && job.deletion === "harmless") return void 0;
			return job.predecessors ? adjust(job, file) : job;
		},
		isSure: () => errors.length === 0,
		onTable(table, job, isPaired) {
			hasStranger ||= !isPaired;
			partitions?.onTable?.(table, job, isPaired);
		}
	});
	errors.push(...run.reader.unmatched(from), ...run.reader.unmatched(to));
	if (isPart(from, to) && hasStranger && errors.length === 0) errors.push({
		file: to.files[0]?.path ?? null,
		reason: "The baseline has several tables, and none is like this one. Name the one to compare with."
	});
	return datasets;
}
// src/gate/routes/previous.ts
const tableOf = ({ path }) => require_core.withoutStep(require_core.withoutExtension(require_core.baseName(path)));
const subPartitionOf = ({ path, root }) => require_core.parentOf(path).slice(root === "" ? 0 : root.length + 1);
async function comparePartitions(partitions, series, builder, run) {
	const { values } = run.settings;
	const [from, to] = partitions.slice(-2);
	const [previous, newest] = [require_core.groupBy(from.files, tableOf), require_core.groupBy(to.files, tableOf)];
	const isAffordable = ({ entry }) => values === "all" || !require_core.isUri(entry.location);
	const earlier = partitions.slice(0, -2).map(({ files }) => require_core.groupBy(files.filter(isAffordable), tableOf));
	const history = new require_check.History(run, {
		errors: builder.errors,
		mustBeReadable: true,
		needsProfiles: true
	});
	async function adjust(job, file) {
		if (file.tableFolder?.version !== void 0) return job;
		const steps = [
			...earlier,
			previous,
			newest
		].map((files) => files.get(tableOf(file)) ?? []);
		const older = previous.get(tableOf(file));
		if (older && steps.every(({ length }) => length <= 1)) return {
			...job,
			predecessors: await history.of({
				series: older,
				earlier: steps.slice(0, -2).flat(),
				paths: []
			})
		};
		const predecessors = job.predecessors?.map((each) => ({
			...each,
			expectation: {
				...each.expectation,
				origin: "siblings",
				history: [],
				series: void 0
			}
		}));
		return {
			...job,
			predecessors
		};
	}
	const [newer, parts] = [[], []];
	const datasets = await comparePaths(from, to, builder, run, {
		series,
		history,
		adjust,
		onTable(table, { file, predecessors }, isPaired) {
			if (isPaired) newer.push(table);
			if (isPaired && predecessors?.[0]?.expectation.history?.length === 0) parts.push({
				...table,
				file
			});
		}
	});
	if (values === "off") return;
	const emptied = new Set(builder.findings.flatMap(({ path, change }) => change.drift_status === "EMPTY_COLUMN" ? `${path}\0${change.column_name}` : []));
	const raise = (drifts, tables) => {
		for (const drift of drifts) {
			const change = require_core.changeOf("VALUE_DRIFT", drift);
			for (const { path } of tables.filter((each) => drift.aspect !== "nulls" || !emptied.has(`${each.path}\0${drift.column_name}`))) builder.findings.push({
				dataset: datasets.get(path) ?? null,
				path,
				change
			});
		}
	};
	raise(gapsIn(partitions), newer.sort(require_core.byPath).slice(0, 1));
	for (const [name, tables] of require_core.groupBy(parts.sort(require_core.byPath), ({ file }) => tableOf(file))) {
		const steps = [];
		for (const files of earlier) steps.push(await history.ofValues(files.get(name)?.sort(require_core.byPath) ?? []));
		const last = await Promise.all((previous.get(name) ?? []).sort(require_core.byPath).map((file) => history.read(file)));
		steps.push(last.flatMap((file) => file.tables));
		for (const [sheet, own] of require_core.groupBy(tables, ({ schema }) => schema.table)) {
			const older = steps.map((step) => step.filter(({ schema, profile }) => schema.table === sheet && profile)).filter((step) => step.length > 0);
			if (older.length === 0 || require_scan.profilesOf(own).length === 0) continue;
			for (const { path } of own) builder.noteCoverage(datasets.get(path), require_core.coverageOf([...older.flat(), ...own]));
			for (const [drifts, where] of driftInParts(own, older)) raise(drifts, where);
		}
	}
}
function* driftInParts(parts, older) {
	const [whole, ...wholes] = [parts, ...older].map((each) => mergeProfiles(require_scan.profilesOf(each)));
	yield [require_core.driftIn({
		older: wholes,
		newer: whole,
		isSeries: true
	}).filter(({ aspect }) => aspect !== "key"), parts];
	const olderParts = require_scan.profilesOf(older.flat()).filter(({ rows }) => rows > 0).slice(-6);
	for (const part of olderParts.length > 0 ? parts : []) if (part.profile) yield [require_core.repeatedKeys({
		older: olderParts,
		newer: part.profile,
		isSeries: true
	}), [part]];
}
function gapsIn(partitions) {
	const steps = partitions.flatMap(({ matches, files }) => files.length > 0 ? `${matches[0]?.pattern.literal}/` : []);
	const inside = partitions.map(({ files }) => [...new Set(files.map(subPartitionOf))].filter(Boolean));
	return [...require_core.skippedSteps(steps, steps.at(-1) ?? ""), ...require_core.lostSubPartitions(inside.slice(0, -1), inside.at(-1) ?? [])];
}
// src/commands/diff.ts
const USAGE = "diff takes a baseline and a target, as in `driftgate diff old.parquet new.parquet`, or `--previous FOLDER`.";
async function diff(options, context) {
	const { baseline, target, files, previous } = options;
	const finder = new require_core.Finder(require_core.locate(context.cwd), context.env);
	const sides = [
		baseline,
		target,
		...files
	].filter((side) => side !== void 0);
	if (sides.length !== (previous === void 0 ? 2 : 0)) throw new require_core.UsageError(USAGE);
	const compare = async (run) => {
		const builder = await (previous === void 0 ? diffPaths(sides, finder, run) : diffPrevious(previous, finder, run));
		builder.bytesRead = run.reader.bytesFetched;
		return require_check.conclude(builder, run);
	};
	return require_core.withRowOutput(options, context, (settled, rowOptions) => require_core.withRun(settled, context, compare, rowOptions));
}
async function diffPaths([from = "", to = ""], finder, run) {
	const builder = new require_core.ReportBuilder({
		kind: "files",
		from: require_core.withoutCredentials(from),
		to: require_core.withoutCredentials(to)
	}, { severity: run.settings.policy.severity });
	await comparePaths(await finder.find([from]), await finder.find([to]), builder, run);
	return builder;
}
async function diffPrevious(given, finder, run) {
	const folder = require_core.parsePattern(given, finder.folder).literal;
	const pairs = await latestPairs(finder, folder).catch((error) => Promise.reject(require_core.about(require_core.withoutCredentials(given), error)));
	if (pairs.length === 0) throw require_core.about(require_core.withoutCredentials(given), new require_core.GateError("It has fewer than two partitions with data, or versions of a table, so there is nothing to compare. Name the folder that holds them."));
	const shown = (side) => require_core.someOf(pairs.flatMap((pair) => pair[side].toReversed().map((location) => require_core.pathFrom(finder.folder, location))), 5);
	const builder = new require_core.ReportBuilder({
		kind: "previous",
		from: shown(0),
		to: shown(1)
	}, { severity: run.settings.policy.severity });
	for (const [previous, newest, earlier = []] of pairs) {
		const [from, to] = [await finder.find(previous.map(require_core.escapeGlob)), await finder.find(newest.map(require_core.escapeGlob))];
		const [older, newer] = [from, to].map(({ files }) => files[0]?.entry.location);
		const steps = run.settings.values === "off" ? [] : earlier;
		await comparePartitions([
			...await Promise.all(steps.map((locations) => finder.find(locations.map(require_core.escapeGlob)))),
			from,
			to
		], require_core.baseName(older && older === newer ? older : folder), builder, run);
	}
	return builder;
}
exports.diff = diff;

"use strict";
const require_core = require("./core.js");
const require_grouping = require("./grouping.js");
const require_check = require("./check.js");
const require_project_files = require("./project-files.js");
// src/contract/earlier.ts
function grant(entry, { drift_status, column_name, actual_type }) {
	const column = column_name ?? "";
	if (drift_status === "DROPPED_COLUMN") entry.without = [...entry.without ?? [], column];
	else if (drift_status === "NEW_COLUMN") entry.with = [...entry.with ?? [], column];
	else entry.types = {
		...entry.types,
		[column]: actual_type ?? "Null"
	};
}
const MANY_FILES = 10;
const prefixesOf = (path) => Array.from(path.matchAll(/[^/]\//g), ({ index }) => path.slice(0, index + 2));
function shortener(paths) {
	const countIn = (some) => {
		const counts = new Map();
		for (const folder of some.flatMap(prefixesOf)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
		return counts;
	};
	let totals;
	return (positions) => {
		const own = positions.map((at) => paths[at] ?? "");
		if (own.length < MANY_FILES) return own.map(require_core.escapeGlob);
		totals ??= countIn(paths);
		const counts = countIn(own);
		const isWhole = (folder) => counts.get(folder) === totals?.get(folder) && (counts.get(folder) ?? 0) >= MANY_FILES && !paths.at(-1)?.startsWith(folder);
		const patternOf = (path, folder = prefixesOf(path).find(isWhole)) => folder ? `${require_core.escapeGlob(folder)}**` : require_core.escapeGlob(path);
		return [...new Set(own.map((path) => patternOf(path)))];
	};
}
function earlierFor(files) {
	const needs = new Map();
	for (const [position, { changes }] of files.entries()) for (const change of changes) {
		const key = JSON.stringify([
			change.drift_status,
			change.column_name,
			change.drift_status === "DATA_TYPE_MUTATION" && change.actual_type
		]);
		require_core.obtain(needs, key, () => ({
			change,
			positions: []
		})).positions.push(position);
	}
	const entries = new Map();
	const patternsFor = shortener(files.map(({ path }) => path));
	for (const { change, positions } of needs.values()) {
		const next = positions.at(-1) === positions.length - 1 ? files[positions.length]?.path : void 0;
		const before = next && positions.every((at) => require_core.isOrderedInTime(files[at]?.path ?? "", next)) ? next : void 0;
		const scope = () => before ? { before } : { files: patternsFor(positions) };
		grant(require_core.obtain(entries, before ?? positions.join(), scope), change);
	}
	return [...entries.values()];
}
// src/gate/discover/choose-patterns.ts
const distinct = (patterns) => [...new Set(patterns)];
const FEW = 8;
const isLoneFile = ({ tables, templates }) => tables.length === 1 && !templates[0]?.isSeries;
function spellings(family) {
	const { templates, tables } = family;
	const spell = (name, anyDepth) => distinct(templates.map((template) => {
		return `${anyDepth && template.root !== "" && template.folders.endsWith("*/") ? `${require_core.escapeGlob(template.root)}**/` : template.folders}${name(template)}${template.ending}${template.table}`;
	}));
	const isOneOff = isLoneFile(family);
	const stems = distinct(templates.map(({ stem }) => stem));
	const isOneDocument = stems.length === 1 && !stems[0]?.includes("*") && templates[0]?.table !== "";
	const isInOwnFolder = templates[0]?.root !== "" && require_grouping.ownsFolder(family) && !isOneDocument;
	const prefix = sharedStart(stems);
	const withDigits = (stem) => stem.replace(/(?<!\[)\*/g, "[0-9]*");
	const numbered = stems.length > FEW && /[-_]\*$/.exec(stems[0] ?? "")?.[0];
	const suffixes = numbered && stems.every((stem) => stem.endsWith(numbered)) ? [`*${withDigits(numbered)}`] : [];
	if (tables[0]?.apart === tables[0]?.path) return [];
	return [
		...isInOwnFolder ? [spell(() => "*", true), spell(() => "*", false)] : [],
		...isOneOff ? [] : [prefix, ...suffixes].flatMap((name) => [spell(() => name, true), spell(() => name, false)]),
		...isOneOff ? [] : [spell(({ stem }) => stem, true), spell(({ stem }) => stem, false)],
		...isOneOff ? [] : [spell(({ stem }) => withDigits(stem), false)]
	];
}
function sharedStart([first = "", ...others]) {
	if (others.length === 0) return first;
	const start = /^[^-_ *[\\]*[-_ ]?/.exec(first)?.[0] ?? "";
	return others.every((stem) => stem.startsWith(start)) ? `${start}*` : "*";
}
function matcherOf(allPaths) {
	const byFolder = require_core.groupBy(allPaths, (path) => `/${path}`.slice(0, require_core.fileOf(path).lastIndexOf("/") + 1));
	const below = new Map();
	for (const folder of byFolder.keys()) for (let end = folder.length; end >= 0; end = end > 0 ? folder.lastIndexOf("/", end - 1) : -1) require_core.obtain(below, folder.slice(0, end), () => []).push(folder);
	const matching = (pattern) => {
		const glob = new require_core.Glob(`/${pattern}`);
		const folders = glob.isLiteral ? [glob.root.slice(0, require_core.fileOf(glob.root).lastIndexOf("/"))] : (below.get(glob.root.replace(/\/$/, "")) ?? []).filter((folder) => glob.mayMatchIn(folder) || folder === "");
		const takes = (path) => glob.matches(`/${path}`) || path.includes("#") && glob.matches(`/${require_core.fileOf(path)}`);
		return folders.flatMap((folder) => byFolder.get(folder)?.filter(takes) ?? []);
	};
	return (patterns) => distinct(patterns.flatMap(matching));
}
function patternChooser(allPaths) {
	const matching = matcherOf(allPaths);
	return (family) => {
		const own = new Set(family.tables.map(({ path }) => path));
		const ownFiles = new Set([...own].map(require_core.fileOf));
		const completed = (patterns) => {
			const matched = matching(patterns);
			const others = matched.filter((path) => !own.has(path));
			if (matched.length - others.length < own.size || others.some((path) => ownFiles.has(require_core.fileOf(path)))) return void 0;
			const anyTable = matching(patterns.filter((pattern) => require_core.fileOf(pattern) !== pattern).map(require_core.fileOf));
			const unwanted = distinct([...others, ...anyTable].map(require_core.fileOf)).filter((file) => !ownFiles.has(file));
			if (others.length * FEW > own.size) return void 0;
			const exclusions = exclusionsOf(unwanted, ownFiles, matching);
			return {
				patterns: [...patterns, ...exclusions],
				takesOthers: others.length > 0,
				excludes: unwanted.length
			};
		};
		const choices = [];
		for (const spelling of new Map(spellings(family).map((each) => [each.join("\0"), each])).values()) {
			const isLong = spelling.length > FEW;
			if (isLong && choices.some(({ patterns }) => patterns.length <= spelling.length)) continue;
			const choice = completed(spelling);
			if (choice?.excludes === 0 && !isLong) return choice.patterns;
			if (choice) choices.push(choice);
		}
		const listed = [...own].map(require_core.escapeGlob);
		const [shortest] = choices.sort((a, b) => a.patterns.length - b.patterns.length);
		return shortest && !isLoneFile(family) && (!shortest.takesOthers || shortest.patterns.length < listed.length) ? shortest.patterns : listed;
	};
}
function exclusionsOf(files, wanted, matching) {
	return [...require_core.groupBy(files, (file) => {
		const { folders, stem, ending } = require_check.templateOf(file, "");
		return folders + stem + ending;
	})].flatMap(([pattern, alike]) => {
		return (alike.length > 1 && !matching([pattern]).some((path) => wanted.has(require_core.fileOf(path))) ? [pattern] : alike.map(require_core.escapeGlob)).map((each) => `!${each}`);
	});
}
// src/contract/loose-keys.ts
const MOST_LOOSE_KEYS = {
	own: 20,
	nested: 60
};
const comesAndGoes = ({ versions, among }) => versions.length < among || versions.some(({ sometimesAbsent }) => sometimesAbsent);
function keysOf(files) {
	const byName = require_core.groupBy(files.flat(), ({ name }) => name);
	return new Map(Array.from(byName, ([name, versions]) => [name, {
		versions,
		among: files.length
	}]));
}
function looseColumns(usual, files, context, isTop = true) {
	const keys = keysOf(files);
	const isOptional = ({ versions, among }) => context.isOneOfMany && versions.some(({ sometimesAbsent }) => sometimesAbsent) || !context.isSeries && !isTop && versions.length < among;
	const known = new Set(usual.map(({ name }) => name));
	const others = [...keys].flatMap(([name, key]) => known.has(name) || !isOptional(key) ? [] : [merged(key.versions)]);
	return [...usual, ...others].map((column) => {
		const key = keys.get(column.name);
		const own = {
			...require_check.contractColumn({
				...column,
				fields: void 0
			}),
			optional: key && isOptional(key) || void 0
		};
		if (!column.fields) return own;
		const versions = key?.versions ?? [column];
		const children = versions.flatMap(({ type, fields }) => type === column.type && fields ? [fields] : []);
		const inside = [...keysOf(children).values()];
		const isLarge = inside.length > MOST_LOOSE_KEYS.own || require_core.byColumnPath(column.fields).size > MOST_LOOSE_KEYS.nested;
		if (column.type === "Struct" && (versions.some(({ type }) => type === "Map") || isLarge && 2 * inside.filter(comesAndGoes).length > inside.length)) return {
			...own,
			type: "Map"
		};
		return column.type === "Map" && column.fields[1]?.fields !== void 0 && context.isOneOfMany ? own : {
			...own,
			fields: looseColumns(column.fields, children, context, false)
		};
	});
}
const merged = (versions) => versions.reduce((known, other) => require_check.informedBy([known], [other], {
	ignoreCase: false,
	grow: false
})[0] ?? known);
// src/contract/propose.ts
const SETTLED = 5;
function currentOf(tables) {
	const namesIn = (table) => JSON.stringify(table?.schema.columns.map(({ name }) => name));
	const newest = namesIn(tables.at(-1));
	const last = tables.findLastIndex((table) => namesIn(table) !== newest);
	const [before, current] = [tables[last], tables.slice(last + 1)];
	return before && current.length >= SETTLED && require_core.isOrderedInTime(before.path, current[0]?.path ?? "") && require_check.seriesOf(before.path).isSeries ? tables.filter((table) => namesIn(table) === newest) : tables;
}
const hasLooseKeys = ({ schema }) => /^(jsonl?|yaml)$/.test(schema.format);
function columnsFor(usual, tables) {
	if (!tables.every(hasLooseKeys)) return usual.map(require_check.contractColumn);
	const { isSeries } = require_check.seriesOf(tables[0]?.path ?? "");
	return looseColumns(usual, [...new Set(tables.map(({ schema }) => schema))].map(require_core.columnsOf), {
		isSeries,
		isOneOfMany: isSeries || tables.length > 1
	});
}
function proposeDataset(files, tables, ignoreCase) {
	const overall = require_check.consensusOf(tables, ignoreCase);
	const current = overall.outdated ? tables : currentOf(tables);
	const { columns } = current === tables ? overall : require_check.consensusOf(current, ignoreCase);
	const stated = columnsFor(columns, tables);
	const declared = require_core.byColumnPath(stated);
	const isRequired = ({ column_name }) => declared.has(column_name ?? "") && !declared.get(column_name ?? "")?.optional;
	const earlier = earlierFor((overall.outdated ?? []).map(({ path, changes }) => ({
		path,
		changes: changes.filter(isRequired)
	})));
	const partitions = partitionsFor(tables, columns);
	const format = tables[0]?.schema.format ?? "";
	return {
		files,
		version: 1,
		ignoreCase: ignoreCase || void 0,
		table: tables.every(({ schema }) => schema.format === format) && require_core.isTableFormat(format) ? format : void 0,
		partitions: partitions.length > 0 ? partitions : void 0,
		layout: require_check.recordedLayout(tables),
		columns: stated,
		earlier: earlier.length > 0 ? earlier : void 0
	};
}
function partitionsFor(tables, columns) {
	return require_core.usualPartitions(tables.map(({ path }) => path)).filter((key) => !columns.some(({ name }) => name === key.name));
}
function withExistingDrift(dataset, tables) {
	const declared = new require_check.DeclaredDataset(dataset, require_core.STRICT);
	const isExemptible = ({ drift_status: id, severity }) => severity !== "warning" && (id === "DROPPED_COLUMN" || id === "NEW_COLUMN" || id === "DATA_TYPE_MUTATION");
	const outdated = tables.map((table) => ({
		path: table.path,
		changes: declared.differences(table).filter(isExemptible)
	}));
	const earlier = [...dataset.earlier ?? [], ...earlierFor(outdated)];
	const faults = tables.flatMap(({ path, faults = [] }) => faults.map(({ kind, count }) => ({
		file: path,
		kind,
		count
	})));
	return {
		...dataset,
		earlier: earlier.length > 0 ? earlier : void 0,
		faults: faults.length > 0 ? faults : void 0
	};
}
// src/contract/register.ts
const FEW_NAMES = 5;
function findForContract(patterns, { finder }, { cwd }) {
	const here = require_core.escapeGlob(require_core.pathFrom(finder.folder, require_core.locate(cwd)));
	const isRelative = (text) => here !== "" && !require_core.isUri(text) && !/^([a-z]:)?[\\/]/i.test(text);
	return finder.find(patterns.map((text) => text.replace(/^(!?)(.*)$/s, (_, mark, path) => mark + (isRelative(path) ? `${here}/${path}` : path))));
}
function proposeFor(tables, otherPaths, taken, settings) {
	const patternsFor = patternChooser([...new Set([...tables.map(({ path }) => path), ...otherPaths])]);
	const propose = (placed) => require_grouping.familiesOf(placed, taken).map((family) => {
		return {
			family,
			patterns: require_core.isWeb(family.tables[0]?.path ?? "") ? family.tables.map(({ path }) => path) : patternsFor(family)
		};
	});
	const first = propose(tables);
	const isLoose = ({ family: { templates, tables }, patterns }) => patterns.length <= FEW_NAMES && (tables.length === templates.length || !templates.some(({ isSeries }) => isSeries)) && !require_core.isWeb(tables[0]?.path ?? "") && new Set(patterns.filter((text) => !text.startsWith("!")).map(require_core.withoutEnding)).size > 1;
	const apart = (each) => each.family.tables.map((table) => isLoose(each) ? {
		...table,
		apart: require_check.seriesOf(table.path, table.fixed).key
	} : table);
	return (first.some(isLoose) ? propose(first.flatMap(apart)) : first).map(({ family, patterns }) => {
		const dataset = {
			...proposeDataset(patterns, family.tables, settings.policy.ignoreCase),
			...settings.text
		};
		return {
			name: family.name,
			dataset,
			tables: family.tables
		};
	});
}
function fixedFolderOf({ path, root }) {
	const bucket = require_core.isUri(path) ? /^.*?:\/\/[^/]*(?:\/(?<=^hf:.*)[^/]*\/[^/]*)?/.exec(path)?.[0] ?? "" : "";
	return root.length > bucket.length && root !== path ? root : bucket;
}
function refuseSignedAddress(files) {
	const signed = files.find(({ entry, path }) => require_core.isWeb(path) && entry.location !== path);
	const reason = "Its address has a query or a login, which may be a secret and is never written to the contract. Add this dataset by hand, or use a plain address.";
	if (signed) throw require_core.about(signed.path, new require_core.UsageError(reason));
}
async function proposeFromFiles(all, existing, run) {
	const { reader, settings, context } = run;
	const { seeds, fixtures } = await require_project_files.classifyFiles(all, context);
	if (existing.areNamed) fixtures.clear();
	if (fixtures.size > 0) context.log("note", require_project_files.describeFixtures(fixtures));
	const files = all.filter((file) => !fixtures.has(file));
	const fileByTable = new Map();
	refuseSignedAddress(files);
	const [tables, errors, damaged, intern] = [
		[],
		[],
		[],
		require_check.interner()
	];
	const options = require_core.readOptionsFor(settings);
	await reader.each(files, async (file) => {
		try {
			const scans = await reader.tables(file, options, { errors });
			const fatal = scans.flatMap(({ faults = [] }) => faults).find((fault) => fault.fatal);
			if (fatal) throw new require_core.BadFileError(fatal.message, fatal.line);
			for (const scan of scans) {
				const apart = seeds.has(file) ? scan.path : void 0;
				tables.push({
					...scan,
					schema: intern(scan.schema),
					fixed: fixedFolderOf(file),
					apart
				});
				fileByTable.set(scan.path, file);
			}
		} catch (error) {
			errors.push(require_core.fileError(file.path, error));
			if (error instanceof require_core.BadFileError) damaged.push(file);
		}
	});
	const badSheets = errors.flatMap(({ file }) => file?.includes("#") ? [file] : []);
	const others = all.filter((file) => reader.wasPassedOver(file) || fixtures.has(file)).map(({ path }) => path);
	const proposals = [];
	for (const proposal of proposeFor(tables, [
		...existing.paths,
		...others,
		...badSheets
	], existing.names, settings)) {
		const recorded = withExistingDrift(proposal.dataset, await asCheckReads(proposal, fileByTable, run));
		const unreadable = heldBy(recorded, damaged, existing.folder).sort(require_core.byPath).map(({ path }) => ({
			file: path,
			kind: require_core.UNREADABLE,
			count: 1
		}));
		if (unreadable.length > 0) recorded.faults = [...recorded.faults ?? [], ...unreadable];
		proposals.push({
			...proposal,
			recorded
		});
	}
	return {
		proposals,
		fileByTable,
		errors,
		fixtures: fixtures.size
	};
}
async function asCheckReads({ dataset, tables }, fileByTable, run) {
	if (!(tables.some(hasLooseKeys) && dataset.columns.some(({ fields, type }) => fields || type === "Map")) || new Set(tables.map(({ schema }) => schema)).size === 1) return tables;
	const options = require_core.readOptionsFor(run.settings, require_core.expectDataset(dataset, run.settings.policy));
	const scans = [];
	for (const table of tables) {
		const again = await run.reader.tables({ ...fileByTable.get(table.path) }, options, { errors: [] });
		scans.push(again.find(({ path }) => path === table.path) ?? table);
	}
	return scans;
}
function heldBy(dataset, files, folder) {
	if (files.length === 0) return [];
	const [patterns, isNear] = [require_core.parsePatterns(dataset.files, folder), require_core.nearlyCovers(dataset.files, folder)];
	return files.filter(({ entry }) => require_core.covers(patterns, entry.location) || isNear(entry.location));
}
function describeProposal({ name, dataset, tables }) {
	return `${name}: registered ${require_core.count(dataset.columns.length, "column")} from ${require_core.count(tables.length, "file")} (${dataset.files.slice(0, 3).join(", ")}${dataset.files.length > 3 ? ", …" : ""})`;
}
exports.describeProposal = describeProposal;
exports.earlierFor = earlierFor;
exports.findForContract = findForContract;
exports.proposeFor = proposeFor;
exports.proposeFromFiles = proposeFromFiles;

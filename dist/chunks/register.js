"use strict";
const require_core = require("./core.js");
const require_grouping = require("./grouping.js");
const require_check = require("./check.js");
const require_project_files = require("./project-files.js");
// src/gate/discover/choose-patterns.ts
const distinct = (patterns) => [...new Set(patterns)];
const TABLE = /(?<=\.\w+)#[^/]*$|(?<=\.(\w*json|ya?ml))#.*$/is;
const fileOf = (path) => path.replace(TABLE, "");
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
	const byFolder = require_core.groupBy(allPaths, (path) => `/${path}`.slice(0, fileOf(path).lastIndexOf("/") + 1));
	const below = new Map();
	for (const folder of byFolder.keys()) for (let end = folder.length; end >= 0; end = end > 0 ? folder.lastIndexOf("/", end - 1) : -1) require_core.obtain(below, folder.slice(0, end), () => []).push(folder);
	const matching = (pattern) => {
		const glob = new require_core.Glob(`/${pattern}`);
		const folders = glob.isLiteral ? [glob.root.slice(0, fileOf(glob.root).lastIndexOf("/"))] : (below.get(glob.root.replace(/\/$/, "")) ?? []).filter((folder) => glob.mayMatchIn(folder) || folder === "");
		const takes = (path) => glob.matches(`/${path}`) || path.includes("#") && glob.matches(`/${fileOf(path)}`);
		return folders.flatMap((folder) => byFolder.get(folder)?.filter(takes) ?? []);
	};
	return (patterns) => distinct(patterns.flatMap(matching));
}
function patternChooser(allPaths) {
	const matching = matcherOf(allPaths);
	return (family) => {
		const own = new Set(family.tables.map(({ path }) => path));
		const ownFiles = new Set([...own].map(fileOf));
		const completed = (patterns) => {
			const matched = matching(patterns);
			const others = matched.filter((path) => !own.has(path));
			if (matched.length - others.length < own.size || others.some((path) => ownFiles.has(fileOf(path)))) return void 0;
			const anyTable = matching(patterns.filter((pattern) => TABLE.test(pattern)).map(fileOf));
			const unwanted = distinct([...others, ...anyTable].map(fileOf)).filter((file) => !ownFiles.has(file));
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
		return (alike.length > 1 && !matching([pattern]).some((path) => wanted.has(fileOf(path))) ? [pattern] : alike.map(require_core.escapeGlob)).map((each) => `!${each}`);
	});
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
			...require_check.proposeDataset(patterns, family.tables, settings.policy.ignoreCase),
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
	const fileOf = new Map();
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
				fileOf.set(scan.path, file);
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
		const recorded = require_check.withExistingDrift(proposal.dataset, await asCheckReads(proposal, fileOf, run));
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
		errors,
		fixtures: fixtures.size
	};
}
async function asCheckReads({ dataset, tables }, fileOf, run) {
	if (!(tables.some(require_check.hasLooseKeys) && dataset.columns.some(({ fields, type }) => fields || type === "Map")) || new Set(tables.map(({ schema }) => schema)).size === 1) return tables;
	const options = require_core.readOptionsFor(run.settings, require_core.expectDataset(dataset, run.settings.policy));
	const scans = [];
	for (const table of tables) {
		const again = await run.reader.tables({ ...fileOf.get(table.path) }, options, { errors: [] });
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
exports.findForContract = findForContract;
exports.proposeFor = proposeFor;
exports.proposeFromFiles = proposeFromFiles;

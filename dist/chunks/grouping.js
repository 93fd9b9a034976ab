"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
// src/gate/discover/dataset-names.ts
const GENERIC = /^(data|datasets?|files?|seeds?|raw|csvs?|parquet|exports?|output|input|fixtures|tables|part|chunk|shard|batch|train|test|validation|of|sheet\d*)$/i;
const CONTAINER = /^(public|static|assets|src|resources|docs?|www|json)$/i;
const ENVELOPE = /(^|\.)(features|geometries|items|results?|records|rows|entries|elements|values?|list|data)$/;
function stemOf({ table: { path, schema }, template }) {
	const file = schema.table === void 0 ? path : path.slice(0, -schema.table.length - 1);
	return file.slice(file.lastIndexOf("/") + 1, file.length - template.ending.length).trim();
}
function sharedName(members) {
	const [first = "", ...others] = [...new Set(members.map((member) => require_check.withoutSeriesParts(stemOf(member))))];
	const wordsOf = (stem) => stem.match(/[\p{L}\p{N}]+/gu) ?? [];
	const unnumbered = (word) => word.replace(/\d+$/, "");
	const [exact, loose] = [(word) => word, unnumbered].map((spell) => others.reduce((shared, stem) => new Set(wordsOf(stem).map(spell).filter((word) => shared.has(word))), new Set(wordsOf(first).map(spell))));
	return first.replace(/[\p{L}\p{N}]+/gu, (word) => [word, unnumbered(word)].find((each, at) => [exact, loose][at]?.has(each)) ?? "").replace(/([^\p{L}\p{N}])[^\p{L}\p{N}]+/gu, "$1").replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
}
function namesFor(members) {
	const first = members[0];
	const { table, template } = first;
	const isOnlyFile = members.length === 1;
	const stem = isOnlyFile && !template.isSeries ? stemOf(first).replace(/(?<=.)\..*/s, "") : sharedName(members);
	const folders = template.folders.split("/").filter((name) => !/[*:]|^\.*$/.test(name)).map((name) => require_core.unescapeGlob(name).replace(/^_+|_+$/g, "")).reverse();
	const named = folders.filter((name) => !GENERIC.test(name) && !CONTAINER.test(name));
	const words = stem.split(/[^\p{L}\p{N}]+/u).filter((word) => word !== "" && !GENERIC.test(word));
	const isTelling = words.some((word) => /\p{L}/u.test(word) && !/^\w\w?$/.test(word));
	const isOneOfSeveral = /(^|\/)\*\/$/.test(template.folders) && !template.stem.includes("*");
	const isStemBest = isTelling || words.length > 0 && (isOneOfSeveral || named.length === 0 && /\p{L}/u.test(stem));
	const parts = (isStemBest ? [stem, ...folders] : named.length > 0 ? named : [stem, ...folders]).filter(Boolean);
	const base = parts.length > 0 ? parts : ["data"];
	const lengthened = (names) => names.map((_, at) => names.slice(0, at + 1).reverse().join("_"));
	const [best = "", ...longer] = lengthened(base);
	const fuller = isStemBest ? isOnlyFile ? [stemOf(first)] : [] : stem && named[0] ? [`${best}_${stem}`] : [];
	const inner = table.schema.table;
	if (inner === void 0 || GENERIC.test(inner)) return [
		best,
		...fuller,
		...longer,
		...lengthened(folders).slice(1)
	];
	if (!require_core.documentFormat(table.path.slice(0, -inner.length - 1))) return lengthened([inner, ...base]);
	const keys = inner.split(".").filter((key) => key !== "objects" && !ENVELOPE.test(key));
	const withKeys = [best, ...longer].map((name) => [name, ...keys.filter((key) => key !== name)].join("_"));
	return ENVELOPE.test(inner) ? [best, ...withKeys] : withKeys;
}
function nameDatasets(datasets, takenNames) {
	const taken = new Set(takenNames);
	const copies = new Map();
	const names = [];
	const claimOf = (members) => new Set(members.map(stemOf)).size === 1 && require_check.withoutSeriesParts(stemOf(members[0])) === stemOf(members[0]) ? members.length : 0;
	const claims = datasets.map((members, at) => ({
		members,
		at,
		claim: claimOf(members)
	}));
	for (const { at, members } of claims.sort((a, b) => b.claim - a.claim)) {
		const [best = "", ...others] = namesFor(members);
		let name = [best, ...others].find((candidate) => !taken.has(candidate));
		while (name === void 0 || taken.has(name)) {
			copies.set(best, (copies.get(best) ?? 1) + 1);
			name = `${best}_${copies.get(best)}`;
		}
		taken.add(name);
		names[at] = name;
	}
	return names;
}
// src/gate/discover/like-folders.ts
const LIKE = {
	folders: 3,
	share: .8
};
const signatures = new WeakMap();
const signatureOf = (schema) => require_core.obtain(signatures, schema, () => schema.columns.map(({ name, type, values }) => values || schema.positional ? name : `${name}\0${type}`).sort().join("\0"));
const foldersOf = ({ folders }) => folders.split("/").slice(0, -1);
function withWildFolder({ table, template }, depth) {
	const [folders, names] = [foldersOf(template), table.path.split("/")];
	const own = folders[depth] ?? "";
	const stem = own.length > 1 ? template.stem.replace(own, "*").replace(/\*(?:[-_. ]*\*)+/g, "*") : template.stem;
	const root = `${names.slice(0, depth).join("/")}/`.replace(/^\/$/, "");
	return {
		...template,
		root: root.length < template.root.length ? root : template.root,
		folders: `${folders.with(depth, "*").join("/")}/`,
		stem
	};
}
const shapeOf = ({ folders, stem, table }) => `${folders}\0${stem}\0${table}`;
function areLike(candidates, depth) {
	return [...require_core.groupBy(candidates, ({ member }) => signatureOf(member.table.schema)).values()].some((same) => same.length >= LIKE.share * candidates.length && new Set(same.map(({ member }) => foldersOf(member.template)[depth])).size >= LIKE.folders);
}
function generaliseLikeFolders(members) {
	const deepest = members.reduce((most, { template }) => Math.max(most, foldersOf(template).length), 0);
	const generalised = new Map();
	const candidatesAt = (depth) => members.flatMap((member) => {
		const folder = foldersOf(member.template)[depth];
		return depth >= (member.table.fixed === "" ? 0 : require_core.escapeGlob(member.table.fixed).split("/").length) && folder !== void 0 && !/^(\*|\.\.|[^=]+=\*)$/.test(folder) ? [{
			member,
			wild: withWildFolder(member, depth)
		}] : [];
	});
	for (let depth = deepest - 1; depth >= 0; depth--) {
		const candidates = candidatesAt(depth);
		const sideBySide = require_core.groupBy(candidates, ({ member, wild }) => `${member.table.path.split("/", depth)}\0${shapeOf(wild)}`);
		for (const group of sideBySide.values()) if (group[0] && group.length >= LIKE.folders && areLike(group, depth)) generalised.set(shapeOf(group[0].wild), depth);
		for (const { member, wild } of candidates) if (generalised.has(shapeOf(wild))) member.template = wild;
	}
	if (generalised.size === 0) return;
	for (const member of members.filter(({ template }) => !generalised.has(shapeOf(template)))) {
		let wild = member;
		for (const depth of new Set(generalised.values())) if (depth < foldersOf(member.template).length) wild = {
			...member,
			template: withWildFolder(wild, depth)
		};
		if (generalised.has(shapeOf(wild.template))) member.template = wild.template;
	}
}
// src/gate/discover/grouping.ts
const isAnonymous = (name) => GENERIC.test(name) || /^[\w.]{0,2}$/.test(name);
const SPLIT = /(?<![a-z])(train(ing)?|test(ing)?|val(id(ation)?)?|dev|eval|holdout|part|chunk|shard|batch)(?![a-z])/g;
const LAYER = /^(dim|fact|fct|stg|int|src|tbl|ref|lookup|mart)$/i;
const KINSHIP = {
	nested: .6,
	crossed: .75
};
function typesMostlyAgree(a, b) {
	const types = new Map(require_core.columnsOf(a).map(({ name, type }) => [name, type]));
	const shared = require_core.columnsOf(b).filter(({ name, type }) => type !== "Null" && (types.get(name) ?? "Null") !== "Null");
	return 2 * shared.filter(({ name, type, values }) => values ? require_core.familyOf(type) === require_core.familyOf(types.get(name) ?? "") : type === types.get(name)).length >= shared.length;
}
const MOST_RIVALS = 16;
function cluster(items, clues, areRelated) {
	const clusters = [];
	const byClue = new Map();
	for (const item of items) {
		const own = items.length > 1 ? clues(item) : [];
		const home = [...new Set(own.flatMap((clue) => byClue.get(clue) ?? []))].sort((a, b) => a - b).map((at) => clusters[at]).find((rival) => rival && areRelated(rival[0], item));
		if (home) home.push(item);
		else {
			for (const holders of own.map((clue) => require_core.obtain(byClue, clue, () => []))) if (holders.length < MOST_RIVALS) holders.push(clusters.length);
			clusters.push([item]);
		}
	}
	return clusters;
}
const spellings = new WeakMap();
const spellNames = (schema) => require_core.obtain(spellings, schema, () => [...require_core.namesOf(schema)].sort().join("\0"));
function cluesOf({ table: { schema }, template }) {
	const [names, word] = [spellNames(schema), telling(wordsOf(template.stem))[0]];
	return [
		`=${names}`,
		`=${word}\0${names}`,
		...require_core.namesOf(schema)
	];
}
function areKin(a, b) {
	const [shared, sizes] = [require_core.sharedNames(a, b), [require_core.namesOf(a).size, require_core.namesOf(b).size]];
	return shared >= (shared === Math.min(...sizes) / Math.max(...sizes) ? KINSHIP.nested : KINSHIP.crossed);
}
function splitNumbered(alike) {
	if (alike.every(({ template }) => template.isSeries)) return [alike];
	const twins = require_core.groupBy(alike, ({ table }) => spellNames(table.schema));
	const isLone = ({ table }) => !table.isNew && twins.get(spellNames(table.schema))?.length === 1;
	return cluster(alike, (member) => [...cluesOf(member), ...member.template.isSeries ? ["=dated"] : []], (a, b) => {
		if (a.template.isSeries && b.template.isSeries) return true;
		return isLone(a) && isLone(b) ? areKin(a.table.schema, b.table.schema) : require_core.sharedNames(a.table.schema, b.table.schema) >= .5;
	});
}
const wordsOf = (pattern) => pattern.replace(/\[.\]|\\/g, "").split(/[^\p{L}\p{N}]+/u).filter(Boolean);
const telling = (words) => words.filter((word) => !isAnonymous(word) && word.toLowerCase().replace(SPLIT, "") !== "");
const lastFolder = ({ root }) => root.split("/").at(-2) ?? "";
function areSiblings(a, b) {
	const [wordsA, wordsB] = [telling(wordsOf(a.template.stem)), telling(wordsOf(b.template.stem))];
	const shared = require_core.sharedNames(a.table.schema, b.table.schema);
	const columns = require_core.namesOf(a.table.schema).size;
	if (wordsA.length + wordsB.length === 0) return shared >= .5;
	if (require_core.isTableFormat(a.table.schema.format) || LAYER.test(wordsA[0] ?? "") && wordsA[1] !== wordsB[1]) return false;
	if (shared === 0 || !typesMostlyAgree(a.table.schema, b.table.schema)) return false;
	if (wordsA[0] === wordsB[0] || !isAnonymous(lastFolder(a.template)) && columns > 2) return areKin(a.table.schema, b.table.schema);
	return shared === 1 && (columns > 2 || !isAnonymous(lastFolder(a.template)));
}
function withSteadyFolder(members) {
	const [first] = members;
	if (!first?.template.folders.includes("*") || first.template.hasSeriesFolder) return members;
	const folder = require_core.parentOf(first.table.path);
	if (members.some(({ table }) => require_core.parentOf(table.path) !== folder) || /(^|\/)\d+(\/|$)/.test(folder)) return members;
	return members.map(({ table }) => ({
		table,
		template: require_check.templateOf(table.path, folder, table.schema.table)
	}));
}
const formatFamily = ({ format }) => format.replace(/^tsv$/, "csv").replace(/^jsonl$/, "json");
function familiesOf(tables, takenNames = []) {
	const members = tables.toSorted(require_core.byPath).map((table) => ({
		table,
		template: require_check.templateOf(table.path, table.fixed, table.schema.table)
	}));
	generaliseLikeFolders(members.filter(({ table }) => table.apart === void 0));
	const families = [...require_core.groupBy(members, ({ table, template }) => `${template.folders}\0${template.table}\0${formatFamily(table.schema)}\0${table.apart}`).values()].flatMap((neighbours) => {
		const series = [...require_core.groupBy(neighbours, ({ template }) => template.stem).values()].flatMap(splitNumbered);
		const founder = (members) => members[0];
		return cluster(series, (each) => cluesOf(founder(each)), (a, b) => areSiblings(founder(a), founder(b))).map((related) => withSteadyFolder(related.flat()));
	});
	const names = nameDatasets(families, takenNames);
	return families.map((family, at) => ({
		name: names[at],
		tables: family.map(({ table }) => table).sort(require_core.byPath),
		templates: [...new Map(family.map(({ template }) => [template.stem + template.ending, template])).values()]
	}));
}
function ownsFolder({ templates }) {
	const firstWords = new Set(templates.map(({ stem }) => telling(wordsOf(stem))[0]));
	return firstWords.size > 1 || firstWords.has(void 0);
}
// src/gate/discover/test-paths.ts
const BELOW_DATA = /(^|\/)(data|datasets?|splits?|input|raw|processed)\/(tests?|testing|specs?|fixtures)\//i;
const TEST_FOLDER = new RegExp(`(^|/)(${[
	"tests?|testing|specs?|e2e|cypress|fixtures?|goldens?",
	"__(tests?|specs?|fixtures?|mocks?|snapshots?)__",
	"test[-_]?(data|files|cases|fixtures|resources|suite|that|assets|inputs?)",
	"(integration|unit|e2e|functional|acceptance|android)[-_]?tests?(_\\w+)?",
	"[\\w.]+\\.tests?"
].join("|")})/`, "i");
const isInTestFolder = (path) => TEST_FOLDER.test(path.replace(BELOW_DATA, "$1"));
const EXAMPLE_FOLDER = /(^|\/)_?(examples?|demos?|tutorials?|vignettes|(example|sample|demo)[-_]?(data|files|inputs?|csvs?|json))\//i;
const EXAMPLE_FILE = /(^|[/.])example\.\w+$/i;
const isExample = (path) => EXAMPLE_FOLDER.test(path) || EXAMPLE_FILE.test(path);
const TEST_FILE = /(^|\/)(tests?[-_.][^/]*|conftest\.py|[^/]*([-_.](tests?|spec|cy|stories)|Tests?|IT)\.\w+)$/;
const isTestCode = (path) => isInTestFolder(path) || TEST_FILE.test(path);
exports.SPLIT = SPLIT;
exports.familiesOf = familiesOf;
exports.isExample = isExample;
exports.isInTestFolder = isInTestFolder;
exports.isTestCode = isTestCode;
exports.ownsFolder = ownsFolder;

"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_grouping = require("./grouping.js");
const require_seeds = require("./seeds.js");
const require_sources = require("./sources.js");
const require_core = require("./core.js");
// src/contract/project-files.ts
var project_files_exports = require_rolldown_runtime.__exportAll({ classifyFiles: () => classifyFiles });
const NAMED = {
	byTests: 1 / 3,
	byPrograms: .1
};
function namesIn(code, names, isWanted) {
	const endings = new Set(Array.from(names, (name) => require_core.escapeRegExp(node_path.posix.extname(name))).filter(Boolean));
	const word = String.raw`[^\s"'\x60/\\()[\]{}<>=,;:]`;
	const mention = new RegExp(String.raw`(?:${[...endings].join("|") || "\\0"})\b(?<=(${word}{1,200}))`, "g");
	const texts = code.files.filter((file) => require_sources.isCode(file) && isWanted(file)).map((file) => code.text(file) ?? "");
	return new Set(texts.flatMap((text) => Array.from(text.matchAll(mention), ([, name = ""]) => name)));
}
function namedOnlyByTests(files, code) {
	if (!code.files.some((file) => require_sources.isCode(file) && require_grouping.isTestCode(file))) return [];
	const byFolder = [...require_core.groupBy(files, ({ path }) => require_core.folderPrefix(path) || "./")];
	const shareIn = (names, own) => own.filter(({ path }) => names.has(require_core.baseName(path))).length / own.length;
	const names = new Set(files.map(({ path }) => require_core.baseName(path)));
	const inTests = namesIn(code, names, require_grouping.isTestCode);
	const tested = byFolder.filter(([, own]) => shareIn(inTests, own) >= NAMED.byTests);
	if (tested.length === 0 || code.files.includes("datapackage.json")) return [];
	const inPrograms = namesIn(code, names, (file) => !require_grouping.isTestCode(file) && !file.startsWith("."));
	const isUnused = ([, own]) => shareIn(inPrograms, own) <= NAMED.byPrograms;
	const roots = tested.filter(isUnused).map(([folder]) => folder);
	return byFolder.filter((each) => roots.some((root) => each[0].startsWith(root)) && isUnused(each)).flatMap(([, own]) => own);
}
async function classifyFiles(files, context) {
	const local = files.filter(({ entry }) => !require_core.isUri(entry.location));
	const orNone = (error) => error instanceof require_core.GateError ? void 0 : Promise.reject(error);
	const code = local.length > 0 ? await require_sources.workingTree(context).catch(orNone) : void 0;
	const seeds = new Set(code ? await require_seeds.seedsAmong(local, code) : []);
	const byPlace = require_core.groupBy(local.filter((file) => !seeds.has(file)), ({ path }) => require_grouping.isInTestFolder(path));
	const others = byPlace.get(false) ?? [];
	const named = code && others.length > 0 ? namedOnlyByTests(others, code) : [];
	return {
		seeds,
		fixtures: new Set([...byPlace.get(true) ?? [], ...named])
	};
}
function describeFixtures(fixtures) {
	const paths = Array.from(fixtures, ({ path }) => path);
	const folders = [...new Set(paths.map((path) => require_core.folderPrefix(path) || path))].sort(require_core.naturalOrder);
	const outermost = [];
	for (const folder of folders) if (!folder.startsWith(outermost.at(-1) ?? "\0")) outermost.push(folder);
	return `Left out ${require_core.count(paths.length, "test fixture")}, in ${require_core.someOf(outermost, 3)}. A pull request still compares each with its old version. To hold them to a contract, give their paths to \`init\` or \`update\`.`;
}
exports.classifyFiles = classifyFiles;
exports.describeFixtures = describeFixtures;
Object.defineProperty(exports, "project_files_exports", {
	enumerable: true,
	get: function() {
		return project_files_exports;
	}
});

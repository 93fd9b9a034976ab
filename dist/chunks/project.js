"use strict";
let node_path = require("node:path");
const require_parser = require("./parser.js");
const require_yaml = require("./yaml2.js");
// src/impact/dbt/project.ts
const FOLDERS = {
	models: [["model-paths", "source-paths"], "models"],
	seeds: [["seed-paths", "data-paths"], "seeds"],
	macros: [["macro-paths"], "macros"],
	snapshots: [["snapshot-paths"], "snapshots"],
	tests: [["test-paths"], "tests"],
	analyses: [["analysis-paths"], "analyses"]
};
const KINDS = Object.keys(FOLDERS);
const folderIn = (root, path) => node_path.posix.join(root, path.replaceAll("\\", "/"), "./").replace(/^\.\//, "");
function foldersOf(root, settings) {
	const entries = KINDS.map((kind) => {
		const [keys, usual] = FOLDERS[kind];
		const listed = settings.get(...keys).items.flatMap(({ text }) => text ?? []);
		return [kind, (listed.length > 0 ? listed : [usual]).map((path) => folderIn(root, path))];
	});
	return Object.fromEntries(entries);
}
const nameOf = (file) => node_path.posix.basename(file).replace(/\.\w+$/, "");
function settingsAt(project, owner, section, path) {
	return [...new Set([project.packages[0] ?? owner, owner])].flatMap(({ settings }) => {
		const levels = [settings.get(section)];
		for (const step of [owner.name, ...path]) if (levels[0]?.exists) levels.unshift(levels[0].get(step));
		return levels;
	});
}
function foldersAbove(owner, file) {
	const folder = KINDS.flatMap((kind) => owner.folders[kind]).find((each) => file.startsWith(each)) ?? "";
	return file.slice(folder.length).split("/").slice(0, -1);
}
const settingsFor = (project, owner, kind, file) => settingsAt(project, owner, kind, [...foldersAbove(owner, file), nameOf(file)]);
const isSeedOf = ({ folders }, path) => /\.(csv|parquet|json)$/i.test(path) && folders.seeds.some((folder) => path.startsWith(folder));
const settingIn = (levels, key) => levels.map((level) => level.get(`+${key}`, key)).find((entry) => entry.exists);
function yamlAt(codebase, file) {
	const text = codebase.text(file);
	return text === void 0 ? void 0 : require_yaml.parseYaml(file, text);
}
function warehouseOf({ root, settings }, codebase) {
	const files = codebase.files.filter((file) => file.endsWith("profiles.yml"));
	const profile = [...files.filter((file) => file.startsWith(root)), ...files].map((file) => yamlAt(codebase, file)).map((all) => all?.get(settings.get("profile").text ?? "")).find((each) => each?.exists);
	const outputs = profile?.get("outputs");
	return (outputs?.get(profile?.get("target").text ?? "", ...outputs.pairs().map(([name]) => name)))?.get("type").text?.match(/^\w+$/)?.[0];
}
const MACRO = /\{%[-+]?\s*macro\s+(\w+)[\s\S]*?(?:\{%[-+]?\s*endmacro\s*[-+]?%\}|$)/g;
const OWN_TEST = /\{%[-+]?\s*(?:test\s+|macro\s+(?:\w+__)?test_)(\w+)/g;
const withoutJinjaComments = (text) => text.replace(/\{#[\s\S]*?(?:#\}|$)/g, require_parser.lineBreaksOf);
const DIALECT_OF = new Map(Object.entries({
	postgres: "postgresql",
	redshift: "postgresql",
	spark: "databricks",
	sqlserver: "mssql"
}));
function projectOf(packages, codebase) {
	const warehouse = packages[0] && warehouseOf(packages[0], codebase);
	const project = {
		packages,
		warehouse,
		dialect: require_parser.DIALECTS.find((each) => each === (DIALECT_OF.get(warehouse) ?? warehouse)),
		nodes: [],
		macros: new Map(),
		properties: [],
		ownTests: new Set()
	};
	for (const owner of packages) for (const file of codebase.files) {
		if (!file.startsWith(owner.root) || !/\.(?:sql|py|ya?ml)$/.test(file)) continue;
		const kind = KINDS.find((each) => owner.folders[each].some((path) => file.startsWith(path)));
		const text = kind && codebase.text(file);
		if (!kind || !text) continue;
		for (const [, name = ""] of text.matchAll(OWN_TEST)) project.ownTests.add(name);
		if (/\.ya?ml$/.test(file)) project.properties.push(file);
		else if (kind === "macros") for (const [source, macro = ""] of withoutJinjaComments(text).matchAll(MACRO)) {
			if (!project.macros.has(macro)) project.macros.set(macro, source);
			project.macros.set(`${owner.name}.${macro}`, source);
		}
		else if (kind === "models" || kind !== "seeds" && file.endsWith(".sql") && !/\{%-?\s*test\s/.test(text)) {
			const snapshot = kind === "snapshots" ? /\{%-?\s*snapshot\s+(\w+)/.exec(text)?.[1] : void 0;
			const isModel = kind === "models" || kind === "snapshots";
			project.nodes.push({
				name: snapshot ?? nameOf(file),
				file,
				text,
				isModel,
				package: owner
			});
		}
	}
	return project;
}
function projectsOf(codebase) {
	const packages = new Map();
	for (const file of codebase.files) {
		if (!/(?:^|\/)dbt_project\.yml$/.test(file) || /(?:^|\/)dbt_(?:packages|modules)\//.test(file)) continue;
		const settings = yamlAt(codebase, file);
		const root = file.slice(0, -15);
		if (settings) packages.set(root, {
			name: settings.get("name").text ?? "",
			root,
			settings,
			folders: foldersOf(root, settings)
		});
	}
	const localsOf = ({ root }) => ["packages.yml", "dependencies.yml"].flatMap((file) => yamlAt(codebase, root + file)?.get("packages").items ?? []).flatMap((entry) => entry.get("local").text ?? []).flatMap((path) => packages.get(folderIn(root, path)) ?? []);
	const groups = [...packages.values()].map((first) => {
		const group = new Set([first]);
		for (const member of group) for (const local of localsOf(member)) group.add(local);
		return [...group];
	});
	const isInstalled = (group) => groups.some((other) => other.length > group.length && group.every((member) => other.includes(member)));
	return groups.filter((group) => !isInstalled(group)).map((group) => projectOf(group, codebase));
}
exports.foldersAbove = foldersAbove;
exports.isSeedOf = isSeedOf;
exports.nameOf = nameOf;
exports.projectsOf = projectsOf;
exports.settingIn = settingIn;
exports.settingsAt = settingsAt;
exports.settingsFor = settingsFor;
exports.withoutJinjaComments = withoutJinjaComments;

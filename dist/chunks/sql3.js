"use strict";
let node_path = require("node:path");
const require_core = require("./core.js");
const require_script = require("./script.js");
const require_order = require("./order.js");
const require_statement = require("./statement.js");
const require_parser = require("./parser.js");
// src/impact/sql/index.ts
const NAME = String.raw`((?:[\w$.]|"[^"\n]*"|\x60[^\x60\n]*\x60)+)`;
const FILLS = new RegExp(String.raw`\b(?:table|view|copy|into|\.import\s.*)\s+(?:if\s+not\s+exists\s+|into\s+)?${NAME}`, "gi");
function scriptsOf(codebase) {
	const prefixes = codebase.files.filter((file) => node_path.posix.basename(file) === "dbt_project.yml").map((file) => file.slice(0, -15));
	const scripts = new Map();
	for (const file of codebase.files) {
		if (!/\.sql$/i.test(file) || prefixes.some((prefix) => file.startsWith(`${prefix}models/`))) continue;
		const text = codebase.text(file);
		if (text !== void 0 && !(prefixes.some((prefix) => file.startsWith(prefix)) && /\{[{%]/.test(text))) scripts.set(file, require_parser.withoutRows(text));
	}
	return scripts;
}
function downstreamScripts(scripts, codebase) {
	const filledBy = (file) => Array.from(scripts.get(file)?.matchAll(FILLS) ?? [], ([, name = ""]) => require_script.withoutSchema(require_script.unquoted(name).toLowerCase()));
	const starts = [...scripts].filter(([, text]) => codebase.mentionsTarget(text)).map(([file]) => file);
	if (!starts.some((file) => filledBy(file).length > 0)) return starts;
	const tables = new Set([...scripts.keys()].flatMap(filledBy));
	const readers = new Map();
	for (const [file, text] of scripts) {
		const own = new Set(filledBy(file));
		for (const word of new Set(text.toLowerCase().match(/[\w$]+/g))) if (tables.has(word) && !own.has(word)) require_core.obtain(readers, word, () => []).push(file);
	}
	return require_order.downstreamInOrder(starts, (file) => filledBy(file).flatMap((name) => readers.get(name) ?? []));
}
function analyse(codebase) {
	const scripts = scriptsOf(codebase);
	const found = [];
	const tables = new Map();
	const models = new Map();
	for (const file of downstreamScripts(scripts, codebase)) {
		const parents = new Set();
		const otherTable = (name) => {
			const fits = (table) => table.name === name || !table.name.includes(".") || !name.includes(".");
			const all = tables.get(require_script.withoutSchema(name))?.filter(fits) ?? [];
			const near = all.filter((table) => node_path.posix.dirname(table.file) === node_path.posix.dirname(file));
			const meant = near.length > 0 ? near : all;
			const traced = meant.filter(({ relation }) => require_statement.isTraced(relation));
			if (traced.length === 0) return void 0;
			for (const table of traced) {
				table.isRead = true;
				parents.add(table.file);
			}
			const relation = require_statement.unionByName(traced.map((table) => table.relation));
			return traced.length === meant.length && !(name.includes(".") && traced[0]?.name !== name) ? relation : require_statement.withOrigins(relation, { certainty: "possible" });
		};
		const own = new Map();
		const options = {
			codebase,
			file,
			tables: own,
			otherTable,
			standalone: true
		};
		const analysis = require_script.analyseSqlText(scripts.get(file) ?? "", options);
		const { reads, uses, selected } = analysis;
		found.push(analysis);
		for (const [name, relation] of own) if (relation.columns.length > 0) require_core.obtain(tables, require_script.withoutSchema(name), () => []).push({
			name,
			file,
			relation,
			isRead: selected.has(relation)
		});
		const made = [...own].filter(([, relation]) => require_statement.isTraced(relation)).map(([name]) => name);
		if (made.length > 0 || parents.size > 0) {
			const name = made.length === 1 && made[0] || node_path.posix.basename(file);
			models.set(file, {
				id: file,
				name,
				kind: "model",
				file,
				parents: [...parents]
			});
			for (const place of [...reads, ...uses]) place.model = file;
		}
	}
	for (const table of [...tables.values()].flat()) if (!table.isRead) require_statement.leave(table.relation);
	const [reads, uses] = [found.flatMap((each) => each.reads), found.flatMap((each) => each.uses)];
	return {
		reads,
		uses,
		models: [...models.values()],
		understood: [...scripts.keys()]
	};
}
exports.analyse = analyse;

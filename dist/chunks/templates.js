"use strict";
let node_path = require("node:path");
const require_core = require("./core.js");
const require_offsets = require("./offsets.js");
// src/impact/templates/index.ts
const TEMPLATE = /\.(html?|md|markdown|liquid|njk|xml)$/i;
const SITE_DATA = /^((?:.*\/)?)(_?data)\/(.+)\.(ya?ml|json|[ct]sv)$/;
const TAG = /\{%-?\s*(comment|raw)\b[\s\S]*?\bend\1\b|\{#[\s\S]*?#\}|\{\{-?\s*\/\*[\s\S]*?\*\/|(\{[{%][\s\S]{0,2000}?[%}]\})/g;
const INCLUDE = /\b(?:include\w*|render|partial\w*|import|from)\s+["']?([\w./-]+)/g;
function tagsIn(text) {
	const starts = require_offsets.lineStarts(text);
	return [...text.matchAll(TAG)].flatMap(({ 2: code, index }) => code ? [{
		code,
		lineAt: (offset) => require_offsets.indexAt(starts, index + offset) + 1
	}] : []);
}
const step = (key) => String.raw`(?:\.${require_core.escapeRegExp(key)}(?![\w-])|[[\s]["']${require_core.escapeRegExp(key)}["']\]?)`;
function referenceTo(folder, keys, isEleventy) {
	const start = folder === "_data" ? String.raw`\bsite\.data` : String.raw`\b(?:[sS]ite|hugo)\.Data`;
	const [first = "", ...rest] = keys;
	const folders = keys.map((_, at) => `${start}${keys.slice(0, at).map(step).join("")}(?![\\w.-]|[[\\s]["'])`);
	const global = isEleventy ? [String.raw`(?<![\w."'/-])${require_core.escapeRegExp(first)}(?![\w-])(?:${rest.map(step).join("")}|(?!\.))`] : [];
	return new RegExp([
		`(${start}${keys.map(step).join("")})`,
		...folders,
		...global
	].join("|"));
}
function* usesIn(file, tags, { name: target, columns }) {
	const byName = new Map(columns.map((column) => [column, column]));
	for (const column of columns) if (column.includes(".")) byName.set(column.replace(/.*\./, ""), column);
	for (const { code, lineAt } of tags) for (const match of code.matchAll(/(?<!\b(?:page|site|layout|include|forloop|loop|Params|[dD]ata))\.([\p{L}\p{N}_-]+)|"([^"]*)"|'([^']*)'/gu)) {
		const column = byName.get(match[1] ?? match[2] ?? match[3] ?? "");
		if (column !== void 0) yield {
			target,
			column,
			file,
			line: lineAt(match.index),
			certainty: "possible"
		};
	}
}
const RENDERED = /["'`](?:\.\/)?([\w./-]+\.(?:html?|j2|jinja2?|njk|liquid))["'`]/g;
function usesInRendered(codebase, code, targets) {
	const names = new Set([...code].flatMap((file) => Array.from((codebase.text(file) ?? "").matchAll(RENDERED), ([, name]) => `/${name}`)));
	const isNamed = (file) => [...names].some((name) => `/${file}`.endsWith(name));
	return (names.size > 0 ? codebase.files.filter(isNamed) : []).flatMap((file) => {
		const tags = tagsIn(codebase.text(file) ?? "");
		return targets.flatMap((target) => [...usesIn(file, tags, target)]);
	});
}
function analyse(codebase) {
	const [reads, uses] = [[], []];
	const templates = codebase.files.filter((file) => TEMPLATE.test(file));
	const isEleventy = codebase.files.some((file) => /(^|\/)(\.eleventy|eleventy\.config)\.[cm]?js$/.test(file));
	const parsed = new Map();
	const tagsOf = (file) => require_core.obtain(parsed, file, () => tagsIn(codebase.text(file) ?? ""));
	const stemOf = (path) => node_path.posix.parse(path).name;
	for (const target of codebase.targets) {
		const concerned = new Set();
		for (const path of target.paths) {
			const [, root = "", folder, name] = SITE_DATA.exec(require_core.fileOf(path)) ?? [];
			if (!folder || !name) continue;
			const reference = referenceTo(folder, name.split("/"), isEleventy && folder === "_data");
			for (const file of templates.filter((each) => each.startsWith(root) && reference.test(codebase.text(each) ?? ""))) for (const { code, lineAt } of tagsOf(file)) {
				const match = reference.exec(code);
				if (!match) continue;
				const certainty = match[1] ? "proven" : "possible";
				reads.push({
					target: target.name,
					paths: [path],
					file,
					line: lineAt(match.index),
					certainty,
					followed: false
				});
				concerned.add(file);
			}
		}
		for (const file of concerned) {
			for (const use of usesIn(file, tagsOf(file), target)) uses.push(use);
			const included = new Set(tagsOf(file).flatMap(({ code }) => Array.from(code.matchAll(INCLUDE), ([, name = ""]) => stemOf(name))));
			for (const other of included.size > 0 ? templates : []) if (included.has(stemOf(other))) concerned.add(other);
		}
	}
	return {
		reads,
		uses,
		understood: []
	};
}
exports.analyse = analyse;
exports.usesInRendered = usesInRendered;

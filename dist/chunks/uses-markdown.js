"use strict";
const require_core = require("./core.js");
// src/output/render/uses-markdown.ts
const LANGUAGES = {
	py: "python",
	ipynb: "python",
	sql: "sql",
	r: "r",
	js: "js",
	mjs: "js",
	jsx: "jsx",
	ts: "ts",
	tsx: "tsx"
};
const MOST_LINES = 3;
const MOST_PATCH_LINES = 100;
const LONGEST_LINE = 200;
const MOST_NODES = 12;
const MOST_GRAPHS = 3;
const LONGEST_LABEL = 60;
const LONGEST_URL = 600;
function spell(piece) {
	if (typeof piece === "string") return piece;
	return piece.url && piece.url.length <= LONGEST_URL ? `[${require_core.code(piece.text, 400)}](${piece.url})` : require_core.code(piece.text, 400);
}
const inMarkdown = (sentence) => sentence.map(spell).join("");
const usesInMarkdown = (row, most) => require_core.useSentences(row, most).map(inMarkdown);
function fenced(untrusted, language) {
	const lines = untrusted.map((line) => require_core.withoutCommands(require_core.shorten(line, LONGEST_LINE).split("	").map(require_core.visible).join("	")));
	const fence = "`".repeat(Math.max(2, ...(lines.join(" ").match(/`+/g) ?? []).map(({ length }) => length)) + 1);
	return lines.length > 0 ? [
		fence + language,
		...lines,
		fence
	] : [];
}
function patchInMarkdown(patch) {
	const lines = patch.trimEnd().split(/\r?\n/);
	return [
		"<details><summary><code>driftgate fix</code> would make these edits</summary>",
		fenced(lines.slice(0, MOST_PATCH_LINES), "diff").join("\n"),
		require_core.moreInJson(lines.length - MOST_PATCH_LINES, "line"),
		"</details>"
	].filter(Boolean).join("\n\n");
}
function codeInMarkdown(row, view) {
	const uses = require_core.codeLines(row, view, MOST_LINES);
	const endings = new Set(uses.map(({ place }) => /\.(\w+):\d+$/.exec(require_core.inWords([place]))?.[1]?.toLowerCase() ?? ""));
	const [ending = ""] = endings.size === 1 ? endings : [];
	return fenced(uses.map(({ text }) => text), Object.hasOwn(LANGUAGES, ending) ? `${LANGUAGES[ending]}` : "");
}
const label = (name) => `"${require_core.visible(require_core.shorten(name, LONGEST_LABEL)).replace(/[^\p{L}\p{N} ]/gu, (mark) => `#${mark.codePointAt(0)};`) || " "}"`;
function graphOf(row) {
	const downstream = row.impact?.downstream ?? [];
	const drawn = new Set(downstream.flatMap(({ after }, at) => after.length === 0 ? [at] : []).slice(0, MOST_NODES));
	for (const parent of drawn) for (const [at, { after }] of downstream.entries()) if (drawn.size < MOST_NODES && after.includes(parent)) drawn.add(at);
	const lines = [...drawn].flatMap((at) => {
		const { name = "", kind, after = [] } = downstream[at] ?? {};
		const parents = after.length === 0 ? ["file"] : after.filter((parent) => drawn.has(parent)).map((parent) => `n${parent}`);
		return [kind === "exposure" ? `n${at}([${label(name)}])` : `n${at}[${label(name)}]`, ...parents.map((parent) => `${parent} --> n${at}`)];
	});
	const rest = downstream.length - drawn.size;
	const start = [row.in_contract ? row.dataset : row.files[0], row.column_name].filter(Boolean).join(": ");
	return [
		"```mermaid",
		"flowchart LR",
		...[
			`file[(${label(start)})]`,
			...lines,
			...rest > 0 ? [`more[${label(`and ${require_core.count(rest, "other")}`)}]`, "file -.-> more"] : []
		].map((line) => `  ${line}`),
		"```"
	].join("\n");
}
function useGraphs(rows) {
	return rows.filter((row) => row.severity !== "notice" && row.impact?.downstream?.length).slice(0, MOST_GRAPHS).map(graphOf);
}
exports.codeInMarkdown = codeInMarkdown;
exports.inMarkdown = inMarkdown;
exports.patchInMarkdown = patchInMarkdown;
exports.useGraphs = useGraphs;
exports.usesInMarkdown = usesInMarkdown;

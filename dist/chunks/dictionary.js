"use strict";
const require_core = require("./core.js");
const require_repository = require("./repository.js");
const require_sources = require("./sources.js");
const require_survey = require("./survey.js");
const require_uses_markdown = require("./uses-markdown.js");
// src/output/render/dictionary.ts
const MOST = {
	lines: 8,
	values: 30,
	patterns: 10,
	text: 5e3
};
const codes = (texts, most) => [...texts.slice(0, most).map((text) => require_core.code(String(text))), ...texts.length > most ? [`${texts.length - most} more`] : []].join(", ");
const paragraph = (text = "") => require_core.prose(text.replace(/\s+/g, " ").trim(), MOST.text);
function constraintsOf(column) {
	const { required, optional, unique, values, min, max, pattern, references, zeroPadded, crs } = column;
	return [
		required && "never null",
		optional && "may be absent",
		unique && "unique",
		values && `one of ${codes(values, MOST.values)}`,
		min !== void 0 && `at least ${require_core.code(String(min))}`,
		max !== void 0 && `at most ${require_core.code(String(max))}`,
		pattern !== void 0 && `matches ${require_core.code(pattern)}`,
		references !== void 0 && `found in ${require_core.code(references)}`,
		zeroPadded !== void 0 && `padded with zeros to ${zeroPadded} digits`,
		crs !== void 0 && `in ${require_core.code(crs)}`
	].flatMap((text) => text || []);
}
function linesIn(lines) {
	const [proven, possible] = ["proven", "possible"].map((certainty) => {
		const own = lines.filter((line) => line.certainty === certainty);
		return own.length > 0 ? require_uses_markdown.inMarkdown(require_core.linesOf(own, void 0, MOST.lines)) : "";
	});
	return [proven, possible && `possibly ${possible}`].filter(Boolean).join("; ");
}
function usesOf$1(name, uses) {
	const column = uses?.columns.find((each) => each.name === name);
	if (!uses || !column || uses.read_by.length === 0) return "";
	return linesIn(column.used_by) || (uses.unused.includes(name) ? "no use found" : "not known");
}
function factsOf(dataset, uses) {
	const { files, owner, runbook, version, key, minRows, maxAge, maxAgeColumn, rules = [] } = dataset;
	return [
		["Files", codes(files, MOST.patterns)],
		["Owner", owner && require_core.code(owner)],
		["Runbook", runbook && require_core.code(runbook, 1e3)],
		["Version", version !== void 0 && String(version)],
		["Key", key && codes(key, MOST.values)],
		["Rows", minRows !== void 0 && `at least ${require_core.grouped(minRows)}`],
		["Freshness", maxAge && `at most ${require_core.code(maxAge)} old${maxAgeColumn ? `, by ${require_core.code(maxAgeColumn)}` : ""}`],
		["Read by", uses && (linesIn(uses.read_by) || "no code that was found in this repository")],
		...rules.map(({ name, sql }) => ["Rule", `${require_core.code(name)}: no rows from ${require_core.code(sql.replace(/\s+/g, " "), MOST.text)}`])
	].flatMap(([label, text]) => text ? `- **${label}:** ${text}` : []);
}
function tableOf({ columns, partitions = [] }, uses) {
	const keys = new Set(partitions);
	const rows = Array.from(require_core.byColumnPath([...columns, ...partitions]), ([path, column]) => [
		require_core.code(path),
		require_core.code(column.type) + (keys.has(column) ? ", in the path" : ""),
		paragraph(column.description),
		constraintsOf(column).join("; "),
		usesOf$1(path, uses)
	]);
	const header = [
		"Column",
		"Type",
		"Description",
		"Constraints",
		"Used by"
	];
	const isFilled = header.map((_, at) => rows.some((row) => row[at] !== ""));
	const filled = (row) => row.filter((_, at) => isFilled[at]);
	return rows.length > 0 ? [require_core.tableHead(filled(header)), ...rows.map(filled).map(require_core.tableRow)].join("\n") : "";
}
function dataDictionary({ datasets }, survey) {
	const entries = Object.entries(datasets);
	const usesByName = new Map(survey?.tables.map((table) => [table.file, table]));
	const overview = entries.map(([name, { columns, description }]) => [`- ${require_core.code(name)}: ${require_core.count(columns.length, "column")}.`, paragraph(description)].join(" ").trim());
	const sections = entries.flatMap(([name, dataset]) => [
		`## ${require_core.code(name)}`,
		paragraph(dataset.description),
		factsOf(dataset, usesByName.get(name)).join("\n"),
		tableOf(dataset, usesByName.get(name))
	]);
	const gaps = survey?.gaps.map((gap) => require_core.prose(gap)) ?? [];
	return `${[
		"# Data dictionary",
		entries.length > 1 ? overview.join("\n") : "",
		...gaps,
		...sections
	].filter(Boolean).join("\n\n")}\n`;
}
// src/commands/dictionary.ts
async function dictionaryOf(file, context) {
	const uses = await usesOf(file, context).catch((error) => {
		if (!(error instanceof require_core.GateError)) throw error;
		context.log("warning", `The dictionary leaves out the code that uses each column. ${error.message}`);
	});
	return dataDictionary(file.contract, uses);
}
async function usesOf(file, context) {
	const code = await require_sources.workingTree(context);
	const { inRepository, shown } = require_repository.pathsIn(code, context);
	const targets = [];
	for (const [name, dataset] of Object.entries(file.contract.datasets)) {
		const paths = (await pathsOf(dataset, file, context)).flatMap((path) => inRepository(path) ?? []);
		const columns = [...dataset.columns, ...dataset.partitions ?? []].map((column) => column.name);
		if (paths.length > 0) targets.push({
			name,
			paths,
			columns,
			valueColumns: []
		});
	}
	return require_survey.survey(code, targets, {
		column: void 0,
		shown,
		url: void 0
	});
}
async function pathsOf({ files: patterns }, { finder }, { log }) {
	const { matches, errors } = await finder.find(patterns, { strict: true });
	for (const { file, reason } of errors) log("warning", `The code that reads ${file} was not looked for. ${reason}`);
	const paths = matches.flatMap(({ pattern, files }) => {
		const table = pattern.text.slice(require_core.fileOf(pattern.text).length);
		return files.map(({ path, entry }) => (require_core.isUri(path) ? path : entry.location) + table);
	});
	return [...new Set(paths)].sort(require_core.naturalOrder);
}
exports.dictionaryOf = dictionaryOf;

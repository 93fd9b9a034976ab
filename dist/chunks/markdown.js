"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_uses_markdown = require("./uses-markdown.js");
const require_view = require("./view.js");
const require_quarantine = require("./quarantine.js");
// src/output/render/accept-section.ts
const OPENING = "### If the change is meant\n\nRun `driftgate accept --reason \"…\"` on the branch, and commit the result.";
const MOST_EDITS = 20;
const LONGEST_TEXT = 12e3;
const LONGEST_URL = 6e3;
function textFor(waivers, has) {
	const lines = waivers.map((waiver) => `    ${require_core.waiverJson(waiver)}`).join(",\n");
	if (has === "waivers") return {
		text: `${lines},`,
		where: "after the line `\"waivers\": [` at its end"
	};
	const list = `  "waivers": [\n${lines}\n  ]`;
	if (has === "datasets") return {
		text: `${list},`,
		where: "after the line `\"version\": 1,` at its top"
	};
	return {
		text: `{\n  "version": 1,\n  "datasets": {},\n${list}\n}`,
		where: "as the whole file"
	};
}
function patternAfter(pattern, moves) {
	const own = moves.find(({ from }) => from === pattern);
	if (own) return own.to;
	const [from, to] = moves.map(require_core.movedFolders).find(([folder]) => pattern.startsWith(`${folder}/`)) ?? [];
	return from && `${to}${pattern.slice(from.length)}`.replace(/^\.\//, "");
}
function patternEdit({ file, dataset }, moves) {
	const pattern = file ?? "";
	const next = patternAfter(pattern, moves);
	const edit = next ? `replace ${require_core.code(pattern, 400)} with ${require_core.code(next, 400)}` : `correct ${require_core.code(pattern, 400)} or remove it, and remove the dataset if it then has no \`files\``;
	return `- In the dataset ${require_core.code(dataset ?? "")}, ${edit}.`;
}
function acceptSection({ rows, errors, baseline }, fails, editor) {
	const linked = (verb, url) => {
		const action = `${verb} ${require_core.code(baseline.contract ?? "driftgate.json")}`;
		return url ? `[${action} on GitHub](${url})` : action;
	};
	const stale = errors.filter(require_core.isStalePattern);
	if (stale.length > MOST_EDITS) return OPENING;
	if (stale.length > 0) {
		const moves = rows.filter((row) => row.drift_status === "DATASET_MOVED");
		return [
			`${OPENING} Or ${linked("edit", editor?.url)}:`,
			stale.map((error) => patternEdit(error, moves)).join("\n"),
			"If anything still fails, the next run gives the waivers to paste."
		].join("\n\n");
	}
	const waivers = rows.flatMap((row) => row.waiver && fails(row) ? [{
		...row.waiver,
		dataset: row.dataset ?? ""
	}] : []);
	if (waivers.length === 0) return void 0;
	const has = editor?.has ?? (baseline.contract ? "datasets" : "nothing");
	const { text, where } = textFor(waivers, has);
	if (text.length > LONGEST_TEXT) return OPENING;
	const filled = has === "nothing" && `${editor?.url}&value=${encodeURIComponent(text).replace(/[()'*!]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;
	const url = editor?.url && (filled && filled.length <= LONGEST_URL ? filled : editor.url);
	return [`${OPENING} Or ${linked(has === "nothing" ? "create" : "edit", url)}, paste this ${where}, and write each reason:`, [
		"```json",
		text,
		"```"
	].join("\n")].join("\n\n");
}
// src/output/render/changes-markdown.ts
const MOST$2 = {
	columns: 10,
	examples: 3,
	names: 20,
	files: 300
};
function inFull$1(table) {
	const all = require_core.changedColumns(table);
	const columns = all.slice(0, MOST$2.columns);
	const lines = columns.map((column) => {
		const facts = [require_uses_markdown.inMarkdown(require_core.columnSummary(column)), column.pattern && `**${require_core.prose(column.pattern.detail, 300)}**`];
		return `  - ${require_core.code(column.name)}: ${facts.filter(Boolean).join(". ")}`;
	});
	const examples = columns.flatMap(({ name, examples = [] }) => examples.slice(0, MOST$2.examples).map((each) => require_core.tableRow([
		name,
		require_core.rowOf(each),
		require_core.cell(each.before),
		require_core.cell(each.after)
	].map((text) => require_core.code(text)))));
	const fold = [
		"",
		"<details><summary>Old and new values</summary>",
		"",
		...require_core.tableHead([
			"Column",
			table.key?.length ? require_core.code(table.key.join(", ")) : "Row",
			"Before",
			"After"
		]).split("\n"),
		...examples,
		"",
		"</details>"
	];
	return [
		`- ${require_uses_markdown.inMarkdown(require_core.tableName(table))}: ${require_uses_markdown.inMarkdown(require_core.tableSummary(table))}`,
		...table.status === "added" && table.columns.length > 0 ? [`  - ${require_uses_markdown.inMarkdown(require_core.columnNames(table, MOST$2.names))}`] : [],
		...lines,
		...all.length > columns.length ? [`  - and ${require_core.count(all.length - columns.length, "more column")}`] : [],
		...examples.length > 0 ? [...fold.map((line) => line && `  ${line}`), ""] : []
	].join("\n");
}
function addChanges(document, changes) {
	const { tables, totals } = require_core.overview(changes);
	const full = require_core.shownInFull(changes);
	const items = [...tables.map((table) => full.has(table) ? inFull$1(table) : `- ${require_uses_markdown.inMarkdown(require_core.tableLine(table))}`), ...totals.map((total) => `- ${require_uses_markdown.inMarkdown(total)}`)];
	document.list(`### ${require_core.CHANGES_TITLE}\n`, items, items.length, "changed file", (item) => item);
	const others = require_core.byInterest(changes).filter((table) => !full.has(table));
	document.folded(`More on ${require_core.count(others.length, "file")}`, () => document.list("", others, MOST$2.files, "changed file", inFull$1));
}
// src/output/render/markdown-datasets.ts
const MOST$1 = {
	datasets: 100,
	grids: 20,
	columns: 60,
	variants: 8,
	files: 3
};
function addGrid(document, { name, grid }, { rows: findings }) {
	const variants = grid.variants.slice(0, MOST$1.variants);
	const drifted = new Set(findings.flatMap((row) => row.dataset === name && row.actual_type && row.severity !== "notice" ? [row.column_name] : []));
	const status = (column) => "type" in column && drifted.has(column.name) ? "differs from the baseline" : require_core.statusOf(column);
	const isCalm = (column) => Number("type" in column && !drifted.has(column.name));
	const columns = grid.columns.toSorted((a, b) => isCalm(a) - isCalm(b)).slice(0, MOST$1.columns);
	const rest = [grid.columns.length > columns.length && require_core.count(grid.columns.length - columns.length, "more column"), grid.variants.length > variants.length && require_core.count(grid.variants.length - variants.length, "more variant")].filter(Boolean);
	const legend = variants.map(({ files }, at) => {
		const more = files.length > MOST$1.files ? ` and ${require_core.grouped(files.length - MOST$1.files)} more` : "";
		return `- variant_${at + 1}: ${files.slice(0, MOST$1.files).map((file) => require_core.code(file)).join(", ")}${more}`;
	});
	const rows = columns.map((column) => require_core.tableRow([
		status(column),
		require_core.code(column.name),
		...variants.map((_, at) => require_core.typeIn(column, at) ?? "")
	]));
	const parts = [
		`<details${variants.length > 1 ? " open" : ""}><summary>Columns by variant</summary>`,
		`Dataset ${require_core.code(name)}:`,
		[require_core.tableHead([
			"status",
			"column",
			...require_core.variantHeaders({
				variants,
				columns
			})
		]), ...rows].join("\n"),
		...rest.length > 0 ? [`The JSON report has ${rest.join(" and ")}.`] : [],
		legend.join("\n"),
		"</details>"
	];
	return document.add(parts.join("\n\n"));
}
function addDatasets(document, report, view) {
	const datasets = require_view.datasetResults(report, view);
	if (report.baseline.base !== void 0) {
		const hasRoles = datasets.some(({ role }) => role);
		const head = require_core.tableHead([
			"Dataset",
			"Files",
			"Result",
			...hasRoles ? ["Role"] : []
		]);
		document.folded(require_core.count(datasets.length, "dataset"), () => document.list(head, datasets, MOST$1.datasets, "dataset", (each) => require_core.tableRow([
			require_core.code(each.name),
			require_core.grouped(each.files),
			each.result,
			...hasRoles ? [require_uses_markdown.inMarkdown(require_core.roleOf(each))] : []
		])));
		return;
	}
	const head = `### Datasets\n\n${require_core.tableHead([
		"Dataset",
		"Version",
		"Files",
		"Variants",
		report.intake ? "Promotion" : "Result"
	])}`;
	document.list(head, datasets, MOST$1.datasets, "dataset", ({ name, version, files, variants, result }) => require_core.tableRow([
		require_core.code(name),
		String(version ?? ""),
		require_core.grouped(files),
		require_core.grouped(variants),
		result
	]));
	const withColumns = datasets.filter(({ grid }) => grid.columns.length > 0);
	const shown = withColumns.slice(0, MOST$1.grids).filter((dataset) => addGrid(document, dataset, report)).length;
	if (shown < withColumns.length) document.leftOut(withColumns.length - shown, "table");
}
// src/output/render/markdown.ts
var markdown_exports = require_rolldown_runtime.__exportAll({ renderMarkdown: () => renderMarkdown });
const MOST_BYTES = 5e5;
const MOST = {
	errors: 50,
	inFull: 10,
	inBrief: 200,
	names: 12
};
const RESERVE = 3e3;
const MARKS = {
	0: "✅",
	1: "❌",
	2: "⛔"
};
function subjectOf({ row, others }) {
	const named = (parts) => parts.flatMap((part) => typeof part === "string" ? [require_core.code(part)] : []);
	const rows = [row, ...others];
	const isMove = row.drift_status === "DATASET_MOVED";
	const names = named(rows.slice(0, MOST.names).map((each) => isMove ? each.dataset : each.column_name ?? each.rule));
	const more = rows.length > MOST.names ? ` and ${require_core.grouped(rows.length - MOST.names)} more` : "";
	return [...named([isMove ? null : row.dataset]), names.join(", ") + more].filter(Boolean).join(": ");
}
function whatOf({ row, others }, limit) {
	if (others.length === 0) return require_core.prose(require_core.explain(row), limit);
	if (row.drift_status === "DATASET_MOVED") return `They moved from ${require_core.movedFolders(row).map((path) => require_core.code(path)).join(" to ")}.`;
	if (row.renamed_to !== void 0) {
		const example = `${require_core.code(row.column_name ?? "")} to ${require_core.code(row.renamed_to)}`;
		return `${require_core.grouped(others.length + 1)} columns are missing, and may have been renamed, such as ${example}.`;
	}
	const state = {
		DROPPED_COLUMN: row.in_contract ? "were removed from the contract" : "are missing",
		NEW_COLUMN: "are new"
	};
	return `${require_core.grouped(others.length + 1)} columns ${state[row.drift_status] ?? "now hold only nulls"}.`;
}
function whereIs(row) {
	const { first, more } = require_core.placeParts(row);
	return require_core.code(first, 400) + more;
}
function inFull(cause, report, view) {
	const { row, others } = cause;
	const waiver = report.baseline.base === void 0 && others.length === 0 ? require_core.waiverToPaste(row, view) : void 0;
	return [
		`- **${row.severity}** \`${row.drift_status}\` ${subjectOf(cause)}`,
		`  - ${whatOf(cause)}`,
		`  - Where: ${whereIs(row)}`,
		...require_uses_markdown.usesInMarkdown(row).flatMap((sentence, at) => [`  - ${sentence}`, ...at === 0 ? require_uses_markdown.codeInMarkdown(row, view).map((line) => `    ${line}`) : []]),
		...row.flagged_files?.[0] ? [`  - Flagged rows: ${require_core.code(row.flagged_files[0], 400)}`] : [],
		`  - ${require_core.nextStep(row, report)}`,
		...waiver ? [
			`  - For ${waiver.where}:`,
			"    ```json",
			`    ${waiver.json}`,
			"    ```"
		] : []
	].join("\n");
}
function inBrief(document, causes, report, heading = "") {
	const head = heading + require_core.tableHead([
		"Finding",
		"In",
		"What",
		"Where",
		causes[0]?.row.excused?.by === "waiver" ? "Reason" : "Fix"
	]);
	document.list(head, causes, MOST.inBrief, "finding", (cause) => {
		const { row } = cause;
		const last = row.excused?.by === "waiver" ? require_core.prose(require_core.excuseOf(row) ?? "", 400) : require_core.fix(row, report);
		const kind = `${row.excused?.severity ?? row.severity} \`${row.drift_status}\``;
		const what = [whatOf(cause, 400), ...require_uses_markdown.usesInMarkdown(row, 1)].join(" ");
		return require_core.tableRow([
			kind,
			subjectOf(cause),
			what,
			whereIs(row),
			last
		]);
	});
}
const heldRow = (held) => require_core.tableRow([
	require_core.code(held.file, 400),
	held.dataset ? require_core.code(held.dataset) : "",
	require_core.prose(held.since ?? ""),
	require_core.prose(require_quarantine.whyHeld(held), 400)
]);
const errorLine = (error) => `- ${error.file === null ? "" : `${require_core.code(require_core.placeOfError(error), 400)}: `}${require_core.prose(error.reason)}`;
function arrivalRow({ outcome, file, dataset, destination, reason }) {
	const places = [
		file,
		dataset,
		destination
	].map((text) => text ? require_core.code(text, 400) : "");
	return require_core.tableRow([
		outcome,
		...places,
		require_core.prose(reason ?? "", 400)
	]);
}
function addFindings(document, report, options) {
	const { failOn = "breaking", editor } = options;
	const rows = require_core.listedRows(report);
	const mustFix = (row) => require_core.fails(row, failOn === "any" ? "any" : "breaking");
	const counting = require_core.causesOf(rows.filter((row) => row.severity !== "notice"));
	const urgent = counting.filter(({ row }) => mustFix(row));
	const shown = ([urgent, counting.filter(({ row }) => row.severity === "warning")].find((causes) => causes.length > 0) ?? counting).slice(0, MOST.inFull);
	document.list("### Findings\n", shown, MOST.inFull, "finding", (cause) => inFull(cause, report, options));
	if (report.patch) document.add(require_uses_markdown.patchInMarkdown(report.patch));
	for (const graph of require_uses_markdown.useGraphs(rows)) document.add(graph);
	const fold = (causes, title) => document.folded(`${title} (${require_core.grouped(causes.reduce((sum, { others }) => sum + 1 + others.length, 0))})`, () => inBrief(document, causes, report));
	fold(urgent.slice(MOST.inFull), "More to fix");
	const addAccept = document.reserve(report.baseline.base === void 0 ? void 0 : acceptSection(report, (row) => require_core.fails(row, failOn), editor));
	addChanges(document, report.changes ?? []);
	addAccept();
	const where = (isWanted) => rows.filter(isWanted).map((row) => ({
		row,
		others: []
	}));
	const isUnchecked = (row) => row.drift_status === "UNCHECKED_FILE" && row.severity === "notice";
	const waived = (before) => where(({ excused }) => excused?.by === "waiver" && !!excused.existing === before);
	const lesser = counting.filter((cause) => !mustFix(cause.row) && !shown.includes(cause));
	const existing = where((row) => row.excused?.by === "base");
	const notices = where((row) => row.severity === "notice" && !row.excused && !isUnchecked(row));
	inBrief(document, where(isUnchecked), report, "### Not checked\n\n");
	inBrief(document, waived(false), report, "### Waived\n\n");
	fold(lesser, "Warnings and additions");
	fold(existing, "There before, so not failing this change");
	fold(waived(true), "Waived by earlier changes");
	fold(notices, "Notices");
}
function renderMarkdown(report, options = {}) {
	const { maxBytes = MOST_BYTES, failOn = "breaking" } = options;
	const { errors, updates = [], intake, skipped = [] } = report;
	const document = new require_core.MarkdownDocument(maxBytes - RESERVE);
	const outcome = require_core.exitCode(report, failOn);
	const overruled = require_core.noteOfFailOn(report, options);
	document.add(`## ${overruled && outcome === 0 ? "⚠️" : MARKS[outcome]} driftgate: ${require_core.verdict(report, options)}`);
	if (overruled) document.add(overruled);
	if (require_core.scope(report) !== "") document.add(require_core.prose(require_core.scope(report)));
	if (intake?.dry_run) document.add(require_core.DRY_RUN);
	document.list("### Could not check\n", errors, MOST.errors, "error", errorLine);
	addFindings(document, report, options);
	document.list("### Skipped\n", skipped, MOST.errors, "skipped file", errorLine);
	const advice = require_core.startAContract(report);
	if (advice) document.add(advice);
	document.list("### Contract changes\n", updates, MOST.inBrief, "change", (update) => `- ${require_core.prose(update)}`);
	const files = `### Files\n\n${require_core.tableHead([
		"Outcome",
		"File",
		"Dataset",
		"Moved to",
		"Why"
	])}`;
	document.list(files, intake?.files ?? [], MOST.inBrief, "file", arrivalRow);
	document.list("### Discarded\n", intake?.discarded ?? [], MOST.inBrief, "file", ({ file }) => `- ${require_core.code(file, 400)}`);
	const held = `### In quarantine\n\n${require_core.tableHead([
		"File",
		"Dataset",
		"Since",
		"Why"
	])}`;
	document.list(held, report.quarantine?.files ?? [], MOST.inBrief, "file", heldRow);
	addDatasets(document, report, options);
	return `${document.blocks.join("\n\n")}\n`;
}
Object.defineProperty(exports, "markdown_exports", {
	enumerable: true,
	get: function() {
		return markdown_exports;
	}
});
exports.renderMarkdown = renderMarkdown;

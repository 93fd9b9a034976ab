"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_batch = require("./batch.js");
const require_posing_names = require("./posing-names.js");
const require_checker = require("./checker.js");
const require_flagged_rows = require("./flagged-rows.js");
// src/rows/constraints/propose.ts
const ENOUGH_ROWS = 20;
const ENOUGH_FOR_FIRST_COLUMN = 5;
const MOST_LABELS = 20;
const ROWS_FOR_EACH_LABEL = 5;
const LONGEST_LABEL = 40;
const MOST_COLUMNS = 200;
const PERSONAL_NAME = /^(full.?)?name$|(^|[^a-z])((first|last|middle|given|family|sur|user|full).?name|e?.?mail|phone|mobile|ssn|iban|address|street|passw(or)?d|secret|token|login|user|owner|author|assignee|customer|client|employee|patient|manager|contact|agent|by)(.?(name|id|no|number))?$/i;
const LINK_OR_TOKEN = /:\/\/|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}/i;
const KEY_NAME = /(^|[^a-z])(id|key|code|uuid|guid|sku)$/i;
var ColumnSummary = class {
	column;
	filled = 0;
	hasNegatives = false;
	labels = new Map();
	shape;
	constructor(column) {
		this.column = column;
	}
	add(vector) {
		const { length, tags, numbers } = vector;
		const isText = this.column.type === "Utf8";
		for (let cell = 0; cell < length; cell++) {
			if (tags[cell] === require_batch.Tag.NULL) continue;
			this.filled++;
			if (!isText) this.hasNegatives ||= numbers[cell] < 0;
			else if (this.labels.size <= MOST_LABELS || this.shape !== null) this.addText(require_batch.rangeText(vector, cell));
		}
	}
	addText(text) {
		const copies = this.labels.get(text) ?? 0;
		if (this.labels.size <= MOST_LABELS) this.labels.set(text, copies + 1);
		if (copies > 0 || this.shape === null) return;
		const shape = text.replace(/[A-Z]/g, "A").replace(/\d/g, "9");
		this.shape = shape === (this.shape ?? shape) ? shape : null;
	}
};
async function proposeConstraints(datasets, tables, options, context) {
	const holds = async (summary, constraints, { key, target } = {}) => {
		const involved = target ? [summary, target] : [summary];
		const trial = involved.map(({ name, dataset }) => {
			const own = name === summary.name;
			return [name, {
				files: [],
				columns: dataset.columns.map(({ name, type }) => ({
					name,
					type,
					...own && Object.hasOwn(constraints, name) && constraints[name]
				})),
				key: own ? key : void 0
			}];
		});
		const checker = new require_checker.ConstraintChecker(Object.fromEntries(trial), options, context);
		try {
			for (const each of involved) checker.add(each.name, each.tables);
			return (await checker.metBy(summary.name)).length > 0;
		} finally {
			checker.close();
		}
	};
	const [summaries, notes] = [[], []];
	for (const [name, dataset] of Object.entries(datasets)) try {
		const summary = await summarise(name, dataset, tables.get(name) ?? []);
		if (summary) await proposeKeys(summary, holds);
		if (summary) summaries.push(summary);
	} catch (error) {
		if (!(error instanceof require_core.GateError)) throw error;
		notes.push(`${name}: no constraint was proposed. ${error.message}`);
	}
	for (const summary of summaries) {
		await proposeReferences(summary, summaries, holds);
		for (const column of summary.columns) if (!column.column.references) proposeDomain(column);
	}
	return [...summaries.flatMap(({ name, dataset }) => {
		const names = require_check.constraintsOf(dataset).map((each) => [each.name, require_check.columnOf(each)].filter(Boolean).join(" on "));
		return names.length > 0 ? `${name}: proposed, for review: ${require_core.someOf(names, 12)}` : [];
	}), ...notes];
}
async function summarise(name, dataset, tables) {
	const plain = dataset.columns.filter(({ type }) => type !== "Null" && require_check.comparedAs(type) !== "nested").slice(0, MOST_COLUMNS);
	if (plain.length === 0) return void 0;
	const typed = tables.map((table) => new require_flagged_rows.TypedTable(table));
	const usable = plain.filter((column) => typed.every((table) => table.find(column) && !table.ambiguityOf(column)));
	const summary = {
		name,
		dataset,
		tables,
		rows: 0,
		columns: usable.map((column) => new ColumnSummary(column))
	};
	for (const table of typed) {
		const columns = usable.map((column) => table.find(column));
		for await (const batch of table.batches(columns)) {
			summary.rows += batch.batch.rows;
			for (const [at, column] of columns.entries()) summary.columns[at]?.add(batch.cells(column));
		}
	}
	return summary;
}
async function proposeKeys(summary, holds) {
	const { dataset, rows, columns } = summary;
	const mayIdentify = columns.filter(({ column }) => !/^(Float|Decimal|Boolean)/.test(column.type));
	for (const { column, filled } of mayIdentify) {
		const isNamedSo = KEY_NAME.test(column.name.replace(/([a-z])([A-Z])/g, "$1_$2"));
		if (!isNamedSo && column !== dataset.columns[0] || filled < rows) continue;
		if (rows >= (isNamedSo ? 2 : ENOUGH_FOR_FIRST_COLUMN) && await holds(summary, { [column.name]: { unique: true } })) column.unique = true;
	}
	for (const width of rows < ENOUGH_ROWS || columns.some(({ column }) => column.unique) ? [] : [2, 3]) {
		const leading = mayIdentify.slice(0, width);
		if (leading.at(-1)?.column !== dataset.columns[width - 1] || dataset.columns.length <= width) break;
		const key = leading.map(({ column }) => column.name);
		if (!await holds(summary, {}, { key })) continue;
		dataset.key = key;
		break;
	}
	if (rows > 0) dataset.minRows = 1;
}
function namesFor(dataset, column) {
	const table = require_posing_names.letters(dataset.replace(/.*\//s, ""));
	const stems = [
		table,
		table.replace(/s$/, ""),
		table.replace(/es$/, ""),
		table.replace(/ies$/, "y")
	];
	const own = /^(id|key|code|name|date|day|year|time)$/.test(require_posing_names.letters(column)) ? [] : [require_posing_names.letters(column)];
	return [
		...stems,
		...stems.map((stem) => stem + require_posing_names.letters(column)),
		...own
	];
}
async function proposeReferences(summary, all, holds) {
	const targets = all.flatMap((target) => target === summary ? [] : target.columns.filter(({ column }) => column.unique).map((key) => ({
		target,
		key
	})));
	for (const { column } of summary.columns.filter((each) => each.filled > 0 && !each.column.unique)) for (const { target, key } of targets) {
		if (column.references || !namesFor(target.name, key.column.name).includes(require_posing_names.letters(column.name))) continue;
		const references = `${target.name}.${key.column.name}`;
		if (await holds(summary, { [column.name]: { references } }, { target })) column.references = references;
	}
}
function proposeDomain({ column, filled, hasNegatives, labels: counts, shape }) {
	if (require_check.comparedAs(column.type) === "number" && !column.unique && filled >= ENOUGH_ROWS && !hasNegatives) column.min = 0;
	const labels = [...counts.keys()].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
	const isSettled = [...counts].every(([label, copies]) => label.length <= LONGEST_LABEL && !label.includes("\0") && copies > 1);
	const isPersonal = PERSONAL_NAME.test(column.name.replace(/([a-z])([A-Z])/g, "$1_$2")) || labels.some((label) => require_posing_names.holdsIdentifier(label) || LINK_OR_TOKEN.test(label));
	const isFew = labels.length > 1 && labels.length <= MOST_LABELS && filled >= ROWS_FOR_EACH_LABEL * labels.length;
	if (isSettled && isFew && !isPersonal) column.values = labels;
	else if (labels.length >= ENOUGH_ROWS && !column.zeroPadded && shape && /^[A9_/-]{2,40}$/.test(shape)) column.pattern = `^${shape.replace(/A+|9+/g, (run) => `[${run[0] === "A" ? "A-Z" : "0-9"}]{${run.length}}`)}$`;
}
// src/contract/propose-constraints.ts
async function addConstraints({ datasets }, { finder }, run) {
	const readable = new Map();
	const notes = [];
	for (const [name, dataset] of Object.entries(datasets)) {
		const { files } = await finder.find(dataset.files, { strict: true });
		const { tables, failures } = await require_core.ruleTablesOf(name, new require_check.DeclaredDataset(dataset, run.settings.policy), files, run);
		if (failures[0]) notes.push(`${name}: no constraint was proposed, as ${failures[0].path} cannot be read.`);
		else readable.set(name, tables);
	}
	return [...await proposeConstraints(datasets, readable, run.settings.rules, run.context), ...notes];
}
exports.addConstraints = addConstraints;

"use strict";
const require_core = require("./core.js");
const require_shape = require("./shape.js");
// src/contract/write.ts
const INDENT = "  ";
const ONE_TO_A_LINE = new Set([
	"earlier",
	"faults",
	"rules",
	"waivers"
]);
const COLUMN_KEYS = Object.keys(require_shape.column.shape).filter((key) => key !== "fields");
const LONGEST_INLINE_LIST = 100;
const block = (open, items, close, indent) => items.length === 0 ? open + close : `${open}\n${items.map((item) => indent + INDENT + item).join(",\n")}\n${indent}${close}`;
function columnsText(columns, indent) {
	const lines = columns.map((column) => {
		const { fields } = column;
		const own = require_core.inlineJson(Object.fromEntries(COLUMN_KEYS.map((key) => [key, column[key]])));
		return fields ? `${own.slice(0, -2)}, "fields": ${columnsText(fields, indent + INDENT)} }` : own;
	});
	return block("[", lines, "]", indent);
}
function valueText(key, value, indent) {
	const inline = require_core.inlineJson(value);
	return Array.isArray(value) && (ONE_TO_A_LINE.has(key) || inline.length > LONGEST_INLINE_LIST) ? block("[", value.map(require_core.inlineJson), "]", indent) : inline;
}
function datasetText(dataset$1, indent) {
	const inner = indent + INDENT;
	const lines = Object.keys(require_shape.dataset.shape).filter((key) => dataset$1[key] !== void 0).map((key) => `"${key}": ${key === "columns" ? columnsText(dataset$1.columns, inner) : valueText(key, dataset$1[key], inner)}`);
	return block("{", lines, "}", indent);
}
function contractText(contract) {
	const datasets = Object.entries(contract.datasets).sort(([a], [b]) => require_core.naturalOrder(a, b)).map(([name, dataset]) => `${JSON.stringify(name)}: ${datasetText(dataset, INDENT.repeat(2))}`);
	const lines = [
		...contract.$schema === void 0 ? [] : [`"$schema": ${JSON.stringify(contract.$schema)}`],
		`"version": ${contract.version}`,
		...contract.ignore ? [`"ignore": ${valueText("ignore", contract.ignore, INDENT)}`] : [],
		`"datasets": ${block("{", datasets, "}", INDENT)}`,
		...contract.waivers ? [`"waivers": ${valueText("waivers", contract.waivers, INDENT)}`] : []
	];
	return `${block("{", lines, "}", "")}\n`;
}
exports.contractText = contractText;

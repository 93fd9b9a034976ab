"use strict";
const require_core = require("./core.js");
const require_text = require("./text.js");
// src/formats/text/table/rows.ts
const UNTYPED = require_core.Kind.TEXT | require_core.Kind.NULL;
const YEAR = /^\s*(1[5-9]|2[01])\d\d\s*$/;
const PLACEHOLDER = /^\s*([-–—.?*_:]+|n\.?[ad]\.?|nan|nil|none|null|unknown|missing|tb[acd]|#n\/a)\s*$/i;
const isFilled = (cell) => cell.trim() !== "";
const filled = ({ cells }) => cells.reduce((sum, cell) => sum + Number(isFilled(cell)), 0);
const extent = ({ cells }) => cells.findLastIndex(isFilled) + 1;
const lastLineOf = (row) => row.lastLine ?? row.line;
const isRightAbove = (upper, lower) => lastLineOf(upper) + 1 === lower.line;
const isValue = (cell = "") => isFilled(cell) && !PLACEHOLDER.test(cell) && !require_text.classifierFor({}).isNull(cell);
function typedKinds(cell) {
	if (!/[\d０-９]|^\s*(true|false)\s*$/i.test(cell)) return 0;
	const classifier = require_text.classifierFor({});
	const { kinds } = classifier.classify(cell, 0);
	if (!(kinds & UNTYPED)) return kinds;
	const other = classifier.classify(cell, 1).kinds;
	return other & UNTYPED ? 0 : other;
}
const isTyped = (cell) => typedKinds(cell) !== 0;
const isYear = (cell) => YEAR.test(cell);
const isPeriod = (cell) => isYear(cell) || typedKinds(cell) === require_core.Kind.DATE;
function isComment(row) {
	const first = row.cells[0] ?? "";
	return first.startsWith("#") && (/^#([\s#]|.*:\s*$)/.test(first) || filled(row) === 1);
}
const isRule = ({ cells }) => cells.every((cell) => /^\s*([-=_*~+:]{2,}\s*)?$/.test(cell)) && cells.some((cell) => cell.trim().length > 3);
function commonest(numbers) {
	const counts = new Map();
	for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
	return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
const valuesAt = (rows, index) => rows.map(({ cells }) => cells[index] ?? "").filter(isValue);
const areTyped = (values) => values.length > 0 && values.filter(isTyped).length * 5 >= values.length * 4;
function holdsNames({ cells }) {
	const typed = cells.filter(isTyped);
	return typed.length === 0 || typed.length > 1 && !isTyped(cells[0] ?? "") && typed.every(isPeriod);
}
function isAboveValues(rows, at) {
	const below = rows.slice(at + 1, at + 6);
	return rows[at].cells.some((name, index) => isValue(name) && !isTyped(name) && areTyped(valuesAt(below, index)));
}
exports.areTyped = areTyped;
exports.commonest = commonest;
exports.extent = extent;
exports.filled = filled;
exports.holdsNames = holdsNames;
exports.isAboveValues = isAboveValues;
exports.isComment = isComment;
exports.isFilled = isFilled;
exports.isPeriod = isPeriod;
exports.isRightAbove = isRightAbove;
exports.isRule = isRule;
exports.isTyped = isTyped;
exports.isValue = isValue;
exports.isYear = isYear;
exports.lastLineOf = lastLineOf;
exports.typedKinds = typedKinds;
exports.valuesAt = valuesAt;

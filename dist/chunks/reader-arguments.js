"use strict";
const require_core = require("./core.js");
const require_main = require("./main.js");
const require_trace = require("./trace.js");
const require_syntax = require("./syntax.js");
// src/impact/flow/notebook.ts
const isNotebook = (file) => /\.ipynb$/i.test(file);
const languageOf = (json) => /"(?:kernelspec"\s*:\s*\{[^{}]*"language|language_info"\s*:\s*\{(?:[^{}]|\{[^{}]*\})*?"name)"\s*:\s*"([a-z]+)/i.exec(json)?.[1]?.toLowerCase().replace(/^ipython$/, "python") ?? "python";
function cellsOf(json) {
	const cells = new Map();
	let isDamaged = false;
	require_main.visit(json, {
		onError() {
			isDamaged = true;
		},
		onLiteralValue(value, _offset, _length, line, column, pathOf) {
			if (typeof value !== "string") return;
			const path = pathOf();
			const at = path.indexOf("cells");
			if (at < 0) return;
			const cell = require_core.obtain(cells, path.slice(0, at + 2).join(), () => ({
				isCode: false,
				lines: []
			}));
			const key = path[at + 2];
			if (key === "cell_type") cell.isCode = value === "code";
			if (key !== "source" && key !== "input") return;
			for (const text of value.replace(/\r?\n$/, "").split(/\r?\n/)) cell.lines.push({
				text,
				line: line + 1,
				start: column + 1
			});
		}
	});
	return isDamaged ? void 0 : [...cells.values()].filter(({ isCode }) => isCode).map(({ lines }) => lines);
}
const foreign = (lines, seesVariables) => lines.map(({ text, line }) => ({
	is: "foreign",
	text,
	line,
	seesVariables
}));
const isCellOfR = ([first]) => /^%%R\b/.test(first?.text ?? "");
// src/impact/flow/reader-arguments.ts
var ReaderArguments = class {
	call;
	constructor(call) {
		this.call = call;
	}
	get(...keywords) {
		return require_syntax.keyword(this.call, ...keywords) ?? (this.call.isOpen ? require_trace.unknown : void 0);
	}
	text(fallback, ...keywords) {
		const value = this.get(...keywords);
		return value ? require_trace.stringOf(value) : fallback;
	}
	number(fallback, ...keywords) {
		const value = this.get(...keywords);
		return value ? require_trace.numberOf(value) ?? NaN : fallback;
	}
	texts(fallback, ...keywords) {
		const value = this.get(...keywords);
		if (!value || require_trace.constantOf(value) === null) return fallback;
		const leaves = require_trace.leavesOf([value]).map(require_trace.stringOf);
		return leaves.includes(void 0) ? void 0 : leaves;
	}
	keys(...keywords) {
		const values = keywords.flatMap((each) => this.get(each) ?? []);
		if (values.some(({ kind }) => kind !== "dict")) return void 0;
		return values.flatMap(require_trace.dictKeys).flatMap((key) => require_trace.stringOf(key) ?? []);
	}
	flag(fallback, ...keywords) {
		const value = this.get(...keywords);
		const given = String(require_trace.stringOf(value) ?? require_trace.constantOf(value)).toLowerCase();
		return value ? /^(true|false)$/.test(given) ? given === "true" : void 0 : fallback;
	}
};
function nullsOf(always, given, typed) {
	if (!always || !given || !typed) return {};
	return {
		nullMarkers: [...always, ...given],
		...typed.length > 0 && { typedColumns: typed }
	};
}
function headerLineOf(hasHeader, skipped) {
	if (hasHeader === void 0 || Number.isNaN(skipped)) return void 0;
	return hasHeader ? skipped + 1 : skipped === 0 ? 0 : void 0;
}
exports.ReaderArguments = ReaderArguments;
exports.cellsOf = cellsOf;
exports.foreign = foreign;
exports.headerLineOf = headerLineOf;
exports.isCellOfR = isCellOfR;
exports.isNotebook = isNotebook;
exports.languageOf = languageOf;
exports.nullsOf = nullsOf;

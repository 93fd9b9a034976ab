"use strict";
const require_statement = require("./statement.js");
const require_script = require("./script.js");
const require_trace = require("./trace.js");
// src/impact/flow/embedded-sql.ts
const STATEMENT = /^\s*(--.*\n\s*)*\(?\s*(select|with|from|create|copy|insert|update|delete|pivot|summarize|describe)\b/i;
const asRelation = ({ columns, whole }) => ({
	open: true,
	columns: Array.from(columns, ([name, origins]) => ({
		name,
		origins: origins.filter(({ altered, indirect }) => !(altered && indirect)).map(({ read, column, certainty, indirect }) => ({
			read,
			column,
			certainty,
			direct: !indirect && (name === column || whole.includes(read)),
			keeps: "some"
		}))
	}))
});
function asFrame({ columns }, library) {
	const whole = columns.flatMap(({ origins }) => origins.flatMap(({ read, direct }) => direct ? [read] : []));
	const entries = columns.map(({ name, origins }) => {
		return [name, origins.map(({ read, column, certainty }) => ({
			read,
			column,
			certainty,
			indirect: name.toLowerCase() !== column.toLowerCase()
		}))];
	});
	return {
		kind: "frame",
		library,
		shape: "table",
		columns: new Map(entries),
		whole: [...new Set(whole)]
	};
}
function mover(sql, fallback) {
	const pieces = [];
	let offset = 0;
	for (const { value, file, line, isTall } of sql.literals) {
		const start = sql.value.indexOf(value, offset);
		const first = sql.value.slice(0, Math.max(start, 0)).split("\n").length;
		for (const [at, text] of value.toLowerCase().split("\n").entries()) pieces.push({
			sqlLine: first + at,
			text,
			file,
			line: isTall ? line + at : line
		});
		if (start >= 0) offset = start + value.length;
	}
	return (place, word) => {
		const onLine = pieces.filter(({ sqlLine, text }) => sqlLine === place.line && text.trim() !== "");
		const { file, line } = onLine.find(({ text }) => text.includes(word.toLowerCase())) ?? onLine[0] ?? fallback;
		Object.assign(place, {
			file,
			line
		});
	};
}
function withParameters(sql, parameters) {
	const items = parameters?.kind === "list" ? parameters.items : [];
	let next = 0;
	return sql.replace(/'[^']*'|\?|(?<![\w$])\$(\w+)(?![\w$])/g, (token, key) => {
		if (token.startsWith("'")) return token;
		const value = key ? items[Number(key) - 1] ?? require_trace.entriesOf(parameters).find(([name]) => require_trace.stringOf(name) === key)?.[1] : items[next++];
		return `'${value?.kind === "text" ? value.value.replace(/['\n]/g, "") : "\0"}'`;
	});
}
const isSql = ({ value }) => STATEMENT.test(value);
var EmbeddedSql = class {
	tables = new Map();
	script = "";
	runUnknown({ trace }) {
		trace.escape(require_trace.list([...trace.views.values()]));
		for (const relation of this.tables.values()) require_statement.leave(relation);
	}
	run(sql, parameters, { name: engine, isInMemory }, runtime) {
		const [{ trace, scope }, { tables }] = [runtime, this];
		const { file } = trace.at;
		if (this.script !== trace.script) tables.clear();
		this.script = trace.script;
		const visible = new Map(tables);
		for (const word of new Set(sql.value.match(/\w+/g))) {
			const variable = engine === "spark" || engine === "" || tables.has(word.toLowerCase()) ? void 0 : scope.get(word);
			const frame = trace.views.get(word.toLowerCase()) ?? require_trace.framesIn(variable)[0];
			if (frame) visible.set(word.toLowerCase(), asRelation(frame));
		}
		const before = new Map(visible);
		const text = withParameters(sql.value, parameters).replaceAll(`/`, "../".repeat(file.split("/").length - 1));
		const dialect = engine === "spark" ? "databricks" : "duckdb";
		const { reads, uses, output } = require_script.analyseSqlText(text, {
			codebase: trace.codebase,
			file,
			dialect,
			tables: visible
		});
		for (const [name, relation] of visible) {
			if (before.get(name) === relation) continue;
			tables.set(name, relation);
			if (!isInMemory && !/\btemp(orary)?\s+(table|view)\b/i.test(text)) require_statement.leave(relation);
		}
		const move = mover(sql, trace.at);
		for (const read of reads) move(read, read.paths[0]?.split("/").at(-1) ?? "");
		for (const use of uses) move(use, use.column);
		trace.adopt(reads, uses);
		if (reads.length > 0) trace.explain(sql, parameters);
		if (output && engine === "") require_statement.leave(output);
		const frame = output && asFrame(output, engine === "spark" || engine === "polars" ? engine : "duckdb");
		return frame && [...frame.columns.values()].some((origins) => origins.length > 0) ? frame : require_trace.unknown;
	}
};
exports.EmbeddedSql = EmbeddedSql;
exports.isSql = isSql;

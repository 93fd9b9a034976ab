"use strict";
const require_offsets = require("./offsets.js");
const require_statement = require("./statement.js");
const require_parser = require("./parser.js");
// src/impact/sql/copy.ts
const TABLE = String.raw`(?<table>(?:[\w$.]|"[^"]*"|\x60[^\x60]*\x60)+)`;
const PATH = String.raw`(?<path>'[^']*'|"[^"]*"|[^\s'"(]+)`;
const LOADS = [
	String.raw`\\?copy\s+(?:into\s+)?${TABLE}\s*(?:\((?<columns>[^()]*)\)\s*)?from\s*${PATH}`,
	String.raw`load\s+data\s+(?:local\s+)?infile\s+${PATH}\s+(?:replace\s+|ignore\s+)?into\s+table\s+${TABLE}`,
	String.raw`bulk\s+insert\s+${TABLE}\s+from\s+${PATH}`,
	String.raw`\.import\s+(?:--\S+\s+(?:\d+\s+)?)*${PATH}\s+${TABLE}`
].map((pattern) => new RegExp(`^${pattern}`, "id"));
const unquoted = (name) => name.trim().replace(/["'`]/g, "");
function loadOf(statement) {
	const match = LOADS.map((pattern) => pattern.exec(statement)).find(Boolean);
	const { table, columns, path } = match?.groups ?? {};
	if (!match || !table || !path || /^(?:stdin|program)$/i.test(path)) return void 0;
	const rest = statement.slice(match[0].length);
	const option = (names) => new RegExp(String.raw`\b(?:${names})\s*(?:as\s+|=\s*)?e?'([^']*)'`, "i").exec(rest)?.[1];
	const isPostgres = statement[0] === "\\" || /^[^(]*\bcsv\b/i.test(require_parser.masked(rest));
	const header = /\bheader\b(?:\s+'?(false|off|0))?/i.exec(rest);
	const isCsv = /\bcsv\b/i.test(rest);
	const delimiter = option("delimiter|delim|sep|field_delimiter|fieldterminator|fields terminated by");
	const options = require_statement.known({
		delimiter: delimiter?.replace("\\t", "	") ?? (isPostgres ? isCsv ? "," : "	" : void 0),
		encoding: option("encoding"),
		headerLine: header?.[1] ? 0 : isPostgres ? Number(Boolean(header)) : void 0
	});
	const byName = /^\.import/i.test(statement) || /json/i.test(path) || /\bmatch_by_column_name\b/i.test(rest);
	return {
		table: unquoted(table),
		columns: columns?.split(",").map(unquoted),
		path: {
			text: unquoted(path),
			offset: match.indices?.groups?.path?.[0] ?? 0
		},
		how: {
			...Object.keys(options).length > 0 && { options },
			...!byName && { byPosition: true }
		}
	};
}
function exportedQuery(statement) {
	const code = require_parser.masked(statement);
	const start = /^\\?copy(?=[\s(])/i.exec(code)?.[0].length;
	const end = [...code.matchAll(/(?<=[\s)])to\s*(?:['"]|stdout|program|[\w$:{])/gi)].at(-1)?.index;
	return start && end ? "from".padEnd(start) + statement.slice(start, end) : void 0;
}
// src/impact/sql/script.ts
const CREATES = /^create\s+(?:\w+\s+){0,4}?(?:table|view)\s+(?:if\s+not\s+exists\s+)?((?:[\w$.]|"[^"]*"|`[^`]*`)+)/i;
const SETS_VARIABLE = /^set\s+variable\s+(\w+)\s*(?:=|to)\s*'([^']*)'\s*$/i;
const NAMES_NO_COLUMN = /^(?:drop|truncate|grant|revoke|vacuum|analyze|install|use|begin|commit|\\echo|\.print)\b/i;
const tableKey = (name) => name.toLowerCase().replace(/^(?:.*\.)?(?:main|public|dbo)\./, "");
const withoutSchema = (name) => name.slice(name.lastIndexOf(".") + 1);
const keyOf = (name) => tableKey(Array.from(require_statement.partsOf(name), ({ value }) => value).join("."));
var Script = class {
	options;
	list;
	selected = new Set();
	tables;
	fullNames = new Map();
	variables = new Map();
	declarations = new Map();
	constructor(options) {
		this.options = options;
		this.list = new require_statement.UseList(options.codebase);
		this.tables = options.tables ?? new Map();
		for (const name of this.tables.keys()) this.fullNames.set(withoutSchema(name), name);
	}
	table(key) {
		return this.tables.get(key) ?? this.tables.get(this.fullNames.get(key) ?? key) ?? this.options.otherTable?.(key);
	}
	define(key, relation) {
		this.tables.set(key, relation);
		this.fullNames.set(withoutSchema(key), key);
	}
	fill(key, rows, listed, byPosition = true) {
		const declaration = this.declarations.get(key);
		const declared = declaration ? require_parser.parse(declaration)?.statements[0]?.CreateTable?.columns : void 0;
		const names = listed ?? (declared?.length ? declared.map(({ name }) => name.value) : void 0);
		const renamed = names ? require_statement.renamedByPosition(rows, names) : rows;
		const filled = byPosition ? require_statement.withOrigins(renamed, { direct: false }) : rows;
		this.define(key, require_statement.unionByName([this.tables.get(key) ?? require_statement.UNKNOWN_TABLE, filled]));
	}
	load({ table, columns, path, how }, source) {
		const rows = this.list.readPath(path.text, source.lineAt(path.offset), how);
		this.fill(tableKey(table), rows, columns, Boolean(how.byPosition));
	}
	overwrite({ table, assignments }) {
		const key = keyOf(table.relation.Table?.name ?? []);
		const rows = this.table(key);
		const names = new Set(assignments.map(({ target }) => require_statement.lastPart(target.ColumnName ?? [])));
		const columns = rows?.columns.map((column) => names.has(column.name.toLowerCase()) ? {
			...column,
			origins: require_statement.unsure(column.origins)
		} : column);
		if (rows && columns) this.define(key, {
			...rows,
			columns
		});
	}
	follow(statement, trace) {
		const query = require_statement.queryOf(statement);
		const { Insert: insert, Query: select } = statement;
		const created = statement.CreateView ?? statement.CreateTable;
		if (!query) {
			if (!(statement.Update ?? statement.Delete ?? statement.Merge)) return false;
			require_statement.analyseChange(statement, require_statement.scopeOf(trace));
			if (statement.Update) this.overwrite(statement.Update);
			return;
		}
		const rows = require_statement.analyseQuery(query, require_statement.scopeOf(trace));
		const into = select?.body.Select?.into?.name;
		if (created) {
			const names = created.columns.map((column) => column.name);
			this.define(keyOf(created.name), require_statement.withColumnNames(rows, names, trace));
		} else if (insert) {
			if (insert.by_name) require_statement.leave(rows);
			else for (const { read, direct } of require_statement.originsOf(rows)) if (direct) read.byPosition = true;
			const names = insert.columns.length > 0 ? insert.columns.map(keyOf) : void 0;
			this.fill(keyOf(insert.table.TableName ?? []), rows, names, !insert.by_name);
		} else if (into) this.define(keyOf(into), rows);
		else return rows;
	}
	run(text, lineAt) {
		const [, variable, value = ""] = SETS_VARIABLE.exec(text) ?? [];
		if (variable) this.variables.set(variable.toLowerCase(), value);
		if (variable || NAMES_NO_COLUMN.test(text) || /^insert\s[^()]*(?:\([^()]*\)\s*)?values\b/i.test(text)) return;
		const created = tableKey(unquoted(CREATES.exec(text)?.[1] ?? ""));
		const exported = exportedQuery(text);
		const source = {
			sql: exported ?? text,
			list: this.list,
			dialect: this.options.dialect,
			lineAt,
			table: (name) => {
				const table = this.table(tableKey(name.join(".")));
				this.selected.add(table);
				return table;
			},
			variables: this.variables
		};
		const load = loadOf(text);
		if (load) return void this.load(load, source);
		if (created && /^\s*\((?![\s\S]*\b(?:select|from|location)\b)/i.test(text.replace(CREATES, ""))) {
			this.declarations.set(created, text);
			this.define(created, require_statement.UNKNOWN_TABLE);
			return;
		}
		const tables = [...new Set(Array.from(require_parser.namesIn(text), (name) => name.text.toLowerCase()))].flatMap((name) => this.table(name) ?? []).filter(require_statement.isTraced);
		if (tables.length === 0 && !this.options.codebase.mentionsTarget(text) && !/getvariable|[*?][^\s']*'/i.test(text)) {
			created && this.define(created, require_statement.UNKNOWN_TABLE);
			return;
		}
		const parsed = require_statement.parseSource(source);
		const [statement] = parsed?.statements ?? [];
		const result = parsed && statement && parsed.statements.length === 1 ? this.follow(statement, parsed.trace) : false;
		if (result === false) {
			const guess = require_statement.guessUses(source, tables);
			if (created) this.define(created, guess);
		} else if (result && exported) require_statement.leave(result);
		else return result;
	}
};
function analyseSqlText(text, options) {
	const sql = text.replaceAll("\0", require_parser.HOLE);
	const { file } = options;
	const starts = require_offsets.lineStarts(sql);
	const script = new Script(options);
	let output;
	for (const { text: statement, offset } of require_parser.statementsOf(sql)) {
		if (output) require_statement.leave(output);
		output = script.run(statement, (at) => ({
			file,
			line: 1 + require_offsets.indexAt(starts, offset + at)
		}));
	}
	if (output && options.standalone) require_statement.leave(output);
	const { list, selected } = script;
	return {
		reads: list.reads,
		uses: list.uses,
		selected,
		output
	};
}
exports.analyseSqlText = analyseSqlText;
exports.unquoted = unquoted;
exports.withoutSchema = withoutSchema;

"use strict";
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_digest = require("./digest.js");
const require_core = require("./core.js");
const require_spreadsheet = require("./spreadsheet.js");
const require_sql = require("./sql.js");
let node_querystring = require("node:querystring");
const require_batch = require("./batch.js");
let node_child_process = require("node:child_process");
let node_url = require("node:url");
// src/rows/rules/sql-types.ts
const NUMBER_WIDTHS = [
	"exact",
	"wide",
	"long as float",
	"float"
];
const MAX_DIGITS = 38;
const WIDE_DIGITS = 19;
const FLOAT_DIGITS = 15;
const PLAIN = new Map(Object.entries({
	Boolean: "BOOLEAN",
	Int8: "TINYINT",
	Int16: "SMALLINT",
	Int32: "INTEGER",
	Int64: "BIGINT",
	UInt8: "UTINYINT",
	UInt16: "USMALLINT",
	UInt32: "UINTEGER",
	UInt64: "UBIGINT",
	Float16: "FLOAT",
	Float32: "FLOAT",
	Float64: "DOUBLE",
	Uuid: "UUID",
	Date32: "DATE",
	Date64: "DATE",
	"Timestamp(ns)": "TIMESTAMP_NS",
	Json: "JSON",
	Variant: "JSON",
	Union: "JSON"
}));
const isText = (type) => [
	"Utf8",
	"Binary",
	"Json"
].includes(type);
function sqlType(field, found, width) {
	const { type } = field;
	if (require_batch.isContainer(field)) return nestedType(field, found, width);
	if (require_core.isInteger(type) && width !== "exact") return width === "float" ? "DOUBLE" : "HUGEINT";
	const size = require_core.decimalParts(type) ?? (type.startsWith("Float") ? writtenSize(found) : void 0);
	if (size) return decimalType(size.precision, size.scale, width);
	if (type.startsWith("Float") && found?.values) return "DOUBLE";
	if (require_core.isTimestamp(type) && !PLAIN.has(type)) return type.includes("UTC") ? "TIMESTAMPTZ" : "TIMESTAMP";
	return PLAIN.get(type) ?? (type.startsWith("Time(") ? "TIME" : "VARCHAR");
}
function writtenSize(found) {
	const values = found?.values;
	if (!values || values.kinds & require_core.Kind.FLOAT || !require_core.fits(values, "Float64")) return void 0;
	return {
		precision: Math.max(values.digits, 1) + values.scale,
		scale: values.scale
	};
}
function decimalType(precision, scale, width) {
	if (width === "float" || precision > (width === "long as float" ? FLOAT_DIGITS : MAX_DIGITS) || scale < 0 || scale > precision) return "DOUBLE";
	return `DECIMAL(${width === "exact" ? precision : Math.max(precision, WIDE_DIGITS)}, ${scale})`;
}
function nestedType(field, found, width) {
	const children = (field.fields ?? found?.fields ?? []).map((child) => {
		const own = found?.fields?.find(({ name }) => name === child.name);
		return {
			name: child.name,
			type: sqlType(child.type === "Null" && own ? own : child, own, width)
		};
	});
	const last = children.at(-1);
	const names = new Set(children.map(({ name }) => name.toLowerCase()));
	if (!last || names.has("") || names.size < children.length) return "JSON";
	if (field.type === "List") return `${last.type}[]`;
	if (field.type === "Map") return `MAP(VARCHAR, ${last.type})`;
	return `STRUCT(${children.map(({ name, type }) => `${require_sql.sqlName(name)} ${type}`).join(", ")})`;
}
// src/rows/rules/columns.ts
const FILE_COLUMN = "driftgate_file";
const STAGED_LINE = "line";
const EXACT_NUMBER = "Decimal(38, 0)";
const keyOf = (name, { ignoreCase }) => require_core.nameKey(name, ignoreCase);
function partitionsIn(path) {
	const folders = path.split("/").slice(0, -1);
	const valueFor = (key) => folders.findLast((name) => name.startsWith(`${key}=`))?.slice(key.length + 1);
	const decoded = (text = "") => text === "" || text === "__HIVE_DEFAULT_PARTITION__" ? null : (0, node_querystring.unescape)(text);
	return new Map(require_core.partitionKeys(path).map((key) => [key, decoded(valueFor(key))]));
}
const stagedName = (index) => `c${index}`;
function paired(layout) {
	const expected = new Map(layout.expected.map((field) => [keyOf(field.name, layout), field]));
	return layout.schema.columns.map((column, index) => {
		const field = expected.get(keyOf(column.name, layout));
		return {
			column,
			name: field?.name || column.name || `column${index + 1}`,
			field: field && field.type !== "Null" ? field : column
		};
	});
}
function pathColumns(layout) {
	const named = (fields, name) => fields.find((each) => keyOf(each.name, layout) === keyOf(name, layout));
	return [...layout.partitions].filter(([name]) => !named(layout.schema.columns, name)).map(([name, partition]) => {
		const field = named(layout.expected, name);
		const type = field && field.type !== "Null" ? field.type : require_core.inferType(partition.values);
		return {
			field: {
				name: field?.name ?? name,
				type
			},
			partition,
			key: name
		};
	});
}
function contractList(layout) {
	const found = [...paired(layout).map(({ name, field }) => ({
		...field,
		name
	})), ...pathColumns(layout).map(({ field }) => field)];
	const typed = layout.expected.filter(({ type }) => type !== "Null");
	const fields = new Map([
		...layout.expected,
		...found,
		...typed
	].map((field) => [field.name.toLowerCase(), field]));
	const nullOf = (field) => field.type === "Null" ? "NULL" : `NULL::${sqlType(field, void 0, "exact")}`;
	return [...fields.values()].map((field) => `${nullOf(field)} AS ${require_sql.sqlName(field.name || "column")}`).join(", ");
}
function spoiltFloats(layout) {
	return paired(layout).flatMap(({ column, field }, index) => field.type.startsWith("Float") && column.values && !require_core.fits(column.values, field.type) ? index : []);
}
function selectList(layout, staging, width) {
	const { numbers, members } = staging;
	const own = paired(layout).map(({ column, name, field }, index) => {
		const values = numbers?.get(index);
		return `${values ? castWhatFits(stagedName(index), field, sqlType(field, {
			...column,
			values
		}, width)) : typed(stagedName(index), column, field, staging, width)} AS ${require_sql.sqlName(name)}`;
	});
	const fromPath = pathColumns(layout).map(({ field, partition, key }) => {
		const each = members?.map(({ partitions }) => pathValue(field, partitions.get(key)));
		return `TRY_CAST(${each ? `[${each.join(", ")}][${FILE_COLUMN} + 1]` : pathValue(field, partition)} AS ${sqlType(field, {
			name: field.name,
			type: field.type,
			nullable: true,
			values: partition.values
		}, width)}) AS ${require_sql.sqlName(field.name)}`;
	});
	return [...own, ...fromPath].join(", ");
}
function pathText({ type }, partition) {
	if (!partition) return null;
	return isText(type) ? partition.text : require_core.fits(partition.values, type) ? partition.canonical : null;
}
function pathValue(field, partition) {
	const text = pathText(field, partition);
	return text === null ? "NULL" : require_sql.sqlText(text);
}
function typed(value, column, field, { isText, hasLongTimes }, width) {
	if (field.type === "Null") return "NULL";
	const { target, agrees, isKin } = typingOf(column, field);
	const type = hasLongTimes && target.type.startsWith("Time(") ? "INTERVAL" : sqlType(target, column, width);
	if (!isText) return (agrees || isKin ? width === "exact" || !require_core.isNumber(column.type) : require_batch.isContainer(column)) ? value : `TRY_CAST(${value} AS ${type})`;
	if (type === "JSON") return `coalesce(TRY_CAST(${value} AS JSON), to_json(${value}))`;
	if (require_batch.isContainer(target)) return `from_json(TRY_CAST(${value} AS JSON), ${require_sql.sqlText(JSON.stringify(type))})`;
	return agrees || isKin ? `CAST(${value} AS ${type})` : castWhatFits(value, target, type);
}
function castWhatFits(value, field, type) {
	const shape = canonicalShape(field.type);
	return `TRY_CAST(${shape ? `CASE WHEN regexp_full_match(${value}, '${shape}') THEN ${value} END` : value} AS ${type})`;
}
function canonicalShape(type) {
	const date = String.raw`\d{4}-\d\d-\d\d`;
	if (require_core.isInteger(type)) return String.raw`-?(0|[1-9]\d*)`;
	if (require_core.isNumber(type)) return String.raw`-?((0|[1-9]\d*)?(\.\d*)?([eE][+-]?\d+)?|inf|infinity)`;
	if (require_core.isTimestamp(type)) return String.raw`${date}( [\d:.]+${type.includes("UTC") ? String.raw`[+-][\d:]+` : ""})?`;
	if (type.startsWith("Date")) return date;
	if (type.startsWith("Time(")) return String.raw`[\d:.]+`;
	return type === "Boolean" ? "true|false" : void 0;
}
function typingOf(column, field) {
	const agrees = column.values ? require_core.fits(column.values, field.type) : column.type === field.type;
	const isKin = [require_core.isNumber, require_core.isTimestamp].some((test) => test(column.type) && test(field.type));
	return {
		target: !agrees && isKin ? column : field,
		agrees,
		isKin
	};
}
function batchColumnsFor(layout) {
	const pairs = paired(layout);
	return require_batch.batchColumns(layout.schema.columns).map((own) => {
		const column = own.path.at(-1);
		if (!column.values || require_batch.isContainer(column)) return own;
		let field = pairs[own.places[0]]?.field;
		for (const { name } of own.path.slice(1)) field = field?.type === "Struct" ? field.fields?.find((each) => each.name === name) : field?.fields?.at(-1);
		const { type } = field && field.type !== "Null" && !require_batch.isContainer(field) ? typingOf(column, field).target : column;
		return {
			...own,
			type: type === "Variant" ? "Json" : type.startsWith("Float") ? EXACT_NUMBER : type
		};
	});
}
function unusableColumns(layout) {
	const fromPath = new Set([...layout.partitions.keys()].map((name) => keyOf(name, layout)));
	const unusable = (fields, columns) => {
		const found = new Map(columns.map((column) => [keyOf(column.name, layout), column]));
		return fields.filter((field) => {
			const column = found.get(keyOf(field.name, layout));
			if (!column) return !fromPath.has(keyOf(field.name, layout));
			if (column.values || column.type === "Null" || field.type === "Null") return false;
			if (column.type !== field.type) return require_batch.isContainer(column) || require_batch.isContainer(field);
			return unusable(field.fields ?? [], column.fields ?? []).length > 0;
		});
	};
	return unusable(layout.expected, layout.schema.columns).map(({ name }) => name.toLowerCase());
}
// src/rows/rules/confine.ts
const READING_NODES = [
	"SELECT_NODE",
	"SET_OPERATION_NODE",
	"RECURSIVE_CTE_NODE",
	"CTE_NODE"
];
const TABLE_FUNCTIONS = [
	"range",
	"generate_series",
	"unnest",
	"json_each",
	"json_tree"
];
const PRYING = /^(current_setting|getenv|getvariable|json_serialize_plan|write_log|pg_.*|duckdb_.*)$/;
const NOT_ONE_SELECT = "A rule must be exactly one SELECT. Remove every other statement.";
const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;
const readTree = (json) => JSON.parse(json.replace(STRING_OR_NUMBER, (token) => token[0] === "\"" ? token : `{"#":"${token}"}`));
const writeTree = (tree) => JSON.stringify(tree).replace(/\{"#":"([^"]+)"\}/g, "$1");
async function parseRule(engine, sql) {
	if (sql.includes("\0")) throw new require_core.GateError("Its SQL holds a NUL character. Remove it.");
	const [row] = await engine.query(`SELECT json_serialize_sql(${require_sql.sqlText(sql)})::VARCHAR`);
	const tree = readTree(row?.[0] ?? "{}");
	if (tree.error_type === "parser") throw new require_core.GateError(`Its SQL does not parse: ${tree.error_message}. Fix the rule.`);
	const [statement, ...others] = tree.statements ?? [];
	if (!statement || others.length > 0) throw new require_core.GateError(NOT_ONE_SELECT);
	for (const [node, tables] of walk(statement)) {
		const objection = objectionTo(node, tables);
		if (objection) throw new require_core.GateError(objection);
	}
	return statement;
}
async function toSql(engine, statement) {
	const json = writeTree({
		error: false,
		statements: [statement]
	});
	const [row] = await engine.query(`SELECT json_deserialize_sql(${require_sql.sqlText(json)})`);
	return row?.[0] ?? "";
}
const nodesOf = (statement) => Array.from(walk(statement), ([node]) => node);
function usageOf(statement) {
	const nodes = [...walk(statement)];
	const lower = (names = []) => names.map((name) => name.toLowerCase());
	const aliases = nodes.flatMap(([{ type, alias }]) => alias && /^(BASE_TABLE|SUBQUERY)$/.test(`${type}`) ? alias : []);
	const isIndirect = nodes.some(([node, tables]) => {
		const [name = "", part] = lower(node.column_names);
		const isWholeRow = !part && [...tables, ...lower(aliases)].includes(name);
		const isRenamed = node.type === "BASE_TABLE" && Boolean(node.column_name_alias?.length);
		const isUnnamed = node.columns === true || node.type === "POSITIONAL_REFERENCE" || node.ref_type === "NATURAL";
		return isWholeRow || isRenamed || isUnnamed;
	});
	const { select_list = [], group_expressions = [], aggregate_handling, modifiers = [] } = statement.node;
	const stars = nodes.flatMap(([node]) => node.type === "STAR" ? node : []);
	const onlyShows = group_expressions.length === 0 && aggregate_handling === "STANDARD_HANDLING" && modifiers.every(({ type }) => type === "ORDER_MODIFIER") && stars.every((star) => select_list.includes(star));
	const isAliased = nodes.some(([node]) => node.column_name_alias?.length);
	return {
		names: new Set(nodes.flatMap(([node]) => lower(node.column_names ?? node.using_columns))),
		isIndirect,
		unnamedColumns: isIndirect || isAliased || stars.length > 0 && !onlyShows ? "used" : stars.length > 0 ? "shown" : "unused"
	};
}
function objectionTo(node, tables) {
	const type = typeof node.type === "string" ? node.type : "";
	if (type === "SHOW_REF" || type.endsWith("_NODE") && !READING_NODES.includes(type)) return NOT_ONE_SELECT;
	const refuse = (what) => `A rule can read only the table data, not ${what}. Fix the rule.`;
	if (type === "BASE_TABLE") return !node.schema_name && tables.includes(node.table_name?.toLowerCase() ?? "") ? void 0 : refuse([node.schema_name, node.table_name].filter(Boolean).join("."));
	const called = (node.function ?? node).function_name?.toLowerCase() ?? "";
	return (type === "TABLE_FUNCTION" ? !TABLE_FUNCTIONS.includes(called) : PRYING.test(called)) ? refuse(`${called}()`) : void 0;
}
function* walk(value, outer = ["data"]) {
	if (typeof value !== "object" || value === null) return;
	const node = value;
	let tables = outer;
	for (const definition of node.cte_map?.map ?? []) {
		yield* walk(definition, tables);
		tables = [...tables, definition.key.toLowerCase()];
	}
	yield [node, tables];
	const itself = node.type === "RECURSIVE_CTE_NODE" && node.cte_name ? [node.cte_name.toLowerCase()] : [];
	for (const [key, child] of Object.entries(value)) if (key !== "cte_map") yield* walk(child, key === "right" ? [...tables, ...itself] : tables);
}
// src/rows/rules/engine.ts
var QueryError = class extends Error {
	kind = /^([A-Za-z ]+?) Error:/.exec(this.message)?.[1] ?? "Unknown";
};
const MB = 1048576;
const PROCESS_MB = 256;
const SPILL_MB = 20480;
const MB_PER_THREAD = 128;
const LONGEST_TIMER = 2 ** 31 - 1;
const WORKER = (0, node_url.fileURLToPath)(new URL("../rules-worker.js", require("url").pathToFileURL(__filename).href));
var Engine = class Engine {
	memoryMb;
	child;
	ended;
	constructor(setup, memoryMb) {
		this.memoryMb = memoryMb;
		const child = (0, node_child_process.spawn)(process.execPath, [WORKER, JSON.stringify(setup)], {
			cwd: setup.folder,
			env: {},
			stdio: [
				"ignore",
				"ignore",
				"ignore",
				"ipc"
			]
		});
		this.child = child;
		this.ended = new Promise((resolve) => child.on("exit", resolve).on("error", resolve)).then(() => {
			this.child = void 0;
		});
	}
	static async start(duckdb, folder, memoryMb, cores) {
		const settings = {
			autoinstall_known_extensions: "false",
			autoload_known_extensions: "false",
			allow_persistent_secrets: "false",
			enable_external_file_cache: "false",
			disabled_optimizers: "type_pushdown",
			memory_limit: `${memoryMb}MiB`,
			threads: String(Math.min(cores, Math.ceil(memoryMb / MB_PER_THREAD))),
			temp_directory: `${folder}/spill`,
			max_temp_directory_size: `${SPILL_MB}MiB`
		};
		const engine = new Engine({
			duckdb,
			folder,
			settings,
			mostBytes: (memoryMb + PROCESS_MB) * MB
		}, memoryMb);
		try {
			await engine.query(`SET TimeZone = 'UTC'; SET allowed_directories = [${require_sql.sqlText(`${folder}/`)}];
         SET enable_external_access = false; SET lock_configuration = true`);
			return engine;
		} catch (error) {
			await engine.stop();
			throw error;
		}
	}
	get isRunning() {
		return this.child !== void 0;
	}
	async query(sql) {
		const answer = await this.ask(sql);
		if (answer && "rows" in answer) return answer.rows;
		const refusal = answer && "error" in answer ? new QueryError(answer.error) : void 0;
		if (refusal && ![
			"Out of Memory",
			"FATAL",
			"INTERNAL"
		].includes(refusal.kind)) throw refusal;
		await this.stop();
		if (refusal && refusal.kind !== "Out of Memory") throw refusal;
		throw new require_core.GateError(answer ? `It needs more than ${require_core.grouped(this.memoryMb)} MB of memory. Simplify the rule, or raise rule-memory.` : "DuckDB's process stopped without an answer. Check that the machine has enough memory, and that DuckDB supports its system.");
	}
	async within(seconds, work) {
		let isLate = false;
		const giveUp = () => {
			isLate = true;
			this.stop();
		};
		const timer = setTimeout(giveUp, Math.min(seconds * 1e3, LONGEST_TIMER));
		try {
			return await work();
		} catch (error) {
			if (!isLate) throw error;
			throw new require_core.GateError(`It took more than ${require_core.count(seconds, "second")}. Simplify the rule, or raise rule-timeout.`);
		} finally {
			clearTimeout(timer);
		}
	}
	stop() {
		this.child?.kill("SIGKILL");
		return this.ended;
	}
	ask(sql) {
		const child = this.child;
		return new Promise((resolve) => {
			if (!child) return resolve(void 0);
			const settle = (answer) => {
				child.off("message", settle).off("exit", fail);
				resolve(answer);
			};
			const fail = () => settle();
			child.on("message", settle).on("exit", fail);
			child.send(sql, (error) => error && fail());
		});
	}
};
// src/rows/rules/lines.ts
const LINE_COLUMN = "source_line";
const ROW = "driftgate_row";
async function locate(engine, statement, count) {
	const own = await columnsOf(engine, "data");
	if (own.some((column) => column.name.toLowerCase() === "rowid")) return void 0;
	const line = await orNothing(byRowId(engine, statement, count)) ?? await orNothing(byValues(engine, statement, own));
	return line ? Number(line) : void 0;
}
async function byRowId(engine, { node, ...rest }, count) {
	let table = node.from_table;
	while (table?.left) table = table.left;
	if (table?.table_name?.toLowerCase() !== "data" || node.cte_map?.map.some(({ key }) => /^data$/i.test(key))) return;
	const extra = await parseRule(engine, `SELECT ${require_sql.sqlName(table.alias || "data")}.rowid AS ${ROW}`);
	const select_list = [...node.select_list ?? [], ...extra.node.select_list ?? []];
	const sql = await toSql(engine, {
		...rest,
		node: {
			...node,
			select_list
		}
	});
	await engine.query(`CREATE OR REPLACE TABLE traced AS ${sql}`);
	const [[traced, placed] = []] = await engine.query(`SELECT count(*), count(${ROW}) FROM traced`);
	if (Number(traced) !== count || Number(placed) !== count) return;
	await engine.query(`CREATE OR REPLACE TABLE flagged AS
    SELECT traced.* EXCLUDE (${ROW}), lines.line AS ${LINE_COLUMN}
    FROM traced JOIN lines ON lines.rowid = traced.${ROW} ORDER BY lines.line`);
	const [[line] = []] = await engine.query(`SELECT min(line) FROM traced JOIN lines ON lines.rowid = ${ROW}`);
	return line;
}
async function byValues(engine, statement, own) {
	const returned = await columnsOf(engine, "flagged");
	const shared = own.filter(({ name, type }) => returned.some((other) => other.name === name && other.type === type));
	if (shared.length === 0) return;
	const same = shared.map(({ name }) => `data.${require_sql.sqlName(name)} IS NOT DISTINCT FROM flagged.${require_sql.sqlName(name)}`);
	const [[line, matches, rows] = []] = await engine.query(`
    SELECT min(line), count(*), (SELECT count(*) FROM flagged) FROM lines
    WHERE rowid IN (SELECT data.rowid FROM data SEMI JOIN flagged ON ${same.join(" AND ")})`);
	return shared.length === own.length || matches === rows || isWholeGroups(statement.node) ? line : void 0;
}
const isWholeGroups = (node) => node.from_table?.type === "BASE_TABLE" && node.having && !node.where_clause;
const isFilter = (statement) => statement.node.from_table?.type === "BASE_TABLE" && nodesOf(statement).every(({ type, sample, cte_map, column_names }) => !/^(SUBQUERY|WINDOW)/.test(`${type}`) && !sample && !cte_map?.map.length && !/rowid/i.test(`${column_names}`));
async function linesOf(engine, statement, layout, staged) {
	const hasVaryingType = staged.numbers?.size || staged.hasLongTimes;
	if (!staged.lines || hasVaryingType || !isFilter(statement)) return void 0;
	const data = `SELECT ${STAGED_LINE} AS ${ROW}, ${selectList(layout, staged, "exact")} FROM ${staged.from}`;
	const rule = await toSql(engine, statement);
	const found = await orNothing(engine.query(`WITH data AS (${data}) SELECT DISTINCT ${ROW} FROM (${rule}) ORDER BY 1`));
	return found && Float64Array.from(found, ([line]) => Number(line));
}
async function columnsOf(engine, table) {
	return (await engine.query(`DESCRIBE ${table}`)).map(([name, type]) => ({
		name: name ?? "",
		type: type ?? ""
	}));
}
const orNothing = (attempt) => attempt.catch((error) => error instanceof QueryError ? void 0 : Promise.reject(error));
// src/rows/rules/flagged.ts
const SAMPLE_LENGTH = 300;
const WRITE_CHARACTERS = 1 << 18;
const slug = (text) => text.replace(/[^A-Za-z0-9_]+/g, "-").slice(0, 50).replace(/^-|-$/g, "") || "x";
function flaggedName(dataset, path, rule) {
	const hash = require_digest.digest(dataset, path, rule.name, rule.sql);
	return `${[
		dataset,
		(0, node_path.basename)(path),
		rule.name
	].map(slug).join(".")}.${hash.slice(0, 8)}.csv`;
}
async function exportFlagged(engine, path) {
	const cells = (await columnsOf(engine, "flagged")).map(({ name }) => {
		const text = `${require_sql.sqlName(name)}::VARCHAR`;
		const isFormula = `regexp_matches(${text}, '${require_spreadsheet.FORMULA.source}') AND NOT regexp_matches(${text}, '${require_spreadsheet.PLAIN_NUMBER.source}')`;
		const header = require_spreadsheet.FORMULA.test(name) ? `'${name}` : name;
		return `CASE WHEN ${isFormula} THEN '''' || ${text} ELSE ${text} END AS ${require_sql.sqlName(header)}`;
	});
	await engine.query(`COPY (SELECT ${cells.join(", ")} FROM flagged) TO ${require_sql.sqlText(path)} (FORMAT csv, HEADER)`);
}
async function sampleOf(engine) {
	const names = (await columnsOf(engine, "flagged")).map(({ name }) => name);
	const [values = []] = await engine.query("SELECT COLUMNS(*)::VARCHAR FROM flagged LIMIT 1");
	return sampleText(names, values);
}
const sampleText = (names, values) => require_core.shorten(names.map((name, index) => `${name} = ${values[index] ?? "NULL"}`).join(", "), SAMPLE_LENGTH);
function makeFlaggedFolder(folder) {
	if ((0, node_fs.existsSync)(folder)) return;
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, ".gitignore"), "*\n");
}
var FlaggedFile = class {
	options;
	path;
	partial;
	waiting = "";
	constructor(name, options) {
		this.options = options;
		this.path = (0, node_path.resolve)(options.cwd, options.flaggedRowsDir, name);
	}
	write(text) {
		this.waiting += text;
		if (this.waiting.length >= WRITE_CHARACTERS) this.flush();
	}
	copy(from) {
		this.save((partial) => (0, node_fs.copyFileSync)(from, partial));
	}
	keep() {
		this.flush();
		this.save((partial) => (0, node_fs.renameSync)(partial, this.path));
		const shown = (0, node_path.relative)(this.options.cwd, this.path);
		return (shown.startsWith("..") ? this.path : shown).replaceAll(node_path.sep, "/");
	}
	discard() {
		if (this.partial) (0, node_fs.rmSync)(this.partial, { force: true });
	}
	flush() {
		this.save((partial) => (0, node_fs.appendFileSync)(partial, this.waiting));
		this.waiting = "";
	}
	save(work) {
		if (this.options.dryRun) return;
		try {
			makeFlaggedFolder((0, node_path.dirname)(this.path));
			this.partial ??= (0, node_path.join)((0, node_path.dirname)(this.path), `.${(0, node_crypto.randomUUID)()}`);
			work(this.partial);
		} catch (error) {
			throw new require_core.StorageError(`The flagged rows could not be saved (${require_core.messageOf(error)}). Set flagged-rows-dir to a writable folder.`);
		}
	}
};
exports.EXACT_NUMBER = EXACT_NUMBER;
exports.Engine = Engine;
exports.FILE_COLUMN = FILE_COLUMN;
exports.FlaggedFile = FlaggedFile;
exports.LINE_COLUMN = LINE_COLUMN;
exports.NUMBER_WIDTHS = NUMBER_WIDTHS;
exports.QueryError = QueryError;
exports.STAGED_LINE = STAGED_LINE;
exports.batchColumnsFor = batchColumnsFor;
exports.columnsOf = columnsOf;
exports.contractList = contractList;
exports.exportFlagged = exportFlagged;
exports.flaggedName = flaggedName;
exports.isText = isText;
exports.linesOf = linesOf;
exports.locate = locate;
exports.makeFlaggedFolder = makeFlaggedFolder;
exports.nodesOf = nodesOf;
exports.paired = paired;
exports.parseRule = parseRule;
exports.partitionsIn = partitionsIn;
exports.pathColumns = pathColumns;
exports.pathText = pathText;
exports.sampleOf = sampleOf;
exports.sampleText = sampleText;
exports.selectList = selectList;
exports.spoiltFloats = spoiltFloats;
exports.sqlType = sqlType;
exports.stagedName = stagedName;
exports.toSql = toSql;
exports.typingOf = typingOf;
exports.unusableColumns = unusableColumns;
exports.usageOf = usageOf;

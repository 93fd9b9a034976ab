"use strict";
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_spreadsheet = require("./spreadsheet.js");
const require_sql = require("./sql.js");
let node_child_process = require("node:child_process");
let node_url = require("node:url");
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
async function columnsOf(engine, table) {
	return (await engine.query(`DESCRIBE ${table}`)).map(([name, type]) => ({
		name: name ?? "",
		type: type ?? ""
	}));
}
async function orNothing(attempt) {
	try {
		return await attempt;
	} catch (error) {
		if (error instanceof QueryError) return void 0;
		throw error;
	}
}
// src/rows/rules/flagged.ts
const SAMPLE_LENGTH = 300;
const WRITE_CHARACTERS = 1 << 18;
const slug = (text) => text.replace(/[^A-Za-z0-9_]+/g, "-").slice(0, 50).replace(/^-|-$/g, "") || "x";
function flaggedName(dataset, path, rule) {
	const hash = (0, node_crypto.createHash)("sha256").update(JSON.stringify([
		dataset,
		path,
		rule.name,
		rule.sql
	]));
	return `${[
		dataset,
		(0, node_path.basename)(path),
		rule.name
	].map(slug).join(".")}.${hash.digest("hex").slice(0, 8)}.csv`;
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
exports.Engine = Engine;
exports.FlaggedFile = FlaggedFile;
exports.LINE_COLUMN = LINE_COLUMN;
exports.QueryError = QueryError;
exports.columnsOf = columnsOf;
exports.exportFlagged = exportFlagged;
exports.flaggedName = flaggedName;
exports.locate = locate;
exports.makeFlaggedFolder = makeFlaggedFolder;
exports.nodesOf = nodesOf;
exports.parseRule = parseRule;
exports.sampleOf = sampleOf;
exports.sampleText = sampleText;
exports.toSql = toSql;
exports.usageOf = usageOf;

"use strict";
const require_core = require("./core.js");
const require_sql = require("./sql.js");
const require_reader = require("./reader.js");
const require_binary = require("./binary.js");
// src/formats/binary/duckdb/types.ts
const PLAIN = new Map(Object.entries({
	BOOLEAN: "Boolean",
	TINYINT: "Int8",
	SMALLINT: "Int16",
	INTEGER: "Int32",
	BIGINT: "Int64",
	UTINYINT: "UInt8",
	USMALLINT: "UInt16",
	UINTEGER: "UInt32",
	UBIGINT: "UInt64",
	HUGEINT: require_core.decimal(38, 0),
	UHUGEINT: require_core.decimal(38, 0),
	BIGNUM: require_core.decimal(38, 0),
	VARINT: require_core.decimal(38, 0),
	FLOAT: "Float32",
	DOUBLE: "Float64",
	VARCHAR: "Utf8",
	ENUM: "Utf8",
	BLOB: "Binary",
	BIT: "Binary",
	UUID: "Uuid",
	JSON: "Json",
	VARIANT: "Variant",
	GEOMETRY: "Geometry",
	INTERVAL: "Interval",
	"\"NULL\"": "Null",
	DATE: "Date32",
	TIME: "Time(us)",
	TIME_NS: "Time(ns)",
	"TIME WITH TIME ZONE": "Time(us)",
	TIMESTAMP_S: require_core.timestamp("s", false),
	TIMESTAMP_MS: require_core.timestamp("ms", false),
	TIMESTAMP: require_core.timestamp("us", false),
	TIMESTAMP_NS: require_core.timestamp("ns", false),
	"TIMESTAMP WITH TIME ZONE": require_core.timestamp("us", true),
	TIMESTAMPTZ_NS: require_core.timestamp("ns", true)
}));
function argumentsOf(text) {
	const parts = [""];
	let depth = 0;
	for (const [token] of text.matchAll(/"[^"]*"|'[^']*'|[(),]|[^"'(),]+/g)) {
		depth += Number(token === "(") - Number(token === ")");
		if (token === "," && depth === 0) parts.push("");
		else parts[parts.length - 1] += token;
	}
	return parts.map((part) => part.trim());
}
function shapeOf(type, budget, depth = 1) {
	budget.spend(depth);
	const child = (name, inner = "", nullable = true) => require_binary.column(name, shapeOf(inner, budget, depth + 1), nullable);
	const item = /^(.*)\[\d*\]$/s.exec(type)?.[1];
	if (item) return {
		type: "List",
		fields: [child("item", item)]
	};
	const [, name = type, inside = ""] = /^(\w+)\((.*)\)$/s.exec(type) ?? [];
	const parts = argumentsOf(inside);
	if (name === "DECIMAL") return { type: require_core.decimal(Number(parts[0]), Number(parts[1])) };
	if (name === "MAP") return {
		type: "Map",
		fields: [child("key", parts[0], false), child("value", parts[1])]
	};
	if (name === "STRUCT" || name === "UNION") {
		const fields = parts.map((part) => {
			const [, quoted, bare = "", inner] = /^(?:"((?:[^"]|"")*)"|(\S+)) (.*)$/s.exec(part) ?? [];
			return child(quoted?.replaceAll("\"\"", "\"") ?? bare, inner);
		});
		return {
			type: name === "STRUCT" ? "Struct" : "Union",
			fields
		};
	}
	const plain = PLAIN.get(name.replace(/ COLLATE .*/s, ""));
	if (!plain) throw require_binary.unknownType("DuckDB", type);
	return { type: plain };
}
// src/formats/binary/duckdb/index.ts
const MAGIC_AT = 8;
const COLUMNS = `
  SELECT schema_name, table_name, column_name, data_type, is_nullable
  FROM duckdb_columns() SEMI JOIN duckdb_tables() USING (database_name, schema_name, table_name)
  WHERE database_name = current_database() ORDER BY schema_name, table_name, column_index`;
async function open(source, provenance) {
	if (Buffer.from(await source.read(MAGIC_AT, 4)).toString("latin1") !== "DUCK") throw require_binary.damaged("DuckDB", "it does not start as one");
	if (!provenance?.openDuckdb) throw new require_core.UnsupportedError("A DuckDB database cannot be read here. Export its tables.");
	return provenance.openDuckdb(source);
}
async function tablesIn(database) {
	const rows = (await database.query(COLUMNS)).map((row) => row.map(String));
	return require_core.groupBy(rows, ([schema, table]) => schema === "main" ? `${table}` : `${schema}.${table}`);
}
async function read(source, options, provenance) {
	const profiling = options.profile && await Promise.resolve().then(() => require("./profile.js")).then((n) => n.profile_exports);
	const readsRows = await profiling?.mayReadRows(source, options);
	const database = await open(source, provenance);
	try {
		const tables = await tablesIn(database);
		if (tables.size === 0) throw new require_core.UnsupportedError("The DuckDB database has no tables. Check the job that wrote it.");
		const budget = new require_binary.ColumnBudget();
		const named = Array.from(tables, ([name, rows]) => ({
			name,
			rows
		}));
		return await require_reader.readEachTable(named, options, async ({ name: table, rows }) => {
			const schema = {
				format: "duckdb",
				table,
				columns: rows.map(([, , name = "", type = "", nullable]) => require_binary.column(name, shapeOf(type, budget), nullable === "true"))
			};
			const profile = readsRows && await profiling?.profileOf(schema, (some) => tableBatches(database, rows, some));
			return profiling ? {
				schema,
				profile: profile || require_core.UNREAD
			} : { schema };
		});
	} finally {
		await database.close();
	}
}
async function* batches(source, { table = "" }, { columns }, provenance) {
	const database = await open(source, provenance);
	try {
		const catalogue = (await tablesIn(database)).get(table);
		if (!catalogue) throw new require_core.GateError("The database changed while it was being read. Run the check again.");
		yield* tableBatches(database, catalogue, columns);
	} finally {
		await database.close();
	}
}
function exported(name, type) {
	if (/^(U?HUGEINT|BIGNUM|VARINT)$/.test(type)) return `TRY_CAST(${name} AS DECIMAL(38, 0))`;
	if (/^(UNION\(.*\)|VARIANT)$/s.test(type)) return `CAST(${name} AS JSON)`;
	return /^(INTERVAL|BIT|GEOMETRY.*)$/.test(type) ? `CAST(${name} AS VARCHAR)` : name;
}
async function* tableBatches(database, catalogue, columns) {
	const { openParquet } = await Promise.resolve().then(() => require("./open.js")).then((n) => n.open_exports);
	const { readBatches } = await Promise.resolve().then(() => require("./batches2.js")).then((n) => n.batches_exports);
	const wanted = new Set(columns.map(({ places }) => places[0]));
	const values = catalogue.map(([, , name = "", type = ""], at) => `${wanted.has(at) ? exported(require_sql.sqlName(name), type) : "true"} AS c${at}`);
	const from = (catalogue[0] ?? []).slice(0, 2).map(require_sql.sqlName).join(".");
	const copy = await database.parquetOf(`SELECT ${values.join(", ")} FROM ${from}`);
	try {
		yield* readBatches(await openParquet(copy), columns);
	} finally {
		copy.close();
	}
}
exports.batches = batches;
exports.read = read;

"use strict";
const require_syntax = require("./syntax.js");
const require_embedded_sql = require("./embedded-sql.js");
const require_trace = require("./trace.js");
const require_python = require("./python.js");
// src/impact/python/sql.ts
function sqlRunner() {
	const sql = new require_embedded_sql.EmbeddedSql();
	let latest = require_trace.unknown;
	return (owner, call) => {
		if (owner.kind !== "external" && owner.kind !== "unknown") return void 0;
		const engine = owner.kind === "external" ? owner.name : "";
		const [name, table] = call.args;
		if (engine === "duckdb" && latest.kind === "frame" && /^(fetch\w*|df|pl|arrow)$/.test(call.name) && !name) return require_python.callOnFrame(latest, call);
		if (engine === "duckdb" && call.name === "register") {
			for (const frame of require_trace.framesOf(table)) call.trace.views.set(require_trace.stringOf(name)?.toLowerCase() ?? "", frame);
			return require_trace.unknown;
		}
		const statements = require_trace.textsOf(require_syntax.argument(call, 0, "query", "sqlQuery")).filter(require_embedded_sql.isSql);
		if (!/^(sql|query|execute|from_query)$/.test(call.name)) return void 0;
		if (statements.length === 0) {
			if (engine !== "" && require_trace.textsOf(name).every(({ value }) => value.includes("\0"))) sql.runUnknown(call);
			return;
		}
		const isInMemory = engine === "polars" || engine === "duckdb" && owner.kind === "external" && !owner.settings?.has("database");
		const parameters = require_syntax.argument(call, 1, "params", "parameters");
		latest = require_trace.either(statements.map((each) => sql.run(each, parameters, {
			name: engine,
			isInMemory
		}, call)));
		return latest;
	};
}
exports.sqlRunner = sqlRunner;

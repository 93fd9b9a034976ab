"use strict";
const require_core = require("./core.js");
const require_sql = require("./sql.js");
const require_flagged = require("./flagged.js");
const require_stage = require("./stage.js");
// src/rows/rules/open-database.ts
function refusal(error) {
	if (!(error instanceof require_flagged.QueryError)) return error;
	if (/encrypted/i.test(error.message)) return new require_core.UnsupportedError("The DuckDB database is encrypted. Export its tables, or exclude it.");
	if (/version number|newer version|extension/i.test(error.message)) return new require_core.UnsupportedError(`The database needs another version of DuckDB, or an extension. Export its tables, or exclude it.`);
	return new require_core.BadFileError(`It is not a valid DuckDB file (${error.kind} Error). Write or copy it again.`);
}
async function openDatabase(source, options, context) {
	const sandbox = new require_stage.Sandbox(options, context);
	try {
		const path = sandbox.path("file.duckdb");
		const log = source.sibling?.(".wal");
		if (log) await require_stage.copyInto(`${path}.wal`, log);
		await require_stage.copyInto(path, source);
		const engine = await sandbox.engine();
		const query = (sql) => engine.within(options.ruleTimeout, () => engine.query(sql)).catch((error) => Promise.reject(refusal(error)));
		await query(`ATTACH ${require_sql.sqlText(path)} AS checked (READ_ONLY, TYPE duckdb); USE checked`);
		const parquetOf = async (select) => {
			const location = sandbox.path("table.parquet");
			await query(`COPY (${select}) TO ${require_sql.sqlText(location)} (FORMAT parquet, COMPRESSION uncompressed)`);
			return new require_core.LocalSource(location);
		};
		return {
			query,
			parquetOf,
			close: () => sandbox.close()
		};
	} catch (error) {
		await sandbox.close();
		throw error;
	}
}
exports.openDatabase = openDatabase;

import type { Database } from "../../formats/reader.js";
import { LocalSource } from "../../storage/local-source.js";
import type { ByteSource } from "../../support/bytes.js";
import type { Context } from "../../support/context.js";
import { BadFileError, UnsupportedError } from "../../support/errors.js";
import { sqlText } from "../../support/sql.js";
import { QueryError } from "./engine.js";
import { type RuleOptions, Sandbox } from "./sandbox.js";
import { copyInto } from "./stage.js";

/** DuckDB's own message names the copy, and may quote values. */
function refusal(error: unknown): unknown {
  if (!(error instanceof QueryError)) return error;
  if (/encrypted/i.test(error.message))
    return new UnsupportedError("The DuckDB database is encrypted. Export its tables, or exclude it.");
  if (/version number|newer version|extension/i.test(error.message)) {
    const cause = "The database needs another version of DuckDB, or an extension.";
    return new UnsupportedError(`${cause} Export its tables, or exclude it.`);
  }
  return new BadFileError(`It is not a valid DuckDB file (${error.kind} Error). Write or copy it again.`);
}

/** Opens a copy of a `.duckdb` file, read-only, in a sandbox of its own. */
export async function openDatabase(source: ByteSource, options: RuleOptions, context: Context): Promise<Database> {
  const sandbox = new Sandbox(options, context);
  try {
    const path = sandbox.path("file.duckdb");
    // Committed changes stay in this log until a checkpoint.
    const log = source.sibling?.(".wal");
    if (log) await copyInto(`${path}.wal`, log);
    await copyInto(path, source);
    const engine = await sandbox.engine();
    const query: Database["query"] = (sql) =>
      engine.within(options.ruleTimeout, () => engine.query(sql)).catch((error) => Promise.reject(refusal(error)));
    await query(`ATTACH ${sqlText(path)} AS checked (READ_ONLY, TYPE duckdb); USE checked`);
    const parquetOf: Database["parquetOf"] = async (select) => {
      const location = sandbox.path("table.parquet");
      await query(`COPY (${select}) TO ${sqlText(location)} (FORMAT parquet, COMPRESSION uncompressed)`);
      return new LocalSource(location);
    };
    return { query, parquetOf, close: () => sandbox.close() };
  } catch (error) {
    await sandbox.close();
    throw error;
  }
}

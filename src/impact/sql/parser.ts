import { setFlagsFromString } from "node:v8";
import { gunzipSync } from "node:zlib";
import { gzipped, instantiate } from "#sql-parser";
import { ownProcess } from "../../support/own-process.js";
import { lineStarts } from "../offsets.js";
import type { Statement } from "./ast.js";
import { rewritten, withSuffixAliases } from "./rewrites.js";
import { HOLE, masked } from "./text.js";

export const DIALECTS = ["duckdb", "snowflake", "bigquery", "generic", "postgresql", "databricks", "mssql"] as const;
export type Dialect = (typeof DIALECTS)[number];

/** The syntax tree takes about a hundred times the room of its text. */
const MAX_LENGTH = 500_000;
const MAX_HOLES_DROPPED = 4;
/** How many characters the further attempts at one statement may parse between them. */
const RETRY_LENGTH = 1_000_000;

export interface Parsed {
  statements: Statement[];
  dialect: Dialect;
}

let compiled: WebAssembly.Module | undefined;
let parser: ReturnType<typeof instantiate> | undefined;

function start(): ReturnType<typeof instantiate> {
  // V8 optimises a function once it has spent this budget. For this module that doubles the memory, to no gain. An
  // instance reads the budget when it starts, so other modules keep the usual one.
  const setBudget = (budget: number) => ownProcess.isOurs && setFlagsFromString(`--wasm-tiering-budget=${budget}`);
  setBudget(2_000_000_000);
  compiled ??= new WebAssembly.Module(gunzipSync(Buffer.from(gzipped, "base64")));
  const started = instantiate(compiled);
  setBudget(1_800_000);
  return started;
}

/** The statements, or else the offset at which the parser gave up. */
function attempt(sql: string, dialect: Dialect): Parsed | number {
  parser ??= start();
  try {
    return { statements: parser(dialect, sql), dialect };
  } catch (error) {
    // A chain of several hundred operators overflows the module's stack, which it does not recover from.
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) parser = undefined;
    const [, line, column] = /Line: (\d+), Column: (\d+)$/.exec((error as Error).message ?? "") ?? [];
    return line ? (lineStarts(sql)[Number(line) - 1] ?? 0) + Number(column) - 1 : sql.length;
  }
}

/** BigQuery's "text" is a name elsewhere, so it would parse in the wrong dialect without an error. */
const guessDialect = (sql: string): Dialect =>
  /`|\b(?:safe_cast|safe_divide|int64|float64|parse_date)\b/i.test(sql) && /`|safe_|64|parse_date/i.test(masked(sql))
    ? "bigquery"
    : "duckdb";

/** Tries the likeliest dialect and then the rest. Lines are those of `sql`; columns may be a little off. */
export function parse(sql: string, likeliest = guessDialect(sql)): Parsed | undefined {
  if (sql.length > MAX_LENGTH) return undefined;
  if (likeliest === "duckdb") sql = withSuffixAliases(sql);
  const first = attempt(sql, likeliest);
  if (typeof first !== "number") return first;
  if (!parser) return undefined;

  const others = DIALECTS.filter((dialect) => dialect !== likeliest);
  let text = rewritten(sql);
  let attempts = RETRY_LENGTH / sql.length;
  for (let dropped = 0; dropped <= MAX_HOLES_DROPPED; dropped++) {
    let furthest = 0;
    for (const dialect of [likeliest, ...others]) {
      if (attempts-- < 1) return undefined;
      const result = text === sql && dialect === likeliest ? first : attempt(text, dialect);
      if (typeof result !== "number") return result;
      furthest = Math.max(furthest, result);
    }
    // A hole may stand for a whole clause, or for nothing: try without the last one before the error.
    const at = text.lastIndexOf(HOLE, furthest);
    if (at < 0) return undefined;
    text = text.slice(0, at) + text.slice(at).replace(/^\w+(?:\([^()\n]*\))?/, (hole) => " ".repeat(hole.length));
  }
  return undefined;
}

import { sqlName } from "../../support/sql.js";
import { type RuleColumns, STAGED_LINE, selectList } from "./columns.js";
import { nodesOf, parseRule, type Statement, type SyntaxNode, toSql } from "./confine.js";
import { type Engine, QueryError } from "./engine.js";
import type { Staged } from "./stage.js";

// The tables here: `data`; `lines`, which has the line of each of its rows under the same rowid; and `flagged`.

export const LINE_COLUMN = "source_line";
const ROW = "driftgate_row";

/**
 * Works out the lines behind the `count` rows in `flagged`. Where each row has its own line, `flagged` gains it as a
 * last column. Gives the first line, or nothing where it cannot be known.
 */
export async function locate(engine: Engine, statement: Statement, count: number): Promise<number | undefined> {
  const own = await columnsOf(engine, "data");
  if (own.some((column) => column.name.toLowerCase() === "rowid")) return undefined;
  const line =
    (await orNothing(byRowId(engine, statement, count))) ?? (await orNothing(byValues(engine, statement, own)));
  return line ? Number(line) : undefined;
}

/** A rule that picks rows straight from `data` can be asked which rows they were. */
async function byRowId(engine: Engine, { node, ...rest }: Statement, count: number) {
  let table = node.from_table;
  while (table?.left) table = table.left;
  if (table?.table_name?.toLowerCase() !== "data" || node.cte_map?.map.some(({ key }) => /^data$/i.test(key))) return;
  const extra = await parseRule(engine, `SELECT ${sqlName(table.alias || "data")}.rowid AS ${ROW}`);
  const select_list = [...(node.select_list ?? []), ...(extra.node.select_list ?? [])];
  const sql = await toSql(engine, { ...rest, node: { ...node, select_list } });
  await engine.query(`CREATE OR REPLACE TABLE traced AS ${sql}`);
  const [[traced, placed] = []] = await engine.query(`SELECT count(*), count(${ROW}) FROM traced`);
  if (Number(traced) !== count || Number(placed) !== count) return;
  await engine.query(`CREATE OR REPLACE TABLE flagged AS
    SELECT traced.* EXCLUDE (${ROW}), lines.line AS ${LINE_COLUMN}
    FROM traced JOIN lines ON lines.rowid = traced.${ROW} ORDER BY lines.line`);
  const [[line] = []] = await engine.query(`SELECT min(line) FROM traced JOIN lines ON lines.rowid = ${ROW}`);
  return line;
}

/** Otherwise the returned values may identify the rows. */
async function byValues(engine: Engine, statement: Statement, own: { name: string; type: string }[]) {
  const returned = await columnsOf(engine, "flagged");
  const shared = own.filter(({ name, type }) => returned.some((other) => other.name === name && other.type === type));
  if (shared.length === 0) return;
  const same = shared.map(({ name }) => `data.${sqlName(name)} IS NOT DISTINCT FROM flagged.${sqlName(name)}`);
  const [[line, matches, rows] = []] = await engine.query(`
    SELECT min(line), count(*), (SELECT count(*) FROM flagged) FROM lines
    WHERE rowid IN (SELECT data.rowid FROM data SEMI JOIN flagged ON ${same.join(" AND ")})`);
  return shared.length === own.length || matches === rows || isWholeGroups(statement.node) ? line : undefined;
}

/** As in `select id from data group by id having count(*) > 1`: every row with that key is at fault. */
const isWholeGroups = (node: SyntaxNode) => node.from_table?.type === "BASE_TABLE" && node.having && !node.where_clause;

/** The rule filters `data` a row at a time, so it returns the same from any part of the file that holds those rows. */
const isFilter = (statement: Statement): boolean =>
  statement.node.from_table?.type === "BASE_TABLE" &&
  nodesOf(statement).every(
    ({ type, sample, cte_map, column_names }) =>
      !/^(SUBQUERY|WINDOW)/.test(`${type}`) && !sample && !cte_map?.map.length && !/rowid/i.test(`${column_names}`),
  );

/** The lines of the rows that a plain `select *` flags. Nothing where those rows alone could give another answer. */
export async function linesOf(engine: Engine, statement: Statement, layout: RuleColumns, staged: Staged) {
  // These columns' types follow the values that are staged.
  const hasVaryingType = staged.numbers?.size || staged.hasLongTimes;
  if (!staged.lines || hasVaryingType || !isFilter(statement)) return undefined;
  const data = `SELECT ${STAGED_LINE} AS ${ROW}, ${selectList(layout, staged, "exact")} FROM ${staged.from}`;
  const rule = await toSql(engine, statement);
  const found = await orNothing(
    engine.query(`WITH data AS (${data}) SELECT DISTINCT ${ROW} FROM (${rule}) ORDER BY 1`),
  );
  return found && Float64Array.from(found, ([line]) => Number(line));
}

export async function columnsOf(engine: Engine, table: string): Promise<{ name: string; type: string }[]> {
  const rows = await engine.query(`DESCRIBE ${table}`);
  return rows.map(([name, type]) => ({ name: name ?? "", type: type ?? "" }));
}

/** The verdict stands whether or not a line is found. */
const orNothing = <T>(attempt: Promise<T>): Promise<T | undefined> =>
  attempt.catch((error) => (error instanceof QueryError ? undefined : Promise.reject(error)));

import { expect, test } from "vitest";
import { analyse } from "../../src/impact/sql/index.js";
import { analysed, COLUMNS, usesIn } from "./sql-support.js";

const FILE = "'data/orders.csv'";
const uses = (sql, columns = COLUMNS) => usesIn(analysed(analyse, { "q.sql": sql }, ["data/orders.csv"], columns));

test.each([
  [`select twon from ${FILE}`, "twon:1"],
  [`select o.twon from ${FILE} o join shops s on true`, "twon:1"],
  [`with a as (select * from ${FILE})\nselect 1 from a where twon = 'x'`, "twon:2"],
  // Another table, an alias, the engine or a variable may give the name.
  [`select twon from ${FILE} join shops on true`, ""],
  [`select 1 as n, n + 1 from ${FILE} order by n`, ""],
  [`select filename, rowid, current_date, $limit from ${FILE}`, ""],
  [`select tag from ${FILE}, unnest([1])`, ""],
  [`select (select x from ${FILE}) from shops`, ""],
  // The file is not at fault.
  [`with a as (select * exclude (town) from ${FILE})\nselect town from a`, "town:1"],
  [`with a as (select id from ${FILE})\nselect twon from a`, "id:1"],
])("a name that the file lacks: %s", (sql, expected) => expect(uses(sql)).toBe(expected));

test("DuckDB's own names for columns are known", () => {
  expect(uses(`select _name from read_csv(${FILE}, normalize_names = true)`, ["Name"])).toBe("Name:1");
  const twelve = Array.from({ length: 12 }, (_, at) => `column_${at + 1}`);
  const sql = `select 1 from read_csv(${FILE}, header = false) where column01 = 'a'`;
  const { uses: found } = analysed(analyse, { "q.sql": sql }, ["data/orders.csv"], twelve);
  expect(found.map(({ column }) => column)).toEqual(["column_2"]);
});

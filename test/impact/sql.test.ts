import { describe, expect, test } from "vitest";
import { codebaseOf } from "../../src/impact/codebase.js";
import { UNKNOWN } from "../../src/impact/language.js";
import { analyse } from "../../src/impact/sql/index.js";
import { relationOf } from "../../src/impact/sql/relation.js";
import { analyseSqlText } from "../../src/impact/sql/script.js";
import { analysed, COLUMNS, needsIn, usesIn } from "./sql-support.js";

/** `@` is the file. */
const project = (files) =>
  analysed(
    analyse,
    Object.fromEntries(Object.entries(files).map(([file, sql]) => [file, sql.replaceAll("@", "'data/orders.csv'")])),
    ["data/orders.csv"],
  );
const script = (sql) => project({ "q.sql": sql });

describe("a column is followed", () => {
  test.each([
    ["select o.town,\n sum(o.amount) from read_csv(@) as o\nwhere o.status = 'x'", "amount:2 status:3 town:1"],
    ['SELECT "Town", orders.ID FROM @', "id:1 town:1"],
    ["select town from read_parquet(['x.csv', @], union_by_name = true)", "town:1"],
    ["select town from read_csv('data/ord*.csv')", "town:1"],
    ['select town from "data/orders.csv"', "town:1"],
    ["select town from csv.`data/orders.csv`", "town:1"],
    ["set variable f = 'data/orders.csv';\nselect town from read_csv(getvariable('f'))", "town:2"],
    ["with a as (select * from @), b as (select a.* from a)\nselect town from b", "town:2"],
    ["with a as (select town from @)\nselect town from a", "town:1"],
    ["select town\nfrom (select * from @) x join other using\n(id)", "id:3 town:1"],
    ["select 1 from other t where exists (select 1 from @ o\nwhere o.id = t.id)", "id:2"],
    ["select (select max(1) from (select 1 as a) where\na = town) from @", "town:2"],
    ["select * exclude (id)\nreplace (amount * 2 as day) from @", "amount:2 day:2 id:1"],
    ["with a as (select * except (id) from @)\nselect town, safe_cast(id as int64) from a", "id:1 town:2"],
    ["with a as (select * rename (town as city) from @)\nselect city from a", "town:1"],
    ["from @ select town group by all order by\nsum(amount)", "amount:2 town:1"],
    ["select town from (from @ union all by name from 'data/shops.csv')", "town:1"],
    [
      "select f.value:a::string from @ t, lateral flatten(input => t.town) f\nqualify rank() over (order by day) = 1",
      "day:2 town:1",
    ],
    [
      "select town.name, o.status[1].x, amount -> 'a', day ->> 'b', id.abs() from @ o",
      "amount:1 day:1 id:1 status:1 town:1",
    ],
    ["select (select count(*) from unnest(status) s where s = town) from @", "status:1 town:1"],
    ["select [day + id for day in town if day > 1] from @", "id:1 town:1"],
    ["with a as (select town: id, s: {k: day} from @)\nselect town from a", "day:1 id:1"],
    ["select 1 from other where a in (select town from @) or b in [1]", "town:1"],
    ["select 1 from @ where 'a' in (town, status)", "status:1 town:1"],
    ["select cast(json_query(town, 'lax $.a' with array wrapper) as array(json)) from @", "town:1"],
    ["select if(status = 'a' and id > 0, 1, 0) from @", "id:1 status:1"],
    ["select 1 from @ a asof left join b on a.day >= b.day using sample 10%", "day:1"],
    ["pivot @\non status\nusing sum(amount)\ngroup by town", "amount:3 status:2 town:4"],
    ["unpivot @ on amount, id into name k value v", "amount:1 id:1"],
    ["select town from @ pivot (sum(amount) for status in ('a'))", "amount:1 status:1 town:1"],
    ["copy (select town from @) to 'out.parquet' (format parquet, compression zstd)", "town:1"],
    ["create view v as from @;\ncreate table s.t as select * from v;\nselect town from s.t", "town:3"],
    ["create table t as from @;\nupdate t set x = amount;\ndelete from t where id < 0", "amount:2 id:3"],
    ["select 1 from read_csv(@,\n types = {'town': 'text'})", "town:2"],
    [".mode csv\r\n-- it's ; here\r\nselect ';',\r\n town from @;", "town:4"],
  ])("%s", (sql, uses) => expect(usesIn(script(sql))).toBe(uses));
});

describe("what is no use", () => {
  test.each([
    ["select count(*), 'town' as town from @ -- town\n/* id */", ""],
    ["select s.town, o.id from @ o, 'data/shops.csv' s", "id:1"],
    ["select 1 from @ where id in (select town from other)", "id:1"],
    ["with orders as (select 1 as town) select town from orders", ""],
    ["select datediff(day, id, now()), list_transform([1], town -> town + 1), {'status': 1} from @", "id:1"],
    ["select date_trunc('month', day) from @", "day:1"],
    ["select id as town from @\ngroup by town order by town", "id:1"],
    ["with a as (select *, id as town from @)\nselect town from a", "id:1"],
    ["create view v as from @;\ncreate or replace view v as select * from other;\nselect town from v", ""],
    ["create table a.t as from @;\nselect town from b.t", ""],
  ])("%s", (sql, uses) => expect(usesIn(script(sql))).toBe(uses));

  test("a path in a comment, in a value or as a destination is no read", () => {
    const found = script("-- from @\nselect @ as source;\ncopy (select 1) to @");
    expect([found.reads, found.understood]).toEqual([[], ["q.sql"]]);
  });
});

test("filters name labels, under any later name", () => {
  const found = script(`with a as (select status as s, * from @)
    select case s when 'a' then 1 when 'b' then 2 end, strptime(day, '%d/%m/%Y') from a
    where s::text in ('c', 'd') and 'e' <> town
      and lower(s) = 'f'`);
  expect(needsIn(found)).toEqual([
    "day:2 date-format %d/%m/%Y",
    "status:2 labels a,b",
    "status:3 labels c,d",
    "town:3 labels e",
  ]);
});

const DUCKDB = { encoding: "utf-8", nullMarkers: ["NaN"] };

test.each([
  ["from @", DUCKDB, undefined],
  ["from read_csv(@, header = true)", DUCKDB, undefined],
  ["from read_csv(@, sep = '\\t', header = true, skip = 2)", { ...DUCKDB, delimiter: "\t", headerLine: 3 }, undefined],
  [
    "from read_csv(@, auto_detect = false, columns = {'a': 'int'})",
    { ...DUCKDB, delimiter: ",", headerLine: 0, typedColumns: ["a"] },
    true,
  ],
  ["from read_ndjson(@)", { records: "lines" }, undefined],
  ["copy t from @ (header, auto_detect true)", undefined, true],
  ["copy t from @ delimiter ';' csv header", { delimiter: ";", headerLine: 1 }, true],
  ["\\copy t (a, b) from @ with (format csv)", { delimiter: ",", headerLine: 0 }, true],
  ["insert into t select * from read_parquet(@)", undefined, true],
])("the reader's options in %s", (sql, options, byPosition) => {
  expect(script(sql).reads.map((read) => [read.options, read.byPosition])).toEqual([[options, byPosition]]);
});

test("a table that COPY fills takes the file's columns by position", () => {
  const found = script("create table t (a int, b date, c text);\ncopy t from @;\nselect a from t where c = 'Alden'");
  expect([usesIn(found), needsIn(found)]).toEqual(["", ["town:3 labels Alden"]]);
});

test.each([
  ["select town, count(*) from @", true],
  ["select 1 where exists (select * from @)", true],
  ["create view v as from @; select town from v", true],
  ["select * from @", false],
  ["create view v as from @", false],
  ["select hash(o) from @ o", false],
  ["select max(columns('t.*')) from @", false],
  ["copy (from @) to 'x.csv'", false],
  ["select 1 from (from @ union all from other)", false],
  ["select 1 from @ natural join other", false],
])("every use is known in %s: %s", (sql, followed) => {
  expect(script(sql).reads.map((read) => read.followed)).toEqual([followed]);
});

test("views are followed across files, in any order", () => {
  const found = project({
    "a.sql": "select town from recent",
    "b.sql": "create view recent as select * from base\nwhere day > now()",
    "c.sql": "create view base as from @",
    "d.sql": "create view base as select 1 as town; select town from base",
  });
  expect(usesIn(found, true)).toBe("day:b.sql:2 town:a.sql:1");
  expect(found.models.map(({ name, parents }) => [name, parents])).toEqual([
    ["base", []],
    ["recent", ["c.sql"]],
    ["a.sql", ["b.sql"]],
  ]);
});

test("a statement that does not parse gives possible uses, and spoils no other", () => {
  const found = script("select id from @;\nselect town, 'day' from @ where (( -- status");
  expect(usesIn(found)).toBe("id:1 town:2?");
  expect(found.reads.map(({ certainty, followed }) => [certainty, followed])).toEqual([
    ["proven", true],
    ["possible", false],
  ]);
});

test("very long and very deep SQL is survived", () => {
  const long = `select 1 from @ where ${Array.from({ length: 300 }, (_, at) => `id = ${at}`).join(" or ")}`;
  expect(usesIn(script(long))).toBe("id:1");
  expect(usesIn(script(`select ${"(".repeat(5000)}town${")".repeat(5000)} from @`))).toMatch(/^town:1\??$/);
  expect(usesIn(script(`select ${"1 + ".repeat(50_000)}town from @`))).toMatch(/^town:1\??$/);
  expect(usesIn(script("select town from @"))).toBe("town:1");
});

test("a string in a program is analysed with the tables in scope", () => {
  const codebase = codebaseOf(new Map(), [{ name: "orders", paths: ["orders.csv"], columns: COLUMNS }]);
  const read = { file: "a.py", line: 1, certainty: "proven", target: "orders", paths: [], followed: true };
  const tables = new Map([["df", relationOf(read, COLUMNS)]]);
  const found = analyseSqlText(`select town as city\nfrom df where id > ${UNKNOWN} ${UNKNOWN}`, {
    codebase,
    file: "a.py",
    tables,
  });
  expect(usesIn(found)).toBe("id:2 town:1");
  expect(found.output.columns).toMatchObject([{ name: "city", origins: [{ column: "town", direct: false }] }]);
});

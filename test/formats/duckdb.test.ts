import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { expect, test } from "vitest";
import { diff, schema } from "../../dist/index.js";
import { repository } from "../support/git.js";
import { CLEAN_ENV, contract, project, scratch } from "../support/project.js";

async function database(sql) {
  const path = join(project({}).dir, "made.duckdb");
  const instance = await DuckDBInstance.create(path);
  const connection = await instance.connect();
  await connection.run(sql);
  connection.closeSync();
  instance.closeSync();
  return readFileSync(path);
}

const spell = (columns) =>
  columns.map((c) => `${c.name} ${c.type}${c.nullable ? "" : "!"}${c.fields ? `<${spell(c.fields)}>` : ""}`).join(", ");

test("each table of each schema is read with its declared types, whatever the file's ending", async () => {
  const bytes = await database(`
    CREATE TABLE orders (id INTEGER NOT NULL, total DECIMAL(10, 2), seen TIMESTAMPTZ, mood ENUM('a, (b', 'c'),
      address STRUCT("zip, ""code""" VARCHAR, floors INT[2])[], tags MAP(VARCHAR, DOUBLE));
    CREATE SCHEMA raw; CREATE TABLE raw.orders (id UUID); CREATE VIEW recent AS FROM orders`);
  const { tables } = await schema("shop.db", { workingDirectory: project({ "shop.db": bytes }).dir, env: CLEAN_ENV });
  expect(tables.map(({ name, columns }) => [name, spell(columns)])).toEqual([
    [
      "orders",
      "id Int32!, total Decimal(10, 2), seen Timestamp(us, UTC), mood Utf8, " +
        'address List<item Struct<zip, "code" Utf8, floors List<item Int32>>>, tags Map<key Utf8!, value Float64>',
    ],
    ["raw.orders", "id Uuid"],
  ]);
});

test("a pull request that drops a column or damages the file fails, and one that changes a pointer is told so", async () => {
  const before = await database("CREATE TABLE t (a INT, b INT)");
  const repo = repository({
    "a.duckdb": before,
    "b.duckdb": before,
    "big.csv.dvc": "md5: 1",
    "model.pkl.dvc": "md5: 1",
    "old.xls": "1",
  });
  const after = { "a.duckdb": await database("CREATE TABLE t (a INT)"), "b.duckdb": before.subarray(0, 5000) };
  repo.commit({ ...after, "big.csv.dvc": "md5: 2", "model.pkl.dvc": "md5: 2", "old.xls": "2", "new.ods": "1" });
  const { json } = await repo.json(["check", "--base", "HEAD~1"]);
  expect(json.rows.flatMap((row) => row.files.map((file) => `${row.drift_status} ${file}`)).sort()).toEqual([
    "DROPPED_COLUMN a.duckdb#t",
    ...["big.csv.dvc", "new.ods", "old.xls"].map((file) => `UNCHECKED_FILE ${file}`),
  ]);
  expect(json.errors).toMatchObject([{ file: "b.duckdb", reason: expect.stringContaining("not a valid DuckDB file") }]);
});

test("rules see a table's rows", async () => {
  const columns = [
    { name: "n", type: "Int64" },
    { name: "s", type: "Struct", fields: [{ name: "odd", type: "Boolean" }] },
  ];
  const rules = [{ name: "odd", sql: "SELECT * FROM data WHERE s.odd AND n > 19990" }];
  const files = project({
    "driftgate.json": contract(columns, { files: ["a.duckdb#t"], rules }),
    "a.duckdb": await database("CREATE TABLE t AS SELECT n, {odd: n % 2 = 1} AS s FROM range(20010) r(n)"),
  });
  const { json } = await files.json(["check"]);
  expect([json.errors, json.rows]).toMatchObject([[], [{ drift_status: "RULE_VIOLATION", violations: 10 }]]);
});

test("each table's rows are matched, and no copy of either version is left", async () => {
  const tables = (more) =>
    ["a", "b", "c"].map((name) => `CREATE TABLE ${name} AS SELECT range AS id, range + ${more} AS n FROM range(9)`);
  const files = {
    "old.duckdb": await database(tables(0).join(";")),
    "new.duckdb": await database(tables(1).join(";")),
  };
  const RUNNER_TEMP = scratch();
  const { changes } = await diff({
    files: Object.keys(files),
    workingDirectory: project(files).dir,
    env: { ...CLEAN_ENV, RUNNER_TEMP },
  });
  expect(changes.map(({ file, rows }) => `${file} ${rows.changed}`)).toEqual([
    "new.duckdb#a 9",
    "new.duckdb#b 9",
    "new.duckdb#c 9",
  ]);
  expect(readdirSync(RUNNER_TEMP)).toEqual([]);
});

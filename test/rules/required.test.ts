// `required` where only the rows show the nulls.
import { readFileSync } from "node:fs";
import { DuckDBInstance } from "@duckdb/node-api";
import { expect, test } from "vitest";
import { built } from "../support/built.js";
import { repository } from "../support/git.js";
import { parquet } from "../support/parquet.js";
import { contract, fixture, project, run } from "../support/project.js";
import { loneCopy } from "../support/registry.js";

const required = (name, type = "Int64") => ({ name, type, required: true });
const ID = contract([required("id")]);
const uncounted = (values, type = "Int64") => parquet([{ name: "id", type, values }], { statistics: false });
const nullsIn = ({ rows }) => rows.filter(({ drift_status }) => drift_status === "NULL_IN_REQUIRED_COLUMN");

test("Parquet's rows are read, and each null is traced to its file", async () => {
  const files = Array.from({ length: 20 }, (_, n) => [`data/${n}.parquet`, uncounted(n === 7 ? [1, null, null] : [n])]);
  const report = await built(project({ "driftgate.json": ID, ...Object.fromEntries(files) })).check();
  expect(report).toMatchObject({ code: 1, rows: [{ column_name: "id", files: ["data/7.parquet"], violations: 2 }] });
});

test("one finding and one waiver serve files with and without statistics", async () => {
  const counted = parquet([{ name: "ID", type: "Int64", values: [1, null] }]);
  const terms = (more) => ({ "driftgate.json": contract([required("Id")], { ignoreCase: true, ...more }) });
  const repo = built(project({ ...terms(), "data/a.parquet": counted, "data/b.parquet": uncounted([null, 2]) }));
  const { rows } = await repo.check();
  expect(rows).toMatchObject([{ column_name: "Id", files: ["data/a.parquet", "data/b.parquet"] }]);
  repo.write(terms({ waivers: [rows[0].waiver] }));
  expect(await repo.check()).toMatchObject({ code: 0 });
});

test("a value of another type is no null", async () => {
  const report = await built(project({ "driftgate.json": ID, "data/a.parquet": uncounted(["x"], "Utf8") })).check();
  expect(report.rows).toMatchObject([{ drift_status: "DATA_TYPE_MUTATION" }]);
});

test("a null that the base had does not block, and one in a new file does", async () => {
  const repo = repository({ "driftgate.json": ID, "data/a.parquet": uncounted([1, null]) });
  expect(await repo.cli(["check", "--base", "HEAD"])).toMatchObject({ code: 0 });
  repo.write({ "data/b.parquet": uncounted([null, 2]) });
  expect(await repo.cli(["check", "--base", "HEAD"])).toMatchObject({ code: 1 });
});

test("the rows are counted without DuckDB", async () => {
  const check = async (bytes) => {
    const { dir } = project({ "driftgate.json": ID, "data/a.parquet": bytes });
    const env = { PATH: "", RUNNER_TOOL_CACHE: dir };
    return run(process.execPath, [loneCopy().path("dist/cli.js"), "check"], { cwd: dir, env });
  };
  expect(await check(uncounted([]))).toMatchObject({ code: 0 });
  expect(await check(parquet({ id: "Int64" }))).toMatchObject({ code: 0 });
  expect(await check(uncounted([1]))).toMatchObject({ code: 0 });
  expect(await check(uncounted([1, null]))).toMatchObject({ code: 1 });
});

test("SQLite's rows are counted", async () => {
  const check = (table, columns) =>
    built(
      project({
        "driftgate.json": contract(columns, { files: [`a.db#${table}`] }),
        "a.db": readFileSync(fixture("sqlite/types.db")),
      }),
    ).check();
  const report = await check("types", [required("d", "Float64"), required("e", "Binary")]);
  expect([report.errors, nullsIn(report)]).toMatchObject([[], [{ column_name: "e" }]]);
  expect(await check("sales_data", [required("id")])).toMatchObject({ code: 0 });
});

test("DuckDB's rows are read", async () => {
  const repo = project({ "driftgate.json": contract([required("a"), required("b")], { files: ["a.duckdb#t"] }) });
  const instance = await DuckDBInstance.create(repo.path("a.duckdb"));
  const connection = await instance.connect();
  await connection.run("CREATE TABLE t (a BIGINT, b BIGINT); INSERT INTO t VALUES (1, 1), (2, NULL)");
  connection.closeSync();
  instance.closeSync();
  expect(nullsIn(await built(repo).check())).toMatchObject([{ column_name: "b", violations: 1 }]);
});

test("a null that is written as text is quoted, with the way to keep it as a value", async () => {
  const terms = (more) => ({ "driftgate.json": contract([required("id"), required("country", "Utf8")], more) });
  const repo = project({ ...terms(), "data/a.csv": "id,country\n1,DE\n2,NA\n" });
  expect((await repo.cli(["check"])).stdout).toMatch(/The first is written "NA"\.\n {2}data\/a\.csv:3\n.*`nullValues`/);
  expect(await repo.write(terms({ nullValues: [""] })).cli(["check"])).toMatchObject({ code: 0 });
});

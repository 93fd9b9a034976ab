import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { deletedRows } from "../../src/formats/lake/deletion-vector.js";
import { built } from "../support/built.js";
import { contract, fixture, project } from "../support/project.js";
import { filesIn } from "../support/sources.js";

const ALL = [{ name: "all", sql: "select * from data order by id" }];
const COLUMNS = { id: "Int64", total: "Int64" };

function lake(table, columns, more) {
  const repo = built(project({ "driftgate.json": contract(columns, { files: ["t"], ...more }) }));
  project(filesIn(fixture(`tables/${table}`)), repo.path("t"));
  return repo;
}

async function rowsOf(repo) {
  const { rows, errors } = await repo.check();
  expect(errors).toEqual([]);
  return parse(repo.read(rows.find(({ rule }) => rule).flagged_files[0]), { from: 2 }).map((cells) => cells.join("|"));
}

const rewrite = (repo, path, from, to) => repo.write({ [path]: repo.read(path).replace(from, to) });
const LAST_COMMIT = "t/_delta_log/00000000000000000003.json";
const METADATA = "t/metadata/v3.metadata.json";

test("a Delta table is its live rows, with partition values and later columns", async () => {
  expect(await rowsOf(lake("delta-rows", COLUMNS, { rules: ALL }))).toEqual([
    "1|10|A b|",
    "3|30|C|",
    "4|-4|C|x",
    "6|60|C|x",
  ]);
});

test("an Iceberg table is its live rows, under today's names", async () => {
  expect(await rowsOf(lake("iceberg-rows", COLUMNS, { rules: ALL }))).toEqual(
    ["1|10", "3|30", "4|-4", "6|60"].map((row) => `${row}|{'city': t${row[0]}}`),
  );
});

test.each(["delta-rows", "iceberg-rows"])("%s: constraints and `required` pass over deleted rows", async (table) => {
  const columns = [
    { name: "id", type: "Int64", unique: true, required: true },
    { name: "total", type: "Int64", min: 0, required: true },
  ];
  const { rows, errors } = await lake(table, columns, { minRows: 4 }).check();
  expect(errors).toEqual([]);
  expect(rows.filter(({ severity }) => severity === "breaking")).toMatchObject([{ constraint: "min", violations: 1 }]);
});

test("a null in a table's required column fails, also where a file lacks the column", async () => {
  const columns = [{ name: "note", type: "Utf8", required: true }];
  const { rows } = await lake("delta-rows", columns).check();
  expect(rows[0]).toMatchObject({ drift_status: "NULL_IN_REQUIRED_COLUMN", column_name: "note", violations: 2 });
});

test.each([
  ["equality deletes", "iceberg-rows", METADATA, /(current-snapshot-id": \d+)6/, "$17"],
  ["outside its own folder", "iceberg-rows", METADATA, '"s3://lake/iceberg-rows"', '"s3://lake/other"'],
  ["outside its own folder", "delta-rows", LAST_COMMIT, '"path": "', '"path": "%2E%2E/'],
  ["needs a Delta reader with nextYears", "delta-rows", LAST_COMMIT, '"deletionVectors"', '"nextYears"'],
  ["wrong number of rows", "delta-rows", LAST_COMMIT, '"cardinality": 1', '"cardinality": 2'],
  ["gone.parquet cannot be read", "delta-rows", LAST_COMMIT, /"path": "[^"]*/, '"path": "gone.parquet'],
])("a table is refused: %s", async (reason, table, path, from, to) => {
  const repo = lake(table, COLUMNS, { rules: ALL });
  const { code, errors } = await rewrite(repo, path, from, to).check();
  expect([code, errors[0].reason]).toEqual([2, expect.stringContaining(reason)]);
});

test("a deletion vector's runs and bitmaps are read like its arrays", () => {
  const words = (size, ...values) =>
    values.map((value) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, size));
  const everyOther = Buffer.alloc(8192, 0b0101_0101);
  const header = [...words(4, 1681511377), ...words(8, 1), ...words(4, 0, 12347 + (1 << 16)), ...words(1, 0b01)];
  const rows = deletedRows(Buffer.concat([...header, ...words(2, 0, 2, 1, 32_767), ...words(2, 1, 7, 2), everyOther]));
  expect([rows.length, ...rows.slice(0, 5), rows.at(-1)]).toEqual([32_771, 7, 8, 9, 65_536, 65_538, 131_070]);
});

describe("Avro", () => {
  const avro = (codec, columns, more) =>
    built(
      project({
        "driftgate.json": contract(columns, more),
        "data/a.avro": filesIn(fixture("tables/avro-rows"))[`${codec}.avro`],
      }),
    );

  test.each(["null", "deflate"])("values reach a rule exactly: %s", async (codec) => {
    expect(await rowsOf(avro(codec, { id: "Int64" }, { rules: ALL }))).toEqual([
      "-9007199254740993||1969-12-31 23:59:59.999999+00|2026-01-31|open|[{'sku': NULL, 'weight': 2.0}]",
      `9223372036854775807|-0.05|1969-12-31 23:59:59.999999+00|2026-01-31|NA|[{'sku': 'a"b', 'weight': 0.1}]`,
    ]);
  });

  test("`required` is checked at any depth, and a codec that cannot be read is refused", async () => {
    const line = { name: "item", type: "Struct", fields: [{ name: "sku", type: "Utf8", required: true }] };
    const columns = [
      { name: "total", type: "Decimal(20, 2)", required: true },
      { name: "lines", type: "List", fields: [line] },
    ];
    const { rows } = await avro("deflate", columns).check();
    const nulls = rows.filter(({ drift_status }) => drift_status === "NULL_IN_REQUIRED_COLUMN");
    expect(nulls.map(({ column_name }) => column_name)).toEqual(["lines[].sku", "total"]);
    expect((await avro("bzip2", columns).check()).errors[0].reason).toContain("compressed with bzip2");
  });
});

test("`diff --previous` compares each table's last two versions, and names the one that broke", async () => {
  const repo = lake("delta-rows", COLUMNS);
  project(filesIn(fixture("tables/delta-renamed")), repo.path("lake/towns2"));
  project(filesIn(fixture("tables/iceberg-rows")), repo.path("lake/towns"));
  expect(await repo.diff({ previous: "t" })).toMatchObject({ code: 0, baseline: { from: "t@2", to: "t@3" } });
  const { code, rows } = await repo.diff({ previous: "lake" });
  const breaks = rows.filter(({ severity }) => severity === "breaking");
  expect([code, ...new Set(breaks.map(({ dataset, files }) => `${dataset} ${files}`))]).toEqual([
    1,
    "towns lake/towns@4611686018427387906",
    "towns2 lake/towns2@1",
  ]);
});

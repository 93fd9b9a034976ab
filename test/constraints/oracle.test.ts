// DuckDB says which rows break each constraint. The checker must agree, with its keys in memory and on disk.
import { readFileSync } from "node:fs";
import { DuckDBInstance } from "@duckdb/node-api";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tableRows } from "../../src/formats/batch/table-rows.js";
import { detect, readScans } from "../../src/formats/detect.js";
import { ConstraintChecker } from "../../src/rows/constraints/checker.js";
import { memorySource } from "../../src/support/bytes.js";
import { scratch } from "../support/project.js";
import { times, WRITERS } from "../support/tables.js";

const DATASETS = {
  orders: {
    files: [],
    key: ["code", "town"],
    columns: [
      { name: "n", type: "Int64" },
      { name: "id", type: "Int64", unique: true, min: -2, max: 100_000 },
      { name: "code", type: "Utf8", unique: true, pattern: "^[a-c]+\\d*$" },
      { name: "town", type: "Utf8", references: "towns.name", values: ["Alden", "Brök", "7"], pattern: "e|ö" },
      { name: "amount", type: "Float64", min: -0.75, references: "towns.size" },
    ],
  },
  towns: {
    files: [],
    columns: [
      { name: "name", type: "Utf8" },
      { name: "size", type: "Float64" },
    ],
  },
};
const TOWNS = { name: ["Alden", "Corby", "7"], size: [0.25, 1.25, 3] };
const repeats = (key) => `n IN (SELECT n FROM orders QUALIFY row_number() OVER (PARTITION BY ${key} ORDER BY n) > 1)`;
const BROKEN = {
  "id unique": `id IS NOT NULL AND ${repeats("id")}`,
  "id min": "id < -2",
  "id max": "id > 100000",
  "code unique": `code IS NOT NULL AND ${repeats("code")}`,
  "code pattern": "NOT regexp_matches(code, '^[a-c]+\\d*$')",
  "town references": "town NOT IN ('Alden', 'Corby', '7')",
  "town values": "town NOT IN ('Alden', 'Brök', '7')",
  "town pattern": "NOT regexp_matches(town, 'e|ö')",
  "amount min": "amount < -0.75",
  "amount references": "amount NOT IN (0.25, 1.25, 3)",
  "null key": `code IS NULL OR town IS NULL OR ${repeats("code, town")}`,
};

const connection = await (await DuckDBInstance.create()).connect();
const columnsOf = (rows) =>
  Object.fromEntries(Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]));

async function tableOf(datasetName, path, columns) {
  const bytes = Buffer.from(WRITERS[path.split(".")[1]](columns));
  const access = { mustBeData: true };
  const [{ schema }] = await readScans(memorySource(path, bytes), {}, access);
  const rows = async (options) => tableRows(() => detect(memorySource(path, bytes), access), schema, options);
  return { datasetName, dataset: DATASETS[datasetName], path, schema, rows, readOptions: {}, ignoreCase: false };
}

/** By constraint, the `n` of each flagged row. */
async function flagged(checker, judged = undefined) {
  const { violations, failures } = await checker.violationsIn("orders", judged);
  expect(failures).toEqual([]);
  const found = {};
  for (const { change } of violations) {
    const lines = readFileSync(change.flagged_files[0], "utf8").split("\n").slice(1, -1);
    expect(lines).toHaveLength(change.violations);
    const name = `${change.column_name ?? null} ${change.constraint}`;
    found[name] = [...(found[name] ?? []), ...lines.map((line) => Number.parseInt(line, 10))].sort((a, b) => a - b);
  }
  return found;
}

async function byDuckdb(rows, from = 0) {
  const literal = (value) => (typeof value === "string" ? `'${value}'` : `${value}`);
  await connection.run(`CREATE OR REPLACE TABLE orders (n INT, id BIGINT, code VARCHAR, town VARCHAR, amount DOUBLE);
    INSERT INTO orders VALUES ${rows.map((row) => `(${Object.values(row).map(literal)})`)}`);
  const found = {};
  for (const [name, where] of Object.entries(BROKEN)) {
    const result = await connection.runAndReadAll(`SELECT n FROM orders WHERE (${where}) AND n >= ${from} ORDER BY n`);
    if (result.currentRowCount > 0) found[name] = result.getRows().flat();
  }
  return found;
}

async function withChecker(keyBytes, use) {
  const folder = scratch();
  const checker = new ConstraintChecker(
    DATASETS,
    { flaggedRowsDir: folder, keyBytes },
    { cwd: process.cwd(), env: {} },
  );
  checker.add("towns", [await tableOf("towns", "towns.csv", TOWNS)]);
  await use(checker).finally(() => checker.close());
}

const row = fc.record({
  id: fc.option(fc.oneof(fc.integer({ min: -40, max: 200 }), fc.integer({ min: 1e14, max: 1e14 + 40 }))),
  code: fc.option(fc.stringMatching(/^[a-d]{1,2}[0-2]?(long enough to need two words)?$/)),
  town: fc.constantFrom("Alden", "Brök", "Corby", "7", null),
  amount: fc.option(fc.integer({ min: -3, max: 3 }).map((n) => n + 0.25)),
});
const FIRST = { id: 1, code: "a", town: "Alden", amount: 0.25 };
const files = (formats) =>
  fc
    .array(fc.tuple(fc.constantFrom(...formats), fc.array(row, { maxLength: 60, size: "max" })), {
      minLength: 2,
      maxLength: 4,
    })
    .map((some) =>
      some.map(([format, rows], at) => ({
        path: `${at}.${format}`,
        rows: [FIRST, ...rows].map((values, n) => ({ n: 100 * at + n, ...values })),
      })),
    );
const tablesOf = (some) => Promise.all(some.map(({ path, rows }) => tableOf("orders", path, columnsOf(rows))));
const MEMORY = [
  ["in memory", undefined],
  ["partly on disk", 100_000],
  ["on disk", 0],
];

test.each(MEMORY)("the same rows are flagged, %s", async (_, keyBytes) => {
  const property = fc.asyncProperty(files(["csv", "jsonl", "xlsx"]), (some) =>
    withChecker(keyBytes, async (checker) => {
      checker.add("orders", await tablesOf(some));
      expect(await flagged(checker)).toEqual(await byDuckdb(some.flatMap(({ rows }) => rows)));
    }),
  );
  await fc.assert(property, { seed: 5, numRuns: 6 });
});

test("as many are flagged where rows have no order", async () => {
  const counts = (found) => Object.entries(found).map(([name, rows]) => `${name} ${rows.length}`);
  const property = fc.asyncProperty(files(["parquet", "arrow"]), (some) =>
    withChecker(undefined, async (checker) => {
      checker.add("orders", await tablesOf(some));
      expect(counts(await flagged(checker)).sort()).toEqual(
        counts(await byDuckdb(some.flatMap(({ rows }) => rows))).sort(),
      );
    }),
  );
  await fc.assert(property, { seed: 6, numRuns: 6 });
});

test.each(MEMORY)("a table that is removed takes only its own keys with it, %s", async (_, keyBytes) => {
  const property = fc.asyncProperty(files(["csv"]), (some) =>
    withChecker(keyBytes, async (checker) => {
      const tables = await tablesOf(some);
      const [first] = checker.add("orders", tables.slice(0, -1));
      await checker.violationsIn("orders");
      checker.remove("orders", [first]);
      const last = checker.add("orders", tables.slice(-1));
      const rest = some.slice(1).flatMap(({ rows }) => rows);
      expect(await flagged(checker, last)).toEqual(await byDuckdb(rest, some.at(-1).rows[0].n));
    }),
  );
  await fc.assert(property, { seed: 7, numRuns: 4 });
});

test.each(MEMORY)("ids that count up are flagged where their runs overlap, %s", async (_, keyBytes) => {
  const run = fc.tuple(fc.constantFrom(-70, -32, 0, 5, 64, 99_999_990, 2 ** 51 - 40), fc.integer({ min: 1, max: 300 }));
  const property = fc.asyncProperty(fc.array(fc.array(run, { minLength: 1 }), { minLength: 2, maxLength: 3 }), (runs) =>
    withChecker(keyBytes, async (checker) => {
      const some = runs.map((own, at) => ({
        path: `${at}.csv`,
        rows: own
          .flatMap(([first, length]) => times(length, (step) => first + step))
          .map((id, n) => ({ n: 10_000 * at + n, ...FIRST, id, code: `a${10_000 * at + n}` })),
      }));
      checker.add("orders", await tablesOf(some));
      expect(await flagged(checker)).toEqual(await byDuckdb(some.flatMap(({ rows }) => rows)));
    }),
  );
  await fc.assert(property, { seed: 8, numRuns: 6 });
});

test("keys that move to disk in the middle of a file are still exact", async () => {
  const rows = times(90_000, (n) => ({
    n,
    id: (n * 7919) % 89_989,
    code: `a${n % 89_995}`,
    town: "Alden",
    amount: 0.25,
  }));
  await withChecker(4_000_000, async (checker) => {
    checker.add("orders", [await tableOf("orders", "a.csv", columnsOf(rows))]);
    const [ids, codes] = [times(11, (n) => 89_989 + n), times(5, (n) => 89_995 + n)];
    expect(await flagged(checker)).toEqual({ "id unique": ids, "code unique": codes, "null key": codes });
  });
});

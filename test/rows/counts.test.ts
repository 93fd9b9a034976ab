// The row diff's counts, held to DuckDB's full join of the same two tables.
import { DuckDBInstance } from "@duckdb/node-api";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as built from "../../dist/index.js";
import { gated } from "../support/gate.js";
import { project } from "../support/project.js";
import { times } from "../support/tables.js";
import { ROW_WRITERS } from "./writers.js";

const COLUMNS = ["town", "people", "share"];
const values = fc.record({
  town: fc.constantFrom(null, "Alden", "Corby", "São João", 'a "b", c', "two\nlines", "Alden "),
  people: fc.option(fc.integer({ min: -3, max: 3 })),
  share: fc.option(fc.integer({ min: 0, max: 4 }).map((quarters) => quarters / 4 + 0.125)),
});
const fate = fc.constantFrom("kept", "kept", "kept", "removed", "added", ...COLUMNS, "all");
/** So that every column has its type, and a header is plain to see. */
const ANCHOR = { id: 0, town: "Dunby", people: 7, share: 0.5 };

const versions = fc
  .tuple(
    fc.array(fc.tuple(values, values, fate, fc.nat(1000)), { minLength: 1, maxLength: 60, size: "max" }),
    fc.boolean(),
  )
  .map(([rows, isShuffled]) => {
    const before = rows.flatMap(([old, , fate], at) => (fate === "added" ? [] : { id: at + 1, ...old }));
    const after = rows
      .map(([old, now, fate, place], at) => {
        const edit = fate === "all" ? now : COLUMNS.includes(fate) ? { [fate]: now[fate] } : {};
        return { place: isShuffled ? place : at, fate, row: { id: at + 1, ...old, ...edit } };
      })
      .filter(({ fate }) => fate !== "removed")
      .sort((a, b) => a.place - b.place);
    return { before: [ANCHOR, ...before], after: [ANCHOR, ...after.map(({ row }) => row)] };
  });

const database = await (await DuckDBInstance.create()).connect();

async function ask(tables, sql) {
  const type = "{id: 'BIGINT', town: 'VARCHAR', people: 'BIGINT', share: 'DOUBLE'}";
  const from = (name) => `${name} AS (SELECT unnest(from_json($${name}, to_json([${type}])), recursive := true))`;
  const parameters = { a: JSON.stringify(tables.before), b: JSON.stringify(tables.after) };
  const result = await database.runAndReadAll(`WITH ${from("a")}, ${from("b")} ${sql}`, parameters);
  return result.getRows()[0].map(Number);
}

async function joined(tables) {
  const differs = COLUMNS.map((name) => `a.id = b.id AND a.${name} IS DISTINCT FROM b.${name}`);
  const counts = ["a.id IS NULL", "b.id IS NULL", differs.join(" OR "), ...differs].map(
    (when) => `count(*) FILTER (${when})`,
  );
  const [added, removed, changed, ...columns] = await ask(tables, `SELECT ${counts} FROM a FULL JOIN b ON a.id = b.id`);
  return { rows: { before: tables.before.length, after: tables.after.length, added, removed, changed }, columns };
}

const columnsOf = (rows) =>
  Object.fromEntries(Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]));

async function changeOf(tables, [from, to], settings) {
  const files = [`a.${from}`, `b.${to}`];
  const written = [await ROW_WRITERS[from](columnsOf(tables.before)), await ROW_WRITERS[to](columnsOf(tables.after))];
  const entries = written.flatMap((content, at) =>
    content.constructor === Object
      ? Object.entries(content).map(([name, bytes]) => [`${files[at]}/${name}`, bytes])
      : [[files[at], content]],
  );
  // DuckDB runs in a process of its own, which only a build has.
  const folder = gated(project(Object.fromEntries(entries)), built);
  const { changes, errors } = await folder.diff({ files, impact: false, ...settings });
  expect(errors).toEqual([]);
  return changes[0];
}

async function expectJoin(tables, formats) {
  const { rows, columns, key, inexact } = await changeOf(tables, formats, { key: ["id"] });
  const changed = COLUMNS.map((name) => columns.find((column) => column.name === name)?.changed ?? 0);
  expect({ rows, columns: changed, key, inexact }).toEqual({ ...(await joined(tables)), key: ["id"] });
}

const FORMATS = Object.keys(ROW_WRITERS);

describe.each(FORMATS)("%s", (format) => {
  test("by key, against itself and against another format", () =>
    fc.assert(
      fc.asyncProperty(versions, fc.constantFrom(format, format, "csv", "parquet"), (tables, other) =>
        expectJoin(tables, [format, other]),
      ),
      { seed: 23, numRuns: format === "duckdb" ? 2 : 8 },
    ));

  test("whole rows, where there is no key", () =>
    fc.assert(
      fc.asyncProperty(versions, async ({ before, after }) => {
        // The anchor comes twice, so no columns tell the rows apart.
        const withoutIds = (rows) => [ANCHOR, ...rows].map(({ id: _, ...row }) => row);
        const tables = { before: withoutIds(before), after: withoutIds(after) };
        const only = (x, y) => `(SELECT count(*) FROM (FROM ${x} EXCEPT ALL FROM ${y}))`;
        const [added, removed] = await ask(tables, `SELECT ${only("b", "a")}, ${only("a", "b")}`);
        expect(await changeOf(tables, [format, format])).toMatchObject({
          key: null,
          rows: { added, removed, changed: 0 },
        });
      }),
      { seed: 23, numRuns: format === "duckdb" ? 1 : 4 },
    ));
});

describe.each([
  ["csv", "csv"],
  ["parquet", "parquet"],
  ["jsonl", "parquet"],
])("many batches, from %s to %s", (...formats) => {
  const row = (id) => ({ id, town: `town ${id % 50}`, people: id % 977, share: (id % 64) / 64 + 0.5 });
  const before = times(70_000, row);
  const edited = before.flatMap((old) =>
    old.id % 400 === 7 ? [] : old.id % 3 ? old : { ...old, people: -1 - old.people },
  );

  test.each([
    ["in order", [...edited, ...times(100, (at) => row(-1 - at))]],
    ["with a long run put first", [...times(40_000, (at) => row(-1 - at)), ...edited]],
    ["shuffled", edited.toSorted((a, b) => ((a.id * 7919) % 70_001) - ((b.id * 7919) % 70_001))],
  ])("%s", (_, after) => expectJoin({ before, after }, formats));
});

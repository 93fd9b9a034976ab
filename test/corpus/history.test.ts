import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { cli, project, ROOT } from "../support/project.js";

const HISTORY = join(process.env.DRIFTGATE_CORPUS ?? join(ROOT, "../shared/corpus"), "history");
const pairs = JSON.parse(readFileSync(join(HISTORY, "expected.json"), "utf8"));
const csvFiles = [...new Set(pairs.flatMap(({ baseline, target }) => [baseline, target]))].filter((path) =>
  path.endsWith(".csv"),
);

async function json(...args) {
  const { code, stdout } = await cli([...args, "-f", "json"], { cwd: HISTORY });
  return { code, ...JSON.parse(stdout) };
}

const hasMark = (path) => readFileSync(join(HISTORY, path), "utf8").startsWith("\ufeff");

const columnsWith = (rows, status) => rows.filter((row) => row.drift_status === status).map((row) => row.column_name);

/** On this day, the blanks of `Deaths` and `Recovered` were filled with 0. */
const NULLS_BECOME_ZERO = { "covid/02-01-2020.csv": ["sentinel", "sentinel"] };

test.each(pairs)("$baseline to $target", async ({ baseline, target, dropped, added, retyped }) => {
  const { code, rows, errors } = await json("diff", baseline, target);
  expect(errors).toEqual([]);
  expect(columnsWith(rows, "DROPPED_COLUMN").sort()).toEqual(dropped.toSorted());
  expect(columnsWith(rows, "NEW_COLUMN").sort()).toEqual(added.toSorted());
  expect(columnsWith(rows, "DATA_TYPE_MUTATION").sort()).toEqual(retyped.toSorted());
  // The answers are about columns. One of the files also gains a byte-order mark.
  const gainsMark = hasMark(target) && !hasMark(baseline);
  if (dropped.length + added.length + retyped.length === 0)
    expect(rows.map(({ aspect }) => aspect)).toEqual([
      ...(gainsMark ? ["encoding"] : []),
      ...(NULLS_BECOME_ZERO[target] ?? []),
    ]);
  // A type inferred from text is a guess, so codes that lose their zeros only warn.
  expect(code).toBe(Number(dropped.length > 0 || (retyped.length > 0 && !target.endsWith(".csv"))));
});

test("renamed columns are recognised", async () => {
  const { rows } = await json("diff", "covid/03-21-2020.csv", "covid/03-22-2020.csv");
  const hints = rows.filter((row) => row.renamed_to).map((row) => [row.column_name, row.renamed_to]);
  expect(Object.fromEntries(hints)).toEqual({
    "Province/State": "Province_State",
    "Country/Region": "Country_Region",
    "Last Update": "Last_Update",
    Latitude: "Lat",
    Longitude: "Long_",
  });
});

test.each(csvFiles)("%s has the names that csv-parse finds, and passes its own contract", async (path) => {
  const bytes = readFileSync(join(HISTORY, path));
  const repo = project({ "data/table.csv": bytes });
  expect((await repo.cli(["init"])).code).toBe(0);
  const [{ columns }] = Object.values(JSON.parse(repo.read("driftgate.json")).datasets);
  expect(columns.map(({ name }) => name)).toEqual(parse(bytes, { bom: true, to: 1 })[0]);
  expect((await repo.json(["check"])).json).toMatchObject({ status: "COMPLIANT", errors: [] });
});

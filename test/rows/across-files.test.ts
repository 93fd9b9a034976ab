// What only other files show: copies, keys that come again, the size of like days, and orphans.
import { describe, expect, test } from "vitest";
import { explain } from "../../src/output/render/wording.js";
import { csv, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { times } from "../support/tables.js";

async function drifts(before, after) {
  const repo = gated(repository(before));
  repo.commit(after);
  const { rows, errors } = await repo.check({ base: "HEAD~1", impact: false });
  expect(errors).toEqual([]);
  return rows.filter((row) => row.drift_status === "VALUE_DRIFT");
}
const found = async (...sides) =>
  (await drifts(...sides)).map((row) => [row.aspect, row.column_name, row.files].filter(Boolean).join(" "));

/** Day 0 is Monday, 5 January 2026. */
const path = (day) => `days/${new Date(Date.UTC(2026, 0, 5 + day)).toISOString().slice(0, 10)}.csv`;
const series = (days, make) => Object.fromEntries(times(days, (day) => [path(day), make(day)]));
const orders = (first, rows = 30) =>
  csv("id,amount", ...times(rows, (row) => `${first + row},${10 + ((first + row * 7) % 53)}`));
const snapshot = (day) => csv("id,amount", ...times(30, (row) => `${row},${100 + day + row}`));

describe("a copy", () => {
  test("of a recent file, or of an old one", async () => {
    for (const day of [9, 0])
      expect(await found(series(10, snapshot), { [path(10)]: snapshot(day) })).toEqual([`copy ${path(10)}`]);
  });

  test("is no news where the files often repeat", async () => {
    expect(
      await found(
        series(6, (day) => snapshot(day >> 1)),
        { [path(6)]: snapshot(2) },
      ),
    ).toEqual([]);
  });
});

describe("keys of an earlier file", () => {
  const history = series(4, (day) => orders(100 * day));

  test("come again, and several files give their total", async () => {
    const [row, ...others] = await drifts(history, { [path(4)]: orders(325), [path(5)]: orders(210) });
    expect([row, others]).toMatchObject([{ aspect: "key", affected_rows: 25, line: 2, value: "325" }, []]);
    expect(explain(row)).toMatch(/5 rows of this one .* in all 2, it concerns 25 rows/);
  });

  test("are meant to, in snapshots", async () => {
    expect(await found(series(4, snapshot), { [path(4)]: snapshot(4) })).toEqual([]);
  });
});

describe("a day's size", () => {
  const usual = (day) => orders(1000 * day, day % 7 === 6 ? 25 : 200);

  test("is small on a Sunday, as always", async () => {
    expect(await found(series(27, usual), { [path(27)]: usual(27) })).toEqual([]);
  });

  test("is as small on a Tuesday", async () => {
    const rows = await drifts(series(22, usual), { [path(22)]: orders(22_000, 25) });
    expect(rows).toMatchObject([{ detail: "It has 25 rows; the last 3 files of its weekday had 200 rows." }]);
  });
});

describe("orphans", () => {
  const customers = (rows) => csv("id,name", ...times(rows, (row) => `${row},n${row}`));
  const sales = (...more) =>
    csv("id,customer_id", ...[...times(40, (row) => row % 10), ...more].map((customer, row) => `${row},${customer}`));
  const before = { "raw_customers.csv": customers(10), "sales.csv": sales() };

  test.each([
    ["a row names a customer that there is not", { "sales.csv": sales(77) }, ["orphans customer_id sales.csv"]],
    ["a customer with sales is removed", { "raw_customers.csv": customers(9) }, ["orphans id raw_customers.csv"]],
    ["both happen", { "raw_customers.csv": customers(9), "sales.csv": sales(3) }, ["orphans customer_id sales.csv"]],
    ["the customer comes with the sale", { "raw_customers.csv": customers(11), "sales.csv": sales(10) }, []],
    ["a sale has no customer", { "sales.csv": sales("") }, []],
  ])("%s", async (_, after, expected) => {
    expect(await found(before, after)).toEqual(expected);
  });

  test("are no news in a column that had some", async () => {
    expect(await found({ ...before, "sales.csv": sales(77) }, { "sales.csv": sales(77, 78) })).toEqual([]);
  });
});

// What a reviewer is shown of a change must be what happened.
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { gate, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { times, WRITERS } from "../support/tables.js";

async function diff(ending, before, after, more = {}) {
  const files = { [`old.${ending}`]: WRITERS[ending](before), [`new.${ending}`]: WRITERS[ending](after) };
  const report = await gate({ ...files, ...more }).diff({ files: Object.keys(files), sample: true });
  return { ...report.changes[0], found: report.found };
}

const id = times(40, (row) => row);

test.each(["parquet", "arrow", "csv"])(
  "in %s, numbers that become text change only where they differ",
  async (ending) => {
    const size = id.map((row) => row % 7);
    const { rows, columns, found } = await diff(ending, { id, size }, { id, size: size.map(String).with(3, "12 EUR") });
    expect(rows.changed).toBe(1);
    expect(columns).toMatchObject([{ old_type: "Int64", type: "Utf8", examples: [{ before: "3", after: "12 EUR" }] }]);
    expect(found).toEqual(["breaking DATA_TYPE_MUTATION size Int64>Utf8"]);
  },
);

test("a large whole number that moves by one has not been rounded", async () => {
  const account = id.map((row) => 4_000_121_719 + 977 * row);
  const { columns } = await diff(
    "csv",
    { id, account },
    { id, account: account.map((n, row) => n + (row % 3 ? 0 : 1)) },
  );
  expect(columns.map(({ changed, pattern }) => [changed, pattern])).toEqual([[14, undefined]]);
});

test.each([70, 700])("texts are shown from near where they differ, after %i equal characters", async (length) => {
  const note = (end) => id.map((row) => `${row} ${"word ".repeat(length / 5)}${row === 5 ? end : ""}`);
  const [{ examples }] = (await diff("csv", { id, note: note("old") }, { id, note: note("new") })).columns;
  expect(examples).toMatchObject([{ before: "…word word word old", after: "…word word word new" }]);
});

test("a key is found behind many columns that say the same of every row", async () => {
  const table = (weeks, share) => ({
    ...Object.fromEntries(times(7, (at) => [`about${at}`, times(3 * weeks, () => "all")])),
    answer: times(3 * weeks, (row) => ["yes", "no", "unsure"][Math.floor(row / weeks)]),
    label: times(3 * weeks, (row) => `week ${row % weeks}`),
    share: times(3 * weeks, () => share),
  });
  expect(await diff("csv", table(4, 0.5), table(5, 0.25))).toMatchObject({
    key: ["answer", "label"],
    rows: { added: 3, removed: 0, changed: 12 },
  });
});

test("a column of one letter refers to no file", async () => {
  const parts = { "part_b.csv": WRITERS.csv({ code: id, other: id }) };
  expect((await diff("csv", { id, b: id }, { id, b: id.with(3, 99) }, parts)).found).toEqual([]);
});

test("a repaired file is not a new one", async () => {
  const sound = WRITERS.jsonl({ id });
  const repo = gated(repository({ "data/a.jsonl": sound.slice(0, -4) }));
  repo.commit({ "data/a.jsonl": sound });
  expect((await repo.check({ base: "HEAD~1" })).changes).toMatchObject([{ status: "edited", rows: { after: 40 } }]);
});

test("names repeat without a warning when the second week is added, but not when the first comes twice", async () => {
  const names = times(250, (row) => `player ${row}`);
  const weeks = (...numbers) => ({
    name: numbers.flatMap(() => names),
    week: numbers.flatMap((week) => names.map(() => week)),
  });
  expect((await diff("csv", weeks(1), weeks(1, 2))).found).toEqual([]);
  expect((await diff("csv", weeks(1), weeks(1, 1))).found).toEqual(["warning VALUE_DRIFT name"]);
});

test("added numbers of every size are in no other unit", async () => {
  const table = (more) => ({
    id: times(40 + more.length, (row) => row),
    size: [...id.map((row) => 600 + row), ...more],
  });
  expect((await diff("csv", table([]), table([90, 3, 2000, 55, 10, 11]))).found).toEqual([]);
  expect((await diff("csv", table([]), table([650, 10, 11]))).found).toEqual(["warning VALUE_DRIFT size"]);
});

test.each([
  ["2025", "2026", []],
  ["2025-26", "2026-27", []],
  ["2026-01", "2026-02", ["warning VALUE_DRIFT"]],
])("after %s, a file for %s that has just begun gives %j", async (first, second, found) => {
  const repo = gated(repository({ [`data/${first}/games.csv`]: WRITERS.csv({ id, goals: id }) }));
  repo.commit({ [`data/${second}/games.csv`]: WRITERS.csv({ id: [100], goals: [1] }) });
  expect((await repo.check({ base: "HEAD~1" })).found).toEqual(found);
});

test("a ZIP named as JSON is noticed, unless the file was data", async () => {
  const zip = zipSync({ "export/a.yaml": Buffer.from("a: 1"), "export/b.yaml": Buffer.from("b: 1") });
  const repo = gated(repository({ "data/towns.json": JSON.stringify(id.map((row) => ({ id: row, size: row }))) }));
  repo.commit({ "visuals/dashboards.json": zip });
  expect(await repo.check({ base: "HEAD~1" })).toMatchObject({ code: 0, found: ["notice UNCHECKED_FILE"] });
  repo.commit({ "data/towns.json": zip });
  expect((await repo.check({ base: "HEAD~1" })).code).toBe(2);
});

import { describe, expect, test } from "vitest";
import { driftIn } from "../../src/gate/checks/value-drift/aspects.js";
import { lostSubPartitions, skippedSteps } from "../../src/gate/checks/value-drift/gap.js";
import { mergeProfiles } from "../../src/gate/checks/value-drift/merge.js";
import { profileOf, times, WRITERS } from "../support/tables.js";

const profile = (columns) => profileOf("t.csv", WRITERS.csv(columns));
const brief = ({ aspect, column_name, from, to }) => [aspect, column_name, from, to].filter(Boolean).join(" ");

/** One older table is the file's own base version; several are a series. */
async function drifts(...tables) {
  const older = await Promise.all(tables.map(profile));
  const newer = older.pop();
  return driftIn({ older, newer, isSeries: older.length > 1 });
}
const found = async (...tables) => (await drifts(...tables)).map(brief);

const cycle = (rows, ...values) => times(rows, (row) => values[row % values.length]);
/** Distinct, and in no order. */
const scattered = (rows, seed = 0) => times(rows, (row) => 100 + (((row + seed) * 7919) % 1009));
const withRows = (columns) => ({ n: scattered(Object.values(columns)[0].length).map((n) => n + 0.5), ...columns });
const repeating = (values) => [...values, values[3]];

describe("key", () => {
  test("gives its evidence", async () => {
    const id = times(9900, (row) => row + 1);
    expect(await drifts(withRows({ id }), withRows({ id: [...id.slice(0, 60), 7, 8, 8, ...id.slice(60)] }))).toEqual([
      {
        aspect: "key",
        column_name: "id",
        detail: "It had no repeats in 9,900 rows; 2 values now repeat, in 5 rows, first on line 62.",
        affected_rows: 5,
        fingerprints: ["repeats-2"],
        line: 62,
        value: "7",
      },
    ]);
  });

  test.each([
    ["a counter in the first column", "nr", times(30, (row) => row), true],
    ["text in the first column", "name", times(30, (row) => `n${row}`), true],
    ["days in the first column", "day", times(30, (row) => `2026-03-${String(row + 1).padStart(2, "0")}`), true],
    ["a name that says so", "orderId", scattered(30), true],
    ["a measurement", "population", scattered(300), false],
    ["a timestamp", "at", times(50, (row) => `2026-03-01T10:${row + 10}:00`), false],
    ["too few rows", "name", times(10, (row) => `n${row}`), false],
  ])("%s", async (_, name, values, isKey) => {
    const table = (column) => ({ [name]: column, x: column.map(() => 1.5) });
    expect(await found(table(values), table(repeating(values)))).toEqual(isKey ? [`key ${name}`] : []);
  });

  test("a reference to another table that had no repeats in a few rows is no key", async () => {
    const table = (customer_id) => ({ id: times(customer_id.length, (row) => row), customer_id });
    expect(await found(table(scattered(30)), table(repeating(scattered(30))))).toEqual([]);
  });

  test("a title in a short list may come again in another year", async () => {
    const title = times(40, (row) => `meeting ${row}`);
    expect(
      await found({ title, year: cycle(40, 2025) }, { title: repeating(title), year: [...cycle(40, 2025), 2026] }),
    ).toEqual([]);
  });

  test("a pair that forms a grid", async () => {
    const [country, year] = [cycle(60, "DE", "FR", "JP"), times(60, (row) => 2000 + Math.floor(row / 3))];
    const after = { country: repeating(country), year: repeating(year) };
    expect(await found({ country, year }, after)).toEqual(["key country, year"]);
  });

  test("a series that has repeated before stays quiet", async () => {
    const id = scattered(30);
    expect(await found(...[repeating(id), id, id, repeating(id)].map((id) => withRows({ id })))).toEqual([]);
  });
});

describe("label", () => {
  const labelled = (rows, ...labels) => withRows({ status: cycle(rows, ...labels) });

  test.each([
    ["respelled", ["placed", "Shipped", "returned"], ["label status shipped Shipped"]],
    ["renamed", ["placed", "shipped", "sent back"], ["label status returned sent back"]],
    ["merged into another", ["placed", "shipped", "shipped"], ["label status returned"]],
    ["added", ["placed", "shipped", "returned", "lost"], []],
  ])("%s", async (_, labels, expected) => {
    expect(await found(labelled(90, "placed", "shipped", "returned"), labelled(90, ...labels))).toEqual(expected);
  });

  test("every label is spelled out", async () => {
    expect(await found(labelled(40, "F", "M"), labelled(44, "female", "male"))).toEqual([
      "label status F female",
      "label status M male",
    ]);
  });

  test("a second spelling of a label that stays, unless there have always been several", async () => {
    const [old, now] = [
      ["placed", "shipped"],
      ["placed", "shipped", "Shipped"],
    ];
    expect(await found(labelled(60, ...old), labelled(90, ...now))).toEqual(["label status shipped Shipped"]);
    expect(await found(labelled(60, ...now), labelled(90, ...now, "PLACED"))).toEqual([]);
    expect(await found(labelled(60, "A", "B"), labelled(90, "A", "B", "a", "A+"))).toEqual([]);
  });

  test("the detail quotes no value", async () => {
    const [{ detail }] = await drifts(labelled(60, "DE", "JP"), labelled(62, "DE", "JPN"));
    expect(detail).toBe("A label that was in 30 of 60 rows is now in none. A new one is in 31 rows.");
  });

  test("free text, periods and a rare label come and go", async () => {
    const notes = (word) => withRows({ note: times(60, (row) => `${word} ${row % 30}`) });
    expect(await found(notes("call"), notes("Call"))).toEqual([]);
    expect(await found(labelled(90, "Q1 2026", "Q2 2026"), labelled(90, "Q2 2026", "Q3 2026"))).toEqual([]);
    expect(await found(withRows({ status: [...cycle(58, "a", "b"), "c", "c"] }), labelled(60, "a", "b"))).toEqual([]);
  });

  test("in a series, only a label that every file had", async () => {
    const [all, some] = [labelled(90, "a", "b", "c"), labelled(90, "a", "b")];
    expect(await found(all, all, all, some)).toEqual(["label status c"]);
    expect(await found(all, some, all, some)).toEqual([]);
    expect(await found(all, labelled(90, "a", "b", "c", "d"), all, some)).toEqual([]);
  });
});

describe("scale", () => {
  const scaled = (factor, rows = 60, seed = 0) => ({
    x: cycle(rows, "a"),
    v: scattered(rows, seed).map((n) => n * factor),
  });
  const aspects = async (...tables) => (await drifts(...tables)).map(({ detail }) => detail);

  test("other rows in another unit", async () => {
    expect(await aspects(scaled(1), scaled(1.5, 60, 60), scaled(1, 60, 120), scaled(100, 60, 180))).toEqual([
      "The median and both quartiles are about 100 times larger than in the 3 files before.",
    ]);
  });

  test("a day of zeros", async () => {
    expect(await found(scaled(1), scaled(1), scaled(1), scaled(0))).toEqual(["constant v"]);
    expect(await found(scaled(1), scaled(0), scaled(1), scaled(0))).toEqual([]);
  });

  test("growth, and a series that swings, stay quiet", async () => {
    for (const factor of [2, 10, 300]) expect(await found(scaled(1), scaled(factor))).toEqual([]);
    expect(await found(scaled(1), scaled(1), scaled(1), scaled(1), scaled(100), scaled(100))).toEqual([]);
  });

  test("a footer's range is enough, if both ends move", async () => {
    const footer = (v) => profileOf("t.parquet", WRITERS.parquet({ v }), {}, { bytesFetched: 1 });
    const against = async (v) => driftIn({ older: [await footer([2, 5, 9])], newer: await footer(v), isSeries: false });
    expect((await against([2000, 5000, 9000])).map(brief)).toEqual(["scale v 9 9000"]);
    expect(await against([2, 5, 9000])).toEqual([]);
  });
});

describe("rows and nulls", () => {
  const ofRows = (...counts) => counts.map((rows) => ({ a: cycle(rows, "x"), b: cycle(rows, 1) }));

  test.each([
    [[100, 49], true],
    [[100, 50], false],
    [[3, 0], true],
    [[10, 1], false],
    [[100, 110, 90, 30], true],
    [[100, 400, 90, 30], false],
    [[100, 0, 100, 0], false],
    [[100, 100, 30], false],
  ])("%j rows", async (counts, isLost) => {
    expect(await found(...ofRows(...counts))).toEqual(isLost ? ["rows"] : []);
  });

  test("a filled column that is now largely empty, but not a patchy one", async () => {
    const [filled, patchy, half] = [["x"], ["x", "x", "x", null], ["x", null]].map((town) =>
      withRows({ town: cycle(60, ...town) }),
    );
    expect((await drifts(filled, half))[0].detail).toBe(
      "It was empty in none of 60 rows; it is now empty in 30 of 60 (50%).",
    );
    expect(await found(patchy, half)).toEqual([]);
    expect(await found(filled, patchy)).toEqual([]);
  });
});

describe("gap", () => {
  const gap = (make, ...steps) => skippedSteps(steps.map(make), make(steps.at(-1))).map(({ detail }) => detail);
  const two = (n) => String(n).padStart(2, "0");

  test.each([
    [(n) => `t/day=2026-03-${two(n)}/part-0.parquet`, "came every day"],
    [(n) => `orders_202603${two(n)}.csv`, "came every day"],
    [(n) => `03-${two(n + 12)}-2026.csv`, "came every day"],
    [(n) => `year=2026/month=${n}/a.csv`, "came every month"],
    [(n) => `2026/03/01/hour=${n}/a.csv`, "came every hour"],
    [(n) => `census-${2000 + 5 * n}.csv`, "came every 5 years"],
    [(n) => `t/batch=${n}/a.csv`, "were evenly numbered"],
  ])("series %#", (make, rhythm) => {
    expect(gap(make, 1, 2, 3, 4, 7)).toEqual([
      expect.stringMatching(`The 4 partitions before it ${rhythm}; 2 are missing`),
    ]);
    expect(gap(make, 1, 2, 3, 4, 5)).toEqual([]);
    expect(gap(make, 1, 2, 4, 5, 8)).toEqual([]);
    expect(gap(make, 1, 2, 5)).toEqual([]);
  });

  test("working days skip the weekend", () => {
    const day = (n) => `2026-03-${two(n)}.csv`;
    expect(gap(day, 3, 4, 5, 6, 9)).toEqual([]);
    expect(gap(day, 4, 5, 6, 9, 11)).toEqual([expect.stringContaining("every working day; 1 is missing")]);
  });

  test("a sub-partition that every earlier partition has", () => {
    const older = [
      ["region=eu", "region=us", "region=jp"],
      ["region=eu", "region=us"],
    ];
    expect(lostSubPartitions(older, ["region=us"]).map(brief)).toEqual(["gap region=eu"]);
    expect(lostSubPartitions([["user=a", "user=b"]], ["user=c", "user=d"])).toEqual([]);
  });
});

test("merged parts say what the whole table says", async () => {
  const whole = {
    id: times(900, (row) => row),
    kind: cycle(900, "a", "b", null),
    v: scattered(900).map((n) => n + 0.5),
  };
  const part = (from, to) =>
    profile(Object.fromEntries(Object.entries(whole).map(([name, all]) => [name, all.slice(from, to)])));
  const merged = mergeProfiles(await Promise.all([part(0, 0), part(0, 100), part(100, 900)]));
  const facts = ({ rows, columns }) => [rows, columns.map(({ name, nulls, labels }) => ({ name, nulls, labels }))];
  expect(facts(merged)).toEqual(facts(await profile(whole)));
  expect(merged.columns[2].sample).toEqual(merged.sampledRows.map((row) => whole.v[row]));
  expect(driftIn({ older: [await profile(whole)], newer: merged, isSeries: false })).toEqual([]);
});

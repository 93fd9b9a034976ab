// A contract's top-level `ignore`, and its guard.
import { describe, expect, test } from "vitest";
import { bookOf, grid } from "../formats/xlsx/books.js";
import { deltaLog } from "../pull-requests/support.js";
import { csv, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { contract } from "../support/project.js";
import { checkChange, records } from "./planning.js";

const [FULL, SHORT, RAGGED] = [
  csv("id,town", "1,Alden"),
  csv("id", "1"),
  csv("id,town", "1,Alden", "2,Brook,x", "3,Corby"),
];
const ORDERS = contract({ id: "Int64", town: "Utf8" });
const NONE = { version: 1, datasets: {} };
const BASE = { base: "HEAD" };

describe.each([
  ["no dataset", NONE],
  ["a dataset", ORDERS],
])("in a contract with %s", (_, terms) => {
  const files = { "data/a.csv": FULL, "side/b.csv": FULL, "log/2026-01-01.csv": FULL };
  const checked = (before, ignore, change) =>
    gated(repository({ ...files, "driftgate.json": { ...terms, ignore: before } }))
      .write({ ...change, "driftgate.json": { ...terms, ignore } })
      .check(BASE);
  const loud = ({ found }) => found.filter((row) => !row.includes("UNCOVERED_FILE"));

  test("an ignored file may change in any way", async () => {
    const report = await checked(["side"], ["side"], { "side/b.csv": SHORT, "side/c.csv": RAGGED });
    expect([report.code, loud(report)]).toEqual([0, []]);
  });

  test.each([
    ["hides its own edit", "side/**", { "side/b.csv": SHORT }, "breaking"],
    ["hides the next file of a series", "log/2026-01-02.csv", { "log/2026-01-02.csv": SHORT }, "breaking"],
    ["would hide later files of a series", "log/2027-*", {}, "breaking"],
    ["hides data that has not changed", "side/**", {}, "warning"],
    ["hides a new file of its own", "bad/*.csv", { "bad/c.csv": RAGGED }, "notice"],
    ["names a folder with no data yet", "tmp/**", {}, "notice"],
  ])("a new pattern that %s", async (_, pattern, change, level) => {
    const report = await checked(undefined, [pattern], change);
    expect([report.errors, loud(report)]).toEqual([[], [`${level} CONTRACT_WEAKENED ignore`]]);
  });

  test("`accept` ignores a new file that cannot be read, as its error says", async () => {
    const repo = gated(repository({ ...files, "driftgate.json": terms })).write({ "bad/c[1].csv": RAGGED });
    expect((await repo.check(BASE)).errors).toMatchObject([{ reason: expect.stringContaining("adds it to `ignore`") }]);
    expect((await repo.accept({ ...BASE, reason: "A sample of a bad upload." })).code).toBe(0);
    expect([repo.terms().ignore.length, (await repo.check(BASE)).code]).toEqual([1, 0]);
  });

  test("`accept` ignores a file that was sound only if it is named", async () => {
    const repo = gated(repository({ ...files, "driftgate.json": terms })).write({ "side/b.csv": RAGGED });
    expect((await repo.accept({ ...BASE, reason: "Meant." })).code).toBe(2);
    expect((await repo.accept({ ...BASE, reason: "Meant.", files: ["side"] })).code).toBe(2);
    expect(repo.terms().ignore).toBeUndefined();
    expect((await repo.accept({ ...BASE, reason: "Meant.", files: ["side/b.csv"] })).code).toBe(0);
    expect((await repo.check(BASE)).found).toContain("waiver CONTRACT_WEAKENED ignore");
  });
});

test("an old waiver excuses no new pattern", () => {
  const waivers = [{ dataset: "x", change: "CONTRACT_WEAKENED", setting: "ignore", reason: "Once." }];
  const before = { "x/a.csv": FULL, "driftgate.json": { ...NONE, waivers } };
  return checkChange("", before, { "x/a.csv": SHORT, "driftgate.json": { ...NONE, waivers, ignore: ["x"] } }, 1);
});

test("taking a file out of a dataset is breaking, and the dataset then leaves it alone", async () => {
  const repo = gated(repository({ "data/a.csv": FULL, "data/b.csv": SHORT, "driftgate.json": ORDERS }));
  repo.write({ "driftgate.json": { ...ORDERS, ignore: ["data/b.csv"] } });
  expect((await repo.check(BASE)).found).toEqual(["breaking CONTRACT_WEAKENED ignore"]);
  expect((await repo.check()).found).toEqual([]);
});

test.each([
  ["!tmp/**", "notice"],
  ["!data/tmp", "notice"],
  ["!data/*_draft.csv", "breaking"],
  ["!data/2027/**", "breaking"],
])("the exclusion %s, which matches nothing yet, is %s", async (pattern, level) => {
  const repo = gated(repository({ "data/a.csv": FULL, "driftgate.json": ORDERS }));
  repo.write({ "driftgate.json": contract({ id: "Int64", town: "Utf8" }, { files: ["data/**", pattern] }) });
  expect((await repo.check(BASE)).found).toEqual([`${level} CONTRACT_WEAKENED files`]);
});

const ignoring = (terms, ...ignore) => ({
  "driftgate.json": { ...terms, ignore: ignore.length > 0 ? ignore : undefined },
});
const ordersIn = (...files) => contract({ id: "Int64", town: "Utf8" }, { files });
const [BREAKING, WARNING, NOTICE] = ["breaking", "warning", "notice"].map((level) => [
  level === "breaking" ? 1 : 0,
  `${level} CONTRACT_WEAKENED ignore`,
]);
const BOOK = bookOf({ A: grid(["id", "town"], [1, "Alden"]), B: grid(["id", "town"], [2, "Brook"]) });

// biome-ignore format: a table
test.each([
  ["what an old pattern hid", { "x/a.csv": FULL }, NONE, ["x/a.csv"], { "x/a.csv": SHORT }, "x/*", NOTICE],
  ["but not what lies beside that", { "x/a.csv": FULL, "x/b.csv": FULL }, NONE, ["x/a.csv", "y"], { "x/b.csv": SHORT }, "x/*", BREAKING],
  ["what a dataset left out", { "x/a.csv": FULL, "x/b.csv": FULL }, ordersIn("x/*", "!x/b.csv"), [], {}, "x/b.*", NOTICE],
  ["a workbook of which it left out a sheet", { "x/a.csv": FULL, "x/b.xlsx": BOOK }, ordersIn("x/*", "!x/b.xlsx#B"), [], {}, "x/b.*", BREAKING],
  ["a dataset's new file", { "x/a.csv": FULL }, ordersIn("x/*"), [], { "x/b.csv": SHORT }, "x/b.csv", BREAKING],
  ["a page", { "x/a.md": "A" }, NONE, [], { "x/a.md": "B" }, "x/a.md", NOTICE],
  ["a document", { "x/a.json": records(30) }, NONE, [], {}, "x", WARNING],
  ["a table", deltaLog(0, ["id"]), NONE, [], {}, "data", WARNING],
  ["none of the files that change", { "x/a.csv": FULL, "y.csv": FULL }, NONE, [], { "y.csv": `${FULL}2,Brook\n` }, "x", WARNING],
  ["the edit of a hidden file", { "x/.a/b.csv": FULL }, NONE, [], { "x/.a/b.csv": SHORT }, "x", BREAKING],
  ["the first file of a series", {}, NONE, [], { "x/2026-01-01.csv": FULL }, "x/2026-*", NOTICE],
  ["a new file with a number", { "x/t1.csv": FULL }, NONE, [], { "x/t2.csv": SHORT }, "x/t2.csv", NOTICE],
])("a new pattern hides %s", (_, files, terms, old, change, pattern, expected) =>
  checkChange("", { ...files, ...ignoring(terms, ...old) }, { ...change, ...ignoring(terms, ...old, pattern) }, expected),
);

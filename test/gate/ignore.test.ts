// A contract's top-level `ignore`, and its guard.
import { describe, expect, test } from "vitest";
import { csv, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { contract } from "../support/project.js";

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
  const files = { "data/a.csv": FULL, "scratch/b.csv": FULL, "log/2026-01-01.csv": FULL };
  const checked = (before, ignore, change) =>
    gated(repository({ ...files, "driftgate.json": { ...terms, ignore: before } }))
      .write({ ...change, "driftgate.json": { ...terms, ignore } })
      .check(BASE);
  const loud = ({ found }) => found.filter((row) => !row.includes("UNCOVERED_FILE"));

  test("an ignored file may change in any way", async () => {
    const report = await checked(["scratch"], ["scratch"], { "scratch/b.csv": SHORT, "scratch/c.csv": RAGGED });
    expect([report.code, loud(report)]).toEqual([0, []]);
  });

  test.each([
    ["hides its own edit", "scratch/**", { "scratch/b.csv": SHORT }, "breaking"],
    ["hides the next file of a series", "log/2026-01-02.csv", { "log/2026-01-02.csv": SHORT }, "breaking"],
    ["would hide later files of a series", "log/2027-*", {}, "breaking"],
    ["hides data that has not changed", "scratch/**", {}, "warning"],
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
    const repo = gated(repository({ ...files, "driftgate.json": terms })).write({ "scratch/b.csv": RAGGED });
    expect((await repo.accept({ ...BASE, reason: "Meant." })).code).toBe(2);
    expect((await repo.accept({ ...BASE, reason: "Meant.", files: ["scratch"] })).code).toBe(2);
    expect(repo.terms().ignore).toBeUndefined();
    expect((await repo.accept({ ...BASE, reason: "Meant.", files: ["scratch/b.csv"] })).code).toBe(0);
    expect((await repo.check(BASE)).found).toContain("waiver CONTRACT_WEAKENED ignore");
  });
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

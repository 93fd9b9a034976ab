import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { csv, gate, gated, jsonl } from "../support/gate.js";
import { repository } from "../support/git.js";
import { CLEAN_ENV, contract } from "../support/project.js";

// A Tuesday, in week 11.
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-03-10T09:30:00Z") }));
afterEach(() => void vi.useRealTimers());

const ROW = csv("id", "1");
const STALE = ["breaking STALE_DATASET"];
const series = (maxAge, ...paths) => ({
  "driftgate.json": contract({ id: "Int64" }, { maxAge }),
  ...Object.fromEntries(paths.map((path) => [`data/${path}`, ROW])),
});

describe("by the dates in its paths", () => {
  test.each([
    ["1 day", "orders_2026-03-09.csv", "orders_2026-03-08.csv"],
    ["36h", "20260308.csv", "20260307.csv"],
    ["2 hours", "day=2026-03-10/hour=7/a.csv", "day=2026-03-10/hour=6/a.csv"],
    ["90 minutes", "2026-03-10T0700.csv", "2026-03-10T06-00.csv"],
    ["1d", "year=2026/month=3/day=9/a.csv", "year=2026/month=3/day=1/a.csv"],
    ["2 weeks", "2026-02.csv", "jan-2026.csv"],
    ["3 days", "2026-W10.csv", "2026-W09.csv"],
    ["3 months", "2025-Q4.csv", "2025-Q3.csv"],
    ["1 year", "2025/a.csv", "2024/a.csv"],
    ["2 weeks", "28.02.2026.csv", "13.02.2026.csv"],
  ])("under %s, %s is fresh and %s is not", async (maxAge, fresh, stale) => {
    expect(await gate(series(maxAge, fresh)).check()).toMatchObject({ code: 0, found: [] });
    expect(await gate(series(maxAge, stale)).check()).toMatchObject({ code: 1, found: STALE });
  });

  test("it says which file is the newest, and a mistyped year hides nothing", async () => {
    const { rows } = await gate(series("2 days", "2026-03-01.csv", "2026-03-02.csv", "2062-03-03.csv")).check();
    expect(rows).toMatchObject([
      {
        files: ["data/2026-03-02.csv"],
        detail: 'Its newest file is for 2026-03-02, which ended 7 days ago; "maxAge" is 2 days.',
      },
    ]);
  });

  test("paths without dates cannot be checked", async () => {
    const { code, errors } = await gate(series("2 days", "orders.csv")).check();
    expect([code, errors[0].reason]).toEqual([2, expect.stringContaining("maxAgeColumn")]);
  });
});

describe("by a column", () => {
  const dated = (type, files) => ({
    "driftgate.json": contract({ id: "Int64", at: type }, { maxAge: "1 day", maxAgeColumn: "at" }),
    ...files,
  });

  test.each([
    [
      "Date32",
      (at) => ({ "data/a.csv": csv("id,at", `1,${at}`, "2,2020-01-01", "3,9999-12-31") }),
      "2026-03-09",
      "2026-03-08",
    ],
    [
      "Date32",
      (at) => ({ "data/a.csv": csv("id,at", `1,${at}`), "data/b.csv": csv("id,at", "2,") }),
      "2026-03-09",
      "2026-03-08",
    ],
    [
      "Timestamp(us, UTC)",
      (at) => ({ "data/a.jsonl": jsonl({ id: 1, at }) }),
      "2026-03-09T10:00:00Z",
      "2026-03-09T10:00:00+01:00",
    ],
  ])("of %s, its newest value counts (%#)", async (type, files, fresh, stale) => {
    expect(await gate(dated(type, files(fresh))).check()).toMatchObject({ code: 0, found: [] });
    const { found, rows } = await gate(dated(type, files(stale))).check();
    expect([found, rows[0].files[0]]).toEqual([["breaking STALE_DATASET at"], expect.stringMatching(/^data\/a/)]);
  });

  test("that is empty fails", async () => {
    expect((await gate(dated("Date32", { "data/a.csv": csv("id,at", "1,") })).check()).found).toEqual([
      "breaking STALE_DATASET at",
    ]);
  });

  test("follows it through a rename", async () => {
    const repo = gate(dated("Date32", { "data/a.csv": csv("id,At", "1,2026-03-09") }));
    await repo.update({ acceptBreaking: true });
    expect([repo.terms().datasets.orders.maxAgeColumn, (await repo.check()).code]).toEqual(["At", 0]);
  });
});

test.each([
  [{ maxAge: "soon" }, "no length of time"],
  [{ maxAge: "2d", maxAgeColumn: "when" }, "none of the dataset's columns"],
  [{ maxAge: "2d", maxAgeColumn: "id" }, "Name one of dates or timestamps"],
  [{ maxAgeColumn: "id" }, 'needs a "maxAge"'],
])("%j is refused", async (more, reason) => {
  const { code, errors } = await gate({ "driftgate.json": contract({ id: "Int64" }, more), "data/a.csv": ROW }).check();
  expect([code, errors[0].reason]).toEqual([2, expect.stringContaining(reason)]);
});

test("a pull request, a named file and update are not held to it, and a push only notes it", async () => {
  const repo = gated(repository(series("2 days", "2026-01-01.csv", "2026-01-02.csv")));
  repo.commit({ "data/2026-01-03.csv": csv("id,more", "2,x") });
  expect((await repo.update()).code).toBe(0);
  expect((await repo.check({ base: "HEAD~1" })).found).toEqual([]);
  expect((await repo.check({ files: ["data/2026-01-01.csv"] })).found).toEqual([]);
  expect((await repo.check({ base: "HEAD~1", env: { ...CLEAN_ENV, GITHUB_EVENT_NAME: "push" } })).found).toEqual([
    "base STALE_DATASET",
  ]);
  expect((await repo.check({ files: ["orders"] })).found).toEqual(STALE);
  expect((await repo.check({ severity: ["STALE_DATASET=warning"] })).code).toBe(0);
});

test.each([
  ["1 day", []],
  ["48 hours", []],
  ["1 week", ["breaking CONTRACT_WEAKENED maxAge"]],
  [undefined, ["breaking CONTRACT_WEAKENED maxAge"]],
])("an edit from 2 days to %s gives %j", async (maxAge, found) => {
  const repo = gated(repository(series("2 days", "2026-01-01.csv")));
  repo.commit(series(maxAge));
  expect((await repo.check({ base: "HEAD~1" })).found).toEqual(found);
});

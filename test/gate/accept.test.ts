// A yes excuses exactly what was shown, and destroys nothing that a person wrote.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as built from "../../dist/index.js";
import { csv, gated } from "../support/gate.js";
import { pullRequest, repository } from "../support/git.js";
import { cli } from "../support/project.js";

const FULL = csv("id,total,day", "1,2.5,2026-01-01");
const SHORT = csv("id,total", "1,2.5");
const TEXT = csv("id,total,day", "1,lots,2026-01-01");
const MAIN = { base: "main" };
const YES = { reason: "agreed" };
const BREAK = { acceptBreaking: true, ...YES };
const breaks = ({ found, errors }) => [
  ...found.filter((row) => row.startsWith("breaking")),
  ...errors.map(({ reason }) => reason),
];

/** A repository on a new branch. With `edit`, main has the contract that `init` wrote and a person then edited. */
async function branch(files, edit?, library?) {
  const repo = gated(repository(files), library);
  if (edit) {
    await repo.init();
    const terms = repo.terms();
    edit(terms.datasets);
    repo.commit({ "driftgate.json": terms });
  }
  repo.git("checkout", "--quiet", "-b", "change");
  return repo;
}
const asIs = () => {};

function merge(repo) {
  repo.commit();
  repo.git("branch", "--force", "main");
}

describe.each([
  ["accept", (repo, more = {}) => repo.accept({ ...YES, ...more })],
  ["update --accept-breaking", (repo, more = {}) => repo.update({ ...BREAK, ...more })],
])("%s", (_, sayYes) => {
  const SHOP = {
    "users.csv": csv("id,plan,age", "1,gold,30", "2,tin,40"),
    "orders.csv": csv("number,user,total", "1,1,2.5", "2,2,3.5"),
  };
  const constrained = ({ users, orders }) => {
    users.key = ["id"];
    Object.assign(users.columns[1], { values: ["gold", "tin"], description: "What they pay for" });
    users.columns[2].min = 0;
    orders.columns[1].references = "users.id";
  };

  test("takes constraints, keys and references along to a column's new name", async () => {
    const repo = await branch(SHOP, constrained, built);
    repo.commit({ "users.csv": csv("user_id,tier,age", "1,gold,30", "2,tin,40") });
    expect((await sayYes(repo)).code).toBe(0);
    const { users, orders } = repo.terms().datasets;
    expect([users.key, orders.columns[1].references]).toEqual([["user_id"], "users.user_id"]);
    expect(users.columns[1]).toEqual({
      name: "tier",
      type: "Utf8",
      values: ["gold", "tin"],
      description: "What they pay for",
    });
    merge(repo);
    repo.commit({ "users.csv": csv("user_id,tier,age", "1,gold,30", "2,lead,40") });
    expect(breaks(await repo.check(MAIN))).toEqual(["breaking CONSTRAINT_VIOLATION tier"]);
  });

  test.each([
    [
      "text in a column with a bound",
      (repo) => repo.write({ "users.csv": csv("id,plan,age", "1,gold,old", "2,tin,40") }),
    ],
    ["the loss of a dataset that another refers to", (repo) => repo.remove("users.csv")],
  ])("leaves a contract that passes after %s", async (_, change) => {
    const repo = await branch(SHOP, constrained, built);
    change(repo);
    expect((await sayYes(repo)).code).toBe(0);
    merge(repo);
    expect(breaks(await repo.check())).toEqual([]);
  });

  test("keeps a dropped column that a rule names, and lists the code that uses it", async () => {
    const code = 'import pandas as pd\npd.read_csv("users.csv").age';
    const repo = await branch(
      { ...SHOP, "a.py": code },
      ({ users }) => {
        users.rules = [{ name: "adults", sql: "select * from data where age < 18" }];
      },
      built,
    );
    repo.commit({ "users.csv": csv("id,plan", "1,gold", "2,tin") });
    const { code: exit, rows, updates } = await sayYes(repo);
    expect([exit, rows[0].used_by.length]).toEqual([0, 1]);
    expect(updates[0]).toContain("edit the rules that need an old name: adults");
  });

  test("keeps the reason of a waiver whose file has moved", async () => {
    const repo = await branch(SHOP, constrained, built);
    repo.commit({ "users.csv": csv("id,plan,age", "1,gold,30", "2,tin,-1") });
    await repo.accept({ reason: "not known" });
    merge(repo);
    repo.git("mv", "users.csv", "people.csv");
    expect((await sayYes(repo)).code).toBe(0);
    expect(repo.terms().datasets.users.waivers[0]).toMatchObject({ files: ["people.csv"], reason: "not known" });
  });

  test("follows a folder that has moved, and keeps all else", async () => {
    const files = {
      "seeds/users.csv": csv("login,mail", "a,b"),
      "seeds/orders/2026-01.csv": SHORT,
      "seeds/orders/2026-02.csv": FULL,
    };
    const repo = await branch(files, ({ users, orders }) => {
      Object.assign(users, { description: "People", delimiter: "," }).columns[0].required = true;
      orders.policy = { newColumns: "fail" };
    });
    const before = repo.read("driftgate.json");
    repo.git("mv", "seeds", "data");
    expect((await repo.check(MAIN)).errors[0].reason).toContain("driftgate accept");
    expect((await sayYes(repo)).code).toBe(0);
    const { datasets } = repo.terms();
    for (const dataset of Object.values(datasets)) delete dataset.waivers;
    expect(datasets).toEqual(JSON.parse(before.replaceAll("seeds/", "data/")).datasets);
    expect([(await repo.check(MAIN)).code, (await repo.check()).code]).toEqual([0, 0]);
  });

  test("touches only the files that are named", async () => {
    const repo = await branch({ "a.csv": FULL, "b.csv": csv("sku,n", "a,1") }, asIs);
    const { b } = repo.terms().datasets;
    await sayYes(repo.write({ "a.csv": SHORT, "b.csv": csv("sku,n", "a,l") }), { files: ["a.csv"] });
    expect([repo.terms().datasets.b, breaks(await repo.check(MAIN))]).toEqual([
      b,
      ["breaking DATA_TYPE_MUTATION n Int64>Utf8"],
    ]);
  });

  test("waives one bad day, so that the next good one passes and the next bad one fails", async () => {
    const repo = await branch({ "d/2026-01-01.csv": FULL, "d/2026-01-02.csv": FULL }, asIs);
    await sayYes(repo.write({ "d/2026-01-03.csv": TEXT, "d/2026-01-04.csv": FULL }));
    expect(repo.terms().datasets.d).toMatchObject({
      version: 1,
      waivers: [{ files: ["d/2026-01-03.csv"], actual: "Utf8" }],
    });
    merge(repo);
    expect(breaks(await repo.write({ "d/2026-01-05.csv": FULL }).check(MAIN))).toEqual([]);
    expect(breaks(await repo.write({ "d/2026-01-06.csv": TEXT }).check(MAIN))).toHaveLength(1);
  });

  test("counts from the branch's base; its waiver is silent once merged, and update removes it", async () => {
    const repo = await branch({ "a.csv": FULL }, asIs);
    await repo.write({ "a.csv": SHORT }).update({ acceptBreaking: true });
    repo.commit();
    expect([(await repo.check(MAIN)).code, (await sayYes(repo)).updates]).toEqual([
      1,
      ["a: waived DROPPED_COLUMN of day"],
    ]);
    expect([(await repo.check(MAIN)).code, (await repo.update()).updates]).toEqual([0, []]);
    merge(repo);
    expect([(await repo.check(MAIN)).found, (await repo.check()).found]).toEqual([[], []]);
    expect((await repo.update()).updates).toEqual(["a: removed the spent waiver for DROPPED_COLUMN of day"]);
    expect((await sayYes(repo)).notes.join()).toContain("--base");
  });
});

describe("accept", () => {
  test("with no contract writes waivers alone, which hold once and leave the other checks on", async () => {
    const repo = await branch({ "a.csv": FULL, "b.csv": csv("sku,n", "a,1") });
    await repo.write({ "a.csv": SHORT }).accept(YES);
    expect(repo.terms()).toEqual({
      version: 1,
      datasets: {},
      waivers: [{ dataset: "a", column: "day", change: "DROPPED_COLUMN", files: ["a.csv"], reason: "agreed" }],
    });
    expect((await repo.cli(["check", "--base", "main"])).stdout).toContain("Passed, with 1 accepted break.");
    merge(repo);
    expect((await repo.write({ "b.csv": csv("sku", "a") }).check(MAIN)).found).toEqual(["breaking DROPPED_COLUMN n"]);
    merge(repo.write({ "a.csv": FULL }));
    expect((await repo.write({ "a.csv": SHORT }).check(MAIN)).found).toEqual(["breaking DROPPED_COLUMN day"]);
  });

  test.each([[undefined], [asIs]])("takes one column, and a file that is gone", async (edit) => {
    const repo = await branch({ "a.csv": FULL, "b.csv": csv("sku,n", "a,1") }, edit);
    repo.write({ "a.csv": csv("id", "1") }).remove("b.csv");
    await repo.accept({ ...YES, files: ["b.csv"] });
    await repo.accept({ ...YES, column: "day" });
    expect(breaks(await repo.check(MAIN))).toEqual(["breaking DROPPED_COLUMN total"]);
    expect((await repo.accept({ ...YES, column: "dya" })).errors[0].reason).toContain("No finding");
    expect((await repo.accept()).errors[0].reason).toContain("needs a reason");
  });

  test.each([
    ["no contract", undefined, "/new/change?filename=driftgate.json&value=%7B", (_, text) => text],
    ["a contract", asIs, "/edit/change/driftgate.json)", (old, text) => old.replace('"version": 1,', `$&\n${text}`)],
  ])("needs no CLI with %s: the summary has the text and a link", async (_, edit, link, paste) => {
    const origin = await branch({ "a.csv": FULL }, edit);
    origin.git("checkout", "--quiet", "main");
    const clone = pullRequest(origin, { "a.csv": csv("id,sum,day", "1,2.5,2026-01-01") });
    const run = () => clone.action({ comment: false }, clone.env);
    const { summary } = await run();
    expect(summary).toContain(link);
    expect(summary).not.toMatch(/promotion|variant/i);
    const [, text] = /^```json\n(.*?)\n```/ms.exec(summary);
    clone.write({ "driftgate.json": paste(edit && clone.read("driftgate.json"), text) });
    expect(await run()).toMatchObject({ code: 0, summary: expect.stringContaining("Passed, with 1 accepted break") });
  });
});

describe("for any change, following the advice", () => {
  const COLUMNS = { id: "1", total: "2.5", day: "2026-01-01", town: "Oslo" };
  const file = (columns) => csv(Object.keys(columns).join(), Object.values(columns).join());
  const EDITS = {
    drop: ({ day, ...rest }) => rest,
    rename: ({ id, total, day, town }) => ({ id, total, day, city: town }),
    retype: (columns) => ({ ...columns, total: "lots" }),
    reorder: ({ id, ...rest }) => ({ ...rest, id }),
    add: (columns) => ({ ...columns, note: "x" }),
    none: (columns) => columns,
  };
  const edit = fc.constantFrom(...Object.keys(EDITS));
  const change = fc.record({
    single: edit,
    old: edit,
    next: edit,
    folder: fc.constantFrom("seeds", "data"),
    hasContract: fc.boolean(),
  });
  const describeAll = (datasets) => {
    for (const dataset of Object.values(datasets)) {
      dataset.description = "Written by hand";
      for (const column of dataset.columns) column.description = `About ${column.name}`;
    }
  };
  const written = (repo) =>
    repo
      .read("driftgate.json")
      .match(/Written by hand|About \w+/g)
      .sort();

  test("turns the run green, keeps what a person wrote, and still fails another break", async () => {
    const holds = async ({ single, old, next, folder, hasContract }) => {
      const days = ["seeds/days/2026-01-01.csv", "seeds/days/2026-01-02.csv", "seeds/shops.csv"];
      const repo = await branch(
        Object.fromEntries(days.map((path) => [path, file(COLUMNS)])),
        hasContract && describeAll,
      );
      const before = hasContract && written(repo);
      if (folder !== "seeds") repo.git("mv", "seeds", folder);
      const edited = { "shops.csv": single, "days/2026-01-01.csv": old, "days/2026-01-03.csv": next };
      const write = (path, more = (columns) => columns) =>
        repo.write({ [`${folder}/${path}`]: file(more(EDITS[edited[path]](COLUMNS))) });
      for (const path of Object.keys(edited)) write(path);
      await repo.accept(YES);
      expect(breaks(await repo.check(MAIN))).toEqual([]);
      if (before) expect(written(repo)).toEqual(before);
      for (const path of ["shops.csv", "days/2026-01-03.csv"]) write(path, (columns) => ({ ...columns, id: "one" }));
      const { rows } = await repo.check(MAIN);
      expect(rows.filter(({ severity }) => severity === "breaking").flatMap(({ files }) => files)).toHaveLength(2);
    };
    await fc.assert(fc.asyncProperty(change, holds), { seed: 14, numRuns: 16, endOnFailure: true });
  });
});

test("a yes to one repeated key is no yes to more", async () => {
  const rows = (...ids) => csv("id,town", ...ids.map((id) => `${id},Alden`));
  const repo = await branch({ "a.csv": rows(1, 2, 3, 4, 5, 6) });
  repo.commit({ "a.csv": rows(1, 2, 3, 4, 5, 6, 6) });
  await repo.accept(YES);
  expect((await repo.check(MAIN)).found).toEqual(["waiver VALUE_DRIFT id"]);
  repo.commit({ "a.csv": rows(1, 2, 3, 4, 5, 6, 6, 5) });
  expect((await repo.check(MAIN)).found).toEqual(["warning VALUE_DRIFT id"]);
});

test("accept waives no row that only its own edit brings to light", async () => {
  const repo = await branch(
    { "a.csv": csv("id,age", "1,30") },
    ({ a }) => Object.assign(a.columns[1], { min: 0 }),
    built,
  );
  repo.commit({ "a.csv": csv("id,years", "1,-30") });
  expect(breaks(await repo.accept(YES))).toEqual(["breaking CONSTRAINT_VIOLATION years"]);
  expect((await repo.accept(YES)).code).toBe(0);
});

describe("in a daily series", () => {
  const DAYS = Object.fromEntries([1, 2, 3, 4].map((day) => [`sales/2026-01-0${day}.csv`, FULL]));
  const RENAMED = csv("id,sum,day", "1,2.5,2026-01-01");
  async function afterYesTo(days, edit?) {
    const repo = await branch(DAYS, edit);
    for (const [at, text] of days.entries()) {
      repo.commit({ [`sales/2026-01-0${at + 5}.csv`]: text });
      expect((await repo.accept(YES)).code).toBe(0);
      merge(repo);
    }
    return repo;
  }

  test.each([
    ["a rename, with no contract", [RENAMED], undefined],
    ["a rename", [RENAMED], asIs],
    ["a drop on two days running", [SHORT, SHORT], asIs],
  ])("the next day may follow %s", async (_, days, edit) => {
    const repo = await afterYesTo(days, edit);
    repo.commit({ "sales/2026-01-09.csv": days[0] });
    expect(breaks(await repo.check(MAIN))).toEqual([]);
  });

  test("a bad day that was accepted is no break of the next change", async () => {
    const repo = await afterYesTo([TEXT], asIs);
    repo.commit({ "sales/2026-01-06.csv": FULL });
    expect((await cli(["check", "--base", "main"], { cwd: repo.dir })).stdout).toContain("No new drift.");
  });
});

test("an accepted break still names its uses, and no longer asks for them to be mended", async () => {
  const code = 'import pandas as pd\npd.read_csv("a.csv")\n';
  const repo = gated(repository({ "a.csv": csv("id,town", "1,A"), "read.py": code }));
  repo.commit({ "a.csv": csv("id;town", "1;A") });
  const said = async () => (await repo.cli(["check", "--base", "HEAD~1"])).stdout;
  expect(await said()).toContain("Mend those lines");
  await repo.accept({ base: "HEAD~1", reason: "The reader is being retired." });
  expect(await said()).toContain("Used by read.py:2.");
  expect(await said()).not.toContain("Mend those lines");
});

test("the summary tells a header in capitals as one finding", async () => {
  const repo = await branch({ "a.csv": FULL });
  repo.commit({ "a.csv": FULL.toUpperCase() });
  const { stdout } = await cli(["check", "--base", "main", "-f", "markdown"], { cwd: repo.dir });
  expect(stdout.match(/\*\*breaking\*\*/g)).toHaveLength(1);
  expect(stdout).toContain("3 columns are missing, and may have been renamed, such as `day` to `DAY`.");
});

test("accept starts no second contract in a subfolder", async () => {
  const repo = await branch({ "data/a.csv": FULL }, asIs);
  repo.commit({ "data/a.csv": SHORT });
  const { code, stderr } = await cli(["accept", "--reason", "agreed"], { cwd: `${repo.dir}/data` });
  expect([code, stderr]).toEqual([2, expect.stringContaining("add `-C ..`")]);
});

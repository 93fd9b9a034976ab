// What a new, deleted or repaired file is held to, where no contract says.
import { symlinkSync } from "node:fs";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, test } from "vitest";
import { csv, gated } from "../support/gate.js";
import { repository } from "../support/git.js";

const FULL = csv("id,town,size,note", "1,Alden,2.5,a", "2,Brook,3.5,b");
const NO_SIZE = csv("id,town,note", "3,Corby,c", "4,Dunby,d");
const TEXT_SIZE = csv("id,town,size,note", "1,Alden,big,a", "2,Brook,small,b");
const each = (paths, text = FULL) =>
  Object.fromEntries(paths.map((path, at) => [path, text.replace("Alden", `Alden${at}`)]));
const days = (...numbers) => numbers.map((day) => `data/2026-01-0${day}.csv`);
const gone = (paths) => Object.fromEntries(paths.map((path) => [path, null]));
const PLAYERS = ["ann", "bo", "cy", "di"].map((name) => `players/${name}/games.csv`);

async function found(before, change, { withContract = false, ...settings } = {}) {
  const repo = gated(repository(before));
  if (withContract) {
    await repo.init();
    repo.commit();
  }
  repo.commit(change);
  const report = await repo.check({ base: "HEAD~1", ...settings });
  expect(report.errors).toEqual([]);
  return report.found;
}

describe("a new file that lacks a column", () => {
  const [BREAKS, WARNS, NEW] = ["breaking DROPPED_COLUMN size", "warning DROPPED_COLUMN size", "notice NEW_DATASET"];
  const DBT = { "dbt_project.yml": "name: shop\nseed-paths: [static]\n" };
  const GLOB =
    'import glob, pandas as pd\nfor path in glob.glob("in/sales_*.csv"):\n  print(pd.read_csv(path)["size"])\n';

  test.each([
    ["the next day", each(days(1, 2)), days(3)[0], BREAKS],
    ["a partition", each(["t/region=eu/a.csv"]), "t/region=us/b.csv", BREAKS],
    [
      "a day under another name, in the folder of one series",
      each(["in/sales_2026-01.csv"]),
      "in/sales_retro_2026-01.csv",
      BREAKS,
    ],
    [
      "a day under another name, among several series",
      each(["in/sales_2026-01.csv", "in/sales_eu_2026-01.csv"]),
      "in/sales_us_2026-01.csv",
      WARNS,
    ],
    ["a part", each(["t/part-0.csv"]), "t/part-1.csv", BREAKS],
    ["a numbered file", each(["t/1.csv"]), "t/2.csv", BREAKS],
    ["a split", each(["t/towns_train.csv"]), "t/towns_test.csv", BREAKS],
    ["one of like folders", each(PLAYERS), "players/ed/games.csv", BREAKS],
    ["the third of two folders", each(PLAYERS.slice(2)), "players/ed/games.csv", NEW],
    [
      "beside folders of unlike tables",
      { "x/a/data.csv": FULL, "x/b/data.csv": csv("k,v", "1,2"), "x/c/data.csv": csv("lat,lon", "1,2") },
      "x/d/data.csv",
      NEW,
    ],
    ["named like another", each(["in/sales_north.csv"]), "in/sales_south.csv", WARNS],
    ["read with another", { ...each(["in/sales_north.csv"]), "sum.py": GLOB }, "in/sales_south.csv", BREAKS],
    ["a fixture named like another", each(["tests/sales_north.csv"]), "tests/sales_south.csv", NEW],
    ["a new case among like fixtures", each(PLAYERS.map((path) => `tests/${path}`)), "tests/players/ed/games.csv", NEW],
    ["a dbt seed", { ...DBT, ...each(["static/rates_2025.csv"]) }, "static/rates_2026.csv", NEW],
    ["beside a dbt project's seeds", { ...DBT, ...each(["raw/rates_2025.csv"]) }, "raw/rates_2026.csv", BREAKS],
  ])("%s", async (_, before, path, expected) => {
    expect(await found(before, { [path]: NO_SIZE })).toEqual([expected]);
  });

  test("is held to this season's like folders, and not to its own of last season", async () => {
    const before = {
      ...each(
        PLAYERS.map((path) => `2025/${path}`),
        NO_SIZE,
      ),
      "2024/players/ed/games.csv": FULL,
    };
    expect(await found(before, { "2025/players/ed/games.csv": NO_SIZE })).toEqual([]);
  });

  test("that is the first partition of a file that is gone is its new version", async () => {
    const before = { "a/orders.csv": FULL, "b/orders.csv": FULL };
    expect(await found(before, { "a/orders.csv": null, "a/year=2026/orders.csv": NO_SIZE })).toEqual([
      BREAKS,
      "warning DATASET_MOVED",
      "additive NEW_COLUMN year",
    ]);
  });

  test("that takes the place of a dataset's only file is its new version", async () => {
    const rewritten = { "in/sales_north.csv": null, "in/sales_all.csv": NO_SIZE };
    expect(await found({ "in/sales_north.csv": FULL }, rewritten)).toEqual([BREAKS, "warning DATASET_MOVED"]);
  });
});

describe.each([false, true])("with a contract: %s", (withContract) => {
  test.each([
    ["the oldest days", days(1, 2), "notice"],
    ["a day in the middle", days(3), "warning"],
    ["the newest day", days(5), "warning"],
  ])("a series that loses %s", async (_, paths, level) => {
    expect(await found(each(days(1, 2, 3, 4, 5)), gone(paths), { withContract })).toEqual([`${level} DROPPED_DATASET`]);
  });

  test("the oldest day is a break while a script opens it", async () => {
    const before = { ...each(days(1, 2, 3)), "run.sh": `wc -l ${days(1)}\n` };
    expect(await found(before, gone(days(1)), { withContract })).toEqual(["breaking DROPPED_DATASET"]);
  });

  test("parts that are written anew are no loss", async () => {
    const parts = ["t/part-0.csv", "t/part-1.csv", "t/part-2.csv"];
    const compacted = {
      ...gone(parts.slice(1)),
      "t/part-3.csv": csv("id,town,size,note", "77,Zed,9.5,zzz", "88,Yew,8.5,yyy"),
    };
    expect(await found(each(parts), compacted, { withContract, values: "off" })).toEqual(["notice DROPPED_DATASET"]);
  });
});

test.each([
  ["one of like folders", each(PLAYERS), PLAYERS.slice(3), ["notice DROPPED_DATASET"]],
  ["all of like folders", each(PLAYERS), PLAYERS, ["breaking DROPPED_DATASET"]],
  ["all of a series", each(days(1, 2)), days(1, 2), ["breaking DROPPED_DATASET"]],
  [
    "one of two like-named files",
    each(["in/sales_north.csv", "in/sales_south.csv"]),
    ["in/sales_south.csv"],
    ["warning DROPPED_DATASET"],
  ],
  ["a damaged file", { "a.parquet": "PAR1" }, ["a.parquet"], ["notice DROPPED_DATASET"]],
  [
    "a damaged file that a script opens",
    { "in/a.parquet": "PAR1", "run.sh": "load in/a.parquet" },
    ["in/a.parquet"],
    ["breaking DROPPED_DATASET"],
  ],
])("deleting %s", async (_, before, paths, expected) => {
  expect(await found(before, gone(paths))).toEqual(expected);
});

describe("a repair", () => {
  const EXTRA = csv("id,town,size,note,fax", "1,Alden,2.5,a,5", "2,Brook,3.5,b,6");
  const DATED = FULL.replace("2.5", "2026-01-01").replace("3.5", "2026-01-02");
  const series = (odd, text) => ({ ...each(days(1, 2, 3, 4, 5)), ...each(days(...odd), text) });

  test.each([
    ["gives a type back", series([3], DATED), days(3), "notice DATA_TYPE_MUTATION size Date32>Float64"],
    [
      "gives the newest file its type back",
      series([5], DATED),
      days(5),
      "notice DATA_TYPE_MUTATION size Date32>Float64",
    ],
    ["takes out a stray column", series([3], EXTRA), days(3), "notice DROPPED_COLUMN fax"],
    ["is not to drop what the newest file added", series([5], EXTRA), days(5), "breaking DROPPED_COLUMN fax"],
    ["is not to drop what the later files have", series([4, 5], EXTRA), days(4), "breaking DROPPED_COLUMN fax"],
    ["is not to rewrite most of a series", series([1, 2, 3], EXTRA), days(1, 2, 3), "breaking DROPPED_COLUMN fax"],
  ])("%s", async (_, before, paths, expected) => {
    expect(await found(before, each(paths))).toEqual([expected]);
  });

  test.each([
    [9, "notice"],
    [4, "breaking"],
  ])("a new file goes back to the type that the first %i had, and the last six lack", async (sound, level) => {
    const day = (at) => `data/2026-01-${10 + at}.csv`;
    const before = Object.fromEntries(
      Array.from({ length: sound + 6 }, (_, at) => [day(at), at < sound ? FULL : DATED]),
    );
    expect(await found(before, { [day(sound + 6)]: FULL }, { values: "off" })).toEqual([
      `${level} DATA_TYPE_MUTATION size Date32>Float64`,
    ]);
  });

  test("is not to break the file another way", async () => {
    const broken = await found(series([3], DATED), each(days(3), TEXT_SIZE));
    expect(broken).toEqual(["breaking DATA_TYPE_MUTATION size Date32>Utf8"]);
  });
});

describe("a file that code reads is data", () => {
  const json = (value) => JSON.stringify(value, null, 2);
  const opens = (path, key) => `import json\nprint(json.load(open("${path}"))["${key}"])\n`;
  const [RATES, RENAMED] = [json({ vat: 0.2, currency: "EUR" }), json({ tax: 0.2, currency: "EUR" })];

  test.each([
    ["a small object", "rates.json", opens("rates.json", "vat"), RATES, RENAMED, 1],
    ["a small object in a settings folder", "config/rates.json", opens("config/rates.json", "vat"), RATES, RENAMED, 1],
    ["a deleted object", "rates.json", opens("rates.json", "vat"), RATES, null, 1],
    ["a key that nothing uses", "rates.json", opens("rates.json", "currency"), RATES, RENAMED, 0],
    ["an object that nothing reads", "rates.json", "print(1)", RATES, RENAMED, 0],
    [
      "a table in a hidden folder",
      ".data/a.csv",
      'import pandas as pd\nprint(pd.read_csv(".data/a.csv"))',
      FULL,
      NO_SIZE,
      1,
    ],
    ["a hidden table that nothing reads", ".data/a.csv", "print(1)", FULL, NO_SIZE, 0],
    ["a manifest", "package.json", opens("package.json", "vat"), RATES, RENAMED, 0],
  ])("%s", async (_, path, code, before, after, breaks) => {
    const rows = await found({ [path]: before, "app.py": code }, { [path]: after });
    expect([rows.filter((row) => row.startsWith("breaking")).length, rows.length > 0]).toEqual([breaks, breaks > 0]);
  });
});

test.each([
  ["a link to it", "a.csv", "data/latest.csv"],
  ["a link to its folder", "data", "linked"],
])("a file with %s gives its findings once", async (_, target, link) => {
  const repo = gated(repository({ "data/a.csv": FULL }));
  symlinkSync(target, repo.path(link));
  repo.commit();
  for (const files of [[], ["."]]) {
    const { rows } = await repo.write({ "data/a.csv": NO_SIZE }).check({ base: "HEAD", files });
    expect(rows.map((row) => row.files)).toEqual([["data/a.csv"]]);
  }
});

test("a link that leads to another file is compared with the one that it led to", async () => {
  const repo = gated(repository({ "data/a.csv": FULL, "data/b.csv": NO_SIZE }));
  symlinkSync("data/a.csv", repo.path("latest.csv"));
  repo.commit();
  repo.remove("latest.csv");
  symlinkSync("data/b.csv", repo.path("latest.csv"));
  expect((await repo.check({ base: "HEAD" })).found).toEqual(["breaking DROPPED_COLUMN size"]);
});

test.each([
  ["a lone file may take any type", "data/a.parquet", []],
  ["a file of a series must keep its type", "data/2026-01-01.parquet", ["breaking DATA_TYPE_MUTATION x Float64>Utf8"]],
])("a column of nulls in %s", async (_, path, expected) => {
  const file = (type, data) => new Uint8Array(parquetWriteBuffer({ columnData: [{ name: "x", type, data }] }));
  expect(await found({ [path]: file("DOUBLE", [null, null]) }, { [path]: file("STRING", ["a", "b"]) })).toEqual(
    expected,
  );
});

test("no shard takes the like folders that others delete for ones that remain", async () => {
  const players = [..."abcdefghijkl"].map((name) => `players/${name}/games.csv`);
  const repo = gated(repository(each(players)));
  repo.commit(gone(players));
  const files = [".1.json", ".2.json"];
  for (const [at, report] of files.entries()) await repo.check({ base: "HEAD~1", shard: `${at + 1}/2`, report });
  expect(new Set((await repo.merge({ files })).found)).toEqual(new Set(["breaking DROPPED_DATASET"]));
});

// Findings with their uses, through the built doors.

import { describe, expect, test } from "vitest";
import { impact } from "../../src/index.js";
import { csv, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { BAD, landing, placesUnder } from "../support/intake.js";
import { action, CLEAN_ENV, cli, ROOT } from "../support/project.js";
import { filesIn } from "../support/sources.js";

const ORDERS = csv("id,town,amount", "1,Alden,1.5", "2,Brook,2.5");
const NO_TOWN = csv("id,amount", "1,1.5", "2,2.5");
const READ = 'import pandas as pd\ndf = pd.read_csv("data/orders.csv")\n';
const CSV_ROWS = 'import csv\nfor row in csv.reader(open("data/orders.csv")):\n';
const loading = (database) =>
  `import duckdb\nduckdb.connect(${database}).execute("create table t as select * from read_csv($1)", ["data/orders.csv"])`;
const BASE = { base: "HEAD~1" };

function changed(before, after, removed = []) {
  const repo = gated(repository({ "data/orders.csv": ORDERS, ...before }));
  for (const path of removed) repo.remove(path);
  repo.commit(after);
  return repo;
}

const contract = (more) => {
  const columns = [
    ["id", "Int64"],
    ["town", "Utf8"],
    ["amount", "Float64"],
  ].map(([name, type]) => ({ name, type }));
  return JSON.stringify({ version: 1, datasets: { orders: { files: ["data/*.csv"], columns, ...more } } });
};
const lines = (uses) => uses.map(({ file, line, certainty }) => `${file}:${line}${certainty === "proven" ? "" : "?"}`);

describe("verdicts", () => {
  const SWAPPED = { "data/orders.csv": csv("id,amount,town", "1,1.5,Alden", "2,2.5,Brook") };

  test.each([
    ["a position that moved", `${CSV_ROWS}  print(row[1])`, "breaking"],
    ["a position that stayed", `${CSV_ROWS}  print(row[0])`, "warning"],
    ["a name", `${READ}df.town`, "warning"],
  ])("another order, for code that reads by %s", async (_, code, severity) => {
    const report = await changed({ "a.py": code }, SWAPPED).check(BASE);
    expect(report.found).toEqual([`${severity} COLUMN_ORDER town`]);
    const isBreaking = severity === "breaking";
    expect([report.size, report.datasets[0].promotion]).toEqual(isBreaking ? [1, "Blocked"] : [0, "Allowed"]);
  });

  test("a position that the change mends is not held against it", async () => {
    const { rows } = await changed(
      { "a.py": `${CSV_ROWS}  print(row[1])` },
      { ...SWAPPED, "a.py": `${CSV_ROWS}  print(row[2])` },
    ).check(BASE);
    expect(rows).toMatchObject([{ severity: "warning", used_by: [], impact: { mended: [{ file: "a.py", line: 3 }] } }]);
  });

  test("a setting, a waiver and `impact: false` each overrule a use", async () => {
    const repo = changed({ "a.py": `${CSV_ROWS}  print(row[1])`, "driftgate.json": contract() }, SWAPPED);
    expect((await repo.check()).code).toBe(1);
    expect((await repo.check({ severity: ["COLUMN_ORDER=warning"] })).code).toBe(0);
    const off = await repo.check({ impact: false });
    expect([off.code, off.rows[0].used_by]).toEqual([0, undefined]);
    repo.commit({ "driftgate.json": contract({ waivers: [{ change: "COLUMN_ORDER", reason: "agreed" }] }) });
    expect((await repo.check()).rows).toMatchObject([{ severity: "notice", excused: { severity: "breaking" } }]);
  });

  test.each([
    ['"data/orders.csv"', "breaking"],
    ['glob.glob("*/orders.csv")[0]', "warning"],
  ])("a move, for code that reads %s", async (path, severity) => {
    const repo = changed({ "a.py": `import glob, pandas\npandas.read_csv(${path})` }, { "raw/orders.csv": ORDERS }, [
      "data/orders.csv",
    ]);
    expect((await repo.check(BASE)).found).toEqual([`${severity} DATASET_MOVED`]);
  });

  const SALES = csv("day,town,amount", "2026-03-14,Brök,1.5", "2026-03-15,Alden,2.25");
  const BY_NAME = 'import csv\nfor row in csv.DictReader(open("data/orders.csv")): row["day"]';
  test.each([
    ["a byte-order mark, for pandas", `\ufeff${SALES}`, `${READ}df.day`, "warning"],
    ["a byte-order mark, for csv", `\ufeff${SALES}`, BY_NAME, "breaking"],
    ["Latin-1", Buffer.from(SALES, "latin1"), READ, "breaking"],
    ["a title", `Sales in March\n${SALES}`, READ, "breaking"],
    ["a title that is skipped", `Sales in March\n${SALES}`, READ.replace(")", ", skiprows=1)"), "warning"],
    ["a space after a name", SALES.replace("town", "town "), `${READ}df.town`, "breaking"],
    [
      "other dates",
      SALES.replace(/2026-03-(..)/g, "$1/03/2026"),
      `${READ}pd.to_datetime(df.day, format="%Y-%m-%d")`,
      "breaking",
    ],
    ["decimal commas", SALES.replace(/(\d)\.(\d+)/g, '"$1,$2"'), `${READ}df.amount`, "breaking"],
  ])("a file saved with %s", async (_, after, code, severity) => {
    const { rows } = await changed({ "data/orders.csv": SALES, "a.py": code }, { "data/orders.csv": after }).check(
      BASE,
    );
    expect(rows.map((row) => [row.drift_status, row.severity])).toEqual([["FORMAT_CHANGED", severity]]);
  });

  test("a blank line above the header breaks no reader", async () => {
    expect((await changed({ "a.py": READ }, { "data/orders.csv": `\n${ORDERS}` }).check(BASE)).code).toBe(0);
  });

  test("another language gives a possible use, which changes no verdict", async () => {
    const before = { "a.rb": '# data/orders.csv\nCSV.read("data/orders.csv")', "README.md": "data/orders.csv" };
    const [row] = (await changed(before, SWAPPED).check(BASE)).rows;
    expect([row.severity, lines(row.used_by)]).toEqual(["warning", ["a.rb:2?"]]);
  });

  test.each([
    ["one reader that never uses it", { "a.py": `${READ}df.id` }, "warning"],
    ["no reader", { "a.py": "print(1)" }, "breaking"],
    ["a reader in another language too", { "a.py": `${READ}df.id`, "run.sh": "cut -f2 data/orders.csv" }, "breaking"],
    ["a reader that does not parse too", { "a.py": `${READ}df.id`, "b.py": `${READ}df[` }, "breaking"],
    ["a script that loads it into a database", { "a.py": loading('"shop.duckdb"') }, "breaking"],
    ["a script that loads it into memory", { "a.py": loading("") }, "warning"],
    ["a reader of a later position", { "a.py": `${CSV_ROWS}  print(row[2])` }, "breaking"],
  ])('a dropped column under `consumers: "here"`, with %s', async (_, code, severity) => {
    const repo = changed(
      { ...code, "driftgate.json": contract({ policy: { consumers: "here" } }) },
      { "data/orders.csv": NO_TOWN },
    );
    expect((await repo.check()).found).toEqual([`${severity} DROPPED_COLUMN town`]);
  });

  test('turning `consumers: "here"` on cannot pass its own change', async () => {
    const after = { "data/orders.csv": NO_TOWN, "driftgate.json": contract({ policy: { consumers: "here" } }) };
    const { found } = await changed({ "a.py": READ, "driftgate.json": contract() }, after).check(BASE);
    expect(found).toContain("breaking CONTRACT_WEAKENED policy.consumers");
  });

  test("shards merge into the unsharded report, with no checkout", async () => {
    const days = Object.fromEntries([1, 2, 3, 4].map((day) => [`data/${day}.csv`, SWAPPED["data/orders.csv"]]));
    const repo = changed(
      { "a.py": `${CSV_ROWS.replace("orders", "3")}  print(row[1])`, "driftgate.json": contract() },
      days,
    );
    const elsewhere = gated(repository({ "empty.txt": "" }));
    for (const index of [1, 2]) await repo.check({ shard: `${index}/2`, report: `${elsewhere.dir}/${index}.json` });
    const [whole, merged] = [await repo.check(), await elsewhere.merge({ files: ["1.json", "2.json"] })];
    expect(whole.found).toEqual(["breaking COLUMN_ORDER town"]);
    expect({ ...merged, timestamp: "" }).toEqual({ ...whole, timestamp: "" });
  });
});

test("the action shows a use in the log, the summary, an annotation, SARIF and the page", async () => {
  const repo = changed({ "my app/[a].py": `${READ}df.town` }, { "data/orders.csv": NO_TOWN });
  const run = await action(repo.dir, { ...BASE, sarif: "out.sarif", html: "out.html" }, { GITHUB_REPOSITORY: "o/r" });
  const url = /https:\/\/github\.com\/o\/r\/blob\/[\da-f]{40}\/my%20app\/%5ba%5d\.py#L3/;
  expect(run.stdout).toContain("Used by my app/[a].py:3.");
  expect(run.summary).toMatch(url);
  expect(repo.read("out.html")).toMatch(url);
  expect(run.stdout).toMatch(/^::error .*file=my app\/\[a\]\.py,line=3/m);
  const [{ relatedLocations }] = JSON.parse(repo.read("out.sarif")).runs[0].results;
  expect(relatedLocations).toMatchObject([{ physicalLocation: { region: { startLine: 3 } } }]);
});

test("intake names the code that would have read a blocked file", async () => {
  const { dir } = landing({ "in/1.csv": BAD, "a.py": 'import polars\npolars.read_csv("data/*.csv")["total"]' });
  const { stdout } = await cli([...placesUnder(), "-f", "json"], { cwd: dir });
  expect(lines(JSON.parse(stdout).rows[0].used_by)).toEqual(["a.py:2"]);
});

describe("the pandas example", () => {
  const example = () => repository(filesIn(`${ROOT}/examples/pandas`));

  test("fails for the column that is used, and warns of the one that is not", async () => {
    const { code, stdout } = await cli(["check"], { cwd: example().dir });
    expect(code).toBe(1);
    expect(stdout).toMatch(/breaking +DROPPED_COLUMN +orders: town\n(?: .*\n)* {2}Used by app\/report\.py:5\./);
    expect(stdout).toMatch(/warning +DROPPED_COLUMN +orders: fax\n(?: .*\n)* {2}No use found in 2 files\./);
  });

  test("`impact` lists each column's uses in the CLI, the action and the library", async () => {
    const { dir } = example();
    const { code, stdout } = await cli(["impact", "data/orders.csv"], { cwd: dir });
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/day\n {2}Used by app\/load\.py:9\.[\s\S]*No use found in \d files: id and city\./),
    ]);
    const run = await action(dir, { command: "impact", files: "data/orders.csv", column: "status" });
    expect(run.summary).toContain("- `status`: Used by `app/report.py:4`.");
    const settings = { workingDirectory: dir, env: CLEAN_ENV };
    expect((await impact("data/orders.csv", settings)).tables[0].unused).toEqual(["id", "city"]);
    await expect(impact("data/orders.csv", { ...settings, column: "stats" })).rejects.toThrow('Did you mean "status"?');
  });
});

test("a table folder whose name is a plain word is not found in prose", async () => {
  const log = (type) => ({
    "events/_delta_log/00000000000000000000.json": filesIn(`${ROOT}/__fixtures__/pairs/delta-column-retyped/${type}`)[
      "_delta_log/00000000000000000000.json"
    ],
  });
  const code = { "app.min.js": `// events\n${"f(events);".repeat(3000)}`, "load.rb": 'Delta.open("./events")' };
  const row = (await changed({ ...log("before"), ...code }, log("after")).check(BASE)).rows[0];
  expect(lines(row.used_by)).toEqual(["load.rb:1?"]);
});

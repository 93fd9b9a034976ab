// `driftgate fix`, through the built CLI, on a branch that renames `town`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "../support/git.js";
import { cli } from "../support/project.js";

const orders = (name) => `id,${name},amount\n1,Alden,1.5\n2,Brook,2.5\n`;
const PANDAS = 'import pandas as pd\ndf = pd.read_csv("data/orders.csv")\n';

function renamed(name, files, data = "data/orders.csv") {
  const repo = repository({ [data]: orders("town"), ...files });
  writeFileSync(join(repo.dir, data), orders(name));
  return {
    ...repo,
    run: (...args) => cli([...args, "--base", "HEAD"], { cwd: repo.dir }),
    read: (file, encoding = "utf8") => readFileSync(join(repo.dir, file), encoding),
  };
}

/** In the files, `«old|new»` marks what must be rewritten. All else must stay. */
async function expectRewritten(name, marked, data?) {
  const side = (at) =>
    Object.fromEntries(
      Object.entries(marked).map(([file, text]) => [file, text.replace(/«(.*?)\|(.*?)»/g, (...parts) => parts[at])]),
    );
  const { run, read } = renamed(name, side(1), data);
  const result = await run("fix");
  expect(Object.fromEntries(Object.keys(marked).map((file) => [file, read(file)]))).toEqual(side(2));
  return result;
}

test("Python: only the names that are proven, even on one line", async () => {
  const { stdout } = await expectRewritten("city", {
    "a.py": `${PANDAS}shops = pd.read_csv("shops.csv")
print(df["«town|city»"], shops["town"], "town")  # town
few = df[["id", '«town|city»']]
few.«town|city».unique()
df.query("«town|city» == 'town'")
df["«town|city»"] = df["«town|city»"].str.upper()
`,
  });
  expect(stdout).toContain('data/orders.csv: "town" is now "city". Rewrote 5 lines in a.py.');
});

test("Python and notebooks: a name with a space", async () => {
  const source = [...PANDAS.split(/(?<=\n)/), "df«.town|QhomeQ»\n", 'df["«town|home town»"]'];
  const notebook = JSON.stringify({ cells: [{ cell_type: "code", source }] }, null, 1);
  await expectRewritten("home town", {
    "a.py": `${PANDAS}df«.town|["home town"]».unique()\nprint(f"{df«.town|['home town']»}")\n`,
    "b.ipynb": notebook.replace("QhomeQ", '[\\"home town\\"]'),
  });
});

test("JavaScript: members, patterns, channels and templates", async () => {
  await expectRewritten("home town", {
    "a.js": `const rows = await d3.csv("data/orders.csv", (d) => { d«.town|["home town"]» = d«.town|["home town"]».trim(); return d; });
const { «town|"home town": town» = "", id } = rows[0], { «town|"home town"»: place } = rows[1];
console.log({ town }, rows[2]?.«town|["home town"]», shop.town);
Plot.dot(rows, { x: "«town|home town»", className: "town" });`,
    "b.vue": `<script setup>const rows = await d3.csv("data/orders.csv")</script>
<template><p v-for="row in rows" :title="row«.town|['home town']»">town</p></template>`,
  });
});

test("JavaScript: a name that is imported from a document", async () => {
  const repo = repository({
    "site.json": '{"town": "Alden", "id": 1, "open": true}',
    "a.js": 'import { town } from "./site.json";',
  });
  repo.write({ "site.json": '{"city": "Alden", "id": 1, "open": true}' });
  await cli(["fix", "--base", "HEAD"], { cwd: repo.dir });
  expect(repo.read("a.js")).toBe('import { city as town } from "./site.json";');
});

test("SQL: a result keeps its name, so the code after it stays", async () => {
  await expectRewritten("home town", {
    "a.sql": `with o as (
  select id, o.«town|"home town" as town», upper(«town|"home town"») as loud -- town
  from 'data/orders.csv' o where «TOWN|"home town"» <> 'town'
)
select town from o`,
    "b.py": `import duckdb\nduckdb.sql("select «town|\\"home town\\" as town» from 'data/orders.csv'").df()["town"]`,
  });
});

test("dbt: models and their YAML", async () => {
  const files = {
    "dbt_project.yml": "name: shop\nseeds:\n  shop:\n    orders:\n      +column_types:\n        «town|city»: text\n",
    "models/staged.sql": "select id, «town|city as town» from {{ ref('orders') }}",
    "models/by_town.sql": "select town, count(*) from {{ ref('staged') }} group by town",
    "seeds/schema.yml":
      "seeds:\n  - name: orders\n    columns:\n      - name: «town|city»\n        tests: [not_null]\n",
    "models/schema.yml": "models:\n  - name: staged\n    columns:\n      - name: town\n        tests: [not_null]\n",
  };
  await expectRewritten("city", files, "seeds/orders.csv");
});

test("R: names with and without backticks", async () => {
  await expectRewritten("home town", {
    "a.R": `library(dplyr)
d <- readr::read_csv("data/orders.csv")
d$«town|\`home town\`»
d[["«town|home town»"]]
d |> filter(«town|\`home town\`» == "Alden") |> mutate(loud = toupper(«town|\`home town\`»))
`,
  });
});

test("a helper that also reads another file's column of that name is left", async () => {
  const { stdout } = await expectRewritten("city", {
    "data/shops.csv": "name,town\nNorth,Alden\n",
    "a.js": `const [orders, shops] = [await d3.csv("data/orders.csv"), await d3.csv("data/shops.csv")];
const place = (row) => row.town;
orders.map(place), shops.map(place), orders[0].«town|city», shops[0].town;
const key = flag ? "«town|city»" : "«town|city»";
orders[0][key], key === "town";`,
  });
  expect(stdout).toContain("a.js:2 uses the old name.\n  Left to do by hand: a.js:5 may use the old name.");
});

test("what cannot be rewritten safely is left, and named", async () => {
  const join = await expectRewritten("city", { "a.sql": "select id from 'data/orders.csv' join shops using (town)" });
  expect(join.stdout).toContain("Left to do by hand: a.sql:1 uses the old name.");
  expect(join.code).toBe(1);
  const hostile = await expectRewritten("x'] + evil() + ['", { "a.py": `${PANDAS}df['town']` });
  expect(hostile.stdout).toContain("Left to do by hand: a.py:3");
});

test("encodings and line ends stay, and a dry run prints the same edit as a patch", async () => {
  const code = (name) => `${PANDAS}# caf\xe9\ndf.${name}\n\n\n\ndf["${name}"]`.replaceAll("\n", "\r\n");
  const { dir, run, read, git } = renamed("city", {
    "latin.py": Buffer.from(code("town"), "latin1"),
    "wide.py": Buffer.from(`\uFEFF${code("town")}`, "utf16le"),
    "bom.py": `\uFEFF${code("town")}`,
  });
  const patch = (await run("fix", "--dry-run")).stdout;
  expect(read("bom.py")).toBe(`\uFEFF${code("town")}`);
  expect(JSON.parse((await run("check", "-f", "json")).stdout).patch).toBe(patch);
  writeFileSync(join(dir, "fix.patch"), patch);
  git("apply", "--include=bom.py", "fix.patch");
  expect(read("bom.py")).toBe(`\uFEFF${code("city")}`);
  await run("fix");
  expect(read("wide.py", "utf16le")).toBe(`\uFEFF${code("city")}`);
  expect(read("latin.py", "latin1")).toBe(code("city"));
});

test("a data class's field is left by hand, as the code that uses the field is not followed", async () => {
  const code =
    'import csv\nclass Order:\n    town: str\nfor row in csv.DictReader(open("data/orders.csv")):\n    print(Order(**row).town)\n';
  expect((await expectRewritten("city", { "a.py": code })).code).toBe(1);
});

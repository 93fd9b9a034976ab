// What `impact` says of code as people write it, through the built CLI.
import { expect, test } from "vitest";
import { csv } from "../support/gate.js";
import { repository } from "../support/git.js";
import { cli } from "../support/project.js";

const ORDERS = csv("id,town,amount", "1,Alden,1.5", "2,Brook,2.5");
const READ = 'import pandas as pd\ndf = pd.read_csv("data/orders.csv")\n';
const DBT = { "dbt_project.yml": "name: shop\nvars: { table: orders }" };

/** Each use as `column file:line`, with `?` for a possible one. */
async function usesIn(files, asked = "data/orders.csv") {
  const { dir } = repository({ "data/orders.csv": ORDERS, ...files });
  const { tables } = JSON.parse((await cli(["impact", asked, "-f", "json"], { cwd: dir })).stdout);
  return tables.flatMap(({ columns }) =>
    columns.flatMap(({ name, used_by }) =>
      used_by.map(({ file, line, certainty }) => `${name} ${file}:${line}${certainty === "proven" ? "" : "?"}`),
    ),
  );
}

test("a repeated or blank name goes by what each reader calls it", async () => {
  const files = {
    "data/orders.csv": csv(",team,points,rival,points", "0,Alden,3,Brook,1", "1,Brook,2,Alden,2"),
    "a.py": `${READ}df["points.1"]\ndf.drop(columns="Unnamed: 0")`,
    "b.py": 'import polars as pl\npl.read_csv("data/orders.csv").select("points_duplicated_0")',
    "c.sql": "with t as (select * from 'data/orders.csv')\nselect t.points_1, column0 from t",
  };
  expect(await usesIn(files)).toEqual([
    "column_1 a.py:4",
    "column_1 c.sql:2",
    "points (2) a.py:3",
    "points (2) b.py:2",
    "points (2) c.sql:2",
  ]);
});

test("a name in a menu is a possible use once a column is chosen by a name that is not known", async () => {
  const menu = `${READ}from shiny import ui, input\nui.input_select("by", choices=["town"])\npd.read_csv("b.csv").groupby("id")\n`;
  expect(await usesIn({ "a.py": `${menu}df[input.by()]`, "b.py": `${menu}df.amount` })).toEqual([
    "town a.py:4?",
    "amount b.py:6",
  ]);
});

test("a frame is followed through methods that are not known, and out of a fixture", async () => {
  const code = `${READ}df.style.bar("amount").new_method().other_method("id")
@pytest.fixture(scope="module")
def orders(): return df
def test_towns(orders): assert orders.town.any()`;
  expect(await usesIn({ "a.py": code })).toEqual(["id a.py:3?", "town a.py:6", "amount a.py:3?"]);
});

test("a dbt source that is called as the file is may be filled from it", async () => {
  const files = {
    ...DBT,
    "models/sources.yml": "sources:\n  - name: shop\n    tables:\n      - name: RAW_ORDERS\n      - name: shops",
    "models/a.sql": "select town from {{ source('shop', 'RAW_ORDERS') }}",
    "models/b.sql": "select town from {{ source('shop', 'shops') }}",
  };
  expect(await usesIn(files)).toEqual(["town models/a.sql:1?"]);
});

test("a source finds its seed through a variable", async () => {
  const files = {
    ...DBT,
    "seeds/orders.csv": ORDERS,
    "models/sources.yml":
      "sources:\n  - name: main\n    tables:\n      - name: sales\n        identifier: >\n          {{ var('table') }}\n",
    "models/a.sql": "select town from {{ source('main', 'sales') }}",
  };
  expect(await usesIn(files, "seeds/orders.csv")).toEqual(["town models/a.sql:1"]);
});

test("a load by position uses every column", async () => {
  const uses = await usesIn({ "a.sql": "copy t from 'data/orders.csv' (header)" });
  expect(uses).toEqual(["id a.sql:1", "town a.sql:1", "amount a.sql:1"]);
});

test("in a folder, each dataset has its own uses", async () => {
  const files = {
    "data/shops.csv": csv("name,town,opened", "North,Alden,2020"),
    "data/visits/2026-01-01.csv": csv("page,hits", "home,1"),
    "data/visits/2026-01-02.csv": csv("page,hits", "home,2"),
    "a.py": `${READ}df.amount\npd.read_csv("data/shops.csv").town\npd.read_csv("data/visits/2026-01-01.csv").hits`,
  };
  expect((await usesIn(files, "data")).sort()).toEqual(["amount a.py:3", "hits a.py:5", "town a.py:4"]);
});

test("DuckDB's short forms are parsed", async () => {
  const sql = `with big as (from 'data/orders.csv' tablesample 10% where amount > 1)
select count() filter (town = 'Alden') from big union all from big
where id > 1`;
  expect(await usesIn({ "a.sql": sql })).toEqual(["id a.sql:3", "town a.sql:2", "amount a.sql:1"]);
});

test("a column is unused only once every reader has been followed to its end", async () => {
  const files = { "data/orders.csv": ORDERS, "a.py": `${READ}df.amount` };
  const said = async (more, ...flags) =>
    (await cli(["impact", "data/orders.csv", ...flags], { cwd: repository({ ...files, ...more }).dir })).stdout;
  expect(await said({})).toContain("No use found in 1 file: id and town.");

  const ruby = { "b.rb": 'CSV.read("data/orders.csv")' };
  const text = await said(ruby);
  expect(text.split("\n")[1]).toBe(
    "  Not known: whether id and town are used. The rows read at b.rb:1 could not be followed to every use.",
  );
  expect(text).not.toContain("No use found");
  expect(await said(ruby, "-f", "markdown")).toMatch(/^## .*\n\nNot known: /);
  expect(JSON.parse(await said(ruby, "-f", "json")).tables[0].unused).toEqual([]);
});

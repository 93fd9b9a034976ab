// A warning becomes breaking only on proof, so code that may cope with the change must leave it a warning.
import { expect, test } from "vitest";
import { csv } from "../support/gate.js";
import { repository } from "../support/git.js";
import { cli } from "../support/project.js";

const orders = (label = "open", delimiter = ",") =>
  csv("id,status", ...Array.from({ length: 60 }, (_, id) => `${id},${[label, "paid", "lost"][id % 3]}`)).replaceAll(
    ",",
    delimiter,
  );
const READ = 'pd.read_csv("data/orders.csv")';
const FILTER = 'df[df.status == "open"]';

/** The names of the files with a proven use. */
async function provenAfter(code, change) {
  const repo = repository({ "data/orders.csv": orders(), ...code });
  change(repo);
  repo.commit();
  const { rows } = JSON.parse((await cli(["check", "--base", "HEAD~1", "-f", "json"], { cwd: repo.dir })).stdout);
  return [...new Set(rows[0].used_by.filter(({ certainty }) => certainty === "proven").map(({ file }) => file))];
}

test("a lost label breaks no code that takes the new one too, or that rewrites the values", async () => {
  const code = {
    "broken.py": `${READ}.groupby("status").get_group("open")`,
    "half-mended.py": `df = ${READ}\n${FILTER}${"\n".repeat(9)}df[df.status == "Open"]`,
    "list.py": `${READ}.status.isin([\n  "open",\n  "Open",\n])`,
    "in-place.py": `df = ${READ}\ndf["status"].replace({"OPEN": "open"}, inplace=True)\n${FILTER}`,
    "loop.py": `df = ${READ}\nfor name in df.columns:\n  df[name] = df[name].str.lower()\n${FILTER}`,
    "converter.py": `df = pd.read_csv("data/orders.csv", converters={"status": str.lower})\n${FILTER}`,
    "wide.py":
      'pl.read_csv("data/orders.csv").with_columns(pl.col(pl.String).str.to_lowercase()).filter(status="open")',
    "either.sql": "select * from 'data/orders.csv' where status = 'open'\n  or status = 'Open'",
    "update.sql":
      "create table t as from 'data/orders.csv';\nupdate t set status = lower(status);\nfrom t where status = 'open'",
  };
  const proven = await provenAfter(code, (repo) => repo.write({ "data/orders.csv": orders("Open") }));
  expect(proven).toEqual(["broken.py", "half-mended.py"]);
});

test("a new delimiter breaks no reader that falls back on it, or that reads a temporary copy", async () => {
  const code = {
    "broken.py": 'import dask.dataframe as dd\ndd.read_csv("data/orders.csv")',
    "fallback.py": `try:\n  ${READ}.id\nexcept AttributeError:\n  pd.read_csv("data/orders.csv", sep=";")`,
    "test_copy.py": 'def test_it(tmp_path):\n  pd.read_csv(tmp_path / "data" / "orders.csv")',
  };
  expect(await provenAfter(code, (repo) => repo.write({ "data/orders.csv": orders("open", ";") }))).toEqual([
    "broken.py",
  ]);
});

test("a move breaks no reader that tries both paths", async () => {
  const code = {
    "broken.py": READ,
    "fallback.py": `try:\n  pd.read_csv("data/sales.csv")\nexcept FileNotFoundError:\n  ${READ}`,
  };
  expect(await provenAfter(code, (repo) => repo.git("mv", "data/orders.csv", "data/sales.csv"))).toEqual(["broken.py"]);
});

test("a new order breaks no code that works out each name from the old one", async () => {
  const code = {
    "broken.py": `df = ${READ}\ndf.columns = ["number", "state"]`,
    "function.py": `${READ}.rename(columns=lambda name: name.lower().split()[0])`,
    "list.py": `df = ${READ}\ndf.columns = [name.split()[0] for name in df.columns]`,
  };
  const swapped = orders().replace(/^(.*),(.*)$/gm, "$2,$1");
  expect(await provenAfter(code, (repo) => repo.write({ "data/orders.csv": swapped }))).toEqual(["broken.py"]);
});

test("a lost label is followed through a default for nulls, a list and decode", async () => {
  const code = {
    "any.sql": "from 'data/orders.csv' where status = any(array['open'])",
    "coalesce.sql": "from 'data/orders.csv' where coalesce(status, '') = 'open'",
    "decode.sql": "select decode(status, 'open', 1, 0) from 'data/orders.csv'",
    "result.sql": "select decode(status, 'paid', 'open', 'open') from 'data/orders.csv'",
  };
  const proven = await provenAfter(code, (repo) => repo.write({ "data/orders.csv": orders("Open") }));
  expect(proven).toEqual(["any.sql", "coalesce.sql", "decode.sql"]);
});

test("a repeated key breaks no test of a model that may drop the repeats", async () => {
  const select = "select * from {{ ref('keys') }}";
  const models = {
    broken: select,
    merged: `{{ config(materialized='incremental', unique_key='id') }} ${select}`,
    hooked: `{{ config(post_hook='call tidy()') }} ${select}`,
    clause: `${select} {{ package.newest_only() }}`,
  };
  const files = Object.entries(models).flatMap(([name, sql]) => [
    [`models/${name}.sql`, sql],
    [`models/${name}.yml`, `models:\n  - name: ${name}\n    columns: [{ name: id, tests: [unique] }]`],
  ]);
  const code = { "dbt_project.yml": "name: shop", "seeds/keys.csv": orders(), ...Object.fromEntries(files) };
  const proven = await provenAfter(code, (repo) => repo.write({ "seeds/keys.csv": `${orders()}1,paid\n` }));
  expect(proven).toEqual(["models/broken.yml"]);
});

test("a carriage return alone breaks polars, and no reader that takes it", async () => {
  const code = {
    "broken.py": 'pl.read_csv("data/orders.csv")',
    "told.py": 'pl.read_csv("data/orders.csv", eol_char="\\r")',
    "pandas.py": READ,
  };
  const change = (repo) => repo.write({ "data/orders.csv": orders().replaceAll("\n", "\r") });
  expect(await provenAfter(code, change)).toEqual(["broken.py"]);
});

test("a copy of the action is no code of the user's", async () => {
  const code = { "broken.py": READ, "tools/gate/action.yml": "name: driftgate\n", "tools/gate/examples/a.py": READ };
  expect(await provenAfter(code, (repo) => repo.write({ "data/orders.csv": orders("open", ";") }))).toEqual([
    "broken.py",
  ]);
});

test("the rows of a dump hide no query, and move no line", async () => {
  const dump = `insert into t values (1, 'a;\n''b');\nINSERT INTO \`t\` VALUES ('c\\';');
COPY t FROM stdin;\n1\tO'Neil\n\\.\nselect status from 'data/orders.csv'`;
  const { stdout } = await cli(["impact", "data/orders.csv", "-f", "json"], {
    cwd: repository({ "data/orders.csv": orders(), "dump.sql": dump }).dir,
  });
  expect(JSON.parse(stdout).tables[0].columns[1].used_by).toEqual([{ file: "dump.sql", line: 7, certainty: "proven" }]);
});

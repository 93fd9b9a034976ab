// Times the search for uses: in a project of dbt models and as many Python files, beside real Python packages, and
// beside a SQL dump. The packages are those of the Python that the benchmarks use (BENCH_PYTHON), and are never run.
// usage: node bench/impact.mjs [--runs N] [models] [packages] [dump]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { race } from "./measure.mjs";
import { inProject, NODE, python } from "./setup.mjs";

const SIZE = 2000;
const TARGET = { seconds: 3, megabytes: 300 };
/** A group is one staging model that passes every column on, four marts that name them, and five reports on each. */
const GROUP = 25;

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const seed = (town) =>
  `id,day,${town},status,amount\n${times(50, (i) => `${i},2026-01-01,t${i % 7},open,${i}.5\n`).join("")}`;

const staging = (table) => `with source as (select * from {{ ref('${table}') }})
select *, {{ cents('amount') }} as amount_in_cents from source where status <> 'deleted'\n`;

const mart = (parent) => `{{ config(materialized='table') }}
{% set states = ['open', 'shipped', 'returned'] %}
with base as (select * from {{ ref('${parent}') }}),
ranked as (
    select
        {{ dbt_utils.generate_surrogate_key(['id', 'day']) }} as row_key,
        town,
        day,
        {% for state in states %}
        case when status = '{{ state }}' then amount_in_cents else 0 end as {{ state }}_cents,
        {% endfor %}
        row_number() over (partition by id order by day desc) as newest
    from base
)
select row_key, town, day, open_cents, shipped_cents, returned_cents from ranked where newest = 1\n`;

const report = (parent) => `-- Sales by town and month.
select m.town, date_trunc('month', m.day) as month, count(*) as sales, sum(m.open_cents) / 100.0 as still_open,
    sum(m.returned_cents) / nullif(sum(m.shipped_cents), 0) as share_returned
from {{ ref('${parent}') }} as m
left join {{ source('crm', 'regions') }} as r on r.name = m.town
group by 1, 2\n`;

const properties = (name) => `  - name: ${name}
    description: One row for each town and day.
    columns:
      - name: town
        description: Where the sale was made.
        data_tests: [not_null]\n`;

const script = (table, i) => `import pandas as pd


def load_${i}():
    frame = pd.read_csv("seeds/${table}.csv")
    return frame.groupby("town")["amount"].sum()


if __name__ == "__main__":
    print(load_${i}())\n`;

/** With one seed, every model and script depends on the file that changes. */
function filesOf(size, seeds) {
  const tableOf = (i) => (i % seeds === 0 ? "orders" : `ledger_${i % seeds}`);
  const files = {
    "dbt_project.yml": "name: shop\nprofile: shop\n",
    "macros/cents.sql": "{% macro cents(column) %}round({{ column }} * 100){% endmacro %}\n",
  };
  for (let i = 0; i < seeds; i++) files[`seeds/${tableOf(i)}.csv`] = seed("town");
  for (let i = 0; i < size; i++) files[`jobs/${i % 40}/job_${i}.py`] = script(tableOf(i), i);
  for (let group = 0; group < size / GROUP; group++) {
    const models = { [`stg_${group}`]: staging(tableOf(group)) };
    for (const name of times(4, (i) => `mart_${group}_${i}`)) {
      models[name] = mart(`stg_${group}`);
      for (let i = 0; i < 5; i++) models[`${name}_report_${i}`] = report(name);
    }
    for (const [name, sql] of Object.entries(models)) files[`models/${group}/${name}.sql`] = sql;
    files[`models/${group}/schema.yml`] = `models:\n${Object.keys(models).map(properties).join("")}`;
  }
  return files;
}

/** A repository of these files, whose last commit is `change`. */
function contender(label, files, change, verify) {
  const cwd = mkdtempSync(join(scratch, "repository-"));
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0", ...args], {
      cwd,
      stdio: "ignore",
    });
  for (const commit of [files, change]) {
    for (const [path, text] of Object.entries(commit)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    for (const command of ["init -q", "add -A", "commit -qm change"]) git(...command.split(" "));
  }
  const command = [NODE, inProject("dist/cli.js"), "check", "--base", "HEAD~1", "-f", "json"];
  return {
    label,
    command,
    cwd,
    verify({ stdout, code }) {
      assert.equal(code, 1);
      const { used_by: uses } = JSON.parse(stdout).rows.find((row) => row.severity === "breaking");
      verify(uses.filter(({ certainty }) => certainty === "proven").map(({ file }) => file));
    },
  };
}

function models(size, seeds) {
  const groups = Math.ceil(size / GROUP / seeds);
  return contender(`${size} of each`, filesOf(size, seeds), { "seeds/orders.csv": seed("city") }, (files) => {
    const counts = [".sql", ".yml", ".py"].map((ending) => files.filter((file) => file.endsWith(ending)).length);
    // Each mart names the column, and so does the test of each staging model.
    assert.deepEqual(counts, [groups * 4, groups, Math.ceil(size / seeds)]);
  });
}

/** A three-line reader of a file whose delimiter changes. Only the search can make that breaking. */
function beside(label, others, name = "orders") {
  const path = `data/${name}.csv`;
  const reader = `import pandas as pd\nframe = pd.read_csv("${path}")\nprint(frame["town"])\n`;
  const files = { ...others, [path]: seed("town"), "reader.py": reader };
  return contender(label, files, { [path]: seed("town").replaceAll(",", ";") }, (found) =>
    assert(found.includes("reader.py")),
  );
}

/** The installed packages and then the standard library, copied again where they are too few. */
function packages(count, name) {
  const script = "import sysconfig; print(sysconfig.get_path('purelib')); print(sysconfig.get_path('stdlib'))";
  const folders = execFileSync(python(), ["-c", script], { encoding: "utf8" }).trim().split("\n");
  const sources = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((path) => path.endsWith(".py") && !path.includes("site-packages"))
      .sort()
      .map((path) => ({ folder, path })),
  );
  const files = times(count, (i) => {
    const { folder, path } = sources[i % sources.length];
    return [`vendor${Math.floor(i / sources.length)}/${path}`, readFileSync(join(folder, path))];
  });
  return beside(`${count} files`, Object.fromEntries(files), name);
}

function dump(megabytes) {
  const row = (i) => `INSERT INTO orders VALUES (${i}, '2026-01-01', 'O''Town; ${i % 7}', 'open', ${i}.5);\n`;
  const table = "CREATE TABLE orders (id int, day date, town text, status text, amount numeric);\n";
  return beside(`${megabytes} MB`, { "db/dump.sql": table + times((megabytes * 1e6) / 80, row).join("") });
}

/** For each row, a small job and a large one. The target holds for `judged`, and the time grows no faster than `ratio`. */
const ROWS = {
  models: {
    "dbt models and Python files, an eighth of which use the file": {
      judged: 1,
      ratio: 11,
      make: () => [models(SIZE / 10, 8), models(SIZE, 8)],
    },
    "the same, all of which use it": { judged: 1, ratio: 11, make: () => [models(SIZE / 10, 1), models(SIZE, 1)] },
  },
  packages: {
    "real packages beside `data/orders.csv`": { judged: 0, ratio: 2.2, make: () => [packages(5000), packages(10_000)] },
    "the same beside `data/test.csv`, which their own tests name": {
      judged: 0,
      ratio: 2.2,
      make: () => [packages(5000, "test"), packages(10_000, "test")],
    },
  },
  dump: { "a SQL dump": { judged: 1, ratio: 11, make: () => [dump(2), dump(20)] } },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "5" } },
});
const scratch = mkdtempSync(join(tmpdir(), "driftgate-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
console.log("| Code | Small | Large | Result |\n| --- | --- | --- | --- |");
for (const group of positionals.length > 0 ? positionals : Object.keys(ROWS)) {
  for (const [title, { judged, ratio, make }] of Object.entries(ROWS[group])) {
    const jobs = make();
    const figures = race(jobs, Number(values.runs));
    const { seconds, megabytes } = figures[judged];
    const isMet =
      seconds < TARGET.seconds && megabytes < TARGET.megabytes && figures[1].seconds / figures[0].seconds <= ratio;
    const cells = figures.map(
      ({ seconds, cpu, megabytes }, at) =>
        `${jobs[at].label}: ${seconds.toFixed(2)} s, ${cpu.toFixed(2)} s of CPU, ${Math.round(megabytes)} MB`,
    );
    console.log(`| ${title} | ${cells.join(" | ")} | ${isMet ? "met" : "**missed**"} |`);
  }
}

import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { checked, linesOf, ORDERS, RENAMED, reader, rowOf } from "./support.js";

test.each([
  ['run(root / "data" / name)', "breaking"],
  ['run(os.path.join(root, "data", name))', "breaking"],
  ['run(root / "all" / name)', "warning"],
  ['run(root / "data" / name, root / "all" / name)', "warning"],
  ['run(FOLDER / name, {"data": 1})', "warning"],
])("a file changes folders, and a list gives its name to %s", async (line, severity) => {
  const before = {
    "data/orders.csv": ORDERS,
    "test_cli.py": `@pytest.mark.parametrize("name", cases("orders.csv"))\ndef test_run(name):\n    ${line}\n`,
  };
  const report = await checked(before, { "data/orders.csv": null, "all/orders.csv": ORDERS });
  expect(rowOf(report, "DATASET_MOVED").severity).toBe(severity);
});

test("a seed that a dbt package's tests give to its source, by a variable for that package, is in use", async () => {
  const seed = "integration_tests/seeds/orders_data.csv";
  const project = {
    "dbt_project.yml": "name: shop\n",
    "models/sources.yml": `sources:\n  - name: shop\n    tables:\n      - name: sale\n        identifier: "{{ var('sale_table', 'sale') }}"\n`,
    "models/towns.sql": "select town from {{ source('shop', 'sale') }}\n",
    "integration_tests/dbt_project.yml": "name: shop_tests\nvars:\n  shop:\n    sale_table: orders_data\n",
    "integration_tests/packages.yml": "packages:\n  - local: ../\n",
    [seed]: ORDERS,
  };
  const row = rowOf(await checked(project, { [seed]: null }), "DROPPED_DATASET");
  expect([row.severity, linesOf(row)]).toEqual(["breaking", ["models/towns.sql:1"]]);
});

test("a page that is one huge bundle is not parsed, and still counts as a reader", async () => {
  const page = `<script>\nd3.csv("data/orders.csv").then((rows) => rows.map((row) => row.town));\n${"f(1);".repeat(210_000)}</script>`;
  const report = await checked({ "data/orders.csv": ORDERS, "index.html": page }, { "data/orders.csv": RENAMED });
  expect(linesOf(rowOf(report, "DROPPED_COLUMN"))).toEqual(["index.html:1?"]);
});

test.each([
  ["data/orders.csv", "data/orders.csv", 2],
  ["data/orders.csv", "tests/broken.csv", 0],
])("beside %s, the rows of a ragged %s are not counted", async (old, ragged, code) => {
  const report = await checked({ [old]: ORDERS }, { [ragged]: ORDERS.replace("3.5", "3.5,4,Derby,4.5") });
  expect([report.code, report.changes ?? []]).toEqual([code, []]);
});

test.each([
  ["orders", "DATASET_MOVED"],
  ["slaes", "BROKEN_USE"],
  ["sales", undefined],
])("a file is renamed, and a helper that adds its folder and ending is given %s", async (stem, breaking) => {
  const caller = (name) => `from tables import load\nprint(load("${name}")["town"], "sale")\n`;
  const before = {
    "data/orders.csv": ORDERS,
    "tables.py": 'import pandas as pd\ndef load(name):\n    return pd.read_csv(f"data/{name}.csv")\n',
    "app.py": caller("orders"),
  };
  const { rows } = await checked(before, { "data/orders.csv": null, "data/sales.csv": ORDERS, "app.py": caller(stem) });
  expect(rows.find(({ severity }) => severity === "breaking")?.drift_status).toBe(breaking);
});

test.each([
  ["town", "breaking"],
  ["city", "warning"],
])("a rename is mended in a view, and its template shows %s", async (shown, severity) => {
  const view = (column) =>
    `import csv, flask\nrows = list(csv.DictReader(open("data/orders.csv")))\nprint(rows[0]["${column}"])\nflask.render_template("list.html", orders=rows)\n`;
  const page = (column) => `{% for order in orders %}\n{{ order.${column} }}{% endfor %}\n`;
  const before = { "app.py": view("town"), "templates/list.html": page("town"), "templates/shops.html": page("town") };
  const after = { "data/orders.csv": RENAMED, "app.py": view("city"), "templates/list.html": page(shown) };
  const row = rowOf(await checked({ "data/orders.csv": ORDERS, ...before }, after), "DROPPED_COLUMN");
  expect([row.severity, linesOf(row)]).toEqual([
    severity,
    [`templates/${shown === "town" ? "list" : "shops"}.html:2?`],
  ]);
});

test("a typo in a path is no file that a job makes, where git ignores every CSV", async () => {
  const repo = gated(repository({ "data/orders.csv": ORDERS, "app.py": reader("data/orders.csv", "town") }));
  repo.commit({ "data/orders.csv": null, "data/sales.csv": ORDERS, "app.py": reader("data/slaes.csv", "town") });
  repo.commit({ ".gitignore": "*.csv\n" });
  expect(rowOf(await repo.check({ base: "HEAD~2" }), "BROKEN_USE").to).toBe("data/sales.csv");
});

const TOWNS = ["Alden", "Brook", "Crewe"].map((town, id) => ({ id, town }));
const FLAT = [TOWNS, 'import towns from "./data/all.json";\ntowns.map((row) => row.town);\n'];
const WRAPPED = [{ towns: TOWNS }, 'import all from "./data/all.json";\nall.towns.map((row) => row.town);\n'];

test.each([
  ["under a key", FLAT, WRAPPED],
  ["to the top", WRAPPED, FLAT],
])("records that move %s pass only with their reader", async (_, [data, code], [newData, newCode]) => {
  const before = { "data/all.json": JSON.stringify(data), "app.js": code };
  const after = { "data/all.json": JSON.stringify(newData) };
  expect((await checked(before, { ...after, "app.js": `${code}console.log(1);\n` })).code).toBe(1);
  expect((await checked(before, { ...after, "app.js": newCode })).code).toBe(0);
});

test("a word that is like a renamed file's name is no typo in code that reads the whole folder", async () => {
  const code = 'import glob, pandas as pd\nall = [pd.read_csv(each) for each in glob.glob("data/*.csv")]\n';
  const before = { "data/orders.csv": ORDERS, "app.py": code + reader("data/orders.csv", "town") };
  const app = `${code}${reader("data/sales.csv", "town")}print("sale")\n`;
  const report = await checked(before, { "data/orders.csv": null, "data/sales.csv": ORDERS, "app.py": app });
  expect([report.code, rowOf(report, "BROKEN_USE")]).toEqual([0, undefined]);
});

test.each([
  ["orders = pd.read_csv( 'data/orders.csv' )", "breaking"],
  ['orders = pd.read_csv("data/orders.csv", converters={"amount": euros})', "warning"],
])("amounts become text, and the line that reads them becomes %s", async (line, severity) => {
  const script = (read) => `import pandas as pd\n${read}\nprint(orders["amount"].mean())\n`;
  const table = (unit) => `id,amount\n1,2.5${unit}\n2,3.5${unit}\n3,4.5${unit}\n`;
  const report = await checked(
    { "data/orders.csv": table(""), "report.py": script('orders = pd.read_csv("data/orders.csv")') },
    { "data/orders.csv": table(" EUR"), "report.py": script(line) },
  );
  expect(rowOf(report, "DATA_TYPE_MUTATION").severity).toBe(severity);
});

test.each([
  ['float(row["amount"])', "N/A", "breaking"],
  ['int(row["amount"])', "NaN", "breaking"],
  ['float(row["amount"])', "NaN", "notice"],
  ['print(row["amount"])', "N/A", "notice"],
  ['if row["town"] == "Alden": float(row["amount"])', "N/A", "notice"],
  ['0 if row["amount"] == "N/A" else float(row["amount"])', "N/A", "notice"],
  ['row["amount"].isdigit() and int(row["amount"])', "N/A", "notice"],
  ['try: float(row["amount"])\n    except ValueError: pass', "N/A", "notice"],
])("under csv.DictReader, %s meets %s", async (line, marker, severity) => {
  const app = `import csv\nfor row in csv.DictReader(open("data/orders.csv")):\n    ${line}\n`;
  const whole = ORDERS.replaceAll(".5", "5");
  const report = await checked(
    { "data/orders.csv": whole, "app.py": app },
    { "data/orders.csv": whole.replace("25", marker) },
  );
  expect(rowOf(report, "FORMAT_CHANGED").severity).toBe(severity);
});

test.each([
  ["{{ var('shop_schema', 'raw') }}", "breaking"],
  ["raw", "warning"],
])("a seed is renamed under a source whose schema is %s", async (schema, severity) => {
  const project = {
    "dbt_project.yml": "name: shop\n",
    "models/sources.yml": `sources:\n  - name: shop\n    schema: "${schema}"\n    tables:\n      - name: orders\n`,
    "models/towns.sql": "select town from {{ source('shop', 'orders') }}\n",
    "seeds/orders.csv": ORDERS,
  };
  const report = await checked(project, { "seeds/orders.csv": null, "seeds/sales.csv": ORDERS });
  expect(rowOf(report, "DATASET_MOVED").severity).toBe(severity);
});

test("a seed for each warehouse may have columns of its own, and each is in use", async () => {
  const project = {
    "dbt_project.yml": "name: shop\n",
    "models/one.sql": "select town from {{ ref('orders') }}\n",
    "seeds/bigquery/orders.csv": ORDERS,
    "seeds/redshift/orders.csv": RENAMED,
  };
  const edited = {
    "seeds/redshift/orders.csv": `${RENAMED}4,Derby,4.5\n`,
    "models/two.sql": project["models/one.sql"],
  };
  expect((await checked(project, edited)).code).toBe(0);
  const report = await checked(project, { "seeds/bigquery/orders.csv": ORDERS.replace("town", "place") });
  expect(linesOf(rowOf(report, "DROPPED_COLUMN"))).toEqual(["models/one.sql:1"]);
});

test.each([
  ["2026-01-02T10:00:00.123Z", 0],
  ["soon", 1],
])("a seed's column that is declared a timestamp gets %s", async (value, code) => {
  const seed = (last) => ({ "seeds/visits.csv": `id,at\n1,2026-01-01 10:00:00\n2,${last}\n` });
  const project = "name: shop\nseeds:\n  shop:\n    +column_types:\n      at: timestamp\n";
  const twin = { "seeds/z/visits.csv": "id\n1\n" };
  expect(
    (await checked({ "dbt_project.yml": project, ...twin, ...seed("2026-01-02 10:00:00") }, seed(value))).code,
  ).toBe(code);
});

test.each([
  ['DATA = File.join(__dir__, "data")', "warning"],
  ["DATA = File.expand_path(__dir__)", "breaking"],
])("a file moves to a folder, and its name is joined to a variable that is now %s", async (line, severity) => {
  const before = {
    "tests/orders.csv": ORDERS,
    "tests/helper.rb": "DATA = __dir__",
    "tests/a.rb": 'CSV.read(File.join(DATA, "orders.csv"))',
  };
  const report = await checked(before, {
    "tests/orders.csv": null,
    "tests/data/orders.csv": ORDERS,
    "tests/helper.rb": line,
  });
  expect(rowOf(report, "DATASET_MOVED").severity).toBe(severity);
});

test("a line that names a folder of source code does not read the data in it", async () => {
  const before = { "src/orders.csv": ORDERS, "doc/conf.rb": '$LOAD_PATH << "../src"' };
  expect((await checked(before, { "src/orders.csv": null, "data/orders.csv": ORDERS })).code).toBe(0);
});

test.each([
  ["users", []],
  ["orders", ["app.js:1"]],
])("a document loses a table, and code takes its %s", async (table, lines) => {
  const rows = [1, 2, 3, 4, 5].map((id) => ({ id, town: `t${id}`, amount: id }));
  const before = {
    "data/db.json": JSON.stringify({ users: rows, orders: rows }),
    "app.js": `const db = require("./data/db.json");\nconsole.log(db.${table}.length);`,
  };
  const report = await checked(before, { "data/db.json": JSON.stringify({ users: rows }) });
  expect(linesOf(rowOf(report, "DROPPED_DATASET"))).toEqual(lines);
});

test("a link that moves is a move, though it is written anew", async () => {
  const repo = gated(repository({ "data/orders.csv": ORDERS }));
  mkdirSync(`${repo.dir}/site/public`, { recursive: true });
  symlinkSync("../data/orders.csv", `${repo.dir}/site/orders.csv`);
  repo.commit({});
  symlinkSync("../../data/orders.csv", `${repo.dir}/site/public/orders.csv`);
  repo.commit({ "site/orders.csv": null });
  const { rows } = await repo.check({ base: "HEAD~1" });
  expect(rows.map(({ drift_status, severity }) => [drift_status, severity])).toEqual([["DATASET_MOVED", "warning"]]);
});

test.each([
  ["one names a column", 1, { severity: "breaking", used_by: [{ file: "job0.py", line: 3, certainty: "proven" }] }],
  ["all do", 25, { severity: "breaking", impact: { incomplete: true } }],
])("many files hold a fixture's bare name, and %s", async (_, naming, expected) => {
  const job = (column) =>
    `import pandas as pd\nname = "orders"\nprint(pd.read_csv("te" + "sts/" + name + ".c" + "sv")["${column}"])\n`;
  const jobs = Array.from({ length: 25 }, (_, at) => [`job${at}.py`, at < naming ? job("town") : 'print("orders")']);
  const before = { "tests/orders.csv": ORDERS, ...Object.fromEntries(jobs) };
  const report = await checked(before, { "tests/orders.csv": RENAMED, "other.py": "" });
  expect(rowOf(report, "DROPPED_COLUMN")).toMatchObject(expected);
});

test.each([
  ["orders", "DATASET_MOVED"],
  ["sales_2", undefined],
  ["slaes_2", "BROKEN_USE"],
])("a file is renamed, and a line that knows no folder is given %s", async (stem, breaking) => {
  const cases = [
    ["test/files", (name) => ({ "test/a_test.rb": `rows = file_fixture("${name}.csv")` })],
    [
      "seeds",
      (name) => ({ "dbt_project.yml": "name: shop\n", "models/a.sql": `select town from {{ ref('${name}') }}` }),
    ],
  ];
  for (const [folder, code] of cases) {
    const [from, to] = [`${folder}/orders.csv`, `${folder}/sales_2.csv`];
    const { rows } = await checked(
      { [from]: ORDERS, ...code("orders") },
      { [from]: null, [to]: ORDERS, ...code(stem), "b.py": "" },
    );
    expect(rows.filter(({ severity }) => severity === "breaking").map((row) => row.drift_status)).toEqual(
      breaking ? [breaking] : [],
    );
  }
});

test.each([
  ["@unlink(__DIR__.'/orders.csv');", 0],
  ["fopen(__DIR__.'/orders.csv');", 1],
])("a fixture is deleted, and a test has %s", async (line, code) => {
  expect(
    (await checked({ "tests/orders.csv": ORDERS, "tests/ATest.php": line }, { "tests/orders.csv": null })).code,
  ).toBe(code);
});

test.each([
  ["is edited", 'load("data/db.json")["data"]["orders"]', 0],
  ["is left", 'load("data/db.json")["orders"]', 1],
])("a table moves under a key, and a reader that is not followed %s", async (_, line, code) => {
  const orders = [1, 2, 3, 4, 5].map((id) => ({ id, town: `t${id}`, amount: id }));
  const before = { "data/db.json": JSON.stringify({ orders }), "a.rb": 'load("data/db.json")["orders"]' };
  expect((await checked(before, { "data/db.json": JSON.stringify({ data: { orders } }), "a.rb": line })).code).toBe(
    code,
  );
});

test.each([
  ["layouts/index.json", '{{- $.Scratch.Add "index" slice -}}\n', 0],
  ["feed.json", "---\nlayout: null\n---\n[{{ posts }}]\n", 0],
  ["data/old.json", "{{ rows }}\n", 2],
  ["docs/plan.vsdx", `PK\x03\x04${"\0".repeat(26)}[Content_Types].xml`, 0],
  ["data/export", `PK\x03\x04${"\0".repeat(26)}[Content_Types].xml`, 2],
])("%s only looks like data, unless it was or may be some", async (path, content, code) => {
  const before = { "data/old.json": JSON.stringify([1, 2, 3].map((id) => ({ id, town: `t${id}` }))) };
  expect((await checked(before, { [path]: content })).code).toBe(code);
});

test.each([
  ["{{ 'string' if target.type == 'bigquery' else 'varchar' }}", 0],
  ["{{ 'string' if target.type == 'bigquery' else 'integer' }}", 1],
])("a seed's column that is declared %s gets a letter", async (type, code) => {
  const project = `name: shop\nseeds:\n  shop:\n    +column_types:\n      id: "${type}"\n`;
  const before = { "dbt_project.yml": project, "seeds/orders.csv": ORDERS };
  expect((await checked(before, { "seeds/orders.csv": ORDERS.replace("2,", "B2,") })).code).toBe(code);
});

test.each([
  ['read("tests/data/" + name)', "warning"],
  ['read("tests/data/orders.csv")', "breaking"],
])(
  "a file moves to a folder, a list still has its bare name, and the same script now has %s",
  async (line, severity) => {
    const script = (last) => ({ "tests/a.rb": `NAMES = ["orders.csv"]${"\n".repeat(9)}${last}\n` });
    const after = { "tests/orders.csv": null, "tests/data/orders.csv": ORDERS, ...script(line) };
    const report = await checked({ "tests/orders.csv": ORDERS, ...script('read("tests/" + name)') }, after);
    expect(rowOf(report, "DATASET_MOVED").severity).toBe(severity);
  },
);

test.each([
  ["2026-01-02T10:00:00Z", 0],
  ["soon", 1],
])("a test's seed that only some warehouses load is declared a timestamp, and gets %s", async (value, code) => {
  const seed = (last) => ({ "tests/seeds/visits.csv": `id,at\n1,2026-01-01 10:00:00\n2,${last}\n` });
  const project = {
    "tests/dbt_project.yml": `name: shop\nseeds:\n  shop:\n    +enabled: "{{ target.type == 'x' }}"\n    +column_types:\n      at: timestamp\n`,
    "tests/models/a.sql": "select at from {{ ref('visits') }}",
  };
  const report = await checked({ ...project, ...seed("2026-01-02 10:00:00") }, { ...seed(value), "b.py": "" });
  expect(report.code).toBe(code);
});

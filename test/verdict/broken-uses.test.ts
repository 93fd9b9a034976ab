import { describe, expect, test } from "vitest";
import { bookOf, grid } from "../formats/xlsx/books.js";
import { csv } from "../support/gate.js";
import { checked, linesOf, ORDERS, reader, rowOf } from "./support.js";

const PATH = "data/orders.csv";
const GROWN = `${ORDERS}4,Derby,4.5\n`;

describe("new code against new data", () => {
  test.each([
    ["app.py", reader(PATH, "twon"), 3],
    ["top.sql", `select twon\nfrom '${PATH}'`, 1],
  ])("%s reads a column that is not there", async (file, code, line) => {
    const report = await checked({ [PATH]: ORDERS }, { [PATH]: GROWN, [file]: code });
    const row = rowOf(report, "BROKEN_USE");
    expect([report.code, row.column_name, row.to, linesOf(row)]).toEqual([1, "twon", "town", [`${file}:${line}`]]);
  });

  test.each([
    [
      "the base was as broken",
      { "app.py": reader(PATH, "twon") },
      { [PATH]: GROWN, "app.py": `\n${reader(PATH, "twon")}` },
    ],
    ["the data is left alone", {}, { "app.py": reader(PATH, "twon"), "data/shops.csv": "shop,size\nA,1\n" }],
    [
      "the column comes with it",
      {},
      { [PATH]: ORDERS.replace(/$(?!\n?$)|(?=\n$)/gm, ",tax"), "app.py": reader(PATH, "tax") },
    ],
  ])("nothing is said where %s", async (_, before, after) => {
    expect(rowOf(await checked({ [PATH]: ORDERS, ...before }, after), "BROKEN_USE")).toBeUndefined();
  });

  test("a range of letters names no column of a workbook", async () => {
    const app = 'import pandas as pd\npd.read_excel("data/orders.xlsx", usecols="A:B")\n';
    const book = bookOf({ Orders: grid(["id", "town"], [1, "Alden"], [2, "Brook"]) });
    expect((await checked({ "a.txt": "" }, { "data/orders.xlsx": book, "app.py": app })).code).toBe(0);
  });

  test.each([
    ["shop_order_line", 1],
    ["stg_shop__order_lines", 0],
  ])("a seed is renamed to shop_order_lines, and a new model selects from %s", async (name, code) => {
    const before = { "dbt_project.yml": "name: shop", "seeds/lines.csv": ORDERS };
    const model = { "models/a.sql": `select id from {{ ref('${name}') }}` };
    const report = await checked(before, { "seeds/lines.csv": null, "seeds/shop_order_lines.csv": ORDERS, ...model });
    expect(report.code).toBe(code);
  });

  test("a path that is mended with a typo, in any language", async () => {
    const before = { [PATH]: ORDERS, "a.go": `Open("${PATH}")` };
    const report = await checked(before, { [PATH]: null, "data/sales.csv": ORDERS, "a.go": 'Open("data/sale.csv")' });
    const row = rowOf(report, "BROKEN_USE");
    expect([report.code, row.from, row.to, linesOf(row)]).toEqual([1, "data/sale.csv", "data/sales.csv", ["a.go:1"]]);
  });

  test.each([
    ["is a typo", {}, 1],
    ["git ignores", { ".gitignore": "data/order.csv" }, 0],
    ["a job writes", { "job.sh": "sort $1 > data/order.csv" }, 0],
  ])("a new reader of a path that %s", async (_, more, code) => {
    const report = await checked(more, { [PATH]: ORDERS, "app.py": reader("data/order.csv", "id") });
    expect(report.code).toBe(code);
  });
});

describe("what a reader makes of it", () => {
  const dbt = (seed, more = "") => ({
    "dbt_project.yml": `name: shop\n${more}`,
    "models/a.sql": "select day, amount from {{ ref('orders') }}",
    "seeds/orders.csv": seed,
  });
  const seed = (day, amount) => csv("id,day,amount", `1,${day(13)},5`, `2,${day(14)},${amount}`, `3,${day(15)},7`);
  const [iso, british] = [(day) => `2026-01-${day}`, (day) => `${day}/01/2026`];
  const TYPED = "seeds:\n  +column_types:\n    amount: varchar\n    day: varchar\n";

  test.each([
    ["N/A among numbers", seed(iso, "N/A"), "", 1],
    ["NULL among numbers", seed(iso, "NULL"), "", 0],
    ["N/A in a column that is declared text", seed(iso, "N/A"), TYPED, 0],
    ["a date that is not ISO", seed(british, 6), "", 1],
    ["such a date in a column that is declared text", seed(british, 6), TYPED, 0],
    ["a blank line above the header", `\n${seed(iso, 6)}`, "", 1],
  ])("dbt's loader, and %s", async (_, after, settings, code) => {
    expect((await checked(dbt(seed(iso, 6), settings), { "seeds/orders.csv": after })).code).toBe(code);
  });

  test.each([
    ["pandas", "a.py", reader(PATH, "amount"), "N/A", 0],
    ["pandas", "a.py", reader(PATH, "amount"), "\\N", 1],
    ["polars", "a.py", reader(PATH, "amount").replace("pandas", "polars"), "N/A", 1],
    ["DuckDB", "a.sql", `select amount from '${PATH}'`, "NaN", 0],
    ["DuckDB, when told", "a.sql", `select amount from read_csv('${PATH}', nullstr = 'N/A')`, "N/A", 0],
    ["DuckDB, in another column", "a.sql", `select id from '${PATH}'`, "N/A", 0],
  ])("%s (%s: %s), and %s", async (_, file, code, marker, exit) => {
    const report = await checked({ [PATH]: ORDERS, [file]: code }, { [PATH]: `${ORDERS}4,Derby,${marker}\n` });
    expect(report.code).toBe(exit);
  });

  test("a seed with tests and no model is read", async () => {
    const tests = "models:\n  - name: orders\n    columns:\n      - name: town\n        data_tests: [not_null]\n";
    const before = { "dbt_project.yml": "name: shop", "models/schema.yml": tests, "seeds/orders.csv": ORDERS };
    const row = rowOf(await checked(before, { "seeds/orders.csv": ORDERS.replace("town", "city") }), "DROPPED_COLUMN");
    expect([row.role, linesOf(row)]).toEqual(["internal", ["models/schema.yml:4"]]);
  });
});

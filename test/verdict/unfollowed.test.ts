import { expect, test } from "vitest";
import { checked, linesOf, ORDERS, rowOf } from "./support.js";

const PATH = "data/orders.csv";
const withColumn = (name) => ORDERS.replace("town", name);
const loader = (column) => `ROWS = CSV.read("${PATH}", headers: true)\nputs ROWS.first["${column}"]\n`;
const breaks = ({ rows }) => rows.filter(({ severity }) => severity === "breaking").map((row) => row.drift_status);

test.each([
  ["home_city", []],
  ["home_ctiy", ["BROKEN_USE"]],
])("a rename is mended as %s in a language that is not followed", async (spelt, expected) => {
  const before = { [PATH]: withColumn("home_town"), "load.rb": loader("home_town") };
  expect(breaks(await checked(before, { [PATH]: withColumn("home_city"), "load.rb": loader(spelt) }))).toEqual(
    expected,
  );
});

test("a header that its reader folds is no typo", async () => {
  const before = { [PATH]: withColumn("town"), "load.rb": loader("town") };
  expect(breaks(await checked(before, { [PATH]: withColumn("Home City"), "load.rb": loader("home_city") }))).toEqual(
    [],
  );
});

test.each([
  ["a file that still quotes it", "home_town", { "report.rb": 'puts row["home_town"]\n' }, "breaking"],
  ["a name of one word", "town", { "report.rb": 'puts row["town"]\n' }, "warning"],
  ["a migration", "home_town", { "db/migrate/1.rb": 'add_column "home_town"\n' }, "warning"],
  [
    "another table with that column",
    "home_town",
    { "report.rb": 'puts row["home_town"]\n', "data/shops.csv": "shop,home_town\nA,Alden\n" },
    "warning",
  ],
])("a rename is mended where the file is read, beside %s", async (_, column, others, severity) => {
  const before = { [PATH]: withColumn(column), "load.rb": loader(column), ...others };
  const report = await checked(before, { [PATH]: withColumn("home_city"), "load.rb": loader("home_city") });
  expect(rowOf(report, "DROPPED_COLUMN").severity).toBe(severity);
});

test.each([
  ["\nputs 1\n", "breaking"],
  ['\nROWS.each { |row| row["amount"].sub("EUR", "") }\n', "warning"],
])("numbers turn into text, and their reader gains %j", async (edit, severity) => {
  const before = { [PATH]: ORDERS, "load.rb": loader("amount") };
  const after = { [PATH]: ORDERS.replaceAll(".5", ".5 EUR"), "load.rb": loader("amount") + edit };
  expect(rowOf(await checked(before, after), "DATA_TYPE_MUTATION").severity).toBe(severity);
});

test.each([
  ["spec/fixtures/orders.csv", "spec/load_spec.rb", 'rows = fixture("orders")'],
  ["src/test/resources/orders.csv", "src/test/java/LoadTest.java", 'getResource("/orders.csv");'],
])("%s is deleted under %s", async (path, file, code) => {
  const row = rowOf(await checked({ [path]: ORDERS, [file]: code }, { [path]: null }), "DROPPED_DATASET");
  expect([row.severity, linesOf(row)]).toEqual(["breaking", [`${file}:1`]]);
});

test("a new version number does not make a fixture's loss meant", async () => {
  const before = { "tests/orders.csv": ORDERS, "package.json": '{"version":"1.0.0"}' };
  const after = { "tests/orders.csv": withColumn("city"), "package.json": '{"version":"1.0.1"}' };
  expect(breaks(await checked(before, after))).toEqual(["DROPPED_COLUMN"]);
});

test("a file that leaves a settings folder breaks the line that has its old path", async () => {
  const before = { ".config/orders.csv": ORDERS, "load.rb": 'CSV.read(".config/orders.csv")' };
  const report = await checked(before, { ".config/orders.csv": null, [PATH]: ORDERS });
  expect([report.code, report.rows.flatMap((row) => (row.used_by ? linesOf(row) : []))]).toEqual([1, ["load.rb:1"]]);
});

test("a package that ships a file does not read it, so the file is still published", async () => {
  const manifest = (version) => `{"version":"${version}","files":["${PATH}"]}`;
  const after = { [PATH]: withColumn("city"), "package.json": manifest("2.0.0") };
  const row = rowOf(await checked({ [PATH]: ORDERS, "package.json": manifest("1.0.0") }, after), "DROPPED_COLUMN");
  expect([row.severity, row.role]).toEqual(["breaking", "published"]);
});

test.each([
  ["sales.csv", []],
  ["slaes.csv", ["BROKEN_USE"]],
])("a file is renamed, and a command in quotes is given %s", async (name, expected) => {
  const script = (file) => `system("sort -u ${file}")\n`;
  const before = { "orders.csv": ORDERS, "run.rb": script("orders.csv") };
  const after = { "orders.csv": null, "sales.csv": ORDERS, "run.rb": script(name) };
  expect(breaks(await checked(before, after))).toEqual(expected);
});

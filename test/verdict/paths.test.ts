import { expect, test } from "vitest";
import { checked, linesOf, ORDERS, rowOf } from "./support.js";

const moved = (code, more = {}) =>
  checked({ "data/orders.csv": ORDERS, ...code }, { "data/orders.csv": null, "data/sales.csv": ORDERS, ...more });

const notebook = (cell) => JSON.stringify({ cells: [cell], metadata: { kernelspec: { language: "julia" } } }, null, 1);

test.each([
  ["main.go", 'os.Open("data/orders.csv")', "1"],
  ["cmd/main.go", '\nos.Open(filepath.Join(root, "data", "orders.csv"))', "2"],
  ["cmd/main.go", 'os.Open(filepath.Join(\n  "data",\n  "orders.csv",\n))', "3"],
  ["embed.go", "//go:embed data/orders.csv\nvar orders string", "1"],
  ["load.rb", 'def table(name) = CSV.read("data/#{name}.csv")\ntable("orders")', "2"],
  ["load.rb", 'def table(name) = CSV.read("data/#{name}.csv")\ndraw(label: "orders")', "2?"],
  ["pom.xml", "<!-- data/orders.csv -->\n<include>data/orders.csv</include>", "2"],
  ["load.feature", 'Given the file "data/orders.csv"', "1"],
  ["package.json", '{\n"files": ["data/orders.csv"]}', "2"],
  ["src/lib.rs", 'include_str!("../data/orders.csv")', "1"],
  ["Load.java", 'Path.of("data\\\\orders.csv")', "1"],
  ["load.rb", 'CSV.read("#{ROOT}/data/orders.csv")', "1"],
  ["load.rb", 'Dir["data/ord*.csv"]', "1"],
  ["load.rb", 'CSV.read(FOLDER + "orders.csv")', "1?"],
  ["run.sh", "# data/orders.csv\nsort $PWD/data/orders.csv | head", "2"],
  ["run.sh", "for file in data/orders.csv; do wc $file; done", "1"],
  ["lib/tasks/load.rake", "files = ['data/orders.csv']", "1"],
  ["script/import", "psql < data/orders.csv", "1"],
  ["Makefile", "report: data/orders.csv\n\t./report $<", "1"],
  ["Dockerfile", "COPY data/orders.csv /app/", "1"],
  ["job.yml", "input:\n  path: data/orders.csv", "2"],
  ["test_cli.py", 'run(["csvcut", "data/orders.csv"])', "1"],
  ["README.md", "<https://github.com/acme/shop/raw/main/data/orders.csv>", "1"],
  // Prose and comments
  ["README.md", "The orders are in `data/orders.csv`.", ""],
  ["main.go", '/*\nos.Open("data/orders.csv")\n*/\nx := 1 // "data/orders.csv"', ""],
  ["app.py", 'def f():\n    """\n    >>> load("data/orders.csv")\n    """', ""],
  ["job.yml", "description: Loads data/orders.csv", ""],
  ["run.sh", 'echo "Reading data/orders.csv"', ""],
  ["notes.ipynb", notebook({ cell_type: "markdown", source: ['Open "data/orders.csv"'] }), ""],
  // It still leads somewhere, never led here, or is written to
  ["load.rb", 'Dir["data/*.csv"]', ""],
  ["load.rb", 'URI.open("https://example.com/data/orders.csv")', ""],
  ["data/load.rb", 'Dir[File.join(folder, "*.csv")]', ""],
  ["load.rb", 'CSV.read("archive/orders.csv")', ""],
  ["job_spec.rb", 'File.write("data/orders.csv", text)', ""],
  ["job_spec.rb", 'made = Pathname(output_dir) / "orders.csv"', ""],
])("a moved file, and %s: %s", async (file, text, line) => {
  const row = rowOf(await moved({ [file]: text, "other.rb": "" }), "DATASET_MOVED");
  expect(linesOf(row)).toEqual(line ? [`${file}:${line}`] : []);
  expect(row.severity).toBe(/\d$/.test(line) ? "breaking" : "warning");
});

test("a path that another file answers to is not the moved one's", async () => {
  const code = { "old/data/orders.csv": "a,b\n1,2\n", "old/main.go": 'os.Open("data/orders.csv")' };
  expect(rowOf(await moved(code), "DATASET_MOVED").severity).toBe("warning");
});

test.each([
  ["data/load.php", "fopen(__DIR__ . '/orders.csv', 'r');", "breaking"],
  ["data/load.sh", 'here=$(dirname "$0")\nsort "$here/orders.csv"', "breaking"],
  ["data/load.php", "fopen($uploads . '/orders.csv', 'r');", "warning"],
])("of two files of one name, the one beside %s moves: %s", async (file, code, severity) => {
  const report = await moved({ "old/orders.csv": "a,b\n1,2\n", [file]: code });
  expect(rowOf(report, "DATASET_MOVED").severity).toBe(severity);
});

test("a move that brings every path along passes", async () => {
  const report = await moved({ "a.go": 'Open("data/orders.csv")' }, { "a.go": 'Open("data/sales.csv")' });
  expect([report.code, rowOf(report, "DATASET_MOVED").impact.mended]).toMatchObject([0, [{ file: "a.go" }]]);
});

test.each([
  ['Dir["tests/*.csv"]', "notice"],
  ['CSV.read("tests/old.csv")', "breaking"],
])("a deleted fixture under %s", async (code, severity) => {
  const before = { "tests/old.csv": ORDERS, "tests/shops.csv": "shop\nA\n", "tests/a_spec.rb": code };
  expect(rowOf(await checked(before, { "tests/old.csv": null }), "DROPPED_DATASET").severity).toBe(severity);
});

test("fixtures move, and their tests go through a helper that adds the new folder", async () => {
  const before = { "spec/orders.csv": ORDERS, "spec/a_spec.rb": 'read("orders.csv")' };
  const after = {
    ...{ "spec/orders.csv": null, "spec/fixtures/orders.csv": ORDERS, "spec/a_spec.rb": 'read(fixture("orders.csv"))' },
    "spec/helper.rb": 'def fixture(name) = File.join("fixtures", name)',
  };
  expect(rowOf(await checked(before, after), "DATASET_MOVED").severity).toBe("warning");
});

test.each([
  ["code opens", { "load.rb": 'parse("coins.json")' }, 2],
  ["nothing opens", { "load.rb": "" }, 0],
])("JSON in a settings folder that %s stops parsing", async (_, code, exit) => {
  const coins = JSON.stringify({ eur: { name: "Euro", cents: 100 }, jpy: { name: "Yen", cents: 1 } }, null, 1);
  const report = await checked(
    { "config/coins.json": coins, ...code },
    { "config/coins.json": coins.replace("},", "}") },
  );
  expect(report.code).toBe(exit);
});

test.each([
  [50, 1],
  [49, 0],
])("a key is retyped in %i records in a settings folder", async (length, exit) => {
  const coins = (cents) =>
    JSON.stringify({ coins: Array.from({ length }, (_, id) => ({ id, name: `c${id}`, cents })) });
  expect((await checked({ "config/coins.json": coins(100) }, { "config/coins.json": coins("all") })).code).toBe(exit);
});

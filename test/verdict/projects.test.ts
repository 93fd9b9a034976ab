import { describe, expect, test } from "vitest";
import { repository } from "../support/git.js";
import { cli } from "../support/project.js";
import { checked, ORDERS, RENAMED, reader, rowOf } from "./support.js";

const PATH = "data/orders.csv";
const numbered = (count, name, text) => Object.fromEntries(Array.from({ length: count }, (_, at) => [name(at), text]));
const MODULES = numbered(10, (at) => `shop/part${at}.py`, "");
const SOFTWARE = { "pyproject.toml": "", ...MODULES };
const OTHER_CODE = { "shop/part0.py": "print(1)" };
const WRITER = { "job.py": `import pandas as pd\npd.DataFrame().to_csv("${PATH}")\n` };
const LOADER = { "load.py": `import pandas as pd\nfrom vendor import show\nshow(pd.read_csv("${PATH}"))\n` };

const outcome = ({ severity, role_evidence }) => `${severity} ${role_evidence.kind}`;

describe("a file that nothing reads is deleted", () => {
  test.each([
    ["from a software project", SOFTWARE, "warning software-project"],
    ["where code may load it by its stem", { ...SOFTWARE, "a.rb": 'table("orders")' }, "breaking software-project"],
    ["where code writes it", { ...SOFTWARE, ...WRITER }, "breaking written-here"],
    ["from scripts with no manifest", MODULES, "breaking not-read-here"],
    ["beside a manifest and few scripts", { "package.json": "{}", "build.js": "" }, "breaking not-read-here"],
    [
      "among much data",
      { ...SOFTWARE, ...numbered(5, (at) => `more/${"abcde"[at]}.tsv`, "a\n1\n") },
      "breaking not-read-here",
    ],
    ["beside a project in another folder", { "shop/setup.py": "", ...MODULES }, "breaking not-read-here"],
  ])("%s", async (_, code, expected) => {
    const report = await checked({ [PATH]: ORDERS, ...code }, { [PATH]: null });
    expect(outcome(rowOf(report, "DROPPED_DATASET"))).toBe(expected);
  });

  test("by the change that adds the manifest", async () => {
    expect((await checked({ [PATH]: ORDERS }, { [PATH]: null, ...SOFTWARE })).code).toBe(1);
  });
});

describe("a column goes in a software project", () => {
  const app = (column) => ({ "app.py": reader(PATH, column) });
  const both = (more) => ({ "job.py": `${WRITER["job.py"]}print(len(pd.read_csv("${PATH}")))\n${more}` });

  test.each([
    ["with other code, and none spells it", LOADER, OTHER_CODE, "warning read-here"],
    ["with other code, and some spells it", { ...LOADER, "view.erb": "row.town" }, OTHER_CODE, "breaking read-here"],
    [
      "with the code that spelled it",
      { ...LOADER, "view.erb": "row.town", "migrate.rb": ":town" },
      { "view.erb": "row.city" },
      "warning read-here",
    ],
    ["alone", LOADER, {}, "breaking read-here"],
    ["alone, from a file that nothing reads", {}, {}, "breaking software-project"],
    ["from a file that it writes, with the reader", { ...WRITER, ...app("town") }, app("city"), "warning read-here"],
    [
      "from that file, with the writer",
      { ...WRITER, ...app("town") },
      { "job.py": `${WRITER["job.py"]}#` },
      "breaking read-here",
    ],
    ["from a file that only its writer reads", both(""), both("print(1)"), "breaking written-here"],
  ])("%s", async (_, code, edits, expected) => {
    const report = await checked({ [PATH]: ORDERS, ...SOFTWARE, ...code }, { [PATH]: RENAMED, ...edits });
    expect(outcome(rowOf(report, "DROPPED_COLUMN"))).toBe(expected);
  });

  test("from a file with no header, whose columns no code could spell", async () => {
    const before = {
      [PATH]: "1,2.5,7\n2,3.5,8\n",
      ...SOFTWARE,
      "main.go": `rows := open("${PATH}")\nshow(rows[0][2])`,
    };
    expect((await checked(before, { [PATH]: "1,2.5\n2,3.5\n", ...OTHER_CODE })).code).toBe(1);
  });

  test("and the report says why that only warns", async () => {
    const repo = repository({ [PATH]: ORDERS, ...SOFTWARE, ...LOADER });
    repo.commit({ [PATH]: RENAMED, ...OTHER_CODE });
    const { stdout } = await cli(["check", "--base", "HEAD~1"], { cwd: repo.dir });
    expect(stdout.replace(/\s+/g, " ")).toContain("No code here spells the name, so this is only a warning.");
  });
});

test.each([
  ["data-raw/orders.csv", { "job.R": 'write.csv(rows, "data-raw/orders.csv")' }, "warning working-file"],
  ["data/orders.old.csv", {}, "warning working-file"],
  ["data/work-in-progress/orders.csv", {}, "warning working-file"],
  ["scratch/orders.csv", { "app.py": reader("scratch/orders.csv", "town") }, "breaking read-here"],
  ["archive/orders.csv", {}, "breaking not-read-here"],
  ["data/age_old.csv", {}, "breaking not-read-here"],
])("a column goes from %s", async (path, code, expected) => {
  const report = await checked({ [path]: ORDERS, ...code }, { [path]: RENAMED });
  expect(outcome(rowOf(report, "DROPPED_COLUMN"))).toBe(expected);
});

describe("a published file moves", () => {
  const url = (path) => ({ "README.md": `https://raw.githubusercontent.com/acme/shop/main/${path}` });
  const job = (path) => ({ "job.sh": `curl "$FEED" -o ${path}` });

  test.each([
    ["with its URL in the docs", url, {}, "breaking"],
    ["with its writer", job, {}, "breaking"],
    ["with its writer, in a software project", job, SOFTWARE, "warning"],
    ["with its writer and its reader", (path) => ({ ...job(path), "app.py": reader(path, "id") }), {}, "warning"],
  ])("%s", async (_, code, more, severity) => {
    const after = { [PATH]: null, "out/orders.csv": ORDERS, ...code("out/orders.csv") };
    const report = await checked({ [PATH]: ORDERS, ...code(PATH), ...more }, after);
    expect(rowOf(report, "DATASET_MOVED").severity).toBe(severity);
  });
});

describe("a file that cannot be read in full", () => {
  const long = (count) => ORDERS + "4,Derby,1.5\n".repeat(20) + "5,Ely,1.5,Ouse\n".repeat(count);
  const LISTS = { "app.py": `import csv\nprint(list(csv.reader(open("${PATH}"))))\n` };
  const TABLE = { "app.py": reader(PATH, "id") };
  const BAD = '[{"id": 1, "town": "Alden"},\n{"id": 2, "town": "Brook"},\n)';

  test.each([
    ["comes with a reader of lists", { "a.txt": "" }, { [PATH]: long(1), ...LISTS }, "warning"],
    ["comes with a reader of tables", { "a.txt": "" }, { [PATH]: long(1), ...TABLE }, "error"],
    ["had such rows under a reader of lists", { [PATH]: long(3), ...LISTS }, { [PATH]: long(4) }, "warning"],
    ["had only one", { [PATH]: long(1), ...LISTS }, { [PATH]: long(2) }, "error"],
    ["had them under a reader of tables", { [PATH]: long(3), ...TABLE }, { [PATH]: long(4) }, "error"],
    ["had them, and is published", { [PATH]: long(3) }, { [PATH]: long(4) }, "error"],
    ["is a working file", { "a.txt": "" }, { "wip/orders.csv": long(1) }, "warning"],
    ["is moved", { "data/a.json": BAD }, { "data/a.json": null, "out/a.json": BAD }, "warning"],
    ["is edited, and stays so", { "data/a.json": BAD }, { "data/a.json": `${BAD})` }, "error"],
  ])("%s", async (_, before, after, expected) => {
    const report = await checked(before, after);
    expect(report.errors.length > 0 ? "error" : rowOf(report, "UNCHECKED_FILE").severity).toBe(expected);
  });
});

test.each([
  ["is edited too", { "spec/a_spec.rb": 'load("spec/orders.csv")\nexpect(shop.town).to be' }, "warning"],
  ["is left alone", { "other.rb": "" }, "breaking"],
])("a fixture loses a column whose name a test may use, and the test %s", async (_, edits, severity) => {
  const before = { "spec/orders.csv": ORDERS, "spec/a_spec.rb": 'load("spec/orders.csv")\nshop.town' };
  const report = await checked(before, { "spec/orders.csv": RENAMED, ...edits });
  expect(rowOf(report, "DROPPED_COLUMN").severity).toBe(severity);
});

import { describe, expect, test } from "vitest";
import { repository } from "../support/git.js";
import { cli } from "../support/project.js";
import { checked, linesOf, ORDERS, RENAMED, reader, rowOf } from "./support.js";

const PATH = "data/orders.csv";
const URL = `https://raw.githubusercontent.com/acme/shop/main/${PATH}`;
const APP = { "app.py": reader(PATH, "id") };

describe("a dataset's role", () => {
  test.each([
    ["fixture", "test-folder", { "README.md": URL.replace("data/", "spec/") }, "spec/orders.csv"],
    ["published", "not-read-here", {}, "data/test/orders.csv"],
    ["fixture", "example", {}, "examples/shop/orders.csv"],
    ["fixture", "example", {}, "data/sample-csv/orders.csv"],
    ["fixture", "example", {}, "data/orders.example.csv"],
    ["published", "not-read-here", {}, "data/example_orders.csv"],
    ["internal", "read-here", { "app.py": reader("examples/orders.csv", "id") }, "examples/orders.csv"],
    ["published", "not-read-here", {}, "samples/orders.csv"],
    ["internal", "read-here", { ...APP, "zip.py": 'def save(df, tmp):\n    df.to_csv(Path(tmp) / "orders.csv")\n' }],
    ["internal", "read-here", { "app.rb": `outages = "${PATH}"` }],
    ["published", "written-here", { "job.rb": `File.open("${PATH}", "w:UTF-8") { |f| f.write(rows) }` }],
    ["published", "written-here", { "Job.java": `orders.write().csv("${PATH}");` }],
    ["published", "raw-url", { ...APP, "README.md": `Get [it](${URL}).` }],
    ["internal", "read-here", { ...APP, "README.md": URL.replace("main", "0a1b2c3d4e") }],
    ["published", "data-package", { ...APP, "datapackage.json": `{"resources":[{"path":"./${PATH}"}]}` }],
    ["published", "written-here", { ...APP, "job.py": `import pandas as pd\npd.DataFrame().to_csv("${PATH}")` }],
    ["published", "written-here", { ...APP, "job.sh": `curl -sS "$FEED" -o ${PATH}` }],
    ["fixture", "named-by-tests", { "shop_test.go": `f, _ := os.Open("${PATH}")` }],
    [
      "fixture",
      "named-by-tests",
      {
        "shop/io.py": "import pandas as pd\ndef load(path):\n    return pd.read_csv(path)\n",
        "tests/test_io.py": `from shop.io import load\ndef test_it():\n    load("${PATH}")\n`,
        "setup.py": 'setup(package_data={"": ["data/*.csv"]})',
      },
    ],
    ["internal", "read-here", { ...APP, "tests/test_app.py": reader(PATH, "id") }],
    ["published", "not-read-here", { "README.md": `See ${PATH}.`, ".github/workflows/a.yml": `path: ${PATH}` }],
  ])("is %s, by %s", async (role, kind, code, path = PATH) => {
    const report = await checked({ [path]: ORDERS, ...code }, { [path]: RENAMED });
    expect(rowOf(report, "DROPPED_COLUMN")).toMatchObject({ severity: "breaking", role, role_evidence: { kind } });
    expect(report.datasets[0]).toMatchObject({ role, role_evidence: { kind } });
  });

  test.each(["tests/test_a.py", "app.py"])("is not lowered by a reader that comes with the break: %s", async (file) => {
    expect((await checked({ [PATH]: ORDERS }, { [PATH]: RENAMED, [file]: reader(PATH, "city") })).code).toBe(1);
  });

  test("cannot be shed by the change that breaks it", async () => {
    const before = { [PATH]: ORDERS, "app.py": reader(PATH, "town"), "README.md": URL };
    const report = await checked(before, { [PATH]: RENAMED, "app.py": reader(PATH, "city"), "README.md": "" });
    expect(rowOf(report, "DROPPED_COLUMN")).toMatchObject({ severity: "breaking", role: "published" });
  });
});

describe("when a column goes", () => {
  const ROLES = {
    fixture: ["tests/orders.csv", "tests/test_a.py", {}],
    internal: [PATH, "app.py", {}],
    published: [PATH, "app.py", { "README.md": URL }],
  };
  const table = {
    "code still depends on it": ["town", (code) => ({ [code]: "town", "other.py": "" }), "breaking breaking breaking"],
    "its reader is mended": ["town", (code) => ({ [code]: "city" }), "notice warning breaking"],
    "its reader is deleted": ["town", (code) => ({ [code]: null }), "notice warning breaking"],
    "only other code is edited": ["id", () => ({ "other.py": "" }), "notice breaking breaking"],
    "only a workflow is edited": ["id", () => ({ ".github/a.yml": "" }), "breaking breaking breaking"],
    "only data changes": ["id", () => ({}), "breaking breaking breaking"],
  };

  test.each(Object.entries(table))("and %s", async (_, [used, edit, expected]) => {
    const levels = [];
    for (const [path, code, more] of Object.values(ROLES)) {
      const edits = Object.entries(edit(code)).map(([file, column]) => [file, column && reader(path, column)]);
      const before = { [path]: ORDERS, [code]: reader(path, used), ...more };
      const report = await checked(before, { [path]: RENAMED, ...Object.fromEntries(edits) });
      levels.push(rowOf(report, "DROPPED_COLUMN").severity);
    }
    expect(levels.join(" ")).toBe(expected);
  });

  const BEFORE = { [PATH]: ORDERS, "app.py": reader(PATH, "town") };
  const MENDED = { [PATH]: RENAMED, "app.py": reader(PATH, "city") };

  test.each([
    ["holds the old name", `CSV.read("${PATH}").each { |row| puts row[:town] }`, "breaking"],
    ["has it only in a comment", `CSV.read("${PATH}").size # by town`, "warning"],
    [
      "has it, and reads the whole folder",
      'dir = "./data"\nDir.each_child(dir) { |f| read(f, "a.csv")[:town] }',
      "breaking",
    ],
    ["has it, and takes another file from the folder", 'dir = "./data"\nread(dir, "shops.csv")[:town]', "warning"],
    ["has it, but not the file's name", "puts town", "warning"],
  ])("a file that is not followed and %s", async (_, ruby, severity) => {
    const report = await checked({ ...BEFORE, "top.rb": ruby }, MENDED);
    expect(rowOf(report, "DROPPED_COLUMN").severity).toBe(severity);
  });

  test.each([
    ['town := row["town"]', 'town := row["city"]', "warning"],
    ['Town string `csv:"town"`', 'Town string `csv:"city"`', "warning"],
    ['show(row["town"], Town.new())', 'show(row["city"], Town.new())', "warning"],
    ['show("town", query(`select\n town`))', 'show("city", query(`select\n town`))', "breaking"],
    ['town := row["town"] + last["town"]', 'town := row["city"] + last["town"]', "breaking"],
    ['label("town", row.town)', 'label("city", row.town)', "breaking"],
    ["town := row.town", "town := trim(row.town)", "breaking"],
  ])("a file that is not followed goes from %s to %s", async (before, after, severity) => {
    const go = (line) => ({ "main.go": `f := open("${PATH}")\n${line}\nprint(town)\n` });
    const report = await checked({ [PATH]: ORDERS, ...go(before) }, { [PATH]: RENAMED, ...go(after) });
    expect(rowOf(report, "DROPPED_COLUMN").severity).toBe(severity);
  });

  test.each([
    ["the test has the old name", 'assert parse(df)[0].town == "Alden"', "", "breaking", ["tests/test_a.py:3?"]],
    ["other code quotes it", "assert parse(df)", 'FIELDS = ["town"]', "warning", ["fields.py:1?"]],
    ["only a comment quotes it", "assert parse(df)", '# "town"', "notice", []],
    ["they were followed after all", "assert len(df)", 'FIELDS = ["town"]', "notice", []],
  ])(
    "from a fixture whose rows go out of sight, beside an edit to code, and %s",
    async (_, check, fields, ...expected) => {
      const test = `import pandas as pd\nfrom vendor import parse\ndf = pd.read_csv("tests/orders.csv")\n${check}\n`;
      const before = { "tests/orders.csv": ORDERS, "tests/test_a.py": test, "fields.py": fields };
      const row = rowOf(await checked(before, { "tests/orders.csv": RENAMED, "other.py": "" }), "DROPPED_COLUMN");
      expect([row.severity, linesOf(row)]).toEqual(expected);
    },
  );

  test("a reader may give the column its old name back", async () => {
    const app = (more) =>
      `import pandas as pd\nfrom vendor import show\ndf = pd.read_csv("${PATH}")${more}\nshow(df, df["town"])\n`;
    const after = { [PATH]: RENAMED, "app.py": app('.rename(columns={"city": "town"})') };
    expect((await checked({ [PATH]: ORDERS, "app.py": app("") }, after)).code).toBe(0);
  });

  test("its reader is mended in the file that holds the name", async () => {
    const app = `import pandas as pd\nfrom names import PLACE\nprint(pd.read_csv("${PATH}")[PLACE])\n`;
    const before = { [PATH]: ORDERS, "app.py": app, "names.py": 'PLACE = "town"' };
    expect((await checked(before, { [PATH]: RENAMED, "names.py": 'PLACE = "city"' })).code).toBe(0);
  });

  test.each([
    ["names the column", "print(df.town)", "breaking"],
    ["does not", "print(df.id)", "warning"],
  ])("a reader that does not parse, and %s", async (_, line, severity) => {
    const broken = {
      "load.py": `import pandas as pd\ndf = pd.read_csv("${PATH}")`,
      "old.py": `from load import df\nif $ ?:\n  ${line}\n`,
    };
    expect(rowOf(await checked({ ...BEFORE, ...broken }, MENDED), "DROPPED_COLUMN").severity).toBe(severity);
  });

  test.each([
    ["a.sql", `select town from '${PATH}'`, []],
    ["a.py", reader(PATH, "town"), ["a.py:3"]],
  ])("only by its letter case, under %s", async (file, code, lines) => {
    const report = await checked({ [PATH]: ORDERS, [file]: code }, { [PATH]: ORDERS.replace("town", "TOWN") });
    expect(linesOf(rowOf(report, "DROPPED_COLUMN"))).toEqual(lines);
  });

  test("a search with a gap lowers nothing", async () => {
    const repo = repository({ ...BEFORE, "lib/more.py": "" });
    repo.commit(MENDED);
    repo.git("sparse-checkout", "set", "data");
    const { code, stdout } = await cli(["check", "--base", "HEAD~1"], { cwd: repo.dir });
    expect([code, stdout]).toEqual([1, expect.stringContaining("Not known")]);
  });

  test.each([
    ["anywhere", MENDED, "breaking"],
    ["here", MENDED, "warning"],
    ["here", { [PATH]: ORDERS.replace("amount", "total") }, "warning"],
    ["here", { [PATH]: RENAMED }, "breaking"],
  ])("consumers: %s", async (consumers, after, severity) => {
    const report = await checked({ ...BEFORE, ...(consumers === "here" && { "README.md": URL }) }, after, {
      consumers,
    });
    expect(rowOf(report, "DROPPED_COLUMN").severity).toBe(severity);
  });

  test("a mended change says so, and one that is half mended lists only what is left", async () => {
    const printed = async (more) => {
      const repo = repository({ ...BEFORE, ...more });
      repo.commit(MENDED);
      return (await cli(["check", "--base", "HEAD~1"], { cwd: repo.dir })).stdout;
    };
    expect(await printed({})).toContain("town is now city; the line that used it was changed");
    const half = await printed({ "top.py": reader(PATH, "town") });
    expect(half).toContain("Used by top.py:3.");
    expect(half).not.toContain("app.py");
  });
});

describe("when a type goes", () => {
  const TEXT = ORDERS.replaceAll(".5", ".5 EUR");

  test.each([
    ["is left as it was", `${reader(PATH, "amount")}print("done")\n`, "breaking"],
    ["has its reader told another encoding", reader(PATH, "amount").replace('")', '", encoding="utf-8")'), "breaking"],
    ["has its reader told to keep text", reader(PATH, "amount").replace('")', '", dtype=str)'), "warning"],
    ["now converts it", reader(PATH, "amount").replace('"])', '"].str[:-4])'), "warning"],
  ])("and its use %s", async (_, code, severity) => {
    const report = await checked(
      { [PATH]: ORDERS, "app.py": reader(PATH, "amount") },
      { [PATH]: TEXT, "app.py": code },
    );
    const row = rowOf(report, "DATA_TYPE_MUTATION");
    expect([row.severity, linesOf(row)]).toEqual([severity, ["app.py:3"]]);
  });
});

describe("a fixture that is malformed", () => {
  const [FIXTURE, SHORT] = ["tests/orders.csv", `${ORDERS}4,Derby\n5,Ely,1.5\n`];
  const CONFLICT = `${ORDERS}<<<<<<< HEAD\n4,Derby,1.5\n=======\n4,Ely,1.5\n>>>>>>> main\n`;

  test.each([
    ["is new", { "tests/bad.json": "[{" }, 0],
    ["is edited with code", { [FIXTURE]: SHORT, "parser.py": "" }, 0],
    ["is edited alone", { [FIXTURE]: SHORT }, 2],
    ["holds a merge conflict", { [FIXTURE]: CONFLICT, "parser.py": "" }, 2],
    ["is no fixture", { "data/short.csv": SHORT, "parser.py": "" }, 2],
  ])("and %s", async (_, after, code) => {
    expect((await checked({ [FIXTURE]: ORDERS }, after)).code).toBe(code);
  });
});

test.each([
  ["by its own name", "tests/2026-01-03.csv", 0],
  ["with its neighbours", "tests/*.csv", 1],
])("a new fixture with another delimiter, which a new test reads %s", async (_, path, code) => {
  const before = { "tests/2026-01-01.csv": ORDERS, "tests/2026-01-02.csv": ORDERS.replace("Alden", "Ely") };
  const query = `select town from read_csv('${path}', delim = '${code ? "," : ";"}', header = true)`;
  const after = { "tests/2026-01-03.csv": ORDERS.replaceAll(",", ";"), "tests/a.sql": query };
  expect((await checked(before, after)).code).toBe(code);
});

test.each([
  ["by its own name", "demo/411.csv", "demo/411.csv", "warning"],
  ["with its neighbours", "demo/411.csv", "demo/*.csv", "breaking"],
  ["by its own name, though it is in a series", "demo/2026-01-03.csv", "demo/2026-01-03.csv", "breaking"],
])("a new file lacks a column of its neighbours, and new code reads it %s", async (_, path, read, severity) => {
  const before = { [path.replace("411", "399").replace("03", "02")]: ORDERS };
  const report = await checked(before, { [path]: RENAMED, "app.py": reader(read, "id") });
  expect(rowOf(report, "DROPPED_COLUMN").severity).toBe(severity);
});

describe("a new file that is only named like its neighbours", () => {
  const json = (more) =>
    JSON.stringify([1, 2, 3].map((id) => ({ id, title: `t${id}`, owner: "a", size: 1.5, ...more })));
  const table = (more) => `id,title,owner,size${more}\n1,a,b,1.5${more}\n2,c,d,2.5${more}\n`;
  const all =
    'import glob, json\nfor path in glob.glob("data/*.json"):\n    print([api["notes"] for api in json.load(open(path))])\n';

  test.each([
    ["may lack a JSON key", "json", json(), {}, "notice"],
    ["may not spell it otherwise", "json", json({ Notes: "x" }), {}, "warning"],
    ["may not lack one that code needs of all", "json", json(), { "app.py": all }, "breaking"],
    [
      "nor one that code may need",
      "json",
      json(),
      { "app.rb": 'Dir["data/*.json"].map { |f| load(f)["notes"] }' },
      "warning",
    ],
    ["may not lack a column", "csv", table(""), {}, "warning"],
  ])("%s", async (_, ending, added, code, severity) => {
    const old = ending === "json" ? json({ notes: "x" }) : table(",notes");
    const before = { [`data/api_maps.${ending}`]: old, [`data/api_mail.${ending}`]: old, ...code };
    expect(rowOf(await checked(before, { [`data/api_chat.${ending}`]: added }), "DROPPED_COLUMN").severity).toBe(
      severity,
    );
  });

  test("may not have another type for a key", async () => {
    const before = { "data/api_maps.json": json(), "data/api_mail.json": json() };
    const report = await checked(before, { "data/api_chat.json": json({ size: "large" }) });
    expect(rowOf(report, "DATA_TYPE_MUTATION").severity).toBe("warning");
  });
});

test("code that uses the columns is a reader, though another file opens the data", async () => {
  const view = (more) => ({ "view.py": `from load import df\nprint(df["id"]${more})\n` });
  const before = { [PATH]: ORDERS, "load.py": `import pandas as pd\ndf = pd.read_csv("${PATH}")`, ...view("") };
  const report = await checked(before, { [PATH]: RENAMED, ...view(', df["city"]') });
  expect(rowOf(report, "DROPPED_COLUMN").severity).toBe("warning");
});

test.each([
  ["goes too", "all:\n", "warning"],
  ["stays", `all:\n\tnode job.js > ${PATH}\n`, "breaking"],
])("a generated file is deleted with its reader, and the step that writes it %s", async (_, make, severity) => {
  const before = { [PATH]: ORDERS, ...APP, Makefile: `all:\n\tnode job.js > ${PATH}\n` };
  const report = await checked(before, { [PATH]: null, "app.py": null, Makefile: make });
  expect(rowOf(report, "DROPPED_DATASET").severity).toBe(severity);
});

test("data moves into the package whose manifest lists its folder", async () => {
  const before = { [PATH]: ORDERS, "pyproject.toml": '[tool.setuptools.package-data]\nshop = ["data/*.csv"]\n' };
  const report = await checked(before, { [PATH]: null, [`shop/${PATH}`]: ORDERS });
  expect(rowOf(report, "DATASET_MOVED").severity).toBe("warning");
});

// In each script, a comment says what its line must be found to do: `# town` uses that column, `# ?town` possibly does.
import { describe, expect, test } from "vitest";
import { codebaseOf } from "../../src/impact/codebase.js";
import { analyse } from "../../src/impact/python/index.js";
import { analyser, ORDERS, OTHERS } from "./flow-support.js";

const PANDAS = 'import pandas as pd\ndf = pd.read_csv("data/orders.csv")\n';

const { analysed, expectMarkedUses } = analyser(analyse, "a.py");

describe("uses", () => {
  test.each(
    Object.entries({
      "another table, a comment and a string are no uses": `${PANDAS}shops = pd.read_csv("data/shops.csv")
shops["town"]
# df["town"]
print("town", df.fillna("town"))
df = shops
df.town`,
      "a renamed or overwritten column is the code's own": `${PANDAS}df = df.rename(columns={"town": "place"})  # town
df["place"]
df["status"] = "new"
df["status"]
df["amount"] = df["amount"] * 2  # amount
df.amount.sum()  # amount`,
      "a list of names is a use where it is written and where it is used": `${PANDAS}KEYS = ["id", "day"]  # id day
df[KEYS]  # id day
df[[
    "town",  # town
]]`,
      "a row that is unpacked fills required fields and parameters": `import csv
class Base:
    id: str  # ?id
class Order(Base):
    town: str  # ?town
    status: str = Field(alias="day")  # ?day
def pay(amount, day=None, **rest): pass
for row in csv.DictReader(open("data/orders.csv")):
    Order(**row)  # id town ?id ?town
    Base.model_validate(row)  # id ?id
    pay(**row)  # amount`,
      merges: `${PANDAS}shops = pd.read_csv("data/shops.csv")
both = shops.merge(df, left_on="status", right_on="town")  # town
both["amount_y"]  # amount
pd.merge(df, shops, on="id").day  # id day`,
      "functions, classes and lambdas": `import pandas as pd
def load(name): return pd.read_csv(f"data/{name}.csv")
class Report:
    def __init__(self): self.rows = load("orders")
    def total(self): return self.rows["amount"].sum()  # amount
def callback():
    load("shops")["town"]
    load("orders").apply(lambda row: row["day"], axis=1)  # day`,
      "constants and frames from other modules": {
        "src/app/paths.py": 'from pathlib import Path\nDATA = Path(__file__).resolve().parents[2] / "data"',
        "src/app/io.py":
          'import os, pandas\nfrom .paths import *\ndef load(): return pandas.read_csv(os.path.join(DATA, "orders" + ".csv"))',
        "pages/home.py": "from app import io\nio.load().town  # town",
      },
      "a loader that goes by the name": `import pandas as pd
frames = {name: pd.read_csv("data/%s.csv" % name) for name in ["orders", "shops"]}
def pick(kind):
    if kind == "shops":
        return frames["shops"]
    return frames[kind]
pick("shops")["town"]
pick("orders")["id"]  # id`,
      charts: `${PANDAS}import plotly.express as px, altair as alt
px.bar(df, x="town", y="amount", title="status")  # town amount
alt.Chart(df).mark_bar().encode(x="day:T", y=alt.Y("sum(amount):Q", title="id"))  # day amount`,
      "code that is not followed proves nothing": `${PANDAS}from crm import clean
clean(df)["town"]  # ?town`,
      PySpark: `from pyspark.sql import SparkSession, Window, functions as F
spark = SparkSession.builder.appName("town").getOrCreate()
df = spark.read.format("csv").option("header", "true").load("data/orders.csv")
df = df.filter("Amount > 5 and status = 'town'")  # amount status
df = df.withColumn("n", F.row_number().over(Window.partitionBy("town").orderBy(df.day)))  # town day
df.withColumnRenamed("id", "key").select("key", F.lit("town"))  # id`,
      DuckDB: `${PANDAS}import duckdb
con = duckdb.connect()
con.execute("create view o as select * from read_csv(?)", ["data/orders.csv"])
result = con.sql(f"""
    select *
    from o where amount > {input()}""").df()  # amount
result["day"]  # day
duckdb.sql(
    "select 'id', "
    "town "  # town
    "from df")`,
      "Spark SQL": `spark.read.csv("data/orders.csv", header=True).createOrReplaceTempView("orders")
spark.sql("select town from orders")  # town
spark.sql("select town from shops")`,
      "a check for required columns, and rows by a key": `${PANDAS}import operator
missing = {"id", "day"} - set(df.columns)  # id day
sorted(df.to_dict("records"), key=operator.itemgetter("town"))  # town`,
      "NumPy's readers": `import numpy as np
np.loadtxt("data/orders.csv", delimiter=",", skiprows=1)[:, 4]  # amount
a, b = np.loadtxt("data/orders.csv", delimiter=",", usecols=(0, 1), unpack=True)  # id day
np.genfromtxt("data/orders.csv", delimiter=",", names=True)["town"]  # town`,
      "names that are made from a column": `${PANDAS}pd.get_dummies(df)["town_Alden"]  # town
pd.get_dummies(df, columns=["status"], prefix_sep=".")[["status.paid", "status_paid"]]  # status
df.add_prefix("o_").o_day  # day`,
      "a package's own data": {
        "data/__init__.py": "",
        "data/load.py": `import importlib.resources, pkgutil, io, pandas as pd
from importlib.resources import files, as_file
pd.read_csv(files(__package__) / "orders.csv").id  # id
with as_file(files("data").joinpath("orders.csv")) as path: pd.read_csv(path).day  # day
pd.read_csv(io.BytesIO(pkgutil.get_data(__name__, "orders.csv"))).town  # town
pd.read_csv(importlib.resources.open_text("data", "shops.csv")).town`,
      },
      "pytest's fixtures and cases": {
        "conftest.py": `import pytest, pandas as pd
@pytest.fixture(scope="session")
def folder(pytestconfig): return pytestconfig.rootpath / "data"
@pytest.fixture
def table(folder):
    yield pd.read_csv(folder / "orders.csv")`,
        "tests/test_a.py": "def test_it(table):\n    assert table.town.any()  # town",
        "tests/test_b.py": `import pytest, pandas as pd
@pytest.mark.parametrize("name, key", [("orders.csv", "id"), ("shops.csv", "town")])  # id
def test_it(folder, name, key):
    pd.read_csv(folder / name)[key]  # id
class TestIt:
    def test_day(self): self.rows.day  # day
    def setup_method(self): self.rows = pd.read_csv("data/orders.csv")`,
      },
      "a file with other line ends": `${PANDAS.replaceAll("\n", "\r\n")}df.town  # town`,
      "spellings that Lezer refuses": `import csv
def f():
    yield
with (
    open("data/orders.csv") as a,
    open("b") as b,
):
    for row in csv.DictReader(a): float(row["amount"]) / 100.  # amount`,
    }),
  )("%s", (_, source) => expectMarkedUses(source));

  test("a notebook's line is the line of the file, and magics and a broken cell stop nothing", async () => {
    const cell = (cell_type, ...source) => ({ cell_type, outputs: [], source: source.map((line) => `${line}\n`) });
    const cells = [
      cell("markdown", 'df["id"]'),
      cell("code", "%matplotlib inline", "!ls", ...PANDAS.split("\n")),
      cell("code", "df[[["),
      cell("code", "df.town"),
    ];
    const text = JSON.stringify({ cells }, null, 1);
    const { uses, reads } = await analysed({ "a.ipynb": text });
    expect(uses).toMatchObject([
      { column: "town", line: text.split("\n").findIndex((line) => line.includes("df.town")) + 1 },
    ]);
    expect(reads).toMatchObject([{ certainty: "proven", followed: false }]);
  });

  test.each([
    ['df[df.status == "paid"]', { kind: "labels", labels: ["paid"] }],
    ["df.query(\"status in ['paid', 'sent']\")", { kind: "labels", labels: ["paid", "sent"] }],
    ['df["status"].map({"paid": 1})', { kind: "labels", labels: ["paid"] }],
    [
      'import polars as pl\npl.read_csv("data/orders.csv").filter(pl.col("status").is_in(["paid"]))',
      { kind: "labels", labels: ["paid"] },
    ],
    ["df.iloc[:, 3]", { kind: "position" }],
    ['pd.to_datetime(df.status, format="%d/%m/%Y")', { kind: "date-format", format: "%d/%m/%Y" }],
  ])("%s needs more than the column", async (line, need) => {
    expect((await analysed(PANDAS + line)).uses).toContainEqual(
      expect.objectContaining({ column: "status", needs: [need] }),
    );
  });

  test("a label of values that the code has changed is not the file's", async () => {
    const { uses } = await analysed(`${PANDAS}df["status"] = df["status"].str.lower()\ndf[df.status == "paid"]`);
    expect(new Set(uses.flatMap(({ needs = [] }) => needs.map(({ kind }) => kind)))).toEqual(new Set(["exact-name"]));
  });
});

describe("reads", () => {
  const IMPORTS = "import csv, duckdb, pandas as pd, polars as pl, pyarrow.csv as pc\nP = 'data/orders.csv'\n";
  test.each([
    ["pd.read_csv(P)", { delimiter: ",", encoding: "utf-8", headerLine: 1, decimal: "." }],
    [
      "pd.read_table(P, skiprows=2, encoding='latin1')",
      { delimiter: "\t", encoding: "latin1", headerLine: 3, decimal: "." },
    ],
    [
      "pd.read_csv(P, sep=None, header=None)",
      { encoding: "utf-8", headerLine: 0, decimal: ".", keepsBom: true, countsBlankLines: true },
    ],
    ["pl.read_csv(P, encoding='utf8-lossy')", { delimiter: ",", headerLine: 1, decimal: "." }],
    ["pd.read_csv(P, **options())", {}],
    ["pl.scan_csv(P, separator=';')", { delimiter: ";", encoding: "utf8", headerLine: 1, decimal: "." }],
    [
      "pc.read_csv(P, parse_options=pc.ParseOptions(delimiter='|'))",
      { delimiter: "|", encoding: "utf8", headerLine: 1, decimal: "." },
    ],
    ["spark.read.csv(P)", { delimiter: ",", encoding: "utf-8", headerLine: 0 }],
    ["duckdb.read_csv(P)", { encoding: "utf-8" }],
    ["csv.DictReader(open(P))", { delimiter: ",", keepsBom: true, headerLine: 1, countsBlankLines: true }],
    ["f = open(P); next(f); csv.DictReader(f)", { delimiter: ",", keepsBom: true }],
    [
      "csv.reader(open(P, encoding='utf-8-sig'), delimiter=';')",
      { delimiter: ";", encoding: "utf-8-sig", keepsBom: false },
    ],
  ])("%s", async (line, options) => {
    const { reads } = await analysed(IMPORTS + line);
    const withoutNulls = ({ nullMarkers, needsLineFeeds, keepsText, ...others }) => others;
    expect(reads.map((read) => [read.line, read.certainty, withoutNulls(read.options)])).toEqual([
      [3, "proven", options],
    ]);
  });

  test.each([
    ["pd.read_csv(P)", ["N/A", "NaN"]],
    ["pd.read_csv(P, na_values=['-'], keep_default_na=False)", ["-"]],
    ["pd.read_csv(P, dtype=str)", undefined],
    ["pl.read_csv(P)", ["NaN"]],
    ["pl.read_csv(P, null_values='N/A')", ["N/A", "NaN"]],
    ["pc.read_csv(P)", ["N/A", "NaN"]],
    ["duckdb.read_csv(P)", ["NaN"]],
    ["csv.DictReader(open(P))", undefined],
  ])("the null markers of %s", async (line, known) => {
    const [{ options }] = (await analysed(IMPORTS + line)).reads;
    expect(options.nullMarkers && ["-", "N/A", "NaN"].filter((each) => options.nullMarkers.includes(each))).toEqual(
      known,
    );
  });

  test.each([
    ["pd.DataFrame().to_csv(P)", [3]],
    ["with open(P, 'w') as out: pass", [3]],
    ["pd.read_csv('other.csv').to_csv(path_or_buf=P)", [3]],
    ["import pathlib\npathlib.Path(P).write_text('')", [4]],
    ["pd.read_csv(P).to_csv('other.csv')", []],
  ])("the writes of %s", async (line, lines) => {
    expect((await analysed(IMPORTS + line)).writes.map((write) => write.line)).toEqual(lines);
  });

  test.each([
    ['print(df.head(), df.groupby("town").size())', true],
    ['upload(df[["id"]])', true],
    ["upload(df)", false],
    ['df.to_parquet("out.parquet")', false],
    ["df[input()]", false],
    ["for name in df.columns: df[name].sum()", false],
    ["def route(): return df", false],
    ["for _, row in df.iterrows(): upload(row)", false],
  ])("after %s, followed is %s", async (line, followed) => {
    expect((await analysed(PANDAS + line)).reads).toMatchObject([{ followed }]);
  });

  test.each([
    ['import tablib\ntablib.load("data/orders.csv")', ["possible"]],
    ['SETTINGS = {"input": "data/orders.csv"}', ["possible"]],
    ['import pandas as pd, sys\npd.read_csv(f"data/{sys.argv[1]}.csv")', ["possible"]],
    ['import pandas as pd\npd.read_csv("/content/orders.csv")', ["possible"]],
    ['import pandas as pd, glob\npd.concat(map(pd.read_csv, glob.glob("data/*.csv")))', ["proven"]],
    ['import pandas as pd\npd.DataFrame().to_csv("data/orders.csv")', []],
    ['open("data/orders.csv", "w")', []],
    ['import pandas as pd\npd.read_csv("data/old_orders.csv")', []],
  ])("%s", async (source, certainties) => {
    expect((await analysed(source)).reads.map(({ certainty }) => certainty)).toEqual(certainties);
  });

  test("only the sheet that is asked for is read", async () => {
    const target = { ...ORDERS, paths: ["book.xlsx#Orders"] };
    const source =
      'import pandas as pd\npd.read_excel("book.xlsx", "Shops")\npd.read_excel("book.xlsx", sheet_name="Orders")';
    expect((await analysed(source, target)).reads).toMatchObject([{ line: 3, certainty: "proven" }]);
  });
});

test.each([
  ["that does not parse", `${PANDAS}df.id = = 1`],
  [
    "whose calls multiply",
    `${PANDAS}${Array.from({ length: 11 }, (_, n) => `def f${n}(t): ${`f${n + 1}(t);`.repeat(9)}`).join("\n")}\nf0(df)`,
  ],
])("code %s is left to the search by name", async (_, source) => {
  const { understood, reads, gaps } = await analysed(`${source}\ndf.town`);
  expect(gaps).toHaveLength(1);
  expect(understood).toEqual([]);
  expect(reads.filter(({ followed }) => followed)).toEqual([]);
});

test("records of JSON and YAML are followed to any depth", async () => {
  const target = { name: "orders", paths: ["orders.json"], columns: ["id", "town", "shop", "shop.owner"] };
  const source = `import json, yaml, pathlib, pandas as pd
for order in json.load(open("orders.json")):
    order["shop"]["owner"]
yaml.safe_load(pathlib.Path("orders.json").read_text())[0].get("town")
pd.DataFrame(json.loads(open("orders.json").read())).id`;
  const { uses, reads } = await analysed({ "a.py": source, "orders.json": "[]" }, target);
  expect(uses.map(({ line, column, guarded = false }) => [line, column, guarded])).toEqual([
    [3, "shop", false],
    [3, "shop.owner", false],
    [4, "town", true],
    [5, "id", false],
  ]);
  expect(reads.every(({ followed }) => followed)).toBe(true);
});

describe("a name that the table lacks", () => {
  const absentIn = async (code) =>
    (await analysed(PANDAS + code)).uses.filter((use) => use.absent).map((use) => use.column);

  test.each([
    'df["cty"]',
    "df.cty.unique()",
    'df[df.amount > 1][["id", "cty"]]',
    'df.dropna().groupby("cty").size()',
    'df["n"] = 1\ndf.sort_values("cty")',
    'for _, row in df.iterrows():\n  if row["id"] > 1: row["cty"]',
    'def show(table): return table["cty"]\nshow(df)',
    'pd.read_csv("data/orders.csv", usecols=["cty"])',
    'import csv\n[row["cty"] for row in csv.DictReader(open("data/orders.csv"))]',
    'import polars as pl\npl.read_csv("data/orders.csv").select(pl.col("cty"))',
  ])("is reported in %s", async (code) => expect(await absentIn(code)).toEqual(["cty"]));

  test.each([
    'df["cty"] = 1\ndf["cty"]',
    'df.assign(cty=1)["cty"]',
    'df.loc[df.id > 1, "cty"] = 1\ndf.cty',
    'df.insert(0, "cty", 1)\ndf["cty"]',
    'df[input()] = 1\ndf["cty"]',
    'df[["a", "cty"]] = df.town.str.split(expand=True)\ndf.cty',
    'for n in range(3):\n  if n: df["cty"]\n  df["cty"] = 1',
    'if "cty" in df.columns: df["cty"]',
    'if hasattr(df, "cty"): df.cty',
    'if {"cty"} <= set(df.columns): df["cty"]',
    'if len(df.columns) > 5: df["cty"]',
    'df.get("cty")',
    'try: df["cty"]\nexcept KeyError: pass',
    'import pytest\nwith pytest.raises(KeyError): df["cty"]',
    'df.merge(pd.read_csv("data/shops.csv"))["cty"]',
    'pd.concat([df, other()])["cty"]',
    'df.rename(columns={"cty": "a"})\ndf.rename(columns={"town": "cty"})["cty"]',
    'df.columns = names()\ndf["cty"]',
    'df.reset_index()["index"]',
    'df.groupby("town").agg(cty=("id", "sum"))["cty"]',
    'df.set_index("town").T["Alden"]\ndf.set_index("town").loc["Alden"]',
    'enrich(df)\ndf["cty"]',
    "df.head\ndf.info\ndf.shape",
    'df.plot(x="id", y="amount", color="red")',
    '(df if input() else other())["cty"]',
    'def show(table, wide):\n  if wide: table["cty"]\nshow(df, input())',
    'def show(table, wide):\n  if not wide: return\n  table["cty"]\nshow(df, False)',
    'pd.read_csv("data/orders.csv", skiprows=2)["cty"]',
    'pd.read_csv("data/orders.csv", names=["cty"])["cty"]',
    'pd.read_csv("data/orders.csv", dtype={"cty": str})',
    'import glob\nfor path in glob.glob("data/*.csv"): pd.read_csv(path)["cty"]',
  ])("is not reported in %s", async (code) => expect(await absentIn(code)).toEqual([]));
});

test("a use says where its name starts", async () => {
  const line = `df.town, df["town"], df.query("id > 1 and town == 'town'")`;
  const { uses } = await analysed(PANDAS + line);
  expect(uses.filter((use) => use.column === "town" && !use.indirect).map((use) => use.start)).toEqual([3, 13, 42]);
});

describe("large code", () => {
  const repeat = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");

  test.each([
    ["70,000 functions", repeat(70_000, (n) => `def f${n}(): return ${n}`)],
    ["a statement of over 1 MB", `WORDS = [\n${repeat(150_000, (n) => `"w${n}",`)}]`],
    ["a function that is nested too deeply", `def f(): return df, ${"[".repeat(20_000)}${"]".repeat(20_000)}`],
    ["a statement that does not parse", "x = = df"],
    ["a statement that is nested too deeply", `x = ${"df.id + ".repeat(20_000)}1`],
    ["a function that does not parse", "def f():\n    df.id <> ? 1"],
  ])("keeps what it proved beside %s", async (_, code) => {
    const { uses } = await analysed(`${PANDAS}${code}\ndf.town`);
    expect(uses).toContainEqual(expect.objectContaining({ column: "town", certainty: "proven" }));
  });

  test("costs nothing where it only holds a word of the path", async () => {
    const others = Array.from({ length: 30 }, (_, n) => [`lib/m${n}.py`, 'print(reply["data"], "orders")']);
    expect((await analysed({ ...Object.fromEntries(others), "a.py": PANDAS })).understood).toEqual(["a.py"]);
  });

  test("says which files it had no steps left for", async () => {
    const files = { ...OTHERS, "a.py": `${PANDAS}df.town`, "b.py": `${PANDAS}df.day` };
    const { uses, gaps } = await analyse({
      ...codebaseOf(new Map(Object.entries(files)), [ORDERS]),
      budget: { steps: 35 },
    });
    expect(uses.map(({ column }) => column)).toEqual(["town"]);
    expect(gaps).toEqual([expect.stringContaining("b.py")]);
  });
});

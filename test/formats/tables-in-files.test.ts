import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parquet } from "../support/parquet.js";
import { contract, fixture, project } from "../support/project.js";
import { bookOf, grid } from "./xlsx/books.js";

const WORKBOOK = readFileSync(fixture("xlsx/orders.xlsx"));
const DATABASE = readFileSync(fixture("sqlite/types.db"));
const ORDERS = grid(["id", "total"], [1, 9.5]);
const STAFF = grid(["name"], ["Zoë"]);
const CONTRACT = contract({ id: "Int64", total: "Float64" }, { files: ["data/*.xlsx#Orders"] });

const findings = ({ code, json }) => [code, ...json.rows.filter(({ severity }) => severity !== "notice").map(brief)];
const brief = (row) => [row.drift_status, row.column_name, ...row.files, row.line];

test.each([
  ["book.xlsx", "R&D <2024>", WORKBOOK, "xlsx", ["id", "team", "late"]],
  ["BOOK.XLSX", "R&D <2024>", WORKBOOK, "xlsx", ["id", "team", "late"]],
  ["download", "R&D <2024>", WORKBOOK, "xlsx", ["id", "team", "late"]],
  ["no #1.xlsx", "Q1 #2 (new)", bookOf({ Staff: STAFF, "Q1 #2 (new)": ORDERS }), "xlsx", ["id", "total"]],
  ["shop.sqlite", "notes", DATABASE, "sqlite", ["title", "body"]],
  ["shop.db", "notes", DATABASE, "sqlite", ["title", "body"]],
])("schema reads %s#%s", async (name, table, bytes, format, names) => {
  const { json } = await project({ [name]: bytes }).json(["schema", `${name}#${table}`]);
  expect([json.format, json.columns.map((column) => column.name)]).toEqual([format, names]);
});

test("a table that is not there is an error that lists those that are", async () => {
  const { code, stderr } = await project({ "book.xlsx": WORKBOOK }).cli(["schema", "book.xlsx#Order"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("Orders")]);
});

test("init covers every sheet and table, and check then passes", async () => {
  const files = project({ "book.xlsx": WORKBOOK, "shop.db": DATABASE });
  expect((await files.cli(["init"])).code).toBe(0);
  const patterns = Object.values(JSON.parse(files.read("driftgate.json")).datasets).flatMap(({ files }) => files);
  expect(patterns).toHaveLength(8);
  expect(patterns).toEqual(expect.arrayContaining(["book.xlsx#Orders", "shop.db#types"]));
  expect(findings(await files.json(["check"]))).toEqual([0]);
});

test("init leaves out the workbooks from before a sheet was added, and covers those to come", async () => {
  const [before, since] = [bookOf({ Orders: ORDERS }), bookOf({ Orders: ORDERS, Staff: STAFF })];
  const files = project({ "data/2024-01.xlsx": before, "data/2024-02.xlsx": since, "data/2024-03.xlsx": since });
  await files.cli(["init"]);
  expect(findings(await files.json(["check"]))).toEqual([0]);
  const { json } = await files.write({ "data/2024-04.xlsx": before }).json(["check"]);
  expect(json.errors).toMatchObject([{ file: "data/2024-04.xlsx", dataset: "Staff" }]);
});

test("a finding names the sheet and the row, and other sheets do not count", async () => {
  const files = project({
    "driftgate.json": CONTRACT,
    "data/a.xlsx": bookOf({ Staff: STAFF, Orders: grid(["Sales report"], []) + ORDERS }),
    "data/b.xlsx": bookOf({ Orders: ORDERS + grid([2, "free"]), Notes: '<row r="0"><c><v>1</v></c></row>' }),
  });
  expect(findings(await files.json(["check"]))).toEqual([1, ["DATA_TYPE_MUTATION", "total", "data/b.xlsx#Orders", 3]]);
  const { annotations } = await files.action();
  expect(annotations[0]).toMatch(/^::error .*file=data\/b\.xlsx[,:]/);
});

test.each([
  ["renamed", { Sales: ORDERS }],
  ["emptied", { Orders: "", Staff: STAFF }],
])("a sheet that was %s in one workbook of many does not pass", async (_, sheets) => {
  const files = project({
    "driftgate.json": CONTRACT,
    "data/a.xlsx": bookOf({ Orders: ORDERS }),
    "data/b.xlsx": bookOf(sheets),
  });
  const { code, json } = await files.json(["check"]);
  expect([code, json.errors]).toMatchObject([2, [{ file: expect.stringContaining("data/b.xlsx") }]]);
});

test("a sheet that cannot be read does not hide the others", async () => {
  const files = project({ "data/a.xlsx": bookOf({ Notes: '<row r="0"><c><v>1</v></c></row>', Orders: ORDERS }) });
  const { code, stderr } = await files.cli(["scan", "data"]);
  expect(code).toBe(2);
  expect(stderr).toContain("  data/a.xlsx#Orders");
  expect(stderr).toMatch(/data\/a\.xlsx#Notes.*damaged/);
});

test("scan reads every sheet, and the alias only the first", async () => {
  const bytes = bookOf({ Orders: ORDERS, Staff: STAFF });
  const files = project({ "data/a.xlsx": bytes, "data/b.xlsx": bytes });
  expect((await files.cli(["scan", "data"])).code).toBe(1);
  expect((await files.cli(["scan", "data/*.xlsx#Orders"])).code).toBe(0);
  expect((await files.cli(["--schema-drift", "data"])).code).toBe(0);
});

test("diff compares a table with any other format", async () => {
  const files = project({
    "shop.db": DATABASE,
    "book.xlsx": bookOf({ Staff: STAFF, Ids: grid(["id"], [1]), Orders: ORDERS }),
    "orders.parquet": parquet({ id: "Int64", total: "Float64" }),
    "ids.jsonl": '{"id":1}\n{"id":"x"}\n',
  });
  const diff = async (...sides) => findings(await files.json(["diff", ...sides]));
  expect(await diff("orders.parquet", "book.xlsx#Orders")).toEqual([0]);
  expect(await diff("book.xlsx#Ids", "shop.db#sales_data", "--values", "off")).toEqual([0]);
  expect(await diff("shop.db#sales_data", "ids.jsonl")).toEqual([1, ["DATA_TYPE_MUTATION", "id", "ids.jsonl", 2]]);
});

test("diff pairs the sheets of two workbooks by name", async () => {
  const files = project({
    "old.xlsx": bookOf({ Orders: ORDERS, Staff: STAFF }),
    "same.xlsx": bookOf({ Staff: STAFF, Orders: ORDERS }),
    "new.xlsx": bookOf({ Orders: grid(["id"], [1]), Staff: STAFF }),
    "fewer.xlsx": bookOf({ Orders: ORDERS }),
  });
  const diff = async (target) => findings(await files.json(["diff", "old.xlsx", target]));
  expect(await diff("same.xlsx")).toEqual([0, ["FORMAT_CHANGED", null, "same.xlsx#Orders", undefined]]);
  expect(await diff("new.xlsx")).toEqual([1, ["DROPPED_COLUMN", "total", "new.xlsx#Orders", 1]]);
  expect((await diff("fewer.xlsx"))[0]).toBe(1);
});

test("a change that is still in a database's log counts", async () => {
  const files = project({
    "driftgate.json": contract({ id: "Int64", fax: "Utf8" }, { files: ["shop.db#orders"] }),
    "shop.db": readFileSync(fixture("sqlite/logged.db")),
    "shop.db-wal": readFileSync(fixture("sqlite/logged.db-wal")),
  });
  expect(findings(await files.json(["check"]))).toEqual([1, ["DROPPED_COLUMN", "fax", "shop.db#orders", undefined]]);
});

test("a database's only table may not change its name, though a workbook's only sheet may", async () => {
  const before = readFileSync(fixture("sqlite/one-table.db"));
  const after = Buffer.from(before.toString("latin1").replaceAll("orders", "basket"), "latin1");
  const files = project({
    "a.db": before,
    "b.db": after,
    "a.xlsx": bookOf({ Old: ORDERS }),
    "b.xlsx": bookOf({ New: ORDERS }),
  });
  expect((await files.json(["diff", "a.db", "b.db"])).json.rows).toMatchObject([
    { drift_status: "DROPPED_DATASET", renamed_to: "basket" },
  ]);
  expect((await files.cli(["diff", "a.db#orders", "b.db#basket"])).code).toBe(0);
  expect((await files.cli(["diff", "a.xlsx", "b.xlsx"])).code).toBe(0);
});

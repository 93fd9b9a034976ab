// The cases in __fixtures__/cases/format give each aspect once. These are about what is said, recorded and guarded.
import { expect, test } from "vitest";
import { book, bookOf, grid } from "../formats/xlsx/books.js";
import { csv, gate, gated, jsonl } from "../support/gate.js";
import { repository } from "../support/git.js";

const ORDERS = csv("id,day,sent,total", "1,2026-01-30,2026-02-01,1200.5", "2,2026-01-31,2026-02-02,7.25");
const RESAVED = `\ufeff${csv("id;day;sent;total", "1;30.01.2026;01.02.2026;1.200,5", "2;31.01.2026;02.02.2026;7,25")}`;
const aspects = ({ rows }) => rows.map(({ aspect, from, to }) => `${aspect}: ${from} > ${to}`).sort();
const layoutIn = (folder) => Object.values(folder.terms().datasets)[0].layout;

async function underContract(files) {
  const folder = gate(files);
  expect((await folder.init()).errors).toEqual([]);
  return folder;
}

test("a re-save gives one finding for each aspect, until `update` records it", async () => {
  const folder = await underContract({ "orders.csv": ORDERS });
  expect(layoutIn(folder)).toEqual({ format: "csv", delimiter: ",", encoding: "utf-8", header: 1 });
  folder.write({ "orders.csv": RESAVED });
  const report = await folder.check();
  expect([report.code, ...aspects(report)]).toEqual([
    0,
    "date: YYYY-MM-DD > DD.MM.YYYY",
    "delimiter: , > ;",
    "encoding: utf-8 > utf-8-bom",
    "number: 1234.5 > 1234,5",
  ]);
  const date = { column_name: "day", line: 2, value: "30.01.2026", detail: expect.stringContaining("So too in sent") };
  expect(report.rows.find(({ aspect }) => aspect === "date")).toMatchObject(date);
  expect((await folder.scan({ files: ["orders.csv"] })).found).toEqual([]);

  expect((await folder.update()).updates).toEqual([expect.stringContaining("how its files are now written")]);
  expect((await folder.check()).found).toEqual([]);
  expect((await folder.update()).updates).toEqual([]);
  folder.write({ "orders.csv": ORDERS });
  expect(aspects(await folder.check())).toEqual([
    "date: DD.MM.YYYY > YYYY-MM-DD",
    "delimiter: ; > ,",
    "number: 1.234 and 1234,5 > 1234.5",
  ]);
});

test.each([
  ["gains", ORDERS.replace(/.*\n/, ""), ORDERS],
  ["loses", ORDERS, ORDERS.replace(/.*\n/, "")],
])("`update` takes in a table that %s its header", async (_, before, after) => {
  const folder = await underContract({ "orders.csv": before });
  folder.write({ "orders.csv": after });
  expect((await folder.update({ acceptBreaking: before === ORDERS })).updates).toHaveLength(1);
  expect((await folder.check()).found).toEqual([]);
});

test("one date in JSON that is spelled another way is found", async () => {
  const records = Array(20).fill({ day: "2026-01-30" });
  const files = { "a.jsonl": jsonl(...records), "b.jsonl": jsonl(...records, { day: "2026/01/30" }) };
  const { rows } = await gate(files).diff({ files: ["a.jsonl", "b.jsonl"] });
  expect(rows).toMatchObject([{ aspect: "date", column_name: "day", to: "YYYY/MM/DD", line: 21 }]);
});

test("files that are written in several ways get no warning after `init`", async () => {
  const titled = `Orders\n\n${ORDERS.replace("id,day", "id, day")}Total,,,1207.75\n`;
  const folder = await underContract({
    "d/2026-01-01.csv": ORDERS,
    "d/2026-01-02.csv": RESAVED,
    "d/2026-01-03.csv": titled,
  });
  expect(layoutIn(folder)).not.toHaveProperty("delimiter");
  expect((await folder.check()).found).toEqual([]);
});

test.each([
  ["loses its header", ORDERS, ORDERS.replace(/.*\n/, ""), ["header: line 1 > none"]],
  ["gains a header", ORDERS.replace(/.*\n/, ""), ORDERS, ["header: none > line 1"]],
  ["gains units", ORDERS, ORDERS.replace("\n", "\n,date,date,EUR\n"), ["header: line 1 > line 1, then units"]],
  ["gains totals", ORDERS, `${ORDERS}Total,,,1207.75\n`, ["footer: none > totals or notes"]],
  ["gains a comment", `# a\n${ORDERS}`, `# a\n# b\n${ORDERS}`, []],
  [
    "swaps day and month",
    csv("n,day", "1,13/01/2026"),
    csv("n,day", "1,01/13/2026"),
    ["date: DD/MM/YYYY > MM/DD/YYYY"],
  ],
  ["leaves the order open", csv("n,day", "1,13/01/2026"), csv("n,day", "1,02/01/2026"), []],
])("a table that %s keeps its columns", async (_, before, after, found) => {
  const report = await gate({ "a.csv": before, "b.csv": after }).diff({ files: ["a.csv", "b.csv"] });
  expect([report.code, ...aspects(report)]).toEqual([Number(found[0] === "header: line 1 > none"), ...found]);
});

test.each([
  [{ delimiter: "," }, "a.csv", ORDERS.replaceAll(",", ";"), "delimiter: , > ;"],
  [{ header: 1 }, "a.csv", `Orders\n\n${ORDERS}`, "header: line 1 > line 3"],
  [{ header: 1 }, "a.xlsx", book(grid(["Orders"], ["id", "day", "sent", "total"], [1])), "header: line 1 > line 2"],
])("a file that contradicts %j is told so in one finding", async (pin, name, content, found) => {
  const columns = ["id", "day", "sent", "total"].map((column) => ({ name: column, type: "Utf8" }));
  const terms = { version: 1, datasets: { a: { files: [name], ...pin, columns } } };
  const report = await gate({ "driftgate.json": JSON.stringify(terms), [name]: content }).check();
  expect([report.code, ...aspects(report)]).toEqual([1, found]);
});

test.each([
  ["removing the layout", { layout: undefined }, ["breaking CONTRACT_WEAKENED layout"]],
  ["leaving rows out", { footer: 1 }, ["breaking CONTRACT_WEAKENED footer"]],
  [
    "no longer watching the delimiter",
    { layout: { format: "csv", encoding: "utf-8", header: 1 } },
    ["warning FORMAT_CHANGED"],
  ],
])("the guard sees %s", async (_, edit, found) => {
  const repo = gated(repository({ "orders.csv": ORDERS }));
  await repo.init();
  const base = repo.commit();
  const terms = repo.terms();
  Object.assign(terms.datasets.orders, edit);
  repo.commit({ "driftgate.json": JSON.stringify(terms) });
  expect((await repo.check({ base })).found).toEqual(found);
});

test("a new faulty row is named, wherever it stands among the old", async () => {
  const rows = ["1,Alden,10", "2,Brook, old,20", "3,Corby,30", "4,Dale,40", "5,Elgin,50"];
  const folder = gate({
    "a.csv": csv("id,town,n", ...rows),
    "b.csv": csv("id,town,n", "0,Zeal,5", ...rows.toSpliced(3, 0, "9,Ince, new,90")),
  });
  expect((await folder.diff({ files: ["a.csv", "b.csv"] })).errors).toMatchObject([{ file: "b.csv", line: 6 }]);
});

test("a sheet of notes that a contract lists is still checked", async () => {
  const dataset = (sheet, name, type) => ({ files: [`a.xlsx#${sheet}`], columns: [{ name, type }] });
  const datasets = { data: dataset("Data", "id", "Int64"), notes: dataset("Notes", "Draft", "Utf8") };
  const bytes = bookOf({ Data: grid(["id"], [1]), Notes: grid(["Draft"]) });
  const report = await gate({ "driftgate.json": JSON.stringify({ version: 1, datasets }), "a.xlsx": bytes }).check();
  expect([report.code, report.found, report.errors]).toEqual([0, [], []]);
});

test("`schema` says what it took for the header, and what it left out", async () => {
  const { stdout } = await gate({ "a.csv": `Orders\n\n${ORDERS}Total,,,1207.75\n` }).cli(["schema", "a.csv"]);
  expect(stdout).toMatch(/header on line 3\n.*left out line 1, above the table\nleft out line 6, below the table\n/s);
});

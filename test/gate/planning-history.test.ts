// The edges of a file's history: which older files count, and what if they cannot be read.
import { expect, test } from "vitest";
import { bookOf, grid } from "../formats/xlsx/books.js";
import { deltaLog } from "../pull-requests/support.js";
import { csv, gate } from "../support/gate.js";
import { parquet } from "../support/parquet.js";
import { contract } from "../support/project.js";
import {
  checkChange,
  DATED,
  day,
  days,
  declared,
  documents,
  expectVerdict,
  FULL,
  NO_SIZE,
  ONE_TABLE,
  PARTLY,
  RENAMED,
  records,
  TWO_TABLES,
  times,
  WITH_FAX,
} from "./planning.js";

const SEMICOLONS = FULL.replaceAll(",", ";");
const OTHER_ROWS = csv("id,town,size,note", "7,Fenby,8.5,f", "8,Elby,9.5,e");
const sizes = (factor) => csv("id,size", ...times(40).map((_, at) => `${at},${(10 + ((7 * at) % 13)) * factor}`));
const WEEK = days(
  ...times(8).map((_, day) =>
    csv("id,size", ...times(40).map((_, at) => `${100 * day + at + 100},${10 + ((at + day) % 13)}`)),
  ),
);
const SIZED = declared({}, { id: "Int64", size: "Int64" });
const BY_VALUES = { values: "auto", failOn: "any", impact: false };
const named = (pattern, ...texts) =>
  Object.fromEntries(texts.map((text, at) => [pattern.replace("*", "abcdefg"[at]), text]));
const part = (at) => `data/part-0000${at}.csv`;
const written = (day, letter) => `t/day=${day}/${letter}1234567-1234-1234-1234-123456789012.csv`;
const [KEPT, LOST] = [
  [0, "notice DROPPED_DATASET"],
  [0, "warning DROPPED_DATASET"],
];

const [WHOLE, ONLY_ID, DAMAGED] = [grid(["id", "size"], [1, 2.5]), grid(["id"], [1]), "<row><c></row>"];
const book = (sheets) => ({ "a.xlsx": bookOf(sheets) });
const SOUND = parquet({ id: "Int64", size: "Float64" });
const BAD_PAGES = Buffer.from(SOUND).fill(0xff, 4, 24);

// biome-ignore format: a table
test.each([
  ["a lone file keeps its types", { "a.csv": FULL }, { "a.csv": DATED }, 1],
  ["an edit's values are compared", { "a.csv": sizes(1) }, { "a.csv": sizes(1000) }, 1, BY_VALUES],
  ["under a contract as well", { ...SIZED, "data/a.csv": sizes(1) }, { "data/a.csv": sizes(1000) }, 1, BY_VALUES],
  ["a partition's new part is compared by its values", { "t/k=a/sales_north.csv": sizes(1) }, { "t/k=a/sales_south.csv": sizes(1000) }, 1, BY_VALUES],
  ["a layout that the last five share is expected", days(SEMICOLONS, ...times(5, FULL)), { [day(6)]: SEMICOLONS }, 1, { failOn: "any" }],
  ["one that only the last two share is not", days(FULL, FULL, FULL, SEMICOLONS, FULL, FULL), { [day(6)]: SEMICOLONS }, [0]],

  ["like folders have no tables that each must have", named("p/*/x.json", ...times(3, TWO_TABLES)), { "p/g/x.json": ONE_TABLE }, [0]],
  ["nor must their documents be data", named("p/*/x.json", ...times(3, ONE_TABLE)), { "p/g/x.json": { error: 1 } }, 0],
  ["nor have splits sheets that each must have", { "in/train.xlsx": bookOf({ A: WHOLE, B: ONLY_ID }) }, { "in/test.xlsx": bookOf({ A: WHOLE }) }, [0]],
  ["a set of names has no last two files", { ...PARTLY, ...named("data/*.csv", FULL, FULL, FULL, FULL, RENAMED, RENAMED) }, { "data/g.csv": FULL }, 0],
  ["nor has a set of numbers", { ...PARTLY, ...Object.fromEntries([FULL, FULL, FULL, FULL, RENAMED, RENAMED].map((text, at) => [`data/t${at}.csv`, text])) }, { "data/t7.csv": FULL }, 0],

  ["a contract's edited file keeps a column that it alone has", { ...PARTLY, ...days(FULL, FULL, WITH_FAX) }, { [day(2)]: FULL }, 1],
  ["also outside a series", { ...PARTLY, ...named("data/*.csv", WITH_FAX, FULL, FULL) }, named("data/*.csv", FULL), 1],
  ["a file in its folder must be readable", { ...PARTLY, ...days(FULL) }, { "data/a.xls": "old" }, 2],
  ["its folder's documents must stay data", { "other.json": contract({ id: "Int64" }), ...named("data/*.json", records(30), records(30)) }, { "data/a.json": { error: 1 } }, 2, { contract: "other.json" }],
  ["its edited files show no repair", { ...PARTLY, ...days(FULL, FULL, FULL) }, days(DATED, DATED, DATED), 1],
  ["its edited file is still a new one's history", { ...PARTLY, ...days(FULL) }, days(OTHER_ROWS, NO_SIZE), 1],
  ["its documents must stay data", { "other.json": contract({ id: "Int64" }, { files: ["data/*.json"] }), ...named("data/*.json", ONE_TABLE, ONE_TABLE) }, { "data/a.json": { error: 1 } }, 2, { contract: "other.json" }],
  ["its table is held to its old version, whatever else changes", { ...declared({}, { id: "Utf8" }), ...deltaLog(0, ["id", "fax"]) }, { ...deltaLog(1, ["id"]), "README.md": "Hi" }, 1],
  ["it loses nothing with a file of settings", { ...declared(), ...days(FULL), "data/a.json": { debug: true } }, { "data/a.json": null }, [0]],
  ["its oldest day may go, whatever comes", { ...declared(), [day(1)]: FULL, [day(2)]: FULL }, { [day(1)]: null, [day(0)]: OTHER_ROWS }, KEPT],
  ["its part may be written anew", { ...declared(), [part(0)]: FULL, [part(1)]: FULL }, { [part(1)]: null, [part(2)]: OTHER_ROWS }, KEPT],
  ["but not merely go", { ...declared(), [part(0)]: FULL, [part(1)]: FULL }, { [part(1)]: null }, LOST],
  ["nor may its first numbered file", { ...declared(), "data/t1.csv": FULL, "data/t2.csv": FULL }, { "data/t1.csv": null }, LOST],
  ["nor its only day", { ...declared(), "data/all.csv": FULL, ...days(FULL) }, { [day(0)]: null }, LOST],

  ["its moved files are still a new one's history", { ...PARTLY, ...days(FULL) }, { ...declared({ files: ["lake/**"] }, { id: "Int64" }), [day(0)]: null, "lake/2026-01-10.csv": FULL, "lake/2026-01-11.csv": NO_SIZE }, 1],
  ["its new day may not copy an early one", { ...SIZED, ...WEEK }, { [day(8)]: WEEK[day(0)] }, 1, BY_VALUES],
  ["nor may one without a contract", WEEK, { [day(8)]: WEEK[day(0)] }, 1, BY_VALUES],
  ["a new file that no reader takes is named", {}, { "a.xls": "old" }, [0, "notice UNCHECKED_FILE"]],
  ["a series of small documents is no data", documents({ a: 1 }, { a: 2 }), { [day(2, "json")]: { b: 1 } }, [0]],
  ["nor are small documents among like folders", named("p/*/x.json", ...times(3, ONE_TABLE), ...times(2, { towns: [{ id: 1 }] })), { "p/g/x.json": { towns: records(30, {}) } }, 1],
  ["its new series is held to its other files", { ...PARTLY, ...days(FULL) }, { "data/x.csv": NO_SIZE }, 1],
  ["and an old one only to its own", { ...PARTLY, ...days(NO_SIZE), ...named("data/*.csv", FULL, FULL, FULL) }, { [day(1)]: NO_SIZE }, 0],
  ["a file of settings may go", { "a.json": { debug: true } }, { "a.json": null }, [0], { files: ["a.json"] }],
  ["a damaged one is missed", { "a.parquet": "PAR1" }, { "a.parquet": null }, KEPT],

  ["an old version may lack the sheet that is named", book({ Old: WHOLE }), book({ Old: WHOLE, New: WHOLE }), [0, "notice NEW_DATASET"], { files: ["a.xlsx#New"] }],
  ["an old version of bad sheets is not compared", book({ A: DAMAGED }), book({ A: WHOLE }), [0, "notice UNCHECKED_FILE"]],
  ["one bad sheet hides no break in another", book({ A: DAMAGED, B: WHOLE }), book({ A: WHOLE, B: ONLY_ID }), [1, "breaking DROPPED_COLUMN size", "notice NEW_DATASET"]],
  ["the repair of bad pages keeps the columns", { "a.parquet": BAD_PAGES }, { "a.parquet": parquet({ id: "Int64" }) }, 1, BY_VALUES],

  ["a folder that becomes a table is held to its files", { "data/table/a.parquet": SOUND, "z.csv": FULL }, deltaLog(0, ["id"]), 1],
  ["also beside another new file", { "data/table/a.parquet": SOUND }, { ...deltaLog(0, ["id"]), "z.csv": FULL }, 1],
  ["a series that only grew expects its newest column", days(...times(4, NO_SIZE), FULL), { [day(5)]: NO_SIZE }, 1],
  ["one whose column came and went does not", days(...times(3, NO_SIZE), FULL, NO_SIZE, FULL), { [day(6)]: NO_SIZE }, 0],
  ["nor one that had another for a day", days(...times(3, NO_SIZE), csv("id,town,note,fax", "1,Alden,a,5"), FULL), { [day(5)]: NO_SIZE }, 0],
  ["nor one that changed a type", days(...times(3, NO_SIZE), csv("id,town,note", "x,Alden,a"), FULL), { [day(5)]: NO_SIZE }, 0],
  ["one whose order changed on the way does", days(...times(3, NO_SIZE), csv("town,id,note", "Alden,1,a"), FULL), { [day(5)]: NO_SIZE }, 1],
  ["not one that lost a column for a day", days(...times(3, NO_SIZE), csv("id,town", "1,Alden"), FULL), { [day(5)]: NO_SIZE }, 0],
  ["nor one whose first files had another type", days(csv("id,town,size,note", "x,Alden,2.5,a"), ...times(3, NO_SIZE), FULL), { [day(5)]: NO_SIZE }, 0],
  ["files that say nothing of their age have not grown", { [written(1, "a")]: NO_SIZE, [written(1, "b")]: NO_SIZE, [written(1, "c")]: FULL }, { [written(3, "d")]: NO_SIZE }, 0],
  ["unless those that differ do", { [written(1, "a")]: NO_SIZE, [written(1, "b")]: NO_SIZE, [written(2, "c")]: FULL }, { [written(3, "d")]: NO_SIZE }, 1],
  ["nor one whose first file had a column more", days(csv("id,town,note,fax", "1,Alden,a,5"), ...times(3, NO_SIZE), FULL), { [day(5)]: NO_SIZE }, 0],
  ["a column that was always empty may gain a type as the series grows", days(...times(4, csv("id,town,note", "1,Alden,", "2,Brook,")), FULL), { [day(5)]: NO_SIZE }, 1],
  ["a renamed file is no other's old version", { "a/x.csv": FULL }, { "a/x.csv": null, "b/y.csv": FULL, "c/x.csv": NO_SIZE }, 0, { files: ["."] }],
  ["a name that two new files have shows no move", { "a/x.csv": FULL }, { "a/x.csv": null, "b/x.csv": OTHER_ROWS, "c/x.csv": OTHER_ROWS }, LOST],
  ["nor does one that two old files had", { "a/x.csv": FULL, "b/x.csv": WITH_FAX }, { "a/x.csv": null, "b/x.csv": null, "c/x.csv": OTHER_ROWS }, [1, "breaking DROPPED_DATASET", "breaking DROPPED_DATASET", "notice NEW_DATASET"]],
])("%s", checkChange);

// biome-ignore format: a table
test.each([
  ["data/2026/a.csv", "lake/2026/a.csv", "lake/2027/a.csv", {}, 1],
  ["a/b/2026/a.csv", "c/d/2026/a.csv", "c/d/2027/a.csv", {}, 1],
  ["a/b/c/2026/a.csv", "d/b/e/2026/a.csv", "d/b/e/2027/a.csv", {}, 1],
  ["data/t/2026-01.csv", "t/2026-01.csv", "t/2026-02.csv", {}, 1],
  ["t/2026-01.csv", "data/t/2026-01.csv", "data/t/2026-02.csv", {}, 1],
  ["data/2026-01.csv", "lake/2026-01.csv", "lake/2026-02.csv", { "data/2025-12.csv": OTHER_ROWS }, 0],
  ["data/2026-01.csv", "lake/2026-01.csv", "lake/2026-02.csv", { "lake/keys.csv": csv("k", "1") }, 0],
])("where %s moves to %s, is %s held to it, beside %j?", (from, to, added, others, code) =>
  checkChange("", { [from]: FULL, ...others }, { [from]: null, [to]: FULL, [added]: NO_SIZE }, code),
);

test.each([
  ["a bad sheet", "xlsx", bookOf({ A: DAMAGED, B: WHOLE }), bookOf({ B: WHOLE })],
  ["bad pages", "parquet", BAD_PAGES, SOUND],
])("diff fails on an older side with %s", async (_, ending, old, now) => {
  const [baseline, target] = [`old.${ending}`, `new.${ending}`];
  const { code, errors } = await gate({ [baseline]: old, [target]: now }).diff({ baseline, target });
  expect([code, errors[0].file.split("#")[0]]).toEqual([2, baseline]);
});

test.each([
  [[1, 1, 1, 1, 1, 1000], 1],
  [[1, 1000, 1, 1000, 1, 1000], 0],
  [[1000, 1, 1, 1, 1, 1, 1, 1, 1000], 1],
])("--previous holds the values %j to those of the last six days", async (factors, code) => {
  const files = Object.fromEntries(factors.map((factor, at) => [`t/day=${at + 1}/a.csv`, sizes(factor)]));
  expectVerdict(await gate(files).diff({ previous: "t", ...BY_VALUES }), code);
});

test("--previous holds a sheet's values only to those of the same sheet", async () => {
  const sheet = (factor) => grid(["id", "size"], ...times(40).map((_, at) => [at, (10 + ((7 * at) % 13)) * factor]));
  const files = [1, 1, 1, 1, 1, 1000].map((factor, at) => [
    `t/day=${at + 1}/a.xlsx`,
    bookOf({ A: sheet(factor), B: sheet(1000) }),
  ]);
  expectVerdict(await gate(Object.fromEntries(files)).diff({ previous: "t", ...BY_VALUES }), [
    1,
    "warning VALUE_DRIFT size",
  ]);
});

test("a short day is excused by the same weekday of the weeks before", async () => {
  const rows = (count, start) => csv("id", ...times(count).map((_, at) => start + at));
  const month = (length, isShort) => days(...times(length).map((_, at) => rows(isShort(at) ? 20 : 200, 1000 * at)));
  const fourthWeek = { [day(21)]: rows(20, 21_000) };
  await checkChange(
    "",
    month(21, (at) => at % 7 === 0),
    fourthWeek,
    0,
    BY_VALUES,
  );
  await checkChange(
    "",
    month(21, (at) => at % 7 === 1 && at < 14),
    fourthWeek,
    1,
    BY_VALUES,
  );
});

test("a first layout records how dates are spelled", async () => {
  const repo = gate({
    ...declared({}, { day: "Date32" }),
    "data/a.csv": csv("day,id", "25/01/2026,1", "26/01/2026,2"),
  });
  await repo.update();
  expect(repo.terms().datasets.orders.layout).toBeDefined();
  expectVerdict(await repo.check(), [0]);
});

const [ISO, DAY_FIRST, OPEN] = ["2026-01-25", "25/01/2026", "01/02/2026"].map((text) => csv("id,day", `1,${text}`));

test.each([
  ["both of two", [ISO, DAY_FIRST], ["DD/MM/YYYY", "YYYY-MM-DD"]],
  ["none for a file without dates", [csv("id,day", "1,"), DAY_FIRST], ["DD/MM/YYYY"]],
  ["the order that one file settles", [OPEN, DAY_FIRST], ["DD/MM/YYYY"]],
])("a layout records, of the spellings of dates, %s", async (_, texts, date) => {
  const repo = gate(days(...texts));
  await repo.init();
  expect(Object.values(repo.terms().datasets)[0].layout.columns).toEqual({ day: { date } });
});

const firstTerms = async (files) => {
  const repo = gate(files);
  await repo.init();
  return Object.values(repo.terms().datasets)[0];
};

test.each([0, 2])("a layout is that of the commonest format, with another on day %i", async (at) => {
  const others = days(...times(3, SEMICOLONS));
  delete others[day(at)];
  const line = '{"id":1,"town":"Alden","size":2.5,"note":"a"}\n';
  const repo = gate({ ...PARTLY, ...others, [day(at, "jsonl")]: line });
  await repo.update();
  expect(repo.terms().datasets.orders.layout).toMatchObject({ format: "csv", delimiter: ";" });
});

// biome-ignore format: a table
test.each([
  ["marks of thousands", [csv("id,n", '1,"1,000"', '2,"12,000"')], csv("id,n", '3,"2,000"', '4,"13,000"'), 0],
  ["the plain name of an empty column", [csv("id,n", "1,"), csv("id, n", "2,3")], csv("id,n", "3,4"), 0],
  ["plain dates, beside others", [ISO, DAY_FIRST], ISO, 0],
])("a new file is held to %s", (_, older, text, code) =>
  checkChange("", days(...older), { [day(older.length)]: text }, code, { severity: { FORMAT_CHANGED: "breaking", NEW_COLUMN: "off" } }),
);

test("a layout keeps an encoding that is not UTF-8", async () => {
  const wide = Buffer.from(`\ufeff${FULL}`, "utf16le");
  const encodings = [await firstTerms(days(wide)), await firstTerms(days(FULL))].map(({ layout }) => layout.encoding);
  expect(encodings).toEqual(["utf-16le", "utf-8"]);
});

test("a first contract takes a field that an object gained after the object came", async () => {
  const id = { name: "id", type: "Int64" };
  const point = (...names) => ({
    name: "at",
    type: "Struct",
    fields: names.map((name) => ({ name, type: "Float64" })),
  });
  const versions = [[id], [id], [id], [id, point("x")], [id, point("x", "y")]];
  const { columns } = await firstTerms(
    Object.fromEntries(versions.map((each, at) => [day(at, "parquet"), parquet(each)])),
  );
  expect(columns.at(-1).fields.map(({ name }) => name)).toEqual(["x", "y"]);
});

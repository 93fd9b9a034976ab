// Rare inputs on which one condition of a planner alone sets the exit code.
import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { bookOf, grid } from "../formats/xlsx/books.js";
import { deltaLog } from "../pull-requests/support.js";
import { csv, gate, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { parquet } from "../support/parquet.js";
import {
  COLUMNS,
  checkChange,
  DATED,
  day,
  days,
  declared,
  expectVerdict,
  FULL,
  NO_SIZE,
  times,
  WITH_FAX,
} from "./planning.js";

const OTHER_ROWS = csv("id,town,size,note", "7,Fenby,8.5,f", "8,Elby,9.5,e");
const KEYS = csv("k1,k2", "1,2");
const ANY = { failOn: "any" };
const MAY_DROP = { severity: { DROPPED_DATASET: "off" } };
const numbered = (texts) => Object.fromEntries(texts.map((text, at) => [`data/${2000 + at}-01-01.csv`, text]));
const likeFolders = (root) => Object.fromEntries(["a", "b", "c"].map((name) => [`${root}/${name}/x.csv`, FULL]));
/** The last six days have dates for sizes. Of those before, `isUsual` tells which have numbers. */
const strayed = (length, isUsual) =>
  numbered(times(length).map((_, at) => (at < length - 6 && isUsual(at) ? FULL : DATED)));
const NEXT = "data/2099-01-01.csv";

// biome-ignore format: a table
test.each([
  ["a long series is held to its last six files", numbered([...times(8, FULL), ...times(5, NO_SIZE), FULL, NO_SIZE]), { [NEXT]: NO_SIZE }, 0],
  ["its usual type is that of every second file of 24", strayed(24, (at) => at % 2 === 0), { [NEXT]: FULL }, 0],
  ["whatever those between have", strayed(24, (at) => at % 2 === 1), { [NEXT]: FULL }, 1],
  ["or of every third of 36", strayed(36, (at) => at % 3 === 0), { [NEXT]: FULL }, 0],

  ["a stricter contract fails an unchanged file that the old one passed", { ...declared(), ...days(WITH_FAX, FULL) }, declared({}, { ...COLUMNS, fax: "Int64" }), 1],
  ["an edited day is still the oldest of its series", { ...declared(), ...days(FULL, FULL, FULL) }, { [day(0)]: OTHER_ROWS, [day(1)]: null }, 1, ANY],
  ["a file may move away while its dataset is described", { ...declared(), "data/a.csv": FULL, "data/b.csv": OTHER_ROWS }, { ...declared({ description: "Towns." }), "data/b.csv": null, "out/b.csv": OTHER_ROWS }, 0],
  ["a first contract may not hide an edit", { ...days(FULL), "out/c.csv": FULL }, { ...declared({ files: ["data/*", "!out/c.csv"] }), "out/c.csv": NO_SIZE }, 1],

  ["a folder that becomes a table keeps its columns, whatever else is new", { "data/table/a.parquet": parquet({ a: "Int64", b: "Int64", c: "Int64" }), "data/table/b.parquet": parquet({ a: "Int64" }) }, { ...deltaLog(0, ["id"]), "z.csv": FULL }, 1],
  ["a renamed partition key hides no lost column", { "t/day=1/x.csv": FULL, "t/day=2/x.csv": FULL }, { "t/date=3/x.csv": KEYS }, 1],
  ["a fixture is not held to like folders", likeFolders("tests"), { "tests/d/x.csv": NO_SIZE }, 0],
  ["nor is a split to those of another folder", { "a/train.csv": FULL, "b/keys.csv": KEYS }, { "b/test.csv": NO_SIZE, "a/other.csv": KEYS }, 0],
  ["a series may move with an odd day in it", days(FULL, FULL, DATED), { ...days(null, null, null), "lake/2026-01-10.csv": FULL, "lake/2026-01-11.csv": FULL, "lake/2026-01-12.csv": DATED }, 0],
])("%s", checkChange);

// biome-ignore format: a table
test.each([
  ["holds a strange file to the only dataset", { "old/2026-01.csv": FULL, "new/keys.csv": KEYS }, 1],
  ["but not beside a file that has an old version", { "old/a.csv": FULL, "new/a.csv": FULL, "new/keys.csv": KEYS }, 0],
  ["and not to like folders", { ...likeFolders("old"), ...likeFolders("new"), "new/d/x.csv": KEYS }, 0],
])("diff %s", async (_, files, code) => {
  expectVerdict(await gate(files).diff({ baseline: "old", target: "new", ...MAY_DROP }), code);
});

test("diff fails where the older side lacks the sheet that is named", async () => {
  const sheet = grid(["id"], [1]);
  const folder = gate({ "old.xlsx": bookOf({ A: sheet }), "new.xlsx": bookOf({ A: sheet, B: sheet }) });
  const { code, errors } = await folder.diff({ baseline: "old.xlsx#B", target: "new.xlsx#B" });
  expect([code, errors[0].reason]).toEqual([2, expect.stringContaining("is missing")]);
});

test("a link that moves is told from the file that it leads to, even before it is staged", async () => {
  const repo = gated(repository({ "store/x.csv": FULL, "a/keep.txt": "", "b/c/keep.txt": "" }));
  symlinkSync("../store/x.csv", repo.path("a/x.csv"));
  repo.commit();
  repo.remove("a/x.csv");
  symlinkSync("../../store/x.csv", repo.path("b/c/x.csv"));
  expectVerdict(await repo.check({ base: "HEAD", values: "off" }), [0, "warning DATASET_MOVED"]);
});

test("a recorded layout is checked where there is no base", async () => {
  const repo = gate(days(DATED));
  await repo.init();
  repo.write({ [day(0)]: DATED.replace(/2026-01-0(\d)/g, "2$1/01/2026") });
  expectVerdict(await repo.check(ANY), 1);
});

test("a first contract allows the footer that one file has", async () => {
  const rows = times(6).map((_, at) => `${at},Town ${at},2.5,a`);
  const plain = csv("id,town,size,note", ...rows);
  const repo = gate(days(plain, `${plain}\nSource: the census\n`, plain));
  await repo.init();
  expectVerdict(await repo.check(ANY), 0);
  expect(Object.values(repo.terms().datasets)[0].layout.footer).toBe(true);
});

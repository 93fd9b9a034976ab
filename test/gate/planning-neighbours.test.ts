// The edges of which older files a new or deleted one belongs with, where no contract says.
import { test } from "vitest";
import { bookOf, grid } from "../formats/xlsx/books.js";
import { csv, gate, gated, jsonl } from "../support/gate.js";
import { repository } from "../support/git.js";
import { checkChange, DBT, day, days, expectVerdict, FULL, NO_SIZE, RENAMED, times, WITH_FAX } from "./planning.js";

const KEYS = csv("k1,k2", "1,2");
const OTHER_ROWS = csv("id,town,size,note", "7,Fenby,8.5,f", "8,Elby,9.5,e");
const LAST_TWO_RENAMED = [...times(4, FULL), RENAMED, RENAMED];
const each = (pathOf, texts) => Object.fromEntries(texts.map((text, at) => [pathOf(at), text]));
const letter = (at) => String.fromCharCode(97 + at);
const likeFolders = (name, texts) => each((at) => `p/${letter(at)}/${name}`, texts);
const unlike = (count) => times(count).map((_, at) => csv(`${letter(at % 26)}${at}x,${letter(at % 26)}${at}y`, "1,2"));
const fixtureDays = (...texts) => each((at) => `tests/${day(at)}`, texts);
const [NEW, KEPT, LOST] = [
  [0, "notice NEW_DATASET"],
  [0, "notice DROPPED_DATASET"],
  [0, "warning DROPPED_DATASET"],
];
const withColumns = (...names) =>
  bookOf({
    Keys: grid(["k"], [1]),
    Towns: grid(
      names,
      names.map(() => 1),
    ),
  });
const TOWNS = grid(["id", "town", "size", "note"], [1, 1, 1, 1]);
const PARTS = { "t/part-00000.csv": FULL, "t/part-00001.csv": FULL };

// biome-ignore format: a table
test.each([
  ["a partition is no part of a plain file beside it", { "t/sales_north.csv": FULL }, { "t/k=a/sales_south.csv": NO_SIZE }, 0],
  ["a new table may come with a new partition", { "t/k=a/x.csv": FULL }, { "t/k=b/x.csv": FULL, "other/z.csv": KEYS }, NEW],
  ["a partition's part is held to the last two of its series", each((at) => `t/k=${at}/sales_north.csv`, [...times(4, FULL), WITH_FAX, WITH_FAX]), { "t/k=7/sales_south.csv": FULL }, 1],
  ["dated folders are a series, and not like folders", each((at) => `t/2026-01-1${at}/x.csv`, LAST_TWO_RENAMED), { "t/2026-01-16/x.csv": FULL }, 1],
  ["like folders may hold dated files", likeFolders("2026.csv", times(3, FULL)), { "p/d/2026.csv": NO_SIZE }, 1],
  ["and then count before the file's own series", { ...likeFolders("2026.csv", times(3, FULL)), "p/d/2025.csv": NO_SIZE }, { "p/d/2026.csv": NO_SIZE }, 1],
  ["a file at the top is in no like folder", each((at) => `${letter(at)}/x.csv`, times(3, FULL)), { "x.csv": NO_SIZE }, NEW],
  ["unlike folders leave a file in its own series", { ...likeFolders("2026.csv", unlike(3)), "p/d/2025.csv": FULL }, { "p/d/2026.csv": NO_SIZE }, 1],
  ["one workbook's like sheets make no like folders", likeFolders("x.xlsx", [bookOf({ A: grid(["a"], [1]) }), bookOf({ B: grid(["b"], [1]) }), bookOf(each((at) => `2026-0${at + 1}`, times(3, grid(["id", "town"], [1, 2]))))]), { "p/d/x.xlsx": bookOf({ "2026-01": grid(["id"], [1]) }) }, NEW],
  ["a partition stays with its own key", { "t/a=1/x.csv": FULL, "t/b=1/x.csv": NO_SIZE }, { "t/a=2/x.csv": NO_SIZE }, 1],
  ["two tables' partitions are no parts of each other", { "2025/k=a/sales_north.csv": FULL, "2025/k=a/log-2026-01.csv": KEYS }, { "2026/k=a/sales_south.csv": NO_SIZE }, 0],
  ["nor are the other files there", { "sales_east.csv": FULL, "sales_north.csv": FULL, "sales_west.csv": FULL }, { "sales_south.csv": NO_SIZE }, 0],
  ["like folders go by their first sheets", likeFolders("x.xlsx", ["A", "B", "C"].map((name) => bookOf({ [name]: grid([`${name}1`, `${name}2`], [1, 2]), Towns: TOWNS }))), { "p/d/x.xlsx": bookOf({ Towns: grid(["id"], [1]) }) }, 0],
  ["the last six like folders speak for all", likeFolders("x.csv", [...unlike(4), ...times(6, FULL)]), { "p/z/x.csv": NO_SIZE }, 1],

  ["a day in another format is held to the series", days(FULL), { [day(1, "jsonl")]: jsonl({ a: 1 }) }, 1],
  ["unless it has a twin in the series' format", days(FULL), { [day(1)]: OTHER_ROWS, [day(1, "jsonl")]: jsonl({ a: 1 }) }, NEW],
  ["a plain name does not follow a dated one", { "in/sp500-2000.csv": FULL }, { "in/sp500.csv": NO_SIZE }, 0],
  ["a skipped day is told", days(...times(5, FULL)), { [day(9)]: OTHER_ROWS }, 1, { failOn: "any", values: "auto" }],
  ["a dated file joins its folder's only series", { "in/a-2026-01.csv": FULL, "in/keys.csv": KEYS }, { "in/b-2026-02.csv": NO_SIZE }, 1],
  ["but a likeness to a plain file stays a guess", { "in/sales_north.csv": FULL, "in/log-2026-01.csv": KEYS }, { "in/sales_2026-02.csv": NO_SIZE }, 0],
  ["a deleted day does not stand for its series", { "in/sales_2026-01.csv": FULL, "in/sales_2026-02.csv": FULL, "in/log-2026-01.csv": KEYS }, { "in/sales_2026-02.csv": null, "in/sales_x_2026-03.csv": NO_SIZE }, 0],
  ["a split is found among many files", { "in/a_train.csv": FULL, ...each((at) => `in/z${letter(at % 26)}${letter(Math.floor(at / 26))}.csv`, times(52, KEYS)) }, { "in/a_test.csv": NO_SIZE }, 1],
  ["also among the 50 that come before it", { "in/m_train.csv": FULL, ...each((at) => `in/m_u${letter(at % 26)}${letter(Math.floor(at / 26))}.csv`, times(40, KEYS)), ...each((at) => `in/a${letter(at % 26)}${letter(Math.floor(at / 26))}.csv`, times(20, KEYS)) }, { "in/m_val.csv": NO_SIZE }, 1],
  ["and not beyond them", { "in/m_train.csv": FULL, ...each((at) => `in/m_u${letter(at % 26)}${letter(Math.floor(at / 26))}.csv`, times(50, KEYS)) }, { "in/m_val.csv": NO_SIZE }, NEW],
  ["only a series' newest file stands for it", { "in/sales_2026-01.csv": FULL, "in/sales_2026-02.csv": KEYS }, { "in/sales_x_2026-03.csv": NO_SIZE }, NEW],
  ["a workbook that fits two datasets is held to the first", { "in/train_a.xlsx": bookOf({ A: TOWNS }), "in/train_b.xlsx": bookOf({ B: grid(["k1", "k2"], [1, 2]) }) }, { "in/test_a.xlsx": bookOf({ A: grid(["id", "town", "note"], [1, 1, 1]), B: grid(["k1", "k2"], [1, 2]) }) }, 1],
  ["an edited file takes no deleted one's place", { "in/a_train.csv": WITH_FAX, "in/a_test.csv": csv("id", "1") }, { "in/a_train.csv": null, "in/a_test.csv": WITH_FAX }, 1, { failOn: "any" }],
  ["a split's sheets are held to their own", { "in/train_a.xlsx": withColumns("id", "town", "size", "note") }, { "in/test_a.xlsx": withColumns("id", "town", "note") }, 1],
  ["a part's header is looked for as its neighbour's", { "in/1.csv": FULL }, { "in/2.csv": `a,b,c\n${NO_SIZE}` }, 1],
  ["a new workbook's bad sheet is an error", {}, { "a.xlsx": bookOf({ A: "<row><c></row>", B: grid(["id"], [1]) }) }, 2],

  ["a numbered file is not replaced by another table", { "in/t1.csv": FULL }, { "in/t1.csv": null, "in/t2.csv": KEYS }, 1],
  ["a part may not merely go", PARTS, { "t/part-00001.csv": null }, LOST],
  ["not even beside an edited one", PARTS, { "t/part-00000.csv": OTHER_ROWS, "t/part-00001.csv": null }, LOST],
  ["a split may go while another stays", { "in/a_train.csv": FULL, "in/a_test.csv": OTHER_ROWS }, { "in/a_test.csv": null }, LOST],
  ["nor for a file that is no part", { "t/k=1/part-0.csv": FULL, "t/k=2/part-0.csv": FULL, "t/k=3/part-0.csv": FULL }, { "t/k=2/part-0.csv": null, "t/k=4/part-0.csv": OTHER_ROWS }, LOST],

  ["a fixture's splits stand alone", { "tests/train_a.csv": FULL }, { "tests/test_a.csv": NO_SIZE }, NEW],
  ["also when one goes", { "tests/train_a.csv": FULL, "tests/test_a.csv": FULL }, { "tests/test_a.csv": null }, KEPT],
  ["its days are a series", fixtureDays(FULL), fixtureDays(FULL, NO_SIZE), 1],
  ["from which one may not go", fixtureDays(FULL, FULL, FULL), { [`tests/${day(1)}`]: null }, LOST],
  ["only a CSV file is a seed", { ...DBT, "seeds/a_2025.jsonl": jsonl({ a: 1, b: 2 }) }, { "seeds/a_2026.jsonl": jsonl({ a: 1 }) }, 1],
])("%s", checkChange);

test.each(["test", "testing", "val", "Valid", "validation", "dev", "eval", "holdout"])(
  "a new %s.csv is held to train.csv",
  (split) => checkChange("", { "data/train.csv": FULL }, { [`data/${split}.csv`]: NO_SIZE }, 1),
);

test("a fixture is one from inside its folder too", async () => {
  const repo = gated(repository({ "tests/train_a.csv": FULL })).write({ "tests/test_a.csv": NO_SIZE });
  expectVerdict(await repo.check({ base: "HEAD", workingDirectory: repo.path("tests") }), NEW);
});

test("diff holds a strange file to the only dataset, unless that has its own new files", async () => {
  const sides = { baseline: "old", target: "new" };
  const repo = gate({ "old/2026-01.csv": FULL, "new/keys.csv": KEYS });
  expectVerdict(await repo.diff(sides), 1);
  expectVerdict(await repo.write({ "new/2026-02.csv": OTHER_ROWS }).diff(sides), 0);
});

test.each([[{}], [{ "old/keys.csv": KEYS }]])(
  "diff holds a new file to one that has its own new version, beside %j",
  async (others) => {
    const repo = gate({
      "old/sales_north.csv": FULL,
      "new/sales_north.csv": FULL,
      "new/sales_south.csv": NO_SIZE,
      ...others,
    });
    expectVerdict(await repo.diff({ baseline: "old", target: "new", severity: { DROPPED_DATASET: "off" } }), 1);
  },
);

// The edges of what a changed file is held to. Each case stands on one side of a threshold or a condition.
import { expect, test } from "vitest";
import { csv, gated } from "../support/gate.js";
import { repository } from "../support/git.js";

import {
  checkChange,
  DATED,
  DATED_WITH_FAX,
  DBT,
  day,
  days,
  declared,
  documents,
  exempt,
  FULL,
  NO_SIZE,
  ONE_TABLE,
  PARTLY,
  RAGGED,
  RENAMED,
  records,
  TWO_TABLES,
  times,
  WITH_FAX,
  waived,
} from "./planning.js";

const RENAME = { change: "DROPPED_COLUMN", column: "size", files: [day(3)] };

test.each([
  ["two files can show a repair", days(FULL, DATED, FULL), { [day(1)]: FULL }, 0],
  ["one readable file cannot", days("", DATED, FULL), { [day(1)]: FULL }, 1],
  ["nor can half of the others", days(DATED, DATED, DATED, FULL, FULL), { [day(2)]: FULL }, 1],
  ["an edit of half a series is no repair", days(FULL, DATED, DATED, FULL), { [day(1)]: FULL, [day(2)]: FULL }, 1],
  ["nor is leaving the type of the day before", days(FULL, FULL, FULL, DATED, DATED), { [day(4)]: FULL }, 1],
  ["a repair goes by the nearest days", days(...times(5, DATED), FULL, FULL, FULL, DATED), { [day(8)]: FULL }, 0],
  ["a repair of a type excuses no dropped column", days(FULL, FULL, FULL, DATED_WITH_FAX), { [day(3)]: FULL }, 1],
  ["a repair holds under a contract too", { ...PARTLY, ...days(FULL, DATED, FULL) }, { [day(1)]: FULL }, 0],
  [
    "a new file may not go back to lacking a column",
    days(...times(9, FULL), ...times(6, DATED_WITH_FAX)),
    { [day(15)]: FULL },
    1,
  ],

  ["a column of the last two files is expected", days(...times(4, FULL), RENAMED, RENAMED), { [day(6)]: FULL }, 1],
  ["a column of the last file alone is not", days(...times(4, FULL), RENAMED), { [day(5)]: FULL }, 0],
  ["what the last two files lack may be lacking", days(...times(4, FULL), NO_SIZE, NO_SIZE), { [day(6)]: NO_SIZE }, 0],
  ["what two earlier files lack may not", days(FULL, NO_SIZE, NO_SIZE, FULL, FULL), { [day(5)]: NO_SIZE }, 1],
  [
    "a table that the last three have is expected",
    documents(ONE_TABLE, ...times(3, TWO_TABLES)),
    { [day(4, "json")]: ONE_TABLE },
    1,
  ],
  [
    "one that only the last two have is not",
    documents(ONE_TABLE, TWO_TABLES, TWO_TABLES),
    { [day(3, "json")]: ONE_TABLE },
    0,
  ],
  [
    "a small document counts in its series",
    documents(ONE_TABLE, ...times(2, { towns: records(1, {}) })),
    { [day(3, "json")]: { towns: records(30, {}) } },
    0,
  ],
  [
    "a series' next document must be data",
    documents(ONE_TABLE, ONE_TABLE),
    { [day(2, "json")]: { error: "Rate limit" } },
    2,
  ],
  ["one beside a series of CSV files need not be", days(FULL, FULL), { [day(2, "json")]: { error: "Rate limit" } }, 0],
  ["what was data must stay data", { "towns.json": ONE_TABLE }, { "towns.json": { error: "Rate limit" } }, 2],
  [
    "under a contract too",
    { ...PARTLY, ...documents(records(3)), "data/a.json": records(3) },
    { "data/a.json": { error: 1 } },
    2,
  ],
  ["a damaged file may be repaired", { "a.csv": FULL, "b.parquet": "PAR1" }, { "b.parquet": null, "b.csv": FULL }, 0],

  [
    "a partition's files are parts, however named",
    { "t/k=a/sales_north.csv": FULL },
    { "t/k=a/sales_south.csv": NO_SIZE },
    1,
  ],
  ["a split's word may come first", { "towns/train_a.csv": FULL }, { "towns/test_a.csv": NO_SIZE }, 1],
  ["splits of two things are not one", { "towns/north_train.csv": FULL }, { "towns/south_test.csv": NO_SIZE }, 0],
  ["numbered names are no parts", { "in/table1.csv": FULL }, { "in/table2.csv": NO_SIZE }, 0],
  ["a dated name does not follow a plain one", { "in/sp500.csv": FULL }, { "in/sp500-2000.csv": NO_SIZE }, 0],
  [
    "a day with a twin in another format is still held to its own",
    days(FULL),
    { [day(1)]: NO_SIZE, [day(1, "jsonl")]: '{"a":1}\n' },
    1,
  ],
  [
    "three like folders are enough",
    { "p/a/x.csv": FULL, "p/b/x.csv": FULL, "p/c/x.csv": FULL },
    { "p/d/x.csv": NO_SIZE },
    1,
  ],
  [
    "one odd folder among them does not matter",
    { "p/a/x.csv": csv("k,v", "1,2"), ...Object.fromEntries([..."bcdef"].map((name) => [`p/${name}/x.csv`, FULL])) },
    { "p/g/x.csv": NO_SIZE },
    1,
  ],
  [
    "each seed is a dataset that can go",
    { ...DBT, "seeds/a_2025.csv": FULL, "seeds/a_2026.csv": FULL },
    { "seeds/a_2025.csv": null },
    1,
  ],
  [
    "a file that is split in two leaves its dataset",
    { "in/sales_all.csv": FULL },
    {
      "in/sales_all.csv": null,
      "in/sales_north.csv": csv("id,town,size,note", "7,Fenby,8.5,f"),
      "in/sales_south.csv": csv("id,town,size,note", "8,Elby,9.5,e"),
    },
    0,
  ],
  [
    "and so does one that is split into partitions",
    { "t/a.csv": FULL },
    {
      "t/a.csv": null,
      "t/k=1/a.csv": csv("id,town,size,note", "7,Fenby,8.5,f"),
      "t/k=2/a.csv": csv("id,town,size,note", "8,Elby,9.5,e"),
    },
    0,
  ],

  [
    "a series may follow a rename that was accepted",
    { ...days(FULL, FULL, FULL, RENAMED), ...waived(RENAME) },
    { [day(4)]: RENAMED },
    0,
  ],
  [
    "but not one that was accepted elsewhere",
    { ...days(FULL, FULL, FULL, RENAMED), ...waived({ ...RENAME, files: [day(0)] }) },
    { [day(4)]: RENAMED },
    1,
  ],
  [
    "or for another column",
    { ...days(FULL, FULL, FULL, RENAMED), ...waived({ ...RENAME, column: "town" }) },
    { [day(4)]: RENAMED },
    1,
  ],
  [
    "or whose waiver has expired",
    { ...days(FULL, FULL, FULL, RENAMED), ...waived({ ...RENAME, expires: "2001-01-01" }) },
    { [day(4)]: RENAMED },
    1,
  ],
  [
    "a merged waiver for one change is spent",
    { ...days(FULL), ...waived({ ...RENAME, files: [day(0)] }) },
    { [day(0)]: NO_SIZE },
    1,
  ],
  [
    "one with a pattern lasts",
    { ...days(FULL), ...waived({ ...RENAME, files: [day(0), "data/*"] }) },
    { [day(0)]: NO_SIZE },
    0,
  ],
  [
    "a waiver without files is not for a file in no dataset",
    days(FULL),
    { [day(0)]: NO_SIZE, ...waived({ ...RENAME, files: undefined }) },
    1,
  ],

  ["a contract's new file is held to its series too", { ...PARTLY, ...days(FULL, FULL) }, { [day(2)]: NO_SIZE }, 1],
  [
    "as the base has the series",
    { ...PARTLY, ...days(NO_SIZE, NO_SIZE) },
    { ...days(FULL, FULL), [day(2)]: NO_SIZE },
    0,
  ],
  [
    "and not as other new files have it",
    { ...PARTLY, ...days(NO_SIZE) },
    { [day(1)]: FULL, [day(2)]: FULL, [day(3)]: NO_SIZE },
    0,
  ],
  [
    "an edited file keeps an exemption that it used",
    { ...exempt({ without: ["size"] }), ...days(NO_SIZE) },
    { [day(0)]: `${NO_SIZE}5,Elby,e\n` },
    0,
  ],
  [
    "a new file gets none to lack a column",
    { ...exempt({ without: ["size"] }), ...days(NO_SIZE) },
    { [day(1)]: NO_SIZE },
    1,
  ],
  ["or to have another type", { ...exempt({ types: { size: "Date32" } }), ...days(DATED) }, { [day(1)]: DATED }, 1],
  [
    "though an edited one keeps that too",
    { ...exempt({ types: { size: "Date32" } }), ...days(DATED) },
    { [day(0)]: DATED.replace("Alden", "Elby") },
    0,
  ],
  [
    "or to have another column",
    { ...exempt({ with: ["fax"] }, { policy: { newColumns: "fail" } }), ...days(WITH_FAX) },
    { [day(1)]: WITH_FAX },
    1,
  ],
  ["an unchanged file's old faults block nothing", { ...declared(), ...days(RAGGED, FULL) }, { [day(2)]: FULL }, 0],
  ["a first contract excuses an old file that differs", days(NO_SIZE, FULL), declared(), 0],
  [
    "a pin that breaks an unchanged file is not old drift",
    { ...declared({ nullValues: ["", "-"] }), ...days(FULL.replace("2.5", "-")) },
    declared({ nullValues: [""] }),
    1,
  ],

  [
    "a repair goes by the same table of the others",
    documents(...[2.5, "x", 2.5].map((size) => ({ shops: records(30, { size: "x" }), towns: records(30, { size }) }))),
    { [day(1, "json")]: { shops: records(30, { size: "x" }), towns: records(30) } },
    0,
  ],
  [
    "under a contract, an edit of most of a series is no repair",
    { ...PARTLY, ...days(DATED, FULL, FULL) },
    { ...days(FULL, DATED, DATED) },
    1,
  ],
  ["an empty last day hides nothing", days(FULL, FULL, ""), { [day(3)]: NO_SIZE }, 1],
  [
    "a series of small documents is no data",
    documents(...times(2, { tags: records(1) })),
    { [day(2, "json")]: { tags: records(1, {}) } },
    0,
  ],
  [
    "a day is held to the days of its own format",
    { [day(0)]: FULL, ...Object.fromEntries([1, 2].map((at) => [day(at, "jsonl"), '{"a":1}\n'])) },
    { [day(3)]: FULL },
    0,
  ],
  [
    "a partition's files are parts, even among other series",
    { "t/k=a/sales_north.csv": FULL, "t/k=a/other.csv": csv("k1,k2", "1,2") },
    { "t/k=a/sales_south.csv": NO_SIZE },
    1,
  ],
  [
    "a like-named file does not replace one of two",
    { "in/sales_east.csv": FULL, "in/sales_north.csv": DATED },
    { "in/sales_east.csv": null, "in/sales_south.csv": NO_SIZE },
    0,
  ],
  [
    "an accepted rename is found among other waivers",
    { ...days(FULL, FULL, FULL, RENAMED), ...waived(RENAME, { ...RENAME, column: "town" }) },
    { [day(4)]: RENAMED },
    0,
  ],
  [
    "a merged waiver for a whole type is spent too",
    {
      ...days(FULL),
      ...waived({ change: "DATA_TYPE_MUTATION", column: "size", expected: "Float64", files: [day(0)] }),
    },
    { [day(0)]: DATED },
    1,
  ],
  [
    "a dataset's waiver is not for a file outside it",
    { ...days(FULL), "other.csv": FULL, ...declared() },
    {
      "other.csv": NO_SIZE,
      ...declared({ waivers: [{ change: "DROPPED_COLUMN", column: "size", files: ["*"], reason: "Known." }] }),
    },
    1,
  ],
  [
    "a file that the contract records as unreadable may stay so",
    {
      ...days(FULL),
      "data/a.parquet": "PAR1",
      ...declared({ faults: [{ file: "data/a.parquet", kind: "unreadable", count: 1 }] }),
    },
    { [day(1)]: FULL },
    0,
  ],
])("%s", checkChange);

test.each([
  ["drift", NO_SIZE, 1],
  ["faults", RAGGED, 2],
])("fail-on-existing counts an unchanged file's %s", async (_, text, code) => {
  const repo = gated(repository({ ...declared(), ...days(text, FULL) }));
  expect((await repo.check({ base: "HEAD", failOnExisting: true })).code).toBe(code);
});

test("a day under a new name of its series has not moved, and under another it has", async () => {
  const movedTo = async (path) => {
    const repo = gated(repository(days(FULL)));
    repo.commit({ [day(0)]: null, [path]: FULL });
    return (await repo.check({ base: "HEAD~1" })).found;
  };
  expect([await movedTo(day(1)), await movedTo("days/2026-01-10.csv")]).toEqual([[], ["warning DATASET_MOVED"]]);
});

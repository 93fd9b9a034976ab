// The edges of what is excused: repairs, old drift, old faults, `earlier` and waivers of cells.
import { expect, test } from "vitest";
import { sha256 } from "../../src/support/digest.js";
import { csv, gate, gated, jsonl } from "../support/gate.js";
import { repository } from "../support/git.js";
import { parquet } from "../support/parquet.js";
import {
  COLUMNS,
  checkChange,
  DATED,
  DATED_WITH_FAX,
  day,
  days,
  declared,
  exempt,
  expectVerdict,
  FULL,
  NO_SIZE,
  RAGGED,
  records,
  times,
  WITH_FAX,
  waived,
} from "./planning.js";

const sized = (...sizes) => csv("id,town,size,note", ...sizes.map((size, at) => `${at + 1},Alden,${size},a`));
const SWAPPED = csv("town,id,size,note", "Alden,1,2.5,a", "Brook,2,3.5,b");
const SEMICOLONS = FULL.replaceAll(",", ";");
const [ONCE, TWICE] = ['{"id":1}\n', '{"id":1,"id":2}\n'];
const logs = (...texts) => Object.fromEntries(texts.map((text, at) => [day(at, "jsonl"), text]));
const [CODES, NUMBERS] = [sized("00501", "00502"), sized(501, 502)];
const sizeAs = (type) => declared({}, { ...COLUMNS, size: type });
const column = (type, value) => parquet([{ name: "size", type, values: times(30, value) }]);
const stored = (...columns) => Object.fromEntries(columns.map((each, at) => [day(at, "parquet"), column(...each)]));
const ONE_TBD = sized(1.5, 2.5, "tbd");
const CELL = {
  change: "DATA_TYPE_MUTATION",
  column: "size",
  expected: "Float64",
  rows: [sha256("tbd 0", 12)],
  files: [day(0)],
};
const NO_SIZE_IN = (at) => ({ change: "DROPPED_COLUMN", column: "size", files: [day(at)], reason: "Known." });
const RETYPED = "breaking DATA_TYPE_MUTATION size Float64>Date32";

// biome-ignore format: a table
test.each([
  ["a third type is no repair", days(FULL, DATED, FULL), { [day(1)]: sized(true, false) }, 1],
  ["an order can be repaired", days(FULL, SWAPPED, FULL), { [day(1)]: FULL }, [0, "notice COLUMN_ORDER town"]],
  ["so can a delimiter, beside a new mark", days(FULL, SEMICOLONS, FULL), { [day(1)]: `\ufeff${FULL}` }, [0, "warning FORMAT_CHANGED", "notice FORMAT_CHANGED"]],
  ["a column that goes is no repair of another that went", days(FULL, DATED_WITH_FAX, FULL), { [day(1)]: NO_SIZE }, 1],
  ["a column that comes back is new", days(FULL, NO_SIZE, FULL), { [day(1)]: FULL }, 1, { failOnNewColumns: true }],
  ["a new file may go back to the type of most", days(...times(9, FULL), ...times(6, DATED)), { [day(15)]: WITH_FAX }, 0],
  ["but not to that of only the first twelve", days(...times(12, FULL), ...times(18, DATED)), { [day(30)]: FULL }, 1],
  ["the sample reaches the middle", days(...times(4, DATED), ...times(20, FULL), ...times(6, DATED)), { [day(30)]: FULL }, 0],

  ["of 24 days it takes every second", days(...times(24).map((_, at) => (at % 2 === 0 && at < 18 ? FULL : DATED))), { [day(24)]: FULL }, 0],
  ["a short series has a type to go back to as well", days(...["a", "b", "c"].map((name) => csv(`id,size,${name}`, "1,2.5,x")), ...times(2, csv("id,size", "1,2026-01-01"))), { [day(5)]: csv("id,size", "1,2.5") }, 0],
  ["a type is repaired though the column is now empty", stored(["Float64", 1.5], ["Utf8", "a"], ["Float64", 1.5]), { [day(1, "parquet")]: column("Float64", null) }, 0],
  ["a declared text column may gain fractions", { ...sizeAs("Utf8"), ...days(NUMBERS) }, { [day(0)]: FULL }, [0]],
  ["its codes may not lose their zeros in silence", { ...sizeAs("Utf8"), ...days(CODES) }, { [day(0)]: sized(501, "00502") }, 1, { failOn: "any" }],
  ["a declared type's change needs only one yes", { ...declared({}, { size: "Utf8" }), ...stored(["Utf8", "a"]) }, { ...declared({ waivers: [{ change: "DATA_TYPE_MUTATION", column: "size", files: ["driftgate.json"], reason: "Meant." }] }, { size: "Float64" }), ...stored(["Float64", 1.5]) }, 0],
  ["its type may go back beside a new order", days(...times(9, FULL), ...times(6, DATED)), { [day(15)]: SWAPPED }, 0],
  ["like folders have no type to go back to", { "p/a/x.csv": FULL, "p/b/x.csv": FULL, "p/c/x.csv": FULL }, { "p/d/x.csv": DATED }, 1],
  ["a declared text column may hold other text", { ...sizeAs("Utf8"), ...days(FULL) }, { [day(0)]: DATED }, [0]],
  ["a declared number may be mended", { ...declared(), ...days(sized("big", "small")) }, { [day(0)]: FULL }, [0]],
  ["a first contract must fit some file", days(NO_SIZE, NO_SIZE), declared(), 1],
  ["a declared text column may gain text", { ...sizeAs("Utf8"), ...days(FULL) }, { [day(0)]: sized("big", "small") }, [0]],
  ["its codes may not turn into numbers in silence", { ...sizeAs("Utf8"), ...days(CODES) }, { [day(0)]: sized(5.5, 6.5) }, 1, { failOn: "any" }],
  ["nor may its words", { ...sizeAs("Utf8"), ...days(sized("big", "small")) }, { [day(0)]: NUMBERS }, 1, { failOn: "any" }],
  ["a declared float may hold fractions again", { ...sizeAs("Float64"), ...days(NUMBERS) }, { [day(0)]: FULL }, [0]],
  ["a column without a type keeps its old one", { ...sizeAs("Null"), ...days(FULL) }, { [day(0)]: DATED }, 1],
  ["and so does one that is not declared", { ...declared({}, { id: "Int64" }), ...days(FULL) }, { [day(0)]: DATED }, 1],
  ["a contract hides no change of layout", { ...declared(), ...days(FULL) }, { [day(0)]: SEMICOLONS }, 1, { failOn: "any" }],

  ["old drift hides no new column in the contract", { ...declared(), ...days(NO_SIZE) }, declared({}, { ...COLUMNS, fax: "Utf8" }), [1, "breaking DROPPED_COLUMN fax", "base DROPPED_COLUMN size"]],
  ["an old warning is excused", logs(TWICE), logs(TWICE + ONCE), [0, "base IRREGULAR_FILE"]],
  ["in a series, if the newest file had it", logs(ONCE, ONCE, TWICE), { [day(3, "jsonl")]: TWICE }, [0, "base IRREGULAR_FILE"]],
  ["and not if only an older one did", logs(ONCE, TWICE, ONCE), { [day(3, "jsonl")]: TWICE }, [0, "warning IRREGULAR_FILE"]],
  ["an old long row hides no short one", days(`${RAGGED}5,Elby,1.5,e\n`), { [day(0)]: `${RAGGED}4,Dunby\n5,Elby,1.5,e\n` }, 2],

  ["a waived cell may stay", { ...days(ONE_TBD), ...waived(CELL) }, { [day(0)]: sized(1.5, 2.5, "tbd", 4.5) }, [0, "waiver DATA_TYPE_MUTATION size Float64>Utf8"]],
  ["a new waiver says nothing of the old version's type", days(ONE_TBD), { ...waived(CELL), [day(0)]: sized(1.5, 2.5, "tbd", 3.5, "soon") }, 0],
  ["nor does one that lists no cells", { ...days(ONE_TBD), ...waived({ ...CELL, rows: undefined }) }, { [day(0)]: sized(1.5, 2.5, "tbd", 3.5, "soon") }, 0],
  ["a fixture may gain a faulty row with its test", { "tests/a.csv": FULL, "tests/test_a.py": 'open("tests/a.csv")\n' }, { "tests/a.csv": RAGGED, "tests/test_a.py": 'open("tests/a.csv").read()\n' }, 0],
  ["an old file may lose a retired column", { ...exempt({ with: ["fax"] }), ...days(WITH_FAX) }, days(FULL), [0]],
  ["a waived cell excuses no second one", { ...days(ONE_TBD), ...waived(CELL) }, { [day(0)]: sized(1.5, 2.5, "tbd", 3.5, "soon") }, 1],
  ["nor any cell of another file", { ...days(FULL, ONE_TBD), ...waived(CELL) }, { [day(1)]: sized("a", "b") }, 0],
  ["while its file is not checked, it is not idle", { ...declared({ files: ["other.csv"] }), "other.csv": FULL, ...days(ONE_TBD), "driftgate.json": { ...declared({ files: ["other.csv"] })["driftgate.json"], waivers: waived(CELL)["driftgate.json"].waivers } }, {}, [0, "notice UNCOVERED_FILE"]],
])("%s", checkChange);

// biome-ignore format: a table
test.each([
  ["`before` covers the path before it", { without: ["size"] }, { [day(4)]: NO_SIZE }, [0]],
  ["and not itself", { without: ["size"] }, { [day(5)]: NO_SIZE }, 1],
  ["a retired column may stand anywhere", { with: ["fax"] }, days(csv("id,fax,town,size,note", "1,5,Alden,2.5,a")), [0]],
  ["no other new one may", { with: ["fax"] }, days(csv("id,tel,town,size,note", "1,5,Alden,2.5,a")), [0, "warning COLUMN_ORDER town", "additive NEW_COLUMN tel"]],
  ["nor may old ones swap", { with: ["fax"] }, days(SWAPPED), [0, "warning COLUMN_ORDER id"]],
  ["an older type is exempt", { types: { size: "Date32" } }, days(DATED), [0]],
  ["so are values that fit it", { types: { size: "Utf8" } }, days(DATED), [0]],
  ["and no others", { types: { size: "Int64" } }, days(DATED), [1, RETYPED]],
])("earlier: %s", async (_, entry, files, expected) => {
  expectVerdict(await gate({ ...exempt(entry), ...files }).check(), expected);
});

test("earlier: JSON's mixed values are exempt under the type that the finding gave", async () => {
  const files = {
    ...exempt({ types: { size: "Utf8" } }),
    [day(0, "jsonl")]: jsonl(...records(2), ...records(1, { size: "big" })),
  };
  expectVerdict(await gate(files).check({ severity: { DROPPED_COLUMN: "off" } }), [0]);
});

test("earlier: values need fit only one of a column's older types", async () => {
  const earlier = ["Int64", "Utf8"].map((size) => ({ before: day(5), types: { size } }));
  expectVerdict(await gate({ ...declared({ earlier }), ...days(DATED) }).check(), [0]);
});

test("a recorded layout holds the spelling of dates, and `update` records a new one", async () => {
  const repo = gate(days(DATED));
  await repo.init();
  repo.write({ [day(1)]: sized("25/01/2026", "26/01/2026") });
  expectVerdict(await repo.check(), [0, "warning FORMAT_CHANGED size"]);
  expect((await repo.update()).code).toBe(0);
  expectVerdict(await repo.check(), [0]);
});

test("`update` removes a waiver only once it has merged and excuses nothing", async () => {
  const [inUse, spent, added] = [0, 1, 2].map(NO_SIZE_IN);
  const lasting = { ...NO_SIZE_IN(0), column: "note", files: ["data/*"] };
  const repo = gated(repository({ ...declared({ waivers: [inUse, spent, lasting] }), ...days(NO_SIZE, FULL, FULL) }));
  repo.write(declared({ waivers: [inUse, spent, lasting, added] }));
  expect((await repo.update({ base: "HEAD" })).code).toBe(0);
  expect(repo.terms().datasets.orders.waivers).toEqual([inUse, lasting, added]);
});

// biome-ignore format: a table
test.each([
  ["a waiver in use, beside a spent one", [NO_SIZE_IN(0), NO_SIZE_IN(1)], 0],
  ["two lasting ones in use", [{ ...NO_SIZE_IN(0), files: ["data/*"] }, NO_SIZE_IN(1)], 0],
  ["an idle one, beside one in use", [NO_SIZE_IN(0), { ...NO_SIZE_IN(1), files: ["data/x*"] }], 1],
  ["one that also names a file that is not there", [NO_SIZE_IN(0), { ...NO_SIZE_IN(1), files: [day(1), day(9)] }], 1],
  ["one for a cell that has been mended", [NO_SIZE_IN(0), { ...CELL, files: [day(1)], reason: "Known." }], 1],
])("where an unused waiver fails: %s", async (_, waivers, code) => {
  const repo = gate({ ...declared({ waivers }), ...days(NO_SIZE, FULL) });
  expectVerdict(await repo.check({ severity: { UNUSED_WAIVER: "breaking" } }), code);
});

test("a waiver for a file in no dataset is not idle when the file has gone", async () => {
  const repo = gate({
    ...days(FULL),
    "driftgate.json": { ...declared()["driftgate.json"], waivers: [{ ...NO_SIZE_IN(9), dataset: "other" }] },
  });
  expectVerdict(await repo.check({ severity: { UNUSED_WAIVER: "breaking" } }), 0);
});

test("a lasting waiver for exact files is idle in the change that adds it", () =>
  checkChange("", { ...declared(), ...days(FULL) }, declared({ waivers: [NO_SIZE_IN(0)] }), 1, {
    severity: { UNUSED_WAIVER: "breaking" },
  }));

// biome-ignore format: a table
test.each([
  ["a file in no dataset", days(FULL), days(NO_SIZE), { dataset: "data", change: "DROPPED_COLUMN" }],
  ["a dataset's lost day", { ...declared(), ...days(FULL, FULL, FULL) }, { [day(1)]: null }, { dataset: undefined, change: "DROPPED_DATASET" }],
  ["an edit of a dataset", { ...declared(), ...days(FULL) }, declared({ headerOnly: true }), { dataset: undefined, setting: "headerOnly" }],
  ["a new pattern of `ignore`", { ...declared(), ...days(FULL), "x/a.csv": FULL }, { "driftgate.json": { ...declared()["driftgate.json"], ignore: ["x"] } }, { dataset: "x" }],
  ["a constraint", { ...declared({ minRows: 2 }), ...days(FULL) }, days(sized(2.5)), { constraint: "minRows" }],
])("the waiver that is proposed for %s goes where it holds", async (_, before, change, expected) => {
  const repo = gated(repository(before));
  repo.commit(change);
  const [{ waiver }] = (await repo.check({ base: "HEAD~1", values: "off" })).rows;
  expect(Object.keys(expected).map((key) => waiver[key])).toEqual(Object.values(expected));
});

test("no waiver is proposed for a notice, or where none can hold", async () => {
  const repo = gated(repository({ ...declared({}, { ...COLUMNS, size: "Null" }), ...days(FULL, FULL) }));
  repo.remove(day(0));
  const { rows, found } = await repo.check({ base: "HEAD", severity: { UNTYPED_COLUMN: "warning" } });
  expect(found).toEqual(["warning UNTYPED_COLUMN size", "notice DROPPED_DATASET"]);
  expect(rows.map(({ waiver }) => waiver)).toEqual([undefined, undefined]);
});

test("a waiver for a constraint that was not checked is not idle, and no other is spared", async () => {
  const waiver = { change: "CONSTRAINT_VIOLATION", constraint: "minRows", reason: "Known." };
  const idle = { ...NO_SIZE_IN(0), files: ["data/*"] };
  const terms = declared({ minRows: 5, waivers: [waiver, idle] })["driftgate.json"];
  terms.datasets.other = {
    ...terms.datasets.orders,
    files: ["other.csv"],
    minRows: undefined,
    waivers: [{ ...waiver, column: "id" }],
  };
  const repo = gated(repository({ "driftgate.json": terms, ...days(FULL), "other.csv": FULL }));
  expectVerdict(await repo.check({ base: "HEAD" }), [0, "notice UNUSED_WAIVER size", "notice UNUSED_WAIVER id"]);
});

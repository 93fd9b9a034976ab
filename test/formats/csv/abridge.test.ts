// Two versions of a large CSV file are read as abridged copies. That must tell what two plain readings do.
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { abridge } from "../../../src/formats/text/csv/abridge.js";
import { read } from "../../../src/formats/text/csv/index.js";
import { gate, gated } from "../../support/gate.js";
import { repository } from "../../support/git.js";
import { times } from "../../support/tables.js";
import { chunked } from "./support.js";

const OPTIONS = { profile: "auto", hasOtherVersion: true, keepFaults: true } as const;
const scatter = (row, most) => (Math.imul(row + 1, 0x9e3779b1) >>> 8) % most;
const day = (row) => new Date(Date.UTC(2020, 0, 1 + (row >> 4))).toISOString().slice(0, 10);

const COLUMNS = {
  n: (row) => `${row + 1}`,
  order_id: (row) => `${2 ** 33 + 3 * row}`,
  code: (row) => `c${(row * 7919).toString(36)}`,
  day,
  shop: (row) => `shop ${row & 15}`,
  price: (row) => `${scatter(row, 900)}.${scatter(row, 97)}`,
  weight: (row) => (row % 11 === 0 ? "NA" : `${scatter(row, 40) - 5}`),
  town: (row) => ["Alden", '"Corby, north"', "", '"a ""b"""', row > 9000 ? "Málaga" : "Elby"][scatter(row, 5)],
  late: (row) => (row < 8000 ? "" : row < 12_000 ? "1" : "1.250"),
  paid: (row) => `${row % 3 === 0}`,
};
const ODD = ["", "N/A", "12 EUR", "-99999", "0.000001", '"1,5"', "007", "1999-12-31", "03/04/2026", "é", "5", "true"];
const IRREGULAR = ["", "# a note", "1", "1,2,3,4,5,6,7,8,9,10,11,12,13", '"open', 'close"', "<<<<<<< HEAD"];
const PADDING = "x".repeat(30);

const place = fc.nat(15_999);
const edit = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(fc.constant("cell"), place, fc.nat(9), fc.constantFrom(...ODD)) },
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom("drop", "repeat", "add"), place, fc.constantFrom(1, 2, 90, 1500)) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("line"), place, fc.constantFrom(...IRREGULAR)) },
);

function edited(rows, edits, make) {
  const result = [...rows];
  for (const [kind, wanted, more, value] of edits) {
    const at = wanted % result.length;
    if (kind === "cell") result[at] = result[at].with(more % result[at].length, value);
    if (kind === "drop") result.splice(at, more);
    if (kind === "repeat") result.splice(at >> 1, 0, ...result.slice(at, at + Math.min(more, 90)));
    if (kind === "add") result.splice(at, 0, ...times(more, (nth) => make(20_000 + 1500 * at + nth)));
    if (kind === "line") result.splice(at, 0, [more]);
  }
  return result;
}

/** All but what depends on the order in which the rows are taken: the sample, and where a key was given up. */
const told = ({ schema, layout, leftOut, faults, profile: { rows, columns, keys, coverage } }) => ({
  ...{ schema, layout, leftOut, faults, rows, coverage },
  columns: columns.map(({ name, type, nulls, range }) => ({ name, type, nulls, range })),
  keys: keys
    .filter((key) => key.columns.length === 1)
    .map(({ columns, repeats, extraRows, isLowerBound }) => [columns, isLowerBound ?? [repeats, extraRows]]),
});

test("an abridged copy gives the schema, layout and profile of the file itself", async () => {
  const numRuns = 30 * Number(process.env.DRIFTGATE_FUZZ ?? 1);
  let abridged = 0;
  const property = fc.asyncProperty(
    fc.shuffledSubarray(Object.keys(COLUMNS), { minLength: 2, maxLength: 6 }),
    fc.tuple(...times(3, (nth) => fc.array(edit, { maxLength: nth === 0 ? 2 : 5 }))),
    fc.constantFrom("\n", "\r\n"),
    fc.constantFrom("", "\ufeff", "Orders of 2026\n\n"),
    fc.constantFrom("", "\n", "\n\n", "\nSource: the shops\n"),
    async (names, [common, ...own], lineBreak, top, end) => {
      const make = (row) => [...names.map((name) => COLUMNS[name](row)), PADDING];
      const rows = edited(times(16_000, make), common, make);
      const [before, after] = own.map((edits) => {
        const lines = [[...names, "note"], ...edited(rows, edits, make)].map((cells) => cells.join());
        return `${top}${lines.join("\n")}${end}`.replaceAll("\n", lineBreak);
      });
      const reads = await abridge(chunked(before, [100_000]), chunked(after, [300_001]), OPTIONS);
      for (const [nth, text] of [before, after].entries()) {
        const scan = await reads?.[nth](OPTIONS);
        if (!scan) continue;
        abridged += Number(scan.records.abridged.length < text.length - 100_000);
        const [plain] = await read(chunked(text), OPTIONS);
        if (!plain.profile) continue;
        const [own, expected] = [told(scan), told(plain)];
        // The first rows' types decide which columns are watched, and which get labels.
        const isWatched = (keys) => (key) => keys.some(([columns]) => columns[0] === key[0][0]);
        [own.keys, expected.keys] = [
          own.keys.filter(isWatched(expected.keys)),
          expected.keys.filter(isWatched(own.keys)),
        ];
        expect(own).toEqual(expected);
        for (const [index, { labels }] of plain.profile.columns.entries())
          expect(scan.profile.columns[index].labels ?? labels).toEqual(labels ?? scan.profile.columns[index].labels);
      }
    },
  );
  await fc.assert(property, { seed: 20_270_102, numRuns, endOnFailure: true });
  expect(abridged).toBeGreaterThan(numRuns / 2);
}, 600_000);

const ROWS = 70_000;
const table = (names, edits = []) => {
  const make = (row) => [...names.map((name) => COLUMNS[name](row)), PADDING, PADDING.repeat(3)];
  const rows = edited(times(ROWS, make), edits, make);
  return `${[[...names, "note", "more"], ...rows].map((cells) => cells.join()).join("\n")}\n`;
};
const EDITS = [
  ["cell", 30_000, 2, "N/A"],
  ["drop", 41_000, 90],
  ["cell", 55_555, 3, "Egham"],
];

test.each([
  ["a counter", ["n", "day", "price", "town"], EDITS, ["n"]],
  ["a pair", ["day", "shop", "price", "town"], EDITS, ["day", "shop"]],
  ["text", ["code", "paid", "price", "town"], EDITS, ["code"]],
  ["missing", ["paid", "weight", "price", "town"], EDITS.slice(0, 1), null],
  ["repeated", ["order_id", "day", "price", "town"], [["cell", 60_000, 0, `${2 ** 33 + 90_000}`]], ["order_id"]],
  ["in a row that is cut in two", ["n", "day", "price", "town"], [["cell", 60_000, 3, '"two\nlines"']], ["n"]],
])(
  "where the key is %s, the report is that of compressed files, which are read whole",
  async (_, names, edits, key) => {
    const [before, after] = [table(names), table(names, edits)];
    const reportOf = async (ending, pack) => {
      const files = { [`a.${ending}`]: pack(before), [`b.${ending}`]: pack(after) };
      const { json } = await gate(files).json(["diff", ...Object.keys(files)]);
      const text = JSON.stringify([json.changes, json.rows, json.errors], (name, value) =>
        name === "histogram" ? undefined : value,
      );
      return JSON.parse(text.replaceAll(".csv.gz", ".csv"));
    };
    const expected = await reportOf("csv.gz", (text) => gzipSync(text, { level: 1 }));
    expect(expected[0][0].key).toEqual(key);
    expect(await reportOf("csv", String)).toEqual(expected);
  },
);

test.each([
  ["the new version", 1],
  ["the old version", 0],
])("equal lines stay equal when one cell of %s changes how its column is read", async (_, nth) => {
  const texts = times(2, (side) => {
    const amount = (row) => (side === nth && row === 50_000 ? "1,5" : `${(row % 9) + 1},${100 + (row % 900)}`);
    return `id,amount,note\n${times(ROWS, (row) => `${row},"${amount(row)}",${PADDING.repeat(4)}\n`).join("")}`;
  });
  const { json } = await gate({ "a.csv": texts[0], "b.csv": texts[1] }).json(["diff", "a.csv", "b.csv"]);
  expect(json.changes).toMatchObject([{ rows: { added: 0, removed: 0, changed: 1 } }]);
});

test("a pull request names the line of a ragged row, and of one that differs", async () => {
  const names = ["n", "day", "price", "town"];
  const repo = gated(repository({ "data/orders.csv": table(names) }));
  repo.commit();
  repo.commit({ "data/orders.csv": table(names, [["line", 50_000, "1"]]) });
  expect((await repo.json(["check", "--base", "HEAD~1"])).json.errors).toMatchObject([{ line: 50_002 }]);
  repo.commit({ "data/orders.csv": table(names, [["cell", 50_000, 3, "Egham"]]) });
  expect((await repo.json(["check", "--base", "HEAD~2"])).json.changes).toMatchObject([
    { rows: { before: ROWS, after: ROWS, changed: 1 }, columns: [{ examples: [{ line: 50_002, after: "Egham" }] }] },
  ]);
});

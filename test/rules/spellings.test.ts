// The kernel types plain spellings, and DuckDB gets their bytes; every other goes through the classifier. Both must agree.
import { expect, test } from "vitest";
import { contract, project } from "../support/project.js";

/** For each type, common spellings and then rare ones. */
const SPELLINGS = {
  Int64: [
    ["0", "7", "-12", "9007199254740993"],
    ["+7", "(12)", "12-", "1 234", " 5 ", "-0", "-999", "twelve", "1.5", "007"],
  ],
  Float64: [
    ["0.1", "-19.99", "3", "2.500"],
    [".5", "1,234.50", "(0.25)", "5."],
  ],
  Boolean: [
    ["true", "FALSE", "True"],
    ["tRuE", " false"],
  ],
  Date32: [
    ["2024-02-29", "0001-01-01"],
    ["31/01/2024", "2024/1/2", "1 Jan 2024"],
  ],
  "Time(us)": [
    ["23:45:10", "00:00:00.250"],
    ["11:45 PM", "1:02"],
  ],
  "Timestamp(ns)": [["2024-01-31T01:02:03", "2024-01-31 01:02:03.123456789", "2024-01-31"], ["2024-01-31 1:02 pm"]],
  "Timestamp(us, UTC)": [
    ["2024-01-31T01:02:03Z", "2024-01-31 23:02:03.5-07:30"],
    ["2024-01-31 01:02 UTC", "2024-01-31T01:02:03+0200"],
  ],
  Uuid: [["123e4567-E89B-12d3-a456-426614174000"], [" 123e4567-e89b-12d3-a456-426614174000"]],
  Utf8: [
    ["plain", "00501", " a ", "ß🙂", "a,b;c|d", 'say "hi"', "#x", "na"],
    ["two\nlines", "two\r\nlines", "\ufeffx", "a\tb", "a\\b", "  "],
  ],
};
const TYPES = Object.keys(SPELLINGS);
const COLUMNS = TYPES.map((type, at) => ({ name: `c${at}`, type }));
const ROWS = 1500;

/** With `isPadded`, a space follows each value that is not text, which the kernel leaves to the classifier. */
function tableOf(seed, isPadded, { delimiter, ending, nullValues = ["", "NA", "\\N", "NaN"], decimal }) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (list) => list[below(list.length)];
  const cell = (type) => {
    const [common, rare] = SPELLINGS[type];
    const odd = [...rare, ...nullValues.map((marker) => ` ${marker}`), ...(type === "Utf8" ? ["", "NA", "null"] : [])];
    const value = below(12) === 0 ? pick(nullValues) : pick(below(500) === 0 ? odd : common);
    const bare = decimal && type === "Float64" ? value.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : value;
    const text = isPadded && type !== "Utf8" && bare ? `${bare} ` : bare;
    return /["\r\n]/.test(text) || text.includes(delimiter) || below(30) === 0
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  };
  const blanks = ["", delimiter.repeat(TYPES.length - 1)];
  const lines = Array.from({ length: ROWS }, () => (below(200) === 0 ? pick(blanks) : TYPES.map(cell).join(delimiter)));
  return [COLUMNS.map(({ name }) => name).join(delimiter), ...lines].join(ending);
}

test.each([
  [1, "\n", { delimiter: "," }],
  [2, "\r\n", { delimiter: ",", nullValues: ["", "-999", "é"] }],
  [3, "\n", { delimiter: ";", decimal: "," }],
  [4, "\r\n", { delimiter: "\t", quote: '"' }],
  [5, "\n", { delimiter: "|", nullValues: ["NULL"] }],
])("seed %i, with %j and %j", async (seed, ending, settings) => {
  const [fast, general] = [false, true].map((isPadded) => tableOf(seed, isPadded, { ...settings, ending }));
  const rules = [{ name: "all", sql: "select *, hex(c8) as bytes, c8 is null as missing from data" }];
  const [ours, theirs] = await Promise.all(
    [fast, general].map(async (text) => {
      const repo = project({ "driftgate.json": contract(COLUMNS, { rules, ...settings }), "data/a.csv": text });
      const { json } = await repo.json(["check"]);
      expect([json.errors, json.rows.map((row) => row.drift_status)]).toEqual([
        [],
        expect.arrayContaining(["RULE_VIOLATION"]),
      ]);
      return repo.read(json.rows.find(({ rule }) => rule).flagged_files[0]).split("\n");
    }),
  );
  expect(ours.length).toBeGreaterThan(0.95 * ROWS);
  expect(ours).toEqual(theirs);
});

test("a time past midnight in a timetable is later than one before it", async () => {
  const repo = project({ "t.csv": "trip,arrives,departs\n1,23:58:00,24:06:00\n2,25:00:00,24:10:00\n" });
  const { json } = await repo.json(["check", "t.csv", "--rule", "from data where arrives > departs"]);
  expect(json.rows).toMatchObject([{ violations: 1, line: 3 }]);
});

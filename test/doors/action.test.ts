import { describe, expect, test } from "vitest";
import { csv } from "../support/gate.js";
import { parquet } from "../support/parquet.js";
import { contract, project } from "../support/project.js";

const COLUMNS = { id: "Int64", total: "Float64" };
const GOOD = csv("id,total", "1,2.5");
const BAD = csv("id,total", "1,2.5", "2,oops");
const withFiles = (files) => project({ "driftgate.json": contract(COLUMNS), ...files });

test("a passing run says what it checked", async () => {
  const { code, outputs, summary, annotations, report } = await withFiles({
    "data/a.csv": GOOD,
    "data/b.parquet": parquet(COLUMNS),
  }).action();
  expect([code, annotations, report.status]).toEqual([0, [], "COMPLIANT"]);
  expect(outputs).toMatchObject({
    status: "COMPLIANT",
    size: "0",
    rows: "[]",
    promoted: "[]",
    blocked: "[]",
    "flagged-rows": "[]",
  });
  expect(summary).toMatch(/^## ✅ driftgate: No drift\n\nChecked 2 files in 1 dataset against driftgate.json\./);
});

test("a break fails the step, with the verdict, the fix and the table in that order", async () => {
  const repo = withFiles({
    "data/a.csv": GOOD,
    "data/b.csv": BAD,
    "data/c.parquet": parquet({ ...COLUMNS, tax: "Float64" }),
  });
  const { code, outputs, summary, annotations, report } = await repo.action();
  expect([code, outputs.status, outputs.size]).toEqual([1, "BREAKING", "1"]);
  expect(JSON.parse(outputs.rows)).toEqual(report.rows);
  expect(summary).toMatch(
    /^## ❌ driftgate: 1 breaking change, 1 additive change\n[\s\S]*`data\/b.csv:3`\n {2}- Fix: [\s\S]*\| type varies \| `total` \|/,
  );
  expect(annotations).toEqual([
    expect.stringMatching(
      /^::error title=DATA_TYPE_MUTATION orders%3A total,file=data\/b.csv,line=3::Expected Float64, found Utf8.*"aaaa" \(masked\).*Fix: /,
    ),
    expect.stringMatching(/^::notice title=NEW_COLUMN orders%3A tax,file=data\/c.parquet::/),
  ]);
});

test.each([
  [{ "data/a.csv": BAD }, { "fail-on": "never" }, 0],
  [{ "data/a.csv": "" }, { "fail-on": "never" }, 2],
  [{ "data/a.csv": csv("id,total,tax", "1,2,3") }, {}, 0],
  [{ "data/a.csv": csv("id,total,tax", "1,2,3") }, { "fail-on": "any" }, 1],
  [{ "data/a.csv": csv("id,total,tax", "1,2,3") }, { "fail-on-new-columns": "True" }, 1],
  [{ "data/a.csv": csv("ID,total", "1,2") }, { "ignore-case": true }, 0],
  [{ "a.csv": GOOD, "b.csv": csv("id", "1") }, { baseline: "a.csv", target: "b.csv" }, 1],
  [{ "a.csv": GOOD, "b.csv": BAD }, { command: "scan", files: "a.csv\n# b.csv\n" }, 0],
])("%j with %j exits %i", async (files, inputs, code) => {
  expect((await withFiles(files).action(inputs)).code).toBe(code);
});

test.each([
  ["never", BAD, /^## ⚠️ .*\n\nThis passes because `fail-on` is `never`/],
  [
    "any",
    csv("id,total,tax", "1,2,3"),
    /^## ❌ .*\n\nThis fails because `fail-on` is `any`[\s\S]*\| differs from the baseline \| `tax` \|/,
  ],
])("the summary says when fail-on: %s decides", async (failOn, content, opening) => {
  expect((await withFiles({ "data/a.csv": content }).action({ "fail-on": failOn })).summary).toMatch(opening);
});

test("with files and no contract it compares them with each other, and says how to start one", async () => {
  const { code, summary } = await project({
    "a/1.csv": GOOD,
    "a/2.csv": GOOD,
    "a/x/3.csv": BAD,
    "a/tmp/4.csv": "",
  }).action({ files: "a/**/*.csv\n!**/tmp/**" });
  expect(code).toBe(1);
  expect(summary).toMatch(/Checked 3 files in 1 dataset against each other[\s\S]*run `driftgate init` and commit/);
});

test("working-directory moves the paths, and annotations still start at the top", async () => {
  const { annotations, report } = await project({
    "sub/driftgate.json": contract(COLUMNS),
    "sub/data/a.csv": BAD,
  }).action({ "working-directory": "sub" });
  expect([report.rows[0].files, annotations[0]]).toEqual([
    ["data/a.csv"],
    expect.stringContaining("file=sub/data/a.csv,line=3"),
  ]);
});

test.each([
  [{ "fail-on-new-column": true }, /Did you mean fail-on-new-columns\?/],
  [{ "ignore-case": "yes" }, /true or false/],
  [{ command: "chek" }, /Did you mean check\?/],
  [{ "working-directory": "nowhere" }, /does not exist/],
  [{ contract: "gone.json" }, /no such contract/],
  [{ report: "data/a.csv/report.json" }, /cannot be written/],
])("%j is exit 2, and the report is still written", async (inputs, reason) => {
  const { code, outputs, report, annotations, summary, stderr } = await withFiles({ "data/a.csv": GOOD }).action(
    inputs,
  );
  expect([code, outputs.status, stderr]).toEqual([2, "ERROR", ""]);
  expect([report.errors[0].reason, annotations[0]]).toEqual([
    expect.stringMatching(reason),
    expect.stringMatching(reason),
  ]);
  expect(summary).toMatch(/^## ⛔ driftgate: Could not check/);
});

describe("GitHub's limits", () => {
  const names = Array.from({ length: 5000 }, (_, at) => `${"long_name_".repeat(20)}${at}`);

  test("hold when 5,000 columns go and 5,000 come, and errors are not crowded out", async () => {
    const repo = project({
      "driftgate.json": contract(Object.fromEntries(names.map((name) => [name, "Int64"]))),
      "data/a.csv": csv(names.map((name) => `new_${name}`).join(), names.map(() => 1).join()),
      "data/b.csv": "",
    });
    const { summary, annotations, outputs, report } = await repo.action();
    expect(report.rows).toHaveLength(10_000);
    expect(Buffer.byteLength(summary)).toBeLessThan(500_000);
    expect(summary).toMatch(/and 4,988 more\n {2}- 5,000 columns are missing/);
    expect(Object.values(outputs).join("").length).toBeLessThan(500_000);
    expect(JSON.parse(outputs.rows)[0]).toEqual(report.rows[0]);

    const errors = annotations.filter((line) => line.startsWith("::error"));
    expect([errors.length, annotations.length]).toEqual([10, 20]);
    expect(errors.at(-1)).toMatch(/title=Could not check,file=data\/b.csv.*4,991 more errors left out/);
    expect(Math.max(...annotations.map((line) => line.length))).toBeLessThan(4096);
  });

  test("hold when thousands of files share a finding, or fail", async () => {
    const files = Array.from({ length: 3000 }, (_, at) => [`data/${"x".repeat(200)}${at}.csv`, at % 2 ? BAD : ""]);
    const { summary, outputs } = await withFiles(Object.fromEntries(files)).action();
    expect(summary).toMatch(/1,450 more errors[\s\S]*and 1,499 more files/);
    expect(summary.length).toBeLessThan(50_000);
    expect(JSON.parse(outputs.rows)[0].files).toHaveLength(100);
  });
});

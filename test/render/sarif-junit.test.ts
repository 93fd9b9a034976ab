import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { SaxesParser } from "saxes";
import { describe, expect, test } from "vitest";
import { reportOf } from "../../src/model/report/verdict.js";
import { renderJunit } from "../../src/output/render/junit.js";
import { renderSarif } from "../../src/output/render/sarif.js";

const row = (more) => ({
  dataset: "orders",
  column_name: "total",
  expected_type: "Float64",
  actual_type: "Utf8",
  drift_status: "DATA_TYPE_MUTATION",
  severity: "breaking",
  files: ["data/a.csv"],
  ...more,
});
const report = (rows, more) =>
  reportOf({ rows, errors: [], datasets: [], baseline: { kind: "contract", contract: "terms.json" }, ...more });
const WAIVED = { severity: "notice", excused: { by: "waiver", severity: "breaking", reason: "agreed" } };
const ODD = '[x](http://a) {0} <img> & "q" ]]> ##[error]x\n::error::y\0\ud800';

describe("SARIF", () => {
  const path = createRequire(import.meta.url).resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const { id: _, $schema, ...schema } = JSON.parse(readFileSync(path, "utf8"));
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

  function runOf(text) {
    const log = JSON.parse(text);
    expect(validate(log) || validate.errors).toBe(true);
    return log.runs[0];
  }
  const sarif = (...args) => runOf(renderSarif(...args));
  const places = ({ results }) =>
    results.map(({ locations: [{ physicalLocation: at }] }) =>
      [at.artifactLocation.uri, at.region?.startLine ?? []].flat().join(":"),
    );
  const prints = ({ results }) => results.map((result) => result.partialFingerprints?.primaryLocationLineHash);

  test("a clean run has no results", () => {
    expect(sarif(report([]))).toMatchObject({ results: [], invocations: [{ executionSuccessful: true }] });
  });

  test("each file of a finding gets a result, and only the first has its line", () => {
    const rows = [row({ files: ["a.csv", "b #1.csv"], line: 9 }), row({ severity: "warning", files: ["c.csv"] })];
    const run = sarif(report(rows), { toRepositoryPath: (file) => `lake/${file}` });
    expect(places(run)).toEqual(["lake/a.csv:9", "lake/c.csv", "lake/b%20%231.csv"]);
    expect(run.results.map(({ level }) => level)).toEqual(["error", "warning", "error"]);
    expect(run.tool.driver.rules.map(({ id }) => id)).toContain(run.results[0].ruleId);
  });

  test("an edit, a remote file and a file outside the repository are shown on the contract", () => {
    const rows = [
      row({ files: ["terms.json"], in_contract: true, contract_line: 4 }),
      row({ files: ["s3://lake/a.csv"], line: 900, contract_line: 5 }),
      row({ files: ["../a.csv"], contract_line: 6 }),
    ];
    const run = sarif(report(rows), { toRepositoryPath: (file) => (file.startsWith("..") ? undefined : file) });
    expect(places(run)).toEqual(["terms.json:4", "terms.json:5", "terms.json:6"]);
    expect(run.results[1].message.text).toContain("s3://lake/a.csv");
  });

  test("an error is a result, and voids the upload only if nothing was read", () => {
    const errors = [
      { file: "a.parquet", reason: "It is cut short." },
      { file: null, reason: "No base." },
    ];
    const run = sarif(report([], { errors }));
    expect([places(run), run.invocations[0].executionSuccessful]).toEqual([["a.parquet", "terms.json"], false]);
    for (const partly of [report([row()], { errors }), report([], { errors, datasets: [{ files: 1 }] })])
      expect(sarif(partly).invocations[0].executionSuccessful).toBe(true);
  });

  test("a waived finding is left out, so that its alert closes", () => {
    expect(sarif(report([row(WAIVED)]))).toMatchObject({
      results: [],
      invocations: [{ toolExecutionNotifications: [] }],
    });
  });

  test("fingerprints tell apart the columns of one header or line, and the aspects of one column", () => {
    const withAspect = (aspect) => row({ aspect });
    const columns = [1, 7].flatMap((line) => ["a", "b"].map((name) => row({ column_name: name + line, line })));
    const found = prints(sarif(report([...columns, withAspect("date"), withAspect("name")])));
    expect(new Set(found.filter(Boolean)).size).toBe(6);
  });

  test("a result that is alone on its line is fingerprinted by the upload action, which then has nothing to warn of", () => {
    const run = sarif(report([row({ line: 2 }), row({ line: 1, column_name: "id" })]));
    expect([places(run), prints(run)]).toEqual([
      ["data/a.csv:2", "data/a.csv"],
      [undefined, expect.any(String)],
    ]);
  });

  test("names make neither links nor placeholders", () => {
    const [{ message }] = sarif(report([row({ column_name: ODD, files: [ODD], value: "private" })])).results;
    expect(message.text).toContain("\\[x\\](http://a) {{0}}");
  });

  test.each([
    ["files", [row({ files: Array.from({ length: 30_000 }, (_, n) => `${n}`) })]],
    ["long names", [row({ column_name: "é".repeat(5000), files: Array.from({ length: 9000 }, (_, n) => `${n}`) })]],
  ])("too many %s stay within GitHub's limits, and crowd out no finding", (_, rows) => {
    const text = renderSarif(report([...rows, row({ severity: "warning" })]));
    const { results, invocations } = JSON.parse(text).runs[0];
    expect(Buffer.byteLength(text)).toBeLessThan(10_000_000);
    expect(results.length).toBeLessThanOrEqual(5000);
    expect(results[1].level).toBe("warning");
    const leftOut = (rows[0].files.length + 1 - results.length).toLocaleString("en");
    expect(invocations[0].toolExecutionNotifications[0].message.text).toContain(`${leftOut} more results`);
  });
});

describe("JUnit", () => {
  /** Every element, in order. The parser throws on anything that is not well formed. */
  function elements(text) {
    const found = [];
    const parser = new SaxesParser();
    parser.on("opentag", ({ name, attributes }) => found.push({ tag: name, ...attributes }));
    parser.write(text).close();
    return found;
  }
  const tagged = (text, name) => elements(text).filter(({ tag }) => tag === name);

  test("has a suite for each dataset, and counts that add up", () => {
    const rows = [row(), row({ actual_type: "Boolean" }), row(WAIVED), row({ severity: "additive", column_name: "n" })];
    const datasets = ["orders", "users"].map((name) => ({ name, files: 2 }));
    const text = renderJunit(report(rows, { datasets, errors: [{ file: null, reason: "No base." }] }));
    expect(elements(text)[0]).toMatchObject({ tests: "6", failures: "2", errors: "1" });
    expect(tagged(text, "testsuite")).toMatchObject([
      { name: "orders", tests: "4", failures: "2", skipped: "1" },
      { name: "users", tests: "1", failures: "0" },
      { name: "driftgate", tests: "1", errors: "1" },
    ]);
    expect(new Set(tagged(text, "testcase").map(({ name }) => name)).size).toBe(6);
    expect(tagged(text, "failure")[0].message).toBe("Expected Float64, found Utf8.");
  });

  test.each([
    ["breaking", 1],
    ["any", 2],
    ["never", 0],
  ])("fails the tests that fail-on %s fails", (failOn, failures) => {
    const rows = ["breaking", "warning", "notice"].map((severity) => row({ severity }));
    expect(tagged(renderJunit(report(rows), { failOn }), "failure")).toHaveLength(failures);
  });

  test("a run with nothing to check has one test", () => {
    expect(elements(renderJunit(report([])))[0]).toMatchObject({ tests: "1", failures: "0" });
  });

  test("names stay text, in XML and in a runner's log", () => {
    const text = renderJunit(report([row({ dataset: ODD, column_name: ODD, files: [ODD] })]));
    expect(tagged(text, "testsuite")[0].name).toBe(`${ODD.slice(0, -2)}\ufffd\ufffd`);
    expect(text).not.toMatch(/##\[|^\s*::/m);
  });
});

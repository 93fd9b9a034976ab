// Each folder in __fixtures__/pairs is one case: before/, after/ and the findings between them. make.py writes them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, diff, init } from "../dist/index.js";
import { repository } from "./support/git.js";
import { CLEAN_ENV, cli, fixture, project } from "./support/project.js";
import { filesIn } from "./support/sources.js";

const cases = readdirSync(fixture("pairs"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const finding = ({ column_name, drift_status, severity, expected_type, actual_type }) =>
  `${severity} ${drift_status} ${column_name}: ${expected_type} to ${actual_type}`;

function expectFindings({ rows, errors }, findings) {
  expect(errors).toEqual([]);
  expect(rows.map(finding).sort()).toEqual(findings.map(finding).sort());
}

async function expectRun(run, findings) {
  const { code, stdout } = await run;
  expectFindings(JSON.parse(stdout), findings);
  expect(code).toBe(findings.some(({ severity }) => severity === "breaking") ? 1 : 0);
}

const expected = (path) => existsSync(path) && JSON.parse(readFileSync(path, "utf8"));
const hasContract = (name) => name.startsWith("contract-");

test.each(cases.filter(hasContract))("%s", async (name) => {
  const path = (file) => fixture(`pairs/${name}/${file}`);
  const repo = repository(filesIn(path("before")));
  expectFindings(await check({ base: "HEAD", workingDirectory: repo.dir, env: CLEAN_ENV }), []);
  repo.git("rm", "-r", "--quiet", ".");
  repo.commit(filesIn(path("after")));
  await expectRun(repo.cli(["check", "--base", "HEAD~1", "-f", "json"]), expected(path("expected.json")));
});

describe.each(cases.filter((name) => !hasContract(name)))("%s", (name) => {
  const cwd = fixture(`pairs/${name}`);
  const findings = expected(join(cwd, "expected.json"));

  test("diff gives the findings and the exit code", async () => {
    // The pair lies in this checkout, whose code is not its readers.
    await expectRun(cli(["diff", "before", "after", "--impact=false", "-f", "json"], { cwd }), findings);
  });

  test.each(["before", "after"])("%s agrees with itself", async (side) => {
    const report = await diff({ baseline: side, target: side, workingDirectory: cwd, env: CLEAN_ENV });
    // A stray index is said of the file, not of a difference.
    expectFindings(report, side === "after" ? findings.filter((row) => row.drift_status === "STRAY_INDEX") : []);
  });

  test("check gives the findings against the contract that init wrote", async () => {
    const repo = project();
    const settings = { workingDirectory: repo.dir, env: CLEAN_ENV };
    const data = project(filesIn(join(cwd, "before")), repo.path("data"));
    expect((await init(settings)).errors).toEqual([]);
    const contract = JSON.parse(repo.read("driftgate.json"));
    // A case may change the file's format, and so its name.
    for (const dataset of Object.values(contract.datasets)) dataset.files = ["data/**"];
    repo.write({ "driftgate.json": contract }).remove("data");
    data.write(filesIn(join(cwd, "after")));
    expectFindings(await check(settings), expected(join(cwd, "expected-check.json")) || findings);
  });
});

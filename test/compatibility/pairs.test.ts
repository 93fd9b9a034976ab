// Every pair of __fixtures__/pairs that the release could be asked about, through both builds.
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { repository } from "../support/git.js";
import { CLEAN_ENV, fixture, project } from "../support/project.js";
import { filesIn } from "../support/sources.js";
import { expectSame, released } from "./builds.js";

const PAIRS = readdirSync(fixture("pairs"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const sideOf = (name, side) => fixture(`pairs/${name}/${side}`);

/** One repository for all pairs, each in a folder: its first commit has `before`, and its second `after`. */
const history = realpathSync(mkdtempSync(join(tmpdir(), "driftgate-")));
afterAll(() => rmSync(history, { recursive: true, force: true }));
beforeAll(() => {
  const repo = repository({}, history);
  for (const side of ["before", "after"]) {
    for (const name of PAIRS) {
      rmSync(repo.path(name), { recursive: true, force: true });
      cpSync(sideOf(name, side), repo.path(name), { recursive: true });
    }
    repo.commit();
  }
});

test.each(PAIRS)("check against the base: %s", async (name) => {
  await expectSame(`base ${name}`, (build) => build.report("check", join(history, name), { base: "HEAD~1" }));
});

describe.each(PAIRS.filter((name) => !name.startsWith("contract-")))("%s", (name) => {
  const folder = fixture(`pairs/${name}`);

  test("diff, scan and schema", async () => {
    // The pair lies in this checkout, whose code is not its readers.
    const sides = { baseline: "before", target: "after", impact: false };
    await expectSame(`diff ${name}`, (build) => build.report("diff", folder, sides));
    const both = { files: ["before", "after"], recursive: true };
    await expectSame(`scan ${name}`, (build) => build.report("scan", folder, both));
    const [file] = Object.keys(filesIn(sideOf(name, "after"))).sort();
    const settings = { workingDirectory: sideOf(name, "after"), env: CLEAN_ENV, log() {} };
    await expectSame(`schema ${name}`, ({ library }) => library.schema(file, settings).catch(() => ({})));
  });

  test("the contract that the release wrote", async () => {
    const repo = project();
    cpSync(sideOf(name, "before"), repo.path("data"), { recursive: true });
    expect((await released.report("init", repo.dir)).errors).toEqual([]);
    await expectSame(`unchanged ${name}`, (build) => build.report("check", repo.dir));

    const contract = JSON.parse(repo.read("driftgate.json"));
    // A pair may change the file's format, and so its name.
    for (const dataset of Object.values(contract.datasets)) dataset.files = ["data/**"];
    repo.write({ "driftgate.json": contract }).remove("data");
    cpSync(sideOf(name, "after"), repo.path("data"), { recursive: true });
    await expectSame(`contract ${name}`, (build) => build.report("check", repo.dir));
    await expectSame(`update ${name}`, async (build) => {
      const { exit } = await build.report("update", repo.write({ "driftgate.json": contract }).dir);
      return { exit, contract: JSON.parse(repo.read("driftgate.json")) };
    });
  });
});

import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gate, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { BAD, COLUMNS, GOOD, landing } from "../support/intake.js";
import { contract } from "../support/project.js";

/** Writes files whose paths are Latin-1. */
function withLatin1(repo, files) {
  const bytesOf = (path) => Buffer.concat([Buffer.from(`${repo.dir}/`), Buffer.from(path, "latin1")]);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(bytesOf(path.slice(0, path.lastIndexOf("/"))), { recursive: true });
    writeFileSync(bytesOf(path), text);
  }
  return repo;
}

const checked = (files) => withLatin1(gate({ "driftgate.json": contract(COLUMNS), "data/a.csv": GOOD }), files).check();

describe.runIf(process.platform === "linux")("a name that is not UTF-8", () => {
  test.each(["data/café.csv", "data/café/b.csv", "data/café/deep/été.csv"])("%s is read", async (path) => {
    const { rows, errors } = await checked({ [path]: BAD, "data/née.png": "" });
    expect(errors).toEqual([]);
    expect(rows).toMatchObject([{ drift_status: "DROPPED_COLUMN", files: [path.replaceAll("é", "\ufffd")] }]);
  });

  test.each([
    ["data/é.csv", "data/è.csv"],
    ["data/é/a.csv", "data/è/a.csv"],
  ])("%s and %s cannot be told apart, which is an error", async (one, other) => {
    const { code, errors } = await checked({ [one]: GOOD, [other]: BAD });
    expect([code, errors[0].reason]).toEqual([2, expect.stringContaining("Rename them in UTF-8")]);
  });

  test("is compared with the base", async () => {
    const repo = gated(repository());
    for (const text of [GOOD, BAD]) withLatin1(repo, { "café/été.csv": text }).commit();
    expect((await repo.check({ base: "HEAD~1" })).found).toEqual(["breaking DROPPED_COLUMN total"]);
  });

  test("is reported by intake, which moves the rest", async () => {
    const repo = withLatin1(landing({ "in/a.csv": GOOD, "in/\ufffd.csv": GOOD.replace("1,", "2,") }), {
      "in/café.csv": GOOD,
      "in/été/b.csv": GOOD,
    });
    const { code, json } = await repo.intake();
    expect([code, repo.has("data/a.csv"), repo.has("data/\ufffd.csv")]).toEqual([2, true, true]);
    expect(json.errors.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringContaining("not UTF-8")));
  });
});

test("intake reports a linked folder, and leaves what is in it", async () => {
  const repo = landing({ "private/b.csv": GOOD, "in/a.csv": GOOD });
  symlinkSync(repo.path("private"), repo.path("in/more"));
  const { code, json } = await repo.intake();
  expect([code, repo.has("data/a.csv"), repo.has("private/b.csv")]).toEqual([2, true, true]);
  expect(json.errors).toMatchObject([{ file: "in/more", reason: expect.stringContaining("link to a folder") }]);
});

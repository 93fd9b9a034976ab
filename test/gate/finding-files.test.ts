import { symlinkSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { csv, gate, gated, jsonl } from "../support/gate.js";
import { repository } from "../support/git.js";
import { parquet } from "../support/parquet.js";
import { contract, project } from "../support/project.js";

const GOOD = csv("id,name", "1,a");
const COLUMNS = { id: "Int64", name: "Utf8" };
const PARQUET = parquet(COLUMNS);
const filesOf = (report) => report.datasets[0].grid.variants.flatMap((variant) => variant.files);
const checked = (files, patterns = ["data/**"]) =>
  gate({ "driftgate.json": contract(COLUMNS, { files: patterns }), ...files });

describe("what is data", () => {
  test("any letter case, compression, and content where the name says nothing", async () => {
    const files = {
      "data/a.CSV": GOOD,
      "data/b.Parquet": PARQUET,
      "data/c.csv.gz": gzipSync(GOOD),
      "data/d.blob": PARQUET,
      "data/e.txt": GOOD,
    };
    const more = {
      "data/part-0": jsonl({ id: 1, name: "a" }, { id: 2, name: "b" }),
      "data/part-1": PARQUET,
      "data/part-2.gz": gzipSync(GOOD),
    };
    const report = await checked({ ...files, ...more }).check();
    expect([report.errors, report.found, filesOf(report)]).toEqual([[], [], Object.keys({ ...files, ...more })]);
  });

  test("markers, hidden files, settings and prose are not", async () => {
    const names = [
      "_SUCCESS",
      "_metadata",
      "_common_metadata",
      ".a.csv",
      "a.csv.crc",
      "_temporary/0/a.csv",
      "node_modules/x/a.csv",
      "package.json",
      "gha-creds-1.json",
      "~$book.xlsx",
      "README.md",
      "LICENSE",
      "notes.txt",
    ];
    const junk = Object.fromEntries(names.map((name) => [`data/${name}`, "Hello, world\nand goodbye\n"]));
    const report = await checked({ ...junk, "data/settings.json": { debug: true }, "data/a.csv": GOOD }).check();
    expect([report.errors, report.found, filesOf(report)]).toEqual([[], [], ["data/a.csv"]]);
  });

  test("a job's part is data however little is left of it, and other numbered files get a note", async () => {
    const report = await checked({
      "data/part-00000": GOOD,
      "data/part-00001": csv("id", "1"),
      "data/3.txt": "Hello",
    }).check();
    expect([report.found, report.notes]).toEqual([
      ["breaking DROPPED_COLUMN name"],
      [expect.stringContaining("Passed over data/3.txt")],
    ]);
  });

  test("a header that starts like a binary format's magic is a header", async () => {
    const report = await gate({ "a.csv": csv("ORC,PAR1", "1,2") }).scan({ files: ["a.csv"] });
    expect(report.datasets[0].grid.columns.map(({ name }) => name)).toEqual(["ORC", "PAR1"]);
  });

  test("a file whose ending a contract spells out must hold data", async () => {
    const { errors } = await checked(
      { "data/a.json": [{ id: 1, name: "a" }], "data/b.json": { error: "rate limited" } },
      ["data/*.json"],
    ).check();
    expect(errors).toMatchObject([{ file: "data/b.json", dataset: "orders" }]);
  });
});

describe("a file that cannot be checked", () => {
  const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 12\n`;

  test.each([
    ["x.parquet", "", /empty/],
    ["x.csv", "", /empty/],
    ["x.parquet", PARQUET.subarray(0, -9), /truncated|cut/],
    ["x.parquet", Buffer.concat([Buffer.from("PARE"), PARQUET.subarray(4, -4), Buffer.from("PARE")]), /encrypted/],
    ["x.parquet", GOOD, /named as Parquet but holds delimited text/],
    ["x.csv", PARQUET, /named as CSV but holds Parquet/],
    ["x.arrow", PARQUET, /named as Arrow but holds Parquet/],
    ["x.csv", jsonl({ id: 1, name: "a" }), /named as CSV but holds JSON/],
    ["x.csv", "<!DOCTYPE html>\n<html>404</html>", /HTML/],
    ["x.parquet", POINTER, /Git LFS pointer/],
    ["x.csv", POINTER, /Git LFS pointer/],
    ["x.json", "", /empty/],
    ["000002_0", "", /empty/],
    ["part-00002", "<html>503</html>", /HTML/],
    ["x.xls", "old", /Save it as .xlsx/],
    ["x.csv.bz2", "BZh", /gzip, zstd or zip/],
  ])("%s is exit 2 with its cause, and the others are still compared (%#)", async (name, content, reason) => {
    const report = await checked({ [`data/${name}`]: content, "data/a.csv": csv("id", "1") }).check();
    expect(report).toMatchObject({ status: "ERROR", code: 2, found: ["breaking DROPPED_COLUMN name"] });
    expect(report.errors).toEqual([{ file: `data/${name}`, reason: expect.stringMatching(reason), dataset: "orders" }]);
  });

  test.each([
    ["data/x.csv", "nowhere.csv", /link to something that does not exist/],
    ["data/x.csv", "x.csv", /loop/],
    ["data/again", ".", /loop/],
    ["data/again", "..", /loop/],
  ])("a link from %s to %s", async (link, target, reason) => {
    const repo = checked({ "data/a.csv": GOOD });
    symlinkSync(target, repo.path(link));
    const report = await repo.check();
    expect([report.errors, filesOf(report)]).toMatchObject([
      [{ file: link, reason: expect.stringMatching(reason) }],
      ["data/a.csv"],
    ]);
  });

  test("sound links are followed", async () => {
    const repo = checked({ "store/a.csv": GOOD, "data/keep.csv": GOOD });
    symlinkSync("../store", repo.path("data/linked"));
    symlinkSync("../store/a.csv", repo.path("data/b.csv"));
    expect(filesOf(await repo.check())).toEqual(["data/b.csv", "data/keep.csv", "data/linked/a.csv"]);
  });

  test.each([
    [["data/*.csv", "dta/*.csv"], "dta/*.csv"],
    [["data/*.csv", "docs/**"], "docs/**"],
    [["data/*.csv", "!data/a.csv"], "data/*.csv"],
    [["data/*.{csv,tsv}"], "data/*.{csv,tsv}"],
  ])("of %j, %s matches no data", async (patterns, culprit) => {
    const { errors, code } = await checked({ "data/a.csv": GOOD, "docs/a.json": { a: 1 } }, patterns).check();
    expect([code, errors.map((error) => error.file)]).toEqual([2, [culprit]]);
  });
});

describe("patterns", () => {
  const files = { "data/a.csv": GOOD, "data/tmp/b.csv": GOOD, "data/tmp/keep.csv": GOOD, "data/x [1].csv": GOOD };

  test.each([
    [
      ["data/**/*.csv", "!**/tmp/**"],
      ["data/a.csv", "data/x [1].csv"],
    ],
    [
      ["data", "!data/tmp", "!data/x*", "data/tmp/keep.csv"],
      ["data/a.csv", "data/tmp/keep.csv"],
    ],
    [["./data/tmp/../a.csv", "data/a.*"], ["data/a.csv"]],
    [["data/x [1].csv"], ["data/x [1].csv"]],
    [["data\\tmp\\*.csv"], ["data/tmp/b.csv", "data/tmp/keep.csv"]],
  ])("%j", async (patterns, matched) => {
    expect(filesOf(await checked(files, patterns).check())).toEqual(matched);
  });

  test("are relative to the contract, and the report to the working directory", async () => {
    const repo = gate({
      "terms/c.json": contract(COLUMNS, { files: ["../data/*.csv"] }),
      "data/a.csv": csv("id", "1"),
    });
    const { rows } = await repo.check({ contract: "terms/c.json" });
    expect(rows).toMatchObject([{ files: ["data/a.csv"], waiver: { files: ["../data/a.csv"] } }]);
  });

  test("a contract cannot read outside the workspace, by path or by link, nor git's own files", async () => {
    const outside = project({ "secret.csv": csv("hunter2", "1") });
    for (const pattern of [
      outside.path("secret.csv"),
      `${outside.dir}/*`,
      "link.csv",
      "l*.csv",
      "folder/*",
      "f*/*",
      ".git/config",
    ]) {
      const repo = gated(repository({ "driftgate.json": contract(COLUMNS, { files: [pattern] }) }));
      symlinkSync(outside.path("secret.csv"), repo.path("link.csv"));
      symlinkSync(outside.dir, repo.path("folder"));
      const report = await repo.check();
      expect(report.errors, pattern).toMatchObject([
        { reason: expect.stringMatching(/outside the workspace|credentials/) },
      ]);
      expect(JSON.stringify(report)).not.toContain("hunter2");
    }
  });

  test("workspace lets it reach further", async () => {
    const outside = project({ "a.csv": GOOD });
    expect((await checked({}, [outside.path("a.csv")]).check({ workspace: outside.dir })).code).toBe(0);
  });

  test("named files narrow a check, and one that no dataset covers is no pass", async () => {
    const repo = checked({ "data/a.csv": GOOD, "data/b.csv": csv("id", "1"), "other.csv": GOOD });
    expect(await repo.check({ files: ["data/a.csv"] })).toMatchObject({ code: 0, found: [], datasets: [{ files: 1 }] });
    expect((await repo.check({ files: ["other.csv"] })).errors[0].reason).toContain(
      "No dataset in driftgate.json covers",
    );
    expect((await repo.check({ files: ["data/c.csv"] })).errors).toMatchObject([{ file: "data/c.csv" }]);
  });
});

test("data that no dataset covers is a notice, unless it is ignored, excluded or another contract's", async () => {
  const repo = gated(
    repository({
      "driftgate.json": contract(COLUMNS, { files: ["data/**", "!data/tmp", "!fixtures"] }),
      ".gitignore": "build\n",
      "fixtures/a.csv": GOOD,
      ...{
        "data/a.csv": GOOD,
        "data/tmp/a.csv": GOOD,
        "build/a.csv": GOOD,
        "sub/a.csv": GOOD,
        "sub/driftgate.json": {},
      },
      ...{ "seeds/a.csv": GOOD, "seeds/b.json": [{ a: 1 }], "seeds/part-0": PARQUET, "settings.json": { a: 1 } },
    }),
  );
  const report = await repo.check({ failOn: "any" });
  expect(report.notes).toEqual([expect.stringContaining("of their own: sub.")]);
  expect((await repo.check({ workingDirectory: repo.path("data/tmp") })).errors[0].reason).toContain("-C ../..");
  expect(report).toMatchObject({
    code: 0,
    rows: [{ drift_status: "UNCOVERED_FILE", files: ["seeds/a.csv", "seeds/b.json", "seeds/part-0"] }],
  });
});

test.each([
  [{}, {}, /driftgate init/],
  [{ "a.csv": GOOD }, { contract: "gone.json", files: ["a.csv"] }, /no such contract/],
  [{ "driftgate.json": { version: 1, datasets: {} } }, {}, /no dataset/],
])("a check with nothing to go by is exit 2 (%#)", async (files, settings, reason) => {
  expect(await gate(files).check(settings)).toMatchObject({
    code: 2,
    errors: [{ reason: expect.stringMatching(reason) }],
  });
});

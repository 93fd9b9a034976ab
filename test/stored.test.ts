// What an earlier release stored must open, whole, in this one. Add to __fixtures__/stored; never edit it.
import { cpSync, readFileSync, statSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { filesIn, listener, placesUnder } from "./support/intake.js";
import { fixture, project } from "./support/project.js";

function restored(name) {
  const repo = project();
  cpSync(fixture(`stored/${name}`), repo.dir, { recursive: true });
  return repo;
}

const under = (prefix, files) => Object.fromEntries(Object.entries(files).filter(([path]) => path.startsWith(prefix)));

describe.each(["v1", "v2"])("%s", (version) => {
  test("the contract gives the stored report, to which fields may have been added", async () => {
    const isFree = (key) => ["timestamp", "detail"].includes(key);
    const stored = JSON.parse(readFileSync(fixture(`stored/${version}/report.json`), "utf8"), (key, value) =>
      isFree(key) ? expect.any(String) : value,
    );
    for (const error of stored.errors) error.reason = expect.any(String);
    expect((await restored(`${version}/contract`).json(["check"])).json).toMatchObject(stored);
  });

  test("the contract loses no key when it is rewritten", async () => {
    const repo = restored(`${version}/contract`).write({ "in/users.csv": "name\nx\n" });
    const before = JSON.parse(repo.read("driftgate.json"));
    await repo.cli([...placesUnder(), "--register"]);
    expect(JSON.parse(repo.read("driftgate.json"))).toEqual({
      ...before,
      datasets: { ...before.datasets, users: expect.anything() },
    });
  });
});

describe("version 1", () => {
  // finished.csv has only its record. owed.csv has moved, but its alert was refused. The run that judged
  // unfinished.csv was killed before it had made the copy.
  describe("intake's audit folder", () => {
    const INTAKE = [...placesUnder(), "--audit-to", "audit"];

    /** Long after the kill. `plan` is the journal's entry for unfinished.csv. */
    function afterTheKill() {
      const repo = restored("v1/intake");
      const work = Object.entries(under("audit/work/", filesIn(repo.dir)));
      for (const [path] of work) utimesSync(repo.path(path), 0, 0);
      const [path, text] = work.find(([, each]) => JSON.parse(each).record?.path === "unfinished.csv");
      return { repo, path, plan: JSON.parse(text) };
    }

    function expectFinished(repo) {
      const [before, after] = [filesIn(fixture("stored/v1/intake")), filesIn(repo.dir)];
      expect([under("in/", after), under("audit/work/", after)]).toEqual([{}, {}]);
      expect(under("data/", after)).toEqual(under("data/", before));
      expect(under("held/", after)).toEqual({
        ...under("held/", before),
        "held/unfinished.csv": before["in/unfinished.csv"],
        "held/.driftgate-intake": after["held/.driftgate-intake"],
      });
      expect(after).toMatchObject(under("audit/records/", before));
    }

    const recordsOf = (repo, name) =>
      Object.entries(filesIn(repo.path(`audit/records/${name}`)))
        .filter(([path]) => path.endsWith(".json"))
        .map(([, text]) => JSON.parse(text));

    test("a record tells a repeated event from a mistake", async () => {
      const { repo } = afterTheKill();
      repo.remove("audit/work");
      const codeFor = async (file) => (await repo.cli([...INTAKE, file])).code;
      expect([await codeFor("in/finished.csv"), await codeFor("in/never.csv")]).toEqual([0, 2]);
    });

    test("the next run carries out the stored verdict, and sends the alerts that are owed", async () => {
      const [{ repo, path, plan }, hook] = [afterTheKill(), await listener()];
      // A plan knows its file by inode and times, which no checkout keeps. This is version 1's spelling of them.
      const { ino, size, mtimeMs, ctimeMs } = statSync(repo.path("in/unfinished.csv"));
      const source = { size, version: `${ino}-${size}-${mtimeMs}-${ctimeMs}`, modified: mtimeMs };
      // Without its rule, the contract would promote a file that was judged afresh.
      const contract = JSON.parse(repo.read("driftgate.json"));
      delete contract.datasets.orders.rules;
      repo.write({ [path]: { ...plan, source }, "driftgate.json": contract });

      const { code, json } = await repo.json([...INTAKE, "--webhook-url", hook.url]);
      expectFinished(repo);
      expect(recordsOf(repo, "unfinished.csv")).toMatchObject([plan.record]);
      expect([code, json.intake.files.map(({ file }) => file)]).toEqual([1, ["in/unfinished.csv"]]);
      expect(json.rows).toMatchObject([{ rule: "not negative", violations: 1, line: 2 }]);
      expect(repo.read(json.rows[0].flagged_files[0])).toBe(repo.read(plan.record.findings[0].flagged_files[0]));
      expect(hook.heard.map((body) => JSON.parse(body))).toMatchObject([
        { blocked: [{ file: "in/owed.csv" }], rows: [{ drift_status: "DROPPED_COLUMN", column_name: "total" }] },
        { blocked: [{ file: "in/unfinished.csv" }], rows: [{ drift_status: "RULE_VIOLATION" }] },
      ]);
    });

    test("a landing file that was restored from a backup is judged afresh, once", async () => {
      const { repo } = afterTheKill();
      expect((await repo.cli(INTAKE)).code).toBe(1);
      expectFinished(repo);
      expect(recordsOf(repo, "unfinished.csv")).toMatchObject([{ outcome: "Blocked" }]);
    });
  });
});

// finished.csv is promoted, and resent.csv was blocked as its copy. A run admitted the unique ids of listed.csv and
// unfinished.csv, failed to copy the second, and was killed as it listed the first.
describe("version 2 of intake's audit folder", () => {
  const INTAKE = [...placesUnder(), "--audit-to", "audit"];

  /** Long after the kill, with unfinished.csv as its plan and its admission know it. */
  function afterTheKill() {
    const repo = restored("v2/intake");
    const { ino, size, mtimeMs, ctimeMs } = statSync(repo.path("in/unfinished.csv"));
    for (const [path, text] of Object.entries(under("audit/", filesIn(repo.dir)))) {
      const stored = JSON.parse(text);
      const source = { ...stored.source, version: `${ino}-${size}-${mtimeMs}-${ctimeMs}`, modified: mtimeMs };
      if (stored.source && (stored.record ?? stored).path === "unfinished.csv")
        repo.write({ [path]: { ...stored, source } });
      utimesSync(repo.path(path), 0, 0);
    }
    return repo;
  }

  test("the next run finishes the move, and offers the loader only the file that was never listed", async () => {
    const repo = afterTheKill();
    const { code, json } = await repo.json(INTAKE);
    expect([code, json.intake.files.map(({ destination, repeat }) => [destination, repeat])]).toEqual([
      0,
      [
        ["data/listed.csv", true],
        ["data/unfinished.csv", undefined],
      ],
    ]);
    const after = filesIn(repo.dir);
    expect([under("in/", after), under("audit/work/", after)]).toEqual([{}, {}]);
    expect(after).toMatchObject(under("audit/records/", filesIn(fixture("stored/v2/intake"))));
  });

  test("an admitted id and a promoted hash still count, for another landing place too", async () => {
    const repo = afterTheKill().write({ "other/a.csv": "id,total\n3,9.5\n", "other/b.csv": "id,total\n1,2.5\n" });
    repo.remove("data/finished.csv");
    const { json } = await repo.json([...INTAKE, "--from", "other"]);
    expect(json.rows).toMatchObject([
      { constraint: "unique", files: ["other/a.csv"] },
      { drift_status: "DUPLICATE_FILE", files: ["other/b.csv"] },
    ]);
  });

  test("quarantine knows why its file is held", async () => {
    const { json } = await afterTheKill().json(["quarantine", "--quarantine-to", "held", "--audit-to", "audit"]);
    expect(json.quarantine.files).toMatchObject([
      { file: "held/resent.csv", findings: [{ drift_status: "DUPLICATE_FILE" }] },
    ]);
  });
});

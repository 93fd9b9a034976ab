import { cpSync, renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { quarantine } from "../../src/index.js";
import { jira, states } from "../notify/stand-ins/trackers.js";
import { brief } from "../support/gate.js";
import { BAD, GOOD, interfering, landing, listener, placesUnder, QUARANTINE } from "../support/intake.js";
import { CLEAN_ENV, contract, fixture, project } from "../support/project.js";

const OTHER = "id,total\n2,7.5\n";
const KEEP = ["--on-collision", "keep"];
const LOOSER = { "driftgate.json": contract({ id: "Int64" }) };
const outcomes = ({ json }) => Object.fromEntries(json.intake.files.map(({ file, outcome }) => [file, outcome]));
const heldIn = ({ json }) => json.quarantine.files.map(({ file }) => file);

async function holding(files, args = [], env = {}) {
  const repo = landing(files);
  await repo.intake(args, env);
  return repo;
}

describe("the list", () => {
  test("says what is held, since when and why, through every door", async () => {
    const repo = await holding({ "in/eu/a.csv": BAD, "in/b.csv": GOOD });
    repo.write({ "in/eu/a.csv": "id\n2\n", "held/stray.csv": GOOD });
    await repo.intake();
    const { code, json } = await repo.quarantine();
    const since = repo
      .records()
      .find(({ path }) => path === "eu/a.csv")
      .time.replace(/\.\d+/, "");
    const first = {
      file: "held/eu/a.csv",
      dataset: "orders",
      since,
      reason: "It fails the contract: DROPPED_COLUMN total.",
    };
    expect([code, json.quarantine.files.length]).toEqual([0, 3]);
    expect(json.quarantine.files).toContainEqual(expect.objectContaining(first));
    expect(json.quarantine.files.map(({ dataset }) => dataset)).toEqual(["orders", "orders", null]);

    const { stdout } = await repo.cli(["quarantine", "--quarantine-to", "held"]);
    expect(stdout).toContain(`held/eu/a.csv  orders, since ${since}\n  ${first.reason}`);
    expect(stdout).toMatch(/Quarantine holds 3 files\.\n$/);
    const { outputs, summary, stdout: log } = await repo.action({ command: "quarantine", "quarantine-to": "held" });
    expect(JSON.parse(outputs.held)).toEqual(heldIn({ json }));
    for (const text of [summary, log]) expect(text).toMatch(/^(?=.*Quarantine holds 3 files)(?=.*held\/eu\/a\.csv)/s);
    const report = await quarantine({ quarantineTo: "held", workingDirectory: repo.dir, env: CLEAN_ENV });
    expect(report.quarantine).toEqual(json.quarantine);
  });

  test("has the files that 1.0 blocked, which can be retried", async () => {
    const repo = project();
    cpSync(fixture("stored/v1/intake"), repo.dir, { recursive: true });
    const args = [...QUARANTINE, "--audit-to", "audit"];
    repo.remove("audit/work");
    expect((await repo.json(args)).json.quarantine.files).toMatchObject([{ file: "held/owed.csv", dataset: "orders" }]);
    expect(outcomes(await repo.write(LOOSER).json([...args, "--retry"]))).toEqual({ "held/owed.csv": "Promoted" });
  });
});

describe("--retry", () => {
  test("promotes what now passes, and leaves the rest without a new record or alert", async () => {
    const [repo, hook] = [await holding({ "in/a.csv": BAD, "in/b.csv": "id\n2\n" }), await listener()];
    repo.write({ "held/a.csv": GOOD });
    const result = await repo.quarantine(["--retry", "--webhook-url", hook.url]);
    expect([result.code, outcomes(result), heldIn(result)]).toEqual([
      1,
      { "held/a.csv": "Promoted", "held/b.csv": "Blocked" },
      ["held/b.csv"],
    ]);
    expect([repo.files(), repo.records().length, hook.heard]).toEqual([
      { "data/a.csv": GOOD, "held/b.csv": "id\n2\n" },
      3,
      [],
    ]);
  });

  test("records a new reason, with the first date and no second alert", async () => {
    const repo = await holding({ "in/a.csv": BAD });
    const [before] = (await repo.quarantine()).json.quarantine.files;
    repo.write({ "held/a.csv": "id,total\n1,x\n" });
    const hook = await listener();
    const [now] = (await repo.quarantine(["--retry", "--webhook-url", hook.url])).json.quarantine.files;
    expect(hook.heard).toEqual([]);
    expect(now).toMatchObject({ since: before.since, reason: expect.stringContaining("DATA_TYPE_MUTATION") });
    expect(repo.files()).toEqual({ "held/a.csv": "id,total\n1,x\n" });
  });

  test("gives the action's loader the promoted files, under the names that they landed with", async () => {
    const repo = await holding({ "in/a.csv": BAD });
    await repo.write({ "in/a.csv": "id\n2\n" }).json(placesUnder());
    const inputs = { command: "quarantine", retry: true, from: "in", "promote-to": "data", "quarantine-to": "held" };
    const { code, outputs } = await repo.write(LOOSER).action({ ...inputs, "on-collision": "replace" });
    expect([code, outputs.held, repo.read("data/a.csv")]).toEqual([0, "[]", "id\n2\n"]);
    expect(JSON.parse(outputs.promoted)).toEqual(["data/a.csv"]);
  });

  test("takes a file that was since corrected only if it is named", async () => {
    const repo = await holding({ "in/a.csv": BAD });
    await repo.write({ "in/a.csv": GOOD }).json(placesUnder());
    repo.write(LOOSER);
    const { json } = await repo.quarantine(["--retry"]);
    expect([json.intake.files, json.quarantine.files]).toMatchObject([
      [{ outcome: "Waiting" }],
      [{ superseded_by: "data/a.csv" }],
    ]);
    expect(outcomes(await repo.quarantine(["--retry", "a.csv", ...KEEP]))).toEqual({ "held/a.csv": "Promoted" });
  });

  test("takes a file that `on-collision` blocked only if it is named, lest its rows be loaded twice", async () => {
    const repo = await holding({ "in/a.csv": GOOD });
    await repo.write({ "in/a.csv": OTHER, "in/copy.csv": GOOD }).json(placesUnder());
    const retried = await repo.quarantine(["--retry", ...KEEP]);
    expect(outcomes(retried)).toEqual({ "held/a.csv": "Waiting", "held/copy.csv": "Waiting" });
    expect(retried.json.intake.files[0].reason).toContain("name it to retry it");
    expect(heldIn(await repo.quarantine(["--retry", "--on-collision", "replace"]))).toEqual(["held/copy.csv"]);
    expect(heldIn(await repo.quarantine(["--retry", "copy.csv", ...KEEP]))).toEqual([]);
  });

  test("is offered once the file at fault is gone", async () => {
    const repo = await holding({ "in/a.csv": BAD, "in/b.csv": GOOD }, ["--hold-dataset"]);
    expect((await repo.cli([...QUARANTINE, "--retry", "a.csv"])).stdout).toContain("Blocked   held/a.csv (It fails");
    expect((await repo.cli([...QUARANTINE, "--discard", "a.csv"])).stdout).toContain("so it can be retried");
  });

  test("takes a file that was renamed in quarantine by its new name", async () => {
    const repo = await holding({
      "driftgate.json": contract({ id: "Int64" }, { files: ["data/a*"] }),
      "in/b.csv": BAD,
    });
    renameSync(repo.path("held/b.csv"), repo.path("held/a.csv"));
    expect(outcomes(await repo.quarantine(["--retry"]))).toEqual({ "held/a.csv": "Waiting" });
    await repo.quarantine(["--retry", "held/a.csv"]);
    expect(repo.files()).toEqual({ "data/a.csv": BAD });
  });

  test("leaves the files of another landing place, and the work of a killed intake", async () => {
    const repo = await holding({ "in/a.csv": BAD, "other/b.csv": "id\n2\n" });
    await repo.intake(["--from", "other"]);
    await repo.write({ "in/c.csv": GOOD }).cli(placesUnder(), interfering({ BEFORE: "renameSync:in/c.csv" }));
    repo.write(LOOSER);
    expect(outcomes(await repo.quarantine(["--retry"]))).toEqual({ "held/a.csv": "Promoted" });
    expect((await repo.quarantine(["--retry", "held/b.csv"])).json.errors[0].reason).toContain("another landing place");
    expect(outcomes(await repo.intake())).toEqual({ "in/c.csv": "Promoted" });
  });
});

describe("--discard", () => {
  test("moves the file to the audit place, and records who decided and why", async () => {
    const repo = await holding({ "in/a.csv": BAD });
    const { code } = await repo.quarantine(["--discard", "held/a.csv", "--reason", "a test"], { USER: "oncall" });
    expect([code, repo.files()]).toEqual([0, { "held/.driftgate/discarded/a.csv": BAD }]);
    expect(repo.records()[1]).toMatchObject({
      outcome: "Discarded",
      dataset: "orders",
      reason: "a test",
      by: "oncall",
    });
  });

  test.each([
    [["--discard"], "needs the files"],
    [["--discard", "--retry", "a.csv"], "exclude each other"],
    [["--discard", "a.csv", "held/aa.csv"], "held/aa.csv is not in quarantine. Did you mean held/a.csv?"],
  ])("%j is refused", async (args, message) => {
    const repo = await holding({ "in/a.csv": BAD });
    const { code, stderr } = await repo.cli([...QUARANTINE, ...args]);
    expect([code, stderr, repo.files()]).toEqual([2, expect.stringContaining(message), { "held/a.csv": BAD }]);
  });
});

test.each([
  ["--retry", "Promoted", "data/a.csv"],
  ["--discard", "Discarded", "held/.driftgate/discarded/a.csv"],
])(
  "after a kill at any step of %s, the file is in one place with one record",
  { timeout: 600_000 },
  async (flag, outcome, place) => {
    const start = await holding({ "in/a.csv": BAD, "in/.keep": "" });
    let step = 1;
    for (; ; step++) {
      const repo = landing({ ...start.stored(), ...LOOSER });
      const { signal } = await repo.cli([...QUARANTINE, flag, "a.csv"], interfering({ KILL_AT: step }));
      // Any later run finishes it. One that was killed before its plan has to be given again.
      await repo.intake();
      if (repo.has("held/a.csv")) await repo.quarantine([flag, "a.csv"]);
      expect(repo.files(), `step ${step}`).toEqual({ "in/.keep": "", [place]: BAD });
      expect(repo.records().map((record) => [record.outcome, record.duplicate])).toEqual([
        ["Blocked", undefined],
        [outcome, undefined],
      ]);
      if (signal === null) break;
    }
    expect(step).toBeGreaterThan(12);
  },
);

test("hold-dataset blocks a dataset across runs, until its quarantine is empty", async () => {
  const dataset = (name) => contract({ id: "Int64", total: "Float64" }, { files: [`data/${name}*`] }).datasets.orders;
  const terms = { version: 1, datasets: { a: dataset("a"), b: dataset("b") } };
  const HOLD = ["--hold-dataset"];
  const repo = await holding({ "driftgate.json": terms, "in/a1.csv": BAD }, HOLD);
  repo.write({ "in/a2.csv": GOOD, "in/b2.csv": GOOD });
  const second = await repo.intake(HOLD);
  expect([second.code, second.json.rows.map(brief)]).toEqual([1, ["breaking HELD_DATASET"]]);
  expect(outcomes(second)).toEqual({ "in/a2.csv": "Blocked", "in/b2.csv": "Promoted" });
  expect(outcomes(await repo.quarantine(["--retry", "a2.csv", ...HOLD]))).toEqual({ "held/a2.csv": "Blocked" });
  await repo.quarantine(["--discard", "a1.csv"]);
  repo.write({ "in/a3.csv": OTHER });
  expect(outcomes(await repo.intake(HOLD))).toEqual({ "in/a3.csv": "Blocked" });
  expect(heldIn(await repo.quarantine(["--retry", ...HOLD]))).toEqual([]);
  repo.write({ "in/a4.csv": "id,total\n4,1.5\n" });
  expect(outcomes(await repo.intake(HOLD))).toEqual({ "in/a4.csv": "Promoted" });
});

test("a ticket names every held file, and stays open until the last is gone", async () => {
  const tracker = await jira();
  const repo = await holding({ "in/1.csv": BAD }, [], tracker.env);
  const night = (files) => repo.write(files).json(placesUnder(), tracker.env);
  await night({ "in/2.csv": "id,total,note\n1,2.5,x\n" });
  expect([states(tracker), tracker.writes()]).toEqual([["open"], 1]);
  await night({ "in/3.parquet": "PAR1 cut short" });
  expect(tracker.tickets()[0].body.match(/held\/\S+(?=,)/g)).toEqual(["held/3.parquet", "held/1.csv"]);
  await repo.write({ "held/1.csv": OTHER }).json([...QUARANTINE, "--retry", "1.csv"], tracker.env);
  expect([states(tracker), tracker.tickets()[0].body]).toEqual([["open"], expect.not.stringContaining("1.csv")]);
  await repo.quarantine(["--discard", "orders"], tracker.env);
  expect(states(tracker)).toEqual(["closed"]);
});

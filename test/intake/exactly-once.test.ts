import { describe, expect, test } from "vitest";
import {
  BAD,
  expectExactlyOnce,
  GOOD,
  inLanding,
  interfering,
  landing,
  listener,
  placesUnder,
  uploads,
} from "../support/intake.js";
import { cli, contract } from "../support/project.js";

const namesIn = (report) => report.intake.files.map(({ file }) => file);

test("after a kill at any step, the next run finishes the job and the alert is sent", {
  timeout: 600_000,
}, async () => {
  const sent = uploads(1);
  let step = 1;
  for (; ; step++) {
    const repo = landing(inLanding(sent));
    const hook = await listener();
    const args = [...placesUnder(), "--webhook-url", hook.url, "-f", "json"];
    const first = await repo.cli(args, interfering({ KILL_AT: step }));
    const heardFirst = hook.heard.length;
    const second = await repo.cli(args);
    expectExactlyOnce(sent, repo.stored());
    const reported = [first, second].flatMap(({ stdout }) => (stdout ? namesIn(JSON.parse(stdout)) : []));
    expect(new Set(reported), `step ${step}`).toEqual(new Set(["in/f0.csv"]));
    // Only a kill between the delivery and the note of it repeats an alert.
    expect(hook.heard.length - heardFirst).toBeLessThanOrEqual(1);
    expect(hook.heard.at(-1)).toContain("f0.csv");
    expect(new Set(hook.heard.map((body) => JSON.parse(body).id)).size).toBe(1);
    if (first.signal === null) break;
  }
  expect(step).toBeGreaterThan(15);
});

test("after a kill at any step, a promoted file is offered to the loader at most once, and never dropped in silence", {
  timeout: 600_000,
}, async () => {
  const warned = [];
  for (let step = 1; ; step++) {
    const repo = landing({ "in/a.csv": GOOD });
    const first = await repo.cli([...placesUnder(), "-f", "json"], interfering({ KILL_AT: step }));
    const { json } = await repo.intake();
    const listed = [first.stdout ? JSON.parse(first.stdout) : undefined, json].flatMap(
      (each) => each?.intake.files ?? [],
    );
    const offered = listed.filter(({ duplicate }) => !duplicate).length;
    const isRepeat = json.intake.files[0]?.repeat === true;
    expect(offered, `step ${step}`).toBeOneOf(isRepeat ? [0, 1] : [1]);
    expect(json.rows.map(({ drift_status }) => drift_status)).toEqual(isRepeat ? ["UNCONFIRMED_LISTING"] : []);
    if (isRepeat) warned.push(step);
    if (first.signal === null) break;
  }
  expect(warned.length).toBeOneOf([1, 2, 3]);
});

describe("a unique id", () => {
  const UNIQUE = { "driftgate.json": contract([{ name: "id", type: "Int64", unique: true }]) };

  test.each([1, 2, 3])("is promoted once by runs that race (%i)", async () => {
    const names = ["a", "b", "c"].map((name) => `in/${name}.csv`);
    const repo = landing({ ...UNIQUE, ...Object.fromEntries(names.map((name, n) => [name, `id\n7\n1${n}\n`])) });
    const runs = await Promise.all(names.map((name) => repo.intake([name])));
    expect(runs.map(({ code }) => code).sort()).toEqual([0, 1, 1]);
  });

  test("of a file that a killed run admitted counts while that file waits, and not once it is gone", async () => {
    const repo = landing({ ...UNIQUE, "other/a.csv": "id\n7\n", "in/b.csv": "id\n7\n8\n" });
    await repo.cli([...placesUnder(), "--from", "other"], interfering({ BEFORE: "linkSync:data/a.csv" }));
    expect((await repo.intake()).json.rows).toMatchObject([{ constraint: "unique", files: ["in/b.csv"] }]);
    repo.remove("other/a.csv");
    expect((await repo.quarantine(["--retry"])).code).toBe(0);
  });

  test("does not collide with itself when its run is killed before the move", async () => {
    const repo = landing({ ...UNIQUE, "in/a.csv": "id\n7\n" });
    await repo.cli(placesUnder(), interfering({ BEFORE: "linkSync:data/a.csv" }));
    repo.remove("held/.driftgate/work");
    expect([(await repo.intake()).code, repo.files()]).toEqual([0, { "data/a.csv": "id\n7\n" }]);
  });
});

test.each([1, 2, 3, 4, 5])("racing runs share the files, and each is reported by one of them (%i)", async () => {
  const sent = uploads(40);
  const repo = landing(inLanding(sent));
  const runs = await Promise.all([1, 2, 3, 4].map(() => repo.intake()));
  expectExactlyOnce(sent, repo.stored());
  expect(runs.flatMap(({ json }) => namesIn(json)).sort()).toEqual(Object.keys(inLanding(sent)).sort());
  expect(runs.flatMap(({ json }) => json.errors.map(({ file }) => file)).sort()).toEqual([
    "in/f19.parquet",
    "in/f39.parquet",
  ]);
});

test("racing runs that are killed again and again lose and repeat nothing", async () => {
  const sent = uploads(40);
  const repo = landing(inLanding(sent));
  const lane = async (first) => {
    for (let step = first; step < 100; step += 29) await repo.cli(placesUnder(), interfering({ KILL_AT: step }));
  };
  await Promise.all([3, 10, 17, 24].map(lane));
  await repo.intake();
  expectExactlyOnce(sent, repo.stored());
});

test("an upload that replaces a file just before its deletion is not lost", async () => {
  const repo = landing({ "in/a.csv": GOOD });
  await repo.intake([], interfering({ BEFORE: "renameSync:in/a.csv", WRITE: repo.path("in/a.csv"), TEXT: BAD }));
  expect(repo.files()).toEqual({ "data/a.csv": GOOD, "in/a.csv": BAD });
  await repo.intake();
  expect(repo.files()).toEqual({ "data/a.csv": GOOD, "held/a.csv": BAD });
});

test("a verdict never moves bytes other than those it judged", async () => {
  const repo = landing({ "in/a.csv": GOOD });
  const swapped = GOOD.replace("2.5", "two");
  await repo.intake([], interfering({ BEFORE: "linkSync:.0", WRITE: repo.path("in/a.csv"), TEXT: swapped }));
  expect([repo.files(), repo.records()]).toEqual([{ "in/a.csv": swapped }, []]);
});

test("a name that is taken during the copy is not overwritten", async () => {
  const repo = landing({ "in/a.csv": GOOD });
  await repo.intake(
    ["--on-collision", "keep"],
    interfering({ BEFORE: "linkSync:data/a.csv", WRITE: repo.path("data/a.csv"), TEXT: "theirs" }),
  );
  const [{ destination }] = repo.records();
  expect(repo.files()).toEqual({ "data/a.csv": "theirs", [destination]: GOOD });
});

test("a run killed while it alerts is made good by the next, for the channels still owed", async () => {
  const repo = landing({ "in/a.csv": BAD });
  const hooks = await Promise.all([listener(), listener()]);
  const args = [...placesUnder(), "--teams-webhook", hooks[0].url, "--webhook-url", hooks[1].url];
  const first = cli(args, { cwd: repo.dir });
  let calls = 0;
  for (const hook of hooks) hook.answer = () => (++calls === 2 && first.child.kill("SIGKILL") ? 500 : 200);
  expect((await first).signal).toBe("SIGKILL");
  expect([(await repo.cli(args)).code, (await repo.cli(args)).code]).toEqual([1, 0]);
  expect(hooks.map(({ heard }) => heard.length)).toEqual([1, 1]);
});

test("a refused alert is tried again by the next run, which does not report the file again", async () => {
  const repo = landing({ "in/a.csv": BAD, "in/b.csv": GOOD });
  const hook = await listener();
  hook.answer = () => 403;
  expect(namesIn((await repo.intake(["--webhook-url", hook.url])).json)).toHaveLength(2);
  hook.answer = () => 200;
  for (const _ of [1, 2]) {
    const { code, json } = await repo.intake(["--webhook-url", hook.url]);
    expect([code, namesIn(json), hook.heard.length]).toEqual([0, [], 1]);
  }
  expect(repo.files()).toEqual({ "held/a.csv": BAD, "data/b.csv": GOOD });
});

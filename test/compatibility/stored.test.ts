// The release writes, and today's build carries on from there.
import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import {
  expectExactlyOnce,
  inLanding,
  interfering,
  landing,
  listener,
  placesUnder,
  uploads,
} from "../support/intake.js";
import { contract, fixture, project } from "../support/project.js";
import { expectKept, expectSame, released, today } from "./builds.js";

const PLACES = { from: "in", promoteTo: "data", quarantineTo: "held", settle: 0 };

test("the release's shard reports are refused, with the reason", async () => {
  const repo = project();
  cpSync(fixture("stored/v1/contract"), repo.dir, { recursive: true });
  await released.report("check", repo.dir, { shard: "1/1", report: "1.json" });
  const { exit, errors } = await today.report("merge", repo.dir, { files: ["1.json"] });
  expect([exit, errors[0].reason]).toEqual([2, expect.stringContaining("with one version")]);
});

test("an intake that was killed at any step is finished, and reported as the release would have", async () => {
  const sent = uploads(1);
  const whole = await released.report("intake", landing(inLanding(sent)).dir, PLACES);
  let [step, inherited] = [1, 0];
  for (; ; step++) {
    const repo = landing(inLanding(sent));
    const { signal, stdout } = await released.cli(placesUnder(), repo.dir, interfering({ KILL_AT: step }));
    const hasPlan = Object.keys(repo.stored()).some((path) => /\/plan\.[^/]*$/.test(path));
    // Judged afresh under this contract, the file would be promoted.
    if (hasPlan) repo.write({ "driftgate.json": contract({ id: "Int64" }) });
    const report = await today.report("intake", repo.dir, PLACES);
    // A note that the release was still writing is no record, and stays in its hidden folder.
    const finished = Object.entries(repo.stored()).filter(([path]) => !/\/\.driftgate\/.*\/draft$/.test(path));
    expectExactlyOnce(sent, Object.fromEntries(finished));
    const isUnreported = hasPlan && stdout === "";
    if (isUnreported) expectKept("killed intake", whole, report);
    inherited += Number(isUnreported);
    if (signal === null) break;
  }
  expect(inherited).toBeGreaterThan(5);
});

test("the alerts that the release owes are sent, and its records are honoured", async () => {
  const sent = uploads(6);
  await expectSame("owed alert", async (build) => {
    const [repo, hook] = [landing(inLanding(sent)), await listener()];
    const settings = { ...PLACES, webhookUrl: hook.url };
    hook.answer = () => 400;
    await released.report("intake", repo.dir, settings);
    hook.answer = () => 200;
    await build.report("intake", repo.dir, settings);
    expectExactlyOnce(sent, repo.stored());
    const repeated = await build.report("intake", repo.dir, { ...settings, files: ["in/f0.csv"] });
    expect([repeated.exit, hook.heard.length]).toEqual([0, 1]);
    const { rows, status, blocked, promoted, datasets } = JSON.parse(hook.heard[0]);
    expect(rows).toMatchObject([{ drift_status: "DROPPED_COLUMN" }]);
    return { rows, status, blocked, promoted, datasets };
  });
});

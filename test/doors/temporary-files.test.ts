// However a run ends, it leaves nothing in the temporary folder.
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { built } from "../support/built.js";
import { csv } from "../support/gate.js";
import { repository } from "../support/git.js";
import { CLEAN_ENV, contract, ROOT, scratch } from "../support/project.js";

const RULES = [{ name: "positive", sql: "select * from data where id < 0" }];

test("a program that goes on after a check is left with no temporary files", async () => {
  const RUNNER_TEMP = scratch();
  const files = { "data/a.csv": csv("id", "1"), "driftgate.json": contract({ id: "Int64" }, { rules: RULES }) };
  const repo = built(repository(files)).write({ "data/a.csv": csv("id", "1", "-2") });
  const { found } = await repo.check({ base: "HEAD", env: { ...CLEAN_ENV, RUNNER_TEMP } });
  expect(found).toEqual(["breaking RULE_VIOLATION"]);
  expect(readdirSync(RUNNER_TEMP)).toEqual([]);
  expect((await repo.check({ base: "no-such-branch", env: { ...CLEAN_ENV, RUNNER_TEMP } })).code).toBe(2);
  expect(readdirSync(RUNNER_TEMP)).toEqual([]);
});

/** A repository whose remote never answers, so that a run stays in the middle of fetching its base. */
async function stuck() {
  const server = createServer((socket) => onEnd.push(() => socket.destroy())).listen(0, "127.0.0.1");
  const onEnd = [() => server.close()];
  onTestFinished(() => {
    for (const end of onEnd) end();
  });
  await once(server, "listening");
  const repo = repository({ "a.csv": csv("id", "1") });
  repo.git("remote", "add", "origin", `http://127.0.0.1:${server.address().port}/data.git`);
  return { repo, isFetching: once(server, "connection"), TMPDIR: scratch() };
}

async function expectEmptied(folder, end) {
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^driftgate-base-/)]);
  await end();
  await vi.waitUntil(() => readdirSync(folder).length === 0, { timeout: 60_000 });
}

const onUnix = test.skipIf(process.platform === "win32");

onUnix.each(["SIGTERM", "SIGINT", "SIGKILL"])("nor is anything left after %s", async (signal) => {
  const { repo, isFetching, TMPDIR } = await stuck();
  const run = repo.cli(["check", "--base", "elsewhere"], { TMPDIR });
  await isFetching;
  await expectEmptied(TMPDIR, () => run.child.kill(signal));
  expect((await run).signal).toBe(signal);
});

onUnix("or after a worker thread is stopped", async () => {
  const { repo, isFetching, TMPDIR } = await stuck();
  const settings = JSON.stringify({ base: "elsewhere", workingDirectory: repo.dir, env: { ...CLEAN_ENV, TMPDIR } });
  const worker = new Worker(`require(${JSON.stringify(`${ROOT}/dist/index.js`)}).check(${settings})`, { eval: true });
  await isFetching;
  await expectEmptied(TMPDIR, () => worker.terminate());
});

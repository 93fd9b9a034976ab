// The engine must hold by itself, for whatever SQL the guard might let through.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { expect, onTestFinished, test, vi } from "vitest";
import { listener } from "../support/intake.js";
import { cli, contract, project, ROOT, scratch } from "../support/project.js";

/** The engine finds its worker as it does in dist/. */
async function startEngine(folder) {
  const tool = project({ "package.json": { type: "module" } });
  const input = { "chunks/engine": "src/rows/rules/engine.ts", "rules-worker": "src/rows/rules/worker.ts" };
  await build({ cwd: ROOT, input, platform: "node", output: { dir: tool.dir, format: "esm" } });
  const { Engine } = await import(tool.path("chunks/engine.js"));
  const engine = await Engine.start(join(ROOT, "node_modules/@duckdb/node-api"), folder, 128, 1);
  onTestFinished(() => engine.stop());
  return engine;
}

test("it reaches no other file, no server and no extension, and keeps its settings", async () => {
  const [disk, outside] = [project({ "own/a.csv": "n\n1\n", "other.csv": "n\n2\n" }), await listener()];
  const engine = await startEngine(disk.path("own"));
  expect(await engine.query(`from '${disk.path("own/a.csv")}'`)).toEqual([["1"]]);
  for (const sql of [
    `from '${disk.path("other.csv")}'`,
    `from '${disk.path("own")}/../other.csv'`,
    `copy (select 1) to '${disk.path("new.csv")}'`,
    `attach '${disk.path("new.db")}'`,
    `from read_csv('${outside.url}/a.csv')`,
    `install httpfs from '${outside.url}'`,
    "set enable_external_access = true",
    "set memory_limit = '1TB'",
  ]) {
    await expect(engine.query(sql), sql).rejects.toThrow(/Permission Error|locked|Missing Extension/);
  }
  expect([readdirSync(disk.dir), outside.heard]).toEqual([["other.csv", "own"], []]);
});

test("a run that is killed leaves no copy of the rows behind", async () => {
  const rules = ["from data", "select sum(hash(i)) from range(1000000000000) t(i)"].map((sql) => ({ name: sql, sql }));
  const repo = project({ "driftgate.json": contract({ n: "Int64" }, { rules }), "data/a.csv": "n\n1\n" });
  const temp = scratch();
  const running = cli(["check"], { cwd: repo.dir, env: { RUNNER_TEMP: temp } });
  await vi.waitUntil(() => repo.has(".driftgate/flagged"), { timeout: 60_000 });
  const [folder] = readdirSync(temp);
  running.child.kill("SIGKILL");
  await running;
  await vi.waitFor(() => expect(existsSync(join(temp, folder))).toBe(false), { timeout: 60_000 });
});

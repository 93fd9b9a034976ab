import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { pinsFor } from "../../src/rows/rules/pins.js";
import { contract, project, ROOT, run, scratch } from "../support/project.js";
import { loneCopy, registry } from "../support/registry.js";

function repacked({ name, version }) {
  const folder = join(ROOT, "node_modules", name);
  const tar = execFileSync("tar", ["-chf", "-", "-C", dirname(folder), basename(folder)], { maxBuffer: 2 ** 30 });
  return { name, version, tarball: gzipSync(tar, { level: 0 }) };
}

test("DuckDB is fetched once, and only when a rule needs it", async () => {
  const platform = `${process.platform}-${process.arch}`;
  const pins = [platform, `${platform}-musl`]
    .map(pinsFor)
    .find((each) => each?.every(({ name }) => existsSync(join(ROOT, "node_modules", name))));
  const served = await registry(pins.map(repacked));
  // Packing again changes the hashes, so this copy is given the new ones. test/rules/ holds the real ones to the lockfile.
  const tool = loneCopy();
  for (const chunk of readdirSync(tool.path("dist/chunks")).map((name) => `dist/chunks/${name}`)) {
    const repin = (text, { integrity }, index) => text.replace(integrity, served.pins[index].integrity);
    tool.write({ [chunk]: pins.reduce(repin, tool.read(chunk)) });
  }
  const repo = project({ "driftgate.json": contract({ n: "Int64" }), "data/a.csv": "n\n1\n-1\n" });
  const env = { ...served.env, RUNNER_TOOL_CACHE: scratch() };
  const check = async () => {
    const { code } = await run(process.execPath, [tool.path("dist/cli.js"), "check"], { cwd: repo.dir, env });
    return { code, tarballs: served.requests.splice(0).filter((path) => path.endsWith(".tgz")).length };
  };

  expect(await check()).toEqual({ code: 0, tarballs: 0 });
  repo.write({ "driftgate.json": contract({ n: "Int64" }, { rules: [{ name: "r", sql: "from data where n < 0" }] }) });
  expect(await check()).toEqual({ code: 1, tarballs: 4 });
  // Without npm's own cache, and without npm.
  Object.assign(env, { HOME: scratch(), PATH: "" });
  expect(await check()).toEqual({ code: 1, tarballs: 0 });
});

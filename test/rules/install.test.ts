import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installPinned } from "../../src/rows/rules/install.js";
import { pinsFor } from "../../src/rows/rules/pins.js";
import { findProgram } from "../../src/support/programs.js";
import { contract, project, ROOT, run, scratch } from "../support/project.js";
import { loneCopy, registry } from "../support/registry.js";

/** Serves a made-up package under each of the names. */
function registryOf(packages, token) {
  return registry(
    packages.map(({ name, version }) => {
      const source = project({ "package/package.json": { name, version }, "package/index.js": `// ${name}` });
      return { name, version, tarball: execFileSync("tar", ["-czf", "-", "package"], { cwd: source.dir }) };
    }),
    token,
  );
}

test("the pins are those of the lockfile, for every platform", () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  const builds = Object.keys(packages["node_modules/@duckdb/node-bindings"].optionalDependencies);
  for (const platform of builds.map((name) => name.replace("@duckdb/node-bindings-", ""))) {
    expect(pinsFor(platform)).toHaveLength(4);
    for (const { name, ...pin } of pinsFor(platform)) expect(packages[`node_modules/${name}`]).toMatchObject(pin);
  }
});

test("racing fetches leave one whole copy", async () => {
  const { pins, env } = await registryOf([
    { name: "@scope/a", version: "1.0.0" },
    { name: "b", version: "2.0.0-r.1" },
  ]);
  const cache = project();
  await Promise.all([1, 2].map(() => installPinned(pins, cache.path("tool"), env)));
  expect(readdirSync(cache.dir)).toEqual(["tool"]);
  expect(pins.map(({ name }) => cache.read(`tool/node_modules/${name}/index.js`))).toEqual(["// @scope/a", "// b"]);
});

test("under npx, the registry is kept and the project's other settings are not", async () => {
  const { pins, env } = await registryOf([{ name: "b", version: "1.0.0" }]);
  const cache = project();
  await installPinned(pins, cache.path("tool"), { ...env, npm_command: "exec", npm_config_offline: "true" });
  expect(cache.read("tool/node_modules/b/index.js")).toBe("// b");
});

test.skipIf(process.platform === "win32")("without npm, the user's registry and login are used", async () => {
  const { pins, url } = await registryOf([{ name: "@scope/a", version: "1.0.0-r.1" }], "s3cret-token");
  const bin = scratch();
  for (const name of ["tar", "gzip"]) symlinkSync(findProgram(name, process.env).command, join(bin, name));
  const home = project({ ".npmrc": `@scope:registry=${url}/\n${url.slice(5)}/:_authToken=\${NODE_AUTH_TOKEN}\n` });
  const env = { PATH: bin, HOME: home.dir };
  await expect(installPinned(pins, home.path("tool"), env)).rejects.toThrow("answered 401 for @scope/a");
  await installPinned(pins, home.path("tool"), { ...env, NODE_AUTH_TOKEN: "s3cret-token" });
  expect(home.read("tool/node_modules/@scope/a/index.js")).toBe("// @scope/a");
});

const hasOwnNpm = existsSync(join(process.execPath, "../../lib/node_modules/npm"));

test.runIf(hasOwnNpm)("with no npm on the PATH and no setting, the npm beside Node.js names the registry", async () => {
  const { pins, url } = await registryOf([{ name: "@scope/a", version: "1.0.0-r.1" }]);
  const bin = scratch();
  for (const name of ["tar", "gzip"]) symlinkSync(findProgram(name, process.env).command, join(bin, name));
  // Only npm reads this file.
  const home = project({ npmrc: `registry=${url}/\n` });
  await installPinned(pins, home.path("tool"), {
    PATH: bin,
    HOME: home.dir,
    npm_config_globalconfig: home.path("npmrc"),
  });
  expect(home.read("tool/node_modules/@scope/a/index.js")).toBe("// @scope/a");
});

/** Runs a copy of the CLI that has no DuckDB beside it, in a workspace that offers its own. */
async function checkWithoutDuckdb(env) {
  const tool = loneCopy();
  const repo = project({
    "driftgate.json": contract({ id: "Int64" }, { rules: [{ name: "r", sql: "select * from data where id < 0" }] }),
    "data/a.csv": "id\n1\n",
    ".npmrc": "offline=true\n",
    "node_modules/@duckdb/node-api/package.json": {
      name: "@duckdb/node-api",
      version: pinsFor("linux-x64")[0].version,
    },
    "node_modules/@duckdb/node-api/index.js": "",
  });
  const cache = scratch();
  const result = await run(process.execPath, [tool.path("dist/cli.js"), "check"], {
    cwd: repo.dir,
    env: { ...env, RUNNER_TOOL_CACHE: cache },
  });
  return {
    ...result,
    output: (result.stdout + result.stderr).replace(/\s+/g, " "),
    kept: readdirSync(join(cache, "driftgate")),
  };
}

test("a registry's other bytes are refused, and the workspace has no say", async () => {
  const platform = `${process.platform}-${process.arch}`;
  const { env } = await registryOf([...pinsFor(platform), ...(pinsFor(`${platform}-musl`) ?? [])]);
  const { code, output, kept } = await checkWithoutDuckdb(env);
  expect([code, kept]).toEqual([2, []]);
  expect(output).toContain("does not have the expected hash");
});

test("offline, it says what is missing and what to do", async () => {
  const { env } = await registryOf([]);
  const { code, output, kept } = await checkWithoutDuckdb({ ...env, npm_config_offline: "true" });
  expect([code, kept]).toEqual([2, []]);
  expect(output).toMatch(
    /could not be fetched: npm failed with ENOTCACHED.*To work offline, install @duckdb\/node-api@/,
  );
});

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { GateError, messageOf } from "../../support/errors.js";
import { findProgram } from "../../support/programs.js";

export interface Pin {
  name: string;
  version: string;
  integrity: string;
}

const FETCH_MS = 5 * 60_000;

function run(name: string, args: string[], cwd: string, env: NodeJS.ProcessEnv): Promise<unknown> {
  const program = findProgram(name, withoutProject(env));
  if (!program) throw new GateError(`${name} is not on the PATH`);
  return promisify(execFile)(program.command, args, { ...program.options, cwd, timeout: FETCH_MS });
}

/** Fetches packages into `folder`/node_modules. The folder appears whole or not at all. */
export async function installPinned(pins: Pin[], folder: string, env: NodeJS.ProcessEnv): Promise<void> {
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    await download(pins, draft, env);
    const tarballs = new Map(
      readdirSync(draft)
        .filter((name) => name.endsWith(".tgz"))
        .map((name) => [integrityOf(join(draft, name)), name]),
    );
    for (const { name, integrity } of pins) {
      const tarball = tarballs.get(integrity);
      if (!tarball) throw new GateError(`the registry's copy of ${name} does not have the expected hash`);
      mkdirSync(join(draft, "node_modules", name), { recursive: true });
      await run("tar", ["-xzf", tarball, "--strip-components=1", "-C", `node_modules/${name}`], draft, env);
      rmSync(join(draft, tarball));
    }
    publish(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** npm, where there is one, knows every setting that a registry may need: its certificates, its proxy, a cache. */
async function download(pins: Pin[], folder: string, env: NodeJS.ProcessEnv): Promise<void> {
  // npm reads the .npmrc beside the nearest package.json, and this one has none.
  writeFileSync(join(folder, "package.json"), "{}");
  if (findProgram("npm", env)) {
    const specs = pins.map(({ name, version }) => `${name}@${version}`);
    await run("npm", ["pack", "--ignore-scripts", "--fetch-retries=1", ...specs], folder, env).catch(explain);
    return;
  }
  const { fetchTarball } = await import("./registry.js");
  for (const [at, { name, version }] of pins.entries())
    writeFileSync(join(folder, `${at}.tgz`), await fetchTarball(name, version, folder, withoutProject(env)));
}

const integrityOf = (path: string) => `sha512-${createHash("sha512").update(readFileSync(path)).digest("base64")}`;

function publish(draft: string, folder: string): void {
  try {
    renameSync(draft, folder);
  } catch (error) {
    const wasOutrun = existsSync(folder);
    if (!wasOutrun) throw error;
  }
}

/**
 * `npx` and `npm run` pass on the project's own settings, which a pull request can write. The registry stays: npm is
 * using it already, and whatever it serves is checked against the pins.
 */
function withoutProject(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const isDropped = (name: string) => name.startsWith("npm_") && !/^npm_config_(@[\w-]+:)?registry$/.test(name);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !(env.npm_command && isDropped(name))));
}

function explain(error: unknown): never {
  const text = messageOf(error);
  const code = /^npm (?:error|ERR!) code (\w+)/m.exec(text)?.[1];
  throw new GateError(code ? `npm failed with ${code}` : "npm failed");
}

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { GateError, messageOf, orElse } from "../../support/errors.js";
import { installPinned } from "./install.js";
import { DUCKDB_VERSION, pinsFor } from "./pins.js";

const PACKAGE = "@duckdb/node-api";

/** The folder of DuckDB's package: the one installed beside driftgate, else a copy fetched once into the tool cache. */
export async function findDuckdb(env: NodeJS.ProcessEnv, note: (text: string) => void): Promise<string> {
  const beside = orElse(installed, undefined);
  if (beside) return beside;
  const platform = `${process.platform}-${process.arch}${isMusl() ? "-musl" : ""}`;
  const pins = pinsFor(platform);
  if (!pins) throw new GateError(`Row rules need DuckDB, which has no build for ${platform}. Use another runner.`);
  const folder = join(toolCache(env), "driftgate", `duckdb-${DUCKDB_VERSION}-${platform}`);
  if (!existsSync(folder)) {
    note(`Fetching DuckDB ${DUCKDB_VERSION} for row rules. It is kept in ${folder}.`);
    await installPinned(pins, folder, env).catch((error) => {
      throw new GateError(
        `Row rules need DuckDB, and it could not be fetched: ${messageOf(error)}. Check the network and npm's registry setting. To work offline, install ${PACKAGE}@${DUCKDB_VERSION} beside driftgate, or restore ${folder} from a cache.`,
      );
    });
  }
  return join(folder, "node_modules", PACKAGE);
}

/** Looks from driftgate's own place, never the working directory. The guard knows only this version's syntax tree. */
function installed(): string | undefined {
  const load = createRequire(import.meta.url);
  const manifest = load.resolve(`${PACKAGE}/package.json`);
  return load(manifest).version === DUCKDB_VERSION ? dirname(manifest) : undefined;
}

function toolCache(env: NodeJS.ProcessEnv): string {
  const named = [env.RUNNER_TOOL_CACHE, env.XDG_CACHE_HOME, env.LOCALAPPDATA].find((path) => path && isAbsolute(path));
  return named ?? join(homedir(), ".cache");
}

function isMusl(): boolean {
  if (process.platform !== "linux") return false;
  const report: { header?: { glibcVersionRuntime?: string } } = process.report.getReport();
  return !report.header?.glibcVersionRuntime;
}

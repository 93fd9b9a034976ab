// Finds or makes what the benchmark needs: a Python with the peers, and the data.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Hidden, so that `scan` passes over it. It lies beside the data, as a real contract does. */
export const CONTRACT = ".driftgate.json";

/** Outside the checkout, whose own code a finding would be looked up in. */
const DATA = resolve(process.env.BENCH_DATA || join(tmpdir(), "driftgate-bench-data"));
const TO_STDERR = { stdio: ["ignore", 2, 2] };

/** fastexcel has an environment of its own, as conda-forge builds it for other versions of Python than the rest. */
const ENVIRONMENTS = {
  peers: {
    variable: "BENCH_PYTHON",
    packages: "python=3.12 numpy pyarrow python-duckdb polars fastavro deltalake pyyaml openpyxl".split(" "),
  },
  fastexcel: { variable: "BENCH_FASTEXCEL_PYTHON", packages: ["fastexcel", "pyarrow"] },
};

function install(name) {
  const { variable, packages } = ENVIRONMENTS[name];
  const prefix = inProject(`.tools/bench-${name}`);
  const program = join(prefix, "bin/python");
  if (existsSync(program)) return program;
  try {
    execFileSync("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages], TO_STDERR);
  } catch (error) {
    rmSync(prefix, { recursive: true, force: true });
    throw new Error(
      `micromamba could not install the peers (${error.code ?? `exit ${error.status}`}). Set ${variable} to a Python with ${packages.join(", ")}.`,
    );
  }
  return program;
}

const NODE_24 = inProject(".tools/bin/node24");

/** GitHub runs the action on Node.js 24, which `.ci/tools` installs. */
export const NODE = process.env.BENCH_NODE || (existsSync(NODE_24) ? NODE_24 : process.execPath);

const found = {};
const printed = (program, script) => execFileSync(program, ["-c", script], { encoding: "utf8" }).trim();

/** The Python that has this peer. Its path is absolute, as the peers run in the data's folder. */
export function python(peer) {
  const name = peer in ENVIRONMENTS ? peer : "peers";
  found[name] ??= printed(
    process.env[ENVIRONMENTS[name].variable] || install(name),
    "import sys; print(sys.executable)",
  );
  return found[name];
}

export const nodeVersion = () => execFileSync(NODE, ["--version"], { encoding: "utf8" }).trim().slice(1);

export const peerVersions = () =>
  ["DuckDB", "polars", "pyarrow", "fastavro", "deltalake", "PyYAML", "fastexcel"]
    .map(
      (peer) => `${peer} ${printed(python(peer), `from importlib.metadata import version; print(version("${peer}"))`)}`,
    )
    .join(", ");

/** The folder with a workload's data. Data that was only partly written never gets the folder's name. */
export function folderOf({ data, size }) {
  const path = join(DATA, `${data}-${size}`);
  if (!existsSync(path)) {
    console.error(`Writing ${path}`);
    const partial = `${path}.partial`;
    rmSync(partial, { recursive: true, force: true });
    mkdirSync(partial, { recursive: true });
    execFileSync(python(), [inProject("bench/data.py"), data, String(size), partial], TO_STDERR);
    renameSync(partial, path);
  }
  return path;
}

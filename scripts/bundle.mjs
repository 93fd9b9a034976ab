// Builds dist/, and writes the files that are generated from the source. `--mutated` is for mutation testing.
// It is CommonJS in a few large chunks: as ES modules in many, a small check took over half as long again.
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import compileKernels from "./kernels.mjs";
import packPage from "./page.mjs";
import packRParser from "./r-parser.mjs";
import packSqlParser from "./sql-parser.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

/** Each group is loaded as one file, with all that it imports and an earlier group has not taken. */
const GROUPS = {
  core: /src.(commands.(index|scan|exit)|output.deliver.documents|support.(stdio|version)|output.render.(terminal|variants)|commands.options.parse)\.ts$/,
  check: /src.commands.check\.ts$/,
  binary: /src.formats.binary.(columns|cursor|nulls)\.ts$/,
  text: /src.formats.text.(classify|infer)\.ts$/,
  shape: /src.contract.problems\.ts$/,
  event: /src.storage.github.event\.ts$/,
  git: /src.storage.git.(git|filters)\.ts$/,
  grouping: /src.gate.discover.(grouping|test-paths)\.ts$/,
  inferred: /src.gate.routes.inferred\.ts$/,
  base: /src.(gate.(plan.base-from-git|routes.git-base)|contract.declared.index)\.ts$/,
  table: /src.formats.text.table.(layout|describe|footer)\.ts$/,
  batch: /src.formats.batch.(cells|kernel|hash|table-rows)\.ts$/,
  profile: /src.formats.profile.index\.ts$/,
};

/**
 * From Node.js 22 on, the CLI keeps its compiled code in the user's cache, which a fresh runner would only pay for. It
 * must come before the first `require`, which no import can.
 */
const COMPILE_CACHE = `{
  const { CI, HOME, XDG_CACHE_HOME: cache = HOME && HOME + "/.cache" } = process.env;
  if (cache && !CI) require("node:module").enableCompileCache?.(cache + "/driftgate/compiled");
}`;

/** A chunk exports each name through a getter, in case it changes. A constant cannot, and hot loops pay for the call. */
const plainExports = {
  name: "plain-exports",
  renderChunk(code) {
    const declared = code.matchAll(/^(?:const|(?:async )?function\*?|var(?= \S+ = class\b)) ([\w$]+)/gm);
    const constants = new Set(Array.from(declared, ([, name]) => name));
    return code.replace(
      /^Object\.defineProperty\(exports, ['"]([\w$]+)['"], \{\s+enumerable: true,\s+get: function ?\(\) \{\s+return ([\w$]+);\s+\}\s+\}\);/gm,
      (getter, name, local) => (constants.has(local) ? `exports.${name} = ${local};` : getter),
    );
  },
};

const MOST_START_UP_BYTES = 450_000;

await compileKernels();
packSqlParser();
packRParser();
await packPage();
rmSync("dist", { recursive: true, force: true });
const { output } = await build({
  input: {
    cli: "src/cli/main.ts",
    action: "src/action/main.ts",
    index: "src/index.ts",
    "read-worker": "src/gate/engine/read-worker.ts",
    "rules-worker": "src/rows/rules/worker.ts",
  },
  platform: "node",
  plugins: [plainExports],
  external: ["@duckdb/node-api"],
  resolve: { symlinks: false, mainFields: ["module", "main"] },
  transform: { target: "node20", define: { BUNDLED_VERSION: JSON.stringify(version) } },
  preserveEntrySignatures: "allow-extension",
  // tree-sitter's loader holds an `eval` for a kind of module that no grammar is.
  checks: { ineffectiveDynamicImport: false, eval: false },
  output: {
    dir: "dist",
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
    comments: false,
    intro: ({ name }) => (name === "cli" ? COMPILE_CACHE : ""),
    chunkFileNames: "chunks/[name].js",
    codeSplitting: { groups: Object.entries(GROUPS).map(([name, test], at) => ({ name, test, priority: 100 - at })) },
  },
});
// By itself, so that it starts without loading the core. It reads only UTF-8.
await build({
  input: "src/formats/text/csv/worker.ts",
  external: /legacy-encodings/,
  platform: "node",
  transform: { target: "node20" },
  output: { file: "dist/csv-worker.js", format: "cjs", strict: true, comments: false, codeSplitting: false },
});
// Every check parses these two, and one careless import can put a whole library in them.
const startUp = output.filter(({ name }) => name === "core" || name === "check");
const bytes = startUp.reduce((sum, { code }) => sum + code.length, 0);
const isMutated = process.argv.includes("--mutated");
if (!isMutated && bytes > MOST_START_UP_BYTES)
  throw new Error(`core.js and check.js have grown to ${bytes} bytes. Load the new code on first use.`);
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/cli.js", 0o755);

if (!isMutated) await (await import("./generate.mjs")).generate(output);

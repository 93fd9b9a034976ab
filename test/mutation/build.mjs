// Stryker runs this in its copy of the project, once it has put the mutants into src/.
import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";

/** These call the library in their own process, so they can see a mutant, and most take under a tenth of a second. */
const FOLDERS = ["gate", "verdict"];
/** It sets the clock, which only Vitest itself can. */
const LEFT_OUT = ["freshness"];

const tests = FOLDERS.flatMap((folder) =>
  readdirSync(`test/${folder}`)
    .filter((name) => name.endsWith(".test.ts") && !LEFT_OUT.includes(name.slice(0, -8)))
    .map((name) => [`${folder}-${name.slice(0, -3)}`, `test/${folder}/${name}`]),
);

// Stryker itself would link them only after this build.
symlinkSync(resolve("../../node_modules"), "node_modules", "junction");
execFileSync(process.execPath, ["scripts/bundle.mjs", "--mutated"], { stdio: "inherit" });
await build({
  input: Object.fromEntries(tests),
  platform: "node",
  external: /^[^./#]/,
  plugins: [
    {
      name: "built-library",
      resolveId(name) {
        if (/\/(src|dist)\/index\.js$/.test(name)) return { id: pathToFileURL("dist/index.js").href, external: true };
      },
      transform: (code, file) =>
        file.endsWith("vitest.js")
          ? code
          : code.replace('from "vitest"', `from ${JSON.stringify(resolve("test/mutation/vitest.js"))}`),
    },
  ],
  // As deep as test/support/, which finds the project from its own place.
  output: { dir: "build/mutation", cleanDir: true },
});

// Runs the commands that the manual shows, in order, and holds their output to what it shows.
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { CLEAN_ENV, project, ROOT, run } from "./support/project.js";

const SEPARATOR = "-- next command --";

/** Each `$` line of a page's console blocks, with the lines under it. A `>` line continues the command. */
function stepsOf(page) {
  const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```console\n([\s\S]*?)^```$/gm)];
  return blocks
    .flatMap(([, block]) => block.split(/^\$ /m).slice(1))
    .map((step) => {
      const [, command, shown] = /^(.*\n(?:>.*\n)*)([\s\S]*)$/.exec(step);
      return { command: command.replace(/^> ?/gm, ""), shown };
    });
}

/** `…` on a line of its own stands for any lines, and a commit's id for any id. */
function patternOf(shown) {
  const literal = shown.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${literal.replace(/^ *…\n/gm, "(?:.*\\n)+").replace(/(?<=the base )\w{7}/g, "\\w{7}")}$`);
}

async function expectAsShown(page, folder) {
  const steps = stepsOf(page);
  const bin = project({ driftgate: `#!/bin/sh\nexec "${process.execPath}" "${ROOT}/dist/cli.js" "$@"\n` });
  chmodSync(bin.path("driftgate"), 0o755);
  const env = { PATH: `${bin.dir}${delimiter}${CLEAN_ENV.PATH}` };
  for (const role of ["AUTHOR", "COMMITTER"])
    Object.assign(env, { [`GIT_${role}_NAME`]: "Test", [`GIT_${role}_EMAIL`]: "test@example.com" });
  // The separator keeps the exit code, for a step that prints it.
  const script = steps.map(({ command }) => `${command}(code=$?; echo '${SEPARATOR}'; exit $code)\n`).join("");
  const { stdout } = await run("bash", ["-c", `exec 2>&1\n${script}`], { cwd: folder.dir, env });
  const printed = stdout.split(`${SEPARATOR}\n`);
  for (const [at, { command, shown }] of steps.entries()) expect(printed[at], command).toMatch(patternOf(shown));
  return steps.map(({ shown }) => shown).join("");
}

const withShell = test.skipIf(process.platform === "win32");

withShell("the tutorial's commands print what it shows", { timeout: 120_000 }, async () => {
  expect(await expectAsShown("docs/guide/tutorial.md", project())).toContain("Passed, with 1 accepted break");
});

withShell("the README's finding is the example's, with the line of code that it breaks", async () => {
  const clone = project({}, project().path("driftgate"));
  for (const folder of ["examples/pandas", "dist"]) cpSync(join(ROOT, folder), clone.path(folder), { recursive: true });
  const [, file, line] = /Used by (.+):(\d+)\./.exec(await expectAsShown("README.md", clone));
  const code = clone.read(`examples/pandas/${file}`).split("\n")[line - 1];
  expect(readFileSync(join(ROOT, "README.md"), "utf8")).toContain(`\n${code}\n`);
});

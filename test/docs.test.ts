import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { COMMAND_HELP } from "../src/commands/options/commands.js";
import { COMMANDS } from "../src/commands/options/declare.js";
import { nameOf } from "../src/commands/options/index.js";
import { CHECKS } from "../src/gate/checks/index.js";
import { action, cli, ROOT } from "./support/project.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "docs/README.md",
  ...["guide", "lake", "reference", "contributing"].flatMap((name) => filesIn(`docs/${name}`, ".md")),
];
const EXAMPLE = join(ROOT, "examples/orders");
const { inputs, outputs } = parse(read("action.yml"));
const all = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split("#");
  const target = file ? join(dirname(page), file) : page;
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  return (
    existsSync(join(ROOT, target)) &&
    (!anchor ||
      all(read(target), /^#+ (.+)$/gm)
        .map(anchorOf)
        .includes(anchor))
  );
}

const helps = await Promise.all(
  COMMANDS.map(async (command) => [command, (await cli([command, "--help", "all"])).stdout]),
);
const flagsIn = (help) => all(help, /^ {2}(?:-\w, )?--([\w-]+)/gm);
const FLAGS = new Map(helps.map(([command, text]) => [command, flagsIn(text)]));

test("the options page has exactly the real inputs, flags and outputs", async () => {
  const [options, results] = read("docs/reference/options.md").split("\n## Outputs");
  const documented = (except) =>
    all(options.split("\n## General")[1].replace(except, ""), /^\| `([\w-]+)` [|(]/gm).sort();
  expect(documented(/^.*\*\*CLI only.*$/gm)).toEqual(Object.keys(inputs).sort());
  expect(documented(/^.*\*\*Action only.*$/gm)).toEqual([...new Set([...FLAGS.values()].flat())].sort());

  const defaults = Object.entries(inputs)
    .filter(([, input]) => !input.default.includes("{{"))
    .map(([name, input]) => [name, input.default]);
  const run = await action(EXAMPLE, Object.fromEntries(defaults));
  expect([run.code, run.annotations.length]).toEqual([1, 1]);
  expect(Object.keys(run.outputs)).toEqual(Object.keys(outputs));
  expect(all(results, /^\| `([\w-]+)` \|/gm)).toEqual(Object.keys(outputs));
});

test.each([...PAGES, ...filesIn("examples/workflows", ".yml")])(
  "%s names only real flags, inputs and files",
  (page) => {
    const text = read(page);
    const flags = [...text.replaceAll("\\\n", " ").matchAll(/(?:driftgate|dist\/cli\.js) (\w+)([^`\n|]*)/g)].flatMap(
      ([, command, rest]) =>
        FLAGS.has(command)
          ? all(rest, / --([\w-]+)/g).filter((flag) => flag !== "help" && !FLAGS.get(command).includes(flag))
          : [],
    );
    const steps = [
      ...text.matchAll(/uses: driftgate\/driftgate@.*\n(?:.*\b(?:id|if|name):.*\n)*( +)with:\n((?:\1 .*\n)+)/g),
    ];
    const keys = steps.flatMap(([, indent, block]) => all(block, new RegExp(`^${indent}  ([\\w-]+):`, "gm")));
    const links = all(text, /\]\((?!https?:)([^)]+)/g).filter((link) => !leadsSomewhere(page, link));
    expect([...flags, ...keys.filter((key) => !(key in inputs)), ...links]).toEqual([]);
  },
);

test("plain --help shows a few of the command's own options, and says where the rest are", async () => {
  const strangers = COMMANDS.flatMap((command) =>
    COMMAND_HELP[command].common.filter((key) => !FLAGS.get(command).includes(nameOf(key))),
  );
  expect(strangers).toEqual([]);
  const { stdout } = await cli(["check", "--help"]);
  expect(flagsIn(stdout)).toEqual(COMMAND_HELP.check.common.map(nameOf));
  expect(stdout).toContain("driftgate check --help all");
  expect(stdout.split("\n").length).toBeLessThan(40);
});

test.each([
  ["help check all", "check"],
  ["check --help=all", "check"],
  ["--help all", undefined],
])("%s shows every option", async (line, command) => {
  const expected = command ? FLAGS.get(command) : [...FLAGS.values()].flat();
  expect(new Set(flagsIn((await cli(line.split(" "))).stdout))).toEqual(new Set(expected));
});

test("the table of findings is that of the checks", () => {
  const rows = [
    ...read("docs/reference/finding-ids.md").matchAll(/^\| `(\w+)` \| (\w+).*? \| (.+) \| (.+) \| (.+) \|$/gm),
  ];
  expect(rows.map((row) => row.slice(1))).toEqual(
    CHECKS.map(({ id, severity, meaning, example, fix }) => [id, severity.file, meaning, example, fix]),
  );
});

test("the manual's index has every page, and the guide never speaks of intake", () => {
  const pages = PAGES.filter((page) => /^docs\/.+\//.test(page));
  expect(pages.filter((page) => !read("docs/README.md").includes(`](${page.slice("docs/".length)})`))).toEqual([]);
  expect(filesIn("docs/guide", ".md").filter((page) => /intake|quarantine/i.test(read(page)))).toEqual([]);
});

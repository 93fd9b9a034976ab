// Lists the lines of a repository's R code that are to be labelled: each that `driftgate impact` reports, and each other
// that spells a column of a data file which the R code names. Nothing of the repository is run.
// usage: node bench/r-uses.mjs FOLDER
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { inProject, NODE } from "./setup.mjs";

const [cwd] = process.argv.slice(2);
const files = readdirSync(cwd, { recursive: true })
  .filter((file) => !file.startsWith(".git/"))
  .sort();
const textOf = (file) => readFileSync(join(cwd, file), "utf8");

/** Each line's code, or "" for prose, a comment or a notebook's output. */
function codeOf(file) {
  const isNotebook = file.endsWith(".ipynb");
  let [isOpen, isCodeCell] = [/\.r$/i.test(file), false];
  return textOf(file)
    .split("\n")
    .map((line) => {
      if (isNotebook) {
        if (line.includes('"cell_type"')) isCodeCell = line.includes('"code"');
        const isInside = isOpen && /^\s*"/.test(line);
        isOpen = isInside || (isCodeCell && /"source": \[$/.test(line));
        return isInside ? JSON.parse(line.replace(/,\s*$/, "")) : "";
      }
      if (/\.r$/i.test(file) || !/^[\s>]*```/.test(line))
        return isOpen ? line : (line.match(/`r [^`]+`/g) ?? []).join(" ");
      isOpen = /\{r\b/i.test(line) && !/eval\s*=\s*F/.test(line);
      return "";
    })
    .map((code) => code.replace(/(^|\s)#.*/s, "").trim());
}

const isR = (file) =>
  /\.(r|rmd|qmd)$/i.test(file) || (file.endsWith(".ipynb") && /"language": "R"|"%%R/.test(textOf(file)));
const code = new Map(files.filter(isR).map((file) => [file, codeOf(file)]));
const allCode = [...code.values()].flat().join("\n");
const data = files.filter((file) => /\.(csv|tsv|xlsx)$/.test(file) && allCode.includes(basename(file)));

/** The certainty of each column that is reported, by line and file. */
const reported = new Map();
const names = new Set();
for (const file of data) {
  const { stdout } = spawnSync(NODE, [inProject("dist/cli.js"), "impact", file, "-f", "json"], {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const { tables = [], gaps = [] } = JSON.parse(stdout || "{}");
  for (const gap of gaps) console.log(`gap: ${gap}`);
  for (const { name, used_by } of tables.flatMap(({ columns }) => columns)) {
    names.add(name);
    for (const use of used_by.filter((each) => code.has(each.file))) {
      const key = `${use.line}:${use.file}`;
      if (!reported.has(key)) reported.set(key, new Map());
      if (reported.get(key).get(name) !== "proven") reported.get(key).set(name, use.certainty);
    }
  }
}

const totals = { proven: 0, possible: 0, unreported: 0 };
const plain = (text) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_.]+/gu, " ")
    .replace(/[._]/g, "\0")} `;
const spells = (line, name) =>
  [plain(name), ` ${plain(name).trim().replaceAll(" ", "\0")} `].some((each) => plain(line).includes(each));
for (const [file, lines] of code) {
  console.log(`== ${file}`);
  for (const [at, line] of lines.entries()) {
    const found = reported.get(`${at + 1}:${file}`) ?? new Map();
    const isReported = (name) => [...found.keys()].some((other) => spells(other, name));
    const others = [
      ...new Map(
        [...names]
          .filter((name) => name.trim() && spells(line, name) && !isReported(name))
          .map((name) => [plain(name), name]),
      ).values(),
    ];
    const marks = [...found, ...others.map((name) => [name, "unreported"])];
    for (const [, kind] of marks) totals[kind]++;
    const shown = marks.map(([name, kind]) => ({ proven: "+", possible: "?", unreported: "-" })[kind] + name);
    if (marks.length > 0) console.log(`${at + 1} [${shown.join(" ")}] ${line.slice(0, 150)}`);
  }
}
console.log(totals);

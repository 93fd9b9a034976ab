import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/project.js";

/** Each folder may import from the rows above its own. docs/contributing/architecture.md explains the order. */
const FOLDERS = [
  ["support"],
  ["model"],
  ["formats", "storage"],
  ["gate/checks", "gate/discover", "commands/options"],
  ["rows", "impact"],
  ["gate"],
  ["contract"],
  ["intake", "output"],
  ["commands"],
  ["cli", "action", "index.ts"],
];

/** The same inside some folders. A folder's own name stands for its other files. */
const PARTS = [
  ["storage/net", "storage", "storage/github"],
  ["model", "model/report"],
  ["rows/diff", "rows/rules", "rows/constraints"],
  ["gate/excuses", "gate/engine", "gate/plan", "gate/routes"],
  ["contract", "contract/declared", "contract/check", "contract/accept"],
  ["output/github", "output/render", "output/notify", "output/deliver"],
];

function nearestIn(rows, file) {
  const [folder, inner] = file.split("/");
  return rows.flat().includes(`${folder}/${inner}`) ? `${folder}/${inner}` : folder;
}
const partOf = (file) => nearestIn([...FOLDERS, ...PARTS], file);

function mayImport(file, target) {
  const [from, to] = [nearestIn(FOLDERS, file), nearestIn(FOLDERS, target)];
  const [fromRow, toRow] = [from, to].map((folder) => FOLDERS.findIndex((row) => row.includes(folder)));
  if (from !== to) return toRow >= 0 && toRow < fromRow;
  const parts = PARTS.find((row) => row.includes(partOf(file))) ?? [];
  return parts.indexOf(partOf(target)) <= parts.indexOf(partOf(file));
}

/** What a part must not know of, though it lies above. */
const KEPT_APART = {
  storage: ["model", "model/report"],
  formats: ["model/report"],
  "gate/checks": ["formats", "storage", "storage/net"],
  "output/render": ["formats", "storage", "storage/net", "gate/discover", "gate/engine", "contract"],
};
const WITHOUT_OPTIONS = /^(gate|rows|impact|contract)\b/;
const PURE = ["model", "gate/checks", "gate/excuses", "output/render"];

const sources = readdirSync(`${ROOT}/src`, { recursive: true })
  .map((path) => String(path).replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"));
const imports = sources.flatMap((file) =>
  Array.from(
    readFileSync(`${ROOT}/src/${file}`, "utf8").matchAll(/(?:\bfrom |\bimport\(|^import )"([^"]+)"/gm),
    ([, name]) => ({
      file,
      from: partOf(file),
      name,
      target: name.startsWith(".") ? posix.join(posix.dirname(file), name).replace(/\.js$/, ".ts") : undefined,
    }),
  ),
);

test("imports run one way", () => {
  const wrong = imports.filter(({ file, from, target }) => {
    const to = target && partOf(target);
    const isKeptApart = KEPT_APART[from]?.includes(to) || (to === "commands/options" && WITHOUT_OPTIONS.test(from));
    return target && (isKeptApart || !mayImport(file, target));
  });
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(wrong.map(({ file, name }) => `${file} imports ${name}`)).toEqual([]);
});

test("the pure folders reach for no file, network or process", () => {
  const impure = imports.filter(
    ({ from, name, target }) => PURE.includes(from) && (/^node:(?!crypto)/.test(name) || target === "support/files.ts"),
  );
  expect(impure.map(({ file, name }) => `${file} imports ${name}`)).toEqual([]);
});

test("no files import each other in a circle, not even for a type", () => {
  const [finished, circles] = [new Set(), []];
  const visit = (file, way) => {
    if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file].join(" > "));
    if (way.includes(file) || finished.has(file)) return;
    for (const { target } of imports.filter((each) => each.file === file && each.target)) visit(target, [...way, file]);
    finished.add(file);
  };
  for (const file of sources) visit(file, []);
  expect(circles).toEqual([]);
});

test("planners only return jobs, and a level is set only on the way to a report", () => {
  const importersOf = (...targets) => [
    ...new Set(imports.filter(({ target }) => targets.includes(target)).map(({ from }) => from)),
  ];
  const running = importersOf("gate/engine/evaluate.ts", "gate/engine/run-plan.ts", "gate/engine/report-builder.ts");
  expect([running.includes("gate/routes"), running.includes("gate/plan")]).toEqual([true, false]);
  expect(importersOf("gate/engine/decide.ts").sort()).toEqual(["gate/engine", "intake"]);
});

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/project.js";

/** Each part may import from the rows above its own. docs/contributing/architecture.md explains the order. */
const LAYERS = [
  ["support"],
  ["model"],
  ["formats", "storage/net"],
  ["storage"],
  ["model/report"],
  ["gate/checks", "gate/discover", "output/github", "commands/options"],
  ["rows/diff"],
  ["gate/excuses", "output/render", "rows/rules", "impact"],
  ["rows/constraints"],
  ["gate/engine", "output/notify"],
  ["contract"],
  ["contract/declared"],
  ["gate/plan"],
  ["gate/routes"],
  ["contract/accept", "intake", "output/deliver"],
  ["commands"],
  ["cli", "action", "index.ts"],
];
const layerOf = (part) => LAYERS.findIndex((row) => row.includes(part));

function partOf(file) {
  const [folder, inner] = file.split("/");
  return layerOf(`${folder}/${inner}`) < 0 ? folder : `${folder}/${inner}`;
}

/** What a part must not know of, though it lies above. */
const KEPT_APART = {
  storage: ["formats", "model"],
  "gate/checks": ["formats", "storage", "storage/net"],
  "output/render": ["formats", "storage", "storage/net", "gate/discover"],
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
  const wrong = imports.filter(({ from, target }) => {
    const to = target ? partOf(target) : from;
    const isKeptApart = KEPT_APART[from]?.includes(to) || (to === "commands/options" && WITHOUT_OPTIONS.test(from));
    return to !== from && (layerOf(to) < 0 || layerOf(to) >= layerOf(from) || isKeptApart);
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

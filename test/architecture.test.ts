import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/project.js";

/** Each folder may import from the rows above its own. docs/contributing/architecture.md explains the order. */
const LAYERS = [
  ["schema", "support"],
  ["net", "formats"],
  ["storage"],
  ["report"],
  ["checks", "discover", "github", "options"],
  ["rows"],
  ["excuses", "render", "rules", "impact"],
  ["constraints"],
  ["engine", "notify"],
  ["contract"],
  ["declared"],
  ["plan"],
  ["routes"],
  ["accept", "intake", "deliver"],
  ["commands"],
  ["cli", "action", "index.ts"],
];
const layerOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

/** What a folder must not know of, though it lies above. */
const KEPT_APART = {
  storage: ["formats", "schema"],
  checks: ["formats", "storage", "net"],
  render: ["formats", "storage", "net", "discover"],
  ...Object.fromEntries(
    ["excuses", "rules", "impact", "constraints", "engine", "contract", "plan", "routes", "accept"].map((name) => [
      name,
      ["options"],
    ]),
  ),
};
const PURE = ["schema", "checks", "excuses", "render"];

const sources = readdirSync(`${ROOT}/src`, { recursive: true })
  .map((path) => String(path).replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"));
const imports = sources.flatMap((file) =>
  Array.from(
    readFileSync(`${ROOT}/src/${file}`, "utf8").matchAll(/(?:\bfrom |\bimport\(|^import )"([^"]+)"/gm),
    ([, name]) => ({
      file,
      from: file.split("/")[0],
      name,
      target: name.startsWith(".") ? posix.join(posix.dirname(file), name).replace(/\.js$/, ".ts") : undefined,
    }),
  ),
);

test("imports run one way", () => {
  const wrong = imports.filter(({ from, target }) => {
    const to = target?.split("/")[0] ?? from;
    return to !== from && (layerOf(to) < 0 || layerOf(to) >= layerOf(from) || KEPT_APART[from]?.includes(to));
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
  const running = importersOf("engine/evaluate.ts", "engine/run-plan.ts", "engine/report-builder.ts");
  expect([running.includes("routes"), running.includes("plan")]).toEqual([true, false]);
  expect(importersOf("engine/decide.ts").sort()).toEqual(["engine", "intake"]);
});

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
  ["plan"],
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
    ["excuses", "rules", "impact", "constraints", "engine", "contract", "plan", "accept"].map((name) => [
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

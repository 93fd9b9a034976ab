// Writes the few files that the action and the CLI need: node scripts/vendor.mjs FOLDER
// It copies the committed dist/, so it needs nothing installed.
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const read = (path) => readFileSync(inProject(path), "utf8");

const PACK = "dist/chunks.pack";
/** Of the library's files, the action and the CLI need none. */
const LEFT_OUT = ["chunks", "index.js", "package.json", "types"];

function refuse(reason) {
  console.error(`error: ${reason}`);
  process.exit(2);
}

/** Some two hundred chunks become one file, with a first line that says where each lies. */
function packedChunks() {
  const names = readdirSync(inProject("dist/chunks")).sort();
  const chunks = names.map((name) => readFileSync(inProject(`dist/chunks/${name}`)));
  let end = 0;
  const index = chunks.map(({ length }, at) => {
    end += length;
    return [names[at], [end - length, length]];
  });
  return Buffer.concat([Buffer.from(`${JSON.stringify(Object.fromEntries(index))}\n`), ...chunks]);
}

function manifest() {
  const { name, version, description, license, engines, bin } = JSON.parse(read("package.json"));
  return `${JSON.stringify({ name, version, description, license, type: "commonjs", engines, bin }, null, 2)}\n`;
}

const [given, ...extra] = process.argv.slice(2);
if (!given || given.startsWith("-") || extra.length > 0)
  refuse("Name one folder to write: node scripts/vendor.mjs ../my-repository/.github/driftgate");
const folder = resolve(given);
if (
  existsSync(folder) &&
  !existsSync(join(folder, PACK)) &&
  !(existsSync(`${folder}/`) && readdirSync(folder).length === 0)
)
  refuse(`${given} holds something other than a vendored driftgate. Name a new or empty folder.`);

const files = {
  ...Object.fromEntries(["action.yml", "LICENSE", ".pre-commit-hooks.yaml"].map((path) => [path, read(path)])),
  "package.json": manifest(),
  // Many repositories ignore dist/, and a changed line end would move every chunk in the pack.
  ".gitignore": "!/dist\n!/dist/*\n",
  ".gitattributes": "* -text linguist-vendored\ndist/* linguist-generated\n",
  "dist/load-chunks.js": read("scripts/vendor-loader.cjs"),
  [PACK]: packedChunks(),
};
const own = readdirSync(inProject("dist")).filter((name) => !LEFT_OUT.includes(name));
for (const name of own.filter((each) => each.endsWith(".js")))
  files[`dist/${name}`] = read(`dist/${name}`).replace('"use strict";', '$& require("./load-chunks.js")(module);');

rmSync(join(folder, "dist"), { recursive: true, force: true });
for (const [path, content] of Object.entries(files)) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
const assets = own.filter((name) => !name.endsWith(".js"));
for (const name of assets) cpSync(inProject(`dist/${name}`), join(folder, "dist", name), { recursive: true });
chmodSync(join(folder, "dist/cli.js"), 0o755);
console.log(`Wrote ${Object.keys(files).length + assets.length} files to ${given}.`);

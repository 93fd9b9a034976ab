// Packs the WebAssembly of tree-sitter and of its R grammar, which source imports as "#r-parser".
// The packages read them from files beside themselves, which a bundle does not have.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "fflate";

const FILES = {
  runtime: ["web-tree-sitter", "web-tree-sitter.wasm"],
  grammar: ["@davisvaughan/tree-sitter-r", "tree-sitter-r.wasm"],
};
const at = (path) => new URL(path, import.meta.url);
const read = (name, file) => readFileSync(at(`../node_modules/${name}/${file}`));

export default function packRParser() {
  const output = at("../build/r-parser.js");
  const stamp = `// ${Object.values(FILES).map(([name]) => JSON.parse(read(name, "package.json")).version)}\n`;
  if (existsSync(output) && readFileSync(output, "utf8").startsWith(stamp)) return;
  const lines = Object.entries(FILES).map(([key, [name, file]]) => {
    const packed = gzipSync(read(name, file), { level: 9, mtime: 0 });
    return `export const ${key} = "${Buffer.from(packed).toString("base64")}";\n`;
  });
  mkdirSync(at("../build/"), { recursive: true });
  writeFileSync(output, stamp + lines.join(""));
}

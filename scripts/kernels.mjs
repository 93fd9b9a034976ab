// Compiles each assembly/NAME.kernel.ts to WebAssembly, which source imports as "#kernels/NAME".
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadSource } from "./load.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const FLAGS = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort="];
/**
 * The kernels of a row diff start with all the 64 KiB pages that they mostly need. Those that are never touched cost
 * nothing, but once any memory has grown, V8 checks every typed array each time that it is used.
 */
const PAGES = { csv: 224, batch: 96, profile: 160, pages: 96 };

/** AssemblyScript cannot import from src/, so it gets a copy of `Kind`. */
async function writeKinds() {
  const { Kind } = await loadSource("model/values");
  const text = `// Generated from src/model/values.ts by scripts/kernels.mjs. Do not edit.
${Object.entries(Kind)
  .map(([name, bit]) => `export const ${name} = 1 << ${Math.log2(bit)};\n`)
  .join("")}
/** Not a kind: only the TypeScript classifier can tell. */
export const UNKNOWN = 0;
`;
  writeFileSync(`${root}assembly/kinds.ts`, text);
}

export default async function compileKernels() {
  if (!existsSync(`${root}assembly`)) return;
  await writeKinds();
  const sources = readdirSync(`${root}assembly`).sort();
  const hash = createHash("sha256").update(JSON.stringify([FLAGS, PAGES]));
  for (const source of sources) hash.update(readFileSync(`${root}assembly/${source}`));
  const stamp = `// ${hash.update(readFileSync(`${root}package-lock.json`)).digest("hex")}\n`;

  mkdirSync(`${root}build/kernels`, { recursive: true });
  for (const source of sources.filter((name) => name.endsWith(".kernel.ts"))) {
    const name = source.replace(".kernel.ts", "");
    const output = `${root}build/kernels/${name}`;
    const flags = [...FLAGS, "--initialMemory", String(PAGES[name] ?? 0)];
    if (existsSync(`${output}.js`) && readFileSync(`${output}.js`, "utf8").startsWith(stamp)) continue;
    const { main } = await import("assemblyscript/asc");
    const { error } = await main([`assembly/${source}`, "--baseDir", root, "-o", `${output}.wasm`, ...flags], {
      stderr: process.stderr,
    });
    if (error) throw error;
    const base64 = readFileSync(`${output}.wasm`).toString("base64");
    writeFileSync(`${output}.js`, `${stamp}export default Buffer.from("${base64}", "base64");\n`);
  }
}

// Packs the HTML report's script and style as text, which source imports as "#page".
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default async function packPage() {
  const { output } = await build({
    input: at("src/output/render/html/browser/main.ts"),
    write: false,
    output: { format: "iife", minify: true },
  });
  // On one line: the page may be printed in a job's log, where a line that starts with `::` is a command.
  const style = readFileSync(at("src/output/render/html/browser/page.css"), "utf8").replace(/(\s|\/\*.*?\*\/)+/gs, " ");
  const texts = Object.entries({ SCRIPT: output[0].code.trim(), STYLE: style.trim() });
  mkdirSync(at("build"), { recursive: true });
  writeFileSync(
    at("build/page.js"),
    texts.map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`).join(""),
  );
}

import { fileURLToPath } from "node:url";
import { build } from "rolldown";

/** A module of src/. Node 20 cannot import TypeScript, so it is bundled first. */
export async function loadSource(name) {
  const input = fileURLToPath(new URL(`../src/${name}.ts`, import.meta.url));
  // What it loads on first use is left out, so that the rest is one chunk.
  const plugins = [{ resolveId: (_id, _importer, { kind }) => (kind === "dynamic-import" ? false : null) }];
  const { output } = await build({ input, plugins, platform: "node", write: false });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);
}

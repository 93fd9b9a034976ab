// Vitest's settings for mutation testing: only the tests that run the source in their own process can see a mutant.
import { fileURLToPath } from "node:url";

export default {
  resolve: {
    alias: [{ find: /^.*\/dist\/index\.js$/, replacement: fileURLToPath(new URL("../src/index.ts", import.meta.url)) }],
  },
  // Node.js runs the workers itself, so they must be the built ones.
  plugins: [
    {
      name: "built-workers",
      transform: (code) =>
        code.replace(/"\.\.\/(\w+-worker\.js)"/, (_, name) =>
          JSON.stringify(new URL(`../dist/${name}`, import.meta.url)),
        ),
    },
  ],
  test: {
    globalSetup: ["scripts/kernels.mjs", "scripts/sql-parser.mjs", "scripts/page.mjs"],
    include: ["test/{gate,checks}/*.test.ts", "test/{cases,pairs}.test.ts"],
    // Loaded before any test, or their top-level code would count as the first test's alone.
    setupFiles: ["src/contract/unsafe-edits.ts", "src/gate/engine/report-builder.ts"],
    testTimeout: 180_000,
  },
};

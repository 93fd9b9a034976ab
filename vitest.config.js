import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Where .ci/tools puts the servers.
process.env.PATH += delimiter + fileURLToPath(new URL(".tools/bin", import.meta.url));

// Timeouts only catch hangs: speed is proved in bench/.
const project = (name, include, more = {}) => ({
  test: { name, include, ...more, testTimeout: 180_000, hookTimeout: 180_000 },
});

export default defineConfig({
  test: {
    // Most of a test's time goes to the programs that it starts.
    maxWorkers: "100%",
    globalSetup: ["scripts/kernels.mjs", "scripts/sql-parser.mjs", "scripts/r-parser.mjs", "scripts/page.mjs"],
    projects: [
      project("unit", ["test/**/*.test.ts"], { exclude: ["test/{services,corpus,compatibility}/**"] }),
      project("compatibility", ["test/compatibility/*.test.ts"], { globalSetup: "test/compatibility/setup.mjs" }),
      project("services", ["test/services/**/*.test.ts"]),
      project("corpus", ["test/corpus/**/*.test.ts"]),
    ],
  },
});

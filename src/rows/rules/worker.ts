// DuckDB's own process: it answers one statement at a time, and can be killed whatever a rule makes it do.
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { messageOf } from "../../support/errors.js";
import type { Answer, Setup } from "./engine.js";

const WATCH_MS = 50;

const setup: Setup = JSON.parse(process.argv[2] ?? "");
const duckdb: typeof import("@duckdb/node-api") = createRequire(import.meta.url)(setup.duckdb);
const connecting = duckdb.DuckDBInstance.create(":memory:", setup.settings).then((instance) => instance.connect());

const answer = (message: Answer) => process.send?.(message);

process.on("message", async (sql: string) => {
  try {
    const result = await (await connecting).runAndReadAll(sql);
    answer({ rows: result.getRows().map((row) => row.map((value) => (value === null ? null : String(value)))) });
  } catch (error) {
    answer({ error: messageOf(error) });
  }
});

// driftgate was killed: its copies of the rows must not stay behind. A plain exit would wait for the running query.
process.on("disconnect", () => {
  try {
    rmSync(setup.folder, { recursive: true, force: true });
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
});

// DuckDB's own limit covers its buffers, but not all that a function allocates.
setInterval(() => process.memoryUsage.rss() > setup.mostBytes && answer({ outOfMemory: true }), WATCH_MS);

"use strict";
let node_fs = require("node:fs");
let node_module = require("node:module");
const require_core = require("./chunks/core.js");
// src/rows/rules/worker.ts
const WATCH_MS = 50;
const setup = JSON.parse(process.argv[2] ?? "");
const connecting = (0, node_module.createRequire)(require("url").pathToFileURL(__filename).href)(setup.duckdb).DuckDBInstance.create(":memory:", setup.settings).then((instance) => instance.connect());
const answer = (message) => process.send?.(message);
process.on("message", async (sql) => {
	try {
		const result = await (await connecting).runAndReadAll(sql);
		answer({ rows: result.getRows().map((row) => row.map((value) => value === null ? null : String(value))) });
	} catch (error) {
		answer({ error: require_core.messageOf(error) });
	}
});
process.on("disconnect", () => {
	try {
		(0, node_fs.rmSync)(setup.folder, {
			recursive: true,
			force: true
		});
	} finally {
		process.kill(process.pid, "SIGKILL");
	}
});
setInterval(() => process.memoryUsage.rss() > setup.mostBytes && answer({ outOfMemory: true }), WATCH_MS);

"use strict";
let node_worker_threads = require("node:worker_threads");
const require_core = require("./chunks/core.js");
// src/gate/engine/read-worker.ts
const { entry, options } = node_worker_threads.workerData;
async function work() {
	const source = new require_core.LocalSource(entry.location, entry.version);
	const scans = await require_core.readScans(source, options, {
		mustBeData: true,
		resolvePointer: () => Promise.reject()
	});
	node_worker_threads.parentPort?.postMessage(scans, scans.flatMap(({ records }) => records ? records.hashes.buffer : []));
}
work();

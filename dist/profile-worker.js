"use strict";
let node_worker_threads = require("node:worker_threads");
const require_tape = require("./chunks/tape.js");
const require_tape$1 = require("./chunks/tape2.js");
// src/formats/profile/worker.ts
const { ring, done } = node_worker_threads.workerData;
const profilers = new Map();
node_worker_threads.parentPort?.on("message", (request) => {
	const profiler = profilers.get(request.table);
	if ("setup" in request) profilers.set(request.table, new require_tape$1.TapeProfiler(request.setup));
	else if ("columns" in request) profiler?.retype(request.columns);
	else if ("tape" in request) {
		const { at, own = ring, rows, width, origin, textBytes } = request.tape;
		const words = new Uint32Array(own, at, rows * require_tape.wordsInRow(width));
		profiler?.take({
			words,
			rows,
			width,
			origin,
			text: Buffer.from(own, at + words.byteLength, textBytes)
		});
		Atomics.add(done, 0, 1);
		Atomics.notify(done, 0);
	} else {
		profilers.delete(request.table);
		request.reply.postMessage(profiler?.finish(request.fields));
	}
});

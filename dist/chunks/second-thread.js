"use strict";
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_worker_threads = require("node:worker_threads");
const require_kernel = require("./kernel2.js");
// src/formats/text/csv/second-thread.ts
const WORKER = (0, node_path.join)(__dirname, "../csv-worker.js");
function shareWork(source, input, { size, start, settings }, scanAll) {
	if (!source.descriptor || (0, node_os.availableParallelism)() < 2 || !(0, node_fs.existsSync)(WORKER)) return void 0;
	const { port1, port2: port } = new node_worker_threads.MessageChannel();
	const progress = new BigInt64Array(new SharedArrayBuffer(8));
	const task = {
		descriptor: source.descriptor(),
		size,
		start,
		settings,
		progress,
		port,
		compiled: require_kernel.Kernel.compiled
	};
	const worker = new node_worker_threads.Worker(WORKER, {
		workerData: task,
		transferList: [port],
		execArgv: [],
		env: {},
		stdout: true,
		stderr: true
	});
	worker.on("error", () => {}).unref();
	const digests = [];
	function nextFrom(offset) {
		Atomics.store(progress, 0, BigInt(offset));
		for (let got = (0, node_worker_threads.receiveMessageOnPort)(port1); got; got = (0, node_worker_threads.receiveMessageOnPort)(port1)) digests.push(got.message);
		while ((digests.at(-1)?.from ?? offset) < offset) digests.pop();
		return digests.at(-1);
	}
	function* rowsOf({ rows, lines, rowEnds }) {
		const firstLine = input.line;
		for (const { line, bytes } of rows) {
			input.line = firstLine + line;
			yield Buffer.from(bytes, "latin1");
			scanAll();
		}
		input.line = firstLine + lines;
		input.kernel.exports.rowEnds.value |= rowEnds;
	}
	async function* chunksFrom(offset) {
		for (let at = offset;;) {
			let digest;
			for await (const chunk of source.chunks(at)) {
				digest = nextFrom(at);
				const part = digest ? chunk.subarray(0, digest.from - at) : chunk;
				at += part.length;
				yield part;
				if (digest?.from === at) break;
			}
			if (digest?.from !== at) return;
			digests.pop();
			if (!input.decoder.passesThrough(digest.isAscii) || !scanAll()) continue;
			yield* rowsOf(digest);
			at = digest.to;
		}
	}
	input.continueWith(chunksFrom);
	return () => {
		port1.close();
		worker.terminate();
	};
}
exports.shareWork = shareWork;

"use strict";
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_url = require("node:url");
let node_worker_threads = require("node:worker_threads");
// src/formats/profile/threaded.ts
const WORKER = (0, node_url.fileURLToPath)(new URL("../profile-worker.js", require("url").pathToFileURL(__filename).href));
const SLOTS = 96;
const SLOT_BYTES = 294912;
const PATIENCE_MS = 3e4;
const hasSecondCore = () => (0, node_os.availableParallelism)() > 1 && (0, node_fs.existsSync)(WORKER);
var Helper = class {
	isBroken = false;
	shared = {
		ring: new SharedArrayBuffer(SLOTS * SLOT_BYTES),
		done: new Int32Array(new SharedArrayBuffer(4))
	};
	ring = new Uint8Array(this.shared.ring);
	worker = new node_worker_threads.Worker(WORKER, {
		workerData: this.shared,
		execArgv: []
	});
	sent = 0;
	constructor() {
		this.worker.on("error", () => {
			this.isBroken = true;
		});
		this.worker.unref();
	}
	sendTape(table, { words, text, ...shape }) {
		const length = words.byteLength + text.length;
		const own = length > SLOT_BYTES ? new Uint8Array(length) : void 0;
		const at = own ? 0 : this.sent % SLOTS * SLOT_BYTES;
		if (!this.waitForSlot()) return;
		(own ?? this.ring).set(new Uint8Array(words.buffer, words.byteOffset, words.byteLength), at);
		(own ?? this.ring).set(text, at + words.byteLength);
		this.sent++;
		this.send({
			table,
			tape: {
				...shape,
				at,
				own: own?.buffer,
				textBytes: text.length
			}
		});
	}
	send(request) {
		this.worker.postMessage(request, "reply" in request ? [request.reply] : []);
	}
	waitForSlot() {
		const { done } = this.shared;
		for (let seen = Atomics.load(done, 0); !this.isBroken && this.sent - seen >= SLOTS; seen = Atomics.load(done, 0)) if (Atomics.wait(done, 0, seen, PATIENCE_MS) === "timed-out") this.isBroken = true;
		return !this.isBroken;
	}
	finish(table, fields) {
		if (this.isBroken) return Promise.resolve(void 0);
		const { port1, port2: reply } = new node_worker_threads.MessageChannel();
		this.send({
			table,
			fields,
			reply
		});
		return new Promise((resolve) => {
			port1.once("message", resolve).once("close", () => resolve(void 0));
		}).finally(() => port1.close());
	}
};
let helper;
let tables = 0;
var ThreadedProfiler = class {
	table = tables++;
	helper;
	constructor(setup) {
		helper ??= new Helper();
		this.helper = helper;
		helper.send({
			table: this.table,
			setup
		});
	}
	retype(columns) {
		this.helper.send({
			table: this.table,
			columns
		});
	}
	take(tape) {
		this.helper.sendTape(this.table, tape);
	}
	finish(fields) {
		return this.helper.finish(this.table, fields);
	}
};
exports.ThreadedProfiler = ThreadedProfiler;
exports.hasSecondCore = hasSecondCore;

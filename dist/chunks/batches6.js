"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_fields = require("./fields.js");
const require_text_batch = require("./text-batch.js");
const require_text = require("./text2.js");
// build/kernels/json-batch.js
var json_batch_default = Buffer.from("AGFzbQEAAAABMAhgA39/fwF/YAAAYAJ/fwBgBX9/f39/AX9gBH9/f38Bf2ABfwBgAn9/AX9gAX8BfwIMAQRob3N0A2tleQAAAwwLAgADAQEEAAAFBgcFAwEAAQYrB38BQQALfAFEAAAAAAAA8D8LfwFBAAt/AUEAC38BQQALfwFBAAt/AUEACwdWCQRyZXN0AwAEbGluZQMBBXJlc2V0AAUIYWxsb2NhdGUACwhuZXdGaWVsZAAHBWNsZWFyAAkHY2VsbHNPZgAKC3JlYWRSZWNvcmRzAAYGbWVtb3J5AgAIAQQMAQEK4BkLqwEBBH8gAEEQIAFBAXQiASABQRBIGzYCCCAAKAIIQQN0IgFB/P///wNLBEAACyMGQQRqIgIgAUETakFwcUEEayIBaiIDPwAiBEEQdEEPakFwcSIFSwRAIAQgAyAFa0H//wNqQYCAfHFBEHYiBSAEIAVKG0AAQQBIBEAgBUAAQQBIBEAACwsLIwYgAyQGIAE2AgAgAiAAKAIAIAAoAgRBA3T8CgAAIAAgAjYCAAubCAIEfwF7IAItAAAhBUEAIAAgAAR/IAAoAgwFQQALIgYbIQMgBUEiRgRAIAJBAWohAAN/IAAgAP0ABAAiB/0MIiIiIiIiIiIiIiIiIiIiIv0jIAf9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIAf9DAAAAAAAAAAAAAAAAAAAAAD9I/1Q/WQiBGhBECAEG2ohACAERQ0AIAAtAAAiBEHcAEcEfyAAQQAgBEEiRhsFIABBAmohAAwBCwsiAEEAIAMbBEAgAkEBaiECIAEgAygCCE8EQCADIAEQAQsDQCADKAIEIgQgAU0EQCADKAIAIARBA3RqQgA3AwAgAyADKAIEQQFqNgIEDAELCyADKAIAIAFBA3RqIAIjAmutIAAjAmutQiCGhDcDAAsgAEEBakEAIAAbDwsgBUEgckH7AEYEQCAFQdsARgR/IAZBAkYFIAZBA0YgBkEBRnILBH8gACABIAIQCAUgAiEAAn8DQCAALQAAIgUEQAJAIAVBIkYEQCAAQQFqIQADfyAAIAD9AAQAIgf9DCIiIiIiIiIiIiIiIiIiIiL9IyAH/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAH/QwAAAAAAAAAAAAAAAAAAAAA/SP9UP1kIgVoQRAgBRtqIQAgBUUNACAALQAAIgVB3ABHBH8gAEEAIAVBIkYbBSAAQQJqIQAMAQsLIQAFIAVBIHJB+wBGBEAgBEEBaiEEBSAFQSByQf0ARgR/IARBAWsiBAVBAQsEQCAALQAAQQ1GBH9BAQUgAC0AAEEKRgR/IABBAWstAABBDUcFQQALCwRAIwFEAAAAAAAA8D+gJAELBSAAQQFqDAYLCwsgAEUNACAAQQFqIQAMAgsLC0EACwsiAEEAIAMbBEAgASADKAIITwRAIAMgARABCwNAIAMoAgQiBCABTQRAIAMoAgAgBEEDdGpCADcDACADIAMoAgRBAWo2AgQMAQsLIAMoAgAgAUEDdGogAiMCa60gACMCa61CIIaENwMACyAADwsgAiEAA0AgAC0AACIEQSxHIARBIEtxBH8gBEEgckH9AEcFQQALBEAgAEEBaiEADAELCyAFQSByQe4ARgRAIAMEQCMCIQQjAiEFIAEgAygCCE8EQCADIAEQAQsDQCADKAIEIgYgAU0EQCADKAIAIAZBA3RqQgA3AwAgAyADKAIEQQFqNgIEDAELCyADKAIAIAFBA3RqIAQjAmutIAUjAmutQiCGhDcDAAsFIAMEQCABIAMoAghPBEAgAyABEAELA0AgAygCBCIEIAFNBEAgAygCACAEQQN0akIANwMAIAMgAygCBEEBajYCBAwBCwsgAygCACABQQN0aiACIwJrrSAAIwJrrUIghoQ3AwALCyAAQQAgACACSwR/IAAtAAAFQQALGwvJAgEDfyABIAAoAghPBEAgACABEAELA0AgACgCBCIFIAFNBEAgACgCACAFQQN0akIANwMAIAAgACgCBEEBajYCBAwBCwsgACgCACABQQN0aiIBIAEpAwBCAXxCgICAgBCENwMAIAAoAhAhASAAKAIUIgYEQCAGKAIEIQUgBgRAIAUgBigCCE8EQCAGIAUQAQsDQCAGKAIEIgcgBU0EQCAGKAIAIAdBA3RqQgA3AwAgBiAGKAIEQQFqNgIEDAELCyAGKAIAIAVBA3RqIAIjAmutIAMjAmutQiCGhDcDAAsLIAAoAhBFBEAgAUEAIAQQAg8LIAEoAgQiACABKAIITwRAIAEgABABCwNAIAEoAgQiAiAATQRAIAEoAgAgAkEDdGpCADcDACABIAEoAgRBAWo2AgQMAQsLIAEoAgAaIAEgASgCBEEBayAEEAILDABBzAgkBUHMCCQGC4MBAQR/IwUkBkQAAAAAAADwPyQBIwZBBGoiAUGMgCBqIgA/ACICQRB0QQ9qQXBxIgNLBEAgAiAAIANrQf//A2pBgIB8cUEQdiIDIAIgA0obQABBAEgEQCADQABBAEgEQAALCwsjBiAAJAZBjIAgNgIAIAEkAyMDQQBBgIAg/AsAQQAkBAusAQICfwF8IAEkAgNAA0AgAS0AACIFQQAgBUH7AEcbBEAgBUENRgR/QQEFIAEtAABBCkYEfyABQQFrLQAAQQ1HBUEACwsEQCMBRAAAAAAAAPA/oCQBCyABQQFqIQEMAQsLIAEkACADIARGBH9BAAUgAS0AAAtFBEAgBA8LIwEhBiAAIAQgARACIQEgAiAEQQN0aiAGOQMAIAEEQCAEQQFqIQQMAQUgBiQBCwsgBAuJAQEEfyMGQQRqIgNBHGoiBD8AIgVBEHRBD2pBcHEiBksEQCAFIAQgBmtB//8DakGAgHxxQRB2IgYgBSAGShtAAEEASARAIAZAAEEASARAAAsLCyMGIAQkBkEcNgIAIANBADYCCCADQQA2AgQgA0EANgIAIAMgADYCDCADIAE2AhAgAyACNgIUIAMLoQgDBX8CfgF7IAEgACgCCE8EQCAAIAEQAQsDQCAAKAIEIgMgAU0EQCAAKAIAIANBA3RqQgA3AwAgACAAKAIEQQFqNgIEDAELCyAAKAIAIAFBA3RqQQE2AgQgAkEBaiICLQAAIQUDQCAFQSxGIAVBAWtBIElyIAVBOkZyBEAgAi0AAEENRgR/QQEFIAItAABBCkYEfyACQQFrLQAAQQ1HBUEACwsEQCMBRAAAAAAAAPA/oCQBCyACQQFqIgItAAAhBQwBCwsDQCACLQAAQSByQf0ARwRAIAAoAgxBAkYEfyAAIAFBAEEAIAIQAwUgAi0AAEEiRgR/IAJBAWohBQN/IAUgBf0ABAAiCv0MIiIiIiIiIiIiIiIiIiIiIv0jIAr9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIAr9DAAAAAAAAAAAAAAAAAAAAAD9I/1Q/WQiA2hBECADG2ohBSADRQ0AIAUtAAAiA0HcAEcEfyAFQQAgA0EiRhsFIAVBAmohBQwBCwsFQQALIgZFBEBBAA8LIAAoAgxBA0YEfyAABSAGIAJBAWoiBCIFayIDQQFqrELP1tO+0ser2UJ+IQggAwR+A0AgA0EISgRAIAggBSkDAIVClfip+pe33puef34iCCAIQiCIhUKT++eyhte/9FZ+IgggCEIdiIUhCCADQQhrIQMgBUEIaiEFDAELCyAIIAUpAwBCCCADrH1CA4aGhUKV+Kn6l7fem55/fiIIIAhCIIiFQpP757KG17/0Vn4iCCAIQh2IhQUgCAsgAK18QpX4qfqXt96bnn9+IgggCEIgiIVCk/vnsobXv/RWfiIIIAhCHYiFQgGEIglCIIinQf//AXEhBQNAIwMgBUEEdGopAwAiCEIAUiAIIAlScQRAIAVBAWpB//8BcSEFDAELCwJ/IwMgBUEEdGoiAykDACAJUQRAIAMoAggMAQsgACAEIAYQACEDIwQiBEEBaiQEIARBgIABSQRAIwMgBUEEdGoiBCAJNwMAIAQgAzYCCAsgAwsLIgNBAEciBARAIAAgA0YEf0EBBSADKAIMQQRGCyEECyAGQQFqIgUtAAAhBwNAIAdBLEYgB0EBa0EgSXIgB0E6RnIEQCAFLQAAQQ1GBH9BAQUgBS0AAEEKRgR/IAVBAWstAABBDUcFQQALCwRAIwFEAAAAAAAA8D+gJAELIAVBAWoiBS0AACEHDAELCyAEBH8gAyABIAJBAWogBiAFEAMFIAMgASAFEAILCyICRQRAQQAPCyACLQAAIQUDQCAFQSxGIAVBAWtBIElyIAVBOkZyBEAgAi0AAEENRgR/QQEFIAItAABBCkYEfyACQQFrLQAAQQ1HBUEACwsEQCMBRAAAAAAAAPA/oCQBCyACQQFqIgItAAAhBQwBCwsMAQsLIAJBAWoLCQAgAEEANgIEC1kBAX8gAQRAIAFBAWsiASAAKAIITwRAIAAgARABCwNAIAAoAgQiAiABTQRAIAAoAgAgAkEDdGpCADcDACAAIAAoAgRBAWo2AgQMAQsLIAAoAgAaCyAAKAIAC3cBBH8gAEH8////A0sEQAALIwZBBGoiASAAQRNqQXBxQQRrIgBqIgI/ACIDQRB0QQ9qQXBxIgRLBEAgAyACIARrQf//A2pBgIB8cUEQdiIEIAMgBEobQABBAEgEQCAEQABBAEgEQAALCwsjBiACJAYgADYCACABCwsnAQBBgAgLIP//////////////////////////////////////////", "base64");
// src/formats/text/json/batches.ts
const Shape = {
	Struct: 1,
	List: 2,
	Map: 3,
	["*"]: 4
};
const SYNTAX = {
	quote: "\"",
	backslashes: true,
	isJson: true,
	unescape: (text) => require_text.unquoted(`"${text}"`)
};
const WINDOW_BYTES = 524288;
const PADDING = 64;
const isRest = ({ name, type }) => name === "*" && type === "Map";
let idle;
var RecordKernel = class {
	exports;
	onKey = () => 0;
	constructor() {
		const key = (struct, start, end) => this.onKey(struct, require_core.cleanName(require_text.unquoted(this.bytes.toString("utf8", start - 1, end + 1))));
		this.exports = require_batch.instantiate(json_batch_default, { host: { key } });
	}
	get bytes() {
		return Buffer.from(this.exports.memory.buffer);
	}
};
async function* readBatches(text, schema, request) {
	const kernel = idle ?? new RecordKernel();
	idle = void 0;
	try {
		const reader = new RecordReader(kernel, schema.columns, request);
		for await (const chunk of text()) for (let at = 0; at < chunk.length; at += WINDOW_BYTES) yield* reader.push(chunk.subarray(at, at + WINDOW_BYTES));
		yield* reader.end();
	} finally {
		idle = kernel;
	}
}
var RecordReader = class {
	kernel;
	tree;
	fields = new Map();
	root;
	readers = new Map();
	classifier;
	mostRows;
	lines;
	window = {
		base: 0,
		start: 0,
		end: 0,
		room: 0
	};
	wanted = WINDOW_BYTES;
	rows = 0;
	constructor(kernel, columns, request) {
		this.kernel = kernel;
		const { exports } = kernel;
		exports.reset();
		this.classifier = new require_text.StringClassifier(request);
		this.tree = new require_fields.FieldTree(request.columns);
		this.mostRows = require_batch.batchRows(this.tree.all.length);
		this.lines = exports.allocate(8 * this.mostRows);
		const addressOf = (node) => (node && this.fields.get(node)) ?? 0;
		const members = new Map();
		const newStruct = (fields = [], children) => {
			const address = exports.newField(Shape.Struct, 0, 0);
			members.set(address, new Map(fields.map(({ name }, place) => [name, addressOf(children[place])])));
			return address;
		};
		for (const node of this.tree.all.toReversed()) {
			const { column, children } = node;
			const [items, keys] = column.type === "Map" ? [children[1], children[0]] : [children[0]];
			const shape = isRest(column) ? Shape["*"] : require_batch.isContainer(column) ? Shape[column.type] : 0;
			const isStruct = column.type === "Struct";
			this.fields.set(node, isStruct ? newStruct(column.fields, children) : exports.newField(shape ?? 0, addressOf(items), addressOf(keys)));
		}
		this.root = newStruct(columns, this.tree.roots);
		kernel.onKey = (struct, name) => members.get(struct)?.get(name) ?? members.get(struct)?.get("*") ?? 0;
	}
	*push(chunk) {
		const { kernel, window } = this;
		const kept = window.end - window.start;
		if (kept + chunk.length > window.room) {
			window.room = 2 * (kept + chunk.length);
			window.base = kernel.exports.allocate(1 + window.room + PADDING) + 1;
		}
		const { bytes } = kernel;
		if (window.start !== window.base) bytes.copyWithin(window.base - 1, Math.max(0, window.start - 1), window.end);
		bytes.set(chunk, window.base + kept);
		[window.start, window.end] = [window.base, window.base + kept + chunk.length];
		bytes.fill(0, window.end, window.end + PADDING);
		if (window.end - window.start >= this.wanted) yield* this.read();
	}
	*end() {
		if (this.window.end > this.window.start) yield* this.read();
		if (this.window.end > this.window.start) throw new require_core.BadFileError("It changed while it was being read. Run the check again.");
	}
	*read() {
		const { kernel, window, mostRows } = this;
		const { exports } = kernel;
		for (let rows = mostRows; rows === mostRows;) {
			for (const address of [this.root, ...this.fields.values()]) exports.clear(address);
			const { start } = window;
			rows = exports.readRecords(this.root, start, this.lines, mostRows);
			window.start = exports.rest.value;
			const text = Buffer.from(kernel.bytes.subarray(start, window.start));
			const lines = new Float64Array(exports.memory.buffer, this.lines, rows).slice();
			this.rows += rows;
			const cellsOf = (node, count, type) => this.cellsOf(node, count, type, text);
			if (rows > 0) yield this.tree.batch(rows, this.rows - rows, cellsOf, (row) => lines[row]);
		}
		this.wanted = Math.max(WINDOW_BYTES, 2 * (window.end - window.start));
	}
	cellsOf(node, count, type, text) {
		const { exports } = this.kernel;
		const at = exports.cellsOf(this.fields.get(node), count);
		const words = new Uint32Array(exports.memory.buffer, at, 2 * count);
		if (require_batch.isContainer(node.column)) return containers(words, isRest(node.column));
		const { reading = 0 } = node.column;
		return require_core.obtain(require_core.obtain(this.readers, node, () => new Map()), type, () => new require_text_batch.TextColumnReader(type, reading, SYNTAX, this.classifier)).read({
			count,
			words,
			first: 0,
			stride: 2,
			text,
			origin: 0
		});
	}
};
function containers(words, isAlwaysThere) {
	const builder = new require_batch.VectorBuilder();
	builder.reserve(words.length / 2);
	for (let at = 0; at < words.length; at += 2) builder.add(words[at + 1] || isAlwaysThere ? require_batch.Tag.NESTED : require_batch.Tag.NULL, words[at]);
	return builder.finish();
}
exports.readBatches = readBatches;

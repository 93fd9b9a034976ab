"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_batch = require("./batch.js");
const require_binary = require("./binary.js");
const require_faults = require("./faults.js");
// build/kernels/pages.js
var pages_default = Buffer.from("AGFzbQEAAAABFQNgAABgBH9/f38Bf2AFf39/f38BfAMEAwABAgUDAQBgBgYBfwFBAAsHKwQEZnJlZQMADHVucGFja0h5YnJpZAACCHVuc25hcHB5AAEGbWVtb3J5AgAIAQAKvQcDBwBBgAgkAAubAwEGfyACIQQDQCAAIAFJBEAgACIFQQFqIQAgBS0AACIFQQNxIQcgBUECdiIIQQFqIQYgBwRAIAA1AgBCAUEBIAdBAWt0IglBA3SthkIBfYOnIAVBBXZBCHRBACAHQQFGIgUbciEHIAAgCWohACAIQQdxQQRqIAYgBRsiBiADIARrSyAHQQFrIAQgAmtPcgRAQQAPCyAEIAdrIQggBkEQTSAGIAdNcQRAIAQgCP0ABAD9CwQABSAHQQhPBEBBACEFA0AgBSAGSQRAIAQgBWogBSAIaikDADcDACAFQQhqIQUMAQsLBUEAIQUDQCAFIAZJBEAgBCAFaiAFIAhqLQAAOgAAIAVBAWohBQwBCwsLCwUgBkE9TwRAIAA1AgBCASAGQTxrIgVBA3SthkIBfYOnQQFqIgZFIAEgACAFaiIASXIEQEEADwsLIAYgAyAEa0sgBiABIABrS3IEQEEADwsgBkEQTQRAIAQgAP0ABAD9CwQABSAEIAAgBvwKAAALIAAgBmohAAsgBCAGaiEEDAELCyADIARGIAAgAUZxC5UEAwR/A34Ce0IBIASthkIBfSEKIAAhBSACIQADQCAAIANJBEBCACEJQQAhB0GAASEGA0AgBkH/AEsEQCABIAVNIAdBOEpyBEBEAAAAAAAA8L8PCyAFIgZBAWohBSAJIAYtAAAiBkH/AHGsIAeshoQhCSAHQQdqIQcMAQsLIAlQIAStIAlCAYgiC0IDhiALIAlCAYOnIgcbIgkgAyAAa0ECdq0iCyAJIAtUG6ciBq1CASAHG35CB3xCA4inIgggASAFa0tyBEBEAAAAAAAA8L8PCyAAIAZBAnRqIQYgBwRAAkAgBEEcSwRAQgAhCQNAIAAgBkkEQCAAIAUgCUIDiKdqKQMAIAlCB4OIIAqDPgIAIABBBGohACAJIAStfCEJDAELCwwBC0IAIQkDQCAAIAZJBEAgACAFIAlCA4inaikDACAJQgeDiCILIAqDIAsgBK2IIAqDQiCGhDcDACAAQQhqIQAgCSAEQQF0rXwhCQwBCwsLBSAFKQMAIAqDp/0RIQ0DQCAAIAZJBEAgACAN/QsEACAAQRBqIQAMAQsLCyAFIAhqIQUgBiEADAELCyAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEAANAIAIgA0kEQCAMIAL9AAQA/bkBIQwgAkEQaiECDAELCyAMIAwgDP0NCAkKCwwNDg8AAQIDBAUGB/25ASIM/RsAIgAgDP0bASIBIAAgAUsbuAs=", "base64");
// src/formats/codecs/kernel.ts
var kernel_exports = require_rolldown_runtime.__exportAll({ unsnappy: () => unsnappy });
const PAGE = 65536;
const SLACK = 64;
const kernel = require_batch.instantiate(pages_default);
function load(bytes, outputBytes) {
	const { memory } = kernel;
	const input = kernel.free.value;
	const output = Math.ceil((input + bytes.length) / SLACK + 1) * SLACK;
	const lacking = output + outputBytes + SLACK - memory.buffer.byteLength;
	if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
	new Uint8Array(memory.buffer).set(bytes, input);
	return [
		input,
		input + bytes.length,
		output,
		output + outputBytes
	];
}
function unsnappy(stored, most) {
	const header = new require_binary.Cursor(stored);
	const length = header.varint();
	if (length > most) throw require_faults.overfull();
	const block = load(stored.subarray(header.at), length);
	if (!kernel.unsnappy(...block)) throw new Error("its compressed data is not sound Snappy");
	return new Uint8Array(kernel.memory.buffer, block[2], length);
}
function unpackRuns(stored, width, count) {
	const block = load(stored, 4 * count);
	const highest = kernel.unpackHybrid(...block, width);
	return highest < 0 ? void 0 : {
		highest,
		values: new Int32Array(kernel.memory.buffer, block[2], count)
	};
}
Object.defineProperty(exports, "kernel_exports", {
	enumerable: true,
	get: function() {
		return kernel_exports;
	}
});
exports.unpackRuns = unpackRuns;

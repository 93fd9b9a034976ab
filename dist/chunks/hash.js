"use strict";
const require_kernel = require("./kernel.js");
// src/formats/batch/hash.ts
function hashRows(vectors, rows, into, { blankIsNull = false } = {}) {
	const kernel = require_kernel.batchKernel();
	const hashes = kernel.hashes.load(into.fill(0, 0, 2 * rows), 8 * rows);
	for (const vector of vectors) {
		kernel.load(vector);
		kernel.exports.hashRows(hashes, rows, vector.offsets ? kernel.offsets.load(vector.offsets) : 0, blankIsNull);
	}
	kernel.hashes.copyTo(into, 8 * rows);
}
exports.hashRows = hashRows;

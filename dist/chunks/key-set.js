"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_batch = require("./batch.js");
const require_values = require("./values.js");
// src/rows/diff/row-index.ts
const NONE = -1;
var RowIndex = class {
	size = 0;
	hashes;
	next;
	ends;
	constructor(capacity = 64) {
		const rows = Math.max(capacity, 64);
		this.hashes = new Int32Array(2 * rows);
		this.next = new Int32Array(rows);
		this.ends = new Int32Array(2 ** Math.ceil(Math.log2(rows))).fill(NONE);
	}
	clear() {
		this.size = 0;
		this.ends.fill(NONE);
	}
	add(hashes, at) {
		if (this.size === this.next.length) this.grow();
		const row = this.size++;
		this.hashes[2 * row] = hashes[2 * at];
		this.hashes[2 * row + 1] = hashes[2 * at + 1];
		this.link(row);
	}
	take(hashes, at) {
		const { ends, next, hashes: own } = this;
		const low = hashes[2 * at];
		const high = hashes[2 * at + 1];
		const bucket = low << 1 & ends.length - 1;
		for (let row = ends[bucket], previous = NONE; row !== NONE; previous = row, row = next[row]) {
			if (own[2 * row] !== low || own[2 * row + 1] !== high) continue;
			if (previous === NONE) ends[bucket] = next[row];
			else next[previous] = next[row];
			if (next[row] === NONE) ends[bucket + 1] = previous;
			next[row] = row;
			return row;
		}
		return NONE;
	}
	has(hashes, at) {
		const { next, hashes: own } = this;
		const [low, high] = [hashes[2 * at], hashes[2 * at + 1]];
		let row = this.ends[low << 1 & this.ends.length - 1];
		while (row !== NONE && (own[2 * row] !== low || own[2 * row + 1] !== high)) row = next[row];
		return row !== NONE;
	}
	untaken(values) {
		const { next, size } = this;
		let left = 0;
		for (let row = 0; row < size; row++) if (next[row] !== row) left++;
		const found = new Uint32Array(left);
		for (let row = 0, at = 0; at < left; row++) if (next[row] !== row) found[at++] = values[row];
		return found;
	}
	link(row) {
		const { ends, next } = this;
		const bucket = this.hashes[2 * row] << 1 & ends.length - 1;
		const last = ends[bucket + 1];
		if (last === NONE) ends[bucket] = row;
		else next[last] = row;
		ends[bucket + 1] = row;
		next[row] = NONE;
	}
	grow() {
		const { hashes, next, size } = this;
		this.hashes = new Int32Array(4 * size);
		this.hashes.set(hashes);
		this.next = new Int32Array(2 * size);
		this.ends = new Int32Array(2 * this.ends.length).fill(NONE);
		for (let row = 0; row < size; row++) if (next[row] === row) this.next[row] = row;
		else this.link(row);
	}
};
// src/rows/diff/key-set.ts
var key_set_exports = require_rolldown_runtime.__exportAll({ KeySet: () => KeySet });
function keysIn(batch, columns) {
	const vectors = columns.map((_, at) => batch.column(at));
	return {
		vectors,
		hashes: require_values.hashesOf(vectors, batch.rows, true)
	};
}
var KeySet = class {
	index = new RowIndex();
	async addUnique(rows, columns) {
		for await (const batch of rows.batches(columns)) {
			const { hashes } = keysIn(batch, columns);
			for (let row = 0; row < batch.rows; row++) {
				if (this.index.has(hashes, row)) return false;
				this.index.add(hashes, row);
			}
		}
		return true;
	}
	async find(where, rows, columns) {
		const found = { rows: 0 };
		for await (const batch of rows.batches(columns)) {
			const { vectors, hashes } = keysIn(batch, columns);
			for (let row = 0; row < batch.rows; row++) {
				if (this.index.has(hashes, row) !== (where === "inside") || vectors.some(({ tags }) => tags[row] === require_batch.Tag.NULL)) continue;
				if (found.rows++ > 0) continue;
				found.line = batch.lineOf?.(row);
				found.value = vectors.map((vector, at) => require_values.rowText(vector, row, columns[at])).join(", ");
			}
		}
		return found;
	}
};
exports.KeySet = KeySet;
exports.RowIndex = RowIndex;
Object.defineProperty(exports, "key_set_exports", {
	enumerable: true,
	get: function() {
		return key_set_exports;
	}
});

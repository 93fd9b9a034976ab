"use strict";
// src/support/scratch.ts
const LASTING = { array: (type, length) => new type(new ArrayBuffer(length * type.BYTES_PER_ELEMENT), 0, length) };
function copyInto(memory, bytes) {
	const copy = memory.array(Uint8Array, bytes.length);
	copy.set(bytes);
	return Buffer.from(copy.buffer, 0, copy.length);
}
const POWERS = {
	least: 8,
	most: 22
};
const MOST_SPARE_BYTES = 33554432;
const spare = Array.from({ length: POWERS.most + 1 }, () => []);
let spareBytes = 0;
var Scratch = class {
	taken = [];
	array(type, length) {
		const bytes = length * type.BYTES_PER_ELEMENT;
		if (bytes > 2 ** POWERS.most) return LASTING.array(type, length);
		const power = Math.max(POWERS.least, 32 - Math.clz32(bytes && bytes - 1));
		const used = spare[power]?.pop();
		spareBytes -= used?.byteLength ?? 0;
		const buffer = used ?? new ArrayBuffer(2 ** power);
		this.taken.push(buffer);
		return new type(buffer, 0, length);
	}
	free() {
		for (let buffer = this.taken.pop(); buffer; buffer = this.taken.pop()) {
			if (spareBytes >= MOST_SPARE_BYTES) continue;
			spare[31 - Math.clz32(buffer.byteLength)]?.push(buffer);
			spareBytes += buffer.byteLength;
		}
	}
};
exports.LASTING = LASTING;
exports.Scratch = Scratch;
exports.copyInto = copyInto;

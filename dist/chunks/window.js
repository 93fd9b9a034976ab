"use strict";
const require_core = require("./core.js");
// src/formats/binary/window.ts
var Window = class Window {
	source;
	size;
	held;
	start;
	constructor(source, size, held, start) {
		this.source = source;
		this.size = size;
		this.held = held;
		this.start = start;
	}
	static async atHead(source) {
		const head = require_core.asBuffer(await source.read(0, source.readAhead));
		return new Window(source, await source.size(), head, 0);
	}
	static async atTail(source) {
		const tail = require_core.asBuffer(await source.tail(source.readAhead));
		const size = await source.size();
		return new Window(source, size, tail, size - tail.length);
	}
	async bytes(offset, length, ahead = 0) {
		const end = Math.min(offset + length, this.size);
		if (offset < 0 || end <= offset) return Buffer.alloc(0);
		if (offset < this.start || end > this.start + this.held.length) {
			this.held = require_core.asBuffer(await this.source.read(offset, Math.min(Math.max(length, ahead), this.size - offset)));
			this.start = offset;
		}
		return this.held.subarray(offset - this.start, end - this.start);
	}
	last(length) {
		return this.bytes(Math.max(0, this.size - length), length);
	}
};
exports.Window = Window;

"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
// src/formats/batch/builder.ts
const NO_BYTES = Buffer.alloc(0);
const EXACT_DIGITS = 15;
var VectorBuilder = class {
	length = 0;
	tags = new Uint8Array(0);
	numbers = new Float64Array(0);
	ranges = new Uint32Array(0);
	nanos;
	borrowed;
	own = NO_BYTES;
	used = 0;
	reset(borrowed) {
		this.length = 0;
		this.used = 0;
		this.nanos = void 0;
		this.borrowed = borrowed;
		return this;
	}
	finish(offsets) {
		const { length, tags, numbers, nanos, ranges } = this;
		return {
			length,
			tags,
			numbers,
			nanos,
			ranges,
			bytes: this.borrowed ?? this.own.subarray(0, this.used),
			offsets
		};
	}
	get byteLength() {
		return this.used;
	}
	reserve(count) {
		if (this.length + count <= this.tags.length) return;
		const size = Math.max(this.length + count, 2 * this.tags.length, 16);
		this.tags = copied(this.tags, new Uint8Array(size));
		this.numbers = copied(this.numbers, new Float64Array(size));
		this.ranges = copied(this.ranges, new Uint32Array(2 * size));
		this.nanos &&= copied(this.nanos, new Uint32Array(size));
	}
	addNull() {
		this.add(require_batch.Tag.NULL, 0);
	}
	add(tag, number, nanos = 0) {
		if (this.length === this.tags.length) this.reserve(1);
		this.tags[this.length] = tag;
		this.numbers[this.length] = number;
		if (nanos > 0 || this.nanos) this.nanosArray()[this.length] = nanos;
		this.length++;
	}
	addText(text, tag = require_batch.Tag.TEXT, number = 0) {
		this.makeRoom(3 * text.length);
		this.addRange(tag, number, this.own.write(text, this.used));
	}
	addBytes(bytes, start, end, tag = require_batch.Tag.TEXT, number = 0) {
		this.makeRoom(end - start);
		const { own, used } = this;
		if (end - start > 48) own.set(bytes.subarray(start, end), used);
		else for (let at = start; at < end; at++) own[used + at - start] = bytes[at];
		this.addRange(tag, number, end - start);
	}
	addDecimal(digits) {
		const number = Number(digits);
		const plain = digits.includes(".") ? digits.replace(/\.?0*$/, "").replace(/^(-?)\./, "$10.") : digits;
		if (plain.includes(".") ? plain.replace(/^[-0.]+|\./g, "").length <= EXACT_DIGITS : Number.isSafeInteger(number)) this.add(require_batch.Tag.NUMBER, number);
		else this.addText(plain, require_batch.Tag.LONG_NUMBER, number);
	}
	addCell({ tags, numbers, nanos, ranges, bytes }, cell) {
		const tag = tags[cell];
		if (tag < require_batch.Tag.LONG_NUMBER) this.add(tag, numbers[cell] ?? 0, nanos?.[cell]);
		else this.addBytes(bytes, ranges[2 * cell], ranges[2 * cell + 1], tag, numbers[cell] ?? 0);
	}
	addPicked(source, indexes, tag) {
		this.reserve(indexes.length);
		const { length: at } = this;
		if (tag === void 0) pickTags(this.tags, at, source.tags, indexes);
		else this.tags.fill(tag, at, at + indexes.length);
		if (source.numbers.length > 0) pickNumbers(this.numbers, at, source.numbers, indexes);
		if (source.bytes.length > 0) pickRanges(this.ranges, at, source.ranges, indexes, this.share(source.bytes));
		else if (source.ranges.length > 0) this.ranges.fill(0, 2 * at, 2 * (at + indexes.length));
		if (source.nanos) {
			const nanos = this.nanosArray();
			for (let cell = 0; cell < indexes.length; cell++) nanos[at + cell] = source.nanos[indexes[cell]] ?? 0;
		}
		this.length += indexes.length;
	}
	addSlice(source, start, end) {
		this.reserve(end - start);
		const { length: at, ranges } = this;
		this.tags.set(source.tags.subarray(start, end), at);
		this.numbers.set(source.numbers.subarray(start, end), at);
		if (source.nanos) this.nanosArray().set(source.nanos.subarray(start, end), at);
		this.length += end - start;
		if (source.ranges.length === 0) return;
		if (source.bytes.length === 0) return void ranges.fill(0, 2 * at, 2 * this.length);
		const from = source.ranges.subarray(2 * start, 2 * end);
		const [first, last] = source.numbers.length > 0 ? [0, source.bytes.length] : [from[0] ?? 0, from.at(-1) ?? 0];
		shiftRanges(ranges, 2 * at, from, this.share(source.bytes.subarray(first, last)) - first);
	}
	nanosArray() {
		this.nanos ??= new Uint32Array(this.tags.length);
		return this.nanos;
	}
	share(bytes) {
		if (this.used === 0) this.borrowed ??= bytes;
		if (this.borrowed === bytes) return 0;
		this.makeRoom(bytes.length);
		this.own.set(bytes, this.used);
		this.used += bytes.length;
		return this.used - bytes.length;
	}
	makeRoom(bytes) {
		const { borrowed } = this;
		const needed = (borrowed?.length ?? this.used) + bytes;
		if (needed > this.own.length) this.own = copied(this.own.subarray(0, this.used), Buffer.allocUnsafeSlow(Math.max(256, Math.ceil(1.5 * needed))));
		if (!borrowed) return;
		this.own.set(borrowed);
		this.used = borrowed.length;
		this.borrowed = void 0;
	}
	addRange(tag, number, bytes) {
		this.add(tag, number);
		this.ranges[2 * this.length - 2] = this.used;
		this.used += bytes;
		this.ranges[2 * this.length - 1] = this.used;
	}
};
function copied(from, to) {
	to.set(from);
	return to;
}
function shiftRanges(to, at, from, shift) {
	for (let index = 0; index < from.length; index++) to[at + index] = from[index] + shift;
}
function pickTags(to, at, from, indexes) {
	for (let cell = 0; cell < indexes.length; cell++) {
		const index = indexes[cell];
		to[at + cell] = index < 0 ? require_batch.Tag.NULL : from[index];
	}
}
function pickNumbers(to, at, from, indexes) {
	for (let cell = 0; cell < indexes.length; cell++) {
		const index = indexes[cell];
		if (index >= 0) to[at + cell] = from[index];
	}
}
function pickRanges(to, at, from, indexes, shift) {
	for (let cell = 0, out = 2 * at; cell < indexes.length; cell++, out += 2) {
		const index = 2 * indexes[cell];
		to[out] = index < 0 ? 0 : from[index] + shift;
		to[out + 1] = index < 0 ? 0 : from[index + 1] + shift;
	}
}
// src/formats/batch/cells.ts
const MS_IN_DAY = 864e5;
const LAST_MOMENT = 864e13;
const MOST_REMEMBERED_DAYS = 5e4;
const MOST_ROWS = 8192;
const MOST_CELLS = 1 << 19;
const batchRows = (columns) => Math.max(64, Math.min(MOST_ROWS, Math.floor(MOST_CELLS / (columns || 1))));
const rangeText = ({ bytes, ranges }, cell) => bytes.toString("utf8", ranges[2 * cell], ranges[2 * cell + 1]);
function cellText(vector, cell, type) {
	const number = vector.numbers[cell];
	switch (vector.tags[cell]) {
		case require_batch.Tag.NULL: return null;
		case require_batch.Tag.NUMBER:
		case require_batch.Tag.NESTED: return numberText(number);
		case require_batch.Tag.BOOLEAN: return number ? "true" : "false";
		case require_batch.Tag.MOMENT: return momentText(number, vector.nanos?.[cell] ?? 0, type);
		case require_batch.Tag.TIME: return timeText(number, vector.nanos?.[cell] ?? 0, type);
		case require_batch.Tag.BYTES: return vector.bytes.toString("hex", vector.ranges[2 * cell], vector.ranges[2 * cell + 1]).replace(/../g, "\\x$&");
		default: return rangeText(vector, cell);
	}
}
function numberText(number) {
	const text = String(number);
	if (!(Math.abs(number) < 1e-6 && Math.abs(number) >= 1e-38)) return text;
	const [, sign, first, rest = "", exponent] = /^(-?)(\d)(?:\.(\d+))?e-(\d+)$/.exec(text) ?? [];
	return `${sign}0.${"0".repeat(Number(exponent) - 1)}${first}${rest}`;
}
const days = new Map();
function dayText(day) {
	if (days.size > MOST_REMEMBERED_DAYS) days.clear();
	return require_core.obtain(days, day, () => new Date(day * MS_IN_DAY).toISOString().replace(/^\+0*|T.*/g, ""));
}
function momentText(milliseconds, nanos, type) {
	if (!(Math.abs(milliseconds) <= LAST_MOMENT)) return milliseconds < 0 ? "-infinity" : "infinity";
	const day = Math.floor(milliseconds / MS_IN_DAY);
	const ofDay = milliseconds - day * MS_IN_DAY;
	if (ofDay + nanos === 0 && !require_core.isTimestamp(type)) return dayText(day);
	return `${dayText(day)} ${clockText(ofDay, nanos)}${type.includes("UTC") ? "+00" : ""}`;
}
function timeText(milliseconds, nanos, type) {
	const digits = 3 * [
		"Duration(s)",
		"Duration(ms)",
		"Duration(us)",
		"Duration(ns)"
	].indexOf(type);
	if (digits < 0) return clockText(milliseconds, nanos);
	return `${scaled((BigInt(milliseconds) * 1000000n + BigInt(nanos)) / 10n ** BigInt(9 - digits), digits)} seconds`;
}
const two = (part) => part < 10 ? `0${Math.floor(part)}` : `${Math.floor(part)}`;
function clockText(milliseconds, nanos) {
	const clock = `${two(milliseconds / 36e5)}:${two(milliseconds / 6e4 % 60)}:${two(milliseconds / 1e3 % 60)}`;
	const fraction = milliseconds % 1e3 * 1e6 + nanos;
	return fraction ? `${clock}.${String(fraction).padStart(9, "0").replace(/0+$/, "")}` : clock;
}
function scaled(value, scale) {
	if (Math.abs(scale) > 100) return `${value}e${-scale}`;
	if (scale <= 0) return String(value * 10n ** BigInt(-scale));
	const digits = String(value < 0n ? -value : value).padStart(scale + 1, "0");
	return `${value < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}
function sameCell(a, i, b, j) {
	const tag = Math.min(a.tags[i], require_batch.Tag.TEXT);
	if (tag !== Math.min(b.tags[j], require_batch.Tag.TEXT)) return false;
	if (tag === require_batch.Tag.NULL) return true;
	if (tag >= require_batch.Tag.LONG_NUMBER) return a.bytes.compare(b.bytes, b.ranges[2 * j], b.ranges[2 * j + 1], a.ranges[2 * i], a.ranges[2 * i + 1]) === 0;
	const [x, y] = [a.numbers[i], b.numbers[j]];
	const hasNanos = tag === require_batch.Tag.MOMENT || tag === require_batch.Tag.TIME;
	return (x === y || Object.is(x, y)) && (!hasNanos || (a.nanos?.[i] ?? 0) === (b.nanos?.[j] ?? 0));
}
function pickRows(vector, rows) {
	const { offsets } = vector;
	const builder = new VectorBuilder();
	if (!offsets) {
		builder.addPicked(vector, rows);
		return builder.finish();
	}
	const cells = [];
	const ends = new Uint32Array(rows.length + 1);
	for (const [at, row] of rows.entries()) {
		for (let cell = offsets[row]; cell < offsets[row + 1]; cell++) cells.push(cell);
		ends[at + 1] = cells.length;
	}
	builder.addPicked(vector, Uint32Array.from(cells));
	return builder.finish(ends);
}
function batchOf(rows, firstRow, make, lineOf) {
	const made = [];
	const column = (index, picked) => {
		made[index] ??= make(index);
		return picked ? pickRows(made[index], picked) : made[index];
	};
	return {
		rows,
		firstRow,
		column,
		lineOf
	};
}
const TAGS = {
	number: require_batch.Tag.NUMBER,
	Boolean: require_batch.Tag.BOOLEAN,
	Date: require_batch.Tag.MOMENT,
	Timestamp: require_batch.Tag.MOMENT,
	Time: require_batch.Tag.TIME,
	Struct: require_batch.Tag.NESTED,
	List: require_batch.Tag.NESTED,
	Map: require_batch.Tag.NESTED,
	Union: require_batch.Tag.NESTED,
	Variant: require_batch.Tag.NESTED
};
function cellsOfType({ tags, numbers }, type) {
	const wanted = TAGS[require_core.familyOf(type)];
	const step = /^U?Int/.test(type) ? 1 : type.startsWith("Date") ? MS_IN_DAY : 0;
	return (cell) => (tags[cell] === require_batch.Tag.LONG_NUMBER ? require_batch.Tag.NUMBER : tags[cell]) === wanted && (step === 0 || numbers[cell] % step === 0);
}
exports.MS_IN_DAY = MS_IN_DAY;
exports.VectorBuilder = VectorBuilder;
exports.batchOf = batchOf;
exports.batchRows = batchRows;
exports.cellText = cellText;
exports.cellsOfType = cellsOfType;
exports.pickRows = pickRows;
exports.rangeText = rangeText;
exports.sameCell = sameCell;
exports.scaled = scaled;

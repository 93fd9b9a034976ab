"use strict";
const require_core = require("./core.js");
const require_tape = require("./tape2.js");
const require_csv = require("./csv.js");
const require_tape$1 = require("./tape.js");
// src/formats/text/csv/record-hashes.ts
const MOST_ROWS = 2 ** 24;
var RecordHasher = class {
	hashes = new Int32Array(0);
	rows = 0;
	jumps = {
		rows: [],
		lines: []
	};
	nextLine = 0;
	add({ bytes, exports }, tapeAt, rows, width) {
		const first = this.rows;
		this.rows += rows;
		if (this.rows > MOST_ROWS) return;
		if (2 * this.rows > this.hashes.length) {
			const longer = new Int32Array(2 * Math.min(4 * this.rows, MOST_ROWS));
			longer.set(this.hashes.subarray(0, 2 * first));
			this.hashes = longer;
		}
		this.hashes.set(new Int32Array(bytes.buffer, exports.hashRecords(), 2 * rows), 2 * first);
		const stride = require_tape$1.wordsInRow(width) / 2;
		const lines = new Float64Array(bytes.buffer, tapeAt, rows * stride);
		let { nextLine } = this;
		for (let row = 0; row < rows; row++, nextLine++) {
			if (lines[row * stride] === nextLine) continue;
			nextLine = lines[row * stride];
			this.jumps.rows.push(first + row);
			this.jumps.lines.push(nextLine);
		}
		this.nextLine = nextLine;
	}
	result() {
		if (this.rows > MOST_ROWS) return void 0;
		const { jumps } = this;
		return {
			hashes: this.hashes.subarray(0, 2 * this.rows),
			linesOf(rows) {
				const lines = new Float64Array(rows.length);
				for (let nth = 0, jump = 0; nth < rows.length; nth++) {
					const row = rows[nth];
					while (jump + 1 < jumps.rows.length && jumps.rows[jump + 1] <= row) jump++;
					lines[nth] = jumps.lines[jump] + row - jumps.rows[jump];
				}
				return lines;
			}
		};
	}
};
// src/formats/text/csv/profile.ts
const THREADED_BYTES = 25165824;
function columnSoFar(name, place, { readings }) {
	const [first, second] = [require_core.inferType(readings[0].values), require_core.inferType(readings[1].values)];
	return first === "Utf8" && second !== "Utf8" ? {
		name,
		place,
		type: second,
		reading: 1
	} : {
		name,
		place,
		type: first
	};
}
async function startProfile(kernel, start, columnStats, options) {
	const names = require_csv.allNames(start).slice(0, require_core.PROFILE_LIMITS.columns);
	const { nullValues, decimal, dateFormat, storedBytes = 0 } = options;
	const setup = {
		syntax: {
			...start.syntax,
			isPadded: start.isPadded
		},
		settings: {
			nullValues,
			decimal,
			dateFormat
		}
	};
	const threads = storedBytes >= THREADED_BYTES ? await Promise.resolve().then(() => require("./threaded.js")) : void 0;
	const profiler = threads?.hasSecondCore() ? new threads.ThreadedProfiler(setup) : new require_tape.TapeProfiler(setup);
	const stats = columnStats.slice(0, names.length);
	const readingsUsed = stats.map(() => new Set());
	let known;
	const retype = () => {
		let kinds = "";
		for (const { readings, fork } of stats) kinds += `${readings[0].values.kinds} ${fork && readings[1].values.kinds} `;
		if (kinds === known) return;
		known = kinds;
		const columns = stats.map((each, place) => columnSoFar(names[place], place, each));
		for (const { place, reading = 0 } of columns) if (stats[place]?.fork) readingsUsed[place]?.add(reading);
		profiler.retype(columns);
	};
	const width = names.length;
	const hasher = options.hashesRecords ? new RecordHasher() : void 0;
	kernel.record(width, (at, rows, from, end) => {
		hasher?.add(kernel, at, rows, width);
		retype();
		const origin = from - from % 8;
		const words = new Uint32Array(kernel.bytes.buffer, at, rows * require_tape$1.wordsInRow(width));
		profiler.take({
			words,
			rows,
			width,
			origin,
			text: kernel.bytes.subarray(origin, end + 1)
		});
	});
	return async (columns) => {
		retype();
		const byName = new Map(columns.map((column) => [column.name, column]));
		const found = names.map((name) => require_core.isStrayIndex(name) ? void 0 : byName.get(name));
		const profile = await profiler.finish(found.map((column) => column && {
			name: column.name,
			type: column.type
		}));
		const isMisread = (column, place) => column && column.type !== "Utf8" && readingsUsed[place]?.has(1 - (column.reading ?? 0));
		const records = hasher?.result();
		if (!profile || found.some(isMisread)) return { records };
		return {
			records,
			profile: start.names.length > width ? {
				...profile,
				coverage: "sampled"
			} : profile
		};
	};
}
exports.startProfile = startProfile;

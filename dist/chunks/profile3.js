"use strict";
const require_core = require("./core.js");
const require_profile = require("./profile.js");
const require_text = require("./text.js");
const require_csv = require("./csv.js");
const require_tape = require("./tape.js");
// src/formats/text/csv/record-hashes.ts
const MOST_ROWS = 2 ** 24;
var RecordHasher = class {
	storedBytes;
	hashes = new Int32Array(0);
	rows = 0;
	jumps = {
		rows: [],
		lines: []
	};
	nextLine = 0;
	constructor(storedBytes = 0) {
		this.storedBytes = storedBytes;
	}
	add({ bytes, exports }, tapeAt, rows, width, textBytes) {
		const first = this.rows;
		this.rows += rows;
		if (this.rows > MOST_ROWS) return;
		if (2 * this.rows > this.hashes.length) {
			const likely = Math.ceil(1.1 * rows * this.storedBytes / textBytes);
			const longer = new Int32Array(2 * Math.min(first === 0 ? Math.max(rows, likely) : 2 * this.rows, MOST_ROWS));
			longer.set(this.hashes.subarray(0, 2 * first));
			this.hashes = longer;
		}
		this.hashes.set(new Int32Array(bytes.buffer, exports.hashRecords(), 2 * rows), 2 * first);
		const stride = require_tape.wordsInRow(width) / 2;
		const lines = new Float64Array(bytes.buffer, tapeAt, rows * stride);
		let { nextLine } = this;
		const hasJumps = lines[0] !== nextLine || lines[(rows - 1) * stride] !== nextLine + rows - 1;
		for (let row = 0; hasJumps && row < rows; row++, nextLine++) {
			if (lines[row * stride] === nextLine) continue;
			nextLine = lines[row * stride];
			this.jumps.rows.push(first + row);
			this.jumps.lines.push(nextLine);
		}
		this.nextLine = lines[(rows - 1) * stride] + 1;
	}
	result() {
		return this.rows > MOST_ROWS ? void 0 : {
			hashes: this.hashes.subarray(0, 2 * this.rows),
			jumps: this.jumps
		};
	}
};
// src/formats/text/csv/profile.ts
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
var ScanProfile = class {
	input;
	start;
	names;
	batches;
	stats;
	readingsUsed;
	knownKinds;
	columns = [];
	profiler;
	constructor(input, start, columnStats, options, earlier) {
		this.input = input;
		this.start = start;
		this.names = require_csv.allNames(start).slice(0, require_core.PROFILE_LIMITS.columns);
		this.batches = new require_tape.TapeBatches({
			...start.syntax,
			isPadded: start.isPadded
		}, require_text.classifierFor(options));
		this.stats = columnStats.slice(0, this.names.length);
		this.readingsUsed = this.stats.map((_, place) => new Set(earlier?.readingsUsed[place]));
		this.profiler = earlier?.profiler?.fork();
		input.suit(start.names.length);
	}
	follow(listener) {
		const { kernel } = this.input;
		const width = this.start.names.length;
		kernel.record((at, rows, origin, end) => {
			listener({
				words: new Uint32Array(kernel.bytes.buffer, at, rows * require_tape.wordsInRow(width)),
				rows,
				width,
				origin,
				text: kernel.bytes.subarray(origin, end + 1)
			}, at);
		});
	}
	add(tape, mayBeLast) {
		const profiler = this.retype();
		const counts = (index) => this.input.kernel.countsOf(index);
		profiler.add({
			...this.batches.of(tape, this.columns),
			counts
		}, mayBeLast);
	}
	finish(typed) {
		const byName = new Map(typed.map((column) => [column.name, column]));
		const found = this.names.map((name) => require_core.isStrayIndex(name) ? void 0 : byName.get(name));
		const profile = this.retype().finish(found.map((column) => column && {
			name: column.name,
			type: column.type
		}));
		const isMisread = (column, place) => column && column.type !== "Utf8" && this.readingsUsed[place]?.has(1 - (column.reading ?? 0));
		if (found.some(isMisread)) return void 0;
		return this.start.names.length > this.names.length ? {
			...profile,
			coverage: "sampled"
		} : profile;
	}
	retype() {
		const { stats } = this;
		let kinds = "";
		for (const { readings, fork } of stats) kinds += `${readings[0].values.kinds} ${fork && readings[1].values.kinds} `;
		if (kinds !== this.knownKinds) {
			this.knownKinds = kinds;
			this.columns = stats.map((each, place) => columnSoFar(this.names[place], place, each));
			for (const { place, reading = 0 } of this.columns) if (stats[place]?.fork) this.readingsUsed[place]?.add(reading);
		}
		this.profiler ??= new require_profile.Profiler(this.columns);
		return this.profiler;
	}
};
function startProfile(...given) {
	const [input, , , { hasOtherVersion, storedBytes }] = given;
	const profile = new ScanProfile(...given);
	const hasher = hasOtherVersion ? new RecordHasher(storedBytes) : void 0;
	profile.follow((tape, at) => {
		hasher?.add(input.kernel, at, tape.rows, tape.width, tape.text.length);
		profile.add(tape, input.isComplete);
	});
	return (columns) => ({
		profile: profile.finish(columns),
		records: hasher?.result()
	});
}
exports.ScanProfile = ScanProfile;
exports.startProfile = startProfile;

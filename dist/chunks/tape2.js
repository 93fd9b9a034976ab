"use strict";
const require_text = require("./text.js");
const require_tape = require("./tape.js");
const require_profiler = require("./profiler.js");
// src/formats/profile/tape.ts
var TapeProfiler = class {
	batches;
	profiler;
	columns = [];
	constructor({ syntax, settings }) {
		this.batches = new require_tape.TapeBatches(syntax, require_text.classifierFor(settings));
	}
	retype(columns) {
		this.columns = columns;
		this.profiler ??= new require_profiler.Profiler(columns);
	}
	take(tape) {
		this.profiler?.add(this.batches.of(tape, this.columns));
	}
	finish(fields) {
		return this.profiler?.finish(fields);
	}
};
exports.TapeProfiler = TapeProfiler;

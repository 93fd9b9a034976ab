"use strict";
const require_batch = require("./batch.js");
const require_conflicts = require("./conflicts.js");
const require_written = require("./written.js");
// src/formats/batch/text-batch.ts
const Mode = {
	AS_WRITTEN: 0,
	EXACT: 1,
	FLOAT: 2,
	MIXED: 3,
	UUID: 4
};
const PENDING = 255;
const BACKSLASH = 92;
const MOST_REMEMBERED = 2e4;
const GAP_OR_STRING = /\s+|("[^"\\]*(?:\\.[^"\\]*)*")/g;
var TextColumnReader = class {
	type;
	reading;
	syntax;
	classifier;
	builder = new require_batch.VectorBuilder();
	mode;
	remembered = new Map();
	constructor(type, reading, syntax, classifier) {
		this.type = type;
		this.reading = reading;
		this.syntax = syntax;
		this.classifier = classifier;
		if (syntax.isJson && type === "Json") this.mode = Mode.MIXED;
		else if (type === "Uuid") this.mode = Mode.UUID;
		else this.mode = require_written.isTextType(type) ? Mode.AS_WRITTEN : type.startsWith("Float") ? Mode.FLOAT : Mode.EXACT;
	}
	read({ count, words, first, stride, text, origin }) {
		const { builder, syntax } = this;
		const kernel = require_batch.batchKernel();
		const { exports, tags, numbers, nanos, ranges } = kernel;
		exports.useSettings(kernel.settings.loadOnce(require_conflicts.kernelSettings(this.classifier)));
		const quote = syntax.quote ? syntax.quote.charCodeAt(0) : -1;
		exports.useSyntax(quote, syntax.backslashes ? BACKSLASH : quote, syntax.isPadded ?? false, syntax.isJson ?? false);
		const [bytes, cells, size] = [
			kernel.bytes.loadOnce(text),
			kernel.tape.loadOnce(words),
			8 * count
		];
		exports.useVector(count, tags.reserve(count), numbers.reserve(size), nanos.reserve(size), ranges.reserve(size), bytes);
		const pending = exports.readCells(cells + 4 * first, 4 * stride, origin, this.mode, this.reading);
		builder.reset(text).reserve(count);
		tags.copyTo(builder.tags, count);
		ranges.copyTo(builder.ranges, size);
		if (this.mode !== Mode.AS_WRITTEN) numbers.copyTo(builder.numbers, size);
		if (exports.hasNanos.value) nanos.copyTo(builder.nanosArray(), 4 * count);
		const written = builder.finish();
		for (let left = pending, cell = -1; left > 0; left--) {
			cell = written.tags.indexOf(PENDING, cell + 1);
			builder.length = cell;
			this.add(require_batch.rangeText(written, cell), text[written.ranges[2 * cell + 1]] === quote);
			const tag = builder.tags[cell];
			if (tag !== require_batch.Tag.NULL && tag < require_batch.Tag.LONG_NUMBER) builder.ranges[2 * cell + 1] = builder.ranges[2 * cell];
		}
		builder.length = count;
		return builder.finish();
	}
	add(raw, isQuoted) {
		const { builder, syntax, remembered, type } = this;
		const known = remembered.get(raw);
		if (syntax.isJson && !isQuoted) addToken(builder, raw, type);
		else if (known) builder.add(known[0], known[1]);
		else {
			require_written.addWritten(builder, isQuoted ? syntax.unescape(raw) : raw, type, this.classifier, this.reading);
			const cell = builder.length - 1;
			const tag = builder.tags[cell];
			if (tag < require_batch.Tag.LONG_NUMBER && !builder.nanos?.[cell] && remembered.size < MOST_REMEMBERED) remembered.set(raw, [tag, builder.numbers[cell]]);
		}
	}
};
function addToken(builder, token, type) {
	if (/^[[{]/.test(token)) builder.addText(/\s/.test(token) ? token.replace(GAP_OR_STRING, "$1") : token, require_batch.Tag.JSON);
	else if (/[eI]/i.test(token) || type.startsWith("Float") && token.includes(".")) builder.add(require_batch.Tag.NUMBER, Number(token));
	else builder.addDecimal(token);
}
exports.TextColumnReader = TextColumnReader;

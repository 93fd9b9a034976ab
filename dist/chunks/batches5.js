"use strict";
const require_core = require("./core.js");
const require_text = require("./text.js");
const require_csv = require("./csv.js");
const require_tape = require("./tape.js");
// src/formats/text/csv/batches.ts
const WINDOW_BYTES = 262144;
const PICKED_BYTES = 1048576;
var PickedRows = class {
	input;
	lines;
	done = 0;
	constructor(input, lines) {
		this.input = input;
		this.lines = lines;
	}
	get isDone() {
		return this.done === this.lines.length;
	}
	advance(scan) {
		const { input } = this;
		const { exports, bytes } = input.kernel;
		for (let isUsedUp = true; isUsedUp && !this.isDone;) {
			const next = this.lines.subarray(this.done, this.done + exports.MOST_PICKED.value);
			new Float64Array(bytes.buffer, exports.PICKED.value, next.length).set(next);
			exports.pickLines(next.length);
			exports.line.value = input.line;
			input.start = scan(input.start, input.limit);
			input.line = exports.line.value;
			this.done += exports.nextPicked.value;
			isUsedUp = exports.nextPicked.value === next.length;
		}
	}
};
function appended(array, used, more) {
	const Same = array.constructor;
	const longer = used + more.length > array.length ? new Same(2 * (used + more.length)) : array;
	if (longer !== array) longer.set(array);
	longer.set(more, used);
	return longer;
}
async function* readBatches(source, request) {
	const { input, start } = await require_csv.openCsv(source, request);
	let last;
	try {
		const { kernel } = input;
		const places = new Map(require_csv.allNames(start).map((name, place) => [name, place]));
		const columns = request.columns.map(({ name, type, path }) => ({
			place: places.get(name),
			type,
			reading: path[0].reading
		}));
		const batches = new require_tape.TapeBatches({
			...start.syntax,
			isPadded: start.isPadded
		}, require_text.classifierFor(request));
		const width = columns.reduce((most, { place }) => Math.max(most, place + 1), 1);
		const faults = new require_csv.Faults(request.keepFaults);
		const ragged = new require_csv.RaggedRows(start, faults);
		kernel.scanListener = {
			value() {},
			conflict() {},
			ragged: (line, cells, isLast) => request.lines !== void 0 || ragged.add(line, cells, isLast !== 0 && input.endsMidLine)
		};
		require_csv.useSyntax(kernel, start.syntax);
		kernel.exports.useColumns(kernel.columnsAt, start.names.length, start.namedWidth);
		kernel.exports.skipValues(width);
		const words = require_tape.wordsInRow(width);
		let [cells, rows] = [new Uint32Array(0), 0];
		let [picked, pickedBytes] = [new Uint8Array(0), 0];
		kernel.record((at, more, from) => {
			if (request.lines) {
				const records = kernel.bytes.subarray(from, kernel.exports.packRecords(from, pickedBytes));
				picked = appended(picked, pickedBytes, records);
				pickedBytes += records.length;
			}
			cells = appended(cells, rows * words, new Uint32Array(kernel.bytes.buffer, at, more * words));
			rows += more;
		});
		const body = request.lines ? new PickedRows(input, request.lines) : new require_csv.Body(input, start, faults);
		for (;;) {
			const origin = request.lines ? 0 : input.start;
			body.advance(kernel.exports.scan);
			const isLast = input.isComplete || body instanceof PickedRows && body.isDone;
			const text = request.lines ? require_core.asBuffer(picked.subarray(0, pickedBytes)) : kernel.bytes.subarray(origin, input.start);
			if (rows > 0 && (!request.lines || isLast || pickedBytes >= PICKED_BYTES)) {
				const batch = {
					...batches.of({
						words: cells.subarray(0, rows * words),
						rows,
						width,
						text,
						origin
					}, columns),
					isLast
				};
				if (isLast && request.lines) last = batch;
				else yield batch;
				[rows, pickedBytes] = [0, 0];
			}
			if (isLast) break;
			await (input.end - input.start < WINDOW_BYTES / 2 ? input.fill(WINDOW_BYTES) : input.refill());
		}
	} finally {
		await input.close();
	}
	if (last) yield last;
}
exports.readBatches = readBatches;

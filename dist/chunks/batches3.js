"use strict";
const require_batch = require("./batch.js");
const require_check = require("./check.js");
const require_core = require("./core.js");
const require_stored = require("./stored.js");
const require_written = require("./written.js");
const require_text = require("./text.js");
const require_sqlite = require("./sqlite.js");
// src/formats/binary/sqlite/batches.ts
const JULIAN_DAY = {
	ofEpoch: 2440587.5,
	last: 5373484.5
};
const LAST_UNIX_SECOND = 0x3afff4417f;
const ENOUGH_BYTES = 8388608;
async function* readBatches(pages, root, columns) {
	const builders = columns.map(() => new require_batch.VectorBuilder());
	const addRow = rowAdder(pages, columns, builders);
	const most = require_batch.batchRows(columns.length);
	let [firstRow, rows] = [0, 0];
	const batch = () => require_batch.batchOf(rows, firstRow, (index) => builders[index].finish());
	for await (const some of require_sqlite.rowsOf(pages, root)) {
		for (const row of some) addRow(row);
		rows += some.length;
		if (rows < most && builders.every(({ byteLength }) => byteLength < ENOUGH_BYTES)) continue;
		yield batch();
		for (const builder of builders) builder.reset();
		[firstRow, rows] = [firstRow + rows, 0];
	}
	if (rows > 0) yield batch();
}
function rowAdder(pages, columns, builders) {
	const record = new require_sqlite.RecordReader(pages);
	const targets = columns.map(({ type, place, fallback }, index) => ({
		builder: builders[index],
		add: adderOf(type),
		keepsText: !parsesText(type),
		place: typeof place === "number" ? place : -1,
		fallback
	}));
	return (row) => {
		const { starts } = record.open(row);
		for (const { builder, add, keepsText, place, fallback } of targets) if (place >= 0 && keepsText && record.isUtf8(place)) builder.addBytes(row.bytes, starts[place], starts[place + 1]);
		else {
			const value = place >= 0 ? record.value(place) : row.rowid;
			add(builder, value === void 0 ? fallback : value);
		}
	};
}
const parsesText = (type) => /^(Date32|Time|Boolean|Uuid)/.test(type);
function adderOf(type) {
	const isMoment = type === "Date32" || require_core.isTimestamp(type);
	const isParsed = parsesText(type);
	const classifier = require_text.classifierFor({
		nullValues: [],
		decimal: "."
	});
	const addUuid = type === "Uuid" ? require_stored.bytesAdder(type) : void 0;
	return (builder, value) => {
		if (value === null) builder.addNull();
		else if (typeof value === "string") {
			if (isParsed) require_written.addWritten(builder, value, type, classifier);
			else builder.addText(value);
		} else if (typeof value === "object") {
			if (addUuid && value.length === 16) addUuid(builder, value, 0, value.length);
			else builder.addBytes(value, 0, value.length, require_batch.Tag.BYTES);
		} else if (type === "Boolean") builder.add(require_batch.Tag.BOOLEAN, Number(Number(value) !== 0));
		else if (isMoment) {
			const milliseconds = Math.round(epochMilliseconds(Number(value)));
			builder.add(require_batch.Tag.MOMENT, type === "Date32" ? Math.floor(milliseconds / require_check.DAY_MS) * require_check.DAY_MS : milliseconds);
		} else if (typeof value === "number" || Number.isSafeInteger(Number(value))) builder.add(require_batch.Tag.NUMBER, Number(value));
		else builder.addDecimal(String(value));
	};
}
function epochMilliseconds(value) {
	if (value >= 0 && value < JULIAN_DAY.last) return (value - JULIAN_DAY.ofEpoch) * require_check.DAY_MS;
	return Math.abs(value) > LAST_UNIX_SECOND ? value : value * 1e3;
}
exports.readBatches = readBatches;

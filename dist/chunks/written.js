"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
// src/formats/batch/written.ts
const TEXT = require("./text.js").ofKind(require_core.Kind.TEXT);
const isTextType = (type) => type === "Utf8" || type === "Binary" || type === "Json";
function addWritten(builder, text, type, classifier, reading = 0) {
	const { values, canonical } = isTextType(type) ? {
		values: TEXT,
		canonical: classifier.isNull(text) ? null : text
	} : classifier.read(text, reading);
	const { kinds } = values;
	if (canonical === null) builder.addNull();
	else if (kinds & require_core.Kind.FLOAT) builder.add(require_batch.Tag.NUMBER, Number(canonical.replace(/inf(inity)?/, "Infinity")));
	else if (kinds & require_core.Kind.FRACTION && type.startsWith("Float")) builder.add(require_batch.Tag.NUMBER, Number(canonical));
	else if (kinds & (require_core.Kind.WHOLE | require_core.Kind.FRACTION)) builder.addDecimal(canonical);
	else if (kinds & require_core.Kind.BOOLEAN) builder.add(require_batch.Tag.BOOLEAN, Number(canonical === "true"));
	else if (kinds & require_core.DATED) addIso(builder, require_batch.Tag.MOMENT, canonical);
	else if (kinds & require_core.Kind.TIME) addIso(builder, require_batch.Tag.TIME, `1970-01-0${1 + daysIn(text)} ${canonical}`);
	else builder.addText(kinds & require_core.Kind.UUID && type === "Uuid" ? canonical.toLowerCase() : text);
}
const daysIn = (time) => Math.floor((Number.parseInt(time, 10) || 0) / 24);
function addIso(builder, tag, canonical) {
	const [, day, clock = "00:00:00", fraction = "", zone] = /^(\S+)(?: ([\d:]+)(?:\.(\d+))?)?(.*)/.exec(canonical) ?? [];
	const nanos = Number(fraction.padEnd(9, "0"));
	builder.add(tag, Date.parse(`${day}T${clock}${zone || "Z"}`) + Math.floor(nanos / 1e6), nanos % 1e6);
}
exports.addWritten = addWritten;
exports.isTextType = isTextType;

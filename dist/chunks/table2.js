"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
// src/contract/declared/strptime.ts
const MOST_REMEMBERED = 2e4;
const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const DAYS_IN_MONTH = [
	31,
	28,
	31,
	30,
	31,
	30,
	31,
	31,
	30,
	31,
	30,
	31
];
const short = (names) => names.map((name) => name.slice(0, 3)).join("|");
const DIRECTIVES = {
	Y: String.raw`\d{4}`,
	y: String.raw`\d\d`,
	m: "1[0-2]|0?[1-9]",
	b: short(MONTHS),
	B: MONTHS.join("|"),
	d: String.raw`3[01]|[12]\d|[0 ]?[1-9]`,
	j: String.raw`36[0-6]|3[0-5]\d|[12]\d\d|0?[1-9]\d|0{0,2}[1-9]`,
	a: short(WEEKDAYS),
	A: WEEKDAYS.join("|"),
	H: String.raw`2[0-3]|[01]?\d`,
	I: "1[0-2]|0?[1-9]",
	p: "am|pm",
	M: String.raw`[0-5]?\d`,
	S: String.raw`6[01]|[0-5]?\d`,
	f: String.raw`\d{1,6}`,
	z: String.raw`[+-]\d\d:?[0-5]\d|Z`,
	Z: "[a-z]{1,5}"
};
const two = (part) => part < 10 ? `0${part}` : `${part}`;
function dateOf({ Y, y, m, b, B, d = "1", j }) {
	const year = Y ?? String(y ? Number(y) + (Number(y) < 69 ? 2e3 : 1900) : 1900);
	if (j) return new Date(Date.UTC(Number(year), 0, Number(j))).toISOString().slice(0, 10);
	const name = (b ?? B)?.toLowerCase();
	const month = name ? MONTHS.findIndex((each) => each.startsWith(name)) + 1 : Number(m ?? 1);
	const [n, day] = [Number(year), Number(d)];
	const isLeapDay = month === 2 && day === 29 && n % 4 === 0 && (n % 100 !== 0 || n % 400 === 0);
	return day <= DAYS_IN_MONTH[month - 1] || isLeapDay ? `${year}-${two(month)}-${two(day)}` : void 0;
}
function timeOf({ H = "0", I, p, M = "0", S = "0", f }) {
	const hour = I ? Number(I) % 12 + (p?.toLowerCase() === "pm" ? 12 : 0) : Number(H);
	return `${two(hour)}:${two(Number(M))}:${two(Math.min(Number(S), 59))}${f ? `.${f}` : ""}`;
}
function strptime(format, kind) {
	const pieces = format.match(/%-?.?|\s+|[^%\s]+/g) ?? [];
	const letters = pieces.filter((piece) => piece.startsWith("%") && piece !== "%%").map((piece) => piece.slice(-1));
	const isSound = letters.every((letter, at) => letter in DIRECTIVES && letters.indexOf(letter) === at);
	if (letters.length === 0 || !isSound) return void 0;
	const sources = pieces.map((piece) => {
		if (piece === "%%") return "%";
		if (piece.startsWith("%")) return `(?<${piece.slice(-1)}>${DIRECTIVES[piece.slice(-1)]})`;
		return piece.trim() === "" ? String.raw`\s+` : require_core.escapeRegExp(piece);
	});
	const pattern = new RegExp(`^${sources.join("")}$`, "i");
	const read = (text) => {
		const parts = pattern.exec(text)?.groups;
		const date = parts && dateOf(parts);
		if (!date || kind === "date") return date;
		return kind === "time" ? timeOf(parts) : `${date} ${timeOf(parts)}${parts.z?.toUpperCase() ?? ""}`;
	};
	const known = new Map();
	return (text) => known.get(text) ?? (known.size < MOST_REMEMBERED ? require_core.obtain(known, text, () => read(text)) : read(text));
}
// src/contract/declared/cell-types.ts
const TEXT = {
	name: "string",
	type: "Utf8",
	cast: (text) => text
};
const textThat = (name, fits) => ({
	name,
	type: "Utf8",
	cast: (text) => fits(text) ? text : void 0
});
const PLAIN = {
	integer: /^-?(?:0|[1-9]\d*)$/,
	number: /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/
};
const WRITTEN = {
	integer: /^[+-]?\d+$/,
	number: /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i
};
function castNumber(written, kind) {
	if (PLAIN[kind].test(written)) return written;
	const text = written.trim();
	if (WRITTEN[kind].test(text)) return text.replace(/^\+?(-?)0*(?=\d)/, "$1").replace(/^\+/, "");
	const [, sign, word] = kind === "number" && /^([+-]?)(nan|inf|infinity)$/i.exec(text) || [];
	return word && (/^n/i.test(word) ? "NaN" : `${sign === "-" ? "-" : ""}Infinity`);
}
const CLOCK = String.raw`((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:[.,]\d+)?|24:00:00)(Z|[+-]\d\d(?::?\d\d)?)?`;
const [ISO_TIME, ISO_DATETIME] = [new RegExp(`^${CLOCK}$`), new RegExp(String.raw`^(\d{4}-\d\d-\d\d)[T ]${CLOCK}$`)];
const isoDate = strptime("%Y-%m-%d", "date");
const plainClock = (clock) => clock.replace(",", ".").slice(0, 18);
const DATE = {
	name: "date",
	type: "Date32",
	cast: isoDate
};
const TIME = {
	name: "time",
	type: "Time(us)",
	cast: (text) => ISO_TIME.test(text) ? plainClock(text.replace(/[Z+-].*/, "")) : void 0
};
const DATETIME = {
	name: "datetime",
	type: require_core.timestamp("us", false),
	cast(text) {
		const [, day = "", clock, zone = ""] = ISO_DATETIME.exec(text) ?? [];
		return clock && isoDate(day) && `${day} ${plainClock(clock)}${zone}`;
	}
};
function literalOf(value, { type, cast }) {
	const text = String(value);
	const isStandard = require_check.comparedAs(type) !== "text" && require_check.misfit(text, type) === void 0;
	return typeof value !== "string" && isStandard ? text : cast(text) ?? (isStandard ? text : void 0);
}
// src/contract/declared/constraints.ts
function nextAfter(bound, type, step) {
	if (type.startsWith("Int") && /^-?\d+$/.test(bound)) return String(BigInt(bound) + BigInt(step));
	if (require_check.comparedAs(type) === "number") {
		const number = new Float64Array([Number(bound)]);
		if (number[0] === 0) return String(step * 1e-300);
		new BigInt64Array(number.buffer)[0] += BigInt(step * Math.sign(number[0]));
		return String(number[0]);
	}
	if (type === "Date32") return new Date(Date.parse(bound) + step * 864e5).toJSON()?.slice(0, 10);
	const isTime = type.startsWith("Time(");
	const instant = Date.parse((isTime ? `1970-01-01 ${bound}` : bound).replace(" ", "T").replace(/T[\d:.]+$/, "$&Z"));
	return new Date(instant + step).toJSON()?.slice(isTime ? 11 : 0, -1);
}
function keysFor(declaration, type) {
	if (declaration.kind === "pattern") return { pattern: declaration.pattern };
	if (declaration.kind === "values") {
		const values = declaration.values.flatMap((value) => literalOf(value, type) ?? []);
		return values.length === declaration.values.length || /number|text/.test(require_check.comparedAs(type.type)) ? { values: [...new Set(values)] } : void 0;
	}
	if (!("bound" in declaration)) return {};
	const { kind, isExclusive } = declaration;
	const given = literalOf(declaration.bound, type);
	const bound = given !== void 0 && isExclusive ? nextAfter(given, type.type, kind === "min" ? 1 : -1) : given;
	return bound === void 0 ? void 0 : { [kind]: bound };
}
function constraintFor(declaration, types) {
	const keys = types[0] && keysFor(declaration, types[0]);
	const columns = declaration.fields.map((name, at) => ({
		name,
		type: types[at]?.type ?? "Utf8",
		...keys
	}));
	return keys && {
		name: declaration.kind,
		columns
	};
}
function demandInWords(declaration, target) {
	const { kind, fields } = declaration;
	const subject = fields.length > 1 ? `The values of (${fields.join(", ")})` : "A value";
	if (kind === "pattern") return `A value must match ${declaration.written}.`;
	if (kind === "references") return `${subject} must be in ${target} (${declaration.targetFields.join(", ")}).`;
	if (kind === "unique") return `${subject} must not repeat.`;
	if (!("bound" in declaration)) return void 0;
	return `A value must be ${(declaration.isExclusive ? {
		min: "above",
		max: "below"
	} : {
		min: "at least",
		max: "at most"
	})[declaration.kind]} ${declaration.bound}.`;
}
// src/contract/declared/table.ts
const FIELDS_MATCH = [
	"exact",
	"equal",
	"subset",
	"superset",
	"partial"
];
const targetsOf = ({ declarations }) => declarations.flatMap((each) => each.kind === "references" ? each.table : []);
exports.DATE = DATE;
exports.DATETIME = DATETIME;
exports.FIELDS_MATCH = FIELDS_MATCH;
exports.TEXT = TEXT;
exports.TIME = TIME;
exports.castNumber = castNumber;
exports.constraintFor = constraintFor;
exports.demandInWords = demandInWords;
exports.keysFor = keysFor;
exports.strptime = strptime;
exports.targetsOf = targetsOf;
exports.textThat = textThat;

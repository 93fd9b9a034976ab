"use strict";
let node_buffer = require("node:buffer");
let node_fs = require("node:fs");
let node_worker_threads = require("node:worker_threads");
// src/support/errors.ts
var GateError = class extends Error {
	line;
	file;
	constructor(message, line) {
		super(message);
		this.line = line;
	}
};
var UsageError = class extends GateError {};
var BadFileError = class extends GateError {};
var LimitError = class extends BadFileError {};
// src/support/bytes.ts
function memorySource(name, bytes) {
	return {
		name,
		readAhead: 65536,
		bytesFetched: 0,
		size: async () => bytes.length,
		read: async (offset, length) => bytes.subarray(offset, offset + length),
		tail: async (length) => bytes.subarray(Math.max(0, bytes.length - length)),
		async *chunks() {
			if (bytes.length > 0) yield bytes;
		},
		close() {}
	};
}
function asBuffer(bytes) {
	return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
// src/model/settings.ts
const DEFAULT_NULL_VALUES = [
	"",
	"NA",
	"N/A",
	"n/a",
	"N/a",
	"n/A",
	"null",
	"NULL",
	"NaN",
	"\\N"
];
// src/model/types.ts
const INT96 = "Timestamp(INT96)";
const timestamp = (unit, zoned) => `Timestamp(${unit}${zoned ? ", UTC" : ""})`;
const PLAIN_TYPES = [
	...[
		"Null",
		"Boolean",
		"Int8",
		"Int16",
		"Int32",
		"Int64",
		"UInt8",
		"UInt16",
		"UInt32",
		"UInt64"
	],
	...[
		"Float16",
		"Float32",
		"Float64",
		"Utf8",
		"Binary",
		"Uuid",
		"Json",
		"Date32",
		"Date64",
		"Interval"
	],
	...[
		"List",
		"Struct",
		"Map",
		"Union",
		"Variant",
		"Geometry",
		"Geography",
		INT96
	]
];
const UNITS = [
	"s",
	"ms",
	"us",
	"ns"
];
[...PLAIN_TYPES, ...UNITS.flatMap((unit) => [
	`Time(${unit})`,
	timestamp(unit, false),
	timestamp(unit, true),
	`Duration(${unit})`
])];
// src/model/values.ts
const Kind = {
	NULL: 1,
	BOOLEAN: 2,
	WHOLE: 4,
	FRACTION: 8,
	FLOAT: 16,
	PADDED: 32,
	DATE: 64,
	TIME: 128,
	TIMESTAMP: 256,
	ZONED: 512,
	UUID: 1024,
	JSON_TEXT: 2048,
	TEXT: 4096,
	OBJECT: 8192,
	ARRAY: 16384,
	NATIVE: 32768,
	MILLIS: 65536,
	MICROS: 1 << 17,
	NANOS: 1 << 18,
	NEGATIVE: 1 << 19,
	OVER_7: 1 << 20,
	OVER_8: 1 << 21,
	OVER_15: 1 << 22,
	OVER_16: 1 << 23,
	OVER_31: 1 << 24,
	OVER_32: 1 << 25,
	OVER_63: 1 << 26,
	OVER_64: 1 << 27
};
const DATED = Kind.DATE | Kind.TIMESTAMP | Kind.ZONED;
const NO_VALUES = {
	kinds: 0,
	digits: 0,
	scale: 0,
	narrowest: 0
};
function mergeValues(a, b) {
	return {
		kinds: a.kinds | b.kinds,
		digits: Math.max(a.digits, b.digits),
		scale: Math.max(a.scale, b.scale),
		narrowest: a.narrowest && b.narrowest ? Math.min(a.narrowest, b.narrowest) : a.narrowest || b.narrowest
	};
}
function addsTo({ kinds, digits, scale, narrowest }, known) {
	const isNarrower = narrowest !== 0 && (known.narrowest === 0 || narrowest < known.narrowest);
	return (kinds & ~known.kinds) !== 0 || digits > known.digits || scale > known.scale || isNarrower;
}
const SUBSECOND = Kind.MILLIS | Kind.MICROS | Kind.NANOS;
const ANY_WHOLE = Kind.WHOLE | Kind.NEGATIVE | Kind.NATIVE | Kind.OVER_64 * 2 - Kind.OVER_7;
const ANY_NUMBER = ANY_WHOLE | Kind.FRACTION | Kind.FLOAT;
const ANY_TEXT = ~(Kind.NATIVE | Kind.OBJECT | Kind.ARRAY);
const HOLDS = new Map([
	["Boolean", Kind.BOOLEAN | Kind.NATIVE],
	["Int8", ANY_WHOLE & ~Kind.OVER_7],
	["Int16", ANY_WHOLE & ~Kind.OVER_15],
	["Int32", ANY_WHOLE & ~Kind.OVER_31],
	["Int64", ANY_WHOLE & ~Kind.OVER_63],
	["UInt8", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_8],
	["UInt16", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_16],
	["UInt32", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_32],
	["UInt64", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_64],
	["Float16", ANY_NUMBER],
	["Float32", ANY_NUMBER],
	["Float64", ANY_NUMBER],
	["Utf8", ANY_TEXT],
	["Binary", ANY_TEXT],
	["Uuid", Kind.UUID],
	["Date32", Kind.DATE],
	["Date64", Kind.DATE],
	["Struct", Kind.OBJECT],
	["Map", Kind.OBJECT],
	["List", Kind.ARRAY],
	["Json", -1],
	["Variant", -1],
	[INT96, DATED | SUBSECOND]
]);
for (const [unit, fine] of [
	["s", 0],
	["ms", Kind.MILLIS],
	["us", Kind.MILLIS | Kind.MICROS],
	["ns", SUBSECOND]
]) {
	HOLDS.set(`Time(${unit})`, Kind.TIME | fine);
	HOLDS.set(timestamp(unit, false), Kind.DATE | Kind.TIMESTAMP | fine);
	HOLDS.set(timestamp(unit, true), Kind.DATE | Kind.ZONED | fine);
}
// src/support/collections.ts
function obtain(map, key, make) {
	let value = map.get(key);
	if (value === void 0) {
		value = make();
		map.set(key, value);
	}
	return value;
}
// src/formats/text/parsed-value.ts
const ofKind = (kinds) => ({
	kinds,
	digits: 0,
	scale: 0,
	narrowest: 0
});
// src/formats/text/dates.ts
const MONTHS = "january february march april may june july august september october november december".split(" ");
const MAX_LENGTH$1 = 64;
const ISO = /^(?<y>\d{4})-(?<m>\d\d)-(?<d>\d\d)/;
const UNAMBIGUOUS = [
	/^(?<y>\d{4})([-/])(?<m>\d\d?)\2(?<d>\d\d?)/,
	/^(?<y>\d{4})\.(?<m>\d\d)\.(?<d>\d\d)/,
	/^(?<d>\d\d?)\.(?<m>\d\d?)\.(?<y>\d{4})/,
	/^(?<d>\d\d)\.(?<m>\d\d)\.(?<y>\d\d)/,
	/^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?<d>\d\d?)([-/ ]?)(?<m>[a-z]{3,9})\2(?<y>\d{4}|\d\d)/i,
	/^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?<m>[a-z]{3,9})\.? (?<d>\d\d?)(?:st|nd|rd|th)?,? (?<y>\d{4})/i
];
const MONTH_FIRST = [
	...UNAMBIGUOUS,
	/^(?<m>\d\d?)\/(?<d>\d\d?)\/(?<y>\d{4}|\d\d)/,
	/^(?<m>\d\d?)-(?<d>\d\d?)-(?<y>\d{4})/
];
const DAY_FIRST = [
	...UNAMBIGUOUS,
	/^(?<d>\d\d?)\/(?<m>\d\d?)\/(?<y>\d{4}|\d\d)/,
	/^(?<d>\d\d?)-(?<m>\d\d?)-(?<y>\d{4})/
];
const FRACTION = /^-?\d+[.,]\d+$/;
const CLOCK = /^(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,9}))?)?(?: ?([ap])m)?/i;
const LATEST_HOUR = {
	withSeconds: 99,
	without: 29
};
const ZONE = /^ ?(?:Z|UTC|GMT|(?:UTC|GMT)?([+-](?:[01]\d|2[0-3]))(?::?([0-5]\d))?(?: UTC)?)$/i;
const TOKENS = {
	YYYY: "(?<y>\\d{4})",
	YY: "(?<y>\\d\\d)",
	MMMM: "(?<m>[a-z]{3,9})",
	MMM: "(?<m>[a-z]{3,9})",
	MM: "(?<m>\\d\\d?)",
	M: "(?<m>\\d\\d?)",
	DD: "(?<d>\\d\\d?)",
	D: "(?<d>\\d\\d?)"
};
const STRFTIME = {
	Y: "YYYY",
	y: "YY",
	B: "MMM",
	b: "MMM",
	m: "MM",
	d: "DD",
	e: "DD"
};
function pinnedLayouts(format) {
	const date = format.replace(/[T ]*'?T?'?(%-?[HIT]|hh?:|hhmm).*$/i, "").replace("%F", "%Y-%m-%d").replace(/%-?([YyBbmde])/g, (_, letter) => STRFTIME[letter]).toUpperCase();
	const parts = date.match(/Y+|M+|D+|[^YMD]/g) ?? [];
	if (parts.filter((part) => Object.hasOwn(TOKENS, part)).map((part) => part[0]).sort().join("") !== "DMY" || date.includes("%")) throw new UsageError(`The date format "${format}" needs one day, one month and one year. Write it like DD/MM/YYYY or %d/%m/%Y.`);
	const source = parts.map((part) => TOKENS[part] ?? part.replace(/\W/, "\\$&")).join("");
	return [new RegExp(`^${parts.length === 3 ? source.replaceAll("d?", "d") : source}`, "i"), ISO];
}
function readMoment(text, layouts) {
	if (text.length > MAX_LENGTH$1 || !/\d/.test(text)) return void 0;
	if (FRACTION.test(text)) return void 0;
	for (const layout of layouts) {
		const match = layout.exec(text);
		const date = match?.groups && isoDate(match.groups);
		if (date) return withTime(date, text.slice(match[0].length));
	}
	const clock = readClock(text, /:\d\d:/.test(text) ? LATEST_HOUR.withSeconds : LATEST_HOUR.without);
	return clock?.rest === "" ? {
		values: ofKind(Kind.TIME | clock.unit),
		canonical: clock.time
	} : void 0;
}
function isoDate({ y = "", m = "", d = "" }) {
	const year = y.length === 4 ? Number(y) : Number(y) + (Number(y) < 69 ? 2e3 : 1900);
	const month = m.length < 3 ? Number(m) : MONTHS.findIndex((name) => name.startsWith(m.toLowerCase())) + 1;
	const days = [
		31,
		year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28,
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
	][month - 1] ?? 0;
	if (Number(d) < 1 || Number(d) > days) return void 0;
	return `${String(year).padStart(4, "0")}-${two(month)}-${two(d)}`;
}
function withTime(date, rest) {
	if (rest === "") return {
		values: ofKind(Kind.DATE),
		canonical: date
	};
	const gap = /^(?:T|,? +)/.exec(rest);
	const clock = gap && readClock(rest.slice(gap[0].length));
	if (!clock) return void 0;
	const local = `${date} ${clock.time}`;
	if (clock.rest === "") return {
		values: ofKind(Kind.TIMESTAMP | clock.unit),
		canonical: local
	};
	const zone = ZONE.exec(clock.rest);
	if (!zone) return void 0;
	return {
		values: ofKind(Kind.ZONED | clock.unit),
		canonical: `${local}${zone[1] ?? "+00"}:${zone[2] ?? "00"}`
	};
}
function readClock(text, latestHour = 23) {
	const match = CLOCK.exec(text);
	if (!match) return void 0;
	const [all, hours, minutes, seconds = "00", fraction = "", half] = match;
	if (Number(hours) > (half ? 12 : latestHour)) return void 0;
	const hour = half ? Number(hours) % 12 + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours) % 24;
	const fine = fraction.replace(/0+$/, "");
	const unit = [
		0,
		Kind.MILLIS,
		Kind.MICROS,
		Kind.NANOS
	][Math.ceil(fine.length / 3)];
	return {
		time: `${two(hour)}:${minutes}:${seconds}${fine && `.${fine}`}`,
		unit,
		rest: text.slice(all.length)
	};
}
const two = (part) => String(part).padStart(2, "0");
// src/formats/text/numbers.ts
const EXPONENT = /^[eE][+-]?\d+$/;
const [MINUS$1, ZERO] = [45, 48];
const BARE_FRACTION = /^-?(?:0|[1-9]\d{0,20})\.(?:\d\d?|\d{4,20})$/;
const NOT_FINITE = /^[+-]?(?:inf|infinity|nan)$/i;
const NUMERIC_START = /^[\d.,(+\u2212-]/;
const MAX_LENGTH = 400;
const GROUPED = {
	".": /^(?:[1-9]\d{0,2}([,' \u00a0\u2019\u202f])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?=$|\.\d*$)/,
	",": /^[1-9]\d{0,2}([.' \u00a0\u2019\u202f])\d{3}(?:\1\d{3})*(?=$|,\d*$)/
};
const POWERS = [
	7,
	8,
	15,
	16,
	31,
	32,
	63,
	64
].map((bits) => String(1n << BigInt(bits)));
function bareFraction(text) {
	if (!BARE_FRACTION.test(text)) return void 0;
	const start = text[0] === "-" ? 1 : 0;
	const point = text.indexOf(".");
	let end = text.length;
	while (text[end - 1] === "0") end--;
	return {
		kinds: Kind.FRACTION,
		digits: text[start] === "0" ? 0 : point - start,
		scale: end - point - 1,
		narrowest: 0
	};
}
function readNumber(text, mark) {
	if (NOT_FINITE.test(text)) return {
		values: ofKind(Kind.FLOAT),
		canonical: text.toLowerCase().replace("+", "")
	};
	if (text.length > MAX_LENGTH || !NUMERIC_START.test(text)) return void 0;
	const [sign, unsigned] = splitSign(text);
	if (/^0\d/.test(unsigned)) {
		if (!/^\d+$/.test(text)) return void 0;
		return {
			values: {
				kinds: Kind.PADDED,
				digits: 0,
				scale: 0,
				narrowest: text.length
			},
			canonical: text
		};
	}
	const bare = unsigned.replace(GROUPED[mark], (whole) => whole.replace(/\D/g, ""));
	if (bare.startsWith("-") || mark === "," && bare.includes(".")) return void 0;
	const canonical = sign + bare.replace(mark, ".");
	const values = plainNumber(canonical);
	return values && {
		values,
		canonical
	};
}
function splitSign(text) {
	const first = text[0];
	if (first === "+") return ["", text.slice(1)];
	if (first === "-" || first === "−") return ["-", text.slice(1)];
	if (first === "(" && text.endsWith(")")) return ["-", text.slice(1, -1)];
	return text.endsWith("-") && !/^(19|20)\d\d-$/.test(text) ? ["-", text.slice(0, -1)] : ["", text];
}
function plainNumber(text) {
	const start = text.charCodeAt(0) === MINUS$1 ? 1 : 0;
	const point = digitsEnd(text, start);
	const hasPoint = point < text.length && text[point] === ".";
	const end = hasPoint ? digitsEnd(text, point + 1) : point;
	if (end - start === Number(hasPoint)) return void 0;
	if (end < text.length) return EXPONENT.test(text.slice(end)) ? ofKind(Kind.FLOAT) : void 0;
	const width = point - start;
	const digits = width === 1 && text[start] === "0" ? 0 : width;
	if (!hasPoint) return {
		kinds: wholeKinds(text.slice(start), start > 0 && digits > 0),
		digits,
		scale: 0,
		narrowest: width
	};
	let last = end - 1;
	while (text[last] === "0") last--;
	return {
		kinds: Kind.FRACTION,
		digits,
		scale: last - point,
		narrowest: 0
	};
}
function digitsEnd(text, from) {
	let at = from;
	while (at < text.length && (text.charCodeAt(at) ^ ZERO) < 10) at++;
	return at;
}
function wholeKinds(whole, isNegative) {
	let kinds = Kind.WHOLE | (isNegative ? Kind.NEGATIVE : 0);
	let over = Kind.OVER_7;
	for (const power of POWERS) {
		if (!(whole.length === power.length ? whole > power || whole === power && !isNegative : whole.length > power.length)) break;
		kinds |= over;
		over *= 2;
	}
	return kinds;
}
// src/formats/text/classify.ts
const NULL = {
	values: ofKind(Kind.NULL),
	canonical: null
};
const TEXT$1 = ofKind(Kind.TEXT);
const BOOLEAN = /^(?:true|false)$/i;
const SURELY_TEXT = /^(?!jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun|true|false|inf|nan|.{8}-)[a-z]/i;
const FULL_WIDTH_DIGIT = /[０-９]/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
var Classifier = class {
	nullValues;
	decimal;
	hasCompactDates;
	pinsDates;
	longestNull;
	layouts;
	constructor({ nullValues = [...DEFAULT_NULL_VALUES], decimal, dateFormat }) {
		const pinned = dateFormat ? pinnedLayouts(dateFormat) : void 0;
		this.nullValues = new Set(nullValues.map(unpadded));
		this.longestNull = nullValues.reduce((longest, { length }) => Math.max(longest, length), 0);
		this.decimal = decimal;
		this.layouts = pinned ? [pinned, pinned] : [MONTH_FIRST, DAY_FIRST];
		this.pinsDates = pinned !== void 0;
		this.hasCompactDates = ["01010101", "010101"].some((digits) => pinned?.[0]?.test(digits));
	}
	classify(text, reading = 0) {
		return this.read(text, reading).values;
	}
	isNull(text) {
		const bare = unpadded(text);
		return bare.length <= this.longestNull && this.nullValues.has(bare);
	}
	read(text, reading) {
		if (this.isNull(text)) return NULL;
		const mark = this.decimal ?? (reading === 0 ? "." : ",");
		const fraction = bareFraction(text);
		if (fraction) return {
			values: mark === "." ? fraction : TEXT$1,
			canonical: text
		};
		if (!this.pinsDates && SURELY_TEXT.test(text)) return {
			values: TEXT$1,
			canonical: text
		};
		const value = FULL_WIDTH_DIGIT.test(text) ? text.normalize("NFKC").trim() : text.trim();
		const layouts = this.layouts[reading];
		return (this.hasCompactDates && reading === 1 ? readMoment(value, layouts) : void 0) ?? readNumber(value, mark) ?? readMoment(value, layouts) ?? readWord(value, text);
	}
};
function readWord(value, text) {
	if (BOOLEAN.test(value)) return {
		values: ofKind(Kind.BOOLEAN),
		canonical: value.toLowerCase()
	};
	if (UUID.test(value)) return {
		values: ofKind(Kind.UUID),
		canonical: value
	};
	const ends = `${value[0]}${value.at(-1)}`;
	return {
		values: ofKind(ends === "{}" || ends === "[]" ? Kind.JSON_TEXT : Kind.TEXT),
		canonical: text
	};
}
function unpadded(text) {
	let start = 0;
	let end = text.length;
	while (text[start] === " " || text[start] === "	") start++;
	while (end > start && (text[end - 1] === " " || text[end - 1] === "	")) end--;
	return end - start === text.length ? text : text.slice(start, end);
}
const classifiers = new Map();
function classifierFor(settings) {
	const { nullValues, decimal, dateFormat } = settings;
	const key = nullValues || decimal || dateFormat ? JSON.stringify([
		nullValues,
		decimal,
		dateFormat
	]) : "";
	return obtain(classifiers, key, () => new Classifier(settings));
}
// src/support/text.ts
function count(n, noun, plural = `${noun}s`) {
	return `${grouped(n)} ${n === 1 ? noun : plural}`;
}
function grouped(n) {
	return String(n).replace(/\B(?=(\d{3})+$)/g, ",");
}
function shorten(text, limit) {
	return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
// src/formats/limits.ts
const MIB = 1048576;
const LIMITS = {
	recordBytes: {
		most: 32 * MIB,
		what: "bytes in one record"
	},
	columns: {
		most: 1e5,
		what: "columns"
	},
	depth: {
		most: 100,
		what: "levels of nesting"
	},
	footerBytes: {
		most: 128 * MIB,
		what: "bytes in a footer or header"
	},
	unpackedBytes: {
		most: 512 * MIB,
		what: "bytes of a binary file inside a compressed one"
	},
	yamlBytes: {
		most: 128 * MIB,
		what: "bytes of YAML"
	},
	complexYaml: {
		most: 8 * MIB,
		what: "characters of YAML with aliases, with a fault, or in one pair of brackets"
	},
	aliasedCharacters: {
		most: 16 * MIB,
		what: "characters that YAML aliases repeat"
	},
	cellCharacters: {
		most: 1e6,
		what: "characters in one cell or XML tag of a workbook"
	},
	sharedStrings: {
		most: 128 * MIB,
		what: "bytes of distinct text in a workbook"
	},
	zstdWindow: {
		most: 128 * MIB,
		what: "bytes in a zstd window"
	},
	expansion: {
		most: 1e3,
		what: "decompressed bytes for each compressed byte, once 256 MiB have come out"
	}
};
function pastLimit(limit, fix, line) {
	const { most, what } = LIMITS[limit];
	return new LimitError(`It passes the limit of ${grouped(most)} ${what}. ${fix}`, line);
}
// src/formats/text/table/rows.ts
const UNTYPED = Kind.TEXT | Kind.NULL;
const PLACEHOLDER = /^\s*([-–—.?*_:]+|n\.?[ad]\.?|nan|nil|none|null|unknown|missing|tb[acd]|#n\/a)\s*$/i;
const isFilled = (cell) => cell.trim() !== "";
const filled = ({ cells }) => cells.reduce((sum, cell) => sum + Number(isFilled(cell)), 0);
const lastLineOf = (row) => row.lastLine ?? row.line;
const isRightAbove = (upper, lower) => lastLineOf(upper) + 1 === lower.line;
const isValue = (cell = "") => isFilled(cell) && !PLACEHOLDER.test(cell) && !classifierFor({}).isNull(cell);
function typedKinds(cell) {
	if (!/[\d０-９]|^\s*(true|false)\s*$/i.test(cell)) return 0;
	const classifier = classifierFor({});
	const { kinds } = classifier.classify(cell, 0);
	if (!(kinds & UNTYPED)) return kinds;
	const other = classifier.classify(cell, 1).kinds;
	return other & UNTYPED ? 0 : other;
}
const isTyped = (cell) => typedKinds(cell) !== 0;
function isComment(row) {
	const first = row.cells[0] ?? "";
	return first.startsWith("#") && (/^#([\s#]|.*:\s*$)/.test(first) || filled(row) === 1);
}
const isRule = ({ cells }) => cells.every((cell) => /^\s*([-=_*~+:]{2,}\s*)?$/.test(cell)) && cells.some((cell) => cell.trim().length > 3);
const valuesAt = (rows, index) => rows.map(({ cells }) => cells[index] ?? "").filter(isValue);
const areTyped = (values) => values.length > 0 && values.filter(isTyped).length * 5 >= values.length * 4;
// src/formats/text/decode.ts
const NOTHING = Buffer.alloc(0);
const SET_ENCODING = "Set \"encoding\" (--encoding) to the one it was saved in, or save it as UTF-8.";
const INVALID_UTF8 = "utf-8-invalid";
const SAMPLE_BYTES = 32768;
const OPENINGS = [
	[/^\xef\xbb\xbf/, "utf-8-bom"],
	[/^\xff\xfe\0\0/, "utf-32le"],
	[/^\0\0\xfe\xff/, "utf-32be"],
	[/^(\xff\xfe|.\0.\0)/s, "utf-16le"],
	[/^(\xfe\xff|\0.\0.)/s, "utf-16be"]
];
var Utf8Decoder = class {
	options;
	encoding = "ascii";
	pinned;
	hasStarted = false;
	held = NOTHING;
	decode;
	constructor(options = {}) {
		this.options = options;
		this.pinned = options.encoding ? encodingNamed(options.encoding) : void 0;
	}
	async push(chunk, isLast = false) {
		let bytes = this.held.length > 0 ? Buffer.concat([this.held, chunk]) : asBuffer(chunk);
		this.held = NOTHING;
		if (!this.hasStarted) {
			if (!isLast && bytes.length < 4) return this.holdFrom(bytes, 0);
			bytes = this.start(bytes);
		}
		if (this.encoding === "ascii") {
			if ((0, node_buffer.isAscii)(bytes)) return bytes;
			const at = bytes.findIndex((byte) => byte > 127);
			if (!isLast && bytes.length - at < SAMPLE_BYTES) return this.holdFrom(bytes, at);
			const lineEnd = bytes.length - at < SAMPLE_BYTES ? -1 : bytes.lastIndexOf("\n", at + SAMPLE_BYTES - 1);
			this.encoding = this.pinned ?? await this.guess(bytes.subarray(at, lineEnd > at ? lineEnd : at + SAMPLE_BYTES));
		}
		if (!this.encoding.startsWith("utf-8")) {
			this.decode ??= await this.decoder();
			return Buffer.from(this.decode(bytes, isLast));
		}
		const whole = isLast ? bytes : this.holdFrom(bytes, lastCharacterAt(bytes));
		if ((0, node_buffer.isUtf8)(whole)) return whole;
		if (this.pinned) throw new BadFileError(`It is not valid utf-8. ${SET_ENCODING}`);
		this.encoding = INVALID_UTF8;
		return whole;
	}
	passesThrough(isAscii) {
		return this.held.length === 0 && (this.encoding.startsWith("utf-8") || isAscii && this.encoding === "ascii");
	}
	holdFrom(bytes, at) {
		this.held = Buffer.from(bytes.subarray(at));
		return bytes.subarray(0, at);
	}
	start(bytes) {
		this.hasStarted = true;
		const opening = bytes.toString("latin1", 0, 4);
		const marked = OPENINGS.find(([pattern]) => pattern.test(opening))?.[1];
		if (marked && !marked.startsWith(this.pinned ?? "")) throw new BadFileError(`Its byte-order mark or first bytes say ${marked}, but the encoding is set to ${this.pinned}. ${SET_ENCODING}`);
		this.encoding = marked ?? (/^(utf-16|iso-2022)/.test(this.pinned ?? "") ? this.pinned : "ascii");
		return marked === "utf-8-bom" ? bytes.subarray(3) : bytes;
	}
	async guess(sample) {
		if ((0, node_buffer.isUtf8)(sample)) return "utf-8";
		const text = sample.toString();
		const count = (pattern) => text.match(pattern)?.length ?? 0;
		if (text[0] !== "�" && 2 * count(/\ufffd(?=\P{ASCII})/gu) <= count(/[^\p{ASCII}\ufffd]/gu)) return "utf-8";
		return (await import("../legacy-encodings.js")).detectEncoding(sample, this.options.expected);
	}
	async decoder() {
		const { encoding, pinned } = this;
		if (!(pinned ? encoding !== "windows-1252" : encoding.startsWith("utf-16"))) return (await import("../legacy-encodings.js")).legacyDecoder(encoding);
		const decoder = new TextDecoder(encoding, { fatal: true });
		return (bytes, isLast) => {
			try {
				return decoder.decode(bytes, { stream: !isLast });
			} catch {
				throw new BadFileError(`It is not valid ${encoding}, or is cut short. ${SET_ENCODING}`);
			}
		};
	}
};
function encodingNamed(label) {
	const name = label.trim().toLowerCase();
	if (/^utf[-_]?8(-sig|-bom)?$/.test(name)) return "utf-8";
	if (/^utf[-_]?16$/.test(name)) return "utf-16";
	try {
		return new TextDecoder(name.replace(/^latin-/, "latin").replace(/^utf-?16-?/, "utf-16")).encoding;
	} catch {
		throw new UsageError(`"${label}" is not a known encoding. Use a name such as utf-8, utf-16le or windows-1252.`);
	}
}
function lastCharacterAt(bytes) {
	const at = bytes.subarray(-3).findLastIndex((byte) => byte >= 192);
	return at < 0 || bytes.at(-1) < 128 ? bytes.length : Math.max(0, bytes.length - 3) + at;
}
// src/formats/text/kernel-settings.ts
const MARKS = 256;
const COMPACT_DATES = 258;
const EMPTY_IS_NULL = 259;
const DATE_ORDERS = 260;
const NULL_MARKERS = 284;
const LAYOUTS = [
	"a/b/2024",
	"a/b/24",
	"a-b-2024",
	"a.b.2024",
	"2024/a/b",
	"2024-a-b",
	"b-Jan-24",
	"b-Jan-2024",
	"b Jan 2024",
	"Jan b, 2024",
	"Wed, b Jan 2024",
	"a.b.24"
];
const USUAL_ORDERS = [
	1,
	2,
	1,
	2,
	1,
	2,
	2,
	2,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	2,
	2
];
const laidOut = new WeakMap();
const kernelSettings = (classifier) => obtain(laidOut, classifier, () => layOut(classifier));
function layOut(classifier) {
	const markers = [...classifier.nullValues].filter(Boolean).map((marker) => Buffer.from(marker));
	const bytes = Buffer.alloc(markers.reduce((size, marker) => size + 4 + marker.length, 288));
	bytes.write(classifier.decimal?.repeat(2) ?? ".,", MARKS);
	bytes[COMPACT_DATES] = Number(classifier.hasCompactDates);
	bytes[EMPTY_IS_NULL] = Number(classifier.nullValues.has(""));
	const probe = (layout) => [orderOf(classifier, layout, 0), orderOf(classifier, layout, 1)];
	bytes.set(classifier.pinsDates ? LAYOUTS.flatMap(probe) : USUAL_ORDERS, DATE_ORDERS);
	let at = NULL_MARKERS;
	for (const marker of markers) {
		bytes[marker[0]] = 1;
		at = bytes.writeInt32LE(marker.length, at);
		at += marker.copy(bytes, at);
	}
	return bytes;
}
function orderOf(classifier, layout, reading) {
	return [layout.replace(/\ba\b/, "01").replace("b", "31"), layout.replace(/\ba\b/, "31").replace("b", "01")].map((text) => classifier.read(text, reading)).findIndex(({ values, canonical }) => values.kinds === Kind.DATE && canonical === "2024-01-31") + 1;
}
// build/kernels/csv.js
var csv_default = Buffer.from("AGFzbQEAAAABXg5gAn9/AX9gA39/fwF/YAV/f39/fwF/YAR/f39/AX9gAX8AYAN/f38AYAAAYAR/f39/AGAAAX9gCn98f39/f39/f38AYAN8f38AYAR8f39/AX9gAXwAYAR/f398AX8CTwYEaG9zdAV2YWx1ZQAJBGhvc3QEdGFwZQAHBGhvc3QDcm93AAoEaG9zdAZyYWdnZWQACwRob3N0CGNvbmZsaWN0AAwEaG9zdARjZWxsAAUDJyYAAQAAAQIBAgMAAAQDAQYEAgAFAAAFAwQAAAQAAwYNCAICCAcAAQUEAQDgAQboASd/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC3wBRAAAAAAAAPA/C38BQQELfwFBAAt8AUQAAAAAAAAAAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt8AUQAAAAAAAAAAAt/AUEAC38BQQALfwFBAAt/AUEAC3wBRAAAAAAAAAAAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwBBgMAAC38AQbCPhAELfwBBsI+IAQsHqAIZBGZyZWUDIwdsaW5lRW5kACoJdXNlU3ludGF4ACkKbm90ZUNvbW1vbgAoCFZFUlNJT05TAyYLaGFzaFJlY29yZHMAJQ9icm9rZW5RdW90ZUxpbmUDGQlmbHVzaFRhcGUAEQ1oYW5kT3ZlclRhcGVzACMGaXNFdmVuACIEbGluZQMHC01PU1RfUElDS0VEAyQKbmV4dFBpY2tlZAMSDW9wZW5RdW90ZUxpbmUDFAZQSUNLRUQDJQlwaWNrTGluZXMAIAdyb3dFbmRzAxUEc2NhbgAfCnNraXBWYWx1ZXMAHQVzcGxpdAAcCnVzZUNvbHVtbnMAGwtwYWNrUmVjb3JkcwAaC3JlY29yZFN0YXJ0AyILdXNlU2V0dGluZ3MAFQZtZW1vcnkCAAgBFAwBEArWuQEm8QYCBX8BeyAAIQIDQCACLQAAQSBGBEAgAkEBaiECDAELCyACIAAjA0EgRhskAEEAJAQjACEAIwkgAi0AAEYEQCMLIQQgAkEBaiEAAkADQCAAIAFJBEAjCSEDIxghBQNAIAD9AAQAIgf9DAoKCgoKCgoKCgoKCgoKCgr9IyAH/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAHIAP9D/0jIAcgBf0P/SP9UP1Q/WQhBiAAQRBqIQAgBkUNAAsgBmggAEEQa2oiAC0AACEDIAAtAAEhBSADQQ1GIANBCkZyBH8jC0EBaiQLIABBAkEBIAAvAQBBjRRGG2oFIAMjCUcEfyAAQQJBASAFIxhGIAUjCUZyG2oFIAUjCUYEfyAAQQJqBQwFCwsLIQAMAQsLIAEhAAsgACIDIAFPBEAgBCQLQQQkBCABDwsgA0EBaiEAA0AgAC0AACIBQQlGIAFBIEZyBH8gAUENRiABQQpGcgR/QQEFIxchBSMIIQZBACEBAn8DQCABIAZIBEBBACAAIAFqLQAAIAEgBWotAABHDQIaIAFBAWohAQwBCwtBAQsLBUEBC0UEQCAAQQFqIQAMAQsLIAAtAAAiAUENRiABQQpGcgR/QQEFIxchBSMIIQZBACEBAn8DQCABIAZIBEBBACAAIAFqLQAAIAEgBWotAABHDQIaIAFBAWohAQwBCwtBAQsLBEAgAkEBaiQAIAMkAUEBJAQgAA8LQQJBAyMLIARGGyQECyMDIQEjAyECA0AgAP0ABAAiB/0MCgoKCgoKCgoKCgoKCgoKCv0jIAf9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAcgAf0P/SMgByAC/Q/9I/1Q/VD9ZCEDIABBEGohACADRQ0ACyADaCAAQRBraiEAA0AgAC0AACIBQQ1GIAFBCkZyBH9BAQUjFyEBIwghA0EAIQICfwNAIAIgA0gEQEEAIAAgAmotAAAgASACai0AAEcNAhogAkEBaiECDAELC0EBCwtFBEAjAyEBIwMhAiAAQQFqIQADQCAA/QAEACIH/QwKCgoKCgoKCgoKCgoKCgoK/SMgB/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgByAB/Q/9IyAHIAL9D/0j/VD9UP1kIQMgAEEQaiEAIANFDQALIANoIABBEGtqIQAMAQsLIAAkASMBC8IHAQR/IAD9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCIDQRBGBEADQCAAIANqIgQgAUkEfyAELQAAQTBrQQpJBUEACwRAIANBAWohAwwBCwsLIAMgASAAayIEIAMgBEgbIgMgAGohBiADQQBMIANBAkpyBH9BAAUgBkEDaiABTQR/IAYtAABBOkYFQQALBH8gBkEBai0AAEEwa0EGSQR/IAYtAAJBMGtBCkkFQQALBUEACwtFBEBBAA8LIANBAUYEfyAALQAAQTBrBSAALQABIAAtAABBCmxqQZAEawsiBEEXSgRAQQAPCyAGQQNqIgBBA2ogAU0EfyAALQAAQTpGBUEACwR/IABBAWotAABBMGtBBkkEfyAALQACQTBrQQpJBUEACwVBAAsEQCAAQQNqIgYgAUYEQCACDwsgBi0AAEEuRgR/IAZBAWoiBf0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgBBEEYEQANAIAAgBWoiAyABSQR/IAMtAABBMGtBCkkFQQALBEAgAEEBaiEADAELCwsgACABIAVrIgMgACADSBsiA0EATCADQQlKcgRAQQAPCyADIQADQCAAIAZqLQAAQTBGBEAgAEEBayEADAELCyAAQQBKBH9BgIAEIABBAWtBA210BUEACyEFIAYgA0EBamoFIAYLIQALIAAgAUYEf0EBBSAEQQxMBH8gAC8BAUGgwAByIQMgAEEDaiABRgR/IAAtAABBIEYFQQALBH8gA0Hw2gFGIANB4doBRnIFQQALBUEACwsEQCACIAVyDwsgBUGABHJBACACQYABRwR/An8gAC0AACICQSBGIAEgAGsiA0EERnEEQCAAKAIAQaCq0ZoERgR/QQEFIAAoAgBBoI61ogVGCwwBCyACQdoARiADQQFGcSACQS1HIAJBK0dxDQAaQQAgA0EDSQR/QQAFIABBAWotAABBMGtBBkkEfyAALQACQTBrQQpJBUEACwsEfyAAQQFqLQABIAAtAAFBCmxqQZAEa0EXSgVBAQsNABogA0EDRgR/QQEFIANBBUYEfyAAQQNqLQAAQTBrQQZJBH8gAC0ABEEwa0EKSQVBAAsFQQALCwR/QQEFIANBBkYEfyAAQQNqIgBBA2ogAU0EfyAALQAAQTpGBUEACwR/IABBAWotAABBMGtBBkkEfyAALQACQTBrQQpJBUEACwVBAAsFQQALCwsFQQALGwu5AQECfyAALQAAQSByQeUARwRAQQAPC0EQQQAgAEECQQEgAC0AASIAQStGIABBLUZyG2oiAiABSQR/IAL9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCIAQRBGBEADQCAAIAJqIgMgAUkEfyADLQAAQTBrQQpJBUEACwRAIABBAWohAAwBCwsLIAEgAiAAIAEgAmsiASAAIAFIG2pGBUEACxsLswQCA38BeyABIABrIgRBBEYgACgCAEGgwICBAnIiA0H05NWrBkZxIARBBUYgA0HmwrGbB0ZxIAAoAgFBoMCAgQJyQeHYzasGRnFyBEBBAg8LIARBJEYEQAJAIAAtAAhBLUcEf0EBBSAALQANQS1HCw0AIAAtABJBLUcEf0EBBSAALQAXQS1HCw0AIAD9AAQAIgX9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0mIAX9DCAgICAgICAgICAgICAgICD9UP0MYWFhYWFhYWFhYWFhYWFhYf1x/QwGBgYGBgYGBgYGBgYGBgYG/Sb9UP1kQf+9A0YEfyAA/QAEECIF/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9JiAF/QwgICAgICAgICAgICAgICAg/VD9DGFhYWFhYWFhYWFhYWFhYWH9cf0MBgYGBgYGBgYGBgYGBgYGBv0m/VD9ZEH7/gNGBUEACwR/IAD9AAQUIgX9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0mIAX9DCAgICAgICAgICAgICAgICD9UP0MYWFhYWFhYWFhYWFhYWFhYf1x/QwGBgYGBgYGBgYGBgYGBgYG/Sb9UP1kQff/A0YFQQALIQILCyACBEBBgAgPCyAALQAAIgJBIHJB+wBGBEBBgBBBACABQQFrLQAAIAJBAmpGGw8LIAAgARAXC40BAQN/A0AgAkEDTgR/IAQgAEEUaygCEEEBdkgFQQALBEBBACEDA0AgAiADSgR/IAMgBGoiBSAAQRRrKAIQQQF2TwR/QX8FIAAgBUEBdGovAQALIAEgA2otAABBIHJGBUEACwRAIANBAWohAwwBCwsgAiADRgRAIARBCm1BAWoPCyAEQQpqIQQMAQsLQQALvgEBAX8gASADai0AACEFIAAgAUYgA0ECTHEEfyAFQTpGBEAgACACQYABEAcPCyABIANqLQABQTpLBH8gACACIAMgBRAOBSAFQS1GIAVBL0ZyIAVBLkZyBH8gACACIAMgBSAEEBYFQQALCwVBAAsiBQR/IAUFIAEgAiADIAQgAC0AAEEtRhANCyIEBH9BAAUgA0EBRgR/QQEFIAEtAABBMEcLCwRAIAEgA2ogAhAIIQQLIAQEfyAEBSAAIAIQCQsLtAYCA38BfkGAgAQkBiAA/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giBEEQRgRAA0AgACAEaiIDIAFJBH8gAy0AAEEwa0EKSQVBAAsEQCAEQQFqIQQMAQsLCyAEIAEgAGsiAyADIARKGyIDRSAALQAAQTBGIgUgA0EBSnFyBEBBAA8LIAAgA2ogAUYEQCAFBEBBACEBBUEAIQECQCMCLQCCAgR/IANBCEYgA0EGRnIFQQALDQAgAyQPQQRBICADQQFGGyEBIAAtAABBMEYNACADJA0gA0EISgRAQYCAwAACf0HBACADQRRKDQAaA0AgA0EASgRAIAAtAABBMGsiAUEJTQRAQcEAIAZCmbPmzJmz5swZVgR/QQEFIAFBBkogBkKZs+bMmbPmzBlRcQsNAxogAawgBkIKfnwhBiADQQFrIQMLIABBAWohAAwBCwtBwAAgBkIBfXmnawtBjIyEAWotAAB0QYCAQGpBhIAgciEBDAELQYCAwABBzIyEASAAKQMAQgggA6x9QgOGhkKPnrz48OHDhw+DQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIQgF9eadrLQAAdEGAgEBqQYSAIHIhAQsLIAEPCyAAIANqLQAAIwJBgAJqIAJqLQAARwRAIAAgASADIAJBARANDwsjAi0AgAIjAi0AgQJHJBAgACADakEBaiIC/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giBEEQRgRAA0AgAiAEaiIAIAFJBH8gAC0AAEEwa0EKSQVBAAsEQCAEQQFqIQQMAQsLCwJ/QQAgBCABIAJrIgAgACAEShsiAEEAIAMgBRsiA3JFDQAaIAAgAmoiBCABSQRAIAQgARAIDAELIABBEEwEQEEgQQEgAHRBAWsgAv0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9I/1kQX9zcWdrIQAFA0AgACACakEBay0AAEEwRgRAIABBAWshAAwBCwsLIAMkDSAAJA5BCAsL7wcCCH8BfiACQQBMIAJBA0pyBH9BAQUgAC0AAEEwRgsEQEEADwsCf0EBIAAgAmoiBS0AACIGQSBGIAZBLEEuIwJBgAJqIANqLQAAIghBLkYbRnIgBkEnRnINABpBAiAFLwEAQcLBAkYNABpBA0EAIAUoAgBB////B3FB4oG+BUYbCyIKRQRAQQAPC0EBIApBA3R0QQFrIgkgBSgCAHEhByACIQMDQCAFIApqIAFJBH8gBSgCACAJcSAHRgVBAAsEfyAFIApqIgv9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCIGQRBGBEADQCAGIAtqIgwgAUkEfyAMLQAAQTBrQQpJBUEACwRAIAZBAWohBgwBCwsLIAYgASALayILIAYgC0gbQQNGBUEACwRAIAUgCkEDamohBSADQQNqIQMMAQsLIAIgA0YEQEEADwsgB0EuRiICRQRAIAdBLEYhAgsjBkGAgAFBgIACIAIbciQGQQEgAiABIAVLGwR/IwItAIACIwItAIECRwVBAAskECABIAVLBEAgCCAFLQAARgR/IAVBAWoiAv0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgBBEEYEQANAIAAgAmoiBCABSQR/IAQtAABBMGtBCkkFQQALBEAgAEEBaiEADAELCwsgBUEBaiAAIAEgAmsiAiAAIAJIG2ogAUYFQQALBH8gBUEBaiIC/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giAEEQRgRAA0AgACACaiIEIAFJBH8gBC0AAEEwa0EKSQVBAAsEQCAAQQFqIQAMAQsLCwJ/QQAgAyAAIAEgAmsiBCAAIARIGyIAckUNABogACACaiIEIAFJBEAgBCABEAgMAQsgAEEQTARAQSBBASAAdEEBayAC/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP0j/WRBf3NxZ2shAAUDQCAAIAJqQQFrLQAAQTBGBEAgAEEBayEADAELCwsgAyQNIAAkDkEICwVBAAsPCyADJA0gAyQPQYCAwAACf0HBACADQRRKDQAaA0AgA0EASgRAIAAtAABBMGsiAUEJTQRAQcEAIA1CmbPmzJmz5swZVgR/QQEFIA1CmbPmzJmz5swZUQR/IAEgBEEAR0EFakoFQQALCw0DGiABrCANQgp+fCENIANBAWshAwsgAEEBaiEADAELC0HAACANIARBAEetfXmnawtBjIyEAWotAAB0QYCAQGpBhIAgQQQgBBtyC60EAQV/IAAgAmpBAWohBgNAIAVBCUggBSAGaiIEIAFJcQR/IAQtAABBIHJB4QBrQRpJBUEACwRAIAVBAWohBQwBCwsgBSAGakEBaiIHIAFPBH9BAQUgAyAHQQFrLQAARwsEQEEADwsgB/0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgRBEEYEQANAIAQgB2oiCCABSQR/IAgtAABBMGtBCkkFQQALBEAgBEEBaiEEDAELCwsgBCABIAdrIgggBCAISBshBCADQS1GBH8gBEEERyAEQQJHcQUgBEEERyADQSBHcgsEQEEADwsjBkEBIANBIEYEf0EIBUEGQQcgBEECRhsLIgN0ciQGIwJBhAJqIANBAXRqLQAARQRAQQAPC0HwiIQBIAYgBRAKIQMgAkEBRgR/IAAtAABBMGsFIAAtAAEgAC0AAEEKbGpBkARrCyEAAn9BACADQQFrQQxPDQAaQQEgA0HAiIQBai0AACAAQQFrSw0AGkEAIABBHUcgA0ECR3INABogBCAHakECayIALQABIAAtAABBCmxqQZAEayIARSAEQQRGcQR/IActAAEgBy0AAEEKbGpBkARrBSAAC0EDcUULRQRAQQAPCyAEIAdqIAFGBH9BwAAFIwZBgMAAQYAgIAQgB2oiAC0AACICQSBGIgMbciQGIAMgAkHUAEZyBH8gAEEBaiABQYACEAcFQQALCwvIBgIEfwF7A0AgACABSSMFIxFNcQRAAkAjHgRAIxIjIUYNASMSQQN0QbCPhAFqKwMAIwehRAAAAABlzc1BpPwCIgMhBANAIABBQGsiAiABSQRAIAD9AAQAIgb9DAoKCgoKCgoKCgoKCgoKCgr9IyAG/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMgAP0ABAH9DAoKCgoKCgoKCgoKCgoKCgr9I/1P/VD9ZKwgAP0ABBAiBv0MCgoKCgoKCgoKCgoKCgoKCv0jIAb9DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyAA/QAEEf0MCgoKCgoKCgoKCgoKCgoKCv0j/U/9UP1krEIQhoQgAP0ABCAiBv0MCgoKCgoKCgoKCgoKCgoKCv0jIAb9DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyAA/QAEIf0MCgoKCgoKCgoKCgoKCgoKCv0j/U/9UP1krEIghoQgAP0ABDAiBv0MCgoKCgoKCgoKCgoKCgoKCv0jIAb9DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyAA/QAEMf0MCgoKCgoKCgoKCgoKCgoKCv0j/U/9UP1krEIwhoR7pyIFIANIBEAgAyAFayEDIAIhAAwCCwsLA0AgACABSSADQQBKcQRAQQJBAQJ/A0AgACABSQRAIAD9AAQAIgb9DAoKCgoKCgoKCgoKCgoKCgr9IyAG/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UP1kIgIEQCAAIAJoaiIAIAEgACABSRsMAwsgAEEQaiEADAELCyABCyIALwEAQY0URhsgAGohACADQQFrIQMMAQsLIwcgBCADa7egJAcgACABTw0BCyMIQQFKBH9BAAUgACAAQQFqIAEjHhsjFiMHECQLIgJBAEoEQCMfIQAjFSMgciQVIxIgAmokEiMHIAK3oCQHDAMLIAAtAABBCkYEQCAAIAD9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZEF/c2giAiABIABrIgAgACACShsiAmohACMHIAK3oCQHDAMLIAApAwBCvPjw4cOHj54gUQRAIwcQBAtBACQLIAAgARAhIgIgAUYNACMSQQFqJBIjByMLQQFqt6AkByACQQJBASACLwEAQY0URhtqIQAMAgsLCyAAC4YDAwR/AXsBfCMHIQdBACQLAkAgAC0AACICQSBHIwkgAkdxRSMIQQFKcgRAIAAgARAGIQAMAQsjAyEDIwMhBCAAIQIDQCAC/QAEACIG/QwKCgoKCgoKCgoKCgoKCgoK/SMgBv0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgBiAD/Q/9IyAGIAT9D/0j/VD9UP1kIQUgAkEQaiECIAVFDQALIAAkACAFaCACQRBraiIAJAFBACQECwNAIwRBA0gEQCMHIwu3oCEHAkAgACMIaiICIgAtAAAiAyMJRwR/IANBIEcFQQALRSMIQQFKcgRAIAIgARAGIQAMAQsjAyEDIwMhBANAIAD9AAQAIgb9DAoKCgoKCgoKCgoKCgoKCgr9IyAG/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAGIAP9D/0jIAYgBP0P/SP9UP1Q/WQhBSAAQRBqIQAgBUUNAAsgAiQAIAVoIABBEGtqIgAkAUEAJAQLDAELCyMEQQRGBEAgByQUBSAHJBkLIAELQQAjGkEAIwVBwAhLGwRAIxojGyMcEBgLIxxBACMFQcAISxsEQEHACCMFQcAIayMMbiMdIAAQAQtBwAgkBSAAJB0L3QUCBH8EfiAAKAIMIgQgACgCBEYEQEEADwsgBCEFA0AgBkUEQCAF/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQhBiAFQRBqIQUMAQsLIAAgBmggBUEPa2o2AgwgAiAAKAIMIgcgBGutIQhCASEJQgIhCkIDIQsgBCECA0AgAkEgaiIFIAdJBEAgCCACKQMAQs/W077Sx6vZQn58Qh+JQoeVr6+Ytt6bnn9+IQggCSACKQMIQs/W077Sx6vZQn58Qh+JQoeVr6+Ytt6bnn9+IQkgCiACKQMQQs/W077Sx6vZQn58Qh+JQoeVr6+Ytt6bnn9+IQogCyACKQMYQs/W077Sx6vZQn58Qh+JQoeVr6+Ytt6bnn9+IQsgBSECDAELCyALIAIpAxhBoAggByACa2siBSkDGINCz9bTvtLHq9lCfnxCH4lCqdnl+5Dg1vlefiAKIAIpAxAgBSkDEINCz9bTvtLHq9lCfnxCH4lCqdnl+5Dg1vlefiAIIAIpAwAgBSkDAINCz9bTvtLHq9lCfnxCH4lCh5Wvr5i23puef34gCSACKQMIIAUpAwiDQs/W077Sx6vZQn58Qh+JQqnZ5fuQ4Nb5Xn58Qh+JQoeVr6+Ytt6bnn9+fEIfiUKHla+vmLbem55/fnxCH4lCk4Lcs+vT9K8nfiIIIAhCIIiFQpP757KG17/0Vn4iCCAIQh2IhUL//wCDp0ECdCICaiAENgIAIAIgA2ooAgAiAiABKAIASQR/QQEFIAIgASgCDE8LBH9BAQUgAiABKAIASwR/IAJBAWstAABBCkcFQQALCwRAQQAPCyAEIAIgACgCDCAEayIDEBMgA0kEQEEADwsgACgCCCAAKAIAIgMgBCADa/wKAAAgACAAKAIIIAQgACgCAGtqNgIIIAAgBDYCACABKAIIIAEoAgAiACACIABr/AoAACABIAEoAgggAiABKAIAa2o2AgggASACNgIAQQELqgEBBH8DQCADQUBrIgQgAk0EQCAAIANqIgb9AAQAIAEgA2oiBf0ABAD9USAG/QAEECAF/QAEEP1R/VAgBv0ABCAgBf0ABCD9USAG/QAEMCAF/QAEMP1R/VD9UP1TRQRAIAQhAwwCCwsLA0AgAiADSwRAIAAgA2r9AAQAIAEgA2r9AAQA/ST9ZCIEBEAgAiADIARoaiIAIAAgAksbDwsgA0EQaiEDDAELCyACCw0AQQAkBEHQj5ABJCMLBgAgACQCC80GAQV/IAAgAmpBAWoiB/0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgVBEEYEQANAIAUgB2oiBiABSQR/IAYtAABBMGtBCkkFQQALBEAgBUEBaiEFDAELCwsgBSABIAdrIgYgBSAGSBsiCCAHakEBaiEGIAhBAEwgCEECSnIgASAGTXIEf0EBBSADIAZBAWstAABHCwRAQQAPCyAG/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giBUEQRgRAA0AgBSAGaiIJIAFJBH8gCS0AAEEwa0EKSQVBAAsEQCAFQQFqIQUMAQsLCyAFIAEgBmsiCSAFIAlIGyIJQQRHBH8gA0EtRiAJQQJHcgR/QQEFIANBLkYgAiAIakEESHELBUEACwRAQQAPCyADQS9GBH9BAAVBAkEDIANBLUYbCyEFIAlBAkYEQEEBQQsgA0EvRhshBQsjAkGEAmogBUEBdGogBGotAAAhAyACQQFGBH8gAC0AAEEwawUgAC0AASAALQAAQQpsakGQBGsLIQAgCEEBRgR/IActAABBMGsFIActAAEgBy0AAEEKbGpBkARrCyECIANBAUYEfwJ/QQAgAEEBa0EMTw0AGkEBIABBwIiEAWotAAAgAkEBa0sNABpBACACQR1HIABBAkdyDQAaIAYgCWpBAmsiBy0AASAHLQAAQQpsakGQBGsiB0UgCUEERnEEfyAGLQABIAYtAABBCmxqQZAEawUgBwtBA3FFCwUCf0EAIAJBAWtBDE8NABpBASACQcCIhAFqLQAAIABBAWtLDQAaQQAgAEEdRyACQQJHcg0AGiAGIAlqQQJrIgctAAEgBy0AAEEKbGpBkARrIgdFIAlBBEZxBH8gBi0AASAGLQAAQQpsakGQBGsFIAcLQQNxRQsLRSADRXIEQEEADwtBASAFdCQGIAAgAkcEfyADIwIgBUEBdGogBGstAIUCRwVBAAskECAGIAlqIAFGBH9BwAAFIwZBgMAAQYAgIAYgCWoiAC0AACICQSBGIgMbciQGIAMgAkHUAEZyBH8gAEEBaiABQYACEAcFQQALCwvXBQEGfwNAIARBCUggACAEaiICIAFJcQR/IAItAABBIHJB4QBrQRpJBUEACwRAIARBAWohBAwBCwtBAkEBIAAgBGoiAi0AAEEsRiIFGyACaiIDIAFPBH9BAQUgA0EBay0AAEEgRwsEQEEADwsgA/0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgJBEEYEQANAIAIgA2oiBiABSQR/IAYtAABBMGtBCkkFQQALBEAgAkEBaiECDAELCwtBCkEJIAUbIQYgAiABIANrIgcgAiAHSBsiB0EATCAHQQJKcgR/QQAFIwJBhAJqIAZBAXRqLQAAC0UEQEEADwtBASAGdCQGIAMgB2otAAAhAiAFBEBBgIuEASAAIAQQCkEASgR/IAMgASAHIAIQDgVBAAsPCyACQSxHIAMgB2pBAmoiBSABT3IEf0EBBSAFQQFrLQAAQSBHCwR/QQEFIAX9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCICQRBGBEADQCACIAVqIgYgAUkEfyAGLQAAQTBrQQpJBUEACwRAIAJBAWohAgwBCwsLIAIgASAFayIGIAIgBkgbQQRHCwRAQQAPC0HwiIQBIAAgBBAKIQAgB0EBRgR/IAMtAABBMGsFIAMtAAEgAy0AAEEKbGpBkARrCyECAn9BACAAQQFrQQxPDQAaQQEgAEHAiIQBai0AACACQQFrSw0AGkEAIAJBHUcgAEECR3INABogBUECai0AASAFLQACQQpsakGQBGsiAAR/IAAFIAUtAAEgBS0AAEEKbGpBkARrC0EDcUULRQRAQQAPCyAFQQRqIAFGBH9BwAAFIwZBgMAAQYAgIAVBBGoiAC0AACICQSBGIgMbciQGIAMgAkHUAEZyBH8gAEEBaiABQYACEAcFQQALCwu5FwMUfwF8AX4jDCELA0AgCSMTSARAIAAgCUHIAGxqIghBADYCLCAIRAAAAAAAAPB/OQMwIAhEAAAAAAAA8P85AzggCEIBNwNAIAlBA3RBEGoiDyMFaiEGIA9BwAhqIQQDQCAIKAIIIQUgBiEDAkAgAkUgCCgCACIHQQRGcQ0AIAdBA04EQCMCIQcgBUEBcSIDBH8jAi0AgwJBAEcFIAMLRSEFQQAhAwNAIAQgBkkEQCAFIAQoAgAiCi0AACIMIAdqLQAAIAxBIE1yIAogBCgCBEYiChtFBEAgAyAKaiEDIAQgC2ohBAwCCwsLIAggAyAIKAIsajYCLCAEIQMMAQsgBCEDIAcEfyMCLQCCAgVBAQsNACAFQQJxBEAjAiEDA0AgBCAGSQRAAkAgBCgCBCAEKAIAIgVrIgcEf0EABSAIKAIIQQFxIgoEfyMCLQCDAgUgCgsLBEAgCCAIKAIsQQFqNgIsBSADIAUtAABqLQAABH9BAAUgB0EERiAFKAIAQaDAgIECciIKQfTk1asGRnEgB0EFRiAKQebCsZsHRnEgBSgCAUGgwICBAnJB4djNqwZGcXILRQ0BCyAEIAtqIQQMAgsLCyAEIQMMAQsjAikDMCMCMwE4hEIAUg0AIAVBDHEEQCAIIAMgBiALIAIQJiEDDAELIAgoAihBIHEEfyMCLQCOAkEBRgVBAAtFDQAgCCAEIAYgCyACECchAwsgAyAGSQRAIAEgCUohBCADIgcgD2siAyAJQQN0aiIFKAIQIQwgBSgCFCEKIAMrAwAhFyADKAIIJCICQCAMIAMoAgxLBEAgCCAIKAIsQQFqNgIsIAQEfyAIKAIIQQFxBUEBC0UEQCAJIBcgDCAKQQBBAUEAQQBBAEEAEAALDAELIAwkACAKJAEjAC0AAEEgSwR/IwFBAWstAABBIEsFQQALRQRAA0AjACMBSQR/IwAtAAAiA0EJRiADQSBGcgVBAAsEQCMAQQFqJAAMAQsLA0AjACMBSQR/IwFBAWstAAAiA0EJRiADQSBGcgVBAAsEQCMBQQFrJAEMAQsLCwJ/IwAiDSMBIgNGBEAjAi0AgwJBAEcMAQsjAiANLQAAai0AAAR/An9BACEFIAMgDWshDiMCQZwCaiEDA0AgAygCACIEBEAgBSAEIA5GBH8gA0EEaiEQQQAhBAJ/A0AgBCAOSARAQQAgBCAQai0AACAEIA1qLQAARw0CGiAEQQFqIQQMAQsLQQELBUEACw0CGiADIAMoAgBBBGpqIQMgBUEBaiEFDAELC0F/C0EATgVBAAsLBEAgCCAIKAIsQQFqNgIsIAgoAgBBBEcEQAJAIwAjAUYEf0EABUGAgAgCf0EAIQUjASMAIg1rIQ4jAkGcAmohAwNAIAMoAgAiBARAIAUgBCAORgR/IANBBGohEEEAIQQCfwNAIAQgDkgEQEEAIAQgEGotAAAgBCANai0AAEcNAhogBEEBaiEEDAELC0EBCwVBAAsNAhogAyADKAIAQQRqaiEDIAVBAWohBQwBCwtBfwtBD290CyEDIAgoAghBAXEEfyADIAgoAihBf3NxBUEBC0UNACAIIAMgCCgCKHI2AiggCSAXIAwgCiMJIAotAABGIANFQQBBAEEAQQAQAAsLDAELIAgoAgAiEEEDSARAAkAgCCgCBCERQQAkDUEAJA5BACQPQQAkEEEAJAZBACEDAkAjACISLQAAIg5BLUYgDkErRnIgEmoiBCMBIhNPDQAgBP0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgVBEEYEQANAIAQgBWoiDSATSQR/IA0tAABBMGtBCkkFQQALBEAgBUEBaiEFDAELCwsgBCAFIBMgBGsiDSAFIA1IGyIFai0AACEUIAVFIBRBMEtxIBMgEmtBwABLcgRAIBIgExAJIQMMAQsgBC0AAEEwRiEVIAQgBWogE0YEQCAEIBJLIBVxRQRAIA5BLUYhDQJAIwItAIICBH8gBUEIRiAFQQZGcgVBAAsNACAFJA9BBEEgIAVBAUYbIQMgBC0AAEEwRg0AIAUkDSAFQQhKBEBBgIDAAAJ/QgAhGEHBACAFQRRKDQAaA0AgBUEASgRAIAQtAABBMGsiA0EJTQRAQcEAIBhCmbPmzJmz5swZVgR/QQEFIBhCmbPmzJmz5swZUQR/IAMgDUEAR0EFakoFQQALCw0DGiADrCAYQgp+fCEYIAVBAWshBQsgBEEBaiEEDAELC0HAACAYIA1BAEetfXmnawtBjIyEAWotAAB0QYCAQGpBhIAgQQQgDRtyIQMMAQtBgIDAAEHMjIQBIAQpAwBCCCAFrH1CA4aGQo+evPjw4cOHD4NCgRR+QgiIQv+B/Ifwn8D/AINCgYCQA35CEIhC//+DgPD/P4NCgYCAgIDiCX5CIIggDa19eadrLQAAdEGAgEBqQYSAIEEEIA0bciEDCwsMAQsgFUUgBUEBRnIgFCMCQYACaiARai0AAEZxBEAgBCAFakEBaiIN/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giA0EQRgRAA0AgAyANaiIWIBNJBH8gFi0AAEEwa0EKSQVBAAsEQCADQQFqIQMMAQsLCwJ/QQAgAyATIA1rIhYgAyAWSBsiA0EAIAUgFRsiFXJFDQAaIAMgDWoiFiATSQRAIBYgExAIDAELIANBEEwEQEEgQQEgA3RBAWsgDf0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9I/1kQX9zcWdrIQMFA0AgAyANakEBay0AAEEwRgRAIANBAWshAwwBCwsLIBUkDSADJA5BCAsiAwR/IwItAIACIwItAIECRwVBAAskECADDQELIAQgEkYgBUEERnEEfyAUQS9GIBRBLUZyBUEACwRAQQAhAwJAIBMgEmtBCkkEf0EBBSAS/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEH/B3FB7wZHCwR/QQEFIBQgEi0AB0cLDQBBAUEFQQQgFEEtRhsiBHQkBiMCQYQCaiAEQQF0ai0AAEEBRw0AIBJBCGotAAEgEi0ACEEKbGpBkARrIQRBACEDAn9BACASQQVqLQABIBItAAVBCmxqQZAEayIFQQFrQQxPDQAaQQEgBUHAiIQBai0AACAEQQFrSw0AGkEAIARBHUcgBUECR3INABogEkECai0AASASLQACQQpsakGQBGsiBAR/IAQFIBItAAEgEi0AAEEKbGpBkARrC0EDcUULRQ0AIBJBCmogE0YEf0HAAAUjBkGAwABBgCAgEkEKaiIDLQAAIgRBIEYiBRtyJAYgBSAEQdQARnIEfyADQQFqIBNBgAIQBwVBAAsLIQMLDAELIAVBAEoEQCASIAQgEyAFIBEQCyEDDAELIA5BKEYEfyATQQFrLQAAQSlGBUEACwR/IBJBAWogE0EBayAREAwFQQALIQMLIAggAwR/IwYgCCgCKEF/c3EFQQALIgQgCCgCKHI2AiggEARAIBBBAUZBACMQGwRAQQAhAwUgBAR/QQEFIw0gCCgCDEojDiAIKAIQSnIgA0UgAyAIKAIIQX9zcXIjD0EBayAIKAIUQQFrSXJyC0UNAgsFIAQEf0EABSAIIAMQGQsNAUEAIQMLIAkgFyAMIAojCSAKLQAARiADIw0jDiMPIARBAEcQAAsLIAIEQCAIKQNAUAR/QQEFIwAjAUkgCCgCAEEDTnELRQRAIAgoAgBBAEciAwRAIwAjAUkhAwsgAwR/IwItAIICRQUgAwsEfyMAIwEgCCgCBCMCQYACamotAAAQKwVB/wELIgNB/wFGBEAgCEIANwNABSADQQZGIANBAUZyIANBA0ZyBEAjCiIXIAgrAzBjBEAgCCAXOQMwCyAXIAgrAzhkBEAgCCAXOQM4CwsLCwsLIAcgC2ohBAwBCwsgCUEBaiEJDAELCwvYCwIJfwF+Iw0gACgCDEojDiAAKAIQSnIgAUUgASAAKAIIQX9zcXIjD0EBayAAKAIUQQFrSXJyBEBBAA8LQQAkDUEAJA5BACQPQQAkEEEAJAZBACEBAkAjASIDIwAiCC0AACIHQS1GIAdBK0ZyIAhqIgRNDQAgBP0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgFBEEYEQANAIAEgBGoiAiADSQR/IAItAABBMGtBCkkFQQALBEAgAUEBaiEBDAELCwsgASADIARrIgIgASACSBsiAiAEai0AACEFIAJFIAVBMEtxIAMgCGtBwABLcgRAIAggAxAJIQEMAQsgBC0AAEEwRiEJIAIgBGogA0YEQCAEIAhLIAlxBEBBACEBBSAHQS1GIQNBACEBAkAjAi0AggIEfyACQQhGIAJBBkZyBUEACw0AIAIkD0EEQSAgAkEBRhshASAELQAAQTBGDQAgAiQNIAJBCEoEQEGAgMAAAn9BwQAgAkEUSg0AGgNAIAJBAEoEQCAELQAAQTBrIgFBCU0EQEHBACALQpmz5syZs+bMGVYEf0EBBSALQpmz5syZs+bMGVEEfyABIANBAEdBBWpKBUEACwsNAxogAawgC0IKfnwhCyACQQFrIQILIARBAWohBAwBCwtBwAAgCyADQQBHrX15p2sLQYyMhAFqLQAAdEGAgEBqQYSAIEEEIAMbciEBDAELQYCAwABBzIyEASAEKQMAQgggAqx9QgOGhkKPnrz48OHDhw+DQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIIAOtfXmnay0AAHRBgIBAakGEgCBBBCADG3IhAQsLDAELIAlFIAJBAUZyIAUjAi0AgQJGcQRAIAIgBGpBAWoiBv0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgFBEEYEQANAIAEgBmoiCiADSQR/IAotAABBMGtBCkkFQQALBEAgAUEBaiEBDAELCwsCf0EAIAEgAyAGayIKIAEgCkgbIgFBACACIAkbIglyRQ0AGiABIAZqIgogA0kEQCAKIAMQCAwBCyABQRBMBEBBIEEBIAF0QQFrIAb9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/SP9ZEF/c3FnayEBBQNAIAEgBmpBAWstAABBMEYEQCABQQFrIQEMAQsLCyAJJA0gASQOQQgLIgEEfyMCLQCAAiMCLQCBAkcFQQALJBAgAQ0BCyAEIAhGIAJBBEZxBH8gBUEvRiAFQS1GcgVBAAsEQEEAIQECQCADIAhrQQpJBH9BAQUgCP0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRB/wdxQe8GRwsEf0EBBSAFIAgtAAdHCw0AQQFBBUEEIAVBLUYbIgJ0JAYjAkGEAmogAkEBdGotAABBAUcNACAIQQhqLQABIAgtAAhBCmxqQZAEayECQQAhAQJ/QQAgCEEFai0AASAILQAFQQpsakGQBGsiBEEBa0EMTw0AGkEBIARBwIiEAWotAAAgAkEBa0sNABpBACACQR1HIARBAkdyDQAaIAhBAmotAAEgCC0AAkEKbGpBkARrIgIEfyACBSAILQABIAgtAABBCmxqQZAEawtBA3FFC0UNACAIQQpqIANGBH9BwAAFIwZBgMAAQYAgIAhBCmoiAS0AACICQSBGIgQbciQGIAQgAkHUAEZyBH8gAUEBaiADQYACEAcFQQALCyEBCwwBCyACQQBKBEAgCCAEIAMgAkEBEAshAQwBCyAHQShGBH8gA0EBay0AAEEpRgVBAAsEfyAIQQFqIANBAWtBARAMBUEACyEBCyMNIAAoAhxKIw4gACgCIEpyIAFFIAEgACgCGEF/c3FyIw9BAWsgACgCJEEBa0lyckULhwECBH8BeyAAIQJBwAghBANAIAQjBUkEQCAEKAIMQQFqIAQoAggiA2shBSACIAMgBfwKAAAgASACaiAAayADa/0RIQYgBEEIaiEDA0AgAyAEIwxqSQRAIAMgA/1dAwAgBv2uAf1bAwAAIANBCGohAwwBCwsgAiAFaiECIAQjDGohBAwBCwsgAgtQACAAJBogASQWIAIkG0EAJBVBACQcIAEkEyABQQN0QRBqJAxBgIDAAEGAgAgjDEEJdCIAIABBgIAISRsiACAAQYCAwABPG0HACGojDGskEQuaBAIFfwF7RAAAAAAAAAAAJBREAAAAAAAAAAAkGSACIQQDQCAAIAFJIARBAEpxBEACQEEAJAsCQCAALQAAIgJBIEcjCSACR3FFIwhBAUpyBEAgACABEAYhAgwBCyMDIQUjAyEGIAAhAgNAIAL9AAQAIgn9DAoKCgoKCgoKCgoKCgoKCgr9IyAJ/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAJIAX9D/0jIAkgBv0P/SP9UP1Q/WQhByACQRBqIQIgB0UNAAsgACQAIAdoIAJBEGtqIgIkAUEAJAQLA0AjBEEERwRAAkAjBEEDRkEAIAMbBEAgACABEBAaIAAPCyMAIwEjBBAFIAItAAAiBUENRiAFQQpGcg0AAkAjCSACIwhqIgYiAi0AAEcEfyACLQAAQSBHBUEAC0UjCEEBSnIEQCAGIAEQBiECDAELIwMhByMDIQgDQCAC/QAEACIJ/QwKCgoKCgoKCgoKCgoKCgoK/SMgCf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgCSAH/Q/9IyAJIAj9D/0j/VD9UP1kIQUgAkEQaiECIAVFDQALIAYkACAFaCACQRBraiICJAFBACQECwwCCwsLIwRBBEYEQCMHIwu3oCQUDAELIwcgACACQQJBASACLwEAQY0URhtqEAIjByMLQQFqt6AkByACQQJBASACLwEAQY0URhtqIQAgBEEBayEEDAILCwsgAAtAAEEAJBogACQTIABBA3RBEGokDEGAgMAAQYCACCMMQQl0IgAgAEGAgAhJGyIAIABBgIDAAE8bQcAIaiMMayQRC74IAgZ/AXsjCwJAIAAtAAAiAkEgRyMJIAJHcUUjCEEBSnIEQCAAIAEQBiECDAELIwMhAyMDIQUgACECA0AgAv0ABAAiCP0MCgoKCgoKCgoKCgoKCgoKCv0jIAj9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAggA/0P/SMgCCAF/Q/9I/1Q/VD9ZCEGIAJBEGohAiAGRQ0ACyAAJAAgBmggAkEQa2oiAiQBQQAkBAsjG0EBSiEHIAAtAABBI0YiAwR/IABBAWoiBf0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgNBEEYEQANAIAMgBWoiBiABSQR/IAYtAABBMGtBCkkFQQALBEAgA0EBaiEDDAELCwsgAyABIAVrIgUgAyAFSBtFBSADCwR/IAItAAAiA0ENRiADQQpGcgVBAAsgB3EEQCACDwsjBEEBRyMWQQFKcgRAIwAtAABBIEsEfyMBQQFrLQAAQSBLBUEAC0UEQANAIwAjAUkEfyMALQAAIgNBCUYgA0EgRnIFQQALBEAjAEEBaiQADAELCwNAIwAjAUkEfyMBQQFrLQAAIgNBCUYgA0EgRnIFQQALBEAjAUEBayQBDAELCwsDQCMAIwFGIwRBAUxxBEAgAi0AACIDQQ1GIANBCkZyBEAgAg8LAkAgAiMIaiIFIgItAAAiAyMJRwR/IANBIEcFQQALRSMIQQFKcgRAIAUgARAGIQIMAQsjAyEGIwMhBwNAIAL9AAQAIgj9DAoKCgoKCgoKCgoKCgoKCgr9IyAI/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAIIAb9D/0jIAggB/0P/SP9UP1Q/WQhAyACQRBqIQIgA0UNAAsgBSQAIANoIAJBEGtqIgIkAUEAJAQLIwAtAABBIEsEfyMBQQFrLQAAQSBLBUEAC0UEQANAIwAjAUkEfyMALQAAIgNBCUYgA0EgRnIFQQALBEAjAEEBaiQADAELCwNAIwAjAUkEfyMBQQFrLQAAIgNBCUYgA0EgRnIFQQALBEAjAUEBayQBDAELCwsMAQsLCwJAIAAtAAAiAkEgRyMJIAJHcUUjCEEBSnIEQCAAIAEQBhoMAQsjAyEDIwMhBSAAIQIDQCAC/QAEACII/QwKCgoKCgoKCgoKCgoKCgoK/SMgCP0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgCCAD/Q/9IyAIIAX9D/0j/VD9UP1kIQYgAkEQaiECIAZFDQALIAAkACAGaCACQRBraiQBQQAkBAsjAC0AAEEgSwR/IwFBAWstAABBIEsFQQALRQRAA0AjACMBSQR/IwAtAAAiAEEJRiAAQSBGcgVBAAsEQCMAQQFqJAAMAQsLA0AjACMBSQR/IwFBAWstAAAiAEEJRiAAQSBGcgVBAAsEQCMBQQFrJAEMAQsLCyQLIAELRgEBf0QAAAAAAAAAACQURAAAAAAAAAAAJBlBwAgkBSAAJB1BASECA0AgAgRAIAAgARAPIQAjBSMRSyECIAAQEQwBCwsgAAsRACAAQQBOJB4gACQhQQAkEgvkBAIHfwF7IAAhAgNAAkAgAi0AACIDQSBHIwkgA0dxRSMIQQFKcgRAIAIgARAGIQIMAQsjAyEHIwMhCCACIQMDQCAD/QAEACIJ/QwKCgoKCgoKCgoKCgoKCgoK/SMgCf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgCSAH/Q/9IyAJIAj9D/0j/VD9UP1kIQYgA0EQaiEDIAZFDQALIAIkACAGaCADQRBraiICJAFBACQECyMEQQNOBEAgACABEBAPCyAEIxNIBEAjBUEQaiAEQQN0aiIDIwA2AgAgAyMBNgIECyMAIwFGIQYgBEUgBCMWTnIEQCMALQAAQSBLBH8jAUEBay0AAEEgSwVBAAtFBEADQCMAIwFJBH8jAC0AACIDQQlGIANBIEZyBUEACwRAIwBBAWokAAwBCwsDQCMAIwFJBH8jAUEBay0AACIDQQlGIANBIEZyBUEACwRAIwFBAWskAQwBCwsLCyAEBH9BAAUjACMBRgR/QQEFIAAtAABBI0YLCwRAIAAgARAeIgMgAUcEQCADDwsLIAQiA0EBaiEEQQEgBSMAIwFJIxYgA0xxGyEFIAItAAAiA0ENRiADQQpGcgRAIAVFIAQjG05xBEAjFUEBIAZ0ciQVBSMHIAQgASACQQJBASACLwEAQY0URhtqRiAAEANFBEAgAg8LCyMFIwc5AwAjBSIBQQhqIAA2AgAgASACNgIMA0AgBCMTSCIABEAgAARAIwVBEGogBEEDdGoiACACQQFqIgE2AgAgACABNgIECyAEQQFqIQQMAQsLIwUjDGokBQUgAiMIaiECDAELCyACC9oDAgZ/AXsgAyEEA0AgACABSSAEQQBKcQRAQQEhBQJAIAAtAAAiA0EgRyMJIANHcUUjCEEBSnIEQCAAIAEQBiEDDAELIwMhBiMDIQcgACEDA0AgA/0ABAAiCv0MCgoKCgoKCgoKCgoKCgoKCv0jIAr9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAogBv0P/SMgCiAH/Q/9I/1Q/VD9ZCEIIANBEGohAyAIRQ0ACyAAJAAgCGggA0EQa2oiAyQBQQAkBAsDQCMEQQFMBH8gAy0AACIGQQ1GIAZBCkZyBUEBC0UEQAJAIAMjCGoiByIDLQAAIgYjCUcEfyAGQSBHBUEAC0UjCEEBSnIEQCAHIAEQBiEDDAELIwMhCCMDIQkDQCAD/QAEACIK/QwKCgoKCgoKCgoKCgoKCgoK/SMgCv0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgCiAI/Q/9IyAKIAn9D/0j/VD9UP1kIQYgA0EQaiEDIAZFDQALIAckACAGaCADQRBraiIDJAFBACQECyAFQQFqIQUMAQsLIAAgA0kEfyACIAVHIwRBAUpyBUEACwRAQQAPCyAEQQFrIAQgACADSRshBCADQQJBASADLwEAQY0URhtqIQAMAQsLQQELBgBBASQcC8YKAw5/AnsBfiMJIQojAyIL/Q8hEiMMIQ8jESEQIwUhBwNAIAAgAUkgByAQTXEEQAJAIAAgCiAALQAARmotAAAiBEE8RiAEQSNNciAEIApGciAEIAtGcg0AIAdBEGoiCSACQQFrQQN0aiEMIAAiBP0ABAAiE/0MCgoKCgoKCgoKCgoKCgoKCv0jIBP9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIBMgEv0j/VD9ZCAE/QAEECIT/QwKCgoKCgoKCgoKCgoKCgoK/SMgE/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgEyAS/SP9UP1kQRB0cq0gBP0ABCAiE/0MCgoKCgoKCgoKCgoKCgoKCv0jIBP9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIBMgEv0j/VD9ZCAE/QAEMCIT/QwKCgoKCgoKCgoKCgoKCgoK/SMgE/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgEyAS/SP9UP1kQRB0cq1CIIaEIRQgBCEGA0AgBi0AACIIIApGBEAjGCERIAZBAWohCANAIAj9AAQAIhP9DAoKCgoKCgoKCgoKCgoKCgr9IyAT/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCATIAr9D/0jIBMgEf0P/SP9UP1Q/WQhDSAIQRBqIQggDUUNAAsgCSAGQQFqNgIAIAkgDWggCEEQa2oiBjYCBCAKIAYtAABHBEBBACEIBSAGQQFqIghBAWoiBP0ABAAiE/0MCgoKCgoKCgoKCgoKCgoKCv0jIBP9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIBMgEv0j/VD9ZCAE/QAEECIT/QwKCgoKCgoKCgoKCgoKCgoK/SMgE/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgEyAS/SP9UP1kQRB0cq0gBP0ABCAiE/0MCgoKCgoKCgoKCgoKCgoKCv0jIBP9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIBMgEv0j/VD9ZCAE/QAEMCIT/QwKCgoKCgoKCgoKCgoKCgoK/SMgE/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgEyAS/SP9UP1kQRB0cq1CIIaEIRQLBSAIQSBGBH8gC0EgRgR/QQEFIAogBi0AAUYLBH9BAQUgBi0AAUEgRgsFQQALBEBBACEIBQNAIBRQBEAgBEFAayIE/QAEACIT/QwKCgoKCgoKCgoKCgoKCgoK/SMgE/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgEyAS/SP9UP1kIAT9AAQQIhP9DAoKCgoKCgoKCgoKCgoKCgr9IyAT/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCATIBL9I/1Q/WRBEHRyrSAE/QAEICIT/QwKCgoKCgoKCgoKCgoKCgoK/SMgE/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgEyAS/SP9UP1kIAT9AAQwIhP9DAoKCgoKCgoKCgoKCgoKCgr9IyAT/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCATIBL9I/1Q/WRBEHRyrUIghoQhFAwBCwsgBCAUeqdqIQggFCAUQgF9gyEUIAkgBjYCACAJIAg2AgQLCyAJIAxGBH9BAQUgCyAILQAARwtFBEAgCEEBaiEGIAlBCGohCQwBCwsgCEUgCSAMR3IEf0EABSAILQAAIgRBDUYgBEEKRnILRQ0AIA5BASAJKAIAIAkoAgRGdHIhDiAFIgRBAWohBSAHIAMgBLegOQMAIAdBCGogADYCACAHIAg2AgwgByAPaiEHIAhBAkEBIAgvAQBBjRRGG2ohAAwCCwsLIAckBSAAJB8gDiQgIAUL8wMCB38EfiMMIQNBwAghBkHAiIABIQUjBSECA0AgAiAGSwRAIAYoAgwiBCAGKAIIIgBrrSEJQgEhCEICIQdCAyEKA0AgAEEgaiIBIARJBEAgCSAAKQMAQs/W077Sx6vZQn58Qh+JQoeVr6+Ytt6bnn9+IQkgCCAAKQMIQs/W077Sx6vZQn58Qh+JQoeVr6+Ytt6bnn9+IQggByAAKQMQQs/W077Sx6vZQn58Qh+JQoeVr6+Ytt6bnn9+IQcgCiAAKQMYQs/W077Sx6vZQn58Qh+JQoeVr6+Ytt6bnn9+IQogASEADAELCyAFIAogACkDGEGgCCAEIABrayIBKQMYg0LP1tO+0ser2UJ+fEIfiUKp2eX7kODW+V5+IAcgACkDECABKQMQg0LP1tO+0ser2UJ+fEIfiUKp2eX7kODW+V5+IAkgACkDACABKQMAg0LP1tO+0ser2UJ+fEIfiUKHla+vmLbem55/fiAIIAApAwggASkDCINCz9bTvtLHq9lCfnxCH4lCqdnl+5Dg1vlefnxCH4lCh5Wvr5i23puef358Qh+JQoeVr6+Ytt6bnn9+fEIfiUKTgtyz69P0ryd+IgcgB0IgiIVCk/vnsobXv/RWfiIHIAdCHYiFNwMAIAMgBmohBiAFQQhqIQUMAQsLQcCIgAELhQYEBHsFfgF8DX8gACgCCCIQQQhxBH8gACgCBCMCQYACamotAAAFQX8LIREgACgCDCEPIAAoAhAhEiAAKAIUIRNBBiAQQYCAwABtQX9zaCIUIBRBBksbIRQgEEEEcQR/IA8gFEHAjoQBai0AACIUIA8gFEkbBUEACyEWIBBBgIAgcUEARyEUIwItAC1FIRVBgI+EAf0ABAAhBUGQj4QB/QAEACEGQaCPhAH9AAQAIQdC////////////ACEJQoCAgICAgICAgH8hCgNAIAEgAkkEQAJAAkAgASgCBCABKAIAIhBrIhdBAWtBDksEQCAXBH9BAAUgACgCCEEBcSIQBH8jAi0AgwJBAEcFIBALQQBHC0UNAiAAIAAoAixBAWo2AiwMAQsgECAQLQAAQS1GIBVxIhlqIhr9AAQAIgggBf1uIAb9J/1kQX8gFyAZayIXdHIiG2ghGCAaLQAAQTBGIRAgFyAYRgRAIBYgF0kNAiATIBdLDQIgECAXIBlqQQFLcSAZIBRFcXINAgUgGyAbQQFrcWggF0cNAiARIBggGmotAABHDQIgFyAYa0EBayASSw0CIBhBAWtBASAPIBAbTw0CCyAERQ0AQgAgGa19IBitQjiGIAhBoAggF2v9AAQA/U4gB/0O/R0AhIUiDCAJfSALVA0AIAkgF0EGS60iCyAMfCINIAkgDVMbIQkgCiAMIAt9IgsgCiALVRsiCiAJfUIBfEIAIAkgClcbIQsgGv0ABAD9DA8PDw8PDw8PDw8PDw8PDw/9TkGQjoQB/QAEACAXIBcgGEprIhD9D/1uIgggCCAY/Q/9K/1x/Q79DAEKAQoBCgEKAQoBCgEKAQr9lQFBCP2NAUGgjoQB/QAEAP26ASIIIAj9hQFBsI6EAf0ABAD9ugEiCP0bAawgCP0bAKxCgMLXL358uSAQIBhrQQN0QdCMhAFqKwMAoyIOmiAOIBkbIg4gACsDMGMEQCAAIA45AzALIA4gACsDOGQEQCAAIA45AzgLCyABIANqIQEMAgsLCyABC9wFBAN+AXwBewh/QQpBfyAAKAIIIgtBwABxGyEKIAtBgAJxBH8gACgCKAVBAAshC0L///////////8AIQZCgICAgICAgICAfyEHA0AgASACSQRAAkACQCABKAIEIAEoAgAiDmsiDEETRgRAIAtBgCAgDi0ACiINQSBGQQ10IA1B1ABGG3FFDQIgDkELav1dAwD9DDAwOjAwOjAwAAAAAAAAAAD9cf0MAgkABQkABQkAAAAAAAAAAP1z/VMNAiAOLQAMIA4tAAtBCmxqQZAEa0EXSg0CBSAKIAxHBEAgDAR/QQAFIAAoAghBAXEiDAR/IwItAIMCQQBHBSAMC0EARwtFDQMgACAAKAIsQQFqNgIsDAILCyAO/QAEAP0MMDAwMC0wMC0wMAAAAAAAAP1xIgn9DAkJCQkAAQkAAwn////////9c/1TDQEgCSAJ/Q0JCAYFAwIBAAAAAAAAAAAA/R0AIgWnIg1BEHZBD3EgDUEUdkEQcXJBAXRByI6EAWovAQAgDUH//wNxQQFrTQ0BIARFIAUgB1MiDSAFIAZVIg9xcg0AIA5BAmotAAEgDi0AAkEKbGogDi0AASAOLQAAQQpsakHkAGxqQdCgA2siEEUNASAGIAUgDxshBiAHIAUgDRshByAQIA5BBWotAAEgDi0ABUEKbGpBkARrIg9BA0giEGsiEUH7KGxBE3YhDSAOQQhqLQABIA4tAAhBCmxqIBFB7QJsIBFBAnZqIA1rIA1BAnZqIA8gEEEMbGpB0wdsQeoWa0EFdmpqQf34K2u3RAAAAABwmZRBoiAMQRNGBH8gDkERai0AASAOLQARQQpsaiAOQQ5qLQABIA4tAA5BCmxqIA5BC2otAAEgDi0AC0EKbGpBPGxqQTxsakHQ/fUAawVBAAtB6Adst6AiCCAAKwMwYwRAIAAgCDkDMAsgCCAAKwM4ZARAIAAgCDkDOAsLIAEgA2ohAQwCCwsLIAELyQQCBH8BfEHAj4gBKAIARAAAAAAAAAAAJBREAAAAAAAAAAAkGUHACCQFJB0DQCMFIxFNBEACQEG0j4gBKAIAQbCPiAEoAgAiAWshAkHEj4gBKAIAQcCPiAEoAgAiA2shACABIAMgAiAAIAAgAksbEBMhAANAIAAEfyAAQcCPiAEoAgBqQQFrLQAAQQpHBUEACwRAIABBAWshAAwBCwsgAEUEQEG8j4gBQbCPiAEoAgA2AgBBzI+IAUHAj4gBKAIANgIAAkADQEG8j4gBKAIAQbSPiAEoAgBJBH9BAQVBzI+IASgCAEHEj4gBKAIASQsEQEEBIQBBsI+IAUHAj4gBQdCPiAFB0I+MARASBH9BAQVBwI+IAUGwj4gBQdCPjAFB0I+IARASCw0CDAELC0EAIQALIAANAwwBCyMHIQQjBSEBQcCPiAEoAgAiAiAAIAJqEA9BwI+IASgCAGshAiMFIAFrIwxuIgG4IwcgBKFiBH9BAQUjBSMRTSAAIAJLcQsEQEEADwtBACEAA0AgACABSQRAIABBuI+IASgCAGr9DAoKCgoKCgoKCgoKCgoKCgr9CwQAIABBEGohAAwBCwtBsI+IASACQbCPiAEoAgBqNgIAQbiPiAEgAUG4j4gBKAIAajYCAEEAIQADQCAAIAFJBEAgAEHIj4gBKAIAav0MCgoKCgoKCgoKCgoKCgoKCv0LBAAgAEEQaiEADAELC0HAj4gBIAJBwI+IASgCAGo2AgBByI+IASABQciPiAEoAgBqNgIADAILCwtBAQsZACAAJBcgASQIIAAtAAAkAyACJAkgAyQYC2gCAXsBfwNAIAAgAUkEQCAA/QAEACIC/QwKCgoKCgoKCgoKCgoKCgoK/SMgAv0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VD9ZCIDBEAgACADaGoiACABIAAgAUkbDwsgAEEQaiEADAELCyABC40XAwZ/AX4IfCAALQAAQS1GIgUgAGoiBiABTwRAQf8BDwsgBUUgASAAa0EKTyIEIAAtAARBLUZxcQRAQf8BIQMgBCICBEAgAP0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRB/wdxQe8GRiECCwJAIAIEfyAALQAHQS1GBSACCwR/IwItAI4CQQFGBUEAC0UNACAAQQhqLQABIAAtAAhBCmxqQZAEayICRSAAQQJqLQABIAAtAAJBCmxqIAAtAAEgAC0AAEEKbGpB5ABsakHQoANrIgRFIABBBWotAAEgAC0ABUEKbGpBkARrIgVBAWtBC0tycgR/QQEFIAIgBUH4jYQBai0AAEoLDQAgBCAFQQNIIgNrIgRB+yhsQRN2IQYgBEHtAmwgBEECdmogBmsgBkECdmogBSADQQxsakHTB2xB6hZrQQV2aiACakHt9Ctrt0QAAAAAcJmUQaIkCkEDIQMgASAAa0EKRg0AQf8BIQMgAC0ACiICQSBHIAJB1ABHcQ0AIABBC2oiBf0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRB/wFxQdsBRiIABEAgBS0AAkE6RiEACyAABH8gBS0ABUE6RgUgAAshAkEAIQACQCACRSAFQQhqIgIgAUtyDQAgBUEDai0AASAFLQADQQpsakGQBGsiBEE7SiAFLQABIAUtAABBCmxqQZAEayIGQRdKciAFQQZqLQABIAUtAAZBCmxqQZAEayIHQTtKcg0AIwogBkE8bCAEakE8bCAHakHoB2y3oCQKIAIhACAFQQlqIAFPBH9BAQUgBS0ACEEuRwsNACAFQQlqIgL9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCIEQRBGBEADQCABIAIgBGoiAEsEfyAALQAAQTBrQQpJBUEACwRAIARBAWohBAwBCwsLQQAhACAEIAEgAmsiAiACIARKGyICRSACQQlKcg0AIAVBCWohAEEAIQQDQCACIARKBEAgCUEIIAIgBGsiBiAGQQhKGyIGQQN0QdCMhAFqKwMA/AZ+IAAgBGopAwBCCCAGrH1CA4aGQo+evPjw4cOHD4NCgRR+QgiIQv+B/Ifwn8D/AINCgYCQA35CEIhC//+DgPD/P4NCgYCAgIDiCX5CIIh8IQkgBEEIaiEEDAELCyMKIAmnQQAgAmtBA3RBmI2EAWorAwD8A2xBwIQ9brigJAogBUEJaiACaiEACyAARQ0AQQMhAyAAIgIgAUYEf0EBBSACQQFqIAFGBH8gAi0AAEHaAEYFQQALCw0AIAItAAAhBCACQQZqIAFGIgAEQCACLQADQTpGIQALIAAEQCAC/QAEBP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEEDcUEDRiEAC0H/ASEDIARBLUcgBEErR3EEf0EBBSAC/QAEAf0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEEDcUEDRwsEf0EABUEBIAJBA2ogAUYgABsLRQ0AIAAEfyACQQRqLQABIAItAARBCmxqQZAEawVBAAsiAEE7SiACQQFqLQABIAItAAFBCmxqQZAEayIBQRdKcg0AIwpEAAAAAABM7UBEAAAAAABM7cAgBEErRhsgACABQTxsareioSQKQQMhAwsgAw8LIAb9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCIEQRBGBEADQCAEIAZqIgcgAUkEfyAHLQAAQTBrQQpJBUEACwRAIARBAWohBAwBCwsLIAQgASAGayIHIAQgB0gbIgRFBEAgASAAayIBQQRGIgK4JApBAkH/ASACIAAoAgBBoMCAgQJyIgJB9OTVqwZGcSABQQVGIAJB5sKxmwdGcSAAKAIBQaDAgIECckHh2M2rBkZxchsPCyAEIAZqIgctAAAgAkcgASAHS3EEQEQAAAAAAAAAACQKQQRB/wEgBUUgBEECRnEEfyAA/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEH/AXFB2wFGIgIEQCAALQACQTpGIQILAkAgAgR/IAAtAAVBOkYFIAILRSAAQQhqIgIgAUtyDQAgAEEDai0AASAALQADQQpsakGQBGsiBEE7SiAALQABIAAtAABBCmxqQZAEayIFQRdKciAAQQZqLQABIAAtAAZBCmxqQZAEayIGQTtKcg0AIwogBUE8bCAEakE8bCAGakHoB2y3oCQKIAIhAyAAQQlqIAFPBH9BAQUgAC0ACEEuRwsNACAAQQlqIgL9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCIEQRBGBEADQCACIARqIgMgAUkEfyADLQAAQTBrQQpJBUEACwRAIARBAWohBAwBCwsLQQAhAyAEIAEgAmsiAiACIARKGyICRSACQQlKcg0AIABBCWohA0EAIQQDQCACIARKBEAgCUEIIAIgBGsiBSAFQQhKGyIFQQN0QdCMhAFqKwMA/AZ+IAMgBGopAwBCCCAFrH1CA4aGQo+evPjw4cOHD4NCgRR+QgiIQv+B/Ifwn8D/AINCgYCQA35CEIhC//+DgPD/P4NCgYCAgIDiCX5CIIh8IQkgBEEIaiEEDAELCyMKIAmnQQAgAmtBA3RBmI2EAWorAwD8A2xBwIQ9brigJAogAEEJaiACaiEDCyABIANGBUEACxsPCyAGLQAAQTBGIgcgBEEBSnEgBEETSnIEQEH/AQ8LQQAhAANAIAAgBEgEQCAJQQggBCAAayIDIANBCEobIgNBA3RB0IyEAWorAwD8Bn4gACAGaikDAEIIIAOsfUIDhoZCj568+PDhw4cPg0KBFH5CCIhC/4H8h/CfwP8Ag0KBgJADfkIQiEL//4OA8P8/g0KBgICAgOIJfkIgiHwhCSAAQQhqIQAMAQsLIAQgBmogAUYEQCAJuiIKmiAKIAUbJApBBkEBIAlC/////////w9WGw8LIAQgBmpBAWoiBiABTwRAQf8BDwsgBv0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgNBEEYEQANAIAEgAyAGaiIASwR/IAAtAABBMGtBCkkFQQALBEAgA0EBaiEDDAELCwsgAyABIAZrIgAgACADShshCEEAIQMgBwRAA0AgAyAISAR/IAMgBmotAABBMEYFQQALBEAgA0EBaiEDDAELCwsgBiAIaiABSSAIQRRKckEAIAQgBxsgCGogA2siAEESSnIEQEH/AQ8LIABBD0oiAARAQQAhAAsgAAR/IAJBLkcEf0EBBSABQQFrLQAAQTBGCwVBAAsEQEH/AQ8LQQAhAQNAIAEgCEgEQCAJQQggCCABayICIAJBCEobIgJBA3RB0IyEAWorAwD8Bn4gASAGaikDAEIIIAKsfUIDhoZCj568+PDhw4cPg0KBFH5CCIhC/4H8h/CfwP8Ag0KBgJADfkIQiEL//4OA8P8/g0KBgICAgOIJfkIgiHwhCSABQQhqIQEMAQsLIAlC/////////w9XBHwgCbkgCEEDdEHQjIQBaisDAKMFIAm5IgsgCEEDdEHQjIQBaisDACIPoyIKIA+iIQwgCiAKRAAAAAIAAKBBoiINIA0gCqGhIhChIQ0gDyAPRAAAAAIAAKBBoiIOIA4gD6GhIhGhIQ4gCiALIAyhIBAgEaIgDKEgECAOoqAgDSARoqAgDSAOoqChIAkgC/wGfbmgIA+joAsiCpogCiAFGyQKQQZBASAAGwsLoQcQAEGACAsg//////////////////////////////////////////8AQcGIhAELDB8cHx4fHh8fHh8eHwBB3IiEAQsCDAEAQeiIhAEL9wECAAAA8AAAAGoAYQBuAHUAYQByAHkAIAAgACAAZgBlAGIAcgB1AGEAcgB5ACAAIABtAGEAcgBjAGgAIAAgACAAIAAgAGEAcAByAGkAbAAgACAAIAAgACAAbQBhAHkAIAAgACAAIAAgACAAIABqAHUAbgBlACAAIAAgACAAIAAgAGoAdQBsAHkAIAAgACAAIAAgACAAYQB1AGcAdQBzAHQAIAAgACAAIABzAGUAcAB0AGUAbQBiAGUAcgAgAG8AYwB0AG8AYgBlAHIAIAAgACAAbgBvAHYAZQBtAGIAZQByACAAIABkAGUAYwBlAG0AYgBlAHIAIAAgAEHsioQBCwGcAEH4ioQBC5MBAgAAAIwAAABtAG8AbgBkAGEAeQAgACAAIAAgAHQAdQBlAHMAZABhAHkAIAAgACAAdwBlAGQAbgBlAHMAZABhAHkAIAB0AGgAdQByAHMAZABhAHkAIAAgAGYAcgBpAGQAYQB5ACAAIAAgACAAcwBhAHQAdQByAGQAYQB5ACAAIABzAHUAbgBkAGEAeQAgACAAIAAgAEGUjIQBCzoBAgICAgICAgMEBAQEBAQEBAQEBAQEBAQFBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgcIAEHWjIQBC6IB8D8AAAAAAAAkQAAAAAAAAFlAAAAAAABAj0AAAAAAAIjDQAAAAAAAavhAAAAAAICELkEAAAAA0BJjQQAAAACE15dBAAAAAGXNzUEAAAAgX6ACQgAAAOh2SDdCAAAAopQabUIAAEDlnDCiQgAAkB7EvNZCAAA0JvVrDEMAgOA3ecNBQwCg2IVXNHZDAMhOZ23Bq0MAPZFg5FjhQ0CMtXgdrxVEAEH5jYQBCwwfHB8eHx4fHx4fHh8AQZCOhAELEPDx8vP09fb3+Pn6+/z9/v8AQaCOhAELH2QAAQBkAAEAZAABAGQAAQAQJwEAECcBABAnAQAQJwEAQcCOhAELBwICBAQJCQ8AQcqOhAELEgEDCAIBAwADAQMAAwEDAQMAAwBB6I6EAQsGAQMAAwEDAEGAj4QBCyBQUFBQUFBQUFBQUFBQUFBQiYmJiYmJiYmJiYmJiYmJiQBBoI+EAQsQBgUEAwIBAP///////////w==", "base64");
// src/formats/text/csv/kernel.ts
const CellForm = {
	PLAIN: 0,
	QUOTED: 1,
	STRAY: 2,
	BROKEN: 3
};
const [NULLS_FIELD, RANGE_FIELD, IS_COUNTED_FIELD] = [
	11,
	12,
	16
];
const PAGE = 65536;
const SLACK = 128;
const MAX_KEPT_BYTES = 16777216;
const idle = [];
var Kernel = class Kernel {
	static compiled;
	exports;
	delimiterAt;
	columnsAt;
	bytes;
	words;
	numbers;
	syntax;
	scanListener;
	splitListener;
	settings;
	tapeListener;
	static take() {
		return idle.pop() ?? new Kernel();
	}
	constructor() {
		const host = {
			tape: (at, rows, start, end) => this.tapeListener?.(at, rows, start, end),
			value: (column, line, start, end, form, kinds, digits, scale, narrowest, isNewSpelling) => this.scanListener?.value(column, line, start, end, form, kinds, digits, scale, narrowest, isNewSpelling),
			ragged: (line, cells, isLast, start) => this.scanListener?.ragged(line, cells, isLast, start),
			conflict: (line) => this.scanListener?.conflict(line),
			cell: (start, end, form) => this.splitListener?.cell(start, end, form),
			row: (line, start, end) => this.splitListener?.row(line, start, end)
		};
		Kernel.compiled ??= new WebAssembly.Module(csv_default);
		this.exports = new WebAssembly.Instance(Kernel.compiled, { host: { ...host } }).exports;
		this.delimiterAt = Math.ceil(this.exports.free.value / 16) * 16;
		this.columnsAt = this.delimiterAt + 32;
		this.grow(this.columnsAt);
	}
	prepare(settings) {
		const settingsAt = this.columnsAt + LIMITS.columns.most * 18 * 4;
		if (settings !== this.settings) {
			this.settings = settings;
			this.reserve(settingsAt + settings.length);
			this.bytes.set(settings, settingsAt);
			this.exports.useSettings(settingsAt);
		}
		return settingsAt + settings.length;
	}
	reserve(end) {
		if (end + SLACK > this.bytes.length) this.grow(end + SLACK);
	}
	record(listener) {
		this.tapeListener = listener;
		this.exports.handOverTapes();
	}
	countsOf(column) {
		const { words, numbers } = this;
		const at = this.columnsAt / 4 + column * 18;
		if (!words[at + IS_COUNTED_FIELD]) return void 0;
		const range = (at + RANGE_FIELD) / 2;
		return {
			nulls: words[at + NULLS_FIELD],
			min: numbers[range],
			max: numbers[range + 1]
		};
	}
	release() {
		if (this.tapeListener) this.exports.pickLines(-1);
		this.tapeListener = void 0;
		this.scanListener = void 0;
		this.splitListener = void 0;
		if (this.bytes.length <= MAX_KEPT_BYTES) idle.push(this);
	}
	grow(size) {
		const { memory } = this.exports;
		if (size > memory.buffer.byteLength) memory.grow(Math.ceil((size - memory.buffer.byteLength) / PAGE) + 8);
		this.bytes = Buffer.from(memory.buffer);
		this.words = new Int32Array(memory.buffer);
		this.numbers = new Float64Array(memory.buffer);
	}
};
const END_OF_FILE_MARK = 26;
const WINDOW_BYTES = 131072;
const TAIL_BYTES = 16384;
const QUOTE_FIX = "Close it, or set \"quote\" (--quote) to \"none\" if quotes are ordinary text in this file.";
var Input = class {
	decoder;
	kernel;
	start;
	end;
	line = 1;
	isComplete = false;
	endsMidLine = false;
	base;
	content;
	waiting = NOTHING;
	isDrained = false;
	bytesTaken = 0;
	windowBytes = WINDOW_BYTES;
	constructor(source, classifier, options) {
		this.decoder = new Utf8Decoder(options);
		this.content = source.whole?.() ?? source.chunks()[Symbol.asyncIterator]();
		this.kernel = Kernel.take();
		this.base = this.kernel.prepare(kernelSettings(classifier));
		this.start = this.base;
		this.end = this.base;
	}
	async fill(size) {
		this.kernel.bytes.copyWithin(this.base, this.start, this.end);
		this.end -= this.start - this.base;
		this.start = this.base;
		while (!this.isComplete && this.end - this.start < size) if (this.waiting.length > 0) this.append(size - (this.end - this.start));
		else if (this.isDrained) this.complete();
		else if (this.content instanceof Uint8Array) {
			this.isDrained = true;
			this.waiting = await this.decoder.push(this.content, true);
		} else {
			const next = await this.content.next();
			this.isDrained = next.done === true;
			this.bytesTaken += next.value?.length ?? 0;
			this.waiting = await this.decoder.push(next.value ?? NOTHING, this.isDrained);
		}
	}
	continueWith(chunksFrom) {
		this.content = chunksFrom(this.bytesTaken);
	}
	load(bytes) {
		this.waiting = bytes;
		this.append(bytes.length);
		this.kernel.bytes[this.end] = 0;
	}
	get limit() {
		if (this.isComplete) return this.end;
		return this.lineStart(this.kernel.bytes[this.end - 1] === 13 ? this.end - 1 : this.end);
	}
	lineStart(position) {
		const { bytes } = this.kernel;
		let at = bytes[position] === 10 && bytes[position - 1] === 13 && position < this.end ? position - 1 : position;
		while (at > this.start && bytes[at - 1] !== 10 && bytes[at - 1] !== 13) at--;
		return Math.max(at, this.start);
	}
	suit(columns) {
		this.windowBytes = Math.min(Math.max(WINDOW_BYTES, 2048 * columns), 8 * WINDOW_BYTES);
	}
	refill() {
		const wanted = Math.max(this.windowBytes, 2 * (this.end - this.start));
		return this.fill(Math.min(wanted, LIMITS.recordBytes.most + TAIL_BYTES + 1));
	}
	tooLong(quoteLine) {
		if (!quoteLine) return pastLimit("recordBytes", "Check that this is a CSV file with line breaks.", this.line);
		return pastLimit("recordBytes", `A quote opens on this line and is not closed. ${QUOTE_FIX}`, quoteLine);
	}
	close() {
		this.kernel.release();
		return this.isDrained || this.content instanceof Uint8Array ? void 0 : this.content.return?.();
	}
	append(most) {
		const length = Math.min(most, this.waiting.length);
		this.kernel.reserve(this.end + length);
		const isAll = length === this.waiting.length;
		this.kernel.bytes.set(isAll ? this.waiting : this.waiting.subarray(0, length), this.end);
		this.end += length;
		this.waiting = isAll ? NOTHING : this.waiting.subarray(length);
	}
	complete() {
		const { bytes } = this.kernel;
		this.isComplete = true;
		if (this.end > this.start && bytes[this.end - 1] === END_OF_FILE_MARK) this.end--;
		this.endsMidLine = this.end > this.start && bytes[this.end - 1] !== 10 && bytes[this.end - 1] !== 13;
		if (this.endsMidLine) bytes[this.end++] = 10;
		bytes[this.end] = 0;
	}
};
function unclosedQuote(line) {
	return new BadFileError(`A quote opens on this line and is not closed where its cell ends. ${QUOTE_FIX}`, line);
}
// src/formats/text/csv/rows.ts
const BACKSLASH = 92;
function useSyntax(kernel, syntax) {
	if (kernel.syntax === syntax) return;
	kernel.syntax = syntax;
	const { delimiter, quote, backslashes } = syntax;
	const quoteByte = quote === "" ? -1 : quote.charCodeAt(0);
	const length = kernel.bytes.write(delimiter, kernel.delimiterAt);
	kernel.exports.useSyntax(kernel.delimiterAt, length, quoteByte, backslashes ? BACKSLASH : quoteByte);
}
function cellText(kernel, syntax, start, end, form) {
	const text = kernel.bytes.toString(void 0, start, end);
	return form === CellForm.QUOTED ? withoutEscapes(text, syntax) : text;
}
function withoutEscapes(text, { quote, backslashes }) {
	if (!backslashes) return text.replaceAll(quote + quote, quote);
	return text.replace(/\\\\|\\["']|""|''/g, (pair) => pair[1] === quote || pair[1] === "\\" ? pair[1] : pair);
}
var RowSplitter = class {
	kernel;
	syntax;
	rows = [];
	cells = [];
	quoted = 0;
	form = 0;
	constructor(kernel, syntax) {
		this.kernel = kernel;
		this.syntax = syntax;
	}
	split(start, limit, most, stopsIfBroken = false) {
		this.rows = [];
		this.startRow();
		this.kernel.splitListener = this;
		useSyntax(this.kernel, this.syntax);
		return this.kernel.exports.split(start, limit, most, stopsIfBroken);
	}
	cell(start, end, form) {
		if (this.cells.length > LIMITS.columns.most) return;
		this.cells.push(cellText(this.kernel, this.syntax, start, end, form));
		if (form === CellForm.QUOTED) this.quoted++;
		this.form = Math.max(this.form, form);
	}
	row(line, start, end) {
		this.rows.push({
			line,
			cells: this.cells,
			start,
			end,
			quoted: this.quoted,
			form: this.form
		});
		this.startRow();
	}
	startRow() {
		this.cells = [];
		this.quoted = 0;
		this.form = 0;
	}
};
// src/formats/text/csv/sample.ts
const lineEnd = ({ kernel, end }, from) => kernel.exports.lineEnd(from, end);
const afterBreak = ({ kernel: { bytes } }, at) => at + (bytes[at] === 13 && bytes[at + 1] === 10 ? 2 : 1);
function skipLine(input) {
	input.start = afterBreak(input, lineEnd(input, input.start));
	input.line++;
}
// src/formats/text/csv/faults.ts
const MOST_ROWS$1 = 200;
const FATAL = ["cut-off", "conflict-markers"];
const CUT_SHORT = "The file seems to be cut short. Export or copy it again.";
var Faults = class {
	keeps;
	found = [];
	constructor(keeps = false) {
		this.keeps = keeps;
	}
	add(kind, line, explain, fingerprint) {
		if (!this.keeps) throw explain();
		let fault = this.found.find((known) => known.kind === kind);
		if (!fault) {
			const isFatal = FATAL.some((fatal) => fatal === kind);
			fault = {
				kind,
				count: 0,
				line,
				message: explain().message,
				rows: [],
				...isFatal && { fatal: true }
			};
			this.found.push(fault);
		}
		if (fault.count++ < MOST_ROWS$1) fault.rows?.push({
			line,
			message: explain().message,
			fingerprint: fingerprint?.()
		});
	}
};
function fingerprintAt(input, start) {
	return input.kernel.bytes.subarray(start, lineEnd(input, start)).reduce((hash, byte) => Math.imul(hash, 31) + byte | 0, 0);
}
// src/formats/text/conflicts.ts
function conflictError(line) {
	return new BadFileError("It holds merge-conflict markers. Resolve the conflict, and remove the markers.", line);
}
// src/formats/text/value-stats.ts
const { TEXT } = Kind;
const BEYOND_TEXT = Kind.NULL | Kind.NATIVE | Kind.OBJECT | Kind.ARRAY;
const SPELLED = Kind.WHOLE | Kind.FRACTION | Kind.DATE | Kind.TIMESTAMP | Kind.ZONED;
const PLAIN_NUMBER = /^-?\d+(\.(\d\d?|\d{4,}))?$/;
const MOST_SHAPES = 200;
const shapeOf = (text) => text.replace(/[\d０-９]{1,3}/g, "9").replace(/[a-z]{3,}/gi, "a");
var ValueStats = class {
	values;
	examples;
	constructor(values = NO_VALUES, examples = []) {
		this.values = values;
		this.examples = examples;
	}
	get isText() {
		return (this.values.kinds & TEXT) !== 0;
	}
	add(value, line, text) {
		const { kinds, digits, scale, narrowest } = value;
		if (this.isText && (kinds & BEYOND_TEXT) === 0 || !addsTo(value, this.values)) return;
		this.values = mergeValues(this.values, value);
		this.examples.push({
			kinds,
			digits,
			scale,
			narrowest,
			line,
			value: shorten(text, 80)
		});
	}
};
var ColumnStats = class {
	classifier;
	readings;
	fork;
	decimalCommas = 0;
	spellings;
	nullMarkers;
	constructor(classifier) {
		this.classifier = classifier;
		const shared = new ValueStats();
		this.readings = [shared, shared];
	}
	add(value, line, text) {
		this.readings[0].add(value, line, text);
		if (!this.fork) return;
		this.readings[1].add(value, line, text);
		if (value.kinds === Kind.FRACTION && text.includes(",")) this.decimalCommas++;
	}
	addText(text, line, shape) {
		const { classifier, readings } = this;
		if (readings[0].isText && readings[1].isText && !classifier.isNull(text)) return;
		const first = classifier.read(text, 0);
		if (first.canonical === null) this.addNullMarker(text.trim(), line);
		const second = classifier.hasCompactDates || first.values.kinds === Kind.FRACTION || /\d[.,/-]|[.,]\d|[０-９]/.test(text) ? classifier.read(text, 1) : first;
		if (!this.fork && (first.canonical !== second.canonical || first.values.kinds !== second.values.kinds)) {
			this.fork = {
				line,
				value: shorten(text, 80)
			};
			readings[1] = new ValueStats(readings[0].values, [...readings[0].examples]);
		}
		readings[0].add(first.values, line, text);
		if (this.fork) readings[1].add(second.values, line, text);
		if (this.fork && second.values.kinds === Kind.FRACTION) this.decimalCommas++;
		if ((first.values.kinds | second.values.kinds) & SPELLED && !PLAIN_NUMBER.test(text)) this.addSpelling(text, line, shape);
	}
	addNullMarker(marker, line) {
		if (marker === "" || this.nullMarkers?.has(marker)) return;
		this.nullMarkers = (this.nullMarkers ?? new Map()).set(marker, line);
	}
	addSpelling(text, line, shape = shapeOf(text)) {
		this.spellings ??= new Map();
		if (!this.spellings.has(shape) && this.spellings.size < MOST_SHAPES) this.spellings.set(shape, {
			line,
			value: text.trim()
		});
	}
};
// src/formats/text/table/footer.ts
const TOTAL_WORDS = "(grand |sub-?|overall )?totals?|totale|totaal|totalt|summe|gesamt(summe)?|insgesamt|razem|итого|всего";
const TOTAL = new RegExp(`^((${TOTAL_WORDS})( général| general| geral| ?\\(.*\\))?|合計|総計|合计|总计|합계) ?:?$`, "i");
const LIKE_TOTAL = new RegExp(`^(${TOTAL_WORDS}|sum|average|mean|all|overall)\\b`, "i");
const NOTE = new RegExp(`^(((data )?sources?|(foot)?notes?|warnings?|quellen?|quelle\\(n\\)|fußnoten?|fuentes?|fonte|bron|källa|kilde|notas?|anmerkung(en)?|n\\.?b\\.?)( ?\\d)? ?(:|\\.|$)|©|copyright\\b|\\*+ ?\\p{L}|\\(\\d+ rows?\\b|[([]\\d\\d?[)\\]] \\p{L}|(last updated|generated|exported|downloaded)( on| at| by|:)|[(（]?(注|資料|出典|备注))`, "iu");
const ACCIDENT = /^([<=>]{7}|<\/?[a-z!])|\b(error|exception|traceback|fatal|failed|timed? ?out)\b[:(!]|^(error|fatal|traceback)\b/i;
const MARK = /^(\(?\d\d?[.)]|\(?[a-z]\)|[*†‡]+)$/;
const MOST_WORDY_ROWS = 12;
const labelOf = ({ cells }) => cells.find(isFilled)?.trim() ?? "";
function isFooterLike(row, width) {
	const label = labelOf(row);
	const count = filled(row);
	if (count === 1 || isRule(row) || LIKE_TOTAL.test(label) || TOTAL.test(label) || isComment(row)) return true;
	if (count === 2 && width > 2 && MARK.test(label)) return true;
	return NOTE.test(label) && (count < width || !row.cells.some(isTyped));
}
function mayBeFooter(row, width) {
	if (width < 2 || ACCIDENT.test(labelOf(row))) return false;
	return isFooterLike(row, width) || filled(row) !== width && !row.cells.some(isTyped);
}
function findFooter(rows, width, { footer: pinned, expectedLayout }) {
	if (pinned !== void 0) return Math.max(0, rows.length - pinned);
	let first = rows.length;
	while (first > 1 && mayBeFooter(rows[first - 1], width)) first--;
	const wordy = rows.slice(first).filter((row) => !isFooterLike(row, width));
	const lastWordy = wordy.at(-1);
	if (lastWordy && (wordy.length > MOST_WORDY_ROWS || !rows[first - 1]?.cells.some(isTyped))) first = rows.indexOf(lastWordy) + 1;
	if (first === rows.length) return first;
	const data = rows.slice(0, first);
	const labels = valuesAt(data, 0);
	const table = {
		hasTypedLabels: areTyped(labels.slice(-20)),
		longestLabel: Math.max(0, ...labels.map((label) => label.length)),
		hasGaps: data.filter((row, index) => index > 0 && !isRightAbove(data[index - 1], row)).length * 3 >= data.length,
		cells: new Set(data.flatMap(({ cells }) => cells.slice(0, 5).map((cell) => cell.trim())))
	};
	const at = rows.findIndex((row, index) => {
		if (index < first || isComment(row)) return false;
		const label = labelOf(row);
		if (table.cells.has(label) || isTyped(label)) return false;
		if (TOTAL.test(label) || NOTE.test(label) || isRule(row)) return true;
		if (LIKE_TOTAL.test(label) && table.hasTypedLabels && isFilled(row.cells[0] ?? "")) return true;
		const words = label.split(/\s+/).length;
		if (!table.hasGaps && !isRightAbove(rows[index - 1], row) && !row.cells.some(isTyped)) return filled(row) === 1 || words > 3;
		if (expectedLayout?.footer && filled(row) === 1 && table.hasTypedLabels && /\p{L}{3}/u.test(label) && words > 1) return true;
		return filled(row) === 1 && words > 3 && (table.hasTypedLabels || label.length > 2 * table.longestLabel);
	});
	return at < 0 ? rows.length : at;
}
// src/formats/text/csv/body.ts
const [SPACE, MINUS, POINT, NINE] = [
	32,
	45,
	46,
	57
];
var Body = class {
	input;
	layout;
	faults;
	footer = [];
	constructor(input, layout, faults) {
		this.input = input;
		this.layout = layout;
		this.faults = faults;
	}
	advance(pass) {
		const { input } = this;
		const tailStart = input.lineStart(input.end - TAIL_BYTES);
		if (!input.isComplete) {
			this.passTo(pass, tailStart);
			if (input.end - input.start <= LIMITS.recordBytes.most + 16384) return;
			throw input.tooLong(input.kernel.exports.openQuoteLine.value);
		}
		if (this.mayHaveFooter()) {
			this.passTo(pass, tailStart);
			this.footer = this.footerRows();
		}
		this.passTo(pass, this.footer[0]?.start ?? input.end, true);
	}
	advanceToEnd(pass) {
		this.passTo(pass, this.input.end);
		return this.input.start === this.input.end;
	}
	mayHaveFooter() {
		const { input, layout } = this;
		const { footer: pinned } = layout.footerHints;
		if (pinned !== void 0) return pinned > 0;
		for (let end = input.end, start = end; end > input.start; end = start) {
			start = input.lineStart(end - 1);
			const { delimiter, quote } = layout.syntax;
			if (startsWithFigures(input.kernel.bytes, start, delimiter)) return false;
			const line = input.kernel.bytes.toString(void 0, start, end);
			const row = {
				line: 0,
				cells: (quote ? line.replaceAll(quote, "") : line).split(delimiter)
			};
			if (!row.cells.some(isFilled)) continue;
			const isUneven = row.cells.length !== layout.names.length;
			if (isUneven && !this.isWhole(start)) return layout.namedWidth > 1;
			return mayBeFooter(row, layout.namedWidth) || isUneven && row.cells.slice(-2).every((cell) => !isFilled(cell));
		}
		return false;
	}
	isWhole(start, rows = 1) {
		const { input, layout } = this;
		useSyntax(input.kernel, layout.syntax);
		return input.kernel.exports.isEven(start, input.end, layout.names.length, rows) !== 0;
	}
	footerRows() {
		const { input, layout } = this;
		const splitter = new RowSplitter(input.kernel, layout.syntax);
		const { line } = input.kernel.exports;
		const rows = [];
		for (let [at, atLine] = [input.start, input.line]; at < input.end;) {
			line.value = atLine;
			at = splitter.split(at, input.end, 1, true);
			const [row] = splitter.rows;
			if (row?.cells.some(isFilled)) rows.push({
				...row,
				lastLine: line.value - 1
			});
			if (!row) [at, rows.length] = [afterBreak(input, lineEnd(input, at)), 0];
			atLine = row ? line.value : atLine + 1;
		}
		return rows.slice(findFooter(rows, layout.namedWidth, layout.footerHints));
	}
	passTo(pass, limit, isEnd = false) {
		const { input } = this;
		const { line, openQuoteLine, brokenQuoteLine } = input.kernel.exports;
		while (true) {
			line.value = input.line;
			input.start = pass(input.start, limit);
			input.line = line.value;
			if (input.start >= limit) return;
			const quoteLine = brokenQuoteLine.value || isEnd && openQuoteLine.value;
			if (!quoteLine) return;
			const isOpen = !brokenQuoteLine.value;
			const { start } = input;
			while (input.line <= quoteLine) skipLine(input);
			if (isOpen && this.isCutOff(limit)) {
				input.start = limit;
				this.faults.add("cut-off", quoteLine, () => cutInQuotes(quoteLine));
				return;
			}
			this.faults.add("stray-quote", quoteLine, () => unclosedQuote(quoteLine), () => fingerprintAt(input, start));
		}
	}
	isCutOff(limit) {
		const { input } = this;
		if (!input.endsMidLine) return false;
		return input.start >= limit || !this.isWhole(input.start, 2);
	}
};
function startsWithFigures(bytes, start, delimiter) {
	const mark = delimiter.charCodeAt(0);
	let at = start;
	while (bytes[at] >= MINUS && bytes[at] <= NINE) at++;
	return at > start && bytes[at - 1] !== POINT && bytes[at] === mark && bytes[at + 1] !== mark && bytes[at + 1] > SPACE;
}
function cutInQuotes(line) {
	return new BadFileError(`A quote opens on this line and is not closed. ${CUT_SHORT}`, line);
}
// src/formats/text/csv/ragged.ts
const RowEnd = {
	VALUE: 1,
	EMPTY_CELL: 2
};
const SURE_HABIT = 3;
const NAME_EVERY_COLUMN = "Give each column a name in the header.";
var RaggedRows = class {
	layout;
	faults;
	first;
	previous;
	short = 0;
	fewestCells = Number.POSITIVE_INFINITY;
	constructor(layout, faults) {
		this.layout = layout;
		this.faults = faults;
	}
	add(line, cells, endsFile, fingerprint) {
		const { faults, previous } = this;
		const { namedWidth } = this.layout;
		const row = {
			line,
			cells
		};
		const isRestOfLine = previous?.line === line - 1 && previous.cells + cells === namedWidth + 1;
		this.previous = isRestOfLine ? void 0 : row;
		if (cells > namedWidth) faults.add("long-row", line, () => this.error(row, "Quote any value that holds the delimiter."), fingerprint);
		else if (endsFile && (this.short < SURE_HABIT || cells < this.fewestCells)) faults.add("cut-off", line, () => this.error(row, CUT_SHORT));
		else if (isRestOfLine || cells === 1 && namedWidth > 2) {
			const blamed = isRestOfLine ? previous : row;
			faults.add("short-row", blamed.line, () => this.error(blamed), fingerprint);
		} else {
			this.first ??= row;
			this.short++;
			this.fewestCells = Math.min(this.fewestCells, cells);
			return true;
		}
		return false;
	}
	finish(rowEnds) {
		const { first, faults, layout } = this;
		const { widerRows } = layout;
		if (widerRows) faults.add("header-width", widerRows.line, () => this.error(widerRows, NAME_EVERY_COLUMN));
		if (!first) return void 0;
		if (rowEnds === RowEnd.EMPTY_CELL || rowEnds !== 0 && this.short > 1) return first.line;
		if (rowEnds === 0 && this.short > 1) faults.add("header-width", first.line, () => this.error(first));
		else faults.add("short-row", first.line, () => this.error(first));
	}
	error({ line, cells }, fix = "Add the missing cells, or remove the line.") {
		const { widerRows, headerLine, syntax } = this.layout;
		const namedWidth = widerRows?.line === line ? widerRows.named : this.layout.namedWidth;
		const model = headerLine ? `the header on line ${headerLine}` : "the first row";
		return new BadFileError(`This row is ragged: it has ${count(cells, "cell")} where ${model} has ${namedWidth}. ${fix} It was read with the delimiter ${JSON.stringify(syntax.delimiter)}; if that or the header's line is wrong, set "delimiter" (--delimiter) or "header" (--header).`, line);
	}
};
// src/formats/text/csv/scan.ts
const Mode = {
	FORKED: 0,
	AGREED: 1,
	DECIDED: 2,
	TEXT_WITHOUT_NULL: 3,
	FINISHED: 4
};
const EXAMPLE_BYTES = 324;
var BodyScan = class {
	input;
	layout;
	faults;
	wantsSpellings;
	columnStats;
	raggedRows;
	constructor(input, layout, classifier, faults, wantsSpellings) {
		this.input = input;
		this.layout = layout;
		this.faults = faults;
		this.wantsSpellings = wantsSpellings;
		this.columnStats = layout.names.map(() => new ColumnStats(classifier));
		this.raggedRows = new RaggedRows(layout, faults);
		const { columnStats } = this;
		const { kernel } = input;
		kernel.scanListener = this;
		useSyntax(kernel, layout.syntax);
		kernel.exports.useColumns(kernel.columnsAt, columnStats.length, layout.namedWidth);
		const first = kernel.columnsAt / 4;
		const end = first + columnStats.length * 18;
		kernel.words.fill(0, first, end);
		for (let at = first; at < end; at += 18) kernel.words[at] = Mode.AGREED;
	}
	async run(shareWork) {
		const { input } = this;
		const { scan, rowEnds } = input.kernel.exports;
		const body = new Body(input, this.layout, this.faults);
		const stop = shareWork?.(() => body.advanceToEnd(scan));
		try {
			for (body.advance(scan); !input.isComplete; body.advance(scan)) await input.refill();
		} finally {
			stop?.();
		}
		return {
			footer: body.footer,
			shortRowLine: this.raggedRows.finish(rowEnds.value)
		};
	}
	value(column, line, start, end, form, kinds, digits, scale, narrowest, isNewSpelling) {
		const stats = this.columnStats[column];
		const textEnd = kinds === 0 ? end : Math.min(end, start + EXAMPLE_BYTES);
		const text = cellText(this.input.kernel, this.layout.syntax, start, textEnd, form);
		if (kinds === 0) stats.addText(text, line);
		else stats.add({
			kinds,
			digits,
			scale,
			narrowest
		}, line, text);
		if (kinds !== 0 && isNewSpelling && this.wantsSpellings) stats.addSpelling(text, line);
		this.tellKernel(column);
	}
	ragged(line, cells, isLast, start) {
		const { input } = this;
		return this.raggedRows.add(line, cells, isLast !== 0 && input.endsMidLine, () => fingerprintAt(input, start));
	}
	conflict(line) {
		this.faults.add("conflict-markers", line, () => conflictError(line));
	}
	tellKernel(column) {
		const { words, columnsAt } = this.input.kernel;
		const stats = this.columnStats[column];
		const { 0: first, 1: second } = stats.readings;
		const at = columnsAt / 4 + column * 18;
		words[at] = modeOf(first, second);
		words[at + 1] = first.isText ? 1 : 0;
		writeValues(words, at + 2, first.isText ? second : first);
		writeValues(words, at + 6, second);
		if (stats.decimalCommas > 0 && stats.decimalCommas < 20 && this.layout.syntax.delimiter !== ";") words[at + (first.isText ? 2 : 6)] = second.values.kinds & ~Kind.FRACTION;
	}
};
function modeOf(first, second) {
	if (first.isText && second.isText) return first.values.kinds & Kind.NULL ? Mode.FINISHED : Mode.TEXT_WITHOUT_NULL;
	if (first.isText || second.isText) return Mode.DECIDED;
	return first === second ? Mode.AGREED : Mode.FORKED;
}
function writeValues(words, at, { values }) {
	words[at] = values.kinds;
	words[at + 1] = values.digits;
	words[at + 2] = values.scale;
	words[at + 3] = values.narrowest;
}
// src/formats/text/csv/worker.ts
const BLOCK_BYTES = 2097152;
const END_BYTES = 65536;
const MOST_ROWS = 2e3;
const { descriptor, size, start, settings, progress, port, compiled } = node_worker_threads.workerData;
Kernel.compiled = compiled;
const classifier = classifierFor(settings);
var BlockScan = class extends BodyScan {
	starts = new Map();
	isIrregular = false;
	value(...cell) {
		this.starts.set(cell[1], this.input.kernel.exports.recordStart.value);
		super.value(...cell);
	}
	ragged() {
		this.isIrregular = true;
		return false;
	}
	conflict() {
		this.isIrregular = true;
	}
};
async function digestOf(block, from) {
	if (!(0, node_buffer.isUtf8)(block)) return void 0;
	const input = new Input(memorySource("", block), classifier, {});
	try {
		input.load(block);
		const { bytes, exports } = input.kernel;
		const scan = new BlockScan(input, start, classifier, new Faults(), true);
		exports.line.value = 0;
		if (exports.scan(input.start, input.end) < input.end || scan.isIrregular || scan.starts.size > MOST_ROWS) return void 0;
		const [lines, rowEnds] = [exports.line.value, exports.rowEnds.value];
		const rows = [...scan.starts].sort(([a], [b]) => a - b).map(([line, at]) => ({
			line,
			bytes: bytes.toString("latin1", at, exports.split(at, input.end, 1, false))
		}));
		return {
			from,
			to: from + block.length,
			lines,
			rows,
			rowEnds,
			isAscii: (0, node_buffer.isAscii)(block)
		};
	} finally {
		await input.close();
	}
}
async function work() {
	const buffer = Buffer.allocUnsafeSlow(BLOCK_BYTES);
	for (let end = size - END_BYTES; end - BLOCK_BYTES > Atomics.load(progress, 0);) {
		const offset = end - BLOCK_BYTES;
		const bytes = buffer.subarray(0, (0, node_fs.readSync)(descriptor, buffer, 0, BLOCK_BYTES, offset));
		const [first, last] = [bytes.indexOf(10) + 1, bytes.lastIndexOf(10) + 1];
		if (first === last) return;
		const digest = await digestOf(bytes.subarray(first, last), offset + first);
		if (digest) port.postMessage(digest);
		end = offset + first;
	}
}
work();

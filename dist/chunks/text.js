"use strict";
const require_core = require("./core.js");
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
	if (parts.filter((part) => Object.hasOwn(TOKENS, part)).map((part) => part[0]).sort().join("") !== "DMY" || date.includes("%")) throw new require_core.UsageError(`The date format "${format}" needs one day, one month and one year. Write it like DD/MM/YYYY or %d/%m/%Y.`);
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
		values: ofKind(require_core.Kind.TIME | clock.unit),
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
		values: ofKind(require_core.Kind.DATE),
		canonical: date
	};
	const gap = /^(?:T|,? +)/.exec(rest);
	const clock = gap && readClock(rest.slice(gap[0].length));
	if (!clock) return void 0;
	const local = `${date} ${clock.time}`;
	if (clock.rest === "") return {
		values: ofKind(require_core.Kind.TIMESTAMP | clock.unit),
		canonical: local
	};
	const zone = ZONE.exec(clock.rest);
	if (!zone) return void 0;
	return {
		values: ofKind(require_core.Kind.ZONED | clock.unit),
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
		require_core.Kind.MILLIS,
		require_core.Kind.MICROS,
		require_core.Kind.NANOS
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
const [MINUS, ZERO] = [45, 48];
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
		kinds: require_core.Kind.FRACTION,
		digits: text[start] === "0" ? 0 : point - start,
		scale: end - point - 1,
		narrowest: 0
	};
}
function readNumber(text, mark) {
	if (NOT_FINITE.test(text)) return {
		values: ofKind(require_core.Kind.FLOAT),
		canonical: text.toLowerCase().replace("+", "")
	};
	if (text.length > MAX_LENGTH || !NUMERIC_START.test(text)) return void 0;
	const [sign, unsigned] = splitSign(text);
	if (/^0\d/.test(unsigned)) {
		if (!/^\d+$/.test(text)) return void 0;
		return {
			values: {
				kinds: require_core.Kind.PADDED,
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
	const start = text.charCodeAt(0) === MINUS ? 1 : 0;
	const point = digitsEnd(text, start);
	const hasPoint = point < text.length && text[point] === ".";
	const end = hasPoint ? digitsEnd(text, point + 1) : point;
	if (end - start === Number(hasPoint)) return void 0;
	if (end < text.length) return EXPONENT.test(text.slice(end)) ? ofKind(require_core.Kind.FLOAT) : void 0;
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
		kinds: require_core.Kind.FRACTION,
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
	let kinds = require_core.Kind.WHOLE | (isNegative ? require_core.Kind.NEGATIVE : 0);
	let over = require_core.Kind.OVER_7;
	for (const power of POWERS) {
		if (!(whole.length === power.length ? whole > power || whole === power && !isNegative : whole.length > power.length)) break;
		kinds |= over;
		over *= 2;
	}
	return kinds;
}
// src/formats/text/classify.ts
const NULL = {
	values: ofKind(require_core.Kind.NULL),
	canonical: null
};
const TEXT$1 = ofKind(require_core.Kind.TEXT);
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
	constructor({ nullValues = [...require_core.DEFAULT_NULL_VALUES], decimal, dateFormat }) {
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
		values: ofKind(require_core.Kind.BOOLEAN),
		canonical: value.toLowerCase()
	};
	if (UUID.test(value)) return {
		values: ofKind(require_core.Kind.UUID),
		canonical: value
	};
	const ends = `${value[0]}${value.at(-1)}`;
	return {
		values: ofKind(ends === "{}" || ends === "[]" ? require_core.Kind.JSON_TEXT : require_core.Kind.TEXT),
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
	return require_core.obtain(classifiers, key, () => new Classifier(settings));
}
// src/formats/text/value-stats.ts
const { TEXT } = require_core.Kind;
const BEYOND_TEXT = require_core.Kind.NULL | require_core.Kind.NATIVE | require_core.Kind.OBJECT | require_core.Kind.ARRAY;
const SPELLED = require_core.Kind.WHOLE | require_core.Kind.FRACTION | require_core.Kind.DATE | require_core.Kind.TIMESTAMP | require_core.Kind.ZONED;
const PLAIN_NUMBER = /^-?\d+(\.(\d\d?|\d{4,}))?$/;
const MOST_SHAPES = 200;
const shapeOf = (text) => text.replace(/[\d０-９]{1,3}/g, "9").replace(/[a-z]{3,}/gi, "a");
var ValueStats = class {
	values;
	examples;
	constructor(values = require_core.NO_VALUES, examples = []) {
		this.values = values;
		this.examples = examples;
	}
	get isText() {
		return (this.values.kinds & TEXT) !== 0;
	}
	add(value, line, text) {
		const { kinds, digits, scale, narrowest } = value;
		if (this.isText && (kinds & BEYOND_TEXT) === 0 || !require_core.addsTo(value, this.values)) return;
		this.values = require_core.mergeValues(this.values, value);
		this.examples.push({
			kinds,
			digits,
			scale,
			narrowest,
			line,
			value: require_core.shorten(text, 80)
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
		if (value.kinds === require_core.Kind.FRACTION && text.includes(",")) this.decimalCommas++;
	}
	addText(text, line, shape) {
		const { classifier, readings } = this;
		if (readings[0].isText && readings[1].isText && !classifier.isNull(text)) return;
		const first = classifier.read(text, 0);
		if (first.canonical === null) this.addNullMarker(text.trim(), line);
		const second = classifier.hasCompactDates || first.values.kinds === require_core.Kind.FRACTION || /\d[.,/-]|[.,]\d|[０-９]/.test(text) ? classifier.read(text, 1) : first;
		if (!this.fork && (first.canonical !== second.canonical || first.values.kinds !== second.values.kinds)) {
			this.fork = {
				line,
				value: require_core.shorten(text, 80)
			};
			readings[1] = new ValueStats(readings[0].values, [...readings[0].examples]);
		}
		readings[0].add(first.values, line, text);
		if (this.fork) readings[1].add(second.values, line, text);
		if (this.fork && second.values.kinds === require_core.Kind.FRACTION) this.decimalCommas++;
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
// src/formats/text/infer.ts
const NUMERIC = require_core.Kind.WHOLE | require_core.Kind.FRACTION | require_core.Kind.FLOAT;
function inferColumns(columnStats, hints = {}) {
	const conventions = new Conventions(columnStats, hints);
	return {
		columns: columnStats.map(({ name, stats }) => {
			const { reading, ambiguity } = stats.fork ? conventions.choose(name, stats) : SURE[0];
			const { values, examples } = stats.readings[reading];
			const column = {
				name,
				type: typeOf(values),
				nullable: true,
				values,
				examples
			};
			if (reading) column.reading = reading;
			if (ambiguity) column.ambiguity = ambiguity;
			if (stats.nullMarkers?.size && column.type !== "Utf8") column.nullMarkers = Array.from(stats.nullMarkers, ([marker, line]) => ({
				marker,
				line
			}));
			conventions.warnOf(column);
			return column;
		}),
		warnings: conventions.warnings
	};
}
const SURE = [{ reading: 0 }, { reading: 1 }];
var Conventions = class {
	hints;
	warnings = [];
	proven = [0, 0];
	expectedTypes;
	constructor(columnStats, hints) {
		this.hints = hints;
		for (const { stats } of columnStats) {
			if (!stats.fork) continue;
			const [first, second] = stats.readings;
			if (isTyped(first) === isTyped(second) || this.hasFewCommas(stats)) continue;
			const reading = isTyped(first) ? 0 : 1;
			this.proven[reading] |= stats.readings[reading].values.kinds;
		}
	}
	choose(name, stats) {
		const [first, second] = stats.readings;
		if (second.values.kinds & require_core.DATED && !(first.values.kinds & require_core.DATED) && first.values.kinds & (NUMERIC | require_core.Kind.PADDED)) {
			const expected = this.expectedType(name);
			const isDate = expected ? expected.startsWith("Date") || require_core.isTimestamp(expected) : isTyped(second);
			if (isDate || isTyped(first)) return SURE[isDate ? 1 : 0];
		}
		const hasNoComma = !((this.proven[1] | second.values.kinds) & (require_core.Kind.FRACTION | require_core.Kind.FLOAT));
		if ((this.hints.delimiter ?? ",") === "," && hasNoComma && second.values.kinds & require_core.Kind.WHOLE) return SURE[0];
		if (!isTyped(first) && this.hasFewCommas(stats) && !this.isFractional(name)) return SURE[0];
		if (isTyped(first) !== isTyped(second)) return SURE[isTyped(first) ? 0 : 1];
		if (!isTyped(first)) return SURE[textFrom(second) > textFrom(first) ? 1 : 0];
		return first.values.kinds & require_core.DATED ? this.chooseDateOrder(name, stats) : this.chooseDecimalMark(name, stats);
	}
	isFractional(name) {
		return (this.proven[1] & require_core.Kind.FRACTION) !== 0 || /^(Float|Decimal)/.test(this.expectedType(name) ?? "");
	}
	hasFewCommas({ decimalCommas, readings }) {
		const { delimiter, rows = 0 } = this.hints;
		return (readings[1].values.kinds & require_core.Kind.WHOLE) !== 0 && decimalCommas > 0 && delimiter !== ";" && decimalCommas < 20 && decimalCommas * 3 < rows;
	}
	chooseDateOrder(name, { fork }) {
		const reading = this.provenReading(require_core.DATED);
		if (reading !== void 0) return SURE[reading];
		const message = `In column "${name}", "${fork?.value}" could have the day or the month first. Set "dateFormat" (--date-format), such as DD/MM/YYYY.`;
		return {
			reading: 0,
			ambiguity: {
				line: fork?.line,
				message
			}
		};
	}
	chooseDecimalMark(name, { fork, readings }) {
		const proven = this.provenReading(NUMERIC);
		if (proven !== void 0) return SURE[proven];
		const hasComma = fork?.value.includes(",") === true;
		const usesSemicolons = this.hints.delimiter === ";";
		const expectsWhole = /^U?Int\d/.test(this.expectedType(name) ?? "");
		const looksGrouped = expectsWhole || !this.expectedType(name) && (readings[0].values.kinds & require_core.Kind.WHOLE) !== 0;
		if (!hasComma && !usesSemicolons && !looksGrouped) return SURE[0];
		const isWhole = usesSemicolons ? expectsWhole : hasComma;
		const message = `In column "${name}", "${fork?.value}" could be a whole number or a fraction, and was read as ${isWhole ? "a whole number" : "a fraction"}. Set "decimal" (--decimal) to "." or "," to decide.`;
		const ambiguity = {
			line: fork?.line,
			message
		};
		this.warnings.push(ambiguity);
		return {
			reading: hasComma === isWhole ? 0 : 1,
			ambiguity
		};
	}
	warnOf({ name, type, values, examples }) {
		if (!values || !(values.kinds & require_core.Kind.OVER_63) || !(this.expectedType(name) ?? type).startsWith("Float")) return;
		const message = `Column "${name}" holds a whole number beyond Int64, which a float would round. Give the column a Decimal type or Utf8 in the contract.`;
		this.warnings.push({
			line: examples?.find(({ kinds }) => kinds & require_core.Kind.OVER_63)?.line,
			message
		});
	}
	provenReading(kinds) {
		const [first, second] = this.proven.map((proven) => (proven & kinds) !== 0);
		if (first === second) return void 0;
		return first ? 0 : 1;
	}
	expectedType(name) {
		this.expectedTypes ??= new Map(this.hints.expected?.map((field) => [field.name, field.type]));
		return this.expectedTypes.get(name);
	}
};
const typesByKinds = new Map();
function typeOf(values) {
	const known = typesByKinds.get(values.kinds);
	if (known) return known;
	const type = require_core.inferType(values);
	if (!(values.kinds & require_core.Kind.OVER_63)) typesByKinds.set(values.kinds, type);
	return type;
}
const isTyped = ({ isText, values }) => !isText && typeOf(values) !== "Utf8" && typeOf(values) !== "Json";
function textFrom(stats) {
	let values = require_core.NO_VALUES;
	for (const example of stats.examples) {
		values = require_core.mergeValues(values, example);
		if (values.kinds & require_core.Kind.TEXT || require_core.inferType(values) === "Utf8") return example.line;
	}
	return 0;
}
exports.Classifier = Classifier;
exports.ColumnStats = ColumnStats;
exports.classifierFor = classifierFor;
exports.inferColumns = inferColumns;
exports.ofKind = ofKind;
exports.pinnedLayouts = pinnedLayouts;
exports.plainNumber = plainNumber;

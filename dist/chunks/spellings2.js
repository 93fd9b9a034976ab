"use strict";
const require_core = require("./core.js");
// src/formats/text/spellings.ts
const NUMERIC = require_core.Kind.WHOLE | require_core.Kind.FRACTION | require_core.Kind.FLOAT;
const MOST_REMEMBERED = 1e3;
const TIME_OF_DAY = /(T|,? +)\d\d?:\d\d.*$/;
var Spellings = class {
	layout;
	settings;
	columns = new Map();
	examples = [];
	constructor(layout, settings) {
		this.layout = layout;
		this.settings = settings;
	}
	addName(name, written) {
		this.columns.set(name, {
			...this.columns.get(name),
			name: [written]
		});
	}
	addValues({ name, type, values, examples, reading, ambiguity }, stats) {
		if (this.settings.skipsSpellings) return;
		const kinds = type === "Utf8" ? 0 : values?.kinds ?? 0;
		const aspect = kinds & require_core.DATED ? "date" : kinds & NUMERIC ? "number" : void 0;
		if (!aspect || !stats.spellings) return;
		const { decimal = reading ? "," : ".", dateFormat } = this.settings;
		const order = ambiguity || dateFormat || !stats.fork ? void 0 : reading ?? 0;
		const found = new Map();
		for (const [shape, example] of stats.spellings) {
			const { value } = example;
			const spellings = aspect === "number" ? numberSpellings(value, decimal) : [dateOfShape(shape, value, order)];
			for (const spelling of spellings) if (!found.has(spelling)) found.set(spelling, example);
		}
		const fraction = decimal === "." && found.size > 0 && examples?.find((example) => example.kinds & require_core.Kind.FRACTION);
		if (fraction && !found.has("1234.5")) found.set(require_core.DECIMAL_POINT, {
			line: fraction.line,
			value: fraction.value
		});
		const usual = require_core.usualSpelling(aspect, this.layout.format, name);
		if (found.size === Number(found.has(usual))) return;
		this.columns.set(name, {
			...this.columns.get(name),
			[aspect]: [...found.keys()].sort()
		});
		for (const [spelling, example] of found) this.examples.push({
			column: name,
			spelling,
			...example
		});
	}
	finish() {
		const { layout, columns, examples } = this;
		return columns.size === 0 ? layout : {
			...layout,
			columns: Object.fromEntries(columns),
			examples
		};
	}
};
const datesByShape = new Map();
function dateOfShape(shape, text, order) {
	if (shape === "date cells") return shape;
	const key = `${order}${shape}`;
	if (datesByShape.size > MOST_REMEMBERED) datesByShape.clear();
	return require_core.obtain(datesByShape, key, () => dateSpelling(text, order));
}
function dateSpelling(text, order) {
	const time = TIME_OF_DAY.exec(text);
	const date = text.slice(0, time?.index).normalize("NFKC");
	const clock = time ? `${time[1] === "T" ? "T" : " "}hh:mm` : "";
	const [, first = "", mark = "", last = ""] = /^(\d+)(\D)\d+\D(\d+)$/.exec(date) ?? [];
	if (first.length === 4) return `YYYY${mark}MM${mark}DD${clock}`;
	if (!mark) return withNames(date) + clock;
	const year = "Y".repeat(last.length);
	const orders = [`MM${mark}DD${mark}${year}${clock}`, `DD${mark}MM${mark}${year}${clock}`];
	return orders[mark === "." ? 1 : order ?? -1] ?? orders.join(" or ");
}
function withNames(date) {
	if (/^\d+$/.test(date)) return "digits alone";
	let numbers = 0;
	return date.replace(/\d+(?:st|nd|rd|th)?|[a-z]+/gi, (part) => {
		if (/^\d/.test(part)) return numbers++ === 0 ? "DD" : "Y".repeat(part.length);
		return /^(mon|tue|wed|thu|fri|sat|sun)/i.test(part) ? "ddd" : "MMM";
	});
}
function numberSpellings(text, decimal) {
	if (/[０-９]/.test(text)) return ["１２３４"];
	const separator = /\d([^\deE])\d{3}/.exec(text.split(decimal)[0] ?? "")?.[1];
	return [
		text.includes(decimal) && (decimal === "." ? "1234.5" : "1234,5"),
		separator && `1${separator.replace(/\s/, " ").replace("’", "'")}234`,
		text.startsWith("(") && "(1234)",
		text.endsWith("-") && "1234-",
		text.startsWith("−") && "−1234"
	].filter((spelling) => typeof spelling === "string");
}
exports.Spellings = Spellings;

"use strict";
const require_core = require("./core.js");
const require_text = require("./text.js");
// src/formats/text/table/names.ts
const INVISIBLE = /[\s\u200b-\u200f\u202a-\u202e\u2060]/;
function nameIn(cell) {
	let [start, end] = [0, cell.length];
	while (start < end && INVISIBLE.test(cell.charAt(start))) start++;
	while (end > start && INVISIBLE.test(cell.charAt(end - 1))) end--;
	return require_core.cleanName(cell.slice(start, end).replace(/\r+\n?/g, "\n"));
}
function joinedNames(tiers) {
	const width = Math.max(...tiers.map(({ cells }) => cells.length));
	if (width > require_core.LIMITS.columns.most) throw require_core.pastLimit("columns", "Check the delimiter, or split the table.", tiers[0]?.line);
	if (tiers.length === 1) return tiers[0].cells.map(nameIn);
	let left = [];
	return Array.from({ length: width }, (_, index) => {
		const own = tiers.map(({ cells }) => nameIn(cells[index] ?? ""));
		const firstOwn = own.findIndex(Boolean);
		const parts = own.map((part, tier) => tier < firstOwn && left.slice(tier + 1).some(Boolean) ? left[tier] ?? "" : part);
		left = parts;
		return parts.filter((part, tier) => part && part !== parts[tier - 1]).join(" / ");
	});
}
function numberRepeats(names) {
	const taken = new Set(names);
	if (taken.size === names.length) return names;
	const copies = new Map();
	return names.map((name) => {
		let copy = (copies.get(name) ?? 0) + 1;
		while (name && copy > 1 && taken.has(`${name} (${copy})`)) copy++;
		copies.set(name, copy);
		return name && copy > 1 ? `${name} (${copy})` : name;
	});
}
function standInName(index, taken) {
	let name = `column_${index + 1}`;
	while (taken.has(name)) name += "_";
	return name;
}
const isStandIn = (name) => /^column_\d+_*$/.test(name);
function unnamedWarnings(unnamed, line, namedWidth) {
	const [first, ...others] = unnamed;
	if (!first) return [];
	const more = others.length > 0 ? ` So too for ${require_core.count(others.length, "more column")}.` : "";
	return [{
		line,
		message: `Column ${first.index + 1} holds values but has no name, so it is called "${first.name}".${more} Name it, or leave it out (pandas: index=False).`,
		...unnamed.every(({ index }) => index < namedWidth) && { isMinor: true }
	}];
}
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
// src/formats/text/table/rows.ts
const UNTYPED = require_core.Kind.TEXT | require_core.Kind.NULL;
const YEAR = /^\s*(1[5-9]|2[01])\d\d\s*$/;
const PLACEHOLDER = /^\s*([-–—.?*_:]+|n\.?[ad]\.?|nan|nil|none|null|unknown|missing|tb[acd]|#n\/a)\s*$/i;
const isFilled = (cell) => cell.trim() !== "";
const filled = ({ cells }) => cells.reduce((sum, cell) => sum + Number(isFilled(cell)), 0);
const extent = ({ cells }) => cells.findLastIndex(isFilled) + 1;
const lastLineOf = (row) => row.lastLine ?? row.line;
const isRightAbove = (upper, lower) => lastLineOf(upper) + 1 === lower.line;
const isValue = (cell = "") => isFilled(cell) && !PLACEHOLDER.test(cell) && !require_text.classifierFor({}).isNull(cell);
function typedKinds(cell) {
	if (!/[\d０-９]|^\s*(true|false)\s*$/i.test(cell)) return 0;
	const classifier = require_text.classifierFor({});
	const { kinds } = classifier.classify(cell, 0);
	if (!(kinds & UNTYPED)) return kinds;
	const other = classifier.classify(cell, 1).kinds;
	return other & UNTYPED ? 0 : other;
}
const isTyped = (cell) => typedKinds(cell) !== 0;
const isYear = (cell) => YEAR.test(cell);
const isPeriod = (cell) => isYear(cell) || typedKinds(cell) === require_core.Kind.DATE;
function isComment(row) {
	const first = row.cells[0] ?? "";
	return first.startsWith("#") && (/^#([\s#]|.*:\s*$)/.test(first) || filled(row) === 1);
}
const isRule = ({ cells }) => cells.every((cell) => /^\s*([-=_*~+:]{2,}\s*)?$/.test(cell)) && cells.some((cell) => cell.trim().length > 3);
function commonest(numbers) {
	const counts = new Map();
	for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
	return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
const valuesAt = (rows, index) => rows.map(({ cells }) => cells[index] ?? "").filter(isValue);
const areTyped = (values) => values.length > 0 && values.filter(isTyped).length * 5 >= values.length * 4;
function holdsNames({ cells }) {
	const typed = cells.filter(isTyped);
	return typed.length === 0 || typed.length > 1 && !isTyped(cells[0] ?? "") && typed.every(isPeriod);
}
function isAboveValues(rows, at) {
	const below = rows.slice(at + 1, at + 6);
	return rows[at].cells.some((name, index) => isValue(name) && !isTyped(name) && areTyped(valuesAt(below, index)));
}
// src/formats/text/table/headerless.ts
const COMPARED = {
	rows: 20,
	columns: 200
};
const NUMBER = require_core.Kind.WHOLE | require_core.Kind.FRACTION | require_core.Kind.FLOAT | require_core.Kind.PADDED;
function looksLikeData(rows, at) {
	const cells = rows[at].cells.slice(0, COMPARED.columns);
	const isCopy = (row) => cells.every((cell, index) => cell === row.cells[index]);
	const below = rows.slice(at + 1, at + 1 + COMPARED.rows).filter((row) => !isComment(row) && !isCopy(row));
	if (below.length === 0) return cells.filter(isFilled).every(isTyped) && !isSeries(cells) ? true : void 0;
	const signs = cells.map((cell, index) => signOf(cell, valuesAt(below, index)));
	const count = (sign) => signs.filter((each) => each === sign).length;
	if (count("name") > 0) return false;
	if (isSeries(cells) && !below.slice(0, 2).every((row) => isSeries(row.cells))) return false;
	const [periods, typed, texts] = [
		count("period"),
		count("typed value"),
		count("text value")
	];
	if (periods > 0) return typed + texts > periods;
	if (!isFilled(cells[0] ?? "") && valuesAt(below, 0).length === below.length) return false;
	return typed > 0 || texts > 1 && texts * 2 > cells.filter(isFilled).length ? true : void 0;
}
function signOf(cell, values) {
	if (!isValue(cell) || values.length === 0) return "none";
	const kinds = typedKinds(cell);
	if (areTyped(values)) {
		if (!kinds) return "name";
		if (kinds & (require_core.Kind.DATE | require_core.Kind.TIME) && values.every((value) => typedKinds(value) & NUMBER)) return "period";
		const isNear = (value) => /^\s*\d+\s*$/.test(value) && Math.abs(Number(value) - Number(cell)) < 150;
		return isYear(cell) && values.filter(isNear).length * 2 <= values.length ? "period" : "typed value";
	}
	const figures = () => values.filter((value) => typedKinds(value) & NUMBER);
	if (kinds & NUMBER && !isYear(cell) && figures().length * 2 > values.length) return "typed value";
	if (kinds || values.length < 3) return "none";
	if (values.includes(cell)) return "text value";
	const shapes = new Set(values.map(shapeOf));
	if (shapes.size > 1 || /^A?a+$/.test(shapeOf(values[0]))) return "none";
	if (shapes.has(shapeOf(cell))) return "text value";
	return /^[\p{L}_ ]+$/u.test(cell) && /9/.test([...shapes].join()) ? "name" : "none";
}
const shapeOf = (text) => text.trim().replace(/\p{Ll}+/gu, "a").replace(/\p{Lu}/gu, "A").replace(/\d+/g, "9");
function isSeries(cells) {
	const numbers = cells.slice(0, COMPARED.columns).filter(isFilled).map(Number).filter(Number.isFinite);
	const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
	const [step = 0] = steps;
	if (steps.length < 2 || step === 0) return false;
	return steps.every((each) => Math.abs(each - step) < 1e-9) || steps.length > 5 && steps.every((each) => each > 0);
}
// src/formats/text/table/header.ts
const MOST_TIERS = 4;
const ABOUT_THE_FILE = /^(title|report|table|source|notes?|author|account|date|period|version|units?|(generated|exported|created|updated|prepared|printed)\b.*)$/i;
function withTiers(rows, at) {
	let best = {
		start: at,
		end: at + 1
	};
	let fewest = namelessColumns(rows, best);
	if (fewest === 0 && isGroupRow(rows, at - 1)) return {
		start: at - 1,
		end: at + 1
	};
	if (fewest === 1 && isIndexedAboveFigures(rows, at)) return best;
	for (let height = 2; height <= MOST_TIERS && fewest > 0; height++) for (let start = at; start > at - height && start >= 0; start--) {
		const span = {
			start,
			end: start + height
		};
		const nameless = areTiers(rows, span, at) ? namelessColumns(rows, span) : fewest;
		if (nameless < fewest) [best, fewest] = [span, nameless];
	}
	return best;
}
function isGroupRow(rows, at) {
	const [above, row, header] = [
		rows[at - 1],
		rows[at],
		rows[at + 1]
	];
	if (!row || !header || isComment(row) || !isRightAbove(row, header) || extent(row) > extent(header)) return false;
	const headings = row.cells.filter(isFilled).map((cell) => cell.trim());
	const isHeading = (text) => isYear(text) || !/\d{4}|:/.test(text) && !isTyped(text) && text.split(" ").length <= 4;
	if (extent(row) < 2 || !headings.every(isHeading) || ABOUT_THE_FILE.test(headings[0] ?? "")) return false;
	return !(extent(row) === 2 && headings.length === 2) || !(headings.some(isYear) || above && filled(above) > 1);
}
function isIndexedAboveFigures(rows, at) {
	const [label = "", ...figures] = rows[at + 1]?.cells ?? [];
	const years = figures.filter(isYear).map(Number);
	const areApart = years.some((year) => Math.abs(year - years[0]) > 10);
	return !isFilled(rows[at]?.cells[0] ?? "") && isFilled(label) && areApart;
}
function namelessColumns(rows, { start, end }) {
	const names = joinedNames(rows.slice(start, end));
	const below = rows.slice(end, end + 10);
	const width = Math.max(names.length, ...below.slice(0, 1).map(({ cells }) => cells.length));
	const seen = new Set();
	let count = 0;
	for (let index = 0; index < width; index++) {
		const name = names[index];
		if (name ? seen.has(name) : below.some(({ cells }) => isFilled(cells[index] ?? ""))) count++;
		if (name) seen.add(name);
	}
	return count;
}
function areTiers(rows, { start, end }, at) {
	const tiers = rows.slice(start, end);
	if (end >= rows.length || tiers.some((row, index) => index > 0 && !isRightAbove(tiers[index - 1], row))) return false;
	const isHeading = (cell) => !isTyped(cell) || isPeriod(cell);
	const isLone = (row) => filled(row) === 1 && isFilled(row.cells[0] ?? "");
	if (tiers.some((row, index) => start + index !== at && (isComment(row) || isLone(row) || !row.cells.every(isHeading)))) return false;
	return end === at + 1 || looksLikeData(rows, end - 1) === false;
}
function spanOfExpected(rows, guess, expected) {
	const wanted = new Set(expected.filter(({ name }) => !isStandIn(name)).map(({ name }) => nameIn(name).toLowerCase()));
	const namesIn = ({ start, end }) => numberRepeats(joinedNames(rows.slice(start, end))).filter(Boolean);
	const hitsIn = (names) => names.filter((name) => wanted.has(name.toLowerCase()));
	const first = {
		start: guess.start,
		end: Math.max(guess.end, guess.start + 1)
	};
	const hits = hitsIn(namesIn(first));
	if (wanted.size === 0) return void 0;
	if (hits.length === wanted.size) return first;
	let [best, most] = [hits.some((name) => !isTyped(name)) || hits.length * 2 > wanted.size ? first : void 0, hits.length];
	const hasTiers = expected.some(({ name }) => name.includes(" / "));
	let fullRows = 0;
	for (let start = 0; start < rows.length && fullRows <= 1; start++) {
		for (let end = start + 1; end <= Math.min(rows.length, start + (hasTiers ? MOST_TIERS : 1)); end++) {
			const names = namesIn({
				start,
				end
			});
			const count = hitsIn(names).length;
			if (count > most && count * 2 > Math.max(wanted.size, names.length)) [best, most] = [{
				start,
				end
			}, count];
		}
		const row = rows[start];
		if (start >= first.end - 1 && !isComment(row) && filled(row) >= wanted.size) fullRows++;
	}
	return best;
}
function isWideTitle(rows, at) {
	const [row, next] = [rows[at], rows[at + 1]];
	if (!next || filled(next) < 2 || next.cells.some(isTyped) || new Set(next.cells).size < next.cells.length) return false;
	const isWider = row.cells.length > next.cells.length && rows.slice(at + 2).every(({ cells }) => cells.length === next.cells.length);
	const hasFigures = !holdsNames(row) && !isTyped(row.cells[0] ?? "") && filled(next) >= filled(row);
	return (isWider || hasFigures) && isAboveValues(rows, at + 1);
}
// src/formats/text/table/top.ts
function findTop(rows) {
	const [first] = rows;
	if (first && first.cells.length > 1 && rows.every(({ cells }) => cells.length <= first.cells.length) && first.cells.every(isFilled) && !isComment(first)) return 0;
	const plain = rows.filter((row) => !isComment(row));
	const width = commonest(plain.map(extent).filter((cells) => cells > 1));
	const [top] = plain;
	if (!top) return 0;
	if (width < 2) return rows.indexOf(hasLoneTitle(plain) ? plain[1] : top);
	const full = plain.find((row) => filled(row) + Number(!isFilled(row.cells[0] ?? "")) >= width);
	const firstWide = rows.indexOf(plain.find((row) => filled(row) > 1) ?? top);
	const at = full ? rows.indexOf(full) : -1;
	if (!full) return patchyTop(rows, rows.length, width) ?? firstWide;
	const previous = rows[at - 1];
	if (!previous) return at;
	const isBelowGap = !isRightAbove(previous, full);
	const hasNames = holdsNames(full);
	if (isComment(previous) && filled(previous) >= width && !isBelowGap && !hasNames) return at - 1;
	if (at === firstWide) return hasNames || isBelowGap || isComment(previous) || isTitle(previous) ? at : at - 1;
	const isNarrow = plain.slice(0, plain.indexOf(full)).every((row) => extent(row) * 2 <= width);
	if (hasNames && (isBelowGap || isNarrow || isAboveValues(rows, at))) return at;
	return patchyTop(rows, at, width) ?? (isNarrow && isBelowGap ? at : firstWide);
}
function patchyTop(rows, end, width) {
	const at = rows.slice(0, end).findIndex((row) => !isComment(row) && filled(row) > Math.max(1, width / 2));
	if (at < 0) return void 0;
	if (holdsNames(rows[at]) || isAboveValues(rows, at)) return at;
	const above = rows[at - 1];
	return above && filled(above) > 1 && holdsNames(above) && !isComment(above) ? at - 1 : void 0;
}
function isTitle({ cells: [text = "", ...others] }) {
	return others.length === 0 && text.trim().includes(" ") && !/[;|\t,]/.test(text.trim());
}
function hasLoneTitle([title, header, ...rest]) {
	if (!title || !header || !title.cells.join("").trim().includes(" ") || !holdsNames(header)) return false;
	return title.line + 1 < header.line && rest.every((row, index) => row.line === header.line + index + 1);
}
// src/formats/text/table/units.ts
const LONGEST_UNIT = 60;
const UNIT = new RegExp(`^(${`
  [kmµunc]?(g|m|s|l|mol|w|v|a|j|pa|hz)[23²³]? [kmgt]wh? hpa mbar bar psi pp[mbt]v? psu ntu k c f deg(rees?)?(_?[a-z]+)? rad
  h hrs? hours? mins? minutes? secs? seconds? days? weeks? months? years? yrs? utc t tonnes? tons? lbs? oz ft in mi mph kph kn
  knots? ha acres? met(er|re)s? kcal db cfs eur usd gbp chf jpy units? counts? number no\\. pcs percent pct persons? thousands?
  millions? int(eger|32|64)? float(32|64)? double numeric date(time)? y{2,4}\\W?m{2}\\W?d{2}.* \\d+[nds]`.trim().split(/\s+/).join("|")}|[([].*[)\\]]|\\D*[%°€£$‰]\\D*|[a-zµ]{1,5}[23²³]?( ?/ ?[a-zµ]{1,5}\\^?[23²³]?)+)$`, "i");
function isUnitsRow(rows, at, names, hints) {
	const row = rows[at];
	const below = rows.slice(at + 1, at + 11);
	if (row && isRule(row)) return true;
	if (!row || row.cells.some(isTyped)) return false;
	const types = new Map(hints.expected?.map(({ name, type }) => [name, type]));
	const isAboveTypedColumn = (cell, index) => isValue(cell) && !/^(Utf8|Null|)$/.test(types.get(names[index] ?? "") ?? "");
	if (hints.expectedLayout?.units && row.cells.some(isAboveTypedColumn)) return true;
	if (below.length < 2) return false;
	const classifier = require_text.classifierFor({ nullValues: hints.nullValues });
	const words = row.cells.flatMap((cell, index) => {
		if (!isValue(cell) || classifier.isNull(cell)) return [];
		const values = valuesAt(below, index);
		return areTyped(values) && !values.includes(cell) ? [{
			word: cell.trim(),
			name: names[index]
		}] : [];
	});
	if (words.length === 0) return false;
	if (hints.expectedLayout?.units) return true;
	const looksLikeUnits = words.filter(({ word }) => word.length <= LONGEST_UNIT && UNIT.test(word)).length * 2 >= words.length;
	const isExpected = words.some(({ name = "" }) => types.has(name));
	return looksLikeUnits || !isExpected && new Set(words.map(({ word }) => word)).size > 1;
}
// src/formats/text/table/layout.ts
const SET_HEADER = `Set "header" (--header) to the header's line, or to false if there is none.`;
function findLayout(rows, hints) {
	const { start, end } = findHeader(rows, hints);
	const tiers = rows.slice(start, end);
	const [top] = tiers;
	const joined = top ? joinedNames(tiers) : [];
	const numbered = numberRepeats(joined);
	const own = top && numbered;
	const { dataLine } = hints;
	const hasUnits = own && hints.header === void 0 && !dataLine && isUnitsRow(rows, end, own, hints);
	const firstData = dataLine ? Math.max(end, rows.filter(({ line }) => line < dataLine).length) : end + Number(hasUnits === true);
	const leftOut = [...linesOf("preamble", rows.slice(0, top ? start : firstData)), ...linesOf("units", top ? rows.slice(end, firstData) : [])];
	const layout = { header: top?.line ?? 0 };
	if (tiers.length > 1) layout.headerRows = tiers.length;
	if (top && start > 0 && rows.slice(0, start).every(isComment)) layout.comments = true;
	if (top && firstData > end) layout.units = true;
	if (own && wasHeaderless(own, hints)) layout.byPosition = true;
	const columns = own ? namedColumns(own, layout.byPosition && hints.expected) : unnamedColumns(rows.slice(firstData), hints);
	const written = tiers.length === 1 && top ? top.cells : [];
	return {
		...columns,
		headerLine: top?.line ?? 0,
		firstData,
		layout,
		paddedNames: written.flatMap((cell, index) => isPaddedName(cell) ? [[columns.names[index], cell]] : []),
		repeats: numbered.filter((name, index) => name !== joined[index]),
		leftOut,
		warnings: hints.header === void 0 ? preambleWarnings(rows.slice(0, start), rows[start]) : []
	};
}
function findHeader(rows, { header, expected = [], expectedLayout }) {
	const pinned = require_core.headerLines(header);
	if (pinned?.first) return {
		start: 0,
		end: Math.max(1, rows.filter(({ line }) => line <= pinned.last).length)
	};
	const firstPlain = rows.findIndex((row) => !isComment(row));
	if (pinned) return noHeaderAt(Math.max(0, firstPlain));
	let top = findTop(rows);
	if (isWideTitle(rows, top)) top++;
	const guess = looksLikeData(rows, top) ?? expectedLayout?.header === 0 ? noHeaderAt(top) : withTiers(rows, top);
	return spanOfExpected(rows, guess, expected) ?? guess;
}
const noHeaderAt = (at) => ({
	start: at,
	end: at
});
function linesOf(kind, rows) {
	const [first, last] = [rows[0], rows.at(-1)];
	return first && last ? [{
		kind,
		firstLine: first.line,
		lastLine: lastLineOf(last)
	}] : [];
}
function isPaddedName(cell) {
	const name = nameIn(cell);
	const written = cell.normalize("NFC");
	return name !== "" && (written[0] !== name[0] || written.at(-1) !== name.at(-1));
}
function wasHeaderless(names, { expected = [], expectedLayout }) {
	if (expectedLayout?.header !== 0 && !expectedLayout?.byPosition) return false;
	return expected.length === names.findLastIndex(Boolean) + 1 && expected.every(({ name }) => isStandIn(name));
}
function namedColumns(names, standIns) {
	const namedWidth = names.findLastIndex(Boolean) + 1;
	return {
		names: standIns ? names.map((_, index) => standIns[index]?.name ?? "") : names,
		namedWidth
	};
}
function unnamedColumns(rows, { header, expected = [], expectedLayout }) {
	const width = commonest(rows.map(({ cells }) => cells.length));
	const usual = rows.filter(({ cells }) => cells.length === width);
	const namedWidth = Math.max(0, ...usual.map(extent));
	const hadHeader = Boolean(expectedLayout?.header) && expected.length === namedWidth;
	const isByPosition = header !== void 0 || expectedLayout?.header === 0 || hadHeader;
	return {
		names: joinedNames(usual.slice(0, 1)).map((_, index) => isByPosition && expected[index]?.name || ""),
		namedWidth
	};
}
function preambleWarnings(above, top) {
	const wide = above.filter((row) => !isComment(row) && filled(row) > Math.max(2, filled(top) / 2) && row.cells.some(isTyped));
	if (wide.length < 3) return [];
	const message = `The table was taken to start on line ${top.line}, and the lines above it were not checked. ${SET_HEADER}`;
	return [{
		line: wide[0]?.line,
		message
	}];
}
// src/formats/text/table/describe.ts
function describeTable(written, start, footer, { columns, named = [] }, settings) {
	const layout = Object.assign(written, start.layout);
	if (start.headerLine && start.names.includes("")) layout.gaps = start.names.flatMap((name, at) => name ? [] : at);
	if (footer.length + start.leftOut.length + start.repeats.length === 0 && settings.skipsSpellings) return { layout };
	if (footer.length > 0) layout.footer = true;
	const spellings = new Spellings(layout, settings);
	for (const [name, padded] of start.paddedNames) spellings.addName(name, padded);
	for (let at = 0; at < named.length && !settings.skipsSpellings; at++) spellings.addValues(columns[at], named[at].stats);
	if (start.repeats.length > 0) {
		const repeats = new Set(start.repeats);
		for (const column of columns) if (repeats.has(column.name)) column.repeats = true;
	}
	const leftOut = [...start.leftOut, ...linesOf("footer", footer)];
	return {
		layout: spellings.finish(),
		...leftOut.length > 0 && { leftOut }
	};
}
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
exports.SET_HEADER = SET_HEADER;
exports.Spellings = Spellings;
exports.commonest = commonest;
exports.describeTable = describeTable;
exports.extent = extent;
exports.filled = filled;
exports.findFooter = findFooter;
exports.findLayout = findLayout;
exports.findTop = findTop;
exports.holdsNames = holdsNames;
exports.isAboveValues = isAboveValues;
exports.isComment = isComment;
exports.isFilled = isFilled;
exports.isStandIn = isStandIn;
exports.isTyped = isTyped;
exports.lastLineOf = lastLineOf;
exports.mayBeFooter = mayBeFooter;
exports.nameIn = nameIn;
exports.standInName = standInName;
exports.unnamedWarnings = unnamedWarnings;

"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_reader = require("./reader.js");
const require_text = require("./text.js");
const require_table = require("./table3.js");
const require_pins = require("./pins.js");
const require_check = require("./check.js");
const require_saxes$1 = require("./saxes.js");
let node_path = require("node:path");
const require_faults = require("./faults.js");
const require_zip = require("./zip.js");
// src/formats/binary/xlsx/columns.ts
const NULL = require_text.ofKind(require_core.Kind.NULL);
async function gatherStats(table, options) {
	const columnStats = new AllStats(options);
	const { names, headerLine } = table.start;
	const expected = new Set(options.expected?.map(({ name }) => name));
	for (const [index, name] of names.entries()) if (name || expected.has(table.nameAt(index))) columnStats.at(index);
	const headed = new Set(columnStats.byIndex.keys());
	for await (const rows of table.body) {
		for (const row of rows) columnStats.add(row);
		if (options.headerOnly) break;
	}
	const inOrder = [...columnStats.byIndex].sort(([a], [b]) => a - b);
	const named = inOrder.map(([index, stats]) => ({
		name: table.nameAt(index),
		stats
	}));
	const unnamed = inOrder.map(([index]) => ({
		index,
		name: table.nameAt(index)
	})).filter(({ index, name }) => headerLine > 0 && !headed.has(index) && !expected.has(name));
	const warnings = require_table.unnamedWarnings(unnamed, headerLine, names.findLastIndex(Boolean) + 1);
	if (options.headerOnly) return {
		columns: named.map(({ name }) => ({
			name,
			type: "Null",
			nullable: true
		})),
		warnings
	};
	const settled = require_text.inferColumns(named, {
		expected: options.expected,
		rows: columnStats.rows
	});
	return {
		columns: settled.columns,
		named,
		warnings: [...warnings, ...settled.warnings]
	};
}
var AllStats = class {
	byIndex = new Map();
	classifier;
	gapless = [];
	dateLengths = [];
	rows = 0;
	firstLine = 0;
	constructor(options) {
		this.classifier = require_text.classifierFor(options);
	}
	at(index) {
		let stats = this.byIndex.get(index);
		if (stats) return stats;
		stats = new require_text.ColumnStats(this.classifier);
		this.byIndex.set(index, stats);
		if (this.rows > 1) stats.add(NULL, this.firstLine, "");
		else this.gapless.push(index);
		return stats;
	}
	add({ line, cells }) {
		if (this.rows++ === 0) this.firstLine = line;
		for (const cell of cells) this.addCell(this.at(cell.index), cell, line);
		let [at, hasAll] = [0, true];
		for (const index of this.gapless) {
			while (at < cells.length && cells[at].index < index) at++;
			hasAll &&= cells[at]?.index === index;
		}
		if (hasAll) return;
		const present = new Set(cells.map(({ index }) => index));
		for (const index of this.gapless) if (!present.has(index)) this.at(index).add(NULL, line, "");
		this.gapless = this.gapless.filter((index) => present.has(index)).sort((a, b) => a - b);
	}
	addCell(stats, cell, line) {
		const { text, kind, index } = cell;
		if (kind === "date") {
			const [known, length] = [this.dateLengths[index] ?? 0, 1 << text.length];
			if (known & length) return;
			this.dateLengths[index] = known | length;
		}
		const values = kind === "missing" ? NULL : isPlainNumber(cell, this.classifier) && require_text.plainNumber(text);
		if (values) stats.add(values, line, text);
		else stats.addText(text, line, kind === "date" ? require_core.DATE_CELLS : void 0);
	}
};
function isPlainNumber({ text, kind }, classifier) {
	return kind === "number" && !classifier.isNull(text) && !(classifier.hasCompactDates && /^\d+$/.test(text));
}
// src/formats/binary/xlsx/xml.ts
var import_saxes = require_saxes$1.require_saxes();
const STEP = 2048;
const HARMLESS = /^(disallowed character|malformed character entity|an XML declaration must be at the start.*)\.$/;
const tooLong = () => require_core.pastLimit("cellCharacters", "Shorten it.");
const damaged = () => new require_core.BadFileError("The workbook is damaged. Open it in a spreadsheet and save it again.");
const USUAL_TEXT = "[^<&]*(?:&(?:amp|lt|gt|quot|apos);[^<&]*)*";
const ENTITIES = {
	"&amp;": "&",
	"&lt;": "<",
	"&gt;": ">",
	"&quot;": "\"",
	"&apos;": "'"
};
const unescaped = (text) => text.includes("&") ? text.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity) : text;
const withoutPrefix = (name) => name.slice(name.indexOf(":") + 1);
async function parseXml(part, handler) {
	for await (const _ of streamXml(part, handler));
}
async function* streamXml(part, handler) {
	const parser = new import_saxes.SaxesParser({
		position: false,
		xmlns: false
	});
	let [text, depth, sinceTag] = [
		"",
		0,
		0
	];
	const { shortcut } = handler;
	const endTag = `</${shortcut?.element}>`;
	let [fed, closedAt] = [0, -1];
	const addText = (more) => {
		text += more;
	};
	parser.on("text", addText);
	parser.on("cdata", addText);
	parser.on("opentag", ({ name, attributes }) => {
		if (++depth > require_core.LIMITS.depth.most) throw require_core.pastLimit("depth", "Save the workbook again.");
		text = "";
		sinceTag = 0;
		handler.open(withoutPrefix(name), attributes);
	});
	parser.on("closetag", ({ name }) => {
		depth--;
		handler.close?.(withoutPrefix(name), text);
		if (name === shortcut?.element) closedAt = parser.position;
		text = "";
		sinceTag = 0;
	});
	parser.on("error", ({ message }) => {
		if (!HARMLESS.test(message)) throw damaged();
	});
	let decoder;
	for await (const chunk of part.chunks()) {
		decoder ??= new TextDecoder(require_core.encodingByMark(chunk));
		const xml = decoder.decode(chunk, { stream: true });
		for (let at = 0; at < xml.length;) {
			if (shortcut && closedAt === fed) at = shortcut.take(xml, at);
			let step = xml.slice(at, at + STEP);
			if (step.includes(endTag)) step = step.slice(0, step.indexOf(endTag) + endTag.length);
			at += step.length;
			fed += step.length;
			sinceTag += step.length;
			parser.write(step);
			if (sinceTag > require_core.LIMITS.cellCharacters.most) throw tooLong();
			if (handler.isFull) yield;
		}
		yield;
	}
	parser.close();
}
// src/formats/binary/xlsx/numbers.ts
const BUILT_IN = [
	[
		14,
		17,
		"date"
	],
	[
		18,
		21,
		"time"
	],
	[
		22,
		22,
		"timestamp"
	],
	[
		27,
		31,
		"date"
	],
	[
		32,
		35,
		"time"
	],
	[
		36,
		36,
		"date"
	],
	[
		45,
		45,
		"time"
	],
	[
		47,
		47,
		"time"
	],
	[
		50,
		58,
		"date"
	],
	[
		71,
		74,
		"date"
	],
	[
		75,
		76,
		"time"
	],
	[
		77,
		77,
		"timestamp"
	],
	[
		81,
		81,
		"date"
	]
];
const MOST = {
	styles: 1e6,
	codeLength: 1e3,
	dates: 1e5
};
async function readDisplays(part) {
	const custom = new Map();
	const ids = [];
	let section = "";
	const open = (name, attributes) => {
		const id = () => Number(attributes.numFmtId);
		if (name === "numFmts" || name === "cellXfs") section = name;
		else if (name === "numFmt" && section === "numFmts") custom.set(id(), displayOf(attributes.formatCode ?? ""));
		else if (name === "xf" && section === "cellXfs") ids.push(id());
		if (ids.length + custom.size > MOST.styles) throw damaged();
	};
	const close = (name) => {
		if (name === section) section = "";
	};
	if (part) await parseXml(part, {
		open,
		close
	});
	return ids.map((id) => custom.get(id) ?? BUILT_IN.find(([first, last]) => id >= first && id <= last)?.[2] ?? "number");
}
function displayOf(code) {
	const unquoted = code.slice(0, MOST.codeLength).replace(/"[^"]*"|[\\_*]./g, "");
	if (/\[(h+|m+|s+)\]/i.test(unquoted)) return "number";
	const letters = unquoted.replace(/\[[^\]]*\]|general|am\/pm/gi, "");
	const hasTime = /[hs]/i.test(letters);
	const hasDate = /[dy]|mmm/i.test(letters) || !hasTime && /m/i.test(letters);
	if (/[0#?]/.test(letters.replace(/s[.,]0+/gi, ""))) return "number";
	return hasDate ? hasTime ? "timestamp" : "date" : hasTime ? "time" : "number";
}
const UNIX_EPOCH = {
	from1900: 25569,
	from1904: 24107
};
const YEAR_10000_MS = 2534023008e5;
function spellMoment(serial, display, is1904) {
	const epoch = is1904 ? UNIX_EPOCH.from1904 : UNIX_EPOCH.from1900 - (serial > 0 && serial < 60 ? 1 : 0);
	const milliseconds = Math.round((serial - epoch) * require_check.DAY_MS);
	if (!(serial > -693593 && milliseconds < YEAR_10000_MS)) return void 0;
	const day = Math.floor(milliseconds / require_check.DAY_MS);
	const sinceMidnight = milliseconds - day * require_check.DAY_MS;
	if (display === "time") return spellTime(sinceMidnight);
	if (dates.size > MOST.dates) dates.clear();
	const date = require_core.obtain(dates, day, () => new Date(milliseconds).toISOString().slice(0, 10));
	return display === "date" && sinceMidnight === 0 ? date : `${date}T${spellTime(sinceMidnight)}`;
}
const dates = new Map();
const TWO_DIGITS = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, "0"));
function spellTime(milliseconds) {
	const seconds = Math.floor(milliseconds / 1e3);
	const clock = `${TWO_DIGITS[Math.floor(seconds / 3600)]}:${TWO_DIGITS[Math.floor(seconds / 60) % 60]}:${TWO_DIGITS[seconds % 60]}`;
	return milliseconds % 1e3 === 0 ? clock : `${clock}.${String(milliseconds % 1e3).padStart(3, "0")}`;
}
function asDisplayed(iso, display) {
	const [date = "", time] = iso.split("T");
	if (time === void 0) return iso;
	if (display === "time") return time;
	return display === "date" && !/[1-9]/.test(time) ? date : iso;
}
const LONG_FRACTION = /^-?[1-9]\d{0,13}\.\d+$/;
const WHOLE = /^-?(?:0|[1-9]\d*)$/;
const SHORTEST_FORM = /^-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/;
function spellNumber(stored) {
	if ((stored.length <= 15 ? SHORTEST_FORM : WHOLE).test(stored)) return stored;
	if (stored.length > 16 && LONG_FRACTION.test(stored)) {
		const last = stored[0] === "-" ? 16 : 15;
		const digit = Number(stored[last]) + Number((stored[last + 1] ?? "") >= "5");
		if (digit > 0 && digit < 10) return stored.slice(0, last) + digit;
	}
	const value = Number(stored);
	if (Number.isNaN(value)) return stored;
	const text = String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(15)));
	const [, sign, first, rest = "", places] = /^(-?)(\d)(?:\.(\d+))?e-(\d|1[0-5])$/.exec(text) ?? [];
	return places ? `${sign}0.${"0".repeat(Number(places) - 1)}${first}${rest}` : text;
}
// src/formats/binary/xlsx/strings.ts
const MOST_BYTES = require_core.LIMITS.sharedStrings.most;
const USUAL_STRING = new RegExp(String.raw`\s*<si><t(?: xml:space="preserve")?>(${USUAL_TEXT})</t></si>`, "y");
const OFFSET_BYTES = Uint32Array.BYTES_PER_ELEMENT;
var RichText = class {
	text = "";
	isPhonetic = false;
	open(name) {
		if (name === "rPh") this.isPhonetic = true;
	}
	close(name, text) {
		if (name === "rPh") this.isPhonetic = false;
		else if (name === "t" && !this.isPhonetic) this.text += text;
		if (this.text.length > require_core.LIMITS.cellCharacters.most) throw tooLong();
	}
	take() {
		const { text } = this;
		this.text = "";
		return withControls(text);
	}
};
function withControls(text) {
	const plain = text.includes("_x") ? text.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))) : text;
	return plain.includes("\r") ? plain.replace(/\r\n?/g, "\n") : plain;
}
async function readSharedStrings(part) {
	const capacity = Math.min(3 * (part?.size ?? 0), MOST_BYTES);
	const bytes = Buffer.allocUnsafeSlow(capacity);
	const ends = new Uint32Array(Math.floor(capacity / OFFSET_BYTES) + 1);
	let [count, used] = [0, 0];
	const rich = new RichText();
	const add = (text) => {
		if (used + Buffer.byteLength(text) + count * OFFSET_BYTES > MOST_BYTES) throw require_core.pastLimit("sharedStrings", "Split it, or save it as CSV.");
		used += bytes.write(text, used);
		ends[++count] = used;
	};
	const close = (name, content) => name === "si" ? add(rich.take()) : rich.close(name, content);
	const take = (xml, from) => {
		let at = from;
		USUAL_STRING.lastIndex = from;
		for (let match = USUAL_STRING.exec(xml); match; match = USUAL_STRING.exec(xml)) {
			add(withControls(unescaped(match[1])));
			at = USUAL_STRING.lastIndex;
		}
		return at;
	};
	if (part) await parseXml(part, {
		open: (name) => rich.open(name),
		close,
		shortcut: {
			element: "si",
			take
		}
	});
	return (index) => {
		if (!(Number.isInteger(index) && index >= 0 && index < count)) throw damaged();
		return bytes.toString("utf8", ends[index], ends[index + 1]);
	};
}
// src/formats/binary/xlsx/rows.ts
const MOST_COLUMNS = 16384;
const BATCH_CHARACTERS = 1 << 20;
const LETTER_A = 65;
const USUAL_ROW = /\s*<row r="(\d+)"(?: [\w:]+="[^"<]*")*>/y;
const USUAL_CELL = new RegExp(String.raw`<c r="([A-Z]+)\d+"(?: s="(\d+)")?(?: t="(\w+)")?(?: ?/>|>(<f(?: \w+="[^"<]*")*(?: ?/>|>[^<]*</f>))?` + `(?:<v>(${USUAL_TEXT})</v>|<is><t(?: xml:space="preserve")?>(${USUAL_TEXT})</t></is>)?</c>)`, "y");
const ROW_END = "</row>";
async function* rowsOf(part, workbook, warnings) {
	const reader = new RowReader(workbook, warnings);
	for await (const _ of streamXml(part, reader)) yield reader.take();
}
var RowReader = class {
	workbook;
	warnings;
	isFull = false;
	shortcut = {
		element: "row",
		take: (xml, from) => this.takeUsualRows(xml, from)
	};
	rows = [];
	batchLength = 0;
	row = {
		line: 0,
		cells: []
	};
	rowLength = 0;
	isInData = false;
	index = -1;
	style = 0;
	type = "n";
	value = "";
	hasFormula = false;
	inline = new RichText();
	warned = new Set();
	constructor(workbook, warnings) {
		this.workbook = workbook;
		this.warnings = warnings;
	}
	take() {
		this.batchLength = 0;
		this.isFull = false;
		return this.rows.splice(0);
	}
	open(name, attributes) {
		if (name === "sheetData") this.isInData = true;
		else if (!this.isInData) return;
		else if (name === "c") this.openCell(attributes.r, attributes.s, attributes.t);
		else if (name === "row") this.openRow(attributes.r);
		else if (name === "f") this.hasFormula = true;
		else this.inline.open(name);
	}
	close(name, text) {
		if (name === "sheetData") this.isInData = false;
		else if (!this.isInData) return;
		else if (name === "v") this.value = text;
		else if (name === "c") this.closeCell(this.inline.take());
		else if (name !== "row") this.inline.close(name, text);
		else this.closeRow();
	}
	takeUsualRows(xml, from) {
		let at = from;
		while (this.isInData && !this.isFull) {
			USUAL_ROW.lastIndex = at;
			const row = USUAL_ROW.exec(xml);
			if (!row) break;
			this.openRow(row[1]);
			let end = USUAL_ROW.lastIndex;
			USUAL_CELL.lastIndex = end;
			for (let cell = USUAL_CELL.exec(xml); cell; cell = USUAL_CELL.exec(xml)) {
				end = USUAL_CELL.lastIndex;
				this.openCell(cell[1], cell[2], cell[3]);
				this.hasFormula = cell[4] !== void 0;
				if (cell[5]) this.value = this.type === "n" ? cell[5] : unescaped(cell[5]);
				this.closeCell(cell[6] ? withControls(unescaped(cell[6])) : "");
			}
			if (!xml.startsWith(ROW_END, end)) break;
			this.closeRow();
			at = end + 6;
		}
		return at;
	}
	closeRow() {
		if (this.row.cells.length === 0) return;
		this.rows.push(this.row);
		this.batchLength += this.rowLength;
		this.isFull = this.batchLength > BATCH_CHARACTERS;
	}
	openRow(reference) {
		const line = Number(reference ?? this.row.line + 1);
		if (!Number.isSafeInteger(line) || line < 1) throw damaged();
		this.row = {
			line,
			cells: []
		};
		this.rowLength = 0;
		this.index = -1;
	}
	openCell(reference, style, type = "n") {
		this.index = reference ? columnIndex(reference) : this.index + 1;
		if (this.index < 0 || this.index >= MOST_COLUMNS || this.row.cells.length >= MOST_COLUMNS) throw damaged();
		this.style = style === void 0 ? 0 : Number(style);
		this.type = type;
		this.value = "";
		this.hasFormula = false;
	}
	closeCell(inline) {
		const cell = this.cell(inline);
		this.rowLength += cell.text.length;
		if (this.rowLength > require_core.LIMITS.recordBytes.most) throw require_core.pastLimit("recordBytes", "Shorten the row.", this.row.line);
		if (cell.kind !== "text" || require_table.isFilled(cell.text)) this.row.cells.push(cell);
	}
	cell(inline) {
		const { index, value, type, workbook } = this;
		if (type === "inlineStr" || type === "str") return {
			index,
			text: inline || withControls(value),
			kind: "text"
		};
		if (!require_table.isFilled(value)) return this.hasFormula ? this.uncalculated() : {
			index,
			text: inline,
			kind: "text"
		};
		if (type === "s") return {
			index,
			text: workbook.sharedString(Number(value)),
			kind: "text"
		};
		if (type === "b") return {
			index,
			text: String(/1|true/i.test(value)),
			kind: "text"
		};
		if (type === "e") return this.error();
		const display = workbook.displays[this.style] ?? "number";
		const iso = type === "d" ? asDisplayed(value.replace(/Z$/, ""), display) : display !== "number" && spellMoment(Number(value), display, workbook.is1904);
		if (!iso) return {
			index,
			text: spellNumber(value),
			kind: "number"
		};
		return {
			index,
			text: iso,
			kind: "date",
			hidesTime: display === "date" && iso.includes("T")
		};
	}
	error() {
		const cause = `holds the error ${require_core.shorten(this.value, 20)}, which was read as empty.`;
		if (this.value !== "#N/A") this.warnOnce("error", `${cause} Fix its formula, and any like it.`);
		return {
			index: this.index,
			text: this.value,
			kind: "missing"
		};
	}
	uncalculated() {
		this.warnOnce("formula", `has a formula but no stored result, so it was read as empty. Open the workbook in a spreadsheet and save it.`);
		return {
			index: this.index,
			text: "",
			kind: "missing"
		};
	}
	warnOnce(topic, message) {
		if (this.warned.has(topic)) return;
		this.warned.add(topic);
		const { line } = this.row;
		this.warnings.push({
			line,
			message: `Cell ${columnLetters(this.index)}${line} ${message}`
		});
	}
};
function columnIndex(reference) {
	let number = 0;
	for (let at = 0; at < reference.length && reference.charCodeAt(at) >= LETTER_A; at++) number = number * 26 + (reference.charCodeAt(at) & 31);
	return number - 1;
}
function columnLetters(index) {
	const last = String.fromCharCode(LETTER_A + index % 26);
	return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}
// src/formats/binary/xlsx/table.ts
const SAMPLE = {
	rows: 100,
	cells: 2e4,
	characters: 1 << 20
};
const NOTES_SHEET = /^\W*(notes?|read[ _-]?me|about|info(rmation)?|cover([ _]?(sheet|page))?|meta[ _]?data|instructions)\W*$/i;
async function openTable(batches, options, sheetName) {
	const pinned = require_core.headerLines(options.header)?.first;
	const firstLine = (pinned === 0 ? options.dataLine : pinned) ?? 0;
	const head = [];
	let isEmpty = true;
	while (sampleOf(head).length === head.length) {
		const batch = await batches.next();
		if (batch.done) break;
		isEmpty &&= batch.value.length === 0;
		for (const row of batch.value) if (row.line >= firstLine) head.push(row);
	}
	if (isEmpty) return void 0;
	if (!head[0] || pinned && head[0].line !== pinned) throw new require_core.BadFileError(`The header is set to row ${firstLine}, which is blank. Correct "header" (--header).`, firstLine);
	const sample = sampleOf(head);
	const margin = Math.min(...sample.flatMap(({ cells }) => cells[0]?.index ?? []));
	const rows = sample.map((row) => spread(row, margin));
	const found = require_table.findLayout(rows, options);
	const names = [...new Array(margin).fill(""), ...found.names];
	const taken = new Set(names);
	const positional = (index) => pinned === 0 ? options.expected?.[index - margin]?.name : void 0;
	const footer = [];
	async function* body() {
		const isData = ({ line }) => line >= (options.dataLine ?? 0);
		let waiting = head.slice(found.firstData).filter(isData);
		if (options.headerOnly) yield waiting;
		for (let batch = await batches.next(); !batch.done; batch = await batches.next()) {
			waiting = waiting.concat(batch.value.filter(isData));
			yield waiting.splice(0, waiting.length - tailLength(waiting));
		}
		const tail = waiting.slice(waiting.length - tailLength(waiting)).map((row) => spread(row, margin));
		const dataRows = waiting.length - tail.length + require_table.findFooter(tail, found.namedWidth, options);
		footer.push(...waiting.slice(dataRows).map((row) => spread(row, 0)));
		yield waiting.slice(0, dataRows);
	}
	const nameAt = (index) => names[index] || (positional(index) ?? require_table.standInName(index, taken));
	const dates = new Set(options.expected?.filter(({ type }) => type === "Date32" || type === "Date64").map(({ name }) => name));
	return {
		start: {
			...found,
			names
		},
		nameAt,
		isNotes: pinned === void 0 && sample.length === head.length && areNotes(rows, sheetName),
		body: dates.size > 0 ? withoutHiddenTimes(body(), (index) => dates.has(nameAt(index))) : body(),
		footer
	};
}
async function* withoutHiddenTimes(batches, isDateAt) {
	for await (const rows of batches) {
		for (const { cells } of rows) for (const cell of cells) if (cell.hidesTime && isDateAt(cell.index)) cell.text = cell.text.replace(/T.*/, "");
		yield rows;
	}
}
function areNotes(rows, sheetName) {
	const width = Math.max(...rows.map(require_table.filled));
	if (NOTES_SHEET.test(sheetName) && width <= 2) return !require_table.isAboveValues(rows, 0);
	const [first = "", ...others] = rows.map(({ cells }) => cells.join("").trim());
	const wordsIn = (text) => text.split(/\s+/).length;
	const isSentence = wordsIn(first) > 3 || wordsIn(first) > 1 && /\d{4}|: /.test(first);
	return width === 1 && (others.length === 0 || isSentence && 2 * others.filter((text) => wordsIn(text) > 2).length >= others.length);
}
const tailLength = (rows) => sampleOf(rows.slice(-SAMPLE.rows).reverse()).length;
function sampleOf(rows) {
	let [cells, characters] = [0, 0];
	const end = rows.findIndex((row, index) => {
		const isFull = index >= SAMPLE.rows || index >= 3 && (cells > SAMPLE.cells || characters > SAMPLE.characters);
		cells += row.cells.at(-1)?.index ?? 0;
		for (const { text } of row.cells) characters += text.length;
		return isFull;
	});
	return end < 0 ? rows : rows.slice(0, end);
}
function spread({ line, cells }, margin) {
	const texts = [];
	for (const { index, text } of cells) if (index >= margin) texts[index - margin] = text;
	return {
		line,
		cells: Array.from(texts, (text) => text ?? "")
	};
}
// src/formats/binary/xlsx/workbook.ts
const OLE_MAGIC = Buffer.from("d0cf11e0a1b11ae1", "hex");
const MOST_LINKS = 1e5;
async function openWorkbook(source) {
	if (OLE_MAGIC.equals(await source.read(0, OLE_MAGIC.length))) throw await explainOle(source);
	const archive = await require_zip.openArchive(source);
	const path = pathOf(await readLinks(archive, ""), "officeDocument") ?? "xl/workbook.xml";
	const main = partAt(archive, path);
	if (main && path.endsWith(".bin")) throw new require_core.BadFileError("It is a binary .xlsb workbook. Save it as .xlsx.");
	if (!main) throw notWorkbook(archive);
	const links = await readLinks(archive, path);
	const sheets = new Map();
	let [isWorkbook, is1904] = [false, false];
	await parseXml(main, { open(name, attributes) {
		isWorkbook ||= name === "workbook";
		if (!isWorkbook) throw notWorkbook(archive);
		if (name === "workbookPr") is1904 ||= /^(1|true)$/.test(attributes.date1904 ?? "");
		const id = name === "sheet" ? idOf(attributes) : void 0;
		const link = id ? links.get(id) : void 0;
		if (!id || link && link.kind !== "worksheet") return;
		const part = link && partAt(archive, link.path);
		if (!part || sheets.has(link.path.toLowerCase())) throw damaged();
		sheets.set(link.path.toLowerCase(), {
			name: withControls(attributes.name ?? ""),
			part
		});
	} });
	const strings = await readSharedStrings(partAt(archive, pathOf(links, "sharedStrings") ?? "xl/sharedStrings.xml"));
	return {
		sheets: [...sheets.values()],
		sharedString: metered(strings, await source.size()),
		displays: await readDisplays(partAt(archive, pathOf(links, "styles") ?? "xl/styles.xml")),
		is1904
	};
}
const partAt = (archive, path) => archive.get(path.toLowerCase());
function metered(strings, fileSize) {
	let characters = 0;
	return (index) => {
		const text = strings(index);
		characters += text.length;
		require_faults.checkExpansion(fileSize, characters);
		return text;
	};
}
const idOf = (attributes) => Object.entries(attributes).find(([key]) => withoutPrefix(key) === "id")?.[1];
const pathOf = (links, kind) => [...links.values()].find((link) => link.kind === kind)?.path;
async function readLinks(archive, from) {
	const folder = node_path.posix.dirname(from);
	const part = partAt(archive, node_path.posix.join(folder, "_rels", `${node_path.posix.basename(from)}.rels`));
	const links = new Map();
	const open = (name, attributes) => {
		if (name !== "Relationship") return;
		const path = node_path.posix.resolve("/", folder, (attributes.Target ?? "").replaceAll("\\", "/")).slice(1);
		links.set(attributes.Id ?? "", {
			kind: node_path.posix.basename(attributes.Type ?? ""),
			path
		});
		if (links.size > MOST_LINKS) throw damaged();
	};
	if (part) await parseXml(part, { open });
	return links;
}
function notWorkbook(archive) {
	if (partAt(archive, "content.xml")) return new require_core.BadFileError("It is an OpenDocument file. Save it as .xlsx.");
	return new require_core.BadFileError("It is a zip archive, but not an Excel workbook. Unpack it and check the files inside.");
}
async function explainOle(source) {
	const header = Buffer.concat([await source.read(0, 512)], 512);
	const sectorSize = header.readUInt16LE(30) === 12 ? 4096 : 512;
	const offset = Math.min((header.readUInt32LE(48) + 1) * sectorSize, await source.size() - 1);
	const directory = require_core.asBuffer(await source.read(offset, 4096));
	if (["Encrypt", "DataSpaces"].some((name) => directory.includes(name, 0, "utf16le"))) return require_zip.encrypted();
	return new require_core.BadFileError("It is a workbook in the old .xls format. Save it as .xlsx.");
}
// src/formats/binary/xlsx/index.ts
var xlsx_exports = require_rolldown_runtime.__exportAll({
	batches: () => batches,
	read: () => read
});
async function read(source, options) {
	const workbook = await openWorkbook(source);
	const results = await require_reader.readEachTable(workbook.sheets, options, (sheet) => readSheet(sheet, workbook, forSheet(options, sheet)).catch((error) => {
		throw error instanceof require_core.BadFileError && !options.onBadTable ? new require_core.BadFileError(`In sheet "${sheet.name}": ${error.message}`, error.line) : error;
	}));
	const found = results.filter((each) => each !== void 0);
	if (found.length === 0 && results.length === workbook.sheets.length) throw new require_core.BadFileError("Every sheet of the workbook is empty. Check the job that wrote it.");
	const tables = found.filter(({ isNotes }) => !isNotes);
	return (tables.length > 0 ? tables : found).map(({ scan }) => scan);
}
const forSheet = (options, { name }) => ({
	...options,
	expected: options.expectedIn?.(name) ?? options.expected,
	expectedLayout: options.expectedLayoutIn?.(name) ?? options.expectedLayout
});
function openSheet(sheet, workbook, options) {
	const open = async (settings) => {
		const cellWarnings = [];
		const batches = rowsOf(sheet.part, workbook, cellWarnings);
		const close = () => batches.return(void 0);
		try {
			const table = await openTable(batches, settings, sheet.name);
			return {
				table,
				start: table?.start,
				cellWarnings,
				close
			};
		} catch (error) {
			await close();
			throw error;
		}
	};
	return require_pins.openDespitePins(open, options, ["header"]);
}
async function readSheet(sheet, workbook, options) {
	const { table, cellWarnings, contradicts, close } = await openSheet(sheet, workbook, options);
	try {
		if (!table) return void 0;
		const found = await gatherStats(table, options);
		const schema = {
			format: "xlsx",
			table: sheet.name,
			columns: found.columns,
			positional: true
		};
		const inData = options.headerOnly ? [] : cellWarnings;
		const warnings = [
			...table.start.warnings,
			...found.warnings,
			...inData
		];
		if (warnings.length > 0) schema.warnings = warnings;
		if (options.headerOnly) schema.headerOnly = true;
		const layout = {
			format: "xlsx",
			...contradicts && { contradicts }
		};
		const scan = {
			schema,
			...require_table.describeTable(layout, table.start, table.footer, found, options)
		};
		if (options.profile && !options.headerOnly) {
			const { profileOf } = await Promise.resolve().then(() => require("./profile.js")).then((n) => n.profile_exports);
			scan.profile = await profileOf(schema, (columns) => sheetBatches(sheet, workbook, {
				...options,
				columns
			}));
		}
		const isExpected = options.expected?.some(({ name }) => table.start.names.includes(name));
		return {
			scan,
			isNotes: table.isNotes && !isExpected
		};
	} finally {
		await close();
	}
}
async function* batches(source, schema, request) {
	const workbook = await openWorkbook(source);
	const sheet = workbook.sheets.find(({ name }) => name === schema.table);
	if (!sheet) throw new require_core.GateError("The workbook changed while it was being read. Run the check again.");
	yield* sheetBatches(sheet, workbook, {
		...request,
		...forSheet(request, sheet)
	});
}
async function* sheetBatches(sheet, workbook, request) {
	const { table, close } = await openSheet(sheet, workbook, request);
	try {
		if (table) yield* (await Promise.resolve().then(() => require("./batches4.js"))).readBatches(table, request.columns, require_text.classifierFor(request));
	} finally {
		await close();
	}
}
exports.batches = batches;
exports.isPlainNumber = isPlainNumber;
exports.read = read;
Object.defineProperty(exports, "xlsx_exports", {
	enumerable: true,
	get: function() {
		return xlsx_exports;
	}
});

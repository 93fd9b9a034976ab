"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_text = require("./text.js");
const require_table = require("./table3.js");
const require_core = require("./core.js");
const require_conflicts = require("./conflicts.js");
const require_kernel = require("./kernel2.js");
const require_pins = require("./pins.js");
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
	waiting = require_conflicts.NOTHING;
	isDrained = false;
	bytesTaken = 0;
	windowBytes = WINDOW_BYTES;
	constructor(source, classifier, options) {
		this.decoder = new require_conflicts.Utf8Decoder(options);
		this.content = source.whole?.() ?? source.chunks()[Symbol.asyncIterator]();
		this.kernel = require_kernel.Kernel.take();
		this.base = this.kernel.prepare(require_conflicts.kernelSettings(classifier));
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
			this.waiting = await this.decoder.push(next.value ?? require_conflicts.NOTHING, this.isDrained);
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
		return this.fill(Math.min(wanted, require_core.LIMITS.recordBytes.most + TAIL_BYTES + 1));
	}
	tooLong(quoteLine) {
		if (!quoteLine) return require_core.pastLimit("recordBytes", "Check that this is a CSV file with line breaks.", this.line);
		return require_core.pastLimit("recordBytes", `A quote opens on this line and is not closed. ${QUOTE_FIX}`, quoteLine);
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
		this.waiting = isAll ? require_conflicts.NOTHING : this.waiting.subarray(length);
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
	return new require_core.BadFileError(`A quote opens on this line and is not closed where its cell ends. ${QUOTE_FIX}`, line);
}
// src/formats/text/csv/rows.ts
const BACKSLASH$1 = 92;
function useSyntax(kernel, syntax) {
	if (kernel.syntax === syntax) return;
	kernel.syntax = syntax;
	const { delimiter, quote, backslashes } = syntax;
	const quoteByte = quote === "" ? -1 : quote.charCodeAt(0);
	const length = kernel.bytes.write(delimiter, kernel.delimiterAt);
	kernel.exports.useSyntax(kernel.delimiterAt, length, quoteByte, backslashes ? BACKSLASH$1 : quoteByte);
}
function cellText(kernel, syntax, start, end, form) {
	const text = kernel.bytes.toString(void 0, start, end);
	return form === require_kernel.CellForm.QUOTED ? withoutEscapes(text, syntax) : text;
}
function withoutEscapes(text, { quote, backslashes }) {
	if (!backslashes) return text.replaceAll(quote + quote, quote);
	return text.replace(/\\\\|\\["']|""|''/g, (pair) => pair[1] === quote || pair[1] === "\\" ? pair[1] : pair);
}
const isPadded = ({ cells }) => cells.length > 1 && cells.every((cell, index) => index === 0 || cell.startsWith(" "));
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
		if (this.cells.length > require_core.LIMITS.columns.most) return;
		this.cells.push(cellText(this.kernel, this.syntax, start, end, form));
		if (form === require_kernel.CellForm.QUOTED) this.quoted++;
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
const SAMPLE_BYTES = 65536;
const WANTED_LINES = 8;
const WIDE_SAMPLE_BYTES = 1048576;
const MAX_CELLS = 2e4;
var Sample = class Sample {
	input;
	bytes;
	firstLine;
	limit;
	static async of(input) {
		for (let size = SAMPLE_BYTES;; size = Math.min(size * 4, require_core.LIMITS.recordBytes.most + 1)) {
			await input.fill(size);
			if (input.isComplete || hasLines(input, size < WIDE_SAMPLE_BYTES ? WANTED_LINES : 1)) return new Sample(input);
			if (size > require_core.LIMITS.recordBytes.most) throw input.tooLong(0);
		}
	}
	constructor(input) {
		this.input = input;
		this.limit = input.limit;
		this.bytes = input.kernel.bytes.subarray(input.start, this.limit);
		this.firstLine = input.kernel.bytes.toString(void 0, input.start, lineEnd(input, input.start));
	}
	get isWholeFile() {
		return this.input.isComplete;
	}
	get secondLine() {
		const { input, limit } = this;
		const start = Math.min(limit, afterBreak(input, lineEnd(input, input.start)));
		return input.kernel.bytes.toString(void 0, start, lineEnd(input, start));
	}
	get openQuoteLine() {
		return this.input.kernel.exports.openQuoteLine.value;
	}
	isEven(syntax, width, most) {
		const { kernel, start } = this.input;
		useSyntax(kernel, syntax);
		return kernel.exports.isEven(start, this.limit, width, most) !== 0;
	}
	rows(syntax, most) {
		const { kernel, start, line } = this.input;
		const splitter = new RowSplitter(kernel, syntax);
		const rows = [];
		kernel.exports.line.value = line;
		for (let at = start, cells = 0, comments = 0; rows.length - comments < most && (cells < MAX_CELLS || rows.length < 3);) {
			at = splitter.split(at, this.limit, 1);
			const [row] = splitter.rows;
			if (!row) break;
			row.lastLine = kernel.exports.line.value - 1;
			if (comments === rows.length && require_table.isComment(row)) comments++;
			if (row.cells.some(require_table.isFilled)) rows.push(row);
			cells += row.cells.length;
		}
		return rows;
	}
};
const lineEnd = ({ kernel, end }, from) => kernel.exports.lineEnd(from, end);
const afterBreak = ({ kernel: { bytes } }, at) => at + (bytes[at] === 13 && bytes[at + 1] === 10 ? 2 : 1);
function hasLines(input, wanted) {
	const { limit } = input;
	let lines = 0;
	for (let at = input.start; at < limit && lines < wanted; lines++) at = afterBreak(input, lineEnd(input, at));
	return lines === wanted;
}
function skipLine(input) {
	input.start = afterBreak(input, lineEnd(input, input.start));
	input.line++;
}
async function skipToLine(input, line) {
	while (input.line < line && !(input.isComplete && input.start === input.end)) {
		await Sample.of(input);
		for (const { limit } = input; input.line < line && input.start < limit;) skipLine(input);
	}
}
// src/formats/text/csv/faults.ts
const MOST_ROWS = 200;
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
		if (fault.count++ < MOST_ROWS) fault.rows?.push({
			line,
			message: explain().message,
			fingerprint: fingerprint?.()
		});
	}
};
function fingerprintAt(input, start) {
	return input.kernel.bytes.subarray(start, lineEnd(input, start)).reduce((hash, byte) => Math.imul(hash, 31) + byte | 0, 0);
}
// src/formats/text/csv/columns.ts
function allNames({ names }) {
	if (names.every(Boolean)) return names;
	const taken = new Set(names);
	return names.map((name, index) => name || require_table.standInName(index, taken));
}
function keptColumns(layout, expected = [], hasValues) {
	const { names, headerLine, namedWidth } = layout;
	const unnamed = [];
	let expectedNames;
	return {
		kept: allNames(layout).map((name, index) => ({
			name,
			index
		})).filter(({ name, index }) => {
			if (names[index] || headerLine === 0 && index < namedWidth) return true;
			expectedNames ??= new Set(expected.map((field) => field.name));
			if (expectedNames.has(name)) return true;
			if (hasValues(index) && headerLine > 0) unnamed.push({
				index,
				name
			});
			return hasValues(index);
		}),
		warnings: require_table.unnamedWarnings(unnamed, headerLine, namedWidth)
	};
}
function namedColumns(layout, expected) {
	const hasValues = (index) => layout.firstRows.some(({ cells }) => require_table.isFilled(cells[index] ?? ""));
	const { kept, warnings } = keptColumns(layout, expected, hasValues);
	return {
		columns: kept.map(({ name }) => ({
			name,
			type: "Null",
			nullable: true
		})),
		warnings
	};
}
function typedColumns(layout, columnStats, rows, expected) {
	const hints = {
		expected,
		delimiter: layout.syntax.delimiter,
		rows
	};
	const statsAt = (index) => columnStats[index];
	const hasValues = (index) => statsAt(index).readings[0].examples.some(({ value }) => require_table.isFilled(value));
	const some = layout.names.includes("") ? keptColumns(layout, expected, hasValues) : void 0;
	const named = some ? some.kept.map(({ name, index }) => ({
		name,
		stats: statsAt(index)
	})) : layout.names.map((name, index) => ({
		name,
		stats: statsAt(index)
	}));
	const { columns, warnings } = require_text.inferColumns(named, hints);
	return {
		columns,
		named,
		warnings: some ? some.warnings.concat(warnings) : warnings
	};
}
// src/formats/text/csv/sniff.ts
const COMMON = [
	",",
	"	",
	";",
	"|"
];
const RARE = [
	"",
	"",
	"^",
	"~",
	"¦",
	"§",
	"#",
	":",
	" "
];
const SNIFFED_ROWS = 100;
const APOSTROPHE = 39;
const BACKSLASH = 92;
function sniff(sample, hints) {
	return new Sniffer(sample, hints).best();
}
function hasSingleQuotes({ bytes }, delimiter) {
	if (!bytes.includes(APOSTROPHE)) return false;
	return bytes[0] === APOSTROPHE || [
		"\n",
		"\r",
		delimiter,
		`${delimiter} `
	].some((mark) => bytes.includes(`${mark}'`));
}
const hasBackslashedQuotes = ({ bytes }) => bytes.includes(BACKSLASH) && (bytes.includes("\\\"") || bytes.includes("\\'"));
var Sniffer = class {
	sample;
	hints;
	constructor(sample, hints) {
		this.sample = sample;
		this.hints = hints;
	}
	best() {
		const { delimiter, usual } = this.hints;
		if (delimiter) return this.withBestQuote(delimiter);
		const [common] = this.ranked([usual, ...COMMON.filter((mark) => mark !== usual)]).filter(this.isTable, this);
		const rivals = common?.evenness === 1 ? RARE.slice(0, -2) : RARE;
		const [rare] = this.ranked(rivals).filter(this.isRareTable, this);
		if (rare && rare.score > (common?.score ?? 0) && !(common && this.isOnlyText(rare, common))) return rare;
		return common ?? this.oneColumn();
	}
	isOnlyText(rare, common) {
		return ": ".includes(rare.syntax.delimiter) && (this.tableOf(common.rows)[0]?.cells.length ?? 0) > 1;
	}
	ranked(delimiters) {
		return delimiters.filter((delimiter) => this.sample.bytes.includes(delimiter)).map((delimiter) => this.withBestQuote(delimiter)).sort((a, b) => b.score - a.score);
	}
	withBestQuote(delimiter) {
		const { sample, hints } = this;
		const usual = this.withBestEscape(delimiter, hints.quote ?? "\"");
		if (hints.quote !== void 0) return usual;
		if (hasSingleQuotes(sample, delimiter)) {
			const single = this.withBestEscape(delimiter, "'");
			const isHabit = quotedRows(single) * 2 >= single.rows.length || (single.rows[0]?.quoted ?? 0) > 0;
			if ((single.evenness > usual.evenness || single.evenness === usual.evenness && isHabit) && quotedRows(single) > quotedRows(usual)) return single;
		}
		if (delimiter !== "	" || usual.evenness === 1) return usual;
		const bare = this.attempt({
			delimiter,
			quote: "",
			backslashes: false
		});
		return bare.evenness === 1 && quotedRows(usual) * 2 < bare.rows.length ? bare : usual;
	}
	withBestEscape(delimiter, quote) {
		const doubled = this.attempt({
			delimiter,
			quote,
			backslashes: false
		});
		if (doubled.evenness === 1 || !quote || !hasBackslashedQuotes(this.sample)) return doubled;
		const escaped = this.attempt({
			delimiter,
			quote,
			backslashes: true
		});
		return escaped.evenness > doubled.evenness ? escaped : doubled;
	}
	attempt(syntax) {
		const rows = this.sample.rows(syntax, SNIFFED_ROWS);
		const isCut = this.sample.isWholeFile && this.sample.openQuoteLine > 0;
		const table = this.tableOf(rows);
		const width = table[0]?.cells.length ?? 0;
		const evenness = table.filter((row) => row.form <= require_kernel.CellForm.QUOTED && fitsWidth(row, width)).length / (table.length + Number(isCut) || 1);
		const usualWidth = require_table.commonest(table.map(({ cells }) => cells.length));
		const split = table.filter(({ cells }) => cells.length > 1).length / (table.length || 1);
		const reach = (table.length + 2) / (rows.filter((row) => !require_table.isComment(row)).length + 2);
		const breadth = 1 - .25 / Math.max(1, Math.min(width, usualWidth) - 1);
		const content = (1 + cleanness(table, syntax.delimiter)) * (1 + typedness(table) / 4);
		return {
			syntax,
			rows,
			evenness,
			score: (2 * evenness + split) * content * (1 + reach) * breadth
		};
	}
	tableOf(rows) {
		const at = this.hints.startsAtTable ? 0 : require_table.findTop(rows);
		return rows.filter((row, index) => index === at || index > at && !require_table.isComment(row));
	}
	isTable({ rows, evenness, syntax }) {
		const table = this.tableOf(rows);
		const [header] = table;
		if (!header || header.cells.length < 2) return false;
		if (syntax.delimiter !== this.hints.usual && this.sample.firstLine.includes(this.hints.usual) && table.every((row) => require_table.filled(row) < 2)) return false;
		const above = rows.slice(0, rows.indexOf(header)).filter((row) => !require_table.isComment(row));
		const last = above.at(-1);
		if (!last || above.some(({ cells }) => cells.length > 1)) return true;
		if (require_table.holdsNames(header) && require_table.isAboveValues(table, 0)) return true;
		if (evenness < .9 || table.length <= above.length) return false;
		const isPhrase = syntax.delimiter === "	" || /\s/.test(last.cells.join("").trim());
		return last.line + 1 < header.line || isPhrase || syntax.delimiter === "," && !header.cells[1]?.startsWith(" ");
	}
	isRareTable({ rows, evenness, syntax: { delimiter } }) {
		const [header, ...body] = this.tableOf(rows);
		if (!header || header.cells.filter(require_table.isFilled).length < 2 || evenness < 1) return false;
		if (delimiter < " ") return true;
		const typedColumns = header.cells.filter((_, index) => body.every(({ cells }) => require_table.isTyped(cells[index] ?? ""))).length;
		const isFirst = header === rows.find((row) => !require_table.isComment(row));
		if (body.length === 0 || !(isFirst || typedColumns > 2 && body.length > 2)) return false;
		if (delimiter !== " " && delimiter !== ":") return true;
		return !body.every(({ cells }) => require_table.isTyped(cells.join(delimiter))) && (typedColumns > 0 || header.quoted > 1);
	}
	oneColumn() {
		const usual = this.withBestQuote(this.hints.usual);
		const split = usual.rows.filter((row) => row.cells.length > 1 && !require_table.isComment(row));
		const hasDecimalCommas = split.length > 0 && split.every(({ cells }) => require_table.isTyped(cells.join(",")));
		const isList = split.length > 0 && split.every(({ cells }) => cells.slice(1).every((cell) => cell[0] === " "));
		return hasDecimalCommas || isList ? this.withBestQuote(";") : usual;
	}
};
const quotedRows = ({ rows }) => rows.filter(({ quoted }) => quoted > 0).length;
const fitsWidth = ({ cells }, width) => cells.length >= width && cells.findLastIndex(require_table.isFilled) < width;
function typedness(table) {
	const rows = table.slice(0, 6);
	const splitsQuotes = (cells) => cells.some((cell) => cell.endsWith("\""));
	return rows.filter(({ cells }) => cells.slice(0, 20).some(require_table.isTyped) && !splitsQuotes(cells)).length / (rows.length || 1);
}
function cleanness(table, delimiter) {
	const others = COMMON.filter((mark) => mark !== delimiter).join("");
	const suspect = new RegExp(`^\\s*"|"\\s*$|(?!(?<=\\d),\\d\\d?\\b)[${others}](?! )|\\t`);
	const rows = table.slice(0, 20);
	const cells = rows.flatMap((row) => row.cells.slice(0, 200));
	return 1 - rows.flatMap((row) => row.quoted === row.cells.length ? [] : row.cells.slice(0, 200).filter((cell) => suspect.test(cell) && !require_table.isTyped(cell))).length / (cells.length || 1);
}
// src/formats/text/csv/expected-syntax.ts
function sniffAsExpected(sample, hints, { expected = [], expectedLayout }) {
	const best = sniff(sample, hints);
	if (hints.delimiter || expected.length === 0) return best;
	const names = new Set(expected.map(({ name }) => name).filter((name) => !require_table.isStandIn(name)));
	const hasColumns = ({ rows }) => names.size === 0 ? require_table.commonest(rows.map(({ cells }) => cells.length)) === expected.length : rows.slice(0, 20).some(({ cells }) => cells.filter((cell) => names.has(require_table.nameIn(cell))).length * 2 > names.size);
	if (hasColumns(best)) return best;
	const recorded = expectedLayout?.delimiter;
	for (const delimiter of recorded ? [recorded] : names.size > 0 ? [hints.usual, ";"] : []) {
		const other = delimiter === best.syntax.delimiter ? best : sniff(sample, {
			...hints,
			delimiter
		});
		if (hasColumns(other) && (names.size > 0 || expected.length > 1)) return other;
	}
	return best;
}
// src/formats/text/csv/plain.ts
const GLANCED_ROWS = 12;
const STARTS_WITH_DIGIT = /(^|[,;\t|])[ "-]*\d/;
let last;
function plainStart(sample, delimiter, quote, { expected, expectedLayout, header, dataLine, footer }) {
	const { firstLine } = sample;
	if (last?.firstLine !== firstLine || last.delimiter !== delimiter || last.quote !== quote) last = {
		firstLine,
		delimiter,
		quote,
		read: readFirstLine(sample, delimiter, quote)
	};
	if (!last.read) return void 0;
	const { syntax, top, isSure } = last.read;
	const width = top.cells.length;
	const hadNoHeader = expectedLayout?.header === 0;
	const table = hadNoHeader || expectedLayout?.byPosition ? require_table.findLayout([top], {
		header: 1,
		expected,
		expectedLayout
	}) : last.read.table;
	if (expected?.[0] && !table.names.includes(expected[0].name)) return void 0;
	if (hasSingleQuotes(sample, syntax.delimiter) || hasBackslashedQuotes(sample)) return void 0;
	if (syntax.delimiter === "	" && sample.bytes.includes("\"") || !sample.isEven(syntax, width, GLANCED_ROWS)) return void 0;
	const isUsual = !dataLine && typeof header !== "string" && !expectedLayout?.units && !expectedLayout?.headerRows;
	if (!isSure || !isUsual || hadNoHeader || !(header || STARTS_WITH_DIGIT.test(sample.secondLine))) return {
		syntax,
		width
	};
	const footerHints = {
		footer,
		expectedLayout
	};
	return {
		syntax,
		width,
		start: {
			...table,
			syntax,
			isPadded: isPadded(top),
			firstRows: [],
			footerHints
		}
	};
}
function readFirstLine(sample, pinned, quote = "\"") {
	const [delimiter, rival] = pinned ? [pinned] : COMMON.filter((mark) => sample.firstLine.includes(mark));
	if (!delimiter || rival) return void 0;
	const syntax = {
		delimiter,
		quote,
		backslashes: false
	};
	const [top] = sample.rows(syntax, 1);
	if (top?.line !== 1 || top.form > require_kernel.CellForm.QUOTED || top.cells.length < 2) return void 0;
	const { cells } = top;
	if (!cells.every((cell) => require_table.isFilled(cell) && !/[\r\n]/.test(cell)) || require_table.isComment(top) || !require_table.holdsNames(top)) return void 0;
	const isSure = new Set(cells).size === cells.length && !cells.some(require_table.isTyped);
	return {
		syntax,
		top,
		table: require_table.findLayout([top], { header: 1 }),
		isSure
	};
}
// src/formats/text/csv/start.ts
const DELIMITER_NAMES = new Map(Object.entries({
	"\\t": "	",
	tab: "	",
	comma: ",",
	semicolon: ";",
	pipe: "|",
	space: " "
}));
const SEP_LINE = /^"?sep=([^\w\r\n]|\\t)"?[,;\t ]*$/i;
const CODE_FENCE = /^```\w*\s*$/;
const PLAIN_ROWS = 24;
async function readStart(input, fileName, options) {
	const quote = pinnedQuote(options.quote);
	const pinned = pinnedDelimiter(options.delimiter, quote);
	const pinnedLine = require_core.headerLines(options.header)?.first;
	let sample = await Sample.of(input);
	const plain = (pinnedLine ?? 1) === 1 ? plainStart(sample, pinned, quote, options) : void 0;
	if (plain?.start) {
		skipLine(input);
		return plain.start;
	}
	if (!pinnedLine && CODE_FENCE.test(sample.firstLine)) throw new require_core.BadFileError("It is wrapped in a Markdown code fence. Remove the lines that start with ```.", 1);
	const declared = SEP_LINE.exec(sample.firstLine)?.[1]?.replace("\\t", "	");
	const firstLine = Math.max((pinnedLine === 0 ? options.dataLine : pinnedLine) ?? 1, declared ? 2 : 1);
	if (firstLine > 1) {
		await skipToLine(input, firstLine);
		sample = await Sample.of(input);
	}
	const usual = /\.(tsv|tab)(\.\w+)?$/i.test(fileName) ? "	" : ",";
	const hints = {
		delimiter: pinned ?? declared,
		quote,
		usual,
		startsAtTable: Boolean(pinnedLine)
	};
	const { syntax, rows } = plain ? {
		...plain,
		rows: sample.rows(plain.syntax, PLAIN_ROWS)
	} : sniffAsExpected(sample, hints, options);
	if (pinnedLine === void 0 && !sample.isWholeFile && !sample.openQuoteLine && rows.every(require_table.isComment)) throw new require_core.BadFileError(`It starts with too many comments or blank lines to find its header. ${require_table.SET_HEADER}`, 1);
	const [first] = rows;
	if (!first || pinnedLine && first.line !== firstLine) throw noHeader(sample, syntax, pinnedLine);
	const table = require_table.findLayout(rows, options);
	const above = rows.slice(0, table.firstData);
	const last = above.at(-1);
	if (last && firstLine === 1) refuseConflictAtTop(sample, last.line);
	const broken = above.find(({ form }) => form === require_kernel.CellForm.BROKEN);
	if (broken) throw unclosedQuote(broken.line);
	[input.start, input.line] = last ? [last.end, require_table.lastLineOf(last) + 1] : [first.start, first.line];
	if (options.dataLine) await skipToLine(input, options.dataLine);
	const firstRows = rows.slice(table.firstData);
	const top = rows.find(({ line }) => line === table.headerLine) ?? firstRows[0] ?? first;
	const warnings = table.warnings.concat(hints.delimiter ? [] : oneColumnWarnings(table.names, top.line, firstRows));
	return withWiderRows({
		...table,
		syntax,
		isPadded: isPadded(top),
		firstRows,
		warnings,
		footerHints: options
	});
}
function oneColumnWarnings(names, line, body) {
	if (names.length !== 1 || body.length < 2) return [];
	const isSplit = (mark) => body.every(({ cells: [cell = ""], quoted }) => !quoted && cell.includes(mark) && !require_table.isTyped(cell));
	const mark = COMMON.find(isSplit);
	if (!mark) return [];
	return [{
		line,
		message: `It was read as one column, though the values hold ${JSON.stringify(mark)}. Set "delimiter" (--delimiter), and "header" (--header) if this line is a title.`
	}];
}
function withWiderRows(start) {
	const { names, namedWidth, firstRows } = start;
	const rows = firstRows.filter((row) => !require_table.isComment(row));
	const cells = require_table.commonest(rows.map(require_table.extent));
	const overflowing = rows.filter((row) => require_table.extent(row) > names.length);
	const [first] = overflowing;
	if (!first || cells <= names.length || overflowing.length < 2 || overflowing.length < .8 * rows.length) return start;
	const hasRowNames = cells === names.length + 1 && rows.every((row, index) => row.quoted > 0 && (row.cells[0] === `${index + 1}` || !require_table.isTyped(row.cells[0] ?? "")));
	const unnamed = new Array(Math.min(cells, require_core.LIMITS.columns.most) - names.length).fill("");
	return {
		...start,
		names: hasRowNames ? ["", ...names] : [...names, ...unnamed],
		namedWidth: namedWidth + Number(hasRowNames),
		widerRows: {
			line: first.line,
			cells: first.cells.length,
			named: namedWidth
		}
	};
}
function refuseConflictAtTop(sample, dataLine) {
	if (!sample.bytes.includes("<<<<<<< ")) return;
	const at = sample.bytes.toString("latin1").split(/\r\n?|\n/, dataLine).findIndex((line) => require_conflicts.CONFLICT_MARKER.test(line));
	if (at >= 0) throw require_conflicts.conflictError(at + 1);
}
function noHeader(sample, syntax, pinnedLine) {
	if (sample.rows(syntax, 1).length === 0 && sample.openQuoteLine) return unclosedQuote(sample.openQuoteLine);
	if (!pinnedLine) return new require_core.BadFileError("It has no header and no rows. Export it again.");
	const cause = `The header is set to line ${pinnedLine}, which is blank or past the end of the file.`;
	return new require_core.BadFileError(`${cause} Correct "header" (--header), or the file.`, pinnedLine);
}
function pinnedQuote(given) {
	if (given === "none") return "";
	if (given === void 0 || /^[!-/:-@[-`{-~]?$/.test(given)) return given;
	throw new require_core.UsageError(`The quote ${JSON.stringify(given)} is not one punctuation mark. Use ", ' or none.`);
}
function pinnedDelimiter(given, quote = "\"") {
	if (given === void 0) return void 0;
	const delimiter = DELIMITER_NAMES.get(given.toLowerCase()) ?? given;
	if (/^[^\r\n]+$/.test(delimiter) && Buffer.byteLength(delimiter) <= 32 && !(quote && delimiter.includes(quote))) return delimiter;
	throw new require_core.UsageError(`The delimiter ${JSON.stringify(given)} cannot be used. Give a few characters without a quote or a line break.`);
}
// src/formats/text/csv/open.ts
const PINS = ["delimiter", "header"];
function openCsv(source, options) {
	const open = async (settings) => {
		const expected = options.expectedLayout?.encoding;
		const input = new Input(source, require_text.classifierFor(settings), {
			encoding: settings.encoding,
			expected
		});
		try {
			return {
				input,
				start: await readStart(input, source.name, settings),
				close: () => input.close()
			};
		} catch (error) {
			await input.close();
			throw error;
		}
	};
	return require_pins.openDespitePins(open, options, PINS);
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
		return new require_core.BadFileError(`This row is ragged: it has ${require_core.count(cells, "cell")} where ${model} has ${namedWidth}. ${fix} It was read with the delimiter ${JSON.stringify(syntax.delimiter)}; if that or the header's line is wrong, set "delimiter" (--delimiter) or "header" (--header).`, line);
	}
};
function newShortRows(line) {
	return {
		line,
		message: "This row ends before the last column, and its missing cells were read as empty. Write a delimiter for every cell, so that a lost one can be told from an empty one."
	};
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
			if (input.end - input.start <= require_core.LIMITS.recordBytes.most + 16384) return;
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
			if (!row.cells.some(require_table.isFilled)) continue;
			const isUneven = row.cells.length !== layout.names.length;
			if (isUneven && !this.isWhole(start)) return layout.namedWidth > 1;
			return require_table.mayBeFooter(row, layout.namedWidth) || isUneven && row.cells.slice(-2).every((cell) => !require_table.isFilled(cell));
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
			if (row?.cells.some(require_table.isFilled)) rows.push({
				...row,
				lastLine: line.value - 1
			});
			if (!row) [at, rows.length] = [afterBreak(input, lineEnd(input, at)), 0];
			atLine = row ? line.value : atLine + 1;
		}
		return rows.slice(require_table.findFooter(rows, layout.namedWidth, layout.footerHints));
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
	return new require_core.BadFileError(`A quote opens on this line and is not closed. ${CUT_SHORT}`, line);
}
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
		this.columnStats = layout.names.map(() => new require_text.ColumnStats(classifier));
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
		this.faults.add("conflict-markers", line, () => require_conflicts.conflictError(line));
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
		if (stats.decimalCommas > 0 && stats.decimalCommas < 20 && this.layout.syntax.delimiter !== ";") words[at + (first.isText ? 2 : 6)] = second.values.kinds & ~require_core.Kind.FRACTION;
	}
};
function modeOf(first, second) {
	if (first.isText && second.isText) return first.values.kinds & require_core.Kind.NULL ? Mode.FINISHED : Mode.TEXT_WITHOUT_NULL;
	if (first.isText || second.isText) return Mode.DECIDED;
	return first === second ? Mode.AGREED : Mode.FORKED;
}
function writeValues(words, at, { values }) {
	words[at] = values.kinds;
	words[at + 1] = values.digits;
	words[at + 2] = values.scale;
	words[at + 3] = values.narrowest;
}
// src/formats/text/csv/index.ts
var csv_exports = require_rolldown_runtime.__exportAll({
	batches: () => batches,
	read: () => read,
	scanFile: () => scanFile
});
const UNREAD = {
	footer: [],
	shortRowLine: void 0
};
const SHARED_BYTES = 50331648;
async function sharing(source, input, start, options) {
	const size = await source.size();
	if (size < SHARED_BYTES) return void 0;
	const { shareWork } = await Promise.resolve().then(() => require("./second-thread.js"));
	const { nullValues, decimal, dateFormat } = options;
	const task = {
		size,
		start: {
			...start,
			footerHints: {}
		},
		settings: {
			nullValues,
			decimal,
			dateFormat
		}
	};
	return (scanAll) => shareWork(source, input, task, scanAll);
}
async function read(source, options) {
	return [await scanFile(source, options)];
}
async function scanFile(source, options, common) {
	const classifier = require_text.classifierFor(options);
	const { input, start, contradicts } = await openCsv(source, options);
	try {
		if (common && !common.fits(start)) return void 0;
		const faults = new Faults(options.keepFaults);
		const firstLine = input.line;
		const endsLinesWithCr = firstLine > 1 && input.kernel.bytes[input.start - 1] === 13;
		const scan = options.headerOnly ? void 0 : new BodyScan(input, start, classifier, faults, !options.skipsSpellings);
		const profiling = scan && options.profile ? await Promise.resolve().then(() => require("./profile3.js")) : void 0;
		const profileOf = scan && profiling?.startProfile(input, start, scan.columnStats, options, common?.profile);
		const shareWork = scan && !options.profile && !input.isComplete && source.descriptor ? await sharing(source, input, start, options) : void 0;
		const { footer, shortRowLine } = scan ? await scan.run(shareWork) : UNREAD;
		const found = scan ? typedColumns(start, scan.columnStats, input.line - firstLine, options.expected) : namedColumns(start, options.expected);
		const { delimiter, quote } = start.syntax;
		const schema = {
			format: delimiter === "	" ? "tsv" : "csv",
			columns: found.columns,
			positional: true
		};
		const warnings = start.warnings.concat(found.warnings);
		if (shortRowLine && options.expected && !options.expectedLayout?.shortRows) warnings.push(newShortRows(shortRowLine));
		if (warnings.length > 0) schema.warnings = warnings;
		if (!scan) schema.headerOnly = true;
		const written = {
			format: "csv",
			delimiter,
			encoding: input.decoder.encoding
		};
		if (quote !== "\"") written.quote = quote;
		if (shortRowLine) written.shortRows = true;
		if (endsLinesWithCr) written.endsLinesWithCr = true;
		if (contradicts) written.contradicts = contradicts;
		const { layout, leftOut } = require_table.describeTable(written, start, footer, found, options);
		const result = leftOut ? {
			schema,
			layout,
			leftOut
		} : {
			schema,
			layout
		};
		if (faults.found.length > 0) result.faults = faults.found;
		const { profile, records } = profileOf?.(found.columns) ?? {};
		if (records) result.records = records;
		if (profile) result.profile = profile;
		return result;
	} finally {
		await input.close();
	}
}
async function* batches(source, _, request) {
	yield* (await Promise.resolve().then(() => require("./batches5.js"))).readBatches(source, request);
}
exports.Body = Body;
exports.BodyScan = BodyScan;
exports.Faults = Faults;
exports.RaggedRows = RaggedRows;
exports.allNames = allNames;
exports.batches = batches;
Object.defineProperty(exports, "csv_exports", {
	enumerable: true,
	get: function() {
		return csv_exports;
	}
});
exports.openCsv = openCsv;
exports.read = read;
exports.scanFile = scanFile;
exports.useSyntax = useSyntax;
exports.withoutEscapes = withoutEscapes;

"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_binary = require("./binary.js");
// src/formats/binary/sqlite/log.ts
const HEADER = 32;
const FRAME_HEADER = 24;
const MAGIC$1 = {
	littleEndian: 931071618,
	bigEndian: 931071619
};
async function readLog(source, pageSize) {
	const copy = async (offset, length) => Buffer.from(await source.read(offset, length));
	const header = await copy(0, HEADER);
	if (header.length < HEADER || !Object.values(MAGIC$1).includes(header.readUInt32BE(0))) return void 0;
	const checksum = new Checksum(header.readUInt32BE(0) === MAGIC$1.littleEndian);
	if (header.readUInt32BE(8) !== pageSize || !checksum.add(header.subarray(0, 24)).matches(header, 24)) return void 0;
	const committed = new Map();
	const pending = new Map();
	let pageCount = 0;
	const frameSize = FRAME_HEADER + pageSize;
	for (let offset = HEADER;; offset += frameSize) {
		const frame = await copy(offset, frameSize);
		if (frame.length < frameSize || !frame.subarray(8, 16).equals(header.subarray(16, 24))) break;
		if (!checksum.add(frame.subarray(0, 8)).add(frame.subarray(FRAME_HEADER)).matches(frame, 16)) break;
		pending.set(frame.readUInt32BE(0), offset + FRAME_HEADER);
		if (frame.readUInt32BE(4) === 0) continue;
		pageCount = frame.readUInt32BE(4);
		for (const [number, place] of pending) committed.set(number, place);
		pending.clear();
	}
	if (pageCount === 0) return void 0;
	const page = async (number) => {
		const offset = committed.get(number);
		return offset === void 0 ? void 0 : copy(offset, pageSize);
	};
	return {
		pageCount,
		frames: committed.size,
		page
	};
}
var Checksum = class {
	littleEndian;
	first = 0;
	second = 0;
	constructor(littleEndian) {
		this.littleEndian = littleEndian;
	}
	add(bytes) {
		const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
		for (let at = 0; at < bytes.length; at += 8) {
			this.first = this.first + words.getInt32(at, this.littleEndian) + this.second | 0;
			this.second = this.second + words.getInt32(at + 4, this.littleEndian) + this.first | 0;
		}
		return this;
	}
	matches(bytes, at) {
		return bytes.readInt32BE(at) === this.first && bytes.readInt32BE(at + 4) === this.second;
	}
};
// src/formats/binary/sqlite/pages.ts
const MAGIC = "SQLite format 3\0";
const ENCODINGS = [
	"utf-8",
	"utf-8",
	"utf-16le",
	"utf-16be"
];
const WAL_MODE = 2;
const BLOCK = {
	least: 65536,
	kept: 16
};
const damaged = () => new require_core.BadFileError("The SQLite database is damaged. Copy it again with sqlite3's .backup, or mend it with .recover.");
async function openPages(source) {
	const read = blockReader(source);
	const header = await read(0, 100);
	if (header.toString("latin1", 0, 16) !== MAGIC) throw new require_core.BadFileError("It is not a SQLite database, or it is encrypted. Check a plain copy instead.");
	const size = header.length === 100 ? header.readUInt16BE(16) : 0;
	const pageSize = size === 1 ? 65536 : size;
	if (pageSize < 512 || pageSize & pageSize - 1) throw damaged();
	const logSource = source.sibling?.("-wal");
	try {
		const log = logSource && await readLog(logSource, pageSize);
		const wholePage = async (number) => await log?.page(number) ?? read((number - 1) * pageSize, pageSize);
		const count = pageCount(header, Math.floor(await source.size() / pageSize), log);
		const encoding = ENCODINGS[(await wholePage(1)).readUInt32BE(56)];
		if (!encoding) throw damaged();
		const decoder = new TextDecoder(encoding, { ignoreBOM: true });
		return {
			count,
			async page(number) {
				const page = number >= 1 && number <= count ? await wholePage(number) : void 0;
				if (page?.length !== pageSize) throw damaged();
				return page.subarray(0, pageSize - header.readUInt8(20));
			},
			text: (bytes) => decoder.decode(bytes),
			isUtf8: encoding === "utf-8",
			mayBeStale: header[18] === WAL_MODE && !source.sibling,
			close: () => logSource?.close()
		};
	} catch (error) {
		logSource?.close();
		throw error;
	}
}
function pageCount(header, pagesInFile, log) {
	if (log) return Math.min(log.pageCount, pagesInFile + log.frames + 1);
	const stated = header.readUInt32BE(24) === header.readUInt32BE(92) ? header.readUInt32BE(28) : 0;
	if (pagesInFile < Math.max(stated, 1)) throw new require_core.BadFileError("The SQLite database was cut short. Copy it again with sqlite3's .backup.");
	return stated || pagesInFile;
}
function blockReader(source) {
	const blockSize = Math.ceil(source.readAhead / BLOCK.least) * BLOCK.least;
	const blocks = new Map();
	return async (offset, length) => {
		const start = offset - offset % blockSize;
		const block = blocks.get(start) ?? Buffer.from(require_core.asBuffer(await source.read(start, blockSize)));
		blocks.delete(start);
		blocks.set(start, block);
		if (blocks.size > BLOCK.kept) blocks.delete(blocks.keys().next().value ?? start);
		return block.subarray(offset - start, offset - start + length);
	};
}
// src/formats/binary/sqlite/record.ts
const FIXED_BYTES = [
	0,
	1,
	2,
	3,
	4,
	6,
	8,
	8,
	0,
	0
];
const FIRST_SIZED = 12;
var RecordReader = class {
	pages;
	count = 0;
	starts = [];
	serialTypes = [];
	bytes = Buffer.alloc(0);
	constructor(pages) {
		this.pages = pages;
	}
	open({ bytes, start, end }) {
		const header = new Cursor(bytes, start);
		const headerEnd = start + header.length();
		let [count, at] = [0, headerEnd];
		for (; header.at < headerEnd && at <= end && count <= require_core.LIMITS.columns.most; count++) {
			const type = header.length();
			this.serialTypes[count] = type;
			this.starts[count] = at;
			const size = type < FIRST_SIZED ? FIXED_BYTES[type] : Math.floor((type - FIRST_SIZED) / 2);
			if (size === void 0) throw damaged();
			at += size;
		}
		if (at > end || header.at !== headerEnd) throw damaged();
		this.starts[count] = at;
		this.bytes = bytes;
		this.count = count;
		return this;
	}
	isUtf8(place) {
		const type = this.serialTypes[place];
		return place < this.count && type > FIRST_SIZED && type % 2 === 1 && this.pages.isUtf8;
	}
	value(place) {
		if (place >= this.count) return void 0;
		const { bytes, starts } = this;
		const type = this.serialTypes[place];
		const start = starts[place];
		const end = starts[place + 1];
		if (type === 0) return null;
		if (type <= 5) return bytes.readIntBE(start, end - start);
		if (type === 6) return bytes.readBigInt64BE(start);
		if (type === 7) return bytes.readDoubleBE(start);
		if (type <= 9) return type - 8;
		return type % 2 === 0 ? bytes.subarray(start, end) : this.pages.text(bytes.subarray(start, end));
	}
};
var Cursor = class {
	bytes;
	at;
	constructor(bytes, at) {
		this.bytes = bytes;
		this.at = at;
	}
	length() {
		const value = this.integer();
		return typeof value === "number" ? value : Number(BigInt.asUintN(64, value));
	}
	integer() {
		let value = 0;
		for (let group = 0; group < 7; group++) {
			const byte = this.byte();
			value = value * 128 + (byte & 127);
			if (byte < 128) return value;
		}
		const eighth = this.byte();
		const long = BigInt(value) << 7n | BigInt(eighth & 127);
		return eighth < 128 ? long : BigInt.asIntN(64, long << 8n | BigInt(this.byte()));
	}
	byte() {
		const byte = this.bytes[this.at++];
		if (byte === void 0) throw damaged();
		return byte;
	}
};
// src/formats/binary/sqlite/btree.ts
const PAGE_KINDS = new Map([
	[2, {
		isLeaf: false,
		hasRowids: false
	}],
	[5, {
		isLeaf: false,
		hasRowids: true
	}],
	[10, {
		isLeaf: true,
		hasRowids: false
	}],
	[13, {
		isLeaf: true,
		hasRowids: true
	}]
]);
const MAX_DEPTH$1 = 20;
async function* rowsOf(pages, root) {
	let left = pages.count;
	const page = (number) => left-- > 0 ? pages.page(number) : Promise.reject(damaged());
	try {
		yield* walk({
			...pages,
			page
		}, root, 0);
	} catch (error) {
		throw /^ERR_(OUT_OF_RANGE|BUFFER_OUT_OF_BOUNDS)$/.test(require_core.codeOf(error) ?? "") ? damaged() : error;
	}
}
async function* walk(pages, number, depth) {
	const page = await pages.page(number);
	const start = number === 1 ? 100 : 0;
	const kind = PAGE_KINDS.get(page.readUInt8(start));
	if (!kind || depth > MAX_DEPTH$1) throw damaged();
	const cells = Array.from({ length: page.readUInt16BE(start + 3) }, (_, index) => page.readUInt16BE(start + (kind.isLeaf ? 8 : 12) + 2 * index));
	if (kind.isLeaf) {
		const rows = [];
		for (const cell of cells) {
			const row = readCell(pages, new Cursor(page, cell), kind.hasRowids);
			const overflows = row instanceof Promise;
			rows.push(overflows ? await row : row);
			if (overflows) yield rows.splice(0);
		}
		yield rows;
		return;
	}
	for (const cell of cells) {
		yield* walk(pages, page.readUInt32BE(cell), depth + 1);
		if (!kind.hasRowids) yield [await readCell(pages, new Cursor(page, cell + 4), false)];
	}
	yield* walk(pages, page.readUInt32BE(start + 8), depth + 1);
}
function readCell(pages, cell, hasRowid) {
	const size = cell.length();
	if (size > pages.count * cell.bytes.length) throw damaged();
	if (size > require_core.LIMITS.recordBytes.most) throw require_core.pastLimit("recordBytes", "Keep such large values outside the table.");
	const rowid = hasRowid ? cell.integer() : void 0;
	const { bytes, at: start } = cell;
	const end = start + localBytes(size, bytes.length, hasRowid);
	if (end > bytes.length) throw damaged();
	const row = {
		rowid,
		bytes,
		start,
		end
	};
	return end - start < size ? withOverflow(pages, row, size) : row;
}
async function withOverflow(pages, { rowid, bytes, start, end }, size) {
	const parts = [bytes.subarray(start, end)];
	for (let left = size - (end - start), link = bytes.subarray(end); left > 0; left -= link.length - 4) {
		link = await pages.page(link.readUInt32BE(0));
		parts.push(Buffer.from(link.subarray(4, 4 + left)));
	}
	return {
		rowid,
		bytes: Buffer.concat(parts),
		start: 0,
		end: size
	};
}
function localBytes(size, usable, hasRowid) {
	const most = hasRowid ? usable - 35 : Math.floor((usable - 12) * 64 / 255) - 23;
	if (size <= most) return size;
	const least = Math.floor((usable - 12) * 32 / 255) - 23;
	const fitted = least + (size - least) % (usable - 4);
	return fitted <= most ? fitted : least;
}
// src/formats/binary/sqlite/tokens.ts
const CLOSERS = new Map(Object.entries({
	"\"": "\"",
	"'": "'",
	"`": "`",
	"[": "]"
}));
const SKIPPED = /[ \t\n\f\r]+|--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/y;
const BARE = /(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[+-]?\d+)?(?![\w$\u0080-\uffff])|[\w$\u0080-\uffff]+|[\s\S]/iy;
const MAX_DEPTH = 1e3;
const TOKENS_PER_COLUMN = 10;
function tokenize(sql) {
	const outermost = [];
	const open = [[outermost]];
	let total = 0;
	for (const token of flatTokens(sql)) {
		const items = open.at(-1);
		if (!items || open.length > MAX_DEPTH) throw damaged();
		if (++total > require_core.LIMITS.columns.most * TOKENS_PER_COLUMN) throw require_core.pastLimit("columns", "Split the table.");
		if (token.word === ")") open.pop();
		else if (token.word === ",") items.push([]);
		else items.at(-1)?.push(token);
		if (token.items) open.push(token.items);
	}
	if (open.length !== 1) throw damaged();
	return outermost;
}
function* flatTokens(sql) {
	const match = (pattern, at) => Object.assign(pattern, { lastIndex: at }).exec(sql)?.[0] ?? "";
	for (let at = 0; at < sql.length;) {
		const closer = CLOSERS.get(sql.charAt(at));
		const skipped = match(SKIPPED, at);
		if (skipped) at += skipped.length;
		else if (closer) {
			const end = closingQuote(sql, at + 1, closer);
			yield {
				text: sql.slice(at + 1, end).replaceAll(closer + closer, closer),
				word: ""
			};
			at = end + 1;
		} else {
			const text = match(BARE, at);
			yield {
				text,
				word: text.toUpperCase(),
				...text === "(" && { items: [[]] }
			};
			at += text.length;
		}
	}
}
function closingQuote(sql, from, closer) {
	let end = sql.indexOf(closer, from);
	while (end >= 0 && closer !== "]" && sql[end + 1] === closer) end = sql.indexOf(closer, end + 2);
	if (end < 0) throw damaged();
	return end;
}
// src/formats/binary/sqlite/types.ts
const DECLARED = [
	[/^(|ANY|NUM)$/, "Variant"],
	[/^BOOL(EAN)?$/, "Boolean"],
	[/^DATE$/, "Date32"],
	[/^(TIMESTAMPTZ|DATETIMEOFFSET|TIMESTAMP WITH TIME ZONE)$/, require_core.timestamp("us", true)],
	[/^(DATETIME2?|SMALLDATETIME|TIMESTAMP|TIMESTAMP WITHOUT TIME ZONE)$/, require_core.timestamp("us", false)],
	[/^TIME( WITHOUT TIME ZONE)?$/, "Time(us)"],
	[/^(UUID|GUID|UNIQUEIDENTIFIER)$/, "Uuid"],
	[/^JSONB?$/, "Json"],
	[/^(GEOMETRY(COLLECTION)?|(MULTI)?(POINT|LINESTRING|POLYGON))$/, "Geometry"],
	[/INT|^(BIG)?SERIAL$/, "Int64"],
	[/CHAR|CLOB|TEXT|^STRING$/, "Utf8"],
	[/BLOB|^(VAR)?BINARY$|^BYTEA$/, "Binary"]
];
function declaredType(words, [precision, scale = 0]) {
	return /^(DECIMAL|NUMERIC|NUMBER|DEC)\b/.test(words) && precision && require_core.parseType(require_core.decimal(precision, scale)) || (DECLARED.find(([pattern]) => pattern.test(words))?.[1] ?? "Float64");
}
// src/formats/binary/sqlite/definition.ts
const TABLE_CONSTRAINTS = [
	"CONSTRAINT",
	"PRIMARY",
	"UNIQUE",
	"CHECK",
	"FOREIGN"
];
const COLUMN_CONSTRAINTS = [
	...TABLE_CONSTRAINTS,
	"NOT",
	"NULL",
	"DEFAULT",
	"COLLATE",
	"REFERENCES",
	"GENERATED",
	"AS"
];
const find = (tokens, ...words) => tokens.findIndex((_, at) => words.every((word, offset) => tokens[at + offset]?.word === word));
const has = (tokens, ...words) => find(tokens, ...words) >= 0;
const folded = (name) => name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
function parseDefinition(sql) {
	const tokens = tokenize(sql);
	const list = find(tokens, "(");
	const items = tokens[list]?.items ?? [];
	if (!has(tokens, "CREATE", "VIRTUAL")) return { columns: storedColumns(items, tokens.slice(list + 1)) };
	const module = folded(tokens[find(tokens, "USING") + 1]?.text ?? "");
	return {
		module,
		columns: /^fts[345]$/.test(module) ? fullTextColumns(items) : []
	};
}
function fullTextColumns(items) {
	const names = items.flatMap(([name, ...rest]) => !name || name.word === "TOKENIZE" || has(rest, "=") ? [] : name.text);
	return (names.length > 0 ? names : ["content"]).map((name) => ({
		name,
		type: "Utf8",
		notNull: false,
		place: "computed",
		fallback: null
	}));
}
function storedColumns(items, options) {
	const isConstraint = (item) => TABLE_CONSTRAINTS.includes(item[0]?.word ?? "");
	const columns = items.filter((item) => !isConstraint(item)).map(parseColumn);
	if (columns.length === 0) throw damaged();
	const key = primaryKey(columns, items.filter(isConstraint).flat());
	const withoutRowid = has(options, "WITHOUT", "ROWID");
	const rowid = !withoutRowid && key.size === 1 ? [...key].find((column) => column.canBeRowid) : void 0;
	const keyIsRequired = withoutRowid || rowid !== void 0 || has(options, "STRICT");
	const stored = new Set([...withoutRowid ? key : [], ...columns.filter((column) => !column.isComputed)]);
	const places = new Map([...stored].map((column, place) => [column, place]));
	return columns.map((column) => ({
		name: column.name,
		type: column.type,
		notNull: column.notNull || keyIsRequired && key.has(column),
		place: column === rowid ? "rowid" : places.get(column) ?? "computed",
		fallback: column.fallback
	}));
}
function parseColumn([name, ...rest]) {
	if (!name || name.items) throw damaged();
	const end = rest.findIndex((token) => COLUMN_CONSTRAINTS.includes(token.word));
	const constraints = end < 0 ? [] : rest.splice(end);
	const words = rest.flatMap((token) => token.items ? [] : token.text.toUpperCase()).join(" ");
	const sizes = (rest.at(-1)?.items ?? []).map((size) => Number(size.map((token) => token.text).join("")));
	const expression = find(constraints, "AS", "(");
	const fallback = constraints.findIndex(({ word }, at) => word === "DEFAULT" && constraints[at - 1]?.word !== "SET");
	return {
		name: name.text,
		type: declaredType(words, sizes),
		notNull: has(constraints, "NOT", "NULL"),
		isKey: has(constraints, "PRIMARY", "KEY"),
		canBeRowid: words === "INTEGER" && sizes.length === 0 && !has(constraints, "KEY", "DESC"),
		isComputed: expression >= 0 && constraints[expression + 2]?.word !== "STORED",
		fallback: fallback < 0 ? null : literal(constraints.slice(fallback + 1))
	};
}
function primaryKey(columns, constraints) {
	const at = find(constraints, "PRIMARY", "KEY");
	if (at < 0) return new Set(columns.filter((column) => column.isKey));
	const byName = new Map(columns.map((column) => [folded(column.name), column]));
	return new Set(constraints[at + 2]?.items?.flatMap(([name]) => byName.get(folded(name?.text ?? "")) ?? []));
}
function literal([first, second]) {
	if (!first || first.word === "NULL") return null;
	if (first.items) return literal(first.items[0] ?? []);
	if (first.word === "X" && second?.word === "") return Buffer.from(second.text, "hex");
	if (first.word === "TRUE" || first.word === "FALSE") return BigInt(first.word === "TRUE");
	if (first.word === "") return first.text;
	const digits = ((first.word === "-" || first.word === "+" ? second : first)?.text ?? "").replaceAll("_", "");
	const value = /^(\d{1,19}|0x[\da-f]{1,16})$/i.test(digits) ? BigInt(digits) : Number(digits);
	if (Number.isNaN(value)) return first.text;
	return first.word === "-" ? -value : value;
}
// src/formats/binary/sqlite/index.ts
var sqlite_exports = require_rolldown_runtime.__exportAll({
	batches: () => batches,
	read: () => read
});
const SCHEMA_PAGE = 1;
const SHADOW = /^(.*)_(?:data|idx|content|docsize|config|segments|segdir|stat|node|rowid|parent)$/s;
const CHECKPOINT = "Run \"PRAGMA journal_mode=DELETE\" on it before you publish it.";
const STALE = { message: `It is in WAL mode, so any change that is still in its -wal file was not seen. ${CHECKPOINT}` };
async function read(source, options) {
	const pages = await openPages(source);
	try {
		const readable = (await listTables(pages)).filter((table) => table.columns.length > 0);
		if (readable.length === 0) {
			const fix = pages.mayBeStale ? `They may be in its -wal file. ${CHECKPOINT}` : "Check the job that wrote it.";
			throw new require_core.BadFileError(`The SQLite database has no tables. ${fix}`);
		}
		const wanted = readable.filter((table) => options.wantsTable?.(table.name) ?? true);
		const warnings = pages.mayBeStale ? { warnings: [STALE] } : {};
		const scans = [];
		for (const table of wanted) {
			const { columns, ...counted } = await withCounts(pages, table, options.expected);
			scans.push({
				schema: {
					format: "sqlite",
					table: table.name,
					columns,
					...warnings
				},
				...counted
			});
		}
		return scans;
	} finally {
		pages.close();
	}
}
async function withCounts(pages, table, expected) {
	const columns = columnsOf(table);
	const isStored = (column) => table.columns[columns.indexOf(column)]?.place !== "computed";
	const asked = require_core.wantingNulls(columns, { expected }).filter(isStored);
	if (asked.length === 0 || table.module) return { columns };
	const { countNulls } = await Promise.resolve().then(() => require("./nulls.js"));
	const { proven, isEmpty } = await countNulls(columns, asked, (some) => tableBatches(pages, table, some));
	return {
		columns: require_core.withNulls(columns, (column) => proven.get(column)),
		isEmpty
	};
}
async function* batches(source, schema, { columns }) {
	const pages = await openPages(source);
	try {
		const table = (await listTables(pages)).find(({ name }) => name === schema.table);
		if (!table) throw new require_core.GateError("The database changed while it was being read. Run the check again.");
		yield* tableBatches(pages, table, columns);
	} finally {
		pages.close();
	}
}
async function* tableBatches(pages, table, columns) {
	const defined = columns.map(({ places: [place = 0] }) => table.columns[place]);
	const computed = defined.find((column) => column.place === "computed");
	if (computed || table.module) {
		const cause = `Its rows cannot be read, as SQLite computes ${computed ? `column "${computed.name}"` : "them"} and does not store it.`;
		throw new require_binary.UnreadableRowsError(`${cause} Make it a STORED column, or copy the rows to an ordinary table.`);
	}
	yield* (await Promise.resolve().then(() => require("./batches3.js"))).readBatches(pages, table.root, defined);
}
async function listTables(pages) {
	const tables = [];
	const record = new RecordReader(pages);
	let columns = 0;
	for await (const rows of rowsOf(pages, SCHEMA_PAGE)) for (const row of rows) {
		record.open(row);
		const [kind, name, root, sql] = [
			0,
			1,
			3,
			4
		].map((place) => record.value(place));
		if (![
			"table",
			"index",
			"view",
			"trigger"
		].includes(String(kind))) throw damaged();
		if (kind !== "table") continue;
		if (typeof name !== "string" || typeof sql !== "string") throw damaged();
		const table = {
			name,
			root: Number(root),
			...parseDefinition(sql)
		};
		columns += table.columns.length;
		if (columns > require_core.LIMITS.columns.most) throw require_core.pastLimit("columns", "Split the database.");
		tables.push(table);
	}
	const virtual = new Set(tables.flatMap((table) => table.module ? folded(table.name) : []));
	const isInternal = (name) => name.startsWith("sqlite_") || virtual.has(SHADOW.exec(name)?.[1] ?? "");
	return tables.filter((table) => !isInternal(folded(table.name)));
}
function columnsOf(table) {
	const seen = new Set();
	return table.columns.map((column) => {
		const name = require_core.cleanName(column.name);
		if (seen.has(name)) throw new require_core.BadFileError(`Table "${table.name}" has two columns named "${name}", spaces aside. Rename one.`);
		seen.add(name);
		return {
			name,
			type: column.type,
			nullable: !column.notNull
		};
	});
}
exports.RecordReader = RecordReader;
exports.batches = batches;
exports.read = read;
exports.rowsOf = rowsOf;
Object.defineProperty(exports, "sqlite_exports", {
	enumerable: true,
	get: function() {
		return sqlite_exports;
	}
});

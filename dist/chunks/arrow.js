"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_binary = require("./binary.js");
const require_core = require("./core.js");
const require_window = require("./window.js");
// src/formats/binary/arrow/flatbuffer.ts
const LEAST_TEXT_COST = 64;
var Table = class Table {
	buffer;
	at;
	constructor(buffer, at) {
		this.buffer = buffer;
		this.at = at;
	}
	static root(bytes) {
		return new Table({
			bytes,
			textLeft: require_core.LIMITS.footerBytes.most
		}, bytes.readUInt32LE(0));
	}
	number(slot, width, fallback = 0) {
		const at = this.field(slot);
		if (!at) return fallback;
		const { bytes } = this.buffer;
		return width === 8 ? Number(bytes.readBigInt64LE(at)) : bytes.readIntLE(at, width);
	}
	text(slot) {
		const bytes = this.structs(slot, 1);
		this.buffer.textLeft -= Math.max(bytes.length, LEAST_TEXT_COST);
		if (this.buffer.textLeft < 0) throw require_binary.footerTooLarge();
		return bytes.toString();
	}
	table(slot) {
		const at = this.field(slot);
		return at ? new Table(this.buffer, this.follow(at)) : void 0;
	}
	*tables(slot) {
		const { start, length } = this.vector(slot, 4);
		for (let at = start; at < start + length; at += 4) yield new Table(this.buffer, this.follow(at));
	}
	structs(slot, width) {
		const { start, length } = this.vector(slot, width);
		return this.buffer.bytes.subarray(start, start + length);
	}
	vector(slot, width) {
		const at = this.field(slot);
		if (!at) return {
			start: 0,
			length: 0
		};
		const start = this.follow(at) + 4;
		const length = this.buffer.bytes.readUInt32LE(start - 4) * width;
		if (start + length > this.buffer.bytes.length) throw new RangeError("A vector passes the end of its flatbuffer.");
		return {
			start,
			length
		};
	}
	follow(at) {
		return at + this.buffer.bytes.readUInt32LE(at);
	}
	field(slot) {
		const { bytes } = this.buffer;
		const vtable = this.at - bytes.readInt32LE(this.at);
		const entry = 4 + 2 * slot;
		const offset = entry < bytes.readInt16LE(vtable) ? bytes.readInt16LE(vtable + entry) : 0;
		return offset && this.at + offset;
	}
};
// src/formats/binary/arrow/schema.ts
const Schema = {
	ENDIANNESS: 0,
	FIELDS: 1
};
const Field = {
	NAME: 0,
	NULLABLE: 1,
	TYPE_CODE: 2,
	TYPE: 3,
	DICTIONARY: 4,
	CHILDREN: 5,
	METADATA: 6
};
const Code = {
	NULL: 1,
	INT: 2,
	DECIMAL: 7,
	INTERVAL: 11,
	LIST: 12,
	STRUCT: 13,
	UNION: 14,
	FIXED_LIST: 16,
	MAP: 17,
	LARGE_LIST: 21,
	RUN_END: 22
};
const Encoding = {
	ID: 0,
	KEY_TYPE: 1
};
const UNION_TYPE_IDS = 1;
const ARROW_1_0 = 4;
const LISTS = [
	Code.LIST,
	Code.FIXED_LIST,
	Code.LARGE_LIST,
	...[25, 26]
];
const UNITS = [
	"s",
	"ms",
	"us",
	"ns"
];
const LAYOUTS = {
	1: ["null", 0],
	4: ["bytes", 4],
	5: ["bytes", 4],
	19: ["bytes", 8],
	20: ["bytes", 8],
	23: ["views", 0],
	24: ["views", 0],
	13: ["struct", 0],
	22: ["runs", 0],
	12: ["list", 4],
	17: ["list", 4],
	21: ["list", 8],
	25: ["listView", 4],
	26: ["listView", 8]
};
const withUnit = (code, name) => UNITS[code] && name(UNITS[code]);
const SCALARS = {
	1: "Null",
	2: (type) => {
		const bits = type.number(0, 4);
		return [
			8,
			16,
			32,
			64
		].includes(bits) ? `${type.number(1, 1) ? "Int" : "UInt"}${bits}` : void 0;
	},
	3: (type) => [
		"Float16",
		"Float32",
		"Float64"
	][type.number(0, 2)],
	4: "Binary",
	5: "Utf8",
	6: "Boolean",
	7: (type) => require_binary.decimalOf(type.number(0, 4), type.number(1, 4)),
	8: (type) => ["Date32", "Date64"][type.number(0, 2, 1)],
	9: (type) => withUnit(type.number(0, 2, 1), (unit) => `Time(${unit})`),
	10: (type) => withUnit(type.number(0, 2), (unit) => require_core.timestamp(unit, type.text(1) !== "")),
	11: "Interval",
	15: (type) => type.number(0, 4) < 0 ? void 0 : `FixedSizeBinary(${type.number(0, 4)})`,
	18: (type) => withUnit(type.number(0, 2, 1), (unit) => `Duration(${unit})`),
	19: "Binary",
	20: "Utf8",
	23: "Binary",
	24: "Utf8"
};
const EXTENSIONS = new Map([
	["arrow.uuid", "Uuid"],
	["arrow.json", "Json"],
	["arrow.parquet.variant", "Variant"],
	["parquet.variant", "Variant"],
	["geoarrow.wkb", "Geometry"]
]);
function layOut(schema, version) {
	if (!schema) throw badSchema();
	const builder = new ColumnBuilder(version);
	const fields = Array.from(schema.tables(Schema.FIELDS), (field) => builder.field(field, 1, true));
	const unreadable = schema.number(Schema.ENDIANNESS, 2) ? "big-endian values" : builder.unreadable;
	const { nodes, dictionaryFields } = builder;
	return {
		columns: fields.map((field) => field.column),
		nodes,
		fields,
		dictionaryFields,
		unreadable
	};
}
const badSchema = () => require_binary.damaged("Arrow", "its schema is damaged");
var ColumnBuilder = class {
	version;
	nodes = new Map();
	dictionaryFields = new Map();
	unreadable;
	nodeCount = 0;
	budget = new require_binary.ColumnBudget();
	constructor(version) {
		this.version = version;
	}
	field(field, depth, isInBatch) {
		this.budget.spend(depth);
		const node = isInBatch ? this.nodeCount++ : void 0;
		const dictionary = field.table(Field.DICTIONARY);
		const holdsChildren = isInBatch && !dictionary;
		const children = Array.from(field.tables(Field.CHILDREN), (child) => this.field(child, depth + 1, holdsChildren));
		const [code, type] = [field.number(Field.TYPE_CODE, 1), field.table(Field.TYPE)];
		if (code === Code.UNION && this.version < ARROW_1_0) this.unreadable = "unions from before Arrow 1.0";
		const stored = shape(code, type, children);
		const made = require_binary.column(field.text(Field.NAME), extension(field) ?? stored, field.number(Field.NULLABLE, 1) !== 0);
		if (node !== void 0 && code !== Code.UNION && code !== Code.RUN_END) this.nodes.set(made, node);
		const [layout, width] = storage(code, type, stored.type);
		const listed = code === Code.UNION ? present(type).structs(UNION_TYPE_IDS, 4) : void 0;
		const typeIds = listed ? children.map((_, at) => listed.length > 0 ? listed.readInt32LE(4 * at) : at) : [];
		const isMap = code === Code.MAP;
		const values = {
			column: made,
			storedType: stored.type,
			layout,
			width,
			children,
			isMap,
			typeIds
		};
		if (!dictionary) return values;
		const dictionaryId = dictionary.number(Encoding.ID, 8);
		this.dictionaryFields.set(dictionaryId, values);
		const keyType = dictionary.table(Encoding.KEY_TYPE);
		const storedType = keyType ? scalar(Code.INT, keyType) : "Int32";
		const keys = {
			storedType,
			layout: "dictionary",
			width: widthOf(storedType)
		};
		return {
			...values,
			...keys,
			children: [],
			dictionaryId,
			values
		};
	}
};
function shape(code, type, inside) {
	const children = inside.map((child) => child.column);
	const [first, second] = children;
	if (code === Code.STRUCT) return {
		type: "Struct",
		fields: children
	};
	if (code === Code.UNION) return {
		type: "Union",
		fields: children
	};
	if (code === Code.RUN_END) return present(second);
	if (LISTS.includes(code)) return {
		type: "List",
		fields: [renamed(first, "item")]
	};
	if (code !== Code.MAP) return { type: scalar(code, type) };
	const [key, value] = first?.fields ?? [];
	return {
		type: "Map",
		fields: [renamed(key, "key"), renamed(value, "value")]
	};
}
function storage(code, type, name) {
	if (code === Code.UNION) return [present(type).number(0, 2) ? "dense" : "sparse", 4];
	if (code === Code.FIXED_LIST) return ["fixedList", present(type).number(0, 4)];
	if (code === Code.DECIMAL) return ["fixed", present(type).number(2, 4, 128) / 8];
	if (code === Code.INTERVAL) return ["fixed", 4 << (type?.number(0, 2) ?? 0)];
	return LAYOUTS[code] ?? ["fixed", widthOf(name)];
}
function widthOf(type) {
	if (type.startsWith("FixedSizeBinary")) return Number(/\d+/.exec(type));
	if (/^Time\(m?s/.test(type)) return 4;
	return type === "Boolean" ? 1 / 8 : Number(/\d+$/.exec(type) ?? 64) / 8;
}
function present(value) {
	if (!value) throw badSchema();
	return value;
}
const renamed = (child, name) => Object.assign(present(child), { name });
function scalar(code, type) {
	const known = SCALARS[code];
	if (!known) throw code < Code.NULL ? badSchema() : require_binary.unknownType("Arrow", `numbered ${code}`);
	return typeof known === "string" ? known : present(known(present(type)));
}
function extension(field) {
	for (const pair of field.tables(Field.METADATA)) {
		const type = pair.text(0) === "ARROW:extension:name" && EXTENSIONS.get(pair.text(1));
		if (type) return { type };
	}
}
// src/formats/binary/arrow/container.ts
const MessageSlot = {
	VERSION: 0,
	HEADER_CODE: 1,
	HEADER: 2,
	BODY_LENGTH: 3
};
const Header = {
	SCHEMA: 1,
	DICTIONARY: 2,
	RECORD_BATCH: 3
};
const Footer = {
	VERSION: 0,
	SCHEMA: 1,
	DICTIONARIES: 2,
	RECORD_BATCHES: 3
};
const BLOCK_BYTES = 24;
const MAGIC = "ARROW1";
const TRAILER_BYTES = 10;
const END_OF_STREAM = Buffer.from([
	255,
	255,
	255,
	255,
	0,
	0,
	0,
	0
]);
const MESSAGE_AHEAD = 16384;
const BODY_AHEAD = 262144;
const BATCH_NODES = 1;
const nodesOf = (batch) => batch.structs(BATCH_NODES, 16);
async function open(source) {
	const window = await require_window.Window.atTail(source);
	const trailer = await window.last(TRAILER_BYTES);
	if (trailer.toString("latin1").endsWith(MAGIC)) return openFile(window, trailer.readUInt32LE(0));
	const isClosed = END_OF_STREAM.equals(trailer.subarray(-END_OF_STREAM.length));
	const start = (await window.bytes(0, 6, source.readAhead)).toString("latin1");
	if (start === MAGIC) throw require_binary.truncated("Arrow");
	if (start.startsWith("FEA1")) throw new require_core.BadFileError("It is a Feather v1 file, which is not Arrow IPC. Write it again as Feather v2.");
	return openStream(window, isClosed);
}
async function openFile(window, length) {
	const start = window.size - TRAILER_BYTES - length;
	if (start < 6) throw partMissing();
	if (length > require_core.LIMITS.footerBytes.most) throw require_binary.footerTooLarge();
	const footer = Table.root(await window.bytes(start, length));
	const layout = layOut(footer.table(Footer.SCHEMA), footer.number(Footer.VERSION, 2));
	const offsets = {
		[Header.DICTIONARY]: blockOffsets(footer.structs(Footer.DICTIONARIES, BLOCK_BYTES), start),
		[Header.RECORD_BATCH]: blockOffsets(footer.structs(Footer.RECORD_BATCHES, BLOCK_BYTES), start)
	};
	return {
		layout,
		bytes: (offset, length) => window.bytes(offset, length, BODY_AHEAD),
		async *messages(...codes) {
			for (const code of codes) for (const offset of offsets[code]) {
				const message = await messageAt(window, offset);
				if (message?.code !== code) throw partMissing();
				yield message;
			}
		}
	};
}
function blockOffsets(blocks, footerStart) {
	return Array.from({ length: blocks.length / BLOCK_BYTES }, (_, i) => {
		const at = i * BLOCK_BYTES;
		const offset = Number(blocks.readBigInt64LE(at));
		if (offset + (blocks.readInt32LE(at + 8) + Number(blocks.readBigInt64LE(at + 16))) > footerStart) throw partMissing();
		return offset;
	});
}
const partMissing = () => require_binary.damaged("Arrow", "its footer does not match the rest, so part of it is missing");
async function openStream(window, isClosed) {
	const first = await messageAt(window, 0);
	if (first?.code !== Header.SCHEMA) throw notArrow();
	const layout = layOut(first.header, first.version);
	const { end } = first;
	async function* messages(...codes) {
		for (let message = await messageAt(window, end); message; message = await messageAt(window, message.end)) {
			if (message.code === Header.SCHEMA) throw require_binary.damaged("Arrow", "it holds a second schema");
			if (codes.includes(message.code)) yield message;
		}
	}
	if (!isClosed) for await (const _ of messages(Header.RECORD_BATCH));
	return {
		layout,
		messages,
		bytes: (offset, length) => window.bytes(offset, length, BODY_AHEAD)
	};
}
const notArrow = () => require_binary.damaged("Arrow", "it does not start with a schema");
async function messageAt(window, offset) {
	if (offset === window.size) return void 0;
	const prefix = await window.bytes(offset, 8, MESSAGE_AHEAD);
	const prefixBytes = prefix.length >= 4 && prefix.readInt32LE(0) === -1 ? 8 : 4;
	if (prefix.length < prefixBytes) throw require_binary.truncated("Arrow");
	const length = prefix.readUInt32LE(prefixBytes - 4);
	if (length === 0) return void 0;
	const start = offset + prefixBytes;
	if (start + length > window.size) throw start === 4 ? notArrow() : require_binary.truncated("Arrow");
	if (length > require_core.LIMITS.footerBytes.most) throw require_binary.footerTooLarge();
	const message = Table.root(await window.bytes(start, length));
	const header = message.table(MessageSlot.HEADER);
	const bodyLength = message.number(MessageSlot.BODY_LENGTH, 8);
	if (!header || bodyLength < 0) throw require_binary.damaged("Arrow", "a message in it is damaged");
	const end = start + length + bodyLength;
	if (end > window.size) throw require_binary.truncated("Arrow");
	return {
		version: message.number(MessageSlot.VERSION, 2),
		code: message.number(MessageSlot.HEADER_CODE, 1),
		header,
		bodyLength,
		end
	};
}
// src/formats/binary/arrow/statistics.ts
const BATCHES_FOR_STATISTICS = 16;
async function withStatistics({ layout, messages }, options) {
	const asked = require_core.wantingNulls(layout.columns, options);
	if (asked.length === 0) return require_binary.sharedSchema("arrow", layout.columns);
	let batchesLeft = require_core.wantingNulls(layout.columns, { expected: options.expected }).length > 0 ? Number.POSITIVE_INFINITY : BATCHES_FOR_STATISTICS;
	const columnStats = new Map();
	const count = (column, nodes, hidden) => {
		const node = layout.nodes.get(column);
		if (node === void 0) return;
		const rows = Number(nodes.readBigInt64LE(node * 16));
		const nulls = column.type === "Null" ? rows : Number(nodes.readBigInt64LE(node * 16 + 8));
		const sum = require_core.obtain(columnStats, column, () => ({
			rows: 0,
			nulls: 0,
			own: 0
		}));
		sum.rows += rows;
		sum.nulls += nulls;
		sum.own += Math.max(0, nulls - hidden);
		const isOneToOne = column.type === "Struct" || hidden + nulls === 0;
		for (const field of column.fields ?? []) count(field, nodes, isOneToOne ? hidden + nulls : Number.POSITIVE_INFINITY);
	};
	for await (const { header } of messages(Header.RECORD_BATCH)) {
		if (--batchesLeft < 0) break;
		const nodes = nodesOf(header);
		for (const column of asked) count(column, nodes, 0);
	}
	const columns = require_core.withNulls(layout.columns, (column) => verdict(columnStats.get(column), batchesLeft >= 0));
	const scans = require_binary.sharedSchema("arrow", columns);
	const isEmpty = batchesLeft >= 0 && [...columnStats.values()].every(({ rows }) => rows === 0);
	return isEmpty ? [{
		...scans[0],
		isEmpty
	}] : scans;
}
function verdict(stats, isComplete) {
	if (!stats || stats.nulls > 0 && stats.own === 0) return void 0;
	const nulls = require_core.nullsOf(stats.own, stats.rows - stats.nulls);
	return isComplete || nulls === "some" ? nulls : void 0;
}
// src/formats/binary/arrow/index.ts
var arrow_exports = require_rolldown_runtime.__exportAll({
	batches: () => batches,
	read: () => read
});
async function read(source, options) {
	try {
		return await withStatistics(await open(source), options);
	} catch (error) {
		throw require_binary.asDamage("Arrow", error);
	}
}
const batches = (source, _, { columns }) => require_binary.withDamage("Arrow", async () => (await Promise.resolve().then(() => require("./batches.js"))).readBatches(await open(source), columns));
exports.Header = Header;
Object.defineProperty(exports, "arrow_exports", {
	enumerable: true,
	get: function() {
		return arrow_exports;
	}
});
exports.batches = batches;
exports.nodesOf = nodesOf;
exports.read = read;

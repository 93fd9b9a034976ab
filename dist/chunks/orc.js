"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_window = require("./window.js");
const require_blocks = require("./blocks.js");
// src/formats/binary/orc/compression.ts
const MOST_CHUNK_BYTES = 2 ** 23;
const CODECS = {
	1: "deflate",
	2: "snappy",
	3: "lzo",
	4: "lz4",
	5: "zstd",
	6: "brotli"
};
async function decompress(stored, kind) {
	if (kind === 0) return stored;
	const codec = CODECS[kind];
	if (!codec) throw new require_core.BadFileError(`It uses ORC compression ${kind}, which driftgate does not know. Use zlib or zstd.`);
	const inflate = await require_blocks.BLOCK_CODECS[codec]();
	const parts = [];
	let length = 0;
	for (const input = new require_binary.Cursor(stored); input.at < input.end;) {
		const header = input.take(3).readUIntLE(0, 3);
		const chunk = input.take(header >> 1);
		const part = header & 1 ? chunk : inflate(chunk, MOST_CHUNK_BYTES);
		length += Math.max(part.length, 1024);
		if (length > require_core.LIMITS.footerBytes.most) throw require_binary.footerTooLarge();
		parts.push(part);
	}
	return Buffer.concat(parts);
}
// src/formats/binary/orc/protobuf.ts
const Wire = {
	VARINT: 0,
	FIXED_64: 1,
	BYTES: 2,
	FIXED_32: 5
};
function visit(message, visitor) {
	while (message.at < message.end) {
		const tag = message.varint();
		const [id, wire] = [Math.floor(tag / 8), tag % 8];
		if (id === 0) throw new Error("its footer is damaged");
		if (wire === Wire.VARINT) {
			const value = message.varint();
			visitor.number?.(id, value);
		} else if (wire === Wire.BYTES) {
			const length = message.varint();
			message.advance(length);
			visitor.bytes?.(id, new require_binary.Cursor(message.bytes, message.at - length, message.at));
		} else if (wire === Wire.FIXED_64 || wire === Wire.FIXED_32) message.advance(wire === Wire.FIXED_64 ? 8 : 4);
		else throw new Error("its footer is damaged");
	}
}
function numbers(message) {
	const found = [];
	visit(message, { number(id, value) {
		if (id < 16) found[id] = value;
	} });
	return found;
}
// src/formats/binary/orc/footer.ts
const MAGIC = "ORC";
const PostScript = {
	FOOTER_LENGTH: 1,
	COMPRESSION: 2,
	METADATA_LENGTH: 5
};
const FooterField = {
	CONTENT_LENGTH: 2,
	TYPES: 4,
	ROWS: 6,
	STATISTICS: 7,
	ENCRYPTION: 10
};
async function readFooter(source) {
	const window = await require_window.Window.atTail(source);
	const { postscript, start } = await readPostscript(window);
	const length = postscript[PostScript.FOOTER_LENGTH];
	if (!length || length + 3 > start) throw noFooter();
	if (length > require_core.LIMITS.footerBytes.most) throw require_binary.footerTooLarge();
	const plain = await decompress(await window.bytes(start - length, length), postscript[PostScript.COMPRESSION] ?? 0);
	return parseFooter(new require_binary.Cursor(plain), start - length - (postscript[PostScript.METADATA_LENGTH] ?? 0));
}
const noFooter = () => require_binary.damaged("ORC", "it does not end with a footer, so it is truncated or still being written");
async function readPostscript(window) {
	const [length = 0] = await window.last(1);
	const start = window.size - 1 - length;
	const bytes = Buffer.from(await window.bytes(start, length));
	if (!(bytes.includes(MAGIC) || (await window.bytes(0, 3)).includes(MAGIC))) throw require_binary.damaged("ORC", "it does not start with ORC");
	try {
		return {
			postscript: numbers(new require_binary.Cursor(bytes)),
			start
		};
	} catch {
		throw noFooter();
	}
}
function parseFooter(message, contentEnd) {
	const footer = {
		types: [],
		statistics: []
	};
	let isEncrypted = false;
	visit(message, {
		number(id, value) {
			if (id === FooterField.ROWS) footer.rows = value;
			if (id === FooterField.CONTENT_LENGTH && value > contentEnd) throw require_binary.damaged("ORC", "it is shorter than its footer says, so part of it is missing");
		},
		bytes(id, value) {
			if (id === FooterField.ENCRYPTION) isEncrypted = true;
			const list = id === FooterField.TYPES ? footer.types : id === FooterField.STATISTICS && footer.statistics;
			if (list && list.push(value) > require_core.LIMITS.columns.most + 1) throw require_binary.tooManyColumns();
		}
	});
	return isEncrypted ? {
		...footer,
		statistics: []
	} : footer;
}
// src/formats/binary/orc/schema.ts
const TypeField = {
	KIND: 1,
	SUBTYPES: 2,
	FIELD_NAMES: 3,
	PRECISION: 5,
	SCALE: 6
};
const KINDS = [
	...[
		"Boolean",
		"Int8",
		"Int16",
		"Int32",
		"Int64",
		"Float32",
		"Float64",
		"Utf8",
		"Binary",
		require_core.timestamp("ns", false)
	],
	...[
		"List",
		"Map",
		"Struct",
		"Union",
		"Decimal",
		"Date32",
		"Utf8",
		"Utf8",
		require_core.timestamp("ns", true)
	],
	...["Geometry", "Geography"]
];
const UNSIZED_DECIMAL = require_core.decimal(38, 10);
function layOut(types) {
	const budget = new require_binary.ColumnBudget();
	const ids = new Map();
	let nextId = 0;
	const build = (name, id, depth) => {
		if (depth > 0) budget.spend(depth);
		const message = types[id];
		if (!message || id !== nextId++) throw badSchema();
		const type = parseType(message);
		const shape = shapeOf(type, (childName, i) => build(childName, type.subtypes[i] ?? -1, depth + 1));
		const made = require_binary.column(name, shape, true);
		ids.set(made, id);
		return made;
	};
	return {
		root: build("value", 0, 0),
		ids
	};
}
const badSchema = () => require_binary.damaged("ORC", "the schema in its footer is damaged");
function shapeOf(type, child) {
	const name = KINDS[type.kind];
	if (!name) throw require_binary.unknownType("ORC", `numbered ${type.kind}`);
	if (name === "Decimal") return { type: type.precision ? require_core.decimal(type.precision, type.scale) : UNSIZED_DECIMAL };
	if (name === "List") return {
		type: name,
		fields: ["item"].map(child)
	};
	if (name === "Map") return {
		type: name,
		fields: [Object.assign(child("key", 0), { nullable: false }), child("value", 1)]
	};
	if (name === "Union") return {
		type: name,
		fields: type.subtypes.map((_, i) => child(String(i), i))
	};
	if (name !== "Struct") return { type: name };
	if (type.names.length !== type.subtypes.length) throw badSchema();
	return {
		type: name,
		fields: type.names.map(child)
	};
}
function parseType(message) {
	const type = {
		kind: 0,
		subtypes: [],
		names: [],
		precision: 0,
		scale: 0
	};
	const add = (list, item) => {
		if (list.push(item) > require_core.LIMITS.columns.most) throw require_binary.tooManyColumns();
	};
	visit(message, {
		number(id, value) {
			if (value >= 2 ** 32) throw badSchema();
			if (id === TypeField.KIND) type.kind = value;
			else if (id === TypeField.SUBTYPES) add(type.subtypes, value);
			else if (id === TypeField.PRECISION) type.precision = value;
			else if (id === TypeField.SCALE) type.scale = value;
		},
		bytes(id, value) {
			if (id === TypeField.FIELD_NAMES) add(type.names, value.bytes.toString("utf8", value.at, value.end));
			else if (id === TypeField.SUBTYPES) while (value.at < value.end) add(type.subtypes, value.varint());
		}
	});
	return type;
}
// src/formats/binary/orc/index.ts
const Statistics = {
	VALUES: 1,
	HAS_NULL: 10
};
async function read(source, options) {
	try {
		const footer = await readFooter(source);
		const { root, ids } = layOut(footer.types);
		const columns = root.type === "Struct" ? root.fields ?? [] : [root];
		const proven = provenNulls(footer, ids, require_core.wantingNulls(columns, options));
		const proved = require_core.withNulls(columns, (column) => proven.get(column));
		const counted = require_core.withNulls(columns, (column) => proven.has(column) ? "none" : void 0);
		const [unproven] = footer.rows === 0 ? [] : require_core.unprovenRequired(counted, options.expected ?? []);
		if (unproven) throw new require_core.GateError(`"${unproven.map(({ name }) => name).join(".")}" is required, but the ORC file has no statistics on its nulls, and driftgate does not read ORC rows. Write it with statistics, or store it as Parquet.`);
		return require_binary.sharedSchema("orc", proved);
	} catch (error) {
		throw require_binary.asDamage("ORC", error);
	}
}
async function profile(source) {
	const { rows, types, statistics } = await readFooter(source);
	if (rows === void 0) return require_core.UNREAD;
	const { root, ids } = layOut(types);
	return {
		rows,
		columns: require_batch.comparedColumns({
			format: "orc",
			columns: root.type === "Struct" ? root.fields ?? [] : [root]
		}).filter(({ type, isRepeated }) => type !== "Struct" && !isRepeated).slice(0, require_core.PROFILE_LIMITS.columns).map(({ name, type, path }) => {
			const message = statistics[ids.get(path.at(-1)) ?? -1];
			const values = message && numbers(message)[Statistics.VALUES];
			return {
				name,
				type,
				nulls: values === void 0 ? void 0 : Math.max(0, rows - values)
			};
		}),
		keys: [],
		sampledRows: [],
		coverage: "footer"
	};
}
function provenNulls(footer, ids, columns) {
	const proven = new Map();
	const countNulls = (column, places) => {
		const message = footer.statistics[ids.get(column) ?? -1];
		const { [Statistics.VALUES]: values, [Statistics.HAS_NULL]: hasNull } = message ? numbers(message) : [];
		if (values === void 0) return;
		const nulls = hasNull === 0 ? 0 : places === void 0 ? hasNull : places - values;
		if (nulls !== void 0 && nulls >= 0) proven.set(column, require_core.nullsOf(nulls, values));
		if (column.type === "Union") return;
		for (const field of column.fields ?? []) countNulls(field, column.type === "Struct" ? values : void 0);
	};
	for (const column of columns) countNulls(column, footer.rows);
	return proven;
}
exports.profile = profile;
exports.read = read;

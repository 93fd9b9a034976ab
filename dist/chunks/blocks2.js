"use strict";
let node_zlib = require("node:zlib");
const require_core = require("./core.js");
const require_batch = require("./batch.js");
const require_fields = require("./fields.js");
const require_blocks = require("./blocks.js");
const require_faults = require("./faults.js");
const require_binary = require("./binary.js");
const require_json = require("./json.js");
const require_window = require("./window.js");
const require_schema = require("./schema2.js");
const require_stored = require("./stored.js");
// src/formats/binary/avro/values.ts
const WORD = 2 ** 32;
var Decoders = class {
	builderOf;
	definitions = new require_schema.Definitions();
	records = new Map();
	constructor(builderOf = () => new require_batch.VectorBuilder()) {
		this.builderOf = builderOf;
	}
	plain(written, outer = "") {
		if (Array.isArray(written)) {
			const branches = written.map((branch) => this.plain(branch, outer));
			return (input, depth) => pick(branches, input)(input, depth);
		}
		const definition = this.definitions.define(written, outer);
		const { type, namespace } = definition;
		if (require_schema.isRecord(type)) return this.records.get(type) ?? this.plainRecord(definition);
		if (type.type !== "map" && type.type !== "array") return plainScalar(type);
		const key = type.type === "map" ? plainScalar({ type: "string" }) : void 0;
		const item = this.plain(key ? type.values : type.items, namespace);
		return (input, depth) => {
			const list = [];
			require_schema.eachItem(input, () => list.push(key ? {
				key: key(input, depth),
				value: item(input, depth)
			} : item(input, depth)));
			return key || type.logicalType === "map" && list.every((each) => require_json.isObject(each) && "key" in each) ? Object.fromEntries(list.map(({ key, value }) => [key, value])) : list;
		};
	}
	members(written, outer, nodes) {
		const { type, namespace } = this.definitions.define(written, outer);
		const members = (require_json.namedFields(type) ?? []).map((field, place) => this.cells(field.type, namespace, nodes[place]));
		return (input) => {
			for (const add of members) add(input);
		};
	}
	cells(written, outer, node) {
		if (!node) return this.skipper(written, outer);
		const builder = this.builderOf(node);
		const { type: shape, fields } = node.column;
		if (shape === "Union" || shape === "Struct" && fields?.length === 0) {
			const decode = this.plain(written, outer);
			return (input) => addPlain(builder, decode(input, 0));
		}
		if (Array.isArray(written)) {
			const addNull = this.nullAdder(node);
			const branches = written.map((branch) => require_schema.isNull(branch) ? addNull : this.cells(branch, outer, node));
			return (input) => pick(branches, input)(input);
		}
		const { type, namespace } = this.definitions.define(written, outer);
		if (shape === "Struct") {
			const members = this.members(written, outer, node.children);
			return (input) => {
				builder.add(require_batch.Tag.NESTED, 0);
				members(input);
			};
		}
		if (shape !== "List" && shape !== "Map") {
			const add = scalarAdder(type);
			return (input) => add(input, builder);
		}
		const item = this.entry(type, namespace, node);
		return (input) => builder.add(require_batch.Tag.NESTED, require_schema.eachItem(input, item));
	}
	entry(type, namespace, { column, children }) {
		if (column.type === "List") return this.cells(type.items, namespace, children[0]);
		if (type.type === "array") return this.members(type.items, namespace, children);
		const key = this.cells("string", namespace, children[0]);
		const value = this.cells(type.values, namespace, children[1]);
		return (input) => {
			key(input);
			value(input);
		};
	}
	nullAdder(node) {
		const builder = this.builderOf(node);
		const inside = node.column.type === "Struct" ? node.children.flatMap((child) => child ? this.nullAdder(child) : []) : [];
		return () => {
			builder.addNull();
			for (const add of inside) add();
		};
	}
	skipper(written, outer) {
		const scratch = new require_batch.VectorBuilder();
		const scalars = (Array.isArray(written) ? written : [written]).map((branch) => {
			const { type } = this.definitions.define(branch, outer);
			return require_schema.isRecord(type) || type.type === "map" || type.type === "array" ? void 0 : scalarAdder(type);
		});
		if (scalars.includes(void 0)) {
			const decode = this.plain(written, outer);
			return (input) => void decode(input, 0);
		}
		return (input) => (Array.isArray(written) ? pick(scalars, input) : scalars[0])?.(input, scratch.reset());
	}
	plainRecord({ type, namespace }) {
		const fields = [];
		const decode = (input, depth) => {
			if (depth > require_core.LIMITS.depth.most) throw require_core.pastLimit("depth", "Flatten the nested values.");
			const record = Object.create(null);
			for (const field of fields) record[field.name] = field.decode(input, depth + 1);
			return record;
		};
		this.records.set(type, decode);
		for (const field of require_json.namedFields(type) ?? []) fields.push({
			name: field.name,
			decode: this.plain(field.type, namespace)
		});
		return decode;
	}
};
function addPlain(builder, value) {
	if (value === null) builder.addNull();
	else if (typeof value === "object") builder.addText(JSON.stringify(value), require_batch.Tag.JSON);
	else if (typeof value === "string") builder.addText(value);
	else builder.add(typeof value === "boolean" ? require_batch.Tag.BOOLEAN : require_batch.Tag.NUMBER, Number(value));
}
function plainScalar(type) {
	const [builder, add, name] = [
		new require_batch.VectorBuilder(),
		scalarAdder(type),
		require_schema.scalar(type)
	];
	return (input) => {
		add(input, builder.reset());
		const [tag, number] = [builder.tags[0], builder.numbers[0]];
		if (tag === require_batch.Tag.BOOLEAN) return number === 1;
		return tag === require_batch.Tag.NUMBER && Number.isFinite(number) ? number : require_batch.cellText(builder.finish(), 0, name);
	};
}
function pick(choices, input) {
	const place = input.integer();
	if (place < 0 || place >= choices.length) throw new Error("a value is none of those that its type allows");
	return choices[place];
}
function scalarAdder(type) {
	const name = require_schema.scalar(type);
	switch (type.type) {
		case "null": return (_, builder) => builder.addNull();
		case "boolean": return (input, builder) => builder.add(require_batch.Tag.BOOLEAN, Number(input.byte() !== 0));
		case "float": return (input, builder) => builder.add(require_batch.Tag.NUMBER, require_stored.widenFloat(input.bytes.readFloatLE(startOf(input, 4))));
		case "double": return (input, builder) => builder.add(require_batch.Tag.NUMBER, input.bytes.readDoubleLE(startOf(input, 8)));
		case "string": return addString;
		case "enum": {
			const symbols = (Array.isArray(type.symbols) ? type.symbols : []).map((symbol) => Buffer.from(String(symbol)));
			return (input, builder) => {
				const symbol = pick(symbols, input);
				builder.addBytes(symbol, 0, symbol.length);
			};
		}
		case "int":
		case "long": return longAdder(name);
		default: {
			const [add, tag] = [require_stored.bytesAdder(name), require_stored.bytesTag(name)];
			return (input, builder) => {
				const start = startOf(input, type.type === "fixed" ? Number(type.size) : input.integer());
				if (add) add(builder, input.bytes, start, input.at);
				else builder.addBytes(input.bytes, start, input.at, tag);
			};
		}
	}
}
function startOf(input, length) {
	input.advance(length);
	return input.at - length;
}
function addString(input, builder) {
	const start = startOf(input, input.integer());
	require_stored.requireUtf8(input.bytes, start, input.at);
	builder.addBytes(input.bytes, start, input.at);
}
function longAdder(type) {
	const add = require_stored.integerAdder(type);
	return (input, builder) => {
		const start = input.at;
		const value = input.integer();
		if (input.at - start < 8) return add(builder, Math.floor(value / WORD), value >>> 0);
		let [high, low] = [0, 0];
		for (let at = input.at - 1; at >= start; at--) {
			high = high << 7 | low >>> 25;
			low = low << 7 | input.bytes[at] & 127;
		}
		const sign = -(low & 1);
		add(builder, high >>> 1 ^ sign, ((low >>> 1 | high << 31) ^ sign) >>> 0);
	};
}
// src/formats/binary/avro/blocks.ts
const MOST_BLOCK_BYTES = require_core.LIMITS.footerBytes.most;
const ENOUGH_BYTES = 8388608;
const BLOCK_HEADER_BYTES = 20;
const READ_AHEAD = 4194304;
const CHECKSUM_BYTES = 4;
const ROW = {
	name: "",
	type: "Struct",
	nullable: true
};
const CODECS = new Map([
	["null", "none"],
	["deflate", "deflate"],
	["snappy", "snappy"],
	["zstandard", "zstd"]
]);
async function open(source) {
	const window = await require_window.Window.atHead(source);
	const { schema, codec, sync, length } = await require_schema.readHeader(window, source.readAhead);
	const known = CODECS.get(codec);
	if (!known) throw new require_binary.UnreadableRowsError(`Its rows cannot be checked, as they are compressed with ${require_core.shorten(codec, 40)}. Write it with deflate, snappy or zstandard.`);
	const decompress = await require_blocks.BLOCK_CODECS[known]();
	async function* blocks() {
		for (let at = length, plainBytes = 0; at < window.size;) {
			const head = new require_binary.Cursor(await window.bytes(at, BLOCK_HEADER_BYTES, READ_AHEAD));
			const [count, size] = [head.integer(), head.integer()];
			if (count < 0 || size < 0 || size > MOST_BLOCK_BYTES) throw new Error("a block's length is wrong");
			const stored = await window.bytes(at + head.at, size + 16, READ_AHEAD);
			if (stored.length < size + 16) throw require_binary.truncated("Avro");
			if (!sync.equals(stored.subarray(size))) throw new Error("a block does not end with the file's marker");
			at += head.at + stored.length;
			const end = known === "snappy" ? size - CHECKSUM_BYTES : size;
			const input = new require_binary.Cursor(decompress(stored.subarray(0, end), MOST_BLOCK_BYTES));
			if (end < size && (0, node_zlib.crc32)(input.bytes) !== stored.readUInt32BE(end)) throw new Error("a block does not match its checksum");
			plainBytes += Math.max(input.end, count);
			require_faults.checkExpansion(at, plainBytes);
			yield {
				input,
				count
			};
			if (input.at < input.end) throw new Error("a block holds more than its values");
		}
	}
	return {
		schema: require_json.parseJson(schema),
		blocks: blocks()
	};
}
async function allValues(source) {
	const { schema, blocks } = await open(source);
	const decode = new Decoders().plain(schema);
	const values = [];
	for await (const { input, count } of blocks) for (let left = count; left > 0; left--) values.push(decode(input, 0));
	return values;
}
async function* readBatches(source, columns, isBare) {
	const { schema, blocks } = await open(source);
	const tree = new require_fields.FieldTree(columns);
	const builders = new Map(tree.all.map((node) => [node, new require_batch.VectorBuilder()]));
	const builderOf = (node) => builders.get(node);
	const decoders = new Decoders(builderOf);
	const root = isBare ? tree.roots[0] : {
		column: ROW,
		place: 0,
		parent: void 0,
		children: tree.roots
	};
	if (root && !isBare) builders.set(root, new require_batch.VectorBuilder());
	const addRow = decoders.cells(schema, "", root);
	const most = require_batch.batchRows(tree.all.length);
	let [firstRow, rows, bytes] = [
		0,
		0,
		0
	];
	function* flush() {
		yield tree.batch(rows, firstRow, (node) => builderOf(node).finish());
		for (const builder of builders.values()) builder.reset();
		[firstRow, rows, bytes] = [
			firstRow + rows,
			0,
			0
		];
	}
	for await (const { input, count } of blocks) {
		for (let left = count; left > 0;) {
			const some = Math.min(left, most - rows);
			for (let row = 0; row < some; row++) addRow(input);
			[rows, left] = [rows + some, left - some];
			if (rows === most) yield* flush();
		}
		bytes += input.end;
		if (bytes > ENOUGH_BYTES && rows > 0) yield* flush();
	}
	if (rows > 0) yield* flush();
}
exports.allValues = allValues;
exports.readBatches = readBatches;

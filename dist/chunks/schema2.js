"use strict";
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_json = require("./json.js");
// src/formats/binary/avro/header.ts
const MAGIC = "Obj";
const [SCHEMA_KEY, CODEC_KEY] = [Buffer.from("avro.schema"), Buffer.from("avro.codec")];
const SLACK = 4096;
const MOST_OBJECTS = 5 * require_core.LIMITS.columns.most;
async function readHeader(window, length) {
	const bytes = await window.bytes(0, length);
	if (bytes.toString("latin1", 0, 4) !== MAGIC) throw require_binary.damaged("Avro", "it does not start with Obj");
	try {
		return parseHeader(new require_binary.Cursor(bytes, 4));
	} catch (error) {
		if (!(error instanceof require_binary.OutOfBytes)) throw error;
		if (error.needed > window.size || bytes.length < length) throw require_binary.truncated("Avro");
		if (error.needed > require_core.LIMITS.footerBytes.most) throw require_binary.footerTooLarge();
		return readHeader(window, Math.min(Math.max(error.needed + SLACK, 2 * length), require_core.LIMITS.footerBytes.most));
	}
}
function parseHeader(cursor) {
	let schema;
	let codec = "null";
	eachItem(cursor, () => {
		const keyLength = cursor.integer();
		cursor.advance(keyLength);
		const is = (key) => keyLength === key.length && key.compare(cursor.bytes, cursor.at - keyLength, cursor.at) === 0;
		if (is(SCHEMA_KEY)) schema = cursor.take(cursor.integer());
		else if (is(CODEC_KEY)) codec = cursor.take(cursor.integer()).toString();
		else cursor.advance(cursor.integer());
	});
	if (!schema) throw require_binary.damaged("Avro", "its header has no schema");
	const sync = Buffer.from(cursor.take(16));
	checkBreadth(schema);
	return {
		schema: schema.toString(),
		codec,
		sync,
		length: cursor.at
	};
}
function checkBreadth(schema) {
	const brace = "{".charCodeAt(0);
	for (let at = schema.indexOf(brace), objects = 1; at >= 0; at = schema.indexOf(brace, at + 1)) if (objects++ > MOST_OBJECTS) throw require_binary.tooManyColumns();
}
function eachItem(input, read) {
	let items = 0;
	for (let count = input.integer(); count !== 0; count = input.integer()) {
		if (count < 0) input.integer();
		items += Math.abs(count);
		if (items > require_core.LIMITS.recordBytes.most) throw new Error("a list is longer than it may be");
		for (let left = Math.abs(count); left > 0; left--) read(input);
	}
	return items;
}
// src/formats/binary/avro/schema.ts
const PRIMITIVES = new Map([
	["null", "Null"],
	["boolean", "Boolean"],
	["int", "Int32"],
	["long", "Int64"],
	["float", "Float32"],
	["double", "Float64"],
	["bytes", "Binary"],
	["string", "Utf8"]
]);
const LOGICAL = new Map([
	["uuid Utf8", "Uuid"],
	["uuid FixedSizeBinary(16)", "Uuid"],
	["duration FixedSizeBinary(12)", "Interval"],
	["date Int32", "Date32"],
	["time-millis Int32", "Time(ms)"],
	["time-micros Int64", "Time(us)"],
	["timestamp-millis Int64", require_core.timestamp("ms", true)],
	["timestamp-micros Int64", require_core.timestamp("us", true)],
	["timestamp-nanos Int64", require_core.timestamp("ns", true)],
	["local-timestamp-millis Int64", require_core.timestamp("ms", false)],
	["local-timestamp-micros Int64", require_core.timestamp("us", false)],
	["local-timestamp-nanos Int64", require_core.timestamp("ns", false)]
]);
const NAMED = [
	"record",
	"error",
	"enum",
	"fixed"
];
const rootColumn = (schemaText) => new ColumnBuilder().column("value", require_json.parseJson(schemaText), "", 0);
const isRecord = ({ type }) => type === "record" || type === "error";
const isNull = (branch) => (require_json.isObject(branch) ? branch.type : branch) === "null";
const badSchema = (cause = "is damaged") => require_binary.damaged("Avro", `the schema in its header ${cause}`);
var Definitions = class {
	byName = new Map();
	define(written, outer) {
		const type = require_json.isObject(written) ? written : { type: written };
		const kind = type.type;
		if (typeof kind !== "string") throw badSchema();
		if (PRIMITIVES.has(kind) || kind === "array" || kind === "map") return {
			type,
			namespace: outer
		};
		if (!NAMED.includes(kind)) return this.lookUp(kind, outer);
		const name = typeof type.name === "string" ? type.name : "";
		const fullName = qualified(name, typeof type.namespace === "string" ? type.namespace : outer);
		const definition = {
			type,
			namespace: fullName.slice(0, Math.max(0, fullName.lastIndexOf(".")))
		};
		this.byName.set(fullName, definition);
		return definition;
	}
	lookUp(name, namespace) {
		const definition = this.byName.get(qualified(name, namespace)) ?? this.byName.get(name);
		if (!definition) throw badSchema(`uses the type ${require_core.shorten(name, 80)} without defining it`);
		return definition;
	}
};
var ColumnBuilder = class {
	budget = new require_binary.ColumnBudget();
	definitions = new Definitions();
	unfinished = new Set();
	column(name, type, namespace, depth) {
		if (depth > 0) this.budget.spend(depth);
		const branches = Array.isArray(type) ? type : [type];
		const members = branches.filter((branch) => !isNull(branch));
		if (branches.length > members.length + 1) throw badSchema();
		return require_binary.column(name, this.either(members, namespace, depth + 1), members.length < branches.length);
	}
	either(members, namespace, depth) {
		if (members.length === 0) return { type: "Null" };
		if (members.length === 1) return this.shape(this.definitions.define(members[0], namespace), depth);
		const name = (member) => branchName(this.definitions.define(member, namespace).type);
		return {
			type: "Union",
			fields: members.map((member) => this.column(name(member), member, namespace, depth))
		};
	}
	shape({ type, namespace }, depth) {
		if (isRecord(type)) return this.record(type, namespace, depth);
		if (type.type === "map") return {
			type: "Map",
			fields: [require_binary.column("key", { type: "Utf8" }, false), this.column("value", type.values, namespace, depth)]
		};
		if (type.type !== "array") return { type: scalar(type) };
		const item = this.column("item", type.items, namespace, depth);
		return type.logicalType === "map" && item.fields?.map(({ name }) => name).join() === "key,value" ? {
			type: "Map",
			fields: item.fields
		} : {
			type: "List",
			fields: [item]
		};
	}
	record(type, namespace, depth) {
		if (this.unfinished.has(type)) return {
			type: "Struct",
			fields: []
		};
		this.unfinished.add(type);
		const fields = require_json.namedFields(type)?.map((field) => this.column(field.name, field.type, namespace, depth));
		if (!fields) throw badSchema();
		this.unfinished.delete(type);
		return {
			type: "Struct",
			fields
		};
	}
};
const qualified = (name, namespace) => name.includes(".") || !namespace ? name : `${namespace}.${name}`;
const branchName = ({ type, name }) => NAMED.includes(type) && typeof name === "string" ? name.slice(name.lastIndexOf(".") + 1) : String(type);
function scalar(type) {
	if (type.type === "enum") return "Utf8";
	const isFixed = type.type === "fixed" && Number.isSafeInteger(type.size) && Number(type.size) >= 0;
	const stored = isFixed ? `FixedSizeBinary(${type.size})` : PRIMITIVES.get(type.type);
	if (!stored) throw badSchema();
	if (typeof type.logicalType !== "string") return stored;
	if (type.logicalType === "decimal" && (isFixed || stored === "Binary")) return require_binary.decimalOf(type.precision, type.scale ?? 0) ?? stored;
	const prefix = type["adjust-to-utc"] === false && type.logicalType.startsWith("timestamp") ? "local-" : "";
	return LOGICAL.get(`${prefix}${type.logicalType} ${stored}`) ?? stored;
}
exports.Definitions = Definitions;
exports.eachItem = eachItem;
exports.isNull = isNull;
exports.isRecord = isRecord;
exports.readHeader = readHeader;
exports.rootColumn = rootColumn;
exports.scalar = scalar;

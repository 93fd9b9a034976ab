"use strict";
let node_querystring = require("node:querystring");
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_sql = require("./sql.js");
// src/rows/rules/sql-types.ts
const NUMBER_WIDTHS = [
	"exact",
	"wide",
	"long as float",
	"float"
];
const MAX_DIGITS = 38;
const WIDE_DIGITS = 19;
const FLOAT_DIGITS = 15;
const PLAIN = new Map(Object.entries({
	Boolean: "BOOLEAN",
	Int8: "TINYINT",
	Int16: "SMALLINT",
	Int32: "INTEGER",
	Int64: "BIGINT",
	UInt8: "UTINYINT",
	UInt16: "USMALLINT",
	UInt32: "UINTEGER",
	UInt64: "UBIGINT",
	Float16: "FLOAT",
	Float32: "FLOAT",
	Float64: "DOUBLE",
	Uuid: "UUID",
	Date32: "DATE",
	Date64: "DATE",
	"Timestamp(ns)": "TIMESTAMP_NS",
	Json: "JSON",
	Variant: "JSON",
	Union: "JSON"
}));
const isInteger = (type) => /^U?Int\d/.test(type);
const isNumber = (type) => isInteger(type) || /^(Float|Decimal)/.test(type);
const isText = (type) => [
	"Utf8",
	"Binary",
	"Json"
].includes(type);
const isNested = (type) => [
	"Struct",
	"List",
	"Map"
].includes(type);
function sqlType(field, found, width) {
	const { type } = field;
	if (isNested(type)) return nestedType(field, found, width);
	if (isInteger(type) && width !== "exact") return width === "float" ? "DOUBLE" : "HUGEINT";
	const size = require_core.decimalParts(type) ?? (type.startsWith("Float") ? writtenSize(found) : void 0);
	if (size) return decimalType(size.precision, size.scale, width);
	if (type.startsWith("Float") && found?.values) return "DOUBLE";
	if (require_core.isTimestamp(type) && !PLAIN.has(type)) return type.includes("UTC") ? "TIMESTAMPTZ" : "TIMESTAMP";
	return PLAIN.get(type) ?? (type.startsWith("Time(") ? "TIME" : "VARCHAR");
}
function writtenSize(found) {
	const values = found?.values;
	if (!values || values.kinds & require_core.Kind.FLOAT || !require_core.fits(values, "Float64")) return void 0;
	return {
		precision: Math.max(values.digits, 1) + values.scale,
		scale: values.scale
	};
}
function decimalType(precision, scale, width) {
	if (width === "float" || precision > (width === "long as float" ? FLOAT_DIGITS : MAX_DIGITS) || scale < 0 || scale > precision) return "DOUBLE";
	return `DECIMAL(${width === "exact" ? precision : Math.max(precision, WIDE_DIGITS)}, ${scale})`;
}
function nestedType(field, found, width) {
	const children = (field.fields ?? found?.fields ?? []).map((child) => {
		const own = found?.fields?.find(({ name }) => name === child.name);
		return {
			name: child.name,
			type: sqlType(child.type === "Null" && own ? own : child, own, width)
		};
	});
	const last = children.at(-1);
	const names = new Set(children.map(({ name }) => name.toLowerCase()));
	if (!last || names.has("") || names.size < children.length) return "JSON";
	if (field.type === "List") return `${last.type}[]`;
	if (field.type === "Map") return `MAP(VARCHAR, ${last.type})`;
	return `STRUCT(${children.map(({ name, type }) => `${require_sql.sqlName(name)} ${type}`).join(", ")})`;
}
// src/rows/rules/columns.ts
const FILE_COLUMN = "driftgate_file";
const EXACT_NUMBER = "Decimal(38, 0)";
const keyOf = (name, { ignoreCase }) => require_core.nameKey(name, ignoreCase);
function partitionsIn(path) {
	const folders = path.split("/").slice(0, -1);
	const valueFor = (key) => folders.findLast((name) => name.startsWith(`${key}=`))?.slice(key.length + 1);
	const decoded = (text = "") => text === "" || text === "__HIVE_DEFAULT_PARTITION__" ? null : (0, node_querystring.unescape)(text);
	return new Map(require_core.partitionKeys(path).map((key) => [key, decoded(valueFor(key))]));
}
const stagedName = (index) => `c${index}`;
function paired(layout) {
	const expected = new Map(layout.expected.map((field) => [keyOf(field.name, layout), field]));
	return layout.schema.columns.map((column, index) => {
		const field = expected.get(keyOf(column.name, layout));
		return {
			column,
			name: field?.name || column.name || `column${index + 1}`,
			field: field && field.type !== "Null" ? field : column
		};
	});
}
function pathColumns(layout) {
	const named = (fields, name) => fields.find((each) => keyOf(each.name, layout) === keyOf(name, layout));
	return [...layout.partitions].filter(([name]) => !named(layout.schema.columns, name)).map(([name, partition]) => {
		const field = named(layout.expected, name);
		const type = field && field.type !== "Null" ? field.type : require_core.inferType(partition.values);
		return {
			field: {
				name: field?.name ?? name,
				type
			},
			partition,
			key: name
		};
	});
}
function contractList(layout) {
	const found = [...paired(layout).map(({ name, field }) => ({
		...field,
		name
	})), ...pathColumns(layout).map(({ field }) => field)];
	const typed = layout.expected.filter(({ type }) => type !== "Null");
	const fields = new Map([
		...layout.expected,
		...found,
		...typed
	].map((field) => [field.name.toLowerCase(), field]));
	const nullOf = (field) => field.type === "Null" ? "NULL" : `NULL::${sqlType(field, void 0, "exact")}`;
	return [...fields.values()].map((field) => `${nullOf(field)} AS ${require_sql.sqlName(field.name || "column")}`).join(", ");
}
function spoiltFloats(layout) {
	return paired(layout).flatMap(({ column, field }, index) => field.type.startsWith("Float") && column.values && !require_core.fits(column.values, field.type) ? index : []);
}
function selectList(layout, staging, width) {
	const { numbers, members } = staging;
	const own = paired(layout).map(({ column, name, field }, index) => {
		const values = numbers?.get(index);
		return `${values ? castWhatFits(stagedName(index), field, sqlType(field, {
			...column,
			values
		}, width)) : typed(stagedName(index), column, field, staging, width)} AS ${require_sql.sqlName(name)}`;
	});
	const fromPath = pathColumns(layout).map(({ field, partition, key }) => {
		const each = members?.map(({ partitions }) => pathValue(field, partitions.get(key)));
		return `TRY_CAST(${each ? `[${each.join(", ")}][${FILE_COLUMN} + 1]` : pathValue(field, partition)} AS ${sqlType(field, {
			name: field.name,
			type: field.type,
			nullable: true,
			values: partition.values
		}, width)}) AS ${require_sql.sqlName(field.name)}`;
	});
	return [...own, ...fromPath].join(", ");
}
function pathText({ type }, partition) {
	if (!partition) return null;
	return isText(type) ? partition.text : require_core.fits(partition.values, type) ? partition.canonical : null;
}
function pathValue(field, partition) {
	const text = pathText(field, partition);
	return text === null ? "NULL" : require_sql.sqlText(text);
}
function typed(value, column, field, { isText, hasLongTimes }, width) {
	if (field.type === "Null") return "NULL";
	const { target, agrees, isKin } = typingOf(column, field);
	const type = hasLongTimes && target.type.startsWith("Time(") ? "INTERVAL" : sqlType(target, column, width);
	if (!isText) return (agrees || isKin ? width === "exact" || !isNumber(column.type) : isNested(column.type)) ? value : `TRY_CAST(${value} AS ${type})`;
	if (type === "JSON") return `coalesce(TRY_CAST(${value} AS JSON), to_json(${value}))`;
	if (isNested(target.type)) return `from_json(TRY_CAST(${value} AS JSON), ${require_sql.sqlText(JSON.stringify(type))})`;
	return agrees || isKin ? `CAST(${value} AS ${type})` : castWhatFits(value, target, type);
}
function castWhatFits(value, field, type) {
	const shape = canonicalShape(field.type);
	return `TRY_CAST(${shape ? `CASE WHEN regexp_full_match(${value}, '${shape}') THEN ${value} END` : value} AS ${type})`;
}
function canonicalShape(type) {
	const date = String.raw`\d{4}-\d\d-\d\d`;
	if (isInteger(type)) return String.raw`-?(0|[1-9]\d*)`;
	if (isNumber(type)) return String.raw`-?((0|[1-9]\d*)?(\.\d*)?([eE][+-]?\d+)?|inf|infinity)`;
	if (require_core.isTimestamp(type)) return String.raw`${date}( [\d:.]+${type.includes("UTC") ? String.raw`[+-][\d:]+` : ""})?`;
	if (type.startsWith("Date")) return date;
	if (type.startsWith("Time(")) return String.raw`[\d:.]+`;
	return type === "Boolean" ? "true|false" : void 0;
}
function typingOf(column, field) {
	const agrees = column.values ? require_core.fits(column.values, field.type) : column.type === field.type;
	const isKin = [isNumber, require_core.isTimestamp].some((test) => test(column.type) && test(field.type));
	return {
		target: !agrees && isKin ? column : field,
		agrees,
		isKin
	};
}
function batchColumnsFor(layout) {
	const pairs = paired(layout);
	return require_batch.batchColumns(layout.schema.columns).map((own) => {
		const column = own.path.at(-1);
		if (!column.values || require_batch.isContainer(column)) return own;
		let field = pairs[own.places[0]]?.field;
		for (const { name } of own.path.slice(1)) field = field?.type === "Struct" ? field.fields?.find((each) => each.name === name) : field?.fields?.at(-1);
		const { type } = field && field.type !== "Null" && !require_batch.isContainer(field) ? typingOf(column, field).target : column;
		return {
			...own,
			type: type === "Variant" ? "Json" : type.startsWith("Float") ? EXACT_NUMBER : type
		};
	});
}
function unusableColumns(layout) {
	const fromPath = new Set([...layout.partitions.keys()].map((name) => keyOf(name, layout)));
	const unusable = (fields, columns) => {
		const found = new Map(columns.map((column) => [keyOf(column.name, layout), column]));
		return fields.filter((field) => {
			const column = found.get(keyOf(field.name, layout));
			if (!column) return !fromPath.has(keyOf(field.name, layout));
			if (column.values || column.type === "Null" || field.type === "Null") return false;
			if (column.type !== field.type) return isNested(column.type) || isNested(field.type);
			return unusable(field.fields ?? [], column.fields ?? []).length > 0;
		});
	};
	return unusable(layout.expected, layout.schema.columns).map(({ name }) => name.toLowerCase());
}
exports.EXACT_NUMBER = EXACT_NUMBER;
exports.FILE_COLUMN = FILE_COLUMN;
exports.NUMBER_WIDTHS = NUMBER_WIDTHS;
exports.batchColumnsFor = batchColumnsFor;
exports.contractList = contractList;
exports.isText = isText;
exports.paired = paired;
exports.partitionsIn = partitionsIn;
exports.pathColumns = pathColumns;
exports.pathText = pathText;
exports.selectList = selectList;
exports.spoiltFloats = spoiltFloats;
exports.sqlType = sqlType;
exports.stagedName = stagedName;
exports.typingOf = typingOf;
exports.unusableColumns = unusableColumns;

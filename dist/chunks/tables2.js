"use strict";
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_json = require("./json.js");
// src/formats/lake/tables.ts
function tableColumns(schema, dialect) {
	return describeColumns(schema, dialect, ({ id }) => typeof id === "number" ? { id } : {});
}
function storedFields(schema, dialect, storage) {
	return describeColumns(schema, dialect, storage);
}
function describeColumns(schema, dialect, more) {
	const budget = new require_binary.ColumnBudget();
	const build = (member, depth) => {
		budget.spend(depth);
		return {
			...require_binary.column(member.name, shape(member.type, depth + 1), member.nullable),
			...more(member)
		};
	};
	const shape = (type, depth) => {
		if (typeof type === "string") return { type: primitive(type, dialect) };
		const collection = require_json.isObject(type) ? dialect.collection(type) : void 0;
		const members = collection ?? (require_json.isObject(type) ? require_json.namedFields(type)?.map(dialect.field) : void 0);
		if (!members) throw brokenTable(dialect.format, "its schema is damaged");
		return {
			type: collection ? members.length === 1 ? "List" : "Map" : "Struct",
			fields: members.map((member) => build(member, depth))
		};
	};
	const root = shape(require_json.isObject(schema) ? schema : void 0, 1);
	if (root.type !== "Struct" || !root.fields) throw brokenTable(dialect.format, "its schema is damaged");
	return root.fields;
}
function primitive(name, dialect) {
	const sized = /^decimal\(\s*(\d+)\s*,\s*(-?\d+)\s*\)$/.exec(name);
	const type = sized ? require_binary.decimalOf(Number(sized[1]), Number(sized[2])) : dialect.primitive(name);
	if (!type) throw require_binary.unknownType(dialect.format, name);
	return type;
}
function brokenTable(format, cause) {
	return new require_core.BadFileError(`It is not a valid ${format} table: ${cause}. Restore it, or copy all of the table again.`);
}
async function withFile(folder, path, use) {
	const source = folder.open(path);
	try {
		return await use(source);
	} finally {
		source.close();
	}
}
async function inTableFile(folder, format, path, use) {
	try {
		return await withFile(folder, path, use);
	} catch (error) {
		if (error instanceof require_core.BadFileError) throw new require_core.BadFileError(`${path} cannot be read. ${error.message}`);
		if (error instanceof require_core.StorageError) throw new require_core.StorageError(`${path} cannot be read. ${error.message}`);
		if (error instanceof require_core.GateError) throw error;
		throw brokenTable(format, `${path} is damaged (${require_core.quoted(require_core.shorten(require_core.messageOf(error), 120))})`);
	}
}
exports.brokenTable = brokenTable;
exports.inTableFile = inTableFile;
exports.storedFields = storedFields;
exports.tableColumns = tableColumns;
exports.withFile = withFile;

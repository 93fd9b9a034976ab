"use strict";
const require_core = require("./core.js");
// src/model/batch.ts
const Tag = {
	NULL: 0,
	NUMBER: 1,
	BOOLEAN: 2,
	MOMENT: 3,
	TIME: 4,
	NESTED: 5,
	LONG_NUMBER: 6,
	TEXT: 7,
	BYTES: 8,
	JSON: 9
};
const isContainer = ({ type }) => type === "Struct" || type === "List" || type === "Map";
function batchColumns(columns, parent) {
	return columns.flatMap((column, place) => {
		const own = {
			name: parent ? require_core.childPath(parent.name, parent.type, column.name) : column.name,
			type: column.type,
			path: [...parent?.path ?? [], column],
			places: [...parent?.places ?? [], place],
			isRepeated: parent !== void 0 && (parent.isRepeated || parent.type !== "Struct")
		};
		return isContainer(column) ? [own, ...batchColumns(column.fields ?? [], own)] : own;
	});
}
function comparedColumns({ format, columns }) {
	return batchColumns(columns).filter(({ name, type }) => !require_core.isStrayIndex(name) && (type !== "Variant" || format === "sqlite"));
}
exports.Tag = Tag;
exports.batchColumns = batchColumns;
exports.comparedColumns = comparedColumns;
exports.isContainer = isContainer;

"use strict";
const require_batch = require("./batch.js");
// src/formats/batch/nested.ts
function spellerOf(batch, columns, index) {
	const column = columns[index];
	const vector = batch.column(index);
	if (!require_batch.isContainer(column)) return (cell) => require_batch.cellText(vector, cell, column.type);
	const inside = childrenOf(columns, index).map((child) => ({
		key: JSON.stringify(columns[child]?.path.at(-1)?.name),
		json: jsonSpellerOf(batch, columns, child)
	}));
	const whole = column.type === "Struct" ? structSpeller(inside) : itemsSpeller(vector, inside, column.type === "Map");
	return (cell) => vector.tags[cell] === require_batch.Tag.NESTED ? whole(cell) : require_batch.cellText(vector, cell, column.type);
}
function childrenOf(columns, index) {
	const depth = columns[index]?.path.length ?? 0;
	const children = [];
	for (let at = index + 1; (columns[at]?.path.length ?? 0) > depth; at++) if (columns[at]?.path.length === depth + 1) children.push(at);
	return children;
}
function jsonSpellerOf(batch, columns, index) {
	const spell = spellerOf(batch, columns, index);
	const { tags, numbers } = batch.column(index);
	return (cell) => {
		const [tag, text] = [tags[cell], spell(cell)];
		return tag === require_batch.Tag.LONG_NUMBER || tag === require_batch.Tag.NUMBER && Number.isFinite(numbers[cell]) || tag === require_batch.Tag.NESTED || tag === require_batch.Tag.BOOLEAN || tag === require_batch.Tag.JSON ? text : JSON.stringify(text);
	};
}
const structSpeller = (members) => (cell) => `{${members.map(({ key, json }) => `${key}:${json(cell)}`).join(",")}}`;
function itemStarts({ length, tags, numbers }) {
	const starts = new Uint32Array(length + 1);
	for (let cell = 0; cell < length; cell++) starts[cell + 1] = starts[cell] + (tags[cell] === require_batch.Tag.NESTED ? numbers[cell] : 0);
	return starts;
}
function itemsSpeller(vector, [first, second], isMap) {
	const starts = itemStarts(vector);
	const asKey = (json) => json.startsWith("\"") ? json : JSON.stringify(json);
	return (cell) => {
		const items = [];
		for (let item = starts[cell]; item < starts[cell + 1]; item++) {
			const json = first?.json(item) ?? "null";
			items.push(isMap ? `${asKey(json)}:${second?.json(item) ?? "null"}` : json);
		}
		return isMap ? `{${items.join(",")}}` : `[${items.join(",")}]`;
	};
}
exports.childrenOf = childrenOf;
exports.itemStarts = itemStarts;
exports.jsonSpellerOf = jsonSpellerOf;
exports.spellerOf = spellerOf;

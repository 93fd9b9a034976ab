"use strict";
const require_core = require("./core.js");
const require_batch = require("./batch.js");
const require_nested = require("./nested.js");
// src/formats/batch/fields.ts
var FieldTree = class {
	columns;
	roots = [];
	all = [];
	chosen;
	constructor(columns) {
		this.columns = columns;
		this.chosen = columns.map(({ path, places }) => {
			let node;
			for (const [depth, place] of places.entries()) {
				const siblings = node?.children ?? this.roots;
				if (!siblings[place]) {
					siblings[place] = {
						column: path[depth],
						place,
						parent: node,
						children: []
					};
					this.all.push(siblings[place]);
				}
				node = siblings[place];
			}
			return node;
		});
	}
	batch(rows, firstRow, cellsOf, lineOf) {
		const inside = new Map();
		const vectorOf = (node, type) => {
			const offsets = node.parent && offsetsInside(node.parent);
			return {
				...cellsOf(node, offsets?.[rows] ?? rows, type),
				offsets
			};
		};
		const offsetsInside = (node) => {
			if (node.column.type === "Struct") return node.parent && offsetsInside(node.parent);
			return require_core.obtain(inside, node, () => itemOffsets(vectorOf(node, node.column.type)));
		};
		const make = (index) => vectorOf(this.chosen[index], this.columns[index]?.type);
		return require_batch.batchOf(rows, firstRow, make, lineOf);
	}
};
function itemOffsets(vector) {
	const starts = require_nested.itemStarts(vector);
	return vector.offsets?.map((cell) => starts[cell]) ?? starts;
}
exports.FieldTree = FieldTree;

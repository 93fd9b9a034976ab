"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
// src/formats/batch/nulls.ts
async function countNulls(all, asked, batches) {
	const columns = require_batch.batchColumns(all).filter(({ path }) => asked.includes(path[0]));
	const places = new Map(columns.map(({ path }, index) => [path.at(-1), index]));
	const counts = columns.map(() => ({
		nulls: 0,
		values: 0
	}));
	let isEmpty = true;
	for await (const batch of batches(columns)) {
		isEmpty = false;
		for (const [index, count] of counts.entries()) {
			const vector = batch.column(index);
			count.nulls += nullsIn(vector);
			count.values += vector.length;
		}
	}
	const proven = columns.map(({ path }, index) => {
		const { nulls = 0, values = 0 } = counts[index] ?? {};
		const parent = path.at(-2)?.type === "Struct" ? counts[places.get(path.at(-2))] : void 0;
		return [path.at(-1), require_core.nullsOf(nulls - (parent?.nulls ?? 0), values - nulls)];
	});
	return {
		proven: new Map(proven),
		isEmpty
	};
}
function nullsIn({ length, tags }) {
	let nulls = 0;
	for (let cell = 0; cell < length; cell++) if (tags[cell] === require_batch.Tag.NULL) nulls++;
	return nulls;
}
exports.countNulls = countNulls;

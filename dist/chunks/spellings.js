"use strict";
// src/impact/spellings.ts
const REPEATED = {
	pandas: (name, copy) => `${name}.${copy - 1}`,
	polars: (name, copy) => `${name}_duplicated_${copy - 2}`,
	duckdb: (name, copy) => `${name}_${copy - 1}`,
	spark: (name, _, at) => `${name}${at}`
};
const BLANK = {
	pandas: (at) => `Unnamed: ${at}`,
	polars: () => "",
	duckdb: (at, count) => `column${String(at).padStart(String(count - 1).length, "0")}`,
	spark: (at) => `_c${at}`
};
const blankName = (reader, at, count) => BLANK[reader](at, count);
function spellingsOf(columns, reader) {
	const spellings = new Map();
	for (const [at, column] of columns.entries()) {
		const [, name = "", copy] = /^(.+) \((\d+)\)$/s.exec(column) ?? [];
		if (copy && columns.includes(name)) spellings.set(column, REPEATED[reader](name, Number(copy), at));
		else if (column === `column_${at + 1}`) spellings.set(column, BLANK[reader](at, columns.length));
	}
	return spellings;
}
exports.blankName = blankName;
exports.spellingsOf = spellingsOf;

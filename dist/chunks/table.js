"use strict";
const require_text = require("./text.js");
const require_core = require("./core.js");
const require_flagged = require("./flagged.js");
// src/rows/rules/ambiguities.ts
function ambiguitiesIn(layout) {
	const ambiguities = twoMeaningsIn(layout);
	const seen = new Map();
	for (const { column, name } of require_flagged.paired(layout)) {
		const key = name.toLowerCase();
		const twin = seen.get(key);
		seen.set(key, name);
		if (twin) ambiguities.set(key, `SQL cannot tell the columns "${twin}" and "${name}" apart. Rename one of them.`);
		if (column.type === "Variant" && require_core.isTableFormat(layout.schema.format)) ambiguities.set(key, `"${name}" is a Variant, whose values cannot be read from a table. Check another column.`);
	}
	return ambiguities;
}
function twoMeaningsIn(layout) {
	const ambiguities = new Map();
	for (const { column, name, field } of require_flagged.paired(layout)) if (!require_flagged.isText(field.type)) addTwoMeanings(column, name, ambiguities);
	for (const { field, partition } of require_flagged.pathColumns(layout)) {
		const cause = `The path's value for "${field.name}"`;
		if (require_flagged.isText(field.type)) continue;
		if (!require_core.fits(partition.values, field.type)) ambiguities.set(field.name.toLowerCase(), `${cause} is no ${field.type}. Rename the folder, or correct the type.`);
		else if (partition.hasTwoMeanings) ambiguities.set(field.name.toLowerCase(), `${cause} ${twoMeanings(partition.values.kinds)}`);
	}
	return ambiguities;
}
function addTwoMeanings(column, path, ambiguities, holder = path) {
	if (column.ambiguity) {
		const where = column.ambiguity.line ? ` on line ${column.ambiguity.line}` : "";
		ambiguities.set(holder.toLowerCase(), `The value of "${path}"${where} ${twoMeanings(column.values?.kinds ?? 0)}`);
	}
	for (const child of column.fields ?? []) addTwoMeanings(child, `${path}.${child.name}`, ambiguities, holder);
}
const twoMeanings = (kinds) => kinds & require_core.DATED ? "could have the day or the month first. Set \"dateFormat\" (--date-format), such as DD/MM/YYYY." : "could be a whole number or a fraction. Set \"decimal\" (--decimal) to \".\" or \",\".";
// src/rows/rules/table.ts
async function rowsOf(table) {
	const { headerOnly, format } = table.schema;
	if (headerOnly) throw new require_core.GateError("Rules and constraints need the rows, but headerOnly reads only the names. Turn it off, or remove them.");
	const rows = await table.rows(table.readOptions);
	if (rows) return rows;
	throw new require_core.GateError(`Rules and constraints cannot read the ${format} format. Remove them from the dataset, or store it as Parquet.`);
}
function columnsFor({ schema, dataset, path, ignoreCase, readOptions, absent = [] }) {
	const partitions = new Map([...require_flagged.partitionsIn(path)].map(([name, text]) => [name, readPartition(text, readOptions)]));
	const layout = {
		schema,
		expected: dataset.columns,
		partitions,
		ignoreCase
	};
	return {
		layout,
		unusable: [...require_flagged.unusableColumns(layout), ...absent.flatMap(namesIn)],
		ambiguities: ambiguitiesIn(layout)
	};
}
function readPartition(text, { nullValues, dateFormat }) {
	if (text === null) return {
		text,
		canonical: null,
		values: require_core.NO_VALUES,
		hasTwoMeanings: false
	};
	const classifier = require_text.classifierFor({
		nullValues,
		dateFormat,
		decimal: "."
	});
	const [first, second] = [classifier.read(text, 0), classifier.read(text, 1)];
	const isDate = ({ values }) => (values.kinds & require_core.DATED) !== 0;
	const hasTwoMeanings = isDate(first) && isDate(second) && first.canonical !== second.canonical;
	return {
		text,
		...isDate(second) ? second : first,
		hasTwoMeanings
	};
}
const namesIn = (path) => [path, path.slice(path.lastIndexOf(".") + 1)].map((name) => name.toLowerCase());
exports.columnsFor = columnsFor;
exports.rowsOf = rowsOf;
exports.twoMeaningsIn = twoMeaningsIn;

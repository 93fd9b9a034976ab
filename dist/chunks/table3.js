"use strict";
const require_core = require("./core.js");
const require_text = require("./text.js");
const require_sql = require("./sql.js");
const require_columns = require("./columns.js");
let node_crypto = require("node:crypto");
const short = (text) => (0, node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, 12);
function plainText(value) {
	return `CASE WHEN regexp_matches(typeof(${value}), '^(DECIMAL|DOUBLE|FLOAT)') THEN ${String.raw`regexp_replace(${value}::VARCHAR, '^(-?\d+)(?:\.0*|(\.\d*[1-9])0*)$', '\1\2')`} ELSE ${value}::VARCHAR END`;
}
function rowHash(names) {
	return `(md5_number(concat(${names.toSorted().map((name) => `${require_sql.sqlText(JSON.stringify(name))} || to_json(${plainText(require_sql.sqlName(name))})`).join(", ")})) >> 64)::HUGEINT`;
}
function fingerprintsFrom(rows) {
	if (!Array.isArray(rows)) return [`all-${rows.count}-${short(`${rows.sum}`)}`];
	const copies = new Map();
	return rows.map((hash) => {
		const copy = copies.get(hash) ?? 0;
		copies.set(hash, copy + 1);
		return short(`${hash} ${copy}`);
	}).sort();
}
async function fingerprintsOf(engine, names, count) {
	const isMany = count > 50;
	const hashes = (await engine.query(`SELECT ${isMany ? `sum(${rowHash(names)})` : rowHash(names)} FROM flagged`)).map(([hash]) => BigInt(hash ?? 0));
	return fingerprintsFrom(isMany ? {
		count,
		sum: hashes[0] ?? 0n
	} : hashes);
}
// src/rows/rules/ambiguities.ts
const DATED = require_core.Kind.DATE | require_core.Kind.TIMESTAMP | require_core.Kind.ZONED;
function ambiguitiesIn(layout) {
	const ambiguities = twoMeaningsIn(layout);
	const seen = new Map();
	for (const { column, name } of require_columns.paired(layout)) {
		const key = name.toLowerCase();
		const twin = seen.get(key);
		seen.set(key, name);
		if (twin) ambiguities.set(key, `SQL cannot tell the columns "${twin}" and "${name}" apart. Rename one of them.`);
		if (column.type === "Variant" && /^(delta|iceberg)$/.test(layout.schema.format)) ambiguities.set(key, `"${name}" is a Variant, whose values cannot be read from a table. Check another column.`);
	}
	return ambiguities;
}
function twoMeaningsIn(layout) {
	const ambiguities = new Map();
	for (const { column, name, field } of require_columns.paired(layout)) if (!require_columns.isText(field.type)) addTwoMeanings(column, name, ambiguities);
	for (const { field, partition } of require_columns.pathColumns(layout)) {
		const cause = `The path's value for "${field.name}"`;
		if (require_columns.isText(field.type)) continue;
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
const twoMeanings = (kinds) => kinds & DATED ? "could have the day or the month first. Set \"dateFormat\" (--date-format), such as DD/MM/YYYY." : "could be a whole number or a fraction. Set \"decimal\" (--decimal) to \".\" or \",\".";
// src/rows/rules/table.ts
async function rowsOf(table) {
	const { headerOnly, format } = table.schema;
	if (headerOnly) throw new require_core.GateError("Rules and constraints need the rows, but headerOnly reads only the names. Turn it off, or remove them.");
	const rows = await table.rows(table.readOptions);
	if (rows) return rows;
	throw new require_core.GateError(`Rules and constraints cannot read the ${format} format. Remove them from the dataset, or store it as Parquet.`);
}
function columnsFor({ schema, dataset, path, ignoreCase, readOptions, absent = [] }) {
	const partitions = new Map([...require_columns.partitionsIn(path)].map(([name, text]) => [name, readPartition(text, readOptions)]));
	const layout = {
		schema,
		expected: dataset.columns,
		partitions,
		ignoreCase
	};
	return {
		layout,
		unusable: [...require_columns.unusableColumns(layout), ...absent.flatMap(namesIn)],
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
	const isDate = ({ values }) => (values.kinds & (require_core.Kind.DATE | require_core.Kind.TIMESTAMP | require_core.Kind.ZONED)) !== 0;
	const hasTwoMeanings = isDate(first) && isDate(second) && first.canonical !== second.canonical;
	return {
		text,
		...isDate(second) ? second : first,
		hasTwoMeanings
	};
}
const namesIn = (path) => [path, path.slice(path.lastIndexOf(".") + 1)].map((name) => name.toLowerCase());
exports.columnsFor = columnsFor;
exports.fingerprintsFrom = fingerprintsFrom;
exports.fingerprintsOf = fingerprintsOf;
exports.rowsOf = rowsOf;
exports.twoMeaningsIn = twoMeaningsIn;

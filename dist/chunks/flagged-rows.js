"use strict";
const require_check = require("./check.js");
const require_spreadsheet = require("./spreadsheet.js");
const require_batch = require("./batch.js");
const require_flagged = require("./flagged.js");
const require_stored = require("./stored.js");
const require_text = require("./text.js");
const require_written = require("./written.js");
const require_table = require("./table.js");
const require_nested = require("./nested.js");
const require_fingerprints = require("./fingerprints.js");
let node_crypto = require("node:crypto");
// src/rows/constraints/sql-text.ts
const isParquet = (format) => /^(parquet|delta|iceberg)$/.test(format);
function sqlSpeller(source, index, field, isPlain) {
	const own = source.columns[index]?.path.at(-1);
	const vector = source.vectorAt(index);
	const spell = own && require_batch.isContainer(own) ? nestedSpeller(source, index, field, vector) : scalarSpeller(vector, field, own, source.format, isPlain);
	return (cell) => vector.tags[cell] === require_batch.Tag.NULL ? null : spell(cell);
}
function scalarSpeller(vector, field, own, format, isPlain) {
	const { tags, numbers, bytes, ranges } = vector;
	const type = require_flagged.sqlType(field, own, "exact");
	const scale = isPlain ? 0 : Number(/^DECIMAL.* (\d+)\)/.exec(type)?.[1] ?? 0);
	const quotesText = type === "JSON" && (field.type === "Union" || own?.values && !/^(csv|tsv|xlsx)$/.test(format));
	const keepsMinusZero = !/^(arrow|avro|sqlite)$/.test(format);
	return (cell) => {
		const tag = tags[cell];
		const number = numbers[cell];
		const isNumber = tag === require_batch.Tag.NUMBER || tag === require_batch.Tag.LONG_NUMBER;
		if (isNumber && (type === "DOUBLE" || type === "FLOAT")) return floatText(keepsMinusZero ? number : number + 0, isPlain);
		if (tag === require_batch.Tag.BYTES && isParquet(format)) return blobText(bytes.subarray(ranges[2 * cell], ranges[2 * cell + 1]));
		const text = require_batch.cellText(vector, cell, field.type);
		if (isNumber && scale > 0) return text.replace(/(?:\.(\d*))?$/, (_, fraction = "") => `.${fraction.padEnd(scale, "0")}`);
		if (tag === require_batch.Tag.TEXT && quotesText) return JSON.stringify(text);
		return type === "TIME" || type === "TIMESTAMP" || type === "TIMESTAMPTZ" ? text.replace(/\.(\d{6})\d+/, (_, micros) => `.${micros}`.replace(/\.?0*$/, "")) : text;
	};
}
function floatText(value, isPlain) {
	if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-inf" : "inf";
	const size = Math.abs(value);
	if (size !== 0 && (size < 1e-4 || size >= 1e16)) return value.toExponential().replace(/([+-])(\d)$/, "$10$2");
	return `${Object.is(value, -0) ? "-0" : value}${Number.isInteger(value) && !isPlain ? ".0" : ""}`;
}
const blobText = (bytes) => bytes.toString("latin1").replace(/[^ -~]|["'\\]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`);
const quotedText = (text) => `'${text.replace(/['\\]/g, "\\$&")}'`;
function nestedSpeller(source, index, field, vector) {
	const own = source.columns[index]?.path.at(-1);
	const declared = field.type === own.type && !isParquet(source.format) ? field.fields ?? own.fields : own.fields;
	const children = require_nested.childrenOf(source.columns, index);
	const members = (declared ?? []).map((child) => {
		const at = children.find((each) => source.columns[each]?.path.at(-1)?.name === child.name);
		const found = at === void 0 ? void 0 : source.columns[at]?.path.at(-1);
		const spell = found && sqlSpeller(source, at, child.type === "Null" ? found : child, false);
		const isBare = !found || require_batch.isContainer(found) || require_flagged.sqlType(child, found, "exact") === "JSON";
		const inside = (cell) => {
			const text = spell?.(cell) ?? null;
			if (text === null) return "NULL";
			return !isBare && /^$|^\s|\s$|^null$|[[\]{}(),'"=:\\]/i.test(text) ? quotedText(text) : text;
		};
		return {
			name: child.name,
			inside
		};
	});
	if (own.type === "Struct") return (cell) => `{${members.map(({ name, inside }) => `${quotedText(name)}: ${inside(cell)}`).join(", ")}}`;
	const starts = require_nested.itemStarts(vector);
	return (cell) => {
		const items = [];
		for (let item = starts[cell]; item < starts[cell + 1]; item++) items.push(members.map(({ inside }) => inside(item)).join("="));
		return own.type === "Map" ? `{${items.join(", ")}}` : `[${items.join(", ")}]`;
	};
}
// src/rows/constraints/typed-table.ts
function valuesVector(texts, type) {
	const builder = new require_batch.VectorBuilder();
	const classifier = require_text.classifierFor({
		nullValues: [],
		decimal: "."
	});
	for (const text of texts) if (text === null) builder.addNull();
	else require_written.addWritten(builder, text, require_check.comparedAs(type) === "text" && type !== "Uuid" ? "Utf8" : type, classifier);
	return builder.finish();
}
var TypedTable = class {
	table;
	columns;
	stored;
	unusable;
	ambiguities;
	constructor(table) {
		this.table = table;
		const { layout, unusable } = require_table.columnsFor(table);
		this.unusable = unusable;
		this.ambiguities = require_table.twoMeaningsIn(layout);
		this.stored = require_flagged.batchColumnsFor(layout);
		const own = require_flagged.paired(layout).map(({ column, name, field }, place) => {
			const { target, agrees, isKin } = require_flagged.typingOf(column, field);
			return {
				name,
				field: target,
				own: {
					column,
					place,
					agrees: (agrees || isKin) && layout.schema.format !== "sqlite"
				}
			};
		});
		const keys = require_flagged.pathColumns(layout).map(({ field, partition }) => ({
			name: field.name,
			field,
			constant: valuesVector([require_flagged.pathText(field, partition)], field.type)
		}));
		const encoded = own.filter((each) => each.own?.column.type === "Variant" && layout.schema.format !== "sqlite");
		for (const { name } of encoded) this.ambiguities.set(name.toLowerCase(), `"${name}" is a Variant, whose values cannot be read. Check another column.`);
		this.columns = [...own.filter((column) => !encoded.includes(column)), ...keys];
	}
	get hasAmbiguities() {
		return this.ambiguities.size > 0;
	}
	find({ name, fields }) {
		if (fields && this.unusable.includes(name.toLowerCase())) return void 0;
		return this.columns.find((column) => column.name === name);
	}
	ambiguityOf({ name }) {
		return this.ambiguities.get(name.toLowerCase());
	}
	async *batches(columns) {
		const places = new Set(columns.map(({ own }) => own?.place));
		const exact = this.stored.filter((column) => places.has(column.places[0]) && (column.type !== "Variant" || column.path.length === 1));
		const floats = columns.flatMap(({ own, field }) => own?.column.values && field.type.startsWith("Float") ? {
			...exact.find(isAt(own.place)),
			type: field.type
		} : []);
		const stored = [...exact, ...floats];
		const { format } = this.table.schema;
		for await (const batch of (await require_table.rowsOf(this.table)).batches(stored)) yield new TypedBatch(batch, stored, format);
	}
};
const isAt = (place) => (column) => column.places[0] === place;
var TypedBatch = class {
	batch;
	stored;
	format;
	constructor(batch, stored, format) {
		this.batch = batch;
		this.stored = stored;
		this.format = format;
	}
	cells(column, picked) {
		const { own } = column;
		if (own && require_batch.isContainer(own.column)) return this.asText(column, picked);
		return this.typed(column, own ? this.stored.findLastIndex(isAt(own.place)) : -1, picked);
	}
	asText(column, picked) {
		if (column.field.type === "Utf8" && column.own?.column.type === "Utf8") return this.cells(column, picked);
		const spell = this.speller(column, picked);
		return valuesVector(Array.from({ length: picked?.length ?? this.batch.rows }, (_, row) => spell(row)), "Utf8");
	}
	speller(column, picked, isPlain = true) {
		const { own, field } = column;
		const index = own ? this.stored.findIndex(isAt(own.place)) : -1;
		const isNested = own && require_batch.isContainer(own.column);
		const vectorAt = (at) => isNested ? this.batch.column(at, picked) : this.typed(column, at, picked);
		return sqlSpeller({
			columns: this.stored,
			vectorAt,
			format: this.format
		}, index, field, isPlain);
	}
	typed({ own, field, constant }, index, picked) {
		const rows = picked?.length ?? this.batch.rows;
		if (field.type === "Null") return require_stored.nullVector(rows);
		if (!own) {
			const builder = new require_batch.VectorBuilder();
			builder.addPicked(constant, new Int32Array(rows));
			return builder.finish();
		}
		const vector = this.batch.column(index, picked);
		if (own.agrees) return vector;
		const { type, values } = own.column;
		if (values || type === field.type) return withoutMisfits(vector, field.type);
		return withoutMisfits(valuesVector(Array.from({ length: rows }, (_, row) => require_batch.cellText(vector, row, type)), field.type), field.type);
	}
};
function withoutMisfits(vector, type) {
	if (require_check.comparedAs(type) === "text") return vector;
	const isOfType = require_batch.cellsOfType(vector, type);
	const tags = vector.tags.slice(0, vector.length);
	for (let cell = 0; cell < tags.length; cell++) if (!isOfType(cell)) tags[cell] = require_batch.Tag.NULL;
	return {
		...vector,
		tags
	};
}
// src/rows/constraints/flagged-rows.ts
const MOST_COMPARED = 1e5;
var Hashes = class {
	most;
	count = 0;
	sum = 0n;
	kept = [];
	constructor(most) {
		this.most = most;
	}
	add(value) {
		this.sum += value;
		if (this.count++ < this.most) this.kept.push(value);
	}
	get fingerprints() {
		return require_fingerprints.fingerprintsFrom(this.count > this.most ? {
			count: this.count,
			sum: this.sum
		} : this.kept);
	}
};
var FlaggedRows = class {
	columns;
	ownColumns;
	file;
	first;
	all = new Hashes(50);
	own = new Hashes(MOST_COMPARED);
	sorted;
	constructor(columns, ownColumns, file) {
		this.columns = columns;
		this.ownColumns = ownColumns;
		this.file = file;
		const byName = columns.map(({ name }, at) => ({
			name,
			at,
			label: JSON.stringify(name)
		}));
		this.sorted = byName.sort((a, b) => a.name < b.name ? -1 : 1);
	}
	rowsOf(batch, rows) {
		const ownHashes = new BigUint64Array(rows.length);
		require_batch.hashRows(this.ownColumns.map((column) => batch.cells(column, rows)), rows.length, new Uint32Array(ownHashes.buffer));
		const spelled = this.columns.map((column) => {
			const spell = batch.speller(column, rows, false);
			return Array.from(rows, (_, at) => spell(at));
		});
		const isNumber = this.columns.map(({ field }) => /^(Float|Decimal)/.test(field.type));
		return Array.from(rows, (row, at) => {
			const cells = spelled.map((texts) => texts[at]);
			let text = "";
			for (const { at: place, label } of this.sorted) {
				const cell = cells[place];
				if (cell !== null) text += label + jsonText(isNumber[place] ? withoutLastZeros(cell) : cell);
			}
			const digest = (0, node_crypto.hash)("md5", text, "buffer");
			return {
				cells,
				line: batch.batch.lineOf?.(row),
				hash: digest.readBigUInt64LE(8),
				ownHash: ownHashes[at]
			};
		});
	}
	add(row) {
		const { cells, line } = row;
		if (!this.first) this.file.write(csvLine(this.header(line)));
		this.first ??= row;
		this.file.write(csvLine(line ? [...cells, String(line)] : cells));
		this.all.add(row.hash);
		this.own.add(row.ownHash);
	}
	get sample() {
		const { cells = [], line } = this.first ?? {};
		return require_flagged.sampleText(this.header(line), [...cells, `${line}`]);
	}
	header(line) {
		return [...this.columns.map(({ name }) => name), ...line ? [require_flagged.LINE_COLUMN] : []];
	}
};
const csvLine = (cells) => `${cells.map(require_spreadsheet.spreadsheetCell).join(",")}\n`;
const withoutLastZeros = (number) => number.replace(/^(-?\d+)(?:\.0*|(\.\d*[1-9])0*)$/, "$1$2");
function jsonText(text) {
	const json = JSON.stringify(text);
	return json.includes("\\u") ? json.replace(/\\u....|\\./g, (code) => code[1] === "u" ? `\\u${code.slice(2).toUpperCase()}` : code) : json;
}
exports.FlaggedRows = FlaggedRows;
exports.TypedTable = TypedTable;
exports.valuesVector = valuesVector;

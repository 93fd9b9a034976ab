"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
// src/contract/declared/table-schema/export.ts
const OWN = "driftgate";
const TYPES = [
	[
		"integer",
		/^U?Int\d/,
		"Int64"
	],
	[
		"number",
		/^(Float|Decimal)/,
		"Float64"
	],
	[
		"boolean",
		/^Boolean/,
		"Boolean"
	],
	[
		"string",
		/^(Utf8|Uuid)/,
		"Utf8"
	],
	[
		"date",
		/^Date/,
		"Date32"
	],
	[
		"time",
		/^Time\(/,
		"Time(us)"
	],
	[
		"datetime",
		/^Timestamp/,
		"Timestamp(us)"
	],
	["array", /^List/],
	["object", /^(Struct|Map)/],
	[
		"any",
		/^/,
		"Null"
	]
];
const DIRECTIVES = {
	YYYY: "%Y",
	YY: "%y",
	MMMM: "%B",
	MMM: "%b",
	MM: "%m",
	M: "%m",
	DD: "%d",
	D: "%d"
};
const unlessEmpty = (value) => Object.values(value).some((each) => each !== void 0) ? value : void 0;
const slugOf = (name) => name.toLowerCase().replace(/[^a-z\d._-]+/g, "-");
function formatOf(type, spellings, { dateFormat }) {
	const spelling = dateFormat ?? (spellings.length === 1 ? spellings[0] : void 0);
	const isIso = !dateFormat && spellings.every((each) => /^YYYY-MM-DD($|[T ]HH:mm:ss)/.test(each));
	if (!type.startsWith("date") || isIso) return void 0;
	if (!spelling || type === "datetime") return "any";
	return spelling.includes("%") ? spelling : spelling.toUpperCase().replace(/Y+|M+|D+/g, (part) => DIRECTIVES[part] ?? part);
}
function fieldOf(column, dataset) {
	const { name, type, description, required, unique, values, min, max, pattern, references: _, ...more } = column;
	const [standard = "any", , imported] = TYPES.find(([, ours]) => ours.test(type)) ?? [];
	const format = formatOf(standard, dataset.layout?.columns?.[name]?.date ?? [], dataset);
	const isPlain = format === void 0 && /^(integer|number|boolean|string|date)$/.test(standard);
	const limits = {
		values,
		min,
		max
	};
	return {
		name,
		type: standard,
		format,
		description,
		decimalChar: standard === "number" && dataset.decimal === "," ? "," : void 0,
		constraints: unlessEmpty({
			required,
			unique,
			...isPlain && {
				enum: values,
				minimum: min,
				maximum: max
			},
			pattern: pattern && standard === "string" ? /^\^[^|]*[^\\]\$$/.test(pattern) ? pattern.slice(1, -1) : `.*(${pattern}).*` : void 0
		}),
		[OWN]: unlessEmpty({
			...more,
			required: required ? void 0 : required,
			unique: unique ? void 0 : unique,
			type: type === imported && !format ? void 0 : type,
			pattern,
			...!isPlain && limits
		})
	};
}
function resourceOf(name, dataset, contract, paths) {
	const { description, columns, key, ...settings } = dataset;
	const { layout, nullValues = require_core.DEFAULT_NULL_VALUES } = dataset;
	const { first = layout?.header ?? 1, last = first } = require_core.headerLines(dataset.header) ?? {};
	const isKeyInColumns = key !== void 0 && key.length > 1 && key.every((part) => columns.some((column) => column.name === part));
	const foreignKeys = columns.flatMap((column) => {
		const target = require_check.referredTo(column.references ?? "", contract.datasets);
		const reference = target && {
			resource: target.dataset === name ? void 0 : slugOf(target.dataset),
			fields: [target.column.name]
		};
		return reference ? {
			fields: [column.name],
			reference
		} : [];
	});
	return {
		name: slugOf(name),
		description,
		...paths.length > 0 ? { path: paths.length > 1 ? paths : paths[0] } : { data: [] },
		encoding: dataset.encoding ?? layout?.encoding,
		dialect: unlessEmpty({
			delimiter: [dataset.delimiter ?? layout?.delimiter].find((each) => each !== ","),
			quoteChar: dataset.quote || void 0,
			header: first === 0 ? false : void 0,
			headerRows: last > 1 ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : void 0
		}),
		schema: {
			fields: columns.map((column) => fieldOf(column, dataset)),
			fieldsMatch: columns.some(({ optional }) => optional) ? "partial" : dataset.policy?.newColumns === "fail" ? "equal" : "subset",
			missingValues: nullValues,
			primaryKey: key?.every((part) => columns.some((column) => column.name === part)) ? key : void 0,
			foreignKeys: foreignKeys.length > 0 ? foreignKeys : void 0
		},
		[OWN]: {
			...settings,
			name: name === slugOf(name) ? void 0 : name,
			key: isKeyInColumns ? void 0 : key
		}
	};
}
function toDataPackage(contract, name, paths) {
	const { version: _, datasets, ...more } = contract;
	const entries = Object.entries(datasets).sort(([a], [b]) => require_core.naturalOrder(a, b));
	return {
		$schema: "https://datapackage.org/profiles/2.0/datapackage.json",
		name: slugOf(name),
		resources: entries.map(([own, dataset]) => resourceOf(own, dataset, contract, paths.get(own) ?? [])),
		[OWN]: unlessEmpty(more)
	};
}
exports.OWN = OWN;
exports.toDataPackage = toDataPackage;

"use strict";
let node_path = require("node:path");
const require_text = require("./text.js");
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_import = require("./import.js");
const require_table = require("./table2.js");
const require_export = require("./export2.js");
const require_package = require("./package.js");
// src/contract/declared/table-schema/import.ts
const ownIn = (node) => node.get("driftgate").exists ? node.get(require_export.OWN).value : void 0;
function asJson(value, type) {
	if (type === "Boolean") return value === "true";
	const number = Number(value);
	const isKept = Number.isFinite(number) && (type.startsWith("Float") || Number.isSafeInteger(number));
	return require_check.comparedAs(type) === "number" && isKept ? number : value;
}
function isDateFormat(format) {
	try {
		return require_text.pinnedLayouts(format).length > 0;
	} catch {
		return false;
	}
}
function typeOf(field, { name, type }, isExact, dateFormat) {
	const format = require_package.formatOf(field);
	const isSpelledOtherwise = name === "yearmonth" || ["trueValues", "falseValues"].some((key) => field.get(key).exists) || field.get("bareNumber").value === false || require_check.comparedAs(type) === "moment" && format !== "default" && format !== dateFormat;
	return !isExact || isSpelledOtherwise ? "Null" : format.includes("%z") ? "Timestamp(us, UTC)" : type;
}
const isReadOtherwise = (column, { type, cast }) => column?.values !== void 0 && !require_core.fits(column.values, type) && (column.examples ?? []).every(({ kinds, value }) => kinds & require_core.Kind.NULL || cast(value) !== void 0);
async function datasetOf({ table, node, schema, dialect }, names, { columnsOf }, lose) {
	const nodes = schema.get("fields").items;
	const dateFormat = nodes.filter((field) => field.get("type").text?.startsWith("date")).map(require_package.formatOf).find(isDateFormat);
	const { header, ...settings } = table.settings;
	const missing = schema.get("missingValues");
	const standard = {
		...settings,
		header: header === 1 ? void 0 : header,
		nullValues: [...missing.exists ? missing.literals : [""], ...dialect.get("nullSequence").literals].map(String),
		dateFormat,
		decimal: nodes.some((field) => field.get("decimalChar").text === ",") ? "," : void 0
	};
	const [file] = ownIn(node) ? [] : table.files;
	const found = file === void 0 ? [] : await columnsOf(file, standard);
	const columns = table.fields.map(({ name, types, isTypeExact = false }, at) => {
		const field = nodes[at];
		const cellType = types[0];
		const type = typeOf(field, cellType, isTypeExact && !isReadOtherwise(found.find((column) => column.name === name), cellType), dateFormat);
		if (isTypeExact && (type === "Null" || type === "Utf8" && types[0]?.name !== "string") && !ownIn(field)) lose(`the type ${types[0]?.name}`, `${table.name}.${name}`);
		if (field.get("missingValues").exists) lose("a field's own missingValues", `${table.name}.${name}`);
		const optional = /^(superset|partial)$/.test(table.fieldsMatch) && !ownIn(node);
		return {
			name,
			type,
			description: field.get("description").text || void 0,
			...optional && { optional }
		};
	});
	const own = ownIn(node);
	let key;
	for (const declaration of table.declarations) {
		const { kind, fields } = declaration;
		const at = table.fields.findIndex(({ name }) => name === fields[0]);
		const [column, type] = [columns[at], table.fields[at]?.types[0]];
		const { values, min, max, pattern } = column.type !== "Null" && require_table.keysFor(declaration, type) || {};
		const target = kind === "references" && names.get(declaration.table);
		if (own && (kind === "unique" || kind === "required") && !nodes[at]?.get("constraints").get(kind).exists) continue;
		if (kind === "key") key = fields;
		else if (fields.length > 1) lose(kind === "unique" ? "unique keys of several fields" : "foreign keys of several fields", table.name);
		else if (kind === "unique" || kind === "required") column[kind] = true;
		else if (kind === "references" && target) column.references = `${target}.${declaration.targetFields[0]}`;
		else if (values?.length) column.values = values.map((value) => asJson(value, column.type));
		else if (pattern) column.pattern = pattern;
		else if (kind === "min" || kind === "max") {
			const bound = min ?? max;
			if (bound === void 0) lose(kind, `${table.name}.${column.name}`);
			else column[kind] = asJson(bound, column.type);
		} else lose(kind, `${table.name}.${column.name}`);
	}
	for (const { what } of own ? [] : table.untranslated) lose(what, table.name);
	for (const [at, column] of columns.entries()) Object.assign(column, ownIn(nodes[at]));
	return {
		description: node.get("description").text || void 0,
		key,
		...own ? {
			...own,
			name: void 0
		} : standard,
		columns
	};
}
async function fromTableSchema(document, file, source, warnings) {
	const descriptor = new require_package.DescriptorNode(document, file, () => 1);
	const resources = await require_package.resourcesOf(descriptor, source.read);
	const lose = (what, place) => void require_core.obtain(warnings.losses, what, () => []).push(place);
	const usable = resources.filter(({ table, node }) => table.fields.length > 0 || ownIn(node));
	for (const { table } of resources.filter((each) => !usable.includes(each))) lose("schemas without local fields", table.name);
	if (usable.length === 0) throw new require_core.GateError("None of its resources has a Table Schema, so there is nothing to check. Add one.");
	const names = new Map(usable.map(({ table, node }) => [table.id, node.get("driftgate").get("name").text ?? table.name]));
	const datasets = require_check.datasetsFrom([]);
	for (const resource of usable) {
		const { id, files, sheet } = resource.table;
		const name = names.get(id);
		if (name in datasets) throw new require_core.GateError(`It has two resources named "${name}". Rename one.`);
		const remote = resource.node.get("path").literals.map(String).filter(require_core.isUri);
		const paths = [...files.map((file) => require_core.escapeGlob(file) + (sheet ? `#${sheet}` : "")), ...remote];
		if (paths.length === 0 && !ownIn(resource.node)) warnings.unplaced.push(name);
		datasets[name] = {
			files: paths.length > 0 ? paths : [node_path.posix.join("data", require_core.escapeGlob(name), "**")],
			...await datasetOf(resource, names, source, lose)
		};
	}
	return require_import.validated({
		...ownIn(descriptor),
		version: 1,
		datasets
	});
}
exports.fromTableSchema = fromTableSchema;

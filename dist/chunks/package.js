"use strict";
let node_path = require("node:path");
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_table = require("./table2.js");
// src/contract/declared/table-schema/node.ts
var DescriptorNode = class DescriptorNode {
	value;
	file;
	lineOf;
	path;
	constructor(value, file, lineOf, path = []) {
		this.value = value;
		this.file = file;
		this.lineOf = lineOf;
		this.path = path;
	}
	at = () => ({
		file: this.file,
		line: this.lineOf(this.path)
	});
	get exists() {
		return this.value !== void 0 && this.value !== null;
	}
	get text() {
		return typeof this.value === "string" ? this.value : void 0;
	}
	get literal() {
		return this.exists && typeof this.value !== "object" ? this.value : void 0;
	}
	get keys() {
		return this.exists && typeof this.value === "object" && !Array.isArray(this.value) ? Object.keys(this.value) : [];
	}
	get items() {
		if (Array.isArray(this.value)) return this.value.map((_, index) => this.get(index));
		return this.literal === void 0 ? [] : [this];
	}
	get literals() {
		return this.items.flatMap((item) => item.literal ?? item.get("value").literal ?? []);
	}
	get(key) {
		const value = this.exists && typeof this.value === "object" && Object.hasOwn(this.value, key) ? this.value[key] : void 0;
		return new DescriptorNode(value, this.file, this.lineOf, [...this.path, key]);
	}
};
async function parseDescriptor(file, text) {
	if (/\.ya?ml$/i.test(file)) {
		const [{ parseDocuments }, { parseYaml }] = [await Promise.resolve().then(() => require("./yaml.js")), await Promise.resolve().then(() => require("./yaml2.js")).then((n) => n.yaml_exports)];
		let root;
		return new DescriptorNode(parseDocuments(text)[0], file, (path) => {
			root ??= parseYaml(file, text);
			return path.reduce((entry, key) => typeof key === "number" ? entry?.items[key] ?? entry : entry?.get(key), root)?.line ?? 1;
		});
	}
	const { ContractLines } = await Promise.resolve().then(() => require("./lines.js"));
	let lines;
	try {
		return new DescriptorNode(JSON.parse(text), file, (path) => {
			lines ??= new ContractLines(text);
			return lines.lineOf(path);
		});
	} catch {
		const { line, hint } = new ContractLines(text).syntaxError();
		throw new require_core.GateError(`It is not valid JSON: ${hint}. Correct it.`, line);
	}
}
// src/contract/declared/table-schema/types.ts
const STRING_FORMATS = {
	email: /^[^@\s]+@[^@\s.]+(\.[^@\s.]+)+$/,
	uri: /^[a-z][a-z\d+.-]*:/i,
	uuid: /^(urn:uuid:)?\{?[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}\}?$/i,
	binary: /^[\w\s+/-]*={0,2}\s*$/
};
const MAY_BE_A_MOMENT = /\d|\b(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)/i;
const AMOUNT = String.raw`\d+(?:[.,]\d+)?`;
const DURATION = new RegExp(`^[+-]?P(?!$)(${AMOUNT}Y)?(${AMOUNT}M)?(${AMOUNT}W)?(${AMOUNT}D)?(T(${AMOUNT}H)?(${AMOUNT}M)?(${AMOUNT}S)?)?$`);
function parsed(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function numberType(field, name) {
	const [group, point = "."] = [field.get("groupChar").text, field.get("decimalChar").text];
	const isBare = field.get("bareNumber").value !== false;
	const cast = (written) => {
		let text = isBare ? written : written.slice(Math.max(0, written.search(/[-\d]/))).replace(/(?<=\d)\D+$/, "");
		if (group) text = text.replaceAll(group, "");
		if (point === ".") return require_table.castNumber(text, name);
		return text.includes(".") ? void 0 : require_table.castNumber(text.replace(point, "."), name);
	};
	return {
		name,
		type: name === "integer" ? "Int64" : "Float64",
		cast
	};
}
function booleanType(field) {
	const spellings = (key, usual) => field.get(key).exists ? field.get(key).literals.map(String) : usual;
	const values = new Map([...spellings("trueValues", [
		"true",
		"True",
		"TRUE",
		"1"
	]).map((text) => [text, "true"]), ...spellings("falseValues", [
		"false",
		"False",
		"FALSE",
		"0"
	]).map((text) => [text, "false"])]);
	return {
		name: "boolean",
		type: "Boolean",
		cast: (text) => values.get(text)
	};
}
function isPoint(text, format) {
	const value = format === "default" ? text.split(",") : parsed(text);
	const point = format === "object" ? isObject(value) && [value.lon, value.lat] : value;
	if (!Array.isArray(point) || point.length !== 2) return false;
	const [lon, lat] = point.map((part) => Math.abs(Number(require_table.castNumber(String(part), "number"))));
	return lon <= 180 && lat <= 90;
}
const formatOf = (field) => field.get("format").text?.replace(/^fmt:/, "") || "default";
function cellTypeOf(field, name = field.get("type").text ?? "any") {
	const format = formatOf(field);
	switch (name) {
		case "any": return {
			...require_table.TEXT,
			name
		};
		case "string": {
			const shape = Object.hasOwn(STRING_FORMATS, format) ? STRING_FORMATS[format] : void 0;
			return format === "default" ? require_table.TEXT : shape && require_table.textThat(format, (text) => shape.test(text));
		}
		case "integer":
		case "number": return numberType(field, name);
		case "boolean": return booleanType(field);
		case "date":
		case "time":
		case "datetime": {
			const usual = {
				date: require_table.DATE,
				time: require_table.TIME,
				datetime: require_table.DATETIME
			}[name];
			if (format === "default") return usual;
			if (format === "any") return require_table.textThat(`any ${name}`, (text) => MAY_BE_A_MOMENT.test(text));
			const cast = require_table.strptime(format, name);
			return cast && {
				name: `${name} (${format})`,
				type: usual.type,
				cast
			};
		}
		case "year": return {
			name,
			type: "Int64",
			cast: (text) => /^\d{4}$/.test(text) ? String(Number(text)) : void 0
		};
		case "yearmonth": return {
			name,
			type: require_table.DATE.type,
			cast: require_table.strptime("%Y-%m", "date")
		};
		case "duration": return require_table.textThat(name, (text) => DURATION.test(text));
		case "geopoint": return require_table.textThat(name, (text) => isPoint(text, format));
		case "object":
		case "geojson": return require_table.textThat(name, (text) => isObject(parsed(text)));
		case "array": return require_table.textThat(name, (text) => Array.isArray(parsed(text)));
		case "list": {
			const itemType = field.get("itemType").text ?? "string";
			const item = itemType === "list" ? void 0 : cellTypeOf(field, itemType);
			const delimiter = field.get("delimiter").text || ",";
			return item && require_table.textThat(`list of ${item.name}`, (text) => text.split(delimiter).every((each) => item.cast(each) !== void 0));
		}
		default: return;
	}
}
// src/contract/declared/table-schema/schema.ts
async function patternOf(written) {
	if (/\[[^\]]*-\[/.test(written)) return void 0;
	const widened = written.replace(/\[(?:\\.|[^\]\\])*\]|\\./gs, (part) => part.replace(/\\./gs, (each) => {
		const letters = {
			"\\d": String.raw`\p{Nd}`,
			"\\w": String.raw`\p{L}\p{N}_`,
			"\\s": String.raw`\s\p{Z}`
		}[each];
		return letters === void 0 ? each : part === each ? `[${letters}]` : letters;
	}));
	const { asRe2 } = await Promise.resolve().then(() => require("./pattern.js")).then((n) => n.pattern_exports);
	try {
		return asRe2(`^(?:${widened})$`, "");
	} catch (error) {
		if (error instanceof require_core.GateError) return void 0;
		throw error;
	}
}
async function demandOf(key, node, type) {
	const { value, literal } = node;
	if (!node.exists || value === false) return false;
	if (key === "required" || key === "unique") return value === true ? { kind: key } : void 0;
	if (!type || /^(list|array|object|geo|duration|any )/.test(type.name)) return void 0;
	const isText = require_check.comparedAs(type.type) === "text";
	if (key === "enum" || key === "categories") return node.literals.length > 0 ? {
		kind: "values",
		values: node.literals
	} : void 0;
	if (key === "minLength" || key === "maxLength") return isText && typeof value === "number" ? {
		kind: key,
		length: value
	} : void 0;
	if (key === "pattern") {
		const pattern = isText && node.text !== void 0 && await patternOf(node.text);
		return pattern ? {
			kind: key,
			pattern,
			written: node.text
		} : void 0;
	}
	const [, exclusive, end] = /^(exclusiveM|m)(in|ax)imum$/.exec(key) ?? [];
	if (!end || isText || literal === void 0) return void 0;
	return {
		kind: end === "in" ? "min" : "max",
		bound: literal,
		isExclusive: exclusive !== "m"
	};
}
async function translateSchema(schema, { idOf, dialect }) {
	const fieldsMatch = require_table.FIELDS_MATCH.find((each) => each === schema.get("fieldsMatch").text) ?? "exact";
	const { fields, declarations, untranslated } = {
		fields: [],
		declarations: [],
		untranslated: []
	};
	const skipsSpace = dialect.get("skipInitialSpace").value === true;
	for (const field of schema.get("fields").items) {
		const name = String(field.get("name").literal ?? "");
		const listed = [field, schema].map((each) => each.get("missingValues")).find(({ exists }) => exists);
		const markers = new Set([...listed?.literals ?? [""], ...dialect.get("nullSequence").literals].map(String));
		const known = cellTypeOf(field);
		const type = known ?? require_table.TEXT;
		if (!known) {
			const format = formatOf(field) === "default" ? "" : ` in the format ${formatOf(field)}`;
			untranslated.push({
				what: `the type of "${name}" (${field.get("type").literal}${format})`,
				at: field.at
			});
		}
		fields.push({
			name,
			types: [skipsSpace ? {
				...type,
				cast: (text) => type.cast(text.replace(/^ +/, ""))
			} : type],
			isTypeExact: known !== void 0 && !known.name.startsWith("any"),
			isNull: (text) => markers.has(text) || skipsSpace && markers.has(text.trimStart()),
			at: field.get("type").at
		});
		const constraints = field.get("constraints");
		const given = constraints.keys.map((key) => [key, constraints.get(key)]);
		if (!constraints.get("enum").exists) given.push(["categories", field.get("categories")]);
		for (const [key, node] of given) {
			const demand = await demandOf(key, node, known);
			if (demand) declarations.push({
				...demand,
				fields: [name],
				at: node.at
			});
			else if (demand === void 0) untranslated.push({
				what: `${key} of "${name}"`,
				at: node.at
			});
		}
	}
	const addKey = (what, names, demands) => {
		const own = names.literals.map(String);
		const isSound = own.every((name) => fields.some((field) => field.name === name));
		if (!isSound) untranslated.push({
			what: `${what} (${own.join(", ")}), which names no field`,
			at: names.at
		});
		const isNew = ({ kind }) => kind === "references" || !declarations.some((each) => each.kind === kind && each.fields.join() === own.join());
		for (const demand of isSound && own.length > 0 ? demands.filter(isNew) : []) declarations.push({
			...demand,
			fields: own,
			at: names.at
		});
	};
	const key = schema.get("primaryKey");
	addKey("the primary key", key, key.items.length > 1 ? [{ kind: "key" }] : [{ kind: "unique" }, { kind: "required" }]);
	for (const names of schema.get("uniqueKeys").items) addKey("the unique key", names, [{ kind: "unique" }]);
	for (const foreignKey of schema.get("foreignKeys").items) {
		const reference = foreignKey.get("reference");
		const table = reference.get("package").exists || reference.get("datapackage").exists ? "" : idOf(reference.get("resource").text);
		addKey("the foreign key", foreignKey.get("fields"), [{
			kind: "references",
			table,
			targetFields: reference.get("fields").literals.map(String)
		}]);
	}
	return {
		fields,
		declarations,
		untranslated,
		fieldsMatch
	};
}
// src/contract/declared/table-schema/package.ts
async function readDescriptor(file, read) {
	const text = await read(file);
	return text === void 0 ? void 0 : parseDescriptor(file, text).catch((error) => Promise.reject(require_core.about(file, error)));
}
function pathIn(descriptor, written = "") {
	const path = node_path.posix.normalize(written);
	return written === "" || require_core.isUri(written) || /^(\/|\.\.\/)/.test(path) ? void 0 : node_path.posix.join(node_path.posix.dirname(descriptor), path);
}
function encodingOf(written) {
	const label = written?.toLowerCase().replaceAll("_", "-").replace(/-sig$/, "").replace("latin-", "latin");
	try {
		return label && !/^(utf|(us-)?ascii)/.test(label) ? new TextDecoder(label).encoding : void 0;
	} catch {
		return;
	}
}
function layoutOf(resource, dialect) {
	const setting = (key) => [dialect.get(key), dialect.get("csv").get(key)].find(({ exists }) => exists)?.text || void 0;
	const rows = dialect.get("headerRows").literals.map(Number).filter((row) => Number.isInteger(row) && row > 0);
	const [first, last] = rows.length > 0 ? [Math.min(...rows), Math.max(...rows)] : [1, 1];
	const commentPrefix = setting("commentChar");
	const hasHeader = dialect.get("header").value !== false;
	return {
		settings: {
			delimiter: setting("delimiter"),
			quote: setting("quoteChar"),
			encoding: encodingOf(resource.get("encoding").text),
			header: !hasHeader ? false : first < last ? `${first}-${last}` : commentPrefix && rows.length === 0 ? void 0 : first
		},
		commentPrefix,
		commentLines: dialect.get("commentRows").literals.map(Number),
		...(!hasHeader || first < last) && { fieldsMatch: "position" }
	};
}
const withoutProse = (key, value) => key === "description" || key === "title" ? void 0 : value;
async function resourcesOf(descriptor, read) {
	const { file } = descriptor;
	const nodes = descriptor.get("resources").exists ? descriptor.get("resources").items : [descriptor];
	const inlined = async (node) => {
		const path = pathIn(file, node.text);
		const shared = descriptor.get("schemas").get(node.text ?? "");
		return shared.exists ? shared : path !== void 0 && await readDescriptor(path, read) || node;
	};
	const resources = [];
	const idOf = (name) => `${file}#${name}`;
	for (const node of nodes) {
		const schema = node.get("fields").exists ? node : await inlined(node.get("schema"));
		if (schema.text === void 0 && !Array.isArray(schema.get("fields").value)) continue;
		const dialect = await inlined(node.get("dialect"));
		const written = node.get("path").items.map(({ text }) => text);
		const files = written.flatMap((path) => pathIn(file, path) ?? []);
		const name = node.get("name").text ?? node_path.posix.parse(files[0] ?? file).name;
		const id = idOf(resources.some(({ table }) => table.id === idOf(name)) ? `${name}#${resources.length}` : name);
		const table = {
			id,
			name,
			tool: "table-schema",
			files: files.length === written.length ? files : [],
			at: schema.at,
			...await translateSchema(schema, {
				dialect,
				idOf: (other) => other && (other !== "self" || nodes.some((each) => each.get("name").text === other)) ? idOf(other) : id
			}),
			...layoutOf(node, dialect),
			sheet: dialect.get("sheetName").text ?? dialect.get("excel").get("sheet").text ?? dialect.get("table").text ?? dialect.get("property").text,
			signature: JSON.stringify([
				schema.value,
				dialect.value,
				node.get("encoding").value,
				files
			], withoutProse)
		};
		const leaveUnchecked = (reason, { at }) => Object.assign(table, {
			fields: [],
			declarations: [],
			fieldsMatch: "partial",
			untranslated: [{
				what: `"${name}", as ${reason}`,
				at
			}]
		});
		for (const part of [schema, dialect]) if (part.text !== void 0) leaveUnchecked(`${part.text} is not in the repository`, part);
		const nameless = schema.get("fields").items.find((field) => !field.get("name").exists);
		if (nameless) leaveUnchecked("a field has no name", nameless);
		resources.push({
			table,
			node,
			schema,
			dialect
		});
	}
	return resources;
}
exports.DescriptorNode = DescriptorNode;
exports.formatOf = formatOf;
exports.readDescriptor = readDescriptor;
exports.resourcesOf = resourcesOf;

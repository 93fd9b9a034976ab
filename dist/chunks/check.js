"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
// src/gate/excuses/exemptions.ts
const NO_EXEMPTION = {
	without: new Set(),
	with: new Set(),
	types: new Map()
};
function coverageOf(entry) {
	const { before, files = [] } = entry;
	return before === void 0 ? require_core.anyOf(files) : (path) => require_core.naturalOrder(path, before) < 0;
}
function exemptionFrom(entries) {
	const types = new Map();
	for (const [column, type] of entries.flatMap((entry) => Object.entries(entry.types ?? {}))) require_core.obtain(types, column, () => []).push(type);
	return {
		without: new Set(entries.flatMap((entry) => entry.without ?? [])),
		with: new Set(entries.flatMap((entry) => entry.with ?? [])),
		types
	};
}
function exemptionsOf(earlier = []) {
	if (earlier.length === 0) return () => NO_EXEMPTION;
	const coverages = earlier.map(coverageOf);
	const known = new Map();
	return (path) => {
		const covered = coverages.map((covers) => covers(path));
		return require_core.obtain(known, covered.join(), () => exemptionFrom(earlier.filter((_, index) => covered[index])));
	};
}
function hasOlderType(change, older, { schema }, ignoreCase) {
	if (older.includes(change.actual_type ?? "")) return true;
	const wanted = require_core.nameKey(change.column_name ?? "", ignoreCase);
	const [, column] = [...require_core.byColumnPath(require_core.columnsOf(schema))].find(([path]) => require_core.nameKey(path, ignoreCase) === wanted) ?? [];
	return column !== void 0 && older.some((type) => !require_core.retypeOf({
		name: wanted,
		type
	}, column, "none"));
}
var DeclaredDataset = class {
	dataset;
	expectation;
	exemptionOf;
	constructor(dataset, run) {
		this.dataset = dataset;
		this.expectation = require_core.expectDataset(dataset, run);
		this.exemptionOf = exemptionsOf(dataset.earlier);
	}
	differences(table) {
		const changes = require_core.compare(this.expectation, table);
		const exemption = changes.length > 0 ? this.exemptionOf(table.path) : NO_EXEMPTION;
		if (exemption === NO_EXEMPTION) return changes;
		return changes.filter((change) => !this.isExempt(change, exemption, table)).map((change) => exemption.with.has(change.renamed_to ?? "") ? {
			...change,
			renamed_to: void 0,
			rename_certain: void 0
		} : change);
	}
	isExempt(change, exemption, table) {
		const column = change.column_name ?? "";
		switch (change.drift_status) {
			case "DROPPED_COLUMN": return exemption.without.has(column);
			case "NEW_COLUMN": return exemption.with.has(column);
			case "COLUMN_ORDER": return change.displaced_by !== void 0 && exemption.with.has(change.displaced_by);
			case "DATA_TYPE_MUTATION": {
				const older = exemption.types.get(column);
				return older !== void 0 && hasOlderType(change, older, table, this.expectation.policy.ignoreCase);
			}
			default: return false;
		}
	}
};
// src/gate/plan/recorded-layout.ts
const SHOWN_BY = {
	name: -1,
	date: require_core.DATED,
	number: require_core.Kind.FRACTION
};
function recordedLayout(tables) {
	const written = tables.filter((table) => table.layout !== void 0);
	const [usual] = [...require_core.groupBy(written, ({ layout }) => layout.format).values()].sort((a, b) => b.length - a.length);
	if (!usual) return void 0;
	const layouts = usual.map(({ layout }) => layout);
	const agreed = (aspect, ...keys) => {
		const pick = (layout) => Object.fromEntries(keys.map((key) => [key, layout[key]]));
		const candidates = new Map(layouts.map((layout) => [JSON.stringify(pick(layout)), pick(layout)]));
		const coversAll = (was) => [...candidates.values()].every((is) => !require_core.layoutChanges(was, is).some((change) => change.aspect === aspect));
		return [...candidates.values()].find((was) => was[keys[0]] !== void 0 && coversAll(was)) ?? {};
	};
	const any = (key) => layouts.some((layout) => layout[key]) || void 0;
	const layout = {
		format: layouts[0]?.format,
		...agreed("delimiter", "delimiter"),
		...agreed("encoding", "encoding"),
		...agreed("records", "records"),
		...agreed("header", "header", "headerRows", "comments", "units"),
		byPosition: any("byPosition"),
		units: any("units"),
		footer: any("footer"),
		shortRows: any("shortRows"),
		columns: columnLayouts(usual)
	};
	if (layout.encoding === "ascii") layout.encoding = "utf-8";
	return Object.fromEntries(Object.entries(layout).filter(([, value]) => value !== void 0));
}
function columnLayouts(tables) {
	const unusual = new Set(tables.flatMap(({ layout }) => Object.keys(layout.columns ?? {})));
	if (unusual.size === 0) return void 0;
	const columns = new Map();
	for (const { schema, layout } of tables) for (const { name, values } of schema.columns.filter((column) => unusual.has(column.name))) {
		const column = columns.get(name) ?? {};
		columns.set(name, column);
		for (const aspect of require_core.SPELLED_ASPECTS) {
			const found = require_core.spellingsOf(layout, name, aspect);
			if (found.join() === require_core.usualSpelling(aspect, layout.format, name) && aspect !== "name" && !((values?.kinds ?? 0) & SHOWN_BY[aspect])) continue;
			column[aspect] = [...new Set([...column[aspect] ?? [], ...found])].sort();
		}
	}
	const format = tables[0]?.layout.format;
	const listed = (name, column) => require_core.SPELLED_ASPECTS.flatMap((aspect) => {
		const spellings = column[aspect]?.filter((spelling, _, all) => !isVaguer(spelling, all));
		return spellings && spellings.join() !== require_core.usualSpelling(aspect, format, name) ? [[aspect, spellings]] : [];
	});
	return Object.fromEntries(Array.from(columns, ([name, column]) => [name, Object.fromEntries(listed(name, column))]));
}
const isVaguer = (spelling, all) => / or [DM]{2}\W/.test(spelling) && require_core.newSpelling(all.filter((other) => other !== spelling), [spelling], "date") === void 0;
// src/rows/constraints/declared.ts
const columnsNamed = (dataset, names) => names.flatMap((name) => columnsAndKeys(dataset).find((column) => column.name === name) ?? []);
const columnsAndKeys = ({ columns, partitions = [] }) => [...columns, ...partitions];
function constraintsOf(dataset) {
	const { columns, key, minRows } = dataset;
	const all = columns.flatMap((column) => require_core.COLUMN_CONSTRAINTS.filter((name) => (column[name] ?? false) !== false).map((name) => ({
		name,
		columns: [column]
	})));
	if (key) all.push({
		name: "key",
		columns: columnsNamed(dataset, key)
	});
	if (minRows) all.push({
		name: "minRows",
		columns: []
	});
	return [...all, ...dataset.constraints ?? []];
}
const columnOf = ({ name, columns }) => name === "key" || columns.length > 1 ? null : columns[0]?.name ?? null;
function referredTo(reference, datasets) {
	for (const { index } of reference.matchAll(/\./g)) {
		const [dataset, name] = [reference.slice(0, index), reference.slice(index + 1).normalize("NFC")];
		const column = Object.hasOwn(datasets, dataset) && columnsAndKeys(datasets[dataset]).find((each) => each.name.normalize("NFC") === name);
		if (column) return {
			dataset,
			column
		};
	}
}
function targetsOf(dataset, datasets) {
	const targets = dataset.columns.flatMap(({ references }) => references === void 0 ? [] : referredTo(references, datasets)?.dataset ?? []);
	return [...new Set(targets)];
}
function comparedAs(type) {
	if (require_core.isNumber(type)) return "number";
	if (/^(Date|Time)/.test(type)) return "moment";
	if (/^(Struct|List|Map|Union|Variant)$/.test(type)) return "nested";
	return type === "Boolean" ? "boolean" : "text";
}
// src/rows/constraints/problems.ts
const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const CLOCK = String.raw`([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?`;
const TIME = new RegExp(`^${CLOCK}$`);
const TIMESTAMP = new RegExp(String.raw`^\d{4}-\d\d-\d\d([T ]${CLOCK}(Z|[+-]\d\d(:?\d\d)?)?)?$`);
function misfit(value, type) {
	const text = String(value);
	const family = comparedAs(type);
	if (family === "number") return NUMBER.test(text) ? void 0 : "a number";
	if (family === "boolean") return /^(true|false)$/.test(text) ? void 0 : "true or false";
	if (family !== "moment") return void 0;
	if (type.startsWith("Time(")) return TIME.test(text) ? void 0 : "a time such as \"09:30:00\"";
	const day = text.slice(0, 10);
	return TIMESTAMP.test(text) && new Date(day).toJSON()?.startsWith(day) && (!type.startsWith("Date") || text === day) ? void 0 : "a date such as \"2026-01-31\"";
}
function compareBounds(a, b) {
	const [x, y] = [String(a), String(b)];
	if (/^-?\d+$/.test(x) && /^-?\d+$/.test(y)) return Number(BigInt(x) - BigInt(y));
	if (NUMBER.test(x) && NUMBER.test(y)) return Number(x) - Number(y);
	const instant = (text) => Date.parse(TIME.test(text) ? `1970-01-01T${text}Z` : text.replace(" ", "T").replace(/T[\d:.]+$/, "$&Z").replace(/T.*[+-]\d\d$/, "$&:00"));
	return instant(x) - instant(y);
}
function* columnProblems(column, datasets) {
	const { type, values = [], min, max, references } = column;
	const family = comparedAs(type);
	for (const key of require_core.COLUMN_CONSTRAINTS.filter((name) => name !== "unique" && column[name] !== void 0)) {
		const isBound = key === "min" || key === "max";
		if (family === "nested") yield {
			place: [key],
			message: `cannot hold for a ${type}. Write a rule instead.`
		};
		else if (isBound && family !== "number" && family !== "moment") yield {
			place: [key],
			message: `is for numbers, dates and times, not ${type}. Correct the type, or remove it.`
		};
	}
	const given = [
		...values.map((value, at) => [
			value,
			"values",
			at
		]),
		[min, "min"],
		[max, "max"]
	];
	for (const [value, ...place] of given) {
		const wanted = value === void 0 ? void 0 : misfit(value, type);
		if (wanted) yield {
			place,
			message: `must be ${wanted}, as the column is ${type}.`
		};
		else if (Number.isInteger(value) && !Number.isSafeInteger(value) && !type.startsWith("Float")) yield {
			place,
			message: "has more digits than a JSON number keeps. Put it in double quotes."
		};
	}
	const latest = type.startsWith("Timestamp") && String(max).length === 10 ? `${max}T23:59:59.999` : max;
	if (min !== void 0 && latest !== void 0 && compareBounds(min, latest) > 0) yield {
		place: ["min"],
		message: "is above \"max\", so no value could pass. Correct one."
	};
	if (references !== void 0 && !referredTo(references, datasets)) {
		const known = Object.entries(datasets).flatMap(([name, { columns }]) => columns.map((each) => `${name}.${each.name}`));
		const meant = require_core.nearMiss(references, known);
		yield {
			place: ["references"],
			message: `is "${references}", which is no column of a dataset. ${meant ? `Did you mean "${meant}"?` : "Write it as \"dataset.column\", or remove it."}`
		};
	}
}
const fitsConstraints = (column) => [...columnProblems({
	...column,
	references: void 0
}, {})].length === 0;
function* nestedProblems(fields = []) {
	for (const [at, field] of fields.entries()) {
		const own = require_core.COLUMN_CONSTRAINTS.filter((key) => field[key] !== void 0).map((key) => ({
			place: [key],
			message: "is only for a top-level column. Write a rule instead."
		}));
		for (const { place, message } of [...own, ...nestedProblems(field.fields)]) yield {
			place: [
				"fields",
				at,
				...place
			],
			message
		};
	}
}
function* constraintProblems(dataset, datasets) {
	const { columns, key = [] } = dataset;
	for (const [at, column] of columns.entries()) for (const { place, message } of [...columnProblems(column, datasets), ...nestedProblems(column.fields)]) yield {
		place: [
			"columns",
			at,
			...place
		],
		message
	};
	const names = columnsAndKeys(dataset).map(({ name }) => name);
	for (const [at, name] of key.entries()) {
		if (key.indexOf(name) !== at) yield {
			place: ["key", at],
			message: `repeats "${name}". Remove one.`
		};
		if (names.includes(name)) continue;
		const meant = require_core.nearMiss(name, names);
		const fix = meant ? `Did you mean "${meant}"?` : "Add the column, or take it out of the key.";
		yield {
			place: ["key", at],
			message: `is "${name}", which is not one of the columns. ${fix}`
		};
	}
}
// src/model/duration.ts
const HOUR_MS = 36e5;
const DAY_MS = 24 * HOUR_MS;
const UNITS = [
	[/^(min|mins|minutes?)$/, 6e4],
	[/^(h|hours?)$/, HOUR_MS],
	[/^(d|days?)$/, DAY_MS],
	[/^(w|weeks?)$/, 7 * DAY_MS],
	[/^months?$/, 31 * DAY_MS],
	[/^(y|years?)$/, 366 * DAY_MS]
];
function durationOf(text) {
	const [, amount, unit = ""] = /^(\d+(?:\.\d+)?) ?([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
	const length = UNITS.find(([spelling]) => spelling.test(unit))?.[1];
	return length && Number(amount) * length;
}
// src/contract/meaning.ts
const OTHER_NAMES = new Map([
	...[
		"string",
		"text",
		"varchar",
		"str"
	].map((name) => [name, "Utf8"]),
	...[
		"int",
		"integer",
		"bigint",
		"long"
	].map((name) => [name, "Int64"]),
	...[
		"float",
		"double",
		"number"
	].map((name) => [name, "Float64"]),
	...["timestamp", "datetime"].map((name) => [name, "Timestamp(us)"]),
	...["decimal", "numeric"].map((name) => [name, "Decimal(10, 2)"])
]);
const NEEDS_COLUMN = [
	"DROPPED_COLUMN",
	"DATA_TYPE_MUTATION",
	"NULL_IN_REQUIRED_COLUMN",
	"NEW_COLUMN",
	"EMPTY_COLUMN"
];
const CHILD_NAMES = new Map([["List", ["item"]], ["Map", ["key", "value"]]]);
var Review = class {
	problems = [];
	say(place, message) {
		this.problems.push({
			place,
			message
		});
	}
	type(written, place) {
		const text = String(written);
		const type = require_core.parseType(text);
		if (type) return type;
		const meant = OTHER_NAMES.get(text.toLowerCase().replace(/\(.*/, "")) ?? require_core.nearMiss(text, require_core.TYPE_NAMES);
		const fix = meant ? `Did you mean "${meant}"?` : "Run `driftgate schema FILE` to see the names of types.";
		this.say(place, `is "${text}", which is not a type. ${fix}`);
		return text;
	}
	columns(columns, place) {
		const seen = new Set();
		for (const [at, column] of columns.entries()) {
			column.name = column.name.normalize("NFC");
			if (seen.has(column.name)) this.say([
				...place,
				at,
				"name"
			], `repeats the column "${column.name}". Remove one.`);
			seen.add(column.name);
			column.type = this.type(column.type, [
				...place,
				at,
				"type"
			]);
			if (column.fields) this.children(column.type, column.fields, [
				...place,
				at,
				"fields"
			]);
		}
	}
	children(type, fields, place) {
		const names = CHILD_NAMES.get(type);
		if (names && fields.length !== names.length) this.say(place, `must hold exactly ${names.map((name) => `"${name}"`).join(" and ")}.`);
		if (!names && type !== "Struct" && type !== "Union") this.say(place, `is only for a Struct, List, Map or Union, not ${type}.`);
		for (const [at, field] of fields.entries()) field.name = names?.[at] ?? field.name;
		this.columns(fields, place);
	}
	waivers(waivers = [], place) {
		for (const [at, waiver] of waivers.entries()) {
			const { change, column, expires } = waiver;
			for (const key of ["expected", "actual"]) if (waiver[key] !== void 0) waiver[key] = this.type(waiver[key], [
				...place,
				at,
				key
			]);
			if (NEEDS_COLUMN.includes(change) && column === void 0) this.say([
				...place,
				at,
				"column"
			], "is missing. A waiver names one finding: add its column.");
			if (waiver.rows && !/^(DATA_TYPE_MUTATION|NULL_IN_REQUIRED_COLUMN|RULE_VIOLATION|CONSTRAINT_VIOLATION|VALUE_DRIFT)$/.test(change)) this.say([
				...place,
				at,
				"rows"
			], "is only for a DATA_TYPE_MUTATION, a NULL_IN_REQUIRED_COLUMN, a RULE_VIOLATION, a CONSTRAINT_VIOLATION or a VALUE_DRIFT. Remove it.");
			if (change === "CONSTRAINT_VIOLATION" && waiver.constraint === void 0 && column === void 0) this.say([
				...place,
				at,
				"constraint"
			], "is missing. A waiver names one finding: add its constraint.");
			if (expires !== void 0 && new Date(expires).toJSON()?.slice(0, 10) !== expires) this.say([
				...place,
				at,
				"expires"
			], "is not a day in the calendar.");
		}
	}
	freshness({ maxAge, maxAgeColumn: name, columns, partitions = [] }, place) {
		if (maxAge !== void 0 && !durationOf(maxAge)) this.say([...place, "maxAge"], `is "${maxAge}", which is no length of time. Write it as "36 hours" or "2 days".`);
		if (name === void 0) return;
		const at = [...place, "maxAgeColumn"];
		const type = [...columns, ...partitions].find((column) => column.name === name)?.type;
		if (maxAge === void 0) this.say(at, "needs a \"maxAge\" beside it.");
		else if (type === void 0) this.say(at, `is "${name}", which is none of the dataset's columns.`);
		else if (!/^(Date|Timestamp)/.test(type)) this.say(at, `is a ${type} column. Name one of dates or timestamps.`);
	}
	dataset(dataset, place) {
		if (dataset.files.every((pattern) => pattern.startsWith("!"))) this.say([...place, "files"], "only excludes files. Add a pattern that includes some.");
		this.columns(dataset.columns, [...place, "columns"]);
		this.columns(dataset.partitions ?? [], [...place, "partitions"]);
		dataset.key &&= dataset.key.map((name) => name.normalize("NFC"));
		this.freshness(dataset, place);
		this.waivers(dataset.waivers, [...place, "waivers"]);
		for (const key of Object.keys(dataset.policy?.severity ?? {})) {
			const problem = require_core.whyNoFinding(key);
			if (problem) this.say([
				...place,
				"policy",
				"severity",
				key
			], problem);
		}
		for (const [at, { before, files, types = {} }] of (dataset.earlier ?? []).entries()) {
			if (!before === !files) this.say([
				...place,
				"earlier",
				at
			], "needs either \"before\" or \"files\".");
			for (const [name, type] of Object.entries(types)) types[name] = this.type(type, [
				...place,
				"earlier",
				at,
				"types",
				name
			]);
		}
		for (const [at, { name }] of (dataset.rules ?? []).entries()) if (dataset.rules?.findIndex((rule) => rule.name === name) !== at) this.say([
			...place,
			"rules",
			at,
			"name"
		], `repeats the rule name "${name}". Rename one.`);
	}
};
function reviewMeaning(contract) {
	const review = new Review();
	for (const [name, dataset] of Object.entries(contract.datasets)) review.dataset(dataset, ["datasets", name]);
	review.waivers(contract.waivers, ["waivers"]);
	for (const [name, dataset] of Object.entries(contract.datasets)) for (const { place, message } of constraintProblems(dataset, contract.datasets)) review.problems.push({
		place: [
			"datasets",
			name,
			...place
		],
		message
	});
	return review.problems;
}
// node_modules/zod/v4/core/util.js
function getEnumValues(entries) {
	const numericValues = Object.values(entries).filter((v) => typeof v === "number");
	return Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
}
function jsonStringifyReplacer(_, value) {
	if (typeof value === "bigint") return value.toString();
	return value;
}
var Cached = class {
	constructor(getter) {
		this._getter = getter;
		this._value = void 0;
	}
	get value() {
		const getter = this._getter;
		if (getter !== void 0) {
			this._value = getter();
			this._getter = void 0;
		}
		return this._value;
	}
};
function cached(getter) {
	return new Cached(getter);
}
function nullish(input) {
	return input === null || input === void 0;
}
function cleanRegex(source) {
	const start = source.startsWith("^") ? 1 : 0;
	const end = source.endsWith("$") ? source.length - 1 : source.length;
	return source.slice(start, end);
}
function assignProp(target, prop, value) {
	Object.defineProperty(target, prop, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}
function rawShape(def) {
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
	return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target, key, getter) {
	Object.defineProperty(target, key, {
		get() {
			const value = getter();
			assignProp(this, key, value);
			return value;
		},
		enumerable: true,
		configurable: true
	});
}
function putProp(target, key, value) {
	if (key in target) assignProp(target, key, value);
	else target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
	const raw = sourceShape(source);
	for (const key of keys) {
		const desc = Object.getOwnPropertyDescriptor(raw, key);
		if (!desc.enumerable) continue;
		if (desc.get) deferProp(target, key, () => {
			const value = source._zod.def.shape[key];
			return wrap ? wrap(value, key) : value;
		});
		else putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
	}
}
function mergeDefs(...defs) {
	const mergedDescriptors = {};
	for (const def of defs) {
		const descriptors = Object.getOwnPropertyDescriptors(def);
		Object.assign(mergedDescriptors, descriptors);
	}
	return Object.defineProperties({}, mergedDescriptors);
}
const captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {};
function isObject(data) {
	return typeof data === "object" && data !== null && !Array.isArray(data);
}
function isPlainObject(o) {
	if (isObject(o) === false) return false;
	const ctor = o.constructor;
	if (ctor === void 0) return true;
	if (typeof ctor !== "function") return true;
	const prot = ctor.prototype;
	if (isObject(prot) === false) return false;
	if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) return false;
	return true;
}
const propertyKeyTypes = new Set([
	"string",
	"number",
	"symbol"
]);
function escapeRegex(str) {
	return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
	const cl = new inst._zod.constr(def ?? inst._zod.def);
	if (!def || params?.parent) cl._zod.parent = inst;
	return cl;
}
function normalizeParams(_params) {
	const params = _params;
	if (!params) return {};
	if (typeof params === "string") return { error: () => params };
	if (params?.message !== void 0) {
		if (params?.error !== void 0) throw new Error("Cannot specify both `message` and `error` params");
		params.error = params.message;
	}
	delete params.message;
	if (typeof params.error === "string") return {
		...params,
		error: () => params.error
	};
	return params;
}
function optionalKeys(shape) {
	return Object.keys(shape).filter((k) => {
		return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
	});
}
const NUMBER_FORMAT_RANGES = (() => ({
	safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
	int32: [-0x80000000, 0x7fffffff],
	uint32: [0, 0xffffffff],
	float32: [-34028234663852886e22, 34028234663852886e22],
	float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
function maskedKeys(schema, mask) {
	const raw = sourceShape(schema);
	const keys = [];
	for (const key of Reflect.ownKeys(mask)) {
		if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) throw new Error(`Unrecognized key: "${String(key)}"`);
		if (mask[key]) keys.push(key);
	}
	return keys;
}
function partial$1(Class, schema, mask, name = "partial") {
	const checks = schema._zod.def.checks;
	if (checks && checks.length > 0) throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
	const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class && ((value, key) => selected && !selected.has(key) ? value : new Class({
		type: "optional",
		innerType: value
	})));
	return clone(schema, mergeDefs(schema._zod.def, {
		shape: newShape,
		checks: []
	}));
}
function aborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue !== true) return true;
	return false;
}
function explicitlyAborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue === false) return true;
	return false;
}
function prefixIssues(path, issues) {
	return issues.map((iss) => {
		var _a;
		(_a = iss).path ?? (_a.path = []);
		iss.path.unshift(path);
		return iss;
	});
}
function unwrapMessage(message) {
	return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
	const caps = [];
	for (const ch of defChecks ?? []) {
		const d = ch._zod.def;
		if (!/_(length|size)$|_equals$/.test(d.check)) break;
		const max = d.maximum ?? d.length ?? d.size;
		if (max >= 0) caps.push([max, ch]);
	}
	return caps;
}
function attachSchema(issues, start, inst) {
	var _a;
	for (let i = start; i < issues.length; i++) (_a = issues[i]).schema ?? (_a.schema = inst);
}
function finalizeIssue(iss, ctx, config) {
	var _a;
	const traits = iss.inst?._zod?.traits;
	if (traits?.has("$ZodType")) {
		if (traits.has("$ZodCheck")) (_a = iss).schema ?? (_a.schema = iss.inst);
		else iss.schema = iss.inst;
	}
	const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
	const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config.customError?.(iss)) ?? unwrapMessage(config.localeError?.(iss)) ?? "Invalid input";
	const full = {};
	for (const k of Object.keys(iss)) {
		if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__") continue;
		full[k] = iss[k];
	}
	full.path ?? (full.path = []);
	full.message = message;
	if (ctx?.reportInput) full.input = iss.input;
	return full;
}
const highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
	const units = str.length;
	if (!highSurrogate.test(str)) return units;
	let count = units;
	for (let i = 0; i < units - 1; i++) if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
		count--;
		i++;
	}
	return count;
}
function getLengthableOrigin(input) {
	if (Array.isArray(input)) return "array";
	if (typeof input === "string") return "string";
	return "unknown";
}
function members(proto, table) {
	for (const key in table) {
		const desc = Object.getOwnPropertyDescriptor(table, key);
		if (desc.get) Object.defineProperty(proto, key, {
			...desc,
			enumerable: false
		});
		else defineBound(proto, key, desc.value);
	}
}
function own(inst, key, value, enumerable = true) {
	Object.defineProperty(inst, key, {
		configurable: true,
		writable: true,
		enumerable,
		value
	});
	return value;
}
function hide(inst, key, value) {
	return own(inst, key, value, false);
}
function defineBound(proto, key, fn) {
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			return this == null ? fn : own(this, key, fn.bind(this));
		},
		set(value) {
			own(this, key, value);
		}
	});
}
function claim(inst, sentinel) {
	const proto = Object.getPrototypeOf(inst);
	return sentinel in proto ? void 0 : proto;
}
let installing;
let broke = false;
const breaker = {
	configurable: true,
	get() {
		broke = true;
	}
};
function defineLazyInternal(inst, key, compute) {
	const proto = Object.getPrototypeOf(inst._zod);
	if (key in proto && installing !== inst._zod) {
		installing = void 0;
		return;
	}
	installing = inst._zod;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			Object.defineProperty(this, key, breaker);
			const outer = broke;
			broke = false;
			try {
				const value = compute(this);
				if (broke) delete this[key];
				else Object.defineProperty(this, key, {
					configurable: true,
					writable: true,
					value
				});
				broke = broke || outer;
				return value;
			} catch (err) {
				delete this[key];
				broke = broke || outer;
				throw err;
			}
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				value
			});
		}
	});
}
function installLazyProp(inst, key, make, enumerable) {
	const proto = claim(inst, key);
	if (!proto) return;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			const desc = {
				configurable: true,
				writable: true,
				enumerable,
				value: void 0
			};
			Object.defineProperty(this, key, desc);
			desc.value = make(this);
			Object.defineProperty(this, key, desc);
			return desc.value;
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				enumerable,
				value
			});
		}
	});
}
// node_modules/zod/v4/core/core.js
var _a;
const _zodDesc = {
	value: void 0,
	enumerable: false
};
let _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
	const E = _E;
	if (E) {
		const saved = E.stackTraceLimit;
		if (typeof saved === "number") {
			try {
				E.stackTraceLimit = 0;
			} catch {
				_E = null;
				return new Definition();
			}
			try {
				return new Definition();
			} finally {
				E.stackTraceLimit = saved;
			}
		}
	}
	return new Definition();
}
function $constructor(name, initializer, proto, params) {
	function Internals(def) {
		this.def = def;
		this.constr = _;
		this.traits = new Set();
	}
	Internals.prototype = {};
	const protoMembers = proto;
	const initialized = protoMembers && new WeakSet();
	function init(inst, def) {
		if (!inst._zod) {
			_zodDesc.value = new Internals(def);
			try {
				Object.defineProperty(inst, "_zod", _zodDesc);
			} finally {
				_zodDesc.value = void 0;
			}
		} else if (inst._zod.traits.has(name)) return;
		inst._zod.traits.add(name);
		initializer(inst, def);
		if (initialized) {
			const own = Object.getPrototypeOf(inst);
			const ctorProto = inst._zod.constr.prototype;
			let up = own;
			while (up && up !== ctorProto) up = Object.getPrototypeOf(up);
			const target = up ?? own;
			if (!initialized.has(target)) {
				initialized.add(target);
				members(target, protoMembers);
			}
		}
		const proto = _.prototype;
		for (const k in proto) {
			if (!Object.prototype.hasOwnProperty.call(proto, k)) continue;
			if (!(k in inst)) inst[k] = proto[k].bind(inst);
		}
	}
	const Parent = params?.Parent ?? Object;
	class Definition extends Parent {}
	Object.defineProperty(Definition, "name", { value: name });
	function _(def) {
		const inst = params?.Parent ? newError(Definition) : this;
		init(inst, def);
		const deferred = inst._zod.deferred;
		if (deferred) {
			for (const fn of deferred) fn();
			inst._zod.deferred = void 0;
		}
		const pp = globalThis.__zod_globalConfig?.postProcessor;
		if (pp) pp(inst);
		return inst;
	}
	Object.defineProperty(_, "init", { value: init });
	Object.defineProperty(_, Symbol.hasInstance, { value: (inst) => {
		if (params?.Parent && inst instanceof params.Parent) return true;
		return inst?._zod?.traits?.has(name);
	} });
	Object.defineProperty(_, "name", { value: name });
	return _;
}
var $ZodAsyncError = class extends Error {
	constructor() {
		super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
	}
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
const globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
	if (newConfig) Object.assign(globalConfig, newConfig);
	return globalConfig;
}
// node_modules/zod/v4/core/errors.js
function _getMessage() {
	const internals = this._zod;
	internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
	return internals.message;
}
function _setMessage(value) {
	this._zod.message = value;
}
const _messageDesc = {
	get: _getMessage,
	set: _setMessage,
	enumerable: true,
	configurable: true
};
const _issuesDesc = {
	value: void 0,
	enumerable: false
};
const _installedToString = new WeakSet([Object.prototype, Error.prototype]);
const initializer = (inst, def) => {
	inst.name = "$ZodError";
	_issuesDesc.value = def;
	Object.defineProperty(inst, "issues", _issuesDesc);
	_issuesDesc.value = void 0;
	Object.defineProperty(inst, "message", _messageDesc);
	const proto = Object.getPrototypeOf(inst);
	if (!_installedToString.has(proto)) {
		_installedToString.add(proto);
		Object.defineProperty(proto, "toString", {
			configurable: true,
			enumerable: false,
			get() {
				const value = () => this.message;
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
				return value;
			},
			set(value) {
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
			}
		});
	}
};
const $ZodRealError = $constructor("$ZodError", initializer, void 0, { Parent: Error });
// node_modules/zod/v4/core/parse.js
const _parse = (_Err) => {
	const fn = (schema, value, _ctx, _params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: false
		} : { async: false };
		const result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) throw new $ZodAsyncError();
		if (result.issues.length) {
			const e = new ((_params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
			captureStackTrace(e, _params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const parse = _parse($ZodRealError);
const _parseAsync = (_Err) => {
	const fn = async (schema, value, _ctx, params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: true
		} : { async: true };
		let result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) result = await result;
		if (result.issues.length) {
			const e = new ((params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
			captureStackTrace(e, params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const parseAsync = _parseAsync($ZodRealError);
const _safeParse = (_Err) => (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: false
	} : { async: false };
	const result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) throw new $ZodAsyncError();
	return result.issues.length ? failure(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const safeParse = _safeParse($ZodRealError);
function failure(Err, issues, ctx) {
	let error;
	return {
		success: false,
		get error() {
			if (!error) {
				error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
				issues = void 0;
				ctx = void 0;
			}
			return error;
		},
		set error(e) {
			error = e;
			issues = void 0;
			ctx = void 0;
		}
	};
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: true
	} : { async: true };
	let result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) result = await result;
	return result.issues.length ? failure(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const safeParseAsync = _safeParseAsync($ZodRealError);
function anchor(source) {
	return new RegExp(`^${source}$`);
}
const date = anchor(`(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`);
const anyString = /^[\s\S]{0,}$/;
const number$1 = /^-?\d+(?:\.\d+)?$/;
const boolean$1 = /^(?:true|false)$/i;
// node_modules/zod/v4/core/checks.js
const $ZodCheck = $constructor("$ZodCheck", (inst, def) => {
	var _a;
	inst._zod ?? (inst._zod = {});
	inst._zod.def = def;
	(_a = inst._zod).onattach ?? (_a.onattach = []);
});
const _whenHasLength = (payload) => {
	const val = payload.value;
	return !nullish(val) && val.length !== void 0;
};
const numericOriginMap = {
	number: "number",
	bigint: "bigint",
	object: "date"
};
const $ZodCheckGreaterThan = $constructor("$ZodCheckGreaterThan", (inst, def) => {
	$ZodCheck.init(inst, def);
	const origin = numericOriginMap[typeof def.value];
	inst._zod.check = (payload) => {
		if (def.inclusive ? payload.value >= def.value : payload.value > def.value) return;
		payload.issues.push({
			origin: numericOriginMap[typeof payload.value] ?? origin,
			code: "too_small",
			minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
			input: payload.value,
			inclusive: def.inclusive,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckNumberFormat = $constructor("$ZodCheckNumberFormat", (inst, def) => {
	$ZodCheck.init(inst, def);
	def.format = def.format || "float64";
	const isInt = def.format?.includes("int");
	const origin = isInt ? "int" : "number";
	const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
	inst._zod.check = (payload) => {
		const input = payload.value;
		if (isInt) {
			if (!Number.isInteger(input)) {
				payload.issues.push({
					expected: origin,
					format: def.format,
					code: "invalid_type",
					continue: false,
					input,
					inst
				});
				return;
			}
			if (!Number.isSafeInteger(input)) {
				if (input > 0) payload.issues.push({
					input,
					code: "too_big",
					maximum: Number.MAX_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				else payload.issues.push({
					input,
					code: "too_small",
					minimum: Number.MIN_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				return;
			}
		}
		if (input < minimum) payload.issues.push({
			origin: "number",
			input,
			code: "too_small",
			minimum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
		if (input > maximum) payload.issues.push({
			origin: "number",
			input,
			code: "too_big",
			maximum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckMinLength = $constructor("$ZodCheckMinLength", (inst, def) => {
	var _a;
	$ZodCheck.init(inst, def);
	(_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
	inst._zod.check = (payload) => {
		const input = payload.value;
		const units = input.length;
		if ((typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units) >= def.minimum) return;
		const origin = getLengthableOrigin(input);
		payload.issues.push({
			origin,
			code: "too_small",
			minimum: def.minimum,
			inclusive: true,
			input,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckStringFormat = $constructor("$ZodCheckStringFormat", (inst, def) => {
	var _a, _b;
	$ZodCheck.init(inst, def);
	if (def.pattern) (_a = inst._zod).check ?? (_a.check = (payload) => {
		def.pattern.lastIndex = 0;
		if (def.pattern.test(payload.value)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: def.format,
			input: payload.value,
			...def.pattern ? { pattern: def.pattern.toString() } : {},
			inst,
			continue: !def.abort
		});
	});
	else (_b = inst._zod).check ?? (_b.check = () => {});
});
const $ZodCheckRegex = $constructor("$ZodCheckRegex", (inst, def) => {
	$ZodCheckStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		def.pattern.lastIndex = 0;
		if (def.pattern.test(payload.value)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "regex",
			input: payload.value,
			pattern: def.pattern.toString(),
			inst,
			continue: !def.abort
		});
	};
});
// node_modules/zod/v4/core/versions.js
const version = {
	major: 4,
	minor: 6,
	patch: 7
};
// node_modules/zod/v4/core/schemas.js
const $ZodType = $constructor("$ZodType", (inst, def) => {
	var _a;
	inst ?? (inst = {});
	inst._zod.def = def;
	inst._zod.bag = inst._zod.bag || {};
	inst._zod.version = version;
	const defChecks = inst._zod.def.checks;
	const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
	for (const ch of checks) for (const fn of ch._zod.onattach) fn(inst);
	if (checks.length === 0) {
		(_a = inst._zod).deferred ?? (_a.deferred = []);
		inst._zod.deferred?.push(() => {
			inst._zod.run = inst._zod.parse;
		});
	} else {
		const runChecks = (payload, checks, ctx) => {
			if (payload.memo) return payload;
			let isAborted = aborted(payload);
			let asyncResult;
			for (const ch of checks) {
				if (ch._zod.def.when) {
					if (explicitlyAborted(payload)) continue;
					if (!ch._zod.def.when(payload)) continue;
				} else if (isAborted) continue;
				const currLen = payload.issues.length;
				const _ = ch._zod.check(payload);
				if (_ instanceof Promise && ctx?.async === false) throw new $ZodAsyncError();
				if (asyncResult || _ instanceof Promise) asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
					await _;
					if (payload.issues.length === currLen) return;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				});
				else {
					if (payload.issues.length === currLen) continue;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				}
			}
			if (asyncResult) return asyncResult.then(() => {
				return payload;
			});
			return payload;
		};
		const handleCanaryResult = (canary, payload, ctx) => {
			if (aborted(canary)) {
				canary.aborted = true;
				return canary;
			}
			const checkResult = runChecks(payload, checks, ctx);
			if (checkResult instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
			}
			return inst._zod.parse(checkResult, ctx);
		};
		inst._zod.run = (payload, ctx) => {
			if (ctx.skipChecks) return inst._zod.parse(payload, ctx);
			if (ctx.direction === "backward") {
				const canary = inst._zod.parse({
					value: payload.value,
					issues: []
				}, {
					...ctx,
					skipChecks: true
				});
				if (canary instanceof Promise) return canary.then((canary) => {
					return handleCanaryResult(canary, payload, ctx);
				});
				return handleCanaryResult(canary, payload, ctx);
			}
			const result = inst._zod.parse(payload, ctx);
			if (result instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return result.then((result) => runChecks(result, checks, ctx));
			}
			return runChecks(result, checks, ctx);
		};
	}
}, {
	get "~standard"() {
		return hide(this, "~standard", standardProps(this));
	},
	set "~standard"(value) {
		own(this, "~standard", value);
	}
});
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
	const ctx = { async: true };
	return toStandardResult(await inst._zod.run({
		value,
		issues: []
	}, ctx), ctx);
}
function standardProps(inst) {
	return {
		validate: (value) => {
			const ctx = { async: false };
			try {
				const r = inst._zod.run({
					value,
					issues: []
				}, ctx);
				if (!(r instanceof Promise)) return toStandardResult(r, ctx);
			} catch (_) {}
			return validateAsync(inst, value);
		},
		vendor: "zod",
		version: 1
	};
}
const $ZodString = $constructor("$ZodString", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = def.pattern ?? anyString;
	inst._zod.parse = (payload, _) => {
		if (def.coerce) try {
			payload.value = String(payload.value);
		} catch (_) {}
		if (typeof payload.value === "string") return payload;
		payload.issues.push({
			expected: "string",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
const $ZodStringFormat = $constructor("$ZodStringFormat", (inst, def) => {
	$ZodCheckStringFormat.init(inst, def);
	$ZodString.init(inst, def);
});
const $ZodISODate = $constructor("$ZodISODate", (inst, def) => {
	def.pattern ?? (def.pattern = date);
	$ZodStringFormat.init(inst, def);
});
const $ZodNumber = $constructor("$ZodNumber", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = number$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Number(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) return payload;
		const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
		payload.issues.push({
			expected: "number",
			code: "invalid_type",
			input,
			inst,
			...received ? { received } : {}
		});
		return payload;
	};
});
const $ZodNumberFormat = $constructor("$ZodNumberFormat", (inst, def) => {
	$ZodCheckNumberFormat.init(inst, def);
	$ZodNumber.init(inst, def);
});
const $ZodBoolean = $constructor("$ZodBoolean", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = boolean$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Boolean(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "boolean") return payload;
		payload.issues.push({
			expected: "boolean",
			code: "invalid_type",
			input,
			inst
		});
		return payload;
	};
});
const $ZodNever = $constructor("$ZodNever", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload, _ctx) => {
		payload.issues.push({
			expected: "never",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
function capSize(inst, size) {
	const caps = sizeCaps(inst._zod.def.checks);
	if (!caps.length) return;
	const cap = Math.min(...caps.map((c) => c[0]));
	const parse = inst._zod.parse;
	inst._zod.parse = (payload, ctx) => {
		const n = size(payload.value);
		if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
			for (const [max, ch] of sizeCaps(inst._zod.def.checks)) if (n > max && ch._zod.def.when(payload)) {
				const start = payload.issues.length;
				ch._zod.check(payload);
				payload.issues[start].continue = false;
				attachSchema(payload.issues, start, inst);
				return payload;
			}
		}
		return parse(payload, ctx);
	};
}
const arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
const $ZodArray = $constructor("$ZodArray", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				expected: "array",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
		const proms = [];
		const abortEarly = ctx?.abortEarly;
		for (let i = 0; i < input.length; i++) {
			const item = input[i];
			const result = def.element._zod.run({
				value: item,
				issues: []
			}, ctx);
			if (result instanceof Promise) proms.push(result.then((result) => handleArrayResult(result, payload, i)));
			else {
				handleArrayResult(result, payload, i);
				if (abortEarly && result.issues.length !== 0 && aborted(result)) break;
			}
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
	capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
	const isPresent = key in input;
	const isOptionalOut = optout === "optional";
	if (!isPresent && isOptionalOut && optin === "optional") return;
	if (result.issues.length) {
		if (optin !== void 0 && isOptionalOut && !isPresent) return;
		final.issues.push(...prefixIssues(key, result.issues));
	}
	if (!isPresent && optin === void 0) {
		if (!result.issues.length) final.issues.push({
			code: "invalid_type",
			expected: "nonoptional",
			input: void 0,
			path: [key]
		});
		return;
	}
	if (result.value === void 0) {
		if (isPresent || optin === "defaulted" && !isOptionalOut) final.value[key] = void 0;
	} else final.value[key] = result.value;
}
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
	const keys = Object.keys(def.shape);
	const ownSymbols = Object.getOwnPropertySymbols(def.shape);
	const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
	const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
	for (const k of allKeys) if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
	const okeys = optionalKeys(def.shape);
	return {
		...def,
		allKeys,
		symbolKeys,
		keySet: new Set(keys),
		numKeys: keys.length,
		optionalKeys: new Set(okeys)
	};
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
	const unrecognized = [];
	const keySet = def.keySet;
	const _catchall = def.catchall._zod;
	const t = _catchall.def.type;
	const optin = _catchall.optin;
	const optout = _catchall.optout;
	let seen = 0;
	for (const key in input) {
		if (abortEarly && payload.issues.length !== seen) {
			if (aborted(payload, seen)) break;
			seen = payload.issues.length;
		}
		if (keySet.has(key)) continue;
		if (key === "__proto__") {
			if (t === "never") unrecognized.push(key);
			continue;
		}
		if (t === "never") {
			unrecognized.push(key);
			continue;
		}
		const r = _catchall.run({
			value: input[key],
			issues: []
		}, ctx);
		if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
		else handlePropertyResult(r, payload, key, input, optin, optout);
	}
	if (unrecognized.length) payload.issues.push({
		code: "unrecognized_keys",
		keys: unrecognized,
		input,
		inst,
		continue: true
	});
	if (!proms.length) return payload;
	return Promise.all(proms).then(() => {
		return payload;
	});
}
const $ZodObject = $constructor("$ZodObject", (inst, def) => {
	$ZodType.init(inst, def);
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	const sh = desc?.get ? desc.get.raw : def.shape ?? {};
	if (sh) {
		const get = () => {
			const newSh = { ...sh };
			Object.defineProperty(def, "shape", { value: newSh });
			get.raw = newSh;
			return newSh;
		};
		get.raw = sh;
		Object.defineProperty(def, "shape", { get });
	}
	const _normalized = cached(() => normalizeDef(def));
	defineLazyInternal(inst, "propValues", (zod) => {
		const shape = zod.def.shape;
		const propValues = {};
		for (const key in shape) {
			const field = shape[key]._zod;
			if (field.values) {
				if (!Object.prototype.hasOwnProperty.call(propValues, key)) assignProp(propValues, key, new Set());
				for (const v of field.values) propValues[key].add(v);
				if (field.optin !== void 0) propValues[key].add(void 0);
			}
		}
		return propValues;
	});
	const isObject$1 = isObject;
	const catchall = def.catchall;
	let value;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		value ?? (value = _normalized.value);
		const input = payload.value;
		if (!isObject$1(input)) {
			payload.issues.push({
				expected: "object",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
		const proms = [];
		const shape = value.shape;
		const abortEarly = ctx?.abortEarly;
		let seen = payload.issues.length;
		for (const key of value.allKeys) {
			if (abortEarly && payload.issues.length !== seen) {
				if (aborted(payload, seen)) break;
				seen = payload.issues.length;
			}
			if (key === "__proto__") continue;
			const el = shape[key];
			const optin = el._zod.optin;
			const optout = el._zod.optout;
			const r = el._zod.run({
				value: input[key],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
			else handlePropertyResult(r, payload, key, input, optin, optout);
		}
		if (!catchall) return proms.length ? Promise.all(proms).then(() => payload) : payload;
		return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
	};
});
function handleUnionResults(results, final, inst, ctx) {
	for (const result of results) if (result.issues.length === 0) {
		final.value = result.value;
		return final;
	}
	const nonaborted = results.filter((r) => !aborted(r));
	if (nonaborted.length === 1) {
		final.value = nonaborted[0].value;
		return nonaborted[0];
	}
	final.issues.push({
		code: "invalid_union",
		input: final.value,
		inst,
		errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
	});
	return final;
}
const $ZodUnion = $constructor("$ZodUnion", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
	defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
	defineLazyInternal(inst, "values", (zod) => {
		if (zod.def.options.every((o) => o._zod.values)) return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		if (zod.def.options.every((o) => o._zod.pattern)) {
			const patterns = zod.def.options.map((o) => o._zod.pattern);
			return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
		}
	});
	const first = def.options.length === 1 ? def.options[0]._zod.run : null;
	inst._zod.parse = (payload, ctx) => {
		if (first) return first(payload, ctx);
		let async = false;
		const results = [];
		for (const option of def.options) {
			const result = option._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) {
				results.push(result);
				async = true;
			} else {
				if (result.issues.length === 0) return result;
				results.push(result);
			}
		}
		if (!async) return handleUnionResults(results, payload, inst, ctx);
		return Promise.all(results).then((results) => {
			return handleUnionResults(results, payload, inst, ctx);
		});
	};
});
const $ZodTuple = $constructor("$ZodTuple", (inst, def) => {
	$ZodType.init(inst, def);
	const items = def.items;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				input,
				inst,
				expected: "tuple",
				code: "invalid_type"
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
		const proms = [];
		const optinStart = getTupleOptStart(items, "optin");
		const optoutStart = getTupleOptStart(items, "optout");
		if (!def.rest) {
			if (input.length < optinStart) {
				payload.issues.push({
					code: "too_small",
					minimum: optinStart,
					inclusive: true,
					input,
					inst,
					origin: "array"
				});
				return payload;
			}
			if (input.length > items.length) payload.issues.push({
				code: "too_big",
				maximum: items.length,
				inclusive: true,
				input,
				inst,
				origin: "array"
			});
		}
		const itemResults = new Array(items.length);
		const abortEarly = def.rest ? ctx?.abortEarly : void 0;
		let itemAborted = false;
		for (let i = 0; i < items.length; i++) {
			const r = items[i]._zod.run({
				value: input[i],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((rr) => {
				itemResults[i] = rr;
			}));
			else {
				itemResults[i] = r;
				if (abortEarly && !itemAborted && r.issues.length) itemAborted = aborted(r);
			}
		}
		if (def.rest && !itemAborted) {
			let i = items.length - 1;
			const rest = input.slice(items.length);
			let seen = payload.issues.length;
			for (const el of rest) {
				if (abortEarly && payload.issues.length !== seen) {
					if (aborted(payload, seen)) break;
					seen = payload.issues.length;
				}
				i++;
				const result = def.rest._zod.run({
					value: el,
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((r) => handleTupleResult(r, payload, i)));
				else handleTupleResult(result, payload, i);
			}
		}
		if (proms.length) return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
		return handleTupleResults(itemResults, payload, items, input, optoutStart);
	};
});
function getTupleOptStart(items, key) {
	for (let i = items.length - 1; i >= 0; i--) if (!(key === "optin" ? items[i]._zod.optin !== void 0 : items[i]._zod.optout === "optional")) return i + 1;
	return 0;
}
function handleTupleResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
	for (let i = 0; i < items.length; i++) {
		const r = itemResults[i];
		const isPresent = i < input.length;
		if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
			final.value.length = i;
			break;
		}
		if (r.issues.length) {
			if (!isPresent && i >= optoutStart) {
				final.value.length = i;
				break;
			}
			final.issues.push(...prefixIssues(i, r.issues));
		}
		final.value[i] = r.value;
	}
	for (let i = final.value.length - 1; i >= input.length; i--) if (items[i]._zod.optout === "optional" && final.value[i] === void 0) final.value.length = i;
	else break;
	return final;
}
const $ZodRecord = $constructor("$ZodRecord", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!isPlainObject(input)) {
			payload.issues.push({
				expected: "record",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		const proms = [];
		const values = def.keyType._zod.values;
		if (values && !def.partial) {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			const recordKeys = new Set();
			for (const key of values) if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
				recordKeys.add(typeof key === "number" ? key.toString() : key);
				if (key === "__proto__") continue;
				const keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (keyResult.issues.length) {
					payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			let unrecognized;
			for (const key in input) if (!recordKeys.has(key)) {
				if (def.mode === "loose") {
					if (key === "__proto__") continue;
					payload.value[key] = input[key];
				} else {
					unrecognized = unrecognized ?? [];
					unrecognized.push(key);
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		} else {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			let unrecognized;
			for (const key of Reflect.ownKeys(input)) {
				if (key === "__proto__") continue;
				if (!Object.prototype.propertyIsEnumerable.call(input, key)) continue;
				let keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (typeof key === "string" && number$1.test(key) && keyResult.issues.length) {
					const retryResult = def.keyType._zod.run({
						value: Number(key),
						issues: []
					}, ctx);
					if (retryResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
					if (retryResult.issues.length === 0) keyResult = retryResult;
				}
				if (keyResult.issues.length) {
					if (def.mode === "loose") payload.value[key] = input[key];
					else if (values) {
						unrecognized = unrecognized ?? [];
						unrecognized.push(key);
					} else payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
});
const $ZodEnum = $constructor("$ZodEnum", (inst, def) => {
	$ZodType.init(inst, def);
	const values = getEnumValues(def.entries);
	const valuesSet = new Set(values);
	inst._zod.values = valuesSet;
	defineLazyInternal(inst, "pattern", (zod) => {
		const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
		return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (valuesSet.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values,
			input,
			inst
		});
		return payload;
	};
});
const $ZodLiteral = $constructor("$ZodLiteral", (inst, def) => {
	$ZodType.init(inst, def);
	const values = new Set(def.values);
	inst._zod.values = values;
	defineLazyInternal(inst, "pattern", (zod) => {
		const vals = zod.def.values;
		return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (values.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values: def.values,
			input,
			inst
		});
		return payload;
	};
});
function handleOptionalResult(payload, result) {
	payload.value = result.issues.length ? void 0 : result.value;
	return payload;
}
const $ZodOptional = $constructor("$ZodOptional", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
	inst._zod.optout = "optional";
	defineLazyInternal(inst, "values", (zod) => {
		const values = zod.def.innerType._zod.values;
		return values ? new Set([...values, void 0]) : void 0;
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === void 0) {
			if (def.innerType._zod.optin !== "defaulted") return payload;
			const result = def.innerType._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) return result.then((result) => handleOptionalResult(payload, result));
			return handleOptionalResult(payload, result);
		}
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodNullable = $constructor("$ZodNullable", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
	});
	defineLazyInternal(inst, "values", (zod) => {
		return zod.def.innerType._zod.values ? new Set([...zod.def.innerType._zod.values, null]) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === null) return payload;
		return def.innerType._zod.run(payload, ctx);
	};
});
// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
	if (def.checks) def.checks = [...def.checks];
	return def;
}
function _string(Class, params) {
	return new Class(snapshotChecks({
		type: "string",
		...normalizeParams(params)
	}));
}
function _isoDate(Class, params) {
	return new Class({
		type: "string",
		format: "date",
		check: "string_format",
		...normalizeParams(params)
	});
}
function _number(Class, params) {
	return new Class(snapshotChecks({
		type: "number",
		checks: [],
		...normalizeParams(params)
	}));
}
function _int(Class, params) {
	return new Class({
		type: "number",
		check: "number_format",
		abort: false,
		format: "safeint",
		...normalizeParams(params)
	});
}
function _boolean(Class, params) {
	return new Class({
		type: "boolean",
		...normalizeParams(params)
	});
}
function _never(Class, params) {
	return new Class({
		type: "never",
		...normalizeParams(params)
	});
}
function _gte(value, params) {
	return new $ZodCheckGreaterThan({
		check: "greater_than",
		...normalizeParams(params),
		value,
		inclusive: true
	});
}
function _nonnegative(params) {
	return _gte(0, params);
}
function _minLength(minimum, params) {
	return new $ZodCheckMinLength({
		check: "min_length",
		...normalizeParams(params),
		minimum
	});
}
function _regex(pattern, params) {
	return new $ZodCheckRegex({
		check: "string_format",
		format: "regex",
		...normalizeParams(params),
		pattern
	});
}
// node_modules/zod/v4/mini/schemas.js
const ZodMiniType = $constructor("ZodMiniType", (inst, def) => {
	if (!inst._zod) throw new Error("Uninitialized schema in ZodMiniType.");
	$ZodType.init(inst, def);
	inst.def = def;
	inst.type = def.type;
}, {
	get with() {
		return this.check;
	},
	set with(value) {
		own(this, "with", value);
	},
	parse(data, params) {
		return parse(this, data, params, { callee: this.parse });
	},
	parseAsync(data, params) {
		return parseAsync(this, data, params, { callee: this.parseAsync });
	},
	safeParse(data, params) {
		return safeParse(this, data, params);
	},
	safeParseAsync(data, params) {
		return safeParseAsync(this, data, params);
	},
	check(...checks) {
		const def = this.def;
		return this.clone({
			...def,
			checks: [...def.checks ?? [], ...checks.map((ch) => typeof ch === "function" ? { _zod: {
				check: ch,
				def: { check: "custom" },
				onattach: []
			} } : ch)]
		}, { parent: true });
	},
	clone(_def, params) {
		return clone(this, _def, params);
	},
	brand() {
		return this;
	},
	register(reg, meta) {
		reg.add(this, meta);
		return this;
	},
	apply(fn, ...args) {
		return args.length === 0 ? fn(this) : fn(this, ...args);
	}
});
const ZodMiniString = $constructor("ZodMiniString", (inst, def) => {
	$ZodString.init(inst, def);
	ZodMiniType.init(inst, def);
});
function string(params) {
	return _string(ZodMiniString, params);
}
const ZodMiniStringFormat = $constructor("ZodMiniStringFormat", (inst, def) => {
	$ZodStringFormat.init(inst, def);
	ZodMiniString.init(inst, def);
});
const ZodMiniNumber = $constructor("ZodMiniNumber", (inst, def) => {
	$ZodNumber.init(inst, def);
	ZodMiniType.init(inst, def);
});
function number(params) {
	return _number(ZodMiniNumber, params);
}
const ZodMiniNumberFormat = $constructor("ZodMiniNumberFormat", (inst, def) => {
	$ZodNumberFormat.init(inst, def);
	ZodMiniNumber.init(inst, def);
});
function int(params) {
	return _int(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = $constructor("ZodMiniBoolean", (inst, def) => {
	$ZodBoolean.init(inst, def);
	ZodMiniType.init(inst, def);
});
function boolean(params) {
	return _boolean(ZodMiniBoolean, params);
}
const ZodMiniNever = $constructor("ZodMiniNever", (inst, def) => {
	$ZodNever.init(inst, def);
	ZodMiniType.init(inst, def);
});
function never(params) {
	return _never(ZodMiniNever, params);
}
const ZodMiniArray = $constructor("ZodMiniArray", (inst, def) => {
	$ZodArray.init(inst, def);
	ZodMiniType.init(inst, def);
});
function array(element, params) {
	return new ZodMiniArray({
		type: "array",
		element,
		...normalizeParams(params)
	});
}
const ZodMiniObject = $constructor("ZodMiniObject", (inst, def) => {
	$ZodObject.init(inst, def);
	ZodMiniType.init(inst, def);
	installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
function object(shape, params) {
	const def = {
		type: "object",
		shape: shape ?? {},
		...normalizeParams(params)
	};
	return new ZodMiniObject(def);
}
function strictObject(shape, params) {
	return new ZodMiniObject({
		type: "object",
		shape,
		catchall: never(),
		...normalizeParams(params)
	});
}
function partial(schema, mask) {
	const def = schema._zod.def;
	if (def.type !== "tuple") return partial$1(ZodMiniOptional, schema, mask);
	if (def.checks?.length) throw new Error(".partial() cannot be used on tuple schemas containing refinements");
	return clone(schema, {
		...def,
		items: def.items.map((item) => new ZodMiniOptional({
			type: "optional",
			innerType: item
		}))
	});
}
const ZodMiniUnion = $constructor("ZodMiniUnion", (inst, def) => {
	$ZodUnion.init(inst, def);
	ZodMiniType.init(inst, def);
});
function union(options, params) {
	return new ZodMiniUnion({
		type: "union",
		options,
		...normalizeParams(params)
	});
}
const ZodMiniTuple = $constructor("ZodMiniTuple", (inst, def) => {
	$ZodTuple.init(inst, def);
	ZodMiniType.init(inst, def);
});
function tuple(items, _paramsOrRest, _params) {
	const hasRest = _paramsOrRest instanceof $ZodType;
	return new ZodMiniTuple({
		type: "tuple",
		items,
		rest: hasRest ? _paramsOrRest : null,
		...normalizeParams(hasRest ? _params : _paramsOrRest)
	});
}
const ZodMiniRecord = $constructor("ZodMiniRecord", (inst, def) => {
	$ZodRecord.init(inst, def);
	ZodMiniType.init(inst, def);
});
function record(keyType, valueType, params) {
	if (!valueType || !valueType._zod) return new ZodMiniRecord({
		type: "record",
		keyType: string(),
		valueType: keyType,
		...normalizeParams(valueType)
	});
	return new ZodMiniRecord({
		type: "record",
		keyType,
		valueType,
		...normalizeParams(params)
	});
}
const ZodMiniEnum = $constructor("ZodMiniEnum", (inst, def) => {
	$ZodEnum.init(inst, def);
	ZodMiniType.init(inst, def);
	inst.options = [...inst._zod.values];
});
function _enum(values, params) {
	const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
	return new ZodMiniEnum({
		type: "enum",
		entries,
		...normalizeParams(params)
	});
}
const ZodMiniLiteral = $constructor("ZodMiniLiteral", (inst, def) => {
	$ZodLiteral.init(inst, def);
	ZodMiniType.init(inst, def);
});
function literal(value, params) {
	return new ZodMiniLiteral({
		type: "literal",
		values: Array.isArray(value) ? value : [value],
		...normalizeParams(params)
	});
}
const ZodMiniOptional = $constructor("ZodMiniOptional", (inst, def) => {
	$ZodOptional.init(inst, def);
	ZodMiniType.init(inst, def);
});
function optional(innerType) {
	return new ZodMiniOptional({
		type: "optional",
		innerType
	});
}
const ZodMiniNullable = $constructor("ZodMiniNullable", (inst, def) => {
	$ZodNullable.init(inst, def);
	ZodMiniType.init(inst, def);
});
function nullable(innerType) {
	return new ZodMiniNullable({
		type: "nullable",
		innerType
	});
}
// src/contract/definition.ts
const text = string().check(_minLength(1));
const names = array(string());
const texts = array(text).check(_minLength(1));
const whole = int().check(_gte(0));
const positive = int().check(_gte(1));
const maybe = {
	string: optional(string()),
	text: optional(text),
	boolean: optional(boolean()),
	whole: optional(whole),
	positive: optional(positive),
	names: optional(names),
	texts: optional(texts),
	bound: optional(union([number(), text]))
};
const typeName = string();
const column = strictObject({
	name: string(),
	type: typeName,
	required: maybe.boolean,
	optional: maybe.boolean,
	zeroPadded: maybe.positive,
	crs: maybe.string,
	unique: maybe.boolean,
	values: optional(array(union([
		string(),
		number(),
		boolean()
	])).check(_minLength(1))),
	min: maybe.bound,
	max: maybe.bound,
	pattern: maybe.text,
	references: maybe.text,
	description: maybe.string,
	get fields() {
		return optional(array(column));
	}
});
const waiverKeys = {
	column: maybe.string,
	change: _enum(require_core.WAIVABLE),
	rule: maybe.text,
	constraint: optional(_enum(require_core.CONSTRAINTS)),
	rows: maybe.texts,
	setting: maybe.text,
	aspect: maybe.text,
	expected: optional(typeName),
	actual: optional(typeName),
	files: maybe.texts,
	reason: string().check(_regex(/\S/)),
	expires: optional(string().check(_regex(/^\d{4}-\d{2}-\d{2}$/)))
};
const flag = optional(literal(true));
const layout = strictObject({
	format: optional(_enum([
		"csv",
		"json",
		"yaml",
		"xlsx"
	])),
	delimiter: maybe.text,
	encoding: maybe.text,
	records: optional(_enum([
		"lines",
		"array",
		"keyed"
	])),
	header: maybe.whole,
	headerRows: maybe.positive,
	comments: flag,
	byPosition: flag,
	units: flag,
	footer: flag,
	shortRows: flag,
	columns: optional(record(string(), strictObject({
		name: maybe.texts,
		date: maybe.texts,
		number: maybe.texts
	})))
});
const dataset = strictObject({
	description: maybe.string,
	owner: maybe.text,
	runbook: maybe.text,
	files: texts,
	version: maybe.positive,
	ignoreCase: maybe.boolean,
	delimiter: maybe.text,
	quote: maybe.string,
	encoding: maybe.text,
	header: optional(union([
		boolean(),
		whole,
		string().check(_regex(require_core.HEADER_RANGE))
	])),
	dataLine: maybe.positive,
	footer: maybe.whole,
	nullValues: maybe.names,
	dateFormat: maybe.text,
	decimal: optional(_enum([".", ","])),
	headerOnly: maybe.boolean,
	table: optional(_enum(["delta", "iceberg"])),
	partitions: optional(array(strictObject({
		name: text,
		type: typeName
	}))),
	layout: optional(layout),
	columns: array(column),
	key: optional(names.check(_minLength(1))),
	minRows: maybe.positive,
	maxAge: maybe.text,
	maxAgeColumn: maybe.text,
	earlier: optional(array(strictObject({
		before: maybe.text,
		files: maybe.texts,
		without: maybe.names,
		with: maybe.names,
		types: optional(record(string(), typeName))
	}))),
	faults: optional(array(strictObject({
		file: text,
		kind: text,
		count: positive
	}))),
	policy: optional(strictObject({
		newColumns: optional(_enum(["allow", "fail"])),
		widening: optional(_enum(require_core.WIDENINGS)),
		consumers: optional(_enum(["here", "anywhere"])),
		severity: optional(record(text, _enum(require_core.LEVELS)))
	})),
	rules: optional(array(strictObject({
		name: text,
		sql: text,
		severity: optional(_enum([
			"breaking",
			"warning",
			"notice"
		]))
	}))),
	waivers: optional(array(strictObject(waiverKeys)))
});
const topLevelWaiver = strictObject({
	dataset: text,
	...waiverKeys
});
const contract = strictObject({
	$schema: maybe.string,
	version: literal(1),
	ignore: optional(array(string().check(_regex(/^[^!]/)))),
	datasets: record(text, dataset),
	waivers: optional(array(topLevelWaiver))
});
// src/contract/problems.ts
function spellPlace(place) {
	return place.map((key, at) => typeof key === "number" ? `[${key}]` : at > 0 ? `.${key}` : key).join("");
}
function keysAt(place) {
	const open = (shape) => {
		const definition = shape?.def ?? {};
		return definition.innerType ? open(definition.innerType) : definition;
	};
	let definition = open(contract);
	for (const key of place) definition = open(definition.shape?.[key] ?? definition.element ?? definition.valueType);
	return Object.keys(definition.shape ?? {});
}
function unknownKey(place, key) {
	const known = keysAt(place);
	const meant = require_core.nearMiss(key, known);
	const fix = meant ? `Did you mean "${meant}"?` : `The keys here are ${known.join(", ")}.`;
	return {
		place: [...place, key],
		message: `is an unknown key. ${fix}`
	};
}
const NOUNS = {
	string: "text in double quotes",
	array: "a list in [ ]",
	object: "an object in { }",
	record: "an object in { }",
	boolean: "true or false",
	number: "a whole number",
	int: "a whole number"
};
function messageOf(issue, place) {
	if (issue.input === void 0) return "is missing. Add it.";
	switch (issue.code) {
		case "invalid_type": return `must be ${NOUNS[issue.expected] ?? issue.expected}.`;
		case "invalid_value": {
			if (spellPlace(place) === "version") return `is ${JSON.stringify(issue.input)}, and this release reads version 1. Set it to 1, or use a newer driftgate.`;
			const meant = require_core.nearMiss(String(issue.input), issue.values.map(String));
			return `must be one of ${issue.values.map((value) => JSON.stringify(value)).join(", ")}.${meant ? ` Did you mean "${meant}"?` : ""}`;
		}
		case "too_small": return issue.origin === "array" || issue.origin === "string" ? "must not be empty." : `must be at least ${issue.minimum}.`;
		case "invalid_format": return place.at(-1) === "expires" ? "must be a date written YYYY-MM-DD." : "must not be empty.";
		case "invalid_union":
			if (place.at(-2) === "values") return "must be text, a number, true or false.";
			return place.at(-1) === "header" ? "must be true, false or a line number." : "must be a number, or a date in double quotes.";
		default: return "is not valid here.";
	}
}
function problemsOf(issues, under = []) {
	const unknown = [];
	const others = [];
	for (const issue of issues) {
		const place = [...under, ...issue.path.map((key) => typeof key === "number" ? key : String(key))];
		if (issue.code === "unrecognized_keys") unknown.push(...issue.keys.map((key) => unknownKey(place, key)));
		else others.push({
			place,
			message: messageOf(issue, place)
		});
	}
	return [...unknown, ...others];
}
function shapeProblems(value) {
	const check = { reportInput: true };
	const problems = problemsOf(contract.safeParse(value, check).error?.issues ?? []);
	if (problems.length > 0) return problems;
	const proto = Object.getOwnPropertyDescriptor(value.datasets, "__proto__");
	return problemsOf((proto && dataset.safeParse(proto.value, check).error?.issues) ?? [], ["datasets", "__proto__"]);
}
// src/contract/parse.ts
const MOST_NESTING = 256;
const STRING = /"(?:[^"\\]+|\\.)*"/g;
async function linesOf(text) {
	return new (await (Promise.resolve().then(() => require("./lines.js")))).ContractLines(text);
}
function countKeys(value, depth = 0) {
	if (typeof value !== "object" || value === null) return 0;
	if (depth > MOST_NESTING) throw new require_core.GateError(`The contract nests more than ${MOST_NESTING} levels deep. Flatten it.`);
	let keys = 0;
	for (const child of Object.values(value)) keys += (Array.isArray(value) ? 0 : 1) + countKeys(child, depth + 1);
	return keys;
}
async function parseJson(text) {
	let value;
	try {
		value = JSON.parse(text);
	} catch {
		if (text.trim() === "") throw new require_core.GateError("The contract is empty. Delete it and run `driftgate init`.", 1);
		const { line, hint } = (await linesOf(text)).syntaxError();
		throw new require_core.GateError(`The contract is not valid JSON at line ${line}: ${hint}${hint.endsWith("?") ? "" : "."}`, line);
	}
	const repeated = text.replace(STRING, "").replace(/[^:]+/g, "").length === countKeys(value) ? void 0 : (await linesOf(text)).repeatedKey();
	if (repeated) throw new require_core.GateError(`The contract has the key "${repeated.key}" twice, again at line ${repeated.line}. Remove one.`, repeated.line);
	return value;
}
function datasetsFrom(entries) {
	return Object.setPrototypeOf(Object.fromEntries(entries), null);
}
async function parseContract(text) {
	const value = await parseJson(text);
	const misshapen = shapeProblems(value);
	const contract = value;
	const [first, ...others] = misshapen.length > 0 ? misshapen : reviewMeaning(contract);
	if (!first) return {
		...contract,
		datasets: datasetsFrom(Object.entries(contract.datasets))
	};
	const line = (await linesOf(text)).lineOf(first.place);
	const more = others.length > 0 ? ` (${require_core.count(others.length, "more problem")} after this one.)` : "";
	throw new require_core.GateError(`The contract is invalid at line ${line}: ${spellPlace(first.place) || "it"} ${first.message}${more}`, line);
}
// src/gate/discover/templates.ts
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const SERIES = new RegExp([
	"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}",
	"(?<![a-z\\d])(?=[a-f]*\\d)[0-9a-f]{7,}(?![a-z\\d])",
	`(?<![a-z])${MONTH}[-_ ]?(?:19|20)\\d\\d`,
	`(?<!\\d)(?:19|20)\\d\\d(?:[-_ ]?(?:q[1-4]|w\\d\\d?|${MONTH})(?![a-z])|\\d*(?:[-_.:T ]\\d+(?![\\da-f]))*Z?)`,
	"(?<=(?:^|[-_])(?:part|chunk|shard|batch)[-_.]?)\\d+(?:-c\\d+)?",
	"(?<=\\d-)c\\d{3}"
].join("|"), "gi");
const ENDING = /(\.(snappy|gz|gzip|zstd?|lz4|brotli|zlib))?(\.[a-z][a-z\d_]*)(\.(gz|gzip|zstd?|zip))?$/i;
const WILD = "\0";
function generalise(name) {
	const partition = /^([^=]+=)./.exec(name);
	const dated = partition ? `${partition[1]}${WILD}` : name.replace(SERIES, WILD);
	const marked = partition ? dated : dated.replace(/\d+/g, WILD).replace(/\0(?:[-_.: ]*\0)+/g, WILD);
	return {
		pattern: require_core.escapeGlob(marked).replaceAll(WILD, "*"),
		isSeries: dated !== name || /^\d{2,}[-_\d]*$/.test(name)
	};
}
const withoutSeriesParts = (name) => name.replace(SERIES, "");
const folderTemplates = new Map();
function folderTemplate(folder, fixed) {
	const kept = fixed !== "" && folder.startsWith(`${fixed}/`) ? `${fixed}/` : "";
	const names = folder.slice(kept.length).split("/").slice(0, -1);
	const general = names.map(generalise);
	const firstWild = general.findIndex(({ pattern }, at) => pattern !== require_core.escapeGlob(names[at] ?? ""));
	const asFolder = (parts) => parts.map((part) => `${part}/`).join("");
	return {
		root: kept + asFolder(firstWild < 0 ? names : names.slice(0, firstWild)),
		folders: require_core.escapeGlob(kept) + asFolder(general.map(({ pattern }) => pattern)),
		isSeries: general.some(({ isSeries }) => isSeries)
	};
}
const templateOfFolder = (folder, fixed) => require_core.obtain(folderTemplates, `${fixed}\0${folder}`, () => folderTemplate(folder, fixed));
const isSeriesFolder = (name) => templateOfFolder(`${name}/`, "").isSeries;
function templateOf(path, fixed, table) {
	const file = table === void 0 ? path : path.slice(0, -table.length - 1);
	const cut = file.lastIndexOf("/") + 1;
	const folder = templateOfFolder(file.slice(0, cut), fixed);
	const ending = ENDING.exec(file.slice(cut))?.[0] ?? "";
	const stem = generalise(file.slice(cut, file.length - ending.length));
	return {
		root: folder.root,
		folders: folder.folders,
		stem: stem.pattern,
		ending,
		table: table === void 0 ? "" : `#${require_core.escapeGlob(table)}`,
		isSeries: folder.isSeries || stem.isSeries,
		hasSeriesFolder: folder.isSeries
	};
}
function seriesOf(path, fixed = "") {
	const { folders, stem, ending, isSeries } = templateOf(require_core.fileOf(path), fixed);
	const key = ((folders.includes("=") ? folders.replace(/(?<=^|\/)[^/=]+=\*\//g, "") : folders) + stem).toLowerCase();
	return {
		folders,
		isSeries,
		pattern: folders + stem + ending,
		key
	};
}
const folderPatterns = new Map();
function folderPatternOf(path) {
	const folder = require_core.folderPrefix(path);
	return require_core.obtain(folderPatterns, folder, () => folderTemplate(folder, "").folders.replace(/(?<=^|\/)([^/=]+=)?\*\//g, ""));
}
// src/gate/discover/uncovered.ts
async function withoutIgnored(files, folder, { env }) {
	const { Git } = await Promise.resolve().then(() => require("./git.js")).then((n) => n.git_exports);
	const listed = await Git.in(folder, env).run([
		"ls-files",
		"-z",
		"--others",
		"--ignored",
		"--exclude-standard",
		"--directory"
	]).catch(() => "");
	const ignored = new Set(listed.split("\0"));
	const isIgnored = (path) => {
		for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1)) if (ignored.has(path.slice(0, end + 1))) return true;
		return ignored.has(path) || ignored.has(`${path}/`);
	};
	return ignored.has("./") ? [] : files.filter(({ path }) => !isIgnored(path));
}
async function isPlainlyData({ tableFolder, store, entry }) {
	if (tableFolder || require_core.formatByName(entry.location) && !/\.json$/i.test(entry.location)) return true;
	const source = store.open(entry);
	try {
		const signs = require_core.signsOf(await source.read(0, require_core.HEAD_BYTES));
		return require_core.formatByName(entry.location) ? require_core.looksLikeRecords(signs) : signs.binary !== void 0 && !/^(PK|\xff)/.test(signs.bytes);
	} catch {
		return false;
	} finally {
		source.close();
	}
}
// src/gate/discover/coverage.ts
var ContractCoverage = class ContractCoverage {
	finder;
	found = new Map();
	known = new Set();
	exclusions;
	uncovered = [];
	nested = [];
	constructor(finder, { datasets, ignore }) {
		this.finder = finder;
		const patterns = Object.values(datasets).flatMap(({ files }) => files);
		this.exclusions = [...new Set(patterns.filter((text) => text.startsWith("!"))), ...require_core.asExclusions(ignore)];
	}
	static async of(contract, { finder, location }, context) {
		const coverage = new ContractCoverage(finder, contract);
		for (const [name, { files }] of Object.entries(contract.datasets)) {
			const found = await finder.find([...files, ...require_core.asExclusions(contract.ignore)], { strict: true });
			found.files = found.files.filter(({ entry }) => entry.location !== location);
			for (const { entry } of found.files) coverage.known.add(entry.location);
			coverage.found.set(name, found);
		}
		coverage.leaveDocumentsToTheirDatasets(contract);
		await coverage.findUncovered(location, context);
		for (const [name, { files }] of Object.entries(contract.datasets)) await coverage.holdNearMisses(name, files);
		return coverage;
	}
	passedOver(wasPassedOver) {
		const skipped = [...this.found.values()].flatMap((found) => found.files).filter((file) => wasPassedOver(file) && require_core.documentFormat(file.path));
		return [...new Map(skipped.map((file) => [file.path, {
			...file,
			documents: "detect"
		}])).values()];
	}
	leaveDocumentsToTheirDatasets({ datasets }) {
		if (this.found.size < 2) return;
		const named = new Set();
		for (const [name, { files }] of this.found) {
			const isKeyed = datasets[name]?.layout?.records === "keyed";
			for (const { path, needsTable } of files) if ((isKeyed || needsTable) && require_core.documentFormat(path)) named.add(path);
		}
		for (const found of named.size > 0 ? this.found.values() : []) found.files = found.files.filter(({ path, mustBeData }) => mustBeData || !named.has(path));
	}
	noteNested({ cwd, log }) {
		if (this.nested.length === 0) return;
		log("note", `Left out, for having a driftgate.json of their own: ${require_core.someOf(this.nested.map((folder) => require_core.pathFrom(require_core.locate(cwd), folder)).sort(require_core.naturalOrder), 5)}. Check each with \`working-directory\`.`);
	}
	async findUncovered(contract, context) {
		const { finder } = this;
		const { files } = await finder.find([".", ...this.exclusions], {
			known: this.known,
			avoids: (folder, listing) => {
				const hasOwn = folder !== finder.folder && listing.files.some((entry) => entry.location === `${folder}/driftgate.json`);
				if (hasOwn) this.nested.push(folder);
				return hasOwn;
			}
		});
		const unknown = files.filter(({ entry }) => entry.location !== contract && !entry.problem);
		const mayIgnore = unknown.length > 0 && require_core.gitRootOf(finder.folder);
		this.uncovered = mayIgnore ? await withoutIgnored(unknown, finder.folder, context) : unknown;
	}
	async holdNearMisses(name, patterns) {
		const found = this.found.get(name);
		const remote = patterns.filter((text) => require_core.isUri(text) && !require_core.isWeb(text) && /\*.*\.\w+$/.test(text));
		const around = remote.length > 0 ? await this.finder.find(remote.map((text) => `${require_core.withoutEnding(text)}.*`)) : void 0;
		const strangers = [...this.uncovered, ...around?.files ?? []].filter(({ entry, tableFolder }) => !tableFolder && !this.known.has(entry.location) && require_core.formatByName(entry.location));
		if (strangers.length === 0) return;
		const isNear = require_core.nearlyCovers(patterns, this.finder.folder);
		const near = strangers.filter(({ entry }) => isNear(entry.location));
		if (near.length === 0) return;
		const stems = new Set(found.files.map(({ entry }) => require_core.withoutEnding(entry.location)));
		const series = new Set(found.files.map(({ path }) => seriesOf(path).key));
		const byFormat = require_core.groupBy(patterns, require_core.extensionOf);
		const nearInFormat = new Map([...byFormat].map(([ending, own]) => [ending, require_core.nearlyCovers(own, this.finder.folder)]));
		const literals = new Set(patterns.map((text) => require_core.withoutEnding(text).toLowerCase()));
		const belongs = ({ path, entry }) => nearInFormat.get(require_core.extensionOf(path))?.(entry.location) || series.has(seriesOf(path).key) || literals.has(require_core.withoutEnding(path).toLowerCase());
		for (const file of near.filter((each) => belongs(each) && !stems.has(require_core.withoutEnding(each.entry.location)))) {
			found.files.push({
				...file,
				isNearMiss: true
			});
			this.known.add(file.entry.location);
		}
		this.uncovered = this.uncovered.filter(({ entry }) => !this.known.has(entry.location));
	}
};
// src/gate/excuses/declared.ts
function leftToContract(old, ignoreCase) {
	const key = (path) => require_core.nameKey(path, ignoreCase);
	const columns = require_core.byColumnPath([...old?.columns ?? [], ...old?.partitions ?? []]);
	const types = new Map(Array.from(columns, ([path, { type }]) => [key(path), type]));
	const retired = new Set(old?.earlier?.flatMap((entry) => entry.with ?? []).map(key));
	return ({ drift_status, column_name, actual_type, expected_type, severity }) => {
		const type = types.get(key(column_name ?? ""));
		switch (drift_status) {
			case "NEW_COLUMN": return true;
			case "DROPPED_COLUMN":
			case "NULL_IN_REQUIRED_COLUMN":
			case "COLUMN_ORDER": return type !== void 0 || retired.has(key(column_name ?? ""));
			case "DATA_TYPE_MUTATION": return type !== void 0 && type !== "Null" && !(severity === "warning" && expected_type === "Utf8" && actual_type !== "Utf8" && type === "Utf8");
			default: return false;
		}
	};
}
// src/gate/excuses/existing.ts
function hadRule(old, now, { rule: name }) {
	const [was, is] = [old, now].map(({ rules }) => rules?.find((rule) => rule.name === name));
	return was !== void 0 && was.sql === is?.sql && was.severity === is.severity;
}
function foundByOldContract(old, now, tables) {
	const had = new Set(tables.flatMap((table) => [...old.differences(table), ...require_core.inspect(table)].map((each) => table.path + require_core.changeKey(each))));
	return (path, change) => {
		if (change.rule !== void 0) return hadRule(old.dataset, now, change);
		if (change.flagged_files) return require_core.byColumnPath(old.dataset.columns).get(change.column_name ?? "")?.required === true;
		return had.has(path + require_core.changeKey(change));
	};
}
const olderThanContract = (_, change) => change.rule !== void 0 || "unlessInAll";
const warningKey = (change) => require_core.changeKey(change).replace(/\d[\d,]*/g, "");
const USUAL = 2;
function usualDifferences(older, expected, isSeries) {
	const keys = (older.length <= 2 ? [] : isSeries ? older.slice(-2) : older).flatMap((table) => require_core.compare(expected, table).filter(isOfColumns).map(require_core.changeKey));
	return new Set([...require_core.groupBy(keys, (key) => key)].flatMap(([key, { length }]) => length >= USUAL ? key : []));
}
function foundInOlder(older, expected, isSeries = false) {
	let usual;
	const warnings = new Set(older.slice(-1).flatMap(require_core.inspect).map(warningKey));
	return (_, change) => {
		if (!isOfColumns(change)) return warnings.has(warningKey(change));
		usual ??= usualDifferences(older, expected, isSeries);
		return usual.has(require_core.changeKey(change));
	};
}
const isOfColumns = ({ drift_status }) => [
	"DROPPED_COLUMN",
	"DATA_TYPE_MUTATION",
	"NEW_COLUMN",
	"COLUMN_ORDER",
	"EMPTY_COLUMN"
].includes(drift_status);
// src/model/intern.ts
function interner() {
	const byContent = new Map();
	return (schema) => {
		if (!schema.columns.some((column) => column.values)) return schema;
		const lean = {
			...schema,
			columns: require_core.withoutExamples(schema.columns)
		};
		const content = JSON.stringify(lean);
		if (!byContent.has(content)) byContent.set(content, lean);
		return byContent.get(content) ?? lean;
	};
}
// src/model/contract-columns.ts
function contractColumn(column) {
	return {
		name: column.name,
		type: column.type,
		required: column.nullable ? void 0 : true,
		zeroPadded: require_core.paddedWidth(column.values),
		crs: column.crs,
		fields: column.fields?.map(contractColumn)
	};
}
function informedBy(columns, others, how) {
	const remaining = require_core.byName(others, how.ignoreCase);
	const informed = Array.from(require_core.byName(columns, how.ignoreCase), ([key, column]) => {
		const other = remaining.get(key);
		remaining.delete(key);
		if (!other) return column;
		if (column.type === other.type && column.fields && other.fields) return {
			...require_core.unify({
				...column,
				fields: void 0
			}, {
				...other,
				fields: void 0
			}, how.ignoreCase) ?? column,
			fields: informedBy(column.fields, other.fields, how)
		};
		return require_core.unify(column, other, how.ignoreCase) ?? column;
	});
	return how.grow ? [...informed, ...remaining.values()] : informed;
}
// src/gate/plan/consensus.ts
function outdatedIfGrown(tables, columns, ignoreCase) {
	const declared = new DeclaredDataset({
		files: [],
		columns: columns.map(contractColumn)
	}, {
		...require_core.STRICT,
		ignoreCase
	});
	const outdated = [];
	for (const table of tables) {
		const { path } = table;
		const changes = declared.differences(table).filter(({ severity }) => severity === "breaking" || severity === "additive");
		const previous = outdated.at(-1);
		const lacked = (name) => previous?.changes.some(({ column_name: old }) => name === old || name?.startsWith(`${old}.`)) ?? true;
		if (!changes.every((change) => change.drift_status === "DROPPED_COLUMN" && lacked(change.column_name))) return void 0;
		if (previous && previous.changes.length !== changes.length && !require_core.isOrderedInTime(previous.path, path)) return void 0;
		outdated.push({
			path,
			changes
		});
	}
	return outdated.at(-1)?.changes.length === 0 ? outdated : void 0;
}
function keepsTypesOf(usual, newest, ignoreCase) {
	const types = new Map(Array.from(require_core.byColumnPath(newest), ([path, { type }]) => [require_core.nameKey(path, ignoreCase), type]));
	return [...require_core.byColumnPath(usual)].every(([path, { type }]) => type === "Null" || types.get(require_core.nameKey(path, ignoreCase)) === type);
}
function consensusOf(tables, ignoreCase) {
	const set = new require_core.VariantSet(ignoreCase);
	for (const { path, schema } of tables) set.add(path, schema);
	const variants = set.variants().map((variant) => variant.columns);
	const informed = (columns) => variants.reduce((known, others) => informedBy(known, others, {
		ignoreCase,
		grow: false
	}), columns);
	const [usual, newest] = [informed(variants[0] ?? []), tables.at(-1)];
	if (variants.length > 1 && newest) {
		const columns = informed(require_core.columnsOf(newest.schema));
		const outdated = keepsTypesOf(usual, columns, ignoreCase) && outdatedIfGrown(tables, columns, ignoreCase);
		if (outdated) return {
			columns,
			outdated
		};
	}
	return { columns: usual };
}
const SAMPLE_LENGTH = 12;
const REMOTE_BYTES = 67108864;
var History = class {
	run;
	setting;
	known = new Map();
	intern = interner();
	policy;
	constructor(run, setting = {}) {
		this.run = run;
		this.setting = setting;
		this.policy = setting.policy ?? run.settings.policy;
	}
	async of(past) {
		if ("version" in past) {
			const { reader, settings } = this.run;
			if (past.of) await reader.ahead.start(past.of, require_core.versionOptions(past.of, settings, this.setting.expected));
			const { tables } = await this.read(past.version, "profile", { hasOtherVersion: !this.setting.needsProfiles });
			if (!this.setting.needsProfiles) await this.forgetValues(past.version);
			const onBadRows = (error) => noteFault(past.version, error, this.setting);
			return tables.map((table) => ({
				...oldVersion(table, this.policy, past.hasMoved),
				onBadRows
			}));
		}
		const isSeries = "series" in past;
		const files = await (isSeries ? this.latest(past.series, "profile") : this.latest(past.neighbours, "statistics"));
		const earlier = isSeries ? await this.ofValues(past.earlier?.slice(files.length - 6) ?? []) : [];
		const sampleOfSeries = async () => isSeries && past.series.length > 6 ? this.sampleOf(past.series) : [];
		return (files.at(-1) ?? []).map(({ schema: { table: name } }) => {
			const isSame = ({ schema }) => schema.table === name;
			const tables = files.flat().filter(isSame);
			const isOptional = !isSeries || files.slice(-3).some((each) => !each.some(isSame));
			if (!isSeries) return {
				...usualOf(tables, this.policy, {}),
				isOptional
			};
			const history = [...earlier.filter(isSame), ...tables];
			const readOlder = (path) => this.ofValues(past.series.filter((file) => file.path === path));
			return {
				...usualOf(tables, this.policy, {
					history,
					series: past.paths
				}),
				isOptional,
				readOlder,
				sampleOfSeries
			};
		});
	}
	read(file, needs = "statistics", more) {
		const known = this.known.get(file);
		if (known && (known.needs === "profile" || needs === "statistics")) return known.older;
		const wanted = this.setting.needsProfiles ? "profile" : needs;
		const older = this.readOnce(file, wanted, this.setting, more);
		this.known.set(file, {
			needs: wanted,
			older
		});
		return older;
	}
	async tablesRead() {
		return (await Promise.all(Array.from(this.known.values(), ({ older }) => older))).flatMap(({ tables }) => tables);
	}
	async ofValues(files) {
		const tables = [];
		await this.run.reader.each(files, async (file) => {
			tables.push(...(await this.readOnce(file, "profile", { errors: [] })).tables);
		});
		const position = new Map(files.map((file, at) => [file, at]));
		return tables.sort((a, b) => (position.get(a.file) ?? 0) - (position.get(b.file) ?? 0));
	}
	sampleOf(files) {
		const step = Math.max(1, files.length / SAMPLE_LENGTH);
		const sample = files.filter((_, at) => Math.floor(at / step) !== Math.floor((at - 1) / step));
		return Promise.all(sample.map(async (file) => (await this.read(file)).tables));
	}
	async latest(all, needs) {
		const read = new Map();
		let bytes = 0;
		for (const file of all.slice(-6).reverse()) {
			if (bytes > REMOTE_BYTES && this.run.settings.values !== "all") break;
			if (require_core.isUri(file.entry.location)) bytes += file.entry.size ?? 0;
			read.set(file, await this.read(file, needs));
		}
		const isData = needs === "profile" && [...read.values()].some(({ tables }) => tables.length > 0);
		const files = [];
		for (const [file, older] of read) {
			const { tables } = isData && older.tables.length === 0 && !older.wasUnreadable && require_core.documentFormat(file.path) ? await this.readOnce({
				...file,
				mustBeData: true
			}, needs, {}) : older;
			if (tables.length > 0) files.unshift(tables);
		}
		return files;
	}
	async forgetValues(file) {
		const { tables, wasUnreadable } = await this.read(file);
		const older = Promise.resolve({
			tables: tables.map((table) => this.lean(table)),
			wasUnreadable
		});
		this.known.set(file, {
			needs: "statistics",
			older
		});
	}
	lean({ path, schema, layout, file }) {
		return {
			path,
			schema: this.intern(schema),
			layout,
			file
		};
	}
	async readOnce(file, needs, { errors, mustBeReadable }, more) {
		const { reader, settings } = this.run;
		const options = {
			...require_core.readOptionsFor(settings, this.setting.expected),
			...require_core.forComparison(file, settings, needs),
			...more
		};
		const badSheets = mustBeReadable && errors || [];
		try {
			const tables = (await reader.tables(file.needsTable && !mustBeReadable ? {
				...file,
				needsTable: false
			} : file, options, {
				errors: badSheets,
				strict: mustBeReadable,
				onPassedOver() {}
			})).map((scan) => ({
				...scan,
				file
			}));
			return {
				tables: needs === "profile" ? tables : tables.map((table) => this.lean(table)),
				wasUnreadable: !mustBeReadable && tables.length === 0 && badSheets.length > 0
			};
		} catch (error) {
			if (error instanceof require_core.BadFileError && !mustBeReadable && options.profile && require_core.formatByName(file.path)?.magic) return this.readOnce(file, "statistics", { errors });
			noteFault(file, error, {
				errors,
				mustBeReadable
			});
			return {
				tables: [],
				wasUnreadable: error instanceof require_core.BadFileError && !mustBeReadable && !(error instanceof require_core.NotDataError)
			};
		}
	}
};
function noteFault({ path }, error, { errors, mustBeReadable }) {
	if (error instanceof require_core.BadFileError && !mustBeReadable) return;
	if (!errors) throw error;
	errors.push(require_core.fileError(path, error));
}
function isMove(from, to) {
	if (from === to) return false;
	const [before, after] = [seriesOf(from), seriesOf(to)];
	return !before.isSeries || before.pattern !== after.pattern;
}
function oldVersion(table, policy, hasMoved = false) {
	const expected = require_core.expectTable(table, policy);
	const isOpen = (at) => require_core.columnsOf(table.schema)[at]?.nulls === "all" && !seriesOf(table.path).isSeries;
	const columns = expected.columns.map((column, at) => isOpen(at) ? {
		...column,
		type: "Null"
	} : column);
	const expectation = {
		...expected,
		columns,
		movedFrom: hasMoved ? table.path : void 0
	};
	return {
		table,
		expectation,
		wasThere: foundInOlder([table], expectation)
	};
}
function withRecentColumns(usual, tables, ignoreCase) {
	const [before, newest] = tables.slice(-2).map(({ schema }) => require_core.byName(require_core.columnsOf(schema), ignoreCase));
	const known = require_core.byName(usual, ignoreCase);
	const following = new Map();
	let previous;
	for (const [key, column] of newest ?? []) if (known.has(key)) previous = known.get(key);
	else if (before?.has(key)) require_core.obtain(following, previous, () => []).push(column);
	return [...following.get(void 0) ?? [], ...usual.flatMap((column) => [column, ...following.get(column) ?? []])];
}
function usualOf(tables, policy, more) {
	const table = tables.at(-1);
	const isSeries = more.series !== void 0;
	const { columns } = consensusOf(tables, policy.ignoreCase);
	const expectation = {
		...require_core.expectTable(table, policy),
		origin: "siblings",
		layout: recordedLayout(tables.slice(-5)),
		columns: require_core.specsOf(isSeries ? withRecentColumns(columns, tables, policy.ignoreCase) : columns),
		partitions: require_core.usualPartitions(tables.map(({ path }) => path)),
		history: void 0,
		...more
	};
	return {
		table,
		expectation,
		wasThere: foundInOlder(tables, expectation, isSeries)
	};
}
// src/gate/plan/series-changes.ts
const PART = /(^|[/_-])((part|chunk|shard|batch)[-_.]?\d|[\da-f]{8}-[\da-f]{4}-)[^/]*$/i;
function deletionsFrom(kept, added) {
	const [oldest] = kept.toSorted(require_core.naturalOrder);
	const rewritten = new Set(added.filter((path) => PART.test(path)).map(require_core.folderPrefix));
	return (path) => {
		if (PART.test(path) && rewritten.has(require_core.folderPrefix(path))) return "replaced-part";
		return oldest === void 0 || require_core.naturalOrder(path, oldest) < 0 ? "oldest" : "inside-series";
	};
}
const ON_EACH_SIDE = 3;
const unchangedIn = new WeakMap();
async function restOfSeries(file, series, isUnchanged, history) {
	const unchanged = require_core.obtain(unchangedIn, series, () => series.filter(isUnchanged).sort(require_core.byPath));
	if (!seriesOf(file.path).isSeries || 2 * unchanged.length <= series.length) return {
		before: [],
		after: []
	};
	let [at, end] = [0, unchanged.length];
	while (at < end) {
		const middle = at + end >> 1;
		if (require_core.byPath(unchanged[middle], file) < 0) at = middle + 1;
		else end = middle;
	}
	const tablesOf = (files) => Promise.all(files.map(async (each) => (await history.read(each)).tables));
	return {
		before: await tablesOf(unchanged.slice(Math.max(0, at - ON_EACH_SIDE), at).reverse()),
		after: await tablesOf(unchanged.slice(at, at + ON_EACH_SIDE))
	};
}
// src/gate/plan/contract-jobs.ts
function limitedTo(columns, entry) {
	const isKept = (column) => columns.has(column);
	const types = Object.fromEntries(Object.entries(entry.types ?? {}).filter(([column]) => isKept(column)));
	return {
		...entry,
		without: entry.without?.filter(isKept),
		with: entry.with?.filter(isKept),
		types
	};
}
var DatasetPlanner = class {
	name;
	dataset;
	found;
	run;
	past;
	declared;
	oldDeclared;
	common;
	narrowed = new Map();
	bySeries = new Map();
	deletions = new Map();
	history;
	series;
	constructor(name, dataset, found, run, { waivers, learns }, past) {
		this.name = name;
		this.dataset = dataset;
		this.found = found;
		this.run = run;
		this.past = past;
		this.declared = new DeclaredDataset(dataset, run.settings.policy);
		this.oldDeclared = past?.old && new DeclaredDataset(past.old, run.settings.policy);
		this.history = new History(run, {
			expected: (this.oldDeclared ?? this.declared).expectation,
			policy: this.declared.expectation.policy
		});
		const covers = past && leftToContract(past.old, this.declared.expectation.policy.ignoreCase);
		const oldFaults = require_core.recordedFaults(dataset.faults);
		const skipsSpellings = !dataset.layout && !learns;
		this.common = {
			contract: {
				name,
				declared: this.declared,
				covers
			},
			waivers,
			oldFaults,
			skipsSpellings
		};
	}
	jobFor(file) {
		if (this.past?.deleted.has(file)) return this.deletionJob(file);
		const state = this.past?.stateOf(file) ?? "unknown";
		const { contract, waivers, oldFaults, skipsSpellings } = this.common;
		const job = {
			file,
			contract,
			waivers,
			oldFaults,
			skipsSpellings,
			isStrict: true
		};
		if (state === "added" || state === "modified") return this.withPast(job);
		if (state === "unknown" || this.past?.newlyCovered.has(file)) return job;
		if (this.run.settings.failOnExisting) return {
			...job,
			oldFaults: void 0
		};
		const isRecorded = this.common.oldFaults !== "any" && this.common.oldFaults?.(file.path) !== void 0;
		return {
			...job,
			oldFaults: isRecorded ? job.oldFaults : "any",
			existingDrift: (tables) => this.existingDrift(file, tables)
		};
	}
	async existingDrift(file, tables) {
		const { oldDeclared, declared, run } = this;
		if (!oldDeclared) return olderThanContract;
		const readsAlike = JSON.stringify(oldDeclared.expectation.overrides) === JSON.stringify(declared.expectation.overrides);
		const options = require_core.readOptionsFor(run.settings, oldDeclared.expectation);
		const asRead = readsAlike ? tables : await run.reader.tables({ ...file }, options).catch(() => []);
		return foundByOldContract(oldDeclared, this.dataset, asRead);
	}
	async withPast(job) {
		const { file } = job;
		const version = await this.past?.baseVersionOf(file);
		const old = version ? await this.history.of({
			version,
			of: file,
			hasMoved: isMove(version.path, file.path)
		}) : [];
		const contract = {
			...job.contract,
			name: this.name,
			declared: this.declaredFor(old.map(({ table }) => table))
		};
		const changed = {
			...job,
			contract,
			oldFaults: void 0,
			skipsSpellings: false,
			isChanged: true
		};
		if (old.length === 0) return {
			...changed,
			isRewritten: version !== void 0,
			predecessors: await this.siblingsOf(file)
		};
		const rest = () => restOfSeries(file, this.inSeriesOf(file), (each) => this.past?.stateOf(each) === "unchanged", this.history);
		return {
			...changed,
			file: {
				...file,
				mustBeData: true
			},
			predecessors: old,
			restOfSeries: rest
		};
	}
	async deletionJob(file) {
		const { tables } = await this.history.read(file);
		if (tables.length === 0) return void 0;
		const { key, isSeries } = seriesOf(file.path);
		const others = this.inSeriesOf(file);
		const pathsOf = (isAdded) => others.filter((each) => this.isOnBase(each) !== isAdded).map(({ path }) => path);
		return {
			file,
			tables,
			deletion: isSeries && others.length > 0 ? require_core.obtain(this.deletions, key, () => deletionsFrom(pathsOf(false), pathsOf(true)))(file.path) : "member",
			contract: this.common.contract
		};
	}
	isOnBase = (file) => ["unchanged", "modified"].includes(this.past?.stateOf(file) ?? "");
	inSeriesOf({ path }) {
		this.series ??= require_core.groupBy(this.found.files.toSorted(require_core.byPath), (file) => seriesOf(file.path).key);
		return this.series.get(seriesOf(path).key) ?? [];
	}
	declaredFor(baseVersions) {
		const { dataset, past, run } = this;
		if (!dataset.earlier || !past?.old?.earlier) return this.declared;
		const bare = require_core.obtain(this.narrowed, "", () => new DeclaredDataset({
			...dataset,
			earlier: void 0
		}, run.settings.policy));
		const used = new Set(baseVersions.flatMap((table) => bare.differences(table)).map((each) => each.column_name));
		return require_core.obtain(this.narrowed, JSON.stringify([...used]), () => {
			const inherited = new Set(past.old?.earlier?.map((entry) => JSON.stringify(entry)));
			const earlier = dataset.earlier?.map((entry) => inherited.has(JSON.stringify(entry)) ? limitedTo(used, entry) : entry);
			return new DeclaredDataset({
				...dataset,
				earlier
			}, run.settings.policy);
		});
	}
	siblingsOf(file) {
		const { key, isSeries } = seriesOf(file.path);
		const own = this.inSeriesOf(file);
		const hasOlder = own.some(this.isOnBase);
		return require_core.obtain(this.bySeries, hasOlder ? key : "", async () => {
			const older = (hasOlder ? own : this.found.files.toSorted(require_core.byPath)).filter(this.isOnBase);
			const asOnBase = (each) => this.past?.stateOf(each) === "unchanged" ? each : this.past?.baseVersionOf(each);
			const files = (await Promise.all(older.map(asOnBase))).flatMap((each) => each ?? []);
			return this.history.of(hasOlder && isSeries ? {
				series: files,
				paths: own.map(({ path }) => path)
			} : { neighbours: files });
		});
	}
};
// src/gate/routes/links.ts
function withoutLinkedRepeats(findings, folder) {
	const targets = new Map();
	const targetOf = (path) => require_core.obtain(targets, path, () => {
		const file = require_core.fileOf(path);
		try {
			return require_core.isUri(path) ? path : require_core.locate(node_fs.realpathSync.native(require_core.locate(folder, file))) + path.slice(file.length);
		} catch {
			return path;
		}
	});
	const repeats = new Set();
	for (const alike of require_core.groupBy(findings, ({ path, change }) => targetOf(path) + require_core.changeKey(change)).values()) {
		const own = alike.find(({ path }) => targetOf(path) === require_core.locate(targetOf(""), path)) ?? alike[0];
		for (const other of alike.filter(({ path }) => path !== own.path)) {
			repeats.add(other);
			own.oldPaths = [...own.oldPaths ?? [], other.path];
		}
	}
	return findings.filter((finding) => !repeats.has(finding));
}
// src/contract/file.ts
var file_exports = require_rolldown_runtime.__exportAll({ contractPlace: () => contractPlace });
const DEFAULT_NAME = "driftgate.json";
function contractPlace(options, { cwd, env }, trusted = []) {
	const given = options.contract ?? "driftgate.json";
	if (require_core.isUri(given)) throw new require_core.UsageError("The contract must be a local file. Download it first, and name the copy.");
	const here = require_core.locate(cwd);
	const location = require_core.locate(cwd, given.replaceAll("\\", "/"));
	const folder = require_core.locate((0, node_path.dirname)(location));
	const workspace = options.workspace ? [require_core.locate(cwd, options.workspace)] : [env.GITHUB_WORKSPACE || (require_core.gitRootOf(folder) ?? here), folder];
	return {
		location,
		shown: require_core.pathFrom(here, location),
		shownFolder: require_core.pathFrom(here, folder),
		name: require_core.baseName(location),
		finder: new require_core.Finder(folder, env, require_core.localStore(require_core.fenceAround([...workspace, ...trusted])))
	};
}
async function refuseStrayLink({ location, finder }) {
	if (!(0, node_fs.lstatSync)(location).isSymbolicLink()) return;
	const entry = await (await finder.foldersAt(location)).store.stat(location);
	if (entry?.problem) throw new require_core.StorageError(entry.problem);
}
async function readContract(place) {
	try {
		await refuseStrayLink(place);
		const text = require_core.decodeStrictly((0, node_fs.readFileSync)(place.location));
		return {
			...place,
			text,
			contract: await parseContract(text)
		};
	} catch (error) {
		if (require_core.codeOf(error) === "ENOENT" && !await require_core.localStore().stat(place.location)) return void 0;
		if (require_core.codeOf(error) === "EISDIR") throw require_core.about(place.shown, new require_core.UsageError("It is a folder. Name the contract file in it."));
		throw require_core.about(place.shown, require_core.codeOf(error) ? require_core.diskError(error) : error);
	}
}
function contractAbove({ finder: { folder } }) {
	const root = require_core.gitRootOf(folder);
	for (let above = (0, node_path.dirname)(folder); root && above !== folder && require_core.isInside(above, root); above = (0, node_path.dirname)(above)) {
		if ((0, node_fs.existsSync)((0, node_path.join)(above, "driftgate.json"))) return require_core.pathFrom(folder, require_core.locate(above));
		if (above === root) break;
	}
}
const emptyContract = (place) => ({
	...place,
	text: "",
	contract: {
		version: 1,
		datasets: datasetsFrom([])
	}
});
function missingContract({ shown }) {
	return require_core.about(shown, new require_core.UsageError("There is no such contract. Check the path, or write one with `driftgate init`."));
}
async function requireContract(options, context) {
	const place = contractPlace(options, context);
	const file = await readContract(place);
	if (!file) throw missingContract(place);
	return file;
}
async function contractOnBase(place, base, { log }) {
	const move = base.changes.find(({ location }) => location === place.location);
	const location = move?.kind === "renamed" ? move.from : place.location;
	const entry = await base.store.stat(location);
	if (!entry) return void 0;
	const source = base.store.open(entry);
	try {
		return {
			contract: await parseContract(require_core.decodeStrictly(await require_core.readAll(source))),
			folder: require_core.locate((0, node_path.dirname)(location))
		};
	} catch (error) {
		if (error instanceof require_core.StorageError || !(error instanceof require_core.GateError)) throw require_core.about(place.shown, error);
		log("warning", `The base's ${place.shown} is invalid, so edits to it were not reviewed. ${require_core.messageOf(error)}`);
		return;
	} finally {
		source.close();
	}
}
// src/contract/check/notices.ts
async function requireSeriesData({ contract }, { coverage, builder }, run) {
	const wasPassedOver = (file) => run.reader.wasPassedOver(file);
	for (const [name, { files }] of coverage.found) {
		const dataset = contract.datasets[name];
		if (!dataset || !files.some(wasPassedOver)) continue;
		const job = { contract: {
			name,
			declared: new DeclaredDataset({
				...dataset,
				rules: void 0
			}, run.settings.policy)
		} };
		for (const alike of require_core.groupBy(files.toSorted(require_core.byPath), ({ path }) => seriesOf(path).pattern).values()) {
			const other = alike.some(wasPassedOver) && alike.find((file) => !wasPassedOver(file));
			if (!other || !seriesOf(other.path).isSeries) continue;
			if ((await require_core.tryEvaluate({
				...job,
				file: { ...other }
			}, run)).tables.length === 0) continue;
			for (const file of alike.filter(wasPassedOver)) builder.errors.push(...(await require_core.tryEvaluate({
				...job,
				file: {
					...file,
					mustBeData: true
				}
			}, run)).errors);
		}
	}
}
async function noteUncovered({ finder }, { builder, coverage }, { context }, only) {
	if (!only) coverage.noteNested(context);
	const files = only ? [...only.values()].filter(({ entry }) => !coverage.known.has(entry.location)) : coverage.uncovered;
	const change = require_core.changeOf("UNCOVERED_FILE");
	const moved = new Set(builder.findings.flatMap((each) => each.change.drift_status === "DATASET_MOVED" ? each.path : []));
	const pathOf = ({ entry }) => require_core.pathFrom(finder.folder, entry.location);
	const data = [];
	for (const file of files) if (!moved.has(pathOf(file)) && await isPlainlyData(file)) data.push(file);
	if (data.length === 0) return;
	const { fixtures } = await (await Promise.resolve().then(() => require("./project-files.js")).then((n) => n.project_files_exports)).classifyFiles(only ? [] : data, context);
	for (const file of data) if (!fixtures.has(file)) builder.findings.push({
		dataset: null,
		path: pathOf(file),
		change
	});
}
async function noteContract(file, { builder, waivers, coverage }, hasSeenAll) {
	const { datasets } = file.contract;
	for (const [name, { columns, headerOnly }] of Object.entries(datasets)) for (const [path, { type }] of headerOnly ? [] : require_core.byColumnPath(columns)) {
		if (type !== "Null") continue;
		const untyped = require_core.changeOf("UNTYPED_COLUMN", {
			column_name: path,
			expected_type: type,
			in_contract: true
		});
		builder.findings.push({
			dataset: name,
			path: file.name,
			change: untyped
		});
	}
	const exists = (pattern) => pattern === file.name || coverage.known.has(require_core.parsePattern(pattern, file.finder.folder).glob.root);
	const idle = hasSeenAll ? waivers.noticesIfUnused(exists) : [];
	if (idle.length + builder.findings.length === 0) return;
	const lines = await linesOf(file.text);
	for (const { dataset, change: found } of builder.findings) if (dataset !== null && dataset in datasets) found.contract_line ??= lines.lineOfColumn(dataset, found.column_name);
	else if (found.in_contract) found.contract_line ??= lines.lineOf(["datasets"]);
	for (const { dataset, notice, place } of idle) {
		const placed = {
			...notice,
			contract_line: lines.lineOf(place)
		};
		builder.wholeRun.findings.push({
			dataset,
			path: file.name,
			change: placed,
			waiver: place
		});
	}
}
// src/contract/check/index.ts
async function checkContract(file, run, scope = {}) {
	const { base, old, only, shard } = scope;
	const { contract } = file;
	const baseline = {
		kind: "contract",
		contract: file.shown,
		...base && { base: base.commit }
	};
	const waivers = new require_core.Waivers(require_core.waiversOf(contract), old ? require_core.waiversOf(old) : base && []);
	const { policy } = run.settings;
	const builder = new require_core.ReportBuilder(baseline, {
		folder: file.shownFolder,
		severity: policy.severity,
		waivers,
		base
	});
	const coverage = await ContractCoverage.of(contract, file, run.context);
	const check = {
		builder,
		waivers,
		coverage
	};
	const past = base && await (await Promise.resolve().then(() => require("./past.js"))).ContractPast.of(file, base, scope, check, run);
	const planners = new Map();
	for (const [name, found] of coverage.found) {
		const dataset = contract.datasets[name];
		const { ignoreCase, severity } = require_core.policyOf(policy, dataset);
		builder.addDataset({
			name,
			version: dataset.version ?? 1,
			ignoreCase,
			severity,
			consumers: dataset.policy?.consumers,
			...require_core.contactsOf(dataset)
		});
		const own = await past?.ofDataset(name);
		const planner = new DatasetPlanner(name, dataset, found, run, {
			waivers,
			learns: scope.onTable !== void 0
		}, own);
		for (const each of [...found.files, ...own?.deleted ?? []]) planners.set(each, planner);
	}
	const all = [...planners.keys()];
	const wanted = only ? all.filter(({ entry }) => only.has(entry.location)) : all;
	if (only && wanted.length === 0 && coverage.found.size > 0) throw new require_core.UsageError(`No dataset in ${file.shown} covers the files that were named. Add them with \`driftgate update\`.`);
	const datasets = Object.values(contract.datasets);
	const scans = datasets.some((each) => constraintsOf(each).length > 0) ? new Map() : void 0;
	const plannerOf = (each) => planners.get(each);
	const collect = (evaluation, _, each) => {
		const { name } = plannerOf(each);
		builder.add(name, evaluation);
		if (evaluation.errors.length === 0 && evaluation.tables.length > 0) scans?.set(each, evaluation.tables);
		for (const table of scope.onTable ? evaluation.tables : []) scope.onTable?.(name, table);
	};
	await require_core.runPlan({
		files: shard?.draw(wanted) ?? wanted,
		jobFor: (each) => plannerOf(each).jobFor(each)
	}, run, collect, { hasRules: datasets.some(({ rules, columns }) => rules || columns.some(({ required }) => required)) });
	if (scans) await (await Promise.resolve().then(() => require("./constraints.js"))).checkConstraints(file, check, run, scope, scans);
	await requireSeriesData(file, check, run);
	await past?.checkTheRest();
	if (base && (file.name === "driftgate.json" || coverage.found.size === 0)) {
		const scope = {
			shard,
			patterns: [...coverage.exclusions, ...coverage.nested.map((folder) => `!${require_core.escapeGlob(folder)}`)],
			only,
			inContract: coverage.known
		};
		await (await Promise.resolve().then(() => require("./declared.js"))).checkDeclared(base, builder, run, scope);
	}
	for (const [dataset, found] of coverage.found) {
		for (const error of found.errors) builder.errors.push({
			...error,
			dataset
		});
		for (const { file: pattern, reason } of only ? [] : run.reader.unmatched(found, "absent")) builder.wholeRun.errors.push({
			file: pattern,
			reason: require_core.isUri(pattern ?? "") ? reason : `${reason} ${require_core.IF_GONE}`,
			dataset
		});
	}
	if (coverage.found.size + Object.keys(old?.datasets ?? {}).length > 0) await noteUncovered(file, check, run, only);
	builder.findings = withoutLinkedRepeats(builder.findings, file.finder.folder);
	if (!scope.isDeleted) await noteContract(file, check, only === void 0);
	return check;
}
// src/gate/plan/base.ts
const EVENTS_WITH_A_BASE = [
	"pull_request",
	"pull_request_target",
	"merge_group",
	"push"
];
async function resolveBase(options, context) {
	const event = context.env.GITHUB_EVENT_NAME ?? "";
	return (options.base ? options.base !== "none" || event === "pull_request_target" : context.inAction && EVENTS_WITH_A_BASE.includes(event)) ? (await Promise.resolve().then(() => require("./base-from-git.js"))).baseFromGit(options.base, options.token, context) : void 0;
}
// src/gate/engine/conclude.ts
async function editsBoth(builder) {
	const changes = builder.base?.changes.filter(({ kind }) => kind !== "deleted") ?? [];
	if (changes.length < 2 || builder.datasetNames().length === 0 || !changes.some(({ location }) => require_core.isWorthALook(location))) return false;
	const { isCode } = await Promise.resolve().then(() => require("./sources.js")).then((n) => n.sources_exports);
	return changes.some(({ location }) => isCode(location));
}
async function conclude(builder, run, how = {}) {
	const { context, settings } = run;
	const { kind } = builder.baseline;
	builder.setConsumers(settings.consumers);
	const isSearched = settings.impact && kind !== "each-other";
	const concerns = isSearched ? builder.concerns() : new Map();
	if ((concerns.size > 0 || isSearched && builder.base && (builder.errors.length > 0 || await editsBoth(builder))) && (kind === "contract" || require_core.gitRootOf(context.cwd))) try {
		const found = await (await Promise.resolve().then(() => require("./search-code.js"))).searchCode(concerns, builder, run, how.readAt);
		if (found) builder.addSearch(found);
	} catch (error) {
		context.log("warning", `The code was not searched for uses. ${require_core.messageOf(error)}`);
	}
	return builder.report(how);
}
// src/support/hash.ts
function stableHash(text) {
	let hash = 0x811c9dc5;
	for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 16777619);
	hash = Math.imul(hash ^ hash >>> 16, 0x85ebca6b);
	return (hash ^ hash >>> 13) >>> 0;
}
// src/gate/discover/shard.ts
var Shard = class {
	index;
	count;
	seen = 0;
	constructor(text) {
		const [, index = 0, count = 0] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text.trim()) ?? []).map(Number);
		if (index < 1 || index > count) throw new require_core.UsageError(`shard must be I/N with I from 1 to N, such as 2/4; not "${text}".`);
		[this.index, this.count] = [index, count];
	}
	draw(files) {
		return files.filter(({ path }) => {
			const hash = stableHash(path);
			if (!require_core.isUri(path)) this.seen = this.seen + hash >>> 0;
			return hash % this.count === this.index - 1;
		});
	}
	owns(name) {
		return stableHash(name) % this.count === this.index - 1;
	}
	label(inputs) {
		const run = stableHash(JSON.stringify([...inputs, this.seen])).toString(16).padStart(8, "0");
		return {
			index: this.index,
			count: this.count,
			run
		};
	}
};
// src/commands/check.ts
var check_exports = require_rolldown_runtime.__exportAll({ check: () => check });
function check(options, context) {
	const shard = options.shard === void 0 ? void 0 : new Shard(options.shard);
	return require_core.withRun(options, context, async (run) => {
		const { builder, contractText } = await compare(options, run, shard);
		noteSubmodules(builder, context);
		builder.bytesRead = run.reader.bytesFetched;
		const report = await conclude(builder, run, { partial: shard !== void 0 });
		if (!shard) return report;
		const { policy, text, failOnExisting } = run.settings;
		const { GITHUB_RUN_ID, GITHUB_SHA } = context.env;
		const inputs = [
			contractText?.replaceAll("\r\n", "\n"),
			builder.baseline,
			options.files,
			policy,
			text,
			failOnExisting
		];
		const label = shard.label([
			...inputs,
			GITHUB_RUN_ID,
			GITHUB_SHA
		]);
		return {
			...report,
			shard: {
				...label,
				state: {
					release: require_core.VERSION,
					...builder.state()
				}
			}
		};
	});
}
function noteSubmodules(builder, { cwd }) {
	const detail = "This submodule has changed, and the files in it were not compared with the base.";
	for (const location of builder.base?.submodules.filter((each) => require_core.isInside(each, cwd)) ?? []) {
		const path = require_core.pathFrom(require_core.locate(cwd, builder.shown("")), location);
		builder.findings.push({
			dataset: null,
			path,
			change: require_core.changeOf("UNCHECKED_FILE", {
				aspect: "submodule",
				detail
			})
		});
	}
}
async function compare(options, run, shard) {
	const { context } = run;
	if (options.rule !== void 0) return { builder: await (await Promise.resolve().then(() => require("./one-rule.js"))).checkOneRule(options.rule, options.files, run, shard) };
	const place = contractPlace(options, context);
	const file = await readContract(place);
	if (!file && options.contract !== void 0) throw missingContract(place);
	const base = await resolveBase(options, context);
	const onBase = base && await contractOnBase(place, base, context);
	const old = onBase && (await Promise.resolve().then(() => require("./edits.js")).then((n) => n.edits_exports)).rebased(onBase, place);
	const governing = file ?? (old && {
		...place,
		text: "",
		contract: old
	});
	const hasDatasets = [governing?.contract, old].some((each) => Object.keys(each?.datasets ?? {}).length > 0);
	const hasWaiversOnly = !hasDatasets && (base !== void 0 || options.files.length > 0);
	if (governing && !hasWaiversOnly) {
		const scope = {
			shard,
			base,
			old,
			only: await namedFiles(options.files, governing, run),
			isDeleted: !file
		};
		const checked = await checkContract(governing, run, scope);
		const { builder } = checked;
		if (Object.values(governing.contract.datasets).some(({ maxAge }) => maxAge)) await (await Promise.resolve().then(() => require("./freshness.js"))).checkFreshness(governing, checked, run, scope);
		if (!hasDatasets) builder.errors.push({
			file: place.name,
			reason: "The contract has no dataset, so nothing was checked. Run `driftgate update`."
		});
		return {
			builder,
			contractText: governing.text
		};
	}
	const ignored = require_core.asExclusions(file?.contract.ignore?.map((text) => require_core.isUri(text) ? text : node_path.posix.join(require_core.escapeGlob(place.shownFolder), text)));
	if (base) {
		const { Waivers, waiversOf } = await Promise.resolve().then(() => require("./core.js")).then((n) => n.waivers_exports);
		const waivers = file && new Waivers(waiversOf(file.contract), old ? waiversOf(old) : []);
		const builder = await againstBase([...options.files, ...ignored], base, run, {
			shard,
			waivers
		});
		if (file?.contract.ignore) {
			const findings = await (await Promise.resolve().then(() => require("./ignore-edits.js"))).reviewIgnore(old, file.contract, place, base);
			builder.findings.push(...findings);
		}
		return {
			builder,
			contractText: file?.text
		};
	}
	if (options.files.length === 0) throw nothingToCompare(place);
	const builder = new require_core.ReportBuilder({ kind: "each-other" }, { severity: run.settings.policy.severity });
	await require_core.compareWithEachOther([...options.files, ...ignored], builder, run, { shard });
	return { builder };
}
async function againstBase(files, base, run, scope) {
	const { findChanges, mayTouchData } = await Promise.resolve().then(() => require("./changed-files.js"));
	const { checkChanges, searchErrors } = await Promise.resolve().then(() => require("./git-base.js"));
	const builder = new require_core.ReportBuilder({
		kind: "base",
		base: base.commit
	}, {
		severity: run.settings.policy.severity,
		waivers: scope.waivers,
		base
	});
	const [remote, local] = [files.filter((text) => require_core.isUri(text)), files.filter((text) => !require_core.isUri(text))];
	const exclusions = local.filter((text) => text.startsWith("!"));
	if (remote.length > 0) await require_core.compareWithEachOther([...remote, ...exclusions], builder, run, scope);
	if (local.length > exclusions.length || remote.length === 0 && mayTouchData(base)) {
		const trees = await findChanges(base, local, new require_core.Finder(require_core.locate(run.context.cwd), run.context.env));
		await checkChanges(trees, builder, run, scope);
		builder.findings = withoutLinkedRepeats(builder.findings, trees.finder.folder);
		builder.errors.push(...searchErrors(trees, run));
		const { checkDeclared } = await Promise.resolve().then(() => require("./declared.js"));
		await checkDeclared(base, builder, run, {
			shard: scope.shard,
			patterns: local
		});
	}
	return builder;
}
function nothingToCompare(place) {
	const above = contractAbove(place);
	return new require_core.UsageError(above ? `There is no ${place.shown} here, but there is one in ${above}. Run it there, or add \`-C ${above}\`.` : `There is no ${place.shown} and no base commit to compare with. Run \`driftgate init\` to write a contract, or name \`files\` to compare them with each other.`);
}
async function namedFiles(given, file, run) {
	if (given.length === 0) return void 0;
	const { cwd, env } = run.context;
	const { datasets } = file.contract;
	const patterns = given.filter((text) => !(text in datasets));
	const finder = new require_core.Finder(require_core.locate(cwd), env);
	const [found, sameName] = [await finder.find(patterns), await finder.find(given.filter((text) => text in datasets))];
	const [error] = [...found.errors, ...run.reader.unmatched(found)];
	if (error) {
		const meant = /^[\w-]+$/.test(error.file ?? "") && require_core.nearMiss(error.file ?? "", Object.keys(datasets));
		throw require_core.about(error.file ?? "", new require_core.UsageError(error.reason + (meant ? ` Did you mean the dataset ${meant}?` : "")));
	}
	const old = found.files.find((each) => each.tableFolder?.version !== void 0);
	if (old) throw require_core.about(old.path, new require_core.UsageError("A contract is checked against a table as it is now. To compare versions, use `driftgate diff`."));
	const files = [...found.files, ...sameName.files];
	for (const name of given.filter((text) => text in datasets)) {
		const own = await file.finder.find(datasets[name]?.files ?? [], { strict: true });
		const [problem] = [...own.errors, ...run.reader.unmatched(own)];
		if (problem) throw require_core.about(problem.file ?? "", new require_core.UsageError(problem.reason));
		for (const each of own.files) files.push(each);
	}
	return new Map(files.map((each) => [each.entry.location, each]));
}
exports.$ZodISODate = $ZodISODate;
exports.$constructor = $constructor;
exports.ContractCoverage = ContractCoverage;
exports.DAY_MS = DAY_MS;
exports.DEFAULT_NAME = DEFAULT_NAME;
exports.DeclaredDataset = DeclaredDataset;
exports.HOUR_MS = HOUR_MS;
exports.History = History;
exports.ZodMiniStringFormat = ZodMiniStringFormat;
exports._enum = _enum;
exports._isoDate = _isoDate;
exports._nonnegative = _nonnegative;
exports._regex = _regex;
exports.array = array;
exports.check = check;
exports.checkContract = checkContract;
Object.defineProperty(exports, "check_exports", {
	enumerable: true,
	get: function() {
		return check_exports;
	}
});
exports.column = column;
exports.columnOf = columnOf;
exports.columnsNamed = columnsNamed;
exports.compareBounds = compareBounds;
exports.comparedAs = comparedAs;
exports.conclude = conclude;
exports.consensusOf = consensusOf;
exports.constraintsOf = constraintsOf;
exports.contractAbove = contractAbove;
exports.contractColumn = contractColumn;
exports.contractOnBase = contractOnBase;
exports.contractPlace = contractPlace;
exports.dataset = dataset;
exports.datasetsFrom = datasetsFrom;
exports.deletionsFrom = deletionsFrom;
exports.durationOf = durationOf;
exports.emptyContract = emptyContract;
exports.exemptionsOf = exemptionsOf;
Object.defineProperty(exports, "file_exports", {
	enumerable: true,
	get: function() {
		return file_exports;
	}
});
exports.fitsConstraints = fitsConstraints;
exports.folderPatternOf = folderPatternOf;
exports.informedBy = informedBy;
exports.int = int;
exports.interner = interner;
exports.isMove = isMove;
exports.isSeriesFolder = isSeriesFolder;
exports.leftToContract = leftToContract;
exports.literal = literal;
exports.misfit = misfit;
exports.missingContract = missingContract;
exports.nullable = nullable;
exports.number = number;
exports.object = object;
exports.optional = optional;
exports.parseContract = parseContract;
exports.partial = partial;
exports.readContract = readContract;
exports.recordedLayout = recordedLayout;
exports.referredTo = referredTo;
exports.requireContract = requireContract;
exports.resolveBase = resolveBase;
exports.restOfSeries = restOfSeries;
exports.seriesOf = seriesOf;
exports.stableHash = stableHash;
exports.string = string;
exports.targetsOf = targetsOf;
exports.templateOf = templateOf;
exports.topLevelWaiver = topLevelWaiver;
exports.tuple = tuple;
exports.union = union;
exports.withoutSeriesParts = withoutSeriesParts;

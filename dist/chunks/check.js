"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_core = require("./core.js");
let node_fs = require("node:fs");
// src/gate/excuses/exemptions.ts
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
		if (changes.length === 0) return changes;
		const exemption = this.exemptionOf(table.path);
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
	date: require_core.DATED,
	number: require_core.Kind.FRACTION
};
function recordedLayout(tables) {
	const written = tables.filter((table) => table.layout !== void 0);
	const [usual] = [...require_core.groupBy(written, ({ layout }) => layout.format).values()].sort((a, b) => b.length - a.length);
	if (!usual) return void 0;
	const layouts = usual.map(({ layout }) => layout);
	const agreed = (aspect, ...more) => {
		const pick = (layout) => Object.fromEntries([aspect, ...more].map((key) => [key, layout[key]]));
		const candidates = new Map(layouts.map((layout) => [JSON.stringify(pick(layout)), pick(layout)]));
		const coversAll = (was) => [...candidates.values()].every((is) => require_core.layoutChanges(was, is).length === 0);
		return [...candidates.values()].find((was) => was[aspect] !== void 0 && coversAll(was)) ?? {};
	};
	const any = (key) => layouts.some((layout) => layout[key]) || void 0;
	const layout = {
		format: layouts[0]?.format,
		...agreed("delimiter"),
		...agreed("encoding"),
		...agreed("records"),
		...agreed("header", "headerRows", "comments", "units"),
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
		yield {
			place: ["references"],
			message: `is "${references}", which is no column of a dataset. ${require_core.meantOr(references, known, "Write it as \"dataset.column\", or remove it.")}`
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
		const fix = require_core.meantOr(name, names, "Add the column, or take it out of the key.");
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
	const { shapeProblems, spellPlace } = await Promise.resolve().then(() => require("./shape.js")).then((n) => n.problems_exports);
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
		return require_core.formatByName(entry.location) ? require_core.opensAsRecords(signs.text) : signs.binary !== void 0 && !/^(PK|\xff)/.test(signs.bytes);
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
	return ({ drift_status, column_name, expected_type, severity }) => {
		const type = types.get(key(column_name ?? ""));
		switch (drift_status) {
			case "NEW_COLUMN": return true;
			case "DROPPED_COLUMN":
			case "NULL_IN_REQUIRED_COLUMN":
			case "COLUMN_ORDER": return type !== void 0 || retired.has(key(column_name ?? ""));
			case "DATA_TYPE_MUTATION": return type !== void 0 && type !== "Null" && !(severity === "warning" && expected_type === "Utf8" && type === "Utf8");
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
	const keys = (isSeries ? older.slice(-2) : older).flatMap((table) => require_core.compare(expected, table).map(require_core.changeKey));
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
		return require_core.obtain(byContent, JSON.stringify(lean), () => lean);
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
	return [...require_core.byColumnPath(usual)].every(([path, { type }]) => types.get(require_core.nameKey(path, ignoreCase)) === type);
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
// src/gate/plan/history.ts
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
			if (past.of) await reader.ahead.start(past.version, past.of, require_core.versionOptions(past.of, settings, this.setting.expected));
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
		const earlier = isSeries ? await this.ofValues(past.earlier ?? []) : [];
		return (files.at(-1) ?? []).map(({ schema: { table: name } }) => {
			const isSame = ({ schema }) => schema.table === name;
			const tables = files.flat().filter(isSame);
			if (!isSeries) return {
				...usualOf(tables, this.policy, {}),
				isOptional: true
			};
			const history = [...earlier.filter(isSame), ...tables];
			return {
				...usualOf(tables, this.policy, {
					history,
					series: past.paths
				}),
				isOptional: files.slice(-3).some((each) => !each.some(isSame)),
				readOlder: (path) => this.ofValues(past.series.filter((file) => file.path === path)),
				sampleOfSeries: () => this.sampleOf(past.series)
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
		const read = new Map();
		await this.run.reader.each(files, async (file) => {
			read.set(file, (await this.readOnce(file, "profile", { errors: [] })).tables);
		});
		return files.flatMap((file) => read.get(file) ?? []);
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
function oldVersion(table, policy, hasMoved) {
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
	const rewritten = new Set(added.map(require_core.folderPrefix));
	return (path) => {
		if (PART.test(path) && rewritten.has(require_core.folderPrefix(path))) return "replaced-part";
		return oldest === void 0 || require_core.naturalOrder(path, oldest) < 0 ? "oldest" : "inside-series";
	};
}
const ON_EACH_SIDE = 3;
const unchangedIn = new WeakMap();
async function restOfSeries(file, series, isUnchanged, history) {
	const unchanged = require_core.obtain(unchangedIn, series, () => series.filter(isUnchanged));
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
		return {
			...job,
			oldFaults: oldFaults?.(file.path) ? oldFaults : "any",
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
		const versionOf = (each) => this.past?.stateOf(each) === "unchanged" ? each : this.past?.baseVersionOf(each);
		const onBase = async (files) => (await Promise.all(files.map(versionOf))).flatMap((each) => each ?? []);
		const ofDataset = async () => this.history.of({ neighbours: await onBase(this.found.files.toSorted(require_core.byPath)) });
		return require_core.obtain(this.bySeries, key, async () => {
			const own = this.inSeriesOf(file);
			const series = await onBase(own);
			if (series.length === 0) return require_core.obtain(this.bySeries, "", ofDataset);
			return this.history.of(isSeries ? {
				series,
				paths: own.map(({ path }) => path)
			} : { neighbours: series });
		});
	}
};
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
	const paths = new Set(findings.map(({ path }) => path));
	const linked = new Set([...require_core.groupBy(paths, targetOf).values()].flatMap((same) => same.length > 1 ? same : []));
	const candidates = findings.filter(({ path }) => linked.has(path));
	const repeats = new Set();
	for (const alike of require_core.groupBy(candidates, ({ path, change }) => targetOf(path) + require_core.changeKey(change)).values()) {
		const own = alike.find(({ path }) => targetOf(path) === require_core.locate(targetOf(""), path)) ?? alike[0];
		for (const other of alike.filter(({ path }) => path !== own.path)) {
			repeats.add(other);
			own.oldPaths = [...own.oldPaths ?? [], other.path];
		}
	}
	return findings.filter((finding) => !repeats.has(finding));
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
	if (idle.length === 0) return;
	const lines = await linesOf(file.text);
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
async function placeFindings({ contract, finder, text }, { builder }, isDeleted = false) {
	builder.findings = withoutLinkedRepeats(builder.findings, finder.folder);
	if (isDeleted || builder.findings.length === 0) return;
	const lines = await linesOf(text);
	for (const { dataset, change: found } of builder.findings) if (dataset !== null && dataset in contract.datasets) found.contract_line ??= lines.lineOfColumn(dataset, found.column_name);
	else if (found.in_contract) found.contract_line ??= lines.lineOf(["datasets"]);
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
		await (await Promise.resolve().then(() => require("./base.js")).then((n) => n.declared_exports)).checkDeclared(base, builder, run, scope);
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
	if (!scope.isDeleted) await noteContract(file, check, only === void 0);
	if (!scope.isUnread) await placeFindings(file, check, scope.isDeleted);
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
	return (options.base ? options.base !== "none" || event === "pull_request_target" : context.inAction && EVENTS_WITH_A_BASE.includes(event)) ? (await Promise.resolve().then(() => require("./base.js")).then((n) => n.base_from_git_exports)).baseFromGit(options.base, options.token, context) : void 0;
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
	const { findChanges, mayTouchData } = await Promise.resolve().then(() => require("./base.js")).then((n) => n.changed_files_exports);
	const { checkChanges, searchErrors } = await Promise.resolve().then(() => require("./base.js")).then((n) => n.git_base_exports);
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
		const { checkDeclared } = await Promise.resolve().then(() => require("./base.js")).then((n) => n.declared_exports);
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
exports.ContractCoverage = ContractCoverage;
exports.DAY_MS = DAY_MS;
exports.DEFAULT_NAME = DEFAULT_NAME;
exports.DeclaredDataset = DeclaredDataset;
exports.HOUR_MS = HOUR_MS;
exports.History = History;
exports.check = check;
exports.checkContract = checkContract;
Object.defineProperty(exports, "check_exports", {
	enumerable: true,
	get: function() {
		return check_exports;
	}
});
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
exports.interner = interner;
exports.isMove = isMove;
exports.isSeriesFolder = isSeriesFolder;
exports.leftToContract = leftToContract;
exports.misfit = misfit;
exports.missingContract = missingContract;
exports.parseContract = parseContract;
exports.placeFindings = placeFindings;
exports.readContract = readContract;
exports.recordedLayout = recordedLayout;
exports.referredTo = referredTo;
exports.requireContract = requireContract;
exports.resolveBase = resolveBase;
exports.restOfSeries = restOfSeries;
exports.seriesOf = seriesOf;
exports.stableHash = stableHash;
exports.targetsOf = targetsOf;
exports.templateOf = templateOf;
exports.withoutSeriesParts = withoutSeriesParts;

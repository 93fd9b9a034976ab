"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_sql = require("./sql.js");
const require_pattern = require("./pattern.js");
// src/contract/odcs/element.ts
const OWN = "driftgate";
function ownProperties(members) {
	const set = Object.entries(members).filter(([, value]) => value !== void 0);
	return set.length > 0 ? [{
		property: OWN,
		value: Object.fromEntries(set)
	}] : void 0;
}
const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const saysNothing = (key, value) => [
	void 0,
	null,
	false,
	""
].includes(value) || value === -1 && key.endsWith("Position") || Array.isArray(value) && value.length === 0;
var Element = class Element {
	place;
	losses;
	members;
	constructor(value, place, losses) {
		this.place = place;
		this.losses = losses;
		if (!isMapping(value)) throw new require_core.GateError(`${place} must be a mapping of keys to values. Correct it.`);
		this.members = new Map(Object.entries(value));
	}
	peek(key) {
		return this.members.get(key) ?? void 0;
	}
	take(key) {
		const value = this.members.get(key);
		this.members.delete(key);
		return value ?? void 0;
	}
	typed(key, noun, isRight) {
		const value = this.take(key);
		if (value === void 0 || isRight(value)) return value;
		throw new require_core.GateError(`"${key}" of ${this.place} must be ${noun}. Correct it.`);
	}
	text(key) {
		return this.typed(key, "text", (value) => typeof value === "string");
	}
	flag(key) {
		return this.typed(key, "true or false", (value) => typeof value === "boolean");
	}
	list(key) {
		return this.typed(key, "a list", Array.isArray);
	}
	name() {
		const name = this.text("name");
		if (name === void 0) throw new require_core.GateError(`${this.place} has no name. Add one.`);
		return name;
	}
	child(key, place = this.place) {
		const value = this.typed(key, "a mapping of keys to values", isMapping);
		return value === void 0 ? void 0 : new Element(value, place, this.losses);
	}
	children(key) {
		return this.list(key)?.map((value, at) => new Element(value, `${key}[${at}] of ${this.place}`, this.losses));
	}
	own() {
		const all = this.list("customProperties") ?? [];
		const own = all.filter(isMapping).find(({ property }) => property === OWN);
		this.members.set("customProperties", all.filter((each) => each !== own));
		if (!own || isMapping(own.value)) return own?.value;
		throw new require_core.GateError(`The custom property "${OWN}" of ${this.place} must be a mapping. Export it again.`);
	}
	lose(what, place = this.place) {
		require_core.obtain(this.losses, what, () => []).push(place);
	}
	close(prefix = "") {
		for (const [key, value] of this.members) if (!saysNothing(key, value)) this.lose(prefix + key);
	}
};
const TABLE = /\$?\{(?:object|table|model)\}/g;
// src/contract/odcs/thresholds.ts
const SIGNS = {
	mustBe: "=",
	mustNotBe: "!=",
	mustBeGreaterThan: ">",
	mustBeGreaterOrEqualTo: ">=",
	mustBeLessThan: "<",
	mustBeLessOrEqualTo: "<=",
	mustBeBetween: "between",
	mustNotBeBetween: "not between"
};
function readThreshold(check) {
	const [first, second] = Object.entries(SIGNS).map(([key, sign]) => ({
		sign,
		values: [check.take(key) ?? []].flat()
	})).filter(({ values }) => values.length > 0);
	return first?.values.length === (first?.sign.endsWith("between") ? 2 : 1) && first.values.every((value) => Number.isFinite(value) || typeof value === "boolean") && !second ? first : void 0;
}
function allowsNone({ sign, values: [value] }, isPercent) {
	return value === 0 && (sign === "=" || sign === "<=") || value === 1 && sign === "<" && !isPercent;
}
const OPPOSITES = {
	"=": "!=",
	"!=": "=",
	">": "<=",
	">=": "<",
	"<": ">=",
	"<=": ">"
};
function misses(measured, { sign, values: [low, high] }) {
	if (sign === "between") return `${measured} <= ${low} or ${measured} >= ${high}`;
	if (sign === "not between") return `${measured} > ${low} and ${measured} < ${high}`;
	return `${measured} ${OPPOSITES[sign]} ${low}`;
}
function leastRows({ sign, values: [value] }) {
	if (sign === ">" || sign === "between" || sign === "!=" && value === 0) return {
		rows: Math.floor(Number(value)) + 1,
		isAll: sign !== "between"
	};
	return sign === ">=" || sign === "=" ? {
		rows: Math.ceil(Number(value)),
		isAll: sign === ">="
	} : void 0;
}
// src/contract/odcs/quality.ts
const BEFORE = "WITH data AS (SELECT * FROM {object})\nSELECT COUNT(*) FROM (\n";
const AFTER = "\n) AS violations";
const SEVERITIES = {
	breaking: "error",
	warning: "warning",
	notice: "info"
};
function splitEnding(sql) {
	let end = sql.length;
	while (/[\s;]/.test(sql.charAt(end - 1))) end--;
	return sql.includes(";", end) ? [sql.slice(0, end), sql.slice(end)] : [sql, ""];
}
function qualityCheckOf({ name, sql, severity }) {
	const [body, ending] = splitEnding(sql);
	return {
		name,
		type: "sql",
		query: BEFORE + body + AFTER,
		mustBe: 0,
		severity: severity && SEVERITIES[severity],
		customProperties: ownProperties({ ending: ending || void 0 })
	};
}
function ownRule(check, query, threshold) {
	if (!query.startsWith(BEFORE) || !query.endsWith(AFTER) || !allowsNone(threshold, false)) return void 0;
	return query.slice(61, -16) + (check.own()?.ending ?? "");
}
const COLUMN = /("?)\$?\{(?:property|column|field)\}\1/g;
const COUNT_WHERE = /^select\s+count\(\s*[*1]\s*\)\s+(?=from\s+data\s+where\s)/i;
function sqlOfQuery(query, column, threshold) {
	if (query.search(TABLE) < 0 || column === void 0 && query.search(COLUMN) >= 0) return void 0;
	const [sql] = splitEnding(query.trim().replace(TABLE, "data"));
	const whole = sql.replace(COLUMN, () => require_sql.sqlName(column ?? ""));
	return COUNT_WHERE.test(sql) && !/\b(group|having|union|intersect|except)\b/i.test(sql) && allowsNone(threshold, false) ? whole.replace(COUNT_WHERE, "select * ") : `select * from (\n${whole}\n) as metric(measured) where ${misses("measured", threshold)}`;
}
// src/contract/odcs/checks.ts
const isLabel = (value) => [
	"string",
	"number",
	"boolean"
].includes(typeof value);
function addRule({ rules }, rule) {
	let { name } = rule;
	for (let copy = 2; rules.some((other) => other.name === name); copy++) name = `${rule.name} (${copy})`;
	rules.push({
		...rule,
		name
	});
}
function isAmong({ name, type }, labels, operator = "in") {
	const isNumber = require_check.comparedAs(type) === "number";
	const list = labels.filter((label) => !require_check.misfit(label, type)).map((label) => isNumber ? label : require_sql.sqlText(String(label)));
	return list.length > 0 ? `${require_sql.sqlName(name)}${require_check.comparedAs(type) === "text" ? "::varchar" : ""} ${operator} (${list.join(", ")})` : "";
}
function readMetric(check, metric, column, checks, isBreaking) {
	const given = check.child("arguments");
	const [name, family] = [require_sql.sqlName(column.name), require_check.comparedAs(column.type)];
	if (metric === "duplicateValues" && isBreaking) {
		column.unique = true;
		return true;
	}
	if (metric === "nullValues") {
		checks.needsMarkers ||= family === "text";
		return `${name} is null`;
	}
	if (metric === "missingValues") {
		const missing = given?.list("missingValues") ?? [null, ""];
		checks.needsMarkers ||= family === "text" || missing.some((value) => value && require_check.misfit(String(value), column.type));
		return [missing.some((value) => value === null || value === "") && `${name} is null`, isAmong(column, missing.filter(isLabel))].filter(Boolean).join(" or ");
	}
	if (metric !== "invalidValues" || family === "nested") return void 0;
	const values = given?.list("validValues")?.filter(isLabel).filter((label) => !require_check.misfit(label, column.type));
	const written = given?.text("pattern");
	const pattern = written && require_pattern.asRe2(written, check.place);
	if (!values?.length && !pattern) return void 0;
	checks.needsMarkers ||= family === "text";
	if (isBreaking && !(values && column.values) && !(pattern && column.pattern)) {
		Object.assign(column, values?.length && { values }, pattern && { pattern });
		return true;
	}
	return [values?.length && isAmong(column, values, "not in"), pattern && `not regexp_matches(${name}::varchar, ${require_sql.sqlText(pattern)})`].filter(Boolean).join(" or ");
}
function readTableMetric(check, metric, threshold, checks, names) {
	const isPercent = check.text("unit") === "percent";
	if (metric === "duplicateValues") {
		const key = [...new Set(check.child("arguments")?.list("properties")?.map(String))];
		if (key.length === 0 || !allowsNone(threshold, isPercent) || !key.every((name) => names.includes(name))) return false;
		checks.key ??= key;
		return checks.key.every((name) => key.includes(name));
	}
	const least = metric === "rowCount" && !isPercent ? leastRows(threshold) : void 0;
	if (least && least.rows > (checks.minRows ?? 0)) checks.minRows = least.rows;
	if (least && !least.isAll) check.lose("the upper bound of rowCount");
	return least !== void 0;
}
function readChecks(owner, checks, subject) {
	const column = Array.isArray(subject) ? void 0 : subject;
	for (const check of owner.children("quality") ?? []) {
		const [type, metric] = [check.text("type"), check.text("metric") ?? check.text("rule")];
		const name = check.text("name") || check.text("id") || [column?.name, metric ?? type ?? "check"].filter(Boolean).join(" ");
		check.place = `"${name}" in ${owner.place}`;
		const stated = check.text("severity")?.toLowerCase();
		const severity = Object.entries(SEVERITIES).find(([, word]) => word === stated)?.[0];
		const isBreaking = (severity ?? "breaking") === "breaking";
		const [threshold, query] = [readThreshold(check), check.text("query")];
		let carried;
		if (!threshold) carried = false;
		else if (query !== void 0) {
			if (allowsNone(threshold, check.text("unit") === "percent") || checks.isOneFile) carried = ownRule(check, query, threshold) ?? sqlOfQuery(query, column?.name, threshold);
		} else if (Array.isArray(subject)) carried = isBreaking && readTableMetric(check, metric, threshold, checks, subject);
		else if (allowsNone(threshold, check.text("unit") === "percent")) {
			const condition = readMetric(check, metric, subject, checks, isBreaking);
			carried = condition === true || condition && `select * from data where ${condition}`;
		}
		if (!carried) {
			check.lose(`the quality check ${check.place}`, "");
			continue;
		}
		if (typeof carried === "string") addRule(checks, {
			name,
			sql: carried,
			severity
		});
		if (stated && !severity) check.lose("quality.severity");
		check.close("quality.");
	}
}
// src/contract/odcs/limits.ts
const ENDS = [{
	key: "min",
	inclusive: "minimum",
	exclusive: "exclusiveMinimum",
	inwards: 1,
	breaks: "<="
}, {
	key: "max",
	inclusive: "maximum",
	exclusive: "exclusiveMaximum",
	inwards: -1,
	breaks: ">="
}];
function limitOptions({ min, max, pattern }, logicalType = "") {
	const kind = /^(integer|number)$/.test(logicalType) ? "number" : /^(date|time)/.test(logicalType) && "string";
	return {
		minimum: typeof min === kind ? min : void 0,
		maximum: typeof max === kind ? max : void 0,
		pattern: logicalType === "string" ? pattern : void 0
	};
}
function readLimits(options, column, checks) {
	const { name, type } = column;
	const family = require_check.comparedAs(type);
	const usable = (key, value) => {
		const isBound = (typeof value === "number" || typeof value === "string") && !require_check.misfit(value, type);
		const isExact = !Number.isInteger(value) || Number.isSafeInteger(value) || type.startsWith("Float");
		if (isBound && isExact && (family === "number" || family === "moment")) return value;
		if (value !== void 0 && typeof value !== "boolean") options.lose(`logicalTypeOptions.${key}`);
	};
	for (const { key, inclusive, exclusive, inwards, breaks } of ENDS) {
		const [closed, flag] = [usable(inclusive, options.take(inclusive)), options.take(exclusive)];
		const open = flag === true ? closed : usable(exclusive, flag);
		const next = /^U?Int\d/.test(type) && Number.isInteger(open) ? Number(open) + inwards : void 0;
		const [tightest] = [closed ?? [], next ?? []].flat().sort((a, b) => inwards * require_check.compareBounds(b, a));
		if (tightest !== void 0) column[key] = tightest;
		if (open === void 0 || next !== void 0) continue;
		const bound = family === "number" ? open : require_sql.sqlText(String(open));
		addRule(checks, {
			name: `${name} ${exclusive}`,
			sql: `select * from data where ${require_sql.sqlName(name)} ${breaks} ${bound}`
		});
	}
	const pattern = family === "nested" ? void 0 : options.text("pattern");
	if (pattern) column.pattern = require_pattern.asRe2(pattern, options.place);
}
// src/contract/odcs/relationships.ts
const SHORTHAND = /^[A-Za-z_]\w*\.[A-Za-z_]\w*$/;
var Relationships = class {
	links = [];
	spellings = new Map();
	name(reference, aliases) {
		for (const alias of aliases) this.spellings.set(alias, reference);
	}
	add(from, to, owner) {
		const { place } = owner;
		this.links.push({
			from,
			to,
			lose: () => owner.lose(`the relationship to ${to}`, place)
		});
	}
	read(owner, start) {
		for (const relationship of owner.children("relationships") ?? []) {
			const [from = [], to = []] = [start ?? relationship.take("from"), relationship.take("to")].map((end) => [end ?? []].flat());
			if (from.length === 1 && to.length === 1) this.add(String(from[0]), String(to[0]), owner);
			else owner.lose("relationships of several columns");
		}
	}
	resolve(datasets) {
		const ours = (end) => this.spellings.get(end.replace(/^(.*\.ya?ml#)?\/?/, "")) ?? end;
		for (const { from, to, lose } of this.links) {
			const column = require_check.referredTo(ours(from), datasets)?.column;
			if (column && (column.references ?? ours(to)) === ours(to) && require_check.comparedAs(column.type) !== "nested" && require_check.referredTo(ours(to), datasets)) column.references = ours(to);
			else lose();
		}
	}
};
// src/contract/odcs/types.ts
const WIDTHS = new Map([
	...[
		8,
		16,
		32,
		64
	].flatMap((bits) => [[`Int${bits}`, `i${bits}`], [`UInt${bits}`, `u${bits}`]]),
	["Float32", "f32"],
	["Float64", "f64"]
]);
const FAMILIES = [
	[/^U?Int\d/, "integer"],
	[/^(Float|Decimal)/, "number"],
	[/^Boolean/, "boolean"],
	[/^Utf8/, "string"],
	[
		/^Uuid/,
		"string",
		"uuid"
	],
	[
		/Binary/,
		"string",
		"binary"
	],
	[/^Date/, "date"],
	[/^Time\(/, "time"],
	[/^List/, "array"],
	[/^(Struct|Map)/, "object"]
];
function logicalTypeOf(type) {
	if (/^Timestamp\((?!INT96)/.test(type)) return {
		logicalType: "timestamp",
		logicalTypeOptions: { timezone: type.endsWith("UTC)") }
	};
	if (type.startsWith("Timestamp")) return { logicalType: "timestamp" };
	const [, logicalType, format = WIDTHS.get(type)] = FAMILIES.find(([pattern]) => pattern.test(type)) ?? [];
	return {
		logicalType,
		logicalTypeOptions: format ? { format } : void 0
	};
}
const PHYSICAL = new Map(Object.entries({
	Boolean: "bool boolean",
	Int8: "tinyint byte",
	Int16: "smallint short int2 int16",
	Int32: "int integer int4 int32 serial",
	Int64: "bigint long int64 bigserial",
	Float32: "real float4 float32",
	Float64: "double doubleprecision float8 float64",
	Utf8: "string text char nchar varchar nvarchar varchar2 character charactervarying bpchar clob",
	Binary: "binary varbinary bytea bytes blob",
	Uuid: "uuid",
	Json: "json jsonb",
	Variant: "variant",
	Date32: "date",
	Interval: "interval",
	Geometry: "geometry",
	Geography: "geography",
	List: "array list",
	Struct: "struct record row",
	Map: "map"
}).flatMap(([type, names]) => names.split(" ").map((name) => [name, type])));
const WIDE_ENGINES = [
	"bigquery",
	"snowflake",
	"oracle"
];
const NARROW_ENGINES = /^(athena|cloudsql|databricks|db2|duckdb|glue|hive|impala|mysql|postgres.*|presto|redshift|sqlserver|synapse|trino)$/;
function engineType(physical, engines) {
	if (/^(int|integer|smallint|tinyint|byteint)$/.test(physical) && engines.some((type) => WIDE_ENGINES.includes(type))) return { type: "Int64" };
	if (physical === "integer" && !engines.some((type) => NARROW_ENGINES.test(type))) return {
		type: "Int64",
		isAssumed: true
	};
	if (!engines.includes("bigquery")) return void 0;
	if (physical === "float") return { type: "Float64" };
	if (physical === "numeric") return { type: require_core.decimal(38, 9) };
	return physical === "timestamp" ? { type: require_core.timestamp("us", true) } : void 0;
}
const LOGICAL = new Map([
	["string", "Utf8"],
	["boolean", "Boolean"],
	["date", "Date32"],
	["array", "List"],
	["object", "Struct"]
]);
const ASSUMED = new Map([["integer", "Int64"], ["number", "Float64"]]);
const UNITS = {
	0: "s",
	3: "ms",
	6: "us",
	9: "ns"
};
function temporalType(kind, physical, options) {
	const stated = UNITS[/\((\d)\)/.exec(physical)?.[1] ?? ""];
	const unit = stated ?? "us";
	if (!/^(timestamp|datetime)/.test(kind)) return {
		type: `Time(${unit})`,
		isAssumed: !stated
	};
	const isZoned = options?.flag("timezone") ?? /(?<!n)tz|withtimezone|offset/.test(physical);
	return {
		type: require_core.timestamp(unit, isZoned),
		isAssumed: !stated
	};
}
function foreignType(logical, physical, format, engines, options) {
	const [, precision, scale = "0"] = /^(?:decimal|numeric|number)\(([1-9]\d*)(?:,(\d+))?\)/.exec(physical) ?? [];
	if (precision) return { type: require_core.decimal(Number(precision), Number(scale)) };
	const sized = [...WIDTHS].find(([, width]) => width === format)?.[0];
	if (sized) return { type: sized };
	if (format === "i128" || format === "u128") return {
		type: require_core.decimal(38, 0),
		isAssumed: true
	};
	const local = options?.peek("timezone") === void 0 && engineType(physical, engines);
	if (local) return local;
	const named = physical.endsWith("[]") ? "List" : PHYSICAL.get(physical.replace(/[(<].*/, ""));
	if (named) return { type: named };
	const temporal = [physical, logical].find((kind) => /^(time|datetime)/.test(kind));
	if (temporal) return temporalType(temporal, physical, options);
	const plain = logical === "string" && format === "binary" ? "Binary" : LOGICAL.get(logical);
	return plain ? { type: plain } : {
		type: ASSUMED.get(logical) ?? "Null",
		isAssumed: true
	};
}
function readType(property, options, engines) {
	const [logical = "", physical = ""] = [property.text("logicalType"), property.text("physicalType")];
	const format = options?.text("format");
	const own = require_core.parseType(physical);
	const reading = own ? { type: own } : foreignType(logical, physical.toLowerCase().replace(/\s/g, ""), format, engines, options);
	const implied = logicalTypeOf(reading.type).logicalTypeOptions;
	if (format !== void 0 && format !== implied?.format) property.lose("logicalTypeOptions.format");
	if (implied?.timezone !== void 0) options?.take("timezone");
	if (reading.type === "Utf8" && /\(\d+\)/.test(physical)) property.lose("the length in physicalType");
	return reading;
}
exports.Element = Element;
exports.Relationships = Relationships;
exports.SHORTHAND = SHORTHAND;
exports.TABLE = TABLE;
exports.limitOptions = limitOptions;
exports.logicalTypeOf = logicalTypeOf;
exports.ownProperties = ownProperties;
exports.qualityCheckOf = qualityCheckOf;
exports.readChecks = readChecks;
exports.readLimits = readLimits;
exports.readType = readType;

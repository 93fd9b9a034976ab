"use strict";
const require_offsets = require("./offsets.js");
const require_parser = require("./parser.js");
const require_core = require("./core.js");
const require_spellings = require("./spellings.js");
// src/impact/sql/relation.ts
const UNKNOWN_TABLE = {
	columns: [],
	open: true
};
function relationOf(read, columns) {
	const { certainty } = read;
	const spellings = require_spellings.spellingsOf(columns, "duckdb");
	return {
		columns: columns.map((name) => ({
			name,
			alias: spellings.get(name),
			origins: [{
				read,
				column: name,
				certainty,
				direct: true,
				keeps: "rows"
			}]
		})),
		open: false
	};
}
const indexes = new WeakMap();
function columnOf(relation, name) {
	return require_core.obtain(indexes, relation, () => {
		const [columns, byName] = [mergeByName(relation.columns), new Map()];
		for (const column of columns) if (column.alias) byName.set(column.alias.toLowerCase(), column);
		for (const column of columns) byName.set(column.name.toLowerCase(), column);
		return byName;
	}).get(name.toLowerCase());
}
const originsNamed = (relation, name = "") => columnOf(relation, name)?.origins ?? [];
function mergeOrigins(first, second) {
	const same = (a, b) => a.read === b.read && a.column === b.column && a.direct === b.direct;
	return [...first, ...second.filter((origin) => !first.some((other) => same(origin, other)))];
}
function mergeByName(columns) {
	const merged = new Map();
	for (const column of columns) {
		const key = column.name.toLowerCase();
		const earlier = merged.get(key);
		merged.set(key, earlier ? {
			...earlier,
			origins: mergeOrigins(earlier.origins, column.origins)
		} : column);
	}
	return [...merged.values()];
}
const unionByName = (relations) => ({
	columns: mergeByName(relations.flatMap((relation) => relation.columns)),
	open: relations.some((relation) => relation.open)
});
const mapOrigins = ({ columns, open }, change) => ({
	columns: columns.map(({ name, alias, origins }) => ({
		name,
		alias,
		origins: origins.map(change)
	})),
	open
});
const withOrigins = (relation, change) => mapOrigins(relation, (origin) => ({
	...origin,
	...change
}));
function keeping(relation, keeps) {
	const loses = (origin) => origin.keeps !== keeps && origin.keeps !== "some" && keeps !== "rows";
	if (!relation.columns.some((column) => column.origins.some(loses))) return relation;
	return mapOrigins(relation, (origin) => loses(origin) ? {
		...origin,
		keeps
	} : origin);
}
const indirect = (origins) => origins.map((origin) => origin.direct ? {
	...origin,
	direct: false
} : origin);
const unsure = (origins) => origins.map((origin) => ({
	...origin,
	certainty: "possible"
}));
const originsOf = (relation) => relation.columns.flatMap((column) => column.origins);
const isTraced = (relation) => relation.columns.some(({ origins }) => origins.length > 0);
const hasWholeRows = (relation) => relation.columns.some(({ origins }) => origins.some((origin) => origin.direct));
function leave(relation) {
	for (const origin of originsOf(relation)) if (origin.direct) origin.read.followed = false;
}
// src/impact/sql/trace.ts
var UseList = class {
	codebase;
	reads = [];
	byPlace = new Map();
	constructor(codebase) {
		this.codebase = codebase;
	}
	get uses() {
		return [...this.byPlace.values()];
	}
	add(origins, line, need) {
		for (const { read, column, direct, absent, certainty: known } of origins) {
			if (!direct && !need) continue;
			const certainty = line.certainty ?? known;
			const key = [
				line.file,
				line.line,
				line.model,
				read.target,
				column,
				direct,
				certainty
			].join("\0");
			const use = this.byPlace.get(key) ?? {
				...line,
				certainty,
				target: read.target,
				column
			};
			if (!direct) use.indirect = true;
			if (absent) use.absent = true;
			if (need && !use.needs?.some((other) => JSON.stringify(other) === JSON.stringify(need))) use.needs = [...use.needs ?? [], need];
			this.byPlace.set(key, use);
		}
	}
	readPath(written, line, how = {}) {
		const path = written.replaceAll(require_parser.HOLE, "\0").replace(/\{\{.*?\}\}|\$\{.*?\}|\$\w+|\{\w+\}/g, "\0");
		const relations = this.codebase.resolve(path, line.file).map(({ target, paths, certainty }) => {
			const read = {
				certainty,
				...line,
				target: target.name,
				paths,
				followed: true,
				...how
			};
			this.reads.push(read);
			return relationOf(read, target.columns);
		});
		return relations.length > 1 ? unionByName(relations) : relations[0] ?? UNKNOWN_TABLE;
	}
};
function useAt(trace, origins, at, need) {
	if ((need ? origins.length > 0 : origins.some((origin) => origin.direct)) && !trace.isListed(at)) trace.list.add(origins, trace.lineOf(at, at.value), need);
}
// src/impact/sql/ast.ts
const partsOf = (name) => name.flatMap((part) => part.Identifier ?? []);
const lastPart = (name) => partsOf(name).at(-1)?.value.toLowerCase() ?? "";
const listOf = (items) => items?.Multiple ?? (items?.Single ? [items.Single] : []);
function literalOf(expression) {
	const value = expression?.Value?.value;
	if (typeof value !== "object" || "Placeholder" in value) return void 0;
	const [content] = Object.values(value);
	if (Array.isArray(content)) return String(content[0]);
	return typeof content === "object" ? void 0 : String(content);
}
function argumentsOf(args) {
	const unnamed = [];
	const named = new Map();
	for (const { Unnamed, Named, ExprNamed } of args) {
		const equals = Unnamed?.Expr?.BinaryOp?.op === "Eq" ? Unnamed.Expr.BinaryOp : void 0;
		const name = Named?.name ?? ExprNamed?.name.Identifier ?? equals?.left.Identifier;
		const value = (Named ?? ExprNamed)?.arg.Expr ?? equals?.right;
		if (name && value) named.set(name.value.toLowerCase(), value);
		else if (Unnamed?.Expr) unnamed.push(Unnamed.Expr);
	}
	return {
		unnamed,
		named
	};
}
// src/impact/sql/functions.ts
const TAKES_DATE_PART = /^(?:(?:date|time|timestamp|datetime)_?(?:add|sub|diff|diff_big|trunc|part|name|bucket)|last_day|trunc|time_slice)$/;
const DATE_PART = /^(?:(?:iso)?(?:year|week)|quarter|month|day|date|hour|minute|(?:milli|micro|nano)?second|dayof(?:week|year|month)|weekday|epoch|do[wy]|yyyy|yy|mm|dd|hh|[ymdwqh])s?$/i;
function datePartOf(name, args, dialect) {
	if (!TAKES_DATE_PART.test(name) || args.length < 2 || args.some((arg) => DATE_PART.test(literalOf(arg) ?? ""))) return;
	const parts = [args[0], args.at(-1)].filter((arg) => DATE_PART.test(arg?.Identifier?.value ?? ""));
	return dialect === "bigquery" || name === "last_day" ? parts.at(-1) : parts[0];
}
const FORMAT_CODES = {
	YYYY: "%Y",
	YY: "%y",
	MM: "%m",
	MON: "%b",
	DD: "%d"
};
function dateFormatOf(name, args) {
	const formatFirst = /^parse_(?:date|datetime|timestamp)$/.test(name);
	if (!formatFirst && !/^(?:try_)?(?:strptime|to_date)$/.test(name)) return void 0;
	const parsed = args[formatFirst ? 1 : 0];
	let format = literalOf(args[formatFirst ? 0 : 1]);
	if (name.endsWith("to_date")) {
		format = format?.toUpperCase().replace(/YYYY|YY|MM|MON|DD/g, (code) => FORMAT_CODES[code] ?? code);
		if (!/^(?:%\w|[-/. ])+$/.test(format ?? "")) return void 0;
	}
	return parsed && format ? {
		parsed,
		need: {
			kind: "date-format",
			format
		}
	} : void 0;
}
// src/impact/sql/expression.ts
const NO_COLUMNS$1 = require_core.words("span name alias data_type collation ColumnName Value lateral_view_name");
function referenceOf(expression, scope) {
	const inner = expression.Nested ?? (/Try|Safe/.test(expression.Cast?.kind ?? "") ? void 0 : expression.Cast?.expr);
	if (inner) return referenceOf(inner, scope);
	const parts = expression.Identifier ? [expression.Identifier] : expression.CompoundIdentifier;
	const reference = parts && scope.find(parts);
	return reference?.whole ? reference : void 0;
}
function useColumn(parts, scope) {
	const reference = scope.find(parts);
	if (reference) useAt(scope.trace, reference.origins, reference.at);
	else useMissing(parts, scope);
}
const NOT_A_COLUMN = new RegExp(`^(?:current_\\w+|local(?:time|timestamp)|sys(?:date|timestamp)|(?:session_)?user|row(?:id|num)|ctid|level|default|all|file_?(?:name|index|row_number)|(?:year|quarter|month|week|day|hour|minute|second)s?)$|^[_@$:#]|${require_parser.HOLE}`, "i");
function useMissing(parts, scope) {
	const at = parts.at(-1);
	if (!at || NOT_A_COLUMN.test(at.value) || at.quote_style === "\"" && scope.trace.dialect !== "duckdb") return;
	const [first, ...others] = (scope.lacking(parts) ?? []).flatMap(({ columns }) => columns).flatMap(({ name, origins }) => origins.filter(({ direct, column }) => direct && column === name));
	if (!first || others.some(({ read }) => read.target !== first.read.target)) return;
	const { columns = [] } = scope.trace.list.codebase.targets.find(({ name }) => name === first.read.target) ?? {};
	if (!columns.some((name) => name.toLowerCase() === at.value.toLowerCase())) useAt(scope.trace, [{
		...first,
		column: at.value,
		absent: true
	}], at);
}
function useWith(need, expression, scope) {
	const reference = referenceOf(expression, scope);
	if (reference) useAt(scope.trace, reference.origins, reference.at, need);
}
const operandsOf = (call) => argumentsOf(call.Function?.args.List?.args ?? []).unnamed;
function useLabels(column, values, scope) {
	const labels = values.flatMap((value) => literalOf(value) ?? []).filter((label) => !label.includes(require_parser.HOLE));
	const [inner] = /^(?:coalesce|ifnull|nvl)$/.test(lastPart(column.Function?.name ?? [])) ? operandsOf(column) : [];
	if (labels.length > 0) useWith({
		kind: "labels",
		labels
	}, inner ?? column, scope);
}
function findLabels(node, scope) {
	const { BinaryOp: binary, In: list, Case: choice } = node;
	const pair = binary?.op === "Eq" || binary?.op === "NotEq" ? [binary.left, binary.right] : node.IsDistinctFrom ?? node.IsNotDistinctFrom;
	if (pair) {
		useLabels(pair[0], [pair[1]], scope);
		useLabels(pair[1], [pair[0]], scope);
	} else if (list) useLabels(list.expr, list.target.List ?? [], scope);
	else if (node.AnyOp?.compare_op === "Eq") useLabels(node.AnyOp.left, node.AnyOp.right.Array?.elem ?? [], scope);
	else if (choice?.operand) {
		const values = choice.conditions.map((when) => when.condition);
		useLabels(choice.operand, values, scope);
	}
}
function argumentValue({ Unnamed, Named, ExprNamed }) {
	if (Named?.operator !== "Equals" || !Named.arg.Expr) return Unnamed ?? (Named ?? ExprNamed)?.arg;
	let right = Named.arg.Expr;
	const rest = [];
	for (; right.BinaryOp?.op === "And" || right.BinaryOp?.op === "Or"; right = right.BinaryOp.left) rest.push(right.BinaryOp.right);
	return { Expr: { Array: { elem: [{ BinaryOp: {
		left: { Identifier: Named.name },
		op: "Eq",
		right
	} }, ...rest] } } };
}
function visitCall({ name, args, ...clauses }, scope) {
	const called = lastPart(name);
	const given = (args.List?.args ?? []).map(argumentValue);
	const values = given.flatMap((value) => value?.Expr ?? []);
	if (called === "__unknown__") {
		for (const { at, origins } of values.flatMap((value) => referenceOf(value, scope) ?? [])) useAt(scope.trace, unsure(origins), at);
		return;
	}
	if (name.length > 1 && scope.trace.dialect === "duckdb") useColumn(partsOf(name).slice(0, -1), scope);
	for (const value of called === "count" ? [] : given) {
		if (value?.Expr && called !== "columns") continue;
		const table = value?.QualifiedWildcard && scope.source(lastPart(value.QualifiedWildcard));
		for (const { relation } of table ? [table] : scope.sources) leave(relation);
	}
	const labels = called === "decode" ? values.slice(1, -1).filter((_, at) => at % 2 === 0) : [];
	if (values[0]) useLabels(values[0], labels, scope);
	const format = dateFormatOf(called, values);
	if (format) useWith(format.need, format.parsed, scope);
	const unit = datePartOf(called, values, scope.trace.dialect);
	visit([args.List ? {
		...args.List,
		args: values.filter((value) => value !== unit)
	} : args, clauses], scope);
}
function visitLambda({ params, body }, scope) {
	const names = (params.Many ?? (params.One ? [params.One] : [])).map((param) => param.name);
	let first = body;
	while (first.BinaryOp ?? first.Cast) first = first.BinaryOp?.left ?? first.Cast?.expr ?? {};
	const inner = scope.inner();
	if (first.Value) useColumn(names, scope);
	const columns = names.map(({ value }) => ({
		name: value,
		origins: []
	}));
	inner.sources.push({
		name: "",
		relation: {
			columns,
			open: false
		}
	});
	visit(body, inner);
}
function visit(tree, scope) {
	const pending = [tree];
	while (pending.length > 0) {
		const next = pending.pop();
		if (typeof next !== "object" || next === null) continue;
		const node = next;
		if (Array.isArray(next)) for (const item of next) pending.push(item);
		else if (node.Identifier) useColumn([node.Identifier], scope);
		else if (node.CompoundIdentifier) useColumn(node.CompoundIdentifier, scope);
		else if (node.CompoundFieldAccess) {
			const { root, access_chain: chain } = node.CompoundFieldAccess;
			const field = chain[0]?.Dot?.Identifier;
			if (root.Identifier && field) useColumn([root.Identifier, field], scope);
			else pending.push(root);
			for (const step of chain) if (!step.Dot?.Identifier) pending.push(step);
		} else if (node.Function) visitCall(node.Function, scope);
		else if (node.Lambda) visitLambda(node.Lambda, scope);
		else if (node.Exists) scope.query(node.Exists.subquery, scope);
		else if ("pipe_operators" in next) leave(scope.query(next, scope));
		else {
			findLabels(node, scope);
			for (const key in next) if (!NO_COLUMNS$1.has(key)) pending.push(next[key]);
		}
	}
}
function namesUnder(tree) {
	const [names, pending] = [new Set(), [tree]];
	while (pending.length > 0) {
		const node = pending.pop();
		if (typeof node !== "object" || node === null) continue;
		const { value } = node;
		if (typeof value === "string" && "span" in node) names.add(value.toLowerCase());
		else for (const [key, child] of Object.entries(node)) if (!NO_COLUMNS$1.has(key)) pending.push(child);
	}
	return names;
}
// src/impact/sql/readers.ts
const READS_CSV = /^read_csv(?:_auto)?$/;
const READS_ROWS = /^(?:read_(?:(?:csv|json|ndjson)(?:_auto)?|parquet|xlsx|avro|arrow|files)|(?:parquet|delta|iceberg)_scan|st_read|file|s3|url)$/;
const DATA_FILE = /\.(?:csv|tsv|parquet|json|jsonl|ndjson|xlsx|avro|orc|arrow)(?:\.(?:gz|zst))?$/i;
const first = (settings, ...names) => names.map((name) => settings.get(name)).find(Boolean);
function setting(settings, ...names) {
	const value = first(settings, ...names);
	const text = literalOf(value) ?? (value?.Identifier?.quote_style ? value.Identifier.value : void 0);
	return value && (text ?? "__unknown__");
}
const isOff = (value) => /^(?:false|0|f)$/i.test(value ?? "");
const isOn = (value) => /^(?:true|1|t)$/i.test(value ?? "");
function known(options) {
	const isKnown = (value) => value !== void 0 && !Number.isNaN(value) && !String(value).includes("__unknown__");
	return Object.fromEntries(Object.entries(options).filter(([, value]) => isKnown(value)));
}
function nullMarkersOf(settings) {
	if (first(settings, "all_varchar", "ignore_errors", "store_rejects")) return void 0;
	const given = first(settings, "nullstr", "null");
	return ["NaN", ...(given?.Array?.elem ?? (given ? [given] : [])).map((each) => literalOf(each) ?? "__unknown__")];
}
function optionsOf(reader, settings) {
	if (reader.includes("json")) {
		const format = setting(settings, "format") ?? (reader.includes("ndjson") ? "newline_delimited" : "");
		if (format === "array") return { records: "array" };
		return /^(?:newline_delimited|nd)$/.test(format) ? { records: "lines" } : {};
	}
	if (!READS_CSV.test(reader)) return {};
	const detects = !isOff(setting(settings, "auto_detect"));
	const header = setting(settings, "header") ?? (detects ? void 0 : "false");
	const skip = setting(settings, "skip") ?? (detects ? void 0 : "0");
	return known({
		delimiter: setting(settings, "delim", "sep", "delimiter")?.replace("\\t", "	") ?? (detects ? void 0 : ","),
		encoding: setting(settings, "encoding") ?? "utf-8",
		headerLine: isOff(header) ? 0 : isOn(header) ? Number(skip) + 1 : void 0,
		nullMarkers: nullMarkersOf(settings),
		typedColumns: first(settings, "types", "dtypes", "column_types", "columns")?.Dictionary?.map(({ key }) => key.value)
	});
}
function textOf(expression, trace) {
	const { BinaryOp: joined, Function: call, Identifier: name, Nested: inner } = expression;
	if (inner) return textOf(inner, trace);
	if (joined?.op === "StringConcat") return textOf(joined.left, trace) + textOf(joined.right, trace);
	const args = argumentsOf(call?.args.List?.args ?? []).unnamed.map((arg) => textOf(arg, trace));
	if (call && lastPart(call.name) === "concat") return args.join("");
	if (call && lastPart(call.name) === "getvariable") return trace.variables?.get(args[0]?.toLowerCase() ?? "") ?? "__unknown__";
	return literalOf(expression) ?? (name?.quote_style ? name.value : "__unknown__");
}
function namesOf(expression, fallback) {
	const placed = (value, at) => ({
		value,
		span: (at?.Value ?? fallback).span
	});
	return expression?.Dictionary?.map(({ key, value }) => placed(key.value, value)) ?? expression?.Array?.elem.map((item) => placed(literalOf(item) ?? "", item)) ?? [];
}
function renamedByPosition(relation, names) {
	return {
		columns: [...names.map((name, index) => ({
			name,
			origins: indirect(relation.columns[index]?.origins ?? [])
		})), ...relation.columns.slice(names.length)],
		open: relation.open
	};
}
function readFunction(name, args, trace) {
	const reader = name.value.toLowerCase();
	const { unnamed, named: settings } = argumentsOf(args);
	const paths = unnamed[0]?.Array?.elem ?? unnamed.slice(0, 1);
	if (!READS_ROWS.test(reader)) {
		const texts = paths.map((path) => textOf(path, trace)).filter((text) => DATA_FILE.test(text));
		for (const text of texts) trace.list.readPath(text, trace.lineOf(name), { followed: false });
		return;
	}
	const options = optionsOf(reader, settings);
	const given = READS_CSV.test(reader) ? namesOf(first(settings, "columns", "names", "column_names"), name) : [];
	const byPosition = given.length > 0 || options.headerLine === 0;
	const how = {
		...Object.keys(options).length > 0 && { options },
		...byPosition && { byPosition }
	};
	let relation = unionByName(paths.map((path) => trace.list.readPath(textOf(path, trace), trace.lineOf(path.Value ?? name), how)));
	if (byPosition) {
		const automatic = relation.columns.map((_, at) => require_spellings.blankName("duckdb", at, relation.columns.length));
		return renamedByPosition(relation, given.length > 0 ? given.map(({ value }) => value) : automatic);
	}
	if (isOn(setting(settings, "normalize_names"))) {
		const plain = (text) => text.trim().replace(/\s+/g, "_").normalize("NFD").replace(/\W/g, "");
		const columns = relation.columns.map((each) => ({
			...each,
			name: plain(each.name),
			alias: `_${plain(each.name)}`
		}));
		relation = {
			...relation,
			columns
		};
	}
	for (const option of [
		"types",
		"dtypes",
		"column_types",
		"force_not_null",
		"columns",
		"hive_types"
	]) for (const column of namesOf(settings.get(option), name)) useAt(trace, originsNamed(relation, column.value), column);
	return relation;
}
function pathOf(name) {
	const [head, ...rest] = name;
	if (rest[0]?.quote_style === "`" && /^(?:csv|json|parquet|delta|orc|avro)$/i.test(head?.value ?? "")) name = rest;
	const path = name.map((part) => part.value).join(".");
	return DATA_FILE.test(path) || name === rest || head?.quote_style === "'" && rest.length === 0 ? path : void 0;
}
function readTablePath(path, at, trace) {
	const how = trace.dialect === "duckdb" && /\.[ct]sv(?:\.\w+)?$/i.test(path) ? { options: {
		encoding: "utf-8",
		nullMarkers: nullMarkersOf(new Map())
	} } : {};
	return path.includes(".") || path.includes("/") ? trace.list.readPath(path, trace.lineOf(at, path), how) : UNKNOWN_TABLE;
}
// src/impact/sql/from.ts
const SPREADS_VALUES = /^(?:unnest|flatten|explode|range|generate_series|jsonb?_\w+)$/i;
const NO_COLUMNS = {
	columns: [],
	open: false
};
function withColumnNames(relation, names, trace) {
	if (names.length === 0) return relation;
	for (const [index, name] of names.entries()) useAt(trace, relation.columns[index]?.origins.filter((origin) => origin.direct) ?? [], name, { kind: "position" });
	return renamedByPosition(relation, names.map((name) => name.value));
}
function namedTable({ name, args, sample }, scope) {
	const parts = partsOf(name);
	const last = parts.at(-1);
	if (!last) return {
		name: "",
		relation: UNKNOWN_TABLE
	};
	if (args) {
		const relation = readFunction(last, args.args, scope.trace);
		if (!relation) visit(args, scope);
		return {
			name: last.value,
			relation: relation ?? (SPREADS_VALUES.test(last.value) ? NO_COLUMNS : UNKNOWN_TABLE)
		};
	}
	const names = parts.map((part) => part.value);
	const table = (parts.length === 1 ? scope.cte(last.value) : void 0) ?? scope.trace.table(names);
	const path = table ? void 0 : pathOf(parts);
	if (path) return {
		name: /([^/.]*)[^/]*$/.exec(path)?.[1] ?? "",
		relation: readTablePath(path, last, scope.trace)
	};
	return {
		name: last.value,
		relation: keeping(table ?? UNKNOWN_TABLE, sample ? "some" : "rows")
	};
}
function reshaped(factor, scope) {
	const { Pivot: pivot, Unpivot: unpivot } = factor;
	const inner = scope.inner();
	addTable(pivot?.table ?? unpivot?.table ?? {}, inner);
	const named = pivot ? [pivot.aggregate_functions, pivot.value_column] : unpivot?.columns;
	visit(named, inner);
	const labels = pivot?.value_source.List?.map(({ expr }) => expr) ?? [];
	for (const column of pivot?.value_column ?? []) useLabels(column, labels, inner);
	const used = namesUnder(named);
	const columns = inner.sources.flatMap(({ relation }) => relation.columns).filter(({ name }) => !used.has(name.toLowerCase()));
	return {
		name: inner.sources[0]?.name ?? "",
		relation: keeping({
			columns,
			open: true
		}, "some")
	};
}
function sourceOf(factor, scope) {
	if (factor.Table) return namedTable(factor.Table, scope);
	if (factor.Derived) return {
		name: "",
		relation: scope.query(factor.Derived.subquery, scope)
	};
	if (factor.Pivot ?? factor.Unpivot) return reshaped(factor, scope);
	visit(Object.values(factor), scope);
	return {
		name: "",
		relation: NO_COLUMNS
	};
}
function addTable(factor, scope) {
	if (factor.NestedJoin) {
		addJoined(factor.NestedJoin.table_with_joins, scope);
		return;
	}
	const { name, relation } = sourceOf(factor, scope);
	const alias = Object.values(factor)[0]?.alias;
	const columns = alias?.columns.map((column) => column.name) ?? [];
	if ("UNNEST" in factor && alias && columns.length === 0) columns.push(alias.name);
	scope.sources.push({
		name: (alias?.name.value ?? name).toLowerCase(),
		relation: withColumnNames(relation, columns, scope.trace)
	});
}
function addJoined({ relation, joins }, scope) {
	addTable(relation, scope);
	for (const { relation: joined, join_operator: operator } of joins) {
		const count = scope.sources.length;
		addTable(joined, scope);
		const [kind, constraint] = typeof operator === "string" ? [operator] : Object.entries(operator)[0] ?? [""];
		const [left, right] = [scope.sources.slice(0, count), scope.sources.slice(count)];
		const using = constraint?.Using;
		if (constraint === "Natural") for (const { relation } of scope.sources) for (const { name, origins } of relation.columns) {
			scope.shared.add(name.toLowerCase());
			for (const { read, direct } of origins) if (direct) read.followed = false;
		}
		else if (using) for (const name of using.flatMap(partsOf)) {
			scope.shared.add(name.value.toLowerCase());
			for (const { relation } of scope.sources) useAt(scope.trace, originsNamed(relation, name.value), name);
		}
		else visit(constraint, scope);
		const mayLoseRows = [.../^(?:Left|LeftOuter|FullOuter|OuterApply)$/.test(kind) ? [] : left, .../^(?:Right|RightOuter|FullOuter)$/.test(kind) ? [] : right];
		for (const source of mayLoseRows) source.relation = keeping(source.relation, "some");
		if (/^(?:Left)?(?:Semi|Anti)$/.test(kind)) scope.sources.length = count;
	}
}
// src/impact/sql/scope.ts
var Scope = class Scope {
	trace;
	query;
	outer;
	sources = [];
	ctes = new Map();
	shared = new Set();
	aliases = new Map();
	aliasesFirst = false;
	constructor(trace, query, outer) {
		this.trace = trace;
		this.query = query;
		this.outer = outer;
	}
	inner() {
		return new Scope(this.trace, this.query, this);
	}
	cte(name) {
		return this.ctes.get(name.toLowerCase()) ?? this.outer?.cte(name);
	}
	source(name) {
		const key = name.toLowerCase();
		return this.sources.find((source) => source.name === key) ?? this.outer?.source(name);
	}
	find(parts) {
		for (const [index, at] of parts.entries()) {
			const source = index > 0 && this.source(parts[index - 1]?.value ?? "");
			if (!source) continue;
			const column = columnOf(source.relation, at.value);
			if (!column && !source.relation.open) break;
			return {
				origins: column?.origins ?? [],
				at,
				whole: index === parts.length - 1
			};
		}
		const [at] = parts;
		if (!at) return void 0;
		const origins = this.unqualified(at.value.toLowerCase());
		const row = origins || parts.length > 1 ? void 0 : this.source(at.value);
		if (row) leave(row.relation);
		return origins && {
			origins,
			at,
			whole: parts.length === 1
		};
	}
	lacking(parts) {
		const named = parts.length === 2 ? this.source(parts[0]?.value ?? "") : void 0;
		if (parts.length > (named ? 2 : 1) || this.source(parts.at(-1)?.value ?? "")) return void 0;
		const relations = (named ? [named] : this.sources).map(({ relation }) => relation);
		if (relations.some(({ open, columns }) => open || columns.length === 0)) return void 0;
		const outer = named || !this.outer ? [] : this.outer.lacking(parts);
		return outer && [...relations, ...outer];
	}
	unqualified(name) {
		const alias = this.aliases.get(name);
		if (alias && this.aliasesFirst) return alias.origins;
		const found = this.sources.flatMap(({ relation }) => columnOf(relation, name) ?? []);
		if (found.length === 0) {
			if (alias) return alias.origins;
			return this.sources.some(({ relation }) => relation.open) ? void 0 : this.outer?.unqualified(name);
		}
		const origins = found.map((column) => column.origins).reduce(mergeOrigins);
		if (found.length > 1 && !this.shared.has(name)) return unsure(origins);
		return alias?.origins.some(({ read }) => origins.some((origin) => origin.read === read)) ? unsure(origins) : origins;
	}
};
// src/impact/sql/select-list.ts
const STAR_FUNCTION = "__star__";
const key = (name) => name.toLowerCase();
function everyColumn(scope, table) {
	if (table) return scope.source(table)?.relation ?? UNKNOWN_TABLE;
	if (scope.sources.length === 1) return scope.sources[0]?.relation ?? UNKNOWN_TABLE;
	return unionByName(scope.sources.map(({ relation }) => relation));
}
function castsIn({ Nested, Cast }) {
	if (Nested) return castsIn(Nested);
	return Cast ? [...castsIn(Cast.expr), JSON.stringify(Cast.data_type)] : [];
}
function columnFor(name, expression, scope, alias) {
	visit(expression, scope);
	const reference = referenceOf(expression, scope);
	const named = alias ?? reference?.at;
	const casts = castsIn(expression);
	const passed = (reference?.origins ?? []).map((origin) => casts.length > 0 ? {
		...origin,
		casts: [...origin.casts ?? [], ...casts]
	} : origin);
	if (!named || !scope.trace.isListed(named)) return {
		name,
		origins: indirect(passed)
	};
	if (reference) return {
		name,
		origins: passed
	};
	const inner = [...namesUnder(expression)].find((each) => key(name).includes(each)) ?? "";
	return {
		name,
		origins: (scope.find([{
			...named,
			value: inner
		}])?.origins ?? []).map((origin) => ({
			...origin,
			keeps: "some",
			isComputed: true
		}))
	};
}
function expandStar(all, options, scope) {
	const changes = new Map();
	const change = (name, becomes) => {
		const origins = originsNamed(all, name.value);
		useAt(scope.trace, origins, name);
		changes.set(key(name.value), becomes(indirect(origins)));
	};
	const { opt_exclude: exclude, opt_except: except, opt_replace: replace, opt_rename: rename } = options;
	const omitted = listOf(exclude).flatMap((name) => partsOf(name).slice(-1));
	if (except) omitted.push(except.first_element, ...except.additional_elements);
	for (const name of omitted) change(name, () => []);
	for (const { expr, column_name: name } of replace?.items ?? []) change(name, () => [columnFor(name.value, expr, scope)]);
	for (const { ident, alias } of listOf(rename)) change(ident, (origins) => [{
		name: alias.value,
		origins
	}]);
	if (changes.size === 0) return all;
	for (const { alias } of listOf(rename)) if (!changes.has(key(alias.value))) changes.set(key(alias.value), []);
	return {
		columns: all.columns.flatMap((column) => changes.get(key(column.name)) ?? column),
		open: all.open
	};
}
function starOf(item, scope) {
	if (item.Wildcard) return expandStar(everyColumn(scope), item.Wildcard, scope);
	if (item.QualifiedWildcard) {
		const [{ ObjectName: name, Expr: struct }, options] = item.QualifiedWildcard;
		if (name && scope.source(lastPart(name))) return expandStar(everyColumn(scope, lastPart(name)), options, scope);
		visit(struct ?? { CompoundIdentifier: partsOf(name ?? []) }, scope);
		return UNKNOWN_TABLE;
	}
	const call = item.UnnamedExpr?.Function;
	if (!call || lastPart(call.name) !== "__star__") return void 0;
	const [table, prefix, suffix, ...omitted] = argumentsOf(call.args.List?.args ?? []).unnamed.map(literalOf);
	const all = everyColumn(scope, table);
	return {
		columns: all.columns.filter(({ name }) => !omitted.some((other) => key(other ?? "") === key(name))).map(({ name, origins }) => ({
			name: `${prefix}${name}${suffix}`,
			origins
		})),
		open: all.open
	};
}
function ownName(expression) {
	const inner = expression.Nested ?? expression.Cast?.expr;
	return inner ? ownName(inner) : (expression.Identifier ?? expression.CompoundIdentifier?.at(-1))?.value ?? "";
}
function selectList(select, scope) {
	if (select.projection.length === 0) return everyColumn(scope);
	const columns = [];
	const listed = new Map();
	let open = false;
	for (const item of select.projection) {
		const star = starOf(item, scope);
		const expression = item.ExprWithAlias?.expr ?? item.UnnamedExpr;
		if (star) {
			if (select.projection.length === 1 && !select.exclude) return star;
			for (const column of star.columns) columns.push(column);
			open ||= star.open;
		} else if (expression) {
			const written = item.ExprWithAlias?.alias;
			const alias = written?.value;
			const column = columnFor(alias ?? (ownName(expression) || `#${columns.length}`), expression, scope, written);
			columns.push(column);
			listed.set(key(column.name), column);
			if (alias && !namesUnder(expression).has(key(alias))) scope.aliases.set(key(alias), column);
			const called = expression.Function ? lastPart(expression.Function.name) : "";
			if (!alias && (column.name.includes("__unknown__") || called === "__unknown__" || called === "columns")) {
				for (const { relation } of scope.sources) leave(relation);
				open = true;
			}
		} else visit(item, scope);
	}
	return expandStar({
		columns: mergeByName(columns.filter((column) => (listed.get(key(column.name)) ?? column) === column)),
		open
	}, { opt_exclude: select.exclude }, scope);
}
// src/impact/sql/query.ts
const scopeOf = (trace) => new Scope(trace, analyseQuery);
function analyseSelect(select, scope) {
	for (const joined of select.from) addJoined(joined, scope);
	visit(select.lateral_views, scope);
	if (select.lateral_views.length > 0) scope.sources.push({
		name: "",
		relation: {
			columns: [],
			open: false
		}
	});
	const output = selectList(select, scope);
	visit([
		select.prewhere,
		select.selection,
		select.connect_by
	], scope);
	scope.aliasesFirst = true;
	const { distinct, group_by: groups, having, qualify } = select;
	visit([
		distinct,
		groups,
		having,
		qualify,
		select.named_window
	], scope);
	visit([
		select.cluster_by,
		select.distribute_by,
		select.sort_by
	], scope);
	const filters = select.selection ?? select.prewhere ?? select.lateral_views[0] ?? having ?? qualify ?? select.top ?? typeof distinct === "object";
	const merges = distinct === "Distinct" || groups.Expressions?.[0].length !== 0;
	return keeping(output, filters || select.from.length > 1 ? "some" : merges ? "values" : "rows");
}
function firstSelect(body) {
	const inner = body.Query?.body ?? body.SetOperation?.left;
	return inner ? firstSelect(inner) : body.Select;
}
function combineByPosition(arms, trace) {
	const starred = arms.filter(({ relation }) => hasWholeRows(relation));
	const targets = new Set(starred.flatMap(({ relation }) => originsOf(relation).map(({ read }) => read.target)));
	if (starred.length === arms.length && targets.size === 1) return unionByName(arms.map(({ relation }) => relation));
	for (const { body, relation } of starred) {
		const at = firstSelect(body)?.select_token;
		const origins = indirect(originsOf(relation).filter((origin) => origin.direct));
		if (at) trace.list.add(origins, {
			...trace.lineOf(at),
			certainty: "possible"
		}, { kind: "position" });
		leave(relation);
	}
	const [first = UNKNOWN_TABLE, ...rest] = arms.map(({ relation }) => relation);
	const isListed = (relation) => !relation.open && !hasWholeRows(relation);
	const listed = new Set([first, ...rest].filter(isListed));
	return {
		columns: first.columns.map(({ name, origins }, index) => {
			return {
				name,
				origins: rest.map((arm) => listed.has(first) && listed.has(arm) ? arm.columns[index] : columnOf(arm, name)).map((match) => indirect(match?.origins ?? [])).reduce(mergeOrigins, origins)
			};
		}),
		open: first.open
	};
}
function analyseSetOperation(operation, scope) {
	const { op, set_quantifier: quantifier } = operation;
	const bodies = [operation.right];
	let left = operation.left;
	while (left.SetOperation?.op === op && left.SetOperation.set_quantifier === quantifier) {
		bodies.push(left.SetOperation.right);
		left = left.SetOperation.left;
	}
	const arms = [left, ...bodies.reverse()].map((body) => ({
		body,
		relation: analyseBody(body, scope.inner())
	}));
	return keeping(quantifier.endsWith("ByName") ? unionByName(arms.map(({ relation }) => relation)) : combineByPosition(arms, scope.trace), op !== "Union" ? "some" : quantifier.startsWith("All") ? "rows" : "values");
}
function analyseBody(body, scope) {
	if (body.Select) return analyseSelect(body.Select, scope);
	if (body.Query) return analyseQuery(body.Query, scope);
	if (body.SetOperation) return analyseSetOperation(body.SetOperation, scope);
	const change = body.Insert ?? body.Update ?? body.Delete ?? body.Merge;
	if (change) analyseChange(change, scope);
	else visit(body.Values, scope);
	return {
		columns: [],
		open: !body.Values
	};
}
function analyseQuery(query, outer) {
	const ctes = outer.inner();
	for (const { alias, query: definition } of query.with?.cte_tables ?? []) {
		const name = alias.name.value.toLowerCase();
		if (query.with?.recursive) ctes.ctes.set(name, UNKNOWN_TABLE);
		const columns = alias.columns.map((column) => column.name);
		ctes.ctes.set(name, withColumnNames(analyseQuery(definition, ctes), columns, outer.trace));
	}
	const scope = ctes.inner();
	const output = analyseBody(query.body, scope);
	for (const { expr } of query.order_by?.kind.Expressions ?? []) {
		const column = expr.Identifier && columnOf(output, expr.Identifier.value);
		if (column && expr.Identifier) useAt(scope.trace, column.origins, expr.Identifier);
		else visit(expr, scope);
	}
	if (query.pipe_operators.length === 0) return keeping(output, query.limit_clause ?? query.fetch ? "some" : "rows");
	leave(output);
	return UNKNOWN_TABLE;
}
function analyseChange(statement, outer) {
	const { Insert: insert, Update: update, Delete: removal, Merge: merge } = statement;
	const scope = outer.inner();
	if (insert?.source) leave(analyseQuery(insert.source, scope));
	const tables = [
		update?.table ?? [],
		...Object.values(update?.from ?? removal?.from ?? {}),
		removal?.using ?? []
	];
	for (const joined of tables.flat()) addJoined(joined, scope);
	if (merge) {
		addTable(merge.table, scope);
		addTable(merge.source, scope);
		for (const { relation } of scope.sources) leave(relation);
	}
	visit([
		update?.assignments,
		(update ?? removal)?.selection,
		merge?.on,
		merge?.clauses
	], scope);
}
// src/impact/sql/statement.ts
function parseSource(source) {
	const { sql, list, table, variables } = source;
	const parsed = require_parser.parse(sql, source.dialect);
	if (!parsed) return void 0;
	let starts;
	const offsetOf = ({ span: { start } }, name) => {
		starts ??= require_offsets.lineStarts(sql);
		if (start.line === 0) return Math.max(0, name ? sql.indexOf(name) : 0);
		const lineEnd = (starts[start.line] ?? sql.length + 1) - 1;
		return Math.min((starts[start.line - 1] ?? 0) + start.column - 1, lineEnd);
	};
	const trace = {
		list,
		table,
		variables,
		dialect: parsed.dialect,
		lineOf: (at, name) => source.lineAt(offsetOf(at, name), name),
		isListed: (name) => source.isListed?.(offsetOf(name, name.value), name.value) ?? false
	};
	return {
		statements: parsed.statements,
		trace
	};
}
function followQuery(source) {
	const parsed = parseSource(source);
	const query = parsed?.statements.length === 1 ? parsed.statements[0]?.Query : void 0;
	return parsed && query && analyseQuery(query, scopeOf(parsed.trace));
}
const queryOf = (statement) => statement.Query ?? (statement.CreateView ?? statement.CreateTable)?.query ?? statement.Insert?.source;
function guessUses({ sql, list, lineAt, isListed }, tables) {
	const guessed = {
		certainty: "possible",
		followed: false
	};
	const files = Array.from(require_parser.pathsIn(sql), ({ text, offset }) => list.codebase.mentionsTarget(text) ? [list.readPath(text, lineAt(offset), guessed)] : []);
	const all = withOrigins(unionByName([...tables, ...files.flat()]), {
		certainty: "possible",
		keeps: "some"
	});
	leave(all);
	for (const { text, offset } of all.columns.length > 0 ? require_parser.namesIn(sql) : []) {
		const column = columnOf(all, text);
		if (column && !isListed?.(offset, text)) list.add(column.origins, lineAt(offset, text));
	}
	return {
		columns: /(?:select|distinct|[.,])\s*\*|__star__/i.test(sql) ? all.columns : [],
		open: true
	};
}
exports.STAR_FUNCTION = STAR_FUNCTION;
exports.UNKNOWN_TABLE = UNKNOWN_TABLE;
exports.UseList = UseList;
exports.analyseChange = analyseChange;
exports.analyseQuery = analyseQuery;
exports.columnOf = columnOf;
exports.followQuery = followQuery;
exports.guessUses = guessUses;
exports.isTraced = isTraced;
exports.keeping = keeping;
exports.known = known;
exports.lastPart = lastPart;
exports.leave = leave;
exports.mapOrigins = mapOrigins;
exports.originsNamed = originsNamed;
exports.originsOf = originsOf;
exports.parseSource = parseSource;
exports.partsOf = partsOf;
exports.queryOf = queryOf;
exports.relationOf = relationOf;
exports.renamedByPosition = renamedByPosition;
exports.scopeOf = scopeOf;
exports.unionByName = unionByName;
exports.unsure = unsure;
exports.withColumnNames = withColumnNames;
exports.withOrigins = withOrigins;

"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_order = require("./order.js");
const require_statement = require("./statement.js");
const require_offsets = require("./offsets.js");
const require_parser = require("./parser.js");
const require_project = require("./project.js");
const require_yaml = require("./yaml2.js");
// src/impact/dbt/data-tests.ts
function testsOf(entry) {
	return [entry, ...entry.get("columns").items].flatMap((holder) => [...holder.get("data_tests").items, ...holder.get("tests").items].flatMap((at) => {
		const [key = "", nested = at] = at.text ? [at.text] : at.pairs()[0] ?? [];
		const body = at.get("test_name").exists ? at : nested;
		const argument = (name) => [body.get("arguments"), body.get("config")].map((each) => each.get(name)).find((each) => each.exists) ?? body.get(name);
		const column = holder === entry ? argument("column_name") : holder.get("name");
		const [name = "", from] = (at.get("test_name").text ?? key).split(".").reverse();
		return argument("enabled").text === "false" ? [] : {
			name,
			from,
			at,
			argument,
			...column.text && { column }
		};
	}));
}
const COLUMN_ARGUMENTS = [...require_core.words("combination_of_columns column_list column_A column_B compare_columns group_by_columns")];
const CONDITION_ARGUMENTS = [
	"where",
	"row_condition",
	"expression"
];
const originsIn = (relation, { text = "" }) => require_statement.originsNamed(relation, text.replace(/^["`]|["`]$/g, ""));
function addTestUses(entry, relation, list, model) {
	const lineOf = ({ file, line }) => ({
		file,
		line,
		...model && { model }
	});
	const originsOf = (column) => originsIn(relation, column);
	const addCondition = (condition, at) => {
		const sql = `select 1 from t where ${condition}`;
		require_statement.followQuery({
			sql,
			list,
			lineAt: () => lineOf(at),
			table: ([name]) => name === "t" ? relation : void 0
		});
	};
	if (entry.get("config").get("contract").get("enforced").text === "true") for (const column of entry.get("columns").items) list.add(originsOf(column.get("name")), lineOf(column));
	for (const { column, argument } of testsOf(entry)) {
		const columns = [...column ? [column] : [], ...COLUMN_ARGUMENTS.flatMap((name) => argument(name).items)];
		for (const each of columns) if (/\(|\|\|/.test(each.text ?? "")) addCondition(each.text ?? "", each);
		else list.add(originsOf(each), lineOf(each));
		for (const name of CONDITION_ARGUMENTS) {
			const { text } = argument(name);
			if (text) addCondition(name === "expression" && column ? `1 ${text}` : text, argument(name));
		}
	}
}
// src/impact/dbt/graph.ts
const CALL$1 = /\b(ref|source)\s*\(/g;
const PLAIN_CALL = /\b(ref|source)\s*\(\s*["']([^"'{]+)["']\s*(?:,\s*["']([^"'{]+)["']\s*)?,?\s*\)/g;
const VERSIONED = /_v(\d+)$/;
const TABLE_NAME = /\b(?:from|join)\s+(?:[\w"`-]+\.){0,2}["`]?(\w+)/gi;
const READS_FILE = /\.(?:csv|tsv|parquet|json|jsonl|ndjson|xlsx|avro)\b|\bread_\w+\s*\(|_scan\s*\(/i;
function plainReferences(text) {
	return Array.from(text.matchAll(PLAIN_CALL), ({ 1: call, 2: first = "", 3: second, index }) => ({
		key: call === "source" ? `${first}.${second}` : second ?? first,
		offset: index
	}));
}
const wordsOf = (text) => text.match(/\w+/g) ?? [];
function namesLeadingTo(test, { project }) {
	const variables = project.packages.flatMap(({ settings }) => settings.get("vars").pairs()).flatMap((pair) => [pair, ...pair[1].pairs()]).map(([name, value]) => [name, value.items.map(({ text }) => text).join()]);
	const users = new Map();
	const leading = new Set();
	for (const [full, text] of [...project.macros, ...variables]) {
		const name = full.replace(/^\w+\.|^[a-z]+__/, "");
		if (name === "ref" || name === "source") continue;
		if (test(text)) leading.add(name);
		for (const word of new Set(wordsOf(text))) require_core.obtain(users, word, () => []).push(name);
	}
	for (const name of leading) for (const user of users.get(name) ?? []) leading.add(user);
	return leading;
}
var Graph = class {
	compiler;
	readingFiles = new Set();
	bareSeeds = new Map();
	models = new Map();
	latest = new Map();
	enabled = new Map();
	keys = new Map();
	readers = new Map();
	compiled = new Map();
	constructor(compiler, codebase, inputs) {
		this.compiler = compiler;
		const { nodes } = compiler.project;
		const mayReadFile = (text) => READS_FILE.test(text) && codebase.mentionsTarget(text);
		const reading = namesLeadingTo((text) => READS_FILE.test(text) || codebase.mentionsTarget(text), compiler);
		const usesAny = (names, text) => names.size > 0 && (text.match(/\{[{%][\s\S]*?(?:[%}]\}|$)/g) ?? []).flatMap(wordsOf).some((word) => names.has(word));
		for (const node of nodes) {
			if (!node.file.endsWith(".sql")) continue;
			if (mayReadFile(node.text) || usesAny(reading, node.text) && this.compile(node).some(({ sql }) => mayReadFile(sql))) this.readingFiles.add(node);
		}
		if (inputs.size === 0 && this.readingFiles.size === 0) return;
		for (const node of nodes.filter(({ isModel }) => isModel)) if (!this.models.has(node.name) || !this.isEnabled(this.models.get(node.name) ?? node)) this.models.set(node.name, node);
		const versionOf = (node) => Number(VERSIONED.exec(node?.name ?? "")?.[1] ?? 0);
		for (const [name, node] of this.models) {
			const plain = name.replace(VERSIONED, "");
			if (versionOf(node) > versionOf(this.latest.get(plain))) this.latest.set(plain, node);
		}
		const seeds = new Map([...inputs].map(([key, { table }]) => [table?.toLowerCase(), key]));
		const referring = namesLeadingTo((text) => text.search(CALL$1) >= 0, compiler);
		for (const node of nodes) {
			const text = require_project.withoutJinjaComments(node.text);
			const keys = plainReferences(text).map(({ key }) => key);
			if (node.file.endsWith(".sql") && (keys.length !== (text.match(CALL$1)?.length ?? 0) || usesAny(referring, text))) for (const { references } of this.compile(node)) for (const { key } of references) keys.push(key);
			for (const { 0: written, 1: table = "", index } of text.matchAll(TABLE_NAME)) {
				const key = seeds.get(table.toLowerCase());
				if (!key || keys.includes(key) || new RegExp(String.raw`\b${table}["\x60]?\s+as\s*\(`, "i").test(text)) continue;
				const line = text.slice(0, index + written.length).split("\n").length;
				require_core.obtain(this.bareSeeds, node, () => new Map()).set(table.toLowerCase(), {
					key,
					line
				});
				keys.push(key);
			}
			this.keys.set(node, new Set(keys));
			for (const parent of new Set(keys.map((key) => this.model(key) ?? key))) require_core.obtain(this.readers, parent, () => []).push(node);
		}
	}
	isEnabled(node) {
		return require_core.obtain(this.enabled, node, () => {
			const own = /\benabled\s*=\s*(\w+)/.exec(require_project.withoutJinjaComments(node.text))?.[1];
			const levels = own || !node.isModel ? [] : require_project.settingsFor(this.compiler.project, node.package, "models", node.file);
			return (own ?? require_project.settingIn(levels, "enabled")?.text)?.toLowerCase() !== "false";
		});
	}
	model(key) {
		return this.models.get(key) ?? this.models.get(key.replace(VERSIONED, "")) ?? this.latest.get(key);
	}
	keysOf(node) {
		return [...this.keys.get(node) ?? []];
	}
	readersOf(parent) {
		return (this.readers.get(parent) ?? []).filter((node) => this.isEnabled(node));
	}
	compile(node) {
		return require_core.obtain(this.compiled, node, () => this.compiler.compile(node.text, node.package));
	}
	take(node, columnsOf) {
		const earlier = this.compiled.get(node);
		this.compiled.delete(node);
		const isFinal = earlier?.every(({ references }) => references.every((reference) => !reference.isListed));
		return earlier && isFinal ? earlier : this.compiler.compile(node.text, node.package, columnsOf);
	}
};
// src/impact/dbt/jinja/values.ts
var Unknown = class {
	text;
	constructor(text = require_parser.HOLE) {
		this.text = text;
	}
};
var Printable = class extends Map {
	text = "";
};
const UNKNOWN_VALUE = new Unknown();
const TUPLES = new WeakSet();
const isListed = (value) => typeof value === "string" && value.includes("");
const unlisted = (text) => text.replaceAll("", "");
var LimitError = class extends Error {};
const MAX_SIZE = 2e6;
var Budget = class {
	steps;
	constructor(steps) {
		this.steps = steps;
	}
	spend(size = 0) {
		this.steps -= 1 + size / 16;
		if (this.steps < 0 || size > MAX_SIZE) throw new LimitError("The template is too costly to render.");
	}
};
const sizeOf = (value) => typeof value === "string" || Array.isArray(value) ? value.length : value instanceof Map ? value.size : 0;
function textOf(value, budget, quoted = false) {
	budget.spend(sizeOf(value));
	const inner = (item) => textOf(item, budget, true);
	if (typeof value === "string") return quoted ? `'${value}'` : value;
	if (value instanceof Unknown || value instanceof Printable) return value.text;
	if (Array.isArray(value) && TUPLES.has(value)) return `(${value.map(inner).join(", ")})`;
	if (Array.isArray(value)) return `[${value.map(inner).join(", ")}]`;
	if (value instanceof Map) return `{${Array.from(value, (pair) => pair.map(inner).join(": ")).join(", ")}}`;
	if (typeof value === "boolean") return value ? "True" : "False";
	return value === null ? "None" : typeof value === "number" ? String(value) : "";
}
const isTrue = (value) => Array.isArray(value) || value instanceof Map ? sizeOf(value) > 0 : Boolean(value);
function itemsOf(value) {
	if (value instanceof Unknown) return [UNKNOWN_VALUE];
	if (Array.isArray(value)) return value;
	return value instanceof Map ? [...value.keys()] : typeof value === "string" ? [...value] : [];
}
function memberOf(value, key) {
	if (value instanceof Unknown || key instanceof Unknown || value === void 0) return UNKNOWN_VALUE;
	if (value instanceof Map) return value.get(typeof key === "string" ? unlisted(key) : key);
	return typeof key === "number" && (typeof value === "string" || Array.isArray(value)) ? value.at(key) : void 0;
}
function areEqual(a, b, budget) {
	if (typeof a === "string" && typeof b === "string") return unlisted(a) === unlisted(b);
	return a === b || Array.isArray(a) && Array.isArray(b) && textOf(a, budget) === textOf(b, budget);
}
function fromData(data) {
	if (Array.isArray(data)) return data.map(fromData);
	if (typeof data !== "object" || data === null) return data;
	return new Map(Object.entries(data).map(([key, item]) => [key, fromData(item)]));
}
// src/impact/dbt/jinja/builtins.ts
const isUnknown = (value) => value instanceof Unknown || typeof value === "string" && value.includes("__unknown__");
function passes(test, value, budget, other) {
	if (test === "defined" || test === "undefined") return value !== void 0 === (test === "defined");
	if (value instanceof Unknown) return UNKNOWN_VALUE;
	if (/^(?:eq|equalto|sameas|ne|in|[=!<>]=|[<>])$/.test(test)) return operate(test === "ne" ? "!=" : /^[es]/.test(test) ? "==" : test, value, other, budget);
	const isSequence = typeof value === "string" || Array.isArray(value) || value instanceof Map;
	return new Map([
		["none", value === null],
		["true", value === true],
		["false", value === false],
		["boolean", typeof value === "boolean"],
		["string", typeof value === "string"],
		["number", typeof value === "number"],
		["integer", Number.isInteger(value)],
		["odd", typeof value === "number" && value % 2 !== 0],
		["even", typeof value === "number" && value % 2 === 0],
		["mapping", value instanceof Map],
		["iterable", isSequence],
		["sequence", isSequence]
	]).get(test.toLowerCase()) ?? UNKNOWN_VALUE;
}
const ARITHMETIC = new Map([
	["+", (a, b) => a + b],
	["-", (a, b) => a - b],
	["*", (a, b) => a * b],
	["/", (a, b) => a / b],
	["//", (a, b) => Math.floor(a / b)],
	["%", (a, b) => a % b],
	["**", (a, b) => a ** b],
	["<", (a, b) => a < b],
	[">", (a, b) => a > b],
	["<=", (a, b) => a <= b],
	[">=", (a, b) => a >= b]
]);
function formatted(pattern, hole, args, named, budget) {
	let next = 0;
	return pattern.replace(hole, (_, name) => textOf(named.get(name) ?? args[/^\d/.test(name) ? +name : next++], budget));
}
function operate(operator, left, right, budget) {
	budget.spend(sizeOf(left) + sizeOf(right));
	if (operator === "~" || operator === "+" && (typeof left === "string" || typeof right === "string")) return textOf(left, budget) + textOf(right, budget);
	if (operator === "+" && (Array.isArray(left) || Array.isArray(right))) return itemsOf(left).concat(itemsOf(right));
	if (operator === "%" && typeof left === "string") return formatted(left, /%()[sd]/g, [right].flat(), new Map(), budget);
	if (isUnknown(left) || right instanceof Unknown) return UNKNOWN_VALUE;
	if (operator === "==" || operator === "!=") return areEqual(left, right, budget) === (operator === "==");
	if (operator === "in") {
		if (typeof right === "string") return right.includes(textOf(left, budget));
		const items = itemsOf(right);
		if (!isListed(left) && items.some(isListed)) return UNKNOWN_VALUE;
		return items.some((item) => areEqual(item, left, budget)) || items.some(isUnknown) && UNKNOWN_VALUE;
	}
	const apply = typeof left === "number" && typeof right === "number" && ARITHMETIC.get(operator);
	return apply ? apply(left, right) : UNKNOWN_VALUE;
}
function joined(items, glue, budget) {
	const separator = textOf(glue, budget);
	budget.spend(items.length * separator.length);
	return items.map((item) => textOf(item, budget)).join(separator);
}
function stringMethod(text, name, args, named, budget) {
	const [first = "", second = ""] = args.slice(0, 2).map((arg) => textOf(arg, budget));
	switch (name) {
		case "lower": return text.toLowerCase();
		case "upper": return text.includes("__unknown__") ? text : text.toUpperCase();
		case "title":
		case "capitalize": return text.toLowerCase().replace(name === "title" ? /\b[a-z]/g : /^./, (letter) => letter.toUpperCase());
		case "strip":
		case "trim": return first ? UNKNOWN_VALUE : text.trim();
		case "replace": return joined(text.split(first), second, budget);
		case "split": return first ? text.split(first) : text.trim().split(/\s+/);
		case "startswith":
		case "endswith": {
			const ends = [args[0]].flat().map((end) => textOf(end, budget));
			return isUnknown(text) ? UNKNOWN_VALUE : ends.some((end) => unlisted(text)[name[0] === "s" ? "startsWith" : "endsWith"](end));
		}
		case "join": return joined(itemsOf(args[0]), text, budget);
		case "format": return formatted(text, /\{(\w*)(?::[^{}]{0,20})?\}/g, args, named, budget);
		default: return UNKNOWN_VALUE;
	}
}
function callMethod(self, name, args, named, budget) {
	const [first, second] = args;
	if (name !== "append" && name !== "get") budget.spend(sizeOf(self) + sizeOf(first));
	if (typeof self === "string") return stringMethod(self, name, args, named, budget);
	if (Array.isArray(self)) {
		if (name === "append") self.push(first);
		else if (name === "extend") for (const item of [...itemsOf(first)]) self.push(item);
		else if (name === "insert") self.splice(Number(first), 0, second);
		else if (name === "remove") self.splice(self.indexOf(first), self.includes(first) ? 1 : 0);
		else if (name === "pop") return self.splice(typeof first === "number" ? first : -1, 1)[0];
		else return name === "copy" ? [...self] : name === "index" ? self.indexOf(first) : UNKNOWN_VALUE;
		return "";
	}
	if (!(self instanceof Map)) return UNKNOWN_VALUE;
	if (name === "get") return isUnknown(first) ? UNKNOWN_VALUE : self.has(first) ? self.get(first) : second ?? null;
	if (name === "items") return [...self];
	if (name === "keys" || name === "values") return [...self[name]()];
	if (name !== "update") return name === "copy" ? new Map(self) : UNKNOWN_VALUE;
	for (const [key, value] of [...first instanceof Map ? first : [], ...named]) self.set(key, value);
	return "";
}
function applyFilter(name, value, args, named, budget) {
	budget.spend(sizeOf(value));
	const [first, second, third] = args;
	if (name === "default" || name === "d") return value === void 0 || isTrue(second) && !isTrue(value) ? first : value;
	if (value instanceof Unknown || /^(?:safe|indent|as_text|as_native)$/.test(name)) return value;
	const items = () => itemsOf(value);
	switch (name) {
		case "string": return textOf(value, budget);
		case "int":
		case "float":
		case "as_number": return (name === "int" ? Math.trunc : Number)(Number(textOf(value, budget))) || 0;
		case "as_bool": return typeof value === "string" ? /^true$/i.test(value.trim()) : value;
		case "length":
		case "count": return items().some(isUnknown) ? UNKNOWN_VALUE : sizeOf(value);
		case "list":
		case "sort": return [...items()];
		case "unique": return [...new Set(items())];
		case "reverse": return items().toReversed();
		case "first":
		case "last": return items().at(name === "first" ? 0 : -1);
		case "items":
		case "dictsort": return value instanceof Map ? [...value] : [];
		case "join": return joined(items(), first, budget);
		case "format": return operate("%", value, args, budget);
		case "map": return items().map((item) => named.has("attribute") ? memberOf(item, named.get("attribute")) : applyFilter(textOf(first, budget), item, args.slice(1), named, budget));
		case "select":
		case "reject":
		case "selectattr":
		case "rejectattr": {
			const [test, other] = name.endsWith("attr") ? [second, third] : [first, second];
			return items().filter((item) => {
				const subject = name.endsWith("attr") ? memberOf(item, first) : item;
				const result = typeof test === "string" ? passes(test, subject, budget, other) : subject;
				return result instanceof Unknown || isTrue(result) === name.startsWith("select");
			});
		}
		default: return stringMethod(textOf(value, budget), name, args, named, budget);
	}
}
function callFunction(name, args, named, budget) {
	if (name === "namespace" || name === "dict") return new Map(named);
	if (name === "zip") {
		budget.spend(sizeOf(args[0]) * args.length);
		const lists = args.map(itemsOf);
		return itemsOf(args[0]).map((_, at) => lists.map((list) => list[at]));
	}
	if (name !== "range" || !args.every((arg) => typeof arg === "number")) return UNKNOWN_VALUE;
	const [start = 0, stop = 0, step = 1] = args.length === 1 ? [0, ...args] : args;
	const length = Math.max(0, Math.ceil((stop - start) / step)) || 0;
	budget.spend(length);
	return Array.from({ length }, (_, at) => start + at * step);
}
// src/impact/dbt/jinja/expressions.ts
var Variables = class extends Map {
	outer;
	constructor(outer) {
		super();
		this.outer = outer;
	}
	holder(name) {
		return this.has(name) ? this : this.outer?.holder(name);
	}
};
const CONSTANTS = new Map([
	["true", true],
	["false", false],
	["none", null]
]);
var Evaluator = class {
	host;
	guesses = 0;
	constructor(host) {
		this.host = host;
	}
	holds(value) {
		if (!(value instanceof Unknown)) return isTrue(value);
		this.guesses++;
		return this.host.assumes;
	}
	evaluate(node, variables) {
		const { budget } = this.host;
		budget.spend();
		const of = (inner) => this.evaluate(inner, variables);
		switch (node.type) {
			case "StringLiteral":
			case "IntegerLiteral":
			case "FloatLiteral": return node.value;
			case "ArrayLiteral":
			case "TupleLiteral": {
				const items = node.value.map(of);
				if (node.type === "TupleLiteral") TUPLES.add(items);
				return items;
			}
			case "ObjectLiteral": return new Map(Array.from(node.value, ([key, value]) => [of(key), of(value)]));
			case "Identifier": {
				const holder = variables.holder(node.value);
				if (holder) return holder.get(node.value);
				const constant = CONSTANTS.get(node.value.toLowerCase());
				return constant === void 0 ? this.host.global(node.value) : constant;
			}
			case "MemberExpression": {
				const { property } = node;
				const global = this.host.global(this.globalName(node, variables));
				if (global !== void 0) return global;
				const object = of(node.object);
				if (property.type !== "SliceExpression") return memberOf(object, !node.computed && property.type === "Identifier" ? property.value : of(property));
				const ends = [property.start, property.stop].map((end) => end ? of(end) : void 0);
				const isKnown = !property.step && ends.every((end) => end === void 0 || typeof end === "number");
				budget.spend(sizeOf(object));
				return isKnown && (typeof object === "string" || Array.isArray(object)) ? object.slice(...ends) : UNKNOWN_VALUE;
			}
			case "CallExpression": return this.call(node, variables);
			case "FilterExpression": {
				const { filter } = node;
				const name = filter.type === "Identifier" ? filter.value : this.globalName(filter.callee, new Variables());
				const [args, named] = this.argumentsOf(filter.type === "Identifier" ? [] : filter.args, variables);
				return applyFilter(name, of(node.operand), args, named, budget);
			}
			case "TestExpression": {
				const result = passes(node.test.value, of(node.operand), budget);
				return node.negate ? !this.holds(result) : result;
			}
			case "UnaryExpression":
				if (node.operator.value === "not") return !this.holds(of(node.argument));
				return operate(node.operator.value, 0, of(node.argument), budget);
			case "BinaryExpression": {
				const operator = node.operator.value;
				const left = of(node.left);
				if (operator === "and" || operator === "or") return this.holds(left) === (operator === "or") ? left : of(node.right);
				const opposite = operator === "not in" ? "in" : operator === "!=" ? "==" : void 0;
				const result = operate(opposite ?? operator, left, of(node.right), budget);
				return opposite ? !this.holds(result) : result;
			}
			case "SelectExpression": return this.holds(of(node.test)) ? of(node.lhs) : "";
			case "Ternary": return of(this.holds(of(node.condition)) ? node.trueExpr : node.falseExpr);
			default: return UNKNOWN_VALUE;
		}
	}
	globalName(node, variables) {
		if (node.type === "Identifier") return variables.holder(node.value) ? "" : node.value;
		if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier") return "";
		const object = this.globalName(node.object, variables);
		return object && `${object}.${node.property.value}`;
	}
	argumentsOf(nodes, variables) {
		let args = [];
		const named = new Map();
		for (const node of nodes) if (node.type === "KeywordArgumentExpression") named.set(node.key.value, this.evaluate(node.value, variables));
		else if (node.type === "SpreadExpression") args = args.concat(itemsOf(this.evaluate(node.argument, variables)));
		else if (node.type === "KeywordSpreadExpression") {
			const all = this.evaluate(node.argument, variables);
			for (const [key, value] of all instanceof Map ? all : []) named.set(textOf(key, this.host.budget), value);
		} else args.push(this.evaluate(node, variables));
		return [args, named];
	}
	call({ callee, args: nodes }, variables, caller) {
		const [args, named] = this.argumentsOf(nodes, variables);
		if (caller) named.set("caller", caller);
		const name = this.globalName(callee, variables);
		let target = this.host.global(name);
		if (target === void 0 && callee.type === "MemberExpression" && callee.property.type === "Identifier") {
			const self = this.evaluate(callee.object, variables);
			target = memberOf(self, callee.computed ? this.evaluate(callee.property, variables) : callee.property.value);
			if (typeof target !== "function" && self !== void 0 && !(self instanceof Unknown)) return callMethod(self, callee.property.value, args, named, this.host.budget);
		} else target ??= this.evaluate(callee, variables);
		if (typeof target === "function") return target(args, named);
		const result = callFunction(name, args, named, this.host.budget);
		return result instanceof Unknown ? this.host.unknownCall([...args, ...named.values()]) : result;
	}
};
// src/impact/dbt/jinja/render.ts
var Return = class {
	value;
	constructor(value) {
		this.value = value;
	}
};
const MAX_DEPTH = 40;
var Renderer = class extends Evaluator {
	span = {
		line: 1,
		source: "",
		isText: false
	};
	visited = new Set();
	spans = [];
	blocks = new Map();
	depth = 0;
	guessedBlocks = 0;
	render({ body, spans }) {
		const output = {
			text: "",
			marks: []
		};
		this.spans = spans;
		this.run(body, new Variables(), output);
		return output;
	}
	macro({ args: parameters, body }, closure) {
		return (args, named) => {
			if (this.depth >= MAX_DEPTH) throw new LimitError("Macros call each other too deeply.");
			const variables = new Variables(closure);
			const rest = new Map(named);
			for (const [at, parameter] of parameters.entries()) {
				const preset = parameter.type === "KeywordArgumentExpression" ? parameter : void 0;
				const name = preset?.key.value ?? (parameter.type === "Identifier" ? parameter.value : "");
				const given = at < args.length ? args[at] : named.get(name);
				variables.set(name, given === void 0 && preset ? this.evaluate(preset.value, variables) : given);
				rest.delete(name);
			}
			variables.set("varargs", args.slice(parameters.length)).set("kwargs", rest).set("caller", named.get("caller"));
			this.depth++;
			try {
				return this.captured(body, variables);
			} catch (thrown) {
				if (thrown instanceof Return) return thrown.value;
				throw thrown;
			} finally {
				this.depth--;
			}
		};
	}
	captured(body, variables) {
		const output = this.depth === 0 ? {
			text: "",
			marks: []
		} : { text: "" };
		this.run(body, variables, output);
		const text = output.text.trim();
		const skipped = output.text.indexOf(text);
		if (output.marks && text.length > 8) this.blocks.set(text, output.marks.map((mark) => ({
			...mark,
			offset: mark.offset - skipped
		})));
		return output.text;
	}
	assign(target, value, variables) {
		if (target.type === "Identifier") variables.set(target.value, value);
		else if (target.type === "TupleLiteral") for (const [at, item] of target.value.entries()) this.assign(item, memberOf(value, at), variables);
		else if (target.type === "MemberExpression" && target.property.type === "Identifier") {
			const object = this.evaluate(target.object, variables);
			if (object instanceof Map) object.set(target.property.value, value);
		}
	}
	loop({ loopvar, iterable, body, defaultBlock }, outer, output) {
		const filter = iterable.type === "SelectExpression" ? iterable : void 0;
		const scopeFor = (item) => {
			this.host.budget.spend();
			const variables = new Variables(outer);
			this.assign(loopvar, item, variables);
			return variables;
		};
		const all = itemsOf(this.evaluate(filter?.lhs ?? iterable, outer));
		this.host.budget.spend(all.length);
		const items = all.filter((item) => !filter || this.holds(this.evaluate(filter.test, scopeFor(item))));
		if (items.length === 0) this.run(defaultBlock, outer, output);
		for (const [at, item] of items.entries()) {
			const { length } = items;
			const loop = {
				index: at + 1,
				index0: at,
				revindex: length - at,
				first: at === 0,
				last: at === length - 1,
				length
			};
			const near = {
				previtem: items[at - 1],
				nextitem: items[at + 1]
			};
			const variables = scopeFor(item).set("loop", new Map(Object.entries({
				...loop,
				...near
			})));
			if (this.run(body, variables, output) === "Break") break;
		}
	}
	marksOf(text, isGuess = false) {
		const own = {
			offset: 0,
			span: this.span,
			isGuess
		};
		const marks = [own];
		for (const [block, inner] of this.span.isText ? [] : [...this.blocks].reverse()) {
			this.host.budget.spend(text.length);
			const start = text.indexOf(block, marks.at(-1)?.offset);
			if (start < 0) continue;
			for (const mark of inner.filter(({ offset }) => offset < block.length)) {
				const offset = Math.max(mark.offset, 0);
				const skipped = (mark.skipped ?? 0) + offset - mark.offset;
				marks.push({
					span: mark.span,
					offset: start + offset,
					skipped,
					isGuess: isGuess || mark.isGuess
				});
			}
			marks.push({
				...own,
				offset: start + block.length
			});
		}
		return marks;
	}
	write(value, output, isGuess) {
		const text = textOf(value, this.host.budget);
		for (const mark of output.marks ? this.marksOf(text, isGuess || this.guessedBlocks > 0) : []) output.marks?.push({
			...mark,
			offset: output.text.length + mark.offset
		});
		output.text += text;
	}
	run(body, variables, output) {
		for (const node of body) {
			const guesses = this.guesses;
			this.host.budget.spend();
			if (node.type === "Comment") {
				if (this.depth > 0) continue;
				this.span = this.spans[Number(node.value)] ?? this.span;
				this.visited.add(this.span);
			} else if (node.type === "Break" || node.type === "Continue") return node.type;
			else if (node.type === "If") {
				const branch = this.holds(this.evaluate(node.test, variables)) ? node.body : node.alternate;
				const guessed = Number(this.depth === 0 && this.guesses > guesses);
				this.guessedBlocks += guessed;
				const jump = this.run(branch, variables, output);
				this.guessedBlocks -= guessed;
				if (jump) return jump;
			} else if (node.type === "For") this.loop(node, variables, output);
			else if (node.type === "Macro") variables.set(node.name.value, this.macro(node, variables));
			else if (node.type === "FilterStatement") this.run(node.body, variables, output);
			else if (node.type === "Set") {
				const value = node.value ? this.evaluate(node.value, variables) : this.captured(node.body, variables);
				this.assign(node.assignee, value, variables);
			} else {
				const value = node.type === "CallStatement" ? this.call(node.call, variables, this.macro({
					args: [],
					body: node.body
				}, variables)) : this.evaluate(node, variables);
				this.write(value, output, this.guesses > guesses);
			}
		}
	}
};
// src/impact/dbt/known-macros.ts
const CALL = "f({{ (varargs + kwargs.values()) | join(', ') }})";
const KEY = "f({{ field_list if field_list is string else field_list | join(', ') }} {{ ', ' ~ varargs | join(', ') if varargs }})";
const MACROS = {
	"generate_surrogate_key(field_list)": KEY,
	"surrogate_key(field_list)": KEY,
	"safe_add(field_list)": KEY,
	"safe_subtract(field_list)": KEY,
	"concat(fields)": "f({{ fields | join(', ') }})",
	"cast(field, type)": "cast({{ field }} as text)",
	"safe_cast(field, type)": "f({{ field }})",
	"dateadd(datepart, interval, from_date_or_timestamp)": "f({{ interval }}, {{ from_date_or_timestamp }})",
	"datediff(first_date, second_date, datepart)": "f({{ first_date }}, {{ second_date }})",
	"date_trunc(datepart, date)": "f({{ date }})",
	"last_day(date, datepart)": "f({{ date }})",
	"listagg(measure, delimiter_text, order_by_clause, limit_num)": "f({{ measure }} {{ order_by_clause or '' }})",
	"string_literal(value)": "'{{ value }}'",
	"escape_single_quotes(value)": `{{ value | replace("'", "''") }}`,
	"slugify(text)": "{{ text | lower | replace(' ', '_') | replace('-', '_') }}",
	"except()": "except",
	"intersect()": "intersect",
	"group_by(n)": "group by 1",
	"get_url_parameter(field, url_parameter)": "f({{ field }})",
	"haversine_distance(lat1, lon1, lat2, lon2, unit)": "f({{ lat1 }}, {{ lon1 }}, {{ lat2 }}, {{ lon2 }})",
	"date_spine(datepart, start_date, end_date)": "select f({{ start_date }}, {{ end_date }}) as date_{{ datepart }}",
	"generate_series(upper_bound)": "select 1 as generated_number",
	"star(from, relation_alias='', except=[], prefix='', suffix='')": `${require_statement.STAR_FUNCTION}('{{ relation_alias or '' }}', '{{ prefix }}', '{{ suffix }}'{% for name in except %}, '{{ name }}'{% endfor %})`,
	"union_relations(relations, column_override, include=[], exclude=[])": `{% for relation in relations %}
    select {{ dbt_utils.star(relation, except=exclude) }} from {{ relation }} {{ 'union all by name' if not loop.last }}
    {% endfor %}`,
	"deduplicate(relation, partition_by, order_by)": "select * from {{ relation }} qualify f() over (partition by {{ partition_by }} order by {{ order_by }}) = 1",
	"unpivot(relation, cast_to, exclude=[])": `select {% for name in exclude or [] %}{{ name }}, {% endfor %}${require_parser.HOLE} from {{ relation }}`,
	"pivot(column, values, alias, agg, cmp='=', prefix='', suffix='', then_value=1, else_value=0)": `{% for value in values %}
    f({{ column }} {{ cmp }} '{{ dbt.escape_single_quotes(value) }}', {{ then_value }}, {{ else_value }}) as ${require_parser.HOLE}{{ ',' if not loop.last }}
    {% endfor %}`,
	"get_column_values(table, column)": "{{ return(run_query('select ' ~ column ~ ' from ' ~ table ~ ' where ' ~ kwargs.get('where', 'true'))) }}",
	"get_single_value(query)": "{{ return(run_query(query)) }}",
	"get_query_results_as_dict(query)": "{{ return(run_query(query)) }}",
	"statement()": "{% do run_query(caller()) %}"
};
const CALLS = `any_value array_append array_concat bool_or cast_bool_to_text current_timestamp current_timestamp_backcompat
  current_timestamp_in_utc get_url_host get_url_path hash length position replace right safe_divide split_part
  width_bucket`;
const KNOWN_MACROS = new Map([
	...Object.entries(MACROS),
	...CALLS.split(/\s+/).map((name) => [`${name}()`, CALL]),
	..."string int bigint float numeric boolean timestamp".split(" ").map((type) => [`type_${type}()`, "text"])
].map(([head = "", body]) => [head.slice(0, head.indexOf("(")), `{% macro ${head} %}${body}{% endmacro %}`]));
// src/impact/dbt/context.ts
const PRINTS_NOTHING = /^(?:log|print|exceptions\.\w+|set_sql_header)$/;
const referenceIndex = (table) => Number(/^__ref(\d+)__$/i.exec(table[0] ?? "")?.[1] ?? -1);
var Context = class {
	library;
	owner;
	budget;
	assumes;
	columnsOf;
	renderer = new Renderer(this);
	found = {
		references: [],
		queries: [],
		config: new Map()
	};
	varies = false;
	constructor(library, owner, budget, assumes, columnsOf) {
		this.library = library;
		this.owner = owner;
		this.budget = budget;
		this.assumes = assumes;
		this.columnsOf = columnsOf;
	}
	text(value) {
		return textOf(value, this.budget);
	}
	either(first, second) {
		this.varies = true;
		return this.assumes ? first : second;
	}
	relation(key, name) {
		const relation = new Printable([
			["identifier", name],
			["table", name],
			["name", name],
			["schema", `__ref${this.found.references.length}__`],
			["database", UNKNOWN_VALUE]
		]);
		relation.text = `${relation.get("schema")}.${name.replace(/^(?=\d)|\W/g, "_")}`;
		for (const method of [
			"include",
			"quote",
			"render",
			"incorporate"
		]) relation.set(method, () => relation);
		this.found.references.push({
			key,
			span: this.renderer.span
		});
		return relation;
	}
	referenceOf(value) {
		return value instanceof Printable ? this.found.references[referenceIndex(value.text.split("."))] : void 0;
	}
	columnNames(relation) {
		const reference = this.referenceOf(relation);
		if (reference) reference.isListed = true;
		const known = reference && this.columnsOf?.(reference.key);
		this.budget.spend(known?.columns.length);
		return known?.columns.map(({ name }) => name + "").concat(known.open ? require_parser.HOLE : []);
	}
	variable(name, fallback) {
		const value = this.library.variable(name, this.owner);
		if (value === void 0) return fallback === void 0 ? UNKNOWN_VALUE : fallback;
		const template = typeof value === "string" && value.includes("{{") ? this.library.parsed(value) : void 0;
		return template ? this.renderer.macro({
			args: [],
			body: template.body
		})([], new Map()) : value;
	}
	macro(source) {
		const macro = source && this.library.parsed(source)?.body.find((node) => node.type === "Macro");
		return macro ? this.renderer.macro(macro) : void 0;
	}
	functions = {
		ref: (args, named) => {
			const version = named.get("v") ?? named.get("version");
			const name = this.text(args.at(-1));
			return this.relation(version === void 0 ? name : `${name}_v${this.text(version)}`, name);
		},
		source: (args, named) => {
			const table = this.text(args[1] ?? named.get("table_name"));
			return this.relation(`${this.text(args[0] ?? named.get("source_name"))}.${table}`, table);
		},
		var: (args, named) => this.variable(this.text(args[0]), args.length > 1 ? args[1] : named.get("default")),
		env_var: (args) => args[1] ?? UNKNOWN_VALUE,
		config: (_, named) => {
			for (const [key, value] of named) this.found.config.set(key, value);
			return "";
		},
		is_incremental: () => this.either(true, false),
		return: ([value]) => {
			throw new Return(value);
		},
		run_query: ([sql]) => {
			const text = this.text(sql);
			this.found.queries.push({
				sql: text,
				marks: this.renderer.marksOf(text)
			});
			return UNKNOWN_VALUE;
		},
		"adapter.get_columns_in_relation": (args, named) => this.columnNames(args[0] ?? named.get("relation"))?.map((name) => {
			const quoted = this.functions["adapter.quote"]?.([name], named);
			const types = ["dtype", "data_type"].map((key) => [key, UNKNOWN_VALUE]);
			return new Map([
				["name", name],
				["column", name],
				["quoted", quoted],
				...types
			]);
		}) ?? UNKNOWN_VALUE,
		"dbt_utils.get_filtered_columns_in_relation": (args, named) => {
			const omitted = itemsOf(args[1] ?? named.get("except")).map((name) => this.text(name).toLowerCase() + "");
			return this.columnNames(args[0] ?? named.get("from"))?.filter((name) => !omitted.includes(this.text(name).toLowerCase())) ?? UNKNOWN_VALUE;
		},
		"adapter.quote": ([name]) => {
			const quote = /^(?:bigquery|databricks|spark)$/.test(this.library.warehouse) ? "`" : "\"";
			return quote + this.text(name) + quote;
		},
		"adapter.dispatch": ([name]) => {
			const [found] = [this.library.warehouse, "default"].flatMap((prefix) => this.library.project.macros.get(`${prefix}__${this.text(name)}`) ?? []);
			return this.macro(found ?? KNOWN_MACROS.get(this.text(name))) ?? UNKNOWN_VALUE;
		}
	};
	global(name) {
		if (name === "") return void 0;
		if (name === "execute") return true;
		if (name === "this") return UNKNOWN_VALUE;
		if (name === "target.type") return this.library.warehouse;
		if (name === "target.name") return this.either("dev", "prod");
		if (PRINTS_NOTHING.test(name)) return () => "";
		const builtin = name.replace(/^builtins\./, "");
		if (Object.hasOwn(this.functions, builtin)) return this.functions[builtin];
		const known = /^dbt(?:_utils)?\./.test(name) || /^(?:type_\w+|date\w+|statement|current_timestamp)$/.test(name);
		const own = this.library.project.macros;
		const source = own.get(`${this.owner.name}.${name}`) ?? own.get(name);
		return this.macro(source ?? (known ? KNOWN_MACROS.get(name.replace(/^\w+\./, "")) : void 0));
	}
	unknownCall(args) {
		const names = new Set();
		const passed = [];
		const pending = [...args];
		for (const value of pending) {
			this.budget.spend(typeof value === "string" ? value.length * 4 : 0);
			const reference = this.referenceOf(value);
			if (reference) passed.push(reference);
			else if (Array.isArray(value)) for (const item of value) pending.push(item);
			else if (value instanceof Map) for (const item of value.values()) pending.push(item);
			else if (typeof value === "string" && /^\w+\.\w+$/.test(value)) names.add(value);
			else if (typeof value === "string") for (const { text } of require_parser.namesIn(value)) names.add(text);
		}
		for (const reference of passed) reference.passedWith = [...names];
		const plain = [...names].filter((name) => /^[a-z_][\w.]*$/i.test(name) && !KEYWORD.test(name));
		return plain.length > 0 ? new Unknown(`${require_parser.HOLE}(${plain.join(", ")})`) : UNKNOWN_VALUE;
	}
};
const KEYWORD = /^(?:and|or|not|in|is|as|case|when|then|else|end|select|from|where|order|group|by|distinct|all|interval|with)$/i;
// node_modules/@huggingface/jinja/dist/index.js
var __defProp = Object.defineProperty;
var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, {
	enumerable: true,
	configurable: true,
	writable: true,
	value
}) : obj[key] = value;
var __publicField = (obj, key, value) => {
	__defNormalProp(obj, typeof key !== "symbol" ? key + "" : key, value);
	return value;
};
var TOKEN_TYPES = Object.freeze({
	Text: "Text",
	NumericLiteral: "NumericLiteral",
	StringLiteral: "StringLiteral",
	Identifier: "Identifier",
	Equals: "Equals",
	OpenParen: "OpenParen",
	CloseParen: "CloseParen",
	OpenStatement: "OpenStatement",
	CloseStatement: "CloseStatement",
	OpenExpression: "OpenExpression",
	CloseExpression: "CloseExpression",
	OpenSquareBracket: "OpenSquareBracket",
	CloseSquareBracket: "CloseSquareBracket",
	OpenCurlyBracket: "OpenCurlyBracket",
	CloseCurlyBracket: "CloseCurlyBracket",
	Comma: "Comma",
	Dot: "Dot",
	Colon: "Colon",
	Pipe: "Pipe",
	CallOperator: "CallOperator",
	AdditiveBinaryOperator: "AdditiveBinaryOperator",
	MultiplicativeBinaryOperator: "MultiplicativeBinaryOperator",
	ExponentiationBinaryOperator: "ExponentiationBinaryOperator",
	ComparisonBinaryOperator: "ComparisonBinaryOperator",
	UnaryOperator: "UnaryOperator",
	Comment: "Comment"
});
var Token = class {
	constructor(value, type) {
		this.value = value;
		this.type = type;
	}
};
function isWord(code) {
	return code >= 97 && code <= 122 || code >= 65 && code <= 90 || code >= 48 && code <= 57 || code === 95;
}
function isInteger(code) {
	return code >= 48 && code <= 57;
}
function isWhitespace(code) {
	if (code <= 32) return code === 32 || code >= 9 && code <= 13;
	return code > 127 && (code === 160 || code === 5760 || code >= 8192 && code <= 8202 || code === 8232 || code === 8233 || code === 8239 || code === 8287 || code === 12288 || code === 65279);
}
var ORDERED_MAPPING_TABLE = [
	["{%", TOKEN_TYPES.OpenStatement],
	["%}", TOKEN_TYPES.CloseStatement],
	["{{", TOKEN_TYPES.OpenExpression],
	["}}", TOKEN_TYPES.CloseExpression],
	["(", TOKEN_TYPES.OpenParen],
	[")", TOKEN_TYPES.CloseParen],
	["{", TOKEN_TYPES.OpenCurlyBracket],
	["}", TOKEN_TYPES.CloseCurlyBracket],
	["[", TOKEN_TYPES.OpenSquareBracket],
	["]", TOKEN_TYPES.CloseSquareBracket],
	[",", TOKEN_TYPES.Comma],
	[".", TOKEN_TYPES.Dot],
	[":", TOKEN_TYPES.Colon],
	["|", TOKEN_TYPES.Pipe],
	["<=", TOKEN_TYPES.ComparisonBinaryOperator],
	[">=", TOKEN_TYPES.ComparisonBinaryOperator],
	["==", TOKEN_TYPES.ComparisonBinaryOperator],
	["!=", TOKEN_TYPES.ComparisonBinaryOperator],
	["<", TOKEN_TYPES.ComparisonBinaryOperator],
	[">", TOKEN_TYPES.ComparisonBinaryOperator],
	["+", TOKEN_TYPES.AdditiveBinaryOperator],
	["-", TOKEN_TYPES.AdditiveBinaryOperator],
	["~", TOKEN_TYPES.AdditiveBinaryOperator],
	["**", TOKEN_TYPES.ExponentiationBinaryOperator],
	["*", TOKEN_TYPES.MultiplicativeBinaryOperator],
	["//", TOKEN_TYPES.MultiplicativeBinaryOperator],
	["/", TOKEN_TYPES.MultiplicativeBinaryOperator],
	["%", TOKEN_TYPES.MultiplicativeBinaryOperator],
	["=", TOKEN_TYPES.Equals]
];
var RULES_BY_FIRST_CHAR_CODE = [];
for (const rule of ORDERED_MAPPING_TABLE) (RULES_BY_FIRST_CHAR_CODE[rule[0].charCodeAt(0)] ??= []).push(rule);
var ESCAPE_CHARACTERS = new Map([
	["n", "\n"],
	["t", "	"],
	["r", "\r"],
	["b", "\b"],
	["f", "\f"],
	["v", "\v"],
	["'", "'"],
	["\"", "\""],
	["\\", "\\"]
]);
function preprocess(template, options = {}) {
	if (template.endsWith("\n")) template = template.slice(0, -1);
	if (options.lstrip_blocks) template = template.replace(/^[ \t]*({[#%-])/gm, "$1");
	if (options.trim_blocks) template = template.replace(/([#%-]})\n/g, "$1");
	let result = "";
	let lastIndex = 0;
	for (const match of template.matchAll(/{%(-?)\s*(?:end)?generation\s*(-?)%}(\s*)/gs)) {
		const [fullMatch, lstrip, rstrip, after] = match;
		let endIndex = match.index;
		while (lstrip && endIndex > lastIndex && isWhitespace(template.charCodeAt(endIndex - 1))) --endIndex;
		result += template.slice(lastIndex, endIndex) + (rstrip ? "" : after);
		lastIndex = match.index + fullMatch.length;
	}
	return result + template.slice(lastIndex);
}
function tokenize(source, options = {}) {
	const tokens = [];
	const src = preprocess(source, options);
	const length = src.length;
	let cursorPosition = 0;
	let curlyBracketDepth = 0;
	const names = new Map();
	const consumeWhile = (predicate) => {
		const start = cursorPosition;
		while (predicate(src.charCodeAt(cursorPosition))) if (++cursorPosition >= length) throw new SyntaxError("Unexpected end of input");
		return src.slice(start, cursorPosition);
	};
	const consumeString = (quote) => {
		let str = "";
		let start = cursorPosition;
		while (true) {
			if (cursorPosition >= length) throw new SyntaxError("Unexpected end of input");
			const char = src[cursorPosition];
			if (char === quote) break;
			++cursorPosition;
			if (char !== "\\") continue;
			str += src.slice(start, cursorPosition - 1);
			if (cursorPosition >= length) throw new SyntaxError("Unexpected end of input");
			const escaped = src[cursorPosition++];
			if (escaped === "x" || escaped === "u") {
				const hexLength = escaped === "x" ? 2 : 4;
				const hex = src.slice(cursorPosition, cursorPosition + hexLength);
				if (hex.length !== hexLength || /[^0-9a-f]/i.test(hex)) throw new SyntaxError(`Invalid hexadecimal escape sequence: \\${escaped}${hex}`);
				str += String.fromCharCode(parseInt(hex, 16));
				cursorPosition += hexLength;
			} else {
				const unescaped = ESCAPE_CHARACTERS.get(escaped);
				if (unescaped === void 0) throw new SyntaxError(`Unexpected escaped character: ${escaped}`);
				str += unescaped;
			}
			start = cursorPosition;
		}
		return str + src.slice(start, cursorPosition);
	};
	const stripTrailingWhitespace = () => {
		const lastToken = tokens.at(-1);
		if (lastToken && lastToken.type === TOKEN_TYPES.Text) {
			lastToken.value = lastToken.value.trimEnd();
			if (lastToken.value === "") tokens.pop();
		}
	};
	const skipLeadingWhitespace = () => {
		while (cursorPosition < length && isWhitespace(src.charCodeAt(cursorPosition))) ++cursorPosition;
	};
	main: while (cursorPosition < length) {
		const lastTokenType = tokens.at(-1)?.type;
		if (lastTokenType === void 0 || lastTokenType === TOKEN_TYPES.CloseStatement || lastTokenType === TOKEN_TYPES.CloseExpression || lastTokenType === TOKEN_TYPES.Comment) {
			let end = cursorPosition;
			while (true) {
				end = src.indexOf("{", end);
				if (end === -1) {
					end = length;
					break;
				}
				const next = src[end + 1];
				if (next === "%" || next === "{" || next === "#") break;
				++end;
			}
			if (end > cursorPosition) {
				tokens.push(new Token(src.slice(cursorPosition, end), TOKEN_TYPES.Text));
				cursorPosition = end;
				continue;
			}
		}
		if (src[cursorPosition] === "{") {
			const nextChar = src[cursorPosition + 1];
			if (nextChar === "#") {
				cursorPosition += 2;
				const stripBefore = src[cursorPosition] === "-";
				if (stripBefore) ++cursorPosition;
				const end = src.indexOf("#}", cursorPosition);
				if (end === -1) throw new SyntaxError("Missing end of comment tag");
				let comment = src.slice(cursorPosition, end);
				const stripAfter = comment.endsWith("-");
				if (stripAfter) comment = comment.slice(0, -1);
				if (stripBefore) stripTrailingWhitespace();
				tokens.push(new Token(comment, TOKEN_TYPES.Comment));
				cursorPosition = end + 2;
				if (stripAfter) skipLeadingWhitespace();
				continue;
			}
			if (src[cursorPosition + 2] === "-") {
				if (nextChar === "%") {
					stripTrailingWhitespace();
					tokens.push(new Token("{%", TOKEN_TYPES.OpenStatement));
					cursorPosition += 3;
					continue;
				}
				if (nextChar === "{") {
					stripTrailingWhitespace();
					tokens.push(new Token("{{", TOKEN_TYPES.OpenExpression));
					curlyBracketDepth = 0;
					cursorPosition += 3;
					continue;
				}
			}
		}
		consumeWhile(isWhitespace);
		const char = src[cursorPosition];
		if (char === "-" && src[cursorPosition + 2] === "}") {
			const nextChar = src[cursorPosition + 1];
			if (nextChar === "%") {
				tokens.push(new Token("%}", TOKEN_TYPES.CloseStatement));
				cursorPosition += 3;
				skipLeadingWhitespace();
				continue;
			}
			if (nextChar === "}") {
				tokens.push(new Token("}}", TOKEN_TYPES.CloseExpression));
				cursorPosition += 3;
				skipLeadingWhitespace();
				continue;
			}
		}
		if (char === "-" || char === "+") {
			if (lastTokenType === TOKEN_TYPES.Text || lastTokenType === void 0) throw new SyntaxError(`Unexpected character: ${char}`);
			switch (lastTokenType) {
				case TOKEN_TYPES.Identifier:
				case TOKEN_TYPES.NumericLiteral:
				case TOKEN_TYPES.StringLiteral:
				case TOKEN_TYPES.CloseParen:
				case TOKEN_TYPES.CloseSquareBracket: break;
				default: {
					++cursorPosition;
					let num = consumeWhile(isInteger);
					if (num.length > 0 && src[cursorPosition] === "." && isInteger(src.charCodeAt(cursorPosition + 1))) {
						++cursorPosition;
						const frac = consumeWhile(isInteger);
						num = `${num}.${frac}`;
					}
					tokens.push(new Token(`${char}${num}`, num.length > 0 ? TOKEN_TYPES.NumericLiteral : TOKEN_TYPES.UnaryOperator));
					continue;
				}
			}
		}
		const code = src.charCodeAt(cursorPosition);
		const rules = RULES_BY_FIRST_CHAR_CODE[code];
		if (rules !== void 0) for (const [seq, type] of rules) {
			if (seq === "}}" && curlyBracketDepth > 0) continue;
			if (src.startsWith(seq, cursorPosition)) {
				tokens.push(new Token(seq, type));
				if (type === TOKEN_TYPES.OpenExpression) curlyBracketDepth = 0;
				else if (type === TOKEN_TYPES.OpenCurlyBracket) ++curlyBracketDepth;
				else if (type === TOKEN_TYPES.CloseCurlyBracket) --curlyBracketDepth;
				cursorPosition += seq.length;
				continue main;
			}
		}
		if (char === "'" || char === "\"") {
			++cursorPosition;
			const str = consumeString(char);
			tokens.push(new Token(str, TOKEN_TYPES.StringLiteral));
			++cursorPosition;
			continue;
		}
		if (isInteger(code)) {
			let num = consumeWhile(isInteger);
			if (lastTokenType !== TOKEN_TYPES.Dot && src[cursorPosition] === "." && isInteger(src.charCodeAt(cursorPosition + 1))) {
				++cursorPosition;
				const frac = consumeWhile(isInteger);
				num = `${num}.${frac}`;
			}
			tokens.push(new Token(num, TOKEN_TYPES.NumericLiteral));
			continue;
		}
		if (isWord(code)) {
			let word = consumeWhile(isWord);
			const name = names.get(word);
			if (name === void 0) names.set(word, word);
			else word = name;
			tokens.push(new Token(word, TOKEN_TYPES.Identifier));
			continue;
		}
		throw new SyntaxError(`Unexpected character: ${char}`);
	}
	return tokens;
}
var Statement = class {
	type = "Statement";
};
var Program = class extends Statement {
	constructor(body) {
		super();
		this.body = body;
	}
	type = "Program";
};
var If = class extends Statement {
	constructor(test, body, alternate) {
		super();
		this.test = test;
		this.body = body;
		this.alternate = alternate;
	}
	type = "If";
};
var For = class extends Statement {
	constructor(loopvar, iterable, body, defaultBlock) {
		super();
		this.loopvar = loopvar;
		this.iterable = iterable;
		this.body = body;
		this.defaultBlock = defaultBlock;
	}
	type = "For";
};
var Break = class extends Statement {
	type = "Break";
};
var Continue = class extends Statement {
	type = "Continue";
};
var SetStatement = class extends Statement {
	constructor(assignee, value, body) {
		super();
		this.assignee = assignee;
		this.value = value;
		this.body = body;
	}
	type = "Set";
};
var Macro = class extends Statement {
	constructor(name, args, body) {
		super();
		this.name = name;
		this.args = args;
		this.body = body;
	}
	type = "Macro";
};
var Comment = class extends Statement {
	constructor(value) {
		super();
		this.value = value;
	}
	type = "Comment";
};
var Expression = class extends Statement {
	type = "Expression";
};
var MemberExpression = class extends Expression {
	constructor(object, property, computed) {
		super();
		this.object = object;
		this.property = property;
		this.computed = computed;
	}
	type = "MemberExpression";
};
var CallExpression = class extends Expression {
	constructor(callee, args) {
		super();
		this.callee = callee;
		this.args = args;
	}
	type = "CallExpression";
};
var Identifier = class extends Expression {
	constructor(value) {
		super();
		this.value = value;
	}
	type = "Identifier";
};
var Literal = class extends Expression {
	constructor(value) {
		super();
		this.value = value;
	}
	type = "Literal";
};
var IntegerLiteral = class extends Literal {
	type = "IntegerLiteral";
};
var FloatLiteral = class extends Literal {
	type = "FloatLiteral";
};
var StringLiteral = class extends Literal {
	type = "StringLiteral";
};
var ArrayLiteral = class extends Literal {
	type = "ArrayLiteral";
};
var TupleLiteral = class extends Literal {
	type = "TupleLiteral";
};
var ObjectLiteral = class extends Literal {
	type = "ObjectLiteral";
};
var BinaryExpression = class extends Expression {
	constructor(operator, left, right) {
		super();
		this.operator = operator;
		this.left = left;
		this.right = right;
	}
	type = "BinaryExpression";
};
var FilterExpression = class extends Expression {
	constructor(operand, filter) {
		super();
		this.operand = operand;
		this.filter = filter;
	}
	type = "FilterExpression";
};
var FilterStatement = class extends Statement {
	constructor(filter, body) {
		super();
		this.filter = filter;
		this.body = body;
	}
	type = "FilterStatement";
};
var SelectExpression = class extends Expression {
	constructor(lhs, test) {
		super();
		this.lhs = lhs;
		this.test = test;
	}
	type = "SelectExpression";
};
var TestExpression = class extends Expression {
	constructor(operand, negate, test) {
		super();
		this.operand = operand;
		this.negate = negate;
		this.test = test;
	}
	type = "TestExpression";
};
var UnaryExpression = class extends Expression {
	constructor(operator, argument) {
		super();
		this.operator = operator;
		this.argument = argument;
	}
	type = "UnaryExpression";
};
var SliceExpression = class extends Expression {
	constructor(start = void 0, stop = void 0, step = void 0) {
		super();
		this.start = start;
		this.stop = stop;
		this.step = step;
	}
	type = "SliceExpression";
};
var KeywordArgumentExpression = class extends Expression {
	constructor(key, value) {
		super();
		this.key = key;
		this.value = value;
	}
	type = "KeywordArgumentExpression";
};
var SpreadExpression = class extends Expression {
	constructor(argument) {
		super();
		this.argument = argument;
	}
	type = "SpreadExpression";
};
var KeywordSpreadExpression = class extends Expression {
	constructor(argument) {
		super();
		this.argument = argument;
	}
	type = "KeywordSpreadExpression";
};
var CallStatement = class extends Statement {
	constructor(call, callerArgs, body) {
		super();
		this.call = call;
		this.callerArgs = callerArgs;
		this.body = body;
	}
	type = "CallStatement";
};
var Ternary = class extends Expression {
	constructor(condition, trueExpr, falseExpr) {
		super();
		this.condition = condition;
		this.trueExpr = trueExpr;
		this.falseExpr = falseExpr;
	}
	type = "Ternary";
};
function parse(tokens) {
	const program = new Program([]);
	let current = 0;
	function expect(type, error) {
		const prev = tokens[current++];
		if (!prev || prev.type !== type) throw new Error(`Parser Error: ${error}. ${prev.type} !== ${type}.`);
		return prev;
	}
	function expectIdentifier(name) {
		if (!isIdentifier(name)) throw new SyntaxError(`Expected ${name}`);
		++current;
	}
	function parseAny() {
		switch (tokens[current].type) {
			case TOKEN_TYPES.Comment: return new Comment(tokens[current++].value);
			case TOKEN_TYPES.Text: return parseText();
			case TOKEN_TYPES.OpenStatement: return parseJinjaStatement();
			case TOKEN_TYPES.OpenExpression: return parseJinjaExpression();
			default: throw new SyntaxError(`Unexpected token type: ${tokens[current].type}`);
		}
	}
	function is(...types) {
		return current + types.length <= tokens.length && types.every((type, i) => type === tokens[current + i].type);
	}
	function isStatement(...names) {
		return tokens[current]?.type === TOKEN_TYPES.OpenStatement && tokens[current + 1]?.type === TOKEN_TYPES.Identifier && names.includes(tokens[current + 1]?.value);
	}
	function isIdentifier(...names) {
		return current + names.length <= tokens.length && names.every((name, i) => tokens[current + i].type === "Identifier" && name === tokens[current + i].value);
	}
	function parseText() {
		return new StringLiteral(expect(TOKEN_TYPES.Text, "Expected text token").value);
	}
	function parseJinjaStatement() {
		expect(TOKEN_TYPES.OpenStatement, "Expected opening statement token");
		if (tokens[current].type !== TOKEN_TYPES.Identifier) throw new SyntaxError(`Unknown statement, got ${tokens[current].type}`);
		const name = tokens[current].value;
		let result;
		switch (name) {
			case "set":
				++current;
				result = parseSetStatement();
				break;
			case "if":
				++current;
				result = parseIfStatement();
				expect(TOKEN_TYPES.OpenStatement, "Expected {% token");
				expectIdentifier("endif");
				expect(TOKEN_TYPES.CloseStatement, "Expected %} token");
				break;
			case "macro":
				++current;
				result = parseMacroStatement();
				expect(TOKEN_TYPES.OpenStatement, "Expected {% token");
				expectIdentifier("endmacro");
				expect(TOKEN_TYPES.CloseStatement, "Expected %} token");
				break;
			case "for":
				++current;
				result = parseForStatement();
				expect(TOKEN_TYPES.OpenStatement, "Expected {% token");
				expectIdentifier("endfor");
				expect(TOKEN_TYPES.CloseStatement, "Expected %} token");
				break;
			case "call": {
				++current;
				let callerArgs = null;
				if (is(TOKEN_TYPES.OpenParen)) callerArgs = parseArgs("parameters");
				const callee = parsePrimaryExpression();
				if (callee.type !== "Identifier") throw new SyntaxError(`Expected identifier following call statement`);
				const callArgs = parseArgs("call");
				expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
				const body = [];
				while (!isStatement("endcall")) body.push(parseAny());
				expect(TOKEN_TYPES.OpenStatement, "Expected '{%'");
				expectIdentifier("endcall");
				expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
				result = new CallStatement(new CallExpression(callee, callArgs), callerArgs, body);
				break;
			}
			case "break":
				++current;
				expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
				result = new Break();
				break;
			case "continue":
				++current;
				expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
				result = new Continue();
				break;
			case "filter": {
				++current;
				let filterNode = parsePrimaryExpression();
				if (filterNode instanceof Identifier && is(TOKEN_TYPES.OpenParen)) filterNode = parseCallExpression(filterNode);
				expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
				const filterBody = [];
				while (!isStatement("endfilter")) filterBody.push(parseAny());
				expect(TOKEN_TYPES.OpenStatement, "Expected '{%'");
				expectIdentifier("endfilter");
				expect(TOKEN_TYPES.CloseStatement, "Expected '%}'");
				result = new FilterStatement(filterNode, filterBody);
				break;
			}
			default: throw new SyntaxError(`Unknown statement type: ${name}`);
		}
		return result;
	}
	function parseJinjaExpression() {
		expect(TOKEN_TYPES.OpenExpression, "Expected opening expression token");
		const result = parseExpression();
		expect(TOKEN_TYPES.CloseExpression, "Expected closing expression token");
		return result;
	}
	function parseSetStatement() {
		const left = parseExpressionSequence();
		let value = null;
		const body = [];
		if (is(TOKEN_TYPES.Equals)) {
			++current;
			value = parseExpressionSequence();
		} else {
			expect(TOKEN_TYPES.CloseStatement, "Expected %} token");
			while (!isStatement("endset")) body.push(parseAny());
			expect(TOKEN_TYPES.OpenStatement, "Expected {% token");
			expectIdentifier("endset");
		}
		expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
		return new SetStatement(left, value, body);
	}
	function parseIfStatement() {
		const test = parseExpression();
		expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
		const body = [];
		const alternate = [];
		while (!isStatement("elif", "else", "endif")) body.push(parseAny());
		if (isStatement("elif")) {
			++current;
			++current;
			const result = parseIfStatement();
			alternate.push(result);
		} else if (isStatement("else")) {
			++current;
			++current;
			expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
			while (!isStatement("endif")) alternate.push(parseAny());
		}
		return new If(test, body, alternate);
	}
	function parseMacroStatement() {
		const name = parsePrimaryExpression();
		if (name.type !== "Identifier") throw new SyntaxError(`Expected identifier following macro statement`);
		const args = parseArgs("parameters");
		expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
		const body = [];
		while (!isStatement("endmacro")) body.push(parseAny());
		return new Macro(name, args, body);
	}
	function parseExpressionSequence(primary = false) {
		const fn = primary ? parsePrimaryExpression : parseExpression;
		const expressions = [fn()];
		const isTuple = is(TOKEN_TYPES.Comma);
		while (isTuple) {
			++current;
			expressions.push(fn());
			if (!is(TOKEN_TYPES.Comma)) break;
		}
		return isTuple ? new TupleLiteral(expressions) : expressions[0];
	}
	function parseForStatement() {
		const loopVariable = parseExpressionSequence(true);
		if (!(loopVariable instanceof Identifier || loopVariable instanceof TupleLiteral)) throw new SyntaxError(`Expected identifier/tuple for the loop variable, got ${loopVariable.type} instead`);
		if (!isIdentifier("in")) throw new SyntaxError("Expected `in` keyword following loop variable");
		++current;
		const iterable = parseExpression();
		expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
		const body = [];
		while (!isStatement("endfor", "else")) body.push(parseAny());
		const alternative = [];
		if (isStatement("else")) {
			++current;
			++current;
			expect(TOKEN_TYPES.CloseStatement, "Expected closing statement token");
			while (!isStatement("endfor")) alternative.push(parseAny());
		}
		return new For(loopVariable, iterable, body, alternative);
	}
	function parseExpression() {
		return parseIfExpression();
	}
	function parseIfExpression() {
		const a = parseLogicalOrExpression();
		if (isIdentifier("if")) {
			++current;
			const test = parseLogicalOrExpression();
			if (isIdentifier("else")) {
				++current;
				return new Ternary(test, a, parseIfExpression());
			} else return new SelectExpression(a, test);
		}
		return a;
	}
	function parseLogicalOrExpression() {
		let left = parseLogicalAndExpression();
		while (isIdentifier("or")) {
			const operator = tokens[current];
			++current;
			const right = parseLogicalAndExpression();
			left = new BinaryExpression(operator, left, right);
		}
		return left;
	}
	function parseLogicalAndExpression() {
		let left = parseLogicalNegationExpression();
		while (isIdentifier("and")) {
			const operator = tokens[current];
			++current;
			const right = parseLogicalNegationExpression();
			left = new BinaryExpression(operator, left, right);
		}
		return left;
	}
	function parseLogicalNegationExpression() {
		let right;
		while (isIdentifier("not")) {
			const operator = tokens[current];
			++current;
			right = new UnaryExpression(operator, parseLogicalNegationExpression());
		}
		return right ?? parseComparisonExpression();
	}
	function parseComparisonExpression() {
		let left = parseAdditiveExpression();
		while (true) {
			let operator;
			if (isIdentifier("not", "in")) {
				operator = new Token("not in", TOKEN_TYPES.Identifier);
				current += 2;
			} else if (isIdentifier("in")) operator = tokens[current++];
			else if (is(TOKEN_TYPES.ComparisonBinaryOperator)) operator = tokens[current++];
			else break;
			const right = parseAdditiveExpression();
			left = new BinaryExpression(operator, left, right);
		}
		return left;
	}
	function parseAdditiveExpression() {
		let left = parseMultiplicativeExpression();
		while (is(TOKEN_TYPES.AdditiveBinaryOperator)) {
			const operator = tokens[current];
			++current;
			const right = parseMultiplicativeExpression();
			left = new BinaryExpression(operator, left, right);
		}
		return left;
	}
	function parseCallMemberExpression() {
		const member = parseMemberExpression(parsePrimaryExpression());
		if (is(TOKEN_TYPES.OpenParen)) return parseCallExpression(member);
		return member;
	}
	function parseCallExpression(callee) {
		let expression = new CallExpression(callee, parseArgs("call"));
		expression = parseMemberExpression(expression);
		if (is(TOKEN_TYPES.OpenParen)) expression = parseCallExpression(expression);
		return expression;
	}
	function parseArgs(mode) {
		expect(TOKEN_TYPES.OpenParen, "Expected opening parenthesis for arguments list");
		const args = parseArgumentsList(mode);
		expect(TOKEN_TYPES.CloseParen, "Expected closing parenthesis for arguments list");
		return args;
	}
	function parseArgumentsList(mode) {
		const args = [];
		const parameterNames = new Set();
		let sawKeywordOrDefault = false;
		let sawSpreadArgument = false;
		while (!is(TOKEN_TYPES.CloseParen)) {
			const isKeywordSpread = is(TOKEN_TYPES.ExponentiationBinaryOperator);
			const isPositionalSpread = is(TOKEN_TYPES.MultiplicativeBinaryOperator) && tokens[current].value === "*";
			if (mode === "parameters" && (isKeywordSpread || isPositionalSpread)) throw new SyntaxError("Argument unpacking is not allowed in parameter declarations");
			if (isKeywordSpread) {
				++current;
				args.push(new KeywordSpreadExpression(parseExpression()));
				if (is(TOKEN_TYPES.Comma)) ++current;
				if (!is(TOKEN_TYPES.CloseParen)) throw new SyntaxError("Expected closing parenthesis: `**` must be applied to the final argument");
				break;
			}
			let argument;
			if (isPositionalSpread) {
				if (sawSpreadArgument) throw new SyntaxError("Only one `*` argument unpacking is allowed");
				sawSpreadArgument = true;
				++current;
				argument = new SpreadExpression(parseExpression());
			} else {
				argument = parseExpression();
				if (is(TOKEN_TYPES.Equals)) {
					++current;
					if (!(argument instanceof Identifier)) throw new SyntaxError(mode === "parameters" ? "Expected identifier for parameter declaration" : "Expected identifier for keyword argument");
					const value = parseExpression();
					argument = new KeywordArgumentExpression(argument, value);
				}
				if (mode === "parameters") {
					if (!(argument instanceof Identifier || argument instanceof KeywordArgumentExpression)) throw new SyntaxError("Expected identifier for parameter declaration");
					const parameterName = argument instanceof Identifier ? argument.value : argument.key.value;
					if (parameterNames.has(parameterName)) throw new SyntaxError(`Duplicate parameter name: ${parameterName}`);
					parameterNames.add(parameterName);
				}
				if (argument instanceof KeywordArgumentExpression) sawKeywordOrDefault = true;
				else if (sawKeywordOrDefault) throw new SyntaxError(mode === "call" ? "Positional arguments must come before keyword arguments" : "Non-default argument follows default argument");
				else if (sawSpreadArgument) throw new SyntaxError("Positional arguments must not follow `*` argument unpacking");
			}
			args.push(argument);
			if (is(TOKEN_TYPES.Comma)) ++current;
		}
		return args;
	}
	function parseMemberExpressionArgumentsList() {
		const slices = [];
		let isSlice = false;
		while (!is(TOKEN_TYPES.CloseSquareBracket)) if (is(TOKEN_TYPES.Colon)) {
			slices.push(void 0);
			++current;
			isSlice = true;
		} else {
			slices.push(parseExpression());
			if (is(TOKEN_TYPES.Colon)) {
				++current;
				isSlice = true;
			}
		}
		if (slices.length === 0) throw new SyntaxError(`Expected at least one argument for member/slice expression`);
		if (isSlice) {
			if (slices.length > 3) throw new SyntaxError(`Expected 0-3 arguments for slice expression`);
			return new SliceExpression(...slices);
		}
		return slices[0];
	}
	function parseMemberExpression(object) {
		while (is(TOKEN_TYPES.Dot) || is(TOKEN_TYPES.OpenSquareBracket)) {
			const operator = tokens[current];
			++current;
			let property;
			const computed = operator.type === TOKEN_TYPES.OpenSquareBracket;
			if (computed) {
				property = parseMemberExpressionArgumentsList();
				expect(TOKEN_TYPES.CloseSquareBracket, "Expected closing square bracket");
			} else {
				property = parsePrimaryExpression();
				if (property.type !== "Identifier" && property.type !== "IntegerLiteral") throw new SyntaxError(`Expected identifier or integer following dot operator`);
			}
			object = new MemberExpression(object, property, computed);
		}
		return object;
	}
	function parseMultiplicativeExpression() {
		let left = parsePowerExpression();
		while (is(TOKEN_TYPES.MultiplicativeBinaryOperator)) {
			const operator = tokens[current++];
			const right = parsePowerExpression();
			left = new BinaryExpression(operator, left, right);
		}
		return left;
	}
	function parsePowerExpression() {
		let left = parseTestExpression();
		while (is(TOKEN_TYPES.ExponentiationBinaryOperator)) {
			const operator = tokens[current++];
			const right = parseTestExpression();
			left = new BinaryExpression(operator, left, right);
		}
		return left;
	}
	function parseTestExpression() {
		let operand = parseFilterExpression();
		while (isIdentifier("is")) {
			++current;
			const negate = isIdentifier("not");
			if (negate) ++current;
			const filter = parsePrimaryExpression();
			if (!(filter instanceof Identifier)) throw new SyntaxError(`Expected identifier for the test`);
			operand = new TestExpression(operand, negate, filter);
		}
		return operand;
	}
	function parseFilterExpression() {
		let operand = parseUnarySignExpression();
		while (is(TOKEN_TYPES.Pipe)) {
			++current;
			let filter = parsePrimaryExpression();
			if (!(filter instanceof Identifier)) throw new SyntaxError(`Expected identifier for the filter`);
			if (is(TOKEN_TYPES.OpenParen)) filter = parseCallExpression(filter);
			operand = new FilterExpression(operand, filter);
		}
		return operand;
	}
	function parseUnarySignExpression() {
		const token = tokens[current];
		if (token && (token.type === TOKEN_TYPES.UnaryOperator || token.type === TOKEN_TYPES.AdditiveBinaryOperator) && (token.value === "-" || token.value === "+")) return new UnaryExpression(tokens[current++], parseUnarySignExpression());
		return parseCallMemberExpression();
	}
	function parsePrimaryExpression() {
		const token = tokens[current++];
		switch (token.type) {
			case TOKEN_TYPES.NumericLiteral: {
				const num = token.value;
				return num.includes(".") ? new FloatLiteral(Number(num)) : new IntegerLiteral(Number(num));
			}
			case TOKEN_TYPES.StringLiteral: {
				let value = token.value;
				while (is(TOKEN_TYPES.StringLiteral)) value += tokens[current++].value;
				return new StringLiteral(value);
			}
			case TOKEN_TYPES.Identifier: return new Identifier(token.value);
			case TOKEN_TYPES.OpenParen: {
				const expression = parseExpressionSequence();
				expect(TOKEN_TYPES.CloseParen, "Expected closing parenthesis, got ${tokens[current].type} instead.");
				return expression;
			}
			case TOKEN_TYPES.OpenSquareBracket: {
				const values = [];
				while (!is(TOKEN_TYPES.CloseSquareBracket)) {
					values.push(parseExpression());
					if (is(TOKEN_TYPES.Comma)) ++current;
				}
				++current;
				return new ArrayLiteral(values);
			}
			case TOKEN_TYPES.OpenCurlyBracket: {
				const values = new Map();
				while (!is(TOKEN_TYPES.CloseCurlyBracket)) {
					const key = parseExpression();
					expect(TOKEN_TYPES.Colon, "Expected colon between key and value in object literal");
					const value = parseExpression();
					values.set(key, value);
					if (is(TOKEN_TYPES.Comma)) ++current;
				}
				++current;
				return new ObjectLiteral(values);
			}
			default: throw new SyntaxError(`Unexpected token: ${token.type}`);
		}
	}
	while (current < tokens.length) program.body.push(parseAny());
	return program;
}
function titleCase(value) {
	return value.replace(/\b\w/g, (c) => c.toUpperCase());
}
function escapeRegExp(s) {
	return s.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function replace(str, oldvalue, newvalue, count) {
	if (count === 0) return str;
	let remaining = count == null || count < 0 ? 1e400 : count;
	const pattern = oldvalue.length === 0 ? new RegExp("(?=)", "gu") : new RegExp(escapeRegExp(oldvalue), "gu");
	return str.replaceAll(pattern, (match) => {
		if (remaining > 0) {
			--remaining;
			return newvalue;
		}
		return match;
	});
}
var EMPTY_BUILTINS = new Map();
var RuntimeValue = class {
	get builtins() {
		return EMPTY_BUILTINS;
	}
	constructor(value = void 0) {
		this.type = "RuntimeValue";
		this.value = value;
	}
	__bool__() {
		return new BooleanValue(!!this.value);
	}
	toString() {
		return String(this.value);
	}
};
var IntegerValue = class extends RuntimeValue {
	constructor(value) {
		super(value);
		this.type = "IntegerValue";
	}
};
var FloatValue = class extends RuntimeValue {
	constructor(value) {
		super(value);
		this.type = "FloatValue";
	}
	toString() {
		if (Object.is(this.value, -0)) return "-0.0";
		return this.value % 1 === 0 ? this.value.toFixed(1) : this.value.toString();
	}
};
var StringValue = class extends RuntimeValue {
	_builtins;
	constructor(value) {
		super(value);
		this.type = "StringValue";
	}
	get builtins() {
		return this._builtins ??= new Map([
			["upper", new FunctionValue(() => {
				return new StringValue(this.value.toUpperCase());
			})],
			["lower", new FunctionValue(() => {
				return new StringValue(this.value.toLowerCase());
			})],
			["strip", new FunctionValue(() => {
				return new StringValue(this.value.trim());
			})],
			["title", new FunctionValue(() => {
				return new StringValue(titleCase(this.value));
			})],
			["capitalize", new FunctionValue(() => {
				return new StringValue(this.value.charAt(0).toUpperCase() + this.value.slice(1));
			})],
			["length", new IntegerValue(this.value.length)],
			["rstrip", new FunctionValue(() => {
				return new StringValue(this.value.trimEnd());
			})],
			["lstrip", new FunctionValue(() => {
				return new StringValue(this.value.trimStart());
			})],
			["startswith", new FunctionValue((args) => {
				if (args.length === 0) throw new Error("startswith() requires at least one argument");
				const pattern = args[0];
				if (pattern instanceof StringValue) return new BooleanValue(this.value.startsWith(pattern.value));
				else if (pattern instanceof ArrayValue) {
					for (const item of pattern.value) {
						if (!(item instanceof StringValue)) throw new Error("startswith() tuple elements must be strings");
						if (this.value.startsWith(item.value)) return new BooleanValue(true);
					}
					return new BooleanValue(false);
				}
				throw new Error("startswith() argument must be a string or tuple of strings");
			})],
			["endswith", new FunctionValue((args) => {
				if (args.length === 0) throw new Error("endswith() requires at least one argument");
				const pattern = args[0];
				if (pattern instanceof StringValue) return new BooleanValue(this.value.endsWith(pattern.value));
				else if (pattern instanceof ArrayValue) {
					for (const item of pattern.value) {
						if (!(item instanceof StringValue)) throw new Error("endswith() tuple elements must be strings");
						if (this.value.endsWith(item.value)) return new BooleanValue(true);
					}
					return new BooleanValue(false);
				}
				throw new Error("endswith() argument must be a string or tuple of strings");
			})],
			["split", new FunctionValue((args) => {
				const sep = args[0] ?? new NullValue();
				if (!(sep instanceof StringValue || sep instanceof NullValue)) throw new Error("sep argument must be a string or null");
				const maxsplit = args[1] ?? new IntegerValue(-1);
				if (!(maxsplit instanceof IntegerValue)) throw new Error("maxsplit argument must be a number");
				let result = [];
				if (sep instanceof NullValue) {
					const text = this.value.trimStart();
					for (const { 0: match, index } of text.matchAll(/\S+/g)) {
						if (maxsplit.value >= 0 && result.length >= maxsplit.value && index !== void 0) {
							result.push(match + text.slice(index + match.length));
							break;
						}
						result.push(match);
					}
				} else {
					if (sep.value === "") throw new Error("empty separator");
					result = this.value.split(sep.value);
					if (maxsplit.value >= 0 && result.length > maxsplit.value) result.push(result.splice(maxsplit.value).join(sep.value));
				}
				return new ArrayValue(result.map((part) => new StringValue(part)));
			})],
			["replace", new FunctionValue((args) => {
				if (args.length < 2) throw new Error("replace() requires at least two arguments");
				const oldValue = args[0];
				const newValue = args[1];
				if (!(oldValue instanceof StringValue && newValue instanceof StringValue)) throw new Error("replace() arguments must be strings");
				let count;
				if (args.length > 2) {
					if (args[2].type === "KeywordArgumentsValue") count = args[2].value.get("count") ?? new NullValue();
					else count = args[2];
				} else count = new NullValue();
				if (!(count instanceof IntegerValue || count instanceof NullValue)) throw new Error("replace() count argument must be a number or null");
				return new StringValue(replace(this.value, oldValue.value, newValue.value, count.value));
			})]
		]);
	}
};
var BooleanValue = class extends RuntimeValue {
	constructor(value) {
		super(value);
		this.type = "BooleanValue";
	}
};
var NON_ASCII_CHARS = /[\x7f-\uffff]/g;
function makeAsciiSafe(str) {
	return str.replace(NON_ASCII_CHARS, (char) => "\\u" + char.charCodeAt(0).toString(16).padStart(4, "0"));
}
function toJSON(input, options = {}, depth = 0, convertUndefinedToNull = true) {
	const { indent = null, ensureAscii = false, separators = null, sortKeys = false } = options;
	let itemSeparator;
	let keySeparator;
	if (separators) [itemSeparator, keySeparator] = separators;
	else if (indent) {
		itemSeparator = ",";
		keySeparator = ": ";
	} else {
		itemSeparator = ", ";
		keySeparator = ": ";
	}
	switch (input.type) {
		case "NullValue": return "null";
		case "UndefinedValue": return convertUndefinedToNull ? "null" : "undefined";
		case "IntegerValue":
		case "FloatValue":
		case "BooleanValue": return JSON.stringify(input.value);
		case "StringValue": {
			let result = JSON.stringify(input.value);
			if (ensureAscii) result = makeAsciiSafe(result);
			return result;
		}
		case "ArrayValue":
		case "NamespaceValue":
		case "ObjectValue": {
			const indentValue = indent ? " ".repeat(indent) : "";
			const basePadding = "\n" + indentValue.repeat(depth);
			const childrenPadding = basePadding + indentValue;
			if (input.type === "ArrayValue") {
				const core = input.value.map((x) => toJSON(x, options, depth + 1, convertUndefinedToNull));
				return indent && core.length > 0 ? `[${childrenPadding}${core.join(`${itemSeparator}${childrenPadding}`)}${basePadding}]` : `[${core.join(itemSeparator)}]`;
			} else {
				let entries = Array.from(input.value.entries());
				if (sortKeys) entries = entries.sort(([a], [b]) => a.localeCompare(b));
				const core = entries.map(([key, value]) => {
					let keyStr = JSON.stringify(key);
					if (ensureAscii) keyStr = makeAsciiSafe(keyStr);
					const v = `${keyStr}${keySeparator}${toJSON(value, options, depth + 1, convertUndefinedToNull)}`;
					return indent ? `${childrenPadding}${v}` : v;
				});
				return indent && core.length > 0 ? `{${core.join(itemSeparator)}${basePadding}}` : `{${core.join(itemSeparator)}}`;
			}
		}
		default: throw new Error(`Cannot convert to JSON: ${input.type}`);
	}
}
var ObjectValue = class extends RuntimeValue {
	_builtins;
	constructor(value) {
		super(value);
		this.type = "ObjectValue";
	}
	__bool__() {
		return new BooleanValue(this.value.size > 0);
	}
	get builtins() {
		return this._builtins ??= new Map([
			["get", new FunctionValue(([key, defaultValue]) => {
				if (!(key instanceof StringValue)) throw new Error(`Object key must be a string: got ${key.type}`);
				return this.value.get(key.value) ?? defaultValue ?? new NullValue();
			})],
			["items", new FunctionValue(() => this.items())],
			["keys", new FunctionValue(() => this.keys())],
			["values", new FunctionValue(() => this.values())],
			["dictsort", new FunctionValue((args) => {
				let kwargs = new Map();
				const positionalArgs = args.filter((arg) => {
					if (arg instanceof KeywordArgumentsValue) {
						kwargs = arg.value;
						return false;
					}
					return true;
				});
				const caseSensitive = positionalArgs.at(0) ?? kwargs.get("case_sensitive") ?? new BooleanValue(false);
				if (!(caseSensitive instanceof BooleanValue)) throw new Error("case_sensitive must be a boolean");
				const by = positionalArgs.at(1) ?? kwargs.get("by") ?? new StringValue("key");
				if (!(by instanceof StringValue)) throw new Error("by must be a string");
				if (!["key", "value"].includes(by.value)) throw new Error("by must be either 'key' or 'value'");
				const reverse = positionalArgs.at(2) ?? kwargs.get("reverse") ?? new BooleanValue(false);
				if (!(reverse instanceof BooleanValue)) throw new Error("reverse must be a boolean");
				return new ArrayValue(Array.from(this.value.entries()).map(([key, value]) => new ArrayValue([new StringValue(key), value])).sort((a, b) => {
					const index = by.value === "key" ? 0 : 1;
					const result = compareRuntimeValues(a.value[index], b.value[index], caseSensitive.value);
					return reverse.value ? -result : result;
				}));
			})]
		]);
	}
	items() {
		return new ArrayValue(Array.from(this.value.entries()).map(([key, value]) => new ArrayValue([new StringValue(key), value])));
	}
	keys() {
		return new ArrayValue(Array.from(this.value.keys()).map((key) => new StringValue(key)));
	}
	values() {
		return new ArrayValue(Array.from(this.value.values()));
	}
	toString() {
		return toJSON(this, {}, 0, false);
	}
};
var LoopValue = class extends ObjectValue {
	constructor(iteration, length, previtem, nextitem) {
		super();
		this.iteration = iteration;
		this.length = length;
		this.previtem = previtem;
		this.nextitem = nextitem;
	}
	createEntries() {
		const i = this.iteration;
		const length = this.length;
		return new Map([
			["index", new IntegerValue(i + 1)],
			["index0", new IntegerValue(i)],
			["revindex", new IntegerValue(length - i)],
			["revindex0", new IntegerValue(length - i - 1)],
			["first", new BooleanValue(i === 0)],
			["last", new BooleanValue(i === length - 1)],
			["length", new IntegerValue(length)],
			["previtem", this.previtem ?? new UndefinedValue()],
			["nextitem", this.nextitem ?? new UndefinedValue()]
		]);
	}
};
Object.defineProperty(LoopValue.prototype, "value", {
	get() {
		return this.entries ??= this.createEntries();
	},
	set(entries) {
		this.entries = entries;
	},
	configurable: true
});
var KeywordArgumentsValue = class extends ObjectValue {
	constructor(value) {
		super(value);
		this.type = "KeywordArgumentsValue";
	}
};
var NamespaceValue = class extends RuntimeValue {
	constructor(value) {
		super(value);
		this.type = "NamespaceValue";
	}
	toString() {
		return toJSON(this, {}, 0, false);
	}
};
var ArrayValue = class extends RuntimeValue {
	_builtins;
	constructor(value) {
		super(value);
		this.type = "ArrayValue";
	}
	get builtins() {
		return this._builtins ??= new Map([["length", new IntegerValue(this.value.length)]]);
	}
	__bool__() {
		return new BooleanValue(this.value.length > 0);
	}
	toString() {
		return toJSON(this, {}, 0, false);
	}
};
var FunctionValue = class extends RuntimeValue {
	constructor(value) {
		super(value);
		this.type = "FunctionValue";
	}
};
var NullValue = class extends RuntimeValue {
	constructor(value) {
		super(value);
		this.type = "NullValue";
	}
};
var UndefinedValue = class extends RuntimeValue {
	constructor(value) {
		super(value);
		this.type = "UndefinedValue";
	}
};
function normalizeNamespaceEntry(pair) {
	let values;
	if (pair instanceof ArrayValue) values = pair.value;
	else if (pair instanceof StringValue) values = Array.from(pair.value, (char) => new StringValue(char));
	if (!values || values.length !== 2) throw new Error("namespace expected an object or an iterable of [key, value] pairs");
	const [key, value] = values;
	if (!(key instanceof StringValue)) throw new Error("namespace keys must be strings");
	return [key, value];
}
function namespaceBuiltin(args) {
	const positional = args.slice();
	let kwargs;
	if (positional.at(-1) instanceof KeywordArgumentsValue) kwargs = positional.pop();
	if (positional.length > 1) throw new Error(`namespace expected at most 1 argument, got ${positional.length}`);
	const entries = new Map();
	if (positional.length === 1) {
		const source = positional[0];
		if (source instanceof ObjectValue) for (const [key, value] of source.value) entries.set(key, value);
		else if (source instanceof ArrayValue) for (const pair of source.value) {
			const [key, value] = normalizeNamespaceEntry(pair);
			entries.set(key.value, value);
		}
		else throw new Error(`'${source.type}' object is not iterable`);
	}
	if (kwargs) for (const [key, value] of kwargs.value) entries.set(key, value);
	return new NamespaceValue(entries);
}
var _Environment = class {
	constructor(parent) {
		this.parent = parent;
	}
	variables = new Map().set("namespace", new FunctionValue(namespaceBuiltin));
	tests = _Environment.TESTS;
	set(name, value) {
		return this.declareVariable(name, convertToRuntimeValues(value));
	}
	declareVariable(name, value) {
		if (this.variables.has(name)) throw new SyntaxError(`Variable already declared: ${name}`);
		this.variables.set(name, value);
		return value;
	}
	setVariable(name, value) {
		this.variables.set(name, value);
		return value;
	}
	resolve(name) {
		if (this.variables.has(name)) return this;
		if (this.parent) return this.parent.resolve(name);
	}
	lookupVariable(name) {
		try {
			return this.resolve(name)?.variables.get(name) ?? new UndefinedValue();
		} catch {
			return new UndefinedValue();
		}
	}
};
__publicField(_Environment, "TESTS", new Map([
	["boolean", (operand) => operand.type === "BooleanValue"],
	["callable", (operand) => operand instanceof FunctionValue],
	["odd", (operand) => {
		if (!(operand instanceof IntegerValue)) throw new Error(`cannot odd on ${operand.type}`);
		return operand.value % 2 !== 0;
	}],
	["even", (operand) => {
		if (!(operand instanceof IntegerValue)) throw new Error(`cannot even on ${operand.type}`);
		return operand.value % 2 === 0;
	}],
	["false", (operand) => operand.type === "BooleanValue" && !operand.value],
	["true", (operand) => operand.type === "BooleanValue" && operand.value],
	["none", (operand) => operand.type === "NullValue"],
	["string", (operand) => operand.type === "StringValue"],
	["number", (operand) => operand instanceof IntegerValue || operand instanceof FloatValue],
	["integer", (operand) => operand instanceof IntegerValue],
	["iterable", (operand) => operand.type === "ArrayValue" || operand.type === "StringValue"],
	["mapping", (operand) => operand instanceof ObjectValue],
	["sequence", (operand) => operand instanceof ArrayValue || operand instanceof ObjectValue || operand instanceof StringValue],
	["lower", (operand) => {
		const str = operand.value;
		return operand.type === "StringValue" && str === str.toLowerCase();
	}],
	["upper", (operand) => {
		const str = operand.value;
		return operand.type === "StringValue" && str === str.toUpperCase();
	}],
	["none", (operand) => operand.type === "NullValue"],
	["defined", (operand) => operand.type !== "UndefinedValue"],
	["undefined", (operand) => operand.type === "UndefinedValue"],
	["equalto", (a, b) => a.value === b.value],
	["eq", (a, b) => a.value === b.value]
]));
function isNumericLikeValue(value) {
	return value instanceof IntegerValue || value instanceof FloatValue || value instanceof BooleanValue;
}
function getNumericValue(value) {
	return value instanceof BooleanValue ? Number(value.value) : value.value;
}
function compareRuntimeValues(a, b, caseSensitive = false) {
	if (a instanceof NullValue && b instanceof NullValue) return 0;
	if (a instanceof NullValue || b instanceof NullValue) throw new Error(`Cannot compare ${a.type} with ${b.type}`);
	if (a instanceof UndefinedValue && b instanceof UndefinedValue) return 0;
	if (a instanceof UndefinedValue || b instanceof UndefinedValue) throw new Error(`Cannot compare ${a.type} with ${b.type}`);
	if (isNumericLikeValue(a) && isNumericLikeValue(b)) {
		const aNum = getNumericValue(a);
		const bNum = getNumericValue(b);
		return aNum < bNum ? -1 : aNum > bNum ? 1 : 0;
	}
	if (a.type !== b.type) throw new Error(`Cannot compare different types: ${a.type} and ${b.type}`);
	switch (a.type) {
		case "StringValue": {
			let aStr = a.value;
			let bStr = b.value;
			if (!caseSensitive) {
				aStr = aStr.toLowerCase();
				bStr = bStr.toLowerCase();
			}
			return aStr < bStr ? -1 : aStr > bStr ? 1 : 0;
		}
		default: throw new Error(`Cannot compare type: ${a.type}`);
	}
}
function convertToRuntimeValues(input) {
	switch (typeof input) {
		case "number": return Number.isInteger(input) ? new IntegerValue(input) : new FloatValue(input);
		case "string": return new StringValue(input);
		case "boolean": return new BooleanValue(input);
		case "undefined": return new UndefinedValue();
		case "object": if (input === null) return new NullValue();
		else if (Array.isArray(input)) return new ArrayValue(input.map(convertToRuntimeValues));
		else return new ObjectValue(new Map(Object.entries(input).map(([key, value]) => [key, convertToRuntimeValues(value)])));
		case "function": return new FunctionValue((args, _scope) => {
			return convertToRuntimeValues(input(...args.map((x) => x.value)) ?? null);
		});
		default: throw new Error(`Cannot convert to runtime value: ${input}`);
	}
}
Object.freeze({
	CONDITIONAL: 0,
	LOGICAL_OR: 1,
	LOGICAL_AND: 2,
	LOGICAL_NOT: 3,
	COMPARISON: 4,
	ADDITIVE: 5,
	MULTIPLICATIVE: 6,
	EXPONENTIATION: 7,
	TEST: 8,
	FILTER: 9,
	UNARY_SIGN: 10,
	ATOM: 11
});
// src/impact/dbt/jinja/parse.ts
const BACKSLASH = "";
const BRACE = "";
function plainJinja(source) {
	return source.replace(/\{%[-+]?\s*raw\s*-?%\}([\s\S]*?)(?:\{%-?\s*endraw\s*-?%\}|$)/g, (_, raw) => raw.replaceAll("{", BRACE)).replace(/\{%-?\s*(?:end)?snapshot\b[\w\s]*-?%\}/g, require_parser.lineBreaksOf).replace(/(\{[%{])\+|\+(%\})/g, "$1$2").replace(/(\{%-?\s*)do\b/g, "$1set _ =").replace(/:(\s*-?%\})/g, "$1").replace(/\\([\s\S])/g, (all, next) => /[ntr'"\\]/.test(next) ? all : BACKSLASH + next);
}
const STRING = /\s*(?:'(?:[^'\\]|\\[\s\S])*'|"(?:[^"\\]|\\[\s\S])*")/y;
function parseTemplate(written) {
	const source = plainJinja(written);
	const tokens = [];
	const spans = [];
	let [cursor, counted, line, tagStart] = [
		0,
		0,
		1,
		0
	];
	for (const token of tokenize(source)) {
		const start = token.type === "StringLiteral" ? cursor : source.indexOf(token.value, cursor);
		STRING.lastIndex = cursor;
		cursor = token.type === "StringLiteral" && STRING.test(source) ? STRING.lastIndex : start + token.value.length;
		if (token.type === "Comment") {
			cursor = source.indexOf("#}", cursor) + 2;
			continue;
		}
		if (token.type === "Text" || token.type === "OpenStatement" || token.type === "OpenExpression") {
			for (; counted < start; counted++) if (source[counted] === "\n") line++;
			tokens.push({
				type: "Comment",
				value: String(spans.length)
			});
			spans.push({
				line,
				source: token.value,
				isText: token.type === "Text"
			});
			tagStart = start;
		} else if (token.type === "CloseStatement" || token.type === "CloseExpression") Object.assign(spans.at(-1) ?? {}, { source: source.slice(tagStart, cursor) });
		tokens.push({
			type: token.type,
			value: token.value.replaceAll(BACKSLASH, "\\").replaceAll(BRACE, "{")
		});
	}
	return {
		body: parse(tokens).body,
		spans
	};
}
// src/impact/dbt/compile.ts
const STEPS_PER_TEMPLATE = 5e5;
const STEPS_PER_PROJECT = 1e7;
const STEPS_WHEN_SPENT = 5e3;
function sqlOf({ text, marks }) {
	const found = Array.from(text.matchAll(new RegExp("", "g")), ({ index }) => index);
	if (found.length === 0) return {
		sql: text,
		marks,
		listedEnds: []
	};
	const starts = [0, ...found.map((offset) => offset + 1)];
	return {
		sql: unlisted(text),
		marks: marks.map((mark) => ({
			...mark,
			offset: mark.offset - require_offsets.indexAt(starts, mark.offset)
		})),
		listedEnds: found.map((offset, before) => offset - before)
	};
}
var Compiler = class {
	project;
	warehouse;
	steps = STEPS_PER_PROJECT;
	templates = new Map();
	variables = new Map();
	constructor(project) {
		this.project = project;
		this.warehouse = project.warehouse ?? "snowflake";
	}
	parsed(source) {
		return require_core.obtain(this.templates, source, () => orFalse(() => parseTemplate(source))) || void 0;
	}
	variable(name, owner) {
		for (const from of [this.project.packages[0] ?? owner, owner]) {
			const all = require_core.obtain(this.variables, from, () => orFalse(() => fromData(from.settings.get("vars").data ?? {})));
			const scopes = all instanceof Map ? [all.get(owner.name), all] : [];
			for (const scope of scopes) if (scope instanceof Map && scope.has(name)) return scope.get(name);
		}
	}
	compile(source, owner, columnsOf) {
		const template = orFalse(() => parseTemplate(source));
		const results = [];
		for (const assumes of template ? [true, false] : []) {
			const steps = this.steps > 0 ? STEPS_PER_TEMPLATE : STEPS_WHEN_SPENT;
			const context = new Context(this, owner, new Budget(steps), assumes, columnsOf);
			const { renderer, found, budget } = context;
			const output = template && orFalse(() => renderer.render(template));
			this.steps -= steps - Math.max(budget.steps, 0);
			if (!output) return [];
			const result = {
				...sqlOf(output),
				...found,
				spans: template.spans,
				visited: renderer.visited
			};
			if (result.sql !== results[0]?.sql) results.push(result);
			if (!context.varies && renderer.guesses === 0) break;
		}
		return results;
	}
	text(value, owner) {
		return /\{[{%]/.test(value) ? this.compile(value, owner)[0]?.sql ?? "__unknown__" : value;
	}
};
const orFalse = (work) => require_core.orElse(work, false);
// src/impact/dbt/inputs.ts
const placeOf = ({ file, line }) => ({
	file,
	line
});
function readAt(relation, line, list) {
	const reads = new Map();
	const own = require_statement.mapOrigins(relation, (origin) => {
		const certainty = line.certainty ?? origin.certainty;
		return {
			...origin,
			certainty,
			read: require_core.obtain(reads, origin.read, () => ({
				...origin.read,
				...line,
				certainty
			}))
		};
	});
	list.reads.push(...reads.values());
	return own;
}
const SEED_LOADER = {
	encoding: "utf-8",
	headerLine: 1,
	countsBlankLines: true,
	nullMarkers: [
		"null",
		"NULL",
		"NaN"
	],
	isoDatesOnly: true
};
function addSeeds(inputs, owner, { compiler, properties, list }) {
	const { files, targets } = list.codebase;
	const isSeed = (path) => require_project.isSeedOf(owner, path);
	const present = require_core.groupBy(files.filter(isSeed), require_project.nameOf);
	for (const target of targets) for (const [name, paths] of require_core.groupBy(target.paths.filter(isSeed), require_project.nameOf)) {
		const namesakes = present.get(name) ?? paths;
		const file = namesakes.find((each) => paths.includes(each));
		if (file === void 0) continue;
		const entries = [...properties.entries("seeds", name), ...properties.entries("models", name)];
		const levels = [...entries.map((entry) => entry.get("config")), ...require_project.settingsFor(compiler.project, owner, "seeds", file)];
		const setting = (key) => {
			const text = require_project.settingIn(levels, key)?.text;
			return text && compiler.text(text, owner);
		};
		const types = levels.flatMap((level) => level.get("+column_types", "column_types").pairs());
		const typedColumns = types.map(([column]) => column);
		const options = /\.csv$/i.test(file) ? require_statement.known({
			...SEED_LOADER,
			delimiter: setting("delimiter") ?? ",",
			typedColumns
		}) : {};
		const read = {
			file,
			line: 1,
			certainty: "proven",
			target: target.name,
			paths,
			options,
			followed: true
		};
		for (const entry of present.has(name) ? entries.filter((each) => testsOf(each).length > 0) : []) list.reads.push({
			...read,
			...placeOf(entry)
		});
		const own = require_statement.relationOf(read, target.columns.length > 0 ? target.columns : [""]);
		const relation = target.columns.length === 0 || present.has(name) && namesakes.length > 1 ? {
			...own,
			open: true
		} : own;
		for (const [column, type] of types) list.add(require_statement.originsNamed(relation, column), placeOf(type));
		const all = require_statement.unionByName([inputs.get(name)?.relation ?? relation, relation]);
		const seeds = [...inputs.get(name)?.seeds ?? [], {
			name,
			file,
			owner,
			levels,
			types,
			delimiter: options.delimiter
		}];
		inputs.set(name, {
			relation: all,
			entries,
			seeds,
			schema: setting("schema"),
			table: setting("alias") ?? name
		});
	}
}
function readLocation(location, line, list) {
	const sql = `select * from ${location.includes("(") || location.startsWith("'") ? location : `'${location}'`}`;
	return require_statement.followQuery({
		sql,
		list,
		dialect: "duckdb",
		lineAt: () => line,
		table: () => void 0
	}) ?? require_statement.UNKNOWN_TABLE;
}
function seedBehind(identifier, schema, seeds, isByVariable) {
	const seed = seeds.find(({ table }) => table?.toLowerCase() === identifier.toLowerCase());
	if (!seed) return void 0;
	const own = seed.schema?.toLowerCase();
	const isSure = own ? schema === own || schema.endsWith(`_${own}`) : isByVariable || [
		"__unknown__",
		"main",
		"public"
	].includes(schema);
	return {
		...require_statement.withOrigins(seed.relation, { certainty: isSure ? "proven" : "possible" }),
		open: false
	};
}
const plainName = (table) => table.toLowerCase().replace(/^raw_/, "");
function namesakeOf(identifier, line, targets) {
	const relations = targets.flatMap(({ name, paths, columns }) => {
		if (!paths.some((path) => plainName(require_project.nameOf(path)) === plainName(identifier))) return [];
		return require_statement.relationOf({
			...line,
			certainty: "possible",
			target: name,
			paths,
			followed: true
		}, columns);
	});
	return {
		...require_statement.unionByName(relations),
		open: true
	};
}
function addSources(inputs, { compiler, properties, list }) {
	const seeds = [...inputs.values()];
	const innermostFirst = [...compiler.project.packages].sort((a, b) => b.root.length - a.root.length);
	const seeded = new Set(seeds.flatMap(({ relation }) => require_statement.originsOf(relation).map(({ read }) => read.target)));
	const others = list.codebase.targets.filter(({ name }) => !seeded.has(name));
	const tables = [...seeds.flatMap(({ table }) => table ?? []), ...others.flatMap(({ paths }) => paths.map(require_project.nameOf))];
	const names = [...new Set(tables.map(plainName))];
	const mayLead = (text) => {
		const lowerCase = text.toLowerCase();
		return /external|\bvar\(/.test(text) || list.codebase.mentionsTarget(text) || names.some((name) => lowerCase.includes(name));
	};
	for (const source of properties.all("sources", mayLead)) {
		const owner = innermostFirst.find(({ root }) => source.file.startsWith(root));
		if (!owner) continue;
		const textOf = (entry) => entry?.text && compiler.text(entry.text, owner).trim();
		const sourceName = source.get("name").text ?? "";
		const schema = textOf(source.get("schema")) ?? sourceName;
		for (const table of source.get("tables").items) {
			const name = table.get("name").text ?? "";
			const identifier = textOf(table.get("identifier")) ?? name;
			const levels = [table, source].flatMap((at) => [
				at.get("config"),
				at.get("config").get("meta"),
				at.get("meta")
			]);
			const location = require_project.settingIn(levels, "external_location");
			const external = table.get("external").get("location");
			let relation;
			if (location?.text) {
				const fields = new Map(Object.entries({
					name,
					identifier,
					schema,
					source_name: sourceName
				}));
				relation = readLocation((textOf(location) ?? "").replace(/\$?\{(\w+)\}|%\((\w+)\)s|\$(\w+)/g, (_, ...keys) => fields.get(keys[0] ?? keys[1] ?? keys[2]) ?? textOf(require_project.settingIn(levels, keys[0])) ?? "__unknown__").trim(), placeOf(location), list);
			} else if (external.text) {
				const path = (textOf(external) ?? "").replace(/^@[^/]*/, require_parser.HOLE);
				relation = list.readPath(/\*|\.\w+$/.test(path) ? path : `${path.replace(/\/$/, "")}/**`, placeOf(external));
				for (const column of table.get("columns").items) list.add(require_statement.originsNamed(relation, column.get("name").text), placeOf(column));
			} else {
				const isByVariable = [source.get("schema"), table.get("identifier")].some(({ text }) => text?.includes("var("));
				relation = seedBehind(identifier, schema.toLowerCase(), seeds, isByVariable) ?? namesakeOf(identifier, placeOf(table), others);
			}
			if (relation && require_statement.isTraced(relation)) inputs.set(`${sourceName}.${name}`, {
				relation,
				entries: [table]
			});
		}
	}
}
function inputsOf(context) {
	const inputs = new Map();
	for (const owner of context.compiler.project.packages) addSeeds(inputs, owner, context);
	for (const { name, isModel } of context.compiler.project.nodes) if (isModel) inputs.delete(name);
	addSources(inputs, context);
	return inputs;
}
// src/impact/dbt/lines.ts
var Lines = class {
	node;
	starts = new Map();
	words = new Map();
	constructor(node) {
		this.node = node;
	}
	at(line, isGuess = false) {
		const { file, isModel } = this.node;
		return {
			file,
			line,
			...isModel && { model: file },
			...isGuess && { certainty: "possible" }
		};
	}
	inText(span, offset) {
		const starts = require_core.obtain(this.starts, span, () => require_offsets.lineStarts(span.source));
		return span.line + require_offsets.indexAt(starts, offset);
	}
	inTag(span, name) {
		return require_core.obtain(this.words, span, () => {
			const found = new Map();
			for (const quoted of span.isText ? [] : span.source.matchAll(/'[^']*'|"[^"]*"/g)) for (const word of [/^.([\s\S]*).$/d.exec(quoted[0]), ...quoted[0].matchAll(/([\p{L}\p{N}_]+)/gu)]) {
				const key = word?.[1]?.toLowerCase();
				if (word && key && !found.has(key)) found.set(key, this.inText(span, quoted.index + word.index));
			}
			return found;
		}).get(name.toLowerCase());
	}
	ofName(span, spans, name) {
		if (!name) return span.line;
		const own = this.inTag(span, name);
		if (own !== void 0) return own;
		for (let at = spans.indexOf(span) - 1; at >= 0; at--) {
			const earlier = spans[at];
			const line = earlier && /^\{%-?\s*(?:set|for)\b/.test(earlier.source) ? this.inTag(earlier, name) : void 0;
			if (line !== void 0) return line;
		}
		return span.line;
	}
	along(marks, spans) {
		const offsets = marks.map(({ offset }) => offset);
		return (offset, name) => {
			const mark = marks[require_offsets.indexAt(offsets, offset)];
			if (!mark) return this.at(1);
			const { span, skipped = 0, isGuess } = mark;
			return this.at(span.isText ? this.inText(span, offset - mark.offset + skipped) : this.ofName(span, spans, name), isGuess);
		};
	}
};
// src/impact/dbt/model.ts
const COLUMN_SETTINGS = [...require_core.words("unique_key updated_at check_cols partition_by cluster_by sort dist event_time")];
function stringsIn(value) {
	return (value instanceof Map ? [value.get("field")] : [value].flat()).flatMap((item) => typeof item === "string" ? item : []);
}
const UNKNOWN_CLAUSE = new RegExp(String.raw`__ref\d+__\.\w+(?:\s+as)?(?:\s+\w+)?\s+${require_parser.HOLE}|${require_parser.HOLE}(?:\([^()]*\))?\s*$`, "i");
function keptBy({ sql, config }) {
	if (config.has("post_hook") || config.has("post-hook") || (config.get("enabled") ?? true) !== true || UNKNOWN_CLAUSE.test(sql)) return "some";
	return config.has("unique_key") ? "values" : "rows";
}
const analyseSql = (source, tables) => require_statement.followQuery(source) ?? require_statement.guessUses(source, tables);
function analyseCompiled(compiled, lines, { list, dialect, resolve, bareSeed }) {
	const { sql, marks, listedEnds, references, spans } = compiled;
	const lineIn = (span, name) => lines.at(lines.ofName(span, spans, name));
	const tables = references.map(({ key, span }) => resolve(key, lineIn(span, key.replace(/^.*\./, ""))));
	const traced = tables.flatMap((table) => table ?? []);
	const selected = new Set();
	const table = (name) => {
		const index = referenceIndex(name.slice(-2));
		const found = index < 0 ? bareSeed(name.at(-1) ?? "") : tables[index];
		selected.add(found);
		return found;
	};
	const isListed = (offset, name) => {
		const end = listedEnds[require_offsets.indexAt(listedEnds, offset + name.length + 1)] ?? -1;
		return end > offset && end <= offset + name.length + 1;
	};
	const output = analyseSql({
		sql,
		list,
		dialect,
		table,
		lineAt: lines.along(marks, spans),
		isListed
	}, traced);
	for (const query of compiled.queries) {
		if (query.sql.includes("")) continue;
		if (!query.sql.includes("__ref") && !list.codebase.mentionsTarget(query.sql)) continue;
		require_statement.leave(analyseSql({
			sql: query.sql,
			list,
			dialect,
			table,
			lineAt: lines.along(query.marks, spans)
		}, traced));
	}
	for (const [index, { span, passedWith, isListed }] of references.entries()) {
		const relation = tables[index];
		if (!relation || selected.has(relation) && !passedWith && !isListed) continue;
		require_statement.leave(relation);
		for (const name of passedWith ?? []) list.add(require_statement.unsure(require_statement.originsNamed(relation, name)), lineIn(span, name));
	}
	const config = spans.find(({ isText, source }) => !isText && /\bconfig\s*\(/.test(source));
	const settings = COLUMN_SETTINGS.flatMap((key) => stringsIn(compiled.config.get(key)));
	for (const { text } of require_parser.namesIn(settings.join())) if (config) list.add(require_statement.originsNamed(output, text), lineIn(config, text));
	for (const hook of ["pre_hook", "post_hook"].flatMap((key) => stringsIn(compiled.config.get(key)))) if (config) require_statement.guessUses({
		sql: hook,
		list,
		table,
		lineAt: () => lines.at(config.line)
	}, []);
	return require_statement.keeping(output, keptBy(compiled));
}
function analyseModel(variants, context) {
	const { node, list } = context;
	const lines = new Lines(node);
	const resolved = new Map();
	const resolve = (key, line) => {
		const relation = context.resolve(key, line);
		return resolved.get(key) ?? resolved.set(key, relation).get(key);
	};
	const outputs = variants.map((compiled) => analyseCompiled(compiled, lines, {
		...context,
		resolve
	}));
	const text = require_project.withoutJinjaComments(node.text);
	for (const { key, offset } of plainReferences(text)) {
		if (resolved.has(key)) continue;
		require_statement.leave(resolve(key, lines.at(1 + require_parser.lineBreaksOf(text.slice(0, offset)).length, variants.length > 0)) ?? require_statement.UNKNOWN_TABLE);
	}
	const tables = [...resolved.values()].flatMap((relation) => relation ?? []);
	const [first] = variants;
	if (!first) {
		const whole = {
			line: 1,
			source: text,
			isText: true
		};
		const sql = text.replace(node.file.endsWith(".py") ? /.+/g : /\{[{%][\s\S]*?(?:[%}]\}|$)/g, (code) => code.replace(/['"]/g, " "));
		const lineAt = (offset) => lines.at(lines.inText(whole, offset));
		return require_statement.guessUses({
			sql,
			list,
			table: () => void 0,
			lineAt
		}, tables);
	}
	const skipped = first.spans.filter((span) => !variants.some(({ visited }) => visited.has(span)) && span.isText);
	const all = skipped.length > 0 ? require_statement.unionByName(tables) : require_statement.UNKNOWN_TABLE;
	for (const span of skipped) for (const { text: name, offset } of require_parser.namesIn(span.source)) list.add(require_statement.unsure(require_statement.originsNamed(all, name)), lines.at(lines.inText(span, offset)));
	return outputs.length > 1 ? eitherOf(outputs) : outputs[0] ?? require_statement.UNKNOWN_TABLE;
}
function eitherOf(outputs) {
	const { columns, open } = require_statement.unionByName(outputs);
	const isInAll = (name, { read, column, keeps }) => outputs.every((output) => require_statement.columnOf(output, name)?.origins.some((each) => each.read === read && each.column === column && each.keeps === keeps));
	return {
		columns: columns.map((column) => ({
			...column,
			origins: column.origins.map((origin) => isInAll(column.name, origin) ? origin : {
				...origin,
				keeps: "some"
			})
		})),
		open
	};
}
// src/impact/dbt/properties.ts
function partsOf(file, text) {
	const whole = [{
		file,
		text,
		firstLine: 1
	}];
	if (/[:-]\s+&\S/.test(text)) return whole;
	const parts = [];
	let heading = "";
	let indent;
	for (const [index, line] of text.split("\n").entries()) {
		const depth = line.search(/[^ ]/);
		const last = parts.at(-1);
		if (/^\w+:\s*(?:#.*\s*)?$/.test(line)) [heading, indent] = [line, void 0];
		else if (heading && line[depth] === "-" && depth === (indent ?? depth)) {
			indent = depth;
			parts.push({
				file,
				text: `${heading}\n${line}`,
				firstLine: index
			});
		} else if (last && indent !== void 0 && (depth > indent || /^\s*(?:#|$)/.test(line))) last.text += `\n${line}`;
		else if (!/^(?:version:|---|\s*#|\s*$)/.test(line)) return whole;
	}
	return parts;
}
var Properties = class {
	files;
	codebase;
	broken = new Set();
	parsed = new Map();
	sections = new Map();
	split;
	naming;
	constructor(files, codebase) {
		this.files = files;
		this.codebase = codebase;
	}
	get parts() {
		this.split ??= this.files.flatMap((file) => partsOf(file, this.codebase.text(file) ?? ""));
		return this.split;
	}
	section(part, section) {
		const root = require_core.obtain(this.parsed, part, () => require_yaml.parseYaml(part.file, part.text, part.firstLine) ?? false);
		if (!root) this.broken.add(part.file);
		return root ? root.get(section).items : [];
	}
	all(section, mayMatter) {
		const heading = new RegExp(String.raw`^\s{0,4}${section}\s*:`, "m");
		return this.parts.flatMap((part) => heading.test(part.text) && mayMatter(part.text) ? this.section(part, section) : []);
	}
	tests(sections, mayMatter) {
		return sections.flatMap((section) => this.all(section, mayMatter)).flatMap((entry) => [entry, ...entry.get("tables").items]).flatMap(testsOf);
	}
	entries(section, name) {
		if (!this.naming) {
			this.naming = new Map();
			for (const part of this.parts) {
				const names = Array.from(part.text.matchAll(/\bname:\s*["']?([^\s"',}]+)/g), ([, each = ""]) => each);
				for (const each of new Set(names)) require_core.obtain(this.naming, each, () => []).push(part);
			}
		}
		return (this.naming.get(name) ?? []).flatMap((part) => {
			const byName = () => require_core.groupBy(this.section(part, section), (entry) => entry.get("name").text);
			const known = require_core.obtain(this.sections, part, () => new Map());
			return require_core.obtain(known, section, byName).get(name) ?? [];
		});
	}
};
// src/impact/dbt/index.ts
var dbt_exports = require_rolldown_runtime.__exportAll({
	ProjectAnalysis: () => ProjectAnalysis,
	analyse: () => analyse
});
var ProjectAnalysis = class {
	project;
	list;
	models;
	compiler;
	properties;
	inputs;
	graph;
	outputs = new Map();
	compiled = new Map();
	valueColumns;
	reads = new Map();
	constructor(project, list, models) {
		this.project = project;
		this.list = list;
		this.models = models;
		this.valueColumns = new Map(list.codebase.targets.map(({ name, valueColumns }) => [name, valueColumns]));
		const compiler = new Compiler(project);
		this.compiler = compiler;
		this.properties = new Properties(project.properties, list.codebase);
		this.inputs = inputsOf({
			compiler,
			properties: this.properties,
			list
		});
		this.graph = new Graph(compiler, list.codebase, this.inputs);
	}
	matters({ direct, read, column }) {
		return direct || (this.valueColumns.get(read.target)?.includes(column) ?? true);
	}
	outputOf(key) {
		const model = this.graph.model(key);
		return model && this.outputs.get(model);
	}
	resolve = (key, line) => {
		const input = this.inputs.get(key);
		if (!input) return this.outputOf(key);
		return require_core.obtain(this.reads, `${key}\0${line.file}\0${line.line}`, () => readAt(input.relation, line, this.list));
	};
	parentsOf(keys) {
		return keys.flatMap((key) => this.graph.model(key)?.file ?? []).filter((id) => this.models.has(id));
	}
	follow(node) {
		const { graph, list, resolve } = this;
		const { name, file, isModel } = node;
		const keys = graph.keysOf(node);
		if (isModel) this.models.set(file, {
			id: file,
			name,
			kind: "model",
			file,
			parents: this.parentsOf(keys)
		});
		if (!graph.readingFiles.has(node) && !keys.some((key) => this.inputs.has(key) || this.outputOf(key))) return;
		const variants = file.endsWith(".py") ? [] : graph.take(node, (key) => this.inputs.get(key)?.relation ?? this.outputOf(key));
		const bareSeed = (table) => {
			const found = graph.bareSeeds.get(node)?.get(table.toLowerCase());
			return found && resolve(found.key, {
				file,
				line: found.line,
				certainty: "possible",
				...isModel && { model: file }
			});
		};
		const output = analyseModel(variants, {
			node,
			list,
			resolve,
			bareSeed,
			dialect: this.project.dialect
		});
		if (!isModel && /(?:^|\/)tests?\//.test(file)) return;
		if (!graph.readersOf(node).some((reader) => reader.isModel)) require_statement.leave(output);
		if (!isModel || !require_statement.originsOf(output).some((origin) => this.matters(origin))) return;
		this.outputs.set(node, output);
		this.compiled.set(node, variants);
		for (const section of ["models", "snapshots"]) for (const entry of this.properties.entries(section, name)) addTestUses(entry, output, list, file);
	}
	followRelationships() {
		const isTracedKey = (key) => this.inputs.has(key) || this.outputOf(key) !== void 0;
		const mayPoint = (text) => text.includes("relationships") && plainReferences(text).some(({ key }) => isTracedKey(key));
		for (const { argument } of this.properties.tests([
			"models",
			"seeds",
			"snapshots",
			"sources"
		], mayPoint)) {
			const [to, field] = [argument("to"), argument("field")];
			const [reference] = plainReferences(to.text ?? "");
			const relation = reference && this.resolve(reference.key, placeOf(to));
			if (relation) this.list.add(require_statement.originsNamed(relation, field.text), placeOf(field));
		}
	}
	followDeclaredReaders() {
		for (const [section, key] of Object.entries({
			snapshots: "relation",
			semantic_models: "model"
		})) for (const entry of this.properties.all(section, (text) => text.includes(`${key}:`))) {
			const [reference] = plainReferences(entry.get(key).text ?? "");
			const relation = reference && this.resolve(reference.key, placeOf(entry.get(key)));
			if (relation) require_statement.leave(relation);
		}
	}
	followExposures() {
		for (const exposure of this.properties.all("exposures", () => true)) {
			const { file } = exposure;
			const name = exposure.get("name").text ?? "";
			const id = `${file}#${name}`;
			const keys = exposure.get("depends_on").items.flatMap((item) => plainReferences(item.text ?? "").map(({ key }) => {
				const relation = this.resolve(key, {
					...placeOf(item),
					model: id
				});
				if (relation) require_statement.leave(relation);
				return key;
			}));
			const parents = this.parentsOf(keys);
			if (parents.length > 0 || keys.some((key) => this.inputs.has(key))) this.models.set(id, {
				id,
				name,
				kind: "exposure",
				file,
				parents
			});
		}
	}
	run() {
		const { graph, inputs, project } = this;
		const starts = [...[...inputs.keys()].flatMap((key) => graph.readersOf(key)), ...graph.readingFiles];
		for (const node of require_order.downstreamInOrder(starts, (parent) => graph.readersOf(parent))) this.follow(node);
		for (const { entries, relation } of inputs.values()) for (const entry of entries) addTestUses(entry, relation, this.list);
		if (inputs.size + graph.readingFiles.size > 0) {
			this.followRelationships();
			this.followDeclaredReaders();
			this.followExposures();
		}
		return [...project.nodes.map(({ file }) => file).filter((file) => file.endsWith(".sql")), ...project.properties.filter((file) => !this.properties.broken.has(file))];
	}
};
function analyse(codebase) {
	const list = new require_statement.UseList(codebase);
	const models = new Map();
	const understood = require_project.projectsOf(codebase).flatMap((project) => new ProjectAnalysis(project, list, models).run());
	return {
		reads: list.reads,
		uses: list.uses,
		models: [...models.values()],
		understood
	};
}
exports.ProjectAnalysis = ProjectAnalysis;
Object.defineProperty(exports, "dbt_exports", {
	enumerable: true,
	get: function() {
		return dbt_exports;
	}
});
exports.originsIn = originsIn;
exports.plainReferences = plainReferences;
exports.testsOf = testsOf;

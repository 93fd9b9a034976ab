"use strict";
let node_path = require("node:path");
const require_core = require("./core.js");
const require_codebase = require("./codebase.js");
const require_offsets = require("./offsets.js");
// src/impact/flow/values.ts
const unknown = { kind: "unknown" };
const constant = (value) => ({
	kind: "constant",
	value
});
const text = (value, literals = []) => ({
	kind: "text",
	value,
	literals
});
const list = (items) => ({
	kind: "list",
	items
});
const many = (...items) => ({
	kind: "list",
	items,
	isOpen: true
});
const dict = (entries = []) => ({
	kind: "dict",
	entries
});
const external = (name, settings) => ({
	kind: "external",
	name,
	settings: settings && new Map(Object.entries(settings).filter((entry) => !!entry[1]))
});
const derived = (mentions = [], name) => ({
	kind: "column",
	origins: [],
	mentions,
	name
});
const optionsOf = (value) => value?.kind === "either" ? value.options : value ? [value] : [];
const framesIn = (value) => optionsOf(value).filter((each) => each.kind === "frame");
const entriesOf = (value) => value?.kind === "dict" ? value.entries : [];
const dictKeys = (value) => entriesOf(value).map(([key]) => key);
const dictValues = (value) => entriesOf(value).map(([, each]) => each);
const pathIn = (value) => value.kind === "file" ? value.path : value;
const stringOf = (value) => value?.kind === "text" && !value.value.includes("\0") ? value.value : void 0;
function partOf(whole, value, index = whole.value.indexOf(value)) {
	const literal = whole.literals.find((each) => each.value === whole.value) ?? whole.literals.find((each) => each.value.includes(value));
	if (!literal) return text(value);
	const before = literal.value.slice(0, Math.max(literal.value === whole.value ? index : literal.value.indexOf(value), 0));
	const lines = literal.isTall ? before.split("\n") : [before];
	const start = literal.start === void 0 ? void 0 : (lines.length > 1 ? 0 : literal.start) + (lines.at(-1)?.length ?? 0);
	return text(value, [{
		...literal,
		value,
		line: literal.line + lines.length - 1,
		start
	}]);
}
const constantOf = (value) => value?.kind === "constant" ? value.value : void 0;
const numberOf = (value) => value?.kind === "constant" && typeof value.value === "number" ? value.value : void 0;
const DEEPEST = 12;
function leavesOf(values, inDicts = false) {
	const leaves = [];
	const seen = new Set();
	const visit = (value, depth) => {
		if (!value || depth > DEEPEST || seen.has(value)) return;
		seen.add(value);
		if (value.kind === "either") for (const option of value.options) visit(option, depth);
		else if (value.kind === "list") for (const item of value.items) visit(item, depth + 1);
		else if (value.kind !== "dict" || !inDicts) leaves.push(value);
		else for (const entry of value.entries) for (const part of entry) visit(part, depth + 1);
	};
	for (const value of values) visit(value, 0);
	return leaves;
}
const textsOf = (...values) => leavesOf(values).filter((leaf) => leaf.kind === "text");
const framesOf = (...values) => leavesOf(values, true).filter((leaf) => leaf.kind === "frame");
function distinct(origins) {
	const same = (a, b) => a.read === b.read && a.column === b.column && a.indirect === b.indirect && a.certainty === b.certainty;
	const kept = [];
	for (const origin of origins) {
		const twin = kept.findIndex((other) => same(other, origin));
		if (twin < 0) kept.push(origin);
		else if (origin.altered) kept[twin] = origin;
	}
	return kept;
}
function union(a, b) {
	const columns = new Map(a.columns);
	for (const [name, origins] of b.columns) if (columns.get(name) !== origins) columns.set(name, distinct([...columns.get(name) ?? [], ...origins]));
	const positions = a.positions === b.positions ? a.positions : b.positions && a.positions?.map((each, at) => distinct([...each, ...b.positions?.[at] ?? []]));
	return {
		...a,
		columns,
		positions,
		whole: [...new Set([...a.whole, ...b.whole])],
		isComplete: a.isComplete && b.isComplete
	};
}
const MOST_OPTIONS = 64;
const isBlank = (value) => value.kind === "column" && value.origins.length + value.mentions.length === 0 && !value.isWide;
function isSame(a, b) {
	if (a.kind === "column" && b.kind === "column") return a === b || isBlank(a) && isBlank(b) || a.origins === b.origins && a.mentions.length + b.mentions.length === 0;
	if (a.kind === "text" || a.kind === "constant") return a.kind === b.kind && a.value === b.value;
	return a === b || a.kind === "external" && b.kind === "external" && a.name === b.name && a.settings === b.settings;
}
function either(values) {
	if (values.length === 1) return values[0] ?? unknown;
	const options = [];
	for (const value of values.flatMap(optionsOf)) {
		if (options.some((other) => isSame(other, value))) continue;
		const twin = value.kind === "frame" ? options.findIndex((other) => other.kind === "frame" && other.shape === value.shape) : -1;
		const other = options[twin];
		if (value.kind === "frame" && other?.kind === "frame") options[twin] = union(other, value);
		else if (options.length < MOST_OPTIONS || value.kind === "frame") options.push(value);
		else if (!options.includes(unknown)) options.push(unknown);
	}
	return options.length > 1 ? {
		kind: "either",
		options
	} : options[0] ?? unknown;
}
const across = (value, operate) => value.kind === "either" ? either(value.options.map(operate)) : operate(value);
function inherited(owner, name) {
	let found = owner.attributes.get(name);
	for (const parent of owner.parents) found ??= inherited(parent, name);
	return found;
}
// src/impact/flow/possible-names.ts
var PossibleNames = class {
	names = new Set();
	tables = new Set();
	add(values) {
		for (const leaf of leavesOf(values, true)) {
			const literal = leaf.kind === "text" && !leaf.isKey && leaf.literals.findLast(({ value }) => value === leaf.value);
			if (literal) this.names.add(literal);
		}
	}
	mayMeet({ whole, columns }) {
		if (whole.length > 0) this.tables.add(columns);
	}
	takeUses() {
		const targets = new Map();
		for (const columns of this.names.size > 0 ? this.tables : []) for (const [name, origins] of columns) for (const { column, read } of origins) if (column === name) require_core.obtain(targets, name, () => new Set()).add(read.target);
		const uses = [...this.names].flatMap(({ value: column, file, line }) => Array.from(targets.get(column) ?? [], (target) => ({
			target,
			column,
			file,
			line,
			certainty: "possible"
		})));
		this.names.clear();
		this.tables.clear();
		return uses;
	}
};
const MOST_MOVED = 40;
var Trace = class {
	codebase;
	script = "";
	at = {
		file: "",
		line: 0,
		statement: 0,
		usesBefore: 0
	};
	isConditional = false;
	isGuarded = false;
	isUnsure = false;
	readsSeen = 0;
	looksAtNames = 0;
	unfiltered = new Set();
	uses = [];
	possibleNames = new PossibleNames();
	views = new Map();
	stored = new Map();
	reads = new Map();
	paths = new Map();
	writes = new Map();
	absent = [];
	made = new Set();
	asked = new Map();
	lines = new Map();
	verdicts = new Map();
	columnNames;
	mentions;
	constructor(codebase) {
		this.codebase = codebase;
		this.columnNames = new Set(codebase.targets.flatMap(({ columns }) => columns));
		this.mentions = codebase.targets.map(require_codebase.strictMention);
	}
	matters(value) {
		const isRelevant = ({ value: word }) => this.columnNames.has(word) || this.mayNameTarget(word);
		return framesOf(value).length > 0 || textsOf(value).some(isRelevant);
	}
	mayNameTarget(value) {
		return require_core.obtain(this.verdicts, value, () => this.codebase.mentionsTarget(`"${value.replaceAll("\0", "*")}"`));
	}
	leadsToTarget({ value, isPath, literals }, takesWords) {
		if (!this.mayNameTarget(value) || !(takesWords || isPath || /[./]/.test(value))) return false;
		const from = literals.at(-1)?.file ?? this.script;
		if (/\.\w+$/.test(value)) return this.resolve(value, from).length > 0;
		const isFromAnywhere = value.startsWith("\0");
		return this.resolve(`${value}/*`, from).some(({ certainty }) => isFromAnywhere || certainty === "proven") || this.resolve(value, from).length > 0;
	}
	namesColumn(code) {
		return [...this.columnNames].some((name) => code.includes(name));
	}
	literal(value, line, isTall = false, start) {
		const literal = {
			value,
			line,
			isTall,
			start,
			file: this.at.file,
			statement: this.at.statement
		};
		if (value.includes(".") && this.mentions.some((mention) => mention.test(value))) require_core.obtain(this.paths, keyOf(literal), () => ({
			literal,
			isExplained: false
		}));
		return literal;
	}
	explain(...values) {
		for (const literal of textsOf(...values).flatMap(({ literals }) => literals)) {
			const path = this.paths.get(keyOf(literal));
			if (path) path.isExplained = true;
		}
	}
	resolve(path, from = this.at.file) {
		if (path.startsWith("")) {
			const inside = node_path.posix.normalize(path.slice(2));
			const folder = /^[^*?[{\0]*\/(?=[^/]*[*?[{\0])|^[^.]*$/.exec(inside)?.[0] ?? "";
			const isInside = ({ paths }) => paths.some((each) => each.startsWith(folder));
			return this.codebase.resolve(inside, "").filter(isInside);
		}
		const fromScript = this.codebase.resolve(path, this.script);
		return fromScript.some(require_core.isProven) || this.script === from ? fromScript : this.codebase.resolve(path, from);
	}
	add(read) {
		this.readsSeen++;
		const known = require_core.obtain(this.reads, JSON.stringify({
			...read,
			followed: void 0
		}), () => read);
		this.unfiltered.add(known);
		return known;
	}
	write(path) {
		this.explain(path);
		const { file, line } = this.at;
		for (const { target, paths, certainty } of textsOf(path).flatMap(({ value }) => this.resolve(value))) {
			const write = {
				target: target.name,
				paths,
				file,
				line,
				certainty
			};
			this.writes.set(JSON.stringify(write), write);
		}
	}
	adopt(reads, uses) {
		for (const read of reads) this.reads.set(String(this.reads.size), read);
		for (const use of uses) this.uses.push(use);
	}
	handOver(path) {
		const { file, line } = this.at;
		for (const each of textsOf(path)) {
			if (!(each.isPath || /\/|\.\w+$/.test(each.value)) || !this.mayNameTarget(each.value)) continue;
			for (const { target, paths } of this.resolve(each.value)) {
				if (!/\.\w+$/.test(each.value) && !require_codebase.strictMention(target).test(`"/${each.value}"`)) continue;
				this.add({
					target: target.name,
					paths,
					file,
					line,
					certainty: "possible",
					followed: false
				});
				this.explain(each);
			}
		}
	}
	foreign(line, at = this.at) {
		for (const [index, { name, paths }] of this.codebase.targets.entries()) if (this.mentions[index]?.test(line)) this.add({
			target: name,
			paths,
			file: at.file,
			line: at.line,
			certainty: "possible",
			followed: false
		});
	}
	escape(...values) {
		for (const frame of framesOf(...values)) {
			for (const read of frame.whole) read.followed = false;
			frame.isComplete = false;
			this.possibleNames.mayMeet(frame);
		}
	}
	use(origins, written, needs = []) {
		const literal = written?.literals.findLast(({ value }) => value === written.value);
		const places = literal ? [literal] : [];
		if (literal?.statement !== this.at.statement) places.unshift(this.at);
		for (const { read, column, certainty, indirect, altered, exact, isByPosition } of origins) {
			const kept = altered ? needs.filter(({ kind }) => kind === "position") : needs;
			const ofName = exact && written ? [{
				kind: "exact-name",
				name: written.value
			}] : [];
			const all = needs.length > 0 ? kept : isByPosition ? [{ kind: "position" }] : ofName;
			if (needs.length > 0 && kept.length === 0) continue;
			const isIndirect = indirect || needs.some(({ kind }) => kind !== "position");
			const isSpelled = !isIndirect && written !== void 0 && `.${column}`.endsWith(`.${written.value}`);
			for (const { file, line, start } of places) this.uses.push({
				target: read.target,
				column,
				file,
				line,
				certainty,
				...all.length > 0 && { needs: all },
				...isIndirect && { indirect: true },
				...isSpelled && start !== void 0 && { start: this.startOf(written.value, file, line, start) },
				...(this.isGuarded || this.asked.get(file)?.has(column)) && { guarded: true }
			});
		}
	}
	startOf(name, file, line, from) {
		const text = this.codebase.text(file) ?? "";
		const starts = require_core.obtain(this.lines, file, () => require_offsets.lineStarts(text));
		const start = (starts[line - 1] ?? text.length) + from;
		const found = text.slice(start, Math.min(start + name.length + MOST_MOVED, starts[line] ?? text.length)).indexOf(name);
		return found < 0 ? void 0 : from + found;
	}
	miss({ whole, isComplete }, name) {
		const [read] = whole;
		if (!read || !isComplete || this.isGuarded || this.isUnsure || whole.some(({ target }) => target !== read.target)) return;
		const columns = this.codebase.targets.find((target) => target.name === read.target)?.columns ?? [];
		const plain = (value) => value.trim().normalize("NFC");
		const isThere = (column) => plain(column) === plain(name.value) || column.endsWith(` / ${name.value}`);
		if (columns.length === 0 || columns.some(isThere)) return;
		const { file, line } = name.literals.findLast(({ value }) => value === name.value) ?? this.at;
		this.absent.push({
			target: read.target,
			column: name.value,
			file,
			line,
			certainty: "proven",
			absent: true
		});
	}
	make(name) {
		this.made.add(name);
	}
	ask(name) {
		this.made.add(name);
		require_core.obtain(this.asked, this.at.file, () => new Set()).add(name);
	}
	during(flag, isOn, work) {
		const was = this[flag];
		this[flag] ||= isOn;
		const result = work();
		this[flag] = was;
		return result;
	}
	guard = (work, isGuarded = true) => this.during("isGuarded", isGuarded, work);
	unsure = (work, isUnsure = true) => this.during("isUnsure", isUnsure, work);
	hasJustUsed(origins) {
		const recent = this.uses.slice(this.at.usesBefore);
		return origins.some(({ read, column }) => recent.some((use) => use.target === read.target && use.column === column));
	}
	finish() {
		this.addUnexplainedPaths();
		const absent = this.absent.filter(({ column }) => !this.made.has(column));
		return {
			reads: [...this.reads.values()],
			uses: [...this.uses, ...absent],
			writes: [...this.writes.values()]
		};
	}
	addUnexplainedPaths() {
		for (const { literal, isExplained } of this.paths.values()) {
			if (isExplained) continue;
			const { value, file, line } = literal;
			const isCommand = /\s/.test(value) && this.codebase.resolve(value, file).length === 0;
			if (isCommand) this.foreign(value, literal);
			for (const { target, paths } of isCommand ? [] : this.codebase.resolve(value, file)) this.add({
				target: target.name,
				paths,
				file,
				line,
				certainty: "possible",
				followed: false
			});
		}
	}
};
const keyOf = ({ file, line, value }) => `${line}:${file}:${value.slice(0, 200)}`;
exports.Trace = Trace;
exports.across = across;
exports.constant = constant;
exports.constantOf = constantOf;
exports.derived = derived;
exports.dict = dict;
exports.dictKeys = dictKeys;
exports.dictValues = dictValues;
exports.either = either;
exports.entriesOf = entriesOf;
exports.external = external;
exports.framesIn = framesIn;
exports.framesOf = framesOf;
exports.inherited = inherited;
exports.leavesOf = leavesOf;
exports.list = list;
exports.many = many;
exports.numberOf = numberOf;
exports.optionsOf = optionsOf;
exports.partOf = partOf;
exports.pathIn = pathIn;
exports.stringOf = stringOf;
exports.text = text;
exports.textsOf = textsOf;
exports.union = union;
exports.unknown = unknown;

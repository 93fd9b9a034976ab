"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_syntax = require("./syntax.js");
const require_reader_arguments = require("./reader-arguments.js");
const require_trace = require("./trace.js");
const require_core = require("./core.js");
let node_path = require("node:path");
// src/impact/r/modules.ts
const R_FILES = /\.(r|rmd|rmarkdown|qmd|ipynb)$/i;
const TOP_LEVEL_NAME = /^([\w.]+)[ \t]*(?:<-|=(?!=))/gm;
const MOST_NEIGHBOURS = 200;
const ASSIGNED_NAME = /(?<![\w.$])([\w.]+)\s*<<?-|^([\w.]+)\s*=|->>?\s*([\w.]+)/gm;
const FUNCTION_NAME = /^([\w.]+)\s*(?:<-|=)\s*function\b/gm;
const MARKS_ROOT = /(^|\/)([^/]*\.Rproj|\.here|DESCRIPTION|_quarto\.yml)$/;
const workspaces = new WeakMap();
const workspaceOf = (codebase) => require_core.obtain(workspaces, codebase, () => new Workspace(codebase));
var Workspace = class {
	codebase;
	takesAll = /\bsource\(/;
	scripts;
	folders;
	names = new Map();
	byName;
	marks;
	functions;
	assigned;
	constructor(codebase) {
		this.codebase = codebase;
		this.scripts = codebase.files.filter((file) => /\.(r|rmd|qmd)$/i.test(file));
		this.folders = require_core.groupBy(this.scripts, node_path.posix.dirname);
		this.byName = require_core.groupBy(this.scripts, (file) => node_path.posix.basename(file));
		const marks = codebase.files.filter((file) => MARKS_ROOT.test(file));
		this.marks = require_core.groupBy(marks, require_core.parentOf);
	}
	nearest(file, mark) {
		return require_core.foldersAbove(file).find((folder) => this.marks.get(folder)?.some((each) => mark.test(each)));
	}
	sourced(path, scripts) {
		const alike = this.byName.get(node_path.posix.basename(path)) ?? [];
		return (path.startsWith("") ? [node_path.posix.normalize(path.slice(2))] : scripts.flatMap(require_core.foldersAbove).map((start) => node_path.posix.join(start, path))).find((each) => alike.includes(each)) ?? (alike.length === 1 ? alike[0] : void 0);
	}
	homeOf(name) {
		const definitions = (file) => this.namesIn(file, FUNCTION_NAME).map((each) => ({
			file,
			name: each
		}));
		this.functions ??= require_core.groupBy(this.scripts.filter((file) => /\.r$/i.test(file)).flatMap(definitions), (each) => each.name);
		const [only, ...others] = this.functions.get(name) ?? [];
		return others.length === 0 ? only?.file : void 0;
	}
	assigns(name) {
		this.assigned ??= new Set(this.scripts.flatMap((file) => this.namesIn(file, ASSIGNED_NAME)));
		return this.assigned.has(name);
	}
	find() {
		return require_trace.unknown;
	}
	fileOf(path) {
		return path;
	}
	nameOf(file) {
		return node_path.posix.basename(file);
	}
	importedNames(text) {
		return text.match(/[^"'/\n]{1,200}\.[Rr](?=\\?["'])/g) ?? [];
	}
	namesIn(file, pattern) {
		return Array.from(this.codebase.text(file)?.matchAll(pattern) ?? [], ([, a, b, c]) => a ?? b ?? c ?? "");
	}
	defines(file, name) {
		return require_core.obtain(this.names, file, () => new Set(this.namesIn(file, TOP_LEVEL_NAME))).has(name);
	}
	sharedWith(file, name) {
		const folder = node_path.posix.dirname(file);
		const inFolder = (path) => (this.folders.get(path) ?? []).filter((other) => other !== file);
		const library = inFolder(node_path.posix.join(folder.replace(/(^|\/)(R|tests(\/testthat)?|vignettes)$/, ""), "R"));
		const neighbours = inFolder(folder).length > MOST_NEIGHBOURS ? [] : inFolder(folder);
		if (name === void 0) return [...new Set([...library, ...neighbours])];
		const global = neighbours.filter((other) => /(^|\/)global\.r$/i.test(other));
		const defining = [...new Set([...neighbours, ...library])].filter((other) => this.defines(other, name));
		const isSure = defining.length === 1 && !/\b(load|data)\(/.test(this.codebase.text(file) ?? "");
		return [...global, ...isSure ? defining : []];
	}
};
// src/impact/r/quoted.ts
var Quoted = class {
	expression;
	label;
	isFormula;
	parameters;
	body;
	constructor(expression, label, isFormula = false) {
		this.expression = expression;
		this.label = label;
		this.isFormula = isFormula;
		const fallbackOf = (name) => name === "." ? require_syntax.variable(".x", expression?.line ?? 0) : void 0;
		this.parameters = isFormula ? [
			".x",
			".y",
			"."
		].map((name) => ({
			name,
			fallback: fallbackOf(name)
		})) : [];
		this.body = expression ? [require_syntax.returning(expression)] : [];
	}
};
const MASK = "%mask";
const maskOf = ({ scope }) => require_trace.framesIn(scope.get(MASK))[0];
function lazy(value, runtime, label) {
	if (value.kind !== "function" || !(value.definition instanceof Quoted)) return {
		label,
		isEmpty: false,
		force: (table) => inject(value, require_trace.framesIn(table)[0], runtime.trace)
	};
	const { expression, label: written } = value.definition;
	const force = (table, part = expression) => {
		const { trace } = runtime;
		const { file, line } = trace.at;
		const scope = table ? new require_syntax.Scope(value.scope.file, value.scope) : value.scope;
		if (table) scope.set(MASK, table);
		trace.at.file = scope.file;
		const result = part ? runtime.evaluate(part, scope) : require_trace.unknown;
		Object.assign(trace.at, {
			file,
			line
		});
		return result;
	};
	return {
		label: written && require_trace.textsOf(force(void 0, written))[0],
		expression,
		isEmpty: !expression,
		force
	};
}
const lazyArguments = (call) => [...call.args.map((value) => lazy(value, call)), ...Array.from(call.named, ([name, value]) => lazy(value, call, require_trace.text(name)))];
function take(args, labels, isPositional = true) {
	const labelled = args.findIndex(({ label }) => label && require_core.words(labels).has(label.value));
	const at = labelled < 0 && isPositional ? args.findIndex(({ label }) => !label) : labelled;
	return at < 0 ? void 0 : args.splice(at, 1)[0];
}
const formulasIn = (values) => require_trace.leavesOf(values).filter((each) => each.kind === "function" && each.definition instanceof Quoted && each.definition.isFormula);
const symbol = (name, mask) => require_trace.external(name.value, {
	symbol: name,
	mask
});
function nameIn(value) {
	const name = value?.kind === "external" ? value.settings?.get("symbol") : void 0;
	return name?.kind === "text" ? name : void 0;
}
function lookUpSymbol(call) {
	const [name, variable = require_trace.unknown] = call.args;
	if (name?.kind !== "text") return variable;
	const mask = maskOf(call);
	if (/\.[xy]$/.test(name.value) && mask?.columns.has(name.value)) mask.columns.delete(name.value.slice(0, -2));
	if (mask?.columns.has(name.value)) return require_syntax.columnNamed(mask, name, call.trace);
	if (name.value === ".data" || name.value === ".SD") return mask ?? require_trace.unknown;
	const isUnbound = variable.kind === "external" && variable.name === name.value && !variable.settings;
	if (isUnbound && name.value === ".") call.trace.escape(mask);
	return isUnbound ? symbol(name, mask) : variable;
}
function inject(value, mask, trace) {
	if (!mask) return value;
	if (value.kind === "list" && !value.of) return {
		...value,
		items: value.items.map((item) => nameIn(item) ? inject(item, mask, trace) : item)
	};
	return require_trace.across(value, (each) => {
		const name = nameIn(each);
		if (each.kind === "unknown" || each.kind === "column" && each.origins.length === 0) trace.escape(mask);
		return name ? require_syntax.columnNamed(require_syntax.lenient(mask), name, trace) : each;
	});
}
const BUILT_IN = /^(\..*|pi|letters|LETTERS|month\.(name|abb)|state\.\w+|input|params|n)$/;
function requireColumn(value, trace) {
	const name = nameIn(value);
	const [mask] = value?.kind === "external" ? require_trace.framesIn(value.settings?.get("mask")) : [];
	if (!name || !mask?.isComplete || BUILT_IN.test(name.value)) return;
	if (!/\b(load|attach|data|list2env)\(/.test(trace.codebase.text(trace.script) ?? "") && !workspaceOf(trace.codebase).assigns(name.value)) trace.miss(mask, name);
}
const QUOTING = require_core.words(`filter arrange slice slice_max slice_min slice_head slice_tail slice_sample top_n sample_n sample_frac distinct
  group_by count add_count tally summarise summarize reframe mutate transmute transform with within subset select rename relocate pull
  pivot_longer gather pivot_wider spread separate separate_rows separate_wider_delim unite drop_na fill complete unnest nest across if_any if_all c_across pick
  mutate_at summarise_at summarize_at group_by_at select_at filter_at rename_with column_to_rownames tabyl join_by aes vars qplot cols cols_only
  setkey setorder := ddply`);
// src/impact/r/selection.ts
const MATCHES = {
	starts_with: (name, part) => name.startsWith(part),
	ends_with: (name, part) => name.endsWith(part),
	contains: (name, part) => name.includes(part)
};
function calleeOf(expression) {
	if (expression?.is !== "call") return "";
	const { callee } = expression;
	const [name] = callee.is === "operation" ? callee.operands : [];
	return callee.is === "name" ? callee.name : name?.is === "string" ? name.value : "";
}
function columnNumber(frame, number, trace) {
	return {
		...require_syntax.columnAt(frame, number - 1, trace),
		name: frame.positions ? [...frame.columns.keys()][number - 1] : void 0
	};
}
var Selection = class {
	frame;
	call;
	chosen = [];
	names = [];
	dropped = [];
	isWide = false;
	constructor(frame, call) {
		this.frame = frame;
		this.call = call;
	}
	add(value, isDropped = false, label) {
		const [{ frame }, { trace }] = [this, this.call];
		for (const [key, part] of value?.kind === "dict" ? value.entries : [[void 0, value]]) for (const leaf of require_trace.leavesOf([part])) {
			requireColumn(leaf, trace);
			const number = require_trace.numberOf(leaf);
			const numbered = number === void 0 ? leaf : columnNumber(frame, Math.abs(number), trace);
			const column = leaf.kind === "text" ? require_syntax.columnNamed(frame, leaf, trace) : numbered;
			if (column.kind !== "column" || column.name === void 0) {
				if (!nameIn(leaf) && leaf.kind !== "constant") trace.escape(frame);
				this.isWide ||= !nameIn(leaf);
			} else this.take(column, isDropped || Number(number) < 0, require_trace.stringOf(key) ?? label);
		}
		this.isWide ||= value?.kind === "list" && (value.isOpen === true || value.of !== void 0);
		return this;
	}
	addQuoted(arg, part, isDropped) {
		const [{ frame, call }, { trace }] = [this, this.call];
		const callee = calleeOf(part);
		const inner = part?.is === "call" ? part.args.map(({ value }) => value) : part?.is === "operation" ? part.operands : [];
		const operator = part?.is === "operation" ? part.operator : "";
		const forced = (each) => arg.force(frame, each);
		trace.at.line = part?.line ?? trace.at.line;
		if (/^[-!]$/.test(operator) && inner.length === 1) this.addQuoted(arg, inner[0], !isDropped);
		else if (/^(c|all_of|one_of|matches_all)$/.test(callee) || /^[&|]$/.test(operator)) for (const each of inner) this.addQuoted(arg, each, isDropped);
		else if (callee === "any_of") trace.guard(() => this.addQuoted(arg, inner[0], isDropped));
		else if (callee === "%vars") for (const each of inner) this.addQuoted(lazy(forced(each), call), lazy(forced(each), call).expression, isDropped);
		else if (operator === ":" && !inner.every(({ is }) => is === "constant")) this.carry(this.between(inner.map(forced)), isDropped);
		else if (/^(starts_with|ends_with|contains|matches|num_range|everything|where|last_col)$/.test(callee)) {
			const [parts, matches] = [require_trace.textsOf(forced(inner[0])), MATCHES[callee]];
			const isMatch = (name) => parts.some(({ value }) => matches?.(name.toLowerCase(), value.toLowerCase()));
			this.carry(matches && parts.length > 0 ? [...frame.columns.keys()].filter(isMatch) : void 0, isDropped);
		} else this.add(forced(part), isDropped, arg.label?.value);
	}
	result() {
		const { frame, chosen, dropped, isWide } = this;
		if (chosen.length === 0) return require_syntax.without(frame, dropped);
		return require_syntax.without({
			...require_syntax.narrowed(frame, chosen),
			whole: isWide ? frame.whole : [],
			isComplete: false
		}, dropped);
	}
	take(column, isDropped, name = column.name) {
		(isDropped ? this.dropped : this.chosen).push(isDropped ? column : {
			...column,
			name
		});
		if (!isDropped) this.names.push(column.name ?? "");
	}
	carry(names, isDropped) {
		for (const name of names ?? (isDropped ? [] : this.frame.columns.keys())) this.take(require_syntax.carried(this.frame, name), isDropped);
		this.isWide ||= !isDropped;
	}
	between(ends) {
		const [{ frame }, { trace }] = [this, this.call];
		const names = [...frame.columns.keys()];
		for (const end of ends) requireColumn(end, trace);
		const [from = -1, to = -1] = ends.map((end) => {
			const [column] = end.kind === "constant" ? [columnNumber(frame, Number(end.value), trace)] : require_syntax.columnsIn(frame, [end], trace);
			return names.indexOf(column?.name ?? "");
		});
		return from < 0 || to < 0 ? void 0 : names.slice(Math.min(from, to), Math.max(from, to) + 1);
	}
};
function selectionOf(frame, args, call) {
	const selection = new Selection(frame, call);
	for (const arg of args) if (arg && !arg.isEmpty) selection.addQuoted(arg, arg.expression, false);
	return selection;
}
// src/impact/r/joins.ts
function keysOf(by) {
	const pairs = require_trace.optionsOf(by).flatMap((each) => each.kind === "dict" ? each.entries.map(([key, value]) => [key.kind === "text" ? key : value, value]) : [[each, each]]);
	return [pairs.map(([left = require_trace.unknown]) => left), pairs.map(([, right = require_trace.unknown]) => right)];
}
function joined(tables, keys, suffixes, trace) {
	const sides = tables.map(require_syntax.oneFrame);
	const results = sides.flatMap((side, at) => {
		if (!side) return [];
		const own = require_syntax.columnsIn(side, keys[at] ?? [], trace);
		if (keys.flat().length === 0) trace.escape(side);
		const shared = keys.flat().length === 0 ? [...sides[0]?.columns.keys() ?? []].map((name) => require_trace.derived([], name)) : own;
		const result = require_syntax.without(side, at === 1 ? shared : []);
		for (const [name, origins] of [...result.columns]) {
			const isKey = shared.some((key) => key.name === name);
			if (!suffixes[at] || isKey) continue;
			result.columns.set(name + suffixes[at], origins);
			if (sides[1 - at]?.columns.has(name)) result.columns.delete(name);
		}
		return [at === 1 ? {
			...result,
			keys: void 0
		} : result];
	});
	return require_syntax.stacked(results, true);
}
const join = (call) => {
	const { name, named, trace } = call;
	const tables = [require_syntax.argument(call, 0, "x"), named.get("y") ?? call.args[named.has("x") ? 0 : 1]];
	const [left, right] = keysOf(named.get("by") ?? call.args[2]);
	const keys = [left, right].map((own, at) => [named.get(at === 0 ? "by.x" : "by.y") ?? own].flat());
	const given = require_trace.textsOf(named.get("suffix"), named.get("suffixes")).map(({ value }) => value);
	const result = joined(tables, keys, given.length > 0 ? given : [".x", ".y"], trace);
	return /^(semi|anti)/.test(name) ? tables[0] ?? require_trace.unknown : result;
};
const joinBy = (call) => {
	const entries = lazyArguments(call).map((arg) => {
		const [left = require_trace.unknown, right = left] = (arg.expression?.is === "operation" ? arg.expression.operands : [arg.expression]).map((part) => arg.force(require_trace.unknown, part?.is === "call" && calleeOf(part) === "%symbol" ? part.args[0]?.value : part));
		return [left, right];
	});
	return require_trace.dict(entries);
};
const JOIN_FUNCTIONS = {
	"left_join right_join inner_join full_join semi_join anti_join merge join": join,
	"%join_by": joinBy,
	"bind_rows rbind rbindlist rbind.fill list_rbind union_all": (call) => require_syntax.stacked(require_syntax.allArguments(call)),
	"bind_cols cbind": (call) => require_syntax.stacked(require_syntax.allArguments(call), true)
};
// src/impact/r/verbs.ts
const SETTING = /^(\.\w+|na\.rm)$/;
const COLUMN_SETTING = /^\.(by|before|after)$/;
function look(frame, args, call) {
	return args.flatMap((arg) => {
		if (!arg) return [];
		if (COLUMN_SETTING.test(arg.label?.value ?? "")) return selectionOf(frame, [arg], call).chosen;
		const value = arg.force(frame);
		requireColumn(value, call.trace);
		return [value];
	});
}
const sameRows = (frame, args, call) => {
	look(frame, args, call);
	return frame;
};
function setColumn(frame, name, value, trace) {
	const old = require_syntax.originsOf(frame, name.value);
	if (require_trace.constantOf(value) === null) {
		require_syntax.columnNamed(require_syntax.guessAt(frame), name, trace);
		frame.columns.delete(name.value);
		frame.positions = void 0;
		return;
	}
	if (trace.hasJustUsed(old)) trace.use(old, name);
	require_syntax.assignColumn(frame, name.value, value, trace);
}
function mutated(frame, args, call, isSummary = false) {
	const { trace } = call;
	const result = require_syntax.copyOf(frame);
	return {
		result,
		names: args.flatMap((arg) => {
			trace.at.usesBefore = trace.uses.length;
			const values = look(result, [arg], call);
			const { label } = arg;
			if (!label || label.value === ".by") {
				const columns = require_trace.leavesOf(values).flatMap((each) => each.kind === "column" && each.name !== void 0 ? [each.name] : []);
				if (columns.length === 0 || calleeOf(arg.expression) === "%across") result.isComplete = false;
				return columns;
			}
			if (SETTING.test(label.value)) return [];
			if (isSummary) result.columns.set(label.value, []);
			else setColumn(result, label, values[0] ?? require_trace.unknown, trace);
			return [label.value];
		})
	};
}
function only(frame, names) {
	const columns = names.map((name) => require_syntax.carried(frame, name));
	return {
		...require_syntax.narrowed(frame, columns),
		isComplete: false
	};
}
const keeping = (isSummary) => (frame, args, call) => {
	const { result, names } = mutated(frame, args, call, isSummary);
	return only(result, names);
};
const count = (frame, args, call) => {
	look(frame, [take(args, "wt", false), take(args, "sort", false)], call);
	const name = require_trace.stringOf(take(args, "name", false)?.force()) ?? "n";
	const { result, names } = mutated(frame, args, call);
	result.columns.set(name, []);
	return call.name === "%add_count" ? result : only(result, [...names, name]);
};
const rename = (frame, args, call) => {
	const { chosen, names } = selectionOf(frame, args, call);
	return require_syntax.renamed(frame, new Map(names.map((from, at) => [from, chosen[at]?.name ?? from])), true);
};
const naming = (labels, positions = 99) => (frame, args, call) => {
	selectionOf(frame, [...args.filter(({ label }) => !label).slice(0, positions), ...args.filter(({ label }) => label && require_core.words(labels).has(label.value))], call);
	return frame;
};
const open = (frame) => require_syntax.copyOf(frame, {
	isComplete: false,
	positions: void 0
});
function withMade(frame, made) {
	const result = open(frame);
	for (const name of made) result.columns.set(name, []);
	return result;
}
const unlabelled = (...args) => args.map((arg) => arg && {
	...arg,
	label: void 0
});
function lengthened({ frame, chosen, dropped, isWide }, made, trace) {
	if (isWide || chosen.length === 0) trace.escape(frame);
	const kept = dropped.map(({ name = "" }) => name);
	return withMade(chosen.length > 0 ? require_syntax.without(frame, chosen) : only(frame, kept), made);
}
function newNames(arg, fallback) {
	const value = arg?.force(require_trace.unknown);
	const bare = arg?.expression?.is === "call" && calleeOf(arg.expression) === "%symbol" ? arg.force(require_trace.unknown, arg.expression.args[0]?.value) : void 0;
	const names = require_trace.textsOf(value).length > 0 ? require_trace.textsOf(value) : require_trace.textsOf(bare);
	return arg ? names.map((name) => name.value) : fallback ? [fallback] : [];
}
const longer = (frame, args, call) => {
	const isGather = call.name === "%gather";
	const made = [newNames(take(args, "key names_to", isGather), isGather ? "key" : "name"), newNames(take(args, "value values_to", isGather), "value")];
	const columns = args.filter(({ label }) => !label || label.value === "cols");
	return lengthened(selectionOf(frame, unlabelled(...columns), call), made.flat(), call.trace);
};
const wider = (frame, args, call) => {
	const isSpread = call.name === "%spread";
	const spread = unlabelled(take(args, "key names_from", isSpread), take(args, "value values_from", isSpread));
	selectionOf(frame, unlabelled(take(args, "id_cols")), call);
	return open(require_syntax.without(frame, selectionOf(frame, spread, call).chosen));
};
const splitOrJoin = (frame, args, call) => {
	const isKept = require_trace.constantOf(take(args, "remove cols_remove", false)?.force()) === false;
	const first = take(args, "col cols");
	const made = newNames(call.name === "%unite" ? first : take(args, "into names"));
	const { chosen } = selectionOf(frame, call.name === "%unite" ? args.filter(({ label }) => !label) : unlabelled(first), call);
	return withMade(isKept ? frame : require_syntax.without(frame, chosen), made);
};
function overColumns(frame, args, call) {
	const { chosen, names, isWide } = selectionOf(frame, /%(pick|group_by_at|select_at)/.test(call.name) ? args.splice(0) : unlabelled(take(args, ".cols .vars cols")), call);
	if (isWide || chosen.length === 0) call.trace.escape(frame);
	for (const arg of args) for (const each of require_trace.leavesOf([arg.force(frame)], true)) if (each.kind === "function") call.invoke(each, [require_trace.derived()]);
	if (/%(across|mutate_at)/.test(call.name) && args.length > 0) for (const name of chosen.length > 0 ? names : [...frame.columns.keys()]) frame.columns.set(name, require_syntax.changed(require_syntax.originsOf(frame, name), { altered: true }));
	return chosen;
}
const scoped = (frame, args, call) => {
	const result = open(frame);
	const names = overColumns(result, args, call).map(({ name = "" }) => name);
	if (call.name === "%group_by_at") return {
		...result,
		keys: names
	};
	return /summari|select/.test(call.name) && names.length > 0 ? only(result, names) : result;
};
const allRenamedBy = (frame, rule, trace) => require_syntax.renamedBy(frame, rule, trace, require_syntax.namesOf({
	...frame,
	keys: void 0
}));
const VERBS = {
	"filter arrange slice slice_max slice_min slice_head slice_tail slice_sample top_n sample_n sample_frac setkey setorder": sameRows,
	"mutate transform": (frame, args, call) => mutated(frame, args, call).result,
	transmute: keeping(false),
	"summarise summarize reframe": keeping(true),
	group_by: (frame, args, call) => {
		const { result, names } = mutated(frame, args, call);
		const isAdding = args.some(({ label }) => /^\.?add$/.test(label?.value ?? ""));
		return {
			...result,
			keys: isAdding ? [...frame.keys ?? [], ...names] : names
		};
	},
	distinct: (frame, args, call) => (args.length === 0 || take(args, ".keep_all", false) ? sameRows : keeping(false))(frame, args, call),
	"count add_count tally tabyl": count,
	select: (frame, args, call) => selectionOf(frame, args, call).result(),
	rename,
	pull: (frame, args, call) => selectionOf(frame, unlabelled(...args), call).chosen[0] ?? require_trace.derived(),
	"drop_na fill": naming(""),
	"relocate separate_rows unnest column_to_rownames": (frame, args, call) => open(naming(".before .after cols var")(frame, args, call)),
	complete: (frame, args, call) => open(sameRows(frame, args, call)),
	"nest ddply": (frame, args, call) => {
		call.trace.unsure(() => look(frame, args, call));
		return require_syntax.lost(frame, call.trace);
	},
	subset: (frame, args, call) => {
		look(frame, [take(args, "subset")], call);
		return selectionOf(frame, unlabelled(take(args, "select")), call).result();
	},
	with: (frame, args) => args[0]?.force(frame) ?? require_trace.unknown,
	within: (frame, args) => {
		args[0]?.force(require_syntax.lenient(frame));
		return require_syntax.withEachOrigin(open(frame), { altered: true });
	},
	"pivot_longer gather": longer,
	"pivot_wider spread": wider,
	"separate separate_wider_delim unite": splitOrJoin,
	"mutate_at summarise_at summarize_at group_by_at select_at filter_at": scoped,
	rename_with: (frame, args, call) => {
		const rule = take(args, ".fn")?.force();
		if (args.length > 0) return require_syntax.lost(frame, call.trace);
		return allRenamedBy(frame, (name) => call.invoke(rule, [name]), call.trace);
	}
};
function onOtherTable(table, args, call) {
	const values = args.map((arg) => arg.force(require_trace.unknown));
	for (const formula of formulasIn(values)) lazy(formula, call).force(require_trace.unknown);
	call.trace.escape(table, require_trace.list(values));
	return table.kind === "column" ? require_trace.derived() : require_trace.unknown;
}
const asRun = (verb) => (call) => {
	const args = lazyArguments(call);
	const table = (take(args, {
		"%subset": "x",
		"%with": "data",
		"%within": "data"
	}[call.name] ?? ".data .tbl") ?? take(args, "data x"))?.force() ?? require_trace.unknown;
	const frames = require_trace.framesIn(table);
	if (frames.length === 0) return onOtherTable(table, args, call);
	const isMixed = require_trace.optionsOf(table).length > 1;
	return require_trace.either(frames.map((frame) => verb(isMixed ? require_syntax.lenient(frame) : frame, [...args], call)));
};
const inMask = (call) => {
	const mask = maskOf(call);
	return mask ? require_trace.list(overColumns(mask, lazyArguments(call), call)) : onOtherTable(require_trace.unknown, lazyArguments(call), call);
};
const quoting = (names) => names.replace(/\S+/g, "%$&");
const VERB_FUNCTIONS = {
	...Object.fromEntries(Object.entries(VERBS).map(([names, verb]) => [quoting(names), asRun(verb)])),
	[quoting("across if_any if_all c_across pick")]: inMask
};
// src/impact/r/indexing.ts
function member(frame, name, trace) {
	if (frame.shape === "row") return require_syntax.documentMember(frame, name, trace);
	const starting = [...frame.columns.keys()].filter((column) => column.startsWith(name.value));
	if (!(frame.library !== "tibble" && !frame.columns.has(name.value) && starting.length > 0)) return require_syntax.columnNamed(frame, name, trace);
	return require_syntax.columnNamed(require_syntax.guessAt(frame), {
		...name,
		value: starting[0] ?? ""
	}, trace);
}
function element(owner, key, trace, isDollar = false) {
	return require_trace.across(owner, (each) => require_trace.across(key, (wanted) => {
		const number = require_trace.numberOf(wanted);
		if (each.kind === "frame") {
			const frame = require_trace.optionsOf(owner).filter(({ kind }) => kind !== "constant").length > 1 ? require_syntax.lenient(each) : each;
			if (wanted.kind === "text") return isDollar ? member(frame, wanted, trace) : require_syntax.columnNamed(frame, wanted, trace);
			if (number !== void 0) return columnNumber(frame, number, trace);
			trace.escape(frame);
			return require_trace.derived();
		}
		if (each.kind === "dict") return number !== void 0 ? each.entries[number - 1]?.[1] ?? require_trace.unknown : require_syntax.lookUp(each, wanted, trace);
		if (each.kind === "list") return require_syntax.itemAt(each, number && number > 0 ? require_trace.constant(number - 1) : require_trace.unknown, trace);
		if (each.kind === "column") return wanted.kind === "text" ? require_syntax.documentMember(each, wanted, trace) : each;
		if (each.kind === "external") return trace.stored.get(`${each.name}.${require_trace.stringOf(wanted)}`) ?? require_trace.unknown;
		return each.kind === "text" ? each : require_trace.unknown;
	}));
}
function columnsOf(frame, key, isDropping, call) {
	const selection = new Selection(frame, call).add(key);
	const [first, ...others] = selection.chosen;
	return isDropping && first && others.length === 0 && !selection.isWide ? first : selection.result();
}
function partsOf(arg) {
	const { expression } = arg;
	if (expression?.is !== "call" || !/^(\.|list)$/.test(calleeOf(expression))) return void 0;
	return expression.args.map(({ name, value }) => ({
		label: name === void 0 ? void 0 : require_trace.text(name),
		expression: value,
		isEmpty: false,
		force: (table, part = value) => arg.force(table, part)
	}));
}
function assignInPlace(frame, j, isSomeRows, call) {
	const { trace } = call;
	const args = (j.expression?.is === "call" ? j.expression.args : []).map(({ value }) => lazy(j.force(void 0, value), call));
	const { result } = mutated(frame, args.filter(({ label }) => label), call);
	const [names, value] = args.filter(({ label }) => !label).map((arg) => arg.force(frame));
	for (const name of require_trace.textsOf(names)) setColumn(result, name, require_trace.constantOf(value) === null ? require_trace.constant(null) : require_trace.unknown, trace);
	if (names && require_trace.textsOf(names).length === 0) trace.escape(result);
	for (const [name, origins] of isSomeRows ? frame.columns : []) if (result.columns.get(name) !== origins) result.columns.set(name, require_syntax.changed(origins, { altered: true }));
	return Object.assign(frame, result);
}
function query(table, args, call) {
	const { trace } = call;
	const [on, subset] = [take(args, "on", false), take(args, ".SDcols", false)];
	const [i, j, by] = [
		take(args, "i"),
		take(args, "j"),
		take(args, "by keyby")
	];
	const rows = i?.force(on ? require_trace.unknown : table);
	let frame = table;
	if (on || require_trace.framesIn(rows).length > 0) {
		const bare = on && partsOf(on)?.map((part) => [part.label, nameIn(part.force(require_trace.unknown))]);
		const keys = bare ? [bare.map(([left, right]) => left ?? right ?? require_trace.unknown), bare.map(([, right]) => right ?? require_trace.unknown)] : keysOf(on?.force(require_trace.unknown));
		frame = require_trace.framesIn(joined([table, rows], keys, [], trace))[0] ?? table;
	}
	if (subset) selectionOf(frame, [{
		...subset,
		label: void 0
	}], call);
	const grouping = by ? mutated(frame, partsOf(by) ?? [], call) : {
		result: frame,
		names: []
	};
	if (by && !partsOf(by)) {
		const value = by.force(frame);
		const names = value.kind === "text" ? value.value.split(",").map((name) => require_trace.partOf(value, name.trim())) : [value];
		grouping.names.push(...require_syntax.columnsIn(frame, names, trace).flatMap(({ name }) => name ?? []));
	}
	if (!j || j.isEmpty) return frame;
	if (calleeOf(j.expression) === "%:=") return assignInPlace(frame, j, !i?.isEmpty, call);
	const parts = partsOf(j);
	if (parts) {
		const { result, names } = mutated(grouping.result, parts, call, true);
		return only(result, [...grouping.names, ...names]);
	}
	const value = j.force(frame);
	const listed = nameIn(value)?.value.startsWith("..") ? call.scope.get(nameIn(value)?.value.slice(2) ?? "") : value;
	if (require_trace.framesIn(value).length > 0) return value;
	const namesColumns = require_trace.leavesOf([listed]).some(({ kind }) => kind === "text" || kind === "constant");
	if (listed && namesColumns) return columnsOf(frame, listed, false, call);
	return by ? only(grouping.result, grouping.names) : value;
}
function subset(call) {
	const { trace } = call;
	const [first, ...args] = lazyArguments(call);
	const owner = first?.force() ?? require_trace.unknown;
	const [table] = require_trace.framesIn(owner).filter(({ library }) => library === "data.table");
	if (table) return query(table, args, call);
	const keys = args.filter(({ label }) => label?.value !== "drop").map((arg) => arg.isEmpty ? void 0 : arg.force(args.length > 1 && owner.kind === "unknown" ? require_trace.unknown : void 0));
	return require_trace.across(owner, (each) => {
		const key = keys.at(-1);
		if (each.kind === "frame") {
			const frame = each === owner ? each : require_syntax.lenient(each);
			return key ? columnsOf(frame, key, keys.length > 1 && each.library !== "tibble", call) : frame;
		}
		const isOne = key?.kind === "text" || Number(require_trace.constantOf(key)) > 0;
		if (each.kind === "list" && !isOne) return {
			...each,
			isOpen: true
		};
		if (each.kind === "column") return each;
		if (each.kind === "unknown") trace.escape(require_trace.list(keys.flatMap((one) => one ?? [])));
		return element(each, key ?? require_trace.unknown, trace);
	});
}
function assignToFrame(owner, value, keys, trace) {
	const frame = require_syntax.copyOf(owner);
	const key = keys.at(-1) ?? require_trace.unknown;
	const isSomeRows = keys.length > 1 && keys[0]?.kind !== "slice";
	trace.escape(value);
	if (require_trace.leavesOf([key]).some(({ kind }) => kind !== "text")) {
		for (const each of require_trace.leavesOf([key])) if (Number(require_trace.constantOf(each)) > 0) columnNumber(frame, Number(require_trace.constantOf(each)), trace);
		return {
			...require_syntax.withEachOrigin(frame, { altered: true }),
			isComplete: false
		};
	}
	for (const name of require_trace.textsOf(key)) if (isSomeRows) frame.columns.set(name.value, require_syntax.changed(require_syntax.columnNamed(require_syntax.lenient(frame), name, trace).origins, { altered: true }));
	else setColumn(frame, name, value, trace);
	return frame;
}
function assignToNames(names, frame, value, key, trace) {
	const [items, news] = [[...names.items], require_trace.textsOf(value)];
	for (const [index, each] of require_trace.leavesOf([key]).entries()) {
		const number = require_trace.numberOf(each);
		if (number !== void 0) columnNumber(frame, number, trace);
		if (number === void 0 ? each.kind !== "text" : !frame.positions) return require_trace.unknown;
		const at = number === void 0 ? items.findIndex((item) => require_trace.stringOf(item) === require_trace.stringOf(each)) : number - 1;
		if (at >= 0) items[at] = news[index] ?? require_trace.unknown;
	}
	return {
		...names,
		items
	};
}
function assigned({ args: [owner = require_trace.unknown, value = require_trace.unknown, ...keys], trace }) {
	return require_trace.across(owner, (each) => {
		const [key = require_trace.unknown] = keys;
		if (each.kind === "frame") return assignToFrame(each, value, keys, trace);
		if (each.kind === "column") return {
			...each,
			origins: require_syntax.changed(each.origins, { altered: true })
		};
		if (each.kind === "list" && each.of) return assignToNames(each, each.of, value, key, trace);
		if (each.kind === "list" && (key.kind !== "text" || each.items.length > 0)) return require_trace.many(...each.items.slice(0, 100), value);
		if (each.kind === "dict" || each.kind === "list") {
			const named = each.kind === "dict" ? each : require_trace.dict();
			require_syntax.store(named, key, value, trace);
			return named;
		}
		for (const name of require_trace.textsOf(key)) trace.make(name.value);
		trace.escape(value);
		return each;
	});
}
function named({ args: [owner = require_trace.unknown, value], trace }) {
	return require_trace.across(owner, (each) => {
		if (each.kind === "list" && value?.kind === "list" && !each.isOpen) return require_trace.dict(each.items.map((item, at) => [value.items[at] ?? require_trace.unknown, item]));
		if (each.kind !== "frame") return each;
		const names = value?.kind === "list" ? value.items : [];
		const old = [...each.columns.keys()];
		const kept = names.filter((name) => name.kind === "text" && name.nameOf !== void 0);
		if (kept.length === 0 || kept.length === names.length || names.some((name) => require_trace.stringOf(name) === void 0)) return require_syntax.relabelled(each, value?.kind === "text" ? require_trace.list([value]) : value, trace);
		const pairs = names.flatMap((name, at) => kept.includes(name) ? [] : [[old[at] ?? "", require_trace.stringOf(name) ?? ""]]);
		return require_syntax.renamed(each, new Map(pairs), true);
	});
}
function setNames(call) {
	const [old, now] = [require_syntax.argument(call, 1, "old"), require_syntax.argument(call, 2, "new")];
	for (const frame of require_trace.framesIn(call.args[0])) {
		const [names, news] = [now && require_syntax.columnsIn(frame, [old], call.trace), require_trace.textsOf(now)];
		const pairs = names?.map(({ name = "" }, at) => [name, news[at]?.value ?? ""]);
		Object.assign(frame, pairs ? require_syntax.renamed(frame, new Map(pairs), true) : require_syntax.relabelled(frame, old, call.trace));
	}
	return call.args[0] ?? require_trace.unknown;
}
const INDEXING_FUNCTIONS = {
	$: ({ args: [owner = require_trace.unknown, key = require_trace.unknown], trace }) => element(owner, key, trace, true),
	"%[[": (call) => {
		const [owner = require_trace.unknown, ...keys] = lazyArguments(call).map((arg) => arg.force());
		return element(owner, keys.at(-1) ?? require_trace.unknown, call.trace);
	},
	"getElement pluck extract2 use_series": ({ args: [owner = require_trace.unknown, key = require_trace.unknown], trace }) => element(owner, nameIn(key) ?? key, trace),
	"%[": subset,
	"%:=": (call) => require_trace.list(lazyArguments(call).map((arg) => arg.force())),
	"[<- [[<-": assigned,
	"names<- colnames<- setNames set_names set_colnames": named,
	setnames: setNames
};
// src/impact/r/plots.ts
const part = (name, data, mappings) => require_trace.external(`%${name}`, {
	mappings: require_trace.list(mappings),
	data
});
const isPart = (value) => value?.kind === "external" && /^%(plot|layer)$/.test(value.name);
const mappingsOf = (values) => [...formulasIn(values), ...require_trace.leavesOf(values).flatMap((value) => isPart(value) ? require_trace.leavesOf([value.settings?.get("mappings")]) : [])];
function bindMappings(table, values, runtime) {
	const frames = require_trace.framesIn(table).map((frame) => frame === table ? frame : require_syntax.lenient(frame));
	return mappingsOf(values).flatMap((mapping) => mapping.kind === "function" ? (frames.length > 0 ? frames : [require_trace.unknown]).map((frame) => lazy(mapping, runtime).force(frame)) : frames.flatMap((frame) => require_syntax.columnsIn(require_syntax.lenient(frame), [mapping], runtime.trace)));
}
function dataOf({ args, named }, isPositional) {
	const data = named.get("data") ?? (isPositional ? args.find((each) => !isPart(each) && formulasIn([each]).length === 0) : void 0);
	return require_trace.constantOf(data) === null ? void 0 : data;
}
function plot(call) {
	const data = dataOf(call, true);
	const made = part("plot", data ?? require_trace.unknown, mappingsOf(require_syntax.allArguments(call)));
	made.settings?.set("bound", require_trace.list(bindMappings(data, require_syntax.allArguments(call), call)));
	return made;
}
function layer(call) {
	const isFacet = call.name.startsWith("facet_");
	const given = require_syntax.allArguments(call).filter((each) => each !== call.named.get("formula") && each !== call.named.get("data"));
	const names = (isFacet ? require_trace.textsOf(...call.args, call.named.get("facets")) : []).flatMap((each) => require_syntax.mentionsIn(each, "expression").map(({ name }) => name));
	const made = part("layer", dataOf(call, false) ?? require_trace.framesOf(...call.args)[0], [...mappingsOf(given), ...names]);
	if (!isFacet) made.settings?.set("draws", require_trace.constant(true));
	return made;
}
function addLayer(left, right, runtime) {
	if (!require_trace.leavesOf([left, right]).some(isPart)) return void 0;
	for (const added of require_trace.leavesOf([right]).filter(isPart)) for (const each of require_trace.optionsOf(left)) {
		const [own, inherited] = [added.settings?.get("data"), isPart(each) ? each.settings?.get("data") : void 0];
		const data = own?.kind === "function" ? runtime.invoke(own, [inherited ?? require_trace.unknown]) : own ?? inherited;
		const bound = bindMappings(data, [added], runtime);
		if (own) bindMappings(data, [each], runtime);
		else if (isPart(each) && added.settings?.has("draws")) bound.push(...require_trace.leavesOf([each.settings?.get("bound")]));
		for (const value of bound) requireColumn(value, runtime.trace);
	}
	return left;
}
function extendPlot(call) {
	const [first, ...others] = require_syntax.allArguments(call);
	if (!isPart(first) || first.name !== "%plot") return void 0;
	bindMappings(call.named.get("data") ?? first.settings?.get("data"), require_trace.leavesOf(others, true), call);
	return first;
}
function model(call) {
	const { trace } = call;
	const values = require_syntax.allArguments(call);
	const data = call.named.get("data") ?? require_trace.framesOf(...values)[0];
	const [frame] = require_trace.framesIn(data);
	for (const value of bindMappings(data, values, call)) requireColumn(value, trace);
	for (const value of values) if (nameIn(value) && frame) inject(value, frame, trace);
	const written = require_trace.textsOf(call.named.get("formula") ?? call.args[0]).filter(({ value }) => value.includes("~"));
	if (frame) require_syntax.bindNamesIn(require_syntax.lenient(frame), written, "expression", trace);
	if (formulasIn(values).length + written.length === 0 || call.named.has("subset")) trace.escape(require_trace.list(values));
	return require_trace.unknown;
}
const asMapping = (value) => value.kind === "function" || value.kind === "text" ? value : require_trace.unknown;
const PLOT_FUNCTIONS = {
	"ggplot plot_ly plot_geo leaflet leafletProxy": plot,
	"%aes %vars": (call) => part("layer", void 0, require_syntax.allArguments(call).map(asMapping)),
	"%qplot": (call) => {
		const args = lazyArguments(call);
		const data = take(args, "data", false)?.force() ?? require_trace.unknown;
		for (const arg of args) arg.force(data);
		return part("plot", data, []);
	},
	[`lm glm aov nls loess lmer glmer lme gam glm.nb polr multinom rpart randomForest coxph survfit survdiff t.test wilcox.test kruskal.test
    cor.test bartlett.test leveneTest xtabs boxplot plot lines points xyplot bwplot densityplot histogram model.matrix feols lm_robust brm`]: model
};
const layerFunction = (name) => /^(geom|stat|facet)_/.test(name) ? layer : void 0;
// src/impact/r/readers.ts
const NUMBERS = ["NaN", "nan"];
const base = (delimiter, decimal, hasHeader = true) => ({
	library: "base",
	signature: "header sep",
	options: (settings) => ({
		delimiter: settings.text(delimiter, "sep") || void 0,
		encoding: settings.text(void 0, "fileEncoding")?.replace(/-BOM$/i, ""),
		headerLine: settings.get("comment.char") || !hasHeader && !settings.get("header") ? void 0 : require_reader_arguments.headerLineOf(settings.flag(hasHeader, "header"), settings.number(0, "skip")),
		decimal: settings.text(decimal, "dec"),
		...require_reader_arguments.nullsOf(NUMBERS, settings.texts(["NA"], "na.strings"), settings.keys("colClasses"))
	})
});
const readr = (delimiter, decimal = ".") => ({
	library: "tibble",
	signature: delimiter ? "col_names col_types" : "delim",
	options: (settings) => ({
		delimiter: settings.text(delimiter, "delim"),
		headerLine: settings.get("comment") ? void 0 : require_reader_arguments.headerLineOf(require_trace.textsOf(settings.get("col_names")).length === 0 && settings.flag(true, "col_names"), settings.number(0, "skip")),
		decimal: settings.get("locale") ? void 0 : decimal,
		...require_reader_arguments.nullsOf(NUMBERS, settings.texts(["NA"], "na"), settings.keys("col_types"))
	})
});
const READERS = {
	"read.csv": base(",", "."),
	"read.csv2": base(";", ","),
	"read.delim": base("	", "."),
	"read.delim2": base("	", ","),
	"read.table": base(void 0, ".", false),
	"read_csv read_csv_arrow": readr(","),
	read_csv2: readr(";", ","),
	"read_tsv read_tsv_arrow": readr("	"),
	"read_delim read_delim_arrow vroom read_table": readr(void 0),
	fread: {
		library: "data.table",
		options: (settings) => ({
			delimiter: settings.text("auto", "sep")?.replace(/^auto$/, "") || void 0,
			...settings.flag(true, "header") === false && { headerLine: 0 },
			...require_reader_arguments.nullsOf([...NUMBERS, "#N/A"], settings.texts(["NA"], "na.strings"), settings.keys("colClasses"))
		})
	},
	"read_excel read_xlsx read_xls": {
		library: "tibble",
		signature: "sheet range col_names",
		options: (settings) => ({ headerLine: settings.get("range") ? void 0 : require_reader_arguments.headerLineOf(settings.flag(true, "col_names"), settings.number(0, "skip")) })
	},
	"read.xlsx": {
		library: "base",
		signature: "sheet"
	},
	"read_parquet read_feather read_ipc_file open_dataset read_json_arrow st_read read_sf import": { library: "tibble" }
};
const KEEPS_NAMES = require_core.words(`file input path header sep delim dec na na.strings stringsAsFactors as.is colClasses col_types col_select select drop
  show_col_types fileEncoding encoding locale nrows n_max guess_max progress strip.white check.names sheet quote`);
const RESERVED = require_core.words("if else repeat while function for next break in TRUE FALSE NULL NA Inf NaN");
function validName(name) {
	const valid = (/^(\p{L}|\.(?!\d))/u.test(name) ? name : `X${name}`).replace(/[^\p{L}\p{N}._]/gu, ".");
	return RESERVED.has(valid) ? `${valid}.` : valid;
}
function spelling(column, at, { library }, isChecked) {
	const [, name, copy] = /^(.+) \((\d+)\)$/s.exec(column) ?? [];
	if (column === `column_${at + 1}`) return {
		base: "X",
		tibble: `...${at + 1}`,
		"data.table": `V${at + 1}`
	}[library];
	return isChecked ? validName(name && Number(copy) < 10 ? `${name}.${Number(copy) - 1}` : column) : column;
}
function withColumnArguments(frame, call) {
	const { named, trace } = call;
	require_syntax.columnsIn(require_syntax.lenient(frame), require_trace.textsOf(...require_trace.dictKeys(require_syntax.keyword(call, "col_types", "colClasses"))), trace);
	const partsOf = (key) => key.value.split(",").map((name) => require_trace.partOf(key, name));
	require_syntax.columnsIn(frame, require_trace.textsOf(named.get("key"), named.get("index")).flatMap(partsOf), trace);
	const selection = new Selection(frame, call);
	for (const key of [
		"select",
		"col_select",
		"drop"
	]) {
		const value = named.get(key);
		if (value) selection.add(inject(value, frame, trace), key === "drop");
	}
	selection.add(named.get("row.names"), true);
	return selection.chosen.length + selection.dropped.length > 0 ? selection.result() : frame;
}
function read(reader, call) {
	const { trace } = call;
	const named = new Map(call.named);
	const path = require_syntax.keyword(call, "file", "input", "path", "sources", "dsn", "xlsxFile");
	const rest = call.args.slice(path ? 0 : 1);
	for (const [key, value] of reader.library === "base" ? call.named : []) {
		const whole = [
			"header",
			"na.strings",
			"stringsAsFactors"
		].find((each) => each.startsWith(key));
		if (whole && named.delete(key)) named.set(whole, value);
	}
	for (const key of require_core.words(reader.signature ?? "")) if (!named.has(key) && rest.length > 0) named.set(key, rest.shift() ?? require_trace.unknown);
	const settings = new require_reader_arguments.ReaderArguments({
		...call,
		named
	});
	const options = reader.options?.(settings);
	const isChecked = settings.flag(reader.library === "base", "check.names") !== false;
	const library = settings.flag(true, "data.table") === false ? "base" : reader.library;
	const keepsNames = !call.isOpen && [...named.keys()].every((key) => KEEPS_NAMES.has(key)) && !/^(st_read|read_sf|import)$/.test(call.name);
	const names = [named.get("col.names"), named.get("col_names")].find((value) => require_trace.textsOf(value).length > 0);
	const hasNoHeader = options?.headerLine === 0 || call.name === "read.table" && !named.has("header");
	const withNames = (plain) => {
		if (names) return require_syntax.relabelled(plain, names, trace);
		if (hasNoHeader) return require_syntax.numbered(plain, (at) => `${library === "tibble" ? "X" : "V"}${at + 1}`);
		const aliases = new Map([...plain.columns.keys()].map((name, at) => [name, spelling(name, at, reader, isChecked)]));
		return {
			...require_syntax.renamed(keepsNames ? plain : require_syntax.lenient(plain), aliases, false),
			aliases
		};
	};
	const sheet = named.get("sheet") ?? named.get("sheetName");
	const frames = require_syntax.framesAt(require_trace.pathIn(path ?? require_syntax.first(call)), {
		library,
		options
	}, trace, sheet).map((frame) => withColumnArguments(withNames(frame), {
		...call,
		named
	}));
	return frames.length === 1 ? frames[0] ?? require_trace.unknown : require_syntax.stacked(frames);
}
const document = (call) => {
	const records = call.name === "fromJSON" && require_trace.constantOf(call.named.get("simplifyVector")) !== false && !call.named.has("file") ? (row) => ({
		...row,
		shape: "table"
	}) : void 0;
	return require_syntax.documentAt(require_syntax.argument(call, 0, "txt", "path", "file", "input"), {
		library: "base",
		records
	}, call.trace);
};
const write = (call) => {
	require_syntax.writing(require_syntax.keyword(call, "file", "path", "sink") ?? call.args[call.named.has("x") ? 0 : 1], call);
	return call.name.startsWith("write_") ? call.args[0] ?? require_trace.unknown : require_trace.unknown;
};
const READER_FUNCTIONS = {
	...Object.fromEntries(Object.entries(READERS).map(([names, reader]) => [names, (call) => read(reader, call)])),
	"fromJSON read_json read_yaml yaml.load_file": document,
	[`write.csv write.csv2 write.table write_csv write_csv2 write_tsv write_delim write_excel_csv vroom_write fwrite write_parquet write_feather
    write_dataset write_csv_arrow write_json write_yaml write_xlsx write.xlsx writeLines export`]: write,
	"download.file": (call) => {
		call.trace.explain(call.args[0]);
		return require_syntax.writing(call.named.get("destfile") ?? call.args[1], call);
	}
};
// src/impact/r/vectors.ts
const itemsIn = (value, trace) => {
	if (value?.kind === "dict") return require_trace.list(require_trace.dictValues(value));
	if (value?.kind === "text" || value?.kind === "constant") return require_trace.list([value]);
	return require_syntax.itemsOf(value ?? require_trace.unknown, trace);
};
function combine(call) {
	const given = require_syntax.allArguments(call).filter((each) => require_trace.constantOf(each) !== null);
	return require_syntax.chained(given.map((each) => each.kind === "list" ? each : require_trace.list([each])));
}
function listOf({ name, args, named }) {
	if (named.size === 0 && name !== "reactiveValues") return require_trace.list(args);
	const positional = args.map((each, at) => [require_trace.constant(at + 1), each]);
	return require_trace.dict([...positional, ...Array.from(named, ([key, each]) => [require_trace.text(key), each])]);
}
function labelled(call) {
	const table = call.name === "%c" ? void 0 : require_trace.unknown;
	return require_trace.dict(lazyArguments(call).map((arg, at) => [arg.label ?? require_trace.constant(at + 1), arg.force(table)]));
}
function vectorised(parts, make) {
	const vector = parts.find((part) => part.kind === "list");
	if (!vector) return make(parts);
	const itemOf = (part, at) => part.kind !== "list" ? part : part.isOpen ? require_trace.either(part.items) : part.items[at % part.items.length] ?? require_trace.unknown;
	return {
		...vector,
		items: vector.items.slice(0, 200).map((_, at) => make(parts.map((part) => itemOf(part, at))))
	};
}
const hasColumn = ({ args }) => require_trace.leavesOf(args).some(({ kind }) => kind === "column");
const pasting = (separator) => (call) => {
	if (hasColumn(call)) return require_trace.derived();
	const between = call.named.get("sep") ?? require_trace.text(separator);
	const pasted = vectorised(call.args, (parts) => require_syntax.joinedWith(between, parts));
	const collapse = call.named.get("collapse");
	return collapse && pasted.kind === "list" ? require_syntax.joinedWith(collapse, pasted.items) : pasted;
};
function glued(call) {
	const mask = maskOf(call);
	const fill = (template) => {
		const holes = Array.from(template.value.matchAll(/\{([^{}]*)\}/g), ({ 1: code = "", index }) => {
			const names = Array.from(code.matchAll(/[\p{L}.][\p{L}\p{N}._]*/gu), (name) => require_trace.partOf(template, name[0], index + 1 + name.index));
			for (const name of names) if (mask?.columns.has(name.value)) require_syntax.columnNamed(mask, name, call.trace);
			if (code.includes("$")) for (const name of names) call.trace.escape(call.scope.get(name.value));
			return [code, call.named.get(code) ?? call.scope.get(code) ?? require_trace.unknown];
		});
		return require_syntax.filled(template, /\{([^{}]*)\}/, [], new Map(holes));
	};
	return require_syntax.concatenated(call.args.map((each) => each.kind === "text" ? fill(each) : each));
}
const editing = (position, edit) => (call) => {
	const given = require_syntax.keyword(call, "x", "string") ?? call.args.at(position) ?? require_trace.unknown;
	if (given.kind === "column") return require_trace.derived();
	return vectorised([given], ([each = require_trace.unknown]) => require_trace.across(each, (one) => one.kind === "text" ? require_syntax.edited(one, edit(one.value, call) ?? "\0") : require_trace.unknown));
};
const replacing = (at) => (value, call) => {
	const [pattern, to] = [require_trace.stringOf(require_syntax.argument(call, at, "pattern")), require_trace.stringOf(require_syntax.argument(call, at + 1, "replacement"))];
	const plain = pattern !== void 0 && /^(\\\W|[\w /-])+$/.test(pattern) ? pattern.replaceAll("\\", "") : void 0;
	if (plain === void 0 || to === void 0) return void 0;
	return /^g|all$/.test(call.name) ? value.split(plain).join(to) : value.replace(plain, () => to);
};
function listFiles(call) {
	const folder = require_syntax.argument(call, 0, "path") ?? require_trace.text(".");
	const pattern = require_trace.stringOf(require_syntax.argument(call, 1, "pattern", "glob", "regexp")) ?? "";
	const start = /^\^([\w-]+)/.exec(pattern)?.[1] ?? "";
	const ending = /\.\]?(\w+)\$?$/.exec(pattern)?.[1];
	const isPlain = /^(\^[\w-]+\.?\*|\.?\*)?(\\?\.\w+\$?)?$/.test(pattern);
	const name = require_trace.text(`${start}${isPlain ? "*" : "\0"}${ending ? `.${ending}` : ""}`);
	const isFull = call.name === "dir_ls" || require_trace.constantOf(require_syntax.keyword(call, "full.names", "full")) === true;
	const isDeep = require_trace.constantOf(require_syntax.keyword(call, "recursive", "recurse")) === true;
	return require_trace.many(isFull ? require_syntax.joinedPath([
		folder,
		...isDeep ? [require_trace.text("**")] : [],
		name
	]) : name);
}
function packageFile({ args, scope, trace }) {
	const folder = workspaceOf(trace.codebase).nearest(scope.file, /DESCRIPTION$/);
	return require_syntax.joinedPath([folder === void 0 ? require_trace.text("\0") : require_syntax.rooted(node_path.posix.join(folder, "inst")), ...args]);
}
function here({ args, trace }) {
	const nearest = workspaceOf(trace.codebase).nearest(trace.script, /./) || ".";
	return vectorised(args, (parts) => require_syntax.joinedPath([require_syntax.rooted(nearest), ...parts]));
}
function mapped(call) {
	const args = [...call.args];
	const [source, callee] = [require_syntax.keyword(call, "X", ".x") ?? args.shift(), require_syntax.keyword(call, "FUN", ".f") ?? args.shift()];
	const named = new Map([...call.named].filter(([key]) => !/^(X|FUN|\.(x|f|id))$/.test(key)));
	const { items, isOpen } = itemsIn(source, call.trace);
	const results = (items.length > 100 ? [require_trace.either(items)] : items).map((item) => callee?.kind === "text" ? element(item, callee, call.trace) : call.invoke(callee, [item, ...args], named));
	return /_df[rc]?$|^ldply$/.test(call.name) ? require_syntax.stacked(results) : {
		...require_trace.list(results),
		isOpen
	};
}
const VECTOR_FUNCTIONS = {
	"c append": combine,
	"%c %cols %cols_only": labelled,
	"list . reactiveValues": listOf,
	"as.list": ({ args, trace }) => itemsIn(args[0], trace),
	paste: pasting(" "),
	"paste0 str_c": pasting(""),
	sprintf: (call) => hasColumn(call) ? require_trace.derived() : vectorised(call.args, ([format, ...rest]) => format?.kind === "text" ? require_syntax.filled(format, /%()[\d.]*[sdi]/, rest, new Map()) : require_trace.unknown),
	"glue str_glue": glued,
	"file.path path": ({ args }) => vectorised(args, require_syntax.joinedPath),
	here,
	"system.file path_package": packageFile,
	test_path: ({ args, scope }) => require_syntax.joinedPath([require_syntax.rooted(scope.file.replace(/(tests\/testthat)\/.*/, "$1")), ...args]),
	getwd: () => require_trace.text("."),
	"tempdir tempfile": () => require_syntax.TEMPORARY_FOLDER,
	dirname: ({ args }) => require_syntax.dirname(args[0]),
	"list.files dir dir_ls": listFiles,
	"Sys.glob": ({ args }) => require_trace.many(args[0] ?? require_trace.unknown),
	"tolower str_to_lower": editing(0, (value) => value.toLowerCase()),
	"toupper str_to_upper": editing(0, (value) => value.toUpperCase()),
	"make.names": editing(0, validName),
	basename: editing(0, (value) => value.replace(/.*\//, "").replaceAll("*", "\0")),
	"sub gsub": editing(-1, replacing(0)),
	"str_replace str_replace_all": editing(0, replacing(1)),
	"lapply sapply vapply map map_df map_dfr map_chr map_dbl map_int map_lgl walk ldply": mapped,
	"do.call": ({ args: [callee, given], invoke, trace }) => invoke(callee?.kind === "text" ? require_trace.external(callee.value) : callee, itemsIn(given, trace).items),
	switch: ({ args: [key, ...others], named, trace }) => {
		if (key?.kind === "column") require_syntax.comparedWith(key, require_trace.list([...named.keys()].map((name) => require_trace.text(name))), trace);
		return named.get(require_trace.stringOf(key) ?? "") ?? require_trace.either([...named.values(), ...others]);
	}
};
// src/impact/r/library.ts
const subject = (call) => require_syntax.keyword(call, "x", ".data", "expr") ?? call.args[0] ?? require_trace.unknown;
const onFrame = (change) => (call) => require_trace.across(subject(call), (each) => each.kind === "frame" ? change(each, call) : each.kind === "column" ? require_trace.derived() : require_trace.unknown);
const converted = (library) => onFrame((frame, { name }) => name.startsWith("set") ? Object.assign(frame, { library }) : require_syntax.copyOf(frame, {
	library,
	shape: "table"
}));
const tableOf = (library) => (call) => {
	for (const name of call.named.keys()) call.trace.make(name);
	return require_trace.across(require_syntax.stacked(call.args, call.args.length > 1), (each) => each.kind === "frame" ? {
		...each,
		library
	} : each);
};
const snakeCase = (name) => name.normalize("NFD").replace(/['"\p{M}]/gu, "").replaceAll("%", "_percent_").replaceAll("#", "_number_").replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3_$2$4").replace(/[^A-Za-z\d]+/g, "_").replace(/^_|_$/g, "").replace(/^\d/, "x$&").toLowerCase();
const inSight = (call) => {
	const mask = maskOf(call);
	const name = subject(call);
	const named = (each) => mask ? require_syntax.columnNamed(mask, each, call.trace) : symbol(each);
	if (call.name !== "get") return require_trace.across(name, (each) => each.kind === "text" ? named(each) : inject(each, mask, call.trace));
	if (name.kind === "text" && mask?.columns.has(name.value)) return require_syntax.columnNamed(mask, name, call.trace);
	if (require_trace.stringOf(name) === void 0) call.trace.escape(mask);
	return call.scope.get(require_trace.stringOf(name) ?? "") ?? require_trace.unknown;
};
const melted = onFrame((frame, call) => {
	const [ids, measures] = [require_syntax.argument(call, 1, "id.vars", "id", "id.var"), require_syntax.argument(call, 2, "measure.vars", "measure")];
	const made = ["variable", "value"].map((name) => require_trace.stringOf(call.named.get(`${name}.name`)) ?? name);
	return lengthened(new Selection(frame, call).add(ids, true).add(measures), made, call.trace);
});
const byFormula = (call) => {
	const values = require_syntax.allArguments(call);
	const [frame] = require_trace.framesOf(...values);
	if (!frame || formulasIn(values).length === 0) return callOther(call);
	bindMappings(frame, formulasIn(values), call);
	require_syntax.columnsIn(frame, [call.named.get("value.var")], call.trace);
	return open(frame);
};
const withLabels = (labelsOf, keepsValues) => (call) => {
	const column = subject(call);
	requireColumn(column, call.trace);
	if (column.kind !== "column") return require_trace.unknown;
	require_syntax.comparedWith(column, labelsOf(call), call.trace);
	return keepsValues(call) ? column : require_trace.derived();
};
function source(call) {
	for (const { value } of require_trace.textsOf(require_syntax.argument(call, 0, "file"))) {
		const file = workspaceOf(call.trace.codebase).sourced(value, [call.trace.script, call.trace.at.file]);
		if (file === void 0 || !call.include(file)) call.trace.escape(call.scope instanceof require_syntax.Scope ? require_trace.list([...call.scope.own().values()]) : void 0);
	}
	return require_trace.unknown;
}
const OTHER_FUNCTIONS = {
	"%symbol": lookUpSymbol,
	"%inject": (call) => inject(subject(call), maskOf(call), call.trace),
	"%later": ({ args }) => args.at(-1) ?? require_trace.unknown,
	"callModule moduleServer": ({ name, args, named, invoke }) => {
		const others = new Map([...named].filter(([key]) => key !== "module" && key !== "id"));
		const module = named.get("module") ?? args.find(({ kind }) => kind === "function");
		const given = name === "callModule" ? args.slice(2 - (named.size - others.size)) : [];
		return invoke(module, [
			require_trace.unknown,
			require_trace.unknown,
			require_trace.unknown,
			...given
		], others);
	},
	"as.character": (call) => {
		const spelled = (each) => require_trace.numberOf(each) === void 0 ? each : require_syntax.asText(each);
		return require_trace.across(subject(call), (each) => each.kind === "list" ? {
			...each,
			items: each.items.map(spelled)
		} : spelled(each));
	},
	"sym as.name as.symbol get": inSight,
	"source sys.source": source,
	"<<- assign": ({ name, args: [key, value = require_trace.unknown], scope, trace }) => {
		if (require_trace.stringOf(key) === void 0) trace.escape(value);
		else scope[name === "assign" ? "set" : "update"](require_trace.stringOf(key) ?? "", value);
		return value;
	},
	attach: (call) => {
		call.scope.set(ATTACHED, require_trace.either([subject(call), call.scope.get(ATTACHED) ?? require_trace.constant(null)]));
		return require_trace.unknown;
	},
	[`print head tail unique sort rev na.omit droplevels invisible identity suppressWarnings suppressMessages isolate try tryCatch local collect compute
    as.factor as_factor as.vector unlist unname trimws str_trim rowwise glimpse enquo ensym normalizePath path.expand as.formula which
    file gzfile url remove_empty rownames<- row.names<- attr<- class<- type_convert debounce bindCache bindEvent`]: subject,
	copy: onFrame((frame) => require_syntax.copyOf(frame)),
	ungroup: onFrame((frame) => require_syntax.copyOf(frame, { keys: void 0 })),
	[`library require str summary dim nrow ncol NROW length class typeof View view cat message warning stop skim kable datatable file.exists dir.exists
    is.data.frame rownames row.names rm set.seed install.packages ggsave setwd dir.create detach stopifnot
    starts_with ends_with contains matches labs ggtitle xlab ylab`]: require_syntax.harmless,
	"names colnames": (call) => require_trace.across(subject(call), (each) => {
		if (each.kind === "frame") return require_syntax.listOfNames({
			...each,
			keys: void 0
		}, call.trace);
		return each.kind === "dict" ? require_trace.list(require_trace.dictKeys(each)) : require_trace.unknown;
	}),
	"is.null exists hasName has_name": (call) => {
		for (const each of require_trace.leavesOf(call.args)) call.trace.ask((each.kind === "column" ? each.name : require_trace.stringOf(each)) ?? "");
		return require_trace.unknown;
	},
	"as.data.frame setDF": converted("base"),
	"as_tibble as.tibble tbl_df as_data_frame": converted("tibble"),
	"as.data.table setDT": converted("data.table"),
	"data.frame": tableOf("base"),
	tibble: tableOf("tibble"),
	"data.table": tableOf("data.table"),
	clean_names: onFrame((frame, call) => call.args.length + call.named.size > 1 ? callOther(call) : require_syntax.lenient(allRenamedBy(frame, (name) => require_trace.text(snakeCase(name.value)), call.trace))),
	"rownames_to_column rowid_to_column add_row": onFrame(open),
	replace_na: onFrame((frame, call) => {
		require_syntax.columnsIn(require_syntax.lenient(frame), require_trace.dictKeys(require_syntax.argument(call, 1, "replace")), call.trace);
		return frame;
	}),
	"mutate_if mutate_all summarise_each summarise_all summarize_all summarise_if summarize_if select_if": onFrame((frame, { trace }) => {
		trace.escape(frame);
		return {
			...require_syntax.withEachOrigin(frame, { altered: true }),
			positions: void 0
		};
	}),
	"split group_split": onFrame((frame) => require_trace.many(frame)),
	melt: melted,
	"aggregate dcast": byFormula,
	factor: withLabels((call) => require_syntax.argument(call, 1, "levels"), ({ args, named }) => args.length < 3 && !named.has("labels")),
	recode: withLabels(({ named }) => require_trace.list([...named.keys()].filter((key) => key[0] !== ".").map((key) => require_trace.text(key))), () => false),
	"levels<-": () => require_trace.derived(),
	"as.Date as.POSIXct strptime": (call) => require_trace.derived(require_syntax.parsedAs(subject(call), require_syntax.argument(call, call.name === "as.POSIXct" ? 2 : 1, "format"), call.trace)),
	"sum mean median min max sd var n_distinct is.na desc as.numeric as.integer round log abs cumsum table": (call) => {
		requireColumn(call.args[0], call.trace);
		call.trace.escape(require_trace.list(require_syntax.allArguments(call)));
		return require_trace.derived();
	}
};
const FUNCTIONS = require_syntax.byWord(OTHER_FUNCTIONS, VECTOR_FUNCTIONS, READER_FUNCTIONS, VERB_FUNCTIONS, JOIN_FUNCTIONS, INDEXING_FUNCTIONS, PLOT_FUNCTIONS);
function callOther(call) {
	const values = require_syntax.allArguments(call);
	const [frame] = require_trace.framesOf(call.named.get("data") ?? require_trace.list(values));
	if (frame) {
		bindMappings(call.named.has("data") ? require_syntax.lenient(frame) : require_syntax.guessAt(frame), values, call);
		const names = require_trace.leavesOf(values).flatMap((each) => nameIn(each) ?? []);
		require_syntax.columnsIn(require_syntax.guessAt(frame), names, call.trace);
	}
	const result = require_syntax.callUnknown(call);
	return call.name.endsWith("<-") && result.kind !== "frame" ? subject(call) : result;
}
const callFunction = (call) => (FUNCTIONS.get(call.name) ?? layerFunction(call.name))?.(call) ?? extendPlot(call) ?? callOther(call);
const ATTACHED = "%attached";
function globalNamed(name, { scope, trace, member }) {
	if (name === "T" || name === "F") return require_trace.constant(name === "T");
	const shared = scope.file === trace.script ? require_trace.unknown : member({
		kind: "module",
		path: trace.script
	}, name);
	if (shared !== require_trace.unknown) return shared;
	const home = FUNCTIONS.has(name) ? void 0 : workspaceOf(trace.codebase).homeOf(name);
	const defined = home === void 0 || home === scope.file ? require_trace.unknown : member({
		kind: "module",
		path: home
	}, name);
	if (defined.kind === "function") return defined;
	const attached = require_trace.framesIn(scope.get(ATTACHED)).find(({ columns }) => columns.has(name));
	return attached && !FUNCTIONS.has(name) ? require_syntax.columnNamed(require_syntax.guessAt(attached), require_trace.text(name), trace) : void 0;
}
function operateOn(operator, operands, runtime) {
	const [left = require_trace.unknown, right = require_trace.unknown] = operands;
	const [from, to] = [require_trace.numberOf(left), require_trace.numberOf(right)];
	if (operator === "function") {
		const callable = require_trace.optionsOf(right).filter(({ kind }) => kind === "function" || kind === "external");
		return callable.length > 0 ? require_trace.either(callable) : require_trace.external(require_trace.stringOf(left) ?? "");
	}
	if (operator === "first") return left;
	if (operator === "last") return operands.at(-1);
	if (operands.length > 1) requireColumn(left, runtime.trace);
	if (operator === ":") return from !== void 0 && to !== void 0 && to >= from && to - from < 500 ? require_trace.list(Array.from({ length: to - from + 1 }, (_, at) => require_trace.constant(from + at))) : require_trace.many(require_trace.unknown);
	if (operator === "-" && operands.length === 1 && left.kind === "list") return require_trace.list(left.items.map(require_trace.numberOf).map((number) => number === void 0 ? require_trace.unknown : require_trace.constant(-number)));
	if (left.kind === "list" && left.of && /^(==|!=|in)$/.test(operator)) {
		for (const name of require_trace.textsOf(right)) require_syntax.columnIfAny(left.of, name, runtime.trace);
		return operator === "==" ? right : require_trace.unknown;
	}
	if (operator !== "+") return void 0;
	const isJoining = left.kind === "text" || left.kind === "list" || right.kind === "list";
	return addLayer(left, right, runtime) ?? (isJoining ? require_trace.unknown : void 0);
}
// src/impact/r/index.ts
var r_exports = require_rolldown_runtime.__exportAll({ analyse: () => analyse });
async function analyse(codebase) {
	const isR = (json) => require_reader_arguments.languageOf(json) === "r" || json.includes("\"%%R");
	const takes = (file) => !require_reader_arguments.isNotebook(file) || isR(codebase.text(file) ?? "");
	if (!codebase.files.some((file) => R_FILES.test(file) && codebase.isMentioning(file) && takes(file))) return {
		reads: [],
		uses: [],
		understood: []
	};
	return require_syntax.follow(codebase, {
		files: R_FILES,
		takes,
		parse: await (await Promise.resolve().then(() => require("./parse.js"))).parserOfR(),
		modules: workspaceOf(codebase),
		global: globalNamed,
		operate: operateOn,
		callLibrary: callFunction
	});
}
exports.FUNCTION_NAME = FUNCTION_NAME;
exports.QUOTING = QUOTING;
exports.Quoted = Quoted;
exports.analyse = analyse;
Object.defineProperty(exports, "r_exports", {
	enumerable: true,
	get: function() {
		return r_exports;
	}
});

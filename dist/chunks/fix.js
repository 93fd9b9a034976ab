"use strict";
const require_branch_base = require("./branch-base.js");
let node_buffer = require("node:buffer");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_language = require("./language.js");
const require_search = require("./search.js");
const require_repository = require("./repository.js");
const require_rows = require("./rows.js");
const require_sources = require("./sources.js");
const require_check = require("./check.js");
// src/impact/fix/patch.ts
function patchOf(file, before, after) {
	const [old = [], now = []] = [before, after].map((text) => text.split(/(?<=\n)/));
	const isChanged = (at) => old[at] !== now[at];
	const shown = (mark, line = "") => line.endsWith("\n") ? mark + line : `${mark}${line}\n\\ No newline at end of file\n`;
	const hunks = [];
	for (let at = 0; at < old.length; at++) {
		if (!isChanged(at)) continue;
		const first = Math.max(at - 1, 0);
		let body = "";
		for (at = first; at < old.length && [
			-1,
			0,
			1
		].some((step) => isChanged(at + step)); at++) body += isChanged(at) ? shown("-", old[at]) + shown("+", now[at]) : shown(" ", old[at]);
		const range = `${first + 1},${at - first}`;
		hunks.push(`@@ -${range} +${range} @@\n${body}`);
	}
	const [a, b] = ["a", "b"].map((side) => /["\\\p{Cc}]/u.test(file) ? JSON.stringify(`${side}/${file}`) : `${side}/${file}`);
	return `--- ${a}\n+++ ${b}\n${hunks.join("")}`;
}
// src/impact/fix/spelling.ts
const isSafeName = (name) => /^[^"'`\\{}<>\p{C}\p{Zl}\p{Zp}]+$/u.test(name);
const IDENTIFIER = /^[\p{L}_][\p{L}\p{N}_]*$/u;
const keywords = (all, flags = "") => new RegExp(`^(${all.trim().replace(/\s+/g, "|")})$`, flags);
const SQL_KEYWORD = keywords(`all and any array as asc between both by case cast check collate column constraint create cross current_date default desc
  distinct do else end except exists false fetch for foreign from full grant group having in inner intersect into is join
  lateral left like limit natural not null offset on only or order outer pivot primary qualify references right select some
  table then to true union unique user using values when where window with`, "i");
const PYTHON_KEYWORD = keywords(`False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield`);
const R_KEYWORD = keywords("if else repeat while function for in next break TRUE FALSE NULL Inf NaN NA _.*");
const LINES_BACK = 500;
function surroundings({ file, line, start, end }, lines) {
	const own = lines[line - 1] ?? "";
	const plain = (code) => file.endsWith(".ipynb") ? code.replace(/^\s*"|(\\n)?(?<!\\)",?\s*$/gm, "").replaceAll("\\\"", "\"") : code;
	const before = plain([...lines.slice(Math.max(0, line - LINES_BACK), line - 1), own.slice(0, start)].join("\n"));
	const after = plain(`.${[own.slice(end), ...lines.slice(line, line + 5)].join("\n")}`).slice(1);
	const quotes = before.slice(before.lastIndexOf("\n") + 1).replace(/\\.|"""/g, "").split("\"").length - 1;
	const quote = /["'`]$/.exec(before)?.[0];
	return {
		before,
		after,
		isInDoubleQuotes: quotes % 2 === 1,
		isQuoted: !!quote && after.replace(/^\\/, "").startsWith(quote)
	};
}
const withoutRemarks = (sql) => sql.replace(/--.*|\/\*[\s\S]*?\*\/|\{[%#][\s\S]*?[%#]\}/g, " ");
function clauseAt(sql) {
	const tokens = withoutRemarks(sql).match(/'[^'\n]*'|[()[\]]|\b(select|from|where|by|having|set|using)\b/gi) ?? [];
	let depth = 0;
	for (let token = tokens.pop(); token; token = tokens.pop()) if (token === ")" || token === "]") depth++;
	else if ((token === "(" || token === "[") && depth-- === 0) return /^using$/i.test(tokens.at(-1) ?? "") ? "using" : "(";
	else if (depth === 0 && /^\w/.test(token)) return token.toLowerCase();
}
function selectItemTail(before, after) {
	const tail = /^\\?["`]?(\s*::\s*\w+(\([\d, ]*\))?)?/.exec(after)?.[0] ?? "";
	const starts = /(\b(select|distinct|all)\s|,)\s*(["`\w]+\.)*["`]?$/i.test(withoutRemarks(before).slice(-300));
	const ends = /^\s*(,|from\b)/i.test(withoutRemarks(after.slice(tail.length)));
	return starts && ends && clauseAt(before) === "select" ? tail.length : void 0;
}
function isSelectItem(occurrence, lines) {
	const { before, after } = surroundings(occurrence, lines);
	return occurrence.isEmbedded && selectItemTail(before, after) !== void 0;
}
function rewrite(occurrence, lines, name, sqlQuote) {
	const { file, line, start, end, isEmbedded } = occurrence;
	const { before, after, isInDoubleQuotes, isQuoted } = surroundings(occurrence, lines);
	const own = lines[line - 1] ?? "";
	const old = own.slice(start, end);
	const edit = (text, back = 0, on = 0) => ({
		file,
		line,
		start: start - back,
		end: end + on,
		text: file.endsWith(".ipynb") ? JSON.stringify(text).slice(1, -1) : text
	});
	const isPlain = IDENTIFIER.test(name);
	if (isEmbedded) {
		const clause = clauseAt(before);
		if (clause === "using") return void 0;
		const isYaml = /\.ya?ml$/.test(file);
		const isScalar = isYaml && /[-:[,]\s*["']?$/.test(before) && /^["']?[ \t]*([\],}:#\r\n]|$)/.test(after);
		const isSql = isYaml || /\.sql$/i.test(file) || clause !== void 0;
		const isEscaped = isInDoubleQuotes && !/\.sql$/i.test(file) && !isScalar;
		const quote = isSql ? sqlQuote.replace("\"", isEscaped ? "\\\"" : "\"") : "`";
		const isInMacro = /\{[{%][^}]*$/.test(before);
		const isBare = isPlain && !SQL_KEYWORD.test(name) || isQuoted && !isScalar && !isInMacro;
		if (!isBare && isScalar) return edit(`'${quote}${name}${quote}'`, Number(isQuoted), Number(isQuoted));
		if (!isBare && isInMacro) return void 0;
		const written = isBare ? name : quote + name + quote;
		const tail = selectItemTail(before, after);
		if (tail === void 0) return edit(written);
		const closing = isQuoted ? /^\\?["`]/.exec(after)?.[0] ?? "" : "";
		const rest = after.slice(0, tail);
		const length = file.endsWith(".ipynb") ? JSON.stringify(rest).length - 2 : tail;
		return edit(`${written}${rest} as ${closing}${old}${closing}`, 0, length);
	}
	if (isQuoted) return edit(name);
	if (/\.(r|rmd|qmd)$/i.test(file) || /\$$/.test(before)) return edit(/^\p{L}[\p{L}\p{N}_.]*$/u.test(name) && !R_KEYWORD.test(name) ? name : `\`${name}\``);
	const string = isInDoubleQuotes ? `'${name}'` : `"${name}"`;
	const isPython = /\.(pyw?|ipynb)$/i.test(file);
	const isName = isPlain && !(isPython && PYTHON_KEYWORD.test(name));
	if (own[start - 1] === ".") return isName ? edit(name) : edit(`[${string}]`, own[start - 2] === "?" ? 0 : 1);
	if (isPython) return isName ? edit(name) : void 0;
	const key = isName ? name : string;
	if (/^\s*\??:/.test(after)) return edit(key);
	if (/\bimport\s[^;"']*\{[^{}]*$/.test(before)) return edit(/^\s+as\b/.test(after) ? key : `${key} as ${old}`);
	return /[{,]\s*$/.test(before.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "")) ? edit(`${key}: ${old}`) : void 0;
}
// src/impact/fix/renames.ts
var Draft = class Draft {
	code;
	texts;
	split = new Map();
	files;
	constructor(code, texts = new Map()) {
		this.code = code;
		this.texts = texts;
		this.files = code.files;
	}
	text = (file) => this.texts.get(file) ?? this.code.text(file);
	lines(file) {
		return require_core.obtain(this.split, file, () => this.text(file)?.split("\n") ?? []);
	}
	with(edits) {
		const texts = new Map(this.texts);
		for (const [file, own] of require_core.groupBy(edits, (edit) => edit.file)) {
			const lines = [...this.lines(file)];
			for (const { line, start, end, text } of own.sort((a, b) => b.start - a.start)) {
				const old = lines[line - 1] ?? "";
				lines[line - 1] = old.slice(0, start) + text + old.slice(end);
			}
			texts.set(file, lines.join("\n"));
		}
		return new Draft(this.code, texts);
	}
};
function parentOf({ from, to, target }) {
	const parent = from.slice(0, from.lastIndexOf(".") + 1);
	return to.startsWith(parent) && target.columns.includes(parent.replace(/[.[].*/s, "")) ? parent : "";
}
const placeOf = (occurrence) => `${occurrence.start}:${require_language.lineOf(occurrence)}`;
async function usesIn(draft, renames, extra = []) {
	const targets = [...new Set(renames.map(({ target }) => target))].map((target) => ({
		...target,
		columns: [...target.columns, ...extra]
	}));
	const { reads, uses } = await require_search.search(draft, targets);
	const naming = [...uses.values()].flat().filter(({ indirect, needs }) => !indirect && !needs?.some(({ kind }) => kind === "position"));
	const byColumn = require_core.groupBy(naming, ({ target, column }) => `${target}\0${column}`);
	return {
		reads,
		of: ({ target }, column) => byColumn.get(`${target.name}\0${column}`) ?? []
	};
}
function candidatesOf(rename, uses, draft) {
	const name = rename.from.slice(parentOf(rename).length);
	const word = new RegExp(String.raw`(?<![\p{L}\p{N}_])${require_core.escapeRegExp(name)}(?![\p{L}\p{N}_])`, "giu");
	return [...require_core.groupBy(uses.filter(require_core.isProven), require_language.lineOf).values()].flatMap((onLine) => {
		const [{ file, line }] = onLine;
		const starts = onLine.map(({ start }) => start);
		return Array.from((draft.lines(file)[line - 1] ?? "").matchAll(word), ({ index: start, 0: written }) => {
			const isExact = starts.includes(start);
			return {
				rename,
				file,
				line,
				start,
				end: start + written.length,
				isExact,
				isEmbedded: !isExact
			};
		}).filter((candidate) => candidate.isExact || starts.includes(void 0));
	});
}
async function provenAmong(candidates, draft) {
	const inexact = candidates.filter((candidate) => !candidate.isExact);
	if (inexact.length === 0) return candidates;
	const places = [...new Map(inexact.map((each) => [placeOf(each), each])).values()];
	const marks = new Map([...require_core.groupBy(places, require_language.lineOf).values()].flatMap((onLine) => onLine.map((each, at) => [placeOf(each), `driftgate_mark_${at}`])));
	const edits = places.flatMap((each) => rewrite(each, draft.lines(each.file), marks.get(placeOf(each)) ?? "", "\"") ?? []);
	const renames = [...new Set(candidates.map(({ rename }) => rename))];
	const uses = await usesIn(draft.with(edits), renames, [...new Set(marks.values())]);
	const isUsed = (each) => uses.of(each.rename, marks.get(placeOf(each)) ?? "").some((use) => require_core.isProven(use) && require_language.lineOf(use) === require_language.lineOf(each));
	return candidates.filter((each) => each.isExact || isUsed(each));
}
function sqlQuoteFor(file, draft) {
	const profiles = draft.files.filter((each) => /(^|\/)profiles\.yml$/.test(each)).map(draft.text);
	return (/\.(sql|ya?ml)$/i.test(file) ? /type:\s*["']?(bigquery|spark|databricks)/.test(profiles.join()) || /`[\w.-]+`/.test(draft.text(file) ?? "") : /\bspark\b/.test(draft.text(file) ?? "")) ? "`" : "\"";
}
const MOST_ROUNDS = 5;
var Rewriter = class {
	draft;
	renames;
	atFirst;
	mayEdit;
	changed = new Map();
	refused = new Map();
	quotes = new Map();
	uses;
	constructor(draft, renames, atFirst, mayEdit) {
		this.draft = draft;
		this.renames = renames;
		this.atFirst = atFirst;
		this.mayEdit = mayEdit;
		this.uses = atFirst;
	}
	planned(proven) {
		return [...require_core.groupBy(proven, placeOf).values()].flatMap((sharing) => {
			const [first] = sharing;
			const { file, rename } = first;
			const name = rename.to.slice(parentOf(rename).length);
			const isSure = sharing.every((each) => each.rename.to === rename.to) && isSafeName(name) && this.mayEdit(first, name);
			const quote = require_core.obtain(this.quotes, file, () => sqlQuoteFor(file, this.draft));
			const edit = isSure && rewrite(first, this.draft.lines(file), name, quote);
			return edit ? sharing.map((each) => ({
				rename: each.rename,
				edit
			})) : [];
		});
	}
	async apply(planned) {
		if (planned.length === 0) return new Set();
		const draft = this.draft.with([...new Set(planned.map(({ edit }) => edit))]);
		const uses = await usesIn(draft, this.renames);
		const using = new Map(this.renames.map((each) => [each, new Set(uses.of(each, each.to).filter(require_core.isProven).map(require_language.lineOf))]));
		const held = planned.filter(({ rename, edit }) => using.get(rename)?.has(require_language.lineOf(edit)));
		if (held.length < planned.length) return this.apply(held);
		for (const { rename, edit } of held) require_core.obtain(this.changed, rename, () => []).push({
			...edit,
			certainty: "proven"
		});
		[this.draft, this.uses] = [draft, uses];
		return new Set(held.map(({ edit }) => require_language.lineOf(edit)));
	}
	async round(isSelectList, isFirst) {
		const { draft } = this;
		const candidates = this.renames.flatMap((rename) => {
			const inSql = isFirst ? this.atFirst.of(rename, rename.from).filter(({ start }) => start === void 0) : [];
			return candidatesOf(rename, [...this.uses.of(rename, rename.from), ...inSql], draft);
		}).filter((each) => isSelectItem(each, draft.lines(each.file)) === isSelectList && (isFirst || each.isExact));
		const done = await this.apply(this.planned(await provenAmong(candidates, draft)));
		for (const each of candidates) if (each.isExact && !done.has(require_language.lineOf(each))) require_core.obtain(this.refused, each.rename, () => []).push({
			...each,
			certainty: "proven"
		});
		return done.size > 0;
	}
	suspects(rename) {
		const { draft } = this;
		const edited = new Set(this.changed.get(rename)?.map(({ file }) => file));
		const quoted = new RegExp(String.raw`(["'\x60])${require_core.escapeRegExp(rename.from)}\\?\1`);
		const lines = [...edited].filter((file) => !/\.(sql|ya?ml)$/i.test(file)).flatMap((file) => draft.lines(file).flatMap((text, at) => quoted.test(text) ? [{
			file,
			line: at + 1
		}] : []));
		const lost = (this.uses.reads.get(rename.target.name) ?? []).filter(({ followed, file }) => !followed && !edited.has(file) && draft.text(file)?.includes(rename.from));
		return [...lines, ...lost].map(({ file, line }) => ({
			file,
			line,
			certainty: "possible"
		}));
	}
	async run() {
		await this.round(true, true);
		for (let round = 0; round < MOST_ROUNDS && await this.round(false, round === 0); round++);
		const outcomes = this.renames.map((rename) => ({
			rename,
			changed: this.changed.get(rename) ?? [],
			left: [
				...this.uses.of(rename, rename.from),
				...this.refused.get(rename) ?? [],
				...this.suspects(rename)
			]
		}));
		return {
			texts: this.draft.texts,
			outcomes
		};
	}
};
async function rewritten(code, renames, { mayWrite, unchanged }) {
	const draft = new Draft(code);
	const others = unchanged.length > 0 ? [...(await require_search.search(draft, unchanged)).uses.values()].flat() : [];
	const shared = require_core.groupBy(others.filter((use) => require_core.isProven(use) && !use.indirect && use.start !== void 0), (use) => `${use.start}:${require_language.lineOf(use)}`);
	const mayEdit = (candidate, name) => !shared.has(placeOf(candidate)) && mayWrite(candidate.file, name);
	return new Rewriter(draft, renames, await usesIn(draft, renames), mayEdit).run();
}
// src/impact/fix/index.ts
function encoded(bytes) {
	const mark = bytes.length % 2 === 0 ? require_core.encodingByMark(bytes) : void 0;
	const encoding = mark?.startsWith("utf-16") === true ? "utf16le" : (0, node_buffer.isUtf8)(bytes) ? "utf8" : "latin1";
	const inOrder = (some) => mark === "utf-16be" ? Buffer.from(some).swap16() : some;
	return {
		text: inOrder(bytes).toString(encoding),
		bytesOf: (text) => inOrder(Buffer.from(text, encoding)),
		holds: (name) => encoding !== "latin1" || /^[ -~]+$/.test(name)
	};
}
const TEXT_DATA = /\.([ct]sv|jsonl?|ndjson|geojson|ya?ml)$/i;
const BINARY_DATA = /\.(parquet|xlsx|arrow|feather)$/i;
const MOST_UNCHANGED = 50;
function startOf(path) {
	if (!(0, node_fs.lstatSync)(path, { throwIfNoEntry: false })?.isFile()) return "";
	const [bytes, file] = [Buffer.alloc(2 ** 16), (0, node_fs.openSync)(path, "r")];
	try {
		return bytes.toString("utf8", 0, (0, node_fs.readSync)(file, bytes));
	} finally {
		(0, node_fs.closeSync)(file);
	}
}
function unchangedFiles({ files, root }, renames) {
	const own = new Set(renames.flatMap(({ target }) => target.paths.map(require_core.fileOf)));
	const folders = new Set([...own].map((path) => node_path.posix.dirname(path)));
	const names = [...new Set(renames.map(({ from }) => from))];
	const isNear = (file) => Number(folders.has(node_path.posix.dirname(file)));
	return files.filter((file) => !own.has(file) && (TEXT_DATA.test(file) || BINARY_DATA.test(file))).sort((a, b) => isNear(b) - isNear(a)).slice(0, 1e3).flatMap((file) => {
		const start = TEXT_DATA.test(file) ? startOf(`${root}/${file}`) : void 0;
		const header = /sv$/i.test(file) ? start?.split("\n", 1)[0] : start;
		const has = (name) => header === void 0 || new RegExp(`(^|[\\s"',;|\uFEFF])${require_core.escapeRegExp(name)}([\\s"',;|:]|$)`).test(header);
		const columns = names.filter(has);
		return columns.length > 0 ? [{
			name: file,
			paths: [file],
			columns,
			valueColumns: []
		}] : [];
	}).slice(0, MOST_UNCHANGED);
}
async function fixFor(code, renames) {
	const opened = new Map();
	const open = (file) => require_core.obtain(opened, file, () => encoded((0, node_fs.readFileSync)(`${code.root}/${file}`)));
	const text = (file) => {
		const decoded = code.text(file);
		return decoded?.includes("�") ? open(file).text.replace(/^\uFEFF/, "") : decoded;
	};
	const limits = {
		mayWrite: (file, name) => open(file).holds(name),
		unchanged: unchangedFiles(code, renames)
	};
	const { texts, outcomes } = await rewritten({
		...code,
		text
	}, renames, limits);
	const files = [...texts.keys()].sort().map((file) => {
		const { text: before, bytesOf } = open(file);
		return {
			file,
			before,
			after: (before.startsWith("﻿") ? "﻿" : "") + texts.get(file),
			write: (content) => require_core.writeAtomically(`${code.root}/${file}`, bytesOf(content))
		};
	});
	return {
		outcomes,
		patch: files.map(({ file, before, after }) => patchOf(file, before, after)).join(""),
		write() {
			for (const [at, { after, write }] of files.entries()) try {
				write(after);
			} catch (error) {
				for (const done of files.slice(0, at)) done.write(done.before);
				throw error;
			}
		}
	};
}
// src/commands/fix.ts
async function fixOf(report, context) {
	const code = await require_sources.workingTree(context);
	const { inRepository, shown } = require_repository.pathsIn(code, context);
	const targets = new Map();
	const fix = await fixFor(code, report.rows.flatMap(({ drift_status, dataset, files, column_name: from, renamed_to: to }) => {
		if (drift_status !== "DROPPED_COLUMN" || from === null || to === void 0) return [];
		const name = files.length === 1 ? String(files[0]) : `${files[0]} and ${require_core.count(files.length - 1, "more file")}`;
		const target = require_core.obtain(targets, name, () => ({
			name,
			paths: files.flatMap((file) => inRepository(file) ?? []),
			columns: report.datasets.find((each) => each.name === dataset)?.grid.columns.map((column) => column.name) ?? [],
			valueColumns: []
		}));
		target.columns = [...new Set([
			...target.columns,
			from,
			to
		])];
		return [{
			target,
			from,
			to
		}];
	}));
	const outcomes = fix.outcomes.map(({ rename, changed, left }) => ({
		rename,
		changed: require_rows.listOf(changed, shown),
		left: require_rows.listOf(left, shown)
	}));
	return {
		...fix,
		outcomes
	};
}
async function withPatch(report, context) {
	const { patch } = await fixOf(report, context).catch(() => ({ patch: "" }));
	return patch ? {
		...report,
		patch
	} : report;
}
function describe({ rename, changed, left }, isDryRun) {
	const files = [...new Set(changed.map(({ file }) => file))];
	const done = changed.length > 0 ? `${isDryRun ? "Would rewrite" : "Rewrote"} ${require_core.count(changed.length, "line")} in ${require_core.someOf(files, 10)}.` : `No line ${left.length > 0 ? "could be rewritten" : "uses the old name"}.`;
	return [`${rename.target.name}: "${rename.from}" is now "${rename.to}". ${done}`, ...left.map((use) => `  Left to do by hand: ${require_core.lineOf(use)} ${use.certainty === "proven" ? "uses" : "may use"} the old name.`)];
}
async function fix(options, context) {
	const base = await require_branch_base.branchBase(options, context);
	const checked = () => require_check.check({
		...options,
		base: base?.commit ?? options.base,
		impact: true
	}, context);
	const before = await checked();
	if (before.errors.length > 0) return { report: before };
	const { outcomes, patch, write } = await fixOf(before, context);
	const lines = outcomes.flatMap((outcome) => describe(outcome, options.dryRun));
	if (outcomes.length === 0) lines.push("No column looks renamed, so there is nothing to rewrite.");
	const json = (report) => options.format === "json" ? require_core.jsonDocument(report) : void 0;
	if (options.dryRun) {
		for (const line of lines) context.log("note", line.trim());
		const report = require_core.bareReport({
			baseline: before.baseline,
			patch
		});
		return {
			report,
			text: json(report) ?? require_core.withoutCommands(patch)
		};
	}
	write();
	const report = {
		...patch ? await checked() : before,
		patch
	};
	const breaking = report.rows.filter(({ severity }) => severity === "breaking").length;
	lines.push(breaking > 0 ? `The check still has ${require_core.count(breaking, "breaking finding")}. \`driftgate check\` shows what to mend or accept.` : "The check passes.");
	return {
		report,
		text: json(report) ?? require_core.withoutCommands(`${lines.map(require_core.visible).join("\n")}\n`)
	};
}
exports.fix = fix;
exports.withPatch = withPatch;

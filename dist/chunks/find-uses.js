"use strict";
let node_path = require("node:path");
const require_core = require("./core.js");
const require_table = require("./table3.js");
const require_check = require("./check.js");
const require_grouping = require("./grouping.js");
const require_search = require("./search.js");
const require_codebase = require("./codebase.js");
const require_sources = require("./sources.js");
const require_language = require("./language.js");
const require_downstream = require("./downstream.js");
const require_rows = require("./rows.js");
// src/impact/broken-uses.ts
function missingColumns(target, columns, usage, wasBroken) {
	const own = new Set(target.paths);
	const absent = (usage.uses.get(target.name) ?? []).filter(({ absent, certainty, file, column }) => absent && certainty === "proven" && !wasBroken(file, column) && !target.paths[0]?.includes(`/${column}=`));
	const readsOthers = usage.reads.get(target.name)?.some(({ paths }) => paths.some((path) => !own.has(path)));
	return Array.from(require_core.groupBy(absent, ({ column }) => column), ([missing, places]) => {
		return {
			target,
			missing,
			nearest: require_core.nearMiss(missing, columns),
			places
		};
	}).filter(({ nearest }) => nearest !== void 0 || !readsOthers);
}
const phantomAt = (path) => ({
	name: `\0${path}`,
	paths: [path],
	columns: []
});
const MOST_STEMS = 50;
const MOST_SLIPS = 2;
function misspeltStemsIn(code, edits, files) {
	const byStem = new Map(files.map((each) => [require_search.stemOf(each.file), each]));
	if (byStem.size === 0 || byStem.size > MOST_STEMS) return [];
	const words = new Set(edits.written.match(/(?<=["'`])[\w-]{3,64}(?=["'`])/g));
	const present = new Set(code.files);
	return [...words].flatMap((word) => {
		const near = byStem.get(require_core.nearMiss(word, byStem.keys(), MOST_SLIPS) ?? "");
		if (!near) return [];
		const path = node_path.posix.join(near.file, "..", word + node_path.posix.extname(near.file));
		return present.has(path) ? [] : {
			phantom: phantomAt(path),
			meant: near.meant,
			nearest: near.file,
			isNear: true
		};
	});
}
function deadPathsIn(code, edits, targets) {
	const present = new Set(code.files);
	const known = new Set(targets.flatMap(({ paths }) => paths.map(require_core.fileOf)));
	const files = targets.flatMap((meant) => meant.paths.map((path) => ({
		meant,
		file: require_core.fileOf(path)
	})));
	const byFolder = require_core.groupBy(files.filter(({ file }) => present.has(file)), ({ file }) => `${node_path.posix.dirname(file)}\0${require_core.endingOf(file)}`);
	const endings = new Set(files.map(({ file }) => require_core.endingOf(file)).filter(Boolean));
	const sign = new RegExp(String.raw`\.(?:${[...endings].map(require_core.escapeRegExp).join("|")})\b`, "i");
	const notInNames = files.some(({ file }) => file.includes(" ")) ? /[*{$%:]| -/ : /[*{$%: ]/;
	const isWanted = (path) => endings.has(require_core.endingOf(path)) && !notInNames.test(path);
	const names = new Set(code.files.map(require_core.baseName));
	const hasMoved = ({ paths }) => paths.some((path) => !present.has(require_core.fileOf(path)));
	const movedTargets = new Set(targets.filter(hasMoved));
	const moved = files.filter(({ meant, file }) => movedTargets.has(meant) && present.has(file));
	const found = new Map(misspeltStemsIn(code, edits, moved).map((dead) => [dead.phantom.paths[0] ?? "", dead]));
	for (const path of known) found.delete(path);
	for (const from of edits.files) for (const { line, spellings: [written], isOutput } of require_search.pathLiteralsIn(from, code.text(from) ?? "", sign, isWanted)) {
		if (written === void 0) continue;
		const tried = require_core.foldersAbove(from).map((folder) => node_path.posix.join(folder, written));
		const isThere = tried.some((path) => present.has(path) || known.has(path));
		if (isOutput || isThere || !written.includes("/") && names.has(written) || !edits.wrote({
			file: from,
			line
		})) continue;
		const path = tried.find((each) => byFolder.has(`${node_path.posix.dirname(each)}\0${require_core.endingOf(each)}`));
		const beside = byFolder.get(`${node_path.posix.dirname(path ?? "")}\0${require_core.endingOf(written)}`) ?? [];
		const near = require_core.nearMiss(require_search.stemOf(written), beside.map(({ file }) => require_search.stemOf(file)));
		const { meant, file } = beside.find((each) => require_search.stemOf(each.file) === near) ?? beside[0] ?? {};
		if (!path || !meant || !file) continue;
		found.set(path, {
			phantom: phantomAt(path),
			meant,
			nearest: file,
			isNear: near !== void 0
		});
	}
	return [...found.values()];
}
function missingPath({ phantom, meant, nearest, isNear }, { reads, writes, named }, lostItsPath) {
	const literals = named.get(phantom.name) ?? [];
	if (writes.has(phantom.name) || literals.some(({ isOutput }) => isOutput)) return [];
	const typos = isNear ? (reads.get(phantom.name) ?? []).filter(({ file }) => !require_grouping.isTestCode(file)) : [];
	const stale = literals.filter(({ file, by }) => by === "path" && lostItsPath(file) && (isNear || !require_grouping.isTestCode(file)));
	const places = [...typos, ...stale].filter(({ certainty, paths }) => certainty === "proven" && paths.every((path) => phantom.paths.includes(path)));
	return places.length > 0 ? [{
		target: meant,
		missing: phantom.paths[0] ?? "",
		isPath: true,
		nearest,
		places
	}] : [];
}
function slipsIn(lines, [from, to], tree, edits) {
	const oldName = new RegExp(String.raw`(?<=["'\x60/\s:.$])${require_core.escapeRegExp(from)}(?![\w-])`, "g");
	const newName = /^[\w-]+$/.test(to) ? /^[\w-]+/ : /^[^"'`]+/;
	const found = [...require_core.groupBy(lines, ({ file }) => file)].flatMap(([before, own]) => {
		const [file, texts] = [tree.pathNow(before), tree.text(before)?.split("\n") ?? []];
		const spots = own.flatMap(({ line }) => [...(texts[line - 1] ?? "").trim().matchAll(oldName)]);
		return edits.linesIn(file).flatMap(({ line, text }) => {
			const now = text.trim();
			const names = spots.flatMap(({ input, index }) => {
				const starts = [input.slice(0, index), input.slice(0, index).replaceAll(from, to)];
				const rest = now.slice(starts.find((start) => now.startsWith(start))?.length ?? now.length);
				const name = newName.exec(rest)?.[0] ?? "";
				return rest.charAt(name.length) === input.charAt(index + from.length) ? name : [];
			});
			return [...new Set(names)].filter((name) => name !== "" && name !== from && name !== to && require_core.nearMiss(name, [to])).map((name) => ({
				name,
				place: {
					file,
					line,
					certainty: "proven"
				}
			}));
		});
	});
	const byName = require_core.groupBy(found, ({ name }) => name);
	return Array.from(byName, ([name, all]) => ({
		name,
		places: all.map(({ place }) => place)
	}));
}
function misspeltFiles(subjects, old, tree, code, edits) {
	const moved = subjects.filter(({ change }) => change.drift_status === "DATASET_MOVED");
	const stems = new Set(moved.length > 0 ? code.files.map(require_search.stemOf) : []);
	return moved.flatMap(({ target, paths, oldPaths }) => {
		const [from, to] = [require_core.fileOf(oldPaths[0] ?? ""), require_core.fileOf(paths[0] ?? "")];
		return slipsIn([...(old.named.get(target.name) ?? []).filter(({ by }) => by === "path" || by === "stem").filter(({ isOutput }) => !isOutput), ...(old.reads.get(target.name) ?? []).filter(require_core.isProven)], [require_search.stemOf(from), require_search.stemOf(to)], tree, edits).filter(({ name }) => !stems.has(name)).map(({ name, places }) => {
			return {
				target,
				missing: node_path.posix.join(to, "..", name + node_path.posix.extname(to)),
				isPath: true,
				nearest: to,
				places
			};
		});
	});
}
function isFolded(name, column) {
	const isSnakeCase = [name, column].every((each) => /^[a-z\d_]+$/.test(each));
	const [a, b] = [name, column].map((each) => each.toLowerCase().replace(/[\W_]/g, ""));
	return a === b && !isSnakeCase;
}
function misspeltColumns({ change, target }, now, before, tree, edits) {
	const { drift_status, column_name: from, renamed_to: to } = change;
	if (drift_status !== "DROPPED_COLUMN" || !from || !to) return [];
	const reads = before.usage.reads.get(target.name) ?? [];
	const uses = before.usage.uses.get(target.name)?.filter(({ column }) => column === from) ?? [];
	const readers = new Set([...reads, ...uses].map(({ file }) => tree.pathNow(file)));
	const spelling = (file) => before.names.linesWith(file, from, readers.has(tree.pathNow(file)) ? "key" : "quoted");
	return slipsIn(reads.every(({ followed }) => followed) ? uses : [...edits.files].flatMap(spelling), [from, to], tree, edits).flatMap(({ name, places: all }) => {
		const isAkin = name.startsWith(to) || to.startsWith(name);
		const isOwn = (file) => before.names.holds(tree.pathBefore(file), name, "word", true) || now.names.holds(file, name, "variable", true);
		const places = all.filter(({ file }) => (readers.has(file) || !isAkin) && !isOwn(file));
		return places.length > 0 && !target.columns.includes(name) && !isFolded(name, to) ? [{
			target,
			missing: name,
			nearest: to,
			places
		}] : [];
	});
}
// src/impact/column-names.ts
const WORD_END = String.raw`(?![\p{L}\p{N}_])`;
const SPELLINGS = {
	word: [String.raw`(?<![\p{L}\p{N}_])`, WORD_END],
	key: [String.raw`(?:[.:$@{,]|["'\x60][^"'\x60\n]{0,200}(?<![\p{L}\p{N}_./])(?=[^\n]{0,200}["'\x60]))`, WORD_END],
	quoted: [String.raw`(?:["'\x60]|\[:)`, String.raw`["'\x60,\]]`],
	member: ["(?<!this|self|:)[.:]", WORD_END],
	variable: [String.raw`(?<![\p{L}\p{N}_"'])`, String.raw`(?:\s*(?::?=(?!=)|<-|:\s)|[ \t]+[\w*[\].]+[ \t]+\x60)`]
};
function spelled(name, how, isExact = false) {
	const [before, after] = SPELLINGS[how === "word" && require_codebase.COMMON_WORD.test(name) ? "key" : how];
	return new RegExp(before + require_core.escapeRegExp(name) + after, isExact ? "u" : "iu");
}
const MOST_DATA_FILES = 2e3;
const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
var ColumnNames = class {
	code;
	lost;
	texts = new Map();
	patterns = new Map();
	starts = new Map();
	data;
	filesByWord;
	constructor(code, lost) {
		this.code = code;
		this.lost = lost;
	}
	holds(file, name, how = "word", isExact = false) {
		return this.pattern(name, how, isExact).test(this.textOf(file));
	}
	linesWith(file, name, how) {
		const pattern = this.pattern(name, how, true);
		return (this.holds(file, name, how, true) ? this.textOf(file).split("\n") : []).flatMap((text, at) => pattern.test(text) ? {
			file,
			line: at + 1,
			certainty: "possible"
		} : []);
	}
	filesWith(name) {
		this.filesByWord ??= this.indexWords();
		return wordsIn(name).map((word) => this.filesByWord?.get(word) ?? []).sort((a, b) => a.length - b.length)[0] ?? this.code.files.filter(require_sources.isCode);
	}
	isAnywhere(name, how, isWanted = (_file) => true) {
		return this.filesWith(name).some((file) => isWanted(file) && this.holds(file, name, how));
	}
	isInData(name, own) {
		this.data ??= this.code.files.filter((file) => require_core.formatByName(file) ?? (require_core.documentFormat(file) && !require_sources.isCode(file)));
		const startOf = (file) => require_core.obtain(this.starts, file, () => this.code.start?.(file));
		const mayHave = (file) => require_core.formatByName(file)?.magic ? !own.includes(file) : startOf(file)?.includes(name) ?? true;
		return this.data.length > MOST_DATA_FILES || this.data.some(mayHave);
	}
	textOf(file) {
		return require_core.obtain(this.texts, file, () => require_search.withoutComments(file, this.code.text(file) ?? ""));
	}
	pattern(name, how, isExact) {
		return require_core.obtain(this.patterns, `${how} ${isExact} ${name}`, () => spelled(name, how, isExact));
	}
	indexWords() {
		const index = new Map(this.lost.flatMap(wordsIn).map((word) => [word, []]));
		for (const file of this.code.files.filter(require_sources.isCode)) for (const word of new Set(wordsIn(this.code.text(file) ?? ""))) index.get(word)?.push(file);
		return index;
	}
};
// src/impact/layout.ts
const DELIMITERS = {
	comma: ",",
	semicolon: ";",
	tab: "	",
	"\\t": "	",
	pipe: "|",
	space: " "
};
const hasBom = (encoding) => /bom|byte-order|sig$/i.test(encoding);
function familyOf(encoding) {
	const name = encoding.toLowerCase().replace(/(with )?(a )?(bom|byte-order mark)|sig$|[^a-z\d]/g, "");
	if (/^(utf8|u8|utf$|(us)?ascii)/.test(name)) return "utf8";
	if (name.startsWith("utf16")) return "utf16";
	if (/^(latin[19]?|l1|iso88591|iso885915|(cp|windows)1252|ansi|unicodeescape)$/.test(name)) return "western";
	return name.replace(/^(cp|windows|ms)/, "").replace(/^(shiftjis|sjis)$/, "932");
}
function misreadsEncoding({ encoding, keepsBom }, to, usesFirstName) {
	if (to === "utf-8-invalid") return familyOf(encoding ?? "") === "utf8";
	const family = familyOf(to);
	if (keepsBom && family === "utf8" && hasBom(to) && usesFirstName) return true;
	if (encoding === void 0) return keepsBom === true && family === "utf16";
	const own = familyOf(encoding);
	return own !== family && (own.startsWith("utf") || family.startsWith("utf"));
}
const blankLinesAbove = ({ headerLine = 0 }, text = "") => text.split("\n", headerLine).slice(0, -1).filter((line) => line.trim() === "").length;
const isIso = (spelling) => /^YYYY-MM?-DD?(?![^T ])/.test(spelling) && !/ and (?!YYYY-)/.test(spelling);
function misreads({ options }, { aspect, column_name, from = "", to, headerLine: now = 0 }, { usesFirstName = false, blankLines = 0 } = {}) {
	if (!options || to === void 0) return false;
	const { delimiter, headerLine, records, decimal, nullMarkers, typedColumns } = options;
	const isInferred = !typedColumns?.includes(column_name ?? "");
	switch (aspect) {
		case "delimiter": return delimiter !== void 0 && delimiter !== (DELIMITERS[to] ?? to);
		case "encoding": return misreadsEncoding(options, to, usesFirstName);
		case "header": return headerLine !== void 0 && (headerLine > now || headerLine < now - (options.countsBlankLines ? 0 : blankLines));
		case "null": {
			const knows = (markers) => markers.split(" and ").every((each) => !each || nullMarkers?.includes(each));
			return isInferred && nullMarkers !== void 0 && knows(from) && !knows(to);
		}
		case "date": return isInferred && options.isoDatesOnly === true && isIso(from) && !isIso(to);
		case "line-ends": return options.needsLineFeeds === true;
		case "records": return records !== void 0 && records !== (/lines/i.test(to) ? "lines" : "array");
		case "number": {
			const markOf = (spelling) => /[.,](?=[^.,]*$)/.exec(spelling)?.[0];
			return decimal !== void 0 && markOf(from) === decimal && (markOf(to) ?? decimal) !== decimal;
		}
		default: return false;
	}
}
// src/impact/targets.ts
const columnsOf = ({ aspect, column_name }, { columns }) => column_name === null ? [] : aspect === "key" && !columns.includes(column_name) ? column_name.split(", ") : [column_name];
const ABOUT_VALUES = [
	"VALUE_DRIFT",
	"EMPTY_COLUMN",
	"FORMAT_CHANGED"
];
const orderIn = (concerns = []) => concerns.find(({ change }) => change.order)?.change.order ?? {
	before: [],
	after: []
};
function subjectsOf(concerns) {
	const targets = new Map();
	const names = new Set();
	const firstFile = ({ dataset, paths }) => `${dataset}\0${paths[0]}`;
	const byFirstFile = require_core.groupBy(concerns, firstFile);
	return concerns.flatMap((concern) => {
		const { dataset, change } = concern;
		const paths = [...new Set([...concern.oldPaths, ...concern.paths])];
		if (paths.length === 0) return [];
		const target = require_core.obtain(targets, [dataset, ...paths].join("\0"), () => {
			const { before, after } = orderIn(byFirstFile.get(firstFile(concern)));
			const name = names.has(dataset) ? `${dataset} ${targets.size}` : dataset;
			names.add(name);
			return {
				name,
				paths,
				columns: [...new Set([
					...before,
					...after,
					...concern.columns
				])],
				valueColumns: []
			};
		});
		target.columns.push(...columnsOf(change, target).filter((name) => !target.columns.includes(name)));
		if (ABOUT_VALUES.includes(change.drift_status)) target.valueColumns?.push(...columnsOf(change, target));
		return [{
			...concern,
			target
		}];
	});
}
// src/impact/dependence.ts
const possibly = (place) => ({
	...place,
	certainty: "possible"
});
const needsOf = ({ needs = [] }, kind) => needs.filter((need) => need.kind === kind);
const has = (use, kind) => needsOf(use, kind).length > 0;
function usesOfColumn({ change, uses, target }) {
	const name = change.column_name ?? "";
	const names = columnsOf(change, target);
	const own = uses.filter(({ column }) => names.includes(column));
	if (own.length > 0) return own;
	const parents = target.columns.filter((column) => name.startsWith(`${column}.`) || name.startsWith(`${column}[`));
	const isMember = ({ column }) => parents.some((parent) => column.startsWith(`${parent}.`) || column.startsWith(`${parent}[`));
	const settled = new Set(uses.filter((use) => isMember(use) && !name.startsWith(use.column)).map(require_language.lineOf));
	return uses.filter((use) => parents.includes(use.column) && !settled.has(require_language.lineOf(use))).map(possibly);
}
const isLabel = (written, reported) => written === reported || reported?.endsWith("…") === true && written.startsWith(reported.slice(0, -1));
const NEARBY = 4;
function unlessBeside(broken, ready) {
	const byFile = require_core.groupBy(ready, ({ file }) => file);
	const isBeside = ({ file, line }) => byFile.get(file)?.some((other) => Math.abs(other.line - line) <= NEARBY);
	return broken.map((place) => isBeside(place) ? possibly(place) : place);
}
function losingLabel({ from, to }, uses) {
	const names = (use, label) => needsOf(use, "labels").some(({ labels }) => labels.some((each) => isLabel(each, label)));
	const ready = uses.filter((use) => names(use, to));
	const readyLines = new Set(ready.map(require_language.lineOf));
	return unlessBeside(uses.filter((use) => names(use, from) && !readyLines.has(require_language.lineOf(use))), ready);
}
const STRPTIME = {
	Y: "YYYY",
	y: "YY",
	m: "MM",
	d: "DD",
	b: "MMM",
	B: "MMMM"
};
const datePart = (format = "") => format.replace(/%-?([A-Za-z])/g, (_, letter) => STRPTIME[letter] ?? "H").replace(/[T ]*[Hh].*$/s, "").replace(/DD|(?<!M)MM(?!M)/g, (pair) => pair.charAt(0));
const BROKEN_USES = {
	"VALUE_DRIFT.label": losingLabel,
	"FORMAT_CHANGED.null": ({ to = "" }, uses) => uses.filter((use) => needsOf(use, "number").some(({ isWhole }) => isWhole || !/^nan$/i.test(to))),
	"FORMAT_CHANGED.name": ({ from, to }, uses) => uses.filter((use) => needsOf(use, "exact-name").some(({ name }) => name === from && name !== to)),
	"FORMAT_CHANGED.date": ({ from, to }, uses) => datePart(from) === datePart(to) ? [] : uses.filter((use) => needsOf(use, "date-format").some(({ format }) => datePart(format) === datePart(from)))
};
const guesses = ({ reads }) => reads.filter((read) => read.certainty === "possible" && !read.followed);
function wordOf(name, { columns }) {
	const word = name.replace(/(\[\]|\.\*)+$/, "");
	return columns.includes(name) ? name : word.slice(word.lastIndexOf(".") + 1);
}
const guessesWith = (found, name) => guesses(found).filter(({ file }) => found.holds(file, wordOf(name, found.target), "word"));
function lostSightWith({ reads, holds, target, change }, uses) {
	const explained = new Set(uses.map(({ file }) => file));
	const isLost = (read) => require_core.isProven(read) && !read.followed && !explained.has(read.file);
	return reads.filter((read) => isLost(read) && holds(read.file, wordOf(change.column_name ?? "", target), "key")).map(possibly);
}
function fedWrongly({ reads, change }, uses) {
	const isWrong = new Map(reads.map((read) => [read, misreads(read, change)]));
	const [byFile, byEnding] = [require_core.groupBy(reads, ({ file }) => file), require_core.groupBy(reads, ({ file }) => require_core.endingOf(file))];
	return uses.filter(({ file }) => {
		const feeding = byFile.get(file) ?? byEnding.get(require_core.endingOf(file)) ?? reads;
		return feeding.length > 0 && feeding.every((read) => isWrong.get(read));
	});
}
function shiftedByDrop({ change, target, reads, uses }) {
	const at = target.columns.indexOf(change.column_name ?? "");
	if (change.renamed_to !== void 0 || at < 0) return [];
	const later = new Set(target.columns.slice(at + 1));
	return [...reads.filter((read) => read.byPosition), ...uses.filter((use) => has(use, "position") && later.has(use.column))];
}
function keepsToldType({ change, reads }) {
	const { drift_status, expected_type, column_name, value = "" } = change;
	const isMoment = expected_type?.startsWith("Timestamp") && /^\d{4}-\d\d-\d\d[T ]\d/.test(value);
	const proven = drift_status === "DATA_TYPE_MUTATION" && isMoment ? reads.filter(require_core.isProven) : [];
	return proven.length > 0 && proven.every(({ options }) => options?.typedColumns?.includes(column_name ?? ""));
}
function onColumn(found) {
	const { change, target } = found;
	if (keepsToldType(found)) return {
		places: [],
		isBroken: false
	};
	const uses = usesOfColumn(found);
	const kind = [change.drift_status, change.aspect].filter(Boolean).join(".");
	const direct = uses.filter((use) => !use.indirect);
	const broken = [...change.drift_status === "FORMAT_CHANGED" ? fedWrongly(found, direct) : [], ...BROKEN_USES[kind]?.(change, uses) ?? []];
	if (broken.some(require_core.isProven)) return {
		places: broken,
		isBroken: true
	};
	const isDropped = kind === "DROPPED_COLUMN";
	const sameButForCase = found.uses.filter(({ column }) => column !== change.column_name && column.toLowerCase() === change.column_name?.toLowerCase());
	const takesNewCase = new Set(sameButForCase.map(require_language.lineOf));
	const isSpared = (use) => isDropped && takesNewCase.has(require_language.lineOf(use)) || isDropped && change.renamed_to !== void 0 && has(use, "position") || kind === "VALUE_DRIFT.label" && has(use, "labels");
	const places = [
		...broken,
		...direct.filter((use) => !isSpared(use)),
		...isDropped ? [...shiftedByDrop(found), ...lostSightWith(found, [...uses, ...sameButForCase])] : []
	];
	const guessed = columnsOf(change, target).flatMap((name) => guessesWith(found, name));
	const others = isDropped ? [] : guesses(found).filter((read) => !guessed.includes(read));
	return {
		places: [...places, ...guessed],
		others,
		isBroken: false
	};
}
function onOrder(found) {
	const { reads, uses, displaced } = found;
	const byPosition = uses.filter((use) => has(use, "position"));
	const moved = displaced ? byPosition.filter(({ column }) => displaced.includes(column)) : byPosition.map(possibly);
	return {
		places: [
			...reads.filter((read) => read.byPosition),
			...moved,
			...guesses(found)
		],
		isBroken: true
	};
}
function onGone({ target, reads, named, oldPaths }) {
	const [gone, own] = [new Set(oldPaths), new Set(target.paths)];
	const lines = [...reads, ...named.filter(({ isOutput }) => !isOutput)];
	return {
		places: unlessBeside(lines.filter(({ paths }) => paths.every((path) => gone.has(path))), lines.filter(({ paths }) => paths.some((path) => own.has(path)) && !paths.some((path) => gone.has(path)))),
		isBroken: true
	};
}
function onTable(found) {
	const { oldPaths, target, reads, uses } = found;
	const path = oldPaths[0] ?? target.paths[0] ?? "";
	const name = require_core.splitTable(path)[1] ?? path;
	const guessed = new Set(guesses(found));
	const isOld = ({ paths }) => oldPaths.length === 0 || paths.every((path) => oldPaths.includes(path));
	const isUsed = uses.some(require_core.isProven);
	const isWanted = ({ file }) => !require_core.documentFormat(require_core.fileOf(path)) || isUsed || found.holds(file, name, "word");
	return {
		places: [...reads.filter((read) => !guessed.has(read) && isOld(read) && isWanted(read)), ...guessesWith(found, name)],
		isBroken: false
	};
}
function onLayout(found) {
	const { change, reads, uses, target, blankLines } = found;
	const usesFirstName = uses.some((use) => use.column === target.columns[0] && has(use, "exact-name"));
	const isWrong = (read) => misreads(read, change, {
		usesFirstName,
		blankLines
	});
	const ready = reads.filter((read) => !isWrong(read) && read.options?.delimiter !== void 0);
	return {
		places: [...unlessBeside(reads.filter(isWrong), ready), ...guesses(found)],
		isBroken: true
	};
}
function dependenceOn(found) {
	const { drift_status, column_name } = found.change;
	const status = drift_status;
	if (status === "COLUMN_ORDER") return onOrder(found);
	if (status === "DATASET_MOVED") return onGone(found);
	if (status === "DROPPED_DATASET" && found.isFileGone) return onGone(found);
	if (status === "DROPPED_DATASET" && found.target.paths.some((path) => path.includes("#"))) return onTable(found);
	if (column_name !== null) return onColumn(found);
	return status === "FORMAT_CHANGED" ? onLayout(found) : {
		places: found.reads,
		isBroken: false
	};
}
// src/impact/edits.ts
const linesOf = (text = "") => text.split("\n").map((line) => line.replace(/"([^"]*)"|'([^']*)'|\s+/g, (_, a, b) => JSON.stringify(a ?? b) ?? ""));
const LONGEST_LINE = 500;
var Edits = class {
	code;
	base;
	files;
	lines = new Map();
	newLines = new Map();
	allNewLines;
	constructor(code, base, data) {
		this.code = code;
		this.base = base;
		this.files = new Set(base?.edited.filter((file) => !data.has(file)));
	}
	get hasCode() {
		return [...this.files].some((file) => !/(^|\/)\./.test(file) && !require_search.isPackageFile(file));
	}
	linesIn(file) {
		return require_core.obtain(this.newLines, file, () => {
			return (this.files.has(file) ? (this.code.text(file) ?? "").split("\n") : []).map((text, at) => ({
				line: at + 1,
				text
			})).filter(({ line, text }) => text.length < LONGEST_LINE && this.wrote({
				file,
				line
			}));
		});
	}
	get written() {
		this.allNewLines ??= [...this.files].flatMap((file) => this.linesIn(file).map(({ text }) => text)).join("\n");
		return this.allNewLines;
	}
	wrote({ file, line }) {
		if (!this.base || !this.files.has(file)) return false;
		const { base, code } = this;
		const { now, before } = require_core.obtain(this.lines, file, () => ({
			now: linesOf(code.text(file)),
			before: new Set(linesOf(base.text(base.pathBefore(file))))
		}));
		return !before.has(now[line - 1] ?? "");
	}
};
// src/impact/mends.ts
const QUOTES_COLUMNS = /\.(py|[cm]?[jt]sx?|rb|php|go|rs|java|kt|scala|cs|swift|dart|exs?|c|cc|cpp)$/;
function dependenceIn(side, subject, blankLines, rewritten) {
	const { change, target } = subject;
	const { order, column_name, renamed_to } = change;
	const displaced = order?.before.filter((column, at) => order.after[at] !== column);
	const isOrderKnown = order !== void 0 || change.drift_status !== "DROPPED_COLUMN";
	const reads = side.usage.reads.get(target.name) ?? [];
	const named = (side.usage.named.get(target.name) ?? []).map((path) => rewritten?.hasNewFolder(path) ? {
		...path,
		certainty: "possible"
	} : path);
	const uses = (side.usage.uses.get(target.name) ?? []).flatMap((use) => {
		if (!use.needs?.some(({ kind }) => kind === "position")) return [use];
		if (rewritten?.isEdited(use)) return change.drift_status === "COLUMN_ORDER" ? [] : [{
			...use,
			certainty: "possible"
		}];
		return [isOrderKnown ? use : {
			...use,
			certainty: "possible"
		}];
	});
	const differsInCase = column_name?.toLowerCase() === renamed_to?.toLowerCase();
	const holds = (file, name, how) => side.names.holds(file, name, how, differsInCase) && !rewritten?.isMended(file, name, how);
	return dependenceOn({
		...subject,
		reads,
		uses,
		named,
		holds,
		displaced,
		blankLines
	});
}
function rewrittenFor({ change, paths, oldPaths }, then, sides, tree, edits) {
	const [now, before] = sides;
	const wereFollowed = new Set(then.places.filter(require_core.isProven).map(({ file }) => tree.pathNow(file)));
	const isFollowed = (file) => now.usage.understood.has(file) && wereFollowed.has(file);
	const isUnquoted = (file, name) => {
		if (!before.names.holds(tree.pathBefore(file), name, "quoted") || now.names.holds(file, name, "quoted")) return false;
		return !(!QUOTES_COLUMNS.test(file) || now.names.holds(file, "select") || now.names.holds(file, name, "member", true)) || edits.linesIn(file).some(({ text }) => spelled(name, "variable").test(text));
	};
	const [path = ""] = paths;
	const isFolderWritten = change.drift_status === "DATASET_MOVED" && oldPaths.some((old) => require_core.baseName(old) === require_core.baseName(path)) && require_search.namesFolderOf(path, edits.written);
	const folders = new Map();
	const isFolderIn = (file) => require_core.obtain(folders, file, () => edits.linesIn(file).some(({ text }) => require_search.namesFolderOf(path, text) && !text.includes(require_core.baseName(require_core.fileOf(path)))));
	return {
		isEdited: (place) => edits.wrote(place),
		isMended(file, name, how) {
			if (!edits.files.has(file)) return false;
			if (change.drift_status === "DROPPED_DATASET") return change.renamed_to?.endsWith(`.${name}`) === true;
			return change.drift_status === "DROPPED_COLUMN" && (how === "key" && isFollowed(file) || isUnquoted(file, name));
		},
		hasNewFolder: (named) => isFolderWritten && (named.bare === "joined" || named.bare === "alone" && (edits.wrote(named) || isFolderIn(named.file)))
	};
}
function mendedOf(then, now, base) {
	const remaining = then.isBroken && !now.isBroken ? [] : now.places;
	const files = new Set(remaining.map(({ file }) => file));
	return then.places.filter((place) => require_core.isProven(place) && !files.has(base.pathNow(place.file)));
}
const COMPOUND = /[\p{L}\p{N}][_ .]\p{L}|\p{Ll}\p{Lu}/u;
const MIGRATION = /(^|\/)(migrat(e|ions?)|alembic)\//i;
function farUsesOf(word, { change, target }, [now, before], edits) {
	const ways = ["quoted", "member"].filter((how) => how === "quoted" || [...edits.files].some((file) => before.names.holds(file, word, how, true)));
	const files = require_codebase.COMMON_WORD.test(word) ? [] : now.names.filesWith(word).filter((file) => !MIGRATION.test(file));
	const places = files.filter((file) => !edits.files.has(file)).flatMap((file) => ways.flatMap((how) => now.names.linesWith(file, word, how)).slice(0, 1));
	return {
		places,
		isColumn: places.length > 0 && COMPOUND.test(word) && !files.some((file) => edits.files.has(file) && now.names.holds(file, word)) && !places.some(({ file }) => change.renamed_to && now.names.holds(file, wordOf(change.renamed_to, target))) && !now.names.isInData(word, target.paths.map(require_core.fileOf))
	};
}
const TYPING = /dtype|convert|thousands|decimal|\bna\b|\bna[_.]|null|parse_?date|date_?(format|parser)|types\b|autoType|schema|locale|cast|colClasses|varchar/i;
const PARSING = /head|names|skip|columns|sep|delim|pars|to_[if]\b|rescue|catch|except|sub\(|replace|strip|trim|split/i;
const CALL_LINES = 10;
function remainingOf(now, { change, target }, usage, edits, isFixture) {
	if (isFixture && change.drift_status === "DROPPED_COLUMN") return now.places.filter((place) => require_core.isProven(place) || !edits.files.has(place.file));
	if (/^DROPPED_|_MOVED$/.test(change.drift_status)) return now.places;
	const reads = usage.reads.get(target.name) ?? [];
	const isRetyping = ({ file, line: start }) => edits.linesIn(file).some(({ line, text }) => line >= start && line <= start + CALL_LINES && TYPING.test(text));
	const signs = [
		TYPING,
		PARSING,
		...columnsOf(change, target).map((name) => spelled(wordOf(name, target), "word"))
	];
	const isSeenTo = (place, isRead) => {
		if (isFixture) return edits.files.has(place.file);
		if (!require_core.isProven(place)) return edits.linesIn(place.file).some(({ text }) => signs.some((sign) => sign.test(text)));
		return isRead && change.drift_status === "DATA_TYPE_MUTATION" ? isRetyping(place) : edits.wrote(place);
	};
	const seen = [...now.places.filter((use) => isSeenTo(use, false)), ...reads.filter((read) => isSeenTo(read, true))];
	const files = new Set(seen.map(({ file }) => file));
	return now.places.filter(({ file }) => !files.has(file));
}
// src/impact/roles.ts
function listing(code, files) {
	const lists = (line) => Array.from(line.matchAll(/"([^"]+)"/g)).some(([, path = ""]) => files.has(node_path.posix.normalize(path)));
	const at = code.text("datapackage.json")?.split("\n").findIndex(lists) ?? -1;
	return at < 0 ? void 0 : {
		file: require_sources.DATA_PACKAGE,
		line: at + 1,
		certainty: "proven"
	};
}
function readersOf({ name }, { reads, named }) {
	const mayRead = ({ file }) => !file.startsWith(".") && !require_search.isPackageFile(file);
	const paths = (named.get(name) ?? []).filter((path) => !path.isOutput && mayRead(path));
	const followed = (reads.get(name) ?? []).filter(mayRead);
	const sure = [...followed.filter(require_core.isProven), ...paths.filter(({ by }) => by === "path")];
	return sure.length > 0 ? sure : [...followed, ...paths];
}
function programsOf(target, code, usage) {
	const named = usage.named.get(target.name) ?? [];
	const stems = target.paths.slice(0, 20).map((path) => node_path.posix.parse(require_core.fileOf(path)).name);
	const isNamedByTests = named.some(({ file }) => require_grouping.isTestCode(file));
	const namesIt = (file) => named.some((path) => path.file === file) || stems.some((stem) => ["'", "\""].some((quote) => code.text(file)?.includes(quote + stem + quote)));
	return readersOf(target, usage).filter(({ file }) => !require_grouping.isTestCode(file)).filter(({ file }) => !isNamedByTests || namesIt(file));
}
function writersOf({ name, paths }, { reads, writes, named }) {
	const isRead = ({ file, line }) => reads.get(name)?.some((read) => require_core.isProven(read) && read.file === file && read.line === line);
	const outputs = (named.get(name) ?? []).filter((path) => path.isOutput && !isRead(path));
	const isOwn = (place) => require_core.isProven(place) || outputs.some((path) => path.file === place.file && path.by === "path");
	const reading = new Set(reads.get(name)?.map(({ file }) => file));
	const made = (writes.get(name) ?? []).filter(({ file, paths: written }) => !reading.has(file) || written.every((path) => paths.includes(path)));
	const all = named.get(name) ?? [];
	return [...all.length > 0 && all.every(({ file }) => require_grouping.isTestCode(file)) ? [] : made, ...outputs].filter((place) => !require_grouping.isTestCode(place.file) && isOwn(place));
}
function roleOf(target, sides, manifest) {
	const files = [...new Set(target.paths.map(require_core.fileOf))];
	if (files.every(require_grouping.isInTestFolder)) return {
		role: "fixture",
		evidence: { kind: "test-folder" }
	};
	const first = (find) => sides.map(find).find(Boolean);
	const writers = (!files.some((file) => sides[0]?.code.files.includes(file)) ? sides.slice(0, 1) : sides).flatMap(({ usage }) => writersOf(target, usage)).filter(({ file }) => sides[0]?.code.text(file) !== void 0);
	const settled = files.some((file) => sides.at(-1)?.code.files.includes(file)) ? sides.slice(-1) : sides;
	const readers = settled.flatMap(({ usage }) => readersOf(target, usage));
	const program = first(({ code, usage }) => programsOf(target, code, usage)[0]);
	const isForItself = manifest !== void 0 && settled.flatMap(({ code, usage }) => programsOf(target, code, usage)).some(({ file }) => writers.every((writer) => writer.file !== file));
	const isWorking = files.every(require_search.isWorkingFile);
	const [role, kind, place] = [
		[
			"published",
			"raw-url",
			first(({ usage }) => usage.named.get(target.name)?.find(({ by }) => by === "url"))
		],
		[
			"published",
			"data-package",
			first(({ code }) => listing(code, new Set(files)))
		],
		[
			"published",
			"written-here",
			!isForItself && !isWorking && writers[0]
		],
		[
			"fixture",
			"named-by-tests",
			!program && readers.find(({ file }) => require_grouping.isTestCode(file))
		],
		[
			"internal",
			"read-here",
			program
		],
		[
			"fixture",
			"example",
			files.every(require_grouping.isExample)
		],
		[
			"internal",
			"working-file",
			isWorking
		],
		[
			"internal",
			"software-project",
			manifest !== void 0 && {
				file: manifest,
				line: 1
			}
		]
	].find(([, , found]) => found) ?? ["published", "not-read-here"];
	return {
		role,
		evidence: {
			kind,
			...typeof place === "object" && {
				file: place.file,
				line: place.line
			}
		}
	};
}
// src/impact/find-uses.ts
const NO_DEPENDENCE = {
	places: [],
	isBroken: false
};
function namesOf({ change: { column_name }, target, isFileGone }) {
	if (column_name !== null) return [wordOf(column_name, target)];
	return target.paths.map(require_core.splitTable).map(([file, table]) => table && !isFileGone ? wordOf(table, target) : node_path.posix.parse(file).name);
}
async function findUses(concerns, setting) {
	const { code, base, contract, shown, url } = setting;
	const edits = new Edits(code, base?.tree, base?.dataFiles ?? new Set());
	const subjects = subjectsOf(concerns.filter(({ change }) => change.drift_status !== "BROKEN_USE" || edits.hasCode));
	const targets = [...new Set(subjects.map(({ target }) => target))];
	if (targets.length === 0) return {
		uses: new Map(),
		broken: []
	};
	const deadPaths = deadPathsIn(code, edits, targets);
	const sought = [...targets, ...deadPaths.map(({ phantom }) => phantom)];
	const lostWordOf = ({ change, target }) => change.drift_status === "DROPPED_COLUMN" ? wordOf(change.column_name ?? "", target) : void 0;
	const lost = subjects.flatMap(namesOf);
	const sideOf = (code, usage) => ({
		code,
		usage,
		names: new ColumnNames(code, lost)
	});
	const now = sideOf(code, await require_search.search(code, sought, contract));
	const { usage } = now;
	for (const gap of usage.gaps.slice(0, 3)) setting.note(`Some uses may be missing. ${gap}`);
	const changes = subjects.filter(({ change }) => change.drift_status !== "BROKEN_USE");
	const tree = changes.length + deadPaths.length > 0 || [...usage.uses.values()].flat().some(({ absent }) => absent) ? base?.tree : void 0;
	const before = tree && sideOf(tree, await require_search.search(tree, sought, contract, usage));
	const sides = before ? [now, before] : [now];
	const softwareAround = require_search.softwareIn([...new Set([...(before ?? now).code.files, ...concerns.flatMap(({ oldPaths }) => oldPaths.map(require_core.fileOf))])]);
	const roles = new Map();
	const roleFor = (target) => require_core.obtain(roles, target, () => {
		const { role, evidence } = roleOf(target, sides, softwareAround(target.paths));
		return {
			role,
			evidence: {
				...evidence,
				...evidence.file !== void 0 && { file: shown(evidence.file) }
			}
		};
	});
	const listing = (places) => ({
		usedBy: require_rows.listOf(places, shown),
		downstream: require_downstream.downstreamOf(places, usage.models, shown),
		searched: usage.searched,
		url
	});
	const { unparsed, isBlind } = usage;
	const mayHide = (file, { change: { column_name, drift_status } }) => column_name !== null && now.names.holds(file, column_name.replace(/^.*\.|\[\]/g, "")) && (drift_status === "DROPPED_COLUMN" || !edits.files.has(file));
	function usesOf(subject) {
		const { change, target } = subject;
		const blankLines = change.aspect === "header" ? blankLinesAbove(change, code.text(target.paths.at(-1) ?? "")) : 0;
		const reads = usage.reads.get(target.name) ?? [];
		const role = base && roleFor(target);
		const surest = reads.some(require_core.isProven) ? reads.filter(require_core.isProven) : reads;
		const hasOwnReaders = subject.isNew && surest.every(({ paths }) => paths.every((path) => target.paths.includes(path)));
		const isOwnTable = hasOwnReaders && tree && role?.role === "fixture" && change.drift_status !== "DROPPED_COLUMN";
		const then = before && dependenceIn(before, subject, blankLines);
		const rewritten = tree && then && rewrittenFor(subject, then, [now, before], tree, edits);
		const found = isOwnTable ? NO_DEPENDENCE : dependenceIn(now, subject, blankLines, rewritten);
		const mended = tree && then ? mendedOf(then, found, tree) : [];
		const places = new Set([...found.places, ...found.others ?? []]);
		const unfollowed = reads.filter((read) => !read.followed && !places.has(read));
		const hadReader = reads.some(require_core.isProven) || mended.length > 0;
		const isIncomplete = isBlind || unparsed.some((file) => mayHide(file, subject));
		const remaining = remainingOf(found, subject, usage, edits, role?.role === "fixture");
		const isTheirOwn = hasOwnReaders && !target.paths.some((path) => path.includes("=") || require_check.withoutSeriesParts(path) !== path);
		const readers = before ? [
			...then?.places ?? [],
			...(before.usage.uses.get(target.name) ?? []).filter(require_core.isProven),
			...readersOf(target, isTheirOwn ? usage : before.usage)
		] : [];
		const writers = new Set(sides.flatMap((side) => writersOf(target, side.usage)).map(({ file }) => file));
		const isMend = (file) => edits.files.has(file) && !writers.has(file);
		const isInSoftware = role !== void 0 && softwareAround(target.paths) !== void 0;
		const word = isInSoftware && role.role === "internal" && unfollowed.length > 0 ? lostWordOf(subject) : void 0;
		const dropsWord = (file) => isMend(file) && !now.names.holds(tree?.pathNow(file) ?? file, word ?? "");
		const editsReaders = readers.some(({ file }) => isMend(file)) || mended.length > 0 && edits.hasCode || word !== void 0 && before?.names.isAnywhere(word, "word", dropsWord) === true;
		const edited = editsReaders ? "readers" : edits.hasCode ? "other" : void 0;
		const lostWord = edited && role?.role !== "published" && !subject.isNew && unfollowed.length > 0 && remaining.length === 0 ? lostWordOf(subject) : void 0;
		const far = lostWord && before ? farUsesOf(lostWord, subject, [now, before], edits) : void 0;
		const quoting = far?.isColumn || edited === "other" || role?.role === "internal" ? far?.places ?? [] : [];
		if (far?.isColumn) remaining.push(...far.places);
		const isUnnamed = role?.role === "internal" && !editsReaders && remaining.length === 0 && isInSoftware && !require_table.isStandIn(change.column_name ?? "") && !namesOf(subject).some((name) => now.names.isAnywhere(name, change.column_name === null ? "quoted" : "word"));
		return {
			...listing([...places, ...quoting]),
			isBroken: found.isBroken && found.places.some(require_core.isProven),
			isUnused: hadReader && places.size + unfollowed.length + usage.gaps.length === 0,
			isStillSpelled: quoting.length + found.places.length > 0 && change.drift_status === "DROPPED_COLUMN",
			isInSoftware,
			isUnnamed,
			isUnread: sides.every((side) => readersOf(target, side.usage).length === 0),
			hasStrictReader: reads.some((read) => require_core.isProven(read) && !read.options?.keepsText),
			remaining: remaining.some(require_core.isProven) ? "proven" : remaining.length > 0 || isIncomplete ? "possible" : void 0,
			edited,
			role,
			...isIncomplete && { incomplete: true },
			mended: require_rows.listOf(mended, shown),
			unfollowed: change.column_name === null ? [] : require_rows.listOf(unfollowed, shown)
		};
	}
	function brokenUses(tree, before) {
		const old = before.usage;
		const present = new Set(code.files);
		const columns = new Map(subjects.map(({ target, columns }) => [target, columns]));
		const isThere = (path) => present.has(require_core.fileOf(path));
		const moved = [...old.named.values()].flat().filter(({ paths }) => !paths.some(isThere));
		const lostTheirPaths = new Set(moved.filter(({ target }) => !target.startsWith("\0")).map(({ file }) => tree.pathNow(file)));
		const wasBroken = new Set([...old.uses.values()].flat().flatMap(({ absent, file, column }) => absent ? `${tree.pathNow(file)}\0${column}` : []));
		const followed = [...[...columns].flatMap(([target, names]) => names.length > 0 && target.paths.some(isThere) ? missingColumns(target, names, usage, (file, column) => wasBroken.has(`${file}\0${column}`)) : []), ...deadPaths.flatMap((dead) => missingPath(dead, usage, (file) => lostTheirPaths.has(file)))];
		const said = new Set(followed.map(({ missing }) => missing));
		const misspelt = [...misspeltFiles(changes, old, tree, code, edits), ...changes.flatMap((subject) => misspeltColumns(subject, now, before, tree, edits))];
		return [...followed, ...misspelt.filter(({ missing }) => !said.has(missing))];
	}
	const datasets = new Map(subjects.map(({ target, dataset }) => [target, dataset]));
	return {
		uses: new Map(changes.map((subject) => [subject.key, usesOf(subject)])),
		broken: (tree && before ? brokenUses(tree, before) : []).map((use) => ({
			...use,
			dataset: datasets.get(use.target) ?? "",
			uses: {
				...listing(use.places),
				isBroken: true,
				isUnused: false,
				mended: [],
				unfollowed: []
			}
		}))
	};
}
exports.findUses = findUses;

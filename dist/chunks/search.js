"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_util = require("node:util");
const require_core = require("./core.js");
const require_codebase = require("./codebase.js");
let node_path = require("node:path");
const require_grouping = require("./grouping.js");
const require_sources = require("./sources.js");
// src/impact/languages.ts
const LANGUAGES = [
	{
		name: "SQL",
		files: /\.sql$/i,
		load: () => Promise.resolve().then(() => require("./sql3.js"))
	},
	{
		name: "dbt",
		files: /\.(sql|ya?ml)$/,
		load: () => Promise.resolve().then(() => require("./dbt.js")).then((n) => n.dbt_exports)
	},
	{
		name: "Python",
		files: /\.(pyw?|ipynb)$/i,
		load: () => Promise.resolve().then(() => require("./python.js")).then((n) => n.python_exports)
	},
	{
		name: "R",
		files: /\.(r|rmd|rmarkdown|qmd|ipynb)$/i,
		load: () => Promise.resolve().then(() => require("./r.js")).then((n) => n.r_exports)
	},
	{
		name: "JavaScript",
		files: /\.([cm]?[jt]sx?|vue|svelte|astro|html?|vl\.json)$|[jt]sconfig[\w.]*\.json$/i,
		load: () => Promise.resolve().then(() => require("./javascript.js"))
	},
	{
		name: "template",
		files: /\.(html?|liquid|njk)$/i,
		settings: /(^|\/)(_config\.ya?ml|hugo\.\w+|\.?eleventy[\w.]*js)$/,
		load: () => Promise.resolve().then(() => require("./templates.js"))
	}
];
// src/impact/comments.ts
const STRING = String.raw`"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'`;
const between = (open, close) => `${open}[^]*?(?:${close}|$(?![^]))`;
const HASH = String.raw`(?<![^\s])#.*`;
const SLASHES = String.raw`(?<![:\w\\])//(?!go:embed ).*|(?<![\w*.}])${between(String.raw`/\*`, String.raw`\*/`)}`;
const MARKUP = between("<!--", "-->");
const DOCSTRING = `(?<=^[ \\t]*)(?:${between("r?\"\"\"", "\"\"\"")}|${between("r?'''", "'''")})`;
const LONG_STRING = `${between("\"\"\"", "\"\"\"")}|${between("'''", "'''")}`;
const COMMENTS = [
	[
		"py pyw jl smk ex exs",
		`${DOCSTRING}|${HASH}`,
		LONG_STRING
	],
	["sql ddl hql lua hs elm", `--.*|${SLASHES}|${between(String.raw`\{#`, String.raw`#\}`)}`],
	["js jsx mjs cjs ts tsx mts cts ojs go rs java kt kts scala sc groovy gradle cs fs swift dart zig typ", SLASHES],
	["c h cc cpp cxx hpp mm res fsx malloy nf sas", SLASHES],
	["php tf", `${SLASHES}|${HASH}`],
	["xml jmx csproj fsproj html htm vue svelte astro liquid njk erb ejs hbs twig jsp cshtml razor j2 jinja", `${MARKUP}|${SLASHES}`],
	["m tex erl", String.raw`(?<![^\s])%.*`],
	["clj cljs rkt lisp el ini", `^[ \\t]*;.*|${HASH}`],
	["do sps", String.raw`^[ \t]*\*.*|${SLASHES}`],
	["bat cmd", String.raw`^[ \t]*(?:rem\b|REM\b|::).*`]
];
const blank = (text) => text.replace(/[^\n]+/g, "");
function withoutCommentsOf(ending, text) {
	const [, comment = HASH, long] = COMMENTS.find(([endings]) => endings.split(" ").includes(ending)) ?? [];
	const token = new RegExp(`(${comment})|${long ? `${long}|` : ""}${STRING}`, "gm");
	return text.replace(token, (whole, found) => found === void 0 ? whole : blank(found));
}
function notebookCode(text) {
	let [isCode, isSource] = [false, false];
	return text.split("\n").map((line) => {
		const key = /^\s*"(\w+)":\s*(.*)/.exec(line);
		if (key?.[1] === "cell_type") isCode = key[2]?.startsWith("\"code\"") === true;
		if (key) isSource = key[1] === "source" || key[1] === "input";
		return ((isCode && isSource ? /"(.*)"/.exec(key?.[2] ?? line)?.[1] : void 0) ?? "").replace(/\\(.)/g, (_, escaped) => /[nt]/.test(escaped) ? " " : escaped);
	}).join("\n");
}
function fencedCode(text) {
	let isInside = false;
	return text.split("\n").map((line) => {
		if (!/^\s*```/.test(line)) return isInside ? line : "";
		isInside = /^\s*`+\s*\{/.test(line);
		return "";
	}).join("\n");
}
function withoutComments(file, text) {
	const ending = require_core.endingOf(file);
	if (ending === "ipynb") return withoutCommentsOf("py", notebookCode(text));
	return ending === "rmd" || ending === "qmd" ? withoutCommentsOf("r", fencedCode(text)) : withoutCommentsOf(ending, text);
}
// src/impact/path-literals.ts
const BARE_WORDS = require_core.words(`sh bash zsh fish ps1 bat bats cmd mk yml yaml ini cfg conf properties do tex gp ipynb sql wdl nf
  xml jmx robot`).add("");
const LONGEST_LINE = 2e3;
const MOST_PARTS = 10;
const QUOTED = /(["'`])((?:(?!\1).)+)\1/g;
const WORD = /(?:\$\{[^}]*\}|\$\([^)]*\)|\{\{[^}]*\}\}|[^\s"'`=,;:<>|()[\]]|:(?=\/\/))+/g;
const PLACEHOLDER = /\$?\{\{[^}]*\}\}|[$#]?\{[^}]*\}|\$\([^)]*\)|\$\w+|%\w+%|%[sdv]/g;
const JOINED_PART = /["']([\w./-]+)["']\s*[,/]\s*$/;
const PROSE = /\b(?:description|title|summary|comment|help|doc)\s*[:=]|\b[a-z]+,? (?:the|see|of|to|at|is|in|file|from|and|or) $|\b(?:see|echo|printf) [^>|;&]*$/i;
const COMMAND = /\bfor \w+ in $|\b(?:select|copy)\b.* from $/i;
const PATH_WORD = String.raw`(?:(?:_|dir|path|file|folder|name|csv|json)\w*)?`;
const IN_TEMPORARY_FOLDER = new RegExp(String.raw`(?:\bte?mp${PATH_WORD}\)?\s*[/+]|\(te?mp${PATH_WORD},)\s*$`, "i");
const DELETES = /(?:\b(?:unlink|remove|rm_f|rmSync)\w*\([^()]*|\brm\s+(?:-\w+\s+)*)$/;
const WRITES = new RegExp(`(?:${[
	String.raw`(?<![-=]|<\w+(?: \w+="[^"]*")*)>>?\s*`,
	String.raw`\s(?:-o|--out(?:put)?[\w-]*|tee)[ =]`,
	String.raw`\bgit add\b.*`,
	String.raw`(?:write|save|dump|export|\bto_|\bcreate(?=\())[\w.]*\s*\((?:[^()]|\([^()]*\)|\((?![^()]*\)))*`,
	String.raw`\bwrite\(\)\.\w+\(`,
	String.raw`\b(?:te?mp|out(?:put)?s?)${PATH_WORD}(?:\)\s*/|\s*[,/+=:])\s*`
].join("|")})$`, "i");
const OPENED_TO_WRITE = /^["'`]\s*,\s*(?:mode\s*[=:]\s*)?["'][wax][bt]?\+?(?::[\w-]+)?["']/;
function joined(path, before) {
	const part = JOINED_PART.exec(before.slice(-200));
	return part ? [...joined(`${part[1]}/${path}`, before.slice(0, -part[0].length)), path] : [path];
}
function partsAbove(lines, at) {
	const above = lines.slice(Math.max(0, at - MOST_PARTS), at);
	const start = above.findLastIndex((line) => !line.trimEnd().endsWith(","));
	return (/(?:join|resolve|path|here)\(\s*$/i.test(above[start] ?? "") ? above.slice(start + 1) : []).map((line) => line.trim()).join(" ");
}
function* literalsOn(line, above, isWanted, takesBareWords) {
	const literal = (path, start, isQuoted) => {
		const before = line.slice(0, start - Number(isQuoted));
		const text = path.replace(/\\+/g, "/").replace(PLACEHOLDER, "\0");
		const isOutput = WRITES.test(before.slice(-200)) || OPENED_TO_WRITE.test(line.slice(start + path.length));
		const spellings = isQuoted ? joined(text, above + before).filter((each) => !/^\*+\.\w+$/.test(each)) : [text];
		const isBare = spellings.length === 1 && !text.includes("/");
		const how = /[\w)\]]\s*[,/+]\s*$/.test(before.slice(-20)) ? "joined" : "alone";
		return {
			spellings: [IN_TEMPORARY_FOLDER, DELETES].some((each) => each.test(before.slice(-200))) ? [] : spellings,
			isOutput,
			bare: isBare ? how : void 0
		};
	};
	const strings = Array.from(line.matchAll(QUOTED), ({ 2: text = "", index }) => ({
		text,
		start: index + 1
	}));
	const whole = strings.filter(({ text }) => isWanted(text) && !/\s.*\/|["'`]/.test(text.replace(PLACEHOLDER, "")));
	for (const { text, start } of whole) yield literal(text, start, true);
	const holds = (at) => (each) => at >= each.start && at < each.start + each.text.length;
	for (const { 0: word, index } of line.matchAll(WORD)) {
		if (!isWanted(word) || whole.some(holds(index)) || !(takesBareWords || strings.some(holds(index)))) continue;
		const before = line.slice(0, index).replace(/["'`]$/, "");
		if (!PROSE.test(before) || COMMAND.test(before)) yield literal(word, index, /["'`]/.test(line.charAt(index - 1)));
	}
}
function pathLiteralsIn(file, text, sign, isWanted) {
	if (!sign.test(text)) return [];
	const takesBareWords = (line) => BARE_WORDS.has(require_core.endingOf(file)) || line.includes("//go:embed ");
	return withoutComments(file, text).split("\n").flatMap((line, at, lines) => line.length > LONGEST_LINE || !sign.test(line) ? [] : Array.from(literalsOn(line, partsAbove(lines, at), isWanted, takesBareWords(line)), (found) => ({
		line: at + 1,
		...found
	})));
}
// src/impact/named-paths.ts
const isPattern = (path) => path.includes("*") || path.slice(1).includes("\0");
const RAW_URL = /https?:\/\/(?:(?:raw|media)\.git[\w.]+|cdn\.jsdelivr\.net\/gh|[\w.-]+\.github\.io|[\w./-]{1,200}?\/(?:raw|resolve|blob(?=\S{1,300}\?raw=)))\/[^\s"'`<>()[\]?#\\]+/g;
const PINNED = /[/@](?:[\da-f]{7,40}|v?\d+\.\d[\w.]*)\/$/;
const SOURCE_FOLDER = /^(src|lib|app|pkg|bin|scripts)$/;
const PACKAGING = /(^|\/)(setup\.(py|cfg)|pyproject\.toml)$/;
const OWN_FOLDER = /__(?:dir|file)__|runtime\.Caller|dirname "?\$0|BASH_SOURCE|PSScriptRoot/i;
const LISTS_FOLDER = /glob|walk|(read|list|scan|iter)_?dir|list.?files|Files\.list|Dir[.[]|GetFiles|\*\./i;
const TAKES_STEM = /(?:fixtures?\w*\s*(?:\(|=\s*[[(][^\])]*)?|identifier["']?\s*:)\s*["'`]?$/i;
const stemOf = (file) => require_core.baseName(file).replace(/\.\w+$/, "");
const decoded = (url) => require_core.orElse(() => decodeURI(url), url);
const folderPattern = (file) => require_core.escapeRegExp(require_core.baseName(node_path.posix.dirname(require_core.fileOf(file))));
const namesFolderOf = (file, text) => new RegExp(String.raw`["'\x60/]${folderPattern(file)}["'\x60/]`).test(text);
function joinsFolderOf(file, text) {
	const folder = folderPattern(file);
	const ways = [
		String.raw`["'/]${folder}["']\)? */ *\w`,
		String.raw`["'\x60/]${folder}/(?:["'] *\+|[$#]?\{)`,
		String.raw`\b(?:[jJ]oin|resolve|path)\([^\n]{0,200}["'/]${folder}/?["'], *\w`
	];
	return new RegExp(ways.join("|")).test(text);
}
var PathFinder = class {
	codebase;
	owners;
	names = new Set();
	folders = new Set();
	endings = new Set();
	sign;
	fileName;
	byStem;
	quotedStem;
	allByStem;
	byName;
	constructor(codebase) {
		this.codebase = codebase;
		const paths = codebase.targets.flatMap(({ name, paths }) => paths.map((path) => ({
			target: name,
			path
		})));
		this.owners = require_core.groupBy(paths, ({ path }) => require_core.fileOf(path));
		this.byStem = require_core.groupBy([...this.owners.keys()].filter((file) => require_core.endingOf(file) !== "" && !require_codebase.COMMON_WORD.test(stemOf(file))), stemOf);
		this.quotedStem = new RegExp(`${require_codebase.anyOf([...this.byStem.keys()], "(?<=[\"'`]")}(?=["'\`])`, "g");
		for (const file of this.owners.keys()) {
			this.names.add(require_core.baseName(file));
			this.endings.add(require_core.endingOf(file));
			for (const folder of file.split("/").slice(0, -1)) if (!SOURCE_FOLDER.test(folder)) this.folders.add(folder);
		}
		const folders = [...this.folders].filter((name) => !/=|^\d/.test(name)).slice(0, 200).map(require_core.escapeRegExp);
		const endings = [...this.endings].filter(Boolean).map(require_core.escapeRegExp).join("|") || "(?!)";
		const tables = [...this.names].filter((name) => require_core.endingOf(name) === "").map(require_core.escapeRegExp);
		const lastParts = [...folders, ...tables].join("|") || "(?!)";
		this.fileName = new RegExp(String.raw`\w\.(?:${endings})["'\x60]`);
		this.sign = new RegExp(String.raw`\.(?:${endings})\b|/(?:${lastParts})(?![\w.-])|\b(?:${lastParts})/[\s"'\x60*]`, "i");
	}
	isWanted = (written) => {
		const path = written.replaceAll("\\", "/");
		const last = require_core.baseName(path.replace(/\/\**$/, ""));
		if (/[*{$%]/.test(last)) return this.endings.has(require_core.endingOf(last));
		return this.names.has(last) || this.folders.has(last) && path.includes("/");
	};
	byItsEnd({ target, paths }, path, from, text) {
		const end = `/${path.replace(/^(?:\0|\.\.?(?=\/)|\/)+/, "")}`;
		const fits = (file) => `/${require_core.fileOf(file)}`.endsWith(end);
		this.byName ??= require_core.groupBy(this.codebase.files, require_core.baseName);
		const fitting = paths.filter(fits);
		const beside = /^\0?\//.test(path) && OWN_FOLDER.test(text) ? fitting.filter((file) => require_core.fileOf(file) === node_path.posix.join(from, "..", end)) : [];
		if (beside.length > 0) return [{
			target,
			paths: beside,
			certainty: "proven"
		}];
		if (fitting.length === 0 || this.byName.get(require_core.baseName(end))?.some((file) => fits(file) && !this.owners.has(file))) return [];
		const named = fitting.filter((file) => namesFolderOf(file, text));
		const isFixture = require_grouping.isTestCode(from) && fitting.every(require_grouping.isInTestFolder);
		const isPlaced = end.includes("/", 1) || named.length > 0 || isFixture;
		return [{
			target,
			paths: named.some((file) => joinsFolderOf(file, text)) ? named : fitting,
			certainty: isPlaced ? "proven" : "possible"
		}];
	}
	matchesOf(path, file, text) {
		const isFolder = !this.names.has(require_core.baseName(path));
		return this.codebase.resolve(path, file).flatMap((match) => {
			if (require_core.isProven(match)) return match;
			if (require_core.isUri(path) || isFolder && !isPattern(path)) return [];
			return isPattern(path) ? match : this.byItsEnd(match, path, file, text);
		});
	}
	inCode(file) {
		const text = this.codebase.text(file) ?? "";
		let byName;
		const takesFilesByName = () => byName ??= this.fileName.test(text) && !LISTS_FOLDER.test(text);
		return [
			...pathLiteralsIn(file, text, this.sign, this.isWanted).flatMap(({ spellings, ...literal }) => {
				const matches = spellings.map((path) => this.matchesOf(path, file, text)).find((found) => found.length > 0);
				const by = this.names.has(require_core.baseName(spellings[0] ?? "")) ? "path" : "pattern";
				const isBase = by === "pattern" && !isPattern(spellings[0] ?? "") && takesFilesByName();
				return (matches ?? []).map(({ target, ...match }) => {
					const certainty = by === "pattern" && PACKAGING.test(file) ? "possible" : match.certainty;
					return {
						...match,
						certainty,
						target: target.name,
						file,
						by,
						isBase,
						...literal
					};
				});
			}),
			...this.stemsIn(file, text),
			...this.rawUrlsIn(file)
		];
	}
	stemsIn(file, text) {
		const quoted = (line) => [...line.matchAll(this.quotedStem)].filter(([word]) => this.byStem.has(word));
		if (this.byStem.size === 0 || quoted(text).length === 0) return [];
		const hasTemplateFor = (path) => namesFolderOf(path, text) && new RegExp(String.raw`(?:%[sv]|\}|\+ *["'])\.${require_core.endingOf(path)}["'\x60]`).test(text);
		return withoutComments(file, text).split("\n").flatMap((content, at) => quoted(content).flatMap(({ 0: stem, index }) => {
			const own = this.byStem.get(stem) ?? [];
			const before = content.slice(0, index);
			const isFixture = require_grouping.isTestCode(file) && own.every(require_grouping.isInTestFolder) && TAKES_STEM.test(before);
			if (!isFixture && !own.some(hasTemplateFor)) return [];
			this.allByStem ??= require_core.groupBy(this.codebase.files, stemOf);
			const isRival = (other) => !this.owners.has(other) && require_core.endingOf(other) === require_core.endingOf(own[0] ?? "");
			if (this.allByStem.get(stem)?.some(isRival)) return [];
			const certainty = isFixture || /\w\(\s*["'`]$/.test(before) ? "proven" : "possible";
			const owners = own.flatMap((path) => this.owners.get(path) ?? []);
			return [...require_core.groupBy(owners, ({ target }) => target)].map(([target, all]) => {
				return {
					target,
					paths: all.map(({ path }) => path),
					file,
					line: at + 1,
					certainty,
					by: "stem"
				};
			});
		}));
	}
	rawUrlsIn(file) {
		const text = this.codebase.text(file) ?? "";
		if (!text.includes("://") || !this.sign.test(text)) return [];
		return text.split("\n").flatMap((content, at) => Array.from(content.matchAll(RAW_URL), ([url]) => decoded(url.replace(/[.,;:*_]+$/, ""))).flatMap((url) => {
			const start = Array.from(url.matchAll(/\//g), ({ index }) => index + 1).find((each) => this.owners.has(url.slice(each)));
			return ((start && !PINNED.test(url.slice(0, start)) ? this.owners.get(url.slice(start)) : void 0) ?? []).map(({ target, path }) => {
				return {
					target,
					paths: [path],
					file,
					line: at + 1,
					certainty: "proven",
					by: "url"
				};
			});
		}));
	}
};
// src/impact/project-paths.ts
const WORKING_FOLDER = /(^|\/)_?(data-raw|scratch|tmp|sandbox|wip|work[-_]in[-_]progress|backups?)\//i;
const BACKUP = /(\.old|[-_.](bak|backup|orig)| copy( \d+)?)(\.\w+)+$/i;
const isWorkingFile = (path) => WORKING_FOLDER.test(path) || BACKUP.test(path);
const PACKAGE_FILE = /(^|\/)(package\.json|pom\.xml)$/;
const isPackageFile = (path) => PACKAGE_FILE.test(path);
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.py|requirements\.txt|DESCRIPTION|go\.mod|Cargo\.toml|Gemfile|pom\.xml|build\.gradle(\.kts)?|composer\.json|mix\.exs|Project\.toml|pubspec\.yaml|dbt_project\.yml|[^/]+\.(gemspec|sln))$/;
const PROGRAM = /\.(py|sql|r|jl|[cm]?[jt]sx?|vue|svelte|astro|rb|php|go|rs|java|kt|scala|cs|swift|dart|c|cc|cpp|exs?)$/i;
const LEAST_PROGRAMS = 10;
const PROGRAMS_PER_DATA_FILE = 2;
const isOwnData = (file) => require_core.formatByName(file) !== void 0 && !file.split("/").some(require_core.isNeverData) && !require_grouping.isInTestFolder(file) && !require_grouping.isExample(file);
function isMostlyCode(files) {
	const programs = files.filter((file) => PROGRAM.test(file)).length;
	return programs >= LEAST_PROGRAMS && programs >= PROGRAMS_PER_DATA_FILE * files.filter(isOwnData).length;
}
function softwareIn(files) {
	const manifests = new Map(files.filter((file) => MANIFEST.test(file)).map((file) => [require_core.folderPrefix(file), file]));
	const known = new Map();
	const isSoftware = (folder) => require_core.obtain(known, folder, () => isMostlyCode(files.filter((file) => file.startsWith(folder))));
	return (paths) => [...manifests].find(([folder]) => paths.every((path) => path.startsWith(folder)) && isSoftware(folder))?.[1];
}
// src/impact/search.ts
async function pass(language, codebase, earlier) {
	const isSame = ({ sources, opened }) => (0, node_util.isDeepStrictEqual)(sources.files, codebase.files) && [...opened].every((file) => sources.text(file) === codebase.text(file));
	if (earlier && isSame(earlier)) return earlier;
	const opened = new Set();
	const text = (file) => {
		opened.add(file);
		return codebase.text(file);
	};
	for (const file of codebase.files) if (language.files.test(file) && require_sources.isCode(file)) opened.add(file);
	return {
		analysis: await (await language.load()).analyse({
			...codebase,
			text
		}),
		sources: codebase,
		opened
	};
}
const isOwnSetup = (file, text) => /^\..*\.ya?ml$/.test(file) && text.includes("driftgate");
const MANY_FILES = 100;
async function search(sources, targets, ignored, earlier) {
	const code = sources.files.filter((file) => file !== ignored && require_sources.isCode(file));
	if (!require_core.ownProcess.isOurs || code.length < MANY_FILES) return usageIn(sources, code, targets, earlier);
	const { setFlagsFromString } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:v8"), 1));
	const growBy = (factor) => setFlagsFromString(`--semi-space-growth-factor=${factor}`);
	growBy(1);
	return usageIn(sources, code, targets, earlier).finally(() => growBy(2));
}
async function usageIn(sources, code, targets, earlier) {
	const codebase = require_codebase.codebaseOf(sources, targets, earlier?.codebase);
	const gaps = [];
	const mentioning = code.filter((file) => {
		const isMentioning = codebase.isMentioning(file);
		if (isMentioning === void 0) gaps.push(`${file} is too large to search, or is not checked out.`);
		return isMentioning;
	});
	const passes = new Map();
	const isNeeded = ({ files, settings }) => mentioning.some((file) => files.test(file)) || settings && code.some((file) => settings.test(file));
	for (const language of LANGUAGES.filter(isNeeded)) try {
		passes.set(language, await pass(language, codebase, earlier?.passes.get(language)));
	} catch (error) {
		gaps.push(`The ${language.name} code could not be followed: ${require_core.messageOf(error)}`);
	}
	const found = Array.from(passes.values(), ({ analysis }) => analysis);
	const understood = new Set(found.flatMap((analysis) => analysis.understood));
	const finder = new PathFinder(codebase);
	const named = mentioning.flatMap((file) => isOwnSetup(file, sources.text(file) ?? "") ? [] : finder.inCode(file));
	const guesses = named.filter(({ file, isOutput, isBase }) => !understood.has(file) && !isOutput && !isBase).filter(({ file, by }) => !isPackageFile(file) && (by !== "stem" || !file.endsWith(".yml"))).map(({ target, paths, file, line }) => ({
		target,
		paths,
		file,
		line,
		certainty: "possible",
		followed: false
	}));
	const urls = sources.files.filter(require_sources.isDocs).flatMap((file) => finder.rawUrlsIn(file));
	const lost = new Set(found.flatMap(({ reads }) => reads.flatMap(({ followed, target }) => followed ? [] : target)));
	const leaving = targets.filter(({ name }) => lost.has(name));
	const rendered = leaving.length > 0 ? (await Promise.resolve().then(() => require("./templates.js"))).usesInRendered(codebase, understood, leaving) : [];
	const unparsed = found.flatMap((analysis) => analysis.unparsed ?? []);
	gaps.push(...found.flatMap((analysis) => analysis.gaps ?? []));
	const isBlind = gaps.length > unparsed.length;
	const passedOver = [...codebase.passedOver].filter(([file]) => !understood.has(file));
	if (passedOver.length > 0) {
		const files = require_core.someOf(passedOver.map(([file]) => file), 3);
		gaps.push(`${files} hold a word of the path and a column's name, but were too many to follow.`);
	}
	const byTarget = (items) => require_core.groupBy(items, ({ target }) => target);
	return {
		reads: byTarget([...found.flatMap(({ reads }) => reads), ...guesses]),
		named: byTarget([...named, ...urls]),
		uses: byTarget([...found.flatMap(({ uses }) => uses), ...rendered]),
		writes: byTarget(found.flatMap(({ writes = [] }) => writes)),
		models: found.flatMap(({ models = [] }) => models),
		searched: code.length,
		gaps,
		unparsed: [...unparsed, ...passedOver.flatMap(([file, holdsStem]) => holdsStem ? file : [])],
		isBlind,
		understood,
		passes,
		codebase
	};
}
exports.isPackageFile = isPackageFile;
exports.isWorkingFile = isWorkingFile;
exports.namesFolderOf = namesFolderOf;
exports.pathLiteralsIn = pathLiteralsIn;
exports.search = search;
exports.softwareIn = softwareIn;
exports.stemOf = stemOf;
exports.withoutComments = withoutComments;

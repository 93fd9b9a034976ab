"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
const require_core = require("./core.js");
// src/impact/sources.ts
var sources_exports = require_rolldown_runtime.__exportAll({
	DATA_PACKAGE: () => DATA_PACKAGE,
	baseTree: () => baseTree,
	gitIn: () => gitIn,
	isCode: () => isCode,
	isDocs: () => isDocs,
	workingTree: () => workingTree
});
const LARGEST_FILE = 32 * 2 ** 20;
const MOST_KEPT = 2 ** 21;
const START_BYTES = 8192;
const MOST_WITHOUT_GIT = 5e4;
const CODE_ENDINGS = require_core.words(`py pyw ipynb sql ddl hql prql malloy r rmd qmd jl m sas do sps js jsx mjs cjs ts tsx mts cts vue svelte astro
  html htm ojs rb php pl pm lua go rs java kt kts scala sc groovy gradle clj cljs cs fs vb swift dart c h cc cpp hpp zig nim
  hs ml ex exs erl sh bash zsh fish ps1 bat cmd awk mk smk nf wdl tf gp tex typ j2 jinja liquid njk erb yml yaml toml ini cfg
  conf properties rake gemspec ru thor jbuilder haml slim coffee elm res ejs hbs pug twig jsp cshtml razor vbs mm cxx f90
  fsx rkt lisp el tcl cr gd pyx cmake bzl bazel feature robot bats jmx csproj fsproj`);
const CODE_NAME = /(^|\/)((make|docker|snake|just|rake|jenkins)file|(bin|scripts?)\/[^./]+|[^/]*(config|settings|params|\.v[gl])[^/]*\.json|package\.json|(pom|build|src\/\w+\/resources\/.*)\.xml)$/i;
const INSTALLED = /(^|\/)(node_modules|site-packages|\.?venv|\.ipynb_checkpoints|\.git)(\/|$)/;
const OWN_FILE = /<title>driftgate: |require\("\.\/load-chunks\.js"\)/;
const OWN_ACTION = /^name: ["']?driftgate\b/im;
function isCode(file) {
	const ending = require_core.endingOf(file);
	return ([
		"",
		"json",
		"xml"
	].includes(ending) ? CODE_NAME.test(file) : CODE_ENDINGS.has(ending)) && !INSTALLED.test(file);
}
const isDocs = (file) => /\.(mdx?|markdown|rst|adoc)$|(^|\/)readme[^/]*$/i.test(file) && !/(^|\/)(changes|changelog|history|news)\b/i.test(file) && !INSTALLED.test(file);
const DATA_PACKAGE = "datapackage.json";
const isSearched = (file) => isCode(file) || isDocs(file) || file === "datapackage.json";
function textAt(location) {
	const stats = (0, node_fs.lstatSync)(location, { throwIfNoEntry: false });
	if (stats && !stats.isFile()) return "";
	const text = stats && stats.size <= LARGEST_FILE ? require_core.decodeText((0, node_fs.readFileSync)(location)) : void 0;
	return text && OWN_FILE.test(text.slice(0, 1e3)) ? "" : text;
}
function startAt(location) {
	const stats = (0, node_fs.lstatSync)(location, { throwIfNoEntry: false });
	if (!stats?.isFile()) return stats && "";
	const [bytes, file] = [Buffer.alloc(START_BYTES), (0, node_fs.openSync)(location, "r")];
	try {
		return bytes.toString("utf8", 0, (0, node_fs.readSync)(file, bytes));
	} finally {
		(0, node_fs.closeSync)(file);
	}
}
function walk(root) {
	const [files, folders] = [[], [""]];
	for (const folder of folders) {
		for (const entry of (0, node_fs.readdirSync)(`${root}/${folder}`, { withFileTypes: true })) if (!entry.isDirectory()) files.push(folder + entry.name);
		else if (!INSTALLED.test(entry.name)) folders.push(`${folder}${entry.name}/`);
		if (files.length + folders.length > MOST_WITHOUT_GIT) throw new require_core.GateError("This folder is no git repository, and is too large to search. Run in the project's folder.");
	}
	return files.sort();
}
const gitIn = async (root, { env, inAction }) => (await Promise.resolve().then(() => require("./git.js")).then((n) => n.git_exports)).Git.in(root, env, inAction ? [root] : []);
async function tracked(git) {
	const records = await git.records([
		"ls-files",
		"-z",
		"-t",
		"--cached",
		"--deleted",
		"--others",
		"--exclude-standard"
	]);
	const files = new Set(records.map((record) => record.slice(2)));
	for (const record of records) if (record.startsWith("R")) files.delete(record.slice(2));
	return [...files].sort();
}
async function workingTree(context, base) {
	const gitRoot = require_core.gitRootOf(context.cwd);
	const root = require_core.locate(gitRoot ?? context.cwd);
	const kept = new Map();
	let keptLength = 0;
	let known;
	const text = (file) => {
		known ??= new Set(files);
		const content = kept.get(file) ?? (known.has(file) ? textAt(`${root}/${file}`) : void 0);
		if (content === void 0 || kept.has(file)) return content;
		keptLength += content.length;
		for (const [oldest, { length }] of keptLength > MOST_KEPT ? kept : []) {
			kept.delete(oldest);
			keptLength -= length;
			if (keptLength <= MOST_KEPT / 2) break;
		}
		kept.set(file, content);
		return content;
	};
	const git = gitRoot ? await gitIn(root, context) : void 0;
	const all = base?.workingFiles(root) ?? (git ? await tracked(git) : walk(root));
	const copies = all.filter((file) => file.endsWith("/action.yml") && OWN_ACTION.test(textAt(`${root}/${file}`) ?? "")).map((file) => file.slice(0, -10));
	const isVendored = (file) => copies.some((folder) => file.startsWith(folder));
	const files = all.filter((file) => !isVendored(file));
	const start = (file) => startAt(`${root}/${file}`);
	return {
		root,
		files,
		text,
		start,
		isVendored,
		head: async () => git?.commitOf("HEAD")
	};
}
async function baseTree(now, base) {
	const changes = base.changes.filter(({ location }) => !now.isVendored(require_core.pathFrom(now.root, location))).map((change) => {
		const before = change.kind === "renamed" ? change.from : change.location;
		return {
			kind: change.kind,
			before,
			from: require_core.pathFrom(now.root, before),
			to: require_core.pathFrom(now.root, change.location)
		};
	});
	if (!changes.some(({ from }) => isSearched(from))) return void 0;
	const files = new Set(now.files);
	const texts = new Map();
	for (const { to } of changes) files.delete(to);
	for (const { kind, before, from } of changes) {
		if (kind === "added") continue;
		files.add(from);
		const entry = isSearched(from) ? await base.store.stat(before) : void 0;
		const source = entry && (entry.size ?? 0) <= LARGEST_FILE ? base.store.open(entry) : void 0;
		texts.set(from, source && require_core.decodeText(await require_core.readAll(source).finally(() => source.close())));
	}
	const moves = new Map(changes.map(({ from, to }) => [from, to]));
	const origins = new Map(changes.map(({ from, to }) => [to, from]));
	return {
		files: [...files].sort(),
		text: (file) => texts.has(file) || !files.has(file) ? texts.get(file) : now.text(file),
		pathNow: (file) => moves.get(file) ?? file,
		pathBefore: (file) => origins.get(file) ?? file,
		edited: changes.flatMap(({ from, to }) => [from, to]).filter(isCode)
	};
}
exports.DATA_PACKAGE = DATA_PACKAGE;
exports.baseTree = baseTree;
exports.gitIn = gitIn;
exports.isCode = isCode;
exports.isDocs = isDocs;
Object.defineProperty(exports, "sources_exports", {
	enumerable: true,
	get: function() {
		return sources_exports;
	}
});
exports.workingTree = workingTree;

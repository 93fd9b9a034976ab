"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_child_process = require("node:child_process");
// src/support/programs.ts
const IS_WINDOWS = process.platform === "win32";
const ENDINGS = IS_WINDOWS ? [".exe", ".cmd"] : [""];
const isPathVariable = (name) => (IS_WINDOWS ? name.toUpperCase() : name) === "PATH";
const pathIn = (env) => env[Object.keys(env).findLast(isPathVariable) ?? "PATH"];
function trustedFolders(env) {
	return (pathIn(env) ?? pathIn(process.env) ?? "").split(node_path.delimiter).map((folder) => folder.replace(/^"(.*)"$/, "$1")).filter((folder) => (0, node_path.isAbsolute)(folder) && !/node_modules[\\/]\.bin[\\/]?$/.test(folder));
}
function isProgram(path) {
	try {
		(0, node_fs.accessSync)(path, node_fs.constants.X_OK);
		return (0, node_fs.statSync)(path).isFile();
	} catch {
		return false;
	}
}
function findProgram(name, env) {
	const folders = trustedFolders(env);
	const path = folders.flatMap((folder) => ENDINGS.map((ending) => (0, node_path.join)(folder, name + ending))).find(isProgram);
	if (path === void 0) return void 0;
	const safe = {
		...Object.fromEntries(Object.entries(env).filter(([variable]) => !isPathVariable(variable))),
		PATH: folders.join(node_path.delimiter),
		NoDefaultCurrentDirectoryInExePath: "1"
	};
	const shell = path.endsWith(".cmd");
	return {
		command: shell ? `"${path}"` : path,
		options: {
			env: safe,
			shell,
			windowsHide: true
		}
	};
}
// src/storage/git/git.ts
var git_exports = require_rolldown_runtime.__exportAll({ Git: () => Git });
const NO_COMMIT = "0".repeat(40);
var GitError = class extends require_core.StorageError {
	said;
	constructor(command, stderr) {
		const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() && !/^(warning|hint):/.test(line));
		const said = require_core.shorten(require_core.redact(lines.map((line) => line.replace(/^(fatal|error): /, "").trim()).join(" ")), 400);
		super(`git ${command} failed (${said}). Check that git works in this folder.`);
		this.said = said;
	}
};
var Git = class Git {
	cwd;
	env;
	constructor(cwd, env) {
		this.cwd = cwd;
		this.env = env;
	}
	static in(cwd, env, trusted = []) {
		const git = new Git(cwd, env);
		if (!env.GITHUB_WORKSPACE || env.GIT_DIR) return git;
		const root = require_core.gitRootOf(realPath(cwd));
		return root && [env.GITHUB_WORKSPACE, ...trusted].some((folder) => require_core.isInside(root, realPath(folder))) ? git.withEnv({
			GIT_DIR: (0, node_path.join)(root, ".git"),
			GIT_WORK_TREE: root
		}) : git;
	}
	at(folder) {
		return new Git(folder, this.env);
	}
	withEnv(env) {
		return new Git(this.cwd, {
			...this.env,
			...env
		});
	}
	withSettings(settings) {
		const first = Number(this.env.GIT_CONFIG_COUNT) || 0;
		const variables = settings.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${first + index}`, key], [`GIT_CONFIG_VALUE_${first + index}`, value]]);
		return this.withEnv({
			...Object.fromEntries(variables),
			GIT_CONFIG_COUNT: String(first + settings.length)
		});
	}
	start(args) {
		const git = findProgram("git", this.env);
		if (!git || git.options.shell) throw cannotStart("it is not on the PATH");
		const child = (0, node_child_process.spawn)(git.command, args, {
			...git.options,
			cwd: this.cwd
		});
		child.stdin.on("error", () => {});
		return child;
	}
	async stream(args, take, input = "") {
		const child = this.start(args);
		let stderr = "";
		child.stderr.setEncoding("utf8").on("data", (text) => {
			stderr += text;
		});
		child.stdin.end(input);
		return new Promise((resolve, reject) => {
			child.stdout.on("data", (bytes) => {
				try {
					take(bytes);
				} catch (error) {
					child.kill();
					reject(error);
				}
			});
			child.on("error", (error) => reject(cannotStart(require_core.messageOf(error))));
			child.on("close", (code) => code === 0 ? resolve() : reject(new GitError(args[0], stderr)));
		});
	}
	async run(args, input = "") {
		const parts = [];
		await this.stream(args, (bytes) => parts.push(bytes), input);
		return Buffer.concat(parts).toString().replace(/\n$/, "");
	}
	async ask(args) {
		try {
			return await this.run(args);
		} catch (error) {
			if (error instanceof GitError) return void 0;
			throw error;
		}
	}
	async records(args) {
		return (await this.run(args)).split("\0").slice(0, -1);
	}
	commitOf(revision) {
		return this.ask([
			"rev-parse",
			"--quiet",
			"--verify",
			"--end-of-options",
			`${revision}^{commit}`
		]);
	}
};
function realPath(folder) {
	return require_core.orElse(() => (0, node_fs.realpathSync)(folder), folder);
}
function cannotStart(cause) {
	return new require_core.StorageError(`git could not be started: ${cause}. Install git 2.31 or newer before the checkout.`);
}
// src/storage/git/tree.ts
const LINK = "120000";
const SUBMODULE = "160000";
var Tree = class {
	listing;
	#starts = [0];
	#folders = new Map();
	constructor(listing) {
		this.listing = listing;
		let [prefix, records] = ["", this.#folder("").records];
		for (let start = 0, end = listing.indexOf("\0"); end >= 0; end = listing.indexOf("\0", start)) {
			const path = listing.slice(listing.indexOf("	", start) + 1, end);
			if (!path.startsWith(prefix) || path.includes("/", prefix.length)) {
				prefix = require_core.folderPrefix(path);
				records = this.#folder(prefix.slice(0, -1)).records;
			}
			records.push(this.size);
			start = end + 1;
			this.#starts.push(start);
		}
	}
	#folder(path) {
		return require_core.obtain(this.#folders, path, () => {
			if (path !== "") this.#folder(require_core.parentOf(path)).subfolders.push(node_path.posix.basename(path));
			return {
				records: [],
				subfolders: []
			};
		});
	}
	get size() {
		return this.#starts.length - 1;
	}
	pathAt(index) {
		const { listing } = this;
		return listing.slice(listing.indexOf("	", this.#starts[index]) + 1, (this.#starts[index + 1] ?? 1) - 1);
	}
	fileAt(index) {
		const { listing } = this;
		const start = this.#starts[index] ?? 0;
		const id = listing.slice(listing.indexOf(" ", start + 6 + 1) + 1, listing.indexOf("	", start));
		return {
			mode: listing.slice(start, start + 6),
			id
		};
	}
	indexOf(path) {
		return this.#filesIn(require_core.parentOf(path))?.get(require_core.baseName(path));
	}
	#filesIn(path) {
		const folder = this.#folders.get(path);
		if (folder) folder.byName ??= new Map(folder.records.map((index) => [node_path.posix.basename(this.pathAt(index)), index]));
		return folder?.byName;
	}
	get(path) {
		const index = this.indexOf(path);
		return index === void 0 ? void 0 : this.fileAt(index);
	}
	hasFolder(path) {
		return this.#folders.has(path);
	}
	contentsOf(folder) {
		return this.#folders.get(folder) ?? {
			records: [],
			subfolders: []
		};
	}
	paths(isWanted) {
		const wanted = [];
		for (let index = 0; index < this.size; index++) if (isWanted(this.pathAt(index))) wanted.push(this.pathAt(index));
		return wanted;
	}
	links() {
		const links = [];
		for (const [index, start] of this.#starts.entries()) if (this.listing.startsWith("120000", start)) links.push(this.pathAt(index));
		return links;
	}
};
async function readTree(sidecar, commit) {
	const args = [
		"ls-tree",
		"-r",
		"-z",
		"--full-tree",
		commit
	];
	return new Tree(await sidecar.git.run(args).catch(() => sidecar.online((git) => git.run(args))));
}
const extensionOf = (path) => node_path.posix.extname(path).toLowerCase();
// src/storage/git/filters.ts
const ATTRIBUTES = ".gitattributes";
const turnedOff = (name) => [
	"clean",
	"smudge",
	"process",
	"required"
].map((key) => [`filter.${name}.${key}`, key === "required" ? "false" : ""]);
const withoutFilters = (git, names) => git.withSettings([...names].flatMap(turnedOff));
var Filters = class {
	sidecar;
	tree;
	blobs;
	filtered = new Set();
	#folder;
	#copies = new Map();
	constructor(sidecar, tree, blobs) {
		this.sidecar = sidecar;
		this.tree = tree;
		this.blobs = blobs;
		this.#folder = (0, node_path.join)(sidecar.folder, "work");
	}
	async workingTreeGit() {
		const { checkout } = this.sidecar;
		const paths = this.tree.paths((path) => path.endsWith(ATTRIBUTES) && node_path.posix.basename(path) === ATTRIBUTES);
		const words = new Set((await Promise.all(paths.map((path) => this.#copy(path)))).join(" ").split(/\s+/));
		const isSafe = (name) => words.has(`filter=${name}`) && this.#scriptsOf(name).length === 0;
		return withoutFilters(checkout.git, [...checkout.filters.keys()].filter((name) => !isSafe(name)));
	}
	async apply(path, id) {
		const { checkout } = this.sidecar;
		const texts = [];
		for (const folder of require_core.foldersAbove(path)) texts.push(await this.#copy(node_path.posix.join(folder, ATTRIBUTES)));
		if (checkout.filters.size === 0 && !texts.some((text) => text.includes("working-tree-encoding"))) return void 0;
		(0, node_fs.mkdirSync)(this.#folder, { recursive: true });
		const git = checkout.git.at(this.#folder).withEnv({
			GIT_DIR: checkout.gitFolder,
			GIT_WORK_TREE: this.#folder,
			GIT_INDEX_FILE: (0, node_path.join)(this.#folder, "no-index"),
			GIT_ALTERNATE_OBJECT_DIRECTORIES: (0, node_path.join)(this.sidecar.folder, "objects")
		});
		const asked = [
			"check-attr",
			"-z",
			"filter",
			"working-tree-encoding",
			"--",
			path
		];
		const [, , name = "", , , encoding = ""] = await git.records(asked);
		const { smudge, process } = checkout.filters.get(name) ?? {};
		const hasProgram = Boolean(smudge || process);
		if (name === "lfs" || !hasProgram && /^(unspecified|unset|set)$/.test(encoding)) return void 0;
		if (hasProgram) this.filtered.add(path);
		await Promise.all(this.#scriptsOf(name).map((script) => this.#copy(script)));
		const strict = git.withSettings(hasProgram ? [[`filter.${name}.required`, "true"]] : []);
		const { spool } = this.sidecar;
		const checkOut = (take) => strict.stream([
			"cat-file",
			"--filters",
			`--path=${path}`,
			id
		], take);
		try {
			return spool.find(`${id} ${path}`) ?? await spool.add(`${id} ${path}`, checkOut);
		} catch (error) {
			throw new require_core.StorageError(`Its version on the base could not pass git's filter "${name}": ${require_core.messageOf(error)} The filter runs outside the working tree, so name its key by an absolute path.`);
		}
	}
	#scriptsOf(name) {
		return Object.values(this.sidecar.checkout.filters.get(name) ?? {}).join(" ").split(/[\s"']+/).map((word) => node_path.posix.normalize(word)).filter((word) => this.tree.get(word));
	}
	#copy(path) {
		return require_core.obtain(this.#copies, path, async () => {
			const file = this.tree.get(path);
			if (!file || file.mode === "120000" || file.mode === "160000" || path.split(/[/\\]/).includes("..")) return "";
			const blob = await this.blobs.load(file.id, () => []);
			const bytes = Buffer.from(blob.read(0, blob.size));
			blob.release();
			const location = (0, node_path.join)(this.#folder, path);
			(0, node_fs.mkdirSync)((0, node_path.dirname)(location), { recursive: true });
			(0, node_fs.writeFileSync)(location, bytes, { mode: Number.parseInt(file.mode.slice(-3), 8) });
			return bytes.toString();
		});
	}
};
exports.Filters = Filters;
exports.Git = Git;
exports.GitError = GitError;
exports.LINK = LINK;
exports.NO_COMMIT = NO_COMMIT;
exports.SUBMODULE = SUBMODULE;
exports.Tree = Tree;
exports.extensionOf = extensionOf;
exports.findProgram = findProgram;
Object.defineProperty(exports, "git_exports", {
	enumerable: true,
	get: function() {
		return git_exports;
	}
});
exports.readTree = readTree;
exports.withoutFilters = withoutFilters;

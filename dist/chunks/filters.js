"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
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
		return spool.find(`${id} ${path}`) ?? spool.add(`${id} ${path}`, (take) => strict.stream([
			"cat-file",
			"--filters",
			`--path=${path}`,
			id
		], take)).catch((error) => {
			throw new require_core.StorageError(`Its version on the base could not pass git's filter "${name}": ${require_core.messageOf(error)} The filter runs outside the working tree, so name its key by an absolute path.`);
		});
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
exports.LINK = LINK;
exports.SUBMODULE = SUBMODULE;
exports.Tree = Tree;
exports.extensionOf = extensionOf;
exports.readTree = readTree;
exports.withoutFilters = withoutFilters;

"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_git = require("./git.js");
const require_filters = require("./filters.js");
let node_timers_promises = require("node:timers/promises");
const require_temporary = require("./temporary.js");
const require_remote = require("./remote.js");
const require_event = require("./event.js");
// src/storage/git/checkout.ts
const QUESTIONS = [...[
	"--show-toplevel",
	"--show-prefix",
	"--show-cdup",
	"--show-object-format"
], ...[
	"--git-path",
	"objects",
	"--git-path",
	"shallow",
	"--absolute-git-dir"
]];
async function openCheckout(cwd, env, trusted = []) {
	const here = require_git.Git.in(cwd, {
		...env,
		LC_ALL: "C",
		GIT_TERMINAL_PROMPT: "0",
		GIT_OPTIONAL_LOCKS: "0"
	}, trusted);
	const [answers, head, filters] = await Promise.all([
		here.run(["rev-parse", ...QUESTIONS]),
		here.commitOf("HEAD"),
		filtersOf(here)
	]).catch((error) => {
		if (!(error instanceof require_git.GitError)) throw error;
		throw new require_core.StorageError(`This is no usable git checkout (${error.said}). Run in one: after actions/checkout, say.`);
	});
	const [top = "", prefix = "", up = "", objectFormat = "", objects = "", shallow = "", gitFolder = ""] = answers.split("\n");
	const realCwd = (0, node_fs.realpathSync)(cwd);
	return {
		git: here.at(top),
		head: head ?? require_git.NO_COMMIT,
		objectFormat,
		gitFolder,
		filters,
		objectsFolder: (0, node_path.resolve)(realCwd, objects),
		shallowFile: (0, node_path.resolve)(realCwd, shallow),
		...translator(cwd, prefix, (0, node_path.resolve)(cwd, up), top)
	};
}
async function filtersOf(git) {
	const listing = await git.ask([
		"config",
		"-z",
		"--get-regexp",
		"^filter\\..*\\.(clean|smudge|process)$"
	]) ?? "";
	const filters = new Map();
	for (const [, name = "", key = "", command] of listing.matchAll(/filter\.([^\n]+)\.(\w+)\n([^\0]*)\0/g)) if (name !== "lfs") filters.set(name, {
		...filters.get(name),
		[key]: command
	});
	return filters;
}
const asFolder = (path) => require_core.slashed(path).replace(/\/?$/, "/");
function translator(cwd, prefix, above, top) {
	const root = asFolder((0, node_fs.realpathSync)(above) === (0, node_fs.realpathSync)(top) ? above : top);
	const here = asFolder(cwd);
	const mounts = [
		[here, prefix],
		[root, ""],
		[asFolder(top), ""]
	];
	return {
		locationOf: (path) => path.startsWith(prefix) ? here + path.slice(prefix.length) : root + path,
		pathOf(location) {
			const folder = asFolder(location);
			const mount = mounts.find(([start]) => folder.startsWith(start));
			return mount && (mount[1] + folder.slice(mount[0].length)).slice(0, -1);
		}
	};
}
// src/storage/git/history.ts
const DEPTHS = [
	64,
	1024,
	2 ** 31 - 1
];
const FETCHABLE = /^(?![-+])[^\p{Cc} :*?[\\~^]+$/u;
var History = class {
	sidecar;
	head;
	constructor(sidecar) {
		this.sidecar = sidecar;
		this.head = sidecar.checkout.head;
	}
	async parentsOf(commit) {
		const [header = ""] = (await this.sidecar.git.run([
			"cat-file",
			"commit",
			commit
		])).split("\n\n");
		return header.match(/(?<=^parent )\w+$/gm) ?? [];
	}
	async obtain(commit) {
		return await this.sidecar.git.commitOf(commit) ?? this.#fetch(commit);
	}
	async tipOf(branch, { fresh }) {
		return (!fresh && this.sidecar.shallowCommits().size === 0 ? await this.sidecar.checkout.git.commitOf(`refs/remotes/origin/${branch}`) : void 0) ?? this.#fetch(`refs/heads/${branch}`);
	}
	async resolve(revision) {
		if (/^-|\p{Cc}/u.test(revision)) throw new require_core.UsageError(`The base ${JSON.stringify(revision)} is no git ref. Name a branch, a tag or a commit.`);
		const { git } = this.sidecar.checkout;
		const known = await git.commitOf(revision);
		if (known) return known;
		const [, name = "", steps = ""] = /^(.*?)((?:[~^]\d*)*)$/su.exec(revision) ?? [];
		const remote = (await this.sidecar.remote())?.name ?? "origin";
		const branch = [`${remote}/`, `refs/remotes/${remote}/`].reduce((rest, start) => rest.startsWith(start) ? rest.slice(start.length) : rest, name);
		const start = await git.commitOf(name) ?? await git.commitOf(`refs/remotes/${remote}/${name}`) ?? await this.#fetch(branch);
		if (!start) return void 0;
		for (const depth of DEPTHS) {
			if (await this.sidecar.git.commitOf(start + steps)) break;
			await this.#deepen([start], depth);
		}
		return this.sidecar.git.commitOf(start + steps);
	}
	async forkPoint(commit) {
		const tips = [commit, this.head];
		for (const depth of [...DEPTHS, void 0]) {
			const found = await this.sidecar.git.ask(["merge-base", ...tips]);
			if (found === commit || (await this.#cuts(found ? [...tips, `^${found}`] : tips)).length === 0) return found;
			if (depth) await this.#deepen(tips, depth);
		}
		throw new require_core.StorageError("The clone is too shallow to show where it left the base, and the rest could not be fetched. Check out with `fetch-depth: 0`, or run `git fetch --unshallow`.");
	}
	async #cuts(range) {
		const shallow = this.sidecar.shallowCommits();
		if (shallow.size === 0) return [];
		const ends = (await this.sidecar.git.run([
			"rev-list",
			"--max-parents=0",
			...range,
			"--"
		])).split("\n");
		const cuts = [];
		for (const end of ends) if (shallow.has(end) && (await this.parentsOf(end)).length > 0) cuts.push(end);
		return cuts;
	}
	async #deepen(tips, depth) {
		const cuts = await this.#cuts(tips);
		if (cuts.length > 0) await this.sidecar.fetchCommits(cuts, depth);
	}
	async #fetch(name) {
		return FETCHABLE.test(name) && await this.sidecar.fetchCommits([`+${name}:refs/fetched`], 1) ? this.sidecar.git.commitOf("refs/fetched") : void 0;
	}
};
// src/storage/git/blobs.ts
const LARGEST_IN_MEMORY = 2097152;
const IDLE_MS = 1e3;
var BlobReader = class {
	sidecar;
	#catFile;
	#idle;
	#queue = Promise.resolve();
	constructor(sidecar) {
		this.sidecar = sidecar;
	}
	load(id, companions) {
		const result = this.#queue.then(async () => {
			const present = this.sidecar.spool.find(id) ?? await this.#ask(id);
			if (present) return present;
			await this.sidecar.fetchBlobs([...new Set([id, ...companions()])]);
			const fetched = await this.#ask(id);
			if (fetched) return fetched;
			throw new require_core.StorageError("Its version on the base is neither here nor on the remote. Clone the repository again.");
		});
		this.#queue = result.catch(() => {});
		return result;
	}
	async #ask(id) {
		clearTimeout(this.#idle);
		this.#catFile ??= new CatFile(this.sidecar.startReader([
			"-c",
			"core.bigFileThreshold=8m",
			"cat-file",
			"--batch"
		]));
		const catFile = this.#catFile;
		try {
			const size = await catFile.request(id);
			if (size === void 0) return void 0;
			if (size <= LARGEST_IN_MEMORY) return await inMemory(catFile, size);
			return await this.sidecar.spool.add(id, (take) => catFile.content(size, take));
		} catch (error) {
			this.#stop();
			throw new require_core.StorageError(`Its version on the base could not be read (${require_core.messageOf(error)}). Run again.`);
		} finally {
			catFile.hold(false);
			this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
		}
	}
	#stop() {
		this.#catFile?.child.kill();
		this.#catFile = void 0;
	}
};
var CatFile = class {
	child;
	#output;
	#rest = Buffer.alloc(0);
	#complaint = "git stopped early";
	constructor(child) {
		this.child = child;
		this.#output = child.stdout[Symbol.asyncIterator]();
		child.on("error", (error) => child.stdout.destroy(error));
		child.stderr.on("data", (text) => {
			this.#complaint = text.toString().trim();
		});
		child.unref();
		for (const pipe of [child.stdin, child.stderr]) pipe.unref();
	}
	hold(busy) {
		this.child.stdout[busy ? "ref" : "unref"]();
	}
	async request(id) {
		this.hold(true);
		this.child.stdin.write(`${id}\n`);
		const size = (await this.#line()).split(" ")[2];
		return size === void 0 ? void 0 : Number(size);
	}
	async content(size, take) {
		for (let left = size; left > 0;) {
			if (this.#rest.length === 0) this.#rest = await this.#next();
			const part = this.#rest.subarray(0, left);
			this.#rest = this.#rest.subarray(part.length);
			left -= part.length;
			take(part);
		}
		await this.#line();
	}
	async #line() {
		while (!this.#rest.includes("\n")) this.#rest = Buffer.concat([this.#rest, await this.#next()]);
		const end = this.#rest.indexOf("\n");
		const line = this.#rest.toString("latin1", 0, end);
		this.#rest = this.#rest.subarray(end + 1);
		return line;
	}
	async #next() {
		const { done, value } = await this.#output.next();
		if (done) throw new Error(this.#complaint);
		return value;
	}
};
async function inMemory(catFile, size) {
	const parts = [];
	await catFile.content(size, (part) => parts.push(part));
	const bytes = Buffer.concat(parts);
	return {
		size,
		read: (offset, length) => bytes.subarray(offset, offset + length),
		release() {}
	};
}
// src/storage/git/changes.ts
const UNKNOWN$1 = "";
async function findDifferences(sidecar, before, edits) {
	const found = {
		added: new Map(),
		deleted: new Map(),
		modified: [],
		renamed: new Map(),
		touched: new Set(),
		submodules: [],
		linksChanged: false
	};
	for (const [path, file] of edits) classify(found, path, before.get(path), file);
	pairIdentical(found);
	await pairSimilar(sidecar, found);
	return found;
}
function classify(found, path, old, file) {
	if (old?.id === file?.id && old?.mode === "120000" === (file?.mode === "120000")) return;
	found.touched.add(path);
	const modes = [old?.mode, file?.mode];
	if (modes.includes("120000")) found.linksChanged = true;
	if (modes.includes("160000")) found.submodules.push(path);
	const [was, is] = [old, file].map((side) => side?.mode === "160000" ? void 0 : side);
	if (was && is) found.modified.push(path);
	else if (was) found.deleted.set(path, was);
	else if (is) found.added.set(path, is);
}
const listWorkingTree = (git) => git.run([
	"ls-files",
	"-z",
	"-v",
	"--stage",
	"--modified",
	"--deleted",
	"--others",
	"--exclude-standard"
]);
function editsSince(before, listing) {
	const edits = new Map();
	const [seen, removed] = [new Uint8Array(before.size), []];
	let next = 0;
	for (let start = 0, end = listing.indexOf("\0"); end >= 0; start = end + 1, end = listing.indexOf("\0", start)) {
		const tag = listing.charAt(start);
		const tab = tag === "?" ? start + 1 : listing.indexOf("	", start);
		const path = listing.slice(tab + 1, end);
		if (path.endsWith("/")) continue;
		const index = next < before.size && before.pathAt(next) === path ? next : before.indexOf(path);
		if (index !== void 0) {
			seen[index] = 1;
			next = index + 1;
		}
		const mode = tag === "?" ? "100644" : listing.slice(start + 2, start + 2 + 6);
		const id = tag === "H" || tag === "S" ? listing.slice(start + 3 + 6, tab - 2) : UNKNOWN$1;
		const old = index === void 0 ? void 0 : before.fileAt(index);
		if (old?.id !== id || old.mode !== mode) edits.set(path, {
			mode,
			id,
			isSkipped: tag === "S"
		});
		if (tag === "R") removed.push(path);
	}
	for (let index = seen.indexOf(0); index >= 0; index = seen.indexOf(0, index + 1)) removed.push(before.pathAt(index));
	for (const path of removed) edits.set(path, void 0);
	return edits;
}
async function hashEdited(git, before, edits) {
	const isFile = (path) => (0, node_fs.statSync)((0, node_path.join)(git.cwd, path), { throwIfNoEntry: false })?.isFile();
	const edited = [...edits].flatMap(([path, file]) => file?.id === UNKNOWN$1 && file.mode !== "120000" && before.get(path) && isFile(path) ? [[path, file]] : []);
	if (edited.length === 0) return;
	const quoted = edited.map(([path]) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`);
	const ids = (await git.run(["hash-object", "--stdin-paths"], quoted.join(""))).split("\n");
	for (const [index, [, file]] of edited.entries()) file.id = ids[index] ?? UNKNOWN$1;
}
function pair({ added, deleted, renamed }, from, to) {
	added.delete(to);
	deleted.delete(from);
	renamed.set(to, from);
}
function pairIdentical(found) {
	for (const likeness of [require_core.baseName, require_filters.extensionOf]) {
		const sources = new Map();
		for (const [path, { id }] of [...found.deleted].reverse()) {
			const key = id + likeness(path);
			if (!sources.get(key)?.push(path)) sources.set(key, [path]);
		}
		for (const [path, { id }] of found.added) {
			const from = id === UNKNOWN$1 ? void 0 : sources.get(id + likeness(path))?.pop();
			if (from !== void 0) pair(found, from, path);
		}
	}
}
async function pairSimilar(sidecar, found) {
	const sources = withCounterpart(found.deleted, found.added);
	const targets = withCounterpart(found.added, found.deleted);
	const anyId = sources[0]?.[1].id;
	if (!anyId) return;
	await sidecar.fetchBlobs(sources.map(([, { id }]) => id));
	const stage = (index, files) => {
		const git = require_filters.withoutFilters(sidecar.git, sidecar.checkout.filters.keys()).withEnv({ GIT_INDEX_FILE: (0, node_path.join)(sidecar.folder, index) });
		const entries = files.map(([path, { id }]) => `100644 ${id || anyId}\t${path}\0`);
		return git.run([
			"update-index",
			"-z",
			"--index-info"
		], entries.join("")).then(() => git);
	};
	const [old, current] = await Promise.all([stage("deleted", sources), stage("added", targets)]);
	const tree = await old.run(["write-tree"]);
	const pairs = await current.run([
		"diff-index",
		"-z",
		"--name-status",
		"-M",
		"-l2000",
		"--diff-filter=R",
		tree
	]);
	for (const [, from = "", to = ""] of pairs.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)) pair(found, from, to);
}
function withCounterpart(files, others) {
	const extensions = new Set([...others.keys()].map(require_filters.extensionOf));
	return [...files].filter(([path]) => extensions.has(require_filters.extensionOf(path)));
}
// src/storage/git/store.ts
const CHUNK_BYTES = 262144;
const MOST_LINKS = 40;
var CommitStore = class {
	sidecar;
	tree;
	touched;
	blobs;
	filters;
	concurrency = 4;
	constructor(sidecar, tree, touched, blobs, filters) {
		this.sidecar = sidecar;
		this.tree = tree;
		this.touched = touched;
		this.blobs = blobs;
		this.filters = filters;
	}
	async list(folder) {
		const listing = {
			files: [],
			folders: []
		};
		const path = await this.#find(folder);
		if (path === void 0) return listing;
		const { tree } = this;
		const { records, subfolders } = tree.contentsOf(path);
		const prefix = node_path.posix.join(folder, "_").slice(0, -1);
		for (const index of records) {
			const [child, { mode, id }] = [tree.pathAt(index), tree.fileAt(index)];
			const location = prefix + require_core.baseName(child);
			if (mode !== "120000") {
				if (mode !== "160000") listing.files.push({
					location,
					version: id
				});
				continue;
			}
			const target = await this.#follow(child);
			const entry = this.#entry(location, target);
			if (entry) listing.files.push(entry);
			else if (target && tree.hasFolder(target) && !`${path}/`.startsWith(`${target}/`)) listing.folders.push(location);
		}
		for (const name of subfolders) listing.folders.push(prefix + name);
		return listing;
	}
	async stat(location) {
		return this.#entry(location, await this.#find(location));
	}
	open({ location }) {
		return blobSource(location, async () => this.#load(await this.#find(location)));
	}
	#entry(location, path) {
		const file = path === void 0 ? void 0 : this.tree.get(path);
		return file && file.mode !== "160000" ? {
			location,
			version: file.id
		} : void 0;
	}
	async #load(path) {
		const file = path === void 0 ? void 0 : this.tree.get(path);
		if (path === void 0 || !file) throw new require_core.StorageError("The base has no such file. Check the path.");
		const isCompanion = (other) => require_filters.extensionOf(other) === require_filters.extensionOf(path) && (this.touched.has(other) || require_core.parentOf(other) === require_core.parentOf(path));
		const stored = await this.blobs.load(file.id, () => this.tree.paths(isCompanion).flatMap((other) => this.#entry(other, other)?.version ?? []));
		if (file.mode === "120000") return stored;
		let checkedOut;
		try {
			checkedOut = await this.filters.apply(path, file.id) ?? stored;
			return checkedOut;
		} finally {
			if (checkedOut !== stored) stored.release();
		}
	}
	async #find(location) {
		const path = this.sidecar.checkout.pathOf(location);
		return path && this.#follow(path);
	}
	async #follow(path, hops = 0) {
		const file = this.tree.get(path);
		if (file && file.mode !== "120000") return path;
		let link = path;
		while (link && this.tree.get(link)?.mode !== "120000") link = require_core.parentOf(link);
		if (!link) return path;
		const blob = await this.#load(link);
		const target = Buffer.from(blob.read(0, 4096)).toString();
		blob.release();
		const next = node_path.posix.join(require_core.parentOf(link), target, path.slice(link.length)).replace(/\/$/, "");
		if (hops === MOST_LINKS || target.startsWith("/") || /^\.\.(\/|$)/.test(next)) return void 0;
		return this.#follow(next === "." ? "" : next, hops + 1);
	}
};
function blobSource(name, load) {
	let blob;
	const loaded = async () => {
		blob ??= await load();
		return blob;
	};
	return {
		name,
		readAhead: 65536,
		bytesFetched: 0,
		size: async () => (await loaded()).size,
		read: async (offset, length) => (await loaded()).read(offset, length),
		async tail(length) {
			const { size, read } = await loaded();
			return read(Math.max(0, size - length), length);
		},
		async *chunks() {
			const { size, read } = await loaded();
			for (let offset = 0; offset < size; offset += CHUNK_BYTES) yield read(offset, CHUNK_BYTES);
		},
		close() {
			blob?.release();
			blob = void 0;
		}
	};
}
// src/storage/git/open.ts
async function openBase(sidecar, commit) {
	const { checkout } = sidecar;
	const blobs = new BlobReader(sidecar);
	const reading = commit === require_git.NO_COMMIT ? Promise.resolve(new require_filters.Tree("")) : require_filters.readTree(sidecar, commit);
	const making = reading.then((files) => new require_filters.Filters(sidecar, files, blobs));
	const git = checkout.filters.size > 0 ? await (await making).workingTreeGit() : checkout.git;
	const [tree, filters, listing] = await Promise.all([
		reading,
		making,
		listWorkingTree(git)
	]);
	const now = editsSince(tree, listing);
	await hashEdited(git, tree, now);
	const found = await findDifferences(sidecar, tree, now);
	const changed = [
		...found.added.keys(),
		...found.modified,
		...found.renamed.keys()
	];
	const isSame = (path) => !found.touched.has(path) && tree.get(path) !== void 0;
	let touchedFolders;
	return {
		commit,
		store: new CommitStore(sidecar, tree, found.touched, blobs, filters),
		links: [...tree.links(), ...changed.filter((path) => now.get(path)?.mode === require_filters.LINK)].map(checkout.locationOf),
		submodules: found.submodules.map(checkout.locationOf),
		filtered: () => [...filters.filtered].map(checkout.locationOf),
		changes: listChanges(checkout, found),
		absent: changed.filter((path) => now.get(path)?.isSkipped).map(checkout.locationOf).filter((location) => !(0, node_fs.existsSync)(location)),
		isUnchanged(location) {
			const path = checkout.pathOf(location);
			if (path === void 0) return false;
			const file = now.has(path) ? now.get(path) : tree.get(path);
			if (file && file.mode !== "120000") return isSame(path);
			const target = found.linksChanged ? path : targetOf(checkout, location);
			if (target === void 0) return false;
			touchedFolders ??= new Set(Array.from(found.touched).flatMap(require_core.foldersAbove));
			return tree.hasFolder(target) && !touchedFolders.has(target) || !found.linksChanged && isSame(target);
		}
	};
}
function listChanges({ locationOf }, { added, modified, deleted, renamed }) {
	const plain = (kind, paths) => Array.from(paths, (path) => ({
		kind,
		location: locationOf(path)
	}));
	return [
		...plain("added", added.keys()),
		...plain("modified", modified),
		...plain("deleted", deleted.keys()),
		...Array.from(renamed, ([to, from]) => ({
			kind: "renamed",
			location: locationOf(to),
			from: locationOf(from)
		}))
	].sort((a, b) => a.location < b.location ? -1 : 1);
}
function targetOf(checkout, location) {
	try {
		return checkout.pathOf((0, node_fs.realpathSync)(location));
	} catch {
		return;
	}
}
// src/storage/git/spool.ts
var SpooledFile = class {
	descriptor;
	#users = 1;
	constructor(descriptor) {
		this.descriptor = descriptor;
	}
	open() {
		this.#users++;
		const { size } = (0, node_fs.fstatSync)(this.descriptor);
		let buffer = Buffer.alloc(0);
		const read = (offset, length) => {
			const wanted = Math.max(0, Math.min(length, size - offset));
			if (buffer.length < wanted) buffer = Buffer.allocUnsafe(wanted);
			return buffer.subarray(0, (0, node_fs.readSync)(this.descriptor, buffer, 0, wanted, offset));
		};
		return {
			size,
			read,
			release: () => this.release()
		};
	}
	release() {
		if (--this.#users === 0) (0, node_fs.closeSync)(this.descriptor);
	}
};
var Spool = class {
	folder;
	#kept = new Map();
	constructor(folder) {
		this.folder = folder;
	}
	find(name) {
		return this.#kept.get(name)?.open();
	}
	async add(name, fill) {
		const file = new SpooledFile(require_temporary.temporaryFile(this.folder));
		try {
			await fill((part) => (0, node_fs.writeFileSync)(file.descriptor, part));
		} catch (error) {
			file.release();
			throw error;
		}
		this.#drop(name);
		this.#kept.set(name, file);
		for (const oldest of [...this.#kept.keys()].slice(0, -8)) this.#drop(oldest);
		return file.open();
	}
	close() {
		for (const name of this.#kept.keys()) this.#drop(name);
	}
	#drop(name) {
		this.#kept.get(name)?.release();
		this.#kept.delete(name);
	}
};
// src/storage/git/sidecar.ts
const FETCH = [
	"fetch",
	"--quiet",
	"--no-tags",
	"--no-write-fetch-head",
	"--no-auto-gc",
	"--filter=blob:none"
];
const PAUSES_MS = [500, 2e3];
const PASSING_FAULT = /error: (5\d\d|429)|HTTP (5\d\d|429)|early EOF|reset by peer|timed out|too slow|Empty reply/i;
const REFUSAL = /Authentication failed|could not read Username|error: 40[13]|Permission denied|not found/i;
const UNKNOWN = /couldn't find remote ref|not our ref|unadvertised object/i;
var Sidecar = class {
	checkout;
	hints;
	folder;
	git;
	spool;
	#temporary;
	#readers = new Set();
	#remote;
	#hasSshFailed = false;
	constructor(checkout, hints) {
		this.checkout = checkout;
		this.hints = hints;
		this.#temporary = makeRepository(checkout);
		this.folder = this.#temporary.path;
		this.spool = new Spool(this.folder);
		this.git = checkout.git.withEnv({
			GIT_DIR: this.folder,
			GIT_WORK_TREE: checkout.git.cwd,
			GIT_INDEX_FILE: (0, node_path.join)(this.folder, "index"),
			GIT_COMMON_DIR: void 0,
			GIT_OBJECT_DIRECTORY: void 0
		});
	}
	remote() {
		this.#remote ??= require_remote.findRemote(this.checkout.git, this.hints);
		return this.#remote;
	}
	shallowCommits() {
		const file = (0, node_path.join)(this.folder, "shallow");
		return new Set((0, node_fs.existsSync)(file) ? (0, node_fs.readFileSync)(file, "utf8").split("\n").filter(Boolean) : []);
	}
	async online(work) {
		const remote = await this.remote();
		if (!remote) return work(this.git);
		const from = (url) => this.git.withSettings([
			["http.lowSpeedLimit", "1"],
			["http.lowSpeedTime", "120"],
			...remote.settings,
			["protocol.version", "2"],
			["remote.driftgate.url", url],
			["remote.driftgate.promisor", "true"],
			["remote.driftgate.partialclonefilter", "blob:none"]
		]);
		if (!this.#hasSshFailed || !remote.webUrl) try {
			return await work(from(remote.url));
		} catch (error) {
			if (!remote.webUrl || !(error instanceof require_git.GitError) || UNKNOWN.test(error.said)) throw error;
			this.#hasSshFailed = true;
		}
		return work(from(remote.webUrl));
	}
	startReader(args) {
		const child = this.git.start(args);
		this.#readers.add(child.on("exit", () => this.#readers.delete(child)));
		return child;
	}
	close() {
		for (const reader of this.#readers) reader.kill();
		this.spool.close();
		this.#temporary.remove();
	}
	async fetchCommits(refspecs, depth) {
		const isShallow = (0, node_fs.existsSync)(this.checkout.shallowFile);
		return this.#fetch([], isShallow ? [`--depth=${depth}`] : [], refspecs);
	}
	async fetchBlobs(ids) {
		const missing = (await this.git.run([
			"cat-file",
			"--batch-check",
			"--buffer"
		], `${ids.join("\n")}\n`)).match(/^\w+(?= missing$)/gm);
		if (!missing) return;
		await this.#fetch([["fetch.negotiationAlgorithm", "noop"]], [], missing);
	}
	async #fetch(settings, flags, wanted) {
		if (!await this.remote()) return false;
		const args = [
			...FETCH,
			"--recurse-submodules=no",
			...flags,
			"--stdin",
			"driftgate"
		];
		for (let attempt = 0;; attempt++) try {
			await this.online((git) => git.withSettings(settings).run(args, `${wanted.join("\n")}\n`));
			return true;
		} catch (error) {
			if (!(error instanceof require_git.GitError)) throw error;
			if (UNKNOWN.test(error.said)) return false;
			const pause = PAUSES_MS[attempt];
			if (pause === void 0 || !PASSING_FAULT.test(error.said)) throw fetchFailure(error.said);
			await (0, node_timers_promises.setTimeout)(pause);
		}
	}
};
function fetchFailure(said) {
	const fix = REFUSAL.test(said) ? "Give the job the permission `contents: read`, or pass a `token` that can read the repository." : "Run again once the remote answers, or check out with `fetch-depth: 0` so that the base is already here.";
	return new require_core.StorageError(`The base could not be fetched (${said}). ${fix}`);
}
function makeRepository({ git, objectFormat, objectsFolder, shallowFile }) {
	try {
		const temporary = new require_temporary.TemporaryFolder("base", git.env);
		const folder = temporary.path;
		for (const name of [
			"refs",
			"objects/info",
			"objects/pack"
		]) (0, node_fs.mkdirSync)((0, node_path.join)(folder, name), { recursive: true });
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, "HEAD"), "ref: refs/heads/none\n");
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, "objects/info/alternates"), `${objectsFolder}\n`);
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, "config"), `[core]\nrepositoryformatversion = 1\nfsmonitor = false\nhooksPath = /dev/null\n[extensions]\nobjectformat = ${objectFormat}\n`);
		if ((0, node_fs.existsSync)(shallowFile)) (0, node_fs.copyFileSync)(shallowFile, (0, node_path.join)(folder, "shallow"));
		return temporary;
	} catch (error) {
		throw new require_core.StorageError(`No temporary folder could be made (${require_core.messageOf(error)}). Point TMPDIR at a writable one.`);
	}
}
// src/storage/github/base-commit.ts
const OTHER_BASE = "Name another commit with `base`, or set `base: none` to check against the contract alone.";
async function baseCommitOf(payload, history, env) {
	if (require_event.isPullRequestEvent(env)) return beforePullRequest(payload, history, env);
	if (env.GITHUB_SHA && !await descendsFrom(history, env.GITHUB_SHA)) throw new require_core.GateError(`The checkout does not hold the commit that this ${env.GITHUB_EVENT_NAME} is about. ${OTHER_BASE}`);
	return env.GITHUB_EVENT_NAME === "push" ? beforePush(payload, history) : beforeMergeGroup(payload, history);
}
async function requirePullRequestTree(payload, history) {
	const head = payload.pull_request?.head?.sha;
	if (!head || ![history.head, ...await history.parentsOf(history.head)].includes(head)) throw wrongTree();
}
function wrongTree() {
	return new require_core.GateError("The checkout is not the pull request, so its changes cannot be checked. Use the `pull_request` event with the default checkout. To comment on a fork's pull request, add a `workflow_run` job with `command: comment`.");
}
async function beforePullRequest(payload, history, env) {
	const { base, head } = payload.pull_request ?? {};
	const [onto, merged] = await history.parentsOf(history.head);
	const isRunCommit = history.head === env.GITHUB_SHA;
	if (onto && merged && history.head !== head?.sha && (merged === head?.sha || isRunCommit)) return obtain(history, onto);
	if (!(isRunCommit || !head?.sha || await descendsFrom(history, head.sha))) throw wrongTree();
	const tip = base?.ref && await history.tipOf(base.ref, { fresh: require_event.forkOf(payload) !== void 0 });
	const fork = tip && await history.forkPoint(tip);
	if (fork && fork !== history.head && fork !== head?.sha) return fork;
	return forkFrom(history, await obtain(history, base?.sha));
}
async function descendsFrom(history, commit) {
	return commit === history.head || !!await history.obtain(commit) && await history.forkPoint(commit) === commit;
}
async function beforeMergeGroup({ merge_group: group }, history) {
	const branch = group?.base_ref?.replace(/^refs\/heads\//, "");
	if (!branch) return obtain(history, group?.base_sha);
	const tip = await history.tipOf(branch, { fresh: false });
	if (!tip) throw new require_core.GateError(`The branch ${branch}, which the queue merges into, was not found. ${OTHER_BASE}`);
	const fork = await history.forkPoint(tip);
	return fork && fork !== history.head ? fork : obtain(history, group?.base_sha);
}
async function beforePush({ before, ref, forced, repository }, history) {
	const isNew = /^0+$/.test(before ?? "");
	const trunk = repository?.default_branch;
	if (trunk && ref === `refs/heads/${trunk}`) return isNew ? require_git.NO_COMMIT : obtain(history, before);
	if (!isNew && !(forced && trunk)) return obtain(history, before);
	const tip = trunk && await history.tipOf(trunk, { fresh: false });
	if (!tip) throw new require_core.GateError(`The default branch, which this push is compared with, was not found. ${OTHER_BASE}`);
	return await history.forkPoint(tip) ?? require_git.NO_COMMIT;
}
async function forkFrom(history, commit) {
	return await history.forkPoint(commit) ?? commit;
}
async function obtain(history, commit) {
	if (!commit || !/^[0-9a-f]{40,64}$/.test(commit)) throw new require_core.GateError(`The event names no base commit. ${OTHER_BASE}`);
	const found = await history.obtain(commit);
	if (found) return found;
	throw new require_core.GateError(`The base commit ${commit} is neither in the checkout nor on its remote: a force push may have removed it, or the checkout is of another repository. ${OTHER_BASE}`);
}
// src/gate/plan/base-from-git.ts
const checkouts = new WeakMap();
const bases = new WeakMap();
const openedBase = (context) => bases.get(context);
const checkoutOf = (context) => require_core.obtain(checkouts, context, () => openCheckout(context.cwd, context.env, context.inAction ? [context.cwd] : []));
async function baseFromGit(ref, token, context) {
	const { env, log } = context;
	const isTarget = env.GITHUB_EVENT_NAME === "pull_request_target";
	const payload = !ref || isTarget || context.inAction && require_event.isPullRequestEvent(env) ? require_event.readPayload(env) : {};
	if (payload.deleted) return void 0;
	const sidecar = new Sidecar(await checkoutOf(context), {
		ref,
		token,
		fork: require_event.forkOf(payload)
	});
	context.atEnd?.(() => sidecar.close());
	const history = new History(sidecar);
	if (history.head === require_git.NO_COMMIT && ref !== "HEAD") throw new require_core.GateError("This git repository has no commit yet, so there is no base. Check out or make one first.");
	if (isTarget) await requirePullRequestTree(payload, history);
	if (ref === "none") return void 0;
	const commit = ref ? await namedBase(history, ref) : await baseCommitOf(payload, history, env);
	if (commit === require_git.NO_COMMIT) log("note", "No commit came before this change, so every file counts as new.");
	const base = await openBase(sidecar, commit);
	bases.set(context, base);
	return base;
}
async function namedBase(history, ref) {
	if (history.head === require_git.NO_COMMIT) return require_git.NO_COMMIT;
	const commit = await history.resolve(ref);
	if (commit) return forkFrom(history, commit);
	throw new require_core.GateError(`The base ${JSON.stringify(ref)} is neither in this repository nor on its remote. Name a branch, a tag or a commit's full id.`);
}
exports.baseFromGit = baseFromGit;
exports.checkoutOf = checkoutOf;
exports.openedBase = openedBase;

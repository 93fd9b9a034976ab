"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_refusal = require("./refusal.js");
const require_source = require("./source.js");
const require_base = require("./base.js");
const require_git = require("./git.js");
const require_address = require("./address.js");
let node_timers_promises = require("node:timers/promises");
const require_http = require("./http.js");
// src/storage/lfs/batch.ts
const MEDIA_TYPE = "application/vnd.git-lfs+json";
const MOST_OBJECTS = 100;
const GATHER_MS = 10;
var LfsServer = class {
	address;
	env;
	login;
	findLogin;
	host;
	gathering;
	stored;
	constructor(address, env, login, findLogin) {
		this.address = address;
		this.env = env;
		this.login = login;
		this.findLogin = findLogin;
		this.host = new URL(address).host;
	}
	async ticket(pointer) {
		if (this.gathering === void 0 || this.gathering.wanted.size === MOST_OBJECTS) {
			const wanted = new Map();
			this.gathering = {
				wanted,
				answer: this.gather(wanted)
			};
		}
		this.gathering.wanted.set(pointer.oid, pointer);
		const found = (await this.gathering.answer).find((object) => object?.oid === pointer.oid);
		const { href, header = {} } = found?.actions?.download ?? {};
		if (found?.error || typeof href !== "string") throw this.missing(Number(found?.error?.code) || 404, found?.error?.message);
		const headers = Object.fromEntries(Object.entries(header ?? {}).map(([name, value]) => [name.toLowerCase(), String(value)]));
		require_core.keepSecret(headers.authorization?.split(" ").at(-1));
		if (URL.parse(href)?.origin === new URL(this.address).origin && this.login && !found?.authenticated) headers.authorization ??= this.login;
		return {
			url: href,
			headers
		};
	}
	async gather(wanted) {
		await (0, node_timers_promises.setTimeout)(GATHER_MS);
		if (this.gathering?.wanted === wanted) this.gathering = void 0;
		const body = JSON.stringify({
			operation: "download",
			transfers: ["basic"],
			objects: [...wanted.values()]
		});
		const tried = this.login;
		try {
			return await this.post(body);
		} catch (error) {
			if (!require_refusal.isRefusal(error, 401, 403, 404)) throw error;
			this.stored ??= this.findLogin();
			this.login = await this.stored ?? tried;
			if (this.login === tried) throw error;
			return this.post(body);
		}
	}
	async post(body) {
		const headers = {
			accept: MEDIA_TYPE,
			"content-type": MEDIA_TYPE,
			...this.login && { authorization: this.login }
		};
		const request = {
			method: "POST",
			url: `${this.address}/objects/batch`,
			headers,
			body
		};
		const response = await require_refusal.demand(request, this.env, (refusal) => this.explain(refusal), require_http.whole);
		const { objects } = require_refusal.parseJson(response, `The Git LFS server at ${this.host}`);
		return Array.isArray(objects) ? objects : [];
	}
	explain({ status, body }) {
		return this.adviceFor(status) + quoted(require_core.orElse(() => JSON.parse(require_core.decodeText(body)).message));
	}
	adviceFor(status) {
		const subject = `It is stored in Git LFS, and ${this.host}`;
		const fix = "Give the workflow `contents: read`, or fetch it first with `git lfs pull` or `lfs: true` on the checkout.";
		if (status === 401 || status === 403) return `${subject} denied access (${status}). ${fix}`;
		if (status === 404) return `${subject} has no such repository, or hides it (404). ${fix}`;
		return require_refusal.explainStatus(subject, status);
	}
	missing(code, message) {
		const fix = code === 404 || code === 410 ? "Upload it with `git lfs push --all origin`." : "Check the LFS quota and access.";
		return new require_core.StorageError(`It is a Git LFS pointer to an object that ${this.host} does not serve (${code}). ${fix}${quoted(message)}`);
	}
};
const quoted = (message) => typeof message === "string" && message ? ` The server says: "${require_core.shorten(message.replace(/\s+/g, " "), 300)}"` : "";
// src/storage/lfs/servers.ts
async function findSetup(root, env, token) {
	const inRoot = require_git.Git.in(root, env);
	const remote = await require_base.findRemote(inRoot, { token });
	const git = inRoot.withSettings(remote?.settings ?? []);
	const setting = async (key, ...file) => await git.ask([
		"config",
		...file,
		"--get",
		key
	]) || void 0;
	const urlIn = async (...file) => await setting("lfs.url", ...file) ?? (remote && await setting(`remote.${remote.name}.lfsurl`, ...file));
	const hasFile = (0, node_fs.lstatSync)((0, node_path.join)(root, ".lfsconfig"), { throwIfNoEntry: false })?.isFile();
	const [gitFolder, storage, configured, remoteUrl, committed] = await Promise.all([
		git.run(["rev-parse", "--git-common-dir"]),
		setting("lfs.storage"),
		urlIn(),
		remote && git.ask([
			"remote",
			"get-url",
			"--",
			remote.name
		]),
		hasFile ? urlIn("--no-includes", "--file", ".lfsconfig") : void 0
	]);
	const own = webAddress(configured ?? remoteUrl?.replace(/(\.git)?\/*$/, ".git/info/lfs"));
	const other = webAddress(committed);
	const servers = [];
	for (const url of [own, other?.href === own?.href ? void 0 : other]) {
		if (url === void 0) continue;
		const isTrusted = url.origin === own?.origin;
		const address = url.origin + url.pathname.replace(/\/+$/, "");
		const login = loginIn(url) ?? (isTrusted ? await require_base.loginHeader(git, address) : void 0);
		servers.push(new LfsServer(address, env, login, async () => isTrusted ? storedLogin(git, address) : void 0));
	}
	return {
		cache: (0, node_path.resolve)(root, gitFolder, storage ?? "lfs", "objects"),
		servers
	};
}
function webAddress(address = "") {
	const ssh = require_base.sshAddress(address);
	const url = URL.parse(ssh ? `https://${ssh.host}/${ssh.path}` : address);
	return url && /^https?:$/.test(url.protocol) ? url : void 0;
}
function loginIn({ username, password }) {
	return password ? require_core.basicLogin(require_address.decode(username), require_address.decode(password)) : void 0;
}
async function storedLogin(git, address) {
	const answer = await git.withEnv({
		GIT_TERMINAL_PROMPT: "0",
		GIT_ASKPASS: "",
		GCM_INTERACTIVE: "never"
	}).run(["credential", "fill"], `url=${address}\n\n`).catch(() => "");
	const [user, password] = ["username", "password"].map((name) => new RegExp(`^${name}=(.*)$`, "m").exec(answer)?.[1]);
	return password ? require_core.basicLogin(user ?? "", password) : void 0;
}
// src/storage/lfs/index.ts
const HOW_TO_FETCH = "Fetch the file with `git lfs pull`, or with `lfs: true` on actions/checkout.";
const setups = new WeakMap();
async function resolvePointer(pointerBytes, location, { env, token }) {
	const pointer = parsePointer(require_core.decodeText(pointerBytes));
	const root = require_core.gitRootOf((0, node_path.dirname)(location));
	if (root === void 0) throw new require_core.StorageError(`It is a Git LFS pointer, not the data, and lies outside any git repository. ${HOW_TO_FETCH}`);
	const known = require_core.obtain(setups, env, () => new Map());
	const { cache, servers } = await require_core.obtain(known, root, () => findSetup(root, env, token));
	const { oid, size } = pointer;
	const cached = (0, node_path.join)(cache, oid.slice(0, 2), oid.slice(2, 4), oid);
	if ((0, node_fs.statSync)(cached, { throwIfNoEntry: false })?.size === size) return require_base.seekableSource(location, async () => openCached(cached));
	let ticket = await firstTicket(servers, pointer);
	const get = async (range, consume) => {
		const download = () => require_refusal.demand({
			url: ticket.url,
			headers: {
				...ticket.headers,
				...range
			}
		}, env, explain, consume);
		try {
			return await download();
		} catch (error) {
			if (!require_refusal.isRefusal(error, 401, 403)) throw error;
			ticket = await firstTicket(servers, pointer);
			return download();
		}
	};
	return new require_source.RemoteSource({
		name: location,
		size,
		get
	}, env);
}
function openCached(path) {
	try {
		return require_base.seekableFile((0, node_fs.openSync)(path, "r"));
	} catch (error) {
		throw new require_core.StorageError(`Its copy in Git LFS's folder cannot be read (${require_core.codeOf(error)}). Run \`git lfs fsck\`.`);
	}
}
function parsePointer(text) {
	const oid = /^oid sha256:([\da-f]{64})$/m.exec(text)?.[1];
	const size = /^size (\d{1,15})$/m.exec(text)?.[1];
	if (oid === void 0 || size === void 0 || /^[<=>]{7}/m.test(text)) throw new require_core.BadFileError("It is a damaged Git LFS pointer. Restore the real file, and add it to git again.");
	if (/^ext-\d/m.test(text)) throw new require_core.StorageError(`It is a Git LFS pointer that needs an extension of git-lfs to be read. ${HOW_TO_FETCH}`);
	return {
		oid,
		size: Number(size)
	};
}
async function firstTicket([server, ...others], pointer) {
	if (server === void 0) throw new require_core.StorageError(`It is a Git LFS pointer, not the data, and no remote has an LFS server. ${HOW_TO_FETCH}`);
	try {
		return await server.ticket(pointer);
	} catch (error) {
		if (others.length === 0) throw error;
		return firstTicket(others, pointer);
	}
}
function explain({ status }) {
	if (status >= 429) return require_refusal.explainStatus("The Git LFS server", status);
	return `It is stored in Git LFS, and its download was refused (${status}). ${HOW_TO_FETCH}`;
}
exports.resolvePointer = resolvePointer;

"use strict";
let node_path = require("node:path");
const require_core = require("./core.js");
const require_http = require("./http.js");
const require_address = require("./address.js");
const require_source = require("./source.js");
const require_login = require("./login.js");
const require_refusal = require("./refusal.js");
// src/storage/hf/index.ts
const LOCATION = /^(hf:\/\/(?:(datasets|spaces|models|buckets)\/)?(\w[\w.-]*\/\w[\w.-]*)(?:@(refs\/(?:convert|pr)\/\w+|[^/]+))?)(?:\/(.*))?$/is;
function connect(env) {
	const endpoint = require_address.endpointOf(require_address.firstOf(env, "HF_ENDPOINT") ?? "huggingface.co", "HF_ENDPOINT");
	const token = findToken(env);
	require_core.keepSecret(token);
	const call = (request, consume) => {
		const headers = {
			...request.headers,
			"accept-encoding": "identity"
		};
		if (token) headers.authorization = `Bearer ${token}`;
		return require_refusal.demand({
			...request,
			headers
		}, env, (response) => explain(response, Boolean(token)), consume);
	};
	return {
		concurrency: 16,
		list: async (folder, { deep }) => list(locate(folder.replace(/\/$/, ""), endpoint), deep, call),
		async stat(location) {
			const { path, fileUrl } = locate(location, endpoint);
			if (path === "" || path.endsWith("/")) return void 0;
			const found = await call({
				method: "HEAD",
				url: fileUrl
			}, require_http.whole).catch(unlessMissing);
			return found && {
				location,
				size: require_source.sizeOf(found.headers["content-length"])
			};
		},
		open: ({ location: name, size }) => new require_source.RemoteSource({
			name,
			size,
			get: (headers, consume) => call({
				url: locate(name, endpoint).fileUrl,
				headers
			}, consume)
		}, env)
	};
}
function findToken(env) {
	const cache = require_address.firstOf(env, "XDG_CACHE_HOME") ?? require_login.inHome(env, ".cache");
	const home = require_address.firstOf(env, "HF_HOME") ?? (cache && (0, node_path.join)(cache, "huggingface"));
	const file = require_address.firstOf(env, "HF_TOKEN_PATH") ?? (home && (0, node_path.join)(home, "token"));
	return require_address.firstOf(env, "HF_TOKEN", "HUGGING_FACE_HUB_TOKEN") ?? require_login.readIfThere(file)?.trim();
}
function locate(location, endpoint) {
	const [, root, kind = "models", repository, given, path = ""] = LOCATION.exec(location) ?? [];
	const revision = given === "~parquet" ? "refs/convert/parquet" : require_address.decode(given ?? "main");
	const isBucket = kind === "buckets";
	const isBadRevision = revision.includes("..") || revision === "." || isBucket && given !== void 0;
	if (root === void 0 || /^(datasets|buckets)\//i.test(repository ?? "") || isBadRevision) throw new require_core.StorageError("That is not a Hugging Face path. Write hf://datasets/OWNER/NAME[@REVISION]/PATH or hf://buckets/OWNER/NAME/PATH.");
	const inRepository = path && `/${require_address.encodePath(path)}`;
	const rest = isBucket ? path && `/${require_address.encode(path)}` : `/${require_address.encode(revision)}${inRepository}`;
	return {
		root,
		path,
		fileUrl: `${endpoint}${kind === "models" ? "" : `/${kind}`}/${repository}/resolve${rest}`,
		treeUrl: `${endpoint}/api/${kind}/${repository}/tree${rest}`
	};
}
async function list({ root, path: folder, treeUrl }, deep, call) {
	const listing = {
		files: [],
		folders: []
	};
	const pages = new Set([`${treeUrl}?recursive=${deep}`]);
	for (const url of pages) {
		const asked = call({ url }, require_http.whole);
		const response = await (pages.size === 1 ? asked.catch(unlessMissing) : asked);
		if (response === void 0) break;
		const items = require_refusal.parseJson(response, "Hugging Face");
		if (!Array.isArray(items)) throw new require_core.StorageError("Hugging Face did not answer with a listing. Check HF_ENDPOINT.");
		for (const { type, path, size } of items) {
			if (folder && !path.startsWith(`${folder}/`)) continue;
			if (type === "file") listing.files.push({
				location: `${root}/${path}`,
				size
			});
			else if (!deep) listing.folders.push(`${root}/${path}`);
		}
		const link = /<([^>]+)>\s*;\s*rel="?next/.exec(response.headers.link ?? "")?.[1];
		if (link === void 0) break;
		const { pathname, search } = new URL(link, url);
		const next = new URL(url).origin + pathname + search;
		if (pages.has(next)) throw new require_core.StorageError("The listing goes round in circles. Check HF_ENDPOINT.");
		pages.add(next);
	}
	return listing;
}
function unlessMissing(error) {
	if (require_refusal.isRefusal(error, 404) && (error.response.headers["x-error-code"] ?? "EntryNotFound") === "EntryNotFound") return;
	throw error;
}
function explain({ status, headers }, hasToken) {
	const code = headers["x-error-code"];
	const signIn = hasToken ? "check that HF_TOKEN is valid and may read it" : "set HF_TOKEN";
	if (code === "GatedRepo") return `The repository is gated (${status}). Accept its terms on Hugging Face, and ${signIn}.`;
	if (code === "RevisionNotFound") return `The repository has no such revision (${status}). Check what follows the @.`;
	if (code === "RepoNotFound") return `The repository is private or missing (${status}). Check its name, or ${signIn}.`;
	if (status === 401 || status === 403) return `Access to the repository was denied (${status}). To read it, ${signIn}.`;
	if (status === 404) return "The repository has no such file (404). Check its path.";
	return require_refusal.explainStatus("Hugging Face", status);
}
exports.connect = connect;

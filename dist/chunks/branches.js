"use strict";
let node_crypto = require("node:crypto");
const require_core = require("./core.js");
const require_client = require("./client.js");
// src/output/github/branches.ts
function blobId(text) {
	return (0, node_crypto.createHash)("sha1").update(`blob ${Buffer.byteLength(text)}\0${text}`).digest("hex");
}
async function unlessMissing(request) {
	try {
		return (await request).data;
	} catch (error) {
		if (require_client.hasStatus(error, 404)) return void 0;
		throw error;
	}
}
async function tipOf({ api, repo }, branch) {
	return (await unlessMissing(api.rest.git.getRef({
		...repo,
		ref: `heads/${branch}`
	})))?.object.sha;
}
const entryAt = ({ api, repo }, commit, path) => unlessMissing(api.rest.repos.getContent({
	...repo,
	path,
	ref: commit,
	mediaType: { format: "object" }
}));
async function blobAt(github, commit, path) {
	const found = await entryAt(github, commit, path);
	return found && "sha" in found ? found.sha : void 0;
}
async function textAt(github, commit, path) {
	const found = await entryAt(github, commit, path);
	return found && require_core.decodeText(Buffer.from("content" in found && found.content || "", "base64"));
}
async function messageAt({ api, repo }, commit) {
	return (await api.rest.git.getCommit({
		...repo,
		commit_sha: commit
	})).data.message;
}
async function commitFile({ api, repo }, { path, text }, { message, onto, after }) {
	const { git } = api.rest;
	const base_tree = (await git.getCommit({
		...repo,
		commit_sha: onto
	})).data.tree.sha;
	const tree = await git.createTree({
		...repo,
		base_tree,
		tree: [{
			path,
			mode: "100644",
			type: "blob",
			content: text
		}]
	});
	const parents = [...new Set([after ?? onto, onto])];
	return (await git.createCommit({
		...repo,
		message,
		tree: tree.data.sha,
		parents
	})).data.sha;
}
async function advance(github, branch, from, to) {
	const { api, repo } = github;
	try {
		if (from) await api.rest.git.updateRef({
			...repo,
			ref: `heads/${branch}`,
			sha: to,
			force: false
		});
		else await api.rest.git.createRef({
			...repo,
			ref: `refs/heads/${branch}`,
			sha: to
		});
		return true;
	} catch (error) {
		if (require_client.hasStatus(error, 409, 422) && await tipOf(github, branch) !== from) return false;
		throw error;
	}
}
exports.advance = advance;
exports.blobAt = blobAt;
exports.blobId = blobId;
exports.commitFile = commitFile;
exports.messageAt = messageAt;
exports.textAt = textAt;
exports.tipOf = tipOf;

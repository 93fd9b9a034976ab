"use strict";
let node_fs = require("node:fs");
const require_core = require("./core.js");
// src/storage/github/event.ts
const isPullRequestEvent = (env) => env.GITHUB_EVENT_NAME === "pull_request" || env.GITHUB_EVENT_NAME === "pull_request_target";
function readPayload(env) {
	try {
		return JSON.parse(require_core.decodeText((0, node_fs.readFileSync)(env.GITHUB_EVENT_PATH ?? ""))) ?? {};
	} catch (error) {
		throw new require_core.GateError(`The ${env.GITHUB_EVENT_NAME} event could not be read (${require_core.messageOf(error)}). Point GITHUB_EVENT_PATH at its payload, as a runner does.`);
	}
}
function forkOf({ pull_request }) {
	const head = pull_request?.head?.repo?.full_name;
	const base = pull_request?.base?.repo?.full_name;
	return head && base && head !== base ? {
		head,
		base
	} : void 0;
}
exports.forkOf = forkOf;
exports.isPullRequestEvent = isPullRequestEvent;
exports.readPayload = readPayload;

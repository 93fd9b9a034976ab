"use strict";
let node_querystring = require("node:querystring");
const require_http = require("./http.js");
const require_core = require("./core.js");
// src/output/notify/request.ts
const TRY_LATER = "The service is down or busy; run again later.";
var Refusal = class extends require_core.StorageError {
	status;
	constructor(message, status) {
		super(message);
		this.status = status;
	}
};
function quote(text) {
	const line = require_core.redact(text).replace(/\s+/g, " ").trim();
	return line === "" || line.startsWith("<") ? "" : ` (${require_core.shorten(line, 300)})`;
}
function refusal(status, said, fix) {
	const advice = status === 408 || status === 429 || status >= 500 ? TRY_LATER : fix;
	return new Refusal(`The answer was HTTP ${status}${quote(said)}. ${advice}`, status);
}
const isSuccess = ({ status }) => status >= 200 && status < 300;
async function postToHook(request, env, fix) {
	const { href, host, hostname, pathname, search, searchParams } = new URL(request.url);
	const parts = [
		href,
		pathname + search,
		pathname,
		...pathname.split("/"),
		...searchParams.values(),
		hostname
	];
	const hide = (text) => parts.reduce((clean, part) => part.length > 7 ? clean.replaceAll(part, "***") : clean, text);
	const headers = {
		"content-type": "application/json; charset=utf-8",
		...basicFrom(request.url),
		...request.headers
	};
	const response = await require_http.send({
		...request,
		method: "POST",
		headers
	}, env).catch((error) => {
		throw new require_core.StorageError(hide(error.message.replace(host, "The server")));
	});
	if (!isSuccess(response)) throw refusal(response.status, hide(String(response.body)), fix);
}
function basicFrom(url) {
	const { username, password } = new URL(url);
	return username ? { authorization: require_core.basicLogin((0, node_querystring.unescape)(username), (0, node_querystring.unescape)(password)) } : {};
}
function jsonApi({ base, headers, env, fixes, isSignedOut }) {
	const common = {
		accept: "application/json",
		"content-type": "application/json; charset=utf-8",
		...headers
	};
	return async (method, path, body, more) => {
		const request = {
			url: base.trim().replace(/\/+$/, "") + path,
			method,
			body: JSON.stringify(body),
			once: more?.once
		};
		const response = await require_http.send({
			...request,
			headers: {
				...common,
				...more?.headers
			}
		}, env);
		const text = require_core.decodeText(response.body);
		if (isSignedOut?.(response)) throw new Refusal(`The credentials were not accepted. ${fixes.credentials}`, 401);
		const isDenied = response.status === 401 || response.status === 403;
		if (!isSuccess(response)) throw refusal(response.status, text, isDenied ? fixes.credentials : fixes.request);
		try {
			return text === "" ? {} : JSON.parse(text);
		} catch {
			throw new Refusal(`The answer is not JSON, so this is not the service's API. ${fixes.request}`, response.status);
		}
	};
}
exports.Refusal = Refusal;
exports.TRY_LATER = TRY_LATER;
exports.jsonApi = jsonApi;
exports.postToHook = postToHook;

"use strict";
const require_core = require("./core.js");
const require_http = require("./http.js");
// src/storage/remote/refusal.ts
var Refusal = class extends require_core.StorageError {
	response;
	constructor(message, response) {
		super(message);
		this.response = response;
	}
};
function isRefusal(error, ...statuses) {
	return error instanceof Refusal && statuses.includes(error.response.status);
}
function demand(request, env, explain, consume) {
	return require_http.receive(request, env, async (stream) => {
		if (stream.status >= 200 && stream.status < 300) return consume(stream);
		const response = await require_http.whole(stream);
		throw new Refusal(explain(response), response);
	});
}
function explainStatus(service, status, code) {
	const answer = `${service} answered ${code ? `${status} ${code}` : status}`;
	if (status === 407) return "The proxy wants a login (407). Put it in the proxy's address: http://user:password@host.";
	if (status === 429 || status >= 500) return `${answer} and did not recover. Try again later.`;
	return `${answer}. Check the address and the endpoint.`;
}
function parseJson(response, service) {
	const value = require_core.orElse(() => JSON.parse(require_core.decodeText(response.body)));
	if (typeof value === "object" && value !== null) return value;
	throw new require_core.StorageError(`${service} did not answer in JSON. Check the endpoint, and any proxy on the way.`);
}
exports.Refusal = Refusal;
exports.demand = demand;
exports.explainStatus = explainStatus;
exports.isRefusal = isRefusal;
exports.parseJson = parseJson;

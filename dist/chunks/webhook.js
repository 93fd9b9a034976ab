"use strict";
let node_crypto = require("node:crypto");
const require_core = require("./core.js");
const require_message = require("./message.js");
const require_request = require("./request.js");
const require_blocked = require("./blocked.js");
// src/output/notify/alerts/webhook.ts
const MOST_BYTES = 1e5;
const MOST_TEXT_BYTES = 2e4;
const MOST_FILES = 10;
function publicRow({ waiver, flagged_files, fingerprints, files, ...row }) {
	return {
		...row,
		files: files.slice(0, MOST_FILES),
		file_count: files.length
	};
}
const cleanStrings = (_key, value) => typeof value === "string" ? require_core.shorten(require_core.redact(value), MOST_TEXT_BYTES) : value;
function bodyOf(delivery) {
	const { report, id, env } = delivery;
	const message = require_message.alertOf(delivery);
	const head = {
		version: 1,
		id,
		timestamp: report.timestamp,
		status: report.status,
		size: report.size,
		repository: env.GITHUB_REPOSITORY ?? null,
		run_url: message.link ?? null,
		title: message.title,
		text: require_message.fit(message, require_message.plainText, (text) => require_message.jsonBytes(text) <= MOST_TEXT_BYTES)
	};
	const all = {
		rows: require_blocked.findingsOf(report).map(publicRow),
		errors: report.errors,
		blocked: require_blocked.blockedOf(report)
	};
	const lists = Object.entries(all);
	for (let most = 1e3;; most = Math.floor(most * .8)) {
		const shown = Object.fromEntries(lists.map(([name, list]) => [name, list.slice(0, most)]));
		const left_out = Object.fromEntries(lists.map(([name, list]) => [name, Math.max(0, list.length - most)]));
		const body = JSON.stringify({
			...head,
			...shown,
			left_out
		}, cleanStrings);
		if (most === 0 || Buffer.byteLength(body) <= MOST_BYTES) return body;
	}
}
async function deliver(delivery) {
	const { webhookUrl, webhookSecret } = delivery.settings;
	const body = bodyOf(delivery);
	const headers = { "idempotency-key": delivery.id };
	if (webhookSecret) headers["x-driftgate-signature-256"] = `sha256=${(0, node_crypto.createHmac)("sha256", webhookSecret).update(body).digest("hex")}`;
	await require_request.postToHook({
		url: webhookUrl,
		headers,
		body
	}, delivery.env, "Check that webhook-url is the receiver's final address, and that both sides have the same webhook-secret.");
}
exports.deliver = deliver;

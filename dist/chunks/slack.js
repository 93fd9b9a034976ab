"use strict";
const require_http = require("./http.js");
const require_core = require("./core.js");
const require_message = require("./message.js");
const require_request = require("./request.js");
// src/output/notify/alerts/slack.ts
const LIMITS = {
	header: 150,
	section: 3e3,
	blocks: 50,
	all: 12e3
};
const code = (text) => `\`\`\`\n${require_message.escapeHtml(text).replace(/`(?=`)/g, "ˋ")}\n\`\`\``;
const markup = (text) => ({
	type: "mrkdwn",
	text,
	verbatim: true
});
const plain = (text) => ({
	type: "plain_text",
	text,
	emoji: false
});
function shortEnough(text, limit, escaped) {
	let length = limit;
	while (escaped(require_core.shorten(text, length)).length > limit) length = Math.floor(length * .9);
	return require_core.shorten(text, length);
}
function codeBlocks(heading, entries) {
	const texts = [heading];
	for (const entry of entries.map(require_message.entryText)) {
		const longer = `${texts.at(-1)}\n${entry}`;
		if (code(longer).length <= LIMITS.section) texts[texts.length - 1] = longer;
		else texts.push(shortEnough(entry, LIMITS.section, code));
	}
	return texts.map(code);
}
function render({ title, intro, groups, leftOut, link }) {
	const header = require_message.escapeHtml(shortEnough(title, LIMITS.header, require_message.escapeHtml));
	const sections = [
		plain(require_message.escapeHtml(shortEnough(intro.join("\n"), LIMITS.section, require_message.escapeHtml))),
		...groups.flatMap(({ heading, entries }) => codeBlocks(heading, entries)).map(markup),
		...leftOut ? [plain(leftOut)] : [],
		...link ? [markup(`<${require_message.escapeHtml(link)}|Open the run>`)] : []
	];
	return {
		text: header,
		mrkdwn: false,
		unfurl_links: false,
		unfurl_media: false,
		blocks: [{
			type: "header",
			text: plain(header)
		}, ...sections.map((text) => ({
			type: "section",
			text
		}))]
	};
}
const payloadOf = (delivery) => require_message.fit(require_message.alertOf(delivery), render, ({ blocks }) => {
	return blocks.length <= LIMITS.blocks && JSON.stringify(blocks).length <= LIMITS.all;
});
async function viaWebhook(delivery) {
	const { slackWebhook, slackToken, slackChannel } = delivery.settings;
	const channel = slackToken ? void 0 : slackChannel;
	const request = {
		url: slackWebhook,
		body: JSON.stringify({
			channel,
			...payloadOf(delivery)
		})
	};
	await require_request.postToHook(request, delivery.env, "Check that slack-webhook is a live incoming webhook, or make a new one.");
	if (channel) delivery.log("note", `only a legacy webhook can post to ${channel}. An app's webhook keeps to its own channel.`);
}
const TOKEN_FIX = "Set slack-token to a live bot token (xoxb-…) with the chat:write scope.";
const FIXES = [
	[/^not_in_channel$/, "Invite the bot to the channel."],
	[/channel|archived/, "Check slack-channel, and invite the bot if the channel is private."],
	[/auth|token|scope|account/, TOKEN_FIX]
];
async function viaBot(delivery) {
	const { slackApiUrl, slackToken, slackChannel } = delivery.settings;
	const call = require_request.jsonApi({
		base: slackApiUrl,
		headers: { authorization: `Bearer ${slackToken}` },
		env: delivery.env,
		fixes: {
			credentials: TOKEN_FIX,
			request: "Check slack-api-url."
		}
	});
	const body = {
		channel: slackChannel,
		...payloadOf(delivery)
	};
	for (const retries = new require_http.Retries(delivery.env);; await retries.wait()) {
		const { ok, error = "no reason" } = await call("POST", "/chat.postMessage", body);
		if (ok) return;
		const isPassing = /^(internal_error|fatal_error|service_unavailable|rate_?limited)$/.test(error);
		if (isPassing && retries.remain) continue;
		const fix = isPassing ? require_request.TRY_LATER : FIXES.find(([cause]) => cause.test(error))?.[1];
		throw new require_core.StorageError(`Slack refused the message (${error}). ${fix ?? "See Slack's page on chat.postMessage."}`);
	}
}
exports.viaBot = viaBot;
exports.viaWebhook = viaWebhook;

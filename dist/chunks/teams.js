"use strict";
const require_message = require("./message.js");
const require_request = require("./request.js");
// src/output/notify/alerts/teams.ts
const MOST_BYTES = 19e3;
const line = (text, style = {}, layout = {}) => ({
	type: "RichTextBlock",
	...layout,
	inlines: [{
		type: "TextRun",
		text: text.replace(/\{(?=\{)/g, "{​"),
		...style
	}]
});
const entryLines = ([headline = "", ...details]) => [line(headline, {}, { spacing: "Small" }), ...details.map((detail) => line(detail, { isSubtle: true }, { spacing: "None" }))];
function render({ title, intro, groups, leftOut, link }) {
	return {
		type: "message",
		attachments: [{
			contentType: "application/vnd.microsoft.card.adaptive",
			contentUrl: null,
			content: {
				type: "AdaptiveCard",
				$schema: "http://adaptivecards.io/schemas/adaptive-card.json",
				version: "1.4",
				msteams: { width: "Full" },
				body: [
					line(title, {
						size: "Large",
						weight: "Bolder"
					}),
					...intro.map((text) => line(text)),
					...groups.flatMap(({ heading, entries }) => [line(heading, { weight: "Bolder" }, { separator: true }), ...entries.flatMap(entryLines)]),
					...leftOut ? [line(leftOut, { italic: true }, { separator: true })] : []
				],
				actions: link ? [{
					type: "Action.OpenUrl",
					title: "Open the run",
					url: link
				}] : []
			}
		}]
	};
}
async function deliver(delivery) {
	const body = JSON.stringify(require_message.fit(require_message.alertOf(delivery), render, (card) => require_message.jsonBytes(card) <= MOST_BYTES));
	await require_request.postToHook({
		url: delivery.settings.teamsWebhook,
		body
	}, delivery.env, "Check that teams-webhook is the whole address of a workflow that is on, and that anyone may trigger it.");
}
exports.deliver = deliver;

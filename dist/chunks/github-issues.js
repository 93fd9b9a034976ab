"use strict";
const require_core = require("./core.js");
const require_client = require("./client.js");
const require_message = require("./message.js");
const require_sync = require("./sync.js");
// src/output/notify/tickets/github-issues.ts
const LIMITS = {
	title: 256,
	body: 65e3
};
function fenced(text) {
	const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
	const fence = "`".repeat(longest + 1);
	return `${fence}text\n${text}\n${fence}`;
}
function contentOf(ticket) {
	const render = (shown) => `${fenced(require_message.bodyText(shown))}\n\n${shown.link ? `[Open the run](${shown.link})\n\n` : ""}<!-- ${ticket.marker} -->`;
	return {
		title: require_core.shorten(ticket.title.replaceAll("@", "@​"), LIMITS.title),
		body: require_message.fit(ticket, render, ({ length }) => length <= LIMITS.body)
	};
}
function explain(error) {
	if (require_client.hasStatus(error, 410)) throw new require_core.StorageError("This repository has issues turned off. Turn them on in Settings.");
	if (require_client.isRefusal(error)) throw new require_core.StorageError(`GitHub refused (${error.said}). Give the job \`issues: write\`.`);
	throw error;
}
async function deliver(delivery) {
	const { api, repo } = await require_client.connect(delivery.settings.token, delivery.env);
	const { issues } = api.rest;
	const issue = (id) => ({
		...repo,
		issue_number: Number(id.slice(1))
	});
	await require_sync.sync(delivery, {
		async listOpen() {
			const query = {
				...repo,
				labels: require_sync.LABEL,
				state: "open",
				sort: "created",
				direction: "asc",
				per_page: 100
			};
			return (await api.paginate(issues.listForRepo, query)).filter((one) => !one.pull_request).map((one) => ({
				id: `#${one.number}`,
				text: one.body ?? ""
			}));
		},
		async create(ticket) {
			const { data } = await issues.create({
				...repo,
				...contentOf(ticket),
				labels: [require_sync.LABEL]
			});
			if (data.labels.length > 0) return `#${data.number}`;
			throw new require_core.StorageError(`GitHub opened #${data.number} without its label, so it will not be found again. Use a token that may label issues.`);
		},
		update: (id, ticket) => issues.update({
			...issue(id),
			...contentOf(ticket)
		}),
		close: (id) => issues.update({
			...issue(id),
			state: "closed"
		}).then(() => true),
		comment: (id, body) => issues.createComment({
			...issue(id),
			body
		})
	}).catch(explain);
}
exports.deliver = deliver;

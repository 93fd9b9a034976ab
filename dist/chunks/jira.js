"use strict";
const require_http = require("./http.js");
const require_core = require("./core.js");
const require_message = require("./message.js");
const require_request = require("./request.js");
const require_sync = require("./sync.js");
// src/output/notify/tickets/jira.ts
const LIMITS = {
	summary: 255,
	description: 3e4
};
const document = (...content) => ({
	type: "doc",
	version: 1,
	content
});
const block = (type, text, marks) => ({
	type,
	content: [{
		type: "text",
		text,
		marks
	}]
});
function fieldsOf(ticket) {
	const render = (shown) => document(block("codeBlock", require_message.bodyText(shown)), ...shown.link ? [block("paragraph", "Open the run", [{
		type: "link",
		attrs: { href: shown.link }
	}])] : [], block("paragraph", ticket.marker));
	return {
		summary: require_core.shorten(ticket.title, LIMITS.summary),
		description: require_message.fit(ticket, render, (description) => require_message.jsonBytes(description) <= LIMITS.description)
	};
}
async function listOpen(call, project) {
	const jql = `project = "${project}" AND labels = "${require_sync.LABEL}" AND statusCategory != Done ORDER BY created ASC`;
	const found = [];
	let nextPageToken;
	do {
		const page = await call("POST", "/search/jql", {
			jql,
			fields: ["description"],
			maxResults: 100,
			nextPageToken
		});
		for (const { key, fields } of page.issues) found.push({
			id: key,
			text: JSON.stringify(fields)
		});
		nextPageToken = page.nextPageToken ?? void 0;
	} while (nextPageToken);
	return found;
}
async function close(call, key) {
	const { transitions } = await call("GET", `/issue/${key}/transitions`);
	const endings = transitions.filter(({ to }) => to.statusCategory.key === "done");
	const ending = endings.find(({ to }) => /^(done|resolved|closed|fixed|complete)/i.test(to.name)) ?? endings[0];
	if (ending === void 0) return false;
	try {
		await call("POST", `/issue/${key}/transitions`, { transition: { id: ending.id } });
		return true;
	} catch (error) {
		if (error instanceof require_request.Refusal && error.status === 400) return false;
		throw error;
	}
}
async function scopedAddress(site, env) {
	const { origin, pathname } = new URL(site);
	if (pathname.startsWith("/ex/jira/")) return void 0;
	const answer = await require_http.send({ url: `${origin}/_edge/tenant_info` }, env).catch(() => void 0);
	return `https://api.atlassian.com/ex/jira/${/"cloudId"\s*:\s*"([\da-f-]{36})"/.exec(String(answer?.body))?.[1] ?? "CLOUD_ID"}`;
}
function deliver(delivery) {
	const { jiraUrl, jiraProject, jiraEmail, jiraToken, jiraIssueType } = delivery.settings;
	const project = jiraProject.toUpperCase();
	const call = require_request.jsonApi({
		base: `${jiraUrl.replace(/\/+$/, "")}/rest/api/3`,
		headers: { authorization: require_core.basicLogin(jiraEmail, jiraToken) },
		env: delivery.env,
		fixes: {
			credentials: "Check jira-email and jira-token, and that the account may create and edit issues in the project.",
			request: "Check jira-url (a Jira Cloud site), jira-project and jira-issue-type."
		},
		isSignedOut: ({ headers }) => /FAILED|DENIED/.test(headers["x-seraph-loginreason"] ?? "")
	});
	const placing = {
		project: { key: project },
		issuetype: { name: jiraIssueType },
		labels: [require_sync.LABEL]
	};
	return require_sync.sync(delivery, {
		isListLate: true,
		listOpen: () => listOpen(call, project),
		async create(ticket) {
			const fields = {
				...placing,
				...fieldsOf(ticket)
			};
			return (await call("POST", "/issue", { fields }, { once: true })).key;
		},
		update: (key, ticket) => call("PUT", `/issue/${key}`, { fields: fieldsOf(ticket) }),
		close: (key) => close(call, key),
		comment: (key, note) => call("POST", `/issue/${key}/comment`, { body: document(block("paragraph", note)) })
	}).catch(async (error) => {
		if (!(error instanceof require_request.Refusal) || error.status !== 401) throw error;
		const address = await scopedAddress(jiraUrl, delivery.env);
		throw address ? new require_request.Refusal(`${error.message} If the token has scopes, set jira-url to ${address}`, 401) : error;
	});
}
exports.deliver = deliver;

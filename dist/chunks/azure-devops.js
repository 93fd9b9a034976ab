"use strict";
const require_core = require("./core.js");
const require_message = require("./message.js");
const require_request = require("./request.js");
const require_sync = require("./sync.js");
// src/output/notify/tickets/azure-devops.ts
const LIMITS = {
	title: 255,
	description: 6e4,
	batch: 200
};
const VERSION = "?api-version=7.0";
const TYPE = "System.WorkItemType";
const STATE = "System.State";
const DESCRIPTION = "System.Description";
function stateCache(call) {
	const known = new Map();
	return async (type) => {
		const path = `/workitemtypes/${encodeURIComponent(type)}/states${VERSION}`;
		const states = known.get(type) ?? (await call("GET", path)).value;
		known.set(type, states);
		return states;
	};
}
function fieldsOf(ticket, type) {
	const render = (shown) => {
		const link = shown.link ? `<p><a href="${require_message.escapeHtml(shown.link)}">Open the run</a></p>` : "";
		return `<pre>${require_message.escapeHtml(require_message.bodyText(shown))}</pre>${link}<p>${ticket.marker}</p>`;
	};
	const html = require_message.fit(ticket, render, ({ length }) => length <= LIMITS.description);
	const steps = type.toLowerCase() === "bug" && { "Microsoft.VSTS.TCM.ReproSteps": html };
	return {
		"System.Title": require_core.shorten(ticket.title, LIMITS.title),
		[DESCRIPTION]: html,
		...steps
	};
}
async function listOpen(call, statesOf) {
	const query = `SELECT [System.Id] FROM WorkItems WHERE ${`[System.TeamProject] = @project AND [System.Tags] CONTAINS '${require_sync.LABEL}'`} ORDER BY [System.Id]`;
	const { workItems } = await call("POST", `/wiql${VERSION}`, { query });
	const found = [];
	for (let at = 0; at < workItems.length; at += LIMITS.batch) {
		const batch = {
			ids: workItems.slice(at, at + LIMITS.batch).map(({ id }) => id),
			fields: [
				TYPE,
				STATE,
				DESCRIPTION
			]
		};
		const { value } = await call("POST", `/workitemsbatch${VERSION}`, batch);
		for (const { id, fields } of value) {
			const category = (await statesOf(fields[TYPE])).find(({ name }) => name === fields[STATE])?.category;
			if (category === "Completed" || category === "Removed") continue;
			found.push({
				id: `#${id}`,
				text: fields[DESCRIPTION] ?? ""
			});
		}
	}
	return found;
}
function deliver(delivery) {
	const { azureDevopsUrl, azureDevopsToken, azureDevopsType: type } = delivery.settings;
	const call = require_request.jsonApi({
		base: `${azureDevopsUrl.replace(/\/+$/, "")}/_apis/wit`,
		headers: { authorization: require_core.basicLogin("", azureDevopsToken) },
		env: delivery.env,
		fixes: {
			credentials: "Set azure-devops-token to a live personal access token that may read and write work items and tags.",
			request: "Check azure-devops-url (it ends with the project) and azure-devops-type."
		},
		isSignedOut: ({ status }) => status === 203 || status === 302
	});
	const statesOf = stateCache(call);
	const write = (method, item, fields) => {
		const patch = Object.entries(fields).map(([name, value]) => ({
			op: "add",
			path: `/fields/${name}`,
			value
		}));
		const more = {
			once: method === "POST",
			headers: { "content-type": "application/json-patch+json" }
		};
		return call(method, `/workitems/${item}${VERSION}`, patch, more);
	};
	const edit = (id, fields) => write("PATCH", id.slice(1), fields);
	return require_sync.sync(delivery, {
		listOpen: () => listOpen(call, statesOf),
		async create(ticket) {
			const fields = {
				...fieldsOf(ticket, type),
				"System.Tags": require_sync.LABEL
			};
			return `#${(await write("POST", `$${encodeURIComponent(type)}`, fields)).id}`;
		},
		update: (id, ticket) => edit(id, fieldsOf(ticket, type)),
		async close(id) {
			const { fields } = await call("GET", `/workitems/${id.slice(1)}${VERSION}`);
			const done = (await statesOf(fields[TYPE])).find(({ category }) => category === "Completed");
			if (done) await edit(id, { [STATE]: done.name });
			return done !== void 0;
		},
		comment: (id, note) => edit(id, { "System.History": require_message.escapeHtml(note) })
	});
}
exports.deliver = deliver;

"use strict";
const require_core = require("./core.js");
const require_message = require("./message.js");
const require_request = require("./request.js");
const require_sync = require("./sync.js");
// src/output/notify/tickets/dataverse.ts
const LIMITS = {
	line: 100,
	lines: 2e3
};
const guidOf = (key) => key.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
async function listOpen(call, prefix) {
	const found = [];
	let query = `?$select=${prefix}key&$filter=${encodeURIComponent(`${prefix}status ne 'Resolved'`)}`;
	while (query) {
		const page = await call("GET", query);
		for (const row of page.value) {
			const mark = require_sync.readMarker(row[`${prefix}key`] ?? "");
			if (mark) found.push({
				id: guidOf(mark.key),
				text: mark.marker
			});
		}
		query = page["@odata.nextLink"]?.replace(/^[^?]*/, "") ?? "";
	}
	return found;
}
function deliver(delivery) {
	const { dataverseUrl, dataverseTable: table, dataverseToken } = delivery.settings;
	const prefix = table.slice(0, table.indexOf("_") + 1).toLowerCase();
	const columns = [
		"name",
		"dataset",
		"status",
		"key",
		"details"
	].map((name) => prefix + name);
	const call = require_request.jsonApi({
		base: `${dataverseUrl.replace(/(\/api\/data\/v[\d.]+)?\/*$/, "")}/api/data/v9.2/${table}`,
		headers: {
			authorization: `Bearer ${dataverseToken}`,
			"odata-version": "4.0",
			"odata-maxversion": "4.0"
		},
		env: delivery.env,
		fixes: {
			credentials: "Set dataverse-token to a fresh token for dataverse-url, of a user who may read and write the table.",
			request: `Check dataverse-url and dataverse-table, and that the table has the text columns ${columns.join(", ")}.`
		}
	});
	const write = async (id, values) => {
		const row = Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + name, value]));
		await call("PATCH", `(${id})`, row);
		return id;
	};
	const contentOf = (ticket) => ({
		name: require_core.shorten(ticket.title, LIMITS.line),
		dataset: require_core.shorten(ticket.dataset, LIMITS.line),
		key: ticket.marker,
		details: require_message.fit(ticket, require_message.plainText, ({ length }) => length <= LIMITS.lines)
	});
	return require_sync.sync(delivery, {
		listOpen: () => listOpen(call, prefix),
		create: (ticket) => write(guidOf(ticket.key), {
			...contentOf(ticket),
			status: "Open"
		}),
		update: (id, ticket) => write(id, contentOf(ticket)),
		close: (id) => write(id, { status: "Resolved" }).then(() => true)
	});
}
exports.deliver = deliver;

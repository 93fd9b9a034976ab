"use strict";
const require_core = require("./core.js");
const require_batch = require("./batch.js");
const require_check = require("./check.js");
const require_steps = require("./steps.js");
// src/contract/check/freshness.ts
const AHEAD_MS = 14 * require_check.HOUR_MS;
const HOUR = /(?:\d\d|day=\d)(?:T|[_ ]|\/(?:hour|hr|h)=)([01]?\d|2[0-3])(?:\D|\d\d|$)/i;
function periodOf(label, path) {
	const [, year, quarter, week, month, day] = (/^(\d{4})(?:-Q(\d)|-W(\d+)|-(\d\d)(?:-(\d\d))?)?$/.exec(label) ?? []).map(Number);
	if (!year) return void 0;
	const lasting = (start, length) => ({
		start,
		end: start + length,
		path,
		label
	});
	const months = (first, length) => lasting(Date.UTC(year, first), Date.UTC(year, first + length) - Date.UTC(year, first));
	const monday = Date.UTC(year, 0, 4 - (new Date(Date.UTC(year, 0, 4)).getUTCDay() + 6) % 7);
	if (week) return lasting(monday + (week - 1) * 7 * require_check.DAY_MS, 7 * require_check.DAY_MS);
	if (!month || !day) return quarter ? months(3 * quarter - 3, 3) : month ? months(month - 1, 1) : months(0, 12);
	const hour = HOUR.exec(path.slice(path.lastIndexOf(String(year)) + 5))?.[1];
	const start = Date.UTC(year, month - 1, day, Number(hour ?? 0));
	return hour === void 0 ? lasting(start, require_check.DAY_MS) : {
		...lasting(start, require_check.HOUR_MS),
		label: `${label} ${hour.padStart(2, "0")}:00`
	};
}
function stepsIn(name, files) {
	const labels = require_steps.datesOf(files.map(({ path }) => path));
	const periods = files.flatMap(({ path }, at) => periodOf(labels[at] ?? "", path) ?? []);
	if (periods.length > 0) return periods;
	throw new require_core.GateError(`The dataset ${name} has a "maxAge", but its paths hold no dates. Set "maxAgeColumn" to a column of dates or timestamps.`);
}
async function* valuesIn(files, dataset, name, latest, run) {
	const expected = require_core.expectDataset(dataset, run.settings.policy);
	const options = {
		...require_core.readOptionsFor(run.settings, expected),
		headerOnly: void 0
	};
	const key = (text) => require_core.nameKey(text, expected.policy.ignoreCase);
	const type = dataset.columns.find((column) => column.name === name)?.type ?? "";
	for (const file of files.toSorted(require_core.byPath).reverse()) for (const { path, schema } of await run.reader.tables(file, options)) {
		if (!schema.columns.some((column) => key(column.name) === key(name))) continue;
		const rows = await run.reader.rows(file, schema, options);
		const column = rows?.columns.find((each) => key(each.name) === key(name));
		if (!rows || !column) throw require_core.about(path, new require_core.GateError(`Its values cannot be read, so "maxAge" could not be checked. Remove "maxAgeColumn" to go by its path.`));
		let [newest, soonest] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
		for await (const batch of rows.batches([{
			...column,
			type
		}])) {
			const { tags, numbers, length } = batch.column(0);
			for (let at = 0; at < length; at++) {
				if (tags[at] !== require_batch.Tag.MOMENT) continue;
				const time = numbers[at];
				if (time <= latest) newest = Math.max(newest, time);
				else soonest = Math.min(soonest, time);
			}
		}
		const start = Number.isFinite(newest) ? newest : soonest;
		if (Number.isFinite(start)) yield {
			start,
			end: start + (type.startsWith("Date") ? require_check.DAY_MS : 0),
			path
		};
	}
}
const spellAge = (ms) => ms < 72e5 ? require_core.count(Math.floor(ms / 6e4), "minute") : ms < 1728e5 ? require_core.count(Math.floor(ms / require_check.HOUR_MS), "hour") : require_core.count(Math.floor(ms / require_check.DAY_MS), "day");
async function checkFreshness({ contract: { datasets }, name: contractName }, { builder, coverage }, run, { shard, only, base }) {
	const event = run.context.env.GITHUB_EVENT_NAME ?? "";
	if (base ? event !== "push" : /^(pull_request|merge_group)/.test(event)) return;
	for (const [name, { files }] of coverage.found) {
		const dataset = datasets[name];
		const isAsked = shard?.owns(name) !== false && files.every(({ entry }) => only?.has(entry.location) ?? true);
		if (dataset?.maxAge === void 0 || files.length === 0 || !isAsked) continue;
		try {
			const stale = await findStale(name, dataset, files, run);
			if (stale) builder.findings.push({
				...stale,
				existing: base !== void 0
			});
		} catch (error) {
			builder.errors.push(require_core.fileError(contractName, error, name));
		}
	}
}
async function findStale(name, dataset, files, run) {
	const { maxAge = "", maxAgeColumn: column } = dataset;
	const now = Date.now();
	const [earliest, latest] = [now - (require_check.durationOf(maxAge) ?? 0), now + AHEAD_MS];
	const isInFiles = column !== void 0 && dataset.columns.some((each) => each.name === column);
	let newest;
	let hasFuture = false;
	for await (const period of isInFiles ? valuesIn(files, dataset, column, latest, run) : stepsIn(name, files)) if (period.start > latest) hasFuture = true;
	else if (period.end >= earliest) return void 0;
	else if (!newest || period.end > newest.end) newest = period;
	if (!newest && hasFuture) return void 0;
	const subject = newest?.label ? `Its newest file is for ${newest.label}, which ended` : "Its newest value is from";
	const age = newest ? `${subject} ${spellAge(now - newest.end)} ago` : "It has no value";
	const change = require_core.changeOf("STALE_DATASET", {
		column_name: isInFiles ? column : null,
		detail: `${age}; "maxAge" is ${maxAge}.`
	});
	return {
		dataset: name,
		path: newest?.path ?? files[0]?.path ?? "",
		change
	};
}
exports.checkFreshness = checkFreshness;

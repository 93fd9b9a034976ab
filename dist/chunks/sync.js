"use strict";
const require_http = require("./http.js");
const require_core = require("./core.js");
const require_digest = require("./digest.js");
const require_message = require("./message.js");
const require_alerts = require("./alerts.js");
const require_blocked = require("./blocked.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_git = require("./git.js");
// src/output/notify/tickets/health.ts
function isProposal({ baseline }, env) {
	const event = env.GITHUB_EVENT_NAME ?? "";
	return /^(pull_request|merge_group)/.test(event) || baseline.base !== void 0 && !/^(push|schedule)$/.test(event);
}
function fullyChecked({ report: { baseline, errors, datasets, intake }, held }) {
	if (baseline.kind === "base" || baseline.kind === "previous") return new Set();
	const failed = new Set(errors.map(({ dataset }) => dataset));
	if (failed.has(void 0) || intake && !held) return new Set();
	const seen = intake ? [...intake.files.filter(({ outcome }) => outcome === "Promoted"), ...intake.discarded ?? []].map(({ dataset }) => dataset) : datasets.filter(({ files }) => files > 0).map(({ name }) => name);
	return new Set(seen.filter((name) => name !== null && !failed.has(name)));
}
const asFound = ({ excused, ...row }) => excused?.by === "base" ? {
	...row,
	severity: excused.severity
} : row;
function healthOf(delivery) {
	const { report, settings, held } = delivery;
	const counts = (row) => require_blocked.reaches(row.severity, settings.ticketOn);
	const parts = require_blocked.partsOf(delivery);
	const rowsOf = require_core.groupBy(report.intake ? parts.rows.filter(counts) : report.rows, (row) => row.dataset);
	const blockedIn = require_core.groupBy(held ?? parts.blocked, (file) => file.dataset);
	const checked = fullyChecked(delivery);
	const moved = report.intake?.files.filter(({ outcome }) => outcome !== "Waiting").map(({ dataset }) => dataset) ?? [];
	const headerOnly = new Set(report.datasets.filter((one) => one.header_only).map(({ name }) => name));
	return [...new Set([
		...report.rows.map((row) => row.dataset),
		...moved,
		...checked
	])].flatMap((dataset) => {
		if (dataset === null) return [];
		const [own, blocked] = [rowsOf.get(dataset) ?? [], blockedIn.get(dataset) ?? []];
		const rows = own.map(asFound).filter((row) => require_blocked.reaches(row.severity, "any"));
		const health = {
			dataset,
			isHeaderOnly: headerOnly.has(dataset)
		};
		if (own.some(counts) || blocked.length > 0) return [{
			...health,
			drift: {
				rows,
				blocked
			}
		}];
		return checked.has(dataset) && !rows.some(counts) ? [health] : [];
	});
}
// src/output/notify/tickets/scope.ts
const repositoryIn = (remote) => require_core.withoutCredentials(remote).replace(/^([a-z+]+:\/\/[^/]*\/|[^/]+:)|(\.git)?\/*$/gi, "");
async function repositoryOf({ cwd, env }) {
	if (env.GITHUB_REPOSITORY && env.GITHUB_WORKSPACE) return {
		name: env.GITHUB_REPOSITORY,
		root: env.GITHUB_WORKSPACE
	};
	const ask = (...args) => require_git.Git.in(cwd, env).ask(args).catch(() => void 0);
	const [root, remote] = await Promise.all([ask("rev-parse", "--show-toplevel"), ask("config", "remote.origin.url")]);
	const name = env.GITHUB_REPOSITORY || remote && repositoryIn(remote);
	return name ? {
		name,
		root: root ?? cwd
	} : void 0;
}
async function scopeOf(delivery) {
	const { report, settings, cwd, env } = delivery;
	if (settings.ticketScope) return settings.ticketScope;
	const repository = await repositoryOf(delivery);
	const place = (path) => {
		if (/^[a-z\d]{2,}:\/\//i.test(path)) return require_core.withoutCredentials(path).replace(/\/+$/, "");
		const whole = (0, node_path.resolve)((0, node_fs.realpathSync)(cwd), path);
		return (repository ? (0, node_path.relative)((0, node_fs.realpathSync)(repository.root), whole) : whole).split(node_path.sep).join("/");
	};
	const { kind, contract, to } = report.baseline;
	const subject = kind === "previous" ? settings.previous : contract ?? to;
	const choice = settings.command === "check" ? settings.files : void 0;
	const part = report.intake ? [settings.from ?? "."] : choice ?? [];
	return [
		repository?.name.toLowerCase(),
		require_alerts.sideRef(env),
		place(subject ?? "."),
		part.map(place).sort()
	];
}
// src/output/notify/tickets/tracker.ts
const LABEL = "driftgate";
const markerOf = (key, revision) => `driftgate-ticket:${key}:${revision}`;
function readMarker(text) {
	const [marker, key] = [...text.matchAll(/driftgate-ticket:([\da-f]{32}):\w+/g)].at(-1) ?? [];
	return marker && key ? {
		key,
		marker
	} : void 0;
}
// src/output/notify/tickets/sync.ts
const SEARCH_LAG_MS = 5e3;
async function openTickets(tracker) {
	const marked = [...new Map((await tracker.listOpen()).map(({ id, text }) => [id, text]))].flatMap(([id, text]) => {
		const mark = readMarker(text);
		return mark ? [{
			id,
			...mark
		}] : [];
	});
	return require_core.groupBy(marked, ({ key }) => key);
}
const statusOf = (error) => error.status ?? 0;
function isInDoubt(error) {
	if (error instanceof require_http.NetworkError) return error.isPassing && error.code !== "ECONNREFUSED";
	return statusOf(error) >= 500 && statusOf(error) !== 503;
}
async function create(tracker, ticket, retries) {
	for (;;) try {
		return await tracker.create(ticket);
	} catch (error) {
		if (!isInDoubt(error) || !retries.remain) throw error;
		do {
			await retries.wait(SEARCH_LAG_MS);
			const [made] = (await openTickets(tracker)).get(ticket.key) ?? [];
			if (made) return made.id;
		} while (tracker.isListLate && retries.remain);
		if (!tracker.isListLate) continue;
		throw new require_core.StorageError(`${require_core.messageOf(error)} The ticket may have been made all the same, so a later run looks for it first.`);
	}
}
async function closeOrMarkTicket(tracker, id, settled) {
	const isClosed = await tracker.close(id);
	if (!isClosed) await tracker.update(id, settled);
	await tracker.comment?.(id, [...settled.intro, ...settled.link ? [`The run: ${settled.link}`] : []].join(" "));
	return isClosed ? `closed ${id}` : `commented on ${id}, which its workflow leaves for a person to close`;
}
function stepsFor(health, key, found, tracker, delivery) {
	const { dataset, drift } = health;
	const identity = {
		key,
		link: require_alerts.runUrl(delivery.env)
	};
	const marker = markerOf(key, "settled");
	const settleAll = (tickets, why) => tickets.filter((one) => one.marker !== marker).map((one) => () => closeOrMarkTicket(tracker, one.id, {
		...require_message.settledTicket(dataset, why),
		...identity,
		marker
	}));
	const why = delivery.report.intake ? "quarantine holds none of its files" : "this dataset was checked and found sound";
	if (!drift) return settleAll(found, `The drift is gone: ${why}.`);
	const text = require_message.ticketText(dataset, drift, delivery);
	const ticket = {
		...text,
		...identity,
		marker: markerOf(key, require_digest.digest(text).slice(0, 16))
	};
	const [first, ...others] = found;
	if (!first) return [async () => `opened ${await create(tracker, ticket, new require_http.Retries(delivery.env))}`];
	const update = () => tracker.update(first.id, ticket).then(() => `updated ${first.id}`);
	return [...first.marker === ticket.marker ? [] : [update], ...settleAll(others, `A duplicate of ${first.id}.`)];
}
async function takeSteps(steps, log) {
	const refusals = new Map();
	for (const { dataset, step } of steps) try {
		log("note", `${await step()}.`);
	} catch (error) {
		if (![
			400,
			403,
			404,
			409,
			412,
			422
		].includes(statusOf(error))) throw error;
		refusals.set(dataset, error);
	}
	if (refusals.size === 0) return;
	log("note", `not up to date: ${require_core.someOf([...refusals.keys()], 5)}.`);
	throw [...refusals.values()][0];
}
async function sync(delivery, tracker) {
	const { report, settings, env, log } = delivery;
	if (isProposal(report, env)) return log("note", "tickets are left alone, as this is a change that is not merged.");
	const datasets = healthOf(delivery);
	if (datasets.length === 0) return;
	const [scope, open] = await Promise.all([scopeOf(delivery), openTickets(tracker)]);
	const steps = datasets.map((health) => {
		const key = require_digest.digest(scope, health.dataset, health.isHeaderOnly);
		const found = (report.intake ? [key, require_digest.digest(scope, health.dataset, !health.isHeaderOnly)] : [key]).flatMap((each) => open.get(each) ?? []);
		const steps = stepsFor(health, key, found, tracker, delivery);
		return {
			isNew: found.length === 0,
			steps: steps.map((step) => ({
				dataset: health.dataset,
				step
			}))
		};
	}).sort((a, b) => Number(b.isNew) - Number(a.isNew)).flatMap((plan) => plan.steps);
	const rest = steps.length - settings.ticketLimit;
	if (rest > 0) log("warning", `${require_core.count(rest, "ticket")} left for later runs. Raise ticket-limit to do more at once.`);
	await takeSteps(steps.slice(0, settings.ticketLimit), log);
}
exports.LABEL = LABEL;
exports.readMarker = readMarker;
exports.sync = sync;

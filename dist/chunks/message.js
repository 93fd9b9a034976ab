"use strict";
const require_core = require("./core.js");
const require_alerts = require("./alerts.js");
const require_blocked = require("./blocked.js");
// src/output/notify/newest.ts
function dateIn(path) {
	const [, year, ...rest] = /(?<!\d)((?:19|20)\d\d)(?:(\d\d)(\d\d)|[-_./](?:month=)?(\d\d?)[-_./](?:day=)?(\d\d?)(?!\d))/.exec(path) ?? [];
	return year ? year + rest.map((part) => part?.padStart(2, "0") ?? "").join("") : "";
}
const newestFirst = (a, b) => require_core.naturalOrder(dateIn(b), dateIn(a)) || require_core.naturalOrder(b, a);
const newestOf = (files) => files.reduce((newest, file) => newestFirst(file, newest) < 0 ? file : newest, files[0] ?? "");
function byUrgency(rows) {
	const keyed = rows.map((row) => {
		const file = newestOf(row.files);
		return {
			row,
			file,
			date: dateIn(file),
			rank: require_core.SEVERITIES.indexOf(row.severity),
			dataset: row.dataset ?? ""
		};
	});
	keyed.sort((a, b) => a.rank - b.rank || require_core.naturalOrder(b.date, a.date) || require_core.naturalOrder(a.dataset, b.dataset) || require_core.naturalOrder(b.file, a.file));
	return keyed.map(({ row }) => row);
}
// src/output/notify/groups.ts
const LONGEST_LINE = 400;
const FINDINGS_OF_A_FILE = 5;
function line(text) {
	const visible = require_core.redact(text).replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (character) => character === "\n" ? "\\n" : require_core.unicodeEscape(character));
	return require_core.shorten(visible, LONGEST_LINE);
}
function group(heading, noun, entries) {
	const lines = entries.map((entry) => entry.filter(Boolean).map(line));
	return entries.length > 0 ? [{
		heading: line(heading),
		noun,
		entries: lines
	}] : [];
}
function contactsIn({ datasets }) {
	const texts = datasets.map(({ name, owner, runbook }) => {
		return [name, [owner && `owner: ${owner}`, runbook && `runbook: ${runbook}`].filter(Boolean).join(", ")];
	});
	const byName = new Map(texts);
	return (dataset) => byName.get(dataset) ?? "";
}
function byDataset(items, report, groupOf) {
	const contactsOf = contactsIn(report);
	return [...require_core.groupBy(items, ({ dataset }) => dataset)].flatMap(([name, own]) => {
		const contacts = contactsOf(name);
		return groupOf(name === null ? "In no dataset" : `Dataset ${name}${contacts && `, ${contacts}`}`, own);
	});
}
const headlineOf = (row) => `${row.severity}: ${require_core.title({
	...row,
	dataset: null
})}`;
function newestPlace(row) {
	const newest = newestOf(row.files);
	if (newest === row.files[0]) return require_core.placeOf(row);
	const others = row.files.length - 1;
	return `${newest}, after ${others > 1 ? `${require_core.count(others, "earlier file")} from ` : ""}${require_core.placeParts(row).first}`;
}
function findingGroups(rows, { report }) {
	const entryOf = (row) => [
		headlineOf(row),
		require_core.explain(row),
		newestPlace(row),
		...require_core.usesInWords(row, 3),
		require_core.fix(row, report)
	];
	return byDataset(byUrgency(rows), report, (heading, own) => group(heading, "finding", own.map(entryOf)));
}
function errorGroup(errors, { report }) {
	const contactsOf = contactsIn(report);
	return group("Could not check", "error", errors.map((error) => [
		require_core.placeOfError(error),
		error.reason,
		contactsOf(error.dataset)
	]));
}
function blockedGroups(files, { report }, { showSince = false } = {}) {
	return byDataset(files.toSorted((a, b) => Number(!!a.blocked_by) - Number(!!b.blocked_by) || newestFirst(a.file, b.file)), report, (heading, own) => {
		const fixes = new Set();
		return group(heading, "blocked file", own.map(({ file, since, reason, findings, superseded_by, ...held }) => {
			const rows = findings.filter(({ severity }) => require_blocked.reaches(severity, "any"));
			const shown = rows.slice(0, FINDINGS_OF_A_FILE);
			const newFixes = shown.filter(({ severity }) => severity !== "additive").map((row) => require_core.fix(row, report)).filter((text) => !fixes.has(text) && fixes.add(text));
			const details = shown.filter(({ detail }) => detail !== reason).flatMap((row) => {
				const where = `${row.files[0]?.slice(file.length) ?? ""}${row.line ? ` line ${row.line}` : ""}`.trim();
				const what = require_core.explain(row);
				return [`${headlineOf(row)}${where && ` (${where})`}. ${what}`, ...require_core.usesInWords(row, 3)];
			});
			return [
				`Blocked: ${file}${showSince && since ? `, since ${since.slice(0, 10)}` : ""}`,
				reason.startsWith("It fails the contract") && details.length > 0 ? "" : `${held.line ? `Line ${held.line}: ` : ""}${reason}`,
				...details,
				rows.length > shown.length ? `And ${require_core.count(rows.length - shown.length, "more finding")}.` : "",
				superseded_by ? `A later upload was promoted as ${superseded_by}, so this one can be discarded.` : "",
				...newFixes
			];
		}));
	});
}
// src/output/notify/compose.ts
const WAYS_OUT = "`driftgate quarantine` lists what is held, and takes --retry or --discard.";
function tally(report, blocked) {
	return `${[!(blocked.length > 0 && report.errors.length === 0 && require_blocked.findingsOf(report).length === 0) && require_core.verdict(report), blocked.length > 0 && require_core.count(blocked.length, "blocked file")].filter(Boolean).join(". ")}.`;
}
function sourceOf({ env }) {
	const parts = [env.GITHUB_REPOSITORY, env.GITHUB_HEAD_REF || require_alerts.sideRef(env)].filter(Boolean);
	return parts.length > 0 ? [`From ${parts.join(", ")}.`] : [];
}
function headline({ rows, errors, blocked }) {
	const names = (items) => [...new Set(items.flatMap(({ dataset }) => dataset ?? []))];
	const within = (items) => {
		const all = names(items);
		return all.length === 0 ? "" : ` in ${all.length > 3 ? `${require_core.grouped(all.length)} datasets` : require_core.someOf(all, 3)}`;
	};
	const breaking = rows.filter((row) => row.severity === "breaking");
	return [
		...errors.length > 0 ? ["could not check everything"] : [],
		...blocked.length > 0 ? [`blocked ${require_core.count(blocked.length, "file")}${within(blocked)}`] : [],
		...blocked.length === 0 && breaking.length > 0 ? [`breaking drift${within(breaking)}`] : []
	].join("; ") || (rows.length > 0 ? `drift that breaks nothing${within(rows)}` : "no drift");
}
function lead(rows) {
	const [first] = byUrgency(rows);
	const file = newestOf(first?.files ?? []);
	const hasOlder = rows.some((row) => row.dataset === first?.dataset && row.files.some((other) => other !== file));
	return first && !first.in_contract && hasOlder ? [`The newest file affected is ${file}.`] : [];
}
function backlog({ held = [] }, blocked) {
	const told = new Set(blocked.map(({ file }) => file));
	const dates = held.flatMap(({ file, since }) => told.has(file) ? [] : since ?? []).sort();
	if (dates.length === 0) return blocked.length > 0 ? [WAYS_OUT] : [];
	return [`Still held from before: ${require_core.count(dates.length, "file")}, since ${dates[0]?.slice(0, 10)}. ${WAYS_OUT}`];
}
function alertOf(delivery) {
	const { report, env } = delivery;
	const parts = require_blocked.partsOf(delivery);
	const { rows, errors, blocked } = parts;
	const summary = `${tally({
		...report,
		errors
	}, blocked)} ${require_core.scope(report)}`.trimEnd();
	return {
		title: line(`driftgate: ${headline(parts)}`),
		intro: [
			...report.intake ? [] : lead(rows),
			summary,
			...backlog(delivery, blocked),
			...sourceOf(delivery)
		].map(line),
		groups: [
			...blockedGroups(blocked, delivery),
			...errorGroup(errors, delivery),
			...findingGroups(rows, delivery)
		],
		link: require_alerts.runUrl(env)
	};
}
const ticketNames = (dataset) => ({
	title: line(`Data drift in ${dataset}`),
	dataset: line(dataset)
});
function ticketText(dataset, { rows, blocked }, delivery) {
	const { contract } = delivery.report.baseline;
	const summary = tally({
		...delivery.report,
		rows,
		errors: []
	}, blocked);
	return {
		...ticketNames(dataset),
		intro: [
			contract ? `${summary} The contract is ${contract}.` : summary,
			...blocked.length > 0 ? [`This stays open while a file is held. ${WAYS_OUT}`] : [],
			...sourceOf(delivery)
		].map(line),
		groups: [...blockedGroups(blocked, delivery, { showSince: true }), ...findingGroups(rows, delivery)]
	};
}
const settledTicket = (dataset, why) => ({
	...ticketNames(dataset),
	intro: [why],
	groups: []
});
// src/output/notify/message.ts
const MOST_ENTRIES = 200;
function withEntries(message, total) {
	const shown = message.groups.map(() => 0);
	for (let left = total, round = 0; left > 0; round++) for (const [index, { entries }] of message.groups.entries()) if (left > 0 && round < entries.length) [shown[index], left] = [round + 1, left - 1];
	const hidden = new Map();
	const groups = message.groups.flatMap((group, index) => {
		const entries = group.entries.slice(0, shown[index]);
		const rest = group.entries.length - entries.length;
		if (rest > 0) hidden.set(group.noun, (hidden.get(group.noun) ?? 0) + rest);
		return entries.length > 0 ? [{
			...group,
			entries
		}] : [];
	});
	if (hidden.size === 0) return message;
	const counts = [...hidden].map(([noun, n]) => require_core.count(n, noun)).join(", ");
	return {
		...message,
		groups,
		leftOut: `Left out: ${counts}. The run's report has them all.`
	};
}
function fit(message, render, fits = () => true) {
	const total = message.groups.reduce((sum, group) => sum + group.entries.length, 0);
	let [low, high] = [0, Math.min(total, MOST_ENTRIES)];
	for (let size = high; low < high; size = Math.ceil((low + high) / 2)) if (fits(render(withEntries(message, size)))) low = size;
	else high = size - 1;
	return render(withEntries(message, low));
}
const jsonBytes = (payload) => Buffer.byteLength(JSON.stringify(payload));
const entryText = (entry) => entry.join("\n  ");
function bodyText({ intro, groups, leftOut }) {
	return [
		intro,
		...groups.map(({ heading, entries }) => [heading, ...entries.map((entry) => `- ${entryText(entry)}`)]),
		leftOut ? [leftOut] : []
	].filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n");
}
const plainText = (message) => bodyText(message) + (message.link ? `\n\nThe run: ${message.link}` : "");
const escapeHtml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
exports.alertOf = alertOf;
exports.bodyText = bodyText;
exports.entryText = entryText;
exports.escapeHtml = escapeHtml;
exports.fit = fit;
exports.jsonBytes = jsonBytes;
exports.plainText = plainText;
exports.settledTicket = settledTicket;
exports.ticketText = ticketText;

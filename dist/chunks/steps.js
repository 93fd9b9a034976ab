"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
// src/model/steps.ts
const MOST_GAPS = 40;
const YEAR = "(?<!\\d)(?<year>(?:19|20)\\d\\d)";
const MONTH = "(?<month>0?[1-9]|1[0-2])(?!\\d)";
const DAY = "(?<day>0?[1-9]|[12]\\d|3[01])(?!\\d)";
const MONTH_NAMES = [
	"jan",
	"feb",
	"mar",
	"apr",
	"may",
	"jun",
	"jul",
	"aug",
	"sep",
	"oct",
	"nov",
	"dec"
];
const NAMED_MONTH = `(?<![a-z])(?<name>${MONTH_NAMES.join("|")})[a-z]{0,6}(?![a-z])`;
const THEN = "[-_. /](?:[a-z_]+=)?";
const RANDOM_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{20,}/gi;
function dated(...spellings) {
	const patterns = spellings.map((spelling) => new RegExp(spelling, "gi"));
	return (path) => {
		const found = patterns.flatMap((pattern) => [...path.matchAll(pattern)]).sort((a, b) => b.index - a.index)[0]?.groups;
		const month = found?.name ? String(MONTH_NAMES.indexOf(found.name.toLowerCase()) + 1) : found?.month;
		const parts = [
			found?.year,
			found?.part?.toUpperCase(),
			month,
			found?.day
		];
		return found && parts.flatMap((part) => part?.padStart(2, "0") ?? []).join("-");
	};
}
const byDay = dated(YEAR + THEN + MONTH + THEN + DAY, `${YEAR}(?<month>0[1-9]|1[0-2])(?<day>0[1-9]|[12]\\d|3[01])(?:\\d\\d){0,3}(?!\\d)`);
const dayFirst = dated(`(?<!\\d)${DAY}[-_.]${MONTH}[-_.]${YEAR}(?!\\d)`);
const monthFirst = dated(`(?<!\\d)${MONTH}[-_.]${DAY}[-_.]${YEAR}(?!\\d)`);
const byMonth = dated(`${YEAR}[-_./](?:[a-z_]+=(?=\\d)|(?=\\d\\d))${MONTH}`, `${YEAR}(?<month>0[1-9]|1[0-2])(?!\\d)`, `${YEAR}(?:${THEN})?${NAMED_MONTH}`, `${NAMED_MONTH}[-_ ]?${YEAR}(?!\\d)`, `${YEAR}[-_ ]?(?<part>q[1-4]|w\\d\\d?)(?!\\d)`);
const byYear = dated(`${YEAR}(?!\\d)`);
const byPartition = (path) => path.match(/(?<![^/])[^/=]+=\d[^/]*(?=\/)/g)?.join("/");
function byYearLast(paths) {
	const [days = 0, months = 0] = [dayFirst, monthFirst].map((labeller) => paths.filter(labeller).length);
	return days === months ? [] : [days > months ? dayFirst : monthFirst];
}
function* labellersFor(paths) {
	yield byDay;
	yield* byYearLast(paths);
	if (paths.some((path) => /=\d{4}\/(?!m)\w+=\d/i.test(path))) yield byPartition;
	yield* [
		byMonth,
		byPartition,
		byYear
	];
}
const dateOfFolders = (folders) => byDay(folders) ?? byMonth(folders) ?? /(?<![^/])(?:\w+=)?((?:19|20)\d\d)\//.exec(folders)?.[1];
function datedParts(lists) {
	const dates = new Map();
	const dateOf = (path) => require_core.obtain(dates, require_core.folderPrefix(path), () => dateOfFolders(require_core.folderPrefix(path)));
	if (new Set(lists.flat().map(dateOf)).size < 2) return lists;
	const isContradicted = (path, date = dateOf(path)) => date && !(byDay(path) ?? byMonth(path))?.startsWith(date);
	return lists.map((paths) => paths.map((path) => isContradicted(path) ? require_core.folderPrefix(path) : path));
}
const CALENDARS = [
	{
		label: /^\d{4}-\d\d-\d\d$/,
		toNumber: (label) => Date.parse(label) / require_check.DAY_MS,
		toLabel: (n) => new Date(n * require_check.DAY_MS).toISOString().slice(0, 10)
	},
	{
		label: /^\d{4}-\d\d$/,
		toNumber: (label) => Number(label.slice(0, 4)) * 12 + Number(label.slice(5)) - 1,
		toLabel: (n) => `${Math.floor(n / 12)}-${String(n % 12 + 1).padStart(2, "0")}`
	},
	{
		label: /^\d{4}$/,
		toNumber: Number,
		toLabel: String
	}
];
function withGaps(labels, isWhole) {
	const calendar = CALENDARS.find(({ label }) => labels.every((each) => label.test(each)));
	const times = calendar ? labels.map(calendar.toNumber) : [];
	const waits = times.slice(1).map((time, at) => time - (times[at] ?? 0));
	const usual = isWhole ? waits.toSorted((a, b) => a - b)[waits.length - 1 >> 1] ?? 1 : 1;
	const longest = [...waits.keys()].filter((at) => (waits[at] ?? 0) > usual * 1.5).sort((a, b) => (waits[b] ?? 0) - (waits[a] ?? 0));
	const gaps = new Set(longest.slice(0, MOST_GAPS));
	return labels.flatMap((label, at) => {
		if (!calendar || !gaps.has(at)) return [{ label }];
		const ends = new Set([(times[at] ?? 0) + 1, (times[at + 1] ?? 0) - 1].map(calendar.toLabel));
		return [{ label }, {
			label: [...ends].join(" to "),
			gap: Math.round((waits[at] ?? 0) / usual) - 1
		}];
	});
}
function datesOf(files) {
	const paths = datedParts([files.map((file) => file.replace(RANDOM_ID, ""))]).flat();
	for (const labelOf of [
		byDay,
		...byYearLast(paths),
		byMonth,
		byYear
	]) {
		const labels = paths.map(labelOf);
		if (labels.filter(Boolean).length * 2 > paths.length) return labels;
	}
	return [];
}
function stepsOf(lists, isWhole) {
	const paths = datedParts(lists.map((files) => files.map((file) => file.replace(RANDOM_ID, ""))));
	for (const labelOf of labellersFor(paths.flat())) {
		const labels = paths.map((own) => own.map(labelOf));
		const placed = labels.flat().filter((label) => label !== void 0);
		const distinct = [...new Set(placed)].sort(require_core.naturalOrder);
		if (distinct.length < 2 || placed.length * 2 <= labels.flat().length) continue;
		const steps = withGaps(distinct, isWhole);
		const positionOf = new Map(steps.map(({ label }, at) => [label, at]));
		return {
			steps,
			positions: labels.map((own) => own.map((label) => positionOf.get(label) ?? -1))
		};
	}
}
exports.datesOf = datesOf;
exports.stepsOf = stepsOf;

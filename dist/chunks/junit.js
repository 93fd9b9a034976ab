"use strict";
const require_core = require("./core.js");
// src/output/render/junit.ts
const GENERAL_SUITE = "driftgate";
function renderJunit(report, { failOn = "breaking" } = {}) {
	const suites = new Map(report.datasets.map(({ name }) => [name, []]));
	const add = (suite, test) => require_core.obtain(suites, suite ?? GENERAL_SUITE, () => []).push(test);
	for (const error of report.errors) add(error.dataset, ofError(error));
	for (const row of report.rows) add(row.dataset, ofRow(row, report, failOn));
	for (const { name, files } of report.datasets) if (suites.get(name)?.length === 0) add(name, {
		name: "No drift",
		details: [`Checked ${require_core.count(files, "file")}.`]
	});
	if (suites.size === 0) add(GENERAL_SUITE, {
		name: "No drift",
		details: ["There was no data file to check."]
	});
	return [
		"<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
		`<testsuites name="driftgate" ${totals([...suites.values()].flat())}>`,
		...Array.from(suites, ([name, cases]) => suiteXml(name, cases)),
		"</testsuites>\n"
	].join("\n");
}
function ofRow(row, report, failOn) {
	const excuse = require_core.excuseOf(row);
	return {
		name: require_core.title(row),
		outcome: excuse ? "skipped" : require_core.fails(row, failOn) ? "failure" : void 0,
		message: excuse ?? require_core.explain(row),
		details: [
			require_core.explain(row),
			require_core.placeOf(row),
			excuse ?? require_core.fix(row, report)
		]
	};
}
function ofError(error) {
	return {
		name: `Could not check ${require_core.placeOfError(error)}`.trimEnd(),
		outcome: "error",
		message: error.reason,
		details: [error.reason]
	};
}
const having = (cases, outcome) => cases.filter((one) => one.outcome === outcome).length;
const totals = (cases) => `tests="${cases.length}" failures="${having(cases, "failure")}" errors="${having(cases, "error")}"`;
function suiteXml(suite, cases) {
	const seen = new Map();
	const tests = cases.map((test) => {
		const nth = (seen.get(test.name) ?? 0) + 1;
		seen.set(test.name, nth);
		const name = nth > 1 ? `${test.name} (${nth})` : test.name;
		return `    <testcase classname="${xml(suite)}" name="${xml(name)}" time="0">${resultXml(test)}</testcase>`;
	});
	return [
		`  <testsuite name="${xml(suite)}" ${totals(cases)} skipped="${having(cases, "skipped")}" time="0">`,
		...tests,
		"  </testsuite>"
	].join("\n");
}
function resultXml({ outcome, message = "", details }) {
	const text = xml(details.join("\n"));
	return outcome ? `<${outcome} message="${xml(message)}">${text}</${outcome}>` : `<system-out>${text}</system-out>`;
}
function xml(text) {
	return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "�").replace(/[&<>"#\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
exports.renderJunit = renderJunit;

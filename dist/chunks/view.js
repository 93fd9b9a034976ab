"use strict";
const require_core = require("./core.js");
// src/output/render/view.ts
function datasetResults(report, { failOn = "breaking" }) {
	const failing = new Set(report.rows.filter((row) => require_core.fails(row, failOn)).map(({ dataset }) => dataset));
	const unread = new Set(report.errors.map(({ dataset }) => dataset));
	const resultOf = ({ name, promotion }) => {
		if (report.intake) return promotion;
		return failing.has(name) ? "fails" : unread.has(name) ? "not checked" : "passes";
	};
	const need = ({ result, promotion, variants }) => (result === "fails" || promotion === "Blocked" ? 2 : 0) + (variants > 1 ? 1 : 0);
	return report.datasets.map((dataset) => ({
		...dataset,
		result: resultOf(dataset)
	})).sort((a, b) => need(b) - need(a));
}
exports.datasetResults = datasetResults;

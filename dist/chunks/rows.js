"use strict";
const require_core = require("./core.js");
const require_language = require("./language.js");
// src/impact/rows.ts
function listOf(places, shown = (file) => file) {
	const lines = new Map();
	for (const { file, line, certainty } of places) {
		const key = require_language.lineOf({
			file,
			line
		});
		if (lines.get(key)?.certainty !== "proven") lines.set(key, {
			file: shown(file),
			line,
			certainty
		});
	}
	const doubt = ({ certainty }) => Number(certainty === "possible");
	return [...lines.values()].sort((a, b) => doubt(a) - doubt(b) || require_core.naturalOrder(a.file, b.file) || a.line - b.line);
}
exports.listOf = listOf;

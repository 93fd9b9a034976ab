"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
// src/output/render/quarantine.ts
var quarantine_exports = require_rolldown_runtime.__exportAll({ renderQuarantine: () => renderQuarantine });
function whyHeld({ reason, line, superseded_by }) {
	const later = superseded_by && `A later upload was promoted as ${superseded_by}.`;
	return [
		line && `Line ${line}:`,
		reason,
		later
	].filter(Boolean).join(" ");
}
function renderQuarantine(report, paint, view = {}, most = Number.POSITIVE_INFINITY) {
	const { intake, quarantine: { files } = { files: [] } } = report;
	const retried = new Set(intake?.files.map(({ file }) => file));
	const discarded = (intake?.discarded ?? []).map(({ file, destination }) => `${paint("yellow", "Discarded")}  ${require_core.visible(`${file} → ${destination}`)}`);
	const held = files.filter(({ file }) => !retried.has(file)).slice(0, most).flatMap((each) => {
		const facts = [each.dataset, each.since && `since ${each.since}`].filter(Boolean).join(", ");
		return [`${paint("yellow", "Held")}  ${require_core.visible(`${each.file}  ${facts}`.trimEnd())}`, `  ${require_core.visible(whyHeld(each))}`];
	});
	return `${[
		retried.size > 0 ? [require_core.renderTerminal(report, paint, view, most).trimEnd()] : [],
		[...discarded, ...intake?.dry_run && retried.size === 0 ? ["This was a dry run: nothing was moved."] : []],
		held,
		retried.size > 0 && report.rows.length + report.errors.length === 0 && held.length === 0 ? [] : [`${require_core.heldInWords(files.length)}.`]
	].flatMap((lines) => lines.length > 0 ? [lines.join("\n")] : []).join("\n\n")}\n`;
}
Object.defineProperty(exports, "quarantine_exports", {
	enumerable: true,
	get: function() {
		return quarantine_exports;
	}
});
exports.whyHeld = whyHeld;

"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_check = require("./check.js");
const require_core = require("./core.js");
const require_event = require("./event.js");
// src/output/deliver/contract-editor.ts
var contract_editor_exports = require_rolldown_runtime.__exportAll({ contractEditor: () => contractEditor });
function urlOf(path, exists, { ref, repo }, { env }) {
	if (!path || !ref || !repo?.full_name) return void 0;
	const start = `${require_core.githubServer(env)}/${require_core.inUrl(repo.full_name)}`;
	return exists ? `${start}/edit/${require_core.inUrl(ref)}/${require_core.inUrl(path)}` : `${start}/new/${require_core.inUrl(ref)}?filename=${require_core.inUrl(path)}`;
}
const proposesEdits = ({ baseline, rows, errors }) => baseline.base !== void 0 && (rows.some(({ waiver }) => waiver) || errors.some(require_core.isStalePattern));
function editorOf(path, contract, head, context) {
	return {
		has: !contract ? "nothing" : contract.waivers?.length ? "waivers" : "datasets",
		url: urlOf(path, contract !== void 0, head, context)
	};
}
async function contractEditor(report, options, context) {
	if (!proposesEdits(report)) return void 0;
	try {
		const place = require_check.contractPlace(options, context);
		const file = await require_check.readContract(place);
		const head = require_event.isPullRequestEvent(context.env) && require_event.readPayload(context.env).pull_request?.head || {};
		return editorOf(require_core.repositoryPaths(context)(place.shown), file?.contract, head, context);
	} catch {
		return;
	}
}
exports.contractEditor = contractEditor;
Object.defineProperty(exports, "contract_editor_exports", {
	enumerable: true,
	get: function() {
		return contract_editor_exports;
	}
});
exports.editorOf = editorOf;
exports.proposesEdits = proposesEdits;

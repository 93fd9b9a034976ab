"use strict";
const require_core = require("./core.js");
const require_conflicts = require("./conflicts.js");
// src/formats/text/documents/conflicts.ts
const OPENING = /^<{7} /m;
const NOT_OURS = /^<{7} .*|^[|=]{7}[\s\S]*?^>{7}.*/gm;
async function refuseConflict(text, admit) {
	const at = text.search(OPENING);
	if (at < 0) return;
	await admit(text.replace(NOT_OURS, "")).catch((error) => {
		if (error instanceof require_core.NotDataError) throw error;
	});
	throw require_conflicts.conflictError(text.slice(0, at).split(/\r\n?|\n/).length);
}
exports.refuseConflict = refuseConflict;

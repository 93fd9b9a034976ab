"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_build = require("./build.js");
const require_core = require("./core.js");
// src/contract/odcs/pattern.ts
var pattern_exports = require_rolldown_runtime.__exportAll({ asRe2: () => asRe2 });
function asRe2(pattern, place) {
	const respelled = pattern.replace(/\\(?:u([\da-f]{4})|u\{([\da-f]+)\}|.)/gis, (sequence, four, braced) => (four ?? braced) && sequence[1] === "u" ? `\\x{${four ?? braced}}` : sequence);
	try {
		require_build.RE2JS.compile(respelled);
		return respelled;
	} catch (error) {
		const cause = require_core.shorten(require_core.messageOf(error).replace(/^error parsing regexp: /, ""), 120);
		throw new require_core.GateError(`The pattern of ${place} cannot run on RE2 (${cause}), which has no lookaround and no backreference. Rewrite it, or remove it.`);
	}
}
exports.asRe2 = asRe2;
Object.defineProperty(exports, "pattern_exports", {
	enumerable: true,
	get: function() {
		return pattern_exports;
	}
});

"use strict";
const require_core = require("./core.js");
// src/gate/plan/file-states.ts
function statesAgainst(base) {
	const kinds = new Map(base.changes.map(({ location, kind }) => [location, kind]));
	return ({ entry: { location }, tableFolder }) => {
		if (require_core.isUri(location)) return "unknown";
		if (base.isUnchanged(location)) return "unchanged";
		if (tableFolder) return base.changes.some((change) => change.location.startsWith(`${location}/`)) ? "modified" : "unknown";
		const kind = kinds.get(location);
		return kind === void 0 ? "unknown" : kind === "modified" ? kind : "added";
	};
}
exports.statesAgainst = statesAgainst;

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
function leftOutOfCheckout(base, texts, folder) {
	if (base.absent.length === 0) return [];
	const patterns = require_core.parsePatterns(texts, folder);
	const isData = (location) => require_core.formatByName(location) !== void 0 && !require_core.pathFrom(folder, location).split("/").some((name) => name !== ".." && require_core.isNeverData(name));
	const reason = "The change touches it, but the sparse checkout leaves it out. Check out its folder too, or exclude it from `files`.";
	return base.absent.filter((location) => isData(location) && require_core.covers(patterns, location)).map((location) => ({
		file: require_core.pathFrom(folder, location),
		reason
	}));
}
exports.leftOutOfCheckout = leftOutOfCheckout;
exports.statesAgainst = statesAgainst;

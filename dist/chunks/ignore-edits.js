"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_base = require("./base.js");
// src/contract/check/ignore-edits.ts
const looksLikeData = (location) => (require_core.formatByName(location) ?? require_core.documentFormat(location)) !== void 0;
async function reviewIgnore(old, now, { finder, name }, base) {
	const { folder } = finder;
	const onBase = base ? finder.over(base.store) : finder;
	const datasets = Object.values(old?.datasets ?? {}).map(({ files }) => require_core.parsePatterns(files, folder));
	const hiddenBefore = [...require_core.parsePatterns(require_core.asExclusions(old?.ignore), folder), ...datasets.flat()].filter(({ excludes, table }) => excludes && !table);
	const changed = new Set(base ? require_base.locationsIn(base) : []);
	async function levelOf(text) {
		const { glob, literal } = require_core.parsePattern(text, folder);
		const isHidden = (location) => require_core.isExcludedBy(glob, location) && !hiddenBefore.some((each) => require_core.isExcludedBy(each.glob, location));
		const isData = ({ entry, tableFolder }) => tableFolder !== void 0 || looksLikeData(entry.location);
		const had = (await onBase.find([text])).files.filter(isData).map(({ entry }) => entry.location).filter(isHidden);
		const touched = [...changed].filter((location) => looksLikeData(location) && isHidden(location));
		const shown = (locations) => require_core.someOf(locations.map((each) => require_core.pathFrom(folder, each)).sort(require_core.naturalOrder), 3);
		const declared = [...new Set([...had, ...touched])].filter((location) => datasets.some((patterns) => require_core.covers(patterns, location)));
		if (declared.length > 0) return ["breaking", `It takes ${shown(declared)} out of the contract's datasets.`];
		const wasThere = new Set(had);
		const edited = [];
		for (const location of touched) {
			const { isSeries, pattern } = require_check.seriesOf(require_core.pathFrom(folder, location));
			if ((wasThere.has(location) || await base?.store.stat(location) || isSeries && (await onBase.find([pattern])).files.length > 0) && edited.push(location) > 3) break;
		}
		if (edited.length > 0) return ["breaking", `It hides this change's edit of ${shown(edited.slice(0, 3))}.`];
		if (had.length > 0) return ["warning", `Changes to ${shown(had)} will no longer be checked.`];
		return touched.length === 0 && (require_core.isUri(literal) || require_check.seriesOf(text).isSeries) ? ["breaking", "It matches no file yet, and would hide later ones."] : ["notice", "The base has no data there."];
	}
	const findings = [];
	for (const text of new Set(now.ignore?.filter((each) => !old?.ignore?.includes(each)))) {
		const [severity, why] = await levelOf(text);
		const detail = `"ignore" has a new pattern. ${why}`;
		const change = require_core.changeOf("CONTRACT_WEAKENED", {
			severity,
			setting: "ignore",
			detail,
			in_contract: true
		});
		findings.push({
			dataset: text,
			path: name,
			change
		});
	}
	return findings;
}
exports.reviewIgnore = reviewIgnore;

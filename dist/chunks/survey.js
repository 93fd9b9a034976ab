"use strict";
const require_core = require("./core.js");
const require_downstream = require("./downstream.js");
const require_rows = require("./rows.js");
const require_search = require("./search.js");
// src/impact/survey.ts
async function survey(code, targets, { column, shown, url }) {
	const { reads, uses, models, searched, gaps } = await require_search.search(code, targets);
	return {
		searched,
		gaps,
		tables: targets.map((target) => {
			const readers = reads.get(target.name) ?? [];
			const byColumn = require_core.groupBy(uses.get(target.name)?.filter((use) => !use.indirect) ?? [], (use) => use.column);
			const ofAll = readers.filter((read) => read.byPosition);
			const columns = target.columns.filter((name) => column === void 0 || name === column).map((name) => {
				const own = [...byColumn.get(name) ?? [], ...ofAll];
				return {
					name,
					used_by: require_rows.listOf(own, shown),
					downstream: require_downstream.downstreamOf(own, models, shown)
				};
			});
			const unfollowed = readers.filter((read) => !read.followed);
			const isKnown = unfollowed.length + gaps.length === 0;
			return {
				file: target.name,
				read_by: require_rows.listOf(readers, shown),
				unfollowed: require_rows.listOf(unfollowed, shown),
				columns,
				unused: columns.filter(({ used_by }) => isKnown && used_by.length === 0).map(({ name }) => name)
			};
		}).filter(({ columns }) => columns.length > 0),
		...url && { url }
	};
}
exports.survey = survey;

"use strict";
const require_check = require("./check.js");
// src/contract/accept/branch-base.ts
const DEFAULT_BRANCHES = [
	"origin/HEAD",
	"origin/main",
	"origin/master",
	"main",
	"master"
];
async function branchBase(options, context) {
	const given = await require_check.resolveBase(options, context);
	if (given || options.base !== void 0) return given;
	const checkout = await (await Promise.resolve().then(() => require("./base.js")).then((n) => n.base_from_git_exports)).checkoutOf(context).catch(() => void 0);
	if (!checkout) return void 0;
	for (const branch of DEFAULT_BRANCHES) {
		const fork = await checkout.git.ask([
			"merge-base",
			branch,
			"HEAD"
		]);
		if (fork) return require_check.resolveBase({
			...options,
			base: fork
		}, context);
	}
	return require_check.resolveBase({
		...options,
		base: "HEAD"
	}, context);
}
exports.branchBase = branchBase;

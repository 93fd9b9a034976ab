"use strict";
const require_update = require("./update.js");
const require_branch_base = require("./branch-base.js");
const require_check = require("./check.js");
const require_core = require("./core.js");
// src/commands/accept.ts
const counts = ({ severity }) => severity === "breaking" || severity === "warning";
const demandOf = (row) => JSON.stringify([
	row.dataset,
	row.drift_status,
	row.column_name,
	row.rule,
	row.constraint
]);
async function accept(options, context) {
	const reason = options.reason?.trim();
	if (!reason) throw new require_core.UsageError("accept needs a reason, for the reviewer: `driftgate accept --reason \"nothing reads fax\"`.");
	const place = require_check.contractPlace(options, context);
	const found = await require_check.readContract(place);
	if (!found && options.contract !== void 0) throw require_check.missingContract(place);
	const above = found ? void 0 : require_check.contractAbove(place);
	if (above) throw new require_core.UsageError(`The contract is in ${above}. Run it there, or add \`-C ${above}\`.`);
	const file = found ?? require_check.emptyContract(place);
	const base = await require_branch_base.branchBase(options, context);
	if (!base && Object.keys(file.contract.datasets).length === 0) throw new require_core.UsageError("There is no contract and no base commit, so there is no finding to accept. Run it in a git repository.");
	return require_core.withRun(options, context, async (run) => {
		const amendment = new require_update.Amendment(file, new require_update.Selection(file, options.files, context.cwd, options.column), base, run);
		const { draft } = amendment;
		const check = () => amendment.check("pull request");
		const reportOn = async () => require_check.conclude((await check()).builder, run);
		let checked = await check();
		const shown = new Set(checked.builder.report().rows.map(demandOf));
		const wasShown = (row) => row.violations === void 0 || shown.has(demandOf(row));
		if (await amendment.followFiles(checked, true)) checked = await check();
		const edits = draft.updates.length;
		amendment.evolve(checked, "lasting");
		let report = await (draft.updates.length > edits ? reportOn() : require_check.conclude(checked.builder, run));
		if (amendment.ignoreUnreadable(report)) report = await reportOn();
		if (amendment.waive(report, reason, (row) => counts(row) && wasShown(row))) report = await reportOn();
		if (draft.updates.length > 0) require_core.writeAtomically(file.location, (await draft.asFile()).text);
		else if (report.size === 0) require_update.noteBase(amendment, context);
		else throw new require_core.UsageError("No finding is in the files or the column that were named. Run `driftgate check` to see them.");
		return {
			...report,
			updates: draft.updates
		};
	}, { writesWaivers: true });
}
exports.accept = accept;

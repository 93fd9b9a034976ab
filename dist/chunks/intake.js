"use strict";
const require_intake_run = require("./intake-run.js");
const require_core = require("./core.js");
const require_alerts = require("./alerts.js");
// src/commands/intake.ts
async function intake(options, context) {
	try {
		const { places, named } = await require_intake_run.openPlaces(options, context);
		const run = await require_intake_run.IntakeRun.open(places, options, context);
		return await run.report(async () => {
			if (!options.dryRun) await run.mover.resume();
			await run.checkAndMove(await run.mover.gather(await look(run, named), named.length > 0), () => findHolds(run));
		});
	} catch (error) {
		for (const fault of require_intake_run.newErrors([require_core.fileError(null, error)], context)) await require_intake_run.afterReport(options, context, async () => void await require_alerts.deliver(require_core.bareReport({ errors: [fault] }), options, context));
		throw error;
	}
}
async function look({ places, options, updater }, named) {
	const { from } = places;
	const nested = require_intake_run.nestedIn(places, from);
	const wanted = named.filter((path) => !require_intake_run.isPassedOver(path, nested));
	const landing = await (named.length > 0 ? require_intake_run.lookAt(from, wanted) : require_intake_run.listPlace(from, places, async (folder) => options.dryRun ? void 0 : from.tidy(folder))).catch((error) => Promise.reject(require_core.about(from.label, error)));
	return {
		...landing,
		paths: landing.paths.filter((path) => from.locate(path) !== updater.file.location)
	};
}
async function findHolds({ places, mover }) {
	const coming = mover.pending.filter(({ record }) => record.outcome === "Blocked" && !record.held).map(({ record }) => ({
		name: record.stored_as,
		record
	}));
	return require_intake_run.holdsOf(places, [...await require_intake_run.listHeld(places), ...coming]);
}
exports.intake = intake;

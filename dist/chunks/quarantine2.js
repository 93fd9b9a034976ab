"use strict";
const require_intake_run = require("./intake-run.js");
let node_path = require("node:path");
const require_core = require("./core.js");
// src/intake/release.ts
function chooseHeld(places, all, names, cwd) {
	const quarantine = places["quarantine-to"];
	const chosen = names.flatMap((given) => {
		const location = require_intake_run.locationOf(given, cwd);
		const path = quarantine.pathOf(location) ?? places.from?.pathOf(location) ?? given.replace(/\/+$/, "");
		const found = all.filter(({ name, record }) => require_intake_run.isUnder(name, [path]) || record?.dataset === given);
		if (found.length > 0) return found;
		const meant = require_core.nearMiss(path, all.map(({ name }) => name));
		const advice = meant ? `Did you mean ${quarantine.show(meant)}?` : "Run `driftgate quarantine` to see what is held.";
		throw new require_core.UsageError(`${require_core.pathFrom(cwd, location)} is not in quarantine. ${advice}`);
	});
	const wanted = new Set(chosen);
	return all.filter((held) => wanted.has(held));
}
function whyNotRetried({ record, supersededBy }, onCollision) {
	if (!record) return "Intake has no record of it. Name it to retry it.";
	if (supersededBy) return `A later upload was promoted as ${supersededBy}. Discard this one, or name it to retry it.`;
	if (!record.findings.some(({ drift_status: id, severity }) => severity === "breaking" && (id === "RESENT_FILE" ? onCollision === "keep" : id === "DUPLICATE_FILE")) || onCollision === "block") return void 0;
	return `${record.reason} To promote it could load its rows twice. Discard it, or name it to retry it.`;
}
async function asArrivals(places, mover, held, settleMs) {
	const quarantine = places["quarantine-to"];
	const found = [];
	await require_core.mapPooled(held, quarantine.store.concurrency, async ({ name, record, since, isForeign }) => {
		const hold = {
			as: name,
			since: since ?? new Date().toISOString(),
			after: record?.id ?? null
		};
		const file = {
			path: record?.path ?? name,
			held: hold
		};
		try {
			if (isForeign) throw new require_core.UsageError(`It landed as ${record?.file}, in another landing place. Give that one as from.`);
			await quarantine.tidy(node_path.posix.dirname(name));
			const inQuarantine = await require_intake_run.arrivalAt(quarantine, name, {
				paths: [],
				tables: []
			});
			if (!inQuarantine) return;
			const { entry } = inQuarantine;
			found.push({
				inQuarantine,
				arrival: {
					...file,
					entry
				},
				isEdited: entry.size !== record?.size
			});
		} catch (error) {
			mover.fail(file, error);
		}
	});
	const edited = found.filter(({ isEdited }) => isEdited).map(({ inQuarantine }) => inQuarantine);
	const unfinished = await require_intake_run.findUnfinished(quarantine, edited, settleMs);
	const arrivals = found.map(({ arrival }) => arrival).sort((a, b) => Date.parse(a.held.since) - Date.parse(b.held.since));
	for (const arrival of arrivals) if (unfinished.has(arrival.held.as)) mover.leave(arrival, unfinished.get(arrival.held.as));
	return arrivals.filter(({ held }) => !unfinished.has(held.as));
}
async function discarded(places, arrival, choice) {
	const { size, sha256 } = await require_intake_run.readContent(places["quarantine-to"].store, arrival.entry);
	return {
		arrival,
		verdict: {
			size,
			sha256,
			outcome: "Discarded",
			...choice,
			contract_version: null,
			findings: [],
			errors: []
		},
		evidence: {
			knownAs: arrival.path,
			datasets: [],
			tables: [],
			findings: []
		}
	};
}
// src/commands/quarantine.ts
const listing = (places, held) => ({ files: require_intake_run.describeAllHeld(places, held) });
async function quarantine(options, context) {
	if (options.retry && options.discard) throw new require_core.UsageError("retry and discard exclude each other. Give one of them.");
	if (options.discard && options.files.length === 0) throw new require_core.UsageError("discard needs the files to give up. Name them, their folder in quarantine, or their dataset.");
	if (!options.retry && !options.discard) return list(options, context);
	const { places } = await require_intake_run.openPlaces({
		...options,
		files: []
	}, context);
	const run = await require_intake_run.IntakeRun.open(places, options, context);
	const report = await run.report(() => release(run, context));
	try {
		return {
			...report,
			quarantine: listing(places, await require_intake_run.listHeld(places))
		};
	} catch (error) {
		return require_core.withError(report, require_core.fileError(null, error));
	}
}
async function list(options, context) {
	const places = options.from !== void 0 && options.promoteTo !== void 0 ? (await require_intake_run.openPlaces({
		...options,
		files: []
	}, context)).places : await require_intake_run.openQuarantine(options, context);
	const all = await require_intake_run.listHeld(places);
	const held = options.files.length > 0 ? chooseHeld(places, all, options.files, context.cwd) : all;
	return require_core.bareReport({ quarantine: listing(places, held) });
}
async function release(run, { cwd, env }) {
	const { places, options, mover } = run;
	if (!options.dryRun) await mover.resume(({ record }) => record.held !== void 0);
	const all = await require_intake_run.listHeld(places);
	const finished = mover.handled.flatMap(({ record }) => record.held ? [{
		name: record.held.as,
		record
	}] : []);
	const named = new Set(chooseHeld(places, [...all, ...finished], options.files, cwd));
	const chosen = all.filter((held) => {
		if (finished.some(({ name }) => name === held.name)) return false;
		if (options.files.length > 0) return named.has(held);
		const reason = whyNotRetried(held, options.onCollision);
		const hold = {
			as: held.name,
			since: "",
			after: null
		};
		if (reason && !held.isForeign) mover.leave({
			path: held.record?.path ?? held.name,
			held: hold
		}, reason);
		return !reason && !held.isForeign;
	});
	const arrivals = await asArrivals(places, mover, chosen, options.settle * 1e3);
	if (options.retry) {
		const retried = new Set(arrivals.map(({ held }) => held?.as));
		const culprits = all.filter(({ name, record }) => !retried.has(name) && !record?.blocked_by);
		return run.checkAndMove(arrivals, async () => require_intake_run.holdsOf(places, culprits));
	}
	const datasets = new Map(chosen.map(({ name, record }) => [name, record?.dataset]));
	const choice = {
		reason: options.reason,
		by: env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR || env.USER || env.USERNAME
	};
	await mover.moveEach(arrivals, { check: (arrival) => discarded(places, arrival, {
		...choice,
		dataset: datasets.get(arrival.held?.as ?? "") ?? null
	}) });
}
exports.quarantine = quarantine;

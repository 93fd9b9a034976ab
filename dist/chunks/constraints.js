"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_base = require("./base.js");
const require_checker = require("./checker.js");
// src/contract/check/constraints.ts
const withTargets = (name, { datasets }) => [...new Set([name, ...datasets[name] ? require_check.targetsOf(datasets[name], datasets) : []])];
async function checkConstraints(file, { builder, coverage, waivers }, run, scope, scans) {
	const { datasets } = file.contract;
	const { only, shard, base, old } = scope;
	const filesOf = (name) => coverage.found.get(name)?.files ?? [];
	const now = {
		datasets,
		filesOf: async (name) => filesOf(name),
		scans,
		only
	};
	const isAsked = (name) => !only || filesOf(name).some(({ entry }) => only.has(entry.location));
	const names = Object.keys(datasets).filter((name) => require_check.constraintsOf(datasets[name]).length > 0 && withTargets(name, now).some(isAsked) && shard?.owns(name) !== false);
	const before = base && old && !run.settings.failOnExisting ? baseFiles(old.datasets, file, base, run) : void 0;
	const states = new Map();
	const fileState = base && require_base.statesAgainst(base);
	for (const name of names) states.set(name, before && fileState ? await stateOf(name, now, before, fileState) : "unknown");
	const needsFindings = (name) => shard && waivers.all.some(({ dataset, waiver }) => dataset === name && waiver.change === "CONSTRAINT_VIOLATION");
	const untouched = names.filter((name) => states.get(name) === "untouched" && !needsFindings(name));
	for (const name of untouched) waivers.assumeUsed(name, "CONSTRAINT_VIOLATION");
	const results = await violationsIn(names.filter((name) => !untouched.includes(name)), now, run);
	const violated = names.filter((name) => results.get(name)?.violations.length && states.get(name) === "touched");
	const wasThere = base && before && await foundOnBase(violated, before, file, base, run);
	for (const [name, { violations, failures }] of results) {
		for (const { path, error } of failures) builder.errors.push(require_core.fileError(path, error, name));
		for (const found of violations) builder.findings.push({
			dataset: name,
			path: found.path,
			change: found.change,
			existing: states.get(name) === "untouched" || wasThere?.(name, found)
		});
	}
}
async function violationsIn(names, files, run, how = {}) {
	const results = new Map();
	const checker = new require_checker.ConstraintChecker(files.datasets, {
		...run.settings.rules,
		...how
	}, run.context);
	const loaded = new Map();
	const load = async (name) => {
		const declared = new require_check.DeclaredDataset(files.datasets[name], run.settings.policy);
		const { tables, failures } = await require_core.ruleTablesOf(name, declared, await files.filesOf(name), run, files.scans);
		checker.noteUnread(name, failures);
		const byName = require_core.groupBy(tables, ({ file }) => files.only?.has(file.entry.location) ?? false);
		const others = checker.add(name, byName.get(false) ?? []);
		const named = checker.add(name, byName.get(true) ?? []);
		loaded.set(name, named.length > 0 ? named : others);
	};
	try {
		for (const name of names) try {
			for (const each of withTargets(name, files)) if (!loaded.has(each)) await load(each);
			results.set(name, await checker.violationsIn(name, loaded.get(name)));
		} catch (error) {
			results.set(name, {
				violations: [],
				failures: [{
					path: (await files.filesOf(name))[0]?.path ?? name,
					error
				}]
			});
		}
	} finally {
		checker.close();
	}
	return results;
}
function baseFiles(datasets, { finder: { folder } }, base, run) {
	const finder = new require_core.Finder(folder, run.context.env, base.store);
	const found = new Map();
	const find = async (name) => (await finder.find(datasets[name]?.files ?? [], { strict: true })).files;
	return {
		datasets,
		filesOf: (name) => require_core.obtain(found, name, () => find(name))
	};
}
async function stateOf(name, now, before, fileState) {
	const involved = withTargets(name, now);
	const states = (await Promise.all(involved.map(now.filesOf))).flat().map(fileState);
	if (!before.datasets[name] || states.includes("unknown")) return "unknown";
	return states.every((state) => state === "unchanged") && involved.every((each) => JSON.stringify(before.datasets[each]) === JSON.stringify(now.datasets[each])) && (await Promise.all(involved.map(before.filesOf))).flat().length === states.length ? "untouched" : "touched";
}
async function foundOnBase(names, before, { finder: { folder } }, base, run) {
	const results = await violationsIn(names, before, run, { dryRun: true });
	const movedTo = new Map(base.changes.flatMap((each) => each.kind === "renamed" ? [[require_core.pathFrom(folder, each.from), require_core.pathFrom(folder, each.location)]] : []));
	const keyOf = (dataset, path, { constraint, column_name }) => JSON.stringify([
		dataset,
		constraint !== "minRows" && path,
		constraint,
		column_name
	]);
	const had = new Map([...results].flatMap(([name, { violations }]) => violations.map((old) => [keyOf(name, movedTo.get(old.path) ?? old.path, old.change), old])));
	return (dataset, { path, change, size, values }) => {
		const old = had.get(keyOf(dataset, path, change));
		const known = new Set(old?.values);
		return old !== void 0 && size <= old.size && values.every((value) => known.has(value));
	};
}
exports.checkConstraints = checkConstraints;

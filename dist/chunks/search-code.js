"use strict";
const require_paths = require("./paths.js");
const require_repository = require("./repository.js");
const require_sources = require("./sources.js");
const require_core = require("./core.js");
// src/gate/engine/search-code.ts
async function searchCode(groups, builder, { context, settings }, readAt = (path) => path) {
	const { base, baseline } = builder;
	const code = await require_sources.workingTree(context);
	if (!base && !code.files.some(require_sources.isCode)) return;
	const { shown, inRepository } = require_repository.pathsIn(code, context);
	const place = (path) => inRepository(readAt(builder.shown(path)));
	const located = (paths) => [...new Set(paths)].flatMap((path) => place(path) ?? []);
	const filesOf = (dataset) => builder.variantsOf(dataset).flatMap(({ files }) => files);
	const present = new Set(code.files);
	const isGone = (path) => !present.has(require_paths.fileOf(path));
	const columns = new Map();
	const concernOf = (key, dataset, change, paths, oldPaths = []) => ({
		key,
		dataset,
		change,
		paths: located(paths),
		oldPaths: located(oldPaths),
		isFileGone: located(oldPaths).some(isGone),
		columns: require_core.obtain(columns, dataset, () => builder.columnsOf(dataset))
	});
	const found = Array.from(groups, ([key, findings]) => {
		const [{ change, dataset }] = findings.sort(require_core.byPath);
		const files = change.in_contract ? filesOf(dataset ?? "") : findings.map(({ path }) => path);
		const deleted = change.drift_status === "DROPPED_DATASET" ? files.filter((path) => isGone(place(path) ?? "")) : [];
		return concernOf(key, dataset ?? "", change, files, [...deleted, ...findings.flatMap(({ oldPaths = [] }) => oldPaths)]);
	});
	const kinds = new Map(base?.changes.map(({ location, kind }) => [require_core.pathFrom(code.root, location), kind]));
	const kindOf = (path) => kinds.get(require_paths.fileOf(place(path) ?? ""));
	const touched = new Map(builder.datasetNames().map((name) => [name, filesOf(name).filter(kindOf)]));
	const covered = new Set(found.flatMap(({ paths }) => paths));
	const unchallenged = [...touched].flatMap(([dataset, files]) => {
		const paths = files.filter((path) => !covered.has(place(path) ?? ""));
		return paths.length > 0 ? concernOf("", dataset, require_core.changeOf("BROKEN_USE"), paths) : [];
	});
	const mayBeMeant = ({ file, dataset, partial }) => file !== null && !builder.isDeclared(dataset) && (kindOf(file) === "added" || partial === true && kindOf(file) !== void 0);
	const faults = builder.errors.filter(mayBeMeant).map((error, at) => {
		const [dataset, path] = [error.dataset ?? error.file ?? "", error.file ?? ""];
		return {
			error,
			path,
			concern: concernOf(`error ${at}`, dataset, require_core.changeOf("UNCHECKED_FILE"), [path])
		};
	});
	const concerns = [
		...found,
		...faults.map(({ concern }) => concern),
		...unchallenged
	];
	const dataFiles = new Set(concerns.flatMap(({ paths, oldPaths }) => [...paths, ...oldPaths]).map(require_paths.fileOf));
	const { findUses } = await Promise.resolve().then(() => require("./find-uses.js"));
	const impact = await findUses(concerns, {
		code,
		shown,
		contract: baseline.contract && inRepository(baseline.contract),
		base: base && {
			tree: await require_sources.baseTree(code, base),
			dataFiles
		},
		url: await require_repository.urlOf(code, context),
		note: (text) => context.log("note", text)
	});
	builder.uses = impact.uses;
	const isFixture = (uses) => require_core.roleIn({
		uses,
		consumers: settings.consumers,
		isInferred: true
	})?.role === "fixture";
	for (const { error, path, concern } of faults) {
		const uses = impact.uses.get(concern.key);
		if (!uses || !isFixture(uses) || !(kindOf(path) === "added" || uses.edited)) continue;
		builder.errors.splice(builder.errors.indexOf(error), 1);
		const detail = `It is a test fixture, so this may be meant. ${error.reason.replace(require_core.IF_MEANT, "")}`;
		const change = require_core.changeOf("UNCHECKED_FILE", {
			line: error.line,
			detail,
			role: "fixture",
			role_evidence: uses.role?.evidence
		});
		builder.findings.push({
			dataset: error.dataset ?? null,
			path,
			change
		});
	}
	const ignored = await require_repository.ignoredAmong(impact.broken.flatMap(({ isPath, missing, nearest = missing }) => isPath ? [missing, nearest] : []), code, context);
	const isMadeByJob = ({ isPath, missing, nearest = "" }) => isPath && ignored.has(missing) && !ignored.has(nearest);
	for (const broken of impact.broken.filter((each) => !isMadeByJob(each))) {
		const path = filesOf(broken.dataset).find((file) => broken.target.paths.includes(place(file) ?? ""));
		const finding = path && {
			dataset: broken.dataset,
			path,
			change: brokenUse(broken, shown),
			sinceBase: true
		};
		if (finding) builder.addWithUses(finding, broken.uses);
	}
}
function brokenUse({ missing, nearest, isPath }, shown) {
	const [from, to] = [missing, nearest].map((name) => name !== void 0 && isPath ? shown(name) : name);
	const what = isPath ? `The code reads "${from}", and there is no such file.` : "The code reads a column that the data lacks.";
	const detail = to === void 0 ? what : `${what} Did you mean "${to}"?`;
	return require_core.changeOf("BROKEN_USE", {
		column_name: isPath ? null : missing,
		aspect: isPath ? "path" : void 0,
		from,
		to,
		detail
	});
}
exports.searchCode = searchCode;

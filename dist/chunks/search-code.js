"use strict";
const require_core = require("./core.js");
const require_repository = require("./repository.js");
const require_sources = require("./sources.js");
// src/gate/engine/search-code.ts
var Files = class {
	builder;
	readAt;
	paths;
	places = new Map();
	columns = new Map();
	present;
	kinds;
	constructor(builder, code, context, readAt) {
		this.builder = builder;
		this.readAt = readAt;
		this.paths = require_repository.pathsIn(code, context);
		this.present = new Set(code.files);
		this.kinds = new Map(builder.base?.changes.map(({ location, kind }) => [require_core.pathFrom(code.root, location), kind]));
	}
	place = (path) => require_core.obtain(this.places, path, () => this.paths.inRepository(this.readAt(this.builder.shown(path))));
	isGone = (path) => !this.present.has(require_core.fileOf(this.place(path) ?? ""));
	kindOf = (path) => this.kinds.get(require_core.fileOf(this.place(path) ?? ""));
	of(dataset) {
		return this.builder.variantsOf(dataset).flatMap(({ files }) => files);
	}
	concern(key, dataset, change, paths, oldPaths = []) {
		const placed = (all) => [...new Set(all)].flatMap((path) => this.place(path) ?? []);
		return {
			key,
			dataset,
			change,
			paths: placed(paths),
			oldPaths: placed(oldPaths),
			isFileGone: oldPaths.some((path) => this.place(path) !== void 0 && this.isGone(path)),
			isNew: oldPaths.length === 0 && paths.every((path) => this.kindOf(path) === "added"),
			columns: require_core.obtain(this.columns, dataset, () => this.builder.columnsOf(dataset))
		};
	}
};
function concernOfRow(key, findings, files) {
	const [{ change, dataset }] = findings.sort(require_core.byPath);
	const paths = change.in_contract ? files.of(dataset ?? "") : findings.map(({ path }) => path);
	const deleted = change.drift_status === "DROPPED_DATASET" ? paths.filter(files.isGone) : [];
	const oldPaths = findings.flatMap(({ oldPaths = [] }) => oldPaths);
	return files.concern(key, dataset ?? "", change, paths, [...deleted, ...oldPaths]);
}
function withoutFindings(builder, found, files) {
	if (!builder.base) return [];
	const covered = new Set(found.flatMap(({ paths }) => paths));
	return builder.datasetNames().flatMap((dataset) => {
		const paths = files.of(dataset).filter((path) => files.kindOf(path) && !covered.has(files.place(path) ?? ""));
		return paths.length > 0 ? files.concern("", dataset, require_core.changeOf("BROKEN_USE"), paths) : [];
	});
}
function faultsIn(builder, files) {
	return builder.errors.flatMap((error, at) => {
		const { file, dataset, partial, recurring } = error;
		if (file === null || builder.isDeclared(dataset)) return [];
		const kind = files.kindOf(file);
		if (kind !== "added" && !((partial || recurring) && kind)) return [];
		return [[error, files.concern(`error ${at}`, dataset ?? file, require_core.changeOf("UNCHECKED_FILE"), [file])]];
	});
}
function meantFault(error, files, given) {
	const { dataset = null, file, line, reason } = error;
	const [severity, why] = require_core.excuseFault(error, files.kindOf(file ?? ""), given) ?? [];
	const { role, evidence } = require_core.roleIn(given) ?? {};
	const detail = `${why} ${reason.replace(require_core.IF_MEANT, "")}`;
	const change = require_core.changeOf("UNCHECKED_FILE", {
		severity,
		line,
		detail,
		role,
		role_evidence: evidence
	});
	return severity && {
		dataset,
		path: file ?? "",
		change
	};
}
async function withoutIgnored(broken, code, context) {
	const paths = broken.flatMap(({ isPath, missing, nearest = missing }) => isPath ? [missing, nearest] : []);
	const ignored = await require_repository.ignoredAmong(paths, code, context);
	return broken.filter(({ isPath, missing, nearest = "" }) => !isPath || !ignored.has(missing) || ignored.has(nearest));
}
const searches = new WeakMap();
async function searchCode(groups, builder, run, readAt = (path) => path) {
	const { base, baseline } = builder;
	const { context, settings } = run;
	const known = require_core.obtain(searches, run, () => ({
		code: require_sources.workingTree(context, base),
		impacts: new Map()
	}));
	const code = await known.code;
	if (!base && !code.files.some(require_sources.isCode)) return void 0;
	const files = new Files(builder, code, context, readAt);
	const { shown, inRepository } = files.paths;
	const found = Array.from(groups, ([key, findings]) => concernOfRow(key, findings, files));
	const faults = faultsIn(builder, files);
	const concerns = [
		...found,
		...faults.map(([, concern]) => concern),
		...withoutFindings(builder, found, files)
	];
	const dataFiles = new Set(concerns.flatMap(({ paths, oldPaths }) => [...paths, ...oldPaths]).map(require_core.fileOf));
	const { findUses } = await Promise.resolve().then(() => require("./find-uses.js"));
	const question = JSON.stringify(concerns, (key, value) => key === "contract_line" ? void 0 : value);
	const impact = await require_core.obtain(known.impacts, question, async () => findUses(concerns, {
		code,
		shown,
		contract: baseline.contract && inRepository(baseline.contract),
		base: base && {
			tree: await require_sources.baseTree(code, base),
			dataFiles
		},
		url: await require_repository.urlOf(code, context),
		note: (text) => context.log("note", text)
	}));
	const meant = new Map();
	for (const [error, { key }] of faults) {
		const finding = meantFault(error, files, {
			uses: impact.uses.get(key),
			consumers: settings.consumers,
			isInferred: true
		});
		if (finding) meant.set(error, finding);
	}
	const broken = (await withoutIgnored(impact.broken, code, context)).flatMap(({ dataset, uses, ...use }) => {
		const path = files.of(dataset).find((file) => use.target.paths.includes(files.place(file) ?? ""));
		return path ? {
			finding: {
				dataset,
				path,
				change: brokenUse(use, shown),
				sinceBase: true
			},
			uses
		} : [];
	});
	return {
		uses: impact.uses,
		meant,
		broken
	};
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

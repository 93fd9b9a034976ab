"use strict";
const require_core = require("./core.js");
const require_base = require("./base.js");
require("./check.js");
const require_edits = require("./edits.js");
const require_ignore_edits = require("./ignore-edits.js");
// src/contract/check/past.ts
var ContractPast = class ContractPast {
	file;
	base;
	scope;
	check;
	run;
	trees;
	origins;
	constructor(file, base, scope, check, run, trees) {
		this.file = file;
		this.base = base;
		this.scope = scope;
		this.check = check;
		this.run = run;
		this.trees = trees;
		this.origins = new Map([...base.changes.flatMap((each) => each.kind === "renamed" ? [[each.location, each.from]] : []), ...Array.from(trees?.baseVersions ?? [], ([now, old]) => [now.entry.location, old.entry.location])]);
	}
	static async of(file, base, scope, check, run) {
		const { exclusions, nested } = check.coverage;
		const others = nested.map((folder) => `!${require_core.escapeGlob(require_core.pathFrom(file.finder.folder, folder))}`);
		const wholeFiles = exclusions.filter((text) => !require_core.parsePatterns([text], file.finder.folder)[0]?.table);
		const trees = require_base.mayTouchData(base) ? await require_base.findChanges(base, [...wholeFiles, ...others], file.finder) : void 0;
		return new ContractPast(file, base, scope, check, run, trees);
	}
	async ofDataset(name) {
		const { file, base } = this;
		const old = this.scope.old?.datasets[name];
		const patterns = file.contract.datasets[name]?.files ?? [];
		const found = this.check.coverage.found.get(name);
		found?.errors.push(...require_base.leftOutOfCheckout(base, patterns, file.finder.folder));
		const wasCovered = old && JSON.stringify(old.files) !== JSON.stringify(patterns) && require_core.parsePatterns(old.files, file.finder.folder);
		const newlyCovered = found?.files.filter((each) => wasCovered && !each.tableFolder && !require_core.covers(wasCovered, each.entry.location));
		return {
			old,
			stateOf: require_base.statesAgainst(base),
			baseVersionOf: (each) => this.baseVersionOf(each),
			newlyCovered: new Set(newlyCovered),
			deleted: new Set(old && found?.files.length ? this.deletedFrom(old) : [])
		};
	}
	deletedFrom({ files }) {
		const { trees, file, scope } = this;
		const [patterns, moved] = [require_core.parsePatterns(files, file.finder.folder), new Set(trees?.baseVersions.values())];
		if (!trees || scope.only) return [];
		return trees.gone.filter((each) => !moved.has(each) && !each.tableFolder && require_core.covers(patterns, each.entry.location));
	}
	async baseVersionOf(file) {
		const { store } = this.base;
		const location = this.origins.get(file.entry.location) ?? file.entry.location;
		const known = this.trees?.before.get(location);
		const { wantsTable, namesTable, mustBeData, documents } = file;
		if (known) return {
			...known,
			wantsTable,
			namesTable,
			mustBeData,
			documents
		};
		const entry = file.tableFolder ? void 0 : await store.stat(location);
		return entry && {
			...file,
			store,
			entry,
			path: require_core.pathFrom(this.file.finder.folder, location)
		};
	}
	async checkTheRest() {
		const { file, scope, check, run, base } = this;
		const edits = await require_edits.reviewEdits({
			...scope,
			now: scope.isDeleted ? void 0 : file.contract
		}, file, check.coverage, run, base);
		for (const { dataset, change: found } of edits) this.raise(dataset, file.name, found);
		check.builder.findings.push(...await require_ignore_edits.reviewIgnore(scope.old, file.contract, file, base));
		this.findLostLogs();
		await this.checkUncovered();
		await this.countRowsOfDropped();
	}
	async countRowsOfDropped() {
		const { scope, check, run } = this;
		const dropped = Object.entries(scope.old?.datasets ?? {}).filter(([name]) => !check.coverage.found.get(name)?.files.length);
		const files = [...new Set(dropped.flatMap(([, dataset]) => this.deletedFrom(dataset)))];
		for (const file of scope.shard?.draw(files) ?? files) check.builder.changes.push(...(await require_core.evaluate({
			file,
			deletion: "harmless"
		}, run)).changes ?? []);
	}
	raise(name, path, change) {
		const old = this.scope.old?.datasets[name];
		const { severity: levels } = old ? require_core.policyOf(this.run.settings.policy, old) : this.run.settings.policy;
		const oldPaths = old && change.in_contract && change.drift_status === "DROPPED_DATASET" ? this.deletedOf(old) : void 0;
		this.check.builder.findings.push({
			dataset: name,
			path,
			change,
			levels,
			oldPaths
		});
	}
	deletedOf({ files }) {
		const { folder } = this.file.finder;
		const patterns = require_core.parsePatterns(files, folder);
		return this.base.changes.filter(({ kind, location }) => kind === "deleted" && require_core.covers(patterns, location)).map(({ location }) => require_core.pathFrom(folder, location));
	}
	findLostLogs() {
		const { coverage } = this.check;
		for (const { entry, path, tableFolder } of this.trees?.gone ?? []) for (const [name, { files }] of tableFolder ? coverage.found : []) {
			if (!files.some((each) => each.entry.location.startsWith(`${entry.location}/`))) continue;
			const detail = `The table's \`${tableFolder?.format.marker}\` is gone, and its data files alone are no table.`;
			this.raise(name, path, require_core.changeOf("DROPPED_DATASET", { detail }));
		}
	}
	async documentsBesideDatasets({ changed }) {
		const { reader } = this.run;
		const documents = new Set(changed.filter(({ path }) => require_core.documentFormat(path)).map(({ entry }) => entry.location));
		const covered = [...this.check.coverage.found.values()].flatMap(({ files }) => files);
		const beside = new Map();
		for (const file of covered.filter(({ entry }) => documents.has(entry.location))) {
			if (this.scope.shard) await reader.tables(file, {}, { onPassedOver() {} }).catch(() => {});
			if (reader.wasPassedOver(file)) beside.set(file.entry.location, file.path);
		}
		return beside;
	}
	async checkUncovered() {
		const { file, trees, scope, run } = this;
		const { coverage, builder, waivers } = this.check;
		if (!trees || file.name !== "driftgate.json" && coverage.found.size > 0) return;
		const patterns = [file.contract, scope.old].flatMap((each) => Object.values(each?.datasets ?? {})).map(({ files }) => require_core.parsePatterns(files, file.finder.folder));
		const beside = await this.documentsBesideDatasets(trees);
		const paths = new Set(beside.values());
		builder.findings = builder.findings.filter(({ path, change }) => change.drift_status !== "UNCHECKED_FILE" || !paths.has(path));
		const isLeftOut = ({ entry: { location }, tableFolder }) => {
			if (coverage.known.has(location) && !beside.has(location) || scope.only?.has(location) === false) return true;
			return !trees.now.has(location) && patterns.some((own) => require_core.covers(own, tableFolder ? `${location}/part.parquet` : location));
		};
		await require_base.checkChanges(trees, builder, run, {
			shard: scope.shard,
			waivers,
			isLeftOut,
			taken: [...coverage.found].flatMap(([name, { files }]) => files.length > 0 ? [name] : [])
		});
		const known = new Set([...coverage.found.values()].flatMap(({ errors }) => errors.map((each) => each.file)));
		if (!scope.only) builder.errors.push(...require_base.searchErrors(trees, run).filter((each) => !known.has(each.file)));
	}
};
exports.ContractPast = ContractPast;

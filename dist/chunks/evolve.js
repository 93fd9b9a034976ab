"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_write = require("./write.js");
const require_register = require("./register.js");
// src/contract/annotations.ts
const WRITTEN_BY_INIT = new Set([
	"name",
	"type",
	"required",
	"zeroPadded",
	"crs",
	"fields"
]);
const annotationsOf = (column) => Object.fromEntries(Object.entries(column).filter(([key, value]) => !WRITTEN_BY_INIT.has(key) && value !== void 0));
const isAnnotated = (column) => Object.keys(annotationsOf(column)).length > 0 || column.fields?.some(isAnnotated) === true;
function inheriting(old, column) {
	const successor = {
		...column,
		...annotationsOf(old),
		required: old.required ?? column.required
	};
	return require_check.fitsConstraints(successor) && !old.fields?.some(isAnnotated) ? successor : void 0;
}
function rulesNaming({ rules = [] }, column) {
	const name = new RegExp(`(?<!\\w)${require_core.escapeRegExp(column)}(?!\\w)`, "i");
	return rules.filter(({ sql }) => name.test(sql)).map((rule) => rule.name);
}
function referencesTo(name, before, now) {
	return Object.entries(now).flatMap(([dataset, { columns }]) => columns.flatMap(({ name: column, references }) => {
		const target = references === void 0 ? void 0 : require_check.referredTo(references, before);
		return target?.dataset === name ? [{
			dataset,
			column,
			target: target.column.name
		}] : [];
	}));
}
// src/contract/draft.ts
const describe = ({ change, column, rule, setting }) => [change, column ?? rule ?? setting].filter(Boolean).join(" of ");
var Draft = class {
	file;
	updates = [];
	contract;
	constructor(file) {
		this.file = file;
		this.contract = {
			...file.contract,
			datasets: require_check.datasetsFrom(Object.entries(file.contract.datasets))
		};
	}
	set(name, dataset, summary, renames) {
		const { datasets } = this.contract;
		const before = require_check.datasetsFrom(Object.entries(datasets));
		if (dataset) datasets[name] = dataset;
		else delete datasets[name];
		this.updates.push(summary);
		for (const { dataset: owner, column, target } of referencesTo(name, before, datasets)) {
			const now = renames?.get(target) ?? target;
			const references = require_check.referredTo(`${name}.${now}`, datasets) && `${name}.${now}`;
			if (references === void 0 || now !== target) this.refer(owner, column, references, `${name}.${target}`);
		}
	}
	refer(name, column, references, old) {
		const dataset = this.contract.datasets[name];
		const columns = dataset.columns.map((each) => each.name === column ? {
			...each,
			references
		} : each);
		this.contract.datasets[name] = {
			...dataset,
			columns
		};
		const edit = references ? `now references ${references}` : `no longer references ${old}, which is gone`;
		this.updates.push(`${name}: ${column} ${edit}`);
	}
	waive(name, waiver, reason) {
		const dataset = waiver.dataset === void 0 ? this.contract.datasets[name] : void 0;
		if (dataset) this.contract.datasets[name] = {
			...dataset,
			waivers: [...dataset.waivers ?? [], {
				...waiver,
				reason
			}]
		};
		else this.contract.waivers = [...this.contract.waivers ?? [], {
			...waiver,
			dataset: name,
			reason
		}];
		this.updates.push(`${name}: waived ${describe(waiver)}`);
	}
	ignore(path) {
		this.contract.ignore = [...this.contract.ignore ?? [], require_core.escapeGlob(path)];
		this.updates.push(`${path}: added to "ignore", so it is no longer checked`);
	}
	removeWaiver({ dataset: name, waiver }) {
		const dataset = waiver.dataset === void 0 ? this.contract.datasets[name] : void 0;
		const others = (dataset ?? this.contract).waivers?.filter((each) => JSON.stringify(each) !== JSON.stringify(waiver));
		const waivers = others?.length ? others : void 0;
		if (dataset) this.contract.datasets[name] = {
			...dataset,
			waivers
		};
		else this.contract.waivers = waivers;
		this.updates.push(`${name}: removed the spent waiver for ${describe(waiver)}`);
	}
	async asFile() {
		if (this.updates.length === 0) return this.file;
		const text = require_write.contractText(this.contract).replaceAll("\n", this.file.text.includes("\r\n") ? "\r\n" : "\n");
		return {
			...this.file,
			text,
			contract: await require_check.parseContract(text)
		};
	}
};
// src/contract/pending-edits.ts
var PendingEdits = class {
	ignoreCase;
	isWider;
	added = new Map();
	typed = new Map();
	dropped = new Set();
	renamed = new Map();
	optional = new Set();
	keys = new Map();
	isNoTable = false;
	constructor(ignoreCase, isWider) {
		this.ignoreCase = ignoreCase;
		this.isWider = isWider;
	}
	record(pending, path, column) {
		const key = require_core.nameKey(path, this.ignoreCase);
		const known = pending.get(key);
		if (!known) return void pending.set(key, column);
		const [grown = column] = require_check.informedBy([known], [column], {
			ignoreCase: this.ignoreCase,
			grow: true
		});
		const values = known.values && column.values && require_core.mergeValues(known.values, column.values);
		if (known.type === column.type || require_core.unify(known, column, this.ignoreCase)) pending.set(key, grown);
		else if (values) pending.set(key, {
			...known,
			values,
			type: require_core.inferType(values),
			fields: void 0
		});
		else if (!this.isWider(column.type, known.type)) pending.set(key, column);
	}
	renamedColumns(columns) {
		const renamed = new Map();
		for (const old of columns) {
			const name = this.renamed.get(old.name);
			const added = name === void 0 ? void 0 : this.added.get(require_core.nameKey(name, this.ignoreCase));
			const successor = added && inheriting(old, require_check.contractColumn(added));
			if (successor) renamed.set(old.name, successor);
		}
		return renamed;
	}
	applyTo(columns, pathOf, stays = isAnnotated) {
		const keyOf = (name) => require_core.nameKey(pathOf(name), this.ignoreCase);
		const kept = columns.filter((column) => !this.dropped.has(pathOf(column.name)) || stays(column)).map((column) => {
			const path = pathOf(column.name);
			const required = this.optional.has(path) ? void 0 : column.required;
			if (this.dropped.has(path)) return {
				...column,
				optional: true
			};
			const typed = this.typed.get(keyOf(column.name));
			if (typed) return {
				...column,
				...require_check.contractColumn(typed),
				name: column.name,
				required
			};
			const fields = column.fields && this.applyTo(column.fields, (name) => require_core.childPath(path, column.type, name));
			return {
				...column,
				required,
				fields
			};
		});
		const added = [...this.added].filter(([key, column]) => key === keyOf(column.name));
		return [...kept, ...added.map(([, column]) => require_check.contractColumn(column))];
	}
	describe(renames) {
		const newNames = new Set(renames.values());
		const listed = (verb, names) => [...names].length > 0 ? [`${verb} ${require_core.someOf([...names], 10)}`] : [];
		const withTypes = (pending) => Array.from(pending, ([path, { type }]) => `${path} (${type})`);
		return [
			...listed("renamed", Array.from(renames, ([from, to]) => `${from} to ${to}`)),
			...listed("added", withTypes(new Map([...this.added].filter(([, { name }]) => !newNames.has(name))))),
			...listed("typed", withTypes(this.typed)),
			...listed("partitioned by", Array.from(this.keys, ([name, type]) => `${name} (${type})`)),
			...this.isNoTable ? ["no longer a table"] : [],
			...listed("dropped", [...this.dropped].filter((name) => !renames.has(name))),
			...listed("no longer requires", this.optional)
		];
	}
};
// src/contract/evolve.ts
function gatherEdits(dataset, tables, options) {
	const declared = new require_check.DeclaredDataset(dataset, options.policy);
	const { ignoreCase, widening } = declared.expectation.policy;
	const pending = new PendingEdits(ignoreCase, (from, to) => require_core.widens(widening, from, to));
	const untyped = [...require_core.byColumnPath(dataset.columns)].filter(([, { type }]) => type === "Null").map(([path]) => path);
	for (const table of tables) {
		const { path, schema } = table;
		const changes = declared.differences(table).filter((change) => change.severity === "additive" || change.severity === "breaking" && options.accepts?.(path, change));
		if (changes.length + untyped.length === 0) continue;
		const own = new Map(Array.from(require_core.byColumnPath(require_core.columnsOf(schema)), ([name, column]) => [require_core.nameKey(name, ignoreCase), column]));
		for (const name of untyped) {
			const column = own.get(require_core.nameKey(name, ignoreCase));
			if (column && column.type !== "Null") pending.record(pending.typed, name, column);
		}
		for (const change of changes.filter((change) => !options.leavesOut(path, change))) {
			const name = change.column_name ?? "";
			const column = own.get(require_core.nameKey(name, ignoreCase));
			if (change.renamed_to !== void 0) pending.renamed.set(name, change.renamed_to);
			const key = require_core.partitionsOf(path).find((each) => each.name === name);
			if (change.drift_status === "DROPPED_DATASET") pending.isNoTable = true;
			else if (change.drift_status === "DROPPED_COLUMN") pending.dropped.add(name);
			else if (key && !column && !dataset.columns.some((each) => each.name === name)) pending.keys.set(name, key.type);
			else if (key && !column) pending.record(pending.typed, name, {
				...key,
				fields: void 0,
				nullable: true
			});
			else if (change.drift_status === "NULL_IN_REQUIRED_COLUMN") pending.optional.add(name);
			else if (column) pending.record(change.drift_status === "NEW_COLUMN" ? pending.added : pending.typed, name, column);
		}
	}
	for (const column of dataset.columns) {
		const key = require_core.nameKey(column.name, ignoreCase);
		const type = pending.typed.get(key)?.type;
		if (type !== void 0 && !require_check.fitsConstraints({
			...column,
			type
		})) pending.typed.delete(key);
	}
	return pending;
}
const isNamedBy = ({ key = [], maxAgeColumn }, { name }) => key.includes(name) || name === maxAgeColumn;
function editedColumns(dataset, pending, referredTo = []) {
	const isSpokenOf = (column) => isAnnotated(column) || column.required === true || isNamedBy(dataset, column) || referredTo.includes(column.name);
	const renamed = pending.renamedColumns(dataset.columns.filter(isSpokenOf));
	const byNewName = new Map(Array.from(renamed.values(), (successor) => [successor.name, successor]));
	const stays = (column) => rulesNaming(dataset, column.name).length > 0 || !renamed.has(column.name) && (isAnnotated(column) || isNamedBy(dataset, column));
	return {
		columns: pending.applyTo(dataset.columns, (name) => name, stays).map((column) => byNewName.get(column.name) ?? column),
		renames: new Map(Array.from(renamed, ([old, { name }]) => [old, name]))
	};
}
function inOrderOf(newest, columns, old) {
	const oldNames = new Set(old.map(({ name }) => name));
	const fresh = new Map(columns.filter(({ name }) => !oldNames.has(name)).map((column) => [column.name, column]));
	const ordered = columns.filter(({ name }) => oldNames.has(name));
	let after = -1;
	for (const { name } of newest) {
		const column = fresh.get(name);
		if (column) ordered.splice(++after, 0, column);
		else if (fresh.size > 0) after = Math.max(after, ordered.findIndex((known) => known.name === name));
		fresh.delete(name);
	}
	return [...ordered, ...fresh.values()];
}
function evolveDataset(dataset, tables, options) {
	const pending = gatherEdits(dataset, tables, options);
	const { columns: edited, renames } = editedColumns(dataset, pending, options.referredTo);
	const skipped = [...pending.dropped].flatMap((name) => rulesNaming(dataset, name));
	const edits = pending.describe(renames);
	if (edits.length === 0) return void 0;
	if (skipped.length > 0) edits.push(`edit the rules that need an old name: ${require_core.someOf([...new Set(skipped)], 5)}`);
	const columns = inOrderOf(tables.at(-1)?.schema.columns ?? [], edited, dataset.columns);
	const keys = new Map([...(dataset.partitions ?? []).map(({ name, type }) => [name, type]), ...pending.keys]);
	const partitions = Array.from(keys, ([name, type]) => ({
		name,
		type
	})).filter(({ name }) => !pending.dropped.has(name));
	const next = {
		...dataset,
		version: (dataset.version ?? 1) + 1,
		table: pending.isNoTable ? void 0 : dataset.table,
		partitions: dataset.partitions && partitions,
		columns,
		key: dataset.key?.map((name) => renames.get(name) ?? name),
		maxAgeColumn: renames.get(dataset.maxAgeColumn ?? "") ?? dataset.maxAgeColumn
	};
	const [was, is] = [new require_check.DeclaredDataset(dataset, options.policy), new require_check.DeclaredDataset(next, options.policy)];
	const { widening } = was.expectation.policy;
	const exemptionOf = require_check.exemptionsOf(dataset.earlier);
	const deservesExemption = (path, { column_name, drift_status, severity, expected_type, actual_type }) => {
		if (drift_status !== "DATA_TYPE_MUTATION") return drift_status === "DROPPED_COLUMN" || drift_status === "NEW_COLUMN";
		return severity !== "warning" && (options.accepts !== void 0 || exemptionOf(path).with.has(column_name ?? "") || require_core.widens(widening, actual_type ?? "", expected_type ?? ""));
	};
	const outdated = tables.map((table) => {
		const { path } = table;
		const isOld = (change) => was.differences(table).some((old) => old.column_name === change.column_name && old.drift_status === change.drift_status && old.expected_type === change.expected_type);
		return {
			path,
			changes: is.differences(table).filter((change) => deservesExemption(path, change) && !isOld(change))
		};
	});
	const earlier = [...dataset.earlier ?? [], ...require_register.earlierFor(outdated)];
	return {
		dataset: {
			...next,
			earlier: earlier.length > 0 ? earlier : void 0
		},
		renames,
		summary: `version ${next.version}: ${edits.join("; ")}`
	};
}
exports.Draft = Draft;
exports.evolveDataset = evolveDataset;
exports.referencesTo = referencesTo;

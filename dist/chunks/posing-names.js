"use strict";
const require_core = require("./core.js");
// src/model/report/posing-names.ts
const IDENTIFIER = /[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}.-]{1,255}\.\p{L}{2,}|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b\d{1,3}(?:\.\d{1,3}){3}\b|(?<![\w:./-])(?!\d{4}-\d\d-\d\d|\d{4}-\d{4}$)\(?\d(?:[ ()-]{0,2}\d){8,}/giu;
const holdsIdentifier = (text) => /[@\d]/.test(text) && text.search(IDENTIFIER) >= 0;
const letters = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const parentOf = ({ column_path }) => column_path?.slice(0, -1).join(".") ?? "";
const isPlain = (name) => /^[a-z_]\w*$/.test(name);
const ifRecord = (names) => names.some(holdsIdentifier) ? names : [];
function amongChanged(rows, now, parent) {
	const named = (id) => rows.flatMap((row) => row.drift_status === id ? row.column_name ?? [] : []);
	const [gone, added] = [named("DROPPED_COLUMN"), named("NEW_COLUMN")];
	const keys = parent ? [...gone, ...now].filter((name) => /\s/.test(name.slice(parent.length))) : [];
	const old = new Set(gone.map(letters));
	const isReplaced = gone.length > 0 && (now.length - added.length) * 4 <= added.length && !added.some((name) => old.has(letters(name)));
	const isOldInDoubt = isReplaced && !parent && !gone.every(isPlain) && !rows.some((row) => row.contract_line);
	return [
		...keys,
		...isReplaced ? added : [],
		...isOldInDoubt ? gone : ifRecord(gone)
	];
}
function posingNames({ rows, datasets, changes = [] }) {
	const found = new Map();
	const add = (owner, names) => {
		for (const name of names) require_core.obtain(found, owner, () => new Set()).add(name);
	};
	for (const { file, status, columns } of changes) {
		const named = (kind) => columns.flatMap((column) => column.status === kind ? column.name : []);
		for (const kind of [
			void 0,
			"added",
			"removed"
		]) add(file, ifRecord(named(kind)));
		add(file, ifRecord(columns.flatMap(({ old_name }) => old_name ?? [])));
		if (status !== "edited" && columns.every(({ type }) => type === "Utf8") && !named().every(isPlain)) add(file, named());
	}
	const ofColumns = rows.filter((row) => /^(NEW|DROPPED)_COLUMN$/.test(row.drift_status) && !row.in_contract);
	const byDataset = require_core.groupBy(ofColumns, ({ dataset }) => dataset);
	for (const { name: dataset, version, grid } of datasets) for (const [at, { files }] of grid.variants.entries()) {
		const [first = ""] = files;
		const names = grid.columns.flatMap((column) => "type" in column || column.types[at] ? column.name : []);
		add(dataset, ifRecord(names));
		if (files.length === 1 && version === null) add(dataset, [...found.get(first) ?? []]);
		if (!byDataset.has(dataset)) continue;
		const inVariant = new Set(files);
		const own = byDataset.get(dataset)?.filter((row) => row.files.some((file) => inVariant.has(file))) ?? [];
		for (const [parent, siblings] of require_core.groupBy(own, parentOf)) {
			const isPartitionKey = (name) => `/${first}`.includes(`/${name}=`);
			add(dataset, amongChanged(siblings, names.filter((name) => parent ? name.startsWith(`${parent}.`) : !isPartitionKey(name)), parent));
		}
	}
	return found;
}
exports.IDENTIFIER = IDENTIFIER;
exports.holdsIdentifier = holdsIdentifier;
exports.letters = letters;
exports.posingNames = posingNames;

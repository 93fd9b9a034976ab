"use strict";
const require_posing_names = require("./posing-names.js");
// src/model/report/masking.ts
const shapeOf = (text) => text.replace(/\p{M}/gu, "").replace(/\p{N}/gu, "9").replace(/[\p{L}\p{So}]/gu, (letter) => /\p{Lu}/u.test(letter) ? "A" : "a");
const keep = (given) => given;
const drop = () => void 0;
const value = shapeOf;
const name = (text, posing) => posing?.has(text) ? shapeOf(text) : require_posing_names.holdsIdentifier(text) ? text.replace(require_posing_names.IDENTIFIER, shapeOf) : text;
const path = (text) => text.includes("#") ? text.replace(/#.*/s, (key) => name(key, void 0)) : text;
const sentence = (text, posing) => text.replace(/“[^”]*|(?<=but found )"(?:[^"\\]|\\.)*"/g, shapeOf).replace(/"([^"]*)"/g, (_, inside) => `"${name(inside, posing)}"`);
const each = (treat) => (list, posing) => {
	const treated = list.map((item) => treat(item, posing) ?? item);
	return treated.some((item, at) => item !== list[at]) ? treated : list;
};
const object = (fields) => (given, posing) => {
	const treatments = fields;
	const entries = Object.entries(given);
	const treated = entries.map(([key, old]) => [key, old === null || old === void 0 ? old : (treatments[key] ?? keep)(old, posing)]);
	return treated.every(([, now], at) => now === entries[at]?.[1]) ? given : Object.fromEntries(treated.filter(([, now]) => now !== void 0));
};
const ROW = {
	dataset: path,
	column_name: name,
	expected_type: keep,
	actual_type: keep,
	files: each(path),
	column_path: each(name),
	key_columns: each(name),
	line: keep,
	value,
	misfits: keep,
	affected_rows: keep,
	renamed_to: name,
	displaced_by: name,
	detail: sentence,
	contract_line: keep,
	setting: keep,
	rule: keep,
	violations: keep,
	flagged_files: keep,
	fingerprints: drop,
	aspect: keep,
	from: name,
	to: name,
	constraint: keep,
	declared_at: keep,
	used_by: keep,
	impact: keep,
	role_evidence: keep,
	excused: keep,
	waiver: keep
};
const comparesValues = ({ drift_status, aspect }) => drift_status === "VALUE_DRIFT" && aspect !== "gap";
function row(given, posing) {
	const masked = object(comparesValues(given) ? {
		...ROW,
		from: value,
		to: value
	} : ROW)(given, posing);
	if (masked === given && !given.masked) return given;
	const { waiver, ...rest } = masked;
	const isWaiverSafe = masked.column_name === given.column_name && masked.files === given.files && !waiver?.rows && given.violations === void 0;
	const column_path = masked.column_name === given.column_name ? rest.column_path : void 0;
	return {
		...rest,
		column_path,
		waiver: isWaiverSafe ? waiver : void 0,
		masked: true
	};
}
const labels = each(object({
	label: value,
	rows: keep
}));
const example = object({
	key: each((part) => part && value(part)),
	line: keep,
	before: value,
	after: value
});
const column = object({
	name,
	old_name: name,
	old_type: keep,
	type: keep,
	changed: keep,
	nulls: keep,
	pattern: (pattern, posing) => object({
		name: keep,
		detail: sentence
	})(pattern, posing),
	range: drop,
	labels: object({
		added: labels,
		removed: labels,
		added_count: keep,
		removed_count: keep
	}),
	examples: each(example),
	histogram: drop
});
const tableChange = object({
	file: path,
	old_file: path,
	key: each(name),
	rows: keep,
	sample_rate: keep,
	columns: each(column)
});
const error = object({
	file: path,
	reason: sentence,
	line: keep,
	dataset: path
});
const dataset = object({
	name: path,
	version: keep,
	owner: keep,
	runbook: keep,
	files: keep,
	variants: keep,
	role_evidence: keep,
	grid: object({
		variants: each(object({ files: each(path) })),
		columns: each((given, posing) => {
			const masked = name(given.name, posing);
			return masked === given.name ? given : {
				...given,
				name: masked
			};
		}),
		left_out: keep
	})
});
const arrival = object({
	file: keep,
	dataset: keep,
	destination: keep,
	same_as: keep,
	replaced: keep,
	record: keep,
	reason: sentence
});
const heldFile = object({
	file: keep,
	dataset: keep,
	since: keep,
	reason: sentence,
	line: keep,
	findings: each(row),
	record: keep,
	blocked_by: keep,
	superseded_by: keep
});
function maskHeld(held) {
	const named = (id) => held.findings.flatMap((each) => each.drift_status === id ? each.column_name ?? [] : []);
	return heldFile(held, new Set(named("DROPPED_COLUMN").length > 0 ? named("NEW_COLUMN") : []));
}
const shardState = (state) => JSON.parse(JSON.stringify(state), function(key, given) {
	if (given?.drift_status) return {
		...given,
		fingerprints: void 0,
		masked: true
	};
	if (typeof given !== "string") return given;
	if (key === "value" || comparesValues(this) && (key === "from" || key === "to")) return value(given);
	return key === "detail" || key === "reason" ? sentence(given, void 0) : given;
});
function masked(report, isPrivate = () => true) {
	const datasetOf = new Map();
	for (const { name, grid } of report.datasets) for (const { files } of grid.variants) for (const file of files) datasetOf.set(file, name);
	for (const { files, dataset, in_contract } of report.rows) if (!in_contract) for (const file of files) datasetOf.set(file, dataset);
	const privateDatasets = new Set([...datasetOf].flatMap(([file, owner]) => isPrivate(file) ? [owner] : []));
	const posing = require_posing_names.posingNames(report);
	const allPosing = new Set([...posing.values()].flatMap((names) => [...names]));
	const inDataset = (treat, ownerOf) => (item) => privateDatasets.has(ownerOf(item)) ? treat(item, posing.get(ownerOf(item))) : item;
	const errors = each((item) => isPrivate(item.file ?? "") ? error(item, allPosing) : item);
	const change = (item) => {
		if (!isPrivate(item.file) && !isPrivate(item.old_file ?? item.file)) return item;
		const names = [item.file, datasetOf.get(item.file) ?? null].flatMap((owner) => [...posing.get(owner) ?? []]);
		const treated = tableChange(item, new Set(names));
		return treated === item ? item : {
			...treated,
			masked: true
		};
	};
	return object({
		timestamp: keep,
		size: keep,
		version: keep,
		rows: each(inDataset(row, ({ dataset }) => dataset)),
		errors,
		datasets: each(inDataset(dataset, ({ name }) => name)),
		baseline: keep,
		changes: each(change),
		skipped: errors,
		bytes_read: keep,
		updates: each(sentence),
		intake: object({
			files: each(arrival),
			discarded: keep
		}),
		quarantine: object({ files: each(maskHeld) }),
		impact: keep,
		patch: (patch) => report.rows.some((each) => each.renamed_to && privateDatasets.has(each.dataset)) ? void 0 : patch,
		shard: (shard) => privateDatasets.size > 0 || report.errors.some(({ file }) => isPrivate(file ?? "")) ? {
			...shard,
			state: shardState(shard.state)
		} : shard
	})(report, allPosing);
}
function withoutShapes(given) {
	const { value: shape, from, to, ...rest } = given;
	return comparesValues(given) ? rest : {
		...rest,
		from,
		to,
		...shape !== void 0 && { masked: true }
	};
}
function withoutValues({ changes: _, ...report }) {
	const hidden = masked(report);
	return {
		...hidden,
		rows: hidden.rows.map(withoutShapes)
	};
}
function heldWithoutValues(held) {
	const hidden = maskHeld(held);
	return {
		...hidden,
		findings: hidden.findings.map(withoutShapes)
	};
}
exports.heldWithoutValues = heldWithoutValues;
exports.masked = masked;
exports.withoutValues = withoutValues;

"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
// src/rows/constraints/edits.ts
const bound = (key) => ({ was: { [key]: from }, is: { [key]: to } }) => {
	if (from === void 0) return false;
	if (to === void 0) return `"${key}" was removed.`;
	const [before, after] = key === "min" ? [from, to] : [endOf(to), endOf(from)];
	return !(require_check.compareBounds(before, after) <= 0) && `"${key}" went from ${from} to ${to}.`;
};
const endOf = (max) => /^\d{4}-\d\d-\d\d$/.test(`${max}`) ? `${max}T23:59:59.999` : max;
const anyChange = (key) => ({ was }) => was[key] !== void 0 && `"${key}" is no longer ${JSON.stringify(was[key])}.`;
const COLUMN_CONSTRAINT_EDITS = {
	unique: ({ was }) => was.unique && "Its values may now repeat.",
	values({ was, is }) {
		if (!was.values || !is.values) return !is.values && "Any value is now allowed.";
		const old = new Set(was.values.map(String));
		const added = is.values.filter((label) => !old.has(String(label))).map((label) => JSON.stringify(label));
		const detail = `"values" now also allows ${require_core.someOf(added, 5)}.`;
		return added.length > 0 && [require_core.changeOf("CONTRACT_WEAKENED", {
			severity: "additive",
			column_name: was.name,
			setting: "values",
			detail
		})];
	},
	min: bound("min"),
	max: bound("max"),
	pattern: anyChange("pattern"),
	references: anyChange("references")
};
const DATASET_CONSTRAINT_EDITS = {
	key({ was: { key: before }, is: { key: after, columns } }) {
		if (!before) return false;
		if (!after?.every((name) => before.includes(name))) return `The key is no longer ${before.join(", ")}.`;
		const freed = columns.find(({ name, required }) => before.includes(name) && !after.includes(name) && !required);
		return freed !== void 0 && `"${freed.name}" left the key, and may now be null. Make it required.`;
	},
	minRows: ({ was, is }) => (is.minRows ?? 0) < (was.minRows ?? 0) && `"minRows" went from ${was.minRows} to ${is.minRows ?? "none"}.`
};
// src/contract/unsafe-edits.ts
const NO_EVIDENCE = {
	files: [],
	positional: false,
	lost: [],
	idleExclusions: [],
	pinsThatMatter: []
};
function weakened(setting, detail, column = null) {
	return require_core.changeOf("CONTRACT_WEAKENED", {
		column_name: column,
		setting,
		detail,
		in_contract: true
	});
}
const safe = () => void 0;
function* reviewKeys(rules, edit, prefix = "", column) {
	for (const key of Object.keys({
		...edit.was,
		...edit.is
	})) {
		if (JSON.stringify(edit.was[key]) === JSON.stringify(edit.is[key])) continue;
		const verdict = (rules[key] ?? (() => `"${prefix}${key}" was changed.`))(edit, key);
		if (typeof verdict === "string") yield weakened(prefix + key, verdict, column);
		else if (verdict) yield* verdict;
	}
}
const COLUMN_RULES = {
	name: safe,
	type: safe,
	description: safe,
	required: ({ was, is }) => was.required && !is.required && "The column is no longer required.",
	optional: ({ was, is }) => is.optional && !was.optional && "Files may now lack the column.",
	zeroPadded: ({ was, is }) => (was.zeroPadded ?? 0) > (is.zeroPadded ?? 0) && "Shorter codes are now allowed.",
	crs: ({ was }) => was.crs !== void 0 && "Its reference system may now be another.",
	fields: ({ was, is }) => was.fields && !is.fields && was.type === is.type && "Its children are no longer checked.",
	...COLUMN_CONSTRAINT_EDITS
};
const asDeclared = (columns) => columns.map(({ name, type, fields }) => ({
	name,
	type,
	nullable: true,
	nulls: "none",
	fields: fields && asDeclared(fields)
}));
function* columnEdits(edit, before, after) {
	const bare = {
		...edit.was,
		columns: before,
		files: [],
		partitions: void 0,
		table: void 0
	};
	const expected = require_core.expectDataset(bare, edit.run);
	expected.policy.newColumns = "allow";
	const schema = {
		format: "contract",
		columns: asDeclared(after),
		positional: edit.evidence.positional
	};
	const isAddition = ({ severity, displaced_by }) => severity === "additive" || displaced_by !== void 0;
	yield* require_core.compare(expected, {
		path: "",
		schema
	}).filter((found) => !isAddition(found));
	const key = (path) => require_core.nameKey(path, expected.policy.ignoreCase);
	const now = new Map(Array.from(require_core.byColumnPath(after), ([path, column]) => [key(path), column]));
	for (const [path, was] of require_core.byColumnPath(before)) {
		const is = now.get(key(path));
		if (!is) continue;
		if ((is.type === "Null" || is.type === "Timestamp(INT96)" && was.type.startsWith("Timestamp")) && is.type !== was.type) yield require_core.changeOf("DATA_TYPE_MUTATION", {
			column_name: path,
			expected_type: was.type,
			actual_type: is.type
		});
		yield* reviewKeys(COLUMN_RULES, {
			...edit,
			was,
			is
		}, "", path);
	}
}
function* lowerLevels({ was, is, run }) {
	const levelIn = ({ severity }, key) => {
		const [id = ""] = key.split(".");
		const levels = {
			...run.severity,
			...severity
		};
		return require_core.LEVELS.indexOf(levels[key] ?? levels[id] ?? require_core.checkFor(id).severity.file);
	};
	for (const key of Object.keys({
		...was.severity,
		...is.severity
	})) if (levelIn(is, key) > levelIn(was, key)) yield weakened("policy.severity", `${key} now counts for less.`);
}
const POLICY_RULES = {
	newColumns: ({ was }) => was.newColumns === "fail" && "New columns no longer fail.",
	widening({ was, is, run }) {
		const [from, to] = [was.widening ?? run.widening, is.widening ?? run.widening];
		return !(to === from || to === "none" || from === "delta" && to === "iceberg") && `Widening went from "${from}" to "${to}".`;
	},
	severity: lowerLevels,
	consumers: ({ is }) => is.consumers === "here" && "A break that no code here uses no longer fails."
};
function* ruleEdits({ was: base, is: head }) {
	for (const was of base.rules ?? []) {
		const is = head.rules?.find((rule) => rule.name === was.name);
		const isMilder = is && require_core.SEVERITIES.indexOf(is.severity ?? "breaking") > require_core.SEVERITIES.indexOf(was.severity ?? "breaking");
		const edit = !is ? "was removed" : is.sql.trim() !== was.sql.trim() ? "has different SQL" : isMilder && "is less severe";
		if (edit) yield {
			...weakened("rules", `The rule "${was.name}" ${edit}.`),
			rule: was.name
		};
	}
}
function exemptsMore(now, old, baseColumns) {
	const lacks = [...now.without].some((path) => !old.without.has(path) && baseColumns.has(path));
	const keeps = [...now.with].some((path) => !old.with.has(path) && !baseColumns.has(path));
	const holds = [...now.types].some(([path, types]) => types.some((type) => !old.types.get(path)?.includes(type) && baseColumns.get(path)?.type !== type));
	return lacks || keeps || holds;
}
function widerExemption({ was, is, evidence: { files } }) {
	const known = new Set(was.earlier?.map((entry) => JSON.stringify(entry)));
	const added = (is.earlier ?? []).filter((entry) => !known.has(JSON.stringify(entry)));
	const [now, old] = [require_check.exemptionsOf(added), require_check.exemptionsOf(was.earlier)];
	const baseColumns = require_core.byColumnPath([...was.columns, ...was.partitions ?? []]);
	const sheltered = files.filter(({ path, state }) => state !== "unchanged" && exemptsMore(now(path), old(path), baseColumns)).map(({ path }) => path);
	if (sheltered.length > 0) return `"earlier" exempts new or changed files: ${require_core.someOf(sheltered, 3)}.`;
	const paths = new Set(files.map(({ path }) => path));
	const newest = files.at(-1)?.path;
	const isPresent = (pattern) => {
		const path = require_core.fileOf(require_core.unescapeGlob(pattern));
		const folder = pattern.endsWith("/**") ? path.slice(0, -2) : void 0;
		return folder ? !newest?.startsWith(folder) && files.some((file) => file.path.startsWith(folder)) : paths.has(path);
	};
	return added.some(({ before, files: listed = [] }) => before === void 0 ? !listed.every(isPresent) : files.every(({ path }) => require_core.naturalOrder(path, before) < 0)) && "This \"earlier\" entry would also exempt future files. Limit it to files that exist now.";
}
function newFaults({ was, is, evidence }) {
	const unchanged = new Set(evidence.files.filter(({ state }) => state === "unchanged").map(({ path }) => path));
	const added = (is.faults ?? []).filter(({ file, kind, count }) => !unchanged.has(file) && !was.faults?.some((old) => old.file === file && old.kind === kind && old.count >= count));
	return added.length > 0 && `"faults" excuses new or changed files: ${require_core.someOf(added.map(({ file }) => file), 3)}.`;
}
const pin = ({ was, is, evidence }, key) => {
	const before = was[key];
	if (before !== void 0) return `"${key}" is no longer ${JSON.stringify(before)}.`;
	return (key === "header" && !is.header && was.columns.some(({ name }) => !/^column_\d+$/.test(name)) || evidence.pinsThatMatter.includes(key)) && `The new "${key}" changes how the files are read.`;
};
const leavesOutRows = (edit, key) => {
	const [was, is] = [edit.was, edit.is].map((dataset) => dataset[key]);
	const isNone = is === (key === "footer" ? 0 : 2);
	return !isNone && is !== void 0 && is > (was ?? 0) ? `"${key}" leaves out more rows.` : !isNone && pin(edit, key);
};
function editedAspects(was, is) {
	const lost = [
		"delimiter",
		"encoding",
		"records",
		"header"
	].filter((aspect) => was[aspect] !== void 0 && is[aspect] === void 0).map((aspect) => ({
		aspect,
		from: String(was[aspect]),
		to: "any"
	}));
	const respelled = require_core.SPELLED_ASPECTS.flatMap((aspect) => Object.keys(is.columns ?? {}).flatMap((name) => {
		const known = require_core.spellingsOf(was, name, aspect);
		const to = require_core.newSpelling(known, require_core.spellingsOf(is, name, aspect), aspect);
		return to === void 0 ? [] : [{
			aspect,
			from: known.join(" and "),
			to
		}];
	}).slice(0, 1));
	return [
		...require_core.layoutChanges(was, is),
		...lost,
		...respelled
	];
}
function layoutEdits({ was, is, evidence }) {
	if (was.layout && !is.layout) return "\"layout\" was removed, so a change of format would go unnoticed.";
	if (!was.layout || !is.layout || evidence.files.some(({ state }) => state === "modified")) return [];
	return editedAspects(was.layout, is.layout).map((edited) => require_core.changeOf("FORMAT_CHANGED", require_core.describeChange(edited)));
}
const DATASET_RULES = {
	description: safe,
	owner: safe,
	runbook: safe,
	waivers: safe,
	files({ evidence: { lost, idleExclusions } }) {
		if (lost.length > 0) return `The patterns no longer cover ${require_core.someOf(lost, 3)}.`;
		const isFolder = (text) => /(^|\/)[^*?.[/]+(\/(\*\*)?)?$/.test(text) && !require_check.seriesOf(text).isSeries;
		const ahead = idleExclusions.filter((text) => !isFolder(text));
		if (ahead.length > 0) return `${require_core.someOf(ahead, 3)} matches no file yet, and would hide later ones.`;
		const detail = `${require_core.someOf(idleExclusions, 3)} leaves out a folder that holds no data yet.`;
		return idleExclusions.length > 0 && [{
			...weakened("files", detail),
			severity: "notice"
		}];
	},
	version: ({ was, is }) => (is.version ?? 1) < (was.version ?? 1) && "The version went down.",
	ignoreCase: ({ is, run }) => is.ignoreCase && !run.ignoreCase && "\"ignoreCase\" was turned on.",
	headerOnly: ({ is }) => is.headerOnly && "\"headerOnly\" was turned on.",
	delimiter: pin,
	quote: pin,
	encoding: pin,
	header: pin,
	dateFormat: pin,
	decimal: pin,
	dataLine: leavesOutRows,
	footer: leavesOutRows,
	layout: layoutEdits,
	nullValues({ was, is }) {
		const old = was.nullValues ?? require_core.DEFAULT_NULL_VALUES;
		const added = (is.nullValues ?? require_core.DEFAULT_NULL_VALUES).filter((marker) => !old.includes(marker));
		return added.length > 0 && `More values count as null: ${JSON.stringify(added)}.`;
	},
	table: ({ was, is }) => was.table && !is.table && `The files need no longer be a ${was.table} table.`,
	partitions: (edit) => {
		const { was, is } = edit;
		const stored = is.columns.filter(({ name }) => was.partitions?.some((key) => key.name === name));
		return columnEdits({
			...edit,
			evidence: NO_EVIDENCE
		}, was.partitions ?? [], [...is.partitions ?? [], ...stored]);
	},
	columns: (edit) => columnEdits(edit, edit.was.columns, edit.is.columns),
	earlier: widerExemption,
	faults: newFaults,
	policy: (edit) => reviewKeys(POLICY_RULES, {
		...edit,
		was: edit.was.policy ?? {},
		is: edit.is.policy ?? {}
	}, "policy."),
	rules: ruleEdits,
	maxAge({ was: { maxAge: before }, is: { maxAge: after } }) {
		const isLonger = after === void 0 || (require_check.durationOf(after) ?? 0) > (require_check.durationOf(before ?? "") ?? 0);
		return before !== void 0 && isLonger && `"maxAge" went from ${before} to ${after ?? "none"}.`;
	},
	maxAgeColumn: ({ was, is }) => was.maxAge !== void 0 && is.maxAge !== void 0 && "Its age is now told in another way.",
	...DATASET_CONSTRAINT_EDITS
};
function unsafeEdits(was, is, evidence, run = require_core.STRICT) {
	return (is ? [...reviewKeys(DATASET_RULES, {
		was,
		is,
		evidence,
		run
	})] : [require_core.changeOf("DROPPED_DATASET")]).map((edit) => ({
		...edit,
		in_contract: true
	}));
}
exports.NO_EVIDENCE = NO_EVIDENCE;
exports.unsafeEdits = unsafeEdits;
exports.weakened = weakened;

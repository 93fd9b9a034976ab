"use strict";
const require_core = require("./core.js");
const require_batch = require("./batch.js");
const require_values = require("./values.js");
const require_table_pair = require("./table-pair.js");
const require_key_set = require("./key-set.js");
const require_profile = require("./profile.js");
const require_scratch = require("./scratch.js");
const require_scan = require("./scan.js");
let node_util = require("node:util");
const require_check = require("./check.js");
// src/rows/diff/describe.ts
const SHOWN = {
	labels: 5,
	labelBins: 8,
	numberBins: 16,
	characters: 80,
	inOneLine: 55,
	examples: 3
};
function present(sides, make) {
	const both = {};
	for (const side of require_values.SIDES) {
		const made = sides[side] === void 0 ? void 0 : make(sides[side], side);
		if (made !== void 0) both[side] = made;
	}
	return both;
}
const shown = ({ text, marker }) => marker ?? (text && require_core.shorten(text, SHOWN.characters));
function shownBoth({ before, after }) {
	const start = require_values.sharedStart(before.text, after.text, SHOWN.inOneLine);
	return require_table_pair.bothSides((side) => {
		const value = {
			before,
			after
		}[side];
		return shown({
			...value,
			text: require_values.textFrom(value.text, start)
		});
	});
}
function rangeOf({ range, type }) {
	if (!range?.every(Number.isFinite) || !/^(Date|Timestamp)/.test(type)) return range?.every(Number.isFinite) ? range : void 0;
	const iso = (time) => new Date(time).toJSON()?.replace(type.startsWith("Date") ? /T.*/ : /(\.000)?Z$/, "") ?? time;
	return [iso(range[0]), iso(range[1])];
}
const labelsIn = ({ labels }) => labels && labels.reduce((rows, label) => rows + label[1], 0) >= 2 * labels.length ? new Map(labels) : void 0;
function labelChanges({ before, after }) {
	if (!before || !after) return void 0;
	const only = (own, other) => [...own].flatMap(([label, rows]) => other.has(label) ? [] : {
		label: require_core.shorten(label, SHOWN.characters),
		rows
	});
	const [added, removed] = [only(after, before), only(before, after)];
	if (added.length + removed.length === 0) return void 0;
	return {
		added: added.slice(0, SHOWN.labels),
		removed: removed.slice(0, SHOWN.labels),
		added_count: added.length,
		removed_count: removed.length
	};
}
function labelHistogram({ before, after }) {
	if (!before || !after) return void 0;
	const mostRows = (label) => Math.max(before.get(label) ?? 0, after.get(label) ?? 0);
	const labels = [...new Set([...before.keys(), ...after.keys()])].sort((a, b) => mostRows(b) - mostRows(a)).slice(0, SHOWN.labelBins);
	const counts = (rows) => labels.map((label) => rows.get(label) ?? 0);
	return {
		labels: labels.map((label) => require_core.shorten(label, SHOWN.characters)),
		before: counts(before),
		after: counts(after)
	};
}
function numberHistogram({ before, after }, tables) {
	if (!before?.sample || !after?.sample) return void 0;
	const samples = {
		before: before.sample,
		after: after.sample
	};
	const all = [...samples.before, ...samples.after].filter((value) => value !== null);
	const [low, high] = [Math.min(...all), Math.max(...all)];
	if (!(high > low) || !Number.isFinite(high - low)) return void 0;
	const width = (high - low) / SHOWN.numberBins;
	const counts = require_table_pair.bothSides((side) => {
		const bins = new Array(SHOWN.numberBins).fill(0);
		for (const value of samples[side]) {
			const bin = value === null ? -1 : Math.min(SHOWN.numberBins - 1, Math.floor((value - low) / width));
			if (bin >= 0) bins[bin] = bins[bin] + 1;
		}
		return bins.map((sampled) => Math.round(sampled * (tables[side]?.rows ?? 0) / (samples[side].length || 1)));
	});
	return {
		edges: Array.from({ length: SHOWN.numberBins + 1 }, (_, at) => Number((low + at * width).toPrecision(12))),
		...counts
	};
}
function describer(scans) {
	const tables = present(scans, ({ profile }) => profile);
	const byName = present(tables, ({ columns }) => new Map(columns.map((column) => [column.name, column])));
	return (columns, isDrawn = true) => {
		const { name, path } = columns.after ?? columns.before;
		const profiles = present(columns, (column, side) => byName[side]?.get(column.name));
		const labels = present(profiles, labelsIn);
		const range = present(profiles, rangeOf);
		const change = {
			name,
			type: path.at(-1)?.type ?? "Null",
			changed: 0,
			nulls: present(profiles, ({ nulls }) => nulls)
		};
		const more = {
			old_name: columns.before && columns.before.name !== name ? columns.before.name : void 0,
			range: (range.before ?? range.after) && range,
			labels: labelChanges(labels),
			histogram: isDrawn ? labelHistogram(labels) ?? numberHistogram(profiles, tables) : void 0
		};
		return Object.assign(change, Object.fromEntries(Object.entries(more).filter(([, value]) => value !== void 0)));
	};
}
const columnsIn = ({ schema }) => require_batch.comparedColumns(schema).filter(({ type }) => type !== "Struct");
const rowsIn = ({ profile }) => profile?.coverage === "unread" ? void 0 : profile?.rows;
const paths = (before, after) => ({
	file: after.path,
	...before.path !== after.path && { old_file: before.path }
});
function describeWhole(scan, side) {
	const describe = describer({ [side]: scan });
	const rows = rowsIn(scan);
	const [before, after] = side === "after" ? [0, rows ?? 0] : [rows ?? 0, 0];
	return {
		file: scan.path,
		status: side === "after" ? "added" : "deleted",
		key: null,
		...rows === void 0 ? {
			rows: {},
			inexact: "unread"
		} : { rows: {
			before,
			after,
			added: after,
			removed: before,
			changed: 0
		} },
		columns: columnsIn(scan).map((column) => describe({ [side]: column }))
	};
}
const differs = ({ nulls, range, labels }) => labels !== void 0 || nulls.before !== nulls.after || String(range?.before) !== String(range?.after);
function describeUnmatched(before, after) {
	const describe = describer({
		before,
		after
	});
	const old = new Map(columnsIn(before).map((column) => [column.name, column]));
	const columns = columnsIn(after).flatMap((column) => {
		const change = describe({
			before: old.get(column.name),
			after: column
		});
		return old.delete(column.name) ? differs(change) ? change : [] : {
			...change,
			status: "added"
		};
	});
	for (const column of old.values()) columns.push({
		...describe({ before: column }),
		status: "removed"
	});
	const rows = present({
		before,
		after
	}, rowsIn);
	const inexact = rows.before === void 0 || rows.after === void 0 ? "unread" : "footer";
	return {
		...paths(before, after),
		status: "edited",
		key: null,
		rows,
		inexact,
		columns
	};
}
function describeDiff(diff, { patterns }, edited) {
	const { pair, tally, rows, sampleRate, key } = diff;
	const [before, after] = [pair.before.scan, pair.after.scan];
	const describe = describer({
		before,
		after
	});
	const editsOf = new Map(edited.map((column) => [column.name, column]));
	const changedItems = new Set(pair.columns.after.flatMap(({ name }, index) => tally.columns[index]?.changed ? name : []));
	const shared = tally.columns.flatMap(({ changed, first }, index) => {
		const both = require_table_pair.bothSides((side) => pair.columns[side][index]);
		const change = describe(both, false);
		const pattern = patterns.get(change.name);
		if (change.type === "List" && !change.old_name && changedItems.has(`${change.name}[]`)) return [];
		const hasNewNulls = change.nulls.before === 0 && (change.nulls.after ?? 0) > 0;
		const oldType = pair.columns.before[index]?.path.at(-1)?.type;
		if (oldType !== change.type && before.schema.format === after.schema.format) change.old_type = oldType;
		const isKeyless = key.length === 0 && rows.added > 0 && rows.removed > 0;
		const { edits = [], changed: inLikeRows = 0 } = editsOf.get(change.name) ?? {};
		const showsLikeRows = pattern !== void 0 || isKeyless && 2 * inLikeRows >= Math.min(rows.added, rows.removed);
		const examples = first.length > 0 || !showsLikeRows ? first : edits.slice(0, SHOWN.examples).map((edit) => ({
			...edit,
			key: []
		}));
		const isTouched = isKeyless ? differs(change) : hasNewNulls || change.labels;
		const isOtherwise = change.old_name || change.old_type;
		if (examples.length === 0 && !pattern && !isTouched && !isOtherwise) return [];
		Object.assign(change, describe(both));
		change.changed = Math.min(changed * sampleRate, rows.changed);
		if (pattern) change.pattern = pattern;
		if (examples.length > 0) change.examples = examples.map(({ key, line, before, after }) => ({
			key: key.map(shown),
			...line !== void 0 && { line },
			...shownBoth({
				before,
				after
			})
		}));
		return change;
	});
	const only = (side, status) => pair.columns[side].slice(pair.shared).flatMap((column) => column.type === "Struct" ? [] : {
		...describe({ [side]: column }),
		status
	});
	const columns = [
		...shared,
		...only("after", "added"),
		...only("before", "removed")
	];
	const isSame = sampleRate === 1 && rows.added + rows.removed + rows.changed === 0 && columns.length === 0;
	return {
		...paths(before, after),
		status: isSame ? "same" : "edited",
		key: key.length > 0 ? key.map((index) => pair.columns.after[index]?.name ?? "") : null,
		...diff.isKeyRewritten && { key_rewritten: true },
		rows,
		...sampleRate > 1 && {
			inexact: "sampled",
			sample_rate: sampleRate
		},
		columns
	};
}
// src/rows/diff/edits.ts
function twinsIn(rows, columns) {
	const codes = rows.before[0]?.values.map(() => new Map()) ?? [];
	let count = 0;
	const newCode = () => scatter(++count);
	const coded = require_table_pair.bothSides((side) => rows[side].map((row) => {
		const cells = row.values.map(({ text }, at) => require_core.obtain(codes[at], text, newCode));
		return {
			row,
			cells,
			sum: cells.reduce((a, b) => a + b, 0)
		};
	}));
	const paired = new Set();
	return columns.flatMap((column) => {
		const groups = require_table_pair.bothSides((side) => require_core.groupBy(coded[side], ({ sum, cells }) => sum - cells[column]));
		return [...groups.after].flatMap(([others, [now, rival]]) => {
			const [old, oldRival] = groups.before.get(others) ?? [];
			if (!old || !now || rival || oldRival || paired.has(old.row) || paired.has(now.row)) return [];
			paired.add(old.row).add(now.row);
			return {
				before: old.row,
				after: now.row
			};
		});
	});
}
function scatter(n) {
	const mixed = Math.imul(n ^ n >>> 7, 0x9e3779b1);
	return Math.imul(mixed ^ mixed >>> 15, 0x85ebca6b) >>> 0;
}
function twinsByPlace(rows, hasGrown) {
	const old = new Map(rows.before.map((row) => [row.row, row]));
	return rows.after.flatMap((after) => {
		const before = old.get(after.row);
		const differing = after.values.filter(({ text }, at) => text !== before?.values[at]?.text).length;
		return before && differing <= Math.max(2, hasGrown ? 0 : after.values.length / 2) ? {
			before,
			after
		} : [];
	});
}
function twinsOf({ key, pair, tally, rows: counts }) {
	const rows = tally.unmatchedRows;
	if (rows.before.length === 0 || rows.after.length === 0) return [];
	if (key.length > 0) return twinsIn(rows, key);
	const found = pair.shared > 1 ? twinsIn(rows, [...tally.columns.keys()]) : [];
	const placed = counts.after >= counts.before ? twinsByPlace(rows, counts.after > counts.before) : [];
	return 2 * found.length >= placed.length ? found : placed;
}
function editsIn(diff) {
	const { pair, tally, key, rows, sampleRate } = diff;
	const tables = require_table_pair.bothSides((side) => pair[side].profile);
	const profiles = require_table_pair.bothSides((side) => new Map(tables[side].columns.map((column) => [column.name, column])));
	const twins = twinsOf(diff);
	const rowsPerTwin = Math.min(rows.removed, rows.added) / (Math.min(...Object.values(tally.unmatchedRows).map(({ length }) => length)) || 1);
	const mayBeTwins = twins.length > 0 ? Math.min(rows.removed, rows.added) : 0;
	return {
		columns: tally.columns.flatMap((column, index) => {
			const { before, after } = require_table_pair.bothSides((side) => profiles[side].get(pair.columns[side][index].name));
			if (!before || !after || after.items !== void 0 || require_batch.isContainer(after)) return [];
			const matched = rows.before - rows.removed + (key.length === 0 || key.includes(index) ? mayBeTwins : 0);
			const valueIn = ({ values }) => values[index];
			const ofTwins = twins.flatMap((twin) => {
				const values = require_table_pair.bothSides((side) => valueIn(twin[side]));
				const { row, line } = twin.after;
				return values.before.text === values.after.text ? [] : {
					...values,
					row,
					line,
					rank: row
				};
			});
			const edits = [...new Map([
				...column.first,
				...column.sample(),
				...ofTwins
			].map((edit) => [edit.row, edit])).values()].sort((a, b) => a.row - b.row);
			return {
				name: after.name,
				isKey: key.includes(index),
				before,
				after,
				tables,
				matched,
				edits,
				changed: Math.min(matched, column.changed * sampleRate + Math.round(ofTwins.length * rowsPerTwin)),
				added: tally.unmatchedRows.after.map((row) => ({
					...valueIn(row),
					line: row.line
				})),
				removed: tally.unmatchedRows.before.map(valueIn)
			};
		}),
		matched: rows.before - rows.removed + twins.length * rowsPerTwin
	};
}
// src/rows/diff/key.ts
const SEARCH = {
	columns: 12,
	rows: 2e6,
	prunedRows: 5e4
};
const PERIOD = /(^|[^a-z])(year|yr|season|quarter|month|week|day|hour|round|period|age|horizon|fips|zip)$/i;
const describesRow = ({ name, type, isRepeated }) => !isRepeated && (/^(Utf8|Uuid|Date|Timestamp)/.test(type) || /^U?Int\d/.test(type) && (require_core.isNamedAsKey(name) || PERIOD.test(name)));
function placesOf({ columns, shared }, names) {
	const placeOf = (name) => {
		const isIt = (column, at) => at < shared && column.name === name && !column.isRepeated;
		const place = columns.after.findIndex(isIt);
		return place < 0 ? columns.before.findIndex(isIt) : place;
	};
	const places = [...new Set(names.map(placeOf))];
	return places.includes(-1) ? void 0 : places;
}
function likelyKey(pair, given) {
	const older = pair.before.profile;
	const inferred = require_core.inferredKeys({
		older: [older],
		newer: pair.after.profile,
		isSeries: false
	});
	for (const names of [...given, ...inferred]) {
		const columns = names?.length ? placesOf(pair, names) : void 0;
		const oldNames = columns?.map((place) => pair.columns.before[place]?.name ?? "") ?? [];
		if (columns) return {
			columns,
			isUnique: require_core.isUniqueIn(older, oldNames)
		};
	}
}
async function chooseKey(pair, given) {
	const { rows } = pair.before.profile;
	return likelyKey(pair, given) ?? (rows > 1 && rows <= SEARCH.rows ? leadingKey(pair) : void 0);
}
async function leadingKey(pair) {
	const own = pair.before.rows.columns;
	const able = pair.columns.before.slice(0, pair.shared).flatMap((column, place) => describesRow(own.find(({ path }) => path === column.path) ?? column) ? place : []);
	const isUnique = (side, places) => new require_key_set.KeySet().addUnique(pair[side].rows, places.map((place) => pair.columns[side][place]));
	let ofOld;
	for (let length = 1; length <= Math.min(able.length, SEARCH.columns, pair.shared - 1); length++) {
		let columns = able.slice(0, length);
		if (!ofOld && !await isUnique("before", columns)) continue;
		ofOld ??= columns;
		if (!await isUnique("after", columns)) continue;
		for (const spare of pair.after.profile.rows <= SEARCH.prunedRows ? columns.slice(0, -1) : []) {
			const fewer = columns.filter((place) => place !== spare);
			if (await isUnique("before", fewer) && await isUnique("after", fewer)) columns = fewer;
		}
		return {
			columns,
			isUnique: true
		};
	}
	return ofOld && {
		columns: ofOld,
		isUnique: true
	};
}
// src/rows/diff/equal-parts.ts
async function differingParts(pair, key) {
	const [{ withParts: withOld }, { withParts: withNew }] = [pair.before.rows, pair.after.rows];
	if (!withOld || !withNew) return { equalColumns: new Set() };
	return withOld((before) => withNew((after) => compareParts(pair, {
		before,
		after
	}, key)));
}
async function compareParts({ columns, shared }, all, key) {
	const narrowed = async (known, places) => {
		const seen = require_table_pair.bothSides((side) => new Set(known[side].map(String)));
		const next = require_table_pair.bothSides(() => []);
		for (const side of require_values.SIDES) for (const [at, part] of all[side].entries()) {
			const sofar = known[side][at];
			const digests = sofar && seen.before.has(String(sofar)) && seen.after.has(String(sofar)) ? [] : void 0;
			for (const place of digests ? places : []) digests?.push(await part.digest(columns[side][place]));
			next[side].push(digests);
		}
		return next;
	};
	const keyIn = (side) => key.slice(0, 1).map((place) => columns[side][place]);
	const digests = await narrowed(await narrowed(require_table_pair.bothSides((side) => all[side].map(({ rows, bytes }) => [String([rows, keyIn(side).map(bytes)])])), key.slice(0, 1)), [...require_values.upTo(shared)]);
	const places = new Map();
	for (const [place, each] of digests.before.entries()) if (each) require_core.obtain(places, each.join(), () => []).push(place);
	const twins = digests.after.map((each) => each && places.get(each.join())?.shift());
	const taken = new Set(twins);
	const parts = {
		before: [...all.before.keys()].filter((place) => !taken.has(place)),
		after: [...all.after.keys()].filter((place) => twins[place] === void 0)
	};
	const isEqual = (column) => parts.before.length === parts.after.length && parts.before.every((place, nth) => {
		const [old, now] = [digests.before[place], digests.after[parts.after[nth]]];
		return old !== void 0 && old[column] === now?.[column];
	});
	return {
		parts: parts.after.length < all.after.length ? parts : void 0,
		equalColumns: new Set(require_values.upTo(shared).filter(isEqual))
	};
}
// src/rows/diff/pair-rows.ts
const LOOK_AHEAD = {
	rows: 4,
	many: 16,
	perMiss: 16
};
const INDEXED_ROWS = 8192;
const MANY = {
	rows: 2e6,
	parts: 4
};
const TAKEN = 0xffffffff;
function countInto(rows, count, from, to) {
	for (let row = from; row < to; row++) rows[count + row - from] = row;
	return count + to - from;
}
var RowList = class {
	hashes;
	rows;
	paired;
	left;
	pairs = 0;
	leftCount = 0;
	next = 0;
	constructor(hashes, mostPairs, memory) {
		this.hashes = hashes;
		this.rows = hashes.length / 2;
		this.paired = memory.array(Uint32Array, mostPairs);
		this.left = memory.array(Uint32Array, this.rows);
	}
	advance(pairedEnd, end) {
		if (this.paired.length > 0) this.pairs = countInto(this.paired, this.pairs, this.next, pairedEnd);
		this.leftCount = countInto(this.left, this.leftCount, pairedEnd, end);
		this.next = end;
	}
	result() {
		return {
			paired: this.paired.subarray(0, this.pairs),
			left: this.left.subarray(0, this.leftCount)
		};
	}
};
function pairRows(a, b, memory, wanted) {
	const mostPairs = wanted.listsPairs ? Math.min(a.length, b.length) / 2 : 0;
	const [first, second] = [new RowList(a, mostPairs, memory), new RowList(b, mostPairs, memory)];
	pairInOrder(first, second);
	const [fewer, more] = first.leftCount <= second.leftCount ? [first, second] : [second, first];
	if (fewer.leftCount > wanted.fewMoved) pairMoved(fewer, more, memory);
	return [first.result(), second.result()];
}
function pairInOrder(first, second) {
	while (first.next < first.rows && second.next < second.rows) advanceBoth(first, second);
	first.advance(first.next, first.rows);
	second.advance(second.next, second.rows);
}
function advanceBoth(first, second) {
	const { hashes: a } = first;
	const { hashes: b } = second;
	const run = equalRun(a, 2 * first.next, b, 2 * second.next);
	const pairedEnd = first.next + run;
	const otherPairedEnd = second.next + run;
	let misses = 0;
	let ahead = 0;
	let otherAhead = 0;
	while (pairedEnd + misses < first.rows && otherPairedEnd + misses < second.rows) {
		const isLost = misses >= LOOK_AHEAD.many;
		const reach = isLost ? misses * LOOK_AHEAD.perMiss : LOOK_AHEAD.rows;
		ahead = distanceTo(a, pairedEnd + misses, reach, b, otherPairedEnd + misses);
		otherAhead = ahead < 0 ? distanceTo(b, otherPairedEnd + misses, reach, a, pairedEnd + misses) : 0;
		if (otherAhead >= 0) break;
		misses += isLost ? misses : 1;
	}
	first.advance(pairedEnd, Math.min(first.rows, pairedEnd + misses + Math.max(0, ahead)));
	second.advance(otherPairedEnd, Math.min(second.rows, otherPairedEnd + misses + Math.max(0, otherAhead)));
}
function equalRun(a, from, b, start) {
	const most = Math.min(a.length - from, b.length - start);
	let words = 0;
	while (words < most && a[from + words] === b[start + words]) words++;
	return words >> 1;
}
function distanceTo(hashes, from, reach, others, row) {
	const low = others[2 * row];
	const high = others[2 * row + 1];
	const end = Math.min(hashes.length, 2 * (from + reach + 1));
	for (let at = 2 * from; at < end; at += 2) if (hashes[at] === low && hashes[at + 1] === high) return (at >> 1) - from;
	return -1;
}
function pairMoved(fewer, more, memory) {
	const shares = 2 ** Math.ceil(Math.log2(Math.max(1, fewer.leftCount / INDEXED_ROWS)));
	const atOnce = fewer.leftCount > MANY.rows ? shares / MANY.parts : shares;
	const [mine, theirs] = [splitByHash(fewer, shares, atOnce, memory), splitByHash(more, shares, atOnce, memory)];
	const index = new require_key_set.RowIndex(Math.min(fewer.leftCount, INDEXED_ROWS));
	for (let first = 0; first < shares; first += atOnce) {
		const others = theirs(first);
		for (const [at, share] of mine(first).entries()) {
			index.clear();
			addAll(index, share.hashes);
			takeAll(index, fewer, share.places, more, others[at]);
		}
	}
	for (const list of [fewer, more]) list.leftCount = dropTaken(list.left, list.leftCount);
}
function splitByHash({ hashes, left, leftCount }, shares, atOnce, memory) {
	const rows = left.subarray(0, leftCount);
	const starts = new Int32Array(shares + 1);
	countShares(hashes, rows, starts);
	let most = 0;
	for (let share = 1; share <= shares; share++) {
		starts[share] += starts[share - 1];
		if (share % atOnce === 0) most = Math.max(most, starts[share] - starts[share - atOnce]);
	}
	const all = {
		places: memory.array(Uint32Array, most),
		hashes: memory.array(Int32Array, 2 * most)
	};
	return (first) => {
		const next = starts.slice(first, first + atOnce).map((start) => start - starts[first]);
		fillShares(hashes, rows, shares - 1, first, next, all);
		return Array.from(next, (end, share) => {
			const start = next[share - 1] ?? 0;
			return {
				places: all.places.subarray(start, end),
				hashes: all.hashes.subarray(2 * start, 2 * end)
			};
		});
	};
}
function countShares(hashes, rows, counts) {
	const mask = counts.length - 2;
	for (let at = 0; at < rows.length; at++) counts[(hashes[2 * rows[at] + 1] & mask) + 1]++;
}
function fillShares(hashes, rows, mask, first, next, into) {
	const { places, hashes: copies } = into;
	for (let at = 0; at < rows.length; at++) {
		if (rows[at] === TAKEN) continue;
		const word = 2 * rows[at];
		const high = hashes[word + 1];
		const share = (high & mask) - first;
		if (share < 0 || share >= next.length) continue;
		const to = next[share]++;
		places[to] = at;
		copies[2 * to] = hashes[word];
		copies[2 * to + 1] = high;
	}
}
function addAll(index, hashes) {
	for (let nth = 0; 2 * nth < hashes.length; nth++) index.add(hashes, nth);
}
function takeAll(index, indexed, indexedPlaces, list, { places, hashes }) {
	for (let nth = 0; nth < places.length; nth++) {
		const found = index.take(hashes, nth);
		if (found < 0) continue;
		take(indexed, indexedPlaces[found]);
		take(list, places[nth]);
	}
}
function take(list, place) {
	if (list.paired.length > 0) list.paired[list.pairs++] = list.left[place];
	list.left[place] = TAKEN;
}
function dropTaken(rows, count) {
	let kept = 0;
	for (let at = 0; at < count; at++) if (rows[at] !== TAKEN) rows[kept++] = rows[at];
	return kept;
}
// src/rows/diff/equal-rows.ts
function differingRows(hashes) {
	const [before, after] = pairRows(hashes.before, hashes.after, require_scratch.LASTING, {
		listsPairs: false,
		fewMoved: 0
	});
	return {
		before: before.left,
		after: after.left
	};
}
function linesOf({ jumps }, rows) {
	const lines = new Float64Array(rows.length);
	for (let nth = 0, jump = 0; nth < rows.length; nth++) {
		const row = rows[nth];
		while (jump + 1 < jumps.rows.length && jumps.rows[jump + 1] <= row) jump++;
		lines[nth] = jumps.lines[jump] + row - jumps.rows[jump];
	}
	return lines;
}
function differingLines(pair) {
	const [{ records: before }, { records: after }] = [pair.before.scan, pair.after.scan];
	if (!pair.areWrittenAlike || !before || !after || !before.abridged !== !after.abridged) return void 0;
	const rows = differingRows({
		before: before.hashes,
		after: after.hashes
	});
	return async function* (side, width) {
		if (rows[side].length === 0) return;
		const records = {
			before,
			after
		}[side];
		const { abridged, jumps } = records;
		const lines = linesOf(records, rows[side]);
		const numbers = abridged ? new Uint32Array(lines.map((line) => line - jumps.lines[0])) : rows[side];
		for await (const batch of pair.batches(side, width, void 0, {
			lines,
			abridged
		})) yield {
			...batch,
			numbers: numbers.subarray(batch.firstRow, batch.firstRow + batch.rows)
		};
	};
}
async function hashValues(pair, side) {
	const hashes = new Int32Array(2 * pair[side].profile.rows);
	const columns = pair.columns[side].slice(0, pair.shared);
	for await (const batch of pair.batches(side, pair.shared)) {
		const vectors = columns.map((_, at) => batch.column(at));
		hashes.set(require_values.hashesOf(vectors, batch.rows, pair.blankIsNull), 2 * batch.firstRow);
	}
	return hashes;
}
async function differingValues(pair) {
	const rows = differingRows({
		before: await hashValues(pair, "before"),
		after: await hashValues(pair, "after")
	});
	return async function* (side, width) {
		const wanted = rows[side];
		let end = 0;
		for await (const batch of wanted.length > 0 ? pair.batches(side, width) : []) {
			const { firstRow, lineOf } = batch;
			const start = end;
			while (end < wanted.length && wanted[end] < firstRow + batch.rows) end++;
			if (end === start) continue;
			const numbers = wanted.subarray(start, end);
			const picked = numbers.map((row) => row - firstRow);
			yield {
				rows: picked.length,
				firstRow: start,
				numbers,
				column: (index) => batch.column(index, picked),
				lineOf: lineOf && ((row) => lineOf(picked[row]))
			};
		}
	};
}
// src/rows/diff/held-rows.ts
const CELL_BYTES = 17;
const ROW_BYTES = 36;
var HeldColumn = class {
	cells = new require_batch.VectorBuilder();
	offsets;
	rows = 0;
	get bytes() {
		return this.cells.byteLength + CELL_BYTES * this.cells.length;
	}
	add(vector, rows) {
		const { cells } = this;
		const { offsets: from } = vector;
		if (!from) {
			cells.reserve(rows.length);
			for (let nth = 0; nth < rows.length; nth++) cells.addCell(vector, rows[nth]);
			return;
		}
		if ((this.offsets?.length ?? 0) <= this.rows + rows.length) {
			const longer = new Uint32Array(2 * (this.rows + rows.length));
			longer.set(this.offsets ?? []);
			this.offsets = longer;
		}
		for (const row of rows) {
			for (let cell = from[row]; cell < from[row + 1]; cell++) cells.addCell(vector, cell);
			this.offsets[++this.rows] = cells.length;
		}
	}
	vector() {
		return this.cells.finish(this.offsets?.subarray(0, this.rows + 1));
	}
};
var HeldRows = class {
	index = new require_key_set.RowIndex();
	columns;
	rows = [];
	lines = [];
	constructor(columns) {
		this.columns = Array.from({ length: columns }, () => new HeldColumn());
	}
	get bytes() {
		return this.columns.reduce((bytes, column) => bytes + column.bytes, this.index.size * ROW_BYTES);
	}
	add(selection, hashes) {
		const { at, row, line } = selection;
		for (let nth = 0; nth < at.length; nth++) {
			this.index.add(hashes, at[nth]);
			this.rows.push(row(nth));
			this.lines.push(line(nth) ?? 0);
		}
		if (at.length > 0) for (const [index, held] of this.columns.entries()) held.add(...require_values.rowsIn(selection, index));
	}
	select(at) {
		return {
			at,
			column: require_values.remembering((index) => this.columns[index].vector()),
			row: (nth) => this.rows[at[nth]],
			line: (nth) => this.lines[at[nth]] || void 0
		};
	}
	unmatched() {
		return this.select(this.index.untaken(require_values.upTo(this.rows.length)));
	}
};
// src/rows/diff/join.ts
function pickHashes(hashes, rows, memory) {
	const picked = memory.array(Int32Array, 2 * rows.length);
	for (let nth = 0; nth < rows.length; nth++) {
		picked[2 * nth] = hashes[2 * rows[nth]];
		picked[2 * nth + 1] = hashes[2 * rows[nth] + 1];
	}
	return picked;
}
function rowsAt(places, rows) {
	if (rows[rows.length - 1] === rows.length - 1) return places;
	for (let nth = 0; nth < places.length; nth++) places[nth] = rows[places[nth]];
	return places;
}
var Cursor = class {
	batches;
	batch;
	isDone = false;
	end = 0;
	held;
	waiting = require_values.upTo(0);
	keys = new Int32Array(0);
	scratch = new require_scratch.Scratch();
	constructor(batches, width) {
		this.batches = batches;
		this.held = new HeldRows(width);
	}
	get awaitsMore() {
		return !this.isDone && !this.batch?.isLast;
	}
	waitingKeys(memory) {
		const { keys, waiting } = this;
		return 2 * waiting.length === keys.length ? keys : pickHashes(keys, waiting, memory);
	}
	select(rows) {
		return require_values.select(this.batch, rows);
	}
};
var Join = class {
	pair;
	plan;
	listener;
	cursors;
	offset = 0;
	constructor(pair, plan, listener) {
		this.pair = pair;
		this.plan = plan;
		this.listener = listener;
		this.cursors = require_table_pair.bothSides((side) => {
			return new Cursor(plan.batches(side, plan.widths[side])[Symbol.asyncIterator](), plan.widths[side]);
		});
	}
	async run() {
		const { before, after } = this.cursors;
		try {
			while (!before.isDone || !after.isDone) {
				const side = after.isDone || !before.isDone && before.end + this.offset <= after.end ? "before" : "after";
				this.leaveBatch(side);
				const heldRows = before.held.index.size + after.held.index.size;
				if (this.plan.mayGoOn?.(before.held.bytes + after.held.bytes, heldRows, before.end + after.end) === false) return false;
				await this.readBatch(side);
			}
			for (const side of require_values.SIDES) this.listener.unmatched(side, this.cursors[side].held.unmatched());
			return true;
		} finally {
			await Promise.all([before.batches.return?.(), after.batches.return?.()]);
		}
	}
	async readBatch(side) {
		const { pair, plan } = this;
		const own = this.cursors[side];
		const next = own.end < (plan.firstRows ?? Number.POSITIVE_INFINITY) ? await own.batches.next() : void 0;
		const read = next?.done ? void 0 : next?.value;
		const batch = read && {
			...read,
			column: require_values.remembering(read.column)
		};
		own.batch = batch;
		own.isDone = !batch;
		own.waiting = require_values.upTo(0);
		own.scratch.free();
		if (!batch?.rows) return;
		own.end = require_values.rowNumber(batch, batch.rows - 1) + 1;
		const keys = require_values.hashesOf(plan.key.map((index) => batch.column(index)), batch.rows, pair.blankIsNull, own.scratch);
		own.keys = plan.key.length > 0 ? keys : keys.fill(require_values.SIDES.indexOf(side));
		const { of = 1, remainder } = plan.share ?? {};
		const isInShare = (row) => (keys[2 * row + 1] >>> 0) % of === remainder;
		own.waiting = of > 1 ? require_values.upTo(batch.rows).filter(isInShare) : require_values.upTo(batch.rows);
		this.matchInBatches(side);
	}
	matchInBatches(side) {
		const [own, other] = [this.cursors[side], this.cursors[require_values.OTHER[side]]];
		const { scratch } = own;
		if (other.waiting.length === 0) return;
		const wanted = {
			listsPairs: true,
			fewMoved: own.awaitsMore && other.awaitsMore ? own.waiting.length >> 7 : 0
		};
		const [mine, theirs] = pairRows(own.waitingKeys(scratch), other.waitingKeys(scratch), scratch, wanted);
		if (mine.paired.length === 0) return;
		const matched = own.select(rowsAt(mine.paired, own.waiting));
		const theirRows = other.select(rowsAt(theirs.paired, other.waiting));
		own.waiting = rowsAt(mine.left, own.waiting);
		const stillWaiting = rowsAt(theirs.left, other.waiting);
		other.waiting = other.scratch.array(Uint32Array, stillWaiting.length);
		other.waiting.set(stillWaiting);
		this.align(side, matched, theirRows);
		this.report(side, matched, theirRows);
	}
	leaveBatch(side) {
		const [own, other] = [this.cursors[side], this.cursors[require_values.OTHER[side]]];
		const { keys, waiting: rows } = own;
		if (rows.length === 0) return;
		const list = () => own.scratch.array(Uint32Array, rows.length);
		const [left, mine, theirs] = [
			list(),
			list(),
			list()
		];
		let pairs = 0;
		for (let nth = 0; nth < rows.length; nth++) {
			const found = other.held.index.take(keys, rows[nth]);
			if (found < 0) left[nth - pairs] = rows[nth];
			else {
				mine[pairs] = rows[nth];
				theirs[pairs++] = found;
			}
		}
		const [matched, partners] = [own.select(mine.subarray(0, pairs)), other.held.select(theirs.subarray(0, pairs))];
		if (2 * pairs > (own.batch?.rows ?? 0)) this.align(side, matched, partners);
		this.report(side, matched, partners);
		const rest = left.subarray(0, rows.length - pairs);
		const otherKeys = this.plan.keys?.[require_values.OTHER[side]];
		const mayMatch = (row) => other.awaitsMore && this.plan.key.length > 0 && (otherKeys?.has(keys, row) ?? true);
		this.listener.unmatched(side, own.select(rest.filter((row) => !mayMatch(row))));
		own.held.add(own.select(rest.filter(mayMatch)), keys);
	}
	align(side, mine, theirs) {
		const distance = mine.row(mine.at.length - 1) - theirs.row(mine.at.length - 1);
		this.offset = side === "after" ? distance : -distance;
	}
	report(side, mine, theirs) {
		if (mine.at.length === 0 || this.plan.key.length === this.pair.shared) return;
		const { keys } = this.cursors[side];
		const matched = side === "before" ? {
			before: mine,
			after: theirs
		} : {
			before: theirs,
			after: mine
		};
		this.listener.matched(matched, (nth) => keys[2 * mine.at[nth]] >>> 0);
	}
};
const join = (pair, plan, listener) => new Join(pair, plan, listener).run();
// src/rows/diff/compare.ts
const isBlank = ({ tags, ranges, numbers }, at) => tags[at] === require_batch.Tag.NULL || tags[at] === require_batch.Tag.TEXT && ranges[2 * at] === ranges[2 * at + 1] || tags[at] === require_batch.Tag.NUMBER && Number.isNaN(numbers[at]);
function isForgiven(a, i, b, j, { blankIsNull, comparesMarkers, tolerance }) {
	if (blankIsNull && isBlank(a, i) && isBlank(b, j)) return true;
	if (!comparesMarkers && (a.tags[i] === 100 ? isBlank(b, j) : b.tags[j] === 100 && isBlank(a, i))) return true;
	if (!tolerance || !require_values.isNumber(a.tags[i]) || !require_values.isNumber(b.tags[j])) return false;
	const [x, y] = [a.numbers[i], b.numbers[j]];
	const larger = Math.max(Math.abs(x), Math.abs(y));
	const allowed = tolerance.absolute + tolerance.relative * larger;
	return Number.isFinite(larger) && Math.abs(x - y) <= allowed + Math.min(allowed, Number.EPSILON * larger);
}
const scratch = new require_scratch.Scratch();
function findDifferences(a, b, equality, into) {
	scratch.free();
	return (a[0].offsets || b[0].offsets ? findDifferentLists : findDifferentCells)(a, b, equality, into);
}
function findDifferentCells([a, atA], [b, atB], equality, into) {
	return "codes" in a && "codes" in b ? findDifferentCodes([a, atA], [b, atB], equality, into) : findDifferentValues(require_values.withoutCodes([a, atA], scratch), require_values.withoutCodes([b, atB], scratch), equality, into);
}
function findDifferentValues([a, atA], [b, atB], equality, into) {
	let found = 0;
	const suspects = findUnlike(a, atA, b, atB, into);
	for (let at = 0; at < suspects; at++) {
		const nth = into[at];
		const i = atA[nth];
		const j = atB[nth];
		if (a.tags[i] === require_batch.Tag.TEXT && b.tags[j] === require_batch.Tag.TEXT || !require_batch.sameCell(a, i, b, j) && !isForgiven(a, i, b, j, equality)) into[found++] = nth;
	}
	return found;
}
const translations = new WeakMap();
function findDifferentCodes([a, atA], [b, atB], equality, into) {
	let known = translations.get(a.dictionary);
	if (known?.other !== b.dictionary) {
		known = {
			other: b.dictionary,
			codes: new Int32Array(a.dictionary.length).fill(-1)
		};
		translations.set(a.dictionary, known);
	}
	const suspects = into.subarray(0, findUntranslated(a.codes, atA, b.codes, atB, known.codes, into));
	if (suspects.length === 0) return 0;
	const [mine, theirs] = [codesOf(suspects, atA, a.codes), codesOf(suspects, atB, b.codes)];
	const unlike = scratch.array(Uint32Array, suspects.length);
	const count = findDifferentValues([a.dictionary, mine], [b.dictionary, theirs], equality, unlike);
	for (let at = 0; at < count; at++) {
		const place = unlike[at];
		into[at] = suspects[place];
		theirs[place] = known.codes[mine[place]];
	}
	learn(known.codes, mine, theirs);
	return count;
}
function learn(translation, codes, others) {
	for (let at = 0; at < codes.length; at++) translation[codes[at]] = others[at];
}
function findUntranslated(a, atA, b, atB, translation, into) {
	let found = 0;
	for (let nth = 0; nth < atA.length; nth++) if (translation[a[atA[nth]]] !== b[atB[nth]]) into[found++] = nth;
	return found;
}
function codesOf(chosen, at, codes) {
	const picked = scratch.array(Uint32Array, chosen.length);
	for (let nth = 0; nth < chosen.length; nth++) picked[nth] = codes[at[chosen[nth]]];
	return picked;
}
function findDifferentLists([a, atA], [b, atB], equality, into) {
	const isDifferent = scratch.array(Uint8Array, atA.length).fill(0);
	const list = () => scratch.array(Uint32Array, a.length);
	const [mine, theirs, owners, unlike] = [
		list(),
		list(),
		list(),
		list()
	];
	const [offsets, otherOffsets] = [a.offsets ?? require_values.upTo(a.length + 1), b.offsets ?? require_values.upTo(b.length + 1)];
	let cells = 0;
	let found = 0;
	for (let nth = 0; nth < atA.length; nth++) {
		const start = offsets[atA[nth]];
		const otherStart = otherOffsets[atB[nth]];
		const length = offsets[atA[nth] + 1] - start;
		if (length !== otherOffsets[atB[nth] + 1] - otherStart) {
			isDifferent[nth] = found = 1;
			continue;
		}
		for (let at = 0; at < length; at++, cells++) {
			mine[cells] = start + at;
			theirs[cells] = otherStart + at;
			owners[cells] = nth;
		}
	}
	const count = findDifferentCells([a, mine.subarray(0, cells)], [b, theirs.subarray(0, cells)], equality, unlike);
	if (found + count === 0) return 0;
	for (const cell of unlike.subarray(0, count)) isDifferent[owners[cell]] = 1;
	found = 0;
	for (let nth = 0; nth < atA.length; nth++) if (isDifferent[nth]) into[found++] = nth;
	return found;
}
const viewOf = ({ buffer, byteOffset, length }) => new DataView(buffer, byteOffset, length);
function findUnlike(a, atA, b, atB, into) {
	const { tags, numbers, ranges } = a;
	const { tags: otherTags, numbers: otherNumbers, ranges: otherRanges } = b;
	const [bytes, otherBytes] = [viewOf(a.bytes), viewOf(b.bytes)];
	const hasNanos = a.nanos !== void 0 || b.nanos !== void 0;
	let found = 0;
	for (let nth = 0; nth < atA.length; nth++) {
		const i = atA[nth];
		const j = atB[nth];
		const tag = tags[i];
		if (tag === otherTags[j]) {
			if (tag < require_batch.Tag.LONG_NUMBER) {
				if (tag === require_batch.Tag.NULL || numbers[i] === otherNumbers[j] && !hasNanos) continue;
			} else {
				const start = ranges[2 * i];
				const otherStart = otherRanges[2 * j];
				const length = ranges[2 * i + 1] - start;
				if (length === otherRanges[2 * j + 1] - otherStart && areSameBytes(bytes, start, otherBytes, otherStart, length)) continue;
			}
		}
		into[found++] = nth;
	}
	return found;
}
function areSameBytes(a, from, b, start, length) {
	if (length < 4) {
		for (let at = 0; at < length; at++) if (a.getUint8(from + at) !== b.getUint8(start + at)) return false;
		return true;
	}
	let unlike = a.getInt32(from + length - 4, true) ^ b.getInt32(start + length - 4, true);
	for (let at = 0; at + 4 < length; at += 4) unlike |= a.getInt32(from + at, true) ^ b.getInt32(start + at, true);
	return unlike === 0;
}
// src/rows/diff/tally.ts
const SAMPLE = {
	edits: 200,
	rows: 500,
	cells: 4e4,
	fewest: 20
};
const FIRST_EDITS = 3;
var ColumnTally = class {
	size;
	changed = 0;
	first = [];
	highestRank = Number.POSITIVE_INFINITY;
	edits = [];
	constructor(size) {
		this.size = size;
	}
	add(edit) {
		if (this.edits.push(edit) < 2 * this.size) return;
		this.edits = this.sample();
		this.highestRank = this.edits.at(-1)?.rank ?? 0;
	}
	sample() {
		return this.edits.sort((a, b) => a.rank - b.rank || a.row - b.row).slice(0, this.size);
	}
};
var Tally = class {
	pair;
	settings;
	changed = 0;
	unmatchedCount = require_table_pair.bothSides(() => 0);
	unmatchedRows = require_table_pair.bothSides(() => []);
	columns;
	sampledRows;
	scratch = new require_scratch.Scratch();
	constructor(pair, settings) {
		this.pair = pair;
		this.settings = settings;
		const affordable = Math.max(SAMPLE.fewest, Math.floor(SAMPLE.cells / pair.shared));
		this.columns = Array.from({ length: pair.shared }, () => new ColumnTally(Math.min(SAMPLE.edits, affordable)));
		this.sampledRows = Math.min(SAMPLE.rows, affordable);
	}
	matched(rows, rankOf) {
		const { before, after } = rows;
		const { compared, sink } = this.settings;
		const { scratch } = this;
		scratch.free();
		const differing = scratch.array(Uint32Array, before.at.length);
		const isChanged = scratch.array(Uint8Array, before.at.length).fill(0);
		const columnsOf = [];
		const columnIn = ({ coded, column }, index) => coded?.(index) ?? column(index);
		for (const index of compared) columnIn(before, index);
		for (const index of compared) {
			const found = findDifferences([columnIn(before, index), before.at], [columnIn(after, index), after.at], this.settings, differing);
			const tally = this.columns[index];
			tally.changed += found;
			for (let at = 0; at < found; at++) {
				const nth = differing[at];
				this.changed += 1 - isChanged[nth];
				isChanged[nth] = 1;
				if (sink) columnsOf[nth] = [...columnsOf[nth] ?? [], index];
				const rank = rankOf(nth);
				if (rank < tally.highestRank) tally.add(this.edit(rows, index, nth, rank));
				if (after.row(nth) < (tally.first[2]?.row ?? Number.POSITIVE_INFINITY)) this.addToFirst(tally, this.edit(rows, index, nth, rank), after, nth);
			}
		}
		if (!sink) return;
		const kept = require_values.upTo(isChanged.length).filter((nth) => isChanged[nth]);
		sink.changed(require_table_pair.bothSides((side) => require_values.narrow(rows[side], kept)), columnsOf.filter(Boolean));
	}
	unmatched(side, rows) {
		this.unmatchedCount[side] += rows.at.length;
		const sample = this.unmatchedRows[side];
		const last = sample[this.sampledRows - 1]?.row ?? Number.POSITIVE_INFINITY;
		const taken = [];
		for (let nth = 0; nth < Math.min(rows.at.length, this.sampledRows) && rows.row(nth) < last; nth++) taken.push({
			row: rows.row(nth),
			line: rows.line(nth),
			values: []
		});
		for (let index = 0; taken.length > 0 && index < this.columns.length; index++) {
			const [vector, places] = require_values.rowsIn({
				...rows,
				at: rows.at.subarray(0, taken.length)
			}, index);
			const column = this.pair.columns[side][index];
			for (let nth = 0; nth < taken.length; nth++) taken[nth]?.values.push(require_values.valueAt(vector, places[nth], column));
		}
		sample.push(...taken);
		if (taken.length > 0) sample.sort((a, b) => a.row - b.row).splice(this.sampledRows);
		this.settings.sink?.unmatched(side, rows);
	}
	cell(side, rows, index, nth) {
		return [...require_values.placeIn(rows, index, nth), this.pair.columns[side][index]];
	}
	value(side, rows, index, nth) {
		return require_values.valueAt(...this.cell(side, rows, index, nth));
	}
	edit(rows, index, nth, rank) {
		const cells = require_table_pair.bothSides((side) => this.cell(side, rows[side], index, nth));
		let values = require_table_pair.bothSides((side) => require_values.valueAt(...cells[side]));
		if (values.before.text === values.after.text) {
			const start = require_values.sharedStart(require_values.rowText(...cells.before), require_values.rowText(...cells.after), 500);
			values = require_table_pair.bothSides((side) => require_values.valueAt(...cells[side], start));
		}
		return {
			...values,
			row: rows.after.row(nth),
			line: rows.after.line(nth),
			rank
		};
	}
	addToFirst({ first }, edit, rows, nth) {
		first.push({
			...edit,
			key: this.settings.key.map((index) => this.value("after", rows, index, nth))
		});
		first.sort((a, b) => a.row - b.row).splice(FIRST_EDITS);
	}
};
// src/rows/diff/match.ts
const DIFF_LIMITS = {
	heldBytes: 67108864,
	passes: 6,
	hashedRows: 2 ** 24
};
const TELLING_ROWS = 2e4;
function newTally(pair, { on, key, tolerance, newSink }, skipped) {
	const { blankIsNull, comparesMarkers } = pair;
	return new Tally(pair, {
		compared: [...require_values.upTo(pair.shared)].filter((index) => !on.includes(index) && !skipped?.has(index)),
		key,
		tolerance,
		blankIsNull,
		comparesMarkers,
		sink: newSink?.()
	});
}
async function tryMatch(pair, on, part) {
	const tally = newTally(pair, {
		on,
		key: [],
		isUnique: true
	});
	await join(pair, {
		key: on,
		widths: require_table_pair.bothSides(() => pair.shared),
		batches: pair.batches,
		...part
	}, tally);
	return tally.changed;
}
async function keysIn(batches, side, pair, on) {
	const keys = new require_key_set.RowIndex(pair[side].profile.rows);
	for await (const batch of batches(side, Math.max(...on) + 1)) {
		const hashes = require_values.hashesOf(on.map((index) => batch.column(index)), batch.rows, pair.blankIsNull);
		for (let row = 0; row < batch.rows; row++) if (!keys.has(hashes, row)) keys.add(hashes, row);
	}
	return keys;
}
async function matchRows(pair, settings) {
	const { on, isUnique, newSink, limits = DIFF_LIMITS } = settings;
	const allRows = pair.before.profile.rows + pair.after.profile.rows;
	const widths = require_table_pair.bothSides((side) => newSink ? pair.columns[side].length : pair.shared);
	let needed = 0;
	const stopsAt = (tellingRows) => (bytes, rows, read) => {
		needed = bytes * allRows / (read || 1);
		return (rows < tellingRows ? bytes : needed) <= limits.heldBytes;
	};
	const lines = differingLines(pair);
	const { parts, equalColumns } = await differingParts(pair, on);
	const everyRow = (side, width) => pair.batches(side, width, parts?.[side]);
	if (isUnique || lines) {
		const tally = newTally(pair, settings, on.every((index) => equalColumns.has(index)) ? equalColumns : void 0);
		const mayGoOn = stopsAt(TELLING_ROWS);
		if (await join(pair, {
			key: on,
			widths,
			batches: lines ?? everyRow,
			mayGoOn
		}, tally)) return {
			tally,
			sampleRate: 1
		};
	}
	const mayHash = allRows <= 2 * limits.hashedRows;
	const batches = lines ?? (mayHash ? await differingValues(pair) : everyRow);
	const keys = mayHash ? {
		before: await keysIn(batches, "before", pair, on),
		after: await keysIn(batches, "after", pair, on)
	} : void 0;
	for (let shares = 1;; shares = Math.max(shares + 1, Math.ceil(shares * needed / limits.heldBytes))) {
		const passes = shares <= limits.passes || newSink ? shares : 1;
		const tally = newTally(pair, settings);
		const plan = {
			key: on,
			widths,
			batches,
			keys,
			mayGoOn: shares > allRows / 100 ? void 0 : stopsAt(Number.POSITIVE_INFINITY)
		};
		let remainder = 0;
		while (remainder < passes && await join(pair, {
			...plan,
			share: {
				of: shares,
				remainder
			}
		}, tally)) remainder++;
		if (remainder === passes) return {
			tally,
			sampleRate: shares / passes
		};
	}
}
// src/rows/diff/late-profile.ts
function replace(profile, whole) {
	delete profile.isLate;
	if (whole.coverage === "unread") return;
	delete profile.coverage;
	Object.assign(profile, whole);
}
async function finishProfile({ schema, profile, openRows }) {
	const rows = profile?.isLate && await openRows?.();
	if (!profile || !rows) return;
	delete profile.isLate;
	replace(profile, await require_profile.profileOf(schema, rows.batches, profile));
}
function profiling({ schema }, profile, rows) {
	const all = require_profile.profiledColumns(schema);
	async function* feeding(columns) {
		const read = [...columns, ...all.filter(({ path }) => !columns.some((each) => each.path.at(-1) === path.at(-1)))];
		const places = all.map(({ path }) => read.findIndex((each) => each.path.at(-1) === path.at(-1)));
		const profiler = require_profile.profilerOf(all, profile);
		for await (const batch of rows.batches(read)) {
			profiler.add({
				...batch,
				column: (index, picked) => batch.column(places[index], picked),
				coded: (index) => batch.coded?.(places[index])
			});
			yield batch;
		}
		replace(profile, profiler.finish());
	}
	const feeds = () => profile.isLate && all.length <= require_core.PROFILE_LIMITS.columns;
	return {
		...rows,
		batches: (columns, parts) => !parts && feeds() ? feeding(columns) : rows.batches(columns, parts)
	};
}
async function firstKeys({ schema }, footer, rows) {
	const all = require_profile.profiledColumns(schema);
	if (all[0]?.name === "id") return {
		...footer,
		keys: [{
			columns: ["id"],
			repeats: 0
		}]
	};
	const watched = new Set([0, ...require_profile.keyCandidates(all)]);
	const columns = all.filter((_, index) => watched.has(index));
	const profiler = require_profile.profilerOf(columns, footer);
	for await (const batch of rows.batches(columns)) {
		profiler.add(batch);
		break;
	}
	return {
		...profiler.finish(),
		rows: footer.rows
	};
}
async function earlyVersion(scan, side) {
	const { profile } = scan;
	const rows = await scan.openRows?.();
	if (!profile || !rows) return void 0;
	return {
		scan,
		profile: side === "before" ? await firstKeys(scan, profile, rows) : { ...profile },
		rows: profiling(scan, profile, rows)
	};
}
async function matchEarly(old, scan, ignoreCase, settingsFor) {
	if (!old.profile?.isLate || !scan.profile?.isLate) return void 0;
	try {
		const [before, after] = [await earlyVersion(old, "before"), await earlyVersion(scan, "after")];
		const pair = before && after && require_table_pair.pairVersions(before, after, ignoreCase);
		if (!pair) return void 0;
		const { keys, ...settings } = settingsFor(pair);
		const key = likelyKey(pair, keys);
		return key && {
			key,
			matched: await matchRows(pair, {
				...settings,
				...key,
				on: key.columns,
				key: key.columns
			})
		};
	} catch (error) {
		if (error instanceof require_core.GateError) return void 0;
		throw error;
	}
}
// src/rows/diff/patterns/pattern.ts
const distinct = (items) => new Set(items).size;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN;
const rowsFor = ({ changed, edits }, fitting) => Math.round(changed * fitting.length / (edits.length || 1));
function inRows(column, fitting) {
	return `In ${column.edits.length >= column.changed || fitting.length === column.edits.length ? "" : "about "}${require_core.grouped(rowsFor(column, fitting))} of ${require_core.count(column.matched, "row")}`;
}
const excerpt = (text) => text === null || text === void 0 ? void 0 : require_core.shorten(text, 80);
function explained(column, fitting, what) {
	const [first] = fitting;
	return {
		detail: `${inRows(column, fitting)}, ${what}.`,
		affected_rows: rowsFor(column, fitting),
		line: first?.line,
		from: excerpt(first?.before.text),
		to: excerpt(first?.after.text)
	};
}
// src/rows/diff/version.ts
async function versionOf(scan) {
	const { profile } = scan;
	if (!profile || profile.coverage === "unread" || profile.coverage === "footer") return void 0;
	const rows = await scan.openRows?.();
	return rows && {
		scan,
		profile,
		rows
	};
}
function columnsNamed({ rows }, names) {
	const columns = names.flatMap((name) => rows.columns.find((each) => each.name === name && !each.isRepeated) ?? []);
	return columns.length === names.length ? columns : void 0;
}
// src/rows/diff/series.ts
const FEWEST_COPIED_ROWS = 10;
const MOST_OF_ONE_SIZE = 12;
const MOST_KEYS$1 = 8e6;
const DAY$1 = 864e5;
const summaries = new WeakMap();
async function sameTableIn(files, { schema }) {
	const tables = [];
	for (const read of files) tables.push(...(await read()).filter((each) => each.schema.table === schema.table));
	return tables;
}
const summaryOf = (scan) => require_core.obtain(summaries, scan, () => JSON.stringify([scan.profile?.rows, scan.profile?.columns]));
async function haveSameRows(scan, now) {
	const old = await versionOf(scan);
	if (!old) return false;
	const pair = require_table_pair.pairVersions(old, now, false);
	const { tally } = await matchRows(pair, {
		on: Array.from({ length: pair.shared }, (_, index) => index),
		key: [],
		isUnique: true
	});
	return tally.unmatchedCount.before + tally.unmatchedCount.after === 0;
}
async function copyIn(now, recent, ofSameSize) {
	const { scan, profile } = now;
	if (profile.rows < FEWEST_COPIED_ROWS) return [];
	const isRecent = ({ path }) => recent.some((table) => table.path === path || table.path.startsWith(`${path}#`));
	const alike = ofSameSize.length > MOST_OF_ONE_SIZE ? [] : ofSameSize.filter((file) => !isRecent(file));
	const others = [...recent, ...await sameTableIn(alike.map(({ read }) => read), scan)];
	const known = others.map(summaryOf);
	const original = others[known.indexOf(summaryOf(scan))];
	const mayBeUsual = new Set(known).size < known.length || recent.length > 0 && recent.length < 3;
	if (!original || mayBeUsual || !await haveSameRows(original, now)) return [];
	return [{
		aspect: "copy",
		detail: `It has the same ${require_core.count(profile.rows, "row")} as "${original.path}".`,
		affected_rows: profile.rows
	}];
}
const keysInHistory = new WeakMap();
async function keysOf(history, names) {
	const keys = new require_key_set.KeySet();
	for (const scan of history) {
		const version = await versionOf(scan);
		const columns = version && columnsNamed(version, names);
		if (!columns || !await keys.addUnique(version.rows, columns)) return void 0;
	}
	return keys;
}
async function keysFromEarlierFiles(now, history) {
	const older = require_scan.profilesOf(history).filter(({ rows }) => rows > 0);
	if (older.length < 3 || require_core.rowsIn(older) > MOST_KEYS$1) return [];
	const [names] = require_core.inferredKeys({
		older,
		newer: now.profile,
		isSeries: true
	});
	const columns = names && columnsNamed(now, names);
	if (!columns) return [];
	const known = require_core.obtain(keysInHistory, history.at(-1), () => new Map());
	const { rows = 0, line, value } = await (await require_core.obtain(known, JSON.stringify([names, history.map(({ path }) => path)]), () => keysOf(history, names)))?.find("inside", now.rows, columns) ?? {};
	if (rows === 0) return [];
	const found = {
		detail: `No value was in two of the ${older.length} files before; ${require_core.count(rows, "row")} of this one ${rows === 1 ? "has" : "have"} a value that one of those has.`,
		affected_rows: rows,
		fingerprints: [`repeats-${rows}`],
		line,
		value: excerpt(value)
	};
	return [{
		aspect: "key",
		column_name: names.join(", "),
		...names.length > 1 && { key_columns: names },
		...found
	}];
}
const daysOfSeries = new WeakMap();
function monthsBefore(day, months) {
	const isLast = new Date((day + 1) * DAY$1).getUTCDate() === 1;
	const date = new Date((isLast ? day + 1 : day) * DAY$1);
	return date.setUTCMonth(date.getUTCMonth() - months) / DAY$1 - Number(isLast);
}
async function sizeBySeason(scan, history, paths, readOlder) {
	const [day, newer, older] = [
		require_core.dayOf(scan.path),
		scan.profile,
		require_scan.profilesOf(history)
	];
	if (day === void 0 || !newer || older.length === 0) return void 0;
	const against = (tables, others) => require_core.lostRows({
		older: tables,
		newer,
		isSeries: true
	}, others);
	if (2 * newer.rows >= Math.max(...older.map(({ rows }) => rows))) return against(older);
	const byDay = require_core.obtain(daysOfSeries, paths, () => require_core.groupBy(paths, require_core.dayOf));
	const on = async (days) => {
		const files = days.flatMap((each) => byDay.get(each)?.find((path) => require_core.withoutStep(path) === require_core.withoutStep(scan.path.replace(/#.*/, ""))) ?? []);
		return require_scan.profilesOf(await sameTableIn(files.map((path) => () => readOlder(path)), scan)).filter(({ coverage }) => coverage !== "unread");
	};
	const recently = against(older);
	const weekly = await on([
		21,
		14,
		7
	].map((days) => day - days));
	const onWeekday = weekly.length > 0 ? against(weekly, `the last ${require_core.count(weekly.length, "file")} of its weekday`) : recently;
	const isBelowRecent = 2 * newer.rows < median(older.map(({ rows }) => rows));
	const lost = weekly.length >= 3 && isBelowRecent ? onWeekday : onWeekday.length > 0 ? recently : [];
	if (lost.length === 0) return lost;
	const monthly = await on([
		3,
		2,
		1
	].map((months) => monthsBefore(day, months)));
	return monthly.length >= 2 && monthly.every(({ rows }) => rows <= 2 * newer.rows) ? [] : lost;
}
// src/rows/diff/orphans.ts
const MOST_KEYS = 8e6;
const wordsOf = (name) => (name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh|us)es$|(?<![su])s$/, ""));
const subjectOf = (path) => wordsOf(path.includes("#") ? path.replace(/.*#/, "") : path.replace(/.*\//, "").replace(/\..*/, "")).at(-1);
function keyReferredTo(name, { path, schema }) {
	const names = schema.columns.map((column) => column.name);
	const words = wordsOf(name);
	const [subject, suffix] = require_core.isNamedAsKey(name) ? words.slice(-2) : words.slice(-1);
	if (subject === void 0 || /^[a-z\d]$/.test(subject) || suffix === void 0 && require_core.isNamedAsKey(name)) return void 0;
	if (subject !== subjectOf(path)) return suffix !== void 0 && names[0] === name ? name : void 0;
	return names.find((each) => each === name) ?? names.find((each) => each.toLowerCase() === (suffix ?? "id")) ?? names[0];
}
async function orphansOn(side, { child, column, parent, key }) {
	const [from, to] = [await child[side](), await parent[side]()];
	const [referring, referred] = [from && columnsNamed(from, [column]), to && columnsNamed(to, [key])];
	if (!from || !to || !referring || !referred || to.profile.rows > MOST_KEYS) return void 0;
	const nulls = from.profile.columns.find(({ name }) => name === column)?.nulls ?? 0;
	if (from.profile.rows - nulls < 20) return void 0;
	const isText = [...referring, ...referred].some(({ type }) => type === "Utf8");
	const read = (columns, { scan }) => isText && scan.layout ? columns.map((each) => ({
		...each,
		type: "Utf8"
	})) : columns;
	const keys = new require_key_set.KeySet();
	return await keys.addUnique(to.rows, read(referred, to)) ? keys.find("outside", from.rows, read(referring, from)) : void 0;
}
async function newOrphans(reference) {
	const found = await orphansOn("after", reference);
	return found?.rows && (await orphansOn("before", reference))?.rows === 0 ? found : void 0;
}
async function isUnchanged(table) {
	const [before, after] = [await table.before(), await table.after()];
	return before !== void 0 && after !== void 0 && summaryOf(before.scan) === summaryOf(after.scan);
}
async function orphansAround({ pair, rows, tally, key }, neighbours) {
	const own = require_table_pair.bothSides((side) => async () => pair[side]);
	const names = pair.columns.after.slice(0, pair.shared).map(({ name }) => name);
	const hasLostKeys = rows.removed > 0 || key.some((index) => tally.columns[index]?.changed);
	const drifts = [];
	const add = (column_name, { rows, line, value }, detail) => {
		if (drifts.some((each) => each.column_name === column_name)) return;
		drifts.push({
			aspect: "orphans",
			column_name,
			detail,
			affected_rows: rows,
			line,
			value: excerpt(value)
		});
	};
	for (const neighbour of neighbours) {
		const subject = subjectOf(neighbour.after.path);
		const mayReferTo = (name) => wordsOf(name).at(-1) === subject || require_core.isNamedAsKey(name) && wordsOf(name).length > 1;
		const mayBeReferredTo = hasLostKeys && key.length === 1;
		if (!mayBeReferredTo && !names.some(mayReferTo)) continue;
		for (const table of await neighbour.after.readNames()) {
			const other = require_table_pair.bothSides((side) => async () => {
				const same = (await neighbour[side].read()).find(({ schema }) => schema.table === table.schema.table);
				return same && versionOf(same);
			});
			const shown = `"${table.path.replace(/^[^#]*\//, "")}"`;
			if (table.schema.columns.every(({ name }) => names.includes(name))) continue;
			for (const column of names) {
				const referred = keyReferredTo(column, table);
				const isOwnKey = key.length === 1 && names[key[0]] === column;
				const found = referred !== void 0 && !isOwnKey && await newOrphans({
					child: own,
					column,
					parent: other,
					key: referred
				});
				if (found) add(column, found, `Every value was in "${referred}" of ${shown}; in ${require_core.count(found.rows, "row")} it no longer is.`);
			}
			for (const { name: column } of mayBeReferredTo ? table.schema.columns : []) {
				const referred = keyReferredTo(column, pair.after.scan);
				const found = referred === names[key[0]] && referred !== void 0 && await newOrphans({
					child: other,
					column,
					parent: own,
					key: referred
				});
				if (found && await isUnchanged(other)) add(referred, {
					...found,
					line: void 0
				}, `It held every value of "${column}" in ${shown}, and now lacks those of ${require_core.count(found.rows, "row")} there.`);
			}
		}
	}
	return drifts;
}
// src/rows/diff/patterns/columns.ts
const PROBES = 8;
const cellOf = (row, before, after) => JSON.stringify([
	row,
	before.text,
	after.text
]);
const probes = new WeakMap();
function mirrorsOf({ edits }, all) {
	const known = require_core.obtain(probes, all, () => require_core.groupBy(all.flatMap((column) => column.edits.slice(0, PROBES).map((edit) => ({
		column,
		edit
	}))), ({ edit }) => cellOf(edit.row, edit.before, edit.after)));
	const found = edits.slice(0, PROBES).flatMap(({ row, before, after }) => known.get(cellOf(row, after, before)) ?? []);
	return new Set(found.slice(0, 64).map(({ column }) => column));
}
function mirrored({ edits }, other) {
	const reversed = new Set(other.edits.map(({ row, before, after }) => cellOf(row, after, before)));
	return edits.filter(({ row, before, after }) => reversed.has(cellOf(row, before, after)));
}
const swap = {
	name: "swap",
	aspect: "swap",
	rule: "Two columns hold each other's old values, in half of the rows or more.",
	example: "`cured` holds the deaths, and `deaths` the cured",
	find(column, all) {
		if (column.changed < 5 || 2 * column.changed < column.matched) return void 0;
		for (const other of mirrorsOf(column, all)) {
			const fitting = mirrored(column, other);
			if (other !== column && fitting.length >= .8 * column.edits.length && fitting.length > 0) return explained(column, fitting, `it has traded values with "${other.name}"`);
		}
	}
};
const inverted = {
	name: "inverted",
	aspect: "swap",
	rule: "A column of two values has the other one in 90% of 20 rows or more.",
	example: "`0` becomes `1`, and `1` becomes `0`",
	find(column) {
		const { edits, changed, matched } = column;
		const texts = edits.flatMap(({ before, after }) => [before.text, after.text]);
		const isBothWays = distinct(edits.map(({ before }) => before.text)) === 2 && distinct(texts) === 2;
		return matched >= 20 && changed >= .9 * matched && isBothWays && !texts.includes(null) ? explained(column, edits, "its two values have traded places") : void 0;
	}
};
function isConstant({ range, labels, sample }) {
	if (range) return range[0] === range[1];
	return labels ? labels.length === 1 : sample && distinct(sample.filter((value) => value !== null)) === 1;
}
const constant = {
	name: "constant",
	aspect: "constant",
	rule: "A column that varied now holds one value, which took the place of others in 10 rows or more. It is only shown if that was in under a quarter of the rows, for a date, or for a label that was there before: rows do reach their last state.",
	example: "Every `price` is `0`",
	find(column) {
		const { edits, before, after, changed, matched } = column;
		const [first] = edits;
		if (!first || first.after.text === null || edits.some((edit) => edit.after.text !== first.after.text)) return void 0;
		const olds = edits.flatMap((edit) => edit.before.text ?? []);
		const hasVaried = distinct(olds) > 1 || isConstant(before) === false && olds.length > 0;
		if (changed < 10 || !hasVaried || !(isConstant(after) ?? changed === matched)) return void 0;
		const isUsual = 4 * changed < matched || first.after.time !== void 0 || before.labels?.some(([label]) => label === first.after.text) === true;
		return {
			...explained(column, edits, "it was overwritten, and now holds one value throughout"),
			isUsual
		};
	}
};
const firstNulls = {
	name: "first-nulls",
	aspect: "nulls",
	rule: "A column that was filled in each of 100 rows or more loses its value in 1% of them, and in 5 or more.",
	example: "`2607-fe0f` becomes `null`",
	find(column) {
		const fitting = column.edits.filter(({ after }) => after.text === null);
		return column.before.nulls === 0 && column.matched >= 100 && rowsFor(column, fitting) >= Math.max(5, column.matched / 100) ? explained(column, fitting, "it has lost its value; it had no nulls before") : void 0;
	}
};
const newIds = {
	name: "new-ids",
	aspect: "ids",
	rule: "80% of the records have another value in a column that identified them. It warns if the column is named like a key, and is only shown for a rank or a row number.",
	example: "`person/300` becomes `50dffb02-d108-…`",
	find(column) {
		const { name, edits, isKey, tables, changed, matched } = column;
		const isId = require_core.isNamedAsKey(name) || column.before.type === "Uuid";
		const fitting = edits.filter(({ before, after }) => before.text !== null && after.text !== null);
		if (!require_core.isUniqueIn(tables.before, [name]) || !(isKey || isId)) return void 0;
		if (changed < 5 || rowsFor(column, fitting) < .8 * matched) return void 0;
		return {
			...explained(column, fitting, "the same record has another id, so ids kept elsewhere no longer find it"),
			isUsual: !isId
		};
	}
};
// src/rows/diff/patterns/numbers.ts
const MOST = .8;
const WITHIN = {
	unit: 1.05,
	other: 1.005
};
const ADJUSTMENT = 1.5;
const numbersIn = ({ sample = [] }) => sample.filter((value) => value !== null);
function rowsThatCanScale({ before, matched }) {
	const { sample = [] } = before;
	return sample.length > 0 ? matched * sample.filter(Boolean).length / sample.length : matched;
}
const hasFewValues = (edits) => distinct(edits.map(({ before }) => before.text)) < 5;
const factor = {
	name: "factor",
	aspect: "scale",
	rule: "80% of the numbers are multiplied by one factor: to within 5% for a unit's, such as 60, 100 or 1,024, and else 0.5%. A factor below 1.5 is only shown.",
	example: "`0.885` becomes `88.5`",
	find(column) {
		const ratioOf = ({ before, after }) => (after.number ?? NaN) / (before.number ?? NaN);
		const ratio = median(column.edits.map(ratioOf).filter((each) => each !== 0 && Number.isFinite(each)));
		const unit = require_core.unitFactorNear(ratio, WITHIN.unit);
		const size = Math.max(Math.abs(ratio), 1 / Math.abs(ratio));
		if (ratio > 0 && size < WITHIN.other ** 4) return void 0;
		const fitting = column.edits.filter((edit) => require_core.isWithin(ratioOf(edit), unit ?? ratio, unit ? WITHIN.unit : WITHIN.other));
		if (!(fitting.length >= MOST * column.edits.length && rowsFor(column, fitting) >= MOST * rowsThatCanScale(column)) || hasFewValues(fitting)) return void 0;
		const times = `the value is about ${require_core.timesText(unit ?? Math.abs(ratio))}`;
		return {
			...explained(column, fitting, ratio > 0 ? times : size < WITHIN.other ? "the sign is reversed" : `${times}, and its sign is reversed`),
			isUsual: ratio > 0 && size < ADJUSTMENT
		};
	}
};
const addedInOtherUnit = {
	name: "added-in-another-unit",
	aspect: "scale",
	rule: "The old numbers, 20 or more, lay within a factor of 2, as timestamps do, and 2 or more added ones lie a unit's factor away, with no more than as many anywhere else.",
	example: "`1767225639` is followed by `1767225640000`",
	find({ before, added }) {
		if (added.length < 2) return void 0;
		const old = numbersIn(before);
		const [low, high] = before.range ?? [Math.min(...old), Math.max(...old)];
		if (old.length < 20 || low <= 0 || high > 2 * low) return void 0;
		const from = old.at(-1);
		const unit = require_core.unitFactorNear((added.at(-1)?.number ?? 0) / from, 1.5);
		const moved = added.filter(({ number = 0 }) => unit && require_core.isWithin(number / from, unit, 1.5));
		const others = added.filter(({ number }) => number !== void 0 && !require_core.isWithin(number / from, 1, 2)).length - moved.length;
		if (!unit || moved.length < 2 || others > moved.length) return void 0;
		return {
			detail: `The last rows that were added are about ${require_core.timesText(unit)}.`,
			line: moved[0]?.line,
			from: String(from),
			to: excerpt(moved[0]?.text)
		};
	}
};
const [MINUTE, HOUR, DAY] = [
	6e4,
	36e5,
	864e5
];
function spanText(milliseconds) {
	const span = Math.abs(milliseconds);
	const [size, unit] = span % DAY === 0 ? [DAY, "day"] : span % (HOUR / 4) === 0 && span >= HOUR ? [HOUR, "hour"] : span % MINUTE === 0 ? [MINUTE, "minute"] : [1e3, "second"];
	const amount = span / size;
	return `${Number.isInteger(amount) ? require_core.count(amount, unit) : `${amount} ${unit}s`} ${milliseconds < 0 ? "earlier" : "later"}`;
}
function timeOf({ time, number = 0 }) {
	return time ?? [1e3 * number, number].find((each) => each > 63e10 && each < 41e11) ?? NaN;
}
const shift = {
	name: "shift",
	aspect: "time",
	rule: "80% of the dates or times move by one amount, give or take the hour of summer time. It warns for what a time zone can cause: quarters of an hour, up to 26 hours.",
	example: "`06:00` becomes `18:00` on the day before",
	find(column) {
		const stepOf = ({ before, after }) => timeOf(after) - timeOf(before);
		const step = median(column.edits.map(stepOf).filter(Boolean));
		const fitting = column.edits.filter((edit) => [0, HOUR].includes(Math.abs(stepOf(edit) - step)));
		const filled = column.matched * (1 - (column.before.nulls ?? 0) / column.tables.before.rows);
		if (rowsFor(column, fitting) < MOST * filled || hasFewValues(fitting)) return void 0;
		const isUsual = step % (HOUR / 4) !== 0 || Math.abs(step) > 26 * HOUR;
		return {
			...explained(column, fitting, `the time is ${spanText(step)}`),
			isUsual
		};
	}
};
function partsOf({ time = NaN }) {
	const date = new Date(time);
	return {
		year: date.getUTCFullYear(),
		month: date.getUTCMonth() + 1,
		day: date.getUTCDate()
	};
}
const misreadDates = {
	name: "misread-dates",
	aspect: "time",
	rule: "In 80% of the changed dates, day and month have traded places; or 80% of all dates are one month earlier, as when months are counted from 0.",
	example: "`2026-03-04` becomes `2026-04-03`",
	find(column) {
		if (!/^(Date|Timestamp)/.test(column.after.type)) return void 0;
		const dates = column.edits.map((edit) => ({
			edit,
			old: partsOf(edit.before),
			now: partsOf(edit.after)
		}));
		const where = (fits) => dates.filter(fits).map(({ edit }) => edit);
		const traded = where(({ old, now }) => old.year === now.year && old.day === now.month && old.month === now.day && old.day !== old.month);
		if (traded.length >= MOST * dates.length && !hasFewValues(traded)) return explained(column, traded, "day and month have traded places");
		const earlier = where(({ old, now }) => old.day === now.day && (old.month - now.month + 12) % 12 === 1);
		return rowsFor(column, earlier) >= MOST * column.matched && !hasFewValues(earlier) ? explained(column, earlier, "the date is one month earlier") : void 0;
	}
};
const SENTINEL = /^(-9{1,10}|9{4,10}|-(999|9999)\.9+|-1|-2147483648|2147483647|-32768|65535|4294967295)$/;
const sentinel = {
	name: "sentinel",
	aspect: "sentinel",
	rule: "3 or more cells get a number such as -1, -99 or 9999, which lies far outside the old range; or the nulls, 10 or more, all become 0.",
	example: "`2` becomes `-99`",
	find(column) {
		const { before, after, edits, added } = column;
		const old = numbersIn(before);
		const [low, high] = before.range ?? [Math.min(...old), Math.max(...old)];
		const isMarker = ({ number, text }) => number !== void 0 && SENTINEL.test(text ?? "") && (number < 0 ? low >= 0 || number < 5 * low : number > 5 * high);
		const [edited, appended] = [edits.filter((edit) => isMarker(edit.after)), added.filter(isMarker)];
		const isAlone = [...edits.map((edit) => edit.after), ...added].every((value) => isMarker(value) || (value.number ?? low) >= Math.min(0, 2 * low));
		const what = "a number that looks like a marker for no value, far outside the old range";
		if (old.length >= 5 && isAlone) {
			if (edited.length >= 3) return explained(column, edited, `it now holds ${what}`);
			const [first] = appended;
			if (appended.length >= 3) return {
				detail: `Rows that were added hold ${what}.`,
				line: first?.line,
				value: excerpt(first?.text)
			};
		}
		const zeroed = edits.filter((edit) => edit.before.text === null && edit.after.number === 0);
		return after.nulls === 0 && rowsFor(column, zeroed) >= Math.max(10, MOST * (before.nulls ?? 0)) ? explained(column, zeroed, "a null has become 0") : void 0;
	}
};
const addedZeros = {
	name: "added-zeros",
	aspect: "constant",
	rule: "Every added row, of 10 or more, holds 0 in a column that held none in 20 rows or more.",
	example: "A new day's running totals are all `0`",
	find({ before, added }) {
		if (added.length < 10 || added.some(({ number }) => number !== 0)) return void 0;
		const old = numbersIn(before);
		if (old.length < 20 || old.includes(0)) return void 0;
		if (before.range && before.range[0] <= 0 && before.range[1] >= 0) return void 0;
		return {
			detail: "Every row that was added holds 0, which none of the old rows does.",
			line: added[0]?.line
		};
	}
};
const rounding = {
	name: "rounding",
	rule: "Each changed number differs only past the last digit of the shorter of the two, or in its tenth digit, and the two are not both whole. `--tolerance` forgives these.",
	example: "`0.4166667` becomes `0.417`",
	find(column) {
		const places = (text) => /\.(\d+)$/.exec(text ?? "")?.[1]?.length ?? 0;
		const isRounded = ({ before, after }) => {
			const apart = Math.abs((after.number ?? NaN) - (before.number ?? NaN));
			const fewer = Math.min(places(before.text), places(after.text));
			if (Number.isInteger(before.number) && Number.isInteger(after.number)) return false;
			return apart <= .500001 * 10 ** -fewer || apart <= 1e-9 * Math.abs(before.number ?? 0);
		};
		const { edits } = column;
		return !hasFewValues(edits) && edits.every(isRounded) ? explained(column, edits, "only the rounding differs") : void 0;
	}
};
// src/rows/diff/patterns/text.ts
const NULL_WORDS = /^(nan|nat|none|null|nil|n\/?a|#n\/a|<na>|undefined|\\N)?$/i;
const nullAsText = {
	name: "null-as-text",
	aspect: "marker",
	rule: "Half of a column's nulls, 3 or more, become `NaN`, `None`, `null`, empty text or the like.",
	example: "A null becomes the text `nan`",
	find(column) {
		const fitting = column.edits.filter(({ before, after }) => before.text === null && after.text !== null && NULL_WORDS.test(after.text));
		if (!(rowsFor(column, fitting) >= Math.max(3, (column.before.nulls ?? 0) / 2))) return void 0;
		const { to, ...found } = explained(column, fitting, "a null has become a value that only looks like one, so a test for null no longer finds it");
		return {
			...found,
			value: to
		};
	}
};
const otherMarker = {
	name: "another-null-marker",
	aspect: "marker",
	rule: "In CSV, most changed cells are nulls that are written another way. It warns if 3 or more empty cells of a text column get a marker; other columns have `FORMAT_CHANGED.null`.",
	example: "An empty cell becomes `NA`",
	find(column) {
		const fitting = column.edits.filter(({ before, after }) => before.text === null && after.text === null);
		if (2 * fitting.length <= column.edits.length) return void 0;
		const marked = fitting.filter(({ before }) => before.marker === void 0);
		const isUsual = column.after.type !== "Utf8" || rowsFor(column, marked) < 3;
		return {
			...explained(column, fitting, "a null is written another way"),
			value: marked[0]?.after.marker,
			isUsual
		};
	}
};
const MANGLED = /[ÂÃÄÅÎÐÑ√][\u0080-\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ≠∂∫]|â€|ï¿½|\ufffd|<U\+[\dA-F]{4,8}>|<[c-e][\da-f]><[89ab][\da-f]>|\\u[\da-fA-F]{4}|\\x[c-f][\da-f]|&#x?[\da-fA-F]{2,5};|&[a-zA-Z](acute|grave|uml|circ|tilde|cedil|ring|slash);/;
const NOT_ASCII = /[^\0-\x7f]/gu;
const asciiOf = (text) => text.replace(new RegExp(MANGLED, "g"), "").replace(/[^\0-\x7f]|\?/gu, "");
function isMangled({ before: { text: old }, after: { text: now } }) {
	if (old === null || now === null || !old.match(NOT_ASCII) || asciiOf(old) !== asciiOf(now)) return false;
	const marks = (text) => text.split("?").length + (text.match(new RegExp(MANGLED, "g"))?.length ?? 0);
	if (marks(now) > marks(old)) return true;
	return Buffer.from(old).toString("latin1") === now;
}
const accents = {
	name: "mangled-accents",
	aspect: "accents",
	rule: "Letters beyond ASCII turn into the marks of a wrong encoding, into `?`, or into escapes, and the rest of the text stays. One cell is enough.",
	example: "`Málaga` becomes `MÃ¡laga` or `M<U+00E1>laga`",
	find(column) {
		const fitting = column.edits.filter(isMangled);
		return fitting.length > 0 ? explained(column, fitting, "letters were mangled, as by a wrong encoding") : void 0;
	}
};
const MONTHS = [
	"jan",
	"feb",
	"mar",
	"apr",
	"may",
	"jun",
	"jul",
	"aug",
	"sep",
	"oct",
	"nov",
	"dec"
];
const MONTH_WORD = `(${MONTHS.join("|")})(?:ch|il|e|y|t)?`;
const NAME_LIKE_DATE = new RegExp(String.raw`^${MONTH_WORD}(\d\d?)$`, "i");
const SPREADSHEET_DATE = new RegExp(String.raw`^(?:${MONTH_WORD}-(\d\d)|(\d\d?)-${MONTH_WORD}(?:-\d+)?)$`, "i");
const monthOf = (word = "") => MONTHS.indexOf(word.toLowerCase()) + 1;
const pairOf = (a, b) => [Number(a), Number(b)].sort().join();
function readAsDate(text) {
	const [, word, day] = NAME_LIKE_DATE.exec(text ?? "") ?? [];
	const [, low, high] = /^(\d\d?)[-/](\d\d?)$/.exec(text ?? "") ?? [];
	return word ? pairOf(monthOf(word), day) : low && pairOf(low, high);
}
function writtenAsDate(text) {
	const [, word, number, day, laterWord] = SPREADSHEET_DATE.exec(text ?? "") ?? [];
	if (word ?? laterWord) return pairOf(monthOf(word ?? laterWord), number ?? day);
	const [, a, b, c, d] = /^(?:\d{4}[-/](\d\d?)[-/](\d\d?)|(\d\d?)[/.](\d\d?)[/.]\d{4})(?:[T ]00:00(?::00)?)?$/.exec(text ?? "") ?? [];
	return (a ?? c) && pairOf(a ?? c, b ?? d);
}
// src/rows/diff/patterns/index.ts
const COLUMN_PATTERNS = [
	swap,
	inverted,
	misreadDates,
	shift,
	factor,
	accents,
	{
		name: "names-as-dates",
		aspect: "dates",
		rule: "A name or a range that a spreadsheet takes for a date is gone, and that date has come. One cell is enough.",
		example: "`SEPT4` becomes `Sep-04`, or `5-9` becomes `9-May`",
		find({ edits, added, removed, before, tables }) {
			const texts = [...removed, ...edits.map((edit) => edit.before)].filter(({ isText }) => isText);
			const gone = new Map(texts.map(({ text }) => [readAsDate(text), text]));
			gone.delete(void 0);
			if (gone.size === 0) return void 0;
			const dates = [...new Map([...edits.map(({ after, line }) => ({
				...after,
				line
			})), ...added].map((cell, at) => [cell.line ?? -at, cell])).values()].filter(({ text }) => gone.has(writtenAsDate(text)));
			const [first] = dates;
			const wereDates = before.labels ? before.labels.every(([label]) => /^\d\d?\/\d\d?$/.test(label)) : 2 * dates.length > tables.before.rows;
			if (!first || wereDates) return void 0;
			return {
				detail: `In ${require_core.count(dates.length, "row")}, a name has become a date, as when a spreadsheet saves the file.`,
				affected_rows: dates.length,
				line: first.line,
				from: excerpt(gone.get(writtenAsDate(first.text))),
				to: excerpt(first.text)
			};
		}
	},
	nullAsText,
	constant,
	sentinel,
	{
		name: "label-respelled",
		aspect: "label",
		rule: "A label of 5 rows or more is gone, and 90% of its rows hold one that is new. The column has 4 rows or more to a label. One with a digit, such as `Q1 2026`, counts only if the new one is spelled much like it. Trimming its spaces is only shown.",
		example: "`JP` becomes `JPN`",
		find({ before, after, edits, tables }) {
			if (edits.length === 0 || !before.labels || !after.labels || !require_core.holdsLabels(before.labels)) return void 0;
			const [old, now] = [new Map(before.labels), new Map(after.labels)];
			const byLabel = require_core.groupBy(edits, (edit) => edit.before.text);
			const losses = before.labels.flatMap(([label, rows]) => {
				const own = now.has(label) || rows < 5 ? [] : byLabel.get(label) ?? [];
				const [most = []] = [...require_core.groupBy(own, (edit) => edit.after.text).values()].sort((a, b) => b.length - a.length);
				const to = most[0]?.after.text;
				if (!to || old.has(to) || most.length < .9 * own.length || !require_core.isRenaming(label, to)) return [];
				return {
					label,
					rows,
					successor: {
						label: to,
						rows: now.get(to) ?? 0
					},
					line: most[0]?.line
				};
			});
			const renamed = losses.filter(({ label, successor }) => label.trim() !== successor.label);
			const isUsual = renamed.length === 0;
			return require_core.labelLosses(isUsual ? losses : renamed, `${require_core.grouped(tables.before.rows)} rows`).map((loss) => ({
				...loss,
				isUsual
			}));
		}
	},
	firstNulls,
	newIds,
	addedInOtherUnit,
	addedZeros,
	otherMarker,
	rounding,
	{
		name: "respelled",
		rule: "Each changed text differs only in letter case, accents, spaces or punctuation.",
		example: "`Saint-Étienne` becomes `SAINT ETIENNE`",
		find(column) {
			const { edits } = column;
			const isAlike = ({ before, after }) => before.isText && after.isText && require_core.bare(before.text ?? "") === require_core.bare(after.text ?? "");
			if (distinct(edits.map(({ before }) => before.text)) < 5 || !edits.every(isAlike)) return void 0;
			return explained(column, edits, "only letter case, accents, spaces or punctuation differ");
		}
	}
];
const TABLE_PATTERNS = [{
	name: "cut-tail",
	aspect: "rows",
	rule: "The last rows are gone, and what is left is a round number such as 1,000 or 50,000, or what a sheet holds.",
	example: "80,000 rows become 65,535",
	find({ rows: { before, after, removed }, tally }) {
		const gone = tally.unmatchedRows.before;
		const isTail = 10 * gone.filter(({ row }) => row >= after - removed).length >= 9 * gone.length;
		if (after >= before || !require_core.isRoundSize(after) || !isTail) return void 0;
		return {
			detail: `It had ${require_core.count(before, "row")}, and now ends after exactly ${require_core.grouped(after)}, as if a limit had cut it.`,
			affected_rows: before - after
		};
	}
}];
function explain(diff, columns) {
	const result = {
		patterns: new Map(),
		drifts: []
	};
	const warn = ({ aspect }, found, column_name) => {
		for (const { isUsual, ...drift } of found) if (aspect && !isUsual) result.drifts.push({
			aspect,
			...column_name !== void 0 && { column_name },
			...drift
		});
	};
	for (const pattern of TABLE_PATTERNS) warn(pattern, [pattern.find(diff) ?? []].flat());
	const touched = columns.filter(({ edits, added }) => edits.length + added.length > 0);
	for (const column of touched) for (const pattern of COLUMN_PATTERNS) {
		const fitting = pattern.find(column, touched);
		const found = fitting && [fitting].flat();
		if (!found?.[0]) continue;
		result.patterns.set(column.name, {
			name: pattern.name,
			detail: found[0].detail
		});
		warn(pattern, found, column.name);
		break;
	}
	return result;
}
// src/rows/diff/row-diff.ts
const REWRITTEN = {
	matched: .8,
	distinct: .9,
	fewestRows: 5
};
const MEASUREMENT = {
	tries: 3,
	mostRows: 1e6
};
const TRIAL_ROWS = 5e3;
function countsOf({ before, after }, { tally, sampleRate }) {
	const [old, now] = [before.profile.rows, after.profile.rows];
	if (sampleRate === 1) return {
		before: old,
		after: now,
		added: tally.unmatchedCount.after,
		removed: tally.unmatchedCount.before,
		changed: tally.changed
	};
	const unmatched = Math.min(tally.unmatchedCount.before, tally.unmatchedCount.after) * sampleRate;
	const matched = Math.max(0, Math.min(old, now) - unmatched);
	const changed = Math.min(matched, tally.changed * sampleRate);
	return {
		before: old,
		after: now,
		added: now - matched,
		removed: old - matched,
		changed
	};
}
async function diffRows(pair, { keys, ...settings }, early) {
	const found = await chooseKey(pair, keys);
	const key = found?.columns ?? [];
	const all = Array.from({ length: pair.shared }, (_, index) => index);
	const match = async (on, isUnique, more) => {
		const matched = on === key && early && (0, node_util.isDeepStrictEqual)(early.key, found) ? early.matched : await matchRows(pair, {
			...settings,
			on,
			key,
			isUnique,
			...more
		});
		return {
			...matched,
			pair,
			key,
			isKeyRewritten: found !== void 0 && on !== key,
			rows: countsOf(pair, matched)
		};
	};
	const byKey = await match(found ? key : all, found?.isUnique ?? true);
	const { before, after, removed, changed } = byKey.rows;
	const fewer = Math.min(before, after);
	const unchanged = before - removed - changed;
	if (fewer < REWRITTEN.fewestRows || 2 * unchanged > fewer) return byKey;
	if (!found) return {
		...byKey,
		byMeasurement: fewer <= MEASUREMENT.mostRows ? await byMeasurement(byKey) : void 0
	};
	for (const rewritten of key.length > 1 ? [...key.map((index) => [index]), key] : [key]) {
		const on = all.filter((index) => !rewritten.includes(index));
		if (on.length === 0) continue;
		const part = rewritten.length === key.length && 10 * (before - removed) <= fewer ? { share: {
			of: Math.floor(fewer / TRIAL_ROWS),
			remainder: 0
		} } : { firstRows: TRIAL_ROWS };
		if (fewer > TRIAL_ROWS && 2 * await tryMatch(pair, on, part) < TRIAL_ROWS) continue;
		const byOthers = await match(on, true, { newSink: void 0 });
		const { rows } = byOthers;
		if (rows.before - rows.removed >= REWRITTEN.matched * fewer && 2 * rows.changed >= fewer && cellsTouched(byOthers) <= cellsTouched(byKey) && tellsRowsApart(byOthers, rewritten)) return settings.newSink ? match(on, true) : byOthers;
	}
	return byKey;
}
function cellsTouched({ pair, rows, tally, sampleRate }) {
	return tally.columns.reduce((sum, column) => sum + column.changed, 0) * sampleRate + (rows.added + rows.removed) * pair.shared;
}
async function byMeasurement({ pair, tally: { unmatchedRows, columns }, rows }) {
	const valuesIn = columns.map((_, index) => new Set(unmatchedRows.before.map(({ values }) => values[index]?.text)).size);
	const unique = [...columns.keys()].filter((index) => valuesIn[index] === unmatchedRows.before.length);
	for (const index of unique.slice(0, MEASUREMENT.tries)) {
		const key = [index];
		const matched = await matchRows(pair, {
			on: key,
			key,
			isUnique: true
		});
		const counts = countsOf(pair, matched);
		const both = counts.before - counts.removed;
		if (matched.tally.columns.some(({ changed }, other) => other !== index && (valuesIn[other] ?? 0) >= REWRITTEN.fewestRows && 10 * changed * matched.sampleRate <= both) && 2 * both >= Math.min(rows.before, rows.after)) return {
			...matched,
			pair,
			key,
			isKeyRewritten: false,
			rows: counts
		};
	}
}
function tellsRowsApart({ tally }, rewritten) {
	const edits = rewritten.map((index) => tally.columns[index]?.sample() ?? []).find(({ length }) => length > 0) ?? [];
	return new Set(edits.map(({ rank }) => rank)).size >= REWRITTEN.distinct * edits.length;
}
// src/rows/diff/index.ts
async function wholeTable(scan, side, { changedRows }) {
	await finishProfile(scan);
	const version = changedRows && await versionOf(scan);
	if (version) {
		const { columns } = version.rows;
		const sink = changedRows.sinkFor(scan.path, {
			before: [],
			after: [],
			[side]: columns
		}, 0);
		for await (const batch of version.rows.batches(columns)) sink.unmatched(side, require_values.select({
			...batch,
			column: require_values.remembering(batch.column)
		}, require_values.upTo(batch.rows)));
	}
	return describeWhole(scan, side);
}
function givenKey(pair, { key, onKey }) {
	if (!key?.length) return void 0;
	const names = key.flatMap((name) => placesOf(pair, [name]) ? name : name.split(",").map((part) => part.trim()));
	onKey?.(placesOf(pair, names) ? void 0 : pair.columns.after.slice(0, pair.shared).map(({ name }) => name));
	return names;
}
async function withOldVersion(old, scan, ignoreCase, context) {
	const { declaredKey, tolerance, changedRows } = context;
	const settingsFor = (pair) => ({
		keys: [declaredKey, givenKey(pair, context)],
		tolerance,
		newSink: changedRows && (() => changedRows.sinkFor(scan.path, pair.columns, pair.shared))
	});
	const early = await matchEarly(old, scan, ignoreCase, settingsFor);
	await finishProfile(old).catch(context.onBadOld);
	await finishProfile(scan);
	const [before, after] = [await versionOf(old), await versionOf(scan)];
	const pair = before && after && require_table_pair.pairVersions(before, after, ignoreCase);
	if (!pair) return {
		evidence: { drifts: [] },
		change: describeUnmatched(old, scan)
	};
	const diff = await diffRows(pair, settingsFor(pair), early);
	const { rows } = diff;
	const { columns, matched } = editsIn(diff.byMeasurement ?? diff);
	const explained = explain(diff, columns);
	const isReplaced = 2 * (rows.removed + rows.changed) > rows.before;
	return {
		evidence: {
			drifts: [
				...explained.drifts,
				...isReplaced ? await copyIn(pair.after, [], await context.ofSameSize()) : [],
				...rows.added + rows.removed + rows.changed > 0 ? await orphansAround(diff, await context.neighbours()) : []
			],
			explained: new Set(explained.patterns.keys()),
			areMatched: 2 * matched > rows.after
		},
		change: describeDiff(diff, explained, columns)
	};
}
async function withSeries(scan, expected, context) {
	const { history, isLike } = require_core.comparableHistory(expected, scan);
	await finishProfile(scan);
	const now = await versionOf(scan);
	const copies = now ? await copyIn(now, history, await context.ofSameSize()) : [];
	return {
		drifts: copies.length > 0 || !now ? copies : await keysFromEarlierFiles(now, history),
		size: isLike ? await sizeBySeason(scan, history, expected.series ?? [], context.readOlder) : void 0
	};
}
async function compareRows(scan, expected, context) {
	const [old] = expected.history ?? [];
	if (old && !require_core.isInSeries(expected)) return withOldVersion(old, scan, expected.policy.ignoreCase, context);
	return {
		evidence: old ? await withSeries(scan, expected, context) : { drifts: [] },
		change: await wholeTable(scan, "after", context)
	};
}
// src/gate/checks/value-drift/text-among-numbers.ts
function textAmongNumbers({ history = [] }, { profile, schema }) {
	const older = history.flatMap((old) => old.profile?.columns ?? []);
	return (schema.format === "sqlite" ? profile?.columns ?? [] : []).flatMap(({ name, type, texts }) => {
		const olds = texts ? older.filter((old) => old.name === name) : [];
		if (!texts || olds.length === 0 || olds.some((old) => old.texts || old.type !== type)) return [];
		const { rows, first } = texts;
		const detail = `It is declared as a number, but now holds text, first in row ${require_core.grouped(first.row)}.`;
		return {
			column_name: name,
			column_path: [name],
			expected_type: type,
			actual_type: "Utf8",
			value: first.value,
			misfits: rows,
			detail
		};
	});
}
// src/gate/engine/nearby-files.ts
const MOST_NEIGHBOURS = 100;
const FEWEST_IN_SERIES = 4;
var Folder = class {
	byName;
	bySeries;
	bySize = new Map();
	constructor({ path, store, root, documents }, entries) {
		const files = entries.filter(({ location, problem }) => require_core.isWorthALook(location) && !problem && !require_core.baseName(location).startsWith(".")).map((entry) => ({
			path: require_core.folderPrefix(path) + require_core.baseName(entry.location),
			entry,
			store,
			root,
			documents,
			mustBeData: false
		}));
		this.byName = new Map(files.map((file) => [require_core.baseName(file.path), file]));
		this.bySeries = require_core.groupBy(files, (file) => require_check.seriesOf(file.path).key);
	}
	tablesBeside({ path }) {
		const single = [...this.bySeries.values()].filter(({ length }) => length === 1).flat();
		return single.length > MOST_NEIGHBOURS ? [] : single.filter((file) => file.path !== path);
	}
	async ofSameSize(file) {
		const { key, isSeries } = require_check.seriesOf(file.path);
		const series = this.bySeries.get(key) ?? [];
		if (!isSeries || series.length < FEWEST_IN_SERIES) return [];
		return (await require_core.obtain(this.bySize, key, async () => {
			const found = new Map();
			for (const each of series) require_core.obtain(found, await require_core.sizeOf(each), () => []).push(each);
			return found;
		})).get(await require_core.sizeOf(file))?.filter(({ path }) => path !== file.path) ?? [];
	}
};
var NearbyFiles = class {
	run;
	folders = new Map();
	names = new Map();
	constructor(run) {
		this.run = run;
	}
	async neighbours(old, file) {
		const tables = (await this.folderAround(file)).tablesBeside(file);
		const older = tables.length > 0 ? (await this.folderAround(old)).byName : void 0;
		return tables.flatMap((after) => {
			const before = older?.get(require_core.baseName(after.path));
			return before && after.path !== old.path ? {
				before: this.other(before),
				after: this.other(after)
			} : [];
		});
	}
	async ofSameSize(file) {
		return (await (await this.folderAround(file)).ofSameSize(file)).map((each) => this.other(each));
	}
	folderAround(file) {
		const { store, entry } = file;
		const location = require_core.folderPrefix(entry.location).replace(/(?<=.)\/$/, "");
		const known = require_core.obtain(this.folders, store, () => new Map());
		return require_core.obtain(known, location, async () => {
			return new Folder(file, (require_core.isUri(entry.location) ? void 0 : await store.list(location, { deep: false }).catch(() => void 0))?.files ?? []);
		});
	}
	other(file) {
		const { reader, settings } = this.run;
		const read = (more) => reader.tables(file, {
			...require_core.readOptionsFor(settings),
			...more
		}, {
			errors: [],
			onPassedOver() {}
		}).catch(() => []);
		let whole;
		return {
			path: file.path,
			readNames: () => require_core.obtain(this.names, file, () => read({ headerOnly: true })),
			read() {
				whole ??= read(require_core.forComparison(file, settings, "profile"));
				return whole;
			}
		};
	}
};
// src/gate/engine/values.ts
const COMPARED_BYTES = 1048576;
const nearbyFiles = new WeakMap();
function declaredKey({ key, columns }) {
	const unique = columns.find((column) => column.unique);
	return key ?? (unique && [unique.name]);
}
async function isUntouched(old, file) {
	const size = old.store === file.store && require_core.baseName(old.path) === require_core.baseName(file.path) && !file.tableFolder && !require_core.isUri(file.entry.location) ? await require_core.sizeOf(file) : void 0;
	if (size === void 0 || size !== await require_core.sizeOf(old)) return false;
	const [before, after] = [old.store.open(old.entry), file.store.open(file.entry)];
	try {
		for (let at = 0; at < size; at += COMPARED_BYTES) if (!Buffer.from(await before.read(at, COMPARED_BYTES)).equals(require_core.asBuffer(await after.read(at, COMPARED_BYTES)))) return false;
		return true;
	} finally {
		before.close();
		after.close();
	}
}
async function compareValues(table, predecessor, { file, contract, isChanged }, run) {
	const { rowOptions } = run.settings;
	if (!predecessor) return {
		drifts: [],
		change: await wholeTable(table, "after", rowOptions)
	};
	const { expectation, readOlder, table: old, onBadRows = () => {} } = predecessor;
	if (expectation.origin === "file" && await isUntouched(old.file, file)) {
		await finishProfile(old).catch(onBadRows);
		await finishProfile(table);
		return { drifts: [] };
	}
	const nearby = require_core.obtain(nearbyFiles, run, () => new NearbyFiles(run));
	const { evidence, change } = await compareRows(table, expectation, {
		...rowOptions,
		declaredKey: contract && declaredKey(contract.declared.dataset),
		onBadOld: onBadRows,
		readOlder: async (path) => await readOlder?.(path) ?? [],
		ofSameSize: async () => isChanged ? nearby.ofSameSize(file) : [],
		neighbours: async () => isChanged ? nearby.neighbours(old.file, file) : []
	});
	const drifts = require_core.valueDrifts(expectation, table, evidence);
	const { origin } = expectation;
	return {
		drifts: [...textAmongNumbers(expectation, table).map((found) => require_core.changeOf("DATA_TYPE_MUTATION", found, origin)), ...drifts.map((drift) => require_core.changeOf("VALUE_DRIFT", drift, origin))],
		change
	};
}
async function deletedTables(job, { pairs, errors }, { reader, settings }) {
	const { file, contract, predecessors = [] } = job;
	const paired = new Set(pairs.values());
	const lost = predecessors.filter((each) => each.expectation.origin === "file" && !paired.has(each) && errors.length === 0);
	for (const { table, onBadRows } of lost) await finishProfile(table).catch(onBadRows);
	const options = {
		...require_core.readOptionsFor(settings, contract?.declared.expectation),
		...require_core.forComparison(file, settings, "profile")
	};
	const tables = job.deletion ? await reader.tables(file, options, {
		errors: [],
		onPassedOver() {}
	}).catch(() => job.tables ?? []) : lost.map(({ table }) => table);
	const changes = [];
	for (const table of tables) changes.push(await wholeTable(table, "before", settings.rowOptions));
	return changes;
}
exports.compareValues = compareValues;
exports.deletedTables = deletedTables;

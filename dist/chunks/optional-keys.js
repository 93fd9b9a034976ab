"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
// src/gate/engine/optional-keys.ts
const ID = /^(_?id|_?key|uuid|slug|code|name)$/i;
const MOST_OBJECTS = 1e6;
const LEAST_CHANCE = .01;
const isDropped = ({ drift_status }) => drift_status === "DROPPED_COLUMN";
const parentOf = (column, { columns }) => columns.find(({ path }) => path.at(-1) === column.path.at(-2));
function identityOf(parent, before, after) {
	const plain = new Set(after.columns.filter((column) => !require_batch.isContainer(column)).map(({ name }) => name));
	const membersOf = (object) => before.columns.filter(({ name, path }) => plain.has(name) && path.at(-2) === object?.path.at(-1)).map(({ name }) => name);
	const byId = (names) => {
		const id = names.find((name) => ID.test(name.replace(/.*\./, "")));
		return id === void 0 ? names : [id];
	};
	return {
		parent: parent?.name,
		ofRecord: byId(membersOf(void 0)),
		ofItem: parent?.isRepeated ? byId(membersOf(parent)) : []
	};
}
async function* objectsIn(rows, { parent, ofRecord, ofItem }, keys = []) {
	const columns = [
		...ofRecord,
		...ofItem,
		...keys,
		...parent === void 0 ? [] : [parent]
	].flatMap((name) => rows.columns.find((column) => column.name === name) ?? []);
	function* objectsOf(batch) {
		const vectors = new Map(columns.map(({ name, type }, at) => [name, {
			vector: batch.column(at),
			type
		}]));
		const textAt = (cell) => (name) => {
			const column = vectors.get(name);
			return column && require_batch.cellText(column.vector, cell, column.type);
		};
		const objects = parent === void 0 ? void 0 : vectors.get(parent)?.vector;
		for (let row = 0; row < batch.rows; row++) {
			const record = ofRecord.map(textAt(row));
			for (let cell = objects?.offsets?.[row] ?? row; cell < (objects?.offsets?.[row + 1] ?? row + 1); cell++) {
				if (objects?.tags[cell] === require_batch.Tag.NULL) continue;
				const has = keys.filter((key) => vectors.get(key)?.vector.tags[cell] !== require_batch.Tag.NULL);
				yield {
					identity: JSON.stringify([record, ofItem.map(textAt(cell))]),
					has
				};
			}
		}
	}
	for await (const batch of rows.batches(columns)) yield objectsOf(batch);
}
async function keysThatLeft(keys, before, after) {
	const parent = keys[0] && parentOf(keys[0], before);
	const identity = identityOf(parent, before, after);
	const holders = new Map(keys.map(({ name }) => [name, 0]));
	const keysHeldBy = new Map();
	let count = 0;
	for await (const objects of objectsIn(before, identity, [...holders.keys()])) for (const { identity, has } of objects) {
		if (++count > MOST_OBJECTS) return [];
		keysHeldBy.set(identity, [...new Set([...keysHeldBy.get(identity) ?? [], ...has])]);
		for (const key of has) holders.set(key, (holders.get(key) ?? 0) + 1);
	}
	const lost = new Set();
	let arrivals = 0;
	for await (const objects of objectsIn(after, identity)) for (const { identity } of objects) {
		const held = keysHeldBy.get(identity);
		if (!held) arrivals++;
		for (const key of held ?? []) lost.add(key);
	}
	const isInMap = parent?.path.some(({ type }) => type === "Map");
	return [...holders].flatMap(([key, had]) => {
		return !lost.has(key) && (1 - had / count) ** arrivals >= LEAST_CHANCE || isInMap && 2 * had < count ? key : [];
	});
}
async function withoutKeysThatLeft(changes, [old, table], job, { reader, settings }) {
	const options = {
		...require_core.readOptionsOf(job, settings),
		profile: void 0
	};
	const before = await reader.rows(old.file, old.schema, options);
	const after = await reader.rows(job.file, table.schema, options);
	if (!before || !after) return changes;
	const dropped = new Set(changes.filter(isDropped).map(({ column_name }) => column_name));
	const keys = before.columns.filter(({ name, path }) => dropped.has(name) && path.at(-1)?.sometimesAbsent);
	const left = new Set();
	for (const siblings of require_core.groupBy(keys, ({ path }) => path.at(-2)).values()) for (const key of await keysThatLeft(siblings, before, after)) left.add(key);
	return changes.filter((change) => !isDropped(change) || !left.has(change.column_name ?? void 0));
}
exports.withoutKeysThatLeft = withoutKeysThatLeft;

"use strict";
const require_core = require("./core.js");
// src/impact/downstream.ts
function downstreamOf(places, models, shown) {
	const holders = new Set(places.flatMap(({ model }) => model ?? []));
	if (holders.size === 0) return [];
	const children = new Map();
	for (const model of models) for (const parent of model.parents) require_core.obtain(children, parent, () => []).push(model);
	const reached = new Set(models.filter(({ id }) => holders.has(id)));
	for (const { id } of reached) for (const child of children.get(id) ?? []) reached.add(child);
	const key = ({ id, kind, file, name }) => `${holders.has(id) ? 0 : kind === "model" ? 1 : 2}${file}\0${name}`;
	const sorted = [...reached].sort((a, b) => key(a) < key(b) ? -1 : 1);
	const positions = new Map(sorted.map(({ id }, at) => [id, at]));
	const positionsOf = (ids) => [...new Set(ids)].flatMap((id) => positions.get(id) ?? []);
	return sorted.map(({ id, name, kind, file, parents }) => ({
		name,
		kind,
		file: shown(file),
		after: holders.has(id) ? [] : positionsOf(parents).sort((a, b) => a - b)
	}));
}
exports.downstreamOf = downstreamOf;

"use strict";
const require_core = require("./core.js");
// src/formats/text/table/names.ts
const INVISIBLE = /[\s\u200b-\u200f\u202a-\u202e\u2060]/;
function nameIn(cell) {
	let [start, end] = [0, cell.length];
	while (start < end && INVISIBLE.test(cell.charAt(start))) start++;
	while (end > start && INVISIBLE.test(cell.charAt(end - 1))) end--;
	return require_core.cleanName(cell.slice(start, end).replace(/\r+\n?/g, "\n"));
}
function joinedNames(tiers) {
	const width = Math.max(...tiers.map(({ cells }) => cells.length));
	if (width > require_core.LIMITS.columns.most) throw require_core.pastLimit("columns", "Check the delimiter, or split the table.", tiers[0]?.line);
	if (tiers.length === 1) return tiers[0].cells.map(nameIn);
	let left = [];
	return Array.from({ length: width }, (_, index) => {
		const own = tiers.map(({ cells }) => nameIn(cells[index] ?? ""));
		const firstOwn = own.findIndex(Boolean);
		const parts = own.map((part, tier) => tier < firstOwn && left.slice(tier + 1).some(Boolean) ? left[tier] ?? "" : part);
		left = parts;
		return parts.filter((part, tier) => part && part !== parts[tier - 1]).join(" / ");
	});
}
function numberRepeats(names) {
	const taken = new Set(names);
	if (taken.size === names.length) return names;
	const copies = new Map();
	return names.map((name) => {
		let copy = (copies.get(name) ?? 0) + 1;
		while (name && copy > 1 && taken.has(`${name} (${copy})`)) copy++;
		copies.set(name, copy);
		return name && copy > 1 ? `${name} (${copy})` : name;
	});
}
function standInName(index, taken) {
	let name = `column_${index + 1}`;
	while (taken.has(name)) name += "_";
	return name;
}
const isStandIn = (name) => /^column_\d+_*$/.test(name);
function unnamedWarnings(unnamed, line, namedWidth) {
	const [first, ...others] = unnamed;
	if (!first) return [];
	const more = others.length > 0 ? ` So too for ${require_core.count(others.length, "more column")}.` : "";
	return [{
		line,
		message: `Column ${first.index + 1} holds values but has no name, so it is called "${first.name}".${more} Name it, or leave it out (pandas: index=False).`,
		...unnamed.every(({ index }) => index < namedWidth) && { isMinor: true }
	}];
}
exports.isStandIn = isStandIn;
exports.joinedNames = joinedNames;
exports.nameIn = nameIn;
exports.numberRepeats = numberRepeats;
exports.standInName = standInName;
exports.unnamedWarnings = unnamedWarnings;

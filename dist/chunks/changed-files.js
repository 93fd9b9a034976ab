"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_file_states = require("./file-states.js");
const require_neighbours = require("./neighbours.js");
// src/gate/plan/moves.ts
function matchBaseVersions({ now, before, changed, gone }, base) {
	const renamedFrom = new Map(base.changes.flatMap((change) => change.kind === "renamed" ? [[change.location, change.from]] : []));
	const converted = new Map(gone.map((file) => [require_core.withoutExtension(file.path), file]));
	const baseVersions = new Map();
	for (const file of changed) {
		const { location } = file.entry;
		const inside = () => file.tableFolder ? [...before.values()].findLast(({ path }) => path.startsWith(`${file.path}/`)) : void 0;
		const old = before.get(location) ?? converted.get(require_core.withoutExtension(file.path)) ?? before.get(renamedFrom.get(location) ?? "") ?? inside();
		if (old) baseVersions.set(file, old);
	}
	const taken = new Set(baseVersions.values());
	const byName = (files) => require_core.groupBy(files.values(), ({ path }) => require_core.baseName(path));
	const [oldNames, newNames, isChanged] = [
		byName(before),
		byName(now),
		new Set(changed)
	];
	const links = new Set(base.links);
	for (const old of gone.filter((file) => !taken.has(file))) {
		const isRival = ({ entry }) => !links.has(old.entry.location) || links.has(entry.location);
		const [[file, twin], namesakes] = [newNames, oldNames].map((names) => names.get(require_core.baseName(old.path))?.filter(isRival) ?? []);
		if (file && !twin && namesakes.length === 1 && isChanged.has(file) && !baseVersions.has(file)) baseVersions.set(file, old);
	}
	return baseVersions;
}
function placesInOldFolders({ now, before, changed }, baseVersions) {
	const places = new Map();
	const moved = [...baseVersions].filter(([file, old]) => file.path !== old.path);
	const moves = new Map(moved.map(([file, old]) => differingFolders(file.path, old.path)));
	if (moves.size === 0) return places;
	const [oldFolders, newFolders] = [foldersOf(before), foldersOf(now)];
	const whole = [...moves].filter(([to, from]) => !oldFolders.has(to) && !newFolders.has(from));
	for (const file of changed.filter((each) => !baseVersions.has(each))) {
		const [to, from] = whole.find(([folder]) => file.path.startsWith(folder)) ?? [];
		if (to !== void 0) places.set(file, from + file.path.slice(to.length));
	}
	return places;
}
function differingFolders(one, other) {
	const [left, right] = [one.split("/").slice(0, -1), other.split("/").slice(0, -1)];
	while (left.length > 1 && right.length > 1 && left.at(-1) === right.at(-1)) {
		left.pop();
		right.pop();
	}
	return [left.map((name) => `${name}/`).join(""), right.map((name) => `${name}/`).join("")];
}
function foldersOf(files) {
	const folders = new Set([""]);
	for (const { path } of files.values()) for (const { index } of path.matchAll(/\//g)) folders.add(path.slice(0, index + 1));
	return folders;
}
// src/gate/plan/changed-files.ts
const byLocation = ({ files }) => new Map(files.map((file) => [file.entry.location, file]));
const locationsIn = ({ changes }) => changes.flatMap((change) => change.kind === "renamed" ? [change.location, change.from] : change.location);
const mayTouchData = (base) => locationsIn(base).some(require_core.isWorthALook);
async function findChanges(base, given, finder) {
	const areNamed = given.some((text) => !text.startsWith("!"));
	const patterns = areNamed ? given : [".", ...given];
	const onBase = finder.over(base.store);
	const [stateOf, absent] = [require_file_states.statesAgainst(base), new Set(base.absent)];
	async function select(search) {
		const [here, there] = [await finder.find(patterns, search), await onBase.find(patterns, search)];
		const [now, before] = [byLocation(here), byLocation(there)];
		const touched = here.files.filter((file) => stateOf(file) !== "unchanged");
		const untracked = new Set(touched.filter((file) => stateOf(file) === "unknown" && !before.has(file.entry.location)));
		return {
			here,
			there,
			now,
			before,
			gone: there.files.filter(({ entry: { location } }) => !now.has(location) && !base.isUnchanged(location) && !absent.has(location)),
			untracked,
			changed: touched.filter((file) => areNamed || !untracked.has(file))
		};
	}
	const [onTheWay, links] = [require_core.withFolders([...locationsIn(base), ...base.links]), new Set(base.links)];
	const isBehindLink = (location) => links.size > 0 && [...require_core.withFolders([location])].some((each) => links.has(each));
	let trees = await select(areNamed ? {} : { wants: (location) => onTheWay.has(location) || isBehindLink(location) });
	const added = trees.changed.filter(({ entry }) => !trees.before.has(entry.location));
	if (!areNamed && added.some(({ tableFolder }) => tableFolder || trees.gone.length > 0)) trees = await select({});
	const baseVersions = matchBaseVersions(trees, base);
	const places = placesInOldFolders(trees, baseVersions);
	return {
		...trees,
		base,
		patterns,
		areNamed,
		finder,
		onBase,
		baseVersions,
		places
	};
}
async function olderAround(places, trees) {
	if (places.length === 0) return [];
	const { base, finder, onBase, before } = trees;
	const folders = new Set(places.map(require_check.folderPatternOf));
	const likes = new Set(places.flatMap((place) => require_neighbours.withoutOwnFolder(place) ?? []));
	const isAround = (path) => folders.has(require_check.folderPatternOf(path)) || likes.has(require_neighbours.withoutOwnFolder(path) ?? "");
	const [onTheWay, aboveLikes] = [require_core.withFolders([...folders].map((each) => each.slice(0, -1))), require_core.withFolders([...likes])];
	const wants = (location, isFolder) => {
		const path = require_core.pathFrom(finder.folder, location);
		if (!isFolder) return isAround(path);
		const [pattern, parent] = [require_check.folderPatternOf(`${path}/file`).slice(0, -1), require_core.parentOf(path)];
		return isAround(path) || onTheWay.has(pattern) || folders.has(pattern) || aboveLikes.has(parent) || parent === "" && likes.size > 0;
	};
	const patterns = [".", ...trees.patterns.filter((text) => text.startsWith("!"))];
	const old = byLocation(await onBase.find(patterns, { wants }));
	const towardsOld = require_core.withFolders([...old.keys(), ...before.keys()]);
	const now = byLocation(await finder.find(patterns, { wants: (location) => towardsOld.has(location) }));
	return Array.from(new Map([...old, ...before]), ([location, file]) => base.isUnchanged(location) && now.get(location) || file).filter(({ path }) => isAround(path));
}
exports.findChanges = findChanges;
exports.locationsIn = locationsIn;
exports.mayTouchData = mayTouchData;
exports.olderAround = olderAround;

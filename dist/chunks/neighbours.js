"use strict";
const require_core = require("./core.js");
const require_grouping = require("./grouping.js");
const require_check = require("./check.js");
// src/gate/plan/neighbours.ts
const NEAREST = 50;
const FEWEST_LIKE_FOLDERS = 3;
function areParts(a, b) {
	if (require_core.tableRootOf(a) !== void 0 && require_core.tableRootOf(a) === require_core.tableRootOf(b)) return true;
	const [one, other] = [a, b].map((path) => require_core.withoutEnding(require_core.baseName(path)).toLowerCase());
	const restOf = (stem = "") => {
		const rest = stem.replace(require_grouping.SPLIT, "").replace(/(?<![a-z])of(?![a-z])|\P{L}/gu, "");
		return rest === "" || stem.search(require_grouping.SPLIT) >= 0 ? rest : void 0;
	};
	return restOf(one) !== void 0 && restOf(one) === restOf(other);
}
function withoutOwnFolder(path) {
	const cut = path.lastIndexOf("/");
	const start = path.lastIndexOf("/", cut - 1) + 1;
	return cut > start && cut < path.length - 1 && !require_check.isSeriesFolder(path.slice(start, cut)) ? path.slice(0, start) + path.slice(cut + 1) : void 0;
}
var Neighbours = class {
	older;
	places;
	history;
	bySeries;
	inLikeFolders;
	agreements = new Map();
	lists = new Map();
	stems;
	seriesByFolder;
	moved = new Map();
	constructor(older, newer, places, history) {
		this.older = older;
		this.places = places;
		this.history = history;
		this.older = older.toSorted((a, b) => require_core.naturalOrder(places.placeOf(a), places.placeOf(b)));
		this.bySeries = require_core.groupBy(this.older, (file) => this.seriesOf(file).key);
		this.inLikeFolders = require_core.groupBy(this.older, (file) => withoutOwnFolder(places.placeOf(file)));
		this.stems = require_core.groupBy([...older, ...newer], (file) => require_core.withoutEnding(places.placeOf(file)));
		this.placeAmongPartitions(newer);
	}
	placeOf = (file) => this.moved.get(file) ?? this.places.placeOf(file);
	seriesOf(file) {
		return require_check.seriesOf(this.placeOf(file), this.places.fixed);
	}
	placeAmongPartitions(newer) {
		const partitioned = this.older.map(this.placeOf).filter((place) => require_core.tableRootOf(place) !== void 0);
		if (partitioned.length === 0) return;
		const folders = new Set(this.older.map((file) => this.seriesOf(file).folders));
		const byFolder = new Map(partitioned.map((place) => [require_check.folderPatternOf(place), place]));
		for (const file of newer.filter((each) => !folders.has(this.seriesOf(each).folders))) {
			const other = byFolder.get(require_check.folderPatternOf(this.placeOf(file)));
			if (other) this.moved.set(file, require_core.folderPrefix(other) + require_core.baseName(this.placeOf(file)));
		}
	}
	withKey(key) {
		return this.bySeries.get(key) ?? [];
	}
	alike(file) {
		const [place, { key }] = [this.placeOf(file), this.seriesOf(file)];
		const hasTwin = (this.stems.get(require_core.withoutEnding(place))?.length ?? 0) > 1;
		return require_core.obtain(this.lists, `${hasTwin} ${require_core.extensionOf(place)} ${key}`, () => {
			const alike = this.bySeries.get(key) ?? [];
			const sameFormat = alike.filter((old) => require_core.extensionOf(this.placeOf(old)) === require_core.extensionOf(place));
			return sameFormat.length > 0 || hasTwin ? sameFormat : alike;
		});
	}
	series(file) {
		const { isSeries, pattern } = this.seriesOf(file);
		if (!isSeries) return [];
		const alike = this.alike(file);
		if (require_core.tableRootOf(this.placeOf(file)) !== void 0) return alike;
		return require_core.obtain(this.lists, `${alike.length} ${pattern}`, () => alike.filter((old) => this.seriesOf(old).isSeries));
	}
	joinsOnlySeries(file) {
		const { folders, isSeries } = this.seriesOf(file);
		this.seriesByFolder ??= require_core.groupBy(Array.from(this.bySeries.values(), (files) => this.seriesOf(files.at(-1))).filter((each) => each.isSeries), (each) => each.folders);
		return isSeries && this.seriesByFolder.get(folders)?.length === 1;
	}
	async likeFolders(file) {
		const place = withoutOwnFolder(this.placeOf(file));
		const files = place !== void 0 && this.inLikeFolders.get(place) || [];
		if (place === void 0 || files.length < FEWEST_LIKE_FOLDERS) return [];
		const agree = await require_core.obtain(this.agreements, place, async () => {
			const sample = (await Promise.all(files.slice(-6).map((each) => this.history.read(each)))).flatMap(({ tables }) => tables.slice(0, 1)).map((table) => ({
				...table,
				fixed: ""
			}));
			if (!require_grouping.familiesOf(sample).some(({ tables }) => tables.length >= FEWEST_LIKE_FOLDERS)) return false;
			for (const each of files) this.moved.set(each, place);
			return true;
		});
		if (agree) this.moved.set(file, place);
		return agree ? files : [];
	}
	nearest(files, isWanted) {
		const folders = new Set(files.map((file) => require_check.folderPatternOf(this.placeOf(file))));
		const candidates = [...this.bySeries.values()].flatMap((alike) => [...require_core.groupBy(alike.filter(isWanted), (old) => this.seriesOf(old).pattern).values()]).flatMap((alike) => this.seriesOf(alike[0]).isSeries ? alike.slice(-1) : alike).filter((old) => folders.has(require_check.folderPatternOf(this.placeOf(old))));
		const [given, isCandidate] = [new Set(files), new Set(candidates)];
		const all = [...new Set([...candidates, ...files])].sort(require_core.byPath);
		const near = all.flatMap((file, at) => given.has(file) ? all.slice(Math.max(0, at - NEAREST), at + NEAREST) : []);
		return [...new Set(near)].filter((file) => isCandidate.has(file));
	}
};
exports.Neighbours = Neighbours;
exports.areParts = areParts;
exports.withoutOwnFolder = withoutOwnFolder;

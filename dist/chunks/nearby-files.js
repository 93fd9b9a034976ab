"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
// src/gate/engine/nearby-files.ts
const MOST_NEIGHBOURS = 100;
const FEWEST_IN_SERIES = 4;
async function sizeOf({ store, entry }) {
	if (entry.size !== void 0) return entry.size;
	const source = store.open(entry);
	return source.size().finally(() => source.close());
}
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
			for (const each of series) require_core.obtain(found, await sizeOf(each), () => []).push(each);
			return found;
		})).get(await sizeOf(file))?.filter(({ path }) => path !== file.path) ?? [];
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
exports.NearbyFiles = NearbyFiles;
exports.sizeOf = sizeOf;

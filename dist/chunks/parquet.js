"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_binary = require("./binary.js");
const require_footer = require("./footer.js");
const require_core = require("./core.js");
// src/formats/binary/parquet/geo.ts
const DEFAULT_CRS = "OGC:CRS84";
const UNKNOWN_CRS = "unknown";
function parsed(text) {
	try {
		return JSON.parse(text ?? "");
	} catch {
		return;
	}
}
function crsName(crs) {
	if (crs === void 0) return DEFAULT_CRS;
	const given = typeof crs === "string" && crs.trim().startsWith("{") ? parsed(crs) : crs;
	const id = given?.id ?? given?.ids?.[0];
	const code = (id ? `${id.authority}:${id.code}` : typeof given === "string" ? given : String(given?.name ?? UNKNOWN_CRS)).replace(/^.*(?:ID|AUTHORITY)\["(\w+)", ?"?(\w+)"?\]\]\s*$/s, "$1:$2").replace(/^srid:/i, "EPSG:");
	return /^(|EPSG:4326|OGC:CRS84)$/i.test(code) ? DEFAULT_CRS : code === "EPSG:0" ? UNKNOWN_CRS : code;
}
function declaredCrs(crs, footer) {
	const key = /^projjson:(.*)$/s.exec(crs ?? "")?.[1];
	return crsName(key === void 0 ? crs : footer.value(key) ?? null);
}
function geoColumns(schema, footer) {
	const described = Object.entries(parsed(footer.value("geo"))?.columns ?? {});
	const byName = new Map(described.map(([name, about]) => [require_core.cleanName(name), about]));
	const found = new Map();
	for (const column of schema.mayBeGeometry) {
		const about = byName.get(column.name);
		const logical = schema.layout.nodes.get(column)?.element.logical_type;
		if (logical?.type === "GEOMETRY" || logical?.type === "GEOGRAPHY") found.set(column.name, { crs: about ? crsName(about.crs) : declaredCrs(logical.crs, footer) });
		else if (about?.encoding === "WKB") found.set(column.name, {
			type: about.edges === "spherical" ? "Geography" : "Geometry",
			crs: crsName(about.crs)
		});
	}
	return found;
}
const variants = new WeakMap();
function geometriesIn(known, footer) {
	const found = geoColumns(known, footer);
	if (found.size === 0) return void 0;
	return ({ schema, ...rest }) => ({
		...rest,
		schema: require_core.obtain(variants, schema, () => new require_binary.Memo()).get(JSON.stringify([...found]), () => ({
			...schema,
			columns: schema.columns.map((column) => found.has(column.name) ? {
				...column,
				...found.get(column.name)
			} : column)
		}))
	});
}
// src/formats/binary/parquet/counts.ts
const ROW_GROUP_COLUMNS = 1;
const CHUNK_META_DATA = 3;
const MetaData = {
	NUM_VALUES: 5,
	COMPRESSED_SIZE: 7,
	DATA_OFFSET: 9,
	DICTIONARY_OFFSET: 11,
	STATISTICS: 12,
	SIZE_STATISTICS: 16
};
const REQUIRED_TYPES = [
	0,
	require_footer.Wire.I32,
	require_footer.Wire.LIST,
	0,
	require_footer.Wire.I32,
	require_footer.Wire.I64,
	require_footer.Wire.I64,
	require_footer.Wire.I64,
	0,
	require_footer.Wire.I64
];
const REQUIRED_FIELDS = REQUIRED_TYPES.reduce((bits, type, id) => type ? bits | 1 << id : bits, 0);
const NULL_COUNT = 3;
const DEFINITION_LEVELS = 3;
const MOST_LEVELS = 2 * require_core.LIMITS.depth.most + 1;
function countLeaves(thrift, leafCount, wanted) {
	const totals = [];
	for (let groupsLeft = thrift.structs(); groupsLeft > 0; groupsLeft--) for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
		if (id !== ROW_GROUP_COLUMNS) {
			thrift.skip();
			continue;
		}
		if (thrift.structs() !== leafCount) throw require_binary.damaged("Parquet", "a row group does not match its schema");
		for (let leaf = 0; leaf < leafCount; leaf++) {
			if (groupsLeft === 1 && leaf >= wanted.length) return totals;
			if (wanted[leaf]) totals[leaf] = add(totals[leaf], readChunk(thrift));
			else thrift.skip(require_footer.Wire.STRUCT);
		}
	}
	return totals;
}
function add(total, chunk) {
	if (!total) return chunk;
	const { levels } = chunk;
	return {
		entries: total.entries + chunk.entries,
		absent: total.absent + chunk.absent,
		end: Math.max(total.end, chunk.end),
		isExact: total.isExact && chunk.isExact,
		levels: total.levels?.length === levels?.length ? total.levels?.map((n, i) => n + (levels?.[i] ?? 0)) : void 0
	};
}
function readChunk(thrift) {
	const counts = {
		entries: NaN,
		absent: 0,
		isExact: false,
		end: 0,
		levels: void 0
	};
	for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) if (id === CHUNK_META_DATA && thrift.type === require_footer.Wire.STRUCT) readMetaData(thrift, counts);
	else thrift.skip();
	return counts;
}
function readMetaData(thrift, counts) {
	let missing = REQUIRED_FIELDS;
	let start = 0;
	let bytes = 0;
	for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
		if (thrift.type === REQUIRED_TYPES[id]) missing &= ~(1 << id);
		if (id === MetaData.NUM_VALUES && thrift.type === require_footer.Wire.I64) counts.entries = thrift.integer();
		else if (id === MetaData.COMPRESSED_SIZE && thrift.type === require_footer.Wire.I64) bytes = thrift.integer();
		else if (id === MetaData.DATA_OFFSET && thrift.type === require_footer.Wire.I64) start = thrift.integer();
		else if (id === MetaData.DICTIONARY_OFFSET && thrift.type === require_footer.Wire.I64) start = Math.min(start, thrift.integer() || start);
		else if (id === MetaData.STATISTICS && thrift.type === require_footer.Wire.STRUCT) readNullCount(thrift, counts);
		else if (id === MetaData.SIZE_STATISTICS && thrift.type === require_footer.Wire.STRUCT) readLevels(thrift, counts);
		else thrift.skip();
	}
	counts.end = start + bytes;
	if (missing !== 0) throw require_binary.damaged("Parquet", "its footer is damaged");
}
function readNullCount(thrift, counts) {
	for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) if (id === NULL_COUNT && thrift.type === require_footer.Wire.I64) {
		const absent = thrift.integer();
		counts.isExact = absent >= 0;
		counts.absent = Math.max(absent, 0);
	} else thrift.skip();
}
function readLevels(thrift, counts) {
	for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) if (id === DEFINITION_LEVELS && thrift.type === require_footer.Wire.LIST) {
		const length = thrift.list();
		if (length > MOST_LEVELS) throw require_binary.damaged("Parquet", "its statistics do not match its schema");
		counts.levels = [];
		for (let i = 0; i < length; i++) counts.levels.push(thrift.integer());
	} else thrift.skip();
}
// src/formats/binary/parquet/statistics.ts
const EVERY_COLUMN = {};
const inquiries = new WeakMap();
function inquiryFor(schema, options) {
	const question = options.statistics ? EVERY_COLUMN : options.expected;
	if (!question) return null;
	const bySchema = require_core.obtain(inquiries, question, () => new WeakMap());
	return require_core.obtain(bySchema, schema, () => {
		const columns = require_core.wantingNulls(schema.layout.columns, options);
		return columns.length > 0 ? new NullInquiry(schema, columns) : null;
	});
}
var NullInquiry = class {
	schema;
	asked = [];
	wantedLeaves = [];
	answers;
	constructor(schema, columns) {
		this.schema = schema;
		for (const column of columns) this.ask(column);
		this.answers = new require_binary.Memo(this.asked.length * 1e6 / schema.layout.nodes.size);
	}
	answer(rowGroups, end = Number.POSITIVE_INFINITY) {
		const { leaves, columns } = this.schema.layout;
		const counts = countLeaves(rowGroups, leaves.length, this.wantedLeaves);
		if (counts.some((leaf) => leaf?.entries && leaf.end > end)) throw require_footer.pastTheEnd();
		if (counts.every((leaf) => !leaf || leaf.entries === 0)) return [{
			...this.schema.result[0],
			isEmpty: true
		}];
		const evidence = new Evidence(leaves, counts);
		const proven = this.asked.map(({ node }) => evidence.about(node));
		let key = "";
		for (const nulls of proven) key += nulls ? nulls[0] : "?";
		return this.answers.get(key, () => {
			const byColumn = new Map(this.asked.map(({ column }, i) => [column, proven[i]]));
			return [{ schema: {
				...this.schema.result[0].schema,
				columns: require_core.withNulls(columns, (column) => byColumn.get(column))
			} }];
		});
	}
	ask(column) {
		const node = this.schema.layout.nodes.get(column);
		if (node) {
			this.asked.push({
				column,
				node
			});
			while (this.wantedLeaves.length < node.endLeaf) this.wantedLeaves.push(false);
			this.wantedLeaves.fill(true, node.firstLeaf, node.endLeaf);
		}
		for (const field of column.fields ?? []) this.ask(field);
	}
};
var Evidence = class {
	leaves;
	counts;
	bounds;
	constructor(leaves, counts) {
		this.leaves = leaves;
		this.counts = counts;
	}
	about(node) {
		let proven;
		for (let i = node.firstLeaf; i < node.endLeaf && !proven; i++) {
			const [leaf, counts] = [this.leaves[i], this.counts[i]];
			if (leaf && counts?.entries) proven = fromLevels(node, leaf, counts) ?? this.fromAbsent(node, leaf, counts);
		}
		return proven;
	}
	fromAbsent(node, leaf, { entries, absent: counted, isExact }) {
		const absent = leaf.element.logical_type?.type === "NULL" ? entries : counted;
		if (leaf.depth > 0) return node === leaf && isExact && absent === 0 ? "none" : void 0;
		if (node.level === 0 || isExact && absent === 0) return "none";
		if (leaf.level !== node.level || !isOptional(node) || absent <= this.mostAbsent(node.parent)) return void 0;
		return absent >= entries ? "all" : "some";
	}
	mostAbsent(node) {
		if (!node || node.level === 0) return 0;
		this.bounds ??= new Map();
		let most = this.bounds.get(node);
		if (most !== void 0) return most;
		most = isOptional(node) ? Number.POSITIVE_INFINITY : this.mostAbsent(node.parent);
		for (let i = node.firstLeaf; i < node.endLeaf; i++) {
			const counts = this.counts[i];
			if (counts?.isExact && this.leaves[i]?.depth === 0) most = Math.min(most, counts.absent);
		}
		this.bounds.set(node, most);
		return most;
	}
};
const isOptional = (node) => node.element.repetition_type === "OPTIONAL";
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
function fromLevels(node, leaf, { levels, entries }) {
	if (levels?.length !== leaf.level + 1 || sum(levels) !== entries) return void 0;
	return require_core.nullsOf(isOptional(node) ? levels[node.level - 1] ?? 0 : 0, sum(levels.slice(node.level)));
}
// src/formats/binary/parquet/index.ts
var parquet_exports = require_rolldown_runtime.__exportAll({
	batches: () => batches,
	parts: () => parts,
	profile: () => profile,
	read: () => read
});
async function read(source, options) {
	try {
		const footer = new require_footer.Footer(source, await source.tail(source.readAhead));
		if (options.statistics && !footer.isWhole) await footer.fetch();
		let schema = footer.schema();
		while (!schema) {
			await footer.fetchMore();
			schema = footer.schema();
		}
		const inquiry = inquiryFor(schema, options);
		const mayBeGeo = schema.mayBeGeometry.length > 0;
		if (!inquiry && !mayBeGeo) return schema.result;
		if (!footer.isWhole) await footer.fetch();
		const withGeometries = mayBeGeo && geometriesIn(schema, footer);
		let scans = schema.result;
		if (inquiry) {
			const rowGroups = footer.rowGroups(schema);
			scans = inquiry.answer(rowGroups, options.statistics ? await footer.offset() : void 0);
			if (options.statistics) footer.requireSoundEnd(rowGroups);
		}
		return withGeometries ? scans.map(withGeometries) : scans;
	} catch (error) {
		throw require_binary.asDamage("Parquet", error);
	}
}
const batches = (source, _, { columns, parts }) => require_binary.withDamage("Parquet", async () => withFile(source, async (file) => (await Promise.resolve().then(() => require("./batches2.js")).then((n) => n.batches_exports)).readBatches(file, columns, parts)));
const parts = (source) => withFile(source, async (file) => (await Promise.resolve().then(() => require("./batches2.js")).then((n) => n.batches_exports)).partsOf(file));
const profile = (source) => withFile(source, async (file) => (await Promise.resolve().then(() => require("./profile2.js"))).footerProfile(file));
async function withFile(source, use) {
	try {
		return await use(await (await Promise.resolve().then(() => require("./open.js")).then((n) => n.open_exports)).openParquet(source));
	} catch (error) {
		throw require_binary.asDamage("Parquet", error);
	}
}
exports.batches = batches;
Object.defineProperty(exports, "parquet_exports", {
	enumerable: true,
	get: function() {
		return parquet_exports;
	}
});
exports.read = read;

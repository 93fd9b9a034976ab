"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_tables = require("./tables2.js");
let node_zlib = require("node:zlib");
const require_json = require("./json.js");
// src/formats/lake/iceberg/metadata.ts
const NAME = /^(?:v(\d+)|(\d+)-[^.]*)(?:\.gz)?\.metadata\.json(?:\.gz)?$/;
const LONG_NUMBER = /("(?:(?:current-|parent-)?snapshot-id|initial-default)"\s*:\s*)(-?\d[\d.eE+-]*)/g;
async function newestMetadata(folder) {
	const files = (await folder.list("metadata")).flatMap((name) => {
		const match = NAME.exec(name);
		return match ? [{
			path: `metadata/${name}`,
			number: Number(match[1] ?? match[2])
		}] : [];
	});
	files.sort((a, b) => a.number - b.number);
	const paths = Array.from(require_core.groupBy(files, ({ number }) => number).values(), (alike) => alike.map(({ path }) => path).sort());
	return files.every(({ number }, at) => number === (files[0]?.number ?? 0) + at) ? paths.at(-1) ?? [] : ofNewestTable(folder, paths);
}
async function ofNewestTable(folder, versions) {
	const known = new Map();
	const describe = async (path) => {
		const metadata = await readMetadata(folder, path);
		return {
			path,
			uuid: metadata["table-uuid"],
			time: Number(metadata["last-updated-ms"]) || 0
		};
	};
	const filesAt = (at) => Promise.all((versions[at] ?? []).map((path) => require_core.obtain(known, path, () => describe(path))));
	let [low, high] = [0, versions.length - 1];
	const { uuid } = [...await filesAt(high), ...await filesAt(low)].reduce((a, b) => b.time > a.time ? b : a);
	const pathsAt = async (at) => (await filesAt(at)).flatMap((file) => file.uuid === uuid ? file.path : []);
	for (let middle = high; low < high; middle = Math.ceil((low + high) / 2)) if ((await pathsAt(middle)).length > 0) low = middle;
	else high = middle - 1;
	return pathsAt(low);
}
async function readMetadata(folder, path) {
	const limit = {
		...require_core.LIMITS.footerBytes,
		error: tooLarge
	};
	const bytes = unzipped(await require_tables.withFile(folder, path, (source) => require_core.readAll(source, limit)));
	const metadata = bytes && require_json.parseJson(require_core.decodeText(bytes).replace(LONG_NUMBER, "$1\"$2\""));
	if (!require_json.isObject(metadata)) throw require_tables.brokenTable("Iceberg", `${path} is damaged or cut short`);
	return metadata;
}
const objects = (list) => Array.isArray(list) ? list.filter(require_json.isObject) : [];
const tooLarge = () => require_core.pastLimit("footerBytes", "Expire old snapshots, so that the table's metadata file shrinks.");
function unzipped(bytes) {
	if (bytes[0] !== 31 || bytes[1] !== 139) return bytes;
	try {
		return (0, node_zlib.gunzipSync)(bytes, { maxOutputLength: require_core.LIMITS.footerBytes.most });
	} catch (error) {
		if (require_core.codeOf(error) === "ERR_BUFFER_TOO_LARGE") throw tooLarge();
		return;
	}
}
// src/formats/lake/iceberg/types.ts
const PRIMITIVES = new Map([
	["unknown", "Null"],
	["boolean", "Boolean"],
	["int", "Int32"],
	["long", "Int64"],
	["float", "Float32"],
	["double", "Float64"],
	["date", "Date32"],
	["time", "Time(us)"],
	["timestamp", require_core.timestamp("us", false)],
	["timestamptz", require_core.timestamp("us", true)],
	["timestamp_ns", require_core.timestamp("ns", false)],
	["timestamptz_ns", require_core.timestamp("ns", true)],
	["string", "Utf8"],
	["uuid", "Uuid"],
	["binary", "Binary"],
	["variant", "Variant"],
	["geometry", "Geometry"],
	["geography", "Geography"]
]);
function part(type, key, name = key) {
	return {
		name,
		type: type[key],
		nullable: key !== "key" && type[`${key}-required`] !== true,
		id: type[`${key}-id`]
	};
}
const ICEBERG = {
	format: "Iceberg",
	primitive(name) {
		const length = /^fixed\[\s*(\d{1,10})\s*\]$/.exec(name)?.[1];
		return length ? `FixedSizeBinary(${Number(length)})` : PRIMITIVES.get(name.replace(/\(.*/s, ""));
	},
	field: ({ name, type, required, id, "initial-default": initial }) => ({
		name,
		type,
		nullable: required !== true,
		id,
		initial
	}),
	collection(type) {
		if (type.type === "list") return [part(type, "element", "item")];
		return type.type === "map" ? [part(type, "key"), part(type, "value")] : void 0;
	}
};
// src/formats/lake/iceberg/index.ts
var iceberg_exports = require_rolldown_runtime.__exportAll({
	lastTwoVersions: () => lastTwoVersions,
	liveFiles: () => liveFiles,
	read: () => read
});
const NO_SNAPSHOT = "-1";
async function read(folder, snapshotId) {
	const paths = await newestMetadata(folder);
	let columns;
	for (const path of paths) {
		const metadata = await readMetadata(folder, path);
		const found = require_tables.tableColumns(snapshotId === void 0 ? current(metadata) : asOf(metadata, snapshotId), ICEBERG);
		if (columns && JSON.stringify(columns) !== JSON.stringify(found)) throw rivals(paths, "schemas");
		columns = found;
	}
	if (!columns) throw noMetadata();
	return require_binary.declaredSchema("iceberg", columns);
}
async function liveFiles(folder, snapshotId) {
	const { metadata, snapshot } = await history(folder, snapshotId);
	const schema = snapshotId === void 0 ? current(metadata) : asOf(metadata, snapshotId);
	return (await Promise.resolve().then(() => require("./live-files3.js"))).liveFilesOf(folder, metadata, schema, snapshot);
}
async function lastTwoVersions(folder) {
	const { metadata, snapshot } = await history(folder);
	if (!snapshot) return [];
	const id = String(snapshot["snapshot-id"]);
	if (JSON.stringify(asOf(metadata, id)) !== JSON.stringify(current(metadata))) return [id, ""];
	const parent = snapshotOf(metadata, snapshot["parent-snapshot-id"]);
	return parent ? [String(parent["snapshot-id"]), id] : [id];
}
const snapshotOf = (metadata, id) => objects(metadata.snapshots).find((each) => each["snapshot-id"] === id);
async function history(folder, snapshotId) {
	const paths = await newestMetadata(folder);
	const all = await Promise.all(paths.map((path) => readMetadata(folder, path)));
	const [metadata] = all;
	if (!metadata) throw noMetadata();
	const id = snapshotId ?? metadata["current-snapshot-id"] ?? NO_SNAPSHOT;
	if (!snapshotId && all.some((other) => other["current-snapshot-id"] !== metadata["current-snapshot-id"])) throw rivals(paths, "rows");
	const snapshot = snapshotOf(metadata, id);
	if (!snapshot && !snapshotId && id !== NO_SNAPSHOT) throw require_tables.brokenTable("Iceberg", "its metadata names a snapshot that it does not hold");
	return {
		metadata,
		snapshot
	};
}
const noMetadata = () => require_tables.brokenTable("Iceberg", "its metadata folder holds no numbered .metadata.json file");
const rivals = (paths, what) => new require_core.BadFileError(`${require_core.someOf(paths, 3)} claim the same Iceberg version with different ${what}, and only the catalog knows which was committed. Remove the table's orphan files.`);
function byId(metadata, id) {
	const schema = objects(metadata.schemas ?? [metadata.schema]).find((each) => (each["schema-id"] ?? 0) === id);
	if (!schema) throw require_tables.brokenTable("Iceberg", "its metadata names a schema that it does not hold");
	return schema;
}
function current(metadata) {
	const id = metadata["current-schema-id"];
	return id === void 0 ? metadata.schema : byId(metadata, id);
}
function asOf(metadata, snapshotId) {
	const snapshots = objects(metadata.snapshots).filter((each) => typeof each["snapshot-id"] === "string");
	const snapshot = snapshots.find((each) => each["snapshot-id"] === snapshotId);
	if (!snapshot) {
		const ids = snapshots.map((each) => require_core.shorten(String(each["snapshot-id"]), 40)).reverse();
		const fix = ids.length > 0 ? `Name one that it has, newest first: ${require_core.someOf(ids, 10)}` : "It has none, so name none";
		throw new require_core.UsageError(`The Iceberg table has no snapshot ${require_core.shorten(snapshotId, 40)}. ${fix}.`);
	}
	const id = snapshot["schema-id"] ?? void 0;
	if (id !== void 0) return byId(metadata, id);
	if (objects(metadata.schemas).length < 2) return current(metadata);
	throw new require_core.BadFileError(`Iceberg snapshot ${snapshotId} does not record its schema. Name a later snapshot.`);
}
exports.ICEBERG = ICEBERG;
Object.defineProperty(exports, "iceberg_exports", {
	enumerable: true,
	get: function() {
		return iceberg_exports;
	}
});
exports.lastTwoVersions = lastTwoVersions;
exports.liveFiles = liveFiles;
exports.objects = objects;
exports.read = read;

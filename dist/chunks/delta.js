"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_json = require("./json.js");
const require_tables = require("./tables2.js");
// src/formats/lake/delta/actions.ts
const NEWLINE = 10;
function withAction(settings, { metaData, protocol }) {
	if (metaData !== void 0 && metaData !== null && !(require_json.isObject(metaData) && typeof metaData.schemaString === "string")) throw new Error("its metadata has no schema");
	return {
		metaData: require_json.isObject(metaData) ? metaData : settings.metaData,
		protocol: require_json.isObject(protocol) ? protocol : settings.protocol
	};
}
async function settingsInActions(source) {
	let [settings, last] = [{}, ""];
	for await (const line of lines(source)) {
		if (line.trim() === "") continue;
		last = line;
		if (line.includes("\"metaData\"") || line.includes("\"protocol\"")) settings = withAction(settings, parseAction(line));
		if (isEnough(settings)) return settings;
	}
	parseAction(last);
	return settings;
}
async function settingsInChecksum(source) {
	for await (const line of lines(source)) {
		const { metadata: metaData, protocol } = require_json.objectOf(require_json.parseJson(line));
		return typeof require_json.objectOf(metaData).schemaString === "string" ? withAction({}, {
			metaData,
			protocol
		}) : {};
	}
	return {};
}
function isEnough({ metaData, protocol }) {
	const keepsTimes = require_json.objectOf(metaData?.configuration)["delta.enableInCommitTimestamps"] === "true";
	return metaData !== void 0 && (protocol !== void 0 || !keepsTimes);
}
async function* actionsIn(source) {
	for await (const line of lines(source)) if (line.trim() !== "") yield parseAction(line);
}
function parseAction(line) {
	const action = require_json.parseJson(line);
	if (!require_json.isObject(action)) throw new Error("it is not whole lines of JSON");
	return action;
}
async function* lines(source) {
	let pending = [];
	let pendingBytes = 0;
	for await (const bytes of source.chunks()) {
		const chunk = require_core.asBuffer(bytes);
		const end = chunk.lastIndexOf(NEWLINE) + 1;
		if (end > 0) {
			yield* require_core.decodeText(Buffer.concat([...pending, chunk.subarray(0, end)])).split("\n");
			[pending, pendingBytes] = [[], 0];
		}
		pendingBytes += chunk.length - end;
		if (pendingBytes > require_core.LIMITS.recordBytes.most) throw require_core.pastLimit("recordBytes", "Check that the log is Delta's own.");
		pending.push(Buffer.from(chunk.subarray(end)));
	}
	yield require_core.decodeText(Buffer.concat(pending));
}
// src/formats/lake/delta/log.ts
const LOG = "_delta_log";
const NAME = /^(\d{20})\.(?:(json)|(crc)|checkpoint(?:\.\d{10}\.(\d{10})\.parquet|\.parquet|\.[^.]+\.(?:json|parquet)))$/;
function readLog(names) {
	const log = new Map();
	const partsSoFar = new Map();
	for (const name of names.toSorted()) {
		const [, digits, isCommit, isChecksum, partCount] = NAME.exec(name) ?? [];
		if (!digits) continue;
		const entry = require_core.obtain(log, Number(digits), () => ({}));
		if (isCommit) entry.commit = name;
		else if (isChecksum) entry.checksum = name;
		else if (!partCount) entry.checkpoint = [name];
		else {
			const parts = require_core.obtain(partsSoFar, digits + partCount, () => []);
			if (parts.push(name) === Number(partCount)) entry.checkpoint ??= parts;
		}
	}
	return log;
}
function describeVersions(log) {
	const runs = [];
	for (const [version, { commit, checkpoint }] of log) {
		if (!commit && !checkpoint) continue;
		const run = runs.at(-1);
		if (run?.[1] === version - 1) run[1] = version;
		else runs.push([version, version]);
	}
	return runs.map(([first, last]) => first === last ? String(first) : `${first} to ${last}`);
}
// src/formats/lake/delta/types.ts
const PRIMITIVES = new Map([
	["void", "Null"],
	["boolean", "Boolean"],
	["byte", "Int8"],
	["short", "Int16"],
	["integer", "Int32"],
	["long", "Int64"],
	["float", "Float32"],
	["double", "Float64"],
	["string", "Utf8"],
	["char", "Utf8"],
	["varchar", "Utf8"],
	["binary", "Binary"],
	["date", "Date32"],
	["timestamp", require_core.timestamp("us", true)],
	["timestamp_ntz", require_core.timestamp("us", false)],
	["timestamp_nanos", require_core.timestamp("ns", true)],
	["timestamp_nanos_ntz", require_core.timestamp("ns", false)],
	["interval", "Interval"],
	["variant", "Variant"],
	["geometry", "Geometry"],
	["geography", "Geography"]
]);
const stored = (type) => require_json.isObject(type) && type.type === "udt" ? type.sqlType : type;
const DELTA = {
	format: "Delta",
	primitive: (name) => PRIMITIVES.get(name.replace(/[ (].*/s, "")),
	field: ({ name, type, nullable, metadata }) => ({
		name,
		type: stored(type),
		nullable: nullable !== false,
		id: require_json.objectOf(metadata)["delta.columnMapping.id"],
		storedAs: require_json.objectOf(metadata)["delta.columnMapping.physicalName"]?.toString()
	}),
	collection(type) {
		if (type.type === "array") return [{
			name: "item",
			type: stored(type.elementType),
			nullable: type.containsNull !== false
		}];
		if (type.type !== "map") return void 0;
		return [{
			name: "key",
			type: type.keyType,
			nullable: false
		}, {
			name: "value",
			type: stored(type.valueType),
			nullable: type.valueContainsNull !== false
		}];
	}
};
// src/formats/lake/delta/index.ts
var delta_exports = require_rolldown_runtime.__exportAll({
	lastTwoVersions: () => lastTwoVersions,
	liveFiles: () => liveFiles,
	read: () => read
});
const MOST_AT_ONCE = 16;
const MANAGED = /^(catalogManaged|catalogOwned|coordinatedCommits|managedCommits?)(-|$)/;
async function read(folder, version) {
	const log = readLog(await folder.list(LOG));
	const settings = await settingsAt(folder, log, chooseVersion(log, version));
	if (version === void 0) refuseManaged(settings);
	return require_binary.declaredSchema("delta", require_tables.tableColumns(require_json.parseJson(String(settings.metaData?.schemaString)), DELTA));
}
async function liveFiles(folder, version) {
	const log = readLog(await folder.list(LOG));
	return (await Promise.resolve().then(() => require("./live-files2.js"))).liveFilesAt(folder, log, chooseVersion(log, version));
}
async function lastTwoVersions(folder) {
	return [...readLog(await folder.list(LOG))].filter(([, { commit, checkpoint }]) => commit ?? checkpoint).slice(-2).map(([version]) => String(version));
}
function chooseVersion(log, wanted) {
	const versions = describeVersions(log);
	if (versions.length === 0) throw require_tables.brokenTable("Delta", `${LOG} holds no commit or checkpoint`);
	if (wanted === void 0) return [...log.keys()].at(-1) ?? 0;
	const entry = /^\d+$/.test(wanted) ? log.get(Number(wanted)) : void 0;
	if (entry?.commit || entry?.checkpoint) return Number(wanted);
	throw new require_core.UsageError(`The Delta table has no version ${require_core.shorten(wanted, 40)}. Name one that its log holds: ${require_core.someOf(versions.reverse(), 10)}.`);
}
function refuseManaged({ protocol }) {
	if (![protocol?.readerFeatures, protocol?.writerFeatures].flat().some((name) => MANAGED.test(String(name)))) return;
	throw new require_core.GateError("A catalog manages this Delta table, so its log may lack the newest commits. Name a version that the log has, as in `table@12`, or check a copy that no catalog manages.");
}
async function settingsAt(folder, log, version) {
	const found = {};
	let next = version;
	for (let width = 1; next >= 0; width = Math.min(2 * width, MOST_AT_ONCE)) {
		const reads = [];
		for (let entry = {}; reads.length < width && next >= 0 && entry && !entry.checkpoint; next--) {
			entry = log.get(next);
			reads.push(settingsIn(folder, entry ?? {}, next, version));
		}
		for (const result of await Promise.allSettled(reads)) {
			if (result.status === "rejected") throw result.reason;
			found.metaData ??= result.value.metaData;
			found.protocol ??= result.value.protocol;
			if (isEnough(found)) return found;
		}
	}
	throw require_tables.brokenTable("Delta", `no commit in its log states a ${found.metaData ? "protocol" : "schema"}`);
}
async function settingsIn(folder, entry, at, wanted) {
	const { checksum, checkpoint, commit } = entry;
	const summary = checksum && at === wanted && await inFile(folder, checksum, settingsInChecksum);
	if (summary && isEnough(summary)) return summary;
	const found = {};
	for (const part of checkpoint ?? []) {
		const find = part.endsWith(".json") ? settingsInActions : (await Promise.resolve().then(() => require("./checkpoint.js"))).settingsInCheckpoint;
		const { metaData, protocol } = await inFile(folder, part, find);
		found.metaData ??= metaData;
		found.protocol ??= protocol;
		if (isEnough(found)) return found;
	}
	if (checkpoint) throw require_tables.brokenTable("Delta", `its checkpoint of version ${at} states no ${found.metaData ? "protocol" : "schema"}`);
	if (commit) return inFile(folder, commit, settingsInActions);
	throw new require_core.BadFileError(`The Delta log has no commit or checkpoint for version ${at}, so the schema at version ${wanted} is unknown. Name a version from the oldest checkpoint on, or restore the missing log files.`);
}
const inFile = (folder, name, find) => require_tables.inTableFile(folder, "Delta", `${LOG}/${name}`, find);
exports.DELTA = DELTA;
exports.LOG = LOG;
exports.actionsIn = actionsIn;
Object.defineProperty(exports, "delta_exports", {
	enumerable: true,
	get: function() {
		return delta_exports;
	}
});
exports.isEnough = isEnough;
exports.lastTwoVersions = lastTwoVersions;
exports.liveFiles = liveFiles;
exports.read = read;
exports.withAction = withAction;

"use strict";
const require_core = require("./core.js");
const require_json = require("./json.js");
const require_deletion_vector = require("./deletion-vector.js");
const require_live_files = require("./live-files.js");
const require_tables = require("./tables2.js");
const require_delta = require("./delta.js");
const require_checkpoint = require("./checkpoint.js");
// src/formats/lake/delta/live-files.ts
const KNOWN_FEATURES = /^(columnMapping|deletionVectors|timestampNtz|timestampNanos|typeWidening|v2Checkpoint|vacuumProtocolCheck|variantType|variantShredding|geospatial|catalogManaged|catalogOwned)(-preview)?$/;
const Z85 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";
const pathOf = ({ path }) => require_live_files.insideTable(decodeURIComponent(String(path)));
function keyOf(action) {
	const { pathOrInlineDv = "", offset } = require_json.objectOf(action.deletionVector);
	return `${pathOf(action)}\0${pathOrInlineDv}\0${offset ?? ""}`;
}
var State = class {
	folder;
	added = new Map();
	metaData = {};
	protocol = {};
	constructor(folder) {
		this.folder = folder;
	}
	async apply(name) {
		const sidecars = [];
		await require_tables.inTableFile(this.folder, "Delta", `${require_delta.LOG}/${name}`, async (source) => {
			for await (const action of name.endsWith(".json") ? require_delta.actionsIn(source) : require_checkpoint.actionsInCheckpoint(source)) {
				const { add, remove, metaData, protocol, sidecar } = action;
				if (require_json.isObject(add)) this.added.set(keyOf(add), add);
				if (require_json.isObject(remove)) this.added.delete(keyOf(remove));
				if (require_json.isObject(metaData)) this.metaData = metaData;
				if (require_json.isObject(protocol)) this.protocol = protocol;
				if (require_json.isObject(sidecar)) sidecars.push(pathOf({ path: String(sidecar.path).replace(/.*\//s, "") }));
			}
		});
		if (!name.startsWith("_sidecars/")) for (const sidecar of sidecars) await this.apply(`_sidecars/${sidecar}`);
	}
};
async function liveFilesAt(folder, log, version) {
	const names = [];
	for (let at = version; at >= 0; at--) {
		const { checkpoint, commit } = log.get(at) ?? {};
		if (!checkpoint && !commit) throw require_tables.brokenTable("Delta", `its log has no commit or checkpoint for version ${at}`);
		names.push(...checkpoint ?? [commit ?? ""]);
		if (checkpoint) break;
	}
	const state = new State(folder);
	for (const name of names.reverse()) await state.apply(name);
	checkProtocol(state.protocol);
	const { schemaString, configuration, partitionColumns } = state.metaData;
	const mode = require_json.objectOf(configuration)["delta.columnMapping.mode"] ?? "none";
	const fields = require_tables.storedFields(require_json.parseJson(String(schemaString)), require_delta.DELTA, ({ name, id, storedAs }) => ({
		storedAs: [mode !== "none" && storedAs || name],
		id: mode === "id" && typeof id === "number" ? id : void 0
	}));
	const partitions = new Set(Array.isArray(partitionColumns) ? partitionColumns.map((name) => `${name}`.toLowerCase()) : []);
	const isPartition = ({ name }) => partitions.has(name.toLowerCase());
	return {
		folder,
		columns: fields.map((field) => isPartition(field) ? {
			...field,
			storedAs: [],
			id: void 0
		} : field),
		files: Array.from(state.added.values(), (add) => fileOf(folder, add, fields, isPartition))
	};
}
function checkProtocol({ minReaderVersion, readerFeatures }) {
	const features = Array.isArray(readerFeatures) ? readerFeatures.map(String) : [];
	const unknown = Number(minReaderVersion) > 3 ? `version ${minReaderVersion}` : features.find((name) => !KNOWN_FEATURES.test(name));
	if (unknown) throw require_live_files.cannotReadRows(`it needs a Delta reader with ${require_core.shorten(unknown, 60)}`, "Update driftgate.");
}
function fileOf(folder, add, fields, isPartition) {
	const values = new Map(Object.entries(require_json.objectOf(add.partitionValues)).map(([key, text]) => [key.toLowerCase(), text]));
	const nulls = require_json.objectOf(require_json.objectOf(typeof add.stats === "string" ? require_json.parseJson(add.stats) : add.stats_parsed).nullCount);
	const file = {
		path: pathOf(add),
		bytes: Number(add.size),
		constants: new Map(),
		filled: new Set()
	};
	for (const [at, field] of fields.entries()) {
		const [name = ""] = field.storedAs;
		const value = values.get(name.toLowerCase());
		if (isPartition(field)) file.constants.set(at, value ? String(value) : null);
		if (isPartition(field) ? value : nulls[name] === 0) file.filled.add(at);
	}
	const vector = add.deletionVector;
	if (require_json.isObject(vector)) file.deleted = () => deletedBy(folder, vector);
	return file;
}
async function deletedBy(folder, vector) {
	const text = String(vector.pathOrInlineDv);
	const uuid = fromZ85(text.slice(-20)).toString("hex").replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
	const name = [text.slice(0, -20), `deletion_vector_${uuid}.bin`].filter(Boolean).join("/");
	const path = vector.storageType === "i" ? require_delta.LOG : require_live_files.insideTable(vector.storageType === "u" ? name : text);
	return require_tables.inTableFile(folder, "Delta", path, async (source) => {
		const rows = path === "_delta_log" ? require_deletion_vector.deletedRows(fromZ85(text)) : await require_deletion_vector.readDeletionVector(source, Number(vector.offset ?? 1));
		if (rows.length !== Number(vector.cardinality)) throw new Error("a deletion vector has the wrong number of rows");
		return rows;
	});
}
function fromZ85(text) {
	const bytes = Buffer.alloc(Math.floor(text.length / 5) * 4);
	for (let at = 0; at < bytes.length / 4; at++) {
		const word = [...text.slice(5 * at, 5 * at + 5)].reduce((high, digit) => high * 85 + Z85.indexOf(digit), 0);
		bytes.writeUInt32BE(word >>> 0, 4 * at);
	}
	return bytes;
}
exports.liveFilesAt = liveFilesAt;

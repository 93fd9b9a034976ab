"use strict";
const require_core = require("./core.js");
const require_blocks = require("./blocks2.js");
const require_json = require("./json.js");
const require_plain_rows = require("./plain-rows.js");
const require_deletion_vector = require("./deletion-vector.js");
const require_live_files = require("./live-files.js");
const require_tables = require("./tables2.js");
const require_iceberg = require("./iceberg.js");
// src/formats/lake/iceberg/live-files.ts
const DELETED_ENTRY = 2;
const Content = {
	DATA: 0,
	POSITION_DELETES: 1
};
const plainPlace = (uri) => String(uri).replace(/^s3[an]:/, "s3:").replace(/^file:\/*/, "/").replace(/^(\.\/)+|\/+$/g, "");
async function liveFilesOf(folder, metadata, schema, snapshot) {
	const root = `${plainPlace(metadata.location)}/`;
	const pathOf = (uri) => {
		const place = plainPlace(uri);
		if (!place.startsWith(root) && root !== "./") throw require_live_files.outsideTable(place);
		return require_live_files.insideTable(place.replace(root, "").replace(/^\/+/, ""));
	};
	const recordsIn = (uri) => require_tables.inTableFile(folder, "Iceberg", pathOf(uri), async (source) => require_iceberg.objects(await require_blocks.allValues(source)));
	const columns = columnsOf(metadata, schema);
	const files = new Map();
	const deletes = [];
	const manifests = Array.isArray(snapshot?.manifests) ? snapshot.manifests.map((manifest_path) => ({ manifest_path })) : snapshot ? await recordsIn(snapshot["manifest-list"]) : [];
	for (const { manifest_path, partition_spec_id } of manifests) {
		const spec = require_iceberg.objects(metadata["partition-specs"]).find((each) => each["spec-id"] === partition_spec_id);
		for (const { status, data_file: entry } of await recordsIn(manifest_path)) {
			if (status === DELETED_ENTRY || !require_json.isObject(entry)) continue;
			checkReadable(entry);
			const path = pathOf(entry.file_path);
			if (entry.content) deletes.push(entry);
			else files.set(path, fileOf(path, entry, columns, require_iceberg.objects(spec?.fields ?? metadata["partition-spec"])));
		}
	}
	let deleted;
	for (const file of deletes.length > 0 ? files.values() : []) file.deleted = async () => {
		deleted ??= readDeletes(folder, deletes, pathOf);
		return (await deleted).get(file.path) ?? [];
	};
	return {
		folder,
		columns,
		files: [...files.values()]
	};
}
function checkReadable({ content, file_format }) {
	if (Number(content ?? Content.DATA) > Content.POSITION_DELETES) throw require_live_files.cannotReadRows("it has equality deletes", "Compact it, as with `rewrite_data_files`, so that they are applied.");
	if (!(content ? /^(parquet|puffin)$/i : /^parquet$/i).test(String(file_format))) throw require_live_files.cannotReadRows(`it has ${require_core.shorten(String(file_format), 20)} files`, "Rewrite them as Parquet.");
}
function columnsOf({ properties }, schema) {
	const names = new Map();
	const note = (mappings) => {
		for (const mapping of require_iceberg.objects(mappings)) {
			if (Array.isArray(mapping.names)) names.set(mapping["field-id"], mapping.names.map(String));
			note(mapping.fields);
		}
	};
	if (require_json.isObject(properties)) note(require_json.parseJson(String(properties["schema.name-mapping.default"])));
	return require_tables.storedFields(schema, require_iceberg.ICEBERG, ({ name, id, initial }) => ({
		id: Number(id),
		storedAs: names.get(id) ?? (names.size > 0 ? [] : [name]),
		initial: initial === null || typeof initial === "object" ? void 0 : initial?.toString()
	}));
}
function fileOf(path, entry, columns, spec) {
	const partition = Object.values(require_json.objectOf(entry.partition));
	const nulls = require_json.objectOf(entry.null_value_counts);
	const file = {
		path,
		bytes: Number(entry.file_size_in_bytes),
		constants: new Map(),
		filled: new Set()
	};
	for (const [at, { id }] of columns.entries()) {
		const value = partition[spec.findIndex((field) => field.transform === "identity" && field["source-id"] === id)];
		if (value !== void 0) file.constants.set(at, value === null ? null : String(value));
		if (nulls[String(id)] === 0) file.filled.add(at);
	}
	return file;
}
async function readDeletes(folder, deletes, pathOf) {
	const deleted = new Map();
	const paths = new Map();
	const rowsOf = (uri) => require_core.obtain(paths, uri, () => require_core.obtain(deleted, pathOf(uri), () => []));
	for (const entry of deletes) await require_tables.inTableFile(folder, "Iceberg", pathOf(entry.file_path), async (source) => {
		if (/^puffin$/i.test(String(entry.file_format))) {
			const rows = rowsOf(entry.referenced_data_file);
			for (const row of await require_deletion_vector.readDeletionVector(source, Number(entry.content_offset))) rows.push(row);
		} else for await (const row of require_plain_rows.plainRows(source, ["file_path", "pos"])) rowsOf(row.file_path).push(Number(row.pos));
	});
	return deleted;
}
exports.liveFilesOf = liveFilesOf;

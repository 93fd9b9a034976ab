"use strict";
const require_core = require("./core.js");
const require_conflicts = require("./conflicts2.js");
const require_documents = require("./documents.js");
const require_text = require("./text2.js");
// src/formats/text/yaml/index.ts
const TOP_KEY = /^["']?([\w$-]+)["']?:/gm;
async function wholeText(file) {
	const parts = [];
	let length = 0;
	for await (const chunk of file.chunks()) {
		length += chunk.length;
		if (length > require_core.LIMITS.yamlBytes.most) return {
			yaml: parts[0] ?? "",
			isCut: true
		};
		parts.push(chunk.toString());
	}
	return {
		yaml: parts.join(""),
		isCut: false
	};
}
async function asJson(yaml) {
	const { json, bare } = (await Promise.resolve().then(() => require("./to-json.js"))).yamlAsJson(yaml);
	const bracket = /^\s*([[{])/.exec(json[0]?.toString("latin1") ?? "")?.[1];
	if (!bracket) throw new require_core.NotDataError("It is a single value, not a table. YAML data is a list of records.");
	return {
		format: "yaml",
		text: require_text.textOf(...json),
		isList: bracket === "[",
		bare
	};
}
async function open(yaml, options, provenance) {
	const source = await asJson(yaml);
	const document = await require_documents.findTables(source.text, source.isList, options);
	if (!require_documents.isOneRecord(document, source, provenance)) require_documents.admit(document, source, provenance);
	return [source, document];
}
async function read(bytes, options, found) {
	const provenance = found ?? { mustBeData: false };
	const { mustBeData, path = "", root } = provenance;
	if (!mustBeData && (!provenance.documents || require_text.isToolFile(path, root))) throw require_text.toolFile();
	const file = new require_text.FileText(bytes, options.encoding, false);
	const { yaml, isCut } = await wholeText(file);
	const topKeys = Array.from(yaml.slice(0, require_core.LIMITS.complexYaml.most).matchAll(TOP_KEY), ([, key = ""]) => key);
	if (!mustBeData && require_text.hasToolKeys(topKeys, true)) throw require_text.toolFile();
	if (isCut) throw require_core.pastLimit("yamlBytes", "Split it, or write it as JSON.");
	const excuse = (error) => {
		if (mustBeData || !(error instanceof require_core.BadFileError) || error instanceof require_core.NotDataError) throw error;
		const mayBeTable = require_text.isInDataFolder(path) || topKeys.length === 0 || yaml.length > require_core.LIMITS.complexYaml.most;
		if (error instanceof require_core.LimitError && mayBeTable) throw error;
		throw require_text.isInDataFolder(path) ? require_documents.maybeData(`Line ${error.line ?? 1}: ${error.message}`) : require_text.toolFile();
	};
	await require_conflicts.refuseConflict(yaml, (ours) => open(ours, options, provenance).catch(excuse));
	const [source, document] = await open(yaml, options, provenance).catch(excuse);
	await file.requireUnicode();
	const scans = require_documents.isOneRecord(document, source, provenance) ? [await require_text.readRecords(source.text, options)] : await require_documents.readTables(source, document, options);
	for (const { schema } of scans) source.bare.mark(schema.columns);
	return scans.map(({ schema, layout, ...scan }) => ({
		...scan,
		schema: {
			...schema,
			format: "yaml"
		},
		layout: {
			...layout,
			format: "yaml",
			encoding: file.encoding
		}
	}));
}
async function* batches(bytes, schema, options) {
	const source = await asJson((await wholeText(new require_text.FileText(bytes, options.encoding, false))).yaml);
	yield* (schema.table === void 0 && !source.isList ? await require_documents.findTables(source.text, false, { expected: schema.columns }) : void 0)?.isExpectedRecord ? (await Promise.resolve().then(() => require("./batches6.js"))).readBatches(source.text, schema, options) : require_documents.tableBatches(source, schema, options);
}
exports.batches = batches;
exports.read = read;

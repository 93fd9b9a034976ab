"use strict";
const require_core = require("./core.js");
const require_text = require("./text2.js");
// src/formats/text/json/list-lines.ts
const [OPEN_LIST, LF] = Buffer.from("[\n");
const hasListLines = (columns) => columns.some(({ name, type }) => name === "value" && type === "List");
const withListsAsRecords = (text) => async function* () {
	let [startsLine, isInList] = [true, false];
	for await (const chunk of text()) {
		const parts = [];
		for (let at = 0; at < chunk.length;) {
			if (startsLine && chunk[at] === OPEN_LIST) {
				isInList = true;
				parts.push(Buffer.from("{\"value\":"));
			}
			const end = chunk.indexOf(LF, at);
			startsLine = end >= 0;
			parts.push(chunk.subarray(at, startsLine ? end : void 0));
			if (!startsLine) break;
			parts.push(Buffer.from(isInList ? "}\n" : "\n"));
			[at, isInList] = [end + 1, false];
		}
		yield Buffer.concat(parts);
	}
	if (isInList) yield Buffer.from("}");
};
// src/formats/text/json/index.ts
const NAMED_AS_LINES = /\.(jsonl|ndjson|ldjson|jsonlines)$/i;
const DOCUMENT_START = /^\s*(\{|\[(?=\s*[^\s\]/]))/;
async function opening(file) {
	if (NAMED_AS_LINES.test(file.name)) return { source: file };
	const whole = file.whole?.();
	const { head, source } = whole ? {
		head: whole,
		source: file
	} : await require_core.peek(file);
	const text = require_core.openingText(head);
	return {
		bracket: require_core.opensAsRecords(text) ? void 0 : DOCUMENT_START.exec(text)?.[1],
		source
	};
}
async function read(file, options, found) {
	const provenance = found ?? { mustBeData: false };
	const { mustBeData, documents, path = "", root } = provenance;
	const isLines = NAMED_AS_LINES.test(file.name);
	const { bracket, source } = await opening(file);
	if (!(isLines || mustBeData || !bracket && documents === "asked" || options.expected) && documents && require_text.isToolFile(path, root, !bracket || path.endsWith(".geojson"))) throw require_text.toolFile();
	const text = new require_text.FileText(source, options.encoding, bracket !== void 0 || options.profile !== void 0);
	const document = bracket && await Promise.resolve().then(() => require("./document.js"));
	const scans = document && await document.readDocument(text, bracket === "[", options, provenance) || [await readLines(text.chunks, options, {
		isLines,
		mustBeData
	})];
	await text.requireUnicode();
	for (const scan of scans) scan.layout = {
		...scan.layout,
		format: "json",
		encoding: text.encoding
	};
	return scans;
}
function readLines(text, options, certainty) {
	return require_text.readRecords(text, options, certainty).catch((error) => {
		if (!(error instanceof require_core.BadFileError && (certainty.isLines || !(error instanceof require_core.NotDataError))) || options.expected && !hasListLines(options.expected)) throw error;
		return require_text.readRecords(withListsAsRecords(text), options, certainty).catch(() => Promise.reject(error));
	});
}
async function* batches(file, schema, options) {
	const { bracket, source } = schema.format === "jsonl" ? { source: file } : await opening(file);
	const text = new require_text.FileText(source, options.encoding, bracket !== void 0).chunks;
	const hasLists = schema.format === "jsonl" && hasListLines(schema.columns);
	const { readBatches } = await Promise.resolve().then(() => require("./batches6.js"));
	if (!bracket) return yield* readBatches(hasLists ? withListsAsRecords(text) : text, schema, options);
	const { tableBatches } = await Promise.resolve().then(() => require("./documents.js"));
	yield* tableBatches({
		format: "json",
		text,
		isList: bracket === "["
	}, schema, options);
}
exports.batches = batches;
exports.read = read;

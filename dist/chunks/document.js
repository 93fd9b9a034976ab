"use strict";
const require_core = require("./core.js");
const require_conflicts = require("./conflicts2.js");
const require_documents = require("./documents.js");
const require_text = require("./text2.js");
// src/formats/text/json/document.ts
async function readDocument(file, isList, options, provenance) {
	const source = {
		format: "json",
		text: file.chunks,
		isList
	};
	const document = await require_documents.findTables(source.text, isList, options).catch(async (error) => {
		if (!(error instanceof require_core.BadFileError) || provenance.mustBeData) throw error;
		return await explainDamage(error, file, source, options, provenance);
	});
	if (!document || document.isExpectedRecord) return void 0;
	if (require_documents.isOneRecord(document, source, provenance)) return [await require_text.readRecords(source.text, options)];
	require_documents.admit(document, source, provenance);
	return require_documents.readTables(source, document, options);
}
async function explainDamage(damage, file, source, options, provenance) {
	const isAmongData = require_text.isInDataFolder(provenance.path ?? "") || /\.geojson$/i.test(provenance.path ?? "");
	if (damage instanceof require_core.LimitError && isAmongData) throw damage;
	for await (const _ of file.chunks());
	await require_conflicts.refuseConflict(Buffer.concat(file.kept ?? []).toString(), async (ours) => {
		const document = await require_documents.findTables(require_text.textOf(Buffer.from(ours)), source.isList, options);
		if (document && !document.isExpectedRecord) require_documents.admit(document, source, provenance);
	});
	const other = await require_text.readRecords(source.text, options, {
		isLines: false,
		mustBeData: false
	}).then(() => damage, (error) => error);
	throw other instanceof require_core.NotDataError && provenance.documents && isAmongData ? require_documents.maybeData(`Line ${damage.line ?? 1}: ${damage.message}`) : other;
}
exports.readDocument = readDocument;

"use strict";
const require_dist$1 = require("./dist4.js");
const require_core = require("./core.js");
// src/contract/odcs/yaml.ts
var import_dist = require_dist$1.require_dist();
const MOST_ALIASES = 1e4;
const NAME_KEYS = [
	"name",
	"physicalName",
	"id"
];
const UNSAFE = /(?<=##)\[|[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;
function parseDocuments(text) {
	return (0, import_dist.parseAllDocuments)(text, {
		merge: true,
		logLevel: "error"
	}).map((document) => {
		const [error] = document.errors;
		if (error) {
			const cause = error.message.replace(/( at line \d+|\n).*/s, "");
			throw new require_core.GateError(`It is not valid YAML or JSON: ${cause}. Correct it.`, error.linePos?.[0].line);
		}
		try {
			(0, import_dist.visit)(document, { Pair(_, { key, value }) {
				if ((0, import_dist.isScalar)(key) && NAME_KEYS.includes(key.value) && (0, import_dist.isScalar)(value) && value.value !== null) value.value = value.source;
			} });
			return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: MOST_ALIASES })));
		} catch (cause) {
			throw new require_core.GateError(`Its YAML cannot be expanded: ${require_core.messageOf(cause).split("\n")[0]}. Write the aliases out.`);
		}
	}).filter((document) => document !== null);
}
function yamlDocument(value) {
	const document = new import_dist.Document(value, {
		compat: "yaml-1.1",
		aliasDuplicateObjects: false
	});
	(0, import_dist.visit)(document, { Scalar(_, scalar) {
		const text = String(scalar.value);
		if (text.search(UNSAFE) >= 0 || /^\s*::|^(=|<<)$|\t/m.test(text) || /^\s|\s$/.test(text)) scalar.type = "QUOTE_DOUBLE";
	} });
	return require_core.escapeInJson(document.toString({
		lineWidth: 0,
		doubleQuotedAsJSON: true,
		singleQuote: false
	}), UNSAFE);
}
exports.parseDocuments = parseDocuments;
exports.yamlDocument = yamlDocument;

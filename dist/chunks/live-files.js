"use strict";
const require_core = require("./core.js");
const require_binary = require("./binary.js");
// src/formats/lake/live-files.ts
const cannotReadRows = (cause, fix) => new require_binary.UnreadableRowsError(`The table's rows cannot be checked: ${cause}. ${fix}`);
const outsideTable = (path) => cannotReadRows(`it names a file outside its own folder (${require_core.shorten(require_core.withoutCredentials(path), 120)})`, "Check a copy of the table that holds all its files.");
function insideTable(path) {
	if (/^([a-z][a-z\d+.-]*:)?[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i.test(path)) throw outsideTable(path);
	return path.replace(/^(\.\/)+/, "");
}
exports.cannotReadRows = cannotReadRows;
exports.insideTable = insideTable;
exports.outsideTable = outsideTable;

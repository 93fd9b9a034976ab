"use strict";
const require_plain_rows = require("./plain-rows.js");
const require_delta = require("./delta.js");
// src/formats/lake/delta/checkpoint.ts
const ADDED = [
	"path",
	"size",
	"partitionValues",
	"deletionVector",
	"stats",
	"stats_parsed.nullCount"
];
const actionsInCheckpoint = (source) => require_plain_rows.plainRows(source, [
	...ADDED.map((field) => `add.${field}`),
	"metaData",
	"protocol",
	"sidecar.path"
]);
async function settingsInCheckpoint(source) {
	let settings = {};
	for await (const action of require_plain_rows.plainRows(source, [
		"metaData.schemaString",
		"metaData.configuration",
		"protocol"
	])) {
		settings = require_delta.withAction(settings, action);
		if (require_delta.isEnough(settings)) break;
	}
	return settings;
}
exports.actionsInCheckpoint = actionsInCheckpoint;
exports.settingsInCheckpoint = settingsInCheckpoint;

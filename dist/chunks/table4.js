"use strict";
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_table_batches = require("./table-batches.js");
const require_profile = require("./profile.js");
// src/formats/profile/table.ts
async function profileTable(liveFiles, schema, { profile }, isLocal) {
	if (profile !== "all" && !isLocal) return require_core.UNREAD;
	try {
		const table = await liveFiles();
		return table.files.reduce((sum, { bytes }) => sum + bytes, 0) > require_core.PROFILE_LIMITS.binaryFileBytes && profile !== "all" ? require_core.UNREAD : await require_profile.profileOf(schema, (columns) => require_table_batches.tableBatches(table, columns));
	} catch (error) {
		if (error instanceof require_binary.UnreadableRowsError || error instanceof require_core.StorageError && isLocal) return require_core.UNREAD;
		throw error;
	}
}
exports.profileTable = profileTable;

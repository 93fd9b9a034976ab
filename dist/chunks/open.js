"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_footer = require("./footer.js");
// src/formats/binary/parquet/chunks.ts
const Group = {
	COLUMNS: 1,
	NUM_ROWS: 3
};
const ColumnChunk = {
	META_DATA: 3,
	CRYPTO_METADATA: 8
};
const MetaData = {
	CODEC: 4,
	NUM_VALUES: 5,
	PLAIN_SIZE: 6,
	COMPRESSED_SIZE: 7,
	DATA_OFFSET: 9,
	DICTIONARY_OFFSET: 11,
	STATISTICS: 12
};
const Statistics = {
	OLD_MAX: 1,
	OLD_MIN: 2,
	NULL_COUNT: 3,
	MAX: 5,
	MIN: 6
};
const BINARY = 8;
const LONGEST_BOUND = 8;
function readRowGroups(thrift, leaves) {
	const groups = [];
	for (let left = thrift.structs(), firstRow = 0; left > 0; left--) {
		const group = {
			rows: 0,
			firstRow,
			chunks: []
		};
		for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) if (id === Group.NUM_ROWS) group.rows = thrift.integer();
		else if (id !== Group.COLUMNS) thrift.skip();
		else for (let chunks = thrift.structs(); chunks > 0; chunks--) group.chunks.push(readChunk(thrift));
		if (group.chunks.length !== leaves || group.rows < 0) throw new Error("a row group does not match its schema");
		if (group.rows > 0) groups.push(group);
		firstRow += group.rows;
	}
	return groups;
}
function readChunk(thrift) {
	const chunk = {
		codec: 0,
		entries: 0,
		plainBytes: 0
	};
	let isOutOfReach = false;
	for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
		isOutOfReach ||= id === ColumnChunk.CRYPTO_METADATA;
		if (id === ColumnChunk.META_DATA) readMetaData(thrift, chunk);
		else thrift.skip();
	}
	return isOutOfReach ? {
		...chunk,
		pages: void 0
	} : chunk;
}
function readMetaData(thrift, chunk) {
	const pages = {
		start: Number.POSITIVE_INFINITY,
		bytes: 0
	};
	for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) if (id === MetaData.CODEC) chunk.codec = thrift.integer();
	else if (id === MetaData.NUM_VALUES) chunk.entries = thrift.integer();
	else if (id === MetaData.PLAIN_SIZE) chunk.plainBytes = thrift.integer();
	else if (id === MetaData.COMPRESSED_SIZE) pages.bytes = thrift.integer();
	else if (id === MetaData.STATISTICS) readStatistics(thrift, chunk);
	else if (id === MetaData.DATA_OFFSET || id === MetaData.DICTIONARY_OFFSET) pages.start = Math.min(pages.start, thrift.integer() || pages.start);
	else thrift.skip();
	chunk.pages = pages;
}
function readStatistics(thrift, chunk) {
	for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) if (id === Statistics.NULL_COUNT) {
		const nulls = thrift.integer();
		if (nulls >= 0) chunk.nulls = nulls;
	} else if (thrift.type === BINARY) {
		const bound = thrift.take(thrift.varint());
		if (bound.length > LONGEST_BOUND) continue;
		if (id === Statistics.MIN || id === Statistics.OLD_MIN) chunk.min = Buffer.from(bound);
		if (id === Statistics.MAX || id === Statistics.OLD_MAX) chunk.max = Buffer.from(bound);
	} else thrift.skip();
}
// src/formats/binary/parquet/open.ts
var open_exports = require_rolldown_runtime.__exportAll({ openParquet: () => openParquet });
async function openParquet(source) {
	const footer = new require_footer.Footer(source, await source.tail(source.readAhead));
	if (!footer.isWhole) await footer.fetch();
	const schema = footer.schema();
	const groups = readRowGroups(footer.rowGroups(schema), schema.layout.leaves.length);
	const end = await footer.offset();
	if (groups.some(({ chunks }) => chunks.some(({ pages }) => pages && !(pages.start + pages.bytes <= end)))) throw require_footer.pastTheEnd();
	return {
		source,
		tree: schema.layout,
		groups
	};
}
exports.openParquet = openParquet;
Object.defineProperty(exports, "open_exports", {
	enumerable: true,
	get: function() {
		return open_exports;
	}
});

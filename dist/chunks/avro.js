"use strict";
const require_binary = require("./binary.js");
const require_core = require("./core.js");
const require_window = require("./window.js");
const require_schema = require("./schema2.js");
// src/formats/binary/avro/index.ts
const known = new require_binary.Memo();
async function describe(source) {
	const window = await require_window.Window.atHead(source);
	const { schema, sync } = await require_schema.readHeader(window, source.readAhead);
	if (!sync.equals(await window.last(16))) throw require_binary.truncated("Avro");
	return known.get(schema, () => {
		const root = require_schema.rootColumn(schema);
		const isBare = root.type !== "Struct";
		return {
			scans: [{ schema: require_binary.declaredSchema("avro", isBare ? [root] : root.fields ?? []) }],
			isBare
		};
	});
}
async function read(source, { expected } = {}) {
	try {
		const { scans } = await describe(source);
		const [{ schema }] = scans;
		const { columns } = schema;
		const unproven = require_core.wantingNulls(columns, { expected });
		if (unproven.length === 0) return scans;
		const { countNulls } = await Promise.resolve().then(() => require("./nulls.js"));
		const { proven } = await countNulls(columns, unproven, (some) => batches(source, schema, { columns: some }));
		return require_binary.sharedSchema("avro", require_core.withNulls(columns, (column) => proven.get(column)));
	} catch (error) {
		throw require_binary.asDamage("Avro", error);
	}
}
const batches = (source, _, { columns }) => require_binary.withDamage("Avro", async () => (await Promise.resolve().then(() => require("./blocks2.js"))).readBatches(source, columns, (await describe(source)).isBare));
exports.batches = batches;
exports.read = read;

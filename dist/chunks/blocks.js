"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_scratch = require("./scratch.js");
// src/formats/codecs/blocks.ts
const fromZlib = (name) => async () => {
	const inflate = (await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:zlib"), 1)))[name];
	return (block, most) => inflate(block, { maxOutputLength: Math.max(most, 1) });
};
const BLOCK_CODECS = {
	none: async () => (block) => block,
	deflate: fromZlib("inflateRawSync"),
	gzip: fromZlib("gunzipSync"),
	brotli: fromZlib("brotliDecompressSync"),
	snappy: async () => {
		const { unsnappy } = await Promise.resolve().then(() => require("./kernel.js")).then((n) => n.kernel_exports);
		return (block, most, memory = require_scratch.LASTING) => require_scratch.copyInto(memory, unsnappy(block, most));
	},
	zstd: async () => (await Promise.resolve().then(() => require("./zstd.js"))).blockDecoder(),
	lzo: async () => (await Promise.resolve().then(() => require("./lz.js"))).lzoBlock,
	lz4: async () => (await Promise.resolve().then(() => require("./lz.js"))).lz4Block,
	lz4Frame: async () => (await Promise.resolve().then(() => require("./lz.js"))).lz4Frame,
	lz4Hadoop: async () => (await Promise.resolve().then(() => require("./lz.js"))).lz4Hadoop
};
exports.BLOCK_CODECS = BLOCK_CODECS;

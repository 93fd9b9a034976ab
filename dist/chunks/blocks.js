"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_faults = require("./faults.js");
// src/formats/codecs/blocks.ts
const fromZlib = (name) => async () => {
	const inflate = (await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:zlib"), 1)))[name];
	return (block, most) => inflate(block, { maxOutputLength: Math.max(most, 1) });
};
let snappy;
const BLOCK_CODECS = {
	none: async () => (block) => block,
	deflate: fromZlib("inflateRawSync"),
	gzip: fromZlib("gunzipSync"),
	brotli: fromZlib("brotliDecompressSync"),
	snappy: async () => {
		const { snappyUncompressor } = await Promise.resolve().then(() => require("./js.js"));
		return (block, most) => {
			const length = new require_binary.Cursor(block).varint();
			if (length > most) throw require_faults.overfull();
			const uncompress = snappy ?? snappyUncompressor();
			snappy = void 0;
			const plain = uncompress(block, length);
			snappy = uncompress;
			return require_core.asBuffer(plain);
		};
	},
	zstd: async () => (await Promise.resolve().then(() => require("./zstd.js"))).blockDecoder(),
	lzo: async () => (await Promise.resolve().then(() => require("./lz.js"))).lzoBlock,
	lz4: async () => (await Promise.resolve().then(() => require("./lz.js"))).lz4Block,
	lz4Frame: async () => (await Promise.resolve().then(() => require("./lz.js"))).lz4Frame,
	lz4Hadoop: async () => (await Promise.resolve().then(() => require("./lz.js"))).lz4Hadoop
};
exports.BLOCK_CODECS = BLOCK_CODECS;

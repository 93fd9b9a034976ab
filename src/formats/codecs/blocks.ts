// Parquet, Arrow, Avro and ORC compress each block on its own. Each codec loads on first use.
import { copyInto, LASTING, type Memory } from "../../support/scratch.js";

/** `most` bounds the plain bytes, which are the caller's to keep. The commonest codecs put them in `memory`. */
export type Decompress = (block: Buffer, most: number, memory?: Memory) => Buffer;

type Inflate = "inflateRawSync" | "gunzipSync" | "brotliDecompressSync";

const fromZlib = (name: Inflate) => async (): Promise<Decompress> => {
  const inflate = (await import("node:zlib"))[name];
  return (block, most) => inflate(block, { maxOutputLength: Math.max(most, 1) });
};

export const BLOCK_CODECS = {
  none: async () => (block) => block,
  deflate: fromZlib("inflateRawSync"),
  gzip: fromZlib("gunzipSync"),
  brotli: fromZlib("brotliDecompressSync"),
  snappy: async () => {
    const { unsnappy } = await import("./kernel.js");
    return (block, most, memory = LASTING) => copyInto(memory, unsnappy(block, most));
  },
  zstd: async () => (await import("./zstd.js")).blockDecoder(),
  lzo: async () => (await import("./lz.js")).lzoBlock,
  lz4: async () => (await import("./lz.js")).lz4Block,
  lz4Frame: async () => (await import("./lz.js")).lz4Frame,
  lz4Hadoop: async () => (await import("./lz.js")).lz4Hadoop,
} satisfies Record<string, () => Promise<Decompress>>;

export type BlockCodec = keyof typeof BLOCK_CODECS;

// Parquet, Arrow, Avro and ORC compress each block on its own. Each codec loads on first use.
import { asBuffer } from "../../support/bytes.js";
import { Cursor } from "../binary/cursor.js";
import { overfull } from "./faults.js";

/** `most` bounds the plain bytes, which are the caller's to keep. */
export type Decompress = (block: Buffer, most: number) => Buffer;

type Inflate = "inflateRawSync" | "gunzipSync" | "brotliDecompressSync";

const fromZlib = (name: Inflate) => async (): Promise<Decompress> => {
  const inflate = (await import("node:zlib"))[name];
  return (block, most) => inflate(block, { maxOutputLength: Math.max(most, 1) });
};

let snappy: ((block: Uint8Array, length: number) => Uint8Array) | undefined;

export const BLOCK_CODECS = {
  none: async () => (block) => block,
  deflate: fromZlib("inflateRawSync"),
  gzip: fromZlib("gunzipSync"),
  brotli: fromZlib("brotliDecompressSync"),
  snappy: async () => {
    const { snappyUncompressor } = await import("hysnappy");
    return (block, most) => {
      const length = new Cursor(block).varint();
      if (length > most) throw overfull();
      const uncompress = snappy ?? snappyUncompressor();
      // An instance that has failed is not used again.
      snappy = undefined;
      const plain = uncompress(block, length);
      snappy = uncompress;
      return asBuffer(plain);
    };
  },
  zstd: async () => (await import("./zstd.js")).blockDecoder(),
  lzo: async () => (await import("./lz.js")).lzoBlock,
  lz4: async () => (await import("./lz.js")).lz4Block,
  lz4Frame: async () => (await import("./lz.js")).lz4Frame,
  lz4Hadoop: async () => (await import("./lz.js")).lz4Hadoop,
} satisfies Record<string, () => Promise<Decompress>>;

export type BlockCodec = keyof typeof BLOCK_CODECS;

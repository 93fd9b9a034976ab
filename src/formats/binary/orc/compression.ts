import { BadFileError } from "../../../support/errors.js";
import { BLOCK_CODECS, type BlockCodec } from "../../codecs/blocks.js";
import { LIMITS } from "../../limits.js";
import { footerTooLarge } from "../columns.js";
import { Cursor } from "../cursor.js";

/** A chunk's length has 23 bits, and a chunk that would not shrink is stored as it is, so none holds more. */
const MOST_CHUNK_BYTES = 2 ** 23;

/** By the postscript's CompressionKind. */
const CODECS: Record<number, BlockCodec> = { 1: "deflate", 2: "snappy", 3: "lzo", 4: "lz4", 5: "zstd", 6: "brotli" };

export async function decompress(stored: Buffer, kind: number): Promise<Buffer> {
  if (kind === 0) return stored;
  const codec = CODECS[kind];
  if (!codec)
    throw new BadFileError(`It uses ORC compression ${kind}, which driftgate does not know. Use zlib or zstd.`);
  const inflate = await BLOCK_CODECS[codec]();
  const parts: Buffer[] = [];
  let length = 0;
  for (const input = new Cursor(stored); input.at < input.end; ) {
    const header = input.take(3).readUIntLE(0, 3);
    const chunk = input.take(header >> 1);
    const part = header & 1 ? chunk : inflate(chunk, MOST_CHUNK_BYTES);
    // Counting each chunk as at least this much bounds their number too.
    length += Math.max(part.length, 1024);
    if (length > LIMITS.footerBytes.most) throw footerTooLarge();
    parts.push(part);
  }
  return Buffer.concat(parts);
}

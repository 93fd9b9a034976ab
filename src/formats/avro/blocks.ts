// The values of an Avro file, a block at a time.
import type { ByteSource } from "../../support/bytes.js";
import { GateError } from "../../support/errors.js";
import { shorten } from "../../support/text.js";
import { BLOCK_CODECS, type BlockCodec } from "../codecs/blocks.js";
import { checkExpansion } from "../codecs/faults.js";
import { truncated } from "../declared/columns.js";
import { Cursor } from "../declared/cursor.js";
import { parseJson } from "../declared/json.js";
import { Window } from "../declared/window.js";
import { LIMITS } from "../limits.js";
import { readHeader, SYNC_BYTES } from "./header.js";
import { decoderOf } from "./values.js";

const MOST_BLOCK_BYTES = LIMITS.footerBytes.most;
const VALUES_AT_ONCE = 4096;
/** Two numbers of up to ten bytes. */
const BLOCK_HEADER_BYTES = 20;
const READ_AHEAD = 4 * 1024 * 1024;

const CODECS = new Map<string, BlockCodec>([
  ["null", "none"],
  ["deflate", "deflate"],
  ["snappy", "snappy"],
  ["zstandard", "zstd"],
]);

export async function* valuesIn(source: ByteSource): AsyncIterable<unknown[]> {
  const window = await Window.atHead(source);
  const { schema, codec, sync, length } = await readHeader(window, source.readAhead);
  const known = CODECS.get(codec);
  if (!known) {
    throw new GateError(
      `Its rows cannot be checked, as they are compressed with ${shorten(codec, 40)}. Write it with deflate, snappy or zstandard.`,
    );
  }
  const decompress = await BLOCK_CODECS[known]();
  const decode = decoderOf(parseJson(schema));
  for (let at = length, plainBytes = 0; at < window.size; ) {
    const head = new Cursor(await window.bytes(at, BLOCK_HEADER_BYTES, READ_AHEAD));
    const [count, size] = [head.integer(), head.integer()];
    if (count < 0 || size < 0 || size > MOST_BLOCK_BYTES) throw new Error("a block's length is wrong");
    const stored = await window.bytes(at + head.at, size + SYNC_BYTES, READ_AHEAD);
    if (stored.length < size + SYNC_BYTES) throw truncated("Avro");
    if (!sync.equals(stored.subarray(size))) throw new Error("a block does not end with the file's marker");
    at += head.at + stored.length;
    const input = new Cursor(decompress(stored.subarray(0, known === "snappy" ? size - 4 : size), MOST_BLOCK_BYTES));
    plainBytes += Math.max(input.end, count);
    checkExpansion(at, plainBytes);
    for (let left = count; left > 0; left -= VALUES_AT_ONCE)
      yield Array.from({ length: Math.min(left, VALUES_AT_ONCE) }, () => decode(input, 0));
    if (input.at < input.end) throw new Error("a block holds more than its values");
  }
}

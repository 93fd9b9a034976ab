// The rows of an Avro file, a block at a time.
import { crc32 } from "node:zlib";
import type { Batch, BatchColumn } from "../../../model/batch.js";
import type { ByteSource } from "../../../support/bytes.js";
import { shorten } from "../../../support/text.js";
import { VectorBuilder } from "../../batch/builder.js";
import { batchRows } from "../../batch/cells.js";
import { type FieldNode, FieldTree } from "../../batch/fields.js";
import { BLOCK_CODECS, type BlockCodec } from "../../codecs/blocks.js";
import { checkExpansion } from "../../codecs/faults.js";
import { LIMITS } from "../../limits.js";
import { truncated, UnreadableRowsError } from "../columns.js";
import { Cursor } from "../cursor.js";
import { parseJson } from "../json.js";
import { Window } from "../window.js";
import { readHeader, SYNC_BYTES } from "./header.js";
import { Decoders } from "./values.js";

const MOST_BLOCK_BYTES = LIMITS.footerBytes.most;
/** A batch ends early once its rows have taken this much. */
const ENOUGH_BYTES = 8 * 1024 * 1024;
/** Two numbers of up to ten bytes. */
const BLOCK_HEADER_BYTES = 20;
const READ_AHEAD = 4 * 1024 * 1024;
const CHECKSUM_BYTES = 4;

/** Stands for the record that each row is. */
const ROW = { name: "", type: "Struct", nullable: true };

const CODECS = new Map<string, BlockCodec>([
  ["null", "none"],
  ["deflate", "deflate"],
  ["snappy", "snappy"],
  ["zstandard", "zstd"],
]);

async function open(source: ByteSource) {
  const window = await Window.atHead(source);
  const { schema, codec, sync, length } = await readHeader(window, source.readAhead);
  const known = CODECS.get(codec);
  if (!known) {
    throw new UnreadableRowsError(
      `Its rows cannot be checked, as they are compressed with ${shorten(codec, 40)}. Write it with deflate, snappy or zstandard.`,
    );
  }
  const decompress = await BLOCK_CODECS[known]();
  /** The caller reads `count` values from each. */
  async function* blocks(): AsyncGenerator<{ input: Cursor; count: number }> {
    for (let at = length, plainBytes = 0; at < window.size; ) {
      const head = new Cursor(await window.bytes(at, BLOCK_HEADER_BYTES, READ_AHEAD));
      const [count, size] = [head.integer(), head.integer()];
      if (count < 0 || size < 0 || size > MOST_BLOCK_BYTES) throw new Error("a block's length is wrong");
      const stored = await window.bytes(at + head.at, size + SYNC_BYTES, READ_AHEAD);
      if (stored.length < size + SYNC_BYTES) throw truncated("Avro");
      if (!sync.equals(stored.subarray(size))) throw new Error("a block does not end with the file's marker");
      at += head.at + stored.length;
      const end = known === "snappy" ? size - CHECKSUM_BYTES : size;
      const input = new Cursor(decompress(stored.subarray(0, end), MOST_BLOCK_BYTES));
      if (end < size && crc32(input.bytes) !== stored.readUInt32BE(end))
        throw new Error("a block does not match its checksum");
      plainBytes += Math.max(input.end, count);
      checkExpansion(at, plainBytes);
      yield { input, count };
      if (input.at < input.end) throw new Error("a block holds more than its values");
    }
  }
  return { schema: parseJson(schema), blocks: blocks() };
}

/** Every value of a small file, such as an Iceberg manifest. */
export async function allValues(source: ByteSource): Promise<unknown[]> {
  const { schema, blocks } = await open(source);
  const decode = new Decoders().plain(schema);
  const values: unknown[] = [];
  for await (const { input, count } of blocks) for (let left = count; left > 0; left--) values.push(decode(input, 0));
  return values;
}

/** `isBare` is for a file whose rows are not records. */
export async function* readBatches(
  source: ByteSource,
  columns: readonly BatchColumn[],
  isBare: boolean,
): AsyncGenerator<Batch> {
  const { schema, blocks } = await open(source);
  const tree = new FieldTree(columns);
  const builders = new Map(tree.all.map((node) => [node, new VectorBuilder()]));
  const builderOf = (node: FieldNode) => builders.get(node) as VectorBuilder;
  const decoders = new Decoders(builderOf);
  // The rows may be a union of a record and null, which the schema reads as the record.
  const root = isBare ? tree.roots[0] : { column: ROW, place: 0, parent: undefined, children: tree.roots };
  if (root && !isBare) builders.set(root, new VectorBuilder());
  const addRow = decoders.cells(schema, "", root);

  const most = batchRows(tree.all.length);
  let [firstRow, rows, bytes] = [0, 0, 0];
  function* flush(): Generator<Batch> {
    yield tree.batch(rows, firstRow, (node) => builderOf(node).finish());
    for (const builder of builders.values()) builder.reset();
    [firstRow, rows, bytes] = [firstRow + rows, 0, 0];
  }
  for await (const { input, count } of blocks) {
    for (let left = count; left > 0; ) {
      const some = Math.min(left, most - rows);
      for (let row = 0; row < some; row++) addRow(input);
      [rows, left] = [rows + some, left - some];
      if (rows === most) yield* flush();
    }
    bytes += input.end;
    if (bytes > ENOUGH_BYTES && rows > 0) yield* flush();
  }
  if (rows > 0) yield* flush();
}

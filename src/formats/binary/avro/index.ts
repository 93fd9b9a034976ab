import type { Batch } from "../../../model/batch.js";
import type { Scan } from "../../../model/scan.js";
import type { Schema } from "../../../model/types.js";
import type { ByteSource } from "../../../support/bytes.js";
import type { BatchRequest, ReadOptions } from "../../reader.js";
import { asDamage, declaredSchema, sharedSchema, truncated, withDamage } from "../columns.js";
import { Memo } from "../memo.js";
import { wantingNulls, withNulls } from "../nulls.js";
import { Window } from "../window.js";
import { readHeader, SYNC_BYTES } from "./header.js";
import { rootColumn } from "./schema.js";

/** `isBare` is for a file whose rows are not records: it has one column, `value`. */
const known = new Memo<{ scans: [Scan]; isBare: boolean }>();

async function describe(source: ByteSource) {
  const window = await Window.atHead(source);
  const { schema, sync } = await readHeader(window, source.readAhead);
  if (!sync.equals(await window.last(SYNC_BYTES))) throw truncated("Avro");
  return known.get(schema, () => {
    const root = rootColumn(schema);
    const isBare = root.type !== "Struct";
    return { scans: [{ schema: declaredSchema("avro", isBare ? [root] : (root.fields ?? [])) }], isBare };
  });
}

export async function read(source: ByteSource, { expected }: ReadOptions = {}): Promise<Scan[]> {
  try {
    const { scans } = await describe(source);
    const [{ schema }] = scans;
    const { columns } = schema;
    const unproven = wantingNulls(columns, { expected });
    if (unproven.length === 0) return scans;
    // Avro keeps no statistics, so every row is read.
    const { countNulls } = await import("../../batch/nulls.js");
    const { proven } = await countNulls(columns, unproven, (some) => batches(source, schema, { columns: some }));
    return sharedSchema(
      "avro",
      withNulls(columns, (column) => proven.get(column)),
    );
  } catch (error) {
    throw asDamage("Avro", error);
  }
}

export const batches = (source: ByteSource, _: Schema, { columns }: BatchRequest): AsyncIterable<Batch> =>
  withDamage("Avro", async () =>
    (await import("./blocks.js")).readBatches(source, columns, (await describe(source)).isBare),
  );

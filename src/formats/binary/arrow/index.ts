import type { Batch } from "../../../model/batch.js";
import type { Scan } from "../../../model/scan.js";
import type { Schema } from "../../../model/types.js";
import type { ByteSource } from "../../../support/bytes.js";
import type { BatchRequest, ReadOptions } from "../../reader.js";
import { asDamage, withDamage } from "../columns.js";
import { open } from "./container.js";
import { withStatistics } from "./statistics.js";

export async function read(source: ByteSource, options: ReadOptions): Promise<Scan[]> {
  try {
    return await withStatistics(await open(source), options);
  } catch (error) {
    throw asDamage("Arrow", error);
  }
}

export const batches = (source: ByteSource, _: Schema, { columns }: BatchRequest): AsyncIterable<Batch> =>
  withDamage("Arrow", async () => (await import("./batches.js")).readBatches(await open(source), columns));

import type { Batch } from "../../schema/batch.js";
import type { Scan } from "../../schema/scan.js";
import type { Schema } from "../../schema/types.js";
import type { ByteSource } from "../../support/bytes.js";
import { asDamage, withDamage } from "../declared/columns.js";
import type { BatchRequest, ReadOptions } from "../reader.js";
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

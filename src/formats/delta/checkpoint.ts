// The log's Parquet checkpoints.
import type { ByteSource } from "../../support/bytes.js";
import { isObject, type JsonObject } from "../declared/json.js";
import { plainRows } from "../parquet/plain-rows.js";

const ADDED = ["path", "size", "partitionValues", "deletionVector", "stats", "stats_parsed.nullCount"];

/** Its `remove` actions only record files to clean up. */
export const actionsInCheckpoint = (source: ByteSource): AsyncIterable<JsonObject> =>
  plainRows(source, [...ADDED.map((field) => `add.${field}`), "metaData", "protocol", "sidecar.path"]);

/** Reads one leaf column. */
export async function schemaInCheckpoint(source: ByteSource): Promise<string | undefined> {
  for await (const { metaData } of plainRows(source, ["metaData.schemaString"])) {
    if (isObject(metaData) && typeof metaData.schemaString === "string") return metaData.schemaString;
  }
  return undefined;
}

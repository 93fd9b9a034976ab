// The log's Parquet checkpoints.
import type { ByteSource } from "../../../support/bytes.js";
import type { JsonObject } from "../../binary/json.js";
import { plainRows } from "../../binary/parquet/plain-rows.js";
import { isEnough, type Settings, withAction } from "./actions.js";

const ADDED = ["path", "size", "partitionValues", "deletionVector", "stats", "stats_parsed.nullCount"];

/** Its `remove` actions only record files to clean up. */
export const actionsInCheckpoint = (source: ByteSource): AsyncIterable<JsonObject> =>
  plainRows(source, [...ADDED.map((field) => `add.${field}`), "metaData", "protocol", "sidecar.path"]);

/** Reads only these few columns. */
export async function settingsInCheckpoint(source: ByteSource): Promise<Settings> {
  let settings: Settings = {};
  for await (const action of plainRows(source, ["metaData.schemaString", "metaData.configuration", "protocol"])) {
    settings = withAction(settings, action);
    if (isEnough(settings)) break;
  }
  return settings;
}

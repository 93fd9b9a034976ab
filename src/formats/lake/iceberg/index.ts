import type { Column, Schema } from "../../../model/types.js";
import type { FolderSource } from "../../../support/bytes.js";
import { BadFileError, UsageError } from "../../../support/errors.js";
import { shorten, someOf } from "../../../support/text.js";
import { declaredSchema } from "../../binary/columns.js";
import type { JsonObject } from "../../binary/json.js";
import type { LiveFiles } from "../live-files.js";
import { brokenTable, tableColumns } from "../tables.js";
import { newestMetadata, objects, readMetadata } from "./metadata.js";
import { ICEBERG } from "./types.js";

const NO_SNAPSHOT = "-1";

export async function read(folder: FolderSource, snapshotId?: string): Promise<Schema> {
  const paths = await newestMetadata(folder);
  let columns: Column[] | undefined;
  for (const path of paths) {
    const metadata = await readMetadata(folder, path);
    const found = tableColumns(snapshotId === undefined ? current(metadata) : asOf(metadata, snapshotId), ICEBERG);
    if (columns && JSON.stringify(columns) !== JSON.stringify(found)) throw rivals(paths, "schemas");
    columns = found;
  }
  if (!columns) throw noMetadata();
  return declaredSchema("iceberg", columns);
}

export async function liveFiles(folder: FolderSource, snapshotId?: string): Promise<LiveFiles> {
  const { metadata, snapshot } = await history(folder, snapshotId);
  const schema = snapshotId === undefined ? current(metadata) : asOf(metadata, snapshotId);
  return (await import("./live-files.js")).liveFilesOf(folder, metadata, schema, snapshot);
}

/** A change of schema makes no snapshot, so the newest version may be the table as it is now, which is given as "". */
export async function lastTwoVersions(folder: FolderSource): Promise<string[]> {
  const { metadata, snapshot } = await history(folder);
  if (!snapshot) return [];
  const id = String(snapshot["snapshot-id"]);
  if (JSON.stringify(asOf(metadata, id)) !== JSON.stringify(current(metadata))) return [id, ""];
  const parent = snapshotOf(metadata, snapshot["parent-snapshot-id"]);
  return parent ? [String(parent["snapshot-id"]), id] : [id];
}

const snapshotOf = (metadata: JsonObject, id: unknown): JsonObject | undefined =>
  objects(metadata.snapshots).find((each) => each["snapshot-id"] === id);

async function history(folder: FolderSource, snapshotId?: string) {
  const paths = await newestMetadata(folder);
  const all = await Promise.all(paths.map((path) => readMetadata(folder, path)));
  const [metadata] = all;
  if (!metadata) throw noMetadata();
  const id = snapshotId ?? metadata["current-snapshot-id"] ?? NO_SNAPSHOT;
  if (!snapshotId && all.some((other) => other["current-snapshot-id"] !== metadata["current-snapshot-id"]))
    throw rivals(paths, "rows");
  const snapshot = snapshotOf(metadata, id);
  if (!snapshot && !snapshotId && id !== NO_SNAPSHOT)
    throw brokenTable("Iceberg", "its metadata names a snapshot that it does not hold");
  return { metadata, snapshot };
}

const noMetadata = () => brokenTable("Iceberg", "its metadata folder holds no numbered .metadata.json file");

const rivals = (paths: string[], what: string) =>
  new BadFileError(
    `${someOf(paths, 3)} claim the same Iceberg version with different ${what}, and only the catalog knows ` +
      "which was committed. Remove the table's orphan files.",
  );

function byId(metadata: JsonObject, id: unknown): JsonObject {
  const schema = objects(metadata.schemas ?? [metadata.schema]).find((each) => (each["schema-id"] ?? 0) === id);
  if (!schema) throw brokenTable("Iceberg", "its metadata names a schema that it does not hold");
  return schema;
}

/** Format version 1 may have a lone `schema`. */
function current(metadata: JsonObject): unknown {
  const id = metadata["current-schema-id"];
  return id === undefined ? metadata.schema : byId(metadata, id);
}

function asOf(metadata: JsonObject, snapshotId: string): unknown {
  const snapshots = objects(metadata.snapshots).filter((each) => typeof each["snapshot-id"] === "string");
  const snapshot = snapshots.find((each) => each["snapshot-id"] === snapshotId);
  if (!snapshot) {
    const ids = snapshots.map((each) => shorten(String(each["snapshot-id"]), 40)).reverse();
    const fix = ids.length > 0 ? `Name one that it has, newest first: ${someOf(ids, 10)}` : "It has none, so name none";
    throw new UsageError(`The Iceberg table has no snapshot ${shorten(snapshotId, 40)}. ${fix}.`);
  }
  const id = snapshot["schema-id"] ?? undefined;
  if (id !== undefined) return byId(metadata, id);
  if (objects(metadata.schemas).length < 2) return current(metadata);
  throw new BadFileError(`Iceberg snapshot ${snapshotId} does not record its schema. Name a later snapshot.`);
}

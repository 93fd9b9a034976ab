// Follows a snapshot's manifests to the files that hold the table's rows.

import type { FolderSource } from "../../../support/bytes.js";
import { obtain } from "../../../support/collections.js";
import { shorten } from "../../../support/text.js";
import { allValues } from "../../binary/avro/blocks.js";
import { isObject, type JsonObject, objectOf, parseJson } from "../../binary/json.js";
import { plainRows } from "../../binary/parquet/plain-rows.js";
import { readDeletionVector } from "../deletion-vector.js";
import {
  cannotReadRows,
  insideTable,
  type LiveFile,
  type LiveFiles,
  outsideTable,
  type StoredField,
} from "../live-files.js";
import { inTableFile, storedFields } from "../tables.js";
import { objects } from "./metadata.js";
import { ICEBERG } from "./types.js";

const DELETED_ENTRY = 2;
const Content = { DATA: 0, POSITION_DELETES: 1 } as const;

/** Engines spell one place in several ways. */
const plainPlace = (uri: unknown): string =>
  String(uri)
    .replace(/^s3[an]:/, "s3:")
    .replace(/^file:\/*/, "/")
    .replace(/^(\.\/)+|\/+$/g, "");

/** `snapshot` is nothing for a table that has had no rows yet. */
export async function liveFilesOf(
  folder: FolderSource,
  metadata: JsonObject,
  schema: unknown,
  snapshot: JsonObject | undefined,
): Promise<LiveFiles> {
  // Paths are absolute, and still begin with the old place in a table that was copied.
  const root = `${plainPlace(metadata.location)}/`;
  const pathOf = (uri: unknown): string => {
    const place = plainPlace(uri);
    if (!place.startsWith(root) && root !== "./") throw outsideTable(place);
    return insideTable(place.replace(root, "").replace(/^\/+/, ""));
  };
  const recordsIn = (uri: unknown): Promise<JsonObject[]> =>
    inTableFile(folder, "Iceberg", pathOf(uri), async (source) => objects(await allValues(source)));

  const columns = columnsOf(metadata, schema);
  const files = new Map<string, LiveFile>();
  const deletes: JsonObject[] = [];
  // Format version 1 may list the manifests in the snapshot itself.
  const manifests: JsonObject[] = Array.isArray(snapshot?.manifests)
    ? snapshot.manifests.map((manifest_path) => ({ manifest_path }))
    : snapshot
      ? await recordsIn(snapshot["manifest-list"])
      : [];
  for (const { manifest_path, partition_spec_id } of manifests) {
    const spec = objects(metadata["partition-specs"]).find((each) => each["spec-id"] === partition_spec_id);
    for (const { status, data_file: entry } of await recordsIn(manifest_path)) {
      if (status === DELETED_ENTRY || !isObject(entry)) continue;
      checkReadable(entry);
      const path = pathOf(entry.file_path);
      if (entry.content) deletes.push(entry);
      else files.set(path, fileOf(path, entry, columns, objects(spec?.fields ?? metadata["partition-spec"])));
    }
  }

  let deleted: Promise<Map<string, number[]>> | undefined;
  for (const file of deletes.length > 0 ? files.values() : []) {
    file.deleted = async () => {
      deleted ??= readDeletes(folder, deletes, pathOf);
      return (await deleted).get(file.path) ?? [];
    };
  }
  return { folder, columns, files: [...files.values()] };
}

function checkReadable({ content, file_format }: JsonObject): void {
  if (Number(content ?? Content.DATA) > Content.POSITION_DELETES)
    throw cannotReadRows(
      "it has equality deletes",
      "Compact it, as with `rewrite_data_files`, so that they are applied.",
    );
  if (!(content ? /^(parquet|puffin)$/i : /^parquet$/i).test(String(file_format)))
    throw cannotReadRows(`it has ${shorten(String(file_format), 20)} files`, "Rewrite them as Parquet.");
}

/** Files that were added from outside have no field ids, and the table lists the names that they use. */
function columnsOf({ properties }: JsonObject, schema: unknown): StoredField[] {
  const names = new Map<unknown, string[]>();
  const note = (mappings: unknown): void => {
    for (const mapping of objects(mappings)) {
      if (Array.isArray(mapping.names)) names.set(mapping["field-id"], mapping.names.map(String));
      note(mapping.fields);
    }
  };
  if (isObject(properties)) note(parseJson(String(properties["schema.name-mapping.default"])));
  return storedFields(schema, ICEBERG, ({ name, id, initial }) => ({
    id: Number(id),
    storedAs: names.get(id) ?? (names.size > 0 ? [] : [name]),
    initial: initial === null || typeof initial === "object" ? undefined : initial?.toString(),
  }));
}

function fileOf(path: string, entry: JsonObject, columns: StoredField[], spec: JsonObject[]): LiveFile {
  const partition = Object.values(objectOf(entry.partition));
  const nulls = objectOf(entry.null_value_counts);
  const file: LiveFile = { path, bytes: Number(entry.file_size_in_bytes), constants: new Map(), filled: new Set() };
  for (const [at, { id }] of columns.entries()) {
    const value = partition[spec.findIndex((field) => field.transform === "identity" && field["source-id"] === id)];
    if (value !== undefined) file.constants.set(at, value === null ? null : String(value));
    if (nulls[String(id)] === 0) file.filled.add(at);
  }
  return file;
}

/** The deleted positions in each data file. */
async function readDeletes(folder: FolderSource, deletes: JsonObject[], pathOf: (uri: unknown) => string) {
  const deleted = new Map<string, number[]>();
  const paths = new Map<unknown, number[]>();
  const rowsOf = (uri: unknown) => obtain(paths, uri, () => obtain(deleted, pathOf(uri), () => []));
  for (const entry of deletes) {
    await inTableFile(folder, "Iceberg", pathOf(entry.file_path), async (source) => {
      if (/^puffin$/i.test(String(entry.file_format))) {
        const rows = rowsOf(entry.referenced_data_file);
        for (const row of await readDeletionVector(source, Number(entry.content_offset))) rows.push(row);
      } else
        for await (const row of plainRows(source, ["file_path", "pos"])) rowsOf(row.file_path).push(Number(row.pos));
    });
  }
  return deleted;
}

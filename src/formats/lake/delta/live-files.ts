// Replays the log, from the newest checkpoint on, to the files that hold the table's rows.

import type { FolderSource } from "../../../support/bytes.js";
import { shorten } from "../../../support/text.js";
import { isObject, type JsonObject, objectOf, parseJson } from "../../binary/json.js";
import { deletedRows, readDeletionVector } from "../deletion-vector.js";
import { cannotReadRows, insideTable, type LiveFile, type LiveFiles, type StoredField } from "../live-files.js";
import { brokenTable, inTableFile, storedFields } from "../tables.js";
import { actionsIn } from "./actions.js";
import { actionsInCheckpoint } from "./checkpoint.js";
import { type Entry, LOG } from "./log.js";
import { DELTA } from "./types.js";

/** The protocol forbids reading a table that needs a feature which the reader does not know. */
const KNOWN_FEATURES =
  /^(columnMapping|deletionVectors|timestampNtz|timestampNanos|typeWidening|v2Checkpoint|vacuumProtocolCheck|variantType|variantShredding|geospatial|catalogManaged|catalogOwned)(-preview)?$/;
const Z85 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";

const pathOf = ({ path }: JsonObject): string => insideTable(decodeURIComponent(String(path)));

/** The same file with another deletion vector is another entry. */
function keyOf(action: JsonObject): string {
  const { pathOrInlineDv = "", offset } = objectOf(action.deletionVector);
  return `${pathOf(action)}\0${pathOrInlineDv}\0${offset ?? ""}`;
}

class State {
  readonly added = new Map<string, JsonObject>();
  metaData: JsonObject = {};
  protocol: JsonObject = {};

  constructor(private readonly folder: FolderSource) {}

  async apply(name: string): Promise<void> {
    const sidecars: string[] = [];
    await inTableFile(this.folder, "Delta", `${LOG}/${name}`, async (source) => {
      for await (const action of name.endsWith(".json") ? actionsIn(source) : actionsInCheckpoint(source)) {
        const { add, remove, metaData, protocol, sidecar } = action;
        if (isObject(add)) this.added.set(keyOf(add), add);
        if (isObject(remove)) this.added.delete(keyOf(remove));
        if (isObject(metaData)) this.metaData = metaData;
        if (isObject(protocol)) this.protocol = protocol;
        if (isObject(sidecar)) sidecars.push(pathOf({ path: String(sidecar.path).replace(/.*\//s, "") }));
      }
    });
    if (!name.startsWith("_sidecars/")) for (const sidecar of sidecars) await this.apply(`_sidecars/${sidecar}`);
  }
}

export async function liveFilesAt(folder: FolderSource, log: Map<number, Entry>, version: number): Promise<LiveFiles> {
  const names: string[] = [];
  for (let at = version; at >= 0; at--) {
    const { checkpoint, commit } = log.get(at) ?? {};
    if (!checkpoint && !commit) throw brokenTable("Delta", `its log has no commit or checkpoint for version ${at}`);
    names.push(...(checkpoint ?? [commit ?? ""]));
    if (checkpoint) break;
  }
  const state = new State(folder);
  for (const name of names.reverse()) await state.apply(name);
  checkProtocol(state.protocol);

  const { schemaString, configuration, partitionColumns } = state.metaData;
  const mode = objectOf(configuration)["delta.columnMapping.mode"] ?? "none";
  const fields = storedFields(parseJson(String(schemaString)), DELTA, ({ name, id, storedAs }) => ({
    storedAs: [(mode !== "none" && storedAs) || name],
    id: mode === "id" && typeof id === "number" ? id : undefined,
  }));
  const partitions = new Set(
    Array.isArray(partitionColumns) ? partitionColumns.map((name) => `${name}`.toLowerCase()) : [],
  );
  const isPartition = ({ name }: StoredField) => partitions.has(name.toLowerCase());
  // The log's partition values hold, even where a file has the column too.
  const columns = fields.map((field) => (isPartition(field) ? { ...field, storedAs: [], id: undefined } : field));
  const files = Array.from(state.added.values(), (add) => fileOf(folder, add, fields, isPartition));
  return { folder, columns, files };
}

function checkProtocol({ minReaderVersion, readerFeatures }: JsonObject): void {
  const features = Array.isArray(readerFeatures) ? readerFeatures.map(String) : [];
  const unknown =
    Number(minReaderVersion) > 3 ? `version ${minReaderVersion}` : features.find((name) => !KNOWN_FEATURES.test(name));
  if (unknown) throw cannotReadRows(`it needs a Delta reader with ${shorten(unknown, 60)}`, "Update driftgate.");
}

function fileOf(
  folder: FolderSource,
  add: JsonObject,
  fields: StoredField[],
  isPartition: (field: StoredField) => boolean,
): LiveFile {
  const values = new Map(Object.entries(objectOf(add.partitionValues)).map(([key, text]) => [key.toLowerCase(), text]));
  const nulls = objectOf(objectOf(typeof add.stats === "string" ? parseJson(add.stats) : add.stats_parsed).nullCount);
  const file: LiveFile = { path: pathOf(add), bytes: Number(add.size), constants: new Map(), filled: new Set() };
  for (const [at, field] of fields.entries()) {
    const [name = ""] = field.storedAs;
    const value = values.get(name.toLowerCase());
    if (isPartition(field)) file.constants.set(at, value ? String(value) : null);
    if (isPartition(field) ? value : nulls[name] === 0) file.filled.add(at);
  }
  const vector = add.deletionVector;
  if (isObject(vector)) file.deleted = () => deletedBy(folder, vector);
  return file;
}

async function deletedBy(folder: FolderSource, vector: JsonObject): Promise<number[]> {
  const text = String(vector.pathOrInlineDv);
  // A stored vector is named by a folder and a UUID of 20 characters.
  const uuid = fromZ85(text.slice(-20))
    .toString("hex")
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  const name = [text.slice(0, -20), `deletion_vector_${uuid}.bin`].filter(Boolean).join("/");
  const path = vector.storageType === "i" ? LOG : insideTable(vector.storageType === "u" ? name : text);
  return inTableFile(folder, "Delta", path, async (source) => {
    const rows =
      path === LOG ? deletedRows(fromZ85(text)) : await readDeletionVector(source, Number(vector.offset ?? 1));
    if (rows.length !== Number(vector.cardinality)) throw new Error("a deletion vector has the wrong number of rows");
    return rows;
  });
}

function fromZ85(text: string): Buffer {
  const bytes = Buffer.alloc(Math.floor(text.length / 5) * 4);
  for (let at = 0; at < bytes.length / 4; at++) {
    const word = [...text.slice(5 * at, 5 * at + 5)].reduce((high, digit) => high * 85 + Z85.indexOf(digit), 0);
    bytes.writeUInt32BE(word >>> 0, 4 * at);
  }
  return bytes;
}

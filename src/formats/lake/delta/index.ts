import type { Schema } from "../../../model/types.js";
import type { ByteSource, FolderSource } from "../../../support/bytes.js";
import { BadFileError, GateError, UsageError } from "../../../support/errors.js";
import { shorten, someOf } from "../../../support/text.js";
import { declaredSchema } from "../../binary/columns.js";
import { parseJson } from "../../binary/json.js";
import type { LiveFiles } from "../live-files.js";
import { brokenTable, inTableFile, tableColumns } from "../tables.js";
import { isEnough, type Settings, settingsInActions, settingsInChecksum } from "./actions.js";
import { describeVersions, type Entry, LOG, readLog } from "./log.js";
import { DELTA } from "./types.js";

const MOST_AT_ONCE = 16;
const MANAGED = /^(catalogManaged|catalogOwned|coordinatedCommits|managedCommits?)(-|$)/;

export async function read(folder: FolderSource, version?: string): Promise<Schema> {
  const log = readLog(await folder.list(LOG));
  const settings = await settingsAt(folder, log, chooseVersion(log, version));
  if (version === undefined) refuseManaged(settings);
  return declaredSchema("delta", tableColumns(parseJson(String(settings.metaData?.schemaString)), DELTA));
}

export async function liveFiles(folder: FolderSource, version?: string): Promise<LiveFiles> {
  const log = readLog(await folder.list(LOG));
  return (await import("./live-files.js")).liveFilesAt(folder, log, chooseVersion(log, version));
}

export async function lastTwoVersions(folder: FolderSource): Promise<string[]> {
  const log = [...readLog(await folder.list(LOG))].filter(([, { commit, checkpoint }]) => commit ?? checkpoint);
  return log.slice(-2).map(([version]) => String(version));
}

function chooseVersion(log: Map<number, Entry>, wanted: string | undefined): number {
  const versions = describeVersions(log);
  if (versions.length === 0) throw brokenTable("Delta", `${LOG} holds no commit or checkpoint`);
  if (wanted === undefined) return [...log.keys()].at(-1) ?? 0;
  const entry = /^\d+$/.test(wanted) ? log.get(Number(wanted)) : undefined;
  if (entry?.commit || entry?.checkpoint) return Number(wanted);
  throw new UsageError(
    `The Delta table has no version ${shorten(wanted, 40)}. Name one that its log holds: ${someOf(versions.reverse(), 10)}.`,
  );
}

/** A catalog decides which commits such a table has, and its log on disk may lag. A version in the log is final. */
function refuseManaged({ protocol }: Settings): void {
  const features = [protocol?.readerFeatures, protocol?.writerFeatures].flat();
  if (!features.some((name) => MANAGED.test(String(name)))) return;
  throw new GateError(
    "A catalog manages this Delta table, so its log may lack the newest commits. " +
      "Name a version that the log has, as in `table@12`, or check a copy that no catalog manages.",
  );
}

/** Goes back from a version to the files that state the schema and the protocol, with ever more reads in flight. */
async function settingsAt(folder: FolderSource, log: Map<number, Entry>, version: number): Promise<Settings> {
  const found: Settings = {};
  let next = version;
  for (let width = 1; next >= 0; width = Math.min(2 * width, MOST_AT_ONCE)) {
    const reads: Promise<Settings>[] = [];
    for (let entry: Entry | undefined = {}; reads.length < width && next >= 0 && entry && !entry.checkpoint; next--) {
      entry = log.get(next);
      reads.push(settingsIn(folder, entry ?? {}, next, version));
    }
    // A fault in an older file does not matter once a newer one has answered.
    for (const result of await Promise.allSettled(reads)) {
      if (result.status === "rejected") throw result.reason;
      found.metaData ??= result.value.metaData;
      found.protocol ??= result.value.protocol;
      if (isEnough(found)) return found;
    }
  }
  throw brokenTable("Delta", `no commit in its log states a ${found.metaData ? "protocol" : "schema"}`);
}

async function settingsIn(folder: FolderSource, entry: Entry, at: number, wanted: number): Promise<Settings> {
  const { checksum, checkpoint, commit } = entry;
  const summary = checksum && at === wanted && (await inFile(folder, checksum, settingsInChecksum));
  if (summary && isEnough(summary)) return summary;
  const found: Settings = {};
  for (const part of checkpoint ?? []) {
    const find = part.endsWith(".json") ? settingsInActions : (await import("./checkpoint.js")).settingsInCheckpoint;
    const { metaData, protocol } = await inFile(folder, part, find);
    found.metaData ??= metaData;
    found.protocol ??= protocol;
    if (isEnough(found)) return found;
  }
  if (checkpoint)
    throw brokenTable("Delta", `its checkpoint of version ${at} states no ${found.metaData ? "protocol" : "schema"}`);
  if (commit) return inFile(folder, commit, settingsInActions);
  throw new BadFileError(
    `The Delta log has no commit or checkpoint for version ${at}, so the schema at version ${wanted} is unknown. ` +
      "Name a version from the oldest checkpoint on, or restore the missing log files.",
  );
}

const inFile = <T>(folder: FolderSource, name: string, find: (source: ByteSource) => Promise<T>): Promise<T> =>
  inTableFile(folder, "Delta", `${LOG}/${name}`, find);

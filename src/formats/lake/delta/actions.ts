// The log's JSON files.

import { asBuffer, type ByteSource, decodeText } from "../../../support/bytes.js";
import { isObject, type JsonObject, objectOf, parseJson } from "../../binary/json.js";
import { LIMITS, pastLimit } from "../../limits.js";

const NEWLINE = 10;

/** The `metaData` and `protocol` actions of one file of the log, where it has them. */
export interface Settings {
  metaData?: JsonObject | undefined;
  protocol?: JsonObject | undefined;
}

/** Adds what an action sets. */
export function withAction(settings: Settings, { metaData, protocol }: JsonObject): Settings {
  const hasMetaData = metaData !== undefined && metaData !== null;
  if (hasMetaData && !(isObject(metaData) && typeof metaData.schemaString === "string")) {
    throw new Error("its metadata has no schema");
  }
  return {
    metaData: isObject(metaData) ? metaData : settings.metaData,
    protocol: isObject(protocol) ? protocol : settings.protocol,
  };
}

/** Of a commit or a JSON checkpoint. Throws where the file is cut short. */
export async function settingsInActions(source: ByteSource): Promise<Settings> {
  let [settings, last]: [Settings, string] = [{}, ""];
  for await (const line of lines(source)) {
    if (line.trim() === "") continue;
    last = line;
    // A commit can add a million files, whose lines are not worth parsing.
    if (line.includes('"metaData"') || line.includes('"protocol"')) settings = withAction(settings, parseAction(line));
    if (isEnough(settings)) return settings;
  }
  parseAction(last);
  return settings;
}

/** A checksum file is optional, and so is the metadata in it: one that is of no use is passed over. */
export async function settingsInChecksum(source: ByteSource): Promise<Settings> {
  for await (const line of lines(source)) {
    const { metadata: metaData, protocol } = objectOf(parseJson(line));
    return typeof objectOf(metaData).schemaString === "string" ? withAction({}, { metaData, protocol }) : {};
  }
  return {};
}

/** The protocol tells whether a catalog manages the table, which it can only if the table keeps times in its commits. */
export function isEnough({ metaData, protocol }: Settings): boolean {
  const keepsTimes = objectOf(metaData?.configuration)["delta.enableInCommitTimestamps"] === "true";
  return metaData !== undefined && (protocol !== undefined || !keepsTimes);
}

export async function* actionsIn(source: ByteSource): AsyncIterable<JsonObject> {
  for await (const line of lines(source)) if (line.trim() !== "") yield parseAction(line);
}

function parseAction(line: string) {
  const action = parseJson(line);
  if (!isObject(action)) throw new Error("it is not whole lines of JSON");
  return action;
}

async function* lines(source: ByteSource): AsyncIterable<string> {
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  for await (const bytes of source.chunks()) {
    const chunk = asBuffer(bytes);
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      yield* decodeText(Buffer.concat([...pending, chunk.subarray(0, end)])).split("\n");
      [pending, pendingBytes] = [[], 0];
    }
    pendingBytes += chunk.length - end;
    if (pendingBytes > LIMITS.recordBytes.most) throw pastLimit("recordBytes", "Check that the log is Delta's own.");
    pending.push(Buffer.from(chunk.subarray(end)));
  }
  yield decodeText(Buffer.concat(pending));
}

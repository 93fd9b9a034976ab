// The log's JSON files.
import { asBuffer, type ByteSource, decodeText } from "../../support/bytes.js";
import { isObject, type JsonObject, parseJson } from "../declared/json.js";
import { LIMITS, pastLimit } from "../limits.js";

const NEWLINE = 10;

/** The schema that a commit or JSON checkpoint sets, if it sets one. Throws where the file is cut short. */
export async function schemaInActions(source: ByteSource): Promise<string | undefined> {
  let last = "";
  for await (const line of lines(source)) {
    if (line.trim() === "") continue;
    last = line;
    // A commit can add a million files, whose lines are not worth parsing.
    if (!line.includes('"metaData"')) continue;
    const { metaData } = parseAction(line);
    if (metaData === undefined || metaData === null) continue;
    if (!isObject(metaData) || typeof metaData.schemaString !== "string") throw new Error("its metadata has no schema");
    return metaData.schemaString;
  }
  parseAction(last);
  return undefined;
}

/** A checksum file is optional, and so is the metadata in it: one that is of no use is passed over. */
export async function schemaInChecksum(source: ByteSource): Promise<string | undefined> {
  for await (const line of lines(source)) {
    const checksum = parseJson(line);
    const schema = isObject(checksum) && isObject(checksum.metadata) && checksum.metadata.schemaString;
    return typeof schema === "string" ? schema : undefined;
  }
  return undefined;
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

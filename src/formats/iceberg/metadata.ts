import { gunzipSync } from "node:zlib";
import { type ByteSource, decodeText, type FolderSource } from "../../support/bytes.js";
import { codeOf } from "../../support/errors.js";
import { isObject, type JsonObject, parseJson } from "../declared/json.js";
import { brokenTable, withFile } from "../declared/tables.js";
import { LIMITS, pastLimit } from "../limits.js";

/** `v3.metadata.json` from a file-system catalog, `00003-UUID.metadata.json` from any other; either may be gzipped. */
const NAME = /^(?:v(\d+)|(\d+)-[^.]*)(?:\.gz)?\.metadata\.json(?:\.gz)?$/;

/**
 * The paths of the metadata files with the highest number; more than one where a failed commit left its file.
 * `version-hint.text` is written after the commit and may lag, so the listing alone decides.
 */
export async function newestMetadata(folder: FolderSource): Promise<string[]> {
  const files = (await folder.list("metadata")).flatMap((name) => {
    const match = NAME.exec(name);
    return match ? [{ path: `metadata/${name}`, number: Number(match[1] ?? match[2]) }] : [];
  });
  const highest = files.reduce((most, { number }) => Math.max(most, number), 0);
  return files.flatMap(({ path, number }) => (number === highest ? [path] : [])).sort();
}

export async function readMetadata(folder: FolderSource, path: string): Promise<JsonObject> {
  const bytes = unzipped(await withFile(folder, path, readBounded));
  const text = bytes && decodeText(bytes);
  // Snapshot ids and defaults have 64 bits, which JSON.parse would round. Inside a string these quotes would be escaped.
  const metadata =
    text &&
    parseJson(
      text.replace(/("(?:(?:current-|parent-)?snapshot-id|initial-default)"\s*:\s*)(-?\d[\d.eE+-]*)/g, '$1"$2"'),
    );
  if (!isObject(metadata)) throw brokenTable("Iceberg", `${path} is damaged or cut short`);
  return metadata;
}

export const objects = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);

const tooLarge = () => pastLimit("footerBytes", "Expire old snapshots, so that the table's metadata file shrinks.");

async function readBounded(source: ByteSource): Promise<Buffer> {
  const parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of source.chunks()) {
    length += chunk.length;
    if (length > LIMITS.footerBytes.most) throw tooLarge();
    parts.push(Buffer.from(chunk));
  }
  return Buffer.concat(parts);
}

function unzipped(bytes: Buffer): Buffer | undefined {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.footerBytes.most });
  } catch (error) {
    if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") throw tooLarge();
    return undefined;
  }
}

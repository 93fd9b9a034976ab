import { gunzipSync } from "node:zlib";
import { decodeText, type FolderSource, readAll } from "../../../support/bytes.js";
import { groupBy, obtain } from "../../../support/collections.js";
import { codeOf } from "../../../support/errors.js";
import { isObject, type JsonObject, parseJson } from "../../binary/json.js";
import { LIMITS, pastLimit } from "../../limits.js";
import { brokenTable, withFile } from "../tables.js";

/** `v3.metadata.json` from a file-system catalog, `00003-UUID.metadata.json` from any other; either may be gzipped. */
const NAME = /^(?:v(\d+)|(\d+)-[^.]*)(?:\.gz)?\.metadata\.json(?:\.gz)?$/;

/** Snapshot ids and defaults have 64 bits, which JSON.parse would round. Inside a string these quotes would be escaped. */
const LONG_NUMBER = /("(?:(?:current-|parent-)?snapshot-id|initial-default)"\s*:\s*)(-?\d[\d.eE+-]*)/g;

/**
 * The paths of the metadata files with the highest number; more than one where a failed commit left its file.
 * `version-hint.text` is written after the commit and may lag, so the listing alone decides.
 */
export async function newestMetadata(folder: FolderSource): Promise<string[]> {
  const files = (await folder.list("metadata")).flatMap((name) => {
    const match = NAME.exec(name);
    return match ? [{ path: `metadata/${name}`, number: Number(match[1] ?? match[2]) }] : [];
  });
  files.sort((a, b) => a.number - b.number);
  const paths = Array.from(groupBy(files, ({ number }) => number).values(), (alike) =>
    alike.map(({ path }) => path).sort(),
  );
  const isOneRun = files.every(({ number }, at) => number === (files[0]?.number ?? 0) + at);
  return isOneRun ? (paths.at(-1) ?? []) : ofNewestTable(folder, paths);
}

/**
 * A table that is dropped and made again counts from 0 once more, beside the old one's files. So the lowest number has a
 * file of the new table, and it was written after all of the old one's.
 */
async function ofNewestTable(folder: FolderSource, versions: string[][]): Promise<string[]> {
  const known = new Map<string, Promise<{ path: string; uuid: unknown; time: number }>>();
  const describe = async (path: string) => {
    const metadata = await readMetadata(folder, path);
    return { path, uuid: metadata["table-uuid"], time: Number(metadata["last-updated-ms"]) || 0 };
  };
  const filesAt = (at: number) =>
    Promise.all((versions[at] ?? []).map((path) => obtain(known, path, () => describe(path))));
  let [low, high] = [0, versions.length - 1];
  const { uuid } = [...(await filesAt(high)), ...(await filesAt(low))].reduce((a, b) => (b.time > a.time ? b : a));
  const pathsAt = async (at: number) => (await filesAt(at)).flatMap((file) => (file.uuid === uuid ? file.path : []));
  for (let middle = high; low < high; middle = Math.ceil((low + high) / 2)) {
    if ((await pathsAt(middle)).length > 0) low = middle;
    else high = middle - 1;
  }
  return pathsAt(low);
}

export async function readMetadata(folder: FolderSource, path: string): Promise<JsonObject> {
  const limit = { ...LIMITS.footerBytes, error: tooLarge };
  const bytes = unzipped(await withFile(folder, path, (source) => readAll(source, limit)));
  const metadata = bytes && parseJson(decodeText(bytes).replace(LONG_NUMBER, '$1"$2"'));
  if (!isObject(metadata)) throw brokenTable("Iceberg", `${path} is damaged or cut short`);
  return metadata;
}

export const objects = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);

const tooLarge = () => pastLimit("footerBytes", "Expire old snapshots, so that the table's metadata file shrinks.");

function unzipped(bytes: Buffer): Buffer | undefined {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.footerBytes.most });
  } catch (error) {
    if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") throw tooLarge();
    return undefined;
  }
}

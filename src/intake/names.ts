// The names under which a file may be stored.
import { documentFormat, formatByName } from "../formats/names.js";
import type { Entry } from "../storage/store.js";
import { GateError } from "../support/errors.js";
import { type Fingerprint, readContent } from "./content.js";
import type { Place } from "./place.js";
import type { AuditRecord } from "./record.js";

const ENDING = /(\.[^./]+)?(\.(gz|gzip|zst|zstd|zip))?$/i;
const TAG = new RegExp(`\\.([\\da-f]{8}|[\\da-f]{20})(?=${ENDING.source})`, "i");

/** `a.TAG.csv.gz` for `a.csv.gz`. */
export const tagged = (path: string, tag: string): string => path.replace(ENDING, (ending) => `.${tag}${ending}`);

/** The path as it landed, if a stored name is one that `candidateNames` made. */
export const untagged = (name: string): string => name.replace(TAG, "");

/** What browsers, file managers and people add to the name of a file that they send again. */
const RESEND_WORDS = "copy|re-?(?:sent|send|try|run|issued?|upload(?:ed)?)|corrected|correction|revised|amended";
/** These mark a resend only after a date: `survey_v1` and `survey_v2` may be two surveys. */
const VERSION_WORDS = "v\\d{1,2}|rev|fix(?:ed)?|final|updated";
const markOf = (words: string) =>
  new RegExp(String.raw`(?: ?\(\d{1,3}\)|[-_. ]{1,3}\(?(?:${words})\)?(?:[-_ ]?\d{1,2})?)+$|(?<=^|/)copy of `, "gi");
const [MARK, DATED_MARK] = [markOf(RESEND_WORDS), markOf(`${RESEND_WORDS}|${VERSION_WORDS}`)];

export const isDated = (path: string): boolean => /(19|20)\d\d(?:[-_.]|\/(?:\w+=)?)?\d|\d\d[-_.](19|20)\d\d/.test(path);

/** What a file has in common with its resends, which may have a mark or another ending: `orders/jan` for `orders/jan (1).csv.gz`. */
export const originalOf = (path: string): string => stemOf(path).replace(isDated(path) ? DATED_MARK : MARK, "");

export const isMarkedAsResent = (path: string): boolean => originalOf(path) !== stemOf(path);

/** The path as it would be without those marks. */
export const unmarked = (path: string): string => originalOf(path) + endingOf(path);

/** A part's number, a UUID or a hash says which piece of a delivery a file is, and not which delivery. */
const PIECE =
  /(?:part|chunk|shard)[-_.]?\d+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?:-c\d+)?|(?=\d*[a-f])[\da-f]{7,}/gi;

/** The dates, times and partitions in a path, as text: `2026 01 04 =eu`. Empty if it has no date or partition. */
export function stepOf(path: string): string {
  const rest = originalOf(path).replace(PIECE, "");
  return /=|(19|20)\d\d|\d{10}/.test(rest) ? (rest.match(/=[^/]*|\d+/g) ?? []).join(" ") : "";
}

/** In `sales.eu.gz`, `.eu` is part of the name. */
function endingOf(path: string): string {
  const [ending = "", format = ""] = ENDING.exec(path) ?? [];
  const isFormat = formatByName(path) ?? documentFormat(path) ?? /^\.(txt|dat|data)$/i.test(format);
  return isFormat ? ending : ending.slice(format.length);
}

const stemOf = (path: string): string => path.slice(0, path.length - endingOf(path).length);

/** `a.csv`, then `a.HASH.csv`, then `a.ID.csv`. */
export function candidateNames({ path, sha256, id }: Pick<AuditRecord, "path" | "sha256" | "id">): string[] {
  return [path, tagged(path, sha256.slice(0, 8)), tagged(path, id)];
}

export interface Destination {
  name: string;
  /** The file that is there, which has the same bytes. */
  copy?: Entry;
}

/** The first name that is free, or that holds these very bytes. */
export async function findName(target: Place, names: string[], content: Fingerprint): Promise<Destination> {
  for (const name of names) {
    const copy = await target.stat(name);
    if (!copy || (await matches(target, copy, content))) return { name, copy };
  }
  throw noFreeName(target, names[0] ?? "");
}

export async function matches(place: Place, entry: Entry, { size, sha256 }: Fingerprint): Promise<boolean> {
  return (entry.size ?? size) === size && (await readContent(place.store, place.unpinned(entry))).sha256 === sha256;
}

export const noFreeName = (target: Place, path: string): GateError =>
  new GateError(`Other files have every name it could take beside ${target.show(path)}. Move them away.`);

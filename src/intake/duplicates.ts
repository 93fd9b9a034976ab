// Finds the bytes that were promoted before, by one look-up: the audit place has a note under each promoted file's hash.
import { shortHash } from "./content.js";
import type { Decision } from "./decision.js";
import { idOf, type Places, sourceOf } from "./places.js";
import { readStored, recordsOf } from "./record.js";

/** The first upload that was found fit with some bytes. It is written before the move, which may never come. */
interface Note {
  version: 1;
  path: string;
  landing: string;
  held?: { as: string };
  source: { version?: string; modified?: number };
}

/** Where this dataset's promoted place got the same bytes from another upload. If it never did, this one is noted. */
export async function findEarlierCopy(
  places: Places,
  decision: Decision,
  dryRun: boolean,
): Promise<string | undefined> {
  if (!hasRows(decision)) return undefined;
  const { "promote-to": promoted, "audit-to": audit } = places;
  const { path, entry, held } = decision.arrival;
  const { dataset, sha256 } = decision.verdict;
  const source = { version: entry.version, modified: entry.modified };
  const own: Note = { version: 1, path, landing: idOf(places.from, audit), held: held && { as: held.as }, source };
  const [notes, key] = [audit.below("hashes"), shortHash(idOf(promoted, audit), dataset, sha256)];
  if (!dryRun) await notes.tidy("");
  for (let attempt = 0; ; attempt++) {
    const name = `${key}.${attempt}`;
    // Of two uploads that race, exactly one writes the note, and the other finds it.
    if (!dryRun && (await notes.createJson(name, own))) return undefined;
    const note = await readStored<Note>(notes, name);
    if (!note || JSON.stringify(note) === JSON.stringify(own)) return undefined;
    // In this order, as an upload is deleted only after its record is made.
    if (note.landing === own.landing && (await isWaiting(places, note))) return promoted.show(note.path);
    const records = await recordsOf(audit, note.path);
    const earlier = records.find((record) => record.outcome === "Promoted" && record.sha256 === sha256);
    if (earlier) return promoted.show(earlier.stored_as);
  }
}

function isWaiting(places: Places, note: Note): Promise<boolean> {
  const [place, path] = sourceOf(places, note);
  return place.holds({ ...note.source, location: place.locate(path) });
}

/** Two quiet days give the same header and nothing else, which is no resend. */
const hasRows = ({ evidence }: Decision): boolean =>
  evidence.tables.some(({ schema }) => schema.headerOnly || schema.columns.some(({ type }) => type !== "Null"));

import { groupBy, obtain } from "../support/collections.js";
import { mapPooled } from "../support/pool.js";
import { shortHash } from "./content.js";
import type { Decision } from "./decision.js";
import type { Lake, LakeFile } from "./lake.js";
import { idOf, type Places, sourceOf } from "./places.js";
import { readStored, recordsOf } from "./record.js";

/** Where more promoted files than this have one size, their hashes are stored, so that each is read only once. */
const FEW_OF_ONE_SIZE = 16;

/** The first upload that was found fit with some bytes. It is written before the move, which may never come. */
interface HashNote {
  version: 1;
  path: string;
  landing: string;
  held?: { as: string };
  source: { version?: string; modified?: number };
}

/** Finds the promoted file of a dataset that has, or had, the same bytes as an arrival. */
export class DuplicateFinder {
  private readonly bySize = new Map<string, Promise<Map<number | undefined, LakeFile[]>>>();
  private readonly byHash = new Map<string, Promise<Map<string, string>>>();

  constructor(
    private readonly lake: Lake,
    private readonly dryRun: boolean,
  ) {}

  /** Its path within the promoted place. If there is none, the arrival is noted as the first with its bytes. */
  async findEarlier(decision: Decision): Promise<string | undefined> {
    if (!hasRows(decision)) return undefined;
    const { dataset, size, sha256 } = decision.verdict;
    const ofThatSize = await obtain(this.byHash, `${size} ${dataset}`, () => this.hashAll(dataset ?? "", size));
    return ofThatSize.get(sha256) ?? this.findNoted(decision);
  }

  /** Only a file of the same size can have the same bytes, so few are ever read. */
  private async hashAll(dataset: string, size: number): Promise<Map<string, string>> {
    const { "promote-to": promoted, "audit-to": audit } = this.lake.places;
    const sized = await obtain(this.bySize, dataset, async () => {
      const files = await this.lake.filesOf(dataset);
      // A folder's listing gives no sizes.
      const withSize = async (file: LakeFile) => ({ ...file, entry: (await promoted.stat(file.name)) ?? file.entry });
      return groupBy(promoted.isLocal ? await Promise.all(files.map(withSize)) : files, ({ entry }) => entry.size);
    });
    const files = sized.get(size) ?? [];
    // Each is named `FILE.SHA256`, so one listing gives them all.
    const stored = files.length > FEW_OF_ONE_SIZE ? audit.below(`sizes/${size}`) : undefined;
    const names = ((await stored?.names()) ?? []).map((name) => name.split("."));
    const known = new Map(names.map(([id, sha256]) => [id, sha256]));
    const hashes = await mapPooled(files, promoted.store.concurrency, async ({ name, entry }) => {
      const id = shortHash(name, entry.version, entry.modified);
      const sha256 = known.get(id) ?? (await promoted.contentOf(entry))?.sha256;
      if (sha256 === undefined) return [];
      if (!known.has(id) && !this.dryRun) await stored?.createJson(`${id}.${sha256}`, { version: 1 });
      return [[sha256, name] as const];
    });
    return new Map(hashes.flat());
  }

  /** The audit place has a note under each hash that intake has promoted, which outlasts the file. */
  private async findNoted({ arrival, verdict }: Decision): Promise<string | undefined> {
    const [{ places }, { dryRun }] = [this.lake, this];
    const { "promote-to": promoted, "audit-to": audit } = places;
    const { path, entry, held } = arrival;
    const source = { version: entry.version, modified: entry.modified };
    const landing = idOf(places.from, audit);
    const own: HashNote = { version: 1, path, landing, held: held && { as: held.as }, source };
    const [notes, key] = [audit.below("hashes"), shortHash(idOf(promoted, audit), verdict.dataset, verdict.sha256)];
    for (let attempt = 0; ; attempt++) {
      const name = `${key}.${attempt}`;
      // Of two uploads that race, exactly one writes the note, and the other finds it.
      if (!dryRun && (await notes.createJson(name, own))) return undefined;
      const note = await readStored<HashNote>(notes, name);
      if (!note || JSON.stringify(note) === JSON.stringify(own)) return undefined;
      // In this order, as an upload is deleted only after its record is made.
      if (note.landing === own.landing && (await isWaiting(places, note))) return note.path;
      const records = await recordsOf(audit, note.path);
      const earlier = records.find(({ outcome, sha256 }) => outcome === "Promoted" && sha256 === verdict.sha256);
      if (earlier) return earlier.stored_as;
    }
  }
}

function isWaiting(places: Places, note: HashNote): Promise<boolean> {
  const [place, path] = sourceOf(places, note);
  return place.holds({ ...note.source, location: place.locate(path) });
}

/** Two quiet days give the same header and nothing else, which is no resend. */
const hasRows = ({ evidence }: Decision): boolean =>
  evidence.tables.some(({ schema }) => schema.headerOnly || schema.columns.some(({ type }) => type !== "Null"));

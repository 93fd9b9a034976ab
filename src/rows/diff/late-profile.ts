// Decoding a large Parquet file is most of the work, so the reading that matches its rows makes its profile too.
import { profiledColumns, profileOf, profilerOf } from "../../formats/profile/index.js";
import { keyCandidates } from "../../formats/profile/keys.js";
import type { Batch, BatchColumn, TableRows } from "../../model/batch.js";
import { PROFILE_LIMITS, type Profile } from "../../model/profile.js";
import type { TableScan } from "../../model/scan.js";
import { GateError } from "../../support/errors.js";
import { likelyKey } from "./key.js";
import { matchRows } from "./match.js";
import type { DiffSettings, EarlyMatch } from "./row-diff.js";
import type { Side } from "./selection.js";
import { pairVersions, type TablePair } from "./table-pair.js";
import type { TableVersion } from "./version.js";

/** Every copy of a scan shares its profile, so that is changed in place. */
function replace(profile: Profile, whole: Profile): void {
  delete profile.isLate;
  if (whole.coverage === "unread") return;
  delete profile.coverage;
  Object.assign(profile, whole);
}

/** Reads a table for its profile, if that is still to be made. */
export async function finishProfile({ schema, profile, openRows }: TableScan): Promise<void> {
  const rows = profile?.isLate && (await openRows?.());
  if (!profile || !rows) return;
  // A table that cannot be read keeps its footer's.
  delete profile.isLate;
  replace(profile, await profileOf(schema, rows.batches, profile));
}

/** The first reading that goes through all the rows finishes the profile. */
function profiling({ schema }: TableScan, profile: Profile, rows: TableRows): TableRows {
  const all = profiledColumns(schema);
  async function* feeding(columns: readonly BatchColumn[]): AsyncGenerator<Batch> {
    const read = [...columns, ...all.filter(({ path }) => !columns.some((each) => each.path.at(-1) === path.at(-1)))];
    const places = all.map(({ path }) => read.findIndex((each) => each.path.at(-1) === path.at(-1)));
    const profiler = profilerOf(all, profile);
    for await (const batch of rows.batches(read)) {
      profiler.add({
        ...batch,
        column: (index, picked) => batch.column(places[index] as number, picked),
        coded: (index) => batch.coded?.(places[index] as number),
      });
      yield batch;
    }
    replace(profile, profiler.finish());
  }
  const feeds = () => profile.isLate && all.length <= PROFILE_LIMITS.columns;
  return {
    ...rows,
    batches: (columns, parts) => (!parts && feeds() ? feeding(columns) : rows.batches(columns, parts)),
  };
}

/** What the first batch shows of the columns that may be keys. */
async function firstKeys({ schema }: TableScan, footer: Profile, rows: TableRows): Promise<Profile> {
  const all = profiledColumns(schema);
  // One that is called `id` seldom repeats, so no rows are read to see.
  if (all[0]?.name === "id") return { ...footer, keys: [{ columns: ["id"], repeats: 0 }] };
  const watched = new Set([0, ...keyCandidates(all)]);
  const columns = all.filter((_, index) => watched.has(index));
  const profiler = profilerOf(columns, footer);
  for await (const batch of rows.batches(columns)) {
    profiler.add(batch);
    break;
  }
  return { ...profiler.finish(), rows: footer.rows };
}

async function earlyVersion(scan: TableScan, side: Side): Promise<TableVersion | undefined> {
  const { profile } = scan;
  const rows = await scan.openRows?.();
  if (!profile || !rows) return undefined;
  const early = side === "before" ? await firstKeys(scan, profile, rows) : { ...profile };
  return { scan, profile: early, rows: profiling(scan, profile, rows) };
}

/**
 * Matches two tables whose profiles are late, by the key that the old one's first rows suggest. A file that cannot be
 * read gives nothing here: `finishProfile` meets its fault again, and it is then clear whose it is.
 */
export async function matchEarly(
  old: TableScan,
  scan: TableScan,
  ignoreCase: boolean,
  settingsFor: (pair: TablePair) => DiffSettings,
): Promise<EarlyMatch | undefined> {
  if (!old.profile?.isLate || !scan.profile?.isLate) return undefined;
  try {
    const [before, after] = [await earlyVersion(old, "before"), await earlyVersion(scan, "after")];
    const pair = before && after && pairVersions(before, after, ignoreCase);
    if (!pair) return undefined;
    const { keys, ...settings } = settingsFor(pair);
    const key = likelyKey(pair, keys);
    return key && { key, matched: await matchRows(pair, { ...settings, ...key, on: key.columns, key: key.columns }) };
  } catch (error) {
    if (error instanceof GateError) return undefined;
    throw error;
  }
}

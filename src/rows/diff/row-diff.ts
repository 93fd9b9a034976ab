import { isDeepStrictEqual } from "node:util";
import type { RowCounts } from "../../model/report/table-changes.js";
import { chooseKey, type RowKey } from "./key.js";
import { type Matched, type MatchSettings, matchRows, tryMatch } from "./match.js";
import type { TablePair } from "./table-pair.js";
import type { RowSink } from "./tally.js";

export interface DiffSettings extends Pick<MatchSettings, "tolerance" | "limits"> {
  /** Keys that someone named, the strongest first. */
  keys: (readonly string[] | undefined)[];
  newSink?: (() => RowSink) | undefined;
}

/** Rows that were matched before it was sure which the key is. */
export interface EarlyMatch {
  key: RowKey;
  matched: Matched;
}

export interface RowDiff extends Matched {
  pair: TablePair;
  /** Places among the shared columns; none if whole rows were counted. */
  key: number[];
  isKeyRewritten: boolean;
  rows: Required<RowCounts>;
  /** With no key: the rows as one column of measurements matches them. It only serves the patterns. */
  byMeasurement?: RowDiff | undefined;
}

/** A key counts as rewritten if the other columns match this share of the rows, and tell this share of them apart. */
const REWRITTEN = { matched: 0.8, distinct: 0.9, fewestRows: 5 };
/** In a table with no key, this many columns whose values all differ are tried in its place. */
const MEASUREMENT = { tries: 3, mostRows: 1_000_000 };
/** The other columns are first tried on this many rows. */
const TRIAL_ROWS = 5000;

function countsOf({ before, after }: TablePair, { tally, sampleRate }: Matched): Required<RowCounts> {
  const [old, now] = [before.profile.rows, after.profile.rows];
  if (sampleRate === 1)
    return {
      before: old,
      after: now,
      added: tally.unmatchedCount.after,
      removed: tally.unmatchedCount.before,
      changed: tally.changed,
    };
  // The totals are exact, so the rarer of the two estimates gives the other.
  const unmatched = Math.min(tally.unmatchedCount.before, tally.unmatchedCount.after) * sampleRate;
  const matched = Math.max(0, Math.min(old, now) - unmatched);
  const changed = Math.min(matched, tally.changed * sampleRate);
  return { before: old, after: now, added: now - matched, removed: old - matched, changed };
}

export async function diffRows(
  pair: TablePair,
  { keys, ...settings }: DiffSettings,
  early?: EarlyMatch,
): Promise<RowDiff> {
  const found: RowKey | undefined = await chooseKey(pair, keys);
  const key = found?.columns ?? [];
  const all = Array.from({ length: pair.shared }, (_, index) => index);
  const match = async (on: number[], isUnique: boolean, more?: Partial<MatchSettings>): Promise<RowDiff> => {
    const isMatched = on === key && early && isDeepStrictEqual(early.key, found);
    const matched = isMatched ? early.matched : await matchRows(pair, { ...settings, on, key, isUnique, ...more });
    return { ...matched, pair, key, isKeyRewritten: found !== undefined && on !== key, rows: countsOf(pair, matched) };
  };
  const byKey = await match(found ? key : all, found?.isUnique ?? true);

  const { before, after, removed, changed } = byKey.rows;
  const fewer = Math.min(before, after);
  const unchanged = before - removed - changed;
  if (fewer < REWRITTEN.fewestRows || 2 * unchanged > fewer) return byKey;
  if (!found)
    return { ...byKey, byMeasurement: fewer <= MEASUREMENT.mostRows ? await byMeasurement(byKey) : undefined };
  for (const rewritten of key.length > 1 ? [...key.map((index) => [index]), key] : [key]) {
    const on = all.filter((index) => !rewritten.includes(index));
    if (on.length === 0) continue;
    // Rows that got new ids are often sorted by them too, and then the first rows prove nothing.
    const areIdsNew = rewritten.length === key.length && 10 * (before - removed) <= fewer;
    const part = areIdsNew
      ? { share: { of: Math.floor(fewer / TRIAL_ROWS), remainder: 0 } }
      : { firstRows: TRIAL_ROWS };
    if (fewer > TRIAL_ROWS && 2 * (await tryMatch(pair, on, part)) < TRIAL_ROWS) continue;
    const byOthers = await match(on, true, { newSink: undefined });
    const { rows } = byOthers;
    const explains = rows.before - rows.removed >= REWRITTEN.matched * fewer && 2 * rows.changed >= fewer;
    if (explains && cellsTouched(byOthers) <= cellsTouched(byKey) && tellsRowsApart(byOthers, rewritten))
      return settings.newSink ? match(on, true) : byOthers;
  }
  return byKey;
}

/** Of two ways to match the rows, the one that takes fewer edits is the likelier. */
function cellsTouched({ pair, rows, tally, sampleRate }: RowDiff): number {
  const changed = tally.columns.reduce((sum, column) => sum + column.changed, 0);
  return changed * sampleRate + (rows.added + rows.removed) * pair.shared;
}

/** A model's features have no key, but a measurement seldom repeats. It has found the same rows if another column agrees. */
async function byMeasurement({ pair, tally: { unmatchedRows, columns }, rows }: RowDiff): Promise<RowDiff | undefined> {
  const valuesIn = columns.map(
    (_, index) => new Set(unmatchedRows.before.map(({ values }) => values[index]?.text)).size,
  );
  const unique = [...columns.keys()].filter((index) => valuesIn[index] === unmatchedRows.before.length);
  for (const index of unique.slice(0, MEASUREMENT.tries)) {
    const key = [index];
    const matched = await matchRows(pair, { on: key, key, isUnique: true });
    const counts = countsOf(pair, matched);
    const both = counts.before - counts.removed;
    const agrees = matched.tally.columns.some(
      ({ changed }, other) =>
        other !== index && (valuesIn[other] ?? 0) >= REWRITTEN.fewestRows && 10 * changed * matched.sampleRate <= both,
    );
    if (agrees && 2 * both >= Math.min(rows.before, rows.after))
      return { ...matched, pair, key, isKeyRewritten: false, rows: counts };
  }
  return undefined;
}

/** Rows that are alike in the matched columns have one rank. Among those, any new id would pass for any old one. */
function tellsRowsApart({ tally }: RowDiff, rewritten: number[]): boolean {
  const edits = rewritten.map((index) => tally.columns[index]?.sample() ?? []).find(({ length }) => length > 0) ?? [];
  return new Set(edits.map(({ rank }) => rank)).size >= REWRITTEN.distinct * edits.length;
}

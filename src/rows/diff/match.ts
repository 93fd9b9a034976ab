// Chooses how to join two versions within bounded memory. docs/reference/values.md gives the limits.

import type { Tolerance } from "./compare.js";
import { differingParts } from "./equal-parts.js";
import { type BatchSource, differingLines, differingValues } from "./equal-rows.js";
import { type JoinPlan, join } from "./join.js";
import { RowIndex } from "./row-index.js";
import { hashesOf, type Side, upTo } from "./selection.js";
import { bothSides, type TablePair } from "./table-pair.js";
import { type RowSink, Tally } from "./tally.js";

export const DIFF_LIMITS = {
  /** For copies of the rows that have changed and also moved. */
  heldBytes: 64 * 1024 * 1024,
  /** Past `heldBytes`, the files are read once for each share of the keys, this often at most. */
  passes: 6,
  /** Up to this many rows, hashes show which have only moved, come or gone, and those need no copies. */
  hashedRows: 2 ** 24,
};

/** So many held rows tell how many there will be. */
const TELLING_ROWS = 20_000;

export interface MatchSettings {
  /** The shared columns to match on; all of them to count whole rows. */
  on: number[];
  /** The columns that name a row in an example. */
  key: number[];
  /** The old version is known to have no two rows alike in `on`, or `on` is every column. */
  isUnique: boolean;
  tolerance?: Tolerance | undefined;
  /** Gives a sink for one attempt, and forgets what earlier ones took. With it, no key is left out. */
  newSink?: (() => RowSink) | undefined;
  limits?: typeof DIFF_LIMITS | undefined;
}

export interface Matched {
  tally: Tally;
  /** The tally is of one key in this many. */
  sampleRate: number;
}

function newTally(
  pair: TablePair,
  { on, key, tolerance, newSink }: MatchSettings,
  skipped?: ReadonlySet<number>,
): Tally {
  const { blankIsNull, comparesMarkers } = pair;
  const compared = [...upTo(pair.shared)].filter((index) => !on.includes(index) && !skipped?.has(index));
  return new Tally(pair, { compared, key, tolerance, blankIsNull, comparesMarkers, sink: newSink?.() });
}

/** A quick look at how many rows some columns match: in the first rows, or in a share of the keys. */
export async function tryMatch(
  pair: TablePair,
  on: number[],
  part: Pick<JoinPlan, "firstRows" | "share">,
): Promise<number> {
  const tally = newTally(pair, { on, key: [], isUnique: true });
  await join(pair, { key: on, widths: bothSides(() => pair.shared), batches: pair.batches, ...part }, tally);
  return tally.changed;
}

async function keysIn(batches: BatchSource, side: Side, pair: TablePair, on: number[]): Promise<RowIndex> {
  const keys = new RowIndex(pair[side].profile.rows);
  for await (const batch of batches(side, Math.max(...on) + 1)) {
    const hashes = hashesOf(
      on.map((index) => batch.column(index)),
      batch.rows,
      pair.blankIsNull,
    );
    for (let row = 0; row < batch.rows; row++) if (!keys.has(hashes, row)) keys.add(hashes, row);
  }
  return keys;
}

export async function matchRows(pair: TablePair, settings: MatchSettings): Promise<Matched> {
  const { on, isUnique, newSink, limits = DIFF_LIMITS } = settings;
  const allRows = pair.before.profile.rows + pair.after.profile.rows;
  const widths = bothSides((side) => (newSink ? pair.columns[side].length : pair.shared));
  /** How much the join that was last stopped would have held. */
  let needed = 0;
  const stopsAt =
    (tellingRows: number): JoinPlan["mayGoOn"] =>
    (bytes, rows, read) => {
      needed = (bytes * allRows) / (read || 1);
      return (rows < tellingRows ? bytes : needed) <= limits.heldBytes;
    };

  const lines = differingLines(pair);
  const { parts, equalColumns } = await differingParts(pair, on);
  const everyRow: BatchSource = (side, width) => pair.batches(side, width, parts?.[side]);
  // Where keys repeat, equal rows must find each other first, or each would be compared with the wrong one.
  if (isUnique || lines) {
    const tally = newTally(pair, settings, on.every((index) => equalColumns.has(index)) ? equalColumns : undefined);
    const mayGoOn = stopsAt(TELLING_ROWS);
    if (await join(pair, { key: on, widths, batches: lines ?? everyRow, mayGoOn }, tally))
      return { tally, sampleRate: 1 };
  }

  const mayHash = allRows <= 2 * limits.hashedRows;
  const batches = lines ?? (mayHash ? await differingValues(pair) : everyRow);
  const keys = mayHash
    ? { before: await keysIn(batches, "before", pair, on), after: await keysIn(batches, "after", pair, on) }
    : undefined;
  for (let shares = 1; ; shares = Math.max(shares + 1, Math.ceil((shares * needed) / limits.heldBytes))) {
    const passes = shares <= limits.passes || newSink ? shares : 1;
    const tally = newTally(pair, settings);
    // Many rows with one key fall in one share, however many shares there are.
    const mayGoOn = shares > allRows / 100 ? undefined : stopsAt(Number.POSITIVE_INFINITY);
    const plan = { key: on, widths, batches, keys, mayGoOn };
    let remainder = 0;
    while (remainder < passes && (await join(pair, { ...plan, share: { of: shares, remainder } }, tally))) remainder++;
    if (remainder === passes) return { tally, sampleRate: shares / passes };
  }
}

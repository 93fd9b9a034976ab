// Chooses how to join two versions within bounded memory. docs/reference/values.md gives the limits.
import { differingParts } from "./equal-parts.js";
import { type BatchSource, differingLines, differingValues } from "./equal-rows.js";
import { type JoinPlan, join } from "./join.js";
import { bothSides, type TablePair } from "./table-pair.js";
import { type RowSink, Tally } from "./tally.js";
import type { Tolerance } from "./values.js";

export const DIFF_LIMITS = {
  /** For copies of the rows that differ and are also out of order, added or removed. */
  heldBytes: 96 * 1024 * 1024,
  /** Past `heldBytes`, the files are read once for each share of the keys, this often at most. */
  passes: 4,
  /** Up to this many rows, those that have only moved are found first and need no copies. */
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
  firstRows?: number;
  limits?: typeof DIFF_LIMITS | undefined;
}

export interface Matched {
  tally: Tally;
  /** The tally is of one key in this many. */
  sampleRate: number;
}

export async function matchRows(pair: TablePair, settings: MatchSettings): Promise<Matched> {
  const { on, key, isUnique, tolerance, newSink, firstRows, limits = DIFF_LIMITS } = settings;
  const { parts, equalColumns } = firstRows
    ? { parts: undefined, equalColumns: new Set() }
    : await differingParts(pair, on);
  const others = Array.from({ length: pair.shared }, (_, index) => index).filter((index) => !on.includes(index));
  const { blankIsNull, comparesMarkers } = pair;
  const newTally = (compared: number[]) =>
    new Tally(pair, { compared, key, tolerance, blankIsNull, comparesMarkers, sink: newSink?.() });
  const plan = {
    key: on,
    firstRows,
    widths: bothSides((side) => (newSink ? pair.columns[side].length : pair.shared)),
  };
  const allRows = pair.before.profile.rows + pair.after.profile.rows;
  /** How much a join that was stopped would have held. */
  let needed = 0;
  const stopsAt =
    (tellingRows: number): JoinPlan["mayGoOn"] =>
    (bytes, rows, read) => {
      needed = (bytes * allRows) / (read || 1);
      return firstRows !== undefined || (rows < tellingRows ? bytes : needed) <= limits.heldBytes;
    };

  const everyRow: BatchSource = (side, width) => pair.batches(side, width, parts?.[side]);
  const lines = firstRows ? undefined : differingLines(pair);
  // Where keys repeat, equal rows must find each other first, or each would be compared with the wrong one.
  if (!lines && (isUnique || firstRows)) {
    const areAligned = on.every((index) => equalColumns.has(index));
    const tally = newTally(areAligned ? others.filter((index) => !equalColumns.has(index)) : others);
    if (await join(pair, { ...plan, batches: everyRow, mayGoOn: stopsAt(TELLING_ROWS) }, tally))
      return { tally, sampleRate: 1 };
  }
  const batches = lines ?? (allRows <= 2 * limits.hashedRows ? await differingValues(pair) : everyRow);
  const mayGoOn = stopsAt(Number.POSITIVE_INFINITY);
  for (let shares = 1; ; shares *= Math.max(2, Math.ceil(needed / limits.heldBytes))) {
    const passes = shares <= limits.passes || newSink ? shares : 1;
    const tally = newTally(others);
    // Many rows with one key fall in one share, however many shares there are.
    const bound = shares > allRows / 100 ? () => true : mayGoOn;
    let remainder = 0;
    while (
      remainder < passes &&
      (await join(pair, { ...plan, batches, share: { of: shares, remainder }, mayGoOn: bound }, tally))
    )
      remainder++;
    if (remainder === passes) return { tally, sampleRate: shares / passes };
  }
}

// The door to the row diff. It is loaded only where a table has older ones to be compared with.
import type { Expectation } from "../../gate/checks/expectation.js";
import type { RowEvidence } from "../../gate/checks/value-drift/comparison.js";
import { comparableHistory, isInSeries } from "../../gate/checks/value-drift.js";
import type { TableChange } from "../../model/report/table-changes.js";
import type { TableScan } from "../../model/scan.js";
import { describeDiff, describeUnmatched, describeWhole } from "./describe.js";
import { editsIn } from "./edits.js";
import { placesOf } from "./key.js";
import { finishProfile, matchEarly } from "./late-profile.js";
import type { RowOptions } from "./options.js";
import { type Neighbour, orphansAround } from "./orphans.js";
import { explain } from "./patterns/index.js";
import { type DiffSettings, diffRows } from "./row-diff.js";
import { remembering, type Side, select, upTo } from "./selection.js";
import { copyIn, keysFromEarlierFiles, sizeBySeason } from "./series.js";
import { pairVersions, type TablePair } from "./table-pair.js";
import { type OtherFile, versionOf } from "./version.js";

export interface RowContext extends RowOptions {
  declaredKey?: readonly string[] | undefined;
  /** Reads one of the older files of the table's series. */
  readOlder(path: string): Promise<TableScan[]>;
  /** The files of its series that have as many bytes as its own. */
  ofSameSize(): Promise<OtherFile[]>;
  neighbours(): Promise<Neighbour[]>;
  /** Hears why the old version's rows cannot be read. */
  onBadOld(error: unknown): void;
}

export interface RowComparison {
  evidence: RowEvidence;
  change: TableChange;
}

/** A table that only one side has. */
export async function wholeTable(scan: TableScan, side: Side, { changedRows }: RowOptions): Promise<TableChange> {
  await finishProfile(scan);
  const version = changedRows && (await versionOf(scan));
  if (version) {
    const { columns } = version.rows;
    const sink = changedRows.sinkFor(scan.path, { before: [], after: [], [side]: columns }, 0);
    for await (const batch of version.rows.batches(columns))
      sink.unmatched(side, select({ ...batch, column: remembering(batch.column) }, upTo(batch.rows)));
  }
  return describeWhole(scan, side);
}

function givenKey(pair: TablePair, { key, onKey }: RowOptions): string[] | undefined {
  if (!key?.length) return undefined;
  const names = key.flatMap((name) => (placesOf(pair, [name]) ? name : name.split(",").map((part) => part.trim())));
  onKey?.(placesOf(pair, names) ? undefined : pair.columns.after.slice(0, pair.shared).map(({ name }) => name));
  return names;
}

async function withOldVersion(old: TableScan, scan: TableScan, ignoreCase: boolean, context: RowContext) {
  const { declaredKey, tolerance, changedRows } = context;
  const settingsFor = (pair: TablePair): DiffSettings => ({
    keys: [declaredKey, givenKey(pair, context)],
    tolerance,
    newSink: changedRows && (() => changedRows.sinkFor(scan.path, pair.columns, pair.shared)),
  });
  const early = await matchEarly(old, scan, ignoreCase, settingsFor);
  await finishProfile(old).catch(context.onBadOld);
  await finishProfile(scan);
  const [before, after] = [await versionOf(old), await versionOf(scan)];
  const pair = before && after && pairVersions(before, after, ignoreCase);
  if (!pair) return { evidence: { drifts: [] }, change: describeUnmatched(old, scan) };
  const diff = await diffRows(pair, settingsFor(pair), early);
  const { rows } = diff;
  const { columns, matched } = editsIn(diff.byMeasurement ?? diff);
  const explained = explain(diff, columns);
  const isReplaced = 2 * (rows.removed + rows.changed) > rows.before;
  const drifts = [
    ...explained.drifts,
    ...(isReplaced ? await copyIn(pair.after, [], await context.ofSameSize()) : []),
    ...(rows.added + rows.removed + rows.changed > 0 ? await orphansAround(diff, await context.neighbours()) : []),
  ];
  const evidence = { drifts, explained: new Set(explained.patterns.keys()), areMatched: 2 * matched > rows.after };
  return { evidence, change: describeDiff(diff, explained, columns) };
}

async function withSeries(scan: TableScan, expected: Expectation, context: RowContext): Promise<RowEvidence> {
  const { history, isLike } = comparableHistory(expected, scan);
  await finishProfile(scan);
  const now = await versionOf(scan);
  const copies = now ? await copyIn(now, history, await context.ofSameSize()) : [];
  // A copy repeats every key.
  const drifts = copies.length > 0 || !now ? copies : await keysFromEarlierFiles(now, history);
  return {
    drifts,
    size: isLike ? await sizeBySeason(scan, history, expected.series ?? [], context.readOlder) : undefined,
  };
}

/** How a table's rows differ from those of its old version, or of the files before it in its series. */
export async function compareRows(scan: TableScan, expected: Expectation, context: RowContext): Promise<RowComparison> {
  const [old] = expected.history ?? [];
  if (old && !isInSeries(expected)) return withOldVersion(old, scan, expected.policy.ignoreCase, context);
  const evidence = old ? await withSeries(scan, expected, context) : { drifts: [] };
  return { evidence, change: await wholeTable(scan, "after", context) };
}

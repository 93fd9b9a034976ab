// Turns a row diff, or a table that only one side has, into an entry of the report's `changes`.

import { type BatchColumn, comparedColumns } from "../../model/batch.js";
import type { ColumnProfile, Profile } from "../../model/profile.js";
import type { ColumnChange, Histogram, LabelCount, TableChange } from "../../model/report/table-changes.js";
import type { TableScan } from "../../model/scan.js";
import { shorten } from "../../support/text.js";
import type { ColumnEdits } from "./edits.js";
import type { Explained } from "./patterns/index.js";
import type { RowDiff } from "./row-diff.js";
import { SIDES, type Side } from "./selection.js";
import { type BothSides, bothSides } from "./table-pair.js";
import { sharedStart, textFrom, type Value } from "./values.js";

const SHOWN = { labels: 5, labelBins: 8, numberBins: 16, characters: 80, inOneLine: 55, examples: 3 };

type Either<T> = Partial<BothSides<T | undefined>>;

function present<T, U>(sides: Either<T>, make: (given: T, side: Side) => U | undefined): Partial<BothSides<U>> {
  const both: Partial<BothSides<U>> = {};
  for (const side of SIDES) {
    const made = sides[side] === undefined ? undefined : make(sides[side], side);
    if (made !== undefined) both[side] = made;
  }
  return both;
}

const shown = ({ text, marker }: Value): string | null => marker ?? (text && shorten(text, SHOWN.characters));

/** Two long values are shown from near where they differ. */
function shownBoth({ before, after }: BothSides<Value>): BothSides<string | null> {
  const start = sharedStart(before.text, after.text, SHOWN.inOneLine);
  return bothSides((side) => {
    const value = { before, after }[side];
    return shown({ ...value, text: textFrom(value.text, start) });
  });
}

function rangeOf({ range, type }: ColumnProfile): [number | string, number | string] | undefined {
  if (!range?.every(Number.isFinite) || !/^(Date|Timestamp)/.test(type))
    return range?.every(Number.isFinite) ? range : undefined;
  const iso = (time: number) =>
    new Date(time).toJSON()?.replace(type.startsWith("Date") ? /T.*/ : /(\.000)?Z$/, "") ?? time;
  return [iso(range[0]), iso(range[1])];
}

/** In a column of names or notes, every row is a label, and the counts of rows say it all. */
const labelsIn = ({ labels }: ColumnProfile): Map<string, number> | undefined =>
  labels && labels.reduce((rows, label) => rows + label[1], 0) >= 2 * labels.length ? new Map(labels) : undefined;

function labelChanges({ before, after }: Partial<BothSides<Map<string, number>>>): ColumnChange["labels"] {
  if (!before || !after) return undefined;
  const only = (own: Map<string, number>, other: Map<string, number>): LabelCount[] =>
    [...own].flatMap(([label, rows]) => (other.has(label) ? [] : { label: shorten(label, SHOWN.characters), rows }));
  const [added, removed] = [only(after, before), only(before, after)];
  if (added.length + removed.length === 0) return undefined;
  return {
    added: added.slice(0, SHOWN.labels),
    removed: removed.slice(0, SHOWN.labels),
    added_count: added.length,
    removed_count: removed.length,
  };
}

function labelHistogram({ before, after }: Partial<BothSides<Map<string, number>>>): Histogram | undefined {
  if (!before || !after) return undefined;
  const mostRows = (label: string) => Math.max(before.get(label) ?? 0, after.get(label) ?? 0);
  const labels = [...new Set([...before.keys(), ...after.keys()])]
    .sort((a, b) => mostRows(b) - mostRows(a))
    .slice(0, SHOWN.labelBins);
  const counts = (rows: Map<string, number>) => labels.map((label) => rows.get(label) ?? 0);
  return {
    labels: labels.map((label) => shorten(label, SHOWN.characters)),
    before: counts(before),
    after: counts(after),
  };
}

function numberHistogram({ before, after }: Either<ColumnProfile>, tables: Either<Profile>): Histogram | undefined {
  if (!before?.sample || !after?.sample) return undefined;
  const samples = { before: before.sample, after: after.sample };
  const all = [...samples.before, ...samples.after].filter((value) => value !== null);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  if (!(high > low) || !Number.isFinite(high - low)) return undefined;
  const width = (high - low) / SHOWN.numberBins;
  const counts = bothSides((side) => {
    const bins = new Array<number>(SHOWN.numberBins).fill(0);
    for (const value of samples[side]) {
      const bin = value === null ? -1 : Math.min(SHOWN.numberBins - 1, Math.floor((value - low) / width));
      if (bin >= 0) bins[bin] = (bins[bin] as number) + 1;
    }
    return bins.map((sampled) => Math.round((sampled * (tables[side]?.rows ?? 0)) / (samples[side].length || 1)));
  });
  const edges = Array.from({ length: SHOWN.numberBins + 1 }, (_, at) => Number((low + at * width).toPrecision(12)));
  return { edges, ...counts };
}

/** Gives what the profiles say of a column, by its name on each side that has it. */
function describer(scans: Either<TableScan>) {
  const tables = present(scans, ({ profile }) => profile);
  const byName = present(tables, ({ columns }) => new Map(columns.map((column) => [column.name, column])));
  return (columns: Either<BatchColumn>, isDrawn = true): ColumnChange => {
    const { name, path } = (columns.after ?? columns.before) as BatchColumn;
    const profiles = present(columns, (column, side) => byName[side]?.get(column.name));
    const labels = present(profiles, labelsIn);
    const range = present(profiles, rangeOf);
    const change: ColumnChange = {
      name,
      type: path.at(-1)?.type ?? "Null",
      changed: 0,
      nulls: present(profiles, ({ nulls }) => nulls),
    };
    const more = {
      old_name: columns.before && columns.before.name !== name ? columns.before.name : undefined,
      range: (range.before ?? range.after) && range,
      labels: labelChanges(labels),
      histogram: isDrawn ? (labelHistogram(labels) ?? numberHistogram(profiles, tables)) : undefined,
    };
    return Object.assign(change, Object.fromEntries(Object.entries(more).filter(([, value]) => value !== undefined)));
  };
}

const columnsIn = ({ schema }: TableScan): BatchColumn[] =>
  comparedColumns(schema).filter(({ type }) => type !== "Struct");

const rowsIn = ({ profile }: TableScan): number | undefined =>
  profile?.coverage === "unread" ? undefined : profile?.rows;

const paths = (before: TableScan, after: TableScan) => ({
  file: after.path,
  ...(before.path !== after.path && { old_file: before.path }),
});

/** A table that was added, if its side is `after`, or deleted. */
export function describeWhole(scan: TableScan, side: Side): TableChange {
  const describe = describer({ [side]: scan });
  const rows = rowsIn(scan);
  const [before, after] = side === "after" ? [0, rows ?? 0] : [rows ?? 0, 0];
  return {
    file: scan.path,
    status: side === "after" ? "added" : "deleted",
    key: null,
    ...(rows === undefined
      ? { rows: {}, inexact: "unread" }
      : { rows: { before, after, added: after, removed: before, changed: 0 } }),
    columns: columnsIn(scan).map((column) => describe({ [side]: column })),
  };
}

const differs = ({ nulls, range, labels }: ColumnChange): boolean =>
  labels !== undefined || nulls.before !== nulls.after || String(range?.before) !== String(range?.after);

/** Two versions whose rows could not be matched. */
export function describeUnmatched(before: TableScan, after: TableScan): TableChange {
  const describe = describer({ before, after });
  const old = new Map(columnsIn(before).map((column) => [column.name, column]));
  const columns = columnsIn(after).flatMap((column): ColumnChange | [] => {
    const change = describe({ before: old.get(column.name), after: column });
    return old.delete(column.name) ? (differs(change) ? change : []) : { ...change, status: "added" };
  });
  for (const column of old.values()) columns.push({ ...describe({ before: column }), status: "removed" });
  const rows = present({ before, after }, rowsIn);
  const inexact = rows.before === undefined || rows.after === undefined ? "unread" : "footer";
  return { ...paths(before, after), status: "edited", key: null, rows, inexact, columns };
}

export function describeDiff(diff: RowDiff, { patterns }: Explained, edited: ColumnEdits[]): TableChange {
  const { pair, tally, rows, sampleRate, key } = diff;
  const [before, after] = [pair.before.scan, pair.after.scan];
  const describe = describer({ before, after });
  const editsOf = new Map(edited.map((column) => [column.name, column]));
  const changedItems = new Set(
    pair.columns.after.flatMap(({ name }, index) => (tally.columns[index]?.changed ? name : [])),
  );
  const shared = tally.columns.flatMap(({ changed, first }, index): ColumnChange | [] => {
    const both = bothSides((side) => pair.columns[side][index]);
    // Most columns turn out not to be shown.
    const change = describe(both, false);
    const pattern = patterns.get(change.name);
    // A list's items show its length too.
    if (change.type === "List" && !change.old_name && changedItems.has(`${change.name}[]`)) return [];
    const hasNewNulls = change.nulls.before === 0 && (change.nulls.after ?? 0) > 0;
    const oldType = pair.columns.before[index]?.path.at(-1)?.type;
    if (oldType !== change.type && before.schema.format === after.schema.format) change.old_type = oldType;
    // With no key no cell counts as changed, so it is the profile and rows that look alike that show where they differ.
    const isKeyless = key.length === 0 && rows.added > 0 && rows.removed > 0;
    const { edits = [], changed: inLikeRows = 0 } = editsOf.get(change.name) ?? {};
    const showsLikeRows = pattern !== undefined || (isKeyless && 2 * inLikeRows >= Math.min(rows.added, rows.removed));
    const examples =
      first.length > 0 || !showsLikeRows ? first : edits.slice(0, SHOWN.examples).map((edit) => ({ ...edit, key: [] }));
    const isTouched = isKeyless ? differs(change) : hasNewNulls || change.labels;
    const isOtherwise = change.old_name || change.old_type;
    if (examples.length === 0 && !pattern && !isTouched && !isOtherwise) return [];
    Object.assign(change, describe(both));
    change.changed = Math.min(changed * sampleRate, rows.changed);
    if (pattern) change.pattern = pattern;
    if (examples.length > 0)
      change.examples = examples.map(({ key, line, before, after }) => ({
        key: key.map(shown),
        ...(line !== undefined && { line }),
        ...shownBoth({ before, after }),
      }));
    return change;
  });
  const only = (side: Side, status: ColumnChange["status"]): ColumnChange[] =>
    pair.columns[side]
      .slice(pair.shared)
      .flatMap((column) => (column.type === "Struct" ? [] : { ...describe({ [side]: column }), status }));
  const columns = [...shared, ...only("after", "added"), ...only("before", "removed")];
  const isSame = sampleRate === 1 && rows.added + rows.removed + rows.changed === 0 && columns.length === 0;
  return {
    ...paths(before, after),
    status: isSame ? "same" : "edited",
    key: key.length > 0 ? key.map((index) => pair.columns.after[index]?.name ?? "") : null,
    ...(diff.isKeyRewritten && { key_rewritten: true }),
    rows,
    ...(sampleRate > 1 && { inexact: "sampled", sample_rate: sampleRate }),
    columns,
  };
}

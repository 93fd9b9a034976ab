// What happened to each column, as samples of old and new values.
import { type BatchColumn, isContainer } from "../../model/batch.js";
import type { ColumnProfile, Profile } from "../../model/profile.js";
import { groupBy, obtain } from "../../support/collections.js";
import type { RowDiff } from "./row-diff.js";
import { type BothSides, bothSides } from "./table-pair.js";
import type { Edit, SampledRow } from "./tally.js";
import type { Value } from "./values.js";

export interface ColumnEdits extends BothSides<ColumnProfile> {
  name: string;
  isKey: boolean;
  tables: BothSides<Profile>;
  /** How many rows both versions have, and in how many of them this column differs. */
  matched: number;
  changed: number;
  /** The first of the changed cells and a sample of the rest, in the new version's order. */
  edits: Edit[];
  /** The column in the first of the rows that came and went. */
  added: (Value & { line?: number | undefined })[];
  removed: Value[];
}

type Twins = BothSides<SampledRow>;

/**
 * A row whose key was edited, and any edited row of a table with no key, counts as one removed and one added. This
 * pairs those that differ in one of `columns` alone.
 */
function twinsIn(rows: BothSides<SampledRow[]>, columns: number[]): Twins[] {
  const codes = rows.before[0]?.values.map(() => new Map<string | null, number>()) ?? [];
  let count = 0;
  const newCode = () => scatter(++count);
  const coded = bothSides((side) =>
    rows[side].map((row) => {
      // Scattered 32-bit codes, whose sum stands for the row.
      const cells = row.values.map(({ text }, at) => obtain(codes[at] as (typeof codes)[number], text, newCode));
      return { row, cells, sum: cells.reduce((a, b) => a + b, 0) };
    }),
  );
  const paired = new Set<SampledRow>();
  return columns.flatMap((column) => {
    const groups = bothSides((side) => groupBy(coded[side], ({ sum, cells }) => sum - (cells[column] as number)));
    return [...groups.after].flatMap(([others, [now, rival]]) => {
      const [old, oldRival] = groups.before.get(others) ?? [];
      if (!old || !now || rival || oldRival || paired.has(old.row) || paired.has(now.row)) return [];
      paired.add(old.row).add(now.row);
      return { before: old.row, after: now.row };
    });
  });
}

function scatter(n: number): number {
  const mixed = Math.imul(n ^ (n >>> 7), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0;
}

/** With no key and no rows added or removed between them, rows keep their place. */
function twinsByPlace(rows: BothSides<SampledRow[]>, hasGrown: boolean): Twins[] {
  const old = new Map(rows.before.map((row) => [row.row, row]));
  return rows.after.flatMap((after) => {
    const before = old.get(after.row);
    const differing = after.values.filter(({ text }, at) => text !== before?.values[at]?.text).length;
    // New rows may have come anywhere, and then a row meets its neighbour, which is much like it.
    return before && differing <= Math.max(2, hasGrown ? 0 : after.values.length / 2) ? { before, after } : [];
  });
}

function twinsOf({ key, pair, tally, rows: counts }: RowDiff): Twins[] {
  const rows = tally.unmatchedRows;
  if (rows.before.length === 0 || rows.after.length === 0) return [];
  if (key.length > 0) return twinsIn(rows, key);
  const found = pair.shared > 1 ? twinsIn(rows, [...tally.columns.keys()]) : [];
  const placed = counts.after >= counts.before ? twinsByPlace(rows, counts.after > counts.before) : [];
  return 2 * found.length >= placed.length ? found : placed;
}

/** `columns` are the shared ones with a profile and one cell to a row. `matched` counts the twins too. */
export function editsIn(diff: RowDiff): { columns: ColumnEdits[]; matched: number } {
  const { pair, tally, key, rows, sampleRate } = diff;
  const tables = bothSides((side) => pair[side].profile);
  const profiles = bothSides((side) => new Map(tables[side].columns.map((column) => [column.name, column])));
  const twins = twinsOf(diff);
  const rowsPerTwin =
    Math.min(rows.removed, rows.added) /
    (Math.min(...Object.values(tally.unmatchedRows).map(({ length }) => length)) || 1);
  // A few twins may be chance, so a share is of all the rows that could have been.
  const mayBeTwins = twins.length > 0 ? Math.min(rows.removed, rows.added) : 0;
  const columns = tally.columns.flatMap((column, index): ColumnEdits | [] => {
    const { before, after } = bothSides((side) => profiles[side].get((pair.columns[side][index] as BatchColumn).name));
    if (!before || !after || after.items !== undefined || isContainer(after)) return [];
    const matched = rows.before - rows.removed + (key.length === 0 || key.includes(index) ? mayBeTwins : 0);
    const valueIn = ({ values }: SampledRow) => values[index] as Value;
    const ofTwins = twins.flatMap((twin): Edit | [] => {
      const values = bothSides((side) => valueIn(twin[side]));
      const { row, line } = twin.after;
      return values.before.text === values.after.text ? [] : { ...values, row, line, rank: row };
    });
    const edits = [
      ...new Map([...column.first, ...column.sample(), ...ofTwins].map((edit) => [edit.row, edit])).values(),
    ].sort((a, b) => a.row - b.row);
    return {
      ...{ name: after.name, isKey: key.includes(index), before, after, tables, matched, edits },
      changed: Math.min(matched, column.changed * sampleRate + Math.round(ofTwins.length * rowsPerTwin)),
      added: tally.unmatchedRows.after.map((row) => ({ ...valueIn(row), line: row.line })),
      removed: tally.unmatchedRows.before.map(valueIn),
    };
  });
  return { columns, matched: rows.before - rows.removed + twins.length * rowsPerTwin };
}

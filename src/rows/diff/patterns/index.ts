// The table of patterns, from which docs/reference/patterns.md is made.
import type { Drift } from "../../../gate/checks/value-drift/comparison.js";
import { isRoundSize } from "../../../gate/checks/value-drift/rows.js";
import { count, grouped } from "../../../support/text.js";
import type { ColumnEdits } from "../edits.js";
import type { RowDiff } from "../row-diff.js";
import { constant, firstNulls, inverted, newIds, swap } from "./columns.js";
import { addedInOtherUnit, addedZeros, factor, misreadDates, rounding, sentinel, shift } from "./numbers.js";
import type { ColumnPattern, Explanation, TablePattern } from "./pattern.js";
import { accents, namesAsDates, nullAsText, otherMarker, relabelled, respelled } from "./text.js";

/** The first that fits explains the column. */
export const COLUMN_PATTERNS: readonly ColumnPattern[] = [
  swap,
  inverted,
  misreadDates,
  shift,
  factor,
  accents,
  namesAsDates,
  nullAsText,
  constant,
  sentinel,
  relabelled,
  firstNulls,
  newIds,
  addedInOtherUnit,
  addedZeros,
  otherMarker,
  rounding,
  respelled,
];

const cutTail: TablePattern = {
  name: "cut-tail",
  aspect: "rows",
  rule: "The last rows are gone, and what is left is a round number such as 1,000 or 50,000, or what a sheet holds.",
  example: "80,000 rows become 65,535",
  find({ rows: { before, after, removed }, tally }) {
    const gone = tally.unmatchedRows.before;
    const isTail = 10 * gone.filter(({ row }) => row >= after - removed).length >= 9 * gone.length;
    if (after >= before || !isRoundSize(after) || !isTail) return undefined;
    const detail = `It had ${count(before, "row")}, and now ends after exactly ${grouped(after)}, as if a limit had cut it.`;
    return { detail, affected_rows: before - after };
  },
};

export const TABLE_PATTERNS: readonly TablePattern[] = [cutTail];

export interface Explained {
  /** By column. */
  patterns: Map<string, { name: string; detail: string }>;
  drifts: Drift[];
}

export function explain(diff: RowDiff, columns: ColumnEdits[]): Explained {
  const result: Explained = { patterns: new Map(), drifts: [] };
  const warn = ({ aspect }: Pick<ColumnPattern, "aspect">, found: Explanation[], column_name?: string): void => {
    for (const { isUsual, ...drift } of found)
      if (aspect && !isUsual)
        result.drifts.push({ aspect, ...(column_name !== undefined && { column_name }), ...drift });
  };
  for (const pattern of TABLE_PATTERNS) warn(pattern, [pattern.find(diff) ?? []].flat());
  const touched = columns.filter(({ edits, added }) => edits.length + added.length > 0);
  for (const column of touched) {
    for (const pattern of COLUMN_PATTERNS) {
      const fitting = pattern.find(column, touched);
      const found = fitting && [fitting].flat();
      if (!found?.[0]) continue;
      result.patterns.set(column.name, { name: pattern.name, detail: found[0].detail });
      warn(pattern, found, column.name);
      break;
    }
  }
  return result;
}

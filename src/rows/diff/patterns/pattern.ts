import type { Drift } from "../../../gate/checks/value-drift/comparison.js";
import { EXAMPLE_LENGTH } from "../../../model/values.js";
import { count, grouped, shorten } from "../../../support/text.js";
import type { ColumnEdits } from "../edits.js";
import type { RowDiff } from "../row-diff.js";
import type { Edit } from "../tally.js";

/** What a pattern found. With `isUsual` it is shown among the changes, and does not warn. */
export type Explanation = Omit<Drift, "aspect" | "column_name"> & { isUsual?: boolean };

interface Described {
  name: string;
  /** Of its warning. A pattern without one is only shown. */
  aspect?: Drift["aspect"];
  /** For the manual: when it fits, and one case. */
  rule: string;
  example: string;
}

export interface ColumnPattern extends Described {
  find(column: ColumnEdits, all: ColumnEdits[]): Explanation | Explanation[] | undefined;
}

export interface TablePattern extends Described {
  find(diff: RowDiff): Explanation | undefined;
}

/** Fewer different values than this can fit any pattern by chance. */
export const FEWEST_VALUES = 5;

export const distinct = <T>(items: readonly T[]): number => new Set(items).size;

export const median = (numbers: readonly number[]): number =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;

/** How many of the column's changed rows these sampled edits stand for. */
export const rowsFor = ({ changed, edits }: ColumnEdits, fitting: readonly Edit[]): number =>
  Math.round((changed * fitting.length) / (edits.length || 1));

/** "In 380 of 400 rows", or "In about…" where it comes from a sample. */
function inRows(column: ColumnEdits, fitting: readonly Edit[]): string {
  const isExact = column.edits.length >= column.changed || fitting.length === column.edits.length;
  return `In ${isExact ? "" : "about "}${grouped(rowsFor(column, fitting))} of ${count(column.matched, "row")}`;
}

export const excerpt = (text: string | null | undefined): string | undefined =>
  text === null || text === undefined ? undefined : shorten(text, EXAMPLE_LENGTH);

/** `what` goes on from "In 380 of 400 rows, ". */
export function explained(column: ColumnEdits, fitting: readonly Edit[], what: string): Explanation {
  const [first] = fitting;
  return {
    detail: `${inRows(column, fitting)}, ${what}.`,
    affected_rows: rowsFor(column, fitting),
    line: first?.line,
    from: excerpt(first?.before.text),
    to: excerpt(first?.after.text),
  };
}

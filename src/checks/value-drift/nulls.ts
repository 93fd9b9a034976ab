import { grouped } from "../../support/text.js";
import { type Comparison, type Drift, FEWEST_ROWS, olderRows, rowsIn, sharedColumns, sum } from "./comparison.js";

/** A filled column has at most this share of nulls in each older table. */
const FILLED = 0.02;
const LARGELY_EMPTY = 0.3;
const FEWEST_NULLS = 10;
/** Any column is nearly emptied if it keeps under this share of the values that it should have, and should have so many. */
const NEARLY_EMPTIED = { kept: 0.1, expected: 50 };

export function newNulls(comparison: Comparison): Drift[] {
  const { rows } = comparison.newer;
  if (rowsIn(comparison.older) < FEWEST_ROWS) return [];
  return sharedColumns(comparison).flatMap(({ newer: { name, nulls = 0 }, older }): Drift[] => {
    const mostEmpty = Math.max(...older.map(({ column, table }) => (column.nulls ?? table.rows) / table.rows));
    const expected = (1 - mostEmpty) * rows;
    const isLargelyEmpty = mostEmpty <= FILLED && nulls >= Math.max(FEWEST_NULLS, LARGELY_EMPTY * rows);
    const isNearlyEmptied = expected >= NEARLY_EMPTIED.expected && rows - nulls < NEARLY_EMPTIED.kept * expected;
    if (!isLargelyEmpty && !isNearlyEmptied) return [];
    const before = sum(older.map(({ column }) => column.nulls ?? 0));
    const was = `It was empty in ${before === 0 ? "none" : grouped(before)} of ${olderRows(comparison)}`;
    const detail = `${was}; it is now empty in ${grouped(nulls)} of ${grouped(rows)} (${Math.floor((100 * nulls) / rows)}%).`;
    return [{ aspect: "nulls", column_name: name, detail, affected_rows: nulls }];
  });
}

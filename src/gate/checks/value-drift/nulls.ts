import { count, grouped } from "../../../support/text.js";
import { type Comparison, type Drift, FEWEST_ROWS, olderRows, rowsIn, sharedColumns, sum } from "./comparison.js";

/** A filled column has at most this share of nulls in each older table. */
const FILLED = 0.02;
const LARGELY_EMPTY = 0.3;
const FEWEST_NULLS = 10;
/** Any column is nearly emptied if it keeps under this share of the values that it should have, and should have so many. */
const NEARLY_EMPTIED = { kept: 0.1, expected: 50 };

export function newNulls(comparison: Comparison): Drift[] {
  if (rowsIn(comparison.older) < FEWEST_ROWS) return [];
  return sharedColumns(comparison).flatMap(({ newer: { name, items, nulls = 0 }, older }): Drift[] => {
    const cells = items ?? comparison.newer.rows;
    const olds = older.map(({ column, table }) => ({ nulls: column.nulls, cells: column.items ?? table.rows }));
    const mostEmpty = Math.max(
      ...olds.map((old) => (old.nulls === undefined || old.cells === 0 ? 1 : old.nulls / old.cells)),
    );
    const expected = (1 - mostEmpty) * cells;
    const isLargelyEmpty = mostEmpty <= FILLED && nulls >= Math.max(FEWEST_NULLS, LARGELY_EMPTY * cells);
    const isNearlyEmptied = expected >= NEARLY_EMPTIED.expected && cells - nulls < NEARLY_EMPTIED.kept * expected;
    if (!isLargelyEmpty && !isNearlyEmptied) return [];
    const before = sum(olds.map((old) => old.nulls ?? 0));
    const among = items === undefined ? olderRows(comparison) : count(sum(olds.map((old) => old.cells)), "item");
    const was = `It was empty in ${before === 0 ? "none" : grouped(before)} of ${among}`;
    const detail = `${was}; it is now empty in ${grouped(nulls)} of ${grouped(cells)} (${Math.floor((100 * nulls) / cells)}%).`;
    return [{ aspect: "nulls", column_name: name, detail, affected_rows: items === undefined ? nulls : undefined }];
  });
}

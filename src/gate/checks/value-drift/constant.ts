import { count } from "../../../support/text.js";
import { type Comparison, type Drift, earlierFiles, FEWEST_ROWS, STEADY_SERIES, sharedColumns } from "./comparison.js";

/** In each older file, at most this share of the numbers was 0. */
const FEW_ZEROS = 0.1;

/** A failed fetch is often written as zeros. */
export function allZeros(comparison: Comparison): Drift[] {
  const { rows } = comparison.newer;
  if (rows < FEWEST_ROWS || (comparison.isSeries && comparison.older.length < STEADY_SERIES)) return [];
  return sharedColumns(comparison).flatMap(({ newer: { name, sample = [], range = [0, 0] }, older }): Drift[] => {
    const isZero = sample.length > 0 && [...sample, ...range].every((value) => value === 0);
    const hadValues = older.every(
      ({ column: { sample: old = [] } }) => old.filter(Boolean).length > (1 - FEW_ZEROS) * old.length,
    );
    if (!isZero || !hadValues) return [];
    const where = comparison.isSeries ? earlierFiles(older) : "the old version";
    const detail = `It is 0 in all ${count(rows, "row")}, and seldom or never was in ${where}.`;
    return [{ aspect: "constant", column_name: name, detail, affected_rows: rows }];
  });
}

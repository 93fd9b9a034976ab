import type { ColumnProfile } from "../../../model/profile.js";
import { isNumber } from "../../../model/types.js";
import { obtain } from "../../../support/collections.js";
import { grouped } from "../../../support/text.js";
import { type Comparison, type Drift, earlierFiles, FEWEST_ROWS, sharedColumns } from "./comparison.js";

/** Between units of time, money, size and metric measure. */
const FACTORS = [60, 100, 1000, 1024, 3600, 60_000, 86_400, 1e6, 1024 ** 2, 1e9];
/** A range from 0 has only one end to go by, which must come this near. */
const END_WITHIN = 1.05;
/** Each quartile must move to within this factor of the unit's. */
const QUARTILES_WITHIN = 1.5;

/** Values from the data before and after, and the unit's factor between them. */
interface Move {
  what: string;
  factor: number;
  from: number;
  to: number;
}

/** "100 times larger", "2.54 times smaller". */
export function timesText(factor: number): string {
  const size = Math.max(factor, 1 / factor);
  return `${size < 100 ? Number(size.toPrecision(3)) : grouped(Math.round(size))} times ${factor > 1 ? "larger" : "smaller"}`;
}

/** For rows that cannot be matched with older ones. */
export function changedScale(comparison: Comparison): Drift[] {
  return sharedColumns(comparison).flatMap(({ newer, older }): Drift[] => {
    const columns = older.map(({ column }) => column);
    const move = [newer, ...columns].every(({ sample }) => sample)
      ? ofQuartiles(columns, newer)
      : ofRange(columns, newer);
    if (!move) return [];
    const { what, factor, from, to } = move;
    const detail = `${what} about ${timesText(factor)}${comparison.isSeries ? ` than in ${earlierFiles(older)}` : ""}.`;
    return [{ aspect: "scale", column_name: newer.name, detail, from: String(from), to: String(to) }];
  });
}

/** The unit's factor that is nearest to a ratio, if it is near enough. */
export function unitFactorNear(ratio: number, within: number): number | undefined {
  const off = (factor: number) => Math.abs(Math.log(ratio / factor));
  const factors = ratio > 1 ? FACTORS : FACTORS.map((factor) => 1 / factor);
  const nearest = factors.reduce((best, factor) => (off(factor) < off(best) ? factor : best));
  return off(nearest) <= Math.log(within) ? nearest : undefined;
}

export const isWithin = (ratio: number, factor: number, within: number): boolean =>
  ratio / factor <= within && factor / ratio <= within && ratio / factor > 0;

/** Many new files meet the same older columns. */
const knownMagnitudes = new WeakMap<ColumnProfile, Float64Array>();

/** Sorted. A zero is the same in every unit, so it is left out with the nulls. */
const magnitudes = (column: ColumnProfile): Float64Array =>
  obtain(knownMagnitudes, column, () =>
    Float64Array.from((column.sample ?? []).filter(Boolean) as number[], Math.abs).sort(),
  );

const quantile = (sorted: Float64Array, share: number): number => sorted[Math.floor(share * sorted.length)] as number;

/** Every older table must be that far from the newer one, so a series that swings stays quiet. */
function ofQuartiles(older: ColumnProfile[], newer: ColumnProfile): Move | undefined {
  const [olds, now] = [older.map(magnitudes), magnitudes(newer)];
  const pooled = new Float64Array(olds.reduce((length, old) => length + old.length, 0));
  let filled = 0;
  for (const old of olds) {
    pooled.set(old, filled);
    filled += old.length;
  }
  pooled.sort();
  if (pooled.length < FEWEST_ROWS || now.length < FEWEST_ROWS / 2) return undefined;
  const ratio = (old: Float64Array, share: number) => quantile(now, share) / quantile(old, share);
  const factor = unitFactorNear(ratio(pooled, 0.5), QUARTILES_WITHIN);
  if (!factor || ![0.25, 0.75].every((share) => isWithin(ratio(pooled, share), factor, QUARTILES_WITHIN)))
    return undefined;
  if (!olds.every((old) => isWithin(ratio(old, 0.5), factor, 2 * QUARTILES_WITHIN))) return undefined;
  return { what: "The median and both quartiles are", factor, from: quantile(pooled, 0.5), to: quantile(now, 0.5) };
}

/** A footer gives only the two ends, and one stray value can move one. So both must move, unless the lower is 0. */
function ofRange(older: ColumnProfile[], { range, type }: ColumnProfile): Move | undefined {
  if (!isNumber(type)) return undefined;
  const [low, high] = range ?? [0, 0];
  const from = older.at(-1)?.range?.[1] ?? 0;
  const factor = unitFactorNear(high / from, QUARTILES_WITHIN);
  const hasMoved = ({ range: [oldLow, oldHigh] = [0, 0] }: ColumnProfile) =>
    factor !== undefined &&
    (oldLow === 0 && low === 0
      ? isWithin(high / oldHigh, factor, END_WITHIN)
      : isWithin(low / oldLow, factor, QUARTILES_WITHIN) && isWithin(high / oldHigh, factor, QUARTILES_WITHIN));
  return factor && low < high && older.every(hasMoved) ? { what: "Its range is", factor, from, to: high } : undefined;
}

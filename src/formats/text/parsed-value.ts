import type { Values } from "../../model/values.js";

/**
 * `1,234` and `01/02/2024` each mean two things, so a column is read both ways until its values rule one out.
 * Convention 0 has a decimal point and the month first; convention 1 has a decimal comma and the day first.
 */
export type Convention = 0 | 1;

/** What one value says. */
export interface ParsedValue {
  values: Values;
  /** As SQL reads it; null for a null marker. */
  canonical: string | null;
}

/** The traits of a value that is not a number. */
export const ofKind = (kinds: number): Values => ({ kinds, digits: 0, scale: 0, narrowest: 0 });

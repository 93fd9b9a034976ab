import type { ReadOptions } from "../../reader.js";
import { classifierFor } from "../classify.js";
import { areTyped, isRule, isTyped, isValue, type Row, valuesAt } from "./rows.js";

const LONGEST_UNIT = 60;
const SYMBOLS = `
  [kmµunc]?(g|m|s|l|mol|w|v|a|j|pa|hz)[23²³]? [kmgt]wh? hpa mbar bar psi pp[mbt]v? psu ntu k c f deg(rees?)?(_?[a-z]+)? rad
  h hrs? hours? mins? minutes? secs? seconds? days? weeks? months? years? yrs? utc t tonnes? tons? lbs? oz ft in mi mph kph kn
  knots? ha acres? met(er|re)s? kcal db cfs eur usd gbp chf jpy units? counts? number no\\. pcs percent pct persons? thousands?
  millions? int(eger|32|64)? float(32|64)? double numeric date(time)? y{2,4}\\W?m{2}\\W?d{2}.* \\d+[nds]`;
/** A known unit; or anything in brackets, with a sign such as % or °, or shaped like `mg/L`. */
const UNIT = new RegExp(
  `^(${SYMBOLS.trim().split(/\s+/).join("|")}|[([].*[)\\]]|\\D*[%°€£$‰]\\D*|[a-zµ]{1,5}[23²³]?( ?/ ?[a-zµ]{1,5}\\^?[23²³]?)+)$`,
  "i",
);

/**
 * Whether the row below a header gives units, types or second names. It has words wherever the rows below have typed
 * values. A first row of bad values looks the same, so a lone word must be a known unit, and so must most words where
 * the baseline had values there.
 */
export function isUnitsRow(rows: readonly Row[], at: number, names: readonly string[], hints: ReadOptions): boolean {
  const row = rows[at];
  const below = rows.slice(at + 1, at + 11);
  if (row && isRule(row)) return true;
  if (!row || row.cells.some(isTyped)) return false;
  const types = new Map(hints.expected?.map(({ name, type }) => [name, type]));
  const isAboveTypedColumn = (cell: string, index: number) =>
    isValue(cell) && !/^(Utf8|Null|)$/.test(types.get(names[index] ?? "") ?? "");
  if (hints.expectedLayout?.units && row.cells.some(isAboveTypedColumn)) return true;
  if (below.length < 2) return false;
  const classifier = classifierFor({ nullValues: hints.nullValues });
  const words = row.cells.flatMap((cell, index) => {
    if (!isValue(cell) || classifier.isNull(cell)) return [];
    const values = valuesAt(below, index);
    return areTyped(values) && !values.includes(cell) ? [{ word: cell.trim(), name: names[index] }] : [];
  });
  if (words.length === 0) return false;
  if (hints.expectedLayout?.units) return true;
  const looksLikeUnits =
    words.filter(({ word }) => word.length <= LONGEST_UNIT && UNIT.test(word)).length * 2 >= words.length;
  const isExpected = words.some(({ name = "" }) => types.has(name));
  return looksLikeUnits || (!isExpected && new Set(words.map(({ word }) => word)).size > 1);
}

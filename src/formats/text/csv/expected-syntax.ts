import type { ReadOptions } from "../../reader.js";
import { isStandIn, nameIn } from "../table/names.js";
import { commonest } from "../table/rows.js";
import type { Sample } from "./sample.js";
import { type Hints, type Sniffed, sniff } from "./sniff.js";

/** Where two delimiters both make a table, an edit can tip the balance. The one that gives the baseline's columns wins. */
export function sniffAsExpected(sample: Sample, hints: Hints, { expected = [], expectedLayout }: ReadOptions): Sniffed {
  const best = sniff(sample, hints);
  if (hints.delimiter || expected.length === 0) return best;
  const names = new Set(expected.map(({ name }) => name).filter((name) => !isStandIn(name)));
  const hasColumns = ({ rows }: Sniffed): boolean =>
    names.size === 0
      ? commonest(rows.map(({ cells }) => cells.length)) === expected.length
      : rows.slice(0, 20).some(({ cells }) => cells.filter((cell) => names.has(nameIn(cell))).length * 2 > names.size);
  if (hasColumns(best)) return best;
  const recorded = expectedLayout?.delimiter;
  for (const delimiter of recorded ? [recorded] : names.size > 0 ? [hints.usual, ";"] : []) {
    const other = delimiter === best.syntax.delimiter ? best : sniff(sample, { ...hints, delimiter });
    // Any file is one column under a delimiter that it lacks, so without names that proves nothing.
    if (hasColumns(other) && (names.size > 0 || expected.length > 1)) return other;
  }
  return best;
}

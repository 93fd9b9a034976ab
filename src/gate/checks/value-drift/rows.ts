import { count, grouped } from "../../../support/text.js";
import { type Comparison, type Drift, earlierFiles, FEWEST_ROWS, STEADY_SERIES } from "./comparison.js";

/** The share of its rows that an edited file, or the next of a steady series, must keep. */
const KEPT = 1 / 2;
/** The same, after only one or two files of a series. */
const KEPT_IN_SHORT_SERIES = 1 / 5;

/** What the two formats of Excel hold, with and without a header. */
const SHEET_ROWS = [65_535, 65_536, 1_048_575, 1_048_576];

/** As a limit on an export would be: 100, 500, 1,000, 2,000, 25,000… */
export const isRoundSize = (rows: number): boolean =>
  SHEET_ROWS.includes(rows) || /^([15]00+|(2|25)000+)$/.test(String(rows));

/** `others` names the older files, if they are not simply the last. */
export function lostRows({ older, newer, isSeries }: Comparison, others = earlierFiles(older)): Drift[] {
  const counts = older.map(({ rows }) => rows);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  // A series that has swung by some factor may swing by that factor again.
  const kept = isSeries && older.length < STEADY_SERIES ? KEPT_IN_SHORT_SERIES : (KEPT * fewest) / most;
  const isLost = newer.rows === 0 ? fewest > 0 : fewest >= FEWEST_ROWS && newer.rows < kept * fewest;
  if (!isLost && !(SHEET_ROWS.includes(newer.rows) && fewest > newer.rows)) return [];
  const had = fewest === most ? count(most, "row") : `${grouped(fewest)} to ${grouped(most)} rows`;
  const has = newer.rows === 0 ? "none" : grouped(newer.rows);
  const detail = isSeries
    ? `It has ${count(newer.rows, "row")}; ${others} had ${had}.`
    : `It had ${had}; it now has ${has}.`;
  return [{ aspect: "rows", detail, affected_rows: fewest - newer.rows }];
}

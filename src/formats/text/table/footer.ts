import type { ReadOptions } from "../../reader.js";
import { areTyped, filled, isComment, isFilled, isRightAbove, isRule, isTyped, type Row, valuesAt } from "./rows.js";

export type FooterHints = Pick<ReadOptions, "footer" | "expectedLayout">;

const TOTAL_WORDS =
  "(grand |sub-?|overall )?totals?|totale|totaal|totalt|summe|gesamt(summe)?|insgesamt|razem|итого|всего";
const TOTAL = new RegExp(
  `^((${TOTAL_WORDS})( général| general| geral| ?\\(.*\\))?|合計|総計|合计|总计|합계) ?:?$`,
  "i",
);
/** These can also be values, so they count only below numbers or dates. */
const LIKE_TOTAL = new RegExp(`^(${TOTAL_WORDS}|sum|average|mean|all|overall)\\b`, "i");
const NOTE_WORDS =
  "(data )?sources?|(foot)?notes?|warnings?|quellen?|quelle\\(n\\)|fußnoten?|fuentes?|fonte|bron|källa|kilde|notas?|anmerkung(en)?|n\\.?b\\.?";
const NOTE = new RegExp(
  `^((${NOTE_WORDS})( ?\\d)? ?(:|\\.|$)|©|copyright\\b|\\*+ ?\\p{L}|\\(\\d+ rows?\\b|[([]\\d\\d?[)\\]] \\p{L}|(last updated|generated|exported|downloaded)( on| at| by|:)|[(（]?(注|資料|出典|备注))`,
  "iu",
);
/** What a failed job or a merge leaves behind is no note. */
const ACCIDENT =
  /^([<=>]{7}|<\/?[a-z!])|\b(error|exception|traceback|fatal|failed|timed? ?out)\b[:(!]|^(error|fatal|traceback)\b/i;

/** What numbers a footnote that stands in the next cell: `1.`, `a)`, `*`. */
const MARK = /^(\(?\d\d?[.)]|\(?[a-z]\)|[*†‡]+)$/;
const MOST_WORDY_ROWS = 12;

const labelOf = ({ cells }: Row): string => cells.find(isFilled)?.trim() ?? "";

/** Totals, a lone cell, or a note that says what it is. */
function isFooterLike(row: Row, width: number): boolean {
  const label = labelOf(row);
  const count = filled(row);
  if (count === 1 || isRule(row) || LIKE_TOTAL.test(label) || TOTAL.test(label) || isComment(row)) return true;
  if (count === 2 && width > 2 && MARK.test(label)) return true;
  return NOTE.test(label) && (count < width || !row.cells.some(isTyped));
}

/** Whether the row could be part of what stands below a table, as a sentence split by its commas can. */
export function mayBeFooter(row: Row, width: number): boolean {
  if (width < 2 || ACCIDENT.test(labelOf(row))) return false;
  return isFooterLike(row, width) || (filled(row) !== width && !row.cells.some(isTyped));
}

/** Where totals, notes and sources start among a table's last rows; `rows.length` if there are none. */
export function findFooter(
  rows: readonly Row[],
  width: number,
  { footer: pinned, expectedLayout }: FooterHints,
): number {
  if (pinned !== undefined) return Math.max(0, rows.length - pinned);
  let first = rows.length;
  while (first > 1 && mayBeFooter(rows[first - 1] as Row, width)) first--;
  // Rows of several words are notes only where they are few, and the rows of data hold more than words.
  const wordy = rows.slice(first).filter((row) => !isFooterLike(row, width));
  const lastWordy = wordy.at(-1);
  if (lastWordy && (wordy.length > MOST_WORDY_ROWS || !rows[first - 1]?.cells.some(isTyped)))
    first = rows.indexOf(lastWordy) + 1;
  if (first === rows.length) return first;
  const data = rows.slice(0, first);
  const labels = valuesAt(data, 0);
  const table = {
    hasTypedLabels: areTyped(labels.slice(-20)),
    longestLabel: Math.max(0, ...labels.map((label) => label.length)),
    hasGaps:
      data.filter((row, index) => index > 0 && !isRightAbove(data[index - 1] as Row, row)).length * 3 >= data.length,
    cells: new Set(data.flatMap(({ cells }) => cells.slice(0, 5).map((cell) => cell.trim()))),
  };
  const at = rows.findIndex((row, index) => {
    if (index < first || isComment(row)) return false;
    const label = labelOf(row);
    // Where "Total" is one of a column's labels, its rows are data.
    if (table.cells.has(label) || isTyped(label)) return false;
    if (TOTAL.test(label) || NOTE.test(label) || isRule(row)) return true;
    if (LIKE_TOTAL.test(label) && table.hasTypedLabels && isFilled(row.cells[0] ?? "")) return true;
    const words = label.split(/\s+/).length;
    const isBelowGap = !table.hasGaps && !isRightAbove(rows[index - 1] as Row, row);
    if (isBelowGap && !row.cells.some(isTyped)) return filled(row) === 1 || words > 3;
    if (expectedLayout?.footer && filled(row) === 1 && table.hasTypedLabels && /\p{L}{3}/u.test(label) && words > 1)
      return true;
    return filled(row) === 1 && words > 3 && (table.hasTypedLabels || label.length > 2 * table.longestLabel);
  });
  return at < 0 ? rows.length : at;
}

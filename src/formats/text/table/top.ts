import {
  commonest,
  extent,
  filled,
  holdsNames,
  isAboveValues,
  isComment,
  isFilled,
  isRightAbove,
  type Row,
} from "./rows.js";

/** Which of the rows starts the table: the first, unless titles, notes or comments come before it. */
export function findTop(rows: readonly Row[]): number {
  const [first] = rows;
  const isWidest = first && first.cells.length > 1 && rows.every(({ cells }) => cells.length <= first.cells.length);
  if (isWidest && first.cells.every(isFilled) && !isComment(first)) return 0;
  const plain = rows.filter((row) => !isComment(row));
  const width = commonest(plain.map(extent).filter((cells) => cells > 1));
  const [top] = plain;
  if (!top) return 0;
  if (width < 2) return rows.indexOf(hasLoneTitle(plain) ? (plain[1] as Row) : top);

  // An index column has no name.
  const full = plain.find((row) => filled(row) + Number(!isFilled(row.cells[0] ?? "")) >= width);
  const firstWide = rows.indexOf(plain.find((row) => filled(row) > 1) ?? top);
  const at = full ? rows.indexOf(full) : -1;
  if (!full) return patchyTop(rows, rows.length, width) ?? firstWide;
  const previous = rows[at - 1];
  if (!previous) return at;
  const isBelowGap = !isRightAbove(previous, full);
  const hasNames = holdsNames(full);
  if (isComment(previous) && filled(previous) >= width && !isBelowGap && !hasNames) return at - 1;
  if (at === firstWide) return hasNames || isBelowGap || isComment(previous) || isTitle(previous) ? at : at - 1;
  const isNarrow = plain.slice(0, plain.indexOf(full)).every((row) => extent(row) * 2 <= width);
  if (hasNames && (isBelowGap || isNarrow || isAboveValues(rows, at))) return at;
  return patchyTop(rows, at, width) ?? (isNarrow && isBelowGap ? at : firstWide);
}

/** A header that leaves some columns unnamed: the first row before `end` that names most of them. */
function patchyTop(rows: readonly Row[], end: number, width: number): number | undefined {
  const at = rows.slice(0, end).findIndex((row) => !isComment(row) && filled(row) > Math.max(1, width / 2));
  if (at < 0) return undefined;
  if (holdsNames(rows[at] as Row) || isAboveValues(rows, at)) return at;
  const above = rows[at - 1];
  return above && filled(above) > 1 && holdsNames(above) && !isComment(above) ? at - 1 : undefined;
}

/** Words with spaces between them, and no delimiter that would make them a header of another dialect. */
function isTitle({ cells: [text = "", ...others] }: Row): boolean {
  return others.length === 0 && text.trim().includes(" ") && !/[;|\t,]/.test(text.trim());
}

/** Above a table of one column, only a phrase with the file's only blank line below it is a title. */
function hasLoneTitle([title, header, ...rest]: Row[]): boolean {
  if (!title || !header || !title.cells.join("").trim().includes(" ") || !holdsNames(header)) return false;
  return title.line + 1 < header.line && rest.every((row, index) => row.line === header.line + index + 1);
}

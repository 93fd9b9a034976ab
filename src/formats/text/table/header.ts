import type { Field } from "../../../model/types.js";
import { looksLikeData } from "./headerless.js";
import { isStandIn, joinedNames, nameIn, numberRepeats } from "./names.js";
import {
  extent,
  filled,
  holdsNames,
  isAboveValues,
  isComment,
  isFilled,
  isPeriod,
  isRightAbove,
  isTyped,
  isYear,
  type Row,
} from "./rows.js";

/** The rows from `start` up to `end`, which is the first row below the header. Without a header they are the same. */
export interface Span {
  start: number;
  end: number;
}

const MOST_TIERS = 4;
const ABOUT_THE_FILE =
  /^(title|report|table|source|notes?|author|account|date|period|version|units?|(generated|exported|created|updated|prepared|printed)\b.*)$/i;

/** Takes in the rows above and below a header for as long as that gives more columns a name of their own. */
export function withTiers(rows: readonly Row[], at: number): Span {
  let best = { start: at, end: at + 1 };
  let fewest = namelessColumns(rows, best);
  if (fewest === 0 && isGroupRow(rows, at - 1)) return { start: at - 1, end: at + 1 };
  if (fewest === 1 && isIndexedAboveFigures(rows, at)) return best;
  for (let height = 2; height <= MOST_TIERS && fewest > 0; height++) {
    for (let start = at; start > at - height && start >= 0; start--) {
      const span = { start, end: start + height };
      const nameless = areTiers(rows, span, at) ? namelessColumns(rows, span) : fewest;
      if (nameless < fewest) [best, fewest] = [span, nameless];
    }
  }
  return best;
}

/** `Details,,Values,` right above the names: each heading spans some columns. Titles and `Source,ONS` are not. */
function isGroupRow(rows: readonly Row[], at: number): boolean {
  const [above, row, header] = [rows[at - 1], rows[at], rows[at + 1]];
  if (!row || !header || isComment(row) || !isRightAbove(row, header) || extent(row) > extent(header)) return false;
  const headings = row.cells.filter(isFilled).map((cell) => cell.trim());
  const isHeading = (text: string) =>
    isYear(text) || (!/\d{4}|:/.test(text) && !isTyped(text) && text.split(" ").length <= 4);
  if (extent(row) < 2 || !headings.every(isHeading) || ABOUT_THE_FILE.test(headings[0] ?? "")) return false;
  const mayBeLabelled = extent(row) === 2 && headings.length === 2;
  return !mayBeLabelled || !(headings.some(isYear) || (above && filled(above) > 1));
}

/** Only the row labels lack a name, and the next row's numbers lie decades apart: counts that only look like years. */
function isIndexedAboveFigures(rows: readonly Row[], at: number): boolean {
  const [label = "", ...figures] = rows[at + 1]?.cells ?? [];
  const years = figures.filter(isYear).map(Number);
  const areApart = years.some((year) => Math.abs(year - (years[0] as number)) > 10);
  return !isFilled(rows[at]?.cells[0] ?? "") && isFilled(label) && areApart;
}

/** How many columns with values have no name, or the name of another. */
function namelessColumns(rows: readonly Row[], { start, end }: Span): number {
  const names = joinedNames(rows.slice(start, end));
  const below = rows.slice(end, end + 10);
  const width = Math.max(names.length, ...below.slice(0, 1).map(({ cells }) => cells.length));
  const seen = new Set<string>();
  let count = 0;
  for (let index = 0; index < width; index++) {
    const name = names[index];
    if (name ? seen.has(name) : below.some(({ cells }) => isFilled(cells[index] ?? ""))) count++;
    if (name) seen.add(name);
  }
  return count;
}

function areTiers(rows: readonly Row[], { start, end }: Span, at: number): boolean {
  const tiers = rows.slice(start, end);
  if (end >= rows.length || tiers.some((row, index) => index > 0 && !isRightAbove(tiers[index - 1] as Row, row)))
    return false;
  const isHeading = (cell: string) => !isTyped(cell) || isPeriod(cell);
  // A lone cell at the left is a title, or the heading of a group of rows.
  const isLone = (row: Row) => filled(row) === 1 && isFilled(row.cells[0] ?? "");
  if (
    tiers.some((row, index) => start + index !== at && (isComment(row) || isLone(row) || !row.cells.every(isHeading)))
  ) {
    return false;
  }
  return end === at + 1 || looksLikeData(rows, end - 1) === false;
}

/** The header that has most of the expected names: the guess, unless other rows have more. */
export function spanOfExpected(rows: readonly Row[], guess: Span, expected: readonly Field[]): Span | undefined {
  const wanted = new Set(expected.filter(({ name }) => !isStandIn(name)).map(({ name }) => nameIn(name).toLowerCase()));
  const namesIn = ({ start, end }: Span) => numberRepeats(joinedNames(rows.slice(start, end))).filter(Boolean);
  const hitsIn = (names: string[]) => names.filter((name) => wanted.has(name.toLowerCase()));
  const first = { start: guess.start, end: Math.max(guess.end, guess.start + 1) };
  const hits = hitsIn(namesIn(first));
  if (wanted.size === 0) return undefined;
  if (hits.length === wanted.size) return first;
  let [best, most] = [
    hits.some((name) => !isTyped(name)) || hits.length * 2 > wanted.size ? first : undefined,
    hits.length,
  ];
  const hasTiers = expected.some(({ name }) => name.includes(" / "));
  // Rows of data above the header would go unchecked, so it is looked for no further than one full row below the guess.
  let fullRows = 0;
  for (let start = 0; start < rows.length && fullRows <= 1; start++) {
    for (let end = start + 1; end <= Math.min(rows.length, start + (hasTiers ? MOST_TIERS : 1)); end++) {
      const names = namesIn({ start, end });
      const count = hitsIn(names).length;
      if (count > most && count * 2 > Math.max(wanted.size, names.length)) [best, most] = [{ start, end }, count];
    }
    const row = rows[start] as Row;
    if (start >= first.end - 1 && !isComment(row) && filled(row) >= wanted.size) fullRows++;
  }
  return best;
}

/** A title with several cells is as wide as the header below it (`Report,2026,Q1`), or wider than the whole table. */
export function isWideTitle(rows: readonly Row[], at: number): boolean {
  const [row, next] = [rows[at] as Row, rows[at + 1]];
  if (!next || filled(next) < 2 || next.cells.some(isTyped) || new Set(next.cells).size < next.cells.length)
    return false;
  const isWider =
    row.cells.length > next.cells.length && rows.slice(at + 2).every(({ cells }) => cells.length === next.cells.length);
  const hasFigures = !holdsNames(row) && !isTyped(row.cells[0] ?? "") && filled(next) >= filled(row);
  return (isWider || hasFigures) && isAboveValues(rows, at + 1);
}

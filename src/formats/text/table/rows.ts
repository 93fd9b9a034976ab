import { Kind } from "../../../model/values.js";
import { classifierFor } from "../classify.js";

/** One of a table's first or last rows. Blank rows are left out, so a gap shows in `line`. */
export interface Row {
  line: number;
  /** Present where a quoted line break makes it differ from `line`. */
  lastLine?: number;
  cells: string[];
}

const UNTYPED = Kind.TEXT | Kind.NULL;
const YEAR = /^\s*(1[5-9]|2[01])\d\d\s*$/;
/** What people write in place of a value. It says nothing of whether a row is data. */
const PLACEHOLDER = /^\s*([-–—.?*_:]+|n\.?[ad]\.?|nan|nil|none|null|unknown|missing|tb[acd]|#n\/a)\s*$/i;

export const isFilled = (cell: string): boolean => cell.trim() !== "";
export const filled = ({ cells }: Row): number => cells.reduce((sum, cell) => sum + Number(isFilled(cell)), 0);
export const extent = ({ cells }: Row): number => cells.findLastIndex(isFilled) + 1;
export const lastLineOf = (row: Row): number => row.lastLine ?? row.line;
export const isRightAbove = (upper: Row, lower: Row): boolean => lastLineOf(upper) + 1 === lower.line;

/** Neither empty, nor a usual null marker, nor a dash or the like. */
export const isValue = (cell = ""): boolean =>
  isFilled(cell) && !PLACEHOLDER.test(cell) && !classifierFor({}).isNull(cell);

/** The kinds of a number, date, time, boolean or the like, however it is spelled; 0 for anything else. */
export function typedKinds(cell: string): number {
  if (!/[\d０-９]|^\s*(true|false)\s*$/i.test(cell)) return 0;
  const classifier = classifierFor({});
  const { kinds } = classifier.classify(cell, 0);
  if (!(kinds & UNTYPED)) return kinds;
  const other = classifier.classify(cell, 1).kinds;
  return other & UNTYPED ? 0 : other;
}

export const isTyped = (cell: string): boolean => typedKinds(cell) !== 0;
export const isYear = (cell: string): boolean => YEAR.test(cell);
/** A year or a date, as names a column in a table with one for each. */
export const isPeriod = (cell: string): boolean => isYear(cell) || typedKinds(cell) === Kind.DATE;

/** `# note` and `#KEY:,value` are; `#id,name` and `#,Name` are headers, and `#ff0000,red` is data. */
export function isComment(row: Row): boolean {
  const first = row.cells[0] ?? "";
  return first.startsWith("#") && (/^#([\s#]|.*:\s*$)/.test(first) || filled(row) === 1);
}

/** A line drawn with dashes or stars, as database clients print below a header. */
export const isRule = ({ cells }: Row): boolean =>
  cells.every((cell) => /^\s*([-=_*~+:]{2,}\s*)?$/.test(cell)) && cells.some((cell) => cell.trim().length > 3);

/** The commonest of the numbers; the largest where they tie. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** The values of one column. */
export const valuesAt = (rows: readonly Row[], index: number): string[] =>
  rows.map(({ cells }) => cells[index] ?? "").filter(isValue);

/** At least four in five, so that one bad value does not change how a table is read. */
export const areTyped = (values: string[]): boolean =>
  values.length > 0 && values.filter(isTyped).length * 5 >= values.length * 4;

/** Words; or a word and then years or dates. */
export function holdsNames({ cells }: Row): boolean {
  const typed = cells.filter(isTyped);
  return typed.length === 0 || (typed.length > 1 && !isTyped(cells[0] ?? "") && typed.every(isPeriod));
}

/** Some column has a word in this row and only typed values in the next few. */
export function isAboveValues(rows: readonly Row[], at: number): boolean {
  const below = rows.slice(at + 1, at + 6);
  return (rows[at] as Row).cells.some(
    (name, index) => isValue(name) && !isTyped(name) && areTyped(valuesAt(below, index)),
  );
}

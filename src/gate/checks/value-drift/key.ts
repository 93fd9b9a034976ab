import { type ColumnProfile, isNamedAsKey, type KeyProfile, PAIR, type Profile } from "../../../model/profile.js";
import { count, grouped } from "../../../support/text.js";
import { type Comparison, type Drift, FEWEST_ROWS, olderRows, rowsIn } from "./comparison.js";

const PLAIN_ID = /^(id|uuid|guid|key|pk)$/i;
/** For a column that says by its name or type that it is a key. */
const FEWEST_ROWS_IF_NAMED = 5;
/** In this many rows, names and references are not unique by chance. */
const MANY_ROWS = 200;

const keyIn = ({ keys }: Profile, { columns }: { columns: readonly string[] }): KeyProfile | undefined =>
  keys.find((key) => key.columns.length === columns.length && key.columns.every((name) => columns.includes(name)));

/** The profile shows that no two rows are alike in these columns. */
export function isUniqueIn({ keys, columns: all }: Profile, columns: readonly string[]): boolean {
  const isFilled = (name: string): boolean => (all.find((column) => column.name === name)?.nulls ?? 0) <= 1;
  return keys.some((key) => key.repeats === 0 && key.columns.every((name) => columns.includes(name) && isFilled(name)));
}

const wasKey = (key: KeyProfile, comparison: Comparison): boolean =>
  comparison.older.every((table) => keyIn(table, key)?.repeats === 0) &&
  (key.columns.length === 1 ? identifiedRows(key, comparison) : pairIdentifiedRows(key, comparison.older));

/** The keys that the older tables had, the likeliest first: a filled one, then one that is named `id`. */
export function inferredKeys(comparison: Comparison): string[][] {
  const last = comparison.older.at(-1) as Profile;
  const doubt = ({ columns }: KeyProfile): number =>
    (isUniqueIn(last, columns) ? 0 : 2) + (PLAIN_ID.test(columns.join()) ? 0 : 1);
  const keys = last.keys.filter((key) => wasKey(key, comparison));
  return keys.sort((a, b) => doubt(a) - doubt(b)).map(({ columns }) => columns);
}

export function repeatedKeys(comparison: Comparison): Drift[] {
  const broken = comparison.newer.keys.filter(
    (key) => key.first && wasKey(key, comparison) && !startsNextPeriod(key, comparison),
  );
  // Rows that are there twice repeat every pair along with the key.
  const singles = broken.filter(({ columns }) => columns.length === 1);
  return (singles.length > 0 ? singles : broken.slice(0, 1)).map((key) => described(key, comparison));
}

const isConstant = ({ labels, range }: ColumnProfile): boolean | undefined =>
  range ? range[0] === range[1] : labels && labels.length === 1;

/** A table of one week lists each player once. When the second week comes, most repeat, and the week tells them apart. */
function startsNextPeriod(
  { columns, extraRows = 0, isLowerBound }: KeyProfile,
  { older, newer, isSeries }: Comparison,
): boolean {
  const [old] = older;
  if (isSeries || !old || columns.some(isNamedAsKey) || (2 * extraRows < old.rows && !isLowerBound)) return false;
  const fixed = new Set(old.columns.filter(isConstant).map(({ name }) => name));
  return newer.columns.some((column) => fixed.has(column.name) && isConstant(column) === false);
}

/** Measurements and timestamps are often unique by chance, so it takes more than no repeats. */
function identifiedRows(key: KeyProfile, { older, newer }: Comparison): boolean {
  const [name = ""] = key.columns;
  const last = older.at(-1) as Profile;
  const place = last.columns.findIndex((column) => column.name === name);
  const { type = "", nulls = 0 } = last.columns[place] ?? {};
  const rows = rowsIn(older);
  if (2 * nulls > last.rows) return false;
  if (PLAIN_ID.test(name) && rows >= FEWEST_ROWS_IF_NAMED) return true;
  if (rows < FEWEST_ROWS) return false;
  if (isNamedAsKey(name) || type === "Uuid") return rows >= MANY_ROWS || !hasUniqueBefore(place, last);
  if (place > 0) return false;
  // In a short list a title comes again for its next edition, and then another column tells the rows apart.
  if (type === "Utf8")
    return rows >= MANY_ROWS || newer.keys.every((other) => other.first || !other.columns.includes(name));
  return type.startsWith("Date") || older.every((table) => keyIn(table, key)?.isCounter);
}

/** In a few rows, a reference to another table has no repeats either. The table's own key comes first. */
function hasUniqueBefore(place: number, { columns, keys }: Profile): boolean {
  const before = new Set(columns.slice(0, place).map(({ name }) => name));
  return keys.some((key) => key.repeats === 0 && key.columns.length === 1 && before.has(key.columns[0] ?? ""));
}

/** Like `country` and `year`: neither is unique, and they form a grid too full to have no repeats by chance. */
function pairIdentifiedRows(key: KeyProfile, older: Profile[]): boolean {
  const formsGrid = (table: Profile): boolean => {
    const [left = 0, right = 0] = keyIn(table, key)?.distinct ?? [];
    return table.rows >= PAIR.rowsPerValue * Math.max(left, right) && table.rows >= PAIR.filled * left * right;
  };
  return rowsIn(older) >= FEWEST_ROWS && older.every(formsGrid);
}

function described({ columns, repeats, extraRows, isLowerBound, first }: KeyProfile, comparison: Comparison): Drift {
  const [subject, noun] = columns.length === 1 ? ["It", "value"] : ["Together they", "pair"];
  const now = `${isLowerBound ? "at least " : ""}${count(repeats, noun)} now ${repeats === 1 ? "repeats" : "repeat"}`;
  const rows = extraRows && repeats + extraRows;
  const where = first?.line === undefined ? `in row ${grouped(first?.row ?? 0)}` : `on line ${first.line}`;
  return {
    aspect: "key",
    column_name: columns.join(", "),
    ...(columns.length > 1 && { key_columns: columns }),
    detail: `${subject} had no repeats in ${olderRows(comparison)}; ${now}${rows ? `, in ${count(rows, "row")}` : ""}, first ${where}.`,
    affected_rows: rows,
    fingerprints: [`repeats-${repeats}`],
    line: first?.line,
    value: first?.value,
  };
}

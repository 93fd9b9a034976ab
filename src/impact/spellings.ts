// Each reader has names of its own for a column whose name is repeated or blank.

export type Speller = "pandas" | "polars" | "duckdb" | "spark";

/** `copy` is 2 for the second column of a name; `at` is its position, from 0. */
const REPEATED: Record<Speller, (name: string, copy: number, at: number) => string> = {
  pandas: (name, copy) => `${name}.${copy - 1}`,
  polars: (name, copy) => `${name}_duplicated_${copy - 2}`,
  duckdb: (name, copy) => `${name}_${copy - 1}`,
  spark: (name, _, at) => `${name}${at}`,
};

const BLANK: Record<Speller, (at: number, count: number) => string> = {
  pandas: (at) => `Unnamed: ${at}`,
  polars: () => "",
  duckdb: (at, count) => `column${String(at).padStart(String(count - 1).length, "0")}`,
  spark: (at) => `_c${at}`,
};

export const blankName = (reader: Speller, at: number, count: number): string => BLANK[reader](at, count);

/**
 * The reader's names for the columns that are called `unit (2)` or `column_7` here, by those names. A header may also
 * say just that, so both names count.
 */
export function spellingsOf(columns: readonly string[], reader: Speller): Map<string, string> {
  const spellings = new Map<string, string>();
  for (const [at, column] of columns.entries()) {
    const [, name = "", copy] = /^(.+) \((\d+)\)$/s.exec(column) ?? [];
    if (copy && columns.includes(name)) spellings.set(column, REPEATED[reader](name, Number(copy), at));
    else if (column === `column_${at + 1}`) spellings.set(column, BLANK[reader](at, columns.length));
  }
  return spellings;
}

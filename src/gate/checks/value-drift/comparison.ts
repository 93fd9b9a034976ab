import type { ColumnProfile, Profile } from "../../../model/profile.js";
import type { VALUE_ASPECTS } from "../../../model/report/finding-ids.js";
import { count, grouped } from "../../../support/text.js";

/** What every aspect is a function of. */
export interface Comparison {
  /** Oldest first, and never empty. */
  older: Profile[];
  newer: Profile;
  /** The older tables are other files of a series, and not an earlier version of the same rows. */
  isSeries: boolean;
}

/** One finding. `detail` gives the evidence in figures; values from the data go only in `value`, `from` and `to`. */
export interface Drift {
  aspect: (typeof VALUE_ASPECTS)[number];
  column_name?: string;
  /** How large it is, so that its waiver excuses no more than that. */
  fingerprints?: string[];
  key_columns?: string[];
  detail: string;
  affected_rows?: number | undefined;
  line?: number | undefined;
  value?: string | undefined;
  from?: string | undefined;
  to?: string | undefined;
}

/** What reading the rows themselves has shown. */
export interface RowEvidence {
  drifts: Drift[];
  /** The columns that a pattern explains. Their profiles can add nothing but repeats. */
  explained?: ReadonlySet<string>;
  /** Most rows were matched with old ones, so nothing needs guessing from two samples. */
  areMatched?: boolean;
  /** In place of what the last few files' sizes say. */
  size?: Drift[] | undefined;
}

/** Fewer rows than this prove nothing about a column. */
export const FEWEST_ROWS = 20;

/** From this many older files on, a series shows its usual spread. */
export const STEADY_SERIES = 3;

/** A column of the newer table, and the same in each of the older ones. */
export interface ColumnHistory {
  newer: ColumnProfile;
  older: { column: ColumnProfile; table: Profile }[];
}

/** The columns that every table has. */
export function sharedColumns({ older, newer }: Comparison): ColumnHistory[] {
  const byName = older.map((table) => ({ table, columns: new Map(table.columns.map((each) => [each.name, each])) }));
  return newer.columns.flatMap((column) => {
    const found = byName.flatMap(({ table, columns }) => {
      const old = columns.get(column.name);
      return old ? { column: old, table } : [];
    });
    return found.length === older.length ? { newer: column, older: found } : [];
  });
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);

export const rowsIn = (tables: readonly Profile[]): number => sum(tables.map(({ rows }) => rows));

/** "9,900 rows", or "9,900 rows of 6 earlier files". */
export function olderRows({ older, isSeries }: Comparison): string {
  const rows = count(rowsIn(older), "row");
  return isSeries ? `${rows} of ${earlierFiles(older)}` : rows;
}

export const earlierFiles = ({ length }: readonly unknown[]): string =>
  length === 1 ? "the file before" : `the ${grouped(length)} files before`;

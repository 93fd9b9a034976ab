import type { RecordHashes, TableRows } from "./batch.js";
import type { LeftOut, ObservedLayout } from "./layout.js";
import type { Profile } from "./profile.js";
import type { Schema } from "./types.js";

/** Rows of one kind that a reader could not take as written, and went past. */
export interface Fault {
  kind: string;
  count: number;
  /** Of the first one. */
  line: number;
  /** The cause, then the fix. */
  message: string;
  /** The first few, so that a new one can be told from the old. */
  rows?: { line: number; message: string; fingerprint?: number }[];
  /** The file is cut off or in mid-merge. It can still serve as a baseline, but no baseline excuses it. */
  fatal?: true;
}

/** What a reader finds in one table. Many files share one `Schema` object, so what differs between them stands beside it. */
export interface Scan {
  schema: Schema;
  layout?: ObservedLayout;
  leftOut?: LeftOut[];
  profile?: Profile;
  /** @internal */
  records?: RecordHashes | undefined;
  faults?: Fault[];
  /** Nulls were counted and there are no rows, so no column has `nulls`, and yet none is in doubt. */
  isEmpty?: boolean;
}

/** A scan of one file, or of one sheet: `book.xlsx#Orders`. */
export interface TableScan extends Scan {
  path: string;
  /** Of a sheet: all the sheets of its workbook, in order. */
  sheets?: string[];
  /** Where it has a profile: its rows, read again with the same settings. Nothing if its format gives none. @internal */
  openRows?: () => Promise<TableRows | undefined>;
}

export const profilesOf = (tables: TableScan[]): Profile[] => tables.flatMap(({ profile }) => profile ?? []);

// What Delta and Iceberg share in naming the files that hold a table's rows.
import type { Field } from "../../model/types.js";
import type { FolderSource } from "../../support/bytes.js";
import type { GateError } from "../../support/errors.js";
import { withoutCredentials } from "../../support/secrets.js";
import { shorten } from "../../support/text.js";
import { UnreadableRowsError } from "../binary/columns.js";

/** A table's column, and how to find it in a data file. */
export interface StoredField extends Field {
  /** Decides, in a file that has field ids. */
  id?: number;
  /** What it may be called in a file that has none. */
  storedAs: string[];
  /** Its value in files that were written before it existed. */
  initial?: string;
  fields?: StoredField[];
}

/** One Parquet file of a table. Columns are given by their position in the table. */
export interface LiveFile {
  /** Relative to the table's folder. */
  path: string;
  bytes: number;
  /** Partition values, for columns that the file does not hold. */
  constants: Map<number, string | null>;
  /** The columns in which the table's own statistics count no null. */
  filled: Set<number>;
  /** The positions of its rows that have been deleted. */
  deleted?(): Promise<number[]>;
}

export interface LiveFiles {
  folder: FolderSource;
  columns: StoredField[];
  files: LiveFile[];
}

/** The table is sound, but its rows cannot be read as they are. */
export const cannotReadRows = (cause: string, fix: string): GateError =>
  new UnreadableRowsError(`The table's rows cannot be checked: ${cause}. ${fix}`);

export const outsideTable = (path: string): GateError =>
  cannotReadRows(
    `it names a file outside its own folder (${shorten(withoutCredentials(path), 120)})`,
    "Check a copy of the table that holds all its files.",
  );

/** A log may name any file, and only those in the table's own folder are opened. */
export function insideTable(path: string): string {
  if (/^([a-z][a-z\d+.-]*:)?[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i.test(path)) throw outsideTable(path);
  return path.replace(/^(\.\/)+/, "");
}

import type { Batch, BatchColumn, TablePart } from "../model/batch.js";
import type { Layout } from "../model/layout.js";
import type { Profile } from "../model/profile.js";
import type { Scan } from "../model/scan.js";
import type { TextSettings } from "../model/settings.js";
import type { Field, Schema } from "../model/types.js";
import type { ByteSource, FolderSource } from "../support/bytes.js";
import { BadFileError } from "../support/errors.js";
import type { LiveFiles } from "./lake/live-files.js";

export interface ExpectedField extends Field {
  required?: boolean;
  fields?: ExpectedField[];
}

export interface ReadOptions extends TextSettings {
  /**
   * The columns the file should have. They only settle what the content leaves open (is this object a Struct or a
   * Map?), and ask for null statistics where a required column is declared nullable.
   */
  expected?: ExpectedField[];
  /** The columns of the table at this path in a document, if it should have one. It then counts however small it is. */
  expectedIn?: (table: string) => ExpectedField[] | undefined;
  /** How the baseline was written. It is a hint, where a pinned setting is an order. */
  expectedLayout?: Layout;
  /** The same for one sheet of several. */
  expectedLayoutIn?: (table: string) => Layout | undefined;
  /** Nothing will be compared with how its dates and numbers are spelled, so the layout may leave that out. */
  skipsSpellings?: boolean;
  /** Go on past rows that cannot be taken as written, and count them in `Scan.faults`. Else the first is an error. */
  keepFaults?: boolean;
  /** Fill in `nulls` wherever statistics allow, though it costs the whole footer. */
  statistics?: boolean;
  /** Give each scan a profile. Under `auto`, a remote or huge binary file gives only what its footer says. */
  profile?: "auto" | "all";
  /** Its rows will be matched with another version's. So CSV gets `records`, and a large Parquet file's profile is late. */
  hasOtherVersion?: boolean;
  /** The size of a local file as it is stored, where a profile is asked for. It tells whether a second thread pays. */
  storedBytes?: number;
  /** Which sheets or tables to read; all by default. */
  wantsTable?: (name: string) => boolean;
  /** Hears of a sheet that cannot be read, so that the others still are. Without it, one such sheet fails the file. */
  onBadTable?: (name: string, error: BadFileError) => void;
}

/** Which rows to give. The options must be those that the schema was read with. */
export interface BatchRequest extends ReadOptions {
  columns: readonly BatchColumn[];
  /** Places among the `parts`; all of them by default. */
  parts?: readonly number[] | undefined;
  /** In CSV: only the rows that start on these lines. */
  lines?: Float64Array | undefined;
}

/** How a file was found, which helps to tell a document of data from a tool's settings. */
export interface Provenance {
  /** Someone named the file, or it was data before. */
  mustBeData: boolean;
  /**
   * What becomes of a document that need not be data. `detect`: its content decides. `asked`: a pattern has its ending,
   * so less evidence will do. `report`: a contract does not name it, so it gets a notice at most. Without this it is
   * passed over. `opened`: code reads it, so even a plain object is a record.
   */
  documents?: "detect" | "asked" | "report" | "opened" | undefined;
  /** From the working directory. */
  path?: string;
  /** The folder that the search started from. */
  root?: string;
  /** DuckDB belongs to the rules, so the caller lends it. */
  openDuckdb?(source: ByteSource): Promise<Database>;
}

export interface Database {
  /** Every value comes as text. */
  query(sql: string): Promise<(string | null)[][]>;
  /** The rows of a query, as a Parquet file that lasts until the next. */
  parquetOf(select: string): Promise<ByteSource>;
  close(): Promise<void>;
}

/** What each format's module exports. Bad content is a `BadFileError`, with the line where there is one. */
export interface Reader {
  /** One scan; or, from a file that holds several tables, one for each, named by its schema's `table`. */
  read(source: ByteSource, options: ReadOptions, provenance?: Provenance): Promise<Scan[]>;
  /** The rows behind a schema that `read` gave. */
  batches?(source: ByteSource, schema: Schema, request: BatchRequest, provenance?: Provenance): AsyncIterable<Batch>;
  /** What a footer says of the rows. */
  profile?(source: ByteSource): Promise<Profile>;
  parts?(source: ByteSource): Promise<TablePart[]>;
}

/** What a table format's module exports. */
export interface FolderReader {
  /** The schema at a version or snapshot id, else the current one. */
  read(folder: FolderSource, version?: string): Promise<Schema>;
  /** The files that hold its rows at that version. */
  liveFiles(folder: FolderSource, version?: string): Promise<LiveFiles>;
  /** The newest version and the one before it, oldest first; fewer if it has fewer. "" is the table as it is now. */
  lastTwoVersions(folder: FolderSource): Promise<string[]>;
}

/** Reads each wanted table of a file. A bad one fails the file, unless `onBadTable` takes it. */
export async function readEachTable<Table extends { name: string | undefined }, Result>(
  tables: Table[],
  { wantsTable, onBadTable }: ReadOptions,
  read: (table: Table) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const table of tables.filter(({ name }) => name === undefined || wantsTable?.(name) !== false)) {
    try {
      results.push(await read(table));
    } catch (error) {
      if (!(error instanceof BadFileError && onBadTable && table.name !== undefined)) throw error;
      onBadTable(table.name, error);
    }
  }
  return results;
}

// The one way to a table's rows: batches of columns in typed arrays. The same value is the same cell in every format.
import { isStrayIndex } from "./columns.js";
import { type Column, childPath, type Field, type Schema } from "./types.js";

/** What a cell holds. Each cell has its own, since text files and SQLite can hold anything in any column. */
export const Tag = {
  NULL: 0,
  /** In `numbers`. */
  NUMBER: 1,
  /** In `numbers`, as 0 or 1. */
  BOOLEAN: 2,
  /** A date or a timestamp: milliseconds since 1970 UTC in `numbers`, and the rest in `nanos`. A date is its midnight. */
  MOMENT: 3,
  /** A time of day or a duration, in the same units. */
  TIME: 4,
  /** A list or a map, with its length in `numbers`; or a struct, with 0. What is inside has columns of its own. */
  NESTED: 5,
  /** An integer or decimal that a double would round: its digits are in `bytes`, and the nearest double in `numbers`. */
  LONG_NUMBER: 6,
  /** UTF-8 in `bytes`, without quotes or escapes. */
  TEXT: 7,
  BYTES: 8,
  /** In `bytes`: an object or an array in a column of mixed values. */
  JSON: 9,
} as const;

/** One column of a batch. An array may be longer than `length`, and means nothing for a cell whose tag does not use it. */
export interface Vector {
  length: number;
  tags: Uint8Array;
  numbers: Float64Array;
  /** Nanoseconds past the millisecond. Absent if all are 0. */
  nanos: Uint32Array | undefined;
  /** Cell `i` lies from `ranges[2 * i]` to `ranges[2 * i + 1]` of `bytes`. In CSV and JSON, so does a null's marker,
   * and any other value that is written as SQL reads it; the rest have an empty range. */
  ranges: Uint32Array;
  bytes: Buffer;
  /** Only inside a list or a map: row `r` has the cells from `offsets[r]` to `offsets[r + 1]`. Else a cell is a row. */
  offsets: Uint32Array | undefined;
}

/** A column that is stored with a dictionary. Counting or comparing its codes spares making its cells. */
export interface CodedVector extends Pick<Vector, "length" | "offsets"> {
  /** It never changes, and is the same object for as long as batches share it. */
  dictionary: Vector;
  /** For each cell, its place in the dictionary. */
  codes: Int32Array;
}

/** Empty text counts as null. The range is that of numbers, and of dates in milliseconds; with none, `min` > `max`. */
export interface Counts {
  nulls: number;
  min: number;
  max: number;
}

/** A run of rows. Its memory is used again for the next batch, so copy what you keep. */
export interface Batch {
  rows: number;
  /** How many rows of the table come before it. */
  firstRow: number;
  /** Set where the reader knows that no batch follows. */
  isLast?: boolean;
  /**
   * One of the columns that were asked for, by its place among them. It is decoded now, so a column that is never asked
   * for costs little. With `picked`, it has only those rows. It lasts until the same column is asked for again.
   */
  column(index: number, picked?: Uint32Array): Vector;
  /** The same column, if this batch of it is stored so. */
  coded?: ((index: number) => CodedVector | undefined) | undefined;
  /** Of the same column, if its reader has them already. */
  counts?: ((index: number) => Counts | undefined) | undefined;
  /** In text, the line on which a row starts; in a sheet, its row number. */
  lineOf?: ((row: number) => number) | undefined;
}

/**
 * A column, or a field at any depth inside one. Its `name` is the path that findings use, such as `items[].price`.
 * A text file's cells are read by `type`, which a caller may replace: as `Utf8` they stay as written, and as any other
 * type each is what it looks like.
 */
export interface BatchColumn extends Field {
  /** The schema's columns that lead to it, itself last, and the place of each among its siblings. */
  path: Column[];
  places: number[];
  /** It lies inside a list or a map, so its vector has `offsets`. */
  isRepeated: boolean;
}

/** Each row of a CSV file as it is written. Between files with one header and dialect, equal bytes are equal rows. */
export interface RecordHashes {
  /** Two words for each row. */
  hashes: Int32Array;
  /** The rows that do not start on the line after the row before, and their lines. */
  jumps: { rows: number[]; lines: number[] };
  /** The copy of the file that was hashed, if the rows in common with its other version were blank lines there. */
  abridged?: Uint8Array;
}

/** Some rows of a CSV file, by the lines on which they start. */
export interface PickedLines extends Pick<RecordHashes, "abridged"> {
  lines: Float64Array;
}

/** A Parquet row group. */
export interface TablePart {
  rows: number;
  /** How many bytes the column takes. */
  bytes(column: BatchColumn): number;
  /** A hash of the column's stored bytes. Where two are equal, so are the values, and nothing needs decoding. */
  digest(column: BatchColumn): Promise<string>;
}

/** A table's rows, which can be read any number of times, and by several readers at once. */
export interface TableRows {
  columns: BatchColumn[];
  /** With `parts`, only the rows of those. With `picked`, only those rows, numbered anew. Damage is a `BadFileError`. */
  batches(columns: readonly BatchColumn[], parts?: readonly number[], picked?: PickedLines): AsyncIterable<Batch>;
  /** Only for Parquet. `use` must finish with the parts, as the file is closed after it. */
  withParts?: (<T>(use: (parts: TablePart[]) => Promise<T>) => Promise<T>) | undefined;
}

export const isContainer = ({ type }: Field): boolean => type === "Struct" || type === "List" || type === "Map";

/** Every column and field, each before those inside it. A union is one value, and so is a Variant. */
export function batchColumns(columns: readonly Column[], parent?: BatchColumn): BatchColumn[] {
  return columns.flatMap((column, place) => {
    const own: BatchColumn = {
      name: parent ? childPath(parent.name, parent.type, column.name) : column.name,
      type: column.type,
      path: [...(parent?.path ?? []), column],
      places: [...(parent?.places ?? []), place],
      isRepeated: parent !== undefined && (parent.isRepeated || parent.type !== "Struct"),
    };
    return isContainer(column) ? [own, ...batchColumns(column.fields ?? [], own)] : own;
  });
}

/** The columns whose values are compared: all but pandas' stray index, and those in Parquet's Variant encoding. */
export function comparedColumns({ format, columns }: Pick<Schema, "format" | "columns">): BatchColumn[] {
  return batchColumns(columns).filter(
    ({ name, type }) => !isStrayIndex(name) && (type !== "Variant" || format === "sqlite"),
  );
}

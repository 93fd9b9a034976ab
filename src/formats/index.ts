import type { FolderReader, Reader } from "./reader.js";

export interface Format {
  label: string;
  extensions: string[];
  /** How a binary file starts. Text formats have none. */
  magic?: string[];
  /** One file holds several tables, named `file#table`. */
  hasTables?: true;
  /** Often read by position, so column order matters. */
  positional?: true;
  load(): Promise<Reader>;
}

export const CSV: Format = {
  label: "CSV",
  extensions: ["csv", "tsv", "psv", "tab"],
  positional: true,
  load: () => import("./text/csv/index.js"),
};

export const JSON_RECORDS: Format = {
  label: "JSON",
  extensions: ["json", "jsonl", "ndjson", "ldjson", "jsonlines"],
  load: () => import("./text/json/index.js"),
};

export const YAML: Format = {
  label: "YAML",
  extensions: [],
  load: () => import("./text/yaml/index.js"),
};

export const FORMATS: Format[] = [
  {
    label: "Parquet",
    extensions: ["parquet", "parq", "pq"],
    magic: ["PAR1", "PARE"],
    load: () => import("./binary/parquet/index.js"),
  },
  {
    label: "Arrow",
    extensions: ["arrow", "arrows", "feather", "ipc", "arrow_file"],
    magic: ["ARROW1", "FEA1", "\xff\xff\xff\xff"],
    load: () => import("./binary/arrow/index.js"),
  },
  { label: "Avro", extensions: ["avro"], magic: ["Obj\x01"], load: () => import("./binary/avro/index.js") },
  { label: "ORC", extensions: ["orc"], magic: ["ORC"], load: () => import("./binary/orc/index.js") },
  {
    label: "XLSX",
    extensions: ["xlsx", "xlsm"],
    magic: ["PK\x03\x04"],
    hasTables: true,
    positional: true,
    load: () => import("./binary/xlsx/index.js"),
  },
  {
    label: "SQLite",
    extensions: ["sqlite", "sqlite3", "db3"],
    magic: ["SQLite format 3\0"],
    hasTables: true,
    load: () => import("./binary/sqlite/index.js"),
  },
  {
    label: "DuckDB",
    extensions: ["duckdb", "ddb"],
    magic: ["DUCK"],
    hasTables: true,
    load: () => import("./binary/duckdb/index.js"),
  },
  CSV,
  JSON_RECORDS,
  YAML,
];

/** A folder that is one table. */
export interface TableFormat {
  label: string;
  /** The subfolder that gives it away, and a file name that must be in that, where the subfolder alone proves nothing. */
  marker: string;
  proof?: RegExp;
  load(): Promise<FolderReader>;
}

export const TABLE_FORMATS: TableFormat[] = [
  { label: "Delta", marker: "_delta_log", load: () => import("./lake/delta/index.js") },
  {
    label: "Iceberg",
    marker: "metadata",
    proof: /\/(v\d+|\d+-[^/]*)\.(gz\.)?metadata\.json(\.gz)?$/,
    load: () => import("./lake/iceberg/index.js"),
  },
];

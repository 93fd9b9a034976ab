import type { Layout } from "./layout.js";
import type { TextSettings } from "./settings.js";
import type { Field, TypeName } from "./types.js";

// What a contract says, as plain data. contract/ reads, validates and writes it.

export const SEVERITIES = ["breaking", "warning", "additive", "notice"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** What the `severity` setting can make of a finding. */
export const LEVELS = [...SEVERITIES, "off"] as const;
export type Level = (typeof LEVELS)[number];

/** The findings that can fail a run, in the order in which a report lists them. */
export const WAIVABLE = [
  "DROPPED_DATASET",
  "CONTRACT_WEAKENED",
  "BROKEN_USE",
  "DROPPED_COLUMN",
  "DATA_TYPE_MUTATION",
  "NULL_IN_REQUIRED_COLUMN",
  "RULE_VIOLATION",
  "CONSTRAINT_VIOLATION",
  "NEW_COLUMN",
  "COLUMN_ORDER",
  "FORMAT_CHANGED",
  "EMPTY_COLUMN",
  "DATASET_MOVED",
  "VALUE_DRIFT",
  "IRREGULAR_FILE",
] as const;

/** The findings that only inform, unless `severity` raises them. */
export const NOTICES = [
  "NEW_DATASET",
  "UNCHECKED_FILE",
  "UNCOVERED_FILE",
  "UNTYPED_COLUMN",
  "STRAY_INDEX",
  "UNUSED_WAIVER",
  "EXPIRED_WAIVER",
] as const;

export const WIDENINGS = ["none", "iceberg", "delta", "avro"] as const;
export type Widening = (typeof WIDENINGS)[number];

export const COLUMN_CONSTRAINTS = ["unique", "values", "min", "max", "pattern", "references"] as const;
export const CONSTRAINTS = [...COLUMN_CONSTRAINTS, "key", "minRows"] as const;
export type ConstraintName = (typeof CONSTRAINTS)[number];

/** What a top-level column's values must meet, across all of a dataset's files. A null meets every one. */
export interface ColumnConstraints {
  unique?: boolean;
  values?: (string | number | boolean)[];
  /** A number, or as text a date, a time or a number too long for JSON. The bound itself is allowed. */
  min?: number | string;
  max?: number | string;
  /** An RE2 expression that must match somewhere in the value. */
  pattern?: string;
  /** `dataset.column` */
  references?: string;
}

export interface ContractColumn extends Field, ColumnConstraints {
  required?: boolean;
  /** A file may lack the column. */
  optional?: boolean;
  /** The width of zero-padded codes in a text column. A shorter number has lost its zeros. */
  zeroPadded?: number;
  /** A geometry's reference system. */
  crs?: string;
  description?: string;
  fields?: ContractColumn[];
}

export interface Policy {
  newColumns?: "allow" | "fail";
  widening?: Widening;
  /** Levels by finding: `FORMAT_CHANGED`, or one aspect of it, `FORMAT_CHANGED.delimiter`. */
  severity?: Record<string, Level>;
  /** `here` declares that all the code that reads the dataset is in this repository. */
  consumers?: "here" | "anywhere";
}

export interface Rule {
  name: string;
  /** One SELECT over the table `data`; the rows it returns are violations. */
  sql: string;
  severity?: "breaking" | "warning" | "notice";
}

export interface Waiver {
  /** Only in the contract's top-level list. */
  dataset?: string;
  column?: string;
  change: (typeof WAIVABLE)[number];
  rule?: string;
  constraint?: ConstraintName;
  /** Fingerprints of the violating rows or cells that it covers. Without them it covers any row. */
  rows?: string[];
  /** For CONTRACT_WEAKENED: the key that was edited. */
  setting?: string;
  /** For FORMAT_CHANGED and VALUE_DRIFT. */
  aspect?: string;
  /** With `rows`, for DATA_TYPE_MUTATION: the type that the column keeps. */
  expected?: TypeName;
  actual?: TypeName;
  /** Patterns, relative to the contract. A waiver for a contract edit names the contract, so it never excuses data. */
  files?: string[];
  reason: string;
  /** The last day on which it holds, as YYYY-MM-DD in UTC. */
  expires?: string;
}

/** How old files may differ from today's columns. */
export interface Earlier {
  before?: string;
  files?: string[];
  without?: string[];
  /** Columns that they still have. */
  with?: string[];
  types?: Record<string, TypeName>;
}

/** What was already wrong with a file when the contract took it in. */
export interface KnownFault {
  file: string;
  /** A reader's name for a fault, or `unreadable`. */
  kind: string;
  count: number;
}

export interface Dataset extends TextSettings {
  files: string[];
  version?: number;
  description?: string;
  /** Who answers for the data. It is shown, and never used as an address. */
  owner?: string;
  /** Where to read what to do when the dataset fails. */
  runbook?: string;
  /** How old its newest data may be, as in `2 days`. */
  maxAge?: string;
  /** The column of dates or timestamps that gives its age. Without it, the dates in its paths do. */
  maxAgeColumn?: string;
  /** The files are one table of this format, which its log or metadata defines. */
  table?: "delta" | "iceberg";
  /** The hive keys in the files' paths. */
  partitions?: Pick<ContractColumn, "name" | "type">[];
  columns: ContractColumn[];
  /** Columns that together identify a row: never null, and never repeated. */
  key?: string[];
  minRows?: number;
  ignoreCase?: boolean;
  policy?: Policy;
  rules?: Rule[];
  earlier?: Earlier[];
  faults?: KnownFault[];
  /** How its files were written when it was last recorded. */
  layout?: Layout;
  waivers?: Waiver[];
}

export interface Contract {
  $schema?: string;
  version: 1;
  /** Patterns of files that no check looks at. */
  ignore?: string[];
  /** Names are untrusted keys, so this object has no prototype. */
  datasets: Record<string, Dataset>;
  waivers?: Waiver[];
}

import { columnsOf } from "../../model/columns.js";
import type { Dataset, Widening } from "../../model/contract.js";
import type { ObservedLayout } from "../../model/layout.js";
import { partitionKeys, partitionsOf } from "../../model/partitions.js";
import type { Levels } from "../../model/report/finding.js";
import type { TableScan } from "../../model/scan.js";
import { TEXT_SETTINGS, type TextSettings } from "../../model/settings.js";
import type { Column, Field, Schema } from "../../model/types.js";
import { paddedWidth } from "../../model/unify.js";
import type { Values } from "../../model/values.js";
import { obtain } from "../../support/collections.js";

/**
 * Where an expectation comes from: a contract, the file's own older version, the older files of its dataset, or, in
 * `scan`, the largest group of files beside it, of which none is known to be right.
 */
export type Origin = "contract" | "file" | "siblings" | "peers";

/** A contract's column, or a baseline file's. */
export interface ColumnSpec extends Field {
  required?: boolean;
  /** A file may lack it. */
  optional?: boolean;
  zeroPadded?: number;
  crs?: string;
  /** A Delta or Iceberg field id, which survives a rename. */
  id?: number;
  /** The baseline file's values, where its type is only a guess from them. */
  observed?: Values;
  /** The baseline file has values in it. */
  filled?: boolean;
  fields?: ColumnSpec[];
}

/** What may change without breaking, with every default filled in. */
export interface EffectivePolicy {
  ignoreCase: boolean;
  newColumns: "allow" | "fail";
  widening: Widening;
  severity: Levels;
}

/** What a table is held to. Every kind of baseline becomes one of these. */
export interface Expectation {
  origin: Origin;
  columns: ColumnSpec[];
  /** False for a baseline file whose own column order means nothing. */
  ordered: boolean;
  /** The hive keys in the baseline's paths. */
  partitions: ColumnSpec[];
  /** A contract that lists no keys does not rule any out. */
  anyPartitions?: boolean;
  /** `delta` or `iceberg`, where the baseline is such a table. */
  tableFormat?: string;
  /** As observed: a hint to the reader, and compared. */
  layout?: ObservedLayout;
  /** As pinned: obeyed. */
  overrides?: TextSettings;
  policy: EffectivePolicy;
  /** The older tables themselves, oldest first: a file's base version, or the last few of its series. */
  history?: TableScan[];
  /** For a new file in a series: the paths of all the series' files, old and new. */
  series?: readonly string[];
  /** Where the baseline lay, if the change has moved it away from there. */
  movedFrom?: string;
}

export const STRICT: EffectivePolicy = { ignoreCase: false, newColumns: "allow", widening: "none", severity: {} };

/** A run's policy with a dataset's own. The stricter wins for new columns, and the dataset's for the rest. */
export function policyOf(run: EffectivePolicy, { ignoreCase, policy }: Dataset): EffectivePolicy {
  return {
    ignoreCase: run.ignoreCase || ignoreCase === true,
    newColumns: run.newColumns === "fail" ? "fail" : (policy?.newColumns ?? "allow"),
    widening: policy?.widening ?? run.widening,
    severity: { ...run.severity, ...policy?.severity },
  };
}

export function expectDataset(dataset: Dataset, run: EffectivePolicy): Expectation {
  const pins = TEXT_SETTINGS.filter((key) => dataset[key] !== undefined).map((key) => [key, dataset[key]]);
  const keys = dataset.files.filter((text) => !text.startsWith("!")).map(partitionKeys);
  const inPatterns = [...new Set(keys.flat())].map((name) => {
    return { name, type: "Null", optional: !keys.every((own) => own.includes(name)) };
  });
  return {
    origin: "contract",
    columns: dataset.columns,
    ordered: true,
    partitions: dataset.partitions ?? inPatterns,
    anyPartitions: dataset.partitions === undefined,
    tableFormat: dataset.table,
    layout: dataset.layout,
    overrides: Object.fromEntries(pins),
    policy: policyOf(run, dataset),
  };
}

export function specsOf(columns: Column[]): ColumnSpec[] {
  return columns.map((column) => ({
    name: column.name,
    type: column.type,
    id: column.id,
    observed: column.values,
    zeroPadded: paddedWidth(column.values),
    crs: column.crs,
    required: !column.nullable,
    filled: column.values ? column.type !== "Null" : column.nulls === "none" || column.nulls === "some",
    fields: column.fields && specsOf(column.fields),
  }));
}

const specs = new WeakMap<Schema, ColumnSpec[]>();

/** What an older version of a table leads its readers to expect. */
export function expectTable(old: TableScan, policy: EffectivePolicy): Expectation {
  const { schema, layout, path } = old;
  return {
    origin: "file",
    columns: obtain(specs, schema, () => specsOf(columnsOf(schema))),
    ordered: schema.positional === true,
    partitions: [...partitionsOf(path)],
    layout,
    policy,
    history: [old],
  };
}

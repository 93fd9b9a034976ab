// Columns and findings as intake journals store them. Keys may be added here, never renamed.
import type { Column } from "../types.js";
import type { Values } from "../values.js";
import type { Finding } from "./finding.js";
import type { Row } from "./report.js";

export interface StoredColumn {
  name: string;
  type: string;
  nullable: boolean;
  fields?: StoredColumn[];
  id?: number;
  crs?: string;
  nulls?: "none" | "some" | "all";
  values?: StoredValues;
  witnesses?: (StoredValues & { line: number; value: string })[];
}

interface StoredValues {
  /** The bits of `Kind`, which must keep their places. */
  kinds: number;
  digits: number;
  scale: number;
  narrowest: number;
}

/** `change` and `excused` are parts of a row of the JSON report, whose keys are fixed already. */
export interface StoredFinding {
  dataset: string | null;
  path: string;
  change: Omit<Row, "dataset" | "files" | "excused" | "waiver">;
  excused?: Row["excused"];
}

export function storeFinding({ dataset, path, change, excused }: Finding): StoredFinding {
  return { dataset, path, change, excused };
}

export function restoreFinding({ dataset, path, change, excused }: StoredFinding): Finding {
  return { dataset, path, change, excused };
}

export function storeColumn({ name, type, nullable, fields, id, crs, nulls, values, examples }: Column): StoredColumn {
  return {
    name,
    type,
    nullable,
    id,
    crs,
    nulls,
    fields: fields?.map(storeColumn),
    values: values && storeValues(values),
    witnesses: examples?.map((each) => ({ ...storeValues(each), line: each.line, value: each.value })),
  };
}

export function restoreColumn({
  name,
  type,
  nullable,
  fields,
  id,
  crs,
  nulls,
  values,
  witnesses,
}: StoredColumn): Column {
  return {
    name,
    type,
    nullable,
    id,
    crs,
    nulls,
    fields: fields?.map(restoreColumn),
    values: values && restoreValues(values),
    examples: witnesses?.map((each) => ({ ...restoreValues(each), line: each.line, value: each.value })),
  };
}

function storeValues({ kinds, digits, scale, narrowest }: Values): StoredValues {
  return { kinds, digits, scale, narrowest };
}

function restoreValues({ kinds, digits, scale, narrowest }: StoredValues): Values {
  return { kinds, digits, scale, narrowest };
}

// A plan outlives the release that wrote it, so its evidence has a type of its own. Keys may be added here, never renamed.

import {
  restoreColumn,
  restoreFinding,
  type StoredColumn,
  type StoredFinding,
  storeColumn,
  storeFinding,
} from "../model/report/stored.js";
import type { Schema } from "../model/types.js";
import type { Evidence } from "./record.js";

export interface StoredEvidence {
  knownAs: string;
  datasets: { name: string; version: number; ignoreCase: boolean; values?: "unread" | "footer" | "sampled" }[];
  tables: { dataset: string; path: string; schema: StoredSchema }[];
  findings: StoredFinding[];
}

interface StoredSchema {
  format: string;
  columns: StoredColumn[];
  table?: string;
  positional?: boolean;
  headerOnly?: boolean;
  remarks?: { line?: number; message: string; isMinor?: boolean }[];
}

export function storeEvidence({ knownAs, datasets, tables, findings }: Evidence): StoredEvidence {
  return {
    knownAs,
    datasets: datasets.map(({ name, version, ignoreCase, values }) => ({ name, version, ignoreCase, values })),
    tables: tables.map(({ dataset, path, schema }) => ({ dataset, path, schema: storeSchema(schema) })),
    findings: findings.map(storeFinding),
  };
}

export function restoreEvidence({ knownAs, datasets, tables, findings }: StoredEvidence): Evidence {
  return {
    knownAs,
    datasets: datasets.map(({ name, version, ignoreCase, values }) => ({ name, version, ignoreCase, values })),
    tables: tables.map(({ dataset, path, schema }) => ({ dataset, path, schema: restoreSchema(schema) })),
    findings: findings.map(restoreFinding),
  };
}

function storeSchema({ format, columns, table, positional, headerOnly, warnings }: Schema): StoredSchema {
  return { format, columns: columns.map(storeColumn), table, positional, headerOnly, remarks: warnings };
}

function restoreSchema({ format, columns, table, positional, headerOnly, remarks }: StoredSchema): Schema {
  return { format, columns: columns.map(restoreColumn), table, positional, headerOnly, warnings: remarks };
}

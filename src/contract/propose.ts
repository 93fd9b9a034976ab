import { STRICT } from "../gate/checks/expectation.js";
import { seriesOf } from "../gate/discover/templates.js";
import { DeclaredDataset } from "../gate/excuses/exemptions.js";
import { consensusOf } from "../gate/plan/consensus.js";
import { recordedLayout } from "../gate/plan/recorded-layout.js";
import { byColumnPath, columnsOf } from "../model/columns.js";
import type { ContractColumn, Dataset } from "../model/contract.js";
import { contractColumn } from "../model/contract-columns.js";
import { isOrderedInTime } from "../model/order.js";
import { usualPartitions } from "../model/partitions.js";
import type { Change } from "../model/report/change.js";
import type { TableScan } from "../model/scan.js";
import type { Column, Field } from "../model/types.js";
import { isTableFormat } from "../model/types.js";
import { earlierFor } from "./earlier.js";
import { looseColumns } from "./loose-keys.js";

/** A series has moved on once this many of its newest files have the same new columns. */
const SETTLED = 5;

/** The files that show what tomorrow's will look like: all, unless a series has moved on. */
function currentOf(tables: TableScan[]): TableScan[] {
  const namesIn = (table?: TableScan) => JSON.stringify(table?.schema.columns.map(({ name }) => name));
  const newest = namesIn(tables.at(-1));
  const last = tables.findLastIndex((table) => namesIn(table) !== newest);
  const [before, current] = [tables[last], tables.slice(last + 1)];
  const hasMovedOn = before && current.length >= SETTLED && isOrderedInTime(before.path, current[0]?.path ?? "");
  return hasMovedOn && seriesOf(before.path).isSeries ? tables.filter((table) => namesIn(table) === newest) : tables;
}

export const hasLooseKeys = ({ schema }: TableScan): boolean => /^(jsonl?|yaml)$/.test(schema.format);

function columnsFor(usual: Column[], tables: TableScan[]): ContractColumn[] {
  if (!tables.every(hasLooseKeys)) return usual.map(contractColumn);
  const { isSeries } = seriesOf(tables[0]?.path ?? "");
  const files = [...new Set(tables.map(({ schema }) => schema))].map(columnsOf);
  return looseColumns(usual, files, { isSeries, isOneOfMany: isSeries || tables.length > 1 });
}

/** A new dataset for these files, which are in natural order. */
export function proposeDataset(files: string[], tables: TableScan[], ignoreCase: boolean): Dataset {
  const overall = consensusOf(tables, ignoreCase);
  const current = overall.outdated ? tables : currentOf(tables);
  const { columns } = current === tables ? overall : consensusOf(current, ignoreCase);
  const stated = columnsFor(columns, tables);
  const declared = byColumnPath(stated);
  const isRequired = ({ column_name }: Change) =>
    declared.has(column_name ?? "") && !declared.get(column_name ?? "")?.optional;
  const earlier = earlierFor(
    (overall.outdated ?? []).map(({ path, changes }) => ({ path, changes: changes.filter(isRequired) })),
  );
  const partitions = partitionsFor(tables, columns);
  const format = tables[0]?.schema.format ?? "";
  return {
    files,
    version: 1,
    ignoreCase: ignoreCase || undefined,
    table: tables.every(({ schema }) => schema.format === format) && isTableFormat(format) ? format : undefined,
    partitions: partitions.length > 0 ? partitions : undefined,
    layout: recordedLayout(tables),
    columns: stated,
    earlier: earlier.length > 0 ? earlier : undefined,
  };
}

/** The hive keys that a dataset's paths agree on. One that the files also store is among its columns. */
function partitionsFor(tables: TableScan[], columns: Field[]): Field[] {
  return usualPartitions(tables.map(({ path }) => path)).filter(
    (key) => !columns.some(({ name }) => name === key.name),
  );
}

/** The dataset with what is already wrong in its files on record, so that `check` passes until something new goes wrong. */
export function withExistingDrift(dataset: Dataset, tables: TableScan[]): Dataset {
  const declared = new DeclaredDataset(dataset, STRICT);
  const isExemptible = ({ drift_status: id, severity }: Change): boolean =>
    severity !== "warning" && (id === "DROPPED_COLUMN" || id === "NEW_COLUMN" || id === "DATA_TYPE_MUTATION");
  const outdated = tables.map((table) => ({
    path: table.path,
    changes: declared.differences(table).filter(isExemptible),
  }));
  const earlier = [...(dataset.earlier ?? []), ...earlierFor(outdated)];
  const faults = tables.flatMap(({ path, faults = [] }) =>
    faults.map(({ kind, count }) => ({ file: path, kind, count })),
  );
  return {
    ...dataset,
    earlier: earlier.length > 0 ? earlier : undefined,
    faults: faults.length > 0 ? faults : undefined,
  };
}

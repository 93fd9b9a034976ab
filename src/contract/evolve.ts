import type { EffectivePolicy } from "../gate/checks/expectation.js";
import { widens } from "../gate/checks/widening.js";
import { DeclaredDataset, exemptionsOf } from "../gate/excuses/exemptions.js";
import { byColumnPath, columnsOf, nameKey } from "../model/columns.js";
import type { ContractColumn, Dataset } from "../model/contract.js";
import { partitionsOf } from "../model/partitions.js";
import type { Change } from "../model/report/change.js";
import type { TableScan } from "../model/scan.js";
import type { Column } from "../model/types.js";
import { fitsConstraints } from "../rows/constraints/problems.js";
import { someOf } from "../support/text.js";
import { isAnnotated, rulesNaming } from "./annotations.js";
import { earlierFor } from "./earlier.js";
import { PendingEdits } from "./pending-edits.js";

export interface Evolution {
  dataset: Dataset;
  /** What changed, for people. */
  summary: string;
  /** The new names of columns, by the old. */
  renames?: Map<string, string>;
}

export interface EvolveOptions {
  policy: EffectivePolicy;
  /** Is the contract to take this breaking change in? */
  accepts?(path: string, change: Change): boolean;
  /** The columns that other datasets refer to. */
  referredTo?: string[];
  /** A finding that is to stay one, such as a waived one. */
  leavesOut(path: string, change: Change): boolean;
}

function gatherEdits(dataset: Dataset, tables: TableScan[], options: EvolveOptions): PendingEdits {
  const declared = new DeclaredDataset(dataset, options.policy);
  const { ignoreCase, widening } = declared.expectation.policy;
  const pending = new PendingEdits(ignoreCase, (from, to) => widens(widening, from, to));
  const untyped = [...byColumnPath(dataset.columns)].filter(([, { type }]) => type === "Null").map(([path]) => path);

  for (const table of tables) {
    const { path, schema } = table;
    const changes = declared
      .differences(table)
      .filter(
        (change) =>
          change.severity === "additive" || (change.severity === "breaking" && options.accepts?.(path, change)),
      );
    if (changes.length + untyped.length === 0) continue;
    const own = new Map(
      Array.from(byColumnPath(columnsOf(schema)), ([name, column]) => [nameKey(name, ignoreCase), column]),
    );
    for (const name of untyped) {
      const column = own.get(nameKey(name, ignoreCase));
      if (column && column.type !== "Null") pending.record(pending.typed, name, column);
    }
    for (const change of changes.filter((change) => !options.leavesOut(path, change))) {
      const name = change.column_name ?? "";
      const column = own.get(nameKey(name, ignoreCase));
      if (change.renamed_to !== undefined) pending.renamed.set(name, change.renamed_to);
      const key = partitionsOf(path).find((each) => each.name === name);
      if (change.drift_status === "DROPPED_DATASET") pending.isNoTable = true;
      else if (change.drift_status === "DROPPED_COLUMN") pending.dropped.add(name);
      else if (key && !column && !dataset.columns.some((each) => each.name === name)) pending.keys.set(name, key.type);
      else if (key && !column) pending.record(pending.typed, name, { ...key, fields: undefined, nullable: true });
      else if (change.drift_status === "NULL_IN_REQUIRED_COLUMN") pending.optional.add(name);
      else if (column)
        pending.record(change.drift_status === "NEW_COLUMN" ? pending.added : pending.typed, name, column);
    }
  }
  // A column with `"min": 0` cannot become text. It keeps its type, and the file needs a waiver.
  for (const column of dataset.columns) {
    const key = nameKey(column.name, ignoreCase);
    const type = pending.typed.get(key)?.type;
    if (type !== undefined && !fitsConstraints({ ...column, type })) pending.typed.delete(key);
  }
  return pending;
}

const isNamedBy = ({ key = [], maxAgeColumn }: Dataset, { name }: ContractColumn): boolean =>
  key.includes(name) || name === maxAgeColumn;

/** What a person wrote about a column follows it to its new name. If it has none, the column stays. */
function editedColumns(dataset: Dataset, pending: PendingEdits, referredTo: string[] = []) {
  const isSpokenOf = (column: ContractColumn): boolean =>
    isAnnotated(column) || column.required === true || isNamedBy(dataset, column) || referredTo.includes(column.name);
  const renamed = pending.renamedColumns(dataset.columns.filter(isSpokenOf));
  const byNewName = new Map(Array.from(renamed.values(), (successor) => [successor.name, successor]));
  const stays = (column: ContractColumn): boolean =>
    rulesNaming(dataset, column.name).length > 0 ||
    (!renamed.has(column.name) && (isAnnotated(column) || isNamedBy(dataset, column)));
  return {
    columns: pending
      .applyTo(dataset.columns, (name) => name, stays)
      .map((column) => byNewName.get(column.name) ?? column),
    renames: new Map(Array.from(renamed, ([old, { name }]) => [old, name])),
  };
}

/** New columns go where the newest file has them, so that the contract's order stays the files' order. */
function inOrderOf(newest: Column[], columns: ContractColumn[], old: ContractColumn[]): ContractColumn[] {
  const oldNames = new Set(old.map(({ name }) => name));
  const fresh = new Map(columns.filter(({ name }) => !oldNames.has(name)).map((column) => [column.name, column]));
  const ordered = columns.filter(({ name }) => oldNames.has(name));
  let after = -1;
  for (const { name } of newest) {
    const column = fresh.get(name);
    if (column) ordered.splice(++after, 0, column);
    else if (fresh.size > 0)
      after = Math.max(
        after,
        ordered.findIndex((known) => known.name === name),
      );
    fresh.delete(name);
  }
  return [...ordered, ...fresh.values()];
}

/** The dataset with its files' changes taken in and its version bumped; nothing if they ask for none. Tables are in natural order. */
export function evolveDataset(dataset: Dataset, tables: TableScan[], options: EvolveOptions): Evolution | undefined {
  const pending = gatherEdits(dataset, tables, options);
  const { columns: edited, renames } = editedColumns(dataset, pending, options.referredTo);
  const skipped = [...pending.dropped].flatMap((name) => rulesNaming(dataset, name));
  const edits = pending.describe(renames);
  if (edits.length === 0) return undefined;
  if (skipped.length > 0) edits.push(`edit the rules that need an old name: ${someOf([...new Set(skipped)], 5)}`);

  const columns = inOrderOf(tables.at(-1)?.schema.columns ?? [], edited, dataset.columns);
  const keys = new Map([...(dataset.partitions ?? []).map(({ name, type }) => [name, type] as const), ...pending.keys]);
  const partitions = Array.from(keys, ([name, type]) => ({ name, type })).filter(
    ({ name }) => !pending.dropped.has(name),
  );
  const next: Dataset = {
    ...dataset,
    version: (dataset.version ?? 1) + 1,
    table: pending.isNoTable ? undefined : dataset.table,
    partitions: dataset.partitions && partitions,
    columns,
    key: dataset.key?.map((name) => renames.get(name) ?? name),
    maxAgeColumn: renames.get(dataset.maxAgeColumn ?? "") ?? dataset.maxAgeColumn,
  };
  const [was, is] = [new DeclaredDataset(dataset, options.policy), new DeclaredDataset(next, options.policy)];
  const { widening } = was.expectation.policy;
  // A column that was dropped may come back as another type, while old files still hold the first.
  const exemptionOf = exemptionsOf(dataset.earlier);
  const deservesExemption = (
    path: string,
    { column_name, drift_status, severity, expected_type, actual_type }: Change,
  ): boolean => {
    if (drift_status !== "DATA_TYPE_MUTATION")
      return drift_status === "DROPPED_COLUMN" || drift_status === "NEW_COLUMN";
    return (
      severity !== "warning" &&
      (options.accepts !== undefined ||
        exemptionOf(path).with.has(column_name ?? "") ||
        widens(widening, actual_type ?? "", expected_type ?? ""))
    );
  };
  const outdated = tables.map((table) => {
    const { path } = table;
    // An exemption makes up for this update only, never for a difference that the file had already.
    const isOld = (change: Change) =>
      was
        .differences(table)
        .some(
          (old) =>
            old.column_name === change.column_name &&
            old.drift_status === change.drift_status &&
            old.expected_type === change.expected_type,
        );
    return {
      path,
      changes: is.differences(table).filter((change) => deservesExemption(path, change) && !isOld(change)),
    };
  });
  const earlier = [...(dataset.earlier ?? []), ...earlierFor(outdated)];
  return {
    dataset: { ...next, earlier: earlier.length > 0 ? earlier : undefined },
    renames,
    summary: `version ${next.version}: ${edits.join("; ")}`,
  };
}

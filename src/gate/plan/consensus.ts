// The columns that some tables agree on. A new file is held to them, and a first contract states them.

import { byColumnPath, columnsOf, nameKey } from "../../model/columns.js";
import { contractColumn, informedBy } from "../../model/contract-columns.js";
import { isOrderedInTime } from "../../model/order.js";
import type { Change } from "../../model/report/change.js";
import type { TableScan } from "../../model/scan.js";
import type { Column } from "../../model/types.js";
import { VariantSet } from "../../model/variants.js";
import { STRICT } from "../checks/expectation.js";
import { DeclaredDataset } from "../excuses/exemptions.js";

/** One file, and the differences from today's columns that it is to be allowed. */
export interface OutdatedFile {
  path: string;
  changes: Change[];
}

export interface Consensus {
  columns: Column[];
  /** For a dataset that only ever grew: which files lack which columns. */
  outdated?: OutdatedFile[];
}

/** Each file has all the columns of the one before it, and the newest has them all. */
function outdatedIfGrown(tables: TableScan[], columns: Column[], ignoreCase: boolean): OutdatedFile[] | undefined {
  const declared = new DeclaredDataset({ files: [], columns: columns.map(contractColumn) }, { ...STRICT, ignoreCase });
  const outdated: OutdatedFile[] = [];
  for (const table of tables) {
    const { path } = table;
    const changes = declared
      .differences(table)
      .filter(({ severity }) => severity === "breaking" || severity === "additive");
    const previous = outdated.at(-1);
    const lacked = (name: string | null): boolean =>
      previous?.changes.some(({ column_name: old }) => name === old || name?.startsWith(`${old}.`)) ?? true;
    if (!changes.every((change) => change.drift_status === "DROPPED_COLUMN" && lacked(change.column_name)))
      return undefined;
    if (previous && previous.changes.length !== changes.length && !isOrderedInTime(previous.path, path))
      return undefined;
    outdated.push({ path, changes });
  }
  return outdated.at(-1)?.changes.length === 0 ? outdated : undefined;
}

/** Any text fits Utf8, so one bad value in the newest file must not set a column's type. */
function keepsTypesOf(usual: Column[], newest: Column[], ignoreCase: boolean): boolean {
  const types = new Map(Array.from(byColumnPath(newest), ([path, { type }]) => [nameKey(path, ignoreCase), type]));
  return [...byColumnPath(usual)].every(([path, { type }]) => types.get(nameKey(path, ignoreCase)) === type);
}

/** The columns that a dataset's files, in natural order, agree on: the largest variant's, or the newest if it only grew. */
export function consensusOf(tables: TableScan[], ignoreCase: boolean): Consensus {
  const set = new VariantSet(ignoreCase);
  for (const { path, schema } of tables) set.add(path, schema);
  const variants = set.variants().map((variant) => variant.columns);
  const informed = (columns: Column[]) =>
    variants.reduce((known, others) => informedBy(known, others, { ignoreCase, grow: false }), columns);

  const [usual, newest] = [informed(variants[0] ?? []), tables.at(-1)];
  if (variants.length > 1 && newest) {
    const columns = informed(columnsOf(newest.schema));
    const outdated = keepsTypesOf(usual, columns, ignoreCase) && outdatedIfGrown(tables, columns, ignoreCase);
    if (outdated) return { columns, outdated };
  }
  return { columns: usual };
}

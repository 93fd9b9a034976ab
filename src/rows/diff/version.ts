import type { BatchColumn, TableRows } from "../../model/batch.js";
import type { Profile } from "../../model/profile.js";
import type { TableScan } from "../../model/scan.js";

/** One version of a table, whose rows can be read. */
export interface TableVersion {
  scan: TableScan;
  profile: Profile;
  rows: TableRows;
}

/** Another data file, which is read only if it turns out to matter. */
export interface OtherFile {
  path: string;
  /** Its tables with their profiles. None if it is unreadable. */
  read(): Promise<TableScan[]>;
  /** The same, with perhaps no more than their columns' names. */
  readNames(): Promise<TableScan[]>;
}

/** Nothing where `values` has kept the profile from reading the rows, since then nothing else may. */
export async function versionOf(scan: TableScan): Promise<TableVersion | undefined> {
  const { profile } = scan;
  if (!profile || profile.coverage === "unread" || profile.coverage === "footer") return undefined;
  const rows = await scan.openRows?.();
  return rows && { scan, profile, rows };
}

/** Nothing if one is missing. */
export function columnsNamed({ rows }: TableVersion, names: readonly string[]): BatchColumn[] | undefined {
  const columns = names.flatMap((name) => rows.columns.find((each) => each.name === name && !each.isRepeated) ?? []);
  return columns.length === names.length ? columns : undefined;
}

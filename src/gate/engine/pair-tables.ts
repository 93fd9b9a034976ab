import { sharedNames } from "../../model/columns.js";
import type { Finding } from "../../model/report/finding.js";
import type { TableScan } from "../../model/scan.js";
import { changeOf } from "../checks/index.js";
import type { Job, Predecessor } from "./job.js";

export interface Pairing {
  pairs: Map<TableScan, Predecessor>;
  /** Tables that are gone or have another name, by the path that the finding names. */
  changes: Pick<Finding, "path" | "change" | "oldPaths">[];
}

const fileOf = ({ path, schema }: TableScan): string =>
  schema.table === undefined ? path : path.slice(0, -schema.table.length - 1);
const endingOf = (table: TableScan): string | undefined => /\.[^./]+$/.exec(fileOf(table))?.[0];

/** Finds each table's predecessor in a workbook, database or document: by name, or else by its columns. */
export function pairTables(tables: TableScan[], { file, predecessors = [] }: Job, isWhole: boolean): Pairing {
  const pairs = new Map<TableScan, Predecessor>();
  const free = new Set(predecessors);
  const pairBy = (matches: (old: TableScan, now: TableScan) => boolean): void => {
    for (const table of tables) {
      const found = pairs.has(table) ? undefined : [...free].find((old) => matches(old.table, table));
      if (found && free.delete(found)) pairs.set(table, found);
    }
  };
  pairBy((old, now) => old.schema.table === now.schema.table);
  const isOnlyOne = tables.length === 1 && predecessors.length === 1;
  if (free.size > 0) pairBy((old, now) => isOnlyOne || sharedNames(old.schema, now.schema) >= 0.5);

  const changes: Pairing["changes"] = [];
  for (const [table, { table: old, expectation }] of pairs) {
    const isRenamed = old.schema.table !== table.schema.table && endingOf(old) === endingOf(table);
    // Where patterns name the tables, they say which is which.
    if (!isRenamed || file.wantsTable) continue;
    // Queries name a database's table and a document's path, while most readers take a workbook's sheet by position.
    if (table.schema.format !== "xlsx") {
      changes.push({
        path: table.path,
        change: { ...DROPPED, renamed_to: table.schema.table ?? table.path },
        oldPaths: [old.path],
      });
    } else if (expectation.origin === "file" && expectation.movedFrom === undefined) {
      const moved = changeOf("DATASET_MOVED", { from: old.path, to: table.path });
      changes.push({ path: table.path, change: moved, oldPaths: [old.path] });
    }
  }
  // What seems gone may be a sheet that could not be read.
  for (const { table, isOptional } of isWhole ? free : []) {
    const sheet = table.path.slice(fileOf(table).length);
    const detail = sheet === "" ? "The file no longer holds its records." : "The file lacks this sheet or table.";
    if (!isOptional) changes.push({ path: file.path + sheet, change: { ...DROPPED, detail } });
  }
  return { pairs, changes };
}

const DROPPED = changeOf("DROPPED_DATASET");

// A pattern says where in a document its records are: `file.json#path`, or at the top if it has no `#`.

import type { ReadOptions } from "../../formats/reader.js";
import type { Scan } from "../../model/scan.js";
import { BadFileError } from "../../support/errors.js";
import type { DataFile } from "../discover/find.js";

export function expectedIn({ namesTable }: DataFile, options: ReadOptions): ReadOptions["expectedIn"] {
  if (!namesTable) return options.expectedIn;
  return (table) => options.expectedIn?.(table) ?? (namesTable(table) ? (options.expected ?? []) : undefined);
}

/** The same records at another path are lost to their readers. GeoJSON has only one place for them. */
export function requireRecordsInPlace(file: DataFile, scans: Scan[], { expected }: ReadOptions): void {
  const { table, format = "" } = scans[0]?.schema ?? {};
  if (!/^(jsonl?|yaml)$/.test(format)) return;
  if (file.needsTable && table === undefined) {
    throw new BadFileError(
      'Its records are at the top, not at the path after "#". Move them back, or remove the path.',
    );
  }
  const isInDataset = expected !== undefined && (file.documents ?? "report") === "report";
  // An older version need not have the table that its pattern names, but may.
  if (isInDataset && !file.needsTable && table !== undefined && !file.namesTable?.(table)) {
    throw new BadFileError(
      `Its records are inside "${table}", not at the top. Move them back, or end the dataset's pattern with #${table}.`,
    );
  }
}

// One cause can give many rows. The summary lists each cause once; the JSON report keeps every row.
import type { Report, Row } from "../../model/report/report.js";
import { groupBy } from "../../support/collections.js";

export interface Cause {
  row: Row;
  /** Rows that say the same of other columns or datasets. */
  others: Row[];
}

/** Fewer rows than this read better one by one. */
const FEWEST = 3;

/** `seeds` and `data` for a move from `seeds/a.csv` to `data/a.csv`. */
export function movedFolders({ from = "", to = "" }: Row): [string, string] {
  const [left, right] = [from.split("/"), to.split("/")];
  while (left.length > 0 && left.at(-1) === right.at(-1))
    [left.length, right.length] = [left.length - 1, right.length - 1];
  return [left.join("/") || ".", right.join("/") || "."];
}

/** Rows with the same key have one cause. A row with something of its own to say has none. */
function causeKey(row: Row): unknown {
  const { drift_status: id, severity, dataset, files, in_contract } = row;
  if (row.used_by?.length) return row;
  if (id === "DATASET_MOVED") return JSON.stringify([id, severity, movedFolders(row)]);
  const isRename = row.renamed_to !== undefined;
  const isOfColumns = id === "DROPPED_COLUMN" || id === "NEW_COLUMN" || id === "EMPTY_COLUMN";
  return isOfColumns ? JSON.stringify([id, severity, dataset, in_contract, files.length, files[0], isRename]) : row;
}

/** The findings that people are shown, and that headlines count. A declared key that repeats shows as its constraint. */
export function listedRows({ rows }: Report): Row[] {
  const placeOf = ({ dataset, column_name, key_columns, files }: Row): string =>
    JSON.stringify([dataset, key_columns?.join(", ") ?? column_name, files]);
  const declared = rows.filter(
    ({ constraint, severity }) => severity === "breaking" && /^(unique|key)$/.test(constraint ?? ""),
  );
  const repeating = new Set(declared.map(placeOf));
  return rows.filter((row) => !(row.aspect === "key" && row.severity === "warning" && repeating.has(placeOf(row))));
}

export const causesOf = (rows: Row[]): Cause[] =>
  [...groupBy(rows, causeKey).values()].flatMap((alike) =>
    alike.length >= FEWEST
      ? [{ row: alike[0] as Row, others: alike.slice(1) }]
      : alike.map((row) => ({ row, others: [] })),
  );

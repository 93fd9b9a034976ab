import { byColumnPath } from "../../../model/columns.js";
import type { TableScan } from "../../../model/scan.js";
import { count } from "../../../support/text.js";
import type { Drift } from "./comparison.js";

/** A column that has always had them holds flags, or is read by YAML 1.2. */
export function newBareBooleans(history: readonly TableScan[], { schema }: TableScan): Drift[] {
  if (schema.format !== "yaml") return [];
  const older = history.map((old) => byColumnPath(old.schema.columns));
  return [...byColumnPath(schema.columns)].flatMap(([column_name, { bareBooleans }]): Drift[] => {
    const olds = older.flatMap((columns) => columns.get(column_name) ?? []);
    if (!bareBooleans || olds.length === 0 || olds.some((old) => old.bareBooleans || old.type !== "Utf8")) return [];
    const { count: rows, line, value } = bareBooleans;
    const detail = `In ${count(rows, "row")}, text without quotes is a boolean to PyYAML and Ruby. Put it in quotes.`;
    return [{ aspect: "yaml", column_name, detail, affected_rows: rows, line, value }];
  });
}

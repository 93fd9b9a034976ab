import type { TableScan } from "../../../model/scan.js";
import { grouped } from "../../../support/text.js";
import type { Difference } from "../check.js";
import type { Expectation } from "../expectation.js";

/** SQLite lets a number column hold text, so there only the values show that the type has changed. */
export function textAmongNumbers({ history = [] }: Expectation, { profile, schema }: TableScan): Difference[] {
  const older = history.flatMap((old) => old.profile?.columns ?? []);
  return (schema.format === "sqlite" ? (profile?.columns ?? []) : []).flatMap(({ name, type, texts }) => {
    const olds = texts ? older.filter((old) => old.name === name) : [];
    if (!texts || olds.length === 0 || olds.some((old) => old.texts || old.type !== type)) return [];
    const { rows, first } = texts;
    const detail = `It is declared as a number, but now holds text, first in row ${grouped(first.row)}.`;
    return {
      column_name: name,
      column_path: [name],
      expected_type: type,
      actual_type: "Utf8",
      value: first.value,
      misfits: rows,
      detail,
    };
  });
}

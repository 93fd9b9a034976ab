import { always, type Check } from "./check.js";
import { columnAt, IN_PATH, matchColumns, orderOf } from "./match.js";
import { findRenames } from "./renames.js";

export const droppedColumn: Check = {
  id: "DROPPED_COLUMN",
  meaning: "A column is gone.",
  example: "`id,town,fax` becomes `id,town`.",
  fix: "Put the column back.",
  severity: always("breaking"),
  run: (expected, actual) =>
    matchColumns(expected, actual).leftovers.flatMap(({ parent, inPath, dropped, added }) => {
      const { renames, certain } = findRenames(dropped, added);
      const order = orderOf(expected, actual);
      return dropped.map(({ column }) => {
        const to = renames.get(column);
        return {
          ...columnAt(column.name, parent),
          expected_type: column.type,
          ...(inPath ? { detail: IN_PATH } : { line: actual.layout?.header || undefined }),
          order,
          renamed_to: to && columnAt(to.name, parent).column_name,
          rename_certain: (to && certain) || undefined,
        };
      });
    }),
};

import { isStrayIndex } from "../../model/columns.js";
import { always, type Check } from "./check.js";
import { columnAt } from "./match.js";

export const strayIndex: Check = {
  id: "STRAY_INDEX",
  meaning: "pandas wrote its row index as a column.",
  example: "A Parquet file has the column `__index_level_0__`.",
  fix: "Write the file with `index=False`.",
  severity: always("notice"),
  inspect: ({ schema }) =>
    schema.columns
      .filter(({ name }) => isStrayIndex(name))
      .map(({ name, type }) => ({ ...columnAt(name), actual_type: type })),
};

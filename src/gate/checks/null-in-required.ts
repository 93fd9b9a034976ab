import type { Column } from "../../model/types.js";
import { Kind } from "../../model/values.js";
import { always, type Check } from "./check.js";
import { columnAt, matchColumns, type Pair } from "./match.js";

const MARKS_NULLS = new Set(["csv", "xlsx"]);

function hasProvenNull(column: Column): boolean {
  if (column.values) return (column.values.kinds & Kind.NULL) !== 0;
  return column.nulls ? column.nulls !== "none" : column.type === "Null";
}

export const breaksRequired = ({ expected, actual }: Pair): boolean =>
  expected.required === true && hasProvenNull(actual);

export const nullInRequired: Check = {
  id: "NULL_IN_REQUIRED_COLUMN",
  meaning: "A required column holds a null.",
  example: "`id` is `required`, and line 4 leaves it blank.",
  fix: "Fill in the missing values, or drop those rows.",
  severity: always("breaking", { peers: "off" }),
  run: (expectation, table) =>
    matchColumns(expectation, table)
      .pairs.filter(breaksRequired)
      .map(({ expected, actual, parent }) => {
        const first = actual.examples?.find((example) => example.kinds & Kind.NULL);
        // `NA` does not look like a null to someone who means Namibia.
        const marker = MARKS_NULLS.has(table.schema.format) && first?.value.trim();
        return {
          ...columnAt(expected.name, parent),
          expected_type: expected.type,
          actual_type: expected.type,
          line: first?.line,
          ...(marker && { value: marker }),
        };
      }),
};

import { always, type Check, type Difference } from "./check.js";
import { columnAt, matchColumns, type Pair } from "./match.js";

/** Under a JSON map, the values of unlike keys share a column, so that they were all of one type may be chance. */
const isInMap = (pair?: Pair): boolean => pair !== undefined && (pair.expected.type === "Map" || isInMap(pair.parent));

export const typeMutation: Check = {
  id: "DATA_TYPE_MUTATION",
  meaning: "A column has another type.",
  example: "`total` held `27.5`, and now holds `27.5 EUR`.",
  fix: "Cast the column back where the file is written.",
  severity: always("breaking"),
  run(expectation, actual) {
    const found: Difference[] = [];
    for (const { expected, actual: column, parent, retype } of matchColumns(expectation, actual).pairs) {
      if (!retype) continue;
      found.push({
        ...columnAt(expected.name, parent),
        expected_type: expected.type,
        actual_type: retype.actual,
        severity: expected.observed && column.type === "Json" && isInMap(parent) ? "warning" : retype.severity,
        line: retype.example?.line,
        value: retype.example?.value,
        detail: retype.detail,
      });
    }
    return found;
  },
};

import { always, type Check, type Difference } from "./check.js";
import { columnAt, matchColumns } from "./match.js";

export const typeMutation: Check = {
  id: "DATA_TYPE_MUTATION",
  meaning: "A column has another type.",
  example: "`total` held `27.5`, and now holds `27.5 EUR`.",
  fix: "Cast the column back where the file is written.",
  severity: always("breaking"),
  run(expectation, actual) {
    const found: Difference[] = [];
    for (const { expected, parent, retype } of matchColumns(expectation, actual).pairs) {
      if (!retype) continue;
      found.push({
        ...columnAt(expected.name, parent),
        expected_type: expected.type,
        actual_type: retype.actual,
        severity: retype.severity,
        line: retype.example?.line,
        value: retype.example?.value,
        detail: retype.detail,
      });
    }
    return found;
  },
};

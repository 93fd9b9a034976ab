import { Kind } from "../../model/values.js";
import { always, type Check } from "./check.js";
import { columnAt, IN_PATH, matchColumns } from "./match.js";

export const newColumn: Check = {
  id: "NEW_COLUMN",
  meaning: "A column is new.",
  example: "`id,town` becomes `id,town,fax`.",
  fix: "Remove the column.",
  severity: always("additive", { peers: "breaking" }),
  run: (expected, actual) =>
    matchColumns(expected, actual).leftovers.flatMap(({ parent, inPath, added }) =>
      added.map(({ column }) => {
        const firstValue = column.examples?.find((example) => example.kinds !== Kind.NULL);
        return {
          ...columnAt(column.name, parent),
          actual_type: column.type,
          severity: expected.policy.newColumns === "fail" || column.repeats ? "breaking" : undefined,
          ...(column.repeats && { detail: "Its name is there twice, so readers by name may get either column." }),
          ...(inPath ? { detail: IN_PATH } : { line: actual.layout?.header || firstValue?.line }),
        };
      }),
    ),
};

// Files that were not compared with anything.
import { always, type Check } from "./check.js";

export const COVERAGE_CHECKS: Check[] = [
  {
    id: "NEW_DATASET",
    meaning: "A dataset is new, so there is nothing to compare it with.",
    example: "A pull request adds the first `refunds.csv`.",
    fix: "Nothing to do: later changes are compared with these files.",
    severity: always("notice"),
  },
  {
    id: "UNCHECKED_FILE",
    meaning: "A file may hold data, but was not checked.",
    example: "A pull request edits `orders.xls`, a format that is not read.",
    fix: "If it is data, store it so that it can be read. If not, list it under `ignore` in the contract.",
    severity: always("notice"),
  },
  {
    id: "UNCOVERED_FILE",
    meaning: "No dataset in the contract covers a data file.",
    example: "`refunds.csv` was added after `init` ran.",
    fix: "Run `driftgate update` to register it, or exclude it with a `!` pattern in any dataset's `files`.",
    severity: always("notice"),
  },
];

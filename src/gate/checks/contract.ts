// What a contract's guard, rules, constraints and waivers find.
import { always, type Check } from "./check.js";

export const CONTRACT_CHECKS: Check[] = [
  {
    id: "CONTRACT_WEAKENED",
    meaning: "An edit makes the contract check less.",
    example: "A pull request takes `required` off the column `id`.",
    fix: "Undo the edit.",
    severity: always("breaking"),
  },
  {
    id: "RULE_VIOLATION",
    meaning: "Rows break a rule.",
    example: "The rule `SELECT * FROM data WHERE total < 0` returns 3 rows.",
    fix: "Correct the flagged rows.",
    severity: always("breaking"),
  },
  {
    id: "CONSTRAINT_VIOLATION",
    meaning: "Rows break a declared constraint.",
    example: "`id` is `unique`, and two rows have the id 7.",
    fix: "Correct the flagged rows.",
    severity: always("breaking"),
  },
  {
    id: "STALE_DATASET",
    meaning: "A dataset's newest data is older than its `maxAge`.",
    example: "`maxAge` is `2 days`, and the newest file is `orders/2026-03-01.csv` on 9 March.",
    fix: "Check the job that writes it. If it is meant to come less often, raise `maxAge`.",
    severity: always("breaking"),
  },
  {
    id: "UNTYPED_COLUMN",
    meaning: "The contract does not know a column's type, so it goes unchecked.",
    example: "`note` was empty in every file when `init` ran.",
    fix: "Run `driftgate update` once the column has values, or write its type in the contract.",
    severity: always("notice"),
  },
  {
    id: "UNUSED_WAIVER",
    meaning: "A waiver excuses nothing.",
    example: "A waiver names the column `fxa`, and the column that went is `fax`.",
    fix: "Correct it, or delete it.",
    severity: always("notice"),
  },
  {
    id: "EXPIRED_WAIVER",
    meaning: "A waiver has expired.",
    example: "A waiver's `expires` was yesterday.",
    fix: "Delete it, or move its date if it is still needed.",
    severity: always("notice"),
  },
];

// What intake finds in how a file arrived, whatever it holds.
import { always, type Check } from "./check.js";

export const DELIVERY_CHECKS: Check[] = [
  {
    id: "RESENT_FILE",
    meaning: "A file arrived under a name that was promoted before, or under that name with a mark such as `(1)`.",
    example: "`2026-01-04.csv` arrives again, with one row corrected.",
    fix: "If it is a correction, remove the old file's rows, and set `on-collision` to `replace` or `block`.",
    severity: always("breaking"),
  },
  {
    id: "DUPLICATE_FILE",
    meaning: "A file arrived whose bytes were promoted before.",
    example: "`2026-01-04.csv` arrives again as `2026-01-04 (1).csv`.",
    fix: "If it was sent twice, discard it, or see that its rows are loaded once. If they are new, promote it with `on-collision: keep`.",
    severity: always("breaking"),
  },
  {
    id: "UNCONFIRMED_LISTING",
    meaning: "A run was stopped just as it listed a promoted file, so the file is not offered to the loader again.",
    example: "A job is cancelled in the instant between intake's last move and its outputs.",
    fix: "Check that the file was loaded, and load it if it was not.",
    severity: always("warning"),
  },
  {
    id: "HELD_DATASET",
    meaning: "A file arrived while quarantine holds others of its dataset.",
    example: "Under `hold-dataset`, Tuesday's file arrives while Monday's is blocked.",
    fix: "Correct or discard the files at fault, then run `driftgate quarantine --retry`.",
    severity: always("breaking"),
  },
];

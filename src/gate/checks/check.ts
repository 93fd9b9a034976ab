import type { Level, Severity } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import type { DriftStatus } from "../../model/report/report.js";
import type { TableScan } from "../../model/scan.js";
import type { Expectation, Origin } from "./expectation.js";

/** What a check finds. The table gives it its id, and its severity unless it has its own. */
export type Difference = Partial<Omit<Change, "drift_status" | "severity">> & { severity?: Severity };

/** One kind of finding. One with neither `run` nor `inspect` needs more than one table, and is made with `changeOf`. */
export interface Check {
  id: DriftStatus;
  /** One sentence, for people and for SARIF. */
  meaning: string;
  /** One change that gives it, as a sentence with code in backticks. */
  example: string;
  /** The usual next step. It holds no untrusted text; commands are in backticks. */
  fix: string;
  severity: Record<Origin, Level>;
  /** It looks at more than the schema and the partition keys, so files that share those cannot share its result. */
  perFile?: true;
  run?(expected: Expectation, actual: TableScan): Difference[];
  /** What is worth saying of a table whatever it is compared with. */
  inspect?(actual: TableScan): Difference[];
}

/** The same severity whatever the baseline, but for the exceptions. */
export const always = (level: Level, except: Partial<Check["severity"]> = {}): Check["severity"] => ({
  contract: level,
  file: level,
  siblings: level,
  peers: level,
  ...except,
});

import type { KnownFault } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import type { FileError } from "../../model/report/report.js";
import type { Fault, TableScan } from "../../model/scan.js";
import { groupBy } from "../../support/collections.js";
import { count } from "../../support/text.js";
import { changeOf } from "../checks/index.js";

/** The kind under which a contract records a file that no reader could take. */
export const UNREADABLE = "unreadable";

/** Fewer faulty rows are slips, and show nothing of what the file's readers take. */
const LEAST_RECURRING = 3;

/** How many faults of each kind a table had in its baseline. */
export type OldFaults = (path: string) => readonly Pick<Fault, "kind" | "count" | "rows">[] | undefined;

export function recordedFaults(faults: KnownFault[] | undefined): OldFaults | undefined {
  const byFile = faults && groupBy(faults, ({ file }) => file);
  return byFile && ((path) => byFile.get(path));
}

/** More faults of a kind than the baseline had are an error. The others are worth a notice. */
export function splitFaults({ path, faults = [] }: TableScan, old: ReturnType<OldFaults> = []) {
  const errors: FileError[] = [];
  const notices: Change[] = [];
  // The markers are ragged rows too, which is not worth saying.
  const conflict = faults.find(({ kind }) => kind === "conflict-markers");
  for (const { kind, count: now, line, message, fatal, rows = [] } of conflict ? [conflict] : faults) {
    const known = fatal ? undefined : old.find((fault) => fault.kind === kind);
    const before = known?.count ?? 0;
    if (now <= before) {
      const detail = `${count(now, "faulty row")} from before went unchecked. ${message}`;
      notices.push(changeOf("IRREGULAR_FILE", { severity: "notice", line, detail }));
    } else {
      const more = before > 0 ? ` It had ${count(before, "such row")} before, and now has ${now}.` : "";
      // A contract records only how many there were, and rows are mostly added at the end.
      const seen = new Set(known?.rows?.map(({ fingerprint }) => fingerprint));
      const blamed = (seen.size > 0 && rows.find(({ fingerprint }) => !seen.has(fingerprint))) || rows[before];
      errors.push({
        file: path,
        reason: (blamed?.message ?? message) + more,
        line: blamed?.line ?? line,
        ...(!fatal && { partial: true }),
        ...(before >= LEAST_RECURRING && { recurring: true }),
      });
    }
  }
  return { errors, notices };
}

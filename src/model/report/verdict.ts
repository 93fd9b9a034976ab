import type { FileError, Report, Row, Status } from "./report.js";

export const FAIL_ON = ["breaking", "any", "never"] as const;
export type FailOn = (typeof FAIL_ON)[number];

export type ExitCode = 0 | 1 | 2;

function statusOf(rows: Row[], errors: FileError[]): Status {
  if (errors.length > 0) return "ERROR";
  if (rows.some((row) => row.severity === "breaking")) return "BREAKING";
  return rows.some((row) => row.severity === "additive") ? "ADDITIVE" : "COMPLIANT";
}

/** Completes a report: the status and size always follow from the rows and errors. */
export function reportOf(parts: Omit<Report, "version" | "timestamp" | "status" | "size">): Report {
  const { rows, errors } = parts;
  const verdict = {
    version: 1 as const,
    timestamp: new Date().toISOString().replace(/\.\d+Z$/, "Z"),
    status: statusOf(rows, errors),
    size: rows.filter((row) => row.severity === "breaking").length,
  };
  // Spread twice: the verdict's keys come first, and win over those of a report that is being amended.
  return { ...verdict, ...parts, ...verdict };
}

/** The report of a run that compared nothing, or could not start. */
export const bareReport = (parts: Partial<Report> = {}): Report =>
  reportOf({ rows: [], errors: [], datasets: [], baseline: { kind: "none" }, ...parts });

export const withError = (report: Report, error: FileError): Report =>
  reportOf({ ...report, errors: [...report.errors, error] });

export function fails(row: Row, failOn: FailOn): boolean {
  return failOn === "any" ? row.severity !== "notice" : failOn === "breaking" && row.severity === "breaking";
}

export function exitCode(report: Report, failOn: FailOn = "breaking"): ExitCode {
  if (report.errors.length > 0) return 2;
  return report.rows.some((row) => fails(row, failOn)) ? 1 : 0;
}

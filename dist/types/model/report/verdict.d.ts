import type { FileError, Report, Row } from "./report.js";
export declare const FAIL_ON: readonly ["breaking", "any", "never"];
export type FailOn = (typeof FAIL_ON)[number];
export type ExitCode = 0 | 1 | 2;
/** Completes a report: the status and size always follow from the rows and errors. */
export declare function reportOf(parts: Omit<Report, "version" | "timestamp" | "status" | "size">): Report;
/** The report of a run that compared nothing, or could not start. */
export declare const bareReport: (parts?: Partial<Report>) => Report;
export declare const withError: (report: Report, error: FileError) => Report;
export declare function fails(row: Row, failOn: FailOn): boolean;
export declare function exitCode(report: Report, failOn?: FailOn): ExitCode;

import { type Options } from "./commands/options/index.js";
import type { Level } from "./model/contract.js";
import type { SchemaDocument } from "./model/document.js";
import type { Report } from "./model/report/report.js";
import type { Survey } from "./model/report/uses.js";
import { GateError } from "./support/errors.js";
export type { Contract, ContractColumn, Dataset, Level, Rule, Severity, Waiver } from "./model/contract.js";
export type { SchemaDocument } from "./model/document.js";
export type { Baseline, DatasetSummary, DriftStatus, FileError, HeldFile, Report, Row, Status, } from "./model/report/report.js";
export type { ColumnChange, TableChange } from "./model/report/table-changes.js";
export type { Survey, UsedBy } from "./model/report/uses.js";
export { exitCode } from "./model/report/verdict.js";
export { GateError };
/** The action's inputs in camel case, such as `failOnNewColumns`. `files` holds a command's arguments. */
export interface Settings extends Partial<Omit<Options, "command" | "format" | "firstTableOnly" | "comment" | "commentKey" | "severity" | "watch">> {
    /** Levels by finding, as `{ FORMAT_CHANGED: "breaking" }` or `["FORMAT_CHANGED=breaking"]`. */
    severity?: Record<string, Level> | string[];
    /** In place of `process.env`. */
    env?: Record<string, string | undefined>;
    /** Receives notes, warnings and failed deliveries. Without it, all but notes become process warnings. */
    log?(level: "note" | "warning" | "error", text: string): void;
}
export declare const check: (settings?: Settings) => Promise<Report>;
export declare const diff: (settings?: Settings) => Promise<Report>;
export declare const scan: (settings?: Settings) => Promise<Report>;
export declare const init: (settings?: Settings) => Promise<Report>;
export declare const update: (settings?: Settings) => Promise<Report>;
export declare const accept: (settings?: Settings) => Promise<Report>;
/** `patch` holds what was rewritten, and the rest is the check after it. */
export declare const fix: (settings?: Settings) => Promise<Report>;
export declare const intake: (settings?: Settings) => Promise<Report>;
/** Lists what is held, in `quarantine.files`. With `retry` or `discard`, `intake.files` says what became of each. */
export declare const quarantine: (settings?: Settings) => Promise<Report>;
export declare const merge: (settings?: Settings) => Promise<Report>;
/** The `import` command, for ODCS and for Data Packages. */
export declare const importOdcs: (settings?: Settings) => Promise<Report>;
/** One file's schema. Throws a `GateError` if it cannot be read. */
export declare function schema(file: string, settings?: Settings): Promise<SchemaDocument>;
/** The code that uses each of a file's columns. Throws a `GateError` if the file cannot be read. */
export declare function impact(file: string, settings?: Settings): Promise<Survey>;
/** The `export` command's YAML. `files` names the datasets. Throws a `GateError` if there is nothing to export. */
export declare function exportOdcs(settings?: Settings): Promise<string>;

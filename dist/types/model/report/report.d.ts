import type { NOTICES, Severity, WAIVABLE, Waiver } from "../contract.js";
import type { Grid } from "../grid.js";
import type { TypeName } from "../types.js";
import type { Contacts } from "./contacts.js";
import type { TableChange } from "./table-changes.js";
import type { Role, RoleEvidence, RowImpact, SourceLine, Survey, UsedBy } from "./uses.js";
export type Status = "COMPLIANT" | "ADDITIVE" | "BREAKING" | "ERROR";
/** Only intake's own options set their severity. */
type DeliveryFinding = "RESENT_FILE" | "DUPLICATE_FILE" | "UNCONFIRMED_LISTING" | "HELD_DATASET";
export type DriftStatus = (typeof WAIVABLE)[number] | (typeof NOTICES)[number] | DeliveryFinding | "STALE_DATASET";
/**
 * Why a finding does not count. Its row is a notice; `severity` is what it would have been. `added`: the waiver comes
 * with this change. `existing`: the base had both the finding and its waiver.
 */
export type Excuse = {
    by: "waiver";
    severity: Severity;
    reason: string;
    expires?: string;
    added?: true;
    existing?: true;
} | {
    by: "base";
    severity: Severity;
};
/** One change, however many files share it. Plain data: the wording lives in render/. */
export interface Row {
    /** Null for a file that is in none. */
    dataset: string | null;
    column_name: string | null;
    expected_type: TypeName | null;
    actual_type: TypeName | null;
    drift_status: DriftStatus;
    severity: Severity;
    /** In natural order, relative to the working directory. For a contract edit, the contract. */
    files: string[];
    /** The column's name and those above it, from the top: `["address", "city"]`. */
    column_path?: string[];
    /** For a finding about a key of several columns: those columns. */
    key_columns?: string[];
    /** In the first of `files`. */
    line?: number;
    /** The first value that does not fit, shortened. Alerts and tickets leave it out. */
    value?: string;
    /** Its values, and names that may be values, are given as shapes: `999-99-9999`. */
    masked?: true;
    /** How many values do not fit, where the files are small enough to count them. */
    misfits?: number;
    /** For VALUE_DRIFT: how many rows it is about, in all of `files`. */
    affected_rows?: number;
    renamed_to?: string;
    /** Field ids prove the rename. */
    rename_certain?: true;
    /** For COLUMN_ORDER: the new column that has pushed this one along. */
    displaced_by?: string;
    /** The `severity` setting gave the finding its level. */
    severity_set?: true;
    /** One more plain fact, where the other fields cannot carry it. */
    detail?: string;
    /** The finding is about the contract's own text, not about data. */
    in_contract?: true;
    /** The column's or dataset's line in the contract. */
    contract_line?: number;
    /** For CONTRACT_WEAKENED: the key that was edited. */
    setting?: string;
    rule?: string;
    /** For a rule or a constraint: how many rows break it, and the CSV files that hold them. */
    violations?: number;
    flagged_files?: string[];
    /** Hashes of the flagged rows' values, by which a waiver covers these rows and no others. */
    fingerprints?: string[];
    /** For FORMAT_CHANGED and VALUE_DRIFT: which side of the file changed, such as `delimiter` or `key`. */
    aspect?: string;
    /** What it was and what it is, for a layout or a path. */
    from?: string;
    to?: string;
    /** For CONSTRAINT_VIOLATION: the contract's key, such as `unique`. */
    constraint?: string;
    /** The dbt test, or the line of a Data Package, that it breaks. */
    declared_at?: SourceLine;
    /** The lines of code that depend on it. Empty if none was found; absent if none was looked for. */
    used_by?: UsedBy[];
    impact?: RowImpact;
    /** Without a contract: whom its files are for, and why. */
    role?: Role;
    role_evidence?: RoleEvidence;
    excused?: Excuse;
    /** The waiver that would excuse exactly this finding. One that has `dataset` goes in the top-level list. */
    waiver?: Waiver;
}
export interface FileError {
    /** A file, a pattern or the contract; null where no file is at fault. */
    file: string | null;
    reason: string;
    line?: number;
    dataset?: string;
    /** Only some rows are at fault, and the others were checked. */
    partial?: true;
    /** The file's old version could not be read either, or had several such rows. */
    recurring?: true;
}
export interface DatasetSummary extends Contacts {
    name: string;
    /** Null without a contract. */
    version: number | null;
    files: number;
    variants: number;
    promotion: "Allowed" | "Blocked";
    /** Only the names in its text files were checked. */
    header_only?: true;
    /** Its values were compared with older ones, but not in full: not at all, by a footer's statistics, or in a sample. */
    values?: "unread" | "footer" | "sampled";
    /** The strictest role among its findings. A dataset without findings is not looked into. */
    role?: Role;
    role_evidence?: RoleEvidence;
    grid: Grid;
}
/** What the files were compared with. */
export interface Baseline {
    kind: "contract" | "base" | "files" | "each-other" | "previous" | "rule" | "none";
    contract?: string;
    /** The base commit. */
    base?: string;
    /** For `files` and `previous`: the two sides. */
    from?: string;
    to?: string;
}
/** What became of one file in `intake`. */
export interface IntakeFile {
    file: string;
    dataset: string | null;
    outcome: "Promoted" | "Blocked" | "Waiting";
    destination?: string;
    /** There is nothing new to load: the same bytes were already at the destination, or it is a `repeat`. */
    duplicate?: true;
    /** A run that was interrupted may have listed it already. */
    repeat?: true;
    /** Where the same bytes were promoted before, under another name or to a place that no longer has them. */
    same_as?: string;
    /** It took the place of a promoted file, whose bytes are kept here. */
    replaced?: string;
    /** Where its audit record is. */
    record?: string;
    reason?: string;
}
/** What the action's `promoted` output holds. Linux allows a variable in `env:` 128 KiB. */
export declare const PROMOTED_OUTPUT_BYTES = 130000;
/** A file that lies in quarantine. */
export interface HeldFile {
    /** Where it lies now. */
    file: string;
    dataset: string | null;
    /** When it was first blocked, in UTC; null if intake has no record of it. */
    since: string | null;
    /** By its latest verdict, as are `findings` and `record`. */
    reason: string;
    /** Where a damaged file stops making sense. */
    line?: number;
    findings: Row[];
    record?: string;
    /** Nothing is wrong with the file itself: this other file of its dataset blocks it. */
    blocked_by?: string;
    /** A later upload of the same name that was promoted. */
    superseded_by?: string;
}
/** A file that `quarantine --discard` gave up. */
export interface DiscardedFile {
    file: string;
    dataset: string | null;
    /** Where its bytes are kept. */
    destination: string;
    record?: string;
}
/** The one document behind `-f json`, the action's outputs and the audit manifest. */
export interface Report {
    version: 1;
    timestamp: string;
    status: Status;
    /** How many rows are breaking. */
    size: number;
    /** The most severe first. */
    rows: Row[];
    errors: FileError[];
    datasets: DatasetSummary[];
    baseline: Baseline;
    /** One entry for each table that a pull request or `diff` adds, edits or deletes, in the order of their paths. */
    changes?: TableChange[];
    /** Unreadable files that `scan --skip-unreadable` left out. */
    skipped?: FileError[];
    /** Bytes of data files fetched over the network; absent if there were none. */
    bytes_read?: number;
    /** What `init`, `update` or `intake` changed in the contract, a sentence each. */
    updates?: string[];
    intake?: {
        dry_run: boolean;
        files: IntakeFile[];
        discarded?: DiscardedFile[];
    };
    /** From `quarantine`: what is held once it has run. */
    quarantine?: {
        files: HeldFile[];
    };
    /** From `impact`: the code that uses each column. */
    impact?: Survey;
    /** What `driftgate fix` writes for the renamed columns, as a unified diff from the repository's root. */
    patch?: string;
    /** Only in a shard's report. `state` is for `merge` alone. */
    shard?: {
        index: number;
        count: number;
        run: string;
        state: unknown;
    };
}
export {};

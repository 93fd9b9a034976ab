/** `proven`: the code was parsed and followed from the file to this line. `possible` never raises a level. */
export type Certainty = "proven" | "possible";
export declare const isProven: ({ certainty }: {
    certainty: Certainty;
}) => boolean;
export interface SourceLine {
    /** In a report, relative to the working directory. */
    file: string;
    line: number;
}
/** A line of code that depends on what a finding is about. */
export interface UsedBy extends SourceLine {
    certainty: Certainty;
}
/** A model or an exposure that holds a using line, or comes after one that does. */
export interface Downstream {
    name: string;
    kind: "model" | "exposure";
    file: string;
    /** Positions in the same list. Empty for a model that holds a using line. */
    after: number[];
}
/** Whom a dataset without a contract is for, the least strict first: tests, code here, or code anywhere. */
export declare const ROLES: readonly ["fixture", "internal", "published"];
export type Role = (typeof ROLES)[number];
export declare const ROLE_EVIDENCE: readonly ["test-folder", "raw-url", "data-package", "written-here", "named-by-tests", "read-here", "example", "working-file", "software-project", "not-read-here", "consumers"];
/** Why a dataset has its role, with the line that shows it. `consumers`: the option says so. */
export interface RoleEvidence {
    kind: (typeof ROLE_EVIDENCE)[number];
    file?: string;
    line?: number;
}
export declare const strictest: <T extends {
    role: Role;
}>(all: (T | undefined)[]) => T | undefined;
/** What the search for a finding's uses found, besides `used_by`. */
export interface RowImpact {
    /** How many files of code were searched. */
    searched: number;
    /** Uses that the base had and that the same change mends, with their lines in the base. */
    mended?: UsedBy[];
    downstream?: Downstream[];
    /** The severity that the finding had before its uses, or the lack of any, changed it. */
    was?: "breaking" | "warning" | "notice";
    /** Where that lowered it: the same change edits code that reads the data, or only other code. */
    edited?: "readers" | "other";
    /** Where that lowered it: the data lies in a software project, none of whose code spells the name that went. */
    unnamed?: true;
    /** Lines that read the file and could not be followed to the end, so they may use any column. */
    unfollowed?: UsedBy[];
    /** Some code could not be searched, so a use may be missing. */
    incomplete?: true;
    /** On GitHub: the working directory's address at the commit that was searched. */
    url?: string;
}
/** What `impact` finds. */
export interface Survey {
    /** How many files of code were searched. */
    searched: number;
    /** Why some use may have been missed, a sentence each. */
    gaps: string[];
    /** One for each sheet or table of the file. */
    tables: {
        file: string;
        read_by: UsedBy[];
        /** The readers that could not be followed to the end, so they may use any column. */
        unfollowed: UsedBy[];
        columns: {
            name: string;
            used_by: UsedBy[];
            downstream: Downstream[];
        }[];
        /** The columns that no code here uses. Empty unless every reader was followed to its end. */
        unused: string[];
    }[];
    url?: string;
}

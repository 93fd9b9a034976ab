import type { TypeName } from "../types.js";
/** The same fact about the old and the new version. A side that lacks it, as a new file lacks `before`, is left out. */
export interface BeforeAfter<T> {
    before?: T;
    after?: T;
}
/** What a change did to the rows of one table. */
export interface TableChange {
    /** As in a finding's `files`. For a deleted table, where it was. */
    file: string;
    /** The old version's path, where it differs. */
    old_file?: string;
    /** `same`: the bytes differ, and the columns and rows do not. */
    status: "added" | "deleted" | "edited" | "same";
    /** The columns by which rows were matched. With null, whole rows are counted and none is `changed`. */
    key: string[] | null;
    /** The key's own values were replaced, so rows were matched on the other columns. */
    key_rewritten?: true;
    rows: RowCounts;
    /**
     * Why the counts are not exact. `sampled`: `added`, `removed` and `changed` are estimated from one key in
     * `sample_rate`. `footer`: rows were counted but not matched, so those three are absent. `unread`: nothing is known.
     */
    inexact?: "sampled" | "footer" | "unread";
    sample_rate?: number;
    /** Its values are given as shapes, such as `999-99-9999`, and it has no ranges or histograms. */
    masked?: true;
    /** Of an edited table, the columns that changed, came or went. Of an added or deleted one, all. In file order. */
    columns: ColumnChange[];
}
export interface RowCounts extends BeforeAfter<number> {
    added?: number;
    removed?: number;
    changed?: number;
}
/** Values from the data are only in `range`, `labels`, `examples` and `histogram`. */
export interface ColumnChange {
    /** A field of a struct has its path: `address.city`. */
    name: string;
    /** Absent for a column that both versions have, and in an added or deleted table. */
    status?: "added" | "removed";
    /** Its name in the old version, where it differs. */
    old_name?: string;
    type: TypeName;
    /** Its type in the old version, where it differs and the format does not. */
    old_type?: TypeName;
    /** In how many matched rows its value differs. */
    changed: number;
    nulls: BeforeAfter<number>;
    /** The pattern that explains the change. `detail` is a sentence that holds no value. */
    pattern?: {
        name: string;
        detail: string;
    };
    /** The lowest and highest number, or ISO date. */
    range?: BeforeAfter<[low: number | string, high: number | string]>;
    /** The most common of the labels that came and went, and how many did in all. */
    labels?: {
        added: LabelCount[];
        removed: LabelCount[];
        added_count: number;
        removed_count: number;
    };
    examples?: ValueChange[];
    histogram?: Histogram;
}
export interface LabelCount {
    label: string;
    rows: number;
}
/** One cell, before and after. Long values are shortened. */
export interface ValueChange {
    /** The row's values in the table's `key`. Empty if the old and the new row were paired only by their likeness. */
    key: (string | null)[];
    /** In the new version, if it is text or a sheet. */
    line?: number;
    before: string | null;
    after: string | null;
}
/** Rows in each bin, nulls aside. For numbers these are estimated from a sample of the rows. */
export type Histogram = {
    before: number[];
    after: number[];
} & ({
    edges: number[];
} | {
    labels: string[];
});

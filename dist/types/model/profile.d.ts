import type { TypeName } from "./types.js";
/** The `values` option: how much of a file is read to compare its values. */
export declare const VALUE_MODES: readonly ["auto", "all", "off"];
export type ValueMode = (typeof VALUE_MODES)[number];
/**
 * Why a profile is not whole, from the least seen to the most: no values were read, only a footer's statistics were, or
 * the table passed one of `PROFILE_LIMITS`.
 */
declare const COVERAGES: readonly ["unread", "footer", "sampled"];
export type Coverage = (typeof COVERAGES)[number];
/** What keeps a profile's memory bounded. docs/reference/values.md lists them. */
export declare const PROFILE_LIMITS: {
    readonly columns: 2000;
    /** A column with more different values is free text. */
    readonly labels: 1000;
    readonly labelBytes: number;
    /** For the hash tables of all of a table's keys. Past it, they follow a sample of the values. */
    readonly keyBytes: number;
    /** With this many rows that repeat an earlier one, a key is followed no further. */
    readonly extraRows: 1000;
    /** Under `values: auto`, a larger binary file gives only its footer. */
    readonly binaryFileBytes: number;
};
/** What a table's values look like. It is plain data, and its size does not grow with the rows. */
export interface Profile {
    rows: number;
    columns: ColumnProfile[];
    /** The columns, and pairs of them, that were watched for repeats. */
    keys: KeyProfile[];
    /** Which rows each column's `sample` is of, counted from 0. Two tables of the same length sample the same rows. */
    sampledRows: number[];
    coverage?: Coverage;
}
/** A fact that is absent is unknown. */
export interface ColumnProfile {
    /** A field has its path: `address.city`, `items[].price`. A struct itself has no profile. */
    name: string;
    type: TypeName;
    /** Of a field inside a list or a map: how many cells it has. Its nulls and labels are out of these, not of the rows. */
    items?: number;
    /** Empty text and empty lists count too. */
    nulls?: number;
    /** Of a column that is declared as a number, which SQLite lets hold text: how much it does. `row` counts from 1. */
    texts?: {
        rows: number;
        first: {
            row: number;
            value: string;
        };
    };
    /** Of a text column with few different values: every one, with its count of rows. */
    labels?: [label: string, rows: number][];
    /** Of a number column: its value in each of `sampledRows`. */
    sample?: (number | null)[];
    /** Of numbers, and of dates and timestamps in milliseconds: the lowest and highest value. */
    range?: [number, number];
}
export interface KeyProfile {
    columns: string[];
    /** How many different values occur more than once. */
    repeats: number;
    /** How many rows repeat an earlier one. */
    extraRows?: number;
    /** Counting stopped early or followed a sample, so there may be more. */
    isLowerBound?: true;
    /** Of a pair without repeats: about how many different values each column has. */
    distinct?: [number, number];
    /** The values are whole numbers that count up, with few gaps. */
    isCounter?: true;
    /** The first row that repeats an earlier one. `row` counts from 1; only text and sheets have a `line`. */
    first?: {
        row: number;
        line?: number;
        value?: string;
    };
}
/** A pair is a key if each of its columns has this many rows to a value, and it fills this share of their combinations. */
export declare const PAIR: {
    rowsPerValue: number;
    filled: number;
};
export declare const UNREAD: Profile;
export declare const leastCoverage: (coverages: readonly (Coverage | undefined)[]) => Coverage | undefined;
/** `id`, `order_id`, `customerId` or `ISO code`, but not `paid`. */
export declare const isNamedAsKey: (name: string) => boolean;
export {};

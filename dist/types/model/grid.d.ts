import { type Column, type TypeName } from "./types.js";
import type { Variant } from "./variants.js";
/** The column-by-variant table. */
export interface Grid {
    /** Largest first; each one's files in natural order. */
    variants: {
        files: string[];
    }[];
    /** Those that need attention first. Nested columns are named by path. */
    columns: GridColumn[];
    /** The smallest variants, where there are too many for the table. Findings still cover them. */
    left_out?: {
        variants: number;
        files: number;
    };
}
/** Variants times column names. 10,000 files with a column each of their own would make 100 million. */
export declare const MOST_CELLS = 250000;
/** `types` has one entry per variant, null where it lacks the column. A column that all agree on has `type` instead. */
export type GridColumn = {
    name: string;
    type: TypeName;
} | {
    name: string;
    types: (TypeName | null)[];
};
export declare const typeIn: (column: GridColumn, variant: number) => TypeName | null;
/** `scan`'s word for a column. */
export declare function statusOf(column: GridColumn): string;
/** The one type that the columns have, their children aside: an empty column fits any, and whole numbers fit fractions. */
export declare function sharedTypeOf(columns: (Column | undefined)[]): TypeName | undefined;
export declare function gridOf(all: Variant[], ignoreCase: boolean): Grid;

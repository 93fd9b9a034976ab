/** How one column is written, where that is not the plainest way. */
export interface ColumnLayout {
    /** The name with the spaces or invisible characters around it. */
    name?: string[];
    /** Such as `DD.MM.YYYY`. One whose order the values leave open is `MM/DD/YY or DD/MM/YY`. */
    date?: string[];
    /** By example: `1234,5`, `1,234`, `(1234)`. */
    number?: string[];
}
export declare const SPELLED_ASPECTS: readonly ["name", "date", "number"];
export type SpelledAspect = (typeof SPELLED_ASPECTS)[number];
/** How a text file or a sheet is written, as a reader observed it. An aspect that is absent is unknown. */
export interface Layout {
    format?: "csv" | "json" | "yaml" | "xlsx";
    delimiter?: string;
    /** A WHATWG name; or `ascii`, `utf-8-bom`, or `utf-8-invalid` for UTF-8 with stray bytes. */
    encoding?: string;
    records?: "lines" | "array" | "keyed";
    /** The header's first line; 0 for none. */
    header?: number;
    /** How many rows the header has, if several. */
    headerRows?: number;
    /** Only `#` comments stand above the header. Readers skip those however many there are. */
    comments?: true;
    /** The table had no header, and its columns still go by position although it has one now. */
    byPosition?: true;
    /** A row of units stands below the header. */
    units?: true;
    /** Totals or notes stand below the table. */
    footer?: true;
    /** Some rows leave out their empty last cells. */
    shortRows?: true;
    columns?: Record<string, ColumnLayout>;
}
/** A layout with what a finding needs, and a contract does not record. */
export interface ObservedLayout extends Layout {
    /** Where it is not `"`. Empty if quotes are ordinary text. */
    quote?: string;
    /** A carriage return alone ends a line, as on old Macs. */
    endsLinesWithCr?: true;
    /** The places, from 0, of the header's cells that have no name. */
    gaps?: number[];
    /** The first value of each spelling in `columns`. */
    examples?: {
        column: string;
        spelling: string;
        line: number;
        value: string;
    }[];
    /** The file gave the expected columns only when this setting was ignored. */
    contradicts?: {
        aspect: "delimiter" | "header";
        pinned: Layout;
    };
}
/** Lines around a table that are no part of it. */
export interface LeftOut {
    kind: "preamble" | "units" | "footer";
    firstLine: number;
    lastLine: number;
}
/** A sheet's own dates, which are no text. */
export declare const DATE_CELLS = "date cells";
export declare const DECIMAL_POINT = "1234.5";
export declare const DECIMAL_COMMA = "1234,5";
/** The spelling that a layout need not list. */
export declare function usualSpelling(aspect: SpelledAspect, format: Layout["format"], name: string): string;
/** Column names are any text, `constructor` included. */
export declare const columnLayout: ({ columns }: Layout, name: string) => ColumnLayout | undefined;

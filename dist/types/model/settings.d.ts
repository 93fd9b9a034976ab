/** What a dataset or a flag can pin about its text files. A pin always beats sniffing. */
export interface TextSettings {
    delimiter?: string;
    quote?: string;
    /** A WHATWG label, such as `utf-8`, `utf-16le` or `windows-1252`. */
    encoding?: string;
    /** The header's 1-based line, or its lines as in `2-3`; `true` for line 1; `false` or 0 for none. */
    header?: boolean | number | string;
    /** The line of the first row of data. What lies between it and the header is left out. */
    dataLine?: number;
    /** How many rows at the end are totals or notes; 0 for none. */
    footer?: number;
    /** Replaces the default null markers. */
    nullValues?: string[];
    /** `DD/MM/YYYY` or `%d/%m/%Y`; it also settles the date part of timestamps. */
    dateFormat?: string;
    decimal?: "." | ",";
    /** Read the names alone and leave the values unchecked. */
    headerOnly?: boolean;
}
export declare const TEXT_SETTINGS: ["delimiter", "quote", "encoding", "header", "dataLine", "footer", "nullValues", "dateFormat", "decimal", "headerOnly"];
export declare const HEADER_RANGE: RegExp;
/** The lines that `header` pins; both 0 for none. */
export declare function headerLines(header: TextSettings["header"]): {
    first: number;
    last: number;
} | undefined;
export declare const DEFAULT_NULL_VALUES: readonly string[];

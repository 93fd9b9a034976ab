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

export const TEXT_SETTINGS = [
  "delimiter",
  "quote",
  "encoding",
  "header",
  "dataLine",
  "footer",
  "nullValues",
  "dateFormat",
  "decimal",
  "headerOnly",
] as const satisfies (keyof TextSettings)[];

export const HEADER_RANGE = /^([1-9]\d{0,8})-([1-9]\d{0,8})$/;

/** The lines that `header` pins; both 0 for none. */
export function headerLines(header: TextSettings["header"]): { first: number; last: number } | undefined {
  if (header === undefined) return undefined;
  const ends = typeof header === "string" ? header.split("-").map(Number) : [Number(header)];
  return { first: Math.min(...ends), last: Math.max(...ends) };
}

export const DEFAULT_NULL_VALUES: readonly string[] = [
  "",
  "NA",
  "N/A",
  "n/a",
  "N/a",
  "n/A",
  "null",
  "NULL",
  "NaN",
  "\\N",
];

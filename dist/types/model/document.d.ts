import type { Layout, LeftOut } from "./layout.js";
import type { Scan } from "./scan.js";
import type { TypeName } from "./types.js";
export interface DescribedColumn {
    name: string;
    type: TypeName;
    nullable: boolean;
    fields?: DescribedColumn[];
}
interface DescribedTable {
    columns: DescribedColumn[];
    /** How a text file or a sheet is written. */
    layout?: Layout;
    /** The lines around the table that were not read as data. */
    leftOut?: LeftOut[];
}
export interface Dialect {
    delimiter: string;
    quote: string;
    encoding: string;
    /** 1-based; 0 for a file without a header. */
    headerLine: number;
}
/** What `schema` prints. For a file with several tables, `columns` is the first one's and `tables` has them all. */
export interface SchemaDocument extends DescribedTable {
    format: string;
    table?: string;
    dialect?: Dialect;
    tables?: (DescribedTable & {
        name: string;
    })[];
}
export declare function describe(scans: Scan[]): SchemaDocument | undefined;
export {};

import type { ExampleValue, Values } from "./value-traits.js";
/** A name from the one vocabulary, spelled canonically: `Int64`, `Decimal(10, 2)`, `Timestamp(us, UTC)`. */
export type TypeName = string;
export type TimeUnit = "s" | "ms" | "us" | "ns";
/** Parquet's legacy timestamp, which says nothing reliable of unit or zone and so matches any timestamp. */
export declare const INT96 = "Timestamp(INT96)";
export declare const decimal: (precision: number, scale: number) => TypeName;
/** Every zone counts as UTC: the stored values are the same instants. */
export declare const timestamp: (unit: TimeUnit, zoned: boolean) => TypeName;
/** What a file's column and a contract's column have in common. */
export interface Field {
    name: string;
    type: TypeName;
    /** A List has one child, `item`; a Map has `key` and `value`; a Struct or Union has its members. */
    fields?: Field[];
}
export interface Column extends Field {
    /** As declared. Always true where the format declares nothing. */
    nullable: boolean;
    fields?: Column[];
    /** A Delta or Iceberg field id, which survives a rename. */
    id?: number;
    /** An earlier column has the same name, so this one's was numbered. */
    repeats?: true;
    /** A geometry's reference system, such as `EPSG:3857`, where the format says. */
    crs?: string;
    /** What statistics prove about this column's own nulls, a null parent aside. Text says it through `values`. */
    nulls?: "none" | "some" | "all";
    /** Present where the type is inferred from values, not declared. */
    values?: Values;
    /** In file order, each value that widened `values`. The first value that misfits any type is among them. */
    examples?: ExampleValue[];
    /** Of a column of numbers, dates or the like in CSV or a sheet: each marker such as `NA`, with its first line. */
    nullMarkers?: {
        marker: string;
        line?: number;
    }[];
    /** A JSON or YAML key that some of its objects lack. */
    sometimesAbsent?: true;
    /** In YAML: its unquoted `yes`, `no`, `on` and `off`, which readers of YAML 1.1 take for booleans; and the first. */
    bareBooleans?: {
        count: number;
        line: number;
        value: string;
    };
}
/** Something odd about a file that was read all the same. */
export interface ReadWarning {
    line?: number;
    /** The cause, then the fix. */
    message: string;
    /** It is common and does no harm, so it is only a notice. */
    isMinor?: boolean;
}
/** One table's schema. Never changed once made: a reader hands out the same object for files with the same schema. */
export interface Schema {
    format: string;
    columns: Column[];
    /** The sheet's or table's name, in a file that can hold several. */
    table?: string;
    /** Consumers often read this format by position, so column order matters. */
    positional?: boolean;
    /** Only the names were read, so every type is `Null`. */
    headerOnly?: boolean;
    warnings?: ReadWarning[];
}
export declare const isDelimited: ({ format }: Schema) => boolean;
/** A column's name as it is compared. */
export declare function cleanName(name: string): string;
/** Every type that takes no number. */
export declare const TYPE_NAMES: readonly TypeName[];
/** The canonical spelling of a type that a person wrote, or nothing if there is no such type. */
export declare function parseType(text: string): TypeName | undefined;
export declare function decimalParts(type: TypeName): {
    precision: number;
    scale: number;
} | undefined;
export declare const isInteger: (type: TypeName) => boolean;
export declare const isNumber: (type: TypeName) => boolean;
export declare const isTimestamp: (type: TypeName) => boolean;
/** How findings name a nested column: `address.city`, `items[].price`, `scores.value`. */
export declare function childPath(parentPath: string, parentType: TypeName, childName: string): string;
export declare const isTableFormat: (format: string) => format is "delta" | "iceberg";

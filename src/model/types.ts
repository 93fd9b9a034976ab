import type { ExampleValue, Values } from "./value-traits.js";

/** A name from the one vocabulary, spelled canonically: `Int64`, `Decimal(10, 2)`, `Timestamp(us, UTC)`. */
export type TypeName = string;

export type TimeUnit = "s" | "ms" | "us" | "ns";

/** Parquet's legacy timestamp, which says nothing reliable of unit or zone and so matches any timestamp. */
export const INT96 = "Timestamp(INT96)";

export const decimal = (precision: number, scale: number): TypeName => `Decimal(${precision}, ${scale})`;

/** Every zone counts as UTC: the stored values are the same instants. */
export const timestamp = (unit: TimeUnit, zoned: boolean): TypeName => `Timestamp(${unit}${zoned ? ", UTC" : ""})`;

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
  nullMarkers?: { marker: string; line?: number }[];
  /** A JSON or YAML key that some of its objects lack. */
  sometimesAbsent?: true;
  /** In YAML: its unquoted `yes`, `no`, `on` and `off`, which readers of YAML 1.1 take for booleans; and the first. */
  bareBooleans?: { count: number; line: number; value: string };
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

export const isDelimited = ({ format }: Schema): boolean => format === "csv" || format === "tsv";

/** A column's name as it is compared. */
export function cleanName(name: string): string {
  return name.trim().normalize("NFC");
}

const PLAIN_TYPES = [
  ...["Null", "Boolean", "Int8", "Int16", "Int32", "Int64", "UInt8", "UInt16", "UInt32", "UInt64"],
  ...["Float16", "Float32", "Float64", "Utf8", "Binary", "Uuid", "Json", "Date32", "Date64", "Interval"],
  ...["List", "Struct", "Map", "Union", "Variant", "Geometry", "Geography", INT96],
];
const UNITS: TimeUnit[] = ["s", "ms", "us", "ns"];

/** Every type that takes no number. */
export const TYPE_NAMES: readonly TypeName[] = [
  ...PLAIN_TYPES,
  ...UNITS.flatMap((unit) => [`Time(${unit})`, timestamp(unit, false), timestamp(unit, true), `Duration(${unit})`]),
];

/** The canonical spelling of a type that a person wrote, or nothing if there is no such type. */
export function parseType(text: string): TypeName | undefined {
  const type = text.replace(/\s+/g, "").replace(",", ", ");
  const isSized = /^(Decimal\([1-9]\d*, (0|-?[1-9]\d*)\)|FixedSizeBinary\((0|[1-9]\d*)\))$/.test(type);
  return isSized || TYPE_NAMES.includes(type) ? type : undefined;
}

export function decimalParts(type: TypeName): { precision: number; scale: number } | undefined {
  const match = /^Decimal\((\d+), (-?\d+)\)$/.exec(type);
  return match ? { precision: Number(match[1]), scale: Number(match[2]) } : undefined;
}

export const isInteger = (type: TypeName): boolean => /^U?Int\d/.test(type);
export const isNumber = (type: TypeName): boolean => /^(U?Int\d|Float|Decimal)/.test(type);
export const isTimestamp = (type: TypeName): boolean => type.startsWith("Timestamp(");

/** How findings name a nested column: `address.city`, `items[].price`, `scores.value`. */
export function childPath(parentPath: string, parentType: TypeName, childName: string): string {
  return parentType === "List" ? `${parentPath}[]` : `${parentPath}.${childName}`;
}

export const isTableFormat = (format: string): format is "delta" | "iceberg" =>
  format === "delta" || format === "iceberg";

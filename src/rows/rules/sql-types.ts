import { isContainer } from "../../model/batch.js";
import { type Column, decimalParts, type Field, isInteger, isTimestamp } from "../../model/types.js";
import { fits, Kind } from "../../model/values.js";
import { sqlName } from "../../support/sql.js";

/**
 * How wide the types of numbers are. A rule starts with the narrowest types, in which DuckDB never drops a decimal place, and
 * runs again with the next only if its arithmetic overflows.
 */
export const NUMBER_WIDTHS = ["exact", "wide", "long as float", "float"] as const;
export type NumberWidth = (typeof NUMBER_WIDTHS)[number];

const MAX_DIGITS = 38;
/** From here on DuckDB multiplies in 128 bits. */
const WIDE_DIGITS = 19;
/** A number with more digits was most likely printed from a float. */
const FLOAT_DIGITS = 15;

const PLAIN = new Map(
  Object.entries({
    Boolean: "BOOLEAN",
    Int8: "TINYINT",
    Int16: "SMALLINT",
    Int32: "INTEGER",
    Int64: "BIGINT",
    UInt8: "UTINYINT",
    UInt16: "USMALLINT",
    UInt32: "UINTEGER",
    UInt64: "UBIGINT",
    Float16: "FLOAT",
    Float32: "FLOAT",
    Float64: "DOUBLE",
    Uuid: "UUID",
    Date32: "DATE",
    Date64: "DATE",
    "Timestamp(ns)": "TIMESTAMP_NS",
    Json: "JSON",
    Variant: "JSON",
    Union: "JSON",
  }),
);

export const isText = (type: string): boolean => ["Utf8", "Binary", "Json"].includes(type);

/** The SQL type of a field. `found` is the file's own column, whose digits let a float be read exactly. */
export function sqlType(field: Field, found: Column | undefined, width: NumberWidth): string {
  const { type } = field;
  if (isContainer(field)) return nestedType(field, found, width);
  if (isInteger(type) && width !== "exact") return width === "float" ? "DOUBLE" : "HUGEINT";
  const size = decimalParts(type) ?? (type.startsWith("Float") ? writtenSize(found) : undefined);
  if (size) return decimalType(size.precision, size.scale, width);
  if (type.startsWith("Float") && found?.values) return "DOUBLE";
  if (isTimestamp(type) && !PLAIN.has(type)) return type.includes("UTC") ? "TIMESTAMPTZ" : "TIMESTAMP";
  return PLAIN.get(type) ?? (type.startsWith("Time(") ? "TIME" : "VARCHAR");
}

/** A type that holds the numbers of a text column exactly. */
function writtenSize(found: Column | undefined): { precision: number; scale: number } | undefined {
  const values = found?.values;
  if (!values || values.kinds & Kind.FLOAT || !fits(values, "Float64")) return undefined;
  return { precision: Math.max(values.digits, 1) + values.scale, scale: values.scale };
}

function decimalType(precision: number, scale: number, width: NumberWidth): string {
  const isTooLong = precision > (width === "long as float" ? FLOAT_DIGITS : MAX_DIGITS);
  if (width === "float" || isTooLong || scale < 0 || scale > precision) return "DOUBLE";
  return `DECIMAL(${width === "exact" ? precision : Math.max(precision, WIDE_DIGITS)}, ${scale})`;
}

function nestedType(field: Field, found: Column | undefined, width: NumberWidth): string {
  const children = (field.fields ?? found?.fields ?? []).map((child) => {
    const own = found?.fields?.find(({ name }) => name === child.name);
    return { name: child.name, type: sqlType(child.type === "Null" && own ? own : child, own, width) };
  });
  const last = children.at(-1);
  const names = new Set(children.map(({ name }) => name.toLowerCase()));
  // SQL has no empty struct, no empty name, and no names that differ only in case.
  if (!last || names.has("") || names.size < children.length) return "JSON";
  if (field.type === "List") return `${last.type}[]`;
  if (field.type === "Map") return `MAP(VARCHAR, ${last.type})`;
  return `STRUCT(${children.map(({ name, type }) => `${sqlName(name)} ${type}`).join(", ")})`;
}

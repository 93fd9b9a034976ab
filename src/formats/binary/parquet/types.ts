import type { LogicalType, SchemaElement } from "hyparquet";
import { INT96, type TypeName, timestamp } from "../../../model/types.js";
import { damaged, decimalOf } from "../columns.js";

const UNITS = { MILLIS: "ms", MICROS: "us", NANOS: "ns" } as const;

const PHYSICAL: Record<string, TypeName> = {
  BOOLEAN: "Boolean",
  INT32: "Int32",
  INT64: "Int64",
  INT96,
  FLOAT: "Float32",
  DOUBLE: "Float64",
  BYTE_ARRAY: "Binary",
};

/** Logical types that take no parameters, and the converted types that came before them. */
const ANNOTATED: Record<string, TypeName> = {
  STRING: "Utf8",
  UTF8: "Utf8",
  ENUM: "Utf8",
  JSON: "Json",
  BSON: "Binary",
  UUID: "Uuid",
  NULL: "Null",
  FLOAT16: "Float16",
  DATE: "Date32",
  INTERVAL: "Interval",
  GEOMETRY: "Geometry",
  GEOGRAPHY: "Geography",
  TIME_MILLIS: "Time(ms)",
  TIME_MICROS: "Time(us)",
  TIMESTAMP_MILLIS: timestamp("ms", true),
  TIMESTAMP_MICROS: timestamp("us", true),
  INT_8: "Int8",
  INT_16: "Int16",
  INT_32: "Int32",
  INT_64: "Int64",
  UINT_8: "UInt8",
  UINT_16: "UInt16",
  UINT_32: "UInt32",
  UINT_64: "UInt64",
};

/** An annotation from a later version of the format leaves the column with the type it is stored as. */
export function leafType(element: SchemaElement): TypeName {
  const type = fromLogical(element.logical_type) ?? fromConverted(element) ?? fromPhysical(element);
  if (!type) throw damaged("Parquet", "a column in its schema has no type");
  return type;
}

function fromLogical(logical: LogicalType | undefined): TypeName | undefined {
  switch (logical?.type) {
    case "DECIMAL":
      return decimalOf(logical.precision, logical.scale);
    case "TIME":
      return `Time(${UNITS[logical.unit]})`;
    case "TIMESTAMP":
      return timestamp(UNITS[logical.unit], logical.isAdjustedToUTC);
    case "INTEGER":
      return ANNOTATED[`${logical.isSigned ? "" : "U"}INT_${logical.bitWidth}`];
    default:
      return ANNOTATED[logical?.type ?? ""];
  }
}

function fromConverted({ converted_type, precision, scale = 0 }: SchemaElement): TypeName | undefined {
  return converted_type === "DECIMAL" ? decimalOf(precision, scale) : converted_type && ANNOTATED[converted_type];
}

function fromPhysical({ type, type_length }: SchemaElement): TypeName | undefined {
  if (type !== "FIXED_LEN_BYTE_ARRAY") return type && PHYSICAL[type];
  return typeof type_length === "number" && type_length >= 0 ? `FixedSizeBinary(${type_length})` : undefined;
}

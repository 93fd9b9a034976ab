// Our types as the standard's, and back.
import { decimal, parseType, type TimeUnit, type TypeName, timestamp } from "../../model/types.js";
import type { Element } from "./element.js";

interface LogicalType {
  logicalType?: string;
  logicalTypeOptions?: { format?: string; timezone?: boolean };
}

const WIDTHS = new Map<TypeName, string>([
  ...[8, 16, 32, 64].flatMap((bits) => [[`Int${bits}`, `i${bits}`] as const, [`UInt${bits}`, `u${bits}`] as const]),
  ["Float32", "f32"],
  ["Float64", "f64"],
]);

const FAMILIES: [RegExp, logicalType: string, format?: string][] = [
  [/^U?Int\d/, "integer"],
  [/^(Float|Decimal)/, "number"],
  [/^Boolean/, "boolean"],
  [/^Utf8/, "string"],
  [/^Uuid/, "string", "uuid"],
  [/Binary/, "string", "binary"],
  [/^Date/, "date"],
  [/^Time\(/, "time"],
  [/^List/, "array"],
  [/^(Struct|Map)/, "object"],
];

/** Nothing for a type that the standard has no word for, such as Duration. */
export function logicalTypeOf(type: TypeName): LogicalType {
  if (/^Timestamp\((?!INT96)/.test(type))
    return { logicalType: "timestamp", logicalTypeOptions: { timezone: type.endsWith("UTC)") } };
  if (type.startsWith("Timestamp")) return { logicalType: "timestamp" };
  const [, logicalType, format = WIDTHS.get(type)] = FAMILIES.find(([pattern]) => pattern.test(type)) ?? [];
  return { logicalType, logicalTypeOptions: format ? { format } : undefined };
}

/** Only the names that mean one thing in the usual engines: `float` and `int8` do not. */
const PHYSICAL_NAMES: Record<TypeName, string> = {
  Boolean: "bool boolean",
  Int8: "tinyint byte",
  Int16: "smallint short int2 int16",
  Int32: "int integer int4 int32 serial",
  Int64: "bigint long int64 bigserial",
  Float32: "real float4 float32",
  Float64: "double doubleprecision float8 float64",
  Utf8: "string text char nchar varchar nvarchar varchar2 character charactervarying bpchar clob",
  Binary: "binary varbinary bytea bytes blob",
  Uuid: "uuid",
  Json: "json jsonb",
  Variant: "variant",
  Date32: "date",
  Interval: "interval",
  Geometry: "geometry",
  Geography: "geography",
  List: "array list",
  Struct: "struct record row",
  Map: "map",
};
const PHYSICAL = new Map(
  Object.entries(PHYSICAL_NAMES).flatMap(([type, names]) => names.split(" ").map((name) => [name, type])),
);

/** In these, every whole number has 64 bits or more, whatever it is called. */
const WIDE_ENGINES = ["bigquery", "snowflake", "oracle"];
const NARROW_ENGINES =
  /^(athena|cloudsql|databricks|db2|duckdb|glue|hive|impala|mysql|postgres.*|presto|redshift|sqlserver|synapse|trino)$/;

/** The names whose meaning depends on the engine. */
function engineType(physical: string, engines: string[]): ImportedType | undefined {
  if (/^(int|integer|smallint|tinyint|byteint)$/.test(physical) && engines.some((type) => WIDE_ENGINES.includes(type)))
    return { type: "Int64" };
  if (physical === "integer" && !engines.some((type) => NARROW_ENGINES.test(type)))
    return { type: "Int64", isAssumed: true };
  if (!engines.includes("bigquery")) return undefined;
  if (physical === "float") return { type: "Float64" };
  if (physical === "numeric") return { type: decimal(38, 9) };
  return physical === "timestamp" ? { type: timestamp("us", true) } : undefined;
}

const LOGICAL = new Map([
  ["string", "Utf8"],
  ["boolean", "Boolean"],
  ["date", "Date32"],
  ["array", "List"],
  ["object", "Struct"],
]);
const ASSUMED = new Map([
  ["integer", "Int64"],
  ["number", "Float64"],
]);
const UNITS: Record<string, TimeUnit> = { 0: "s", 3: "ms", 6: "us", 9: "ns" };

export interface ImportedType {
  type: TypeName;
  /** The document leaves the width or the unit open. */
  isAssumed?: boolean;
}

function temporalType(kind: string, physical: string, options: Element | undefined): ImportedType {
  const stated = UNITS[/\((\d)\)/.exec(physical)?.[1] ?? ""];
  const unit = stated ?? "us";
  if (!/^(timestamp|datetime)/.test(kind)) return { type: `Time(${unit})`, isAssumed: !stated };
  const isZoned = options?.flag("timezone") ?? /(?<!n)tz|withtimezone|offset/.test(physical);
  return { type: timestamp(unit, isZoned), isAssumed: !stated };
}

function foreignType(
  logical: string,
  physical: string,
  format: string | undefined,
  engines: string[],
  options?: Element,
): ImportedType {
  const [, precision, scale = "0"] = /^(?:decimal|numeric|number)\(([1-9]\d*)(?:,(\d+))?\)/.exec(physical) ?? [];
  if (precision) return { type: decimal(Number(precision), Number(scale)) };
  const sized = [...WIDTHS].find(([, width]) => width === format)?.[0];
  if (sized) return { type: sized };
  if (format === "i128" || format === "u128") return { type: decimal(38, 0), isAssumed: true };
  const local = options?.peek("timezone") === undefined && engineType(physical, engines);
  if (local) return local;
  const named = physical.endsWith("[]") ? "List" : PHYSICAL.get(physical.replace(/[(<].*/, ""));
  if (named) return { type: named };
  const temporal = [physical, logical].find((kind) => /^(time|datetime)/.test(kind));
  if (temporal) return temporalType(temporal, physical, options);
  const plain = logical === "string" && format === "binary" ? "Binary" : LOGICAL.get(logical);
  return plain ? { type: plain } : { type: ASSUMED.get(logical) ?? "Null", isAssumed: true };
}

/** A property's type. One of our own names in `physicalType` settles it. */
export function readType(property: Element, options: Element | undefined, engines: string[]): ImportedType {
  const [logical = "", physical = ""] = [property.text("logicalType"), property.text("physicalType")];
  const format = options?.text("format");
  const own = parseType(physical);
  const reading = own
    ? { type: own }
    : foreignType(logical, physical.toLowerCase().replace(/\s/g, ""), format, engines, options);
  const implied = logicalTypeOf(reading.type).logicalTypeOptions;
  if (format !== undefined && format !== implied?.format) property.lose("logicalTypeOptions.format");
  if (implied?.timezone !== undefined) options?.take("timezone");
  if (reading.type === "Utf8" && /\(\d+\)/.test(physical)) property.lose("the length in physicalType");
  return reading;
}

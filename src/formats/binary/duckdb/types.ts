// Turns a type as DuckDB's catalogue spells it, such as `STRUCT(a INTEGER, "b c" VARCHAR[])`, into ours.
import { decimal, timestamp } from "../../../model/types.js";
import { type ColumnBudget, column, type Shape, unknownType } from "../columns.js";

const PLAIN = new Map(
  Object.entries({
    ...{ BOOLEAN: "Boolean", TINYINT: "Int8", SMALLINT: "Int16", INTEGER: "Int32", BIGINT: "Int64" },
    ...{ UTINYINT: "UInt8", USMALLINT: "UInt16", UINTEGER: "UInt32", UBIGINT: "UInt64" },
    ...{ HUGEINT: decimal(38, 0), UHUGEINT: decimal(38, 0), BIGNUM: decimal(38, 0), VARINT: decimal(38, 0) },
    ...{ FLOAT: "Float32", DOUBLE: "Float64", VARCHAR: "Utf8", ENUM: "Utf8", BLOB: "Binary", BIT: "Binary" },
    ...{ UUID: "Uuid", JSON: "Json", VARIANT: "Variant", GEOMETRY: "Geometry", INTERVAL: "Interval", '"NULL"': "Null" },
    ...{ DATE: "Date32", TIME: "Time(us)", TIME_NS: "Time(ns)", "TIME WITH TIME ZONE": "Time(us)" },
    ...{ TIMESTAMP_S: timestamp("s", false), TIMESTAMP_MS: timestamp("ms", false), TIMESTAMP: timestamp("us", false) },
    ...{ TIMESTAMP_NS: timestamp("ns", false), "TIMESTAMP WITH TIME ZONE": timestamp("us", true) },
    TIMESTAMPTZ_NS: timestamp("ns", true),
  }),
);

/** Splits at the commas that are in no quotes and no brackets. */
function argumentsOf(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|'[^']*'|[(),]|[^"'(),]+/g)) {
    depth += Number(token === "(") - Number(token === ")");
    if (token === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}

export function shapeOf(type: string, budget: ColumnBudget, depth = 1): Shape {
  budget.spend(depth);
  const child = (name: string, inner = "", nullable = true) =>
    column(name, shapeOf(inner, budget, depth + 1), nullable);
  const item = /^(.*)\[\d*\]$/s.exec(type)?.[1];
  if (item) return { type: "List", fields: [child("item", item)] };
  const [, name = type, inside = ""] = /^(\w+)\((.*)\)$/s.exec(type) ?? [];
  const parts = argumentsOf(inside);
  if (name === "DECIMAL") return { type: decimal(Number(parts[0]), Number(parts[1])) };
  if (name === "MAP") return { type: "Map", fields: [child("key", parts[0], false), child("value", parts[1])] };
  if (name === "STRUCT" || name === "UNION") {
    const fields = parts.map((part) => {
      const [, quoted, bare = "", inner] = /^(?:"((?:[^"]|"")*)"|(\S+)) (.*)$/s.exec(part) ?? [];
      return child(quoted?.replaceAll('""', '"') ?? bare, inner);
    });
    return { type: name === "STRUCT" ? "Struct" : "Union", fields };
  }
  const plain = PLAIN.get(name.replace(/ COLLATE .*/s, ""));
  if (!plain) throw unknownType("DuckDB", type);
  return { type: plain };
}

import { type TypeName, timestamp } from "../../../model/types.js";
import type { JsonObject } from "../../binary/json.js";
import type { Member, TableDialect } from "../tables.js";

const PRIMITIVES = new Map<string, TypeName>([
  ["unknown", "Null"],
  ["boolean", "Boolean"],
  ["int", "Int32"],
  ["long", "Int64"],
  ["float", "Float32"],
  ["double", "Float64"],
  ["date", "Date32"],
  ["time", "Time(us)"],
  ["timestamp", timestamp("us", false)],
  ["timestamptz", timestamp("us", true)],
  ["timestamp_ns", timestamp("ns", false)],
  ["timestamptz_ns", timestamp("ns", true)],
  ["string", "Utf8"],
  ["uuid", "Uuid"],
  ["binary", "Binary"],
  ["variant", "Variant"],
  ["geometry", "Geometry"],
  ["geography", "Geography"],
]);

function part(type: JsonObject, key: string, name = key): Member {
  return { name, type: type[key], nullable: key !== "key" && type[`${key}-required`] !== true, id: type[`${key}-id`] };
}

export const ICEBERG: TableDialect = {
  format: "Iceberg",
  primitive(name) {
    const length = /^fixed\[\s*(\d{1,10})\s*\]$/.exec(name)?.[1];
    // A geometry or geography may name its reference system in parentheses.
    return length ? `FixedSizeBinary(${Number(length)})` : PRIMITIVES.get(name.replace(/\(.*/s, ""));
  },
  field: ({ name, type, required, id, "initial-default": initial }) => ({
    name,
    type,
    nullable: required !== true,
    id,
    initial,
  }),
  collection(type) {
    if (type.type === "list") return [part(type, "element", "item")];
    return type.type === "map" ? [part(type, "key"), part(type, "value")] : undefined;
  },
};

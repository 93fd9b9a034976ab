import { type TypeName, timestamp } from "../../../model/types.js";
import { isObject, objectOf } from "../../binary/json.js";
import type { TableDialect } from "../tables.js";

const PRIMITIVES = new Map<string, TypeName>([
  ["void", "Null"],
  ["boolean", "Boolean"],
  ["byte", "Int8"],
  ["short", "Int16"],
  ["integer", "Int32"],
  ["long", "Int64"],
  ["float", "Float32"],
  ["double", "Float64"],
  ["string", "Utf8"],
  ["char", "Utf8"],
  ["varchar", "Utf8"],
  ["binary", "Binary"],
  ["date", "Date32"],
  ["timestamp", timestamp("us", true)],
  ["timestamp_ntz", timestamp("us", false)],
  ["timestamp_nanos", timestamp("ns", true)],
  ["timestamp_nanos_ntz", timestamp("ns", false)],
  ["interval", "Interval"],
  ["variant", "Variant"],
  ["geometry", "Geometry"],
  ["geography", "Geography"],
]);

/** Spark's user-defined types, such as its vectors, name the type that they are stored as. */
const stored = (type: unknown): unknown => (isObject(type) && type.type === "udt" ? type.sqlType : type);

export const DELTA: TableDialect = {
  format: "Delta",
  // What follows the first word, as in `varchar(10)` or `interval day to second`, does not change the type.
  primitive: (name) => PRIMITIVES.get(name.replace(/[ (].*/s, "")),
  field: ({ name, type, nullable, metadata }) => ({
    name,
    type: stored(type),
    nullable: nullable !== false,
    id: objectOf(metadata)["delta.columnMapping.id"],
    storedAs: objectOf(metadata)["delta.columnMapping.physicalName"]?.toString(),
  }),
  collection(type) {
    if (type.type === "array")
      return [{ name: "item", type: stored(type.elementType), nullable: type.containsNull !== false }];
    if (type.type !== "map") return undefined;
    return [
      { name: "key", type: type.keyType, nullable: false },
      { name: "value", type: stored(type.valueType), nullable: type.valueContainsNull !== false },
    ];
  },
};

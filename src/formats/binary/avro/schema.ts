import { type Column, type TypeName, timestamp } from "../../../model/types.js";
import { shorten } from "../../../support/text.js";
import { ColumnBudget, column, damaged, decimalOf, type Shape } from "../columns.js";
import { isObject, type JsonObject, namedFields, parseJson } from "../json.js";

const PRIMITIVES = new Map<unknown, TypeName>([
  ["null", "Null"],
  ["boolean", "Boolean"],
  ["int", "Int32"],
  ["long", "Int64"],
  ["float", "Float32"],
  ["double", "Float64"],
  ["bytes", "Binary"],
  ["string", "Utf8"],
]);

/** By logical type and the type it is stored as. Avro says to ignore one on any other type. */
const LOGICAL = new Map<string, TypeName>([
  ["uuid Utf8", "Uuid"],
  ["uuid FixedSizeBinary(16)", "Uuid"],
  ["duration FixedSizeBinary(12)", "Interval"],
  ["date Int32", "Date32"],
  ["time-millis Int32", "Time(ms)"],
  ["time-micros Int64", "Time(us)"],
  ["timestamp-millis Int64", timestamp("ms", true)],
  ["timestamp-micros Int64", timestamp("us", true)],
  ["timestamp-nanos Int64", timestamp("ns", true)],
  ["local-timestamp-millis Int64", timestamp("ms", false)],
  ["local-timestamp-micros Int64", timestamp("us", false)],
  ["local-timestamp-nanos Int64", timestamp("ns", false)],
]);

const NAMED: unknown[] = ["record", "error", "enum", "fixed"];

/** The type of a whole row, as a column named `value`. */
export const rootColumn = (schemaText: string): Column =>
  new ColumnBuilder().column("value", parseJson(schemaText), "", 0);

export const isRecord = ({ type }: JsonObject): boolean => type === "record" || type === "error";
export const isNull = (branch: unknown): boolean => (isObject(branch) ? branch.type : branch) === "null";

const badSchema = (cause = "is damaged") => damaged("Avro", `the schema in its header ${cause}`);

/** A type written out in full, and the namespace of the names inside it. */
export interface Definition {
  type: JsonObject;
  namespace: string;
}

/** The named types of one schema, which must be met in the order in which they are written. */
export class Definitions {
  private readonly byName = new Map<string, Definition>();

  define(written: unknown, outer: string): Definition {
    const type = isObject(written) ? written : { type: written };
    const kind = type.type;
    if (typeof kind !== "string") throw badSchema();
    if (PRIMITIVES.has(kind) || kind === "array" || kind === "map") return { type, namespace: outer };
    if (!NAMED.includes(kind)) return this.lookUp(kind, outer);
    const name = typeof type.name === "string" ? type.name : "";
    const fullName = qualified(name, typeof type.namespace === "string" ? type.namespace : outer);
    const definition = { type, namespace: fullName.slice(0, Math.max(0, fullName.lastIndexOf("."))) };
    this.byName.set(fullName, definition);
    return definition;
  }

  private lookUp(name: string, namespace: string): Definition {
    const definition = this.byName.get(qualified(name, namespace)) ?? this.byName.get(name);
    if (!definition) throw badSchema(`uses the type ${shorten(name, 80)} without defining it`);
    return definition;
  }
}

class ColumnBuilder {
  private readonly budget = new ColumnBudget();
  private readonly definitions = new Definitions();
  private readonly unfinished = new Set<JsonObject>();

  column(name: string, type: unknown, namespace: string, depth: number): Column {
    if (depth > 0) this.budget.spend(depth);
    const branches: unknown[] = Array.isArray(type) ? type : [type];
    const members = branches.filter((branch) => !isNull(branch));
    if (branches.length > members.length + 1) throw badSchema();
    return column(name, this.either(members, namespace, depth + 1), members.length < branches.length);
  }

  private either(members: unknown[], namespace: string, depth: number): Shape {
    if (members.length === 0) return { type: "Null" };
    if (members.length === 1) return this.shape(this.definitions.define(members[0], namespace), depth);
    const name = (member: unknown) => branchName(this.definitions.define(member, namespace).type);
    return { type: "Union", fields: members.map((member) => this.column(name(member), member, namespace, depth)) };
  }

  private shape({ type, namespace }: Definition, depth: number): Shape {
    if (isRecord(type)) return this.record(type, namespace, depth);
    if (type.type === "map") {
      const key = column("key", { type: "Utf8" }, false);
      return { type: "Map", fields: [key, this.column("value", type.values, namespace, depth)] };
    }
    if (type.type !== "array") return { type: scalar(type) };
    const item = this.column("item", type.items, namespace, depth);
    // Iceberg's way to write a map whose keys are not strings.
    const isMap = type.logicalType === "map" && item.fields?.map(({ name }) => name).join() === "key,value";
    return isMap ? { type: "Map", fields: item.fields } : { type: "List", fields: [item] };
  }

  /** Inside itself, a record is a Struct whose members are not listed again. */
  private record(type: JsonObject, namespace: string, depth: number): Shape {
    if (this.unfinished.has(type)) return { type: "Struct", fields: [] };
    this.unfinished.add(type);
    const fields = namedFields(type)?.map((field) => this.column(field.name, field.type, namespace, depth));
    if (!fields) throw badSchema();
    this.unfinished.delete(type);
    return { type: "Struct", fields };
  }
}

const qualified = (name: string, namespace: string): string =>
  name.includes(".") || !namespace ? name : `${namespace}.${name}`;

/** A union's members go by name, so that their order does not matter. */
const branchName = ({ type, name }: JsonObject): string =>
  NAMED.includes(type) && typeof name === "string" ? name.slice(name.lastIndexOf(".") + 1) : String(type);

export function scalar(type: JsonObject): TypeName {
  if (type.type === "enum") return "Utf8";
  const isFixed = type.type === "fixed" && Number.isSafeInteger(type.size) && Number(type.size) >= 0;
  const stored = isFixed ? `FixedSizeBinary(${type.size})` : PRIMITIVES.get(type.type);
  if (!stored) throw badSchema();
  if (typeof type.logicalType !== "string") return stored;
  if (type.logicalType === "decimal" && (isFixed || stored === "Binary")) {
    return decimalOf(type.precision, type.scale ?? 0) ?? stored;
  }
  // Iceberg marks a timestamp without a zone by this property.
  const prefix = type["adjust-to-utc"] === false && type.logicalType.startsWith("timestamp") ? "local-" : "";
  return LOGICAL.get(`${prefix}${type.logicalType} ${stored}`) ?? stored;
}

import { type Column, decimal, type TypeName, timestamp } from "../../../model/types.js";
import { LIMITS } from "../../limits.js";
import { ColumnBudget, column, damaged, type Shape, tooManyColumns, unknownType } from "../columns.js";
import type { Cursor } from "../cursor.js";
import { visit } from "./protobuf.js";

const TypeField = { KIND: 1, SUBTYPES: 2, FIELD_NAMES: 3, PRECISION: 5, SCALE: 6 } as const;

/** By Type.Kind. */
const KINDS: TypeName[] = [
  ...["Boolean", "Int8", "Int16", "Int32", "Int64", "Float32", "Float64", "Utf8", "Binary", timestamp("ns", false)],
  ...["List", "Map", "Struct", "Union", "Decimal", "Date32", "Utf8", "Utf8", timestamp("ns", true)],
  ...["Geometry", "Geography"],
];

/** What Hive reads a decimal as that was written before decimals had a precision. */
const UNSIZED_DECIMAL = decimal(38, 10);

interface OrcType {
  kind: number;
  subtypes: number[];
  names: string[];
  precision: number;
  scale: number;
}

export interface ColumnTree {
  /** Column 0, which holds the others. */
  root: Column;
  ids: Map<Column, number>;
}

export function layOut(types: Cursor[]): ColumnTree {
  const budget = new ColumnBudget();
  const ids = new Map<Column, number>();
  let nextId = 0;
  const build = (name: string, id: number, depth: number): Column => {
    if (depth > 0) budget.spend(depth);
    const message = types[id];
    // Ids are given out in pre-order.
    if (!message || id !== nextId++) throw badSchema();
    const type = parseType(message);
    const shape = shapeOf(type, (childName, i) => build(childName, type.subtypes[i] ?? -1, depth + 1));
    const made = column(name, shape, true);
    ids.set(made, id);
    return made;
  };
  return { root: build("value", 0, 0), ids };
}

const badSchema = () => damaged("ORC", "the schema in its footer is damaged");

function shapeOf(type: OrcType, child: (name: string, index: number) => Column): Shape {
  const name = KINDS[type.kind];
  if (!name) throw unknownType("ORC", `numbered ${type.kind}`);
  if (name === "Decimal") return { type: type.precision ? decimal(type.precision, type.scale) : UNSIZED_DECIMAL };
  if (name === "List") return { type: name, fields: ["item"].map(child) };
  if (name === "Map")
    return { type: name, fields: [Object.assign(child("key", 0), { nullable: false }), child("value", 1)] };
  if (name === "Union") return { type: name, fields: type.subtypes.map((_, i) => child(String(i), i)) };
  if (name !== "Struct") return { type: name };
  if (type.names.length !== type.subtypes.length) throw badSchema();
  return { type: name, fields: type.names.map(child) };
}

function parseType(message: Cursor): OrcType {
  const type: OrcType = { kind: 0, subtypes: [], names: [], precision: 0, scale: 0 };
  const add = <T>(list: T[], item: T) => {
    if (list.push(item) > LIMITS.columns.most) throw tooManyColumns();
  };
  visit(message, {
    number(id, value) {
      if (value >= 2 ** 32) throw badSchema();
      if (id === TypeField.KIND) type.kind = value;
      else if (id === TypeField.SUBTYPES) add(type.subtypes, value);
      else if (id === TypeField.PRECISION) type.precision = value;
      else if (id === TypeField.SCALE) type.scale = value;
    },
    bytes(id, value) {
      if (id === TypeField.FIELD_NAMES) add(type.names, value.bytes.toString("utf8", value.at, value.end));
      else if (id === TypeField.SUBTYPES) while (value.at < value.end) add(type.subtypes, value.varint());
    },
  });
  return type;
}

// Arrow's Schema table as columns. Slot numbers and type codes are those of Schema.fbs.
import { type Column, type TimeUnit, type TypeName, timestamp } from "../../../model/types.js";
import { ColumnBudget, column, damaged, decimalOf, type Shape, unknownType } from "../columns.js";
import type { Table } from "./flatbuffer.js";

const Schema = { ENDIANNESS: 0, FIELDS: 1 } as const;
const Field = { NAME: 0, NULLABLE: 1, TYPE_CODE: 2, TYPE: 3, DICTIONARY: 4, CHILDREN: 5, METADATA: 6 } as const;
const Code = {
  NULL: 1,
  INT: 2,
  DECIMAL: 7,
  INTERVAL: 11,
  LIST: 12,
  STRUCT: 13,
  UNION: 14,
  FIXED_LIST: 16,
  MAP: 17,
  LARGE_LIST: 21,
  RUN_END: 22,
} as const;
const Encoding = { ID: 0, KEY_TYPE: 1 } as const;
const UNION_TYPE_IDS = 1;
/** MetadataVersion.V5, which changed the layout of unions. */
const ARROW_1_0 = 4;
const LIST_VIEWS = [25, 26];
const LISTS = [Code.LIST, Code.FIXED_LIST, Code.LARGE_LIST, ...LIST_VIEWS];
const UNITS: TimeUnit[] = ["s", "ms", "us", "ns"];

type Layout =
  | "null"
  | "fixed"
  | "bytes"
  | "views"
  | "struct"
  | "list"
  | "listView"
  | "fixedList"
  | "sparse"
  | "dense"
  | "runs"
  | "dictionary";

/** By type code, with the width of an offset. Any other scalar has values of one width. */
const LAYOUTS: Record<number, [Layout, number]> = {
  ...{ 1: ["null", 0], 4: ["bytes", 4], 5: ["bytes", 4], 19: ["bytes", 8], 20: ["bytes", 8] },
  ...{ 23: ["views", 0], 24: ["views", 0], 13: ["struct", 0], 22: ["runs", 0] },
  ...{ 12: ["list", 4], 17: ["list", 4], 21: ["list", 8], 25: ["listView", 4], 26: ["listView", 8] },
};

const withUnit = (code: number, name: (unit: TimeUnit) => TypeName) => UNITS[code] && name(UNITS[code]);

/** By type code. Each gives nothing for parameters that make no type. */
const SCALARS: Record<number, TypeName | ((type: Table) => TypeName | undefined)> = {
  1: "Null",
  2: (type) => {
    const bits = type.number(0, 4);
    return [8, 16, 32, 64].includes(bits) ? `${type.number(1, 1) ? "Int" : "UInt"}${bits}` : undefined;
  },
  3: (type) => ["Float16", "Float32", "Float64"][type.number(0, 2)],
  4: "Binary",
  5: "Utf8",
  6: "Boolean",
  7: (type) => decimalOf(type.number(0, 4), type.number(1, 4)),
  8: (type) => ["Date32", "Date64"][type.number(0, 2, 1)],
  9: (type) => withUnit(type.number(0, 2, 1), (unit) => `Time(${unit})`),
  10: (type) => withUnit(type.number(0, 2), (unit) => timestamp(unit, type.text(1) !== "")),
  11: "Interval",
  15: (type) => (type.number(0, 4) < 0 ? undefined : `FixedSizeBinary(${type.number(0, 4)})`),
  18: (type) => withUnit(type.number(0, 2, 1), (unit) => `Duration(${unit})`),
  19: "Binary",
  20: "Utf8",
  23: "Binary",
  24: "Utf8",
};

/** Any other extension is the type that it is stored as. */
const EXTENSIONS = new Map([
  ["arrow.uuid", "Uuid"],
  ["arrow.json", "Json"],
  ["arrow.parquet.variant", "Variant"],
  ["parquet.variant", "Variant"],
  ["geoarrow.wkb", "Geometry"],
]);

/** How a column lies in a batch. */
export interface ArrowField {
  column: Column;
  /** The type of its bytes, where `column` has an extension's. */
  storedType: TypeName;
  layout: Layout;
  /** The bytes of a value, an offset or a key; or the items in a list of fixed size. */
  width: number;
  children: ArrowField[];
  isMap: boolean;
  /** Of a union's members. */
  typeIds: number[];
  dictionaryId?: number;
  /** The field of its dictionary. */
  values?: ArrowField;
}

export interface ColumnTree {
  columns: Column[];
  /** A column's place among a batch's field nodes, where it has a node that counts its nulls. */
  nodes: Map<Column, number>;
  fields: ArrowField[];
  dictionaryFields: Map<number, ArrowField>;
  /** What it uses whose values cannot be read. */
  unreadable?: string;
}

export function layOut(schema: Table | undefined, version: number): ColumnTree {
  if (!schema) throw badSchema();
  const builder = new ColumnBuilder(version);
  const fields = Array.from(schema.tables(Schema.FIELDS), (field) => builder.field(field, 1, true));
  const unreadable = schema.number(Schema.ENDIANNESS, 2) ? "big-endian values" : builder.unreadable;
  const { nodes, dictionaryFields } = builder;
  return { columns: fields.map((field) => field.column), nodes, fields, dictionaryFields, unreadable };
}

const badSchema = () => damaged("Arrow", "its schema is damaged");

class ColumnBuilder {
  readonly nodes = new Map<Column, number>();
  readonly dictionaryFields = new Map<number, ArrowField>();
  unreadable?: string;
  private nodeCount = 0;
  private readonly budget = new ColumnBudget();

  constructor(private readonly version: number) {}

  field(field: Table, depth: number, isInBatch: boolean): ArrowField {
    this.budget.spend(depth);
    const node = isInBatch ? this.nodeCount++ : undefined;
    const dictionary = field.table(Field.DICTIONARY);
    // A batch holds a dictionary's indexes alone.
    const holdsChildren = isInBatch && !dictionary;
    const children = Array.from(field.tables(Field.CHILDREN), (child) => this.field(child, depth + 1, holdsChildren));
    const [code, type] = [field.number(Field.TYPE_CODE, 1), field.table(Field.TYPE)];
    if (code === Code.UNION && this.version < ARROW_1_0) this.unreadable = "unions from before Arrow 1.0";
    const stored = shape(code, type, children);
    const made = column(field.text(Field.NAME), extension(field) ?? stored, field.number(Field.NULLABLE, 1) !== 0);
    if (node !== undefined && code !== Code.UNION && code !== Code.RUN_END) this.nodes.set(made, node);

    const [layout, width] = storage(code, type, stored.type);
    const listed = code === Code.UNION ? present(type).structs(UNION_TYPE_IDS, 4) : undefined;
    const typeIds = listed ? children.map((_, at) => (listed.length > 0 ? listed.readInt32LE(4 * at) : at)) : [];
    const isMap = code === Code.MAP;
    const values = { column: made, storedType: stored.type, layout, width, children, isMap, typeIds };
    if (!dictionary) return values;
    const dictionaryId = dictionary.number(Encoding.ID, 8);
    this.dictionaryFields.set(dictionaryId, values);
    const keyType = dictionary.table(Encoding.KEY_TYPE);
    const storedType = keyType ? scalar(Code.INT, keyType) : "Int32";
    const keys = { storedType, layout: "dictionary" as const, width: widthOf(storedType) };
    return { ...values, ...keys, children: [], dictionaryId, values };
  }
}

function shape(code: number, type: Table | undefined, inside: ArrowField[]): Shape {
  const children = inside.map((child) => child.column);
  const [first, second] = children;
  if (code === Code.STRUCT) return { type: "Struct", fields: children };
  if (code === Code.UNION) return { type: "Union", fields: children };
  if (code === Code.RUN_END) return present(second);
  if (LISTS.includes(code)) return { type: "List", fields: [renamed(first, "item")] };
  if (code !== Code.MAP) return { type: scalar(code, type) };
  const [key, value] = first?.fields ?? [];
  return { type: "Map", fields: [renamed(key, "key"), renamed(value, "value")] };
}

function storage(code: number, type: Table | undefined, name: TypeName): [Layout, number] {
  if (code === Code.UNION) return [present(type).number(0, 2) ? "dense" : "sparse", 4];
  if (code === Code.FIXED_LIST) return ["fixedList", present(type).number(0, 4)];
  if (code === Code.DECIMAL) return ["fixed", present(type).number(2, 4, 128) / 8];
  if (code === Code.INTERVAL) return ["fixed", 4 << (type?.number(0, 2) ?? 0)];
  return LAYOUTS[code] ?? ["fixed", widthOf(name)];
}

function widthOf(type: TypeName): number {
  if (type.startsWith("FixedSizeBinary")) return Number(/\d+/.exec(type));
  if (/^Time\(m?s/.test(type)) return 4;
  return type === "Boolean" ? 1 / 8 : Number(/\d+$/.exec(type) ?? 64) / 8;
}

function present<T>(value: T | undefined): T {
  if (!value) throw badSchema();
  return value;
}

const renamed = (child: Column | undefined, name: string): Column => Object.assign(present(child), { name });

function scalar(code: number, type: Table | undefined): TypeName {
  const known = SCALARS[code];
  if (!known) throw code < Code.NULL ? badSchema() : unknownType("Arrow", `numbered ${code}`);
  return typeof known === "string" ? known : present(known(present(type)));
}

function extension(field: Table): Shape | undefined {
  for (const pair of field.tables(Field.METADATA)) {
    const type = pair.text(0) === "ARROW:extension:name" && EXTENSIONS.get(pair.text(1));
    if (type) return { type };
  }
  return undefined;
}

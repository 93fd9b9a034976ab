// Turns Parquet's flat list of schema elements into columns, and notes which stored leaves make up each.
import type { SchemaElement } from "hyparquet";
import type { Column } from "../../../model/types.js";
import { LIMITS, pastLimit } from "../../limits.js";
import { ColumnBudget, column, damaged, type Shape } from "../columns.js";
import { leafType } from "./types.js";

/** A schema element in its place. */
export interface SchemaNode {
  element: SchemaElement;
  children: SchemaNode[];
  parent?: SchemaNode;
  /** The definition level from which it is present. */
  level: number;
  /** Its repetition level: how many of it and the nodes above it are repeated. */
  depth: number;
  /** Its leaves are those from `firstLeaf` up to `endLeaf`. */
  firstLeaf: number;
  endLeaf: number;
}

export interface ColumnTree {
  columns: Column[];
  /** In the order of a row group's column chunks. */
  leaves: SchemaNode[];
  nodes: Map<Column, SchemaNode>;
}

export function layOut(elements: SchemaElement[]): ColumnTree {
  const { root, leaves } = toTree(elements);
  const builder = new ColumnBuilder();
  return { columns: root.children.map((child) => builder.field(child, 1)), leaves, nodes: builder.nodes };
}

function toTree(elements: SchemaElement[]): { root: SchemaNode; leaves: SchemaNode[] } {
  const leaves: SchemaNode[] = [];
  let next = 0;
  const take = (parent: SchemaNode | undefined, depth: number): SchemaNode => {
    // A list or map takes two levels of elements for one of columns.
    if (depth > 2 * LIMITS.depth.most) throw pastLimit("depth", "Flatten the nested columns.");
    const element = elements[next++];
    if (typeof element?.name !== "string" || (parent && !element.repetition_type)) throw badSchema();
    const level = parent ? parent.level + (element.repetition_type === "REQUIRED" ? 0 : 1) : 0;
    const repeats = parent ? parent.depth + Number(element.repetition_type === "REPEATED") : 0;
    const node: SchemaNode = {
      element,
      children: [],
      parent,
      level,
      depth: repeats,
      firstLeaf: leaves.length,
      endLeaf: 0,
    };
    for (let i = 0; i < (element.num_children ?? 0); i++) node.children.push(take(node, depth + 1));
    if (parent && isLeaf(node)) leaves.push(node);
    node.endLeaf = leaves.length;
    return node;
  };
  const root = take(undefined, 0);
  if (next !== elements.length) throw badSchema();
  return { root, leaves };
}

const badSchema = () => damaged("Parquet", "the schema in its footer is damaged");
const isLeaf = ({ element }: SchemaNode): boolean =>
  !element.num_children && (element.type !== undefined || element.num_children === undefined);
const isRepeated = (node: SchemaNode): boolean => node.element.repetition_type === "REPEATED";

class ColumnBuilder {
  readonly nodes = new Map<Column, SchemaNode>();
  private readonly budget = new ColumnBudget();

  /** A repeated field outside a LIST or MAP is a required list of required items. */
  field(node: SchemaNode, depth: number, name = node.element.name): Column {
    if (!isRepeated(node)) return this.single(node, depth, name);
    this.budget.spend(depth);
    return column(name, { type: "List", fields: [this.single(node, depth + 1, "item")] }, false);
  }

  private single(node: SchemaNode, depth: number, name: string): Column {
    this.budget.spend(depth);
    const made = column(name, this.shape(node, depth + 1), node.element.repetition_type === "OPTIONAL");
    this.nodes.set(made, node);
    return made;
  }

  private shape(node: SchemaNode, depth: number): Shape {
    if (isLeaf(node)) return { type: leafType(node.element) };
    const annotation = node.element.logical_type?.type ?? node.element.converted_type;
    if (annotation === "VARIANT") return { type: "Variant" };
    const [inner] = node.children;
    if (inner && node.children.length === 1 && isRepeated(inner)) {
      if (annotation === "LIST") return { type: "List", fields: [this.item(node, inner, depth)] };
      const isMap = annotation === "MAP" || annotation === "MAP_KEY_VALUE";
      const [key, value, extra] = inner.children;
      if (isMap && key && !extra) return { type: "Map", fields: this.entry(key, value, depth) };
    }
    return { type: "Struct", fields: node.children.map((child) => this.field(child, depth)) };
  }

  /** The format's backward-compatibility rules: in an old two-level list, the repeated field is itself the item. */
  private item(list: SchemaNode, repeated: SchemaNode, depth: number): Column {
    const [only] = repeated.children;
    const { name } = repeated.element;
    const isWrapper = repeated.children.length === 1 && name !== "array" && name !== `${list.element.name}_tuple`;
    return only && isWrapper && !isRepeated(only)
      ? this.single(only, depth, "item")
      : this.single(repeated, depth, "item");
  }

  private entry(key: SchemaNode, value: SchemaNode | undefined, depth: number): Column[] {
    return [
      this.field(key, depth, "key"),
      value ? this.field(value, depth, "value") : column("value", { type: "Null" }, true),
    ];
  }
}

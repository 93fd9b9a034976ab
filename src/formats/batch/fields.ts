// For readers that meet a nested value from the outside in: the columns that were asked for, as a tree.
import type { Batch, BatchColumn, Vector } from "../../model/batch.js";
import type { Column, TypeName } from "../../model/types.js";
import { obtain } from "../../support/collections.js";
import { batchOf } from "./cells.js";
import { itemStarts } from "./nested.js";

/** A column that was asked for, or that lies on the way to one. */
export interface FieldNode {
  column: Column;
  place: number;
  parent: FieldNode | undefined;
  /** By place, with gaps for those that are not needed. */
  children: (FieldNode | undefined)[];
}

export class FieldTree {
  /** By place among the table's columns. */
  readonly roots: (FieldNode | undefined)[] = [];
  /** Each after its parent. */
  readonly all: FieldNode[] = [];
  private readonly chosen: FieldNode[];

  constructor(private readonly columns: readonly BatchColumn[]) {
    this.chosen = columns.map(({ path, places }) => {
      let node: FieldNode | undefined;
      for (const [depth, place] of places.entries()) {
        const siblings = node?.children ?? this.roots;
        if (!siblings[place]) {
          siblings[place] = { column: path[depth] as Column, place, parent: node, children: [] };
          this.all.push(siblings[place]);
        }
        node = siblings[place];
      }
      return node as FieldNode;
    });
  }

  /** `cellsOf` gives so many cells of a field, read as a type. Which of them are each row's is worked out here. */
  batch(
    rows: number,
    firstRow: number,
    cellsOf: (node: FieldNode, count: number, type: TypeName) => Vector,
    lineOf?: Batch["lineOf"],
  ): Batch {
    const inside = new Map<FieldNode, Uint32Array | undefined>();
    const vectorOf = (node: FieldNode, type: TypeName): Vector => {
      const offsets = node.parent && offsetsInside(node.parent);
      return { ...cellsOf(node, offsets?.[rows] ?? rows, type), offsets };
    };
    const offsetsInside = (node: FieldNode): Uint32Array | undefined => {
      if (node.column.type === "Struct") return node.parent && offsetsInside(node.parent);
      return obtain(inside, node, () => itemOffsets(vectorOf(node, node.column.type)));
    };
    const make = (index: number) => vectorOf(this.chosen[index] as FieldNode, this.columns[index]?.type as TypeName);
    return batchOf(rows, firstRow, make, lineOf);
  }
}

/** The offsets of the items in a vector of lists or maps. */
function itemOffsets(vector: Vector): Uint32Array {
  const starts = itemStarts(vector);
  return vector.offsets?.map((cell) => starts[cell] as number) ?? starts;
}

// Rebuilds from a page's levels the leaf's cells and those of the containers above it.
import { Tag } from "../../../model/batch.js";
import type { VectorBuilder } from "../../batch/builder.js";
import type { SchemaNode } from "./layout.js";
import type { DataPage } from "./pages.js";

/** How a column shows in the levels of a leaf at or below it. */
export interface Levels {
  /** An entry starts a cell if it repeats at no more than `depth`, and is defined at least as far as `cell`. */
  depth: number;
  cell: number;
  /** The definition level from which the cell is not null. */
  present: number;
  /** A list's or a map's entries start at the level after `present`; a leaf's cells are the page's values. */
  kind: "leaf" | "struct" | "list";
}

export type Leaf = Pick<SchemaNode, "level" | "depth">;

/** The entries of one page that belong to the batch. */
export interface Piece {
  page: DataPage;
  start: number;
  end: number;
  firstValue: number;
  /** Inside a list: those of its entries at which rows start. */
  rowStarts: Int32Array | undefined;
}

/** Each entry is one cell that is not null, as in most pages. */
export const isCellForCell = ({ page }: Piece, { depth }: Levels, leaf: Leaf): boolean =>
  !page.definitions && depth === leaf.depth;

export function addToEach(into: Uint32Array, numbers: Int32Array, added: number): void {
  for (let at = 0; at < numbers.length; at++) into[at] = (numbers[at] as number) + added;
}

/** Writes how many cells lie before each row, and gives the new total. */
export function countCells(
  { page, start, end }: Piece,
  { depth, cell }: Levels,
  offsets: Uint32Array,
  before: number,
): number {
  const { definitions } = page;
  const repetitions = page.repetitions as Int32Array;
  let cells = before;
  for (let entry = start, row = 0; entry < end; entry++) {
    const repetition = repetitions[entry] as number;
    if (repetition === 0) offsets[row++] = cells;
    if (repetition <= depth && (!definitions || (definitions[entry] as number) >= cell)) cells++;
  }
  return cells;
}

/** For each cell, the place of its value among the page's, or `ofNull`. */
export function withNulls(
  { page, start, end, firstValue }: Piece,
  { cell, present }: Levels,
  ofNull: number,
  picked: Int32Array,
) {
  const { indexes } = page;
  const definitions = page.definitions as Int32Array;
  let cells = 0;
  for (let entry = start, value = firstValue; entry < end; entry++) {
    const level = definitions[entry] as number;
    if (level === present) picked[cells++] = indexes ? (indexes[value++] as number) : value++;
    else if (level >= cell) picked[cells++] = ofNull;
  }
  return picked.subarray(0, cells);
}

export function addContainers(builder: VectorBuilder, piece: Piece, levels: Levels, leaf: Leaf): void {
  const { page, start, end } = piece;
  const { definitions, repetitions } = page;
  const { depth, cell, present } = levels;
  const isList = levels.kind === "list";
  builder.reserve(end - start);
  const { tags, numbers } = builder;
  let cells = builder.length;
  const leafLevel = leaf.level;
  if (isCellForCell(piece, levels, leaf) && leafLevel >= present) {
    builder.length += end - start;
    tags.fill(Tag.NESTED, cells, builder.length);
    numbers.fill(0, cells, builder.length);
    return;
  }
  for (let entry = start; entry < end; entry++) {
    const level = definitions ? (definitions[entry] as number) : leafLevel;
    const repetition = repetitions ? (repetitions[entry] as number) : 0;
    if (repetition <= depth && level >= cell) {
      tags[cells] = level >= present ? Tag.NESTED : Tag.NULL;
      numbers[cells++] = isList && level > present ? 1 : 0;
    } else if (isList && repetition === depth + 1) {
      if (level <= present || !numbers[cells - 1]) throw new Error("a list in it goes on though it is empty");
      (numbers[cells - 1] as number)++;
    }
  }
  builder.length = cells;
}

import { hashRows } from "../../formats/batch/hash.js";
import type { Batch, CodedVector, Vector } from "../../model/batch.js";
import { LASTING, type Memory } from "../../support/scratch.js";

export const SIDES = ["before", "after"] as const;
export type Side = (typeof SIDES)[number];
export const OTHER = { before: "after", after: "before" } as const;

/** Some rows of one version of a table. It lasts until their batch is left. */
export interface Selection {
  /** For each selected row, its place in the vectors. */
  at: Uint32Array;
  column(index: number): Vector;
  coded?: Batch["coded"];
  /** Of the selection's `nth` row: its number in the table from 0, and its line if it has one. */
  row(nth: number): number;
  line(nth: number): number | undefined;
}

let counting = new Uint32Array(0);

/** 0, 1, 2… Callers must not change it. */
export function upTo(length: number): Uint32Array {
  if (counting.length < length) counting = new Uint32Array(2 * length).map((_, at) => at);
  return counting.subarray(0, length);
}

/** Makes each column's vector once. */
export function remembering(decode: (index: number) => Vector): (index: number) => Vector {
  const vectors: Vector[] = [];
  return (index) => (vectors[index] ??= decode(index));
}

/** With `numbers`, it holds only some of the table's rows: those. */
export interface NumberedBatch extends Batch {
  numbers?: Uint32Array;
}

export const rowNumber = ({ numbers, firstRow }: NumberedBatch, row: number): number =>
  numbers?.[row] ?? firstRow + row;

export function select(batch: NumberedBatch, rows: Uint32Array): Selection {
  return {
    at: rows,
    column: batch.column,
    coded: batch.coded,
    row: (nth) => rowNumber(batch, rows[nth] as number),
    line: (nth) => batch.lineOf?.(rows[nth] as number),
  };
}

export function narrow({ at, column, coded, row, line }: Selection, kept: Uint32Array): Selection {
  return {
    at: kept.map((nth) => at[nth] as number),
    column,
    coded,
    row: (nth) => row(kept[nth] as number),
    line: (nth) => line(kept[nth] as number),
  };
}

/** A column, and some of its rows. */
export type Rows<Column = Vector> = [Column, Uint32Array];

/** The rows of a column that is in no list, as places in a vector. */
export function withoutCodes([column, at]: Rows<Vector | CodedVector>, memory: Memory = LASTING): Rows {
  if (!("codes" in column)) return [column, at];
  const { dictionary, codes } = column;
  const places = memory.array(Uint32Array, at.length);
  for (let nth = 0; nth < at.length; nth++) places[nth] = codes[at[nth] as number] as number;
  return [dictionary, places];
}

/** A coded column is not made whole for a few rows. */
function flatColumn({ coded, column }: Selection, index: number): Vector | CodedVector {
  const codes = coded?.(index);
  return codes && !codes.offsets ? codes : column(index);
}

export const rowsIn = (selection: Selection, index: number): Rows =>
  withoutCodes([flatColumn(selection, index), selection.at]);

/** Where the `nth` selected row of one column is. */
export function placeIn(selection: Selection, index: number, nth: number): [Vector, number] {
  const [column, row] = [flatColumn(selection, index), selection.at[nth] as number];
  return "codes" in column ? [column.dictionary, column.codes[row] as number] : [column, row];
}

/** Two words for each row. */
export function hashesOf(vectors: Vector[], rows: number, blankIsNull: boolean, memory: Memory = LASTING): Int32Array {
  const hashes = memory.array(Uint32Array, 2 * rows);
  hashRows(vectors, rows, hashes, { blankIsNull });
  return new Int32Array(hashes.buffer, 0, hashes.length);
}

import { hashRows } from "../../formats/batch/hash.js";
import type { Batch, Vector } from "../../schema/batch.js";

export const SIDES = ["before", "after"] as const;
export type Side = (typeof SIDES)[number];

/** Some rows of one version of a table. It lasts until their batch is left. */
export interface Selection {
  /** For each selected row, its place in the vectors. */
  at: Uint32Array;
  column(index: number): Vector;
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

/** A batch hands out one vector for each column, so the last one is kept and not decoded again. */
export function remembering(decode: (index: number) => Vector): (index: number) => Vector {
  const vectors: Vector[] = [];
  return (index) => (vectors[index] ??= decode(index));
}

/** With `whole`, the rows are found in vectors of all the batch. Else only they are decoded. */
export function select(batch: Batch, rows: Uint32Array, whole?: (index: number) => Vector): Selection {
  return {
    at: whole ? rows : upTo(rows.length),
    column: whole ?? remembering((index) => batch.column(index, rows)),
    row: (nth) => batch.firstRow + (rows[nth] as number),
    line: (nth) => batch.lineOf?.(rows[nth] as number),
  };
}

export function narrow({ at, column, row, line }: Selection, kept: Uint32Array): Selection {
  return {
    at: gather(at, kept),
    column,
    row: (nth) => row(kept[nth] as number),
    line: (nth) => line(kept[nth] as number),
  };
}

export function gather(values: Uint32Array, places: Uint32Array): Uint32Array {
  const gathered = new Uint32Array(places.length);
  for (let nth = 0; nth < places.length; nth++) gathered[nth] = values[places[nth] as number] as number;
  return gathered;
}

/** Two words for each row. */
export function hashesOf(vectors: Vector[], rows: number, blankIsNull: boolean): Int32Array {
  const hashes = new Uint32Array(2 * rows);
  hashRows(vectors, rows, hashes, { blankIsNull });
  return new Int32Array(hashes.buffer);
}

import { cellText } from "../../formats/batch/cells.js";
import { type BatchColumn, Tag, type Vector } from "../../model/batch.js";
import { shorten } from "../../support/text.js";

/** One row's value in one column, copied out of its batch. */
export interface Value {
  /** Null for a null. */
  text: string | null;
  /** Of a null in CSV: how it is written, if not as an empty cell. */
  marker?: string;
  number?: number;
  /** Of a date or a time: milliseconds. */
  time?: number;
  isText?: true;
}

const LONGEST_TEXT = 500;

/** A tag of the row diff's own. Like those above `LONG_NUMBER`, it is compared by its bytes. */
export const MARKER = 100;
const SPACE = 32;

/** Tells a null marker in CSV from an empty cell: `NA` may be Namibia, and readers differ over it. */
export function withMarkers(vector: Vector): Vector {
  const { tags, ranges, bytes, length } = vector;
  for (let cell = 0; cell < length; cell++) {
    if (tags[cell] !== Tag.NULL) continue;
    for (let at = ranges[2 * cell] as number; at < (ranges[2 * cell + 1] as number); at++)
      if ((bytes[at] as number) > SPACE) tags[cell] = MARKER;
  }
  return vector;
}

export const isNumber = (tag: number | undefined): boolean => tag === Tag.NUMBER || tag === Tag.LONG_NUMBER;

/** Inside a list, a row has several cells, which are given as JSON. */
export function rowText(vector: Vector, row: number, { type }: BatchColumn): string | null {
  const one = (at: number): string | null => {
    if (vector.tags[at] !== Tag.NESTED) return cellText(vector, at, type);
    return type === "Struct" ? "{…}" : `[${vector.numbers[at]} ${vector.numbers[at] === 1 ? "item" : "items"}]`;
  };
  if (!vector.offsets) return one(row);
  const [from = 0, to = 0] = vector.offsets.subarray(row);
  const items = Array.from({ length: to - from }, (_, nth) => {
    const text = one(from + nth);
    return vector.tags[from + nth] === Tag.TEXT ? JSON.stringify(text) : String(text);
  });
  return `[${items.join(", ")}]`;
}

export function valueAt(vector: Vector, row: number, column: BatchColumn): Value {
  const written = rowText(vector, row, column);
  const text = written && shorten(written, LONGEST_TEXT);
  const tag = vector.offsets ? Tag.NESTED : vector.tags[row];
  if (tag === MARKER) return { text: null, marker: text ?? "" };
  if (isNumber(tag)) return { text, number: vector.numbers[row] as number };
  if (tag === Tag.MOMENT || tag === Tag.TIME) return { text, time: vector.numbers[row] as number };
  return tag === Tag.TEXT ? { text, isText: true } : { text };
}

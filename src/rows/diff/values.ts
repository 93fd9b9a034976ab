import { VectorBuilder } from "../../formats/batch/builder.js";
import { cellText } from "../../formats/batch/cells.js";
import { type BatchColumn, Tag, type Vector } from "../../model/batch.js";
import type { TypeName } from "../../model/types.js";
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

export const LONGEST_TEXT = 500;
/** So much is shown before the place where two long texts differ. */
const LEAD_IN = 15;

/** A tag of the row diff's own. Like those above `LONG_NUMBER`, it is compared by its bytes. */
export const MARKER = 100;
const SPACE = 32;

/** Tells a null marker in CSV from an empty cell: `NA` may be Namibia, and readers differ over it. */
export function withMarkers(vector: Vector): Vector {
  const { tags, ranges, bytes, length } = vector;
  for (let cell = tags.indexOf(Tag.NULL); cell >= 0 && cell < length; cell = tags.indexOf(Tag.NULL, cell + 1)) {
    for (let at = ranges[2 * cell] as number; at < (ranges[2 * cell + 1] as number); at++)
      if ((bytes[at] as number) > SPACE) tags[cell] = MARKER;
  }
  return vector;
}

/** For a column that the other version holds as text. */
export function asText(vector: Vector, { type }: BatchColumn): Vector {
  const builder = new VectorBuilder();
  for (let cell = 0; cell < vector.length; cell++) {
    const text = cellText(vector, cell, type);
    if (text === null) builder.addNull();
    else builder.addText(text);
  }
  return builder.finish(vector.offsets);
}

/** How many characters to leave out at the start of two texts, so that where they differ lies within the first `shown`. */
export function sharedStart(a: string | null, b: string | null, shown: number): number {
  if (a === null || b === null) return 0;
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  const start = length < shown - LEAD_IN ? 0 : length - LEAD_IN;
  // Not between the halves of one character.
  return /[\udc00-\udfff]/.test(a[start] ?? "") ? start - 1 : start;
}

export const textFrom = (text: string | null, start: number): string | null =>
  start > 0 && text !== null ? `…${text.slice(start)}` : text;

export const isNumber = (tag: number | undefined): boolean => tag === Tag.NUMBER || tag === Tag.LONG_NUMBER;

function itemText(vector: Vector, at: number, type: TypeName): string | null {
  if (vector.tags[at] !== Tag.NESTED) return cellText(vector, at, type);
  return type === "Struct" ? "{…}" : `[${vector.numbers[at]} ${vector.numbers[at] === 1 ? "item" : "items"}]`;
}

/** Inside a list, a row has several cells, which are given as JSON. */
export function rowText(vector: Vector, row: number, { type }: BatchColumn): string | null {
  if (!vector.offsets) return itemText(vector, row, type);
  const [from = 0, to = 0] = vector.offsets.subarray(row);
  const items = Array.from({ length: to - from }, (_, nth) => {
    const text = itemText(vector, from + nth, type);
    return vector.tags[from + nth] === Tag.TEXT ? JSON.stringify(text) : String(text);
  });
  return `[${items.join(", ")}]`;
}

export function valueAt(vector: Vector, row: number, column: BatchColumn, start = 0): Value {
  const written = textFrom(rowText(vector, row, column), start);
  const text = written && shorten(written, LONGEST_TEXT);
  const tag = vector.offsets ? Tag.NESTED : vector.tags[row];
  if (tag === MARKER) return { text: null, marker: text ?? "" };
  if (isNumber(tag)) return { text, number: vector.numbers[row] as number };
  if (tag === Tag.MOMENT || tag === Tag.TIME) return { text, time: vector.numbers[row] as number };
  return tag === Tag.TEXT ? { text, isText: true } : { text };
}

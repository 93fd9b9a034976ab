// Puts a nested value together again from the columns of its fields.
import { type Batch, type BatchColumn, isContainer, Tag, type Vector } from "../../model/batch.js";
import { cellText } from "./cells.js";

/** Spells one cell of a column; null for a null. */
export type Speller = (cell: number) => string | null;

/**
 * Spells the column at `index` as SQL reads it, and a nested one as JSON. `columns` are the batch's, and must have
 * every field inside it, in order.
 */
export function spellerOf(batch: Batch, columns: readonly BatchColumn[], index: number): Speller {
  const column = columns[index] as BatchColumn;
  const vector = batch.column(index);
  if (!isContainer(column)) return (cell) => cellText(vector, cell, column.type);
  const inside = childrenOf(columns, index).map((child) => ({
    key: JSON.stringify(columns[child]?.path.at(-1)?.name),
    json: jsonSpellerOf(batch, columns, child),
  }));
  const whole = column.type === "Struct" ? structSpeller(inside) : itemsSpeller(vector, inside, column.type === "Map");
  return (cell) => (vector.tags[cell] === Tag.NESTED ? whole(cell) : cellText(vector, cell, column.type));
}

interface Member {
  key: string;
  json(cell: number): string;
}

/** The places of the columns directly inside the one at `index`. */
export function childrenOf(columns: readonly BatchColumn[], index: number): number[] {
  const depth = columns[index]?.path.length ?? 0;
  const children: number[] = [];
  for (let at = index + 1; (columns[at]?.path.length ?? 0) > depth; at++) {
    if (columns[at]?.path.length === depth + 1) children.push(at);
  }
  return children;
}

/** The same as JSON, as a value stands inside a nested one. */
export function jsonSpellerOf(batch: Batch, columns: readonly BatchColumn[], index: number): Member["json"] {
  const spell = spellerOf(batch, columns, index);
  const { tags, numbers } = batch.column(index);
  return (cell) => {
    const [tag, text] = [tags[cell], spell(cell)];
    const isNumber = tag === Tag.LONG_NUMBER || (tag === Tag.NUMBER && Number.isFinite(numbers[cell]));
    const isBare = isNumber || tag === Tag.NESTED || tag === Tag.BOOLEAN || tag === Tag.JSON;
    return isBare ? (text as string) : JSON.stringify(text);
  };
}

const structSpeller =
  (members: Member[]) =>
  (cell: number): string =>
    `{${members.map(({ key, json }) => `${key}:${json(cell)}`).join(",")}}`;

/** Where the items of each list or map start, and then where the last one's end. */
export function itemStarts({ length, tags, numbers }: Vector): Uint32Array {
  const starts = new Uint32Array(length + 1);
  for (let cell = 0; cell < length; cell++) {
    starts[cell + 1] = (starts[cell] as number) + (tags[cell] === Tag.NESTED ? (numbers[cell] as number) : 0);
  }
  return starts;
}

function itemsSpeller(vector: Vector, [first, second]: Member[], isMap: boolean): Member["json"] {
  const starts = itemStarts(vector);
  const asKey = (json: string) => (json.startsWith('"') ? json : JSON.stringify(json));
  return (cell) => {
    const items: string[] = [];
    for (let item = starts[cell] as number; item < (starts[cell + 1] as number); item++) {
      const json = first?.json(item) ?? "null";
      items.push(isMap ? `${asKey(json)}:${second?.json(item) ?? "null"}` : json);
    }
    return isMap ? `{${items.join(",")}}` : `[${items.join(",")}]`;
  };
}

// An Arrow file's rows. apache-arrow takes long to load, refuses views and run-end encoding, and believes any header.
import { type Batch, type BatchColumn, batchColumns, isContainer, Tag, type Vector } from "../../../model/batch.js";
import { obtain } from "../../../support/collections.js";
import { VectorBuilder } from "../../batch/builder.js";
import { batchRows } from "../../batch/cells.js";
import { type FieldNode, FieldTree } from "../../batch/fields.js";
import { spellerOf } from "../../batch/nested.js";
import { UnreadableRowsError } from "../columns.js";
import { type ArrowArray, cellsOf, integersOf, mismatch, offsetsOf, readArrays } from "./arrays.js";
import { type Container, Header } from "./container.js";
import type { ArrowField } from "./schema.js";

const Dictionary = { ID: 0, DATA: 1, IS_DELTA: 2 } as const;

type Dictionaries = Map<number, ArrowArray>;

/** Some cells of an array: the place of each, or -1 for a null. */
interface Selection {
  array: ArrowArray;
  indexes: Int32Array;
}

export async function* readBatches(container: Container, columns: readonly BatchColumn[]): AsyncGenerator<Batch> {
  const { fields, dictionaryFields, unreadable } = container.layout;
  if (unreadable) throw new UnreadableRowsError(`Its rows cannot be read, as it has ${unreadable}. Write it without.`);
  const tree = new FieldTree(columns);
  const dictionaries: Dictionaries = new Map();
  const most = batchRows(columns.length);
  let firstRow = 0;
  for await (const message of container.messages(Header.DICTIONARY, Header.RECORD_BATCH)) {
    const { header } = message;
    if (message.code === Header.DICTIONARY) {
      const [id, isDelta] = [header.number(Dictionary.ID, 8), header.number(Dictionary.IS_DELTA, 1)];
      const field = dictionaryFields.get(id);
      if (!field) throw mismatch();
      const [array] = (await readArrays(container, message, header.table(Dictionary.DATA), [field], () => true)).arrays;
      const before = isDelta ? dictionaries.get(id) : undefined;
      dictionaries.set(id, before ? joined(before, array as ArrowArray) : (array as ArrowArray));
      continue;
    }
    const { rows, arrays } = await readArrays(container, message, header, fields, (place) => place in tree.roots);
    const reader = new ArrayReader(dictionaries);
    for (let start = 0; start < rows; start += most) {
      const indexes = new Int32Array(Math.min(most, rows - start));
      for (let row = 0; row < indexes.length; row++) indexes[row] = start + row;
      yield reader.batch(tree, arrays, indexes, firstRow + start);
    }
    firstRow += rows;
  }
}

/** A dictionary with more values at its end. */
function joined(first: ArrowArray, second: ArrowArray): ArrowArray {
  if (first.children.length > 0) {
    throw new UnreadableRowsError("Its rows cannot be read, as a dictionary of nested values grows. Write it without.");
  }
  const builder = new VectorBuilder();
  for (const array of [first, second]) {
    const all = Int32Array.from({ length: array.length }, (_, at) => at);
    builder.addPicked(cellsOf(array), withValidity({ array, indexes: all }));
  }
  return { ...first, length: builder.length, buffers: [], cells: builder.finish() };
}

function withValidity({ array, indexes }: Selection): Int32Array {
  const [validity] = array.buffers;
  if (!validity?.length || array.field.layout === "sparse" || array.field.layout === "dense") return indexes;
  const valid = new Int32Array(indexes.length);
  for (let cell = 0; cell < indexes.length; cell++) {
    const index = indexes[cell] as number;
    valid[cell] = index >= 0 && ((validity[index >> 3] as number) >> (index & 7)) & 1 ? index : -1;
  }
  return valid;
}

/** Reads the arrays of one record batch. */
class ArrayReader {
  private readonly integers = new Map<ArrowArray, ArrayLike<number>[]>();

  constructor(private readonly dictionaries: Dictionaries) {}

  batch(tree: FieldTree, arrays: (ArrowArray | undefined)[], rows: Int32Array, firstRow: number): Batch {
    const selections = new Map<FieldNode, Selection>();
    const select = (node: FieldNode): Selection =>
      obtain(selections, node, () => {
        const { parent, place } = node;
        return this.resolved(
          parent ? this.inside(select(parent), place) : { array: arrays[place] as ArrowArray, indexes: rows },
        );
      });
    return tree.batch(rows.length, firstRow, (node) => this.cells(select(node)));
  }

  /** The same values, where they really lie: past any dictionary or runs. */
  private resolved(selection: Selection): Selection {
    const { array } = selection;
    const { layout, dictionaryId = 0 } = array.field;
    if (selection.indexes.some((index) => index >= array.length)) throw new Error("a value points outside its column");
    const indexes = withValidity(selection);
    if (layout === "dictionary") {
      const [keys = []] = obtain(this.integers, array, () => [integersOf(array, 1, array.length)]);
      const values = this.dictionaries.get(dictionaryId) ?? emptyArray(array.field.values as ArrowField);
      const keyAt = (index: number) =>
        (keys[index] as number) < 0 ? values.length : Math.min(keys[index] as number, values.length);
      return this.resolved({ array: values, indexes: indexes.map((index) => (index < 0 ? index : keyAt(index))) });
    }
    if (layout !== "runs") return { array, indexes };
    const [runEnds, values] = array.children as [ArrowArray, ArrowArray];
    const [ends = []] = obtain(this.integers, array, () => [integersOf(runEnds, 1, runEnds.length)]);
    return this.resolved({ array: values, indexes: indexes.map((index) => (index < 0 ? index : runAt(ends, index))) });
  }

  private inside(selection: Selection, place: number): Selection {
    const { array, indexes } = selection;
    if (array.field.layout === "struct") return { array: array.children[place] as ArrowArray, indexes };
    const [starts, sizes] = this.extents(selection);
    const items = new Int32Array(sizes.reduce((sum, size) => sum + size, 0));
    for (let cell = 0, at = 0; cell < starts.length; cell++) {
      for (let item = 0; item < (sizes[cell] as number); item++) items[at++] = (starts[cell] as number) + item;
    }
    const child = array.children[0] as ArrowArray;
    return { array: array.field.isMap ? (child.children[place] as ArrowArray) : child, indexes: items };
  }

  /** Where each list starts among its array's items, and how many it has. */
  private extents({ array, indexes }: Selection): [Int32Array, Int32Array] {
    const { layout, width } = array.field;
    const most = array.children[0]?.length ?? 0;
    const [offsets = [], viewSizes] = obtain(this.integers, array, () => {
      if (layout === "listView") return [integersOf(array, 1, array.length), integersOf(array, 2, array.length)];
      return layout === "list" ? [offsetsOf(array, most)] : [];
    });
    const [starts, sizes] = [new Int32Array(indexes.length), new Int32Array(indexes.length)];
    for (let cell = 0; cell < indexes.length; cell++) {
      const index = indexes[cell] as number;
      if (index < 0) continue;
      const start = layout === "fixedList" ? index * width : (offsets[index] as number);
      const size = layout === "fixedList" ? width : (viewSizes?.[index] ?? (offsets[index + 1] as number) - start);
      if (start < 0 || size < 0 || start + size > most) throw new Error("a list points outside its items");
      [starts[cell], sizes[cell]] = [start, size];
    }
    return [starts, sizes];
  }

  private cells(selection: Selection): Vector {
    const { array, indexes } = selection;
    const { layout } = array.field;
    const builder = new VectorBuilder();
    builder.reserve(indexes.length);
    if (layout === "sparse" || layout === "dense") this.addUnion(builder, selection);
    else if (layout !== "struct" && array.children.length === 0) builder.addPicked(cellsOf(array), indexes);
    else {
      const sizes = layout === "struct" ? undefined : this.extents(selection)[1];
      for (let cell = 0; cell < indexes.length; cell++) {
        builder.add((indexes[cell] as number) < 0 ? Tag.NULL : Tag.NESTED, sizes?.[cell] ?? 0);
      }
    }
    return builder.finish();
  }

  private addUnion(builder: VectorBuilder, { array, indexes }: Selection): void {
    const { layout, typeIds } = array.field;
    const [offsets] = obtain(this.integers, array, () =>
      layout === "dense" ? [integersOf(array, 1, array.length)] : [],
    );
    const places = indexes.map((index) => (index < 0 ? -1 : typeIds.indexOf(array.buffers[0]?.readInt8(index) ?? -1)));
    const members = array.children.map((child, place) => {
      const own = indexes.map((index, cell) => (places[cell] === place ? (offsets?.[index] ?? index) : -1));
      const columns = batchColumns([child.field.column]);
      const batch = this.batch(new FieldTree(columns), [child], own, 0);
      return { vector: batch.column(0), spell: isContainer(child.field.column) && spellerOf(batch, columns, 0) };
    });
    for (const [cell, place] of places.entries()) {
      const member = members[place];
      if (!member && (indexes[cell] as number) >= 0) throw new Error("a value is none of those that its type allows");
      const json = member?.spell ? member.spell(cell) : null;
      if (json !== null) builder.addText(json, Tag.JSON);
      else if (member) builder.addCell(member.vector, cell);
      else builder.addNull();
    }
  }
}

/** A column of nothing but nulls may come before its dictionary. */
const emptyArray = (field: ArrowField): ArrowArray => ({
  field,
  length: 0,
  buffers: [Buffer.alloc(0), Buffer.alloc(0), Buffer.alloc(0)],
  children: field.children.map(emptyArray),
});

/** The first run that ends after the index. */
function runAt(ends: ArrayLike<number>, index: number): number {
  let low = 0;
  for (let high = ends.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((ends[middle] as number) <= index) low = middle + 1;
    else high = middle;
  }
  return low;
}

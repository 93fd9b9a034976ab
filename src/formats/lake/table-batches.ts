// The rows of a Delta or Iceberg table: those of its live files, under the table's columns, less the deleted ones.

import { type Batch, type BatchColumn, batchColumns, Tag, type Vector } from "../../model/batch.js";
import { type Column, cleanName } from "../../model/types.js";
import { obtain } from "../../support/collections.js";
import { BadFileError, StorageError } from "../../support/errors.js";
import { VectorBuilder } from "../batch/builder.js";
import { batchOf } from "../batch/cells.js";
import { addWritten } from "../batch/written.js";
import { asDamage, withDamage } from "../binary/columns.js";
import { readBatches } from "../binary/parquet/batches.js";
import type { ColumnTree } from "../binary/parquet/layout.js";
import { openParquet } from "../binary/parquet/open.js";
import { HEAD_BYTES } from "../opening.js";
import { signsOf } from "../signs.js";
import { classifierFor } from "../text/classify.js";
import { cannotReadRows, type LiveFile, type LiveFiles, type StoredField } from "./live-files.js";

/** Where a table's column comes from in one file. */
interface Origin {
  /** The file's column; or, where it has none, the innermost one on the way to it. */
  stored: BatchColumn | undefined;
  isStored: boolean;
  /** Its value where it is not stored. */
  constant: string | null;
  /** It lies in a list that is not stored, so it has no cells. */
  isEmpty: boolean;
}

export async function* tableBatches(table: LiveFiles, columns: readonly BatchColumn[]): AsyncGenerator<Batch> {
  let firstRow = 0;
  for (const file of table.files) {
    const deleted = Float64Array.from((await file.deleted?.()) ?? []).sort();
    const source = table.folder.open(file.path);
    try {
      const mayBePointer = file.bytes > HEAD_BYTES && (await source.size()) < HEAD_BYTES;
      if (mayBePointer && signsOf(await source.read(0, HEAD_BYTES)).isLfsPointer)
        throw cannotReadRows("its files are in Git LFS", "Check them out first.");
      const parquet = await openParquet(source);
      const origins = columns.map((column) => originOf(column, table.columns, parquet.tree, file));
      const stored = [...new Set(origins.flatMap((origin) => origin.stored ?? []))];
      let next = 0;
      for await (const batch of withDamage("Parquet", async () => readBatches(parquet, stored))) {
        const from = next;
        while ((deleted[next] as number) < batch.firstRow + batch.rows) next++;
        const kept = next > from ? keptRows(batch, deleted.subarray(from, next)) : undefined;
        const rows = kept?.length ?? batch.rows;
        const make = (index: number): Vector => {
          const origin = origins[index] as Origin;
          const vector = origin.stored && batch.column(stored.indexOf(origin.stored), kept);
          return vector && origin.isStored ? vector : filled(origin, columns[index] as BatchColumn, vector, rows);
        };
        const coded: Batch["coded"] = (index) => {
          const { stored: column, isStored } = origins[index] as Origin;
          return column && isStored && !kept ? batch.coded?.(stored.indexOf(column)) : undefined;
        };
        if (rows > 0) yield { ...batchOf(rows, firstRow, make), coded };
        firstRow += rows;
      }
    } catch (thrown) {
      const error = asDamage("Parquet", thrown);
      if (error instanceof StorageError || error instanceof BadFileError)
        error.message = `Its file ${file.path} cannot be read. ${error.message}`;
      throw error;
    } finally {
      source.close();
    }
  }
}

function keptRows({ rows, firstRow }: Batch, deleted: Float64Array): Uint32Array {
  const isDeleted = new Uint8Array(rows);
  for (const row of deleted) isDeleted[row - firstRow] = 1;
  return Uint32Array.from(isDeleted.keys()).filter((row) => !isDeleted[row]);
}

const storedColumns = new WeakMap<ColumnTree, Map<Column | undefined, BatchColumn>>();

function originOf({ places }: BatchColumn, fields: StoredField[], tree: ColumnTree, file: LiveFile): Origin {
  const byColumn = () => new Map(batchColumns(tree.columns).map((each) => [each.path.at(-1), each]));
  const known = obtain(storedColumns, tree, byColumn);
  const idOf = (column: Column) => tree.nodes.get(column)?.element.field_id;
  const hasIds = tree.columns.some((column) => idOf(column) !== undefined);
  let [field, column]: [StoredField | undefined, Column | undefined] = [undefined, undefined];
  for (const [depth, place] of places.entries()) {
    const inside: StoredField = (field?.fields ?? fields)[place] as StoredField;
    const siblings: Column[] = column ? (column.fields ?? []) : tree.columns;
    const isMatch = (each: Column) =>
      hasIds && inside.id !== undefined
        ? idOf(each) === inside.id
        : inside.storedAs.some((name) => cleanName(name).toLowerCase() === each.name.toLowerCase());
    const found: Column | undefined = field && field.type !== "Struct" ? siblings[place] : siblings.find(isMatch);
    if (!found || !known.has(found)) {
      const isLast = depth === places.length - 1;
      const constant = depth === 0 && file.constants.has(place) ? file.constants.get(place) : inside.initial;
      let isEmpty = false;
      places.slice(depth + 1).reduce((parent, at) => {
        isEmpty ||= parent.type !== "Struct";
        return parent.fields?.[at] as StoredField;
      }, inside);
      return { stored: known.get(column), isStored: false, constant: isLast ? (constant ?? null) : null, isEmpty };
    }
    [field, column] = [inside, found];
  }
  return { stored: known.get(column), isStored: true, constant: null, isEmpty: false };
}

/** A column that a file lacks has one cell for each of the struct's around it, or for each row. */
function filled(
  { constant, isEmpty }: Origin,
  { type }: BatchColumn,
  around: Vector | undefined,
  rows: number,
): Vector {
  const [value, builder] = [new VectorBuilder(), new VectorBuilder()];
  if (isEmpty) return builder.finish(new Uint32Array(rows + 1));
  if (constant === null) value.addNull();
  else addWritten(value, constant, type, classifierFor({ nullValues: [], decimal: "." }));
  const indexes = new Int32Array(around?.length ?? rows);
  for (let cell = 0; around && cell < around.length; cell++) if (around.tags[cell] === Tag.NULL) indexes[cell] = -1;
  builder.addPicked(value.finish(), indexes);
  return builder.finish(around?.offsets);
}

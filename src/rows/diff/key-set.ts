import { type Batch, type BatchColumn, type TableRows, Tag, type Vector } from "../../model/batch.js";
import { RowIndex } from "./row-index.js";
import { hashesOf } from "./selection.js";
import { rowText } from "./values.js";

/** Some of a table's rows, and the first of them. */
export interface RowsFound {
  rows: number;
  line?: number | undefined;
  value?: string | undefined;
}

function keysIn(batch: Batch, columns: readonly BatchColumn[]): { vectors: Vector[]; hashes: Int32Array } {
  const vectors = columns.map((_, at) => batch.column(at));
  return { vectors, hashes: hashesOf(vectors, batch.rows, true) };
}

/** The values that some columns hold together, as hashes. */
export class KeySet {
  private readonly index = new RowIndex();

  /** Stops at the first value that it has already, and then gives false. */
  async addUnique(rows: TableRows, columns: readonly BatchColumn[]): Promise<boolean> {
    for await (const batch of rows.batches(columns)) {
      const { hashes } = keysIn(batch, columns);
      for (let row = 0; row < batch.rows; row++) {
        if (this.index.has(hashes, row)) return false;
        this.index.add(hashes, row);
      }
    }
    return true;
  }

  /** The rows whose values lie inside the set, or outside it. A null lies in neither. */
  async find(where: "inside" | "outside", rows: TableRows, columns: readonly BatchColumn[]): Promise<RowsFound> {
    const found: RowsFound = { rows: 0 };
    for await (const batch of rows.batches(columns)) {
      const { vectors, hashes } = keysIn(batch, columns);
      for (let row = 0; row < batch.rows; row++) {
        if (this.index.has(hashes, row) !== (where === "inside") || vectors.some(({ tags }) => tags[row] === Tag.NULL))
          continue;
        if (found.rows++ > 0) continue;
        found.line = batch.lineOf?.(row);
        found.value = vectors.map((vector, at) => rowText(vector, row, columns[at] as BatchColumn)).join(", ");
      }
    }
    return found;
  }
}

import { VectorBuilder } from "../../formats/batch/builder.js";
import type { Vector } from "../../model/batch.js";
import { RowIndex } from "./row-index.js";
import { remembering, rowsIn, type Selection, upTo } from "./selection.js";

/** What a cell takes beside its text, and a row beside its cells. */
const CELL_BYTES = 17;
const ROW_BYTES = 36;

class HeldColumn {
  private readonly cells = new VectorBuilder();
  /** Inside a list: where each row's cells end, after a first 0. */
  private offsets: Uint32Array | undefined;
  private rows = 0;

  get bytes(): number {
    return this.cells.byteLength + CELL_BYTES * this.cells.length;
  }

  add(vector: Vector, rows: Uint32Array): void {
    const { cells } = this;
    const { offsets: from } = vector;
    if (!from) {
      cells.reserve(rows.length);
      for (let nth = 0; nth < rows.length; nth++) cells.addCell(vector, rows[nth] as number);
      return;
    }
    if ((this.offsets?.length ?? 0) <= this.rows + rows.length) {
      const longer = new Uint32Array(2 * (this.rows + rows.length));
      longer.set(this.offsets ?? []);
      this.offsets = longer;
    }
    for (const row of rows) {
      for (let cell = from[row] as number; cell < (from[row + 1] as number); cell++) cells.addCell(vector, cell);
      (this.offsets as Uint32Array)[++this.rows] = cells.length;
    }
  }

  vector(): Vector {
    return this.cells.finish(this.offsets?.subarray(0, this.rows + 1));
  }
}

/** Copies of the rows of one version that have not met their partner yet, by the hash of their key. */
export class HeldRows {
  readonly index = new RowIndex();
  private readonly columns: HeldColumn[];
  private readonly rows: number[] = [];
  private readonly lines: number[] = [];

  constructor(columns: number) {
    this.columns = Array.from({ length: columns }, () => new HeldColumn());
  }

  get bytes(): number {
    return this.columns.reduce((bytes, column) => bytes + column.bytes, this.index.size * ROW_BYTES);
  }

  /** `hashes` are by place in the selection's vectors. */
  add(selection: Selection, hashes: Int32Array): void {
    const { at, row, line } = selection;
    for (let nth = 0; nth < at.length; nth++) {
      this.index.add(hashes, at[nth] as number);
      this.rows.push(row(nth));
      this.lines.push(line(nth) ?? 0);
    }
    if (at.length > 0) for (const [index, held] of this.columns.entries()) held.add(...rowsIn(selection, index));
  }

  select(at: Uint32Array): Selection {
    return {
      at,
      column: remembering((index) => (this.columns[index] as HeldColumn).vector()),
      row: (nth) => this.rows[at[nth] as number] as number,
      line: (nth) => this.lines[at[nth] as number] || undefined,
    };
  }

  unmatched(): Selection {
    return this.select(this.index.untaken(upTo(this.rows.length)));
  }
}

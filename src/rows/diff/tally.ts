import type { BatchColumn, Vector } from "../../model/batch.js";
import { Scratch } from "../../support/scratch.js";
import { type Equality, findDifferences } from "./compare.js";
import type { JoinListener } from "./join.js";
import { narrow, placeIn, rowsIn, type Selection, type Side, upTo } from "./selection.js";
import { type BothSides, bothSides, type TablePair } from "./table-pair.js";
import { LONGEST_TEXT, rowText, sharedStart, type Value, valueAt } from "./values.js";

/** How many of a column's edits are kept, and how many added and removed rows. A wide table keeps fewer. */
const SAMPLE = { edits: 200, rows: 500, cells: 40_000, fewest: 20 };
const FIRST_EDITS = 3;

/** One cell that differs between two matched rows. */
export interface Edit extends BothSides<Value> {
  /** In the new version, from 0. */
  row: number;
  line: number | undefined;
  /** From the key's hash. The sample is the edits of lowest rank, so columns that change together sample the same rows. */
  rank: number;
}

export interface SampledRow {
  row: number;
  line: number | undefined;
  /** By shared column. */
  values: Value[];
}

class ColumnTally {
  changed = 0;
  /** The first few, in the new version's order, each with the values of the row's key. */
  readonly first: (Edit & { key: Value[] })[] = [];
  /** An edit of a higher rank can no longer join the sample. */
  highestRank = Number.POSITIVE_INFINITY;
  private edits: Edit[] = [];

  constructor(private readonly size: number) {}

  add(edit: Edit): void {
    if (this.edits.push(edit) < 2 * this.size) return;
    this.edits = this.sample();
    this.highestRank = this.edits.at(-1)?.rank ?? 0;
  }

  sample(): Edit[] {
    return this.edits.sort((a, b) => a.rank - b.rank || a.row - b.row).slice(0, this.size);
  }
}

/** Takes every row that differs. */
export interface RowSink {
  /** `columns` gives the shared columns in which the `nth` pair differs. */
  changed(rows: BothSides<Selection>, columns: number[][]): void;
  unmatched(side: Side, rows: Selection): void;
}

export interface TallySettings extends Equality {
  /** The shared columns to compare. */
  compared: number[];
  /** The columns that name a row in an example. */
  key: number[];
  sink?: RowSink | undefined;
}

/** Counts what a join finds, and keeps samples of it. */
export class Tally implements JoinListener {
  changed = 0;
  readonly unmatchedCount = bothSides(() => 0);
  /** The first of the rows that were removed and added. */
  readonly unmatchedRows = bothSides((): SampledRow[] => []);
  readonly columns: ColumnTally[];
  private readonly sampledRows: number;
  private readonly scratch = new Scratch();

  constructor(
    private readonly pair: TablePair,
    private readonly settings: TallySettings,
  ) {
    const affordable = Math.max(SAMPLE.fewest, Math.floor(SAMPLE.cells / pair.shared));
    this.columns = Array.from({ length: pair.shared }, () => new ColumnTally(Math.min(SAMPLE.edits, affordable)));
    this.sampledRows = Math.min(SAMPLE.rows, affordable);
  }

  matched(rows: BothSides<Selection>, rankOf: (nth: number) => number): void {
    const { before, after } = rows;
    const { compared, sink } = this.settings;
    const { scratch } = this;
    scratch.free();
    const differing = scratch.array(Uint32Array, before.at.length);
    const isChanged = scratch.array(Uint8Array, before.at.length).fill(0);
    const columnsOf: number[][] = [];
    // The columns of one batch share their text, which is loaded anew whenever the side changes.
    const columnIn = ({ coded, column }: Selection, index: number) => coded?.(index) ?? column(index);
    for (const index of compared) columnIn(before, index);
    for (const index of compared) {
      const found = findDifferences(
        [columnIn(before, index), before.at],
        [columnIn(after, index), after.at],
        this.settings,
        differing,
      );
      const tally = this.columns[index] as ColumnTally;
      tally.changed += found;
      for (let at = 0; at < found; at++) {
        const nth = differing[at] as number;
        this.changed += 1 - (isChanged[nth] as number);
        isChanged[nth] = 1;
        if (sink) columnsOf[nth] = [...(columnsOf[nth] ?? []), index];
        const rank = rankOf(nth);
        if (rank < tally.highestRank) tally.add(this.edit(rows, index, nth, rank));
        if (after.row(nth) < (tally.first[FIRST_EDITS - 1]?.row ?? Number.POSITIVE_INFINITY))
          this.addToFirst(tally, this.edit(rows, index, nth, rank), after, nth);
      }
    }
    if (!sink) return;
    const kept = upTo(isChanged.length).filter((nth) => isChanged[nth]);
    sink.changed(
      bothSides((side) => narrow(rows[side], kept)),
      columnsOf.filter(Boolean),
    );
  }

  unmatched(side: Side, rows: Selection): void {
    this.unmatchedCount[side] += rows.at.length;
    const sample = this.unmatchedRows[side];
    // Rows that were held come last, though they may stand first.
    const last = sample[this.sampledRows - 1]?.row ?? Number.POSITIVE_INFINITY;
    const taken: SampledRow[] = [];
    for (let nth = 0; nth < Math.min(rows.at.length, this.sampledRows) && rows.row(nth) < last; nth++)
      taken.push({ row: rows.row(nth), line: rows.line(nth), values: [] });
    for (let index = 0; taken.length > 0 && index < this.columns.length; index++) {
      const [vector, places] = rowsIn({ ...rows, at: rows.at.subarray(0, taken.length) }, index);
      const column = this.pair.columns[side][index] as BatchColumn;
      for (let nth = 0; nth < taken.length; nth++)
        taken[nth]?.values.push(valueAt(vector, places[nth] as number, column));
    }
    sample.push(...taken);
    if (taken.length > 0) sample.sort((a, b) => a.row - b.row).splice(this.sampledRows);
    this.settings.sink?.unmatched(side, rows);
  }

  private cell(side: Side, rows: Selection, index: number, nth: number): [Vector, number, BatchColumn] {
    return [...placeIn(rows, index, nth), this.pair.columns[side][index] as BatchColumn];
  }

  private value(side: Side, rows: Selection, index: number, nth: number): Value {
    return valueAt(...this.cell(side, rows, index, nth));
  }

  private edit(rows: BothSides<Selection>, index: number, nth: number, rank: number): Edit {
    const cells = bothSides((side) => this.cell(side, rows[side], index, nth));
    let values = bothSides((side) => valueAt(...cells[side]));
    // They were cut before their difference.
    if (values.before.text === values.after.text) {
      const start = sharedStart(rowText(...cells.before), rowText(...cells.after), LONGEST_TEXT);
      values = bothSides((side) => valueAt(...cells[side], start));
    }
    return { ...values, row: rows.after.row(nth), line: rows.after.line(nth), rank };
  }

  private addToFirst({ first }: ColumnTally, edit: Edit, rows: Selection, nth: number): void {
    first.push({ ...edit, key: this.settings.key.map((index) => this.value("after", rows, index, nth)) });
    first.sort((a, b) => a.row - b.row).splice(FIRST_EDITS);
  }
}

// From the numbers of the rows that break a constraint to its finding.

import { hashRows } from "../../formats/batch/hash.js";
import { changeOf } from "../../gate/checks/index.js";
import type { Change } from "../../model/report/change.js";
import { shorten, someOf } from "../../support/text.js";
import { FlaggedFile, type FlaggedOptions, flaggedName } from "../rules/flagged.js";
import { type Constraint, columnOf } from "./declared.js";
import { type FlaggedRow, FlaggedRows } from "./flagged-rows.js";
import type { TypedBatch, TypedColumn, TypedTable } from "./typed-table.js";

export interface Violation {
  path: string;
  constraint: Constraint;
  change: Change;
  /** How many rows are at fault, or missing. */
  size: number;
  /** Fingerprints of those rows by the constraint's columns alone, to tell old faults from new. */
  values: string[];
}

/** It quotes the contract, and never the data. */
function demandOf({ name, columns, target }: Constraint): string {
  const { values = [], min, max, pattern = "", references } = columns[0] ?? {};
  const names = columns.map((column) => column.name).join(", ");
  const labels = values.map((value) => shorten(JSON.stringify(value), 40));
  return {
    unique: "A value must not repeat.",
    key: `The key (${names}) must not repeat or hold a null.`,
    values: `A value must be one of ${someOf(labels, 8)}.`,
    min: `A value must be at least ${min}.`,
    max: `A value must be at most ${max}.`,
    pattern: `A value must match ${shorten(pattern, 120)}.`,
    references: target
      ? `(${names}) must be in ${target.dataset} (${target.columns.join(", ")}).`
      : `A value must be in ${references}.`,
    minRows: "",
  }[name];
}

/** Those of some sorted rows of a table that lie in a batch, counted from its start. */
function within({ batch }: TypedBatch, rows: ArrayLike<number>, from: number): Uint32Array {
  let end = from;
  while ((rows[end] as number) < batch.firstRow + batch.rows) end++;
  return Uint32Array.from({ length: end - from }, (_, at) => (rows[from + at] as number) - batch.firstRow);
}

/** The rows of one file that break one constraint. */
export class BrokenRows {
  readonly rows: number[] = [];
  /** Those of them that repeat a key of the same file. */
  private readonly ownRepeats: number[] = [];
  /** The earliest other file that has one of the keys too. */
  private twin: { owner: number; path: string } | undefined;
  private flagged: FlaggedRows | undefined;
  private taken = 0;

  constructor(
    private readonly typed: TypedTable,
    readonly constraint: Constraint,
    private readonly columns: TypedColumn[],
    private readonly options: FlaggedOptions,
  ) {}

  /** A row whose key came before: in the twin, or else in this file. */
  addRepeat(row: number, twin: BrokenRows["twin"]): void {
    this.rows.push(row);
    if (!twin) this.ownRepeats.push(row);
    else if (!this.twin || twin.owner < this.twin.owner) this.twin = twin;
  }

  /** Writes out the rows that were found in a batch that has every column, which spares reading the file again. */
  take(batch: TypedBatch): void {
    if (this.taken === this.rows.length) return;
    const found = this.rows.slice(this.taken).sort((a, b) => a - b);
    this.flagged ??= this.open();
    for (const row of this.flagged.rowsOf(batch, within(batch, found, 0))) this.flagged.add(row);
    this.taken = this.rows.length;
  }

  /** There must be rows. */
  async violation(): Promise<Violation> {
    const { constraint, typed } = this;
    const flagged = this.flagged && this.taken === this.rows.length ? this.flagged : await this.readAgain();
    [this.flagged, this.taken] = [undefined, 0];
    const size = flagged.all.count;
    const details = [
      constraint.demand ?? demandOf(constraint),
      this.twin && `Some of these are in ${this.twin.path} too.`,
      this.options.sample && `The first of them: ${flagged.sample}`,
    ];
    const change = changeOf("CONSTRAINT_VIOLATION", {
      column_name: columnOf(constraint),
      constraint: constraint.name,
      key_columns: columnOf(constraint) === null ? constraint.columns.map((each) => each.name) : undefined,
      violations: size,
      line: flagged.first?.line,
      flagged_files: [flagged.file.keep()],
      fingerprints: flagged.all.fingerprints,
      detail: details.filter(Boolean).join(" "),
    });
    return { path: typed.table.path, constraint, change, size, values: flagged.own.fingerprints };
  }

  discard(): void {
    this.flagged?.file.discard();
    [this.flagged, this.taken] = [undefined, 0];
  }

  private open(): FlaggedRows {
    const { constraint, typed } = this;
    const name = [constraint.name === "key" ? "" : constraint.columns.map((each) => each.name).join(), constraint.name]
      .filter(Boolean)
      .join(" ");
    const file = new FlaggedFile(
      flaggedName(typed.table.datasetName, typed.table.path, { name, sql: constraint.demand ?? "" }),
      this.options,
    );
    return new FlaggedRows(typed.columns, this.columns, file);
  }

  private async readAgain(): Promise<FlaggedRows> {
    this.discard();
    const flagged = this.open();
    this.flagged = flagged;
    const repeated = await this.unorderedRepeats();
    const unordered = new Set(repeated ? this.ownRepeats : []);
    const rows = Float64Array.from(this.rows.filter((row) => !unordered.has(row))).sort();
    const kept = new Map<string, FlaggedRow>();
    let done = 0;
    for await (const batch of this.typed.batches(this.typed.columns)) {
      const picked = within(batch, rows, done);
      done += picked.length;
      for (const row of picked.length > 0 ? flagged.rowsOf(batch, picked) : []) flagged.add(row);
      if (!repeated && done === rows.length) break;
      if (!repeated) continue;
      const hashes = this.keyHashes(batch);
      const copies = Uint32Array.from(hashes.keys()).filter((row) => repeated.has(hashes[row] as number));
      for (const row of copies.length > 0 ? flagged.rowsOf(batch, copies) : []) {
        const key = JSON.stringify(this.columns.map((column) => row.cells[this.typed.columns.indexOf(column)]));
        const rival = kept.get(key);
        kept.set(key, rival && rival.hash <= row.hash ? rival : row);
        if (rival) flagged.add(rival.hash <= row.hash ? row : rival);
      }
    }
    return flagged;
  }

  /**
   * Rows that have no line have no order to rely on. So that every run blames the same ones, the sound row of a key is
   * the one with the lowest hash. This gives hashes of the keys that need such a choice.
   */
  private async unorderedRepeats(): Promise<Set<number> | undefined> {
    if (this.ownRepeats.length === 0) return undefined;
    const rows = Float64Array.from(this.ownRepeats).sort();
    const repeated = new Set<number>();
    let done = 0;
    for await (const batch of this.typed.batches(this.columns)) {
      if (batch.batch.lineOf) return undefined;
      const picked = within(batch, rows, done);
      done += picked.length;
      for (const hash of picked.length > 0 ? this.keyHashes(batch, picked) : []) repeated.add(hash);
    }
    return repeated;
  }

  /** 52 bits of each, as a set compares numbers fastest. */
  private keyHashes(batch: TypedBatch, picked?: Uint32Array): Float64Array {
    const rows = picked?.length ?? batch.batch.rows;
    const [words, hashes] = [new Uint32Array(2 * rows), new Float64Array(rows)];
    hashRows(
      this.columns.map((column) => batch.cells(column, picked)),
      rows,
      words,
    );
    for (let row = 0; row < rows; row++)
      hashes[row] = (words[2 * row] as number) * 2 ** 20 + ((words[2 * row + 1] as number) >>> 12);
    return hashes;
  }
}

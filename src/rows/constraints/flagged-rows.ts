// The rows of one file that break one constraint: counted, fingerprinted and written out as they are met.
import { hash } from "node:crypto";
import { hashRows } from "../../formats/batch/hash.js";
import { spreadsheetCell } from "../../support/spreadsheet.js";
import { fingerprintsFrom, MOST_FINGERPRINTS } from "../rules/fingerprints.js";
import { type FlaggedFile, sampleText } from "../rules/flagged.js";
import { LINE_COLUMN } from "../rules/lines.js";
import type { TypedBatch, TypedColumn } from "./typed-table.js";

/** Past this many bad rows in a file, only the very same set counts as what the base had. */
const MOST_COMPARED = 100_000;

export interface FlaggedRow {
  cells: (string | null)[];
  line: number | undefined;
  /** Of all its names and values, as `rowHash` makes it in SQL. */
  hash: bigint;
  /** Of the constraint's own columns. */
  ownHash: bigint;
}

/** Hashes, each kept while they are few. */
class Hashes {
  count = 0;
  sum = 0n;
  readonly kept: bigint[] = [];

  constructor(private readonly most: number) {}

  add(value: bigint): void {
    this.sum += value;
    if (this.count++ < this.most) this.kept.push(value);
  }

  get fingerprints(): string[] {
    return fingerprintsFrom(this.count > this.most ? { count: this.count, sum: this.sum } : this.kept);
  }
}

export class FlaggedRows {
  first: FlaggedRow | undefined;
  readonly all = new Hashes(MOST_FINGERPRINTS);
  /** By the constraint's columns alone, to tell old faults from new. */
  readonly own = new Hashes(MOST_COMPARED);
  private readonly sorted: { at: number; label: string }[];

  constructor(
    private readonly columns: readonly TypedColumn[],
    private readonly ownColumns: readonly TypedColumn[],
    readonly file: FlaggedFile,
  ) {
    const byName = columns.map(({ name }, at) => ({ name, at, label: JSON.stringify(name) }));
    this.sorted = byName.sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** Some rows of a batch that has every column. */
  rowsOf(batch: TypedBatch, rows: Uint32Array): FlaggedRow[] {
    const ownHashes = new BigUint64Array(rows.length);
    hashRows(
      this.ownColumns.map((column) => batch.cells(column, rows)),
      rows.length,
      new Uint32Array(ownHashes.buffer),
    );
    const spelled = this.columns.map((column) => {
      const spell = batch.speller(column, rows, false);
      return Array.from(rows, (_, at) => spell(at));
    });
    const isNumber = this.columns.map(({ field }) => /^(Float|Decimal)/.test(field.type));
    return Array.from(rows, (row, at) => {
      const cells = spelled.map((texts) => texts[at] as string | null);
      let text = "";
      for (const { at: place, label } of this.sorted) {
        const cell = cells[place] as string | null;
        if (cell !== null) text += label + jsonText(isNumber[place] ? withoutLastZeros(cell) : cell);
      }
      const digest = hash("md5", text, "buffer");
      return {
        cells,
        line: batch.batch.lineOf?.(row),
        hash: digest.readBigUInt64LE(8),
        ownHash: ownHashes[at] as bigint,
      };
    });
  }

  add(row: FlaggedRow): void {
    const { cells, line } = row;
    if (!this.first) this.file.write(csvLine(this.header(line)));
    this.first ??= row;
    this.file.write(csvLine(line ? [...cells, String(line)] : cells));
    this.all.add(row.hash);
    this.own.add(row.ownHash);
  }

  get sample(): string {
    const { cells = [], line } = this.first ?? {};
    return sampleText(this.header(line), [...cells, `${line}`]);
  }

  private header(line: number | undefined): string[] {
    return [...this.columns.map(({ name }) => name), ...(line ? [LINE_COLUMN] : [])];
  }
}

const csvLine = (cells: (string | null)[]): string => `${cells.map(spreadsheetCell).join(",")}\n`;

const withoutLastZeros = (number: string): string => number.replace(/^(-?\d+)(?:\.0*|(\.\d*[1-9])0*)$/, "$1$2");

/** DuckDB writes the digits of an escape in upper case. */
function jsonText(text: string): string {
  const json = JSON.stringify(text);
  return json.includes("\\u")
    ? json.replace(/\\u....|\\./g, (code) => (code[1] === "u" ? `\\u${code.slice(2).toUpperCase()}` : code))
    : json;
}

// `--changed-rows`: every differing row of a run, as one CSV file.

import { closeSync, readSync, writeSync } from "node:fs";
import type { BatchColumn } from "../../model/batch.js";
import { obtain } from "../../support/collections.js";
import { writeAtomically } from "../../support/files.js";
import { spreadsheetCell } from "../../support/spreadsheet.js";
import { temporaryFile } from "../../support/temporary.js";
import type { Selection, Side } from "./selection.js";
import { type BothSides, bothSides } from "./table-pair.js";
import type { RowSink } from "./tally.js";
import { rowText } from "./values.js";

const OWN_COLUMNS = ["_file", "_change", "_line", "_columns"];
const UNMATCHED = { before: "removed", after: "added" } as const;
const BLOCK_ROWS = 4096;

/** Lines of CSV in the spool, written while the file had `width` columns. */
interface Block {
  position: number;
  bytes: number;
  width: number;
}

/** A later table may bring more columns, so the header is known last, and the rows wait in a temporary file. */
export class ChangedRowsFile {
  private readonly spool = temporaryFile();
  private position = 0;
  private readonly places = new Map<string, number>();
  private readonly tables = new Map<string, Block[]>();

  /** The first `shared` columns of the two sides belong together. It replaces any earlier sink for this table. */
  sinkFor(file: string, columns: BothSides<BatchColumn[]>, shared: number): RowSink {
    const blocks: Block[] = [];
    this.tables.set(file, blocks);
    const placeOf = ({ name, type }: BatchColumn) =>
      type === "Struct" ? -1 : obtain(this.places, name, () => this.places.size);
    const after = columns.after.map(placeOf);
    const places = {
      after,
      before: columns.before.map((column, at) => (at < shared ? (after[at] as number) : placeOf(column))),
    };
    const names = columns.after.map(({ name }) => name);
    const lineOf = (side: Side, rows: Selection, nth: number, change: string, changed: number[] = []): string => {
      const cells = new Array<string>(this.places.size).fill("");
      for (const [index, column] of columns[side].entries()) {
        const place = places[side][index] as number;
        if (place >= 0) cells[place] = spreadsheetCell(rowText(rows.column(index), rows.at[nth] as number, column));
      }
      const own = [file, change, String(rows.line(nth) ?? ""), changed.map((index) => names[index]).join(", ")];
      return [...own.map((text) => spreadsheetCell(text || null)), ...cells].join();
    };
    const write = (rows: number, linesOf: (nth: number) => string[]): void => {
      for (let start = 0; start < rows; start += BLOCK_ROWS) {
        const lines = Array.from({ length: Math.min(BLOCK_ROWS, rows - start) }, (_, nth) => linesOf(start + nth));
        blocks.push(this.spooled(lines.flat()));
      }
    };
    return {
      changed: (rows, changed) =>
        write(changed.length, (nth) =>
          Object.values(bothSides((side) => lineOf(side, rows[side], nth, side, changed[nth]))),
        ),
      unmatched: (side, rows) => write(rows.at.length, (nth) => [lineOf(side, rows, nth, UNMATCHED[side])]),
    };
  }

  save(path: string): void {
    writeAtomically(path, this.text());
  }

  close(): void {
    closeSync(this.spool);
  }

  private spooled(lines: string[]): Block {
    const data = Buffer.from(JSON.stringify(lines));
    const block = { position: this.position, bytes: data.length, width: this.places.size };
    for (let done = 0; done < data.length; ) done += writeSync(this.spool, data, done, undefined, this.position + done);
    this.position += data.length;
    return block;
  }

  private *text(): Generator<string> {
    yield `${[...OWN_COLUMNS, ...this.places.keys()].map(spreadsheetCell).join()}\n`;
    for (const file of [...this.tables.keys()].sort()) {
      for (const { position, bytes, width } of this.tables.get(file) ?? []) {
        const data = Buffer.allocUnsafe(bytes);
        readSync(this.spool, data, 0, bytes, position);
        const ending = `${",".repeat(this.places.size - width)}\n`;
        yield (JSON.parse(data.toString()) as string[]).join(ending) + ending;
      }
    }
  }
}

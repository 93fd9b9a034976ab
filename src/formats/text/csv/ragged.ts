import type { ReadWarning } from "../../../model/types.js";
import { BadFileError } from "../../../support/errors.js";
import { count } from "../../../support/text.js";
import { CUT_SHORT, type Faults } from "./faults.js";
import type { CsvStart } from "./rows.js";

/** Bits for the ways in which rows of full width have ended. */
const RowEnd = { VALUE: 1, EMPTY_CELL: 2 } as const;

/** After so many short rows, a last one like them that lacks its line break was not cut off. */
const SURE_HABIT = 3;
const NAME_EVERY_COLUMN = "Give each column a name in the header.";

interface ShortRow {
  line: number;
  cells: number;
}

/**
 * Handles rows that are not as wide as the header. Some writers leave out the empty cells at the end of a row, which is
 * harmless, but a lost cell or a cut line looks the same. So short rows pass only where they are the file's habit,
 * or where the last column is always empty.
 */
export class RaggedRows {
  private first?: ShortRow;
  private previous?: ShortRow;
  private short = 0;
  private fewestCells = Number.POSITIVE_INFINITY;

  constructor(
    private readonly layout: CsvStart,
    private readonly faults: Faults,
  ) {}

  /** Returns whether the row's values count. `endsFile`: the file stops in this row, without a line break. */
  add(line: number, cells: number, endsFile: boolean, fingerprint?: () => number): boolean {
    const { faults, previous } = this;
    const { namedWidth } = this.layout;
    const row = { line, cells };
    const isRestOfLine = previous?.line === line - 1 && previous.cells + cells === namedWidth + 1;
    this.previous = isRestOfLine ? undefined : row;
    if (cells > namedWidth) {
      faults.add("long-row", line, () => this.error(row, "Quote any value that holds the delimiter."), fingerprint);
    } else if (endsFile && (this.short < SURE_HABIT || cells < this.fewestCells)) {
      faults.add("cut-off", line, () => this.error(row, CUT_SHORT));
    } else if (isRestOfLine || (cells === 1 && namedWidth > 2)) {
      const blamed = isRestOfLine ? previous : row;
      faults.add("short-row", blamed.line, () => this.error(blamed), fingerprint);
    } else {
      this.first ??= row;
      this.short++;
      this.fewestCells = Math.min(this.fewestCells, cells);
      return true;
    }
    return false;
  }

  /** Returns the line of the first short row, if such rows are the file's habit and so no fault. */
  finish(rowEnds: number): number | undefined {
    const { first, faults, layout } = this;
    const { widerRows } = layout;
    if (widerRows) faults.add("header-width", widerRows.line, () => this.error(widerRows, NAME_EVERY_COLUMN));
    if (!first) return undefined;
    if (rowEnds === RowEnd.EMPTY_CELL || (rowEnds !== 0 && this.short > 1)) return first.line;
    // Where no row is as wide as the header, the fault is the header's, however many rows there are.
    if (rowEnds === 0 && this.short > 1) faults.add("header-width", first.line, () => this.error(first));
    else faults.add("short-row", first.line, () => this.error(first));
    return undefined;
  }

  private error({ line, cells }: ShortRow, fix = "Add the missing cells, or remove the line."): BadFileError {
    const { widerRows, headerLine, syntax } = this.layout;
    const namedWidth = widerRows?.line === line ? widerRows.named : this.layout.namedWidth;
    const model = headerLine ? `the header on line ${headerLine}` : "the first row";
    return new BadFileError(
      `This row is ragged: it has ${count(cells, "cell")} where ${model} has ${namedWidth}. ${fix} ` +
        `It was read with the delimiter ${JSON.stringify(syntax.delimiter)}; ` +
        `if that or the header's line is wrong, set "delimiter" (--delimiter) or "header" (--header).`,
      line,
    );
  }
}

/** In a file whose baseline had no such habit, short rows may have lost cells. */
export function newShortRows(line: number): ReadWarning {
  const message =
    "This row ends before the last column, and its missing cells were read as empty. " +
    "Write a delimiter for every cell, so that a lost one can be told from an empty one.";
  return { line, message };
}

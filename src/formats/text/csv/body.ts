import { BadFileError } from "../../../support/errors.js";
import { LIMITS } from "../../limits.js";
import { findFooter, mayBeFooter } from "../table/footer.js";
import { isFilled } from "../table/rows.js";
import { CUT_SHORT, type Faults, fingerprintAt } from "./faults.js";
import { type Input, TAIL_BYTES, unclosedQuote } from "./input.js";
import { type CsvStart, RowSplitter, type SplitRow, useSyntax } from "./rows.js";
import { afterBreak, lineEnd, skipLine } from "./sample.js";

const [SPACE, MINUS, POINT, NINE] = [32, 45, 46, 57];

/** One of the kernel's passes over a window. It returns where the first record that it did not finish starts. */
type Pass = (start: number, limit: number) => number;

/** Walks the rows of data, for the checks and for rules alike, so that both see the same rows. */
export class Body {
  /** The totals and notes that were left out, once the end is reached. */
  footer: SplitRow[] = [];

  constructor(
    private readonly input: Input,
    private readonly layout: CsvStart,
    private readonly faults: Faults,
  ) {}

  /** Runs the pass over the window, and moves past the records that it finished. */
  advance(pass: Pass): void {
    const { input } = this;
    const tailStart = input.lineStart(input.end - TAIL_BYTES);
    if (!input.isComplete) {
      this.passTo(pass, tailStart);
      if (input.end - input.start <= LIMITS.recordBytes.most + TAIL_BYTES) return;
      throw input.tooLong(input.kernel.exports.openQuoteLine.value);
    }
    if (this.mayHaveFooter()) {
      this.passTo(pass, tailStart);
      this.footer = this.footerRows();
    }
    this.passTo(pass, this.footer[0]?.start ?? input.end, true);
  }

  /** The same for a window that no footer is near. Returns whether it ended with a record. */
  advanceToEnd(pass: Pass): boolean {
    this.passTo(pass, this.input.end);
    return this.input.start === this.input.end;
  }

  /** A glance at the last line, which is all that a file with no footer pays. */
  private mayHaveFooter(): boolean {
    const { input, layout } = this;
    const { footer: pinned } = layout.footerHints;
    if (pinned !== undefined) return pinned > 0;
    for (let end = input.end, start = end; end > input.start; end = start) {
      start = input.lineStart(end - 1);
      const { delimiter, quote } = layout.syntax;
      if (startsWithFigures(input.kernel.bytes, start, delimiter)) return false;
      const line = input.kernel.bytes.toString(undefined, start, end);
      const row = { line: 0, cells: (quote ? line.replaceAll(quote, "") : line).split(delimiter) };
      if (!row.cells.some(isFilled)) continue;
      // Quotes may hold delimiters and line breaks, which only the kernel tells apart.
      const isUneven = row.cells.length !== layout.names.length;
      if (isUneven && !this.isWhole(start)) return layout.namedWidth > 1;
      return mayBeFooter(row, layout.namedWidth) || (isUneven && row.cells.slice(-2).every((cell) => !isFilled(cell)));
    }
    return false;
  }

  private isWhole(start: number, rows = 1): boolean {
    const { input, layout } = this;
    useSyntax(input.kernel, layout.syntax);
    return input.kernel.exports.isEven(start, input.end, layout.names.length, rows) !== 0;
  }

  private footerRows(): SplitRow[] {
    const { input, layout } = this;
    const splitter = new RowSplitter(input.kernel, layout.syntax);
    const { line } = input.kernel.exports;
    const rows: SplitRow[] = [];
    for (let [at, atLine] = [input.start, input.line]; at < input.end; ) {
      line.value = atLine;
      at = splitter.split(at, input.end, 1, true);
      const [row] = splitter.rows;
      if (row?.cells.some(isFilled)) rows.push({ ...row, lastLine: line.value - 1 });
      // A row with a stray quote is a fault, and so no part of a footer.
      if (!row) [at, rows.length] = [afterBreak(input, lineEnd(input, at)), 0];
      atLine = row ? line.value : atLine + 1;
    }
    return rows.slice(findFooter(rows, layout.namedWidth, layout.footerHints));
  }

  /** Goes on below the line of a quote that does not close where its cell ends. */
  private passTo(pass: Pass, limit: number, isEnd = false): void {
    const { input } = this;
    const { line, openQuoteLine, brokenQuoteLine } = input.kernel.exports;
    while (true) {
      line.value = input.line;
      input.start = pass(input.start, limit);
      input.line = line.value;
      if (input.start >= limit) return;
      const quoteLine: number = brokenQuoteLine.value || (isEnd && openQuoteLine.value);
      if (!quoteLine) return;
      const isOpen = !brokenQuoteLine.value;
      const { start } = input;
      while (input.line <= quoteLine) skipLine(input);
      if (isOpen && this.isCutOff(limit)) {
        input.start = limit;
        this.faults.add("cut-off", quoteLine, () => cutInQuotes(quoteLine));
        return;
      }
      this.faults.add(
        "stray-quote",
        quoteLine,
        () => unclosedQuote(quoteLine),
        () => fingerprintAt(input, start),
      );
    }
  }

  /** A quote is open to the end of the file. It is only stray if the file ends soundly, or whole rows follow it. */
  private isCutOff(limit: number): boolean {
    const { input } = this;
    if (!input.endsMidLine) return false;
    return input.start >= limit || !this.isWhole(input.start, 2);
  }
}

/** The line's first cell is a number or a date, and its second is not empty: no note or total starts so. */
function startsWithFigures(bytes: Buffer, start: number, delimiter: string): boolean {
  const mark = delimiter.charCodeAt(0);
  let at = start;
  while ((bytes[at] as number) >= MINUS && (bytes[at] as number) <= NINE) at++;
  return (
    at > start &&
    bytes[at - 1] !== POINT &&
    bytes[at] === mark &&
    bytes[at + 1] !== mark &&
    (bytes[at + 1] as number) > SPACE
  );
}

function cutInQuotes(line: number): BadFileError {
  return new BadFileError(`A quote opens on this line and is not closed. ${CUT_SHORT}`, line);
}

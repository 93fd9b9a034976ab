import { LIMITS } from "../../limits.js";
import type { FooterHints } from "../table/footer.js";
import type { TableStart } from "../table/layout.js";
import type { Row } from "../table/rows.js";
import { CellForm, type Kernel, type SplitListener } from "./kernel.js";

export interface Syntax {
  delimiter: string;
  /** Empty where quotes are ordinary text. */
  quote: string;
  /** A backslash escapes a quote, besides the usual doubling. */
  backslashes: boolean;
}

export interface SplitRow extends Row {
  /** Positions in the kernel's memory. */
  start: number;
  end: number;
  /** How many cells are properly quoted. */
  quoted: number;
  /** The worst `CellForm` in the row. */
  form: number;
}

/** What the start of a file says about the rest. */
export interface CsvStart extends TableStart {
  syntax: Syntax;
  /** A space follows each delimiter, and is no part of the value. */
  isPadded: boolean;
  /** The first rows of data, where they tell whether an unnamed column holds values. */
  firstRows: SplitRow[];
  /** The first rows all have more cells than the header has names, and are read at their own width. */
  widerRows?: { line: number; cells: number; named: number };
  footerHints: FooterHints;
}

const BACKSLASH = 92;

export function useSyntax(kernel: Kernel, syntax: Syntax): void {
  if (kernel.syntax === syntax) return;
  kernel.syntax = syntax;
  const { delimiter, quote, backslashes } = syntax;
  const quoteByte = quote === "" ? -1 : quote.charCodeAt(0);
  const length = kernel.bytes.write(delimiter, kernel.delimiterAt);
  kernel.exports.useSyntax(kernel.delimiterAt, length, quoteByte, backslashes ? BACKSLASH : quoteByte);
}

export function cellText(kernel: Kernel, syntax: Syntax, start: number, end: number, form: number): string {
  const text = kernel.bytes.toString(undefined, start, end);
  return form === CellForm.QUOTED ? withoutEscapes(text, syntax) : text;
}

export function withoutEscapes(text: string, { quote, backslashes }: Syntax): string {
  if (!backslashes) return text.replaceAll(quote + quote, quote);
  return text.replace(/\\\\|\\["']|""|''/g, (pair) => (pair[1] === quote || pair[1] === "\\" ? pair[1] : pair));
}

export const isPadded = ({ cells }: Row): boolean =>
  cells.length > 1 && cells.every((cell, index) => index === 0 || cell.startsWith(" "));

/** Turns the kernel's cells into rows of strings. */
export class RowSplitter implements SplitListener {
  rows: SplitRow[] = [];
  private cells: string[] = [];
  private quoted = 0;
  private form = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly syntax: Syntax,
  ) {}

  /** Fills `rows` with up to `most` records, and returns where it stopped. */
  split(start: number, limit: number, most: number, stopsIfBroken = false): number {
    this.rows = [];
    this.startRow();
    this.kernel.splitListener = this;
    useSyntax(this.kernel, this.syntax);
    return this.kernel.exports.split(start, limit, most, stopsIfBroken);
  }

  cell(start: number, end: number, form: number): void {
    if (this.cells.length > LIMITS.columns.most) return;
    this.cells.push(cellText(this.kernel, this.syntax, start, end, form));
    if (form === CellForm.QUOTED) this.quoted++;
    this.form = Math.max(this.form, form);
  }

  row(line: number, start: number, end: number): void {
    this.rows.push({ line, cells: this.cells, start, end, quoted: this.quoted, form: this.form });
    this.startRow();
  }

  private startRow(): void {
    this.cells = [];
    this.quoted = 0;
    this.form = 0;
  }
}

import { commonest, filled, holdsNames, isAboveValues, isComment, isFilled, isTyped } from "../table/rows.js";
import { findTop } from "../table/top.js";
import { CellForm } from "./kernel.js";
import type { SplitRow, Syntax } from "./rows.js";
import type { Sample } from "./sample.js";

export const COMMON = [",", "\t", ";", "|"];
/** These are far more often text than delimiters, so they must split every row alike. */
const RARE = ["\x01", "\x1f", "^", "~", "¦", "§", "#", ":", " "];
const SNIFFED_ROWS = 100;
const APOSTROPHE = 39;
const BACKSLASH = 92;

export interface Sniffed {
  syntax: Syntax;
  rows: SplitRow[];
}

interface Trial extends Sniffed {
  /** The share of rows that are as wide as the header and soundly quoted. */
  evenness: number;
  score: number;
}

export interface Hints {
  delimiter?: string;
  quote?: string;
  /** What the file's name suggests. */
  usual: string;
  /** The sample starts at the header, or there is no header. */
  startsAtTable: boolean;
}

/** Finds the syntax under which the sample looks most like a table. */
export function sniff(sample: Sample, hints: Hints): Sniffed {
  return new Sniffer(sample, hints).best();
}

export function hasSingleQuotes({ bytes }: Sample, delimiter: string): boolean {
  if (!bytes.includes(APOSTROPHE)) return false;
  return bytes[0] === APOSTROPHE || ["\n", "\r", delimiter, `${delimiter} `].some((mark) => bytes.includes(`${mark}'`));
}

export const hasBackslashedQuotes = ({ bytes }: Sample): boolean =>
  bytes.includes(BACKSLASH) && (bytes.includes('\\"') || bytes.includes("\\'"));

class Sniffer {
  constructor(
    private readonly sample: Sample,
    private readonly hints: Hints,
  ) {}

  best(): Sniffed {
    const { delimiter, usual } = this.hints;
    if (delimiter) return this.withBestQuote(delimiter);
    const [common] = this.ranked([usual, ...COMMON.filter((mark) => mark !== usual)]).filter(this.isTable, this);
    const rivals = common?.evenness === 1 ? RARE.slice(0, -2) : RARE;
    const [rare] = this.ranked(rivals).filter(this.isRareTable, this);
    if (rare && rare.score > (common?.score ?? 0) && !(common && this.isOnlyText(rare, common))) return rare;
    return common ?? this.oneColumn();
  }

  /** Spaces and colons yield to a common delimiter that splits the header. */
  private isOnlyText(rare: Trial, common: Trial): boolean {
    return ": ".includes(rare.syntax.delimiter) && (this.tableOf(common.rows)[0]?.cells.length ?? 0) > 1;
  }

  private ranked(delimiters: string[]): Trial[] {
    const present = delimiters.filter((delimiter) => this.sample.bytes.includes(delimiter));
    return present.map((delimiter) => this.withBestQuote(delimiter)).sort((a, b) => b.score - a.score);
  }

  private withBestQuote(delimiter: string): Trial {
    const { sample, hints } = this;
    const usual = this.withBestEscape(delimiter, hints.quote ?? '"');
    if (hints.quote !== undefined) return usual;
    if (hasSingleQuotes(sample, delimiter)) {
      const single = this.withBestEscape(delimiter, "'");
      const isHabit = quotedRows(single) * 2 >= single.rows.length || (single.rows[0]?.quoted ?? 0) > 0;
      const isBetter = single.evenness > usual.evenness || (single.evenness === usual.evenness && isHabit);
      if (isBetter && quotedRows(single) > quotedRows(usual)) return single;
    }
    // Tab-separated files often have no quoting at all, and then an inch mark or a nickname is just text.
    if (delimiter !== "\t" || usual.evenness === 1) return usual;
    const bare = this.attempt({ delimiter, quote: "", backslashes: false });
    return bare.evenness === 1 && quotedRows(usual) * 2 < bare.rows.length ? bare : usual;
  }

  private withBestEscape(delimiter: string, quote: string): Trial {
    const doubled = this.attempt({ delimiter, quote, backslashes: false });
    if (doubled.evenness === 1 || !quote || !hasBackslashedQuotes(this.sample)) return doubled;
    const escaped = this.attempt({ delimiter, quote, backslashes: true });
    return escaped.evenness > doubled.evenness ? escaped : doubled;
  }

  private attempt(syntax: Syntax): Trial {
    const rows = this.sample.rows(syntax, SNIFFED_ROWS);
    const isCut = this.sample.isWholeFile && this.sample.openQuoteLine > 0;
    const table = this.tableOf(rows);
    const width = table[0]?.cells.length ?? 0;
    const even = table.filter((row) => row.form <= CellForm.QUOTED && fitsWidth(row, width));
    const evenness = even.length / (table.length + Number(isCut) || 1);
    // A delimiter that splits the rows unevenly may still be right, in a ragged file.
    const usualWidth = commonest(table.map(({ cells }) => cells.length));
    const split = table.filter(({ cells }) => cells.length > 1).length / (table.length || 1);
    const reach = (table.length + 2) / (rows.filter((row) => !isComment(row)).length + 2);
    const breadth = 1 - 0.25 / Math.max(1, Math.min(width, usualWidth) - 1);
    const content = (1 + cleanness(table, syntax.delimiter)) * (1 + typedness(table) / 4);
    const score = (2 * evenness + split) * content * (1 + reach) * breadth;
    return { syntax, rows, evenness, score };
  }

  /** The header and the rows below it. */
  private tableOf(rows: SplitRow[]): SplitRow[] {
    const at = this.hints.startsAtTable ? 0 : findTop(rows);
    return rows.filter((row, index) => index === at || (index > at && !isComment(row)));
  }

  /** Tells a table under a title from one column whose values hold the delimiter. */
  private isTable({ rows, evenness, syntax }: Trial): boolean {
    const table = this.tableOf(rows);
    const [header] = table;
    if (!header || header.cells.length < 2) return false;
    // A mark that only ends each line splits nothing.
    if (
      syntax.delimiter !== this.hints.usual &&
      this.sample.firstLine.includes(this.hints.usual) &&
      table.every((row) => filled(row) < 2)
    )
      return false;
    const above = rows.slice(0, rows.indexOf(header)).filter((row) => !isComment(row));
    const last = above.at(-1);
    if (!last || above.some(({ cells }) => cells.length > 1)) return true;
    if (holdsNames(header) && isAboveValues(table, 0)) return true;
    if (evenness < 0.9 || table.length <= above.length) return false;
    const isPhrase = syntax.delimiter === "\t" || /\s/.test(last.cells.join("").trim());
    return last.line + 1 < header.line || isPhrase || (syntax.delimiter === "," && !header.cells[1]?.startsWith(" "));
  }

  private isRareTable({ rows, evenness, syntax: { delimiter } }: Trial): boolean {
    const table = this.tableOf(rows);
    const [header, ...body] = table;
    if (!header || header.cells.filter(isFilled).length < 2 || evenness < 1) return false;
    if (delimiter < " ") return true;
    const typedColumns = header.cells.filter((_, index) =>
      body.every(({ cells }) => isTyped(cells[index] ?? "")),
    ).length;
    const isFirst = header === rows.find((row) => !isComment(row));
    if (body.length === 0 || !(isFirst || (typedColumns > 2 && body.length > 2))) return false;
    if (delimiter !== " " && delimiter !== ":") return true;
    // "Last seen" above timestamps is one column, and so is "Full name" above people.
    const isOneValue = body.every(({ cells }) => isTyped(cells.join(delimiter)));
    return !isOneValue && (typedColumns > 0 || header.quoted > 1);
  }

  private oneColumn(): Sniffed {
    const usual = this.withBestQuote(this.hints.usual);
    const split = usual.rows.filter((row) => row.cells.length > 1 && !isComment(row));
    const hasDecimalCommas = split.length > 0 && split.every(({ cells }) => isTyped(cells.join(",")));
    const isList = split.length > 0 && split.every(({ cells }) => cells.slice(1).every((cell) => cell[0] === " "));
    return hasDecimalCommas || isList ? this.withBestQuote(";") : usual;
  }
}

const quotedRows = ({ rows }: Trial): number => rows.filter(({ quoted }) => quoted > 0).length;

const fitsWidth = ({ cells }: SplitRow, width: number): boolean =>
  cells.length >= width && cells.findLastIndex(isFilled) < width;

/** The share of the first rows that have a number, a date or the like for a cell, which a wrong split seldom yields. */
function typedness(table: SplitRow[]): number {
  const rows = table.slice(0, 6);
  const splitsQuotes = (cells: string[]) => cells.some((cell) => cell.endsWith('"'));
  const typed = rows.filter(({ cells }) => cells.slice(0, 20).some(isTyped) && !splitsQuotes(cells));
  return typed.length / (rows.length || 1);
}

/** The share of cells that show no sign of a wrong split: a loose quote, or another delimiter that is no decimal comma. */
function cleanness(table: SplitRow[], delimiter: string): number {
  const others = COMMON.filter((mark) => mark !== delimiter).join("");
  const suspect = new RegExp(`^\\s*"|"\\s*$|(?!(?<=\\d),\\d\\d?\\b)[${others}](?! )|\\t`);
  const rows = table.slice(0, 20);
  const cells = rows.flatMap((row) => row.cells.slice(0, 200));
  const dirty = rows.flatMap((row) =>
    row.quoted === row.cells.length
      ? []
      : row.cells.slice(0, 200).filter((cell) => suspect.test(cell) && !isTyped(cell)),
  );
  return 1 - dirty.length / (cells.length || 1);
}

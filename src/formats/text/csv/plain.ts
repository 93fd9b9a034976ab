import type { ReadOptions } from "../../reader.js";
import { findLayout, type TableStart } from "../table/layout.js";
import { holdsNames, isComment, isFilled, isTyped } from "../table/rows.js";
import { CellForm } from "./kernel.js";
import { type CsvStart, isPadded, type SplitRow, type Syntax } from "./rows.js";
import type { Sample } from "./sample.js";
import { COMMON, hasBackslashedQuotes, hasSingleQuotes } from "./sniff.js";

const GLANCED_ROWS = 12;
/** Some cell of the line does, so it is no row of units and no second header. */
const STARTS_WITH_DIGIT = /(^|[,;\t|])[ "-]*\d/;
interface Plain {
  syntax: Syntax;
  width: number;
  /** Present where the first line is surely the whole header. */
  start?: CsvStart;
}

/** A first line that may be the header, whatever is expected of the file. */
interface FirstLine {
  syntax: Syntax;
  top: SplitRow;
  table: TableStart;
  /** Its cells are different, and none looks like a value. */
  isSure: boolean;
}

/** The files of a dataset tend to share their first line. */
let last: { firstLine: string; delimiter?: string; quote?: string; read?: FirstLine } | undefined;

/** Most files start with names above rows of the same width. They need no sniffing, which costs far more. */
export function plainStart(
  sample: Sample,
  delimiter: string | undefined,
  quote: string | undefined,
  { expected, expectedLayout, header, dataLine, footer }: ReadOptions,
): Plain | undefined {
  const { firstLine } = sample;
  if (last?.firstLine !== firstLine || last.delimiter !== delimiter || last.quote !== quote)
    last = { firstLine, delimiter, quote, read: readFirstLine(sample, delimiter, quote) };
  if (!last.read) return undefined;
  const { syntax, top, isSure } = last.read;
  const width = top.cells.length;
  const hadNoHeader = expectedLayout?.header === 0;
  const table =
    hadNoHeader || expectedLayout?.byPosition
      ? findLayout([top], { header: 1, expected, expectedLayout })
      : last.read.table;
  if (expected?.[0] && !table.names.includes(expected[0].name)) return undefined;
  if (hasSingleQuotes(sample, syntax.delimiter) || hasBackslashedQuotes(sample)) return undefined;
  if ((syntax.delimiter === "\t" && sample.bytes.includes('"')) || !sample.isEven(syntax, width, GLANCED_ROWS))
    return undefined;
  const isUsual = !dataLine && typeof header !== "string" && !expectedLayout?.units && !expectedLayout?.headerRows;
  if (!isSure || !isUsual || hadNoHeader || !(header || STARTS_WITH_DIGIT.test(sample.secondLine)))
    return { syntax, width };
  const footerHints = { footer, expectedLayout };
  return { syntax, width, start: { ...table, syntax, isPadded: isPadded(top), firstRows: [], footerHints } };
}

function readFirstLine(sample: Sample, pinned: string | undefined, quote = '"'): FirstLine | undefined {
  const [delimiter, rival] = pinned ? [pinned] : COMMON.filter((mark) => sample.firstLine.includes(mark));
  if (!delimiter || rival) return undefined;
  const syntax = { delimiter, quote, backslashes: false };
  const [top] = sample.rows(syntax, 1);
  if (top?.line !== 1 || top.form > CellForm.QUOTED || top.cells.length < 2) return undefined;
  const { cells } = top;
  if (!cells.every((cell) => isFilled(cell) && !/[\r\n]/.test(cell)) || isComment(top) || !holdsNames(top))
    return undefined;
  const isSure = new Set(cells).size === cells.length && !cells.some(isTyped);
  return { syntax, top, table: findLayout([top], { header: 1 }), isSure };
}

import type { ReadOptions } from "../../reader.js";
import { findLayout } from "../table/layout.js";
import { holdsNames, isComment, isFilled, isTyped } from "../table/rows.js";
import { CellForm } from "./kernel.js";
import { type CsvStart, isPadded, type Syntax } from "./rows.js";
import type { Sample } from "./sample.js";
import { COMMON, hasBackslashedQuotes, hasSingleQuotes } from "./sniff.js";

const GLANCED_ROWS = 12;
/** Some cell of the line does, so it is no row of units and no second header. */
const STARTS_WITH_DIGIT = /(^|[,;\t|])[ "-]*\d/;
/** The options on which the reading of a first line depends. */
const DECIDING = ["delimiter", "quote", "header", "dataLine", "footer", "expected", "expectedLayout"] as const;

interface Plain {
  syntax: Syntax;
  width: number;
  /** Present where the first line is surely the whole header. */
  start?: CsvStart;
}

/** The files of a dataset tend to share their first line. */
let last: { firstLine: string; options: ReadOptions; plain?: Plain } | undefined;

/** Most files start with names above rows of the same width. They need no sniffing, which costs far more. */
export function plainStart(
  sample: Sample,
  delimiter: string | undefined,
  quote: string | undefined,
  options: ReadOptions,
): Plain | undefined {
  const { firstLine } = sample;
  const known = last?.options;
  if (last?.firstLine !== firstLine || (known !== options && DECIDING.some((key) => known?.[key] !== options[key]))) {
    last = { firstLine, options, plain: ofFirstLine(sample, delimiter, quote, options) };
  }
  const { plain } = last;
  if (!plain) return undefined;
  const { syntax, width } = plain;
  if (hasSingleQuotes(sample, syntax.delimiter) || hasBackslashedQuotes(sample)) return undefined;
  if ((syntax.delimiter === "\t" && sample.bytes.includes('"')) || !sample.isEven(syntax, width, GLANCED_ROWS))
    return undefined;
  return options.header || STARTS_WITH_DIGIT.test(sample.secondLine) ? plain : { syntax, width };
}

function ofFirstLine(
  sample: Sample,
  pinned: string | undefined,
  quote: string | undefined,
  options: ReadOptions,
): Plain | undefined {
  const [delimiter, rival] = pinned ? [pinned] : COMMON.filter((mark) => sample.firstLine.includes(mark));
  if (!delimiter || rival) return undefined;
  const syntax = { delimiter, quote: quote ?? '"', backslashes: false };
  const [top] = sample.rows(syntax, 1);
  if (top?.line !== 1 || top.form > CellForm.QUOTED || top.cells.length < 2) return undefined;
  const { cells } = top;
  if (!cells.every((cell) => isFilled(cell) && !/[\r\n]/.test(cell)) || isComment(top) || !holdsNames(top))
    return undefined;
  const { expected, expectedLayout, header, dataLine, footer } = options;
  const table = findLayout([top], { header: 1, expected, expectedLayout });
  if (expected?.[0] && !table.names.includes(expected[0].name)) return undefined;
  const isUsual = !dataLine && typeof header !== "string" && !expectedLayout?.units && !expectedLayout?.headerRows;
  const isSure =
    isUsual && expectedLayout?.header !== 0 && new Set(cells).size === cells.length && !cells.some(isTyped);
  const start = isSure
    ? { ...table, syntax, isPadded: isPadded(top), firstRows: [], footerHints: { footer, expectedLayout } }
    : undefined;
  return { syntax, width: cells.length, start };
}

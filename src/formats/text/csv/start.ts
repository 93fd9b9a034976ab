import { headerLines } from "../../../model/settings.js";
import type { ReadWarning } from "../../../model/types.js";
import { BadFileError, UsageError } from "../../../support/errors.js";
import { LIMITS } from "../../limits.js";
import type { ReadOptions } from "../../reader.js";
import { CONFLICT_MARKER, conflictError } from "../conflicts.js";
import { findLayout, SET_HEADER } from "../table/layout.js";
import { commonest, extent, isComment, isTyped, lastLineOf } from "../table/rows.js";
import { sniffAsExpected } from "./expected-syntax.js";
import { type Input, unclosedQuote } from "./input.js";
import { CellForm, MAX_DELIMITER_BYTES } from "./kernel.js";
import { plainStart } from "./plain.js";
import { type CsvStart, isPadded, type SplitRow, type Syntax } from "./rows.js";
import { Sample, skipLine, skipToLine } from "./sample.js";
import { COMMON } from "./sniff.js";

const DELIMITER_NAMES = new Map(
  Object.entries({ "\\t": "\t", tab: "\t", comma: ",", semicolon: ";", pipe: "|", space: " " }),
);
/** Excel's way to declare the delimiter. */
const SEP_LINE = /^"?sep=([^\w\r\n]|\\t)"?[,;\t ]*$/i;
const CODE_FENCE = /^```\w*\s*$/;
/** Enough rows to tell a header from data and from units. */
const PLAIN_ROWS = 24;

/** Sniffs whatever is not pinned, and leaves the input at the first row of data. */
export async function readStart(input: Input, fileName: string, options: ReadOptions): Promise<CsvStart> {
  const quote = pinnedQuote(options.quote);
  const pinned = pinnedDelimiter(options.delimiter, quote);
  const pinnedLine = headerLines(options.header)?.first;
  let sample = await Sample.of(input);
  const plain = (pinnedLine ?? 1) === 1 ? plainStart(sample, pinned, quote, options) : undefined;
  if (plain?.start) {
    skipLine(input);
    return plain.start;
  }
  if (!pinnedLine && CODE_FENCE.test(sample.firstLine)) {
    throw new BadFileError("It is wrapped in a Markdown code fence. Remove the lines that start with ```.", 1);
  }
  const declared = SEP_LINE.exec(sample.firstLine)?.[1]?.replace("\\t", "\t");
  const firstLine = Math.max((pinnedLine === 0 ? options.dataLine : pinnedLine) ?? 1, declared ? 2 : 1);
  if (firstLine > 1) {
    await skipToLine(input, firstLine);
    sample = await Sample.of(input);
  }
  const usual = /\.(tsv|tab)(\.\w+)?$/i.test(fileName) ? "\t" : ",";
  const hints = { delimiter: pinned ?? declared, quote, usual, startsAtTable: Boolean(pinnedLine) };
  const { syntax, rows } = plain
    ? { ...plain, rows: sample.rows(plain.syntax, PLAIN_ROWS) }
    : sniffAsExpected(sample, hints, options);

  if (pinnedLine === undefined && !sample.isWholeFile && !sample.openQuoteLine && rows.every(isComment)) {
    throw new BadFileError(`It starts with too many comments or blank lines to find its header. ${SET_HEADER}`, 1);
  }
  const [first] = rows;
  if (!first || (pinnedLine && first.line !== firstLine)) throw noHeader(sample, syntax, pinnedLine);
  const table = findLayout(rows, options);
  const above = rows.slice(0, table.firstData);
  const last = above.at(-1);
  if (last && firstLine === 1) refuseConflictAtTop(sample, last.line);
  const broken = above.find(({ form }) => form === CellForm.BROKEN);
  if (broken) throw unclosedQuote(broken.line);

  [input.start, input.line] = last ? [last.end, lastLineOf(last) + 1] : [first.start, first.line];
  if (options.dataLine) await skipToLine(input, options.dataLine);
  const firstRows = rows.slice(table.firstData);
  const top = rows.find(({ line }) => line === table.headerLine) ?? firstRows[0] ?? first;
  const warnings = table.warnings.concat(hints.delimiter ? [] : oneColumnWarnings(table.names, top.line, firstRows));
  return withWiderRows({ ...table, syntax, isPadded: isPadded(top), firstRows, warnings, footerHints: options });
}

/** One column whose every value holds the same delimiter may be a table that has lost its header. */
function oneColumnWarnings(names: string[], line: number, body: SplitRow[]): ReadWarning[] {
  if (names.length !== 1 || body.length < 2) return [];
  const isSplit = (mark: string) =>
    body.every(({ cells: [cell = ""], quoted }) => !quoted && cell.includes(mark) && !isTyped(cell));
  const mark = COMMON.find(isSplit);
  if (!mark) return [];
  const message =
    `It was read as one column, though the values hold ${JSON.stringify(mark)}. ` +
    'Set "delimiter" (--delimiter), and "header" (--header) if this line is a title.';
  return [{ line, message }];
}

/** A header that lacks names is one fault, and not one for each row. R writes no name above its row names. */
function withWiderRows(start: CsvStart): CsvStart {
  const { names, namedWidth, firstRows } = start;
  const rows = firstRows.filter((row) => !isComment(row));
  const cells = commonest(rows.map(extent));
  const overflowing = rows.filter((row) => extent(row) > names.length);
  const [first] = overflowing;
  if (!first || cells <= names.length || overflowing.length < 2 || overflowing.length < 0.8 * rows.length) return start;
  const hasRowNames =
    cells === names.length + 1 &&
    rows.every((row, index) => row.quoted > 0 && (row.cells[0] === `${index + 1}` || !isTyped(row.cells[0] ?? "")));
  const unnamed = new Array<string>(Math.min(cells, LIMITS.columns.most) - names.length).fill("");
  return {
    ...start,
    names: hasRowNames ? ["", ...names] : [...names, ...unnamed],
    namedWidth: namedWidth + Number(hasRowNames),
    widerRows: { line: first.line, cells: first.cells.length, named: namedWidth },
  };
}

/** Markers around the header would pass for titles. Those among the rows are found with the rows. */
function refuseConflictAtTop(sample: Sample, dataLine: number): void {
  if (!sample.bytes.includes("<<<<<<< ")) return;
  const lines = sample.bytes.toString("latin1").split(/\r\n?|\n/, dataLine);
  const at = lines.findIndex((line) => CONFLICT_MARKER.test(line));
  if (at >= 0) throw conflictError(at + 1);
}

function noHeader(sample: Sample, syntax: Syntax, pinnedLine?: number): BadFileError {
  if (sample.rows(syntax, 1).length === 0 && sample.openQuoteLine) return unclosedQuote(sample.openQuoteLine);
  if (!pinnedLine) return new BadFileError("It has no header and no rows. Export it again.");
  const cause = `The header is set to line ${pinnedLine}, which is blank or past the end of the file.`;
  return new BadFileError(`${cause} Correct "header" (--header), or the file.`, pinnedLine);
}

function pinnedQuote(given?: string): string | undefined {
  if (given === "none") return "";
  if (given === undefined || /^[!-/:-@[-`{-~]?$/.test(given)) return given;
  throw new UsageError(`The quote ${JSON.stringify(given)} is not one punctuation mark. Use ", ' or none.`);
}

function pinnedDelimiter(given: string | undefined, quote = '"'): string | undefined {
  if (given === undefined) return undefined;
  const delimiter = DELIMITER_NAMES.get(given.toLowerCase()) ?? given;
  const isSound = /^[^\r\n]+$/.test(delimiter) && Buffer.byteLength(delimiter) <= MAX_DELIMITER_BYTES;
  if (isSound && !(quote && delimiter.includes(quote))) return delimiter;
  throw new UsageError(
    `The delimiter ${JSON.stringify(given)} cannot be used. Give a few characters without a quote or a line break.`,
  );
}

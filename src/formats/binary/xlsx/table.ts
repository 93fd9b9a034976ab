import { headerLines } from "../../../model/settings.js";
import { BadFileError } from "../../../support/errors.js";
import type { ReadOptions } from "../../reader.js";
import { findFooter } from "../../text/table/footer.js";
import { findLayout, type TableStart } from "../../text/table/layout.js";
import { standInName } from "../../text/table/names.js";
import { filled, isAboveValues, type Row } from "../../text/table/rows.js";
import type { SheetRow } from "./rows.js";

/** How much of a sheet is looked at to find its header, and again its footer. */
const SAMPLE = { rows: 100, cells: 20_000, characters: 1 << 20 };
const NOTES_SHEET =
  /^\W*(notes?|read[ _-]?me|about|info(rmation)?|cover([ _]?(sheet|page))?|meta[ _]?data|instructions)\W*$/i;

export interface SheetTable {
  /** Its `names` go by position from column A. */
  start: TableStart;
  /** The name of the column at a position, or a stand-in. */
  nameAt(index: number): string;
  /** It holds a note or a few sentences, and no table. */
  isNotes: boolean;
  /** The rows of data. */
  body: AsyncIterable<SheetRow[]>;
  /** The totals and notes that were left out, once `body` has ended. */
  footer: Row[];
}

/** Finds where a sheet's table starts; nothing if the sheet is empty. The caller must end `batches`. */
export async function openTable(
  batches: AsyncIterator<SheetRow[]>,
  options: ReadOptions,
  sheetName: string,
): Promise<SheetTable | undefined> {
  const pinned = headerLines(options.header)?.first;
  const firstLine = (pinned === 0 ? options.dataLine : pinned) ?? 0;
  const head: SheetRow[] = [];
  let isEmpty = true;
  while (sampleOf(head).length === head.length) {
    const batch = await batches.next();
    if (batch.done) break;
    isEmpty &&= batch.value.length === 0;
    for (const row of batch.value) if (row.line >= firstLine) head.push(row);
  }
  if (isEmpty) return undefined;
  if (!head[0] || (pinned && head[0].line !== pinned)) {
    throw new BadFileError(
      `The header is set to row ${firstLine}, which is blank. Correct "header" (--header).`,
      firstLine,
    );
  }

  // A table need not start in column A.
  const sample = sampleOf(head);
  const margin = Math.min(...sample.flatMap(({ cells }) => cells[0]?.index ?? []));
  const rows = sample.map((row) => spread(row, margin));
  const found = findLayout(rows, options);
  const names = [...new Array<string>(margin).fill(""), ...found.names];
  const taken = new Set(names);
  const positional = (index: number) => (pinned === 0 ? options.expected?.[index - margin]?.name : undefined);
  const footer: Row[] = [];

  /** The last rows wait for the next batch, as they may turn out to be totals and notes. */
  async function* body() {
    const isData = ({ line }: SheetRow) => line >= (options.dataLine ?? 0);
    let waiting = head.slice(found.firstData).filter(isData);
    if (options.headerOnly) yield waiting;
    for (let batch = await batches.next(); !batch.done; batch = await batches.next()) {
      waiting = waiting.concat(batch.value.filter(isData));
      yield waiting.splice(0, waiting.length - tailLength(waiting));
    }
    const tail = waiting.slice(waiting.length - tailLength(waiting)).map((row) => spread(row, margin));
    const dataRows = waiting.length - tail.length + findFooter(tail, found.namedWidth, options);
    footer.push(...waiting.slice(dataRows).map((row) => spread(row, 0)));
    yield waiting.slice(0, dataRows);
  }
  const nameAt = (index: number) => names[index] || (positional(index) ?? standInName(index, taken));
  const dates = new Set(
    options.expected?.filter(({ type }) => type === "Date32" || type === "Date64").map(({ name }) => name),
  );
  return {
    start: { ...found, names },
    nameAt,
    isNotes: pinned === undefined && sample.length === head.length && areNotes(rows, sheetName),
    body: dates.size > 0 ? withoutHiddenTimes(body(), (index) => dates.has(nameAt(index))) : body(),
    footer,
  };
}

/** Where a date is expected, a cell that shows as a date is one, whatever time it stores. */
async function* withoutHiddenTimes(batches: AsyncIterable<SheetRow[]>, isDateAt: (index: number) => boolean) {
  for await (const rows of batches) {
    for (const { cells } of rows) {
      for (const cell of cells) if (cell.hidesTime && isDateAt(cell.index)) cell.text = cell.text.replace(/T.*/, "");
    }
    yield rows;
  }
}

/** One cell; one cell to a row, of which most are sentences; or labels and their values, under a name that says so. */
function areNotes(rows: Row[], sheetName: string): boolean {
  const width = Math.max(...rows.map(filled));
  if (NOTES_SHEET.test(sheetName) && width <= 2) return !isAboveValues(rows, 0);
  const [first = "", ...others] = rows.map(({ cells }) => cells.join("").trim());
  const wordsIn = (text: string) => text.split(/\s+/).length;
  const isSentence = wordsIn(first) > 3 || (wordsIn(first) > 1 && /\d{4}|: /.test(first));
  return (
    width === 1 &&
    (others.length === 0 || (isSentence && 2 * others.filter((text) => wordsIn(text) > 2).length >= others.length))
  );
}

const tailLength = (rows: SheetRow[]): number => sampleOf(rows.slice(-SAMPLE.rows).reverse()).length;

function sampleOf(rows: SheetRow[]): SheetRow[] {
  let [cells, characters] = [0, 0];
  const end = rows.findIndex((row, index) => {
    const isFull = index >= SAMPLE.rows || (index >= 3 && (cells > SAMPLE.cells || characters > SAMPLE.characters));
    cells += row.cells.at(-1)?.index ?? 0;
    for (const { text } of row.cells) characters += text.length;
    return isFull;
  });
  return end < 0 ? rows : rows.slice(0, end);
}

/** With its empty cells, as a line of CSV would be. */
function spread({ line, cells }: SheetRow, margin: number): Row {
  const texts: string[] = [];
  for (const { index, text } of cells) if (index >= margin) texts[index - margin] = text;
  return { line, cells: Array.from(texts, (text) => text ?? "") };
}

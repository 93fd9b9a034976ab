import type { Batch } from "../../../model/batch.js";
import type { Scan } from "../../../model/scan.js";
import type { ReadWarning, Schema } from "../../../model/types.js";
import type { ByteSource } from "../../../support/bytes.js";
import { BadFileError, GateError } from "../../../support/errors.js";
import { type BatchRequest, type ReadOptions, readEachTable } from "../../reader.js";
import { classifierFor } from "../../text/classify.js";
import { describeTable } from "../../text/table/describe.js";
import { openDespitePins } from "../../text/table/pins.js";
import { gatherStats } from "./columns.js";
import { rowsOf } from "./rows.js";
import { openTable } from "./table.js";
import { openWorkbook, type Sheet, type Workbook } from "./workbook.js";

export async function read(source: ByteSource, options: ReadOptions): Promise<Scan[]> {
  const workbook = await openWorkbook(source);
  const results = await readEachTable(workbook.sheets, options, (sheet) =>
    readSheet(sheet, workbook, forSheet(options, sheet)).catch((error) => {
      const isFatal = error instanceof BadFileError && !options.onBadTable;
      throw isFatal ? new BadFileError(`In sheet "${sheet.name}": ${error.message}`, error.line) : error;
    }),
  );
  const found = results.filter((each) => each !== undefined);
  if (found.length === 0 && results.length === workbook.sheets.length) {
    throw new BadFileError("Every sheet of the workbook is empty. Check the job that wrote it.");
  }
  const tables = found.filter(({ isNotes }) => !isNotes);
  // Notes are passed over only beside a table. A sheet that was asked for by name is read whatever it holds.
  return (tables.length > 0 ? tables : found).map(({ scan }) => scan);
}

interface SheetScan {
  scan: Scan;
  isNotes: boolean;
}

const forSheet = (options: ReadOptions, { name }: Sheet): ReadOptions => ({
  ...options,
  expected: options.expectedIn?.(name) ?? options.expected,
  expectedLayout: options.expectedLayoutIn?.(name) ?? options.expectedLayout,
});

function openSheet(sheet: Sheet, workbook: Workbook, options: ReadOptions) {
  const open = async (settings: ReadOptions) => {
    const cellWarnings: ReadWarning[] = [];
    const batches = rowsOf(sheet.part, workbook, cellWarnings);
    const close = () => batches.return(undefined);
    try {
      const table = await openTable(batches, settings, sheet.name);
      return { table, start: table?.start, cellWarnings, close };
    } catch (error) {
      await close();
      throw error;
    }
  };
  return openDespitePins(open, options, ["header"]);
}

async function readSheet(sheet: Sheet, workbook: Workbook, options: ReadOptions): Promise<SheetScan | undefined> {
  const { table, cellWarnings, contradicts, close } = await openSheet(sheet, workbook, options);
  try {
    if (!table) return undefined;
    const found = await gatherStats(table, options);
    const schema: Schema = { format: "xlsx", table: sheet.name, columns: found.columns, positional: true };
    const inData = options.headerOnly ? [] : cellWarnings;
    const warnings = [...table.start.warnings, ...found.warnings, ...inData];
    if (warnings.length > 0) schema.warnings = warnings;
    if (options.headerOnly) schema.headerOnly = true;
    const layout = { format: "xlsx", ...(contradicts && { contradicts }) } as const;
    const scan: Scan = { schema, ...describeTable(layout, table.start, table.footer, found, options) };
    if (options.profile && !options.headerOnly) {
      const { profileOf } = await import("../../profile/index.js");
      scan.profile = await profileOf(schema, (columns) => sheetBatches(sheet, workbook, { ...options, columns }));
    }
    const isExpected = options.expected?.some(({ name }) => table.start.names.includes(name));
    return { scan, isNotes: table.isNotes && !isExpected };
  } finally {
    await close();
  }
}

export async function* batches(source: ByteSource, schema: Schema, request: BatchRequest): AsyncGenerator<Batch> {
  const workbook = await openWorkbook(source);
  const sheet = workbook.sheets.find(({ name }) => name === schema.table);
  if (!sheet) throw new GateError("The workbook changed while it was being read. Run the check again.");
  yield* sheetBatches(sheet, workbook, { ...request, ...forSheet(request, sheet) });
}

async function* sheetBatches(sheet: Sheet, workbook: Workbook, request: BatchRequest): AsyncGenerator<Batch> {
  const { table, close } = await openSheet(sheet, workbook, request);
  try {
    if (table) yield* (await import("./batches.js")).readBatches(table, request.columns, classifierFor(request));
  } finally {
    await close();
  }
}

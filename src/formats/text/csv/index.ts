import type { Batch } from "../../../model/batch.js";
import type { ObservedLayout } from "../../../model/layout.js";
import type { Scan } from "../../../model/scan.js";
import type { Schema } from "../../../model/types.js";
import type { ByteSource } from "../../../support/bytes.js";
import type { BatchRequest, ReadOptions } from "../../reader.js";
import { classifierFor } from "../classify.js";
import { describeTable } from "../table/describe.js";
import { namedColumns, typedColumns } from "./columns.js";
import { Faults } from "./faults.js";
import { CR, type Input } from "./input.js";
import { openCsv } from "./open.js";
import type { ScanProfile } from "./profile.js";
import { newShortRows } from "./ragged.js";
import type { CsvStart } from "./rows.js";
import { BodyScan, type ShareWork } from "./scan.js";

const UNREAD = { footer: [], shortRowLine: undefined };

/** From this size on, a second thread saves more than it takes to start. */
const SHARED_BYTES = 48 * 1024 * 1024;

async function sharing(
  source: ByteSource,
  input: Input,
  start: CsvStart,
  options: ReadOptions,
): Promise<ShareWork | undefined> {
  const size = await source.size();
  if (size < SHARED_BYTES) return undefined;
  const { shareWork } = await import("./second-thread.js");
  const { nullValues, decimal, dateFormat } = options;
  const task = { size, start: { ...start, footerHints: {} }, settings: { nullValues, decimal, dateFormat } };
  return (scanAll) => shareWork(source, input, task, scanAll);
}

/** The rows that an abridged copy lacks; see abridge.ts. */
export interface CommonRows {
  profile: ScanProfile;
  /** They were read as a file with this start is. */
  fits(start: CsvStart): boolean;
}

export async function read(source: ByteSource, options: ReadOptions): Promise<Scan[]> {
  return [(await scanFile(source, options)) as Scan];
}

/** Gives nothing only if `common` does not fit. */
export async function scanFile(
  source: ByteSource,
  options: ReadOptions,
  common?: CommonRows,
): Promise<Scan | undefined> {
  const classifier = classifierFor(options);
  const { input, start, contradicts } = await openCsv(source, options);
  try {
    if (common && !common.fits(start)) return undefined;
    const faults = new Faults(options.keepFaults);
    const firstLine = input.line;
    const endsLinesWithCr = firstLine > 1 && input.kernel.bytes[input.start - 1] === CR;
    const scan = options.headerOnly
      ? undefined
      : new BodyScan(input, start, classifier, faults, !options.skipsSpellings);
    const profiling = scan && options.profile ? await import("./profile.js") : undefined;
    const profileOf = scan && profiling?.startProfile(input, start, scan.columnStats, options, common?.profile);
    // A profile needs every row.
    const mayShare = scan && !options.profile && !input.isComplete && source.descriptor;
    const shareWork = mayShare ? await sharing(source, input, start, options) : undefined;
    const { footer, shortRowLine } = scan ? await scan.run(shareWork) : UNREAD;
    const found = scan
      ? typedColumns(start, scan.columnStats, input.line - firstLine, options.expected)
      : namedColumns(start, options.expected);
    const { delimiter, quote } = start.syntax;
    const schema: Schema = {
      format: delimiter === "\t" ? "tsv" : "csv",
      columns: found.columns,
      positional: true,
    };
    const warnings = start.warnings.concat(found.warnings);
    if (shortRowLine && options.expected && !options.expectedLayout?.shortRows)
      warnings.push(newShortRows(shortRowLine));
    if (warnings.length > 0) schema.warnings = warnings;
    if (!scan) schema.headerOnly = true;

    const written: ObservedLayout = { format: "csv", delimiter, encoding: input.decoder.encoding };
    if (quote !== '"') written.quote = quote;
    if (shortRowLine) written.shortRows = true;
    if (endsLinesWithCr) written.endsLinesWithCr = true;
    if (contradicts) written.contradicts = contradicts;
    const { layout, leftOut } = describeTable(written, start, footer, found, options);
    const result: Scan = leftOut ? { schema, layout, leftOut } : { schema, layout };
    if (faults.found.length > 0) result.faults = faults.found;
    const { profile, records } = profileOf?.(found.columns) ?? {};
    if (records) result.records = records;
    if (profile) result.profile = profile;
    return result;
  } finally {
    await input.close();
  }
}

export async function* batches(source: ByteSource, _: Schema, request: BatchRequest): AsyncGenerator<Batch> {
  yield* (await import("./batches.js")).readBatches(source, request);
}

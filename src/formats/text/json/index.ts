// Sends a file of records straight to their reader, and any other JSON to the reader of documents.
import type { Batch } from "../../../model/batch.js";
import type { Scan } from "../../../model/scan.js";
import type { Schema } from "../../../model/types.js";
import type { ByteSource } from "../../../support/bytes.js";
import { BadFileError, NotDataError } from "../../../support/errors.js";
import { openingText, opensAsRecords } from "../../opening.js";
import { peek } from "../../peek.js";
import type { BatchRequest, Provenance, ReadOptions } from "../../reader.js";
import { isToolFile, toolFile } from "../documents/tools.js";
import { hasListLines, withListsAsRecords } from "./list-lines.js";
import type { Text } from "./scanner.js";
import { type Certainty, readRecords } from "./table.js";
import { FileText } from "./text.js";

const NAMED_AS_LINES = /\.(jsonl|ndjson|ldjson|jsonlines)$/i;
const DOCUMENT_START = /^\s*(\{|\[(?=\s*[^\s\]/]))/;

/** The bracket that the file opens with, if it may be a document; and the source to go on with. */
async function opening(file: ByteSource): Promise<{ bracket?: string; source: ByteSource }> {
  if (NAMED_AS_LINES.test(file.name)) return { source: file };
  const whole = file.whole?.();
  const { head, source } = whole ? { head: whole, source: file } : await peek(file);
  const text = openingText(head);
  return { bracket: opensAsRecords(text) ? undefined : DOCUMENT_START.exec(text)?.[1], source };
}

export async function read(file: ByteSource, options: ReadOptions, found?: Provenance): Promise<Scan[]> {
  const provenance = found ?? { mustBeData: false };
  const { mustBeData, documents, path = "", root } = provenance;
  const isLines = NAMED_AS_LINES.test(file.name);
  const { bracket, source } = await opening(file);
  // A list of records that a pattern or a contract takes in is data, whatever its name.
  const isWanted = isLines || mustBeData || (!bracket && documents === "asked") || options.expected;
  if (!isWanted && documents && isToolFile(path, root, !bracket || path.endsWith(".geojson"))) throw toolFile();

  const text = new FileText(source, options.encoding, bracket !== undefined || options.profile !== undefined);
  const document = bracket && (await import("./document.js"));
  const inside = document && (await document.readDocument(text, bracket === "[", options, provenance));
  const scans = inside || [await readLines(text.chunks, options, { isLines, mustBeData })];
  await text.requireUnicode();
  for (const scan of scans) scan.layout = { ...scan.layout, format: "json", encoding: text.encoding };
  return scans;
}

/** A file that had only records must go on so: readers of tables stop at a line that is a list. */
function readLines(text: Text, options: ReadOptions, certainty: Certainty): Promise<Scan> {
  return readRecords(text, options, certainty).catch((error: unknown) => {
    const mayHaveLists = error instanceof BadFileError && (certainty.isLines || !(error instanceof NotDataError));
    if (!mayHaveLists || (options.expected && !hasListLines(options.expected))) throw error;
    return readRecords(withListsAsRecords(text), options, certainty).catch(() => Promise.reject(error));
  });
}

export async function* batches(file: ByteSource, schema: Schema, options: BatchRequest): AsyncGenerator<Batch> {
  const { bracket, source } = schema.format === "jsonl" ? { source: file } : await opening(file);
  const text = new FileText(source, options.encoding, bracket !== undefined).chunks;
  const hasLists = schema.format === "jsonl" && hasListLines(schema.columns);
  const { readBatches } = await import("./batches.js");
  if (!bracket) return yield* readBatches(hasLists ? withListsAsRecords(text) : text, schema, options);
  const { tableBatches } = await import("../documents/index.js");
  yield* tableBatches({ format: "json", text, isList: bracket === "[" }, schema, options);
}

// The tables inside a JSON or YAML document, named `file.json#path`.

import type { Batch } from "../../../model/batch.js";
import type { Scan } from "../../../model/scan.js";
import type { Column, ReadWarning, Schema } from "../../../model/types.js";
import { NO_VALUES } from "../../../model/values.js";
import { MaybeDataError, NotDataError } from "../../../support/errors.js";
import {
  type BatchRequest,
  type ExpectedField,
  type Provenance,
  type ReadOptions,
  readEachTable,
} from "../../reader.js";
import type { Text } from "../json/scanner.js";
import { readRecords } from "../json/table.js";
import { classifyDocument, maybeData } from "./evidence.js";
import { GEOMETRY, rowsOf } from "./rows.js";
import { type Document, type DocumentTable, findTables } from "./tables.js";

/** A document as JSON, whatever it was written in. */
export interface Source {
  format: "json" | "yaml";
  text: Text;
  /** It opens with a bracket, not a brace. */
  isList: boolean;
}

const NO_TABLE =
  "It holds no table: no list, and no object keyed by id. If it is one record, put it in a list, or name it .jsonl.";
const NOT_IN_CONTRACT =
  "It holds records that the contract does not name. Run `driftgate update`, or give them a dataset of their own.";
const NOT_A_RECORD = "This entry is not a record like the others, and was left out. Make it one, or remove it.";
const EMPTY = "It has no records, so its columns could not be checked. Check the job that wrote it.";

export function isOneRecord(
  { isExpectedRecord, tables }: Document,
  { isList }: Source,
  { documents }: Provenance,
): boolean {
  const isPlainObject = !isList && tables.every((table) => table.isList && table.rows === "values");
  return isExpectedRecord || (documents === "opened" && isPlainObject);
}

/** Throws unless the document is to be read. */
export function admit(document: Document, { format }: Source, provenance: Provenance): void {
  if (document.tables.length === 0) throw new NotDataError(NO_TABLE);
  if (provenance.mustBeData || document.tables.some(({ name, expected }) => expected && name !== undefined)) return;
  const verdict = classifyDocument(document, format === "yaml", provenance);
  if (verdict === "unsure") throw maybeData("It may be data, or a program's settings.");
  if (verdict === "data" && provenance.documents === "report") throw new MaybeDataError(NOT_IN_CONTRACT);
  if (verdict === "settings") throw new NotDataError("It looks like settings, not a table. Name it if it is data.");
}

/** Rows may come and go, so a table that has none keeps the columns that it had. */
function emptyColumns(expected: ExpectedField[] = []): Column[] {
  return expected.map(({ name }) => ({ name, type: "Null", nullable: true, values: NO_VALUES, examples: [] }));
}

/** Coordinates nest as deep as each shape needs, so a geometry is one value. */
const withGeometry = (column: Column): Column =>
  column.name === GEOMETRY && column.type === "Struct" ? { name: GEOMETRY, type: "Geometry", nullable: true } : column;

async function readTable({ format, text }: Source, table: DocumentTable, options: ReadOptions): Promise<Scan> {
  const expected = table.expected?.length ? table.expected : options.expected;
  const named = table.name === undefined ? {} : { table: table.name };
  if (table.size === 0) {
    const warnings = [{ line: table.line, message: EMPTY }];
    return { schema: { format, ...named, columns: emptyColumns(expected), warnings } };
  }
  let skipped: ReadWarning | undefined;
  const rows = rowsOf(text, table, { onSkip: (line) => (skipped ??= { line, message: NOT_A_RECORD }) });
  const scan = await readRecords(rows, { ...options, expected });
  const isGeo = table.rows.startsWith("feature");
  const warnings = [...(scan.schema.warnings ?? []), ...(skipped ? [skipped] : [])];
  const columns = isGeo ? scan.schema.columns.map(withGeometry) : scan.schema.columns;
  return {
    ...scan,
    schema: { format: isGeo ? "geojson" : format, ...named, columns, ...(warnings.length > 0 && { warnings }) },
    layout: { ...scan.layout, records: table.keyColumn ? "keyed" : "array" },
  };
}

export const readTables = (source: Source, { tables }: Document, options: ReadOptions): Promise<Scan[]> =>
  readEachTable(tables, options, (table) => readTable(source, table, options));

/** The rows of the table that `schema` was read from. */
export async function* tableBatches(source: Source, schema: Schema, options: BatchRequest): AsyncGenerator<Batch> {
  const { table: name, columns } = schema;
  const expectedIn = (table: string) => (table === name ? columns : undefined);
  const document = await findTables(source.text, source.isList, { expectedIn, expected: name ? undefined : columns });
  const table = document?.tables.find((each) => each.name === name);
  if (!table?.size) return;
  const { readBatches } = await import("../json/batches.js");
  yield* readBatches(rowsOf(source.text, table, { withGeometry: true }), schema, options);
}

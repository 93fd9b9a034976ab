// SQLite itself needs the whole file on a disk or in memory, and Node 20 has none. A schema is only a few pages.
import type { Batch, BatchColumn } from "../../../model/batch.js";
import type { Scan } from "../../../model/scan.js";
import { type Column, cleanName, type ReadWarning, type Schema } from "../../../model/types.js";
import type { ByteSource } from "../../../support/bytes.js";
import { BadFileError, GateError } from "../../../support/errors.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { BatchRequest, ReadOptions } from "../../reader.js";
import { UnreadableRowsError } from "../columns.js";
import { wantingNulls, withNulls } from "../nulls.js";
import { rowsOf } from "./btree.js";
import { type DefinedColumn, type Definition, folded, parseDefinition } from "./definition.js";
import { damaged, openPages, type Pages } from "./pages.js";
import { RecordReader } from "./record.js";

interface StoredTable extends Definition {
  name: string;
  root: number;
}

const SCHEMA_PAGE = 1;
/** How the full-text and R*Tree modules name the tables behind a virtual table. */
const SHADOW = /^(.*)_(?:data|idx|content|docsize|config|segments|segdir|stat|node|rowid|parent)$/s;
const CHECKPOINT = 'Run "PRAGMA journal_mode=DELETE" on it before you publish it.';
const STALE: ReadWarning = {
  message: `It is in WAL mode, so any change that is still in its -wal file was not seen. ${CHECKPOINT}`,
};

export async function read(source: ByteSource, options: ReadOptions): Promise<Scan[]> {
  const pages = await openPages(source);
  try {
    const tables = await listTables(pages);
    const readable = tables.filter((table) => table.columns.length > 0);
    if (readable.length === 0) {
      const fix = pages.mayBeStale ? `They may be in its -wal file. ${CHECKPOINT}` : "Check the job that wrote it.";
      throw new BadFileError(`The SQLite database has no tables. ${fix}`);
    }
    const wanted = readable.filter((table) => options.wantsTable?.(table.name) ?? true);
    const warnings = pages.mayBeStale ? { warnings: [STALE] } : {};
    const scans: Scan[] = [];
    for (const table of wanted) {
      const { columns, ...counted } = await withCounts(pages, table, options.expected);
      scans.push({ schema: { format: "sqlite", table: table.name, columns, ...warnings }, ...counted });
    }
    return scans;
  } finally {
    pages.close();
  }
}

/** SQLite keeps no statistics, so the rows are read if a nullable column is expected to be required. */
async function withCounts(
  pages: Pages,
  table: StoredTable,
  expected: ReadOptions["expected"],
): Promise<{ columns: Column[]; isEmpty?: boolean }> {
  const columns = columnsOf(table);
  const isStored = (column: Column) => table.columns[columns.indexOf(column)]?.place !== "computed";
  const asked = wantingNulls(columns, { expected }).filter(isStored);
  if (asked.length === 0 || table.module) return { columns };
  const { countNulls } = await import("../../batch/nulls.js");
  const { proven, isEmpty } = await countNulls(columns, asked, (some) => tableBatches(pages, table, some));
  return { columns: withNulls(columns, (column) => proven.get(column)), isEmpty };
}

export async function* batches(source: ByteSource, schema: Schema, { columns }: BatchRequest): AsyncGenerator<Batch> {
  const pages = await openPages(source);
  try {
    const table = (await listTables(pages)).find(({ name }) => name === schema.table);
    if (!table) throw new GateError("The database changed while it was being read. Run the check again.");
    yield* tableBatches(pages, table, columns);
  } finally {
    pages.close();
  }
}

async function* tableBatches(pages: Pages, table: StoredTable, columns: readonly BatchColumn[]): AsyncGenerator<Batch> {
  const defined = columns.map(({ places: [place = 0] }) => table.columns[place] as DefinedColumn);
  const computed = defined.find((column) => column.place === "computed");
  if (computed || table.module) {
    const cause = `Its rows cannot be read, as SQLite computes ${computed ? `column "${computed.name}"` : "them"} and does not store it.`;
    throw new UnreadableRowsError(`${cause} Make it a STORED column, or copy the rows to an ordinary table.`);
  }
  yield* (await import("./batches.js")).readBatches(pages, table.root, defined);
}

async function listTables(pages: Pages): Promise<StoredTable[]> {
  const tables: StoredTable[] = [];
  const record = new RecordReader(pages);
  let columns = 0;
  for await (const rows of rowsOf(pages, SCHEMA_PAGE)) {
    for (const row of rows) {
      record.open(row);
      const [kind, name, root, sql] = [0, 1, 3, 4].map((place) => record.value(place));
      if (!["table", "index", "view", "trigger"].includes(String(kind))) throw damaged();
      if (kind !== "table") continue;
      if (typeof name !== "string" || typeof sql !== "string") throw damaged();
      const table = { name, root: Number(root), ...parseDefinition(sql) };
      columns += table.columns.length;
      if (columns > LIMITS.columns.most) throw pastLimit("columns", "Split the database.");
      tables.push(table);
    }
  }
  const virtual = new Set(tables.flatMap((table) => (table.module ? folded(table.name) : [])));
  const isInternal = (name: string) => name.startsWith("sqlite_") || virtual.has(SHADOW.exec(name)?.[1] ?? "");
  return tables.filter((table) => !isInternal(folded(table.name)));
}

function columnsOf(table: StoredTable): Column[] {
  const seen = new Set<string>();
  return table.columns.map((column) => {
    const name = cleanName(column.name);
    if (seen.has(name)) {
      throw new BadFileError(`Table "${table.name}" has two columns named "${name}", spaces aside. Rename one.`);
    }
    seen.add(name);
    return { name, type: column.type, nullable: !column.notNull };
  });
}

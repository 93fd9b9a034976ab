// DuckDB's storage format is its own and changes, so DuckDB itself reads the file.

import type { Batch, BatchColumn } from "../../../model/batch.js";
import { UNREAD } from "../../../model/profile.js";
import type { Scan } from "../../../model/scan.js";
import type { Schema } from "../../../model/types.js";
import type { ByteSource } from "../../../support/bytes.js";
import { groupBy } from "../../../support/collections.js";
import { GateError, UnsupportedError } from "../../../support/errors.js";
import { sqlName } from "../../../support/sql.js";
import { type BatchRequest, type Database, type Provenance, type ReadOptions, readEachTable } from "../../reader.js";
import { ColumnBudget, column, damaged } from "../columns.js";
import { shapeOf } from "./types.js";

/** The file opens with a checksum of 8 bytes. */
const MAGIC_AT = 8;

/** Views are left out: their columns follow from a query, which may read other files. */
const COLUMNS = `
  SELECT schema_name, table_name, column_name, data_type, is_nullable
  FROM duckdb_columns() SEMI JOIN duckdb_tables() USING (database_name, schema_name, table_name)
  WHERE database_name = current_database() ORDER BY schema_name, table_name, column_index`;

async function open(source: ByteSource, provenance: Provenance | undefined): Promise<Database> {
  const magic = Buffer.from(await source.read(MAGIC_AT, 4)).toString("latin1");
  if (magic !== "DUCK") throw damaged("DuckDB", "it does not start as one");
  if (!provenance?.openDuckdb) throw new UnsupportedError("A DuckDB database cannot be read here. Export its tables.");
  return provenance.openDuckdb(source);
}

/** By `table`, or `schema.table` outside the main schema. */
async function tablesIn(database: Database) {
  const rows = (await database.query(COLUMNS)).map((row) => row.map(String));
  return groupBy(rows, ([schema, table]) => (schema === "main" ? `${table}` : `${schema}.${table}`));
}

export async function read(source: ByteSource, options: ReadOptions, provenance?: Provenance): Promise<Scan[]> {
  const profiling = options.profile && (await import("../../profile/index.js"));
  const readsRows = await profiling?.mayReadRows(source, options);
  const database = await open(source, provenance);
  try {
    const tables = await tablesIn(database);
    if (tables.size === 0)
      throw new UnsupportedError("The DuckDB database has no tables. Check the job that wrote it.");
    const budget = new ColumnBudget();
    const named = Array.from(tables, ([name, rows]) => ({ name, rows }));
    return await readEachTable(named, options, async ({ name: table, rows }): Promise<Scan> => {
      const columns = rows.map(([, , name = "", type = "", nullable]) =>
        column(name, shapeOf(type, budget), nullable === "true"),
      );
      const schema = { format: "duckdb", table, columns };
      const profile = readsRows && (await profiling?.profileOf(schema, (some) => tableBatches(database, rows, some)));
      return profiling ? { schema, profile: profile || UNREAD } : { schema };
    });
  } finally {
    await database.close();
  }
}

export async function* batches(
  source: ByteSource,
  { table = "" }: Schema,
  { columns }: BatchRequest,
  provenance?: Provenance,
): AsyncGenerator<Batch> {
  const database = await open(source, provenance);
  try {
    const catalogue = (await tablesIn(database)).get(table);
    if (!catalogue) throw new GateError("The database changed while it was being read. Run the check again.");
    yield* tableBatches(database, catalogue, columns);
  } finally {
    await database.close();
  }
}

/** What Parquet would round or cannot hold is cast first. */
function exported(name: string, type: string): string {
  if (/^(U?HUGEINT|BIGNUM|VARINT)$/.test(type)) return `TRY_CAST(${name} AS DECIMAL(38, 0))`;
  if (/^(UNION\(.*\)|VARIANT)$/s.test(type)) return `CAST(${name} AS JSON)`;
  return /^(INTERVAL|BIT|GEOMETRY.*)$/.test(type) ? `CAST(${name} AS VARCHAR)` : name;
}

/** DuckDB writes the columns as Parquet many times faster than it hands over their values. */
async function* tableBatches(
  database: Database,
  catalogue: string[][],
  columns: readonly BatchColumn[],
): AsyncGenerator<Batch> {
  const { openParquet } = await import("../parquet/open.js");
  const { readBatches } = await import("../parquet/batches.js");
  const wanted = new Set(columns.map(({ places }) => places[0]));
  const values = catalogue.map(
    ([, , name = "", type = ""], at) => `${wanted.has(at) ? exported(sqlName(name), type) : "true"} AS c${at}`,
  );
  const from = (catalogue[0] ?? []).slice(0, 2).map(sqlName).join(".");
  const copy = await database.parquetOf(`SELECT ${values.join(", ")} FROM ${from}`);
  try {
    yield* readBatches(await openParquet(copy), columns);
  } finally {
    copy.close();
  }
}

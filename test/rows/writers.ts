// One table, given as columns of plain values, in the formats that a test can write. A folder is its files by name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { stringify } from "yaml";
import { joined, varint } from "../formats/declared/support.js";
import { scratch } from "../support/project.js";
import { WRITERS } from "../support/tables.js";

const TYPES = {
  id: { avro: "long", sql: "BIGINT", delta: "long" },
  town: { avro: "string", sql: "TEXT", delta: "string" },
  people: { avro: "long", sql: "BIGINT", delta: "long" },
  share: { avro: "double", sql: "DOUBLE", delta: "double" },
};

const recordsOf = (columns) =>
  WRITERS.jsonl(columns)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const long = (n) => varint(n < 0 ? -2 * n - 1 : 2 * n);
const string = (text) => joined(long(Buffer.byteLength(text)), text);
const double = (n) => new Uint8Array(Float64Array.of(n).buffer);

function avroFile(fields, records) {
  const schema = JSON.stringify({ type: "record", name: "row", fields });
  const block = joined(...records);
  const sync = "0123456789abcdef";
  const header = joined("Obj\x01", long(1), string("avro.schema"), string(schema), long(0), sync);
  return joined(header, long(records.length), long(block.length), block, sync);
}

function avro(columns) {
  const cell = ([name, value]) =>
    value === null ? long(0) : joined(long(1), { long, string, double }[TYPES[name].avro](value));
  const fields = Object.keys(columns).map((name) => ({ name, type: ["null", TYPES[name].avro] }));
  return avroFile(
    fields,
    recordsOf(columns).map((record) => joined(...Object.entries(record).map(cell))),
  );
}

function sqlOf(columns) {
  const literal = (value) => (typeof value === "string" ? `'${value}'` : String(value));
  const rows = recordsOf(columns).map((record) => `(${Object.values(record).map(literal)})`);
  return `CREATE TABLE t (${Object.keys(columns).map((name) => `${name} ${TYPES[name].sql}`)}); INSERT INTO t VALUES ${rows};`;
}

async function duckdb(columns) {
  const path = join(scratch(), "t.duckdb");
  const instance = await DuckDBInstance.create(path);
  const connection = await instance.connect();
  await connection.run(sqlOf(columns));
  connection.closeSync();
  instance.closeSync();
  return readFileSync(path);
}

/** Node.js has SQLite from version 22 on. */
const nodeSqlite = process.getBuiltinModule?.("node:sqlite");

function sqlite(columns) {
  const path = join(scratch(), "t.sqlite");
  const database = new nodeSqlite.DatabaseSync(path);
  database.exec(sqlOf(columns));
  database.close();
  return readFileSync(path);
}

function delta(columns) {
  const fields = Object.keys(columns).map((name) => ({ name, type: TYPES[name].delta, nullable: true, metadata: {} }));
  const part = WRITERS.parquet(columns);
  const actions = [
    { protocol: { minReaderVersion: 1, minWriterVersion: 2 } },
    { metaData: { schemaString: JSON.stringify({ type: "struct", fields }), partitionColumns: [] } },
    { add: { path: "part-0.parquet", size: part.length, partitionValues: {} } },
  ];
  return {
    "part-0.parquet": part,
    [`_delta_log/${"0".repeat(20)}.json`]: actions.map((each) => JSON.stringify(each)).join("\n"),
  };
}

/** Of format version 1, whose snapshot may list its manifests itself. */
function iceberg(columns) {
  const fields = Object.keys(columns).map((name, at) => ({
    id: at + 1,
    name,
    type: TYPES[name].delta,
    required: false,
  }));
  const part = WRITERS.parquet(columns);
  const file = { file_path: "string", file_format: "string", file_size_in_bytes: "long" };
  const dataFile = {
    type: "record",
    name: "file",
    fields: Object.entries(file).map(([name, type]) => ({ name, type })),
  };
  const entry = joined(long(1), string("/t/data/0.parquet"), string("PARQUET"), long(part.length));
  return {
    "data/0.parquet": part,
    "metadata/m0.avro": avroFile(
      [
        { name: "status", type: "int" },
        { name: "data_file", type: dataFile },
      ],
      [entry],
    ),
    "metadata/v1.metadata.json": JSON.stringify({
      "format-version": 1,
      location: "/t",
      schema: { type: "struct", fields },
      "current-snapshot-id": 1,
      snapshots: [{ "snapshot-id": 1, manifests: ["/t/metadata/m0.avro"] }],
    }),
  };
}

export const ROW_WRITERS = {
  ...WRITERS,
  parquet: (columns) => WRITERS.parquet(columns, { rowGroupSize: 25_000 }),
  json: (columns) => JSON.stringify({ towns: recordsOf(columns) }),
  yaml: (columns) => stringify(recordsOf(columns)),
  avro,
  duckdb,
  delta,
  iceberg,
  ...(nodeSqlite && { sqlite }),
};

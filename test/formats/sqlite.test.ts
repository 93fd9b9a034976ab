import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { batches, read } from "../../src/formats/binary/sqlite/index.js";
import { memorySource } from "../../src/support/bytes.js";
import { BadFileError } from "../../src/support/errors.js";
import { survivesDamage } from "../support/damage.js";
import { fixture } from "../support/project.js";
import { rowsIn } from "../support/rows.js";

const bytesOf = (name) => readFileSync(fixture(`sqlite/${name}`));
const open = (name) => memorySource(name, bytesOf(name));
const withLog = (log) => ({ ...open("logged.db"), sibling: () => log && memorySource("log", log) });
const declared = ({ columns }) => columns.map((c) => `${c.name} ${c.type}${c.nullable ? "" : "!"}`).join(", ");
const tablesOf = async (source) =>
  Object.fromEntries((await read(source, {})).map(({ schema }) => [schema.table, declared(schema)]));

async function rowsOf(source, table) {
  const [{ schema }] = await read(source, { wantsTable: (name) => name === table });
  return (await rowsIn({ batches }, source, schema)).map(({ canonical }) => canonical);
}

test("types come from declarations, and SQLite's own tables are left out", async () => {
  expect(await tablesOf(open("types.db"))).toEqual({
    types:
      "a Int64!, b Int64!, c Utf8, d Float64, e Binary, f Variant, g Boolean, h Date32, i Timestamp(us), " +
      "j Timestamp(us, UTC), k Time(us), l Decimal(10, 2), m Decimal(5, 0), n Float64, o Uuid, p Json, q Int64",
    derived: "a Int64, b Int64, c Utf8!",
    notes: "title Utf8, body Utf8",
    old_notes: "content Utf8",
    sales_data: "id Int64",
    copied_types: "a Int64, c Utf8, g Variant, h Variant",
  });
});

test("only a real constraint makes a column required", async () => {
  expect(await tablesOf(open("utf-8.db"))).toMatchObject({
    'odd "name" (1)':
      "first, name Utf8, se`cond Utf8, third Utf8!, check Utf8, größe Utf8, __proto__ Utf8, parent Int64",
    pairs: "note Utf8, a Int64!, b Utf8!",
    keyed_late: "name Utf8, id Int64!",
    not_a_rowid: "id Int64, name Utf8",
    strict_key: "code Utf8!, twice Int64, anything Variant",
  });
});

test.each(["utf-8.db", "utf-16le.db", "utf-16be.db"])("%s holds what SQLite says it does", async (name) => {
  const found = [];
  for (const {
    schema: { table, columns },
  } of await read(open(name), {})) {
    found.push({ table, names: columns.map((column) => column.name), rows: await rowsOf(open(name), table) });
  }
  expect(found).toEqual(JSON.parse(bytesOf("expected.json")));
});

test("rules get booleans, bytes and moments as SQL spells them", async () => {
  const rows = await rowsOf(open("types.db"), "types");
  expect(rows.map((row) => row.filter((value) => value !== null).join(" | "))).toEqual([
    "1 | -9223372036854775808 | 1.5 | \\x00\\xff | true | 2024-02-29 | 2024-02-29 10:00:00 | 2024-02-29 10:00:00+00 | 12.5",
    "2 | 9223372036854775807 | 2 | false | 2024-02-29 | 2024-02-29 10:00:00.5 | 3",
  ]);
});

test("rules refuse a column whose values are not in the file, without blaming the file", async () => {
  const error = await rowsOf(open("types.db"), "derived").catch((thrown) => thrown);
  expect(error.message).toContain('column "b"');
  expect(error).not.toBeInstanceOf(BadFileError);
});

test("only wanted tables are given", async () => {
  const schemas = (await read(open("utf-8.db"), { wantsTable: (name) => name === "pairs" })).map(
    ({ schema }) => schema,
  );
  expect(schemas.map(({ format, table }) => [format, table])).toEqual([["sqlite", "pairs"]]);
});

test("a huge database costs one read", async () => {
  const [source, reads] = [open("types.db"), []];
  const counted = (offset, length) => reads.push(length) && source.read(offset, length);
  expect(await read({ ...source, size: async () => 2 ** 40, read: counted }, {})).toHaveLength(6);
  expect(reads).toEqual([65_536]);
});

test("the write-ahead log counts up to its last commit", async () => {
  const source = withLog(bytesOf("logged.db-wal"));
  expect(await tablesOf(source)).toEqual({ orders: "id Int64" });
  expect(await rowsOf(source, "orders")).toEqual([["1"], ["2"]]);
});

test("a torn log is ignored from the tear on", async () => {
  const log = bytesOf("logged.db-wal");
  log[300] ^= 1;
  expect(await tablesOf(withLog(log))).toEqual({ orders: "id Int64, fax Utf8" });
});

test("WAL mode is warned of only where the log cannot be looked for", async () => {
  expect((await read(open("logged.db"), {}))[0].schema.warnings[0].message).toContain("-wal file was not seen");
  expect((await read(withLog(undefined), {}))[0].schema.warnings).toBeUndefined();
  expect((await read(open("types.db"), {}))[0].schema.warnings).toBeUndefined();
});

test.each([
  ["no tables", bytesOf("no-tables.db")],
  ["cut short", bytesOf("utf-8.db").subarray(0, -512)],
  ["damaged", bytesOf("utf-8.db").subarray(0, 40)],
  ["not a SQLite database, or it is encrypted", Buffer.alloc(1024, 7)],
])("says %s", async (words, bytes) => {
  await expect(read(memorySource("a.db", bytes), {})).rejects.toThrow(words);
});

test("a damaged database is read or refused", async () => {
  const readEverything = async (bytes) => {
    const source = memorySource("a.db", bytes);
    for (const {
      schema: { table },
    } of await read(source, {}))
      await rowsOf(source, table);
  };
  await survivesDamage(bytesOf("utf-8.db"), readEverything);
  const types = bytesOf("types.db");
  await survivesDamage(types, (bytes) => read(memorySource("a.db", Buffer.concat([bytes], types.length)), {}));
});

test("a damaged log still gives a schema that was once committed", async () => {
  const seen = new Set();
  await survivesDamage(bytesOf("logged.db-wal"), async (log) => {
    seen.add((await tablesOf(withLog(log))).orders);
    await read(memorySource("a.db", log), {});
  });
  expect([...seen].sort()).toEqual(["id Int64", "id Int64, fax Utf8"]);
});

import fc from "fast-check";
import { parquetMetadata, parquetSchema } from "hyparquet";
import { ByteWriter } from "hyparquet-writer";
import { writeMetadata } from "hyparquet-writer/src/metadata.js";
import { describe, expect, test } from "vitest";
import { Memo } from "../../../src/formats/binary/memo.js";
import * as reader from "../../../src/formats/binary/parquet/index.js";
import { parquet } from "../../support/parquet.js";
import { outline, strictSource } from "../../support/sources.js";
import { columnsOf, hollowSource, joined, KNOWN_NULLS, nullsAmong, refusal, sample, varint } from "./support.js";

const read = (bytes, options = {}) => reader.read(strictSource(bytes), options);

function trailer(length, magic = "PAR1") {
  const bytes = joined([0, 0, 0, 0], magic);
  bytes.writeUInt32LE(length);
  return bytes;
}

const withFooter = (footer) => joined("PAR1", footer, trailer(footer.length));

/** A file without rows whose one column is these schema elements. */
function declaring(...elements) {
  const writer = new ByteWriter();
  const schema = [{ name: "root", num_children: 1 }, ...elements];
  writeMetadata(writer, { version: 2, schema, num_rows: 0n, row_groups: [] });
  return joined("PAR1", new Uint8Array(writer.getBuffer()), "PAR1");
}

const leaf = (repetition_type, name, more = {}) => ({ name, repetition_type, type: "INT32", ...more });
const group = (repetition_type, name, num_children, converted_type?) => ({
  name,
  repetition_type,
  num_children,
  converted_type,
});
const wide = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`column_${i}`, "Int64"]));

describe("types", () => {
  test("legacy and rare ones, from other writers", async () => {
    expect(await columnsOf(reader, sample("int96.parquet"))).toEqual(["at: Timestamp(INT96)", "name: Utf8"]);
    expect(await columnsOf(reader, sample("duckdb.parquet"))).toEqual(["span: Interval", "kind: Utf8", "any: Variant"]);
  });

  test.each([
    [{ type: "INT64", converted_type: "TIMESTAMP_MILLIS" }, "Timestamp(ms, UTC)"],
    [{ type: "INT64", converted_type: "TIMESTAMP_MICROS" }, "Timestamp(us, UTC)"],
    [{ type: "INT64", converted_type: "TIME_MICROS" }, "Time(us)"],
    [{ converted_type: "TIME_MILLIS" }, "Time(ms)"],
    [{ converted_type: "UINT_8" }, "UInt8"],
    [{ converted_type: "DECIMAL", precision: 9 }, "Decimal(9, 0)"],
    [{ type: "BYTE_ARRAY", converted_type: "ENUM" }, "Utf8"],
    [{ type: "BYTE_ARRAY", converted_type: "BSON" }, "Binary"],
    [{ type: "BYTE_ARRAY", logical_type: { type: "GEOMETRY" } }, "Geometry"],
    [{ type: "BYTE_ARRAY", logical_type: { type: "GEOGRAPHY" } }, "Geography"],
    [
      {
        type: "INT64",
        converted_type: "TIMESTAMP_MILLIS",
        logical_type: { type: "TIMESTAMP", unit: "MILLIS", isAdjustedToUTC: false },
      },
      "Timestamp(ms)",
    ],
  ])("%j is %s", async (annotation, type) => {
    expect(await columnsOf(reader, declaring(leaf("OPTIONAL", "x", annotation)))).toEqual([`x: ${type}`]);
  });

  const list = group("OPTIONAL", "x", 1, "LIST");
  const [a, b] = [leaf("REQUIRED", "a"), leaf("OPTIONAL", "b")];
  test.each([
    ["three levels by any name", [list, group("REPEATED", "bag", 1), b], "List<item: Int32>"],
    ["a repeated leaf", [list, leaf("REPEATED", "element")], "List<item: Int32!>"],
    ["a repeated group of two", [list, group("REPEATED", "e", 2), a, b], "List<item: Struct!<a: Int32!, b: Int32>>"],
    ["a group named array", [list, group("REPEATED", "array", 1), a], "List<item: Struct!<a: Int32!>>"],
    ["a group named for a tuple", [list, group("REPEATED", "x_tuple", 1), a], "List<item: Struct!<a: Int32!>>"],
    [
      "an old list of lists",
      [list, group("REPEATED", "e", 1, "LIST"), leaf("REPEATED", "array")],
      "List<item: List!<item: Int32!>>",
    ],
    ["no annotation", [leaf("REPEATED", "x")], "List!<item: Int32!>"],
    [
      "MAP_KEY_VALUE for MAP",
      [group("OPTIONAL", "x", 1, "MAP_KEY_VALUE"), group("REPEATED", "map", 2), a, b],
      "Map<key: Int32!, value: Int32>",
    ],
    ["keys alone", [group("OPTIONAL", "x", 1, "MAP"), group("REPEATED", "kv", 1), a], "Map<key: Int32!, value: Null>"],
  ])("old lists and maps: %s", async (_, elements, shape) => {
    expect(await columnsOf(reader, declaring(...elements))).toEqual([`x: ${shape}`]);
  });

  test("names are trimmed and composed, and a repeat is warned of", async () => {
    const [{ schema }] = await read(parquet({ " cafe\u0301 ": "Int32", café: "Utf8" }));
    expect(schema.columns.map(outline)).toEqual(["café: Int32", "café: Utf8"]);
    expect(schema.warnings[0].message).toContain('named "café"');
  });
});

test("agrees with what was written, and with hyparquet's decoding of the whole footer", async () => {
  const scalar = fc.constantFrom(
    "Boolean",
    "Int8",
    "UInt64",
    "Float32",
    "Utf8",
    "Uuid",
    "Decimal(9, 2)",
    "Timestamp(ns)",
  );
  const named = (shapes) => shapes.map((shape, i) => ({ ...shape, name: `c${i}` }));
  const { shape } = fc.letrec((tie) => ({
    shape: fc.oneof(
      { maxDepth: 3 },
      fc.record({ type: scalar, nullable: fc.boolean() }),
      tie("shape").map((item) => ({ type: "List", nullable: true, fields: [{ ...item, name: "item" }] })),
      fc
        .array(tie("shape"), { minLength: 1, maxLength: 3 })
        .map((all) => ({ type: "Struct", nullable: true, fields: named(all) })),
    ),
  }));
  const table = fc.array(shape, { minLength: 1, maxLength: 6 }).map(named);
  const property = fc.asyncProperty(table, fc.integer({ min: 12, max: 2000 }), async (columns, readAhead) => {
    const bytes = parquet(columns);
    const [{ schema }] = await reader.read(strictSource(bytes, readAhead), {});
    expect(schema.columns.map(outline)).toEqual(columns.map(outline));
    const whole = parquetSchema(parquetMetadata(bytes)).children.map(({ element }) => element);
    expect(schema.columns.map(({ name, nullable }) => [name, nullable])).toEqual(
      whole.map(({ name, repetition_type }) => [name, repetition_type === "OPTIONAL"]),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

describe("cost", () => {
  test("files with one schema give the very same array, whatever was read between", async () => {
    const first = await read(parquet([{ name: "id", type: "Int64", values: [1] }]));
    for (let i = 0; i < 1000; i++) await read(declaring(leaf("OPTIONAL", `c${i}`)));
    expect(await read(parquet([{ name: "id", type: "Int64", values: [2, 3] }]))).toBe(first);
  });

  test("the memo forgets its oldest keys once it is full", () => {
    const memo = new Memo(10);
    for (const key of ["aaaa", "bbbb", "cccc"]) memo.get(key, () => "first");
    expect(["cccc", "aaaa"].map((key) => memo.get(key, () => "again"))).toEqual(["first", "again"]);
  });

  test("a large footer costs two small reads, known schema or not", async () => {
    const columns = Object.keys(wide(300)).map((name) => ({ name, type: "Int64", values: Array(30).fill(1) }));
    const bytes = parquet(columns, { rowGroupSize: 1 });
    expect(bytes.readUInt32LE(bytes.length - 8)).toBeGreaterThan(400_000);
    for (const _ of ["unknown", "known"]) {
      const source = strictSource(bytes);
      expect((await reader.read(source, {}))[0].schema.columns).toHaveLength(300);
      expect(source.reads).toEqual([16_384, 98_304]);
    }
  });

  test("a schema longer than the first slice is still read", async () => {
    expect((await read(parquet(wide(7000))))[0].schema.columns).toHaveLength(7000);
  });
});

describe("statistics", () => {
  test("level histograms tell a column's own nulls from its parent's and from empty lists", async () => {
    expect(await columnsOf(reader, sample("nulls.parquet"), { statistics: true })).toEqual(KNOWN_NULLS);
  });

  test("null counts alone prove less, and nothing false", async () => {
    expect(await columnsOf(reader, sample("nulls.duckdb.parquet"), { statistics: true })).toEqual([
      ...KNOWN_NULLS.slice(0, 4),
      "parent: Struct<a: Int64>",
      "child: Struct=none<a: Int64=some, b: Int64=none>",
      ...["empty", "list", "item"].map((name) => `${name}: List<item: Int64>`),
    ]);
  });

  test("agree with hyparquet's null counts over random row groups", async () => {
    const values = fc.array(fc.option(fc.integer(), { freq: 2 }), { minLength: 4, maxLength: 4 });
    const table = fc.array(values, { minLength: 1, maxLength: 20 });
    const property = fc.asyncProperty(table, fc.integer({ min: 1, max: 4 }), async (all, rowGroupSize) => {
      const bytes = parquet(
        all.map((values, i) => ({ name: `c${i}`, type: "Int32", values })),
        { rowGroupSize },
      );
      const groups = parquetMetadata(bytes).row_groups;
      const count = (i) => groups.reduce((sum, { columns }) => sum + columns[i].meta_data.statistics.null_count, 0n);
      const [
        {
          schema: { columns },
        },
      ] = await read(bytes, { statistics: true });
      expect(columns.map(({ nulls }) => nulls)).toEqual(all.map((_, i) => nullsAmong(4, Number(count(i)))));
    });
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });

  test("a file without them proves nothing", async () => {
    const bytes = parquet([{ name: "x", type: "Int32", values: [1, null] }], { statistics: false });
    expect(await columnsOf(reader, bytes, { statistics: true })).toEqual(["x: Int32"]);
  });

  test("only required columns that the file calls nullable are counted", async () => {
    const expected = [
      { name: "LAST", type: "Int64", required: true },
      { name: "all", type: "Int64" },
      { name: "child", type: "Struct", fields: [{ name: "a", type: "Int64", required: true }] },
    ];
    const columns = await columnsOf(reader, sample("nulls.parquet"), { expected });
    expect(columns.filter((line) => line.includes("="))).toEqual([KNOWN_NULLS[2], KNOWN_NULLS[5]]);
    const strict = parquet([{ name: "last", type: "Int64", nullable: false }]);
    expect(await read(strict, { expected })).toBe(await read(strict));
  });

  test("files with the same answer share a schema", async () => {
    const expected = [{ name: "x", type: "Int32", required: true }];
    const holding = (...values) => read(parquet([{ name: "x", type: "Int32", values }]), { expected });
    expect(await holding(1, null)).toBe(await holding(null, 2, 3));
    expect(await holding(1, null)).not.toBe(await holding(1, 2));
  });
});

describe("footers", () => {
  // The elements `root`, with one child, and `x`, an optional INT32.
  const schemaList = joined([0x2c, 0x48, 4], "root", [0x15, 2, 0, 0x15, 2, 0x25, 2, 0x18, 1], "x", [0]);

  test("fields may come in any order, beside ones from a later version", async () => {
    const [rowGroups, unknownMap, rows, version] = [
      [0x49, 0x0c],
      [0x0b, 80, 1, 0x51, 2, 1],
      [0x06, 6, 0],
      [0x05, 2, 2],
    ];
    const bytes = withFooter(joined(rowGroups, unknownMap, rows, version, [0x19], schemaList, [0]));
    expect(await columnsOf(reader, bytes, { statistics: true })).toEqual(["x: Int32"]);
  });

  test("a signed plaintext footer is read, and an encrypted one refused", async () => {
    const footer = joined([0x15, 2, 0x19], schemaList, [0x16, 0, 0x19, 0x0c, 0]);
    expect(await columnsOf(reader, withFooter(joined(footer, Buffer.alloc(28, 7))))).toEqual(["x: Int32"]);
    expect(await refusal(read(joined("PARE", footer, trailer(footer.length, "PARE"))))).toContain("encrypted");
  });

  test("every wrong footer length is caught, though the schema is known", async () => {
    const bytes = sample("orders.parquet");
    await read(bytes);
    const right = bytes.readUInt32LE(bytes.length - 8);
    for (let length = 0; length < bytes.length + 10; length++) {
      if (length !== right) await refusal(read(joined(bytes.subarray(0, -8), trailer(length))));
    }
  });

  test("limits", async () => {
    const huge = hollowSource(2 ** 31, { tail: trailer(2 ** 30) });
    expect(await refusal(reader.read(huge, {}))).toContain("limit of 134,217,728 bytes");
    const deep = Array(150).fill(group("OPTIONAL", "s", 1));
    expect(await refusal(read(declaring(...deep, leaf("OPTIONAL", "x"))))).toContain("limit of 100 levels");
    const endless = withFooter(joined([0x15, 2, 0x19, 0xfc], varint(2 ** 30), Buffer.alloc(400_000)));
    expect(await refusal(read(endless))).toContain("limit of 100,000 columns");
  });
});

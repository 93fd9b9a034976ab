import * as arrow from "apache-arrow";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as reader from "../../../src/formats/binary/arrow/index.js";
import { rowsIn } from "../../support/rows.js";
import { strictSource } from "../../support/sources.js";
import { columnsOf, hollowSource, joined, KNOWN_NULLS, nullsAmong, refusal, sample } from "./support.js";

const declaring = (fields, container = "stream") =>
  arrow.tableToIPC(new arrow.Table(new arrow.Schema(fields)), container);

async function rowsOf(bytes) {
  const source = strictSource(bytes);
  const [{ schema }] = await reader.read(source, {});
  const rows = await rowsIn(reader, source, schema);
  return rows.map(({ canonical }) => Object.fromEntries(schema.columns.map(({ name }, i) => [name, canonical[i]])));
}

test("types that Parquet lacks", async () => {
  expect((await columnsOf(reader, sample("types.arrow"))).slice(-4)).toEqual([
    "date64: Date64",
    "duration: Duration(ms)",
    "interval: Interval",
    "union: Union<n: Int32, s: Utf8>",
  ]);
});

test("run-end encoding and list views are storage, and the counts after them line up", async () => {
  expect(await columnsOf(reader, sample("views.arrow"), { statistics: true })).toEqual([
    "runs: Utf8",
    "list_view: List=none<item: Int32=none>",
    "large_list_view: List=none<item: Int32=none>",
    "after: Int8=all",
  ]);
});

test("agrees with apache-arrow on random schemas", async () => {
  const scalar = fc.constantFrom(
    [new arrow.Bool(), "Boolean"],
    [new arrow.Uint32(), "UInt32"],
    [new arrow.Float16(), "Float16"],
    [new arrow.LargeUtf8(), "Utf8"],
    [new arrow.Decimal(3, 20, 128), "Decimal(20, 3)"],
    [new arrow.DateDay(), "Date32"],
    [new arrow.TimeSecond(), "Time(s)"],
    [new arrow.TimestampSecond("Asia/Tokyo"), "Timestamp(s, UTC)"],
    [new arrow.DurationNanosecond(), "Duration(ns)"],
  );
  const field = ([type], name, nullable) => new arrow.Field(name, type, nullable);
  const line = ([, type, inner = ""], name, nullable) => `${name}: ${type}${nullable ? "" : "!"}${inner}`;
  const members = (type) =>
    fc.array(fc.tuple(type, fc.stringMatching(/^[a-zé]{1,9}$/), fc.boolean()), { minLength: 1, maxLength: 4 });
  const { type } = fc.letrec((tie) => ({
    type: fc.oneof(
      { maxDepth: 3 },
      scalar,
      tie("type").map((item) => [new arrow.List(field(item, "x", true)), "List", `<${line(item, "item", true)}>`]),
      members(tie("type")).map((all) => [
        new arrow.Struct(all.map((member) => field(...member))),
        "Struct",
        `<${all.map((member) => line(...member)).join(", ")}>`,
      ]),
    ),
  }));
  const property = fc.asyncProperty(members(type), fc.constantFrom("file", "stream"), async (all, container) => {
    const fields = all.map(([kind, name, nullable], i) => [kind, name + i, nullable]);
    const bytes = declaring(
      fields.map((member) => field(...member)),
      container,
    );
    expect(await columnsOf(reader, bytes)).toEqual(fields.map((member) => line(...member)));
  });
  await fc.assert(property, { seed: 2, numRuns: 100 });
});

describe("statistics", () => {
  test("batch headers prove nulls, and none that is only a parent's", async () => {
    expect(await columnsOf(reader, sample("nulls.arrow"), { statistics: true })).toEqual(KNOWN_NULLS);
    const parent = arrow.vectorFromArray(
      [{ a: 1 }, null],
      new arrow.Struct([new arrow.Field("a", new arrow.Int32(), true)]),
    );
    const bytes = arrow.tableToIPC(new arrow.Table({ parent }));
    expect(await columnsOf(reader, bytes, { statistics: true })).toEqual(["parent: Struct=some<a: Int32>"]);
  });

  test("agree with apache-arrow's null counts over random batches", async () => {
    const values = fc.array(fc.option(fc.integer(), { freq: 2 }), { minLength: 4, maxLength: 4 });
    const property = fc.asyncProperty(
      fc.array(values, { minLength: 1, maxLength: 8 }),
      fc.constantFrom("file", "stream"),
      async (all, container) => {
        const batch = (start) =>
          new arrow.Table(
            Object.fromEntries(
              all.map((values, i) => [
                `c${i}`,
                arrow.vectorFromArray(values.slice(start, start + 2), new arrow.Int32()),
              ]),
            ),
          );
        const bytes = arrow.tableToIPC(batch(0).concat(batch(2)), container);
        const table = arrow.tableFromIPC(bytes);
        const [
          {
            schema: { columns },
          },
        ] = await reader.read(strictSource(bytes), { statistics: true });
        expect(columns.map(({ nulls }) => nulls)).toEqual(
          all.map((_, i) => nullsAmong(4, table.getChildAt(i).nullCount)),
        );
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });

  test("only a required column is followed through every batch", async () => {
    const batch = (value) => new arrow.Table({ x: arrow.vectorFromArray([value], new arrow.Int32()) });
    const bytes = arrow.tableToIPC(batch(1).concat(...Array(20).fill(batch(1)), batch(null)), "file");
    expect(await columnsOf(reader, bytes, { statistics: true })).toEqual(["x: Int32"]);
    const expected = [{ name: "x", type: "Int32", required: true }];
    expect(await columnsOf(reader, bytes, { expected })).toEqual(["x: Int32=some"]);
  });
});

describe("bad files", () => {
  test("a stream needs no end marker, but may not end inside a message", async () => {
    const bytes = sample("orders.arrows");
    const readable = [];
    for (let length = 0; length < bytes.length; length++) {
      await reader.read(strictSource(bytes.subarray(0, length)), {}).then(
        () => readable.push(length),
        () => {},
      );
    }
    expect(readable).toEqual([8 + bytes.readUInt32LE(4), bytes.length - 8]);
  });

  test("a file with its middle cut out", async () => {
    const bytes = sample("orders.arrow");
    expect(await refusal(columnsOf(reader, joined(bytes.subarray(0, 900), bytes.subarray(1000))))).toContain("missing");
  });

  test("Feather v1", async () => {
    expect(await refusal(columnsOf(reader, sample("v1.feather")))).toContain("Write it again as Feather v2");
  });

  test("limits", async () => {
    const huge = hollowSource(2 ** 31, { tail: joined([0, 0, 0, 64], "ARROW1") });
    expect(await refusal(reader.read(huge, {}))).toContain("limit of 134,217,728 bytes");
    let field = new arrow.Field("x", new arrow.Int8());
    for (let i = 0; i < 101; i++) field = new arrow.Field("x", new arrow.Struct([field]));
    expect(await refusal(columnsOf(reader, declaring([field])))).toContain("limit of 100 levels");
    const wide = Array.from({ length: 100_001 }, (_, i) => new arrow.Field(`c${i}`, new arrow.Null()));
    expect(await refusal(columnsOf(reader, declaring(wide)))).toContain("limit of 100,000 columns");
  });
});

describe("records", () => {
  test("every type is spelled exactly", async () => {
    expect(await rowsOf(sample("types.arrow"))).toEqual([
      {
        ...{
          null: null,
          int8: "-128",
          uint16: "65535",
          uint64: "18446744073709551615",
          half: "1.5",
          float: "Infinity",
        },
        ...{ small: "-0.05", huge: `${"1".repeat(45)}.5`, large: "é", view: "longer than twelve bytes", category: "a" },
        ...{ binary: "\\x00\\xff", fixed: "\\x61\\x62\\x63", uuid: "00000000-0000-0000-0000-000000000001" },
        ...{ json: '{"a":1}', time_ms: "00:00:00.001", time_ns: "23:59:59.999999999", date64: "1970-01-02" },
        ...{ before: "1969-12-31 23:59:59.999999", paris: "2026-03-01 12:30:15.123456789+00", pairs: "[1,null]" },
        ...{ duration: "-1.500 seconds", interval: "1 months 2 days 0.000000003 seconds", union: "u" },
      },
    ]);
  });

  test.each(["orders.arrow", "orders.arrows", "orders.legacy.arrows"])("nested values of %s are JSON", async (name) => {
    expect(await rowsOf(sample(name))).toMatchObject([
      { tags: '["a","b"]', address: '{"city":"Oslo"}', scores: '{"x":1}' },
      { tags: "[]", address: null, scores: "{}" },
    ]);
  });

  test.each(["lz4", "zstd"])("a body compressed with %s", async (codec) => {
    const rows = Array.from({ length: 600 }, (_, i) => ({ text: `${i % 7} ${"over and over ".repeat(20)}` }));
    expect(await rowsOf(sample(`long.${codec}.feather`))).toEqual(rows);
  });

  test("a batch that claims more rows than it holds", async () => {
    const bytes = Buffer.from(arrow.tableToIPC(arrow.tableFromArrays({ x: new Int8Array(0x1234) })));
    const claimMore = () => bytes.writeUInt32LE(2 ** 31 - 1, bytes.indexOf("3412000000000000", "hex"));
    claimMore();
    expect(await refusal(rowsOf(bytes))).toContain("a batch in it does not match its header");
    claimMore();
    expect(await refusal(rowsOf(bytes))).toContain("a batch in it does not match its header");
  });

  test("a compressed buffer that claims gigabytes", async () => {
    const bytes = sample("long.zstd.feather");
    bytes.writeUInt32LE(2 ** 31 - 1, bytes.indexOf("28b52ffd", "hex") - 8);
    expect(await refusal(rowsOf(bytes))).toContain("holds more than it may");
  });

  test("views and runs are read as the values that they stand for", async () => {
    expect(await rowsOf(sample("views.arrow"))).toEqual([
      { runs: "a", list_view: "[1]", large_list_view: "[1]", after: null },
    ]);
  });
});

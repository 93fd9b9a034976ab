import { deflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import * as reader from "../../../src/formats/binary/orc/index.js";
import { lzoBlock } from "../../../src/formats/codecs/lz.js";
import { columnsOf, hollowSource, joined, KNOWN_NULLS, refusal, sample, varint } from "./support.js";

const number = (id, value) => joined(varint(8 * id), varint(value));
const message = (id, ...parts) => joined(varint(8 * id + 2), varint(joined(...parts).length), ...parts);
const type = (kind, ...parts) => message(4, number(1, kind), ...parts);
const struct = (...names) =>
  type(
    12,
    message(
      2,
      names.map((_, i) => i + 1),
    ),
    ...names.map((name) => message(3, name)),
  );

function postscript(footerLength, compression = 0, magic = message(8000, "ORC")) {
  const bytes = joined(number(1, footerLength), number(2, compression), magic);
  return joined(bytes, [bytes.length]);
}

const withFooter = (footer, ...more) => joined("ORC", footer, postscript(footer.length, ...more));

test.each(["zlib", "snappy", "lz4", "zstd"])("a footer compressed with %s", async (codec) => {
  const columns = Array.from({ length: 40 }, (_, i) => `measurement_${i}: Int64`);
  expect(await columnsOf(reader, sample(`wide.${codec}.orc`))).toEqual(columns);
});

test("statistics tell a column's own nulls from its parent's", async () => {
  expect(await columnsOf(reader, sample("nulls.orc"), { statistics: true })).toEqual(KNOWN_NULLS);
});

test("the statistics of an encrypted file, which are its mask's, are not believed", async () => {
  const footer = joined(struct("x"), type(3), number(6, 2), message(7, number(1, 2)), message(7, number(1, 0)));
  expect(await columnsOf(reader, withFooter(footer), { statistics: true })).toEqual(["x: Int32=all"]);
  expect(await columnsOf(reader, withFooter(joined(footer, message(10))), { statistics: true })).toEqual(["x: Int32"]);
});

test("a required column without statistics is refused, unless the file has no rows", async () => {
  const expected = [{ name: "x", type: "Int32", required: true }];
  const withRows = (rows) => withFooter(joined(struct("x"), type(3), number(6, rows)));
  await expect(columnsOf(reader, withRows(2), { expected })).rejects.toThrow('"x" is required, but');
  expect(await columnsOf(reader, withRows(0), { expected })).toEqual(["x: Int32"]);
});

test("Hive 0.11: no magic in the postscript, and decimals without a precision", async () => {
  const footer = joined(
    struct("d", "v", "u"),
    type(14),
    type(16),
    type(13, number(2, 4), number(2, 5)),
    type(1),
    type(9),
  );
  expect(await columnsOf(reader, withFooter(footer, 0, []))).toEqual([
    "d: Decimal(38, 10)",
    "v: Utf8",
    "u: Union<0: Int8, 1: Timestamp(ns)>",
  ]);
});

describe("bad files", () => {
  test("a type that holds itself, or is unknown", async () => {
    expect(await refusal(columnsOf(reader, withFooter(type(10, number(2, 0)))))).toContain("schema");
    expect(await refusal(columnsOf(reader, withFooter(joined(struct("x"), type(77)))))).toContain("numbered 77");
  });

  test("a file with its middle cut out", async () => {
    const bytes = sample("orders.orc");
    expect(await refusal(columnsOf(reader, joined(bytes.subarray(0, 50), bytes.subarray(150))))).toContain("missing");
  });

  test("limits", async () => {
    const huge = hollowSource(2 ** 31, { tail: postscript(2 ** 30) });
    expect(await refusal(reader.read(huge, {}))).toContain("limit of 134,217,728 bytes");
    const deflated = deflateRawSync(Buffer.alloc(2 ** 23));
    const header = Buffer.alloc(3);
    header.writeUIntLE(2 * deflated.length, 0, 3);
    const bomb = withFooter(joined(...Array(100).fill(joined(header, deflated))), 1);
    expect(await refusal(columnsOf(reader, bomb))).toContain("limit of 134,217,728 bytes");
    const endless = withFooter(Buffer.concat(Array(100_002).fill(type(3))));
    expect(await refusal(columnsOf(reader, endless))).toContain("limit of 100,000 columns");
    const lists = Array.from({ length: 102 }, (_, i) => type(10, number(2, i + 1)));
    expect(await refusal(columnsOf(reader, withFooter(joined(...lists, type(3)))))).toContain("limit of 100 levels");
  });
});

test("LZO gives back what liblzo compressed", () => {
  const squares = Array.from({ length: 900 }, (_, i) => (i * i) % 9973).join(" ");
  expect(String(lzoBlock(sample("words.lzo"), 2 ** 23))).toBe(squares + "-".repeat(20_000) + squares.slice(0, 500));
});

import { expect, test } from "vitest";
import * as reader from "../../../src/formats/binary/avro/index.js";
import { columnsOf, hollowSource, joined, refusal, sample, varint } from "./support.js";

const sized = (text) => joined(varint(2 * Buffer.byteLength(text)), text);
const entry = (schema) => joined(sized("avro.schema"), sized(JSON.stringify(schema)));
const container = (...map) => joined("Obj\x01", ...map, [0], "0123456789abcdef");
const record = (name, fields) => ({
  type: "record",
  name,
  fields: Object.entries(fields).map(([name, type]) => ({ name, type })),
});
const columnsIn = (fields) => columnsOf(reader, container([2], entry(record("row", fields))));

test("named and recursive types, unions and logical types", async () => {
  expect(await columnsOf(reader, sample("types.avro"))).toEqual([
    "kind: Utf8!",
    "again: Utf8!",
    "hash: FixedSizeBinary(4)!",
    "hash_again: FixedSizeBinary(4)",
    "either: Union<int: Int32!, string: Utf8!, kind: Utf8!>",
    "nothing: Null",
    "next: Struct<>",
    "id: Uuid!",
    "price: Decimal(12, 0)!",
    "time: Time(us)!",
    "local: Timestamp(ms)!",
    "unknown: Utf8!",
    "misplaced: Utf8!",
  ]);
});

test("rows that are not records are one column", async () => {
  expect(await columnsOf(reader, sample("numbers.avro"))).toEqual(["value: Int64!"]);
});

test("a name means the type in the nearest namespace", async () => {
  const id = (name, size) => ({ type: "fixed", name, size });
  expect(await columnsIn({ a: id("id", 1), b: record("other.b", { c: id("id", 2), d: "id" }), e: "id" })).toEqual([
    "a: FixedSizeBinary(1)!",
    "b: Struct!<c: FixedSizeBinary(2)!, d: FixedSizeBinary(2)!>",
    "e: FixedSizeBinary(1)!",
  ]);
});

test("Iceberg's maps and local timestamps", async () => {
  const map = { type: "array", logicalType: "map", items: record("kv", { key: "int", value: "long" }) };
  const local = { type: "long", logicalType: "timestamp-micros", "adjust-to-utc": false };
  expect(await columnsIn({ map, local })).toEqual(["map: Map!<key: Int32!, value: Int64!>", "local: Timestamp(us)!"]);
});

test("a header in several blocks, one with its size and a long entry", async () => {
  const note = joined(sized("note"), sized("x".repeat(50_000)));
  expect(await columnsOf(reader, container([1], varint(2 * note.length), note, [2], entry("int")))).toEqual([
    "value: Int32!",
  ]);
});

test("a type that is never defined is named", async () => {
  expect(await refusal(columnsIn({ a: "money" }))).toContain("uses the type money without defining it");
});

test("limits", async () => {
  const huge = hollowSource(2 ** 31, { head: joined("Obj\x01", [2], sized("avro.schema"), varint(2 ** 31)) });
  expect(await refusal(reader.read(huge, {}))).toContain("limit of 134,217,728 bytes");
  const unparsed = container([2], sized("avro.schema"), sized("{".repeat(500_001)));
  expect(await refusal(columnsOf(reader, unparsed))).toContain("limit of 100,000 columns");
  let [deep, doubling] = ["int", record("r0", {})];
  for (let i = 0; i < 101; i++) deep = { type: "array", items: deep };
  expect(await refusal(columnsIn({ deep }))).toContain("limit of 100 levels");
  for (let i = 1; i < 60; i++) doubling = record(`r${i}`, { a: doubling, b: `r${i - 1}` });
  expect(await refusal(columnsIn({ doubling }))).toContain("limit of 100,000 columns");
});

// What the four file formats with declared types have in common.
import { expect, test } from "vitest";
import * as arrow from "../../../src/formats/binary/arrow/index.js";
import * as avro from "../../../src/formats/binary/avro/index.js";
import * as orc from "../../../src/formats/binary/orc/index.js";
import * as parquet from "../../../src/formats/binary/parquet/index.js";
import { StorageError } from "../../../src/support/errors.js";
import { strictSource } from "../../support/sources.js";
import { columnsOf, refusal, sample } from "./support.js";

const ORDERS = [
  ["orders.parquet", parquet],
  ["orders.arrow", arrow],
  ["orders.arrows", arrow],
  ["orders.legacy.arrows", arrow],
  ["orders.avro", avro],
  ["orders.orc", orc],
];

const COLUMNS = [
  ...["id: Int64", "name: Utf8", "paid: Boolean", "weight: Float64", "total: Decimal(10, 2)", "day: Date32"],
  ...["at: Timestamp(ns, UTC)", "tags: List<item: Utf8>", "address: Struct<city: Utf8>"],
  "scores: Map<key: Utf8, value: Int32>",
];

test.each(ORDERS)("%s gives the table's columns", async (name, reader) => {
  expect((await columnsOf(reader, sample(name))).map((line) => line.replaceAll("!", ""))).toEqual(COLUMNS);
});

test("so does the Arrow file that Polars writes", async () => {
  expect(await columnsOf(arrow, sample("orders.polars.arrow"))).toEqual(COLUMNS.slice(0, -1));
});

test("Parquet and Arrow agree on every type that both have", async () => {
  const types = [
    ...["null: Null", "int8: Int8", "uint16: UInt16", "uint64: UInt64", "half: Float16", "float: Float32"],
    ...["small: Decimal(5, 2)", "huge: Decimal(50, 1)", "large: Utf8", "view: Utf8", "category: Utf8"],
    ...["binary: Binary", "fixed: FixedSizeBinary(3)", "uuid: Uuid", "json: Json", "time_ms: Time(ms)"],
    ...["time_ns: Time(ns)", "before: Timestamp(us)", "paris: Timestamp(ns, UTC)", "pairs: List<item: Int64>"],
  ];
  expect(await columnsOf(parquet, sample("types.parquet"))).toEqual(types);
  expect((await columnsOf(arrow, sample("types.arrow"))).slice(0, types.length)).toEqual(types);
});

test.each(ORDERS)("%s read twice gives the same array", async (name, reader) => {
  const read = (readAhead) => reader.read(strictSource(sample(name), readAhead), {});
  expect(await read(1024)).toBe(await read(16_384));
});

test.each(ORDERS.filter(([name]) => !name.endsWith("arrows")))(
  "%s is refused wherever it is cut",
  async (name, reader) => {
    const bytes = sample(name);
    // An Avro file that stops after its header is a whole file without rows.
    const whole = reader === avro ? bytes.indexOf(bytes.subarray(-16)) + 16 : undefined;
    for (let length = 0; length < bytes.length; length++) {
      if (length !== whole) await refusal(reader.read(strictSource(bytes.subarray(0, length)), {}));
    }
  },
);

test.each(ORDERS)("a storage fault under %s is not blamed on the file", async (name, reader) => {
  const fault = new StorageError("The connection was reset.");
  const source = { ...strictSource(sample(name), 64), read: () => Promise.reject(fault) };
  await expect(reader.read(source, {})).rejects.toBe(fault);
});

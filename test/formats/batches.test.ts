// The same values must be the same cells in every format, whichever way through a kernel they take.

import fc from "fast-check";
import { parquetReadObjects } from "hyparquet";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { VectorBuilder } from "../../src/formats/batch/builder.js";
import { cellText, sameCell } from "../../src/formats/batch/cells.js";
import { hashRows } from "../../src/formats/batch/hash.js";
import { tableRows } from "../../src/formats/batch/table-rows.js";
import { addWritten } from "../../src/formats/batch/written.js";
import * as parquet from "../../src/formats/binary/parquet/index.js";
import { detect, readScans } from "../../src/formats/detect.js";
import { classifierFor } from "../../src/formats/text/classify.js";
import { memorySource } from "../../src/support/bytes.js";
import { rowsIn } from "../support/rows.js";
import { times, WRITERS } from "../support/tables.js";

async function open(name, content) {
  const source = () => memorySource(name, Buffer.from(content));
  const [{ schema }] = await readScans(source(), {}, { mustBeData: true });
  return tableRows(() => detect(source(), { mustBeData: true }), schema, {});
}

async function hashesOf(name, content) {
  const rows = await open(name, content);
  const hashes = [];
  for await (const batch of rows.batches(rows.columns)) {
    const some = new BigUint64Array(batch.rows);
    hashRows(
      rows.columns.map((_, index) => batch.column(index)),
      batch.rows,
      new Uint32Array(some.buffer),
    );
    hashes.push(...some);
  }
  return hashes;
}

test("rows hash alike in every format, and no two that differ do", async () => {
  const rows = 9000;
  const columns = {
    id: times(rows, (row) => (row % 3 ? row - 50 : 1e14 + row)),
    town: times(rows, (row) => ["Alden", 'the "old" mill, north', null, " Brök", "two\nlines"][row % 5]),
    amount: times(rows, (row) => (row % 7 ? row / 8 : null)),
  };
  const expected = await hashesOf("a.parquet", WRITERS.parquet(columns, { rowGroupSize: 4000 }));
  expect(new Set(expected).size).toBe(rows);
  for (const format of ["csv", "jsonl", "xlsx", "arrow"]) {
    expect(await hashesOf(`a.${format}`, WRITERS[format](columns)), format).toEqual(expected);
  }
});

const digits = (most) => fc.stringMatching(new RegExp(`^[0-9]{1,${most}}$`));
const moment = fc
  .date({ min: new Date("0001-01-01"), max: new Date("9999-12-31"), noInvalidDate: true })
  .map((date) => date.toISOString());
const WRITTEN = fc.oneof(
  fc
    .tuple(fc.constantFrom("", "-"), digits(21), fc.option(digits(21)))
    .map(([sign, whole, part]) => sign + whole + (part ? `.${part}` : "")),
  fc.tuple(digits(4), digits(4)).map((parts) => parts.join(".")),
  fc.double({ min: -1e6, max: 1e6, noNaN: true }).map(String),
  fc.noBias(fc.nat()).map((n) => String(n / 2 ** 31 / 3)),
  fc
    .tuple(moment, fc.constantFrom(10, 19, 23), fc.constantFrom("", "Z", "456", "456789+05:30", "-08"))
    .map(([iso, length, end]) => iso.slice(0, length) + end),
  moment.map((iso) => iso.slice(11, 23)),
  fc.constantFrom(
    "2023-02-29",
    "2024-02-29",
    "24:06:00",
    "TRUE",
    "false",
    "NA",
    "1.",
    ".5",
    "-",
    "1-2",
    "123e4567-E89b-12d3-a456-426614174000",
  ),
);

test.each(["Float64", "Decimal(38, 10)", "Uuid"])(
  "the kernel reads text as the classifier does, as %s",
  async (type) => {
    const texts = fc.sample(WRITTEN, { seed: 4, numRuns: 6000 });
    const rows = await open("a.csv", `id,value\n${texts.map((text, row) => `${row},${text}\n`).join("")}`);
    const wrong = [];
    for await (const batch of rows.batches([{ ...rows.columns[1], type }])) {
      const vector = batch.column(0);
      for (let row = 0; row < batch.rows; row++) {
        const builder = new VectorBuilder();
        addWritten(builder, texts[batch.firstRow + row], type, classifierFor({}));
        if (!sameCell(vector, row, builder.finish(), 0))
          wrong.push([texts[batch.firstRow + row], cellText(vector, row, type)]);
      }
    }
    expect(wrong).toEqual([]);
  },
);

test("Parquet's lists and structs hold what hyparquet finds, however its pages are cut", async () => {
  const optional = (name, more) => ({ name, repetition_type: "OPTIONAL", ...more });
  const list = (name) => [
    optional(name, { converted_type: "LIST", num_children: 1 }),
    { name: "list", repetition_type: "REPEATED", num_children: 1 },
  ];
  const schema = [
    { name: "root", num_children: 1 },
    ...list("items"),
    optional("element", { num_children: 2 }),
    optional("n", { type: "INT32" }),
    ...list("tags"),
    optional("element", { type: "BYTE_ARRAY", converted_type: "UTF8" }),
  ];
  const some = (item) => fc.option(fc.array(fc.option(item), { maxLength: 3 }));
  const value = some(fc.record({ n: fc.option(fc.nat(9)), tags: some(fc.constantFrom("a", "", "é")) }));
  const property = fc.asyncProperty(
    fc.array(value, { minLength: 1, maxLength: 80 }),
    fc.integer({ min: 8, max: 400 }),
    async (data, pageSize) => {
      const file = parquetWriteBuffer({ columnData: [{ name: "items", data }], schema, pageSize, rowGroupSize: 50 });
      const source = memorySource("a.parquet", Buffer.from(file));
      const found = await rowsIn(parquet, source, (await parquet.read(source, {}))[0].schema);
      const expected = (await parquetReadObjects({ file })).map(({ items }) =>
        JSON.stringify(items ?? null, (_, each) => each ?? null),
      );
      expect(found.map(({ canonical }) => canonical[0] ?? "null")).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 40 });
});

// Mutated fixtures must end in a sound schema or a BadFileError. DRIFTGATE_FUZZ multiplies the runs.
import fc from "fast-check";
import { expect, test } from "vitest";
import * as arrow from "../../../src/formats/binary/arrow/index.js";
import * as avro from "../../../src/formats/binary/avro/index.js";
import * as orc from "../../../src/formats/binary/orc/index.js";
import * as parquet from "../../../src/formats/binary/parquet/index.js";
import { lzoBlock } from "../../../src/formats/codecs/lz.js";
import * as delta from "../../../src/formats/lake/delta/index.js";
import * as iceberg from "../../../src/formats/lake/iceberg/index.js";
import { parseType } from "../../../src/model/types.js";
import { BadFileError, GateError } from "../../../src/support/errors.js";
import { fixture } from "../../support/project.js";
import { rowsIn } from "../../support/rows.js";
import { filesIn, folderSource, strictSource } from "../../support/sources.js";
import { joined, sample } from "./support.js";

const RUNS = 200 * Number(process.env.DRIFTGATE_FUZZ ?? 1);
const READERS = { parquet, arrow, arrows: arrow, feather: arrow, avro, orc };
const EXTREMES = [[0], [0x80], [0xff], [0xff, 0xff, 0xff, 0x7f], [0xff, 0xff, 0xff, 0xff, 0x07], [0, 0, 0, 0]];

/** Overwrites, as lengths and offsets then stay plausible, with the odd cut or insertion. */
function mutations(bytes) {
  const edit = fc.record({
    at: fc.noBias(fc.nat(bytes.length - 1)),
    put: fc.oneof(fc.constantFrom(...EXTREMES), fc.uint8Array({ minLength: 1, maxLength: 2 })),
    shift: fc.oneof(
      { weight: 8, arbitrary: fc.constant(0) },
      { weight: 1, arbitrary: fc.integer({ min: -1, max: 20 }) },
    ),
  });
  const apply = (from, { at, put, shift }) => joined(from.subarray(0, at), put, from.subarray(at + put.length + shift));
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => edits.reduce(apply, bytes));
}

const isSound = ({ name, type, nullable, fields = [] }) =>
  typeof name === "string" && typeof nullable === "boolean" && parseType(type) === type && fields.every(isSound);

async function fuzz(bytes, read, allowed = BadFileError) {
  let refused = 0;
  const property = fc.asyncProperty(mutations(bytes), async (mutated) => {
    try {
      return (await read(mutated)).columns.every(isSound);
    } catch (error) {
      if (!(error instanceof allowed)) throw error;
      refused++;
      return true;
    }
  });
  await fc.assert(property, { seed: 3, numRuns: RUNS, endOnFailure: true });
  expect(refused).toBeGreaterThan(0);
}

const files = Object.keys(filesIn(fixture("declared"))).flatMap((name) => {
  const reader = READERS[name.split(".").at(-1)];
  return reader ? [[name, reader]] : [];
});

test.each(files)("%s", async (name, reader) => {
  await fuzz(
    sample(name),
    async (bytes) => (await reader.read(strictSource(bytes, 512), { statistics: bytes[9] % 2 === 0 }))[0].schema,
  );
});

test.each(files.filter(([, reader]) => reader.batches))("the rows of %s", async (name, reader) => {
  const readRows = async (bytes) => {
    const [{ schema }] = await reader.read(strictSource(bytes), {});
    await rowsIn(reader, strictSource(bytes), schema);
    return schema;
  };
  await fuzz(sample(name), readRows, GateError);
});

test.each([
  ["delta-types", ".json", delta],
  ["delta-evolved", ".checkpoint.parquet", delta],
  ["iceberg-types", ".json", iceberg],
])("the %s table's %s", async (table, ending, reader) => {
  const [path, bytes] = Object.entries(filesIn(fixture(`tables/${table}`))).find(([name]) => name.endsWith(ending));
  await fuzz(bytes, (mutated) => reader.read(folderSource({ [path]: mutated })));
});

test("LZO, which no writer here puts in an ORC file", async () => {
  const inflate = async (bytes) => ({ columns: lzoBlock(bytes, 2 ** 16).length <= 2 ** 16 ? [] : [{}] });
  await fuzz(sample("words.lzo"), inflate, Error);
});

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { snappyCompress } from "hyparquet-writer/src/snappy.js";
import { snappyUncompressor } from "hysnappy";
import { describe, expect, test } from "vitest";
import { decompressed } from "../../src/formats/codecs/compression.js";
import { unsnappy } from "../../src/formats/codecs/kernel.js";
import { memorySource, readAll } from "../../src/support/bytes.js";
import { BadFileError, StorageError } from "../../src/support/errors.js";
import { inPieces, survivesDamage } from "../support/damage.js";
import { fixture } from "../support/project.js";

const zstd = (name) => readFileSync(fixture(`compression/${name}.zst`));
const NUMBERS = Array.from({ length: 2000 }, (_, n) => `${n + 1}\n`).join("");
const REPETITIVE = "the same row,again\n".repeat(1_000_000);
const open = (codec, bytes, sizes = [65_536]) => decompressed(inPieces("a.csv", bytes, sizes), codec);
const text = async (...args) => String(await readAll(open(...args)));

describe.each([
  {
    codec: "gzip",
    numbers: gzipSync(NUMBERS),
    repetitive: () => gzipSync(REPETITIVE),
    bomb: () => Buffer.concat(Array(100).fill(gzipSync(Buffer.alloc(16 << 20)))),
  },
  { codec: "zstd", numbers: zstd("numbers"), repetitive: () => zstd("repetitive"), bomb: () => zstd("bomb") },
])("$codec", ({ codec, numbers, repetitive, bomb }) => {
  test("reads files joined end to end, wherever the chunks break", async () => {
    for (const size of [7, numbers.length, numbers.length + 1, 65_536]) {
      expect(await text(codec, Buffer.concat([numbers, numbers, numbers]), [size])).toBe(NUMBERS.repeat(3));
    }
  });

  test("reads a very repetitive file, and refuses a bomb", async () => {
    expect((await text(codec, repetitive())) === REPETITIVE).toBe(true);
    await expect(open(codec, bomb()).size()).rejects.toThrow("limit of 1,000 decompressed bytes");
  });

  test("refuses a file cut short anywhere", async () => {
    for (const length of [0, 3, 9, 500, numbers.length - 4, numbers.length - 1]) {
      await expect(text(codec, numbers.subarray(0, length))).rejects.toThrow("cut short");
    }
    await expect(text(codec, Buffer.concat([numbers, numbers.subarray(0, 50)]))).rejects.toThrow("cut short");
  });

  test("refuses plain text after the compressed data, even behind padding", async () => {
    for (const rest of ["2001\n2002\n", "\0\0\0\0 2001\n"]) {
      await expect(text(codec, Buffer.concat([numbers, Buffer.from(rest)]))).rejects.toThrow(BadFileError);
    }
  });

  test("never gives wrong bytes for a damaged file", () =>
    survivesDamage(numbers, async (bytes) => expect(await text(codec, bytes)).toBe(NUMBERS)));

  test("lets a storage fault through", async () => {
    const fault = new StorageError("The connection was reset.");
    async function* chunks() {
      yield numbers.subarray(0, 100);
      throw fault;
    }
    await expect(readAll(decompressed({ ...memorySource("a", numbers), chunks }, codec))).rejects.toBe(fault);
  });

  test("serves ranges, and has let go of its source when left early", async () => {
    let streaming = 0;
    const inner = inPieces("a.JSONL.gz", numbers, [50]);
    async function* chunks() {
      streaming++;
      try {
        yield* inner.chunks();
      } finally {
        streaming--;
      }
    }
    const source = decompressed({ ...inner, chunks }, codec);
    expect(String(await source.read(2, 4))).toBe("2\n3\n");
    expect(streaming).toBe(0);
    expect([source.name, await source.size(), String(await source.tail(5))]).toEqual(["a.JSONL", 8893, "2000\n"]);
  });

  test("keeps files apart that are read at the same time", async () => {
    const [few, many] = await Promise.all([text(codec, numbers, [9]), text(codec, repetitive(), [99])]);
    expect([few, many === REPETITIVE]).toEqual([NUMBERS, true]);
  });
});

test("gzip may be padded with zeros", async () => {
  expect(await text("gzip", Buffer.concat([gzipSync(NUMBERS), Buffer.alloc(900)]), [500])).toBe(NUMBERS);
});

test("zstd may hold skippable frames and a long window, but not a huge one", async () => {
  const skippable = Buffer.from("502a4d1802000000ffff", "hex");
  expect(await text("zstd", Buffer.concat([skippable, zstd("long-window"), skippable]))).toBe(NUMBERS);
  await expect(text("zstd", zstd("huge-window"))).rejects.toThrow("bytes in a zstd window");
});

describe("snappy", () => {
  const theirs = snappyUncompressor();
  const run = fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 90, size: "max" }), fc.integer({ min: 1, max: 40 }));
  const plain = fc
    .array(run, { minLength: 1 })
    .map((runs) => Buffer.concat(runs.flatMap(([bytes, n]) => Array(n).fill(bytes))));

  test("gives what hysnappy does", () => {
    const property = fc.property(plain, (bytes) => {
      const stored = Buffer.from(snappyCompress(bytes));
      expect(Buffer.compare(unsnappy(stored, bytes.length), theirs(stored, bytes.length))).toBe(0);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });

  test("follows a copy with a four-byte distance, and refuses one from before the start or past the end", () => {
    const copy = (length, distance) => Buffer.from([length, 4, 97, 98, 15, distance, 0, 0, 0]);
    expect(String(Buffer.from(unsnappy(copy(6, 2), 9)))).toBe("ababab");
    for (const stored of [copy(6, 3), copy(6, 0), copy(5, 2), copy(7, 2), copy(6, 2).subarray(0, 8)])
      expect(() => unsnappy(stored, 9)).toThrow("not sound Snappy");
  });
});

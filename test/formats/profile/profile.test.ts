import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { VectorBuilder } from "../../../src/formats/batch/builder.js";
import { profileOf as profileOfBatches } from "../../../src/formats/profile/index.js";
import { Profiler } from "../../../src/formats/profile/profiler.js";
import * as csv from "../../../src/formats/text/csv/index.js";
import { Tag } from "../../../src/model/batch.js";
import { memorySource } from "../../../src/support/bytes.js";
import { profileOf, times, WRITERS } from "../../support/tables.js";

const column = (profile, name) => profile.columns.find((found) => found.name === name);
const key = (profile, ...names) => profile.keys.find(({ columns }) => columns.join() === names.join());

/** What a profile says of repeats, found the plain way. */
function repeatsIn(values) {
  const [seen, repeated] = [new Set(), new Set()];
  let first: number | undefined;
  for (const [row, value] of values.entries()) {
    if (value === null) continue;
    if (seen.has(value)) [first] = [first ?? row + 1, repeated.add(value)];
    seen.add(value);
  }
  return { repeats: repeated.size, first };
}

const countsIn = (values) =>
  Object.fromEntries(
    [...new Set(values)].flatMap((v) => (v === null ? [] : [[v, values.filter((w) => w === v).length]])),
  );

describe.each(Object.keys(WRITERS))("%s", (format) => {
  const profiled = (columns, options?) => profileOf(`t.${format}`, WRITERS[format](columns, options));

  test("agrees with counting by hand", async () => {
    const row = fc.record({
      id: fc.oneof(fc.integer({ min: -3, max: 400 }), fc.integer({ min: 1e14, max: 1e14 + 9 })),
      town: fc.constantFrom("Alden", "Brök", 'the "old" mill, north', "a name that is longer than 16 bytes", null),
      amount: fc.option(fc.integer({ min: -999, max: 999 }).map((n) => n + 0.25)),
    });
    const property = fc.asyncProperty(fc.array(row, { maxLength: 300, size: "max" }), async (more) => {
      const rows = [{ id: 1, town: "Alden", amount: 0.5 }, ...more];
      const [id, town, amount] = ["id", "town", "amount"].map((name) => rows.map((values) => values[name]));
      const profile = await profiled({ id, town, amount }, { rowGroupSize: 70 });
      const found = (...names) => ({
        repeats: key(profile, ...names).repeats,
        first: key(profile, ...names).first?.row,
      });
      expect(profile.rows).toBe(rows.length);
      expect(profile.coverage).toBeUndefined();
      expect(found("id")).toEqual(repeatsIn(id));
      expect(found("id", "town")).toEqual(repeatsIn(rows.map((values) => `${values.id} ${values.town}`)));
      expect(Object.fromEntries(column(profile, "town").labels)).toEqual(countsIn(town));
      expect(column(profile, "amount").nulls).toBe(amount.filter((value) => value === null).length);
      expect(profile.sampledRows.length).toBeGreaterThanOrEqual(Math.min(128, rows.length));
      expect(column(profile, "amount").sample).toEqual(profile.sampledRows.map((at) => amount[at]));
    });
    await fc.assert(property, { seed: 12, numRuns: 20 });
  });

  test("follows keys and labels over many batches", async () => {
    const rows = 40_000;
    const profile = await profiled({
      id: times(rows, (row) => (row === rows - 1 ? 17 : row)),
      station: times(rows, (row) => `s${row % 200}`),
      day: times(rows, (row) => Math.floor(row / 200)),
      code: times(rows, (row) => `c-${(row * 7919) % 39_998}`),
    });
    expect(key(profile, "id")).toMatchObject({ repeats: 1, first: { row: rows, value: "17" } });
    expect(key(profile, "code")).toMatchObject({ repeats: 2, first: { row: 39_999, value: "c-0" } });
    expect(key(profile, "station").isLowerBound).toBe(true);
    expect(key(profile, "station", "day").repeats).toBe(0);
    for (const distinct of key(profile, "station", "day").distinct) expect(Math.abs(distinct - 200)).toBeLessThan(15);
    expect(column(profile, "station").labels.map(([, count]) => count)).toEqual(times(200, () => 200));
    expect(column(profile, "code").labels).toBeUndefined();
  });
});

test("CSV: null markers, padding, comments and blank lines are read as the schema reads them", async () => {
  const text = 'id;town;amount\n1; Alden ;1.200,50\n\n# note\n2;"Alden";NA\n3;"two\nlines";3,5\n1;;4,5';
  const profile = await profileOf("t.csv", text);
  expect(profile.rows).toBe(4);
  expect(column(profile, "town")).toMatchObject({
    nulls: 1,
    labels: [
      [" Alden ", 1],
      ["Alden", 1],
      ["two\nlines", 1],
    ],
  });
  expect(column(profile, "amount")).toMatchObject({ nulls: 1, sample: [1200.5, null, 3.5, 4.5] });
  expect(key(profile, "id").first).toEqual({ row: 4, line: 8, value: "1" });
});

test("CSV: what the scan counts as it goes is what the cells come to", async () => {
  const digits = (most) => fc.stringMatching(new RegExp(`^[0-9]{1,${most}}$`));
  const whole = (most) => digits(most).map((text) => text.replace(/^0+(?=.)/, ""));
  const number = (...parts) =>
    fc.tuple(fc.constantFrom("", "", "-"), ...parts).map(([sign, ...rest]) => sign + rest.join("."));
  const moment = fc.date({ min: new Date("1999-12-25"), max: new Date("2000-03-05"), noInvalidDate: true });
  const kinds = [
    ...[number(whole(2)), number(whole(17)), number(whole(2), digits(2)), number(whole(1), digits(18))],
    digits(3).map((last) => `1234.56${last}`),
    ...[10, 19, 24].map((length) => moment.map((date) => date.toISOString().slice(0, length))),
    fc.constantFrom("true", "FALSE"),
    fc.constantFrom("a", " b", '"c, ""d"""', '"e"', "f".repeat(40), " ", "Nantes"),
  ];
  const odd = fc.constantFrom("", "", "NA", '""', " 7", "1e9");
  const cells = fc.constantFrom(...kinds).chain((kind) =>
    fc.array(fc.oneof({ arbitrary: kind, weight: 40 }, { arbitrary: odd, weight: 1 }), {
      minLength: 60,
      maxLength: 60,
    }),
  );
  const property = fc.asyncProperty(fc.array(cells, { minLength: 1, maxLength: 4 }), async (columns) => {
    const lines = times(60, (row) => [`r${row}`, ...columns.map((values) => values[row])].join());
    const source = memorySource("t.csv", Buffer.from([["id", ...columns.keys()].join(",c"), ...lines].join("\n")));
    const [{ schema, profile }] = await csv.read(source, { profile: "auto" });
    const fromCells = await profileOfBatches(schema, (some) => csv.batches(source, schema, { columns: some }));
    expect(profile.columns).toEqual(fromCells.columns);
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});

test("ids in any order, small and large, are found to repeat", () => {
  const id = fc.oneof(fc.nat(60), fc.integer({ min: 2 ** 25 - 20, max: 2 ** 25 + 20 }), fc.nat(2 ** 26));
  const rising = fc.array(id).map((ids) => ids.sort((a, b) => a - b));
  const property = fc.property(fc.array(fc.oneof(rising, fc.array(id))), (batches) => {
    const profiler = new Profiler([{ name: "id", type: "Int64" }]);
    for (const ids of batches) {
      const builder = new VectorBuilder();
      for (const each of ids) builder.add(Tag.NUMBER, each);
      profiler.add({ rows: ids.length, firstRow: 0, column: () => builder.finish() });
    }
    const [{ repeats, first }] = profiler.finish().keys;
    expect({ repeats, first: first?.row }).toEqual(repeatsIn(batches.flat()));
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test("CSV: a faulty row is left out", async () => {
  const profile = await profileOf("t.csv", "id,a,b\n1,x,y\n2,x,y\n1,x,y,z\n3,x,y\n", { keepFaults: true });
  expect([profile.rows, key(profile, "id").repeats]).toEqual([3, 0]);
});

test("the fields of a struct are profiled by their paths, and long ids keep their digits", async () => {
  const line = (id, kind) => `{"a": {"id": 123456789012345678${id}, "kind": ${kind}}, "tags": ["x"]}\n`;
  const profile = await profileOf("t.jsonl", `${line(1, '"x"')}${line(2, '"x"')}${line(3, null)}`);
  expect(profile.columns.map(({ name }) => name)).toEqual(["a.id", "a.kind", "tags", "tags[]"]);
  expect(column(profile, "a.kind")).toMatchObject({ nulls: 1, labels: [["x", 2]] });
  expect(key(profile, "a.id").repeats).toBe(0);
});

test("a remote Parquet file gives its footer's statistics, unless all values are asked for", async () => {
  const file = WRITERS.parquet({ id: [1, 2, 2], amount: [1.5, null, 7] });
  expect(await profileOf("t.parquet", file, {}, { bytesFetched: 1 })).toMatchObject({
    rows: 3,
    columns: [{ range: [1, 2] }, { nulls: 1, range: [1.5, 7] }],
    keys: [],
    coverage: "footer",
  });
  const whole = await profileOf("t.parquet", file, { profile: "all" }, { bytesFetched: 1 });
  expect([whole.coverage, key(whole, "id").repeats]).toEqual([undefined, 1]);
});

test("Parquet pages that cannot be decoded are damage", async () => {
  const file = WRITERS.parquet({ id: times(50, (row) => row) }).fill(0xff, 4, 40);
  await expect(profileOf("t.parquet", file)).rejects.toThrow("not a valid Parquet file");
});

test("past its memory limit a key is followed in a sample, which finds wide repeats and invents none", () => {
  const profileWith = (repeated) => {
    const fields = [{ name: "id", type: "Utf8" }];
    const profiler = new Profiler(fields, { keyBytes: 16_384 });
    for (const values of [times(20_000, (row) => `k${row}`), times(repeated, (row) => `k${row}`)]) {
      const builder = new VectorBuilder();
      for (const value of values) builder.addText(value);
      profiler.add({ rows: values.length, firstRow: 0, column: () => builder.finish() });
    }
    return profiler.finish(fields);
  };
  expect(profileWith(0)).toMatchObject({ coverage: "sampled", keys: [{ repeats: 0, isLowerBound: true }] });
  expect(profileWith(5000).keys[0].repeats).toBeGreaterThan(100);
});

test("columns past the limit are left out, and the profile says so", async () => {
  const line = (make) => `${times(2001, make).join(",")}\n`;
  const profile = await profileOf("t.csv", line((at) => `c${at}`) + line(String).repeat(20));
  expect([profile.rows, profile.columns.length, profile.coverage]).toEqual([20, 2000, "sampled"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { read } from "../../../src/formats/text/json/index.js";
import { memorySource } from "../../../src/support/bytes.js";
import { isDamage } from "../../support/damage.js";
import { keyed, rowsOf, scansOf, tablesOf, times, towns } from "./reading.js";

const TOWN = "id Int64, town Utf8";
const feature = (properties, type = "Point", coordinates = [1.5, 2]) => ({
  type: "Feature",
  properties,
  geometry: { type, coordinates },
});

const SHAPES = [
  ["an envelope", { count: 9, meta: { tags: ["a"] }, body: { results: towns(9) } }, { "#body.results": TOWN }],
  ["two tables", { a: towns(6), größe: times(30, (n) => n / 2) }, { "#a": TOWN, "#größe": "größe Float64" }],
  ["plain values", ["a", "b"], { "#": "value Utf8" }],
  ["lists of values", { data: [[1, 2], [3]] }, { "#data": "data List<item Int64>" }],
  [
    "records by id",
    keyed(
      6,
      (n) => `town-${n}x`,
      (id) => ({ id, tags: ["a"] }),
    ),
    { "#": "key Utf8, id Int64, tags List<item Utf8>" },
  ],
  [
    "records by id, with a key of their own",
    { by: keyed(6, String, (key) => ({ key })) },
    { "#by": "_key Utf8, key Int64" },
  ],
  [
    "more ids than are kept",
    keyed(
      1500,
      (n) => `u${n}`,
      (n) => (n < 1499 ? { n } : { n, late: true }),
    ),
    { "#": "key Utf8, n Int64, late Boolean" },
  ],
  [
    "values by code",
    {
      rates: keyed(
        6,
        (n) => `US-${n}`,
        () => 1.5,
      ),
    },
    { "#rates": "key Utf8, value Float64" },
  ],
  [
    "lists by year",
    keyed(
      6,
      (n) => 2020 + n,
      () => towns(2),
    ),
    { "#": `key Utf8, value List<item Struct<${TOWN}>>` },
  ],
  [
    "features of any shape",
    {
      type: "FeatureCollection",
      bbox: [0, 0, 9, 9],
      features: [{ ...feature({ id: "a" }), id: 7 }, feature(null, "Polygon", [[[1, 2]]]), feature({})],
    },
    { "#features": "id Utf8, geometry Geometry, feature_id Int64" },
  ],
  ["one feature", feature({ name: "a" }), { "#": "name Utf8, geometry Geometry" }],
];

test.each(SHAPES)("%s read alike in JSON and YAML, in pieces of any size", async (_, document, tables) => {
  expect(await tablesOf("a.json", document)).toEqual(tables);
  expect(await tablesOf("a.geojson", JSON.stringify(document), { sizes: [7, 1, 300] })).toEqual(tables);
  expect(await tablesOf("a.json", Buffer.from(`\ufeff${JSON.stringify(document)}`, "utf16le"))).toEqual(tables);
  expect(await tablesOf("a.yml", stringify(document))).toEqual(tables);
});

test("a table that is expected stays one when it shrinks or empties", async () => {
  const columns = [
    { name: "key", type: "Utf8" },
    { name: "id", type: "Int64" },
  ];
  const expectedIn = (name) => ({ few: columns, none: columns.slice(1) })[name];
  const document = { many: towns(40), few: { a: { id: 1 } }, none: [] };
  expect(await tablesOf("a.json", document)).toEqual({ "#many": TOWN });
  expect(await tablesOf("a.json", document, { expectedIn })).toEqual({
    "#many": TOWN,
    "#few": "key Utf8, id Int64",
    "#none": "id Null",
  });
  expect(await tablesOf("a.json", document.few, { expected: columns })).toEqual({ "#": "key Utf8, id Int64" });
});

test("a lone object with the expected keys is one record, whatever lists it holds", async () => {
  const expected = ["id", "stops"].map((name) => ({ name, type: "Null" }));
  const record = { id: 1, stops: towns(20) };
  const tables = { "#": `id Int64, stops List<item Struct<${TOWN}>>` };
  expect(await tablesOf("a.json", record, { expected })).toEqual(tables);
  expect(await tablesOf("a.yml", stringify(record), { expected })).toEqual(tables);
  expect(await rowsOf("a.json", record, { expected })).toEqual([[1, "1", expect.stringContaining("Town 19")]]);
  expect(await rowsOf("a.yml", stringify(record), { expected })).toHaveLength(1);
});

test("values and rows have the lines of the file", async () => {
  const text =
    '{\r\n"note": "]",\r\n"by":\r\n{"A1": {"n": 1}, "A2": {},\r\n"A3":\r\n{"n":\r\n"x"}, "A4": null,\r\n"A5": 5, "A6": {"n": 6}}}';
  const [{ schema }] = await scansOf("a.json", text);
  expect(schema.columns[1].examples.at(-1)).toMatchObject({ value: "x", line: 7 });
  expect(schema.warnings).toMatchObject([{ line: 8, message: expect.stringContaining("not a record") }]);
  expect((await rowsOf("a.json", text)).map((row) => row.slice(0, 2).join())).toEqual(["4,A1", "4,A2", "5,A3", "8,A6"]);
  const features = `{"features": [\n${[feature({ n: 1 }), feature({ n: 2 })].map((each) => JSON.stringify(each)).join(",\n\n")}]}`;
  expect(await rowsOf("a.geojson", features)).toEqual(
    [2, 4].map((line) => [line, String(line / 2), '{"type":"Point","coordinates":[1.5,2]}']),
  );
});

test("any records give the same columns in an envelope, under ids and in YAML as by themselves", async () => {
  const value = fc
    .jsonValue({ maxDepth: 2, stringUnit: "grapheme" })
    .filter((each) => !/-0\b|\de[-+]/.test(JSON.stringify(each)));
  const record = fc.record({ id: fc.nat(), a: value, b: value }, { requiredKeys: ["id"] });
  const property = fc.asyncProperty(
    fc.array(record, { minLength: 5 }),
    fc.integer({ min: 1, max: 99 }),
    async (rows, size) => {
      const { "#": columns } = await tablesOf("a.json", rows);
      const byId = keyed(rows.length, String, (n) => rows[n]);
      expect(await tablesOf("a.json", { x: { rows } }, { sizes: [size] })).toEqual({ "#x.rows": columns });
      expect(await tablesOf("a.json", byId, { sizes: [size] })).toEqual({ "#": `key Utf8, ${columns}` });
      expect(await tablesOf("a.yaml", stringify(rows))).toEqual({ "#": columns });
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 60 });
});

test.each([
  ['{"rows":[', '{"id":1,"text":"TEXT"},', '{"id":"last"}]}'],
  ['{"rows":{', '"17":{"id":1,"text":"TEXT"},', '"18":{"id":"last"}}}'],
])("%s is streamed, though it is larger than a record may be", async (opening, entry, closing) => {
  const chunk = Buffer.from(entry.replace("TEXT", "x".repeat(2000)).repeat(100));
  async function* chunks() {
    yield Buffer.from(opening);
    for (let n = 0; n < 200; n++) yield chunk;
    yield Buffer.from(closing);
  }
  const [{ schema }] = await read({ ...memorySource("a.json", chunk), chunks }, {}, { mustBeData: true });
  expect(schema.columns.find(({ name }) => name === "id").type).toBe("Json");
});

test("YAML's anchors, merges, numbers and several documents", async () => {
  const text =
    "- &first {id: 1, size: 1.0, day: 2026-01-31, big: 12345678901234567890}\n- <<: *first\n  id: 0x10\n- *first\n";
  expect(await tablesOf("a.yml", text)).toEqual({ "#": "id Int64, size Float64, day Date32, big Decimal(38, 0)" });
  expect((await rowsOf("a.yml", text)).map((row) => row.slice(0, 3).join())).toEqual(["1,1,1", "2,16,1", "4,1,1"]);
  expect(await rowsOf("a.yml", "---\nid: 1\n---\nid: 2\n---\n")).toEqual([
    [2, "1"],
    [4, "2"],
  ]);
});

const nested = (make) =>
  `a0: &a0 {x: y}\n${times(12, (n) => `a${n + 1}: &a${n + 1} ${make(times(9, () => `*a${n}`))}\n`).join("")}`;

test.each([
  ["a.json", '{"rows": [\n{"a": 1}\n{"a": 2}]}', 3, 'expected "," or "]"'],
  ["a.json", '{"rows": [\n{"a": 1}', 2, "cut short"],
  ["a.json", "[1, 2]\n3", 2, "not valid JSON"],
  ["a.json", '{"rows": [\n<<<<<<< HEAD\n', 2, "merge-conflict markers"],
  ["a.yml", "- a: 1\n<<<<<<< HEAD\n- a: 2\n=======\n>>>>>>> topic\n", 2, "merge-conflict markers"],
  ["a.yml", "- a: 1\n- a: [2\n", 3, "not valid YAML"],
  ["a.yml", "- a: 1\n\tb: 2\n", expect.any(Number), "with a tab"],
  ["a.yml", "- a: 1\n- *b\n", 2, "no anchor"],
  ["a.yml", "- &a [*a]\n", 1, "levels of nesting"],
  ["a.yml", nested((aliases) => `[${aliases}]`), 7, "YAML aliases"],
  ["a.yml", nested((aliases) => `{<<: [${aliases}]}`), expect.any(Number), "YAML aliases"],
  ["a.yml", `- &a a\n- *a\n${"- a\n".repeat(2_100_000)}`, 2, "YAML with aliases"],
])("a bad %s is refused (%#)", async (name, content, line, words) => {
  const error = await scansOf(name, content).catch((thrown) => thrown);
  expect([isDamage(error), error.line, error.message]).toEqual([true, line, expect.stringContaining(words)]);
});

test("codes used as keys make a map, and an empty list among objects is a missing value", async () => {
  const codes = times(12, (n) => ({ coupons: { [`Q${"ABCDEFGHIJKL"[n]}`]: 1 } }));
  expect(await tablesOf("a.json", codes)).toEqual({ "#": "coupons Map<key Utf8, value Int64>" });
  const names = [{ names: [] }, { names: { short: "x" } }];
  expect(await tablesOf("a.json", names)).toEqual({ "#": "names Struct<short Utf8>" });
  expect((await rowsOf("a.json", names)).map(([, value]) => value)).toEqual([null, '{"short":"x"}']);
  expect(await tablesOf("a.json", [...names, { names: [1] }])).toEqual({ "#": "names Json" });
});

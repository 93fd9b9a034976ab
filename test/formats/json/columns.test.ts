import { describe, expect, test } from "vitest";
import { Kind } from "../../../src/model/values.js";
import { lines, recordsOf, schemaOf, shapeOf, times } from "./reading.js";

const nullLine = (column) => column.examples.find(({ kinds }) => kinds & Kind.NULL)?.line;
const columnOf = async (values, options) => (await schemaOf(lines(values.map((v) => ({ v }))), options)).columns[0];
const expecting = (type, fields?) => ({ expected: [{ name: "v", type, fields }] });
const MAP_OF_INTEGERS = [
  { name: "key", type: "Utf8" },
  { name: "value", type: "Int64" },
];

test.each([
  ["Int64", [1, null, -5]],
  ["Float64", [1, 2.5]],
  ["Boolean", [true, false]],
  ["Utf8", ["123", "456"]],
  ["Utf8", ["true"]],
  ["Utf8", ["null", "NA"]],
  ["Utf8", ["2024-01-31", "2024-02-30"]],
  ["Date32", ["2024-01-31", "01/02/2024", "31/01/2024"]],
  ["Utf8", ["01/02/2024", "31/01/2024", "01/31/2024"]],
  ["Time(us)", ["10:00:00"]],
  ["Timestamp(us, UTC)", ["2024-01-31T10:00:00Z"]],
  ["Json", [1, "1"]],
  ["Json", [{}, [1]]],
  ["Null", [null]],
])("%s from %j", async (type, values) => {
  expect((await columnOf(values)).type).toBe(type);
});

test("nested values, big integers and Python's NaN", async () => {
  const text = '{"a":{"b":[{"c":1}],"none":[]},"big":18446744073709551616,"n":NaN,"f":-Infinity}\n{"n":1}';
  expect(await shapeOf(text)).toBe(
    "a Struct<b List<item Struct<c Int64>>, none List<item Null>>, big Decimal(38, 0), n Int64, f Float64",
  );
});

test("the content decides the format, however the file was saved", async () => {
  const rows = times(30, (id) => ({ id, größe: "é" }));
  const utf16 = Buffer.from(`\ufeff${JSON.stringify(rows, null, 2)}`, "utf16le");
  const saved = [
    ["jsonl", `\ufeff${lines(rows)}\n\n\ufeff${lines(rows)}`.replaceAll("\n", "\r\n")],
    ["json", utf16],
    ["json", Buffer.from(utf16).swap16()],
    ["json", lines([rows, [], rows])],
  ];
  for (const [format, content] of saved) {
    expect((await schemaOf(content, { name: "a.json" })).format).toBe(format);
    expect(await shapeOf(content, { sizes: [7] })).toBe("id Int64, größe Utf8");
  }
});

test("a key first seen on line 500,000 counts", async () => {
  const { columns } = await schemaOf(`${'{"id":1}\n'.repeat(499_999)}{"id":"x","late":true}\n`);
  expect(columns.map(({ name, examples }) => [name, examples.map(({ line, value }) => `${line}:${value}`)])).toEqual([
    ["id", ["1:1", "500000:x"]],
    ["late", ["1:", "500000:true"]],
  ]);
});

test.each(["\n", "\r\n", "\r"])(
  "an indented array names a value's line, and the record that lacks a key (%j)",
  async (end) => {
    const text = JSON.stringify([{ a: 1, b: 1 }, { a: 2, b: { c: 1 } }, { b: 3 }], null, 2).replaceAll("\n", end);
    const [a, b] = (await schemaOf(`${" ".repeat(300)}${text}`, { sizes: [1] })).columns;
    expect([nullLine(a), b.examples[1].line, b.examples[1].value]).toEqual([12, 8, '{ "c": 1 }']);
  },
);

test("a null or absent parent does not make its children null", async () => {
  const column = await columnOf([null, { a: 1, b: 1 }, undefined, { a: 1 }]);
  expect([column, ...column.fields].map(nullLine)).toEqual([1, undefined, 4]);
});

test("an empty string is missing where a date belongs, and text elsewhere", async () => {
  const meaning = async (...args) => {
    const column = await columnOf(...args);
    return [column.type, nullLine(column)];
  };
  expect(await meaning(["2024-01-01", "", null])).toEqual(["Date32", 2]);
  expect(await meaning(["", ""])).toEqual(["Null", 1]);
  expect(await meaning(["", "x"])).toEqual(["Utf8", undefined]);
  expect(await meaning([1, ""])).toEqual(["Json", undefined]);
  expect(await meaning([""], expecting("Uuid"))).toEqual(["Null", 1]);
  expect(await meaning(["", "2024-01-01"], expecting("Utf8"))).toEqual(["Utf8", undefined]);
});

test("pins apply to strings", async () => {
  expect((await columnOf([1, "NA", ""], { nullValues: ["NA", ""] })).type).toBe("Int64");
  for (const marker of ["NA", " NA", "\\N"]) {
    expect(nullLine(await columnOf(["x", "N", marker], { nullValues: ["NA", "\\N"] }))).toBe(3);
  }
  expect((await columnOf(["20240131", "20240201"], { dateFormat: "YYYYMMDD" })).type).toBe("Date32");
  expect((await columnOf(["31/01/2024", "01/31/2024"], { dateFormat: "DD/MM/YYYY" })).type).toBe("Utf8");
});

test("a key given twice is warned of, and both values count", async () => {
  const { columns, warnings } = await schemaOf('{"a":1}\n{"a":1," \\u0061":"x"}');
  expect([columns.length, columns[0].type, warnings[0].line]).toEqual([1, "Json", 2]);
});

test("files read at the same time do not mix", async () => {
  const shapes = times(6, (n) => shapeOf(lines(times(200, () => ({ [`k${n}`]: [n] }))), { sizes: [5 + n] }));
  expect(await Promise.all(shapes)).toEqual(times(6, (n) => `k${n} List<item Int64>`));
});

describe("keys used as data", () => {
  const MAP = "Map<key Utf8, value Int64>";
  const spread = (count, key, value = (n) => n) => Object.fromEntries(times(count, (n) => [key(n), value(n)]));

  test.each([
    ["ids", [{ v: { 17: 1 } }, { v: { 99: 2 } }], `v ${MAP}`],
    ["sparse words", times(300, (n) => ({ v: { [`w${n.toString(36)}`]: n } })), `v ${MAP}`],
    ["a few numbered ids", times(12, (n) => ({ v: { [`user_${n}`]: n } })), `v ${MAP}`],
    ["a rare field", [...times(50, () => ({ v: {} })), { v: { line2: 1 } }], "v Struct<line2 Int64>"],
    ["numbered fields", [{ v: { line1: 1 } }, { v: { line1: 1, line2: 2 } }], "v Struct<line1 Int64, line2 Int64>"],
    ["one huge object", [{ v: spread(200_000, (n) => `w${n}`) }], `v ${MAP}`],
    ["maps in maps", times(3000, (n) => ({ v: { [`u${n}`]: { [`w${n}`]: n } } })), `v Map<key Utf8, value ${MAP}>`],
    ["a record's own keys", times(150_000, (n) => ({ [`u${n}`]: n })), `* ${MAP}`],
    ["a record of ids", [spread(200_000, String)], `* ${MAP}`],
    ["keys beside columns", times(2000, (n) => ({ id: "x", [`u${n}`]: n })), `id Utf8, * ${MAP}`],
    ["names of each record's own", [{ v: { en: 1 } }, { v: { fr: 2 } }], "v Map<key Utf8, value Int64>"],
    [
      "a rare name beside a shared one",
      [{ v: { en: 1 } }, { v: { en: 1, fr: 2 } }, { v: { en: 1 } }],
      "v Struct<en Int64, fr Int64>",
    ],
    ["numbers that all records share", times(3, () => ({ v: { 2: 1, 3: 1 } })), "v Struct<2 Int64, 3 Int64>"],
    ["days that all records share", times(3, () => ({ v: { "2026-01-01": 1 } })), "v Map<key Utf8, value Int64>"],
    [
      "many names that hold objects",
      times(200, (n) => ({ v: { [String.fromCharCode(97 + (n % 20))]: { n } } })),
      "v Map<key Utf8, value Struct<n Int64>>",
    ],
    ["numbered columns", times(3, () => ({ 0: 1, 1: "x" })), "0 Int64, 1 Utf8"],
  ])("%s", async (_, rows, shape) => {
    expect(await shapeOf(lines(rows))).toBe(shape);
  });

  test("a wide table and a log of many kinds of event keep their columns", async () => {
    const wide = times(3, () => spread(20_000, (n) => `c${n}`));
    const events = times(2000, (n) => ({ [`f${n % 500}`]: n % 2 ? "x" : 1 }));
    expect((await schemaOf(lines(wide))).columns).toHaveLength(20_000);
    expect((await schemaOf(lines(events))).columns).toHaveLength(500);
  });

  test("a map's values have examples from before it was known to be one", async () => {
    const column = await columnOf(times(5000, (n) => ({ [n]: n === 2 ? "x" : 1 })));
    expect(column.fields[1].examples.map(({ line }) => line)).toEqual([1, 3]);
  });

  test("what is expected decides", async () => {
    const rest = {
      expected: [
        { name: "id", type: "Int64" },
        { name: "*", type: "Map", fields: MAP_OF_INTEGERS },
      ],
    };
    expect(await shapeOf('{"v":{"en":1}}', expecting("Map", MAP_OF_INTEGERS))).toBe(`v ${MAP}`);
    expect(await shapeOf('{"v":{"1":1,"2":1}}', expecting("Struct", [{ name: "1", type: "Int64" }]))).toBe(
      "v Struct<1 Int64, 2 Int64>",
    );
    expect(await shapeOf('{"v":{"a":[1]}}', expecting("Json"))).toBe("v Json");
    expect(await shapeOf('{"id":1,"x":2}', rest)).toBe(`id Int64, * ${MAP}`);
    expect((await recordsOf('{"x":2,"id":1,"y":3}', rest))[0].canonical).toEqual(["1", '{"x":2,"y":3}']);
  });
});

test("records keep every digit, and spell values as SQL reads them", async () => {
  const text =
    '{"n":12345678901234567890.10,"d":"31/01/2024","s":" 01/02/2024","o":{"a": [1]},"m":"x"}\n\n{"d":"","s":"","n":NaN,"m":1}';
  const expected = [
    { name: "s", type: "Utf8" },
    { name: "n", type: "Decimal(38, 2)" },
  ];
  expect(await recordsOf(text, { expected })).toMatchObject([
    {
      line: 1,
      canonical: ["12345678901234567890.1", "2024-01-31", " 01/02/2024", '{"a":[1]}', "x"],
    },
    { line: 3, canonical: [null, null, "", null, "1"] },
  ]);
});

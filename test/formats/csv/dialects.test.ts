import { describe, expect, test } from "vitest";
import { read } from "../../../src/formats/text/csv/index.js";
import { BadFileError, UsageError } from "../../../src/support/errors.js";
import { canonicalOf, chunked, dialectOf, recordsOf, schemaOf, typesIn, typesOf } from "./support.js";

const ROWS = [
  ["id", "café", "price", "day"],
  ["1", "Zoë", "1234.5", "2024-01-31"],
  ["2", "O'Neil", "", "2024-02-01"],
  ["3", "€ shop", "7.25", "2024-02-02"],
];
const TYPES = "id: Int64, café: Utf8, price: Float64, day: Date32";
const VALUES = ROWS.slice(1).map((row) => row.map((cell) => cell || null));
const saved = (delimiter = ",", newline = "\n", cell = (text) => text) =>
  ROWS.map((row) => row.map(cell).join(delimiter) + newline).join("");
const CLEAN = saved();
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("a file reads like the clean one", () => {
  test.each([
    ...[",", ";", "\t", "|", "^", "~", "\x01", "§", "#", ":"].map((delimiter) => [
      `delimited by ${JSON.stringify(delimiter)}`,
      saved(delimiter),
      { delimiter },
    ]),
    ["delimited by spaces", saved("  ", "\n", (text) => `"${text}"`), { delimiter: " " }],
    ["delimited by double pipes", saved("||"), {}],
    ["with CRLF", saved(",", "\r\n"), {}],
    ["with CR", saved(",", "\r"), {}],
    ["with CR CR LF", saved(",", "\r\r\n"), {}],
    ["without a last line break", CLEAN.trimEnd(), {}],
    ["with a DOS end mark", `${CLEAN}\x1a`, {}],
    ["with every cell quoted", saved(",", "\n", (text) => `"${text}"`), { quote: '"' }],
    ["in single quotes", saved(";", "\n", (text) => `'${text.replace("'", "''")}'`), { quote: "'", delimiter: ";" }],
    ["with a space after each delimiter", saved(", "), { delimiter: "," }],
    ["with a padded, decomposed header", CLEAN.replace("id,café", " id ,cafe\u0301\u00a0"), {}],
    ["with trailing delimiters", saved(",", ",,\n"), {}],
    ["with a trailing delimiter in the header alone", CLEAN.replace("day", "day,"), {}],
    ["with trailing delimiters below the header alone", saved(",", ",\n").replace("day,", "day"), {}],
    ["with an empty first column", CLEAN.replace(/^(?=.)/gm, ","), {}],
    ["with blank rows", `\n${CLEAN.replace("\n2", '\n\n   \n,,,\n"","","",""\n2')}\n\n`, { headerLine: 2 }],
    ["with a sep= line", `sep=;\r\n${saved(";")}`, { delimiter: ";", headerLine: 2 }],
    ["with a title", `Sales report\n${CLEAN}`, { headerLine: 2 }],
    ["with a padded title", `Sales report,,,\n,,,\n${CLEAN}`, { headerLine: 3 }],
    ["with a title that holds a comma", `Sales, March\n\n${saved(";")}`, { delimiter: ";", headerLine: 3 }],
    ["with comments", `# By a, b, c, d\n# It's "new"\n${CLEAN}# End\n`, { delimiter: ",", headerLine: 3 }],
    ["with sixty lines of notes", "A note on the data\n".repeat(60) + CLEAN, { headerLine: 61 }],
    ["with 500 comments", "## A note\n".repeat(500) + saved("\t"), { delimiter: "\t", headerLine: 501 }],
    ["with export details", `Account,123\nFrom,2024-01-01\n\n${CLEAN}`, { headerLine: 4 }],
    ["with a label and its value above", `Source,Census,,\n${CLEAN}`, { headerLine: 2 }],
    ["with decimal commas", saved(";").replace("1234.5", "1.234,5").replace("7.25", "7,25"), { delimiter: ";" }],
    ["with a BOM", `\ufeff${CLEAN}`, { encoding: "utf-8" }],
    ["in UTF-16LE", utf16(`\ufeff${CLEAN}`), { encoding: "utf-16le" }],
    ["in UTF-16LE without a BOM", utf16(CLEAN), { encoding: "utf-16le" }],
    ["in UTF-16BE", utf16(`\ufeff${CLEAN}`).swap16(), { encoding: "utf-16be" }],
    ["in UTF-16BE without a BOM", utf16(CLEAN).swap16(), { encoding: "utf-16be" }],
    ["in Windows-1252", Buffer.from(CLEAN.replace("€", "\x80"), "latin1"), { encoding: "windows-1252" }],
  ])("%s", async (_, content, dialect) => {
    const schema = await schemaOf(content, {}, [3]);
    expect(typesIn(schema)).toBe(TYPES);
    expect(await dialectOf(content)).toMatchObject({ headerLine: 1, ...dialect });
    expect(schema).toMatchObject({ format: dialect.delimiter === "\t" ? "tsv" : "csv", positional: true });
    expect(await canonicalOf(content)).toEqual(VALUES);
  });
});

test.each([
  ["a header alone", "id;name\n", "id: Null, name: Null"],
  ["one column", "name\nAda Lovelace\nAlan Turing\n", "name: Utf8"],
  ["one column of phrases", "full name\nAda Lovelace\nAlan Turing\n", "full name: Utf8"],
  ["one column under a title", "Staff list\n\nname\nAda\nAlan\n", "name: Utf8"],
  ["one column of timestamps", "last seen\n2024-01-31 10:00\n2024-02-01 11:30\n", "last seen: Timestamp(us)"],
  ["one column with decimal commas", "price\n1,5\n2,25\n3\n", "price: Float64"],
  ["one column of lists", "tags\na;b\nc\nd;e\n", "tags: Utf8"],
  ["one column with unquoted commas", "name\nLovelace, Ada\nTuring, Alan\nEuclid\n", "name: Utf8"],
  [
    "commas in the names of a semicolon file",
    "cost, net;cost, gross\n1,5;2,5\n",
    "cost, net: Float64, cost, gross: Float64",
  ],
  ["semicolons in the values of a comma file", "id,tags\n1,a;b;c\n2,d;e;f\n", "id: Int64, tags: Utf8"],
  ["years as names", "Population\ncountry,1990,1991\nChad,5,6\n", "country: Utf8, 1990: Int64, 1991: Int64"],
  ["a commented header", "# made by numpy\n# x,y\n1,2\n3,4\n", "# x: Int64, y: Int64"],
  ["a first column named #", "#,name\n1,Ada\n", "#: Int64, name: Utf8"],
  ["values that start with #", "colour,n\n#ff0000,1\n# 2,2.5\n", "colour: Utf8, n: Float64"],
  ["a line break in a name", '"unit\nprice",n\n1.5,2\n', "unit\nprice: Float64, n: Int64"],
  ["names that objects inherit", "__proto__,constructor\n1,2\n", "__proto__: Int64, constructor: Int64"],
  ["a table of words", "name,city\nAda,London\nAlan,Wilmslow\n", "name: Utf8, city: Utf8"],
])("%s", async (_, content, types) => {
  const schema = await schemaOf(content);
  expect(typesIn(schema)).toBe(types);
  expect(schema.warnings).toBeUndefined();
});

test.each([
  ["doubled", 'a,b,c\n1,"say ""hi"", ok",2\n', 'say "hi", ok'],
  ["after a backslash", 'a,b,c\n1,"say \\"hi\\", ok",2\n', 'say "hi", ok'],
  ["closing after a path", 'a,b,c\n1,"C:\\temp\\",2\n', "C:\\temp\\"],
  ["as an inch mark", 'a,b,c\n1,5" pipe,2\n3,6" pipe,4\n', '5" pipe'],
  ["around a nickname", 'a,b,c\n1,"Weird Al" Yankovic,2\n', '"Weird Al" Yankovic'],
  ["after a space", 'a, b, c\n1, "x, y", 2\n', "x, y"],
  ["never closed in a tab-separated file", 'a\tb\tc\n1\t"Open\t2\n3\tx\t4\n', '"Open'],
  ["single, around text alone", "a,b,c\n1,'x, y',2\n3,z,4\n", "x, y"],
  ["single, as an apostrophe", "a,b,c\n1,'t Hart,2\n3,'90s,4\n", "'t Hart"],
])("a quote %s", async (_, content, value) => {
  expect((await recordsOf(content))[0].raw[1]).toBe(value);
  expect(await typesOf(content)).toBe("a: Int64, b: Utf8, c: Int64");
});

test("lines count quoted line breaks, blank rows and titles", async () => {
  const content = 'A title\r\n\r\nid,"no\r\nte"\r\n1,"a\r\nb\nc"\r\n\r\nx,d\r\n';
  expect((await schemaOf(content)).columns[0].examples.at(-1)).toMatchObject({ line: 9, value: "x" });
  expect((await recordsOf(content)).map(({ line }) => line)).toEqual([5, 9]);
});

test("in a table of one column, a quoted empty cell is null and a blank line is nothing", async () => {
  expect(await canonicalOf('n\n1\n\n""\n2\n')).toEqual([["1"], [null], ["2"]]);
});

test("an unnamed column that holds values gets a name and a warning", async () => {
  const schema = await schemaOf(",a,,column_3\n0,x,y,z\n");
  expect(typesIn(schema)).toBe("column_1: Int64, a: Utf8, column_3_: Utf8, column_3: Utf8");
  expect(schema.warnings[0]).toEqual({
    isMinor: true,
    line: 1,
    message: expect.stringMatching(/^Column 1 .*index=False/),
  });
  expect(await typesOf("id,\n1,x\n")).toBe("id: Int64, column_2: Utf8");
  expect(await typesOf(",a\n", { expected: [{ name: "column_1", type: "Int64" }] })).toBe("column_1: Null, a: Null");
});

test.each([
  [
    "rows like data above the header",
    `${"a,1,2\n".repeat(3)}\n${CLEAN}${"4,x,1,2024-02-03\n"}`,
    1,
    /start on line 5.*--header/,
  ],
  ["one column that could be two", "tags\na;b\nc;d\n", 1, /one column.*";".*--delimiter/],
])("%s gets a warning", async (_, content, line, message) => {
  expect((await schemaOf(content)).warnings).toEqual([{ line, message: expect.stringMatching(message) }]);
});

test("a file reads the same after another with the same first line", async () => {
  expect(await typesOf("Staff,March\nAda,x\n")).toBe("Staff: Utf8, March: Utf8");
  expect(await typesOf("Staff,March\n\nid,n,m\n1,2,3\n")).toBe("id: Int64, n: Int64, m: Int64");
  expect(await typesOf("Staff,March\n'a,b',1\n")).toBe("Staff: Utf8, March: Int64");
  expect(await typesOf("Staff,March\nAda,x\n", { delimiter: ";" })).toBe("Staff,March: Utf8");
});

test("the expected names find a header that the content leaves open, but never skip rows of data", async () => {
  const expected = ["name", "city"].map((name) => ({ name, type: "Utf8" }));
  expect(await typesOf("Staff,March\nname,city\nAda,London\n", { expected })).toBe("name: Utf8, city: Utf8");
  expect((await dialectOf("Ada,London\nAlan,Leeds\nname,city\n", { expected })).headerLine).toBe(1);
});

test("the baseline's columns settle between two delimiters that both make a table", async () => {
  const content = "a,b;c\n1,x;2\n3,y;4\n";
  for (const names of [
    ["a", "b;c"],
    ["a,b", "c"],
  ]) {
    const expected = names.map((name) => ({ name, type: "Utf8" }));
    expect((await schemaOf(content, { expected })).columns.map(({ name }) => name)).toEqual(names);
  }
});

describe("a pin beats sniffing", () => {
  test.each([
    [{ delimiter: "," }, "a;b\n1;2\n", "a;b: Utf8"],
    [{ delimiter: "|" }, "sep=;\na|b\n1|2\n", "a: Int64, b: Int64"],
    [{ delimiter: "\\t" }, "a,x\tb,y\n1\t2\n", "a,x: Int64, b,y: Int64"],
    [{ delimiter: "~|~" }, "a~|~b\n~1~|~2\n", "a: Utf8, b: Int64"],
    [{ quote: "none" }, 'a,b\n"1",2\n', "a: Utf8, b: Int64"],
    [{ quote: '"' }, "'a','b'\n'1','2'\n", "'a': Utf8, 'b': Utf8"],
    [{ header: true }, "Title,,\na,b,c\n", "Title: Utf8, column_2: Utf8, column_3: Utf8"],
    [{ header: 3 }, 'x,"y,z\n1,2,3\na,b,c\n1,2,3\n', "a: Int64, b: Int64, c: Int64"],
    [{ header: 30_001 }, `${"note\n".repeat(30_000)}a,b\n1,2\n`, "a: Int64, b: Int64"],
    [{ header: false }, "# note\na,1,\nb,1,\n", "column_1: Utf8, column_2: Int64"],
    [{ header: 0, expected: [{ name: "id", type: "Int64" }] }, "1,1\n2,x\n", "id: Int64, column_2: Utf8"],
    [{ encoding: "latin1" }, "é,b\n1,2\n", "Ã©: Int64, b: Int64"],
    [{ encoding: "shift_jis" }, Buffer.from([0x95, 0x5c, 10, 49, 10]), "表: Int64"],
    [{ nullValues: ["-"] }, "a,b,c\n-,NA,\n1,1,1\n", "a: Int64, b: Utf8, c: Utf8"],
  ])("%j", async (options, content, types) => {
    expect(await typesOf(content, options)).toBe(types);
  });

  test.each([
    { delimiter: "" },
    { delimiter: '"' },
    { quote: "ab" },
    { encoding: "klingon" },
    { dateFormat: "MM/YYYY" },
  ])("%j is a usage error", (options) => expect(schemaOf(CLEAN, options)).rejects.toThrow(UsageError));

  test.each([2, 9])("a header on line %i, which is blank or missing, is an error", (header) =>
    expect(schemaOf("a,b\n\n1,2\n", { header })).rejects.toThrow(BadFileError),
  );
});

test("headerOnly reads only the start of the file, and then lets go of it", async () => {
  const source = chunked(CLEAN + "4,x,oops\n".repeat(500_000), [16_384]);
  let bytes = 0;
  let isReleased = false;
  async function* chunks() {
    try {
      for await (const chunk of source.chunks()) {
        bytes += chunk.length;
        yield chunk;
      }
    } finally {
      isReleased = true;
    }
  }
  const [{ schema }] = await read({ ...source, chunks }, { headerOnly: true });
  expect(typesIn(schema)).toBe("id: Null, café: Null, price: Null, day: Null");
  expect({ headerOnly: schema.headerOnly, bytes, isReleased }).toEqual({
    headerOnly: true,
    bytes: 65_536,
    isReleased: true,
  });
});

test("files read at the same time do not disturb each other", async () => {
  const table = (delimiter, value) => `a${delimiter}b\n${`1${delimiter}2\n`.repeat(100_000)}3${delimiter}${value}\n`;
  const schemas = await Promise.all([
    schemaOf(table(",", "x"), {}, [9000]),
    schemaOf(table(";", "x"), { nullValues: ["x"] }, [5000]),
    schemaOf(table("\t", "0.5"), {}, [7000]),
  ]);
  expect(schemas.map(({ columns }) => columns[1].type)).toEqual(["Utf8", "Int64", "Float64"]);
});

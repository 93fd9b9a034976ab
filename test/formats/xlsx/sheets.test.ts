import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { spellNumber } from "../../../src/formats/binary/xlsx/numbers.js";
import { Kind } from "../../../src/model/values.js";
import { fixture } from "../../support/project.js";
import { book, bookOf, grid, partsOf, recordsOf, schemasOf, zipped } from "./books.js";

const saved = (name) => readFileSync(fixture(`xlsx/${name}.xlsx`));
const shape = ({ columns }) => columns.map(({ name, type }) => `${name} ${type}`).join(", ");
const sheetOf = async (...args) => (await schemasOf(...args))[0];
const valuesOf = async (...args) => (await recordsOf(...args)).map(({ canonical }) => canonical);

test.each(["orders", "orders-1904", "orders-iso-dates", "orders-zip64"])(
  "%s: every sheet that holds a table",
  async (name) => {
    const schemas = await schemasOf(saved(name));
    expect(schemas.map((schema) => [schema.table, schema.positional, schema.warnings, shape(schema)])).toEqual([
      [
        "Orders",
        true,
        undefined,
        "id Int64, total Float64, paid Boolean, day Date32, created Timestamp(us), at Time(us), zip Utf8",
      ],
      ["R&D <2024>", true, undefined, "id Int64, team Utf8, late Float64"],
    ]);
    expect(schemas[1].columns[2].examples.map(({ line, kinds }) => [line, kinds])).toEqual([
      [4, Kind.NULL],
      [1004, Kind.FRACTION],
    ]);
    expect(await valuesOf(saved(name))).toEqual([
      ["1", "0.3", "true", "2024-02-29", "2024-02-29 00:00:00", "09:30:00", "00501"],
      ["2", "5", "false", "1904-01-02", "2024-03-01 23:59:59.5", "00:00:00", null],
    ]);
  },
);

test("only wanted sheets are read", async () => {
  const tables = async (wantsTable) => (await schemasOf(saved("orders"), { wantsTable })).map(({ table }) => table);
  expect(await tables((name) => name !== "Orders")).toEqual(["R&D <2024>"]);
  expect(await tables(() => false)).toEqual([]);
});

test.each([
  [14, 59, "1900-02-28"],
  [14, 61, "1900-03-01"],
  [14, 1e9, "1000000000"],
  [22, 45351.999999999, "2024-03-01 00:00:00"],
  [20, 0.75, "18:00:00"],
  [46, 1.5, "1.5"],
  ["mmm-yy", 45351, "2024-02-29"],
  ["[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", 45351, "2024-02-29"],
  [14, 45351.75, "2024-02-29 18:00:00"],
  [14, 45351.0000000001, "2024-02-29"],
  ["h:mm AM/PM", 0.5, "12:00:00"],
  ["yyyy-mm-dd hh:mm:ss.000", 45351.5, "2024-02-29 12:00:00"],
  ["[h]:mm", 1.25, "1.25"],
  ['#,##0 "days";[Red]-0', 3, "3"],
  ["[>100]General\\ \\d", 3, "3"],
  ["0.00E+00", "1.5E-7", "0.00000015"],
  [0, "1.1000000000000001", "1.1"],
  [0, "1.23E+17", "123000000000000000"],
  [0, "9007199254740993", "9007199254740993"],
])("format %s makes %s into %s", async (format, stored, value) => {
  expect(await valuesOf(book(grid(["v"], [`<c s="0"><v>${stored}</v></c>`]), { formats: [format] }))).toEqual([
    [value],
  ]);
});

test.each([
  [14, "Date32", "Date32"],
  [14, "Timestamp(us)", "Timestamp(us)"],
  [22, "Date32", "Timestamp(us)"],
])("a time of day in format %s, where %s is expected, gives %s", async (format, type, found) => {
  const bytes = book(grid(["at"], ['<c s="0"><v>45351.75</v></c>']), { formats: [format] });
  expect(shape(await sheetOf(bytes, { expected: [{ name: "at", type }] }))).toBe(`at ${found}`);
});

test("strings may be shared, rich, escaped or a formula's result", async () => {
  const strings = '<si><r><t>a</t></r> <r><t xml:space="preserve"> b</t></r><rPh><t>hint</t></rPh></si><si><t/></si>';
  const cells = [
    '<c t="s"><v>0</v></c>',
    '<c t="s"><v>1</v></c>',
    "x_x000D_&#10;&#x1F642;&amp;lt;",
    '<x:c t="inlineStr"><!-- <c> --><x:is><x:t><![CDATA[<&amp;>]]></x:t></x:is></x:c>',
    '<c t="str"><f>A1&amp;"x"</f><v>ax</v></c>',
    "<c><f>1+1</f><v>2</v></c>",
  ];
  expect(await valuesOf(book(grid([..."abcdef"], cells), { strings }))).toEqual([
    ["a b", null, "x\n🙂&lt;", "<&amp;>", "ax", "2"],
  ]);
});

test.each(["\n", "\r\n", "&#10;", "&#13;&#10;", "_x000D_\n", "_x000D_\r\n", "_x000D__x000A_"])(
  "a header wrapped with %j has one name",
  async (lineBreak) => {
    const bytes = book(grid([`unit${lineBreak}price`, "id"], [1, 2]));
    expect((await sheetOf(bytes)).columns[0].name).toBe("unit\nprice");
  },
);

test("what careless writers leave is read: control characters, a line before the XML, bytes after the zip", async () => {
  const parts = partsOf(grid(["a"], ["x\x0by"], ["x&#11;y"]));
  const bytes = zipped({ ...parts, "xl/sheet.xml": `\n${parts["xl/sheet.xml"]}` });
  const values = await valuesOf(Buffer.concat([bytes, Buffer.from("\r\n")]));
  expect(values).toEqual([["x\x0by"], ["x&#11;y"]]);
});

test("a part may be stored, and be UTF-16", async () => {
  const parts = partsOf(grid(["größe"], [1]));
  const sheet = Buffer.from(`\ufeff${parts["xl/sheet.xml"]}`, "utf16le");
  expect(shape(await sheetOf(zipped({ ...parts, "xl/sheet.xml": sheet }, 0)))).toBe("größe Int64");
});

test("errors and formulas without results are empty, and all but #N/A are warned of", async () => {
  const error = (text) => `<c t="e"><v>${text}</v></c>`;
  const sheet = await sheetOf(book(grid(["n"], [1], [error("#N/A")], [error("#DIV/0!")], ["<c><f>A2</f><v/></c>"])));
  expect([shape(sheet), sheet.columns[0].examples[1].line]).toEqual(["n Int64", 3]);
  expect(sheet.warnings.map(({ message }) => message.slice(0, 31))).toEqual([
    "Cell A4 holds the error #DIV/0!",
    "Cell A5 has a formula but no st",
  ]);
});

test("text cells read as in CSV, and number cells ignore the decimal mark", async () => {
  const bytes = book(grid(["a", "b", "c"], ["1,5", 1.234, 20240131], ["NA", -999, 20240201]));
  const options = { decimal: ",", nullValues: ["NA", "-999"], dateFormat: "YYYYMMDD" };
  expect(await valuesOf(bytes, options)).toEqual([
    ["1.5", "1.234", "2024-01-31"],
    [null, null, "2024-02-01"],
  ]);
});

test("a column without a name counts only if it holds values", async () => {
  const sheet = await sheetOf(
    book(grid([null, "a", null, "b"], [0, 1, null, 2], [1, 1, null, 2], [2, 1, null, 2, "note"])),
  );
  expect(shape(sheet)).toBe("column_1 Int64, a Int64, b Int64, column_5 Utf8");
  expect(sheet.warnings).toMatchObject([{ message: expect.stringContaining("So too for 1 more column.") }]);
});

test("a column without a name is no news once it is expected", async () => {
  const bytes = book(grid([null, "a", "b"], [0, 1, 2], [1, 1, 2]));
  const expected = ["column_1", "a", "b"].map((name) => ({ name, type: "Int64" }));
  expect((await sheetOf(bytes, { expected })).warnings ?? []).toEqual([]);
});

test("a sheet of notes is no table, unless it is expected or asked for", async () => {
  const notes = grid(["About these figures, and their sources"], ["They are rounded to tens."]);
  const bytes = bookOf({
    Data: grid(["a", "b"], [1, 2]),
    Notes: grid(["Draft"]),
    About: notes,
    Ids: grid(["id"], [1]),
  });
  const tables = async (options) => (await schemasOf(bytes, options)).map(({ table }) => table);
  expect(await tables()).toEqual(["Data", "Ids"]);
  expect(await tables({ wantsTable: (name) => name === "Notes" })).toEqual(["Notes"]);
  expect(await tables({ expected: [{ name: "Draft", type: "Null" }] })).toContain("Notes");
});

test("the header can be pinned", async () => {
  const bytes = book(grid([null, "x", "y"], [], [null, "a", "b"], [null, 1, 2]));
  expect(shape(await sheetOf(bytes, { header: 3 }))).toBe("a Int64, b Int64");
  expect(shape(await sheetOf(bytes, { header: true }))).toBe("x Utf8, y Utf8");
  expect(shape(await sheetOf(bytes, { header: false, expected: [{ name: "p" }] }))).toBe("p Utf8, column_3 Utf8");
  expect(await recordsOf(bytes, { header: false })).toHaveLength(3);
  await expect(schemasOf(bytes, { header: 2 })).rejects.toThrow("set to row 2, which is blank");
  expect(await sheetOf(bytes, { header: 3, headerOnly: true })).toMatchObject({
    headerOnly: true,
    columns: [{ type: "Null" }, {}],
  });
});

test("the last row of a long sheet is checked", async () => {
  const rows = Array.from({ length: 20_000 }, (_, n) => grid([n, `é${n}`])).join("");
  const bytes = book(grid(["id", "name"]) + rows + grid(["twelve"]));
  const { columns } = await sheetOf(bytes);
  expect(columns.map(({ examples }) => examples.at(-1))).toMatchObject([
    { line: 20_002, value: "twelve" },
    { line: 20_002, kinds: Kind.NULL },
  ]);
  expect((await valuesOf(bytes)).every(([, name], n) => name === `é${n}` || n === 20_000)).toBe(true);
});

test("rows read alike whether they are written as usual or need the XML parser", async () => {
  const cells = [
    ' t="inlineStr"><is><t xml:space="preserve"> a &amp;lt; b_x000D_</t></is></c>',
    ' t="inlineStr"><is><t>&#233;</t></is></c>',
    ' t="s"><v>1</v></c>',
    ' t="str"><f t="shared" si="0">A1&amp;"x"</f><v>&lt;</v></c>',
    ' s="1"><v>45351</v></c>',
    ' t="b"><v>1</v></c>',
    ' t="e"><f>1/0</f><v>#DIV/0!</v></c>',
    "><f>A1</f></c>",
    ' s="0"/>',
    "><v>0.30000000000000004</v></c>",
  ];
  const rows = cells.map(
    (cell, n) => `<row r="${n + 2}" spans="1:2"><c r="A${n + 2}"><v>${n}</v></c><c r="B${n + 2}"${cell}</row>`,
  );
  const usual = `${grid(["id", "v"])}${rows.join("")}<!-- </row>${rows[0]} -->`;
  const strings = "<si><t>x</t></si><si><t>R&amp;D</t></si>";
  const read = (xml, strings) => recordsOf(book(xml, { strings, formats: [0, 14] }));
  const records = await read(usual, strings);
  expect(records.map(({ raw }) => raw[1])).toEqual([
    " a &lt; b\n",
    "é",
    "R&D",
    "<",
    "2024-02-29",
    "true",
    null,
    null,
    null,
    "0.3",
  ]);
  expect(await read(usual.replaceAll("<row ", "<row  "), strings.replaceAll("<si>", "<si >"))).toEqual(records);
});

test("a number of 17 digits is rounded to 15, as a spreadsheet shows it", () => {
  for (let n = 1; n < 3000; n++) {
    const value = (n % 2 ? -1 : 1) * Math.sqrt(n) * 10 ** (n % 14);
    // Rounding the text and rounding the double part only at an exact half.
    if (!/50?$/.test(String(value)))
      expect(Number(spellNumber(String(value)))).toBe(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  }
});

// Tables as people publish them. Each is read as CSV and as a sheet, which must agree.
import { describe, expect, test } from "vitest";
import * as xlsx from "../../src/formats/binary/xlsx/index.js";
import * as csv from "../../src/formats/text/csv/index.js";
import { memorySource } from "../../src/support/bytes.js";
import { rowsIn } from "../support/rows.js";
import { typesIn } from "./csv/support.js";
import { book, grid } from "./xlsx/books.js";

const asSheet = (text) =>
  book(
    grid(
      ...text
        .split("/n")
        .map((line) => line.split(",").map((cell) => (/^-?[\d.]+$/.test(cell) ? Number(cell) : cell || null))),
    ),
  );
const READERS = {
  csv: [csv, (text) => Buffer.from(`${text.replaceAll("/n", "\n")}\n`)],
  xlsx: [xlsx, asSheet],
};
const fields = (text) =>
  text
    .split(", ")
    .map((field) => field.split(": "))
    .map(([name, type]) => ({ name, type }));
const lines = (...rows) => rows.join("/n");
const SALES = lines("2026-01-01,Alden,10", "2026-01-02,Brook,11", "2026-01-03,Corby,12");
const TYPES = "day: Date32, town: Utf8, n: Int64";
const UNNAMED = "column_1: Date32, column_2: Utf8, column_3: Int64";
const table = (...below) => lines("day,town,n", SALES, ...below);

describe.each(Object.entries(READERS))("in %s", (_, [reader, save]) => {
  async function readAll(text, options = {}) {
    const source = () => memorySource("table", save(text));
    const [scan] = await reader.read(source(), options);
    const rows = (await rowsIn(reader, source(), scan.schema, options)).map(({ line }) => line);
    const leftOut = scan.leftOut?.map(({ kind, firstLine, lastLine }) => `${kind} ${firstLine}-${lastLine}`).join(", ");
    return { ...scan, types: typesIn(scan.schema), leftOut, rows: `${rows[0]}-${rows.at(-1)}` };
  }

  test.each([
    ["no header", SALES, UNNAMED, "1-3"],
    ["no header below a title", lines("Daily sales", "", SALES), UNNAMED, "3-5", "preamble 1-1"],
    [
      "no header, and only text",
      lines("Alden,AL,U", "Brook,BR,U", "Corby,CO,U", "Dale,DA,U"),
      "column_1: Utf8, column_2: Utf8, column_3: Utf8",
      "1-4",
    ],
    ["a year for a name", lines("town,2024", "Alden,7", "Brook,9"), "town: Utf8, 2024: Int64", "2-3"],
    ["numbers for names", lines("0,1,2", "5,1,7", "3,9,4"), "0: Int64, 1: Int64, 2: Int64", "2-3"],
    ["a name twice", lines("a,unit,b,unit", "1,kg,2,m"), "a: Int64, unit: Utf8, b: Int64, unit (2): Utf8", "2-2"],
    [
      "two header rows",
      lines("Town,First,,Second,", ",All,Old,All,Old", "Alden,1,2,3,4", "Brook,5,6,7,9"),
      "Town: Utf8, First / All: Int64, First / Old: Int64, Second / All: Int64, Second / Old: Int64",
      "3-4",
    ],
    [
      "three header rows",
      lines(
        ",Men,,,Women,",
        ",Young,,Old,Young,",
        "Town,2023,2024,2024,2023,2024",
        "Alden,1,2,3,4,9",
        "Brook,5,6,7,9,1",
      ),
      "Town: Utf8, Men / Young / 2023: Int64, Men / Young / 2024: Int64, Men / Old / 2024: Int64, Women / Young / 2023: Int64, Women / Young / 2024: Int64",
      "4-5",
    ],
    [
      "years below the names of all but the first column",
      lines(",Actual,Budget", "Item,2023,2024", "Rent,7,9", "Food,3,1"),
      "Item: Utf8, Actual / 2023: Int64, Budget / 2024: Int64",
      "3-4",
    ],
    ["keys and values above", lines("Account,123", "Period,January", "", table()), TYPES, "5-7", "preamble 1-2"],
    ["a title as wide as itself", lines("Report,2026,Q1", table()), TYPES, "3-5", "preamble 1-1"],
    ["units", lines("day,town,n", ",,kg", SALES), TYPES, "3-5", "units 2-2"],
    ["a row of second names", lines("day,town,n", "Tag,Ort,Zahl", SALES), TYPES, "3-5", "units 2-2"],
    ["a line of dashes", lines("day,town,n", "----,----,--", SALES), TYPES, "3-5", "units 2-2"],
    ["numbered notes", table("*****", "1),Provisional", "2),Estimated"), TYPES, "2-4", "footer 5-7"],
    ["totals", table("Total,,33 in all"), TYPES, "2-4", "footer 5-5"],
    [
      "totals and notes",
      table("Total,,33", "", "Source: the census, 2026", "Figures are rounded"),
      TYPES,
      "2-4",
      "footer 5-8",
    ],
    ["a sentence below", table("These figures may still change"), TYPES, "2-4", "footer 5-5"],
    ["a bad first value", lines("day,town,n", ",Dale,lots", SALES), "day: Date32, town: Utf8, n: Utf8", "2-5"],
    ["a last row with one value", table("2026-01-04,,"), TYPES, "2-5"],
    ["Total among its labels", lines("sex,n", "Men,1", "Total,3", "Men,2", "Total,many"), "sex: Utf8, n: Utf8", "2-5"],
  ])("a table with %s", async (_, text, types, rows, leftOut = undefined) => {
    const found = await readAll(text);
    expect(found).toMatchObject({ types, rows, leftOut });
    expect(found.schema.warnings).toBeUndefined();
    // What `init` records must lead back to the same reading.
    expect(await readAll(text, { expected: found.schema.columns, expectedLayout: found.layout })).toMatchObject({
      types,
      rows,
    });
  });

  test("the footer of a long table is left out, and the row above it is not", async () => {
    const text = table(...Array(6000).fill("2026-01-04,Dale,13"), "2026-01-05,Elgin,1.5", "Total,,many");
    expect(await readAll(text)).toMatchObject({ types: TYPES.replace("Int64", "Float64"), rows: "2-6005" });
  });

  test.each([
    [{ header: 1 }, SALES, "2026-01-01: Date32, Alden: Utf8, 10: Int64", "2-3"],
    [
      { header: "1-2" },
      lines("When,Where,What", table()),
      "When / day: Date32, Where / town: Utf8, What / n: Int64",
      "3-5",
    ],
    [{ dataLine: 2 }, lines("day,town,n", ",,kg", SALES), "day: Date32, town: Utf8, n: Utf8", "2-5"],
    [{ dataLine: 4 }, lines("day,town,n", "x,y,z", "1,2,3", SALES), TYPES, "4-6"],
    [{ header: false, dataLine: 2 }, table(), UNNAMED, "2-4"],
    [{ footer: 0 }, table("Total,,33"), "day: Utf8, town: Utf8, n: Int64", "2-5"],
    [{ footer: 2 }, table("x,y,z", "1,2,3"), TYPES, "2-4"],
  ])("%j overrides the guess", async (options, text, types, rows) => {
    expect(await readAll(text, options)).toMatchObject({ types, rows });
  });

  test.each([
    ["the first row's values", "2026-01-01: Date32, Alden: Utf8, 10: Int64", SALES, "2-3"],
    [
      "the upper of two header rows",
      "Town: Utf8, First: Utf8, column_3: Utf8",
      lines("Town,First,", ",All,Old", "Alden,1,2", "Brook,3,5"),
      "2-4",
    ],
  ])("expected names are found in %s", async (_, types, text, rows) => {
    expect(await readAll(text, { expected: fields(types) })).toMatchObject({ types, rows });
  });

  test("a row of units that the baseline had is known with no rows below it", async () => {
    const hints = { expected: fields(TYPES), expectedLayout: { header: 1, units: true } };
    expect((await readAll(lines("day,town,n", ",,kg"), hints)).leftOut).toBe("units 2-2");
  });

  test("words where the baseline had values are no row of units", async () => {
    const { types } = await readAll(lines("day,town,n", "soon,Dale,lots", SALES), { expected: fields(TYPES) });
    expect(types).toBe("day: Utf8, town: Utf8, n: Utf8");
  });
});

import { expect, test } from "vitest";
import { fits } from "../../../src/model/values.js";
import { canonicalOf, schemaOf } from "./support.js";

const table = (delimiter, values, neighbour = "x") =>
  [["value", "other"], ...values.map((value) => [`"${value}"`, `"${neighbour}"`])]
    .map((row) => row.join(delimiter))
    .join("\n");
const expecting = (type) => ({ expected: [{ name: "value", type }] });

test.each([
  ["its own later value", ",", ["1,234", "1,5"], "x", {}, "Float64", "1.234"],
  ["its own later value", ";", ["1,234", "2.5"], "x", {}, "Float64", "1234"],
  ["its own later value", ";", ["1.234", "1.234.567"], "x", {}, "Int64", "1234"],
  ["another column", ";", ["1.234"], "0,5", {}, "Int64", "1234"],
  ["another column", ";", ["1,234"], "0.5", {}, "Int64", "1234"],
  ["custom", ",", ["1.234"], "x", expecting("Int64"), "Float64", "1.234"],
  ["custom", "\t", ["1.234", "12.500"], "x", {}, "Float64", "1.234"],
  ["a pin", ",", ["1.234"], "x", { decimal: "," }, "Int64", "1234"],
  ["a pin", ";", ["1,5"], "x", { decimal: "." }, "Utf8", "1,5"],
  ["having no comma", ",", ["192.168.100.200"], "x", {}, "Utf8", "192.168.100.200"],
  ["its own later value", ",", ["01/02/2024", "13/02/2024"], "x", {}, "Date32", "2024-02-01"],
  ["its own later value", ",", ["01/02/2024", "02/13/2024"], "x", {}, "Date32", "2024-01-02"],
  ["another column", ",", ["01/02/2024"], "31/01/2024 10:00", {}, "Date32", "2024-02-01"],
  ["a pin", ",", ["01/02/2024 9:05"], "x", { dateFormat: "%d/%m/%Y" }, "Timestamp(us)", "2024-02-01 09:05:00"],
  ["a pin", ",", ["01/31/2024"], "x", { dateFormat: "DD/MM/YYYY" }, "Utf8", "01/31/2024"],
  ["a pin", ",", ["20240131"], "x", { dateFormat: "YYYYMMDD" }, "Date32", "2024-01-31"],
  ["a pin", ",", ["20240131", "7"], "x", { dateFormat: "YYYYMMDD" }, "Int64", "20240131"],
  ["being expected as text", ",", ["1.50"], "x", expecting("Utf8"), "Float64", "1.50"],
])("a value is settled by %s: %s %j", async (_, delimiter, values, neighbour, options, type, first) => {
  const content = table(delimiter, values, neighbour);
  const { columns, warnings } = await schemaOf(content, options);
  expect({ type: columns[0].type, ambiguity: columns[0].ambiguity, warnings }).toEqual({ type });
  expect((await canonicalOf(content, options))[0][0]).toBe(first);
});

test.each([
  [",", "1,234", {}, "Int64"],
  [";", "1,234", {}, "Float64"],
  [";", "1.234", {}, "Float64"],
  ["\t", "1.234", {}, "Float64"],
  ["\t", "1.234", expecting("Int64"), "Float64"],
  [";", "1.234", expecting("Int64"), "Int64"],
])("with %s, %s alone gets a warning that names the setting", async (delimiter, value, options, type) => {
  const { columns, warnings } = await schemaOf(table(delimiter, ["7", value]), options);
  expect(columns[0].type).toBe(type);
  expect(warnings).toEqual([{ line: 3, message: expect.stringMatching(`"${value}" could be.*--decimal`) }]);
});

test.each([
  [",", 1, "Utf8"],
  ["\t", 2, "Utf8"],
  [";", 1, "Float64"],
  [",", 25, "Float64"],
])("with %j, %i values like 2,2 among a hundred whole numbers make %s", async (delimiter, count, type) => {
  const values = [...Array(100).fill("2"), ...Array(count).fill("2,2")];
  expect((await schemaOf(table(delimiter, values))).columns[0].type).toBe(type);
});

test("dates in an unknown order are still dates, and carry the ambiguity for rules", async () => {
  const { columns, warnings } = await schemaOf(table(",", ["01/01/2024", "01/02/2024"]));
  expect(columns[0]).toMatchObject({
    type: "Date32",
    ambiguity: { line: 3, message: expect.stringMatching("--date-format") },
  });
  expect(warnings).toBeUndefined();
});

test.each([
  [["1.5", "2.5", "3,5"], "Float64", "3,5"],
  [["1,5", "2,5", "3.5"], "Float64", "3.5"],
  [["1,5", "2,5", "n.a."], "Float64", "n.a."],
  [["13/01/2024", "14/01/2024", "01/15/2024"], "Date32", "01/15/2024"],
])("in %j the odd one out is blamed", async (values, type, value) => {
  const [column] = (await schemaOf(table(";", values))).columns;
  expect(column.type).toBe("Utf8");
  expect(column.examples.find((example) => !fits(example, type))).toMatchObject({ line: 4, value });
});

test("a whole number beyond Int64 never becomes a float unnoticed", async () => {
  const huge = "9223372036854775808";
  expect((await schemaOf(`value\n1\n${huge}\n`)).columns[0].type).toBe("Decimal(38, 0)");
  const warnings = [{ line: 3, message: expect.stringContaining("beyond Int64") }];
  expect(await schemaOf(`value\n1e3\n${huge}\n`)).toMatchObject({ warnings });
  expect(await schemaOf(`value\n1\n${huge}\n`, expecting("Float64"))).toMatchObject({ warnings });
});

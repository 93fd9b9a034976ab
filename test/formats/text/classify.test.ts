import { expect, test } from "vitest";
import { classifierFor } from "../../../src/formats/text/classify.js";
import { fits, inferType } from "../../../src/model/values.js";

const meaning = (text, settings = {}) => {
  const { values, canonical } = classifierFor(settings).read(text, 0);
  return [inferType(values), canonical];
};

test.each([
  [" NA ", "Null", null],
  ["TRUE", "Boolean", "true"],
  ["+7", "Int64", "7"],
  ["\u22127", "Int64", "-7"],
  ["(1,234.50)", "Float64", "-1234.50"],
  ["12.5-", "Float64", "-12.5"],
  ["12,34,567", "Int64", "1234567"],
  ["1'234.5", "Float64", "1234.5"],
  ["1\u00a0234", "Int64", "1234"],
  ["1.5E+03", "Float64", "1.5E+03"],
  ["-Infinity", "Float64", "-infinity"],
  ["-9223372036854775808", "Int64", "-9223372036854775808"],
  ["-9223372036854775809", "Decimal(38, 0)", "-9223372036854775809"],
  ["2024/1/31", "Date32", "2024-01-31"],
  ["31.01.2024", "Date32", "2024-01-31"],
  ["31-Jan-24", "Date32", "2024-01-31"],
  ["January 31, 2024", "Date32", "2024-01-31"],
  ["2000-02-29", "Date32", "2000-02-29"],
  ["12:05 AM", "Time(us)", "00:05:00"],
  ["24:06:00", "Time(us)", "00:06:00"],
  ["１２，３４５．５", "Float64", "12345.5"],
  ["２０２４/１/３１", "Date32", "2024-01-31"],
  ["n/a", "Null", null],
  ["3/22/20 23:45", "Timestamp(us)", "2020-03-22 23:45:00"],
  ["2024-01-31T10:00:00.123456789", "Timestamp(ns)", "2024-01-31 10:00:00.123456789"],
  ["2024-01-31 10:00:00.500+0530", "Timestamp(us, UTC)", "2024-01-31 10:00:00.5+05:30"],
  ["Wed, 31 Jan 2024 10:00:00 GMT", "Timestamp(us, UTC)", "2024-01-31 10:00:00+00:00"],
])("%j is %s", (text, type, canonical) => {
  expect(meaning(text)).toEqual([type, canonical]);
});

test.each("00501 01.5 1,23 1.2.3 $5 5% 0x1F 2019- - . --1 yes 1900-02-29 2024-13-01 45:30 2024-01".split(" "))(
  "%j is text",
  (text) => expect(meaning(text)).toEqual(["Utf8", text]),
);

test.each([
  ["127", "Int8", true],
  ["128", "Int8", false],
  ["-128", "Int8", true],
  ["-129", "Int8", false],
  ["-1", "UInt8", false],
  ["18446744073709551615", "UInt64", true],
  ["18446744073709551616", "UInt64", false],
  ["123.450", "Decimal(5, 2)", true],
  ["123.456", "Decimal(5, 2)", false],
  ["0.5", "Decimal(1, 1)", true],
  ["2024-01-31 10:00:00.000", "Timestamp(s)", true],
  ["2024-01-31 10:00:00.0001", "Timestamp(ms)", false],
  ["123e4567-e89b-12d3-a456-426614174000", "Uuid", true],
])("%s fits %s: %s", (text, type, verdict) => {
  expect(fits(classifierFor({}).classify(text), type)).toBe(verdict);
});

test.each([
  ["DD/MM/YYYY", "1/2/2024"],
  ["dd.mm.yyyy", "01.02.2024"],
  ["%d-%b-%y", "01-FEB-24"],
  ["%d/%m/%Y %H:%M", "01/02/2024"],
  ["MM/DD/YYYY HH:mm:ss", "02/01/2024"],
  ["YYYY年MM月DD日", "2024年2月1日"],
  ["DD/MM/YYYY", "2024-02-01"],
])("the format %s reads %s", (dateFormat, text) => {
  expect(meaning(text, { dateFormat })).toEqual(["Date32", "2024-02-01"]);
});

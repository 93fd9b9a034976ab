import { expect, test } from "vitest";
import { read } from "../../../src/formats/text/json/index.js";
import { memorySource } from "../../../src/support/bytes.js";
import { BadFileError, NotDataError, UnsupportedError } from "../../../src/support/errors.js";
import { isDamage } from "../../support/damage.js";
import { lines, schemaOf, shapeOf, times } from "./reading.js";

const faultOf = (content, options = {}) =>
  schemaOf(content, { name: "a.json", ...options }).then(
    () => undefined,
    (error) => error,
  );

/** A file that never ends. */
function endless(name, opening, repeated) {
  const chunk = Buffer.from(repeated.repeat(Math.ceil(65_536 / repeated.length)));
  async function* chunks() {
    yield Buffer.from(opening);
    while (true) yield chunk;
  }
  return { ...memorySource(name, chunk), chunks };
}

test.each([
  ['{\n  "name": "pkg",\n  "scripts": {}\n}\n', "holds no table"],
  ['{\n  "strict": true,\n}', "one JSON object"],
  ['{\n  // why\n  "strict": true\n}', "JSON with comments"],
  ['/* keys */\n[{"key":"a"}]', "JSON with comments"],
  ['[\n  {"key":"a"},\n  // more\n  {"key":"b"}\n]', "JSON with comments"],
  ['["a", "b"]', "looks like settings"],
  ["[[1, 2]]", "looks like settings"],
  ['"text"\n', "a single JSON value"],
])("%j is not data", async (content, what) => {
  const error = await faultOf(content);
  expect(error).toBeInstanceOf(NotDataError);
  expect(error.message).toContain(what);
});

test("one record is data when the name or the expected columns say so", async () => {
  expect(await shapeOf('{"a":1}', { name: "A.NDJSON" })).toBe("a Int64");
  const expected = [{ name: "a", type: "Int64" }];
  expect(await shapeOf('{"a":1,"b":2}\n', { name: "part-0.json", expected })).toBe("a Int64, b Int64");
  expect(await faultOf('{"a":1,"x":2,"y":3}', { expected })).toBeInstanceOf(NotDataError);
});

test.each([
  ['{"a":1}\n{"a":\n', 2, "cut short"],
  ['{"a":"b', 1, "cut short"],
  ['[{"a":1},\n{"a":2}', 2, "cut short"],
  ['{"a":1}\n{"a":2,\n{"a":3}\n', 2, "not closed before the next one"],
  ['{"a":"x\n{"a":"y"}\n', 1, "a string is not closed"],
  ['{"a":1}\n{"a":01}\n', 2, "expected a value, but found “01}”"],
  ["{\"a\":1}\n{'a':1}\n", 2, "single quotes"],
  ['{"a":1}\n{a:1}\n', 2, "expected a key in double quotes"],
  ['{"a":1}\n{"a":None}\n', 2, "Python's None"],
  ['{"a":1}\n{“a”:1}\n', 2, "curly quotes"],
  ['{"a":1}\n{"a":1,}\n', 2, "a comma follows the last item"],
  ['{"a":1}\n{"a":[1,]}\n', 2, "a comma follows the last item"],
  ['[{"a":1},\n]', 2, "a comma follows the last item"],
  ['```json\n[{"a":1}]\n```\n', 1, "code fence"],
  ['{"a":1}\n<<<<<<< HEAD\n', 2, "merge-conflict markers"],
  ["<!DOCTYPE html>\n", 1, "error page"],
  ['{"a":1}\n{"a":1},\n', 2, "expected a record in braces"],
  ['{"a":1}\n{"a":1}\n// end', 3, "holds a comment"],
  ['[{"a":1},\n null]', 2, "expected a record in braces"],
  ['[{"a":1},{"a":2},]', 1, "after record 2"],
  ['[{"a":1}\n{"a":2}]', 2, 'expected "," or "]"'],
  ["id,name\n1,x\n", 1, "expected a record in braces"],
  [`{"a":1}\n{"a":${"[".repeat(101)}`, 2, "limit of 100 levels"],
])("%j is a bad file", async (content, line, words) => {
  const error = await faultOf(content);
  expect([isDamage(error), error.line]).toEqual([true, line]);
  expect(error.message).toContain(words);
});

test.each(["[]", " \n"])("%j is a bad file only where records are expected", async (content) => {
  const error = await faultOf(content, { expected: [{ name: "a", type: "Int64" }] });
  expect([error.constructor, error.message]).toEqual([BadFileError, expect.stringContaining("no records")]);
  expect(await faultOf(content)).toBeInstanceOf(UnsupportedError);
});

test("a file named as JSON Lines is never passed over", async () => {
  for (const content of ["[1,2]\n3\n", '{"a":1,}', "// note\n{}"]) {
    expect((await faultOf(content, { name: "a.jsonl" })).constructor).toBe(BadFileError);
  }
});

test("an unclosed quote in an endless file is an error with a line", async () => {
  const error = await read(endless("a.jsonl", '{"a":1}\n{"a":"', "x"), {}).catch((thrown) => thrown);
  expect([error.line, error.message]).toEqual([2, expect.stringContaining("33,554,432 bytes in one record")]);
});

test("a long record and deep nesting within the limits are read", async () => {
  expect(await shapeOf(lines([{ a: 1 }, { b: "x".repeat(5_000_000) }, { a: 2.5 }]))).toBe("a Float64, b Utf8");
  expect(await shapeOf(`{"a":${"[".repeat(100)}${"]".repeat(100)}}`)).toMatch(/^a (List<item ){100}Null/);
});

test("too many columns are refused", async () => {
  const row = `{${times(100_001, (n) => `"c${n}":1`)}}`;
  expect((await faultOf(row, { name: "a.jsonl" })).message).toContain("limit of 100,000 columns");
});

test("a line that is a list is a record with a value, unless the file had only objects", async () => {
  const content = '{"a":1}\n[1,2]\r\n[3]';
  expect(await shapeOf(content, { name: "a.jsonl", sizes: [3] })).toBe("a Int64, value List<item Int64>");
  expect((await faultOf(content, { name: "a.jsonl", expected: [{ name: "a", type: "Int64" }] })).line).toBe(2);
});

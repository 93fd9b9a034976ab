import { expect, test } from "vitest";
import { read } from "../../../src/formats/text/csv/index.js";
import { Kind } from "../../../src/model/values.js";
import { memorySource } from "../../../src/support/bytes.js";
import { BadFileError } from "../../../src/support/errors.js";
import { canonicalOf, schemaOf, typesIn } from "./support.js";

async function expectRefusal(reading, line, message) {
  const error = await reading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BadFileError);
  expect(error.message).toMatch(message);
  expect(error.line).toBe(line);
}

test.each([
  ["nothing", "", undefined, /no header and no rows/],
  ["blank lines alone", "\ufeff\n \n", undefined, /no header and no rows/],
  ["a long row", "a,b,c\n1,2,3\n4,5,6,7\n", 3, /4 cells where the header on line 1 has 3/],
  ["only long rows", "a,b\n1,2,3\n4,5,6\n", 2, /3 cells where the header on line 1 has 2/],
  ["one short row", "a,b,c\n1,2,3\n4,5\n6,7,8\n", 3, /2 cells where the header on line 1 has 3/],
  ["only short rows", "a,b,c\n1,2\n4,5\n6,7\n8,9\n", 2, /2 cells/],
  ["an unquoted line break", "a,b,c\n1,x,2\n1,one\ntwo,3\n", 3, /2 cells/],
  ["a cut last row", "a,b,c\n1,2\n1,2,3\n1,2\n4,5", 5, /cut short/],
  ["a cut in the first cell", "order,b\n#1001,2\n#10", 3, /cut short/],
  ["comments without end", `${"# A note\n".repeat(10_000)}a\tb\n`, 1, /too many comments.*--header/],
  ["a code fence", "```csv\na\n1\n```\n", 1, /Markdown code fence/],
  ["a failed job's last words", "a,b,c\n1,2,3\nERROR: the connection was lost\n", 3, /1 cell where/],
  ["a header with another delimiter", "a;b;c\n1,2,3\n4,5,6\n", 2, /--delimiter/],
  ["an unclosed quote", 'a,b,c\n1,"x\ny",2\n3,"y\nz","open\n4,5,6\n', 5, /not closed.*--quote/],
  ["an unclosed quote in the header", 'a,"b\n1,2\n', 1, /not closed/],
  ["a quote that swallows rows", 'a,b\n1,"open\n2,x\n3,"y"\n', 2, /not closed/],
  ["half a UTF-16 character", Buffer.from("\ufeffa,b\n1,2", "utf16le").subarray(0, -1), undefined, /cut short/],
  ["too many columns", Array.from({ length: 100_001 }, (_, at) => `c${at}`).join(), 1, /limit of 100,000 columns/],
])("%s is refused", (_, content, line, message) => expectRefusal(schemaOf(content), line, message));

test("bytes that do not match the pinned encoding are refused", async () => {
  await expectRefusal(schemaOf(Buffer.from("a\né\n", "latin1"), { encoding: "utf-8" }), undefined, /not valid utf-8/);
  await expectRefusal(schemaOf("\ufeffa\n", { encoding: "cp1252" }), undefined, /byte-order mark/);
});

test("empty last cells may be left out, with a warning only where the baseline wrote them", async () => {
  const content = "id,n,note\n1,2\n2,3,late\n3,4\n";
  const schema = await schemaOf(content);
  expect(typesIn(schema)).toBe("id: Int64, n: Int64, note: Utf8");
  expect(schema.columns[2].examples[0]).toMatchObject({ kinds: Kind.NULL, line: 2 });
  expect(schema.warnings).toBeUndefined();
  const expected = schema.columns;
  expect((await schemaOf(content, { expected, expectedLayout: { shortRows: true } })).warnings).toBeUndefined();
  expect((await schemaOf(content, { expected })).warnings).toEqual([
    { line: 2, message: expect.stringContaining("read as empty") },
  ]);
  expect((await canonicalOf(content))[0]).toEqual(["1", "2", null]);
});

test.each([
  ["an unclosed quote", `a,b\n${"1,2\n".repeat(20)}3,"open\n`, "4,5\n", 22, /limit of 33,554,432 bytes.*not closed/],
  ["a row without end", `a,b\n${"1,2\n".repeat(20)}`, "xxxx", 22, /limit of 33,554,432 bytes/],
  ["a first line without end", "", "xxx,", 1, /limit of 33,554,432 bytes/],
])("%s in an endless file is refused at the record limit", (_, start, filler, line, message) => {
  async function* chunks() {
    yield Buffer.from(start);
    for (const chunk = Buffer.alloc(65_536, filler); ; ) yield chunk;
  }
  return expectRefusal(read({ ...memorySource("endless.csv", Buffer.alloc(0)), chunks }, {}), line, message);
});

test("a very long cell and a very wide table are within the limits", async () => {
  expect(typesIn(await schemaOf(`a,b\n"${"line\n".repeat(2_000_000)}",1\n`))).toBe("a: Utf8, b: Int64");
  const names = Array.from({ length: 20_000 }, (_, at) => `column ${at}`);
  const { columns } = await schemaOf(`${names.join(";")}\n${`${"1;".repeat(19_999)}2,5\n`.repeat(3)}`);
  expect(columns).toHaveLength(20_000);
  expect(columns.at(-1)).toMatchObject({ name: "column 19999", type: "Float64" });
});

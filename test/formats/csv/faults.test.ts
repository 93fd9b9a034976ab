import { expect, test } from "vitest";
import { read } from "../../../src/formats/text/csv/index.js";
import { chunked, recordsOf, schemaOf, typesIn } from "./support.js";

const KEEP = { keepFaults: true };
const table = (rows, end = "8,Holt,80\n9,Ince,90\n") => `id,town,staff\n1,Alden,10\n${rows}${end}`;
const scanOf = async (content, sizes) => (await read(chunked(content, sizes), KEEP))[0];
const brief = ({ faults }) => faults.map(({ kind, count, line, fatal }) => [kind, count, line, fatal === true]);

test.each([
  ["stray cells", "2,Brook, old,20\nx,1.5,y,z\n", [["long-row", 2, 3, false]]],
  ["a lone cell", "oops\n", [["short-row", 1, 3, false]]],
  ["a quote that never closes", 'x,"Brook,20\n', [["stray-quote", 1, 3, false]]],
  ["two quotes that pair up", 'x,"Brook,20\ny,"Corby,30\n', [["stray-quote", 2, 3, false]]],
])("a row with %s is counted, changes no type and reaches no rule", async (_, rows, faults) => {
  const scan = await scanOf(table(rows), [5]);
  expect(brief(scan)).toEqual(faults);
  expect(typesIn(scan.schema)).toBe("id: Int64, town: Utf8, staff: Int64");
  expect((await recordsOf(table(rows), KEEP)).map(({ raw }) => raw[0])).toEqual(["1", "8", "9"]);
  await expect(schemaOf(table(rows))).rejects.toMatchObject({ line: 3, message: scan.faults[0].message });
});

test("a fault hides no value below it, however far down", async () => {
  const rows = `2,"Brook,20\n${'3,"Corby",30\n4,Dale, old,40\n'.repeat(20_000)}5,Elgin,many\n`;
  const scan = await scanOf(table(rows));
  expect(brief(scan)).toEqual([
    ["stray-quote", 1, 3, false],
    ["long-row", 20_000, 5, false],
  ]);
  expect(scan.schema.columns[2].examples.at(-1)).toMatchObject({ line: 40_004, value: "many" });
});

test.each([
  ["between cells", "2,Bro"],
  ["inside quotes", '2,"Bro'],
  ["inside a cell of several lines", '2,"Brook\nby the\nse'],
])("a file cut off %s still gives its columns, with a fatal fault", async (_, end) => {
  const scan = await scanOf(table("", end));
  expect(brief(scan)).toEqual([["cut-off", 1, 3, true]]);
  expect(typesIn(scan.schema)).toBe("id: Int64, town: Utf8, staff: Int64");
  await expect(schemaOf(table("", end))).rejects.toThrow("cut short");
});

test.each([
  ["one column", "name\na\n<<<<<<< HEAD\nb\n=======\nc\n>>>>>>> topic\n", 3],
  ["two columns", "name,n\na,1\n<<<<<<< HEAD\nb,2\n=======\nb,3\n>>>>>>> topic\n", 3],
  ["the header", "<<<<<<< HEAD\nname,n\n=======\nname,m\n>>>>>>> topic\na,1\n", 1],
])("merge-conflict markers in %s are named", async (_, content, line) => {
  await expect(schemaOf(content)).rejects.toMatchObject({ line, message: expect.stringMatching("merge-conflict") });
  if (line > 1) expect(brief(await scanOf(content))).toContainEqual(["conflict-markers", 1, line, true]);
});

import { expect, test } from "vitest";
import { read } from "../../../src/formats/text/csv/index.js";
import { chunked, schemaOf } from "./support.js";

/** The odd value comes last, where the kernel passes over whatever adds nothing to the type. */
async function layoutOf(usual, odd) {
  const values = [...Array(50).fill(usual), odd];
  const [{ layout }] = await read(chunked(`id;v\n${values.map((value) => `1;${value}\n`).join("")}`), {});
  return layout;
}

test.each([
  ["2024-01-05", "2024-01-31", undefined],
  ["1200.25", "7", undefined],
  ["2024-01-05", "2024/01/05", { date: ["YYYY-MM-DD", "YYYY/MM/DD"] }],
  ["05.01.2024", "2024-01-05", { date: ["DD.MM.YYYY", "YYYY-MM-DD"] }],
  ["1/2/24", "3/4/24", { date: ["MM/DD/YY or DD/MM/YY"] }],
  ["1/2/2024", "13/4/2024", { date: ["DD/MM/YYYY"] }],
  ["5-Jan-24", "Jan 5, 2024", { date: ["DD-MMM-YY", "MMM DD, YYYY"] }],
  ["2024-01-05T10:00:00", "2024-01-05 10:00:00", { date: ["YYYY-MM-DD hh:mm", "YYYY-MM-DDThh:mm"] }],
  ["1200.25", "1,200.25", { number: ["1,234", "1234.5"] }],
  ["1200,25", "1.200,25", { number: ["1.234", "1234,5"] }],
  ["-1200", "(1200)", { number: ["(1234)"] }],
  ["1200", "1 200", { number: ["1 234"] }],
  ["1200", "１２", { number: ["１２３４"] }],
])("fifty of %s and one %s are spelled %j", async (usual, odd, spelled) => {
  expect((await layoutOf(usual, odd)).columns?.v).toEqual(spelled);
});

test("a typed column names each null marker that it holds, with its first line", async () => {
  const rows = ["n,day,town", "1,2026-01-01,NA", ",NULL,Alden", "NA,2026-01-02,", " N/A ,NULL,Corby", "NA,\\N,Elgin"];
  const [n, day, town] = (await schemaOf(`${rows.join("\n")}\n`)).columns;
  expect(n.nullMarkers).toEqual([
    { marker: "NA", line: 4 },
    { marker: "N/A", line: 5 },
  ]);
  expect(day.nullMarkers).toEqual([
    { marker: "NULL", line: 3 },
    { marker: "\\N", line: 6 },
  ]);
  expect(town.nullMarkers).toBeUndefined();
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { batches, read } from "../../../src/formats/binary/xlsx/index.js";
import { memorySource } from "../../../src/support/bytes.js";
import { isDamage, survivesDamage } from "../../support/damage.js";
import { fixture } from "../../support/project.js";
import { book, grid, partsOf, recordsOf, schemasOf, zipped } from "./books.js";

const saved = (name) => readFileSync(fixture(`xlsx/${name}.xlsx`));
const PARTS = partsOf(
  `${grid(["id", "day", "text"])}<row r="4"><c r="A4"><f>1</f><v>1.5</v></c><c r="B4" s="0"><v>45351</v></c><c t="s"><v>0</v></c></row>`,
  { strings: "<si><t>a&amp;b</t></si>", formats: ["yyyy-mm-dd"] },
);

/** The start of a compound file whose directory lists one stream. */
function compoundFile(stream) {
  const bytes = Buffer.alloc(1024);
  bytes.write("d0cf11e0a1b11ae1", "hex");
  bytes.write(stream, 512 + 128, "utf16le");
  return bytes;
}

function claimingSize(size) {
  const bytes = zipped(PARTS);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("xl/sheet.xml") - 46 + 24);
  return bytes;
}

const sharing = (length, rows) =>
  book(grid(["text"]) + grid(['<c t="s"><v>0</v></c>']).repeat(rows), {
    strings: `<si><t>${"x".repeat(length)}</t></si>`,
  });

test("rows that share a long string come in small batches, and all of them come", async () => {
  const source = memorySource("a.xlsx", sharing(30_000, 500));
  const sizes = [];
  for await (const batch of batches(source, (await read(source, {}))[0].schema, { columns: [] }))
    sizes.push(batch.rows);
  expect(sizes.reduce((sum, size) => sum + size)).toBe(500);
  expect(Math.max(...sizes)).toBeLessThan(100);
});

test.each([
  ["old .xls format", compoundFile("Workbook")],
  ["protected by a password", compoundFile("EncryptedPackage")],
  ["protected by a password", saved("zip-password")],
  ["not an Excel workbook", zipped({ "orders.csv": "a,b\n" })],
  ["not an Excel workbook", zipped({ ...PARTS, "xl/book.xml": "<w:document/>" })],
  ["OpenDocument", zipped({ "content.xml": "<a/>" })],
  ["cut short", saved("orders").subarray(0, -30)],
  ["Every sheet of the workbook is empty", book(grid([null]))],
  ["damaged", zipped({ ...PARTS, "xl/sheet.xml": PARTS["xl/sheet.xml"].slice(0, -12) })],
  ["damaged", book(grid(['<c t="s"><v>7</v></c>']))],
  ["limit of 1,000 decompressed bytes", claimingSize(4e9)],
  ["corrupt", claimingSize(20)],
  ["corrupt", Buffer.from(zipped(PARTS, 0).toString("latin1").replace("45351", "45352"), "latin1")],
  ["limit of 1,000,000 characters", book(grid(["&amp;".repeat(400_000)]))],
  ["limit of 1,000,000 characters", book(`<row><c><is>${`<t>${"a".repeat(1000)}</t>`.repeat(1001)}</is></c></row>`)],
  ["limit of 1,000 decompressed bytes", sharing(900_000, 400)],
  ["limit of 100 levels", book("<a>".repeat(200))],
])("says %s", async (words, bytes) => {
  const error = await schemasOf(bytes).catch((thrown) => thrown);
  expect([isDamage(error), error.message]).toEqual([true, expect.stringContaining(words)]);
});

test("a damaged archive is read or refused", async () => {
  await survivesDamage(zipped(PARTS), recordsOf);
  await survivesDamage(
    saved("orders-zip64"),
    (bytes) => schemasOf(bytes, { wantsTable: (name) => name === "Orders" }),
    100,
  );
});

test.each(Object.keys(PARTS))("a damaged %s is read or refused", (name) =>
  survivesDamage(Buffer.from(PARTS[name]), (bytes) => recordsOf(zipped({ ...PARTS, [name]: bytes }, 0)), 200),
);

import { zipSync } from "fflate";
import { batches, read } from "../../../src/formats/binary/xlsx/index.js";
import { memorySource } from "../../../src/support/bytes.js";
import { rowsIn } from "../../support/rows.js";

const link = (id, kind, target) => `<Relationship Id="${id}" Type="http://schemas.test/${kind}" Target="${target}"/>`;

/** The parts of a workbook with one sheet, `Data`. Style n has the nth format: a built-in id, or a code. */
export function partsOf(sheetData, { strings = "", formats = [] } = {}) {
  const codes = formats.map((code, n) =>
    Number.isInteger(code) ? "" : `<numFmt numFmtId="${200 + n}" formatCode='${code}'/>`,
  );
  const styles = formats.map((code, n) => `<xf numFmtId="${Number.isInteger(code) ? code : 200 + n}"/>`);
  return {
    "_rels/.rels": `<Relationships>${link("a", "officeDocument", "/xl/book.xml")}</Relationships>`,
    "xl/book.xml": '<workbook><sheets><sheet name="Data" sheetId="9" r:id="s"/></sheets></workbook>',
    "xl/_rels/book.xml.rels": `<Relationships>${link("s", "worksheet", "../xl/Sheet.xml")}${link("t", "sharedStrings", "text.xml")}</Relationships>`,
    "xl/sheet.xml": `<?xml version="1.0"?>\n<worksheet><sheetData>${sheetData}</sheetData></worksheet>`,
    "xl/text.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts>${codes.join("")}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
  };
}

export function zipped(parts, level = 1) {
  const entries = Object.entries(parts).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level, mtime: "2024-01-01" }));
}

export const book = (sheetData, more) => zipped(partsOf(sheetData, more));

/** A workbook with several sheets, given by name. */
export function bookOf(sheets) {
  const names = Object.keys(sheets);
  const parts = names.map((name, n) => [
    `xl/${n}.xml`,
    `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
  ]);
  return zipped({
    "xl/workbook.xml": `<workbook>${names.map((name, n) => `<sheet name="${name}" r:id="s${n}"/>`).join("")}</workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, n) => link(`s${n}`, "worksheet", `${n}.xml`)).join("")}</Relationships>`,
    ...Object.fromEntries(parts),
  });
}

function cellOf(value) {
  if (value === null) return "<c/>";
  if (typeof value === "number") return `<c><v>${value}</v></c>`;
  return value.startsWith("<") ? value : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** Rows of numbers, text, nulls and cells written as XML. */
export const grid = (...rows) => rows.map((row) => `<row>${row.map(cellOf).join("")}</row>`).join("");

export const schemasOf = async (bytes, options = {}) =>
  (await read(memorySource("a.xlsx", bytes), options)).map(({ schema }) => schema);

export async function recordsOf(bytes, options = {}) {
  const [schema] = await schemasOf(bytes, options);
  return rowsIn({ batches }, memorySource("a.xlsx", bytes), schema, options);
}

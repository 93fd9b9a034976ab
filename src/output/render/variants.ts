// The column-by-variant table, as `scan` prints it.

import { type Grid, statusOf, typeIn } from "../../model/grid.js";
import type { Report } from "../../model/report/report.js";
import { jsonDocument } from "../../support/json.js";
import { code, visible } from "./escape.js";
import { tableHead, tableRow } from "./markdown-document.js";
import { aligned, type Paint } from "./style.js";

const NO_GRID: Grid = { variants: [], columns: [] };

/** Scripts read these counts, so they have no separators. */
const files = (n: number): string => `${n} ${n === 1 ? "file" : "files"}`;

export const variantHeaders = ({ variants }: Grid): string[] =>
  variants.map((variant, at) => `variant_${at + 1} (${files(variant.files.length)})`);

function tableOf({ datasets }: Report): { header: string[]; rows: (string | null)[][] } {
  const grid = datasets[0]?.grid ?? NO_GRID;
  return {
    header: ["status", "column", ...variantHeaders(grid)],
    rows: grid.columns.map((column) => [
      statusOf(column),
      column.name,
      ...grid.variants.map((_, at) => typeIn(column, at)),
    ]),
  };
}

function lines(report: Report, cell: (text: string) => string): string[][] {
  const { header, rows } = tableOf(report);
  return rows.length === 0 ? [] : [header, ...rows.map((row) => row.map((text) => cell(text ?? "")))];
}

const joined = (rows: string[]): string => rows.map((row) => `${row}\n`).join("");

/** Leaves `@timestamp` and `-x` alone, as scripts match on names; with no call or link in it a cell does no harm. */
const tsvCell = (text: string): string => visible(text).replace(/^(?=[="]|[-+@].*[(|!+=])/, "'");

function csvCell(text: string): string {
  const safe = text.replace(/^(?=\s*[-=+@]|[\t\r])/, "'").replace(/[^\P{Cc}\t\r\n]/gu, visible);
  return /[",\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export const VARIANT_TABLES = {
  tsv: (report: Report) => joined(lines(report, tsvCell).map((row) => row.join("\t"))),
  csv: (report: Report) => joined(lines(report, csvCell).map((row) => row.join(","))),
  json(report: Report): string {
    const { header, rows } = tableOf(report);
    return jsonDocument(rows.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at]]))));
  },
  markdown(report: Report): string {
    const { header, rows } = tableOf(report);
    const body = rows.map(([status, name, ...types]) =>
      tableRow([status ?? "", code(name ?? "", Number.POSITIVE_INFINITY), ...types.map((type) => type ?? "")]),
    );
    return joined(rows.length === 0 ? [] : [tableHead(header), ...body]);
  },
  text(report: Report, paint: Paint): string {
    const styleOf = (line: string, at: number) => (at === 0 ? "bold" : line.startsWith("consistent") ? "dim" : "red");
    return joined(aligned(lines(report, visible)).map((line, at) => paint(styleOf(line, at), line)));
  },
};

/** What goes beside the table: each variant's files, what was skipped, and the drifting columns. */
export function renderVariantNotes({ datasets, skipped = [] }: Report): string {
  const { variants, columns } = datasets[0]?.grid ?? NO_GRID;
  const drifting = columns.filter((column) => "types" in column).map(({ name }) => name);
  return joined(
    [
      ...variants.flatMap(({ files: own }, at) => [
        `variant ${at + 1}: ${own.length} file(s)`,
        ...own.map((file) => `  ${file}`),
      ]),
      ...skipped.map(({ file, reason }) => `skipped ${file}: ${reason}`),
      ...(drifting.length > 0 ? [`drifting columns: ${drifting.join(", ")}`] : []),
    ].map(visible),
  );
}

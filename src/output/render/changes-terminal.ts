import type { TableChange } from "../../model/report/table-changes.js";
import { count } from "../../support/text.js";
import {
  cell,
  changedColumns,
  columnNames,
  columnSummary,
  overview,
  rowOf,
  shownInFull,
  tableLine,
  tableName,
  tableSummary,
} from "./changes.js";
import { visible } from "./escape.js";
import { inWords, type Piece } from "./pieces.js";
import { aligned, type Paint } from "./style.js";

const MOST = { columns: 12, withExamples: 4, examples: 3, names: 20 };

const text = (pieces: Piece[]): string => visible(inWords(pieces));

function inFull(table: TableChange, paint: Paint): string[] {
  const all = changedColumns(table);
  const columns = all.slice(0, MOST.columns);
  const heads = aligned(columns.map((column) => [visible(column.name), text(columnSummary(column))]));
  const lines = columns.flatMap(({ pattern, examples = [] }, at) => [
    `  ${heads[at]}`,
    ...(pattern ? [`    ${paint("yellow", visible(pattern.detail))}`] : []),
    ...aligned(
      examples
        .slice(0, at < MOST.withExamples ? MOST.examples : 0)
        .map((each) => [rowOf(each), `${cell(each.before)} → ${cell(each.after)}`].map(visible)),
    ).map((line) => `    ${paint("dim", line)}`),
  ]);
  return [
    `${paint("bold", text(tableName(table)))}: ${text(tableSummary(table))}`,
    ...(table.status === "added" && table.columns.length > 0 ? [`  ${text(columnNames(table, MOST.names))}`] : []),
    ...lines,
    ...(all.length > columns.length ? [`  and ${count(all.length - columns.length, "more column")}`] : []),
  ];
}

export function changesInTerminal(changes: TableChange[], paint: Paint): string[] {
  const { tables, totals } = overview(changes);
  const full = shownInFull(changes);
  return [
    ...tables.flatMap((table) => (full.has(table) ? inFull(table, paint) : text(tableLine(table)))),
    ...totals.map(text),
  ];
}

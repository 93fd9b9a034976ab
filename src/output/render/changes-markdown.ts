import type { TableChange } from "../../model/report/table-changes.js";
import { count } from "../../support/text.js";
import {
  byInterest,
  CHANGES_TITLE,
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
import { code, prose } from "./escape.js";
import { type MarkdownDocument, tableHead, tableRow } from "./markdown-document.js";
import { inMarkdown } from "./uses-markdown.js";

const MOST = { columns: 10, examples: 3, names: 20, files: 300 };

/** The file's line, its changed columns, and some old and new values behind a fold. */
function inFull(table: TableChange): string {
  const all = changedColumns(table);
  const columns = all.slice(0, MOST.columns);
  const lines = columns.map((column) => {
    const facts = [inMarkdown(columnSummary(column)), column.pattern && `**${prose(column.pattern.detail, 300)}**`];
    return `  - ${code(column.name)}: ${facts.filter(Boolean).join(". ")}`;
  });
  const examples = columns.flatMap(({ name, examples = [] }) =>
    examples
      .slice(0, MOST.examples)
      .map((each) => tableRow([name, rowOf(each), cell(each.before), cell(each.after)].map((text) => code(text)))),
  );
  const head = tableHead(["Column", table.key?.length ? code(table.key.join(", ")) : "Row", "Before", "After"]);
  const fold = [
    "",
    "<details><summary>Old and new values</summary>",
    "",
    ...head.split("\n"),
    ...examples,
    "",
    "</details>",
  ];
  return [
    `- ${inMarkdown(tableName(table))}: ${inMarkdown(tableSummary(table))}`,
    ...(table.status === "added" && table.columns.length > 0
      ? [`  - ${inMarkdown(columnNames(table, MOST.names))}`]
      : []),
    ...lines,
    ...(all.length > columns.length ? [`  - and ${count(all.length - columns.length, "more column")}`] : []),
    ...(examples.length > 0 ? [...fold.map((line) => line && `  ${line}`), ""] : []),
  ].join("\n");
}

export function addChanges(document: MarkdownDocument, changes: TableChange[]): void {
  const { tables, totals } = overview(changes);
  const full = shownInFull(changes);
  const items = [
    ...tables.map((table) => (full.has(table) ? inFull(table) : `- ${inMarkdown(tableLine(table))}`)),
    ...totals.map((total) => `- ${inMarkdown(total)}`),
  ];
  document.list(`### ${CHANGES_TITLE}\n`, items, items.length, "changed file", (item) => item);
  const others = byInterest(changes).filter((table) => !full.has(table));
  document.folded(`More on ${count(others.length, "file")}`, () =>
    document.list("", others, MOST.files, "changed file", inFull),
  );
}

import { type GridColumn, statusOf, typeIn } from "../../model/grid.js";
import type { DatasetSummary, Report } from "../../model/report/report.js";
import { count, grouped } from "../../support/text.js";
import { code } from "./escape.js";
import { type MarkdownDocument, tableHead, tableRow } from "./markdown-document.js";
import { roleOf } from "./uses.js";
import { inMarkdown } from "./uses-markdown.js";
import { variantHeaders } from "./variants.js";
import { datasetResults, type View } from "./view.js";

const MOST = { datasets: 100, grids: 20, columns: 60, variants: 8, files: 3 };

function addGrid(document: MarkdownDocument, { name, grid }: DatasetSummary, { rows: findings }: Report): boolean {
  const variants = grid.variants.slice(0, MOST.variants);
  // Files can agree with each other and all differ from the baseline.
  const drifted = new Set(
    findings.flatMap((row) =>
      row.dataset === name && row.actual_type && row.severity !== "notice" ? [row.column_name] : [],
    ),
  );
  const status = (column: GridColumn): string =>
    "type" in column && drifted.has(column.name) ? "differs from the baseline" : statusOf(column);
  const isCalm = (column: GridColumn): number => Number("type" in column && !drifted.has(column.name));
  const columns = grid.columns.toSorted((a, b) => isCalm(a) - isCalm(b)).slice(0, MOST.columns);
  const rest = [
    grid.columns.length > columns.length && count(grid.columns.length - columns.length, "more column"),
    grid.variants.length > variants.length && count(grid.variants.length - variants.length, "more variant"),
  ].filter(Boolean);
  const legend = variants.map(({ files }, at) => {
    const more = files.length > MOST.files ? ` and ${grouped(files.length - MOST.files)} more` : "";
    return `- variant_${at + 1}: ${files
      .slice(0, MOST.files)
      .map((file) => code(file))
      .join(", ")}${more}`;
  });
  const rows = columns.map((column) =>
    tableRow([status(column), code(column.name), ...variants.map((_, at) => typeIn(column, at) ?? "")]),
  );
  const parts = [
    `<details${variants.length > 1 ? " open" : ""}><summary>Columns by variant</summary>`,
    `Dataset ${code(name)}:`,
    [tableHead(["status", "column", ...variantHeaders({ variants, columns })]), ...rows].join("\n"),
    ...(rest.length > 0 ? [`The JSON report has ${rest.join(" and ")}.`] : []),
    legend.join("\n"),
    "</details>",
  ];
  return document.add(parts.join("\n\n"));
}

/** A pull request is about its change, so it gets a short list. An audit gets each dataset's table of columns. */
export function addDatasets(document: MarkdownDocument, report: Report, view: View): void {
  const datasets = datasetResults(report, view);
  if (report.baseline.base !== undefined) {
    const hasRoles = datasets.some(({ role }) => role);
    const head = tableHead(["Dataset", "Files", "Result", ...(hasRoles ? ["Role"] : [])]);
    document.folded(count(datasets.length, "dataset"), () =>
      document.list(head, datasets, MOST.datasets, "dataset", (each) =>
        tableRow([code(each.name), grouped(each.files), each.result, ...(hasRoles ? [inMarkdown(roleOf(each))] : [])]),
      ),
    );
    return;
  }
  const head = `### Datasets\n\n${tableHead(["Dataset", "Version", "Files", "Variants", report.intake ? "Promotion" : "Result"])}`;
  document.list(head, datasets, MOST.datasets, "dataset", ({ name, version, files, variants, result }) =>
    tableRow([code(name), String(version ?? ""), grouped(files), grouped(variants), result]),
  );
  const withColumns = datasets.filter(({ grid }) => grid.columns.length > 0);
  const shown = withColumns.slice(0, MOST.grids).filter((dataset) => addGrid(document, dataset, report)).length;
  if (shown < withColumns.length) document.leftOut(withColumns.length - shown, "table");
}

import { createHash } from "node:crypto";
import { SCRIPT, STYLE } from "#page";
import type { Report } from "../../model/report/report.js";
import { escapeInJson } from "../../support/json.js";
import { verdict } from "./headline.js";
import { changesSection } from "./html/changes.js";
import { type PageDataset, pageDatasets } from "./html/data.js";
import { type Content, html, Markup } from "./html/markup.js";
import { arrivals, datasetTable, EXPLORER, findings, header } from "./html/sections.js";
import { datasetResults, type View } from "./view.js";

const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The page may use its own script and style, and nothing else. */
const POLICY = [
  "default-src 'none'",
  `script-src ${hashOf(SCRIPT)}`,
  `style-src ${hashOf(STYLE)}`,
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

function scripts(datasets: PageDataset[]): Content {
  const data = escapeInJson(JSON.stringify(datasets), /<|(?<=##)\[/g);
  return new Markup(`<script type="application/json" id="data">${data}</script>\n<script>${SCRIPT}</script>`);
}

/** One self-contained page: the verdict, the datasets, the findings, the changed rows, then each dataset's timeline and grid. */
export function renderHtml(report: Report, view: View = {}): string {
  const datasets = datasetResults(report, view);
  const drawn = pageDatasets(report, datasets);
  const withColumns = drawn.filter(({ columns }) => columns.length > 0);
  const variants = (at: number): number =>
    (drawn[at]?.variants.length ?? 0) + (datasets[at]?.grid.left_out?.variants ?? 0);
  const summaries = datasets.map((dataset, at) => ({ ...dataset, variants: variants(at) }));
  const page = html`<!doctype html><html lang="en"><head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>driftgate: ${verdict(report, view)}</title>
    <style>${new Markup(STYLE)}</style>
  </head><body>
    ${header(report, view)}
    <main>${datasetTable(summaries, report)}${findings(report, view)}${changesSection(report.changes)}${arrivals(report)}${withColumns.length > 0 && EXPLORER}</main>
    ${withColumns.length > 0 && scripts(withColumns)}
  </body></html>`;
  return `${page.text}\n`;
}

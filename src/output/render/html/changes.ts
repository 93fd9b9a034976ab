// Draws each changed column before and after. It is SVG, so it needs no script and prints.

import type { ColumnChange, Histogram, TableChange } from "../../../model/report/table-changes.js";
import { count, grouped, shorten } from "../../../support/text.js";
import {
  brief,
  byInterest,
  CHANGES_TITLE,
  cell,
  changedColumns,
  columnSummary,
  overview,
  rowOf,
  shownInFull,
  tableName,
  tableSummary,
} from "../changes.js";
import { moreInJson } from "../headline.js";
import { type Content, html, inHtml, type Markup } from "./markup.js";

const MOST = { files: 1000, columns: 60, drawnFiles: 100 };
const [WIDTH, HEIGHT, LINE, LABEL_WIDTH] = [300, 72, 20, 100];
const SIDES = ["before", "after"] as const;

type Counts = Pick<Histogram, "before" | "after">;

const rounded = (n: number): string => n.toFixed(1);
const tallest = ({ before, after }: Counts): number => Math.max(1, ...before, ...after);
/** A bin that holds anything stays visible. */
const scaled = (rows: number, most: number, size: number): number => (rows > 0 ? Math.max(1, (rows / most) * size) : 0);
const tip = (bin: string, { before, after }: Counts, at: number): Markup =>
  html`<title>${bin}: ${grouped(before[at] ?? 0)} → ${grouped(after[at] ?? 0)}</title>`;

const chart = (name: string, height: number, content: Content): Markup =>
  html`<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${name}, before and after">${content}</svg>`;

/** Bins side by side, along an axis of numbers. */
function upright(name: string, counts: Counts, edges: number[], axis: (edge: number) => string): Markup {
  const [most, step] = [tallest(counts), WIDTH / Math.max(1, edges.length - 1)];
  const width = Math.min(step * 0.42, 16);
  const bins = edges.slice(1).map((high, at) => {
    const bars = SIDES.map((side, nth) => {
      const height = scaled(counts[side][at] ?? 0, most, HEIGHT);
      const x = (at + 0.5) * step + (nth - 1) * width;
      return html`<rect class="${side}" x="${rounded(x)}" y="${rounded(HEIGHT - height)}" width="${rounded(width)}" height="${rounded(height)}"/>`;
    });
    return html`<g>${tip(`${axis(edges[at] ?? high)} to ${axis(high)}`, counts, at)}${bars}</g>`;
  });
  const ends = html`<path d="M0 ${HEIGHT}.5H${WIDTH}"/><text y="${HEIGHT + 14}">${axis(edges[0] ?? 0)}</text>
    <text x="${WIDTH}" y="${HEIGHT + 14}" text-anchor="end">${axis(edges.at(-1) ?? 0)}</text>`;
  return chart(name, HEIGHT + 18, [bins, ends]);
}

/** A pair of bars for each label. */
function sideways(name: string, counts: Counts, labels: string[]): Markup {
  const most = tallest(counts);
  const lines = labels.map((label, at) => {
    const bars = SIDES.map((side, nth) => {
      const width = scaled(counts[side][at] ?? 0, most, WIDTH - LABEL_WIDTH);
      return html`<rect class="${side}" x="${LABEL_WIDTH}" y="${at * LINE + 2 + nth * 8}" width="${rounded(width)}" height="7"/>`;
    });
    const text = html`<text x="${LABEL_WIDTH - 6}" y="${at * LINE + 14}" text-anchor="end">${shorten(label, 14)}</text>`;
    return html`<g>${tip(label, counts, at)}${text}${bars}</g>`;
  });
  return chart(name, labels.length * LINE, lines);
}

/** Free text, and a column whose values are masked, has only its counts to draw. */
function drawing({ name, histogram, nulls, status }: ColumnChange, { rows }: TableChange): Content {
  if (histogram && "edges" in histogram) return upright(name, histogram, histogram.edges, brief);
  if (histogram) return sideways(name, histogram, histogram.labels.map(cell));
  const split = (side: (typeof SIDES)[number], isAbsent: boolean): number[] =>
    isAbsent ? [0, 0] : [(rows[side] ?? 0) - (nulls[side] ?? 0), nulls[side] ?? 0];
  const counts = { before: split("before", status === "added"), after: split("after", status === "removed") };
  return sideways(name, counts, ["with a value", "null"]);
}

function column(change: ColumnChange, table: TableChange, isDrawn: boolean): Markup {
  const { name, pattern, examples = [] } = change;
  const rows = examples.map(
    (each) =>
      html`<tr><td>${rowOf(each)}</td><td><del>${cell(each.before)}</del></td><td><ins>${cell(each.after)}</ins></td></tr>`,
  );
  const heads = [table.key?.join(", ") || "Row", "Before", "After"].map((text) => html`<th scope="col">${text}</th>`);
  return html`<li>
    <h3><code>${name}</code></h3>
    <p class="soft">${inHtml(columnSummary(change))}</p>
    ${pattern && html`<p class="pattern">${pattern.detail}</p>`}
    ${isDrawn && drawing(change, table)}
    ${rows.length > 0 && html`<details><summary>Old and new values</summary><table><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table></details>`}
  </li>`;
}

function file(table: TableChange, at: number, isOpen = false): Markup {
  const line = html`<b>${inHtml(tableName(table))}</b>: ${inHtml(tableSummary(table))}`;
  if (table.columns.length === 0) return html`<li class="card change"><p>${line}</p></li>`;
  const changed = changedColumns(table);
  const columns = changed.slice(0, MOST.columns).map((each) => column(each, table, at < MOST.drawnFiles));
  const rest = changed.length - columns.length;
  const body =
    changed.length > 0
      ? html`<ul class="columns">${columns}</ul>${rest > 0 && html`<p>${moreInJson(rest, "column")}</p>`}`
      : html`<ul class="names">${table.columns.map(({ name, type }) => html`<li><code>${name}</code> <small>${type}</small></li>`)}</ul>`;
  return html`<li class="card change"><details ${isOpen && "open"}><summary>${line}</summary>${body}</details></li>`;
}

export function changesSection(changes: TableChange[] = []): Content {
  if (changes.length === 0) return [];
  const { tables, totals } = overview(changes);
  const full = shownInFull(changes);
  const listed = new Set(tables);
  const others = byInterest(changes).filter((table) => !listed.has(table));
  const rest = others.slice(0, MOST.files).map((table, at) => file(table, tables.length + at));
  const isDrawn = changes.some((table) => changedColumns(table).length > 0);
  return html`<section id="changes">
    <h2>${CHANGES_TITLE}</h2>
    ${isDrawn && html`<ul class="legend"><li><b class="before"></b>before</li><li><b class="after"></b>after</li></ul>`}
    <ul>${tables.map((table, at) => file(table, at, at === 0 || full.has(table)))}${totals.map((total) => html`<li class="card change"><p>${inHtml(total)}</p></li>`)}</ul>
    ${rest.length > 0 && html`<details><summary>More on ${count(rest.length, "file")}</summary><ul>${rest}</ul></details>`}
    ${others.length > rest.length && html`<p>${moreInJson(others.length - rest.length, "file")}</p>`}
  </section>`;
}

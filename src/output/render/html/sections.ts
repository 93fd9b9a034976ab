// The parts of the page. All but the explorer need no script.

import type { Severity } from "../../../model/contract.js";
import type { DatasetSummary, FileError, Report, Row } from "../../../model/report/report.js";
import { exitCode } from "../../../model/report/verdict.js";
import { groupBy } from "../../../support/collections.js";
import { count, grouped } from "../../../support/text.js";
import { listedRows } from "../causes.js";
import { DRY_RUN, moreInJson, noteOfFailOn, scope, startAContract, verdict } from "../headline.js";
import { whyHeld } from "../quarantine.js";
import { roleOf } from "../uses.js";
import { usesInHtml } from "../uses-html.js";
import type { DatasetResult, View } from "../view.js";
import { waiverToPaste } from "../waiver.js";
import { excuseOf, explain, labelOf, nextStep, placeOf, placeOfError, subject } from "../wording.js";
import { type Content, html, inHtml, type Markup, withCode } from "./markup.js";

const MOST_UNFOLDED = 10;
const MOST_FILES = 100;

export function header(report: Report, view: View): Markup {
  const notes = [noteOfFailOn(report, view), startAContract(report)];
  const needsAttention = exitCode(report) > 0 || !!report.quarantine?.files.length;
  const tone: Severity = exitCode(report, view.failOn) > 0 ? "breaking" : needsAttention ? "warning" : "additive";
  return html`<header class="${tone}">
    <p class="soft"><b>driftgate</b><time>${report.timestamp}</time></p>
    <h1>${verdict(report, view)}</h1>
    <p>${withCode(scope(report))}</p>
    ${report.intake?.dry_run && html`<p>${DRY_RUN}</p>`}
    ${notes.map((note) => note && html`<p>${withCode(note)}</p>`)}
  </header>`;
}

/** Every item is in the page, but a long list is folded so that what follows it stays in reach. */
function cards(title: string, noun: string, items: Markup[]): Content {
  if (items.length === 0) return [];
  const rest = items.slice(MOST_UNFOLDED);
  return html`<section><h2>${title}</h2><ul>${items.slice(0, MOST_UNFOLDED)}</ul>
    ${rest.length > 0 && html`<details><summary>${count(rest.length, `more ${noun}`)}</summary><ul>${rest}</ul></details>`}
  </section>`;
}

function places(row: Row): Content {
  if (row.files.length < 2) return html`<div class="soft"><code>${placeOf(row)}</code></div>`;
  const rest = row.files.length - MOST_FILES;
  return html`<details><summary><code>${placeOf(row)}</code></summary><ul class="paths">
    ${row.files.slice(0, MOST_FILES).map((file) => html`<li>${file}</li>`)}
    ${rest > 0 && html`<li>${moreInJson(rest, "file")}</li>`}
  </ul></details>`;
}

function finding(row: Row, report: Report, view: View): Markup {
  const waiver = waiverToPaste(row, view);
  const id = [row.drift_status, row.aspect ?? row.constraint].filter(Boolean).join(" · ");
  return html`<li class="card ${row.severity}">
    <h3><span class="badge">${labelOf(row)}</span> ${subject(row) || row.files[0]} <code>${id}</code></h3>
    <p>${explain(row)}</p>
    ${places(row)}
    ${usesInHtml(row, view)}
    ${row.flagged_files?.map((file) => html`<p>Flagged rows: <code>${file}</code></p>`)}
    <p>${excuseOf(row) ?? withCode(nextStep(row, report))}</p>
    ${waiver && html`<details><summary>A waiver for ${waiver.where}</summary><p><code>${waiver.json}</code></p></details>`}
  </li>`;
}

const unread = (tone: Severity, prefix: string, errors: FileError[] = []): Markup[] =>
  errors.map(
    (error, at) =>
      html`<li id="${prefix}-${at}" class="card ${tone}">${error.file && html`<h3>${placeOfError(error)}</h3>`}<p>${error.reason}</p></li>`,
  );

export function findings(report: Report, view: View): Content {
  const sections = groupBy(listedRows(report), ({ severity, drift_status }) =>
    severity !== "notice" ? "Findings" : drift_status === "UNCHECKED_FILE" ? "Not checked" : "Notices",
  );
  const section = (title: "Findings" | "Not checked" | "Notices", noun: string): Content =>
    cards(title, noun, sections.get(title)?.map((row) => finding(row, report, view)) ?? []);
  const updates = report.updates?.map((update) => html`<li class="card additive">${update}</li>`);
  return [
    cards("Could not check", "error", unread("breaking", "error", report.errors)),
    section("Findings", "finding"),
    section("Not checked", "notice"),
    section("Notices", "notice"),
    cards("Skipped", "file", unread("warning", "skipped", report.skipped)),
    cards("Contract changes", "change", updates ?? []),
  ];
}

const scrolling = (label: string, content: Markup): Markup =>
  html`<div class="scroll" role="group" aria-label="${label}" tabindex="0">${content}</div>`;

/** On a phone each row is a stack of lines, which take their labels from `data-label`. */
function table(title: string, heads: string[], rows: Content[][]): Content {
  if (rows.length === 0) return [];
  const cell = (content: Content, at: number) => html`<td data-label="${heads[at + 1]}">${content}</td>`;
  const body = rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map(cell)}</tr>`);
  const head = heads.map((text) => html`<th scope="col">${text}</th>`);
  const whole = html`<table class="stacked"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
  return html`<section class="listing"><h2>${title}</h2>${scrolling(title, whole)}</section>`;
}

const OUTCOMES = {
  Allowed: "additive",
  Promoted: "additive",
  Blocked: "breaking",
  Waiting: "notice",
  passes: "additive",
  fails: "breaking",
  "not checked": "breaking",
};
const badge = (outcome: keyof typeof OUTCOMES): Markup =>
  html`<span class="badge ${OUTCOMES[outcome]}">${outcome}</span>`;

export function datasetTable(datasets: (DatasetSummary & { result: DatasetResult })[], { errors }: Report): Content {
  const errorsOf = groupBy([...errors.keys()], (at) => errors[at]?.dataset);
  const errorLink = (name: string): Content => {
    const own = errorsOf.get(name) ?? [];
    return own.length > 0 && html` <a href="#error-${own[0]}">${count(own.length, "error")}</a>`;
  };
  const columns: [head: string, cell: (dataset: (typeof datasets)[number]) => Content][] = [
    ["Dataset", ({ name }) => name],
    ["Result", ({ name, result }) => [badge(result), errorLink(name)]],
    ["Role", (dataset) => dataset.role && inHtml(roleOf(dataset))],
    ["Version", ({ version }) => version],
    ["Files read", ({ files }) => grouped(files)],
    ["Variants", ({ variants }) => grouped(variants)],
  ];
  const filled = columns.filter(([, cell]) => datasets.some(cell));
  return table(
    "Datasets",
    filled.map(([head]) => head),
    datasets.map((dataset) => filled.map(([, cell]) => cell(dataset))),
  );
}

export const arrivals = ({ intake, quarantine }: Report): Content => [
  table(
    "Arrivals",
    ["File", "Outcome", "Dataset", "Moved to", "Why"],
    intake?.files.map((each) => [each.file, badge(each.outcome), each.dataset, each.destination, each.reason]) ?? [],
  ),
  table(
    "In quarantine",
    ["File", "Dataset", "Since", "Why"],
    quarantine?.files.map((each) => [each.file, each.dataset, each.since, whyHeld(each)]) ?? [],
  ),
];

const pages = (noun: string): Markup => html`<div id="${noun}-pages"><span role="status"></span>
  <button type="button" aria-label="Previous ${noun}s">Previous</button>
  <button type="button" aria-label="Next ${noun}s">Next</button>
</div>`;

/**
 * The frame that the script fills. Without `autocomplete="off"`, going Back would restore the controls after the grid
 * has been drawn, and show one dataset under the name of another.
 */
export const EXPLORER = html`<noscript><h2>Columns</h2><p>The grid and the timeline need JavaScript.</p></noscript>
<section id="explorer" hidden>
  <h2>Columns</h2>
  <div id="filters" role="search">
    <label>Dataset <select id="dataset" autocomplete="off"></select></label>
    <label>Column <input id="column-filter" type="search" autocomplete="off" placeholder="Part of a name"></label>
    <label>File <input id="file-filter" type="search" autocomplete="off" placeholder="Part of a path"></label>
    <label><input id="differences" type="checkbox" autocomplete="off"> Only differences</label>
  </div>
  <div class="pages">${pages("column")}${pages("variant")}</div>
  <p id="left-out"></p>
  <p id="nothing">Nothing matches the filters. <button id="clear" type="button">Clear the filters</button></p>
  <div id="matches">
    <div id="history">
      <h3>Timeline <small id="unplaced"></small></h3>
      <ul id="legend" class="legend">
        <li><b class="was"></b>as expected</li>
        <li><b class="other"></b>differs</li>
        <li><b class="lost"></b>missing</li>
        <li><b class="none"></b>absent, as expected</li>
        <li><b class="mixed"></b>files disagree</li>
        <li><b class="unread"></b>could not be read</li>
        <li><b class="gap"></b><span id="gap-meaning"></span></li>
      </ul>
      ${scrolling("Timeline", html`<table id="timeline"></table>`)}
    </div>
    <h3>By variant <small id="marks"></small></h3>
    ${scrolling("Columns by variant", html`<table id="grid"></table>`)}
    <h3>Files</h3>
    <div id="files"></div>
  </div>
</section>`;

import type { FileError, HeldFile, IntakeFile, Report, Row } from "../../model/report/report.js";
import { type ExitCode, exitCode, fails } from "../../model/report/verdict.js";
import { grouped } from "../../support/text.js";
import { acceptSection, type ContractEditor } from "./accept-section.js";
import { type Cause, causesOf, listedRows, movedFolders } from "./causes.js";
import { addChanges } from "./changes-markdown.js";
import { code, prose } from "./escape.js";
import { DRY_RUN, noteOfFailOn, scope, startAContract, verdict } from "./headline.js";
import { addDatasets } from "./markdown-datasets.js";
import { MarkdownDocument, tableHead, tableRow } from "./markdown-document.js";
import { whyHeld } from "./quarantine.js";
import { codeInMarkdown, patchInMarkdown, useGraphs, usesInMarkdown } from "./uses-markdown.js";
import type { View } from "./view.js";
import { waiverToPaste } from "./waiver.js";
import { excuseOf, explain, fix, nextStep, placeOfError, placeParts } from "./wording.js";

/** GitHub drops a step summary over 1 MiB, and nobody reads one that comes close. */
const MOST_BYTES = 500_000;
const MOST = { errors: 50, inFull: 10, inBrief: 200, names: 12 };
/** Kept back for the folds, and for the lines that say what was left out. */
const RESERVE = 3000;

const MARKS: Record<ExitCode, string> = { 0: "✅", 1: "❌", 2: "⛔" };

function subjectOf({ row, others }: Cause): string {
  const named = (parts: (string | null | undefined)[]) =>
    parts.flatMap((part) => (typeof part === "string" ? [code(part)] : []));
  const rows = [row, ...others];
  const isMove = row.drift_status === "DATASET_MOVED";
  const names = named(
    rows.slice(0, MOST.names).map((each) => (isMove ? each.dataset : (each.column_name ?? each.rule))),
  );
  const more = rows.length > MOST.names ? ` and ${grouped(rows.length - MOST.names)} more` : "";
  return [...named([isMove ? null : row.dataset]), names.join(", ") + more].filter(Boolean).join(": ");
}

function whatOf({ row, others }: Cause, limit?: number): string {
  if (others.length === 0) return prose(explain(row), limit);
  if (row.drift_status === "DATASET_MOVED")
    return `They moved from ${movedFolders(row)
      .map((path) => code(path))
      .join(" to ")}.`;
  if (row.renamed_to !== undefined) {
    const example = `${code(row.column_name ?? "")} to ${code(row.renamed_to)}`;
    return `${grouped(others.length + 1)} columns are missing, and may have been renamed, such as ${example}.`;
  }
  const state = {
    DROPPED_COLUMN: row.in_contract ? "were removed from the contract" : "are missing",
    NEW_COLUMN: "are new",
  };
  return `${grouped(others.length + 1)} columns ${state[row.drift_status as keyof typeof state] ?? "now hold only nulls"}.`;
}

function whereIs(row: Row): string {
  const { first, more } = placeParts(row);
  return code(first, 400) + more;
}

function inFull(cause: Cause, report: Report, view: View): string {
  const { row, others } = cause;
  // A pull request gets all its waivers in one block.
  const waiver = report.baseline.base === undefined && others.length === 0 ? waiverToPaste(row, view) : undefined;
  return [
    `- **${row.severity}** \`${row.drift_status}\` ${subjectOf(cause)}`,
    `  - ${whatOf(cause)}`,
    `  - Where: ${whereIs(row)}`,
    ...usesInMarkdown(row).flatMap((sentence, at) => [
      `  - ${sentence}`,
      ...(at === 0 ? codeInMarkdown(row, view).map((line) => `    ${line}`) : []),
    ]),
    ...(row.flagged_files?.[0] ? [`  - Flagged rows: ${code(row.flagged_files[0], 400)}`] : []),
    `  - ${nextStep(row, report)}`,
    ...(waiver ? [`  - For ${waiver.where}:`, "    ```json", `    ${waiver.json}`, "    ```"] : []),
  ].join("\n");
}

function inBrief(document: MarkdownDocument, causes: Cause[], report: Report, heading = ""): void {
  const head =
    heading + tableHead(["Finding", "In", "What", "Where", causes[0]?.row.excused?.by === "waiver" ? "Reason" : "Fix"]);
  document.list(head, causes, MOST.inBrief, "finding", (cause) => {
    const { row } = cause;
    const last = row.excused?.by === "waiver" ? prose(excuseOf(row) ?? "", 400) : fix(row, report);
    const kind = `${row.excused?.severity ?? row.severity} \`${row.drift_status}\``;
    const what = [whatOf(cause, 400), ...usesInMarkdown(row, 1)].join(" ");
    return tableRow([kind, subjectOf(cause), what, whereIs(row), last]);
  });
}

const heldRow = (held: HeldFile): string =>
  tableRow([
    code(held.file, 400),
    held.dataset ? code(held.dataset) : "",
    prose(held.since ?? ""),
    prose(whyHeld(held), 400),
  ]);

const errorLine = (error: FileError): string =>
  `- ${error.file === null ? "" : `${code(placeOfError(error), 400)}: `}${prose(error.reason)}`;

function arrivalRow({ outcome, file, dataset, destination, reason }: IntakeFile): string {
  const places = [file, dataset, destination].map((text) => (text ? code(text, 400) : ""));
  return tableRow([outcome, ...places, prose(reason ?? "", 400)]);
}

/** What must be fixed comes first, then the changed rows, and how to say yes. The rest is folded away. */
function addFindings(document: MarkdownDocument, report: Report, options: MarkdownOptions): void {
  const { failOn = "breaking", editor } = options;
  const rows = listedRows(report);
  const mustFix = (row: Row): boolean => fails(row, failOn === "any" ? "any" : "breaking");
  const counting = causesOf(rows.filter((row) => row.severity !== "notice"));
  const urgent = counting.filter(({ row }) => mustFix(row));
  // With nothing to fix, the warnings are the news, and with none of those, the additions.
  const warnings = counting.filter(({ row }) => row.severity === "warning");
  const shown = ([urgent, warnings].find((causes) => causes.length > 0) ?? counting).slice(0, MOST.inFull);
  document.list("### Findings\n", shown, MOST.inFull, "finding", (cause) => inFull(cause, report, options));
  if (report.patch) document.add(patchInMarkdown(report.patch));
  for (const graph of useGraphs(rows)) document.add(graph);
  const fold = (causes: Cause[], title: string): void =>
    document.folded(`${title} (${grouped(causes.reduce((sum, { others }) => sum + 1 + others.length, 0))})`, () =>
      inBrief(document, causes, report),
    );
  fold(urgent.slice(MOST.inFull), "More to fix");
  const addAccept = document.reserve(
    report.baseline.base === undefined ? undefined : acceptSection(report, (row) => fails(row, failOn), editor),
  );
  addChanges(document, report.changes ?? []);
  addAccept();

  const where = (isWanted: (row: Row) => boolean): Cause[] => rows.filter(isWanted).map((row) => ({ row, others: [] }));
  const isUnchecked = (row: Row): boolean => row.drift_status === "UNCHECKED_FILE" && row.severity === "notice";
  const waived = (before: boolean) => where(({ excused }) => excused?.by === "waiver" && !!excused.existing === before);
  const lesser = counting.filter((cause) => !mustFix(cause.row) && !shown.includes(cause));
  const existing = where((row) => row.excused?.by === "base");
  const notices = where((row) => row.severity === "notice" && !row.excused && !isUnchecked(row));
  inBrief(document, where(isUnchecked), report, "### Not checked\n\n");
  inBrief(document, waived(false), report, "### Waived\n\n");
  fold(lesser, "Warnings and additions");
  fold(existing, "There before, so not failing this change");
  fold(waived(true), "Waived by earlier changes");
  fold(notices, "Notices");
}

export interface MarkdownOptions extends View {
  maxBytes?: number;
  editor?: ContractEditor | undefined;
}

/** The job summary and the pull request's comment. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = MOST_BYTES, failOn = "breaking" } = options;
  const { errors, updates = [], intake, skipped = [] } = report;
  const document = new MarkdownDocument(maxBytes - RESERVE);
  const outcome = exitCode(report, failOn);
  const overruled = noteOfFailOn(report, options);
  document.add(`## ${overruled && outcome === 0 ? "⚠️" : MARKS[outcome]} driftgate: ${verdict(report, options)}`);
  if (overruled) document.add(overruled);
  if (scope(report) !== "") document.add(prose(scope(report)));
  if (intake?.dry_run) document.add(DRY_RUN);

  document.list("### Could not check\n", errors, MOST.errors, "error", errorLine);
  addFindings(document, report, options);
  document.list("### Skipped\n", skipped, MOST.errors, "skipped file", errorLine);
  const advice = startAContract(report);
  if (advice) document.add(advice);

  document.list("### Contract changes\n", updates, MOST.inBrief, "change", (update) => `- ${prose(update)}`);
  const files = `### Files\n\n${tableHead(["Outcome", "File", "Dataset", "Moved to", "Why"])}`;
  document.list(files, intake?.files ?? [], MOST.inBrief, "file", arrivalRow);
  document.list("### Discarded\n", intake?.discarded ?? [], MOST.inBrief, "file", ({ file }) => `- ${code(file, 400)}`);
  const held = `### In quarantine\n\n${tableHead(["File", "Dataset", "Since", "Why"])}`;
  document.list(held, report.quarantine?.files ?? [], MOST.inBrief, "file", heldRow);

  addDatasets(document, report, options);
  return `${document.blocks.join("\n\n")}\n`;
}

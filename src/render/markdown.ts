import type { FileError, IntakeFile, Report, Row } from "../report/report.js";
import { type ExitCode, exitCode, type FailOn, fails } from "../report/verdict.js";
import { grouped } from "../support/text.js";
import { acceptSection, type ContractEditor } from "./accept-section.js";
import { type Cause, causesOf, movedFolders } from "./causes.js";
import { code, prose } from "./escape.js";
import { scope, startAContract, verdict } from "./headline.js";
import { addDatasets } from "./markdown-datasets.js";
import { Page, tableHead, tableRow } from "./markdown-page.js";
import { whyHeld } from "./quarantine.js";
import { useGraphs, usesInMarkdown } from "./uses-markdown.js";
import { waiverToPaste } from "./waiver.js";
import { excuseOf, explain, fix, placeOfError, placeParts } from "./wording.js";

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

function inFull(cause: Cause, report: Report): string {
  const { row, others } = cause;
  // A pull request gets all its waivers in one block.
  const waiver = report.baseline.base === undefined && others.length === 0 ? waiverToPaste(row) : undefined;
  return [
    `- **${row.severity}** \`${row.drift_status}\` ${subjectOf(cause)}`,
    `  - ${whatOf(cause)}`,
    `  - Where: ${whereIs(row)}`,
    ...usesInMarkdown(row).map((sentence) => `  - ${sentence}`),
    ...(row.flagged_files?.[0] ? [`  - Flagged rows: ${code(row.flagged_files[0], 400)}`] : []),
    `  - Fix: ${fix(row, report)}`,
    ...(waiver ? [`  - For ${waiver.where}:`, "    ```json", `    ${waiver.json}`, "    ```"] : []),
  ].join("\n");
}

function inBrief(page: Page, causes: Cause[], report: Report, heading = ""): void {
  const head =
    heading + tableHead(["Finding", "In", "What", "Where", causes[0]?.row.excused?.by === "waiver" ? "Reason" : "Fix"]);
  page.list(head, causes, MOST.inBrief, "finding", (cause) => {
    const { row } = cause;
    const last = row.excused?.by === "waiver" ? prose(excuseOf(row) ?? "", 400) : fix(row, report);
    const kind = `${row.excused?.severity ?? row.severity} \`${row.drift_status}\``;
    const what = [whatOf(cause, 400), ...usesInMarkdown(row, 1)].join(" ");
    return tableRow([kind, subjectOf(cause), what, whereIs(row), last]);
  });
}

const errorLine = (error: FileError): string =>
  `- ${error.file === null ? "" : `${code(placeOfError(error), 400)}: `}${prose(error.reason)}`;

function arrivalRow({ outcome, file, dataset, destination, reason }: IntakeFile): string {
  const places = [file, dataset, destination].map((text) => (text ? code(text, 400) : ""));
  return tableRow([outcome, ...places, prose(reason ?? "", 400)]);
}

/** What must be fixed comes first, and how to say yes to it. The rest is folded away. */
function addFindings(page: Page, report: Report, { failOn = "breaking", editor }: MarkdownOptions): void {
  const { rows } = report;
  const mustFix = (row: Row): boolean => fails(row, failOn === "any" ? "any" : "breaking");
  const counting = causesOf(rows.filter((row) => row.severity !== "notice"));
  const urgent = counting.filter(({ row }) => mustFix(row));
  // With nothing to fix, the warnings are the news.
  const shown = (urgent.length > 0 ? urgent : counting).slice(0, MOST.inFull);
  page.list("### Findings\n", shown, MOST.inFull, "finding", (cause) => inFull(cause, report));
  for (const graph of useGraphs(rows)) page.add(graph);
  const fold = (causes: Cause[], title: string): void =>
    page.folded(`${title} (${grouped(causes.length)})`, () => inBrief(page, causes, report));
  fold(urgent.slice(MOST.inFull), "More to fix");
  const accept = report.baseline.base === undefined ? undefined : acceptSection(report, mustFix, editor);
  if (accept) page.add(accept);

  const where = (isWanted: (row: Row) => boolean): Cause[] => rows.filter(isWanted).map((row) => ({ row, others: [] }));
  const isUnchecked = (row: Row): boolean => row.drift_status === "UNCHECKED_FILE" && row.severity === "notice";
  inBrief(page, where(isUnchecked), report, "### Not checked\n\n");
  inBrief(
    page,
    where(({ excused }) => excused?.by === "waiver" && !excused.existing),
    report,
    "### Waived\n\n",
  );
  fold(
    counting.filter((cause) => !mustFix(cause.row) && !shown.includes(cause)),
    "Warnings and additions",
  );
  fold(
    where((row) => row.excused?.by === "base"),
    "There before, so not failing this change",
  );
  fold(
    where(({ excused }) => excused?.by === "waiver" && excused.existing === true),
    "Waived by earlier changes",
  );
  fold(
    where((row) => row.severity === "notice" && !row.excused && !isUnchecked(row)),
    "Notices",
  );
}

export interface MarkdownOptions {
  maxBytes?: number;
  failOn?: FailOn | undefined;
  editor?: ContractEditor | undefined;
}

/** The job summary and the pull request's comment. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = MOST_BYTES, failOn = "breaking" } = options;
  const { errors, updates = [], intake, skipped = [] } = report;
  const page = new Page(maxBytes - RESERVE);
  const outcome = exitCode(report, failOn);
  const isOverruled = outcome !== exitCode(report);
  page.add(`## ${isOverruled && outcome === 0 ? "⚠️" : MARKS[outcome]} driftgate: ${verdict(report)}`);
  if (isOverruled) page.add(`This ${outcome === 0 ? "passes" : "fails"} because \`fail-on\` is \`${failOn}\`.`);
  if (scope(report) !== "") page.add(prose(scope(report)));
  if (intake?.dry_run) page.add("This was a dry run: nothing was moved, written or sent.");

  page.list("### Could not check\n", errors, MOST.errors, "error", errorLine);
  addFindings(page, report, options);
  page.list("### Skipped\n", skipped, MOST.errors, "skipped file", errorLine);
  const advice = startAContract(report);
  if (advice) page.add(advice);

  page.list("### Contract changes\n", updates, MOST.inBrief, "change", (update) => `- ${prose(update)}`);
  page.list(
    `### Files\n\n${tableHead(["Outcome", "File", "Dataset", "Moved to", "Why"])}`,
    intake?.files ?? [],
    MOST.inBrief,
    "file",
    arrivalRow,
  );
  page.list("### Discarded\n", intake?.discarded ?? [], MOST.inBrief, "file", ({ file }) => `- ${code(file, 400)}`);
  page.list(
    `### In quarantine\n\n${tableHead(["File", "Dataset", "Since", "Why"])}`,
    report.quarantine?.files ?? [],
    MOST.inBrief,
    "file",
    (held) =>
      tableRow([
        code(held.file, 400),
        held.dataset ? code(held.dataset) : "",
        prose(held.since ?? ""),
        prose(whyHeld(held), 400),
      ]),
  );

  addDatasets(page, report);
  return `${page.blocks.join("\n\n")}\n`;
}

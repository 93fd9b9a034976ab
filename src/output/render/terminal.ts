import type { Severity } from "../../model/contract.js";
import type { DescribedColumn, SchemaDocument } from "../../model/document.js";
import type { FileError, IntakeFile, Report, Row } from "../../model/report/report.js";
import { exitCode } from "../../model/report/verdict.js";
import { count } from "../../support/text.js";
import { listedRows } from "./causes.js";
import { changesInTerminal } from "./changes-terminal.js";
import { visible } from "./escape.js";
import { DRY_RUN, noteOfFailOn, scope, startAContract, verdict } from "./headline.js";
import { inWords } from "./pieces.js";
import { aligned, type Paint, type Style } from "./style.js";
import { codeLines, usesInWords } from "./uses.js";
import type { View } from "./view.js";
import { waiverToPaste } from "./waiver.js";
import { excuseOf, explain, fix, labelOf, placeOf, placeOfError, subject } from "./wording.js";

const STYLES: Record<Severity, Style> = { breaking: "red", warning: "yellow", additive: "green", notice: "cyan" };
const MOST_CODE_LINES = 3;
const LABEL_WIDTH = "breaking".length;

function finding(row: Row, report: Report, paint: Paint, view: View): string[] {
  const waiver = waiverToPaste(row, view);
  const code = aligned(codeLines(row, view, MOST_CODE_LINES).map(({ place, text }) => [inWords([place]), text]));
  const details = [
    explain(row),
    placeOf(row),
    ...usesInWords(row).flatMap((sentence, at) => [sentence, ...(at === 0 ? code.map((line) => `  ${line}`) : [])]),
    row.flagged_files?.[0] && `Flagged rows: ${row.flagged_files[0]}`,
    excuseOf(row) ?? fix(row, report),
  ];
  return [
    `${paint(STYLES[row.severity], labelOf(row).padEnd(LABEL_WIDTH))}  ${row.drift_status}  ${paint("bold", visible(subject(row)))}`.trimEnd(),
    ...details.flatMap((detail) => (detail ? [`  ${visible(detail)}`] : [])),
    ...(waiver ? [paint("dim", `  For ${waiver.where}: ${waiver.json}`)] : []),
    "",
  ];
}

function arrivals(files: IntakeFile[], paint: Paint): string[] {
  const styles = { Promoted: "green", Blocked: "red", Waiting: "dim" } as const;
  return files.map(({ outcome, file, destination, reason }) => {
    const more = [destination && destination !== file && `→ ${destination}`, reason && `(${reason})`].filter(Boolean);
    return `${paint(styles[outcome], outcome.padEnd(LABEL_WIDTH))}  ${visible([file, ...more].join(" "))}`;
  });
}

/** The findings, then what was done, then the verdict, which is what stays on the screen. Errors are rendered apart. */
export function renderTerminal(
  report: Report,
  paint: Paint,
  view: View = {},
  mostRows = Number.POSITIVE_INFINITY,
): string {
  const rows = listedRows(report);
  const { status, updates, intake, baseline } = report;
  if (status === "ERROR" && rows.length === 0 && scope(report) === "" && !intake?.files.length) return "";
  const section = (lines: string[]): string[] => (lines.length > 0 ? [...lines, ""] : []);
  const written = updates?.length && !intake?.dry_run ? [`Wrote ${baseline.contract}:`] : [];
  const lines = [
    ...rows.slice(0, mostRows).flatMap((row) => finding(row, report, paint, view)),
    ...section(rows.length > mostRows ? [`The report has ${count(rows.length - mostRows, "more finding")}.`] : []),
    ...section(
      report.patch && !rows.some((row) => fix(row, report).includes("driftgate fix"))
        ? ["Run `driftgate fix` to rewrite these uses."]
        : [],
    ),
    ...section(changesInTerminal(report.changes ?? [], paint)),
    ...section(arrivals(intake?.files ?? [], paint)),
    ...section([...written, ...(updates ?? []).map((update) => `  ${update}`)].map(visible)),
    ...(updates?.length === 0 && !intake ? ["The contract is up to date."] : []),
    ...(intake?.dry_run ? [DRY_RUN] : []),
    `${paint(exitCode(report) + exitCode(report, view.failOn) > 0 ? "red" : "green", `${verdict(report, view)}.`)} ${visible(scope(report))}`.trimEnd(),
    ...[noteOfFailOn(report, view) ?? [], startAContract(report) ?? []].flat(),
  ];
  return `${lines.join("\n")}\n`;
}

export function renderErrors(errors: FileError[], paint: Paint): string {
  const line = (error: FileError): string => visible([placeOfError(error), error.reason].filter(Boolean).join(": "));
  return errors.map((error) => `${paint("red", "error")}: ${line(error)}\n`).join("");
}

function columnRows(columns: DescribedColumn[], depth = 0): string[][] {
  return columns.flatMap(({ name, type, nullable, fields = [] }) => [
    ["  ".repeat(depth) + visible(name), type, nullable ? "" : "required"],
    ...columnRows(fields, depth + 1),
  ]);
}

const LEFT_OUT = { preamble: "above the table", units: "below the header", footer: "below the table" };

const linesOf = (first: number, last: number): string => (first === last ? `line ${first}` : `lines ${first}-${last}`);

export function renderSchema(document: SchemaDocument, paint: Paint): string {
  const { format, table, dialect, tables } = document;
  const blocks = (tables ?? [{ ...document, name: table }]).map(({ name, columns: own, layout = {}, leftOut = [] }) => {
    const { header, headerRows = 1 } = layout;
    const how = [
      ...(dialect ? [`delimiter ${JSON.stringify(dialect.delimiter)}`, dialect.encoding] : []),
      ...(header === undefined ? [] : [header ? `header on ${linesOf(header, header + headerRows - 1)}` : "no header"]),
    ];
    const skipped = leftOut.map(
      ({ kind, firstLine, lastLine }) => `left out ${linesOf(firstLine, lastLine)}, ${LEFT_OUT[kind]}`,
    );
    const facts = [name === undefined ? format : `${format} #${name}`, count(own.length, "column"), ...how];
    return [paint("bold", visible(facts.join(", "))), ...aligned(columnRows(own)), ...skipped].join("\n");
  });
  return `${blocks.join("\n\n")}\n`;
}

import type { FileError, Report, Row } from "../../model/report/report.js";
import { isProven } from "../../model/report/uses.js";
import { type FailOn, fails } from "../../model/report/verdict.js";
import { count, shorten } from "../../support/text.js";
import { listedRows } from "./causes.js";
import { visible, withoutCommands } from "./escape.js";
import { lineOf, usesInWords } from "./uses.js";
import { waiverToPaste } from "./waiver.js";
import { excuseOf, explain, nextStep, placeOf, title } from "./wording.js";

/** GitHub shows a step's first ten of each level, and 4,096 characters of each. */
const MOST_PER_LEVEL = 10;
const LONGEST_PART = 600;
/** So that breaking findings cannot hide the fact that something went unchecked. */
const KEPT_FOR_ERRORS = 3;

export interface Annotation {
  level: "error" | "warning" | "notice";
  title: string;
  message: string;
  file?: string | undefined;
  line?: number | undefined;
}

export interface AnnotationOptions {
  failOn: FailOn;
  /** A report's path as a path from the top of the repository; nothing for one that is elsewhere. */
  toRepositoryPath(path: string): string | undefined;
}

const clean = (text: string): string => withoutCommands(shorten(visible(text), LONGEST_PART));

function levelOf(row: Row, failOn: FailOn): Annotation["level"] {
  if (row.severity === "breaking" || fails(row, failOn)) return "error";
  return row.severity === "warning" ? "warning" : "notice";
}

/** The most important annotations of each level. The last one says how many were left out. */
export function annotationsOf(report: Report, { failOn, toRepositoryPath }: AnnotationOptions): Annotation[] {
  const contract = report.baseline.contract && toRepositoryPath(report.baseline.contract);
  const on = (path: string | null | undefined, line: number | undefined) => {
    // The name goes into the command as it is, so one that would need escaping gets no annotation of its own.
    const file = path && withoutCommands(visible(path)) === path ? toRepositoryPath(path) : undefined;
    // A sheet's row is no line of its workbook.
    return file === undefined
      ? undefined
      : { file, line: path?.includes("#") && !file.includes("#") ? undefined : line };
  };
  const ofRow = (row: Row): Omit<Annotation, "level"> => {
    const waiver = waiverToPaste(row, { failOn });
    const sentences = [
      explain(row),
      `Where: ${placeOf(row)}`,
      ...usesInWords(row),
      excuseOf(row) ?? nextStep(row, report),
    ];
    const inContract = contract ? { file: contract, line: row.contract_line } : undefined;
    return {
      title: shorten(clean(title(row)), 250),
      message: [...sentences.map(clean), ...(waiver ? [`For ${waiver.where}: ${waiver.json}`] : [])].join("\n"),
      ...((row.in_contract ? undefined : on(row.files[0], row.line)) ?? inContract),
    };
  };
  const ofError = ({ file, line, reason }: FileError): Omit<Annotation, "level"> => ({
    title: "Could not check",
    message: [file, reason].flatMap((part) => (part ? [clean(part)] : [])).join(": "),
    ...on(file, line),
  });
  /** Each finding's first using line comes before any finding's second. */
  const ofUses = (rows: Row[], most: number): Omit<Annotation, "level">[] =>
    rows
      .filter((row) => !row.excused)
      .flatMap((row) => (row.used_by ?? []).slice(0, most).map((use, rank) => ({ row, use, rank })))
      .filter(({ use }) => isProven(use) && on(use.file, use.line))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, most)
      .map(({ row, use }) => ({
        title: shorten(clean(title(row)), 250),
        message: [`${lineOf(use)} depends on ${placeOf(row)}.`, explain(row)].map(clean).join("\n"),
        ...on(use.file, use.line),
      }));

  return (["error", "warning", "notice"] as const).flatMap((level) => {
    const rows = listedRows(report).filter((row) => levelOf(row, failOn) === level);
    const errors = level === "error" ? report.errors : [];
    const first = rows.slice(0, MOST_PER_LEVEL - Math.min(errors.length, KEPT_FOR_ERRORS)).map(ofRow);
    const shown = [...first, ...errors.slice(0, MOST_PER_LEVEL - first.length).map(ofError)].map((each) => ({
      ...each,
      level,
    }));
    const [last, leftOut] = [shown.at(-1), rows.length + errors.length - shown.length];
    if (last && leftOut > 0) last.message += `\n${count(leftOut, `more ${level}`)} left out: see the job summary.`;
    return [...shown, ...ofUses(rows, MOST_PER_LEVEL - shown.length).map((each) => ({ ...each, level }))];
  });
}

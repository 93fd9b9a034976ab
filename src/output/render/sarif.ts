import { CHECKS } from "../../gate/checks/index.js";
import type { Severity } from "../../model/contract.js";
import type { FileError, Report, Row } from "../../model/report/report.js";
import { isProven } from "../../model/report/uses.js";
import { groupBy } from "../../support/collections.js";
import { digest } from "../../support/digest.js";
import { count, shorten } from "../../support/text.js";
import type { Piece } from "./pieces.js";
import { lineOf, useSentences } from "./uses.js";
import { excuseOf, explain, fix, title } from "./wording.js";

// Code scanning keeps 5,000 results of an upload, and refuses one that passes 10 MB.
const MOST_RESULTS = 5000;
const MOST_RESULT_BYTES = 9_000_000;
const LONGEST_PART = 1000;
const MOST_NOTIFICATIONS = 20;
const MOST_RELATED = 20;

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const LEVELS: Record<Severity, string> = { breaking: "error", warning: "warning", additive: "note", notice: "note" };
const RULES = [
  ...CHECKS,
  { id: "COULD_NOT_CHECK", meaning: "A file could not be checked.", example: "A Parquet file is cut off." },
];

export interface SarifOptions {
  /** A report's path as a path from the top of the repository; nothing for a file that is elsewhere. */
  toRepositoryPath?: (path: string) => string | undefined;
}

/** Where the alert about a file goes. */
interface SarifLocation {
  path: string;
  line: number | undefined;
  isTheFile: boolean;
}

interface Location {
  physicalLocation: { artifactLocation: { uri: string }; region?: { startLine: number } };
}

interface Result {
  ruleId: string;
  level: string;
  message: { text: string };
  locations: [Location];
  partialFingerprints?: { primaryLocationLineHash: string };
}

type Locate = (file: string | null, line: number | undefined, contractLine?: number) => SarifLocation;

/** SARIF 2.1.0, with one result for each file of a finding: code scanning shows only a result's first location. */
export function renderSarif(whole: Report, { toRepositoryPath = (path) => path }: SarifOptions = {}): string {
  // Code scanning ignores `suppressions`, so the alert for a waived finding closes only if the finding is left out.
  const report = { ...whole, rows: whole.rows.filter(({ excused }) => excused?.by !== "waiver") };
  const results = withinLimits(resultsOf(report, locator(report, toRepositoryPath)));
  leaveLinesToUpload(results);
  const leftOut = report.rows.reduce((sum, row) => sum + row.files.length, report.errors.length) - results.length;
  const notifications = report.errors
    .slice(0, MOST_NOTIFICATIONS)
    .map(({ file, reason }) => ({ level: "error", message: message(file && `${file}:`, reason) }));
  if (leftOut > 0) {
    const text = `This file has no room for ${count(leftOut, "more result")}. The JSON report has them all.`;
    notifications.push({ level: "warning", message: message(text) });
  }
  const rules = RULES.map(({ id, meaning: text, example }) => ({
    id,
    shortDescription: { text },
    fullDescription: { text },
    help: { text: `${text} For example: ${example} The alert's message says what to do.` },
  }));
  // An unsuccessful run's upload is refused, and leaves the alerts as they were. That suits only one that read nothing.
  const hasRun = whole.errors.length === 0 || whole.rows.length > 0 || whole.datasets.some(({ files }) => files > 0);
  const run = {
    tool: { driver: { name: "driftgate", rules } },
    invocations: [{ executionSuccessful: hasRun, toolExecutionNotifications: notifications }],
    results,
  };
  return `${JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] })}\n`;
}

/** Code scanning refuses a result whose location is missing or remote. Such a one goes on the contract. */
function locator({ baseline }: Report, toRepositoryPath: (path: string) => string | undefined): Locate {
  const inRepository = (file: string | null | undefined) =>
    file && !/^[a-z][a-z\d+.-]+:\/\//i.test(file) ? toRepositoryPath(file) : undefined;
  const contract = inRepository(baseline.contract) ?? "driftgate.json";
  return (file, line, contractLine) => {
    const path = inRepository(file);
    return path ? { path, line, isTheFile: true } : { path: contract, line: contractLine, isTheFile: false };
  };
}

/** Every finding gets a result before any gets its second, so that one in many files cannot crowd out the rest. */
function* resultsOf(report: Report, locate: Locate): Iterable<Result> {
  const first = (row: Row) => row.files.slice(0, 1).map((file) => ofRow(row, file, report, locate));
  for (const row of report.rows) if (row.severity === "breaking") yield* first(row);
  for (const error of report.errors) yield ofError(error, locate);
  for (const row of report.rows) if (row.severity !== "breaking") yield* first(row);
  for (const row of report.rows) {
    for (const file of row.files.slice(1)) yield ofRow({ ...row, line: undefined }, file, report, locate);
  }
}

function withinLimits(all: Iterable<Result>): Result[] {
  const results: Result[] = [];
  let bytes = 0;
  for (const result of all) {
    bytes += Buffer.byteLength(JSON.stringify(result)) + 1;
    if (results.length === MOST_RESULTS || bytes > MOST_RESULT_BYTES) break;
    results.push(result);
  }
  return results;
}

function ofRow(row: Row, file: string, report: Report, locate: Locate): Result {
  const { drift_status, dataset, column_name, actual_type, rule, setting, aspect, constraint } = row;
  const place = locate(file, row.in_contract ? row.contract_line : row.line, row.contract_line);
  const shared = row.files.length > 1 && `${count(row.files.length, "file")} share this finding.`;
  const kind = [aspect, constraint].filter((part) => part !== undefined);
  const related = relatedLocations(row, locate);
  // Code scanning shows a related location only where the message links to it.
  const spell = (piece: Piece): string => {
    if (typeof piece === "string") return escaped(piece);
    const id = related.get(piece.text)?.id;
    return id === undefined ? escaped(piece.text) : `[${escaped(piece.text)}](${id})`;
  };
  const text = [
    message(`${title(row)}.`, !place.isTheFile && `In ${file}.`, explain(row), shared).text,
    ...useSentences(row, MOST_RELATED).map((pieces) => pieces.map(spell).join("")),
    escaped(excuseOf(row) ?? fix(row, report)),
  ].join(" ");
  return {
    ruleId: drift_status,
    level: LEVELS[row.severity],
    message: { text },
    ...anchor(place, [file, dataset, column_name, actual_type, rule, setting, drift_status, ...kind]),
    ...(related.size > 0 && { relatedLocations: [...related.values()] }),
  };
}

/** The lines of code that use what the finding is about, by `file:line`. */
function relatedLocations({ used_by = [] }: Row, locate: Locate) {
  const entries = used_by.slice(0, MOST_RELATED).flatMap((use, at) => {
    const place = locate(use.file, use.line);
    const text = isProven(use) ? "Used here." : "Possibly used here.";
    return place.isTheFile ? [[lineOf(use), { id: at + 1, ...locationOf(place), message: { text } }] as const] : [];
  });
  return new Map(entries);
}

function ofError({ file, line, reason }: FileError, locate: Locate): Result {
  const place = locate(file, line);
  return {
    ruleId: "COULD_NOT_CHECK",
    level: "error",
    message: message(!place.isTheFile && file && `${file}:`, reason),
    ...anchor(place, [file ?? reason]),
  };
}

function locationOf({ path, line }: SarifLocation): Location {
  const uri = path.replace(/[^/]+/g, (name) => encodeURIComponent(name.replace(/\p{Cs}/gu, "\ufffd")));
  return { physicalLocation: { artifactLocation: { uri }, ...(line && { region: { startLine: line } }) } };
}

/** Left alone, GitHub tells alerts apart by their line's text: it would join two columns that one header lacks. */
function anchor(place: SarifLocation, identity: unknown[]): Pick<Result, "locations" | "partialFingerprints"> {
  const fingerprint = digest(...identity);
  return {
    // A finding on the first line is about the header, and so about the whole file.
    locations: [locationOf(place.line === 1 ? { ...place, line: undefined } : place)],
    partialFingerprints: { primaryLocationLineHash: fingerprint },
  };
}

/**
 * The upload action hashes the line of each result that has one, and logs a warning wherever ours differs. So a result
 * with a line keeps our fingerprint only if another of its rule shares that line.
 */
function leaveLinesToUpload(results: Result[]): void {
  const onLines = results.filter(({ locations }) => locations[0].physicalLocation.region);
  for (const [only, other] of groupBy(onLines, ({ ruleId, locations }) => JSON.stringify([ruleId, locations])).values())
    if (only && !other) only.partialFingerprints = undefined;
}

/** In a message, brackets make a link and braces a placeholder. */
const escaped = (text: string): string =>
  shorten(text, LONGEST_PART)
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&");

const message = (...parts: (string | false | null)[]): { text: string } => ({
  text: parts.flatMap((part) => (part ? escaped(part) : [])).join(" "),
});

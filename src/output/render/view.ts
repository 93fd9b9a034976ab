import type { DatasetSummary, Report } from "../../model/report/report.js";
import { type FailOn, fails } from "../../model/report/verdict.js";

/** What a rendering needs besides the report. */
export interface View {
  failOn?: FailOn | undefined;
  /** The text of lines of code, by `file:line`. */
  code?: ReadonlyMap<string, string> | undefined;
}

export type DatasetResult = "Allowed" | "Blocked" | "passes" | "fails" | "not checked";

/** The datasets that need attention first. Only intake promotes; elsewhere the result follows the exit code. */
export function datasetResults(
  report: Report,
  { failOn = "breaking" }: View,
): (DatasetSummary & { result: DatasetResult })[] {
  const failing = new Set(report.rows.filter((row) => fails(row, failOn)).map(({ dataset }) => dataset));
  const unread = new Set(report.errors.map(({ dataset }) => dataset));
  const resultOf = ({ name, promotion }: DatasetSummary): DatasetResult => {
    if (report.intake) return promotion;
    return failing.has(name) ? "fails" : unread.has(name) ? "not checked" : "passes";
  };
  const need = ({ result, promotion, variants }: DatasetSummary & { result: DatasetResult }): number =>
    (result === "fails" || promotion === "Blocked" ? 2 : 0) + (variants > 1 ? 1 : 0);
  return report.datasets
    .map((dataset) => ({ ...dataset, result: resultOf(dataset) }))
    .sort((a, b) => need(b) - need(a));
}

import { SEVERITIES, type Severity } from "../../model/contract.js";
import type { IntakeFile, Report, Row } from "../../model/report/report.js";
import type { NotifySettings } from "./channel.js";

/** Notices never count, and so neither do excused findings. */
export function reaches(severity: Severity, threshold: NotifySettings["notifyOn"]): boolean {
  const mildest = threshold === "breaking" || threshold === "warning" ? threshold : "additive";
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(mildest);
}

/** Once there is an alert it shows the whole column diff, mild changes too: a rename is a drop and a new column. */
export const findingsOf = (report: Report): Row[] => report.rows.filter((row) => reaches(row.severity, "any"));

export const blockedOf = (report: Report): IntakeFile[] =>
  report.intake?.files.filter((file) => file.outcome === "Blocked") ?? [];

export function isWorthAnAlert(report: Report, notifyOn: NotifySettings["notifyOn"]): boolean {
  // Intake promotes a file despite a warning, and nobody reads its log.
  const threshold = notifyOn ?? (report.intake ? "warning" : "breaking");
  if (threshold === "always" || report.errors.length > 0 || blockedOf(report).length > 0) return true;
  return report.rows.some((row) => reaches(row.severity, threshold));
}

import { fileOf } from "../../formats/names.js";
import type { FileError, HeldFile, Row } from "../../model/report/report.js";
import { reportOf } from "../../model/report/verdict.js";
import { obtain } from "../../support/collections.js";
import type { Delivery } from "./channel.js";
import { blockedOf, findingsOf } from "./threshold.js";

/** A report, parted so that each blocked file is told once, and every file by where it lies now. */
export interface Parts {
  blocked: HeldFile[];
  /** Of the files that were not blocked, as are `errors`. */
  rows: Row[];
  errors: FileError[];
}

/** Without the name of a sheet. */

const kindOf = (row: Row): string => JSON.stringify([row.drift_status, row.column_name, row.aspect, row.rule]);

/** A record is written before the code is searched, so its findings take their uses from the report's. */
function withUsesFrom(rows: Row[], held: HeldFile): HeldFile {
  const byKind = new Map(rows.map((row) => [kindOf(row), row]));
  const findings = held.findings.map((own) => {
    const { used_by, impact } = byKind.get(kindOf(own)) ?? {};
    return used_by ? { ...own, used_by, impact } : own;
  });
  return { ...held, findings };
}

export function partsOf({ report, held = [] }: Pick<Delivery, "report" | "held">): Parts {
  if (!report.intake) return { blocked: [], rows: findingsOf(report), errors: report.errors };
  const moved = new Map(report.intake.files.flatMap((each) => (each.destination ? [[each.file, each] as const] : [])));
  const moveOf = (path: string) => moved.get(path) ?? moved.get(fileOf(path));
  const isBlocked = (path: string | null) => path !== null && moveOf(path)?.outcome === "Blocked";
  const now = (path: string): string => {
    const move = moveOf(path);
    return move ? move.destination + path.slice(move.file.length) : path;
  };
  const about = (row: Row, files: string[]): Row => ({
    ...row,
    files: files.map(now),
    ...(files[0] !== row.files[0] && { line: undefined, value: undefined }),
  });

  const rows: Row[] = [];
  const findings = new Map<string | undefined, Row[]>();
  for (const row of findingsOf(report)) {
    const others = row.files.filter((path) => !isBlocked(path));
    if (others.length > 0) rows.push(about(row, others));
    for (const path of row.files.filter(isBlocked))
      obtain(findings, moveOf(path)?.file, () => []).push(about(row, [path]));
  }
  // A file's record has its own line and count, where a row that many files share has only the first's.
  const recorded = new Map(held.map((each) => [each.record, each]));
  const lines = new Map(report.errors.map(({ file, line }) => [file, line]));
  const blocked = blockedOf(report).map(({ file, dataset, destination = file, reason = "", record }): HeldFile => {
    const [known, own = []] = [recorded.get(record), findings.get(file)];
    if (known) return withUsesFrom(own, known);
    return { file: destination, dataset, since: null, reason, line: lines.get(file), findings: own };
  });
  return { blocked, rows, errors: report.errors.filter(({ file }) => !isBlocked(file)) };
}

/** A retried file that stays in quarantine is news for its ticket, but has had its alert. */
export function withoutStillHeld(delivery: Delivery): Delivery {
  const { intake, rows, errors } = delivery.report;
  const stayed = new Set(intake?.files.flatMap(({ file, destination }) => (file === destination ? [file] : [])));
  if (!intake || stayed.size === 0) return delivery;
  const isNews = (path: string | null) => path === null || !(stayed.has(path) || stayed.has(fileOf(path)));
  const report = reportOf({
    ...delivery.report,
    rows: rows.map((row) => ({ ...row, files: row.files.filter(isNews) })).filter(({ files }) => files.length > 0),
    errors: errors.filter(({ file }) => isNews(file)),
    intake: { ...intake, files: intake.files.filter(({ file }) => isNews(file)) },
  });
  return { ...delivery, report };
}

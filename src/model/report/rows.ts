import { groupBy, obtain } from "../../support/collections.js";
import { SEVERITIES, WAIVABLE, type Waiver } from "../contract.js";
import { byPath, naturalOrder } from "../order.js";
import type { Change } from "./change.js";
import type { Finding } from "./finding.js";
import type { Row } from "./report.js";

const changeKeys = new WeakMap<Change, string>();

/** Findings with the same key make one row. Where in its file each one is does not matter. */
export function changeKey(change: Change): string {
  return obtain(changeKeys, change, () => {
    const { drift_status, severity, column_name, expected_type, actual_type, rule, setting, in_contract } = change;
    const hasFigures = rule !== undefined || change.constraint !== undefined || drift_status === "VALUE_DRIFT";
    // A column may lose several labels, and a partition several sub-partitions.
    const lost = change.aspect === "label" || change.aspect === "gap" ? change.from : undefined;
    const detail = hasFigures ? lost : change.detail;
    return JSON.stringify([
      drift_status,
      severity,
      column_name,
      expected_type,
      actual_type,
      rule,
      setting,
      in_contract,
      detail,
      change.aspect,
      change.constraint,
      change.column_path,
      change.declared_at,
    ]);
  });
}

export function rowKey({ dataset, change, excused }: Finding): string {
  // A few values that do not fit are another matter than a column of them, and get another waiver.
  const ofCells = change.drift_status === "DATA_TYPE_MUTATION" && change.fingerprints !== undefined;
  return `${dataset}\0${ofCells}${changeKey(change)}${excused ? JSON.stringify(excused) : ""}`;
}

const rank = (row: Row): number => {
  const at = (WAIVABLE as readonly string[]).indexOf(row.drift_status);
  return at < 0 ? WAIVABLE.length : at;
};

function mostSevereFirst(a: Row, b: Row): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    naturalOrder(a.dataset ?? "", b.dataset ?? "") ||
    rank(a) - rank(b) ||
    naturalOrder(a.column_name ?? "", b.column_name ?? "") ||
    naturalOrder(a.files[0] ?? "", b.files[0] ?? "") ||
    naturalOrder(tieBreak(a), tieBreak(b))
  );
}

const tieBreak = (row: Row): string =>
  JSON.stringify([
    row.drift_status,
    row.actual_type,
    row.rule,
    row.setting,
    row.aspect,
    row.constraint,
    row.detail,
    row.excused,
  ]);

/** `shown` turns a path into the one that the report gives. `waiverFor` proposes the waiver that would excuse a row. */
export function rowsOf(
  findings: Finding[],
  shown: (path: string) => string,
  waiverFor?: (dataset: string, change: Change, paths: string[]) => Waiver | undefined,
): Row[] {
  const rows: Row[] = [];
  for (const alike of groupBy(findings, rowKey).values()) {
    const [first] = alike.sort(byPath);
    if (!first) continue;
    const { dataset, change, excused } = first;
    const {
      column_name,
      expected_type,
      actual_type,
      drift_status,
      severity,
      order: _,
      headerLine: __,
      isUncounted: ___,
      ...more
    } = change;
    const paths = [...new Set(alike.map((finding) => finding.path))];
    const fingerprints = change.fingerprints && [...new Set(alike.flatMap((each) => each.change.fingerprints ?? []))];
    const row: Row = {
      ...{ dataset, column_name, expected_type, actual_type, drift_status },
      severity: excused ? "notice" : severity,
      files: paths.map(shown),
      ...more,
      fingerprints,
      excused,
      waiver:
        dataset !== null && !excused && !alike.some((each) => each.change.isUncounted)
          ? waiverFor?.(dataset, { ...change, fingerprints }, paths)
          : undefined,
    };
    if (drift_status === "DATASET_MOVED")
      Object.assign(row, { from: shown(change.from ?? ""), to: shown(change.to ?? "") });
    // A count that leaves out some of the files would mislead.
    for (const figure of ["misfits", "affected_rows"] as const)
      row[figure] = alike.reduce((sum, finding) => sum + (finding.change[figure] ?? Number.NaN), 0) || undefined;
    if (change.violations !== undefined) {
      row.violations = alike.reduce((sum, finding) => sum + (finding.change.violations ?? 0), 0);
      row.flagged_files = alike.flatMap((finding) => finding.change.flagged_files ?? []);
    }
    rows.push(inKeyOrder(row));
  }
  return rows.sort(mostSevereFirst);
}

const LEADING_KEYS = 7;

/** Drops what is undefined and fixes the order of the optional keys, so that equal rows are equal bytes. */
function inKeyOrder(row: Row): Row {
  const entries = Object.entries(row);
  const optional = entries.slice(LEADING_KEYS).filter(([, value]) => value !== undefined);
  optional.sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries([...entries.slice(0, LEADING_KEYS), ...optional]) as Row;
}

import type { Report, Row } from "../../../model/report/report.js";
import { groupBy } from "../../../support/collections.js";
import type { Environment } from "../../../support/context.js";
import { type Parts, partsOf } from "../blocked.js";
import type { Delivery } from "../channel.js";
import { reaches } from "../threshold.js";

/** What a run proves about one dataset. A dataset about which it proves nothing has none. */
export interface DatasetHealth {
  dataset: string;
  isHeaderOnly: boolean;
  /** Absent if the dataset is sound. */
  drift?: Omit<Parts, "errors">;
}

/** A change that may never be merged says nothing of the data as it is. */
export function isProposal({ baseline }: Report, env: Environment): boolean {
  const event = env.GITHUB_EVENT_NAME ?? "";
  return /^(pull_request|merge_group)/.test(event) || (baseline.base !== undefined && !/^(push|schedule)$/.test(event));
}

/** The datasets that were read in full, and compared with something that stays put. */
function fullyChecked({ report: { baseline, errors, datasets, intake }, held }: Delivery): Set<string | null> {
  // Without a contract a base shows only changed files; and two partitions can agree on the drifted schema.
  if (baseline.kind === "base" || baseline.kind === "previous") return new Set();
  const failed = new Set(errors.map(({ dataset }) => dataset));
  if (failed.has(undefined) || (intake && !held)) return new Set();
  const seen = intake
    ? [...intake.files.filter(({ outcome }) => outcome === "Promoted"), ...(intake.discarded ?? [])].map(
        ({ dataset }) => dataset,
      )
    : datasets.filter(({ files }) => files > 0).map(({ name }) => name);
  return new Set(seen.filter((name) => name !== null && !failed.has(name)));
}

/** Drift that the base already had does not fail a push, but it has not gone. A waiver does settle it. */
const asFound = ({ excused, ...row }: Row): Row =>
  excused?.by === "base" ? { ...row, severity: excused.severity } : row;

/** Those with the worst findings first. */
export function healthOf(delivery: Delivery): DatasetHealth[] {
  const { report, settings, held } = delivery;
  const counts = (row: Row) => reaches(row.severity, settings.ticketOn);
  const parts = partsOf(delivery);
  // What is merely new in a promoted file is no reason to rewrite the ticket of a held one.
  const rowsOf = groupBy(report.intake ? parts.rows.filter(counts) : report.rows, (row) => row.dataset);
  const blockedIn = groupBy(held ?? parts.blocked, (file) => file.dataset);
  const checked = fullyChecked(delivery);
  const moved = report.intake?.files.filter(({ outcome }) => outcome !== "Waiting").map(({ dataset }) => dataset) ?? [];
  const headerOnly = new Set(report.datasets.filter((one) => one.header_only).map(({ name }) => name));
  return [...new Set([...report.rows.map((row) => row.dataset), ...moved, ...checked])].flatMap((dataset) => {
    if (dataset === null) return [];
    const [own, blocked] = [rowsOf.get(dataset) ?? [], blockedIn.get(dataset) ?? []];
    const rows = own.map(asFound).filter((row) => reaches(row.severity, "any"));
    const health = { dataset, isHeaderOnly: headerOnly.has(dataset) };
    if (own.some(counts) || blocked.length > 0) return [{ ...health, drift: { rows, blocked } }];
    return checked.has(dataset) && !rows.some(counts) ? [health] : [];
  });
}

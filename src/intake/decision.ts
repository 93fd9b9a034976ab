import type { Change } from "../model/report/change.js";
import type { Finding } from "../model/report/finding.js";
import type { Entry } from "../storage/store.js";
import type { Arrival } from "./arrivals.js";
import { shortHash } from "./content.js";
import type { Destination } from "./names.js";
import { type Places, sourceOf } from "./places.js";
import type { AuditRecord, Evidence } from "./record.js";
import { rowsFor } from "./record.js";

export type Verdict = Omit<
  AuditRecord,
  "version" | "id" | "run" | "time" | "file" | "path" | "landing" | "held" | "destination" | "stored_as"
>;

/** What checking one upload came to. */
export interface Decision {
  arrival: Arrival;
  verdict: Verdict;
  evidence: Evidence;
  /** Present once a name has been chosen for it. */
  destination?: Destination;
}

/** Every run gives an upload the same id. */
export const uploadId = (path: string, { version, size, modified }: Omit<Entry, "location">): string =>
  shortHash(path, version, size, modified);

/** Each verdict on a held file has an id of its own, on which the runs that race to give it agree. */
export function recordId({ path, entry, held }: Arrival): string {
  return held ? shortHash(uploadId(held.as, entry), held.after) : uploadId(path, entry);
}

/** Where the file is now, as a person reads it. */
export function shownAs(places: Places, arrival: Pick<Arrival, "path" | "held">): string {
  const [place, path] = sourceOf(places, arrival);
  return place.show(path);
}

function withFindings(places: Places, decision: Decision, findings: Finding[], more?: Partial<Verdict>): Decision {
  const evidence = { ...decision.evidence, findings };
  const rows = rowsFor(shownAs(places, decision.arrival), evidence);
  return { ...decision, evidence, verdict: { ...decision.verdict, ...more, findings: rows } };
}

/** Where the very bytes were promoted before, that is the finding, or it is an unchanged snapshot. */
export function withoutCopyWarning(places: Places, decision: Decision): Decision {
  return withFindings(
    places,
    decision,
    decision.evidence.findings.filter(({ change }) => change.aspect !== "copy"),
  );
}

/** Adds a finding that comes of the file's delivery, and not of its content. */
export function withFinding(places: Places, decision: Decision, change: Change, more: Partial<Verdict> = {}): Decision {
  const finding = { dataset: decision.verdict.dataset, path: decision.evidence.knownAs, change };
  return withFindings(places, decision, [...decision.evidence.findings, finding], more);
}

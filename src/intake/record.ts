import { waiverFor } from "../gate/excuses/waivers.js";
import type { Coverage } from "../model/profile.js";
import type { Finding } from "../model/report/finding.js";
import type { FileError, Row } from "../model/report/report.js";
import { rowsOf } from "../model/report/rows.js";
import type { Schema } from "../model/types.js";
import { GateError, orElse } from "../support/errors.js";
import { mapPooled } from "../support/pool.js";
import type { Fingerprint } from "./content.js";
import type { Place } from "./place.js";

export type Outcome = "Promoted" | "Blocked" | "Discarded";

export type OnCollision = "keep" | "replace" | "block";

export interface Hold {
  /** Its path within the quarantine place. */
  as: string;
  /** When it was first blocked. */
  since: string;
  /** The id of the record before this one. */
  after: string | null;
}

/** What is stored for good about one upload. Users read it, and later releases must still open it. */
export interface AuditRecord extends Fingerprint {
  version: 1;
  /** Identifies the upload. */
  id: string;
  /** The run that gave the verdict. */
  run: string;
  /** When it was checked, in UTC. */
  time: string;
  /** Where it was taken from. */
  file: string;
  /** Within the landing place. */
  path: string;
  /** Stands for the landing place, as several may share an audit place. Absent in the oldest records. */
  landing?: string;
  outcome: Outcome;
  reason?: string;
  destination: string;
  /** Within the place that `outcome` names. */
  stored_as: string;
  /** The same bytes were already at the destination. */
  duplicate?: true;
  /** Where the same bytes were promoted before. */
  same_as?: string;
  /** The promoted file whose place it took. */
  replaced?: Fingerprint & { kept_at: string };
  /** Nothing is wrong with the file itself: this other file of its dataset blocks it. */
  blocked_by?: string;
  /** Present if the file came from quarantine, and not from the landing place. */
  held?: Hold;
  /** Who discarded it. */
  by?: string;
  dataset: string | null;
  contract_version: number | null;
  /** Each further dataset in the file, as for a workbook's sheets. */
  other_datasets?: { dataset: string; contract_version: number | null }[];
  findings: Row[];
  errors: FileError[];
}

/** What a report needs beyond the record, so that any run can report the file. stored-evidence.ts stores it. */
export interface Evidence {
  /** The file's path as the contract knows it. The paths below start with it. */
  knownAs: string;
  datasets: { name: string; version: number; ignoreCase: boolean; values?: Coverage | undefined }[];
  tables: { dataset: string; path: string; schema: Schema }[];
  findings: Finding[];
}

/** A file's records share a folder, so that its history is one short listing. */
export const historyOf = (audit: Place, path: string): Place => audit.below(`records/${path}`);

export const recordName = (id: string): string => `${id}.json`;

/** Every record of the uploads that had this path, oldest first. */
export async function recordsOf(audit: Place, path: string): Promise<AuditRecord[]> {
  const history = historyOf(audit, path);
  const records = await readEach<AuditRecord>(history, await history.names(), /^\w+\.json$/);
  return [...records.values()].sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}

/** Those of the documents whose names match, and that are still there. */
export async function readEach<T extends { version: 1 }>(place: Place, names: string[], pattern: RegExp) {
  const wanted = names.filter((name) => pattern.test(name));
  const found = await mapPooled(wanted, place.store.concurrency, (name) => readStored<T>(place, name));
  return new Map(wanted.flatMap((name, at) => (found[at] ? [[name, found[at]] as const] : [])));
}

/** Reads one of the documents that intake keeps. */
export async function readStored<T extends { version: 1 }>(place: Place, name: string): Promise<T | undefined> {
  const bytes = await place.read(name);
  if (!bytes) return undefined;
  const stored = orElse<T>(() => JSON.parse(bytes.toString("utf8")));
  if (stored?.version === 1) return stored;
  throw new GateError(
    `${place.show(name)} is damaged, or from a newer driftgate. Upgrade driftgate, or delete that file.`,
  );
}

/** A report names a file by where it landed. The sheet's name, if any, stays. */
export const asLanded = (file: string, { knownAs }: Evidence, path: string) => file + path.slice(knownAs.length);

/** One file's findings, for its record. */
export function rowsFor(file: string, evidence: Evidence): Row[] {
  return rowsOf(evidence.findings, (path) => asLanded(file, evidence, path), waiverFor);
}

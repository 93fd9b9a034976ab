// What quarantine holds. The files themselves are the truth, so one that a person moves or deletes is released.
import type { HeldFile } from "../model/report/report.js";
import { obtain } from "../support/collections.js";
import { about } from "../support/errors.js";
import { mapPooled } from "../support/pool.js";
import { listPlace } from "./arrivals.js";
import { untagged } from "./names.js";
import { idOf, isPlainPath, type QuarantinePlaces } from "./places.js";
import { type AuditRecord, historyOf, recordName, recordsOf } from "./record.js";
import type { Holds } from "./whole-dataset.js";

const FILES_AT_ONCE = 16;

export interface Held {
  /** Within the quarantine place. */
  name: string;
  /** Its latest verdict. Absent if intake did not put it there, or has not finished doing so. */
  record?: AuditRecord;
  since?: string;
  supersededBy?: string;
  /** It came from another landing place that shares this quarantine. */
  isForeign?: boolean;
}

/** In natural order. */
export async function listHeld(places: QuarantinePlaces): Promise<Held[]> {
  const { "quarantine-to": quarantine, "audit-to": audit, from } = places;
  const { paths } = await listPlace(quarantine, places).catch((error) =>
    Promise.reject(about(quarantine.label, error)),
  );
  const histories = new Map<string, Promise<AuditRecord[]>>();
  const landing = from && idOf(from, audit);
  const held: Held[] = paths.filter(isPlainPath).map((name) => ({ name }));
  await mapPooled(held, FILES_AT_ONCE, async (file) => {
    for (const path of new Set([file.name, untagged(file.name)].filter(isPlainPath))) {
      const records = await obtain(histories, path, () => recordsOf(audit, path));
      const own = records.filter(({ outcome, stored_as }) => outcome === "Blocked" && stored_as === file.name);
      const record = own.at(-1);
      if (!record) continue;
      // The same bytes may have been delivered again since.
      const since = arrivedAt(own.findLast(({ duplicate }) => !duplicate) ?? record);
      const later = records.findLast((each) => each.outcome === "Promoted" && arrivedAt(each) > since);
      const isForeign = from && (record.landing ? record.landing !== landing : record.file !== from.show(path));
      Object.assign(file, { record, since, supersededBy: later?.destination, isForeign });
      return;
    }
  });
  return held;
}

const arrivedAt = ({ held, time }: AuditRecord): string => held?.since ?? time;

/** Which datasets these files keep blocked. The files that are at fault themselves come first. */
export function holdsOf(places: QuarantinePlaces, held: Held[]): Holds {
  const holds = new Map<string, Set<string>>();
  const culpritsFirst = held.toSorted((a, b) => Number(!!a.record?.blocked_by) - Number(!!b.record?.blocked_by));
  for (const { name, record, isForeign } of culpritsFirst) {
    if (!record || isForeign) continue;
    for (const { dataset } of [record, ...(record.other_datasets ?? [])]) {
      if (dataset !== null) obtain(holds, dataset, () => new Set()).add(places["quarantine-to"].show(name));
    }
  }
  return new Map(Array.from(holds, ([dataset, files]) => [dataset, [...files]]));
}

/** A record's reason goes stale once the files that it waited for have left. */
export function describeAllHeld(places: QuarantinePlaces, held: Held[]): HeldFile[] {
  const atFault = holdsOf(
    places,
    held.filter(({ record }) => !record?.blocked_by),
  );
  return held.map((each) => {
    const file = describeHeld(places, each);
    if (!file.blocked_by || each.isForeign || file.superseded_by || atFault.has(file.dataset ?? "")) return file;
    return { ...file, reason: `It was held for ${file.blocked_by}. No file at fault is left, so it can be retried.` };
  });
}

function describeHeld(places: QuarantinePlaces, { name, record, since, supersededBy }: Held): HeldFile {
  const file = places["quarantine-to"].show(name);
  if (!record) return { file, dataset: null, since: null, reason: "Intake has no record of it.", findings: [] };
  const moved = (path: string) => file + path.slice(record.file.length);
  return {
    file,
    dataset: record.dataset,
    since: since?.replace(/\.\d+Z$/, "Z") ?? null,
    reason: record.reason ?? "",
    line: record.errors.find(({ reason }) => reason === record.reason)?.line,
    findings: record.findings.map((row) => ({ ...row, files: row.files.map(moved) })),
    record: historyOf(places["audit-to"], record.path).show(recordName(record.id)),
    blocked_by: record.blocked_by,
    superseded_by: supersededBy,
  };
}

import { posix } from "node:path";
import type { Entry } from "../storage/store.js";
import { GateError, StorageError } from "../support/errors.js";
import { keepReplaced } from "./collisions.js";
import { shortHash, verifying } from "./content.js";
import { type Decision, recordId, shownAs } from "./decision.js";
import type { Journal, Plan } from "./journal.js";
import { candidateNames, type Destination, findName, matches, noFreeName } from "./names.js";
import { checkDestination, idOf, type Places, sourceOf, targetOf } from "./places.js";
import { type AuditRecord, historyOf, readStored, recordName } from "./record.js";

// One upload is handled in this order, and any run can go on from any point:
//   create the plan, copy, read the copy back, create the record, delete the upload, report, delete the plan.

export interface Handled {
  plan: Plan;
  record: AuditRecord;
}

/** A held file that fails again is not moved. */
const staysHeld = ({ held, outcome }: Pick<AuditRecord, "held" | "outcome">) => held && outcome === "Blocked";

export async function draftPlan(places: Places, run: string, decision: Decision): Promise<Plan> {
  const { arrival, verdict, evidence } = decision;
  const { path, entry, held } = arrival;
  const target = targetOf(places, verdict.outcome);
  checkDestination(places, target, path);
  const id = recordId(arrival);
  const { name, copy }: Destination =
    held && staysHeld({ ...verdict, held })
      ? { name: held.as }
      : (decision.destination ??
        (await findName(target, candidateNames({ id, path, sha256: verdict.sha256 }), verdict)));
  if (copy && isAlias(entry, copy)) {
    throw new GateError(`It seems to be the very file at ${target.show(name)}. Make sure that the two places differ.`);
  }
  const record: AuditRecord = {
    ...({ version: 1, id, run, time: new Date().toISOString(), file: shownAs(places, arrival), path } as const),
    landing: idOf(places.from, places["audit-to"]),
    held,
    ...verdict,
    destination: target.show(name),
    stored_as: name,
    duplicate: copy ? true : undefined,
  };
  return {
    version: 1,
    record,
    source: { size: entry.size, version: entry.version, modified: entry.modified },
    evidence,
  };
}

/** Claims an upload and moves it. Nothing if another run has it, or it has gone or changed. */
export async function handle(places: Places, journal: Journal, draft: Plan): Promise<Handled | undefined> {
  if (!(await journal.claim(draft))) return undefined;
  const handled = await carryOut(places, journal, draft);
  if (handled !== "recorded before") return handled;
  // The earlier upload was deleted before its plan was, so this is another that a store's coarse clock cannot tell from it.
  return handle(places, journal, { ...draft, record: { ...draft.record, id: shortHash(draft.record.id) } });
}

/** Does whatever is left of a plan. A plan that comes to nothing is dropped. */
export async function carryOut(
  places: Places,
  journal: Journal,
  plan: Plan,
): Promise<Handled | "recorded before" | undefined> {
  const { path, id, run, outcome } = plan.record;
  const [from, name] = sourceOf(places, plan.record);
  const history = historyOf(places["audit-to"], path);
  const source: Entry = { ...plan.source, location: from.locate(name) };
  const folder = posix.dirname(path);
  await Promise.all([from.tidy(folder), targetOf(places, outcome).tidy(folder)]);
  const isWaiting = await from.holds(source);
  const recorded = await readStored<AuditRecord>(history, recordName(id));
  if (recorded && recorded.run !== run) {
    await journal.drop(plan);
    return isWaiting ? "recorded before" : undefined;
  }
  if (recorded && !isWaiting) return { plan, record: recorded };
  // The record proves that the copy was made. A loader or a person may have taken it away since.
  const needsCopy = !staysHeld(plan.record) && !recorded;
  const copied = needsCopy ? await secureCopy(places, plan, isWaiting ? source : undefined) : isWaiting && plan.record;
  if (!copied) {
    await journal.drop(plan);
    return undefined;
  }
  if (!recorded) await history.createJson(recordName(id), copied);
  if (isWaiting && !staysHeld(plan.record)) await from.remove(source);
  return { plan, record: recorded ?? copied };
}

/**
 * Ends with a verified copy at the destination. Or with nothing: if the upload was replaced before one was made, or if
 * the name that the verdict rests on is no longer as it was.
 */
async function secureCopy(places: Places, plan: Plan, source?: Entry): Promise<AuditRecord | undefined> {
  const { record, on_collision = "keep" } = plan;
  const [[from], target] = [sourceOf(places, record), targetOf(places, record.outcome)];
  const at = (name: string) => ({ ...record, stored_as: name, destination: target.show(name) });
  const otherNames = on_collision === "keep" ? candidateNames(record).slice(1) : [];
  for (const name of new Set([record.stored_as, ...otherNames])) {
    let copy = await target.stat(name);
    let isOwn = false;
    if (source && (!copy || (await keepReplaced(places, record, copy)))) {
      isOwn = await upload(places, record, source, copy ?? name);
      copy = await target.stat(name);
    }
    if (copy && (await matches(target, copy, record))) return isOwn ? { ...at(name), duplicate: undefined } : at(name);
    if (isOwn) {
      // Where files are replaced, the other bytes may be a later upload's.
      if (copy && on_collision !== "replace") await target.remove(copy);
      throw new StorageError(`Its copy at ${target.show(name)} did not read back the same. The next run tries again.`);
    }
    if (source && !(await from.holds(source))) return undefined;
  }
  if (source && otherNames.length > 0) throw noFreeName(target, record.path);
  return undefined;
}

/** To a free name, or over the file that is there. */
async function upload(places: Places, record: AuditRecord, source: Entry, to: string | Entry): Promise<boolean> {
  const [[from], target] = [sourceOf(places, record), targetOf(places, record.outcome)];
  try {
    const content = verifying(from.store.open(source), record.sha256);
    return await (typeof to === "string" ? target.create(to, content) : target.replace(to, content));
  } catch (error) {
    if (await from.holds(source)) throw error;
    return false;
  }
}

/** Two mounts of one folder, or two schemes for one bucket: deleting the upload would delete its only copy. */
function isAlias(upload: Entry, copy: Entry): boolean {
  const [uploadScheme, copyScheme] = [upload, copy].map(({ location }) => /^\w+(?=:\/\/)/.exec(location)?.[0]);
  const keyOf = ({ location }: Entry) => location.replace(/^\w+:\/\//, "");
  if (!uploadScheme && !copyScheme) return upload.version === copy.version;
  return keyOf(upload) === keyOf(copy) && upload.modified === copy.modified;
}

// The two ways out of quarantine: to be checked again, or to be discarded.
import { posix } from "node:path";
import { pathFrom } from "../storage/locations.js";
import { UsageError } from "../support/errors.js";
import { mapPooled } from "../support/pool.js";
import { nearMiss } from "../support/suggest.js";
import { type Arrival, arrivalAt, findUnfinished } from "./arrivals.js";
import { readContent } from "./content.js";
import type { Decision } from "./decision.js";
import type { Held } from "./held.js";
import type { Mover } from "./mover.js";
import { locationOf } from "./open-places.js";
import { isUnder, type Places, type QuarantinePlaces } from "./places.js";
import type { OnCollision } from "./record.js";

/** The held files that the arguments name: each by its location, its path in quarantine, a folder there or its dataset. */
export function chooseHeld(places: QuarantinePlaces, all: Held[], names: string[], cwd: string): Held[] {
  const quarantine = places["quarantine-to"];
  const chosen = names.flatMap((given) => {
    const location = locationOf(given, cwd);
    const path = quarantine.pathOf(location) ?? places.from?.pathOf(location) ?? given.replace(/\/+$/, "");
    const found = all.filter(({ name, record }) => isUnder(name, [path]) || record?.dataset === given);
    if (found.length > 0) return found;
    const meant = nearMiss(
      path,
      all.map(({ name }) => name),
    );
    const advice = meant
      ? `Did you mean ${quarantine.show(meant)}?`
      : "Run `driftgate quarantine` to see what is held.";
    throw new UsageError(`${pathFrom(cwd, location)} is not in quarantine. ${advice}`);
  });
  const wanted = new Set(chosen);
  return all.filter((held) => wanted.has(held));
}

/** Why a file is retried only if it is named, if that is so. */
export function whyNotRetried({ record, supersededBy }: Held, onCollision: OnCollision): string | undefined {
  if (!record) return "Intake has no record of it. Name it to retry it.";
  if (supersededBy) return `A later upload was promoted as ${supersededBy}. Discard this one, or name it to retry it.`;
  // A retry that was meant for other files may lack the `on-collision` that blocked this one.
  const repeatsRows = record.findings.some(
    ({ drift_status: id, severity }) =>
      severity === "breaking" && (id === "RESENT_FILE" ? onCollision === "keep" : id === "DUPLICATE_FILE"),
  );
  if (!repeatsRows || onCollision === "block") return undefined;
  return `${record.reason} To promote it could load its rows twice. Discard it, or name it to retry it.`;
}

/** The held files as arrivals, oldest first. One that a person may be correcting is left to wait. */
export async function asArrivals(places: Places, mover: Mover, held: Held[], settleMs: number): Promise<Arrival[]> {
  const quarantine = places["quarantine-to"];
  const found: { inQuarantine: Arrival; arrival: Arrival & Required<Pick<Arrival, "held">>; isEdited: boolean }[] = [];
  await mapPooled(held, quarantine.store.concurrency, async ({ name, record, since, isForeign }) => {
    const hold = { as: name, since: since ?? new Date().toISOString(), after: record?.id ?? null };
    const file = { path: record?.path ?? name, held: hold };
    try {
      if (isForeign)
        throw new UsageError(`It landed as ${record?.file}, in another landing place. Give that one as from.`);
      await quarantine.tidy(posix.dirname(name));
      const inQuarantine = await arrivalAt(quarantine, name, { paths: [], tables: [] });
      if (!inQuarantine) return;
      const { entry } = inQuarantine;
      found.push({ inQuarantine, arrival: { ...file, entry }, isEdited: entry.size !== record?.size });
    } catch (error) {
      mover.fail(file, error);
    }
  });
  const edited = found.filter(({ isEdited }) => isEdited).map(({ inQuarantine }) => inQuarantine);
  const unfinished = await findUnfinished(quarantine, edited, settleMs);
  const arrivals = found
    .map(({ arrival }) => arrival)
    .sort((a, b) => Date.parse(a.held.since) - Date.parse(b.held.since));
  for (const arrival of arrivals)
    if (unfinished.has(arrival.held.as)) mover.leave(arrival, unfinished.get(arrival.held.as));
  return arrivals.filter(({ held }) => !unfinished.has(held.as));
}

/** The verdict of a person who gives a file up. */
export async function discarded(
  places: Places,
  arrival: Arrival,
  choice: { dataset: string | null; reason?: string; by?: string },
): Promise<Decision> {
  const { size, sha256 } = await readContent(places["quarantine-to"].store, arrival.entry);
  return {
    arrival,
    verdict: { size, sha256, outcome: "Discarded", ...choice, contract_version: null, findings: [], errors: [] },
    evidence: { knownAs: arrival.path, datasets: [], tables: [], findings: [] },
  };
}

// What becomes of a sound file whose name, or whose bytes, the promoted place has had before.
import { posix } from "node:path";
import { changeOf } from "../checks/index.js";
import type { Entry } from "../storage/store.js";
import { StorageError } from "../support/errors.js";
import { readContent, verifying } from "./content.js";
import { type Decision, recordId, type Verdict, withFinding } from "./decision.js";
import { findEarlierCopy } from "./duplicates.js";
import { candidateNames, findName, matches, tagged } from "./names.js";
import type { Places } from "./places.js";
import type { AuditRecord } from "./record.js";

export type OnCollision = "keep" | "replace" | "block";

export interface CollisionSettings {
  onCollision: OnCollision;
  dryRun: boolean;
}

const SEVERITY = { keep: "warning", replace: "notice", block: "breaking" } as const;

/** Within the audit place. */
const keptName = (path: string, sha256: string): string => `replaced/${tagged(path, sha256.slice(0, 16))}`;

/** Chooses a sound file's name in the promoted place, or blocks it. */
export async function applyCollisionPolicy(
  places: Places,
  decision: Decision,
  settings: CollisionSettings,
): Promise<Decision> {
  const { arrival, verdict } = decision;
  if (verdict.outcome !== "Promoted") return decision;
  const { path } = arrival;
  const names = candidateNames({ id: recordId(arrival), path, sha256: verdict.sha256 });
  const destination = await findName(places["promote-to"], names, verdict);
  const isTaken = destination.name !== path;
  // The bytes are there already. Only `replace` has more to do, if they lie under another name.
  if (destination.copy && !(isTaken && settings.onCollision === "replace")) return { ...decision, destination };
  const placed = isTaken
    ? await withTakenName(places, { ...decision, destination }, settings)
    : { ...decision, destination };
  if (placed.verdict.outcome !== "Promoted") return placed;

  const earlier = await findEarlierCopy(places, decision, settings.dryRun);
  // To go back to an earlier version of a file repeats no rows.
  if (!earlier || (placed.verdict.replaced && earlier === places["promote-to"].show(path))) return placed;
  const detail = `The same bytes were promoted as ${earlier}.`;
  const isBlocked = settings.onCollision === "block";
  const found = changeOf("DUPLICATE_FILE", { severity: isBlocked ? "breaking" : "warning", detail });
  const more: Partial<Verdict> = { same_as: earlier, ...(isBlocked && { outcome: "Blocked", reason: detail }) };
  return withFinding(places, isBlocked ? decision : placed, found, more);
}

async function withTakenName(
  places: Places,
  decision: Decision,
  { onCollision }: CollisionSettings,
): Promise<Decision> {
  const { "promote-to": promoted, "audit-to": audit } = places;
  const { path } = decision.arrival;
  const found = (detail: string) => changeOf("RESENT_FILE", { severity: SEVERITY[onCollision], detail });
  const taken = `${promoted.show(path)} was promoted before, with other bytes.`;
  if (onCollision === "keep") {
    const detail = `${taken} Both are kept, the new one as ${promoted.show(decision.destination?.name ?? path)}.`;
    return withFinding(places, decision, found(detail));
  }
  if (onCollision === "block") {
    return withFinding(places, { ...decision, destination: undefined }, found(taken), {
      outcome: "Blocked",
      reason: taken,
    });
  }
  const { size, sha256 } = await readContent(promoted.store, { location: promoted.locate(path) });
  const replaced = { size, sha256, kept_at: audit.show(keptName(path, sha256)) };
  const detail = `It replaces ${promoted.show(path)}, whose old bytes are kept at ${replaced.kept_at}.`;
  return withFinding(places, { ...decision, destination: { name: path } }, found(detail), { replaced });
}

/** If `old` is the file that the record means to replace, makes a verified copy of it in the audit place. */
export async function keepReplaced(places: Places, { path, replaced }: AuditRecord, old: Entry): Promise<boolean> {
  const { "promote-to": promoted, "audit-to": audit } = places;
  if (!replaced || !(await matches(promoted, old, replaced))) return false;
  const name = keptName(path, replaced.sha256);
  await audit.tidy(posix.dirname(name));
  const isOwn = await audit.create(name, verifying(promoted.store.open(old), replaced.sha256));
  const kept = await audit.stat(name);
  if (kept && (await matches(audit, kept, replaced))) return true;
  if (kept && isOwn) await audit.remove(kept);
  throw new StorageError(
    `${audit.show(name)} does not hold the bytes that it would replace. Delete that file, and run again.`,
  );
}

// What becomes of a sound file whose name, or whose bytes, the promoted place has had before.
import { changeOf } from "../gate/checks/index.js";
import type { Severity } from "../model/contract.js";
import type { Entry } from "../storage/store.js";
import { groupBy, obtain } from "../support/collections.js";
import { StorageError } from "../support/errors.js";
import { readContent, verifying } from "./content.js";
import { type Decision, recordId, type Verdict, withFinding, withoutCopyWarning } from "./decision.js";
import { DuplicateFinder } from "./duplicates.js";
import type { Lake, LakeFile } from "./lake.js";
import { candidateNames, findName, isDated, isMarkedAsResent, matches, originalOf, tagged, unmarked } from "./names.js";
import type { Places } from "./places.js";
import { type AuditRecord, type OnCollision, recordsOf } from "./record.js";
import { SnapshotSeries } from "./snapshots.js";

export interface CollisionSettings {
  onCollision: OnCollision;
  dryRun: boolean;
}

/** Within the audit place. */
const keptName = (path: string, sha256: string): string => `replaced/${tagged(path, sha256.slice(0, 16))}`;

export class Collisions {
  private readonly duplicates: DuplicateFinder;
  private readonly snapshots: SnapshotSeries;
  /** For each dataset, its promoted files by `originalOf`. */
  private readonly inLake = new Map<string, Promise<Map<string, LakeFile[]>>>();
  /** The paths that this run has promoted, by dataset and `originalOf`. */
  private readonly inRun = new Map<string, string>();

  constructor(
    private readonly lake: Lake,
    private readonly settings: CollisionSettings,
  ) {
    this.duplicates = new DuplicateFinder(lake, settings.dryRun);
    this.snapshots = new SnapshotSeries(lake);
  }

  /** Chooses a sound file's name in the promoted place, or blocks it. */
  async apply(decision: Decision): Promise<Decision> {
    const { arrival, verdict } = decision;
    if (verdict.outcome !== "Promoted") return decision;
    const { path } = arrival;
    const promoted = this.lake.places["promote-to"];
    const names = candidateNames({ id: recordId(arrival), path, sha256: verdict.sha256 });
    const destination = await findName(promoted, names, verdict);
    const named = { ...decision, destination };
    const isTaken = destination.name !== path;
    // The bytes are there already. Only `replace` has more to do, if they lie under another name.
    if (destination.copy && !(isTaken && this.settings.onCollision === "replace")) return named;
    let placed = isTaken ? await this.withTakenName(named) : named;
    if (placed.verdict.outcome !== "Promoted") return placed;

    const copy = await this.duplicates.findEarlier(decision);
    // To go back to an earlier version of a file repeats no rows.
    if (copy !== undefined && !(placed.verdict.replaced && copy === path)) {
      const same_as = promoted.show(copy);
      placed = withoutCopyWarning(this.lake.places, placed);
      const detail = `The same bytes were promoted as ${same_as}.`;
      const isUnchanged = await this.snapshots.isUnchanged(decision, copy);
      if (isUnchanged === false || (await this.findOriginal(decision)) !== undefined)
        return this.repeating(placed, "DUPLICATE_FILE", detail, { same_as });
      if (isUnchanged) return { ...placed, verdict: { ...placed.verdict, same_as } };
      const unsure = `${detail} It is promoted, as it may be an unchanged snapshot.`;
      return this.with(placed, "DUPLICATE_FILE", "warning", unsure, { same_as });
    }
    const original = isTaken ? undefined : await this.findOriginal(decision);
    if (original === undefined) return placed;
    const mayReplace = this.settings.onCollision === "replace" && original === unmarked(path);
    if (mayReplace && (await promoted.stat(original))) return this.replacing(decision, original);
    return this.repeating(placed, "RESENT_FILE", `${promoted.show(original)} was promoted before, with other bytes.`);
  }

  /** Call it for each file that is to be promoted, before the next upload with its `originalOf` is checked. */
  notePromoted({ dataset, path }: AuditRecord): void {
    this.inRun.set(`${dataset}\0${originalOf(path)}`, path);
  }

  /** The promoted file that an upload seems to be another version of, although its own name is free. */
  private async findOriginal({ arrival, verdict: { dataset } }: Decision): Promise<string | undefined> {
    const { path, held } = arrival;
    const { from, "promote-to": promoted, "audit-to": audit } = this.lake.places;
    const key = originalOf(path);
    const byKey = await obtain(this.inLake, dataset ?? "", async () =>
      groupBy(await this.lake.filesOf(dataset ?? ""), ({ name }) => originalOf(name)),
    );
    const others = [this.inRun.get(`${dataset}\0${key}`), ...(byKey.get(key) ?? []).map(({ name }) => name)];
    const other = others.find((name) => name !== undefined && name !== path);
    if (other !== undefined) return other;
    // Another run may have the original in hand. In this order, it is seen in one place or the other.
    const original = unmarked(path);
    if (isMarkedAsResent(path) && ((await from.stat(original)) ?? (await promoted.stat(original)))) return original;
    // A loader may have taken the original away. An undated name is used again for new rows, and a retry is deliberate.
    if (held || !isDated(path)) return undefined;
    const records = await recordsOf(audit, original);
    // A racing run may have just promoted this very upload.
    const id = recordId(arrival);
    return records.some((record) => record.outcome === "Promoted" && record.id !== id) ? original : undefined;
  }

  private async withTakenName(decision: Decision): Promise<Decision> {
    const [promoted, { path }] = [this.lake.places["promote-to"], decision.arrival];
    const { onCollision } = this.settings;
    if (onCollision === "replace") return this.replacing(decision, path);
    const kept = ` Both are kept, the new one as ${promoted.show(decision.destination?.name ?? path)}.`;
    const detail = `${promoted.show(path)} was promoted before, with other bytes.${onCollision === "keep" ? kept : ""}`;
    return this.repeating(decision, "RESENT_FILE", detail);
  }

  private async replacing(decision: Decision, name: string): Promise<Decision> {
    const { "promote-to": promoted, "audit-to": audit } = this.lake.places;
    const { size, sha256 } = await readContent(promoted.store, { location: promoted.locate(name) });
    const replaced = { size, sha256, kept_at: audit.show(keptName(decision.arrival.path, sha256)) };
    const detail = `It replaces ${promoted.show(name)}, whose old bytes are kept at ${replaced.kept_at}.`;
    return this.with({ ...decision, destination: { name } }, "RESENT_FILE", "notice", detail, { replaced });
  }

  /** For a file that would put rows in the lake twice. */
  private repeating(decision: Decision, id: Id, detail: string, more?: Partial<Verdict>): Decision {
    if (this.settings.onCollision !== "block") return this.with(decision, id, "warning", detail, more);
    const blocked = { ...more, outcome: "Blocked", reason: detail } as const;
    return this.with({ ...decision, destination: undefined }, id, "breaking", detail, blocked);
  }

  private with(decision: Decision, id: Id, severity: Severity, detail: string, more?: Partial<Verdict>): Decision {
    return withFinding(this.lake.places, decision, changeOf(id, { severity, detail }), more);
  }
}

type Id = "RESENT_FILE" | "DUPLICATE_FILE";

/** If `old` is the file that the record means to replace, makes a verified copy of it in the audit place. */
export async function keepReplaced(places: Places, { path, replaced }: AuditRecord, old: Entry): Promise<boolean> {
  const { "promote-to": promoted, "audit-to": audit } = places;
  if (!replaced || !(await matches(promoted, old, replaced))) return false;
  const name = keptName(path, replaced.sha256);
  const isOwn = await audit.create(name, verifying(promoted.store.open(old), replaced.sha256));
  const kept = await audit.stat(name);
  if (kept && (await matches(audit, kept, replaced))) return true;
  if (kept && isOwn) await audit.remove(kept);
  throw new StorageError(
    `${audit.show(name)} does not hold the bytes that it would replace. Delete that file, and run again.`,
  );
}

// An arrival is held to its dataset's constraints as if it had joined the lake.

import { posix } from "node:path";
import type { DataFile } from "../gate/discover/find.js";
import { ruleTableOf, ruleTablesOf } from "../gate/engine/rule-tables.js";
import { DeclaredDataset } from "../gate/excuses/exemptions.js";
import type { Dataset } from "../model/contract.js";
import { fileError } from "../model/report/file-error.js";
import { type AddedTable, ConstraintChecker } from "../rows/constraints/checker.js";
import { constraintsOf } from "../rows/constraints/declared.js";
import type { RuleTable } from "../rows/rules/table.js";
import { storeFor } from "../storage/index.js";
import { isUri, locate } from "../storage/locations.js";
import type { Entry, Store } from "../storage/store.js";
import { StorageError } from "../support/errors.js";
import { type Admission, AdmissionLog } from "./admissions.js";
import type { Candidate, ConstraintOutcome } from "./check-arrival.js";
import type { CollisionSettings } from "./collisions.js";
import { readContent, shortHash } from "./content.js";
import type { Decision } from "./decision.js";
import type { Lake } from "./lake.js";
import { canonical, type Place } from "./place.js";
import { idOf, placeOf } from "./places.js";

/** The outcome of counting an arrival among the lake's files. */
export interface Trial extends ConstraintOutcome {
  /** Makes its keys count in other runs too. False if one of them has admitted a file meanwhile: then try again. */
  commit(): Promise<boolean>;
  /** Call it unless the arrival is committed, so that its keys do not count against later ones. */
  withdraw(): Promise<void>;
}

/** A file whose rows the checker has. */
interface Member {
  tables: RuleTable[];
  added: AddedTable[];
  /** Present for a file that was admitted after the lake was listed. */
  sha256?: string;
}

/** A path from the audit place still holds where the disk is mounted elsewhere. */
const fromAudit = (audit: Place, location: string): string =>
  audit.isLocal && !isUri(location) ? posix.relative(audit.canonical, canonical(location)) : location;

/** The keys of the lake's files, and of the arrivals that any run has admitted. Calls must not overlap. */
export class LakeConstraints {
  private readonly checker: ConstraintChecker;
  private readonly datasets: Record<string, Dataset>;
  /** For each dataset that is loaded, its files by their location in the lake. */
  private readonly members = new Map<string, Map<string, Member>>();
  private readonly logs = new Map<string, AdmissionLog>();

  constructor(
    private readonly lake: Lake,
    private readonly settings: CollisionSettings,
  ) {
    this.datasets = lake.index.file.contract.datasets;
    this.checker = new ConstraintChecker(this.datasets, lake.run.settings.rules, lake.run.context);
  }

  async try({ arrival, verdict, destination }: Decision, candidates: Candidate[]): Promise<Trial> {
    const { checker, lake } = this;
    const { path, entry } = arrival;
    const { sha256 } = verdict;
    const admission: Admission = {
      ...({ version: 1, time: new Date().toISOString(), path, stored_as: destination?.name ?? path, sha256 } as const),
      source: {
        location: fromAudit(lake.places["audit-to"], entry.location),
        version: entry.version,
        modified: entry.modified,
      },
      replaces: verdict.replaced && true,
    };
    const location = this.lake.places["promote-to"].locate(admission.stored_as);
    const undoing: (() => Promise<unknown>)[] = [];
    // The same bytes under the same name add nothing to the lake.
    const joining = destination?.copy ? [] : candidates;
    const trial: Trial = {
      violations: [],
      failures: [],
      commit: async () => {
        for (const { name } of joining) if ((await this.logs.get(name)?.add(admission)) === false) return false;
        return true;
      },
      async withdraw() {
        for (const undo of undoing.splice(0)) await undo();
      },
    };
    try {
      for (const { name, declared, file, tables: scans } of joining) {
        for (const each of checker.datasetsNeededFor(name)) await this.catchUp(each);
        const namesake = this.members.get(name)?.get(location);
        const tables = scans.map((scan) => ruleTableOf(name, declared, file, scan, lake.run));
        const own = this.put(name, location, tables, sha256);
        // An earlier admission of these very bytes is overruled.
        const before = namesake?.sha256 === sha256 ? undefined : namesake;
        undoing.push(async () => {
          this.drop(name, location, own);
          if (before) this.put(name, location, before.tables, before.sha256);
        });
        const { violations, failures } = await checker.violationsIn(name, own.added);
        for (const { path, change } of violations) {
          // Only a replacement can take rows away. A lake that is still too small needs this file.
          if (change.constraint !== "minRows" || admission.replaces)
            trial.violations.push({ dataset: name, path, change });
        }
        for (const failure of failures) {
          const { reason } = fileError(failure.path, failure.error, name);
          const isOwn = tables.some((table) => table.path === failure.path);
          const why = isOwn ? reason : `Its constraints need ${failure.path}. ${reason}`;
          trial.failures.push({ file: file.path, dataset: name, reason: why });
        }
      }
    } catch (error) {
      await trial.withdraw();
      throw error;
    }
    return trial;
  }

  close(): void {
    this.checker.close();
  }

  /** Gives the checker a file's tables, in place of those of the file that had its location. */
  private put(name: string, location: string, tables: RuleTable[], sha256?: string): Member {
    this.drop(name, location, this.members.get(name)?.get(location));
    const member = { tables, added: this.checker.add(name, tables), sha256 };
    this.members.get(name)?.set(location, member);
    return member;
  }

  private drop(name: string, location: string, member: Member | undefined): void {
    if (member) this.checker.remove(name, member.added);
    this.members.get(name)?.delete(location);
  }

  /** Loads the dataset's promoted files once, and then each file that another run admits. */
  private async catchUp(name: string): Promise<void> {
    if (!this.members.has(name)) await this.load(name);
    const promoted = this.lake.places["promote-to"];
    for (const admission of (await this.logs.get(name)?.news()) ?? []) {
      const location = promoted.locate(admission.stored_as);
      const known = this.members.get(name)?.get(location);
      if (known && (!admission.replaces || known.sha256 === admission.sha256)) continue;
      const file = await this.admittedFile(name, admission);
      if (file) this.put(name, location, await this.tablesOf(name, [file]), admission.sha256);
    }
  }

  private async load(name: string): Promise<void> {
    const { "promote-to": promoted, "audit-to": audit } = this.lake.places;
    const tables = await this.tablesOf(name, await this.filesOf(name));
    const added = this.checker.add(name, tables);
    const members = new Map<string, Member>();
    for (const [at, table] of tables.entries()) {
      const { location } = table.file.entry;
      const member = members.get(location) ?? { tables: [], added: [] };
      members.set(location, { tables: [...member.tables, table], added: member.added.concat(added[at] ?? []) });
    }
    this.members.set(name, members);
    if (!constraintsOf(this.datasets[name] as Dataset).some((each) => ["unique", "key"].includes(each.name))) return;
    const log = audit.below(`admitted/${shortHash(idOf(promoted, audit), name)}`);
    const isWaiting = async (admission: Admission) => (await this.uploadOf(admission)) !== undefined;
    this.logs.set(name, new AdmissionLog(log, isWaiting, this.settings.dryRun));
  }

  private async tablesOf(name: string, files: DataFile[]) {
    const declared = new DeclaredDataset(this.datasets[name] as Dataset, this.lake.run.settings.policy);
    const { tables, failures } = await ruleTablesOf(name, declared, files, this.lake.run);
    this.checker.noteUnread(name, failures);
    return tables;
  }

  /** Its files in the lake. A table that others refer to, and that the lake lacks, is wherever its patterns say. */
  private async filesOf(name: string): Promise<DataFile[]> {
    const { places, index } = this.lake;
    const own = await this.lake.filesOf(name);
    if (own.length > 0 || !this.checker.isReferredTo(name)) return own;
    const patterns = this.datasets[name]?.files ?? [];
    const { files, errors } = await index.file.finder.find(patterns, { strict: true });
    if (errors[0]) throw new StorageError(`Its constraints need ${errors[0].file}. ${errors[0].reason}`);
    return files.filter(({ entry }) => placeOf(places, entry.location) === undefined);
  }

  /** The upload if it still waits, else its promoted copy; nothing if it came to neither. */
  private async admittedFile(name: string, admission: Admission): Promise<DataFile | undefined> {
    const { places, index } = this.lake;
    const promoted = places["promote-to"];
    const base = { path: index.match(admission.stored_as).knownAs, mustBeData: true, root: "" };
    const file = { ...base, ...index.tablesAskedOf(admission.path, name) };
    const upload = await this.uploadOf(admission);
    try {
      // Read at once, as its own run is about to delete it.
      const content = upload && (await readContent(upload.store, upload.entry));
      if (content) return { ...file, entry: upload.entry, store: { ...upload.store, open: content.open } };
    } catch (error) {
      if (await this.uploadOf(admission)) throw error;
    }
    const entry = await promoted.stat(admission.stored_as);
    return entry && { ...file, entry: promoted.unpinned(entry), store: promoted.store };
  }

  private async uploadOf({ source }: Admission): Promise<{ store: Store; entry: Entry } | undefined> {
    const audit = this.lake.places["audit-to"];
    const location = isUri(source.location) ? source.location : locate(audit.canonical, source.location);
    const store = await storeFor(location, this.lake.run.context.env);
    const entry = await store.stat(location);
    return entry && entry.version === source.version && entry.modified === source.modified
      ? { store, entry }
      : undefined;
  }
}

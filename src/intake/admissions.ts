import { naturalOrder } from "../model/order.js";
import type { Entry } from "../storage/store.js";
import { mapPooled } from "../support/pool.js";
import type { Place } from "./place.js";
import { readStored } from "./record.js";

/** No run goes on for this long without a look at the log, so none can take the number of an older entry again. */
const KEEP_MS = 24 * 60 * 60 * 1000;

/** An upload whose keys were found to be new. It is written before the move, which may never come. */
export interface Admission {
  version: 1;
  time: string;
  /** Within the landing place. */
  path: string;
  /** Within the promoted place. */
  stored_as: string;
  sha256: string;
  /** On a disk, its location is relative to the audit place. */
  source: Pick<Entry, "location" | "version" | "modified">;
  /** It takes the place of a promoted file. */
  replaces?: true;
}

/**
 * Puts the arrivals of a dataset with unique keys in one order across runs. Entries are numbered, and only one run can
 * create the next, so a run that adds one has seen all that came before. Nobody holds a lock, so a kill stops nobody.
 */
export class AdmissionLog {
  private next: number | undefined;

  constructor(
    private readonly log: Place,
    /** Is the upload still waiting to be moved? */
    private readonly isWaiting: (admission: Admission) => Promise<boolean>,
    private readonly dryRun: boolean,
  ) {}

  /** The entries that this run has not seen, oldest first. */
  async news(): Promise<Admission[]> {
    if (this.next === undefined) return this.readAll();
    const found: Admission[] = [];
    for (; ; this.next++) {
      const admission = await readStored<Admission>(this.log, String(this.next));
      if (!admission) return found;
      found.push(admission);
    }
  }

  /** False if another run has added one since `news`. */
  async add(admission: Admission): Promise<boolean> {
    if (this.dryRun) return true;
    const number = this.next ?? 0;
    const isAdded = await this.log.createJson(String(number), admission);
    if (isAdded) this.next = number + 1;
    return isAdded;
  }

  private async readAll(): Promise<Admission[]> {
    const { log, dryRun } = this;
    const names = (await log.names()).filter((name) => /^\d+$/.test(name)).sort(naturalOrder);
    const found = await mapPooled(names, log.store.concurrency, async (name, at) => {
      const admission = await readStored<Admission>(log, name);
      // The last one stays, as it gives the next number.
      const isOld = admission && at < names.length - 1 && Date.now() - Date.parse(admission.time) > KEEP_MS;
      if (!isOld || (await this.isWaiting(admission))) return admission ?? [];
      if (!dryRun) await log.delete([name]);
      return [];
    });
    this.next = Number(names.at(-1) ?? -1) + 1;
    return found.flat();
  }
}

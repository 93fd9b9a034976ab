import { GateError, orElse } from "../support/errors.js";
import { newMark } from "../support/process-mark.js";
import { Heartbeat } from "./heartbeat.js";
import type { Place } from "./place.js";
import { isPlainPath } from "./places.js";
import { type AuditRecord, type Evidence, type OnCollision, readEach, readStored } from "./record.js";
import { restoreEvidence, type StoredEvidence, storeEvidence } from "./stored-evidence.js";

/** A verdict that binds every run. It stays until its file has been moved and reported. */
export type Plan = Omit<StoredPlan, "evidence"> & { evidence: Evidence };

interface StoredPlan {
  version: 1;
  record: AuditRecord;
  source: { size?: number; version?: string; modified?: number };
  evidence: StoredEvidence;
  /** Only under `keep` may the file get another name than its record gives. Absent means `keep`. */
  on_collision?: OnCollision;
}

interface Takeover {
  version: 1;
  run: string;
}

interface Receipt {
  version: 1;
  channel: string;
  ids: string[];
}

/**
 * The unfinished work on one landing place, which is all that a run has to list. Files are only ever created
 * exclusively and deleted:
 * - `plan.ID`: see `StoredPlan`. It belongs to the run in its record.
 * - `beat.RUN.N`: see `Heartbeat`.
 * - `heir.RUN`: names the run that took over all of a killed run's plans.
 * - `told.RUN.N`: one channel has heard of these plans.
 */
export class Journal {
  readonly run = newMark();
  private readonly heartbeat: Heartbeat;
  private readonly receipts = new Map<string, Receipt>();
  private nextReceipt = 0;
  /** Markers of runs that are over, to delete at the end. */
  private leftovers: string[] = [];

  constructor(private readonly work: Place) {
    this.heartbeat = new Heartbeat(work, this.run);
  }

  /** Takes over from the killed runs whose plans are all wanted. Gives their plans, and those of the other runs. */
  async inherit(isWanted: (plan: Plan) => boolean): Promise<{ mine: Plan[]; theirs: Plan[] }> {
    await this.work.tidy("");
    const before = await this.survey();
    if (before.names.length === 0) return { mine: [], theirs: [] };
    await this.heartbeat.start();
    const owners = new Set(before.plans.map(before.ownerOf));
    const authors = before.names.filter((name) => !name.startsWith("plan.")).map(before.authorOf);
    const ended = await this.heartbeat.findEnded(new Set([...owners, ...authors]), owners);
    const unwanted = new Set(before.plans.filter((plan) => !isWanted(plan)).map(before.ownerOf));
    const orphaned = [...owners].filter((run) => ended.has(run) && !unwanted.has(run));
    for (const run of orphaned)
      await this.work.createJson(`heir.${run}`, { version: 1, run: this.run } satisfies Takeover);
    // Only a survey made after the claims shows who won them, and what was finished meanwhile.
    const after = orphaned.length > 0 ? await this.survey() : before;
    const isOver = (run: string) => run === this.run || ended.has(run);
    this.leftovers = after.names.filter((name) => !name.startsWith("plan.") && isOver(after.authorOf(name)));
    for (const [name, receipt] of await readEach<Receipt>(this.work, after.names, /^told\./))
      this.receipts.set(name, receipt);
    return {
      mine: after.plans.filter((plan) => after.ownerOf(plan) === this.run),
      theirs: after.plans.filter((plan) => after.ownerOf(plan) !== this.run),
    };
  }

  /** False if another run has a plan for this upload. */
  async claim(plan: Plan): Promise<boolean> {
    await this.heartbeat.start();
    const name = planName(plan);
    const stored: StoredPlan = { ...plan, evidence: storeEvidence(plan.evidence) };
    // A retried request can lose to its own first try.
    return (
      (await this.work.createJson(name, stored)) ||
      (await readStored<StoredPlan>(this.work, name))?.record.run === this.run
    );
  }

  drop(plan: Plan): Promise<void> {
    return this.work.delete([planName(plan)]);
  }

  /** Those of the plans that are still this run's to report: none, if it stalled and was taken for dead. */
  async stillMine<T extends { plan: Plan }>(handled: T[]): Promise<T[]> {
    if (handled.length === 0) return handled;
    const names = new Set(await this.names());
    return names.has(`heir.${this.run}`) ? [] : handled.filter(({ plan }) => names.has(planName(plan)));
  }

  /** The channels that have heard of each plan, by its id. */
  receiptsByPlan(): Map<string, Set<string>> {
    const channels = new Map<string, Set<string>>();
    for (const { channel, ids } of this.receipts.values()) {
      for (const id of ids) channels.set(id, (channels.get(id) ?? new Set<string>()).add(channel));
    }
    return channels;
  }

  async addReceipt(channel: string, plans: Plan[]): Promise<void> {
    if (plans.length === 0) return;
    const name = `told.${this.run}.${this.nextReceipt++}`;
    const receipt: Receipt = { version: 1, channel, ids: plans.map(({ record }) => record.id) };
    await this.work.createJson(name, receipt);
    this.receipts.set(name, receipt);
    this.leftovers.push(name);
  }

  /** Forgets finished plans, then the markers that no remaining plan needs. */
  async close(finished: Plan[]): Promise<void> {
    try {
      await this.work.delete(finished.map(planName));
      if (this.leftovers.length === 0) return;
      const names = new Set(await this.names());
      // A racing run may claim a finished upload for a moment, before it finds the record.
      for (const plan of finished) names.delete(planName(plan));
      const isNeeded = (name: string) => this.receipts.get(name)?.ids.some((id) => names.has(`plan.${id}`));
      await this.work.delete(this.leftovers.filter((name) => !isNeeded(name) && !name.startsWith(`beat.${this.run}.`)));
    } finally {
      await this.heartbeat.stop();
    }
  }

  private async survey() {
    const names = await this.names();
    const plans = [...(await readEach<StoredPlan>(this.work, names, /^plan\./))].map(([name, plan]) =>
      this.checked(name, plan),
    );
    const takeovers = await readEach<Takeover>(this.work, names, /^heir\./);
    const lastOwner = (first: string) => {
      const line = new Set([first]);
      for (const run of line) line.add(takeovers.get(`heir.${run}`)?.run ?? run);
      return [...line].at(-1) ?? first;
    };
    return {
      names,
      plans,
      ownerOf: (plan: Plan) => lastOwner(plan.record.run),
      authorOf: (name: string) => (takeovers.has(name) ? lastOwner(runIn(name)) : runIn(name)),
    };
  }

  private checked(name: string, plan: StoredPlan): Plan {
    const paths = [plan.record?.path, plan.record?.stored_as, ...(plan.record?.held ? [plan.record.held.as] : [])];
    const isSound = paths.every((path) => typeof path === "string" && isPlainPath(path)) && planName(plan) === name;
    // The evidence may lack a part.
    const evidence = isSound && orElse(() => restoreEvidence(plan.evidence));
    if (evidence) return { ...plan, evidence };
    throw new GateError(`${this.work.show(name)} is damaged. Delete that file, and its upload is checked afresh.`);
  }

  private async names(): Promise<string[]> {
    return (await this.work.names()).filter((name) => /^(plan|beat|heir|told)\./.test(name));
  }
}

const planName = (plan: Pick<Plan, "record">) => `plan.${plan.record.id}`;
const runIn = (name: string) => name.split(".")[1] ?? "";

import type { FileError, IntakeFile } from "../model/report/report.js";
import { groupBy } from "../support/collections.js";
import { GateError } from "../support/errors.js";
import { mapPooled } from "../support/pool.js";
import { type Arrival, arrivalAt, findUnfinished, type Landing } from "./arrivals.js";
import { carryOut, draftPlan, type Handled, handle } from "./carry-out.js";
import type { CollisionSettings, Collisions } from "./collisions.js";
import { type Decision, shownAs, uploadId } from "./decision.js";
import { fetchFlagged, storeFlagged } from "./flagged.js";
import { Journal, type Plan } from "./journal.js";
import { isMarkedAsResent, originalOf } from "./names.js";
import { journalPlace, type Places, sourceOf } from "./places.js";
import { type AuditRecord, historyOf, readStored, recordName } from "./record.js";
import { blockingWholeDatasets, type Holds, namesIn } from "./whole-dataset.js";

/** Each holds up to a small file in memory. */
const FILES_AT_ONCE = 16;

export interface MoverSettings extends CollisionSettings {
  cwd: string;
  flaggedRowsDir: string;
  /** Seconds. */
  settle: number;
  /** Once it is aborted, no further file is begun. */
  signal?: AbortSignal;
  datasetsOf(path: string): string[];
  describe(file: string, error: unknown, dataset?: string): FileError;
  progress?(done: number, total: number): void;
}

/** What decides the files' outcomes. */
export interface Gate {
  /** Throws where the fault is not the file's. */
  check(arrival: Arrival): Promise<Decision>;
  collisions?: Collisions;
}

type Located = Pick<Arrival, "path" | "held">;

/** Arrivals are checked side by side, but those with the same bytes go on in order, so the later one is always the copy. */
function twinsInOrder(gate: Gate, next: (decision: Decision, arrival: Arrival) => Promise<void>) {
  const [lastOfSize, lastOfBytes] = [new Map<number | undefined, Promise<unknown>>(), new Map<string, Promise<void>>()];
  return async (arrival: Arrival): Promise<void> => {
    const checked = gate.check(arrival);
    const turn = Promise.allSettled([checked, lastOfSize.get(arrival.entry.size)]).then(async () => {
      const decision = await checked;
      const done = Promise.allSettled([lastOfBytes.get(decision.verdict.sha256)]).then(() => next(decision, arrival));
      lastOfBytes.set(decision.verdict.sha256, done);
      return { done };
    });
    lastOfSize.set(arrival.entry.size, turn);
    await (await turn).done;
  };
}

/** Takes one run's files to their places. A fault stops only the file that it strikes. */
export class Mover {
  readonly journal: Journal;
  readonly handled: Handled[] = [];
  /** Held files that were checked again, to the same verdict. They get no new record and no alert. */
  readonly unchanged: Handled[] = [];
  readonly waiting: IntakeFile[] = [];
  readonly errors: FileError[] = [];
  /** Plans from before this run whose files may not have moved yet. */
  readonly pending: Plan[] = [];
  /** Uploads that had a plan before this run began. */
  private readonly planned = new Set<string>();
  private readonly troubledDatasets = new Set<string>();

  constructor(
    private readonly places: Places,
    private readonly settings: MoverSettings,
  ) {
    this.journal = new Journal(journalPlace(places));
  }

  /** Finishes what killed runs left. */
  async resume(isWanted: (plan: Plan) => boolean = () => true): Promise<void> {
    const { places, journal, settings } = this;
    const { mine, theirs } = await journal.inherit(isWanted);
    for (const { record, source } of [...mine, ...theirs]) this.planned.add(uploadId(record.path, source));
    for (const plan of theirs) this.pending.push(plan);
    await mapPooled(mine, FILES_AT_ONCE, async (plan) => {
      try {
        const handled = await carryOut(places, journal, plan);
        if (typeof handled !== "object") return void this.planned.delete(uploadId(plan.record.path, plan.source));
        await fetchFlagged(places["audit-to"], plan, settings.cwd, settings.flaggedRowsDir);
        this.handled.push(handled);
      } catch (error) {
        this.fail(plan.record, error);
      }
    });
  }

  /** The uploads that are complete, and that no other run has claimed. A file that `isNamed` has to exist. */
  async gather(landing: Landing, isNamed: boolean): Promise<Arrival[]> {
    const { from } = this.places;
    const arrivalOf = async (path: string) =>
      (await arrivalAt(from, path, landing)) ?? (isNamed ? this.requireRecord(path) : undefined);
    const found = await mapPooled(landing.paths, from.store.concurrency, (path) =>
      arrivalOf(path).catch((error: unknown) => this.fail({ path }, error)),
    );
    const arrivals = found.flatMap((each) => (each && !this.planned.has(uploadId(each.path, each.entry)) ? each : []));
    const unfinished = await findUnfinished(from, arrivals, this.settings.settle * 1000);
    for (const each of arrivals.filter(({ path }) => unfinished.has(path))) this.leave(each, unfinished.get(each.path));
    return arrivals.filter(({ path }) => !unfinished.has(path));
  }

  /** Each file moves as soon as it is checked, so a run that is cut short has still made progress. */
  moveEach(arrivals: Arrival[], gate: Gate): Promise<void> {
    return this.each(
      arrivals,
      twinsInOrder(gate, (decision) => this.move(decision, gate)),
    );
  }

  /** A dataset's files share one fate. */
  async moveByDataset(arrivals: Arrival[], holds: Holds, gate: Gate): Promise<void> {
    const decisions = new Map<Arrival, Decision>();
    const note = async (decision: Decision, arrival: Arrival): Promise<void> => {
      // Only to learn whether it is blocked. Its name is chosen when it moves.
      const placed = (await gate.collisions?.apply(decision)) ?? decision;
      decisions.set(arrival, placed.verdict.outcome === "Blocked" ? placed : decision);
    };
    await this.each(arrivals, twinsInOrder(gate, note));
    const decided = arrivals.flatMap((arrival) => decisions.get(arrival) ?? []);
    const culprits = decided.filter(({ verdict }) => verdict.outcome === "Blocked");
    const others = decided.filter(({ verdict }) => verdict.outcome === "Promoted");
    // The culprits go last: while one is in the landing place, any other run blocks its dataset too.
    await this.moveUntroubled(others.map(blockingWholeDatasets(this.places, culprits, holds)), gate);
    await this.moveUntroubled(culprits, gate);
  }

  fail(file: Located, error: unknown): void {
    const datasets = this.settings.datasetsOf(file.path);
    const described = this.settings.describe(shownAs(this.places, file), error, datasets[0]);
    for (const name of datasets) this.troubledDatasets.add(name);
    this.errors.push(described);
    this.leave(file, described.reason);
  }

  leave(file: Located, reason: string | undefined): void {
    const [dataset = null] = this.settings.datasetsOf(file.path);
    this.waiting.push({ file: shownAs(this.places, file), dataset, outcome: "Waiting", reason });
  }

  private async moveUntroubled(decisions: Decision[], gate: Gate): Promise<void> {
    const troubled = new Set(this.troubledDatasets);
    const movable = decisions.map((decision) => ({ ...decision.arrival, decision }));
    await this.each(movable, async ({ decision }) => {
      if (!namesIn(decision).some((name) => troubled.has(name))) await this.move(decision, gate);
      else this.leave(decision.arrival, "Another file of its dataset could not be checked or moved.");
    });
  }

  private async move(decision: Decision, { collisions }: Gate): Promise<void> {
    const { places, journal, settings } = this;
    const plan = await draftPlan(places, journal.run, (await collisions?.apply(decision)) ?? decision);
    if (plan.record.outcome === "Promoted") {
      plan.on_collision = settings.onCollision;
      collisions?.notePromoted(plan.record);
    }
    const same = await this.sameVerdictBefore(plan.record);
    if (same) return void this.unchanged.push({ plan, record: { ...plan.record, id: same.id } });
    const handled = settings.dryRun
      ? { plan, record: plan.record }
      : await handle(places, journal, await storeFlagged(places["audit-to"], plan, settings.cwd));
    if (handled) this.handled.push(handled);
  }

  private async sameVerdictBefore(record: AuditRecord): Promise<AuditRecord | undefined> {
    const { path, held, outcome, sha256, reason } = record;
    if (!held?.after || outcome !== "Blocked") return undefined;
    const before = await readStored<AuditRecord>(historyOf(this.places["audit-to"], path), recordName(held.after));
    return before?.sha256 === sha256 && before.reason === reason ? before : undefined;
  }

  /** The versions of one file go one after another: the original first, and otherwise in the order given. */
  private async each<T extends Arrival>(arrivals: T[], work: (arrival: T) => Promise<void>): Promise<void> {
    let done = 0;
    const versions = [...groupBy(arrivals, ({ path }) => originalOf(path)).values()];
    await mapPooled(versions, FILES_AT_ONCE, async (uploads) => {
      uploads.sort((a, b) => Number(isMarkedAsResent(a.path)) - Number(isMarkedAsResent(b.path)));
      for (const arrival of uploads) {
        if (this.settings.signal?.aborted) return;
        await work(arrival).catch((error: unknown) => this.failUnlessChanged(arrival, error));
        this.settings.progress?.(++done, arrivals.length);
      }
    });
  }

  /** It is no fault if another run has taken the file, or its uploader has replaced it. */
  private async failUnlessChanged(arrival: Arrival, error: unknown): Promise<void> {
    const [place, path] = sourceOf(this.places, arrival);
    const now = await place.stat(path).catch(() => arrival.entry);
    if (now && uploadId(path, now) === uploadId(path, arrival.entry)) this.fail(arrival, error);
    else if (now) this.leave(arrival, "It changed while it was being checked.");
  }

  /** An event may come twice, but a name that was never seen is a mistake. */
  private async requireRecord(path: string): Promise<undefined> {
    if ((await historyOf(this.places["audit-to"], path).files()).length > 0) return;
    throw new GateError(
      "There is no such file, and no record of one. Give its exact name, or use from alone to take a whole folder.",
    );
  }
}

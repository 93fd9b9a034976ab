// One run of `intake`, or of `quarantine` with --retry or --discard.

import { type ContractFile, contractPlace, emptyContract, missingContract, readContract } from "../contract/file.js";
import { conclude } from "../gate/engine/conclude.js";
import { Run } from "../gate/engine/run.js";
import { type Announcement, announce, beginListing, isPromoted, maybeListed, unreported } from "../intake/announce.js";
import type { Arrival } from "../intake/arrivals.js";
import type { Handled } from "../intake/carry-out.js";
import { ArrivalChecker } from "../intake/check-arrival.js";
import { Collisions } from "../intake/collisions.js";
import { ConstraintTurns } from "../intake/constraint-turns.js";
import { ContractUpdater } from "../intake/contract-updater.js";
import { DatasetIndex } from "../intake/dataset-index.js";
import { describeAllHeld, listHeld } from "../intake/held.js";
import type { Plan } from "../intake/journal.js";
import { Lake } from "../intake/lake.js";
import { Mover } from "../intake/mover.js";
import { markPlaces } from "../intake/open-places.js";
import type { Places } from "../intake/places.js";
import { intakeReport, type Remainder } from "../intake/report.js";
import type { Holds } from "../intake/whole-dataset.js";
import { fileError } from "../model/report/file-error.js";
import type { FileError, HeldFile, Report } from "../model/report/report.js";
import { PROMOTED_OUTPUT_BYTES } from "../model/report/report.js";
import { deliver, hasChannels } from "../output/deliver/alerts.js";
import type { Context } from "../support/context.js";
import { messageOf } from "../support/errors.js";
import type { Options } from "./options/index.js";
import { settingsOf } from "./settings.js";

const NOTHING_ELSE: Remainder = { waiting: [], errors: [], updates: [] };

export async function afterReport(options: Options, context: Context, work: () => Promise<void>): Promise<void> {
  if (!options.dryRun) await (context.defer ? context.defer(work) : work());
}

/** A watch alerts on a lasting fault once, and not at every look. */
export function newErrors(errors: FileError[], { watch }: Context): FileError[] {
  if (!watch) return errors;
  const known = watch.errors;
  watch.errors = new Set(errors.map((error) => JSON.stringify(error)));
  return errors.filter((error) => !known.has(JSON.stringify(error)));
}

/** Code reads an arrival at the place that it is promoted to, or would have been. */
function whenPromoted(path: string, { from, promoteTo, quarantineTo }: Options): string {
  const [lake, ...sources] = [promoteTo, quarantineTo, from].map((place) =>
    place?.replace(/^\.\//, "").replace(/\/*$/, "/"),
  );
  const source = sources.find((place) => place && path.startsWith(place));
  return source && lake ? lake + path.slice(source.length) : path;
}

async function contractFor(places: Places, options: Options, context: Context): Promise<ContractFile> {
  // Whoever runs intake chose these two places, so the contract may name them wherever they lie.
  const trusted = [places.from, places["promote-to"]].filter(({ isLocal }) => isLocal).map(({ location }) => location);
  const place = contractPlace(options, context, trusted);
  const file = await readContract(place);
  if (!file && !options.register && !options.discard) throw missingContract(place);
  return file ?? emptyContract(place);
}

export class IntakeRun {
  readonly updater: ContractUpdater;
  readonly mover: Mover;
  private readonly run: Run;
  private index: DatasetIndex;
  private repeats: ReadonlySet<string> = new Set();
  /** The files that are this run's to announce. */
  private own: Handled[] = [];

  static async open(places: Places, options: Options, context: Context): Promise<IntakeRun> {
    return new IntakeRun(places, await contractFor(places, options, context), options, context);
  }

  private constructor(
    readonly places: Places,
    file: ContractFile,
    readonly options: Options,
    private readonly context: Context,
  ) {
    this.run = new Run(settingsOf(options), context);
    this.updater = new ContractUpdater(file, places, this.run, options.dryRun);
    this.index = new DatasetIndex(file, places);
    this.mover = new Mover(places, {
      ...options,
      cwd: context.cwd,
      signal: context.watch?.signal,
      datasetsOf: (path) => this.index.datasetsOf(path),
      describe: fileError,
      progress: context.progress,
    });
  }

  /** Never throws: whatever goes wrong in `moveFiles`, the files that have moved must be reported. */
  async report(moveFiles: () => Promise<void>): Promise<Report> {
    const { mover, options } = this;
    const noteFault = (error: unknown) => void mover.errors.push(fileError(null, error));
    await moveFiles().catch(noteFault);
    await this.run.close();
    this.own = mover.handled;
    if (options.evolve) await this.updater.evolve(unreported(mover.journal, this.own)).catch(noteFault);
    const report = await this.listOnce().catch((error: unknown) => {
      noteFault(error);
      const unlisted = new Set(unreported(mover.journal, this.own).filter(isPromoted));
      for (const { record } of unlisted) mover.leave(record, "It has moved, and the next run lists it for loading.");
      this.own = this.own.filter((handled) => !unlisted.has(handled));
      return this.ownReport();
    });
    await afterReport(options, this.context, () => this.finish());
    return report;
  }

  /** Judges the files and moves them. `findHolds` is asked only under `hold-dataset`. */
  async checkAndMove(arrivals: Arrival[], findHolds: () => Promise<Holds>): Promise<void> {
    const { mover, updater, options, places, run } = this;
    if (arrivals.length === 0) return;
    if (!options.dryRun) await markPlaces(places);
    const holds = options.holdDataset ? await findHolds() : new Map();
    const unknown = new Set(options.register ? arrivals.filter(({ path }) => this.index.isOfNewDataset(path)) : []);
    const known = arrivals.filter((arrival) => !unknown.has(arrival));
    const registered = unknown.size > 0 ? await updater.register([...unknown], known) : undefined;
    if (registered) this.index = new DatasetIndex(updater.file, places);
    const lake = new Lake(
      places,
      this.index,
      run,
      arrivals.map(({ path }) => path),
    );
    const collisions = new Collisions(lake, options);
    const turns = new ConstraintTurns(lake, new ArrivalChecker(lake, options, registered), collisions, options);
    const gate = { check: (arrival: Arrival) => turns.check(arrival), collisions };
    const ordered = turns.inOrder(arrivals);
    const isByDataset = options.wholeDataset || options.holdDataset;
    await (isByDataset
      ? mover.moveByDataset(ordered, holds, gate)
      : mover.moveEach(this.asManyAsCanBeListed(ordered), gate)
    ).finally(() => turns.close());
  }

  /** Gives the report only once the journal shows that its promoted files may have been listed. */
  private async listOnce(): Promise<Report> {
    const { journal } = this.mover;
    if (this.options.dryRun) return this.ownReport();
    this.own = await journal.stillMine(this.own);
    this.repeats = maybeListed(journal, this.own);
    const report = await this.ownReport();
    await beginListing(journal, this.own);
    return report;
  }

  private ownReport(): Promise<Report> {
    return this.reportOn([...unreported(this.mover.journal, this.own), ...this.mover.unchanged], this.remainder);
  }

  /** A file that the `promoted` output has no room for would never be loaded from it, so it waits for the next run. */
  private asManyAsCanBeListed(arrivals: Arrival[]): Arrival[] {
    const { mover, places } = this;
    if (!this.context.inAction || this.options.report !== undefined || this.options.dryRun) return arrivals;
    // With a comma, and the tag that a kept namesake gets.
    const bytesOf = (destination: string) => Buffer.byteLength(JSON.stringify(destination)) + 22;
    let left = PROMOTED_OUTPUT_BYTES - mover.handled.reduce((sum, { record }) => sum + bytesOf(record.destination), 0);
    return arrivals.filter((arrival) => {
      left -= bytesOf(places["promote-to"].show(arrival.path));
      if (left <= 0)
        mover.leave(
          arrival,
          'The "promoted" output is full. To take more files in one run, set "report" and load from that file.',
        );
      return left > 0;
    });
  }

  /** Sends the alerts that are owed, and only then forgets the plans. */
  private async finish(): Promise<void> {
    const { context } = this;
    // Tickets go by the landing place, and `from` may have named one file in it.
    const options = { ...this.options, from: this.options.from && this.places.from.label };
    const { journal } = this.mover;
    const warn = (error: unknown): Plan[] => {
      context.log("warning", `The next run may report these files again. ${messageOf(error)}`);
      return [];
    };
    const held = this.own.length > 0 && hasChannels(options) ? await this.heldNow() : undefined;
    // Whoever mistypes a file's name for `quarantine` sees the error, and no owner needs to.
    const errors = this.mover.errors.filter(({ file }) => file !== null || options.command === "intake");
    const send = async ({ handled, isFresh, ...progress }: Announcement) => {
      const rest = isFresh ? { ...this.remainder, errors: newErrors(errors, context) } : NOTHING_ELSE;
      if (context.watch && handled.length + rest.errors.length === 0) return { failed: [] };
      const report = await this.reportOn(handled, rest);
      const sent = await deliver(report, options, context, { ...progress, held });
      if (isFresh && sent.failed.length > 0) context.watch?.errors.clear();
      return sent;
    };
    await journal.close(await announce(journal, this.own, send).catch(warn)).catch(warn);
    for (const place of Object.values(this.places)) place.close();
  }

  private async heldNow(): Promise<HeldFile[] | undefined> {
    try {
      const held = await listHeld(this.places);
      const own = held.filter(({ record, isForeign }) => record && !isForeign);
      return describeAllHeld(this.places, own);
    } catch (error) {
      this.context.log("warning", `No ticket is closed, as the quarantine could not be listed. ${messageOf(error)}`);
      return undefined;
    }
  }

  private get remainder(): Remainder {
    return { waiting: this.mover.waiting, errors: this.mover.errors, updates: this.updater.updates };
  }

  private reportOn(handled: Handled[], remainder: Remainder): Promise<Report> {
    const { shown, contract } = this.updater.file;
    const setting = { baseline: { kind: "contract", contract: shown } as const, contract, dryRun: this.options.dryRun };
    return intakeReport(handled, remainder, {
      ...setting,
      audit: this.places["audit-to"],
      repeats: this.repeats,
      conclude: (builder) => conclude(builder, this.run, { readAt: (path) => whenPromoted(path, this.options) }),
    });
  }
}

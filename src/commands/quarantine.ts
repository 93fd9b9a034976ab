import { describeAllHeld, type Held, holdsOf, listHeld } from "../intake/held.js";
import { openPlaces, openQuarantine } from "../intake/open-places.js";
import type { QuarantinePlaces } from "../intake/places.js";
import { asArrivals, chooseHeld, discarded, whyNotRetried } from "../intake/release.js";
import { fileError } from "../model/report/file-error.js";
import type { Report } from "../model/report/report.js";
import { bareReport, withError } from "../model/report/verdict.js";
import type { Context } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import { IntakeRun } from "./intake-run.js";
import type { Options } from "./options/index.js";

const listing = (places: QuarantinePlaces, held: Held[]) => ({ files: describeAllHeld(places, held) });

/** Lists what intake has blocked, judges it again, or discards it. */
export async function quarantine(options: Options, context: Context): Promise<Report> {
  if (options.retry && options.discard) throw new UsageError("retry and discard exclude each other. Give one of them.");
  if (options.discard && options.files.length === 0) {
    throw new UsageError(
      "discard needs the files to give up. Name them, their folder in quarantine, or their dataset.",
    );
  }
  if (!options.retry && !options.discard) return list(options, context);

  // The arguments name files in quarantine, not in the landing place.
  const { places } = await openPlaces({ ...options, files: [] }, context);
  const run = await IntakeRun.open(places, options, context);
  const report = await run.report(() => release(run, context));
  try {
    return { ...report, quarantine: listing(places, await listHeld(places)) };
  } catch (error) {
    return withError(report, fileError(null, error));
  }
}

async function list(options: Options, context: Context): Promise<Report> {
  const hasAllPlaces = options.from !== undefined && options.promoteTo !== undefined;
  const places = hasAllPlaces
    ? (await openPlaces({ ...options, files: [] }, context)).places
    : await openQuarantine(options, context);
  const all = await listHeld(places);
  const held = options.files.length > 0 ? chooseHeld(places, all, options.files, context.cwd) : all;
  return bareReport({
    quarantine: listing(places, held),
  });
}

async function release(run: IntakeRun, { cwd, env }: Context): Promise<void> {
  const { places, options, mover } = run;
  // What a killed intake promoted is for the next intake to report, as a loader reads that one's output.
  if (!options.dryRun) await mover.resume(({ record }) => record.held !== undefined);
  const all = await listHeld(places);
  // A command that was killed can be given again as it was.
  const finished = mover.handled.flatMap(({ record }): Held[] =>
    record.held ? [{ name: record.held.as, record }] : [],
  );
  const named = new Set(chooseHeld(places, [...all, ...finished], options.files, cwd));
  const chosen = all.filter((held) => {
    if (finished.some(({ name }) => name === held.name)) return false;
    if (options.files.length > 0) return named.has(held);
    const reason = whyNotRetried(held, options.onCollision);
    const hold = { as: held.name, since: "", after: null };
    if (reason && !held.isForeign) mover.leave({ path: held.record?.path ?? held.name, held: hold }, reason);
    return !reason && !held.isForeign;
  });
  const arrivals = await asArrivals(places, mover, chosen, options.settle * 1000);
  if (options.retry) {
    // Files that only wait for another's sake do not hold each other.
    const retried = new Set(arrivals.map(({ held }) => held?.as));
    const culprits = all.filter(({ name, record }) => !retried.has(name) && !record?.blocked_by);
    return run.checkAndMove(arrivals, async () => holdsOf(places, culprits));
  }
  const datasets = new Map(chosen.map(({ name, record }) => [name, record?.dataset]));
  const choice = {
    reason: options.reason,
    by: env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR || env.USER || env.USERNAME,
  };
  await mover.moveEach(arrivals, {
    check: (arrival) =>
      discarded(places, arrival, { ...choice, dataset: datasets.get(arrival.held?.as ?? "") ?? null }),
  });
}

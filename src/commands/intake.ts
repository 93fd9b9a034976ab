import { isPassedOver, type Landing, listPlace, lookAt } from "../intake/arrivals.js";
import { type Held, holdsOf, listHeld } from "../intake/held.js";
import { openPlaces } from "../intake/open-places.js";
import { nestedIn } from "../intake/places.js";
import type { Holds } from "../intake/whole-dataset.js";
import { fileError } from "../model/report/file-error.js";
import type { Report } from "../model/report/report.js";
import { bareReport } from "../model/report/verdict.js";
import { deliver } from "../output/deliver/alerts.js";
import type { Context } from "../support/context.js";
import { about } from "../support/errors.js";
import { afterReport, IntakeRun, newErrors } from "./intake-run.js";
import type { Options } from "./options/index.js";

/** Moves each file in the landing place to the promoted or the quarantine place, exactly once. */
export async function intake(options: Options, context: Context): Promise<Report> {
  try {
    const { places, named } = await openPlaces(options, context);
    const run = await IntakeRun.open(places, options, context);
    return await run.report(async () => {
      if (!options.dryRun) await run.mover.resume();
      await run.checkAndMove(await run.mover.gather(await look(run, named), named.length > 0), () => findHolds(run));
    });
  } catch (error) {
    // Nobody watches a scheduled run, so one that cannot start needs an alert too.
    for (const fault of newErrors([fileError(null, error)], context)) {
      await afterReport(
        options,
        context,
        async () => void (await deliver(bareReport({ errors: [fault] }), options, context)),
      );
    }
    throw error;
  }
}

async function look({ places, options, updater }: IntakeRun, named: string[]): Promise<Landing> {
  const { from } = places;
  const nested = nestedIn(places, from);
  const wanted = named.filter((path) => !isPassedOver(path, nested));
  const landing = await (named.length > 0
    ? lookAt(from, wanted)
    : listPlace(from, places, async (folder) => (options.dryRun ? undefined : from.tidy(folder)))
  ).catch((error: unknown) => Promise.reject(about(from.label, error)));
  return { ...landing, paths: landing.paths.filter((path) => from.locate(path) !== updater.file.location) };
}

/** A file that another run is just moving to quarantine counts too. */
async function findHolds({ places, mover }: IntakeRun): Promise<Holds> {
  const moving = mover.pending.filter(({ record }) => record.outcome === "Blocked" && !record.held);
  const coming = moving.map(({ record }): Held => ({ name: record.stored_as, record }));
  return holdsOf(places, [...(await listHeld(places)), ...coming]);
}

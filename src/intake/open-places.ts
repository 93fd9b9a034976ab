import { existsSync, statSync } from "node:fs";
import type { Options } from "../commands/options/index.js";
import { formatByName } from "../formats/names.js";
import { AUDIT_FOLDER, INTAKE_MARKER } from "../gate/discover/intake-folders.js";
import { storeFor } from "../storage/index.js";
import { isUri, locate, pathFrom } from "../storage/locations.js";
import type { Context } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import { parentOf } from "../support/paths.js";
import { Place } from "./place.js";
import { checkPlaces, type Places, type QuarantinePlaces } from "./places.js";

export const locationOf = (given: string, cwd: string) =>
  isUri(given) ? given.replace(/\/+$/, "") : locate(cwd, given);

async function openPlace(option: string, given: string | undefined, { cwd, env }: Context): Promise<Place> {
  if (!given) throw new UsageError(`${option} is missing. Name a folder, or an s3://, gs:// or az:// prefix.`);
  const location = locationOf(given, cwd);
  const label = pathFrom(locate(cwd), location) || ".";
  const store = await storeFor(location, env);
  if (!store.writer) {
    throw new UsageError(
      `intake cannot move files in ${label}. Set ${option} to a folder, or an s3://, gs:// or az:// prefix.`,
    );
  }
  return new Place(location, label, store, await store.writer());
}

/** A file that has been moved already is known by its name alone. */
async function isFile({ store, location }: Place): Promise<boolean> {
  if (await store.stat(location)) return true;
  if (!formatByName(location)) return false;
  const { files, folders } = await store.list(location, { deep: false });
  return files.length + folders.length === 0 && !isLocalFolder(location);
}

const isLocalFolder = (location: string) =>
  !isUri(location) && statSync(location, { throwIfNoEntry: false })?.isDirectory() === true;

/** In a bucket, a pattern would pass for a prefix at which nothing ever arrives. */
function refusePatterns(places: Partial<Places>): void {
  for (const [option, { label }] of Object.entries(places)) {
    if (label.includes("*")) {
      throw new UsageError(`${option} is ${label}, but a place is not a pattern. Name the folder or prefix alone.`);
    }
  }
}

function checkLandingFolder(from: Place, takesAll: boolean): void {
  if (!isLocalFolder(from.location)) {
    throw new UsageError(`from is ${from.label}, but there is no such folder. Check the path.`);
  }
  if (takesAll && existsSync(from.locate(".git"))) {
    throw new UsageError(
      `from is ${from.label}, a whole git repository, whose code would be quarantined. Name the folder where data lands.`,
    );
  }
}

export async function openQuarantine(options: Options, context: Context): Promise<QuarantinePlaces> {
  const quarantine = await openPlace("quarantine-to", options.quarantineTo, context);
  const audit = options.auditTo
    ? await openPlace("audit-to", options.auditTo, context)
    : quarantine.below(AUDIT_FOLDER);
  const places = { "quarantine-to": quarantine, "audit-to": audit.withSharedDrafts() };
  refusePatterns(places);
  return places;
}

/** Keeps `init`, `update` and `check` out of a quarantine that its records do not give away. */
export async function markPlaces({ "quarantine-to": quarantine, "audit-to": audit }: Places): Promise<void> {
  if (audit.location === quarantine.locate(AUDIT_FOLDER)) return;
  for (const place of [quarantine, audit]) await place.createJson(INTAKE_MARKER, { version: 1 });
}

/** The four places, and the paths of the files that were named in the landing place, if any were. */
export async function openPlaces(options: Options, context: Context): Promise<{ places: Places; named: string[] }> {
  const locations = options.files.map((file) => locationOf(file, context.cwd));
  let from = await openPlace("from", options.from ?? locations.map(parentOf)[0], context);
  if (locations.length === 0 && (await isFile(from))) {
    locations.push(from.location);
    from = await openPlace("from", parentOf(from.location), context);
  }
  const promoted = await openPlace("promote-to", options.promoteTo, context);
  const places = { from, "promote-to": promoted, ...(await openQuarantine(options, context)) };
  refusePatterns(places);
  checkPlaces(places);
  if (from.isLocal) checkLandingFolder(from, locations.length === 0);
  const named = locations.map((location) => {
    const path = from.pathOf(location);
    if (path) return path;
    const shown = pathFrom(locate(context.cwd), location);
    throw new UsageError(
      `${shown} is not in the landing place, ${from.label}. Give its whole path, as in ${from.show("NAME")}.`,
    );
  });
  return { places, named: [...new Set(named)] };
}

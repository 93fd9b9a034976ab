import { posix } from "node:path";
import { obtain } from "../support/collections.js";
import { GateError, UsageError } from "../support/errors.js";
import { shortHash } from "./content.js";
import type { Place } from "./place.js";
import type { Hold, Outcome } from "./record.js";

/** Keyed by option name. */
export type Places = Record<"from" | "promote-to" | "quarantine-to" | "audit-to", Place>;

/** A listing of the quarantine can do without the other two. */
export type QuarantinePlaces = Partial<Places> & Pick<Places, "quarantine-to" | "audit-to">;

export function targetOf(places: Places, outcome: Outcome): Place {
  if (outcome === "Discarded") return places["audit-to"].below("discarded");
  return places[outcome === "Promoted" ? "promote-to" : "quarantine-to"];
}

/** Where a file is taken from, and its path there. */
export const sourceOf = (places: Places, { path, held }: { path: string; held?: Pick<Hold, "as"> }): [Place, string] =>
  held ? [places["quarantine-to"], held.as] : [places.from, path];

/** A contract in `folder` may name a file by where it will be promoted to, where it landed, or its path in either. */
export const locationsOf = (places: Places, folder: string, path: string): string[] => [
  places["promote-to"].locate(path),
  places.from.locate(path),
  `${folder}/${path}`,
];

const isWithin = (inner: string, outer: string) => `${inner}/`.startsWith(`${outer}/`);

/** Places may lie in the landing place, and it in them, but good and bad files never share one. */
export function checkPlaces(places: Places): void {
  const named = Object.entries(places).map(([name, place]) => ({ name, place, at: place.canonical }));
  for (const inner of named) {
    for (const outer of named.filter((other) => other !== inner && isWithin(inner.at, other.at))) {
      const isSame = inner.at === outer.at;
      const mayNest = outer.name !== "audit-to" && (outer.name === "from" || ["from", "audit-to"].includes(inner.name));
      if (mayNest && !isSame) continue;
      throw new UsageError(
        `${inner.name} (${inner.place.label}) ${isSame ? "is the same place as" : "lies inside"} ${outer.name} (${outer.place.label}). Give each a place of its own.`,
      );
    }
  }
}

/** The paths within `place` of the other places that lie inside it. */
export function nestedIn(places: Partial<Places>, place: Place): string[] {
  const root = `${place.canonical}/`;
  const all = Object.values(places).map((other) => other.canonical);
  return all.filter((at) => at.startsWith(root)).map((at) => at.slice(root.length));
}

/** The innermost place that holds a location. */
export function placeOf(places: Places, location: string): Place | undefined {
  const holding = Object.values(places).filter((place) => place.pathOf(location) !== undefined);
  return holding.sort((a, b) => b.location.length - a.location.length)[0];
}

const ids = new WeakMap<Place, string>();

/** Stands for a place in what the audit place stores. It survives a mount at another path. */
export function idOf(place: Place, audit: Place): string {
  const isOnOneDisk = place.isLocal && audit.isLocal;
  return obtain(ids, place, () =>
    shortHash(isOnOneDisk ? posix.relative(audit.canonical, place.canonical) : place.canonical),
  );
}

/** Landing places may share an audit place, so each has its own journal. */
export const journalPlace = ({ from, "audit-to": audit }: Places): Place => audit.below(`work/${idOf(from, audit)}`);

export const isUnder = (path: string, folders: string[]): boolean => folders.some((folder) => isWithin(path, folder));

/** A bucket allows keys such as `a/../../b`, which would lead out of a folder. */
export const isPlainPath = (path: string): boolean =>
  path.split(/[\\/]/).every((part) => !["", ".", ".."].includes(part)) && !path.includes("\0");

export function checkDestination(places: Places, target: Place, path: string): void {
  if (!isUnder(path, nestedIn(places, target))) return;
  throw new GateError(`Its destination, ${target.show(path)}, lies in another of intake's places. Rename its folder.`);
}

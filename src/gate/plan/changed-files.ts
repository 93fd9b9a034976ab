// Selects the data files that a change touches, at a cost that follows the change and not the repository.

import { isWorthALook } from "../../formats/names.js";
import type { Base } from "../../storage/base.js";
import { pathFrom } from "../../storage/locations.js";
import { parentOf, withFolders } from "../../support/paths.js";
import type { DataFile, Finder, Found, Search } from "../discover/find.js";
import { folderPatternOf } from "../discover/templates.js";
import { statesAgainst } from "./file-states.js";
import { matchBaseVersions, placesInOldFolders, type Trees } from "./moves.js";
import { withoutOwnFolder } from "./neighbours.js";

const byLocation = ({ files }: Found) => new Map(files.map((file) => [file.entry.location, file]));

export const locationsIn = ({ changes }: Base): string[] =>
  changes.flatMap((change) => (change.kind === "renamed" ? [change.location, change.from] : change.location));

export const mayTouchData = (base: Base): boolean => locationsIn(base).some(isWorthALook);

/** The changed data files under some patterns, now and on the base. Unchanged ones may be left out. */
export interface ChangedTrees extends Trees {
  base: Base;
  patterns: string[];
  /** The patterns narrow the search, so they must match something, and a file that git does not track counts. */
  areNamed: boolean;
  here: Found;
  there: Found;
  finder: Finder;
  onBase: Finder;
  baseVersions: Map<DataFile, DataFile>;
  /** Where each new file would lie, had its folder not moved. */
  places: Map<DataFile, string>;
  untracked: Set<DataFile>;
}

/** `given` are local patterns; without one that includes, the finder's whole folder is meant. */
export async function findChanges(base: Base, given: string[], finder: Finder): Promise<ChangedTrees> {
  const areNamed = given.some((text) => !text.startsWith("!"));
  const patterns = areNamed ? given : [".", ...given];
  const onBase = finder.over(base.store);
  const [stateOf, absent] = [statesAgainst(base), new Set(base.absent)];

  async function select(search: Search) {
    const [here, there] = [await finder.find(patterns, search), await onBase.find(patterns, search)];
    const [now, before] = [byLocation(here), byLocation(there)];
    const touched = here.files.filter((file) => stateOf(file) !== "unchanged");
    const untracked = new Set(
      touched.filter((file) => stateOf(file) === "unknown" && !before.has(file.entry.location)),
    );
    const gone = there.files.filter(
      ({ entry: { location } }) => !now.has(location) && !base.isUnchanged(location) && !absent.has(location),
    );
    const changed = touched.filter((file) => areNamed || !untracked.has(file));
    return { here, there, now, before, gone, untracked, changed };
  }

  const [onTheWay, links] = [withFolders([...locationsIn(base), ...base.links]), new Set(base.links)];
  const isBehindLink = (location: string) =>
    links.size > 0 && [...withFolders([location])].some((each) => links.has(each));
  let trees = await select(areNamed ? {} : { wants: (location) => onTheWay.has(location) || isBehindLink(location) });
  // A move is told by names and folders that nothing else in the repository has. A new table may be made of old files.
  const added = trees.changed.filter(({ entry }) => !trees.before.has(entry.location));
  if (!areNamed && added.some(({ tableFolder }) => tableFolder || trees.gone.length > 0)) trees = await select({});
  const baseVersions = matchBaseVersions(trees, base);
  const places = placesInOldFolders(trees, baseVersions);
  return { ...trees, base, patterns, areNamed, finder, onBase, baseVersions, places };
}

/** The base's files in the folders of these places, in their other dates and partitions, and in like folders. */
export async function olderAround(places: string[], trees: ChangedTrees): Promise<DataFile[]> {
  if (places.length === 0) return [];
  const { base, finder, onBase, before } = trees;
  const folders = new Set(places.map(folderPatternOf));
  const likes = new Set(places.flatMap((place) => withoutOwnFolder(place) ?? []));
  const isAround = (path: string): boolean =>
    folders.has(folderPatternOf(path)) || likes.has(withoutOwnFolder(path) ?? "");
  const [onTheWay, aboveLikes] = [withFolders([...folders].map((each) => each.slice(0, -1))), withFolders([...likes])];
  const wants = (location: string, isFolder: boolean): boolean => {
    const path = pathFrom(finder.folder, location);
    if (!isFolder) return isAround(path);
    const [pattern, parent] = [folderPatternOf(`${path}/file`).slice(0, -1), parentOf(path)];
    return (
      isAround(path) ||
      onTheWay.has(pattern) ||
      folders.has(pattern) ||
      aboveLikes.has(parent) ||
      (parent === "" && likes.size > 0)
    );
  };
  // `files` narrows what is checked, not what a new file is compared with.
  const patterns = [".", ...trees.patterns.filter((text) => text.startsWith("!"))];
  const old = byLocation(await onBase.find(patterns, { wants }));
  const towardsOld = withFolders([...old.keys(), ...before.keys()]);
  const now = byLocation(await finder.find(patterns, { wants: (location) => towardsOld.has(location) }));
  // An unchanged file is read from the disk, which saves fetching it.
  return Array.from(
    new Map([...old, ...before]),
    ([location, file]) => (base.isUnchanged(location) && now.get(location)) || file,
  ).filter(({ path }) => isAround(path));
}

// Follows data files and their folders from the base to where a change has put them.

import { withoutExtension } from "../../formats/names.js";
import type { Base } from "../../storage/base.js";
import { groupBy } from "../../support/collections.js";
import { baseName } from "../../support/paths.js";
import type { DataFile } from "../discover/find.js";

/** Each side's files by location, those of today's that differ, and those of the base's that are no more. */
export interface Trees {
  now: Map<string, DataFile>;
  before: Map<string, DataFile>;
  changed: DataFile[];
  gone: DataFile[];
}

/** Each changed file's base version, where it has one. */
export function matchBaseVersions({ now, before, changed, gone }: Trees, base: Base): Map<DataFile, DataFile> {
  const renamedFrom = new Map(
    base.changes.flatMap((change) => (change.kind === "renamed" ? [[change.location, change.from]] : [])),
  );
  const converted = new Map(gone.map((file) => [withoutExtension(file.path), file]));
  const baseVersions = new Map<DataFile, DataFile>();
  for (const file of changed) {
    const { location } = file.entry;
    // A folder of Parquet files may become a table.
    const inside = () =>
      file.tableFolder ? [...before.values()].findLast(({ path }) => path.startsWith(`${file.path}/`)) : undefined;
    const old =
      before.get(location) ??
      converted.get(withoutExtension(file.path)) ??
      before.get(renamedFrom.get(location) ?? "") ??
      inside();
    if (old) baseVersions.set(file, old);
  }

  // Git cannot see the move of a file that was also written anew, but a name that no other file has shows it.
  const taken = new Set(baseVersions.values());
  const byName = (files: Map<string, DataFile>) => groupBy(files.values(), ({ path }) => baseName(path));
  const [oldNames, newNames, isChanged] = [byName(before), byName(now), new Set(changed)];
  const links = new Set(base.links);
  for (const old of gone.filter((file) => !taken.has(file))) {
    // A link is written anew when it moves, and mostly has the name of the file that it leads to.
    const isRival = ({ entry }: DataFile) => !links.has(old.entry.location) || links.has(entry.location);
    const [[file, twin], namesakes] = [newNames, oldNames].map(
      (names) => names.get(baseName(old.path))?.filter(isRival) ?? [],
    ) as [DataFile[], DataFile[]];
    if (file && !twin && namesakes.length === 1 && isChanged.has(file) && !baseVersions.has(file))
      baseVersions.set(file, old);
  }
  return baseVersions;
}

/** Places a new file in a folder that has moved where that folder was, so that it meets its siblings on the base. */
export function placesInOldFolders(
  { now, before, changed }: Trees,
  baseVersions: Map<DataFile, DataFile>,
): Map<DataFile, string> {
  const places = new Map<DataFile, string>();
  const moved = [...baseVersions].filter(([file, old]) => file.path !== old.path);
  const moves = new Map(moved.map(([file, old]) => differingFolders(file.path, old.path)));
  if (moves.size === 0) return places;
  const [oldFolders, newFolders] = [foldersOf(before), foldersOf(now)];
  const whole = [...moves].filter(([to, from]) => !oldFolders.has(to) && !newFolders.has(from));
  for (const file of changed.filter((each) => !baseVersions.has(each))) {
    const [to, from] = whole.find(([folder]) => file.path.startsWith(folder)) ?? [];
    if (to !== undefined) places.set(file, from + file.path.slice(to.length));
  }
  return places;
}

/** `lake/` and `data/` for `lake/2026/a.csv` and `data/2026/a.csv`. */
function differingFolders(one: string, other: string): [string, string] {
  const [left, right] = [one.split("/").slice(0, -1), other.split("/").slice(0, -1)];
  while (left.length > 1 && right.length > 1 && left.at(-1) === right.at(-1)) {
    left.pop();
    right.pop();
  }
  return [left.map((name) => `${name}/`).join(""), right.map((name) => `${name}/`).join("")];
}

function foldersOf(files: Map<string, DataFile>): Set<string> {
  const folders = new Set([""]);
  for (const { path } of files.values()) {
    for (const { index } of path.matchAll(/\//g)) folders.add(path.slice(0, index + 1));
  }
  return folders;
}

import { formatByName, isNeverData } from "../../formats/names.js";
import type { FileError } from "../../model/report/report.js";
import type { Base } from "../../storage/base.js";
import { isUri, pathFrom } from "../../storage/locations.js";
import { covers, parsePatterns } from "../discover/covers.js";
import type { DataFile } from "../discover/find.js";

/** `unknown` is a file outside git: a remote or an ignored one, or one behind a link. */
export type FileState = "unchanged" | "modified" | "added" | "unknown";

/** How files stand against the base. A table folder has changed if anything in it has. */
export function statesAgainst(base: Base): (file: DataFile) => FileState {
  const kinds = new Map(base.changes.map(({ location, kind }) => [location, kind]));
  return ({ entry: { location }, tableFolder }) => {
    if (isUri(location)) return "unknown";
    if (base.isUnchanged(location)) return "unchanged";
    if (tableFolder)
      return base.changes.some((change) => change.location.startsWith(`${location}/`)) ? "modified" : "unknown";
    const kind = kinds.get(location);
    return kind === undefined ? "unknown" : kind === "modified" ? kind : "added";
  };
}

/** An error for each changed file that the patterns would match, had a sparse checkout not left it out. */
export function leftOutOfCheckout(base: Base, texts: string[], folder: string): FileError[] {
  if (base.absent.length === 0) return [];
  const patterns = parsePatterns(texts, folder);
  const isData = (location: string): boolean =>
    formatByName(location) !== undefined &&
    !pathFrom(folder, location)
      .split("/")
      .some((name) => name !== ".." && isNeverData(name));
  const reason =
    "The change touches it, but the sparse checkout leaves it out. Check out its folder too, or exclude it from `files`.";
  return base.absent
    .filter((location) => isData(location) && covers(patterns, location))
    .map((location) => ({ file: pathFrom(folder, location), reason }));
}

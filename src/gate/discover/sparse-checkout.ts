import { formatByName, isNeverData } from "../../formats/names.js";
import type { FileError } from "../../model/report/report.js";
import type { Base } from "../../storage/base.js";
import { pathFrom } from "../../storage/locations.js";
import { covers, parsePatterns } from "./covers.js";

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

// Whether patterns hold a path, asked without listing any folder.
import { mayBeData } from "../../formats/names.js";
import { isUri } from "../../storage/locations.js";
import type { Glob } from "../../support/glob.js";
import { keepsFile, type Pattern, parsePattern } from "./patterns.js";

/** An exclusion that starts with `**` holds for URIs too, though it is relative to a local folder. */
export function isExcludedBy(glob: Glob, location: string): boolean {
  const local = isUri(location) && !isUri(glob.root) ? `${glob.root}/${location.replace("://", "/")}` : location;
  return (local === location || !glob.isLiteral) && glob.matches(local);
}

/** Those of the patterns that speak of a file, in their order. */
export function matching(patterns: readonly Pattern[], location: string): Pattern[] {
  return patterns.filter(({ excludes, glob, literal, hasEnding }) =>
    excludes
      ? isExcludedBy(glob, location)
      : literal === location || (glob.matches(location) && (hasEnding || mayBeData(location))),
  );
}

/** The last matching pattern decides. `!book.xlsx#Sheet` excludes only that sheet, so it is ignored here. */
export const covers = (patterns: readonly Pattern[], location: string): boolean =>
  keepsFile(matching(patterns, location));

/** A contract's `ignore`, as lines of `files`. */
export const asExclusions = (ignore: readonly string[] = []): string[] => ignore.map((text) => `!${text}`);

export const parsePatterns = (texts: readonly string[], folder: string): Pattern[] =>
  texts.map((text) => parsePattern(text, folder));

const ENDING = /(\.(snappy|zstd|lz4))?\.[a-z][a-z\d]*(\.(gz|gzip|zstd?|zip))?(#[^/]*)?$/i;

/** `orders/*` for `orders/*.csv.gz`. */
export const withoutEnding = (path: string): string => path.replace(ENDING, "");

/** Tells files that only their ending, letter case or partition key keeps out of the patterns, as `a.CSV` or `a.csv.gz` of `*.csv`. */
export function nearlyCovers(texts: readonly string[], folder: string): (location: string) => boolean {
  const exact = parsePatterns(texts, folder);
  const loose = exact
    .filter(({ excludes, hasEnding }) => !excludes && hasEnding)
    .map(({ text }) =>
      withoutEnding(text)
        .replace(/[^/=]+=\*\//g, "*/")
        .toLowerCase(),
    )
    .map((text) => parsePattern(`${text}.data`, folder.toLowerCase()).glob);
  return (location) => {
    const respelled = `${withoutEnding(location).toLowerCase()}.data`;
    return loose.some((glob) => glob.matches(respelled)) && matching(exact, location).length === 0;
  };
}

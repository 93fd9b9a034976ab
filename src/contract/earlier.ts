import type { OutdatedFile } from "../gate/plan/consensus.js";
import type { Earlier } from "../model/contract.js";
import { isOrderedInTime } from "../model/order.js";
import type { Change } from "../model/report/change.js";
import { obtain } from "../support/collections.js";
import { escapeGlob } from "../support/glob.js";

function grant(entry: Earlier, { drift_status, column_name, actual_type }: Change): void {
  const column = column_name ?? "";
  if (drift_status === "DROPPED_COLUMN") entry.without = [...(entry.without ?? []), column];
  else if (drift_status === "NEW_COLUMN") entry.with = [...(entry.with ?? []), column];
  else entry.types = { ...entry.types, [column]: actual_type ?? "Null" };
}

/** A folder stands for its files once it has this many. */
const MANY_FILES = 10;

const prefixesOf = (path: string): string[] =>
  Array.from(path.matchAll(/[^/]\//g), ({ index }) => path.slice(0, index + 2));

/** Gives a way to list some of a dataset's paths, by their positions. A folder stands for all its files, but for the newest's. */
function shortener(paths: string[]): (positions: number[]) => string[] {
  const countIn = (some: string[]): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const folder of some.flatMap(prefixesOf)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
    return counts;
  };
  let totals: Map<string, number> | undefined;
  return (positions) => {
    const own = positions.map((at) => paths[at] ?? "");
    if (own.length < MANY_FILES) return own.map(escapeGlob);
    totals ??= countIn(paths);
    const counts = countIn(own);
    const isWhole = (folder: string): boolean =>
      counts.get(folder) === totals?.get(folder) &&
      (counts.get(folder) ?? 0) >= MANY_FILES &&
      !paths.at(-1)?.startsWith(folder);
    const patternOf = (path: string, folder = prefixesOf(path).find(isWhole)): string =>
      folder ? `${escapeGlob(folder)}**` : escapeGlob(path);
    return [...new Set(own.map((path) => patternOf(path)))];
  };
}

/** The entries that exempt each file from its own differences, and no other file. `files` is the whole dataset, in natural order. */
export function earlierFor(files: OutdatedFile[]): Earlier[] {
  const needs = new Map<string, { change: Change; positions: number[] }>();
  for (const [position, { changes }] of files.entries()) {
    for (const change of changes) {
      const key = JSON.stringify([
        change.drift_status,
        change.column_name,
        change.drift_status === "DATA_TYPE_MUTATION" && change.actual_type,
      ]);
      obtain(needs, key, () => ({ change, positions: [] })).positions.push(position);
    }
  }
  const entries = new Map<string, Earlier>();
  const patternsFor = shortener(files.map(({ path }) => path));
  for (const { change, positions } of needs.values()) {
    const areTheOldest = positions.at(-1) === positions.length - 1;
    const next = areTheOldest ? files[positions.length]?.path : undefined;
    // In several series side by side, such as one for each region, tomorrow's file of the first sorts early.
    const before = next && positions.every((at) => isOrderedInTime(files[at]?.path ?? "", next)) ? next : undefined;
    const scope = () => (before ? { before } : { files: patternsFor(positions) });
    grant(obtain(entries, before ?? positions.join(), scope), change);
  }
  return [...entries.values()];
}
